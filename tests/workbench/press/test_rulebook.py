"""What the rulebook, the player aid and the changes sheet say, read back from the printed files."""

import re
from html.parser import HTMLParser
from io import BytesIO

import pytest
from pypdf import PdfReader
from workbench.press.printed import IN_NO_FONT

from rulewright.compiler.diagnostics import CompileError, Report
from rulewright.press.kit import print_game, web_rulebook
from rulewright.press.options import Options
from rulewright.project import Rules
from rulewright.project.catalogue import bundled_games, locate

HARBOUR = """\
game "Harbour" for 2 to 3 players
language 1

"A race along the quay." [intro]
"Be the first to land {target} crates." [goal]
"Quay: the row of berths." [term]
"The tide tables are not modelled." [note]

players Red, Blue, Green:
    crates: Number

board Berth = grid(columns: 4, rows: 1):
    boat: Player?

section "Getting ready"

phase setup:
    "Put the quay on the table." [step]
    "Red moors at the first berth." [step, M4]
    a1.boat = Red

section "Your turn"

setting target = 7
setting catch = 2
value haul(player: Player) = catch

phase play:
    "Take turns. Nobody may pass." [ruling]
    repeat:
        for player in Player:
            player acts "Your move."

action land_crates:
    "Take {catch} crates from the sea and stack them on the quay." [ours]
    "Take {catch} crates." [aid]
    "Free" [cost]
    me.crates += haul(me)
    if me.crates >= target: me wins

action moor(berth: Berth):
    "Put a boat in an empty berth."
    require vacant: berth.boat == none
    berth.boat = me

section "Boats"

"Boats differ in speed."
table BoatType:
    | name   | top_speed |
    | Dinghy | 11        |
    | Ketch  | 23        |

example "Mooring":
    "Red ties up at the third berth." [printed]
    play()
    Red: moor c1
    expect c1.boat == Red

example "A first catch":
    "Red lands a pair of crates." [printed]
    play()
    Red: land_crates
    expect Red.crates == 2

example "Only a test":
    "This one stays in the rules file."
    play()
    Red: moor a1
"""
AWKWARD = "#1 <script>alert(1)</script> $x$ *star _it_ @ref // & café Übung Привет -- 'so'"


class WebPage(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.elements, self.marked, self._pieces = [], [], []
        self.feed(content.decode())
        self.text = " ".join("".join(self._pieces).split())

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        self._is_marked = tag == "mark"

    def handle_endtag(self, tag):
        self._is_marked = False

    def handle_data(self, data):
        if self.lasttag != "style":
            self._pieces.append(data)
        if getattr(self, "_is_marked", False):
            self.marked.append(data)

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.elements if attribute in attributes]


class Kit:
    def __init__(self, game, variants=(), settings=None, players=None, **options):
        report = Report()
        self.files = print_game(
            Rules.find(game, variants, settings, examples=True), Options(**options), report, players
        )
        self.warnings = [warning.title for warning in report.warnings]
        self.web = WebPage(self.files["rulebook.html"])

    def pdf(self, name):
        return PdfReader(BytesIO(self.files[f"{name}.pdf"]))

    def pages(self, name):
        return [" ".join(page.extract_text().split()) for page in self.pdf(name).pages]

    def text(self, name):
        return " ".join(self.pages(name))


def written(folder, rules, name="game.rules"):
    (folder / name).write_text(rules, encoding="utf-8")
    return folder / name


def in_order(text, *phrases):
    return re.search(".*".join(map(re.escape, phrases)), text) is not None


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return written(tmp_path_factory.mktemp("harbour"), HARBOUR)


@pytest.fixture(scope="module")
def harbour(game):
    return Kit(game)


@pytest.fixture(scope="module")
def meridian():
    return Kit("meridian")


def test_the_rulebook_is_in_teaching_order(harbour):
    phrases = ["A race along", "Be the first to land 7 crates.", "Components", "Getting ready", "Put the quay"]
    phrases += ["Your turn", "Land crates", "Free", "Take 2 crates from the sea", "Moor", "Red ties up"]
    phrases += ["Top speed", "Ketch", "23", "Glossary", "the row of berths"]
    assert in_order(harbour.text("rulebook"), *phrases)
    assert in_order(harbour.web.text, *phrases)


@pytest.mark.parametrize("hidden", ["land_crates", "top_speed", "M4", "tide tables", "stays in", "Take 2 crates."])
def test_code_and_notes_stay_out_of_the_rulebook(harbour, hidden):
    assert hidden not in harbour.text("rulebook")
    assert hidden not in harbour.web.text


def test_rulings_and_inventions_are_marked_and_explained(harbour):
    for text in (harbour.text("rulebook"), harbour.web.text):
        assert re.search(r"Nobody may pass\. ?ruling", text)
        assert re.search(r"on the quay\. ?ours", text)
        assert "was invented for this edition" in text


