"""The language server. It works out no scope or type itself, but reads the checker's index of names.

connection     the protocol over standard input and output; nothing else here needs a connection or a thread
handlers       one method for each request, over a `workspace` of open files and the `projects` that they belong to
analysis       one run of the checker; `definitions` describes what it found, and `paths` adds names that need no scope
completion, hover, navigation, problems, symbols      the answers
error_recovery, positions                             text that is still being typed, and the editor's way of counting
"""
