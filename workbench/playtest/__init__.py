"""Plays many games between bots, and says what they show. Each module imports only those above it.

plan         the games to play
tally        what is kept of them, in memory that does not grow; `counts` reads it
statistics   figures with their intervals. It and `spreadsheet` need numpy
batches      plays some of the games; `random_picks` keeps a good bot from biasing the cards
flaws        faults and endless combinations, each with a short saved game
results      what a playtest or a comparison found
report       findings in words, the terminal's summary and the web page
trial        one playtest from plan to result; `comparison` sets several side by side
executors    where batches are played, with `multicore` and `cluster`; `running` shares the batches out
"""
