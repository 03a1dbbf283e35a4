"""Rules files as editors and word processors save them give the same game, or an error that names the cause."""

import re
import unicodedata

import pytest

import rulewright

RULES = """\
game "Café" for 2 players
table Pâtisserie:
    | name         | prix |
    | Crème brûlée | 3    |
players Zoé, Łukasz:
    pièces: Number = 5
phase play:
    "Buy a cake." [goal]
    repeat:
        Zoé acts "What will it be?"
action attendre: say "..."
action goûter(gâteau: Pâtisserie):
    require assez: me.pièces >= gâteau.prix
        else "{gâteau} is too dear."
    me.pièces -= gâteau.prix  # the only cost
    say "{me} eats {gâteau}."
"""


def quoted(opening, closing):
    return re.sub(r'"([^"]*)"', rf"{opening}\1{closing}", RULES)


SAME = {
    "plain": RULES,
    "byte_order_mark": "\ufeff" + RULES,
    "windows_line_ends": RULES.replace("\n", "\r\n"),
    "old_mac_line_ends": RULES.replace("\n", "\r"),
    "no_final_newline": RULES.rstrip(),
    "final_line_of_spaces": RULES + "   ",
    "trailing_spaces": RULES.replace("\n", " \t\n"),
    "double_spaced": RULES.replace("\n", "\n\n"),
    "tabs": RULES.replace("    ", "\t"),
    "tabs_and_spaces": RULES.replace("\n    ", "\n\t", 4),
    "two_spaces": RULES.replace("    ", "  "),
    "curled_quotes": quoted("“", "”"),
    "no_break_spaces": RULES.replace(" ", "\xa0"),
    "french_colons": RULES.replace(":", "\u202f:"),
    "separate_accents": unicodedata.normalize("NFD", RULES),
}
NAMED = {
    "windows_1252": (RULES.replace("Ł", "L").encode("cp1252"), r"not UTF-8 text \(see line 1\)"),
    "utf_16": (RULES.encode("utf-16"), "not UTF-8"),
    "rich_text": (rb"{\rtf1\ansi " + RULES.encode(), "formatted document"),
    "word_document": (b"PK\x03\x04\x14\x00\xff", "formatted document"),
    "german_quotes": (quoted("„", "“").encode(), "quotation marks"),
    "french_quotes": (quoted("«", "»").encode(), "quotation marks"),
    "single_quotes": (quoted("‘", "’").encode(), "double quotation marks"),
    "dash_for_minus": (RULES.replace("-=", "–=").encode(), "dash, not a minus"),
    "zero_width_space": (RULES.replace("repeat", "repeat\u200b").encode(), r"invisible character here \(U\+200B\)"),
    "capital_letter": (RULES.replace("action", "Action").encode(), "did you mean `action`"),
    "all_indented": (re.sub("(?m)^", "  ", RULES).encode(), "indented too far"),
    "empty": (b"", "start with: game"),
}


@pytest.mark.parametrize("form", SAME)
def test_the_same_game(form, tmp_path):
    (tmp_path / "game.rules").write_bytes(SAME[form].encode())
    state = rulewright.load(tmp_path).start()
    assert state.moves() == ["attendre", "goûter Crème_brûlée"]
    state.play(unicodedata.normalize("NFD", "goûter crème brûlée"))
    assert state.view(0)["log"] == ["Zoé eats Crème brûlée."]
    assert state.view(0)["things"]["Player"]["Zoé"] == {"pièces": 2}
    assert state.why_not("goûter Crème_brûlée").text == "Crème brûlée is too dear."


@pytest.mark.parametrize("form", NAMED)
def test_the_cause_is_named(form, tmp_path):
    data, cause = NAMED[form]
    (tmp_path / "game.rules").write_bytes(data)
    with pytest.raises(rulewright.RulesError, match=cause):
        rulewright.load(tmp_path)


def test_a_file_that_notepad_named(tmp_path):
    (tmp_path / "game.rules.txt").write_text(RULES, encoding="utf-8")
    with pytest.raises(rulewright.RulesError, match=r"rename game\.rules\.txt"):
        rulewright.load(tmp_path)
