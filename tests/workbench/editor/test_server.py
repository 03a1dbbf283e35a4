"""Drives `rulewright lsp` over its standard input and output, as an editor does. `‸` marks the cursor."""

import asyncio
import shutil
import sys
from dataclasses import dataclass, field
from pathlib import Path

import pytest
import pytest_asyncio
import pytest_lsp
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.uris import to_fs_path

from rulewright.project.catalogue import BUNDLED

pytestmark = pytest.mark.asyncio(loop_scope="module")

GAME, TREES, GIANTS, PICKING = "game.rules", "trees.rules", "variants/giants.rules", "examples/picking.rules"
VARIANT = 'variant "Mine" of orchard\n'
ACTION = "action prune(tree: Tree) in turn:\n    "


@pytest_lsp.fixture(scope="module", config=pytest_lsp.ClientServerConfig([sys.executable, "-m", "rulewright", "lsp"]))
async def client(lsp_client: pytest_lsp.LanguageClient):
    capabilities = pytest_lsp.client_capabilities("visual-studio-code")
    capabilities.workspace.did_change_watched_files.relative_pattern_support = True
    lsp_client.registrations = []
    lsp_client.feature(lsp.CLIENT_REGISTER_CAPABILITY)(
        lambda params: lsp_client.registrations.extend(params.registrations)
    )
    await lsp_client.initialize_session(lsp.InitializeParams(capabilities))
    yield
    await lsp_client.shutdown_session()


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


@dataclass
class Editor:
    client: pytest_lsp.LanguageClient
    folder: Path
    texts: dict[str, str] = field(default_factory=dict)

    def uri(self, name: str) -> str:
        return name if name.startswith("untitled:") else (self.folder / name).resolve().as_uri()

    def saved(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def type(self, name: str, text: str) -> tuple[lsp.TextDocumentIdentifier, lsp.Position]:
        """Saves nothing."""
        uri, before, text = self.uri(name), text.partition("‸")[0], text.replace("‸", "")
        if uri in self.texts:
            changes = [lsp.TextDocumentContentChangeWholeDocument(text)]
            document = lsp.VersionedTextDocumentIdentifier(2, uri)
            self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, changes))
        else:
            item = lsp.TextDocumentItem(uri, "rulewright", 1, text)
            self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        self.texts[uri] = text
        return lsp.TextDocumentIdentifier(uri), lsp.Position(before.count("\n"), units(before.rpartition("\n")[2]))

    def point(self, name: str, marked: str) -> tuple[lsp.TextDocumentIdentifier, lsp.Position]:
        """Puts the cursor in words that the file has, or else adds the words at its end."""
        text, words = self.saved(name), marked.replace("‸", "")
        return self.type(name, text.replace(words, marked, 1) if words in text else text + marked)

    def close(self, uri: str) -> None:
        self.client.text_document_did_close(lsp.DidCloseTextDocumentParams(lsp.TextDocumentIdentifier(uri)))
        del self.texts[uri]

    def marked(self, uri: str, range_: lsp.Range) -> str:
        text = self.texts.get(uri) or Path(to_fs_path(uri)).read_text(encoding="utf-8")
        line = text.split("\n")[range_.start.line].encode("utf-16-le")
        return line[2 * range_.start.character : 2 * range_.end.character].decode("utf-16-le")

    def told(self, location: lsp.Location) -> str:
        file = location.uri.rpartition("/")[2]
        return f"{file}:{location.range.start.line + 1} {self.marked(location.uri, location.range)}".strip()

    async def expect_problems(self, name: str, *expected: tuple[str, str]) -> list[lsp.Diagnostic]:
        """Each is the words that are underlined, and some of the message."""
        uri = self.uri(name)
        for _ in range(500):
            shown = self.client.diagnostics.get(uri)
            if shown is not None and len(shown) == len(expected):
                found = zip(shown, expected, strict=True)
                if all(part in each.message and self.marked(uri, each.range) == words for each, (words, part) in found):
                    return shown
            await asyncio.sleep(0.02)
        pytest.fail(f"{name} shows {shown}")

    async def offers(self, name: str, added: str) -> list[str]:
        params = lsp.CompletionParams(*self.type(name, self.saved(name) + added))
        items = await self.client.text_document_completion_async(params)
        return [item.label for item in sorted(items, key=lambda item: item.sort_text)]

    async def hover(self, name: str, marked: str) -> str | None:
        hover = await self.client.text_document_hover_async(lsp.HoverParams(*self.point(name, marked)))
        return hover and hover.contents.value

    async def definitions(self, name: str, marked: str) -> list[str]:
        found = await self.client.text_document_definition_async(lsp.DefinitionParams(*self.point(name, marked)))
        return [*map(self.told, found)]


