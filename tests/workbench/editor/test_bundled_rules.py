"""The language server's parts, on real rules."""

import random

import pytest

from rulewright.compiler.diagnostics import Source, Span
from rulewright.compiler.syntax import nodes
from rulewright.compiler.syntax.outline import walk
from rulewright.editor.server.candidates import meanings_at
from rulewright.editor.server.completion import completions
from rulewright.editor.server.error_recovery import sound_declarations
from rulewright.editor.server.hover import described
from rulewright.editor.server.navigation import meanings_of
from rulewright.editor.server.places import Place, trail_in
from rulewright.editor.server.projects import source_at
from rulewright.editor.server.workspace import Workspace
from rulewright.project.catalogue import BUNDLED

ACTIONS = BUNDLED / "meridian/actions.rules"


@pytest.fixture(scope="module")
def index():
    return Workspace().index(ACTIONS)


@pytest.mark.parametrize("path", sorted(BUNDLED.glob("library/*.rules")), ids=lambda path: path.stem)
def test_a_file_of_the_library_is_sound_without_a_game(path):
    workspace = Workspace()
    workspace.change(path, path.read_text(encoding="utf-8"))
    assert [str(diagnostic) for diagnostic, _ in workspace.diagnostics()] == []


def test_every_name_has_one_meaning_and_is_declared_under_that_name(index):
    for declaration in sound_declarations(source_at(ACTIONS, {})):
        for name in (node for node in walk(declaration) if isinstance(node, nodes.Name)):
            (meaning,) = meanings_at(Place(index, trail_in(declaration, name.span), name.span))
            if (
                meaning.span
                and name.text != "Player"
                and not meaning.span.whole_line.lstrip().startswith(("|", "board"))
            ):
                assert meaning.span.text == name.text, name.span


def test_half_a_line_is_completed_to_what_its_author_wrote(index, effort):
    source = source_at(ACTIONS, {})
    members = [node.name for node in walk(sound_declarations(source)) if isinstance(node, nodes.Member)]
    # In `x.size for x in ...`, what follows the cursor gives the type.
    members = [name for name in members if " for " not in name.span.whole_line[name.span.column :]]
    for name in random.Random(1).sample(members, min(len(members), 25 * effort)):
        lines, at = [*source.lines], name.span
        lines[at.line - 1] = at.whole_line[: at.column - 1]
        word = Span(Source(source.name, "\n".join(lines), ""), at.line, at.column, 0)
        assert name.text in [item.label for item in completions(word, index)], at


def test_no_typing_upsets_it(index, effort):
    luck, text = random.Random(2), ACTIONS.read_text(encoding="utf-8")
    answers = 0
    for _ in range(40 * effort):
        at = luck.randrange(len(text))
        before = text[:at] + luck.choice(["", *'"{}()[]|.:#\n', "\n  ", " if ", " in "]) + "me"
        after = text[at + luck.choice([0, 1, 40, len(text)]) :]
        line, column = before.count("\n") + 1, len(before.rpartition("\n")[2]) - 1
        word = Span(Source(str(ACTIONS), f"{before} {after}", ""), line, column, 2)
        answers += bool([*completions(word, index), *(described(each, index) for each in meanings_of(word, index))])
    assert answers  # Most of the places are in texts and comments, where there is nothing to say.
