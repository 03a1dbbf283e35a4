"""Released names stay, and the names that come later break nobody's files.

The lists, rules/*/released_names.txt, never change: a name that is added to one begins to clash with the files of
everyone who has declared it. The names of each later release are in names/VERSION/, which the compiler does not read.
"""

import re
from pathlib import Path
from shutil import copytree

import pytest
from compatibility.names import FOLDERS, declared_now, interface, read_list, released_in

import rulewright
from rulewright.compiler.check.builtins import BUILTINS
from rulewright.compiler.diagnostics import CompileError
from rulewright.compiler.pipeline import analyse
from rulewright.compiler.released.listing import LIST, STANDARD, read_released
from rulewright.compiler.sources import SourceFiles
from rulewright.project import Rules, catalogue
from rulewright.project.catalogue import BUNDLED, locate
from rulewright.project.examples import run_examples

LATER = sorted(Path(__file__).parent.glob("names/*/*.txt"))


def test_the_twelve_games_and_the_library_have_lists():
    assert len(FOLDERS) == 13


@pytest.mark.parametrize(
    "path", [*(folder / LIST for folder in FOLDERS), *LATER], ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_no_released_name_has_gone_or_changed(path):
    def is_kept(part, line, now):
        # A standard function cannot be amended, so it may gain parameters that can be left out.
        grown = re.escape(line.removesuffix(")")) + r"(, \w+\?|, [^,]+ = [^,]+)+\)"
        # A column may come to be declared with its type.
        typed = f"{line}:" if line.startswith("field") else line + "\n"
        return line in now or any(n.startswith(typed) or (part == STANDARD and re.fullmatch(grown, n)) for n in now)

    folder, released = path.parent if path.name == LIST else BUNDLED / path.stem, read_list(path)
    now = {part: {*map(str, names)} for part, names in declared_now(folder).items()}
    assert [*released.keys() - now.keys()] == []
    assert [line for part, lines in released.items() for line in lines if not is_kept(part, line, now[part])] == []


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("interface/*.txt")), ids=lambda path: path.stem)
def test_no_command_option_or_member_of_the_api_has_gone(path):
    assert {*path.read_text(encoding="utf-8").splitlines()} - {*interface()} == set()


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_no_new_name_is_spelled_like_a_released_one(folder):
    """The two could not be told apart when the new one has to make way. A new kind's fields never have to."""
    listed = read_released(SourceFiles({"": folder}), "")
    clashes = []
    for part, names in declared_now(folder).items():
        rivals = [part] if folder.name == "library" else [*listed.parts]
        taken = {name for rival in rivals for namespace, name in listed.parts.get(rival, ()) if not namespace}
        old = {re.split(r"[(:\[]", line)[0] for line in released_in(folder).get(part, ())}
        for new in (each for each in names if re.split(r"[(:\[]", str(each))[0] not in old):
            is_of_new_kind = new.sort == "field" and new.owner not in {"Player", *taken}
            if not new.namespace and new.name in taken and not is_of_new_kind:
                clashes.append(str(new))
    assert clashes == []


@pytest.mark.parametrize("folder", [f for f in FOLDERS if f.name != "library"], ids=lambda folder: folder.name)
def test_a_variant_may_declare_every_name_that_has_come_since(folder, tmp_path):
    names, taken = set(), set()
    for home in (folder, BUNDLED / "library"):
        listed = read_released(SourceFiles({"": home}), "")
        taken |= {name for part in listed.parts.values() for namespace, name in part if not namespace}
        names |= {each.name for part in declared_now(home).values() for each in part if not each.namespace}
    assert names - taken
    lines = [f'variant "Mine" of {folder.name}', *(f"state {name}: Text" for name in sorted(names - taken))]
    (tmp_path / "mine.rules").write_text("\n".join(lines) + "\n", encoding="utf-8")
    model = analyse(*locate(folder, [tmp_path / "mine.rules"], examples=True))
    assert [str(problem) for example in model.examples for problem in example.problems] == []


GAME = """
game "Mill" for 2 players
players:
    coins: Number
table Tool:
    | name | worth |
    | Axe  | 1     |
phase play:
    for player in Player: player acts
action work(tool: Tool):
    require awake: me.coins < 99
    me.coins += wage(tool, 0)
value wage(tool: Tool, bonus: Number) = tool.worth + bonus
"""
RELEASED = """
[game]
field Player.coins
table Tool
row Tool.Axe
field Tool.worth
phase play
action work(tool: Tool)
requirement work.awake
value wage(tool: Tool, bonus: Number)
"""
# Each adds `extra` to the game or to a variant. The number is what `work Axe` then earns beyond its wage.
ADDITIONS = {
    "value": ("value extra = {n}", "extra"),
    "sugared value": ("value extra(player: Player) = {n}", "me.extra"),
    "procedure": ("procedure extra -> Number:\n    return {n}", "extra()"),
    "setting": ("setting extra = {n}", "extra"),
    "state": ("state extra: Number = {n}", "extra"),
    "field": ("extend Player:\n    extra: Number = {n}", "me.extra"),
    "column": ("extend Tool:\n    | name | extra |\n    | Axe | {n} |", "tool.extra"),
    "kind": ("table extra:\n    | name | size{n} |\n    | One{n} | {n} |", "first(extra).size{n}"),
    "record": ("record extra:\n    part{n}: Number", "extra(part{n}: {n}).part{n}"),
    "row": (
        "extend Tool:\n    | name | worth |\n    | extra | {n} |\n"
        "table Shed{n}:\n    has{n}: Tool\n    | name | has{n} |\n    | Hut{n} | EXTRA |",
        "Hut{n}.has{n}.worth",
    ),
    "rule": ('setting by{n} = 0\nrule extra:\n    "More."\n    modify by{n}: add {n}', "by{n}"),
    "card": ('setting by{n} = 0\ncard extra is Tool(worth: {n}):\n    "More."\n    modify by{n}: add worth', "by{n}"),
}


