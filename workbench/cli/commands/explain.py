"""`rulewright explain`"""

from __future__ import annotations

from dataclasses import asdict
from textwrap import fill
from typing import TYPE_CHECKING, Annotated

import typer

from ...project import Rules
from ..options import AsJson, GameArgument, Settings, Variants, parse_settings
from ..output import labelled, show, show_json

if TYPE_CHECKING:
    from ...reference.explain import Explanation

NAME = "explain"
_IN_FULL, _BY_NAME = 3, 12
_WIDTH, _MARGIN = 100, 14


def command(
    game: GameArgument,
    words: Annotated[list[str], typer.Argument(metavar="WORDS", help="A rule's name, or some of its words.")],
    variants: Variants = None,
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Find a rule: its words, its value, what amends it, and a line to paste into a variant."""
    from ...reference.explain import explain

    found = explain(Rules.find(game, variants or (), parse_settings(settings)).model, " ".join(words))
    if as_json:
        show_json([asdict(each) for each in found[: _IN_FULL + _BY_NAME]])
        return
    blocks = [_in_full(each) for each in found[:_IN_FULL]]
    if others := [each.name for each in found[_IN_FULL : _IN_FULL + _BY_NAME]]:
        blocks.append(fill(f"See also: {', '.join(others)}", _WIDTH, subsequent_indent="  "))
    show("\n\n".join(blocks))


def _in_full(rule: Explanation) -> str:
    parts = {
        "words": "\n".join(fill(paragraph, _WIDTH - _MARGIN) for paragraph in rule.words),
        "value": fill(rule.value, _WIDTH - _MARGIN),
        "logic": rule.logic,
        "used by": fill(", ".join(rule.used_by), _WIDTH - _MARGIN),
        "amended by": "\n".join(f"{each.by}: {each.logic}" for each in rule.amendments),
        "to change": rule.paste,
    }
    lines = [labelled(f"  {label}", text, _MARGIN) for label, text in parts.items() if text]
    return "\n".join([f"{rule.sort} {rule.name}  ({rule.place})", *lines])