@pytest_asyncio.fixture(loop_scope="module")
async def editor(client, tmp_path):
    editor = Editor(client, shutil.copytree(Path(__file__).parent / "orchard", tmp_path / "my games/orchard"))
    yield editor
    for uri in [*editor.texts]:
        editor.close(uri)


# ---- Errors and warnings


async def test_errors_come_and_go_as_one_types(editor):
    game = editor.saved(GAME)
    editor.type(GAME, game.replace("me.fruit +=", "me.friut +="))
    await editor.expect_problems(GAME, ("friut", "did you mean `fruit`?"))
    editor.type(GAME, game.replace("+= crop", "+= ;").replace("player acts", "player acts %"))
    await editor.expect_problems(GAME, (";", "not part of the language"), ("%", "not part of the language"))
    editor.type(GAME, game)
    await editor.expect_problems(GAME)


async def test_an_unsaved_change_shows_in_the_other_files_until_it_is_abandoned(editor):
    editor.type(TREES, editor.saved(TREES).replace("owner: Player", "keeper: Player"))
    await editor.expect_problems(GAME, ("owner", "has no `owner`"))
    editor.type(GIANTS, editor.saved(GIANTS))
    await editor.expect_problems(GIANTS, ('variant "Giants" of orchard', "game.rules:19:28: a Tree has no `owner`"))
    editor.close(editor.uri(TREES))
    await editor.expect_problems(GAME)
    await editor.expect_problems(GIANTS)


async def test_a_new_variant_finds_its_game_and_is_told_what_it_breaks(editor):
    editor.type("../mine.rules", 'variant "Mine" of orchid\n')
    await editor.expect_problems("../mine.rules", ("orchid", "did you mean `orchard`?"))
    editor.type("../mine.rules", VARIANT + "modify reach: add 1\n")
    (warning,) = await editor.expect_problems("../mine.rules", ("modify reach: add 1", "no words to print"))
    assert warning.severity == lsp.DiagnosticSeverity.Warning
    editor.type("../mine.rules", VARIANT + "remove Apple\n")
    (error,) = await editor.expect_problems("../mine.rules", ("Apple", "`Apple` is still used"))
    assert editor.told(error.related_information[0].location) == "game.rules:33 Apple"


async def test_every_sort_of_file_is_checked(editor):
    library = str(BUNDLED / "library/standard.rules")
    editor.type(PICKING, editor.saved(PICKING).replace("turn(Red)", "turn(Rod)"))
    editor.type("new.rules", "value half = target / tow\n")
    editor.type("untitled:1", 'variant "Quick" of pig\nset targit = 5\n')
    editor.type(library, editor.saved(library).replace("then -number", "then -numbr"))
    await editor.expect_problems(PICKING, ("Rod", "did you mean `Red`?"))
    await editor.expect_problems("new.rules", ("tow", "unknown name"), ("v", "part of no game"))
    await editor.expect_problems("untitled:1", ("targit", "did you mean `target`?"))
    await editor.expect_problems(library, ("numbr", "did you mean `number`?"))


async def test_a_fault_in_a_sheet_shows_where_the_sheet_is_named(editor):
    editor.type(TREES, editor.saved(TREES))
    await editor.expect_problems(TREES)
    (editor.folder / "tools.csv").write_text("name,text\nPole,You reach {hihg}.\n")
    change = lsp.FileEvent(editor.uri("tools.csv"), lsp.FileChangeType.Changed)
    editor.client.workspace_did_change_watched_files(lsp.DidChangeWatchedFilesParams([change]))
    await editor.expect_problems(TREES, ("tools.csv", "cell B2 (Pole): unknown name `hihg`"))


async def test_it_asks_to_hear_of_changes_to_the_files_of_a_game(editor):
    editor.type(TREES, editor.saved(TREES))
    await editor.expect_problems(TREES)
    await editor.hover(TREES, "card Po‸le")  # The request to watch has come before this answer.
    patterns = [w["globPattern"] for each in editor.client.registrations for w in each.register_options["watchers"]]
    (own,) = [each["pattern"] for each in patterns if each["baseUri"] == editor.uri("")]
    assert {"rules", "csv", "xlsx"} <= {*own.removeprefix("**/*.{").removesuffix("}").split(",")}


