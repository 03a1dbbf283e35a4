"""The version that every card and page carries, so that a playtester's report can be tied to the rules it was about."""

from __future__ import annotations

import json
from dataclasses import dataclass
from hashlib import sha256

from ..project import Rules


@dataclass(frozen=True)
class Stamp:
    """It holds no date: the same rules give the same stamp on any day and machine."""

    title: str
    code: str
    variants: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " · ".join([self.title, *(name.replace("_", " ") for name in self.variants), f"version {self.code}"])


def stamp_of(rules: Rules) -> Stamp:
    """Covers the settings, the pictures, the fonts and every source file that was read, except the examples."""
    request, look = rules.request, rules.look
    digests = sorted(digest for name, digest in rules.sources.digests().items() if name not in (request.examples or ()))
    drawn = sorted(sha256(picture).hexdigest() for picture in look.files.values())
    drawn += sorted({*look.album.names.values()} - look.files.keys())  # Each is named by its digest.
    code = fingerprint([digests, drawn, dict(request.settings)])[:6]
    return Stamp(rules.model.title, code, tuple(sorted(request.variants)))


def fingerprint(content: object) -> str:
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]
