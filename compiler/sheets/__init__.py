"""Spreadsheets as designers keep them.

`opening` turns a file into a tab of text, through `delimited` or `workbooks`, and `headings` finds its columns.
`selection` picks the rows that are cards, and `rows` reads them. From there `cards` gives cards to print, and `entries`
gives the rows of a table in the rules.
"""
