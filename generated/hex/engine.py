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
    'game.rules': '012badbc812fe33d',
}


class State(World):
    __slots__ = ('Cell_stone', 'Game_all_Player')


# ---- Things

[Red, Blue] = range(2)
[
    Cell_a1, Cell_a2, Cell_a3, Cell_a4, Cell_a5, Cell_a6, Cell_a7, Cell_a8, Cell_a9, Cell_a10, Cell_a11, Cell_b1,
    Cell_b2, Cell_b3, Cell_b4, Cell_b5, Cell_b6, Cell_b7, Cell_b8, Cell_b9, Cell_b10, Cell_b11, Cell_c1, Cell_c2,
    Cell_c3, Cell_c4, Cell_c5, Cell_c6, Cell_c7, Cell_c8, Cell_c9, Cell_c10, Cell_c11, Cell_d1, Cell_d2, Cell_d3,
    Cell_d4, Cell_d5, Cell_d6, Cell_d7, Cell_d8, Cell_d9, Cell_d10, Cell_d11, Cell_e1, Cell_e2, Cell_e3, Cell_e4,
    Cell_e5, Cell_e6, Cell_e7, Cell_e8, Cell_e9, Cell_e10, Cell_e11, Cell_f1, Cell_f2, Cell_f3, Cell_f4, Cell_f5,
    Cell_f6, Cell_f7, Cell_f8, Cell_f9, Cell_f10, Cell_f11, Cell_g1, Cell_g2, Cell_g3, Cell_g4, Cell_g5, Cell_g6,
    Cell_g7, Cell_g8, Cell_g9, Cell_g10, Cell_g11, Cell_h1, Cell_h2, Cell_h3, Cell_h4, Cell_h5, Cell_h6, Cell_h7,
    Cell_h8, Cell_h9, Cell_h10, Cell_h11, Cell_i1, Cell_i2, Cell_i3, Cell_i4, Cell_i5, Cell_i6, Cell_i7, Cell_i8,
    Cell_i9, Cell_i10, Cell_i11, Cell_j1, Cell_j2, Cell_j3, Cell_j4, Cell_j5, Cell_j6, Cell_j7, Cell_j8, Cell_j9,
    Cell_j10, Cell_j11, Cell_k1, Cell_k2, Cell_k3, Cell_k4, Cell_k5, Cell_k6, Cell_k7, Cell_k8, Cell_k9, Cell_k10,
    Cell_k11
] = range(121)
[
    Direction_east, Direction_south_east, Direction_south_west, Direction_west, Direction_north_west,
    Direction_north_east
] = range(6)

