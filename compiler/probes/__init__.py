"""Weaves a playtest's counters into a checked game, so that both engines observe alike. Play is not changed.

`compiler/counters.py` says what each counter means.

decks     which things are cards; `origins` and `picks` find how players come by them
cards     holding, using and luck
coverage  the rules that fired
course    starts, actions, the board, endings and measures
"""

from __future__ import annotations

from ..counters import CountedCard, CounterLayout
from ..model import Model
from ..types import kind_in
from .cards import CardProbes
from .course import count_actions, count_endings, count_measures, count_starts, count_visits, start_fields
from .coverage import Coverage
from .decks import Decks
from .picks import Picks


def probe(model: Model) -> CounterLayout:
    layout, decks = CounterLayout(tuple(seat.name for seat in model.player.numbered)), Decks(model)
    picks = Picks(model, decks, start_fields(model))
    for action in picks.actions:
        layout.random_picks[action.name] = bool(decks.among(kind_in(action.function.params[1].type)))
    for site in picks.choices:
        layout.random_picks[site.span.source.name, site.span.line, str(site.answer)] = bool(
            decks.among(kind_in(site.answer))
        )
    count_starts(model, layout, picks)
    playable = CardProbes(model, layout, decks, picks).weave() if decks.cards else set()
    with_rules = Coverage(model, layout, decks).weave()
    layout.cards = [
        CountedCard(row.name, row.title, row.kind.name, row in decks.held, row in playable, row in with_rules)
        for row in decks.cards
    ]
    for weave in (count_actions, count_visits, count_endings, count_measures):
        weave(model, layout)
    model.counters = layout.counters
    return layout
