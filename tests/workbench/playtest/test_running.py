import multiprocessing
import os
import signal

import pytest
from workbench.playtest.toy_work import Counting

from rulewright import RulesError
from rulewright.playtest.executors import Batch, usable_cores
from rulewright.playtest.running import WorkersFailed, _Schedule, run


@pytest.fixture(autouse=True)
def no_worker_is_left():
    before = set(multiprocessing.active_children())
    yield
    assert set(multiprocessing.active_children()) <= before


def numbers(played):
    return [number for number, _ in played]


@pytest.mark.parametrize(("jobs", "processes"), [(1, 1), (3, 3), (None, min(usable_cores(), 200))])
def test_every_game_is_absorbed_once_and_in_order(tmp_path, jobs, processes):
    batches = []
    assert run(Counting(200, tmp_path), batches.append, jobs=jobs) == 200
    assert [number for batch in batches for number in numbers(batch)] == [*range(200)]
    assert max(map(len, batches)) <= 7
    assert len({process for batch in batches for _, process in batch}) == processes


def test_results_do_not_pile_up_behind_a_slow_game(tmp_path):
    played = []
    run(Counting(500, tmp_path, 1, {0: "dawdle"}), played.extend, jobs=2)
    assert numbers(played) == [*range(500)]
    assert 20 <= int((tmp_path / "furthest").read_text()) < 100


def test_a_dead_workers_games_are_played_again(tmp_path):
    played = []
    run(Counting(100, tmp_path, mishaps={50: "die once"}), played.extend, jobs=2)
    assert (tmp_path / "died").exists()
    assert numbers(played) == [*range(100)]


@pytest.mark.parametrize(
    ("mishap", "failure", "words"),
    [("die", WorkersFailed, "3 processes died playing game 51"), ("raise", RulesError, "no such luck")],
)
def test_a_game_that_cannot_be_played_ends_the_run(tmp_path, mishap, failure, words):
    played = []
    with pytest.raises(failure, match=words):
        run(Counting(100, tmp_path, 1, {50: mishap}), played.extend, jobs=2)
    assert numbers(played) == sorted(set(numbers(played)) - {50})
    assert len(played) >= 49


@pytest.mark.parametrize(("jobs", "reached"), [(1, 5), (2, 20)])
def test_ctrl_c_keeps_what_has_finished_even_beyond_a_gap(tmp_path, jobs, reached):
    played = []
    assert run(Counting(1000, tmp_path, 1, {5: "interrupt"}), played.extend, jobs=jobs) <= len(played) < 1000
    assert [number for number in numbers(played) if number < reached] == sorted({*range(reached)} - {5})


def test_ctrl_c_waits_until_a_batch_is_wholly_absorbed(tmp_path):
    played = []

    def absorb(batch):
        os.kill(os.getpid(), signal.SIGINT)
        played.extend(batch)

    assert run(Counting(100, tmp_path), absorb, jobs=1) <= len(played) == 1


@pytest.mark.parametrize(
    ("overhead", "each", "largest"), [(0.5, 0.001, range(100, 1001)), (0, 1.0, [2]), (0, 5.0, [1])]
)
def test_batches_grow_while_their_own_cost_outweighs_the_games(tmp_path, overhead, each, largest):
    schedule, sizes = _Schedule(Counting(3000, tmp_path, 1000), [].append), []
    while numbers := schedule.next_batch(1):
        sizes.append(len(numbers))
        schedule.enter(iter([Batch(numbers, None, overhead + each * len(numbers))]))
    assert max(sizes) in largest
