"""A game on a virtual table.

arrangement   what lies where
set_up        the arrangement that a game's set-up leaves
tts, vtt      an arrangement as a save for Tabletop Simulator, or as a room for virtualtabletop.io
"""
