"""Finds the files behind the name or path of a game and of its variants."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from . import rules
from .compiler.diagnostics import did_you_mean, error, listing
from .compiler.sources import LIBRARY, Request, Shelf

BUNDLED = Path(rules.__file__).resolve().parent
GAME_FILE, VARIANT_FILE = "game.rules", "variant.rules"

Where = str | PathLike[str]


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob(f"*/{GAME_FILE}"))


def variants_in(folder: Path) -> dict[str, Path]:
    """A game's own variants: `variants/NAME.rules`, or a folder `variants/NAME/`."""
    found = {path.stem: path for path in folder.glob("variants/*.rules")}
    found |= {path.parent.name: path for path in folder.glob(f"variants/*/{VARIANT_FILE}")}
    return dict(sorted(found.items()))


def game_file(game: Where) -> Path:
    """A bundled name wins over a folder of the same name; write `./name` for the folder."""
    if (name := _as_name(game)) in bundled_games():
        return BUNDLED / name / GAME_FILE
    return _rules_file(game, GAME_FILE, "game", bundled_games())


def locate(
    game: Where, variants: Iterable[Where] = (), settings: Mapping[str, str] | None = None, *, examples: bool = False
) -> tuple[Request, Shelf]:
    entry = game_file(game)
    folders = {"": entry.parent, LIBRARY: BUNDLED / "library"}
    own = variants_in(entry.parent)
    paths: dict[str, Path] = {}
    for variant in variants:
        path = own.get(_as_name(variant)) or _rules_file(variant, VARIANT_FILE, "variant", own)
        name = path.parent.name if path.name == VARIANT_FILE else path.stem
        if paths.setdefault(name, path) != path:
            raise error(f"two variants are called `{name}`", None, f"rename {paths[name]} or {path}")
    files = {}
    for name, path in paths.items():
        prefix = f"<variant {re.sub(r'[<>/]', '_', name)}>/"
        folders[prefix], files[name] = path.parent, prefix + path.name
    is_whole_folder = entry.name == GAME_FILE or Path(game).is_dir()
    example_files = sorted(entry.parent.glob("examples/*.rules")) if is_whole_folder else []
    wanted = tuple(f"examples/{path.name}" for path in example_files) if examples else None
    return Request(entry.name, files, dict(settings or {}), wanted), Shelf(folders)


def _as_name(where: Where) -> str:
    return where.casefold().replace("-", "_").replace(" ", "_") if isinstance(where, str) else ""


def _rules_file(where: Where, usual: str, what: str, names: Iterable[str]) -> Path:
    try:
        path = Path(where).expanduser().resolve()
        if path.is_dir():
            candidates = [path / usual] if (path / usual).is_file() else sorted(path.glob("*.rules"))
            if len(candidates) != 1:
                raise error(f"the folder {where} has no {usual}", None, f"name the {what}'s first file instead")
            return candidates[0]
        for candidate in (path, path.with_name(f"{path.name}.rules")):
            if candidate.is_file():
                return candidate
    except (OSError, ValueError) as failure:
        raise error(f"cannot look for the {what} {where!r}: {failure}", None) from None
    names = [*names]
    hint = did_you_mean(str(where), names, f"give a file, a folder{' or one of ' + listing(names) if names else ''}")
    raise error(f"there is no {what} `{where}`", None, hint)
