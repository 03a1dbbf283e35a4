"""What the rules say reaches the paper once, and what only chance or an example says does not reach it."""

import ast
import re
from dataclasses import replace
from pathlib import Path

import pytest
from workbench.press.printed import looked_at, png, printed, write_game

from rulewright import press
from rulewright.compiler.diagnostics import Report
from rulewright.presentation.looks.decks import decks_of
from rulewright.presentation.looks.titles import STANDING
from rulewright.press.kit import print_game, web_rulebook
from rulewright.press.options import Options
from rulewright.project import Rules
from rulewright.reference.changes import changes_of

MARKET = """\
setting fee = 2
players:
    coins: Number
procedure pay(player: Player, amount: Number):
    require enough: player.coins >= amount
    player.coins -= amount
value toll = 1
value tax = 1

"Goods have prices."
table Good:
    | name | price |
    | Salt | 170   |
    | Silk | 430   |

action buy(good: Good):
    "Take a good from the stall."
    cost pay(me, fee)
"""
MAP = """\
enum Ground = sand, rock
board Field = grid(columns: 4, rows: 4):
    ground: Ground = sand
look Field:
    laid_out = yes
look sand:
    colour = "#eeddaa"
look rock:
    colour = "#123456"
phase setup:
    {rocks}
"""


def market(folder, variant=None):
    write_game(folder, MARKET)
    (folder / "mine.rules").write_text(f'variant "Mine" of {folder.name}\n{variant}\n', encoding="utf-8")
    return Rules.find(folder / "game.rules", [folder / "mine.rules"] if variant else [], examples=True)


def book(rules):
    body = web_rulebook(rules).decode().partition("</style>")[2]
    return " ".join(re.sub("<[^>]+>", " ", body).split())


def test_words_above_a_replacement_add_to_the_words_of_the_rule(tmp_path):
    variant = '"Buying is now free."\nreplace action buy(good: Good):\n    say "{me} buys."'
    assert "Take a good from the stall. Buying is now free." in book(market(tmp_path, variant))


def test_a_column_that_play_changes_prints_its_starting_values(tmp_path):
    text = book(market(tmp_path, '"Each sale raises the price."\nafter buy(good): good.price += 1'))
    assert re.search("Price at the start.*Salt 170 Silk 430", text)


def test_a_badge_comes_from_the_cost_lines(tmp_path):
    assert "Buy 2 coins" in book(market(tmp_path))
    assert "Buy 5 coins" in book(market(tmp_path, "set fee = 5"))


def test_a_price_that_is_known_only_in_play_gets_no_badge(tmp_path):
    variant = '"You also pay for the good."\nadd to buy cost pay(me, me.coins / 2)'
    assert "2 coins" not in book(market(tmp_path, variant))


def test_every_amendment_under_one_paragraph_is_a_change(tmp_path):
    market(tmp_path, '"The toll is 1 higher."\nmodify toll: add 1\nmodify tax: multiply by 3')
    changes = changes_of(tmp_path / "game.rules", [tmp_path / "mine.rules"])
    assert [change.name for change in changes] == ["toll", "tax"]


def test_a_declared_text_column_prints_once(tmp_path):
    table = "table Card:\n    text: Text\n    | name | text |\n    | Friar | Look at a hand. |\n"
    assert printed(write_game(tmp_path, table)).text().count("Look at a hand.") == 1


def test_a_row_that_only_an_example_adds_is_not_printed(tmp_path):
    (tmp_path / "examples").mkdir()
    (tmp_path / "examples" / "buying.rules").write_text("extend Good:\n    | name | price |\n    | Dummy | 1 |\n")
    write_game(tmp_path, MARKET)
    rules = Rules.find(tmp_path, examples=True)
    assert "Dummy" in [thing.name for kind in rules.model.kinds for thing in kind.things]
    assert "Silk" in book(rules)
    assert "Dummy" not in book(rules)


def test_only_what_set_up_always_lays_is_printed_on_the_board(tmp_path):
    def rocks_after(steps):
        rules = Rules.find(write_game(tmp_path, MAP.format(rocks=steps)))
        return print_game(rules, Options(), Report())["board.svg"].count(b"#123456")

    one = rocks_after("a1.ground = rock")
    assert one > 0
    assert rocks_after("a1.ground = rock\n    repeat 3 times: pick(Field - a1).ground = rock") == one


def art_of(model, look):
    return {card.title: card.picture and look.album.content(card.picture) for card in decks_of(model, look)[0].cards}


@pytest.mark.parametrize("folder", ["art", "Art"])
def test_cards_that_differ_only_in_a_sign_have_their_own_art(tmp_path, folder):
    (tmp_path / folder).mkdir()
    for name, red in (("+1", 10), ("-1", 20), ("fire-ball", 30)):
        (tmp_path / folder / f"{name}.png").write_bytes(png(red))
    rows = "table BonusCard:\n    | name |\n    | Up |\n    | Down |\n    | Fire Ball |\n"
    write_game(tmp_path, rows + 'look Up:\n    title = "+1"\nlook Down:\n    title = "-1"\n')
    model, look, _ = looked_at(tmp_path)
    expected = {"+1": png(10), "-1": png(20), "Fire Ball": png(30)}
    assert art_of(model, look) == expected
    copy = Rules.restore(replace(Rules.find(tmp_path).snapshot, pictures=look.album.copied()))
    assert art_of(copy.model, copy.look) == expected


def test_a_mat_needs_no_tracks(tmp_path):
    write_game(tmp_path, "table Crew:\n    | name | pay |\n    | Cook | 17 |\nlook Crew:\n    role = mat\n")
    assert re.search("Cook pay 17", printed(tmp_path).text("mats.pdf"), re.IGNORECASE)


def test_a_book_in_another_language_sorts_accents_in_and_adds_no_english(tmp_path):
    rules = 'look:\n    language = "de"\n"Zug: ein Schritt." [term]\n"Ära: drei Runden." [term]\n'
    boards = "board Meer = grid(columns: 2, rows: 2)\nboard Hafen = grid(columns: 1, rows: 1)\n"
    words = book(Rules.find(write_game(tmp_path, rules + boards), examples=True))
    assert words.index("Ära") < words.index("Zug")
    assert "Meer" in words
    assert "Meer board" not in words


def test_every_phrase_that_the_press_looks_up_can_be_translated():
    modules = (ast.parse(path.read_bytes()) for path in Path(press.__file__).parent.rglob("*.py"))
    calls = (node for module in modules for node in ast.walk(module) if isinstance(node, ast.Call) and node.args)
    phrases = (call.args[0] for call in calls if ast.unparse(call.func).endswith(("standing", "say")))
    assert {each.value for each in phrases if isinstance(each, ast.Constant)} - {*STANDING} == set()
