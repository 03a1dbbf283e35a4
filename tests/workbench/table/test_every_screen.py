"""The screen of every bundled game, variant and starter."""

from random import Random

import pytest

from rulewright.bots import advised_moves
from rulewright.presentation.scene.building import scene_of
from rulewright.presentation.scene.choices import choices_of
from rulewright.project import Rules
from rulewright.project.catalogue import BUNDLED, bundled_games, starters, variants_in
from rulewright.runtime import internals
from rulewright.table.display.captions import Captions, vocabulary_of
from rulewright.table.display.decisions import decision_of
from rulewright.table.display.figures import Figures
from rulewright.table.display.panels import details_of, display_of

GAMES = [(name, ()) for name in [*bundled_games(), *starters()]]
GAMES += [(name, (variant,)) for name in bundled_games() for variant in variants_in(BUNDLED / name)]


def screen_of(rules, state, seat):
    view, choices = internals.view_without_log(state, seat), choices_of(state, seat)
    captions = Captions(vocabulary_of(rules), view)
    figures = Figures(state, seat, captions)
    return (
        display_of(scene_of(rules.scene_plan, view, choices), view, captions, figures),
        decision_of(state, seat, choices, captions, figures),
        [details_of(ref, captions, figures) for ref in [*captions.seen][::7]],
    )


@pytest.mark.slow
@pytest.mark.parametrize(("name", "variants"), GAMES, ids=lambda each: "".join(each))
def test_a_screen_is_the_same_in_a_game_that_the_seat_cannot_tell_from_this_one(name, variants):
    rules, luck = Rules.find(starters().get(name, name), variants), Random(2)
    state = rules.game.start(seed=2)
    while not state.is_over and len(state.history) < 120:
        if len(state.history) % 12 == 1:
            seat = luck.randrange(len(state.players))
            assert screen_of(rules, state, seat) == screen_of(rules, state.sample(seat, 5), seat)
        state.play(luck.choice(advised_moves(state, state.waiting[0])))
