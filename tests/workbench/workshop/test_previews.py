"""What stands beside the editor follows the files, and leads back to them."""

import base64
import io
import re
import subprocess
import sys
import weakref

import pytest
from pypdf import PdfReader
from workbench.workshop.asking import RACE, Refused, upload

from rulewright.compiler import pipeline

SHORT = 'variant "Short" of race\nset target = 2\n'


def words_of(page):
    return re.sub(r"<[^>]*>", "", page["html"].partition("<main")[2])


def test_a_draft_has_the_new_words_and_compiles_nothing(shop, race, monkeypatch):
    assert not shop("rules/Rulebook", project=race, may_be_draft=True)["is_draft"]
    shop.put(race, RACE.replace("target = 5", "target = 7"))
    with monkeypatch.context() as patched:
        patched.delattr(pipeline, "lower")
        draft = shop("rules/Rulebook", project=race, may_be_draft=True)
    assert draft["is_draft"]
    assert "make 7 steps" in words_of(draft)
    assert words_of(shop("rules/Rulebook", project=race)) == words_of(draft)


def test_one_compilation_serves_all_the_previews(shop, race, monkeypatch):
    lowered, lower = [], pipeline.lower
    monkeypatch.setattr(pipeline, "lower", lambda *given: lowered.append(1) or lower(*given))
    for type_ in ("Check", "Rulebook", "RunExamples", "Components", "Survey", "Check"):
        shop(f"rules/{type_}", project=race)
    assert len(lowered) == 1


def test_the_rules_of_earlier_edits_are_let_go(shop, race, monkeypatch):
    models, lower = [], pipeline.lower
    monkeypatch.setattr(
        pipeline, "lower", lambda model, report: models.append(weakref.ref(model)) or lower(model, report)
    )
    for target in range(14):
        shop.put(race, RACE.replace("target = 5", f"target = {target}"))
        shop("rules/Check", project=race)
    assert [model() for model in models[:10]] == [None] * 10


def test_a_variants_changes_are_marked_against_its_game_as_it_is_now(shop, race):
    short = shop.put("race/variants/short.rules", SHORT)
    assert re.search(r"make (<[^>]*>)*<mark>(<[^>]*>)*2", shop("rules/Rulebook", project=short)["html"])
    shop.put(race, RACE.replace("target = 5", "target = 2"))
    assert not re.search(r"make (<[^>]*>)*<mark>", shop("rules/Rulebook", project=short)["html"])


def test_a_mistake_has_its_place_as_the_editor_counts(shop, race):
    shop.put(race, RACE + '\nvalue reach = if "🐇" == "" then 1 else targte\n')
    [problem] = shop("rules/Check", project=race)
    assert (problem["severity"], problem["hint"]) == ("error", "did you mean `target`?")
    assert problem["place"] == {"path": race, "line": 29, "column": 40, "end_column": 46}
    with pytest.raises(Refused, match=r"unknown name `targte`\n  race.game\.rules:29") as refusal:
        shop("rules/Rulebook", project=race)
    assert refusal.value.code == "rules"


@pytest.mark.parametrize(("text", "title"), [('variant "Lost" of nowhere\n', "no game `nowhere`"), ("", "")])
def test_a_variant_with_no_game_is_a_problem_and_no_failure(shop, text, title):
    [problem] = shop("rules/Check", project=shop.put("lost/variant.rules", text))
    assert title in problem["title"]
    assert problem["place"]["path"] == "lost/variant.rules"


def test_a_missing_file_is_seen_once_it_is_there(shop, race):
    shop.put(race, RACE + '\ninclude "more.rules"\n')
    assert "there is no file" in shop("rules/Check", project=race)[0]["title"]
    shop.put("race/more.rules", "")
    assert shop("rules/Check", project=race) == []


def test_an_example_that_a_variant_changes_is_told_from_one_that_fails(shop, race):
    short = shop.put("race/variants/short.rules", SHORT + 'example "Wrong":\n    expect target == 3\n')
    assert [
        (each["title"], each["status"], each["place"]["path"]) for each in shop("rules/RunExamples", project=short)
    ] == [
        ("Two steps do not win", "changed", race),
        ("Wrong", "failed", short),
    ]


def test_a_card_with_words_and_no_logic_is_listed(shop, race):
    shop.put("race/cards.csv", "Name,Text\nTail Wind,Go **2** steps further.\n")
    shop.put(race, RACE + 'table Card from "cards.csv"\n')
    [card] = shop("rules/ListUnenforced", project=race)
    assert (card["title"], card["words"], card["place"]["line"]) == ("Tail Wind", "Go 2 steps further.", 2)