async def test_positions_count_utf16_units_of_the_text_as_typed(editor):
    line = '\tsay\t"🍎🍐 cafe\u0301\u2028 {me.friut} {tar‸get}"\r\n'
    assert await editor.definitions(GAME, f"action sing in turn:\r\n{line}") == ["game.rules:9 target"]
    await editor.expect_problems(GAME, ("friut", "did you mean"))


# ---- Completion


@pytest.mark.parametrize(
    ("file", "typed", "expected"),
    [
        (GAME, ACTION + "if tree.‸", "sort owner"),
        (GAME, ACTION + "let sort = tree.sort\n    say (\n    me.fruit += sort.cr‸", "height crop ripe"),
        (GAME, ACTION + 'say "It is {tree.sort.‸', "height crop ripe"),
        (GAME, ACTION + "me.fruit = sum(each.‸ for each in Sort)", "height crop ripe"),
        (GAME, ACTION + "if any(each in Sort where each.‸", "height crop ripe"),
        (GAME, ACTION + "end ‸", "turn play"),
        (GAME, ACTION + "let ‸", ""),
        (GAME, ACTION + 'say "Plain wo‸', ""),
        (GAME, ACTION + "# tree.‸", ""),
        (GAME, "action prune in turn once per ‸", "turn play game"),
        (GAME, "action prune(tree: Tree) in turn ‸", "once"),
        (TREES, "card Basket:\n    after pick_from(it) when it.sort.‸", "height crop ripe"),
        (GIANTS, "waive ‸", "own_tree low_enough tired"),
        (GIANTS, "waive ‸ in rest", "tired"),
        (GIANTS, "waive low_enough in ‸", "pick_from"),
        (GIANTS, "replace in pick_from require ‸", "own_tree low_enough"),
        (GIANTS, "remove pick_from.‸", "own_tree low_enough"),
        (GIANTS, "set Apple.‸", "height crop ripe copies text"),
        (GIANTS, "modify target: ‸", "add at divide multiply set subtract"),
        (GIANTS, "bots avoid ‸", "pick_from rest"),
        (PICKING, "    refuse Red: rest by ‸", "tired"),
    ],
)
async def test_completion_offers_just_what_fits(editor, file, typed, expected):
    assert await editor.offers(file, typed) == expected.split()


@pytest.mark.parametrize(
    ("file", "typed", "first", "also", "never"),
    [
        (GAME, ACTION + "‸", "tree me", "require let if target count shuffled", "action own_tree crop"),
        (GAME, ACTION + "if tree.sort == ‸", "tree me Apple Wild_Plum", "none", "require"),
        (GAME, ACTION + "new Tree(‸", "tree me Apple Wild_Plum", "sort: owner:", "height:"),
        (GAME, "look Tree:\n    print = ‸", "cards tokens nothing", "", "target"),
        (GAME, 'look Sort:\n    text = "{‸', "this height", "target", ""),
        (GAME, ACTION + "me.fruit = tipo + count(‸", "tree me", "items:", ""),
        (GAME, "value f(a: Tipo, b: Tree) = b.‸", "sort owner", "", ""),
        (GAME, "value f(items: list of any T, b: Tree) = b.‸", "sort owner", "", ""),
        (GAME, "record Pair:\n    left: Sort\nstate pair: Pair = (le‸: Apple)", "left", "", "target"),
        (GAME, "value f(tree: ‸", "Player", "Tree Number list", "Apple reach"),
        (GAME, "val‸", "action", "value setting", "target let"),
        (GAME, "use ‸", "auctions", "hex_facing", "standard"),
        (TREES, "extend Sort:\n    | name | ripe |\n    | Pear | ‸", "this spring autumn", "target", "height"),
        (TREES, "card Basket:\n    after rest: you.la‸ = yes", "fruit ladder", "reach", "target height"),
        (GIANTS, "modify ‸", "", "target reach height", "pick_from fruit"),
        (PICKING, "    Red: ‸", "pick_from rest plum", "Apple", "target"),
    ],
)
async def test_completion_puts_the_likeliest_first(editor, file, typed, first, also, never):
    offers = await editor.offers(file, typed)
    assert offers[: len(first.split())] == first.split()
    assert {*also.split()} <= {*offers} and not {*never.split()} & {*offers}


async def test_completion_knows_what_was_typed_a_moment_ago(editor):
    assert await editor.offers(GAME, ACTION + "tree.‸") == ["sort", "owner"]
    older = "extend Tree:\n    age: Number\n"
    assert await editor.offers(GAME, older + ACTION + "tree.‸") == ["sort", "owner", "age"]
    assert await editor.offers(GAME, older + ACTION + "let it = tree.sort\n    it.‸") == ["height", "crop", "ripe"]
    editor.type(TREES, editor.saved(TREES).replace("owner", "keeper"))
    assert await editor.offers(GAME, older + ACTION + "tree.‸") == ["sort", "keeper", "age"]


