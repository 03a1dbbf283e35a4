"""The first file of a new game or variant. Each already plays, and passes its example."""

from __future__ import annotations

import re

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..catalogue import Where, game_file, locate, name_at, name_from
from ..compiler.pipeline import analyse
from ..compiler.types import NUMBER
from ..explain import explanations

_TEMPLATES = Environment(
    loader=PackageLoader(__name__, ""), undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
)


def new_game(name: str) -> str:
    return _TEMPLATES.get_template("game.rules.jinja").render(title=_title(name))


def new_variant(name: str, game: Where) -> str:
    """Its sample lines name the rules of this very game."""
    model = analyse(*locate(game))
    numbers = {each.name for each in model.routines if each.role == "setting" and each.function.result == NUMBER}
    setting = next((article.name for article in model.manual if article.name in numbers), None)
    first_of_sort = {each.sort: each.paste for each in reversed(explanations(model))}
    return _TEMPLATES.get_template("variant.rules.jinja").render(
        title=_title(name),
        name=name_from(name),
        game=name_at(game_file(game)),
        setting=setting,
        value=model.settings.get(setting or ""),
        has_setup=model.setup is not None,
        samples=[first_of_sort[sort] for sort in ("value", "requirement", "action", "card") if sort in first_of_sort],
    )


def _title(name: str) -> str:
    words = " ".join(re.findall(r"[^\W_]+", name)) or "Untitled"
    return words[0].upper() + words[1:]
