"""Grows a layout's tree of steps, and names each feature after the way to it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, chain, product
from math import prod

from .layout import ALWAYS, MOST_DEPTH, MOST_FEATURES, Operation, Step

MOST_IN_A_STEP = 2048  # A step with more features is left out: few of them would be seen often enough to learn.
_BITS = 62


class Tree:
    def __init__(self) -> None:
        self.names: list[str] = []
        self.steps: list[Step] = []
        self.fields_read: dict[int, int] = {}  # each with its bit
        self._named: set[str] = set()

    def add(self, links: Sequence[Link]) -> None:
        features = prod(len(link.words) for link in links)
        if len(links) > MOST_DEPTH or not 0 < features <= min(MOST_IN_A_STEP, MOST_FEATURES - len(self.names)):
            return
        names = [" ".join(filter(None, words)) for words in product(*(link.words for link in links))]
        if len(fresh := {*names} - self._named) < len(names):
            return  # Two ways have led to the same features.
        self._named |= fresh
        watched = 0
        for field in chain.from_iterable(link.reads for link in links):
            watched |= ALWAYS if field < 0 else self.fields_read.setdefault(field, 1 << len(self.fields_read) % _BITS)
        watched = watched or ALWAYS  # Otherwise C would never count what play cannot change, such as the seat.
        siblings = self.steps
        for link in links:
            step = next((each for each in siblings if each.below and _recipe(each) == _recipe(link.step)), None)
            if step is None:
                siblings.append(step := Step(*_recipe(link.step)))
            step.watched |= watched
            siblings = step.below
        assert step is not None
        step.first = len(self.names)
        self.names += [*names, *[""] * (-len(names) % 4)]
        step.end = len(self.names)


def _recipe(step: Step) -> tuple[Operation, int, int, int, tuple[int, ...]]:
    return step.operation, step.field, step.other, step.classes, step.table


@dataclass(frozen=True)
class Link:
    step: Step
    words: Sequence[str]  # one for each class
    reads: Sequence[int]  # fields, and -1 for anything else that play changes


@dataclass(frozen=True)
class Path:
    """Some steps from the top. They join the tree only once they lead to features."""

    tree: Tree
    links: tuple[Link, ...] = ()
    prefix: str = ""  # goes before the next words

    def called(self, words: str) -> Path:
        return Path(self.tree, self.links, f"{self.prefix} {words}".strip())

    def then(
        self,
        operation: Operation,
        words: str | Sequence[str] = "",
        *,
        field: int = -1,
        other: int = 0,
        table: Iterable[int] = (),
        reads: Sequence[int] = (),
    ) -> Path:
        """`words` name the step, or each of its classes."""
        words = [f"{self.prefix} {each}".strip() for each in ([words] if isinstance(words, str) else words)]
        return Path(
            self.tree, (*self.links, Link(Step(operation, field, int(other), len(words), (*table,)), words, reads))
        )

    def count(self) -> None:
        self.tree.add(self.then(Operation.COUNT, "count").links)

    def total(self, operation: Operation = Operation.SUM) -> None:
        word = operation.name.lower()
        self.tree.add(self.then(operation, [word, f"{word} below 0"]).links)

    def traits(self, names: Sequence[str], pairs: Sequence[Sequence[tuple[int, int]]]) -> None:
        self.tree.add(self.then(Operation.TRAITS, names, table=table_of_pairs(pairs)).links)

    def variety(self, words: str) -> None:
        """Of the classes of the last step."""
        *above, last = self.links
        unsplit = Link(last.step, [words], last.reads)
        self.tree.add([*above, unsplit, Link(Step(Operation.VARIETY), ["variety"], ())])


def table_of_pairs(pairs: Sequence[Sequence[tuple[int, int]]]) -> list[int]:
    starts = accumulate((2 * len(own) for own in pairs), initial=len(pairs) + 1)
    return [*starts, *(number for own in pairs for pair in own for number in pair)]
