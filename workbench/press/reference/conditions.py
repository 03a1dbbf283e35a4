"""Writes under each action when it is offered, what it costs, and every reason for which it can be refused."""

from __future__ import annotations

from collections import Counter
from functools import cached_property

from ...compiler import tree
from ...compiler.marked import ConditionMark, concat
from ...compiler.model import Requirement, Routine
from ...compiler.sources import LIBRARY
from ...reference.refusals import in_general
from .contents import Contents
from .document import Item, Line, run_on

REFUSED = "Why it may be refused"
# A wordless procedure with no more conditions than this has them repeated under each action that it serves.
_FEW = 2
_MOST = 2 / 3

Conditions = dict[tuple[str, str], Item]  # by the names of an action or procedure, and of a requirement


def write_conditions(contents: Contents) -> Conditions:
    """An action's keys include the conditions that it takes over from its costs."""
    return _Writer(contents).write()


class _Writer:
    def __init__(self, contents: Contents) -> None:
        self._contents, self._uses = contents, contents.uses
        self._say, self._cited = contents.phrases.say, contents.phrases.cited
        self._actions = [action for action in contents.model.actions if action.name in contents.articles]
        self._guards = {action: self._uses.guards(action)[1:] for action in self._actions}
        self._conditions: Conditions = {}

    def write(self) -> Conditions:
        contents = self._contents
        for action in self._actions:
            has_terms = any(map(self._uses.own_requirements, [action, *self._guards[action]]))
            if has_terms or contents.articles[action.name].price or not contents.homes(action.name):
                contents.entry_for(action.name)
        keepers = self._keepers()
        for name in keepers.values():
            contents.entry_for(name)
        listed = [action for action in self._actions if action.name in contents.entries]
        for action in listed:
            self._timing(action)
            self._price(action)
            self._list(action, action.name)
            for guard in self._guards[action]:
                if keepers.get(guard.name, action.name) == action.name:
                    self._list(guard, action.name)
        for routine in self._uses.routines.values():
            is_its_own = keepers.get(routine.name, routine.name) == routine.name
            if routine.role == "procedure" and routine.name in contents.entries and is_its_own:
                self._list(routine, routine.name)
        for action in listed:
            self._refer(action, keepers)
        return self._conditions

    def _keepers(self) -> dict[str, str]:
        """For a routine whose conditions other actions share, the rule that lists them once for all."""
        contents, keepers = self._contents, {}
        for guard in dict.fromkeys(guard for guards in self._guards.values() for guard in guards):
            name, count = guard.name, len(self._uses.own_requirements(guard))
            has_words = name in contents.entries
            if not count or guard.span.source.name.startswith(LIBRARY) or (count <= _FEW and not has_words):
                continue
            fronts = [
                action.name
                for action in self._actions
                if guard in self._guards[action] and contents.section_of(action.name) == contents.section_of(name)
                if guard.role != "action" and not (has_words and self._uses.own_requirements(action))
            ]
            keepers[name] = next(iter(fronts), name)
        return keepers

    def _list(self, routine: Routine, under: str) -> None:
        entry = self._contents.entries[under]
        for requirement in self._uses.own_requirements(routine):
            if requirement.name == "in_force" or _is_passed_on(requirement):
                continue
            words = in_general(requirement.refusal, self._contents.model, self._contents.look)
            words = self._contents.model.marked(words, ConditionMark(routine.name, requirement.name))
            item = next((each for each in entry.children if each.label == REFUSED and each.lines[0][0] == words), None)
            item = item or entry.add(Item(f"rule-{under}.{requirement.name}", lines=[[words]], label=REFUSED))
            self._conditions.setdefault((under, requirement.name), item)
            self._conditions.setdefault((routine.name, requirement.name), item)

    def _refer(self, action: Routine, keepers: dict[str, str]) -> None:
        shared: dict[Item, None] = {}
        for guard in self._guards[action]:
            for requirement in guard.requirements if keepers.get(guard.name, action.name) != action.name else ():
                if item := self._conditions.get((guard.name, requirement.name)):
                    shared[item] = None
                    self._conditions.setdefault((action.name, requirement.name), item)
        if not shared:
            return
        places: list[Item] = []
        for keeper in dict.fromkeys(item.parent for item in shared if item.parent):
            listed = [item for item in keeper.children if item.label == REFUSED and not item.id.endswith("-shared")]
            wanted = [item for item in listed if item in shared]
            places += [keeper] if len(wanted) == len(listed) > 1 else wanted
        first, *others = shared
        line = (
            self._say("Any reason under #.", self._cited(places)) if others else [first.lines[0][0], " (", first, ")"]
        )
        self._contents.entries[action.name].add(Item(f"rule-{action.name}-shared", lines=[line], label=REFUSED))

    def _timing(self, action: Routine) -> None:
        contents, entry = self._contents, self._contents.entries[action.name]
        homes = dict.fromkeys(home for phase in action.phases for home in contents.homes(phase.name)[:1])
        line: Line = []
        if action.timing == "optional":
            line = self._say("At any time, even when the game is not waiting for you.")
        elif action.timing == "anytime" and not action.phases:
            line = self._say("Whenever you have a decision to make. It does not use up that decision.")
        elif homes and action.timing == "anytime":
            line = self._say("Whenever you may act under #. It does not use up your action.", self._cited(homes))
        elif homes and entry not in homes and not self._usual_phases >= {*action.phases}:
            line = self._say("See #.", self._cited(homes))
        if line:
            entry.add(Item(f"rule-{action.name}-when", lines=[line], label="When"))

    @cached_property
    def _usual_phases(self) -> set[tree.Function]:
        """The phases that offer most of the actions, which so goes without saying."""
        listed = [action for action in self._actions if action.phases and action.name in self._contents.entries]
        counts = Counter(phase for action in listed for phase in action.phases)
        return {phase for phase, count in counts.items() if count > len(listed) * _MOST}

    def _price(self, action: Routine) -> None:
        contents, article = self._contents, self._contents.articles[action.name]
        entry = contents.entries[action.name]
        badge = concat((each.text for each in article.paragraphs if "cost" in each.tags), " ") or article.price
        costs = [cost for each in (action, *self._guards[action]) for cost in self._uses.own_costs(each)]
        amounts = [argument for cost in costs if isinstance(cost, tree.Call) for argument in cost.arguments]
        named = [*self._uses.values_behind(self._uses.named_in(amounts))]
        rules = [contents.entries[name] for name in named if name in contents.entries]
        sentences: list[Line] = [[badge.removesuffix(".") + "."]] if badge else []
        if others := [rule for rule in rules if rule is not entry]:
            sentences.append(self._say("It depends on #.", self._cited(others)))
        if sentences:
            entry.add(Item(f"rule-{action.name}-price", lines=[run_on(sentences)], label="Price"))


def _is_passed_on(requirement: Requirement) -> bool:
    """Of a bare `require ... can`, which has the refusals of the rule that it names."""
    return isinstance(requirement.refusal, tree.Op) and requirement.refusal.name == "present"
