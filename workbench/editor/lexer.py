"""Highlights rules wherever Pygments runs. editors/vscode has the same patterns as a TextMate grammar."""

from __future__ import annotations

from typing import ClassVar

from pygments.lexer import RegexLexer, default, include
from pygments.token import Comment, Keyword, Name, Number, Operator, Punctuation, String, Text, Whitespace

from .keywords import PATTERNS


class RulesLexer(RegexLexer):
    name = "Rulewright"
    aliases: ClassVar = ["rules", "rulewright"]
    filenames: ClassVar = ["*.rules"]

    tokens: ClassVar = {
        "root": [
            (r"#.*", Comment.Single),
            (r"\|", Punctuation, "row"),
            (r"\n|[^\S\n]+", Whitespace),
            include("code"),
        ],
        "code": [
            (r'"', String, ("tags", "text")),
            (r"“", String, ("tags", "curled")),
            (PATTERNS["phrase"], Keyword),
            (PATTERNS["declaration"], Keyword.Declaration),
            (PATTERNS["step"], Keyword),
            (PATTERNS["joining"], Keyword),
            (PATTERNS["literal"], Keyword.Constant),
            (r"(?<!\.)\b(?:me|this|usual)\b", Name.Builtin.Pseudo),
            (r"[0-9]+\b", Number.Integer),
            (r"[A-Z]\w*", Name.Class),
            (
                r"\w+(?=\()|(?:(?<=\baction )|(?<=\bphase )|(?<=\bprocedure )|(?<=^moment )|(?<=^value ))\w+",
                Name.Function,
            ),
            (r"\w+", Name),
            (r"->|[-+*/=<>?]=?|!=", Operator),
            (r"[.,:()\[\]]", Punctuation),
            (r".", Text),
        ],
        "text": [(r'"', String, "#pop"), include("words")],
        "curled": [(r"”", String, "#pop"), include("words")],
        "words": [
            (r"\\.", String.Escape),
            (r"\{", String.Interpol, "hole"),
            (r'[^"”\\{\n]+|\n(?= +\S)|.', String),
            default("#pop"),  # A text that is never closed ends with its indented lines.
        ],
        "tags": [(r" *\[[\w, :./-]*\](?= *(?:#|$))", Name.Decorator, "#pop"), default("#pop")],
        "hole": [(r"\}", String.Interpol, "#pop"), (r'(?=["\n|])', Text, "#pop"), include("code")],
        "row": [
            (r"\|", Punctuation),
            (r"\{", String.Interpol, "hole"),
            (r"(?<=[| ])-?[0-9]+(?= *\|)", Number.Integer),
            (r"[^|{\s]+", Text),
            (r"[^\S\n]+", Whitespace),
            default("#pop"),
        ],
    }
