"""How much the table takes on. docs/table.md states each of these."""

TABLES = 1_000
MOVES = 100_000  # at one table
NOTES = 500  # the latest lines about seats, rules and undoing that a table's log keeps
QUOTES = 150  # moves priced in one request
NAME_CHARACTERS = 40
REQUEST_BYTES = 100_000  # A saved game has its own limit.
PAGES = 64  # open at one table
PAGES_FOR_A_LINK = 16
# Each link may make this many requests at once, and earns them back at the steady rate.
BURST, REQUESTS_A_SECOND = 200, 30
# A worker that takes longer over one job is stopped.
JOB_SECONDS, PRINT_SECONDS = 60, 300
