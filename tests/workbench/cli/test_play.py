"""`play` and `replay`."""

import shlex
import signal

import pytest

import rulewright

ERASED = "\x1b[3J"


def after(result, typed):
    """What was shown between a typed line and the next prompt."""
    lines = result.lines
    start = next(number for number, line in enumerate(lines) if line.endswith(f"> {typed}")) + 1
    return "\n".join(lines[start : next(n for n in range(start, len(lines)) if lines[n].split(" ")[0].endswith(">"))])


def moves_in(path):
    return [move for _, move in rulewright.resume(path).history]


def test_people_play_by_number_by_name_and_in_short(run):
    result = run("play", "tic_tac_toe", typing=["1", "MARK B1", "a2", "mark b2", "a3"])
    assert result.status == 0
    assert result.out.endswith("    a b c\n  3 X . .\n  2 X O .\n  1 X O .\n\nGame over after 5 moves. X wins.\n")


def test_a_seed_gives_the_same_bot_game(run):
    first, again, other = (run("play", "pig", "--bots", "all", "--seed", seed).out for seed in (1, 1, 2))
    assert first == again != other
    assert "Red rolls" in first


@pytest.mark.parametrize("seats", ["1,2", "blue, GREEN", "Blue 2"])
def test_bots_take_the_named_seats(run, harbour, seats):
    assert "Red, Blue (bot), Green (bot)." in run("play", harbour, "--players", 3, "--bots", seats).out


def test_json_is_alone_on_standard_output(run):
    result = run("play", "tic_tac_toe", "--json", typing=["a1", "b1", "a2", "b2", "a3"])
    assert (result.json["winners"], result.json["decisions"]) == ([0], 5)
    assert "X: Mark a cell." in result.err
    assert run("play", "tic_tac_toe", "--bots", "all", "--json").err == ""


def test_a_number_is_not_a_place_in_the_menu_when_moves_are_numbers(run):
    run("play", "connect_four", "--save", "game.json", typing=["1"] * 6 + ["3"])
    assert moves_in("game.json")[-1] == "drop 3"


def test_refusals_name_the_rule(run, harbour):
    typed = ["sail boat1 Skerry", "why sail boat2 Ness", "why sail boat1 Ness", "sial", "99", "sail boat1"]
    result = run("play", harbour, typing=typed)
    assert [after(result, line).strip() for line in typed] == [
        "Refused: Skerry is too far. [next_door]",
        "Refused: That [/red] boat is not yours. [own_boat]",
        "That move is legal.\nSail Boat 1 to Ness.",
        "There is no action “sial”. Did you mean “sail”?",
        "The moves are numbered 1 to 4.",
        "1) sail Boat1 Ness  Sail Boat 1 to Ness",
    ]


def test_help_gives_the_rules_own_words_as_they_were_written(run, harbour):
    result = run("play", harbour, typing=["help", "help trade", "help shoal", "help sial"])
    assert result.lines[0] == "Harbour [bold]days[/bold] :smile: <b>"
    assert "The richest player after 3 days wins." in result.out
    assert "  sail <boat> <to>  Pay 1 coin to sail to the next port." in result.lines
    assert after(result, "help trade") == "trade\n  Take fish, and pay the [red]toll[/red]."
    assert after(result, "help shoal") == "Shoal\n  Gain 2 more fish.\n  bonus: 2"
    assert "did you mean `sail`?" in after(result, "help sial")


def test_control_characters_never_reach_the_terminal(run):
    assert "\x1b" not in run("play", "pig", typing=["\x1b[2J"]).out


def test_an_action_wins_over_a_command_of_its_name(run, harbour):
    run("play", harbour, typing=["save", "/save ~/mine.json"])
    assert moves_in("mine.json") == ["save"]


def test_a_sole_answer_is_played_and_undo_passes_over_it(run, harbour):
    result = run("play", harbour, "--bots", "Blue", "--save", "game.json", "--seed", 1, typing=["trade", "3", "undo"])
    assert "Red: Pay how much toll? The only answer is `choose 1`." in result.lines
    assert "Took back `choose 3`." in result.lines
    assert moves_in("game.json") == ["trade"]


