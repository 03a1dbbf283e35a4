"""Finds the files behind the name or path of a game and of its variants."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Container, Iterable, Mapping, Set
from pathlib import Path
from typing import TYPE_CHECKING

from .. import rules
from ..compiler.diagnostics import CompileError, did_you_mean, error, listing
from ..compiler.sources import LIBRARY, Request, SourceFiles, Unsaved, lies_in

if TYPE_CHECKING:
    from ..compiler.syntax import nodes

BUNDLED = Path(rules.__file__).resolve().parent
GAME_FILE, VARIANT_FILE = "game.rules", "variant.rules"

Where = str | os.PathLike[str]


def expanded(where: Where) -> Path:
    """With `~` as the home folder. `Path.expanduser` would fail on a name such as `~$cards.xlsx`."""
    return Path(os.path.expanduser(where))  # noqa: PTH111


def _rules_files_in(folder: Path) -> list[Path]:
    """Without hidden ones, such as the `._NAME.rules` that macOS adds to a ZIP file or a memory stick."""
    return sorted(path for path in folder.glob("*.rules") if not path.name.startswith("."))


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob(f"*/{GAME_FILE}"))


def starters() -> dict[str, Path]:
    """The folders of the small games that `new --from` copies."""
    return {path.parent.name: path.parent for path in sorted(BUNDLED.glob(f"starters/*/{GAME_FILE}"))}


def variants_in(folder: Path) -> dict[str, Path]:
    """A game's own variants: `variants/NAME.rules`, or a folder `variants/NAME/`."""
    return {name: path for name, path in _variants_among(folder / "variants").items() if lies_in(folder, path)}


def _variants_beside(variant: Path) -> dict[str, Path]:
    return _variants_among(variant.parent.parent if variant.name == VARIANT_FILE else variant.parent)


def _variants_among(folder: Path) -> dict[str, Path]:
    paths = [*_rules_files_in(folder), *folder.glob(f"*/{VARIANT_FILE}")]
    return dict(sorted((name_at(path), path) for path in paths if lies_in(folder, path)))


def name_at(file: Path) -> str:
    """What rules call the game or variant that starts in this file."""
    return name_from(file.parent.name if file.name in (GAME_FILE, VARIANT_FILE) else file.stem)


def name_from(title: str) -> str:
    """`Long haul` and `long-haul` are both `long_haul`."""
    name = re.sub(r"\W+", "_", unicodedata.normalize("NFC", title).casefold()).strip("_")
    return name if name[:1].isalpha() else f"_{name}"


def game_file(game: Where, unsaved: Container[Path] = ()) -> Path:
    """A bundled name wins over a folder of the same name; write `./name` for the folder."""
    if (name := _as_name(game)) in bundled_games():
        return BUNDLED / name / GAME_FILE
    return _rules_file(game, GAME_FILE, "game", bundled_games(), unsaved)


def locate(
    game: Where,
    variants: Iterable[Where] = (),
    settings: Mapping[str, str] | None = None,
    *,
    examples: bool = False,
    unsaved: Unsaved | None = None,
) -> tuple[Request, SourceFiles]:
    unsaved = unsaved or {}
    entry = game_file(game, unsaved)
    folders = {"": entry.parent, LIBRARY: BUNDLED / "library"}
    own = variants_in(entry.parent)
    paths: dict[str, Path] = {}
    for variant in variants:
        path = own.get(_as_name(variant)) or _rules_file(variant, VARIANT_FILE, "variant", own, unsaved)
        name = name_at(path)
        if paths.setdefault(name, path) != path:
            raise error(f"two variants are called `{name}`", None, f"rename {paths[name]} or {path}")
    files: dict[str, str] = {}
    while unread := paths.keys() - files.keys():
        name = min(unread)
        path, prefix = paths[name], f"<variant {name}>/"
        folders[prefix], files[name] = path.parent, prefix + path.name
        sources = SourceFiles(folders, unsaved=unsaved)
        declarations = _declarations(files[name], sources)
        at_hand = _variants_beside(path) | own | paths
        _check_fit(declarations, path, entry, sources, at_hand.keys())
        paths |= {other: at_hand[other] for other in _required(declarations) if other in at_hand}
    is_whole_folder = entry.name == GAME_FILE or expanded(game).is_dir()
    example_files = _rules_files_in(entry.parent / "examples") if is_whole_folder else []
    wanted = tuple(f"examples/{path.name}" for path in example_files) if examples else None
    return Request(entry.name, dict(sorted(files.items())), dict(settings or {}), wanted), SourceFiles(
        folders, unsaved=unsaved
    )


