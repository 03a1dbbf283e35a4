"""A sheet as a table of the rules: it is checked, played, varied and saved like typed rows."""

import re

import pytest
from compiler.sheets.sheet_files import write

import rulewright
from rulewright.compiler.diagnostics import CompileError
from rulewright.compiler.pipeline import analyse
from rulewright.project.catalogue import locate
from rulewright.reference.explain import explain

GAME = """
game "Market" for 1 player

players:
    coins: Number = 10

enum Suit = Sun, Half_Moon

table Ware from {source}:
    cost: Number
    owner: Player?
    in force for you in owner
{fields}

value income(player: Player) = 1

phase play:
    repeat 9 times:
        for player in Player:
            player acts
    nobody wins

action buy(ware: Ware):
    require unsold: ware.owner == none
    me.coins -= ware.cost
    ware.owner = me

action earn:
    me.coins += income(me)
    say "Coins: {{me.coins}}."
{more}
"""
HEADING = ["Id", "Name", "Qty", "Cost", "Text", "Logic", "Notes"]
MINE = ["W1", "Gold Mine", 2, 3.0, "Pay {cost} to earn {cost} more.", "modify income(you): add this.cost", "1/2"]
STATUE = ["W2", "Statue", "", 1, "Looks fine.", "", "#REF!"]
SHEET = [HEADING, MINE, STATUE]
WEAR = "    wear: Number\n    | name | cost |\n    | Urn  | 2    |"


@pytest.fixture
def market(tmp_path):
    def make(rows=SHEET, fields="", more="", file="wares.csv", tab=""):
        write(tmp_path / file, rows)
        source = f'"{file}"' + f' tab "{tab}"' * bool(tab)
        indented = "".join(f"    {line}\n" for line in fields.splitlines())
        (tmp_path / "game.rules").write_text(GAME.format(source=source, fields=indented, more=more), encoding="utf-8")
        return tmp_path

    return make


def variant(folder, text, **sheets):
    (own := folder / "extra").mkdir()
    for name, rows in sheets.items():
        write(own / f"{name}.csv", rows)
    (own / "variant.rules").write_text(f'variant "Extra" of market\n{text}\n')
    return [own]


def coins_after(game, *moves):
    state = game.start(seed=1)
    for move in (*moves, "earn"):
        state.play(move)
    return int(str(state.view(0)).rpartition("Coins: ")[2].partition(".")[0])


def wares(game):
    return [str(move).removeprefix("buy ") for move in game.start(seed=1).moves() if str(move).startswith("buy")]


def fault(*arguments):
    with pytest.raises(rulewright.RulesError) as caught:
        rulewright.load(*arguments)
    return str(caught.value)


def words(folder):
    [table] = [article for article in analyse(*locate(folder)).manual if article.name == "Ware"]
    return {row.name: paragraph.text for row in table.parts for paragraph in row.paragraphs}


def column(folder, name):
    [kind] = [kind for kind in analyse(*locate(folder)).kinds if kind.name == "Ware"]
    field = kind.fields[name]
    return [field.initial.get(thing.index, field.default) for thing in kind.things]


@pytest.mark.parametrize("suffix", ["csv", "tsv", "txt", "xlsx", "ods"])
def test_a_number_feeds_the_logic_and_the_text(market, suffix):
    folder = market(file=f"wares.{suffix}")
    game = rulewright.load(folder)
    assert wares(game) == ["Gold_Mine", "Gold_Mine_2", "Statue"]
    assert coins_after(game, "buy Gold_Mine", "buy Gold_Mine_2", "buy Statue") == 10 - 3 - 3 - 1 + (1 + 3 + 3)
    assert words(folder) == {"Gold_Mine": "Pay 3 to earn 3 more.", "Statue": "Looks fine."}


def test_the_sheet_is_read_afresh(market):
    assert coins_after(rulewright.load(market()), "buy Statue") == 10
    assert coins_after(rulewright.load(market([HEADING, [*STATUE[:3], 7]])), "buy Statue") == 4


@pytest.mark.parametrize("file", ["wares.csv", "wares.xlsx"])
def test_a_saved_game_holds_its_sheet(market, file):
    folder = market(file=file)
    state = rulewright.load(folder).start(seed=1)
    state.play("buy Gold_Mine")
    state.save(folder / "saved.json")
    (folder / file).unlink()
    assert rulewright.resume(folder / "saved.json").view(0) == state.view(0)


@pytest.mark.parametrize("name", ["Statue", "W2"])
def test_logic_in_the_rules_finds_its_row_by_name_or_id(market, name):
    game = rulewright.load(market(more=f"card {name}:\n    modify income(you): multiply by 5"))
    assert coins_after(game, "buy Statue") == 10 - 1 + 5


