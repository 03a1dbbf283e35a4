"""Where in `reference.html` a refusal, a rule or a card is explained."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from ...compiler.diagnostics import Report
from ...project import Rules
from ...runtime.errors import Refusal
from .authority import GAME_OVER, IN_TURN, LEGAL_MOVES, SECRETS
from .document import Item
from .writing import Reference, write_reference

_BUILT_IN = {"not_now": IN_TURN, "not_your_decision": IN_TURN, "hidden": SECRETS, "game_over": GAME_OVER}
_references: WeakKeyDictionary[Rules, Reference] = WeakKeyDictionary()


def anchor_of(rules: Rules, subject: Refusal | str, move: str = "") -> str:
    """An id that the page is sure to have.

    `subject` is a refusal of `move`, or the name of a card, a row or any rule, or a path such as `move.open_path`.
    """
    if rules not in _references:
        _references[rules] = write_reference(rules, Report())
    reference = _references[rules]
    if not isinstance(subject, Refusal):
        name, _, requirement = subject.partition(".")
        item = _of_condition(reference, name, requirement) or _of_name(reference, name)
    elif subject.code == "rule":
        item = _of_refusal(reference, subject, move)
    else:
        item = next((each for each in reference.topics[0].children if each.id == _BUILT_IN.get(subject.code)), None)
    return item.id if item else LEGAL_MOVES


def _of_refusal(reference: Reference, refusal: Refusal, move: str) -> Item | None:
    """A card that is to blame comes first. An answer that is not on offer names the rule that asks."""
    verb = "".join(move.replace(",", " ").split()[:1]).casefold()
    actions = [action.name for action in reference.contents.model.actions]
    named = [name for name in actions if name.casefold() == verb]
    blamed = (_of_name(reference, name) for name in getattr(refusal, "because", ()))
    found = [*blamed, *(_of_condition(reference, name, refusal.rule) for name in named)]
    found += [_of_name(reference, name) for name in (*named, refusal.rule)]
    found += [_of_condition(reference, name, refusal.rule) for name in actions if not any(found)]
    return next(filter(None, found), None)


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