# ---- Hover


async def test_hover_gives_words_and_amendments(editor):
    assert await editor.hover(GAME, "action pick‸_from") == (
        "```rules\naction pick_from(tree: Tree) in turn\n```\n\n"
        "Take a tree's fruit, if you can reach \\*that\\* high.\n\n"
        "**Amended by**\n\n- variant giants: `waive own_tree in pick_from when me.reach > 2`"
    )
    assert await editor.hover(GAME, "me.re‸ach") == (
        "```rules\nvalue reach(player: Player) -> Number\n```\n\n**Amended by**\n\n"
        "- card Pole: `modify reach(you): add 1`\n- variant giants: `replace value reach(player: Player) = 3`"
    )


@pytest.mark.parametrize(
    ("file", "marked", "expected"),
    [
        (GAME, "< tar‸get", "setting target = 5\n```\n\nThe first to hold 5 fruit wins."),
        (GIANTS, "set tar‸get = 7", "setting target = 7\n```\n\nThe first to hold 7 fruit wins."),
        (GAME, "+= cr‸op", "crop: Number"),
        (GAME, "for pla‸yer", "player: Player"),
        (GAME, "sort.hei‸ght", "Sort.height: Number"),
        (GAME, "(App‸le", "Sort.Apple\n    height: 1\n    crop: 2\n    ripe: autumn"),
        (GAME, "la‸st(", "The last item, or none."),
        (GAME, "value trees = cou‸nt(Tree)", "count(items)\n```\n\nHow many items there are."),
        (TREES, "card Po‸le", "You reach 1 higher."),
        (PICKING, "by low‸_enough", 'else "It is too tall."'),
    ],
)
async def test_hover(editor, file, marked, expected):
    assert expected in await editor.hover(file, marked)


@pytest.mark.parametrize("marked", ["req‸uire own", "Take a tr‸ee", "# tar‸get", "value x = unkn‸own"])
async def test_hover_is_silent_where_there_is_no_name(editor, marked):
    assert await editor.hover(GAME, marked) is None


# ---- Definitions and references


@pytest.mark.parametrize(
    ("file", "marked", "expected"),
    [
        (GAME, "+= cr‸op", "game.rules:22 crop"),
        (GAME, "own_tree: tr‸ee", "game.rules:17 tree"),
        (GAME, "turn(play‸er)\n", "game.rules:32 player"),
        (GAME, "tree.own‸er", "trees.rules:10 owner"),
        (GAME, "{tar‸get}", "game.rules:9 target"),
        (GAME, 'include "tre‸es', "trees.rules:1"),
        (GAME, "use auc‸tions", "auctions.rules:1"),
        (TREES, "reach(yo‸u)", "trees.rules:14 you"),
        (TREES, "| aut‸umn", "trees.rules:1 autumn"),
        (TREES, "card Po‸le", "tools.csv:4 Pole"),
        (PICKING, "Wild‸_Plum", "trees.rules:6 Wild Plum"),
        (PICKING, "pick_from pl‸um", "picking.rules:2 plum"),
        (GIANTS, "of orch‸ard", "game.rules:1"),
        (GIANTS, "waive own‸_tree", "game.rules:19 own_tree"),
        (GIANTS, "me.re‸ach", "giants.rules:4 reach"),
        (GIANTS, "replace value re‸ach", "game.rules:15 reach"),
        (GIANTS, "remove re‸st", "game.rules:25 rest"),
        (GIANTS, "remove rest.ti‸red", "game.rules:26 tired"),
        (GIANTS, "after pick_from: tr‸ee.owner = me", "game.rules:17 tree"),
    ],
)
async def test_definition(editor, file, marked, expected):
    assert await editor.definitions(file, marked) == [expected]


async def test_definition_leads_into_the_library_and_into_a_required_variant(editor):
    (found,) = await editor.definitions(GAME, "la‸st(")
    assert found.startswith("standard.rules:") and found.endswith(" last")
    (editor.folder / "variants/mine.rules").write_text(VARIANT)
    typed = "requires giants\nvalue far = Red.rea‸ch"
    assert await editor.definitions("variants/mine.rules", typed) == ["giants.rules:4 reach"]


