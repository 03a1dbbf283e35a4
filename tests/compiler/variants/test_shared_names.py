"""Changing a row whose name another table uses too, and leaving out a card that other rules call."""

import pytest

import rulewright
from rulewright.project import Rules

GAME = """game "Namesakes" for 2 players
table Spell:
    | name | cost |
    | Fog  | 2    |
table Omen:
    | name | cost |
    | Fog  | 5    |
    | Calm | 1    |
card Calm:
    "It costs {cost}."
    value calm_cost = this.cost
phase play: nobody wins
value later = calm_cost
"""


@pytest.fixture
def varied(tmp_path):
    def model(line):
        (tmp_path / "game.rules").write_text(GAME, encoding="utf-8")
        (variant := tmp_path / "ours.rules").write_text(f'variant "Ours" of namesakes\n{line}\n', encoding="utf-8")
        rulewright.load(tmp_path / "game.rules", [variant])
        return {kind.name: kind for kind in Rules.find(tmp_path / "game.rules", [variant]).model.kinds}

    return model


def test_the_table_says_which_row_is_set(varied):
    kinds = varied("set Omen.Fog.cost = 7\nset Spell.Fog.cost = 3\nset Spell.Fog.copies = 2")
    assert [kinds[name].fields["cost"].initial[0] for name in ("Spell", "Omen")] == [3, 7]
    assert [len(kinds[name].rows[0].copies) for name in ("Spell", "Omen")] == [2, 1]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("set Fog.cost = 1", "write `Spell.Fog.cost` or `Omen.Fog.cost`"),
        ("set Spell.Calm.cost = 1", "`Spell` has no row `Calm`"),
    ],
)
def test_a_row_in_doubt_is_an_error(varied, line, message):
    with pytest.raises(rulewright.RulesError, match=message):
        varied(line)


def test_a_card_with_no_copies_keeps_its_values(varied):
    assert [row.name for row in varied("set Calm.copies = 0")["Omen"].rows] == ["Fog"]
