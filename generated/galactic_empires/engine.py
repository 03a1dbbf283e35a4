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
    '<library>/reactions.rules': '0efcd6c4f598db10',
    '<library>/standard.rules': 'a3e2ac23e1211964',
    'bots.rules': '4d6a85880cb22a83',
    'buying.rules': '6a46d47359201834',
    'cards.csv': 'a5e73cf09ad468aa',
    'cards.rules': '30d363a05457be92',
    'decks.rules': 'b79d1ba90eef1461',
    'fire.rules': '2ae8b6b6670f4344',
    'game.rules': '7ad50af0326d8c1e',
    'look.rules': '424990435ab8d6e6',
    'measures.rules': '61f478f253b4e29b',
    'movement.rules': 'c0cfd4e1596d88fd',
    'pieces.rules': 'b6c2f0fb056ac9bb',
    'playing.rules': '812a3ca5c5cf00fa',
    'population.rules': '4f06b939a59320f9',
    'setup.rules': '44b76a3ff796bd41',
    'supply.rules': 'b5266442e444fd5d',
    'turn.rules': '8b76accb5219fb6e',
    'victory.rules': '6168124cb7c66afe',
}


class State(World):
    __slots__ = (
        'Game_central_pool', 'Game_monsters', 'Game_spare_finds', 'Game_round', 'Game_active', 'Game_plays_left',
        'Game_finished', 'Game_draws_left', 'Game_mysteries', 'Game_mercenaries', 'Game_intruder', 'Game_just_passed',
        'Game_battle', 'Game_channels_used', 'Game_roamers', 'Game_stoppages_ending', 'Player_empire',
        'Player_start_hex', 'Player_deck', 'Player_hand', 'Player_fleet', 'Player_people', 'Player_sources',
        'Player_is_out', 'Player_explored', 'Player_battles_won', 'Player_goal', 'Player_generated', 'Player_conquests',
        'Player_vanquished', 'Card_design', 'Find_design', 'Hex_face_down', 'Hex_entered', 'Hex_terrain', 'Hex_units',
        'Unit_design', 'Unit_owner', 'Unit_at', 'Unit_on', 'Unit_holds', 'Unit_damage', 'Unit_shields_lost',
        'Unit_engaged', 'Unit_loaded', 'Unit_used', 'Unit_made', 'Unit_left', 'Unit_stored', 'Unit_runner',
        'Unit_woke_for', 'Ship_moves_made', 'World_bonus', 'World_factor', 'World_stopped', 'World_past_owners',
        'Reaction_player', 'Rescue_passenger', 'Rescue_to', 'Volley_firer', 'Volley_target', 'Volley_victim',
        'Volley_shots', 'Volley_softened', 'Volley_is_reaction', 'Sortie_salvo', 'Dodge_volley', 'Game_all_Player',
        'Game_all_Card', 'Game_all_Find', 'Game_all_Unit', 'Game_all_Ship', 'Game_all_World', 'Game_all_Settler',
        'Game_all_Reaction', 'Game_all_Rescue', 'Game_all_Volley', 'Game_all_Sortie', 'Game_all_Dodge'
    )


# ---- Things

[Red, Blue, Green] = range(3)
[
    Terrain, Installation, Blank, Starship, Base, Dragon, Crew, Ability, Equipment, Psy, Field, Hazard, Monster, Luck,
    Occurrence, Token
] = range(16)
[League, Choir, Brood, Corsair] = range(4)
[Aim_a_ship, Aim_a_terrain, Aim_a_fleet, Aim_a_hex] = range(4)
[Supply, Energy, Economy, Ammunition, Research, Repair] = range(6)
[
    Ice_Moon, Geyser_Moon, Ore_Rock, Homeworld, Trade_World, Old_Ruins, Garden_World, Star, Core_World, Artificial_Moon,
    Dragon_Hole, Derelict_Foundry, Null, Patrol_Ship, Fleet_Freighter, Fleet_Tug, Corvette, Siege_Sloop, Destroyer,
    Ark_Ship, Dreadnought, Skiff, Raider, Outpost, Fortress, Wyrmling, Hoard_Drake, Cinder_Drake, Brood_Mother,
    Elder_Wyrm, Boarding_Party, Marines, Science_Officer, Xeno_Engineer, Quartermaster, Militia_Drill, Shuttle,
    Transporter, Light_Fighters, Heavy_Fighters, Veil, Novice, Adept, Oracle, Spark_Field, Storm_Field, Debris_Belt,
    Crust_Quake, Ion_Storm, Hull_Grazer, Hull_Leech, Roaming_Colossus, Near_Miss, Evasive_Roll, Work_Stoppage,
    Population, Hatchling
] = range(57)
[
    Hex_a4, Hex_a5, Hex_a6, Hex_a7, Hex_b3, Hex_b4, Hex_b5, Hex_b6, Hex_b7, Hex_c2, Hex_c3, Hex_c4, Hex_c5, Hex_c6,
    Hex_c7, Hex_d1, Hex_d2, Hex_d3, Hex_d4, Hex_d5, Hex_d6, Hex_d7, Hex_e1, Hex_e2, Hex_e3, Hex_e4, Hex_e5, Hex_e6,
    Hex_f1, Hex_f2, Hex_f3, Hex_f4, Hex_f5, Hex_g1, Hex_g2, Hex_g3, Hex_g4
] = range(37)
[Pooling_own, Pooling_shared, Pooling_drafted] = range(3)
[Start_patrol, Start_home] = range(2)
[Payment_own_first, Payment_chosen] = range(2)
[Layer_shield, Layer_structure] = range(2)
[Acquiring_buying, Acquiring_drawing] = range(2)
[Spark, Flare, Squall, Tempest] = range(4)
[
    Dominion, Highway, Wealth, Learning, Plenty, Armada, Survey, Glory, Conquest, Heartland, Extinction, Capital,
    Metropolis
] = range(13)
[Dealing_to_everyone, Dealing_by_choice, Dealing_at_random, Dealing_by_empire] = range(4)
[Greatness_no_empire, Greatness_hold_all, Greatness_rule_all] = range(3)
[
    Direction_east, Direction_south_east, Direction_south_west, Direction_west, Direction_north_west,
    Direction_north_east
] = range(6)

FAMILY_Player = shapes.Family(
    'Player', (('Red', 'Red', 'Player'), ('Blue', 'Blue', 'Player'), ('Green', 'Green', 'Player')), (), is_enum=True
)
FAMILY_Type = shapes.Family(
    'Type',
    (
        ('Terrain', 'Terrain', 'Type'), ('Installation', 'Installation', 'Type'), ('Blank', 'Blank', 'Type'),
        ('Starship', 'Starship', 'Type'), ('Base', 'Base', 'Type'), ('Dragon', 'Dragon', 'Type'),
        ('Crew', 'Crew', 'Type'), ('Ability', 'Ability', 'Type'), ('Equipment', 'Equipment', 'Type'),
        ('Psy', 'Psy', 'Type'), ('Field', 'Field', 'Type'), ('Hazard', 'Hazard', 'Type'),
        ('Monster', 'Monster', 'Type'), ('Luck', 'Luck', 'Type'), ('Occurrence', 'Occurrence', 'Type'),
        ('Token', 'Token', 'Type')
    ),
    (), is_enum=True
)
FAMILY_Empire = shapes.Family(
    'Empire',
    (
        ('League', 'League', 'Empire'), ('Choir', 'Choir', 'Empire'), ('Brood', 'Brood', 'Empire'),
        ('Corsair', 'Corsair', 'Empire')
    ),
    (), is_enum=True
)
FAMILY_Aim = shapes.Family(
    'Aim',
    (
        ('a_ship', 'a ship', 'Aim'), ('a_terrain', 'a terrain', 'Aim'), ('a_fleet', 'a fleet', 'Aim'),
        ('a_hex', 'a hex', 'Aim')
    ),
    (), is_enum=True
)
FAMILY_Point = shapes.Family(
    'Point',
    (
        ('Supply', 'Supply', 'Point'), ('Energy', 'Energy', 'Point'), ('Economy', 'Economy', 'Point'),
        ('Ammunition', 'Ammunition', 'Point'), ('Research', 'Research', 'Point'), ('Repair', 'Repair', 'Point')
    ),
    (), is_enum=True
)
FAMILY_Design = shapes.Family(
    'Design',
    (
        ('Ice_Moon', 'Ice Moon', 'Design'), ('Geyser_Moon', 'Geyser Moon', 'Design'),
        ('Ore_Rock', 'Ore Rock', 'Design'), ('Homeworld', 'Homeworld', 'Design'),
        ('Trade_World', 'Trade World', 'Design'), ('Old_Ruins', 'Old Ruins', 'Design'),
        ('Garden_World', 'Garden World', 'Design'), ('Star', 'Star', 'Design'), ('Core_World', 'Core World', 'Design'),
        ('Artificial_Moon', 'Artificial Moon', 'Design'), ('Dragon_Hole', 'Dragon Hole', 'Design'),
        ('Derelict_Foundry', 'Derelict Foundry', 'Design'), ('Null', 'Null', 'Design'),
        ('Patrol_Ship', 'Patrol Ship', 'Design'), ('Fleet_Freighter', 'Fleet Freighter', 'Design'),
        ('Fleet_Tug', 'Fleet Tug', 'Design'), ('Corvette', 'Corvette', 'Design'),
        ('Siege_Sloop', 'Siege Sloop', 'Design'), ('Destroyer', 'Destroyer', 'Design'),
        ('Ark_Ship', 'Ark Ship', 'Design'), ('Dreadnought', 'Dreadnought', 'Design'), ('Skiff', 'Skiff', 'Design'),
        ('Raider', 'Raider', 'Design'), ('Outpost', 'Outpost', 'Design'), ('Fortress', 'Fortress', 'Design'),
        ('Wyrmling', 'Wyrmling', 'Design'), ('Hoard_Drake', 'Hoard Drake', 'Design'),
        ('Cinder_Drake', 'Cinder Drake', 'Design'), ('Brood_Mother', 'Brood Mother', 'Design'),
        ('Elder_Wyrm', 'Elder Wyrm', 'Design'), ('Boarding_Party', 'Boarding Party', 'Design'),
        ('Marines', 'Marines', 'Design'), ('Science_Officer', 'Science Officer', 'Design'),
        ('Xeno_Engineer', 'Xeno Engineer', 'Design'), ('Quartermaster', 'Quartermaster', 'Design'),
        ('Militia_Drill', 'Militia Drill', 'Design'), ('Shuttle', 'Shuttle', 'Design'),
        ('Transporter', 'Transporter', 'Design'), ('Light_Fighters', 'Light Fighters', 'Design'),
        ('Heavy_Fighters', 'Heavy Fighters', 'Design'), ('Veil', 'Veil', 'Design'), ('Novice', 'Novice', 'Design'),
        ('Adept', 'Adept', 'Design'), ('Oracle', 'Oracle', 'Design'), ('Spark_Field', 'Spark Field', 'Design'),
        ('Storm_Field', 'Storm Field', 'Design'), ('Debris_Belt', 'Debris Belt', 'Design'),
        ('Crust_Quake', 'Crust Quake', 'Design'), ('Ion_Storm', 'Ion Storm', 'Design'),
        ('Hull_Grazer', 'Hull Grazer', 'Design'), ('Hull_Leech', 'Hull Leech', 'Design'),
        ('Roaming_Colossus', 'Roaming Colossus', 'Design'), ('Near_Miss', 'Near Miss', 'Design'),
        ('Evasive_Roll', 'Evasive Roll', 'Design'), ('Work_Stoppage', 'Work Stoppage', 'Design'),
        ('Population', 'Population', 'Design'), ('Hatchling', 'Hatchling', 'Design')
    ),
    (), is_enum=False
)
FAMILY_Card = shapes.Family(
    'Card', (),
    (
        ('Ice_Moon', 'Ice Moon', 'Card'), ('Geyser_Moon', 'Geyser Moon', 'Card'), ('Ore_Rock', 'Ore Rock', 'Card'),
        ('Homeworld', 'Homeworld', 'Card'), ('Trade_World', 'Trade World', 'Card'), ('Old_Ruins', 'Old Ruins', 'Card'),
        ('Garden_World', 'Garden World', 'Card'), ('Star', 'Star', 'Card'), ('Core_World', 'Core World', 'Card'),
        ('Artificial_Moon', 'Artificial Moon', 'Card'), ('Dragon_Hole', 'Dragon Hole', 'Card'),
        ('Derelict_Foundry', 'Derelict Foundry', 'Card'), ('Null', 'Null', 'Card'),
        ('Patrol_Ship', 'Patrol Ship', 'Card'), ('Fleet_Freighter', 'Fleet Freighter', 'Card'),
        ('Fleet_Tug', 'Fleet Tug', 'Card'), ('Corvette', 'Corvette', 'Card'), ('Siege_Sloop', 'Siege Sloop', 'Card'),
        ('Destroyer', 'Destroyer', 'Card'), ('Ark_Ship', 'Ark Ship', 'Card'), ('Dreadnought', 'Dreadnought', 'Card'),
        ('Skiff', 'Skiff', 'Card'), ('Raider', 'Raider', 'Card'), ('Outpost', 'Outpost', 'Card'),
        ('Fortress', 'Fortress', 'Card'), ('Wyrmling', 'Wyrmling', 'Card'), ('Hoard_Drake', 'Hoard Drake', 'Card'),
        ('Cinder_Drake', 'Cinder Drake', 'Card'), ('Brood_Mother', 'Brood Mother', 'Card'),
        ('Elder_Wyrm', 'Elder Wyrm', 'Card'), ('Boarding_Party', 'Boarding Party', 'Card'),
        ('Marines', 'Marines', 'Card'), ('Science_Officer', 'Science Officer', 'Card'),
        ('Xeno_Engineer', 'Xeno Engineer', 'Card'), ('Quartermaster', 'Quartermaster', 'Card'),
        ('Militia_Drill', 'Militia Drill', 'Card'), ('Shuttle', 'Shuttle', 'Card'),
        ('Transporter', 'Transporter', 'Card'), ('Light_Fighters', 'Light Fighters', 'Card'),
        ('Heavy_Fighters', 'Heavy Fighters', 'Card'), ('Veil', 'Veil', 'Card'), ('Novice', 'Novice', 'Card'),
        ('Adept', 'Adept', 'Card'), ('Oracle', 'Oracle', 'Card'), ('Spark_Field', 'Spark Field', 'Card'),
        ('Storm_Field', 'Storm Field', 'Card'), ('Debris_Belt', 'Debris Belt', 'Card'),
        ('Crust_Quake', 'Crust Quake', 'Card'), ('Ion_Storm', 'Ion Storm', 'Card'),
        ('Hull_Grazer', 'Hull Grazer', 'Card'), ('Hull_Leech', 'Hull Leech', 'Card'),
        ('Roaming_Colossus', 'Roaming Colossus', 'Card'), ('Near_Miss', 'Near Miss', 'Card'),
        ('Evasive_Roll', 'Evasive Roll', 'Card'), ('Work_Stoppage', 'Work Stoppage', 'Card'),
        ('Population', 'Population', 'Card'), ('Hatchling', 'Hatchling', 'Card')
    ),
    is_enum=False
)
FAMILY_Find = shapes.Family(
    'Find', (),
    (
        ('Ice_Moon', 'Ice Moon', 'Find'), ('Geyser_Moon', 'Geyser Moon', 'Find'), ('Ore_Rock', 'Ore Rock', 'Find'),
        ('Homeworld', 'Homeworld', 'Find'), ('Trade_World', 'Trade World', 'Find'), ('Old_Ruins', 'Old Ruins', 'Find'),
        ('Garden_World', 'Garden World', 'Find'), ('Star', 'Star', 'Find'), ('Core_World', 'Core World', 'Find'),
        ('Artificial_Moon', 'Artificial Moon', 'Find'), ('Dragon_Hole', 'Dragon Hole', 'Find'),
        ('Derelict_Foundry', 'Derelict Foundry', 'Find'), ('Null', 'Null', 'Find'),
        ('Patrol_Ship', 'Patrol Ship', 'Find'), ('Fleet_Freighter', 'Fleet Freighter', 'Find'),
        ('Fleet_Tug', 'Fleet Tug', 'Find'), ('Corvette', 'Corvette', 'Find'), ('Siege_Sloop', 'Siege Sloop', 'Find'),
        ('Destroyer', 'Destroyer', 'Find'), ('Ark_Ship', 'Ark Ship', 'Find'), ('Dreadnought', 'Dreadnought', 'Find'),
        ('Skiff', 'Skiff', 'Find'), ('Raider', 'Raider', 'Find'), ('Outpost', 'Outpost', 'Find'),
        ('Fortress', 'Fortress', 'Find'), ('Wyrmling', 'Wyrmling', 'Find'), ('Hoard_Drake', 'Hoard Drake', 'Find'),
        ('Cinder_Drake', 'Cinder Drake', 'Find'), ('Brood_Mother', 'Brood Mother', 'Find'),
        ('Elder_Wyrm', 'Elder Wyrm', 'Find'), ('Boarding_Party', 'Boarding Party', 'Find'),
        ('Marines', 'Marines', 'Find'), ('Science_Officer', 'Science Officer', 'Find'),
        ('Xeno_Engineer', 'Xeno Engineer', 'Find'), ('Quartermaster', 'Quartermaster', 'Find'),
        ('Militia_Drill', 'Militia Drill', 'Find'), ('Shuttle', 'Shuttle', 'Find'),
        ('Transporter', 'Transporter', 'Find'), ('Light_Fighters', 'Light Fighters', 'Find'),
        ('Heavy_Fighters', 'Heavy Fighters', 'Find'), ('Veil', 'Veil', 'Find'), ('Novice', 'Novice', 'Find'),
        ('Adept', 'Adept', 'Find'), ('Oracle', 'Oracle', 'Find'), ('Spark_Field', 'Spark Field', 'Find'),
        ('Storm_Field', 'Storm Field', 'Find'), ('Debris_Belt', 'Debris Belt', 'Find'),
        ('Crust_Quake', 'Crust Quake', 'Find'), ('Ion_Storm', 'Ion Storm', 'Find'),
        ('Hull_Grazer', 'Hull Grazer', 'Find'), ('Hull_Leech', 'Hull Leech', 'Find'),
        ('Roaming_Colossus', 'Roaming Colossus', 'Find'), ('Near_Miss', 'Near Miss', 'Find'),
        ('Evasive_Roll', 'Evasive Roll', 'Find'), ('Work_Stoppage', 'Work Stoppage', 'Find'),
        ('Population', 'Population', 'Find'), ('Hatchling', 'Hatchling', 'Find')
    ),
    is_enum=False
)
FAMILY_Hex = shapes.Family(
    'Hex',
    (
        ('a4', 'a4', 'Hex'), ('a5', 'a5', 'Hex'), ('a6', 'a6', 'Hex'), ('a7', 'a7', 'Hex'), ('b3', 'b3', 'Hex'),
        ('b4', 'b4', 'Hex'), ('b5', 'b5', 'Hex'), ('b6', 'b6', 'Hex'), ('b7', 'b7', 'Hex'), ('c2', 'c2', 'Hex'),
        ('c3', 'c3', 'Hex'), ('c4', 'c4', 'Hex'), ('c5', 'c5', 'Hex'), ('c6', 'c6', 'Hex'), ('c7', 'c7', 'Hex'),
        ('d1', 'd1', 'Hex'), ('d2', 'd2', 'Hex'), ('d3', 'd3', 'Hex'), ('d4', 'd4', 'Hex'), ('d5', 'd5', 'Hex'),
        ('d6', 'd6', 'Hex'), ('d7', 'd7', 'Hex'), ('e1', 'e1', 'Hex'), ('e2', 'e2', 'Hex'), ('e3', 'e3', 'Hex'),
        ('e4', 'e4', 'Hex'), ('e5', 'e5', 'Hex'), ('e6', 'e6', 'Hex'), ('f1', 'f1', 'Hex'), ('f2', 'f2', 'Hex'),
        ('f3', 'f3', 'Hex'), ('f4', 'f4', 'Hex'), ('f5', 'f5', 'Hex'), ('g1', 'g1', 'Hex'), ('g2', 'g2', 'Hex'),
        ('g3', 'g3', 'Hex'), ('g4', 'g4', 'Hex')
    ),
    (), is_enum=False
)
FAMILY_Unit = shapes.Family(
    'Unit', (),
    (
        ('Unit', 'Unit', 'Unit'), ('Ship', 'Ship', 'Ship'), ('World', 'World', 'World'),
        ('Settler', 'Settler', 'Settler')
    ),
    is_enum=False
)
FAMILY_Pooling = shapes.Family(
    'Pooling', (('own', 'own', 'Pooling'), ('shared', 'shared', 'Pooling'), ('drafted', 'drafted', 'Pooling')), (),
    is_enum=True
)
FAMILY_Start = shapes.Family('Start', (('patrol', 'patrol', 'Start'), ('home', 'home', 'Start')), (), is_enum=True)
FAMILY_Payment = shapes.Family(
    'Payment', (('own_first', 'own first', 'Payment'), ('chosen', 'chosen', 'Payment')), (), is_enum=True
)
FAMILY_Layer = shapes.Family(
    'Layer', (('shield', 'shield', 'Layer'), ('structure', 'structure', 'Layer')), (), is_enum=True
)
FAMILY_Acquiring = shapes.Family(
    'Acquiring', (('buying', 'buying', 'Acquiring'), ('drawing', 'drawing', 'Acquiring')), (), is_enum=True
)
FAMILY_Reaction = shapes.Family(
    'Reaction', (), (('Rescue', 'Rescue', 'Rescue'), ('Sortie', 'Sortie', 'Sortie'), ('Dodge', 'Dodge', 'Dodge')),
    is_enum=False
)
FAMILY_Volley = shapes.Family('Volley', (), (('Volley', 'Volley', 'Volley'),), is_enum=False)
FAMILY_Power = shapes.Family(
    'Power',
    (
        ('Spark', 'Spark', 'Power'), ('Flare', 'Flare', 'Power'), ('Squall', 'Squall', 'Power'),
        ('Tempest', 'Tempest', 'Power')
    ),
    (), is_enum=False
)
FAMILY_Goal = shapes.Family(
    'Goal',
    (
        ('Dominion', 'Dominion', 'Goal'), ('Highway', 'Highway', 'Goal'), ('Wealth', 'Wealth', 'Goal'),
        ('Learning', 'Learning', 'Goal'), ('Plenty', 'Plenty', 'Goal'), ('Armada', 'Armada', 'Goal'),
        ('Survey', 'Survey', 'Goal'), ('Glory', 'Glory', 'Goal'), ('Conquest', 'Conquest', 'Goal'),
        ('Heartland', 'Heartland', 'Goal'), ('Extinction', 'Extinction', 'Goal'), ('Capital', 'Capital', 'Goal'),
        ('Metropolis', 'Metropolis', 'Goal')
    ),
    (), is_enum=False
)
FAMILY_Dealing = shapes.Family(
    'Dealing',
    (
        ('to_everyone', 'to everyone', 'Dealing'), ('by_choice', 'by choice', 'Dealing'),
        ('at_random', 'at random', 'Dealing'), ('by_empire', 'by empire', 'Dealing')
    ),
    (), is_enum=True
)
FAMILY_Greatness = shapes.Family(
    'Greatness',
    (
        ('no_empire', 'no empire', 'Greatness'), ('hold_all', 'hold all', 'Greatness'),
        ('rule_all', 'rule all', 'Greatness')
    ),
    (), is_enum=True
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

SAY_it = about.Message(('', ''), (shapes.TEXT,))
SAY_passes = about.Message(('', ' passes.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_you_may_acquire_no = about.Message(('You may acquire no more cards this turn.',), (), rule='draw_limit')
SAY_there_is_no_left = about.Message(
    ('There is no ', ' left for you to buy.'), (shapes.Thing(FAMILY_Design, 'Design'),), rule='on_offer'
)
SAY_costs_and_you_have = about.Message(
    ('', ' costs ', ', and you have ', '.'), (shapes.Thing(FAMILY_Design, 'Design'), shapes.TEXT, shapes.TEXT),
    rule='enough_points'
)
SAY_the_brood_cannot_use = about.Message(
    ('The Brood cannot use ', '.'), (shapes.Thing(FAMILY_Design, 'Design'),), rule='dragons_only'
)
SAY_buy = about.Message(('', ': buy'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_buys = about.Message(
    ('', ' buys ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Design, 'Design'))
)
SAY_you_buy = about.Message(('You buy ', '.'), (shapes.Thing(FAMILY_Design, 'Design'),))
SAY_buys_a_card = about.Message(('', ' buys a card.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_there_is_no_mystery = about.Message(('There is no mystery card to draw.',), (), rule='cards_left')
SAY_draws_a_mystery_card = about.Message(('', ' draws a mystery card.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_there_is_no_mercenary = about.Message(('There is no mercenary to hire.',), (), rule='cards_left')
SAY_offer_at_least_economy = about.Message(
    ('Offer at least 1 economy, and no more than you have.',), (), rule='enough_points'
)
SAY_hires_a_mercenary = about.Message(('', ' hires a mercenary.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_offers_too_little_and = about.Message(
    ('', ' offers too little, and ', ' is discarded.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Design, 'Design'))
)
SAY_is_not_a_quartermaster = about.Message(
    ('', ' is not a Quartermaster of yours.'), (shapes.Thing(FAMILY_Unit, 'Unit'),), rule='a_quartermaster'
)
SAY_can_store_no_more = about.Message(('', ' can store no more.'), (shapes.TEXT,), rule='room')
SAY_it_2 = about.Message(('', ' (', ')'), (shapes.Thing(FAMILY_Design, 'Design'), shapes.Thing(FAMILY_Unit, 'Unit')))
SAY_stores_economy = about.Message(('', ' stores 1 economy.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_move_from_to_which = about.Message(
    ('Move ', ' from ', ' to which hex?'), (shapes.TEXT, shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_moves_to = about.Message(('', ' moves to ', '.'), (shapes.TEXT, shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex'))))
SAY_which_ship_does_attack = about.Message(('Which ship does ', ' attack?'), (shapes.TEXT,))
SAY_you_hold_no_near = about.Message(('You hold no Near Miss.',), (), rule='in_hand')
SAY_is_not_aimed_at = about.Message(
    ('', ' is not aimed at you.'), (shapes.Thing(FAMILY_Volley, 'Volley'),), rule='at_you'
)
SAY_in_your_own_turn = about.Message(('In your own turn you can only answer a reaction.',), (), rule='answers_reaction')
SAY_reacts_with_a_near = about.Message(
    ('', ' reacts with a Near Miss for ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT)
)
SAY_that_makes_cards_and = about.Message(
    ('That makes ', ' cards, and a deck holds at most ', '.'), (shapes.NUMBER, shapes.NUMBER), rule='deck_size'
)
SAY_the_strengths_add_up = about.Message(
    ('The strengths add up to ', ', and the limit is ', '.'), (shapes.NUMBER, shapes.NUMBER), rule='deck_points'
)
SAY_a_deck_holds_at = about.Message(
    ('A deck holds at most ', ' of ', '.'), (shapes.NUMBER, shapes.Maybe(shapes.Thing(FAMILY_Design, 'Design'))),
    rule='copy_limits'
)
SAY_that_makes_ships_with = about.Message(
    ('That makes ', ' ships with no engagement cost, and the limit is ', '.'), (shapes.NUMBER, shapes.NUMBER),
    rule='free_ships'
)
SAY_the_brood_cannot_use_2 = about.Message(
    ('The Brood cannot use ', '.'), (shapes.ListOf(shapes.Thing(FAMILY_Design, 'Design')),), rule='dragons_only'
)
SAY_the_corsairs_are_a = about.Message(
    ('The Corsairs are a minor empire. Choose the League, the Choir or the Brood.',), (), rule='major_empire'
)
SAY_this_deck_cannot_hold = about.Message(
    ('This ', ' deck cannot hold ', ": a card must be generic or your empire's, and of a type that decks allow."),
    (shapes.Thing(FAMILY_Empire, 'Empire'), shapes.ListOf(shapes.Thing(FAMILY_Design, 'Design'))), rule='legal_cards'
)
SAY_the_deck_needs_a = about.Message(
    ('The deck needs a ', ' to start with.'), (shapes.Thing(FAMILY_Design, 'Design'),), rule='starting_ship'
)
SAY_takes_the_ready_made = about.Message(
    ('', ' takes the ready-made ', ' deck.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Empire, 'Empire'))
)
SAY_brings_a_deck_of = about.Message(
    ('', ' brings a ', ' deck of ', ' card', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Empire, 'Empire'), shapes.NUMBER, shapes.TEXT)
)
SAY_it_3 = about.Message(('',), ())
SAY_s = about.Message(('s',), ())
SAY_take_a_ready_made = about.Message(
    ('Take a ready-made deck, or bring your own, as in: bring League [Patrol_Ship, Outpost, Outpost].',), ()
)
SAY_there_is_no_draft = about.Message(('There is no draft now.',), (), rule='in_draft')
SAY_the_pool_has_no = about.Message(('The pool has no ', '.'), (shapes.Thing(FAMILY_Design, 'Design'),), rule='in_pool')
SAY_drafts = about.Message(
    ('', ' drafts ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Design, 'Design'))
)
SAY_fight_in_which_hex = about.Message(('Fight in which hex next?',), ())
SAY_declare_your_fire_in = about.Message(('Declare your fire in ', '.'), (shapes.Thing(FAMILY_Hex, 'Hex'),))
SAY_is_not_a_location = about.Message(
    ('', ' is not a location of yours in ', '.'),
    (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex'))), rule='own_weapon'
)
SAY_is_not_something_that = about.Message(
    ('', ' is not something that you can fire at in ', '.'),
    (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex'))), rule='valid_target'
)
SAY_has_phaser_to_fire = about.Message(
    ('', ' has ', ' phaser', ' to fire.'), (shapes.TEXT, shapes.NUMBER, shapes.TEXT), rule='phasers'
)
SAY_only_heavy_weapons_can = about.Message(('Only heavy weapons can hit population.',), (), rule='heavy_only')
SAY_has_loaded_heavy_weapon = about.Message(
    ('', ' has ', ' loaded heavy weapon', ' to fire.'), (shapes.TEXT, shapes.NUMBER, shapes.TEXT), rule='heavy'
)
SAY_fire_at_least_one = about.Message(('Fire at least one weapon.',), (), rule='some_fire')
SAY_aims_from_at = about.Message(
    ('', ' aims ', ' from ', ' at ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.TEXT, shapes.TEXT)
)
SAY_is_not_a_charged = about.Message(
    ('', ' is not a charged psy of yours in ', '.'),
    (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex'))), rule='charged_psy'
)
SAY_is_not_a_field = about.Message(
    ('', ' is not a field of yours that reaches ', '.'), (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.TEXT),
    rule='in_reach'
)
SAY_is_not_an_unused = about.Message(
    ('', ' is not an unused function of ', ' that ', ' is strong enough for.'),
    (shapes.Thing(FAMILY_Power, 'Power'), shapes.TEXT, shapes.TEXT), rule='function'
)
SAY_is_not_something_that_2 = about.Message(
    ('', ' is not something that a psy can hit in ', '.'),
    (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex'))), rule='valid_target'
)
SAY_aims_from_at_2 = about.Message(
    ('', ' aims ', ' from ', ' at ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Power, 'Power'), shapes.TEXT, shapes.TEXT)
)
SAY_fighters_react_only_in = about.Message(
    ("Fighters react only in another player's fire phase.",), (), rule='opposing_fire'
)
SAY_you_hold_no = about.Message(('You hold no ', '.'), (shapes.Thing(FAMILY_Design, 'Design'),), rule='in_hand')
SAY_cannot_fire_in_reaction = about.Message(
    ('', ' cannot fire in reaction.'), (shapes.Thing(FAMILY_Design, 'Design'),), rule='fighters'
)
SAY_is_not_an_engaged = about.Message(
    ('', ' is not an engaged starship or base of yours in ', '.'),
    (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex'))), rule='host'
)
SAY_is_not_something_that_3 = about.Message(
    ('', ' is not something that phasers can hit in ', '.'),
    (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex'))), rule='valid_target'
)
SAY_reacts_with_on_against = about.Message(
    ('', ' reacts with ', ' on ', ', against ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Design, 'Design'), shapes.TEXT, shapes.TEXT)
)
SAY_it_4 = about.Message(('', ''), (shapes.NUMBER,))
SAY_dragon_hole = about.Message(('', ', ', '', ' Dragon Hole'), (shapes.TEXT, shapes.TEXT, shapes.NUMBER))
SAY_it_5 = about.Message(('+',), ())
SAY_it_6 = about.Message(('', ' (', ')'), (shapes.NUMBER, shapes.TEXT))
SAY_s_volley_at_deals = about.Message(
    ('', "'s volley at ", ' deals ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT, shapes.TEXT)
)
SAY_takes_damage = about.Message(('', ' takes ', ' damage.'), (shapes.TEXT, shapes.NUMBER))
SAY_is_destroyed = about.Message(('', ' is destroyed.'), (shapes.TEXT,))
SAY_move_your_ships = about.Message(('Move your ships.',), ())
SAY_is_not_engaged = about.Message(('', ' is not engaged.'), (shapes.TEXT,), rule='engaged')
SAY_has_moved_already = about.Message(('', ' has moved already.'), (shapes.TEXT,), rule='one_move')
SAY_is_modifying_its_terrain = about.Message(
    ('', ' is modifying its terrain this turn.'), (shapes.TEXT,), rule='not_modifying'
)
SAY_is_not_yours = about.Message(('', ' is not yours.'), (shapes.TEXT,), rule='own_ship')
SAY_must_lift_off_first = about.Message(('', ' must lift off first.'), (shapes.TEXT,), rule='in_space')
SAY_is_not_next_to = about.Message(
    ('', ' is not next to ', '.'), (shapes.Thing(FAMILY_Hex, 'Hex'), shapes.Thing(FAMILY_Hex, 'Hex')), rule='adjacent'
)
SAY_moves_to_2 = about.Message(
    ('', ' moves ', ' to ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT, shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_is_not_in_space = about.Message(('', ' is not in space above a terrain.'), (shapes.TEXT,), rule='above_terrain')
SAY_lands_on = about.Message(
    ('', ' lands ', ' on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT, shapes.TEXT)
)
SAY_is_in_space_already = about.Message(('', ' is in space already.'), (shapes.TEXT,), rule='landed')
SAY_lifts_into_space = about.Message(
    ('', ' lifts ', ' into space.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT)
)
SAY_is_turned_up_in = about.Message(
    ('', ' is turned up in ', '.'), (shapes.Thing(FAMILY_Design, 'Design'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_cannot_be_played_against = about.Message(
    ('', ' cannot be played against that ship or its hex.'), (shapes.Thing(FAMILY_Design, 'Design'),), rule='hostile'
)
SAY_springs_on = about.Message(
    ('', ' springs ', ' on ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Design, 'Design'), shapes.TEXT)
)
SAY_play_cards_and_use = about.Message(
    ('Play cards, and use those in play. You have ', ' play', ' left.'), (shapes.NUMBER, shapes.TEXT)
)
SAY_you_have_made_your = about.Message(
    ('You have made your ', ' card plays this turn.'), (shapes.NUMBER,), rule='plays_left'
)
SAY_you_control_no_card = about.Message(
    ('You control no card in ', '.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='present'
)
SAY_needs_to_reach_and = about.Message(
    ('', ' needs ', ' to reach ', ', and what reaches it is ', '.'),
    (shapes.Thing(FAMILY_Design, 'Design'), shapes.TEXT, shapes.Thing(FAMILY_Hex, 'Hex'), shapes.TEXT), rule='in_supply'
)
SAY_is_not_played_into = about.Message(
    ('', ' is not played into space.'), (shapes.Thing(FAMILY_Design, 'Design'),), rule='stands_alone'
)
SAY_has_a_terrain_already = about.Message(
    ('', ' has a terrain already.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='vacant'
)
SAY_deploys_in = about.Message(
    ('', ' deploys ', ' in ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT, shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_you_do_not_control = about.Message(
    ('You do not control ', '.'), (shapes.Thing(FAMILY_Unit, 'Unit'),), rule='own_host'
)
SAY_cannot_go_on = about.Message(
    ('', ' cannot go on ', '.'), (shapes.Thing(FAMILY_Design, 'Design'), shapes.TEXT), rule='fits'
)
SAY_plays_on = about.Message(
    ('', ' plays ', ' on ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Design, 'Design'), shapes.TEXT)
)
SAY_is_not_played_against = about.Message(
    ('', ' is not played against a ship or terrain.'), (shapes.Thing(FAMILY_Design, 'Design'),), rule='hostile'
)
SAY_is_played_against_that = about.Message(
    ('', ' is played against ', ' that is not yours.'),
    (shapes.Thing(FAMILY_Design, 'Design'), shapes.Maybe(shapes.Thing(FAMILY_Aim, 'Aim'))), rule='fits'
)
SAY_plays_against = about.Message(
    ('', ' plays ', ' against ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Design, 'Design'), shapes.TEXT)
)
SAY_is_not_played_against_2 = about.Message(
    ('', ' is not played against a hex or fleet.'), (shapes.Thing(FAMILY_Design, 'Design'),), rule='hostile'
)
SAY_name_an_opponent_for = about.Message(
    ('Name an opponent for a card against a fleet, and none for a card against a hex.',), (), rule='victim'
)
SAY_plays_in = about.Message(
    ('', ' plays ', ' in ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Design, 'Design'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_play_a_reaction_or = about.Message(('Play a reaction, or pass.',), ())
SAY_you_hold_no_transporter = about.Message(('You hold no Transporter to react with.',), (), rule='in_hand')
SAY_is_not_an_engaged_2 = about.Message(
    ('', ' is not an engaged starship or base of yours.'), (shapes.Thing(FAMILY_Unit, 'Unit'),), rule='host'
)
SAY_a_reaction_can_move = about.Message(
    ('A reaction can move only a crew card of yours in ', '.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='crew_card'
)
SAY_cannot_go_to = about.Message(
    ('', ' cannot go to ', '.'), (shapes.TEXT, shapes.Thing(FAMILY_Unit, 'Unit')), rule='destination'
)
SAY_reacts_with_a_transporter = about.Message(
    ('', ' reacts with a Transporter on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT)
)
SAY_which_token_on_dies = about.Message(('Which token on ', ' dies?'), (shapes.TEXT,))
SAY_nobody_controls_now = about.Message(('Nobody controls ', ' now.'), (shapes.TEXT,))
SAY_takes_control_of_in = about.Message(
    ('', ' takes control of ', ' in ', '.'),
    (shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')), shapes.TEXT, shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_s_population_grows_on = about.Message(
    ('', "'s population grows on ", '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT)
)
SAY_you_can_found_a = about.Message(
    ('You can found a colony only when you have no population, and not after a home start.',), (), rule='unpopulated'
)
SAY_you_have_no_ship = about.Message(
    ('You have no ship in ', '.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='ship_there'
)
SAY_has_no_terrain_with = about.Message(
    ('', ' has no terrain with room.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='room'
)
SAY_founds_a_colony_on = about.Message(
    ('', ' founds a colony on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT)
)
SAY_is_not_a_carrier = about.Message(
    ('', ' is not a carrier of yours, on an engaged host, with its trip still to make.'),
    (shapes.Thing(FAMILY_Unit, 'Unit'),), rule='free_carrier'
)
SAY_is_not_crew_or = about.Message(
    ('', ' is not crew or population of yours in ', '.'),
    (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Thing(FAMILY_Hex, 'Hex')), rule='passenger'
)
SAY_is_not_another_location = about.Message(
    ('', ' is not another location in ', ' that you may use.'),
    (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Thing(FAMILY_Hex, 'Hex')), rule='destination'
)
SAY_has_no_room_for = about.Message(('', ' has no room for more population.'), (shapes.TEXT,), rule='room')
SAY_uses = about.Message(('', ' uses ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT))
SAY_moves_to_3 = about.Message(
    ('', ' moves ', ' to ', '.'), (shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')), shapes.TEXT, shapes.TEXT)
)
SAY_is_not_a_boarding = about.Message(
    ('', ' is not a boarding crew of yours in ', ' that has yet to act.'),
    (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Thing(FAMILY_Hex, 'Hex')), rule='boarders'
)
SAY_is_not_opposing_crew = about.Message(
    ('', ' is not opposing crew or population in ', '.'),
    (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Thing(FAMILY_Hex, 'Hex')), rule='victim'
)
SAY_is_too_strong_for = about.Message(
    ('', ' is too strong for ', '.'), (shapes.TEXT, shapes.TEXT), rule='strong_enough'
)
SAY_the_shields_of_stop = about.Message(('The shields of ', ' stop a Transporter.'), (shapes.TEXT,), rule='unshielded')
SAY_sends_against = about.Message(
    ('', ' sends ', ' against ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT, shapes.TEXT)
)
SAY_is_not_a_landed = about.Message(('', ' is not a landed dragon of yours.'), (shapes.TEXT,), rule='own_dragon')
SAY_is_not_yours_and = about.Message(
    ('', ' is not yours and on that terrain.'), (shapes.Thing(FAMILY_Unit, 'Settler'),), rule='hatchling'
)
SAY_can_carry_no_more = about.Message(('', ' can carry no more.'), (shapes.TEXT,), rule='room')
SAY_combines_a_hatchling_with = about.Message(
    ('', ' combines a hatchling with ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT)
)
SAY_is_not_part_of = about.Message(
    ('', ' is not part of ', '.'), (shapes.Thing(FAMILY_Unit, 'Settler'), shapes.TEXT), rule='hatchling'
)
SAY_a_hatchling_takes_at = about.Message(
    ('A hatchling takes at most 1 damage, and only if the dragon has any.',), (), rule='wounds'
)
SAY_has_no_room = about.Message(('', ' has no room.'), (shapes.TEXT,), rule='room')
SAY_separates_a_hatchling_from = about.Message(
    ('', ' separates a hatchling from ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT)
)
SAY_nothing = about.Message(('nothing',), ())
SAY_it_7 = about.Message(('', ''), (shapes.ListOf(shapes.TEXT),))
SAY_it_8 = about.Message(('', ' ', ''), (shapes.NUMBER, shapes.Thing(FAMILY_Point, 'Point')))
SAY_allocate_your_points_and = about.Message(('Allocate your points, and acquire cards.',), ())
SAY_that_costs_and_what = about.Message(
    ('That costs ', ', and what you can bring to it is ', '.'), (shapes.TEXT, shapes.TEXT), rule='enough_points'
)
SAY_pay_from_which_card = about.Message(('Pay 1 ', ' from which card?'), (shapes.Thing(FAMILY_Point, 'Point'),))
SAY_you_do_not_control_2 = about.Message(
    ('You do not control ', '.'), (shapes.Thing(FAMILY_Unit, 'Unit'),), rule='own_card'
)
SAY_is_engaged_already = about.Message(('', ' is engaged already.'), (shapes.TEXT,), rule='disengaged')
SAY_engages = about.Message(('', ' engages ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT))
SAY_is_not_an_engaged_3 = about.Message(
    ('', ' is not an engaged modifier that is still to be applied.'), (shapes.TEXT,), rule='a_modifier'
)
SAY_is_not_on_a = about.Message(('', ' is not on a working terrain of yours.'), (shapes.TEXT,), rule='on_own_terrain')
SAY_has_had_its_modifier = about.Message(
    ('', ' has had its modifier for this turn.'), (shapes.TEXT,), rule='one_modifier'
)
SAY_applies_gives_economy = about.Message(
    ('', ' applies ', ': ', ' gives ', ' economy.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT, shapes.TEXT, shapes.NUMBER)
)
SAY_can_take_no_more = about.Message(('', ' can take no more.'), (shapes.TEXT,), rule='room')
SAY_loads = about.Message(('', ' loads ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT))
SAY_is_undamaged = about.Message(('', ' is undamaged.'), (shapes.TEXT,), rule='damaged')
SAY_has_lost_no = about.Message(
    ('', ' has lost no ', '.'), (shapes.TEXT, shapes.Thing(FAMILY_Layer, 'Layer')), rule='right_layer'
)
SAY_terrain_and_installations_cannot = about.Message(
    ('Terrain and installations cannot be repaired.',), (), rule='mendable'
)
SAY_restores_to = about.Message(
    ('', ' restores 1 ', ' to ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Layer, 'Layer'), shapes.TEXT)
)
SAY_is_not_a_monster = about.Message(('', ' is not a monster.'), (shapes.Thing(FAMILY_Unit, 'Unit'),), rule='a_monster')
SAY_studies = about.Message(('', ' studies ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT))
SAY_round_s_turn = about.Message(('Round ', ': ', "'s turn."), (shapes.NUMBER, shapes.Thing(FAMILY_Player, 'Player')))
SAY_finishes = about.Message(('', ' finishes.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_a_goal = about.Message(('a goal',), ())
SAY_survival = about.Message(('survival',), ())
SAY_population = about.Message(('population',), ())
SAY_time = about.Message(('time',), ())
SAY_it_9 = about.Message(
    ('', '', '', ''),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Design, 'Design'),
        shapes.Record(
            'Points',
            {
                'supply': shapes.NUMBER, 'energy': shapes.NUMBER, 'economy': shapes.NUMBER, 'ammunition': shapes.NUMBER,
                'research': shapes.NUMBER, 'repair': shapes.NUMBER
            },
            {'supply': 0, 'energy': 0, 'economy': 0, 'ammunition': 0, 'research': 0, 'repair': 0}
        )
    )
)
SAY_it_10 = about.Message(
    ('', '', '', ''),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Maybe(shapes.OPAQUE),
        shapes.Record(
            'Points',
            {
                'supply': shapes.NUMBER, 'energy': shapes.NUMBER, 'economy': shapes.NUMBER, 'ammunition': shapes.NUMBER,
                'research': shapes.NUMBER, 'repair': shapes.NUMBER
            },
            {'supply': 0, 'energy': 0, 'economy': 0, 'ammunition': 0, 'research': 0, 'repair': 0}
        )
    )
)
SAY_offer_a_mercenary_economy = about.Message(('Offer a mercenary ', ' economy'), (shapes.NUMBER,))
SAY_it_11 = about.Message(
    ('', '', '', ''),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'),
        shapes.Record(
            'Points',
            {
                'supply': shapes.NUMBER, 'energy': shapes.NUMBER, 'economy': shapes.NUMBER, 'ammunition': shapes.NUMBER,
                'research': shapes.NUMBER, 'repair': shapes.NUMBER
            },
            {'supply': 0, 'energy': 0, 'economy': 0, 'ammunition': 0, 'research': 0, 'repair': 0}
        )
    )
)
SAY_it_12 = about.Message(('', ''), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_it_13 = about.Message(
    ('', '', '', ''),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Empire, 'Empire'),
        shapes.ListOf(shapes.Thing(FAMILY_Design, 'Design'))
    )
)
SAY_it_14 = about.Message(
    ('', '', ''), (shapes.Thing(FAMILY_Empire, 'Empire'), shapes.ListOf(shapes.Thing(FAMILY_Design, 'Design')))
)
SAY_fire_from_at = about.Message(
    ('Fire ', '', '', ' from ', ' at ', ''), (shapes.TEXT, shapes.TEXT, shapes.TEXT, shapes.TEXT, shapes.TEXT)
)
SAY_phaser = about.Message(('', ' phaser', ''), (shapes.NUMBER, shapes.TEXT))
SAY_and = about.Message((' and ',), ())
SAY_heavy_weapon = about.Message(('', ' heavy weapon', ''), (shapes.NUMBER, shapes.TEXT))
SAY_channel_at_by_through = about.Message(
    ('Channel ', ' at ', ', by ', ' through ', ''),
    (shapes.Thing(FAMILY_Power, 'Power'), shapes.TEXT, shapes.TEXT, shapes.TEXT)
)
SAY_scramble_from_against = about.Message(
    ('Scramble ', ' from ', ' against ', ''), (shapes.Thing(FAMILY_Design, 'Design'), shapes.TEXT, shapes.TEXT)
)
SAY_it_15 = about.Message(
    ('', '', '', ''),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Design, 'Design'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_it_16 = about.Message(('', '', ''), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Unit, 'Ship')))
SAY_deploy_in = about.Message(
    ('Deploy ', ' in ', ''), (shapes.Thing(FAMILY_Design, 'Design'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_place_on = about.Message(('Place ', ' on ', ''), (shapes.Thing(FAMILY_Design, 'Design'), shapes.TEXT))
SAY_inflict_on = about.Message(('Inflict ', ' on ', ''), (shapes.Thing(FAMILY_Design, 'Design'), shapes.TEXT))
SAY_unleash_in = about.Message(
    ('Unleash ', ' in ', '', ''), (shapes.Thing(FAMILY_Design, 'Design'), shapes.Thing(FAMILY_Hex, 'Hex'), shapes.TEXT)
)
SAY_against = about.Message((' against ', ''), (shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),))
SAY_beam_to_from = about.Message(('Beam ', ' to ', ', from ', ''), (shapes.TEXT, shapes.TEXT, shapes.TEXT))
SAY_carry_to_by = about.Message(('Carry ', ' to ', ', by ', ''), (shapes.TEXT, shapes.TEXT, shapes.TEXT))
SAY_raid_with_by = about.Message(('Raid ', ' with ', ', by ', ''), (shapes.TEXT, shapes.TEXT, shapes.TEXT))
SAY_combine_with = about.Message(('Combine ', ' with ', ''), (shapes.TEXT, shapes.TEXT))
SAY_separate_from_with_wound = about.Message(
    ('Separate ', ' from ', ', with ', ' wound', ''), (shapes.TEXT, shapes.TEXT, shapes.NUMBER, shapes.TEXT)
)
SAY_mend_the_of = about.Message(('Mend the ', ' of ', ''), (shapes.Thing(FAMILY_Layer, 'Layer'), shapes.TEXT))

# ---- Tables that never change

DESIGN_TYPE = (
    Terrain, Terrain, Terrain, Terrain, Terrain, Terrain, Terrain, Terrain, Terrain, Terrain, Terrain, Installation,
    Blank, Starship, Starship, Starship, Starship, Starship, Starship, Starship, Starship, Starship, Starship, Base,
    Base, Dragon, Dragon, Dragon, Dragon, Dragon, Crew, Crew, Crew, Crew, Crew, Ability, Equipment, Equipment,
    Equipment, Equipment, Equipment, Psy, Psy, Psy, Field, Field, Hazard, Hazard, Hazard, Monster, Monster, Monster,
    Luck, Occurrence, Occurrence, Token, Token
)
DESIGN_STRENGTH = (
    1, 1, 1, 2, 2, 2, 3, 3, 5, 1, 2, 3, 0, 1, 1, 2, 2, 3, 4, 5, 9, 2, 5, 1, 5, 1, 1, 2, 6, 7, 1, 4, 2, 2, 3, 1, 1, 2, 3,
    7, 3, 1, 3, 7, 1, 4, 2, 3, 4, 1, 2, 5, 2, 1, 2, 1, 1
)
DESIGN_EMPIRE = (
    None, None, None, None, None, None, None, None, None, None, Brood, None, None, None, None, None, League, None, None,
    None, League, Corsair, Corsair, None, None, Brood, Brood, Brood, Brood, Brood, None, None, None, None, None, League,
    None, None, None, None, Choir, Choir, Choir, Choir, None, Choir, None, None, None, None, None, None, None, None,
    None, None, None
)
HEX_ADJACENT = (
    (Hex_a5, Hex_b3, Hex_b4), (Hex_a4, Hex_a6, Hex_b4, Hex_b5), (Hex_a5, Hex_a7, Hex_b5, Hex_b6),
    (Hex_a6, Hex_b6, Hex_b7), (Hex_a4, Hex_b4, Hex_c2, Hex_c3), (Hex_a4, Hex_a5, Hex_b3, Hex_b5, Hex_c3, Hex_c4),
    (Hex_a5, Hex_a6, Hex_b4, Hex_b6, Hex_c4, Hex_c5), (Hex_a6, Hex_a7, Hex_b5, Hex_b7, Hex_c5, Hex_c6),
    (Hex_a7, Hex_b6, Hex_c6, Hex_c7), (Hex_b3, Hex_c3, Hex_d1, Hex_d2),
    (Hex_b3, Hex_b4, Hex_c2, Hex_c4, Hex_d2, Hex_d3), (Hex_b4, Hex_b5, Hex_c3, Hex_c5, Hex_d3, Hex_d4),
    (Hex_b5, Hex_b6, Hex_c4, Hex_c6, Hex_d4, Hex_d5), (Hex_b6, Hex_b7, Hex_c5, Hex_c7, Hex_d5, Hex_d6),
    (Hex_b7, Hex_c6, Hex_d6, Hex_d7), (Hex_c2, Hex_d2, Hex_e1), (Hex_c2, Hex_c3, Hex_d1, Hex_d3, Hex_e1, Hex_e2),
    (Hex_c3, Hex_c4, Hex_d2, Hex_d4, Hex_e2, Hex_e3), (Hex_c4, Hex_c5, Hex_d3, Hex_d5, Hex_e3, Hex_e4),
    (Hex_c5, Hex_c6, Hex_d4, Hex_d6, Hex_e4, Hex_e5), (Hex_c6, Hex_c7, Hex_d5, Hex_d7, Hex_e5, Hex_e6),
    (Hex_c7, Hex_d6, Hex_e6), (Hex_d1, Hex_d2, Hex_e2, Hex_f1), (Hex_d2, Hex_d3, Hex_e1, Hex_e3, Hex_f1, Hex_f2),
    (Hex_d3, Hex_d4, Hex_e2, Hex_e4, Hex_f2, Hex_f3), (Hex_d4, Hex_d5, Hex_e3, Hex_e5, Hex_f3, Hex_f4),
    (Hex_d5, Hex_d6, Hex_e4, Hex_e6, Hex_f4, Hex_f5), (Hex_d6, Hex_d7, Hex_e5, Hex_f5),
    (Hex_e1, Hex_e2, Hex_f2, Hex_g1), (Hex_e2, Hex_e3, Hex_f1, Hex_f3, Hex_g1, Hex_g2),
    (Hex_e3, Hex_e4, Hex_f2, Hex_f4, Hex_g2, Hex_g3), (Hex_e4, Hex_e5, Hex_f3, Hex_f5, Hex_g3, Hex_g4),
    (Hex_e5, Hex_e6, Hex_f4, Hex_g4), (Hex_f1, Hex_f2, Hex_g2), (Hex_f2, Hex_f3, Hex_g1, Hex_g3),
    (Hex_f3, Hex_f4, Hex_g2, Hex_g4), (Hex_f4, Hex_f5, Hex_g3)
)
DESIGN_IN_LEAGUE = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 5, 1, 2, 2, 2, 1, 1, 0, 0, 4, 1, 0, 0, 0, 0, 0, 2, 1, 1, 1, 1, 1, 4, 4, 1,
    2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0
)
DESIGN_IN_CHOIR = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 5, 1, 0, 1, 1, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 0, 0, 4, 4, 0,
    0, 1, 3, 2, 1, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
DESIGN_IN_BROOD = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 6, 4, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
DESIGN_ENGAGE_SUPPLY = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 3, 0, 0, 0, 0, 0, 0, 1, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
DESIGN_ENGAGE_ENERGY = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 3, 1, 2, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
DESIGN_SHIELDS = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 1, 3, 2, 6, 1, 3, 1, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
DESIGN_PHASERS = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 0, 2, 1, 3, 1, 6, 3, 4, 1, 3, 1, 0, 2, 4, 5, 0, 0, 0, 0, 0, 0, 0, 0, 2,
    4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
POWER_FIELD = (Spark_Field, Spark_Field, Storm_Field, Storm_Field)
POWER_NEEDS = (1, 3, 3, 7)
POWER_DEALS = (1, 2, 3, 5)
DESIGN_AGAINST = (
    None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
    None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
    None, None, None, None, None, None, None, None, Aim_a_ship, Aim_a_terrain, Aim_a_fleet, Aim_a_ship, Aim_a_ship,
    Aim_a_hex, None, None, Aim_a_terrain, None, None
)
DESIGN_SUPPLY = (
    1, 0, 0, 1, 0, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
DESIGN_ENERGY = (
    0, 1, 0, 1, 0, 0, 1, 2, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
DESIGN_ECONOMY = (
    0, 0, 0, 0, 1, 0, 0, 0, 3, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
DESIGN_AMMUNITION = (
    0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
DESIGN_RESEARCH = (
    0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
DESIGN_REPAIR = (
    0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
HEX_Q = (
    -3, -3, -3, -3, -2, -2, -2, -2, -2, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3,
    3, 3, 3
)
HEX_R = (
    0, 1, 2, 3, -1, 0, 1, 2, 3, -2, -1, 0, 1, 2, 3, -3, -2, -1, 0, 1, 2, 3, -3, -2, -1, 0, 1, 2, -3, -2, -1, 0, 1, -3,
    -2, -1, 0
)
DESIGN_IN_MAP = (
    4, 4, 2, 3, 3, 2, 2, 0, 0, 0, 0, 2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0
)
DESIGN_ADDS = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
DESIGN_MULTIPLIES = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
DESIGN_HEAVY = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 0, 3, 0, 1, 0, 1, 0, 0, 1, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
GOAL_FIGURE = (10, 1, 15, 6, 1, 25, 15, 4, 3, 10, 1, 1, 9)
LIST_OF_NUMBER = (0,)
LIST_OF_NUMBER_2 = frozenset((0,))
LIST_OF_NUMBER_3 = (1,)
LIST_OF_NUMBER_4 = frozenset((1,))
LIST_OF_NUMBER_5 = (2,)
LIST_OF_NUMBER_6 = frozenset((2,))
LIST_OF_TYPE = (Starship, Base, Equipment, Crew, Psy)
LIST_OF_TYPE_2 = frozenset((Starship, Base, Equipment, Crew, Psy))
LIST_OF_DESIGN = (
    Ice_Moon, Geyser_Moon, Ore_Rock, Homeworld, Trade_World, Old_Ruins, Garden_World, Star, Core_World, Artificial_Moon,
    Dragon_Hole, Derelict_Foundry, Null, Patrol_Ship, Fleet_Freighter, Fleet_Tug, Corvette, Siege_Sloop, Destroyer,
    Ark_Ship, Dreadnought, Skiff, Raider, Outpost, Fortress, Wyrmling, Hoard_Drake, Cinder_Drake, Brood_Mother,
    Elder_Wyrm, Boarding_Party, Marines, Science_Officer, Xeno_Engineer, Quartermaster, Militia_Drill, Shuttle,
    Transporter, Light_Fighters, Heavy_Fighters, Veil, Novice, Adept, Oracle, Spark_Field, Storm_Field, Debris_Belt,
    Crust_Quake, Ion_Storm, Hull_Grazer, Hull_Leech, Roaming_Colossus, Near_Miss, Evasive_Roll, Work_Stoppage,
    Population, Hatchling
)
LIST_OF_TYPE_3 = (Starship, Dragon, Base, Equipment, Crew, Psy, Field)
LIST_OF_TYPE_4 = frozenset((Starship, Dragon, Base, Equipment, Crew, Psy, Field))
LIST_OF_EMPIRE = (League, Choir, Brood, Corsair)
LIST_OF_NUMBER_7 = (3,)
LIST_OF_NUMBER_8 = frozenset((3,))
LIST_OF_TYPE_5 = (Base, Psy, Installation, Monster)
LIST_OF_TYPE_6 = frozenset((Base, Psy, Installation, Monster))
LIST_OF_POWER = (Spark, Flare, Squall, Tempest)
LIST_OF_HEX = (
    Hex_a4, Hex_a5, Hex_a6, Hex_a7, Hex_b3, Hex_b4, Hex_b5, Hex_b6, Hex_b7, Hex_c2, Hex_c3, Hex_c4, Hex_c5, Hex_c6,
    Hex_c7, Hex_d1, Hex_d2, Hex_d3, Hex_d4, Hex_d5, Hex_d6, Hex_d7, Hex_e1, Hex_e2, Hex_e3, Hex_e4, Hex_e5, Hex_e6,
    Hex_f1, Hex_f2, Hex_f3, Hex_f4, Hex_f5, Hex_g1, Hex_g2, Hex_g3, Hex_g4
)
LIST_OF_PLAYER_ = (None,)
LIST_OF_HEX_2 = (Hex_a4, Hex_g1, Hex_d7)
LIST_OF_HEX_3 = (Hex_f4, Hex_b6, Hex_d2)
LIST_OF_POINT = (Supply, Energy, Economy, Ammunition, Research, Repair)
LIST_OF_GOAL = (
    Dominion, Highway, Wealth, Learning, Plenty, Armada, Survey, Glory, Conquest, Heartland, Extinction, Capital,
    Metropolis
)


# ---- Rules


def joins_round(s, player):  # <library>/reactions.rules:11
    is_set = False
    forbidden = False
    if s.during('reaction_window'):  # playing.rules:122
        usual = len(s.Player_hand[player]) > 0 and (player != s.Game_active or len(s.Game_all_Reaction) > 0)
        if not usual:
            forbidden = True
        is_set = True  # <library>/reactions.rules:11
    if not is_set:
        usual = True
    return usual and not forbidden


def go_round(s, order, prompt):  # <library>/reactions.rules:13
    s.end_causes()
    s.renew('go_round')
    s.enter('go_round')
    passes = 0  # <library>/reactions.rules:15
    return go_round__loop(s, passes, order, prompt)  # <library>/reactions.rules:16


def go_round__loop(s, passes, order, prompt):  # <library>/reactions.rules:16
    s.charge()
    if passes >= len(order):
        return
    player_list = s.metered(order)  # <library>/reactions.rules:17
    player_place = 0
    return go_round__each_player(s, player_place, player_list, passes, order, prompt)


def go_round__loop_again(s, passes, order, prompt):  # <library>/reactions.rules:16
    s.stack.append((go_round__loop_resumed, (passes, order, prompt)))
    return None


def go_round__loop_resumed(s, _, saved):  # <library>/reactions.rules:16
    (passes, order, prompt) = saved
    return go_round__loop(s, passes, order, prompt)


def go_round__each_player(s, player_place, player_list, passes, order, prompt):  # <library>/reactions.rules:17
    if player_place == len(player_list):
        return go_round__loop_again(s, passes, order, prompt)  # <library>/reactions.rules:16
    player = player_list[player_place]  # <library>/reactions.rules:17
    player_place = player_place + 1
    if passes < len(order):
        passes = fit(passes + 1)  # <library>/reactions.rules:18
        if joins_round(s, player):  # <library>/reactions.rules:19
            s.stack.append(  # <library>/reactions.rules:20
                (go_round__after_action, (player_place, player_list, passes, order, prompt))
            )
            s.questions = ((ASK_go_round, player, None, (SAY_it, prompt)),)
            return WAIT
        else:
            return go_round__each_player_again(  # <library>/reactions.rules:17
                s, player_place, player_list, passes, order, prompt
            )
    else:
        return go_round__each_player_again(s, player_place, player_list, passes, order, prompt)


def go_round__each_player_again(s, player_place, player_list, passes, order, prompt):  # <library>/reactions.rules:17
    s.stack.append((go_round__each_player_resumed, (player_place, player_list, passes, order, prompt)))
    return None


def go_round__each_player_resumed(s, _, saved):  # <library>/reactions.rules:17
    (player_place, player_list, passes, order, prompt) = saved
    return go_round__each_player(s, player_place, player_list, passes, order, prompt)


def go_round__after_action(s, outcome, saved):  # <library>/reactions.rules:20
    (player_place, player_list, passes, order, prompt) = saved
    if not s.Game_just_passed:  # <library>/reactions.rules:21
        passes = 0
    s.Game_just_passed = False  # <library>/reactions.rules:22
    return go_round__each_player_again(  # <library>/reactions.rules:17
        s, player_place, player_list, passes, order, prompt
    )


def menu_of_go_round(s, me):  # <library>/reactions.rules:20
    moves = []
    list_draft(s, me, moves)  # decks.rules:114
    list_pass(s, me, moves)  # <library>/reactions.rules:24
    list_beam(s, me, moves)  # playing.rules:128
    list_scramble(s, me, moves)  # fire.rules:160
    list_dodge(s, me, moves)  # cards.rules:138
    return moves  # <library>/reactions.rules:20


def why_not_pass(s, me):  # <library>/reactions.rules:24
    return None


def do_pass(s, me):  # <library>/reactions.rules:24
    s.Game_just_passed = True  # <library>/reactions.rules:26
    s.say((SAY_passes, me), None)  # <library>/reactions.rules:27


def list_pass(s, me, moves):  # <library>/reactions.rules:24
    moves.append(MOVE_pass)


def reaction_window(s, order, prompt):  # <library>/reactions.rules:35
    s.end_causes()
    s.renew('reaction_window')
    s.enter('reaction_window')
    earlier = s.Game_all_Reaction  # <library>/reactions.rules:37
    s.stack.append((reaction_window__after_go_round, (earlier,)))  # <library>/reactions.rules:38
    return go_round(s, order, prompt)


def reaction_window__after_go_round(s, _, saved):  # <library>/reactions.rules:38
    (earlier,) = saved
    reaction_list = s.metered(  # <library>/reactions.rules:39
        reversed(s, difference(s.weighed(s.Game_all_Reaction), s.weighed(earlier)))
    )
    reaction_place = 0
    return reaction_window__each_reaction(s, reaction_place, reaction_list)


def reaction_window__each_reaction(s, reaction_place, reaction_list):  # <library>/reactions.rules:39
    if reaction_place == len(reaction_list):
        return
    reaction = reaction_list[reaction_place]
    reaction_place = reaction_place + 1
    if reaction in s.weighed(s.Game_all_Reaction):
        s.stack.append(  # <library>/reactions.rules:40
            (reaction_window__after_resolve, (reaction, reaction_place, reaction_list))
        )
        return resolve(s, reaction)
    else:
        return reaction_window__each_reaction_again(s, reaction_place, reaction_list)  # <library>/reactions.rules:39


def reaction_window__each_reaction_again(s, reaction_place, reaction_list):  # <library>/reactions.rules:39
    s.stack.append((reaction_window__each_reaction_resumed, (reaction_place, reaction_list)))
    return None


def reaction_window__each_reaction_resumed(s, _, saved):  # <library>/reactions.rules:39
    (reaction_place, reaction_list) = saved
    return reaction_window__each_reaction(s, reaction_place, reaction_list)


def reaction_window__after_resolve(s, _, saved):  # <library>/reactions.rules:40
    (reaction, reaction_place, reaction_list) = saved
    if reaction in s.weighed(s.Game_all_Reaction):  # <library>/reactions.rules:41
        removed = reaction
        s.Game_all_Reaction = without(s.weighed(s.Game_all_Reaction), removed)
        s.Game_all_Rescue = without(s.weighed(s.Game_all_Rescue), removed)
        s.Game_all_Sortie = without(s.weighed(s.Game_all_Sortie), removed)
        s.Game_all_Dodge = without(s.weighed(s.Game_all_Dodge), removed)
    return reaction_window__each_reaction_again(s, reaction_place, reaction_list)  # <library>/reactions.rules:39


def resolve(s, reaction):  # <library>/reactions.rules:43
    s.stack.append((resolve__after_resolve_itself, (reaction,)))
    return resolve_itself(s, reaction)


def resolve__after_resolve_itself(s, leaving, saved):  # <library>/reactions.rules:43
    (reaction,) = saved
    if (  # playing.rules:146
        reaction >= 0
        and (reaction - 0) % 3 in LIST_OF_NUMBER_2
        and s.Rescue_passenger[
            confirm(reaction, reaction >= 0 and (reaction - 0) % 3 in LIST_OF_NUMBER_2)
        ] in s.weighed(s.Game_all_Unit)
        and s.Rescue_to[
            confirm(reaction, reaction >= 0 and (reaction - 0) % 3 in LIST_OF_NUMBER_2)
        ] in s.weighed(s.Game_all_Unit)
    ):
        s.begin_cause(TRIGGER_resolving_rescues_after_resolve, None)
        resolving_rescues_after_resolve(s, reaction)
        s.end_cause()
    if reaction >= 0 and (reaction - 0) % 3 in LIST_OF_NUMBER_4:  # fire.rules:180
        s.begin_cause(TRIGGER_resolving_sorties_after_resolve, None)
        s.stack.append((resolve__after_resolving_sorties_after_resolve, (reaction, leaving)))
        return resolving_sorties_after_resolve(s, reaction)
    else:
        return resolve__after_if(s, reaction, leaving)


def resolve__after_resolving_sorties_after_resolve(s, _, saved):  # fire.rules:180
    (reaction, leaving) = saved
    s.end_cause()
    return resolve__after_if(s, reaction, leaving)


def resolve__after_if(s, reaction, leaving):  # fire.rules:180
    if reaction >= 0 and (reaction - 0) % 3 in LIST_OF_NUMBER_6:  # cards.rules:136
        s.begin_cause(TRIGGER_Near_Miss_after_resolve, None)
        Near_Miss_after_resolve(s, reaction)
        s.end_cause()
    if leaving is not None:  # <library>/reactions.rules:43
        return s.leave(leaving)


def resolve_itself(s, reaction):  # <library>/reactions.rules:43
    s.enter(None)


def last(s, items):  # <library>/standard.rules:5
    if len(items) == 0:  # <library>/standard.rules:7
        return None
    return item(items, len(items))  # <library>/standard.rules:8


def last_2(s, items):  # <library>/standard.rules:5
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


def abs(s, number):  # <library>/standard.rules:23
    return fit(-number) if number < 0 else number


def starting_with(s, leader, items):  # <library>/standard.rules:55
    found = position(s, leader, items)  # <library>/standard.rules:57
    before = top(s, items, fit((found if found is not None else 1) - 1))
    return s.weighed(join(difference(s.weighed(items), s.weighed(before)), before))  # <library>/standard.rules:58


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
        s.hide(FAMILY_Find, item_2)  # <library>/standard.rules:79
    return s.weighed(join(result, left))  # <library>/standard.rules:80


def shuffled__after_chance(s, item_2, saved):  # <library>/standard.rules:75
    (left, result, items) = saved
    left = without(s.weighed(left), item_2)  # <library>/standard.rules:76
    result = s.weighed(join(result, (item_2,)))  # <library>/standard.rules:77
    return shuffled__loop(s, left, items, result)  # <library>/standard.rules:74


def shuffled_2(s, items):  # <library>/standard.rules:70
    left = items  # <library>/standard.rules:72
    result = ()  # <library>/standard.rules:73
    return shuffled_2__loop(s, left, items, result)  # <library>/standard.rules:74


def shuffled_2__loop(s, left, items, result):  # <library>/standard.rules:74
    s.charge()
    if len(left) <= 1:
        return shuffled_2__after_loop(s, items, result, left)
    s.stack.append((shuffled_2__after_chance, (left, result, items)))  # <library>/standard.rules:75
    return s.pick(ASK_shuffled_2, left)


def shuffled_2__after_loop(s, items, result, left):  # <library>/standard.rules:74
    for item_2 in s.metered(items):  # <library>/standard.rules:78
        s.hide(FAMILY_Card, item_2)  # <library>/standard.rules:79
    return s.weighed(join(result, left))  # <library>/standard.rules:80


def shuffled_2__after_chance(s, item_2, saved):  # <library>/standard.rules:75
    (left, result, items) = saved
    left = without(s.weighed(left), item_2)  # <library>/standard.rules:76
    result = s.weighed(join(result, (item_2,)))  # <library>/standard.rules:77
    return shuffled_2__loop(s, left, items, result)  # <library>/standard.rules:74


def count_move(s, me):  # bots.rules:4
    s.spend(('turn', 1, me))


def count_land(s, me):  # bots.rules:4
    s.spend(('turn', 1, me))


def count_lift(s, me):  # bots.rules:4
    s.spend(('turn', 1, me))


def count_carry(s, me):  # bots.rules:4
    s.spend(('turn', 1, me))


def count_combine(s, me):  # bots.rules:4
    s.spend(('turn', 1, me))


def count_separate(s, me):  # bots.rules:4
    s.spend(('turn', 1, me))


def bots_score(s, player):  # bots.rules:11
    return fit(
        fit(10 * len(s.Player_people[player])) + fit(3 * len(s.Player_sources[player])) + len(s.Player_fleet[player])
    )


def viewers_of_mysteries(s):  # buying.rules:12
    return ()


def viewers_of_mercenaries(s):  # buying.rules:13
    return ()


def draw_limit(s, player):  # buying.rules:18
    usual = 2 if len(s.Player_hand[player]) <= 9 else 1 if len(s.Player_hand[player]) <= 11 else 0
    found = False  # cards.rules:30
    for unit in s.metered(s.Player_fleet[player]):
        if s.Unit_design[unit] == Quartermaster:
            found = True
            break
    if found:
        usual = fit(usual + 1)
    return usual  # buying.rules:18


def price(s, design):  # buying.rules:23
    type = DESIGN_TYPE[design]  # buying.rules:24
    if type == Starship or type == Dragon or type == Base or type == Psy:  # buying.rules:25
        return (DESIGN_STRENGTH[design], DESIGN_STRENGTH[design], 0, 0, 0, 0)
    if type == Equipment:  # buying.rules:26
        return (0, DESIGN_STRENGTH[design], 0, 0, 0, 0)
    if type == Crew:  # buying.rules:27
        return (DESIGN_STRENGTH[design], 0, 0, 0, 0, 0)
    return (0, 0, 0, 0, DESIGN_STRENGTH[design], 0)  # buying.rules:28


def why_not_use_draw(s):  # buying.rules:30
    if s.Game_draws_left <= 0:  # buying.rules:31
        return (SAY_you_may_acquire_no,)
    return None  # buying.rules:30


def do_use_draw(s):  # buying.rules:30
    s.Game_draws_left = fit(s.Game_draws_left - 1)  # buying.rules:32


def why_not_buy(s, me, design):  # buying.rules:34
    if s.Game_draws_left <= 0:  # buying.rules:41
        return (SAY_you_may_acquire_no,)
    funds = purse(s, me, None, True)  # buying.rules:34
    if design not in s.weighed(designs(s, s.weighed(join(s.Player_deck[me], s.Game_central_pool)))):  # buying.rules:43
        return (SAY_there_is_no_left, design)
    if slack(s, funds, price(s, design)) < 0:  # buying.rules:44
        return (SAY_costs_and_you_have, design, in_words(s, price(s, design)), in_words(s, funds))
    if s.Player_empire[me] == Brood and DESIGN_TYPE[design] in LIST_OF_TYPE_2:  # buying.rules:45
        return (SAY_the_brood_cannot_use, design)
    return None  # buying.rules:34


def do_buy(s, me, design):  # buying.rules:34
    s.say((SAY_buy, me), None)
    return do_purchase(s, me, design, price(s, design))  # buying.rules:46


def list_buy(s, me, moves):  # buying.rules:34
    if s.Game_draws_left > 0:
        for design in s.metered(designs(s, s.weighed(join(s.Player_deck[me], s.Game_central_pool)))):
            funds = purse(s, me, None, True)
            if (
                slack(s, funds, price(s, design)) >= 0
                and not (s.Player_empire[me] == Brood and DESIGN_TYPE[design] in LIST_OF_TYPE_2)
            ):
                moves.append(MOVES_buy[design])


def do_purchase(s, player, design, price_2):  # buying.rules:48
    return purchase(s, player, design, price_2)


def purchase(s, player, design, price_2):  # buying.rules:48
    found = None  # buying.rules:49
    for card in s.metered(s.weighed(join(s.Player_deck[player], s.Game_central_pool))):
        if s.Card_design[card] == design:
            found = card
            break
    card_2 = present(found)
    if card_2 in s.weighed(s.Game_central_pool):  # buying.rules:50
        s.say((SAY_buys, player, design), None)  # buying.rules:51
    else:
        s.say((SAY_you_buy, design), seat_mask((player,)))  # buying.rules:53
        s.say(  # buying.rules:54
            (SAY_buys_a_card, player), seat_mask(s.weighed(without(s.weighed(s.Game_all_Player), player)))
        )
    s.Game_draws_left = fit(s.Game_draws_left - 1)  # buying.rules:55
    s.Player_deck[player] = without(s.weighed(s.Player_deck[player]), card_2)  # buying.rules:56
    s.Game_central_pool = without(s.weighed(s.Game_central_pool), card_2)  # buying.rules:57
    s.Player_hand[player] = s.weighed(join(s.Player_hand[player], (card_2,)))  # buying.rules:58
    return pay(s, player, None, price_2)  # buying.rules:60


def prepare_draws(s):  # buying.rules:62
    for player in s.metered(s.Game_all_Player):  # buying.rules:65
        pass
    for design in LIST_OF_DESIGN:  # buying.rules:68
        pass
    s.stack.append((prepare_draws__after_shuffled, ()))  # buying.rules:73
    return shuffled_2(s, s.Game_mysteries)


def prepare_draws__after_shuffled(s, value, saved):  # buying.rules:73
    s.Game_mysteries = value
    s.stack.append((prepare_draws__after_shuffled_2, ()))  # buying.rules:74
    return shuffled_2(s, s.Game_mercenaries)


def prepare_draws__after_shuffled_2(s, value, saved):  # buying.rules:74
    s.Game_mercenaries = value


def why_not_investigate(s, me):  # buying.rules:79
    if len(s.Game_mysteries) <= 0:  # buying.rules:82
        return (SAY_there_is_no_mystery,)
    if s.Game_draws_left <= 0:  # buying.rules:83
        return why_not_use_draw(s)
    if slack(s, purse(s, me, None, True), (0, 0, 0, 0, 3, 0)) < 0:  # buying.rules:84
        return why_not_pay(s, me, None, (0, 0, 0, 0, 3, 0))
    return None  # buying.rules:79


def do_investigate(s, me):  # buying.rules:79
    price_2 = me  # buying.rules:84
    price_3 = None
    price_4 = (0, 0, 0, 0, 3, 0)
    do_use_draw(s)  # buying.rules:83
    s.stack.append((do_investigate__after_pay, (me,)))  # buying.rules:84
    return pay(s, price_2, price_3, price_4)


def do_investigate__after_pay(s, _, saved):  # buying.rules:84
    (me,) = saved
    drawn = head(s.Game_mysteries)  # buying.rules:85
    if drawn is not None:
        s.Game_mysteries = without(s.weighed(s.Game_mysteries), drawn)
    amount_2 = drawn
    s.Player_hand[me] = s.weighed(join(s.Player_hand[me], (present(amount_2),)))
    s.say((SAY_draws_a_mystery_card, me), None)  # buying.rules:86


def list_investigate(s, me, moves):  # buying.rules:79
    if (
        len(s.Game_mysteries) > 0
        and s.Game_draws_left > 0
        and slack(s, purse(s, me, None, True), (0, 0, 0, 0, 3, 0)) >= 0
    ):
        moves.append(MOVE_investigate)


def why_not_hire(s, me, payment):  # buying.rules:88
    if len(s.Game_mercenaries) <= 0:  # buying.rules:93
        return (SAY_there_is_no_mercenary,)
    if not 1 <= payment <= purse(s, me, None, True)[2]:  # buying.rules:94
        return (SAY_offer_at_least_economy,)
    if s.Game_draws_left <= 0:  # buying.rules:95
        return why_not_use_draw(s)
    if slack(s, purse(s, me, None, True), (0, 0, payment, 0, 0, 0)) < 0:  # buying.rules:96
        return why_not_pay(s, me, None, (0, 0, payment, 0, 0, 0))
    return None  # buying.rules:88


def do_hire(s, me, payment):  # buying.rules:88
    price_2 = me  # buying.rules:96
    price_3 = None
    price_4 = (0, 0, payment, 0, 0, 0)
    do_use_draw(s)  # buying.rules:95
    s.stack.append((do_hire__after_pay, (payment, me)))  # buying.rules:96
    return pay(s, price_2, price_3, price_4)


def do_hire__after_pay(s, _, saved):  # buying.rules:96
    (payment, me) = saved
    drawn = head(s.Game_mercenaries)  # buying.rules:97
    if drawn is not None:
        s.Game_mercenaries = without(s.weighed(s.Game_mercenaries), drawn)
    card = present(drawn)
    if DESIGN_STRENGTH[s.Card_design[card]] <= payment:  # buying.rules:98
        s.Player_hand[me] = s.weighed(join(s.Player_hand[me], (card,)))  # buying.rules:99
        s.say((SAY_hires_a_mercenary, me), None)  # buying.rules:100
    else:
        s.say((SAY_offers_too_little_and, me, s.Card_design[card]), None)  # buying.rules:102
        removed = card  # buying.rules:103
        s.Game_all_Card = without(s.weighed(s.Game_all_Card), removed)


def list_hire(s, me, moves):  # buying.rules:88
    if len(s.Game_mercenaries) > 0 and s.Game_draws_left > 0:
        for payment in s.metered(span(1, purse(s, me, None, True)[2])):
            if slack(s, purse(s, me, None, True), (0, 0, payment, 0, 0, 0)) >= 0:
                moves.append(MOVES_hire[payment])


def is_understood(s, item_2):  # cards.rules:9
    return (
        DESIGN_EMPIRE[s.Unit_design[item_2]] is None
        or DESIGN_EMPIRE[s.Unit_design[item_2]] == s.Player_empire[s.Unit_owner[item_2]]
        or carries(s, present(s.Unit_on[item_2]), Xeno_Engineer)
    )


def Patrol_Ship_before_destroy(s, unit):  # cards.rules:13
    owner = present(s.Unit_owner[unit])
    value = s.Player_hand[owner]
    design = Patrol_Ship
    card = s.create(FAMILY_Card, design)
    s.Card_design[card] = design
    s.Game_all_Card = s.weighed(join(s.Game_all_Card, (card,)))
    s.Player_hand[owner] = s.weighed(join(value, (card,)))


def Wyrmling_before_destroy(s, unit):  # cards.rules:17
    owner = present(s.Unit_owner[unit])
    value = s.Player_hand[owner]
    design = Wyrmling
    card = s.create(FAMILY_Card, design)
    s.Card_design[card] = design
    s.Game_all_Card = s.weighed(join(s.Game_all_Card, (card,)))
    s.Player_hand[owner] = s.weighed(join(value, (card,)))


def is_sheltered(s, volley):  # cards.rules:19
    found = s.Volley_victim[volley]  # cards.rules:20
    owner = found if found is not None else s.Unit_owner[s.Volley_target[volley]]
    if (  # cards.rules:21
        owner is None
        or s.Player_empire[owner] != Brood
        or s.Volley_victim[volley] is None and DESIGN_TYPE[s.Unit_design[s.Volley_target[volley]]] != Dragon
    ):
        return False
    found_2 = False  # cards.rules:22
    for unit in s.metered(s.Player_fleet[owner]):
        if s.Unit_design[unit] == Dragon_Hole and gap[s.Unit_at[unit], s.Unit_at[s.Volley_target[volley]]] <= 1:
            found_2 = True
            break
    return found_2


def Quartermaster_after_open_accounts(s, player):  # cards.rules:31
    for unit in s.metered(s.Player_fleet[player]):  # cards.rules:32
        if s.Unit_design[unit] == Quartermaster:
            s.Unit_left[unit] = (0, 0, s.Unit_stored[unit], 0, 0, 0)  # cards.rules:33
            s.Unit_stored[unit] = 0  # cards.rules:34
            s.Player_sources[player] = s.weighed(join(s.Player_sources[player], (unit,)))  # cards.rules:35


def Quartermaster_before_close_accounts(s, player):  # cards.rules:36
    for unit in s.metered(s.Player_sources[player]):  # cards.rules:37
        if s.Unit_design[unit] == Quartermaster and s.Unit_left[unit] is not None:
            s.Unit_stored[unit] = min(3, fit(s.Unit_stored[unit] + present(s.Unit_left[unit])[2]))  # cards.rules:38


def why_not_store(s, me, keeper):  # cards.rules:40
    if not (keeper in s.weighed(s.Player_sources[me]) and s.Unit_design[keeper] == Quartermaster):  # cards.rules:43
        return (SAY_is_not_a_quartermaster, keeper)
    found = s.Unit_left[keeper]  # cards.rules:44
    if s.Unit_stored[keeper] + (found if found is not None else (0, 0, 0, 0, 0, 0))[2] >= 3:
        return (SAY_can_store_no_more, (SAY_it_2, s.Unit_design[keeper], keeper))
    if slack(s, purse(s, me, s.Unit_at[keeper], True), (0, 0, 1, 0, 0, 0)) < 0:  # cards.rules:45
        return why_not_pay(s, me, s.Unit_at[keeper], (0, 0, 1, 0, 0, 0))
    return None  # cards.rules:40


def do_store(s, me, keeper):  # cards.rules:40
    s.stack.append((do_store__after_do_pay, (keeper, me)))  # cards.rules:45
    return do_pay(s, me, s.Unit_at[keeper], (0, 0, 1, 0, 0, 0))


def do_store__after_do_pay(s, _, saved):  # cards.rules:45
    (keeper, me) = saved
    s.Unit_stored[keeper] = fit(s.Unit_stored[keeper] + 1)  # cards.rules:46
    s.say((SAY_stores_economy, me), None)  # cards.rules:47


def list_store(s, me, moves):  # cards.rules:40
    for keeper in s.metered(distinct(s.weighed(s.Player_sources[me]))):
        if s.Unit_design[keeper] == Quartermaster:
            found = s.Unit_left[keeper]  # cards.rules:44
            if (  # cards.rules:40
                s.Unit_stored[keeper] + (found if found is not None else (0, 0, 0, 0, 0, 0))[2] < 3
                and slack(s, purse(s, me, s.Unit_at[keeper], True), (0, 0, 1, 0, 0, 0)) >= 0
            ):
                moves.append(MOVES_store[keeper])


def Debris_Belt_after_take_effect(s, player, target):  # cards.rules:61
    return hit(s, present(target), 2, player)


def Crust_Quake_after_take_effect(s, player, target):  # cards.rules:65
    return hit(s, present(target), 2, player)


def Ion_Storm_after_take_effect(s, player, hex, victim):  # cards.rules:69
    unit_list = s.metered(s.Player_fleet[victim])  # cards.rules:70
    unit_place = 0
    return Ion_Storm_after_take_effect__each_unit(s, unit_place, unit_list, hex, player)


def Ion_Storm_after_take_effect__each_unit(s, unit_place, unit_list, hex, player):  # cards.rules:70
    if unit_place == len(unit_list):
        return
    unit = unit_list[unit_place]
    unit_place = unit_place + 1
    if (
        unit >= 0
        and (unit - 0) % 4 in LIST_OF_NUMBER_4
        and unit in s.weighed(s.Game_all_Unit)
        and gap[s.Unit_at[unit], hex] <= 1
    ):
        s.stack.append((Ion_Storm_after_take_effect__after_hit, (unit_place, unit_list, hex, player)))
        return hit(s, unit, 1, player)
    else:
        return Ion_Storm_after_take_effect__each_unit_again(s, unit_place, unit_list, hex, player)


def Ion_Storm_after_take_effect__after_hit(s, _, saved):  # cards.rules:70
    (unit_place, unit_list, hex, player) = saved
    return Ion_Storm_after_take_effect__each_unit_again(s, unit_place, unit_list, hex, player)


def Ion_Storm_after_take_effect__each_unit_again(s, unit_place, unit_list, hex, player):  # cards.rules:70
    s.stack.append((Ion_Storm_after_take_effect__each_unit_resumed, (unit_place, unit_list, hex, player)))
    return None


def Ion_Storm_after_take_effect__each_unit_resumed(s, _, saved):  # cards.rules:70
    (unit_place, unit_list, hex, player) = saved
    return Ion_Storm_after_take_effect__each_unit(s, unit_place, unit_list, hex, player)


def loose_monster(s, design, player, hex, host):  # cards.rules:76
    monster = enter_play(s, design, None, hex, host)  # cards.rules:78
    s.Unit_runner[monster] = player  # cards.rules:79
    s.Unit_woke_for[monster] = s.Game_active  # cards.rules:80
    s.Unit_used[monster] = True  # cards.rules:81


def feed_monsters(s, player):  # cards.rules:83
    ship_list = s.metered(s.Player_fleet[player])  # cards.rules:84
    ship_place = 0
    return feed_monsters__each_ship(s, ship_place, ship_list)


def feed_monsters__each_ship(s, ship_place, ship_list):  # cards.rules:84
    if ship_place == len(ship_list):
        return
    ship = ship_list[ship_place]
    ship_place = ship_place + 1
    if ship >= 0 and (ship - 0) % 4 in LIST_OF_NUMBER_4:
        monster_list = s.metered(s.Unit_holds[ship])  # cards.rules:85
        monster_place = 0
        return feed_monsters__each_monster(s, monster_place, monster_list, ship_place, ship_list, ship)
    else:
        return feed_monsters__each_ship_again(s, ship_place, ship_list)  # cards.rules:84


def feed_monsters__each_ship_again(s, ship_place, ship_list):  # cards.rules:84
    s.stack.append((feed_monsters__each_ship_resumed, (ship_place, ship_list)))
    return None


def feed_monsters__each_ship_resumed(s, _, saved):  # cards.rules:84
    (ship_place, ship_list) = saved
    return feed_monsters__each_ship(s, ship_place, ship_list)


def feed_monsters__each_monster(s, monster_place, monster_list, ship_place, ship_list, ship):  # cards.rules:85
    if monster_place == len(monster_list):
        return feed_monsters__each_ship_again(s, ship_place, ship_list)  # cards.rules:84
    monster = monster_list[monster_place]  # cards.rules:85
    monster_place = monster_place + 1
    if DESIGN_TYPE[s.Unit_design[monster]] == Monster and ship in s.weighed(s.Game_all_Unit):
        s.stack.append((feed_monsters__after_feed, (monster_place, monster_list, ship_place, ship_list, ship)))
        return feed(s, monster, ship)
    else:
        return feed_monsters__each_monster_again(s, monster_place, monster_list, ship_place, ship_list, ship)


def feed_monsters__after_feed(s, _, saved):  # cards.rules:85
    (monster_place, monster_list, ship_place, ship_list, ship) = saved
    return feed_monsters__each_monster_again(s, monster_place, monster_list, ship_place, ship_list, ship)


def feed_monsters__each_monster_again(s, monster_place, monster_list, ship_place, ship_list, ship):  # cards.rules:85
    s.stack.append((feed_monsters__each_monster_resumed, (monster_place, monster_list, ship_place, ship_list, ship)))
    return None


def feed_monsters__each_monster_resumed(s, _, saved):  # cards.rules:85
    (monster_place, monster_list, ship_place, ship_list, ship) = saved
    return feed_monsters__each_monster(s, monster_place, monster_list, ship_place, ship_list, ship)


def feed(s, monster, ship):  # cards.rules:87
    s.stack.append((feed__after_feed_itself, (monster, ship)))
    return feed_itself(s, monster, ship)


def feed__after_feed_itself(s, leaving, saved):  # cards.rules:87
    (monster, ship) = saved
    if s.Unit_design[monster] == Hull_Grazer and s.Unit_damage[ship] > 0:  # cards.rules:92
        s.begin_cause(TRIGGER_Hull_Grazer_after_feed, None)
        Hull_Grazer_after_feed(s, ship)
        s.end_cause()
    if s.Unit_design[monster] == Hull_Leech:  # cards.rules:99
        s.begin_cause(TRIGGER_Hull_Leech_after_feed, None)
        s.stack.append((feed__after_Hull_Leech_after_feed, (leaving,)))
        return Hull_Leech_after_feed(s, monster, ship)
    else:
        return feed__after_if(s, leaving)


def feed__after_Hull_Leech_after_feed(s, _, saved):  # cards.rules:99
    (leaving,) = saved
    s.end_cause()
    return feed__after_if(s, leaving)


def feed__after_if(s, leaving):  # cards.rules:99
    if leaving is not None:  # cards.rules:87
        return s.leave(leaving)


def feed_itself(s, monster, ship):  # cards.rules:87
    s.enter(None)


def Hull_Grazer_after_take_effect(s, player, hex, target):  # cards.rules:91
    loose_monster(s, Hull_Grazer, player, hex, target)


def Hull_Grazer_after_feed(s, ship):  # cards.rules:92
    s.Unit_damage[ship] = fit(s.Unit_damage[ship] - 1)  # cards.rules:93
    review_control(s, s.Unit_on[ship])  # cards.rules:94


def Hull_Leech_after_take_effect(s, player, hex, target):  # cards.rules:98
    loose_monster(s, Hull_Leech, player, hex, target)


def Hull_Leech_after_feed(s, monster, ship):  # cards.rules:99
    return hit(s, ship, 1, s.Unit_runner[monster])


def Roaming_Colossus_after_take_effect(s, player, hex):  # cards.rules:105
    loose_monster(s, Roaming_Colossus, player, hex, None)  # cards.rules:106
    amount_2 = last_2(s, s.Hex_units[hex])  # cards.rules:107
    s.Game_roamers = s.weighed(join(s.Game_roamers, (present(amount_2),)))


def roam(s):  # cards.rules:109
    monster_list = s.metered(s.Game_roamers)  # cards.rules:111
    monster_place = 0
    return roam__each_monster(s, monster_place, monster_list)


def roam__each_monster(s, monster_place, monster_list):  # cards.rules:111
    if monster_place == len(monster_list):
        return roam__after_each_monster(s)
    monster = monster_list[monster_place]
    monster_place = monster_place + 1
    if s.Unit_woke_for[monster] == s.Game_active:
        if monster not in s.weighed(s.Game_all_Unit):  # cards.rules:112
            s.Game_roamers = without(s.weighed(s.Game_roamers), monster)  # cards.rules:113
            return roam__each_monster_again(s, monster_place, monster_list)  # cards.rules:111
        elif not s.Unit_used[monster]:  # cards.rules:114
            s.stack.append((roam__after_prowl, (monster_place, monster_list)))  # cards.rules:115
            return prowl(
                s, monster,
                present(
                    s.Unit_runner[monster]
                    if s.Unit_runner[monster] is not None and not s.Player_is_out[s.Unit_runner[monster]]
                    else left_of(s, s.Game_active)
                )
            )
        else:
            return roam__each_monster_again(s, monster_place, monster_list)  # cards.rules:111
    else:
        return roam__each_monster_again(s, monster_place, monster_list)


def roam__after_each_monster(s):  # cards.rules:111
    check_survival(s)  # cards.rules:116


def roam__each_monster_again(s, monster_place, monster_list):  # cards.rules:111
    s.stack.append((roam__each_monster_resumed, (monster_place, monster_list)))
    return None


def roam__each_monster_resumed(s, _, saved):  # cards.rules:111
    (monster_place, monster_list) = saved
    return roam__each_monster(s, monster_place, monster_list)


def roam__after_prowl(s, _, saved):  # cards.rules:115
    (monster_place, monster_list) = saved
    return roam__each_monster_again(s, monster_place, monster_list)  # cards.rules:111


def prowl(s, monster, runner):  # cards.rules:118
    s.stack.append((prowl__after_choice, (monster, runner)))  # cards.rules:119
    s.questions = (
        (
            ASK_prowl, runner, HEX_ADJACENT[s.Unit_at[monster]],
            (SAY_move_from_to_which, (SAY_it_2, s.Unit_design[monster], monster), s.Unit_at[monster])
        ),
    )
    return WAIT


def prowl__after_choice(s, answer, saved):  # cards.rules:119
    (monster, runner) = saved
    hex = answer
    if hex is not None:  # cards.rules:120
        relocate(s, monster, present(hex))  # cards.rules:121
        s.say((SAY_moves_to, (SAY_it_2, s.Unit_design[monster], monster), hex), None)  # cards.rules:122
    found = []  # cards.rules:123
    for unit in s.metered(s.Hex_units[s.Unit_at[monster]]):
        if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_4:
            found.append(unit)
    prey = tuple(found)
    if len(prey) > 0:  # cards.rules:124
        s.stack.append((prowl__after_choice_2, (monster,)))
        s.questions = (
            (ASK_prowl_2, runner, prey, (SAY_which_ship_does_attack, (SAY_it_2, s.Unit_design[monster], monster))),
        )
        return WAIT


def prowl__after_choice_2(s, answer, saved):  # cards.rules:124
    (monster,) = saved
    return hit(s, answer, 3, s.Unit_runner[monster])


def waking_monsters_after_upkeep(s):  # cards.rules:128
    for monster in s.metered(s.Game_roamers):  # cards.rules:129
        s.Unit_used[monster] = False


def Near_Miss_after_resolve(s, reaction):  # cards.rules:136
    owner = s.Dodge_volley[confirm(reaction, reaction >= 0 and (reaction - 0) % 3 in LIST_OF_NUMBER_6)]
    s.Volley_softened[owner] = fit(s.Volley_softened[owner] + 2)


def why_not_dodge(s, me, volley):  # cards.rules:138
    if Near_Miss not in s.weighed(designs(s, s.Player_hand[me])):  # cards.rules:141
        return (SAY_you_hold_no_near,)
    found = s.Volley_victim[volley]  # cards.rules:142
    if (found if found is not None else s.Unit_owner[s.Volley_target[volley]]) != me:
        return (SAY_is_not_aimed_at, volley)
    if not (me != s.Game_active or s.Volley_is_reaction[volley]):  # cards.rules:143
        return (SAY_in_your_own_turn,)
    if not (me != s.Game_active or s.Game_plays_left > 0):  # cards.rules:144
        return why_not_use_play(s, me)
    return None  # cards.rules:138


def do_dodge(s, me, volley):  # cards.rules:138
    do_use_play(s, me)  # cards.rules:144
    discard(s, me, Near_Miss)  # cards.rules:145
    volley_2 = volley  # cards.rules:146
    player = me
    dodge = s.create(FAMILY_Reaction, 2)
    s.Dodge_volley[dodge] = volley_2
    s.Reaction_player[dodge] = player
    s.Game_all_Dodge = s.weighed(join(s.Game_all_Dodge, (dodge,)))
    s.Game_all_Reaction = s.weighed(join(s.Game_all_Reaction, (dodge,)))
    s.say((SAY_reacts_with_a_near, me, label(s, s.Volley_target[volley])), None)  # cards.rules:147


def list_dodge(s, me, moves):  # cards.rules:138
    if Near_Miss in s.weighed(designs(s, s.Player_hand[me])) and (me != s.Game_active or s.Game_plays_left > 0):
        for volley in s.metered(s.Game_all_Volley):
            found = s.Volley_victim[volley]  # cards.rules:142
            if (  # cards.rules:138
                (found if found is not None else s.Unit_owner[s.Volley_target[volley]]) == me
                and (me != s.Game_active or s.Volley_is_reaction[volley])
            ):
                moves.append(MOVES_dodge[volley])


def Evasive_Roll_instead_of_attach(s, host):  # cards.rules:152
    s.Unit_shields_lost[host] = 0


def Work_Stoppage_after_take_effect(s, target):  # cards.rules:158
    it = present(target)  # cards.rules:159
    owner = confirm(it, it >= 0 and (it - 0) % 4 in LIST_OF_NUMBER_6)
    s.World_stopped[owner] = True
    s.Game_stoppages_ending = without(s.weighed(s.Game_stoppages_ending), present(target))  # cards.rules:160


def Work_Stoppage_before_upkeep(s, player):  # cards.rules:161
    found = []
    for unit in s.metered(s.Player_fleet[player]):
        if (
            unit >= 0
            and (unit - 0) % 4 in LIST_OF_NUMBER_6
            and s.World_stopped[confirm(unit, unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6)]
        ):
            found.append(unit)
    s.Game_stoppages_ending = tuple(found)


def Work_Stoppage_after_turn(s):  # cards.rules:162
    for world in s.metered(s.Game_stoppages_ending):  # cards.rules:163
        owner = confirm(world, world >= 0 and (world - 0) % 4 in LIST_OF_NUMBER_6)
        s.World_stopped[owner] = False
    s.Game_stoppages_ending = ()  # cards.rules:164


@Memo
def stock_deck(s, empire):  # decks.rules:15
    found = []
    for design in s.metered(LIST_OF_DESIGN):
        for copy in s.metered(
            span(
                1,
                DESIGN_IN_LEAGUE[design]
                if empire == League
                else DESIGN_IN_CHOIR[design]
                if empire == Choir
                else DESIGN_IN_BROOD[design]
            )
        ):
            found.append(design)
    return tuple(found)


def admits(s, empire, cards, design):  # decks.rules:22
    if design in () or DESIGN_EMPIRE[design] == empire:  # decks.rules:23
        return True
    if DESIGN_EMPIRE[design] is not None:  # decks.rules:24
        return DESIGN_TYPE[design] == Equipment and Xeno_Engineer in s.weighed(cards)
    if design == Evasive_Roll:  # decks.rules:25
        found = False
        for other in s.metered(cards):
            if other == Corvette and DESIGN_EMPIRE[other] == empire:
                found = True
                break
        return found
    return DESIGN_TYPE[design] in LIST_OF_TYPE_4  # decks.rules:26


def copy_limit(s, design):  # decks.rules:32
    return (
        8
        if DESIGN_STRENGTH[design] <= 3
        else 4
        if DESIGN_STRENGTH[design] <= 5
        else 3
        if DESIGN_STRENGTH[design] <= 7
        else 2
    )


def can_keep_limits(s, empire, cards):  # decks.rules:41
    found = False
    if len(cards) <= 60:
        total = 0
        for design in s.metered(cards):
            total = total + DESIGN_STRENGTH[design]
        points = fit(total)
        if points <= 200:
            found_2 = []
            for design_2 in s.metered(distinct(s.weighed(cards))):
                count = 0
                for each in s.metered(cards):
                    if each == design_2:
                        count = count + 1
                if count > copy_limit(s, design_2):
                    found_2.append(design_2)
            too_many = tuple(found_2)
            if len(too_many) <= 0:
                count_2 = 0
                for design_3 in s.metered(cards):
                    if (
                        (DESIGN_TYPE[design_3] == Starship or DESIGN_TYPE[design_3] == Dragon)
                        and fit(DESIGN_ENGAGE_SUPPLY[design_3] + DESIGN_ENGAGE_ENERGY[design_3]) == 0
                    ):
                        count_2 = count_2 + 1
                free_ships = count_2
                if free_ships <= 3:
                    found_3 = []
                    for design_4 in s.metered(distinct(s.weighed(cards))):
                        if empire == Brood and DESIGN_TYPE[design_4] in LIST_OF_TYPE_2:
                            found_3.append(design_4)
                    shunned = tuple(found_3)
                    if len(shunned) <= 0:
                        found = True
    return found


def why_not_keep_limits(s, empire, cards):  # decks.rules:41
    if len(cards) > 60:  # decks.rules:44
        return (SAY_that_makes_cards_and, len(cards), 60)
    total = 0  # decks.rules:41
    for design in s.metered(cards):
        total = total + DESIGN_STRENGTH[design]
    points = fit(total)
    if points > 200:  # decks.rules:47
        return (SAY_the_strengths_add_up, points, 200)
    found = []  # decks.rules:41
    for design_2 in s.metered(distinct(s.weighed(cards))):
        count = 0
        for each in s.metered(cards):
            if each == design_2:
                count = count + 1
        if count > copy_limit(s, design_2):
            found.append(design_2)
    too_many = tuple(found)
    if len(too_many) > 0:  # decks.rules:50
        return (SAY_a_deck_holds_at, copy_limit(s, present(head(too_many))), head(too_many))
    count_2 = 0  # decks.rules:41
    for design_3 in s.metered(cards):
        if (
            (DESIGN_TYPE[design_3] == Starship or DESIGN_TYPE[design_3] == Dragon)
            and fit(DESIGN_ENGAGE_SUPPLY[design_3] + DESIGN_ENGAGE_ENERGY[design_3]) == 0
        ):
            count_2 = count_2 + 1
    free_ships = count_2
    if free_ships > 3:  # decks.rules:53
        return (SAY_that_makes_ships_with, free_ships, 3)
    found_2 = []  # decks.rules:41
    for design_4 in s.metered(distinct(s.weighed(cards))):
        if empire == Brood and DESIGN_TYPE[design_4] in LIST_OF_TYPE_2:
            found_2.append(design_4)
    shunned = tuple(found_2)
    if len(shunned) > 0:  # decks.rules:56
        return (SAY_the_brood_cannot_use_2, shunned)
    return None  # decks.rules:41


def keep_limits(s, empire, cards):  # decks.rules:41
    insist(why_not_keep_limits(s, empire, cards))  # <library>/requirements:1


def can_adopt(s, player, empire, cards):  # decks.rules:59
    found = False
    if empire != Corsair:
        found_2 = []
        for design in s.metered(distinct(s.weighed(cards))):
            if DESIGN_TYPE[design] == Token or not admits(s, empire, cards, design):
                found_2.append(design)
        barred = tuple(found_2)
        if len(barred) <= 0:
            if (Wyrmling if empire == Brood else Patrol_Ship) in s.weighed(cards):
                found = True
    return found


def why_not_adopt(s, player, empire, cards):  # decks.rules:59
    if empire == Corsair:  # decks.rules:60
        return (SAY_the_corsairs_are_a,)
    found = []  # decks.rules:59
    for design in s.metered(distinct(s.weighed(cards))):
        if DESIGN_TYPE[design] == Token or not admits(s, empire, cards, design):
            found.append(design)
    barred = tuple(found)
    if len(barred) > 0:  # decks.rules:63
        return (SAY_this_deck_cannot_hold, empire, barred)
    if (Wyrmling if empire == Brood else Patrol_Ship) not in s.weighed(cards):  # decks.rules:65
        return (SAY_the_deck_needs_a, Wyrmling if empire == Brood else Patrol_Ship)
    return None  # decks.rules:59


def do_adopt(s, player, empire, cards):  # decks.rules:59
    s.Player_empire[player] = empire  # decks.rules:69
    for design in s.metered(without(s.weighed(cards), Wyrmling if empire == Brood else Patrol_Ship)):  # decks.rules:70
        value = s.Player_deck[player]
        design_2 = design
        card = s.create(FAMILY_Card, design_2)
        s.Card_design[card] = design_2
        s.Game_all_Card = s.weighed(join(s.Game_all_Card, (card,)))
        s.Player_deck[player] = s.weighed(join(value, (card,)))


def why_not_take(s, me, empire):  # decks.rules:72
    cards = stock_deck[empire]
    if not can_adopt(s, me, empire, cards):  # decks.rules:78
        return why_not_adopt(s, me, empire, cards)
    if not can_keep_limits(s, empire, cards):  # decks.rules:79
        return why_not_keep_limits(s, empire, cards)
    return None  # decks.rules:72


def do_take(s, me, empire):  # decks.rules:72
    cards = stock_deck[empire]
    price_2 = me  # decks.rules:78
    price_3 = empire
    price_4 = cards
    price_5 = empire  # decks.rules:79
    price_6 = cards
    do_adopt(s, price_2, price_3, price_4)  # decks.rules:78
    keep_limits(s, price_5, price_6)  # decks.rules:79
    s.say((SAY_takes_the_ready_made, me, empire), None)  # decks.rules:80


def list_take(s, me, moves):  # decks.rules:72
    cards = stock_deck[League]
    if can_adopt(s, me, League, cards) and can_keep_limits(s, League, cards):
        moves.append(MOVE_take_League)
    cards = stock_deck[Choir]
    if can_adopt(s, me, Choir, cards) and can_keep_limits(s, Choir, cards):
        moves.append(MOVE_take_Choir)
    cards = stock_deck[Brood]
    if can_adopt(s, me, Brood, cards) and can_keep_limits(s, Brood, cards):
        moves.append(MOVE_take_Brood)
    cards = stock_deck[Corsair]
    if can_adopt(s, me, Corsair, cards) and can_keep_limits(s, Corsair, cards):
        moves.append(MOVE_take_Corsair)


def why_not_bring(s, me, empire, cards):  # decks.rules:82
    if not can_adopt(s, me, empire, cards):  # decks.rules:86
        return why_not_adopt(s, me, empire, cards)
    if not can_keep_limits(s, empire, cards):  # decks.rules:87
        return why_not_keep_limits(s, empire, cards)
    return None  # decks.rules:82


def do_bring(s, me, empire, cards):  # decks.rules:82
    price_2 = me  # decks.rules:86
    price_3 = empire
    price_4 = cards
    price_5 = empire  # decks.rules:87
    price_6 = cards
    do_adopt(s, price_2, price_3, price_4)  # decks.rules:86
    keep_limits(s, price_5, price_6)  # decks.rules:87
    s.say(  # decks.rules:88
        (SAY_brings_a_deck_of, me, empire, len(cards), (SAY_it_3,) if len(cards) == 1 else (SAY_s,)), None
    )


def bots_on_bring(s, me, empire, cards):  # decks.rules:82
    return -1


def list_bring(s, me, moves):  # decks.rules:82
    for empire in s.metered(LIST_OF_EMPIRE):
        for cards in s.metered(((Wyrmling if empire == Brood else Patrol_Ship,),)):
            if can_adopt(s, me, empire, cards) and can_keep_limits(s, empire, cards):
                moves.append(MOVES_bring[empire, cards])
                if len(moves) > 100000:
                    fault('`bring` has over 100,000 legal moves here: offer fewer with `suggest`')


def choosing_decks(s):  # decks.rules:90
    s.end_causes()
    s.renew('choosing_decks')
    s.enter('choosing_decks')
    player_list = s.metered(s.Game_all_Player)  # decks.rules:91
    player_place = 0
    return choosing_decks__each_player(s, player_place, player_list)


def choosing_decks__each_player(s, player_place, player_list):  # decks.rules:91
    if player_place == len(player_list):
        return
    player = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((choosing_decks__after_action, (player_place, player_list)))  # decks.rules:92
    s.questions = ((ASK_choosing_decks, player, None, (SAY_take_a_ready_made,)),)
    return WAIT


def choosing_decks__after_action(s, outcome, saved):  # decks.rules:92
    (player_place, player_list) = saved
    return choosing_decks__each_player(s, player_place, player_list)  # decks.rules:91


def menu_of_choosing_decks(s, me):  # decks.rules:92
    moves = []
    list_take(s, me, moves)  # decks.rules:72
    list_bring(s, me, moves)  # decks.rules:82
    return moves  # decks.rules:92


def why_not_draft(s, me, design):  # decks.rules:114
    if not s.during('drafting'):  # decks.rules:117
        return (SAY_there_is_no_draft,)
    if design not in s.weighed(designs(s, s.Game_central_pool)):  # decks.rules:118
        return (SAY_the_pool_has_no, design)
    found = []  # decks.rules:119
    for card in s.metered(s.Player_deck[me]):
        found.append(s.Card_design[card])
    found_2 = []
    for unit in s.metered(s.Player_fleet[me]):
        if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_4:
            found_2.append(s.Unit_design[unit])
    if not can_keep_limits(
        s, present(s.Player_empire[me]), s.weighed(join(s.weighed(join(tuple(found), tuple(found_2))), (design,)))
    ):
        found_3 = []
        for card in s.metered(s.Player_deck[me]):
            found_3.append(s.Card_design[card])
        found_4 = []
        for unit in s.metered(s.Player_fleet[me]):
            if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_4:
                found_4.append(s.Unit_design[unit])
        return why_not_keep_limits(
            s, present(s.Player_empire[me]), s.weighed(join(s.weighed(join(tuple(found_3), tuple(found_4))), (design,)))
        )
    return None  # decks.rules:114


def do_draft(s, me, design):  # decks.rules:114
    found = None  # decks.rules:120
    for card in s.metered(s.Game_central_pool):
        if s.Card_design[card] == design:
            found = card
            break
    card_2 = present(found)
    s.Game_central_pool = without(s.weighed(s.Game_central_pool), card_2)  # decks.rules:121
    s.Player_deck[me] = s.weighed(join(s.Player_deck[me], (card_2,)))  # decks.rules:122
    s.say((SAY_drafts, me, design), None)  # decks.rules:123


def list_draft(s, me, moves):  # decks.rules:114
    if s.during('drafting'):
        for design in s.metered(designs(s, s.Game_central_pool)):
            found = []
            for card in s.metered(s.Player_deck[me]):
                found.append(s.Card_design[card])
            found_2 = []
            for unit in s.metered(s.Player_fleet[me]):
                if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_4:
                    found_2.append(s.Unit_design[unit])
            if can_keep_limits(
                s, present(s.Player_empire[me]),
                s.weighed(join(s.weighed(join(tuple(found), tuple(found_2))), (design,)))
            ):
                moves.append(MOVES_draft[design])


def equipment(s, unit):  # fire.rules:25
    found = []
    for held in s.metered(s.Unit_holds[unit]):
        if DESIGN_TYPE[s.Unit_design[held]] == Equipment and is_understood(s, held):
            found.append(held)
    return tuple(found)


def shields_left(s, unit):  # fire.rules:26
    total = 0
    for item_2 in s.metered(equipment(s, unit)):
        total = total + DESIGN_SHIELDS[s.Unit_design[item_2]]
    return max(0, fit(DESIGN_SHIELDS[s.Unit_design[unit]] + fit(total) - s.Unit_shields_lost[unit]))


def phaser_count(s, unit):  # fire.rules:27
    if is_location(s, unit):
        total = 0
        for item_2 in s.metered(equipment(s, unit)):
            total = total + DESIGN_PHASERS[s.Unit_design[item_2]]
        result = fit(DESIGN_PHASERS[s.Unit_design[unit]] + fit(total))
    else:
        result = 0
    return result


def shots_of(s, unit):  # fire.rules:28
    found = []
    for volley in s.metered(s.Game_all_Volley):
        for shot in s.metered(s.Volley_shots[volley]):
            if shot[0] == unit:
                found.append(shot)
    return tuple(found)


def phasers_free(s, unit):  # fire.rules:29
    if s.Unit_engaged[unit]:
        total = 0
        for shot in s.metered(shots_of(s, unit)):
            total = total + shot[1]
        result = fit(phaser_count(s, unit) - fit(total))
    else:
        result = 0
    return result


def loads_free(s, unit):  # fire.rules:30
    if s.Unit_loaded[unit] == 0:
        result = 0
    else:
        total = 0
        for shot in s.metered(shots_of(s, unit)):
            total = total + shot[2]
        result = fit(s.Unit_loaded[unit] - fit(total))
    return result


def is_exposed(s, unit):  # fire.rules:37
    if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_8:  # fire.rules:38
        result = s.Unit_on[unit] is not None and has_landed(s, unit)
        if result:
            found = False
            for base in s.metered(bases(s, present(s.Unit_on[unit]))):
                if s.Unit_owner[base] == s.Unit_owner[unit]:
                    found = True
                    break
            result = not found
        result_2 = result
    else:
        result_2 = (
            unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_4 or DESIGN_TYPE[s.Unit_design[unit]] in LIST_OF_TYPE_6
        )
    return result_2


def targets(s, player, hex):  # fire.rules:40
    found = []
    for unit in s.metered(s.Hex_units[hex]):
        if s.Unit_owner[unit] != player and is_exposed(s, unit):
            found.append(unit)
    return tuple(found)


def has_shot(s, player, hex):  # fire.rules:42
    marks = targets(s, player, hex)  # fire.rules:43
    if len(marks) <= 0:  # fire.rules:44
        return False
    found = False  # fire.rules:45
    for mark in s.metered(marks):
        if s.Unit_design[mark] != Population:
            found = True
            break
    is_soft = found
    found_2 = False  # fire.rules:46
    for unit in s.metered(s.Hex_units[hex]):
        if s.Unit_owner[unit] == player:
            if (
                (0 if DESIGN_TYPE[s.Unit_design[unit]] == Psy else loads_free(s, unit)) > 0
                or is_soft and (phasers_free(s, unit) > 0 or len(powers(s, unit)) > 0)
            ):
                found_2 = True
                break
    return found_2


def is_contested(s, hex):  # fire.rules:48
    found = False  # fire.rules:49
    for unit in s.metered(s.Hex_units[hex]):
        if s.Unit_owner[unit] == s.Game_active and is_exposed(s, unit):
            found = True
            break
    result = found
    if result:
        found_2 = False
        for player in s.metered(s.Game_all_Player):
            if has_shot(s, player, hex):
                found_2 = True
                break
        result = found_2
    return result


def weapons_fire(s, player):  # fire.rules:51
    s.charge()
    s.end_causes()
    s.renew('weapons_fire')
    s.enter('weapons_fire')
    found = []  # fire.rules:55
    for hex in s.metered(presence(s, player)):
        if is_contested(s, hex):
            found.append(hex)
    unfought = tuple(found)
    return weapons_fire__loop(s, unfought, player)  # fire.rules:56


def weapons_fire__loop(s, unfought, player):  # fire.rules:56
    s.charge()
    if len(unfought) <= 0:
        return
    return weapons_fire__loop_2(s, unfought, player)  # fire.rules:57


def weapons_fire__loop_2(s, unfought, player):  # fire.rules:57
    options = unfought
    if len(distinct(s.weighed(options))) == 1:
        answer = item(options, 1)
        return weapons_fire__after_loop(s, answer, unfought, player)
    s.stack.append((weapons_fire__after_choice, (unfought, player)))
    s.questions = ((ASK_weapons_fire, player, options, (SAY_fight_in_which_hex,)),)
    return WAIT


def weapons_fire__after_loop(s, answer, unfought, player):  # fire.rules:57
    hex = answer
    s.stack.append((weapons_fire__after_exchange, (unfought, hex, player)))  # fire.rules:58
    return exchange(s, hex)


def weapons_fire__after_choice(s, answer, saved):  # fire.rules:57
    (unfought, player) = saved
    return weapons_fire__after_loop(s, answer, unfought, player)


def weapons_fire__after_exchange(s, _, saved):  # fire.rules:58
    (unfought, hex, player) = saved
    check_survival(s)  # fire.rules:59
    found = []  # fire.rules:60
    for other in s.metered(unfought):
        if other != hex and is_contested(s, other):
            found.append(other)
    unfought = tuple(found)
    return weapons_fire__loop(s, unfought, player)  # fire.rules:56


def combatants(s, hex):  # fire.rules:62
    found = []
    for unit in s.metered(s.Hex_units[hex]):
        if s.Unit_owner[unit] is not None and is_exposed(s, unit):
            found.append(s.Unit_owner[unit])
    return distinct(tuple(found))


def exchange(s, hex):  # fire.rules:64
    s.end_causes()
    s.renew('exchange')
    s.enter('exchange')
    s.Game_battle = hex  # fire.rules:65
    sides = combatants(s, hex)  # fire.rules:66
    player_list = s.metered(s.weighed(join(rivals(s, s.Game_active), (s.Game_active,))))  # fire.rules:69
    player_place = 0
    return exchange__each_player(s, player_place, player_list, sides, hex)


def exchange__each_player(s, player_place, player_list, sides, hex):  # fire.rules:69
    if player_place == len(player_list):
        return exchange__after_each_player(s, sides, hex)
    player = player_list[player_place]
    player_place = player_place + 1
    if has_shot(s, player, hex):
        s.stack.append((exchange__after_declaration, (player_place, player_list, sides, hex)))
        return declaration(s, player, hex)
    else:
        return exchange__each_player_again(s, player_place, player_list, sides, hex)


def exchange__after_each_player(s, sides, hex):  # fire.rules:69
    if len(s.Game_all_Volley) > 0:  # fire.rules:71
        s.stack.append((exchange__after_invite_reactions, (sides, hex)))
        return invite_reactions(s)
    else:
        return exchange__after_if(s, sides, hex)


def exchange__after_declaration(s, _, saved):  # fire.rules:69
    (player_place, player_list, sides, hex) = saved
    return exchange__each_player_again(s, player_place, player_list, sides, hex)


def exchange__each_player_again(s, player_place, player_list, sides, hex):  # fire.rules:69
    s.stack.append((exchange__each_player_resumed, (player_place, player_list, sides, hex)))
    return None


def exchange__each_player_resumed(s, _, saved):  # fire.rules:69
    (player_place, player_list, sides, hex) = saved
    return exchange__each_player(s, player_place, player_list, sides, hex)


def exchange__after_invite_reactions(s, _, saved):  # fire.rules:71
    (sides, hex) = saved
    return exchange__after_if(s, sides, hex)


def exchange__after_if(s, sides, hex):  # fire.rules:71
    s.stack.append((exchange__after_land_volleys, (sides, hex)))  # fire.rules:74
    return land_volleys(s, s.Game_all_Volley)


def exchange__after_land_volleys(s, _, saved):  # fire.rules:74
    (sides, hex) = saved
    s.Game_battle = None  # fire.rules:75
    if len(sides) > 1 and len(combatants(s, hex)) == 1:  # fire.rules:76
        owner = present(head(combatants(s, hex)))
        s.Player_battles_won[owner] = fit(s.Player_battles_won[owner] + 1)


def declaration(s, player, hex):  # fire.rules:78
    s.end_causes()
    s.renew('declaration')
    s.enter('declaration')
    return declaration__loop(s, player, hex)  # fire.rules:79


def declaration__loop(s, player, hex):  # fire.rules:79
    s.charge()
    if not (not s.Game_finished and has_shot(s, player, hex)):
        return declaration__after_loop(s)
    s.stack.append((declaration__after_action, (player, hex)))
    s.questions = ((ASK_declaration, player, None, (SAY_declare_your_fire_in, hex)),)
    return WAIT


def declaration__after_loop(s):  # fire.rules:79
    s.Game_finished = False  # fire.rules:80


def declaration__after_action(s, outcome, saved):  # fire.rules:79
    (player, hex) = saved
    return declaration__loop(s, player, hex)


def menu_of_declaration(s, me):  # fire.rules:79
    moves = []
    list_finish(s, me, moves)  # turn.rules:52
    list_fire(s, me, moves)  # fire.rules:92
    list_channel(s, me, moves)  # fire.rules:137
    return moves  # fire.rules:79


def open_volley(s, player, mark):  # fire.rules:82
    firer = player  # fire.rules:83
    target = aim_point(s, mark)
    victim = s.Unit_owner[mark] if mark >= 0 and (mark - 0) % 4 in LIST_OF_NUMBER_8 else None
    volley = s.create(FAMILY_Volley, 0)
    s.Volley_firer[volley] = firer
    s.Volley_target[volley] = target
    s.Volley_victim[volley] = victim
    s.Game_all_Volley = s.weighed(join(s.Game_all_Volley, (volley,)))
    return volley


def aim_point(s, mark):  # fire.rules:85
    return present(s.Unit_on[mark] if mark >= 0 and (mark - 0) % 4 in LIST_OF_NUMBER_8 else mark)


def declare(s, player, mark, shot):  # fire.rules:87
    found = None  # fire.rules:88
    for each in s.metered(s.Game_all_Volley):
        if (
            s.Volley_firer[each] == player
            and s.Volley_target[each] == aim_point(s, mark)
            and (s.Volley_victim[each] is None or s.Volley_victim[each] == s.Unit_owner[mark])
        ):
            found = each
            break
    volley = found
    if volley is None:  # fire.rules:89
        volley = open_volley(s, player, mark)
    owner = present(volley)  # fire.rules:90
    s.Volley_shots[owner] = s.weighed(join(s.Volley_shots[owner], (shot,)))


def why_not_fire(s, me, weapon, target, phasers, heavy):  # fire.rules:92
    if not (  # fire.rules:96
        weapon in s.weighed(s.Hex_units[s.Game_battle]) and s.Unit_owner[weapon] == me and is_location(s, weapon)
    ):
        return (SAY_is_not_a_location, weapon, s.Game_battle)
    if target not in s.weighed(targets(s, me, present(s.Game_battle))):  # fire.rules:97
        return (SAY_is_not_something_that, target, s.Game_battle)
    if not 0 <= phasers <= phasers_free(s, weapon):  # fire.rules:98
        return (
            SAY_has_phaser_to_fire, (SAY_it_2, s.Unit_design[weapon], weapon), phasers_free(s, weapon),
            (SAY_it_3,) if phasers_free(s, weapon) == 1 else (SAY_s,)
        )
    if not (phasers == 0 or s.Unit_design[target] != Population):  # fire.rules:99
        return (SAY_only_heavy_weapons_can,)
    if not 0 <= heavy <= (0 if DESIGN_TYPE[s.Unit_design[weapon]] == Psy else loads_free(s, weapon)):  # fire.rules:100
        return (
            SAY_has_loaded_heavy_weapon, (SAY_it_2, s.Unit_design[weapon], weapon),
            0 if DESIGN_TYPE[s.Unit_design[weapon]] == Psy else loads_free(s, weapon),
            (SAY_it_3,)
            if (0 if DESIGN_TYPE[s.Unit_design[weapon]] == Psy else loads_free(s, weapon)) == 1
            else (SAY_s,)
        )
    if phasers + heavy <= 0:  # fire.rules:101
        return (SAY_fire_at_least_one,)
    return None  # fire.rules:92


def do_fire(s, me, weapon, target, phasers, heavy):  # fire.rules:92
    declare(s, me, target, (weapon, phasers, heavy, None, None))  # fire.rules:102
    s.say(  # fire.rules:103
        (
            SAY_aims_from_at, me, fit(phasers + heavy), (SAY_it_2, s.Unit_design[weapon], weapon),
            (SAY_it_2, s.Unit_design[target], target)
        ),
        None
    )


def bots_on_fire(s, me, weapon, target, phasers, heavy):  # fire.rules:92
    return 1


def list_fire(s, me, moves):  # fire.rules:92
    for weapon in s.metered(distinct(s.weighed(s.Hex_units[s.Game_battle]))):
        if s.Unit_owner[weapon] == me and is_location(s, weapon):
            for target in s.metered(distinct(s.weighed(targets(s, me, present(s.Game_battle))))):
                for phasers in s.metered(span(0, phasers_free(s, weapon))):
                    if phasers == 0 or s.Unit_design[target] != Population:
                        for heavy in s.metered(
                            span(0, 0 if DESIGN_TYPE[s.Unit_design[weapon]] == Psy else loads_free(s, weapon))
                        ):
                            if phasers + heavy > 0:
                                moves.append(MOVES_fire[weapon, target, phasers, heavy])
                                if len(moves) > 100000:
                                    fault('`fire` has over 100,000 legal moves here: offer fewer with `suggest`')


def fields_in_reach(s, psy):  # fire.rules:130
    found = []
    for unit in s.metered(s.Player_fleet[s.Unit_owner[psy]]):
        if DESIGN_TYPE[s.Unit_design[unit]] == Field:
            found_2 = False
            for hex in (s.Unit_at[psy],):
                if gap[s.Unit_at[unit], hex] <= 1:
                    found_2 = True
                    break
            if found_2:
                found.append(unit)
    return tuple(found)


def powers(s, psy):  # fire.rules:132
    if DESIGN_TYPE[s.Unit_design[psy]] != Psy or loads_free(s, psy) == 0:  # fire.rules:133
        return ()
    found = []  # fire.rules:134
    for field in s.metered(fields_in_reach(s, psy)):
        for power in LIST_OF_POWER:
            if POWER_FIELD[power] == s.Unit_design[field] and POWER_NEEDS[power] <= DESIGN_STRENGTH[s.Unit_design[psy]]:
                found.append((field, power))
    open = tuple(found)
    return difference(s.weighed(open), s.weighed(s.Game_channels_used))  # fire.rules:135


def why_not_channel(s, me, psy, field, power, target):  # fire.rules:137
    if not (  # fire.rules:141
        psy in s.weighed(s.Hex_units[s.Game_battle])
        and s.Unit_owner[psy] == me
        and DESIGN_TYPE[s.Unit_design[psy]] == Psy
        and loads_free(s, psy) > 0
    ):
        return (SAY_is_not_a_charged, psy, s.Game_battle)
    if field not in s.weighed(fields_in_reach(s, psy)):  # fire.rules:143
        return (SAY_is_not_a_field, field, (SAY_it_2, s.Unit_design[psy], psy))
    if (field, power) not in s.weighed(powers(s, psy)):  # fire.rules:144
        return (
            SAY_is_not_an_unused, power, (SAY_it_2, s.Unit_design[field], field), (SAY_it_2, s.Unit_design[psy], psy)
        )
    if not (  # fire.rules:145
        target in s.weighed(targets(s, me, present(s.Game_battle))) and s.Unit_design[target] != Population
    ):
        return (SAY_is_not_something_that_2, target, s.Game_battle)
    return None  # fire.rules:137


def do_channel(s, me, psy, field, power, target):  # fire.rules:137
    s.Game_channels_used = s.weighed(join(s.Game_channels_used, ((field, power),)))  # fire.rules:146
    declare(s, me, target, (psy, 0, 1, field, power))  # fire.rules:147
    s.say(  # fire.rules:148
        (SAY_aims_from_at_2, me, power, (SAY_it_2, s.Unit_design[psy], psy), (SAY_it_2, s.Unit_design[target], target)),
        None
    )


def bots_on_channel(s, me, psy, field, power, target):  # fire.rules:137
    return 1


def list_channel(s, me, moves):  # fire.rules:137
    for psy in s.metered(distinct(s.weighed(s.Hex_units[s.Game_battle]))):
        if s.Unit_owner[psy] == me and DESIGN_TYPE[s.Unit_design[psy]] == Psy and loads_free(s, psy) > 0:
            for field in s.metered(distinct(s.weighed(fields_in_reach(s, psy)))):
                for power in s.metered(LIST_OF_POWER):
                    if (field, power) in s.weighed(powers(s, psy)):
                        for target in s.metered(distinct(s.weighed(targets(s, me, present(s.Game_battle))))):
                            if s.Unit_design[target] != Population:
                                moves.append(MOVES_channel[psy, field, power, target])
                                if len(moves) > 100000:
                                    fault('`channel` has over 100,000 legal moves here: offer fewer with `suggest`')


def renewing_fields_after_open_accounts(s, player):  # fire.rules:152
    found = []  # fire.rules:153
    for each in s.metered(s.Game_channels_used):
        if s.Unit_owner[each[0]] != player and each[0] in s.weighed(s.Game_all_Unit):
            found.append(each)
    s.Game_channels_used = tuple(found)


def why_not_scramble(s, me, design, host, target):  # fire.rules:160
    if not (s.Game_battle is not None and me != s.Game_active):  # fire.rules:165
        return (SAY_fighters_react_only_in,)
    if design not in s.weighed(designs(s, s.Player_hand[me])):  # fire.rules:166
        return (SAY_you_hold_no, design)
    if not (DESIGN_TYPE[design] == Equipment and DESIGN_PHASERS[design] > 0):  # fire.rules:167
        return (SAY_cannot_fire_in_reaction, design)
    if not (  # fire.rules:168
        host in s.weighed(s.Hex_units[s.Game_battle])
        and s.Unit_owner[host] == me
        and (DESIGN_TYPE[s.Unit_design[host]] == Starship or DESIGN_TYPE[s.Unit_design[host]] == Base)
        and s.Unit_engaged[host]
    ):
        return (SAY_is_not_an_engaged, host, s.Game_battle)
    if not (  # fire.rules:169
        target in s.weighed(targets(s, me, present(s.Game_battle))) and s.Unit_design[target] != Population
    ):
        return (SAY_is_not_something_that_3, target, s.Game_battle)
    if not can_field_card(s, me, design, s.Unit_at[host]):  # fire.rules:170
        return why_not_field_card(s, me, design, s.Unit_at[host])
    return None  # fire.rules:160


def do_scramble(s, me, design, host, target):  # fire.rules:160
    do_field_card(s, me, design, s.Unit_at[host])  # fire.rules:170
    fighters = enter_play(s, design, me, s.Unit_at[host], host)  # fire.rules:171
    volley = open_volley(s, me, target)  # fire.rules:172
    s.Volley_shots[volley] = s.weighed(  # fire.rules:173
        join(s.Volley_shots[volley], ((fighters, DESIGN_PHASERS[design], 0, None, None),))
    )
    s.Volley_is_reaction[volley] = True  # fire.rules:174
    salvo = volley  # fire.rules:175
    player = me
    sortie = s.create(FAMILY_Reaction, 1)
    s.Sortie_salvo[sortie] = salvo
    s.Reaction_player[sortie] = player
    s.Game_all_Sortie = s.weighed(join(s.Game_all_Sortie, (sortie,)))
    s.Game_all_Reaction = s.weighed(join(s.Game_all_Reaction, (sortie,)))
    s.say(  # fire.rules:176
        (
            SAY_reacts_with_on_against, me, design, (SAY_it_2, s.Unit_design[host], host),
            (SAY_it_2, s.Unit_design[target], target)
        ),
        None
    )


def list_scramble(s, me, moves):  # fire.rules:160
    if s.Game_battle is not None and me != s.Game_active:
        for design in s.metered(designs(s, s.Player_hand[me])):
            if DESIGN_TYPE[design] == Equipment and DESIGN_PHASERS[design] > 0:
                for host in s.metered(distinct(s.weighed(s.Hex_units[s.Game_battle]))):
                    if (
                        s.Unit_owner[host] == me
                        and (DESIGN_TYPE[s.Unit_design[host]] == Starship or DESIGN_TYPE[s.Unit_design[host]] == Base)
                        and s.Unit_engaged[host]
                        and can_field_card(s, me, design, s.Unit_at[host])
                    ):
                        for target in s.metered(distinct(s.weighed(targets(s, me, present(s.Game_battle))))):
                            if s.Unit_design[target] != Population:
                                moves.append(MOVES_scramble[design, host, target])
                                if len(moves) > 100000:
                                    fault('`scramble` has over 100,000 legal moves here: offer fewer with `suggest`')


def resolving_sorties_after_resolve(s, reaction):  # fire.rules:180
    return land_volleys(
        s, (s.Sortie_salvo[confirm(reaction, reaction >= 0 and (reaction - 0) % 3 in LIST_OF_NUMBER_4)],)
    )


def volley_damage(s, volley):  # fire.rules:184
    usual = usual_volley_damage(s, volley)
    if is_sheltered(s, volley):  # cards.rules:26
        usual = fit(usual - 1)
    return usual  # fire.rules:184


def parts_of_volley_damage(s, volley):  # fire.rules:184
    usual = usual_volley_damage_2(s, volley)
    parts_2 = (SAY_it_4, usual)
    is_changed = False
    if is_sheltered(s, volley):  # cards.rules:26
        before = usual
        usual = fit(usual - 1)
        gain = fit(usual - before)
        if gain != 0:
            parts_2 = (SAY_dragon_hole, parts_2, (SAY_it_5,) if gain > 0 else (SAY_it_3,), gain)
            is_changed = True
    return (SAY_it_6, usual, parts_2) if is_changed else (SAY_it_4, usual)  # fire.rules:184


def usual_volley_damage(s, volley):  # fire.rules:184
    total = 0  # fire.rules:185
    for shot in s.metered(s.Volley_shots[volley]):
        total = total + (POWER_DEALS[shot[4]] if shot[4] is not None else fit(shot[1] + shot[2]))
    return fit(fit(total) - s.Volley_softened[volley])


def usual_volley_damage_2(s, volley):  # fire.rules:184
    total = 0  # fire.rules:185
    for shot in s.metered(s.Volley_shots[volley]):
        total = total + (POWER_DEALS[shot[4]] if shot[4] is not None else fit(shot[1] + shot[2]))
    return fit(fit(total) - s.Volley_softened[volley])


def land_volleys(s, volleys):  # fire.rules:187
    for volley in s.metered(volleys):  # fire.rules:188
        for shot in s.metered(s.Volley_shots[volley]):  # fire.rules:189
            it = shot[0]  # fire.rules:190
            result = it in s.weighed(s.Game_all_Unit)
            if result:
                it_2 = s.Volley_target[volley]
                result = it_2 in s.weighed(s.Game_all_Unit)
            if result:
                owner = shot[0]  # fire.rules:191
                s.Unit_loaded[owner] = fit(s.Unit_loaded[owner] - shot[2])
            else:
                s.Volley_shots[volley] = without(s.weighed(s.Volley_shots[volley]), shot)  # fire.rules:193
                if shot[4] is not None:  # fire.rules:194
                    s.Game_channels_used = without(
                        s.weighed(s.Game_channels_used), (present(shot[3]), present(shot[4]))
                    )
    found = []  # fire.rules:196
    for volley_2 in s.metered(volleys):
        found.append((volley_2, max(0, volley_damage(s, volley_2))))
    pairs = tuple(found)
    found_2 = []
    for pair in s.metered(pairs):
        found_2.append(pair[0])
    if len(distinct(tuple(found_2))) != len(pairs):
        fault('this gives a map one key twice')
    amounts = pairs
    for volley_3 in s.metered(volleys):  # fire.rules:197
        if len(s.Volley_shots[volley_3]) > 0:
            s.say(  # fire.rules:198
                (
                    SAY_s_volley_at_deals, s.Volley_firer[volley_3], label(s, s.Volley_target[volley_3]),
                    parts_of_volley_damage(s, volley_3)
                ),
                None
            )
    for volley_4 in s.metered(volleys):  # fire.rules:199
        if s.Volley_victim[volley_4] is None:
            found_3 = None
            for pair_2 in s.metered(amounts):
                if pair_2[0] == volley_4:
                    found_3 = pair_2[1]
                    break
            found_4 = found_3
            wound(s, s.Volley_target[volley_4], found_4 if found_4 is not None else 0)
    volley_list = s.metered(volleys)  # fire.rules:200
    volley_place = 0
    return land_volleys__each_volley(s, volley_place, volley_list, amounts)


def land_volleys__each_volley(s, volley_place, volley_list, amounts):  # fire.rules:200
    if volley_place == len(volley_list):
        return
    volley = volley_list[volley_place]
    volley_place = volley_place + 1
    if s.Volley_victim[volley] is None:  # fire.rules:201
        s.stack.append((land_volleys__after_settle, (volley, volley_place, volley_list, amounts)))  # fire.rules:202
        return settle(s, s.Volley_target[volley], s.Volley_firer[volley])
    else:
        found = None  # fire.rules:204
        for pair in s.metered(amounts):
            if pair[0] == volley:
                found = pair[1]
                break
        found_2 = found
        time_list = s.metered(span(1, found_2 if found_2 is not None else 0))
        time_place = 0
        return land_volleys__each_time(s, time_place, time_list, volley, volley_place, volley_list, amounts)


def land_volleys__each_volley_again(s, volley_place, volley_list, amounts):  # fire.rules:200
    s.stack.append((land_volleys__each_volley_resumed, (volley_place, volley_list, amounts)))
    return None


def land_volleys__each_volley_resumed(s, _, saved):  # fire.rules:200
    (volley_place, volley_list, amounts) = saved
    return land_volleys__each_volley(s, volley_place, volley_list, amounts)


def land_volleys__after_if(s, volley, volley_place, volley_list, amounts):  # fire.rules:201
    removed = volley  # fire.rules:207
    s.Game_all_Volley = without(s.weighed(s.Game_all_Volley), removed)
    return land_volleys__each_volley_again(s, volley_place, volley_list, amounts)  # fire.rules:200


def land_volleys__after_settle(s, _, saved):  # fire.rules:202
    (volley, volley_place, volley_list, amounts) = saved
    return land_volleys__after_if(s, volley, volley_place, volley_list, amounts)  # fire.rules:201


def land_volleys__each_time(s, time_place, time_list, volley, volley_place, volley_list, amounts):  # fire.rules:204
    if time_place == len(time_list):
        return land_volleys__after_if(s, volley, volley_place, volley_list, amounts)  # fire.rules:201
    time = time_list[time_place]  # fire.rules:204
    time_place = time_place + 1
    found = []  # fire.rules:205
    for token in s.metered(settlers(s, s.Volley_target[volley])):
        if s.Unit_owner[token] == s.Volley_victim[volley]:
            found.append(token)
    tokens = tuple(found)
    if len(tokens) > 0:  # fire.rules:206
        s.stack.append(
            (land_volleys__after_kill_one, (time_place, time_list, volley, volley_place, volley_list, amounts))
        )
        return kill_one(s, tokens, s.Volley_firer[volley], s.Volley_target[volley])
    else:
        return land_volleys__each_time_again(  # fire.rules:204
            s, time_place, time_list, volley, volley_place, volley_list, amounts
        )


def land_volleys__each_time_again(  # fire.rules:204
    s, time_place, time_list, volley, volley_place, volley_list, amounts
):
    s.stack.append(
        (land_volleys__each_time_resumed, (time_place, time_list, volley, volley_place, volley_list, amounts))
    )
    return None


def land_volleys__each_time_resumed(s, _, saved):  # fire.rules:204
    (time_place, time_list, volley, volley_place, volley_list, amounts) = saved
    return land_volleys__each_time(s, time_place, time_list, volley, volley_place, volley_list, amounts)


def land_volleys__after_kill_one(s, _, saved):  # fire.rules:206
    (time_place, time_list, volley, volley_place, volley_list, amounts) = saved
    return land_volleys__each_time_again(  # fire.rules:204
        s, time_place, time_list, volley, volley_place, volley_list, amounts
    )


def wound(s, unit, amount_2):  # fire.rules:209
    if amount_2 == 0:  # fire.rules:211
        return
    cover = present(s.Unit_on[unit] if DESIGN_TYPE[s.Unit_design[unit]] == Psy else unit)  # fire.rules:212
    absorbed = min(amount_2, shields_left(s, cover))  # fire.rules:213
    s.Unit_shields_lost[cover] = fit(s.Unit_shields_lost[cover] + absorbed)  # fire.rules:214
    s.Unit_damage[unit] = fit(s.Unit_damage[unit] + (amount_2 - absorbed))  # fire.rules:215
    s.say((SAY_takes_damage, (SAY_it_2, s.Unit_design[unit], unit), amount_2), None)  # fire.rules:216


def hit(s, unit, amount_2, culprit):  # fire.rules:218
    wound(s, unit, amount_2)  # fire.rules:219
    return settle(s, unit, culprit)  # fire.rules:220


def settle(s, unit, culprit):  # fire.rules:222
    s.charge()
    if unit is None or unit not in s.weighed(s.Game_all_Unit):  # fire.rules:223
        return
    if current_strength(s, present(unit)) <= 0:  # fire.rules:224
        return destroy(s, present(unit), culprit)  # fire.rules:225
    elif unit is not None and unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6:  # fire.rules:226
        s.stack.append((settle__after_cull, (unit,)))  # fire.rules:227
        return cull(s, present(unit), capacity(s, present(unit)), culprit)
    else:
        review_control(s, s.Unit_on[unit])  # fire.rules:230


def settle__after_cull(s, _, saved):  # fire.rules:227
    (unit,) = saved
    review_control(s, unit)  # fire.rules:228


def destroy(s, unit, culprit):  # fire.rules:232
    s.charge()
    if s.Unit_design[unit] == Patrol_Ship:  # cards.rules:13
        Patrol_Ship_before_destroy(s, unit)
    if s.Unit_design[unit] == Wyrmling:  # cards.rules:17
        Wyrmling_before_destroy(s, unit)
    host = s.Unit_on[unit]  # fire.rules:235
    owner = s.Unit_owner[unit]  # fire.rules:236
    s.say((SAY_is_destroyed, (SAY_it_2, s.Unit_design[unit], unit)), None)  # fire.rules:237
    if DESIGN_TYPE[s.Unit_design[unit]] == Terrain:  # fire.rules:238
        s.stack.append((destroy__after_evacuate, (unit, owner, culprit, host)))
        return evacuate(s, unit, culprit)
    else:
        return destroy__after_if(s, unit, owner, culprit, host)


def destroy__after_evacuate(s, _, saved):  # fire.rules:238
    (unit, owner, culprit, host) = saved
    return destroy__after_if(s, unit, owner, culprit, host)


def destroy__after_if(s, unit, owner, culprit, host):  # fire.rules:238
    leave_play(s, unit)  # fire.rules:239
    if (  # fire.rules:240
        owner is not None
        and culprit is not None
        and culprit != owner
        and len(s.weighed(join(s.Player_fleet[owner], s.Player_people[owner]))) <= 0
        and owner not in s.weighed(s.Player_vanquished[culprit])
    ):
        owner_2 = present(culprit)  # fire.rules:241
        s.Player_vanquished[owner_2] = s.weighed(join(s.Player_vanquished[owner_2], (present(owner),)))
    if DESIGN_TYPE[s.Unit_design[unit]] == Base:  # fire.rules:242
        return settle(s, host, culprit)  # fire.rules:243
    else:
        review_control(s, host)  # fire.rules:245


def evacuate(s, world, culprit):  # fire.rules:247
    s.charge()
    s.stack.append((evacuate__after_cull, (world,)))  # fire.rules:248
    return cull(s, world, capacity(s, world), culprit)


def evacuate__after_cull(s, _, saved):  # fire.rules:248
    (world,) = saved
    shelters = bases(s, world)  # fire.rules:249
    for held in s.metered(s.Unit_holds[world]):  # fire.rules:250
        if held >= 0 and (held - 0) % 4 in LIST_OF_NUMBER_4 or held in s.weighed(shelters):
            put_on(s, held, None)
    found = []  # fire.rules:251
    keys = []
    for token in s.metered(settlers(s, world)):
        found.append(token)
        found_2 = False
        for base in s.metered(shelters):
            if s.Unit_owner[base] == s.Unit_owner[token]:
                found_2 = True
                break
        keys.append(0 if found_2 else 1)
    for token in s.metered(sort_by(tuple(found), tuple(keys))):
        found_3 = None  # fire.rules:252
        found_4 = []
        keys_2 = []
        for base_2 in s.metered(shelters):
            if fit(capacity(s, base_2) - len(settlers(s, base_2))) > 0:
                found_4.append(base_2)
                keys_2.append(0 if s.Unit_owner[base_2] == s.Unit_owner[token] else 1)
        for item_2 in s.metered(sort_by(tuple(found_4), tuple(keys_2))):
            found_3 = item_2
            break
        put_on(s, token, found_3)


def whole_game(s):  # game.rules:1
    s.charge()
    s.stack.append((whole_game__after_setup, ()))  # setup.rules:15
    return setup(s)


def whole_game__after_play(s, _, saved):  # turn.rules:10
    return s.finish((), None)  # game.rules:1


def whole_game__after_setup(s, _, saved):  # setup.rules:15
    s.stack.append((whole_game__after_play, ()))  # turn.rules:10
    return play(s)


def movement(s, player):  # movement.rules:8
    s.end_causes()
    s.renew('movement')
    s.enter('movement')
    return movement__loop(s, player)  # movement.rules:11


def movement__loop(s, player):  # movement.rules:11
    s.charge()
    if s.Game_finished:
        return movement__after_loop(s)
    s.stack.append((movement__after_action, (player,)))  # movement.rules:12
    s.questions = ((ASK_movement, player, None, (SAY_move_your_ships,)),)
    return WAIT


def movement__after_loop(s):  # movement.rules:11
    s.Game_finished = False  # movement.rules:14


def movement__after_action(s, outcome, saved):  # movement.rules:12
    (player,) = saved
    check_survival(s)  # movement.rules:13
    return movement__loop(s, player)  # movement.rules:11


def menu_of_movement(s, me):  # movement.rules:12
    moves = []
    list_finish(s, me, moves)  # turn.rules:52
    list_move(s, me, moves)  # movement.rules:24
    list_land(s, me, moves)  # movement.rules:35
    list_lift(s, me, moves)  # movement.rules:45
    return moves  # movement.rules:12


def why_not_use_move(s, player, ship):  # movement.rules:18
    if not s.Unit_engaged[ship]:  # movement.rules:19
        return (SAY_is_not_engaged, (SAY_it_2, s.Unit_design[ship], ship))
    if s.Ship_moves_made[ship] >= 1:  # movement.rules:20
        return (SAY_has_moved_already, (SAY_it_2, s.Unit_design[ship], ship))
    if s.Unit_used[ship]:  # movement.rules:21
        return (SAY_is_modifying_its_terrain, (SAY_it_2, s.Unit_design[ship], ship))
    return None  # movement.rules:18


def do_use_move(s, player, ship):  # movement.rules:18
    s.Ship_moves_made[ship] = fit(s.Ship_moves_made[ship] + 1)  # movement.rules:22


def why_not_move(s, me, ship, to):  # movement.rules:24
    if s.Unit_owner[ship] != me:  # movement.rules:27
        return (SAY_is_not_yours, (SAY_it_2, s.Unit_design[ship], ship))
    if s.Unit_on[ship] is not None:  # movement.rules:28
        return (SAY_must_lift_off_first, (SAY_it_2, s.Unit_design[ship], ship))
    if to not in HEX_ADJACENT[s.Unit_at[ship]]:  # movement.rules:29
        return (SAY_is_not_next_to, to, s.Unit_at[ship])
    if not (s.Unit_engaged[ship] and s.Ship_moves_made[ship] < 1 and not s.Unit_used[ship]):  # movement.rules:30
        return why_not_use_move(s, me, ship)
    return None  # movement.rules:24


def do_move(s, me, ship, to):  # movement.rules:24
    do_use_move(s, me, ship)  # movement.rules:30
    count_move(s, me)  # bots.rules:4
    s.say((SAY_moves_to_2, me, (SAY_it_2, s.Unit_design[ship], ship), to), None)  # movement.rules:31
    relocate(s, ship, to)  # movement.rules:32
    if not s.Hex_entered[to]:  # movement.rules:33
        return explore(s, to, ship)


def bots_on_move(s, me, ship, to):  # movement.rules:24
    if s.times_spent(('turn', 1, me)) >= 4:
        return -1
    return 0


def list_move(s, me, moves):  # movement.rules:24
    for ship in s.metered(s.Game_all_Ship):
        if (
            s.Unit_owner[ship] == me
            and s.Unit_on[ship] is None
            and s.Unit_engaged[ship]
            and s.Ship_moves_made[ship] < 1
            and not s.Unit_used[ship]
        ):
            for to in HEX_ADJACENT[s.Unit_at[ship]]:
                moves.append(MOVES_move[ship, to])
                if len(moves) > 100000:
                    fault('`move` has over 100,000 legal moves here: offer fewer with `suggest`')


def why_not_land(s, me, ship):  # movement.rules:35
    if s.Unit_owner[ship] != me:  # movement.rules:38
        return (SAY_is_not_yours, (SAY_it_2, s.Unit_design[ship], ship))
    if not (s.Unit_on[ship] is None and s.Hex_terrain[s.Unit_at[ship]] is not None):  # movement.rules:39
        return (SAY_is_not_in_space, (SAY_it_2, s.Unit_design[ship], ship))
    if not (s.Unit_engaged[ship] and s.Ship_moves_made[ship] < 1 and not s.Unit_used[ship]):  # movement.rules:40
        return why_not_use_move(s, me, ship)
    return None  # movement.rules:35


def do_land(s, me, ship):  # movement.rules:35
    do_use_move(s, me, ship)  # movement.rules:40
    count_land(s, me)  # bots.rules:4
    put_on(s, ship, s.Hex_terrain[s.Unit_at[ship]])  # movement.rules:41
    s.say(  # movement.rules:42
        (SAY_lands_on, me, (SAY_it_2, s.Unit_design[ship], ship), label(s, present(s.Unit_on[ship]))), None
    )
    review_control(s, s.Unit_on[ship])  # movement.rules:43


def bots_on_land(s, me, ship):  # movement.rules:35
    if s.times_spent(('turn', 1, me)) >= 4:
        return -1
    return 0


def list_land(s, me, moves):  # movement.rules:35
    for ship in s.metered(s.Game_all_Ship):
        if (
            s.Unit_owner[ship] == me
            and s.Unit_on[ship] is None
            and s.Hex_terrain[s.Unit_at[ship]] is not None
            and s.Unit_engaged[ship]
            and s.Ship_moves_made[ship] < 1
            and not s.Unit_used[ship]
        ):
            moves.append(MOVES_land[ship])


def why_not_lift(s, me, ship):  # movement.rules:45
    if s.Unit_owner[ship] != me:  # movement.rules:48
        return (SAY_is_not_yours, (SAY_it_2, s.Unit_design[ship], ship))
    if s.Unit_on[ship] is None:  # movement.rules:49
        return (SAY_is_in_space_already, (SAY_it_2, s.Unit_design[ship], ship))
    if not (s.Unit_engaged[ship] and s.Ship_moves_made[ship] < 1 and not s.Unit_used[ship]):  # movement.rules:50
        return why_not_use_move(s, me, ship)
    return None  # movement.rules:45


def do_lift(s, me, ship):  # movement.rules:45
    do_use_move(s, me, ship)  # movement.rules:50
    count_lift(s, me)  # bots.rules:4
    put_on(s, ship, None)  # movement.rules:51
    s.say((SAY_lifts_into_space, me, (SAY_it_2, s.Unit_design[ship], ship)), None)  # movement.rules:52
    review_control(s, s.Hex_terrain[s.Unit_at[ship]])  # movement.rules:53


def bots_on_lift(s, me, ship):  # movement.rules:45
    if s.times_spent(('turn', 1, me)) >= 4:
        return -1
    return 0


def list_lift(s, me, moves):  # movement.rules:45
    for ship in s.metered(s.Game_all_Ship):
        if (
            s.Unit_owner[ship] == me
            and s.Unit_on[ship] is not None
            and s.Unit_engaged[ship]
            and s.Ship_moves_made[ship] < 1
            and not s.Unit_used[ship]
        ):
            moves.append(MOVES_lift[ship])


def turn_up(s, hex, player, ship):  # movement.rules:57
    finds = s.Hex_face_down[hex]  # movement.rules:60
    s.Hex_face_down[hex] = ()  # movement.rules:61
    s.Hex_entered[hex] = True  # movement.rules:62
    s.Player_explored[player] = fit(s.Player_explored[player] + 1)  # movement.rules:63
    found = []  # movement.rules:64
    keys = []
    for find in s.metered(finds):
        found.append(find)
        keys.append(1 if DESIGN_AGAINST[s.Find_design[find]] is not None else 0)
    find_list = s.metered(sort_by(tuple(found), tuple(keys)))
    find_place = 0
    return turn_up__each_find(s, find_place, find_list, hex, ship)


def turn_up__each_find(s, find_place, find_list, hex, ship):  # movement.rules:64
    if find_place == len(find_list):
        return
    find = find_list[find_place]
    find_place = find_place + 1
    s.stack.append((turn_up__after_uncover, (find_place, find_list, hex, ship)))
    return uncover(s, find, hex, ship)


def turn_up__after_uncover(s, _, saved):  # movement.rules:64
    (find_place, find_list, hex, ship) = saved
    return turn_up__each_find(s, find_place, find_list, hex, ship)


def uncover(s, find, hex, ship):  # movement.rules:66
    design = s.Find_design[find]  # movement.rules:67
    removed = find  # movement.rules:68
    s.Game_all_Find = without(s.weighed(s.Game_all_Find), removed)
    s.say((SAY_is_turned_up_in, design, hex), None)  # movement.rules:69
    if (  # movement.rules:70
        DESIGN_TYPE[design] == Installation or DESIGN_TYPE[design] == Terrain and s.Hex_terrain[hex] is None
    ):
        enter_play(s, design, None, hex, None)  # movement.rules:71
    elif (  # movement.rules:72
        DESIGN_AGAINST[design] is not None and ship is not None and can_meet(s, design, hex, present(ship))
    ):
        return meet(s, design, None, hex, present(ship))  # movement.rules:73


def can_meet(s, design, hex, ship):  # movement.rules:75
    return (  # movement.rules:76
        DESIGN_AGAINST[design] is not None
        and (DESIGN_AGAINST[design] != Aim_a_ship or ship in s.weighed(s.Game_all_Unit))
        and (DESIGN_AGAINST[design] != Aim_a_terrain or s.Hex_terrain[hex] is not None)
    )


def meet(s, design, player, hex, ship):  # movement.rules:78
    s.stack.append((meet__after_invite_reactions, (design, player, hex, ship)))  # movement.rules:79
    return invite_reactions(s)


def meet__after_invite_reactions(s, _, saved):  # movement.rules:79
    (design, player, hex, ship) = saved
    return take_effect(  # movement.rules:80
        s, design, player, hex, s.Hex_terrain[hex] if DESIGN_AGAINST[design] == Aim_a_terrain else ship, s.Game_active
    )


def explore(s, hex, ship):  # movement.rules:84
    s.charge()
    draws = False if len(s.Hex_face_down[hex]) > 0 else False  # movement.rules:88
    s.stack.append((explore__after_turn_up, (draws, hex, ship)))  # movement.rules:89
    return turn_up(s, hex, s.Game_active, ship)


def explore__after_turn_up(s, _, saved):  # movement.rules:89
    (draws, hex, ship) = saved
    if draws and len(s.Game_monsters) > 0:  # movement.rules:90
        drawn = head(s.Game_monsters)
        if drawn is not None:
            s.Game_monsters = without(s.weighed(s.Game_monsters), drawn)
        return uncover(s, present(drawn), hex, ship)


def menu_of_ambushing(s, me):  # movement.rules:96
    moves = []
    list_finish(s, me, moves)  # turn.rules:52
    list_spring(s, me, moves)  # movement.rules:100
    return moves  # movement.rules:96


def why_not_spring(s, me, design):  # movement.rules:100
    if design not in s.weighed(designs(s, s.Player_hand[me])):  # movement.rules:103
        return (SAY_you_hold_no, design)
    if not can_meet(s, design, s.Unit_at[s.Game_intruder], present(s.Game_intruder)):  # movement.rules:104
        return (SAY_cannot_be_played_against, design)
    return None  # movement.rules:100


def do_spring(s, me, design):  # movement.rules:100
    ship = present(s.Game_intruder)  # movement.rules:105
    s.Game_intruder = None  # movement.rules:106
    discard(s, me, design)  # movement.rules:107
    s.say((SAY_springs_on, me, design, (SAY_it_2, s.Unit_design[ship], ship)), None)  # movement.rules:108
    return meet(s, design, me, s.Unit_at[ship], ship)  # movement.rules:109


def list_spring(s, me, moves):  # movement.rules:100
    for design in s.metered(designs(s, s.Player_hand[me])):
        if can_meet(s, design, s.Unit_at[s.Game_intruder], present(s.Game_intruder)):
            moves.append(MOVES_spring[design])


def is_free(s, design):  # pieces.rules:61
    return fit(DESIGN_ENGAGE_SUPPLY[design] + DESIGN_ENGAGE_ENERGY[design]) == 0


def gives(s, design):  # pieces.rules:62
    return (
        DESIGN_SUPPLY[design], DESIGN_ENERGY[design], DESIGN_ECONOMY[design], DESIGN_AMMUNITION[design],
        DESIGN_RESEARCH[design], DESIGN_REPAIR[design]
    )


def viewers_of_Hex_face_down(s, this):  # pieces.rules:77
    return ()


@Memo
def gap(s, one, other):  # pieces.rules:82
    return max(
        max(abs(s, fit(HEX_Q[one] - HEX_Q[other])), abs(s, fit(HEX_R[one] - HEX_R[other]))),
        abs(s, fit(HEX_Q[one] + HEX_R[one] - HEX_Q[other] - HEX_R[other]))
    )


def viewers_of_Player_deck(s, this):  # pieces.rules:87
    found = []
    for player in s.metered(s.Game_all_Player):
        if player == this:
            found.append(player)
    return tuple(found)


def viewers_of_Player_hand(s, this):  # pieces.rules:88
    return (this,)


def rivals(s, player):  # pieces.rules:94
    found = []
    for other in s.metered(starting_with(s, player, s.Game_all_Player)):
        if other != player and not s.Player_is_out[other]:
            found.append(other)
    return tuple(found)


def left_of(s, player):  # pieces.rules:95
    found = head(rivals(s, player))
    return found if found is not None else player


def designs(s, cards):  # pieces.rules:96
    found = []
    for card in s.metered(cards):
        found.append(s.Card_design[card])
    return distinct(tuple(found))


def viewers_of_Unit_left(s, this):  # pieces.rules:118
    return auditors(
        s, this,
        s.Unit_owner[this] == s.Game_active
        and s.during('allocation')
        and this in s.weighed(s.Player_sources[s.Game_active])
    )


def viewers_of_Unit_stored(s, this):  # pieces.rules:119
    return auditors(s, this, s.Unit_design[this] == Quartermaster)


def auditors(s, unit, is_private):  # pieces.rules:121
    if is_private:
        found = []
        owner = s.Unit_owner[unit]
        if owner is not None:
            found.append(owner)
        result = tuple(found)
    else:
        result = s.Game_all_Player
    return result


def is_location(s, unit):  # pieces.rules:138
    return (
        unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_4
        or unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6
        or DESIGN_TYPE[s.Unit_design[unit]] == Base
    )


def label(s, unit):  # pieces.rules:141
    return (SAY_it_2, s.Unit_design[unit], unit)


def settlers(s, unit):  # pieces.rules:142
    found = []
    for held in s.metered(s.Unit_holds[unit]):
        if held >= 0 and (held - 0) % 4 in LIST_OF_NUMBER_8:
            found.append(held)
    return tuple(found)


def carries(s, unit, design):  # pieces.rules:143
    found = False
    for held in s.metered(s.Unit_holds[unit]):
        if s.Unit_design[held] == design:
            found = True
            break
    return found


def has_landed(s, unit):  # pieces.rules:144
    return s.Unit_on[unit] is not None and DESIGN_TYPE[s.Unit_design[s.Unit_on[unit]]] == Terrain


def current_strength(s, unit):  # pieces.rules:148
    return fit(
        fit(
            DESIGN_STRENGTH[s.Unit_design[unit]]
            + (len(settlers(s, unit)) if DESIGN_TYPE[s.Unit_design[unit]] == Dragon else 0)
        )
        - s.Unit_damage[unit]
    )


def enter_play(s, design, owner, hex, host):  # pieces.rules:150
    unit = new_unit(s, design, hex)  # pieces.rules:151
    s.Unit_engaged[unit] = fit(DESIGN_ENGAGE_SUPPLY[design] + DESIGN_ENGAGE_ENERGY[design]) == 0  # pieces.rules:152
    s.Hex_units[hex] = s.weighed(join(s.Hex_units[hex], (unit,)))  # pieces.rules:153
    if DESIGN_TYPE[design] == Terrain:  # pieces.rules:154
        s.Hex_terrain[hex] = confirm(unit, unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6)
    put_on(s, unit, host)  # pieces.rules:155
    hand_over(s, unit, owner)  # pieces.rules:156
    return unit  # pieces.rules:157


def new_unit(s, design, hex):  # pieces.rules:159
    if DESIGN_TYPE[design] == Starship or DESIGN_TYPE[design] == Dragon:  # pieces.rules:160
        design_2 = design
        at = hex
        ship = s.create(FAMILY_Unit, 1)
        s.Unit_design[ship] = design_2
        s.Unit_at[ship] = at
        s.Game_all_Ship = s.weighed(join(s.Game_all_Ship, (ship,)))
        s.Game_all_Unit = s.weighed(join(s.Game_all_Unit, (ship,)))
        return ship
    if DESIGN_TYPE[design] == Token:  # pieces.rules:161
        design_3 = design
        at_2 = hex
        settler = s.create(FAMILY_Unit, 3)
        s.Unit_design[settler] = design_3
        s.Unit_at[settler] = at_2
        s.Game_all_Settler = s.weighed(join(s.Game_all_Settler, (settler,)))
        s.Game_all_Unit = s.weighed(join(s.Game_all_Unit, (settler,)))
        return settler
    if DESIGN_TYPE[design] == Terrain or DESIGN_TYPE[design] == Installation:  # pieces.rules:162
        design_4 = design
        at_3 = hex
        world = s.create(FAMILY_Unit, 2)
        s.Unit_design[world] = design_4
        s.Unit_at[world] = at_3
        s.Game_all_World = s.weighed(join(s.Game_all_World, (world,)))
        s.Game_all_Unit = s.weighed(join(s.Game_all_Unit, (world,)))
        return world
    design_5 = design  # pieces.rules:163
    at_4 = hex
    unit = s.create(FAMILY_Unit, 0)
    s.Unit_design[unit] = design_5
    s.Unit_at[unit] = at_4
    s.Game_all_Unit = s.weighed(join(s.Game_all_Unit, (unit,)))
    return unit


def put_on(s, unit, host):  # pieces.rules:165
    if s.Unit_on[unit] is not None:  # pieces.rules:166
        owner = present(s.Unit_on[unit])
        s.Unit_holds[owner] = without(s.weighed(s.Unit_holds[owner]), unit)
    s.Unit_on[unit] = host  # pieces.rules:167
    if host is not None:  # pieces.rules:168
        owner_2 = present(host)
        s.Unit_holds[owner_2] = s.weighed(join(s.Unit_holds[owner_2], (unit,)))


def hand_over(s, unit, owner):  # pieces.rules:170
    if s.Unit_owner[unit] is not None:  # pieces.rules:171
        owner_2 = present(s.Unit_owner[unit])  # pieces.rules:172
        s.Player_fleet[owner_2] = without(s.weighed(s.Player_fleet[owner_2]), unit)
        owner_3 = present(s.Unit_owner[unit])  # pieces.rules:173
        s.Player_people[owner_3] = without(s.weighed(s.Player_people[owner_3]), unit)
        owner_4 = present(s.Unit_owner[unit])  # pieces.rules:174
        s.Player_sources[owner_4] = without(s.weighed(s.Player_sources[owner_4]), unit)
    s.Unit_owner[unit] = owner  # pieces.rules:175
    s.Unit_made[unit] = None  # pieces.rules:176
    s.Unit_left[unit] = None  # pieces.rules:177
    if owner is not None and unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_8:  # pieces.rules:178
        owner_5 = present(owner)  # pieces.rules:179
        s.Player_people[owner_5] = s.weighed(join(s.Player_people[owner_5], (unit,)))
    elif owner is not None:  # pieces.rules:180
        owner_6 = present(owner)  # pieces.rules:181
        s.Player_fleet[owner_6] = s.weighed(join(s.Player_fleet[owner_6], (unit,)))


def relocate(s, unit, hex):  # pieces.rules:183
    s.charge()
    owner = s.Unit_at[unit]  # pieces.rules:184
    s.Hex_units[owner] = without(s.weighed(s.Hex_units[owner]), unit)
    s.Unit_at[unit] = hex  # pieces.rules:185
    s.Hex_units[hex] = s.weighed(join(s.Hex_units[hex], (unit,)))  # pieces.rules:186
    for held in s.metered(s.Unit_holds[unit]):  # pieces.rules:187
        relocate(s, held, hex)


def leave_play(s, unit):  # pieces.rules:189
    s.charge()
    for held in s.metered(s.Unit_holds[unit]):  # pieces.rules:190
        leave_play(s, held)
    if s.Hex_terrain[s.Unit_at[unit]] == unit:  # pieces.rules:191
        owner = s.Unit_at[unit]
        s.Hex_terrain[owner] = None
    owner_2 = s.Unit_at[unit]  # pieces.rules:192
    s.Hex_units[owner_2] = without(s.weighed(s.Hex_units[owner_2]), unit)
    put_on(s, unit, None)  # pieces.rules:193
    hand_over(s, unit, None)  # pieces.rules:194
    removed = unit  # pieces.rules:195
    s.Game_all_Unit = without(s.weighed(s.Game_all_Unit), removed)
    s.Game_all_Ship = without(s.weighed(s.Game_all_Ship), removed)
    s.Game_all_World = without(s.weighed(s.Game_all_World), removed)
    s.Game_all_Settler = without(s.weighed(s.Game_all_Settler), removed)


def units_are_where_they_lie(s):  # pieces.rules:197
    holds = True
    for unit in s.metered(s.Game_all_Unit):
        if unit not in s.weighed(s.Hex_units[s.Unit_at[unit]]):
            holds = False
            break
    result = holds
    if result:
        total = 0
        for hex in LIST_OF_HEX:
            total = total + len(s.Hex_units[hex])
        result = len(s.Game_all_Unit) == fit(total)
    return result


def cargo_is_with_its_host(s):  # pieces.rules:198
    holds = True
    for unit in s.metered(s.Game_all_Unit):
        if s.Unit_on[unit] is not None:
            if not (
                s.Unit_on[unit] in s.weighed(s.Game_all_Unit)
                and unit in s.weighed(s.Unit_holds[s.Unit_on[unit]])
                and s.Unit_at[unit] == s.Unit_at[s.Unit_on[unit]]
            ):
                holds = False
                break
    return holds


def owners_know_their_units(s):  # pieces.rules:199
    holds = True
    for unit in s.metered(s.Game_all_Unit):
        if s.Unit_owner[unit] is not None:
            if unit not in s.weighed(join(s.Player_fleet[s.Unit_owner[unit]], s.Player_people[s.Unit_owner[unit]])):
                holds = False
                break
    return holds


def card_play(s, player):  # playing.rules:3
    s.end_causes()
    s.renew('card_play')
    s.enter('card_play')
    return card_play__loop(s, player)  # playing.rules:7


def card_play__loop(s, player):  # playing.rules:7
    s.charge()
    if s.Game_finished:
        return card_play__after_loop(s)
    s.stack.append((card_play__after_action, (player,)))  # playing.rules:8
    s.questions = (
        (
            ASK_card_play, player, None,
            (SAY_play_cards_and_use, s.Game_plays_left, (SAY_it_3,) if s.Game_plays_left == 1 else (SAY_s,))
        ),
    )
    return WAIT


def card_play__after_loop(s):  # playing.rules:7
    s.Game_finished = False  # playing.rules:10


def card_play__after_action(s, outcome, saved):  # playing.rules:8
    (player,) = saved
    check_survival(s)  # playing.rules:9
    return card_play__loop(s, player)  # playing.rules:7


def menu_of_card_play(s, me):  # playing.rules:8
    moves = []
    list_finish(s, me, moves)  # turn.rules:52
    list_deploy(s, me, moves)  # playing.rules:36
    list_place(s, me, moves)  # playing.rules:59
    list_inflict(s, me, moves)  # playing.rules:76
    list_unleash(s, me, moves)  # playing.rules:90
    list_found(s, me, moves)  # population.rules:79
    list_carry(s, me, moves)  # population.rules:108
    list_raid(s, me, moves)  # population.rules:132
    list_combine(s, me, moves)  # population.rules:156
    list_separate(s, me, moves)  # population.rules:168
    return moves  # playing.rules:8


def why_not_use_play(s, player):  # playing.rules:12
    if not (player != s.Game_active or s.Game_plays_left > 0):  # playing.rules:13
        return (SAY_you_have_made_your, 3)
    return None  # playing.rules:12


def do_use_play(s, player):  # playing.rules:12
    if player == s.Game_active:  # playing.rules:14
        s.Game_plays_left = fit(s.Game_plays_left - 1)


def discard(s, player, design):  # playing.rules:16
    found = None  # playing.rules:17
    for card in s.metered(s.Player_hand[player]):
        if s.Card_design[card] == design:
            found = card
            break
    card_2 = present(found)
    s.Player_hand[player] = without(s.weighed(s.Player_hand[player]), card_2)  # playing.rules:18
    removed = card_2  # playing.rules:19
    s.Game_all_Card = without(s.weighed(s.Game_all_Card), removed)


def is_stranded(s, player):  # playing.rules:21
    found = False
    for unit in s.metered(s.Player_fleet[player]):
        if is_location(s, unit):
            found = True
            break
    return not found


def presence(s, player):  # playing.rules:22
    found = []
    for unit in s.metered(s.weighed(join(s.Player_fleet[player], s.Player_people[player]))):
        found.append(s.Unit_at[unit])
    return distinct(tuple(found))


def can_field_card(s, player, design, hex):  # playing.rules:24
    found = False
    if not (s.Player_empire[player] == Brood and DESIGN_TYPE[design] in LIST_OF_TYPE_2):
        is_waived = hex == s.Player_start_hex[player] and is_stranded(s, player)
        result = is_waived
        if not result:
            found_2 = False
            for unit in s.metered(s.Hex_units[hex]):
                if s.Unit_owner[unit] == player:
                    found_2 = True
                    break
            result = found_2
        if result:
            if (
                is_waived
                or DESIGN_TYPE[design] == Occurrence
                or slack(s, purse(s, player, hex, False), price(s, design)) >= 0
            ):
                found = True
    return found


def why_not_field_card(s, player, design, hex):  # playing.rules:24
    if s.Player_empire[player] == Brood and DESIGN_TYPE[design] in LIST_OF_TYPE_2:  # playing.rules:29
        return (SAY_the_brood_cannot_use, design)
    is_waived = hex == s.Player_start_hex[player] and is_stranded(s, player)  # playing.rules:24
    result = is_waived  # playing.rules:31
    if not result:
        found = False
        for unit in s.metered(s.Hex_units[hex]):
            if s.Unit_owner[unit] == player:
                found = True
                break
        result = found
    if not result:
        return (SAY_you_control_no_card, hex)
    if not (  # playing.rules:32
        is_waived or DESIGN_TYPE[design] == Occurrence or slack(s, purse(s, player, hex, False), price(s, design)) >= 0
    ):
        return (
            SAY_needs_to_reach_and, design, in_words(s, price(s, design)), hex,
            in_words(s, purse(s, player, hex, False))
        )
    return None  # playing.rules:24


def field_card(s, player, design, hex):  # playing.rules:24
    insist(why_not_field_card(s, player, design, hex))  # <library>/requirements:1
    do_field_card(s, player, design, hex)  # playing.rules:24


def do_field_card(s, player, design, hex):  # playing.rules:24
    discard(s, player, design)  # playing.rules:34


def why_not_deploy(s, me, design, hex):  # playing.rules:36
    if design not in s.weighed(designs(s, s.Player_hand[me])):  # playing.rules:40
        return (SAY_you_hold_no, design)
    if not (  # playing.rules:41
        DESIGN_TYPE[design] == Starship or DESIGN_TYPE[design] == Dragon or DESIGN_TYPE[design] == Terrain
    ):
        return (SAY_is_not_played_into, design)
    if hex not in s.weighed(  # playing.rules:42
        distinct(s.weighed(join(presence(s, me), (present(s.Player_start_hex[me]),))))
        if is_stranded(s, me)
        else presence(s, me)
    ):
        return (SAY_you_control_no_card, hex)
    if not (  # playing.rules:44
        DESIGN_TYPE[design] == Starship or DESIGN_TYPE[design] == Dragon or s.Hex_terrain[hex] is None
    ):
        return (SAY_has_a_terrain_already, hex)
    if not (me != s.Game_active or s.Game_plays_left > 0):  # playing.rules:45
        return why_not_use_play(s, me)
    if not can_field_card(s, me, design, hex):  # playing.rules:46
        return why_not_field_card(s, me, design, hex)
    return None  # playing.rules:36


def do_deploy(s, me, design, hex):  # playing.rules:36
    price_2 = me  # playing.rules:45
    price_3 = me  # playing.rules:46
    price_4 = design
    price_5 = hex
    do_use_play(s, price_2)  # playing.rules:45
    field_card(s, price_3, price_4, price_5)  # playing.rules:46
    unit = enter_play(  # playing.rules:47
        s, design, me if DESIGN_TYPE[design] == Starship or DESIGN_TYPE[design] == Dragon else None, hex, None
    )
    s.say((SAY_deploys_in, me, (SAY_it_2, s.Unit_design[unit], unit), hex), None)  # playing.rules:48


def bots_on_deploy(s, me, design, hex):  # playing.rules:36
    return 1


def list_deploy(s, me, moves):  # playing.rules:36
    if me != s.Game_active or s.Game_plays_left > 0:
        for design in s.metered(designs(s, s.Player_hand[me])):
            if DESIGN_TYPE[design] == Starship or DESIGN_TYPE[design] == Dragon or DESIGN_TYPE[design] == Terrain:
                for hex in s.metered(
                    distinct(
                        s.weighed(
                            distinct(s.weighed(join(presence(s, me), (present(s.Player_start_hex[me]),))))
                            if is_stranded(s, me)
                            else presence(s, me)
                        )
                    )
                ):
                    if (
                        (DESIGN_TYPE[design] == Starship or DESIGN_TYPE[design] == Dragon or s.Hex_terrain[hex] is None)
                        and can_field_card(s, me, design, hex)
                    ):
                        moves.append(MOVES_deploy[design, hex])


def fits(s, design, host):  # playing.rules:50
    is_set = False
    forbidden = False
    if design == Evasive_Roll:  # cards.rules:151
        usual = s.Unit_design[host] == Corvette and s.Unit_engaged[host]
        if not usual:
            forbidden = True
        is_set = True  # playing.rules:50
    if not is_set:
        usual = usual_fits(s, design, host)
    return usual and not forbidden


def usual_fits(s, design, host):  # playing.rules:50
    type = DESIGN_TYPE[design]  # playing.rules:51
    if type == Starship or type == Dragon or type == Base:  # playing.rules:52
        return DESIGN_TYPE[s.Unit_design[host]] == Terrain
    if type == Crew or type == Psy:  # playing.rules:53
        return (
            DESIGN_TYPE[s.Unit_design[host]] == Starship
            or DESIGN_TYPE[s.Unit_design[host]] == Base
            or DESIGN_TYPE[s.Unit_design[host]] == Terrain
        )
    if type == Equipment:  # playing.rules:54
        return DESIGN_TYPE[s.Unit_design[host]] == Starship or DESIGN_TYPE[s.Unit_design[host]] == Base
    if type == Ability:  # playing.rules:55
        return (
            DESIGN_TYPE[s.Unit_design[host]] == Crew
            or DESIGN_TYPE[s.Unit_design[host]] == Psy
            or s.Unit_design[host] == Population
        )
    if type == Field:  # playing.rules:56
        result = DESIGN_TYPE[s.Unit_design[host]] == Terrain
        if result:
            found = False
            for held in s.metered(s.Unit_holds[host]):
                if DESIGN_TYPE[s.Unit_design[held]] == Field:
                    found = True
                    break
            result = not found
        return result
    return False  # playing.rules:57


def why_not_place(s, me, design, host):  # playing.rules:59
    if design not in s.weighed(designs(s, s.Player_hand[me])):  # playing.rules:64
        return (SAY_you_hold_no, design)
    if host not in s.weighed(join(s.Player_fleet[me], s.Player_people[me])):  # playing.rules:65
        return (SAY_you_do_not_control, host)
    if not fits(s, design, host):  # playing.rules:66
        return (SAY_cannot_go_on, design, (SAY_it_2, s.Unit_design[host], host))
    if not (me != s.Game_active or s.Game_plays_left > 0):  # playing.rules:67
        return why_not_use_play(s, me)
    if not can_field_card(s, me, design, s.Unit_at[host]):  # playing.rules:68
        return why_not_field_card(s, me, design, s.Unit_at[host])
    return None  # playing.rules:59


def do_place(s, me, design, host):  # playing.rules:59
    price_2 = me  # playing.rules:67
    price_3 = me  # playing.rules:68
    price_4 = design
    price_5 = s.Unit_at[host]
    do_use_play(s, price_2)  # playing.rules:67
    field_card(s, price_3, price_4, price_5)  # playing.rules:68
    s.say((SAY_plays_on, me, design, (SAY_it_2, s.Unit_design[host], host)), None)  # playing.rules:69
    attach(s, design, me, host)  # playing.rules:70


def list_place(s, me, moves):  # playing.rules:59
    if me != s.Game_active or s.Game_plays_left > 0:
        for design in s.metered(designs(s, s.Player_hand[me])):
            for host in s.metered(distinct(s.weighed(join(s.Player_fleet[me], s.Player_people[me])))):
                if fits(s, design, host) and can_field_card(s, me, design, s.Unit_at[host]):
                    moves.append(MOVES_place[design, host])
                    if len(moves) > 100000:
                        fault('`place` has over 100,000 legal moves here: offer fewer with `suggest`')


def attach(s, design, player, host):  # playing.rules:72
    if design == Evasive_Roll:  # cards.rules:152
        s.begin_cause(TRIGGER_Evasive_Roll_instead_of_attach, None)
        Evasive_Roll_instead_of_attach(s, host)
        s.end_cause()
        return
    enter_play(s, design, player, s.Unit_at[host], host)  # playing.rules:73
    review_control(s, host if is_location(s, host) else s.Unit_on[host])  # playing.rules:74


def why_not_inflict(s, me, design, target):  # playing.rules:76
    if design not in s.weighed(designs(s, s.Player_hand[me])):  # playing.rules:80
        return (SAY_you_hold_no, design)
    if not (DESIGN_AGAINST[design] == Aim_a_ship or DESIGN_AGAINST[design] == Aim_a_terrain):  # playing.rules:81
        return (SAY_is_not_played_against, design)
    if not (  # playing.rules:82
        s.Unit_owner[target] != me
        and (
            target >= 0 and (target - 0) % 4 in LIST_OF_NUMBER_4
            if DESIGN_AGAINST[design] == Aim_a_ship
            else DESIGN_TYPE[s.Unit_design[target]] == Terrain
        )
    ):
        return (SAY_is_played_against_that, design, DESIGN_AGAINST[design])
    if not (me != s.Game_active or s.Game_plays_left > 0):  # playing.rules:84
        return why_not_use_play(s, me)
    return None  # playing.rules:76


def do_inflict(s, me, design, target):  # playing.rules:76
    do_use_play(s, me)  # playing.rules:84
    discard(s, me, design)  # playing.rules:85
    s.say((SAY_plays_against, me, design, (SAY_it_2, s.Unit_design[target], target)), None)  # playing.rules:86
    s.stack.append((do_inflict__after_invite_reactions, (design, me, target)))  # playing.rules:87
    return invite_reactions(s)


def do_inflict__after_invite_reactions(s, _, saved):  # playing.rules:87
    (design, me, target) = saved
    return take_effect(s, design, me, s.Unit_at[target], target, s.Unit_owner[target])  # playing.rules:88


def list_inflict(s, me, moves):  # playing.rules:76
    if me != s.Game_active or s.Game_plays_left > 0:
        for design in s.metered(designs(s, s.Player_hand[me])):
            if DESIGN_AGAINST[design] == Aim_a_ship or DESIGN_AGAINST[design] == Aim_a_terrain:
                for target in s.metered(s.Game_all_Unit):
                    if (
                        s.Unit_owner[target] != me
                        and (
                            target >= 0 and (target - 0) % 4 in LIST_OF_NUMBER_4
                            if DESIGN_AGAINST[design] == Aim_a_ship
                            else DESIGN_TYPE[s.Unit_design[target]] == Terrain
                        )
                    ):
                        moves.append(MOVES_inflict[design, target])
                        if len(moves) > 100000:
                            fault('`inflict` has over 100,000 legal moves here: offer fewer with `suggest`')


def why_not_unleash(s, me, design, hex, victim):  # playing.rules:90
    if design not in s.weighed(designs(s, s.Player_hand[me])):  # playing.rules:94
        return (SAY_you_hold_no, design)
    if not (DESIGN_AGAINST[design] == Aim_a_hex or DESIGN_AGAINST[design] == Aim_a_fleet):  # playing.rules:95
        return (SAY_is_not_played_against_2, design)
    if not (  # playing.rules:96
        victim is not None and victim in s.weighed(rivals(s, me))
        if DESIGN_AGAINST[design] == Aim_a_fleet
        else victim is None
    ):
        return (SAY_name_an_opponent_for,)
    if not (me != s.Game_active or s.Game_plays_left > 0):  # playing.rules:98
        return why_not_use_play(s, me)
    return None  # playing.rules:90


def do_unleash(s, me, design, hex, victim):  # playing.rules:90
    do_use_play(s, me)  # playing.rules:98
    discard(s, me, design)  # playing.rules:99
    s.say((SAY_plays_in, me, design, hex), None)  # playing.rules:100
    s.stack.append((do_unleash__after_invite_reactions, (design, me, hex, victim)))  # playing.rules:101
    return invite_reactions(s)


def do_unleash__after_invite_reactions(s, _, saved):  # playing.rules:101
    (design, me, hex, victim) = saved
    return take_effect(s, design, me, hex, None, victim)  # playing.rules:102


def list_unleash(s, me, moves):  # playing.rules:90
    if me != s.Game_active or s.Game_plays_left > 0:
        for design in s.metered(designs(s, s.Player_hand[me])):
            if DESIGN_AGAINST[design] == Aim_a_hex or DESIGN_AGAINST[design] == Aim_a_fleet:
                for hex in s.metered(LIST_OF_HEX):
                    for victim in s.metered(distinct(s.weighed(join(s.Game_all_Player, LIST_OF_PLAYER_)))):
                        if (
                            victim is not None and victim in s.weighed(rivals(s, me))
                            if DESIGN_AGAINST[design] == Aim_a_fleet
                            else victim is None
                        ):
                            moves.append(MOVES_unleash[design, hex, victim])
                            if len(moves) > 100000:
                                fault('`unleash` has over 100,000 legal moves here: offer fewer with `suggest`')


def take_effect(s, played, player, hex, target, victim):  # playing.rules:105
    s.stack.append((take_effect__after_take_effect_itself, (played, player, target, hex, victim)))
    return take_effect_itself(s, played, player, hex, target, victim)


def take_effect__after_Debris_Belt_after_take_effect(s, _, saved):  # cards.rules:61
    (played, player, target, hex, victim, leaving) = saved
    return take_effect__after_if(s, played, player, target, hex, victim, leaving)


def take_effect__after_if(s, played, player, target, hex, victim, leaving):  # cards.rules:61
    if played == Crust_Quake:  # cards.rules:65
        s.stack.append(
            (take_effect__after_Crust_Quake_after_take_effect, (played, player, hex, victim, target, leaving))
        )
        return Crust_Quake_after_take_effect(s, player, target)
    else:
        return take_effect__after_if_2(s, played, player, hex, victim, target, leaving)


def take_effect__after_Crust_Quake_after_take_effect(s, _, saved):  # cards.rules:65
    (played, player, hex, victim, target, leaving) = saved
    return take_effect__after_if_2(s, played, player, hex, victim, target, leaving)


def take_effect__after_if_2(s, played, player, hex, victim, target, leaving):  # cards.rules:65
    if played == Ion_Storm:  # cards.rules:69
        s.stack.append((take_effect__after_Ion_Storm_after_take_effect, (played, player, hex, target, leaving)))
        return Ion_Storm_after_take_effect(s, player, hex, victim)
    else:
        return take_effect__after_if_3(s, played, player, hex, target, leaving)


def take_effect__after_Ion_Storm_after_take_effect(s, _, saved):  # cards.rules:69
    (played, player, hex, target, leaving) = saved
    return take_effect__after_if_3(s, played, player, hex, target, leaving)


def take_effect__after_if_3(s, played, player, hex, target, leaving):  # cards.rules:69
    if played == Hull_Grazer:  # cards.rules:91
        Hull_Grazer_after_take_effect(s, player, hex, target)
    if played == Hull_Leech:  # cards.rules:98
        Hull_Leech_after_take_effect(s, player, hex, target)
    if played == Roaming_Colossus:  # cards.rules:105
        Roaming_Colossus_after_take_effect(s, player, hex)
    if played == Work_Stoppage:  # cards.rules:158
        Work_Stoppage_after_take_effect(s, target)
    if leaving is not None:  # playing.rules:105
        return s.leave(leaving)


def take_effect__after_take_effect_itself(s, leaving, saved):  # playing.rules:105
    (played, player, target, hex, victim) = saved
    if played == Debris_Belt:  # cards.rules:61
        s.stack.append(
            (take_effect__after_Debris_Belt_after_take_effect, (played, player, target, hex, victim, leaving))
        )
        return Debris_Belt_after_take_effect(s, player, target)
    else:
        return take_effect__after_if(s, played, player, target, hex, victim, leaving)


def take_effect_itself(s, played, player, hex, target, victim):  # playing.rules:105
    s.enter(None)


def invite_reactions(s):  # playing.rules:115
    return reaction_window(  # playing.rules:117
        s, s.weighed(join(rivals(s, s.Game_active), (s.Game_active,))), (SAY_play_a_reaction_or,)
    )


def why_not_beam(s, me, host, passenger, to):  # playing.rules:128
    if not (  # playing.rules:132
        s.during('reaction_window') and Transporter in s.weighed(designs(s, s.Player_hand[me]))
    ):
        return (SAY_you_hold_no_transporter,)
    if not (  # playing.rules:133
        host in s.weighed(s.Player_fleet[me])
        and (DESIGN_TYPE[s.Unit_design[host]] == Starship or DESIGN_TYPE[s.Unit_design[host]] == Base)
        and s.Unit_engaged[host]
    ):
        return (SAY_is_not_an_engaged_2, host)
    if not (  # playing.rules:134
        passenger in s.weighed(s.Hex_units[s.Unit_at[host]])
        and s.Unit_owner[passenger] == me
        and (DESIGN_TYPE[s.Unit_design[passenger]] == Crew or DESIGN_TYPE[s.Unit_design[passenger]] == Psy)
    ):
        return (SAY_a_reaction_can_move, s.Unit_at[host])
    if to not in s.weighed(destinations(s, passenger)):  # playing.rules:136
        return (SAY_cannot_go_to, (SAY_it_2, s.Unit_design[passenger], passenger), to)
    if not (me != s.Game_active or s.Game_plays_left > 0):  # playing.rules:137
        return why_not_use_play(s, me)
    if not can_field_card(s, me, Transporter, s.Unit_at[host]):  # playing.rules:138
        return why_not_field_card(s, me, Transporter, s.Unit_at[host])
    return None  # playing.rules:128


def do_beam(s, me, host, passenger, to):  # playing.rules:128
    price_2 = me  # playing.rules:137
    price_3 = me  # playing.rules:138
    price_4 = Transporter
    price_5 = s.Unit_at[host]
    do_use_play(s, price_2)  # playing.rules:137
    field_card(s, price_3, price_4, price_5)  # playing.rules:138
    carrier = enter_play(s, Transporter, me, s.Unit_at[host], host)  # playing.rules:139
    s.Unit_used[carrier] = True  # playing.rules:140
    passenger_2 = passenger  # playing.rules:141
    to_2 = to
    player = me
    rescue = s.create(FAMILY_Reaction, 0)
    s.Rescue_passenger[rescue] = passenger_2
    s.Rescue_to[rescue] = to_2
    s.Reaction_player[rescue] = player
    s.Game_all_Rescue = s.weighed(join(s.Game_all_Rescue, (rescue,)))
    s.Game_all_Reaction = s.weighed(join(s.Game_all_Reaction, (rescue,)))
    s.say((SAY_reacts_with_a_transporter, me, (SAY_it_2, s.Unit_design[host], host)), None)  # playing.rules:142


def list_beam(s, me, moves):  # playing.rules:128
    if (
        s.during('reaction_window')
        and Transporter in s.weighed(designs(s, s.Player_hand[me]))
        and (me != s.Game_active or s.Game_plays_left > 0)
    ):
        for host in s.metered(distinct(s.weighed(s.Player_fleet[me]))):
            if (
                (DESIGN_TYPE[s.Unit_design[host]] == Starship or DESIGN_TYPE[s.Unit_design[host]] == Base)
                and s.Unit_engaged[host]
                and can_field_card(s, me, Transporter, s.Unit_at[host])
            ):
                for passenger in s.metered(distinct(s.weighed(s.Hex_units[s.Unit_at[host]]))):
                    if (
                        s.Unit_owner[passenger] == me
                        and (
                            DESIGN_TYPE[s.Unit_design[passenger]] == Crew
                            or DESIGN_TYPE[s.Unit_design[passenger]] == Psy
                        )
                    ):
                        for to in s.metered(distinct(s.weighed(destinations(s, passenger)))):
                            moves.append(MOVES_beam[host, passenger, to])
                            if len(moves) > 100000:
                                fault('`beam` has over 100,000 legal moves here: offer fewer with `suggest`')


def resolving_rescues_after_resolve(s, reaction):  # playing.rules:146
    ferry(  # playing.rules:147
        s, s.Rescue_passenger[confirm(reaction, reaction >= 0 and (reaction - 0) % 3 in LIST_OF_NUMBER_2)],
        s.Rescue_to[confirm(reaction, reaction >= 0 and (reaction - 0) % 3 in LIST_OF_NUMBER_2)]
    )


def bases(s, unit):  # population.rules:7
    found = []
    for held in s.metered(s.Unit_holds[unit]):
        if DESIGN_TYPE[s.Unit_design[held]] == Base:
            found.append(held)
    return tuple(found)


def capacity(s, unit):  # population.rules:12
    if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6:  # population.rules:13
        total = 0
        for base in s.metered(bases(s, unit)):
            total = (
                total
                + (
                    1
                    if DESIGN_STRENGTH[s.Unit_design[base]] <= 4
                    else 2
                    if DESIGN_STRENGTH[s.Unit_design[base]] <= 8
                    else 3
                )
            )
        result = fit(max(0, current_strength(s, unit)) + fit(total))
    else:
        result = (
            0
            if DESIGN_TYPE[s.Unit_design[unit]] == Base and s.Unit_on[unit] is not None
            else 1
            if DESIGN_STRENGTH[s.Unit_design[unit]] <= 4
            else 2
            if DESIGN_STRENGTH[s.Unit_design[unit]] <= 8
            else 3
        )
    return result


def room(s, unit):  # population.rules:16
    return fit(capacity(s, unit) - len(settlers(s, unit)))


def add_population(s, player, location):  # population.rules:18
    enter_play(  # population.rules:19
        s, Hatchling if s.Player_empire[player] == Brood else Population, player, s.Unit_at[location], location
    )
    review_control(s, location)  # population.rules:20


def cull(s, location, limit, culprit):  # population.rules:22
    s.charge()
    return cull__loop(s, location, limit, culprit)  # population.rules:24


def cull__loop(s, location, limit, culprit):  # population.rules:24
    s.charge()
    if len(settlers(s, location)) <= limit:
        return
    s.stack.append((cull__after_kill_one, (location, limit, culprit)))  # population.rules:25
    return kill_one(s, settlers(s, location), culprit, location)


def cull__after_kill_one(s, _, saved):  # population.rules:25
    (location, limit, culprit) = saved
    return cull__loop(s, location, limit, culprit)  # population.rules:24


def kill_one(s, tokens, culprit, location):  # population.rules:27
    s.charge()
    s.end_causes()
    s.renew('kill_one')
    s.enter('kill_one')
    token = present(head(tokens))  # population.rules:28
    found = False  # population.rules:29
    for other in s.metered(tokens):
        if s.Unit_owner[other] != s.Unit_owner[token] or len(s.Unit_holds[other]) > 0:
            found = True
            break
    if found:
        return kill_one__loop(s, tokens, culprit, location)  # population.rules:30
    else:
        return destroy(s, token, culprit)  # population.rules:31


def kill_one__loop(s, tokens, culprit, location):  # population.rules:30
    options = tokens
    if len(distinct(s.weighed(options))) == 1:
        answer = item(options, 1)
        return kill_one__after_loop(s, answer, culprit)
    s.stack.append((kill_one__after_choice, (culprit,)))
    s.questions = (
        (
            ASK_kill_one, culprit if culprit is not None else left_of(s, s.Game_active), options,
            (SAY_which_token_on_dies, (SAY_it_2, s.Unit_design[location], location))
        ),
    )
    return WAIT


def kill_one__after_loop(s, answer, culprit):  # population.rules:30
    token = answer
    return destroy(s, token, culprit)  # population.rules:31


def kill_one__after_choice(s, answer, saved):  # population.rules:30
    (culprit,) = saved
    return kill_one__after_loop(s, answer, culprit)


def crew_strength(s, unit):  # population.rules:33
    usual = DESIGN_STRENGTH[s.Unit_design[unit]]
    if carries(s, unit, Militia_Drill):  # cards.rules:51
        usual = fit(usual + 2)
    return usual  # population.rules:33


def weight(s, unit):  # population.rules:40
    return (
        1
        if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_8
        else current_strength(s, unit)
        if DESIGN_TYPE[s.Unit_design[unit]] == Dragon
        else 0
    )


def garrison(s, unit):  # population.rules:44
    return (
        crew_strength(s, unit)
        if DESIGN_TYPE[s.Unit_design[unit]] == Crew
        or DESIGN_TYPE[s.Unit_design[unit]] == Psy
        or s.Unit_design[unit] == Population
        else 0
    )


def controller(s, world):  # population.rules:46
    if len(s.Unit_holds[world]) <= 0:  # population.rules:47
        return None
    if DESIGN_TYPE[s.Unit_design[world]] == Terrain:  # population.rules:48
        total = 0  # population.rules:49
        for held in s.metered(s.Unit_holds[world]):
            total = total + weight(s, held)
        total_2 = fit(total)
        found = None  # population.rules:50
        for player in s.metered(s.Game_all_Player):
            total_3 = 0
            for held_2 in s.metered(s.Unit_holds[world]):
                if s.Unit_owner[held_2] == player:
                    total_3 = total_3 + weight(s, held_2)
            if fit(2 * fit(total_3)) > total_2:
                found = player
                break
        return found
    best = None  # population.rules:51
    found_2 = ()
    for player_2 in s.metered(s.Game_all_Player):
        total_4 = 0
        for held_3 in s.metered(s.Unit_holds[world]):
            if s.Unit_owner[held_3] == player_2:
                total_4 = total_4 + garrison(s, held_3)
        key = fit(total_4)
        if best is None or key > best:
            best = key
            found_2 = ()
        if key == best:
            found_2 = s.weighed(join(found_2, (player_2,)))
    best_2 = found_2
    result = len(best_2) > 1  # population.rules:52
    if not result:
        total_5 = 0
        for held_4 in s.metered(s.Unit_holds[world]):
            if s.Unit_owner[held_4] == item(best_2, 1):
                total_5 = total_5 + garrison(s, held_4)
        result = fit(total_5) <= current_strength(s, world)
    if result:
        return None
    return item(best_2, 1)  # population.rules:53


def review_control(s, location):  # population.rules:55
    if (  # population.rules:56
        location is None
        or not (location is not None and location >= 0 and (location - 0) % 4 in LIST_OF_NUMBER_6)
        or location not in s.weighed(s.Game_all_Unit)
    ):
        return
    it = present(location)  # population.rules:57
    world = confirm(it, it >= 0 and (it - 0) % 4 in LIST_OF_NUMBER_6)
    owner = controller(s, world)  # population.rules:58
    if owner == s.Unit_owner[world]:  # population.rules:59
        return
    hand_over(s, world, owner)  # population.rules:60
    s.World_bonus[world] = 0  # population.rules:61
    s.World_factor[world] = 1  # population.rules:62
    for held in s.metered(s.Unit_holds[world]):  # population.rules:63
        if DESIGN_TYPE[s.Unit_design[held]] == Field:
            hand_over(s, held, owner)
    if owner is None:  # population.rules:64
        s.say((SAY_nobody_controls_now, (SAY_it_2, s.Unit_design[world], world)), None)  # population.rules:65
    else:
        s.say(  # population.rules:67
            (SAY_takes_control_of_in, owner, (SAY_it_2, s.Unit_design[world], world), s.Unit_at[world]), None
        )
        if (  # population.rules:68
            DESIGN_TYPE[s.Unit_design[world]] == Terrain
            and len(without(s.weighed(s.World_past_owners[world]), present(owner))) > 0
            and world not in s.weighed(s.Player_conquests[owner])
        ):
            owner_2 = present(owner)
            s.Player_conquests[owner_2] = s.weighed(join(s.Player_conquests[owner_2], (world,)))
        if owner not in s.weighed(s.World_past_owners[world]):  # population.rules:69
            s.World_past_owners[world] = s.weighed(join(s.World_past_owners[world], (present(owner),)))


def grow(s, player):  # population.rules:71
    found = []  # population.rules:74
    found_2 = []
    for token in s.metered(s.Player_people[player]):
        found_2.append(s.Unit_on[token])
    for location in s.metered(distinct(tuple(found_2))):
        if is_generating(s, present(location)) and room(s, present(location)) > 0:
            found.append(location)
    growing = tuple(found)
    for location_2 in s.metered(growing):  # population.rules:75
        s.say((SAY_s_population_grows_on, player, label(s, present(location_2))), None)  # population.rules:76
        add_population(s, player, present(location_2))  # population.rules:77


def why_not_found(s, me, hex):  # population.rules:79
    if len(s.Player_people[me]) > 0:  # population.rules:82
        return (SAY_you_can_found_a,)
    found = []  # population.rules:83
    for unit in s.metered(s.Player_fleet[me]):
        if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_4:
            found.append(s.Unit_at[unit])
    if hex not in s.weighed(distinct(tuple(found))):
        return (SAY_you_have_no_ship, hex)
    if not (s.Hex_terrain[hex] is not None and room(s, present(s.Hex_terrain[hex])) > 0):  # population.rules:84
        return (SAY_has_no_terrain_with, hex)
    return None  # population.rules:79


def do_found(s, me, hex):  # population.rules:79
    s.say((SAY_founds_a_colony_on, me, label(s, present(s.Hex_terrain[hex]))), None)  # population.rules:85
    add_population(s, me, present(s.Hex_terrain[hex]))  # population.rules:86


def bots_on_found(s, me, hex):  # population.rules:79
    return 1


def list_found(s, me, moves):  # population.rules:79
    if len(s.Player_people[me]) <= 0:
        found = []
        for unit in s.metered(s.Player_fleet[me]):
            if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_4:
                found.append(s.Unit_at[unit])
        for hex in s.metered(distinct(tuple(found))):
            if s.Hex_terrain[hex] is not None and room(s, present(s.Hex_terrain[hex])) > 0:
                moves.append(MOVES_found[hex])


def check_survival(s):  # population.rules:88
    return  # population.rules:91


def ready_carriers(s, player):  # population.rules:104
    found = []
    for unit in s.metered(s.Player_fleet[player]):
        if (
            (s.Unit_design[unit] == Shuttle or s.Unit_design[unit] == Transporter)
            and not s.Unit_used[unit]
            and s.Unit_engaged[s.Unit_on[unit]]
        ):
            found.append(unit)
    return tuple(found)


def destinations(s, passenger):  # population.rules:105
    found = []  # population.rules:106
    for unit in s.metered(s.Hex_units[s.Unit_at[passenger]]):
        if (
            unit != s.Unit_on[passenger]
            and (
                unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6
                or (DESIGN_TYPE[s.Unit_design[unit]] == Starship or DESIGN_TYPE[s.Unit_design[unit]] == Base)
                and s.Unit_owner[unit] == s.Unit_owner[passenger]
            )
        ):
            found.append(unit)
    return tuple(found)


def why_not_carry(s, me, carrier, passenger, to):  # population.rules:108
    if carrier not in s.weighed(ready_carriers(s, me)):  # population.rules:114
        return (SAY_is_not_a_carrier, carrier)
    if not (  # population.rules:115
        passenger in s.weighed(s.Hex_units[s.Unit_at[carrier]])
        and s.Unit_owner[passenger] == me
        and (
            DESIGN_TYPE[s.Unit_design[passenger]] == Crew
            or DESIGN_TYPE[s.Unit_design[passenger]] == Psy
            or s.Unit_design[passenger] == Population
        )
    ):
        return (SAY_is_not_crew_or, passenger, s.Unit_at[carrier])
    if to not in s.weighed(destinations(s, passenger)):  # population.rules:117
        return (SAY_is_not_another_location, to, s.Unit_at[carrier])
    if not (  # population.rules:118
        not (passenger >= 0 and (passenger - 0) % 4 in LIST_OF_NUMBER_8)
        or fit(capacity(s, to) - len(settlers(s, to))) > 0
    ):
        return (SAY_has_no_room_for, (SAY_it_2, s.Unit_design[to], to))
    return None  # population.rules:108


def do_carry(s, me, carrier, passenger, to):  # population.rules:108
    count_carry(s, me)  # bots.rules:4
    s.say((SAY_uses, me, (SAY_it_2, s.Unit_design[carrier], carrier)), None)  # population.rules:119
    s.Unit_used[carrier] = True  # population.rules:120
    ferry(s, passenger, to)  # population.rules:121


def bots_on_carry(s, me, carrier, passenger, to):  # population.rules:108
    if s.times_spent(('turn', 1, me)) >= 4:
        return -1
    if (
        passenger >= 0
        and (passenger - 0) % 4 in LIST_OF_NUMBER_8
        and s.Unit_on[passenger] is not None
        and has_landed(s, passenger)
        and len(settlers(s, present(s.Unit_on[passenger]))) == 1
    ):
        return -1
    if (
        passenger >= 0
        and (passenger - 0) % 4 in LIST_OF_NUMBER_8
        and to >= 0
        and (to - 0) % 4 in LIST_OF_NUMBER_6
        and len(settlers(s, to)) <= 0
        and not (s.Unit_on[passenger] is not None and has_landed(s, passenger))
    ):
        return 1
    return 0


def list_carry(s, me, moves):  # population.rules:108
    for carrier in s.metered(distinct(s.weighed(ready_carriers(s, me)))):
        for passenger in s.metered(distinct(s.weighed(s.Hex_units[s.Unit_at[carrier]]))):
            if (
                s.Unit_owner[passenger] == me
                and (
                    DESIGN_TYPE[s.Unit_design[passenger]] == Crew
                    or DESIGN_TYPE[s.Unit_design[passenger]] == Psy
                    or s.Unit_design[passenger] == Population
                )
            ):
                for to in s.metered(distinct(s.weighed(destinations(s, passenger)))):
                    if (
                        not (passenger >= 0 and (passenger - 0) % 4 in LIST_OF_NUMBER_8)
                        or fit(capacity(s, to) - len(settlers(s, to))) > 0
                    ):
                        moves.append(MOVES_carry[carrier, passenger, to])
                        if len(moves) > 100000:
                            fault('`carry` has over 100,000 legal moves here: offer fewer with `suggest`')


def ferry(s, passenger, to):  # population.rules:123
    origin = s.Unit_on[passenger]  # population.rules:124
    s.say(  # population.rules:125
        (
            SAY_moves_to_3, s.Unit_owner[passenger], (SAY_it_2, s.Unit_design[passenger], passenger),
            (SAY_it_2, s.Unit_design[to], to)
        ),
        None
    )
    put_on(s, passenger, to)  # population.rules:126
    review_control(s, origin)  # population.rules:127
    review_control(s, to)  # population.rules:128


def is_boarder(s, design):  # population.rules:130
    return design == Boarding_Party or design == Marines


def why_not_raid(s, me, carrier, party, victim):  # population.rules:132
    if carrier not in s.weighed(ready_carriers(s, me)):  # population.rules:138
        return (SAY_is_not_a_carrier, carrier)
    if not (  # population.rules:139
        party in s.weighed(s.Hex_units[s.Unit_at[carrier]])
        and s.Unit_owner[party] == me
        and is_boarder(s, s.Unit_design[party])
        and not s.Unit_used[party]
    ):
        return (SAY_is_not_a_boarding, party, s.Unit_at[carrier])
    if not (  # population.rules:141
        victim in s.weighed(s.Hex_units[s.Unit_at[carrier]])
        and s.Unit_owner[victim] != me
        and (
            DESIGN_TYPE[s.Unit_design[victim]] == Crew
            or DESIGN_TYPE[s.Unit_design[victim]] == Psy
            or s.Unit_design[victim] == Population
        )
    ):
        return (SAY_is_not_opposing_crew, victim, s.Unit_at[carrier])
    if crew_strength(s, victim) > DESIGN_STRENGTH[s.Unit_design[party]]:  # population.rules:143
        return (
            SAY_is_too_strong_for, (SAY_it_2, s.Unit_design[victim], victim), (SAY_it_2, s.Unit_design[party], party)
        )
    if not (  # population.rules:144
        s.Unit_design[carrier] != Transporter or shields_left(s, present(s.Unit_on[victim])) == 0
    ):
        return (SAY_the_shields_of_stop, label(s, present(s.Unit_on[victim])))
    return None  # population.rules:132


def do_raid(s, me, carrier, party, victim):  # population.rules:132
    location = s.Unit_on[victim]  # population.rules:145
    s.Unit_used[carrier] = True  # population.rules:146
    s.Unit_used[party] = True  # population.rules:147
    s.say(  # population.rules:148
        (SAY_sends_against, me, (SAY_it_2, s.Unit_design[party], party), (SAY_it_2, s.Unit_design[victim], victim)),
        None
    )
    s.stack.append((do_raid__after_invite_reactions, (victim, location, me)))  # population.rules:149
    return invite_reactions(s)


def do_raid__after_invite_reactions(s, _, saved):  # population.rules:149
    (victim, location, me) = saved
    if s.Unit_on[victim] == location:  # population.rules:150
        return destroy(s, victim, me)


def list_raid(s, me, moves):  # population.rules:132
    for carrier in s.metered(distinct(s.weighed(ready_carriers(s, me)))):
        for party in s.metered(distinct(s.weighed(s.Hex_units[s.Unit_at[carrier]]))):
            if s.Unit_owner[party] == me and is_boarder(s, s.Unit_design[party]) and not s.Unit_used[party]:
                for victim in s.metered(distinct(s.weighed(s.Hex_units[s.Unit_at[carrier]]))):
                    if (
                        s.Unit_owner[victim] != me
                        and (
                            DESIGN_TYPE[s.Unit_design[victim]] == Crew
                            or DESIGN_TYPE[s.Unit_design[victim]] == Psy
                            or s.Unit_design[victim] == Population
                        )
                        and crew_strength(s, victim) <= DESIGN_STRENGTH[s.Unit_design[party]]
                        and (s.Unit_design[carrier] != Transporter or shields_left(s, present(s.Unit_on[victim])) == 0)
                    ):
                        moves.append(MOVES_raid[carrier, party, victim])
                        if len(moves) > 100000:
                            fault('`raid` has over 100,000 legal moves here: offer fewer with `suggest`')


def why_not_combine(s, me, dragon, hatchling):  # population.rules:156
    if not (  # population.rules:161
        s.Unit_owner[dragon] == me and DESIGN_TYPE[s.Unit_design[dragon]] == Dragon and s.Unit_on[dragon] is not None
    ):
        return (SAY_is_not_a_landed, (SAY_it_2, s.Unit_design[dragon], dragon))
    if not (  # population.rules:162
        hatchling in s.weighed(s.Unit_holds[s.Unit_on[dragon]]) and s.Unit_owner[hatchling] == me
    ):
        return (SAY_is_not_yours_and, hatchling)
    if fit(capacity(s, dragon) - len(settlers(s, dragon))) <= 0:  # population.rules:163
        return (SAY_can_carry_no_more, (SAY_it_2, s.Unit_design[dragon], dragon))
    if not (me != s.Game_active or s.Game_plays_left > 0):  # population.rules:164
        return why_not_use_play(s, me)
    return None  # population.rules:156


def do_combine(s, me, dragon, hatchling):  # population.rules:156
    do_use_play(s, me)  # population.rules:164
    count_combine(s, me)  # bots.rules:4
    put_on(s, hatchling, dragon)  # population.rules:165
    s.say((SAY_combines_a_hatchling_with, me, (SAY_it_2, s.Unit_design[dragon], dragon)), None)  # population.rules:166


def bots_on_combine(s, me, dragon, hatchling):  # population.rules:156
    if s.times_spent(('turn', 1, me)) >= 4:
        return -1
    return 0


def list_combine(s, me, moves):  # population.rules:156
    if me != s.Game_active or s.Game_plays_left > 0:
        for dragon in s.metered(s.Game_all_Ship):
            if (
                s.Unit_owner[dragon] == me
                and DESIGN_TYPE[s.Unit_design[dragon]] == Dragon
                and s.Unit_on[dragon] is not None
                and fit(capacity(s, dragon) - len(settlers(s, dragon))) > 0
            ):
                for hatchling in s.metered(s.Game_all_Settler):
                    if hatchling in s.weighed(s.Unit_holds[s.Unit_on[dragon]]) and s.Unit_owner[hatchling] == me:
                        moves.append(MOVES_combine[dragon, hatchling])
                        if len(moves) > 100000:
                            fault('`combine` has over 100,000 legal moves here: offer fewer with `suggest`')


def why_not_separate(s, me, dragon, hatchling, wounds):  # population.rules:168
    if not (  # population.rules:173
        s.Unit_owner[dragon] == me and DESIGN_TYPE[s.Unit_design[dragon]] == Dragon and s.Unit_on[dragon] is not None
    ):
        return (SAY_is_not_a_landed, (SAY_it_2, s.Unit_design[dragon], dragon))
    if hatchling not in s.weighed(s.Unit_holds[dragon]):  # population.rules:174
        return (SAY_is_not_part_of, hatchling, (SAY_it_2, s.Unit_design[dragon], dragon))
    if not 0 <= wounds <= min(1, s.Unit_damage[dragon]):  # population.rules:175
        return (SAY_a_hatchling_takes_at,)
    if not (wounds > 0 or room(s, present(s.Unit_on[dragon])) > 0):  # population.rules:176
        return (SAY_has_no_room, label(s, present(s.Unit_on[dragon])))
    if not (me != s.Game_active or s.Game_plays_left > 0):  # population.rules:177
        return why_not_use_play(s, me)
    return None  # population.rules:168


def do_separate(s, me, dragon, hatchling, wounds):  # population.rules:168
    do_use_play(s, me)  # population.rules:177
    count_separate(s, me)  # bots.rules:4
    s.say((SAY_separates_a_hatchling_from, me, (SAY_it_2, s.Unit_design[dragon], dragon)), None)  # population.rules:178
    s.Unit_damage[dragon] = fit(s.Unit_damage[dragon] - wounds)  # population.rules:179
    put_on(s, hatchling, s.Unit_on[dragon])  # population.rules:180
    if wounds > 0:  # population.rules:181
        s.stack.append((do_separate__after_destroy, (dragon,)))
        return destroy(s, hatchling, None)
    else:
        return do_separate__after_if(s, dragon)


def do_separate__after_destroy(s, _, saved):  # population.rules:181
    (dragon,) = saved
    return do_separate__after_if(s, dragon)


def do_separate__after_if(s, dragon):  # population.rules:181
    if current_strength(s, dragon) <= 0:  # population.rules:182
        return destroy(s, dragon, None)


def bots_on_separate(s, me, dragon, hatchling, wounds):  # population.rules:168
    if s.times_spent(('turn', 1, me)) >= 4:
        return -1
    return 0


def list_separate(s, me, moves):  # population.rules:168
    if me != s.Game_active or s.Game_plays_left > 0:
        for dragon in s.metered(s.Game_all_Ship):
            if (
                s.Unit_owner[dragon] == me
                and DESIGN_TYPE[s.Unit_design[dragon]] == Dragon
                and s.Unit_on[dragon] is not None
            ):
                for hatchling in s.metered(s.Game_all_Settler):
                    if hatchling in s.weighed(s.Unit_holds[dragon]):
                        for wounds in s.metered(span(0, min(1, s.Unit_damage[dragon]))):
                            if wounds > 0 or room(s, present(s.Unit_on[dragon])) > 0:
                                moves.append(MOVES_separate[dragon, hatchling, wounds])
                                if len(moves) > 100000:
                                    fault('`separate` has over 100,000 legal moves here: offer fewer with `suggest`')


def population_fits(s):  # population.rules:184
    result = s.during('kill_one')
    if not result:
        holds = True
        for token in s.metered(s.Game_all_Settler):
            if room(s, present(s.Unit_on[token])) < 0:
                holds = False
                break
        result = holds
    return result


def control_is_current(s):  # population.rules:185
    result = s.during('kill_one')
    if not result:
        holds = True
        for world in s.metered(s.Game_all_World):
            if s.Unit_owner[world] != controller(s, world):
                holds = False
                break
        result = holds
    return result


def nothing_dead_stays(s):  # population.rules:186
    result = s.during('kill_one')
    if not result:
        holds = True
        for unit in s.metered(s.Game_all_Unit):
            if not (s.Unit_damage[unit] == 0 or current_strength(s, unit) > 0):
                holds = False
                break
        result = holds
    return result


def viewers_of_monsters(s):  # setup.rules:13
    return ()


def setup(s):  # setup.rules:15
    s.end_causes()
    s.renew('setup')
    s.enter('setup')
    s.stack.append((setup__after_choosing_decks, ()))  # setup.rules:18
    return choosing_decks(s)


def setup__after_choosing_decks(s, _, saved):  # setup.rules:18
    for player in s.metered(s.Game_all_Player):  # setup.rules:19
        s.Player_start_hex[player] = item(LIST_OF_HEX_2, present(position(s, player, s.Game_all_Player)))
    for hex in s.metered(LIST_OF_HEX_3):  # setup.rules:23
        enter_play(s, Star, None, hex, None)
    owner = Hex_d4  # setup.rules:24
    value = s.Hex_face_down[owner]
    design = Core_World
    find = s.create(FAMILY_Find, design)
    s.Find_design[find] = design
    s.Game_all_Find = s.weighed(join(s.Game_all_Find, (find,)))
    s.Hex_face_down[owner] = s.weighed(join(value, (find,)))
    for hex_2 in LIST_OF_HEX_2:  # setup.rules:25
        value_2 = s.Hex_face_down[hex_2]
        design_2 = Homeworld
        find_2 = s.create(FAMILY_Find, design_2)
        s.Find_design[find_2] = design_2
        s.Game_all_Find = s.weighed(join(s.Game_all_Find, (find_2,)))
        s.Hex_face_down[hex_2] = s.weighed(join(value_2, (find_2,)))
    for player_2 in s.metered(s.Game_all_Player):  # setup.rules:26
        pass
    s.stack.append((setup__after_deal_map, ()))  # setup.rules:30
    return deal_map(s)


def setup__after_deal_map(s, _, saved):  # setup.rules:30
    player_list = s.metered(s.Game_all_Player)  # setup.rules:34
    player_place = 0
    return setup__each_player(s, player_place, player_list)


def setup__each_player(s, player_place, player_list):  # setup.rules:34
    if player_place == len(player_list):
        return setup__after_each_player(s)
    player = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((setup__after_arrive, (player_place, player_list)))
    return arrive(s, player)


def setup__after_each_player(s):  # setup.rules:34
    s.stack.append((setup__after_prepare_draws, ()))  # setup.rules:36
    return prepare_draws(s)


def setup__after_arrive(s, _, saved):  # setup.rules:34
    (player_place, player_list) = saved
    return setup__each_player(s, player_place, player_list)


def setup__after_prepare_draws(s, _, saved):  # setup.rules:36
    deal_goals(s)  # setup.rules:37


def deal_map(s):  # setup.rules:52
    for design in s.metered(LIST_OF_DESIGN):  # setup.rules:55
        for time in s.metered(span(1, DESIGN_IN_MAP[design])):  # setup.rules:56
            value = s.Game_monsters
            design_2 = design
            find = s.create(FAMILY_Find, design_2)
            s.Find_design[find] = design_2
            s.Game_all_Find = s.weighed(join(s.Game_all_Find, (find,)))
            s.Game_monsters = s.weighed(join(value, (find,)))
    s.stack.append((deal_map__after_shuffled, ()))  # setup.rules:58
    return shuffled(s, s.Game_monsters)


def deal_map__after_shuffled(s, value, saved):  # setup.rules:58
    s.Game_monsters = value
    for hex in LIST_OF_HEX:  # setup.rules:59
        if s.Hex_terrain[hex] is None and len(s.Hex_face_down[hex]) <= 0:
            drawn = head(s.Game_monsters)  # setup.rules:60
            if drawn is not None:
                s.Game_monsters = without(s.weighed(s.Game_monsters), drawn)
            amount_2 = drawn
            s.Hex_face_down[hex] = s.weighed(join(s.Hex_face_down[hex], (present(amount_2),)))
    s.Game_spare_finds = s.Game_monsters  # setup.rules:62
    s.Game_monsters = ()  # setup.rules:63


def viewers_of_spare_finds(s):  # setup.rules:69
    return ()


def arrive(s, player):  # setup.rules:71
    hex = present(s.Player_start_hex[player])  # setup.rules:73
    each_list = s.metered((hex,))  # setup.rules:74
    each_place = 0
    return arrive__each_each(s, each_place, each_list, player, hex)


def arrive__each_each(s, each_place, each_list, player, hex):  # setup.rules:74
    if each_place == len(each_list):
        return arrive__after_each_each(s, player, hex)
    each = each_list[each_place]
    each_place = each_place + 1
    s.stack.append((arrive__after_turn_up, (each_place, each_list, player, hex)))  # setup.rules:75
    return turn_up(s, each, player, None)


def arrive__after_each_each(s, player, hex):  # setup.rules:74
    enter_play(  # setup.rules:78
        s, Wyrmling if present(s.Player_empire[player]) == Brood else Patrol_Ship, player, hex, None
    )


def arrive__after_turn_up(s, _, saved):  # setup.rules:75
    (each_place, each_list, player, hex) = saved
    return arrive__each_each(s, each_place, each_list, player, hex)  # setup.rules:74


def amount(s, points, point):  # supply.rules:6
    return (  # supply.rules:7
        points[0]
        if point == Supply
        else points[1]
        if point == Energy
        else points[2]
        if point == Economy
        else points[3]
        if point == Ammunition
        else points[4]
        if point == Research
        else points[5]
    )


def plus(s, points, point, more):  # supply.rules:14
    return (
        fit(points[0] + (more if point == Supply else 0)), fit(points[1] + (more if point == Energy else 0)),
        fit(points[2] + (more if point == Economy else 0)), fit(points[3] + (more if point == Ammunition else 0)),
        fit(points[4] + (more if point == Research else 0)), fit(points[5] + (more if point == Repair else 0))
    )


def in_words(s, points):  # supply.rules:22
    return (SAY_nothing,) if points == (0, 0, 0, 0, 0, 0) else (SAY_it_7, parts(s, points))


def parts(s, points):  # supply.rules:23
    found = []
    for point in s.metered(LIST_OF_POINT):
        if amount(s, points, point) > 0:
            found.append((SAY_it_8, amount(s, points, point), point))
    return tuple(found)


def slack(s, purse_2, price_2):  # supply.rules:26
    return fit(
        purse_2[2]
        - price_2[2]
        - max(0, fit(price_2[0] - purse_2[0]))
        - max(0, fit(price_2[1] - purse_2[1]))
        - max(0, fit(price_2[3] - purse_2[3]))
        - max(0, fit(price_2[4] - purse_2[4]))
        - max(0, fit(price_2[5] - purse_2[5]))
    )


def is_working(s, unit):  # supply.rules:30
    return (
        s.Unit_engaged[unit]
        and s.Unit_owner[unit] is not None
        and not (
            unit >= 0
            and (unit - 0) % 4 in LIST_OF_NUMBER_6
            and s.World_stopped[confirm(unit, unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6)]
        )
    )


def economy_output(s, unit):  # supply.rules:31
    return (
        fit(
            (
                DESIGN_ECONOMY[s.Unit_design[unit]]
                + s.World_bonus[confirm(unit, unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6)]
            ) * s.World_factor[confirm(unit, unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6)]
        )
        if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6
        else DESIGN_ECONOMY[s.Unit_design[unit]]
    )


def is_generating(s, unit):  # supply.rules:32
    return (
        s.Unit_engaged[unit]
        and is_working(s, unit)
        and DESIGN_SUPPLY[s.Unit_design[unit]] + DESIGN_ENERGY[s.Unit_design[unit]] + economy_output(s, unit) > 0
    )


def is_modifier(s, design):  # supply.rules:33
    return DESIGN_ADDS[design] + DESIGN_MULTIPLIES[design] > 0


def link_hexes(s, player):  # supply.rules:38
    found = []
    for unit in s.metered(s.Player_fleet[player]):
        if (
            s.Unit_engaged[unit]
            if is_modifier(s, s.Unit_design[unit])
            else s.Unit_engaged[unit] and s.Unit_engaged[unit] and is_generating(s, unit)
        ):
            found.append(s.Unit_at[unit])
    return tuple(found)


def reaches(s, source, hex):  # supply.rules:46
    return (
        s.Unit_at[source] == hex
        or DESIGN_TYPE[s.Unit_design[source]] == Terrain and hex in HEX_ADJACENT[s.Unit_at[source]]
    )


def network(s, player, hex):  # supply.rules:48
    links = link_hexes(s, player)  # supply.rules:49
    found = []  # supply.rules:50
    for each in s.metered(links):
        if each == hex or each in HEX_ADJACENT[hex]:
            found.append(each)
    near = tuple(found)
    if len(near) == len(links) or len(near) <= 0:  # supply.rules:51
        return near
    return s.metered(reachable(HEX_ADJACENT, s.weighed(near), None, s.weighed(links)))  # supply.rules:52


def feeds(s, source, lines):  # supply.rules:54
    result = s.Unit_made[source] is not None
    if result:
        found = False
        for hex in s.metered(lines):
            if (
                s.Unit_at[source] == hex
                or DESIGN_TYPE[s.Unit_design[source]] == Terrain and hex in HEX_ADJACENT[s.Unit_at[source]]
            ):
                found = True
                break
        result = found
    return result


def purse(s, player, hex, unspent):  # supply.rules:57
    lines = network(s, player, present(hex)) if hex is not None else ()  # supply.rules:58
    supply = 0  # supply.rules:59
    energy = 0  # supply.rules:60
    economy = 0  # supply.rules:61
    ammunition = 0  # supply.rules:62
    research = 0  # supply.rules:63
    repair = 0  # supply.rules:64
    for source in s.metered(s.Player_sources[player]):  # supply.rules:65
        if s.Unit_engaged[source] and is_working(s, source):
            points = s.Unit_left[source] if unspent else s.Unit_made[source]  # supply.rules:66
            is_local = hex is None or reaches(s, source, present(hex))  # supply.rules:67
            if (  # supply.rules:68
                points is not None and (is_local or s.Unit_made[source] is not None and feeds(s, source, lines))
            ):
                supply = fit(supply + present(points)[0])  # supply.rules:69
                energy = fit(energy + present(points)[1])  # supply.rules:70
                economy = fit(economy + present(points)[2])  # supply.rules:71
                ammunition = fit(ammunition + present(points)[3])  # supply.rules:72
                if is_local:  # supply.rules:73
                    research = fit(research + present(points)[4])  # supply.rules:74
                    repair = fit(repair + present(points)[5])  # supply.rules:75
    return (supply, energy, economy, ammunition, research, repair)  # supply.rules:76


def allocation(s, player):  # supply.rules:80
    s.end_causes()
    s.renew('allocation')
    s.enter('allocation')
    open_accounts(s, player)  # supply.rules:84
    return allocation__loop(s, player)  # supply.rules:85


def allocation__loop(s, player):  # supply.rules:85
    s.charge()
    if s.Game_finished:
        return allocation__after_loop(s, player)
    s.stack.append((allocation__after_action, (player,)))
    s.questions = ((ASK_allocation, player, None, (SAY_allocate_your_points_and,)),)
    return WAIT


def allocation__after_loop(s, player):  # supply.rules:85
    s.Game_finished = False  # supply.rules:86
    close_accounts(s, player)  # supply.rules:87


def allocation__after_action(s, outcome, saved):  # supply.rules:85
    (player,) = saved
    return allocation__loop(s, player)


def menu_of_allocation(s, me):  # supply.rules:85
    moves = []
    list_finish(s, me, moves)  # turn.rules:52
    list_engage(s, me, moves)  # supply.rules:148
    list_apply(s, me, moves)  # supply.rules:163
    list_load(s, me, moves)  # supply.rules:186
    list_mend(s, me, moves)  # supply.rules:198
    list_study(s, me, moves)  # supply.rules:215
    list_buy(s, me, moves)  # buying.rules:34
    list_investigate(s, me, moves)  # buying.rules:79
    list_hire(s, me, moves)  # buying.rules:88
    list_store(s, me, moves)  # cards.rules:40
    return moves  # supply.rules:85


def open_accounts(s, player):  # supply.rules:89
    open_accounts_itself(s, player)
    if len(s.Game_channels_used) > 0:  # fire.rules:152
        s.begin_cause(TRIGGER_renewing_fields_after_open_accounts, None)
        renewing_fields_after_open_accounts(s, player)
        s.end_cause()
    s.begin_cause(TRIGGER_Quartermaster_after_open_accounts, None)  # cards.rules:31
    Quartermaster_after_open_accounts(s, player)
    s.end_cause()


def open_accounts_itself(s, player):  # supply.rules:89
    s.Player_sources[player] = ()  # supply.rules:90
    s.Game_draws_left = draw_limit(s, player)  # supply.rules:91
    for unit in s.metered(s.Player_fleet[player]):  # supply.rules:92
        if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6:  # supply.rules:93
            owner = confirm(unit, unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6)  # supply.rules:94
            s.World_bonus[owner] = 0
            owner_2 = confirm(unit, unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6)  # supply.rules:95
            s.World_factor[owner_2] = 1
        s.Unit_made[unit] = None  # supply.rules:96
        if s.Unit_engaged[unit] and is_working(s, unit):  # supply.rules:97
            open_source(s, unit)


def open_source(s, unit):  # supply.rules:99
    if gives(s, s.Unit_design[unit]) != (0, 0, 0, 0, 0, 0):  # supply.rules:100
        s.Unit_made[unit] = gives(s, s.Unit_design[unit])  # supply.rules:101
        s.Unit_left[unit] = s.Unit_made[unit]  # supply.rules:102
        owner = present(s.Unit_owner[unit])  # supply.rules:103
        s.Player_sources[owner] = s.weighed(join(s.Player_sources[owner], (unit,)))


def close_accounts(s, player):  # supply.rules:105
    s.begin_cause(TRIGGER_Quartermaster_before_close_accounts, None)  # cards.rules:36
    Quartermaster_before_close_accounts(s, player)
    s.end_cause()
    s.begin_cause(TRIGGER_counting_output_before_close_accounts, None)  # victory.rules:73
    counting_output_before_close_accounts(s, player)
    s.end_cause()
    for source in s.metered(s.Player_sources[player]):  # supply.rules:106
        s.Unit_left[source] = None


def why_not_pay(s, player, hex, price_2):  # supply.rules:112
    if slack(s, purse(s, player, hex, True), price_2) < 0:  # supply.rules:115
        return (SAY_that_costs_and_what, in_words(s, price_2), in_words(s, purse(s, player, hex, True)))
    return None  # supply.rules:112


def do_pay(s, player, hex, price_2):  # supply.rules:112
    owed = price_2  # supply.rules:117
    point_list = s.metered(LIST_OF_POINT)  # supply.rules:118
    point_place = 0
    return do_pay__each_point(s, point_place, point_list, price_2, player, hex, owed)


def do_pay__each_point(s, point_place, point_list, price_2, player, hex, owed):  # supply.rules:118
    if point_place == len(point_list):
        return
    point = point_list[point_place]
    point_place = point_place + 1
    time_list = s.metered(span(1, amount(s, price_2, point)))  # supply.rules:119
    time_place = 0
    return do_pay__each_time(s, time_place, time_list, point_place, point_list, price_2, player, hex, owed, point)


def do_pay__each_point_again(s, point_place, point_list, price_2, player, hex, owed):  # supply.rules:118
    s.stack.append((do_pay__each_point_resumed, (point_place, point_list, price_2, player, hex, owed)))
    return None


def do_pay__each_point_resumed(s, _, saved):  # supply.rules:118
    (point_place, point_list, price_2, player, hex, owed) = saved
    return do_pay__each_point(s, point_place, point_list, price_2, player, hex, owed)


def do_pay__each_time(  # supply.rules:119
    s, time_place, time_list, point_place, point_list, price_2, player, hex, owed, point
):
    if time_place == len(time_list):
        return do_pay__each_point_again(s, point_place, point_list, price_2, player, hex, owed)  # supply.rules:118
    time = time_list[time_place]  # supply.rules:119
    time_place = time_place + 1
    s.stack.append(  # supply.rules:120
        (do_pay__after_spend, (owed, point, time_place, time_list, point_place, point_list, price_2, player, hex))
    )
    return spend(s, player, hex, point, owed)


def do_pay__after_spend(s, _, saved):  # supply.rules:120
    (owed, point, time_place, time_list, point_place, point_list, price_2, player, hex) = saved
    owed = plus(s, owed, point, -1)  # supply.rules:121
    return do_pay__each_time(  # supply.rules:119
        s, time_place, time_list, point_place, point_list, price_2, player, hex, owed, point
    )


def pay(s, player, hex, price_2):  # supply.rules:112
    insist(why_not_pay(s, player, hex, price_2))  # <library>/requirements:1
    return do_pay(s, player, hex, price_2)  # supply.rules:112


def spend(s, player, hex, point, owed):  # supply.rules:123
    funds = purse(s, player, hex, True)  # supply.rules:124
    lines = network(s, player, present(hex)) if hex is not None else ()  # supply.rules:125
    may_substitute = amount(s, funds, point) < amount(s, owed, point) or slack(s, funds, owed) > 0  # supply.rules:127
    offers = ()  # supply.rules:128
    for source in s.metered(s.Player_sources[player]):  # supply.rules:129
        if s.Unit_left[source] is not None and s.Unit_engaged[source] and is_working(s, source):
            is_local = hex is None or reaches(s, source, present(hex))  # supply.rules:130
            if (  # supply.rules:131
                (is_local or s.Unit_made[source] is not None and feeds(s, source, lines))
                and (has_own(s, source, point, is_local) or may_substitute and present(s.Unit_left[source])[2] > 0)
            ):
                offers = s.weighed(join(offers, (source,)))  # supply.rules:132
    if len(offers) <= 0:  # supply.rules:133
        return
    source_2 = present(head(offers))  # supply.rules:134
    if slack(s, funds, owed) > 0 or amount(s, funds, point) > amount(s, owed, point):  # supply.rules:136
        return spend__loop(s, offers, point, hex, player)  # supply.rules:137
    else:
        return spend__after_if(s, source_2, point, hex)  # supply.rules:136


def spend__after_if(s, source, point, hex):  # supply.rules:136
    if s.Unit_left[source] is None:  # supply.rules:138
        return
    taken = (  # supply.rules:139
        point if has_own(s, source, point, hex is None or reaches(s, source, present(hex))) else Economy
    )
    if s.Unit_left[source] is not None:  # supply.rules:142
        s.Unit_left[source] = plus(s, present(s.Unit_left[source]), taken, -1)


def spend__loop(s, offers, point, hex, player):  # supply.rules:137
    options = offers
    if len(distinct(s.weighed(options))) == 1:
        answer = item(options, 1)
        return spend__after_loop(s, answer, point, hex)
    s.stack.append((spend__after_choice, (point, hex)))
    s.questions = ((ASK_spend, player, options, (SAY_pay_from_which_card, point)),)
    return WAIT


def spend__after_loop(s, answer, point, hex):  # supply.rules:137
    source = answer
    return spend__after_if(s, source, point, hex)  # supply.rules:136


def spend__after_choice(s, answer, saved):  # supply.rules:137
    (point, hex) = saved
    return spend__after_loop(s, answer, point, hex)


def has_own(s, source, point, is_local):  # supply.rules:144
    return amount(s, present(s.Unit_left[source]), point) > 0 and (is_local or point != Research and point != Repair)


def why_not_engage(s, me, unit):  # supply.rules:148
    if unit not in s.weighed(s.Player_fleet[me]):  # supply.rules:154
        return (SAY_you_do_not_control_2, unit)
    if s.Unit_engaged[unit]:  # supply.rules:155
        return (SAY_is_engaged_already, (SAY_it_2, s.Unit_design[unit], unit))
    if (  # supply.rules:156
        slack(
            s, purse(s, me, s.Unit_at[unit], True),
            (DESIGN_ENGAGE_SUPPLY[s.Unit_design[unit]], DESIGN_ENGAGE_ENERGY[s.Unit_design[unit]], 0, 0, 0, 0)
        )
        < 0
    ):
        return why_not_pay(
            s, me, s.Unit_at[unit],
            (DESIGN_ENGAGE_SUPPLY[s.Unit_design[unit]], DESIGN_ENGAGE_ENERGY[s.Unit_design[unit]], 0, 0, 0, 0)
        )
    return None  # supply.rules:148


def do_engage(s, me, unit):  # supply.rules:148
    s.stack.append((do_engage__after_do_pay, (me, unit)))  # supply.rules:156
    return do_pay(
        s, me, s.Unit_at[unit],
        (DESIGN_ENGAGE_SUPPLY[s.Unit_design[unit]], DESIGN_ENGAGE_ENERGY[s.Unit_design[unit]], 0, 0, 0, 0)
    )


def do_engage__after_do_pay(s, _, saved):  # supply.rules:156
    (me, unit) = saved
    s.say((SAY_engages, me, (SAY_it_2, s.Unit_design[unit], unit)), None)  # supply.rules:157
    s.Unit_engaged[unit] = True  # supply.rules:158
    open_source(s, unit)  # supply.rules:159


def list_engage(s, me, moves):  # supply.rules:148
    for unit in s.metered(distinct(s.weighed(s.Player_fleet[me]))):
        if (
            not s.Unit_engaged[unit]
            and slack(
                s, purse(s, me, s.Unit_at[unit], True),
                (DESIGN_ENGAGE_SUPPLY[s.Unit_design[unit]], DESIGN_ENGAGE_ENERGY[s.Unit_design[unit]], 0, 0, 0, 0)
            )
            >= 0
        ):
            moves.append(MOVES_engage[unit])


def why_not_apply(s, me, ship):  # supply.rules:163
    if ship not in s.weighed(s.Player_fleet[me]):  # supply.rules:170
        return (SAY_you_do_not_control_2, ship)
    if not (is_modifier(s, s.Unit_design[ship]) and s.Unit_engaged[ship] and not s.Unit_used[ship]):  # supply.rules:171
        return (SAY_is_not_an_engaged_3, (SAY_it_2, s.Unit_design[ship], ship))
    if not (  # supply.rules:173
        s.Unit_on[ship] is not None and has_landed(s, ship) and s.Unit_on[ship] in s.weighed(s.Player_sources[me])
    ):
        return (SAY_is_not_on_a, (SAY_it_2, s.Unit_design[ship], ship))
    it = present(s.Unit_on[ship])  # supply.rules:175
    result = s.World_bonus[confirm(it, it >= 0 and (it - 0) % 4 in LIST_OF_NUMBER_6)] == 0
    if result:
        it_2 = present(s.Unit_on[ship])
        result = s.World_factor[confirm(it_2, it_2 >= 0 and (it_2 - 0) % 4 in LIST_OF_NUMBER_6)] == 1
    if not result:
        return (SAY_has_had_its_modifier, label(s, present(s.Unit_on[ship])))
    return None  # supply.rules:163


def do_apply(s, me, ship):  # supply.rules:163
    it = present(s.Unit_on[ship])  # supply.rules:177
    world = confirm(it, it >= 0 and (it - 0) % 4 in LIST_OF_NUMBER_6)
    before = economy_output(s, world)  # supply.rules:178
    s.Unit_used[ship] = True  # supply.rules:179
    s.World_bonus[world] = max(s.World_bonus[world], DESIGN_ADDS[s.Unit_design[ship]])  # supply.rules:180
    s.World_factor[world] = max(s.World_factor[world], DESIGN_MULTIPLIES[s.Unit_design[ship]])  # supply.rules:181
    s.Unit_made[world] = plus(  # supply.rules:182
        s, present(s.Unit_made[world]), Economy, fit(economy_output(s, world) - before)
    )
    found = s.Unit_left[world]  # supply.rules:183
    s.Unit_left[world] = plus(
        s, found if found is not None else (0, 0, 0, 0, 0, 0), Economy, fit(economy_output(s, world) - before)
    )
    s.say(  # supply.rules:184
        (
            SAY_applies_gives_economy, me, (SAY_it_2, s.Unit_design[ship], ship),
            (SAY_it_2, s.Unit_design[world], world), economy_output(s, world)
        ),
        None
    )


def bots_on_apply(s, me, ship):  # supply.rules:163
    return 1


def list_apply(s, me, moves):  # supply.rules:163
    for ship in s.metered(distinct(s.weighed(s.Player_fleet[me]))):
        if (
            is_modifier(s, s.Unit_design[ship])
            and s.Unit_engaged[ship]
            and not s.Unit_used[ship]
            and s.Unit_on[ship] is not None
            and has_landed(s, ship)
            and s.Unit_on[ship] in s.weighed(s.Player_sources[me])
        ):
            it = present(s.Unit_on[ship])  # supply.rules:175
            if s.World_bonus[confirm(it, it >= 0 and (it - 0) % 4 in LIST_OF_NUMBER_6)] == 0:  # supply.rules:163
                it_2 = present(s.Unit_on[ship])  # supply.rules:175
                if (  # supply.rules:163
                    s.World_factor[confirm(it_2, it_2 >= 0 and (it_2 - 0) % 4 in LIST_OF_NUMBER_6)] == 1
                ):
                    moves.append(MOVES_apply[ship])


def why_not_load(s, me, unit):  # supply.rules:186
    if unit not in s.weighed(s.Player_fleet[me]):  # supply.rules:189
        return (SAY_you_do_not_control_2, unit)
    if s.Unit_loaded[unit] >= DESIGN_HEAVY[s.Unit_design[unit]]:  # supply.rules:190
        return (SAY_can_take_no_more, (SAY_it_2, s.Unit_design[unit], unit))
    if not s.Unit_engaged[unit]:  # supply.rules:191
        return (SAY_is_not_engaged, (SAY_it_2, s.Unit_design[unit], unit))
    if (  # supply.rules:192
        slack(
            s, purse(s, me, s.Unit_at[unit], True),
            (0, 1, 0, 0, 0, 0) if DESIGN_TYPE[s.Unit_design[unit]] == Psy else (0, 0, 0, 1, 0, 0)
        )
        < 0
    ):
        return why_not_pay(
            s, me, s.Unit_at[unit],
            (0, 1, 0, 0, 0, 0) if DESIGN_TYPE[s.Unit_design[unit]] == Psy else (0, 0, 0, 1, 0, 0)
        )
    return None  # supply.rules:186


def do_load(s, me, unit):  # supply.rules:186
    s.stack.append((do_load__after_do_pay, (unit, me)))  # supply.rules:192
    return do_pay(
        s, me, s.Unit_at[unit], (0, 1, 0, 0, 0, 0) if DESIGN_TYPE[s.Unit_design[unit]] == Psy else (0, 0, 0, 1, 0, 0)
    )


def do_load__after_do_pay(s, _, saved):  # supply.rules:192
    (unit, me) = saved
    s.Unit_loaded[unit] = fit(s.Unit_loaded[unit] + 1)  # supply.rules:193
    s.say((SAY_loads, me, (SAY_it_2, s.Unit_design[unit], unit)), None)  # supply.rules:194


def list_load(s, me, moves):  # supply.rules:186
    for unit in s.metered(distinct(s.weighed(s.Player_fleet[me]))):
        if (
            s.Unit_loaded[unit] < DESIGN_HEAVY[s.Unit_design[unit]]
            and s.Unit_engaged[unit]
            and slack(
                s, purse(s, me, s.Unit_at[unit], True),
                (0, 1, 0, 0, 0, 0) if DESIGN_TYPE[s.Unit_design[unit]] == Psy else (0, 0, 0, 1, 0, 0)
            )
            >= 0
        ):
            moves.append(MOVES_load[unit])


def why_not_mend(s, me, unit, layer):  # supply.rules:198
    if unit not in s.weighed(s.Player_fleet[me]):  # supply.rules:203
        return (SAY_you_do_not_control_2, unit)
    if s.Unit_shields_lost[unit] + s.Unit_damage[unit] <= 0:  # supply.rules:204
        return (SAY_is_undamaged, (SAY_it_2, s.Unit_design[unit], unit))
    if (s.Unit_shields_lost[unit] if layer == Layer_shield else s.Unit_damage[unit]) <= 0:  # supply.rules:205
        return (SAY_has_lost_no, (SAY_it_2, s.Unit_design[unit], unit), layer)
    if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6:  # supply.rules:206
        return (SAY_terrain_and_installations_cannot,)
    if (  # supply.rules:207
        slack(
            s, purse(s, me, s.Unit_at[unit], True),
            (0, 0, 0, 0, 0, 1)
            if DESIGN_TYPE[s.Unit_design[unit]] == Starship or DESIGN_TYPE[s.Unit_design[unit]] == Base
            else (0, 0, 1, 0, 0, 0)
        )
        < 0
    ):
        return why_not_pay(
            s, me, s.Unit_at[unit],
            (0, 0, 0, 0, 0, 1)
            if DESIGN_TYPE[s.Unit_design[unit]] == Starship or DESIGN_TYPE[s.Unit_design[unit]] == Base
            else (0, 0, 1, 0, 0, 0)
        )
    return None  # supply.rules:198


def do_mend(s, me, unit, layer):  # supply.rules:198
    s.stack.append((do_mend__after_do_pay, (layer, unit, me)))  # supply.rules:207
    return do_pay(
        s, me, s.Unit_at[unit],
        (0, 0, 0, 0, 0, 1)
        if DESIGN_TYPE[s.Unit_design[unit]] == Starship or DESIGN_TYPE[s.Unit_design[unit]] == Base
        else (0, 0, 1, 0, 0, 0)
    )


def do_mend__after_do_pay(s, _, saved):  # supply.rules:207
    (layer, unit, me) = saved
    if layer == Layer_shield:  # supply.rules:208
        s.Unit_shields_lost[unit] = fit(s.Unit_shields_lost[unit] - 1)  # supply.rules:209
    else:
        s.Unit_damage[unit] = fit(s.Unit_damage[unit] - 1)  # supply.rules:211
    s.say((SAY_restores_to, me, layer, (SAY_it_2, s.Unit_design[unit], unit)), None)  # supply.rules:212
    review_control(s, s.Unit_on[unit])  # supply.rules:213


def list_mend(s, me, moves):  # supply.rules:198
    for unit in s.metered(distinct(s.weighed(s.Player_fleet[me]))):
        if (
            s.Unit_shields_lost[unit] + s.Unit_damage[unit] > 0
            and not (unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_6)
            and slack(
                s, purse(s, me, s.Unit_at[unit], True),
                (0, 0, 0, 0, 0, 1)
                if DESIGN_TYPE[s.Unit_design[unit]] == Starship or DESIGN_TYPE[s.Unit_design[unit]] == Base
                else (0, 0, 1, 0, 0, 0)
            )
            >= 0
        ):
            if s.Unit_shields_lost[unit] > 0:
                moves.append(MOVES_mend[unit, Layer_shield])
                if len(moves) > 100000:
                    fault('`mend` has over 100,000 legal moves here: offer fewer with `suggest`')
            if s.Unit_damage[unit] > 0:
                moves.append(MOVES_mend[unit, Layer_structure])
                if len(moves) > 100000:
                    fault('`mend` has over 100,000 legal moves here: offer fewer with `suggest`')


def why_not_study(s, me, monster):  # supply.rules:215
    if not (  # supply.rules:218
        monster in s.weighed(s.Game_all_Unit) and DESIGN_TYPE[s.Unit_design[monster]] == Monster
    ):
        return (SAY_is_not_a_monster, monster)
    if slack(s, purse(s, me, s.Unit_at[monster], True), (0, 0, 0, 0, 1, 0)) < 0:  # supply.rules:219
        return why_not_pay(s, me, s.Unit_at[monster], (0, 0, 0, 0, 1, 0))
    return None  # supply.rules:215


def do_study(s, me, monster):  # supply.rules:215
    s.stack.append((do_study__after_do_pay, (me, monster)))  # supply.rules:219
    return do_pay(s, me, s.Unit_at[monster], (0, 0, 0, 0, 1, 0))


def do_study__after_do_pay(s, _, saved):  # supply.rules:219
    (me, monster) = saved
    s.say((SAY_studies, me, (SAY_it_2, s.Unit_design[monster], monster)), None)  # supply.rules:220
    return hit(s, monster, 1, me)  # supply.rules:221


def list_study(s, me, moves):  # supply.rules:215
    for unit in s.metered(s.Game_all_Unit):
        if DESIGN_TYPE[s.Unit_design[unit]] == Monster:
            monster = unit
            if slack(s, purse(s, me, s.Unit_at[monster], True), (0, 0, 0, 0, 1, 0)) >= 0:
                moves.append(MOVES_study[monster])


def loads_fit(s):  # supply.rules:223
    holds = True
    for unit in s.metered(s.Game_all_Unit):
        if not 0 <= s.Unit_loaded[unit] <= DESIGN_HEAVY[s.Unit_design[unit]]:
            holds = False
            break
    return holds


def play(s):  # turn.rules:10
    s.end_causes()
    s.renew('play')
    s.enter('play')
    return play__loop(s)  # turn.rules:11


def play__loop(s):  # turn.rules:11
    s.charge()
    s.Game_round = fit(s.Game_round + 1)  # turn.rules:12
    player_list = s.metered(s.Game_all_Player)  # turn.rules:13
    player_place = 0
    return play__each_player(s, player_place, player_list)


def play__loop_again(s):  # turn.rules:11
    s.stack.append((play__loop_resumed, ()))
    return None


def play__loop_resumed(s, _, saved):  # turn.rules:11
    return play__loop(s)


def play__each_player(s, player_place, player_list):  # turn.rules:13
    if player_place == len(player_list):
        return play__loop_again(s)  # turn.rules:11
    player = player_list[player_place]  # turn.rules:13
    player_place = player_place + 1
    if not s.Player_is_out[player]:  # turn.rules:14
        s.stack.append((play__after_turn, (player, player_place, player_list)))
        return turn(s, player)
    else:
        return play__after_if(s, player, player_place, player_list)


def play__after_turn(s, _, saved):  # turn.rules:14
    (player, player_place, player_list) = saved
    return play__after_if(s, player, player_place, player_list)


def play__after_if(s, player, player_place, player_list):  # turn.rules:14
    s.stack.append((play__after_check_end, (player_place, player_list)))  # turn.rules:15
    return check_end(s, player == last(s, s.Game_all_Player))


def play__after_check_end(s, _, saved):  # turn.rules:15
    (player_place, player_list) = saved
    return play__each_player(s, player_place, player_list)  # turn.rules:13


def turn(s, player):  # turn.rules:17
    s.stack.append((turn__after_turn_itself, ()))
    return turn_itself(s, player)


def turn__after_turn_itself(s, leaving, saved):  # turn.rules:17
    s.begin_cause(TRIGGER_Work_Stoppage_after_turn, None)  # cards.rules:162
    Work_Stoppage_after_turn(s)
    s.end_cause()
    if leaving is not None:  # turn.rules:17
        return s.leave(leaving)


def turn_itself(s, player):  # turn.rules:17
    s.enter(None)
    s.end_causes()
    s.renew('turn')
    s.enter('turn')
    s.Game_active = player  # turn.rules:22
    s.Game_plays_left = 3  # turn.rules:23
    s.say((SAY_round_s_turn, s.Game_round, player), None)  # turn.rules:24
    s.stack.append((turn_itself__after_upkeep, (player,)))  # turn.rules:28
    return upkeep(s, player)


def turn_itself__after_upkeep(s, _, saved):  # turn.rules:28
    (player,) = saved
    s.stack.append((turn_itself__after_allocation, (player,)))  # turn.rules:30
    return allocation(s, player)


def turn_itself__after_allocation(s, _, saved):  # turn.rules:30
    (player,) = saved
    s.stack.append((turn_itself__after_movement, (player,)))  # turn.rules:32
    return movement(s, player)


def turn_itself__after_movement(s, _, saved):  # turn.rules:32
    (player,) = saved
    s.stack.append((turn_itself__after_roam, (player,)))  # turn.rules:34
    return roam(s)


def turn_itself__after_roam(s, _, saved):  # turn.rules:34
    (player,) = saved
    s.stack.append((turn_itself__after_card_play, (player,)))  # turn.rules:35
    return card_play(s, player)


def turn_itself__after_card_play(s, _, saved):  # turn.rules:35
    (player,) = saved
    s.stack.append((turn_itself__after_weapons_fire, (player,)))  # turn.rules:37
    return weapons_fire(s, player)


def turn_itself__after_weapons_fire(s, _, saved):  # turn.rules:37
    (player,) = saved
    return card_play(s, player)  # turn.rules:39


def upkeep(s, player):  # turn.rules:41
    s.stack.append((upkeep__after_upkeep_itself, ()))
    return upkeep_itself(s, player)


def upkeep__after_upkeep_itself(s, leaving, saved):  # turn.rules:41
    s.begin_cause(TRIGGER_waking_monsters_after_upkeep, None)  # cards.rules:128
    waking_monsters_after_upkeep(s)
    s.end_cause()
    if leaving is not None:  # turn.rules:41
        return s.leave(leaving)


def upkeep_itself(s, player):  # turn.rules:41
    s.enter(None)
    s.begin_cause(TRIGGER_Work_Stoppage_before_upkeep, None)  # cards.rules:161
    Work_Stoppage_before_upkeep(s, player)
    s.end_cause()
    for unit in s.metered(s.Player_fleet[player]):  # turn.rules:42
        if s.Unit_shields_lost[unit] > 0:
            s.Unit_shields_lost[unit] = fit(s.Unit_shields_lost[unit] - 1)
    s.stack.append((upkeep_itself__after_feed_monsters, (player,)))  # turn.rules:43
    return feed_monsters(s, player)


def upkeep_itself__after_feed_monsters(s, _, saved):  # turn.rules:43
    (player,) = saved
    check_survival(s)  # turn.rules:44
    grow(s, player)  # turn.rules:45
    for unit in s.metered(s.Player_fleet[player]):  # turn.rules:46
        s.Unit_engaged[unit] = is_free(s, s.Unit_design[unit])  # turn.rules:47
        s.Unit_loaded[unit] = 0  # turn.rules:48
        s.Unit_used[unit] = False  # turn.rules:49
        if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_4:  # turn.rules:50
            owner = confirm(unit, unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_4)
            s.Ship_moves_made[owner] = 0


def why_not_finish(s, me):  # turn.rules:52
    return None


def do_finish(s, me):  # turn.rules:52
    s.Game_finished = True  # turn.rules:54
    s.say((SAY_finishes, me), seat_mask(()))  # turn.rules:56


def bots_on_finish(s, me):  # turn.rules:52
    if s.during('allocation') and s.Game_draws_left > 1 and len(s.Player_hand[me]) < 2:
        return -1
    return 0


def list_finish(s, me, moves):  # turn.rules:52
    moves.append(MOVE_finish)


def check_end(s, round_is_over):  # victory.rules:11
    found = []  # victory.rules:16
    for player in s.metered(s.Game_all_Player):
        if not s.Player_is_out[player]:
            found.append(player)
    remaining = tuple(found)
    found_2 = []  # victory.rules:17
    for player_2 in s.metered(remaining):
        found_3 = False
        for goal in s.metered(()):
            if progress(s, player_2, goal) >= GOAL_FIGURE[goal]:
                found_3 = True
                break
        if found_3:
            found_2.append(player_2)
    achievers = tuple(found_2)
    if round_is_over and s.Game_round >= 15:  # victory.rules:18
        found_4 = []
        for player_3 in s.metered(remaining):
            if False:
                found_4.append(player_3)
        amount_2 = tuple(found_4)
        achievers = s.weighed(join(achievers, amount_2))
    if len(achievers) > 0:  # victory.rules:19
        best = None
        found_5 = ()
        for player_4 in s.metered(distinct(s.weighed(achievers))):
            key = len(s.Player_people[player_4])
            if best is None or key > best:
                best = key
                found_5 = ()
            if key == best:
                found_5 = s.weighed(join(found_5, (player_4,)))
        return s.finish(found_5, (SAY_a_goal,))
    if len(remaining) <= 1:  # victory.rules:20
        return s.finish(remaining, (SAY_survival,))
    found_6 = []  # victory.rules:21
    for player_5 in s.metered(remaining):
        found_6.append(player_5)
    contenders = tuple(found_6)
    best_2 = None  # victory.rules:22
    found_7 = ()
    for player_6 in s.metered(contenders):
        key_2 = len(s.Player_people[player_6])
        if best_2 is None or key_2 > best_2:
            best_2 = key_2
            found_7 = ()
        if key_2 == best_2:
            found_7 = s.weighed(join(found_7, (player_6,)))
    leaders = found_7
    for player_7 in s.metered(leaders):  # victory.rules:23
        if len(s.Player_people[player_7]) >= 25:
            return s.finish(leaders, (SAY_population,))
    if round_is_over and s.Game_round >= 40:  # victory.rules:24
        return s.finish(leaders, (SAY_time,))  # victory.rules:25


def viewers_of_Player_goal(s, this):  # victory.rules:55
    found = []
    for player in s.metered(s.Game_all_Player):
        if player == this or True:
            found.append(player)
    return tuple(found)


def deal_goals(s):  # victory.rules:62
    offered = LIST_OF_GOAL  # victory.rules:65
    for player in s.metered(s.Game_all_Player):  # victory.rules:66
        pass


def counting_output_before_close_accounts(s, player):  # victory.rules:73
    s.Player_generated[player] = purse(s, player, None, False)


def spans_map(s, hexes):  # victory.rules:75
    found = False  # victory.rules:76
    found_2 = []
    for hex in s.metered(hexes):
        found_2.append(HEX_Q[hex])
    found_3 = []
    for hex_2 in s.metered(hexes):
        found_3.append(HEX_R[hex_2])
    found_4 = []
    for hex_3 in s.metered(hexes):
        found_4.append(fit(HEX_Q[hex_3] + HEX_R[hex_3]))
    for axis in (tuple(found_2), tuple(found_3), tuple(found_4)):
        if 3 in s.weighed(axis) and -3 in s.weighed(axis):
            found = True
            break
    return found


def progress(s, player, goal):  # victory.rules:78
    made = s.Player_generated[player]  # victory.rules:79
    if goal == Dominion:  # victory.rules:80
        count = 0
        for unit in s.metered(s.Player_fleet[player]):
            if DESIGN_TYPE[s.Unit_design[unit]] == Terrain:
                count = count + 1
        return count
    if goal == Highway:  # victory.rules:81
        count_2 = 0
        for hexes in s.metered(groups(HEX_ADJACENT, s.weighed(distinct(s.weighed(link_hexes(s, player)))))):
            if spans_map(s, hexes):
                count_2 = count_2 + 1
        return count_2
    if goal == Wealth:  # victory.rules:82
        return made[2]
    if goal == Learning:  # victory.rules:83
        return made[4]
    if goal == Plenty:  # victory.rules:84
        return (
            0
            if len(s.Player_people[player]) == 0
            else fit(min(min(made[0], made[1]), min(made[2], made[4])) // len(s.Player_people[player]))
        )
    if goal == Armada:  # victory.rules:85
        total = 0
        for unit_2 in s.metered(s.Player_fleet[player]):
            if unit_2 >= 0 and (unit_2 - 0) % 4 in LIST_OF_NUMBER_4:
                total = total + current_strength(s, unit_2)
        return fit(total)
    if goal == Survey:  # victory.rules:86
        return s.Player_explored[player]
    if goal == Glory:  # victory.rules:87
        return s.Player_battles_won[player]
    if goal == Conquest:  # victory.rules:88
        return len(s.Player_conquests[player])
    if goal == Heartland:  # victory.rules:89
        found = []  # victory.rules:90
        for unit_3 in s.metered(s.Game_all_Unit):
            if s.Unit_owner[unit_3] is not None and gap[s.Unit_at[unit_3], Hex_d4] <= 1:
                found.append(s.Unit_owner[unit_3])
        return s.Game_round if s.weighed(distinct(tuple(found))) == (player,) else 0
    if goal == Extinction:  # victory.rules:91
        return len(s.Player_vanquished[player])
    if goal == Capital:  # victory.rules:92
        count_3 = 0  # victory.rules:93
        for world in s.metered(s.Game_all_World):
            if s.Unit_design[world] == Core_World and fit(capacity(s, world) - len(settlers(s, world))) == 0:
                holds = True
                for token in s.metered(settlers(s, world)):
                    if s.Unit_owner[token] != player:
                        holds = False
                        break
                if holds:
                    count_3 = count_3 + 1
        return count_3
    most = None  # victory.rules:94
    for hex in s.metered(presence(s, player)):
        count_4 = 0
        for token_2 in s.metered(s.Player_people[player]):
            if s.Unit_at[token_2] == hex:
                count_4 = count_4 + 1
        number = count_4
        if most is None or number > most:
            most = number
    found_2 = most
    return found_2 if found_2 is not None else 0


def payment_for_buy(s, me, design):  # buying.rules:34
    price_2 = me  # buying.rules:46
    price_3 = design
    price_4 = price(s, design)
    s.note_payment((SAY_it_9, price_2, price_3, price_4))
    return do_purchase(s, price_2, price_3, price_4)


def payment_for_investigate(s, me):  # buying.rules:79
    price_2 = me  # buying.rules:84
    price_3 = None
    price_4 = (0, 0, 0, 0, 3, 0)
    s.note_payment((SAY_it_3,))  # buying.rules:83
    do_use_draw(s)
    s.note_payment((SAY_it_10, price_2, price_3, price_4))  # buying.rules:84
    return do_pay(s, price_2, price_3, price_4)


def label_of_hire(s, me, payment):  # buying.rules:88
    return (SAY_offer_a_mercenary_economy, payment)


def payment_for_hire(s, me, payment):  # buying.rules:88
    price_2 = me  # buying.rules:96
    price_3 = None
    price_4 = (0, 0, payment, 0, 0, 0)
    s.note_payment((SAY_it_3,))  # buying.rules:95
    do_use_draw(s)
    s.note_payment((SAY_it_10, price_2, price_3, price_4))  # buying.rules:96
    return do_pay(s, price_2, price_3, price_4)


def payment_for_store(s, me, keeper):  # cards.rules:40
    price_2 = me  # cards.rules:45
    price_3 = s.Unit_at[keeper]
    price_4 = (0, 0, 1, 0, 0, 0)
    s.note_payment((SAY_it_11, price_2, price_3, price_4))
    return do_pay(s, price_2, price_3, price_4)


def payment_for_dodge(s, me, volley):  # cards.rules:138
    price_2 = me  # cards.rules:144
    s.note_payment((SAY_it_12, price_2))
    do_use_play(s, price_2)


def payment_for_take(s, me, empire):  # decks.rules:72
    cards = stock_deck[empire]
    price_2 = me  # decks.rules:78
    price_3 = empire
    price_4 = cards
    price_5 = empire  # decks.rules:79
    price_6 = cards
    s.note_payment((SAY_it_13, price_2, price_3, price_4))  # decks.rules:78
    do_adopt(s, price_2, price_3, price_4)
    s.note_payment((SAY_it_14, price_5, price_6))  # decks.rules:79


def payment_for_bring(s, me, empire, cards):  # decks.rules:82
    price_2 = me  # decks.rules:86
    price_3 = empire
    price_4 = cards
    price_5 = empire  # decks.rules:87
    price_6 = cards
    s.note_payment((SAY_it_13, price_2, price_3, price_4))  # decks.rules:86
    do_adopt(s, price_2, price_3, price_4)
    s.note_payment((SAY_it_14, price_5, price_6))  # decks.rules:87


def payment_for_draft(s, me, design):  # decks.rules:114
    price_2 = present(s.Player_empire[me])  # decks.rules:119
    found = []
    for card in s.metered(s.Player_deck[me]):
        found.append(s.Card_design[card])
    found_2 = []
    for unit in s.metered(s.Player_fleet[me]):
        if unit >= 0 and (unit - 0) % 4 in LIST_OF_NUMBER_4:
            found_2.append(s.Unit_design[unit])
    price_3 = s.weighed(join(s.weighed(join(tuple(found), tuple(found_2))), (design,)))
    s.note_payment((SAY_it_14, price_2, price_3))


def label_of_fire(s, me, weapon, target, phasers, heavy):  # fire.rules:92
    return (
        SAY_fire_from_at,
        (SAY_phaser, phasers, (SAY_it_3,) if phasers == 1 else (SAY_s,)) if phasers > 0 else (SAY_it_3,),
        (SAY_and,) if phasers > 0 and heavy > 0 else (SAY_it_3,),
        (SAY_heavy_weapon, heavy, (SAY_it_3,) if heavy == 1 else (SAY_s,)) if heavy > 0 else (SAY_it_3,),
        (SAY_it_2, s.Unit_design[weapon], weapon), (SAY_it_2, s.Unit_design[target], target)
    )


def label_of_channel(s, me, psy, field, power, target):  # fire.rules:137
    return (
        SAY_channel_at_by_through, power, (SAY_it_2, s.Unit_design[target], target),
        (SAY_it_2, s.Unit_design[psy], psy), (SAY_it_2, s.Unit_design[field], field)
    )


def label_of_scramble(s, me, design, host, target):  # fire.rules:160
    return (
        SAY_scramble_from_against, design, (SAY_it_2, s.Unit_design[host], host),
        (SAY_it_2, s.Unit_design[target], target)
    )


def payment_for_scramble(s, me, design, host, target):  # fire.rules:160
    price_2 = me  # fire.rules:170
    price_3 = design
    price_4 = s.Unit_at[host]
    s.note_payment((SAY_it_15, price_2, price_3, price_4))
    do_field_card(s, price_2, price_3, price_4)


def payment_for_move(s, me, ship, to):  # movement.rules:24
    price_2 = me  # movement.rules:30
    price_3 = ship
    s.note_payment((SAY_it_16, price_2, price_3))
    do_use_move(s, price_2, price_3)


def payment_for_land(s, me, ship):  # movement.rules:35
    price_2 = me  # movement.rules:40
    price_3 = ship
    s.note_payment((SAY_it_16, price_2, price_3))
    do_use_move(s, price_2, price_3)


def payment_for_lift(s, me, ship):  # movement.rules:45
    price_2 = me  # movement.rules:50
    price_3 = ship
    s.note_payment((SAY_it_16, price_2, price_3))
    do_use_move(s, price_2, price_3)


def label_of_deploy(s, me, design, hex):  # playing.rules:36
    return (SAY_deploy_in, design, hex)


def payment_for_deploy(s, me, design, hex):  # playing.rules:36
    price_2 = me  # playing.rules:45
    price_3 = me  # playing.rules:46
    price_4 = design
    price_5 = hex
    s.note_payment((SAY_it_12, price_2))  # playing.rules:45
    do_use_play(s, price_2)
    s.note_payment((SAY_it_15, price_3, price_4, price_5))  # playing.rules:46
    do_field_card(s, price_3, price_4, price_5)


def traced_fits(s, design, host):  # playing.rules:50
    is_set = False
    forbidden = False
    if design == Evasive_Roll and s.consult(CAUSE_Evasive_Roll):  # cards.rules:151
        usual = s.Unit_design[host] == Corvette and s.Unit_engaged[host]
        if not usual:
            forbidden = True
        is_set = True  # playing.rules:50
    if not is_set:
        usual = usual_fits(s, design, host)
    return usual and not forbidden


def label_of_place(s, me, design, host):  # playing.rules:59
    return (SAY_place_on, design, (SAY_it_2, s.Unit_design[host], host))


def payment_for_place(s, me, design, host):  # playing.rules:59
    price_2 = me  # playing.rules:67
    price_3 = me  # playing.rules:68
    price_4 = design
    price_5 = s.Unit_at[host]
    s.note_payment((SAY_it_12, price_2))  # playing.rules:67
    do_use_play(s, price_2)
    s.note_payment((SAY_it_15, price_3, price_4, price_5))  # playing.rules:68
    do_field_card(s, price_3, price_4, price_5)


def traced_why_not_place(s, me, design, host):  # playing.rules:59
    if design not in s.weighed(designs(s, s.Player_hand[me])):  # playing.rules:64
        return (SAY_you_hold_no, design)
    if host not in s.weighed(join(s.Player_fleet[me], s.Player_people[me])):  # playing.rules:65
        return (SAY_you_do_not_control, host)
    if not traced_fits(s, design, host):  # playing.rules:66
        return (SAY_cannot_go_on, design, (SAY_it_2, s.Unit_design[host], host))
    if not (me != s.Game_active or s.Game_plays_left > 0):  # playing.rules:67
        return why_not_use_play(s, me)
    if not can_field_card(s, me, design, s.Unit_at[host]):  # playing.rules:68
        return why_not_field_card(s, me, design, s.Unit_at[host])
    return None  # playing.rules:59


def label_of_inflict(s, me, design, target):  # playing.rules:76
    return (SAY_inflict_on, design, (SAY_it_2, s.Unit_design[target], target))


def payment_for_inflict(s, me, design, target):  # playing.rules:76
    price_2 = me  # playing.rules:84
    s.note_payment((SAY_it_12, price_2))
    do_use_play(s, price_2)


def label_of_unleash(s, me, design, hex, victim):  # playing.rules:90
    return (SAY_unleash_in, design, hex, (SAY_against, victim) if victim is not None else (SAY_it_3,))


def payment_for_unleash(s, me, design, hex, victim):  # playing.rules:90
    price_2 = me  # playing.rules:98
    s.note_payment((SAY_it_12, price_2))
    do_use_play(s, price_2)


def label_of_beam(s, me, host, passenger, to):  # playing.rules:128
    return (
        SAY_beam_to_from, (SAY_it_2, s.Unit_design[passenger], passenger), (SAY_it_2, s.Unit_design[to], to),
        (SAY_it_2, s.Unit_design[host], host)
    )


def payment_for_beam(s, me, host, passenger, to):  # playing.rules:128
    price_2 = me  # playing.rules:137
    price_3 = me  # playing.rules:138
    price_4 = Transporter
    price_5 = s.Unit_at[host]
    s.note_payment((SAY_it_12, price_2))  # playing.rules:137
    do_use_play(s, price_2)
    s.note_payment((SAY_it_15, price_3, price_4, price_5))  # playing.rules:138
    do_field_card(s, price_3, price_4, price_5)


def traced_crew_strength(s, unit):  # population.rules:33
    usual = DESIGN_STRENGTH[s.Unit_design[unit]]
    if carries(s, unit, Militia_Drill) and s.consult(CAUSE_Militia_Drill):  # cards.rules:51
        usual = fit(usual + 2)
    return usual  # population.rules:33


def label_of_carry(s, me, carrier, passenger, to):  # population.rules:108
    return (
        SAY_carry_to_by, (SAY_it_2, s.Unit_design[passenger], passenger), (SAY_it_2, s.Unit_design[to], to),
        (SAY_it_2, s.Unit_design[carrier], carrier)
    )


def label_of_raid(s, me, carrier, party, victim):  # population.rules:132
    return (
        SAY_raid_with_by, (SAY_it_2, s.Unit_design[victim], victim), (SAY_it_2, s.Unit_design[party], party),
        (SAY_it_2, s.Unit_design[carrier], carrier)
    )


def traced_why_not_raid(s, me, carrier, party, victim):  # population.rules:132
    if carrier not in s.weighed(ready_carriers(s, me)):  # population.rules:138
        return (SAY_is_not_a_carrier, carrier)
    if not (  # population.rules:139
        party in s.weighed(s.Hex_units[s.Unit_at[carrier]])
        and s.Unit_owner[party] == me
        and is_boarder(s, s.Unit_design[party])
        and not s.Unit_used[party]
    ):
        return (SAY_is_not_a_boarding, party, s.Unit_at[carrier])
    if not (  # population.rules:141
        victim in s.weighed(s.Hex_units[s.Unit_at[carrier]])
        and s.Unit_owner[victim] != me
        and (
            DESIGN_TYPE[s.Unit_design[victim]] == Crew
            or DESIGN_TYPE[s.Unit_design[victim]] == Psy
            or s.Unit_design[victim] == Population
        )
    ):
        return (SAY_is_not_opposing_crew, victim, s.Unit_at[carrier])
    if traced_crew_strength(s, victim) > DESIGN_STRENGTH[s.Unit_design[party]]:  # population.rules:143
        return (
            SAY_is_too_strong_for, (SAY_it_2, s.Unit_design[victim], victim), (SAY_it_2, s.Unit_design[party], party)
        )
    if not (  # population.rules:144
        s.Unit_design[carrier] != Transporter or shields_left(s, present(s.Unit_on[victim])) == 0
    ):
        return (SAY_the_shields_of_stop, label(s, present(s.Unit_on[victim])))
    return None  # population.rules:132


def label_of_combine(s, me, dragon, hatchling):  # population.rules:156
    return (
        SAY_combine_with, (SAY_it_2, s.Unit_design[hatchling], hatchling), (SAY_it_2, s.Unit_design[dragon], dragon)
    )


def payment_for_combine(s, me, dragon, hatchling):  # population.rules:156
    price_2 = me  # population.rules:164
    s.note_payment((SAY_it_12, price_2))
    do_use_play(s, price_2)


def label_of_separate(s, me, dragon, hatchling, wounds):  # population.rules:168
    return (
        SAY_separate_from_with_wound, (SAY_it_2, s.Unit_design[hatchling], hatchling),
        (SAY_it_2, s.Unit_design[dragon], dragon), wounds, (SAY_it_3,) if wounds == 1 else (SAY_s,)
    )


def payment_for_separate(s, me, dragon, hatchling, wounds):  # population.rules:168
    price_2 = me  # population.rules:177
    s.note_payment((SAY_it_12, price_2))
    do_use_play(s, price_2)


def payment_for_engage(s, me, unit):  # supply.rules:148
    price_2 = me  # supply.rules:156
    price_3 = s.Unit_at[unit]
    price_4 = (DESIGN_ENGAGE_SUPPLY[s.Unit_design[unit]], DESIGN_ENGAGE_ENERGY[s.Unit_design[unit]], 0, 0, 0, 0)
    s.note_payment((SAY_it_11, price_2, price_3, price_4))
    return do_pay(s, price_2, price_3, price_4)


def payment_for_load(s, me, unit):  # supply.rules:186
    price_2 = me  # supply.rules:192
    price_3 = s.Unit_at[unit]
    price_4 = (0, 1, 0, 0, 0, 0) if DESIGN_TYPE[s.Unit_design[unit]] == Psy else (0, 0, 0, 1, 0, 0)
    s.note_payment((SAY_it_11, price_2, price_3, price_4))
    return do_pay(s, price_2, price_3, price_4)


def label_of_mend(s, me, unit, layer):  # supply.rules:198
    return (SAY_mend_the_of, layer, (SAY_it_2, s.Unit_design[unit], unit))


def payment_for_mend(s, me, unit, layer):  # supply.rules:198
    price_2 = me  # supply.rules:207
    price_3 = s.Unit_at[unit]
    price_4 = (
        (0, 0, 0, 0, 0, 1)
        if DESIGN_TYPE[s.Unit_design[unit]] == Starship or DESIGN_TYPE[s.Unit_design[unit]] == Base
        else (0, 0, 1, 0, 0, 0)
    )
    s.note_payment((SAY_it_11, price_2, price_3, price_4))
    return do_pay(s, price_2, price_3, price_4)


def payment_for_study(s, me, monster):  # supply.rules:215
    price_2 = me  # supply.rules:219
    price_3 = s.Unit_at[monster]
    price_4 = (0, 0, 0, 0, 1, 0)
    s.note_payment((SAY_it_11, price_2, price_3, price_4))
    return do_pay(s, price_2, price_3, price_4)


# ---- State

FIELD_central_pool = about.Field(
    'central_pool', 'Game_central_pool', shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card')), (), default=()
)
FIELD_monsters = about.Field(
    'monsters', 'Game_monsters', shapes.ListOf(shapes.Thing(FAMILY_Find, 'Find')), (), default=(),
    viewers=viewers_of_monsters, is_pile=True
)
FIELD_spare_finds = about.Field(
    'spare_finds', 'Game_spare_finds', shapes.ListOf(shapes.Thing(FAMILY_Find, 'Find')), (), default=(),
    viewers=viewers_of_spare_finds, is_pile=True
)
FIELD_round = about.Field('round', 'Game_round', shapes.NUMBER, 0, default=0)
FIELD_active = about.Field('active', 'Game_active', shapes.Thing(FAMILY_Player, 'Player'), Red, default=Red)
FIELD_plays_left = about.Field('plays_left', 'Game_plays_left', shapes.NUMBER, 0, default=0)
FIELD_finished = about.Field('finished', 'Game_finished', shapes.TRUTH, False, default=False)
FIELD_draws_left = about.Field('draws_left', 'Game_draws_left', shapes.NUMBER, 0, default=0)
FIELD_mysteries = about.Field(
    'mysteries', 'Game_mysteries', shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card')), (), default=(),
    viewers=viewers_of_mysteries, is_pile=True
)
FIELD_mercenaries = about.Field(
    'mercenaries', 'Game_mercenaries', shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card')), (), default=(),
    viewers=viewers_of_mercenaries, is_pile=True
)
FIELD_intruder = about.Field('intruder', 'Game_intruder', shapes.Maybe(shapes.Thing(FAMILY_Unit, 'Unit')), None)
FIELD_just_passed = about.Field('just_passed', 'Game_just_passed', shapes.TRUTH, False, default=False)
FIELD_battle = about.Field('battle', 'Game_battle', shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex')), None)
FIELD_channels_used = about.Field(
    'channels_used', 'Game_channels_used',
    shapes.ListOf(
        shapes.Record(
            'Channel', {'field': shapes.Thing(FAMILY_Unit, 'Unit'), 'power': shapes.Thing(FAMILY_Power, 'Power')}, {}
        )
    ),
    (), default=()
)
FIELD_roamers = about.Field('roamers', 'Game_roamers', shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), (), default=())
FIELD_stoppages_ending = about.Field(
    'stoppages_ending', 'Game_stoppages_ending', shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), (), default=()
)
FIELD_Player_empire = about.Field(
    'empire', 'Player_empire', shapes.Maybe(shapes.Thing(FAMILY_Empire, 'Empire')), (None, None, None),
    owner=shapes.Thing(FAMILY_Player, 'Player')
)
FIELD_Player_start_hex = about.Field(
    'start_hex', 'Player_start_hex', shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex')), (None, None, None),
    owner=shapes.Thing(FAMILY_Player, 'Player')
)
FIELD_Player_deck = about.Field(
    'deck', 'Player_deck', shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card')), ((), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=(), viewers=viewers_of_Player_deck, is_pile=True
)
FIELD_Player_hand = about.Field(
    'hand', 'Player_hand', shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card')), ((), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=(), viewers=viewers_of_Player_hand, is_pile=True
)
FIELD_Player_fleet = about.Field(
    'fleet', 'Player_fleet', shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), ((), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_people = about.Field(
    'people', 'Player_people', shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), ((), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_sources = about.Field(
    'sources', 'Player_sources', shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), ((), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_is_out = about.Field(
    'is_out', 'Player_is_out', shapes.TRUTH, (False, False, False), owner=shapes.Thing(FAMILY_Player, 'Player'),
    default=False
)
FIELD_Player_explored = about.Field(
    'explored', 'Player_explored', shapes.NUMBER, (0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_battles_won = about.Field(
    'battles_won', 'Player_battles_won', shapes.NUMBER, (0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'),
    default=0
)
FIELD_Player_goal = about.Field(
    'goal', 'Player_goal', shapes.Maybe(shapes.Thing(FAMILY_Goal, 'Goal')), (None, None, None),
    owner=shapes.Thing(FAMILY_Player, 'Player'), viewers=viewers_of_Player_goal
)
FIELD_Player_generated = about.Field(
    'generated', 'Player_generated',
    shapes.Record(
        'Points',
        {
            'supply': shapes.NUMBER, 'energy': shapes.NUMBER, 'economy': shapes.NUMBER, 'ammunition': shapes.NUMBER,
            'research': shapes.NUMBER, 'repair': shapes.NUMBER
        },
        {'supply': 0, 'energy': 0, 'economy': 0, 'ammunition': 0, 'research': 0, 'repair': 0}
    ),
    ((0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0)), owner=shapes.Thing(FAMILY_Player, 'Player'),
    default=(0, 0, 0, 0, 0, 0)
)
FIELD_Player_conquests = about.Field(
    'conquests', 'Player_conquests', shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), ((), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_vanquished = about.Field(
    'vanquished', 'Player_vanquished', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), ((), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Card_design = about.Field(
    'design', 'Card_design', shapes.Thing(FAMILY_Design, 'Design'), (), owner=shapes.Thing(FAMILY_Card, 'Card'),
    gives_name=True
)
FIELD_Find_design = about.Field(
    'design', 'Find_design', shapes.Thing(FAMILY_Design, 'Design'), (), owner=shapes.Thing(FAMILY_Find, 'Find'),
    gives_name=True
)
FIELD_Hex_face_down = about.Field(
    'face_down', 'Hex_face_down', shapes.ListOf(shapes.Thing(FAMILY_Find, 'Find')),
    (
        (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (),
        (), (), (), (), (), (), (), (), ()
    ),
    owner=shapes.Thing(FAMILY_Hex, 'Hex'), default=(), viewers=viewers_of_Hex_face_down, is_pile=True
)
FIELD_Hex_entered = about.Field(
    'entered', 'Hex_entered', shapes.TRUTH,
    (
        False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
        False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
        False, False, False, False, False
    ),
    owner=shapes.Thing(FAMILY_Hex, 'Hex'), default=False
)
FIELD_Hex_terrain = about.Field(
    'terrain', 'Hex_terrain', shapes.Maybe(shapes.Thing(FAMILY_Unit, 'World')),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None
    ),
    owner=shapes.Thing(FAMILY_Hex, 'Hex')
)
FIELD_Hex_units = about.Field(
    'units', 'Hex_units', shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')),
    (
        (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (),
        (), (), (), (), (), (), (), (), ()
    ),
    owner=shapes.Thing(FAMILY_Hex, 'Hex'), default=()
)
FIELD_Unit_design = about.Field(
    'design', 'Unit_design', shapes.Thing(FAMILY_Design, 'Design'), (), owner=shapes.Thing(FAMILY_Unit, 'Unit')
)
FIELD_Unit_owner = about.Field(
    'owner', 'Unit_owner', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')), (),
    owner=shapes.Thing(FAMILY_Unit, 'Unit')
)
FIELD_Unit_at = about.Field(
    'at', 'Unit_at', shapes.Thing(FAMILY_Hex, 'Hex'), (), owner=shapes.Thing(FAMILY_Unit, 'Unit')
)
FIELD_Unit_on = about.Field(
    'on', 'Unit_on', shapes.Maybe(shapes.Thing(FAMILY_Unit, 'Unit')), (), owner=shapes.Thing(FAMILY_Unit, 'Unit')
)
FIELD_Unit_holds = about.Field(
    'holds', 'Unit_holds', shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), (),
    owner=shapes.Thing(FAMILY_Unit, 'Unit'), default=()
)
FIELD_Unit_damage = about.Field(
    'damage', 'Unit_damage', shapes.NUMBER, (), owner=shapes.Thing(FAMILY_Unit, 'Unit'), default=0
)
FIELD_Unit_shields_lost = about.Field(
    'shields_lost', 'Unit_shields_lost', shapes.NUMBER, (), owner=shapes.Thing(FAMILY_Unit, 'Unit'), default=0
)
FIELD_Unit_engaged = about.Field(
    'engaged', 'Unit_engaged', shapes.TRUTH, (), owner=shapes.Thing(FAMILY_Unit, 'Unit'), default=False
)
FIELD_Unit_loaded = about.Field(
    'loaded', 'Unit_loaded', shapes.NUMBER, (), owner=shapes.Thing(FAMILY_Unit, 'Unit'), default=0
)
FIELD_Unit_used = about.Field(
    'used', 'Unit_used', shapes.TRUTH, (), owner=shapes.Thing(FAMILY_Unit, 'Unit'), default=False
)
FIELD_Unit_made = about.Field(
    'made', 'Unit_made',
    shapes.Maybe(
        shapes.Record(
            'Points',
            {
                'supply': shapes.NUMBER, 'energy': shapes.NUMBER, 'economy': shapes.NUMBER, 'ammunition': shapes.NUMBER,
                'research': shapes.NUMBER, 'repair': shapes.NUMBER
            },
            {'supply': 0, 'energy': 0, 'economy': 0, 'ammunition': 0, 'research': 0, 'repair': 0}
        )
    ),
    (), owner=shapes.Thing(FAMILY_Unit, 'Unit')
)
FIELD_Unit_left = about.Field(
    'left', 'Unit_left',
    shapes.Maybe(
        shapes.Record(
            'Points',
            {
                'supply': shapes.NUMBER, 'energy': shapes.NUMBER, 'economy': shapes.NUMBER, 'ammunition': shapes.NUMBER,
                'research': shapes.NUMBER, 'repair': shapes.NUMBER
            },
            {'supply': 0, 'energy': 0, 'economy': 0, 'ammunition': 0, 'research': 0, 'repair': 0}
        )
    ),
    (), owner=shapes.Thing(FAMILY_Unit, 'Unit'), viewers=viewers_of_Unit_left
)
FIELD_Unit_stored = about.Field(
    'stored', 'Unit_stored', shapes.NUMBER, (), owner=shapes.Thing(FAMILY_Unit, 'Unit'), default=0,
    viewers=viewers_of_Unit_stored
)
FIELD_Unit_runner = about.Field(
    'runner', 'Unit_runner', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')), (),
    owner=shapes.Thing(FAMILY_Unit, 'Unit')
)
FIELD_Unit_woke_for = about.Field(
    'woke_for', 'Unit_woke_for', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')), (),
    owner=shapes.Thing(FAMILY_Unit, 'Unit')
)
FIELD_Ship_moves_made = about.Field(
    'moves_made', 'Ship_moves_made', shapes.NUMBER, (), owner=shapes.Thing(FAMILY_Unit, 'Ship'), default=0
)
FIELD_World_bonus = about.Field(
    'bonus', 'World_bonus', shapes.NUMBER, (), owner=shapes.Thing(FAMILY_Unit, 'World'), default=0
)
FIELD_World_factor = about.Field(
    'factor', 'World_factor', shapes.NUMBER, (), owner=shapes.Thing(FAMILY_Unit, 'World'), default=1
)
FIELD_World_stopped = about.Field(
    'stopped', 'World_stopped', shapes.TRUTH, (), owner=shapes.Thing(FAMILY_Unit, 'World'), default=False
)
FIELD_World_past_owners = about.Field(
    'past_owners', 'World_past_owners', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (),
    owner=shapes.Thing(FAMILY_Unit, 'World'), default=()
)
FIELD_Reaction_player = about.Field(
    'player', 'Reaction_player', shapes.Thing(FAMILY_Player, 'Player'), (),
    owner=shapes.Thing(FAMILY_Reaction, 'Reaction')
)
FIELD_Rescue_passenger = about.Field(
    'passenger', 'Rescue_passenger', shapes.Thing(FAMILY_Unit, 'Unit'), (),
    owner=shapes.Thing(FAMILY_Reaction, 'Rescue')
)
FIELD_Rescue_to = about.Field(
    'to', 'Rescue_to', shapes.Thing(FAMILY_Unit, 'Unit'), (), owner=shapes.Thing(FAMILY_Reaction, 'Rescue')
)
FIELD_Volley_firer = about.Field(
    'firer', 'Volley_firer', shapes.Thing(FAMILY_Player, 'Player'), (), owner=shapes.Thing(FAMILY_Volley, 'Volley')
)
FIELD_Volley_target = about.Field(
    'target', 'Volley_target', shapes.Thing(FAMILY_Unit, 'Unit'), (), owner=shapes.Thing(FAMILY_Volley, 'Volley')
)
FIELD_Volley_victim = about.Field(
    'victim', 'Volley_victim', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')), (),
    owner=shapes.Thing(FAMILY_Volley, 'Volley')
)
FIELD_Volley_shots = about.Field(
    'shots', 'Volley_shots',
    shapes.ListOf(
        shapes.Record(
            'Shot',
            {
                'weapon': shapes.Thing(FAMILY_Unit, 'Unit'), 'phasers': shapes.NUMBER, 'heavy': shapes.NUMBER,
                'field': shapes.Maybe(shapes.Thing(FAMILY_Unit, 'Unit')),
                'power': shapes.Maybe(shapes.Thing(FAMILY_Power, 'Power'))
            },
            {'phasers': 0, 'heavy': 0, 'field': None, 'power': None}
        )
    ),
    (), owner=shapes.Thing(FAMILY_Volley, 'Volley'), default=()
)
FIELD_Volley_softened = about.Field(
    'softened', 'Volley_softened', shapes.NUMBER, (), owner=shapes.Thing(FAMILY_Volley, 'Volley'), default=0
)
FIELD_Volley_is_reaction = about.Field(
    'is_reaction', 'Volley_is_reaction', shapes.TRUTH, (), owner=shapes.Thing(FAMILY_Volley, 'Volley'), default=False
)
FIELD_Sortie_salvo = about.Field(
    'salvo', 'Sortie_salvo', shapes.Thing(FAMILY_Volley, 'Volley'), (), owner=shapes.Thing(FAMILY_Reaction, 'Sortie')
)
FIELD_Dodge_volley = about.Field(
    'volley', 'Dodge_volley', shapes.Thing(FAMILY_Volley, 'Volley'), (), owner=shapes.Thing(FAMILY_Reaction, 'Dodge')
)
FIELD_all_Player = about.Field(
    'all_Player', 'Game_all_Player', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (Red, Blue, Green),
    default=(Red, Blue, Green), is_internal=True
)
FIELD_all_Card = about.Field(
    'all_Card', 'Game_all_Card', shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card')), (), default=(), is_internal=True
)
FIELD_all_Find = about.Field(
    'all_Find', 'Game_all_Find', shapes.ListOf(shapes.Thing(FAMILY_Find, 'Find')), (), default=(), is_internal=True
)
FIELD_all_Unit = about.Field(
    'all_Unit', 'Game_all_Unit', shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), (), default=(), is_internal=True
)
FIELD_all_Ship = about.Field(
    'all_Ship', 'Game_all_Ship', shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Ship')), (), default=(), is_internal=True
)
FIELD_all_World = about.Field(
    'all_World', 'Game_all_World', shapes.ListOf(shapes.Thing(FAMILY_Unit, 'World')), (), default=(), is_internal=True
)
FIELD_all_Settler = about.Field(
    'all_Settler', 'Game_all_Settler', shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Settler')), (), default=(),
    is_internal=True
)
FIELD_all_Reaction = about.Field(
    'all_Reaction', 'Game_all_Reaction', shapes.ListOf(shapes.Thing(FAMILY_Reaction, 'Reaction')), (), default=(),
    is_internal=True
)
FIELD_all_Rescue = about.Field(
    'all_Rescue', 'Game_all_Rescue', shapes.ListOf(shapes.Thing(FAMILY_Reaction, 'Rescue')), (), default=(),
    is_internal=True
)
FIELD_all_Volley = about.Field(
    'all_Volley', 'Game_all_Volley', shapes.ListOf(shapes.Thing(FAMILY_Volley, 'Volley')), (), default=(),
    is_internal=True
)
FIELD_all_Sortie = about.Field(
    'all_Sortie', 'Game_all_Sortie', shapes.ListOf(shapes.Thing(FAMILY_Reaction, 'Sortie')), (), default=(),
    is_internal=True
)
FIELD_all_Dodge = about.Field(
    'all_Dodge', 'Game_all_Dodge', shapes.ListOf(shapes.Thing(FAMILY_Reaction, 'Dodge')), (), default=(),
    is_internal=True
)

# ---- Cards and rules, as players are told of them

CAUSE_Evasive_Roll = about.Cause('Evasive_Roll', 'Evasive Roll', is_card=True)
CAUSE_Militia_Drill = about.Cause('Militia_Drill', 'Militia Drill', is_card=True)
TRIGGER_resolving_rescues_after_resolve = about.Trigger(about.Cause('resolving_rescues', 'resolving rescues'))
TRIGGER_resolving_sorties_after_resolve = about.Trigger(about.Cause('resolving_sorties', 'resolving sorties'))
TRIGGER_Near_Miss_after_resolve = about.Trigger(
    about.Cause('Near_Miss', 'Near Miss', is_card=True), watched=(FIELD_Volley_softened,)
)
TRIGGER_Hull_Grazer_after_feed = about.Trigger(
    about.Cause('Hull_Grazer', 'Hull Grazer', is_card=True),
    watched=(
        FIELD_Player_fleet, FIELD_Player_people, FIELD_Player_sources, FIELD_Player_conquests, FIELD_Unit_owner,
        FIELD_Unit_damage, FIELD_Unit_made, FIELD_Unit_left, FIELD_World_bonus, FIELD_World_factor,
        FIELD_World_past_owners
    )
)
TRIGGER_Hull_Leech_after_feed = about.Trigger(
    about.Cause('Hull_Leech', 'Hull Leech', is_card=True),
    watched=(
        FIELD_Player_hand, FIELD_Player_fleet, FIELD_Player_people, FIELD_Player_sources, FIELD_Player_conquests,
        FIELD_Player_vanquished, FIELD_Card_design, FIELD_Hex_terrain, FIELD_Hex_units, FIELD_Unit_owner, FIELD_Unit_on,
        FIELD_Unit_holds, FIELD_Unit_damage, FIELD_Unit_shields_lost, FIELD_Unit_made, FIELD_Unit_left,
        FIELD_World_bonus, FIELD_World_factor, FIELD_World_past_owners, FIELD_all_Card, FIELD_all_Unit, FIELD_all_Ship,
        FIELD_all_World, FIELD_all_Settler
    )
)
TRIGGER_Evasive_Roll_instead_of_attach = about.Trigger(
    about.Cause('Evasive_Roll', 'Evasive Roll', is_card=True), watched=(FIELD_Unit_shields_lost,)
)
TRIGGER_renewing_fields_after_open_accounts = about.Trigger(about.Cause('renewing_fields', 'renewing fields'))
TRIGGER_Quartermaster_after_open_accounts = about.Trigger(
    about.Cause('Quartermaster', 'Quartermaster', is_card=True),
    watched=(FIELD_Player_sources, FIELD_Unit_left, FIELD_Unit_stored)
)
TRIGGER_Quartermaster_before_close_accounts = about.Trigger(
    about.Cause('Quartermaster', 'Quartermaster', is_card=True), watched=(FIELD_Unit_stored,)
)
TRIGGER_counting_output_before_close_accounts = about.Trigger(about.Cause('counting_output', 'counting output'))
TRIGGER_Work_Stoppage_after_turn = about.Trigger(
    about.Cause('Work_Stoppage', 'Work Stoppage', is_card=True), watched=(FIELD_stoppages_ending, FIELD_World_stopped)
)
TRIGGER_waking_monsters_after_upkeep = about.Trigger(about.Cause('waking_monsters', 'waking monsters'))
TRIGGER_Work_Stoppage_before_upkeep = about.Trigger(
    about.Cause('Work_Stoppage', 'Work Stoppage', is_card=True), watched=(FIELD_stoppages_ending,)
)

# ---- Actions

MOVES_take = about.Action(
    'take', {'empire': shapes.Thing(FAMILY_Empire, 'Empire')}, refusal=why_not_take, effect=do_take,
    payment=payment_for_take
)
MOVES_bring = about.Action(
    'bring',
    {'empire': shapes.Thing(FAMILY_Empire, 'Empire'), 'cards': shapes.ListOf(shapes.Thing(FAMILY_Design, 'Design'))},
    refusal=why_not_bring, effect=do_bring, leaning=bots_on_bring, lists_all=False, payment=payment_for_bring
)
MOVES_draft = about.Action(
    'draft', {'design': shapes.Thing(FAMILY_Design, 'Design')}, refusal=why_not_draft, effect=do_draft,
    requirements=('in_draft', 'in_pool'), payment=payment_for_draft
)
MOVES_finish = about.Action('finish', {}, refusal=why_not_finish, effect=do_finish, leaning=bots_on_finish)
MOVES_engage = about.Action(
    'engage', {'unit': shapes.Thing(FAMILY_Unit, 'Unit')}, refusal=why_not_engage, effect=do_engage,
    requirements=('own_card', 'disengaged'), payment=payment_for_engage
)
MOVES_apply = about.Action(
    'apply', {'ship': shapes.Thing(FAMILY_Unit, 'Unit')}, refusal=why_not_apply, effect=do_apply, leaning=bots_on_apply,
    requirements=('own_card', 'a_modifier', 'on_own_terrain', 'one_modifier')
)
MOVES_load = about.Action(
    'load', {'unit': shapes.Thing(FAMILY_Unit, 'Unit')}, refusal=why_not_load, effect=do_load,
    requirements=('own_card', 'room', 'engaged'), payment=payment_for_load
)
MOVES_mend = about.Action(
    'mend', {'unit': shapes.Thing(FAMILY_Unit, 'Unit'), 'layer': shapes.Thing(FAMILY_Layer, 'Layer')},
    refusal=why_not_mend, effect=do_mend, requirements=('own_card', 'damaged', 'right_layer', 'mendable'),
    label=label_of_mend, payment=payment_for_mend
)
MOVES_study = about.Action(
    'study', {'monster': shapes.Thing(FAMILY_Unit, 'Unit')}, refusal=why_not_study, effect=do_study,
    requirements=('a_monster',), payment=payment_for_study
)
MOVES_buy = about.Action(
    'buy', {'design': shapes.Thing(FAMILY_Design, 'Design')}, refusal=why_not_buy, effect=do_buy,
    requirements=('by_purchase', 'draw_limit', 'on_offer', 'enough_points', 'dragons_only'), payment=payment_for_buy
)
MOVES_investigate = about.Action(
    'investigate', {}, refusal=why_not_investigate, effect=do_investigate, requirements=('cards_left',),
    payment=payment_for_investigate
)
MOVES_hire = about.Action(
    'hire', {'payment': shapes.NUMBER}, refusal=why_not_hire, effect=do_hire,
    requirements=('cards_left', 'enough_points'), label=label_of_hire, payment=payment_for_hire
)
MOVES_move = about.Action(
    'move', {'ship': shapes.Thing(FAMILY_Unit, 'Ship'), 'to': shapes.Thing(FAMILY_Hex, 'Hex')}, refusal=why_not_move,
    effect=do_move, leaning=bots_on_move, requirements=('own_ship', 'in_space', 'adjacent'), payment=payment_for_move
)
MOVES_land = about.Action(
    'land', {'ship': shapes.Thing(FAMILY_Unit, 'Ship')}, refusal=why_not_land, effect=do_land, leaning=bots_on_land,
    requirements=('own_ship', 'above_terrain'), payment=payment_for_land
)
MOVES_lift = about.Action(
    'lift', {'ship': shapes.Thing(FAMILY_Unit, 'Ship')}, refusal=why_not_lift, effect=do_lift, leaning=bots_on_lift,
    requirements=('own_ship', 'landed'), payment=payment_for_lift
)
MOVES_spring = about.Action(
    'spring', {'design': shapes.Thing(FAMILY_Design, 'Design')}, refusal=why_not_spring, effect=do_spring,
    requirements=('in_hand', 'hostile')
)
MOVES_deploy = about.Action(
    'deploy', {'design': shapes.Thing(FAMILY_Design, 'Design'), 'hex': shapes.Thing(FAMILY_Hex, 'Hex')},
    refusal=why_not_deploy, effect=do_deploy, leaning=bots_on_deploy,
    requirements=('in_hand', 'stands_alone', 'present', 'vacant'), label=label_of_deploy, payment=payment_for_deploy
)
MOVES_place = about.Action(
    'place', {'design': shapes.Thing(FAMILY_Design, 'Design'), 'host': shapes.Thing(FAMILY_Unit, 'Unit')},
    refusal=why_not_place, effect=do_place, requirements=('in_hand', 'own_host', 'fits'), label=label_of_place,
    payment=payment_for_place, traced_refusal=traced_why_not_place
)
MOVES_inflict = about.Action(
    'inflict', {'design': shapes.Thing(FAMILY_Design, 'Design'), 'target': shapes.Thing(FAMILY_Unit, 'Unit')},
    refusal=why_not_inflict, effect=do_inflict, requirements=('in_hand', 'hostile', 'fits'), label=label_of_inflict,
    payment=payment_for_inflict
)
MOVES_unleash = about.Action(
    'unleash',
    {
        'design': shapes.Thing(FAMILY_Design, 'Design'), 'hex': shapes.Thing(FAMILY_Hex, 'Hex'),
        'victim': shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player'))
    },
    refusal=why_not_unleash, effect=do_unleash, requirements=('in_hand', 'hostile', 'victim'), label=label_of_unleash,
    payment=payment_for_unleash
)
MOVES_pass = about.Action('pass', {}, refusal=why_not_pass, effect=do_pass)
MOVES_beam = about.Action(
    'beam',
    {
        'host': shapes.Thing(FAMILY_Unit, 'Unit'), 'passenger': shapes.Thing(FAMILY_Unit, 'Unit'),
        'to': shapes.Thing(FAMILY_Unit, 'Unit')
    },
    refusal=why_not_beam, effect=do_beam, requirements=('in_hand', 'host', 'crew_card', 'destination'),
    label=label_of_beam, payment=payment_for_beam
)
MOVES_found = about.Action(
    'found', {'hex': shapes.Thing(FAMILY_Hex, 'Hex')}, refusal=why_not_found, effect=do_found, leaning=bots_on_found,
    requirements=('unpopulated', 'ship_there', 'room')
)
MOVES_carry = about.Action(
    'carry',
    {
        'carrier': shapes.Thing(FAMILY_Unit, 'Unit'), 'passenger': shapes.Thing(FAMILY_Unit, 'Unit'),
        'to': shapes.Thing(FAMILY_Unit, 'Unit')
    },
    refusal=why_not_carry, effect=do_carry, leaning=bots_on_carry,
    requirements=('free_carrier', 'passenger', 'destination', 'room'), label=label_of_carry
)
MOVES_raid = about.Action(
    'raid',
    {
        'carrier': shapes.Thing(FAMILY_Unit, 'Unit'), 'party': shapes.Thing(FAMILY_Unit, 'Unit'),
        'victim': shapes.Thing(FAMILY_Unit, 'Unit')
    },
    refusal=why_not_raid, effect=do_raid,
    requirements=('free_carrier', 'boarders', 'victim', 'strong_enough', 'unshielded'), label=label_of_raid,
    traced_refusal=traced_why_not_raid
)
MOVES_combine = about.Action(
    'combine', {'dragon': shapes.Thing(FAMILY_Unit, 'Ship'), 'hatchling': shapes.Thing(FAMILY_Unit, 'Settler')},
    refusal=why_not_combine, effect=do_combine, leaning=bots_on_combine,
    requirements=('own_dragon', 'hatchling', 'room'), label=label_of_combine, payment=payment_for_combine
)
MOVES_separate = about.Action(
    'separate',
    {
        'dragon': shapes.Thing(FAMILY_Unit, 'Ship'), 'hatchling': shapes.Thing(FAMILY_Unit, 'Settler'),
        'wounds': shapes.NUMBER
    },
    refusal=why_not_separate, effect=do_separate, leaning=bots_on_separate,
    requirements=('own_dragon', 'hatchling', 'wounds', 'room'), label=label_of_separate, payment=payment_for_separate
)
MOVES_fire = about.Action(
    'fire',
    {
        'weapon': shapes.Thing(FAMILY_Unit, 'Unit'), 'target': shapes.Thing(FAMILY_Unit, 'Unit'),
        'phasers': shapes.NUMBER, 'heavy': shapes.NUMBER
    },
    refusal=why_not_fire, effect=do_fire, leaning=bots_on_fire,
    requirements=('own_weapon', 'valid_target', 'phasers', 'heavy_only', 'heavy', 'some_fire'), label=label_of_fire
)
MOVES_channel = about.Action(
    'channel',
    {
        'psy': shapes.Thing(FAMILY_Unit, 'Unit'), 'field': shapes.Thing(FAMILY_Unit, 'Unit'),
        'power': shapes.Thing(FAMILY_Power, 'Power'), 'target': shapes.Thing(FAMILY_Unit, 'Unit')
    },
    refusal=why_not_channel, effect=do_channel, leaning=bots_on_channel,
    requirements=('charged_psy', 'in_reach', 'function', 'valid_target'), label=label_of_channel
)
MOVES_scramble = about.Action(
    'scramble',
    {
        'design': shapes.Thing(FAMILY_Design, 'Design'), 'host': shapes.Thing(FAMILY_Unit, 'Unit'),
        'target': shapes.Thing(FAMILY_Unit, 'Unit')
    },
    refusal=why_not_scramble, effect=do_scramble,
    requirements=('opposing_fire', 'in_hand', 'fighters', 'host', 'valid_target'), label=label_of_scramble,
    payment=payment_for_scramble
)
MOVES_store = about.Action(
    'store', {'keeper': shapes.Thing(FAMILY_Unit, 'Unit')}, refusal=why_not_store, effect=do_store,
    requirements=('a_quartermaster', 'room'), payment=payment_for_store
)
MOVES_dodge = about.Action(
    'dodge', {'volley': shapes.Thing(FAMILY_Volley, 'Volley')}, refusal=why_not_dodge, effect=do_dodge,
    requirements=('in_hand', 'at_you', 'answers_reaction'), payment=payment_for_dodge
)
MOVE_pass = MOVES_pass[()]
MOVE_investigate = MOVES_investigate[()]
MOVE_take_League = MOVES_take[League]
MOVE_take_Choir = MOVES_take[Choir]
MOVE_take_Brood = MOVES_take[Brood]
MOVE_take_Corsair = MOVES_take[Corsair]
MOVE_finish = MOVES_finish[()]

# ---- Places where the game waits

ASK_choosing_decks = about.Site(
    'action', 'choosing_decks', ('decks.rules', 92), menu=menu_of_choosing_decks, actions=(MOVES_take, MOVES_bring)
)
ASK_allocation = about.Site(
    'action', 'allocation', ('supply.rules', 85), menu=menu_of_allocation,
    actions=(
        MOVES_finish, MOVES_engage, MOVES_apply, MOVES_load, MOVES_mend, MOVES_study, MOVES_buy, MOVES_investigate,
        MOVES_hire, MOVES_store
    )
)
ASK_spend = about.Site('choice', 'spend', ('supply.rules', 137), answer=shapes.Thing(FAMILY_Unit, 'Unit'))
ASK_movement = about.Site(
    'action', 'movement', ('movement.rules', 12), menu=menu_of_movement,
    actions=(MOVES_finish, MOVES_move, MOVES_land, MOVES_lift)
)
ASK_card_play = about.Site(
    'action', 'card_play', ('playing.rules', 8), menu=menu_of_card_play,
    actions=(
        MOVES_finish, MOVES_deploy, MOVES_place, MOVES_inflict, MOVES_unleash, MOVES_found, MOVES_carry, MOVES_raid,
        MOVES_combine, MOVES_separate
    )
)
ASK_go_round = about.Site(
    'action', 'go_round', ('<library>/reactions.rules', 20), menu=menu_of_go_round,
    actions=(MOVES_draft, MOVES_pass, MOVES_beam, MOVES_scramble, MOVES_dodge)
)
ASK_kill_one = about.Site('choice', 'kill_one', ('population.rules', 30), answer=shapes.Thing(FAMILY_Unit, 'Unit'))
ASK_weapons_fire = about.Site('choice', 'weapons_fire', ('fire.rules', 57), answer=shapes.Thing(FAMILY_Hex, 'Hex'))
ASK_declaration = about.Site(
    'action', 'declaration', ('fire.rules', 79), menu=menu_of_declaration,
    actions=(MOVES_finish, MOVES_fire, MOVES_channel)
)
ASK_prowl = about.Site(
    'choice', 'prowl', ('cards.rules', 119), answer=shapes.Thing(FAMILY_Hex, 'Hex'), is_optional=True
)
ASK_prowl_2 = about.Site('choice', 'prowl', ('cards.rules', 124), answer=shapes.Thing(FAMILY_Unit, 'Unit'))
ASK_shuffled = about.Site(
    'chance', 'shuffled', ('<library>/standard.rules', 75), answer=shapes.Thing(FAMILY_Find, 'Find')
)
ASK_shuffled_2 = about.Site(
    'chance', 'shuffled', ('<library>/standard.rules', 75), answer=shapes.Thing(FAMILY_Card, 'Card')
)

PROGRAM = about.Program(
    title='Galactic Empires: Map Rules',
    fewest_players=2,
    most_players=3,
    state_class=State,
    main=whole_game,
    kinds=(
        about.Kind(shapes.Thing(FAMILY_Player, 'Player'), 'players', ('Player',), FIELD_all_Player),
        about.Kind(
            shapes.Thing(FAMILY_Type, 'Type'), 'enum', ('Type',),
            (
                Terrain, Installation, Blank, Starship, Base, Dragon, Crew, Ability, Equipment, Psy, Field, Hazard,
                Monster, Luck, Occurrence, Token
            )
        ),
        about.Kind(shapes.Thing(FAMILY_Empire, 'Empire'), 'enum', ('Empire',), (League, Choir, Brood, Corsair)),
        about.Kind(
            shapes.Thing(FAMILY_Aim, 'Aim'), 'enum', ('Aim',), (Aim_a_ship, Aim_a_terrain, Aim_a_fleet, Aim_a_hex)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Point, 'Point'), 'enum', ('Point',),
            (Supply, Energy, Economy, Ammunition, Research, Repair)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Design, 'Design'), 'table', ('Design',),
            (
                Ice_Moon, Geyser_Moon, Ore_Rock, Homeworld, Trade_World, Old_Ruins, Garden_World, Star, Core_World,
                Artificial_Moon, Dragon_Hole, Derelict_Foundry, Null, Patrol_Ship, Fleet_Freighter, Fleet_Tug, Corvette,
                Siege_Sloop, Destroyer, Ark_Ship, Dreadnought, Skiff, Raider, Outpost, Fortress, Wyrmling, Hoard_Drake,
                Cinder_Drake, Brood_Mother, Elder_Wyrm, Boarding_Party, Marines, Science_Officer, Xeno_Engineer,
                Quartermaster, Militia_Drill, Shuttle, Transporter, Light_Fighters, Heavy_Fighters, Veil, Novice, Adept,
                Oracle, Spark_Field, Storm_Field, Debris_Belt, Crust_Quake, Ion_Storm, Hull_Grazer, Hull_Leech,
                Roaming_Colossus, Near_Miss, Evasive_Roll, Work_Stoppage, Population, Hatchling
            )
        ),
        about.Kind(shapes.Thing(FAMILY_Card, 'Card'), 'kind', ('Card',), FIELD_all_Card),
        about.Kind(shapes.Thing(FAMILY_Find, 'Find'), 'kind', ('Find',), FIELD_all_Find),
        about.Kind(
            shapes.Thing(FAMILY_Hex, 'Hex'), 'board', ('Hex',),
            (
                Hex_a4, Hex_a5, Hex_a6, Hex_a7, Hex_b3, Hex_b4, Hex_b5, Hex_b6, Hex_b7, Hex_c2, Hex_c3, Hex_c4, Hex_c5,
                Hex_c6, Hex_c7, Hex_d1, Hex_d2, Hex_d3, Hex_d4, Hex_d5, Hex_d6, Hex_d7, Hex_e1, Hex_e2, Hex_e3, Hex_e4,
                Hex_e5, Hex_e6, Hex_f1, Hex_f2, Hex_f3, Hex_f4, Hex_f5, Hex_g1, Hex_g2, Hex_g3, Hex_g4
            )
        ),
        about.Kind(shapes.Thing(FAMILY_Unit, 'Unit'), 'kind', ('Unit',), FIELD_all_Unit),
        about.Kind(shapes.Thing(FAMILY_Unit, 'Ship'), 'kind', ('Ship', 'Unit'), FIELD_all_Ship),
        about.Kind(shapes.Thing(FAMILY_Unit, 'World'), 'kind', ('World', 'Unit'), FIELD_all_World),
        about.Kind(shapes.Thing(FAMILY_Unit, 'Settler'), 'kind', ('Settler', 'Unit'), FIELD_all_Settler),
        about.Kind(
            shapes.Thing(FAMILY_Pooling, 'Pooling'), 'enum', ('Pooling',),
            (Pooling_own, Pooling_shared, Pooling_drafted)
        ),
        about.Kind(shapes.Thing(FAMILY_Start, 'Start'), 'enum', ('Start',), (Start_patrol, Start_home)),
        about.Kind(shapes.Thing(FAMILY_Payment, 'Payment'), 'enum', ('Payment',), (Payment_own_first, Payment_chosen)),
        about.Kind(shapes.Thing(FAMILY_Layer, 'Layer'), 'enum', ('Layer',), (Layer_shield, Layer_structure)),
        about.Kind(
            shapes.Thing(FAMILY_Acquiring, 'Acquiring'), 'enum', ('Acquiring',), (Acquiring_buying, Acquiring_drawing)
        ),
        about.Kind(shapes.Thing(FAMILY_Reaction, 'Reaction'), 'kind', ('Reaction',), FIELD_all_Reaction),
        about.Kind(shapes.Thing(FAMILY_Reaction, 'Rescue'), 'kind', ('Rescue', 'Reaction'), FIELD_all_Rescue),
        about.Kind(shapes.Thing(FAMILY_Volley, 'Volley'), 'kind', ('Volley',), FIELD_all_Volley),
        about.Kind(shapes.Thing(FAMILY_Power, 'Power'), 'table', ('Power',), (Spark, Flare, Squall, Tempest)),
        about.Kind(shapes.Thing(FAMILY_Reaction, 'Sortie'), 'kind', ('Sortie', 'Reaction'), FIELD_all_Sortie),
        about.Kind(shapes.Thing(FAMILY_Reaction, 'Dodge'), 'kind', ('Dodge', 'Reaction'), FIELD_all_Dodge),
        about.Kind(
            shapes.Thing(FAMILY_Goal, 'Goal'), 'table', ('Goal',),
            (
                Dominion, Highway, Wealth, Learning, Plenty, Armada, Survey, Glory, Conquest, Heartland, Extinction,
                Capital, Metropolis
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Dealing, 'Dealing'), 'enum', ('Dealing',),
            (Dealing_to_everyone, Dealing_by_choice, Dealing_at_random, Dealing_by_empire)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Greatness, 'Greatness'), 'enum', ('Greatness',),
            (Greatness_no_empire, Greatness_hold_all, Greatness_rule_all)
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
        FIELD_central_pool,
        FIELD_monsters,
        FIELD_spare_finds,
        FIELD_round,
        FIELD_active,
        FIELD_plays_left,
        FIELD_finished,
        FIELD_draws_left,
        FIELD_mysteries,
        FIELD_mercenaries,
        FIELD_intruder,
        FIELD_just_passed,
        FIELD_battle,
        FIELD_channels_used,
        FIELD_roamers,
        FIELD_stoppages_ending,
        FIELD_Player_empire,
        FIELD_Player_start_hex,
        FIELD_Player_deck,
        FIELD_Player_hand,
        FIELD_Player_fleet,
        FIELD_Player_people,
        FIELD_Player_sources,
        FIELD_Player_is_out,
        FIELD_Player_explored,
        FIELD_Player_battles_won,
        FIELD_Player_goal,
        FIELD_Player_generated,
        FIELD_Player_conquests,
        FIELD_Player_vanquished,
        FIELD_Card_design,
        FIELD_Find_design,
        FIELD_Hex_face_down,
        FIELD_Hex_entered,
        FIELD_Hex_terrain,
        FIELD_Hex_units,
        FIELD_Unit_design,
        FIELD_Unit_owner,
        FIELD_Unit_at,
        FIELD_Unit_on,
        FIELD_Unit_holds,
        FIELD_Unit_damage,
        FIELD_Unit_shields_lost,
        FIELD_Unit_engaged,
        FIELD_Unit_loaded,
        FIELD_Unit_used,
        FIELD_Unit_made,
        FIELD_Unit_left,
        FIELD_Unit_stored,
        FIELD_Unit_runner,
        FIELD_Unit_woke_for,
        FIELD_Ship_moves_made,
        FIELD_World_bonus,
        FIELD_World_factor,
        FIELD_World_stopped,
        FIELD_World_past_owners,
        FIELD_Reaction_player,
        FIELD_Rescue_passenger,
        FIELD_Rescue_to,
        FIELD_Volley_firer,
        FIELD_Volley_target,
        FIELD_Volley_victim,
        FIELD_Volley_shots,
        FIELD_Volley_softened,
        FIELD_Volley_is_reaction,
        FIELD_Sortie_salvo,
        FIELD_Dodge_volley,
        FIELD_all_Player,
        FIELD_all_Card,
        FIELD_all_Find,
        FIELD_all_Unit,
        FIELD_all_Ship,
        FIELD_all_World,
        FIELD_all_Settler,
        FIELD_all_Reaction,
        FIELD_all_Rescue,
        FIELD_all_Volley,
        FIELD_all_Sortie,
        FIELD_all_Dodge,
    ),
    actions=(
        MOVES_take,
        MOVES_bring,
        MOVES_draft,
        MOVES_finish,
        MOVES_engage,
        MOVES_apply,
        MOVES_load,
        MOVES_mend,
        MOVES_study,
        MOVES_buy,
        MOVES_investigate,
        MOVES_hire,
        MOVES_move,
        MOVES_land,
        MOVES_lift,
        MOVES_spring,
        MOVES_deploy,
        MOVES_place,
        MOVES_inflict,
        MOVES_unleash,
        MOVES_pass,
        MOVES_beam,
        MOVES_found,
        MOVES_carry,
        MOVES_raid,
        MOVES_combine,
        MOVES_separate,
        MOVES_fire,
        MOVES_channel,
        MOVES_scramble,
        MOVES_store,
        MOVES_dodge,
    ),
    frames=(
        (go_round__loop_resumed, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.TEXT)),
        (
            go_round__each_player_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.TEXT
            )
        ),
        (
            go_round__after_action,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.TEXT
            )
        ),
        (reaction_window__after_go_round, (shapes.ListOf(shapes.Thing(FAMILY_Reaction, 'Reaction')),)),
        (
            reaction_window__each_reaction_resumed,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Reaction, 'Reaction')))
        ),
        (
            reaction_window__after_resolve,
            (
                shapes.Thing(FAMILY_Reaction, 'Reaction'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Reaction, 'Reaction'))
            )
        ),
        (resolve__after_resolve_itself, (shapes.Thing(FAMILY_Reaction, 'Reaction'),)),
        (
            resolve__after_resolving_sorties_after_resolve,
            (shapes.Thing(FAMILY_Reaction, 'Reaction'), shapes.Maybe(shapes.OPAQUE))
        ),
        (
            shuffled__after_chance,
            (
                shapes.InPile(shapes.ListOf(shapes.Thing(FAMILY_Find, 'Find')), 'Game_monsters'),
                shapes.InPile(shapes.ListOf(shapes.Thing(FAMILY_Find, 'Find')), 'Game_monsters'),
                shapes.InPile(shapes.ListOf(shapes.Thing(FAMILY_Find, 'Find')), 'Game_monsters')
            )
        ),
        (
            shuffled_2__after_chance,
            (
                shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card')), shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card')),
                shapes.ListOf(shapes.Thing(FAMILY_Card, 'Card'))
            )
        ),
        (prepare_draws__after_shuffled, ()),
        (prepare_draws__after_shuffled_2, ()),
        (do_investigate__after_pay, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (do_hire__after_pay, (shapes.NUMBER, shapes.Thing(FAMILY_Player, 'Player'))),
        (do_store__after_do_pay, (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Thing(FAMILY_Player, 'Player'))),
        (
            Ion_Storm_after_take_effect__after_hit,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), shapes.Thing(FAMILY_Hex, 'Hex'),
                shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player'))
            )
        ),
        (
            Ion_Storm_after_take_effect__each_unit_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), shapes.Thing(FAMILY_Hex, 'Hex'),
                shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player'))
            )
        ),
        (feed_monsters__each_ship_resumed, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')))),
        (
            feed_monsters__after_feed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), shapes.Thing(FAMILY_Unit, 'Unit')
            )
        ),
        (
            feed_monsters__each_monster_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')), shapes.Thing(FAMILY_Unit, 'Unit')
            )
        ),
        (feed__after_feed_itself, (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Thing(FAMILY_Unit, 'Unit'))),
        (feed__after_Hull_Leech_after_feed, (shapes.Maybe(shapes.OPAQUE),)),
        (roam__each_monster_resumed, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')))),
        (roam__after_prowl, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Unit, 'Unit')))),
        (prowl__after_choice, (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Thing(FAMILY_Player, 'Player'))),
        (prowl__after_choice_2, (shapes.Thing(FAMILY_Unit, 'Unit'),)),
        (choosing_decks__after_action, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (
            weapons_fire__after_choice,
            (shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')), shapes.Thing(FAMILY_Player, 'Player'))
        ),
        (
            weapons_fire__after_exchange,
            (
                shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')), shapes.Thing(FAMILY_Hex, 'Hex'),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (
            exchange__after_declaration,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.ListOf(shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player'))), shapes.Thing(FAMILY_Hex, 'Hex')
            )
        ),
        (
            exchange__each_player_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.ListOf(shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player'))), shapes.Thing(FAMILY_Hex, 'Hex')
            )
        ),
        (
            exchange__after_invite_reactions,
            (shapes.ListOf(shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player'))), shapes.Thing(FAMILY_Hex, 'Hex'))
        ),
        (
            exchange__after_land_volleys,
            (shapes.ListOf(shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player'))), shapes.Thing(FAMILY_Hex, 'Hex'))
        ),
        (declaration__after_action, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))),
        (
            land_volleys__each_volley_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Volley, 'Volley')),
                shapes.ListOf(
                    shapes.Pair('pair', {'key': shapes.Thing(FAMILY_Volley, 'Volley'), 'value': shapes.NUMBER}, {})
                )
            )
        ),
        (
            land_volleys__after_settle,
            (
                shapes.Thing(FAMILY_Volley, 'Volley'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Volley, 'Volley')),
                shapes.ListOf(
                    shapes.Pair('pair', {'key': shapes.Thing(FAMILY_Volley, 'Volley'), 'value': shapes.NUMBER}, {})
                )
            )
        ),
        (
            land_volleys__each_time_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.Thing(FAMILY_Volley, 'Volley'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Volley, 'Volley')),
                shapes.ListOf(
                    shapes.Pair('pair', {'key': shapes.Thing(FAMILY_Volley, 'Volley'), 'value': shapes.NUMBER}, {})
                )
            )
        ),
        (
            land_volleys__after_kill_one,
            (
                shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.Thing(FAMILY_Volley, 'Volley'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Volley, 'Volley')),
                shapes.ListOf(
                    shapes.Pair('pair', {'key': shapes.Thing(FAMILY_Volley, 'Volley'), 'value': shapes.NUMBER}, {})
                )
            )
        ),
        (settle__after_cull, (shapes.Maybe(shapes.Thing(FAMILY_Unit, 'Unit')),)),
        (
            destroy__after_evacuate,
            (
                shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')), shapes.Maybe(shapes.Thing(FAMILY_Unit, 'Unit'))
            )
        ),
        (evacuate__after_cull, (shapes.Thing(FAMILY_Unit, 'Unit'),)),
        (whole_game__after_play, ()),
        (whole_game__after_setup, ()),
        (movement__after_action, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (
            turn_up__after_uncover,
            (
                shapes.NUMBER, shapes.InPile(shapes.ListOf(shapes.Thing(FAMILY_Find, 'Find')), 'Hex_face_down'),
                shapes.Thing(FAMILY_Hex, 'Hex'), shapes.Maybe(shapes.Thing(FAMILY_Unit, 'Unit'))
            )
        ),
        (
            meet__after_invite_reactions,
            (
                shapes.Thing(FAMILY_Design, 'Design'), shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Thing(FAMILY_Hex, 'Hex'), shapes.Thing(FAMILY_Unit, 'Unit')
            )
        ),
        (explore__after_turn_up, (shapes.TRUTH, shapes.Thing(FAMILY_Hex, 'Hex'), shapes.Thing(FAMILY_Unit, 'Unit'))),
        (card_play__after_action, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (
            do_inflict__after_invite_reactions,
            (
                shapes.Thing(FAMILY_Design, 'Design'), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.Thing(FAMILY_Unit, 'Unit')
            )
        ),
        (
            do_unleash__after_invite_reactions,
            (
                shapes.Thing(FAMILY_Design, 'Design'), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.Thing(FAMILY_Hex, 'Hex'), shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player'))
            )
        ),
        (
            take_effect__after_Debris_Belt_after_take_effect,
            (
                shapes.Thing(FAMILY_Design, 'Design'), shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Maybe(shapes.Thing(FAMILY_Unit, 'Unit')), shapes.Thing(FAMILY_Hex, 'Hex'),
                shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')), shapes.Maybe(shapes.OPAQUE)
            )
        ),
        (
            take_effect__after_Crust_Quake_after_take_effect,
            (
                shapes.Thing(FAMILY_Design, 'Design'), shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Thing(FAMILY_Hex, 'Hex'), shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Maybe(shapes.Thing(FAMILY_Unit, 'Unit')), shapes.Maybe(shapes.OPAQUE)
            )
        ),
        (
            take_effect__after_Ion_Storm_after_take_effect,
            (
                shapes.Thing(FAMILY_Design, 'Design'), shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Thing(FAMILY_Hex, 'Hex'), shapes.Maybe(shapes.Thing(FAMILY_Unit, 'Unit')),
                shapes.Maybe(shapes.OPAQUE)
            )
        ),
        (
            take_effect__after_take_effect_itself,
            (
                shapes.Thing(FAMILY_Design, 'Design'), shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Maybe(shapes.Thing(FAMILY_Unit, 'Unit')), shapes.Thing(FAMILY_Hex, 'Hex'),
                shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player'))
            )
        ),
        (
            cull__after_kill_one,
            (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.NUMBER, shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')))
        ),
        (kill_one__after_choice, (shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),)),
        (
            do_raid__after_invite_reactions,
            (
                shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Maybe(shapes.Thing(FAMILY_Unit, 'Unit')),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (do_separate__after_destroy, (shapes.Thing(FAMILY_Unit, 'Ship'),)),
        (setup__after_choosing_decks, ()),
        (setup__after_deal_map, ()),
        (setup__after_arrive, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (setup__after_prepare_draws, ()),
        (deal_map__after_shuffled, ()),
        (
            arrive__after_turn_up,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.Thing(FAMILY_Hex, 'Hex')
            )
        ),
        (allocation__after_action, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (
            do_pay__each_point_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Point, 'Point')),
                shapes.Record(
                    'Points',
                    {
                        'supply': shapes.NUMBER, 'energy': shapes.NUMBER, 'economy': shapes.NUMBER,
                        'ammunition': shapes.NUMBER, 'research': shapes.NUMBER, 'repair': shapes.NUMBER
                    },
                    {'supply': 0, 'energy': 0, 'economy': 0, 'ammunition': 0, 'research': 0, 'repair': 0}
                ),
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex')),
                shapes.Record(
                    'Points',
                    {
                        'supply': shapes.NUMBER, 'energy': shapes.NUMBER, 'economy': shapes.NUMBER,
                        'ammunition': shapes.NUMBER, 'research': shapes.NUMBER, 'repair': shapes.NUMBER
                    },
                    {'supply': 0, 'energy': 0, 'economy': 0, 'ammunition': 0, 'research': 0, 'repair': 0}
                )
            )
        ),
        (
            do_pay__after_spend,
            (
                shapes.Record(
                    'Points',
                    {
                        'supply': shapes.NUMBER, 'energy': shapes.NUMBER, 'economy': shapes.NUMBER,
                        'ammunition': shapes.NUMBER, 'research': shapes.NUMBER, 'repair': shapes.NUMBER
                    },
                    {'supply': 0, 'energy': 0, 'economy': 0, 'ammunition': 0, 'research': 0, 'repair': 0}
                ),
                shapes.Thing(FAMILY_Point, 'Point'), shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Point, 'Point')),
                shapes.Record(
                    'Points',
                    {
                        'supply': shapes.NUMBER, 'energy': shapes.NUMBER, 'economy': shapes.NUMBER,
                        'ammunition': shapes.NUMBER, 'research': shapes.NUMBER, 'repair': shapes.NUMBER
                    },
                    {'supply': 0, 'energy': 0, 'economy': 0, 'ammunition': 0, 'research': 0, 'repair': 0}
                ),
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex'))
            )
        ),
        (spend__after_choice, (shapes.Thing(FAMILY_Point, 'Point'), shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex')))),
        (do_engage__after_do_pay, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Unit, 'Unit'))),
        (do_load__after_do_pay, (shapes.Thing(FAMILY_Unit, 'Unit'), shapes.Thing(FAMILY_Player, 'Player'))),
        (
            do_mend__after_do_pay,
            (
                shapes.Thing(FAMILY_Layer, 'Layer'), shapes.Thing(FAMILY_Unit, 'Unit'),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (do_study__after_do_pay, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Unit, 'Unit'))),
        (play__loop_resumed, ()),
        (
            play__after_turn,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))
        ),
        (play__after_check_end, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (turn__after_turn_itself, ()),
        (turn_itself__after_upkeep, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (turn_itself__after_allocation, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (turn_itself__after_movement, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (turn_itself__after_roam, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (turn_itself__after_card_play, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (turn_itself__after_weapons_fire, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (upkeep__after_upkeep_itself, ()),
        (upkeep_itself__after_feed_monsters, (shapes.Thing(FAMILY_Player, 'Player'),)),
    ),
    sites=(
        ASK_choosing_decks, ASK_allocation, ASK_spend, ASK_movement, ASK_card_play, ASK_go_round, ASK_kill_one,
        ASK_weapons_fire, ASK_declaration, ASK_prowl, ASK_prowl_2, ASK_shuffled, ASK_shuffled_2
    ),
    phases=(
        'choosing_decks', 'drafting', 'setup', 'play', 'turn', 'allocation', 'movement', 'ambushing', 'card_play',
        'go_round', 'reaction_window', 'kill_one', 'weapons_fire', 'exchange', 'declaration'
    ),
    messages=(
        SAY_it,
        SAY_passes,
        SAY_there_is_no_left,
        SAY_costs_and_you_have,
        SAY_the_brood_cannot_use,
        SAY_buy,
        SAY_buys,
        SAY_you_buy,
        SAY_buys_a_card,
        SAY_draws_a_mystery_card,
        SAY_hires_a_mercenary,
        SAY_offers_too_little_and,
        SAY_is_not_a_quartermaster,
        SAY_can_store_no_more,
        SAY_it_2,
        SAY_stores_economy,
        SAY_move_from_to_which,
        SAY_moves_to,
        SAY_which_ship_does_attack,
        SAY_is_not_aimed_at,
        SAY_reacts_with_a_near,
        SAY_that_makes_cards_and,
        SAY_the_strengths_add_up,
        SAY_a_deck_holds_at,
        SAY_that_makes_ships_with,
        SAY_the_brood_cannot_use_2,
        SAY_this_deck_cannot_hold,
        SAY_the_deck_needs_a,
        SAY_takes_the_ready_made,
        SAY_brings_a_deck_of,
        SAY_the_pool_has_no,
        SAY_drafts,
        SAY_declare_your_fire_in,
        SAY_is_not_a_location,
        SAY_is_not_something_that,
        SAY_has_phaser_to_fire,
        SAY_has_loaded_heavy_weapon,
        SAY_aims_from_at,
        SAY_is_not_a_charged,
        SAY_is_not_a_field,
        SAY_is_not_an_unused,
        SAY_is_not_something_that_2,
        SAY_aims_from_at_2,
        SAY_you_hold_no,
        SAY_cannot_fire_in_reaction,
        SAY_is_not_an_engaged,
        SAY_is_not_something_that_3,
        SAY_reacts_with_on_against,
        SAY_it_4,
        SAY_dragon_hole,
        SAY_it_6,
        SAY_s_volley_at_deals,
        SAY_takes_damage,
        SAY_is_destroyed,
        SAY_is_not_engaged,
        SAY_has_moved_already,
        SAY_is_modifying_its_terrain,
        SAY_is_not_yours,
        SAY_must_lift_off_first,
        SAY_is_not_next_to,
        SAY_moves_to_2,
        SAY_is_not_in_space,
        SAY_lands_on,
        SAY_is_in_space_already,
        SAY_lifts_into_space,
        SAY_is_turned_up_in,
        SAY_cannot_be_played_against,
        SAY_springs_on,
        SAY_play_cards_and_use,
        SAY_you_control_no_card,
        SAY_needs_to_reach_and,
        SAY_is_not_played_into,
        SAY_has_a_terrain_already,
        SAY_deploys_in,
        SAY_you_do_not_control,
        SAY_cannot_go_on,
        SAY_plays_on,
        SAY_is_not_played_against,
        SAY_is_played_against_that,
        SAY_plays_against,
        SAY_is_not_played_against_2,
        SAY_plays_in,
        SAY_is_not_an_engaged_2,
        SAY_a_reaction_can_move,
        SAY_cannot_go_to,
        SAY_reacts_with_a_transporter,
        SAY_which_token_on_dies,
        SAY_nobody_controls_now,
        SAY_takes_control_of_in,
        SAY_s_population_grows_on,
        SAY_you_have_no_ship,
        SAY_has_no_terrain_with,
        SAY_founds_a_colony_on,
        SAY_is_not_a_carrier,
        SAY_is_not_crew_or,
        SAY_is_not_another_location,
        SAY_has_no_room_for,
        SAY_uses,
        SAY_moves_to_3,
        SAY_is_not_a_boarding,
        SAY_is_not_opposing_crew,
        SAY_is_too_strong_for,
        SAY_the_shields_of_stop,
        SAY_sends_against,
        SAY_is_not_a_landed,
        SAY_is_not_yours_and,
        SAY_can_carry_no_more,
        SAY_combines_a_hatchling_with,
        SAY_is_not_part_of,
        SAY_has_no_room,
        SAY_separates_a_hatchling_from,
        SAY_it_7,
        SAY_it_8,
        SAY_that_costs_and_what,
        SAY_pay_from_which_card,
        SAY_you_do_not_control_2,
        SAY_is_engaged_already,
        SAY_engages,
        SAY_is_not_an_engaged_3,
        SAY_is_not_on_a,
        SAY_has_had_its_modifier,
        SAY_applies_gives_economy,
        SAY_can_take_no_more,
        SAY_loads,
        SAY_is_undamaged,
        SAY_has_lost_no,
        SAY_restores_to,
        SAY_is_not_a_monster,
        SAY_studies,
        SAY_round_s_turn,
        SAY_finishes,
        SAY_you_may_acquire_no,
        SAY_there_is_no_mystery,
        SAY_there_is_no_mercenary,
        SAY_offer_at_least_economy,
        SAY_you_hold_no_near,
        SAY_in_your_own_turn,
        SAY_the_corsairs_are_a,
        SAY_it_3,
        SAY_s,
        SAY_take_a_ready_made,
        SAY_there_is_no_draft,
        SAY_fight_in_which_hex,
        SAY_only_heavy_weapons_can,
        SAY_fire_at_least_one,
        SAY_fighters_react_only_in,
        SAY_it_5,
        SAY_move_your_ships,
        SAY_you_have_made_your,
        SAY_name_an_opponent_for,
        SAY_play_a_reaction_or,
        SAY_you_hold_no_transporter,
        SAY_you_can_found_a,
        SAY_a_hatchling_takes_at,
        SAY_nothing,
        SAY_allocate_your_points_and,
        SAY_terrain_and_installations_cannot,
        SAY_a_goal,
        SAY_survival,
        SAY_population,
        SAY_time,
    ),
    invariants=(
        ('units_are_where_they_lie', units_are_where_they_lie),
        ('cargo_is_with_its_host', cargo_is_with_its_host),
        ('owners_know_their_units', owners_know_their_units),
        ('loads_fit', loads_fit),
        ('population_fits', population_fits),
        ('control_is_current', control_is_current),
        ('nothing_dead_stays', nothing_dead_stays),
    ),
    score=bots_score,
)
