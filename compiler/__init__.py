"""The compiler. `pipeline.py` runs the passes, and is the place to start reading.

Nothing is imported here, so that a game which is already compiled loads without lark, jinja2 or networkx.
"""
