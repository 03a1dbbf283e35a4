"""The rules of a table. They are a snapshot, so the files on disk may change or go while it plays."""

from __future__ import annotations

import json
from functools import lru_cache
from hashlib import sha256

from cachetools import LRUCache

from ...compiler.sources import SourceFiles
from ...presentation.drawing import Artist
from ...project import Address, Rules, Snapshot
from ..tables import TableStore, encode_request

_MOST_KEPT = 12
_read_earlier: LRUCache[str, Rules] = LRUCache(_MOST_KEPT)  # by address


@lru_cache(maxsize=_MOST_KEPT)
def stored_rules(store: TableStore, digest: str) -> Rules:
    return Rules.restore(store.snapshot(digest))


def rules_on_disk(address: Address) -> Rules:
    """As the files are now. Raises if they do not compile."""
    found, rules = address.load(), _read_earlier.get(address.encode())
    if rules is None or rules.request != found.request or not _is_unchanged(rules, found.sources):
        rules = _read_earlier[address.encode()] = _copy_of(found)
    return rules


def _copy_of(found: Rules) -> Rules:
    """The same rules and pictures, in memory. It leaves out what the host calls the files, as players see faults."""
    model, look = found.model, found.look
    rules = Rules.restore(Snapshot(found.request, dict(found.sources.files), look.album.copied()))
    rules.model, rules.look = model, look
    _ = rules.edition  # Some mistakes show only when the engine is written.
    return rules


def _is_unchanged(rules: Rules, disk: SourceFiles) -> bool:
    try:
        return all((path := disk.path(name)) and path.read_bytes() == was for name, was in rules.sources.files.items())
    except OSError:
        return False


@lru_cache(maxsize=_MOST_KEPT)
def digest_of(rules: Rules) -> str:
    """The name of this version in the database."""
    content = [encode_request(rules.request), rules.sources.digests()]
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:24]


def table_title(rules: Rules) -> str:
    """It names all that makes this game differ from the usual one."""
    settings = (f"{name} {value}" for name, value in rules.request.settings.items())
    changes = " and ".join(change.replace("_", " ") for change in [*rules.request.variants, *settings])
    return f"{rules.game.title}, with {changes}" if changes else rules.game.title


@lru_cache(maxsize=_MOST_KEPT)
def artists_of(rules: Rules) -> dict[str, Artist]:
    return {board.name: Artist(rules.model, rules.look, board, on_screen=True) for board in rules.scene_plan.boards}
