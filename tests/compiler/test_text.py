"""Texts read as they were written, and stay text on their way through generated Python."""

from pathlib import Path

import pytest

import rulewright

GAME = """\
game "{title}" for 2 players
table Card:
    | name        |
    | Solar Flare |
record Price:
    ore: Number
    gold: Number
state one: Number = 1
phase play:
    "{text}"
    repeat: Red acts "{text}"
action speak:
    say "{said}"
action fail:
    require never: one == 0 else "{text}"
"""


def start(folder: Path, text: str = "Go.", said: str = "") -> rulewright.State:
    path = folder / "game.rules"
    path.write_text(GAME.format(title=text, text=text, said=said or text), encoding="utf-8")
    state = rulewright.load(path).start()
    state.play("speak")
    return state


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("{one} colon[y|ies], {one + 1} colon[y|ies], {one - 1} ship[|s]", "1 colony, 2 colonies, 0 ships"),
        ("{one} of {me}'s ships [is|are] lost", "1 of Red's ships is lost"),
        ("[this|that] has no number", "[this|that] has no number"),
        ("{Solar_Flare}; {[1, 2, 3]}; {Player}", "Solar Flare; 1, 2 and 3; Red and Blue"),
        ("{one == 1}, {one in 6}, {Price(ore: 2)}", "yes, 1 in 6, 2 ore"),
        ("{if one == 0}none{else if one > 9}plenty{else}{one} coin[|s]{end}.", "1 coin."),
        ("{one + 1} {if one > 0}old hulk[|s]{if me == Red}, all Red's{end}{end}", "2 old hulks, all Red's"),
        ("({if one > 0}\n        one\n        coin\n        {else}\n        none\n        {end})", "(one coin)"),
        ("{[Red: one, Blue: 2]}", "Red: 1 and Blue: 2"),
        ("Go{if one > 1} twice{end}!", "Go!"),
        ("{if one == 1 then “one” else “more”}, {if (one > 1)}more{else}one{end}", "one, one"),
    ],
)
def test_holes_and_plurals(written: str, read: str, tmp_path: Path) -> None:
    assert start(tmp_path, said=written).view(0)["log"] == [read]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (r"\"\"\" + str(1 / 0) + \"\"\"", '""" + str(1 / 0) + """'),
        ("''' + str(1 / 0) + '''", "''' + str(1 / 0) + '''"),
        (r"one\nraise SystemExit\n", "one\nraise SystemExit\n"),
        ("ends in a backslash \\\\", "ends in a backslash \\"),
        (r"\\N\{BULLET} \\x", r"\N{BULLET} \x"),
        (r"\{0.__class__} %s \{\{ 7 * 7 }} \{% raw %}", "{0.__class__} %s {{ 7 * 7 }} {% raw %}"),
        ("# coding: ascii é 🎲", "# coding: ascii é 🎲"),
        ("a\u2028b\x0craise SystemExit\x85c\0d", "a\u2028b\x0craise SystemExit\x85c\0d"),
    ],
)
def test_text_is_never_code(written: str, read: str, tmp_path: Path) -> None:
    state = start(tmp_path, written)
    view, refusal = state.view(0), state.why_not("fail")
    assert refusal is not None
    assert [view["game"], view["decision"]["prompt"], *view["log"], refusal.text] == [read] * 4