def _declarations(file: str, sources: SourceFiles) -> tuple[nodes.Node, ...]:
    """Empty if the file has a fault, which the compiler reports along with any others."""
    from ..compiler.syntax.parser import parse_file

    try:
        return parse_file(sources.source(file))
    except CompileError:
        return ()


def _required(variant: tuple[nodes.Node, ...]) -> list[str]:
    from ..compiler.syntax import nodes

    lines = [node for node in variant if isinstance(node, nodes.VariantRelation) and node.word == "requires"]
    return [other.text.casefold() for line in lines for other in line.variants]


def _check_fit(variant: tuple[nodes.Node, ...], path: Path, game: Path, sources: SourceFiles, others: Set[str]) -> None:
    """Checks the names of games and variants in a variant. The compiler cannot: it sees no folders."""
    from ..compiler.syntax import nodes

    for node in variant:
        if isinstance(node, nodes.Variant) and (base := name_from(node.base.text)) != name_at(game):
            # A copy of a game goes by its title, whatever its folder is called.
            titles = [each.title.plain for each in _declarations(game.name, sources) if isinstance(each, nodes.Game)]
            names = [name_from(part) for title in titles for part in (title, title.partition(":")[0])]
            if titles and base not in names and not path.is_relative_to(game.parent / "variants"):
                advice = f"name that game instead, or write `of {name_at(game)}`"
                hint = advice if base in bundled_games() else did_you_mean(base, [name_at(game)], advice)
                raise error(f"this is a variant of `{node.base.text}`, not of `{name_at(game)}`", node.base.span, hint)
        elif isinstance(node, nodes.VariantRelation):
            for other in (other for other in node.variants if other.text.casefold() not in others):
                # With no near miss to suggest, it may well be a variant that is kept somewhere else.
                if hint := did_you_mean(other.text, sorted(others - {name_at(path), name_at(game)})):
                    raise error(f"there is no variant `{other.text}`", other.span, hint)


def _as_name(where: Where) -> str:
    return where.casefold().replace("-", "_").replace(" ", "_") if isinstance(where, str) else ""


def _rules_file(where: Where, usual: str, what: str, names: Iterable[str], unsaved: Container[Path]) -> Path:
    if where == "":  # To a path, this is the current folder.
        raise error(f"the {what}'s name is empty", None, "write `.` for the current folder")
    try:
        path = expanded(where).resolve()
        if path.is_dir():
            candidates = [path / usual] if (path / usual).is_file() else _rules_files_in(path)
            if len(candidates) != 1:
                # Notepad saves `game.rules.txt`.
                near = [other.name for other in path.iterdir() if other.name.casefold().startswith(usual)]
                hint = f"rename {near[0]}" if near else f"name the {what}'s first file instead"
                raise error(f"the folder {where} has no {usual}", None, hint)
            return candidates[0]
        for candidate in (path, path.with_name(f"{path.name}.rules")):
            if candidate.is_file() or candidate in unsaved:
                return candidate
    except (OSError, ValueError, RuntimeError) as failure:  # The last is for a loop of links.
        raise error(f"cannot look for the {what} {where!r}: {failure}", None) from None
    names = [*names]
    hint = did_you_mean(str(where), names, f"give a file or a folder{', or one of ' + listing(names) if names else ''}")
    raise error(f"there is no {what} `{where}`", None, hint)
