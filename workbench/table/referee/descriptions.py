"""The titles, colours, faces and fields of a game, for the pages. They come from the rules alone, so are public."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict
from functools import lru_cache
from string import ascii_uppercase

from ...compiler.model import Model
from ...compiler.types import Field, Kind, Thing
from ...presentation.looks import Look
from ...presentation.looks.colours import ink_on
from ...presentation.looks.decks import CardDesign, cards_of, decks_of
from ...presentation.looks.icons import ICONS
from ...presentation.looks.mats import mats_of
from ...presentation.scene.plan import KindPlan
from ...press.book.outline import outline_of
from ...press.book.rulebook import heading_of, running_text
from ...press.book.wording import Wording
from ...project import Rules
from ...reference.unenforced import unenforced
from ...runtime import program
from ...words import title_of
from ..messages import PlayerStyle
from .forms import form_of


@lru_cache(maxsize=8)
def describe(rules: Rules) -> Mapping[str, object]:
    model, look, compiled = rules.model, rules.look, rules.edition.program
    stored = {(field.owner.kind if field.owner else None, field.name): field for field in compiled.fields}
    built_in = {f"icon-{name}.svg" for name in ICONS}

    def fields(columns: list[Field]) -> Mapping[str, object]:
        found = ((column, stored.get((column.owner.name if column.owner else None, column.name))) for column in columns)
        return {column.name: _field(column, field, look) for column, field in found if field and not field.is_internal}

    return {
        "accent": look.accent,
        "dark": look.dark,
        "icons": ICONS,
        "pictures": {name: look.uri(name) for name in look.files.keys() - built_in},
        "players": players_of(model, look),
        "takes_newcomers": compiled.unasked is not None,
        "state": fields(model.state),
        "kinds": {
            kind.name: _kind(kind, rules.scene_plan.kinds[kind.name], look) | {"fields": fields(kind.all_fields)}
            for kind in model.kinds
        },
        "things": _things(model, look),
        "spaces": {name: _coordinates(model, name) for name in model.boards},
        "actions": _actions(model, look),
        "mats": [asdict(mat) for mats in mats_of(model, look).values() for mat in mats if not mat.card],
    }


def players_of(model: Model, look: Look) -> list[PlayerStyle]:
    """Each has a letter of its own, so that nothing is told by colour alone. After Blue, Black is K."""
    players: list[PlayerStyle] = []
    for player in model.player.numbered:
        title, colour, taken = player.title.upper(), look.colour_of(player.name), [each["mark"] for each in players]
        letters = (letter for letter in title[:1] + title[::-1] + ascii_uppercase if letter.isalpha())
        mark = next((letter for letter in letters if letter not in taken), str(len(players) + 1))
        players.append(
            {"name": player.name, "title": player.title, "mark": mark, "colour": colour, "ink": ink_on(colour)}
        )
    return players


def _kind(kind: Kind, plan: KindPlan, look: Look) -> dict[str, object]:
    return {
        "title": look.title_of(kind),
        "sort": kind.sort,
        "lineage": [each.name for each in kind.lineage],
        "members": [thing.name for thing in kind.things] if not kind.grows else [],
        "owner": plan.owner,
        "place": plan.place,
        "named_after": kind.named_after and kind.named_after.name,
    }


def _field(column: Field, field: program.Field, look: Look) -> Mapping[str, object]:
    style = look.style(column)
    return {
        "label": title_of(look.unit_for("2", column.name.removeprefix("is_"))),
        "icon": style.icon,
        "colour": style.colour,
        "form": form_of(field.shape),
        "key": field.key and field.key.kind,
        "is_secret": field.viewers is not None,
        "is_fixed": field.gives_name,
    }


def _things(model: Model, look: Look) -> Mapping[str, object]:
    """By root kind and name. The copies of a card share the face of the first."""
    in_decks = {(deck.name, card.name) for deck in decks_of(model, look) for card in deck.cards}
    tracks = {
        (kind, mat.card.name): mat.tracks for kind, mats in mats_of(model, look).items() for mat in mats if mat.card
    }
    by_hand = {article.name for article in unenforced(model.manual)}
    declared = [thing for kind in model.kinds if kind.sort != "players" for thing in kind.numbered]
    firsts = [thing for thing in declared if thing is _first_copy(thing)]
    things: dict[str, dict[str, object]] = {kind.name: {} for kind in model.kinds if not kind.parent}
    for thing, card in zip(firsts, cards_of(firsts, model, look), strict=True):
        things[thing.kind.root.name][thing.name] = _face(card, look) | {
            "kind": thing.kind.name,
            "name": thing.name,
            "colour": look.style(thing).colour,
            "is_card": (thing.kind.name, thing.name) in in_decks,
            "is_unenforced": thing.name in by_hand,
            "tracks": [*map(asdict, tracks.get((thing.kind, thing.name), ()))],
        }
    for thing in declared:
        things[thing.kind.root.name].setdefault(thing.name, {"copy_of": _first_copy(thing).name})
    return things


def _first_copy(thing: Thing) -> Thing:
    return thing.copies[0] if thing.copies else thing


def _face(card: CardDesign, look: Look) -> dict[str, object]:
    return {
        "title": card.title,
        "icon": card.icon,
        "picture": card.picture if card.picture in look.files else None,
        "stats": card.stats,
        "text": [look.runs(paragraph) for paragraph in card.text],
        "is_ours": card.ours,
    }


def _coordinates(model: Model, board: str) -> dict[str, list[str]]:
    """A click on a space also answers a parameter called `column` or `row`."""
    nodes = model.boards[board].nodes
    return {
        name: [f"{axis}={nodes[name][axis]}" for axis in ("column", "row") if axis in nodes[name]] for name in nodes
    }


def _actions(model: Model, look: Look) -> Mapping[str, object]:
    wording, actions = Wording(look), {}
    for topic in outline_of(model.manual, ()).topics:
        if topic.is_action:
            heading = heading_of(topic, wording)
            paragraphs = [paragraph for paragraph in running_text(topic) if "heading" not in paragraph.tags]
            actions[topic.article.name] = {
                "title": "".join(run.text for run in heading.title),
                "cost": "".join(run.text for run in heading.cost),
                "words": look.runs(paragraphs[0].text) if paragraphs else [],
            }
    return actions
