"""Spreadsheets as designers keep them.

`delimited` and `workbooks` turn a file into tabs of text, `headings` finds the columns, and `rows` reads what is
under them. From there `cards` gives cards to print, and `entries` gives the rows of a table in the rules.
"""
