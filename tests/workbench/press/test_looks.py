import re

import pytest
from workbench.press.printed import looked_at, png, printed, write_game

from rulewright.compiler.diagnostics import CompileError
from rulewright.presentation.looks.decks import decks_of
from rulewright.press.book.inventory import inventory

FLEET = """
setting crates = 7
board Sea = grid(columns: 2, rows: 3)
table Hull:
    | name  | built | price |
    | Sloop | 4     | 3     |
    | Brig  | 2     | 8     |
kind Ship named after hull:
    hull: Hull
    at: Sea
    owner: Player?
    crew: Number
table Order:
    | name | hull  | secret |
    | Raid | Sloop | 5      |
phase setup:
    new Ship(hull: Sloop, at: a1, owner: Red)
"""
TRACK = "look Player.fame:\n    role = track\n    spaces = -2 to 12\n"


def listed(game):
    return [(part.title, part.count) for part in inventory(*looked_at(game)[:2])]


@pytest.mark.parametrize(
    ("game", "parts"),
    [
        ("tic_tac_toe", [("Board", 1), ("Mark tokens", 10)]),
        ("breakthrough", [("Board", 1), ("Piece tokens", 32)]),
        ("kuhn_poker", [("Cards", 3), ("Chip tokens", 4)]),
        ("pig", [("6-sided die", 1)]),
    ],
)
def test_the_rulebook_lists_the_parts(game, parts):
    assert listed(game) == parts


def test_meridian_has_the_pieces_of_its_specification():
    counts = dict(listed("meridian"))
    assert [counts[f"{deck} cards"] for deck in ("World", "Event", "Equity")] == [20, 12, 2]
    assert [counts[f"{piece} tokens"] for piece in ("Fighter", "Frigate", "Colony")] == [12, 6, 4 * 24]


def test_a_setting_of_meridian_reaches_its_cards_and_tokens():
    result = printed("meridian", settings={"steps": "4", "colonies_per_player": "30"})
    assert re.search(r"Your fighters move up to 5\ssteps", result.text())
    assert "Colony 30 for each player" in result.text("tokens.pdf")


def test_things_that_stand_on_the_board_become_tokens_for_each_player(tmp_path):
    assert listed(write_game(tmp_path, FLEET)) == [("Board", 1), ("Sloop tokens", 2)]


def test_hints_choose_the_parts_and_take_their_counts_from_the_rules(tmp_path):
    hints = """
look Sea:
    print = nothing
look Ship:
    count = built
    per_player = no
look Ship.crew:
    print = tokens
    title = "Sailor"
    per_player = yes
    count = crates * 2
look Order:
    print = cards
"""
    game = write_game(tmp_path, FLEET + hints)
    assert listed(game) == [("Order card", 1), ("Sloop tokens", 4), ("Brig tokens", 2), ("Sailor tokens", 28)]
    result = printed(game, settings={"crates": "3"})
    assert sorted(result.files) == ["cards.json", "cards.pdf", "tokens.pdf"]
    assert "Sailor 6 for each player" in result.text("tokens.pdf")
    assert result.text("tokens.pdf").count("Sailor") == 1 + 12


def test_a_row_borrows_its_look_from_a_row_that_it_names(tmp_path):
    hints = """
look Order:
    print = cards
    colour = red
    show = (cost: hull.price + 1)
    text = "Needs a {hull}."
look Sloop:
    colour = "#0aF"
"""
    [deck] = decks_of(*looked_at(write_game(tmp_path, FLEET + hints))[:2])
    [card] = deck.cards
    assert (card.colour, card.stats, card.text) == ("#00aaff", [("cost", "4")], ["Needs a Sloop."])


def test_a_figure_is_any_expression_of_the_language(tmp_path):
    hints = """
value upkeep(hull: Hull) = hull.price * 2
rule dear_ships:
    "Upkeep is 1 more."
    modify upkeep: add 1
look Hull:
    role = card
    count = if built > 2 then built / 2 else 1
    show = (half: crates / 2, most: max(built, price), upkeep: upkeep(this), ranks: [1, 2] * built)
    text = "Build {built / 2} ship[|s]."
"""
    [deck] = decks_of(*looked_at(write_game(tmp_path, FLEET + hints))[:2])
    assert [(card.copies, [value for _, value in card.stats], card.text) for card in deck.cards] == [
        (2, ["3", "4", "7", "4 and 8"], ["Build 2 ships."]),
        (1, ["3", "8", "17", "2 and 4"], ["Build 1 ship."]),
    ]


def test_a_blank_cell_counts_as_nothing_and_prints_as_nothing(tmp_path):
    rules = """
table Hull:
    | name  | price |
    | Sloop | 3     |
table Order:
    | name | hull  | bonus |
    | Raid | Sloop | 2     |
    | Rest |       |       |
look Order:
    role = card
    show = (price: hull.price, bonus: bonus + 1)
"""
    [deck] = decks_of(*looked_at(write_game(tmp_path, rules))[:2])
    assert [card.stats for card in deck.cards] == [[("price", "3"), ("bonus", "3")], [("bonus", "1")]]


