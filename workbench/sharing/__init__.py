"""Static sites, in which our Python runs in the browser: a published game, and the workshop.

publishing       the files of `rulewright publish`; `web/tools/workshop_site.py` gathers those of `make site`
front_page       the index.html of either
runtime          the files with which a browser runs Python
warming          what the build runs once, so that no browser has to
worker           the way in, inside the browser
published_table  the referee of a published game, and `messages`, what its page asks
"""
