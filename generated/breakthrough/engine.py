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
    'game.rules': '37a3200d99706f60',
}


class State(World):
    __slots__ = ('Square_piece', 'Game_all_Player')


# ---- Things

[Black, White] = range(2)
[
    Square_a1, Square_a2, Square_a3, Square_a4, Square_a5, Square_a6, Square_a7, Square_a8, Square_b1, Square_b2,
    Square_b3, Square_b4, Square_b5, Square_b6, Square_b7, Square_b8, Square_c1, Square_c2, Square_c3, Square_c4,
    Square_c5, Square_c6, Square_c7, Square_c8, Square_d1, Square_d2, Square_d3, Square_d4, Square_d5, Square_d6,
    Square_d7, Square_d8, Square_e1, Square_e2, Square_e3, Square_e4, Square_e5, Square_e6, Square_e7, Square_e8,
    Square_f1, Square_f2, Square_f3, Square_f4, Square_f5, Square_f6, Square_f7, Square_f8, Square_g1, Square_g2,
    Square_g3, Square_g4, Square_g5, Square_g6, Square_g7, Square_g8, Square_h1, Square_h2, Square_h3, Square_h4,
    Square_h5, Square_h6, Square_h7, Square_h8
] = range(64)
[
    Direction_north, Direction_north_east, Direction_east, Direction_south_east, Direction_south, Direction_south_west,
    Direction_west, Direction_north_west
] = range(8)

FAMILY_Player = shapes.Family('Player', (('Black', 'Black', 'Player'), ('White', 'White', 'Player')), (), is_enum=True)
FAMILY_Square = shapes.Family(
    'Square',
    (
        ('a1', 'a1', 'Square'), ('a2', 'a2', 'Square'), ('a3', 'a3', 'Square'), ('a4', 'a4', 'Square'),
        ('a5', 'a5', 'Square'), ('a6', 'a6', 'Square'), ('a7', 'a7', 'Square'), ('a8', 'a8', 'Square'),
        ('b1', 'b1', 'Square'), ('b2', 'b2', 'Square'), ('b3', 'b3', 'Square'), ('b4', 'b4', 'Square'),
        ('b5', 'b5', 'Square'), ('b6', 'b6', 'Square'), ('b7', 'b7', 'Square'), ('b8', 'b8', 'Square'),
        ('c1', 'c1', 'Square'), ('c2', 'c2', 'Square'), ('c3', 'c3', 'Square'), ('c4', 'c4', 'Square'),
        ('c5', 'c5', 'Square'), ('c6', 'c6', 'Square'), ('c7', 'c7', 'Square'), ('c8', 'c8', 'Square'),
        ('d1', 'd1', 'Square'), ('d2', 'd2', 'Square'), ('d3', 'd3', 'Square'), ('d4', 'd4', 'Square'),
        ('d5', 'd5', 'Square'), ('d6', 'd6', 'Square'), ('d7', 'd7', 'Square'), ('d8', 'd8', 'Square'),
        ('e1', 'e1', 'Square'), ('e2', 'e2', 'Square'), ('e3', 'e3', 'Square'), ('e4', 'e4', 'Square'),
        ('e5', 'e5', 'Square'), ('e6', 'e6', 'Square'), ('e7', 'e7', 'Square'), ('e8', 'e8', 'Square'),
        ('f1', 'f1', 'Square'), ('f2', 'f2', 'Square'), ('f3', 'f3', 'Square'), ('f4', 'f4', 'Square'),
        ('f5', 'f5', 'Square'), ('f6', 'f6', 'Square'), ('f7', 'f7', 'Square'), ('f8', 'f8', 'Square'),
        ('g1', 'g1', 'Square'), ('g2', 'g2', 'Square'), ('g3', 'g3', 'Square'), ('g4', 'g4', 'Square'),
        ('g5', 'g5', 'Square'), ('g6', 'g6', 'Square'), ('g7', 'g7', 'Square'), ('g8', 'g8', 'Square'),
        ('h1', 'h1', 'Square'), ('h2', 'h2', 'Square'), ('h3', 'h3', 'Square'), ('h4', 'h4', 'Square'),
        ('h5', 'h5', 'Square'), ('h6', 'h6', 'Square'), ('h7', 'h7', 'Square'), ('h8', 'h8', 'Square')
    ),
    (), is_enum=False
)
FAMILY_Direction = shapes.Family(
    'Direction',
    (
        ('north', 'north', 'Direction'), ('north_east', 'north east', 'Direction'), ('east', 'east', 'Direction'),
        ('south_east', 'south east', 'Direction'), ('south', 'south', 'Direction'),
        ('south_west', 'south west', 'Direction'), ('west', 'west', 'Direction'),
        ('north_west', 'north west', 'Direction')
    ),
    (), is_enum=True
)

