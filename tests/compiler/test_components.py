"""What each thing is taken for, and how many there are, when the rules give no hints."""

import json
import subprocess
import sys

import pytest

from rulewright.compiler.diagnostics import CompileError
from rulewright.project import Rules
from rulewright.project.catalogue import BUNDLED

HEAD = """\
game "Trial" for 2 to 3 players
language 1
players Red, Blue, Green
phase play:
    repeat:
        for player in Player: player acts
action wait:
    say "{me} waits."
"""
AMAZONS = """
board Square = grid(columns: 10, rows: 10):
    amazon: Player?
    arrow: Truth
phase setup:
    for square in [a4, d1, g1, j4]: square.amazon = Red
    for square in [a7, d10, g10, j7]: square.amazon = Blue
action move(from: Square, to: Square, target: Square):
    from.amazon = none
    to.amazon = me
    target.arrow = yes
"""
KALAH = """
board Pit = grid(columns: 6, rows: 2):
    stones: Number = 4
action sow(pit: Pit):
    pit.stones -= 1
"""
MADE_CARDS = """
table Design:
    | name  | worth |
    | Penny | 1     |
    | Ditch | 0     |
kind Card named after design:
    design: Design
extend Player:
    stack: list of Card seen by nobody
phase setup:
    for player in Player:
        repeat 7 times: player.stack += new Card(Penny)
        shuffle(player.stack)
        repeat 3 times: player.stack += new Card(Ditch)
"""
PAWNS = """
board Square = grid(columns: 3, rows: 3)
kind Pawn:
    rival: Player?
    goal: Square
    at: Square
    owner: Player
phase setup:
    for player in Player:
        repeat 6 / count(Player) times: new Pawn(goal: c3, at: pick(Square), owner: player)
action step(pawn: Pawn):
    pawn.at = a1
"""


@pytest.fixture
def components(tmp_path):
    def of(rules):
        (tmp_path / "game.rules").write_text(HEAD + rules)
        return Rules.find(tmp_path).model.components

    return of


def box(components):
    return {each.name: (each.role, each.count) for each in components.box}


def test_pieces_that_only_move_are_counted_from_the_set_up(components):
    found = components(AMAZONS)
    assert box(found) == {"Square": ("board", 1), "Square.amazon": ("piece", 3 * 4), "Square.arrow": ("token", 100)}
    assert not found.gaps


def test_pieces_that_may_multiply_get_one_for_every_space(components):
    found = components(AMAZONS.replace("    from.amazon = none", "    if from.row > 2: from.amazon = none"))
    assert box(found)["Square.amazon"] == ("piece", 3 * 100)


def test_a_number_on_the_board_gets_tokens_and_a_warning_that_gives_the_line(components):
    found = components(KALAH)
    assert box(found)["Pit.stones"] == ("token", 48)
    [gap] = found.gaps
    assert "under `look Pit.stones:`, write `count = 48`" in gap.hint
    assert not components(KALAH + "look Pit.stones:\n    count = 48\n").gaps


def test_made_cards_are_counted_by_design(components):
    found = components(MADE_CARDS)
    [deck] = found.box
    assert (deck.role, [(design.row.name, design.each) for design in deck.designs]) == (
        "card",
        [("Penny", 21), ("Ditch", 9)],
    )
    assert [str(pile) for pile in found.piles] == ["Player.stack"]
    assert not found.gaps


@pytest.mark.parametrize(
    "more",
    [
        "action buy(design: Design):\n    me.stack += new Card(design)\n",
        'rule luck:\n    "Luck."\n    after setup:\n        if chance(1 in 2): Red.stack += new Card(Ditch)\n',
    ],
)
def test_a_count_that_play_or_chance_decides_is_never_guessed_in_silence(components, more):
    assert ["how many cards `Design` needs" in gap.title for gap in components(MADE_CARDS + more).gaps] == [True]


def test_a_row_that_stands_in_a_deck_several_times_takes_that_many_cards(components):
    rules = """
enum Role = Wolf, Villager
state roles: list of Role seen by nobody
phase setup:
    roles = [Wolf] + repeated(Villager, count(Player))
    shuffle(roles)
"""
    [deck] = components(rules).box
    assert [(design.row.name, design.each) for design in deck.designs] == [("Wolf", 1), ("Villager", 3)]


