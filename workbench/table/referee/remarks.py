"""What the table adds to the log about a move: what it cost, and what it was if the rules say nothing."""

from __future__ import annotations

from ...project import Rules
from ...runtime import internals, views
from ...runtime.adjustments import Adjustment
from ...runtime.previews import Price
from ...runtime.reveals import PlayedMove, play_noting_reveals
from ...runtime.shapes import HIDDEN
from ...runtime.sight import readers_of
from ...runtime.state import State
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
    # A sealed move is paid for only when it is opened, and a price that a secret may change is only a guess.
    price = "" if is_sealed else _in_words(offer.price(move), words)
    had_secrets = bool(price) and sees_secrets(state, seat)
    entry, remarks, world = play_noting_reveals(state, move, seat), [], internals.world(state)
    if not views.log(world, readers_of(world, seat), start):
        reader = seat if is_sealed or internals.program(state).secrets else None
        remarks.append(Note(number, "move", f"{name}: {offer.label(move)}.", reader))
    if price:
        reader = seat if had_secrets or sees_secrets(state, seat) else None
        remarks.append(Note(number, "price", f"{name} pays {price}".removesuffix(".") + ".", reader))
    return entry, remarks


def sees_secrets(state: State, seat: int) -> bool:
    """Whether the seat sees anything in the position that a spectator does not."""
    if not internals.program(state).secrets:
        return False
    own, public = (internals.view_without_log(state, each) for each in (seat, None))
    return (own["state"], own["things"]) != (public["state"], public["things"])


def _in_words(price: Price, words: Vocabulary) -> str:
    if any(cause.name == HIDDEN for cause in price.because):
        return ""
    paid = ", ".join(f"{each.words} {each.label}" for each in map(words.payment, price.items))
    causes = ", ".join(cause.title for cause in price.because)
    return f"{paid or 'nothing'} ({causes})" if causes else paid
