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
    'game.rules': 'a5b45abd2ad3061d',
}


class State(World):
    __slots__ = ('Square_disc', 'Game_all_Player')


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

SAY_place_a_disc = about.Message(('Place a disc.',), ())
SAY_a_disc_must_go = about.Message(
    ('A disc must go on an empty square and outflank an enemy disc.',), (), rule='outflanks'
)
SAY_places_a_disc_on = about.Message(
    ('', ' places a disc on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Square, 'Square'))
)
SAY_you_may_pass_only = about.Message(('You may pass only when you cannot place a disc.',), (), rule='stuck')
SAY_passes = about.Message(('', ' passes.'), (shapes.Thing(FAMILY_Player, 'Player'),))

# ---- Tables that never change

SQUARE_NEXT = (
    Square_a2, Square_b2, Square_b1, None, None, None, None, None, Square_a3, Square_b3, Square_b2, Square_b1,
    Square_a1, None, None, None, Square_a4, Square_b4, Square_b3, Square_b2, Square_a2, None, None, None, Square_a5,
    Square_b5, Square_b4, Square_b3, Square_a3, None, None, None, Square_a6, Square_b6, Square_b5, Square_b4, Square_a4,
    None, None, None, Square_a7, Square_b7, Square_b6, Square_b5, Square_a5, None, None, None, Square_a8, Square_b8,
    Square_b7, Square_b6, Square_a6, None, None, None, None, None, Square_b8, Square_b7, Square_a7, None, None, None,
    Square_b2, Square_c2, Square_c1, None, None, None, Square_a1, Square_a2, Square_b3, Square_c3, Square_c2, Square_c1,
    Square_b1, Square_a1, Square_a2, Square_a3, Square_b4, Square_c4, Square_c3, Square_c2, Square_b2, Square_a2,
    Square_a3, Square_a4, Square_b5, Square_c5, Square_c4, Square_c3, Square_b3, Square_a3, Square_a4, Square_a5,
    Square_b6, Square_c6, Square_c5, Square_c4, Square_b4, Square_a4, Square_a5, Square_a6, Square_b7, Square_c7,
    Square_c6, Square_c5, Square_b5, Square_a5, Square_a6, Square_a7, Square_b8, Square_c8, Square_c7, Square_c6,
    Square_b6, Square_a6, Square_a7, Square_a8, None, None, Square_c8, Square_c7, Square_b7, Square_a7, Square_a8, None,
    Square_c2, Square_d2, Square_d1, None, None, None, Square_b1, Square_b2, Square_c3, Square_d3, Square_d2, Square_d1,
    Square_c1, Square_b1, Square_b2, Square_b3, Square_c4, Square_d4, Square_d3, Square_d2, Square_c2, Square_b2,
    Square_b3, Square_b4, Square_c5, Square_d5, Square_d4, Square_d3, Square_c3, Square_b3, Square_b4, Square_b5,
    Square_c6, Square_d6, Square_d5, Square_d4, Square_c4, Square_b4, Square_b5, Square_b6, Square_c7, Square_d7,
    Square_d6, Square_d5, Square_c5, Square_b5, Square_b6, Square_b7, Square_c8, Square_d8, Square_d7, Square_d6,
    Square_c6, Square_b6, Square_b7, Square_b8, None, None, Square_d8, Square_d7, Square_c7, Square_b7, Square_b8, None,
    Square_d2, Square_e2, Square_e1, None, None, None, Square_c1, Square_c2, Square_d3, Square_e3, Square_e2, Square_e1,
    Square_d1, Square_c1, Square_c2, Square_c3, Square_d4, Square_e4, Square_e3, Square_e2, Square_d2, Square_c2,
    Square_c3, Square_c4, Square_d5, Square_e5, Square_e4, Square_e3, Square_d3, Square_c3, Square_c4, Square_c5,
    Square_d6, Square_e6, Square_e5, Square_e4, Square_d4, Square_c4, Square_c5, Square_c6, Square_d7, Square_e7,
    Square_e6, Square_e5, Square_d5, Square_c5, Square_c6, Square_c7, Square_d8, Square_e8, Square_e7, Square_e6,
    Square_d6, Square_c6, Square_c7, Square_c8, None, None, Square_e8, Square_e7, Square_d7, Square_c7, Square_c8, None,
    Square_e2, Square_f2, Square_f1, None, None, None, Square_d1, Square_d2, Square_e3, Square_f3, Square_f2, Square_f1,
    Square_e1, Square_d1, Square_d2, Square_d3, Square_e4, Square_f4, Square_f3, Square_f2, Square_e2, Square_d2,
    Square_d3, Square_d4, Square_e5, Square_f5, Square_f4, Square_f3, Square_e3, Square_d3, Square_d4, Square_d5,
    Square_e6, Square_f6, Square_f5, Square_f4, Square_e4, Square_d4, Square_d5, Square_d6, Square_e7, Square_f7,
    Square_f6, Square_f5, Square_e5, Square_d5, Square_d6, Square_d7, Square_e8, Square_f8, Square_f7, Square_f6,
    Square_e6, Square_d6, Square_d7, Square_d8, None, None, Square_f8, Square_f7, Square_e7, Square_d7, Square_d8, None,
    Square_f2, Square_g2, Square_g1, None, None, None, Square_e1, Square_e2, Square_f3, Square_g3, Square_g2, Square_g1,
    Square_f1, Square_e1, Square_e2, Square_e3, Square_f4, Square_g4, Square_g3, Square_g2, Square_f2, Square_e2,
    Square_e3, Square_e4, Square_f5, Square_g5, Square_g4, Square_g3, Square_f3, Square_e3, Square_e4, Square_e5,
    Square_f6, Square_g6, Square_g5, Square_g4, Square_f4, Square_e4, Square_e5, Square_e6, Square_f7, Square_g7,
    Square_g6, Square_g5, Square_f5, Square_e5, Square_e6, Square_e7, Square_f8, Square_g8, Square_g7, Square_g6,
    Square_f6, Square_e6, Square_e7, Square_e8, None, None, Square_g8, Square_g7, Square_f7, Square_e7, Square_e8, None,
    Square_g2, Square_h2, Square_h1, None, None, None, Square_f1, Square_f2, Square_g3, Square_h3, Square_h2, Square_h1,
    Square_g1, Square_f1, Square_f2, Square_f3, Square_g4, Square_h4, Square_h3, Square_h2, Square_g2, Square_f2,
    Square_f3, Square_f4, Square_g5, Square_h5, Square_h4, Square_h3, Square_g3, Square_f3, Square_f4, Square_f5,
    Square_g6, Square_h6, Square_h5, Square_h4, Square_g4, Square_f4, Square_f5, Square_f6, Square_g7, Square_h7,
    Square_h6, Square_h5, Square_g5, Square_f5, Square_f6, Square_f7, Square_g8, Square_h8, Square_h7, Square_h6,
    Square_g6, Square_f6, Square_f7, Square_f8, None, None, Square_h8, Square_h7, Square_g7, Square_f7, Square_f8, None,
    Square_h2, None, None, None, None, None, Square_g1, Square_g2, Square_h3, None, None, None, Square_h1, Square_g1,
    Square_g2, Square_g3, Square_h4, None, None, None, Square_h2, Square_g2, Square_g3, Square_g4, Square_h5, None,
    None, None, Square_h3, Square_g3, Square_g4, Square_g5, Square_h6, None, None, None, Square_h4, Square_g4,
    Square_g5, Square_g6, Square_h7, None, None, None, Square_h5, Square_g5, Square_g6, Square_g7, Square_h8, None,
    None, None, Square_h6, Square_g6, Square_g7, Square_g8, None, None, None, None, Square_h7, Square_g7, Square_g8,
    None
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
LIST_OF_DIRECTION = (
    Direction_north, Direction_north_east, Direction_east, Direction_south_east, Direction_south, Direction_south_west,
    Direction_west, Direction_north_west
)
LIST_OF_SQUARE_2 = (Square_d5, Square_e4)
LIST_OF_SQUARE_3 = (Square_d4, Square_e5)
LIST_OF_PLAYER = (Black, White)


# ---- Rules


def top(s, items, number):  # <library>/standard.rules:17
    found = []
    for place in s.metered(span(1, min(number, len(items)))):
        found.append(item(items, place))
    return tuple(found)


@Memo
def ray(s, start, direction):  # <library>/standard.rules:127
    spaces = ()  # <library>/standard.rules:129
    space = SQUARE_NEXT[start * 8 + direction]  # <library>/standard.rules:130
    while True:  # <library>/standard.rules:131
        s.charge()
        if space is None:
            break
        spaces = s.weighed(join(spaces, (present(space),)))  # <library>/standard.rules:132
        space = SQUARE_NEXT[space * 8 + direction]  # <library>/standard.rules:133
    return spaces  # <library>/standard.rules:134


def whole_game(s):  # game.rules:1
    s.stack.append((whole_game__after_setup, ()))  # game.rules:27
    return setup(s)


def whole_game__after_setup(s, _, saved):  # game.rules:27
    s.stack.append((whole_game__after_play, ()))  # game.rules:32
    return play(s)


def whole_game__after_play(s, _, saved):  # game.rules:32
    return s.finish((), None)  # game.rules:1


def discs(s, player):  # game.rules:10
    count = 0
    for square in LIST_OF_SQUARE:
        if s.Square_disc[square] == player:
            count = count + 1
    return count


@Memo
def rays(s, square):  # game.rules:12
    found = []
    for direction in LIST_OF_DIRECTION:
        found.append(ray[square, direction])
    return tuple(found)


def outflanked(s, player, line):  # game.rules:14
    run = 0  # game.rules:16
    for square in s.metered(line):  # game.rules:17
        if s.Square_disc[square] is None:  # game.rules:18
            break
        if s.Square_disc[square] == player:  # game.rules:19
            return run
        run = fit(run + 1)  # game.rules:20
    return 0  # game.rules:21


def playable(s, player, square):  # game.rules:23
    result = s.Square_disc[square] is None  # game.rules:24
    if result:
        found = False
        for line in s.metered(rays[square]):
            if outflanked(s, player, line) > 0:
                found = True
                break
        result = found
    return result


def is_stuck(s, player):  # game.rules:25
    found = False
    for square in s.metered(LIST_OF_SQUARE):
        if s.Square_disc[square] is None and playable(s, player, square):
            found = True
            break
    return not found


def setup(s):  # game.rules:27
    s.renew('setup')
    s.enter('setup')
    for square in LIST_OF_SQUARE_2:  # game.rules:29
        s.Square_disc[square] = Black
    for square_2 in LIST_OF_SQUARE_3:  # game.rules:30
        s.Square_disc[square_2] = White


def play(s):  # game.rules:32
    s.renew('play')
    s.enter('play')
    return play__loop(s)  # game.rules:34


def play__loop(s):  # game.rules:34
    s.charge()
    holds = True  # game.rules:36
    for anyone in s.metered(LIST_OF_PLAYER):
        if not is_stuck(s, anyone):
            holds = False
            break
    if holds:
        if discs(s, Black) == discs(s, White):  # game.rules:37
            return s.finish((), None)
        best = None  # game.rules:38
        found = ()
        for anyone_2 in s.metered(LIST_OF_PLAYER):
            key = discs(s, anyone_2)
            if best is None or key > best:
                best = key
                found = ()
            if key == best:
                found = s.weighed(join(found, (anyone_2,)))
        return s.finish(found, None)
    s.stack.append((play__after_action, ()))  # game.rules:39
    s.questions = ((ASK_play, Black, None, (SAY_place_a_disc,)),)
    return WAIT


def play__after_action(s, outcome, saved):  # game.rules:39
    holds = True  # game.rules:36
    for anyone in s.metered(LIST_OF_PLAYER):
        if not is_stuck(s, anyone):
            holds = False
            break
    if holds:
        if discs(s, Black) == discs(s, White):  # game.rules:37
            return s.finish((), None)
        best = None  # game.rules:38
        found = ()
        for anyone_2 in s.metered(LIST_OF_PLAYER):
            key = discs(s, anyone_2)
            if best is None or key > best:
                best = key
                found = ()
            if key == best:
                found = s.weighed(join(found, (anyone_2,)))
        return s.finish(found, None)
    s.stack.append((play__after_action_2, ()))  # game.rules:39
    s.questions = ((ASK_play, White, None, (SAY_place_a_disc,)),)
    return WAIT


def play__after_action_2(s, outcome, saved):  # game.rules:39
    return play__loop(s)  # game.rules:34


def menu_of_play(s, me):  # game.rules:39
    moves = []
    list_place(s, me, moves)  # game.rules:41
    list_pass(s, me, moves)  # game.rules:51
    return moves  # game.rules:39


def why_not_place(s, me, square):  # game.rules:41
    if not (s.Square_disc[square] is None and playable(s, me, square)):  # game.rules:43
        return (SAY_a_disc_must_go,)
    return None  # game.rules:41


def do_place(s, me, square):  # game.rules:41
    s.say((SAY_places_a_disc_on, me, square), None)  # game.rules:45
    s.Square_disc[square] = me  # game.rules:46
    for line in s.metered(rays[square]):  # game.rules:47
        for turned in s.metered(top(s, line, outflanked(s, me, line))):  # game.rules:48
            s.Square_disc[turned] = me  # game.rules:49


def list_place(s, me, moves):  # game.rules:41
    for square in s.metered(LIST_OF_SQUARE):
        if s.Square_disc[square] is None and playable(s, me, square):
            moves.append(MOVES_place[square])


def why_not_pass(s, me):  # game.rules:51
    if not is_stuck(s, me):  # game.rules:53
        return (SAY_you_may_pass_only,)
    return None  # game.rules:51


def do_pass(s, me):  # game.rules:51
    s.say((SAY_passes, me), None)  # game.rules:55


def list_pass(s, me, moves):  # game.rules:51
    if is_stuck(s, me):
        moves.append(MOVE_pass)


# ---- State

FIELD_Square_disc = about.Field(
    'disc', 'Square_disc', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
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

MOVES_place = about.Action(
    'place', {'square': shapes.Thing(FAMILY_Square, 'Square')}, refusal=why_not_place, effect=do_place,
    requirements=('outflanks',)
)
MOVES_pass = about.Action('pass', {}, refusal=why_not_pass, effect=do_pass, requirements=('stuck',))
MOVE_pass = MOVES_pass[()]

# ---- Places where the game waits

ASK_play = about.Site('action', 'play', ('game.rules', 39), menu=menu_of_play, actions=(MOVES_place, MOVES_pass))

PROGRAM = about.Program(
    title='Othello',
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
        FIELD_Square_disc,
        FIELD_all_Player,
    ),
    actions=(
        MOVES_place,
        MOVES_pass,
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
        SAY_places_a_disc_on,
        SAY_passes,
        SAY_place_a_disc,
        SAY_a_disc_must_go,
        SAY_you_may_pass_only,
    ),
    score=None,
)
