"""What must hold for any game. A new game or variant under rules/ joins these tests by being there."""

import html
import json
import re
import warnings
from collections import Counter
from itertools import product
from random import Random
from statistics import mode
from urllib.parse import unquote

import pytest
from games.playthrough import EVERYTHING, MOST_DECISIONS, STOPS, everything_about, examined, playthroughs, stops, truth
from games.twins import twin_of

import rulewright
from rulewright.bots import Lineup, broken_invariants
from rulewright.cli.terminal.position import Position
from rulewright.cli.terminal.screen import Screen
from rulewright.presentation.scene.choices import choices_of
from rulewright.press.kit import web_reference
from rulewright.press.reference.anchors import anchor_of
from rulewright.project import Rules
from rulewright.project.catalogue import BUNDLED
from rulewright.project.examples import script_of
from rulewright.runtime import internals
from rulewright.runtime.chance import Generator
from rulewright.runtime.rehearsal import Rehearsal
from rulewright.runtime.sight import Sight

MOVES_TRIED = 20
FUTURE = 40  # moves that a resumed game is followed for


class CutShort(UserWarning):
    pass


def cases(is_slow=lambda rules: False):
    """Parallel runs keep each game's tests together, so that it is compiled and played only once."""
    return [
        pytest.param(
            each, id=str(each), marks=[pytest.mark.xdist_group(str(each)), *[pytest.mark.slow] * is_slow(each)]
        )
        for each in EVERYTHING
    ]


def is_a_one_file_variant(rules):
    """Its save takes another compile, to test little that its game's does not."""
    return any((BUNDLED / rules.game / "variants" / f"{name}.rules").exists() for name in rules.variants)


@pytest.fixture(scope="module", params=cases())
def rules(request):
    return request.param


@pytest.fixture
def games(rules, effort):
    return examined(rules, effort)


def test_its_examples_pass_and_nothing_is_warned_of(rules, effort):
    """Each set of settings takes a compile. A variant runs the game's examples under the commonest set alone."""
    loaded = Rules.find(*rules, examples=True)
    model = loaded.model
    examples = [example for example in model.examples if not example.superseded_by]
    assert [*map(str, model.warnings), *(str(problem) for each in examples for problem in each.problems)] == []
    if rules.variants and effort == 1:
        usual = mode(str(example.settings) for example in examples)
        examples = [example for example in examples if example.variant or str(example.settings) == usual]
    assert examples, "a bundled game has examples"
    for example in examples:
        Rehearsal(*script_of(loaded, example)).run()


def test_random_play_ends(rules, effort):
    games = playthroughs(rules, effort)
    for game in games:
        if game.cut_short:
            warnings.warn(f"{rules}, {game}: cut short ({game.cut_short})", CutShort, stacklevel=1)
        else:
            assert game.end.is_over, f"{game}: still going after {MOST_DECISIONS} decisions"
            assert (game.end.waiting, game.end.moves()) == ([], [])
            assert set(game.end.winners) <= set(range(len(game.end.players)))
            assert game.end.why_not(game.moves[-1][1]).rule == "game_over"
    assert any(game.end.is_over for game in games), "every game was cut short"


def test_invariants_hold_after_every_move(rules, effort):
    assert {str(game): game.broken for game in playthroughs(rules, effort) if game.broken} == {}


def test_a_seed_and_the_spelled_moves_give_the_same_game(rules, games):
    for game in games:
        again = game.finish(rulewright.load(*rules).start(game.players, game.seed), 0)
        assert everything_about(again) == everything_about(game.end), game


def test_manual_chance_gives_the_same_game(rules, games):
    game = games[-1]
    state = rulewright.load(*rules).start(game.players, chance="manual")
    moves, outcomes = game.moves[::-1], game.end._record().outcomes[::-1]
    while moves or outcomes:
        if state.waiting:
            seat, move = moves.pop()
            state.play(move, seat)
        else:
            state.play(f"chance {outcomes.pop()}")
    assert truth(state) == truth(game.end)


def test_a_scene_holds_each_thing_in_a_view_once_and_can_be_drawn(games):
    for stop in stops(games)[:STOPS]:
        state = stop.state()
        seat = state.waiting[0]
        position = Position(state, screen := Screen(state.players, quiet=True))
        scene = position.scene(seat, choices_of(state, seat))
        places = [place for board in scene.boards for place in board.places]
        standing = [item for place in places for item in place.items if not item.held_in]
        held = Counter((each.kind, each.name) for each in (*places, *standing, *scene.players, *scene.items))
        boards = internals.edition(state).boards  # These leave out the spaces that are not in use.
        seen = [(kind, name) for kind, own in state.view(seat)["things"].items() if kind not in boards for name in own]
        assert [thing for thing in seen if held[thing] != 1] == [], stop
        assert [choice.move for choice in scene.choices] == state.moves(seat), stop
        screen.draw(position.picture(scene))


