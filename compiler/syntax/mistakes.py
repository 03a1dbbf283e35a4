"""Puts a syntax error into words that someone who does not program can act on."""

from __future__ import annotations

import re

from lark import Lark, Token, UnexpectedInput, UnexpectedToken
from lark.lexer import PatternStr

from ..diagnostics import CompileError, Span, did_you_mean, error, listing
from .builder import Builder

# What the rest of the line looks like from the place of the error: (pattern, title, hint).
_COMMON_MISTAKES = [
    (r'["“”]', "this text is never closed", 'end it with `"`; if it goes on over several lines, indent them'),
    (r"['‘’]", "text goes between double quotation marks", 'write "like this"'),
    (r"&&?", "`&` is not part of the language", "write `and`"),
    (r"\|\|", "`||` is not part of the language", "write `or`"),
    (r"!(?!=)", "`!` is not part of the language", "write `not`"),
    (r"%", "`%` is not part of the language", "write `mod` for a remainder"),
    (r";", "`;` is not part of the language", "put each step on a line of its own"),
    (r"[{}]", "braces belong only inside text", "end the line with `:` and indent the block under it"),
    (r"[–—−]", "this is a dash, not a minus sign", "type `-`"),
    (r"(?<=\d\.)\d", "numbers are whole", "write odds as `1 in 4`, or multiply first and divide last"),
]
# What a line that does not parse looks like as a whole. The group marks the mistake, and fills the `{}`.
_MISTAKEN_LINES = [
    (r" +(elif|elseif|elsif)\b", "`{}` is not part of the language", "write `else if`"),
    (r" +(until|unless) +\w", "`{}` is not part of the language", "write `while not ...:` or `if not ...:`"),
    (r" +(else|otherwise) *:", "this `{}` belongs to nothing", "write `else:` directly under the `if` that it answers"),
    (r" +(?:else +)?if\b.*\b(then)\b", "an `if` among steps has no `then`", "write `:` instead"),
    (r" +for +(each|every|all) +\w+ +in\b", "`{}` is not needed here", "write `for player in Player:`"),
    (r" +require +(?!\w+ *:)(\S.*)", "a requirement needs a name", "write `require some_name: {}`"),
    (
        r" +(setting|state|table|kind|enum|record|board|value|action|procedure|phase|moment|rule|card) +\w+",
        "`{}` starts a declaration, which cannot stand here",
        "move it out to the left margin; among steps, `let` names something",
    ),
    (r" +[\w.\[\]]+ *(==)", "`==` compares; it does not change anything", "write `=` to change a value"),
    (r".*?([*/]=)", "`{}` is not part of the language", "write it out, as in `score = score * 2`"),
    (r".*?\w *(\+\+|--) *$", "`{}` is not part of the language", "write `+= 1` or `-= 1`"),
    (r".*?[<>]=? *[\w.]+ *([<>]=?)", "comparisons cannot be chained", "join them with `and`, or write `x in 1 to 5`"),
    (r".*?(=<|=>|<>)", "`{}` is not a comparison", "write `<=`, `>=` or `!=`"),
    (
        r"(?:action|procedure|phase|moment|value|setting|state) +(\w+(?:[ -](?!in\b|once\b)\w+)+) *[:=(]",
        "a name is one word",
        "join its parts with `_`",
    ),
    (
        r" *(?:action|procedure|phase|moment|value) +\w+ *\((?:[^()]*, *)?(\w+) *[,)]",
        "the parameter `{}` needs a type",
        "write `{}: Number`, or whatever it is",
    ),
    (
        r"[^(]*: *(pile) +of\b",
        "only a procedure's parameter is a `pile of`",
        "write `list`: any list in a field is a pile",
    ),
    (r" +(identical(?: +\w+)?) *$", "this is not quite a line of a table", "write `identical copies`"),
    (r"state +(\w+) *=", "`{}` needs a type", "write `{}: Number = ...`, or whatever it holds"),
    (r"(?:state|setting) +\w+ *(,)", "a line declares one name", "give each a line of its own"),
    (r"(\w+) *=", "what is `{}`?", "start the line with `setting` or `value`, or indent it under a rule"),
    (
        r"((?:if|for|while|repeat|let|require|say|return)\b|\w+(?:\.\w+)+|\w+(?=\(| +acts))",
        "this step stands outside any rule",
        "indent it under an action, procedure or phase",
    ),
]
_GENERATOR = re.compile(r"for +\w+ +in\b")
_TERMINALS = {
    "NAME": "a name",
    "NUMBER": "a number",
    "DECIMAL": "a number",
    "STRING": "text in quotation marks",
    "MOVE": "a move",
    "_NL": "the end of the line",
    "ROW": "a row of a table",
}
_FEW_ENOUGH_TO_LIST = 6
_LONGEST_LINE = 300
_CLOSING = {"(": ")", "[": "]"}


