"""The names that a release promises to keep: those in the bundled rules, the commands and the Python API."""

import inspect
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import typer.main

import rulewright
from rulewright.cli import application
from rulewright.compiler.check.builtins import BUILTINS
from rulewright.compiler.diagnostics import Report
from rulewright.compiler.gather import Declaration, gather
from rulewright.compiler.released.listing import LIST, STANDARD, Declared, declared_by, part_of
from rulewright.compiler.sources import LIBRARY, SourceFiles
from rulewright.compiler.syntax.parser import parse_file
from rulewright.compiler.tables import with_entries
from rulewright.project.catalogue import BUNDLED, locate, variants_in

FOLDERS = sorted(path.parent for path in BUNDLED.glob(f"*/{LIST}"))


@cache
def declared_now(folder: Path) -> dict[str, list[Declared]]:
    """By part. A game's part for a library is empty: it only shows that the game uses that library."""
    if folder.name == "library":
        sources = SourceFiles({LIBRARY: folder})
        files = [sources.source(LIBRARY + path.name) for path in sorted(folder.glob("*.rules"))]
        declarations = [Declaration(with_entries(node)) for file in files for node in parse_file(file)]
        functions = [Declared(STANDARD, "function", name, detail=_parameters(name)) for name in BUILTINS]
    else:
        request, sources = locate(folder, variants_in(folder).values(), examples=True)
        gathered = gather(request, sources, Report())
        declarations, functions = [*gathered.base, *(d for each in gathered.variants.values() for d in each)], []
    parts = {part_of(declaration): [] for declaration in declarations}
    for declared in [*functions, *declared_by(declarations)]:
        if declared.part.startswith("library") == (folder.name == "library"):
            parts[declared.part].append(declared)
    return parts


def _parameters(function):
    builtin = BUILTINS[function]
    return f"({', '.join([*builtin.required, *(f'{name}?' for name in builtin.optional)])})"


def read_list(path: Path) -> dict[str, list[str]]:
    sections = path.read_text(encoding="utf-8").split("\n[")[1:]
    return {heading.rstrip("]"): lines for heading, *lines in (section.strip().split("\n") for section in sections)}


def released_in(folder: Path) -> dict[str, list[str]]:
    return read_list(folder / LIST)


def interface() -> Iterator[str]:
    """A line for each option of a command, and for each parameter in the Python API."""
    for name, command in typer.main.get_command(application()).commands.items():
        yield name
        for parameter in command.params:
            yield from (
                f"{name} {spelling}" for spelling in parameter.opts + parameter.secondary_opts if "-" in spelling
            )
    for name in rulewright.__all__:
        yield from _members(f"rulewright.{name}", getattr(rulewright, name))


def _members(path: str, member: object) -> Iterator[str]:
    yield path
    if inspect.isfunction(member):
        parameters = enumerate(inspect.signature(member).parameters.values(), 1)
        for place, own in parameters:
            yield f"{path} takes {own.name}" + f" in place {place}" * (own.kind != own.KEYWORD_ONLY)
    elif inspect.isclass(member):
        for name in sorted(name for name in vars(member) if not name.startswith("_")):
            yield from _members(f"{path}.{name}", getattr(member, name))
