"""Every message that the page may send. `web/src/workshop/messages.ts` is generated from this module."""

from __future__ import annotations

from typing import get_type_hints

from . import archives, files
from .protocol import Message
from .values import Failure, Progress

__all__ = ["MESSAGES", "WORKSHOP_ROUTES", "Failure", "Progress"]

MESSAGES: list[type[Message]] = [
    *(files.List, files.Read, files.Write, files.AddFiles, files.AddRules, files.Remove),
    *(archives.PackZip, archives.PackLink, archives.UnpackZip, archives.UnpackLink),
]
WORKSHOP_ROUTES = {each.__struct_config__.tag: (each, get_type_hints(each.answer)["return"]) for each in MESSAGES}
