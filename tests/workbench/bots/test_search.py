"""Small games in which the best move is known."""

from collections import Counter
from textwrap import dedent

import pytest

import rulewright
from rulewright.bots import Lineup, UnknownBot, bot_named
from rulewright.simulation import simulator_of
from rulewright.simulation.python import PythonPosition

SEEDS = range(10)


@pytest.fixture
def start(tmp_path):
    def start(rules, players=2, seed=1):
        path = tmp_path / "game.rules"
        path.write_text(f'game "Test" for {players} players\n{dedent(rules)}', encoding="utf-8")
        return rulewright.load(path).start(players, seed)

    return start


def choice(state, seed=0, bot="search:200", seat=None):
    seat = state.waiting[0] if seat is None else seat
    return Lineup({seat: bot}, seed, "python").choose(state, seat)


def choices(state, bot="search:200", seat=None):
    return {choice(state, seed, bot, seat) for seed in SEEDS}


def played_out(state, bots, seed):
    lineup = Lineup(dict(enumerate(bots)), seed, "python")
    while not state.is_over:
        seat = lineup.quickest(state.waiting)
        state.play(lineup.choose(state, seat), seat)
    return state


def after(game, *moves):
    state = rulewright.load(game).start(seed=1)
    for move in moves:
        state.play(move)
    return state


@pytest.mark.parametrize(("text", "name"), [("Random", "random"), (" search ", "search"), ("SEARCH: 050", "search:50")])
def test_names_are_read_loosely(text, name):
    assert bot_named(text) == name


@pytest.mark.parametrize("text", ["", "best", "random:5", "search:", "search:0", "search:-1", "search:1000001"])
def test_other_names_are_refused(text):
    with pytest.raises(UnknownBot, match="search:"):
        bot_named(text)


def test_it_wins_at_once_or_else_blocks():
    assert choices(after("connect_four", *(f"drop {column}" for column in "121212"))) == {"drop 1"}
    assert choices(after("connect_four", *(f"drop {column}" for column in "12131"))) == {"drop 1"}


def test_it_proves_the_winning_move_in_nim(start):
    """Whoever leaves a multiple of four wins. Random play from either side of that says little."""
    state = start("""
        state left: Number = 10
        phase play:
            repeat:
                for player in Player:
                    left -= player chooses 1 to min(3, left) "Take how many?"
                    if left == 0: player wins
        """)
    assert choices(state, "search:1000000") == {"choose 2"}


def test_it_calls_with_the_best_card_and_leaves_the_game_unchanged():
    state = rulewright.load("kuhn_poker").start(chance="manual")
    for move in ("chance Jack", "chance King", "bet"):
        state.play(move)
    before = state._record()
    assert choices(state) == {"bet"}
    assert state._record() == before


def test_a_budget_is_kept_to_and_a_forced_move_costs_nothing(start, monkeypatch):
    playouts, playout = [], PythonPosition.playout
    monkeypatch.setattr(PythonPosition, "playout", lambda *given: playouts.append(1) or playout(*given))
    for budget in (1, 5, 100):
        playouts.clear()
        choice(after("connect_four"), bot=f"search:{budget}")
        assert len(playouts) == budget
    playouts.clear()
    assert choice(start("phase play:\n    repeat: Red acts\naction a: Red wins\naction b: return\nbots avoid a")) == "b"
    assert playouts == []


def test_it_plans_several_small_moves_of_its_own(start):
    state = start("""
        phase play:
            let code = [Red chooses 1 to 3 "First?", Red chooses 1 to 3 "Second?", Red chooses 1 to 3 "Third?"]
            if code == [2, 3, 1]: Red wins
            Blue wins
        """)
    assert all(played_out(state.copy(), ["search:300"] * 2, seed).winners == [0] for seed in SEEDS)


def test_one_good_action_is_not_lost_among_a_thousand_others(start):
    state = start("""
        phase play: Red acts
        action wander(far: Number):
            require near: far in 1 to 1000
            Blue wins
        action build: Red wins
        """)
    assert choices(state, "search:20") == {"build"}


