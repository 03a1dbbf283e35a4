"""Changing a game by clicking. Each click becomes a small change to the designer's own files, as they would type it.

messages       what the page may ask, and `values`, what it is told
rewriting      the designer's files and the changes to them; `delimited` and `inline` change the cells of a table
spelling       values and words as the language writes them
assignments    a setting or a cell; `numerals`, a number that is typed in a rule
rows           adding a row, and leaving one out; `switches`, switching off a condition, an ability or a rule
offers         what a click on a mark can change, and `listing`, what a variant has changed so far
card_form      new cards from the game's own rules, which `triggers` and `prices` look through
grid           a table as cells; `art` and `boxes` are a card's picture and layout, which `looks` writes
"""
