import json
import shlex

import pytest

import rulewright
from rulewright.playtest import bot_game, play_bot_game
from rulewright.playtest.report import Share

COUNTING = "state n: Number\nphase play:\n    repeat: Red acts\naction count_up: n += 1\n"


def test_random_tic_tac_toe_has_its_known_odds(run):
    result = run("playtest", "tic_tac_toe", "--games", 3000, "--seed", 1, "--json").json
    assert (result["games"], result["unfinished"]) == (3000, 0)
    assert sum(result["wins"]) + result["draws"] == 3000
    shares = [count / 3000 for count in (*result["wins"], result["draws"])]
    assert shares == pytest.approx([737 / 1260, 121 / 420, 8 / 63], abs=0.03)
    assert (result["length"]["least"], result["length"]["most"]) == (5, 9)


def test_jobs_do_not_change_the_result_and_seeds_do(run, harbour):
    def counts(seed, jobs):
        result = run("playtest", harbour, "--games", 60, "--players", 3, "--seed", seed, "--jobs", jobs, "--json").json
        return {key: value for key, value in result.items() if key not in ("seconds", "seed")}

    assert counts(1, 1) == counts(1, 3) != counts(2, 1)


def test_stops_and_notes_are_counted_by_their_labels(run, tiny):
    game = tiny(COUNTING + 'bots note "halfway" when n == 5\nbots stop "dull" when n == 10')
    result = run("playtest", game, "--games", 4, "--json").json
    assert (result["unfinished"], result["decisions"], result["wins"], result["draws"]) == (4, 40, [0, 0], 0)
    assert (result["stopped"], result["notes"]) == ({"dull": 4}, {"halfway": 4})


def test_a_game_that_cannot_end_is_cut_short(run, tiny):
    result = run("playtest", tiny(COUNTING), "--games", 2, "--most-decisions", 50, "--json")
    assert (result.status, result.json["stopped"]) == (0, {"still going after 50 decisions": 2})


def test_bots_follow_advice_and_endings_are_counted_apart(run, tiny):
    advice = 'action concede: Blue wins\naction claim:\n    require enough: n >= 3\n    Player win by "truce"\n'
    game = tiny(COUNTING + advice + "bots avoid concede\nbots prefer claim")
    result = run("playtest", game, "--games", 5, "--json").json
    assert (result["decisions"], result["wins"], result["shared_wins"]) == (20, [5, 5], 5)
    assert result["endings"] == {"truce": 5}


def test_no_seat_is_favoured_where_anyone_may_move(run, tiny):
    game = tiny("phase play: Player act\naction snap: me wins")
    assert run("playtest", game, "--games", 400, "--seed", 1, "--json").json["wins"] == pytest.approx([200] * 2, abs=35)


@pytest.mark.parametrize(
    ("flaw", "message"),
    [
        ("action skip: n += 2\ninvariant not_five = n != 5", "the invariant `not_five` does not hold"),
        ("action skip: n += 2 + 0 * (1 / (n - 5))", "this divides by 0"),
    ],
)
def test_a_fault_is_reported_with_a_way_to_watch_it(run, tiny, flaw, message):
    result = run(
        "playtest", tiny(f'{COUNTING}bots stop "far" when n > 9\n{flaw}'), "--games", 30, "--seed", 1, "--json"
    )
    [fault] = result.json["faults"]
    assert (result.status, result.json["unfinished"]) == (1, 30)
    assert 0 < fault["games"] < 30
    assert message in result.err
    _, *again = shlex.split(result.err.partition("to watch it: ")[2])
    watched = run(*again)
    assert (watched.status, watched.lines[-1]) == (1, f"The game is unfinished after {fault['after']} moves.")
    assert message in watched.err


def test_seconds_leave_out_what_is_not_play(monkeypatch):
    clock = [0.0]

    def dawdle(state):
        clock[0] += 1

    monkeypatch.setattr(bot_game, "perf_counter", lambda: clock[0])
    game = play_bot_game(rulewright.load("tic_tac_toe"), 1, observe=dawdle)
    assert (game.seconds, clock[0]) == (0, game.decisions + 1)


def test_the_report_keeps_text_as_text(run, harbour, tmp_path):
    result = run("playtest", harbour, "--games", 10, "-o", "out")
    page = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert ":smile: &lt;b&gt;" in page
    assert "<b>" not in page
    assert json.loads((tmp_path / "out" / "playtest.json").read_text())["endings"] == {"most coins": 10}
    assert "most coins" in result.out


def test_ranges_are_wilson_intervals():
    # Solving (k/n - p)^2 = 1.96^2 p (1 - p) / n for p gives these.
    assert Share("", 50, 100).likely_range == "40.4% to 59.6%"
    assert Share("", 0, 20).likely_range == "0.0% to 16.1%"
