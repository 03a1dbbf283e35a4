"""The workshop: one application over a folder of ordinary files. Its page is in `web/src/workshop/`.

The same handlers run behind the local server and in a browser, so only `local/` may use sockets, threads or processes.
None of them keeps anything that matters, so a host may always stop a slow one by killing its worker.

values, folder, context     plain data; the only code that writes; the loaded rules
protocol                    what a message is. Each is its own handler, and `messages` lists them
files, gallery, archives    messages about the folder
editing, edits              messages that change rules, by typing and by clicking
previews, examples, playing, lab, printing      messages about what comes of the rules
dispatch                    JSON in and JSON out, which is all that a host calls
local                       the host of `rulewright open`
"""
