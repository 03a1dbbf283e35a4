"""The functions that the library cannot define for itself. Each gets arguments that are already checked."""

from . import boards, game, lists

BUILTINS = lists.FUNCTIONS | game.FUNCTIONS | boards.FUNCTIONS

# Parameters that take the name of a field or a phase, not a value.
TAKES_A_NAME = {"along", "phase"}
