"""How large a set of rules may be. Each limit is far above any real game, and docs/limits.md lists them."""

FILES = 200
FILE_BYTES = 2_000_000
# Of all a game's rules files together.
RULES_BYTES = 4_000_000
# More than a rules file may have, because a workbook also holds notes, statistics and pictures.
SHEET_BYTES = 10_000_000
# A photograph from a phone, or a font with every Chinese character.
PICTURE_BYTES = 60_000_000
LINES = 100_000
LINE_CHARACTERS = 100_000
TEXT_CHARACTERS = 50_000
# Depth of the syntax tree, and of a family of kinds. Later passes recurse on both.
NESTING = 100
BOARD_SPACES = 10_000
THINGS = 50_000
PLAYERS = 16
# Fields in a record, counting those of the records inside it.
RECORD_FIELDS = 1_000
# Cells in one keyed field, and parts of a value that is worked out before the game starts.
CELLS = 1_000_000
# The parts of all fields as the game starts, each of which is written out in the engine.
CELLS_IN_ALL = 2_000_000
CONSTANT_STEPS = 200_000
CONSTANT_STEPS_IN_ALL = 2_000_000
LARGEST_NUMBER = 2**63 - 1

# Checking stops at this many errors.
ERRORS = 100
ERRORS_SHOWN = 20
LANGUAGE_VERSION = 1