# ---- Messages

SAY_move_a_piece = about.Message(('Move a piece.',), ())
SAY_you_have_no_piece = about.Message(
    ('You have no piece on ', '.'), (shapes.Thing(FAMILY_Square, 'Square'),), rule='own_piece'
)
SAY_a_piece_moves_one = about.Message(('A piece moves one step ahead, straight or diagonally.',), (), rule='one_step')
SAY_is_taken_you_can = about.Message(
    ('', ' is taken. You can capture only an enemy piece, and only diagonally.'),
    (shapes.Thing(FAMILY_Square, 'Square'),), rule='open'
)
SAY_moves_from_to = about.Message(
    ('', ' moves from ', ' to ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Square, 'Square'),
        shapes.Thing(FAMILY_Square, 'Square')
    )
)

# ---- Tables that never change

SQUARE_ADJACENT = (
    (Square_a2, Square_b1, Square_b2), (Square_a1, Square_a3, Square_b1, Square_b2, Square_b3),
    (Square_a2, Square_a4, Square_b2, Square_b3, Square_b4), (Square_a3, Square_a5, Square_b3, Square_b4, Square_b5),
    (Square_a4, Square_a6, Square_b4, Square_b5, Square_b6), (Square_a5, Square_a7, Square_b5, Square_b6, Square_b7),
    (Square_a6, Square_a8, Square_b6, Square_b7, Square_b8), (Square_a7, Square_b7, Square_b8),
    (Square_a1, Square_a2, Square_b2, Square_c1, Square_c2),
    (Square_a1, Square_a2, Square_a3, Square_b1, Square_b3, Square_c1, Square_c2, Square_c3),
    (Square_a2, Square_a3, Square_a4, Square_b2, Square_b4, Square_c2, Square_c3, Square_c4),
    (Square_a3, Square_a4, Square_a5, Square_b3, Square_b5, Square_c3, Square_c4, Square_c5),
    (Square_a4, Square_a5, Square_a6, Square_b4, Square_b6, Square_c4, Square_c5, Square_c6),
    (Square_a5, Square_a6, Square_a7, Square_b5, Square_b7, Square_c5, Square_c6, Square_c7),
    (Square_a6, Square_a7, Square_a8, Square_b6, Square_b8, Square_c6, Square_c7, Square_c8),
    (Square_a7, Square_a8, Square_b7, Square_c7, Square_c8), (Square_b1, Square_b2, Square_c2, Square_d1, Square_d2),
    (Square_b1, Square_b2, Square_b3, Square_c1, Square_c3, Square_d1, Square_d2, Square_d3),
    (Square_b2, Square_b3, Square_b4, Square_c2, Square_c4, Square_d2, Square_d3, Square_d4),
    (Square_b3, Square_b4, Square_b5, Square_c3, Square_c5, Square_d3, Square_d4, Square_d5),
    (Square_b4, Square_b5, Square_b6, Square_c4, Square_c6, Square_d4, Square_d5, Square_d6),
    (Square_b5, Square_b6, Square_b7, Square_c5, Square_c7, Square_d5, Square_d6, Square_d7),
    (Square_b6, Square_b7, Square_b8, Square_c6, Square_c8, Square_d6, Square_d7, Square_d8),
    (Square_b7, Square_b8, Square_c7, Square_d7, Square_d8), (Square_c1, Square_c2, Square_d2, Square_e1, Square_e2),
    (Square_c1, Square_c2, Square_c3, Square_d1, Square_d3, Square_e1, Square_e2, Square_e3),
    (Square_c2, Square_c3, Square_c4, Square_d2, Square_d4, Square_e2, Square_e3, Square_e4),
    (Square_c3, Square_c4, Square_c5, Square_d3, Square_d5, Square_e3, Square_e4, Square_e5),
    (Square_c4, Square_c5, Square_c6, Square_d4, Square_d6, Square_e4, Square_e5, Square_e6),
    (Square_c5, Square_c6, Square_c7, Square_d5, Square_d7, Square_e5, Square_e6, Square_e7),
    (Square_c6, Square_c7, Square_c8, Square_d6, Square_d8, Square_e6, Square_e7, Square_e8),
    (Square_c7, Square_c8, Square_d7, Square_e7, Square_e8), (Square_d1, Square_d2, Square_e2, Square_f1, Square_f2),
    (Square_d1, Square_d2, Square_d3, Square_e1, Square_e3, Square_f1, Square_f2, Square_f3),
    (Square_d2, Square_d3, Square_d4, Square_e2, Square_e4, Square_f2, Square_f3, Square_f4),
    (Square_d3, Square_d4, Square_d5, Square_e3, Square_e5, Square_f3, Square_f4, Square_f5),
    (Square_d4, Square_d5, Square_d6, Square_e4, Square_e6, Square_f4, Square_f5, Square_f6),
    (Square_d5, Square_d6, Square_d7, Square_e5, Square_e7, Square_f5, Square_f6, Square_f7),
    (Square_d6, Square_d7, Square_d8, Square_e6, Square_e8, Square_f6, Square_f7, Square_f8),
    (Square_d7, Square_d8, Square_e7, Square_f7, Square_f8), (Square_e1, Square_e2, Square_f2, Square_g1, Square_g2),
    (Square_e1, Square_e2, Square_e3, Square_f1, Square_f3, Square_g1, Square_g2, Square_g3),
    (Square_e2, Square_e3, Square_e4, Square_f2, Square_f4, Square_g2, Square_g3, Square_g4),
    (Square_e3, Square_e4, Square_e5, Square_f3, Square_f5, Square_g3, Square_g4, Square_g5),
    (Square_e4, Square_e5, Square_e6, Square_f4, Square_f6, Square_g4, Square_g5, Square_g6),
    (Square_e5, Square_e6, Square_e7, Square_f5, Square_f7, Square_g5, Square_g6, Square_g7),
    (Square_e6, Square_e7, Square_e8, Square_f6, Square_f8, Square_g6, Square_g7, Square_g8),
    (Square_e7, Square_e8, Square_f7, Square_g7, Square_g8), (Square_f1, Square_f2, Square_g2, Square_h1, Square_h2),
    (Square_f1, Square_f2, Square_f3, Square_g1, Square_g3, Square_h1, Square_h2, Square_h3),
    (Square_f2, Square_f3, Square_f4, Square_g2, Square_g4, Square_h2, Square_h3, Square_h4),
    (Square_f3, Square_f4, Square_f5, Square_g3, Square_g5, Square_h3, Square_h4, Square_h5),
    (Square_f4, Square_f5, Square_f6, Square_g4, Square_g6, Square_h4, Square_h5, Square_h6),
    (Square_f5, Square_f6, Square_f7, Square_g5, Square_g7, Square_h5, Square_h6, Square_h7),
    (Square_f6, Square_f7, Square_f8, Square_g6, Square_g8, Square_h6, Square_h7, Square_h8),
    (Square_f7, Square_f8, Square_g7, Square_h7, Square_h8), (Square_g1, Square_g2, Square_h2),
    (Square_g1, Square_g2, Square_g3, Square_h1, Square_h3), (Square_g2, Square_g3, Square_g4, Square_h2, Square_h4),
    (Square_g3, Square_g4, Square_g5, Square_h3, Square_h5), (Square_g4, Square_g5, Square_g6, Square_h4, Square_h6),
    (Square_g5, Square_g6, Square_g7, Square_h5, Square_h7), (Square_g6, Square_g7, Square_g8, Square_h6, Square_h8),
    (Square_g7, Square_g8, Square_h7)
)
SQUARE_ROW = (
    1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7,
    8, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8
)
SQUARE_COLUMN = (
    1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5,
    5, 6, 6, 6, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 8, 8
)
LIST_OF_SQUARE = (
    Square_a1, Square_a2, Square_a3, Square_a4, Square_a5, Square_a6, Square_a7, Square_a8, Square_b1, Square_b2,
    Square_b3, Square_b4, Square_b5, Square_b6, Square_b7, Square_b8, Square_c1, Square_c2, Square_c3, Square_c4,
    Square_c5, Square_c6, Square_c7, Square_c8, Square_d1, Square_d2, Square_d3, Square_d4, Square_d5, Square_d6,
    Square_d7, Square_d8, Square_e1, Square_e2, Square_e3, Square_e4, Square_e5, Square_e6, Square_e7, Square_e8,
    Square_f1, Square_f2, Square_f3, Square_f4, Square_f5, Square_f6, Square_f7, Square_f8, Square_g1, Square_g2,
    Square_g3, Square_g4, Square_g5, Square_g6, Square_g7, Square_g8, Square_h1, Square_h2, Square_h3, Square_h4,
    Square_h5, Square_h6, Square_h7, Square_h8
)


