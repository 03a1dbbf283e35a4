"""Cards for printers and makers, and games for virtual tables. Sizes and keys come from each maker's documents."""

import csv
import io
import json
from collections import Counter
from hashlib import sha256
from zipfile import ZipFile

import pytest
from PIL import Image
from workbench.press.printed import MM, placed, printed_sheet

from rulewright.compiler.diagnostics import CompileError, Report
from rulewright.press.kit import print_game
from rulewright.press.options import Options
from rulewright.project import Rules

HOST = "https://example.org/quay"
QUAY = """\
game "Quay" for 2 players
language 1
use piles

players:
    hand: list of Cargo seen by this

table Cargo:
    | name | copies | text           |
    | Tea  | 4      | Sip [b]it[/b]. |
    | Silk | 3      | Wear it.       |

state deck: list of Cargo seen by nobody

board Berth = grid(columns: 3, rows: 1):
    boat: Player?

phase setup:
    deck = shuffled(Cargo)
    for player in Player: deal(deck, player.hand, 2)
    c1.boat = Red

phase play:
    for player in Player: player acts

action moor(berth: Berth):
    if roll() > 3: berth.boat = me
"""


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "17.csv").write_text("Name,Type,Qty,Text\nLamp,Tool,2,See.\n=Rope,Tool,1,Climb.\nPie,Food,1,Eat.\n")
    return tmp_path / "17.csv"


def size_of(image):
    return Image.open(io.BytesIO(image)).size


@pytest.mark.parametrize(
    ("options", "pixels"),
    [
        ({"maker": "gamecrafter"}, (825, 1125)),
        ({"maker": "gamecrafter", "card_size": "tarot"}, (900, 1500)),
        ({"maker": "makeplayingcards"}, (822, 1122)),
        ({"card_size": "2.5x3.5in"}, (750, 1050)),
    ],
)
def test_images_have_the_makers_size(deck, options, pixels):
    files = printed_sheet(deck, exports=("images",), **options).files
    assert [size_of(content) for name, content in files.items() if name.endswith(".png")] == [pixels] * 4
    image = Image.open(io.BytesIO(files["images/cards-001-Lamp.png"]))
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert image.convert("RGB").getpixel((0, 0)) != (255, 255, 255), "the colour runs to the edge of the bleed"


def test_a_list_pairs_the_images_and_holds_no_formula(deck):
    files = printed_sheet(deck, exports=("images",)).files
    rows = [*csv.DictReader(io.StringIO(files["images/cards.csv"].decode("utf-8-sig")))]
    assert [(row["card"], row["copies"]) for row in rows] == [("Lamp", "2"), ("'=Rope", "1"), ("Pie", "1")]
    assert all(f"images/{row[side]}" in files for row in rows for side in ("front", "back"))


def test_a_size_that_the_maker_lacks_is_refused(deck):
    with pytest.raises(CompileError, match="no size that we know from The Game Crafter"):
        printed_sheet(deck, exports=("images",), maker="gamecrafter", card_size="100x100")


def test_a_print_shop_gets_a_page_for_each_side_with_its_boxes(deck):
    pages = printed_sheet(deck, exports=("shop",)).pages("shop/cards.pdf")
    assert ["See." in page.extract_text() for page in pages] == [True, False] * 2 + [False] * 4
    for page in pages:
        assert [float(side) / MM for side in page.trimbox] == pytest.approx([3, 3, 66, 91], abs=0.01)
        assert [float(side) / MM for side in page.bleedbox] == pytest.approx([0, 0, 69, 94], abs=0.01)


def test_an_offset_moves_the_backs_and_not_the_fronts(deck):
    def start(page, words):
        return next((x, y) for text, x, y, _ in placed(page) if text == words)

    (front, back), (same, moved) = printed_sheet(deck).pages(), printed_sheet(deck, back_offset=(1.5, 2)).pages()
    assert start(same, "Lamp") == start(front, "Lamp")
    x, y = start(back, "17")
    assert start(moved, "17") == pytest.approx((x + 1.5, y - 2), abs=0.01)


