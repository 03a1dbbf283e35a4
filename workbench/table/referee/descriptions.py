"""The titles, colours and faces of a game, for the pages. They come from the rules alone, so are public."""

from __future__ import annotations

from functools import lru_cache
from typing import cast

from ...bots import default_opponent
from ...compiler.model import Model
from ...presentation.looks import Look, data_uri
from ...presentation.looks.colours import ink_on
from ...presentation.looks.hints import CARD_SIZES
from ...presentation.looks.icons import ICONS
from ...presentation.looks.spaces import writing_on
from ...press.book.outline import outline_of
from ...press.book.rulebook import heading_of, running_text
from ...press.book.wording import Wording
from ...project import Address, Rules
from ...reference.unenforced import unenforced
from ..display.captions import Vocabulary, first_copy, key_of, vocabulary_of
from ..display.decisions import AXES
from ..display.tracks import area_of
from ..replies import ActionSummary, Face, Legend, PlayerStyle
from .rules import digest_of


@lru_cache(maxsize=8)
def describe(rules: Rules) -> Legend:
    model, look, words = rules.model, rules.look, vocabulary_of(rules)
    built_in = {f"icon-{name}.svg" for name in ICONS}
    return {
        "rules": digest_of(rules),
        "accent": look.accent,
        "dark": look.dark,
        "icons": ICONS,
        "pictures": {name: look.uri(name) for name in sorted(look.files.keys() - built_in)},
        "players": players_of(model, look),
        "takes_newcomers": words.program.unasked is not None,
        "things": _things(words),
        "own_mats": {key_of(mat.row): area_of(mat, words) for mat in words.plan.mats if mat.row},
        "spaces": {name: _coordinates(model, name) for name in model.boards},
        "actions": _actions(words),
        "bots": bots_for(rules),
    }


def bots_for(rules: Rules, address: Address | None = None) -> dict[str, str]:
    """The bots that a seat can be given to, with their titles. The first is the usual opponent."""
    usual = default_opponent(rules.game, is_given_model=bool(address and address.model))
    # If there is no model, the usual opponent is the second.
    return {usual: "Trained bot"} | {"search": "Bot that searches", "random": "Bot that plays at random"}


def players_of(model: Model, look: Look) -> list[PlayerStyle]:
    return [
        {
            "name": player.name,
            "title": player.title,
            "mark": look.marks[player.name],
            "colour": (colour := look.colour_of(player.name)),
            "ink": ink_on(colour),
        }
        for player in model.player.numbered
    ]


def _things(words: Vocabulary) -> dict[str, dict[str, Face]]:
    """The copies of a card share the face of the first."""
    by_hand = {article.name for article in unenforced(words.model.manual)}
    boards = (kind for kind in words.model.kinds if kind.sort == "board")
    writing = {board: writing_on(board, words.model, words.look) for board in boards}
    things: dict[str, dict[str, Face]] = {kind.name: {} for kind in words.model.kinds if not kind.parent}
    for row, card in words.cards.items():
        deck, style = words.decks.get((row.kind.name, row.name)), words.style(row)
        cut_out = words.cut_out(row)
        text = [writing[row.kind][row.name].in_one_line] if row.kind in writing else card.text
        width, height = cut_out.front.size if cut_out else deck.size if deck else CARD_SIZES["poker"]
        things[row.kind.root.name][row.name] = {
            "title": words.row_title(row),
            "kind": row.kind.name,
            "name": row.name,
            "icon": card.icon,
            "picture": card.picture if card.picture in words.look.files else None,
            "colour": style.colour or (deck.colour if deck else None),
            "stats": [] if row.kind.sort == "board" else card.stats,
            "text": [words.runs(paragraph) for paragraph in text if paragraph],
            "is_card": deck is not None,
            "drawing": data_uri("tile.svg", {"tile.svg": cut_out.front.svg.encode()}) if cut_out else None,
            "ratio": width / height,
            "is_ours": card.ours,
            "is_unenforced": row.name in by_hand,
        }
    for ref, row in words.rows.items():
        if row.kind.sort != "players":
            things[ref.kind].setdefault(row.name, cast("Face", {"copy_of": first_copy(row).name}))
    return things


def _coordinates(model: Model, board: str) -> dict[str, list[str]]:
    """A click on a space also answers a parameter called `column` or `row`."""
    nodes = model.boards[board].nodes
    return {name: [f"{axis}={nodes[name][axis]}" for axis in AXES if axis in nodes[name]] for name in nodes}


def _actions(words: Vocabulary) -> dict[str, ActionSummary]:
    wording, actions = Wording(words.look), dict[str, ActionSummary]()
    for topic in outline_of(words.model.manual, ()).topics:
        if topic.is_action:
            heading = heading_of(topic, wording)
            paragraphs = [paragraph for paragraph in running_text(topic) if "heading" not in paragraph.tags]
            actions[topic.article.name] = {
                "title": "".join(run.text for run in heading.title),
                "cost": "".join(run.text for run in heading.cost),
                "words": words.runs(paragraphs[0].text) if paragraphs else [],
            }
    return actions
