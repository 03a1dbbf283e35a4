"""A number typed into the words is warned of when the logic, a setting or a table no longer agrees with it."""

import pytest

from rulewright.project import Rules

GAME = """\
game "Orchard" for 2 players
setting rounds = 6
setting basket = 3
players:
    apples: Number
    hand: list of Tool

"There are two tools."
table Tool:
    | name   | reach | text                 |
    | Ladder | 4     | Reach up 4 branches. |
    | Pole   | 2     | Shake the tree.      |

value harvest(player: Player) = basket
value wage(player: Player) = 2

phase play:
    "After six rounds, count your apples."
    repeat rounds times:
        for player in Player: player acts

action gather:
    "Take 3 apples."
    me.apples += basket
"""
CARD = 'card Pole:\n    "{words}"\n    {logic}\n'
CONTRADICTIONS = [
    ("Gain 1 more apple.", "after gather when this in me.hand: me.apples += 5", "say 1, but the logic has 5"),
    ("Gain three apples.", "after gather when this in me.hand: me.apples += 4", "say three, but the logic has 4"),
    ("Your wage is 9 higher.", "modify wage(player) when this in player.hand: add 5", "say 9, but the logic has 5"),
]
AGREEMENTS = [
    ("Gain 5 more apples.", "after gather when this in me.hand: me.apples += 5"),
    ("Gain five more apples.", "after gather when this in me.hand: me.apples += 5"),
    ("Gain {reach} more apples.", "after gather when this in me.hand: me.apples += reach"),
    ("Your wage is 7, not 2.", "modify wage(player) when this in player.hand: add 5"),
    ("Your wage is doubled.", "modify wage(player) when this in player.hand: multiply by 2"),
]


def warnings(folder, added="", variant=None, **settings):
    (folder / "game.rules").write_text(GAME + added, encoding="utf-8")
    (folder / "mine.rules").write_text(f'variant "Mine" of {folder.name}\n{variant}\n', encoding="utf-8")
    rules = Rules.find(folder / "game.rules", [folder / "mine.rules"] if variant else [], settings)
    return [warning.title for warning in rules.model.warnings]


@pytest.mark.parametrize(("words", "logic", "expected"), CONTRADICTIONS)
def test_a_card_whose_words_contradict_its_logic(tmp_path, words, logic, expected):
    assert warnings(tmp_path, CARD.format(words=words, logic=logic)) == [f"these words {expected}"]


@pytest.mark.parametrize(("words", "logic"), AGREEMENTS)
def test_a_card_whose_words_agree_with_its_logic(tmp_path, words, logic):
    assert warnings(tmp_path, CARD.format(words=words, logic=logic)) == []


def test_an_amendment_whose_words_contradict_its_logic(tmp_path):
    found = warnings(tmp_path, variant='"Wages are 3 higher."\nmodify wage: add 7')
    assert found == ["these words say 3, but the logic has 7"]


@pytest.mark.parametrize(
    ("variant", "expected"),
    [
        ("set rounds = 4", "six, but `rounds` is now 4"),
        ("set basket = 5", "3, but `basket` is now 5"),
        ("set Ladder.reach = 9", "4, but `Ladder.reach` is now 9"),
        ("extend Tool:\n    | name | reach |\n    | Net | 1 |", "two, but the number of rows in `Tool` is now 3"),
    ],
)
def test_a_change_that_leaves_its_old_number_in_the_words(tmp_path, variant, expected):
    assert warnings(tmp_path, variant=variant) == [f"these words still say {expected}"]


def test_a_cell_that_neither_the_words_nor_the_logic_name_is_another_number(tmp_path):
    card = CARD.format(words="Your wage stays 2.", logic="after gather: me.apples += wage(me)")
    assert warnings(tmp_path, card, "set Pole.reach = 9") == []


def test_a_setting_from_the_command_line_counts_as_a_change(tmp_path):
    assert warnings(tmp_path, rounds="4") == ["these words still say six, but `rounds` is now 4"]


def test_rewording_settles_it(tmp_path):
    variant = 'set rounds = 4\nreword "After six rounds":\n    "After {rounds} rounds, count your apples."'
    assert warnings(tmp_path, variant=variant) == []


def test_a_paragraph_does_not_cover_an_amendment_that_it_says_nothing_of(tmp_path):
    words = '"Your wage is 1 higher."\nmodify wage: add 1\n'
    assert warnings(tmp_path, variant=words + "modify wage: at least 1") == []
    (warning,) = warnings(tmp_path, variant=words + "modify harvest: multiply by 3")
    assert "no words" in warning
