"""Compile time and memory for a game ten times the size of Gaia Project, against Gaia Project itself.

The large game is ten copies of Gaia's rules in one, each with names of its own, so it has ten times of everything.
"""

import os
import re
import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from measure import report

from rulewright import load
from rulewright.compiler.diagnostics import Report
from rulewright.compiler.gather import gather
from rulewright.compiler.syntax import nodes
from rulewright.project.catalogue import BUNDLED, locate

GAIA = BUNDLED / "gaia_project"
COPIES = 10
LEFT_OUT = ("bots", "look", "measures")  # They hold lines that a game may have only once.
TITLE = re.compile(r"^(game|language|include) .*", re.MULTILINE)


def declared_names() -> set[str]:
    names = set()
    for declaration in gather(*locate(GAIA), Report()).base:
        node = declaration.node
        is_extended = isinstance(node, nodes.Extend) and node.name.text == "Player"
        is_of_players = is_extended or isinstance(node, nodes.Players)
        parts = [getattr(node, "field", node), *getattr(node, "members", ())]
        for member in getattr(node, "body", ()):
            if isinstance(member, nodes.Entry | nodes.Routine) or (is_of_players and isinstance(member, nodes.Field)):
                parts.append(member)
        for part in parts:
            if isinstance(name := getattr(part, "name", part), nodes.Name):
                names.add(name.text)
    return names - {"Player"}


def write_game(folder: Path, copies: int) -> None:
    files = [path for path in sorted(GAIA.glob("*.rules")) if path.stem not in LEFT_OUT]
    text = TITLE.sub("", "\n".join(path.read_text(encoding="utf-8") for path in files))
    text = re.sub(r"^players .*:", "extend Player:", text, flags=re.MULTILINE)
    # A row is written with spaces where its name has underscores.
    names = "|".join(name.replace("_", "[_ ]") for name in sorted(declared_names(), key=len, reverse=True))
    word = re.compile(rf"\b(?!centres:)({names})\b")
    main = ['game "Many" for 2 to 4 players', "phase play:"]
    main += [f"    {phase}_v{copy}()" for copy in range(copies) for phase in ("setup", "play")]
    folder.mkdir()
    for copy in range(copies):
        (folder / f"{copy}.rules").write_text(word.sub(rf"\1_v{copy}", text), encoding="utf-8")
        main.append(f'include "{copy}.rules"')
    (folder / "game.rules").write_text("\n".join(main), encoding="utf-8")


def measure_here(folder: str) -> None:
    """Prints the CPU seconds and the memory that the game takes beyond what any game does."""
    load(BUNDLED / "hex", settings={"size": 3})
    start, before = time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    load(folder)
    print(time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before)


def cost(folder: Path) -> tuple[float, float]:
    with TemporaryDirectory() as cache:
        environment = os.environ | {"RULEWRIGHT_CACHE": cache}
        output = subprocess.check_output([sys.executable, __file__, folder], env=environment)
    seconds, memory = map(float, output.split())
    return seconds, memory


def main() -> None:
    with TemporaryDirectory() as scratch:
        one, many = Path(scratch, "one"), Path(scratch, "many")
        write_game(one, 1)
        write_game(many, COPIES)
        (small_time, small_memory), (large_time, large_memory) = cost(one), cost(many)
    title = f"{COPIES} times Gaia Project's rules, against once"
    detail = f"{large_time:.1f} s and {small_time:.1f} s"
    report(f"{title}: compile time", large_time / small_time, at_most=13, detail=detail)
    detail = f"{large_memory / 1024:.0f} MB and {small_memory / 1024:.0f} MB"
    report(f"{title}: memory", large_memory / small_memory, at_most=13, detail=detail)


if __name__ == "__main__":
    measure_here(sys.argv[1]) if sys.argv[1:] else main()
