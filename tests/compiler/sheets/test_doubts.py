"""What may be misread is warned of, and the option in the warning settles it."""

import re
import shlex

import pytest
from compiler.sheets.sheet_files import read

from rulewright.compiler.diagnostics import CompileError


@pytest.fixture
def sheet(tmp_path):
    def make(text, encoding="utf-8"):
        (path := tmp_path / "cards.csv").write_bytes(text.encode(encoding))
        return path

    return make


def pasted(option):
    """What an option of the command line chooses."""
    flag, value = shlex.split(option)
    name, equals, heading = value.partition("=")
    return {
        "--column": {"columns": {name: heading if equals else None}},
        "--with": {"kept": (value,)},
        "--without": {"left_out": (value,)},
        "--encoding": {"encoding": value},
    }[flag]


def faces(deck):
    return [" ".join(filter(None, [str(c.copies), c.name, *c.columns.values(), c.text])) for c in deck.cards]


# The sheet, the warning, and the cards after pasting each of the options that it offers.
DOUBTS = [
    ("Name,Effects\nLamp,Look.", "have no text", [["1 Lamp Look."], ["1 Lamp"]]),
    ("Name,Does\nLamp,Look at the top card.", "have no text", [["1 Lamp Look at the top card."], ["1 Lamp"]]),
    ("Name,Text,Lore\nLamp,See.,It is old.", "under `Lore` is not on", [["1 Lamp See.\nIt is old."], ["1 Lamp See."]]),
    ("Name,Amount\nLamp,4\nRope,0", "no column gives the copies", [["4 Lamp"], ["1 Lamp", "1 Rope"]]),
    ("num,name\n4,Lamp\n0,Rope", "no column gives the copies", [["4 Lamp"], ["1 Lamp", "1 Rope"]]),
    ("Nimi,Text\nLamp,See.", "have no names", [["1 Lamp See."], ["1 See."]]),
    ("Name,Qty\nTOOLS,\nLamp,2", "so it is left out", [["2 Lamp"], ["1 TOOLS", "2 Lamp"]]),
    ("Name,Qty\nLamp,2\n# more below", "so it is left out", [["2 Lamp"], ["2 Lamp", "1 # more below"]]),
    ("Name,Qty\nLamp,2\nAverage,2", "so it is left out", [["2 Lamp"], ["2 Lamp", "2 Average"]]),
    ("Name,Qty\nLamp,2\n#Rope,1", "but counts as a card", [["2 Lamp", "1 #Rope"], ["2 Lamp"]]),
    ("Name,Qty,Text\nTools,,\nLamp,2,See.", "but counts as a card", [["1 Tools", "2 Lamp See."], ["2 Lamp See."]]),
    (
        "Name,Damage\nPunch,1\nPunch,2\nPunch,3",
        "`Damage` differs",
        [["1 Punch 1", "1 Punch 2", "1 Punch 3"], ["3 Punch"]],
    ),
    ("Name,Title,Text\nA,Lamp,See.\nA,Rope,Tie.", "are both `A`", [["1 Lamp See.", "1 Rope Tie."]]),
    ("card,art\n ,lamp.svg", "these rows have no name", [["1"]]),
]


@pytest.mark.parametrize(("text", "problem", "results"), DOUBTS)
def test_each_option_that_is_offered_settles_the_doubt(sheet, text, problem, results):
    [warning] = read(path := sheet(text)).warnings
    assert problem in warning.title
    decks = [read(path, **pasted(option)) for option in re.findall(r'--\w+ "[^"]*"', warning.hint)]
    assert [(faces(deck), deck.warnings) for deck in decks] == [(result, []) for result in results]


def test_several_columns_of_text_are_offered_together(sheet):
    [warning] = read(path := sheet("Name,Ability 1,Ability 2\nLamp,Look.,Draw.\nRope,,Tie.")).warnings
    assert '--column "text=Ability 1 + Ability 2"' in warning.hint
    assert faces(read(path, columns={"text": "Ability 1 + Ability 2"})) == ["1 Lamp Look.\nDraw.", "1 Rope Tie."]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Id,Name,Cost\nP1,Punch,1\nP2,Punch,2\nP3,Punch,2", ["1 Punch 1", "2 Punch 2"]),
        ("Name,Type,Qty\n1,Red,2\n1,Blue,2", ["2 1 Red", "2 1 Blue"]),
        ("Name,Type,Copies,Text\nLamp,Tool,1,See.\n,Tool,6,", ["1 Lamp Tool See.", "6 Tool"]),
        ("Text\nWho?\nWhy?", ["1 Who?", "1 Why?"]),
        ("No,Name\n1,Lamp\n2,Rope\n3,Net", ["1 Lamp", "1 Rope", "1 Net"]),
        ("Name,Text\n#1 Fan,Cheer.\nRock,", ["1 #1 Fan Cheer.", "1 Rock"]),
        ("Name,Text\nLAMP,See.\nROCK,", ["1 LAMP See.", "1 ROCK"]),
        ("Name,Text,Design notes\nLamp,See.,This one is far too weak.", ["1 Lamp See."]),
        ("Name,Text,Lore\nLamp,See. {Lore},It is old.", ["1 Lamp See. It is old."]),
        ("Name,Text\nEcho,Copy {{ name }}.", ["1 Echo Copy Echo."]),
        ('Name,Qty,Text\nLamp,２,"One.\tTwo."', ["2 Lamp One. Two."]),
    ],
)
def test_an_ordinary_sheet_gets_no_warning(sheet, text, cards):
    deck = read(sheet(text))
    assert (faces(deck), deck.warnings) == (cards, [])
    assert len({card.key for card in deck.cards}) == len(cards)