def test_a_cell_may_hold_several_rules(market):
    logic = "after earn when me == you:\r\n\tyou.coins += 100\r\naction polish:\r\n  “Gain 2.”\r\n  me.coins += 2"
    game = rulewright.load(market([HEADING, [*STATUE[:5], logic]], file="wares.csv"))
    assert game.start().why_not("polish")
    assert coins_after(game, "buy Statue", "polish", "earn") == 10 - 1 + 2 + 1 + 100 + 1


def test_cards_with_only_words_shuffle_and_deal(tmp_path):
    write(tmp_path / "deck.ods", [["Name", "Count", "Effect"], ["Imp", 2, "Draw."], ["Wall", 1, "Block."], ["Cut", 0]])
    (tmp_path / "game.rules").write_text(
        'game "Deal" for 1 player\ntable Spell from "deck.ods"\nstate deck: list of Spell = Spell seen by nobody\n'
        "phase play:\n    shuffle(deck)\n    let top = draw(deck)\n"
        '    say "Dealt {top}, leaving {count(deck)}."\n    nobody wins\n'
    )
    game = rulewright.load(tmp_path)
    deals = {str(game.start(seed=seed).view(0)).partition("Dealt ")[2].partition(".")[0] for seed in range(20)}
    assert deals == {"Imp, leaving 2", "Wall, leaving 2"}


def test_mapped_headings(market):
    rows = {"Notes": [["Name", "Cost"], ["x", "y"]], "Deck": [["Nimi", "Kpl", "comments", "Cost"], ["Imp", 2, "Hi", 4]]}
    fields = 'name: Text from "Nimi"\ncopies: Number from "Kpl"\ntext: Text from "comments"'
    folder = market(rows, fields, file="wares.xlsx", tab="Deck")
    assert wares(rulewright.load(folder)) == ["Imp", "Imp_2"]
    assert words(folder) == {"Imp": "Hi"}
    request, sources = locate(folder)
    analyse(request, sources)
    assert '  text from column C "comments"' in sources.mappings[0].splitlines()


def test_a_column_can_be_kept_out(market):
    folder = market([HEADING, [*STATUE[:5], "ask whether this is too good"]], 'logic: Text from ""')
    assert wares(rulewright.load(folder)) == ["Statue"]


@pytest.mark.parametrize(
    ("field", "cells", "expected"),
    [
        ("Number", ["+2", "−3", "4,0", " ", "–", "{2 * 4}"], [2, -3, 4, 0, 0, 8]),
        ("Number?", [0, ""], [0, None]),
        ("Truth", [True, False, "x", "", "Yes", "N", 1.0, 0], [True, False, True, False, True, False, True, False]),
        ("Suit", ["Sun", "half moon", "SUN"], [0, 1, 0]),
        ("list of Suit", ["Half Moon, sun", "", "Sun"], [(1, 0), (), (0,)]),
    ],
)
def test_cells_are_read_by_their_type(market, field, cells, expected):
    rows = [["name", "cost", "extra"], *([f"Ware {number}", 1, cell] for number, cell in enumerate(cells))]
    assert column(market(rows, f"extra: {field}", file="wares.xlsx"), "extra") == expected


@pytest.mark.parametrize("order", [1, -1])
def test_a_copy_does_not_take_the_name_of_another_row(market, order):
    rows = [["Mine", 2, 1], ["Mine 2", 1, 5]][::order]
    game = rulewright.load(market([["name", "qty", "cost"], *rows]))
    assert sorted(wares(game)) == ["Mine", "Mine_2", "Mine_copy_2"]
    assert coins_after(game, "buy Mine_2") == 6


def test_names_and_text_stay_text(market):
    names = ["2nd Wind", "Œil d’or", "if", "½ Price", "x'); import os #", "火", "<b>$1</b>"]
    text = '"""\n\\ #1 <i> $x *y*'
    folder = market([["name", "cost", "text"], *([name, 1, text] for name in names)])
    game = rulewright.load(folder)
    assert coins_after(game, *(f"buy {ware}" for ware in wares(game))) == 10 - len(names) + 1
    assert [*words(folder).values()] == [text] * len(names)


