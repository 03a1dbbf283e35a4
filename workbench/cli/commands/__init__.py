"""One module for each command. Its function `command` is the command, and `NAME` is what users type."""
