"""Writes a module's messages as TypeScript: `python -m rulewright.table.typescript MODULE > messages.ts`.

It writes each public `Struct` and `TypedDict` of the module, and all that they mention. A dictionary named like
`TABLE_ROUTES`, from each route to the types of its request and reply, becomes the interface `TableRoutes`.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Mapping
from importlib import import_module
from inspect import cleandoc
from typing import Any, is_typeddict

from msgspec import Struct, inspect

Routes = Mapping[str, tuple[Any, Any]]

_PLAIN = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.BytesType: "string",  # in Base64
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.RawType: "unknown",
    inspect.StrType: "string",
}
_Record = inspect.StructType | inspect.TypedDictType | inspect.DataclassType


class Declarations:
    """Collects an interface for each class that the types given to it mention."""

    def __init__(self) -> None:
        self._interfaces: dict[type, str] = {}

    def of(self, python_type: Any) -> str:
        """What TypeScript calls the type."""
        return self._written(inspect.type_info(python_type))

    def routes(self, name: str, routes: Routes) -> str:
        lines = (
            f"  {json.dumps(route)}: {{ request: {self.of(request) if request else 'object'}; "
            f"reply: {self.of(reply)} }};\n"
            for route, (request, reply) in routes.items()
        )
        return f"export interface {name} {{\n{''.join(lines)}}}\n"

    def interfaces(self) -> list[str]:
        by_name: dict[str, type] = {}
        for cls in self._interfaces:
            if (other := by_name.setdefault(cls.__name__, cls)) is not cls:
                raise TypeError(f"{cls.__module__} and {other.__module__} both have a message called {cls.__name__}")
        return [self._interfaces[by_name[name]] for name in sorted(by_name)]

    def _written(self, type_: inspect.Type) -> str:
        match type_:
            case inspect.Metadata():
                return self._written(type_.type)
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self._written, type_.types)))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, type_.values))
            case inspect.CollectionType():
                item = self._written(type_.item_type)
                return f"({item})[]" if "|" in item else f"{item}[]"
            case inspect.TupleType():
                return f"[{', '.join(map(self._written, type_.item_types))}]"
            case inspect.NamedTupleType():
                return f"[{', '.join(f'{each.name}: {self._written(each.type)}' for each in type_.fields)}]"
            case inspect.DictType():
                return f"Record<string, {self._written(type_.value_type)}>"
            case inspect.CustomType() if type_.cls is object:
                return "unknown"
            case inspect.StructType() | inspect.TypedDictType() | inspect.DataclassType():
                if type_.cls not in self._interfaces:
                    self._interfaces[type_.cls] = ""  # It may mention itself.
                    self._interfaces[type_.cls] = self._interface(type_)
                return type_.cls.__name__
        if type(type_) not in _PLAIN:
            raise TypeError(f"a message cannot hold {type_}")
        return _PLAIN[type(type_)]

    def _interface(self, type_: _Record) -> str:
        is_tagged = isinstance(type_, inspect.StructType) and type_.tag_field
        lines = [f"  {type_.tag_field}: {json.dumps(type_.tag)};\n"] if is_tagged else []  # type: ignore[union-attr]
        lines += [
            f"  {each.encode_name}{'?' * (not each.required)}: {self._written(each.type)};\n" for each in type_.fields
        ]
        about = " ".join(cleandoc(vars(type_.cls).get("__doc__") or "").split()).replace("*/", "* /")
        name, body = type_.cls.__name__, "".join(lines)
        declaration = f"export interface {name} {{\n{body}}}\n" if body else f"export type {name} = object;\n"
        return f"/** {about} */\n{declaration}" if about else declaration


def typescript_of(module: str) -> str:
    """A module that has `FOR_PAGES` lists there the messages to write, besides those of its routes."""
    declarations, members = Declarations(), vars(import_module(module))
    routes = [
        declarations.routes(name.title().replace("_", ""), value)
        for name, value in members.items()
        if name.endswith("_ROUTES")
    ]
    public = (value for name, value in members.items() if not name.startswith("_") and _is_a_message(value))
    for message in members.get("FOR_PAGES", public):
        declarations.of(message)
    heading = f"// Written by `python -m {__spec__.name} {module}`. Do not edit it.\n"
    return "\n".join([heading, *routes, *declarations.interfaces()])


def _is_a_message(value: object) -> bool:
    return is_typeddict(value) or (isinstance(value, type) and issubclass(value, Struct) and value is not Struct)


if __name__ == "__main__":
    sys.stdout.buffer.write(typescript_of(sys.argv[1]).encode())
