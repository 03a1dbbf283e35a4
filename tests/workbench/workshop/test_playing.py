"""The table follows the rules, and a game that was played becomes an example that holds."""

import base64
import json
import random
from dataclasses import replace

import pytest
from workbench.workshop.asking import RACE, Refused

import rulewright
from rulewright.project import Rules
from rulewright.project.catalogue import bundled_games, locate, starters
from rulewright.project.examples import failure_of
from rulewright.runtime import internals
from rulewright.workshop.examples import example_of


def call(shop, route, key, **body):
    reply = shop("table/AtTable", route=route, key=key, body=base64.b64encode(json.dumps(body).encode()).decode())
    assert reply["status"] < 400, base64.b64decode(reply["body"])
    return json.loads(base64.b64decode(reply["body"]))


def look(shop, key):
    return call(shop, "look", key)["picture"]


def played(shop, project, *moves):
    key = shop("table/NewGame", project=project, others="me")
    for number, move in enumerate(moves):
        call(shop, "table/play", key, version=look(shop, key)["version"], move=move, seat=number % 2)
    return key


def test_a_game_goes_on_under_an_edit_that_loses_no_move(shop, race):
    key = played(shop, race, "walk", "walk", "walk")
    shop.put(race, RACE.replace("target = 5", "target = 2"))
    assert shop("table/CatchUp", project=race, key=key)
    assert (look(shop, key)["played"], look(shop, key)["is_finished"]) == (3, True)


@pytest.mark.parametrize("mistake", ["action stroll", "action walk walk"])
def test_a_game_keeps_its_moves_when_the_new_rules_would_not(shop, race, mistake):
    key = played(shop, race, "walk")
    before = look(shop, key)["rules"]
    shop.put(race, RACE.replace("action walk", mistake))
    assert shop("table/CatchUp", project=race, key=key)
    assert (look(shop, key)["played"], look(shop, key)["rules"]) == (1, before)


def test_a_game_that_was_replaced_is_gone(shop, race):
    shop("table/NewGame", project=race, replacing=(key := played(shop, race)))
    assert not shop("table/CatchUp", project=race, key=key)


def test_a_saved_example_holds_until_the_rules_change_its_result(shop, race):
    key = played(shop, race, "run", "walk", "walk")
    shop.write(shop("table/SaveExample", project=race, key=key, title='A "quick" {start}', at=2))
    text = shop.on_disk()["race/examples/played.rules"].decode()
    assert (text.count("Red: "), text.count("Blue: walk"), text.count("expect Blue.steps == 1")) == (1, 1, 1)
    assert [each["status"] for each in shop("rules/RunExamples", project=race)] == ["passed", "passed"]
    with pytest.raises(Refused, match="already an example"):
        shop("table/SaveExample", project=race, key=key, title='A "quick" {start}')
    shop.put(race, RACE.replace("me.steps += 1", "me.steps += 2"))
    assert [each["status"] for each in shop("rules/RunExamples", project=race)] == ["passed", "failed"]


def test_a_title_may_be_typed_with_loose_accents(shop, race):
    shop.write(shop("table/SaveExample", project=race, key=played(shop, race, "walk"), title="Cafe\u0301"))
    assert "Café" in [each["title"] for each in shop("rules/RunExamples", project=race)]


def test_a_variants_example_goes_in_the_variant(shop, race):
    short = shop.put("race/variants/short.rules", 'variant "Short" of race\nset target = 1\n')
    shop.write(shop("table/SaveExample", project=short, key=played(shop, short, "walk"), title="At once"))
    assert shop.on_disk()[short].decode().endswith("    expect winners == [Red]\n")


@pytest.mark.parametrize(
    "game",
    [
        "kuhn_poker",
        *(
            pytest.param(game, marks=pytest.mark.slow)
            for game in [*bundled_games(), *starters().values()]
            if game != "kuhn_poker"
        ),
    ],
    ids=lambda game: getattr(game, "name", game),
)
def test_a_position_in_any_game_can_be_an_example(game):
    state, choosing, examples = rulewright.load(game).start(seed=3), random.Random(3), []
    for moves in (0, 1, 40):
        while len(state.history) < moves and not state.is_over:
            state.play(choosing.choice(state.moves()))
        examples.append(example_of(internals.record(state), Rules.find(game), f'"After {moves}"'))
    request, sources = locate(game)
    sources.files["played.rules"] = "\n".join(examples).encode()
    rules = Rules(request, sources).asking(replace(request, examples=("played.rules",)))
    saved = [example for example in rules.model.examples if example.span.source.name == "played.rules"]
    assert [failure_of(rules, example) for example in saved] == [None] * 3
