import csv
import json
import re
import shlex

import pytest

import rulewright
from rulewright.bots import playing
from rulewright.cli import lab

COUNTING = "state n: Number\nphase play:\n    repeat: Red acts\naction count_up: n += 1\n"


@pytest.fixture
def run(run):
    """Building the native engine would take longer than these few games."""

    def on_python(command, *arguments):
        return run(command, *arguments, *["--engine", "python"] * (command in ("playtest", "compare")))

    return on_python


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

    monkeypatch.setattr(playing, "perf_counter", lambda: clock[0])
    game = playing.play_bot_game(rulewright.load("tic_tac_toe"), 1, observe=dawdle)
    assert (game.seconds, clock[0]) == (0, game.decisions + 1)


def test_the_report_keeps_text_as_text_and_needs_no_other_file(run, harbour, tmp_path):
    result = run("playtest", harbour, "--games", 10, "--jobs", 1, "-o", "out")
    page = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert ":smile: &lt;b&gt;" in page
    assert not re.search(r"<b>|<script|<link|<img|https?:", page)
    assert page.index("<h2>Findings") < page.index("<svg")
    assert json.loads((tmp_path / "out" / "playtest.json").read_text())["endings"] == {"most coins": 10}
    assert "most coins" in result.out


def test_the_spreadsheet_has_a_row_for_each_game_and_no_formulas(run, tiny, tmp_path):
    rules = 'state n: Number\nphase play:\n    n = roll()\n    (if n > 2 then Red else Blue) wins by "=1+1, \\"é\\""\n'
    result = run("playtest", tiny(rules + 'measure "@die" = 0 - n'), "--games", 20, "-o", "out", "--json").json
    with (tmp_path / "out" / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [*csv.DictReader(file)]
    assert [row["game"] for row in rows] == [str(number) for number in range(1, 21)]
    assert {row["ending"] for row in rows} == {'\'=1+1, "é"'}
    assert all(row["winners"] == ("Red" if int(row["'@die"]) < -2 else "Blue") for row in rows)
    assert sum(row["winners"] == "Red" for row in rows) == result["wins"][0]
    assert result["measures"][0]["mean"]["value"] == sum(int(row["'@die"]) for row in rows) / 20


def test_a_saved_fault_replays(run, tiny, tmp_path):
    result = run("playtest", tiny(COUNTING + "invariant small = n < 3"), "--games", 2, "-o", "out")
    assert (result.status, "fault-1.json" in (tmp_path / "out" / "report.html").read_text(encoding="utf-8")) == (
        1,
        True,
    )
    _, *again = shlex.split(result.err.partition("to see it in 3 moves: ")[2].splitlines()[0])
    assert "count up" in run(*again).out


def test_without_the_lab_extra_it_still_counts(run, monkeypatch, tmp_path):
    whole = run("playtest", "pig", "--games", 20, "--seed", 1, "--json").json
    monkeypatch.setattr(lab, "is_installed", lambda extra: False)
    plain = run("playtest", "pig", "--games", 20, "--seed", 1, "--json", "-o", "out")
    assert (plain.status, plain.json["wins"], "cards" in plain.json) == (0, whole["wins"], False)
    [hint] = plain.err.splitlines()
    assert hint.endswith('pip install "rulewright[lab]"')
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["playtest.json"]
    assert f"Red wins   {whole['wins'][0]:2}" in run("playtest", "pig", "--games", 20, "--seed", 1).out


RACE = "setting lead = 0\nphase play: (if roll() + lead > 3 then Red else Blue) wins\n"


def test_compare_says_what_a_setting_changes(run, tiny, tmp_path):
    result = run("compare", tiny(RACE), "--set", "lead=2", "--games", 200, "--seed", 1, "--jobs", 2, "-o", "out")
    assert result.status == 0
    assert "From the base to lead = 2\n- Red wins: " in result.out
    data = json.loads((tmp_path / "out" / "compare.json").read_text())
    assert (data["different"], data["paired"], data["base"]["settings"]) == (True, True, {})
    for link in re.findall(r'<a href="(.*?)"', (tmp_path / "out" / "report.html").read_text(encoding="utf-8")):
        assert (tmp_path / "out" / link).is_file()


def test_a_sweep_charts_each_value_and_plays_the_games_own_once(run, tiny, tmp_path):
    data = run("compare", tiny(RACE), "--sweep", "lead=-3..3", "--games", 60, "--seed", 1, "-o", "out", "--json").json
    wins = {side["name"]: side["wins"][0] for side in [data["base"], *data["variants"]]}
    assert (data["base"]["name"], len(wins), wins["lead = -3"], wins["lead = 3"]) == ("lead = 0", 7, 0, 60)
    page = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    assert re.findall(r">(-?\d)</text>", page.partition("Wins by seat")[2])[:7] == [str(lead) for lead in range(-3, 4)]


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("compare pig", 2, "say what to compare"),
        ("compare pig --sweep target=5", 2, "2 to 25 values"),
        ("compare pig --sweep target=1..99999999999", 2, "2 to 25 values"),
        ("compare pig --sweep target=5,6 --set target=7", 2, "also given with --set"),
        ("compare pig --sweep targets=5,6", 1, "did you mean `target`"),
        ("playtest pig --players 3", 1, "Pig is for 2 players, not 3"),
        ("playtest pig --players 2 --bot random,random,random", 2, "one for each of the 2 seats"),
        ("playtest pig --jobs 2 --cluster somewhere", 2, "a cluster decides"),
    ],
)
def test_a_wrong_request_is_refused_in_words(run, words, status, message):
    result = run(*words.split())
    assert (result.status, result.out) == (status, "")
    assert message in result.complaint