def test_an_example_is_drawn_before_and_after(harbour):
    drawings = {each["alt"]: each["src"] for tag, each in harbour.web.elements if tag == "img"}
    assert drawings["Before"] != drawings["After"]


def test_each_player_gets_a_page_of_short_wordings(game, harbour):
    pages = harbour.pages("aid")
    assert len(pages) == 3
    assert all(name in page for name, page in zip(["Red", "Blue", "Green"], pages, strict=True))
    assert all("Take 2 crates." in page and "from the sea" not in page for page in pages)
    assert len(Kit(game, players=2).pages("aid")) == 2
    with pytest.raises(CompileError, match="Harbour is for 2 to 3 players, not 4"):
        Kit(game, players=4)


def test_a_changed_setting_reaches_every_document(game, harbour):
    kit = Kit(game, settings={"catch": "5", "Ketch.top_speed": "31"})
    assert "Take 5 crates from the sea" in kit.text("rulebook")
    assert "Take 5 crates." in kit.text("aid")
    assert kit.web.marked == ["Marked words", "5", "31"]
    (sheet,) = kit.pages("changes")
    assert in_order(sheet, "Was", "Now", "Take 2 crates from the sea", "Take 5 crates from the sea")
    assert "changes.pdf" not in harbour.files
    assert not harbour.web.marked


def test_an_example_that_a_change_made_false_is_left_out(game, harbour):
    kit = Kit(game, settings={"catch": "5"})
    assert "a pair of crates" in harbour.web.text
    assert "a pair of crates" not in kit.web.text
    assert "Red ties up" in kit.web.text
    assert any("left out of the rulebook" in warning for warning in kit.warnings)


def test_a_variant_reads_as_part_of_the_rulebook(game, tmp_path):
    variant = """\
variant "Storm" of harbour
"A rougher game."

"Green hauls 1 crate more."
modify haul(player) when player == Green: add 1

reword moor:
    "Squeeze a boat into any free berth."

action rest:
    "Do nothing."
    say "{me} rests."
"""
    kit = Kit(game, [written(tmp_path, variant, "storm.rules")])
    phrases = ["A rougher game.", "from the sea", "Green hauls 1 crate more.", "Moor", "Squeeze", "Rest", "Do nothing."]
    assert in_order(kit.text("rulebook"), *phrases)
    assert "Put a boat in an empty berth" not in kit.text("rulebook")
    assert {"Green hauls 1 crate more.", "Do nothing."} <= set(kit.web.marked)
    assert "Green hauls 1 crate more." in kit.text("aid")
    assert in_order(kit.text("changes"), "Put a boat in an empty berth.", "Squeeze a boat")


def test_an_expansions_set_up_joins_the_games_and_its_rules_get_a_chapter(game, tmp_path):
    variant = """\
variant "Lighthouse" of harbour
section "The light"

"The keeper never sleeps."

rule stock:
    "Blue starts with a crate." [ours]
    after setup: Blue.crates = 1
"""
    kit = Kit(game, [written(tmp_path, variant, "lighthouse.rules")])
    assert in_order(kit.text("rulebook"), "Red moors", "Blue starts", "Your turn", "The light", "The keeper")
    assert re.search(r"Set-up New .* Blue starts with a crate\. ?ours", kit.text("changes"))


def test_steps_keep_counting_after_a_remark(tmp_path):
    kit = Kit(written(tmp_path, HARBOUR.replace('    "Red moors', '    "It is long."\n    "Red moors')))
    assert re.search(r"1\. ?Put the quay on the table\. It is long\. 2\. ?Red moors", kit.text("rulebook"))


def test_the_changes_sheet_shows_no_code(game, tmp_path):
    variant = 'variant "Glut" of harbour\nreplace value haul(player: Player) = catch * catch\n'
    sheet = Kit(game, [written(tmp_path, variant, "glut.rules")]).text("changes")
    assert in_order(sheet, "Haul", "has no new words")
    assert "catch" not in sheet


def test_text_prints_as_typed(tmp_path):
    rules = HARBOUR.replace('"Harbour"', '"</title><b>#Ж"').replace('"Boats"', '"<i>$y$"')
    rules = rules.replace("Take {catch} crates", f"{AWKWARD} {{catch}}")
    kit = Kit(written(tmp_path, rules), settings={"catch": "3"})
    for text in (kit.text("rulebook"), kit.text("aid"), kit.text("changes"), kit.web.text):
        assert f"{AWKWARD} 3" in text
        assert "</title><b>#Ж" in text
    assert "<i>$y$" in kit.web.text
    assert not {"script", "b", "i"} & {tag for tag, _ in kit.web.elements}


def test_characters_that_the_fonts_lack_are_reported(tmp_path):
    kit = Kit(written(tmp_path, HARBOUR.replace("Take turns.", f"Take {IN_NO_FONT} turns.")))
    assert f"no font has these characters, so the PDF files show empty boxes: {IN_NO_FONT}" in kit.warnings
    assert f"Take {IN_NO_FONT} turns." in kit.web.text


