"""Diagrams, figures, tables, optional rules, forms and translations, on the game that their page of the docs shows."""

import re
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import pytest
from workbench.press.printed import Printed, looked_at, png, printed, write_game

from rulewright.compiler.diagnostics import CompileError, Report, Source
from rulewright.editor.formatter import formatted
from rulewright.presentation.drawing import draw_token
from rulewright.presentation.looks.titles import STANDING
from rulewright.presentation.looks.tokens import supplies_of
from rulewright.press.kit import print_game, web_reference, web_rulebook
from rulewright.press.options import Options
from rulewright.project import Rules

PAGE = (Path(__file__).parents[3] / "docs" / "rulebooks.md").read_text(encoding="utf-8")
FERRY, GERMAN = re.findall(r"```rules\n(.*?)```", PAGE, re.DOTALL)
FIGURE = '"A <b> *chart*." [figure: old chart.png, aid]\n'


def rules_in(folder, text):
    (folder / "game.rules").write_text(text, encoding="utf-8")
    (folder / "old chart.png").write_bytes(png())
    return Rules.find(folder, (), {}, examples=True)


def kit_of(folder, text):
    report = Report()
    return Printed(print_game(rules_in(folder, text), Options(), report), [*map(str, report.warnings)], "")


def figures(page):
    return [each for each in re.findall(r"<figure>(.*?)</figure>", page, re.DOTALL) if "The start" not in each]


def drawn(figure, sort):
    svg = ElementTree.fromstring(b64decode(re.search(r"base64,([^\"]*)", figure)[1]))
    return [element for element in svg.iter() if element.get("class") == sort]


def slots(figure):
    found = re.findall(r'class="slot( changed)?"><small>(.*?)</small> <strong>(.*?)</strong><span>(.*)', figure)
    return [(label or value, rest.count("swatch"), bool(changed)) for changed, label, value, rest in found]


@pytest.fixture(scope="module")
def ferry(tmp_path_factory):
    return kit_of(tmp_path_factory.mktemp("ferry"), FERRY + FIGURE)


@pytest.fixture(scope="module")
def page(ferry):
    return ferry.files["rulebook.html"].decode()


def test_the_game_prints_with_no_warnings(ferry):
    assert ferry.warnings == []


def test_a_diagram_shades_what_a_let_holds_and_draws_arrows(page):
    first, second, _ = figures(page)
    assert (len(drawn(first, "highlight")), len(drawn(first, "arrow"))) == (4, 0)
    [arrow] = drawn(second, "arrow")
    x, y, end_x, end_y = map(float, arrow[0].get("d")[1:].split())
    assert end_x > x
    assert end_y == y  # from b2 to c2


def test_a_diagram_shows_a_secret_hand_and_a_track_at_its_own_line(page):
    first, second, _ = map(slots, figures(page))
    assert first == [("Silk", 0, False), ("Tea", 0, False), ("0", 2, False), ("1", 0, False), ("2", 0, False)]
    assert second[0] == ("Tea", 0, False)
    assert [slot for slot in second if slot[1]] == [("0", 1, True), ("2", 1, True)]


def test_a_diagram_follows_the_rule_that_it_asks_for(ferry):
    text = ferry.text("rulebook.pdf")
    assert text.index("deliver your first") < text.index("Red may sail") < text.index("let your turn go by")


def test_a_bare_board_is_no_picture_of_the_set_up(page, tmp_path):
    assert "The start of a game" in page
    bare = FERRY.replace("new Boat(player, a1)", "player.score = 0")
    assert b"<figcaption>The start" not in web_rulebook(rules_in(tmp_path, bare))


def test_a_figure_has_its_caption_in_the_book_and_on_the_aid(ferry, page):
    assert "image/png" in figures(page)[-1]
    assert "<em>chart</em>." in figures(page)[-1]
    assert "chart" in ferry.text("aid.pdf")
    assert ferry.pages("aid.pdf")[0].images


def test_rows_make_a_table_with_a_cell_for_each_item(page):
    assert re.findall(r"<t[hd](?: [^>]*)?>(.*?)</t[hd]>", page) == [
        "Cargo",
        "Tea",
        "Silk",
        "Salt",
        "Points",
        "1",
        "2",
        "4",
    ]


