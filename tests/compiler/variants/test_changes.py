"""Was and now."""

import pytest

from rulewright.compiler.pipeline import analyse
from rulewright.project.catalogue import locate
from rulewright.reference.changes import changes_of

SAIL = "Sail to an adjacent space.\nA skiff pays 1 and a barge 2."

# Each variant, and every change that it makes: group, name, was, now.
CASES = {
    "set target = 9": [
        ("numbers", "target", "12", "9"),
        ("rules", "target", "The first to hold 12 coins wins.", "The first to hold 9 coins wins."),
        ("rules", "hire.poor", "With 10 coins you must work alone.", "With 7 coins you must work alone."),
    ],
    "set Barge.fare = 5": [
        ("numbers", "Barge.fare", "2", "5"),
        ("rules", "sail", "A skiff pays 1 and a barge 2.", "A skiff pays 1 and a barge 5."),
    ],
    "set knack = 2": [("numbers", "knack", "1", "2"), ("cards", "Angler", "Catch 1 more.", "Catch 2 more.")],
    "set gift = 2": [
        ("set-up", "setup", "Everyone takes 1 more coin.", "Everyone takes 2 more coins."),
        ("numbers", "gift", "1", "2"),
    ],
    "set Player.coins = 5": [("set-up", "Player.coins", "3", "5")],
    "set Blue.coins = 5": [("numbers", "Blue.coins", "3", "5")],
    "set Cook.copies = 2": [("cards", "Cook.copies", "1", "2")],
    "set target = 12": [],
    '"{if target > 20}This game is long.{end}"': [],
    'moment dusk:\n    "Night falls."': [("rules", "dusk", "", "Night falls.")],
    '"Red starts rich."\nafter setup: Red.coins = 9': [("set-up", "setup", "", "Red starts rich.")],
    '"Work pays."\nmodify catch: add 1\nafter haggle: days += 1': [("rules", "catch", "", "Work pays.")],
    "modify catch: add 1": [("rules", "catch", "", "modify catch: add 1")],
    "remove sail.near": [("rules", "sail.near", "[to] is too far.", "")],
    "replace in sail require calm: yes": [
        ("rules", "sail.calm", 'require calm: weather != Storm else "Nobody sails in a storm."', "require calm: yes")
    ],
    "remove sail": [("rules", "sail", SAIL, "")],
    'replace card Angler:\n    "Catch 5 more."\n    modify catch(owner): add 5': [
        ("cards", "Angler", "Catch 1 more.", "Catch 5 more.")
    ],
    'replace card Cook:\n    "Catch 2 more."\n    modify catch(owner): add 2': [
        ("cards", "Cook", "Everyone is well fed.", "Catch 2 more.")
    ],
    "remove Cook": [("cards", "Cook", "Everyone is well fed.", "")],
    'reword Cook:\n    "Soup."': [("cards", "Cook", "Everyone is well fed.", "Soup.")],
    'reword "an ADJACENT space":\n    "Row."': [("rules", "sail", "Sail to an adjacent space.", "Row.")],
    'reword "first to hold":\n    "Be rich."': [("rules", "target", "The first to hold 12 coins wins.", "Be rich.")],
    'reword target:\n    "Hold {target}."': [("rules", "target", "The first to hold 12 coins wins.", "Hold 12.")],
    '"Always 2."\nreplace value catch(player: Player) = 2': [
        ("rules", "catch", "You catch as much as your boat holds.", "You catch as much as your boat holds. Always 2.")
    ],
    "replace procedure nightfall:\n    days += 2": [
        ("rules", "nightfall", "procedure nightfall:\n    days += 1", "procedure nightfall:\n    days += 2")
    ],
    "extend Boat:\n    | name | fare | hold |\n    | Raft | 0 | 2 |": [
        ("numbers", "Raft", "", "Boat: fare 0; hold 2.")
    ],
    "link a1 to c1\nunlink a1 from b1": [
        ("board", "a1-c1", "", "A1 and C1 are adjacent."),
        ("board", "a1-b1", "A1 and B1 are adjacent.", ""),
    ],
    'replace game "Harbour" for 2 to 5 players': [
        ("set-up", "game", "Harbour, for 2 to 3 players", "Harbour, for 2 to 5 players")
    ],
}


@pytest.mark.parametrize("variant", CASES)
def test_was_and_now(write, variant):
    changes = changes_of("harbour", write(mine=variant))
    assert [(change.group, change.name, change.was, change.now) for change in changes] == CASES[variant]
    assert all(change.variants == ("Mine",) for change in changes)


def test_removed_phase_is_told_with_its_actions(write):
    changes = changes_of("harbour", write(mine="remove market"))
    assert {change.name for change in changes if change.how == "removed"} == {"market", "haggle"}


def test_each_change_is_traced_to_its_cause(write):
    variants = write(dear="set Skiff.fare = 4", short="set target = 5", keen="set knack = 3")
    changes = changes_of("harbour", variants, {"Barge.fare": "6", "target": "8"})
    causes = {(change.sort, change.name): change.variants for change in changes}
    assert causes["action", "sail"] == ("Dear", "--set")
    assert causes["setting", "target"] == ("--set",)
    assert causes["card", "Angler"] == ("Keen",)


def test_a_paragraph_keeps_its_place_but_not_its_source(write):
    manual = analyse(*locate("harbour", write(mine='reword "first to hold":\n    "Be rich." [ours]'))).manual
    assert [each.tags for article in manual for each in article.paragraphs if each.text == "Be rich."] == [
        ("goal", "ours")
    ]


def test_cards_that_amend_a_changed_rule_are_named(write):
    (change,) = changes_of("harbour", write(mine='"Always 2."\nreplace value catch(player: Player) = 2'))
    assert change.cards == ("Angler",)