# ---- Rules


def whole_game(s):  # game.rules:1
    s.stack.append((whole_game__after_setup, ()))  # game.rules:17
    return setup(s)


def whole_game__after_setup(s, _, saved):  # game.rules:17
    s.stack.append((whole_game__after_play, ()))  # game.rules:23
    return play(s)


def whole_game__after_play(s, _, saved):  # game.rules:23
    return s.finish((), None)  # game.rules:1


@Memo
def ahead(s, player, from_2):  # game.rules:14
    found = []
    for to in SQUARE_ADJACENT[from_2]:
        if SQUARE_ROW[to] == fit(SQUARE_ROW[from_2] + (-1 if player == Black else 1)):
            found.append(to)
    return tuple(found)


def setup(s):  # game.rules:17
    s.renew('setup')
    s.enter('setup')
    for square in LIST_OF_SQUARE:  # game.rules:19
        if SQUARE_ROW[square] > 6:  # game.rules:20
            s.Square_piece[square] = Black
        if SQUARE_ROW[square] <= 2:  # game.rules:21
            s.Square_piece[square] = White


def play(s):  # game.rules:23
    s.renew('play')
    s.enter('play')
    return play__loop(s)  # game.rules:25


def play__loop(s):  # game.rules:25
    s.charge()
    s.stack.append((play__after_action, ()))  # game.rules:27
    s.questions = ((ASK_play, Black, None, (SAY_move_a_piece,)),)
    return WAIT


