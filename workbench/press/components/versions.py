"""`cards.json` records what a print held, so that the next can leave out the cards that are already in the box."""

from __future__ import annotations

import json
from dataclasses import asdict, replace
from pathlib import Path

from ...compiler.diagnostics import Report, error, listing
from ...presentation.looks import Look
from ...presentation.looks.decks import Card, Deck
from ..stamp import Stamp, fingerprint

RECORD = "cards.json"
_FORMAT = 1

Printed = dict[tuple[str, str], tuple[str, int]]  # by deck and name: a fingerprint, and the number of copies


def record_of(decks: list[Deck], look: Look, stamp: Stamp) -> bytes:
    cards = [
        {"deck": deck.name, "name": card.name, "copies": card.copies, "fingerprint": _fingerprint(deck, card, look)}
        for deck in decks
        for card in deck.cards
    ]
    return json.dumps({"format": _FORMAT, "version": stamp.code, "cards": cards}, indent=1).encode() + b"\n"


def changed_since(earlier: Path, decks: list[Deck], look: Look, report: Report) -> list[Deck]:
    """The cards that are new or differ, and any extra copies of the others. Warns of those to take out of the box."""
    printed = _read(earlier)
    changed, surplus = [], []
    for deck in decks:
        cards = []
        for card in deck.cards:
            old_fingerprint, old_copies = printed.pop((deck.name, card.name), ("", 0))
            kept = old_copies if old_fingerprint == _fingerprint(deck, card, look) else 0
            if card.copies > kept:
                cards.append(replace(card, copies=card.copies - kept))
            elif card.copies < kept:
                surplus.append(f"{card.title} x{kept - card.copies}")
        if cards:
            changed.append(replace(deck, cards=cards))
    surplus += [f"{name.replace('_', ' ')} x{copies}" for (_, name), (_, copies) in printed.items()]
    if surplus:
        report.warn(f"take these cards out of the earlier print: {listing(surplus, 'and', len(surplus))}", None)
    if not changed:
        report.warn(f"no card is new or different since {earlier}, so there is no cards.pdf", None)
    return changed


def _fingerprint(deck: Deck, card: Card, look: Look) -> str:
    """Of all that shows on either side, but for the stamp and the choices made at the printer."""
    front = [card.title, card.stats, [*map(look.runs, card.text)], card.colour, card.icon, card.picture, card.ours]
    back = [asdict(replace(deck, cards=[])), look.dark, look.game.icon]
    return fingerprint([front, back])


def _read(earlier: Path) -> Printed:
    path = earlier.with_name(RECORD) if earlier.suffix == ".pdf" else earlier / RECORD if earlier.is_dir() else earlier
    advice = f"give the folder of an earlier print, with its {RECORD}"
    try:
        record = json.loads(path.read_bytes())
        if record["format"] != _FORMAT:
            raise ValueError
        return {
            (str(card["deck"]), str(card["name"])): (card["fingerprint"], int(card["copies"]))
            for card in record["cards"]
        }
    except OSError as failure:
        raise error(f"cannot read {path}: {failure.strerror}", None, advice) from None
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
        raise error(f"{path} is not the record of a print", None, advice) from None
