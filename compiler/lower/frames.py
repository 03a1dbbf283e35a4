"""Cuts a routine that may wait into parts, so that a game can be copied or saved at any decision.

To wait, a part pushes the next part and its live locals on the game's stack, and returns. Loops and
branches that never wait stay as they were written.

A part is named after its place in the routine: `combat__after_resist`, `setup__each_player`, `setup__ask_choice`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..naming import Supply
from ..primitives import Effect
from ..tree import (
    UNIT,
    Assign,
    Body,
    Break,
    Call,
    Do,
    Expr,
    For,
    Function,
    If,
    Jump,
    Loop,
    Op,
    Ref,
    Return,
    Site,
    Stmt,
    Suspend,
    Var,
    children,
    number,
    op,
    walk,
)
from ..types import NOTHING, NUMBER, TRUTH
from .effects import Effects

_SUSPENDING = {"ask", "ask_all", "pick", "chance"}
# A jump is a call in Python, so a long run of them goes through the stack now and then.
_LONGEST_RUN_OF_JUMPS = 40


def split(functions: Sequence[Function], effects: Effects) -> Iterator[Function]:
    """Each function, followed by its other parts if it may wait."""
    names = Supply()  # A generic routine gives several functions of one name.
    for function in functions:
        yield function
        stem = names.name(function, function.name)
        if effects.of_function(function) == Effect.WAITS:
            splitter = _Splitter(function, effects)
            function.body = splitter.cut(function.body, (), ())
            parts = splitter.in_reading_order()[1:]
            _find_parameters(parts)
            for part in parts:
                part.name = f"{stem}__{part.name}"
            yield from parts


class _Splitter:
    def __init__(self, function: Function, effects: Effects) -> None:
        self._function = function
        self._effects = effects
        self._joins = 0

    def cut(self, body: Sequence[Stmt], after: Body, on_break: Body) -> Body:
        """`body`, going on with `after`. Working from the end, the rest of the block is always at hand."""
        rest = after
        for step in reversed(body):
            if not any(map(self._suspends, walk(step))):
                steps = _breaking_to(step, on_break)
                rest = steps if _leaves(steps) else (*steps, *rest)
            elif isinstance(step, Assign):
                rest = (Suspend(step.span, step.value, self._resumption(step, rest, step.var)),)
            elif isinstance(step, Do):
                rest = (
                    Suspend(step.span, step.value, self._resumption(step, rest))
                    if rest
                    else Return(step.span, step.value),
                )
            elif isinstance(step, If):
                join = self._join(step, rest, "after_if")
                rest = (
                    If(
                        step.span,
                        step.test,
                        self.cut(step.then, join, on_break),
                        self.cut(step.otherwise, join, on_break),
                    ),
                )
            else:
                name, sequel = _loop_names(step)
                rest = self._loop(step, name, self._join(step, rest, sequel) or (Return(step.span),))
        return rest

    def _suspends(self, node: object) -> bool:
        if not isinstance(node, Assign | Do):
            return False
        if isinstance(node.value, Call):
            return self._effects.of_function(node.value.function) == Effect.WAITS
        return isinstance(node.value, Op) and node.value.name in _SUSPENDING

    def _part(self, origin: Stmt, name: str, body: Body, *, resumed: bool = False) -> Function:
        return Function(name, [], NOTHING, origin.span, body, is_resumed=resumed)

    def _resumption(self, wait: Assign | Do, body: Body, answer: Var | None = None) -> Function:
        return Function(f"after_{_awaited(wait.value)}", [], NOTHING, wait.span, body, is_resumed=True, answer=answer)

    def _join(self, origin: Stmt, rest: Body, name: str) -> Body:
        """A short way to say `rest`, for the branches that must each go on with it."""
        if not rest or (len(rest) == 1 and isinstance(rest[0], Jump | Return)):
            return rest
        self._joins += 1
        if self._joins % _LONGEST_RUN_OF_JUMPS == 0:
            return (Suspend(origin.span, UNIT, self._part(origin, name, rest, resumed=True)),)
        return (Jump(origin.span, self._part(origin, name, rest)),)

    def _loop(self, loop: Stmt, name: str, leave: Body) -> Body:
        span, head = loop.span, self._part(loop, name, ())
        again = self._part(loop, f"{name}_again", (Jump(span, head),))
        start: Body = ()
        if isinstance(loop, For):
            items, place = Var(f"{loop.var.name}_list", loop.source.type), Var(f"{loop.var.name}_place", NUMBER)
            items.holds_names, items.pile = loop.var.holds_names, loop.var.pile
            start = (Assign(span, items, loop.source), Assign(span, place, number(0)))
            body: Body = (
                If(span, op("eq", TRUTH, place, op("length", NUMBER, items)), (Break(span),)),
                Assign(span, loop.var, op("part", loop.var.type, items, place)),
                Assign(span, place, op("add", NUMBER, place, number(1))),
                *loop.body,
            )
        else:
            assert isinstance(loop, Loop)
            body = loop.body
        back = Jump(span, again)
        head.body = self.cut(body, (back,), leave)
        if again in _jumped_to(head):
            # The loop can go round without waiting. Jumps alone would nest calls without end.
            bounce = self._part(loop, f"{name}_resumed", again.body, resumed=True)
            again.body = (Suspend(span, UNIT, bounce),)
        else:
            back.target = head
        return (*start, Jump(span, head))

    def in_reading_order(self) -> list[Function]:
        parts = {self._function: None}
        pending = [self._function]
        while pending:
            following = [part for part in _successors(pending.pop()) if part not in parts]
            parts |= dict.fromkeys(following)
            pending += reversed(following)
        return sorted(parts, key=lambda part: (part is not self._function, part.span.line))


def _awaited(wait: Expr) -> str:
    """The routine that is called, or else `action`, `choice` or `chance`."""
    if isinstance(wait, Call):
        return wait.function.name
    sites = (node.target for node in walk(wait) if isinstance(node, Ref) and isinstance(node.target, Site))
    return next((site.sort for site in sites), "answers")


def _loop_names(loop: Stmt) -> tuple[str, str]:
    """What to call the head of a loop, and the code that follows it."""
    if isinstance(loop, For):
        return f"each_{loop.var.name}", f"after_each_{loop.var.name}"
    match loop:
        # A question stands in a loop of its own, which puts it again after an interruption.
        case Loop(body=(Assign(value=Op(name="ask") as question), *_)):
            return f"ask_{_awaited(question)}", f"with_{_awaited(question)}"
    return "loop", "after_loop"


def _breaking_to(step: Stmt, on_break: Body) -> Body:
    if isinstance(step, Break):
        return on_break
    if isinstance(step, If) and on_break:
        then, otherwise = (
            tuple(new for old in body for new in _breaking_to(old, on_break)) for body in (step.then, step.otherwise)
        )
        return (replace(step, then=then, otherwise=otherwise),)
    return (step,)


def _leaves(body: Body) -> bool:
    return bool(body) and isinstance(body[-1], Return | Jump | Suspend)


def _successors(part: Function) -> Iterator[Function]:
    for node in walk(*part.body):
        if isinstance(node, Jump | Suspend):
            yield node.target if isinstance(node, Jump) else node.resume


def _jumped_to(start: Function) -> set[Function]:
    reached, pending = {start}, [start]
    while pending:
        for node in walk(*pending.pop().body):
            if isinstance(node, Jump) and node.target not in reached:
                reached.add(node.target)
                pending.append(node.target)
    return reached


def _find_parameters(parts: list[Function]) -> None:
    """A part takes the locals that it, or a part after it, reads before assigning."""
    changed = True
    while changed:
        changed = False
        for part in reversed(parts):
            needed = [var for var in dict.fromkeys(_read_first(part.body, set())) if var is not part.answer]
            if len(needed) > len(part.params):
                part.params, changed = needed, True


def _read_first(body: Body, assigned: set[Var]) -> Iterator[Var]:
    for step in body:
        own = [child for child in children(step) if not isinstance(child, Stmt)]
        read = [node for node in walk(*own) if isinstance(node, Var)]
        if isinstance(step, Jump | Suspend):
            read += step.target.params if isinstance(step, Jump) else step.resume.params
        yield from (var for var in read if var not in assigned)
        match step:
            case Assign():
                assigned.add(step.var)
            case If():
                then, otherwise = set(assigned), set(assigned)
                yield from _read_first(step.then, then)
                yield from _read_first(step.otherwise, otherwise)
                assigned |= otherwise if _leaves(step.then) else then if _leaves(step.otherwise) else then & otherwise
            case For():
                yield from _read_first(step.body, assigned | {step.var})
            case Loop():
                yield from _read_first(step.body, set(assigned))