def test_a_folded_card_has_its_back_beside_its_front(deck):
    [page] = printed_sheet(deck, fold=True, cards=("Pie",)).pages()
    # The deck's title is at the foot of the front, and in the middle of the back's lower edge.
    back, front = [(x, y) for text, x, y, _ in placed(page) if text == "17"]
    assert 31.5 < max(abs(one - other) for one, other in zip(front, back, strict=True)) < 63


@pytest.mark.parametrize(("chosen", "titles"), [(("lamp",), ["Lamp", "Lamp"]), (("FOOD", "rope"), ["=Rope", "Pie"])])
def test_only_chosen_cards_print(deck, chosen, titles):
    words = printed_sheet(deck, cards=chosen).text().split()
    assert [word for word in words if word in ("Lamp", "=Rope", "Pie")] == titles


def test_an_unknown_card_is_named(deck):
    with pytest.raises(CompileError, match="did you mean `Lamp`"):
        printed_sheet(deck, cards=("Lmap",))


@pytest.fixture(scope="module")
def quay(tmp_path_factory):
    (game := tmp_path_factory.mktemp("quay") / "game.rules").write_text(QUAY)
    return print_game(Rules.find(game, examples=True), Options(exports=("tts", "vtt"), hosted_at=HOST), Report())


def everything_in(objects):
    return [inner for each in objects for inner in (each, *everything_in(each.get("ContainedObjects", ())))]


def test_a_tabletop_simulator_save_is_laid_out_as_set_up_leaves_it(quay):
    objects = json.loads(quay["tabletop/save.json"])["ObjectStates"]
    sorts = Counter(each["Name"] for each in objects)
    assert [sorts[name] for name in ("Card", "DeckCustom", "HandTrigger", "Die_6", "Custom_PDF")] == [4, 1, 2, 1, 1]
    cards = [each for each in everything_in(objects) if each["Name"] == "Card"]
    assert Counter(card["Nickname"] for card in cards) == {"Tea": 4, "Silk": 3}
    assert not any("[" in card["Description"] for card in cards), "the game would take that for markup"
    [pile] = [each for each in objects if each["Name"] == "DeckCustom"]
    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
    assert pile["Transform"]["rotZ"] == 180
    board, boat = (each["Transform"] for each in [each for each in objects if each["Name"] == "Custom_Tile"][:2])
    # The boat is in the middle of the last of three berths. A tile is two units wide at a scale of 1.
    assert 0.4 < (boat["posX"] - board["posX"]) / board["scaleX"] < 0.7
    assert len({each["GUID"] for each in everything_in(objects)}) == len(everything_in(objects))


def test_every_address_in_the_save_is_of_a_file_named_by_its_digest(quay):
    addresses = []
    json.loads(
        quay["tabletop/save.json"],
        object_hook=lambda part: addresses.extend(
            value for key, value in part.items() if key.casefold().endswith("url")
        ),
    )
    assert len({*addresses}) >= 5
    for address in addresses:
        content = quay[address.replace(HOST, "tabletop")]
        assert sha256(content).hexdigest()[:16] in address
        assert address.endswith(".pdf") or max(size_of(content)) <= 4096


def test_a_virtualtabletop_room_is_whole_and_hides_each_hand(quay):
    archive = ZipFile(io.BytesIO(quay["game.vtt"]))
    widgets = json.loads(archive.read("0.json"))
    assert widgets.pop("_meta")["version"] > 0
    for name, widget in widgets.items():
        assert widget["id"] == name
        assert widget.get("parent", name) in widgets
        if widget.get("type") == "card":
            assert widget["cardType"] in widgets[widget["deck"]]["cardTypes"]
    named = {part.partition('"')[0] for part in archive.read("0.json").decode().split('"/')[1:]}
    assert named == {*archive.namelist()} - {"0.json"}
    hands = {name: each["onlyVisibleForSeat"] for name, each in widgets.items() if "onlyVisibleForSeat" in each}
    assert [widgets[seat]["index"] for [seat] in hands.values()] == [1, 2]
    cards = [each for each in widgets.values() if each.get("deck") == "deck63x88"]
    assert sorted((card["parent"] in hands, card["activeFace"]) for card in cards) == [(False, 0)] * 3 + [(True, 1)] * 4
