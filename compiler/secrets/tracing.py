"""Follows values through the rules: each routine is run once for each set of origins that its arguments have."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ..diagnostics import Span
from ..model import Model, Requirement, Routine
from ..sources import LIBRARY
from ..tree import Assign, Bind, Function, Var, call
from .effects import Effects, Leak
from .findings import Findings
from .origins import PLAIN, Flow, Origin, either
from .places import Places
from .steps import Steps
from .values import Outcome

# Past so many, a routine's further callers are taken together, so that the work grows no faster than the rules.
_MOST_RUNS = 40


def trace(model: Model, places: Places) -> Findings:
    tracer = _Tracer(model, places)
    tracer.follow_game()
    return tracer.findings


class _Tracer:
    def __init__(self, model: Model, places: Places) -> None:
        self.model, self.places, self.findings = model, places, Findings(model, places)
        self._routines = {
            function: routine
            for routine in model.routines
            for function in (routine.function, routine.allowed, routine.refusal)
        }
        self._outcomes: dict[tuple[Function, tuple[Flow, ...]], Outcome] = {}
        self._runs: Counter[Function] = Counter()

    def outcome(self, function: Function, arguments: tuple[Flow, ...], caller: Span) -> Outcome:
        if (function, arguments) not in self._outcomes and self._runs[function] >= _MOST_RUNS:
            arguments = tuple(map(self._blurred, function.params, arguments))
        if (key := (function, arguments)) not in self._outcomes:
            self._runs[function] += 1
            # A routine that calls itself is taken to give back what it was given.
            self._outcomes[key] = Outcome(either(arguments)._replace(who=None), arguments, Effects())
            self._outcomes[key] = _Run(self, function, arguments).of(self._routines.get(function))
        outcome = self._outcomes[key]
        return outcome._replace(effects=_blamed_on(caller, outcome.effects))

    def _blurred(self, param: Var, flow: Flow) -> Flow:
        is_hidden = any(map(self.places.may_be_face_down, flow.holds))
        return PLAIN.holding(self.places.somewhere(param.type) if is_hidden else ())

    def follow_game(self) -> None:
        game = Effects()
        for phase in filter(None, (self.model.setup, self.model.play)):
            game.extend(self.outcome(phase.function, (), phase.span).effects)
        game.extend(Effects(ends_game=True))
        self.findings.leaks |= game.leaks | game.pending
        for action in self.model.actions:
            move = self._follow_move(action)
            move.extend(Effects(waits=True))
            self.findings.leaks |= move.leaks

    def _follow_move(self, action: Routine) -> Effects:
        _, *params = action.function.params
        actors = {who for phase, who in self.findings.actors if phase in action.phases or not action.phases}
        is_for_one_seat = action.timing == "ordinary" and len(actors) == 1 and actors <= self.findings.seats.keys()
        me = Flow(who=actors.pop() if is_for_one_seat else "me")
        run = _Run(self, action.function, (me, *map(self._chosen, params)))
        effects = run.of_move(action)
        put_away = {origin.source for origin in effects.stored if origin.is_secret}
        # A word or number cannot be shown face down, as a piece is, so the log must leave it out.
        for var in (var for var in params if not self.places.has_pieces(var.type)):
            if var in put_away or any(each.is_secret and each.standing != "out" for each in run.locals[var].holds):
                self.findings.with_secret_arguments.add(action)
        return effects

    def _chosen(self, param: Var) -> Flow:
        flow = Flow(who=param if param.type is self.model.player else None)
        return flow.holding([Origin("chosen", source=param)]) if self.places.is_followed(param.type) else flow


def _blamed_on(caller: Span, effects: Effects) -> Effects:
    """A leak inside the library is shown at the line that called it."""

    def moved(leaks: set[Leak]) -> set[Leak]:
        return {leak._replace(span=caller) if leak.span.source.name.startswith(LIBRARY) else leak for leak in leaks}

    if not effects.leaks and not effects.pending:
        return effects
    return replace(effects, leaks=moved(effects.leaks), pending=moved(effects.pending))


class _Run(Steps):
    """One run of a routine, with its requirements, costs and amendments."""

    def __init__(self, tracer: _Tracer, function: Function, arguments: Sequence[Flow]) -> None:
        super().__init__(tracer.findings, function.span)
        self._tracer, self._function = tracer, function
        for param, flow in zip(function.params, arguments, strict=True):
            self.locals[param] = flow
        self.in_scope += function.params

    def outcome(self, function: Function, arguments: tuple[Flow, ...]) -> Outcome:
        return self._tracer.outcome(function, arguments, self.span)

    def of(self, routine: Routine | None) -> Outcome:
        if routine is None:
            result = self.routine_body(self._function.body)
        elif self._function is routine.function:
            self._header(routine)
            result = self._carry_out(routine)
        else:
            checks = self._header(routine)
            result = either(test if self._function is routine.allowed else text for _, test, text in checks)
        return Outcome(result, tuple(self.locals[param] for param in self._function.params), self.effects)

    def of_move(self, action: Routine) -> Effects:
        me = self.locals[action.function.params[0]].who
        for span, test, text in self._header(action):
            self.span = span
            self.tell(me, "requirement", test.secrets())
            self.tell(me, "refusal", text.tells)
        if action.plain_line:
            self.value(action.plain_line)
        self._carry_out(action)
        return self.effects

    def _header(self, routine: Routine) -> list[tuple[Span, Flow, Flow]]:
        """The test and the refusal of each requirement and cost."""
        checks = []
        for step in routine.header:
            if isinstance(step, Bind):
                self.statement(Assign(self.span, step.var, step.value))
            else:
                checks.append(self._requirement(step))
        for cost in routine.costs:
            guard = self.clauses(cost.guard)
            allowed, refusal = (call(each, *cost.arguments) for each in (cost.routine.allowed, cost.routine.refusal))
            span, test, text = self._requirement(Requirement("cost", cost.span, allowed, refusal))
            checks.append((span, test.telling(guard), text))
        return checks

    def _requirement(self, requirement: Requirement) -> tuple[Span, Flow, Flow]:
        self.span = requirement.span
        test = either(map(self.value, [requirement.condition, *requirement.waivers]))
        text = self.value(requirement.refusal)
        self.narrow(requirement.condition, self._function.params, is_loose=True)
        return requirement.span, test, text

    def _carry_out(self, routine: Routine) -> Flow:
        for cost in routine.costs:
            self.span = cost.span
            self.value(call(cost.routine.function, *cost.arguments))
        self._triggers(routine, "before")
        result = either([*self._triggers(routine, "instead of"), self.routine_body(routine.body)])
        for modifier in routine.modifiers:
            assert routine.outcome is not None
            self.span, self.locals[routine.outcome] = modifier.span, result
            guard = self.clauses(modifier.guard)
            result = either([result, self.value(modifier.amount)]).telling(guard)
        if routine.outcome:
            self.locals[routine.outcome] = result
        self._triggers(routine, "after")
        return result

    def _triggers(self, routine: Routine, moment: str) -> list[Flow]:
        results = []
        for trigger in routine.triggers:
            if trigger.moment == moment:
                self.span = trigger.span
                secrets = self.clauses(trigger.guard)
                trigger.is_secret |= bool(secrets)
                with self.perhaps(secrets):
                    results.append(self.value(call(trigger.function, *trigger.function.params)))
        return results
