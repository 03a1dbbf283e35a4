"""The functions that the library cannot define for itself. Each gets arguments that are already checked."""

from . import boards, game, lists
from .given import BUILTINS

# Importing a module defines its functions.
__all__ = ["BUILTINS", "TAKES_A_NAME", "boards", "game", "lists"]

# Parameters that take the name of a field or a phase, not a value.
TAKES_A_NAME = {"along", "phase"}