FAMILY_Player = shapes.Family('Player', (('Red', 'Red', 'Player'), ('Blue', 'Blue', 'Player')), (), is_enum=True)
FAMILY_Cell = shapes.Family(
    'Cell',
    (
        ('a1', 'a1', 'Cell'), ('a2', 'a2', 'Cell'), ('a3', 'a3', 'Cell'), ('a4', 'a4', 'Cell'), ('a5', 'a5', 'Cell'),
        ('a6', 'a6', 'Cell'), ('a7', 'a7', 'Cell'), ('a8', 'a8', 'Cell'), ('a9', 'a9', 'Cell'), ('a10', 'a10', 'Cell'),
        ('a11', 'a11', 'Cell'), ('b1', 'b1', 'Cell'), ('b2', 'b2', 'Cell'), ('b3', 'b3', 'Cell'), ('b4', 'b4', 'Cell'),
        ('b5', 'b5', 'Cell'), ('b6', 'b6', 'Cell'), ('b7', 'b7', 'Cell'), ('b8', 'b8', 'Cell'), ('b9', 'b9', 'Cell'),
        ('b10', 'b10', 'Cell'), ('b11', 'b11', 'Cell'), ('c1', 'c1', 'Cell'), ('c2', 'c2', 'Cell'),
        ('c3', 'c3', 'Cell'), ('c4', 'c4', 'Cell'), ('c5', 'c5', 'Cell'), ('c6', 'c6', 'Cell'), ('c7', 'c7', 'Cell'),
        ('c8', 'c8', 'Cell'), ('c9', 'c9', 'Cell'), ('c10', 'c10', 'Cell'), ('c11', 'c11', 'Cell'),
        ('d1', 'd1', 'Cell'), ('d2', 'd2', 'Cell'), ('d3', 'd3', 'Cell'), ('d4', 'd4', 'Cell'), ('d5', 'd5', 'Cell'),
        ('d6', 'd6', 'Cell'), ('d7', 'd7', 'Cell'), ('d8', 'd8', 'Cell'), ('d9', 'd9', 'Cell'), ('d10', 'd10', 'Cell'),
        ('d11', 'd11', 'Cell'), ('e1', 'e1', 'Cell'), ('e2', 'e2', 'Cell'), ('e3', 'e3', 'Cell'), ('e4', 'e4', 'Cell'),
        ('e5', 'e5', 'Cell'), ('e6', 'e6', 'Cell'), ('e7', 'e7', 'Cell'), ('e8', 'e8', 'Cell'), ('e9', 'e9', 'Cell'),
        ('e10', 'e10', 'Cell'), ('e11', 'e11', 'Cell'), ('f1', 'f1', 'Cell'), ('f2', 'f2', 'Cell'),
        ('f3', 'f3', 'Cell'), ('f4', 'f4', 'Cell'), ('f5', 'f5', 'Cell'), ('f6', 'f6', 'Cell'), ('f7', 'f7', 'Cell'),
        ('f8', 'f8', 'Cell'), ('f9', 'f9', 'Cell'), ('f10', 'f10', 'Cell'), ('f11', 'f11', 'Cell'),
        ('g1', 'g1', 'Cell'), ('g2', 'g2', 'Cell'), ('g3', 'g3', 'Cell'), ('g4', 'g4', 'Cell'), ('g5', 'g5', 'Cell'),
        ('g6', 'g6', 'Cell'), ('g7', 'g7', 'Cell'), ('g8', 'g8', 'Cell'), ('g9', 'g9', 'Cell'), ('g10', 'g10', 'Cell'),
        ('g11', 'g11', 'Cell'), ('h1', 'h1', 'Cell'), ('h2', 'h2', 'Cell'), ('h3', 'h3', 'Cell'), ('h4', 'h4', 'Cell'),
        ('h5', 'h5', 'Cell'), ('h6', 'h6', 'Cell'), ('h7', 'h7', 'Cell'), ('h8', 'h8', 'Cell'), ('h9', 'h9', 'Cell'),
        ('h10', 'h10', 'Cell'), ('h11', 'h11', 'Cell'), ('i1', 'i1', 'Cell'), ('i2', 'i2', 'Cell'),
        ('i3', 'i3', 'Cell'), ('i4', 'i4', 'Cell'), ('i5', 'i5', 'Cell'), ('i6', 'i6', 'Cell'), ('i7', 'i7', 'Cell'),
        ('i8', 'i8', 'Cell'), ('i9', 'i9', 'Cell'), ('i10', 'i10', 'Cell'), ('i11', 'i11', 'Cell'),
        ('j1', 'j1', 'Cell'), ('j2', 'j2', 'Cell'), ('j3', 'j3', 'Cell'), ('j4', 'j4', 'Cell'), ('j5', 'j5', 'Cell'),
        ('j6', 'j6', 'Cell'), ('j7', 'j7', 'Cell'), ('j8', 'j8', 'Cell'), ('j9', 'j9', 'Cell'), ('j10', 'j10', 'Cell'),
        ('j11', 'j11', 'Cell'), ('k1', 'k1', 'Cell'), ('k2', 'k2', 'Cell'), ('k3', 'k3', 'Cell'), ('k4', 'k4', 'Cell'),
        ('k5', 'k5', 'Cell'), ('k6', 'k6', 'Cell'), ('k7', 'k7', 'Cell'), ('k8', 'k8', 'Cell'), ('k9', 'k9', 'Cell'),
        ('k10', 'k10', 'Cell'), ('k11', 'k11', 'Cell')
    ),
    (), is_enum=False
)
FAMILY_Direction = shapes.Family(
    'Direction',
    (
        ('east', 'east', 'Direction'), ('south_east', 'south east', 'Direction'),
        ('south_west', 'south west', 'Direction'), ('west', 'west', 'Direction'),
        ('north_west', 'north west', 'Direction'), ('north_east', 'north east', 'Direction')
    ),
    (), is_enum=True
)