def meanings(components):
    [pawns] = [each for each in components.box if each.role == "piece"]
    return components.fields.place(pawns.subject).name, components.fields.owner(pawns.subject).name


def test_a_piece_stands_where_play_moves_it(components):
    found = components(PAWNS)
    assert meanings(found) == ("at", "owner")
    assert box(found)["Pawn"] == ("piece", 3 * 3)  # Two players have three each, in any of the three colours.
    assert not found.gaps


def test_two_likely_places_are_warned_of_until_one_is_declared(components):
    rules = PAWNS + "    pawn.goal = a2\n"
    assert ["might stand on its `at`" in gap.title for gap in components(rules).gaps] == [True]
    found = components(rules + "look Pawn:\n    place = at\n    owner = rival\n")
    assert (meanings(found), found.gaps) == (("at", "rival"), [])


def test_what_players_own_and_nothing_shows_is_warned_of(components):
    rules = "kind Loan:\n    debtor: Player\naction borrow:\n    new Loan(debtor: me)\n"
    assert [gap.title for gap in components(rules).gaps] == ["the rules make a Loan, and no component shows it"]
    assert not components(rules + "look Loan:\n    role = nothing\n").gaps


def test_dice_are_found_from_what_is_rolled(components):
    rules = 'action try:\n    if roll(8) > 4 and chance(1 in 4) and chance(2 in 5): say "Yes."\n'
    assert box(components(rules)) == {"d8": ("die", 1), "d10": ("die", 1)}
    assert box(components(rules + "look:\n    dice = (d8: 3)\n")) == {"d8": ("die", 3)}


def test_a_faulty_look_does_not_keep_a_game_from_being_played(components, tmp_path):
    found = components(PAWNS + "look Pawn:\n    place = nowhere\n    count = many\n")
    with pytest.raises(CompileError) as failure:
        _ = found.box
    assert len(failure.value.diagnostics) == 2
    assert Rules.find(tmp_path).game.start(2).moves()


@pytest.mark.parametrize("game", sorted(path.parent.name for path in BUNDLED.glob("*/game.rules")))
def test_a_bundled_game_leaves_nothing_to_guess(game):
    found = Rules.find(game).model.components
    assert found.box
    assert found.gaps == []


def test_the_command_lists_the_box(tmp_path):
    (tmp_path / "game.rules").write_text(HEAD + MADE_CARDS + KALAH)
    command = [sys.executable, "-m", "rulewright", "components", str(tmp_path), "--players", "2", "--json"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(result.stdout) == [
        {"name": "Design", "role": "card", "count": 20},
        {"name": "Pit", "role": "board", "count": 1},
        {"name": "Pit.stones", "role": "token", "count": 48},
    ]
    assert "`Pit.stones`" in result.stderr


PLOTS = """
board Square = grid(columns: 3, rows: 3)
table Crop:
    | name | copies |
    | Leek | 5      |
extend Player:
    plot[Square]: Crop?
    dug[Square]: Truth
action plant(square: Square):
    me.plot[square] = Leek
    me.dug[square] = yes
"""


def test_a_grid_that_players_fill_for_themselves_is_a_board_for_each(components):
    found = components(PLOTS)
    assert box(found) == {"Square": ("board", 3), "Crop": ("piece", 5), "Player.dug": ("token", 3 * 9)}
    assert not found.gaps


@pytest.mark.parametrize(
    "more", ["    me.at = square\nextend Player:\n    at: Square = a1\n", "look Square:\n    per_player = no\n"]
)
def test_unless_they_meet_on_it_or_its_look_says_otherwise(components, more):
    assert box(components(PLOTS + more))["Square"] == ("board", 1)


@pytest.mark.parametrize(
    ("throw", "dice"),
    [("roll() + roll() + 1", 2), ("sum([roll() for die in 1 to 5])", 5), ("max([roll(), roll(), roll(8)])", 2)],
)
def test_dice_that_are_rolled_together_are_all_in_the_box(components, throw, dice):
    assert box(components(f"state total: Number\naction throw: total = {throw}\n"))["d6"] == ("die", dice)


def test_a_number_on_a_player_s_piece_is_written_down_unless_it_has_tokens(components):
    rules = PAWNS + "    pawn.lap += 1\nextend Pawn:\n    lap: Number\n"
    assert [*map(str, components(rules).written_down)] == ["Pawn.lap"]
    assert components(rules + "look Pawn.lap:\n    role = token\n    count = 9\n").written_down == []
