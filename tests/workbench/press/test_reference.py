"""The Rules Reference, read back from its files. The game is `orchard.rules`."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from browsing import expect
from workbench.press.printed import Printed

from rulewright.compiler.diagnostics import CompileError, Report
from rulewright.press.kit import print_game
from rulewright.press.options import Options
from rulewright.press.reference.anchors import anchor_of
from rulewright.project import Rules

ORCHARD = (Path(__file__).parent / "orchard.rules").read_text(encoding="utf-8")
PRUNE = 'action prune:\n    "Lose a tree."\n    me.trees -= 1\n\n'


class Edition(Printed):
    def __init__(self, folder, text=ORCHARD, variant=None, earlier=None):
        folder.mkdir(exist_ok=True)
        (folder / "game.rules").write_text(text, encoding="utf-8")
        variants = [folder / "mine.rules"] if variant else []
        for path in variants:
            path.write_text(f'variant "Mine" of Orchard\n{variant}', encoding="utf-8")
        self.rules, self.folder = Rules.find(folder / "game.rules", variants, examples=True), folder
        files = print_game(self.rules, Options(changed_since=earlier and earlier.folder), report := Report())
        super().__init__(files, [warning.title for warning in report.warnings], "")
        for name in ("reference.json", "cards.json"):
            (folder / name).write_bytes(files[name])
        self.paragraphs = {each["id"]: each for each in json.loads(files["reference.json"])}
        self.numbers = {id_: each["number"] for id_, each in self.paragraphs.items()}

    def under(self, id_):
        start = f"{self.numbers[id_]}."
        return "\n".join(each["text"] for each in self.paragraphs.values() if each["number"].startswith(start))


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    return Edition(tmp_path_factory.mktemp("first"))


def test_authority_comes_first_and_then_the_topics_by_the_alphabet(first):
    topics = [each["title"] for each in first.paragraphs.values() if "." not in each["number"]]
    assert topics == ["Order of authority", "Helper cards", "Hiring", "Planting"]
    assert first.warnings == []


def test_a_rule_has_its_price_its_conditions_and_every_card_that_changes_it(first):
    said = first.under("rule-plant")
    for words in ("Price: 3 coins.", "Your orchard is full.", "You cannot pay for that."):
        assert words in said
    for card in ("Nursery", "Bailiff"):
        assert f"{card} ({first.numbers[f'card-{card}']})" in said
        assert f"Plant ({first.numbers['rule-plant']})" in first.under(f"card-{card}")
    assert "Nursery" not in first.under("rule-hire")


def test_a_card_says_in_which_order_it_meets_another(tmp_path):
    drought = 'card Drought is Helper:\n    "Planting costs double."\n    modify price(someone): multiply by 2\n'
    edition = Edition(tmp_path, ORCHARD + drought)
    # The language subtracts before it multiplies.
    assert "It acts before Drought" in edition.under("card-Nursery")
    assert "It acts after Nursery" in edition.under("card-Drought")


def test_a_question_prints_only_while_the_engine_bears_it_out(first, tmp_path):
    assert "A lower price does not lift a ban." in first.under("card-Nursery")
    lenient = Edition(tmp_path, ORCHARD.replace("no_bailiff: no else", "no_bailiff: yes else"))
    assert "does not lift" not in lenient.text("reference.pdf") + lenient.files["reference.html"].decode()
    assert lenient.warnings == ["this question is left out of the reference, because its example does not hold"]


def test_a_ruling_stands_with_its_rule(tmp_path):
    ruled = ORCHARD.replace('"Gain a tree."', '"Gain a tree."\n    "A sapling is a tree." [ruling]')
    assert "A sapling is a tree." in Edition(tmp_path, ruled).under("rule-plant")


def test_the_three_files_have_the_same_paragraphs(first):
    page, paper = first.files["reference.html"].decode(), first.text("reference.pdf")
    for id_, number in first.numbers.items():
        assert f'id="{id_}"' in page
        assert number in paper


def test_a_variant_adds_without_renumbering(first, tmp_path):
    added = 'section "Grafting"\n' + PRUNE + 'card Apiary is Helper:\n    "Bees hum."\n'
    added += '"Trees cost 1 more."\nmodify price(someone): add 1\n'
    edition = Edition(tmp_path, variant=added)
    assert first.numbers.items() <= edition.numbers.items()
    assert {"rule-prune", "card-Apiary"} <= edition.numbers.keys()
    [number] = [each["number"] for each in edition.paragraphs.values() if each["text"].endswith("cost 1 more.")]
    assert f"Changed by: Mine ({number})" in edition.under("rule-plant")
    assert "Price: 4 coins." in edition.under("rule-plant")
    assert len({*edition.numbers.values()}) == len(edition.numbers)


def test_a_later_edition_keeps_its_numbers_and_lists_its_errata(first, tmp_path):
    text = ORCHARD.replace("action plant:", PRUNE + "action plant:").replace("Gain 2 coins.", "Take 2 coins.")
    text = re.sub(r" +require has_room.*\n", "", text)
    second = Edition(tmp_path / "second", text, earlier=first)
    assert first.numbers.items() <= second.numbers.items()
    assert second.numbers["rule-prune"] == first.numbers["rule-play"] + "A"
    assert second.paragraphs["rule-plant.has_room"]["text"] == "Withdrawn."
    errata = second.text("errata.pdf")
    for words in ("Lose a tree.", "Gain 2 coins.", "Take 2 coins.", "Your orchard is full."):
        assert words in errata
    assert "Take a helper" not in errata

    text = text.replace('"Gain a tree."', '"Gain a tree."\n    require is_spring: yes else "It is not spring."')
    third = Edition(tmp_path / "third", text, earlier=second)
    assert third.numbers["rule-plant.is_spring"] not in second.numbers.values()


@pytest.mark.parametrize("content", ["", "{}", "[1]", '[{"id": "a", "number": "x", "title": "", "text": ""}]'])
def test_a_damaged_record_is_named(tmp_path, content):
    earlier = Edition(tmp_path / "first")
    (earlier.folder / "reference.json").write_text(content)
    with pytest.raises(CompileError, match=r"reference\.json is not the record of a reference"):
        Edition(tmp_path / "second", earlier=earlier)


@pytest.mark.parametrize(
    ("subject", "anchor"),
    [
        ("plant.has_room", "rule-plant.has_room"),
        ("plant.can_pay", "rule-plant.can_pay"),
        (".is_free", "rule-hire.is_free"),
        ("plant.no_bailiff", "card-Bailiff"),
        ("Nursery", "card-Nursery"),
        ("plant.not_your_decision", "in-turn"),
        (".game_over", "game-over"),
        ("nonsense", "legal-moves"),
    ],
)
def test_a_refusal_leads_to_its_paragraph_or_card(first, subject, anchor):
    assert anchor_of(first.rules, subject) == anchor


def test_a_designers_words_stay_words(tmp_path):
    typed = "<script>alert(1)</script> #panic() <img src=x>"
    edition, tags = Edition(tmp_path, ORCHARD.replace("Your opponent cannot plant.", typed)), []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.append(tag)
    parser.feed(edition.files["reference.html"].decode())
    assert (tags.count("script"), tags.count("img")) == (1, 0)
    assert "#panic()" in edition.text("reference.pdf")


def test_the_page_is_searched_offline_on_a_phone(first, tmp_path, new_page):
    (file := tmp_path / "reference.html").write_bytes(first.files["reference.html"])
    page = new_page(360, 640, offline=True)
    page.goto(file.as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for typed, id_ in [("baliff", "card-Bailiff"), ("ORCHARDS ful", "rule-plant.has_room"), ("3.1", "rule-hire")]:
        page.get_by_role("searchbox").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator(":target")).to_have_id(id_)
        expect(page.locator(":target")).to_be_in_viewport()
    expect(page.locator("#card-Bailiff .face > svg")).to_have_count(1)
