"""Each way of mistaking one copy of a card for all of them is warned of, with the line to write instead."""

from pathlib import Path

import pytest

from rulewright.project import Rules
from rulewright.project.examples import run_examples

GAME = """\
game "Copies" for 2 players
table Card:
    | name  | copies | cost |
    | Penny | 3      | 0    |
    | Ditch | 3      | 2    |
state deck: list of Card = Card
players:
    hand: list of Card
    coins: Number
phase play: Red acts
action use(card: Card):
    require held: card in me.hand
value holds(player: Player, wanted: Card) = any(card == wanted for card in player.hand)
value price = 1
"""
TRAPS = {
    "value safe(player: Player) = Ditch in player.hand": "`any(copies_of(Ditch, player.hand))`",
    "value cheap(card: Card) = card in [Penny]": "`alike(card, Penny)`",
    "value cheap(card: Card) = Penny == card": "`... == Penny`",
    "action drop: me.hand -= Ditch": "`without_one(me.hand, Ditch)`",
    "value others = deck - [Ditch]": "`deck - copies_of(Ditch, deck)`",
    "value safe = holds(Red, Ditch)": "`alike(one, other)`",
    "value depth = position(Ditch, deck)": "`first(copies_of(Ditch, pile))`",
    "value sorts = distinct(deck)": "`one_of_each(deck)`",
    'card Ditch:\n    "Pays."\n    after use(Ditch): me.coins += cost': "`after use(this):`",
    'card Ditch:\n    "Dear."\n    modify price: add 1': "`when this in player.hand`",
    'example "Held":\n    Red.hand = [Ditch_2]\n    expect Ditch in Red.hand': "`any(copies_of(Ditch, Red.hand))`",
}
SOUND = [
    "phase setup: deck -= Ditch\nvalue others = Card - Penny",
    "value safe(player: Player) = any(card == Ditch for card in player.hand) or any(copies_of(Ditch, deck))",
    "value cheap(card: Card) = card in [Penny, Penny_2, Penny_3]",
    "action drop: me.hand = without_one(me.hand, Ditch)",
    'card Ditch:\n    "Pays."\n    after use(this): me.coins += cost',
    'card Ditch:\n    "Dear."\n    modify price when this in deck: add 1\n    modify price: at least 2',
    'example "Held":\n    Red.hand = [Ditch]\n    expect Ditch in Red.hand',
]


def rules_of(text: str, folder: Path) -> Rules:
    (folder / "game.rules").write_text(text + "\n", encoding="utf-8")
    return Rules.find(folder, examples=True)


@pytest.mark.parametrize(("lines", "remedy"), TRAPS.items())
def test_a_trap_is_warned_of_until_the_copies_are_identical(lines, remedy, tmp_path):
    (warning,) = rules_of(GAME + lines, tmp_path).model.warnings
    assert warning.span.line > GAME.count("\n")
    assert remedy in warning.hint
    assert "`identical copies`" in warning.hint
    identical = GAME.replace("table Card:", "table Card:\n    identical copies") + lines.replace("_2", "")
    assert rules_of(identical, tmp_path).model.warnings == []


@pytest.mark.parametrize("lines", SOUND)
def test_sound_rules_are_not(lines, tmp_path):
    assert rules_of(GAME + lines, tmp_path).model.warnings == []


def test_nor_are_rules_that_use_only_first_copies(tmp_path):
    game = GAME.replace("= Card\n", "= repeated(Ditch, 3)\n")
    assert rules_of(game + "value safe = Ditch in deck", tmp_path).model.warnings == []


def test_a_failed_example_tells_copies_apart(tmp_path):
    (outcome,) = run_examples(rules_of(GAME + 'example "Same":\n    expect deck[4] == deck[5]', tmp_path))
    assert "the left side is Ditch and the right side is Ditch_2" in outcome.failure
    assert "`alike`" in outcome.failure


def test_identical_copies_are_one_move(tmp_path):
    game = GAME.replace("table Card:", "table Card:\n    identical copies") + "phase setup: Red.hand = deck"
    assert rules_of(game, tmp_path).game.start().moves() == ["use Penny", "use Ditch"]


@pytest.mark.parametrize(
    ("test", "finding"),
    [("no(top(deck, 1))", "the list holds Penny"), ("Ditch_2 in [Ditch]", "`Ditch_2` and `Ditch` are different")],
)
def test_a_failed_search_says_what_the_list_holds(test, finding, tmp_path):
    (outcome,) = run_examples(rules_of(GAME + f'example "Search":\n    expect {test}', tmp_path))
    assert finding in outcome.failure