def test_a_track_prints_its_spaces_and_a_marker_for_each_player(tmp_path):
    result = printed(write_game(tmp_path, "extend Player:\n    fame: Number\n" + TRACK))
    assert re.findall(r"-?\d+", result.text("mats.pdf").replace("−", "-"))[:15] == [*map(str, range(-2, 13))]
    assert "Fame 1 for each player" in result.text("tokens.pdf")


def test_a_variant_may_restyle_or_remove_what_has_a_look(tmp_path):
    game = write_game(tmp_path, FLEET + "look Brig:\n    colour = red\nlook Sloop:\n    colour = red\n")
    (variant := tmp_path / "small.rules").write_text(
        'variant "Small" of harbour\nremove Brig\nlook Sloop:\n    colour = "#123456"\n'
    )
    assert looked_at(game / "game.rules", [variant])[1].colour_of("Sloop") == "#123456"


def test_icons_stand_for_brackets_and_follow_numbers(tmp_path):
    look = looked_at(write_game(tmp_path, "look:\n    icons = (cell: battery)\n"))[1]
    runs = look.runs("A cell: pay 2 cells or [star], [cell] [sic] 3 cellos")
    assert "".join(run.get("text") or f"<{run['icon']}>" for run in runs) == (
        "A cell: pay 2 <icon-battery.svg>cells or <icon-star.svg>, <icon-battery.svg> [sic] 3 cellos"
    )


@pytest.mark.parametrize(
    ("subject", "hint", "message"),
    [
        ("Shp", "colour = red", "did you mean `Ship`"),
        ("Ship.crw", "colour = red", "did you mean `crew`"),
        ("Shp.crew", "colour = red", "there is no kind or table `Shp`"),
        ("Ship", "color = red", "did you mean `colour`"),
        ("Ship", 'centre = "Sun"', "the look of a kind has no `centre`"),
        ("Ship", "colour = bleu", "did you mean `blue`"),
        ("Ship", 'colour = "#12"', "or write one as"),
        ("Ship", "icon = hart", "did you mean `heart`"),
        ("Ship", "shape = 3", "choose `circle`"),
        ("Ship", "size = 900", "from 8 to 150"),
        ("Ship", "title = Boat", "quotation marks"),
        ("Ship", "count = crate", "did you mean `crates`"),
        ("Ship", "count = Sloop", "expected a number"),
        ("Ship", "count = 1 - 2", "cannot be -1 tokens"),
        ("Ship", "count = 9000", "at most 5,000"),
        ("Ship", "count = pick(1 to 6)", "cannot use chance"),
        ("Ship", "count = 1 / 0", "it divides by 0"),
        ("Ship", "role = peice", "did you mean `piece`"),
        ("Ship", "role = board", "there is no kind's role `board`"),
        ("Ship", "place = crew", "`crew` holds a number, not a space"),
        ("Ship", "owner = onwer", "did you mean `owner`"),
        ("Ship.crew", "role = track", "add a line such as `spaces = 0 to 20`"),
        ("Ship.crew", "role = track\n    spaces = 0 to 999", "from 1 to 120 spaces"),
        ("Order", "print = card", "did you mean `cards`"),
        ("Order", "print = cards\n    show = [hull.prize]", "did you mean `price`"),
        ("Order", "show = 3", "expected something like"),
        ("Order", 'picture = "nowhere.png"', "there is no file"),
        ("Order", 'picture = "../outside.png"', "outside the folder"),
        ("Order", 'picture = "link.png"', "outside the folder"),
        ("Order", 'picture = "game.rules"', "not a PNG, JPEG or SVG"),
        ("Order", 'picture = "torn.png"', "torn.png is damaged"),
        ("Order", 'picture = "linking.svg"', "links to another file"),
    ],
)
def test_a_wrong_hint_is_explained(tmp_path, subject, hint, message):
    (game := tmp_path / "game").mkdir()
    (tmp_path / "outside.png").write_bytes(png())
    (game / "link.png").symlink_to(tmp_path / "outside.png")
    (game / "torn.png").write_bytes(png()[:40])
    (game / "linking.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"><image href="../outside.png"/></svg>')
    with pytest.raises(CompileError, match=message):
        listed(write_game(game, f"{FLEET}look {subject}:\n    {hint}\n"))


def test_the_stamp_follows_the_pictures_but_not_the_line_ends(tmp_path):
    game = write_game(tmp_path, 'look:\n    picture = "cover.png"\n')
    codes = []
    for picture, line_end in [(png(1), "\n"), (png(1), "\r\n"), (png(2), "\r\n")]:
        (game / "cover.png").write_bytes(picture)
        (game / "game.rules").write_text((game / "game.rules").read_text(), newline=line_end)
        codes.append(looked_at(game)[2].code)
    assert codes[0] == codes[1] != codes[2]
