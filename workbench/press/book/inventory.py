"""What is in the box."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from ...compiler.components import Component
from ...compiler.marked import concat
from ...compiler.model import Model
from ...compiler.types import Kind
from ...presentation.cut_outs import CutOuts
from ...presentation.drawing import draw_board, draw_token, render
from ...presentation.looks import Look
from ...presentation.looks.colours import deepened
from ...presentation.looks.decks import Deck, decks_of
from ...presentation.looks.tokens import Supply, supplies_of
from ..components.board import printed_boards
from ..components.parts import Parts
from .wording import counted


@dataclass(frozen=True)
class Part:
    title: str
    count: int
    note: str
    picture: str  # SVG


def inventory(model: Model, look: Look, *, with_dice: bool = True) -> list[Part]:
    """`with_dice` adds the ordinary dice that the logic rolls."""
    parts = [_board(kind, copies, model, look) for kind, copies in printed_boards(model).items()]
    for form in ("regions", "mats", "track"):
        parts += [_plain(each, look) for each in model.components.box if each.form == form]
    parts += [_deck(deck, model, look) for deck in decks_of(model, look)] + [
        *_tokens(supplies_of(model, look), model, look)
    ]
    return parts + [
        _plain(each, look) for each in model.components.box if not each.form and (each.subject or with_dice)
    ]


def listed_parts(parts: Parts) -> list[Part]:
    """Some of a game's components. Cards and mats are named, since they are not all of their kind."""
    model, look = parts.model, parts.look
    listed = [_board(board.kind, board.copies, model, look) for board in parts.boards]
    listed += [Part(counted(look, tile.title, "tile", 1), 1, "", tile.drawing.svg) for tile in parts.tiles]
    listed += [
        Part(counted(look, mat.title, "mat", 1), 1, "", _picture(look, None, deepened(mat.colour), "page"))
        for mat in parts.mats
    ]
    for deck in parts.decks:
        titles = (card.title + f" ({card.copies})" * (card.copies > 1) for card in deck.cards)
        listed.append(replace(_deck(deck, model, look), note=", ".join(titles)))
    return [*listed, *_tokens(parts.supplies, model, look, name_each=True)]


def _board(kind: Kind, copies: int, model: Model, look: Look) -> Part:
    is_alone = len(printed_boards(model)) == 1
    title = look.style(kind).title or (
        look.standing("Board") if is_alone else counted(look, look.title_of(kind), "board", 1)
    )
    title = counted(look, title, "board", copies) if copies > 1 else title
    return Part(title, copies, look.standing("# spaces", len(kind.things)), draw_board(model, look, board=kind.name))


def _deck(deck: Deck, model: Model, look: Look) -> Part:
    roles = {each.name: each.role for each in model.components.box if each.form == "cards"}
    picture = _picture(look, deck.icon, deepened(deck.colour))
    return Part(counted(look, deck.title, roles[deck.name], deck.count), deck.count, "", picture)


def _tokens(of_all_sorts: list[Supply], model: Model, look: Look, *, name_each: bool = False) -> Iterator[Part]:
    cut_outs = CutOuts(model, look)
    for title, members in groupby(of_all_sorts, key=lambda supply: supply.family or supply.title):
        supplies = [*members]
        supply, count = supplies[0], sum(each.count for each in supplies)
        each_colour = supply.each if len(supplies) == 1 else count // len(supply.tokens)
        notes = [look.standing("# in each colour", each_colour)] * (len(supply.tokens) > 1)
        notes += [look.standing("two-sided")] * bool(supply.reverse)
        cut_out = cut_outs.of(supply.row)
        picture = cut_out.front.svg if cut_out else draw_token(supply.tokens[0][1], look)
        notes += [each.title for each in supplies if name_each and each.family]
        yield Part(counted(look, title, supply.noun, count), count, concat(notes, ", "), picture)


def form_part(title: str, look: Look) -> Part:
    return Part(title, 1, look.standing("a page to copy"), _picture(look, None, look.dark, "page"))


def _plain(component: Component, look: Look) -> Part:
    """One that has no picture of its own."""
    subject, count, is_die = component.subject, component.count, component.role == "die"
    title = (
        counted(look, look.title_of(subject), component.role, count)
        if subject
        else counted(look, look.standing("#-sided die", component.name[1:]), "die", count)
    )
    icon = (look.style(subject).icon if subject else None) or ("die" if is_die else None)
    note = "" if component.form else look.standing("not in the printed kit")
    return Part(title, count, note, _picture(look, icon, look.dark, "page" if component.form else "object"))


def _picture(look: Look, icon: str | None, colour: str, form: str = "deck") -> str:
    """`form` is "deck", "page" or "object"."""
    return render("part.svg.jinja", look, colour=colour, icon=icon or look.game.icon or "card", form=form)
