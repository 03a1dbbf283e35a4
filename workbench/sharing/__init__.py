"""Static sites, in which our Python runs in the browser: a published game, and the workshop.

runtime     the files with which a browser runs Python
warming     what the build runs once, so that no browser has to
publishing  `rulewright publish`, and `edition`, the game as its site holds it
workshop    `make site`
worker      what runs inside the browser
"""
