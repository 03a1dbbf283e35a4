"""Which rules use which, read from the checked logic, so that a local name is never taken for a rule."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator

from ..compiler import tree
from ..compiler.manual import Article
from ..compiler.model import Model, Requirement, Routine
from .effects import Effect

# A routine goes by its name. A card, a `rule` or a lone amendment goes by its article.
User = str | Article


class Uses:
    def __init__(self, model: Model, effects: Iterable[Effect]) -> None:
        self.routines = {routine.name: routine for routine in model.routines}
        self._columns = model.modified_fields
        self._owners = {
            function: routine
            for routine in model.routines
            for function in (routine.function, routine.allowed, routine.refusal)
        }
        self._used: dict[User, dict[str, None]] = {}
        self._users: dict[str, dict[User, None]] = {}
        self._added: set[object] = set()
        for effect in effects:
            self._note(effect.source, self.named_in(effect.logic))
            self._added.add(getattr(effect.part.node, "clause", effect.part.node).span)
        for routine in model.routines:
            header = [step for step in routine.header if isinstance(step, tree.Bind)]
            conditions = [requirement.condition for requirement in self.own_requirements(routine)]
            self._note(routine.name, self.named_in([*header, *conditions, *self.own_costs(routine), *routine.body]))
            for phase in routine.phases:
                self._note(phase.name, [routine.name])

    def _note(self, user: User, names: Iterable[str]) -> None:
        for name in names:
            self._used.setdefault(user, {})[name] = None
            self._users.setdefault(name, {})[user] = None

    def named_in(self, logic: Iterable[tree.Node]) -> Iterator[str]:
        for node in tree.walk(*logic):
            if isinstance(node, tree.Call) and node.function in self._owners:
                yield self._owners[node.function].name
            elif isinstance(node, tree.Read) and node.field in self._columns:
                yield self._columns[node.field].name

    def own_requirements(self, routine: Routine) -> list[Requirement]:
        """Without those that cards and variants add."""
        return [each for each in routine.requirements if each.span not in self._added]

    def own_costs(self, routine: Routine) -> list[tree.Expr]:
        costs = (cost for cost in routine.costs if cost.span not in self._added)
        return [tree.call(cost.routine.function, *cost.arguments) for cost in costs]

    def guards(self, routine: Routine, *, with_added: bool = False) -> list[Routine]:
        """The routine, and all whose refusals it passes on: those of its costs, and of a bare `require ... can`."""
        found = [routine]
        for each in found:  # It grows, breadth first.
            refusals = tree.walk(*(requirement.refusal for requirement in each.requirements))
            called = [node.function for node in refusals if isinstance(node, tree.Call)]
            more = [owner for one in called if (owner := self._owners.get(one)) and owner.refusal is one]
            more += [cost.routine for cost in each.costs if with_added or cost.span not in self._added]
            found += [other for other in dict.fromkeys(more) if other not in found]
        return found

    def used_by(self, user: User) -> list[str]:
        return [*self._used.get(user, ())]

    def nearest_users(self, name: str, wanted: Container[User]) -> list[User]:
        """The rule itself if it is wanted, or else the first that is wanted along each chain of users."""
        reached = _reached([name], lambda each: () if each in wanted else self._users_of(each))
        return [each for each in reached if each in wanted]

    def leads_to(self, user: User, wanted: Container[User]) -> list[User]:
        """The first that is wanted along each chain of what it uses."""
        reached = _reached(self.used_by(user), lambda each: () if each in wanted else self.used_by(each))
        return [each for each in reached if each in wanted]

    def values_behind(self, names: Iterable[str]) -> list[str]:
        """Those of the names that are values or settings, and all that those are worked out from."""
        reached = _reached(self._values_among(names), lambda each: self._values_among(self.used_by(each)))
        return [*map(str, reached)]

    def _users_of(self, used: User) -> Iterable[User]:
        return self._users.get(used, ()) if isinstance(used, str) else ()

    def _values_among(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if self.routines[name].role in ("value", "setting")]


def _reached(starts: Iterable[User], onward: Callable[[User], Iterable[User]]) -> list[User]:
    pending = [*dict.fromkeys(starts)]
    seen = {*pending}
    for each in pending:  # It grows, breadth first.
        more = [other for other in onward(each) if other not in seen]
        seen.update(more)
        pending += more
    return pending
