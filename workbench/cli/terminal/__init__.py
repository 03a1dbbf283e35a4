"""Play in the terminal. `session.py` runs the game; the other modules draw it, explain it and save it."""
