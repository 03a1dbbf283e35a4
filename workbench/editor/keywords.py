"""The words of the grammar, by where they count as keywords. Elsewhere most of them may be names."""

import re

_words = str.split

# First on a line.
DECLARING = _words(
    "action after anytime before board bots card enum example examples excludes extend game include invariant kind"
    " language link look measure modify moment optional phase players procedure record remove replace requires reword"
    " rule section set setting state supersedes table unlink use value variant waive"
)
# First on a line, or after a colon.
STEPS = _words("add break cost end expect let refuse repeat require return say subtract suggest undo")
# Wherever they do not look like a field or a parameter.
JOINING = _words(
    "act acts and as by can chooses else exists for if in is mod new not of or otherwise then when where"
    " whether while win wins with"
)
# Words that are keywords only in company, as regular expressions.
PHRASES = [
    "add to",
    "any(?= [A-Z])",
    "at (?:least|most|once)",
    "bots (?:avoid|limit|note|prefer|score|stop)",
    "(?:divide|multiply|seen) by",
    '(?<=[\\w)\\]"] )(?:from|to)(?= (?!in |is )[\\w("-])',
    "(?<=\\{)end(?=\\})",
    "in force",
    "(?:instead|list|map) of",
    "may choose",
    "named after",
    "(?:once )?per",
    "priority(?= -?[0-9])",
    "(?<=[0-9] )(?:player|players)",
    "replace in",
    "require(?= [a-z_0-9]+:)",
    "set to",
    '(?:tab|encoding|without)(?= ")',
    "(?<=[\\w)\\]] )times(?=:)",
    "unless forced",
]
LITERALS = _words("no nobody none yes")

KEYWORDS = {*DECLARING, *STEPS, *JOINING, *LITERALS, *re.findall("[a-z]{2,}", " ".join(PHRASES))}
# The lexer takes each of these whole, so their words are no keywords.
PHRASES += ["identical copies", 'label(?= ")', "pile of"]


def _any_of(words: list[str]) -> str:
    return rf"\b(?:{'|'.join(words)})\b"


# A keyword is not followed by what would follow a name: `card.owner = me`, `cost += 1`, `card in deck`.
_LEADS = r'(?= +(?!(?:acts?|and|in|is|or|wins?)\b)[\w"“(\[]| +-\w| *:? *(?:#|$))'
_ANYWHERE = r"(?![.,:)\]]| *[-+!]?=| in\b(?<!not in))"
# Every highlighter uses these, so they keep to what Python, TextMate and JavaScript all understand.
PATTERNS = {
    "phrase": rf"(?<!\.){_any_of(PHRASES)}",
    "declaration": rf"(?:^|(?<=^    )|(?<=^replace )|(?<=anytime )|(?<=optional )){_any_of(DECLARING)}{_LEADS}",
    "step": rf"(?:(?<=  )|(?<=: )){_any_of(STEPS)}{_LEADS}",
    "joining": rf"(?<!\.)(?:{_any_of(JOINING)}{_ANYWHERE}|\b(?:else|exists|otherwise|repeat)(?=[:,)\]]))",
    "literal": rf"{_any_of(LITERALS)}(?!\()",
}
