"""`requires` brings in the variant that it names."""

from pathlib import Path

import pytest

import rulewright
from rulewright.compiler.pipeline import analyse
from rulewright.project.catalogue import locate
from rulewright.reference.explain import explain


def put(place, body=""):
    file = Path(place)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f'variant "{file.stem}" of harbour\n{body}\n', encoding="utf-8")


def found(*variants):
    request, sources = locate("harbour", variants)
    return {name: sources.path(file).relative_to(Path.cwd()).as_posix() for name, file in request.variants.items()}


@pytest.mark.parametrize("upper", ["mine/upper.rules", "mine/upper/variant.rules"])
@pytest.mark.parametrize("lower", ["mine/Lower.rules", "mine/lower/variant.rules", "harbour/variants/lower.rules"])
def test_required_variant_is_found(write, upper, lower):
    put(upper, "requires lower")
    put(lower)
    assert found(upper) == {"lower": lower, "upper": upper}


def test_given_beats_the_games_own_which_beats_a_neighbour(write):
    write(upper="requires lower", lower="")
    put("harbour/variants/lower.rules")
    put("elsewhere/lower.rules")
    assert found("upper")["lower"] == "harbour/variants/lower.rules"
    assert found("upper", "elsewhere/lower.rules")["lower"] == "elsewhere/lower.rules"


def test_a_chain_is_followed_and_saved(write):
    write(top="requires middle\nexcludes rival", middle="requires crowd", rival="")
    write(crowd='replace game "Crowd" for 2 to 6 players')
    assert [*found("top")] == ["crowd", "middle", "top"]
    rulewright.load("harbour", ["top"]).start(players=6, seed=1).save("game.json")
    Path("crowd.rules").unlink()
    assert len(rulewright.resume("game.json").players) == 6


def test_a_circle_is_refused(write):
    write(one="requires two", two="requires one")
    with pytest.raises(rulewright.RulesError, match="require each other"):
        rulewright.load("harbour", ["one"])


def test_an_empty_name_is_not_the_current_folder(write):
    write(only="set target = 5")
    with pytest.raises(rulewright.RulesError, match="name is empty"):
        rulewright.load("harbour", [""])


@pytest.mark.parametrize("logic", ["", "card Mate:\n    modify catch(owner): add 1"])
def test_a_card_that_a_required_variant_adds_can_be_replaced(write, logic):
    write(lower=f"extend Crew:\n    | name | text |\n    | Mate | Old words. |\n{logic}")
    write(upper='requires lower\nreplace card Mate:\n    "New words."\n    modify catch(owner): add 2')
    mate = explain(analyse(*locate("harbour", ["upper"])), "Mate")[0]
    assert mate.words == ("New words.",)
    assert "add 2" in mate.logic