@pytest.mark.parametrize(
    ("place", "typed", "cell", "expected"),
    [
        (3, "x2", "D3", "must be a whole number"),
        (3, "3+", "D3", "must be a whole number"),
        (3, "2-3", "D3", "must be a whole number"),
        (3, 0.5, "D3", "must be a whole number"),
        (4, "Pay {cots}.", "E3", "cots"),
        (4, "Pay {cost", "E3", "never closed"),
        (5, "modify incom(you): add 1", "F3", "did you mean `income`?"),
        (5, "after earn:\n    you.coins +=", "F3", "you.coins +="),
        (5, 'include "secret.rules"', "F3", "does not belong in a card"),
        (0, "W1", "A3", "two cards have the id `W1`"),
    ],
)
def test_a_fault_names_file_tab_cell_and_card(market, place, typed, cell, expected):
    message = fault(market([HEADING, MINE, [*STATUE[:place], typed, *STATUE[place + 1 :]]], file="wares.ods"))
    assert f'wares.ods, tab "Cards", cell {cell} (Statue)' in message
    assert expected in message


@pytest.mark.parametrize(("file", "tab"), [("wares.csv", ""), ("wares.ods", ', tab "Cards"')])
def test_a_fault_during_play_names_the_cell(market, file, tab):
    game = rulewright.load(market([HEADING, [*STATUE[:5], "modify income(you): add 1 / (you.coins - 9)"]], file=file))
    with pytest.raises(rulewright.RulesError, match=rf"{file}{tab}, cell F2 \(Statue\)"):
        coins_after(game, "buy Statue")


def test_a_missing_number_column_is_not_silently_0(market):
    model = analyse(*locate(market([["name", "gold"], ["Imp", 3]])))
    assert any("has no column for `cost`" in warning.title for warning in model.warnings)


def test_a_sheet_outside_the_folder_is_refused(market):
    rules = market() / "game.rules"
    rules.write_text(rules.read_text().replace('"wares.csv"', '"../wares.csv"'))
    assert "outside the folder" in fault(rules)


def test_a_variant_adds_rows_from_its_own_sheet(market):
    folder = market()
    more = [["Nom", "Gold", "Logic", "Text"], ["Bank", 2, "modify income(you): add 10", "Earn more."]]
    game = rulewright.load(
        folder, variant(folder, 'extend Ware from "more.csv":\n    cost: Number from "Gold"', more=more)
    )
    assert coins_after(game, "buy Bank", "buy Gold_Mine") == 10 - 2 - 3 + (1 + 10 + 3)


def test_a_second_sheet_may_keep_the_headings_of_the_first(market):
    folder = market([["Nimi", "Cost"], ["Imp", 1]], 'name: Text from "Nimi"')
    text = 'extend Ware from "same.csv"\nextend Ware from "other.csv"'
    extra = variant(folder, text, same=[["Nimi", "Cost"], ["Bat", 1]], other=[["Name", "Cost"], ["Cat", 1]])
    assert wares(rulewright.load(folder, extra)) == ["Imp", "Bat", "Cat"]


@pytest.mark.parametrize(
    ("change", "coins"),
    [
        ("set Gold_Mine.cost = 5", 10 - 5 + 6),
        ("remove card Gold_Mine", 10 - 3 + 1),
        ('replace card W1:\n    "Earn 20 more."\n    modify income(you): add 20', 10 - 3 + 21),
        ('replace table Ware from "more.csv":\n    cost: Number\n    owner: Player?', 10 - 8 + 1),
    ],
)
def test_a_variant_changes_a_card_of_the_sheet(market, change, coins):
    folder = market()
    game = rulewright.load(folder, variant(folder, change, more=[["name", "cost"], ["Gold Mine", 8]]))
    assert coins_after(game, "buy Gold_Mine") == coins


def test_a_variant_removes_a_row_with_its_logic(market):
    folder = market()
    assert wares(rulewright.load(folder, variant(folder, "remove Gold_Mine"))) == ["Statue"]


def test_hundreds_of_cards_may_amend_one_action(market):
    logic = "add to earn require tax_{0}: me.coins > 0\nwaive unsold in buy"
    game = rulewright.load(market([HEADING, *([n, f"Tax {n}", 2, 10, "Tax.", logic.format(n)] for n in range(120))]))
    state = game.start()
    state.play("buy Tax_119")
    assert "tax_119" in str(state.why_not("earn")) + repr(state.why_not("earn"))
    assert state.why_not("buy Tax_119") is None


def test_an_added_sheet_needs_only_the_columns_that_other_rows_fill_in(tmp_path):
    (tmp_path / "game.rules").write_text(GAME.replace(" from {source}", "").format(fields=WEAR, more=""))
    extra = variant(tmp_path, 'extend Ware from "more.csv"', more=[["name", "gold"], ["Imp", 3]])
    (warning,) = analyse(*locate(tmp_path, extra)).warnings
    assert warning.title.endswith("has no column for `cost`")
    assert warning.span.source.name == "<variant extra>/variant.rules"


