"""Plays many games between bots, and says what they show. Each module imports only those above it.

plan         the games to play; `names` has what the game's things are called in print
tally        what is kept of them, in memory that does not grow; `counts` reads it
statistics   figures with their intervals
batches      plays some of the games; `random_picks` is their bots on a `State`
experiments  further games that answer one question: what skill is worth, or a card that no pick could measure
flaws        faults and endless combinations, each with a short saved game
results      what a playtest or a comparison found
report       findings in words, the terminal's summary and the web page
trial        one playtest from plan to result; `comparison` sets several side by side
executors    where batches are played, with `multicore` and `cluster`; `running` shares the batches out
jobs         a whole playtest or comparison, for the command line and the workshop; `ranges` reads what to vary
tuning       the job that searches for the right numbers
"""