def test_listed_moves_are_unique_and_legal(games):
    for stop in stops(games):
        state = stop.state()
        for seat in range(stop.game.players):
            moves = state.moves(seat)
            assert bool(moves) == (seat in state.waiting + state.may_act), stop
            assert (state.decision(seat) is not None) == (seat in state.waiting), stop
            assert len(set(moves)) == len(moves), stop
            assert {move: refusal for move in moves if (refusal := state.why_not(str(move), seat))} == {}, stop


def test_a_listed_move_can_be_played_and_means_the_same_when_typed(games):
    for stop in stops(games):
        state = stop.state()
        for seat in state.waiting:
            moves = state.moves(seat)
            for move in Random(stop.made).sample(moves, min(MOVES_TRIED, len(moves))):
                listed, typed = state.copy(), state.copy()
                listed.play(move, seat)
                # Padded, so that it is read word by word and not just found in the list.
                typed.play(f" {move} ", seat)
                assert typed._history[1:] == (seat, move), stop
                assert typed._history[2].arguments == move.arguments, f"{stop}: {move}"
                assert typed.moves() == listed.moves(), f"{stop}: {move}"
                assert broken_invariants(listed) == [], f"{stop}: {move}"


def test_a_complete_list_leaves_out_no_legal_move(games):
    for stop in stops(games):
        state = stop.state()
        for seat in state.waiting:
            for move in stop.strays(200) if state.decision(seat)["complete"] else ():
                if state.why_not(move, seat) is None:
                    twin = state.copy()
                    twin.play(move, seat)
                    assert twin.history[-1][1] in state.moves(seat), f"{stop}: {move}"


def test_looking_and_being_refused_change_nothing(rules, games):
    for game in games:
        state, made = rulewright.load(*rules).start(game.players, game.seed), 0
        for stop in stops([game]):
            for seat, move in game.moves[made : stop.made]:
                state.play(move, seat)
            made, before = stop.made, everything_about(state)
            for seat in range(game.players):
                state.sample(seat, seed=1)
                for move in [*stop.strays(10), "", "no such move"]:
                    if refusal := state.why_not(move, seat):
                        with pytest.raises(rulewright.IllegalMove) as refused:
                            state.play(move, seat)
                        assert refused.value.rule == refusal.rule != "", stop
            assert everything_about(state) == before, stop
        assert everything_about(game.finish(state, made)) == everything_about(game.end), game


@pytest.mark.slow
def test_every_link_and_refusal_has_its_target_in_the_reference(rules, games):
    loaded = Rules.find(*rules)
    page = web_reference(loaded).decode()
    targets = {*map(html.unescape, re.findall(r' id="([^"]*)"', page))}
    assert {*map(unquote, re.findall(r'(?:href="|url\()#([^")]*)', page))} <= targets
    for stop in stops(games):
        state = stop.state()
        for seat, move in product(state.waiting, stop.strays(10)):
            if (refusal := state.why_not(move, seat)) and refusal.code == "rule":
                for subject in (f"{move.split()[0]}.{refusal.rule}", *refusal.because):
                    assert anchor_of(loaded, subject) in targets - {"legal-moves"}, f"{stop}, {move}: {subject}"


def test_a_preview_changes_nothing_and_a_move_that_is_not_final_uses_no_chance(games):
    for stop in stops(games):
        state = stop.state()
        for seat in state.waiting[:1]:
            move, before = Random(stop.made).choice(state.moves(seat)), truth(state)
            preview, outcomes = state.preview(move, seat), internals.world(state).outcomes
            assert truth(state) == before and all(each["amount"] > 0 for each in preview["price"]), stop
            state.play(move, seat)
            if not preview["is_final"] and not internals.program(state).secrets:
                assert internals.world(state).outcomes is outcomes and not state.is_over, f"{stop}, {move}"


def test_a_copy_is_independent(games):
    for game in games:
        middle = len(game.moves) // 2
        original = game.before[middle].copy()
        before, twin = everything_about(original), original.copy()
        ending = everything_about(game.finish(twin, middle))
        assert everything_about(original) == before, game
        assert everything_about(game.finish(original, middle)) == ending == everything_about(game.end), game


def test_undo_goes_back_move_by_move_and_chance_repeats(games):
    game = games[-1]
    state, earliest = game.end.copy(), max(0, len(game.moves) - 40)  # far enough to pass a checkpoint
    for made in reversed(range(earliest, len(game.moves))):
        state.undo()
        assert (truth(state), state.moves()) == (truth(game.before[made]), game.before[made].moves()), made
    assert everything_about(state) == everything_about(game.before[earliest])
    assert everything_about(game.finish(state, earliest)) == everything_about(game.end)


