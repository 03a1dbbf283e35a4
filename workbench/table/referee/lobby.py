"""What there is to choose before a game starts."""

from __future__ import annotations

from collections.abc import Sequence

from ...compiler.diagnostics import CompileError
from ...compiler.markup import unmarked
from ...compiler.sources import SourceFiles
from ...compiler.syntax import nodes
from ...compiler.syntax.parser import parse_file
from ...compiler.types import NUMBER, TRUTH, Kind
from ...project import Address
from ...reference.explain import as_literal
from ...words import title_of
from ..messages import GameOptions, GameSummary
from .descriptions import players_of
from .rules import rules_on_disk


def games_on_offer(addresses: Sequence[Address]) -> list[GameSummary]:
    """It only parses each game's first file, so it is quick, and a game with mistakes is still listed."""
    return [_summary(address) for address in addresses]


def _summary(address: Address) -> GameSummary:
    path = address.file
    try:
        declarations = parse_file(SourceFiles({"": path.parent}).source(path.name))
    except CompileError:
        declarations = ()
    game = next((node for node in declarations if isinstance(node, nodes.Game)), None)
    return {
        "title": game.title.plain if game else title_of(path.parent.name),
        "players": [game.fewest.value, (game.most or game.fewest).value] if game else None,
        "variants": {name: title_of(name) for name in address.variants_on_offer()},
        "chosen": [name for name, given in address.variants_on_offer().items() if given in address.variants],
        "settings": dict(address.settings),
    }


def options_of(address: Address) -> GameOptions:
    """The seats and settings of a game with these variants."""
    rules = rules_on_disk(address)
    model = rules.model
    types = {routine.name: routine.function.result for routine in model.routines if routine.role == "setting"}
    articles = [article for article in model.manual if article.name in model.settings and article.sort == "setting"]
    goals = [
        unmarked(paragraph.text)
        for article in model.manual
        for paragraph in article.paragraphs
        if {"intro", "goal"} & {*paragraph.tags}
    ]
    return {
        "blurb": goals[0] if goals else "",
        "fewest": model.fewest_players,
        "players": players_of(model, rules.look)[: model.most_players],
        "settings": [
            {
                "name": article.name,
                "label": title_of(article.name),
                "value": as_literal(model.settings[article.name], type_ := types[article.name]),
                "is_number": type_ == NUMBER,
                "choices": _choices(type_),
                "words": article.words[0].text if article.words else "",
            }
            for article in articles
        ],
    }


def _choices(type_: object) -> list[str] | None:
    return (
        ["yes", "no"] if type_ == TRUTH else [thing.name for thing in type_.things] if isinstance(type_, Kind) else None
    )
