"""Finds the piles of a deck-builder. Their order is secret, but everyone has seen which cards each player has got."""

from __future__ import annotations

from collections.abc import Iterator

import networkx as nx

from ..types import Field, Kind, ListOf
from .findings import Findings, Transfer


def personal_piles(findings: Findings) -> Iterator[Field]:
    """Each player's cards go round that player's own piles, and join or leave them only in the open.

    Where there is any doubt a pile is left out, since a bot that was told too much would cheat.
    """
    places = findings.places
    own = [field for field in places.secrets if field.owner is findings.player and places.is_pile(field)]
    for family in dict.fromkeys(places.family(field.type) for field in own):
        piles = [field for field in own if places.family(field.type) is family]
        transfers = [each for each in findings.transfers if places.family(each.target.type) is family]
        rounds: nx.DiGraph[Field | None] = nx.DiGraph()
        rounds.add_edges_from((each.origin.field, each.target) for each in transfers if _stays(each, findings.player))
        if (
            all(isinstance(pile.type, ListOf) and not (pile.is_made_up or pile.is_pointer) for pile in piles)
            and any(len(group) > 1 and group & {*piles} for group in nx.strongly_connected_components(rounds))
            and all(_stays(each, findings.player) or _is_seen(each, piles, findings) for each in transfers)
        ):
            yield from piles


def _stays(transfer: Transfer, player: Kind) -> bool:
    source = transfer.origin
    is_between_players = source.field is not None and source.field.owner is transfer.target.owner is player
    return is_between_players and source.owner is not None and source.owner == transfer.owner


def _is_seen(transfer: Transfer, piles: list[Field], findings: Findings) -> bool:
    """Whether everyone can tell which card joins or leaves these piles, if one does."""
    source = transfer.origin
    if transfer.target not in piles:
        return source.field not in piles or not transfer.target.viewers
    if source.field is None:
        return source.standing == "named"
    # An open pile may be shuffled and dealt out before anyone has a look.
    arrivals = findings.stored[source.field]
    is_shuffled = source.field in findings.picked_from or any(each.standing == "picked" for each in arrivals)
    return not (source.is_secret or is_shuffled)