def adding(sort, n):
    declaration, use = (text.format(n=n) for text in ADDITIONS[sort])
    return f'{declaration}\nrule pay{n}:\n    "Pay."\n    after work: me.coins += {use}\n'


@pytest.fixture
def mill(tmp_path):
    def write(game, variant, released=RELEASED):
        (tmp_path / "mill").mkdir(exist_ok=True)
        (tmp_path / "mill" / "game.rules").write_text(GAME + game, encoding="utf-8")
        if released:
            (tmp_path / "mill" / LIST).write_text(released, encoding="utf-8")
        (tmp_path / "mine.rules").write_text(f'variant "Mine" of mill\n{variant}', encoding="utf-8")
        return tmp_path / "mill", [tmp_path / "mine.rules"]

    return write


def earned(game, variants):
    state = rulewright.load(game, variants).start()
    state.play("work Axe")
    return state.view(0)["things"]["Player"]["Red"]["coins"]


@pytest.mark.parametrize(
    ("games", "variants"),
    [
        *zip(ADDITIONS, ADDITIONS, strict=True),
        *zip(ADDITIONS, [*ADDITIONS][1:], strict=False),
        ("sugared value", "field"),
        ("field", "sugared value"),
        ("state", "row"),
    ],
)
def test_a_game_and_a_variant_each_keep_their_own_meaning_of_a_new_name(mill, games, variants):
    assert earned(*mill(adding(games, 10), adding(variants, 200))) == 211


def test_the_clash_is_pointed_out_and_a_save_needs_no_other_file(mill, tmp_path):
    game, variants = mill(adding("value", 10), adding("value", 200))
    assert [each.title for each in analyse(*locate(game, variants)).warnings] == ["the game now has a `extra` too"]
    state = rulewright.load(game, variants).start()
    state.play("work Axe")
    state.save(tmp_path / "save.json")
    (game / LIST).unlink()
    assert rulewright.resume(tmp_path / "save.json").view(0) == state.view(0)


def test_a_released_parameter_keeps_its_name(mill):
    game = 'setting bonus = 10\nrule tip:\n    "Tip."\n    after work: me.coins += bonus\n'
    variant = 'setting bonus = 200\n"More."\nmodify wage: add bonus + wage_of_axe\nvalue wage_of_axe = bonus\n'
    assert earned(*mill(game, variant)) == 211


def test_requirements_and_examples_make_way_too(mill):
    rules = """
rule limit_{who}:
    "A limit."
    add to work require modest: me.coins != {n}
    waive modest in work when me == Blue
example "Modesty":
    Red.coins = {n}
    play()
    refuse Red: work Axe by modest
"""
    game, variants = mill(rules.format(who="game", n=5) + "action rest:\n    return\n", rules.format(who="mine", n=7))
    assert [each.failure for each in run_examples(Rules.find(game, variants, examples=True))] == [None, None]


@pytest.mark.parametrize(
    ("game", "variant", "released"),
    [("", "value wage = 2", RELEASED), ("value extra = 1", "value extra = 2", None)],
    ids=["a released name", "a game with no list"],
)
def test_any_other_clash_is_an_error(mill, game, variant, released):
    with pytest.raises(CompileError, match="is declared twice"):
        analyse(*locate(*mill(game + "\n", variant + "\n", released)))


def test_a_variant_can_still_amend_and_replace_a_new_name(mill):
    assert earned(*mill(adding("value", 10), '"More."\nmodify extra: add 5\n')) == 16
    assert earned(*mill(adding("value", 10), "replace value extra = 30\n")) == 31


@pytest.fixture
def library(tmp_path, monkeypatch):
    """Adds lines to a copy of the library."""
    copytree(BUNDLED / "library", tmp_path / "later" / "library")
    monkeypatch.setattr(catalogue, "BUNDLED", tmp_path / "later")

    def add(name, text):
        with Path(tmp_path, "later", "library", f"{name}.rules").open("a", encoding="utf-8") as file:
            file.write(f"\n{text}\n")

    return add


USING = 'rule tip:\n    "Tip."\n    after work: me.coins += {}\n'


@pytest.mark.parametrize("home", ["standard", "majorities"])
@pytest.mark.parametrize("sort", ["value", "state", "row", "field"])
def test_a_new_name_in_a_library_makes_way_for_a_games(mill, library, home, sort):
    library(home, "value extra = 10")
    library("majorities", "value by_the_book = extra")
    assert earned(*mill("use majorities\n" + USING.format("by_the_book") + adding(sort, 200), "")) == 211


def test_a_game_keeps_a_new_function_that_a_variant_hides(mill, library, monkeypatch):
    library("standard", "value extra(player: Player) = 10")
    monkeypatch.setitem(BUILTINS, "tally", BUILTINS["count"])
    variant = adding("sugared value", 200) + "value tally(items: list of Player) = 5000\n"
    assert earned(*mill(USING.format("extra(me) + tally(Player)"), variant)) == 213


def test_a_game_may_begin_to_use_a_library(mill):
    game = "use majorities\n" + USING.format("10 * rank_among(1, [1])")
    assert earned(*mill(game, adding("value", 200).replace("extra", "rank_among"))) == 211
    with pytest.raises(CompileError, match="is declared twice"):
        analyse(*locate(*mill(game + "value rank_among = 1\n", "")))
