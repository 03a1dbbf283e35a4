"""What is printed from a table's rules. Each imports the press itself, since most referees never need it."""

from __future__ import annotations

from base64 import b64encode
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from http import HTTPStatus
from typing import TYPE_CHECKING

from ...compiler.diagnostics import CompileError, Report
from ...project import Address, Rules
from ...runtime.errors import RulesError
from ..errors import Declined
from ..replies import Printed
from .rules import digest_of, rules_on_disk

if TYPE_CHECKING:
    from ...press.faces import CardFaces


def rulebook(rules: Rules) -> bytes:
    from ...press.kit import web_rulebook

    return web_rulebook(_with_own_examples(rules))


def reference(rules: Rules, address: str | None) -> bytes:
    """A table keeps no copy of `examples/`, so those questions come from the disk if the rules there are its own."""
    from ...press.kit import web_reference

    with suppress(CompileError, RulesError):
        if address and digest_of(rules_on_disk(source := Address.decode(address))) == digest_of(rules):
            return web_reference(source.load(examples=True))
    return web_reference(_with_own_examples(rules))


def paragraph(rules: Rules, subject: str) -> bytes:
    from ...press.reference.anchors import anchor_of

    return anchor_of(rules, subject).encode()


def face(rules: Rules, deck: str, card: str) -> bytes:
    if (key := (deck, card)) not in (faces := _faces_of(rules)):
        raise Declined("There is no such card.", HTTPStatus.NOT_FOUND)
    return faces.svgs([key])[key]


def kit(address: Address) -> Printed:
    from ...press.kit import print_game
    from ...press.options import Options

    files = print_game(address.load(examples=True), Options(), report := Report())
    shown = {name: b64encode(data).decode() for name, data in files.items() if name.endswith((".pdf", ".html"))}
    return {"files": shown, "warnings": str(CompileError(*report.warnings)) if report.warnings else ""}


def _with_own_examples(rules: Rules) -> Rules:
    """Or else with none. A variant may supersede an example from `examples/`, which a table has no copy of."""
    with suppress(CompileError):
        _ = (with_examples := rules.asking(replace(rules.request, examples=()))).model
        return with_examples
    return rules


@lru_cache(maxsize=12)
def _faces_of(rules: Rules) -> CardFaces:
    from ...press.faces import CardFaces

    return CardFaces.of(rules.model, rules.look)
