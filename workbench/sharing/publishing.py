"""A game's site for blind testers, as files in memory: a table, the rulebook and reference, and the kit."""

from __future__ import annotations

import os
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path, PurePosixPath

import msgspec

from ..bots import has_model, model_for
from ..compiler.diagnostics import Report, error
from ..press.delivery import deliver, untouched
from ..press.documents import title_data
from ..press.faces import CardFaces
from ..press.kit import print_game
from ..press.options import Options
from ..project import Address, Rules
from ..table.referee.lobby import options_of
from ..table.referee.rules import digest_of, rules_on_disk
from ..words import title_of
from .front_page import front_page
from .messages import About, KitFile
from .published_table import MODEL_FILE, RULES_FILE
from .runtime import built_runtime, page_files, runtime_files, zipped

MOST_BYTES = 25_000_000
_FOLDERS = ("assets/", "game/", "kit/", "python/")
_NOT_FOR_PLAY = ("editor/", "playtest/", "starters/", "workshop/")
_KIT_TITLES = {"aid": "Player aid", "reference": "Rules reference", "changes": "Changes from the base game"}


def publish(
    rules: Rules, options: Options, report: Report, *, model: Path | None = None, with_kit: bool = True
) -> dict[str, bytes]:
    """`rules` must hold their examples. Without a `model`, the bots get the shipped one that fits, if any does."""
    built, address = built_runtime(), Address.of(rules)
    played, lobby = rules_on_disk(address), options_of(address)
    played.game.start()  # A mistake is better met here than by a tester.
    for_table = {RULES_FILE: msgspec.msgpack.encode(played.snapshot)}
    if model or has_model(played.game):
        for_table[MODEL_FILE] = model_for(played.game, model).data
    printed = print_game(rules, options, report)
    kit = {name: content for name, content in printed.items() if with_kit and name.endswith(".pdf")}
    archives = {"rules": zipped(for_table), "faces": _faces(played)}
    names = {stem: f"game/{stem}-{sha256(content).hexdigest()[:10]}.zip" for stem, content in archives.items()}
    about = About(
        title=played.model.title,
        edition=title_data(rules)["edition"],
        blurb=lobby["blurb"],
        version=digest_of(played),
        fewest=played.model.fewest_players,
        seats=[player["title"] for player in lobby["players"]],
        rules=names["rules"],
        faces=names["faces"],
        kit=[KitFile(f"kit/{name}", _title_in_kit(name), len(content)) for name, content in kit.items()],
    )
    files = {
        "index.html": front_page("published", about.title, about),
        **{name: printed[name] for name in ("rulebook.html", "reference.html")},
        **{f"kit/{name}": content for name, content in kit.items()},
        **{names[stem]: content for stem, content in archives.items()},
        **page_files("published", "worker"),
        **runtime_files(built, _is_for_play),
    }
    _warn_if_large(files, report, with_kit)
    return files


def deliver_site(folder: Path, files: Mapping[str, bytes]) -> None:
    """It replaces an earlier site of ours, and nobody else's."""
    if os.path.lexists(folder / "index.html") and "index.html" not in untouched(folder):
        raise error(f"{folder} holds an index.html of your own", None, "choose another folder, or delete that file")
    deliver(folder, files, replacing=_FOLDERS)


def _is_for_play(name: str) -> bool:
    """The game's own rules come with it, library and all."""
    if name.startswith(("rules/", "generated/")):
        return PurePosixPath(name).parts[1:] == ("__init__.py",)
    return not name.startswith(_NOT_FOR_PLAY)


def _faces(rules: Rules) -> bytes:
    """Drawn here, so that no tester fetches the typesetter. In one file, since hosts limit the number of those."""
    faces = CardFaces.of(rules.model, rules.look)
    drawn = faces.svgs([(deck.name, card.name) for deck in faces.decks for card in deck.cards])
    return zipped({f"{deck}/{card}.svg": svg for (deck, card), svg in drawn.items()})


def _title_in_kit(name: str) -> str:
    stem = name.removesuffix(".pdf")
    return _KIT_TITLES.get(stem) or title_of(stem)


def _warn_if_large(files: Mapping[str, bytes], report: Report, with_kit: bool) -> None:
    if (size := sum(map(len, files.values()))) > MOST_BYTES:
        largest = sorted((name for name in files if not name.startswith("python/")), key=lambda name: -len(files[name]))
        named = ", ".join(f"{name} ({len(files[name]) / 1e6:.1f} MB)" for name in largest[:3])
        advice = "use smaller pictures" + ", or leave out the PDF files with `--no-kit`" * with_kit
        report.warn(
            f"the site has {size / 1e6:.0f} MB, which is over {MOST_BYTES // 10**6}, and more than some hosts take",
            None,
            f"most of it is {named}; {advice}",
        )