def test_bold_is_a_style_and_no_stars_print(ferry, page):
    assert "<strong>20 points</strong>" in page
    assert "*" not in ferry.text("rulebook.pdf") + ferry.text("aid.pdf")


def test_an_unlisted_action_has_no_heading(ferry):
    assert "Wait" not in ferry.text("rulebook.pdf") + ferry.text("aid.pdf")


def test_an_optional_rule_is_only_in_its_own_chapter(ferry):
    core, options = ferry.text("rulebook.pdf").split("Optional rules")
    assert "longer game" not in core
    assert options.startswith(" Sailing For a longer game")


def test_an_optional_action_moves_whole(tmp_path):
    text = FERRY + 'action row:\n    "Take the oars." [optional]\n    "It is slow."\n'
    core, _, options = web_rulebook(rules_in(tmp_path, text)).decode().rpartition("Optional rules")
    assert all(words in options and words not in core for words in (">Row<", "Take the oars.", "It is slow."))


def test_a_form_fills_its_page_and_stays_out_of_the_rules(ferry):
    assert len(ferry.pages("forms.pdf")) == 1
    assert ferry.text("forms.pdf").count("Turn Cargo Points") == 2
    assert not {"_", "[", "|"} & {*ferry.text("forms.pdf")}
    assert "Log book" in ferry.text("rulebook.pdf")
    assert "Captain" not in ferry.text("rulebook.pdf")


def test_a_book_in_another_language(tmp_path):
    kit = kit_of(tmp_path, FERRY + GERMAN + '"Waren: {Cargo}."\n')
    text = kit.text("rulebook.pdf")
    assert all(words in text for words in ("Material", "Tea, Silk, Salt"))
    assert not any(words in text for words in ("Components", "token"))
    assert b"/Lang (de)" in kit.files["rulebook.pdf"].replace(b"Lang(", b"Lang (")
    assert all(words in kit.files["rulebook.html"].decode() for words in ('lang="de" dir="ltr"', "Inhalt", "2 Spieler"))


def test_hebrew_runs_from_right_to_left(tmp_path):
    assert b'lang="he" dir="rtl"' in web_rulebook(rules_in(tmp_path, FERRY + 'look:\n    language = "he"\n'))


def test_all_that_the_press_adds_to_the_reference_can_be_translated(tmp_path):
    titles = ", ".join(f'"{words}": "Xx{" #" * words.count("#")}"' for words in STANDING)
    own = (Path(__file__).parent / "orchard.rules").read_text(encoding="utf-8")
    (tmp_path / "game.rules").write_text(
        f'{own}look:\n    language = "de"\n    titles = [{titles}]\n', encoding="utf-8"
    )
    page = web_reference(Rules.find(tmp_path)).decode().partition("<body>")[2].partition("<footer>")[0]
    printed = re.findall("[a-z]{2,}", re.sub(r"<[^>]*>|&\w+;", " ", page).casefold())
    assert {*printed} - {*re.findall("[a-z]+", own.casefold())} == {"xx"}


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("shade: reach", "shade: raech", "`raech` is not on the board.*did you mean `reach`"),
        ("show: Red.hand score, under", "show: Red.hnad, under", "no `Red.hnad` to show.*did you mean `Red.hand`"),
        ("under: sail", "under: sale", "there is no `sale` to print this under"),
        ("[diagram, shade: reach", "[shade: reach", "`shade` needs a diagram"),
        ("[optional]", "[show: score]", "`show` works only in an example"),
        ("form: Log book, rows", "rows", "`rows` works only on a form"),
        ("form: Log book, rows", "form:, rows", "needs a name after its colon"),
        ('    "The silk', '    if yes:\n        "The silk', "cannot stand inside a loop"),
        ("rows: 8", "rows: many", "from 1 to 30 rows, not `many`"),
        ("[optional]", "[figure: lost.png]", "lost.png"),
        ('"de"', '"German"', "expected the code of a language"),
        ('"Contents"', '"Content"', "not a standing title.*Contents"),
        ('"# Spieler"', '"Spieler"', "need 1 of `#`"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, complaint):
    with pytest.raises(CompileError, match=f"(?s){complaint}"):
        web_rulebook(rules_in(tmp_path, (FERRY + GERMAN).replace(old, new)))


