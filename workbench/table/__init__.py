"""The browser table.

`referee/` runs a game's rules and makes every change to a table. It uses no socket, thread, process or database, so it
has two hosts. `web/` is the server, which runs referees in worker processes over the SQLite file of `store.py`.
`direct.py` calls one referee directly, over `memory.py`, and can run inside a browser.

`messages.py` and `replies.py` type all that passes between a host and its pages, with `display/` for a position in
words. The pages' source is in `web/src/table/` at the top of the repository.
"""
