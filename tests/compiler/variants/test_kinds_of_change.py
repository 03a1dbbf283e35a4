"""Each change comes with the steps of an example, which must pass with the change and fail without it."""

from itertools import permutations
from textwrap import dedent, indent

import pytest

import rulewright
from rulewright.compiler.pipeline import compile_game
from rulewright.project import Rules
from rulewright.project.catalogue import locate
from rulewright.project.examples import run_examples

CHANGES = {
    "set a setting": ("set target = 4", "play(); Red: fish; expect winners == [Red]"),
    "set a state": ("set weather = Storm", "play(); refuse Red: sail b1 by calm"),
    "set a starting value": ("set Player.coins = 9", "expect Blue.coins == 9"),
    "set one player's value": ("set Blue.coins = 9", "expect Blue.coins == 9 and Red.coins == 3"),
    "set a cell": ("set Skiff.fare = 3", "play(); Red: sail b1; expect Red.coins == 0"),
    "set what blank cells hold": (
        "extend Boat:\n    masts: Number\n    | name | masts |\n    | Yacht | 2 |\nset Boat.masts = 1",
        "expect Yacht.masts == 2 and Skiff.masts == 1",
    ),
    "set copies": ("set Cook.copies = 3", "expect count(Crew) == 5"),
    "modify a value": ("modify catch: multiply by 5", "play(); Red: fish; expect Red.coins == 8"),
    "modify a setting": ("modify gift when days == 0: add 2", "setup(); expect Red.coins == 6"),
    "modify a column": ("modify fare(Skiff): add 1", "play(); Red: sail b1; expect Red.coins == 1"),
    "replace a value": ("replace value catch(player: Player) = 7", "play(); Red: fish; expect Red.coins == 10"),
    "replace a setting by a value": ("replace value gift = count(Player)", "setup(); expect Red.coins == 5"),
    "replace the title line": ('replace game "Big" for 3 to 5 players', "expect count(Player) == 3"),
    "add a requirement": ("add to fish require at_sea: me.at != a1", "play(); refuse Red: fish by at_sea"),
    "replace a requirement": ("replace in sail require near: to == c1", "play(); refuse Red: sail b1; Red: sail c1"),
    "remove a requirement": ("remove sail.near", "play(); Red: sail c1"),
    "waive a requirement": ("waive near in sail when me == Red", "play(); Red: sail c1; refuse Blue: sail c1 by near"),
    "add a cost": ("add to fish cost fee(me, 3)", "play(); Red: fish; expect Red.coins == 1"),
    "remove a cost": ("remove sail.fee", "play(); Red: sail b1; expect Red.coins == 3"),
    "add an action": ("action beg in turn:\n    me.coins += 2", "play(); Red: beg; expect Red.coins == 5"),
    "replace an action": ("replace action fish in turn:\n    me.coins = 0", "play(); Red: fish; expect Red.coins == 0"),
    "remove an action": ("remove fish", "play(); refuse Red: fish by notation"),
    "replace a card's action": (
        "replace action dive in turn:\n    me.coins += 6",
        "Red.crew += Diver; play(); Red: dive; expect Red.coins == 9; refuse Blue: dive by in_force",
    ),
    "remove a card's action": ("remove dive", "Red.crew += Diver; Red.at = b1; play(); refuse Red: dive by notation"),
    "remove a card's requirement": ("remove dive.afloat", "Red.crew += Diver; play(); Red: dive"),
    "add a procedure": (
        "procedure tax:\n    Red.coins = 0\nafter nightfall: tax()",
        "nightfall(); expect Red.coins == 0",
    ),
    "replace a procedure": ("replace procedure nightfall:\n    days += 7", "nightfall(); expect days == 7"),
    "stand in for a procedure": ("instead of nightfall when days == 0: days = 5", "nightfall(); expect days == 5"),
    "remove a procedure": ("remove nightfall", "play(); Red: fish; Blue: fish; Red: haggle; expect days == 0"),
    "remove a procedure that is a cost": ("remove fee", "play(); Red: sail b1; expect Red.coins == 3"),
    "follow an action that ends its phase": (
        "action nap in turn:\n    end turn\nafter nap: days = 5",
        "play(); Red: nap; expect days == 5 and waiting == [Blue]",
    ),
    "add a phase": (
        "phase dawn:\n    Blue acts\naction yawn in dawn:\n    days = 9\nbefore market: dawn()",
        "play(); Red: fish; Blue: fish; Blue: yawn; Red: haggle; expect days == 10",
    ),
    "replace a phase": ("replace phase market:\n    Blue acts", "play(); Red: fish; Blue: fish; Blue: haggle"),
    "remove a phase": ("remove market", "play(); Red: fish; Blue: fish; expect days == 1; Red: fish"),
    "remove a phase in which a card acts": ("remove turn", "Red.crew += Diver; play(); Red: haggle; Red: haggle"),
    "add a space": (
        "extend Sea:\n    | name | x | y | adjacent |\n    | Port | 3 | 0 | a1 |",
        "play(); Red: sail Port; expect Port.adjacent == [a1]",
    ),
    "add a card": (
        "card Mate is Crew:\n    modify catch(owner): add 4",
        "Red.crew += Mate; expect catch(Red) == 5 and catch(Blue) == 1",
    ),
    "replace a card": (
        "replace card Angler:\n    modify catch(owner): add 6",
        "Red.crew += Angler; expect catch(Red) == 7",
    ),
    "give a card logic": ("card Cook:\n    modify catch(owner): add 2", "Red.crew += Cook; expect catch(Red) == 3"),
    "replace a card that has no logic": (
        "replace card Cook:\n    modify catch(owner): add 2",
        "Red.crew += Cook; expect catch(Red) == 3",
    ),
    "remove a card": ("remove Angler, Crew.Diver", "expect Crew == [Cook]"),
    "remove a card's logic": ("remove card Angler", "Red.crew += Angler; expect catch(Red) == 1"),
    "add a row": (
        "extend Boat:\n    | name | fare | hold | colour |\n    | Raft | 0 | 2 | 1 |",
        "Red.boat = Raft; expect catch(Red) == 2",
    ),
    "leave out a row that rules name": ("set Barge.copies = 0", "expect Boat == [Skiff, Yacht]"),
    "change one of two rows with one name": (
        "table Flag:\n    | name | size |\n    | Yacht | 1 |\nset Yacht.fare = 6",
        "expect [boat.fare for boat in Boat] == [1, 2, 6]",
    ),
    "remove one of two rows with one name": (
        "table Flag:\n    | name | size |\n    | Yacht | 1 |\nremove Boat.Yacht",
        "expect Boat == [Skiff, Barge] and count(Flag) == 1",
    ),
    "replace a row": (
        "remove Yacht\nextend Boat:\n    | name | fare | hold |\n    | Yacht | 4 | 2 |",
        "expect count(Boat) == 3 and Yacht.fare == 4",
    ),
    "remove a row": ("remove Yacht", "expect Boat == [Skiff, Barge]"),
    "replace a table": (
        "replace table Boat:\n    | name | fare | hold |\n    | Skiff | 0 | 4 |\n    | Barge | 1 | 1 |",
        "expect count(Boat) == 2 and catch(Red) == 4",
    ),
    "add a column": (
        "extend Boat:\n    | name | masts |\n    | Skiff | 1 |\n    | Yacht | 2 |",
        "expect Yacht.masts == 2 and Yacht.fare == 3 and Barge.masts == 0",
    ),
    "add a field": ("extend Player:\n    fame: Number = 2", "expect Red.fame == 2"),
    "replace a column": (
        "remove Boat.colour\nvalue colour(boat: Boat) = boat.fare * 10",
        "expect Barge.colour == 20",
    ),
    "replace a field": ("remove Player.coins\nextend Player:\n    coins: Number = 5", "expect Red.coins == 5"),
    "add a piece type": (
        "kind Net:\n    owner: Player\nafter fish: new Net(owner: me)",
        "play(); Red: fish; expect count(Net) == 1",
    ),
    "replace a piece type": ("replace kind Buoy:\n    light: Truth = yes", "let b = new Buoy(); expect b.light"),
    "remove a piece type": ("remove Buoy\nenum Buoy = Bell, Can", "expect count(Buoy) == 2"),
    "extend an enum": ("extend Weather:\n    | name |\n    | Fog |", "expect Weather == [Calm, Storm, Fog]"),
    "add a link": ("link c1 to a1", "play(); Red: sail c1"),
    "remove a link": ("unlink a1 from b1, c2", "play(); refuse Red: sail b1 by near; refuse Red: sail c2 by near"),
    "remove a space": ("remove c2", "expect count(Sea) == 5 and a1.adjacent == [a2, b1]"),
    "replace a board": ("replace board Sea = grid(columns: 4, rows: 4)", "expect count(Sea) == 16"),
}


