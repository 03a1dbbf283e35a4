"""What a designer reads when a variant is at fault."""

from pathlib import Path

import pytest

from rulewright.compiler.diagnostics import CompileError
from rulewright.compiler.pipeline import analyse
from rulewright.project.catalogue import locate

CLASHES = {
    "setting": ("set target = 5", "set target = 6"),
    "cell": ("set Skiff.fare = 5", "set Skiff.fare = 6"),
    "replacement": ("replace value catch(p: Player) = 1", "replace value catch(p: Player) = 2"),
    "whole and part": ("replace action sail(to: Sea):\n    me.at = to", "remove sail.near"),
    "removed row": ("remove Yacht", "set Yacht.fare = 1"),
    "removed and amended": ("remove fish", '"More."\nafter fish: days += 1'),
    "words": ('reword fish:\n    "One."', 'reword fish:\n    "Two."'),
    "paragraph": ('reword "skiff pays":\n    "One."', 'reword "and a barge":\n    "Two."'),
    "link": ("link a1 to b1", "unlink b1 from a1"),
    "new name": ("setting toll = 1", "setting toll = 2"),
    "new row": ("extend Crew:\n    | name |\n    | Mate |", "extend Crew:\n    | name |\n    | Mate |"),
    "excludes": ("excludes two", "set target = 6"),
    "circle": ("requires two", "requires one"),
}

ERRORS = {
    "unknown setting": "set targt = 5",
    "unknown row": "set Skif.fare = 5",
    "unknown column": "set Skiff.fair = 5",
    "unknown field": "set Player.coin = 5",
    "unknown value": "modify cach: add 1",
    "unknown action": "after fsh: days += 1",
    "unknown requirement": "remove sail.neer",
    "unknown waiver": "waive neer in sail",
    "unknown replacement": "replace action fsh:\n    days += 1",
    "unknown removal": "remove Yaht",
    "unknown space": "remove c22",
    "unknown table": "extend Boats:\n    masts: Number",
    "unknown link": "link a1 to cc1",
    "unknown example": 'supersedes "Fishing pay"',
    "unknown variant required": "requires neighbor",
    "unknown variant excluded": "excludes neighbor",
    "variant left out": "requires far_away",
    "requires itself": "requires mine",
    "unknown paragraph": 'reword "sel your cach":\n    "Fish."',
    "vague paragraph": 'reword "take":\n    "Fish."',
    "bare requirement": "remove near",
    "not a requirement": "replace in sail require fee: yes",
    "row of two tables": "table Flag:\n    | name |\n    | Yacht |\nremove Yacht",
    "removes its own": "setting toll = 1\nremove toll",
    "set a value": "set catch = 2",
    "set to the wrong type": "set target = Storm",
    "set twice": "set target = 5\nset target = 6",
    "still used": "remove catch",
    "declared without replace": "action fish:\n    days += 1",
    "card replaced by a rule": "replace rule Angler:\n    modify catch: add 1",
    "remove the players": "remove Player",
    "remove play": "remove play",
    "another game": 'variant "Mine" of pig',
    "misspelt game": 'variant "Mine" of harbor',
}

WARNINGS = {
    "replaced": "replace action fish in turn:\n    me.coins += 2",
    "replaced with the same words": 'replace action fish in turn:\n    "Sell your catch."\n    me.coins += 2',
    "replaced under a paragraph": "replace value catch(player: Player) = 2",
    "card replaced": "replace card Angler:\n    modify catch(owner): add 5",
    "requirement replaced": "replace in sail require near: yes",
    "requirement removed": "remove sail.near",
    "no words at all": "modify catch: add 1",
    "setting in a cell": '"More."\nmodify gift: add 1\nextend Buoy:\n    size: Number = gift',
}

WORDS_KEEP_UP = {
    "own words": 'replace action fish in turn:\n    "Take 2 coins."\n    me.coins += 2',
    "words above": '"You always catch 2."\nreplace value catch(player: Player) = 2',
    "reworded": 'remove sail.near\nreword sail:\n    "Sail anywhere."',
    "card reworded": 'replace card Angler:\n    modify catch(owner): add 5\nreword Angler:\n    "Catch 5 more."',
    "said above the removal": '"You may sail anywhere."\nremove sail.near',
    "paragraph reworded": 'remove sail.near\nreword "adjacent space":\n    "Sail anywhere."',
    "same logic": "replace action fish in turn:\n    me.coins  +=  catch(me)",
    "number": "set Skiff.fare = 2",
}


def refusal(variants, settings=None):
    with pytest.raises(CompileError) as caught:
        analyse(*locate("harbour", variants, settings, examples=True))
    return str(caught.value).replace("\\", "/")


@pytest.mark.parametrize("name", CLASHES)
def test_clash(write, snapshot, name):
    one, two = CLASHES[name]
    variants = write(one=one, two=two)
    message = refusal(variants)
    assert message == refusal(variants[::-1]) == snapshot
    assert name in ("excludes", "circle") or ("one.rules:" in message and "two.rules:" in message)


@pytest.mark.parametrize("name", ERRORS)
def test_error(write, snapshot, name):
    write(neighbour="set target = 5")
    message = refusal(write(mine=ERRORS[name]))
    assert message == snapshot
    assert ("did you mean" in message) or not name.startswith("unknown")


@pytest.mark.parametrize("setting", ["targt=5", "target=lots", "catch=1", "Skiff.fair=1", "target=1 +"])
def test_bad_setting(write, snapshot, setting):
    assert refusal([], dict([setting.split("=")])) == snapshot


def test_only_a_variant_may_edit(write, snapshot):
    with Path("harbour/game.rules").open("a") as file:
        file.write("remove fish\n")
    assert refusal([]) == snapshot


@pytest.mark.parametrize("name", WARNINGS)
def test_warning(write, snapshot, name):
    (warning,) = analyse(*locate("harbour", write(mine=WARNINGS[name]))).warnings
    assert str(warning).replace("\\", "/") == snapshot


@pytest.mark.parametrize("name", WORDS_KEEP_UP)
def test_no_warning(write, name):
    assert analyse(*locate("harbour", write(mine=WORDS_KEEP_UP[name]))).warnings == []
