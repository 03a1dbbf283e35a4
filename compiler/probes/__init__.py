"""Weaves a playtest's counters into a checked game, so that both engines observe alike. Play is not changed.

`compiler/counters.py` says what each counter means.

decks     which things are cards; `origins` and `picks` find how players come by them
cards     holding, using and luck
taking    which card a move takes
coverage  the rules that fired
rounds    how many there are, and who leads after each
course    starts, actions, the board, endings and measures
"""

from __future__ import annotations

from ..counters import CountedCard, CounterLayout
from ..model import Model
from .cards import CardProbes
from .course import count_actions, count_endings, count_measures, count_starts, count_visits, start_fields
from .coverage import Coverage
from .decks import Decks
from .picks import Picks
from .rounds import RoundProbes
from .taking import Taking


def probe(model: Model) -> CounterLayout:
    layout, decks = CounterLayout(tuple(seat.name for seat in model.player.numbered)), Decks(model)
    picks = Picks(model, decks, start_fields(model))
    count_starts(model, layout, picks)
    taking = Taking(model, layout, decks, picks)
    playable = CardProbes(model, layout, decks, picks).weave() if decks.cards else set()
    taking.weave()
    with_rules = Coverage(model, layout, decks).weave()
    layout.cards = [
        CountedCard(
            row.name,
            row.title,
            row.kind.name,
            is_held=row in decks.held,
            is_picked=row in taking.cards,
            is_refusable=row in taking.by_action,
            is_playable=row in playable,
            has_rules=row in with_rules,
        )
        for row in decks.cards
    ]
    RoundProbes(model, layout).weave()
    for weave in (count_actions, count_visits, count_endings, count_measures):
        weave(model, layout)
    model.counters = layout.counters
    return layout
