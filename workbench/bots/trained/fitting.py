"""Which model fits a game, and the layout of the game's features."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from weakref import WeakKeyDictionary

import msgspec

from ...compiler.cache import Cache, digest_of_files
from ...project import Game, Rules, edition_in
from ...project.engines import GENERATED, compiler_digest, source_of
from ...runtime.edition import Edition
from ...runtime.program import Program
from .layout import Layout
from .model import Heading, TrainedModel, UnusableModel, read_heading, read_model

SHIPPED = GENERATED / "bots"
# How much of its fields and actions a game must share with a model's: for it to be offered, and to be allowed.
_ALIKE, _RELATED = 0.6, 0.3
_LAYOUTS = Cache("features", 100)
_layouts: WeakKeyDictionary[Program, Layout] = WeakKeyDictionary()


def parts_of(program: Program) -> tuple[str, ...]:
    fields = (field for field in program.fields if not field.is_internal)
    names = [f"{field.owner.kind}.{field.name}" if field.owner else field.name for field in fields]
    return tuple(sorted({*names, *(f"action {action.name}" for action in program.actions)}))


def _likeness(heading: Heading, program: Program) -> float:
    """From 0 to 1. What a game adds counts half as much against it as what it lacks."""
    known, present = {*heading.parts}, {*parts_of(program)}
    return len(known & present) / (len(known) + len(present - known) / 2) if known or present else 1


@cache
def _shipped() -> dict[Path, Heading]:
    return {path: read_heading(path) for path in sorted(SHIPPED.glob("*.model"))}


def shipped_path(game: Game) -> Path | None:
    """A game is known by its parts and not by its title, so a variant or a renamed copy of a starter has one too."""
    program = edition_in(game).program
    likeness = {path: _likeness(heading, program) for path, heading in _shipped().items()}
    return max((path for path in likeness if likeness[path] >= _ALIKE), key=likeness.__getitem__, default=None)


def has_model(game: Game) -> bool:
    return shipped_path(game) is not None


_read_shipped = cache(read_model)


def model_for(game: Game, path: Path | None = None) -> TrainedModel:
    """The model in this file, or else the shipped one. Raises `UnusableModel`."""
    if path is None:
        if (shipped := shipped_path(game)) is None:
            hint = "make one with `rulewright train GAME -o FILE`, and add `--model FILE`"
            raise UnusableModel(f"error: there is no trained model for {game.title}\n  {hint}")
        return _read_shipped(shipped)
    model = read_model(path)
    if not fits(model, game):
        hint = "make one for these rules with `rulewright train`"
        title = f"{path} was trained on {model.title}, whose rules have too little in common with {game.title}"
        raise UnusableModel(f"error: {title}\n  {hint}")
    return model


def fits(model: TrainedModel, game: Game) -> bool:
    return _likeness(model.heading, edition_in(game).program) >= _RELATED


def layout_for(edition: Edition) -> Layout:
    """It is kept on disk, since working it out means checking the rules again."""
    if edition.program not in _layouts:
        request, sources = source_of(edition)
        key, version = [request, sorted(sources.digests().items())], _code_digest()
        if (stored := _LAYOUTS.read(key, version)) is None:
            from .features import layout_of

            stored = msgspec.msgpack.encode(layout_of(Rules(request, sources).model, edition.program))
            _LAYOUTS.write(key, stored, version)
        _layouts[edition.program] = msgspec.msgpack.decode(stored, type=Layout)
    return _layouts[edition.program]


@cache
def _code_digest() -> str:
    own = (Path(__file__).with_name(f"{name}.py") for name in ("features", "layout", "paths", "traits"))
    return compiler_digest() + digest_of_files(own)
