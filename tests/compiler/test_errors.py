"""What a designer reads after a mistake. Each snapshot shows the rules above the message."""

import json
import re
from collections.abc import Callable
from pathlib import Path

import pytest
from syrupy.assertion import SnapshotAssertion

import rulewright

GAME = """\
game "Mistakes" for 2 players
players:
    coins: Number
    hand: list of Card
table Card:
    | name | worth |
    | Ace  | 1     |
"""
PLAY = "phase play: Red acts\n"


def cases(file: str) -> dict[str, str]:
    """A case is a `=== name` line and the rules under it."""
    _, *parts = re.split(
        r"^=== (\w+)\n", (Path(__file__).parent / file).read_text(encoding="utf-8"), flags=re.MULTILINE
    )
    return {name: text.rstrip("\n") + "\n" for name, text in zip(parts[::2], parts[1::2], strict=True)}


MISTAKES, FAULTS = cases("mistakes.txt"), cases("faults.txt")
OVER_THE_LIMITS = {
    "nesting": f"value deep = {'-(' * 150}1{')' * 150}\n",
    "long_sum": f"value long = {' + '.join(['1'] * 150)}\n",
    "long_text": f'"{"and on " * 8000}"\n',
    "file_size": "# padding\n" * 200_001,
    "nested_loops": "action dig:\n"
    + "".join(f"{'    ' * depth}for n{depth} in me.hand:\n" for depth in range(1, 23))
    + f"{'    ' * 23}me.coins += 1\n",
    "chain_of_values": "".join(f"value v{link} = v{link + 1} + 1\n" for link in range(3000)) + "value v3000 = 0\n",
}
DAMAGE: dict[str, Callable[[str], str]] = {
    "cut_short": lambda text: text[: len(text) // 2],
    "empty": lambda text: "",
    "another_kind_of_file": lambda text: json.dumps({"name": "a shopping list"}),
    "move_changed": lambda text: text.replace("earn 2", "earn 9"),
    "rules_changed": lambda text: text.replace("+= amount", "-= amount"),
}


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def load(rules: str) -> rulewright.Game:
    """The rules come first, so that line numbers match the snapshot. What they leave out is added below."""
    rest = "" if rules.startswith(("game ", "# whole")) else GAME + ("" if "phase play" in rules else PLAY)
    Path("game.rules").write_text(rules + rest, encoding="utf-8")
    return rulewright.load("game.rules")


@pytest.mark.parametrize("name", MISTAKES)
def test_mistake(name: str, snapshot: SnapshotAssertion) -> None:
    with pytest.raises(rulewright.RulesError) as failure:
        load(MISTAKES[name])
    assert f"{MISTAKES[name]}-----\n{failure.value}" == snapshot


@pytest.mark.parametrize("name", FAULTS)
def test_fault_in_play(name: str, snapshot: SnapshotAssertion) -> None:
    game = load(FAULTS[name])
    with pytest.raises(rulewright.RulesError) as failure:
        game.start(seed=1).play("go")
    assert not isinstance(failure.value, rulewright.IllegalMove)
    assert f"{FAULTS[name]}-----\n{failure.value}" == snapshot


@pytest.mark.parametrize("name", OVER_THE_LIMITS)
def test_limit(name: str, snapshot: SnapshotAssertion) -> None:
    with pytest.raises(rulewright.RulesError) as failure:
        load(OVER_THE_LIMITS[name])
    assert str(failure.value) == snapshot


@pytest.mark.parametrize("name", DAMAGE)
def test_damaged_save(name: str, snapshot: SnapshotAssertion) -> None:
    state = load("action earn(amount: Number):\n    require few: amount in 1 to 3\n    me.coins += amount\n").start(
        seed=1
    )
    state.play("earn 2")
    save = Path("evening.json")
    state.save(save)
    save.write_text(DAMAGE[name](save.read_text(encoding="utf-8")), encoding="utf-8")
    with pytest.raises(rulewright.RulesError) as failure:
        rulewright.resume(save)
    # Where the file is cut depends on the length of the library, which a save includes.
    assert re.sub(r"\b(line|column|char) \d+", r"\1 N", str(failure.value)) == snapshot


def test_a_message_passes_on_no_control_characters() -> None:
    with pytest.raises(rulewright.RulesError) as failure:
        load('value red = \x1b[31m1\nvalue one = 1 "\x1b[2J"\n')
    assert "invisible character here (U+001B)" in str(failure.value)
    assert "\x1b" not in str(failure.value)
