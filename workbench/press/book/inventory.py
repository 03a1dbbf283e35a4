"""What is in the box."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby

from ...compiler.components import Component
from ...compiler.model import Model
from ...presentation.cut_outs import CutOuts
from ...presentation.drawing import draw_board, draw_token, render
from ...presentation.looks import Look
from ...presentation.looks.colours import deepened
from ...presentation.looks.decks import decks_of
from ...presentation.looks.tokens import supplies_of
from ..components.board import printed_boards
from .wording import counted


@dataclass(frozen=True)
class Part:
    title: str
    count: int
    note: str
    picture: str  # SVG


def inventory(model: Model, look: Look, *, with_dice: bool = True) -> list[Part]:
    """`with_dice` adds the ordinary dice that the logic rolls."""
    parts, cut_outs = [], CutOuts(model, look)
    boards = printed_boards(model)
    for kind, copies in boards.items():
        title = look.style(kind).title or (
            look.standing("Board") if len(boards) == 1 else f"{look.title_of(kind)} board"
        )
        title = counted(look, title, "board", copies) if copies > 1 else title
        parts.append(
            Part(title, copies, look.standing("# spaces", len(kind.things)), draw_board(model, look, board=kind.name))
        )
    for form in ("regions", "mats", "track"):
        parts += [_plain(each, look) for each in model.components.box if each.form == form]
    roles = {each.name: each.role for each in model.components.box if each.form == "cards"}
    for deck in decks_of(model, look):
        picture = _picture(look, deck.icon, deepened(deck.colour))
        parts.append(Part(counted(look, deck.title, roles[deck.name], deck.count), deck.count, "", picture))
    for title, members in groupby(supplies_of(model, look), key=lambda supply: supply.family or supply.title):
        supplies = [*members]
        supply, count = supplies[0], sum(each.count for each in supplies)
        notes = [look.standing("# in each colour", count // len(supply.tokens))] * (len(supply.tokens) > 1)
        notes += [look.standing("two-sided")] * bool(supply.reverse)
        cut_out = cut_outs.of(supply.row)
        picture = cut_out.front.svg if cut_out else draw_token(supply.tokens[0][1], look)
        parts.append(Part(counted(look, title, supply.noun, count), count, ", ".join(notes), picture))
    return parts + [
        _plain(each, look) for each in model.components.box if not each.form and (each.subject or with_dice)
    ]


def form_part(title: str, look: Look) -> Part:
    return Part(title, 1, look.standing("a page to copy"), _picture(look, "card", look.dark))


def _plain(component: Component, look: Look) -> Part:
    """One that has no picture of its own."""
    subject, count, is_die = component.subject, component.count, component.role == "die"
    title = (
        counted(look, look.title_of(subject), component.role, count)
        if subject
        else counted(look, look.standing("#-sided die", component.name[1:]), "die", count)
    )
    icon = (look.style(subject).icon if subject else None) or ("die" if is_die else None)
    return Part(
        title, count, "" if component.form else look.standing("not in the printed kit"), _picture(look, icon, look.dark)
    )


def _picture(look: Look, icon: str | None, colour: str) -> str:
    return render("deck.svg.jinja", look, colour=colour, icon=icon or look.game.icon or "card")