def example(steps: str) -> str:
    return 'example "Mine":\n' + indent(steps.replace("; ", "\n"), "    ")


def failure(variants: list[str]) -> str | None:
    outcomes = run_examples(Rules.find("harbour", variants, examples=True))
    return next(outcome for outcome in outcomes if outcome.title == "Mine").failure


@pytest.mark.parametrize("name", CHANGES)
def test_change_takes_effect(write, name):
    change, steps = CHANGES[name]
    assert failure(write(mine=f"{change}\n{example(steps)}")) is None
    assert failure(write(mine=example(steps))) is not None


def test_order_of_variants_changes_nothing(write):
    names = write(
        rafts='"A raft."\n' + CHANGES["add a row"][0] + "\nmodify catch: multiply by 2\nafter fish: days = 1",
        arks="extend Boat:\n    | name | fare | hold |\n    | Ark | 5 | 9 |\nmodify catch: add 1\nafter fish: days = 2",
        cheap="requires rafts\nset Raft.fare = 1\nremove Yacht",
    )
    engines = {compile_game(*locate("harbour", order)).files["engine.py"] for order in permutations(names)}
    assert len(engines) == 1
    steps = (
        "expect Boat == [Skiff, Barge, Ark, Raft]; play(); Red: fish; expect Red.coins == 3 + (1 + 1) * 2 and days == 1"
    )
    assert failure([*names, *write(mine=example(steps))]) is None