def test_art_is_taken_from_a_column_of_file_names(sheet):
    [card] = read(sheet("Name,Art,Image,Card back\nLamp,brass,lamp.png,blue.svg")).cards
    assert (card.art, card.back, card.columns) == ("lamp.png", "blue.svg", {})
    assert read(sheet("Name,Kuva\nLamp,lamp"), columns={"picture": "Kuva"}).cards[0].art == "lamp"


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"left_out": ("hiden rows",)}, "did you mean `hidden rows`"),
        ({"kept": ("Text",)}, "`with` takes"),
        ({"kept": ("label rows",), "left_out": ("label rows",)}, "both with and without"),
        ({"encoding": "klingon"}, "`klingon` is not an encoding"),
        ({"encoding": "hex"}, "`hex` is not an encoding"),
        ({"encoding": "ascii"}, "is not text in the encoding ascii"),
    ],
)
def test_a_wrong_option(sheet, choices, message):
    with pytest.raises(CompileError, match=message):
        read(sheet("Name,Text\nCafé,Sip."), **choices)


@pytest.mark.parametrize(
    ("encoding", "name", "text"),
    [
        ("windows-1251", "Волк", "Возьмите карту."),
        ("windows-1250", "Łucznik", "Dobierz kartę."),
        ("windows-1250", "Lučištník", "Lízni si kartu."),
        ("windows-1253", "Λύκος", "Τράβηξε μια κάρτα."),
        ("windows-1254", "Kılıç", "Bir kart çek ve değiştir."),
        ("windows-1255", "זאב", "משוך קלף מהחפיסה"),
        ("gb18030", "村民", "抽一张牌。"),
        ("big5hkscs", "狼", "抽一張牌。"),
        ("cp932", "狼", "カードを引く。"),
        ("cp949", "늑대", "카드를 뽑는다."),
    ],
)
def test_a_code_page_is_found_and_named(sheet, encoding, name, text):
    deck = read(path := sheet(f"name,text\n{name},{text}\n", encoding))
    assert faces(deck) == [f"1 {name} {text}"]
    assert [f"read as {encoding}, which gives `{name}`" in warning.title for warning in deck.warnings] == [True]
    assert read(path, encoding=encoding).warnings == []


WESTERN = [
    *("Mañana", "Pay £2", "naïve “I”", "Forêt, où est le blé?", "Träume süß", "Ærlig på hånden", "Poção", "Città più"),
    *("Þór, dragðu", "Roll ½ die… 90°", "2–3 — go™", "Don’t look", "Pokémon Señor", "Crème brûlée", "Smörgåsbord"),
]


@pytest.mark.parametrize("padding", [0, 200])
@pytest.mark.parametrize("text", WESTERN)
def test_windows_1252_is_not_taken_for_a_neighbour(sheet, text, padding):
    others = "".join(f"Card {number};Draw a card, then discard one.\n" for number in range(padding))
    deck = read(sheet(f"name;text\n{others}Last;{text}\n", "cp1252"))
    assert deck.cards[-1].text == text
    assert "cards.csv (windows-1252)" in deck.mapping


@pytest.mark.parametrize("text", ["Roll ≥4.", "★", "−1", "€", "~{ab~}"])
def test_a_short_utf_8_file_stays_utf_8(sheet, text):
    deck = read(sheet(f"name\n{text}\n"))
    assert (deck.cards[0].name, deck.warnings) == (text, [])


def test_an_accent_far_into_a_long_file(sheet):
    rows = "".join(f"Card {number},{'word ' * 200}\n" for number in range(300))
    assert read(sheet(f"name,text\n{rows}Café,Sip.\n")).cards[-1].name == "Café"