def test_a_score_guides_it_where_the_end_is_out_of_sight(start):
    state = start("""
        players:
            coins: Number
        phase play:
            Red.coins += Red chooses [0, 10, 5] "How many to start with?"
            repeat 10000 times:
                for player in Player: player.coins += player chooses 1 to 3 "How many more?"
            highest(player in Player by player.coins) win
        bots score player = player.coins
        """)
    assert choices(state, "search:60") == {"choose 10"}


def test_each_of_three_players_is_expected_to_play_for_itself(start):
    """Were the others in league against Red, both doors would lose."""
    state = start(
        """
        phase play:
            if (Red chooses 1 to 2 "Which door?") == 1:
                if (Blue chooses 1 to 9 "Who wins?") == 9: Blue wins
                Red wins
            if (Green chooses 1 to 2 "Share?") == 1: [Red, Green] win
            Blue wins
        """,
        players=3,
    )
    assert choices(state) == {"choose 2"}


def test_partners_work_together_and_fear_a_shared_loss(start):
    state = start("""
        phase play:
            if (Red chooses 1 to 4 "Which?") == 3 and (Blue chooses 1 to 4 "Which?") == 2: Player win
            nobody wins
        """)
    assert all(played_out(state.copy(), ["search:100"] * 2, seed).winners == [0, 1] for seed in SEEDS)
    state = start("""
        state supplies: Number
        phase play:
            repeat: Red acts
        action gather: supplies += 1
        action feast:
            require first_day: supplies == 0
            supplies += 1000
            nobody wins
        bots score player = supplies
        """)
    assert choices(state) == {"gather"}


GUESSING = """
    players:
        number: Number seen by this
    phase play:
        for player in Player at once: player.number = player chooses 0 to 3 "Which?"
        if Red.number == 0: nobody wins
        if Red.number == Blue.number: Blue wins
        Red wins
    """


def test_it_knows_that_a_sealed_choice_cannot_be_answered(start):
    """Red wins two times in three by hiding. If Blue could see where, Red should settle for the draw, with 0."""
    chosen = Counter(choice(start(GUESSING), seed, "search:400") for seed in range(20))
    assert set(chosen) == {"choose 1", "choose 2", "choose 3"}


def test_it_does_not_see_a_sealed_choice(start):
    replies = []
    for hidden in ("choose 1", "choose 2"):
        state = start(GUESSING)
        state.play(hidden, 0)
        replies.append([choice(state, seed) for seed in SEEDS])
    assert replies[0] == replies[1]


@pytest.mark.parametrize("viewers", ["nobody", "Red"])
def test_it_names_a_card_only_if_it_may_see_it_even_when_advice_peeks(start, viewers):
    rules = f"""
        table Card:
            | name |
            | Ace  |
            | King |
            | Jack |
        state deck: list of Card = Card seen by {viewers}
        phase play:
            shuffle(deck)
            Red acts
        action guess(rank: Number):
            require known: rank in 1 to 3
            if rank == position(first(deck), Card): Red wins
            Blue wins
        bots prefer guess when rank == position(first(deck), Card)
        """
    deals = [start(rules, seed=seed) for seed in SEEDS]
    assert len({choice(state) for state in deals}) == (1 if viewers == "nobody" else 3)


@pytest.mark.parametrize("trouble", ["n = 1 / n", "repeat: n = 0"])
def test_a_fault_in_a_simulation_does_not_stop_it(start, trouble, monkeypatch):
    monkeypatch.setattr("rulewright.runtime.limits.STEPS", 10_000)
    state = start(f"""
        state n: Number
        phase play: Red acts
        action tinker:
            {trouble}
        action finish: Red wins
        """)
    assert choices(state) == {"finish"}


def test_it_moves_in_a_game_that_never_ends(start):
    state = start('phase play:\n    let n = Red chooses [1, 2] "?"\n    repeat: Blue acts\naction wait: return')
    assert choice(state, bot="search") in state.moves()


@pytest.mark.parametrize("name", ["pig", "emperor_of_space"])
def test_random_bots_play_the_simulators_game(name):
    game = rulewright.load(name)
    state = played_out(game.start(2, 5), ["random"] * 2, 5)
    decisions, _, winners, *_ = simulator_of(game, "python").random_games(2, [5], 10_000).rows
    assert (len(state.history), sum(1 << seat for seat in state.winners)) == (decisions, winners)