def test_every_page_carries_the_version(game, harbour):
    def versions(kit, *names):
        return {re.search(r"version (\w{6})", page)[1] for name in names for page in kit.pages(name)}

    (usual,) = versions(harbour, "rulebook", "aid")
    (changed,) = versions(Kit(game, settings={"target": "9"}), "rulebook", "aid", "changes")
    assert usual != changed
    assert f"version {usual}" in harbour.web.text


def test_the_same_rules_give_the_same_bytes(game, harbour):
    assert Kit(game).files == harbour.files


def test_a_game_with_no_words_at_all_still_prints(tmp_path):
    kit = Kit(written(tmp_path, 'game "Bare" for 1 player\nphase play:\n    for player in Player: player wins\n'))
    assert "1 player" in kit.text("rulebook")
    assert len(kit.pages("aid")) == 1


def test_a_look_chooses_a_tables_columns(tmp_path):
    text = Kit(written(tmp_path, f"{HARBOUR}\nlook BoatType:\n    show = (knots: top_speed + 100)\n")).web.text
    assert in_order(text, "Knots", "Dinghy", "111", "Ketch", "123")
    assert "Top speed" not in text


def test_letter_paper(game):
    kit = Kit(game, paper="letter")
    sizes = {tuple(map(round, page.mediabox[2:])) for name in ("rulebook", "aid") for page in kit.pdf(name).pages}
    assert sizes == {(612, 792)}


def test_an_action_with_no_words_lists_its_conditions(tmp_path):
    rules = HARBOUR.replace('    "Put a boat in an empty berth."\n', "").replace(
        "berth.boat == none",
        'berth.boat == none else "The berth must be empty."\n    require calm: yes else "{berth} is rough."',
    )
    text = Kit(written(tmp_path, rules)).text("rulebook")
    assert in_order(text, "Moor", "The berth must be empty.")
    assert "is rough" not in text


def test_an_aid_that_is_too_long_for_a_page_loses_nothing(tmp_path):
    reminders = "".join(f'"Reminder {number} of a great many, each a line long." [aid]\n\n' for number in range(200))
    kit = Kit(written(tmp_path, f"{HARBOUR}\n{reminders}"), players=2)
    assert [*map(int, re.findall(r"Reminder (\d+)", kit.text("aid")))] == [*range(200)] * 2


@pytest.mark.parametrize("name", ["pig", "othello", "kuhn_poker"])
def test_a_game_with_few_tags_prints_all_its_words_on_one_page(name):
    assert name in bundled_games()
    request, sources = locate(name)
    prose = re.findall(r'^ *"([^"{]*)"', sources.source(request.game).text, re.MULTILINE)
    kit = Kit(name)
    (page,) = kit.pages("rulebook")
    assert prose
    assert [words for words in prose if words not in page] == []
    assert len(kit.pages("aid")) == 2


def test_the_web_page_is_one_file_whose_links_all_lead_somewhere(meridian):
    web = meridian.web
    assert {source[:5] for source in web.values("src")} == {"data:"}
    assert set(re.findall(rb'url\("(.{5})', meridian.files["rulebook.html"])) <= {b"data:"}
    assert len(web.values("href")) > 40
    assert set(web.values("href")) <= {f"#{anchor}" for anchor in web.values("id")}


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("move", "Move"),
        ("pay", "All costs are paid"),
        ("Solace", "Solace"),
        ("jump", "Ignis"),  # its card grants it
        ("resist", "Attacks and raids"),  # it has no words, and combat uses it
        ("accept", "Propose federation"),
    ],
)
def test_a_rules_name_leads_to_its_words(meridian, rule, words):
    page = meridian.files["rulebook.html"].decode()
    assert meridian.web.values("id").count(f"rule-{rule}") == 1
    assert re.sub("<[^>]*>", "", page.partition(f'id="rule-{rule}">')[2][:3000]).startswith(words)


def test_the_web_page_can_be_made_alone(tmp_path):
    (tmp_path / "game.rules").write_text(HARBOUR, encoding="utf-8")
    assert web_rulebook(Rules.find(tmp_path, examples=True)) == Kit(tmp_path).files["rulebook.html"]


def test_the_contents_give_the_page_of_each_chapter(meridian):
    pdf, pages = meridian.pdf("rulebook"), meridian.pages("rulebook")
    chapters = [entry for entry in pdf.outline if not isinstance(entry, list)]
    assert len(chapters) > 8
    for chapter in chapters:
        number = pdf.get_destination_page_number(chapter) + 1
        assert re.search(rf"{re.escape(chapter.title)}[ .]+{number}\b", pages[0])
    assert len(pdf.pages[0]["/Annots"]) >= len(chapters)


def test_meridian_shows_no_identifiers_and_fits_its_aid_on_a_page(meridian):
    assert re.findall(r"\w+_\w+|[{}]|\bMR?\d+\b", f"{meridian.web.text} {meridian.text('aid')}") == []
    assert len(meridian.pages("aid")) == 4
    assert meridian.warnings == []
