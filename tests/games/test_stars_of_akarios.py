"""What the examples of Stars of Akarios cannot show: a whole campaign, a shared loss, and sight on every hex."""

from fractions import Fraction
from itertools import product

import pytest

import rulewright
from rulewright.bots import RandomBot, verdicts

pytestmark = pytest.mark.xdist_group("stars_of_akarios")

MAIN_STORY = ["Defend_the_Satellite", "The_Veil", "Near_Gate", "Far_Gate", "Running_the_Gap"]
AHEAD = {
    "east": (1, 0),
    "north_east": (1, -1),
    "north_west": (0, -1),
    "west": (-1, 0),
    "south_west": (-1, 1),
    "south_east": (0, 1),
}
CORNERS = [(1, 1), (1, -1), (-1, 1), (-1, -1), (0, 2), (0, -2)]


def location(state):
    return state.view(None)["state"]["location"]


def test_a_squad_wins_the_campaign_with_a_break_after_the_first_scenario(tmp_path):
    state, bot = rulewright.load("stars_of_akarios").start(2, seed=1), RandomBot(1)
    visited = [location(state)]
    while not state.is_over:
        assert not any(verdict.stops for verdict in verdicts(state))
        state.play(bot.choose(state, state.waiting[0]))
        if location(state) != visited[-1]:
            visited.append(location(state))
            if len(visited) == 2:
                state.save(tmp_path / "campaign.json")
                state = rulewright.resume(tmp_path / "campaign.json")
    assert [*dict.fromkeys(place for place in visited if place in MAIN_STORY)] == MAIN_STORY
    assert list(state.winners) == [0, 1]


def test_a_squad_that_only_passes_loses_a_single_scenario_together():
    state = rulewright.load("stars_of_akarios", settings={"scenario": "Defend_the_Satellite"}).start(2, seed=1)
    while not state.is_over:
        moves = state.moves(state.waiting[0])
        idle = [move for move in moves if str(move) in ("ready", "keep", "pass")]
        state.play((idle or moves)[0], state.waiting[0])
    assert not state.winners


def centre(q, r):
    return 2 * q + r, 3 * r


def meets(viewpoint, end, middle):
    """Clips the segment, less its ends, to the six sides of the hex. The library separates them instead."""
    low, high = Fraction(0), Fraction(1)
    for a, b, bound in [(1, 0, 1), (-1, 0, 1), (1, 1, 2), (1, -1, 2), (-1, 1, 2), (-1, -1, 2)]:
        room = bound - a * (viewpoint[0] - middle[0]) - b * (viewpoint[1] - middle[1])
        speed = a * (end[0] - viewpoint[0]) + b * (end[1] - viewpoint[1])
        if speed > 0:
            high = min(high, room / speed)
        elif speed < 0:
            low = max(low, room / speed)
        elif room < 0:
            return False
    return low <= high and high > 0 and low < 1


def sees(facing, target, blocker):
    viewpoint = [Fraction(axis, 2) for axis in centre(*AHEAD[facing])]
    x, y = centre(*target)
    ends = [(x + dx, y + dy) for dx, dy in [(0, 0), *CORNERS]]
    return blocker in (target, (0, 0)) or not all(meets(viewpoint, end, centre(*blocker)) for end in ends)


def test_sight_agrees_with_clipping_for_every_facing_target_and_blocker(tmp_path):
    (tmp_path / "sight.rules").write_text(
        'game "Sight" for 1 player\nlanguage 1\nuse hex_facing\nboard Hex = hexagon(radius: 3)\n'
        "phase play: Red acts\n"
        "action see(facing: Direction, target: Hex, blocker: Hex):\n"
        "    require clear: in_sight(d4, facing, target, [blocker])\n"
    )
    near = range(-3, 4)
    hexes = {(q, r): f"{'abcdefg'[q + 3]}{r + 4}" for q, r in product(near, near) if abs(q + r) <= 3}
    expected = {
        f"see {facing} {hexes[target]} {hexes[blocker]}"
        for facing, target, blocker in product(AHEAD, hexes, hexes)
        if sees(facing, target, blocker)
    }
    assert {*map(str, rulewright.load(tmp_path / "sight.rules").start().moves())} == expected
