"""Answers questions about a checked game without running it: what a rule says, and what a variant changes."""
