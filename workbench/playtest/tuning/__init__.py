"""`rulewright tune`: a search for the settings and cells that meet a designer's aims.

aims      what is wanted, and how near one playtest comes
search    which values to try next
outcome   what was found, as data, words and a variant file
job       tries values, plays off the best, and confirms the winner on fresh games
"""

from .job import Tune

__all__ = ["Tune"]
