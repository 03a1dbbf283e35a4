"""Executes any compiled game. `state.py` is the public face, and `machine.py` the loop behind it."""
