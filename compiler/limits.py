"""How large a set of rules may be. Each limit is far above any real game."""

FILE_BYTES = 2_000_000
FILES = 200
TEXT_CHARACTERS = 50_000
# Depth of the syntax tree. Later passes recurse on it.
NESTING = 100
BOARD_SPACES = 10_000
THINGS = 50_000
PLAYERS = 16
# Cells in one keyed field, and parts of a value that is worked out before the game starts.
CELLS = 1_000_000
CONSTANT_STEPS = 200_000
LARGEST_NUMBER = 2**63 - 1
ERRORS_SHOWN = 20
LANGUAGE_VERSION = 1