def play__after_action(s, outcome, saved):  # game.rules:27
    s.stack.append((play__after_action_2, ()))
    s.questions = ((ASK_play, White, None, (SAY_move_a_piece,)),)
    return WAIT


def play__after_action_2(s, outcome, saved):  # game.rules:27
    return play__loop(s)  # game.rules:25


def menu_of_play(s, me):  # game.rules:27
    moves = []
    for from_2 in s.metered(LIST_OF_SQUARE):  # game.rules:29
        if s.Square_piece[from_2] == me:
            for to_and_move in ahead_with_moves[me, from_2]:
                to = to_and_move[0]
                if (
                    s.Square_piece[to] is None
                    or s.Square_piece[to] != me and SQUARE_COLUMN[to] != SQUARE_COLUMN[from_2]
                ):
                    moves.append(to_and_move[1])
    return moves  # game.rules:27


def why_not_move(s, me, from_2, to):  # game.rules:29
    if s.Square_piece[from_2] != me:  # game.rules:31
        return (SAY_you_have_no_piece, from_2)
    if to not in s.weighed(ahead[me, from_2]):  # game.rules:33
        return (SAY_a_piece_moves_one,)
    if not (  # game.rules:35
        s.Square_piece[to] is None or s.Square_piece[to] != me and SQUARE_COLUMN[to] != SQUARE_COLUMN[from_2]
    ):
        return (SAY_is_taken_you_can, to)
    return None  # game.rules:29