def test_the_usual_opponent_searches_and_others_can_be_named(run):
    def reply(seed, *options):
        run("play", "tic_tac_toe", "--bots", "O", "--seed", seed, "--save", "game.json", *options, typing=["a1"])
        return rulewright.resume("game.json").history[1][1]

    # Any other answer to a corner loses.
    assert {reply(seed) for seed in range(3)} == {"mark b2"}
    assert {reply(seed, "--bot", "random") for seed in range(3)} != {"mark b2"}


def test_each_bot_goes_to_its_seat_and_is_named_for_going_on(run):
    for seat, seats in enumerate(["0,1", "1,0"]):
        played = run("play", "connect_four", "--bots", seats, "--bot", "search:100,random", "--seed", 1, "--json")
        assert played.json["winners"] == [seat]
    left = run("play", "connect_four", "--bots", "1", "--bot", "Search:5", "--save", "game.json", typing=["4"])
    assert left.err.endswith("--resume --bots Yellow --bot search:5\n")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--bots", "1", "--bot", "clever"], "there is no bot 'clever'"),
        (["--bots", "1", "--bot", "search,random"], "one for each seat"),
        (["--bot", "search"], "say who is a bot"),
    ],
)
def test_bots_that_cannot_be_seated_are_wrong_usage(run, options, words):
    result = run("play", "tic_tac_toe", *options)
    assert result.status == 2
    assert words in result.complaint


def test_undo_does_not_take_back_a_bots_opening(run):
    result = run("play", "tic_tac_toe", "--bots", "X", "--save", "game.json", typing=["undo"])
    assert after(result, "undo") == "There is no decision to take back."
    assert len(moves_in("game.json")) == 1


def test_wait_lets_another_go_first(run, tiny):
    game = tiny('phase play: Player act "Snap?"\naction snap: me wins')
    assert run("play", game, "--json", typing=["snap"]).json["winners"] == [0]
    assert run("play", game, "--json", typing=["wait", "snap"]).json["winners"] == [1]


def test_a_move_that_meets_a_fault_changes_nothing(run, tiny):
    game = tiny("state n: Number\nphase play: Red acts\naction divide: n = 1 / n\naction concede: Blue wins")
    result = run("play", game, typing=["divide", "concede"])
    assert "tiny.rules:6" in after(result, "divide")
    assert (result.status, result.lines[-1]) == (1, "Game over after 1 move. Blue wins.")


def test_bots_stop_where_the_rules_advise(run, tiny):
    game = tiny('state n: Number\nphase play:\n    repeat: Red acts\naction go: n += 1\nbots stop "dull" when n == 7')
    assert run("play", game, "--bots", "all").lines[-1] == "The bots stop after 7 moves: dull."


@pytest.mark.parametrize("leaving", [[], ["quit"]])
def test_leaving_saves_and_says_how_to_go_on(run, leaving):
    first = run("play", "connect_four", "--bots", "1", "--seed", 1, typing=["4", *leaving])
    assert first.status == 0
    _, *going_on = shlex.split(first.err.partition("To go on: ")[2])
    assert "Red, Yellow (bot)." in run(*going_on, typing=["5"]).out
    assert moves_in(going_on[1])[::2] == ["drop 4", "drop 5"]


def test_the_line_for_going_on_keeps_the_bots_model(run, monkeypatch):
    monkeypatch.setattr("rulewright.cli.seats.model_for", lambda *_: object())  # The bot never gets to move.
    left = run("play", "tic_tac_toe", "--bots", "O", "--model", "mine.model", "--save", "game.json", typing=["quit"])
    assert left.err.split()[-2:] == ["--model", "mine.model"]


def test_a_finished_game_leaves_no_spare_file(run, tmp_path):
    run("play", "tic_tac_toe", typing=["a1", "b1", "a2", "b2", "a3"])
    assert not [*tmp_path.rglob("*.json")]


def test_saving_overwrites_nothing(run, write):
    notes = write("notes.txt", "mine")
    assert run("play", "pig", "--save", notes).status == 1
    assert "left alone" in after(run("play", "pig", typing=["save notes.txt"]), "save notes.txt")
    assert notes.read_text() == "mine"
    run("play", "pig", "--save", "game.json", typing=["stop"])
    run("play", "pig", "--save", "game.json")
    assert (moves_in("game.json"), moves_in("game.json.bak")) == ([], ["stop"])


def test_a_save_that_cannot_be_written_is_refused_before_play(run):
    result = run("play", "pig", "--save", "nowhere/game.json")
    assert (result.status, result.out) == (1, "")
    assert "cannot save to nowhere/game.json" in result.err


