"""Indents lines and spaces the words on them. Lines break where their author broke them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from lark import Token

from ...compiler.syntax.builder import tags_in
from ...compiler.syntax.parser import read_tokens
from .columns import Line, aligned_rows

INDENT = 4
_OPENING, _CLOSING = {"LPAR", "LSQB"}, {"RPAR", "RSQB"}
_NO_SPACE_BEFORE = {*_CLOSING, "COMMA", "COLON", "DOT", "QMARK"}
_NO_SPACE_AFTER = {*_OPENING, "DOT"}
# After one of these, a bracket starts a call or an index, and `-` subtracts.
_ENDS_A_VALUE = {*_CLOSING, "NAME", "NUMBER", "DECIMAL", "STRING", "YES", "NO", "NONE", "NOBODY"}
_RUN_ON = re.compile(r"(?<![ \\]) *\n|\n")  # A space after a backslash is part of the text.


def lay_out(text: str, rows: Mapping[int, list[str]]) -> list[Line]:
    """`text` must parse. `rows` has the cells of each row of a table, by the number of its line."""
    _, stream = read_tokens(text + "\n")
    tokens = [*stream]  # Only once the parser has taken a word is it known to be a keyword or a name.
    writer, position, margins = _Writer(), 0, [0]
    margins_above, starts_statement = [0], True
    for token in tokens:
        match token.type:
            case "_NL":
                margins_above, starts_statement = [*margins], True
            case "_INDENT":
                margins.append(len(token))
            case "_DEDENT":
                margins.pop()
            case _:
                gap = text[position : token.start_pos]
                if starts_statement:
                    writer.start_statement(token, gap, margins_above, len(margins) - 1)
                elif "\n" in gap:
                    writer.continue_statement(token, gap)
                writer.write(token, rows)
                position, starts_statement = token.end_pos or 0, False
    return writer.finish(text[position:], margins_above)


@dataclass
class _Writer:
    lines: list[Line] = field(default_factory=list)
    # Each pair is a column as it was typed, and as it is now.
    margin: tuple[int, int] = (0, 0)
    brackets: list[tuple[int, int]] = field(default_factory=list)  # of the first thing in each open bracket
    table: list[tuple[Line, list[str]]] = field(default_factory=list)
    previous: str = ""  # the type of the last token; "SIGN" for a `-` that negates

    def start_statement(self, token: Token, gap: str, margins_above: list[int], depth: int) -> None:
        if token.type != "ROW":
            self._finish_table()
        self._between_statements(gap, margins_above, depth)
        self.margin, self.previous = (_column(token), depth * INDENT), ""
        self.lines.append(Line(" " * depth * INDENT))

    def continue_statement(self, token: Token, gap: str) -> None:
        for line in self._end_line(gap):
            self._add_aside(line, self._hanging(_indentation(line)))
        is_flush = token.type in _CLOSING and _column(token) <= self.margin[0]
        self.lines.append(Line(" " * (self.margin[1] if is_flush else self._hanging(_column(token)))))

    def write(self, token: Token, rows: Mapping[int, list[str]]) -> None:
        line = self.lines[-1]
        if token.type == "ROW":
            self.table.append((line, rows[token.line or 0]))
            return
        is_first = not line.code.strip()
        if not is_first and self._wants_space(token.type):
            line.code += " "
        if self.previous in _OPENING and not is_first:
            self.brackets[-1] = (_column(token), len(line.code))
        first, *others = _RUN_ON.split(_spelling(token))
        self.brackets.append((_column(token) + 1, len(line.code) + 1))  # A quotation mark counts as one.
        self.lines += [Line(" " * self._hanging(_indentation(other)) + other.lstrip(" ")) for other in others]
        self.brackets.pop()
        line.code += first
        if token.type in _OPENING:
            self.brackets.append((-1, -1))
        elif token.type in _CLOSING:
            self.brackets.pop()
        self.previous = "SIGN" if token.type == "MINUS" and self.previous not in _ENDS_A_VALUE else token.type

    def finish(self, gap: str, margins_above: list[int]) -> list[Line]:
        self._finish_table()
        self._between_statements(f"{gap}\n", margins_above, 0)
        return self.lines if self.lines and self.lines[-1].code else self.lines[:-1]

    def _wants_space(self, type_: str) -> bool:
        if self.previous in (*_NO_SPACE_AFTER, "SIGN") or type_ in _NO_SPACE_BEFORE:
            return False
        return type_ not in _OPENING or self.previous not in _ENDS_A_VALUE

    def _hanging(self, column: int) -> int:
        """A continued line stays under the inside of its bracket if it was there, or else goes to the next tab stop."""
        for typed, now in self.brackets[-1:]:
            if column == typed:
                return now
        typed, now = self.margin
        return now + INDENT * max(1, -((typed - column) // INDENT))

    def _between_statements(self, gap: str, margins_above: list[int], depth: int) -> None:
        for line in self._end_line(gap):
            # A comment may be the last line of any block that ends here.
            own_depth = sum(margin <= _indentation(line) for margin in margins_above) - 1
            self._add_aside(line, max(depth, own_depth) * INDENT)

    def _end_line(self, gap: str) -> list[str]:
        """Keeps the comment that ends the current line, and gives the whole lines that follow in the gap."""
        pieces = gap.split("\n")[:-1]
        if self.lines:
            self.lines[-1].comment = pieces.pop(0).strip()
        return pieces

    def _add_aside(self, line: str, margin: int) -> None:
        if comment := line.strip():
            self.lines.append(Line(" " * margin + comment))
        elif self.lines and self.lines[-1].code:
            self.lines.append(Line())

    def _finish_table(self) -> None:
        rows = aligned_rows([cells for _, cells in self.table], self.margin[1]) if self.table else ()
        for (line, _), row in zip(self.table, rows, strict=True):
            line.code = row
        self.table = []


def _spelling(token: Token) -> str:
    if token.type == "PROSE" and token.endswith("]"):
        words, _, tags = token.rpartition("[")
        return f"{words.rstrip()} [{', '.join(tags_in(tags))}]"
    return token.rstrip()


def _column(token: Token) -> int:
    return (token.column or 1) - 1


def _indentation(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
