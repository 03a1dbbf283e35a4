"""Writes the first topic: what beats what. It says only what this game has a use for."""

from __future__ import annotations

import re

from ...compiler.model import STAGES
from .conditions import Conditions
from .contents import Contents
from .document import Item

ORDER_OF_AUTHORITY = "order-of-authority"
LEGAL_MOVES, IN_TURN, SECRETS, GAME_OVER = "legal-moves", "in-turn", "secrets", "game-over"

_STAGE_WORDS = ("replacements", "additions", "subtractions", "multiplications", "divisions", "minimums", "maximums")


def write_authority(contents: Contents, conditions: Conditions) -> Item:
    topic = Item(f"topic-{ORDER_OF_AUTHORITY}", contents.look.standing("Order of authority"))
    model, effects, standing = contents.model, contents.effects, contents.look.standing
    items = [item for each in contents.topics for item in each.walk()]
    hows = {effect.how for effect in effects}

    def rule(anchor: str, title: str, *sentences: str) -> None:
        topic.add(Item(anchor, standing(title), [[" ".join(map(standing, filter(None, sentences)))]]))

    rule(
        ORDER_OF_AUTHORITY,
        "What decides",
        "A card beats the rule that it changes, but only as far as it says."
        * any(effect.source.sort == "card" for effect in effects),
        "A variant or house rule beats the base game.",
        "This reference beats the rulebook and the player aid.",
        "A ruling binds like any other rule." * any("ruling" in item.marks for item in items),
    )
    rule(
        LEGAL_MOVES,
        "Legal moves",
        "A move is allowed only if none of the reasons for refusing it applies.",
        "You must be able to pay its whole price, and you pay before anything else happens."
        * any(action.costs for action in model.actions),
        "In those reasons, letters such as X stand for amounts that depend on the position."
        * any(re.search(r"\bX\b", str(item.lines[0][0])) for item in conditions.values()),
    )
    rule(
        IN_TURN,
        "Moving in turn",
        "You may move only when the rules ask you to, and only in the ways that they offer at that point.",
        "The exceptions are the actions that say “at any time”." * any(a.timing == "optional" for a in model.actions),
    )
    if any(field.viewers for field in model.fields):
        rule(SECRETS, "Secrets", "A move cannot name something that is hidden from you.")
    rule(GAME_OVER, "The end", "Once the game has ended, nobody moves and nothing more takes effect.")
    if stages := [standing(words) for stage, words in zip(STAGES, _STAGE_WORDS, strict=True) if stage in hows]:
        rule(
            "several-changes",
            "Several changes to one thing",
            standing("They apply in this order: #.", ", ".join(stages)) if len(stages) > 1 else "All of them apply.",
            "Of two replacements, the one listed later has the last word." * ("set to" in hows),
            "Where one card or rule forbids what another allows, it is forbidden."
            * any(effect.is_permission for effect in effects),
        )
    if hows & {"before", "after", "instead of"}:
        rule(
            "several-effects",
            "Several effects at one moment",
            "They act one at a time, in the order of the list under the rule that sets them off.",
            "Check whether each applies when its turn comes.",
            "Of those that replace a rule, only the first that applies is used." * ("instead of" in hows),
        )
    return topic
