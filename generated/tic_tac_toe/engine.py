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
    'game.rules': 'd31829da5d88e613',
}


class State(World):
    __slots__ = ('Cell_mark', 'Game_all_Player')


# ---- Things

[X, O] = range(2)
[Cell_a1, Cell_a2, Cell_a3, Cell_b1, Cell_b2, Cell_b3, Cell_c1, Cell_c2, Cell_c3] = range(9)
[
    Direction_north, Direction_north_east, Direction_east, Direction_south_east, Direction_south, Direction_south_west,
    Direction_west, Direction_north_west
] = range(8)

FAMILY_Player = shapes.Family('Player', (('X', 'X', 'Player'), ('O', 'O', 'Player')), (), is_enum=True)
FAMILY_Cell = shapes.Family(
    'Cell',
    (
        ('a1', 'a1', 'Cell'), ('a2', 'a2', 'Cell'), ('a3', 'a3', 'Cell'), ('b1', 'b1', 'Cell'), ('b2', 'b2', 'Cell'),
        ('b3', 'b3', 'Cell'), ('c1', 'c1', 'Cell'), ('c2', 'c2', 'Cell'), ('c3', 'c3', 'Cell')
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

SAY_mark_a_cell = about.Message(('Mark a cell.',), ())
SAY_already_holds = about.Message(
    ('', ' already holds ', '.'),
    (shapes.Thing(FAMILY_Cell, 'Cell'), shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player'))), rule='empty'
)
SAY_marks = about.Message(
    ('', ' marks ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Cell, 'Cell'))
)

# ---- Tables that never change

CELL_NEXT = (
    Cell_a2, Cell_b2, Cell_b1, None, None, None, None, None, Cell_a3, Cell_b3, Cell_b2, Cell_b1, Cell_a1, None, None,
    None, None, None, Cell_b3, Cell_b2, Cell_a2, None, None, None, Cell_b2, Cell_c2, Cell_c1, None, None, None, Cell_a1,
    Cell_a2, Cell_b3, Cell_c3, Cell_c2, Cell_c1, Cell_b1, Cell_a1, Cell_a2, Cell_a3, None, None, Cell_c3, Cell_c2,
    Cell_b2, Cell_a2, Cell_a3, None, Cell_c2, None, None, None, None, None, Cell_b1, Cell_b2, Cell_c3, None, None, None,
    Cell_c1, Cell_b1, Cell_b2, Cell_b3, None, None, None, None, Cell_c2, Cell_b2, Cell_b3, None
)
DIRECTION_OPPOSITE = (
    Direction_south, Direction_south_west, Direction_west, Direction_north_west, Direction_north, Direction_north_east,
    Direction_east, Direction_south_east
)
LIST_OF_DIRECTION = (
    Direction_north, Direction_north_east, Direction_east, Direction_south_east, Direction_south, Direction_south_west,
    Direction_west, Direction_north_west
)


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
    s.stack.append((whole_game__after_play, ()))  # game.rules:12
    return play(s)


def whole_game__after_play(s, _, saved):  # game.rules:12
    return s.finish((), None)  # game.rules:1


@Memo
def lines(s, cell):  # game.rules:10
    return lines_through(s, cell, 3, LIST_OF_DIRECTION)


def play(s):  # game.rules:12
    s.renew('play')
    s.enter('play')
    return play__loop(s)  # game.rules:14


def play__loop(s):  # game.rules:14
    s.charge()
    s.stack.append((play__after_action, ()))  # game.rules:16
    s.questions = ((ASK_play, X, None, (SAY_mark_a_cell,)),)
    return WAIT


def play__after_action(s, outcome, saved):  # game.rules:16
    if outcome is NO_MOVE:
        return s.finish((), None)
    s.stack.append((play__after_action_2, ()))
    s.questions = ((ASK_play, O, None, (SAY_mark_a_cell,)),)
    return WAIT


def play__after_action_2(s, outcome, saved):  # game.rules:16
    if outcome is NO_MOVE:
        return s.finish((), None)
    return play__loop(s)  # game.rules:14


def menu_of_play(s, me):  # game.rules:16
    moves = []
    if s.Cell_mark[Cell_a1] is None:  # game.rules:18
        moves.append(MOVE_mark_Cell_a1)
    if s.Cell_mark[Cell_a2] is None:
        moves.append(MOVE_mark_Cell_a2)
    if s.Cell_mark[Cell_a3] is None:
        moves.append(MOVE_mark_Cell_a3)
    if s.Cell_mark[Cell_b1] is None:
        moves.append(MOVE_mark_Cell_b1)
    if s.Cell_mark[Cell_b2] is None:
        moves.append(MOVE_mark_Cell_b2)
    if s.Cell_mark[Cell_b3] is None:
        moves.append(MOVE_mark_Cell_b3)
    if s.Cell_mark[Cell_c1] is None:
        moves.append(MOVE_mark_Cell_c1)
    if s.Cell_mark[Cell_c2] is None:
        moves.append(MOVE_mark_Cell_c2)
    if s.Cell_mark[Cell_c3] is None:
        moves.append(MOVE_mark_Cell_c3)
    return moves  # game.rules:16


def why_not_mark(s, me, cell):  # game.rules:18
    if s.Cell_mark[cell] is not None:  # game.rules:20
        return (SAY_already_holds, cell, s.Cell_mark[cell])
    return None  # game.rules:18


def do_mark(s, me, cell):  # game.rules:18
    s.say((SAY_marks, me, cell), None)  # game.rules:22
    s.Cell_mark[cell] = me  # game.rules:23
    for line in lines[cell]:  # game.rules:24
        holds = True  # game.rules:25
        for other in line:
            if s.Cell_mark[other] != me:
                holds = False
                break
        if holds:
            return s.finish((me,), None)


# ---- State

FIELD_Cell_mark = about.Field(
    'mark', 'Cell_mark', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
    (None, None, None, None, None, None, None, None, None), owner=shapes.Thing(FAMILY_Cell, 'Cell')
)
FIELD_all_Player = about.Field(
    'all_Player', 'Game_all_Player', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (X, O), default=(X, O),
    is_internal=True
)

# ---- Actions

MOVES_mark = about.Action(
    'mark', {'cell': shapes.Thing(FAMILY_Cell, 'Cell')}, refusal=why_not_mark, effect=do_mark, requirements=('empty',)
)
MOVE_mark_Cell_a1 = MOVES_mark[Cell_a1]
MOVE_mark_Cell_a2 = MOVES_mark[Cell_a2]
MOVE_mark_Cell_a3 = MOVES_mark[Cell_a3]
MOVE_mark_Cell_b1 = MOVES_mark[Cell_b1]
MOVE_mark_Cell_b2 = MOVES_mark[Cell_b2]
MOVE_mark_Cell_b3 = MOVES_mark[Cell_b3]
MOVE_mark_Cell_c1 = MOVES_mark[Cell_c1]
MOVE_mark_Cell_c2 = MOVES_mark[Cell_c2]
MOVE_mark_Cell_c3 = MOVES_mark[Cell_c3]

# ---- Places where the game waits

ASK_play = about.Site(
    'action', 'play', ('game.rules', 16), menu=menu_of_play, actions=(MOVES_mark,), has_otherwise=True
)

PROGRAM = about.Program(
    title='Tic-tac-toe',
    fewest_players=2,
    most_players=2,
    state_class=State,
    main=whole_game,
    kinds=(
        about.Kind(shapes.Thing(FAMILY_Player, 'Player'), 'players', ('Player',), FIELD_all_Player),
        about.Kind(
            shapes.Thing(FAMILY_Cell, 'Cell'), 'board', ('Cell',),
            (Cell_a1, Cell_a2, Cell_a3, Cell_b1, Cell_b2, Cell_b3, Cell_c1, Cell_c2, Cell_c3)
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
        FIELD_Cell_mark,
        FIELD_all_Player,
    ),
    actions=(
        MOVES_mark,
    ),
    frames=(
        (whole_game__after_play, ()),
        (play__after_action, ()),
        (play__after_action_2, ()),
    ),
    sites=(ASK_play,),
    phases=('play',),
    messages=(
        SAY_already_holds,
        SAY_marks,
        SAY_mark_a_cell,
    ),
    score=None,
)
