"""The names that rules declare, and the file that lists those which were released."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ..diagnostics import Span
from ..gather import Declaration
from ..sources import LIBRARY, SourceFiles
from ..syntax import nodes
from ..syntax.outline import as_typed, callee_of, name_of

LIST = "released_names.txt"
GAME, STANDARD = "game", "library standard"
_LINE = re.compile(r'(?P<sort>\w+) (?:"(?P<title>.*)"|(?:(?P<owner>\w+)\.)?(?P<name>\w+))')
_ROLES = ("copies", "text")


@dataclass(frozen=True)
class Declared:
    """A name that other files can use. As text, it is one line of a list of released names."""

    part: str  # "game", "variant NAME" or "library NAME"
    sort: str
    name: str
    owner: str = ""  # of a row, field or requirement
    detail: str = field(default="", compare=False)  # parameters, or a type
    span: Span | None = field(default=None, compare=False)

    def __str__(self) -> str:
        name = f'"{self.name}"' if self.sort == "example" else ".".join(filter(None, [self.owner, self.name]))
        return f"{self.sort} {name}{self.detail}"

    @property
    def namespace(self) -> str:
        """Fields, rows and rules share one, since `a.b` and a bare `b` may each be more than one of them."""
        return f"{self.sort} {self.owner}" if self.sort in ("requirement", "example") else ""

    @property
    def is_called(self) -> bool:
        return self.sort in ("function", "procedure", "phase", "action") or self.detail.startswith("(")


@dataclass
class Released:
    parts: dict[str, set[tuple[str, str]]]  # the namespace and spelling of each name; empty if there is no list

    def has(self, declared: Declared) -> bool:
        return (declared.namespace, declared.name) in self.parts.get(declared.part, ())


def read_released(sources: SourceFiles, folder: str) -> Released:
    parts: dict[str, set[tuple[str, str]]] = {}
    part = GAME
    for line in sources.source(folder + LIST).lines if sources.has(folder + LIST) else ():
        if line.startswith("["):
            parts.setdefault(part := line.strip("[] "), set())
        elif found := _LINE.match(line):
            declared = Declared(part, found["sort"], found["name"] or found["title"], found["owner"] or "")
            parts.setdefault(part, set()).add((declared.namespace, declared.name))
    return Released(parts)


def part_of(declaration: Declaration) -> str:
    file = declaration.node.span.source.name
    if file.startswith(LIBRARY):
        return f"library {file.removeprefix(LIBRARY).removesuffix('.rules')}"
    return f"variant {declaration.variant}" if declaration.variant else GAME


def declared_by(declarations: Iterable[Declaration]) -> list[Declared]:
    """What a variant replaces, or removes and declares anew, is not its own."""
    found: dict[Declared, None] = {}
    removed: set[tuple[str, str]] = set()
    rows: _Columns = {}
    for declaration in declarations:
        part, node = part_of(declaration), declaration.node
        if isinstance(node, nodes.Remove):
            removed |= {(part, (path.part or path.name).text) for path in node.paths}
        for sort, name, owner, detail in _names(node, rows):
            found.setdefault(Declared(part, sort, name.text, owner, detail, name.span))
    return [each for each in found if (each.part, each.name) not in removed]


_Name = tuple[str, nodes.Name, str, str]  # its sort, itself, its owner and its detail
_Columns = dict[tuple[str, str], set[str]]  # those filled in so far, by table and row


def _names(node: nodes.Node, rows: _Columns) -> Iterator[_Name]:
    match node:
        case nodes.Routine():
            parameters = ", ".join(" ".join(as_typed(each).split()) for each in node.parameters or ())
            yield (
                node.role.replace("moment", "procedure").split()[-1],
                node.name,
                "",
                f"({parameters})" if parameters else "",
            )
            yield from (("requirement", r.name, node.name.text, "") for r in node.body if isinstance(r, nodes.Require))
        case nodes.Addition(clause=nodes.Require() as added):
            yield from (("requirement", added.name, target.name.text, "") for target in node.scope.targets)
        case nodes.Setting() | nodes.Invariant() | nodes.Card() | nodes.Rule():
            if isinstance(node, nodes.Card) and node.kind:
                yield "row", node.name, callee_of(node.kind) or "", ""
            yield type(node).__name__.lower(), node.name, "", ""
            for line in () if isinstance(node, nodes.Setting) else node.body:
                yield from _names(line, rows)
        case nodes.State():
            yield "state", node.field.name, "", _type_of(node.field)
        case nodes.Enum():
            yield "enum", node.name, "", ""
            yield from (("row", member, node.name.text, "") for member in node.members)
        case nodes.Kind() | nodes.Record() | nodes.Players() | nodes.Extend():
            if isinstance(node, nodes.Kind | nodes.Record):
                yield getattr(node, "word", "record"), node.name, "", ""
            yield from _members(node, rows)
        case nodes.Example():
            yield "example", nodes.Name(node.title.span, node.title.plain), "", ""


def _members(node: nodes.Kind | nodes.Record | nodes.Players | nodes.Extend, rows: _Columns) -> Iterator[_Name]:
    owner = node.name.text if isinstance(node, nodes.Extend) else str(name_of(node))
    yield from (("row", seat, owner, "") for seat in getattr(node, "names", None) or ())
    yield from (("field", each.name, owner, _type_of(each)) for each in node.body if isinstance(each, nodes.Field))
    for entry in (member for member in node.body if isinstance(member, nodes.Entry)):
        filled = rows.get((owner, entry.name.text))
        is_new = filled is None or not entry.cells or not filled.isdisjoint(entry.cells)
        rows.setdefault((owner, entry.name.text), set()).update(entry.cells)
        if is_new:
            yield "row", entry.name, owner, ""
        # The new rows of an extension fill in the columns that there are. Its old rows add columns.
        if filled is not None or not isinstance(node, nodes.Extend):
            columns = (nodes.Name(cell.span, column) for column, cell in entry.cells.items() if column not in _ROLES)
            yield from (("field", column, owner, "") for column in columns)


def _type_of(declared: nodes.Field) -> str:
    return f"{f'[{as_typed(declared.key)}]' if declared.key else ''}: {as_typed(declared.type)}"
