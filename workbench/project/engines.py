"""Gets a game's engine: the committed one, a cached one, or a fresh one if the rules have changed."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, replace
from functools import cache, lru_cache
from pathlib import Path

from .. import compiler, generated, presentation
from ..compiler.cache import Cache, digest_of_files
from ..compiler.collector import no_collecting
from ..compiler.diagnostics import CompileError, Diagnostic, Span
from ..compiler.sources import Request, SourceFiles
from ..runtime.edition import Edition, Origin, load_engine, place_of, source_digests
from ..runtime.errors import RulesError
from .catalogue import BUNDLED

GENERATED = Path(generated.__file__).resolve().parent
ENGINE = "engine.py"
_SCENE_PLAN = "scene-plan.json"  # No board can have this name.
_ENGINES = Cache("engines", 300)
_load_engine = lru_cache(maxsize=32)(load_engine)


class InvalidRules(RulesError):
    """The rules do not compile."""

    def __init__(self, message: str, diagnostics: tuple[Diagnostic, ...] = ()) -> None:
        super().__init__(message)
        self.diagnostics = diagnostics


@contextmanager
def compiling() -> Iterator[None]:
    try:
        yield
    except CompileError as failure:
        raise InvalidRules(str(failure), failure.diagnostics) from None


def edition_of(request: Request, sources: SourceFiles) -> Edition:
    key = _key(request, sources)
    for files in _earlier_builds(request, sources, key):
        # A build that was made for another runtime may fail in any way. Compiling replaces it.
        with suppress(Exception):
            fresh = SourceFiles(sources.folders, sources.files)
            digests = source_digests(files[ENGINE])
            for name in digests:
                fresh.read(name)
            if fresh.digests() == digests:
                return assemble(files, request, fresh)

    with no_collecting():
        files = build_files(request, sources)
        edition = assemble(files, request, sources)
    _ENGINES.write(key, json.dumps(files).encode())
    return edition


def build_files(request: Request, sources: SourceFiles, *, with_graphml: bool = False) -> dict[str, str]:
    """The engine, its boards, and the plan from which its positions are drawn."""
    from ..compiler.graphs import graphml
    from ..compiler.pipeline import compile_game
    from ..presentation.scene.planning import plan_for_play

    compiled = compile_game(request, sources)
    graphs = {f"{name}.graphml": graphml(board) for name, board in compiled.model.boards.items() if with_graphml}
    return compiled.files | {_SCENE_PLAN: plan_for_play(compiled.model, sources).encode()} | graphs


def source_of(edition: Edition) -> tuple[Request, SourceFiles]:
    """What compiles to this edition again, on any machine."""
    origin, is_probed = edition.origin, edition.program.closing is not None
    return Request(origin.game, origin.variants, origin.settings, probed=is_probed), SourceFiles({}, origin.files)


def assemble(files: Mapping[str, str], request: Request, sources: SourceFiles) -> Edition:
    try:
        program = _load_engine(files[ENGINE])
    except (SyntaxError, MemoryError, RecursionError) as failure:
        problem = _too_deep(files[ENGINE], failure, sources)
        raise InvalidRules(str(problem), (problem,)) from None
    boards = [kind.shape.kind for kind in program.kinds if kind.sort == "board"]
    origin = Origin(request.game, request.variants, request.settings, dict(sources.files))
    shown_as = {name: sources.shown_as(name) for name in sources.files}
    graphs = {board: files[f"{board}.json"] for board in boards}
    return Edition(program, origin, graphs, shown_as, files.get(_SCENE_PLAN, ""))


def _too_deep(code: str, failure: Exception, sources: SourceFiles) -> Diagnostic:
    """Python allows only 20 loops and 100 blocks inside one another. Where it names no line, the deepest is blamed."""
    lines = code.split("\n")
    depths = [len(line) - len(line.lstrip()) + line.count("(") * ("  # " in line) for line in lines]
    number = getattr(failure, "lineno", None) or depths.index(max(depths)) + 1
    span = None
    if (place := place_of(lines, number, sources.files)) and place[0].endswith(".rules"):
        line = Span(sources.source(place[0]), place[1])
        words = line.whole_line.lstrip()
        span = replace(line, column=len(line.whole_line) - len(words) + 1, width=len(words))
    hint = "move the inner loops into a value or procedure of their own"
    return Diagnostic("too many loops and conditions stand inside one another here", span, hint)


def _earlier_builds(request: Request, sources: SourceFiles, key: str) -> Iterator[dict[str, str]]:
    folder = sources.folders.get("")
    if folder and folder.parent == BUNDLED and request == Request(request.game):
        built = [*(GENERATED / folder.name).glob("*.json"), GENERATED / folder.name / ENGINE]
        with suppress(OSError):
            yield {path.name: path.read_text(encoding="utf-8") for path in built}
    if (stored := _ENGINES.read(key)) is not None:
        yield json.loads(stored)


def _key(request: Request, sources: SourceFiles) -> str:
    """One entry for each way of asking for a game. It is checked against the rules before it is used."""
    identity = [
        compiler_digest(),
        asdict(request),
        {key: str(path) for key, path in sources.folders.items()},
        sources.digests(),
    ]
    return json.dumps(identity, sort_keys=True)


@cache
def compiler_digest() -> str:
    """Of all the code that `build_files` runs."""
    folders = [Path(package.__file__ or "").resolve().parent for package in (compiler, presentation)]
    paths = (path for folder in folders for path in folder.rglob("*"))
    return digest_of_files(path for path in paths if path.suffix in (".py", ".lark", ".jinja"))
