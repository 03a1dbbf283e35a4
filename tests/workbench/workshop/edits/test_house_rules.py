"""The lines that clicks write, word for word."""

import pytest
from workbench.workshop.edits.designer import Designer, pages
from workbench.workshop.edits.fair import FAIR

from rulewright.workshop.values import Declined


@pytest.fixture
def designer(tmp_path):
    return Designer.varying(tmp_path, {"game.rules": FAIR})


@pytest.fixture
def author(tmp_path):
    """They work on the game itself."""
    return Designer(tmp_path, "game.rules", {"game.rules": FAIR})


def click(designer, text, after, value):
    [dial] = designer.offer(text, after).dials
    designer.turn(dial, value)


def flip(designer, text, title):
    designer.do("Flip", switch=next(it for it in designer.offer(text).switches if title in it.title))


@pytest.mark.parametrize(
    ("text", "after", "line", "printed"),
    [
        ("12", "to hold ", "set target = 9", "hold 9 coins wins. Half of that is 4"),
        ("3", "place: 5, ", "set prizes = [5, 9, 1]", "5, 9 and 1"),
        ("6", "1 in ", "set rain = 1 in 9", "rains 1 in 9"),
        ("4", "starts with ", "set Player.coins = 9", "starts with 9 coins"),
        ("3", "salt", "set Baker.rent = 9", "salt9"),
        ("1", "2 wool, ", "set Baker.stock = (salt: 9, wool: 2)", "2 wool, 9 salt"),
        ("2", "Draper–", "set awning = 9", "Draper–9"),
        ("1", "Worth ", "set Charm.Clover.price = 9", "Worth 9 at the end"),
        ("3", "Ribbon price ", "set Ribbon.price = 9", "Ribbon price 9"),
        (
            "1",
            "gain ",
            'replace card Ribbon:\n    "After you rest, gain 9 fame."  # the cheap one\n'
            "    after rest when me == you: you.fame += 9",
            "gain 9 fame",
        ),
        (
            "2",
            "gives you ",
            'replace card Horseshoe:\n    "Earning gives you 9 more."\n    modify wage(you): add 9',
            "gives you 9 more",
        ),
        (
            "3",
            "A wage is ",
            'reword wage:\n    "A wage is 9 coins."\n\nreplace value wage(player: Player) = 9',
            "wage is 9 coins",
        ),
    ],
)
def test_a_click_writes_a_line_and_going_back_removes_it(designer, text, after, line, printed):
    before, after = designer.text, after[-12:]
    click(designer, text, after, 8)
    click(designer, "8", after, 9)
    assert (designer.added, designer.warnings) == (line, [])
    assert designer.says(printed)
    click(designer, "9", after, int(text))
    assert designer.text == before


def test_the_noun_after_a_typed_number_follows_it(designer):
    click(designer, "3", "A wage is ", 1)
    assert designer.says("A wage is 1 coin.")
    click(designer, "1", "A wage is ", 3)
    assert designer.added == ""


def test_a_cell_of_a_row_with_a_namesake_leaves_the_other_alone(designer):
    click(designer, "1", "Worth ", 9)
    prices = {kind.name: kind.fields["price"].initial for kind in designer.rules.model.kinds if "price" in kind.fields}
    assert (prices["Charm"][1], prices["Omen"][0]) == (9, 7)


def test_a_card_that_has_been_replaced_keeps_its_row_in_the_game(designer):
    click(designer, "1", "gain ", 2)
    click(designer, "3", "ibbon price ", 4)
    assert "set Ribbon.price = 4" in designer.added and designer.read("base/game.rules") == FAIR
    assert not any(row.may_go for row in designer.ask("OpenGrid", deck="Charm").rows)


def test_in_ones_own_game_words_and_logic_change_together_and_a_condition_comes_back(author):
    click(author, "2", "gives you ", 10)
    assert "| Earning gives you 10 more. |" in author.text and "add 10" in author.text
    click(author, "10", "gives you ", 2)
    flip(author, "You are not tired.", "off")
    assert "rest" in map(str, author.rules.game.start().moves())
    flip(author, "You are not tired.", "back on")
    assert author.text == FAIR


def test_the_designers_own_text_is_kept(designer, tmp_path):
    typed = '\ufeffvariant "Ours" of base\r\n\r\n#\tmine\r\nset target=15   # for the kids\r\n\r\n\r\n# the end'
    (tmp_path / designer.project).write_bytes(typed.encode())
    designer.is_tidy = False
    click(designer, "15", "to hold ", 14)
    assert designer.text == typed.replace("15", "14")
    click(designer, "3", "salt", 4)
    assert designer.text == typed.replace("15", "14") + "\r\n\r\nset Baker.rent = 4\r\n"
    click(designer, "14", "to hold ", 12)
    assert "#\tmine\r\n# for the kids\r\n\r\n\r\n# the end" in designer.text


def test_a_copy_that_the_designer_has_added_to_stays(designer, tmp_path):
    click(designer, "2", "gives you ", 5)
    (tmp_path / designer.project).write_text(designer.text + "    modify fare: add 1\n")
    click(designer, "5", "gives you ", 2)
    assert designer.added.endswith("add 2\n    modify fare: add 1")


def test_a_computed_number_leads_to_what_it_is_computed_from(designer):
    assert [(dial.title, dial.value) for dial in designer.offer("6", "of that is ").dials] == [("Target", 12)]
    assert [table.name for table in designer.offer("2", "there are ").tables] == ["Stall"]


