"""The Rules Reference: every rule under a number, with its conditions, its price and all that changes it."""
