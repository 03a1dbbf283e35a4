"""The workshop writes whole changes, only inside its folder, and never over what it has not seen."""

import json
import os

import pytest
from workbench.workshop.asking import RACE, Refused, upload

from rulewright.compiler.limits import FILE_BYTES
from rulewright.project.catalogue import BUNDLED
from rulewright.workshop import folder, limits
from rulewright.workshop.dispatch import Dispatcher

needs_links = pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege on Windows")


def test_a_change_to_several_files_is_undone_and_redone_as_one(shop, race):
    shop.put("race/old.rules", b"\xef\xbb\xbf# mixed\r\n# line ends\n")
    before = shop.on_disk()
    picture = upload("", b"\x89PNG")["data"]
    undo = shop.save(
        shop.edit(race, text="# new\n"), shop.edit("race/old.rules"), shop.edit("race/art/a.png", data=picture)
    )
    after = {"race": False, "race/game.rules": b"# new\n", "race/art": False, "race/art/a.png": b"\x89PNG"}
    assert shop.on_disk() == after
    redo = shop.write(undo)
    assert shop.on_disk() == before
    shop.write(redo)
    assert shop.on_disk() == after


def test_a_file_keeps_its_line_ends_and_its_mark(shop):
    name = shop.put("notes.rules", "\ufeff# één\r\n# two\r\n")
    assert shop("files/Read", path=name)["text"] == "# één\n# two\n"
    shop.save(shop.edit(name, text="# één\n# three\n"))
    assert shop.on_disk()[name] == "\ufeff# één\r\n# three\r\n".encode()


def test_a_sheet_in_another_encoding_is_not_offered_for_typing(shop):
    assert shop("files/Read", path=shop.put("cards.csv", "name\nÉpée\n".encode("cp1252")))["text"] is None


@pytest.mark.parametrize("name", ["race/game.rules", "race/new.rules"])
def test_nothing_is_written_if_one_file_has_changed_meanwhile(shop, race, name):
    edits = shop.edit("race/first.rules", text="# mine"), shop.edit(name, text="# mine")
    shop.put(name, "# theirs")
    before = shop.on_disk()
    with pytest.raises(Refused) as refusal:
        shop.save(*edits)
    assert (refusal.value.code, shop.on_disk()) == ("conflict", before)


def test_a_disk_that_fills_up_midway_leaves_all_as_it_was(shop, race, monkeypatch):
    before, write = shop.on_disk(), folder.write_atomically

    def write_until_full(path, data):
        if path.name == "second.rules":
            raise OSError(28, "No space left on device")
        write(path, data)

    monkeypatch.setattr(folder, "write_atomically", write_until_full)
    with pytest.raises(Refused, match=r"race/second\.rules cannot be saved: No space left"):
        shop.save(shop.edit(race, text="# new"), shop.edit("race/second.rules", text="# new"))
    assert shop.on_disk() == before


@pytest.mark.parametrize(
    "name",
    [
        *(
            "../out.rules",
            "a/../../out.rules",
            "{outside}/out.rules",
            "..\\out.rules",
            "C:/out.rules",
            "a//b.rules",
            "",
        ),
        *(".git/hooks/a.rules", ".hidden.rules", "run.py", "page.html", "a\0.rules", "nul.rules", "a:b.rules"),
        *("x" * 300 + ".rules", "a/" * 20 + "deep.rules", "<bundled>/new.rules", "<bundled>/../out.rules"),
    ],
    ids=lambda name: ascii(name[:20]),
)
def test_only_a_games_files_are_written_and_only_inside(shop, tmp_path, name):
    with pytest.raises(Refused) as refusal:
        shop.save({"path": name.format(outside=tmp_path), "was": None, "text": "# out"})
    assert (refusal.value.code, [*tmp_path.rglob("*")]) == ("declined", [shop.folder])


@needs_links
@pytest.mark.parametrize(
    "name", ["file.rules", "folder/secret.rules", "folder/new.rules", "dangling.rules", "git.rules"]
)
def test_a_link_leads_nowhere_outside_or_hidden(shop, tmp_path, name):
    (tmp_path / "secret.rules").write_text("# secret")
    shop.put(".git/config", "secret")
    targets = {
        "file.rules": "secret.rules",
        "folder": "",
        "dangling.rules": "new.rules",
        "git.rules": "games/.git/config",
    }
    for link, target in targets.items():
        (shop.folder / link).symlink_to(tmp_path / target)
    with pytest.raises(Refused, match="leads out"):
        shop("files/Read", path=name)
    with pytest.raises(Refused, match="leads out"):
        shop.save({"path": name, "was": None, "text": "# out"})
    assert shop("files/List")["files"] == []
    assert sorted(path.name for path in tmp_path.iterdir()) == ["games", "secret.rules"]


@needs_links
def test_a_link_inside_the_folder_stays_a_link(shop, race):
    (link := shop.folder / "link.rules").symlink_to(shop.folder / race)
    shop.save(shop.edit("link.rules", text="# new"))
    assert link.is_symlink()
    assert shop.on_disk()[race] == b"# new"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_private_file_stays_private(shop, race):
    (shop.folder / race).chmod(0o600)
    shop.save(shop.edit(race, text="# new"))
    assert (shop.folder / race).stat().st_mode & 0o777 == 0o600


