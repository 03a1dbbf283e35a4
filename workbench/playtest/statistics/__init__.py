"""Figures with their intervals. The unit is always the game, since the seats of one game are not independent.

games      a batch's rows as arrays
figures    each figure as a ratio of two numbers a game
moments    exact sums of those numbers and their products; `sums` gathers them for a playtest
intervals  estimates from the sums
analysis   the report's tables
"""
