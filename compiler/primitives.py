"""The operations that a back end must supply. Everything else in the language is built from them."""

from __future__ import annotations

from enum import IntEnum


class Effect(IntEnum):
    """How much a piece of code does. Each level includes those before it."""

    NONE = 0  # the result depends on the operands alone
    READS = 1  # ... and on the state of the game
    WRITES = 2
    WAITS = 3  # may stop until someone answers, or may never come back


_BY_EFFECT = {
    Effect.NONE: (
        # Numbers. `fit` faults on overflow; `div` and `mod` round down.
        "add sub mul div mod neg fit min max "
        # Truth. `and` and `or` stop early; `between` is (number, low, high).
        "eq ne lt le gt ge between not and or "
        # Optionals. `present` faults on none, `confirm` (value, test) when its test fails.
        "exists present confirm "
        # Lists count from 1. `without` removes one item and `difference` a list of them, once each.
        "list range length contains item head join without difference distinct subsets is_subset sort_by "
        # A list under construction belongs to one function, and is frozen before anything else sees it.
        "new_list append freeze "
        # Records. Odds and texts are records too.
        "record part "
        # Boards. Each takes the neighbours of every space first.
        "distances distance_between reachable groups cheapest_network "
        # Routes. `neighbours` (number of spaces, ends of each route) gives what the searches above take.
        "neighbours longest_trail "
        # Moves and questions, for the runtime.
        # `allowance` (phase, number, owners...) is the key under which something that works once per phase is counted.
        "move question allowance interrupted unanswered seat_mask "
        # The step budget: `metered` charges for each item of a list, `weighed` for each eight, and `weighed_whole`
        # for each item at any depth. Each gives its operand back.
        "metered weighed weighed_whole charge fault insist"
    ),
    # `use` notes that a once-per modifier applied. It counts only if the move being made commits.
    # `count` (counter, amount) adds to a playtest's counter, which no rule can read.
    Effect.READS: "during waiting winners game_over veil times_spent use count",
    # What is said between `begin_cause` (trigger, card) and `end_cause` is put down to that card or rule.
    Effect.WRITES: "create reveal hide say spend renew begin_cause end_cause end_causes",
    # `leave` and `finish` never come back. `enter` marks the place that `leave` returns to.
    Effect.WAITS: "ask ask_all pick chance enter leave finish",
}
EFFECTS = {name: effect for effect, names in _BY_EFFECT.items() for name in names.split()}

# Operations that the checker may emit and lowering replaces, once every `new` in the game is known.
EFFECTS |= {"everything": Effect.READS, "is_kind": Effect.NONE, "remove": Effect.WRITES}
# `explained` (value) becomes a call. `amends` (cause) marks an amendment's test, and in play is simply true.
EFFECTS |= {"explained": Effect.NONE, "amends": Effect.NONE}
# Only in the code that answers a player's questions, which only Python runs: see `lower/inquiries.py`.
EFFECTS |= {"consult": Effect.READS, "note_payment": Effect.WRITES}