def explain(failure: UnexpectedInput, text: str, builder: Builder, parser: Lark) -> CompileError:
    token = failure.token if isinstance(failure, UnexpectedToken) else None
    expected = set(failure.accepts or failure.expected) if isinstance(failure, UnexpectedToken) else set()
    position = failure.pos_in_stream or 0
    where = builder.token_span(token) if token is not None else builder.span(failure.line, failure.column)

    if token is not None and (layout := _layout_mistake(token, expected, builder)):
        return layout
    if not (character := text[position : position + 1]).isprintable() and character != "\n":
        title = f"there is an invisible character here (U+{ord(character):04X})"
        return error(title, Span(where.source, where.line, where.column), "delete it, or type the line again")
    if token is None or token.type not in ("STRING", "PROSE"):
        for pattern, title, hint in _COMMON_MISTAKES:
            if re.compile(pattern).match(text, position):
                return error(title, where, hint)
    if expected & {"_NL", "$END", "COMMA", "COLON"} and "NAME" not in expected and _GENERATOR.match(text, position):
        hint = "write `[... for x in items]`; to repeat a step, indent it under `for x in items:`"
        return error("a list that is built with `for` needs square brackets", where, hint)
    if text.endswith("\n") and (known := _mistaken_line(where) or _title_with_spaces(where)):  # A cell is not a line.
        return known
    opener = _unclosed_bracket(text[:position])
    if opener is not None and (token is None or token.type == "$END" or "\n" in text[opener:position]):
        line = text.count("\n", 0, opener) + 1
        opened = builder.span(line, opener - text.rfind("\n", 0, opener))
        noticed = [(where, "noticed here")] if where.line != opened.line else []
        return error(f"this `{text[opener]}` is not closed", opened, f"add `{_CLOSING[text[opener]]}`", *noticed)
    if token is None:
        return error(f"the character `{text[position]}` is not part of the language", where)
    return _wrong_word(token, expected, where, parser)


def _title_with_spaces(where: Span) -> CompileError | None:
    """A row's name as it is printed, such as `Solar Flare`, if the parser stumbled inside it."""
    for found in re.finditer(r"\b[A-Z]\w*(?:(?: +of| +the)* +[A-Z]\w*)+", where.whole_line[:_LONGEST_LINE]):
        if found.start() < where.column - 1 < found.end():
            span = Span(where.source, where.line, found.start() + 1, len(found[0]))
            return error("a name is one word", span, f"write `{'_'.join(found[0].split())}`, or add what is missing")
    return None


def _mistaken_line(where: Span) -> CompileError | None:
    # Blanked, so that nothing in a text or comment looks like a mistake.
    line = re.sub(r'"[^"]*"?|#.*', lambda quoted: '"' * len(quoted[0]), where.whole_line[:_LONGEST_LINE])
    for pattern, title, hint in _MISTAKEN_LINES:
        # The parser must have stumbled in the part that matches, or at the next word.
        if (found := re.match(pattern, line)) and not line[found.end() : where.column - 1].strip():
            span = Span(where.source, where.line, found.start(1) + 1, len(found[1]))
            return error(title.replace("{}", span.text), span, hint.replace("{}", span.text))
    return None


