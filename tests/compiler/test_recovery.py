"""One run shows each independent error, and none that only follows from another. `‸` stands before each mistake."""

import pytest

from rulewright.compiler.diagnostics import CompileError
from rulewright.compiler.pipeline import analyse
from rulewright.compiler.sources import LIBRARY, Request, SourceFiles
from rulewright.project.catalogue import BUNDLED, GAME_FILE

START = 'game "Test" for 2 players\nplayers:\n    coins: Number\nphase play: Red acts\n'
CASES = {
    "under a faulty loop": """
action go in play:
    for ship in ‸Shipps:
        ship.fuel += 1
        me.‸coinz += 1
        break
    repeat ‸twise times:
        me.coins = ‸"many"
""",
    "a loop's variable hides a namesake": """
state ship: Number = 0
action go in play:
    for ship in ‸Shipps:
        ship.fuel += 1
""",
    "after a field of unknown type": """
kind Ship:
    fuel: ‸Numbr
state flagship: ‸Shipp
action go(ship: Ship) in play:
    ship.fuel += 1
    flagship = new Ship(fuel: 2)
    new Ship(fuel: 2)
    me.‸coinz += 1
""",
    "after a faulty cell": """
table Boat:
    speed: Number
    | name  | speed | crew |
    | Skiff | ‸fast | ‸two |
"A skiff moves {Skiff.speed * 2} with {Skiff.crew + 1} aboard."
action go in play:
    me.coins += Skiff.speed + Skiff.crew
    me.‸coinz += 1
""",
    "in a rule with a faulty parameter": """
value worth(ship: ‸Shipp) = 2 * ‸dubble
procedure sail(ship: ‸Boatt):
    ship.fuel -= 1
    Red.‸coinz += 1
action go in play:
    sail(worth(1))
""",
    "under a faulty condition": """
rule tithe while ‸sundy:
    "Pay one."
    after go when me.‸rich:
        me.‸coinz -= 1
action go in play: me.coins += 1
""",
}


def check(marked):
    """The places of the errors, and those of the marks."""
    lines = (START + marked).split("\n")
    places = [
        (number, at - line.count("‸", 0, at) + 1)
        for number, line in enumerate(lines, 1)
        for at, character in enumerate(line)
        if character == "‸"
    ]
    sources = SourceFiles({LIBRARY: BUNDLED / "library"}, {GAME_FILE: "\n".join(lines).replace("‸", "").encode()})
    try:
        problems = [
            p for example in analyse(Request(GAME_FILE, examples=()), sources).examples for p in example.problems
        ]
    except CompileError as failure:
        problems = failure.diagnostics
    # A text's span starts inside its quotation marks.
    found = [(p.span.line, p.span.column - (p.span.whole_line[p.span.column - 2] == '"')) for p in problems]
    return sorted(found), places


@pytest.mark.parametrize("marked", CASES.values(), ids=CASES)
def test_each_mistake_is_reported_once(marked):
    found, places = check(marked)
    assert found == places


def test_an_example_shows_the_mistake_in_each_line():
    found, places = check('example "Two":\n    let it = ‸Rde\n    it.coins = 1\n    expect Red.‸coinz == 1\n')
    assert found == places
