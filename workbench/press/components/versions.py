"""`cards.json` records what a print held, so that the next can leave out the cards that are already in the box."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec

from ...compiler.diagnostics import Report, error, listing
from ...presentation.looks import Look
from ...presentation.looks.decks import CardDesign, Deck
from ..faces import CardFaces
from ..stamp import Stamp, fingerprint

RECORD = "cards.json"
_FORMAT = 1

Appearance = Callable[[Deck, CardDesign], str]
Owned = Counter[tuple[str, str]]  # copies, by deck and appearance


class _Printed(msgspec.Struct):
    deck: str
    name: str
    copies: int
    fingerprint: str  # of what it says
    face: str = ""  # of how it looks. Records that were made before cards had layouts lack it.
    type: str = ""
    colour: str = ""


class _Record(msgspec.Struct):
    format: int
    version: str = ""
    cards: list[_Printed] | None = None


def record_of(decks: list[Deck], faces: CardFaces, stamp: Stamp) -> bytes:
    cards = [
        _Printed(
            deck.name,
            card.name,
            card.copies,
            _said(deck, card, faces.look),
            faces.appearance(deck, card),
            card.type,
            card.colour,
        )
        for deck in decks
        for card in deck.cards
    ]
    return msgspec.json.format(msgspec.json.encode(_Record(_FORMAT, stamp.code, cards)), indent=1) + b"\n"


def lacking(decks: list[Deck], appearance: Appearance, owned: Owned) -> list[Deck]:
    """The copies that are not among those owned. It leaves in `owned` those that are not needed."""
    found = []
    for deck in decks:
        cards = []
        for card in deck.cards:
            kept = min(card.copies, owned[key := (deck.name, appearance(deck, card))])
            owned[key] -= kept
            cards += [replace(card, copies=card.copies - kept)] if card.copies > kept else []
        found += [replace(deck, cards=cards)] if cards else []
    return found


def changed_since(earlier: Path, decks: list[Deck], faces: CardFaces, report: Report, *, is_whole: bool) -> list[Deck]:
    """The cards that look like none in that print. For a whole print, warns of those to take out of the box."""
    printed, owned = _read(earlier), Owned()
    for card in printed:
        owned[card.deck, card.face or card.fingerprint] += card.copies
    has_faces = all(card.face for card in printed)
    changed = lacking(decks, faces.appearance if has_faces else partial(_said, look=faces.look), owned)
    # A card that is printed again plainly takes the place of its old copies.
    titles = {(deck.name, card.name): card.title for deck in decks for card in deck.cards}
    replaced = {(deck.name, card.name) for deck in changed for card in deck.cards if card.title}
    surplus = [
        f"{titles.get((card.deck, card.name)) or card.name.replace('_', ' ')} x{copies}"
        for card in printed
        if (card.deck, card.name) not in replaced
        and (copies := owned.pop((card.deck, card.face or card.fingerprint), 0))
    ]
    if surplus and is_whole:
        report.warn(f"take these cards out of the earlier print: {listing(surplus, 'and', len(surplus))}", None)
    if not changed:
        report.warn(f"no card is new or different since {earlier}, so there is no cards.pdf", None)
    return changed


def colours_of_types(earlier: Path) -> dict[str, str]:
    return {card.type.casefold(): card.colour for card in _read(earlier) if card.colour}


def _said(deck: Deck, card: CardDesign, look: Look) -> str:
    """Records without `face` are compared by this, so what goes into it must not change."""
    front = [card.title, card.stats, [*map(look.runs, card.text)], card.colour, card.icon, card.picture, card.ours]
    back = {key: getattr(deck, key) for key in ("name", "title", "colour", "size", "icon", "back")}
    return fingerprint([front, [back | {"cards": ()}, look.dark, look.game.icon]])


def _read(earlier: Path) -> list[_Printed]:
    path = earlier.with_name(RECORD) if earlier.suffix == ".pdf" else earlier / RECORD if earlier.is_dir() else earlier
    advice = f"give the folder of an earlier print, with its {RECORD}"
    try:
        record = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=_Record)
    except OSError as failure:
        raise error(f"cannot read {path}: {failure.strerror}", None, advice) from None
    except (ValueError, msgspec.DecodeError, RecursionError):
        record = _Record(0)
    if record.format != _FORMAT or record.cards is None or any(card.copies < 0 for card in record.cards):
        raise error(f"{path} is not the record of a print", None, advice)
    return record.cards
