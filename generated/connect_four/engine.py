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
    'game.rules': '46bd2af1b00d7600',
}


class State(World):
    __slots__ = ('Cell_disc', 'Game_all_Player')


# ---- Things

[Red, Yellow] = range(2)
[
    Cell_a1, Cell_a2, Cell_a3, Cell_a4, Cell_a5, Cell_a6, Cell_b1, Cell_b2, Cell_b3, Cell_b4, Cell_b5, Cell_b6, Cell_c1,
    Cell_c2, Cell_c3, Cell_c4, Cell_c5, Cell_c6, Cell_d1, Cell_d2, Cell_d3, Cell_d4, Cell_d5, Cell_d6, Cell_e1, Cell_e2,
    Cell_e3, Cell_e4, Cell_e5, Cell_e6, Cell_f1, Cell_f2, Cell_f3, Cell_f4, Cell_f5, Cell_f6, Cell_g1, Cell_g2, Cell_g3,
    Cell_g4, Cell_g5, Cell_g6
] = range(42)
[
    Direction_north, Direction_north_east, Direction_east, Direction_south_east, Direction_south, Direction_south_west,
    Direction_west, Direction_north_west
] = range(8)

FAMILY_Player = shapes.Family('Player', (('Red', 'Red', 'Player'), ('Yellow', 'Yellow', 'Player')), (), is_enum=True)
FAMILY_Cell = shapes.Family(
    'Cell',
    (
        ('a1', 'a1', 'Cell'), ('a2', 'a2', 'Cell'), ('a3', 'a3', 'Cell'), ('a4', 'a4', 'Cell'), ('a5', 'a5', 'Cell'),
        ('a6', 'a6', 'Cell'), ('b1', 'b1', 'Cell'), ('b2', 'b2', 'Cell'), ('b3', 'b3', 'Cell'), ('b4', 'b4', 'Cell'),
        ('b5', 'b5', 'Cell'), ('b6', 'b6', 'Cell'), ('c1', 'c1', 'Cell'), ('c2', 'c2', 'Cell'), ('c3', 'c3', 'Cell'),
        ('c4', 'c4', 'Cell'), ('c5', 'c5', 'Cell'), ('c6', 'c6', 'Cell'), ('d1', 'd1', 'Cell'), ('d2', 'd2', 'Cell'),
        ('d3', 'd3', 'Cell'), ('d4', 'd4', 'Cell'), ('d5', 'd5', 'Cell'), ('d6', 'd6', 'Cell'), ('e1', 'e1', 'Cell'),
        ('e2', 'e2', 'Cell'), ('e3', 'e3', 'Cell'), ('e4', 'e4', 'Cell'), ('e5', 'e5', 'Cell'), ('e6', 'e6', 'Cell'),
        ('f1', 'f1', 'Cell'), ('f2', 'f2', 'Cell'), ('f3', 'f3', 'Cell'), ('f4', 'f4', 'Cell'), ('f5', 'f5', 'Cell'),
        ('f6', 'f6', 'Cell'), ('g1', 'g1', 'Cell'), ('g2', 'g2', 'Cell'), ('g3', 'g3', 'Cell'), ('g4', 'g4', 'Cell'),
        ('g5', 'g5', 'Cell'), ('g6', 'g6', 'Cell')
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

SAY_choose_a_column = about.Message(('Choose a column.',), ())
SAY_the_columns_are_numbered = about.Message(('The columns are numbered 1 to ', '.'), (shapes.NUMBER,), rule='on_board')
SAY_column_is_full = about.Message(('Column ', ' is full.'), (shapes.NUMBER,), rule='room')
SAY_drops_a_disc_into = about.Message(
    ('', ' drops a disc into column ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER)
)

# ---- Tables that never change

CELL_NEXT = (
    Cell_a2, Cell_b2, Cell_b1, None, None, None, None, None, Cell_a3, Cell_b3, Cell_b2, Cell_b1, Cell_a1, None, None,
    None, Cell_a4, Cell_b4, Cell_b3, Cell_b2, Cell_a2, None, None, None, Cell_a5, Cell_b5, Cell_b4, Cell_b3, Cell_a3,
    None, None, None, Cell_a6, Cell_b6, Cell_b5, Cell_b4, Cell_a4, None, None, None, None, None, Cell_b6, Cell_b5,
    Cell_a5, None, None, None, Cell_b2, Cell_c2, Cell_c1, None, None, None, Cell_a1, Cell_a2, Cell_b3, Cell_c3, Cell_c2,
    Cell_c1, Cell_b1, Cell_a1, Cell_a2, Cell_a3, Cell_b4, Cell_c4, Cell_c3, Cell_c2, Cell_b2, Cell_a2, Cell_a3, Cell_a4,
    Cell_b5, Cell_c5, Cell_c4, Cell_c3, Cell_b3, Cell_a3, Cell_a4, Cell_a5, Cell_b6, Cell_c6, Cell_c5, Cell_c4, Cell_b4,
    Cell_a4, Cell_a5, Cell_a6, None, None, Cell_c6, Cell_c5, Cell_b5, Cell_a5, Cell_a6, None, Cell_c2, Cell_d2, Cell_d1,
    None, None, None, Cell_b1, Cell_b2, Cell_c3, Cell_d3, Cell_d2, Cell_d1, Cell_c1, Cell_b1, Cell_b2, Cell_b3, Cell_c4,
    Cell_d4, Cell_d3, Cell_d2, Cell_c2, Cell_b2, Cell_b3, Cell_b4, Cell_c5, Cell_d5, Cell_d4, Cell_d3, Cell_c3, Cell_b3,
    Cell_b4, Cell_b5, Cell_c6, Cell_d6, Cell_d5, Cell_d4, Cell_c4, Cell_b4, Cell_b5, Cell_b6, None, None, Cell_d6,
    Cell_d5, Cell_c5, Cell_b5, Cell_b6, None, Cell_d2, Cell_e2, Cell_e1, None, None, None, Cell_c1, Cell_c2, Cell_d3,
    Cell_e3, Cell_e2, Cell_e1, Cell_d1, Cell_c1, Cell_c2, Cell_c3, Cell_d4, Cell_e4, Cell_e3, Cell_e2, Cell_d2, Cell_c2,
    Cell_c3, Cell_c4, Cell_d5, Cell_e5, Cell_e4, Cell_e3, Cell_d3, Cell_c3, Cell_c4, Cell_c5, Cell_d6, Cell_e6, Cell_e5,
    Cell_e4, Cell_d4, Cell_c4, Cell_c5, Cell_c6, None, None, Cell_e6, Cell_e5, Cell_d5, Cell_c5, Cell_c6, None, Cell_e2,
    Cell_f2, Cell_f1, None, None, None, Cell_d1, Cell_d2, Cell_e3, Cell_f3, Cell_f2, Cell_f1, Cell_e1, Cell_d1, Cell_d2,
    Cell_d3, Cell_e4, Cell_f4, Cell_f3, Cell_f2, Cell_e2, Cell_d2, Cell_d3, Cell_d4, Cell_e5, Cell_f5, Cell_f4, Cell_f3,
    Cell_e3, Cell_d3, Cell_d4, Cell_d5, Cell_e6, Cell_f6, Cell_f5, Cell_f4, Cell_e4, Cell_d4, Cell_d5, Cell_d6, None,
    None, Cell_f6, Cell_f5, Cell_e5, Cell_d5, Cell_d6, None, Cell_f2, Cell_g2, Cell_g1, None, None, None, Cell_e1,
    Cell_e2, Cell_f3, Cell_g3, Cell_g2, Cell_g1, Cell_f1, Cell_e1, Cell_e2, Cell_e3, Cell_f4, Cell_g4, Cell_g3, Cell_g2,
    Cell_f2, Cell_e2, Cell_e3, Cell_e4, Cell_f5, Cell_g5, Cell_g4, Cell_g3, Cell_f3, Cell_e3, Cell_e4, Cell_e5, Cell_f6,
    Cell_g6, Cell_g5, Cell_g4, Cell_f4, Cell_e4, Cell_e5, Cell_e6, None, None, Cell_g6, Cell_g5, Cell_f5, Cell_e5,
    Cell_e6, None, Cell_g2, None, None, None, None, None, Cell_f1, Cell_f2, Cell_g3, None, None, None, Cell_g1, Cell_f1,
    Cell_f2, Cell_f3, Cell_g4, None, None, None, Cell_g2, Cell_f2, Cell_f3, Cell_f4, Cell_g5, None, None, None, Cell_g3,
    Cell_f3, Cell_f4, Cell_f5, Cell_g6, None, None, None, Cell_g4, Cell_f4, Cell_f5, Cell_f6, None, None, None, None,
    Cell_g5, Cell_f5, Cell_f6, None
)
DIRECTION_OPPOSITE = (
    Direction_south, Direction_south_west, Direction_west, Direction_north_west, Direction_north, Direction_north_east,
    Direction_east, Direction_south_east
)
CELL_COLUMN = (
    1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 7, 7, 7,
    7, 7, 7
)
CELL_ROW = (
    1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6, 1, 2, 3,
    4, 5, 6
)
LIST_OF_DIRECTION = (
    Direction_north, Direction_north_east, Direction_east, Direction_south_east, Direction_south, Direction_south_west,
    Direction_west, Direction_north_west
)
LIST_OF_CELL = (
    Cell_a1, Cell_a2, Cell_a3, Cell_a4, Cell_a5, Cell_a6, Cell_b1, Cell_b2, Cell_b3, Cell_b4, Cell_b5, Cell_b6, Cell_c1,
    Cell_c2, Cell_c3, Cell_c4, Cell_c5, Cell_c6, Cell_d1, Cell_d2, Cell_d3, Cell_d4, Cell_d5, Cell_d6, Cell_e1, Cell_e2,
    Cell_e3, Cell_e4, Cell_e5, Cell_e6, Cell_f1, Cell_f2, Cell_f3, Cell_f4, Cell_f5, Cell_f6, Cell_g1, Cell_g2, Cell_g3,
    Cell_g4, Cell_g5, Cell_g6
)
LIST_OF_NUMBER = (1, 2, 3, 4, 5, 6, 7)
LIST_OF_NUMBER_2 = frozenset((1, 2, 3, 4, 5, 6, 7))


# ---- Rules


def position(s, item_2, items):  # <library>/standard.rules:11
    found = None
    for place in s.metered(span(1, len(items))):
        if item(items, place) == item_2:
            found = place
            break
    return found


def reversed(s, items):  # <library>/standard.rules:14
    found = []
    for place in s.metered(span(1, len(items))):
        found.append(item(items, fit(len(items) + 1 - place)))
    return tuple(found)


def top(s, items, number):  # <library>/standard.rules:17
    found = []
    for place in s.metered(span(1, min(number, len(items)))):
        found.append(item(items, place))
    return tuple(found)


def top_2(s, items, number):  # <library>/standard.rules:17
    found = []
    for place in s.metered(span(1, min(number, len(items)))):
        found.append(item(items, place))
    return tuple(found)


@Memo
def ray(s, start, direction):  # <library>/standard.rules:127
    spaces = ()  # <library>/standard.rules:129
    space = CELL_NEXT[start * 8 + direction]  # <library>/standard.rules:130
    while True:  # <library>/standard.rules:131
        s.charge()
        if space is None:
            break
        spaces = s.weighed(join(spaces, (present(space),)))  # <library>/standard.rules:132
        space = CELL_NEXT[space * 8 + direction]  # <library>/standard.rules:133
    return spaces  # <library>/standard.rules:134


def lines_through(s, space, length, directions):  # <library>/standard.rules:136
    lines_2 = ()  # <library>/standard.rules:138
    for direction in s.metered(directions):  # <library>/standard.rules:139
        if DIRECTION_OPPOSITE[direction] not in s.weighed(
            top(s, directions, present(position(s, direction, directions)))
        ):
            whole = s.weighed(  # <library>/standard.rules:140
                join(
                    s.weighed(
                        join(
                            reversed(s, top_2(s, ray[space, DIRECTION_OPPOSITE[direction]], fit(length - 1))), (space,)
                        )
                    ),
                    top_2(s, ray[space, direction], fit(length - 1))
                )
            )
            for start in s.metered(span(1, fit(len(whole) - length + 1))):  # <library>/standard.rules:141
                found = []  # <library>/standard.rules:142
                for step in s.metered(span(0, fit(length - 1))):
                    found.append(item(whole, fit(start + step)))
                lines_2 = s.weighed(join(lines_2, (tuple(found),)))
    return lines_2  # <library>/standard.rules:143


def whole_game(s):  # game.rules:1
    s.stack.append((whole_game__after_play, ()))  # game.rules:19
    return play(s)


def whole_game__after_play(s, _, saved):  # game.rules:19
    return s.finish((), None)  # game.rules:1


@Memo
def lines(s, cell):  # game.rules:14
    return lines_through(s, cell, 4, LIST_OF_DIRECTION)


@Memo
def stack(s, column):  # game.rules:16
    found = []
    keys = []
    for cell in LIST_OF_CELL:
        if CELL_COLUMN[cell] == column:
            found.append(cell)
            keys.append(CELL_ROW[cell])
    return sort_by(tuple(found), tuple(keys))


@Memo
def top_cell(s, column):  # game.rules:17
    found = None
    for cell in LIST_OF_CELL:
        if CELL_COLUMN[cell] == column and CELL_ROW[cell] == 6:
            found = cell
            break
    return present(found)


def play(s):  # game.rules:19
    s.renew('play')
    s.enter('play')
    return play__loop(s)  # game.rules:21


def play__loop(s):  # game.rules:21
    s.charge()
    s.stack.append((play__after_action, ()))  # game.rules:23
    s.questions = ((ASK_play, Red, None, (SAY_choose_a_column,)),)
    return WAIT


def play__after_action(s, outcome, saved):  # game.rules:23
    if outcome is NO_MOVE:
        return s.finish((), None)
    s.stack.append((play__after_action_2, ()))
    s.questions = ((ASK_play, Yellow, None, (SAY_choose_a_column,)),)
    return WAIT


def play__after_action_2(s, outcome, saved):  # game.rules:23
    if outcome is NO_MOVE:
        return s.finish((), None)
    return play__loop(s)  # game.rules:21


def menu_of_play(s, me):  # game.rules:23
    moves = []
    if s.Cell_disc[Cell_a6] is None:  # game.rules:25
        moves.append(MOVE_drop_1)
    if s.Cell_disc[Cell_b6] is None:
        moves.append(MOVE_drop_2)
    if s.Cell_disc[Cell_c6] is None:
        moves.append(MOVE_drop_3)
    if s.Cell_disc[Cell_d6] is None:
        moves.append(MOVE_drop_4)
    if s.Cell_disc[Cell_e6] is None:
        moves.append(MOVE_drop_5)
    if s.Cell_disc[Cell_f6] is None:
        moves.append(MOVE_drop_6)
    if s.Cell_disc[Cell_g6] is None:
        moves.append(MOVE_drop_7)
    return moves  # game.rules:23


def why_not_drop(s, me, column):  # game.rules:25
    if column not in LIST_OF_NUMBER_2:  # game.rules:27
        return (SAY_the_columns_are_numbered, 7)
    if s.Cell_disc[top_cell[column]] is not None:  # game.rules:29
        return (SAY_column_is_full, column)
    return None  # game.rules:25


def do_drop(s, me, column):  # game.rules:25
    found = None  # game.rules:31
    for cell in stack[column]:
        if s.Cell_disc[cell] is None:
            found = cell
            break
    landing = present(found)
    s.say((SAY_drops_a_disc_into, me, column), None)  # game.rules:32
    s.Cell_disc[landing] = me  # game.rules:33
    for line in lines[landing]:  # game.rules:34
        holds = True
        for cell_2 in line:
            if s.Cell_disc[cell_2] != me:
                holds = False
                break
        if holds:
            return s.finish((me,), None)


# ---- State

FIELD_Cell_disc = about.Field(
    'disc', 'Cell_disc', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None
    ),
    owner=shapes.Thing(FAMILY_Cell, 'Cell')
)
FIELD_all_Player = about.Field(
    'all_Player', 'Game_all_Player', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (Red, Yellow),
    default=(Red, Yellow), is_internal=True
)

# ---- Actions

MOVES_drop = about.Action(
    'drop', {'column': shapes.NUMBER}, refusal=why_not_drop, effect=do_drop, requirements=('on_board', 'room')
)
MOVE_drop_1 = MOVES_drop[1]
MOVE_drop_2 = MOVES_drop[2]
MOVE_drop_3 = MOVES_drop[3]
MOVE_drop_4 = MOVES_drop[4]
MOVE_drop_5 = MOVES_drop[5]
MOVE_drop_6 = MOVES_drop[6]
MOVE_drop_7 = MOVES_drop[7]

# ---- Places where the game waits

ASK_play = about.Site(
    'action', 'play', ('game.rules', 23), menu=menu_of_play, actions=(MOVES_drop,), has_otherwise=True
)

PROGRAM = about.Program(
    title='Connect Four',
    fewest_players=2,
    most_players=2,
    state_class=State,
    main=whole_game,
    kinds=(
        about.Kind(shapes.Thing(FAMILY_Player, 'Player'), 'players', ('Player',), FIELD_all_Player),
        about.Kind(
            shapes.Thing(FAMILY_Cell, 'Cell'), 'board', ('Cell',),
            (
                Cell_a1, Cell_a2, Cell_a3, Cell_a4, Cell_a5, Cell_a6, Cell_b1, Cell_b2, Cell_b3, Cell_b4, Cell_b5,
                Cell_b6, Cell_c1, Cell_c2, Cell_c3, Cell_c4, Cell_c5, Cell_c6, Cell_d1, Cell_d2, Cell_d3, Cell_d4,
                Cell_d5, Cell_d6, Cell_e1, Cell_e2, Cell_e3, Cell_e4, Cell_e5, Cell_e6, Cell_f1, Cell_f2, Cell_f3,
                Cell_f4, Cell_f5, Cell_f6, Cell_g1, Cell_g2, Cell_g3, Cell_g4, Cell_g5, Cell_g6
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
        FIELD_Cell_disc,
        FIELD_all_Player,
    ),
    actions=(
        MOVES_drop,
    ),
    frames=(
        (whole_game__after_play, ()),
        (play__after_action, ()),
        (play__after_action_2, ()),
    ),
    sites=(ASK_play,),
    phases=('play',),
    messages=(
        SAY_column_is_full,
        SAY_drops_a_disc_into,
        SAY_choose_a_column,
        SAY_the_columns_are_numbered,
    ),
    score=None,
)
