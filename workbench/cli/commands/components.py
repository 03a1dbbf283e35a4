"""`rulewright components`"""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from ...compiler.diagnostics import CompileError, listing
from ..options import AsJson, GameArgument, Settings, Variants, parse_settings
from ..output import remark, show, show_json

if TYPE_CHECKING:
    from ...compiler.components import Component, Components

NAME = "components"


def command(
    game: GameArgument,
    variants: Variants = None,
    settings: Settings = None,
    players: Annotated[int | None, typer.Option("--players", help="By default, enough for any number.")] = None,
    as_json: AsJson = False,
) -> None:
    """List what is in the box, and why each thing is taken for what it is."""
    from ...press.options import seated
    from ...project import Rules

    rules = Rules.find(game, variants or (), parse_settings(settings))
    model, _ = rules.model, rules.look  # A misspelt key in a look would make the list wrong.
    components = model.components
    box = components.box if players is None else components.box_for(range(seated(model, players), players + 1))
    if components.gaps:
        remark(f"{CompileError(*components.gaps)}\n")
    if as_json:
        show_json([{"name": each.name, "role": each.role, "count": each.count} for each in box])
        return
    name_width = max((len(each.name) for each in box), default=0)
    for each in box:
        show(f"{each.count:5,}  {each.role:5}  {each.name:{name_width}}  {each.reason}")
        for line in _details(each, components):
            show(f"{'':{name_width + 16}}{line}")
    if not box:
        show(f"{model.title} needs no components.")
    if components.written_down:
        names = (each.name if each.owner is model.player else str(each) for each in components.written_down)
        show(f"\nKept with paper and pencil: each player's {listing(names, 'and')}")


def _details(component: Component, components: Components) -> list[str]:
    from ...compiler.types import Kind

    reasons = (design.reason + ", for each player" * design.is_per_player for design in component.designs)
    lines = [f"count: {'; '.join(dict.fromkeys(reasons))}"] * (component.form not in ("board", "track"))
    if isinstance(kind := component.subject, Kind) and component.role == "piece":
        fields = components.fields
        meanings = {"place": fields.place(kind), "owner": fields.owner(kind), "facing": fields.facing(kind)}
        lines += filter(None, [", ".join(f"{key}: `{column.name}`" for key, column in meanings.items() if column)])
    return lines + ["not printed"] * (component.form is None)