def _layout_mistake(token: Token, expected: set[str], builder: Builder) -> CompileError | None:
    if token.type == "_INDENT":
        where = builder.span(token.end_line or 1, token.end_column or 1)
        return error("this line is indented too far", where, "only a line that ends in `:` starts a block")
    if "_INDENT" in expected:
        where = builder.token_span(token)
        return error(
            "an indented block must follow a line that ends in `:`", where, "indent the lines that belong to it"
        )
    if token.type == "_NL" and "COLON" in expected:
        return error("a `:` is missing", builder.span(token.line or 1, token.column or 1), "end this line with `:`")
    return None


def _wrong_word(token: Token, expected: set[str], where: Span, parser: Lark) -> CompileError:
    spelled = {t.name: t.pattern.value for t in parser.terminals if isinstance(t.pattern, PatternStr)}
    words = sorted(spelled[name] for name in expected if name in spelled)
    others = [description for name, description in _TERMINALS.items() if name in expected]
    if token.type == "MOVE":  # The lexer's last resort, which takes the rest of the line.
        token = token.update(value=token[0])
        where = Span(where.source, where.line, where.column)
    if token == "=" and "==" in words:
        return error("`=` changes a value; it does not compare", where, "write `==` to compare")
    if token == "=" and words == [":", "["]:
        return error("a field needs a type", where, "write `: Number = ...`, or whatever it holds")
    if expected <= {"PROSE", "_DEDENT"} and re.match(r" *(?:replace +)?moment\b", _opening_line(where)):
        return error("a moment has no steps of its own", where, "put them under `after ...:`, or make it a `procedure`")
    if "NUMBER" in expected and "(" in words:
        wanted = "expected a value, such as a number or a name"
    elif "game" in words and "value" in words:
        wanted = "expected a declaration, such as `action`, `value`, `setting` or `phase`"
    elif "multiply" in words:
        wanted = "expected `set to`, `add`, `subtract`, `multiply by`, `divide by`, `at least` or `at most`"
    elif len(words) <= _FEW_ENOUGH_TO_LIST:
        wanted = "expected " + ", or ".join(filter(None, [listing(words), *others]))
    else:
        wanted = "the line is complete before this" if "_NL" in expected else "something is missing before this"
    if expected == {"STRING"} and re.search(r"\bchooses?\b", where.whole_line):
        wanted = 'a choice ends with its question, as in `"Which card?"`'
    if token.type in ("_NL", "_DEDENT", "$END"):
        return error("this line ends too soon", Span(where.source, where.line, where.column), wanted)
    shown = str(token) if len(token) < 30 else f"{token[:25]}..."
    keywords = [word for word in words if word.isalpha()]
    hint = did_you_mean(token, keywords, wanted) if token.isalpha() else wanted
    return _misspelt_step(where) or error(f"`{shown}` does not belong here", where, hint)


def _opening_line(where: Span) -> str:
    """The line that starts the block in which this stands."""
    margin = " " * (len(where.whole_line) - len(where.whole_line.lstrip()))
    above = reversed(where.source.lines[: where.line])
    return next((line for line in above if line.strip() and not line.startswith(margin)), "")


def _misspelt_step(where: Span) -> CompileError | None:
    # A misspelt first word of a step reads as a name, so the parser stumbles only at the second.
    before = where.whole_line[: where.column - 1].split()
    steps = ["require", "let", "if", "for", "while", "repeat", "return", "say", "cost", "end", "expect", "refuse"]
    is_indented = where.whole_line.startswith(" ")
    if is_indented and len(before) == 1 and before[0] not in steps and (hint := did_you_mean(before[0], steps)):
        first = Span(where.source, where.line, where.whole_line.index(before[0]) + 1, len(before[0]))
        return error(f"unknown step `{before[0]}`", first, hint)
    return None


def _unclosed_bracket(text: str) -> int | None:
    opened: list[int] = []
    for piece in re.finditer(r'"[^"]*"|[#|][^\n]*|[()\[\]]', text):
        if piece[0] in "([":
            opened.append(piece.start())
        elif piece[0] in ")]" and opened:
            opened.pop()
    return opened[-1] if opened else None
