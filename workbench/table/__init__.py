"""The browser table.

`web/` is the server. It checks who is asking and keeps pages up to date, and it never runs a game's rules.
`referee/` runs them, in worker processes, and makes every change to the database. `static/` is the pages.
`messages.py` types all that passes between them.
"""
