"""The shortcuts that rest on a board's indexes change no game, with vector instructions or without."""

import pytest
from native.parity import QUICKLY_BUILT, Twins, compare_in_every_way

import rulewright
from rulewright.simulation import Closing, processor

# Two actions take any space with some value, between others that do not. Lines are tested for none and for a player,
# and the chains are searched to a depth, on a board whose edges have fewer neighbours.
RULES = """\
game "Stones" for 2 to 3 players
setting size = 5
board Cell = grid(columns: size, rows: size):
    stone: Player?
players:
    points: Number
value lines(cell: Cell) = lines_through(cell, 3, Direction)
phase play:
    repeat 20 times:
        for player in Player: player acts
    highest(player in Player by player.points) win
action wait: me.points -= 1
action place(cell: Cell):
    require empty: cell.stone == none
    cell.stone = me
    me.points += count(line in cell.lines where all(other.stone == me for other in line))
    me.points += count(line in cell.lines where any(other.stone == none for other in line))
    me.points += count(line in cell.lines where any(other.stone == me for other in line))
    let chain = reachable(cell, me.points mod 4, through: other in Cell where other.stone != me)
    me.points += position(chain[count(chain)], Cell)
    me.points += count(groups(other in Cell where other.stone exists))
action lift(cell: Cell):
    require own: cell.stone == me
    cell.stone = none
action boast: me.points += 1
"""


@pytest.mark.parametrize(("size", "has_vectors"), [(8, True), (12, False)])
def test_it_plays_alike(tmp_path, size, has_vectors, monkeypatch):
    if not has_vectors:
        monkeypatch.setattr(processor, "flags", list)
    (tmp_path / "game.rules").write_text(RULES, encoding="utf-8")
    game = rulewright.load(tmp_path, settings={"size": size})
    assert set(Twins(game).compare_rows(3, range(40), 100)) == {Closing.ENDED}
    compare_in_every_way(game, QUICKLY_BUILT)
