"""Each way of keeping a sheet gives the cards of the clean one, or a message that names the place."""

import pytest
from compiler.sheets.sheet_files import Formula, read, write

from rulewright.compiler.diagnostics import CompileError
from rulewright.compiler.sheets.cards import SheetCard

HEADING = ["name", "copies", "cost", "text"]
ROWS = [
    ["Éclair", 2, 5, "Pay {cost}, then draw; discard."],
    ["Wall", 1, 0, 'Say "stop".\nIt costs $1 * #2 <b> – naïve\\n.'],
    ["Imp", 3, 1, "“I, I, I”"],
]
CLEAN = [HEADING, *ROWS]
CARDS = [
    SheetCard("Éclair", "Pay 5, then draw; discard.", 2, {"cost": "5"}, {}),
    SheetCard("Wall", 'Say "stop".\nIt costs $1 * #2 <b> – naïve\\n.', 1, {"cost": "0"}, {}),
    SheetCard("Imp", "“I, I, I”", 3, {"cost": "1"}, {}),
]
WORKBOOKS = ["xlsx", "ods"]


@pytest.fixture(params=["csv", "tsv", "txt", *WORKBOOKS])
def path(request, tmp_path):
    return tmp_path / f"cards.{request.param}"


def fault(path, **options):
    with pytest.raises(CompileError) as caught:
        read(path, **options)
    return str(caught.value)


def place(path, cell):
    return path.name + (', tab "Cards"' if path.suffix[1:] in WORKBOOKS else "") + f", cell {cell}"


def changed(row, column, value):
    rows = [[*cells] for cells in CLEAN]
    rows[row][column] = value
    return rows


FORMS = {
    "clean": CLEAN,
    "title": [["Cards"], ["Draft 3, by me; do not share"], [], *CLEAN],
    "blank rows": [[], HEADING, ["", "", "", ""], [], ROWS[0], [" ", "", "", "\N{NO-BREAK SPACE}"], *ROWS[1:], []],
    "trailing columns": [row + [""] * 1000 for row in CLEAN],
    "leading column": [["", *row] for row in CLEAN],
    "other order": [row[::-1] for row in CLEAN],
    "case, spaces and stops": [[" Card Name ", "QTY.", "Cost (gold)", "Rules_Text"], *ROWS],
    "count": [["Title", "Count", "COST", "Effect"], *ROWS],
    "French": [["Nom", "Quantité", "Coût", "Texte"], *ROWS],
    "private columns": [[*HEADING, "notes", "share", "comments"], *([*row, "=A1", 0.25, "3+"] for row in ROWS)],
    "repeated rows": [["name", "cost", "text"], *([n, c, t] for n, copies, c, t in ROWS for _ in range(copies))],
    "copies and repeats": [*changed(1, 1, 1), ["Éclair", "", 5.0, ROWS[0][3]]],
    "repeated heading": [*CLEAN[:2], HEADING, *CLEAN[2:]],
    "no copies": [*CLEAN, ["Cut", 0, 9, "Too strong."]],
    "old version": [HEADING, ["Éclair", 0, 9, "Too strong."], *ROWS],
    "blank copies": changed(2, 1, ""),
    "white space": changed(2, 1, "  "),
    "5.0": changed(1, 2, 5.0),
    "2.0 copies": changed(1, 1, "2.0"),
    "decomposed accent": changed(1, 0, "E\N{COMBINING ACUTE ACCENT}clair "),
    "heading in the text": changed(1, 3, "Pay {Cost}, then draw; discard."),
}


