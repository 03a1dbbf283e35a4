"""What variants and settings change, as "was" and "now" in the rulebook's words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from ..compiler.manual import Edit
from ..compiler.model import Model
from ..compiler.syntax import nodes
from ..compiler.syntax.outline import variant_at
from ..project import Rules
from ..project.catalogue import Where
from .facts import GROUPS, Fact, Group, Key, facts_of

How = Literal["added", "changed", "removed"]
_Difference = tuple[How, str, str, bool]  # how, was, now, and whether those are logic

# A new one of these with no words serves some other change, which has them.
_MACHINERY = ("value", "procedure", "moment", "record", "invariant")


@dataclass(frozen=True)
class Change:
    how: How
    group: Group
    sort: str  # the keyword of the rule, or "prose", "requirement", "row", "cell", "field" or "link"
    name: str  # as a variant would write it: `move.open_path`
    title: str  # as a player would say it
    section: str
    was: str  # empty if added. Of a rule with several paragraphs, those that differ, one to a line
    now: str  # empty if removed
    is_logic: bool  # no words tell the difference, so `was` and `now` are rules text
    variants: tuple[str, ...]  # the titles of the variants that cause it, or "--set"
    cards: tuple[str, ...]  # the titles of the cards that amend this rule


def changes_of(game: Where, variants: Iterable[Where] = (), settings: Mapping[str, str] | None = None) -> list[Change]:
    return compare(Rules.find(game).model, Rules.find(game, variants, settings).model)


def compare(base: Model, varied: Model) -> list[Change]:
    """By group, and within a group in the order of the rulebook."""
    before, after = facts_of(base), facts_of(varied)
    blame = _Blame(varied, before, after)
    changes: list[Change] = []
    for key in after | before:
        old, new = before.get(key), after.get(key)
        fact = new or old
        assert fact is not None
        # What comes or goes with its card, table or action is no news of its own. A new space's links are.
        needed = fact.parents[:1] if fact.sort == "link" and new else fact.parents
        if not all(parent in before and parent in after for parent in needed):
            continue
        if difference := _difference(old, new):
            labels = (fact.group, fact.sort, fact.name, fact.title, fact.section)
            changes.append(
                Change(difference[0], *labels, *difference[1:], blame.titles(fact, is_new=not old), fact.cards)
            )
    return sorted(_told_once(changes), key=lambda change: GROUPS.index(change.group))


def _difference(old: Fact | None, new: Fact | None) -> _Difference | None:
    if old and new:
        # A blank cell follows its field, which tells the change for all of them.
        return _between(old, new) if old.is_declared or new.is_declared or old.sort != "cell" else None
    only = old or new
    if only is None or only.key[:2] == ("thing", "Player"):  # a seat, which the count of players tells
        return None
    if new and (new.sort == "state" or (new.sort in _MACHINERY and not new.words)):
        return None
    told = "\n".join([*only.words, *only.details])
    if only.sort == "field":
        told = "\n".join(only.details) or f"{only.words[0]}, to begin with"
    shown = told or only.typed
    return ("added", "", shown, not told) if new else ("removed", shown, "", not told)


def _between(old: Fact, new: Fact) -> _Difference | None:
    said, says = (old.words, new.words) if old.words != new.words else (old.reminders, new.reminders)
    was = "\n".join(paragraph for paragraph in said if paragraph not in says)
    now = "\n".join(paragraph for paragraph in says if paragraph not in said)
    if was and now:
        return "changed", was, now, False
    if old.logic != new.logic:
        is_logic = said == says or not says
        return (
            ("changed", old.typed, new.typed, True)
            if is_logic
            else ("changed", "\n".join(said), "\n".join(says), False)
        )
    return ("added" if now else "removed", was, now, False) if was or now else None


def _told_once(changes: list[Change]) -> Iterator[Change]:
    """One paragraph may stand above several rules."""
    told: dict[object, Change] = {}
    for change in changes:
        is_shared = change.sort not in ("setting", "state", "cell", "field", "link", "row", "card", "requirement")
        key = (change.was, change.now, change.section) if is_shared else change
        first = told.setdefault(key, change)
        if change.group == "set-up":
            told[key] = replace(first, group="set-up")
    yield from told.values()


class _Blame:
    """Traces a change to the variants that wrote it, or that changed a number in its words."""

    def __init__(self, varied: Model, before: dict[Key, Fact], after: dict[Key, Fact]) -> None:
        self._titles = {a.variant: a.name for a in varied.manual if a.sort == "variant"}
        self._edits: list[Edit] = [edit for article in varied.manual for edit in article.edits]
        self._links = {
            "-".join(sorted([a.node.origin.text, end.text])): a.variant
            for a in varied.manual
            if isinstance(a.node, nodes.Link) and a.variant
            for end in a.node.ends
        }
        self._uses: dict[str, set[str]] = {}
        for fact in (before | after).values():
            self._uses.setdefault(fact.name, set()).update(fact.uses)

    def titles(self, fact: Fact, *, is_new: bool) -> tuple[str, ...]:
        edits = [edit for edit in self._edits if edit.path == fact.name and fact.sort != "prose"]
        is_value = fact.sort in ("setting", "cell", "field", "state")
        variants = [edit.variant for edit in (edits[-1:] if is_value else edits)]
        variants = variants or [*filter(None, [*map(variant_at, fact.spans), self._links.get(fact.name)])]
        if not (variants and (is_new or is_value)):
            used = self._reached_from(fact.quotes or fact.uses)
            reaching = [edit for edit in self._edits if set(edit.path.split(".")) <= used]
            # Much mentions a table without depending on its new rows, so those are the last to be blamed.
            direct = [edit.variant for edit in reaching if not isinstance(edit.node, nodes.Extend)]
            variants = variants + direct or [edit.variant for edit in reaching]
        suspects = {*self._titles, *(edit.variant for edit in self._edits)}
        variants = variants or [*filter(None, suspects)] * (len(suspects) == 1)
        return tuple(dict.fromkeys(self._titles.get(variant, variant) for variant in variants))

    def _reached_from(self, names: frozenset[str]) -> set[str]:
        reached, pending = set(names), [*names]
        while pending:
            name = pending.pop()
            cells = [f"{name}.{other}" for other in reached] + [f"{other}.{name}" for other in reached]
            more = {used for each in (name, *cells) for used in self._uses.get(each, ())} - reached
            reached |= more
            pending += more
        return reached