# ---- Messages

SAY_place_a_stone_you = about.Message(('Place a stone. You are joining the first row to the last.',), ())
SAY_place_a_stone_you_2 = about.Message(('Place a stone. You are joining the first column to the last.',), ())
SAY_is_taken = about.Message(('', ' is taken.'), (shapes.Thing(FAMILY_Cell, 'Cell'),), rule='empty')
SAY_places_a_stone_on = about.Message(
    ('', ' places a stone on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Cell, 'Cell'))
)

# ---- Tables that never change

CELL_ADJACENT = (
    (Cell_a2, Cell_b1), (Cell_a1, Cell_a3, Cell_b1, Cell_b2), (Cell_a2, Cell_a4, Cell_b2, Cell_b3),
    (Cell_a3, Cell_a5, Cell_b3, Cell_b4), (Cell_a4, Cell_a6, Cell_b4, Cell_b5), (Cell_a5, Cell_a7, Cell_b5, Cell_b6),
    (Cell_a6, Cell_a8, Cell_b6, Cell_b7), (Cell_a7, Cell_a9, Cell_b7, Cell_b8), (Cell_a8, Cell_a10, Cell_b8, Cell_b9),
    (Cell_a9, Cell_a11, Cell_b9, Cell_b10), (Cell_a10, Cell_b10, Cell_b11), (Cell_a1, Cell_a2, Cell_b2, Cell_c1),
    (Cell_a2, Cell_a3, Cell_b1, Cell_b3, Cell_c1, Cell_c2), (Cell_a3, Cell_a4, Cell_b2, Cell_b4, Cell_c2, Cell_c3),
    (Cell_a4, Cell_a5, Cell_b3, Cell_b5, Cell_c3, Cell_c4), (Cell_a5, Cell_a6, Cell_b4, Cell_b6, Cell_c4, Cell_c5),
    (Cell_a6, Cell_a7, Cell_b5, Cell_b7, Cell_c5, Cell_c6), (Cell_a7, Cell_a8, Cell_b6, Cell_b8, Cell_c6, Cell_c7),
    (Cell_a8, Cell_a9, Cell_b7, Cell_b9, Cell_c7, Cell_c8), (Cell_a9, Cell_a10, Cell_b8, Cell_b10, Cell_c8, Cell_c9),
    (Cell_a10, Cell_a11, Cell_b9, Cell_b11, Cell_c9, Cell_c10), (Cell_a11, Cell_b10, Cell_c10, Cell_c11),
    (Cell_b1, Cell_b2, Cell_c2, Cell_d1), (Cell_b2, Cell_b3, Cell_c1, Cell_c3, Cell_d1, Cell_d2),
    (Cell_b3, Cell_b4, Cell_c2, Cell_c4, Cell_d2, Cell_d3), (Cell_b4, Cell_b5, Cell_c3, Cell_c5, Cell_d3, Cell_d4),
    (Cell_b5, Cell_b6, Cell_c4, Cell_c6, Cell_d4, Cell_d5), (Cell_b6, Cell_b7, Cell_c5, Cell_c7, Cell_d5, Cell_d6),
    (Cell_b7, Cell_b8, Cell_c6, Cell_c8, Cell_d6, Cell_d7), (Cell_b8, Cell_b9, Cell_c7, Cell_c9, Cell_d7, Cell_d8),
    (Cell_b9, Cell_b10, Cell_c8, Cell_c10, Cell_d8, Cell_d9),
    (Cell_b10, Cell_b11, Cell_c9, Cell_c11, Cell_d9, Cell_d10), (Cell_b11, Cell_c10, Cell_d10, Cell_d11),
    (Cell_c1, Cell_c2, Cell_d2, Cell_e1), (Cell_c2, Cell_c3, Cell_d1, Cell_d3, Cell_e1, Cell_e2),
    (Cell_c3, Cell_c4, Cell_d2, Cell_d4, Cell_e2, Cell_e3), (Cell_c4, Cell_c5, Cell_d3, Cell_d5, Cell_e3, Cell_e4),
    (Cell_c5, Cell_c6, Cell_d4, Cell_d6, Cell_e4, Cell_e5), (Cell_c6, Cell_c7, Cell_d5, Cell_d7, Cell_e5, Cell_e6),
    (Cell_c7, Cell_c8, Cell_d6, Cell_d8, Cell_e6, Cell_e7), (Cell_c8, Cell_c9, Cell_d7, Cell_d9, Cell_e7, Cell_e8),
    (Cell_c9, Cell_c10, Cell_d8, Cell_d10, Cell_e8, Cell_e9),
    (Cell_c10, Cell_c11, Cell_d9, Cell_d11, Cell_e9, Cell_e10), (Cell_c11, Cell_d10, Cell_e10, Cell_e11),
    (Cell_d1, Cell_d2, Cell_e2, Cell_f1), (Cell_d2, Cell_d3, Cell_e1, Cell_e3, Cell_f1, Cell_f2),
    (Cell_d3, Cell_d4, Cell_e2, Cell_e4, Cell_f2, Cell_f3), (Cell_d4, Cell_d5, Cell_e3, Cell_e5, Cell_f3, Cell_f4),
    (Cell_d5, Cell_d6, Cell_e4, Cell_e6, Cell_f4, Cell_f5), (Cell_d6, Cell_d7, Cell_e5, Cell_e7, Cell_f5, Cell_f6),
    (Cell_d7, Cell_d8, Cell_e6, Cell_e8, Cell_f6, Cell_f7), (Cell_d8, Cell_d9, Cell_e7, Cell_e9, Cell_f7, Cell_f8),
    (Cell_d9, Cell_d10, Cell_e8, Cell_e10, Cell_f8, Cell_f9),
    (Cell_d10, Cell_d11, Cell_e9, Cell_e11, Cell_f9, Cell_f10), (Cell_d11, Cell_e10, Cell_f10, Cell_f11),
    (Cell_e1, Cell_e2, Cell_f2, Cell_g1), (Cell_e2, Cell_e3, Cell_f1, Cell_f3, Cell_g1, Cell_g2),
    (Cell_e3, Cell_e4, Cell_f2, Cell_f4, Cell_g2, Cell_g3), (Cell_e4, Cell_e5, Cell_f3, Cell_f5, Cell_g3, Cell_g4),
    (Cell_e5, Cell_e6, Cell_f4, Cell_f6, Cell_g4, Cell_g5), (Cell_e6, Cell_e7, Cell_f5, Cell_f7, Cell_g5, Cell_g6),
    (Cell_e7, Cell_e8, Cell_f6, Cell_f8, Cell_g6, Cell_g7), (Cell_e8, Cell_e9, Cell_f7, Cell_f9, Cell_g7, Cell_g8),
    (Cell_e9, Cell_e10, Cell_f8, Cell_f10, Cell_g8, Cell_g9),
    (Cell_e10, Cell_e11, Cell_f9, Cell_f11, Cell_g9, Cell_g10), (Cell_e11, Cell_f10, Cell_g10, Cell_g11),
    (Cell_f1, Cell_f2, Cell_g2, Cell_h1), (Cell_f2, Cell_f3, Cell_g1, Cell_g3, Cell_h1, Cell_h2),
    (Cell_f3, Cell_f4, Cell_g2, Cell_g4, Cell_h2, Cell_h3), (Cell_f4, Cell_f5, Cell_g3, Cell_g5, Cell_h3, Cell_h4),
    (Cell_f5, Cell_f6, Cell_g4, Cell_g6, Cell_h4, Cell_h5), (Cell_f6, Cell_f7, Cell_g5, Cell_g7, Cell_h5, Cell_h6),
    (Cell_f7, Cell_f8, Cell_g6, Cell_g8, Cell_h6, Cell_h7), (Cell_f8, Cell_f9, Cell_g7, Cell_g9, Cell_h7, Cell_h8),
    (Cell_f9, Cell_f10, Cell_g8, Cell_g10, Cell_h8, Cell_h9),
    (Cell_f10, Cell_f11, Cell_g9, Cell_g11, Cell_h9, Cell_h10), (Cell_f11, Cell_g10, Cell_h10, Cell_h11),
    (Cell_g1, Cell_g2, Cell_h2, Cell_i1), (Cell_g2, Cell_g3, Cell_h1, Cell_h3, Cell_i1, Cell_i2),
    (Cell_g3, Cell_g4, Cell_h2, Cell_h4, Cell_i2, Cell_i3), (Cell_g4, Cell_g5, Cell_h3, Cell_h5, Cell_i3, Cell_i4),
    (Cell_g5, Cell_g6, Cell_h4, Cell_h6, Cell_i4, Cell_i5), (Cell_g6, Cell_g7, Cell_h5, Cell_h7, Cell_i5, Cell_i6),
    (Cell_g7, Cell_g8, Cell_h6, Cell_h8, Cell_i6, Cell_i7), (Cell_g8, Cell_g9, Cell_h7, Cell_h9, Cell_i7, Cell_i8),
    (Cell_g9, Cell_g10, Cell_h8, Cell_h10, Cell_i8, Cell_i9),
    (Cell_g10, Cell_g11, Cell_h9, Cell_h11, Cell_i9, Cell_i10), (Cell_g11, Cell_h10, Cell_i10, Cell_i11),
    (Cell_h1, Cell_h2, Cell_i2, Cell_j1), (Cell_h2, Cell_h3, Cell_i1, Cell_i3, Cell_j1, Cell_j2),
    (Cell_h3, Cell_h4, Cell_i2, Cell_i4, Cell_j2, Cell_j3), (Cell_h4, Cell_h5, Cell_i3, Cell_i5, Cell_j3, Cell_j4),
    (Cell_h5, Cell_h6, Cell_i4, Cell_i6, Cell_j4, Cell_j5), (Cell_h6, Cell_h7, Cell_i5, Cell_i7, Cell_j5, Cell_j6),
    (Cell_h7, Cell_h8, Cell_i6, Cell_i8, Cell_j6, Cell_j7), (Cell_h8, Cell_h9, Cell_i7, Cell_i9, Cell_j7, Cell_j8),
    (Cell_h9, Cell_h10, Cell_i8, Cell_i10, Cell_j8, Cell_j9),
    (Cell_h10, Cell_h11, Cell_i9, Cell_i11, Cell_j9, Cell_j10), (Cell_h11, Cell_i10, Cell_j10, Cell_j11),
    (Cell_i1, Cell_i2, Cell_j2, Cell_k1), (Cell_i2, Cell_i3, Cell_j1, Cell_j3, Cell_k1, Cell_k2),
    (Cell_i3, Cell_i4, Cell_j2, Cell_j4, Cell_k2, Cell_k3), (Cell_i4, Cell_i5, Cell_j3, Cell_j5, Cell_k3, Cell_k4),
    (Cell_i5, Cell_i6, Cell_j4, Cell_j6, Cell_k4, Cell_k5), (Cell_i6, Cell_i7, Cell_j5, Cell_j7, Cell_k5, Cell_k6),
    (Cell_i7, Cell_i8, Cell_j6, Cell_j8, Cell_k6, Cell_k7), (Cell_i8, Cell_i9, Cell_j7, Cell_j9, Cell_k7, Cell_k8),
    (Cell_i9, Cell_i10, Cell_j8, Cell_j10, Cell_k8, Cell_k9),
    (Cell_i10, Cell_i11, Cell_j9, Cell_j11, Cell_k9, Cell_k10), (Cell_i11, Cell_j10, Cell_k10, Cell_k11),
    (Cell_j1, Cell_j2, Cell_k2), (Cell_j2, Cell_j3, Cell_k1, Cell_k3), (Cell_j3, Cell_j4, Cell_k2, Cell_k4),
    (Cell_j4, Cell_j5, Cell_k3, Cell_k5), (Cell_j5, Cell_j6, Cell_k4, Cell_k6), (Cell_j6, Cell_j7, Cell_k5, Cell_k7),
    (Cell_j7, Cell_j8, Cell_k6, Cell_k8), (Cell_j8, Cell_j9, Cell_k7, Cell_k9), (Cell_j9, Cell_j10, Cell_k8, Cell_k10),
    (Cell_j10, Cell_j11, Cell_k9, Cell_k11), (Cell_j11, Cell_k10)
)
CELL_R = (
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1, 2, 3, 4,
    5, 6, 7, 8, 9, 10, 11, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1, 2, 3, 4, 5, 6, 7, 8,
    9, 10, 11, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11,
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
)
CELL_Q = (
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4,
    4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 8,
    8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 11, 11,
    11, 11, 11, 11, 11, 11, 11, 11, 11
)
LIST_OF_CELL = (
    Cell_a1, Cell_a2, Cell_a3, Cell_a4, Cell_a5, Cell_a6, Cell_a7, Cell_a8, Cell_a9, Cell_a10, Cell_a11, Cell_b1,
    Cell_b2, Cell_b3, Cell_b4, Cell_b5, Cell_b6, Cell_b7, Cell_b8, Cell_b9, Cell_b10, Cell_b11, Cell_c1, Cell_c2,
    Cell_c3, Cell_c4, Cell_c5, Cell_c6, Cell_c7, Cell_c8, Cell_c9, Cell_c10, Cell_c11, Cell_d1, Cell_d2, Cell_d3,
    Cell_d4, Cell_d5, Cell_d6, Cell_d7, Cell_d8, Cell_d9, Cell_d10, Cell_d11, Cell_e1, Cell_e2, Cell_e3, Cell_e4,
    Cell_e5, Cell_e6, Cell_e7, Cell_e8, Cell_e9, Cell_e10, Cell_e11, Cell_f1, Cell_f2, Cell_f3, Cell_f4, Cell_f5,
    Cell_f6, Cell_f7, Cell_f8, Cell_f9, Cell_f10, Cell_f11, Cell_g1, Cell_g2, Cell_g3, Cell_g4, Cell_g5, Cell_g6,
    Cell_g7, Cell_g8, Cell_g9, Cell_g10, Cell_g11, Cell_h1, Cell_h2, Cell_h3, Cell_h4, Cell_h5, Cell_h6, Cell_h7,
    Cell_h8, Cell_h9, Cell_h10, Cell_h11, Cell_i1, Cell_i2, Cell_i3, Cell_i4, Cell_i5, Cell_i6, Cell_i7, Cell_i8,
    Cell_i9, Cell_i10, Cell_i11, Cell_j1, Cell_j2, Cell_j3, Cell_j4, Cell_j5, Cell_j6, Cell_j7, Cell_j8, Cell_j9,
    Cell_j10, Cell_j11, Cell_k1, Cell_k2, Cell_k3, Cell_k4, Cell_k5, Cell_k6, Cell_k7, Cell_k8, Cell_k9, Cell_k10,
    Cell_k11
)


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
    s.stack.append((play__after_action, ()))  # game.rules:17
    s.questions = ((ASK_play, Red, None, (SAY_place_a_stone_you,)),)
    return WAIT


def play__after_action(s, outcome, saved):  # game.rules:17
    s.stack.append((play__after_action_2, ()))  # game.rules:18
    s.questions = ((ASK_play_2, Blue, None, (SAY_place_a_stone_you_2,)),)
    return WAIT


def play__after_action_2(s, outcome, saved):  # game.rules:18
    return play__loop(s)  # game.rules:16


def menu_of_play(s, me):  # game.rules:17
    moves = []
    for cell in LIST_OF_CELL:  # game.rules:20
        if s.Cell_stone[cell] is None:
            moves.append(MOVES_place[cell])
    return moves  # game.rules:17


def why_not_place(s, me, cell):  # game.rules:20
    if s.Cell_stone[cell] is not None:  # game.rules:22
        return (SAY_is_taken, cell)
    return None  # game.rules:20


def do_place(s, me, cell):  # game.rules:20
    s.say((SAY_places_a_stone_on, me, cell), None)  # game.rules:24
    s.Cell_stone[cell] = me  # game.rules:25
    found = []  # game.rules:26
    for other in LIST_OF_CELL:
        if s.Cell_stone[other] == me:
            found.append(other)
    chain = s.metered(reachable(CELL_ADJACENT, (cell,), None, tuple(found)))
    found_2 = []  # game.rules:27
    for link in s.metered(chain):
        found_2.append(CELL_R[link] if me == Red else CELL_Q[link])
    reached = tuple(found_2)
    if 1 in s.weighed(reached):  # game.rules:28
        it = 11
        if it in s.weighed(reached):
            return s.finish((me,), None)


# ---- State

FIELD_Cell_stone = about.Field(
    'stone', 'Cell_stone', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None
    ),
    owner=shapes.Thing(FAMILY_Cell, 'Cell')
)
FIELD_all_Player = about.Field(
    'all_Player', 'Game_all_Player', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (Red, Blue),
    default=(Red, Blue), is_internal=True
)