def test_explain_places_a_card_by_its_cell(market):
    assert explain(analyse(*locate(market())), "Gold_Mine.cost")[0].place.endswith("cell D2 (Gold Mine)")


def test_a_replaced_card_loses_the_words_in_its_row(market):
    folder = market()
    extra = variant(folder, 'replace card W1:\n    "Earn 20 more."\n    modify income(you): add 20')
    assert explain(analyse(*locate(folder, extra)), "Gold_Mine")[0].words == ("Earn 20 more.",)


@pytest.mark.parametrize(("field", "blanks"), [("Number", [False, True, True]), ("Number = 1", [False] * 3)])
def test_a_blank_cell_is_told_from_a_0(market, field, blanks):
    rows = [["name", "cost", "wood"], ["Hut", 1, 0], ["Wall", 1, ""], ["Well", 1, "-"]]
    [kind] = [kind for kind in analyse(*locate(market(rows, f"wood: {field}"))).kinds if kind.name == "Ware"]
    assert [kind.fields["wood"].is_blank(thing.index) for thing in kind.things] == blanks


MIXED = [["Name", "Type", "Cost"], ["Saw", "Tool", 1], ["Fog", "Omen", ""], ["Pin", "tool ", 2], ["Ale", "Food", 3]]


def shared(folder, *tables, rows=MIXED, **options):
    write(folder / "all.csv", rows, **options)
    lines = ['game "Mixed" for 1 player', *tables, "phase play:", "    nobody wins", ""]
    (folder / "game.rules").write_text("\n".join(lines))
    model = analyse(*locate(folder))
    return {kind.name: [row.name for row in kind.rows] for kind in model.kinds if kind.sort == "table"}, model


def sheet_warnings(model):
    return [re.sub(r" of \S*all.csv", "", each.title) for each in model.warnings if "all.csv" in each.title]


def test_one_tab_feeds_several_tables(tmp_path):
    goods = 'table Ware from "all.csv" where "Type" is "Tool", "Food":\n    cost: Number'
    tables, model = shared(tmp_path, goods, 'table Event from "all.csv" where "type" is "Omen"')
    assert tables == {"Ware": ["Saw", "Pin", "Ale"], "Event": ["Fog"]}
    assert sheet_warnings(model) == []


def test_rows_that_no_table_or_two_tables_take(tmp_path):
    tools = 'table Ware from "all.csv" where "Type" is "Tool"'
    assert sheet_warnings(shared(tmp_path, tools)[1]) == ["no table takes rows 3 (Fog) and 5 (Ale)"]
    assert sheet_warnings(shared(tmp_path, tools, 'table Event from "all.csv"')[1]) == ["two tables take row 2 (Saw)"]
    with pytest.raises(CompileError, match=r"(?s)has `Tol` under `Type`.*did you mean `Tool`"):
        shared(tmp_path, tools.replace("Tool", "Tol"))


def test_logic_that_two_tables_would_share_points_to_where(tmp_path):
    rows = [["Name", "Logic"], ["Saw", "action cut:\n    me wins"]]
    with pytest.raises(CompileError, match=r'(?s)two tables take row 2 \(Saw\).*where "Type" is'):
        shared(tmp_path, 'table Ware from "all.csv"', 'table Event from "all.csv"', rows=rows)


def test_cards_that_share_a_name_or_have_none(tmp_path):
    rows = [["Id", "Name", "Text"], ["P1", "Jab", "1"], ["P2", "Jab", "2"], ["", "Hook", "1"], ["", "Hook", "2"]]
    tables, _ = shared(tmp_path, 'table Blow from "all.csv"', rows=[*rows, ["", "", "Duck."]])
    assert tables == {"Blow": ["Jab_P1", "Jab_P2", "Hook_A", "Hook_B", "Blow_A"]}


def test_rules_name_an_encoding(tmp_path):
    table = 'table Ware from "all.csv" encoding "mac-roman"\nstate encoding: Number = 1\nstate without: Number = 2'
    tables, model = shared(tmp_path, table, rows=[["Name"], ["Épée"]], encoding="mac-roman")
    assert (tables, sheet_warnings(model)) == ({"Ware": ["Épée"]}, [])


@pytest.mark.parametrize(("look", "count"), [("", 1), ("card", 0), ("nothing", 0)])
def test_a_sheet_that_prints_nothing_says_how_to_get_cards(tmp_path, look, count):
    _, model = shared(tmp_path, 'table Ware from "all.csv"', f"look Ware:\n    role = {look}" * bool(look))
    assert ["role = card" in gap.hint for gap in model.components.gaps] == [True] * count
    assert len(model.components.cards) == 4 * (look == "card")