async def test_references_take_in_the_variants_and_leave_out_namesakes(editor):
    async def references(marked, *, with_declaration):
        document, position = editor.point(GAME, marked)
        params = lsp.ReferenceParams(lsp.ReferenceContext(with_declaration), document, position)
        return [editor.told(each).split()[0] for each in await editor.client.text_document_references_async(params)]

    assert await references("me.re‸ach", with_declaration=True) == (
        ["game.rules:15", "game.rules:20", "trees.rules:17", "giants.rules:4", "giants.rules:7"]
    )
    assert await references("let cr‸op", with_declaration=False) == ["game.rules:23"]


# ---- Renaming


async def rename(editor, file, marked, new):
    document, position = editor.point(file, marked)
    edit = await editor.client.text_document_rename_async(lsp.RenameParams(document, position, new))
    assert {each.new_text for edits in edit.changes.values() for each in edits} == {new}
    return [editor.told(lsp.Location(uri, each.range)) for uri, edits in edit.changes.items() for each in edits]


@pytest.mark.parametrize(
    ("file", "marked", "expected"),
    [
        (GAME, "let cr‸op", "game.rules:22 crop, game.rules:23 crop"),
        (GAME, "sort.cr‸op", "game.rules:22 crop, trees.rules:4 crop"),
        (GAME, "require low‸_enough", "game.rules:20 low_enough, picking.rules:4 low_enough"),
        (GIANTS, "in pick‸_from", "game.rules:17 pick_from, picking.rules:4 pick_from, giants.rules:7 pick_from"),
        (PICKING, "Wild‸_Plum", "trees.rules:6 Wild Plum, picking.rules:2 Wild_Plum"),
        (TREES, "spring, aut‸umn", "trees.rules:1 autumn, trees.rules:5 autumn"),
    ],
)
async def test_renaming_reaches_variants_examples_and_tables(editor, file, marked, expected):
    assert await rename(editor, file, marked, "fresh") == expected.split(", ")


@pytest.mark.parametrize(
    ("file", "marked", "new", "reason"),
    [
        (GAME, "value re‸ach", "target", "would change what the rules mean"),
        (GAME, "value f(n‸: Number) = n + target", "target", "would change what the rules mean"),
        (GAME, "value re‸ach", "long arm", "cannot be a name"),
        (GAME, "la‸st(", "final", "not declared by these rules"),
        (TREES, "card Po‸le", "Stick", "tools.csv, cell A3"),
        (GAME, "value f = targ‸et + tipo", "goal", "Mend the errors"),
    ],
)
async def test_renaming_refuses_what_it_cannot_do_safely(editor, file, marked, new, reason):
    with pytest.raises(JsonRpcException, match=reason):
        await rename(editor, file, marked, new)


# ---- Outline and formatting


async def outline(editor, name, text):
    def names(symbols):
        return [(each.name, names(each.children)) if each.children else each.name for each in symbols]

    params = lsp.DocumentSymbolParams(editor.type(name, text)[0])
    return names(await editor.client.text_document_document_symbol_async(params))


async def test_everything_works_in_a_file_that_has_never_parsed(editor):
    broken = editor.saved(GAME).replace("let crop =", "let crop ((").replace("    player acts", "    if") + "value ="
    (editor.folder / GAME).write_text(broken)
    assert await editor.definitions(GAME, "me.fr‸uit +=") == ["game.rules:12 fruit"]
    assert "The first to hold 5 fruit" in await editor.hover(GAME, "< tar‸get")
    assert await editor.offers(GIANTS, "after turn when Apple.‸") == ["height", "crop", "ripe"]
    rules = [("pick_from", ["own_tree", "low_enough"]), ("rest", ["tired"]), "turn", "play"]
    assert await outline(editor, GAME, broken) == [
        ("Picking", ["target", ("Player", ["fruit", "ladder"]), "reach", *rules])
    ]


async def test_the_outline_of_a_variant(editor):
    assert await outline(editor, GIANTS, editor.saved(GIANTS)) == ["reach", "waive own_tree in pick_from"]


async def test_formatting(editor):
    async def edits(text):
        params = lsp.DocumentFormattingParams(editor.type(TREES, text)[0], lsp.FormattingOptions(2, False))
        return await editor.client.text_document_formatting_async(params)

    (edit,) = await edits("value a=1\r\nvalue b=2 # 🍎")
    assert edit.new_text == "value a = 1\r\nvalue b = 2  # 🍎\r\n"
    assert edit.range == lsp.Range(lsp.Position(0, 0), lsp.Position(1, 14))
    assert not await edits("value a = 1\n")
    assert await edits("value a=\n") is None
