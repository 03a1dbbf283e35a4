"""Figures with their intervals. The unit is always the game, since the seats of one game are not independent.

columns      a number for each game of a batch; `games` reads a batch's rows as such columns
figures      each figure as a few numbers a game; `card_figures` and `lead_figures` hold two families of them
moments      exact sums of those numbers and their products; `sums` gathers them for a playtest
intervals    estimates from the sums
analysis     the report's tables, with `cards` and `starts`
standing_out which of several differences are worth a sentence
differences  the same figures under two sets of rules
"""
