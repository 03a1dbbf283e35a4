"""What a publisher would look for: plain words, right figures, every part, and a warning when a page overflows."""

import re
from html import unescape

import pytest
from workbench.press.printed import Printed, looked_at, png, printed, write_game

import rulewright
from rulewright.compiler.diagnostics import CompileError, Report
from rulewright.compiler.pipeline import analyse
from rulewright.presentation.drawing import draw_board
from rulewright.presentation.looks.decks import decks_of
from rulewright.presentation.looks.mats import mats_of
from rulewright.press.book.document import Run
from rulewright.press.book.illustrations import Illustrations
from rulewright.press.kit import _documents, print_game
from rulewright.press.options import Options
from rulewright.press.proof import check_look
from rulewright.press.stamp import stamp_of
from rulewright.project import Rules
from rulewright.project.catalogue import bundled_games, locate

CARGO = """\
state storm: Truth
table CargoCard:
    | name | price | text       |
    | Tea  | 2     | Sell tea.  |
    | Silk | 5     | Sell silk. |
"""
IDENTIFIER = re.compile(r"\w+_\w+|\b[A-Za-z]*[a-z][A-Z]\w*|[`{}]")


def kit(game, variants=()):
    report = Report()
    files = print_game(Rules.find(game, variants, {}, examples=True), Options(), report)
    return Printed(files, [*map(str, report.warnings)], "")


def shown_words(value):
    """Of a document's data: its titles and runs of text, and not its anchors or file names."""
    if isinstance(value, dict):
        if value.keys() == vars(Run()).keys():
            return [value["text"]]
        shown = value.keys() - {"anchor", "landmarks", "picture", "icons"}
        return [word for key in shown for word in shown_words(value[key])]
    if isinstance(value, list):
        return [word for item in value for word in shown_words(item)]
    return [value] if isinstance(value, str) else []


@pytest.mark.parametrize("game", bundled_games())
def test_no_identifier_shows_in_a_bundled_rulebook_or_aid(game):
    rules = Rules.find(game)
    documents, _ = _documents(rules, Illustrations(), stamp_of(rules), Options(), rules.model.most_players, None)
    text = " ".join(shown_words(documents))
    assert len(text.split()) > 20
    assert IDENTIFIER.findall(text) == []


@pytest.mark.parametrize("game", bundled_games())
def test_no_bundled_look_is_refused(game):
    request, sources = locate(game)
    assert check_look(analyse(request, sources), sources) is None


def test_the_label_of_a_figure_agrees_with_it(tmp_path):
    rules = 'look:\n    units = (days: ["day", "days"])\nlook CargoCard:\n    show = (days: price - 1)\n'
    model, look, _ = looked_at(write_game(tmp_path, CARGO + rules))
    assert [card.stats for card in decks_of(model, look)[0].cards] == [[("day", "1")], [("days", "4")]]


def test_units_agree_with_their_number(tmp_path):
    rules = 'look:\n    units = (qic: "Q.I.C.", coins: ["coin", "coins"])\n'
    _, look, _ = looked_at(write_game(tmp_path, rules))
    assert look.runs("Pay 1 coins, 11 coins or 0.1 coins. No coins? Pay 1 qic.") == [
        {"text": "Pay 1 coin, 11 coins or 0.1 coins. No coins? Pay 1 Q.I.C."}
    ]


@pytest.mark.parametrize(
    ("rule", "prices"),
    [
        ("rule tax:\n    modify price: add 1", ["3", "6"]),
        ("rule tax:\n    modify price(Silk): set to 9", ["2", "9"]),
        ("rule tax:\n  modify price: at most 8\n  modify price: multiply by 2\n  modify price: add 1", ["6", "8"]),
        ("rule tax:\n    modify price when not storm: add 1", ["2", "5"]),
        ("setting dear = yes\nrule dearth while dear:\n    modify price: add 2", ["4", "7"]),
        ("setting dear = no\nrule dearth while dear:\n    modify price: add 2", ["2", "5"]),
    ],
)
def test_a_figure_includes_the_modifiers_that_always_hold(tmp_path, rule, prices):
    model, look, _ = looked_at(write_game(tmp_path, f"{CARGO}action blow:\n    storm = yes\n{rule}\n"))
    assert [dict(card.stats)["price"] for card in decks_of(model, look)[0].cards] == prices


def test_cards_are_counted_by_their_look(tmp_path):
    rules = CARGO + "look CargoCard:\n    count = price\nlook Tea:\n    per_player = yes\n"
    model, look, _ = looked_at(write_game(tmp_path, rules))
    assert [card.copies for card in decks_of(model, look)[0].cards] == [4, 5]


