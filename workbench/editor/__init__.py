"""Help for whoever types rules: the formatter, the highlighter and the language server."""
