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
    'actions.rules': '55853349987f525d',
    'bots.rules': 'fe05799892a38f81',
    'combat.rules': '3ac6884b136b15ca',
    'events.rules': '3b6b125228ca4d6c',
    'game.rules': '52f0562eaa8f585e',
    'look.rules': '3a80c32cd201ada7',
    'measures.rules': '09512639d0c2d9b4',
    'pieces.rules': '59cfe1f1af1ae02e',
    'planets.rules': '66be36296bb7040a',
    'setup.rules': 'e487088acb19d7b5',
    'showdown.rules': '7407c0a41145a961',
    'turn.rules': '3f11f53abc2ad93e',
    'two_players.rules': 'eb671730f1de65bf',
}


class State(World):
    __slots__ = (
        'Game_first_player', 'Game_round', 'Game_active', 'Game_deck', 'Game_running', 'Game_discards', 'Game_used_up',
        'Game_showdown', 'Game_dominator', 'Game_is_agreed', 'Game_tie_breaks', 'Player_cells', 'Player_available',
        'Player_charges', 'Player_supply', 'Player_home', 'Player_is_out', 'Player_hand', 'Quadrant_tokens',
        'Holder_owner', 'Holder_colonies', 'Holder_tokens', 'ShipType_taken', 'Ship_type', 'Ship_at', 'Event_holder',
        'Event_marks', 'Event_is_active', 'Event_is_personal', 'Equity_owner', 'Game_all_Player', 'Game_all_Holder',
        'Game_all_Ship'
    )


# ---- Things

[Red, Blue, Black, Gold] = range(4)
[A, B, C, D] = range(4)
[
    A1, A2, A3, A4, A5, A6, A7, A8, B1, B2, B3, B4, B5, B6, B7, B8, C1, C2, C3, C4, C5, C6, C7, C8, D1, D2, D3, D4, D5,
    D6, D7, D8
] = range(32)
[Moon, Outer, Middle, Inner] = range(4)
[
    Concordia, Barlow, Tessaly, Vantage, Hadron, Ignis, Solace, Kiln, Drift, Farrow, Nadir, Umber, Moon_1, Moon_2,
    Moon_3, Moon_4, Moon_5, Moon_6, Moon_7, Moon_8
] = range(20)
[Fighter, Frigate] = range(2)
[Payment_cells_first, Payment_chosen] = range(2)
[
    Solar_Flare, Shield_Failure, Brownout, Armistice, Ion_Storm, Tailwind, Dock_Strike, Sunburst, Settler_Wave,
    Surplus_Hulls, Debris_Field, Shuttle_Lanes
] = range(12)
[Domination, Federation] = range(2)
[EndCheck_turn_end, EndCheck_after_action] = range(2)
[Ranking_skip, Ranking_dense] = range(2)
[Moon_Equity, Energy_Equity] = range(2)

FAMILY_Player = shapes.Family(
    'Player',
    (('Red', 'Red', 'Player'), ('Blue', 'Blue', 'Player'), ('Black', 'Black', 'Player'), ('Gold', 'Gold', 'Player')),
    (), is_enum=True
)
FAMILY_Ring = shapes.Family(
    'Ring', (('A', 'A', 'Ring'), ('B', 'B', 'Ring'), ('C', 'C', 'Ring'), ('D', 'D', 'Ring')), (), is_enum=False
)
FAMILY_Quadrant = shapes.Family(
    'Quadrant',
    (
        ('A1', 'A1', 'Quadrant'), ('A2', 'A2', 'Quadrant'), ('A3', 'A3', 'Quadrant'), ('A4', 'A4', 'Quadrant'),
        ('A5', 'A5', 'Quadrant'), ('A6', 'A6', 'Quadrant'), ('A7', 'A7', 'Quadrant'), ('A8', 'A8', 'Quadrant'),
        ('B1', 'B1', 'Quadrant'), ('B2', 'B2', 'Quadrant'), ('B3', 'B3', 'Quadrant'), ('B4', 'B4', 'Quadrant'),
        ('B5', 'B5', 'Quadrant'), ('B6', 'B6', 'Quadrant'), ('B7', 'B7', 'Quadrant'), ('B8', 'B8', 'Quadrant'),
        ('C1', 'C1', 'Quadrant'), ('C2', 'C2', 'Quadrant'), ('C3', 'C3', 'Quadrant'), ('C4', 'C4', 'Quadrant'),
        ('C5', 'C5', 'Quadrant'), ('C6', 'C6', 'Quadrant'), ('C7', 'C7', 'Quadrant'), ('C8', 'C8', 'Quadrant'),
        ('D1', 'D1', 'Quadrant'), ('D2', 'D2', 'Quadrant'), ('D3', 'D3', 'Quadrant'), ('D4', 'D4', 'Quadrant'),
        ('D5', 'D5', 'Quadrant'), ('D6', 'D6', 'Quadrant'), ('D7', 'D7', 'Quadrant'), ('D8', 'D8', 'Quadrant')
    ),
    (), is_enum=False
)
FAMILY_WorldSize = shapes.Family(
    'WorldSize',
    (
        ('Moon', 'Moon', 'WorldSize'), ('Outer', 'Outer', 'WorldSize'), ('Middle', 'Middle', 'WorldSize'),
        ('Inner', 'Inner', 'WorldSize')
    ),
    (), is_enum=False
)
FAMILY_Holder = shapes.Family(
    'Holder',
    (
        ('Concordia', 'Concordia', 'World'), ('Barlow', 'Barlow', 'World'), ('Tessaly', 'Tessaly', 'World'),
        ('Vantage', 'Vantage', 'World'), ('Hadron', 'Hadron', 'World'), ('Ignis', 'Ignis', 'World'),
        ('Solace', 'Solace', 'World'), ('Kiln', 'Kiln', 'World'), ('Drift', 'Drift', 'World'),
        ('Farrow', 'Farrow', 'World'), ('Nadir', 'Nadir', 'World'), ('Umber', 'Umber', 'World'),
        ('Moon_1', 'Moon 1', 'World'), ('Moon_2', 'Moon 2', 'World'), ('Moon_3', 'Moon 3', 'World'),
        ('Moon_4', 'Moon 4', 'World'), ('Moon_5', 'Moon 5', 'World'), ('Moon_6', 'Moon 6', 'World'),
        ('Moon_7', 'Moon 7', 'World'), ('Moon_8', 'Moon 8', 'World')
    ),
    (('Fighter', 'Fighter', 'Ship'), ('Frigate', 'Frigate', 'Ship')), is_enum=False
)
FAMILY_ShipType = shapes.Family(
    'ShipType', (('Fighter', 'Fighter', 'ShipType'), ('Frigate', 'Frigate', 'ShipType')), (), is_enum=False
)
FAMILY_Payment = shapes.Family(
    'Payment', (('cells_first', 'cells first', 'Payment'), ('chosen', 'chosen', 'Payment')), (), is_enum=True
)
FAMILY_Event = shapes.Family(
    'Event',
    (
        ('Solar_Flare', 'Solar Flare', 'Event'), ('Shield_Failure', 'Shield Failure', 'Event'),
        ('Brownout', 'Brownout', 'Event'), ('Armistice', 'Armistice', 'Event'), ('Ion_Storm', 'Ion Storm', 'Event'),
        ('Tailwind', 'Tailwind', 'Event'), ('Dock_Strike', 'Dock Strike', 'Event'), ('Sunburst', 'Sunburst', 'Event'),
        ('Settler_Wave', 'Settler Wave', 'Event'), ('Surplus_Hulls', 'Surplus Hulls', 'Event'),
        ('Debris_Field', 'Debris Field', 'Event'), ('Shuttle_Lanes', 'Shuttle Lanes', 'Event')
    ),
    (), is_enum=False
)
FAMILY_Showdown = shapes.Family(
    'Showdown', (('Domination', 'Domination', 'Showdown'), ('Federation', 'Federation', 'Showdown')), (), is_enum=True
)
FAMILY_EndCheck = shapes.Family(
    'EndCheck', (('turn_end', 'turn end', 'EndCheck'), ('after_action', 'after action', 'EndCheck')), (), is_enum=True
)
FAMILY_Ranking = shapes.Family(
    'Ranking', (('skip', 'skip', 'Ranking'), ('dense', 'dense', 'Ranking')), (), is_enum=True
)
FAMILY_Equity = shapes.Family(
    'Equity', (('Moon_Equity', 'Moon Equity', 'Equity'), ('Energy_Equity', 'Energy Equity', 'Equity')), (),
    is_enum=False
)

# ---- Messages

