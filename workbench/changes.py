"""What variants and settings change, as "was" and "now" in the rulebook's words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from .catalogue import Where, locate
from .compiler.manual import Edit
from .compiler.model import Model
from .compiler.outline import variant_at
from .compiler.pipeline import analyse
from .compiler.syntax import nodes
from .facts import GROUPS, Fact, Group, Key, facts_of

# A new one of these with no words serves some other change, which has them.
_MACHINERY = ("value", "procedure", "record", "invariant")


@dataclass(frozen=True)
class Change:
    how: Literal["added", "changed", "removed"]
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
    return compare(analyse(*locate(game)), analyse(*locate(game, variants, settings)))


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
            how: Literal["added", "changed", "removed"] = "changed" if old and new else "added" if new else "removed"
            labels = (fact.group, fact.sort, fact.name, fact.title, fact.section)
            changes.append(Change(how, *labels, *difference, blame.titles(fact), fact.cards))
    return sorted(_told_once(changes), key=lambda change: GROUPS.index(change.group))


def _difference(old: Fact | None, new: Fact | None) -> tuple[str, str, bool] | None:
    if old is None or new is None:
        only = old or new
        assert only is not None
        if only.key[:2] == ("thing", "Player"):  # a seat, which the count of players tells
            return None
        if new and (new.sort == "state" or (new.sort in _MACHINERY and not new.words)):
            return None
        told = "\n".join([*only.words, *only.details])
        if only.sort == "field":
            told = "\n".join(only.details) or f"{only.words[0]}, to begin with"
        shown = told or only.typed
        return ("", shown, not told) if new else (shown, "", not told)
    if old.words != new.words:
        was = [paragraph for paragraph in old.words if paragraph not in new.words]
        now = [paragraph for paragraph in new.words if paragraph not in old.words]
        return "\n".join(was if was and now else old.words), "\n".join(now if was and now else new.words), False
    return (old.typed, new.typed, True) if old.logic != new.logic else None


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

    def titles(self, fact: Fact) -> tuple[str, ...]:
        variants = [edit.variant for edit in self._edits if edit.path == fact.name and fact.sort != "prose"][-1:]
        variants = variants or [*filter(None, [*map(variant_at, fact.spans), self._links.get(fact.name)])]
        if fact.sort not in ("setting", "cell", "field", "state") or not variants:
            used = self._reached_from(fact.quotes or fact.uses)
            variants += [edit.variant for edit in self._edits if set(edit.path.split(".")) <= used]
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
