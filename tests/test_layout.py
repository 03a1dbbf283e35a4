"""Imports point one way, name only declared libraries, and leave the heavy ones until they are needed."""

import ast
import re
import subprocess
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions
from importlib.util import resolve_name
from itertools import chain, islice
from pathlib import Path

import networkx as nx
import pytest

from rulewright import extras
from rulewright.project.catalogue import bundled_games

ROOT = Path(__file__).parent.parent
MAY_IMPORT = {"runtime": {"runtime"}, "compiler": {"compiler"}, "generated": {"runtime"}}
SOURCE = [path for folder in ("compiler", "runtime", "workbench") for path in (ROOT / folder).rglob("*.py")]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = {
    extra: requirements
    for extra, requirements in PROJECT["optional-dependencies"].items()
    if extra not in ("all", "dev", "benchmarks")
}


def package_of(folder):
    return ".".join(["rulewright", *folder.relative_to(ROOT).parts]).replace(".workbench", "")


@cache
def imports(path):
    """Each name that a file imports, and whether it does so only for type checking."""
    return dict(_imports(ast.parse(path.read_bytes()), package_of(path.parent), False))


def _imports(node, package, is_for_types):
    if isinstance(node, ast.Import):
        yield from ((alias.name, is_for_types) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        module = resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{module}.{alias.name}", is_for_types) for alias in node.names)
    is_for_types |= isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _imports(child, package, is_for_types)


def parts_of(folder):
    """Which modules and sub-packages of a folder import which."""
    prefix, graph = f"{package_of(ROOT / folder)}.", nx.DiGraph()
    for path in (ROOT / folder).rglob("*.py"):
        part = path.relative_to(ROOT / folder).parts[0].removesuffix(".py")
        names = [name for name, is_for_types in imports(path).items() if name.startswith(prefix) and not is_for_types]
        graph.add_edges_from((part, other) for other in {name[len(prefix) :].split(".")[0] for name in names} - {part})
    return graph


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_point_one_way(folder):
    wrong = [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in (ROOT / folder).rglob("*.py")
        for name in imports(path)
        if name.split(".")[0] == "rulewright" and name.partition(".")[2].split(".")[0] not in MAY_IMPORT[folder]
    ]
    assert wrong == []


@pytest.mark.parametrize("folder", ["compiler", "runtime", "workbench"])
def test_no_parts_of_a_folder_import_each_other(folder):
    graph = parts_of(folder)
    assert graph.edges
    assert [*islice(nx.simple_cycles(graph), 3)] == []


def test_only_the_entry_point_imports_the_command_line():
    assert [*parts_of("workbench").predecessors("cli")] == ["__main__"]


@pytest.mark.parametrize("back_end", ["python", "c"])
def test_a_back_end_imports_no_pass_but_lowering(back_end):
    passes = {"syntax", "gather", "sheets", "variants", "check", "probes", "lower", "python", "c"}
    assert passes & {*parts_of("compiler").successors(back_end)} == {"lower"}


def plain(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def test_each_extra_can_be_asked_for_and_is_in_all():
    assert EXTRAS.keys() == extras._EXTRAS.keys()
    for extra, requirements in EXTRAS.items():
        assert {*map(plain, requirements)} == {*extras._EXTRAS[extra][1]}
    assert PROJECT["optional-dependencies"]["all"] == [f"rulewright[{','.join(sorted(EXTRAS))}]"]


def test_every_requirement_is_pinned():
    pins = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    wanted = chain(PROJECT["dependencies"], *PROJECT["optional-dependencies"].values())
    assert {*map(plain, wanted)} - {plain(pin) for pin in pins if "==" in pin} == {"rulewright"}


def test_every_library_imported_is_declared():
    declared = {*map(plain, chain(PROJECT["dependencies"], *EXTRAS.values()))}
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