def test_only_a_piece_that_faces_is_printed_with_a_front(tmp_path):
    pieces = "board Sea = hexagon(radius: 1)\n"
    pieces += "table Boat:\n    at: Sea?\n    facing: Direction?\n    | name |\n    | Ketch |\n"
    pieces += "table Buoy:\n    at: Sea?\n    | name |\n    | Bell |\n"
    looks = "".join(f"look {kind}:\n    role = piece\n" for kind in ("Boat", "Buoy"))
    model, look, _ = looked_at(write_game(tmp_path, pieces + looks))
    fronts = {each.title: 'class="front"' in draw_token(each.tokens[0][1], look) for each in supplies_of(model, look)}
    assert fronts == {"Ketch": True, "Bell": False}


def test_loose_rows_make_one_table(tmp_path):
    text = FERRY + '\n"Tide | {1 to 2}" [row]\n"Depth | {depths}" [row]\nsetting depths = [5, 9]\n'
    assert web_rulebook(rules_in(tmp_path, text)).decode().count("<table>") == 2


def test_words_that_a_run_of_cards_share_are_given_once(tmp_path):
    cards = "table Moon:\n    | name |\n    | Io |\n    | Rhea |\n    | Mimas |\n"
    page = web_rulebook(rules_in(tmp_path, FERRY + cards + 'look Moon:\n    role = card\n    text = "No ability."\n'))
    assert "Io – Mimas" in page.decode()
    assert page.count(b"No ability.") == 1


def test_short_tracks_share_a_page(tmp_path):
    tracks = "".join(
        f"state {name}: Number\nlook {name}:\n    role = track\n    spaces = 1 to 6\n" for name in ("tide", "wind")
    )
    kit = printed(write_game(tmp_path, tracks))
    assert len(kit.pages("mats.pdf")) == 1
    assert all(kit.text("mats.pdf").count(title) == 2 for title in ("Tide", "Wind"))


def test_the_formatter_keeps_the_value_of_a_tag():
    assert (
        formatted(Source("a.rules", '"A map." [figure:old chart.png,aid M4]\n', "a.rules"))
        == '"A map." [figure: old chart.png, aid, M4]\n'
    )


def test_an_example_under_a_section_ends_it(tmp_path):
    page = web_rulebook(rules_in(tmp_path, FERRY.replace("under: sail", "under: Sailing"))).decode()
    assert page.index("let your turn go by") < page.index("Red may sail")


def test_a_reference_to_a_numbered_figure_names_no_file(tmp_path):
    assert b"longer game" in web_rulebook(rules_in(tmp_path, FERRY.replace("[optional]", "[figure: 3.2]")))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "needed"),
    [
        ("meridian", {}),
        ("emperor_of_space", {"forms.pdf": "Signed", "mats.pdf": "Well Old Ill Dead", "aid.pdf": "a roll of 1 to 4"}),
        ("gaia_project", {"aid.pdf": "Ore for each step 3 3 2 1 1 1", "mats.pdf": "Round 1 2 3 4 5 6"}),
        ("galactic_empires", {"aid.pdf": "To win:", "rulebook.pdf": "Optional rules"}),
        ("stars_of_akarios", {"mats.pdf": "Snap Turn", "forms.pdf": "Bolster hexes", "rulebook.pdf": "Line 3 Cone 3"}),
    ],
)
def test_a_kit_has_what_a_new_player_needs_and_all_its_examples_hold(game, needed):
    report = Report()
    kit = Printed(print_game(Rules.find(game, (), {}, examples=True), Options(), report), [], "")
    assert not report.warnings
    assert all(words in kit.text(name) for name, words in needed.items())
    page = kit.files["rulebook.html"].decode()
    assert page.count("<aside>") >= 2
    assert page.count("A moon gives no ability") == (game == "meridian")
