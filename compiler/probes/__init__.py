"""Weaves a playtest's counters into a checked game, so that both engines observe alike. Play is not changed.

legend    what each counter means
decks     which things are cards; `origins` and `picks` find how players come by them
cards     holding, using and luck
coverage  the rules that fired
course    starts, actions, the board, endings and measures
"""

from __future__ import annotations

from ..model import Model
from ..types import kind_in
from .cards import CardProbes
from .course import count_actions, count_endings, count_measures, count_starts, count_visits, start_fields
from .coverage import Coverage
from .decks import Decks
from .legend import Card, Legend
from .picks import Picks


def probe(model: Model) -> Legend:
    legend, decks = Legend(tuple(seat.name for seat in model.player.numbered)), Decks(model)
    picks = Picks(model, decks, start_fields(model))
    for action in picks.actions:
        legend.lots[action.name] = bool(decks.among(kind_in(action.function.params[1].type)))
    for site in picks.choices:
        legend.lots[site.span.source.name, site.span.line, str(site.answer)] = bool(decks.among(kind_in(site.answer)))
    count_starts(model, legend, picks)
    playable = CardProbes(model, legend, decks, picks).weave() if decks.cards else set()
    with_rules = Coverage(model, legend, decks).weave()
    legend.cards = [
        Card(row.name, row.title, row.kind.name, row in decks.held, row in playable, row in with_rules)
        for row in decks.cards
    ]
    for weave in (count_actions, count_visits, count_endings, count_measures):
        weave(model, legend)
    model.counters = legend.counters
    return legend