@pytest.mark.parametrize("form", FORMS)
def test_gives_the_clean_cards(path, form):
    deck = read(write(path, FORMS[form]))
    assert deck.cards == CARDS
    assert deck.warnings == []


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_separators_encodings_and_line_ends(tmp_path, delimiter, encoding, ending):
    rows = changed(2, 3, ROWS[1][3].replace("\n", ending))
    path = write(tmp_path / "cards.csv", rows, delimiter=delimiter, encoding=encoding, lineterminator=ending)
    assert read(path).cards == CARDS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "name", ["é", "Cœur", "Straße", "ÀÉÎÕÜ ÀÉÎÕÜ", "€5 ½ ° ± § ×", "¿Qué?", "#<*$>{}[]~^é", "Ærø…"]
)
def test_a_short_file_keeps_its_accents(tmp_path, name, encoding):
    [card] = read(write(tmp_path / "cards.csv", [["name"], [name]], encoding=encoding)).cards
    assert card.name == name


@pytest.mark.parametrize("name", ["火の玉", "Огонь", "⚡⚡ 🔥 ⚔", "Łódź é", "→ ★ é ♠"])
def test_other_scripts(tmp_path, name):
    assert read(write(tmp_path / "cards.csv", [["name"], [name]])).cards[0].name == name


@pytest.mark.parametrize(
    "text",
    [
        'Name     Qty  Text\nBig Imp    2  "Boo", it says.\nWall          Blocks.\n',
        'Name | Qty | Text\n--- | --- | ---\nBig Imp | 2 | """Boo"", it says."\nWall | | Blocks.\n',
        'Name\tQty\tText\nBig Imp\t2\t"Boo", it says.\nWall\t\tBlocks.\n',
    ],
)
def test_text_that_was_typed_in_columns(tmp_path, text):
    (path := tmp_path / "cards.txt").write_text(text)
    assert read(path).cards == [
        SheetCard("Big Imp", '"Boo", it says.', 2, {}, {}),
        SheetCard("Wall", "Blocks.", 1, {}, {}),
    ]


def test_misspelt_headings_are_taken_with_a_warning(path):
    deck = read(write(path, [["Nmae", "Quantiy", "Costs", "Txet"], *ROWS]))
    assert deck.cards == CARDS
    assert "the column `Nmae` is taken to be `name`" in [warning.title for warning in deck.warnings]


def test_headings_that_only_look_alike_are_ignored(path):
    [card] = read(write(path, [["game", "name", "next", "cost 2"], ["Ours", "Imp", "Wall", 4]])).cards
    assert card == SheetCard("Imp", "", 1, {}, {})


def test_the_designer_maps_headings_and_sees_the_mapping(path):
    write(path, [["Nimi", "Kpl", "Hinta", "comments", "Muistio"], *([*row, "?"] for row in ROWS)])
    message = fault(path)
    assert place(path, "A1") in message and '--column "name=Nimi"' in message
    deck = read(path, columns={"name": "Nimi", "copies": "kpl", "cost": "Hinta", "text": "comments"})
    assert deck.cards == CARDS
    assert deck.mapping.splitlines()[1:] == [
        '  name from column A "Nimi"',
        '  copies from column B "Kpl"',
        '  cost from column C "Hinta"',
        '  text from column D "comments"',
        '  ignored: E "Muistio"',
    ]
    assert "did you mean `Nimi`?" in fault(path, columns={"name": "Nimmi"})


def test_comments_are_private_until_mapped(path):
    deck = read(write(path, [["name", "comments"], ["Imp", "Draw."]]))
    assert deck.cards[0].text == ""
    assert '--column "text=comments"' in str(deck.warnings[0])


def test_totals_are_not_a_card(path):
    deck = read(write(path, [*CLEAN, ["Total", 6, "", ""]]))
    assert deck.cards == CARDS
    assert deck.warnings[0].title == "row 5 looks like totals, so it is not a card"


def test_braces_that_name_no_column_are_printed(path):
    deck = read(write(path, [["name", "power", "text"], ["Imp", 3.0, r"{T}: deal {power} \{x\}"]]))
    assert deck.cards[0].text == "{T}: deal 3 {x}"
    assert [place(path, "C2 (Imp)") in str(warning) for warning in deck.warnings] == [True]


@pytest.mark.parametrize("typed", ["x2", "3+", "1/2", 2.5, "2-3", "1,000", "1.000", -1, "two", "?"])
def test_bad_copies_name_the_cell_and_card(path, typed):
    assert place(path, "B3 (Wall)") in fault(write(path, changed(2, 1, typed)))


