"""How much one move may do. Each limit is far above any real game, and docs/limits.md lists them."""

# A step is one item visited by a loop. A round of `repeat` or `while`, or a recursive call, costs more.
STEPS = 5_000_000
STEPS_PER_ROUND = 25
EXAMPLE_ROUNDS = 10_000  # of all the loops in one example that hold moves or expectations
LIST_ITEMS = 100_000
# In all the lists that a game holds at once, at 8 bytes each. The native engine leaves a larger move to Python.
ITEMS_HELD = 2**23
# Items and characters in one value that is shown, counting those of the values inside it.
SHOWN = 200_000
THINGS = 100_000
LARGEST_NUMBER = 2**63 - 1
MOVE_CHARACTERS = 20_000
SAVE_BYTES = 50_000_000
COMMENTS = 1_000  # in a saved game
# Spelled moves and worked-out values are kept for reuse until there are this many of one sort.
REMEMBERED = 100_000
# On a large board, the distances from this many spaces are kept.
RECENT_DISTANCES = 128
