"""What must hold for the marks of every bundled game and starter."""

import re
from random import Random

import pytest
from workbench.workshop.edits.designer import Designer, pages, stretches

from rulewright.compiler.marked import NumberMark, Numeral, Slot
from rulewright.project.catalogue import BUNDLED, bundled_games, starters
from rulewright.workshop.edits.offers import Offers
from rulewright.workshop.edits.rewriting import Rewriter


def _case(name):
    is_large = (BUNDLED / name / "variants").is_dir()
    return pytest.param(name, marks=[pytest.mark.slow] * is_large)


@pytest.fixture(scope="module", params=[*map(_case, bundled_games()), *starters()])
def game(request, tmp_path_factory):
    """A designer with an empty variant, all that they see, and what a click on each mark offers."""
    folder = starters().get(request.param)
    files = folder and {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}
    designer = Designer.varying(tmp_path_factory.mktemp("games"), files or request.param)
    seen, offers = stretches(designer.rules), Offers(Rewriter(designer.rules, "ours"))
    return designer, seen, {mark: offers.of(mark) for mark in dict.fromkeys(each.mark for each in seen) if mark}


@pytest.fixture(autouse=True)
def leaves_the_variant_empty(game):
    file = game[0].folder / game[0].project
    opening = file.read_bytes()
    yield
    file.write_bytes(opening)


def sample(items, effort, sort_of):
    """One by a seed. With `--effort 3`, up to twelve of each sort."""
    random = Random(len(items))
    if effort < 3:
        return random.sample(items, min(len(items), 1))
    groups = [[each for each in items if sort_of(each) == sort] for sort in dict.fromkeys(map(sort_of, items))]
    return [each for group in groups for each in random.sample(group, min(len(group), 4 * effort))]


def checks_cleanly(designer):
    """A typed number that may have been left behind is for the designer to judge, and they are told of it."""
    return [title for title in designer.warnings if not title.startswith("these words still say")] == []


def test_marks_leave_the_pages_as_they_print(game):
    designer, _, _ = game
    stripped = [
        re.sub(r'<span data-mark="[^"]*">([^<]*)</span>', r"\1", page) for page in pages(designer.rules, marked=True)
    ]
    assert stripped == pages(designer.rules, marked=False)


def test_each_mark_has_a_source_and_a_number_can_change_or_says_why(game):
    designer, seen, offers = game
    finder = Offers(Rewriter(designer.rules, "ours"))
    assert offers
    for mark, offer in offers.items():
        assert finder.span_at(offer.source), mark
        assert offer.dials or offer.note or not isinstance(mark, NumberMark), mark
    for text, mark, _ in seen:
        if isinstance(mark, NumberMark) and not mark.is_computed and offers[mark].dials:
            assert int(text) == offers[mark].dials[0].value


def test_a_changed_number_prints_in_its_place_and_can_go_back(game, effort):
    designer, seen, offers = game
    before = designer.text
    exact = [it for it in seen if isinstance(it.mark, NumberMark) and not it.mark.is_computed and offers[it.mark].dials]
    for place in sample(exact, effort, lambda it: type(it.mark.sources[0])):
        dial = offers[place.mark].dials[0]
        lengths = set()
        for value in (dial.value + 1, dial.value + 2, dial.value):
            designer.turn(dial, value)
            if value == int(place.text):
                break
            assert checks_cleanly(designer), designer.added
            lengths.add(designer.text.count("\n"))
            now = [it for it in stretches(designer.rules) if it.text == str(value) and _lead(it) == _lead(place)]
            [source, *_] = [it.mark for it in now if _is_same(it.mark, place.mark)]
            [dial] = designer.ask("Inspect", mark=source).dials
            # A second click changes the same twins as the first.
            dial.twins = [twin for twin in dial.twins if _was_changed(twin, offers[place.mark])]
        assert len(lengths) == 1, "a second click rewrites the line of the first"
        assert designer.text == before


def _lead(seen):
    """The last letters before it, apart from any that make a plural."""
    return re.sub(r"(ies|y|s)\b|[\W\d]", "", seen.before)[-2:]


def _is_same(mark, old):
    """A typed number moves to the variant's copy of its rule."""
    if not isinstance(mark, NumberMark) or mark.is_computed:
        return False
    [source], [was] = mark.sources, old.sources
    return source == was if isinstance(was, Slot) else isinstance(source, Numeral) and "ours" in source.at.source


def _was_changed(twin, first):
    def shape(each):
        return re.sub(r"\d+|\W", "", each.before)[-8:], re.sub(r"\d+|\W", "", each.after)[:8]

    return shape(twin) in map(shape, first.dials[0].twins)


def test_each_switch_gives_a_game_that_compiles_and_can_be_taken_back(game, effort):
    designer, seen, offers = game
    before = designer.text
    switches = {(it.sort, it.owner, it.name): it for offer in offers.values() for it in offer.switches}
    for switch in sample([*switches.values()], effort, lambda it: it.sort):
        designer.do("Flip", switch=switch)
        assert checks_cleanly(designer), designer.added
        assert [it.text for it in stretches(designer.rules)] != [it.text for it in seen]
        if switch.sort == "condition":
            designer.rules.compile()
        [change] = designer.ask("HouseRules").changes
        designer.do("TakeBack", change=change)
        assert designer.text == before


def test_each_card_that_the_form_offers_checks_cleanly(game, effort):
    designer, _, _ = game
    form, before, random, cards = designer.ask("OpenCardForm"), designer.text, Random(1), []
    for deck in [None, *form.decks]:
        name, is_in_force = deck.name if deck else "", not deck or deck.is_ever_in_force
        card = {
            "title": "Made by the form",
            "deck": name,
            "cells": {it.name: it.usual for it in deck.columns} if deck else {},
        }
        for is_for_holder in {False, bool(deck and deck.has_holder)}:
            powers = [
                {
                    "type": "When",
                    "trigger": it.id,
                    "effect": random.choice(own).id,
                    "amount": 2,
                    "period": random.choice(["", "game"]),
                }
                for it in form.triggers
                if (name in it.decks if it.decks else is_in_force)
                # A procedure as the effect of a procedure might start it again, which the form refuses.
                if (
                    own := [
                        each
                        for each in form.effects
                        if it.title.startswith("A player")
                        or (each.id.startswith(("gain ", "lose ")) and not each.about)
                    ]
                )
            ]
            powers += [
                {"type": "Costs", "price": it.id, "amount": amount}
                for it in form.prices
                for amount in (2, -2)[: 1 + it.may_fall]
                if is_in_force and (it.has_player or not is_for_holder)
            ]
            cards += [card | {"power": power, "is_for_holder": is_for_holder} for power in powers]
    for card in sample(cards, effort, lambda it: it["power"]["type"]):
        words = designer.ask("DraftCard", card=card).words
        designer.do("AddCard", card=card)
        assert designer.warnings == [], designer.added
        assert designer.says(words[:12])
        designer.do("TakeBack", change=designer.ask("HouseRules").changes[0])
        assert designer.text == before
