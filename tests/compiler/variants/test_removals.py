"""What goes with a removal, and how the tools tell of it."""

from pathlib import Path

import pytest

from rulewright.compiler.pipeline import analyse
from rulewright.project.catalogue import locate
from rulewright.reference.changes import changes_of
from rulewright.reference.explain import explain


def logic(variants, name):
    return explain(analyse(*locate("harbour", variants)), name)[0].logic


def test_diff_shows_the_step_that_went(write):
    play = next(change for change in changes_of("harbour", write(mine="remove nightfall")) if change.name == "play")
    assert play.was.endswith("        market()\n        nightfall()")
    assert play.now.endswith("        market()\n        (removed: nightfall())")


def test_explain_shows_a_rule_as_the_variants_leave_it(write):
    variants = write(mine='remove sail.near, sail.fee\nreplace in sail require calm: days > 0\n    else "Not yet."')
    assert logic(variants, "sail").split("\n    ") == [
        "action sail(to: Sea) in turn:",
        '(removed: require near: to in me.at.adjacent else "{to} is too far.")',
        'require calm: days > 0 else "Not yet."',
        "(removed: cost me.fee(me.boat.fare))",
        "me.at = to",
    ]


def test_explain_shows_a_cards_action_as_the_variants_leave_it(write):
    assert "(removed: require afloat" in logic(write(mine="remove dive.afloat"), "dive")


@pytest.mark.parametrize(
    ("variant", "is_stale"),
    [
        ("remove market", True),
        ('"There is no market."\nremove market', False),
        ('remove market\nreword play:\n    "Take turns."', False),
    ],
)
def test_words_that_tell_of_a_removed_step(write, variant, is_stale):
    warnings = analyse(*locate("harbour", write(mine=variant))).warnings
    assert [each.title for each in warnings] == [
        "this changes how `play` works, but its words stay the same"
    ] * is_stale


def test_cards_go_with_their_table(write):
    with Path("harbour/game.rules").open("a", encoding="utf-8") as game:
        game.write('\ncard Pilot is Crew:\n    "Catch 2 more."\n    modify catch(owner): add 2\n')
    model = analyse(*locate("harbour", write(mine="remove Crew, hire, Player.crew")))
    assert not {"Angler", "Diver", "Pilot"} & {article.name for article in model.manual}
    assert "dive" not in {routine.name for routine in model.routines}


def test_loose_words_go_by_the_title_of_their_variant(write):
    variants = write(v2='variant "The canal" of harbour\n\n"A canal joins the ends."\nlink a1 to c1')
    assert changes_of("harbour", variants)[0].title == "The canal"


@pytest.mark.parametrize("removal", ["pearls", "Player.fame"])
def test_measures_and_advice_go_with_what_they_read(write, removal):
    with Path("harbour/game.rules").open("a", encoding="utf-8") as game:
        game.write(
            "\nstate pearls: Number\nextend Player:\n    fame: Number\n"
            'measure "Worth" for player = pearls + player.fame\nmeasure "Days" = days\n'
            "bots score player = pearls + player.fame\nbots avoid fish when me.fame > pearls\n"
            'bots note "famous" when Red.fame > pearls\n'
        )
    assert [*analyse(*locate("harbour", write(mine=f"remove {removal}"))).measures] == ["Days"]
