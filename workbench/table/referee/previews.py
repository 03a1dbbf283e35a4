"""What a move would cost and do. It is all worked out from what the seat knows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from ...presentation.scene import Board, Place, Ref
from ...presentation.scene.building import boards_in
from ...runtime import internals, views
from ...runtime.errors import Fault, IllegalMove
from ...runtime.previews import Previewer
from ...runtime.program import Move
from ...runtime.sight import readers_of
from ...runtime.state import State
from ..display import Counter
from ..display.captions import Captions, Vocabulary, key_of, vocabulary_of
from ..display.figures import Figures
from ..replies import Quotation, Rehearsal
from .remarks import plain_line
from .rules import artists_of
from .session import Session

_MOST_LINES = 5
_FINAL = "This cannot be undone."


def quotations(session: Session, seat: int | None, texts: Sequence[str]) -> dict[str, Quotation]:
    """Of those of the moves that are listed."""
    offer, words, wanted = internals.previewer(session.state, seat), vocabulary_of(session.rules), {*texts}
    return {str(move): _quotation(offer, move, words) for move in session.state.moves(seat) if move in wanted}


def _quotation(offer: Previewer, move: Move, words: Vocabulary) -> Quotation:
    price = offer.price(move)
    return {
        "label": offer.label(move),
        "price": [*map(words.payment, price.items)],
        "because": [cause.title for cause in price.because],
    }


def rehearse(session: Session, seat: int | None, text: str) -> Rehearsal:
    """Raises `IllegalMove`. The outcome of a move that would reveal something stays unknown."""
    state, words = session.state, vocabulary_of(session.rules)
    move, offer = internals.as_legal(state, text, seat), internals.previewer(state, seat)
    untried: Rehearsal = {
        **_quotation(offer, move, words),
        "move": str(move),
        "warning": _FINAL,
        "told": [],
        "changes": [],
        "figures": {},
        "paths": [],
    }
    if seat is None or seat == len(state.players):  # chance, or a newcomer
        return untried
    before = internals.view_without_log(state, seat)
    captions = Captions(words, before)
    paths = [path] if (path := Figures(state, seat, captions).path(move))[1:] else []
    is_final, laid = offer.is_final(move), _laid_by(move, words)
    if (is_final and not laid) or not (trial := _tried(state, seat, move)):
        return {**untried, "paths": paths}
    after, lines = trial
    then = internals.view_without_log(after, seat)
    old, new = (boards_in(words.plan, view, dict(session.places)) for view in (before, then))
    mover, plain = before["players"][seat], plain_line(session.called(seat), move)
    if is_final:  # Whatever comes of it, the player must see how the tile would lie.
        return {**untried, "figures": dict(_new_figures(session, old, _with_only(laid, old, new), mover))}
    return {
        **untried,
        "warning": _warning(session, move, after),
        "told": [words.runs(line) for line in lines[:_MOST_LINES] if not line.startswith(plain)],
        "changes": [*_changes(captions, Captions(words, then), mover)],
        "figures": dict(_new_figures(session, old, new, mover)),
        "paths": paths or [*_journeys(words, old, new)],
    }


def _laid_by(move: Move, words: Vocabulary) -> set[str]:
    """The names of the tiles and shapes in a move."""
    given = zip(move.action.parameters.values(), move.arguments, strict=True) if move.action is not None else ()
    named = (
        Ref(family.name, family.describe(index)[0]) for shape, value in given for family, index in shape.pieces(value)
    )
    return {ref.name for ref in named if ref in words.rows and words.cut_out(words.rows[ref])}


def _with_only(names: set[str], before: Sequence[Board], after: Sequence[Board]) -> list[Board]:
    """The boards as they would be, with nothing on them but these things."""
    return [
        replace(board, places=tuple(_keeping(names, place) for place in board.places))
        for board in after
        if board not in before
    ]


def _keeping(names: set[str], place: Place) -> Place:
    return replace(place, values=(), items=tuple(item for item in place.items if item.name in names))


def _tried(state: State, seat: int, move: Move) -> tuple[State, list[str]] | None:
    """The position after the move and the lines that it writes, in a game that the seat cannot tell from this one."""
    try:
        trial = state.sample(seat, 0)
        start = internals.world(trial).log
        trial.play(str(move), seat)
    except (Fault, IllegalMove):
        return None
    world = internals.world(trial)
    return trial, views.log(world, readers_of(world, seat), start)


def _warning(session: Session, move: Move, after: State) -> str | None:
    if move.action is not None and any(name.text == move.action.name for name in session.rules.look.game.confirm):
        return "Are you sure?"
    bots = [seat for seat in after.waiting if session.table.seats[seat].is_bot]
    if bots and internals.program(after).secrets:
        return f"{session.called(bots[0])} moves next, and then this cannot be undone."
    return None


def _changes(before: Captions, after: Captions, name: str) -> Iterator[Counter]:
    """To the mover's own numbers."""
    words, player = before.vocabulary, before.vocabulary.ref("Player", name)
    for field, old in before.fields(player).items():
        column, new = words.column(words.model.player, field), after.fields(player)[field]
        style, label = words.style(column), words.label(column)
        pairs = [(label, old, new)]
        if column.key and isinstance(old, dict) and isinstance(new, dict):
            pairs = [(f"{label}: {before.title(words.ref(column.key.name, key))}", old[key], new[key]) for key in old]
        for title, was, now in pairs if style.screen not in ("details", "nowhere") else ():
            if type(was) is int and type(now) is int and was != now:
                yield Counter(title, f"{was} → {now}", now - was, *words.looks_of(field, words.model.player))


def _new_figures(
    session: Session, before: Sequence[Board], after: Sequence[Board], mover: str
) -> Iterator[tuple[str, list[str]]]:
    drawn = {figure for _, figures in session.drawn(before) for figure in figures}
    for board in (board for board in after if board.owner in (None, mover) and board not in before):
        yield board.name, [each for each in artists_of(session.rules)[board.name].layers(board)[1] if each not in drawn]


def _journeys(words: Vocabulary, before: Sequence[Board], after: Sequence[Board]) -> Iterator[list[str]]:
    """For each piece that moves, the keys of the place that it leaves and of the one that it reaches."""
    old, new = (
        {
            (item.kind, item.name): key_of(words.ref(place.kind, place.name))
            for board in boards
            for place in board.places
            for item in place.items
            if item.sort == "piece"
        }
        for boards in (before, after)
    )
    yield from map(list, dict.fromkeys((old[piece], at) for piece, at in new.items() if old.get(piece, at) != at))
