"""What a playtest shows, for a designer who knows no statistics.

findings   the questions that a designer asks, and their answers, with `fairness`, `strength` and `course`
judging    which cards are too strong
changes    the same for a comparison
summary    the terminal's text
page       the web page, with `charts`
"""