@pytest.mark.parametrize("rules", cases(is_slow=is_a_one_file_variant), indirect=True, scope="module")
def test_a_save_resumes_with_the_same_future(games, tmp_path):
    for stop in stops(games):
        stop.state().save(tmp_path / "game.json")
        resumed = rulewright.resume(tmp_path / "game.json")
        assert everything_about(resumed) == everything_about(stop.state()), stop
        game, later = stop.game, min(stop.made + FUTURE, len(stop.game.moves))
        for seat, move in game.moves[stop.made : later]:
            resumed.play(move, seat)
        assert truth(resumed) == truth([*game.before, game.end][later]), stop


def test_views_and_decisions_are_json(games):
    for state in [*(stop.state() for stop in stops(games)), *(game.end for game in games)]:
        for seat in [None, *range(len(state.players))]:
            shown = [state.view(seat), state.decision(seat)]
            assert json.loads(json.dumps(shown)) == shown


def test_a_hidden_thing_is_not_named(games):
    for stop in stops(games):
        state = stop.state()
        for seat in range(stop.game.players):
            hidden = {family.describe(index)[0] for family, index in Sight(state._machine.world, seat).out_of_sight}
            # The log and the prompt are prose, and the log may tell of a thing from before it was hidden.
            shown = json.dumps([state.view(seat)["state"], state.view(seat)["things"], state.moves(seat)])
            assert hidden & set(re.findall(r"\w+", shown)) == set(), f"{stop}, seat {seat}"


def test_other_secrets_give_a_seat_the_same_bytes_and_its_bot_the_same_move(games):
    if not internals.program(games[0].end).secrets:
        return

    def received(state, seat, stop):
        refusals = [state.why_not(move, seat) for move in stop.strays(10)]
        moves, previewer = state.moves(seat), internals.previewer(state, seat)
        menu = [(previewer.label(move), previewer.price(move).words) for move in moves[:: len(moves) // 3 + 1]]
        previews = [state.preview(move, seat) for move in moves[-1:]]
        return json.dumps([state.view(seat), state.view(None), moves, refusals, menu, previews])

    differing = []
    for stop in stops(games):
        state = stop.state()
        for seat in range(stop.game.players):
            twin = twin_of(state, seat, Random(stop.made))
            assert received(twin, seat, stop) == received(state, seat, stop), f"{stop}, seat {seat}"
            assert truth(twin.sample(seat, 1)) == truth(state.sample(seat, 1)), f"{stop}, seat {seat}"
            if seat in state.waiting and truth(twin) != truth(state):
                differing.append((state, twin, seat))
    for state, twin, seat in differing[-1:]:
        assert len({Lineup({seat: "search:4"}, 1, "python").choose(each, seat) for each in (state, twin)}) == 1


def test_a_seat_cannot_tell_a_sample_from_the_game(games):
    for stop in stops(games):
        state = stop.state()
        for seat in range(stop.game.players):
            sample = state.sample(seat, seed=stop.made)
            assert sample.view(seat) == state.view(seat), f"{stop}, seat {seat}"
            assert sample.moves(seat) == state.moves(seat), f"{stop}, seat {seat}"
            for move in stop.strays(10):
                assert sample.why_not(move, seat) == state.why_not(move, seat), f"{stop}, seat {seat}: {move}"
            assert broken_invariants(sample) == [], f"{stop}, seat {seat}"


def test_a_sample_owes_nothing_to_the_real_secrets_or_the_real_dice(games):
    for stop in stops(games):
        state = stop.state()
        seat = state.waiting[0]
        lookalike = state.sample(seat, seed=2)
        lookalike._machine.world.dice = Generator(3)
        direct, indirect = state.sample(seat, seed=1), lookalike.sample(seat, seed=1)
        assert truth(direct) == truth(indirect), stop
        for _ in range(20):
            if not direct.is_over:
                move = direct.moves()[-1]
                direct.play(move)
                indirect.play(move)
        assert truth(direct) == truth(indirect), stop


def test_samples_differ_when_things_are_hidden_and_only_in_games_with_secrets(games):
    for stop in stops(games):
        state = stop.state()
        seat, world = state.waiting[0], state._machine.world
        positions = {truth(state.sample(seat, seed)) for seed in range(8)}
        if not world.program.secrets:
            assert positions == {truth(state)}, stop
        hidden = Sight(world, seat).viewpoint.hidden
        for pile in world.program.piles:
            if len({piece for *_, held in world.cells(pile) for piece in pile.shape.pieces(held)} & hidden) > 2:
                assert len(positions) > 1, f"{stop}: {pile.name}"
