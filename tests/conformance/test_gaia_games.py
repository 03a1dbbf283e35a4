"""Whole games that our own bots played, kept so that a change to Gaia Project shows without the outside records.

They show that nothing changed, not that it is right. After a deliberate change, run this file to play them afresh.
"""

import json
import zlib
from pathlib import Path

import pytest

import rulewright
from rulewright.bots import RandomBot

FOLDER = Path(__file__).parent / "gaia_games"
GAMES = {
    "ice_and_oxide": ["Itars", "Ivits"],
    "three_players": ["Firaks", "Ambas", "Gleens"],
    "four_players": ["Terrans", "Xenos", "Taklons", "Nevlas"],
    "four_others": ["Lantids", "Geodens", "Hadsch_Hallas", "Bescods"],
    "volcanic_and_swamp": ["Bal_Taks", "Taklons"],
}
STOCKS = ["vp", "credits", "ore", "knowledge", "qic"]


def start(name):
    return rulewright.load("gaia_project", settings={"map": "random"}).start(len(GAMES[name]), seed=len(name))


def entry(state, move):
    """The seat, its move, and a checksum of what else it could have done."""
    return f"{state.waiting[0]} {zlib.crc32(' '.join(sorted(state.moves())).encode()):08x} {move}"


def ending(state):
    players = state.view(None)["things"]["Player"].values()
    return [{stock: player[stock] for stock in STOCKS} for player in players]


@pytest.mark.parametrize("name", GAMES)
def test_a_kept_game_plays_as_it_did(name):
    kept = json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    state = start(name)
    for number, line in enumerate(kept["moves"]):
        move = line.split(" ", 2)[2]
        assert entry(state, move) == line, f"before move {number} the moves are {state.moves()}"
        state.play(move)
    assert state.is_over
    assert ending(state) == kept["ending"]


@pytest.mark.parametrize("players", [2, 3])
def test_on_a_random_map_no_two_planets_of_one_colour_touch(players):
    game = rulewright.load("gaia_project", settings={"map": "random"})
    maps = set()
    for seed in range(15):
        hexes = game.start(players, seed).view(None)["things"]["Hex"]
        planets = {name: hex_["planet"] for name, hex_ in hexes.items() if hex_["sector"]}
        touching = {planets[one] for one, other in game.board.subgraph(planets).edges if planets[one] == planets[other]}
        assert touching <= {None, "gaia", "transdim"}
        assert len(planets) == {2: 133, 3: 190}[players]
        maps.add(tuple(planets.values()))
    assert len(maps) == 15


def play_afresh(name):
    state, bot, moves = start(name), RandomBot(1), []
    factions = [f"choose {faction}" for faction in GAMES[name]]
    while not state.is_over:
        move = factions.pop(0) if factions else bot.choose(state, state.waiting[0])
        moves.append(entry(state, move))
        state.play(move)
    text = json.dumps({"moves": moves, "ending": ending(state)}, indent=1)
    (FOLDER / f"{name}.json").write_text(f"{text}\n", encoding="utf-8")


if __name__ == "__main__":
    for each in GAMES:
        play_afresh(each)