def test_replay_tells_the_same_game(run):
    played = run("play", "othello", "--bots", "all", "--seed", 3, "--save", "game.json")
    assert run("replay", "game.json").lines[2:] == played.lines[2:]


def test_replay_shows_secrets_only_for_the_chosen_seat(run):
    run("play", "kuhn_poker", "--save", "game.json", typing=["bet", "pass"])
    assert "is dealt" not in run("replay", "game.json").out
    shown = run("replay", "game.json", "--seat", "Second").out
    assert "Second is dealt" in shown
    assert "First is dealt" not in shown


def test_replay_refuses_a_damaged_file(run, write):
    result = run("replay", write("game.json", '{"format": "rulewright-save", "vers'))
    assert (result.status, "is damaged" in result.err) == (1, True)


def test_manual_chance_is_asked_for_on_resuming(run):
    rulewright.load("pig").start(chance="manual").save("game.json")
    assert "Red rolls 6." in run("replay", "game.json", "--resume", typing=["roll", "6"]).lines


def test_a_bots_secrets_are_not_shown(run):
    shown = run("play", "kuhn_poker", "--bots", "Second", "--seed", 1, typing=["look", "log"]).out
    assert sum(card in shown for card in ("Jack", "Queen", "King")) == 1


def test_a_shared_screen_is_erased_between_secrets(terminal, harbour):
    table = terminal("play", harbour)
    table.until("only Red can see the screen. ")
    for line, prompt in [("", "Red> "), ("whisper", "Red> "), ("9021", "Blue is next")]:
        table.type(line)
        shown = table.until(prompt)
    table.type("")
    left_on_screen = (shown + table.until("Blue> ")).partition(ERASED)[2]
    assert "Red thinks of a password." in left_on_screen
    assert "9021" not in left_on_screen
    table.type("save")
    assert "9021" not in table.until("only Red can see the screen. ")
    table.type("")
    assert "9021" in table.until("Red> ")


@pytest.mark.parametrize(("ending", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_nothing_is_lost_when_the_program_is_stopped(terminal, tmp_path, ending, status):
    table = terminal("play", "tic_tac_toe")
    table.until("X> ")
    table.type("b2")
    assert ERASED not in table.until("O> ")  # With no secrets, there is no handing over.
    table.process.send_signal(ending)
    table.type("")  # Readline misses a signal that comes just as it starts to wait, until the next key.
    assert table.status() == status
    [spare] = tmp_path.rglob("tic-tac-toe-*.json")
    assert moves_in(spare) == ["mark b2"]


OPEN_TABLE = """game "Open table" for 2 to 3 players
language 1
players Red, Blue, Green:
    cheers: Number
phase play:
    repeat:
        for player in Player: player acts "Go on?"
action rest: say "{me} rests."
optional action cheer:
    require seated: me in Player
    require voice: me.cheers < 1 else "You are hoarse."
    me.cheers += 1
optional action sit_down:
    require standing: me not in Player
    say "{me} sits down."
"""


def test_people_move_out_of_turn_and_bots_are_not_spoken_for(run, write):
    game = write("open.rules", OPEN_TABLE)
    result = run("play", game, "--save", "game.json", typing=["help", "blue: cheer", "Blue: cheer", "Red: rest"])
    assert "Blue, Green may move out of turn" in after(result, "help")
    assert "Refused: You are hoarse. [voice]" in result.lines
    assert rulewright.resume("game.json").history == [(1, "cheer"), (0, "rest")]
    assert "Blue is a bot" in run("play", game, "--bots", "Blue", typing=["Blue: cheer"]).out


def test_a_newcomer_joins_as_a_person_and_undo_takes_the_seat_back(run, write):
    game = write("open.rules", OPEN_TABLE)
    run("play", game, "--bots", "Blue", "--save", "game.json", typing=["join", "sit down"])
    assert "Green sits down." in run("replay", "game.json").lines
    resumed = run("replay", "game.json", "--resume", "--bots", "Red,Blue", "--save", "on.json")
    assert "Green: Go on?" in resumed.lines
    assert run("replay", "game.json", "--resume", "--json", typing=["undo"]).json["players"] == ["Red", "Blue"]
    assert run("playtest", game, "--games", 2, "--most-decisions", 20, "--json").json["wins"] == [0, 0]
