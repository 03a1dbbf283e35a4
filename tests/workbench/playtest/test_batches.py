import gc
import pickle
import shutil
from dataclasses import replace

import pytest
from workbench.playtest.lab import BAZAAR, again, played, trial_of

from rulewright.playtest.batches import play_games, play_move_by_move
from rulewright.playtest.statistics.columns import Column
from rulewright.playtest.trial import Trial
from rulewright.project import Rules
from rulewright.project.catalogue import starters


def facts(trial):
    return trial.result().as_json() | {"seconds": 0, "engine": ""}


def test_the_result_depends_on_neither_the_batches_nor_the_engine():
    trial = trial_of(BAZAAR, 90, settings={"crown_bonus": 2})
    assert facts(played(again(trial), 7)) == facts(played(again(trial), 90)) == facts(played(again(trial, engine=None)))


def test_the_spreadsheet_does_not_depend_on_the_batches():
    trial, texts = trial_of(BAZAAR, 30), []
    for batch in (4, 30):
        pieces = {}
        played(Trial(trial.plan, pieces.__setitem__), batch)
        texts.append("".join(pieces))
    assert texts[0] == texts[1]
    assert texts[0].count("\r\n") == 31


@pytest.mark.parametrize("game", [BAZAAR, starters()["deck_builder"]], ids=["bazaar", "deck_builder"])
def test_random_bots_play_and_count_alike_in_each_simulator_and_move_by_move(game):
    plan = trial_of(game, 4).plan
    seeds = plan.seeds(range(4))
    rows = [play_games(replace(plan, engine=engine), seeds)[0].rows for engine in ("python", None)]
    assert rows == [play_move_by_move(plan, seeds)[0].rows] * 2


def test_a_plan_needs_no_files(tmp_path):
    work = trial_of(shutil.copy(BAZAAR, tmp_path), 10).work
    expected, parcel = work.play(range(10)).tally, pickle.dumps(work)
    (tmp_path / BAZAAR.name).unlink()
    Rules.restore.cache_clear()
    assert pickle.loads(parcel).play(range(10)).tally.outcomes == expected.outcomes


def test_what_is_kept_does_not_grow_with_the_games():
    trial = trial_of("tic_tac_toe", 2_000, engine=None)
    few, many = (played(again(trial, games=games)) for games in (2_000, 100_000))
    assert len(pickle.dumps((many.tally, many.sums))) < 1.2 * len(pickle.dumps((few.tally, few.sums)))


def test_a_batch_is_freed_without_waiting_for_the_collector():
    def columns():
        return sum(type(each) is Column for each in gc.get_objects())

    work = trial_of("tic_tac_toe", 20).work
    gc.collect()
    gc.disable()
    try:
        before = columns()
        work.play(range(20))
        assert columns() == before
    finally:
        gc.enable()
