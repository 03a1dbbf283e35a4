"""Imports point one way, name only declared libraries, and leave the heavy ones until they are needed."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from importlib.util import resolve_name
from pathlib import Path

import pytest

from rulewright.catalogue import bundled_games

ROOT = Path(__file__).parent.parent
MAY_IMPORT = {"runtime": {"runtime"}, "compiler": {"compiler"}, "generated": {"runtime"}}
SOURCE = [path for folder in ("compiler", "runtime", "workbench") for path in (ROOT / folder).rglob("*.py")]


def imports(path):
    package = ".".join(["rulewright", *path.relative_to(ROOT).parent.parts]).replace(".workbench", "")
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_point_one_way(folder):
    wrong = [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in (ROOT / folder).rglob("*.py")
        for name in imports(path)
        if name.split(".")[0] == "rulewright" and name.partition(".")[2].split(".")[0] not in MAY_IMPORT[folder]
    ]
    assert wrong == []


def test_every_library_imported_is_declared():
    def plain(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [
        listed
        for extra, listed in project["optional-dependencies"].items()
        if extra not in ("all", "dev", "benchmarks")
    ]
    declared = {plain(requirement) for listed in [project["dependencies"], *extras] for requirement in listed}
    imported = {name.split(".")[0] for path in SOURCE for name in imports(path)}
    providers = packages_distributions()
    libraries = imported - sys.stdlib_module_names - {"rulewright"}
    assert {plain(providers.get(library, [library])[0]) for library in libraries} - declared == set()


def test_no_source_names_a_game():
    names = "|".join(game.replace("_", "[_ -]") for game in bundled_games() if game != "hex")  # also a shape of board
    naming = [path for path in SOURCE if re.search(rf"\b({names})\b", path.read_text(encoding="utf-8"), re.IGNORECASE)]
    assert naming == []


def test_playing_a_compiled_game_imports_no_heavy_library():
    script = (
        "import sys, rulewright; rulewright.load('hex').start().play('a1');"
        "print(*{'lark', 'jinja2', 'networkx', 'rich', 'typer', 'typst'} & sys.modules.keys())"
    )
    runs = [subprocess.run([sys.executable, "-c", script], capture_output=True, check=True) for _ in range(2)]
    assert runs[-1].stdout.split() == []
