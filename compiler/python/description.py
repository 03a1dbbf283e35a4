"""The part of a generated module that tells the runtime what the game is made of."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ..diagnostics import Span
from ..lower import Action, Lowered
from ..model import Cause, Example, Step, Trigger
from ..tree import Function, Message, Site, Var
from ..types import NONE, NUMBER, ODDS, TEXT, TRUTH, Field, Kind, ListOf, Maybe, Record, Type, Veiled
from .names import HELPERS, Names, sequence

Definition = tuple[str, str]
_SIMPLE_SHAPES: dict[Type, str] = {
    NUMBER: "shapes.NUMBER",
    TRUTH: "shapes.TRUTH",
    ODDS: "shapes.ODDS",
    TEXT: "shapes.TEXT",
    NONE: "shapes.Maybe(shapes.OPAQUE)",
}


class Description:
    """Build it after the functions: only then is it known which tables, messages and constants they use."""

    def __init__(self, lowered: Lowered, names: Names) -> None:
        self._lowered, self._names = lowered, names
        state = lowered.state

        self.helpers = HELPERS
        self.slots = sequence(repr(names.slot(field)) for field in state)
        self.families = [(names.family(root), self._family(root)) for root in names.things]
        self.fields = [(names.of(field, "FIELD_", str(field)), self._field(field)) for field in state]
        self.causes = [(name, _cause(cause)) for cause, name in names.causes.items()]
        self.causes += [(names.of(each), self._trigger(each, fields)) for each, fields in lowered.changed_by.items()]
        self.actions = [(names.of(a.routine, "MOVES_", a.routine.name), self._action(a)) for a in lowered.actions]
        self.actions += [(name, code) for code, name in names.moves.items()]
        self.sites = [(names.of(site, "ASK_", site.rule), self._site(site)) for site in lowered.sites]
        self.program = self._program(state)
        self.tables = [(name, self._cells(field)) for field, name in names.tables.items()]
        self.constants = [(name, code) for code, name in names.constants.items()]
        self.messages = [
            (
                name,
                _construct(
                    "Message",
                    repr(message.pieces),
                    self._holes(message),
                    rule=message.rule and repr(message.rule),
                ),
            )
            for message, name in names.messages.items()
        ]

    def _shape(self, type_: Type) -> str:
        match type_:
            case Kind():
                return f"shapes.Thing({self._names.family(type_)}, {type_.name!r})"
            case Veiled(inner=inner, is_held=True):
                return f"shapes.Held({self._shape(inner)})"
            case Maybe(inner=inner) | ListOf(item=inner) | Veiled(inner=inner):
                return f"shapes.{type(type_).__name__}({self._shape(inner)})"
            case Record():
                parts = _dictionary((name, self._shape(part)) for name, part in type_.parts.items())
                defaults = _dictionary(
                    (name, self._names.literal(value, type_.parts[name]))
                    for name, value in type_.defaults.items()
                    if type_.parts[name] != TEXT
                )
                return f"shapes.{type(type_).__name__}({type_.name!r}, {parts}, {defaults})"
        return _SIMPLE_SHAPES.get(type_, "shapes.OPAQUE")

    def _holes(self, text: Message) -> str:
        shapes = enumerate(map(self._shape, text.holes))
        return sequence(f"shapes.Named({shape})" if place in text.names else shape for place, shape in shapes)

    def _saved(self, var: Var) -> str:
        shape = self._shape(var.type)
        if var.pile:
            return f"shapes.InPile({shape}, {self._names.slot(var.pile)!r})"
        return f"shapes.Named({shape})" if var.holds_names else shape

    def _function(self, function: Function | None) -> str:
        return self._names.of(function) if function else ""

    def _family(self, root: Kind) -> str:
        declared = tuple((thing.name, thing.title, thing.kind.name) for thing in root.numbered)
        stems = tuple(
            (row.name, row.title, kind.name) if row else (kind.name, kind.name, kind.name) for kind, row in root.stems
        )
        return f"shapes.Family({root.name!r}, {declared!r}, {stems!r}, is_enum={root.sort in ('enum', 'players')})"

    def _cells(self, field: Field) -> str:
        """A field's values when the game starts: one, or one for each owner and key."""
        if not field.owner and not field.key:
            return self._names.literal(field.default, field.type)
        return sequence(self._names.literal(value, field.type) for value in field.start_values())

    def _field(self, field: Field) -> str:
        return _construct(
            "Field",
            repr(field.name),
            repr(self._names.slot(field)),
            self._shape(field.type),
            self._cells(field),
            owner=self._shape(field.owner) if field.owner else "",
            key=self._shape(field.key) if field.key else "",
            default=self._names.literal(field.default, field.type) if field.default is not None else "",
            viewers=self._function(field.viewers),
            is_pile="True" if field.is_pile else "",
            is_pointer="True" if field.is_pointer else "",
            is_made_up="True" if field.is_made_up else "",
            is_personal="True" if field.is_personal else "",
            is_internal="True" if field.is_internal else "",
            gives_name="True" if any(kind.named_after is field for kind in self._lowered.model.kinds) else "",
        )

    def _trigger(self, trigger: Trigger, changed: list[Field]) -> str:
        assert trigger.cause is not None
        piece = trigger.cause.piece
        watched = changed if trigger.cause.is_card and not trigger.always_speaks else []
        return _construct(
            "Trigger",
            _cause(trigger.cause),
            watched=sequence(map(self._names.of, watched)) if watched else "",
            family=self._names.family(piece.type) if piece and isinstance(piece.type, Kind) else "",
        )

    def _action(self, action: Action) -> str:
        routine, inquiries = action.routine, action.inquiries
        assert inquiries is not None
        return _construct(
            "Action",
            repr(routine.name),
            _dictionary((param.name, self._shape(param.type)) for param in routine.function.params[1:]),
            refusal=self._function(routine.refusal),
            effect=self._function(action.effect),
            leaning=self._function(action.leaning),
            pick=self._function(routine.pick),
            interrupts="True" if routine.timing != "ordinary" else "",
            lists_all="False" if routine.suggestions else "",
            requirements=repr(tuple(each.name for each in routine.requirements)) if routine.requirements else "",
            label=self._function(inquiries.label),
            payment=self._function(inquiries.payment),
            traced_refusal=self._function(inquiries.refusal),
        )

    def _site(self, site: Site) -> str:
        offered = self._lowered.sites[site]
        return _construct(
            "Site",
            repr(site.sort),
            repr(site.rule),
            _place(site.span),
            answer=self._shape(site.answer) if site.sort != "action" else "",
            menu=self._function(site.menu),
            pick=self._function(site.pick),
            actions=sequence(self._names.of(action) for action in offered) if offered else "",
            is_optional="True" if site.is_optional else "",
            holds_names="True" if site.holds_names else "",
            pile=self._names.of(site.pile) if site.pile else "",
            has_otherwise="True" if site.has_otherwise else "",
        )

    def _kind(self, kind: Kind) -> str:
        roster = self._lowered.rosters.get(kind)
        members = (
            self._names.of(roster) if roster else sequence(self._names.literal(t.index, kind) for t in kind.things)
        )
        lineage = repr(tuple(owner.name for owner in kind.lineage))
        return _construct("Kind", self._shape(kind), repr(kind.sort), lineage, members)

    def _program(self, state: list[Field]) -> Iterator[tuple[str, str | list[str]]]:
        model, names = self._lowered.model, self._names
        frames, messages = self._lowered.frames, self._lowered.messages
        parts: dict[str, str | list[str]] = {
            "title": repr(model.title),
            "fewest_players": str(model.fewest_players),
            "most_players": str(model.most_players),
            "state_class": "State",
            "main": self._function(self._lowered.main),
            "kinds": [self._kind(kind) for kind in model.kinds],
            "fields": [names.of(field) for field in state],
            "actions": [names.of(action.routine) for action in self._lowered.actions],
            "frames": [f"({names.of(part)}, {sequence(map(self._saved, part.params))})" for part in frames],
            "sites": sequence(map(names.of, self._lowered.sites)),
            "phases": repr(tuple(self._lowered.phases)),
            "messages": [names.literal(message, TEXT) for message in messages],
            "invariants": [f"({test.name!r}, {names.of(test)})" for test in model.invariants],
            "verdicts": [f"about.Verdict({v.label!r}, {v.stops}, {names.of(v.test)})" for v in model.verdicts],
            "score": self._function(model.score) or "None",
            "unasked": names.of(self._lowered.unasked) if self._lowered.unasked else [],
            "counters": str(model.counters) if model.counters else [],
            "closing": self._function(model.closing) or [],
            "examples": [self._example(example) for example in model.examples],
        }
        return iter(parts.items())

    def _example(self, example: Example) -> str:
        steps = sequence(map(self._step, [] if example.problems else example.steps))
        return _construct("Example", repr(example.title), str(example.players), steps)

    def _step(self, step: Step) -> str:
        variables = [(name, self._names.of(field)) for name, field in step.variables.items()]
        return _construct(
            "Step",
            repr(step.sort),
            _place(step.span),
            self._function(step.function) or "None",
            move=step.move and repr(step.move),
            rule=step.rule and repr(step.rule),
            variables=sequence(f"({name!r}, {field})" for name, field in variables) if variables else "",
            body=sequence(map(self._step, step.body)) if step.body else "",
            otherwise=sequence(map(self._step, step.otherwise)) if step.otherwise else "",
        )


def _construct(name: str, *positional: str, **named: str) -> str:
    """A call of one of the runtime's classes. An empty argument is left at its default."""
    return f"about.{name}({', '.join([*positional, *(f'{key}={code}' for key, code in named.items() if code)])})"


def _cause(cause: Cause) -> str:
    return _construct("Cause", repr(cause.name), repr(cause.title), is_card="True" if cause.is_card else "")


def _dictionary(items: Iterable[Definition]) -> str:
    return "{" + ", ".join(f"{key!r}: {code}" for key, code in items) + "}"


def _place(span: Span) -> str:
    return repr((span.source.name, span.line))
