"""Follows a game's secrets through its rules. A secret is a place, not an identity.

A card that was read from a pile stands for whatever lies there: it is masked in texts, shown to a player who chooses
among such cards, and dealt afresh in a bot's sample. The same card, named by a rule or a player, is only a name and
tells nothing. This pass marks which is which in the model, and warns where a secret flows into the open.

places      the secret fields, and the things that can lie face down
origins     what is known of a value; `locals` keeps that for a routine's names
effects     what steps do to secrets, and when a leak counts
values, steps, tracing      the walk over expressions, statements and routines, which gives the `findings`
marks, log, personal      what the engines are told; `warnings` words the leaks
"""

from __future__ import annotations

from ..diagnostics import Report
from ..model import Model
from .log import hides_all_arguments, plain_line
from .marks import mark_fields, mark_names
from .personal import personal_piles
from .places import Places
from .tracing import trace
from .warnings import warn_of_leaks


def follow_secrets(model: Model, report: Report) -> None:
    places, with_arguments = Places(model), not hides_all_arguments(model)
    for action in model.actions:
        action.plain_line = None if action.logs_itself else plain_line(action, with_arguments=with_arguments)
    if not places.secrets:
        return
    findings = trace(model, places)
    while mark_fields(findings):  # What a field is found to hold changes what is read from it.
        findings = trace(model, places)
    mark_names(findings)
    for field in model.fields:
        field.is_pile = places.is_pile(field)
        field.is_pointer |= places.may_quote_pieces(field.type)
    for pile in personal_piles(findings):
        pile.is_personal = True
    for action in findings.with_secret_arguments:
        action.plain_line = action.plain_line and plain_line(action, with_arguments=False)
    warn_of_leaks(findings.leaks, report)