@pytest.mark.parametrize(
    ("lower", "upper", "steps"),
    [
        ("set gift = 5", "set gift = 6", "expect gift == 6"),
        ("set gift = 5", "replace setting gift = 6", "expect gift == 6"),
        ("replace setting gift = 5", "set gift = 6", "expect gift == 6"),
        ("remove sail.near", "replace in sail require near: to == c1", "play(); refuse Red: sail b1 by near"),
        ("remove fish", "replace action fish in turn:\n    days = 3", "play(); Red: fish; expect days == 3"),
        ("unlink a1 from b1", "link b1 to a1", "play(); Red: sail b1"),
        ("link a1 to c1", "unlink a1 from c1", "play(); refuse Red: sail c1 by near"),
    ],
)
def test_a_variant_beats_one_that_it_requires(write, lower, upper, steps):
    assert failure(write(zulu=lower, alpha=f"requires zulu\n{upper}\n{example(steps)}")) is None


def test_variants_that_agree_do_not_clash(write):
    both = "set gift = 5\nremove Yacht\nunlink a1 from b1\n"
    assert failure(write(one=both, two=both + example("expect gift == 5 and count(Boat) == 2"))) is None


def test_the_command_line_beats_every_variant(write):
    game = rulewright.load("harbour", write(slow="set target = 50"), {"target": 5})
    state = game.start(seed=1)
    state.play("fish")
    assert state.winners == [0]


def test_reworded_refusal_is_what_a_player_is_told(write):
    state = rulewright.load("harbour", write(mine='reword sail.near:\n    "Row to {to}? Never."')).start(seed=1)
    assert state.why_not("sail c1").text == "Row to c1? Never."


def test_superseded_example_is_not_run(write):
    variants = write(rich='"Catch more."\nmodify catch: add 1\nsupersedes "Fishing pays"')
    outcomes = {each.title: each for each in run_examples(Rules.find("harbour", variants, examples=True))}
    assert (outcomes["Fishing pays"].superseded_by, outcomes["Fishing pays"].failure) == ("rich", None)
    assert outcomes["Sailing costs the fare"].superseded_by is None


@pytest.mark.parametrize("place", ["Short Race.rules", "short-race/variant.rules"])
def test_variant_in_a_designers_folder_over_an_installed_game(tmp_path, monkeypatch, place):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / place).parent.mkdir(exist_ok=True)
    text = dedent("""\
        variant "Short race" of pig
        "Stopping wins."
        after stop:
        \tme wins
    """)
    file.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    (tmp_path / "other.rules").write_text('variant "Other" of Pig\nrequires short_race\n')
    state = rulewright.load("pig", ["other", place.partition("/")[0]]).start(seed=1)
    state.play("stop")
    assert state.winners == [0]


def test_copy_of_a_game_takes_its_variants(write, tmp_path):
    (tmp_path / "harbour").rename(tmp_path / "my copy")
    assert rulewright.load("my copy", write(crowd='replace game "Crowd" for 2 to 6 players')).players == (2, 6)
