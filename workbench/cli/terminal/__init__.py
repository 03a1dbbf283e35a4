"""Play in the terminal. `sitting.py` runs the game; the other modules draw it, explain it and keep it safe."""
