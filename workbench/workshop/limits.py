"""How much the workshop takes on. docs/limits.md states each of these."""

FILES = 10_000  # that it can use, in the folder and below
ENTRIES = 50_000  # of any sort, which it must look at to find those
DEPTH = 8  # of folders
NAME_BYTES = 200
CHANGE_BYTES = 70_000_000  # The largest picture fits.
REQUEST_BYTES = 100_000_000  # The largest change fits, in Base64.
ZIP_BYTES = 70_000_000  # packed or unpacked; in Base64, either fits one request
LINK_CHARACTERS = 8_000
LINK_BYTES = 1_000_000  # unpacked
PASTED_CELLS = 20_000
# A worker that takes longer is stopped. A long job has no such limit, since it has a button.
SECONDS = 60
