"""Imports point one way, name only declared libraries, and leave the heavy ones until they are needed."""

import ast
import re
import subprocess
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions
from importlib.util import resolve_name
from itertools import chain
from pathlib import Path

import networkx as nx
import pytest

from rulewright import extras
from rulewright.project.catalogue import bundled_games

ROOT = Path(__file__).parent.parent
MAY_IMPORT = {"runtime": {"runtime"}, "compiler": {"compiler"}, "generated": {"runtime"}}
# A part of the workbench may import only from the layers above its own.
LAYERS = [
    {"compiler", "runtime", "rules", "generated"},
    {"in_browser"},
    {"extras", "interrupts", "pages", "processes", "words"},
    {"presentation"},
    {"project"},
    {"reference", "simulation"},
    {"bots", "press", "starters"},
    {"findings", "playtest"},
    {"editor", "table"},
    {"workshop"},
    {"sharing"},
    {"cli"},
    {"__init__", "__main__"},
]
# Expressions and statements hold one another, so the modules that check them call one another.
CHECKERS_RECURSION = {"calls", "decisions", "expressions", "lookups", "queries", "recovery", "statements", "texts"}
# Where classes hold one another, the first module or package may import the second for its annotations alone.
MUTUAL_TYPES = [
    ("runtime.program", "runtime.world"),
    ("compiler.types", "compiler.tree"),
    ("compiler.model", "compiler.components"),
    ("compiler.components", "compiler.check.figures"),
    ("compiler.components.gaps", "compiler.components"),
    ("compiler.check.index", "compiler.check"),
]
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
    """Each name that a file imports, inside functions too, and whether it does so only for type checking."""
    found = [*_imports(ast.parse(path.read_bytes()), package_of(path.parent), False)]
    return {name: (name, False) not in found for name, _ in found}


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


def lies_in(module, package):
    return f"{module}.".startswith(f"{package}.")


def are_mutual_types(module, imported):
    pairs = [[f"rulewright.{name}" for name in pair] for pair in MUTUAL_TYPES]
    return any(lies_in(module, one) and lies_in(imported, other) for one, other in pairs)


@cache
def modules():
    """Which of our modules imports which. A package stands for its `__init__.py`."""
    paths = [*SOURCE, ROOT / "rules" / "__init__.py", ROOT / "generated" / "__init__.py"]
    named = {f"{package_of(path.parent)}.{path.stem}".removesuffix(".__init__"): path for path in paths}
    graph = nx.DiGraph()
    for module, path in named.items():
        for name, is_for_types in imports(path).items():
            imported = name if name in named else name.rpartition(".")[0]
            if imported in named and not (is_for_types and are_mutual_types(module, imported)):
                graph.add_edge(module, imported)
    return graph


def parts_of(package):
    """Which modules and sub-packages of a package import which. Each edge holds one import that makes it."""
    graph = nx.DiGraph()
    for edge in modules().edges:
        if all(lies_in(module, package) for module in edge):
            one, other = (module[len(package) + 1 :].split(".")[0] or "__init__" for module in edge)
            if one != other:
                graph.add_edge(one, other, example=" imports ".join(edge))
    return graph


def circles_in(graph):
    return [
        [graph.edges[edge]["example"] for edge in nx.find_cycle(graph.subgraph(parts))]
        for parts in nx.strongly_connected_components(graph)
        if len(parts) > 1
    ]


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_point_one_way(folder):
    wrong = [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in (ROOT / folder).rglob("*.py")
        for name in imports(path)
        if name.split(".")[0] == "rulewright" and name.partition(".")[2].split(".")[0] not in MAY_IMPORT[folder]
    ]
    assert wrong == []


def test_the_workbench_imports_in_layers():
    graph, depth = parts_of("rulewright"), {part: depth for depth, layer in enumerate(LAYERS) for part in layer}
    assert {*graph} == depth.keys(), "give each part of the workbench its place in LAYERS"
    assert [example for one, other, example in graph.edges(data="example") if depth[other] >= depth[one]] == []


@pytest.mark.parametrize("package", sorted({package_of(path.parent) for path in SOURCE}))
def test_no_parts_of_a_package_import_each_other(package):
    """Any circle of modules shows in the smallest package that holds them all."""
    graph = parts_of(package)
    if package == "rulewright.compiler.check":
        graph = nx.relabel_nodes(graph, dict.fromkeys(CHECKERS_RECURSION, "recursion"))
    assert circles_in(graph) == []


def test_imports_inside_functions_and_for_types_are_seen():
    assert modules().has_edge("rulewright.playtest.running", "rulewright.playtest.cluster")
    assert modules().has_edge("rulewright.cli.lab", "rulewright.playtest.results")


@pytest.mark.parametrize("back_end", ["python", "c"])
def test_a_back_end_imports_no_pass_but_lowering(back_end):
    passes = {"syntax", "gather", "sheets", "variants", "check", "probes", "lower", "python", "c"}
    assert passes & {*parts_of("rulewright.compiler").successors(back_end)} == {"lower"}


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
