"""Where in `reference.html` a refusal, a rule or a card is explained."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from ...compiler.diagnostics import Report
from ...project import Rules
from .authority import GAME_OVER, IN_TURN, LEGAL_MOVES, SECRETS
from .document import Item
from .writing import Reference, write_reference

_BUILT_IN = {"not_now": IN_TURN, "not_your_decision": IN_TURN, "hidden": SECRETS, "game_over": GAME_OVER}
_references: WeakKeyDictionary[Rules, Reference] = WeakKeyDictionary()


def anchor_of(rules: Rules, subject: str) -> str:
    """An id that the page is sure to have.

    `subject` is the name of a card, a row or any rule, or else an action and the rule that refused it, as in
    `move.open_path`. The action may be left out.
    """
    if rules not in _references:
        _references[rules] = write_reference(rules, Report())
    reference = _references[rules]
    name, _, refused_by = subject.partition(".")
    built_in = {item.id: item for item in reference.topics[0].children}.get(_BUILT_IN.get(refused_by, ""))
    actions = [name] if name else [action.name for action in reference.contents.model.actions]
    conditions = (_of_condition(reference, action, refused_by) for action in actions)
    found = [*conditions, built_in, _of_name(reference, name), _of_name(reference, refused_by)]
    return next((item.id for item in found if item), LEGAL_MOVES)


def _of_condition(reference: Reference, name: str, requirement: str) -> Item | None:
    contents = reference.contents
    if not requirement or name not in contents.uses.routines:
        return None
    if own := reference.conditions.get((name, requirement)):
        return own
    guards = contents.uses.guards(contents.uses.routines[name], with_added=True)
    for effect in contents.effects:
        if effect.how == "require" and effect.requirement == requirement and effect.target in guards:
            return contents.entries.get(effect.part) or contents.entries.get(effect.source)
    return next(filter(None, (reference.conditions.get((guard.name, requirement)) for guard in guards)), None)


def _of_name(reference: Reference, name: str) -> Item | None:
    contents = reference.contents
    bundles = [article for article in contents.manual if article.name == name and article.sort == "rule"]
    found = [contents.entries.get(name), contents.rows.get(name), *map(contents.entries.get, bundles)]
    changed = [effect.target.name for effect in contents.effects if effect.source in bundles]
    return next(filter(None, [*found, *(home for each in (name, *changed) for home in contents.homes(each))]), None)