def test_the_box_and_the_cards_follow_a_new_picture(shop):
    project = shop.start("files/StartGame", starter=None, title="Dig")
    box = shop("rules/Components", project=project)
    assert [(deck["name"], deck["designs"]) for deck in box["decks"]] == [("Tool", 2)]
    before = shop("rules/Faces", project=project, deck="Tool")
    shop.put("dig/art/drill.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>')
    after = shop("rules/Faces", project=project, deck="Tool")
    assert [(old["title"], old["picture"] == new["picture"]) for old, new in zip(before, after, strict=True)] == [
        ("Shovel", True),
        ("Drill", False),
    ]


def test_the_language_server_answers_about_text_that_is_not_saved(shop, race):
    text = RACE + "value far = target + ta"
    word = {"path": race, "text": text, "line": 28}
    assert "target" in [each["label"] for each in shop("editor/Complete", **word, column=23)]
    assert "setting target = 5" in shop("editor/Hover", **word, column=14)
    assert shop("editor/FindDefinition", **word, column=14) == {"path": race, "line": 6, "column": 8, "end_column": 14}


def test_a_definition_may_be_in_a_bundled_game(shop):
    path = shop.put("short/variant.rules", text := 'variant "Short" of pig\nset target = 2\n')
    assert shop("editor/FindDefinition", path=path, text=text, line=2, column=6)["path"] == "<bundled>/pig/game.rules"


def test_renaming_changes_a_game_and_its_variants_as_one_step(shop, race):
    shop.put(race, text := RACE.replace("The first", "🐇 The first"))
    short = shop.put("race/variants/short.rules", SHORT)
    beside = shop.put("beside/variant.rules", SHORT)
    shop.write(shop("editor/Rename", path=race, text=text, line=6, column=9, name="finish"))
    assert shop.on_disk()[race].decode() == text.replace("target", "finish")
    assert shop.on_disk()[short] == shop.on_disk()[beside] == SHORT.replace("target", "finish").encode()


def test_tidying_is_a_change(shop, race):
    shop.put(race, untidy := RACE.replace("target = 5", "target=5"))
    shop.write(shop("editor/Tidy", path=race, text=untidy))
    assert shop.on_disk()[race].decode() == RACE


def test_printing_gives_the_kit_and_the_exports_and_writes_nothing(shop):
    project = shop.start("files/StartGame", starter=None, title="Dig")
    before = shop.on_disk()
    printed = shop("job/Print", project=project, exports=["shop", "tts"], hosted_at=r"C:\My games\tabletop")
    files = {file["name"]: base64.b64decode(file["data"]) for file in printed["files"]}
    assert {name[:5] for name in files} >= {"ruleb", "cards", "shop/", "table"}
    assert files["cards.pdf"].startswith(b"%PDF")
    assert b"file:///C:/My%20games/tabletop/" in files["tabletop/save.json"]
    assert shop.on_disk() == before


@pytest.mark.slow
def test_the_handlers_import_nothing_that_a_browser_lacks(shop, race):
    script = f"""
import sys, pathlib
from rulewright.workshop.dispatch import Dispatcher
ask = Dispatcher(pathlib.Path(sys.argv[1])).answer
for name in "Check", "Rulebook", "RunExamples", "Components":
    assert ask('{{"type": "rules/%s", "project": "{race}"}}' % name).startswith(b'{{"reply"')
print(*{{"PIL", "matplotlib", "multiprocessing", "scipy", "sqlite3", "starlette", "typst"}} & sys.modules.keys())
"""
    assert (
        subprocess.run([sys.executable, "-c", script, shop.folder], capture_output=True, check=True).stdout.split()
        == []
    )


def test_a_page_names_the_numbers_that_are_only_in_its_words(shop):
    rules = RACE.replace("Go 1 step.", "Go 1 step, of 40.")
    [fixed] = shop("rules/Rulebook", project=shop.put("game.rules", rules))["fixed"]
    assert rules.split("\n")[fixed["line"] - 1][fixed["column"] - 1 :] == '40."'


@pytest.mark.slow
def test_a_later_print_has_only_the_cards_that_have_changed(shop):
    sheet = b"Name,Cost\nWell,1\nMill,2\n"
    project = shop.start("files/StartFromSheet", file=upload("cards.csv", sheet), title="Town")
    files = {file["name"]: file["data"] for file in shop("job/Print", project=project)["files"]}
    shop.put("town/cards.csv", sheet.replace(b"2", b"3"))
    later = shop(
        "job/Print", project=project, changed_since={name: files[name] for name in ("cards.json", "reference.json")}
    )
    [cards] = [base64.b64decode(file["data"]) for file in later["files"] if file["name"] == "cards.pdf"]
    words = PdfReader(io.BytesIO(cards)).pages[0].extract_text()
    assert "Mill" in words and "Well" not in words
    with pytest.raises(Refused, match="not an earlier print"):
        shop("job/Print", project=project, changed_since={"cards.json": upload("", b"[")["data"]})
