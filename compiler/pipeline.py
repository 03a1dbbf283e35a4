"""Text to engine: gather, merge, check, lower, emit. Each pass has its own output type and does no I/O."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from .check import Checker, check
from .check.builtins import BUILTINS
from .check.context import Context
from .check.index import NameIndex
from .check.things import Things
from .collector import no_collecting
from .diagnostics import Report, error
from .gather import Gathered, Parse, gather
from .graphs import node_link
from .lower import lower
from .model import Model
from .python import emit_python
from .released import make_way
from .secrets import follow_secrets
from .sources import Request, SourceFiles
from .variants import Merged, merge

_RECURSION_LIMIT = 10_000


@dataclass
class Compiled:
    model: Model
    files: dict[str, str]  # `engine.py`, and `NAME.json` for each board


def analyse(request: Request, sources: SourceFiles) -> Model:
    """The checked game, with its words, for tools that run nothing."""
    report = Report()
    with room_to_recurse(), no_collecting():
        gathered = make_way(gather(request, sources, report), BUILTINS, sources, report)
        merged = merge(gathered, request.settings, report)
        model = check(merged, report, with_examples=request.examples is not None)
        follow_secrets(model, report)
        if request.probed:
            from .probes import probe

            model.counter_layout = probe(model)
    model.warnings += report.warnings
    return model


@dataclass
class Indexed:
    gathered: Gathered
    merged: Merged
    things: Things
    context: Context  # with the index, and a model that is only as whole as the rules are


def index_names(request: Request, sources: SourceFiles, parse: Parse) -> Indexed:
    """What each name means, for editors. It fails only if the rules have no sound title line, or are past a limit."""
    report = Report(carries_on=True)
    with room_to_recurse(), no_collecting():
        gathered = make_way(gather(request, sources, report, parse), BUILTINS, sources, report)
        checker = Checker(merged := merge(gathered, request.settings, report), report, NameIndex())
        checker.run(with_examples=True)
    return Indexed(gathered, merged, checker.things, checker.context)


def compile_game(request: Request, sources: SourceFiles) -> Compiled:
    model, report = analyse(request, sources), Report()
    with room_to_recurse(), no_collecting():
        files = {"engine.py": emit_python(lower(model, report), sources.digests())}
    model.warnings += report.warnings
    return Compiled(model, files | {f"{name}.json": node_link(board) for name, board in model.boards.items()})


def compile_to_c(request: Request, sources: SourceFiles) -> str:
    """Raises `c.Unsupported` for the few rules that only the Python engine can run."""
    from .c import emit_c

    model = analyse(request, sources)
    with room_to_recurse(), no_collecting():
        return emit_c(lower(model, Report(), for_python=False))


@contextmanager
def room_to_recurse() -> Iterator[None]:
    """Checking a value checks the values that it uses first, so a long chain of them goes deep."""
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(max(usual, _RECURSION_LIMIT))
    try:
        yield
    except RecursionError:
        raise error(
            "these rules build on one another too deeply", None, "shorten the longest chain of values"
        ) from None
    finally:
        sys.setrecursionlimit(usual)
