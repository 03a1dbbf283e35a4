from collections import Counter

import pytest

import rulewright
from rulewright.bots import play_bot_game
from rulewright.playtest.plan import with_probes
from rulewright.project import Rules
from rulewright.project.catalogue import bundled_games


def watched(game, most_decisions=300):
    rules = with_probes(Rules.find(game))
    return rules.model.counter_layout, play_bot_game(
        rules.game, 5, rules.model.most_players, most_decisions=most_decisions
    )


@pytest.mark.parametrize("game", bundled_games())
def test_probes_change_nothing_and_count_the_actions_taken(game):
    layout, seen = watched(game)
    plain = play_bot_game(rulewright.load(game), 5, len(layout.seats), most_decisions=300)
    assert (seen.fault, seen.moves, seen.state.view(0)) == (None, plain.moves, plain.state.view(0))
    counts, slots = seen.state._machine.world.counts, [(a, s) for a in layout.actions for s in range(len(layout.seats))]
    made = Counter((move.partition(" ")[0], seat) for seat, move in seen.moves)
    # A sealed move is made only once the others are in.
    made -= Counter((move.partition(" ")[0], seat) for seat, move in (seen.state._machine.world.answers or {}).items())
    assert [counts[counter] for counter in layout.made] == [made[slot] for slot in slots]


def test_the_heat_map_counts_the_marked_cells():
    layout, seen = watched("tic_tac_toe")
    counts, heat = seen.state._machine.world.counts, layout.heat
    marked = {space for space, counter in zip(heat.spaces, heat.counters, strict=True) if counts[counter] == 1}
    assert marked == {move.removeprefix("mark ") for _, move in seen.moves}


def test_a_game_without_cards_gets_a_short_row():
    assert watched("tic_tac_toe")[0].counters == 1 + 2 + 9  # the rounds, the seats' moves, and the cells


def test_starts_and_endings_are_read_from_the_game():
    layout, seen = watched("meridian", 5_000)
    counts, view = seen.state._machine.world.counts, seen.state.view(None)
    starts = {start.name: [start.values[counts[counter]] for counter in start.counters] for start in layout.starts}
    assert starts["home"] == [view["things"]["Player"][seat]["home"] for seat in layout.seats]
    assert layout.seats[starts["first_player"].index("yes")] == view["state"]["first_player"]
    assert layout.endings[counts[layout.ending]] in ("Domination", f"most tokens in a {view['state']['showdown']}")