def test_several_faults_are_shown_at_once(path):
    message = fault(write(path, [["Deck"], *changed(1, 1, "x2"), ["Bat", -1, 1, "Flies."]]))
    assert place(path, "B3 (Éclair)") in message and place(path, "B6 (Bat)") in message


def test_one_name_with_two_contents_shows_both(path):
    deck = read(write(path, [*CLEAN, ["Imp", 1, 2, ROWS[2][3]]]))
    assert [(card.name, card.columns["cost"]) for card in deck.cards[2:]] == [("Imp", "1"), ("Imp", "2")]
    [message] = map(str, deck.warnings)
    assert "rows 4 and 5 are both `Imp`" in message
    assert place(path, "C4 (Imp)") in message and place(path, "C5 (Imp)") in message


def test_two_columns_with_one_heading(path):
    message = fault(write(path, [[*HEADING, "Cost"], *([*row, 7] for row in ROWS)]))
    assert place(path, "C1") in message and place(path, "E1") in message


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"", "is empty"),
        (b"name,text\n", "no cards under the headings in row 1"),
        (b"name,text\nImp,Draw, then discard.\n", "cell C2 (Imp)"),
        (b'name,text\nImp,Draw.\nWall,"Blocks.\nBat,Flies.\n', "row 3: a quotation mark is not closed"),
        (b"name,cost\nImp,#REF!\n", "cell B2 (Imp)"),
        (bytes(range(256)), "is not text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old Excel format"),
    ],
)
def test_broken_text_files(tmp_path, data, expected):
    (path := tmp_path / "cards.csv").write_bytes(data)
    assert expected in fault(path)


@pytest.mark.parametrize("suffix", WORKBOOKS)
class TestWorkbooks:
    NOTES = (["Ideas"], ["Try a cheaper imp"])
    STATISTICS = (["Cost", "Count"], [0, 1], [1, 3])

    def test_the_one_plausible_tab_is_taken(self, tmp_path, suffix):
        tabs = {"Notes": self.NOTES, "Empty": [], "Deck": CLEAN, "Statistics": self.STATISTICS}
        assert read(write(tmp_path / f"cards.{suffix}", tabs)).cards == CARDS

    def test_the_designer_chooses_between_two(self, tmp_path, suffix):
        path = write(tmp_path / f"cards.{suffix}", {"Old": CLEAN[:2], "New deck": CLEAN})
        assert "`Old` or `New deck`" in fault(path)
        assert read(path, tab="new deck").cards == CARDS
        assert "did you mean `New deck`?" in fault(path, tab="New dek")

    def test_a_formula_gives_its_stored_value(self, tmp_path, suffix):
        assert read(write(tmp_path / f"cards.{suffix}", changed(3, 1, Formula(0.1 * 3 * 10)))).cards == CARDS

    def test_a_failed_formula_is_not_a_blank(self, tmp_path, suffix):
        path = write(tmp_path / f"cards.{suffix}", changed(3, 1, Formula("#DIV/0!")))
        assert place(path, "B4 (Imp)") in fault(path)

    def test_a_failed_formula_in_a_private_column_is_ignored(self, tmp_path, suffix):
        rows = [[*HEADING, "share"], *([*row, Formula("#DIV/0!")] for row in ROWS)]
        assert read(write(tmp_path / f"cards.{suffix}", rows)).cards == CARDS


def test_a_formula_that_was_never_worked_out(tmp_path):
    path = write(tmp_path / "cards.xlsx", changed(3, 1, Formula(None)))
    assert place(path, "B4 (Imp)") in fault(path)


def test_a_hidden_tab_is_read_only_when_named(tmp_path):
    path = write(tmp_path / "cards.xlsx", {"_old": CLEAN[:2], "Deck": CLEAN})
    assert read(path).cards == CARDS
    assert read(path, tab="_old").cards == CARDS[:1]
