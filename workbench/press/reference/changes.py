"""Writes under each rule all that changes it, and under each card what it changes and how it meets other cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...compiler.manual import Article
from ...compiler.marked import concat
from ...compiler.model import MOMENTS, STAGES
from ...reference.effects import Effect
from ...words import title_of
from .conditions import Conditions
from .contents import Contents, rules_text
from .document import Item, Line, Strong, run_on

CHANGED_BY, CHANGES = "Changed by", "Changes"
# Among more cards than this, a card refers to the list under the rule, which is in the same order.
_MOST_NAMED = 5
_HOW = {
    "before": "It acts before #.",
    "after": "It acts after #.",
    "instead of": "It replaces #.",
    "require": "It adds a condition to #.",
    "cost": "It adds to the price of #.",
    "waive": "It lifts a condition of #.",
}


def write_changes(contents: Contents, conditions: Conditions) -> None:
    _Writer(contents, conditions).write()


def changed_by(entry: Item) -> Item:
    """The paragraph that lists what changes a rule."""
    found = next((child for child in entry.children if child.label == CHANGED_BY), None)
    return found or entry.add(Item(f"{entry.id}-changed-by", label=CHANGED_BY))


class _Writer:
    def __init__(self, contents: Contents, conditions: Conditions) -> None:
        self._contents, self._conditions = contents, conditions
        self._say, self._joined, self._cited = contents.phrases.say, contents.phrases.joined, contents.phrases.cited
        # A card with no copies is out of the game, and a rule that only notes describe is kept from the players.
        self._effects = [
            effect
            for effect in contents.effects
            if self._entry(effect) or (effect.source.sort != "card" and self._words(effect))
        ]
        self._on: dict[str, list[Effect]] = {}
        for effect in self._effects:
            self._on.setdefault(effect.target.name, []).append(effect)
        self._homes = {name: contents.homes(name) or [contents.entry_for(name)] for name in self._on}

    def write(self) -> None:
        under: dict[Item, list[Effect]] = {}
        of_source: dict[Item, list[Effect]] = {}
        for effect in self._effects:
            source = self._entry(effect)
            homes = [home for home in self._homes[effect.target.name] if home is not source]
            for home in homes:
                under.setdefault(home, []).append(effect)
            if source and homes:
                of_source.setdefault(source, []).append(effect)
            if effect.how == "waive" and (lifted := self._conditions.get((effect.target.name, effect.requirement))):
                lifted.lines[0] += [
                    " ",
                    *self._say("# lifts this." if effect.is_always else "# can lift this.", self._name(effect)),
                ]
        for entry, effects in of_source.items():
            entry.add(Item(f"{entry.id}-changes", lines=[self._what_it_changes(entry, effects)], label=CHANGES))
        for entry, effects in under.items():
            changed_by(entry).lines += _distinct(self._changers(entry, effects))
        self._indirect(under)
        for entry, effects in of_source.items():
            lines = _distinct(
                line for effect in effects if effect.source.sort == "card" for line in self._meets(effect)
            )
            if lines:
                entry.add(Item(f"{entry.id}-order", lines=lines, label="With other cards"))

    def _entry(self, effect: Effect) -> Item | None:
        return self._contents.entries.get(effect.part) or self._contents.entries.get(effect.source)

    def _title(self, source: Article) -> str:
        entry = self._contents.entries.get(source)
        if entry and entry.title:
            return entry.title
        if source.variant in self._contents.variant_titles:
            return self._contents.variant_titles[source.variant]
        return entry.name if entry else title_of(source.name) if source.sort == "rule" else source.section

    def _name(self, effect: Effect, *, strong: bool = False) -> Line:
        title, entry = self._title(effect.source) or self._contents.look.standing("Further rules"), self._entry(effect)
        name = Strong(title) if strong else title
        return [name, " (", entry, ")"] if entry else [name]

    def _changers(self, entry: Item, effects: list[Effect]) -> Iterator[Line]:
        """A card is quoted. So is a rule, unless a player has only to turn to it."""
        by_source: dict[object, list[Effect]] = {}
        for effect in effects:
            by_source.setdefault((self._entry(effect) or effect.source, effect.target, effect.how), []).append(effect)
        for own in by_source.values():
            first, source = own[0], self._entry(own[0])
            words = dict.fromkeys(words for effect in own for words in self._words(effect))
            is_quoted = (
                first.source.sort == "card" or not source or (first.source.variant and source.topic is not entry.topic)
            )
            yield [*self._name(first, strong=True), *([": ", concat(words, " ")] if words and is_quoted else ["."])]

    def _words(self, effect: Effect) -> list[str]:
        entry = self._entry(effect)
        paragraphs = [each for each in rules_text(effect.words) if not {"heading", "ruling"} & {*each.tags}]
        if paragraphs:
            return [paragraph.text for paragraph in paragraphs]
        if entry:
            return [piece for line in entry.lines for piece in line if isinstance(piece, str)]
        return [paragraph.text for paragraph in effect.source.words if "note" not in paragraph.tags]

    def _indirect(self, under: dict[Item, list[Effect]]) -> None:
        """An action also depends on the values that it uses, though they are told, and changed, somewhere else."""
        contents = self._contents
        for action in contents.model.actions:
            if not (entry := contents.entries.get(action.name)):
                continue
            told = {effect.source for effect in under.get(entry, ())}
            guards = contents.uses.guards(action)
            used = [name for guard in guards for name in contents.uses.used_by(guard.name)]
            names = [*(guard.name for guard in guards), *contents.uses.values_behind(used)]
            parts = _distinct(
                self._name(effect)
                for name in names
                for effect in self._on.get(name, ())
                if effect.source not in told and self._entry(effect) is not entry
            )
            if parts:
                changed_by(entry).lines.append(self._say("It uses rules that are changed by #.", self._joined(parts)))

    def _what_it_changes(self, entry: Item, effects: list[Effect]) -> Line:
        by_verb: dict[str, dict[Item, None]] = {}
        for effect in effects:
            homes = (home for home in self._homes[effect.target.name] if home is not entry)
            # What acts after a wordless step acts in the middle of the rule that the step is part of.
            is_exact = effect.how not in MOMENTS or effect.target.name in self._contents.entries
            verb = _HOW.get(effect.how, "It alters #.") if is_exact else "It acts during #."
            by_verb.setdefault(verb, {}).update(dict.fromkeys(homes))
        return run_on(self._say(verb, self._cited(cites)) for verb, cites in by_verb.items())

    def _meets(self, effect: Effect) -> Iterator[Line]:
        """`Build (6.1): It applies after A. It applies before B.`"""
        by_relation: dict[str, dict[Article, Effect]] = {}
        is_earlier, home = True, self._homes[effect.target.name][0]
        for other in self._on[effect.target.name] if _sort(effect) else ():
            is_earlier &= other is not effect
            is_rival = other.source is not effect.source and other.source.sort == "card"
            if is_rival and _sort(other) == _sort(effect) and effect.can_meet(other):
                by_relation.setdefault(_relation(effect, other, is_earlier), {})[other.source] = other
                if sum(map(len, by_relation.values())) > _MOST_NAMED:
                    yield [*self._cited([home]), ": ", *self._say("Cards apply in the order of #.", [changed_by(home)])]
                    return
        if by_relation:
            told = (self._say(how, self._joined(map(self._name, each.values()))) for how, each in by_relation.items())
            yield [*self._cited([home]), ": ", *run_on(told)]


def _sort(effect: Effect) -> str:
    """Conditions and prices all count, in any order."""
    return "modifier" if effect.how in STAGES else "trigger" if effect.how in MOMENTS else ""


def _relation(effect: Effect, other: Effect, is_other_earlier: bool) -> str:
    hows = {effect.how, other.how}
    if effect.is_permission:
        return "It cannot allow what is forbidden by #." if effect.may_allow else "It forbids regardless of #."
    if hows <= {"add", "subtract"}:
        return "It adds up with #."
    if hows == {"instead of"}:
        return "It gives way to #." if is_other_earlier else "It takes precedence over #."
    return "It acts after #." if is_other_earlier else "It acts before #."


def _distinct(lines: Iterable[Line]) -> list[Line]:
    return [[*line] for line in dict.fromkeys(map(tuple, lines))]
