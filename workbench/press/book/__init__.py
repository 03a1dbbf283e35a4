"""The files of a print that are read: the rulebook, the player aid and the changes sheet."""
