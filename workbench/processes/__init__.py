"""Worker processes, for a playtest's batches and the table's jobs. A job is bytes, and so is its answer.

pool    starts workers, gives them jobs, and replaces those that die
worker  the loop that runs in each of them
"""