def do_move(s, me, from_2, to):  # game.rules:29
    captures = s.Square_piece[to] is not None  # game.rules:37
    s.say((SAY_moves_from_to, me, from_2, to), None)  # game.rules:38
    s.Square_piece[from_2] = None  # game.rules:39
    s.Square_piece[to] = me  # game.rules:40
    if SQUARE_ROW[to] == (1 if me == Black else 8):  # game.rules:41
        return s.finish((me,), None)
    if captures:  # game.rules:42
        found = False
        for square in LIST_OF_SQUARE:
            if s.Square_piece[square] is not None and s.Square_piece[square] != me:
                found = True
                break
        if not found:
            return s.finish((me,), None)


@Memo
def ahead_with_moves(s, me, from_2):  # game.rules:29
    found = []
    for to in ahead[me, from_2]:
        found.append((to, MOVES_move[from_2, to]))
    return tuple(found)


# ---- State

FIELD_Square_piece = about.Field(
    'piece', 'Square_piece', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None
    ),
    owner=shapes.Thing(FAMILY_Square, 'Square')
)
FIELD_all_Player = about.Field(
    'all_Player', 'Game_all_Player', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (Black, White),
    default=(Black, White), is_internal=True
)

# ---- Actions

MOVES_move = about.Action(
    'move', {'from': shapes.Thing(FAMILY_Square, 'Square'), 'to': shapes.Thing(FAMILY_Square, 'Square')},
    refusal=why_not_move, effect=do_move, requirements=('own_piece', 'one_step', 'open')
)

# ---- Places where the game waits

ASK_play = about.Site('action', 'play', ('game.rules', 27), menu=menu_of_play, actions=(MOVES_move,))

PROGRAM = about.Program(
    title='Breakthrough',
    fewest_players=2,
    most_players=2,
    state_class=State,
    main=whole_game,
    kinds=(
        about.Kind(shapes.Thing(FAMILY_Player, 'Player'), 'players', ('Player',), FIELD_all_Player),
        about.Kind(
            shapes.Thing(FAMILY_Square, 'Square'), 'board', ('Square',),
            (
                Square_a1, Square_a2, Square_a3, Square_a4, Square_a5, Square_a6, Square_a7, Square_a8, Square_b1,
                Square_b2, Square_b3, Square_b4, Square_b5, Square_b6, Square_b7, Square_b8, Square_c1, Square_c2,
                Square_c3, Square_c4, Square_c5, Square_c6, Square_c7, Square_c8, Square_d1, Square_d2, Square_d3,
                Square_d4, Square_d5, Square_d6, Square_d7, Square_d8, Square_e1, Square_e2, Square_e3, Square_e4,
                Square_e5, Square_e6, Square_e7, Square_e8, Square_f1, Square_f2, Square_f3, Square_f4, Square_f5,
                Square_f6, Square_f7, Square_f8, Square_g1, Square_g2, Square_g3, Square_g4, Square_g5, Square_g6,
                Square_g7, Square_g8, Square_h1, Square_h2, Square_h3, Square_h4, Square_h5, Square_h6, Square_h7,
                Square_h8
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Direction, 'Direction'), 'enum', ('Direction',),
            (
                Direction_north, Direction_north_east, Direction_east, Direction_south_east, Direction_south,
                Direction_south_west, Direction_west, Direction_north_west
            )
        ),
    ),
    fields=(
        FIELD_Square_piece,
        FIELD_all_Player,
    ),
    actions=(
        MOVES_move,
    ),
    frames=(
        (whole_game__after_setup, ()),
        (whole_game__after_play, ()),
        (play__after_action, ()),
        (play__after_action_2, ()),
    ),
    sites=(ASK_play,),
    phases=('setup', 'play'),
    messages=(
        SAY_you_have_no_piece,
        SAY_is_taken_you_can,
        SAY_moves_from_to,
        SAY_move_a_piece,
        SAY_a_piece_moves_one,
    ),
    score=None,
)
