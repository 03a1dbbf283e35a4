"""Plays many games between bots, and says what they show.

plan        the games to play, and one batch of them; `running` shares the batches out
tally       what is kept of them, in memory that does not grow
trial       one playtest from rules to result; `comparison` sets several side by side
statistics  figures with their intervals. It and `spreadsheet` need numpy
flaws       faults and endless combinations, each with a short saved game
report      findings in words, the terminal's summary and the web page
"""