# ---- Actions

MOVES_place = about.Action(
    'place', {'cell': shapes.Thing(FAMILY_Cell, 'Cell')}, refusal=why_not_place, effect=do_place,
    requirements=('empty',)
)

# ---- Places where the game waits

ASK_play = about.Site('action', 'play', ('game.rules', 17), menu=menu_of_play, actions=(MOVES_place,))
ASK_play_2 = about.Site('action', 'play', ('game.rules', 18), menu=menu_of_play, actions=(MOVES_place,))

PROGRAM = about.Program(
    title='Hex',
    fewest_players=2,
    most_players=2,
    state_class=State,
    main=whole_game,
    kinds=(
        about.Kind(shapes.Thing(FAMILY_Player, 'Player'), 'players', ('Player',), FIELD_all_Player),
        about.Kind(
            shapes.Thing(FAMILY_Cell, 'Cell'), 'board', ('Cell',),
            (
                Cell_a1, Cell_a2, Cell_a3, Cell_a4, Cell_a5, Cell_a6, Cell_a7, Cell_a8, Cell_a9, Cell_a10, Cell_a11,
                Cell_b1, Cell_b2, Cell_b3, Cell_b4, Cell_b5, Cell_b6, Cell_b7, Cell_b8, Cell_b9, Cell_b10, Cell_b11,
                Cell_c1, Cell_c2, Cell_c3, Cell_c4, Cell_c5, Cell_c6, Cell_c7, Cell_c8, Cell_c9, Cell_c10, Cell_c11,
                Cell_d1, Cell_d2, Cell_d3, Cell_d4, Cell_d5, Cell_d6, Cell_d7, Cell_d8, Cell_d9, Cell_d10, Cell_d11,
                Cell_e1, Cell_e2, Cell_e3, Cell_e4, Cell_e5, Cell_e6, Cell_e7, Cell_e8, Cell_e9, Cell_e10, Cell_e11,
                Cell_f1, Cell_f2, Cell_f3, Cell_f4, Cell_f5, Cell_f6, Cell_f7, Cell_f8, Cell_f9, Cell_f10, Cell_f11,
                Cell_g1, Cell_g2, Cell_g3, Cell_g4, Cell_g5, Cell_g6, Cell_g7, Cell_g8, Cell_g9, Cell_g10, Cell_g11,
                Cell_h1, Cell_h2, Cell_h3, Cell_h4, Cell_h5, Cell_h6, Cell_h7, Cell_h8, Cell_h9, Cell_h10, Cell_h11,
                Cell_i1, Cell_i2, Cell_i3, Cell_i4, Cell_i5, Cell_i6, Cell_i7, Cell_i8, Cell_i9, Cell_i10, Cell_i11,
                Cell_j1, Cell_j2, Cell_j3, Cell_j4, Cell_j5, Cell_j6, Cell_j7, Cell_j8, Cell_j9, Cell_j10, Cell_j11,
                Cell_k1, Cell_k2, Cell_k3, Cell_k4, Cell_k5, Cell_k6, Cell_k7, Cell_k8, Cell_k9, Cell_k10, Cell_k11
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Direction, 'Direction'), 'enum', ('Direction',),
            (
                Direction_east, Direction_south_east, Direction_south_west, Direction_west, Direction_north_west,
                Direction_north_east
            )
        ),
    ),
    fields=(
        FIELD_Cell_stone,
        FIELD_all_Player,
    ),
    actions=(
        MOVES_place,
    ),
    frames=(
        (whole_game__after_play, ()),
        (play__after_action, ()),
        (play__after_action_2, ()),
    ),
    sites=(ASK_play, ASK_play_2),
    phases=('play',),
    messages=(
        SAY_is_taken,
        SAY_places_a_stone_on,
        SAY_place_a_stone_you,
        SAY_place_a_stone_you_2,
    ),
    score=None,
)
