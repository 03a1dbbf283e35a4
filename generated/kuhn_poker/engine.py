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
    'game.rules': 'f57c57003d112d31',
}


class State(World):
    __slots__ = ('Game_deck', 'Player_hand', 'Player_stake', 'Player_chips', 'Game_all_Player')


# ---- Things

[First, Second] = range(2)
[Jack, Queen, King] = range(3)

FAMILY_Player = shapes.Family(
    'Player', (('First', 'First', 'Player'), ('Second', 'Second', 'Player')), (), is_enum=True
)
FAMILY_Card = shapes.Family(
    'Card', (('Jack', 'Jack', 'Card'), ('Queen', 'Queen', 'Card'), ('King', 'King', 'Card')), (), is_enum=False
)

# ---- Messages

SAY_is_dealt = about.Message(
    ('', ' is dealt ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Veiled(shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card'))))
)
SAY_pass_or_bet = about.Message(('Pass or bet?',), ())
SAY_fold_with_pass_or = about.Message(('Fold with `pass`, or call with `bet`?',), ())
SAY_shows = about.Message(
    ('', ' shows ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Held(shapes.Maybe(shapes.Thing(FAMILY_Card, 'Card'))))
)
SAY_passes = about.Message(('', ' passes.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_bets = about.Message(('', ' bets.'), (shapes.Thing(FAMILY_Player, 'Player'),))

# ---- Tables that never change

CARD_RANK = (0, 1, 2)
LIST_OF_PLAYER = (First, Second)


# ---- Rules


def position(s, item_2, items):  # <library>/standard.rules:11
    found = None
    for place in s.metered(span(1, len(items))):
        if item(items, place) == item_2:
            found = place
            break
    return found


def following(s, item_2, items, steps):  # <library>/standard.rules:60
    return item(  # <library>/standard.rules:62
        items, fit((present(position(s, item_2, items)) + steps - 1) % len(items) + 1)
    )


def shuffled(s, items):  # <library>/standard.rules:70
    left = items  # <library>/standard.rules:72
    result = ()  # <library>/standard.rules:73
    return shuffled__loop(s, left, items, result)  # <library>/standard.rules:74


def shuffled__loop(s, left, items, result):  # <library>/standard.rules:74
    s.charge()
    if len(left) <= 1:
        return shuffled__after_loop(s, items, result, left)
    s.stack.append((shuffled__after_chance, (left, result, items)))  # <library>/standard.rules:75
    return s.pick(ASK_shuffled, left)


def shuffled__after_loop(s, items, result, left):  # <library>/standard.rules:74
    for item_2 in s.metered(items):  # <library>/standard.rules:78
        s.hide(FAMILY_Card, item_2)  # <library>/standard.rules:79
    return s.weighed(join(result, left))  # <library>/standard.rules:80


def shuffled__after_chance(s, item_2, saved):  # <library>/standard.rules:75
    (left, result, items) = saved
    left = without(s.weighed(left), item_2)  # <library>/standard.rules:76
    result = s.weighed(join(result, (item_2,)))  # <library>/standard.rules:77
    return shuffled__loop(s, left, items, result)  # <library>/standard.rules:74


def whole_game(s):  # game.rules:1
    s.stack.append((whole_game__after_setup, ()))  # game.rules:19
    return setup(s)


def whole_game__after_setup(s, _, saved):  # game.rules:19
    s.stack.append((whole_game__after_play, ()))  # game.rules:26
    return play(s)


def whole_game__after_play(s, _, saved):  # game.rules:26
    return s.finish((), None)  # game.rules:1


def viewers_of_Player_hand(s, this):  # game.rules:5
    return (this,)


def viewers_of_deck(s):  # game.rules:15
    return ()


@Memo
def opponent(s, player):  # game.rules:17
    return following(s, player, LIST_OF_PLAYER, 1)


def setup(s):  # game.rules:19
    s.renew('setup')
    s.enter('setup')
    s.stack.append((setup__after_shuffled, ()))  # game.rules:21
    return shuffled(s, s.Game_deck)


def setup__after_shuffled(s, value, saved):  # game.rules:21
    s.Game_deck = value
    for player in LIST_OF_PLAYER:  # game.rules:22
        drawn = head(s.Game_deck)  # game.rules:23
        if drawn is not None:
            s.Game_deck = without(s.weighed(s.Game_deck), drawn)
        amount = drawn
        s.Player_hand[player] = s.weighed(join(s.Player_hand[player], (present(amount),)))
        s.say(  # game.rules:24
            (SAY_is_dealt, player, s.veil(s.Player_hand[player], FIELD_Player_hand, player)), seat_mask((player,))
        )


def play(s):  # game.rules:26
    s.renew('play')
    s.enter('play')
    s.stack.append((play__after_action, ()))  # game.rules:28
    s.questions = ((ASK_play, First, None, (SAY_pass_or_bet,)),)
    return WAIT


def play__after_action(s, outcome, saved):  # game.rules:28
    s.stack.append((play__after_action_2, ()))  # game.rules:29
    s.questions = ((ASK_play_2, Second, None, (SAY_pass_or_bet,)),)
    return WAIT


def play__after_action_2(s, outcome, saved):  # game.rules:29
    if s.Player_stake[First] < s.Player_stake[Second]:  # game.rules:30
        s.stack.append((play__after_action_3, ()))  # game.rules:31
        s.questions = ((ASK_play_3, First, None, (SAY_fold_with_pass_or,)),)
        return WAIT
    else:
        return play__after_if(s)  # game.rules:30


def play__after_if(s):  # game.rules:30
    for player in LIST_OF_PLAYER:  # game.rules:32
        s.reveal(FAMILY_Card, present(head(s.Player_hand[player])), 65535)  # game.rules:33
        s.say((SAY_shows, player, (head(s.Player_hand[player]), seat_mask((player,)))), None)  # game.rules:34
    found = None  # game.rules:35
    best = None
    found_2 = ()
    for player_2 in LIST_OF_PLAYER:
        key = CARD_RANK[head(s.Player_hand[player_2])]
        if best is None or key > best:
            best = key
            found_2 = ()
        if key == best:
            found_2 = s.weighed(join(found_2, (player_2,)))
    for item_2 in s.metered(found_2):
        found = item_2
        break
    return collect(s, present(found))


def play__after_action_3(s, outcome, saved):  # game.rules:31
    return play__after_if(s)  # game.rules:30


def menu_of_play(s, me):  # game.rules:28
    moves = []
    list_pass(s, me, moves)  # game.rules:37
    list_bet(s, me, moves)  # game.rules:42
    return moves  # game.rules:28


def why_not_pass(s, me):  # game.rules:37
    return None


def do_pass(s, me):  # game.rules:37
    s.say((SAY_passes, me), None)  # game.rules:39
    if s.Player_stake[me] < s.Player_stake[opponent[me]]:  # game.rules:40
        return collect(s, opponent[me])


def list_pass(s, me, moves):  # game.rules:37
    moves.append(MOVE_pass)


def why_not_bet(s, me):  # game.rules:42
    return None


def do_bet(s, me):  # game.rules:42
    s.say((SAY_bets, me), None)  # game.rules:44
    s.Player_stake[me] = fit(s.Player_stake[me] + 1)  # game.rules:45


def list_bet(s, me, moves):  # game.rules:42
    moves.append(MOVE_bet)


def collect(s, winner):  # game.rules:47
    amount = s.Player_stake[opponent[winner]]  # game.rules:49
    s.Player_chips[winner] = fit(s.Player_chips[winner] + amount)
    owner = opponent[winner]  # game.rules:50
    amount_2 = s.Player_stake[opponent[winner]]
    s.Player_chips[owner] = fit(s.Player_chips[owner] - amount_2)
    return s.finish((winner,), None)  # game.rules:51


def chips_are_conserved(s):  # game.rules:53
    total = 0
    for player in LIST_OF_PLAYER:
        total = total + s.Player_chips[player]
    return fit(total) == 0


# ---- State

FIELD_deck = about.Field(
    'deck', 'Game_deck', shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card')), (Jack, Queen, King),
    default=(Jack, Queen, King), viewers=viewers_of_deck, is_pile=True
)
FIELD_Player_hand = about.Field(
    'hand', 'Player_hand', shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card')), ((), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=(), viewers=viewers_of_Player_hand, is_pile=True
)
FIELD_Player_stake = about.Field(
    'stake', 'Player_stake', shapes.NUMBER, (1, 1), owner=shapes.Thing(FAMILY_Player, 'Player'), default=1
)
FIELD_Player_chips = about.Field(
    'chips', 'Player_chips', shapes.NUMBER, (0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_all_Player = about.Field(
    'all_Player', 'Game_all_Player', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (First, Second),
    default=(First, Second), is_internal=True
)

# ---- Actions

MOVES_pass = about.Action('pass', {}, refusal=why_not_pass, effect=do_pass)
MOVES_bet = about.Action('bet', {}, refusal=why_not_bet, effect=do_bet)
MOVE_pass = MOVES_pass[()]
MOVE_bet = MOVES_bet[()]

# ---- Places where the game waits

ASK_play = about.Site('action', 'play', ('game.rules', 28), menu=menu_of_play, actions=(MOVES_pass, MOVES_bet))
ASK_play_2 = about.Site('action', 'play', ('game.rules', 29), menu=menu_of_play, actions=(MOVES_pass, MOVES_bet))
ASK_play_3 = about.Site('action', 'play', ('game.rules', 31), menu=menu_of_play, actions=(MOVES_pass, MOVES_bet))
ASK_shuffled = about.Site(
    'chance', 'shuffled', ('<library>/standard.rules', 75), answer=shapes.Thing(FAMILY_Card, 'Card')
)

PROGRAM = about.Program(
    title='Kuhn poker',
    fewest_players=2,
    most_players=2,
    state_class=State,
    main=whole_game,
    kinds=(
        about.Kind(shapes.Thing(FAMILY_Player, 'Player'), 'players', ('Player',), FIELD_all_Player),
        about.Kind(shapes.Thing(FAMILY_Card, 'Card'), 'table', ('Card',), (Jack, Queen, King)),
    ),
    fields=(
        FIELD_deck,
        FIELD_Player_hand,
        FIELD_Player_stake,
        FIELD_Player_chips,
        FIELD_all_Player,
    ),
    actions=(
        MOVES_pass,
        MOVES_bet,
    ),
    frames=(
        (
            shuffled__after_chance,
            (
                shapes.InPile(shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card')), 'Game_deck'),
                shapes.InPile(shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card')), 'Game_deck'),
                shapes.InPile(shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card')), 'Game_deck')
            )
        ),
        (whole_game__after_setup, ()),
        (whole_game__after_play, ()),
        (setup__after_shuffled, ()),
        (play__after_action, ()),
        (play__after_action_2, ()),
        (play__after_action_3, ()),
    ),
    sites=(ASK_play, ASK_play_2, ASK_play_3, ASK_shuffled),
    phases=('setup', 'play'),
    messages=(
        SAY_is_dealt,
        SAY_shows,
        SAY_passes,
        SAY_bets,
        SAY_pass_or_bet,
        SAY_fold_with_pass_or,
    ),
    invariants=(
        ('chips_are_conserved', chips_are_conserved),
    ),
    score=None,
)
