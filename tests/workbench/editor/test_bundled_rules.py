"""The language server's parts, on real rules."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from rulewright.compiler.diagnostics import Source, Span
from rulewright.compiler.syntax import nodes
from rulewright.compiler.syntax.outline import walk
from rulewright.editor.server.analysis import Analysis
from rulewright.editor.server.completion import completions
from rulewright.editor.server.error_recovery import sound_declarations
from rulewright.editor.server.hover import described
from rulewright.editor.server.projects import Project, source_at
from rulewright.editor.server.workspace import Workspace
from rulewright.project.catalogue import BUNDLED

MERIDIAN = Project(BUNDLED / "meridian/game.rules")
ACTIONS = BUNDLED / "meridian/actions.rules"
LANGUAGE_TESTS = sorted((Path(__file__).parents[2] / "compiler/language").glob("*.rules"))
# Names that the language gives, to which no declaration leads.
GIVEN = {"me", "this", "usual", "result"}


@pytest.mark.parametrize("path", sorted(BUNDLED.glob("library/*.rules")), ids=lambda path: path.stem)
def test_a_file_of_the_library_is_sound_without_a_game(path):
    workspace = Workspace()
    workspace.change(path, path.read_text(encoding="utf-8"))
    assert [str(diagnostic) for diagnostic, _ in workspace.diagnostics()] == []


def names_that_need_a_meaning(declaration):
    """Those in looks and in the shapes of boards may be mere words."""
    if isinstance(declaration, nodes.Look):
        return
    shapes = [node.generator for node in walk(declaration) if isinstance(node, nodes.Kind)]
    words = {*walk(shapes)}
    for node in walk(declaration):
        if isinstance(node, nodes.Name) and node not in words and node.text not in ("chance", "game"):
            yield node


@pytest.mark.parametrize("path", [MERIDIAN.game, *LANGUAGE_TESTS], ids=lambda p: "/".join(p.parts[-2:]))
def test_every_name_leads_to_its_declaration(path):
    """A new form of the language that binds or looks up a name fails here until it tells the index."""
    analysis = Analysis(Project(path), {})
    found = {analysis.place(each.span): each.definition for each in analysis.occurrences(lambda _: True)}
    # The library's generic rules can be followed only as far as a game uses them.
    own = [each for file, syntax in analysis.syntax.items() if file.parent.name != "library" for each in syntax]
    for name in (name for declaration in own for name in names_that_need_a_meaning(declaration)):
        definition = found.get(analysis.place(name.span))
        assert definition, f"{name.span}: {name.text}"
        if definition.sort == "local" and name.text not in GIVEN and definition.type:
            assert definition.span and definition.span.text == name.text, f"{name.span}: {name.text}"


def test_half_a_line_is_completed_to_what_its_author_wrote(effort):
    source = source_at(ACTIONS, {})
    members = [node.name for node in walk(sound_declarations(source)) if isinstance(node, nodes.Member)]
    # In `x.size for x in ...`, what follows the cursor gives the type.
    members = [name for name in members if " for " not in name.span.whole_line[name.span.column :]]
    for name in random.Random(1).sample(members, min(len(members), 10 * effort)):
        lines, at = [*source.lines], name.span
        lines[at.line - 1] = at.whole_line[: at.column - 1]
        word = replace(at, source=replace(source, text="\n".join(lines)), width=0)
        offers = completions(word, MERIDIAN, {ACTIONS: word.source.text.encode()})
        assert name.text in [item.label for item in offers], at


def test_no_typing_upsets_it(effort):
    luck, answers = random.Random(2), 0
    for path in luck.choices(LANGUAGE_TESTS, k=30 * effort):
        text = path.read_text(encoding="utf-8")
        at = luck.randrange(len(text))
        before = text[:at] + luck.choice(["", *'"{}()[]|.:#\n', "\n  ", " if ", " in "]) + "me"
        after = text[at + luck.choice([0, 1, 40, len(text)]) :]
        line, column = before.count("\n") + 1, len(before.rpartition("\n")[2]) - 1
        word = Span(Source(str(path), f"{before} {after}", ""), line, column, 2)
        buffers = {path: word.source.text.encode()}
        analysis = Analysis.of(Project(path), buffers)
        answers += bool(
            [*completions(word, Project(path), buffers), *(described(d, analysis) for d in analysis.at(word))]
        )
    assert answers  # Many of the places are in texts and comments, where there is nothing to say.