SAY_it = about.Message(('', ''), (shapes.TEXT,))
SAY_how_many_for_of = about.Message(
    ('', ' How many for ', ', of ', ' left?'), (shapes.TEXT, shapes.Thing(FAMILY_Holder, 'Ship'), shapes.NUMBER)
)
SAY_how_many_for_of_2 = about.Message(
    ('', ' How many for ', ', of ', ' left?'), (shapes.TEXT, shapes.Thing(FAMILY_Holder, 'Holder'), shapes.NUMBER)
)
SAY_you_can_move_only = about.Message(('You can move only a ship that carries your colonies.',), (), rule='own_ship')
SAY_is_already_in = about.Message(
    ('', ' is already in ', '.'), (shapes.Thing(FAMILY_Holder, 'Ship'), shapes.Thing(FAMILY_Quadrant, 'Quadrant')),
    rule='elsewhere'
)
SAY_no_open_path_of = about.Message(
    ('No open path of up to ', ' step', ' leads from ', ' to ', '.'),
    (shapes.NUMBER, shapes.TEXT, shapes.Thing(FAMILY_Quadrant, 'Quadrant'), shapes.Thing(FAMILY_Quadrant, 'Quadrant')),
    rule='open_path'
)
SAY_it_2 = about.Message(('',), ())
SAY_s = about.Message(('s',), ())
SAY_moves_from_to = about.Message(
    ('', ' moves ', ' from ', ' to ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'Ship'),
        shapes.Thing(FAMILY_Quadrant, 'Quadrant'), shapes.Thing(FAMILY_Quadrant, 'Quadrant')
    )
)
SAY_is_held_by = about.Message(
    ('', ' is held by ', '.'),
    (shapes.Thing(FAMILY_Holder, 'World'), shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player'))), rule='empty'
)
SAY_is_not_a_ship = about.Message(
    ('', ' is not a ship of yours in orbit of ', '.'),
    (shapes.Thing(FAMILY_Holder, 'Ship'), shapes.Thing(FAMILY_Holder, 'World')), rule='in_orbit'
)
SAY_colonizes_from = about.Message(
    ('', ' colonizes ', ' from ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'World'), shapes.Thing(FAMILY_Holder, 'Ship'))
)
SAY_you_can_create_a = about.Message(('You can create a colony only where you already have one.',), (), rule='own')
SAY_has_no_room_for = about.Message(
    ('', ' has no room for another colony.'), (shapes.Thing(FAMILY_Holder, 'Holder'),), rule='room'
)
SAY_you_have_no_colonies = about.Message(('You have no colonies left in your supply.',), (), rule='in_supply')
SAY_creates_a_colony_on = about.Message(
    ('', ' creates a colony on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'Holder'))
)
SAY_you_have_no_colonies_2 = about.Message(
    ('You have no colonies on ', '.'), (shapes.Thing(FAMILY_Holder, 'Holder'),), rule='own'
)
SAY_is_not_beside = about.Message(
    ('', ' is not beside ', '.'), (shapes.Thing(FAMILY_Holder, 'Holder'), shapes.Thing(FAMILY_Holder, 'Holder')),
    rule='nearby'
)
SAY_colonies_can_go_only = about.Message(
    ('Colonies can go only to your own ship or planet, or to an abandoned ship.',), (), rule='friendly'
)
SAY_can_spare_colon = about.Message(
    ('', ' can spare ', ' colon', '.'), (shapes.Thing(FAMILY_Holder, 'Holder'), shapes.NUMBER, shapes.TEXT),
    rule='spare'
)
SAY_y = about.Message(('y',), ())
SAY_ies = about.Message(('ies',), ())
SAY_has_room_for_more = about.Message(
    ('', ' has room for ', ' more.'), (shapes.Thing(FAMILY_Holder, 'Holder'), shapes.NUMBER), rule='room'
)
SAY_transfers_colon_from_to = about.Message(
    ('', ' transfers ', ' colon', ' from ', ' to ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.TEXT, shapes.Thing(FAMILY_Holder, 'Holder'),
        shapes.Thing(FAMILY_Holder, 'Holder')
    )
)
SAY_no_is_left_in = about.Message(
    ('No ', ' is left in the supply.'), (shapes.Thing(FAMILY_ShipType, 'ShipType'),), rule='in_supply'
)
SAY_you_do_not_hold = about.Message(
    ('You do not hold ', '.'), (shapes.Thing(FAMILY_Holder, 'World'),), rule='own_planet'
)
SAY_is_not_in_orbit = about.Message(
    ('', ' is not in orbit of ', '.'),
    (shapes.Thing(FAMILY_Quadrant, 'Quadrant'), shapes.Thing(FAMILY_Holder, 'World')), rule='in_orbit'
)
SAY_no_ship_can_enter = about.Message(
    ('No ship can enter ', '.'), (shapes.Thing(FAMILY_Quadrant, 'Quadrant'),), rule='open'
)
SAY_a_new_ship_needs = about.Message(
    ('A new ship needs at least 1 colony. ', ' can spare ', ', and a ', ' holds ', '.'),
    (shapes.Thing(FAMILY_Holder, 'World'), shapes.NUMBER, shapes.Thing(FAMILY_ShipType, 'ShipType'), shapes.NUMBER),
    rule='crew'
)
SAY_no_ship_may_be = about.Message(('No ship may be built during the Dock Strike.',), (), rule='docks_open')
SAY_builds_in_with_colon = about.Message(
    ('', ' builds ', ' in ', ', with ', ' colon', ' from ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'Ship'),
        shapes.Thing(FAMILY_Quadrant, 'Quadrant'), shapes.NUMBER, shapes.TEXT, shapes.Thing(FAMILY_Holder, 'World')
    )
)
SAY_storing_takes_available_cell = about.Message(
    ('Storing takes ', ' available cell', ', and you have ', '.'), (shapes.NUMBER, shapes.TEXT, shapes.NUMBER),
    rule='enough_cells'
)
SAY_stores_a_charge = about.Message(('', ' stores a charge.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_charges_go_to_another = about.Message(
    ('Charges go to another player who is still in the game.',), (), rule='another_player'
)
SAY_you_have_charge_to = about.Message(
    ('You have ', ' charge', ' to give.'), (shapes.NUMBER, shapes.TEXT), rule='own_charges'
)
SAY_gives_charge = about.Message(
    ('', ' gives ', ' ', ' charge', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.TEXT)
)
SAY_you_can_attack_only = about.Message(('You can attack only a world that another player holds.',), (), rule='enemy')
SAY_you_have_colon_in = about.Message(
    ('You have ', ' colon', ' in orbit of ', '.'), (shapes.NUMBER, shapes.TEXT, shapes.Thing(FAMILY_Holder, 'World')),
    rule='in_orbit'
)
SAY_solace_shields_s_moons = about.Message(
    ('Solace shields ', "'s moons."), (shapes.Thing(FAMILY_Player, 'Player'),), rule='unshielded'
)
SAY_declares_an_attack_on = about.Message(
    ('', ' declares an attack on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'World'))
)
SAY_commit_colonies_to_the = about.Message(('Commit colonies to the attack.',), ())
SAY_you_can_attack_only_2 = about.Message(
    ("You can attack only a ship that carries another player's colonies.",), (), rule='enemy'
)
SAY_the_attackers_must_be = about.Message(
    ('The attackers must be ships of yours in ', '.'), (shapes.Thing(FAMILY_Quadrant, 'Quadrant'),),
    rule='same_quadrant'
)
SAY_those_ships_cannot_attack = about.Message(
    ('Those ships cannot attack with ', ' of their ', ' colon', '.'), (shapes.NUMBER, shapes.NUMBER, shapes.TEXT),
    rule='whole_crews'
)
SAY_declares_a_raid_on = about.Message(
    ('', ' declares a raid on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'Ship'))
)
SAY_it_3 = about.Message(('', ''), (shapes.NUMBER,))
SAY_it_4 = about.Message(
    ('', ', ', '', ' ', ''), (shapes.TEXT, shapes.TEXT, shapes.NUMBER, shapes.Thing(FAMILY_Holder, 'World'))
)
SAY_it_5 = about.Message(('+',), ())
SAY_it_6 = about.Message(('', ' (', ')'), (shapes.NUMBER, shapes.TEXT))
SAY_it_7 = about.Message(
    ('', ', ', '', ' ', ''), (shapes.TEXT, shapes.TEXT, shapes.NUMBER, shapes.Thing(FAMILY_Event, 'Event'))
)
SAY_attacks_s_with_colon = about.Message(
    ('', ' attacks ', "'s ", ' with ', ' colon', ' from ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player'),
        shapes.Thing(FAMILY_Holder, 'Holder'), shapes.NUMBER, shapes.TEXT,
        shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship'))
    )
)
SAY_defend_with_which_ships = about.Message(('Defend ', ' with which ships?'), (shapes.Thing(FAMILY_Holder, 'Holder'),))
SAY_defends_with = about.Message(
    ('', ' defends with ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')))
)
SAY_attack_defence = about.Message(('Attack ', ', defence ', '.'), (shapes.TEXT, shapes.TEXT))
SAY_may_resist = about.Message(('', ' may resist ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT))
SAY_you_stand_to_lose = about.Message(
    ('You stand to lose ', ' colon', '. How much energy do you spend to resist?'), (shapes.NUMBER, shapes.TEXT)
)
SAY_resists_with_energy = about.Message(
    ('', ' resists with ', ' energy.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER)
)
SAY_loses_colon = about.Message(
    ('', ' loses ', ' colon', '.'), (shapes.Thing(FAMILY_Holder, 'Holder'), shapes.NUMBER, shapes.TEXT)
)
SAY_share_out_your_losses = about.Message(('Share out your losses.',), ())
SAY_loses = about.Message(
    ('', ' loses ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'World'))
)
SAY_draws_the_event = about.Message(
    ('', ' draws the event ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Named(shapes.Thing(FAMILY_Event, 'Event')))
)
SAY_is_over = about.Message(('', ' is over.'), (shapes.Named(shapes.Thing(FAMILY_Event, 'Event')),))
SAY_is_not_in_force = about.Message(
    ('', ' is not in force for you.'), (shapes.Named(shapes.Thing(FAMILY_Event, 'Event')),), rule='in_force'
)
SAY_a_shuttle_flies_between = about.Message(('A shuttle flies between two planets of yours.',), (), rule='own_planets')
SAY_the_last_colony_cannot = about.Message(
    ('The last colony cannot leave ', '.'), (shapes.Thing(FAMILY_Holder, 'World'),), rule='spare'
)
SAY_has_no_room_for_2 = about.Message(
    ('', ' has no room for another colony.'), (shapes.Thing(FAMILY_Holder, 'World'),), rule='room'
)
SAY_shuttles_a_colony_from = about.Message(
    ('', ' shuttles a colony from ', ' to ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'World'), shapes.Thing(FAMILY_Holder, 'World'))
)
SAY_gains_a_colony = about.Message(('', ' gains a colony.'), (shapes.Thing(FAMILY_Holder, 'World'),))
SAY_goes_to = about.Message(
    ('', ' goes to ', '.'), (shapes.Thing(FAMILY_Equity, 'Equity'), shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')))
)
SAY_is_not_in_force_2 = about.Message(
    ('', ' is not in force for you.'), (shapes.Thing(FAMILY_Holder, 'World'),), rule='in_force'
)
SAY_you_can_do_that = about.Message(('You can do that only once per turn.',), (), rule='once_per_turn')
SAY_only_a_ship_of = about.Message(('Only a ship of yours in ring A can jump.',), (), rule='inner_ring')
SAY_s_jumps_across_the = about.Message(
    ('', "'s ", ' jumps across the Sun to ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'Ship'),
        shapes.Thing(FAMILY_Quadrant, 'Quadrant')
    )
)
SAY_the_next_event_is = about.Message(
    ('The next event is ', '. Put it on the bottom?'), (shapes.Maybe(shapes.Thing(FAMILY_Event, 'Event')),)
)
SAY_uses_umber_to_bury = about.Message(
    ('', ' uses Umber to bury ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Maybe(shapes.Thing(FAMILY_Event, 'Event')))
)
SAY_is_dealt = about.Message(
    ('', ' is dealt ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Maybe(shapes.Thing(FAMILY_Holder, 'World')))
)
SAY_where_in_orbit_of = about.Message(
    ('Where in orbit of ', ' does your fighter start?'), (shapes.Maybe(shapes.Thing(FAMILY_Holder, 'World')),)
)
SAY_goes_first = about.Message(('', ' goes first.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_starts_with_in = about.Message(
    ('', ' starts with ', ' in ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'Ship'),
        shapes.Thing(FAMILY_Quadrant, 'Quadrant')
    )
)
SAY_is_eliminated = about.Message(('', ' is eliminated.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_elimination = about.Message(('elimination',), ())
SAY_the_showdown_has_already = about.Message(('The showdown has already started.',), (), rule='no_showdown')
SAY_proposes_a_federation = about.Message(('', ' proposes a Federation.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_proposes_a_federation_do = about.Message(
    ('', ' proposes a Federation. Do you accept?'), (shapes.Thing(FAMILY_Player, 'Player'),)
)
SAY_accepts = about.Message(('', ' accepts.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_declines = about.Message(('', ' declines.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_has_presence_in_every = about.Message(
    ('', ' has presence in every sector. The Domination showdown begins.'), (shapes.Thing(FAMILY_Player, 'Player'),)
)
SAY_domination = about.Message(('Domination',), ())
SAY_the_federation_showdown_begins = about.Message(('The Federation showdown begins.',), ())
SAY_where_do_you_put = about.Message(('Where do you put a victory token?',), ())
SAY_puts_a_token_on = about.Message(
    ('', ' puts a token on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'Holder'))
)
SAY_which_ship_takes_the = about.Message(('Which ship takes the token?',), ())
SAY_s_takes_a_token = about.Message(
    ('', "'s ", ' takes a token.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'Ship'))
)
SAY_carries_no_token_of = about.Message(
    ('', ' carries no token of yours.'), (shapes.Thing(FAMILY_Holder, 'Ship'),), rule='carries_token'
)
SAY_is_not_a_ship_2 = about.Message(
    ('', ' is not a ship or world of yours beside ', '.'),
    (shapes.Thing(FAMILY_Holder, 'Holder'), shapes.Thing(FAMILY_Holder, 'Ship')), rule='nearby'
)
SAY_drops_a_token_from = about.Message(
    ('', ' drops a token from ', ' on ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'Ship'), shapes.Thing(FAMILY_Holder, 'Holder'))
)
SAY_most_tokens_in_a = about.Message(
    ('most tokens in a ', ''), (shapes.Maybe(shapes.Thing(FAMILY_Showdown, 'Showdown')),)
)
SAY_are_tied_and_play = about.Message(
    ('', ' are tied, and play another round.'), (shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),)
)
SAY_round = about.Message(('Round ', '.'), (shapes.NUMBER,))
SAY_you_have_available_cell = about.Message(
    ('You have ', ' available cell', ' and ', ' charge', '.'), (shapes.NUMBER, shapes.TEXT, shapes.NUMBER, shapes.TEXT)
)
SAY_ends_the_turn = about.Message(('', ' ends the turn.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_that_costs_and_you = about.Message(
    ('That costs ', ', and you have ', ' energy.'), (shapes.NUMBER, shapes.NUMBER), rule='enough_energy'
)
SAY_gains_charge = about.Message(
    ('', ' gains ', ' charge', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.TEXT)
)
SAY_is_dealt_personal_event = about.Message(
    ('', ' is dealt ', ' personal event', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.TEXT)
)
SAY_you_hold = about.Message(('You hold ', '.'), (shapes.Veiled(shapes.ListOf(shapes.Thing(FAMILY_Event, 'Event'))),))
SAY_play_a_personal_event = about.Message(('Play a personal event, or carry on?',), ())
SAY_you_do_not_hold_2 = about.Message(
    ('You do not hold ', '.'), (shapes.Named(shapes.Thing(FAMILY_Event, 'Event')),), rule='in_hand'
)
SAY_plays = about.Message(
    ('', ' plays ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Named(shapes.Thing(FAMILY_Event, 'Event')))
)
SAY_keeps_personal_event_in = about.Message(
    ('', ' keeps ', ' personal event', ' in hand.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.TEXT)
)
SAY_discards_to_renew_cells = about.Message(
    ('', ' discards ', ' to renew cells.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Named(shapes.Thing(FAMILY_Event, 'Event')))
)
SAY_it_8 = about.Message(('', '', ''), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER))
SAY_colonize_from = about.Message(
    ('Colonize ', ' from ', ''), (shapes.Thing(FAMILY_Holder, 'World'), shapes.Thing(FAMILY_Holder, 'Ship'))
)
SAY_create_a_colony_on = about.Message(('Create a colony on ', ''), (shapes.Thing(FAMILY_Holder, 'Holder'),))
SAY_transfer_colon_from_to = about.Message(
    ('Transfer ', ' colon', ' from ', ' to ', ''),
    (shapes.NUMBER, shapes.TEXT, shapes.Thing(FAMILY_Holder, 'Holder'), shapes.Thing(FAMILY_Holder, 'Holder'))
)
SAY_build_a_in_with = about.Message(
    ('Build a ', ' in ', ', with ', ' colon', ' from ', ''),
    (
        shapes.Thing(FAMILY_ShipType, 'ShipType'), shapes.Thing(FAMILY_Quadrant, 'Quadrant'), shapes.NUMBER,
        shapes.TEXT, shapes.Thing(FAMILY_Holder, 'World')
    )
)
SAY_give_charge = about.Message(
    ('Give ', ' ', ' charge', ''), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.TEXT)
)
SAY_attack_with_colon = about.Message(
    ('Attack ', ' with ', ' colon', ''), (shapes.Thing(FAMILY_Holder, 'World'), shapes.NUMBER, shapes.TEXT)
)
SAY_raid_with_committing_colon = about.Message(
    ('Raid ', ' with ', ', committing ', ' colon', ''),
    (
        shapes.Thing(FAMILY_Holder, 'Ship'), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.NUMBER,
        shapes.TEXT
    )
)
SAY_drop_a_token_from = about.Message(
    ('Drop a token from ', ' to ', ''), (shapes.Thing(FAMILY_Holder, 'Ship'), shapes.Thing(FAMILY_Holder, 'Holder'))
)

# ---- Tables that never change

SHIPTYPE_MOVE_PRICE = (1, 2)
QUADRANT_ADJACENT = (
    (A2, A8, B1), (A1, A3, B2), (A2, A4, B3), (A3, A5, B4), (A4, A6, B5), (A5, A7, B6), (A6, A8, B7), (A1, A7, B8),
    (A1, B2, B8, C1), (A2, B1, B3, C2), (A3, B2, B4, C3), (A4, B3, B5, C4), (A5, B4, B6, C5), (A6, B5, B7, C6),
    (A7, B6, B8, C7), (A8, B1, B7, C8), (B1, C2, C8, D1), (B2, C1, C3, D2), (B3, C2, C4, D3), (B4, C3, C5, D4),
    (B5, C4, C6, D5), (B6, C5, C7, D6), (B7, C6, C8, D7), (B8, C1, C7, D8), (C1, D2, D8), (C2, D1, D3), (C3, D2, D4),
    (C4, D3, D5), (C5, D4, D6), (C6, D5, D7), (C7, D6, D8), (C8, D1, D7)
)
WORLD_SIZE = (
    Middle, Middle, Middle, Middle, Inner, Inner, Inner, Inner, Outer, Outer, Outer, Outer, Moon, Moon, Moon, Moon,
    Moon, Moon, Moon, Moon
)
WORLDSIZE_PRICE = (2, 2, 4, 6)
WORLDSIZE_PRODUCTION = (1, 1, 2, 3)
WORLD_ORBIT = (
    (B1, B2, C1, C2), (B3, B4, C3, C4), (B5, B6, C5, C6), (B7, B8, C7, C8), (A2, A3, B2, B3), (A4, A5, B4, B5),
    (A6, A7, B6, B7), (A8, A1, B8, B1), (C2, D2), (C4, D4), (C6, D6), (C8, D8), (C1, D1), (A2, B2), (C3, D3), (A4, B4),
    (C5, D5), (A6, B6), (C7, D7), (A8, B8)
)
SHIPTYPE_BUILD_PRICE = (4, 6)
SHIPTYPE_SUPPLY = (12, 6)
EVENT_ROUNDS = (1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3)
QUADRANT_RING = (A, A, A, A, A, A, A, A, B, B, B, B, B, B, B, B, C, C, C, C, C, C, C, C, D, D, D, D, D, D, D, D)
QUADRANT_SECTOR = (1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8)
RING_CAPACITY = (2, 3, 4, 5)
SHIPTYPE_HOLD = (2, 4)
WORLDSIZE_LIMIT = (1, 2, 3, 4)
LIST_OF_QUADRANT = (C6, D6)
LIST_OF_QUADRANT_2 = frozenset((C6, D6))
LIST_OF_WORLD = (
    Concordia, Barlow, Tessaly, Vantage, Hadron, Ignis, Solace, Kiln, Drift, Farrow, Nadir, Umber, Moon_1, Moon_2,
    Moon_3, Moon_4, Moon_5, Moon_6, Moon_7, Moon_8
)
LIST_OF_WORLD_2 = frozenset(
    (
        Concordia, Barlow, Tessaly, Vantage, Hadron, Ignis, Solace, Kiln, Drift, Farrow, Nadir, Umber, Moon_1, Moon_2,
        Moon_3, Moon_4, Moon_5, Moon_6, Moon_7, Moon_8
    )
)
LIST_OF_SHIPTYPE = (Fighter, Frigate)
LIST_OF_EVENT = (
    Solar_Flare, Shield_Failure, Brownout, Armistice, Ion_Storm, Tailwind, Dock_Strike, Sunburst, Settler_Wave,
    Surplus_Hulls, Debris_Field, Shuttle_Lanes
)
LIST_OF_QUADRANT_3 = (
    A1, A2, A3, A4, A5, A6, A7, A8, B1, B2, B3, B4, B5, B6, B7, B8, C1, C2, C3, C4, C5, C6, C7, C8, D1, D2, D3, D4, D5,
    D6, D7, D8
)
LIST_OF_TRUTH = (True, False)


# ---- Rules


def last(s, items):  # <library>/standard.rules:5
    if len(items) == 0:  # <library>/standard.rules:7
        return None
    return item(items, len(items))  # <library>/standard.rules:8


def position(s, item_2, items):  # <library>/standard.rules:11
    found = None
    for place in s.metered(span(1, len(items))):
        if item(items, place) == item_2:
            found = place
            break
    return found


def position_2(s, item_2, items):  # <library>/standard.rules:11
    found = None
    for place in s.metered(span(1, len(items))):
        if item(items, place) == item_2:
            found = place
            break
    return found


def top(s, items, number):  # <library>/standard.rules:17
    found = []
    for place in s.metered(span(1, min(number, len(items)))):
        found.append(item(items, place))
    return tuple(found)


def keys(s, map):  # <library>/standard.rules:39
    found = []
    found_2 = []
    for pair in s.metered(map):
        found_2.append(pair[0])
    for key in tuple(found_2):
        found.append(key)
    return tuple(found)


def values(s, map):  # <library>/standard.rules:41
    found = ()  # <library>/standard.rules:43
    found_2 = []  # <library>/standard.rules:44
    for pair in s.metered(map):
        found_2.append(pair[0])
    for key in s.metered(tuple(found_2)):
        found_3 = None  # <library>/standard.rules:45
        for pair_2 in s.metered(map):
            if pair_2[0] == key:
                found_3 = pair_2[1]
                break
        found_4 = found_3
        value = found_4 if found_4 is not None else 0
        found = s.weighed(join(found, (value,)))  # <library>/standard.rules:46
    return found  # <library>/standard.rules:47


def paired(s, keys_2, values_2):  # <library>/standard.rules:49
    found = []  # <library>/standard.rules:51
    for place in s.metered(span(1, max(len(keys_2), len(values_2)))):
        found.append((item(keys_2, place), item(values_2, place)))
    pairs = tuple(found)
    found_2 = []
    for pair in s.metered(pairs):
        found_2.append(pair[0])
    if len(distinct(tuple(found_2))) != len(pairs):
        fault('this gives a map one key twice')
    return pairs


def paired_2(s, keys_2, values_2):  # <library>/standard.rules:49
    found = []  # <library>/standard.rules:51
    for place in s.metered(span(1, max(len(keys_2), len(values_2)))):
        found.append((item(keys_2, place), item(values_2, place)))
    pairs = tuple(found)
    found_2 = []
    for pair in s.metered(pairs):
        found_2.append(pair[0])
    if len(distinct(tuple(found_2))) != len(pairs):
        fault('this gives a map one key twice')
    return pairs


def starting_with(s, leader, items):  # <library>/standard.rules:55
    found = position_2(s, leader, items)  # <library>/standard.rules:57
    before = top(s, items, fit((found if found is not None else 1) - 1))
    return s.weighed(join(difference(s.weighed(items), s.weighed(before)), before))  # <library>/standard.rules:58


def following(s, item_2, items, steps):  # <library>/standard.rules:60
    return item(  # <library>/standard.rules:62
        items, fit((present(position_2(s, item_2, items)) + steps - 1) % len(items) + 1)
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
        s.hide(FAMILY_Event, item_2)  # <library>/standard.rules:79
    return s.weighed(join(result, left))  # <library>/standard.rules:80


def shuffled__after_chance(s, item_2, saved):  # <library>/standard.rules:75
    (left, result, items) = saved
    left = without(s.weighed(left), item_2)  # <library>/standard.rules:76
    result = s.weighed(join(result, (item_2,)))  # <library>/standard.rules:77
    return shuffled__loop(s, left, items, result)  # <library>/standard.rules:74


def choose_some(s, player, options, prompt, least, most):  # <library>/standard.rules:84
    left = options  # <library>/standard.rules:86
    chosen = ()  # <library>/standard.rules:87
    return choose_some__loop(s, left, chosen, most, options, least, player, prompt)  # <library>/standard.rules:88


def choose_some__loop(s, left, chosen, most, options, least, player, prompt):  # <library>/standard.rules:88
    s.charge()
    if not (len(left) > 0 and len(chosen) < (most if most is not None else len(options))):
        return chosen  # <library>/standard.rules:95
    if len(chosen) + len(left) <= least:  # <library>/standard.rules:89
        return s.weighed(join(chosen, left))  # <library>/standard.rules:90
    if len(chosen) < least:  # <library>/standard.rules:91
        return choose_some__ask_choice(s, player, left, prompt, chosen, most, options, least)
    else:
        return choose_some__ask_choice_2(s, player, left, prompt, chosen, most, options, least)


def choose_some__ask_choice(s, player, left, prompt, chosen, most, options, least):  # <library>/standard.rules:91
    s.stack.append((choose_some__after_choice, (chosen, left, most, options, least, player, prompt)))
    s.questions = ((ASK_choose_some, player, left, (SAY_it, prompt)),)
    return WAIT


def choose_some__ask_choice_2(s, player, left, prompt, chosen, most, options, least):  # <library>/standard.rules:91
    s.stack.append((choose_some__after_choice_2, (chosen, left, most, options, least, player, prompt)))
    s.questions = ((ASK_choose_some_2, player, left, (SAY_it, prompt)),)
    return WAIT


def choose_some__after_choice(s, answer, saved):  # <library>/standard.rules:91
    (chosen, left, most, options, least, player, prompt) = saved
    if answer is not AGAIN:
        return choose_some__with_choice(s, answer, chosen, left, most, options, least, player, prompt)
    return choose_some__ask_choice(s, player, left, prompt, chosen, most, options, least)


def choose_some__with_choice(  # <library>/standard.rules:91
    s, answer, chosen, left, most, options, least, player, prompt
):
    result = answer
    return choose_some__after_if(s, result, chosen, left, most, options, least, player, prompt)


def choose_some__after_if(s, result, chosen, left, most, options, least, player, prompt):  # <library>/standard.rules:91
    item_2 = result
    if item_2 is None:  # <library>/standard.rules:92
        return chosen  # <library>/standard.rules:95
    left = without(s.weighed(left), present(item_2))  # <library>/standard.rules:93
    chosen = s.weighed(join(chosen, (present(item_2),)))  # <library>/standard.rules:94
    return choose_some__loop(s, left, chosen, most, options, least, player, prompt)  # <library>/standard.rules:88


def choose_some__after_choice_2(s, answer, saved):  # <library>/standard.rules:91
    (chosen, left, most, options, least, player, prompt) = saved
    if answer is not AGAIN:
        return choose_some__with_choice_2(s, answer, chosen, left, most, options, least, player, prompt)
    return choose_some__ask_choice_2(s, player, left, prompt, chosen, most, options, least)


def choose_some__with_choice_2(  # <library>/standard.rules:91
    s, answer, chosen, left, most, options, least, player, prompt
):
    result = answer
    return choose_some__after_if(s, result, chosen, left, most, options, least, player, prompt)


def choose_split(s, player, amount, among, limits, prompt):  # <library>/standard.rules:107
    total = 0  # <library>/standard.rules:109
    for item_2 in s.metered(limits):
        total = total + item_2
    room_2 = fit(total)
    left = min(amount, room_2)  # <library>/standard.rules:110
    shares = ()  # <library>/standard.rules:111
    place_list = s.metered(span(1, len(among)))  # <library>/standard.rules:112
    place_place = 0
    return choose_split__each_place(s, place_place, place_list, shares, room_2, limits, left, player, prompt, among)


def choose_split__each_place(  # <library>/standard.rules:112
    s, place_place, place_list, shares, room_2, limits, left, player, prompt, among
):
    if place_place == len(place_list):
        return shares  # <library>/standard.rules:119
    place = place_list[place_place]  # <library>/standard.rules:112
    place_place = place_place + 1
    room_2 = fit(room_2 - item(limits, place))  # <library>/standard.rules:113
    share = min(left, item(limits, place))  # <library>/standard.rules:114
    if max(0, fit(left - room_2)) < share:  # <library>/standard.rules:115
        return choose_split__ask_choice(  # <library>/standard.rules:116
            s, player, left, room_2, share, prompt, among, place, shares, place_place, place_list, limits
        )
    else:
        return choose_split__after_if(  # <library>/standard.rules:115
            s, left, share, shares, place_place, place_list, room_2, limits, player, prompt, among
        )


def choose_split__each_place_again(  # <library>/standard.rules:112
    s, place_place, place_list, shares, room_2, limits, left, player, prompt, among
):
    s.stack.append(
        (
            choose_split__each_place_resumed,
            (place_place, place_list, shares, room_2, limits, left, player, prompt, among)
        )
    )
    return None


def choose_split__each_place_resumed(s, _, saved):  # <library>/standard.rules:112
    (place_place, place_list, shares, room_2, limits, left, player, prompt, among) = saved
    return choose_split__each_place(s, place_place, place_list, shares, room_2, limits, left, player, prompt, among)


def choose_split__after_if(  # <library>/standard.rules:115
    s, left, share, shares, place_place, place_list, room_2, limits, player, prompt, among
):
    left = fit(left - share)  # <library>/standard.rules:117
    shares = s.weighed(join(shares, (share,)))  # <library>/standard.rules:118
    return choose_split__each_place_again(  # <library>/standard.rules:112
        s, place_place, place_list, shares, room_2, limits, left, player, prompt, among
    )


def choose_split__ask_choice(  # <library>/standard.rules:116
    s, player, left, room_2, share, prompt, among, place, shares, place_place, place_list, limits
):
    s.stack.append(
        (
            choose_split__after_choice,
            (left, shares, place_place, place_list, room_2, limits, player, prompt, among, share, place)
        )
    )
    s.questions = (
        (
            ASK_choose_split, player, s.metered(span(max(0, fit(left - room_2)), share)),
            (SAY_how_many_for_of, prompt, item(among, place), left)
        ),
    )
    return WAIT


def choose_split__after_choice(s, answer, saved):  # <library>/standard.rules:116
    (left, shares, place_place, place_list, room_2, limits, player, prompt, among, share, place) = saved
    if answer is not AGAIN:
        return choose_split__with_choice(
            s, answer, left, shares, place_place, place_list, room_2, limits, player, prompt, among
        )
    return choose_split__ask_choice(
        s, player, left, room_2, share, prompt, among, place, shares, place_place, place_list, limits
    )


def choose_split__with_choice(  # <library>/standard.rules:116
    s, answer, left, shares, place_place, place_list, room_2, limits, player, prompt, among
):
    share = answer
    return choose_split__after_if(  # <library>/standard.rules:115
        s, left, share, shares, place_place, place_list, room_2, limits, player, prompt, among
    )


def choose_split_2(s, player, amount, among, limits, prompt):  # <library>/standard.rules:107
    total = 0  # <library>/standard.rules:109
    for item_2 in s.metered(limits):
        total = total + item_2
    room_2 = fit(total)
    left = min(amount, room_2)  # <library>/standard.rules:110
    shares = ()  # <library>/standard.rules:111
    place_list = s.metered(span(1, len(among)))  # <library>/standard.rules:112
    place_place = 0
    return choose_split_2__each_place(s, place_place, place_list, shares, room_2, limits, left, player, prompt, among)


def choose_split_2__each_place(  # <library>/standard.rules:112
    s, place_place, place_list, shares, room_2, limits, left, player, prompt, among
):
    if place_place == len(place_list):
        return shares  # <library>/standard.rules:119
    place = place_list[place_place]  # <library>/standard.rules:112
    place_place = place_place + 1
    room_2 = fit(room_2 - item(limits, place))  # <library>/standard.rules:113
    share = min(left, item(limits, place))  # <library>/standard.rules:114
    if max(0, fit(left - room_2)) < share:  # <library>/standard.rules:115
        return choose_split_2__ask_choice(  # <library>/standard.rules:116
            s, player, left, room_2, share, prompt, among, place, shares, place_place, place_list, limits
        )
    else:
        return choose_split_2__after_if(  # <library>/standard.rules:115
            s, left, share, shares, place_place, place_list, room_2, limits, player, prompt, among
        )


def choose_split_2__each_place_again(  # <library>/standard.rules:112
    s, place_place, place_list, shares, room_2, limits, left, player, prompt, among
):
    s.stack.append(
        (
            choose_split_2__each_place_resumed,
            (place_place, place_list, shares, room_2, limits, left, player, prompt, among)
        )
    )
    return None


def choose_split_2__each_place_resumed(s, _, saved):  # <library>/standard.rules:112
    (place_place, place_list, shares, room_2, limits, left, player, prompt, among) = saved
    return choose_split_2__each_place(s, place_place, place_list, shares, room_2, limits, left, player, prompt, among)


def choose_split_2__after_if(  # <library>/standard.rules:115
    s, left, share, shares, place_place, place_list, room_2, limits, player, prompt, among
):
    left = fit(left - share)  # <library>/standard.rules:117
    shares = s.weighed(join(shares, (share,)))  # <library>/standard.rules:118
    return choose_split_2__each_place_again(  # <library>/standard.rules:112
        s, place_place, place_list, shares, room_2, limits, left, player, prompt, among
    )


def choose_split_2__ask_choice(  # <library>/standard.rules:116
    s, player, left, room_2, share, prompt, among, place, shares, place_place, place_list, limits
):
    s.stack.append(
        (
            choose_split_2__after_choice,
            (left, shares, place_place, place_list, room_2, limits, player, prompt, among, share, place)
        )
    )
    s.questions = (
        (
            ASK_choose_split_2, player, s.metered(span(max(0, fit(left - room_2)), share)),
            (SAY_how_many_for_of_2, prompt, item(among, place), left)
        ),
    )
    return WAIT


def choose_split_2__after_choice(s, answer, saved):  # <library>/standard.rules:116
    (left, shares, place_place, place_list, room_2, limits, player, prompt, among, share, place) = saved
    if answer is not AGAIN:
        return choose_split_2__with_choice(
            s, answer, left, shares, place_place, place_list, room_2, limits, player, prompt, among
        )
    return choose_split_2__ask_choice(
        s, player, left, room_2, share, prompt, among, place, shares, place_place, place_list, limits
    )


def choose_split_2__with_choice(  # <library>/standard.rules:116
    s, answer, left, shares, place_place, place_list, room_2, limits, player, prompt, among
):
    share = answer
    return choose_split_2__after_if(  # <library>/standard.rules:115
        s, left, share, shares, place_place, place_list, room_2, limits, player, prompt, among
    )


def choose_shares(s, player, amount, limits, prompt):  # <library>/standard.rules:121
    value = keys(s, limits)  # <library>/standard.rules:123
    s.stack.append((choose_shares__after_choose_split, (value,)))
    return choose_split(s, player, amount, keys(s, limits), values(s, limits), prompt)


def choose_shares__after_choose_split(s, value_2, saved):  # <library>/standard.rules:123
    (value,) = saved
    return paired(s, value, value_2)


def range_2(s, ship):  # actions.rules:5
    usual = 2
    you = s.Holder_owner[Drift]  # planets.rules:84
    if you is not None and s.Holder_owner[ship] == you and s.Ship_type[ship] == Fighter:
        usual = fit(usual + 1)
    if s.Event_is_active[Ion_Storm]:  # events.rules:75
        usual = fit(usual - 1)
    return usual  # actions.rules:5


def move_cost(s, ship):  # actions.rules:6
    usual = SHIPTYPE_MOVE_PRICE[s.Ship_type[ship]]
    if s.Event_is_active[Tailwind] and s.Ship_type[ship] == Frigate:  # events.rules:79
        usual = fit(usual - 1)
    you = s.Holder_owner[Concordia]  # planets.rules:43
    if you is not None and s.Holder_owner[ship] == you and s.times_spent(('turn', 4, you)) < 1:
        usual = fit(usual - 1)
        s.use(('turn', 4, you))
    usual = max(usual, 0)  # turn.rules:89
    return usual  # actions.rules:6


def why_not_move(s, me, ship, to):  # actions.rules:8
    if ship not in s.weighed(ships(s, me)):  # actions.rules:15
        return (SAY_you_can_move_only,)
    if to == s.Ship_at[ship]:  # actions.rules:17
        return (SAY_is_already_in, ship, to)
    start = s.Ship_at[ship]  # actions.rules:19
    steps = range_2(s, ship)
    found = []
    for quadrant in s.metered(within_adjacent[start, steps]):
        if admits_ship(s, quadrant):
            found.append(quadrant)
    if to not in s.metered(reachable(QUADRANT_ADJACENT, (start,), steps, tuple(found))):
        return (
            SAY_no_open_path_of, range_2(s, ship), (SAY_it_2,) if range_2(s, ship) == 1 else (SAY_s,), s.Ship_at[ship],
            to
        )
    if move_cost(s, ship) > fit(s.Player_available[me] + s.Player_charges[me]):  # actions.rules:21
        return why_not_pay(s, me, move_cost(s, ship))
    return None  # actions.rules:8


def do_move(s, me, ship, to):  # actions.rules:8
    s.stack.append((do_move__after_move_itself, (me, to)))
    return move_itself(s, me, ship, to)


def do_move__after_move_itself(s, leaving, saved):  # actions.rules:8
    (me, to) = saved
    you = s.Holder_owner[Nadir]  # planets.rules:92
    if you is not None and me != you and to in LIST_OF_QUADRANT_2 and s.times_spent(('turn', 7, you)) < 1:
        s.begin_cause(TRIGGER_Nadir_after_move, Nadir)
        Nadir_after_move(s, you)
        s.end_cause()
    if leaving is not None:  # actions.rules:8
        return s.leave(leaving)


def list_move(s, me, moves):  # actions.rules:8
    for ship in s.metered(ships(s, me)):
        if move_cost(s, ship) <= fit(s.Player_available[me] + s.Player_charges[me]):
            start = s.Ship_at[ship]  # actions.rules:19
            steps = range_2(s, ship)
            found = []  # actions.rules:8
            for quadrant in s.metered(within_adjacent[start, steps]):
                if admits_ship(s, quadrant):
                    found.append(quadrant)
            for to in s.metered(reachable(QUADRANT_ADJACENT, (start,), steps, tuple(found))):
                if to != s.Ship_at[ship]:
                    moves.append(MOVES_move[ship, to])
                    if len(moves) > 100000:
                        fault('`move` has over 100,000 legal moves here: offer fewer with `suggest`')


def move_itself(s, me, ship, to):  # actions.rules:8
    s.enter(None)
    do_pay(s, me, move_cost(s, ship))  # actions.rules:21
    s.say((SAY_moves_from_to, me, ship, s.Ship_at[ship], to), None)  # actions.rules:22
    s.Ship_at[ship] = to  # actions.rules:23


@Memo
def within_adjacent(s, start, steps):  # actions.rules:19
    return s.metered(reachable(QUADRANT_ADJACENT, (start,), steps, None))


def colonize_cost(s, world, player):  # actions.rules:27
    usual = WORLDSIZE_PRICE[WORLD_SIZE[world]]
    if s.Equity_owner[Energy_Equity] == player:  # planets.rules:34
        you = player
        usual = fit(usual - 1)
    usual = max(usual, 0)  # turn.rules:89
    return usual  # actions.rules:27


def why_not_colonize(s, me, world, ship):  # actions.rules:30
    if s.Holder_owner[world] is not None:  # actions.rules:40
        return (SAY_is_held_by, world, s.Holder_owner[world])
    if ship not in s.weighed(ships_in_orbit(s, me, world)):  # actions.rules:42
        return (SAY_is_not_a_ship, ship, world)
    if colonize_cost(s, world, me) > fit(s.Player_available[me] + s.Player_charges[me]):  # actions.rules:44
        return why_not_pay(s, me, colonize_cost(s, world, me))
    return None  # actions.rules:30


def do_colonize(s, me, world, ship):  # actions.rules:30
    s.stack.append((do_colonize__after_colonize_itself, (world, me)))
    return colonize_itself(s, me, world, ship)


def do_colonize__after_colonize_itself(s, leaving, saved):  # actions.rules:30
    (world, me) = saved
    if s.Event_is_active[Settler_Wave] and WORLD_SIZE[world] != Moon:  # events.rules:92
        s.begin_cause(TRIGGER_Settler_Wave_after_colonize, Settler_Wave)
        Settler_Wave_after_colonize(s, world)
        s.end_cause()
    you = s.Holder_owner[Tessaly]  # planets.rules:51
    if you is not None and me == you and world != Tessaly and s.times_spent(('turn', 5, you)) < 1:
        s.begin_cause(TRIGGER_Tessaly_after_colonize, Tessaly)
        Tessaly_after_colonize(s, you)
        s.end_cause()
    if leaving is not None:  # actions.rules:30
        return s.leave(leaving)


def bots_on_colonize(s, me, world, ship):  # actions.rules:30
    return 1


def list_colonize(s, me, moves):  # actions.rules:30
    for world in s.metered(LIST_OF_WORLD):
        if (
            s.Holder_owner[world] is None
            and colonize_cost(s, world, me) <= fit(s.Player_available[me] + s.Player_charges[me])
        ):
            for ship in s.metered(ships_in_orbit(s, me, world)):
                moves.append(MOVES_colonize[world, ship])
                if len(moves) > 100000:
                    fault('`colonize` has over 100,000 legal moves here: offer fewer with `suggest`')


def colonize_itself(s, me, world, ship):  # actions.rules:30
    s.enter(None)
    do_pay(s, me, colonize_cost(s, world, me))  # actions.rules:44
    s.say((SAY_colonizes_from, me, world, ship), None)  # actions.rules:45
    remove_colonies(s, ship, 1)  # actions.rules:46
    add_colonies(s, world, me, 1)  # actions.rules:47
    amount = WORLDSIZE_PRODUCTION[WORLD_SIZE[world]]  # actions.rules:48
    s.Player_cells[me] = fit(s.Player_cells[me] + amount)
    review_equity(s)  # actions.rules:49
    if WORLD_SIZE[world] == Inner:  # actions.rules:50
        return trigger_event(s)


def create_cost(s, holder):  # actions.rules:58
    usual = 2 if holder >= 20 else 1
    you = s.Equity_owner[Moon_Equity]  # planets.rules:30
    if you is not None and s.Holder_owner[holder] == you and s.times_spent(('turn', 3, you)) < 1:
        usual = fit(usual - 1)
        s.use(('turn', 3, you))
    usual = max(usual, 0)  # turn.rules:89
    return usual  # actions.rules:58


def why_not_create(s, me, holder):  # actions.rules:60
    if holder not in s.weighed(holdings(s, me)):  # actions.rules:66
        return (SAY_you_can_create_a,)
    if room(s, holder, me) <= 0:  # actions.rules:68
        return (SAY_has_no_room_for, holder)
    if s.Player_supply[me] <= 0:  # actions.rules:70
        return (SAY_you_have_no_colonies,)
    if create_cost(s, holder) > fit(s.Player_available[me] + s.Player_charges[me]):  # actions.rules:72
        return why_not_pay(s, me, create_cost(s, holder))
    return None  # actions.rules:60


def do_create(s, me, holder):  # actions.rules:60
    do_pay(s, me, create_cost(s, holder))  # actions.rules:72
    s.say((SAY_creates_a_colony_on, me, holder), None)  # actions.rules:73
    add_colonies(s, holder, me, 1)  # actions.rules:74


def list_create(s, me, moves):  # actions.rules:60
    if s.Player_supply[me] > 0:
        for holder in s.metered(holdings(s, me)):
            if room(s, holder, me) > 0 and create_cost(s, holder) <= fit(s.Player_available[me] + s.Player_charges[me]):
                moves.append(MOVES_create[holder])


def beside(s, holder):  # actions.rules:76
    if holder in LIST_OF_WORLD_2:  # actions.rules:77
        found = []
        for ship in s.metered(s.Game_all_Ship):
            if s.Ship_at[ship] in WORLD_ORBIT[confirm(holder, holder in LIST_OF_WORLD_2)]:
                found.append(ship)
        return tuple(found)
    found_2 = []  # actions.rules:78
    for ship_2 in s.metered(s.Game_all_Ship):
        if s.Ship_at[ship_2] == s.Ship_at[confirm(holder, holder >= 20)] and ship_2 != holder:
            found_2.append(ship_2)
    return s.weighed(join(tuple(found_2), worlds_round[s.Ship_at[confirm(holder, holder >= 20)]]))


def why_not_transfer(s, me, from_2, to, number):  # actions.rules:84
    if from_2 not in s.weighed(holdings(s, me)):  # actions.rules:91
        return (SAY_you_have_no_colonies_2, from_2)
    if to not in s.weighed(beside(s, from_2)):  # actions.rules:93
        return (SAY_is_not_beside, to, from_2)
    if not (s.Holder_owner[to] == me or to >= 20 and s.Holder_owner[to] is None):  # actions.rules:95
        return (SAY_colonies_can_go_only,)
    if not (  # actions.rules:97
        (s.Holder_colonies[from_2] if from_2 >= 20 else fit(s.Holder_colonies[from_2] - 1)) > 0
        and 1 <= number <= (s.Holder_colonies[from_2] if from_2 >= 20 else fit(s.Holder_colonies[from_2] - 1))
    ):
        return (
            SAY_can_spare_colon, from_2,
            s.Holder_colonies[from_2] if from_2 >= 20 else fit(s.Holder_colonies[from_2] - 1),
            (SAY_y,)
            if (s.Holder_colonies[from_2] if from_2 >= 20 else fit(s.Holder_colonies[from_2] - 1)) == 1
            else (SAY_ies,)
        )
    if number > room(s, to, me):  # actions.rules:99
        return (SAY_has_room_for_more, to, max(0, room(s, to, me)))
    return None  # actions.rules:84


def do_transfer(s, me, from_2, to, number):  # actions.rules:84
    count_transfer(s, me)  # bots.rules:8
    s.say(  # actions.rules:101
        (SAY_transfers_colon_from_to, me, number, (SAY_y,) if number == 1 else (SAY_ies,), from_2, to), None
    )
    return shift_colonies(s, from_2, to, number)  # actions.rules:102


def bots_on_transfer(s, me, from_2, to, number):  # actions.rules:84
    if s.times_spent(('turn', 8, me)) >= 12:
        return -1
    return 0


def list_transfer(s, me, moves):  # actions.rules:84
    for from_2 in s.metered(holdings(s, me)):
        if (s.Holder_colonies[from_2] if from_2 >= 20 else fit(s.Holder_colonies[from_2] - 1)) > 0:
            for to in s.metered(distinct(s.weighed(beside(s, from_2)))):
                if s.Holder_owner[to] == me or to >= 20 and s.Holder_owner[to] is None:
                    for number in s.metered(
                        span(1, s.Holder_colonies[from_2] if from_2 >= 20 else fit(s.Holder_colonies[from_2] - 1))
                    ):
                        if number <= room(s, to, me):
                            moves.append(MOVES_transfer[from_2, to, number])
                            if len(moves) > 100000:
                                fault('`transfer` has over 100,000 legal moves here: offer fewer with `suggest`')


def shift_colonies(s, from_2, to, number):  # actions.rules:104
    player = s.Holder_owner[from_2]  # actions.rules:105
    remove_colonies(s, from_2, number)  # actions.rules:106
    add_colonies(s, to, present(player), number)  # actions.rules:107
    if from_2 in LIST_OF_WORLD_2 and s.Holder_colonies[from_2] == 0:  # actions.rules:108
        lose_world(s, confirm(from_2, from_2 in LIST_OF_WORLD_2))  # actions.rules:109
        if WORLD_SIZE[confirm(from_2, from_2 in LIST_OF_WORLD_2)] != Moon:  # actions.rules:110
            return trigger_event(s)


def build_cost(s, type):  # actions.rules:114
    usual = SHIPTYPE_BUILD_PRICE[type]
    if s.Event_is_active[Surplus_Hulls]:  # events.rules:96
        usual = fit(usual - 2)
    usual = max(usual, 0)  # turn.rules:89
    return usual  # actions.rules:114


def why_not_build(s, me, type, world, at, number):  # actions.rules:116
    if s.ShipType_taken[type] >= SHIPTYPE_SUPPLY[type]:  # actions.rules:123
        return (SAY_no_is_left_in, type)
    if world not in s.weighed(worlds(s, me)):  # actions.rules:125
        return (SAY_you_do_not_hold, world)
    if at not in WORLD_ORBIT[world]:  # actions.rules:127
        return (SAY_is_not_in_orbit, at, world)
    if not admits_ship(s, at):  # actions.rules:129
        return (SAY_no_ship_can_enter, at)
    if not (  # actions.rules:131
        (s.Holder_colonies[world] if world >= 20 else fit(s.Holder_colonies[world] - 1)) > 0
        and 1
        <= number
        <= min(s.Holder_colonies[world] if world >= 20 else fit(s.Holder_colonies[world] - 1), ship_limit(s, type, me))
    ):
        return (
            SAY_a_new_ship_needs, world, s.Holder_colonies[world] if world >= 20 else fit(s.Holder_colonies[world] - 1),
            type, ship_limit(s, type, me)
        )
    if s.Event_is_active[Dock_Strike]:  # events.rules:83
        found = None
        if s.Event_is_active[Dock_Strike]:
            found = (SAY_no_ship_may_be,)
        return present(found)
    if build_cost(s, type) > fit(s.Player_available[me] + s.Player_charges[me]):  # actions.rules:134
        return why_not_pay(s, me, build_cost(s, type))
    return None  # actions.rules:116


def do_build(s, me, type, world, at, number):  # actions.rules:116
    do_pay(s, me, build_cost(s, type))  # actions.rules:134
    ship = launch(s, type, at)  # actions.rules:135
    s.say(  # actions.rules:136
        (SAY_builds_in_with_colon, me, ship, at, number, (SAY_y,) if number == 1 else (SAY_ies,), world), None
    )
    return shift_colonies(s, world, ship, number)  # actions.rules:137


def list_build(s, me, moves):  # actions.rules:116
    if not s.Event_is_active[Dock_Strike]:
        for type in s.metered(LIST_OF_SHIPTYPE):
            if (
                s.ShipType_taken[type] < SHIPTYPE_SUPPLY[type]
                and build_cost(s, type) <= fit(s.Player_available[me] + s.Player_charges[me])
            ):
                for world in s.metered(worlds(s, me)):
                    if (s.Holder_colonies[world] if world >= 20 else fit(s.Holder_colonies[world] - 1)) > 0:
                        for at in s.metered(WORLD_ORBIT[world]):
                            if admits_ship(s, at):
                                for number in s.metered(
                                    span(
                                        1,
                                        min(
                                            s.Holder_colonies[world]
                                            if world >= 20
                                            else fit(s.Holder_colonies[world] - 1),
                                            ship_limit(s, type, me)
                                        )
                                    )
                                ):
                                    moves.append(MOVES_build[type, world, at, number])
                                    if len(moves) > 100000:
                                        fault('`build` has over 100,000 legal moves here: offer fewer with `suggest`')


def store_cost(s, player):  # actions.rules:143
    usual = 2
    if s.Holder_owner[Vantage] == player:  # planets.rules:55
        you = player
        if s.times_spent(('turn', 6, you)) < 1:
            usual = fit(usual - 1)
            s.use(('turn', 6, you))
    usual = max(usual, 0)  # turn.rules:89
    return usual  # actions.rules:143


def why_not_store(s, me):  # actions.rules:145
    if s.Player_available[me] < store_cost(s, me):  # actions.rules:149
        return (
            SAY_storing_takes_available_cell, store_cost(s, me), (SAY_it_2,) if store_cost(s, me) == 1 else (SAY_s,),
            s.Player_available[me]
        )
    return None  # actions.rules:145


def do_store(s, me):  # actions.rules:145
    do_expire(s, me, store_cost(s, me))  # actions.rules:151
    s.Player_charges[me] = fit(s.Player_charges[me] + 1)  # actions.rules:152
    s.say((SAY_stores_a_charge, me), None)  # actions.rules:153


def list_store(s, me, moves):  # actions.rules:145
    if s.Player_available[me] >= store_cost(s, me):
        moves.append(MOVE_store)


def do_expire(s, player, cells):  # actions.rules:155
    expire(s, player, cells)


def expire(s, player, cells):  # actions.rules:155
    s.Player_available[player] = fit(s.Player_available[player] - cells)


def why_not_give(s, me, other, number):  # actions.rules:157
    if not (other != me and not s.Player_is_out[other]):  # actions.rules:163
        return (SAY_charges_go_to_another,)
    if not 1 <= number <= s.Player_charges[me]:  # actions.rules:165
        return (SAY_you_have_charge_to, s.Player_charges[me], (SAY_it_2,) if s.Player_charges[me] == 1 else (SAY_s,))
    return None  # actions.rules:157


def do_give(s, me, other, number):  # actions.rules:157
    count_give(s, me)  # bots.rules:8
    s.Player_charges[me] = fit(s.Player_charges[me] - number)  # actions.rules:167
    s.Player_charges[other] = fit(s.Player_charges[other] + number)  # actions.rules:168
    s.say((SAY_gives_charge, me, other, number, (SAY_it_2,) if number == 1 else (SAY_s,)), None)  # actions.rules:169


def bots_on_give(s, me, other, number):  # actions.rules:157
    if s.times_spent(('turn', 8, me)) >= 12:
        return -1
    return 0


def list_give(s, me, moves):  # actions.rules:157
    for other in s.metered(s.Game_all_Player):
        if other != me and not s.Player_is_out[other]:
            for number in s.metered(span(1, s.Player_charges[me])):
                moves.append(MOVES_give[other, number])
                if len(moves) > 100000:
                    fault('`give` has over 100,000 legal moves here: offer fewer with `suggest`')


def count_transfer(s, me):  # bots.rules:8
    s.spend(('turn', 8, me))


def count_give(s, me):  # bots.rules:8
    s.spend(('turn', 8, me))


def count_drop_token(s, me):  # bots.rules:8
    s.spend(('turn', 8, me))


def bots_note(s):  # bots.rules:15
    return s.Game_is_agreed


def bots_stop(s):  # bots.rules:17
    return s.Game_tie_breaks > 5


def bots_score(s, player):  # bots.rules:19
    return fit(
        fit(100 * score(s, player))
        + fit(3 * s.Player_cells[player])
        + fit(5 * len(presence(s, player)))
        + s.Player_charges[player]
    )


def attack_cost(s, world, number):  # combat.rules:6
    usual = fit(number * 1)
    if s.Event_is_active[Armistice]:  # events.rules:71
        usual = fit(usual + 2)
    usual = max(usual, 0)  # turn.rules:89
    return usual  # combat.rules:6


def raid_cost(s, target, number):  # combat.rules:7
    usual = fit(number * 1)
    usual = max(usual, 0)  # turn.rules:89
    return usual  # combat.rules:7


def why_not_attack(s, me, world, number):  # combat.rules:9
    if not (s.Holder_owner[world] is not None and s.Holder_owner[world] != me):  # combat.rules:16
        return (SAY_you_can_attack_only,)
    ships_2 = ships_in_orbit(s, me, world)  # combat.rules:9
    if not (world in s.weighed(orbited(s, me)) and 1 <= number <= aboard(s, ships_2)):  # combat.rules:19
        return (SAY_you_have_colon_in, aboard(s, ships_2), (SAY_y,) if aboard(s, ships_2) == 1 else (SAY_ies,), world)
    you = s.Holder_owner[Solace]  # planets.rules:75
    if you is not None:
        if not (WORLD_SIZE[world] != Moon or s.Holder_owner[world] != you):
            found = None
            you = s.Holder_owner[Solace]
            if you is not None:
                if not (WORLD_SIZE[world] != Moon or s.Holder_owner[world] != you):
                    found = (SAY_solace_shields_s_moons, you)
            return present(found)
    if attack_cost(s, world, number) > fit(s.Player_available[me] + s.Player_charges[me]):  # combat.rules:21
        return why_not_pay(s, me, attack_cost(s, world, number))
    return None  # combat.rules:9


def do_attack(s, me, world, number):  # combat.rules:9
    ships_2 = ships_in_orbit(s, me, world)
    do_pay(s, me, attack_cost(s, world, number))  # combat.rules:21
    s.say((SAY_declares_an_attack_on, me, world), None)  # combat.rules:22
    found = []  # combat.rules:23
    for ship in s.metered(ships_2):
        found.append((ship, s.Holder_colonies[ship]))
    pairs = tuple(found)
    found_2 = []
    for pair in s.metered(pairs):
        found_2.append(pair[0])
    if len(distinct(tuple(found_2))) != len(pairs):
        fault('this gives a map one key twice')
    s.stack.append((do_attack__after_choose_shares, (ships_2, me, number, world)))
    return choose_shares(s, me, number, pairs, (SAY_commit_colonies_to_the,))


def do_attack__after_choose_shares(s, shares, saved):  # combat.rules:23
    (ships_2, me, number, world) = saved
    found = []  # combat.rules:24
    for ship in s.metered(ships_2):
        found_2 = None
        for pair in s.metered(shares):
            if pair[0] == ship:
                found_2 = pair[1]
                break
        found_3 = found_2
        if (found_3 if found_3 is not None else 0) > 0:
            found.append(ship)
    return combat(s, me, tuple(found), number, world)


def list_attack(s, me, moves):  # combat.rules:9
    for world in s.metered(distinct(s.weighed(orbited(s, me)))):
        if s.Holder_owner[world] is not None and s.Holder_owner[world] != me:
            found = False
            you = s.Holder_owner[Solace]
            if you is not None:
                if not (WORLD_SIZE[world] != Moon or s.Holder_owner[world] != you):
                    found = True
            if not found:
                ships_2 = ships_in_orbit(s, me, world)
                for number in s.metered(span(1, aboard(s, ships_2))):
                    if attack_cost(s, world, number) <= fit(s.Player_available[me] + s.Player_charges[me]):
                        moves.append(MOVES_attack[world, number])
                        if len(moves) > 100000:
                            fault('`attack` has over 100,000 legal moves here: offer fewer with `suggest`')


def why_not_raid(s, me, target, ships_2, number):  # combat.rules:26
    if not (s.Holder_owner[target] is not None and s.Holder_owner[target] != me):  # combat.rules:34
        return (SAY_you_can_attack_only_2,)
    found = []  # combat.rules:26
    for ship in s.metered(ships(s, me)):
        if s.Ship_at[ship] == s.Ship_at[target]:
            found.append(ship)
    present_2 = tuple(found)
    if not (  # combat.rules:37
        len(present_2) > 0
        and len(ships_2) > 0
        and is_subset(s.weighed(ships_2), s.weighed(distinct(s.weighed(present_2))))
    ):
        return (SAY_the_attackers_must_be, s.Ship_at[target])
    if not aboard(s, ships_2) <= number <= aboard(s, ships_2):  # combat.rules:39
        return (
            SAY_those_ships_cannot_attack, number, aboard(s, ships_2),
            (SAY_y,) if aboard(s, ships_2) == 1 else (SAY_ies,)
        )
    if raid_cost(s, target, number) > fit(s.Player_available[me] + s.Player_charges[me]):  # combat.rules:41
        return why_not_pay(s, me, raid_cost(s, target, number))
    return None  # combat.rules:26


def do_raid(s, me, target, ships_2, number):  # combat.rules:26
    do_pay(s, me, raid_cost(s, target, number))  # combat.rules:41
    s.say((SAY_declares_a_raid_on, me, target), None)  # combat.rules:42
    return combat(s, me, ships_2, number, target)  # combat.rules:43


def list_raid(s, me, moves):  # combat.rules:26
    for target in s.metered(s.Game_all_Ship):
        if s.Holder_owner[target] is not None and s.Holder_owner[target] != me:
            found = []
            for ship in s.metered(ships(s, me)):
                if s.Ship_at[ship] == s.Ship_at[target]:
                    found.append(ship)
            present_2 = tuple(found)
            if len(present_2) > 0:
                for ships_2 in s.metered(subsets(distinct(s.weighed(present_2)))):
                    if len(ships_2) > 0:
                        for number in s.metered(span(aboard(s, ships_2), aboard(s, ships_2))):
                            if raid_cost(s, target, number) <= fit(s.Player_available[me] + s.Player_charges[me]):
                                moves.append(MOVES_raid[target, ships_2, number])
                                if len(moves) > 100000:
                                    fault('`raid` has over 100,000 legal moves here: offer fewer with `suggest`')


def attack_strength(s, attacker, committed, target):  # combat.rules:49
    usual = committed
    if s.Holder_owner[Hadron] == attacker:  # planets.rules:59
        you = attacker
        usual = fit(usual + 1)
    return usual  # combat.rules:49


def parts_of_attack_strength(s, attacker, committed, target):  # combat.rules:49
    usual = committed
    parts = (SAY_it_3, usual)
    is_changed = False
    if s.Holder_owner[Hadron] == attacker:  # planets.rules:59
        you = attacker
        before = usual
        usual = fit(usual + 1)
        gain = fit(usual - before)
        if gain != 0:
            parts = (SAY_it_4, parts, (SAY_it_5,) if gain > 0 else (SAY_it_2,), gain, Hadron)
            is_changed = True
    return (SAY_it_6, usual, parts) if is_changed else (SAY_it_3, usual)  # combat.rules:49


def defence_strength(s, defender, ships_2, target):  # combat.rules:50
    usual = aboard(s, ships_2)
    if target == Kiln and s.Holder_owner[Kiln] == defender:  # planets.rules:80
        you = defender
        usual = fit(usual + s.Holder_colonies[Kiln])
    return usual  # combat.rules:50


def parts_of_defence_strength(s, defender, ships_2, target):  # combat.rules:50
    usual = aboard(s, ships_2)
    parts = (SAY_it_3, usual)
    is_changed = False
    if target == Kiln and s.Holder_owner[Kiln] == defender:  # planets.rules:80
        you = defender
        before = usual
        usual = fit(usual + s.Holder_colonies[Kiln])
        gain = fit(usual - before)
        if gain != 0:
            parts = (SAY_it_4, parts, (SAY_it_5,) if gain > 0 else (SAY_it_2,), gain, Kiln)
            is_changed = True
    return (SAY_it_6, usual, parts) if is_changed else (SAY_it_3, usual)  # combat.rules:50


def most_resistance(s, player, incoming):  # combat.rules:51
    usual = incoming
    if s.Event_is_active[Shield_Failure]:  # events.rules:63
        usual = min(usual, 0)
    return usual  # combat.rules:51


def parts_of_most_resistance(s, player, incoming):  # combat.rules:51
    usual = incoming
    parts = (SAY_it_3, usual)
    is_changed = False
    if s.Event_is_active[Shield_Failure]:  # events.rules:63
        before = usual
        usual = min(usual, 0)
        gain = fit(usual - before)
        if gain != 0:
            parts = (SAY_it_7, parts, (SAY_it_5,) if gain > 0 else (SAY_it_2,), gain, Shield_Failure)
            is_changed = True
    return (SAY_it_6, usual, parts) if is_changed else (SAY_it_3, usual)  # combat.rules:51


def possible_defenders(s, target):  # combat.rules:52
    found = []
    for ship in s.metered(ships(s, present(s.Holder_owner[target]))):
        if ship in s.weighed(beside(s, target)):
            found.append(ship)
    return tuple(found)


def ships_among(s, holders):  # combat.rules:53
    found = []
    for ship in s.metered(s.Game_all_Ship):
        if ship in s.weighed(holders):
            found.append(ship)
    return tuple(found)


def combat(s, attacker, attackers, committed, target):  # combat.rules:55
    s.end_causes()
    s.renew('combat')
    s.enter('combat')
    defender = present(s.Holder_owner[target])  # combat.rules:60
    s.say(  # combat.rules:61
        (
            SAY_attacks_s_with_colon, attacker, defender, target, committed, (SAY_y,) if committed == 1 else (SAY_ies,),
            attackers
        ),
        None
    )
    s.stack.append((combat__after_choose_some, (defender, target, attacker, committed, attackers)))  # combat.rules:65
    return choose_some(s, defender, possible_defenders(s, target), (SAY_defend_with_which_ships, target), 0, None)


def combat__after_choose_some(s, joining, saved):  # combat.rules:65
    (defender, target, attacker, committed, attackers) = saved
    if len(joining) > 0:  # combat.rules:66
        s.say((SAY_defends_with, defender, joining), None)
    defenders = s.weighed(join((target,), distinct(s.weighed(joining))))  # combat.rules:67
    attack = attack_strength(s, attacker, committed, target)  # combat.rules:68
    defence = defence_strength(s, defender, ships_among(s, defenders), target)  # combat.rules:69
    s.say(  # combat.rules:70
        (
            SAY_attack_defence, parts_of_attack_strength(s, attacker, committed, target),
            parts_of_defence_strength(s, defender, ships_among(s, defenders), target)
        ),
        None
    )
    s.stack.append((combat__after_resist, (defence, defender, attack, attackers, defenders)))  # combat.rules:75
    return resist(s, attacker, defence)


def combat__after_resist(s, value, saved):  # combat.rules:75
    (defence, defender, attack, attackers, defenders) = saved
    taken = fit(defence - value)
    s.stack.append((combat__after_resist_2, (attack, attackers, taken, defenders)))  # combat.rules:76
    return resist(s, defender, attack)


def combat__after_resist_2(s, value, saved):  # combat.rules:76
    (attack, attackers, taken, defenders) = saved
    dealt = fit(attack - value)
    return casualties(s, attackers, taken, defenders, dealt)  # combat.rules:82


def resist(s, player, incoming):  # combat.rules:84
    most = most_resistance(s, player, incoming)  # combat.rules:85
    if most < incoming:  # combat.rules:86
        s.say((SAY_may_resist, player, parts_of_most_resistance(s, player, incoming)), None)
    if most <= 0:  # combat.rules:87
        return 0
    return resist__ask_choice(s, player, most, incoming)  # combat.rules:88


def resist__ask_choice(s, player, most, incoming):  # combat.rules:88
    s.stack.append((resist__after_choice, (player, most, incoming)))
    s.questions = (
        (
            ASK_resist, player,
            s.metered(span(0, min(most, fit(s.Player_available[player] + s.Player_charges[player])))),
            (SAY_you_stand_to_lose, incoming, (SAY_y,) if incoming == 1 else (SAY_ies,))
        ),
    )
    return WAIT


def resist__after_choice(s, answer, saved):  # combat.rules:88
    (player, most, incoming) = saved
    if answer is not AGAIN:
        return resist__with_choice(s, answer, player)
    return resist__ask_choice(s, player, most, incoming)


def resist__with_choice(s, answer, player):  # combat.rules:88
    paid = answer
    pay(s, player, paid)  # combat.rules:90
    if paid > 0:  # combat.rules:91
        s.say((SAY_resists_with_energy, player, paid), None)
    return paid  # combat.rules:92


def casualties(s, attackers, taken, defenders, dealt):  # combat.rules:94
    attacker = present(s.Holder_owner[head(attackers)])  # combat.rules:95
    target = present(head(defenders))  # combat.rules:96
    defender = present(s.Holder_owner[target])  # combat.rules:97
    presence_before = presence(s, defender)  # combat.rules:98
    s.stack.append(  # combat.rules:100
        (casualties__after_share_losses, (defender, dealt, defenders, attackers, target, attacker, presence_before))
    )
    return share_losses(s, attacker, taken, attackers)


def casualties__after_share_losses(s, value, saved):  # combat.rules:100
    (defender, dealt, defenders, attackers, target, attacker, presence_before) = saved
    s.stack.append(
        (casualties__after_share_losses_2, (value, attackers, defenders, target, attacker, defender, presence_before))
    )
    return share_losses(s, defender, dealt, defenders)


def casualties__after_share_losses_2(s, value_2, saved):  # combat.rules:100
    (value, attackers, defenders, target, attacker, defender, presence_before) = saved
    shares = s.weighed(join(value, value_2))
    losses = paired_2(s, s.weighed(join(attackers, defenders)), shares)  # combat.rules:101
    found = []  # combat.rules:102
    for pair in s.metered(losses):
        found.append(pair[0])
    for holder in s.metered(tuple(found)):
        found_2 = None
        for pair_2 in s.metered(losses):
            if pair_2[0] == holder:
                found_2 = pair_2[1]
                break
        found_3 = found_2
        if (found_3 if found_3 is not None else 0) > 0:
            found_4 = None  # combat.rules:103
            for pair_3 in s.metered(losses):
                if pair_3[0] == holder:
                    found_4 = pair_3[1]
                    break
            found_5 = found_4
            found_6 = None
            for pair_3 in s.metered(losses):
                if pair_3[0] == holder:
                    found_6 = pair_3[1]
                    break
            found_5 = found_6
            s.say(
                (
                    SAY_loses_colon, holder, found_5 if found_5 is not None else 0,
                    (SAY_y,) if (found_5 if found_5 is not None else 0) == 1 else (SAY_ies,)
                ),
                None
            )
            found_7 = None  # combat.rules:104
            for pair_4 in s.metered(losses):
                if pair_4[0] == holder:
                    found_7 = pair_4[1]
                    break
            found_8 = found_7
            remove_colonies(s, holder, found_8 if found_8 is not None else 0)
    if target in LIST_OF_WORLD_2 and s.Holder_colonies[target] == 0:  # combat.rules:105
        s.stack.append((casualties__after_world_falls, (attacker, attackers, defenders, defender, presence_before)))
        return world_falls(s, confirm(target, target in LIST_OF_WORLD_2), attacker)
    else:
        return casualties__after_if(s, attacker, attackers, defenders, defender, presence_before)


def casualties__after_world_falls(s, _, saved):  # combat.rules:105
    (attacker, attackers, defenders, defender, presence_before) = saved
    return casualties__after_if(s, attacker, attackers, defenders, defender, presence_before)


def casualties__after_if(s, attacker, attackers, defenders, defender, presence_before):  # combat.rules:105
    if s.Game_showdown is not None:  # combat.rules:106
        s.stack.append(  # combat.rules:107
            (casualties__after_seize_tokens, (defender, defenders, attackers, attacker, presence_before))
        )
        return seize_tokens(s, attacker, attackers, defenders)
    else:
        return check_eliminations(s)  # combat.rules:110


def casualties__after_seize_tokens(s, _, saved):  # combat.rules:107
    (defender, defenders, attackers, attacker, presence_before) = saved
    s.stack.append(  # combat.rules:108
        (casualties__after_seize_tokens_2, (defender, attacker, attackers, presence_before))
    )
    return seize_tokens(s, defender, ships_among(s, defenders), attackers)


def casualties__after_seize_tokens_2(s, _, saved):  # combat.rules:108
    (defender, attacker, attackers, presence_before) = saved
    if defender == s.Game_dominator:  # combat.rules:109
        s.stack.append((casualties__after_claim_sectors, ()))
        return claim_sectors(
            s, attacker, attackers, difference(s.weighed(presence_before), s.weighed(presence(s, defender)))
        )
    else:
        return check_eliminations(s)  # combat.rules:110


def casualties__after_claim_sectors(s, _, saved):  # combat.rules:109
    return check_eliminations(s)  # combat.rules:110


def share_losses(s, player, losses, among):  # combat.rules:112
    found = []  # combat.rules:113
    for holder in s.metered(among):
        found.append(s.Holder_colonies[holder])
    return choose_split_2(s, player, max(0, losses), among, tuple(found), (SAY_share_out_your_losses,))


def lose_world(s, world):  # combat.rules:117
    loser = present(s.Holder_owner[world])  # combat.rules:121
    s.say((SAY_loses, loser, world), None)  # combat.rules:122
    s.Holder_owner[world] = None  # combat.rules:123
    amount = WORLDSIZE_PRODUCTION[WORLD_SIZE[world]]  # combat.rules:124
    s.Player_cells[loser] = fit(s.Player_cells[loser] - amount)
    s.Player_available[loser] = min(s.Player_available[loser], s.Player_cells[loser])  # combat.rules:125
    review_equity(s)  # combat.rules:126


def world_falls(s, world, attacker):  # combat.rules:128
    defender = present(s.Holder_owner[world])  # combat.rules:132
    lose_world(s, world)  # combat.rules:133
    for player in s.metered((attacker, defender)):  # combat.rules:134
        gain_charges(s, player, WORLDSIZE_PRODUCTION[WORLD_SIZE[world]])
    if WORLD_SIZE[world] != Moon:  # combat.rules:135
        return trigger_event(s)


def viewers_of_deck(s):  # events.rules:15
    return ()


def trigger_event(s):  # events.rules:20
    if s.Game_showdown is not None:  # events.rules:24
        return
    if len(s.Game_deck) <= 0:  # events.rules:25
        s.Game_deck = s.Game_discards  # events.rules:26
        s.Game_discards = ()  # events.rules:27
        s.stack.append((trigger_event__after_shuffled, ()))  # events.rules:28
        return shuffled(s, s.Game_deck)
    else:
        return trigger_event__after_if(s)  # events.rules:25


def trigger_event__after_if(s):  # events.rules:25
    if len(s.Game_deck) > 0:  # events.rules:29
        return draw_event(s)


def trigger_event__after_shuffled(s, value, saved):  # events.rules:28
    s.Game_deck = value
    return trigger_event__after_if(s)  # events.rules:25


def draw_event(s):  # events.rules:31
    you = s.Holder_owner[Umber]  # planets.rules:96
    if you is not None:
        s.begin_cause(TRIGGER_Umber_before_draw_event, Umber)
        s.stack.append((draw_event__after_Umber_before_draw_event, ()))
        return Umber_before_draw_event(s, you)
    else:
        return draw_event__after_if(s)


def draw_event__after_Umber_before_draw_event(s, _, saved):  # planets.rules:96
    s.end_cause()
    return draw_event__after_if(s)


def draw_event__after_if(s):  # planets.rules:96
    drawn = head(s.Game_deck)  # events.rules:32
    if drawn is not None:
        s.Game_deck = without(s.weighed(s.Game_deck), drawn)
    event = present(drawn)
    s.Event_holder[event] = s.Game_active  # events.rules:33
    s.Game_running = s.weighed(join(s.Game_running, (event,)))  # events.rules:34
    s.say((SAY_draws_the_event, s.Game_active, event), None)  # events.rules:35


def marking_events_after_turn(s, player):  # events.rules:39
    for event in s.metered(s.Game_running):  # events.rules:40
        if s.Event_holder[event] == player and s.Event_is_active[event] and not s.Event_is_personal[event]:
            s.Event_marks[event] = fit(s.Event_marks[event] + 1)  # events.rules:41
            if s.Event_marks[event] >= EVENT_ROUNDS[event]:  # events.rules:42
                finish_event(s, event)


def finish_event(s, event):  # events.rules:44
    s.say((SAY_is_over, event), None)  # events.rules:45
    s.Game_running = without(s.weighed(s.Game_running), event)  # events.rules:46
    if s.Event_is_personal[event]:  # events.rules:47
        s.Game_used_up = s.weighed(join(s.Game_used_up, (event,)))
    else:
        s.Game_discards = s.weighed(join(s.Game_discards, (event,)))  # events.rules:48
    s.Event_holder[event] = None  # events.rules:49
    s.Event_marks[event] = 0  # events.rules:50
    s.Event_is_active[event] = False  # events.rules:51


def events_in_hands(s):  # events.rules:53
    found = []
    for player in s.metered(s.Game_all_Player):
        for event in s.metered(s.Player_hand[player]):
            found.append(event)
    return tuple(found)


def events_are_conserved(s):  # events.rules:54
    found = []  # events.rules:55
    keys_2 = []
    for event in s.metered(
        s.weighed(
            join(
                s.weighed(
                    join(s.weighed(join(s.weighed(join(s.Game_deck, s.Game_running)), s.Game_discards)), s.Game_used_up)
                ),
                events_in_hands(s)
            )
        )
    ):
        found.append(event)
        keys_2.append(present(position(s, event, LIST_OF_EVENT)))
    return s.weighed(sort_by(tuple(found), tuple(keys_2))) == LIST_OF_EVENT


def Brownout_after_event_acts(s, player):  # events.rules:67
    s.Player_available[player] = max(0, fit(s.Player_available[player] - 1))


def Sunburst_after_event_acts(s, player):  # events.rules:88
    gain_charges(s, player, 1)


def Settler_Wave_after_colonize(s, world):  # events.rules:92
    grow(s, world)


def why_not_shuttle(s, me, from_2, to):  # events.rules:104
    if not s.Event_is_active[Shuttle_Lanes]:  # events.rules:102
        return (SAY_is_not_in_force, Shuttle_Lanes)
    if not (  # events.rules:105
        from_2 in s.weighed(worlds(s, me))
        and to in s.weighed(worlds(s, me))
        and to != from_2
        and WORLD_SIZE[to] != Moon
    ):
        return (SAY_a_shuttle_flies_between,)
    if s.Holder_colonies[from_2] <= 1:  # events.rules:107
        return (SAY_the_last_colony_cannot, from_2)
    if room(s, to, me) <= 0:  # events.rules:109
        return (SAY_has_no_room_for_2, to)
    if 1 > fit(s.Player_available[me] + s.Player_charges[me]):  # events.rules:111
        return why_not_pay(s, me, 1)
    return None  # events.rules:104


def do_shuttle(s, me, from_2, to):  # events.rules:104
    do_pay(s, me, 1)  # events.rules:111
    s.say((SAY_shuttles_a_colony_from, me, from_2, to), None)  # events.rules:112
    return shift_colonies(s, from_2, to, 1)  # events.rules:113


def list_shuttle(s, me, moves):  # events.rules:104
    if s.Event_is_active[Shuttle_Lanes] and 1 <= fit(s.Player_available[me] + s.Player_charges[me]):
        for from_2 in s.metered(worlds(s, me)):
            if s.Holder_colonies[from_2] > 1:
                for to in s.metered(worlds(s, me)):
                    if to != from_2 and WORLD_SIZE[to] != Moon and room(s, to, me) > 0:
                        moves.append(MOVES_shuttle[from_2, to])


def whole_game(s):  # game.rules:1
    s.stack.append((whole_game__after_setup, ()))  # setup.rules:11
    return setup(s)


def whole_game__after_play(s, _, saved):  # turn.rules:9
    return s.finish((), None)  # game.rules:1


def whole_game__after_setup(s, _, saved):  # setup.rules:11
    s.stack.append((whole_game__after_play, ()))  # turn.rules:9
    return play(s)


@Memo
def worlds_round(s, quadrant):  # pieces.rules:69
    found = []
    for world in LIST_OF_WORLD:
        if quadrant in WORLD_ORBIT[world]:
            found.append(world)
    return tuple(found)


@Memo
def across(s, from_2):  # pieces.rules:70
    found = None  # pieces.rules:71
    for to in LIST_OF_QUADRANT_3:
        if QUADRANT_RING[to] == QUADRANT_RING[from_2] and fit((QUADRANT_SECTOR[to] - QUADRANT_SECTOR[from_2]) % 8) == 4:
            found = to
            break
    return present(found)


def viewers_of_Player_hand(s, this):  # pieces.rules:108
    return (this,)


def ships(s, player):  # pieces.rules:110
    found = []
    for ship in s.metered(s.Game_all_Ship):
        if s.Holder_owner[ship] == player:
            found.append(ship)
    return tuple(found)


def worlds(s, player):  # pieces.rules:111
    found = []
    for world in LIST_OF_WORLD:
        if s.Holder_owner[world] == player:
            found.append(world)
    return tuple(found)


def holdings(s, player):  # pieces.rules:112
    found = []
    for holder in s.metered(s.Game_all_Holder):
        if s.Holder_owner[holder] == player:
            found.append(holder)
    return tuple(found)


def ships_in_orbit(s, player, world):  # pieces.rules:113
    found = []
    for ship in s.metered(s.Game_all_Ship):
        if s.Holder_owner[ship] == player and s.Ship_at[ship] in WORLD_ORBIT[world]:
            found.append(ship)
    return tuple(found)


def orbited(s, player):  # pieces.rules:114
    found = []
    for ship in s.metered(ships(s, player)):
        for world in worlds_round[s.Ship_at[ship]]:
            found.append(world)
    return tuple(found)


def aboard(s, ships_2):  # pieces.rules:115
    total = 0
    for ship in s.metered(ships_2):
        total = total + s.Holder_colonies[ship]
    return fit(total)


def capacity(s, quadrant):  # pieces.rules:117
    usual = RING_CAPACITY[QUADRANT_RING[quadrant]]
    if s.Event_is_active[Debris_Field] and QUADRANT_RING[quadrant] != A:  # events.rules:100
        usual = fit(usual - 1)
    return usual  # pieces.rules:117


def admits_ship(s, quadrant):  # pieces.rules:118
    is_set = False
    forbidden = False
    if s.Event_is_active[Solar_Flare] and QUADRANT_RING[quadrant] == A:  # events.rules:59
        usual = False
        if not usual:
            forbidden = True
        is_set = True  # pieces.rules:118
    if not is_set:
        usual = usual_admits_ship(s, quadrant)
    return usual and not forbidden


def usual_admits_ship(s, quadrant):  # pieces.rules:118
    count = 0
    for ship in s.metered(s.Game_all_Ship):
        if s.Ship_at[ship] == quadrant:
            count = count + 1
    return count < capacity(s, quadrant)


def ship_limit(s, type, player):  # pieces.rules:121
    usual = SHIPTYPE_HOLD[type]
    if type == Fighter and s.Holder_owner[Farrow] == player:  # planets.rules:88
        you = player
        usual = fit(usual + 1)
    return usual  # pieces.rules:121


def room(s, holder, player):  # pieces.rules:123
    return fit(  # pieces.rules:124
        (
            ship_limit(s, s.Ship_type[confirm(holder, holder >= 20)], player)
            if holder >= 20
            else WORLDSIZE_LIMIT[WORLD_SIZE[confirm(holder, holder in LIST_OF_WORLD_2)]]
        )
        - s.Holder_colonies[holder]
    )


def launch(s, type, at):  # pieces.rules:126
    s.ShipType_taken[type] = fit(s.ShipType_taken[type] + 1)  # pieces.rules:127
    type_2 = type  # pieces.rules:128
    at_2 = at
    ship = s.create(FAMILY_Holder, type_2)
    s.Ship_type[ship] = type_2
    s.Ship_at[ship] = at_2
    s.Game_all_Ship = s.weighed(join(s.Game_all_Ship, (ship,)))
    s.Game_all_Holder = s.weighed(join(s.Game_all_Holder, (ship,)))
    return ship


def add_colonies(s, holder, player, number):  # pieces.rules:130
    s.Holder_owner[holder] = player  # pieces.rules:131
    s.Holder_colonies[holder] = fit(s.Holder_colonies[holder] + number)  # pieces.rules:132
    s.Player_supply[player] = fit(s.Player_supply[player] - number)  # pieces.rules:133


def remove_colonies(s, holder, number):  # pieces.rules:135
    if number == 0:  # pieces.rules:136
        return
    owner = present(s.Holder_owner[holder])  # pieces.rules:137
    s.Player_supply[owner] = fit(s.Player_supply[owner] + number)
    s.Holder_colonies[holder] = fit(s.Holder_colonies[holder] - number)  # pieces.rules:138
    if holder >= 20 and s.Holder_colonies[holder] == 0:  # pieces.rules:139
        s.Holder_owner[holder] = None


def grow(s, world):  # pieces.rules:141
    if (  # pieces.rules:143
        room(s, world, present(s.Holder_owner[world])) > 0 and s.Player_supply[s.Holder_owner[world]] > 0
    ):
        add_colonies(s, world, present(s.Holder_owner[world]), 1)  # pieces.rules:144
        s.say((SAY_gains_a_colony, world), None)  # pieces.rules:145


def colonies_are_conserved(s):  # pieces.rules:147
    holds = True  # pieces.rules:148
    for player in s.metered(s.Game_all_Player):
        total = 0
        for holder in s.metered(holdings(s, player)):
            total = total + s.Holder_colonies[holder]
        if fit(s.Player_supply[player] + fit(total)) != 24:
            holds = False
            break
    return holds


def ships_are_conserved(s):  # pieces.rules:149
    holds = True  # pieces.rules:150
    for type in s.metered(LIST_OF_SHIPTYPE):
        count = 0
        for ship in s.metered(s.Game_all_Ship):
            if s.Ship_type[ship] == type:
                count = count + 1
        if not (count == s.ShipType_taken[type] and s.ShipType_taken[type] <= SHIPTYPE_SUPPLY[type]):
            holds = False
            break
    return holds


def colonies_show_ownership(s):  # pieces.rules:151
    holds = True
    for holder in s.metered(s.Game_all_Holder):
        if (s.Holder_owner[holder] is not None) != (s.Holder_colonies[holder] > 0):
            holds = False
            break
    return holds


def nothing_is_owed(s):  # pieces.rules:152
    holds = True  # pieces.rules:153
    for player in s.metered(s.Game_all_Player):
        if (
            min(
                min(s.Player_supply[player], s.Player_charges[player]),
                min(s.Player_available[player], fit(s.Player_cells[player] - s.Player_available[player]))
            )
            < 0
        ):
            holds = False
            break
    return holds


def equity_cards(s):  # planets.rules:3
    is_set = False
    forbidden = False
    if len(s.Game_all_Player) == 2:  # two_players.rules:8
        usual = False
        if not usual:
            forbidden = True
        is_set = True  # planets.rules:3
    if not is_set:
        usual = True
    return usual and not forbidden


def moons(s, player):  # planets.rules:9
    count = 0
    for world in s.metered(worlds(s, player)):
        if WORLD_SIZE[world] == Moon:
            count = count + 1
    return count


def review_equity(s):  # planets.rules:11
    if not equity_cards(s):  # planets.rules:18
        return
    best = None  # planets.rules:19
    found = ()
    for player in s.metered(remaining(s)):
        if moons(s, player) > 0:
            key = moons(s, player)
            if best is None or key > best:
                best = key
                found = ()
            if key == best:
                found = s.weighed(join(found, (player,)))
    most_moons = found
    it = s.Equity_owner[Moon_Equity]  # planets.rules:20
    if it not in s.weighed(most_moons):
        award(s, Moon_Equity, most_moons)
    best_2 = None  # planets.rules:21
    found_2 = ()
    for player_2 in s.metered(remaining(s)):
        key_2 = s.Player_cells[player_2]
        if best_2 is None or key_2 < best_2:
            best_2 = key_2
            found_2 = ()
        if key_2 == best_2:
            found_2 = s.weighed(join(found_2, (player_2,)))
    award(s, Energy_Equity, found_2)


def award(s, equity, leaders):  # planets.rules:23
    leader = head(leaders) if len(leaders) == 1 else None  # planets.rules:24
    if leader != s.Equity_owner[equity]:  # planets.rules:25
        s.say((SAY_goes_to, equity, leader), None)
    s.Equity_owner[equity] = leader  # planets.rules:26


def Barlow_after_planets_act(s):  # planets.rules:47
    grow(s, Barlow)


def Tessaly_after_colonize(s, you):  # planets.rules:51
    s.spend(('turn', 5, you))
    gain_charges(s, you, 1)


def why_not_jump(s, you, ship):  # planets.rules:64
    if s.Holder_owner[Ignis] != you:  # planets.rules:61
        return (SAY_is_not_in_force_2, Ignis)
    if s.times_spent(('turn', 2, you)) >= 1:  # planets.rules:64
        return (SAY_you_can_do_that,)
    if not (ship in s.weighed(ships(s, you)) and QUADRANT_RING[s.Ship_at[ship]] == A):  # planets.rules:65
        return (SAY_only_a_ship_of,)
    if not admits_ship(s, across[s.Ship_at[ship]]):  # planets.rules:67
        return (SAY_no_ship_can_enter, across[s.Ship_at[ship]])
    if 2 > fit(s.Player_available[you] + s.Player_charges[you]):  # planets.rules:69
        return why_not_pay(s, you, 2)
    return None  # planets.rules:64


def do_jump(s, you, ship):  # planets.rules:64
    do_pay(s, you, 2)  # planets.rules:69
    s.spend(('turn', 2, you))  # planets.rules:64
    s.Ship_at[ship] = across[s.Ship_at[ship]]  # planets.rules:70
    s.say((SAY_s_jumps_across_the, you, ship, s.Ship_at[ship]), None)  # planets.rules:71


def list_jump(s, you, moves):  # planets.rules:64
    if (
        s.Holder_owner[Ignis] == you
        and s.times_spent(('turn', 2, you)) < 1
        and 2 <= fit(s.Player_available[you] + s.Player_charges[you])
    ):
        for ship in s.metered(ships(s, you)):
            if QUADRANT_RING[s.Ship_at[ship]] == A and admits_ship(s, across[s.Ship_at[ship]]):
                moves.append(MOVES_jump[ship])


def Nadir_after_move(s, you):  # planets.rules:92
    s.spend(('turn', 7, you))
    gain_charges(s, you, 1)


def Umber_before_draw_event(s, you):  # planets.rules:96
    s.reveal(FAMILY_Event, present(head(s.Game_deck)), seat_mask((you,)))  # planets.rules:97
    return Umber_before_draw_event__ask_choice(s, you)  # planets.rules:98


def Umber_before_draw_event__ask_choice(s, you):  # planets.rules:98
    s.stack.append((Umber_before_draw_event__after_choice, (you,)))
    s.questions = ((ASK_Umber, you, LIST_OF_TRUTH, (SAY_the_next_event_is, head(s.Game_deck))),)
    return WAIT


def Umber_before_draw_event__after_choice(s, answer, saved):  # planets.rules:98
    (you,) = saved
    if answer is not AGAIN:
        return Umber_before_draw_event__with_choice(s, answer, you)
    return Umber_before_draw_event__ask_choice(s, you)


def Umber_before_draw_event__with_choice(s, answer, you):  # planets.rules:98
    if answer:
        drawn = head(s.Game_deck)  # planets.rules:99
        if drawn is not None:
            s.Game_deck = without(s.weighed(s.Game_deck), drawn)
        amount = drawn
        s.Game_deck = s.weighed(join(s.Game_deck, (present(amount),)))
        s.say((SAY_uses_umber_to_bury, you, last(s, s.Game_deck)), None)  # planets.rules:100


@Memo
def starting_planets(s):  # setup.rules:9
    found = []
    for world in LIST_OF_WORLD:
        if WORLD_SIZE[world] == Middle:
            found.append(world)
    return tuple(found)


def setup(s):  # setup.rules:11
    s.stack.append((setup__after_setup_itself, ()))
    return setup_itself(s)


def setup__after_setup_itself(s, leaving, saved):  # setup.rules:11
    if len(s.Game_all_Player) == 2:  # two_players.rules:13
        s.begin_cause(TRIGGER_two_players_after_setup, None)
        two_players_after_setup(s)
        s.end_cause()
    if leaving is not None:  # setup.rules:11
        return s.leave(leaving)


def setup_itself(s):  # setup.rules:11
    s.enter(None)
    s.end_causes()
    s.renew('setup')
    s.enter('setup')
    for player in s.metered(s.Game_all_Player):  # setup.rules:16
        s.Player_cells[player] = 1  # setup.rules:17
        s.Player_available[player] = 1  # setup.rules:18
        s.Player_charges[player] = 4  # setup.rules:19
    undealt = starting_planets[()]  # setup.rules:22
    player_list = s.metered(s.Game_all_Player)  # setup.rules:23
    player_place = 0
    return setup_itself__each_player(s, player_place, player_list, undealt)


def setup_itself__each_player(s, player_place, player_list, undealt):  # setup.rules:23
    if player_place == len(player_list):
        return setup_itself__after_each_player(s)
    player = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((setup_itself__after_chance, (player, undealt, player_place, player_list)))  # setup.rules:24
    return s.pick(ASK_setup, undealt)


def setup_itself__after_each_player(s):  # setup.rules:23
    player_list = s.metered(s.Game_all_Player)  # setup.rules:30
    player_place = 0
    return setup_itself__each_player_2(s, player_place, player_list)


def setup_itself__after_chance(s, value, saved):  # setup.rules:24
    (player, undealt, player_place, player_list) = saved
    s.Player_home[player] = value
    undealt = without(s.weighed(undealt), present(s.Player_home[player]))  # setup.rules:25
    s.say((SAY_is_dealt, player, s.Player_home[player]), None)  # setup.rules:26
    return setup_itself__each_player(s, player_place, player_list, undealt)  # setup.rules:23


def setup_itself__each_player_2(s, player_place, player_list):  # setup.rules:30
    if player_place == len(player_list):
        return setup_itself__after_each_player_2(s)
    player = player_list[player_place]
    player_place = player_place + 1
    return setup_itself__ask_choice(s, player, player_place, player_list)  # setup.rules:31


def setup_itself__after_each_player_2(s):  # setup.rules:30
    s.stack.append((setup_itself__after_chance_2, ()))  # setup.rules:36
    return s.pick(ASK_setup_2, s.Game_all_Player)


def setup_itself__ask_choice(s, player, player_place, player_list):  # setup.rules:31
    s.stack.append((setup_itself__after_choice, (player, player_place, player_list)))
    s.questions = (
        (ASK_setup_3, player, WORLD_ORBIT[s.Player_home[player]], (SAY_where_in_orbit_of, s.Player_home[player])),
    )
    return WAIT


def setup_itself__after_choice(s, answer, saved):  # setup.rules:31
    (player, player_place, player_list) = saved
    if answer is not AGAIN:
        return setup_itself__with_choice(s, answer, player, player_place, player_list)
    return setup_itself__ask_choice(s, player, player_place, player_list)


def setup_itself__with_choice(s, answer, player, player_place, player_list):  # setup.rules:31
    at = answer
    place_fighter(s, player, at)  # setup.rules:32
    return setup_itself__each_player_2(s, player_place, player_list)  # setup.rules:30


def setup_itself__after_chance_2(s, value, saved):  # setup.rules:36
    s.Game_first_player = value
    s.say((SAY_goes_first, s.Game_first_player), None)  # setup.rules:37
    s.stack.append((setup_itself__after_shuffled, ()))  # setup.rules:38
    return shuffled(s, s.Game_deck)


def setup_itself__after_shuffled(s, value, saved):  # setup.rules:38
    s.Game_deck = value


def menu_of_choices(s, me):  # setup.rules:31
    moves = []
    for event in s.metered(distinct(s.weighed(s.Player_hand[me]))):  # two_players.rules:41
        moves.append(MOVES_discard_event[event])
    return moves  # setup.rules:31


def place_fighter(s, player, at):  # setup.rules:40
    ship = launch(s, Fighter, at)  # setup.rules:41
    add_colonies(s, ship, player, 2)  # setup.rules:42
    s.say((SAY_starts_with_in, player, ship, at), None)  # setup.rules:43


def presence(s, player):  # showdown.rules:27
    found = []
    for world in s.metered(worlds(s, player)):
        for quadrant in WORLD_ORBIT[world]:
            found.append(QUADRANT_SECTOR[quadrant])
    found_2 = []
    for ship in s.metered(ships(s, player)):
        if False:
            found_2.append(QUADRANT_SECTOR[s.Ship_at[ship]])
    return distinct(s.weighed(join(tuple(found), tuple(found_2))))


def dominant_player(s):  # showdown.rules:31
    found = None
    for player in s.metered(starting_with(s, s.Game_active, s.Game_all_Player)):
        if len(presence(s, player)) == 8:
            found = player
            break
    return found


def federation_is_forced(s):  # showdown.rules:32
    holds = True
    for world in LIST_OF_WORLD:
        if s.Holder_owner[world] is None:
            holds = False
            break
    result = holds
    if not result:
        found = False
        for player in s.metered(s.Game_all_Player):
            if s.Player_is_out[player]:
                found = True
                break
        result = found
    return result


def check_for_showdown(s):  # showdown.rules:35
    if dominant_player(s) is not None:  # showdown.rules:46
        return domination(s, present(dominant_player(s)))
    elif federation_is_forced(s) or s.Game_is_agreed:  # showdown.rules:47
        return federation(s)


def check_eliminations(s):  # showdown.rules:51
    for player in s.metered(remaining(s)):  # showdown.rules:55
        if len(holdings(s, player)) <= 0:
            s.say((SAY_is_eliminated, player), None)  # showdown.rules:56
            s.Player_is_out[player] = True  # showdown.rules:57
            for event in s.metered(s.Game_running):  # showdown.rules:58
                if s.Event_holder[event] == player:
                    finish_event(s, event)
            review_equity(s)  # showdown.rules:59
    if len(remaining(s)) <= 1:  # showdown.rules:60
        return s.finish(remaining(s), (SAY_elimination,))
    if s.Player_is_out[s.Game_active]:  # showdown.rules:61
        return s.leave('turn')


def why_not_propose_federation(s, me):  # showdown.rules:63
    if s.times_spent(('turn', 1, me)) >= 1:
        return (SAY_you_can_do_that,)
    if s.Game_showdown is not None:  # showdown.rules:68
        return (SAY_the_showdown_has_already,)
    return None  # showdown.rules:63


def do_propose_federation(s, me):  # showdown.rules:63
    s.spend(('turn', 1, me))
    s.say((SAY_proposes_a_federation, me), None)  # showdown.rules:70
    s.Game_is_agreed = True  # showdown.rules:71
    other_list = s.metered(clockwise_after(s, me))  # showdown.rules:72
    other_place = 0
    return do_propose_federation__each_other(s, other_place, other_list, me)


def do_propose_federation__each_other(s, other_place, other_list, me):  # showdown.rules:72
    if other_place == len(other_list):
        return
    other = other_list[other_place]
    other_place = other_place + 1
    if other != me and s.Game_is_agreed:
        s.stack.append((do_propose_federation__after_vote, (other_place, other_list, me)))
        return vote(s, other)
    else:
        return do_propose_federation__each_other_again(s, other_place, other_list, me)


def do_propose_federation__after_vote(s, _, saved):  # showdown.rules:72
    (other_place, other_list, me) = saved
    return do_propose_federation__each_other_again(s, other_place, other_list, me)


def do_propose_federation__each_other_again(s, other_place, other_list, me):  # showdown.rules:72
    s.stack.append((do_propose_federation__each_other_resumed, (other_place, other_list, me)))
    return None


def do_propose_federation__each_other_resumed(s, _, saved):  # showdown.rules:72
    (other_place, other_list, me) = saved
    return do_propose_federation__each_other(s, other_place, other_list, me)


def bots_on_propose_federation(s, me):  # showdown.rules:63
    if s.Game_round < 30:
        return -1
    if s.Game_round >= 30:
        return 1
    return 0


def list_propose_federation(s, me, moves):  # showdown.rules:63
    if s.times_spent(('turn', 1, me)) < 1 and s.Game_showdown is None:
        moves.append(MOVE_propose_federation)


def vote(s, player):  # showdown.rules:74
    s.end_causes()
    s.renew('vote')
    s.enter('vote')
    return vote__ask_action(s, player)  # showdown.rules:75


def vote__ask_action(s, player):  # showdown.rules:75
    s.stack.append((vote__after_action, (player,)))
    s.questions = ((ASK_vote, player, None, (SAY_proposes_a_federation_do, s.Game_active)),)
    return WAIT


def vote__after_action(s, outcome, saved):  # showdown.rules:75
    (player,) = saved
    if outcome is not AGAIN:
        return
    return vote__ask_action(s, player)


def menu_of_vote(s, me):  # showdown.rules:75
    moves = []
    list_accept(s, me, moves)  # showdown.rules:77
    list_decline(s, me, moves)  # showdown.rules:80
    list_discard_event(s, me, moves)  # two_players.rules:41
    return moves  # showdown.rules:75


def why_not_accept(s, me):  # showdown.rules:77
    return None


def do_accept(s, me):  # showdown.rules:77
    s.say((SAY_accepts, me), None)  # showdown.rules:78


def bots_on_accept(s, me):  # showdown.rules:77
    if s.Game_round < 30:
        return -1
    if s.Game_round >= 30:
        return 1
    return 0


def list_accept(s, me, moves):  # showdown.rules:77
    moves.append(MOVE_accept)


def why_not_decline(s, me):  # showdown.rules:80
    return None


def do_decline(s, me):  # showdown.rules:80
    s.say((SAY_declines, me), None)  # showdown.rules:81
    s.Game_is_agreed = False  # showdown.rules:82


def list_decline(s, me, moves):  # showdown.rules:80
    moves.append(MOVE_decline)


def showdown_order(s, among):  # showdown.rules:86
    found = []
    keys_2 = []
    for player in s.metered(clockwise_after(s, s.Game_active)):
        if player in s.weighed(among):
            found.append(player)
            keys_2.append(fit(-s.Player_cells[player]))
    return sort_by(tuple(found), tuple(keys_2))


@Memo
def centre(s):  # showdown.rules:87
    found = []
    for quadrant in LIST_OF_QUADRANT_3:
        if QUADRANT_RING[quadrant] == A:
            found.append(quadrant)
    return tuple(found)


def tokens_in_centre(s):  # showdown.rules:88
    total = 0
    for quadrant in centre[()]:
        total = total + s.Quadrant_tokens[quadrant]
    return fit(total)


def tokens_in_play(s):  # showdown.rules:89
    total = 0
    for holder in s.metered(s.Game_all_Holder):
        total = total + s.Holder_tokens[holder]
    return fit(tokens_in_centre(s) + fit(total))


def score(s, player):  # showdown.rules:90
    total = 0
    for holder in s.metered(holdings(s, player)):
        total = total + s.Holder_tokens[holder]
    return fit(fit(total) + 0)


def domination(s, player):  # showdown.rules:95
    s.end_causes()
    s.renew('domination')
    s.enter('domination')
    s.say((SAY_has_presence_in_every, player), None)  # showdown.rules:102
    s.Game_dominator = player  # showdown.rules:103
    begin_showdown(s, Domination, without(s.weighed(remaining(s)), player))  # showdown.rules:104
    for quadrant in centre[()]:  # showdown.rules:105
        s.Quadrant_tokens[quadrant] = 1
    s.stack.append((domination__after_final_round, (player,)))  # showdown.rules:106
    return final_round(s, without(s.weighed(remaining(s)), player))


def domination__after_final_round(s, _, saved):  # showdown.rules:106
    (player,) = saved
    if tokens_in_centre(s) >= 4 and not s.Player_is_out[player]:  # showdown.rules:107
        return s.finish((player,), (SAY_domination,))
    return settle(s)  # showdown.rules:108


def federation(s):  # showdown.rules:112
    s.end_causes()
    s.renew('federation')
    s.enter('federation')
    s.say((SAY_the_federation_showdown_begins,), None)  # showdown.rules:119
    begin_showdown(s, Federation, remaining(s))  # showdown.rules:120
    player_list = s.metered(showdown_order(s, remaining(s)))  # showdown.rules:121
    player_place = 0
    return federation__each_player(s, player_place, player_list)


def federation__each_player(s, player_place, player_list):  # showdown.rules:121
    if player_place == len(player_list):
        return federation__after_each_player(s)
    player = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((federation__after_place_tokens, (player_place, player_list)))
    return place_tokens(s, player, federation_tokens(s, player))


def federation__after_each_player(s):  # showdown.rules:121
    s.stack.append((federation__after_final_round, ()))  # showdown.rules:122
    return final_round(s, remaining(s))


def federation__after_place_tokens(s, _, saved):  # showdown.rules:121
    (player_place, player_list) = saved
    return federation__each_player(s, player_place, player_list)


def federation__after_final_round(s, _, saved):  # showdown.rules:122
    return settle(s)  # showdown.rules:123


def federation_tokens(s, player):  # showdown.rules:125
    found = []  # showdown.rules:126
    for other in s.metered(remaining(s)):
        if len(presence(s, other)) < len(presence(s, player)):
            found.append(len(presence(s, other)))
    behind = tuple(found)
    return fit(1 + len(behind))  # showdown.rules:127


def begin_showdown(s, sort, renewing):  # showdown.rules:129
    s.Game_showdown = sort  # showdown.rules:130
    for player in s.metered(renewing):  # showdown.rules:131
        renew(s, player)
    for event in s.metered(s.Game_running):  # showdown.rules:132
        pass


def place_tokens(s, player, number):  # showdown.rules:134
    time_list = s.metered(span(1, number))  # showdown.rules:135
    time_place = 0
    return place_tokens__each_time(s, time_place, time_list, player)


def place_tokens__each_time(s, time_place, time_list, player):  # showdown.rules:135
    if time_place == len(time_list):
        return
    time = time_list[time_place]
    time_place = time_place + 1
    return place_tokens__ask_choice(s, player, time_place, time_list)  # showdown.rules:136


def place_tokens__ask_choice(s, player, time_place, time_list):  # showdown.rules:136
    s.stack.append((place_tokens__after_choice, (player, time_place, time_list)))
    s.questions = ((ASK_place_tokens, player, holdings(s, player), (SAY_where_do_you_put,)),)
    return WAIT


def place_tokens__after_choice(s, answer, saved):  # showdown.rules:136
    (player, time_place, time_list) = saved
    if answer is not AGAIN:
        return place_tokens__with_choice(s, answer, player, time_place, time_list)
    return place_tokens__ask_choice(s, player, time_place, time_list)


def place_tokens__with_choice(s, answer, player, time_place, time_list):  # showdown.rules:136
    holder = answer
    s.Holder_tokens[holder] = fit(s.Holder_tokens[holder] + 1)  # showdown.rules:137
    s.say((SAY_puts_a_token_on, player, holder), None)  # showdown.rules:138
    return place_tokens__each_time(s, time_place, time_list, player)  # showdown.rules:135


def final_round(s, players):  # showdown.rules:142
    player_list = s.metered(showdown_order(s, players))  # showdown.rules:149
    player_place = 0
    return final_round__each_player(s, player_place, player_list)


def final_round__each_player(s, player_place, player_list):  # showdown.rules:149
    if player_place == len(player_list):
        return
    player = player_list[player_place]
    player_place = player_place + 1
    if not s.Player_is_out[player]:
        s.stack.append((final_round__after_turn, (player_place, player_list)))
        return turn(s, player)
    else:
        return final_round__each_player_again(s, player_place, player_list)


def final_round__after_turn(s, _, saved):  # showdown.rules:149
    (player_place, player_list) = saved
    return final_round__each_player_again(s, player_place, player_list)


def final_round__each_player_again(s, player_place, player_list):  # showdown.rules:149
    s.stack.append((final_round__each_player_resumed, (player_place, player_list)))
    return None


def final_round__each_player_resumed(s, _, saved):  # showdown.rules:149
    (player_place, player_list) = saved
    return final_round__each_player(s, player_place, player_list)


def survivors(s, ships_2):  # showdown.rules:153
    found = []
    for ship in s.metered(ships_2):
        if s.Holder_colonies[ship] > 0:
            found.append(ship)
    return tuple(found)


def claim_sectors(s, attacker, ships_2, freed):  # showdown.rules:155
    quadrant_list = s.metered(centre[()])  # showdown.rules:157
    quadrant_place = 0
    return claim_sectors__each_quadrant(s, quadrant_place, quadrant_list, freed, attacker, ships_2)


def claim_sectors__each_quadrant(s, quadrant_place, quadrant_list, freed, attacker, ships_2):  # showdown.rules:157
    if quadrant_place == len(quadrant_list):
        return
    quadrant = quadrant_list[quadrant_place]
    quadrant_place = quadrant_place + 1
    if QUADRANT_SECTOR[quadrant] in s.weighed(freed) and s.Quadrant_tokens[quadrant] > 0:
        s.stack.append(  # showdown.rules:158
            (claim_sectors__after_take_token, (quadrant, quadrant_place, quadrant_list, freed, attacker, ships_2))
        )
        return take_token(s, attacker, survivors(s, ships_2) if len(survivors(s, ships_2)) > 0 else ships_2)
    else:
        return claim_sectors__each_quadrant_again(  # showdown.rules:157
            s, quadrant_place, quadrant_list, freed, attacker, ships_2
        )


def claim_sectors__each_quadrant_again(  # showdown.rules:157
    s, quadrant_place, quadrant_list, freed, attacker, ships_2
):
    s.stack.append((claim_sectors__each_quadrant_resumed, (quadrant_place, quadrant_list, freed, attacker, ships_2)))
    return None


def claim_sectors__each_quadrant_resumed(s, _, saved):  # showdown.rules:157
    (quadrant_place, quadrant_list, freed, attacker, ships_2) = saved
    return claim_sectors__each_quadrant(s, quadrant_place, quadrant_list, freed, attacker, ships_2)


def claim_sectors__after_take_token(s, _, saved):  # showdown.rules:158
    (quadrant, quadrant_place, quadrant_list, freed, attacker, ships_2) = saved
    s.Quadrant_tokens[quadrant] = fit(s.Quadrant_tokens[quadrant] - 1)  # showdown.rules:159
    return claim_sectors__each_quadrant_again(  # showdown.rules:157
        s, quadrant_place, quadrant_list, freed, attacker, ships_2
    )


def seize_tokens(s, player, ships_2, opposing):  # showdown.rules:161
    holder_list = s.metered(opposing)  # showdown.rules:166
    holder_place = 0
    return seize_tokens__each_holder(s, holder_place, holder_list, ships_2, player)


def seize_tokens__each_holder(s, holder_place, holder_list, ships_2, player):  # showdown.rules:166
    if holder_place == len(holder_list):
        return
    holder = holder_list[holder_place]
    holder_place = holder_place + 1
    if s.Holder_colonies[holder] == 0 and len(survivors(s, ships_2)) > 0:
        time_list = s.metered(span(1, s.Holder_tokens[holder]))  # showdown.rules:167
        time_place = 0
        return seize_tokens__each_time(s, time_place, time_list, holder_place, holder_list, ships_2, player, holder)
    else:
        return seize_tokens__each_holder_again(s, holder_place, holder_list, ships_2, player)  # showdown.rules:166


def seize_tokens__each_holder_again(s, holder_place, holder_list, ships_2, player):  # showdown.rules:166
    s.stack.append((seize_tokens__each_holder_resumed, (holder_place, holder_list, ships_2, player)))
    return None


def seize_tokens__each_holder_resumed(s, _, saved):  # showdown.rules:166
    (holder_place, holder_list, ships_2, player) = saved
    return seize_tokens__each_holder(s, holder_place, holder_list, ships_2, player)


def seize_tokens__each_time(  # showdown.rules:167
    s, time_place, time_list, holder_place, holder_list, ships_2, player, holder
):
    if time_place == len(time_list):
        return seize_tokens__each_holder_again(s, holder_place, holder_list, ships_2, player)  # showdown.rules:166
    time = time_list[time_place]  # showdown.rules:167
    time_place = time_place + 1
    s.stack.append(  # showdown.rules:168
        (seize_tokens__after_take_token, (holder, time_place, time_list, holder_place, holder_list, ships_2, player))
    )
    return take_token(s, player, survivors(s, ships_2))


def seize_tokens__after_take_token(s, _, saved):  # showdown.rules:168
    (holder, time_place, time_list, holder_place, holder_list, ships_2, player) = saved
    s.Holder_tokens[holder] = fit(s.Holder_tokens[holder] - 1)  # showdown.rules:169
    return seize_tokens__each_time(  # showdown.rules:167
        s, time_place, time_list, holder_place, holder_list, ships_2, player, holder
    )


def take_token(s, player, ships_2):  # showdown.rules:171
    return take_token__loop(s, ships_2, player)  # showdown.rules:172


def take_token__loop(s, ships_2, player):  # showdown.rules:172
    options = ships_2
    if len(distinct(s.weighed(options))) == 1:
        answer = item(options, 1)
        return take_token__after_loop(s, answer, player)
    s.stack.append((take_token__after_choice, (player, ships_2)))
    s.questions = ((ASK_take_token, player, options, (SAY_which_ship_takes_the,)),)
    return WAIT


def take_token__after_loop(s, answer, player):  # showdown.rules:172
    ship = answer
    s.Holder_tokens[ship] = fit(s.Holder_tokens[ship] + 1)  # showdown.rules:173
    s.say((SAY_s_takes_a_token, player, ship), None)  # showdown.rules:174


def take_token__after_choice(s, answer, saved):  # showdown.rules:172
    (player, ships_2) = saved
    if answer is not AGAIN:
        return take_token__after_loop(s, answer, player)
    return take_token__loop(s, ships_2, player)


def why_not_drop_token(s, me, ship, to):  # showdown.rules:176
    if not (s.Holder_tokens[ship] > 0 and s.Holder_owner[ship] == me):  # showdown.rules:183
        return (SAY_carries_no_token_of, ship)
    if not (to in s.weighed(beside(s, ship)) and s.Holder_owner[to] == me):  # showdown.rules:185
        return (SAY_is_not_a_ship_2, to, ship)
    return None  # showdown.rules:176


def do_drop_token(s, me, ship, to):  # showdown.rules:176
    count_drop_token(s, me)  # bots.rules:8
    s.Holder_tokens[ship] = fit(s.Holder_tokens[ship] - 1)  # showdown.rules:187
    s.Holder_tokens[to] = fit(s.Holder_tokens[to] + 1)  # showdown.rules:188
    s.say((SAY_drops_a_token_from, me, ship, to), None)  # showdown.rules:189


def bots_on_drop_token(s, me, ship, to):  # showdown.rules:176
    if s.times_spent(('turn', 8, me)) >= 12:
        return -1
    return 0


def list_drop_token(s, me, moves):  # showdown.rules:176
    for ship in s.metered(s.Game_all_Ship):
        if s.Holder_tokens[ship] > 0 and s.Holder_owner[ship] == me:
            for to in s.metered(distinct(s.weighed(beside(s, ship)))):
                if s.Holder_owner[to] == me:
                    moves.append(MOVES_drop_token[ship, to])
                    if len(moves) > 100000:
                        fault('`drop_token` has over 100,000 legal moves here: offer fewer with `suggest`')


def settle(s):  # showdown.rules:193
    best = None  # showdown.rules:198
    found = ()
    for player in s.metered(remaining(s)):
        key = score(s, player)
        if best is None or key > best:
            best = key
            found = ()
        if key == best:
            found = s.weighed(join(found, (player,)))
    contenders = found
    return settle__loop(s, contenders)  # showdown.rules:199


def settle__loop(s, contenders):  # showdown.rules:199
    s.charge()
    if len(contenders) <= 1:
        return s.finish(contenders, (SAY_most_tokens_in_a, s.Game_showdown))  # showdown.rules:206
    s.Game_tie_breaks = fit(s.Game_tie_breaks + 1)  # showdown.rules:200
    s.say((SAY_are_tied_and_play, contenders), None)  # showdown.rules:201
    for player in s.metered(contenders):  # showdown.rules:202
        renew(s, player)
    best = None  # showdown.rules:203
    found = ()
    for tied in s.metered(contenders):
        key = len(presence(s, tied))
        if best is None or key > best:
            best = key
            found = ()
        if key == best:
            found = s.weighed(join(found, (tied,)))
    player_list = s.metered(showdown_order(s, found))
    player_place = 0
    return settle__each_player(s, player_place, player_list, contenders)


def settle__each_player(s, player_place, player_list, contenders):  # showdown.rules:203
    if player_place == len(player_list):
        return settle__after_each_player(s, contenders)
    player = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((settle__after_place_tokens, (player_place, player_list, contenders)))
    return place_tokens(s, player, 1)


def settle__after_each_player(s, contenders):  # showdown.rules:203
    s.stack.append((settle__after_final_round, (contenders,)))  # showdown.rules:204
    return final_round(s, contenders)


def settle__after_place_tokens(s, _, saved):  # showdown.rules:203
    (player_place, player_list, contenders) = saved
    return settle__each_player(s, player_place, player_list, contenders)


def settle__after_final_round(s, _, saved):  # showdown.rules:204
    (contenders,) = saved
    best = None  # showdown.rules:205
    found = ()
    for player in s.metered(contenders):
        if not s.Player_is_out[player]:
            key = score(s, player)
            if best is None or key > best:
                best = key
                found = ()
            if key == best:
                found = s.weighed(join(found, (player,)))
    contenders = found
    return settle__loop(s, contenders)  # showdown.rules:199


def tokens_wait_for_a_showdown(s):  # showdown.rules:208
    return s.Game_showdown is not None or tokens_in_play(s) == 0


def domination_keeps_its_tokens(s):  # showdown.rules:209
    return s.Game_showdown != Domination or s.Game_tie_breaks > 0 or tokens_in_play(s) == 8


def remaining(s):  # turn.rules:6
    found = []
    for player in s.metered(s.Game_all_Player):
        if not s.Player_is_out[player]:
            found.append(player)
    return tuple(found)


def clockwise_after(s, player):  # turn.rules:7
    found = []
    for other in s.metered(starting_with(s, following(s, player, s.Game_all_Player, 1), s.Game_all_Player)):
        if not s.Player_is_out[other]:
            found.append(other)
    return tuple(found)


def play(s):  # turn.rules:9
    s.charge()
    s.end_causes()
    s.renew('play')
    s.enter('play')
    return play__loop(s)  # turn.rules:11


def play__loop(s):  # turn.rules:11
    s.charge()
    s.Game_round = fit(s.Game_round + 1)  # turn.rules:12
    s.say((SAY_round, s.Game_round), None)  # turn.rules:13
    player_list = s.metered(starting_with(s, s.Game_first_player, s.Game_all_Player))  # turn.rules:15
    player_place = 0
    return play__each_player(s, player_place, player_list)


def play__loop_again(s):  # turn.rules:11
    s.stack.append((play__loop_resumed, ()))
    return None


def play__loop_resumed(s, _, saved):  # turn.rules:11
    return play__loop(s)


def play__each_player(s, player_place, player_list):  # turn.rules:15
    if player_place == len(player_list):
        return play__loop_again(s)  # turn.rules:11
    player = player_list[player_place]  # turn.rules:15
    player_place = player_place + 1
    s.stack.append((play__after_turn, (player_place, player_list)))  # turn.rules:16
    return turn(s, player)


def play__after_turn(s, _, saved):  # turn.rules:16
    (player_place, player_list) = saved
    s.stack.append((play__after_check_for_showdown, (player_place, player_list)))  # turn.rules:17
    return check_for_showdown(s)


def play__after_check_for_showdown(s, _, saved):  # turn.rules:17
    (player_place, player_list) = saved
    return play__each_player(s, player_place, player_list)  # turn.rules:15


def turn(s, player):  # turn.rules:24
    s.stack.append((turn__after_turn_itself, (player,)))
    return turn_itself(s, player)


def turn__after_turn_itself(s, leaving, saved):  # turn.rules:24
    (player,) = saved
    s.begin_cause(TRIGGER_marking_events_after_turn, None)  # events.rules:39
    marking_events_after_turn(s, player)
    s.end_cause()
    if leaving is not None:  # turn.rules:24
        return s.leave(leaving)


def turn_itself(s, player):  # turn.rules:24
    s.enter(None)
    s.end_causes()
    s.renew('turn')
    s.enter('turn')
    s.Game_active = player  # turn.rules:27
    s.stack.append((turn_itself__after_start_turn, (player,)))  # turn.rules:28
    return start_turn(s, player)


def turn_itself__after_start_turn(s, _, saved):  # turn.rules:28
    (player,) = saved
    return turn_itself__loop(s, player)  # turn.rules:29


def turn_itself__loop(s, player):  # turn.rules:29
    s.charge()
    return turn_itself__ask_action(s, player)  # turn.rules:30


def turn_itself__ask_action(s, player):  # turn.rules:30
    s.stack.append((turn_itself__after_action, (player,)))
    s.questions = (
        (
            ASK_turn, player, None,
            (
                SAY_you_have_available_cell, s.Player_available[player],
                (SAY_it_2,) if s.Player_available[player] == 1 else (SAY_s,), s.Player_charges[player],
                (SAY_it_2,) if s.Player_charges[player] == 1 else (SAY_s,)
            )
        ),
    )
    return WAIT


def turn_itself__after_action(s, outcome, saved):  # turn.rules:30
    (player,) = saved
    if outcome is not AGAIN:
        return turn_itself__loop(s, player)  # turn.rules:29
    return turn_itself__ask_action(s, player)  # turn.rules:30


def menu_of_turn(s, me):  # turn.rules:30
    moves = []
    list_end_turn(s, me, moves)  # turn.rules:48
    list_move(s, me, moves)  # actions.rules:8
    list_colonize(s, me, moves)  # actions.rules:30
    list_create(s, me, moves)  # actions.rules:60
    list_transfer(s, me, moves)  # actions.rules:84
    list_build(s, me, moves)  # actions.rules:116
    list_store(s, me, moves)  # actions.rules:145
    list_give(s, me, moves)  # actions.rules:157
    list_attack(s, me, moves)  # combat.rules:9
    list_raid(s, me, moves)  # combat.rules:26
    list_shuttle(s, me, moves)  # events.rules:104
    list_propose_federation(s, me, moves)  # showdown.rules:63
    list_drop_token(s, me, moves)  # showdown.rules:176
    list_jump(s, me, moves)  # planets.rules:64
    list_discard_event(s, me, moves)  # two_players.rules:41
    return moves  # turn.rules:30


def start_turn(s, player):  # turn.rules:33
    for event in s.metered(s.Game_running):  # turn.rules:37
        if s.Event_is_personal[event] and s.Event_holder[event] == player:  # turn.rules:38
            finish_event(s, event)
        else:
            s.Event_is_active[event] = True  # turn.rules:39
    if len(s.Player_hand[player]) > 0:  # turn.rules:40
        s.stack.append((start_turn__after_opening, (player,)))
        return opening(s, player)
    else:
        return start_turn__after_if(s, player)


def start_turn__after_opening(s, _, saved):  # turn.rules:40
    (player,) = saved
    return start_turn__after_if(s, player)


def start_turn__after_if(s, player):  # turn.rules:40
    if s.Game_showdown is None or True:  # turn.rules:41
        renew(s, player)
    for event in s.metered(s.Game_running):  # turn.rules:42
        event_acts(s, event, player)
    planets_act(s, player)  # turn.rules:43


def event_acts(s, event, player):  # turn.rules:45
    if event == Brownout and s.Event_is_active[Brownout]:  # events.rules:67
        s.begin_cause(TRIGGER_Brownout_after_event_acts, Brownout)
        Brownout_after_event_acts(s, player)
        s.end_cause()
    if event == Sunburst and s.Event_is_active[Sunburst]:  # events.rules:88
        s.begin_cause(TRIGGER_Sunburst_after_event_acts, Sunburst)
        Sunburst_after_event_acts(s, player)
        s.end_cause()


def planets_act(s, player):  # turn.rules:46
    if s.Holder_owner[Barlow] == player:  # planets.rules:47
        you = player
        s.begin_cause(TRIGGER_Barlow_after_planets_act, Barlow)
        Barlow_after_planets_act(s)
        s.end_cause()


def why_not_end_turn(s, me):  # turn.rules:48
    return None


def do_end_turn(s, me):  # turn.rules:48
    s.say((SAY_ends_the_turn, me), None)  # turn.rules:50
    return s.leave('turn')  # turn.rules:51


def list_end_turn(s, me, moves):  # turn.rules:48
    moves.append(MOVE_end_turn)


def why_not_pay(s, player, amount):  # turn.rules:63
    if amount > fit(s.Player_available[player] + s.Player_charges[player]):  # turn.rules:69
        return (SAY_that_costs_and_you, amount, fit(s.Player_available[player] + s.Player_charges[player]))
    return None  # turn.rules:63


def do_pay(s, player, amount):  # turn.rules:63
    cells = min(amount, s.Player_available[player])  # turn.rules:71
    s.Player_available[player] = fit(s.Player_available[player] - cells)  # turn.rules:75
    s.Player_charges[player] = fit(s.Player_charges[player] - (amount - cells))  # turn.rules:76


def pay(s, player, amount):  # turn.rules:63
    insist(why_not_pay(s, player, amount))  # <library>/requirements:1
    do_pay(s, player, amount)  # turn.rules:63


def renew(s, player):  # turn.rules:78
    s.Player_available[player] = s.Player_cells[player]


def gain_charges(s, player, number):  # turn.rules:80
    s.Player_charges[player] = fit(s.Player_charges[player] + number)  # turn.rules:81
    s.say((SAY_gains_charge, player, number, (SAY_it_2,) if number == 1 else (SAY_s,)), None)  # turn.rules:82


def two_players_after_setup(s):  # two_players.rules:13
    for player in s.metered(s.Game_all_Player):  # two_players.rules:14
        place_fighter(s, player, across[s.Ship_at[head(ships(s, player))]])
    for player_2 in s.metered(s.Game_all_Player):  # two_players.rules:15
        for time in s.metered(span(1, min(2, len(s.Game_deck)))):  # two_players.rules:16
            drawn = head(s.Game_deck)
            if drawn is not None:
                s.Game_deck = without(s.weighed(s.Game_deck), drawn)
            amount = drawn
            s.Player_hand[player_2] = s.weighed(join(s.Player_hand[player_2], (present(amount),)))
        s.say(  # two_players.rules:17
            (
                SAY_is_dealt_personal_event, player_2, len(s.Player_hand[player_2]),
                (SAY_it_2,) if len(s.Player_hand[player_2]) == 1 else (SAY_s,)
            ),
            None
        )
        s.say(  # two_players.rules:18
            (SAY_you_hold, s.veil(s.Player_hand[player_2], FIELD_Player_hand, player_2)), seat_mask((player_2,))
        )


def opening(s, player):  # two_players.rules:20
    s.end_causes()
    s.renew('opening')
    s.enter('opening')
    return opening__loop(s, player)  # two_players.rules:21


def opening__loop(s, player):  # two_players.rules:21
    s.charge()
    if len(s.Player_hand[player]) <= 0:
        return
    return opening__ask_action(s, player)


def opening__ask_action(s, player):  # two_players.rules:21
    s.stack.append((opening__after_action, (player,)))
    s.questions = ((ASK_opening, player, None, (SAY_play_a_personal_event,)),)
    return WAIT


def opening__after_action(s, outcome, saved):  # two_players.rules:21
    (player,) = saved
    if outcome is not AGAIN:
        return opening__loop(s, player)
    return opening__ask_action(s, player)


def menu_of_opening(s, me):  # two_players.rules:21
    moves = []
    list_play_event(s, me, moves)  # two_players.rules:23
    list_carry_on(s, me, moves)  # two_players.rules:37
    list_discard_event(s, me, moves)  # two_players.rules:41
    return moves  # two_players.rules:21


def why_not_play_event(s, me, event):  # two_players.rules:23
    if event not in s.weighed(s.Player_hand[me]):  # two_players.rules:28
        return (SAY_you_do_not_hold_2, event)
    return None  # two_players.rules:23


def do_play_event(s, me, event):  # two_players.rules:23
    s.Player_hand[me] = without(s.weighed(s.Player_hand[me]), event)  # two_players.rules:30
    s.Game_running = s.weighed(join(s.Game_running, (event,)))  # two_players.rules:31
    s.Event_holder[event] = me  # two_players.rules:32
    s.Event_is_personal[event] = True  # two_players.rules:33
    s.Event_is_active[event] = True  # two_players.rules:34
    s.say((SAY_plays, me, event), None)  # two_players.rules:35


def list_play_event(s, me, moves):  # two_players.rules:23
    for event in s.metered(distinct(s.weighed(s.Player_hand[me]))):
        moves.append(MOVES_play_event[event])


def why_not_carry_on(s, me):  # two_players.rules:37
    return None


def do_carry_on(s, me):  # two_players.rules:37
    s.say(  # two_players.rules:38
        (
            SAY_keeps_personal_event_in, me, len(s.Player_hand[me]),
            (SAY_it_2,) if len(s.Player_hand[me]) == 1 else (SAY_s,)
        ),
        None
    )
    return s.leave('opening')  # two_players.rules:39


def list_carry_on(s, me, moves):  # two_players.rules:37
    moves.append(MOVE_carry_on)


def why_not_discard_event(s, me, event):  # two_players.rules:41
    if event not in s.weighed(s.Player_hand[me]):  # two_players.rules:45
        return (SAY_you_do_not_hold_2, event)
    return None  # two_players.rules:41


def do_discard_event(s, me, event):  # two_players.rules:41
    s.Player_hand[me] = without(s.weighed(s.Player_hand[me]), event)  # two_players.rules:47
    s.Game_used_up = s.weighed(join(s.Game_used_up, (event,)))  # two_players.rules:48
    s.Player_available[me] = min(s.Player_cells[me], fit(s.Player_available[me] + 3))  # two_players.rules:49
    s.say((SAY_discards_to_renew_cells, me, event), None)  # two_players.rules:50


def list_discard_event(s, me, moves):  # two_players.rules:41
    for event in s.metered(distinct(s.weighed(s.Player_hand[me]))):
        moves.append(MOVES_discard_event[event])


def traced_range(s, ship):  # actions.rules:5
    usual = 2
    you = s.Holder_owner[Drift]  # planets.rules:84
    if you is not None and s.Holder_owner[ship] == you and s.Ship_type[ship] == Fighter and s.consult(CAUSE_Drift):
        usual = fit(usual + 1)
    if s.Event_is_active[Ion_Storm] and s.consult(CAUSE_Ion_Storm):  # events.rules:75
        usual = fit(usual - 1)
    return usual  # actions.rules:5


def traced_move_cost(s, ship):  # actions.rules:6
    usual = SHIPTYPE_MOVE_PRICE[s.Ship_type[ship]]
    if s.Event_is_active[Tailwind] and s.Ship_type[ship] == Frigate and s.consult(CAUSE_Tailwind):  # events.rules:79
        usual = fit(usual - 1)
    you = s.Holder_owner[Concordia]  # planets.rules:43
    if (
        you is not None
        and s.Holder_owner[ship] == you
        and s.times_spent(('turn', 4, you)) < 1
        and s.consult(CAUSE_Concordia)
    ):
        usual = fit(usual - 1)
        s.use(('turn', 4, you))
    if s.consult(CAUSE_no_refunds):  # turn.rules:89
        usual = max(usual, 0)
    return usual  # actions.rules:6


def payment_for_move(s, me, ship, to):  # actions.rules:8
    price = me  # actions.rules:21
    price_2 = traced_move_cost(s, ship)
    s.note_payment((SAY_it_8, price, price_2))
    do_pay(s, price, price_2)


def traced_why_not_move(s, me, ship, to):  # actions.rules:8
    if ship not in s.weighed(ships(s, me)):  # actions.rules:15
        return (SAY_you_can_move_only,)
    if to == s.Ship_at[ship]:  # actions.rules:17
        return (SAY_is_already_in, ship, to)
    start = s.Ship_at[ship]  # actions.rules:19
    steps = traced_range(s, ship)
    found = []
    for quadrant in s.metered(within_adjacent[start, steps]):
        if traced_admits_ship(s, quadrant):
            found.append(quadrant)
    if to not in s.metered(reachable(QUADRANT_ADJACENT, (start,), steps, tuple(found))):
        return (
            SAY_no_open_path_of, traced_range(s, ship), (SAY_it_2,) if traced_range(s, ship) == 1 else (SAY_s,),
            s.Ship_at[ship], to
        )
    if traced_move_cost(s, ship) > fit(s.Player_available[me] + s.Player_charges[me]):  # actions.rules:21
        return why_not_pay(s, me, traced_move_cost(s, ship))
    return None  # actions.rules:8


def traced_colonize_cost(s, world, player):  # actions.rules:27
    usual = WORLDSIZE_PRICE[WORLD_SIZE[world]]
    if s.Equity_owner[Energy_Equity] == player:  # planets.rules:34
        you = player
        if s.consult(CAUSE_Energy_Equity):
            usual = fit(usual - 1)
    if s.consult(CAUSE_no_refunds):  # turn.rules:89
        usual = max(usual, 0)
    return usual  # actions.rules:27


def label_of_colonize(s, me, world, ship):  # actions.rules:30
    return (SAY_colonize_from, world, ship)


def payment_for_colonize(s, me, world, ship):  # actions.rules:30
    price = me  # actions.rules:44
    price_2 = traced_colonize_cost(s, world, me)
    s.note_payment((SAY_it_8, price, price_2))
    do_pay(s, price, price_2)


def traced_why_not_colonize(s, me, world, ship):  # actions.rules:30
    if s.Holder_owner[world] is not None:  # actions.rules:40
        return (SAY_is_held_by, world, s.Holder_owner[world])
    if ship not in s.weighed(ships_in_orbit(s, me, world)):  # actions.rules:42
        return (SAY_is_not_a_ship, ship, world)
    if traced_colonize_cost(s, world, me) > fit(s.Player_available[me] + s.Player_charges[me]):  # actions.rules:44
        return why_not_pay(s, me, traced_colonize_cost(s, world, me))
    return None  # actions.rules:30


def traced_create_cost(s, holder):  # actions.rules:58
    usual = 2 if holder >= 20 else 1
    you = s.Equity_owner[Moon_Equity]  # planets.rules:30
    if (
        you is not None
        and s.Holder_owner[holder] == you
        and s.times_spent(('turn', 3, you)) < 1
        and s.consult(CAUSE_Moon_Equity)
    ):
        usual = fit(usual - 1)
        s.use(('turn', 3, you))
    if s.consult(CAUSE_no_refunds):  # turn.rules:89
        usual = max(usual, 0)
    return usual  # actions.rules:58


def label_of_create(s, me, holder):  # actions.rules:60
    return (SAY_create_a_colony_on, holder)


def payment_for_create(s, me, holder):  # actions.rules:60
    price = me  # actions.rules:72
    price_2 = traced_create_cost(s, holder)
    s.note_payment((SAY_it_8, price, price_2))
    do_pay(s, price, price_2)


def traced_why_not_create(s, me, holder):  # actions.rules:60
    if holder not in s.weighed(holdings(s, me)):  # actions.rules:66
        return (SAY_you_can_create_a,)
    if traced_room(s, holder, me) <= 0:  # actions.rules:68
        return (SAY_has_no_room_for, holder)
    if s.Player_supply[me] <= 0:  # actions.rules:70
        return (SAY_you_have_no_colonies,)
    if traced_create_cost(s, holder) > fit(s.Player_available[me] + s.Player_charges[me]):  # actions.rules:72
        return why_not_pay(s, me, traced_create_cost(s, holder))
    return None  # actions.rules:60


def label_of_transfer(s, me, from_2, to, number):  # actions.rules:84
    return (SAY_transfer_colon_from_to, number, (SAY_y,) if number == 1 else (SAY_ies,), from_2, to)


def traced_why_not_transfer(s, me, from_2, to, number):  # actions.rules:84
    if from_2 not in s.weighed(holdings(s, me)):  # actions.rules:91
        return (SAY_you_have_no_colonies_2, from_2)
    if to not in s.weighed(beside(s, from_2)):  # actions.rules:93
        return (SAY_is_not_beside, to, from_2)
    if not (s.Holder_owner[to] == me or to >= 20 and s.Holder_owner[to] is None):  # actions.rules:95
        return (SAY_colonies_can_go_only,)
    if not (  # actions.rules:97
        (s.Holder_colonies[from_2] if from_2 >= 20 else fit(s.Holder_colonies[from_2] - 1)) > 0
        and 1 <= number <= (s.Holder_colonies[from_2] if from_2 >= 20 else fit(s.Holder_colonies[from_2] - 1))
    ):
        return (
            SAY_can_spare_colon, from_2,
            s.Holder_colonies[from_2] if from_2 >= 20 else fit(s.Holder_colonies[from_2] - 1),
            (SAY_y,)
            if (s.Holder_colonies[from_2] if from_2 >= 20 else fit(s.Holder_colonies[from_2] - 1)) == 1
            else (SAY_ies,)
        )
    if number > traced_room(s, to, me):  # actions.rules:99
        return (SAY_has_room_for_more, to, max(0, traced_room(s, to, me)))
    return None  # actions.rules:84


def traced_build_cost(s, type):  # actions.rules:114
    usual = SHIPTYPE_BUILD_PRICE[type]
    if s.Event_is_active[Surplus_Hulls] and s.consult(CAUSE_Surplus_Hulls):  # events.rules:96
        usual = fit(usual - 2)
    if s.consult(CAUSE_no_refunds):  # turn.rules:89
        usual = max(usual, 0)
    return usual  # actions.rules:114


def label_of_build(s, me, type, world, at, number):  # actions.rules:116
    return (SAY_build_a_in_with, type, at, number, (SAY_y,) if number == 1 else (SAY_ies,), world)


def payment_for_build(s, me, type, world, at, number):  # actions.rules:116
    price = me  # actions.rules:134
    price_2 = traced_build_cost(s, type)
    s.note_payment((SAY_it_8, price, price_2))
    do_pay(s, price, price_2)


def traced_why_not_build(s, me, type, world, at, number):  # actions.rules:116
    if s.ShipType_taken[type] >= SHIPTYPE_SUPPLY[type]:  # actions.rules:123
        return (SAY_no_is_left_in, type)
    if world not in s.weighed(worlds(s, me)):  # actions.rules:125
        return (SAY_you_do_not_hold, world)
    if at not in WORLD_ORBIT[world]:  # actions.rules:127
        return (SAY_is_not_in_orbit, at, world)
    if not traced_admits_ship(s, at):  # actions.rules:129
        return (SAY_no_ship_can_enter, at)
    if not (  # actions.rules:131
        (s.Holder_colonies[world] if world >= 20 else fit(s.Holder_colonies[world] - 1)) > 0
        and 1
        <= number
        <= min(
            s.Holder_colonies[world] if world >= 20 else fit(s.Holder_colonies[world] - 1),
            traced_ship_limit(s, type, me)
        )
    ):
        return (
            SAY_a_new_ship_needs, world, s.Holder_colonies[world] if world >= 20 else fit(s.Holder_colonies[world] - 1),
            type, traced_ship_limit(s, type, me)
        )
    if not (not s.Event_is_active[Dock_Strike] or not s.consult(CAUSE_Dock_Strike)):  # events.rules:83
        found = None
        if s.Event_is_active[Dock_Strike]:
            found = (SAY_no_ship_may_be,)
        return present(found)
    if traced_build_cost(s, type) > fit(s.Player_available[me] + s.Player_charges[me]):  # actions.rules:134
        return why_not_pay(s, me, traced_build_cost(s, type))
    return None  # actions.rules:116


def traced_store_cost(s, player):  # actions.rules:143
    usual = 2
    if s.Holder_owner[Vantage] == player:  # planets.rules:55
        you = player
        if s.times_spent(('turn', 6, you)) < 1 and s.consult(CAUSE_Vantage):
            usual = fit(usual - 1)
            s.use(('turn', 6, you))
    if s.consult(CAUSE_no_refunds):  # turn.rules:89
        usual = max(usual, 0)
    return usual  # actions.rules:143


def payment_for_store(s, me):  # actions.rules:145
    price = me  # actions.rules:151
    price_2 = traced_store_cost(s, me)
    s.note_payment((SAY_it_8, price, price_2))
    do_expire(s, price, price_2)


def traced_why_not_store(s, me):  # actions.rules:145
    if s.Player_available[me] < traced_store_cost(s, me):  # actions.rules:149
        return (
            SAY_storing_takes_available_cell, traced_store_cost(s, me),
            (SAY_it_2,) if traced_store_cost(s, me) == 1 else (SAY_s,), s.Player_available[me]
        )
    return None  # actions.rules:145


def label_of_give(s, me, other, number):  # actions.rules:157
    return (SAY_give_charge, other, number, (SAY_it_2,) if number == 1 else (SAY_s,))


def traced_attack_cost(s, world, number):  # combat.rules:6
    usual = fit(number * 1)
    if s.Event_is_active[Armistice] and s.consult(CAUSE_Armistice):  # events.rules:71
        usual = fit(usual + 2)
    if s.consult(CAUSE_no_refunds):  # turn.rules:89
        usual = max(usual, 0)
    return usual  # combat.rules:6


def traced_raid_cost(s, target, number):  # combat.rules:7
    usual = fit(number * 1)
    if s.consult(CAUSE_no_refunds):  # turn.rules:89
        usual = max(usual, 0)
    return usual  # combat.rules:7


def label_of_attack(s, me, world, number):  # combat.rules:9
    return (SAY_attack_with_colon, world, number, (SAY_y,) if number == 1 else (SAY_ies,))


def payment_for_attack(s, me, world, number):  # combat.rules:9
    price = me  # combat.rules:21
    price_2 = traced_attack_cost(s, world, number)
    s.note_payment((SAY_it_8, price, price_2))
    do_pay(s, price, price_2)


def traced_why_not_attack(s, me, world, number):  # combat.rules:9
    if not (s.Holder_owner[world] is not None and s.Holder_owner[world] != me):  # combat.rules:16
        return (SAY_you_can_attack_only,)
    ships_2 = ships_in_orbit(s, me, world)  # combat.rules:9
    if not (world in s.weighed(orbited(s, me)) and 1 <= number <= aboard(s, ships_2)):  # combat.rules:19
        return (SAY_you_have_colon_in, aboard(s, ships_2), (SAY_y,) if aboard(s, ships_2) == 1 else (SAY_ies,), world)
    found = False  # planets.rules:75
    you = s.Holder_owner[Solace]
    if you is not None:
        if not (WORLD_SIZE[world] != Moon or s.Holder_owner[world] != you):
            found = True
    if not (not found or not s.consult(CAUSE_Solace)):
        found_2 = None
        you = s.Holder_owner[Solace]
        if you is not None:
            if not (WORLD_SIZE[world] != Moon or s.Holder_owner[world] != you):
                found_2 = (SAY_solace_shields_s_moons, you)
        return present(found_2)
    if traced_attack_cost(s, world, number) > fit(s.Player_available[me] + s.Player_charges[me]):  # combat.rules:21
        return why_not_pay(s, me, traced_attack_cost(s, world, number))
    return None  # combat.rules:9


def label_of_raid(s, me, target, ships_2, number):  # combat.rules:26
    return (SAY_raid_with_committing_colon, target, ships_2, number, (SAY_y,) if number == 1 else (SAY_ies,))


def payment_for_raid(s, me, target, ships_2, number):  # combat.rules:26
    price = me  # combat.rules:41
    price_2 = traced_raid_cost(s, target, number)
    s.note_payment((SAY_it_8, price, price_2))
    do_pay(s, price, price_2)


def traced_why_not_raid(s, me, target, ships_2, number):  # combat.rules:26
    if not (s.Holder_owner[target] is not None and s.Holder_owner[target] != me):  # combat.rules:34
        return (SAY_you_can_attack_only_2,)
    found = []  # combat.rules:26
    for ship in s.metered(ships(s, me)):
        if s.Ship_at[ship] == s.Ship_at[target]:
            found.append(ship)
    present_2 = tuple(found)
    if not (  # combat.rules:37
        len(present_2) > 0
        and len(ships_2) > 0
        and is_subset(s.weighed(ships_2), s.weighed(distinct(s.weighed(present_2))))
    ):
        return (SAY_the_attackers_must_be, s.Ship_at[target])
    if not aboard(s, ships_2) <= number <= aboard(s, ships_2):  # combat.rules:39
        return (
            SAY_those_ships_cannot_attack, number, aboard(s, ships_2),
            (SAY_y,) if aboard(s, ships_2) == 1 else (SAY_ies,)
        )
    if traced_raid_cost(s, target, number) > fit(s.Player_available[me] + s.Player_charges[me]):  # combat.rules:41
        return why_not_pay(s, me, traced_raid_cost(s, target, number))
    return None  # combat.rules:26


def payment_for_shuttle(s, me, from_2, to):  # events.rules:104
    price = me  # events.rules:111
    price_2 = 1
    s.note_payment((SAY_it_8, price, price_2))
    do_pay(s, price, price_2)


def traced_why_not_shuttle(s, me, from_2, to):  # events.rules:104
    if not s.Event_is_active[Shuttle_Lanes]:  # events.rules:102
        return (SAY_is_not_in_force, Shuttle_Lanes)
    if not (  # events.rules:105
        from_2 in s.weighed(worlds(s, me))
        and to in s.weighed(worlds(s, me))
        and to != from_2
        and WORLD_SIZE[to] != Moon
    ):
        return (SAY_a_shuttle_flies_between,)
    if s.Holder_colonies[from_2] <= 1:  # events.rules:107
        return (SAY_the_last_colony_cannot, from_2)
    if traced_room(s, to, me) <= 0:  # events.rules:109
        return (SAY_has_no_room_for_2, to)
    if 1 > fit(s.Player_available[me] + s.Player_charges[me]):  # events.rules:111
        return why_not_pay(s, me, 1)
    return None  # events.rules:104


def traced_capacity(s, quadrant):  # pieces.rules:117
    usual = RING_CAPACITY[QUADRANT_RING[quadrant]]
    if (  # events.rules:100
        s.Event_is_active[Debris_Field] and QUADRANT_RING[quadrant] != A and s.consult(CAUSE_Debris_Field)
    ):
        usual = fit(usual - 1)
    return usual  # pieces.rules:117


def traced_admits_ship(s, quadrant):  # pieces.rules:118
    is_set = False
    forbidden = False
    if (  # events.rules:59
        s.Event_is_active[Solar_Flare] and QUADRANT_RING[quadrant] == A and s.consult(CAUSE_Solar_Flare)
    ):
        usual = False
        if not usual:
            forbidden = True
        is_set = True  # pieces.rules:118
    if not is_set:
        usual = traced_usual_admits_ship(s, quadrant)
    return usual and not forbidden


def traced_usual_admits_ship(s, quadrant):  # pieces.rules:118
    count = 0
    for ship in s.metered(s.Game_all_Ship):
        if s.Ship_at[ship] == quadrant:
            count = count + 1
    return count < traced_capacity(s, quadrant)


def traced_ship_limit(s, type, player):  # pieces.rules:121
    usual = SHIPTYPE_HOLD[type]
    if type == Fighter and s.Holder_owner[Farrow] == player:  # planets.rules:88
        you = player
        if s.consult(CAUSE_Farrow):
            usual = fit(usual + 1)
    return usual  # pieces.rules:121


def traced_room(s, holder, player):  # pieces.rules:123
    return fit(  # pieces.rules:124
        (
            traced_ship_limit(s, s.Ship_type[confirm(holder, holder >= 20)], player)
            if holder >= 20
            else WORLDSIZE_LIMIT[WORLD_SIZE[confirm(holder, holder in LIST_OF_WORLD_2)]]
        )
        - s.Holder_colonies[holder]
    )


def payment_for_jump(s, you, ship):  # planets.rules:64
    price = you  # planets.rules:69
    price_2 = 2
    s.note_payment((SAY_it_8, price, price_2))
    do_pay(s, price, price_2)


def traced_why_not_jump(s, you, ship):  # planets.rules:64
    if s.Holder_owner[Ignis] != you:  # planets.rules:61
        return (SAY_is_not_in_force_2, Ignis)
    if s.times_spent(('turn', 2, you)) >= 1:  # planets.rules:64
        return (SAY_you_can_do_that,)
    if not (ship in s.weighed(ships(s, you)) and QUADRANT_RING[s.Ship_at[ship]] == A):  # planets.rules:65
        return (SAY_only_a_ship_of,)
    if not traced_admits_ship(s, across[s.Ship_at[ship]]):  # planets.rules:67
        return (SAY_no_ship_can_enter, across[s.Ship_at[ship]])
    if 2 > fit(s.Player_available[you] + s.Player_charges[you]):  # planets.rules:69
        return why_not_pay(s, you, 2)
    return None  # planets.rules:64


def label_of_drop_token(s, me, ship, to):  # showdown.rules:176
    return (SAY_drop_a_token_from, ship, to)


# ---- State

FIELD_first_player = about.Field(
    'first_player', 'Game_first_player', shapes.Thing(FAMILY_Player, 'Player'), Red, default=Red
)
FIELD_round = about.Field('round', 'Game_round', shapes.NUMBER, 0, default=0)
FIELD_active = about.Field('active', 'Game_active', shapes.Thing(FAMILY_Player, 'Player'), Red, default=Red)
FIELD_deck = about.Field(
    'deck', 'Game_deck', shapes.ListOf(shapes.Thing(FAMILY_Event, 'Event')),
    (
        Solar_Flare, Shield_Failure, Brownout, Armistice, Ion_Storm, Tailwind, Dock_Strike, Sunburst, Settler_Wave,
        Surplus_Hulls, Debris_Field, Shuttle_Lanes
    ),
    default=(
        Solar_Flare, Shield_Failure, Brownout, Armistice, Ion_Storm, Tailwind, Dock_Strike, Sunburst, Settler_Wave,
        Surplus_Hulls, Debris_Field, Shuttle_Lanes
    ),
    viewers=viewers_of_deck, is_pile=True
)
FIELD_running = about.Field(
    'running', 'Game_running', shapes.ListOf(shapes.Thing(FAMILY_Event, 'Event')), (), default=()
)
FIELD_discards = about.Field(
    'discards', 'Game_discards', shapes.ListOf(shapes.Thing(FAMILY_Event, 'Event')), (), default=()
)
FIELD_used_up = about.Field(
    'used_up', 'Game_used_up', shapes.ListOf(shapes.Thing(FAMILY_Event, 'Event')), (), default=()
)
FIELD_showdown = about.Field('showdown', 'Game_showdown', shapes.Maybe(shapes.Thing(FAMILY_Showdown, 'Showdown')), None)
FIELD_dominator = about.Field('dominator', 'Game_dominator', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')), None)
FIELD_is_agreed = about.Field('is_agreed', 'Game_is_agreed', shapes.TRUTH, False, default=False)
FIELD_tie_breaks = about.Field('tie_breaks', 'Game_tie_breaks', shapes.NUMBER, 0, default=0)
FIELD_Player_cells = about.Field(
    'cells', 'Player_cells', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_available = about.Field(
    'available', 'Player_available', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_charges = about.Field(
    'charges', 'Player_charges', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_supply = about.Field(
    'supply', 'Player_supply', shapes.NUMBER, (24, 24, 24, 24), owner=shapes.Thing(FAMILY_Player, 'Player'), default=24
)
FIELD_Player_home = about.Field(
    'home', 'Player_home', shapes.Maybe(shapes.Thing(FAMILY_Holder, 'World')), (None, None, None, None),
    owner=shapes.Thing(FAMILY_Player, 'Player')
)
FIELD_Player_is_out = about.Field(
    'is_out', 'Player_is_out', shapes.TRUTH, (False, False, False, False), owner=shapes.Thing(FAMILY_Player, 'Player'),
    default=False
)
FIELD_Player_hand = about.Field(
    'hand', 'Player_hand', shapes.ListOf(shapes.Thing(FAMILY_Event, 'Event')), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=(), viewers=viewers_of_Player_hand, is_pile=True
)
FIELD_Quadrant_tokens = about.Field(
    'tokens', 'Quadrant_tokens', shapes.NUMBER,
    (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    owner=shapes.Thing(FAMILY_Quadrant, 'Quadrant'), default=0
)
FIELD_Holder_owner = about.Field(
    'owner', 'Holder_owner', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None
    ),
    owner=shapes.Thing(FAMILY_Holder, 'Holder')
)
FIELD_Holder_colonies = about.Field(
    'colonies', 'Holder_colonies', shapes.NUMBER, (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    owner=shapes.Thing(FAMILY_Holder, 'Holder'), default=0
)
FIELD_Holder_tokens = about.Field(
    'tokens', 'Holder_tokens', shapes.NUMBER, (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    owner=shapes.Thing(FAMILY_Holder, 'Holder'), default=0
)
FIELD_ShipType_taken = about.Field(
    'taken', 'ShipType_taken', shapes.NUMBER, (0, 0), owner=shapes.Thing(FAMILY_ShipType, 'ShipType'), default=0
)
FIELD_Ship_type = about.Field(
    'type', 'Ship_type', shapes.Thing(FAMILY_ShipType, 'ShipType'),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None
    ),
    owner=shapes.Thing(FAMILY_Holder, 'Ship'), gives_name=True
)
FIELD_Ship_at = about.Field(
    'at', 'Ship_at', shapes.Thing(FAMILY_Quadrant, 'Quadrant'),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None
    ),
    owner=shapes.Thing(FAMILY_Holder, 'Ship')
)
FIELD_Event_holder = about.Field(
    'holder', 'Event_holder', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
    (None, None, None, None, None, None, None, None, None, None, None, None), owner=shapes.Thing(FAMILY_Event, 'Event')
)
FIELD_Event_marks = about.Field(
    'marks', 'Event_marks', shapes.NUMBER, (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    owner=shapes.Thing(FAMILY_Event, 'Event'), default=0
)
FIELD_Event_is_active = about.Field(
    'is_active', 'Event_is_active', shapes.TRUTH,
    (False, False, False, False, False, False, False, False, False, False, False, False),
    owner=shapes.Thing(FAMILY_Event, 'Event'), default=False
)
FIELD_Event_is_personal = about.Field(
    'is_personal', 'Event_is_personal', shapes.TRUTH,
    (False, False, False, False, False, False, False, False, False, False, False, False),
    owner=shapes.Thing(FAMILY_Event, 'Event'), default=False
)
FIELD_Equity_owner = about.Field(
    'owner', 'Equity_owner', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')), (None, None),
    owner=shapes.Thing(FAMILY_Equity, 'Equity')
)
FIELD_all_Player = about.Field(
    'all_Player', 'Game_all_Player', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (Red, Blue, Black, Gold),
    default=(Red, Blue, Black, Gold), is_internal=True
)
FIELD_all_Holder = about.Field(
    'all_Holder', 'Game_all_Holder', shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Holder')),
    (
        Concordia, Barlow, Tessaly, Vantage, Hadron, Ignis, Solace, Kiln, Drift, Farrow, Nadir, Umber, Moon_1, Moon_2,
        Moon_3, Moon_4, Moon_5, Moon_6, Moon_7, Moon_8
    ),
    default=(
        Concordia, Barlow, Tessaly, Vantage, Hadron, Ignis, Solace, Kiln, Drift, Farrow, Nadir, Umber, Moon_1, Moon_2,
        Moon_3, Moon_4, Moon_5, Moon_6, Moon_7, Moon_8
    ),
    is_internal=True
)
FIELD_all_Ship = about.Field(
    'all_Ship', 'Game_all_Ship', shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), (), default=(), is_internal=True
)

# ---- Cards and rules, as players are told of them

CAUSE_Drift = about.Cause('Drift', 'Drift', is_card=True)
CAUSE_Ion_Storm = about.Cause('Ion_Storm', 'Ion Storm', is_card=True)
CAUSE_Tailwind = about.Cause('Tailwind', 'Tailwind', is_card=True)
CAUSE_Concordia = about.Cause('Concordia', 'Concordia', is_card=True)
CAUSE_no_refunds = about.Cause('no_refunds', 'no refunds')
CAUSE_Energy_Equity = about.Cause('Energy_Equity', 'Energy Equity', is_card=True)
CAUSE_Moon_Equity = about.Cause('Moon_Equity', 'Moon Equity', is_card=True)
CAUSE_Surplus_Hulls = about.Cause('Surplus_Hulls', 'Surplus Hulls', is_card=True)
CAUSE_Dock_Strike = about.Cause('Dock_Strike', 'Dock Strike', is_card=True)
CAUSE_Vantage = about.Cause('Vantage', 'Vantage', is_card=True)
CAUSE_Armistice = about.Cause('Armistice', 'Armistice', is_card=True)
CAUSE_Solace = about.Cause('Solace', 'Solace', is_card=True)
CAUSE_Debris_Field = about.Cause('Debris_Field', 'Debris Field', is_card=True)
CAUSE_Solar_Flare = about.Cause('Solar_Flare', 'Solar Flare', is_card=True)
CAUSE_Farrow = about.Cause('Farrow', 'Farrow', is_card=True)
TRIGGER_Nadir_after_move = about.Trigger(
    about.Cause('Nadir', 'Nadir', is_card=True), watched=(FIELD_Player_charges,), family=FAMILY_Holder
)
TRIGGER_Settler_Wave_after_colonize = about.Trigger(
    about.Cause('Settler_Wave', 'Settler Wave', is_card=True),
    watched=(FIELD_Player_supply, FIELD_Holder_owner, FIELD_Holder_colonies), family=FAMILY_Event
)
TRIGGER_Tessaly_after_colonize = about.Trigger(
    about.Cause('Tessaly', 'Tessaly', is_card=True), watched=(FIELD_Player_charges,), family=FAMILY_Holder
)
TRIGGER_Umber_before_draw_event = about.Trigger(
    about.Cause('Umber', 'Umber', is_card=True), watched=(FIELD_deck,), family=FAMILY_Holder
)
TRIGGER_two_players_after_setup = about.Trigger(about.Cause('two_players', 'two players'))
TRIGGER_marking_events_after_turn = about.Trigger(about.Cause('marking_events', 'marking events'))
TRIGGER_Brownout_after_event_acts = about.Trigger(
    about.Cause('Brownout', 'Brownout', is_card=True), watched=(FIELD_Player_available,), family=FAMILY_Event
)
TRIGGER_Sunburst_after_event_acts = about.Trigger(
    about.Cause('Sunburst', 'Sunburst', is_card=True), watched=(FIELD_Player_charges,), family=FAMILY_Event
)
TRIGGER_Barlow_after_planets_act = about.Trigger(
    about.Cause('Barlow', 'Barlow', is_card=True),
    watched=(FIELD_Player_supply, FIELD_Holder_owner, FIELD_Holder_colonies), family=FAMILY_Holder
)

# ---- Actions

MOVES_end_turn = about.Action('end_turn', {}, refusal=why_not_end_turn, effect=do_end_turn)
MOVES_move = about.Action(
    'move', {'ship': shapes.Thing(FAMILY_Holder, 'Ship'), 'to': shapes.Thing(FAMILY_Quadrant, 'Quadrant')},
    refusal=why_not_move, effect=do_move, requirements=('own_ship', 'elsewhere', 'open_path'), payment=payment_for_move,
    traced_refusal=traced_why_not_move
)
MOVES_colonize = about.Action(
    'colonize', {'world': shapes.Thing(FAMILY_Holder, 'World'), 'ship': shapes.Thing(FAMILY_Holder, 'Ship')},
    refusal=why_not_colonize, effect=do_colonize, leaning=bots_on_colonize, requirements=('empty', 'in_orbit'),
    label=label_of_colonize, payment=payment_for_colonize, traced_refusal=traced_why_not_colonize
)
MOVES_create = about.Action(
    'create', {'holder': shapes.Thing(FAMILY_Holder, 'Holder')}, refusal=why_not_create, effect=do_create,
    requirements=('own', 'room', 'in_supply'), label=label_of_create, payment=payment_for_create,
    traced_refusal=traced_why_not_create
)
MOVES_transfer = about.Action(
    'transfer',
    {
        'from': shapes.Thing(FAMILY_Holder, 'Holder'), 'to': shapes.Thing(FAMILY_Holder, 'Holder'),
        'number': shapes.NUMBER
    },
    refusal=why_not_transfer, effect=do_transfer, leaning=bots_on_transfer,
    requirements=('own', 'nearby', 'friendly', 'spare', 'room'), label=label_of_transfer,
    traced_refusal=traced_why_not_transfer
)
MOVES_build = about.Action(
    'build',
    {
        'type': shapes.Thing(FAMILY_ShipType, 'ShipType'), 'world': shapes.Thing(FAMILY_Holder, 'World'),
        'at': shapes.Thing(FAMILY_Quadrant, 'Quadrant'), 'number': shapes.NUMBER
    },
    refusal=why_not_build, effect=do_build,
    requirements=('in_supply', 'own_planet', 'in_orbit', 'open', 'crew', 'docks_open'), label=label_of_build,
    payment=payment_for_build, traced_refusal=traced_why_not_build
)
MOVES_store = about.Action(
    'store', {}, refusal=why_not_store, effect=do_store, requirements=('enough_cells',), payment=payment_for_store,
    traced_refusal=traced_why_not_store
)
MOVES_give = about.Action(
    'give', {'other': shapes.Thing(FAMILY_Player, 'Player'), 'number': shapes.NUMBER}, refusal=why_not_give,
    effect=do_give, leaning=bots_on_give, requirements=('another_player', 'own_charges'), label=label_of_give
)
MOVES_attack = about.Action(
    'attack', {'world': shapes.Thing(FAMILY_Holder, 'World'), 'number': shapes.NUMBER}, refusal=why_not_attack,
    effect=do_attack, requirements=('enemy', 'in_orbit', 'unshielded'), label=label_of_attack,
    payment=payment_for_attack, traced_refusal=traced_why_not_attack
)
MOVES_raid = about.Action(
    'raid',
    {
        'target': shapes.Thing(FAMILY_Holder, 'Ship'), 'ships': shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')),
        'number': shapes.NUMBER
    },
    refusal=why_not_raid, effect=do_raid, requirements=('enemy', 'same_quadrant', 'whole_crews'), label=label_of_raid,
    payment=payment_for_raid, traced_refusal=traced_why_not_raid
)
MOVES_shuttle = about.Action(
    'shuttle', {'from': shapes.Thing(FAMILY_Holder, 'World'), 'to': shapes.Thing(FAMILY_Holder, 'World')},
    refusal=why_not_shuttle, effect=do_shuttle, requirements=('in_force', 'own_planets', 'spare', 'room'),
    payment=payment_for_shuttle, traced_refusal=traced_why_not_shuttle
)
MOVES_propose_federation = about.Action(
    'propose_federation', {}, refusal=why_not_propose_federation, effect=do_propose_federation,
    leaning=bots_on_propose_federation, requirements=('once_per_turn', 'no_showdown')
)
MOVES_accept = about.Action('accept', {}, refusal=why_not_accept, effect=do_accept, leaning=bots_on_accept)
MOVES_decline = about.Action('decline', {}, refusal=why_not_decline, effect=do_decline)
MOVES_drop_token = about.Action(
    'drop_token', {'ship': shapes.Thing(FAMILY_Holder, 'Ship'), 'to': shapes.Thing(FAMILY_Holder, 'Holder')},
    refusal=why_not_drop_token, effect=do_drop_token, leaning=bots_on_drop_token,
    requirements=('carries_token', 'nearby'), label=label_of_drop_token
)
MOVES_jump = about.Action(
    'jump', {'ship': shapes.Thing(FAMILY_Holder, 'Ship')}, refusal=why_not_jump, effect=do_jump,
    requirements=('in_force', 'once_per_turn', 'inner_ring', 'open'), payment=payment_for_jump,
    traced_refusal=traced_why_not_jump
)
MOVES_play_event = about.Action(
    'play_event', {'event': shapes.Thing(FAMILY_Event, 'Event')}, refusal=why_not_play_event, effect=do_play_event,
    requirements=('in_hand',)
)
MOVES_carry_on = about.Action('carry_on', {}, refusal=why_not_carry_on, effect=do_carry_on)
MOVES_discard_event = about.Action(
    'discard_event', {'event': shapes.Thing(FAMILY_Event, 'Event')}, refusal=why_not_discard_event,
    effect=do_discard_event, interrupts=True, requirements=('in_hand',)
)
MOVE_store = MOVES_store[()]
MOVE_propose_federation = MOVES_propose_federation[()]
MOVE_accept = MOVES_accept[()]
MOVE_decline = MOVES_decline[()]
MOVE_end_turn = MOVES_end_turn[()]
MOVE_carry_on = MOVES_carry_on[()]

# ---- Places where the game waits

ASK_setup = about.Site('chance', 'setup', ('setup.rules', 24), answer=shapes.Thing(FAMILY_Holder, 'World'))
ASK_setup_3 = about.Site(
    'choice', 'setup', ('setup.rules', 31), answer=shapes.Thing(FAMILY_Quadrant, 'Quadrant'), menu=menu_of_choices,
    actions=(MOVES_discard_event,)
)
ASK_setup_2 = about.Site('chance', 'setup', ('setup.rules', 36), answer=shapes.Thing(FAMILY_Player, 'Player'))
ASK_turn = about.Site(
    'action', 'turn', ('turn.rules', 30), menu=menu_of_turn,
    actions=(
        MOVES_end_turn, MOVES_move, MOVES_colonize, MOVES_create, MOVES_transfer, MOVES_build, MOVES_store, MOVES_give,
        MOVES_attack, MOVES_raid, MOVES_shuttle, MOVES_propose_federation, MOVES_drop_token, MOVES_jump,
        MOVES_discard_event
    )
)
ASK_resist = about.Site(
    'choice', 'resist', ('combat.rules', 88), answer=shapes.NUMBER, menu=menu_of_choices, actions=(MOVES_discard_event,)
)
ASK_vote = about.Site(
    'action', 'vote', ('showdown.rules', 75), menu=menu_of_vote,
    actions=(MOVES_accept, MOVES_decline, MOVES_discard_event)
)
ASK_place_tokens = about.Site(
    'choice', 'place_tokens', ('showdown.rules', 136), answer=shapes.Thing(FAMILY_Holder, 'Holder'),
    menu=menu_of_choices, actions=(MOVES_discard_event,)
)
ASK_take_token = about.Site(
    'choice', 'take_token', ('showdown.rules', 172), answer=shapes.Thing(FAMILY_Holder, 'Ship'), menu=menu_of_choices,
    actions=(MOVES_discard_event,)
)
ASK_opening = about.Site(
    'action', 'opening', ('two_players.rules', 21), menu=menu_of_opening,
    actions=(MOVES_play_event, MOVES_carry_on, MOVES_discard_event)
)
ASK_shuffled = about.Site(
    'chance', 'shuffled', ('<library>/standard.rules', 75), answer=shapes.Thing(FAMILY_Event, 'Event')
)
ASK_choose_some = about.Site(
    'choice', 'choose_some', ('<library>/standard.rules', 91), answer=shapes.Thing(FAMILY_Holder, 'Ship'),
    menu=menu_of_choices, actions=(MOVES_discard_event,)
)
ASK_choose_some_2 = about.Site(
    'choice', 'choose_some', ('<library>/standard.rules', 91), answer=shapes.Thing(FAMILY_Holder, 'Ship'),
    menu=menu_of_choices, actions=(MOVES_discard_event,), is_optional=True
)
ASK_choose_split_2 = about.Site(
    'choice', 'choose_split', ('<library>/standard.rules', 116), answer=shapes.NUMBER, menu=menu_of_choices,
    actions=(MOVES_discard_event,)
)
ASK_choose_split = about.Site(
    'choice', 'choose_split', ('<library>/standard.rules', 116), answer=shapes.NUMBER, menu=menu_of_choices,
    actions=(MOVES_discard_event,)
)
ASK_Umber = about.Site(
    'choice', 'Umber', ('planets.rules', 98), answer=shapes.TRUTH, menu=menu_of_choices, actions=(MOVES_discard_event,)
)

PROGRAM = about.Program(
    title='Meridian: Empire in Space',
    fewest_players=2,
    most_players=4,
    state_class=State,
    main=whole_game,
    kinds=(
        about.Kind(shapes.Thing(FAMILY_Player, 'Player'), 'players', ('Player',), FIELD_all_Player),
        about.Kind(shapes.Thing(FAMILY_Ring, 'Ring'), 'table', ('Ring',), (A, B, C, D)),
        about.Kind(
            shapes.Thing(FAMILY_Quadrant, 'Quadrant'), 'board', ('Quadrant',),
            (
                A1, A2, A3, A4, A5, A6, A7, A8, B1, B2, B3, B4, B5, B6, B7, B8, C1, C2, C3, C4, C5, C6, C7, C8, D1, D2,
                D3, D4, D5, D6, D7, D8
            )
        ),
        about.Kind(shapes.Thing(FAMILY_WorldSize, 'WorldSize'), 'table', ('WorldSize',), (Moon, Outer, Middle, Inner)),
        about.Kind(shapes.Thing(FAMILY_Holder, 'Holder'), 'kind', ('Holder',), FIELD_all_Holder),
        about.Kind(
            shapes.Thing(FAMILY_Holder, 'World'), 'table', ('World', 'Holder'),
            (
                Concordia, Barlow, Tessaly, Vantage, Hadron, Ignis, Solace, Kiln, Drift, Farrow, Nadir, Umber, Moon_1,
                Moon_2, Moon_3, Moon_4, Moon_5, Moon_6, Moon_7, Moon_8
            )
        ),
        about.Kind(shapes.Thing(FAMILY_ShipType, 'ShipType'), 'table', ('ShipType',), (Fighter, Frigate)),
        about.Kind(shapes.Thing(FAMILY_Holder, 'Ship'), 'kind', ('Ship', 'Holder'), FIELD_all_Ship),
        about.Kind(
            shapes.Thing(FAMILY_Payment, 'Payment'), 'enum', ('Payment',), (Payment_cells_first, Payment_chosen)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Event, 'Event'), 'table', ('Event',),
            (
                Solar_Flare, Shield_Failure, Brownout, Armistice, Ion_Storm, Tailwind, Dock_Strike, Sunburst,
                Settler_Wave, Surplus_Hulls, Debris_Field, Shuttle_Lanes
            )
        ),
        about.Kind(shapes.Thing(FAMILY_Showdown, 'Showdown'), 'enum', ('Showdown',), (Domination, Federation)),
        about.Kind(
            shapes.Thing(FAMILY_EndCheck, 'EndCheck'), 'enum', ('EndCheck',), (EndCheck_turn_end, EndCheck_after_action)
        ),
        about.Kind(shapes.Thing(FAMILY_Ranking, 'Ranking'), 'enum', ('Ranking',), (Ranking_skip, Ranking_dense)),
        about.Kind(shapes.Thing(FAMILY_Equity, 'Equity'), 'table', ('Equity',), (Moon_Equity, Energy_Equity)),
    ),
    fields=(
        FIELD_first_player,
        FIELD_round,
        FIELD_active,
        FIELD_deck,
        FIELD_running,
        FIELD_discards,
        FIELD_used_up,
        FIELD_showdown,
        FIELD_dominator,
        FIELD_is_agreed,
        FIELD_tie_breaks,
        FIELD_Player_cells,
        FIELD_Player_available,
        FIELD_Player_charges,
        FIELD_Player_supply,
        FIELD_Player_home,
        FIELD_Player_is_out,
        FIELD_Player_hand,
        FIELD_Quadrant_tokens,
        FIELD_Holder_owner,
        FIELD_Holder_colonies,
        FIELD_Holder_tokens,
        FIELD_ShipType_taken,
        FIELD_Ship_type,
        FIELD_Ship_at,
        FIELD_Event_holder,
        FIELD_Event_marks,
        FIELD_Event_is_active,
        FIELD_Event_is_personal,
        FIELD_Equity_owner,
        FIELD_all_Player,
        FIELD_all_Holder,
        FIELD_all_Ship,
    ),
    actions=(
        MOVES_end_turn,
        MOVES_move,
        MOVES_colonize,
        MOVES_create,
        MOVES_transfer,
        MOVES_build,
        MOVES_store,
        MOVES_give,
        MOVES_attack,
        MOVES_raid,
        MOVES_shuttle,
        MOVES_propose_federation,
        MOVES_accept,
        MOVES_decline,
        MOVES_drop_token,
        MOVES_jump,
        MOVES_play_event,
        MOVES_carry_on,
        MOVES_discard_event,
    ),
    frames=(
        (
            shuffled__after_chance,
            (
                shapes.InPile(shapes.ListOf(shapes.Thing(FAMILY_Event, 'Event')), 'Game_deck'),
                shapes.InPile(shapes.ListOf(shapes.Thing(FAMILY_Event, 'Event')), 'Game_deck'),
                shapes.InPile(shapes.ListOf(shapes.Thing(FAMILY_Event, 'Event')), 'Game_deck')
            )
        ),
        (
            choose_some__after_choice,
            (
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')),
                shapes.Maybe(shapes.NUMBER), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.NUMBER,
                shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT
            )
        ),
        (
            choose_some__after_choice_2,
            (
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')),
                shapes.Maybe(shapes.NUMBER), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.NUMBER,
                shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT
            )
        ),
        (
            choose_split__each_place_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.ListOf(shapes.NUMBER), shapes.NUMBER,
                shapes.ListOf(shapes.NUMBER), shapes.NUMBER, shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT,
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship'))
            )
        ),
        (
            choose_split__after_choice,
            (
                shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.NUMBER,
                shapes.ListOf(shapes.NUMBER), shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT,
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.NUMBER, shapes.NUMBER
            )
        ),
        (
            choose_split_2__each_place_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.ListOf(shapes.NUMBER), shapes.NUMBER,
                shapes.ListOf(shapes.NUMBER), shapes.NUMBER, shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT,
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Holder'))
            )
        ),
        (
            choose_split_2__after_choice,
            (
                shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.NUMBER,
                shapes.ListOf(shapes.NUMBER), shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT,
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Holder')), shapes.NUMBER, shapes.NUMBER
            )
        ),
        (choose_shares__after_choose_split, (shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')),)),
        (
            do_move__after_move_itself,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Quadrant, 'Quadrant'))
        ),
        (
            do_colonize__after_colonize_itself,
            (shapes.Thing(FAMILY_Holder, 'World'), shapes.Thing(FAMILY_Player, 'Player'))
        ),
        (
            do_attack__after_choose_shares,
            (
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.NUMBER, shapes.Thing(FAMILY_Holder, 'World')
            )
        ),
        (
            combat__after_choose_some,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Holder, 'Holder'),
                shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship'))
            )
        ),
        (
            combat__after_resist,
            (
                shapes.NUMBER, shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Holder'))
            )
        ),
        (
            combat__after_resist_2,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Holder'))
            )
        ),
        (resist__after_choice, (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.NUMBER)),
        (
            casualties__after_share_losses,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Holder')),
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.Thing(FAMILY_Holder, 'Holder'),
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.NUMBER)
            )
        ),
        (
            casualties__after_share_losses_2,
            (
                shapes.ListOf(shapes.NUMBER), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')),
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Holder')), shapes.Thing(FAMILY_Holder, 'Holder'),
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.ListOf(shapes.NUMBER)
            )
        ),
        (
            casualties__after_world_falls,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')),
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Holder')), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.ListOf(shapes.NUMBER)
            )
        ),
        (
            casualties__after_seize_tokens,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Holder')),
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.ListOf(shapes.NUMBER)
            )
        ),
        (
            casualties__after_seize_tokens_2,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.ListOf(shapes.NUMBER)
            )
        ),
        (casualties__after_claim_sectors, ()),
        (trigger_event__after_shuffled, ()),
        (draw_event__after_Umber_before_draw_event, ()),
        (whole_game__after_play, ()),
        (whole_game__after_setup, ()),
        (Umber_before_draw_event__after_choice, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (setup__after_setup_itself, ()),
        (
            setup_itself__after_chance,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'World')),
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player'))
            )
        ),
        (
            setup_itself__after_choice,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))
        ),
        (setup_itself__after_chance_2, ()),
        (setup_itself__after_shuffled, ()),
        (
            do_propose_federation__after_vote,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Thing(FAMILY_Player, 'Player'))
        ),
        (
            do_propose_federation__each_other_resumed,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Thing(FAMILY_Player, 'Player'))
        ),
        (vote__after_action, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (domination__after_final_round, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (federation__after_place_tokens, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (federation__after_final_round, ()),
        (
            place_tokens__after_choice,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.ListOf(shapes.NUMBER))
        ),
        (final_round__after_turn, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (final_round__each_player_resumed, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (
            claim_sectors__each_quadrant_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Quadrant, 'Quadrant')), shapes.ListOf(shapes.NUMBER),
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship'))
            )
        ),
        (
            claim_sectors__after_take_token,
            (
                shapes.Thing(FAMILY_Quadrant, 'Quadrant'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Quadrant, 'Quadrant')), shapes.ListOf(shapes.NUMBER),
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship'))
            )
        ),
        (
            seize_tokens__each_holder_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Holder')),
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (
            seize_tokens__after_take_token,
            (
                shapes.Thing(FAMILY_Holder, 'Holder'), shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Holder')),
                shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')), shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (
            take_token__after_choice,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Holder, 'Ship')))
        ),
        (
            settle__after_place_tokens,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player'))
            )
        ),
        (settle__after_final_round, (shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),)),
        (play__loop_resumed, ()),
        (play__after_turn, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (play__after_check_for_showdown, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (turn__after_turn_itself, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (turn_itself__after_start_turn, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (turn_itself__after_action, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (start_turn__after_opening, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (opening__after_action, (shapes.Thing(FAMILY_Player, 'Player'),)),
    ),
    sites=(
        ASK_setup, ASK_setup_3, ASK_setup_2, ASK_turn, ASK_resist, ASK_vote, ASK_place_tokens, ASK_take_token,
        ASK_opening, ASK_shuffled, ASK_choose_some, ASK_choose_some_2, ASK_choose_split_2, ASK_choose_split, ASK_Umber
    ),
    phases=('setup', 'play', 'turn', 'combat', 'vote', 'domination', 'federation', 'opening'),
    messages=(
        SAY_it,
        SAY_how_many_for_of,
        SAY_how_many_for_of_2,
        SAY_is_already_in,
        SAY_no_open_path_of,
        SAY_moves_from_to,
        SAY_is_held_by,
        SAY_is_not_a_ship,
        SAY_colonizes_from,
        SAY_has_no_room_for,
        SAY_creates_a_colony_on,
        SAY_you_have_no_colonies_2,
        SAY_is_not_beside,
        SAY_can_spare_colon,
        SAY_has_room_for_more,
        SAY_transfers_colon_from_to,
        SAY_no_is_left_in,
        SAY_you_do_not_hold,
        SAY_is_not_in_orbit,
        SAY_no_ship_can_enter,
        SAY_a_new_ship_needs,
        SAY_builds_in_with_colon,
        SAY_storing_takes_available_cell,
        SAY_stores_a_charge,
        SAY_you_have_charge_to,
        SAY_gives_charge,
        SAY_you_have_colon_in,
        SAY_solace_shields_s_moons,
        SAY_declares_an_attack_on,
        SAY_the_attackers_must_be,
        SAY_those_ships_cannot_attack,
        SAY_declares_a_raid_on,
        SAY_it_3,
        SAY_it_4,
        SAY_it_6,
        SAY_it_7,
        SAY_attacks_s_with_colon,
        SAY_defend_with_which_ships,
        SAY_defends_with,
        SAY_attack_defence,
        SAY_may_resist,
        SAY_you_stand_to_lose,
        SAY_resists_with_energy,
        SAY_loses_colon,
        SAY_loses,
        SAY_draws_the_event,
        SAY_is_over,
        SAY_the_last_colony_cannot,
        SAY_has_no_room_for_2,
        SAY_shuttles_a_colony_from,
        SAY_gains_a_colony,
        SAY_goes_to,
        SAY_s_jumps_across_the,
        SAY_the_next_event_is,
        SAY_uses_umber_to_bury,
        SAY_is_dealt,
        SAY_where_in_orbit_of,
        SAY_goes_first,
        SAY_starts_with_in,
        SAY_is_eliminated,
        SAY_proposes_a_federation,
        SAY_proposes_a_federation_do,
        SAY_accepts,
        SAY_declines,
        SAY_has_presence_in_every,
        SAY_puts_a_token_on,
        SAY_s_takes_a_token,
        SAY_carries_no_token_of,
        SAY_is_not_a_ship_2,
        SAY_drops_a_token_from,
        SAY_most_tokens_in_a,
        SAY_are_tied_and_play,
        SAY_round,
        SAY_you_have_available_cell,
        SAY_ends_the_turn,
        SAY_that_costs_and_you,
        SAY_gains_charge,
        SAY_is_dealt_personal_event,
        SAY_you_hold,
        SAY_you_do_not_hold_2,
        SAY_plays,
        SAY_keeps_personal_event_in,
        SAY_discards_to_renew_cells,
        SAY_you_can_move_only,
        SAY_it_2,
        SAY_s,
        SAY_you_can_create_a,
        SAY_you_have_no_colonies,
        SAY_colonies_can_go_only,
        SAY_y,
        SAY_ies,
        SAY_no_ship_may_be,
        SAY_charges_go_to_another,
        SAY_you_can_attack_only,
        SAY_commit_colonies_to_the,
        SAY_you_can_attack_only_2,
        SAY_it_5,
        SAY_share_out_your_losses,
        SAY_is_not_in_force,
        SAY_a_shuttle_flies_between,
        SAY_is_not_in_force_2,
        SAY_you_can_do_that,
        SAY_only_a_ship_of,
        SAY_elimination,
        SAY_the_showdown_has_already,
        SAY_domination,
        SAY_the_federation_showdown_begins,
        SAY_where_do_you_put,
        SAY_which_ship_takes_the,
        SAY_play_a_personal_event,
    ),
    invariants=(
        ('colonies_are_conserved', colonies_are_conserved),
        ('ships_are_conserved', ships_are_conserved),
        ('colonies_show_ownership', colonies_show_ownership),
        ('nothing_is_owed', nothing_is_owed),
        ('events_are_conserved', events_are_conserved),
        ('tokens_wait_for_a_showdown', tokens_wait_for_a_showdown),
        ('domination_keeps_its_tokens', domination_keeps_its_tokens),
    ),
    verdicts=(
        about.Verdict('agreed to end', False, bots_note),
        about.Verdict('unresolved tie', True, bots_stop),
    ),
    score=bots_score,
)