def test_bundled_rules_are_read_and_not_written(shop):
    name = "<bundled>/pig/game.rules"
    assert shop("files/Read", path=name)["text"] == (BUNDLED / "pig" / "game.rules").read_text(encoding="utf-8")
    with pytest.raises(Refused, match="comes with Rulewright"):
        shop.save(shop.edit(name, text=shop("files/Read", path=name)["text"]))


def test_a_workbook_is_replaced_only_by_one_that_the_designer_brings(shop, race):
    name = shop.put("race/data/cards.xlsx", b"PK first")
    with pytest.raises(Refused, match="never rewrites a workbook"):
        shop.save(shop.edit(name, data=upload("", b"PK ours")["data"]))
    undo = shop.write(
        shop("files/AddFiles", project=race, files=[upload("cards.xlsx", b"PK second"), upload("a.png", b"")])
    )
    assert (shop.on_disk()[name], shop.on_disk()["race/art/a.png"]) == (b"PK second", b"")
    shop.write(undo)
    assert shop.on_disk()[name] == b"PK first"


def test_what_is_past_a_limit_is_refused(shop, monkeypatch):
    with pytest.raises(Refused, match="over the limit of 2 MB"):
        shop.save(shop.edit("large.rules", text="#" * (FILE_BYTES + 1)))
    assert shop.on_disk() == {}
    monkeypatch.setattr(limits, "ENTRIES", 3)
    for number in range(4):
        shop.put(f"{number}.doc", "")
    with pytest.raises(Refused, match="too many files"):
        shop("files/List")


def test_projects_are_found_by_their_title_lines_and_have_their_own_files(shop, race):
    short = shop.put("race/variants/short.rules", 'variant "Short" of race\n')
    long = shop.put("race/variants/long/variant.rules", "# Its title line is being typed.\n")
    for name in ("race/cards.csv", "race/~$cards.xlsx", "race/.git/a.rules", "race/variants/long/more.rules"):
        shop.put(name, "")
    assert [(each["path"], each["title"], each["sort"]) for each in shop("files/List")["projects"]] == [
        (race, "Race", "game"),
        (long, "Long", "variant"),
        (short, "Short", "variant"),
    ]
    assert shop("files/FilesOf", project=race) == {"own": [race, "race/cards.csv"], "of_base": []}
    assert shop("files/FilesOf", project=short) == {"own": [short], "of_base": [race, "race/cards.csv"]}


def test_deleting_a_project_takes_only_what_is_its_own(shop, race):
    short, loose = (
        shop.put(name, 'variant "Short" of race\n') for name in ("race/variants/short.rules", "loose.rules")
    )
    for name in ("race/cards.csv", "race/notes.doc", "accounts.xlsx"):
        shop.put(name, "")
    with pytest.raises(Refused, match="also holds Short"):
        shop("files/RemoveProject", project=race)
    for project in (short, loose, race):
        shop.write(shop("files/RemoveProject", project=project))
    assert sorted(shop.on_disk()) == ["accounts.xlsx", "race", "race/notes.doc"]


def test_a_new_rules_file_is_part_of_the_game(shop, race):
    shop.write(shop("files/AddRules", project=race, name="my {extras}"))
    shop.put("race/my {extras}.rules", '"Take a deep breath first."\n')
    assert shop.on_disk()[race].startswith(RACE.encode())
    assert "Take a deep breath first." in shop("rules/Rulebook", project=race)["html"]


@pytest.mark.parametrize(
    "request_", [b"", b"[]", b"\xff", b'{"type": "files/Burn"}', b'{"type": "files/Read"}', b"[" * 99_999], ids=len
)
def test_a_malformed_request_gets_a_message(tmp_path, request_):
    assert json.loads(Dispatcher(tmp_path).answer(request_))["error"]["text"].startswith("The request is malformed")


@pytest.mark.parametrize(
    ("name", "text"), [("short.rules", 'variant "Short of race\n'), ("race/variants/short.rules", "set target = 3\n")]
)
def test_a_variant_stays_in_the_gallery_while_its_title_line_is_broken(shop, race, name, text):
    shop.put(name, text)
    assert {each["path"]: each["sort"] for each in shop("files/List")["projects"]} == {race: "game", name: "variant"}
    assert shop("rules/Check", project=name)[0]["severity"] == "error"


def test_a_new_sheet_becomes_a_deck_though_its_name_ends_that_of_another(shop, race):
    for name in ("old_cards.csv", "cards.csv"):
        shop.write(shop("files/AddFiles", project=race, files=[upload(name, f"Name\n{name[:3]}\n".encode())]))
    assert len(shop("rules/OpenGrid", project=race, deck="")["decks"]) == 2


@pytest.mark.parametrize(("type_", "more"), [("Tidy", {}), ("Rename", {"line": 6, "column": 9, "name": "goal"})])
def test_a_change_made_from_the_editors_text_is_not_written_over_a_newer_file(shop, race, type_, more):
    shop.put(race, f"# theirs\n{RACE}")
    with pytest.raises(Refused, match="differs from what is in the editor"):
        shop(f"editor/{type_}", path=race, text=RACE, **more)


def test_a_zip_says_when_it_holds_more_than_its_project(shop, race):
    loose = shop.put("loose.rules", 'variant "Short" of race\n')
    shop.put("accounts.xlsx", "")
    assert "all 3 files" in shop("files/PackZip", project=loose)["warning"]
    assert shop("files/PackZip", project=race)["warning"] == ""
