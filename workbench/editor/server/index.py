"""All that can be known of a game's names, however many errors its rules have just now."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ...compiler.check import Checker
from ...compiler.check.index import NameIndex
from ...compiler.check.words import list_edits
from ...compiler.diagnostics import CompileError, Report, Source, Span
from ...compiler.gather import Declaration, gather
from ...compiler.manual import Article
from ...compiler.pipeline import room_to_recurse
from ...compiler.sources import SourceFiles
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import name_of, prose_of
from ...compiler.variants import merge
from ...project.catalogue import variants_in
from ...reference.explain import Amendment, amendments_by_name
from .error_recovery import mended, sound_declarations
from .projects import Buffers, Project, included, no_game, source_at

_EDITS = nodes.Replace | nodes.Extend | nodes.ReplaceRequirement | nodes.Set | nodes.Reword | nodes.Remove


class _Forgiving(Report):
    def stop_on_errors(self) -> None:
        pass


class _RecoveringFiles(SourceFiles):
    def source(self, name: str, span: Span | None = None) -> Source:
        return mended(super().source(name, span))


class Index:
    def __init__(self, project: Project, buffers: Buffers) -> None:
        """Raises `CompileError` if there is not even a title line to go by."""
        self.project, self.buffers = project, dict(buffers)
        self.request, files = project.locate(buffers)
        self.files = _RecoveringFiles(files.folders, unsaved=files.unsaved)
        report = _Forgiving()
        with room_to_recurse():
            self.gathered = gather(self.request, self.files, report)
            self.merged = merge(self.gathered, {}, report)
            self.checker = Checker(self.merged, report, NameIndex(is_wanted=False))
            # Each stage trusts the one before, so after an error it may fail in any way. What it declared still serves.
            with suppress(Exception):
                self.checker.run(with_examples=False)
        self.scope, self.context, self.model = self.checker.scope, self.checker.context, self.checker.model

    @classmethod
    def of(cls, project: Project, buffers: Buffers) -> Index:
        with suppress(CompileError):
            return cls(project, buffers)
        return cls(no_game(project.entry.parent), buffers)

    @cached_property
    def declarations(self) -> list[nodes.Node]:
        """As the variants leave them, with what cards and rules hold."""
        return [part for declaration in self.merged.declarations for part in _with_parts(declaration.node)]

    @cached_property
    def originals(self) -> dict[str, nodes.Node]:
        """By its path, such as `move.open_path`, each thing as it was before any variant replaced or removed it."""
        found: dict[str, nodes.Node] = {}
        for declarations in (self.gathered.base, *self.gathered.variants.values()):
            for node in (part for declaration in declarations for part in _with_parts(declaration.node)):
                for member in node.members if isinstance(node, nodes.Enum) else ():
                    found.setdefault(member.text, member)
                if name := name_of(node):
                    found.setdefault(name, node)
                for part in getattr(node, "body", ()) if name else ():
                    path = name_of(part) if isinstance(part, nodes.Entry) else f"{name}.{name_of(part)}"
                    found.setdefault(str(path), part)
        return found

    @cached_property
    def requirements(self) -> dict[str, dict[str, nodes.Require]]:
        """Of each action and procedure: its own, and those that are added to it."""
        found: dict[str, dict[str, nodes.Require]] = {}
        for node in self.declarations:
            if isinstance(node, nodes.Routine):
                own = {line.name.text: line for line in node.body if isinstance(line, nodes.Require)}
                found.setdefault(node.name.text, {}).update(own)
            elif isinstance(node, nodes.Addition) and isinstance(node.clause, nodes.Require):
                for target in node.scope.targets:
                    found.setdefault(target.name.text, {})[node.clause.name.text] = node.clause
        return found

    @cached_property
    def words(self) -> dict[Span, list[str]]:
        """Each declaration's paragraphs, by the place of its name. A card's go by its row."""
        found: dict[Span, list[str]] = {}
        for above, node in zip((None, *self.gathered.standard), self.gathered.standard, strict=False):
            if isinstance(node, nodes.Routine):
                said = prose_of(node) or ([above] if isinstance(above, nodes.Prose) else [])
                found[node.name.span] = [prose.text.plain for prose in said]
        for article in (part for whole in self.model.manual for part in (whole, *whole.parts)):
            for span in self._places_named_by(article):
                found.setdefault(span, []).extend(paragraph.text for paragraph in article.words)
        return found

    def _places_named_by(self, article: Article) -> list[Span]:
        match node := article.node:
            case nodes.Card():
                return [thing.span for thing in self.context.things.get(node.name.text, [])]
            case nodes.State():
                return [node.field.name.span]
            case nodes.Players():
                return [self.model.player.span]
        return [name.span] if isinstance(name := getattr(node, "name", None), nodes.Name) else []

    @cached_property
    def amendments(self) -> dict[str, list[Amendment]]:
        """What amends each rule, in play or in one of the game's other variants."""
        declarations = [*self.merged.declarations, *self._in_other_variants]
        edits = [*self.merged.edits, *(each for each in self._in_other_variants if isinstance(each.node, _EDITS))]
        return amendments_by_name([(each.node, each.variant) for each in declarations], list_edits(edits))

    @cached_property
    def _in_other_variants(self) -> list[Declaration]:
        return [
            Declaration(node, name)
            for name, entry in variants_in(self.project.game.parent).items()
            if name not in self.request.variants
            for file in included([entry], self.buffers)
            for node in sound_declarations(source_at(file, self.buffers))
        ]

    @cached_property
    def sources(self) -> list[Source]:
        """The rules files in play, and those of the game's other variants."""
        in_play = [self.files.path(name) for name in self.files.files if name.endswith(".rules")]
        others = [Path(declaration.node.span.source.name) for declaration in self._in_other_variants]
        return [source_at(path, self.buffers) for path in dict.fromkeys([*in_play, *others]) if path]


def _with_parts(node: nodes.Node) -> Iterator[nodes.Node]:
    yield node
    yield from node.body if isinstance(node, nodes.Card | nodes.Rule) else ()
