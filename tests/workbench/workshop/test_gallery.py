"""Whatever is started from the gallery has no mistakes, and shows what the designer brought."""

import pytest
from compiler.sheets.sheet_files import write
from workbench.workshop.asking import Refused, upload

import rulewright
from rulewright.presentation.looks.decks import decks_of
from rulewright.project import Rules
from rulewright.project.catalogue import bundled_games, starters

HEROES = [
    ["Card name", "Qty", "Cost (gold)", "Attack", "Type", "Effect", "Notes"],
    ["Squire", 12, 1, 2, "Ally", "Pay {cost}, and draw a card.", "too strong?"],
    ["Old Knight", 4, 3, "", "Ally", "Guard an ally.", ""],
]


def start_from(shop, path):
    return shop.start("files/StartFromSheet", title="Heroes", file=upload(path.name, path.read_bytes()))


def cards_of(shop, project):
    rules = Rules.find(shop.folder / project)
    return [
        [(card.title, card.copies, dict(card.stats), card.text) for card in deck.cards]
        for deck in decks_of(rules.model, rules.look)
    ]


def test_the_gallery_offers_every_bundled_game_and_starter(shop):
    assert [sample["name"] for sample in shop("files/Gallery")] == [*bundled_games(), *starters()]


def test_a_cover_is_drawn_once_and_kept(shop):
    cover = shop("job/DrawCover", group="bundled", name="pig")
    assert cover["blurb"] == "The first to bank 100 points wins."
    assert [sample["cover"] for sample in shop("files/Gallery") if sample["name"] == "pig"] == [cover]


@pytest.mark.parametrize("starter", [None, "deck_builder"])
def test_a_new_game_has_its_title_and_no_problems(shop, starter):
    project = shop.start("files/StartGame", starter=starter, title='Pip’s "best" {game}!')
    assert project == "pip_s_best_game/game.rules"
    assert shop("files/List")["projects"][0]["title"] == "Pip’s best game"
    assert shop("rules/Check", project=project) == []


def test_variants_get_folders_of_their_own_and_find_their_games(shop, race):
    made = [shop.start("files/StartVariant", game=game, title="House rules") for game in ("pig", "pig", race)]
    assert made == [
        "house_rules/variant.rules",
        "house_rules_2/variant.rules",
        "race/variants/house_rules/variant.rules",
    ]
    assert [shop("rules/Check", project=project) for project in made] == [[], [], []]
    assert shop("files/FilesOf", project=made[0])["of_base"] == ["<bundled>/pig/game.rules"]
    assert repr(rulewright.load(shop.folder / "race", ["house_rules"])) == "<Race with house_rules>"


@pytest.mark.parametrize("title", ["2nd edition", "???", "con", "七つの海"])
def test_any_title_gives_a_game_that_can_be_varied(shop, title):
    game = shop.start("files/StartGame", starter=None, title=title)
    assert shop("rules/Check", project=shop.start("files/StartVariant", game=game, title=title)) == []


@pytest.mark.parametrize("name", ["my {cards}.xlsx", "cards.ods", "cards.csv"])
def test_a_spreadsheet_becomes_a_game_with_its_cards(shop, tmp_path, name):
    sheet = write(tmp_path / name, HEROES)
    project = start_from(shop, sheet)
    assert shop("rules/Check", project=project) == []
    assert shop.on_disk()[f"heroes/{name}"] == sheet.read_bytes()
    assert cards_of(shop, project) == [
        [
            ("Squire", 12, {"cost": "1", "attack": "2", "type": "Ally"}, ["Pay 1, and draw a card."]),
            ("Old Knight", 4, {"cost": "3", "type": "Ally"}, ["Guard an ally."]),
        ]
    ]
    assert "Notes" in shop("files/Read", path=project)["text"]
    assert "draw_card" in rulewright.load(shop.folder / project).start(seed=1).moves()


def test_the_designer_is_told_which_columns_are_left_out(shop):
    sheet = upload("cards.csv", b"Name,Attack,Win rate,Notes\nImp,2.0,0.53,weak\nOrc,5.0,0.48,\n")
    assert "not on the cards: Win rate, Notes." in shop("files/StartFromSheet", title="Cards", file=sheet)["remark"]


def test_each_tab_of_cards_becomes_a_deck_and_a_cost_may_be_words(shop, tmp_path):
    events = [["Name", "Cost", "Text"], ["Storm", "2 wood", "Nobody sails."], ["Calm", "X", "Everybody rows."]]
    project = start_from(shop, write(tmp_path / "all.xlsx", {"Heroes": HEROES, "2. Events": events}))
    assert shop("rules/Check", project=project) == []
    assert cards_of(shop, project)[1][0] == ("Storm", 1, {"cost": "2 wood"}, ["Nobody sails."])


def test_a_sheet_that_is_added_gets_a_table_unless_the_rules_have_one(shop, race, tmp_path):
    sheet = upload("Event cards.csv", write(tmp_path / "events.csv", HEROES).read_bytes())
    shop.write(shop("files/AddFiles", project=race, files=[sheet]))
    assert shop("rules/Check", project=race) == []
    assert [deck["name"] for deck in shop("rules/Components", project=race)["decks"]] == ["EventCard"]
    (shop.folder / "race" / "Event cards.csv").unlink()
    assert [edit["path"] for edit in shop("files/AddFiles", project=race, files=[sheet])["edits"]] == [
        "race/Event cards.csv"
    ]


def test_a_workbook_is_read_again_when_its_program_saves_it(shop, tmp_path):
    project = start_from(shop, write(tmp_path / "cards.xlsx", HEROES))
    assert "Dragon" not in shop("rules/Rulebook", project=project)["html"]
    write(shop.folder / "heroes" / "cards.xlsx", [*HEROES, ["Dragon", 1, 9, 9, "Foe", "Breathe fire.", ""]])
    assert "Dragon" in shop("rules/Rulebook", project=project)["html"]


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("cards.pdf", b"%PDF", "Save it as XLSX, ODS or CSV"),
        ("cards.csv", b"", "is empty"),
        ("cards.csv", b"Name,Text\n", "has no cards"),
        ("cards.csv", b"a,b\n1,2\n", "head their column `name`$"),
    ],
)
def test_what_is_no_sheet_of_cards_is_refused_in_plain_words(shop, name, data, message):
    with pytest.raises(Refused, match=message):
        shop("files/StartFromSheet", title="Cards", file=upload(name, data))


def test_a_sheet_with_a_fault_in_every_card_names_the_fault(shop):
    with pytest.raises(Refused, match="must be a whole number, not `two`"):
        shop("files/StartFromSheet", file=upload("cards.csv", b"Name,Qty\nWell,two\n"), title="Town")
