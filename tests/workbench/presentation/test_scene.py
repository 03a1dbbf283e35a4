"""What a scene holds, and that all who draw it agree."""

import re
from random import Random

import msgspec
import pytest
from workbench.press.printed import looked_at, write_game

import rulewright
from rulewright.cli.terminal.position import Position
from rulewright.cli.terminal.screen import Screen
from rulewright.presentation.drawing import draw_board
from rulewright.presentation.scene import Counter, Pile, Ref, Scene
from rulewright.presentation.scene.building import boards_of, scene_of
from rulewright.presentation.scene.choices import choices_of
from rulewright.presentation.scene.planning import plan_of
from rulewright.presentation.scene.words import in_words
from rulewright.project import Rules

RACE = """
board Field = grid(columns: 3, rows: 1)
kind Pawn:
    goal: Field
    at: Field
    owner: Player
phase setup:
    new Pawn(goal: c1, at: a1, owner: Red)
action run(pawn: Pawn):
    pawn.at = pawn.goal
"""
MARKET = """
players Red, Blue:
    coins: Number
    hand: list of Card seen by this
table Card:
    | name | cost | copies |
    | Tea  | 2    | 2      |
    | Silk | 5    | 1      |
phase setup:
    Red.hand = [Silk]
    Blue.hand = [Tea]
action sell(card: Card):
    require held: card in me.hand
    me.coins += card.cost
"""


def scene_for(game, seat):
    state = rulewright.load(game).start()
    return scene_of(plan_of(*looked_at(game)[:2]), state.view(seat), choices_of(state, seat))


def test_a_pawn_with_a_goal_is_on_the_same_space_everywhere(tmp_path, capsys):
    game = write_game(tmp_path, RACE)
    state = rulewright.load(game).start()
    [board] = scene_for(game, 0).boards
    drawing = draw_board(*looked_at(game)[:2], state.view(0))
    position = Position(state, screen := Screen(state.players))
    screen.draw(position.picture(position.scene(0)))
    assert [place.name for place in board.places if place.items] == ["a1"]
    assert Rules.find(game).scene_plan.kinds["Pawn"].place == "at"
    assert re.findall(r'data-at="Field:(\w+)"', drawing) == ["a1"]
    assert re.findall(r"(\w+) +Pawn1", capsys.readouterr().out) == ["a1"]


def test_tokens_that_every_space_starts_with_are_drawn(tmp_path):
    rules = "board Pit = grid(columns: 3, rows: 1):\n    seeds: Number = 4\naction eat(pit: Pit): pit.seeds = 0\n"
    state = rulewright.load(game := write_game(tmp_path, rules)).start()
    state.play("eat b1")
    [board] = scene_of(Rules.find(game).scene_plan, state.view(0)).boards
    drawn = [[value.words for value in place.values if value.is_marked] for place in board.places]
    assert drawn == [["4"], [], ["4"]]


def test_a_hand_is_a_pile_that_others_see_face_down(tmp_path):
    red, blue = scene_for(write_game(tmp_path, MARKET), 0).players
    coins = Counter("coins", "0", True, 0, False)
    assert red.values == (coins, Pile("hand", "Silk", False, (Ref("Card", "Silk"),), True))
    assert blue.values == (coins, Pile("hand", "1 hidden", False, (None,), True))


def test_a_choice_names_its_card_with_the_figures_that_it_prints(tmp_path):
    scene = scene_for(write_game(tmp_path, MARKET), 0)
    assert {choice.move: choice.targets for choice in scene.choices} == {
        "wait": (),
        "sell Silk": (Ref("Card", "Silk"),),
    }
    assert [item.face.figures for _, item in scene.offered] == [(("cost", "5"),)]


def test_a_piece_keeps_an_owner_that_play_never_changes(tmp_path):
    rules = """
board Field = grid(columns: 2, rows: 1)
table King:
    side: Player
    at: Field?
    | name | side |
    | Rex  | Blue |
phase setup:
    Rex.at = b1
"""
    [board] = scene_for(write_game(tmp_path, rules), 0).boards
    assert [(place.name, item.owner) for place in board.places for item in place.items] == [("b1", "Blue")]


def test_boards_built_from_the_last_position_are_the_same_as_fresh_ones():
    rules, built, random = Rules.find("stars_of_akarios"), {}, Random(1)
    state, seen = rules.game.start(seed=1), set()
    for _ in range(60):
        state.play(random.choice(state.moves()))
        boards = boards_of(rules.scene_plan, state.view(0), built)
        assert boards == boards_of(rules.scene_plan, state.view(0))
        seen.add(boards)
    assert len(seen) > 5


def test_a_run_of_one_thing_is_counted_and_the_order_is_kept():
    assert in_words([*["Tea"] * 3, "Silk", "Tea", "Tea", "(hidden)"]) == "Tea x3, Silk, Tea, Tea, 1 hidden"
    assert in_words([4, 4, 4]) == "4, 4, 4"


@pytest.mark.parametrize("rules", [RACE, MARKET], ids=["race", "market"])
def test_a_scene_can_be_sent_as_json(tmp_path, rules):
    scene = scene_for(write_game(tmp_path, rules), 0)
    assert msgspec.json.decode(msgspec.json.encode(scene), type=Scene) == scene