def test_each_row_has_a_mat_and_may_replace_a_track(tmp_path):
    rules = """\
setting wages = [1, 2]
look CargoCard:
    mat = (crew: ["Hire for {price}", "{wages * 3} gold"], hold: ["", "Fore", "{wages} bay[|s]"])
look Silk:
    mat = (crew: ["Free", "{wages[2]} rum"])
"""
    pages = printed(write_game(tmp_path, CARGO + rules)).pages("mats.pdf")
    tea, silk = (" ".join(page.extract_text().split()) for page in pages)
    assert "Crew Hire for 2 3 gold 6 gold Hold Fore 1 bay 2 bays" in tea
    assert "Crew Free 2 rum Hold Fore 1 bay 2 bays" in silk


@pytest.mark.parametrize(
    ("hint", "complaint"),
    [
        ("colour = tael", "no colour `tael`"),
        ("show = [prise]", "did you mean `price`"),
        ("count = 0 - 1", "cannot be -1 cards"),
        ('mat = (crew: ["{price}"])', "a note and then the spaces"),
        ('mat = (crew: ["", "{price[1]}"])', "expected a list"),
    ],
)
def test_a_wrong_look_is_found_without_printing(tmp_path, hint, complaint):
    request, sources = locate(write_game(tmp_path, f"{CARGO}look CargoCard:\n    {hint}\n"))
    model = analyse(request, sources)
    with pytest.raises(CompileError, match=complaint):
        check_look(model, sources)


@pytest.mark.parametrize(("reminders", "warnings"), [(3, 0), (200, 1)])
def test_an_aid_that_runs_on_gives_a_warning(tmp_path, reminders, warnings):
    prose = "".join(f'"Reminder {number}: mind the tide." [aid]\n\n' for number in range(reminders))
    given = kit(write_game(tmp_path, f'section "Tides"\n\n{prose}')).warnings
    assert sum("aid does not fit one page" in warning for warning in given) == warnings


def test_a_watcher_of_the_sources_learns_of_the_pictures(tmp_path):
    (tmp_path / "cover.png").write_bytes(png())
    request, sources = locate(write_game(tmp_path, 'look:\n    picture = "cover.png"\n'), examples=True)
    print_game(Rules(request, sources), Options(), Report())
    assert (tmp_path / "cover.png").resolve() in map(sources.path, sources.looked_at)


def test_a_new_card_does_not_end_with_the_bare_name_of_its_kind(tmp_path):
    write_game(tmp_path, "table Leader:\n    in force for you in Player\n    | name |\n    | Ada  |\n")
    variant = (
        'variant "More" of Harbour\ncard Bo is Leader:\n    action nap:\n        "Rest a while."\n        say "Zz."\n'
    )
    (tmp_path / "more.rules").write_text(variant)
    text = kit(tmp_path, [str(tmp_path / "more.rules")]).text("changes.pdf")
    assert "Rest a while." in text
    assert "Leader." not in text


def test_gaia_prints_its_sectors_mats_and_tech_tiles():
    gaia = kit("gaia_project")
    assert gaia.warnings == []
    assert len(gaia.pages("tiles.pdf")) == 13  # ten sectors, three of them with a second side
    assert len(gaia.pages("mats.pdf")) == 14 + 3  # the factions, research, rounds and victory points
    assert gaia.text().count("Knowledge by type") == 4
    assert not re.search(r"\d (qic|vp)\b|\b1 (credits|tokens)", unescape(gaia.files["rulebook.html"].decode()))
    model, look, _ = looked_at("gaia_project")
    slots = {
        (mat.title, track.title): track.spaces
        for mats in mats_of(model, look).values()
        for mat in mats
        for track in mat.tracks
    }
    assert slots["Terrans", "Trading stations"] == ["3 credits", "4 credits", "4 credits", "5 credits"]
    assert slots["Bescods", "Labs"] == ["3 credits", "4 credits", "5 credits"]


def test_a_piece_points_the_way_that_it_faces(tmp_path):
    rules = """\
enum Direction = north, south
board Berth = grid(columns: 2, rows: 1)
kind Boat:
    at: Berth
    heading: Direction
state boats: list of Boat
phase setup:
    boats += new Boat(a1, south)
"""
    model, look, _ = looked_at(game := write_game(tmp_path, rules))
    drawing = draw_board(model, look, rulewright.load(game).start().view(None))
    assert re.findall(r'class="nose" transform="rotate\((\d+)\)', drawing) == ["90"]


def test_a_note_prints_nowhere(tmp_path):
    rules = """
table Charm:
    | name |
card Luck is Charm:
    "Gain a coin."
    "Too strong, perhaps." [note]
rule tides:
    "The tide turns."
    action drift:
        "Float along."
        "Nobody takes this." [note]
        say "{me} drifts."
"""
    files = print_game(Rules.find(write_game(tmp_path, rules), examples=True), Options(), Report())
    page, cards = files["rulebook.html"].decode(), Printed(files, [], "").text()
    assert "Gain a coin." in cards and "Float along." in page
    assert "Too strong" not in cards + page and "Nobody takes this" not in page
