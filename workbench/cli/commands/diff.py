"""`rulewright diff`"""

from __future__ import annotations

from dataclasses import asdict
from itertools import groupby
from textwrap import fill
from typing import TYPE_CHECKING

import typer

from ..options import AsJson, GameArgument, Settings, Variants, parse_settings
from ..output import counted, labelled, show, show_json

if TYPE_CHECKING:
    from ...reference.changes import Change

NAME = "diff"
_WIDTH, _MARGIN = 100, 10


def command(game: GameArgument, variants: Variants = None, settings: Settings = None, as_json: AsJson = False) -> None:
    """Show what variants and settings change, as "was" and "now" in the rulebook's words."""
    if not variants and not settings:
        raise typer.BadParameter("name what to compare the game with", param_hint="--variant or --set")
    from ...reference.changes import changes_of

    changes = changes_of(game, variants or (), parse_settings(settings))
    if as_json:
        show_json([asdict(change) for change in changes])
        return
    has_several_causes = len({cause for change in changes for cause in change.variants}) > 1
    for group, members in groupby(changes, key=lambda change: change.group):
        show(f"{group.capitalize()}\n")
        for change in members:
            causes = f"  [{', '.join(change.variants)}]" if has_several_causes and change.variants else ""
            show(f"  {change.title}{causes}\n{_sides(change)}\n")
    show(counted(len(changes), "change"))


def _sides(change: Change) -> str:
    labels = {"added": ("", "new"), "changed": ("was", "now"), "removed": ("gone", "")}[change.how]
    sides = [
        (label, text or "(no words)") for label, text in zip(labels, (change.was, change.now), strict=True) if label
    ]
    if change.cards:
        sides.append(("see", ", ".join(change.cards)))
    lines = []
    for label, text in sides:
        wrapped = text if change.is_logic else "\n".join(fill(line, _WIDTH - _MARGIN) for line in text.split("\n"))
        lines.append(labelled(f"    {label}", wrapped, _MARGIN))
    return "\n".join(lines)
