import csv
import json
import re
import shlex
import subprocess
import sys

import pytest

import rulewright
from rulewright.bots import playing

COUNTING = "state n: Number\nphase play:\n    repeat: Red acts\naction count_up: n += 1\n"


@pytest.fixture
def run(run):
    """Building the native engine would take longer than these few games."""

    def on_python(command, *arguments):
        return run(command, *arguments, *["--engine", "python"] * (command in ("playtest", "compare", "tune")))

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
    assert page.index("<h2>Is it fair?") < page.index("<svg")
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


def test_a_playtest_and_its_report_need_no_numerical_library_process_or_terminal(tmp_path):
    script = """
import pathlib, sys
sys.modules.update(dict.fromkeys("numpy scipy matplotlib optuna PIL rich typer multiprocessing asyncio".split()))
from rulewright.playtest.jobs import Options, Playtest
from rulewright.project import Rules
job = Playtest(Rules.find("kuhn_poker"), Options(games=40, engine="python"), pathlib.Path("out"))
print(*dict.fromkeys(step.doing for step in job.steps()), sep=";")
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ran.stderr, ran.stdout) == ("", "Getting ready;Playing;Looking for flaws\n")
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"games.csv", "playtest.json", "report.html"}


def test_only_a_terminal_gets_a_progress_bar(run, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    for is_terminal in ("1", "0"):
        monkeypatch.setenv("TTY_COMPATIBLE", is_terminal)
        assert ("30 of 30" in run("playtest", "tic_tac_toe", "--games", 30, "--jobs", 1).err) == (is_terminal == "1")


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


CELL = "table Horse:\n    | name | lead |\n    | Dobbin | 2 |\n" + RACE.partition("\n")[2].replace(
    "lead", "Dobbin.lead"
)


def test_a_sweep_takes_a_cell_and_knows_its_present_value(run, tiny):
    data = run("compare", tiny(CELL), "--sweep", "Dobbin.lead=1..3", "--games", 40, "--seed", 1, "--json").json
    assert [side["name"] for side in [data["base"], *data["variants"]]] == [f"Dobbin.lead = {n}" for n in (2, 1, 3)]
    assert data["variants"][1]["wins"] == [40, 0]


def test_tune_writes_a_variant_and_never_over_an_earlier_one(run, tiny, tmp_path):
    (tmp_path / "tuned.rules").write_text("mine")
    words = "--vary", "Dobbin.lead=-1..1", "--aim", "even-seats", "--games", 400, "--seed", 1, "--jobs", 1
    data = run("tune", game := tiny(CELL), *words, "--json").json
    assert (data["best"], data["met"], data["variant"]) == ({"Dobbin.lead": 0}, True, "tuned_2.rules")
    assert (tmp_path / "tuned.rules").read_text() == "mine"
    checked = run("check", game, "--variant", "tuned_2.rules")
    assert (checked.status, checked.err, run("fmt", "tuned_2.rules", "--check").status) == (0, "", 0)
    assert "Use Dobbin.lead = 0." in run("tune", game, *words, "-o", "out").out
    assert {path.name for path in (tmp_path / "out").iterdir()} == {"variant.rules", "tune.json", "report.html"}
    assert "part of the rules" in run("tune", game, *words, "-o", game).complaint


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("compare pig", 2, "say what to compare"),
        ("compare pig --sweep target=5", 2, "2 to 25 values"),
        ("compare pig --sweep target=1..99999999999", 2, "2 to 25 values"),
        ("compare pig --sweep target=5,6 --set target=7", 2, "also given with --set"),
        ("compare pig --sweep targets=5,6", 1, "did you mean `target`"),
        ("tune pig --vary targets=5..6 --aim even-seats", 1, "did you mean `target`"),
        ("tune pig --aim even-seats", 2, "--vary steps=1..4"),
        ("playtest pig --players 3", 1, "Pig is for 2 players, not 3"),
        ("playtest pig --players 2 --bot random,random,random", 2, "one for each of the 2 seats"),
        ("playtest pig --jobs 2 --cluster somewhere", 2, "a cluster decides"),
    ],
)
def test_a_wrong_request_is_refused_in_words(run, words, status, message):
    result = run(*words.split())
    assert (result.status, result.out) == (status, "")
    assert message in result.complaint
