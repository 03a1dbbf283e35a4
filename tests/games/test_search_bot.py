"""The search bot, in every bundled game."""

import pytest
from games.playthrough import EVERYTHING, playthroughs, stops, truth

import rulewright
from rulewright.bots import Lineup, advised_moves

GAMES = [rules for rules in EVERYTHING if not rules.variants]
POSITIONS = 8


@pytest.mark.parametrize(
    "rules", [pytest.param(each, marks=pytest.mark.xdist_group(str(each))) for each in GAMES], ids=str
)
def test_its_move_is_legal_and_depends_on_no_secret_or_future_chance(rules, effort):
    states = [stop.state() for stop in stops(playthroughs(rules, effort))]
    open_choices = [state for state in states if len(advised_moves(state, state.waiting[-1])) > 1]
    secrets_changed = False
    for state in open_choices[:: max(1, len(open_choices) // (POSITIONS * effort))]:
        seat = state.waiting[-1]
        twins = [state.sample(seat, seed) for seed in range(8)]
        twin = next((twin for twin in twins if truth(twin) != truth(state)), twins[0])
        secrets_changed |= truth(twin) != truth(state)
        real, other = (Lineup({seat: "search:8"}, 1, "python").choose(each, seat) for each in (state, twin))
        assert real == other
        assert real in state.moves(seat)
    assert secrets_changed == bool(rulewright.load(*rules)._edition.program.secrets)


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in ("connect_four", "kuhn_poker")]
)
def test_it_plays_the_same_on_either_engine(name):
    def opening(engine):
        state, lineup = rulewright.load(name).start(2, seed=1), Lineup({0: "search:12", 1: "search:12"}, 1, engine)
        while not state.is_over and len(state.history) < 20:
            seat = lineup.quickest(state.waiting)
            state.play(lineup.choose(state, seat), seat)
        return state.history

    assert opening("native") == opening("python")
