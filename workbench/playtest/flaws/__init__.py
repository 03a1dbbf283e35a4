"""Finds what went wrong in a playtest, and for each flaw a short game that shows it."""