def test_a_number_that_is_only_in_the_words_says_so_and_offers_its_source(designer):
    offer = designer.offer("4", "there are ")
    assert not offer.dials and "only typed" in offer.note
    place = designer.ask("Locate", at=offer.source)
    assert designer.read(place.path).split("\n")[place.line - 1][place.column :] == '4."'


def test_a_paragraph_leads_to_its_source(designer):
    place = designer.ask("Locate", at=designer.offer("Take your wage.").source)
    assert (place.path, FAIR.split("\n")[place.line - 1]) == ("base/game.rules", '    "Take your wage."')


def test_a_condition_is_switched_off_in_play_and_on_again(designer):
    def can_rest():
        return "rest" in map(str, designer.rules.game.start().moves())

    assert not can_rest()
    flip(designer, "You are not tired.", "off")
    assert designer.added == '"Rest is no longer refused for this reason: “You are not tired.”"\nwaive tired in rest'
    assert can_rest() and designer.warnings == []
    assert "lifts this." in pages(designer.rules, marked=False)[1]
    flip(designer, "You are not tired.", "back on")
    assert designer.added == ""


def test_a_condition_that_lists_the_moves_says_why_it_must_stay(designer):
    offer = designer.offer("That is no stake.")
    assert not offer.switches and "choose from" in offer.note


@pytest.mark.parametrize(
    ("text", "title", "line"),
    [
        ("Draper", "Leave", "set Draper.copies = 0"),
        ("Ribbon", "ability", 'replace card Ribbon:\n    "No ability."'),
        ("After you travel, gain ", "rule", "remove market_day"),
        ("Prices are fixed.", "Haggling", "set haggling = yes"),
    ],
)
def test_switching_off(designer, text, title, line):
    flip(designer, text, title)
    assert (designer.added, designer.warnings) == (line, [])
    assert text == "Ribbon" or not designer.says(text)


def test_the_changes_are_listed_in_plain_words(designer):
    click(designer, "12", "to hold ", 9)
    flip(designer, "Draper", "Leave")
    click(designer, "1", "gain ", 2)
    assert [(each.title, each.detail) for each in designer.ask("HouseRules").changes] == [
        ("Target", "Now 9, was 12"),
        ("Draper", "Left out"),
        ("Ribbon", "After you rest, gain 2 fame."),
    ]


def test_a_change_that_would_break_the_game_is_refused(designer):
    [dial] = designer.offer("Ribbon").dials
    with pytest.raises(Declined, match="number of copies must be from 0"):
        designer.turn(dial, 10**8)
    assert designer.added == ""


def test_a_click_on_an_old_page_changes_nothing(designer):
    [dial] = designer.offer("2", "gives you ").dials
    designer.turn(dial, 3)
    with pytest.raises(Declined, match="have changed"):
        designer.turn(dial, 4)


@pytest.mark.parametrize(
    ("text", "after", "old", "new"),
    [
        ("12", "to hold ", "target = 12  # tuned", "target = 9  # tuned"),
        ("3", "salt", "| 3      | salt", "| 9      | salt"),
        ("4", "starts with ", "coins: Number = 4", "coins: Number = 9"),
        ("3", "ibbon price ", "Charm(price: 3)", "Charm(price: 9)"),
    ],
)
def test_in_ones_own_game_the_number_changes_where_it_stands(author, text, after, old, new):
    click(author, text, after, 9)
    assert author.text == FAIR.replace(old, new)


def _card(power, deck="Charm", **more):
    return {"title": "Lucky coin", "deck": deck, "power": power, "cells": {"price": "2"} if deck else {}, **more}


@pytest.mark.parametrize(
    ("card", "lines"),
    [
        (
            _card(
                {"type": "When", "trigger": "after earn", "effect": "gain fame", "amount": 2, "period": "turn"},
                is_for_holder=True,
            ),
            [
                "card Lucky_coin is Charm(price: 2):",
                '"Once per turn, after you take the action “Earn”, gain 2 fame."',
                "after earn when me == you once per turn: you.fame += 2",
            ],
        ),
        (
            _card({"type": "When", "trigger": "before turn", "effect": "pay", "amount": 1}, ""),
            [
                "rule Lucky_coin:",
                '"At the start of each player’s turn, they pay 1."',
                "before turn:",
                "if can pay(player, 1): pay(player, 1)",
            ],
        ),
        (
            _card({"type": "Costs", "price": "earn pays pay", "amount": 1}, is_for_holder=True, words="Work is dear."),
            ["card Lucky_coin is Charm(price: 2):", '"Work is dear."', "add to earn when me == you cost pay(me, 1)"],
        ),
    ],
)
def test_the_form_writes_a_card_with_its_words(designer, card, lines):
    designer.do("AddCard", card=card)
    assert [line.strip() for line in designer.added.split("\n")] == lines
    assert designer.warnings == []


def test_a_dearer_action_costs_more_in_play(designer):
    designer.do("AddCard", card=_card({"type": "Costs", "price": "travel fare", "amount": 2}, ""))
    assert designer.rules.game.start().preview("travel")["price"] == [{"what": "coins", "amount": 3}]


def test_the_form_refuses_a_name_that_is_taken(designer):
    with pytest.raises(Declined, match="already called"):
        designer.do("AddCard", card=_card({"type": "Costs", "price": "travel fare", "amount": 2}) | {"title": "ribbon"})
