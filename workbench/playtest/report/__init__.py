"""A playtest or a comparison for people to read. Only `page` and `charts` need the `lab` extra."""
