# Rulewright generated this engine from a game's rules. Change the rules, not this file.
#
# `s` is the state of the game. A thing is an index, and a field is a list over those indexes.
# A function that waits is cut into parts. It pushes the next one (`name__after_choice`) on `s.stack`, and returns.
# The comment beside a statement is the line of the rules that it came from.

from rulewright.runtime import program as about
from rulewright.runtime import shapes
from rulewright.runtime.support import (
    AGAIN, WAIT, NO_MOVE, Memo, World, cheapest_network, confirm, difference, distance_between,
    distances, distinct, fault, fit, groups, head, insist, is_subset, item, join, longest_trail,
    neighbours, present, reachable, seat_mask, sort_by, span, subsets, without,
)

SOURCES = {
    '<library>/standard.rules': 'a3e2ac23e1211964',
    'game.rules': '2d676298a4991924',
}


class State(World):
    __slots__ = ('Game_total', 'Game_decisions', 'Player_bank', 'Game_all_Player')


# ---- Things

[Red, Blue] = range(2)

FAMILY_Player = shapes.Family('Player', (('Red', 'Red', 'Player'), ('Blue', 'Blue', 'Player')), (), is_enum=True)

# ---- Messages

SAY_your_turn_s_total = about.Message(("Your turn's total is ", '. Roll or stop?'), (shapes.NUMBER,))
SAY_you_have_enough_to = about.Message(('You have enough to win: stop.',), (), rule='short_of_target')
SAY_rolls = about.Message(('', ' rolls ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER))
SAY_stops_and_has_in = about.Message(
    ('', ' stops, and has ', ' in the bank.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER)
)

# ---- Tables that never change

LIST_OF_NUMBER = (1, 2, 3, 4, 5, 6)


# ---- Rules


def whole_game(s):  # game.rules:1
    s.stack.append((whole_game__after_play, ()))  # game.rules:14
    return play(s)


def whole_game__after_play(s, _, saved):  # game.rules:14
    return s.finish((), None)  # game.rules:1


def play(s):  # game.rules:14
    s.renew('play')
    s.enter('play')
    return play__loop(s)  # game.rules:16


def play__loop(s):  # game.rules:16
    s.charge()
    s.stack.append((play__after_turn, ()))  # game.rules:18
    return turn(s, Red)


def play__after_turn(s, _, saved):  # game.rules:18
    s.stack.append((play__after_turn_2, ()))
    return turn(s, Blue)


def play__after_turn_2(s, _, saved):  # game.rules:18
    return play__loop(s)  # game.rules:16


def turn(s, player):  # game.rules:20
    s.renew('turn')
    s.enter('turn')
    s.Game_total = 0  # game.rules:22
    return turn__loop(s, player)  # game.rules:23


def turn__loop(s, player):  # game.rules:23
    s.charge()
    if s.Game_decisions == 1000:  # game.rules:24
        return s.finish((), None)
    s.Game_decisions = fit(s.Game_decisions + 1)  # game.rules:25
    s.stack.append((turn__after_action, (player,)))  # game.rules:26
    s.questions = ((ASK_turn, player, None, (SAY_your_turn_s_total, s.Game_total)),)
    return WAIT


def turn__after_action(s, outcome, saved):  # game.rules:26
    (player,) = saved
    return turn__loop(s, player)  # game.rules:23


def menu_of_turn(s, me):  # game.rules:26
    moves = []
    list_roll(s, me, moves)  # game.rules:28
    list_stop(s, me, moves)  # game.rules:37
    return moves  # game.rules:26


def why_not_roll(s, me):  # game.rules:28
    if s.Player_bank[me] + s.Game_total >= 100:  # game.rules:30
        return (SAY_you_have_enough_to,)
    return None  # game.rules:28


def do_roll(s, me):  # game.rules:28
    s.stack.append((do_roll__after_chance, (me,)))  # game.rules:32
    return s.pick(ASK_roll, LIST_OF_NUMBER)


def do_roll__after_chance(s, face, saved):  # game.rules:32
    (me,) = saved
    s.say((SAY_rolls, me, face), None)  # game.rules:33
    if face == 1:  # game.rules:34
        return s.leave('turn')
    s.Game_total = fit(s.Game_total + face)  # game.rules:35


def list_roll(s, me, moves):  # game.rules:28
    if s.Player_bank[me] + s.Game_total < 100:
        moves.append(MOVE_roll)


def why_not_stop(s, me):  # game.rules:37
    return None


def do_stop(s, me):  # game.rules:37
    s.Player_bank[me] = fit(s.Player_bank[me] + s.Game_total)  # game.rules:39
    s.say((SAY_stops_and_has_in, me, s.Player_bank[me]), None)  # game.rules:40
    if s.Player_bank[me] >= 100:  # game.rules:41
        return s.finish((me,), None)
    return s.leave('turn')  # game.rules:42


def list_stop(s, me, moves):  # game.rules:37
    moves.append(MOVE_stop)


# ---- State

FIELD_total = about.Field('total', 'Game_total', shapes.NUMBER, 0, default=0)
FIELD_decisions = about.Field('decisions', 'Game_decisions', shapes.NUMBER, 0, default=0)
FIELD_Player_bank = about.Field(
    'bank', 'Player_bank', shapes.NUMBER, (0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_all_Player = about.Field(
    'all_Player', 'Game_all_Player', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (Red, Blue),
    default=(Red, Blue), is_internal=True
)

# ---- Actions

MOVES_roll = about.Action('roll', {}, refusal=why_not_roll, effect=do_roll, requirements=('short_of_target',))
MOVES_stop = about.Action('stop', {}, refusal=why_not_stop, effect=do_stop)
MOVE_roll = MOVES_roll[()]
MOVE_stop = MOVES_stop[()]

# ---- Places where the game waits

ASK_turn = about.Site('action', 'turn', ('game.rules', 26), menu=menu_of_turn, actions=(MOVES_roll, MOVES_stop))
ASK_roll = about.Site('chance', 'roll', ('game.rules', 32), answer=shapes.NUMBER)

PROGRAM = about.Program(
    title='Pig',
    fewest_players=2,
    most_players=2,
    state_class=State,
    main=whole_game,
    kinds=(
        about.Kind(shapes.Thing(FAMILY_Player, 'Player'), 'players', ('Player',), FIELD_all_Player),
    ),
    fields=(
        FIELD_total,
        FIELD_decisions,
        FIELD_Player_bank,
        FIELD_all_Player,
    ),
    actions=(
        MOVES_roll,
        MOVES_stop,
    ),
    frames=(
        (whole_game__after_play, ()),
        (play__after_turn, ()),
        (play__after_turn_2, ()),
        (turn__after_action, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (do_roll__after_chance, (shapes.Thing(FAMILY_Player, 'Player'),)),
    ),
    sites=(ASK_turn, ASK_roll),
    phases=('play', 'turn'),
    messages=(
        SAY_your_turn_s_total,
        SAY_rolls,
        SAY_stops_and_has_in,
        SAY_you_have_enough_to,
    ),
    score=None,
)
