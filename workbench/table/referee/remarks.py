"""What the table adds to the log about a move: what it cost, and its label if the rules have no words for it."""

from __future__ import annotations

import re

from ...project import Rules
from ...runtime import internals, views
from ...runtime.adjustments import Adjustment
from ...runtime.previews import Price
from ...runtime.program import Move
from ...runtime.reveals import PlayedMove, play_noting_reveals
from ...runtime.shapes import HIDDEN, ListOf
from ...runtime.sight import readers_of
from ...runtime.state import State
from ..display import Counter
from ..display.captions import Vocabulary, vocabulary_of
from ..tables import Note


def play_with_remarks(
    rules: Rules, state: State, text: str, seat: int | None, number: int
) -> tuple[PlayedMove, list[Note]]:
    """Plays the move with this number. A remark that could tell others a secret is for the mover alone."""
    if seat is None or seat not in range(len(state.players)) or isinstance(text, Adjustment):
        return play_noting_reveals(state, text, seat), []
    if (move := internals.as_legal(state, text, seat)).action is None:
        return play_noting_reveals(state, move, seat), []
    offer, start, words = internals.previewer(state, seat), internals.world(state).log, vocabulary_of(rules)
    is_sealed, name = internals.status(state).is_sealed, words.model.player.numbered[seat].title
    if is_sealed:  # It is told of, and paid for, only when it is opened.
        return play_noting_reveals(state, move, seat), []
    price = offer.price(move)
    had_secrets = bool(price.items) and sees_secrets(state, seat)
    entry, remarks, world = play_noting_reveals(state, move, seat), [], internals.world(state)
    told, told_to_all = (views.log(world, readers_of(world, each), start) for each in (seat, None))
    plain = plain_line(name, move)
    if "".join(told[:1]).startswith(plain):
        tells_all = told[:1] == told_to_all[:1] and (told[0] != plain or not move.arguments)
        is_open = tells_all and not (move.action.label and world.program.secrets)
        remarks.append(Note(number, "move", f"{name}: {offer.label(move)}.", None if is_open else seat))
    if paid := _in_words(price, words, " ".join(told)):
        reader = seat if had_secrets or sees_secrets(state, seat) else None
        remarks.append(Note(number, "price", f"{name} pays {paid}".removesuffix(".") + ".", reader))
    return entry, remarks


def plain_line(player: str, move: Move) -> str:
    """How the rules' line starts for an action with no words of its own. It goes on as a program would spell it."""
    return f"{player}: {move.partition(' ')[0].replace('_', ' ')}"


def sees_secrets(state: State, seat: int) -> bool:
    """Whether the seat sees anything in the position that a spectator does not."""
    if not internals.program(state).secrets:
        return False
    own, public = (internals.view_without_log(state, each) for each in (seat, None))
    return (own["state"], own["things"]) != (public["state"], public["things"]) or _chooses_among_secrets(state, seat)


def _chooses_among_secrets(state: State, seat: int) -> bool:
    """Words and numbers from a secret list show only among the options. Cards would show in the seat's view too."""
    if seat not in state.waiting or not (question := internals.question(state, seat)) or not question.options:
        return False
    world, options = internals.world(state), {*question.options} - {None}
    lists = (field for field in world.program.secrets if field.shape == ListOf(question.site.answer))
    return any(options <= {*items} for field in lists for _, _, items in world.cells(field))


def _in_words(price: Price, words: Vocabulary, told: str) -> str:
    """Without what the log has told already. A price that a secret may change is only a guess, and is left out."""
    if any(cause.name == HIDDEN for cause in price.because):
        return ""
    amounts = [words.payment(item) for item in price.items]
    causes = ", ".join(cause.title for cause in price.because)
    paid = ", ".join(f"{each.words} {each.label}" for each in amounts if causes or not _is_told(each, told))
    return f"{paid or 'nothing'} ({causes})" if causes else paid


def _is_told(amount: Counter, told: str) -> bool:
    """A single card or other thing goes by its name alone."""
    is_a_thing = amount.amount == 1 and amount.label[:1].isupper() and "." not in amount.label
    phrase = amount.label if is_a_thing else f"{amount.words} {amount.label}"
    return bool(re.search(rf"\b{re.escape(phrase)}(?!\w)", told, re.IGNORECASE))
