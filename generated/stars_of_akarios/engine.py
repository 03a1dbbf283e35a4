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
    '<library>/hex_facing.rules': '0df1ca94ba5deeb7',
    '<library>/standard.rules': 'a3e2ac23e1211964',
    'attacking.rules': '1846a0daaa96e0ea',
    'battle.rules': 'c3d907fec8131680',
    'bots.rules': '800d88dd5fab81f4',
    'campaign.rules': '6a4dbf6b2c52525b',
    'cards.rules': '8ed320e395355e10',
    'dice.rules': '2469c9944f881840',
    'enemies.rules': 'ec1584b9b9d3fb97',
    'exploring.rules': '6c891f642e11c4ae',
    'flying.rules': '78ddfb21ea2c0de8',
    'forms.rules': '9f00af9d3b114646',
    'game.rules': 'dd8f15ae7476be25',
    'look.rules': 'c5adeddf3e132071',
    'markets.rules': 'a54c9041717f3ac5',
    'measures.rules': 'f2a4cae56b8a19c1',
    'quiet_signal.rules': '232a55a1c73253a5',
    'skills.rules': '2cac9e56ce60a76a',
    'space.rules': 'afa6fa424b25d315',
    'squad.rules': 'f2d42fbb8e7d43de',
    'stress.rules': 'd932eeaae3ff9873',
    'support.rules': 'c7ed705d76160a56',
}


class State(World):
    __slots__ = (
        'Game_fitted', 'Game_obstacles', 'Game_wormholes', 'Game_battle', 'Game_round', 'Game_scans', 'Game_outcome',
        'Game_trauma_drawn', 'Game_orders_drawn', 'Game_skill_points', 'Game_location', 'Game_act', 'Game_supply',
        'Game_bolsters', 'Game_achievements', 'Game_scouted', 'Game_completed', 'Game_past_events', 'Game_event',
        'Game_has_rolled_off', 'Game_landing', 'Game_closed', 'Game_market', 'Player_pilot', 'Player_ship',
        'Player_credits', 'Player_equipped', 'Player_stress', 'Player_dice', 'Player_is_done', 'Player_has_rerolled',
        'Player_used', 'Player_flipped', 'Player_afflictions', 'Player_room', 'Player_health', 'Player_energy',
        'Player_dice_left', 'Player_has_docked', 'Crew_added', 'Crew_removed', 'Crew_stress_misses', 'Crew_drawn',
        'Crew_discards', 'Pilot_raised', 'Pilot_is_veteran', 'Pilot_is_locked', 'Pilot_trauma', 'Pilot_halves',
        'Pilot_points_taken', 'Ship_is_for_sale', 'Ship_captain', 'Ship_improvements', 'System_spent', 'Upgrade_owner',
        'Refit_is_bought', 'Refit_is_used', 'Copilot_is_enlisted', 'Copilot_seat', 'Hex_terrain', 'Hex_craft',
        'Craft_at', 'Craft_facing', 'Craft_hull', 'Craft_shields', 'Craft_effects', 'Craft_fading', 'Enemy_is_elite',
        'Game_all_Player'
    )


# ---- Things

[Red, Blue, Green, Yellow] = range(4)
[Line, Cone, Wide, Around] = range(4)
[Forward, Left, Right] = range(3)
[Strength, Dexterity, Intelligence, Charm] = range(4)
[Command, Heavy, Assault, Research, Scout] = range(5)
[Starla, Violet_Ray, Enver, GAirden, Tamsin_Orr, Enemies] = range(6)
[Weapon, Engine, Tech, Pilot_Ability, Ship_Ability, Sparrow_Upgrade] = range(6)
[Manoeuvre, Strike, Special, Other] = range(4)
[Itself, Friend, Foe, Givers, Everyone] = range(5)
[Swivel, Vanish] = range(2)
[
    Bank, Straight, Rotation, Basic_Attack, Basic_Repair, Cloak_I, Cloak_II, Static_I, Static_II, Mend_I, Mend_II,
    Mark_I, Mark_II, Poise_I, Poise_II, Shield_Cycle, Snap_Turn, Overcharge, Pulse_Cannon, Scatter_Gun, Ion_Lance,
    Seeker_Rack, Rail_Driver, Nova_Charge, Vector_Drive, Crawler_Drive, Slip_Drive, Afterburner, Hook_Thruster,
    Tractor_Array, Repair_Drone, Broadside, Supply_Drop, Calm_Channel, Wren_Adair, Turn, Creep, Advance, Dash, Veer,
    Peel, Fade, Snapshot, Burst, Strafe, Needle, Scramble, Harpoon, Salvo, Torpedo, Flak, Tracer
] = range(52)
[
    Hex_a6, Hex_a7, Hex_a8, Hex_a9, Hex_a10, Hex_a11, Hex_b5, Hex_b6, Hex_b7, Hex_b8, Hex_b9, Hex_b10, Hex_b11, Hex_c4,
    Hex_c5, Hex_c6, Hex_c7, Hex_c8, Hex_c9, Hex_c10, Hex_c11, Hex_d3, Hex_d4, Hex_d5, Hex_d6, Hex_d7, Hex_d8, Hex_d9,
    Hex_d10, Hex_d11, Hex_e2, Hex_e3, Hex_e4, Hex_e5, Hex_e6, Hex_e7, Hex_e8, Hex_e9, Hex_e10, Hex_e11, Hex_f1, Hex_f2,
    Hex_f3, Hex_f4, Hex_f5, Hex_f6, Hex_f7, Hex_f8, Hex_f9, Hex_f10, Hex_f11, Hex_g1, Hex_g2, Hex_g3, Hex_g4, Hex_g5,
    Hex_g6, Hex_g7, Hex_g8, Hex_g9, Hex_g10, Hex_h1, Hex_h2, Hex_h3, Hex_h4, Hex_h5, Hex_h6, Hex_h7, Hex_h8, Hex_h9,
    Hex_i1, Hex_i2, Hex_i3, Hex_i4, Hex_i5, Hex_i6, Hex_i7, Hex_i8, Hex_j1, Hex_j2, Hex_j3, Hex_j4, Hex_j5, Hex_j6,
    Hex_j7, Hex_k1, Hex_k2, Hex_k3, Hex_k4, Hex_k5, Hex_k6
] = range(91)
[Asteroids, Nebula, Planet, Moon, Wormhole, Beacon, Start] = range(7)
[
    Argonaut, Merkava, Knossis, Invictus, Petrel, Satellite, Sparrow, Scout_1, Scout_2, Scout_3, Scout_4, Lancer_1,
    Lancer_2, Frigate_1, Frigate_2
] = range(15)
[Success, Failure, Withdrawal] = range(3)
[Move, Attack, Wild, Stress] = range(4)
[M, A, Any] = range(3)
[F, L, R, FF, FL, FR, LF, RF, LL, RR, FFF, FFL, FFR, FFFF, FFFFFF] = range(15)
[
    Zero, Zero_2, Zero_3, Zero_4, Zero_5, Zero_6, Zero_7, Zero_8, Zero_9, Zero_10, Zero_11, Zero_12, Zero_13, Zero_14,
    Zero_15, Zero_16, Zero_17, Zero_18, Zero_19, Zero_20, Zero_21, Zero_22, Zero_23, Zero_24, Zero_25, Zero_26, Zero_27,
    Zero_28, Zero_29, Zero_30, Zero_31, Zero_32, Zero_33, Zero_34, Zero_35, Plus_One, Plus_One_2, Plus_One_3,
    Plus_One_4, Plus_One_5, Plus_One_6, Plus_One_7, Plus_One_8, Plus_One_9, Plus_One_10, Plus_One_11, Plus_One_12,
    Plus_One_13, Plus_One_14, Plus_One_15, Plus_One_16, Plus_One_17, Plus_One_18, Plus_One_19, Plus_One_20, Plus_One_21,
    Plus_One_22, Plus_One_23, Plus_One_24, Plus_One_25, Minus_One, Minus_One_2, Minus_One_3, Minus_One_4, Minus_One_5,
    Minus_One_6, Minus_One_7, Minus_One_8, Minus_One_9, Minus_One_10, Minus_One_11, Minus_One_12, Minus_One_13,
    Minus_One_14, Minus_One_15, Minus_One_16, Minus_One_17, Minus_One_18, Minus_One_19, Minus_One_20, Plus_Two,
    Plus_Two_2, Plus_Two_3, Plus_Two_4, Plus_Two_5, Plus_Two_6, Plus_Two_7, Plus_Two_8, Plus_Two_9, Plus_Two_10,
    Plus_Two_11, Plus_Two_12, Plus_Two_13, Minus_Two, Minus_Two_2, Minus_Two_3, Minus_Two_4, Minus_Two_5, Double,
    Double_2, Double_3, Double_4, Double_5, Miss, Miss_2, Miss_3, Miss_4, Miss_5, Bolster, Bolster_2, Bolster_3,
    Bolster_4, Bolster_5, Bolster_6, Bolster_7, Bolster_8, Bolster_9, Bolster_10, Bolster_11, Bolster_12, Stress_Miss,
    Stress_Miss_2, Stress_Miss_3, Stress_Miss_4, Stress_Miss_5, Stress_Miss_6, Stress_Miss_7, Stress_Miss_8,
    Stress_Miss_9, Stress_Miss_10, Stress_Miss_11, Stress_Miss_12, Rolling_One, Rolling_One_2, Rolling_One_3,
    Rolling_One_4, Rolling_One_5, Rolling_One_6, Rolling_One_7, Rolling_One_8, Signature, Signature_2, Signature_3,
    Signature_4, Signature_5, Signature_6, Signature_7, Signature_8
] = range(148)
[Target_Lock, Radar_Jam, Stealth, Stun, Slow, Hull_Breach, Hack, Pierce, Push, Pull, Cancel] = range(11)
[Flinch, Flinch_2, Scrape, Freeze, Tunnel_Vision, Blank, Shakes, Doubt] = range(8)
[Ronin_Scout, Hollow_Lancer, Ronin_Frigate] = range(3)
[
    Scout_Charge, Scout_Flank, Scout_Sprint, Scout_Pass, Lancer_Prowl, Lancer_Snipe, Lancer_Disrupt, Lancer_Snare,
    Frigate_Press, Frigate_Breach, Frigate_Sweep, Frigate_Hunt
] = range(12)
[
    Gunnery_1, Gunnery_2, Gunnery_3a, Gunnery_3b, Field_1, Field_2, Field_3, Engineering_1, Engineering_2,
    Engineering_3, Engineering_4, Engineering_5
] = range(12)
[First, Second, Third, Fourth, Fifth] = range(5)
[Defend_the_Satellite, The_Veil, Running_the_Gap, Near_Gate, Far_Gate, Silent_Outpost, Free_Port] = range(7)
[Drifting_Tanker, Distress_Call, Toll_Buoy] = range(3)
[Siphon, Salvage, Answer, Ignore, Spoof, Submit] = range(6)
[Easy, Normal, Hard] = range(3)
[Pad, Hall, Vault] = range(3)
[Passage, Dock, Investigation, Check, Stop] = range(5)
[Hatch, Shuttle, Charger, Chill, Way_Out, Shaft, Lockers, Terminal, Trap, Ladder, Stowaway, Cryopod] = range(12)
[Draconian, Far_Reach] = range(2)
[Veil_Charted, Outpost_Logs] = range(2)
[
    Satellite_A, Satellite_B, Satellite_C, Satellite_D, Satellite_E, Satellite_F, Veil_A, Veil_B, Veil_C, Veil_D,
    Veil_E, Gap_A, Gap_B, Gap_C, Gap_D, Gap_E
] = range(16)
[
    Direction_east, Direction_south_east, Direction_south_west, Direction_west, Direction_north_west,
    Direction_north_east
] = range(6)

FAMILY_Player = shapes.Family(
    'Player',
    (
        ('Red', 'Red', 'Player'), ('Blue', 'Blue', 'Player'), ('Green', 'Green', 'Player'),
        ('Yellow', 'Yellow', 'Player')
    ),
    (), is_enum=True
)
FAMILY_Arc = shapes.Family(
    'Arc', (('Line', 'Line', 'Arc'), ('Cone', 'Cone', 'Arc'), ('Wide', 'Wide', 'Arc'), ('Around', 'Around', 'Arc')), (),
    is_enum=True
)
FAMILY_Step = shapes.Family(
    'Step', (('Forward', 'Forward', 'Step'), ('Left', 'Left', 'Step'), ('Right', 'Right', 'Step')), (), is_enum=False
)
FAMILY_Attribute = shapes.Family(
    'Attribute',
    (
        ('Strength', 'Strength', 'Attribute'), ('Dexterity', 'Dexterity', 'Attribute'),
        ('Intelligence', 'Intelligence', 'Attribute'), ('Charm', 'Charm', 'Attribute')
    ),
    (), is_enum=True
)
FAMILY_Class = shapes.Family(
    'Class',
    (
        ('Command', 'Command', 'Class'), ('Heavy', 'Heavy', 'Class'), ('Assault', 'Assault', 'Class'),
        ('Research', 'Research', 'Class'), ('Scout', 'Scout', 'Class')
    ),
    (), is_enum=True
)
FAMILY_Crew = shapes.Family(
    'Crew',
    (
        ('Starla', 'Starla', 'Pilot'), ('Violet_Ray', 'Violet Ray', 'Pilot'), ('Enver', 'Enver', 'Pilot'),
        ('GAirden', 'GAirden', 'Pilot'), ('Tamsin_Orr', 'Tamsin Orr', 'Pilot'), ('Enemies', 'Enemies', 'Opposition')
    ),
    (), is_enum=False
)
FAMILY_Slot = shapes.Family(
    'Slot',
    (
        ('Weapon', 'Weapon', 'Slot'), ('Engine', 'Engine', 'Slot'), ('Tech', 'Tech', 'Slot'),
        ('Pilot_Ability', 'Pilot Ability', 'Slot'), ('Ship_Ability', 'Ship Ability', 'Slot'),
        ('Sparrow_Upgrade', 'Sparrow Upgrade', 'Slot')
    ),
    (), is_enum=False
)
FAMILY_Purpose = shapes.Family(
    'Purpose',
    (
        ('Manoeuvre', 'Manoeuvre', 'Purpose'), ('Strike', 'Strike', 'Purpose'), ('Special', 'Special', 'Purpose'),
        ('Other', 'Other', 'Purpose')
    ),
    (), is_enum=True
)
FAMILY_Whom = shapes.Family(
    'Whom',
    (
        ('Itself', 'Itself', 'Whom'), ('Friend', 'Friend', 'Whom'), ('Foe', 'Foe', 'Whom'),
        ('Givers', 'Givers', 'Whom'), ('Everyone', 'Everyone', 'Whom')
    ),
    (), is_enum=True
)
FAMILY_Extra = shapes.Family('Extra', (('Swivel', 'Swivel', 'Extra'), ('Vanish', 'Vanish', 'Extra')), (), is_enum=True)
FAMILY_System = shapes.Family(
    'System',
    (
        ('Bank', 'Bank', 'Basic'), ('Straight', 'Straight', 'Basic'), ('Rotation', 'Rotation', 'Basic'),
        ('Basic_Attack', 'Basic Attack', 'Basic'), ('Basic_Repair', 'Basic Repair', 'Basic'),
        ('Cloak_I', 'Cloak I', 'Ability'), ('Cloak_II', 'Cloak II', 'Ability'), ('Static_I', 'Static I', 'Ability'),
        ('Static_II', 'Static II', 'Ability'), ('Mend_I', 'Mend I', 'Ability'), ('Mend_II', 'Mend II', 'Ability'),
        ('Mark_I', 'Mark I', 'Ability'), ('Mark_II', 'Mark II', 'Ability'), ('Poise_I', 'Poise I', 'Ability'),
        ('Poise_II', 'Poise II', 'Ability'), ('Shield_Cycle', 'Shield Cycle', 'Ability'),
        ('Snap_Turn', 'Snap Turn', 'Ability'), ('Overcharge', 'Overcharge', 'Ability'),
        ('Pulse_Cannon', 'Pulse Cannon', 'Upgrade'), ('Scatter_Gun', 'Scatter Gun', 'Upgrade'),
        ('Ion_Lance', 'Ion Lance', 'Upgrade'), ('Seeker_Rack', 'Seeker Rack', 'Upgrade'),
        ('Rail_Driver', 'Rail Driver', 'Upgrade'), ('Nova_Charge', 'Nova Charge', 'Upgrade'),
        ('Vector_Drive', 'Vector Drive', 'Upgrade'), ('Crawler_Drive', 'Crawler Drive', 'Upgrade'),
        ('Slip_Drive', 'Slip Drive', 'Upgrade'), ('Afterburner', 'Afterburner', 'Upgrade'),
        ('Hook_Thruster', 'Hook Thruster', 'Upgrade'), ('Tractor_Array', 'Tractor Array', 'Upgrade'),
        ('Repair_Drone', 'Repair Drone', 'Upgrade'), ('Broadside', 'Broadside', 'Refit'),
        ('Supply_Drop', 'Supply Drop', 'Refit'), ('Calm_Channel', 'Calm Channel', 'Refit'),
        ('Wren_Adair', 'Wren Adair', 'Copilot'), ('Turn', 'Turn', 'Instruction'), ('Creep', 'Creep', 'Instruction'),
        ('Advance', 'Advance', 'Instruction'), ('Dash', 'Dash', 'Instruction'), ('Veer', 'Veer', 'Instruction'),
        ('Peel', 'Peel', 'Instruction'), ('Fade', 'Fade', 'Instruction'), ('Snapshot', 'Snapshot', 'Instruction'),
        ('Burst', 'Burst', 'Instruction'), ('Strafe', 'Strafe', 'Instruction'), ('Needle', 'Needle', 'Instruction'),
        ('Scramble', 'Scramble', 'Instruction'), ('Harpoon', 'Harpoon', 'Instruction'),
        ('Salvo', 'Salvo', 'Instruction'), ('Torpedo', 'Torpedo', 'Instruction'), ('Flak', 'Flak', 'Instruction'),
        ('Tracer', 'Tracer', 'Instruction')
    ),
    (), is_enum=False
)
FAMILY_Hex = shapes.Family(
    'Hex',
    (
        ('a6', 'a6', 'Hex'), ('a7', 'a7', 'Hex'), ('a8', 'a8', 'Hex'), ('a9', 'a9', 'Hex'), ('a10', 'a10', 'Hex'),
        ('a11', 'a11', 'Hex'), ('b5', 'b5', 'Hex'), ('b6', 'b6', 'Hex'), ('b7', 'b7', 'Hex'), ('b8', 'b8', 'Hex'),
        ('b9', 'b9', 'Hex'), ('b10', 'b10', 'Hex'), ('b11', 'b11', 'Hex'), ('c4', 'c4', 'Hex'), ('c5', 'c5', 'Hex'),
        ('c6', 'c6', 'Hex'), ('c7', 'c7', 'Hex'), ('c8', 'c8', 'Hex'), ('c9', 'c9', 'Hex'), ('c10', 'c10', 'Hex'),
        ('c11', 'c11', 'Hex'), ('d3', 'd3', 'Hex'), ('d4', 'd4', 'Hex'), ('d5', 'd5', 'Hex'), ('d6', 'd6', 'Hex'),
        ('d7', 'd7', 'Hex'), ('d8', 'd8', 'Hex'), ('d9', 'd9', 'Hex'), ('d10', 'd10', 'Hex'), ('d11', 'd11', 'Hex'),
        ('e2', 'e2', 'Hex'), ('e3', 'e3', 'Hex'), ('e4', 'e4', 'Hex'), ('e5', 'e5', 'Hex'), ('e6', 'e6', 'Hex'),
        ('e7', 'e7', 'Hex'), ('e8', 'e8', 'Hex'), ('e9', 'e9', 'Hex'), ('e10', 'e10', 'Hex'), ('e11', 'e11', 'Hex'),
        ('f1', 'f1', 'Hex'), ('f2', 'f2', 'Hex'), ('f3', 'f3', 'Hex'), ('f4', 'f4', 'Hex'), ('f5', 'f5', 'Hex'),
        ('f6', 'f6', 'Hex'), ('f7', 'f7', 'Hex'), ('f8', 'f8', 'Hex'), ('f9', 'f9', 'Hex'), ('f10', 'f10', 'Hex'),
        ('f11', 'f11', 'Hex'), ('g1', 'g1', 'Hex'), ('g2', 'g2', 'Hex'), ('g3', 'g3', 'Hex'), ('g4', 'g4', 'Hex'),
        ('g5', 'g5', 'Hex'), ('g6', 'g6', 'Hex'), ('g7', 'g7', 'Hex'), ('g8', 'g8', 'Hex'), ('g9', 'g9', 'Hex'),
        ('g10', 'g10', 'Hex'), ('h1', 'h1', 'Hex'), ('h2', 'h2', 'Hex'), ('h3', 'h3', 'Hex'), ('h4', 'h4', 'Hex'),
        ('h5', 'h5', 'Hex'), ('h6', 'h6', 'Hex'), ('h7', 'h7', 'Hex'), ('h8', 'h8', 'Hex'), ('h9', 'h9', 'Hex'),
        ('i1', 'i1', 'Hex'), ('i2', 'i2', 'Hex'), ('i3', 'i3', 'Hex'), ('i4', 'i4', 'Hex'), ('i5', 'i5', 'Hex'),
        ('i6', 'i6', 'Hex'), ('i7', 'i7', 'Hex'), ('i8', 'i8', 'Hex'), ('j1', 'j1', 'Hex'), ('j2', 'j2', 'Hex'),
        ('j3', 'j3', 'Hex'), ('j4', 'j4', 'Hex'), ('j5', 'j5', 'Hex'), ('j6', 'j6', 'Hex'), ('j7', 'j7', 'Hex'),
        ('k1', 'k1', 'Hex'), ('k2', 'k2', 'Hex'), ('k3', 'k3', 'Hex'), ('k4', 'k4', 'Hex'), ('k5', 'k5', 'Hex'),
        ('k6', 'k6', 'Hex')
    ),
    (), is_enum=False
)
FAMILY_Terrain = shapes.Family(
    'Terrain',
    (
        ('Asteroids', 'Asteroids', 'Terrain'), ('Nebula', 'Nebula', 'Terrain'), ('Planet', 'Planet', 'Terrain'),
        ('Moon', 'Moon', 'Terrain'), ('Wormhole', 'Wormhole', 'Terrain'), ('Beacon', 'Beacon', 'Terrain'),
        ('Start', 'Start', 'Terrain')
    ),
    (), is_enum=False
)
FAMILY_Craft = shapes.Family(
    'Craft',
    (
        ('Argonaut', 'Argonaut', 'Ship'), ('Merkava', 'Merkava', 'Ship'), ('Knossis', 'Knossis', 'Ship'),
        ('Invictus', 'Invictus', 'Ship'), ('Petrel', 'Petrel', 'Ship'), ('Satellite', 'Satellite', 'Objective'),
        ('Sparrow', 'Sparrow', 'Mothership'), ('Scout_1', 'Scout 1', 'Enemy'), ('Scout_2', 'Scout 2', 'Enemy'),
        ('Scout_3', 'Scout 3', 'Enemy'), ('Scout_4', 'Scout 4', 'Enemy'), ('Lancer_1', 'Lancer 1', 'Enemy'),
        ('Lancer_2', 'Lancer 2', 'Enemy'), ('Frigate_1', 'Frigate 1', 'Enemy'), ('Frigate_2', 'Frigate 2', 'Enemy')
    ),
    (), is_enum=False
)
FAMILY_Outcome = shapes.Family(
    'Outcome',
    (('Success', 'Success', 'Outcome'), ('Failure', 'Failure', 'Outcome'), ('Withdrawal', 'Withdrawal', 'Outcome')), (),
    is_enum=True
)
FAMILY_Face = shapes.Family(
    'Face',
    (('Move', 'Move', 'Face'), ('Attack', 'Attack', 'Face'), ('Wild', 'Wild', 'Face'), ('Stress', 'Stress', 'Face')),
    (), is_enum=True
)
FAMILY_Box = shapes.Family('Box', (('M', 'M', 'Box'), ('A', 'A', 'Box'), ('Any', 'Any', 'Box')), (), is_enum=False)
FAMILY_Route = shapes.Family(
    'Route',
    (
        ('F', 'F', 'Route'), ('L', 'L', 'Route'), ('R', 'R', 'Route'), ('FF', 'FF', 'Route'), ('FL', 'FL', 'Route'),
        ('FR', 'FR', 'Route'), ('LF', 'LF', 'Route'), ('RF', 'RF', 'Route'), ('LL', 'LL', 'Route'),
        ('RR', 'RR', 'Route'), ('FFF', 'FFF', 'Route'), ('FFL', 'FFL', 'Route'), ('FFR', 'FFR', 'Route'),
        ('FFFF', 'FFFF', 'Route'), ('FFFFFF', 'FFFFFF', 'Route')
    ),
    (), is_enum=False
)
FAMILY_Modifier = shapes.Family(
    'Modifier',
    (
        ('Zero', 'Zero', 'Modifier'), ('Zero_2', 'Zero', 'Modifier'), ('Zero_3', 'Zero', 'Modifier'),
        ('Zero_4', 'Zero', 'Modifier'), ('Zero_5', 'Zero', 'Modifier'), ('Zero_6', 'Zero', 'Modifier'),
        ('Zero_7', 'Zero', 'Modifier'), ('Zero_8', 'Zero', 'Modifier'), ('Zero_9', 'Zero', 'Modifier'),
        ('Zero_10', 'Zero', 'Modifier'), ('Zero_11', 'Zero', 'Modifier'), ('Zero_12', 'Zero', 'Modifier'),
        ('Zero_13', 'Zero', 'Modifier'), ('Zero_14', 'Zero', 'Modifier'), ('Zero_15', 'Zero', 'Modifier'),
        ('Zero_16', 'Zero', 'Modifier'), ('Zero_17', 'Zero', 'Modifier'), ('Zero_18', 'Zero', 'Modifier'),
        ('Zero_19', 'Zero', 'Modifier'), ('Zero_20', 'Zero', 'Modifier'), ('Zero_21', 'Zero', 'Modifier'),
        ('Zero_22', 'Zero', 'Modifier'), ('Zero_23', 'Zero', 'Modifier'), ('Zero_24', 'Zero', 'Modifier'),
        ('Zero_25', 'Zero', 'Modifier'), ('Zero_26', 'Zero', 'Modifier'), ('Zero_27', 'Zero', 'Modifier'),
        ('Zero_28', 'Zero', 'Modifier'), ('Zero_29', 'Zero', 'Modifier'), ('Zero_30', 'Zero', 'Modifier'),
        ('Zero_31', 'Zero', 'Modifier'), ('Zero_32', 'Zero', 'Modifier'), ('Zero_33', 'Zero', 'Modifier'),
        ('Zero_34', 'Zero', 'Modifier'), ('Zero_35', 'Zero', 'Modifier'), ('Plus_One', 'Plus One', 'Modifier'),
        ('Plus_One_2', 'Plus One', 'Modifier'), ('Plus_One_3', 'Plus One', 'Modifier'),
        ('Plus_One_4', 'Plus One', 'Modifier'), ('Plus_One_5', 'Plus One', 'Modifier'),
        ('Plus_One_6', 'Plus One', 'Modifier'), ('Plus_One_7', 'Plus One', 'Modifier'),
        ('Plus_One_8', 'Plus One', 'Modifier'), ('Plus_One_9', 'Plus One', 'Modifier'),
        ('Plus_One_10', 'Plus One', 'Modifier'), ('Plus_One_11', 'Plus One', 'Modifier'),
        ('Plus_One_12', 'Plus One', 'Modifier'), ('Plus_One_13', 'Plus One', 'Modifier'),
        ('Plus_One_14', 'Plus One', 'Modifier'), ('Plus_One_15', 'Plus One', 'Modifier'),
        ('Plus_One_16', 'Plus One', 'Modifier'), ('Plus_One_17', 'Plus One', 'Modifier'),
        ('Plus_One_18', 'Plus One', 'Modifier'), ('Plus_One_19', 'Plus One', 'Modifier'),
        ('Plus_One_20', 'Plus One', 'Modifier'), ('Plus_One_21', 'Plus One', 'Modifier'),
        ('Plus_One_22', 'Plus One', 'Modifier'), ('Plus_One_23', 'Plus One', 'Modifier'),
        ('Plus_One_24', 'Plus One', 'Modifier'), ('Plus_One_25', 'Plus One', 'Modifier'),
        ('Minus_One', 'Minus One', 'Modifier'), ('Minus_One_2', 'Minus One', 'Modifier'),
        ('Minus_One_3', 'Minus One', 'Modifier'), ('Minus_One_4', 'Minus One', 'Modifier'),
        ('Minus_One_5', 'Minus One', 'Modifier'), ('Minus_One_6', 'Minus One', 'Modifier'),
        ('Minus_One_7', 'Minus One', 'Modifier'), ('Minus_One_8', 'Minus One', 'Modifier'),
        ('Minus_One_9', 'Minus One', 'Modifier'), ('Minus_One_10', 'Minus One', 'Modifier'),
        ('Minus_One_11', 'Minus One', 'Modifier'), ('Minus_One_12', 'Minus One', 'Modifier'),
        ('Minus_One_13', 'Minus One', 'Modifier'), ('Minus_One_14', 'Minus One', 'Modifier'),
        ('Minus_One_15', 'Minus One', 'Modifier'), ('Minus_One_16', 'Minus One', 'Modifier'),
        ('Minus_One_17', 'Minus One', 'Modifier'), ('Minus_One_18', 'Minus One', 'Modifier'),
        ('Minus_One_19', 'Minus One', 'Modifier'), ('Minus_One_20', 'Minus One', 'Modifier'),
        ('Plus_Two', 'Plus Two', 'Modifier'), ('Plus_Two_2', 'Plus Two', 'Modifier'),
        ('Plus_Two_3', 'Plus Two', 'Modifier'), ('Plus_Two_4', 'Plus Two', 'Modifier'),
        ('Plus_Two_5', 'Plus Two', 'Modifier'), ('Plus_Two_6', 'Plus Two', 'Modifier'),
        ('Plus_Two_7', 'Plus Two', 'Modifier'), ('Plus_Two_8', 'Plus Two', 'Modifier'),
        ('Plus_Two_9', 'Plus Two', 'Modifier'), ('Plus_Two_10', 'Plus Two', 'Modifier'),
        ('Plus_Two_11', 'Plus Two', 'Modifier'), ('Plus_Two_12', 'Plus Two', 'Modifier'),
        ('Plus_Two_13', 'Plus Two', 'Modifier'), ('Minus_Two', 'Minus Two', 'Modifier'),
        ('Minus_Two_2', 'Minus Two', 'Modifier'), ('Minus_Two_3', 'Minus Two', 'Modifier'),
        ('Minus_Two_4', 'Minus Two', 'Modifier'), ('Minus_Two_5', 'Minus Two', 'Modifier'),
        ('Double', 'Double', 'Modifier'), ('Double_2', 'Double', 'Modifier'), ('Double_3', 'Double', 'Modifier'),
        ('Double_4', 'Double', 'Modifier'), ('Double_5', 'Double', 'Modifier'), ('Miss', 'Miss', 'Modifier'),
        ('Miss_2', 'Miss', 'Modifier'), ('Miss_3', 'Miss', 'Modifier'), ('Miss_4', 'Miss', 'Modifier'),
        ('Miss_5', 'Miss', 'Modifier'), ('Bolster', 'Bolster', 'Modifier'), ('Bolster_2', 'Bolster', 'Modifier'),
        ('Bolster_3', 'Bolster', 'Modifier'), ('Bolster_4', 'Bolster', 'Modifier'),
        ('Bolster_5', 'Bolster', 'Modifier'), ('Bolster_6', 'Bolster', 'Modifier'),
        ('Bolster_7', 'Bolster', 'Modifier'), ('Bolster_8', 'Bolster', 'Modifier'),
        ('Bolster_9', 'Bolster', 'Modifier'), ('Bolster_10', 'Bolster', 'Modifier'),
        ('Bolster_11', 'Bolster', 'Modifier'), ('Bolster_12', 'Bolster', 'Modifier'),
        ('Stress_Miss', 'Stress Miss', 'Modifier'), ('Stress_Miss_2', 'Stress Miss', 'Modifier'),
        ('Stress_Miss_3', 'Stress Miss', 'Modifier'), ('Stress_Miss_4', 'Stress Miss', 'Modifier'),
        ('Stress_Miss_5', 'Stress Miss', 'Modifier'), ('Stress_Miss_6', 'Stress Miss', 'Modifier'),
        ('Stress_Miss_7', 'Stress Miss', 'Modifier'), ('Stress_Miss_8', 'Stress Miss', 'Modifier'),
        ('Stress_Miss_9', 'Stress Miss', 'Modifier'), ('Stress_Miss_10', 'Stress Miss', 'Modifier'),
        ('Stress_Miss_11', 'Stress Miss', 'Modifier'), ('Stress_Miss_12', 'Stress Miss', 'Modifier'),
        ('Rolling_One', 'Rolling One', 'Modifier'), ('Rolling_One_2', 'Rolling One', 'Modifier'),
        ('Rolling_One_3', 'Rolling One', 'Modifier'), ('Rolling_One_4', 'Rolling One', 'Modifier'),
        ('Rolling_One_5', 'Rolling One', 'Modifier'), ('Rolling_One_6', 'Rolling One', 'Modifier'),
        ('Rolling_One_7', 'Rolling One', 'Modifier'), ('Rolling_One_8', 'Rolling One', 'Modifier'),
        ('Signature', 'Signature', 'Modifier'), ('Signature_2', 'Signature', 'Modifier'),
        ('Signature_3', 'Signature', 'Modifier'), ('Signature_4', 'Signature', 'Modifier'),
        ('Signature_5', 'Signature', 'Modifier'), ('Signature_6', 'Signature', 'Modifier'),
        ('Signature_7', 'Signature', 'Modifier'), ('Signature_8', 'Signature', 'Modifier')
    ),
    (), is_enum=False
)
FAMILY_Effect = shapes.Family(
    'Effect',
    (
        ('Target_Lock', 'Target Lock', 'Effect'), ('Radar_Jam', 'Radar Jam', 'Effect'),
        ('Stealth', 'Stealth', 'Effect'), ('Stun', 'Stun', 'Effect'), ('Slow', 'Slow', 'Effect'),
        ('Hull_Breach', 'Hull Breach', 'Effect'), ('Hack', 'Hack', 'Effect'), ('Pierce', 'Pierce', 'Effect'),
        ('Push', 'Push', 'Effect'), ('Pull', 'Pull', 'Effect'), ('Cancel', 'Cancel', 'Effect')
    ),
    (), is_enum=False
)
FAMILY_Trauma = shapes.Family(
    'Trauma',
    (
        ('Flinch', 'Flinch', 'Trauma'), ('Flinch_2', 'Flinch', 'Trauma'), ('Scrape', 'Scrape', 'Trauma'),
        ('Freeze', 'Freeze', 'Trauma'), ('Tunnel_Vision', 'Tunnel Vision', 'Trauma'), ('Blank', 'Blank', 'Trauma'),
        ('Shakes', 'Shakes', 'Trauma'), ('Doubt', 'Doubt', 'Trauma')
    ),
    (), is_enum=False
)
FAMILY_EnemyType = shapes.Family(
    'EnemyType',
    (
        ('Ronin_Scout', 'Ronin Scout', 'EnemyType'), ('Hollow_Lancer', 'Hollow Lancer', 'EnemyType'),
        ('Ronin_Frigate', 'Ronin Frigate', 'EnemyType')
    ),
    (), is_enum=False
)
FAMILY_Order = shapes.Family(
    'Order',
    (
        ('Scout_Charge', 'Scout Charge', 'Order'), ('Scout_Flank', 'Scout Flank', 'Order'),
        ('Scout_Sprint', 'Scout Sprint', 'Order'), ('Scout_Pass', 'Scout Pass', 'Order'),
        ('Lancer_Prowl', 'Lancer Prowl', 'Order'), ('Lancer_Snipe', 'Lancer Snipe', 'Order'),
        ('Lancer_Disrupt', 'Lancer Disrupt', 'Order'), ('Lancer_Snare', 'Lancer Snare', 'Order'),
        ('Frigate_Press', 'Frigate Press', 'Order'), ('Frigate_Breach', 'Frigate Breach', 'Order'),
        ('Frigate_Sweep', 'Frigate Sweep', 'Order'), ('Frigate_Hunt', 'Frigate Hunt', 'Order')
    ),
    (), is_enum=False
)
FAMILY_Skill = shapes.Family(
    'Skill',
    (
        ('Gunnery_1', 'Gunnery 1', 'Skill'), ('Gunnery_2', 'Gunnery 2', 'Skill'), ('Gunnery_3a', 'Gunnery 3a', 'Skill'),
        ('Gunnery_3b', 'Gunnery 3b', 'Skill'), ('Field_1', 'Field 1', 'Skill'), ('Field_2', 'Field 2', 'Skill'),
        ('Field_3', 'Field 3', 'Skill'), ('Engineering_1', 'Engineering 1', 'Skill'),
        ('Engineering_2', 'Engineering 2', 'Skill'), ('Engineering_3', 'Engineering 3', 'Skill'),
        ('Engineering_4', 'Engineering 4', 'Skill'), ('Engineering_5', 'Engineering 5', 'Skill')
    ),
    (), is_enum=False
)
FAMILY_Improvement = shapes.Family(
    'Improvement',
    (
        ('First', 'First', 'Improvement'), ('Second', 'Second', 'Improvement'), ('Third', 'Third', 'Improvement'),
        ('Fourth', 'Fourth', 'Improvement'), ('Fifth', 'Fifth', 'Improvement')
    ),
    (), is_enum=False
)
FAMILY_Location = shapes.Family(
    'Location',
    (
        ('Defend_the_Satellite', 'Defend the Satellite', 'Battle'), ('The_Veil', 'The Veil', 'Battle'),
        ('Running_the_Gap', 'Running the Gap', 'Battle'), ('Near_Gate', 'Near Gate', 'JumpPoint'),
        ('Far_Gate', 'Far Gate', 'JumpPoint'), ('Silent_Outpost', 'Silent Outpost', 'Expedition'),
        ('Free_Port', 'Free Port', 'Market')
    ),
    (), is_enum=False
)
FAMILY_Event = shapes.Family(
    'Event',
    (
        ('Drifting_Tanker', 'Drifting Tanker', 'Event'), ('Distress_Call', 'Distress Call', 'Event'),
        ('Toll_Buoy', 'Toll Buoy', 'Event')
    ),
    (), is_enum=False
)
FAMILY_Response = shapes.Family(
    'Response',
    (
        ('Siphon', 'Siphon', 'Response'), ('Salvage', 'Salvage', 'Response'), ('Answer', 'Answer', 'Response'),
        ('Ignore', 'Ignore', 'Response'), ('Spoof', 'Spoof', 'Response'), ('Submit', 'Submit', 'Response')
    ),
    (), is_enum=False
)
FAMILY_Difficulty = shapes.Family(
    'Difficulty', (('Easy', 'Easy', 'Difficulty'), ('Normal', 'Normal', 'Difficulty'), ('Hard', 'Hard', 'Difficulty')),
    (), is_enum=False
)
FAMILY_Room = shapes.Family(
    'Room', (('Pad', 'Pad', 'Room'), ('Hall', 'Hall', 'Room'), ('Vault', 'Vault', 'Room')), (), is_enum=False
)
FAMILY_Activity = shapes.Family(
    'Activity',
    (
        ('Passage', 'Passage', 'Activity'), ('Dock', 'Dock', 'Activity'),
        ('Investigation', 'Investigation', 'Activity'), ('Check', 'Check', 'Activity'), ('Stop', 'Stop', 'Activity')
    ),
    (), is_enum=True
)
FAMILY_Point = shapes.Family(
    'Point',
    (
        ('Hatch', 'Hatch', 'Point'), ('Shuttle', 'Shuttle', 'Point'), ('Charger', 'Charger', 'Point'),
        ('Chill', 'Chill', 'Point'), ('Way_Out', 'Way Out', 'Point'), ('Shaft', 'Shaft', 'Point'),
        ('Lockers', 'Lockers', 'Point'), ('Terminal', 'Terminal', 'Point'), ('Trap', 'Trap', 'Point'),
        ('Ladder', 'Ladder', 'Point'), ('Stowaway', 'Stowaway', 'Point'), ('Cryopod', 'Cryopod', 'Point')
    ),
    (), is_enum=False
)
FAMILY_StarSystem = shapes.Family(
    'StarSystem', (('Draconian', 'Draconian', 'StarSystem'), ('Far_Reach', 'Far Reach', 'StarSystem')), (), is_enum=True
)
FAMILY_Achievement = shapes.Family(
    'Achievement', (('Veil_Charted', 'Veil Charted', 'Achievement'), ('Outpost_Logs', 'Outpost Logs', 'Achievement')),
    (), is_enum=True
)
FAMILY_Deployment = shapes.Family(
    'Deployment',
    (
        ('Satellite_A', 'Satellite A', 'Deployment'), ('Satellite_B', 'Satellite B', 'Deployment'),
        ('Satellite_C', 'Satellite C', 'Deployment'), ('Satellite_D', 'Satellite D', 'Deployment'),
        ('Satellite_E', 'Satellite E', 'Deployment'), ('Satellite_F', 'Satellite F', 'Deployment'),
        ('Veil_A', 'Veil A', 'Deployment'), ('Veil_B', 'Veil B', 'Deployment'), ('Veil_C', 'Veil C', 'Deployment'),
        ('Veil_D', 'Veil D', 'Deployment'), ('Veil_E', 'Veil E', 'Deployment'), ('Gap_A', 'Gap A', 'Deployment'),
        ('Gap_B', 'Gap B', 'Deployment'), ('Gap_C', 'Gap C', 'Deployment'), ('Gap_D', 'Gap D', 'Deployment'),
        ('Gap_E', 'Gap E', 'Deployment')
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

SAY_it = about.Message(('', ''), (shapes.NUMBER,))
SAY_doubt = about.Message(('', ', ', '', ' Doubt'), (shapes.TEXT, shapes.TEXT, shapes.NUMBER))
SAY_it_2 = about.Message(('+',), ())
SAY_it_3 = about.Message(('',), ())
SAY_it_4 = about.Message(('', ' (', ')'), (shapes.NUMBER, shapes.TEXT))
SAY_a_stunned_ship_cannot = about.Message(('A stunned ship cannot attack.',), (), rule='armed')
SAY_you_have_not_equipped = about.Message(
    ('You have not equipped ', '.'), (shapes.Thing(FAMILY_System, 'System'),), rule='equipped'
)
SAY_is_not_an_attack = about.Message(
    ('', ' is not an attack.'), (shapes.Thing(FAMILY_System, 'System'),), rule='weapon'
)
SAY_is_closed_for_this = about.Message(
    ('', ' is closed for this round, flipped or out of supply.'), (shapes.Thing(FAMILY_System, 'System'),), rule='ready'
)
SAY_the_targets_must_be = about.Message(('The targets must be different ships.',), (), rule='different_ships')
SAY_a_target_lies_outside = about.Message(
    ('A target lies outside the arc or range of ', '.'), (shapes.Thing(FAMILY_System, 'System'),), rule='in_area'
)
SAY_a_target_is_out = about.Message(('A target is out of sight, or has stealth.',), (), rule='seen')
SAY_cannot_take_target_here = about.Message(
    ('', ' cannot take ', ' target', ' here.'), (shapes.Thing(FAMILY_System, 'System'), shapes.NUMBER, shapes.TEXT),
    rule='target_count'
)
SAY_s = about.Message(('s',), ())
SAY_assigns_to_for_base = about.Message(
    ('', ' assigns ', ' to ', ', for base damage ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')),
        shapes.Thing(FAMILY_System, 'System'), shapes.TEXT
    )
)
SAY_a_stress_extra_needs = about.Message(('A stress extra needs a stress die.',), (), rule='stress_die')
SAY_turn_sixth_to_the = about.Message(('Turn 1 sixth to the left, or -1 to the right.',), (), rule='small_turn')
SAY_has_no_such_stress = about.Message(
    ('', ' has no such stress extra.'), (shapes.Thing(FAMILY_System, 'System'),), rule='swivels'
)
SAY_would_be_out_of = about.Message(
    ('', ' would be out of arc or sight.'), (shapes.Thing(FAMILY_Craft, 'Enemy'),), rule='seen'
)
SAY_assigns_a_stress_die = about.Message(
    ('', ' assigns a stress die to ', ', and swivels.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'))
)
SAY_attacks_with_and_draws = about.Message(
    ('', ' attacks ', ' with ', ', and draws ', '.'),
    (
        shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_System, 'System'),
        shapes.ListOf(shapes.Thing(FAMILY_Modifier, 'Modifier'))
    )
)
SAY_loses_shield_and_hull = about.Message(
    ('', ' loses ', ' shield', ' and ', ' hull.'),
    (shapes.Thing(FAMILY_Craft, 'Craft'), shapes.NUMBER, shapes.TEXT, shapes.NUMBER)
)
SAY_flip_a_card_to = about.Message(
    ('Flip a card to save ', ' from ', ' damage?'), (shapes.Thing(FAMILY_Craft, 'Craft'), shapes.NUMBER)
)
SAY_flips_and_takes_no = about.Message(
    ('', ' flips ', ', and ', ' takes no damage.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Maybe(shapes.Thing(FAMILY_System, 'System')),
        shapes.Thing(FAMILY_Craft, 'Craft')
    )
)
SAY_is_destroyed = about.Message(('', ' is destroyed.'), (shapes.Thing(FAMILY_Craft, 'Craft'),))
SAY_has = about.Message(
    ('', ' has ', '.'), (shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_Effect, 'Effect'))
)
SAY_cancel_which_effect_on = about.Message(('Cancel which effect on ', '?'), (shapes.Thing(FAMILY_Craft, 'Craft'),))
SAY_to_which_hex = about.Message(
    ('', ' ', ' to which hex?'), (shapes.Thing(FAMILY_Effect, 'Effect'), shapes.Thing(FAMILY_Craft, 'Craft'))
)
SAY_start_on_which_hex = about.Message(('Start on which hex?',), ())
SAY_face_which_way = about.Message(('Face which way?',), ())
SAY_the_squad_has_made = about.Message(('The squad has made ', ' scan', '.'), (shapes.NUMBER, shapes.TEXT))
SAY_the_sparrow_shoves_to = about.Message(
    ('The Sparrow shoves ', ' to which hex?'), (shapes.Thing(FAMILY_Craft, 'Craft'),)
)
SAY_the_sparrow_moves_to = about.Message(
    ('The Sparrow moves to ', '.'), (shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex')),)
)
SAY_scenario_won = about.Message(('scenario won',), ())
SAY_scenario_lost = about.Message(('scenario lost',), ())
SAY_begins = about.Message(('', ' begins.'), (shapes.Thing(FAMILY_Location, 'Scenario'),))
SAY_ends_in = about.Message(
    ('', ' ends in ', '.'),
    (shapes.Thing(FAMILY_Location, 'Scenario'), shapes.Maybe(shapes.Thing(FAMILY_Outcome, 'Outcome')))
)
SAY_campaign_won = about.Message(('campaign won',), ())
SAY_the_squad_achieves = about.Message(('The squad achieves ', '.'), (shapes.Thing(FAMILY_Achievement, 'Achievement'),))
SAY_the_squad_scouts = about.Message(('The squad scouts ', '.'), (shapes.Thing(FAMILY_Location, 'Location'),))
SAY_where_does_the_sparrow = about.Message(('Where does the Sparrow go?',), ())
SAY_has_not_been_scouted = about.Message(
    ('', ' has not been scouted.'), (shapes.Thing(FAMILY_Location, 'Location'),), rule='known'
)
SAY_is_completed_or_the = about.Message(
    ('', ' is completed, or the Sparrow is there.'), (shapes.Thing(FAMILY_Location, 'Location'),), rule='elsewhere'
)
SAY_lies_in_another_system = about.Message(
    ('', ' lies in another system.'), (shapes.Thing(FAMILY_Location, 'Location'),), rule='same_system'
)
SAY_needs_the_achievement = about.Message(
    ('', ' needs the achievement ', '.'),
    (shapes.Thing(FAMILY_Location, 'Location'), shapes.Maybe(shapes.Thing(FAMILY_Achievement, 'Achievement'))),
    rule='unlocked'
)
SAY_the_sparrow_sets_out = about.Message(
    ('The Sparrow sets out for ', '.'), (shapes.Thing(FAMILY_Location, 'Location'),)
)
SAY_event = about.Message(('Event: ', '.'), (shapes.Thing(FAMILY_Event, 'Event'),))
SAY_how_does_the_squad = about.Message(('How does the squad respond to ', '?'), (shapes.Thing(FAMILY_Event, 'Event'),))
SAY_you_won_the_roll = about.Message(
    ('You won the roll. How does the squad respond to ', '?'), (shapes.Thing(FAMILY_Event, 'Event'),)
)
SAY_that_is_no_response = about.Message(
    ('That is no response to ', '.'), (shapes.Maybe(shapes.Thing(FAMILY_Event, 'Event')),), rule='offered'
)
SAY_that_needs_the_achievement = about.Message(
    ('That needs the achievement ', '.'), (shapes.Maybe(shapes.Thing(FAMILY_Achievement, 'Achievement')),),
    rule='unlocked'
)
SAY_that_costs_supply = about.Message(('That costs ', ' supply.'), (shapes.NUMBER,), rule='affordable')
SAY_the_squad_chooses = about.Message(('The squad chooses ', '.'), (shapes.Thing(FAMILY_Response, 'Response'),))
SAY_there_is_nobody_left = about.Message(('There is nobody left to disagree with.',), (), rule='dispute')
SAY_the_squad_cannot_agree = about.Message(('The squad cannot agree, and rolls off.',), ())
SAY_round = about.Message(('Round ', '.'), (shapes.NUMBER,))
SAY_rolls = about.Message(
    ('', ' rolls ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')))
)
SAY_keep_your_dice_or = about.Message(('Keep your dice, or re-roll.',), ())
SAY_keeps = about.Message(
    ('', ' keeps ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')))
)
SAY_you_have_used_this = about.Message(("You have used this round's re-roll.",), (), rule='once_a_round')
SAY_your_dice_show = about.Message(
    ('Your dice show ', '.'), (shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')),), rule='held'
)
SAY_picks_up = about.Message(
    ('', ' picks up ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')))
)
SAY_that_needs_stress_faces = about.Message(('That needs ', ' stress faces.'), (shapes.NUMBER,), rule='mostly_stress')
SAY_picks_up_every_die = about.Message(('', ' picks up every die.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_re_rolls_and_has = about.Message(
    ('', ' re-rolls, and has ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')))
)
SAY_assign_dice_or_pass = about.Message(('Assign dice, or pass.',), ())
SAY_passes = about.Message(('', ' passes.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_your_unused_dice_are = about.Message(
    ('Your unused dice are: ', '.'), (shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')),), rule='held'
)
SAY_does_not_take_at = about.Message(
    ('', ' does not take ', ' ', ' at once.'), (shapes.Thing(FAMILY_System, 'System'), shapes.NUMBER, shapes.TEXT),
    rule='slots_filled'
)
SAY_die = about.Message(('die',), ())
SAY_dice = about.Message(('dice',), ())
SAY_needs_dice = about.Message(
    ('', ' needs ', ' dice.'), (shapes.Thing(FAMILY_System, 'System'), shapes.Maybe(shapes.Thing(FAMILY_Face, 'Face'))),
    rule='matching'
)
SAY_rotate_a_sixth_left = about.Message(('Rotate a sixth left (1) or right (-1)?',), ())
SAY_regain_shield = about.Message(('Regain ', ' shield', '?'), (shapes.NUMBER, shapes.TEXT))
SAY_the_command_is = about.Message(
    ('The ', ' command is ', ': ', '.'),
    (
        shapes.Thing(FAMILY_EnemyType, 'EnemyType'), shapes.Thing(FAMILY_Order, 'Order'),
        shapes.ListOf(shapes.Thing(FAMILY_System, 'Instruction'))
    )
)
SAY_attacks_which_target = about.Message(('', ' attacks which target?'), (shapes.Thing(FAMILY_Craft, 'Enemy'),))
SAY_turns_towards_which_target = about.Message(
    ('', ' turns towards which target?'), (shapes.Thing(FAMILY_Craft, 'Enemy'),)
)
SAY_turns_to_face_which = about.Message(('', ' turns to face which way?'), (shapes.Thing(FAMILY_Craft, 'Enemy'),))
SAY_turns_to_face = about.Message(
    ('', ' turns to face ', '.'),
    (shapes.Thing(FAMILY_Craft, 'Enemy'), shapes.Maybe(shapes.Thing(FAMILY_Direction, 'Direction')))
)
SAY_passes_out = about.Message(('', ' passes out.'), (shapes.Maybe(shapes.Thing(FAMILY_Crew, 'Pilot')),))
SAY_try_a_point_of = about.Message(('Try a point of interest, or pass.',), ())
SAY_is_not_on_your = about.Message(('', ' is not on your card.'), (shapes.Thing(FAMILY_Point, 'Point'),), rule='here')
SAY_a_stop_is_read = about.Message(('A Stop is read when its card is first entered.',), (), rule='takes_dice')
SAY_is_closed = about.Message(('', ' is closed.'), (shapes.Thing(FAMILY_Point, 'Point'),), rule='still_open')
SAY_everyone_must_be_on = about.Message(
    ('Everyone must be on this card, with a die, and not have passed.',), (), rule='together'
)
SAY_you_have_left = about.Message(('You have ', ' ', ' left.'), (shapes.NUMBER, shapes.TEXT), rule='dice_left')
SAY_commit_how_many_dice = about.Message(('Commit how many dice to ', '?'), (shapes.Thing(FAMILY_Point, 'Point'),))
SAY_rolls_for = about.Message(
    ('', ' rolls ', ' for ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')),
        shapes.Thing(FAMILY_Point, 'Point')
    )
)
SAY_succeeds = about.Message(('', ' succeeds.'), (shapes.Thing(FAMILY_Point, 'Point'),))
SAY_fails = about.Message(('', ' fails.'), (shapes.Thing(FAMILY_Point, 'Point'),))
SAY_re_roll_any_of = about.Message(
    ('Re-roll any of ', ', for ', ' stress?'), (shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')), shapes.NUMBER)
)
SAY_use_how_many_stress = about.Message(('Use how many stress faces, at 1 stress each?',), ())
SAY_enters_the = about.Message(
    ('', ' enters the ', '.'), (shapes.Maybe(shapes.Thing(FAMILY_Crew, 'Pilot')), shapes.Thing(FAMILY_Room, 'Room'))
)
SAY_a_slowed_ship_cannot = about.Message(('A slowed ship cannot move.',), (), rule='mobile')
SAY_is_not_a_move = about.Message(('', ' is not a move.'), (shapes.Thing(FAMILY_System, 'System'),), rule='manoeuvre')
SAY_you_lack_the_dice = about.Message(
    ('You lack the dice for ', '.'), (shapes.Thing(FAMILY_System, 'System'),), rule='matching'
)
SAY_has_no_route = about.Message(
    ('', ' has no route ', '.'), (shapes.Thing(FAMILY_System, 'System'), shapes.Thing(FAMILY_Route, 'Route')),
    rule='on_card'
)
SAY_you_cannot_stop_after = about.Message(
    ('You cannot stop after ', ' step', ' of ', '.'), (shapes.NUMBER, shapes.TEXT, shapes.Thing(FAMILY_Route, 'Route')),
    rule='clear_stop'
)
SAY_takes_another_number_of = about.Message(
    ('', ' takes another number of dice.'), (shapes.Thing(FAMILY_Route, 'Route'),), rule='enough_thrust'
)
SAY_assigns_to = about.Message(
    ('', ' assigns ', ' to ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')),
        shapes.Thing(FAMILY_System, 'System')
    )
)
SAY_you_have_rotated_twice = about.Message(('You have rotated twice this round.',), (), rule='ready')
SAY_turn_or_sixths_to = about.Message(
    ('Turn 1 or 2 sixths to the left, or -1 or -2 to the right.',), (), rule='small_turn'
)
SAY_turns_to_face_2 = about.Message(
    ('', ' turns to face ', '.'),
    (shapes.Maybe(shapes.Thing(FAMILY_Craft, 'Ship')), shapes.Maybe(shapes.Thing(FAMILY_Direction, 'Direction')))
)
SAY_flies_to_facing = about.Message(
    ('', ' flies to ', ', facing ', '.'),
    (
        shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex')),
        shapes.Maybe(shapes.Thing(FAMILY_Direction, 'Direction'))
    )
)
SAY_scrapes_the_asteroids_at = about.Message(
    ('', ' scrapes the asteroids at ', '.'), (shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_leaves_the_wormhole_at = about.Message(
    ('', ' leaves the wormhole at which hex?'), (shapes.Thing(FAMILY_Craft, 'Craft'),)
)
SAY_facing_which_way = about.Message(('Facing which way?',), ())
SAY_warps_to_facing = about.Message(
    ('', ' warps to ', ', facing ', '.'),
    (
        shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_Hex, 'Hex'),
        shapes.Maybe(shapes.Thing(FAMILY_Direction, 'Direction'))
    )
)
SAY_is_forced_to = about.Message(
    ('', ' is forced to ', '.'), (shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_trade_at_or_leave = about.Message(('Trade at ', ', or leave.'), (shapes.Thing(FAMILY_Location, 'Market'),))
SAY_that_costs_credit_and = about.Message(
    ('That costs ', ' credit', ', and you have ', '.'), (shapes.NUMBER, shapes.TEXT, shapes.NUMBER),
    rule='enough_credits'
)
SAY_that_costs_credit_which = about.Message(
    ('That costs ', ' credit', ', which is more than the squad has.'), (shapes.NUMBER, shapes.TEXT),
    rule='enough_credits'
)
SAY_pay_how_much_of = about.Message(('Pay how much of the ', ' still owed?'), (shapes.NUMBER,))
SAY_leaves_the_market = about.Message(('', ' leaves the market.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_belongs_to = about.Message(
    ('', ' belongs to ', '.'),
    (shapes.Thing(FAMILY_System, 'Upgrade'), shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player'))), rule='for_sale'
)
SAY_buys = about.Message(
    ('', ' buys ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'Upgrade'))
)
SAY_is_not_yours = about.Message(('', ' is not yours.'), (shapes.Thing(FAMILY_System, 'Upgrade'),), rule='yours')
SAY_sells = about.Message(
    ('', ' sells ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'Upgrade'))
)
SAY_the_squad_has_already = about.Message(
    ('The squad has ', ' already.'), (shapes.Thing(FAMILY_System, 'Refit'),), rule='for_sale'
)
SAY_buys_for_the_sparrow = about.Message(
    ('', ' buys ', ' for the Sparrow.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'Refit'))
)
SAY_the_sparrow_has_room = about.Message(('The Sparrow has room for ', ' more.'), (shapes.NUMBER,), rule='hold_space')
SAY_buys_supply = about.Message(('', ' buys ', ' supply.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER))
SAY_is_not_for_sale = about.Message(
    ('', ' is not for sale here.'), (shapes.Thing(FAMILY_Craft, 'Ship'),), rule='for_sale'
)
SAY_buys_for_the_squad = about.Message(
    ('', ' buys ', ' for the squad.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Craft, 'Ship'))
)
SAY_nobody_here_treats_trauma = about.Message(('Nobody here treats trauma.',), (), rule='offered')
SAY_has_no_trauma = about.Message(
    ('', ' has no trauma.'), (shapes.Maybe(shapes.Thing(FAMILY_Crew, 'Pilot')),), rule='traumatised'
)
SAY_has_a_trauma_treated = about.Message(('', ' has a trauma treated.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_spend_a_skill_point = about.Message(('Spend a skill point for ', '.'), (shapes.Thing(FAMILY_Crew, 'Pilot'),))
SAY_completes = about.Message(
    ('', ' completes ', '. ', ''),
    (shapes.Thing(FAMILY_Crew, 'Pilot'), shapes.Thing(FAMILY_Skill, 'Skill'), shapes.TEXT)
)
SAY_it_5 = about.Message(('', ''), (shapes.TEXT,))
SAY_take_a_pilot = about.Message(('Take a pilot.',), ())
SAY_take_a_ship = about.Message(('Take a ship.',), ())
SAY_prepare_for = about.Message(('Prepare for ', '.'), (shapes.Thing(FAMILY_Location, 'Location'),))
SAY_is_ready = about.Message(('', ' is ready.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_is_not_a_spare = about.Message(
    ('', ' is not a spare card of yours.'), (shapes.Thing(FAMILY_System, 'System'),), rule='yours'
)
SAY_needs_a_ship_of = about.Message(
    ('', ' needs a ship of class ', '.'),
    (shapes.Thing(FAMILY_System, 'System'), shapes.ListOf(shapes.Thing(FAMILY_Class, 'Class'))), rule='right_class'
)
SAY_you_have_no_empty = about.Message(
    ('You have no empty ', ' slot.'), (shapes.Maybe(shapes.Thing(FAMILY_Slot, 'Slot')),), rule='empty_slot'
)
SAY_equips = about.Message(
    ('', ' equips ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'))
)
SAY_you_have_not_equipped_2 = about.Message(
    ('You have not equipped ', '.'), (shapes.Thing(FAMILY_System, 'System'),), rule='in_slot'
)
SAY_unequips = about.Message(
    ('', ' unequips ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'))
)
SAY_name_another_player = about.Message(('Name another player.',), (), rule='someone_else')
SAY_gives_to = about.Message(
    ('', ' gives ', ' to ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'Upgrade'),
        shapes.Thing(FAMILY_Player, 'Player')
    )
)
SAY_has_not_joined_the = about.Message(
    ('', ' has not joined the squad.'), (shapes.Thing(FAMILY_System, 'Copilot'),), rule='enlisted'
)
SAY_is_aboard_a_ship = about.Message(
    ('', ' is aboard a ship already.'), (shapes.Thing(FAMILY_System, 'Copilot'),), rule='unassigned'
)
SAY_a_co_pilot_cannot = about.Message(('A co-pilot cannot fill that slot.',), (), rule='crew_slot')
SAY_you_have_no_empty_2 = about.Message(
    ('You have no empty ', ' slot.'), (shapes.Thing(FAMILY_Slot, 'Slot'),), rule='empty_slot'
)
SAY_takes_aboard = about.Message(
    ('', ' takes ', ' aboard.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'Copilot'))
)
SAY_is_not_a_spare_2 = about.Message(
    ('', " is not a spare upgrade of the squad's."), (shapes.Thing(FAMILY_System, 'Refit'),), rule='bought'
)
SAY_the_sparrow_has_no = about.Message(('The Sparrow has no empty slot.',), (), rule='empty_slot')
SAY_fits_to_the_sparrow = about.Message(
    ('', ' fits ', ' to the Sparrow.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'Refit'))
)
SAY_is_not_on_the = about.Message(
    ('', ' is not on the Sparrow.'), (shapes.Thing(FAMILY_System, 'Refit'),), rule='in_slot'
)
SAY_takes_off_the_sparrow = about.Message(
    ('', ' takes ', ' off the Sparrow.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'Refit'))
)
SAY_is_locked_or_already = about.Message(
    ('', ' is locked, or already flying.'), (shapes.Thing(FAMILY_Crew, 'Pilot'),), rule='available'
)
SAY_now_plays = about.Message(
    ('', ' now plays ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Crew, 'Pilot'))
)
SAY_ships_are_changed_only = about.Message(('Ships are changed only before a space combat.',), (), rule='before_combat')
SAY_has_not_been_bought = about.Message(
    ('', ' has not been bought, or is already flown.'), (shapes.Thing(FAMILY_Craft, 'Ship'),), rule='available'
)
SAY_now_flies = about.Message(
    ('', ' now flies ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Craft, 'Ship'))
)
SAY_has_stress = about.Message(('', ' has ', ' stress.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER))
SAY_draws_the_trauma_card = about.Message(
    ('', ' draws the trauma card ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Trauma, 'Trauma'))
)
SAY_a_repair_takes_dice = about.Message(('A repair takes ', ' dice.'), (shapes.NUMBER,), rule='slots_filled')
SAY_you_have_repaired_this = about.Message(('You have repaired this round.',), (), rule='ready')
SAY_you_have_points_those = about.Message(
    ('You have ', ' points. Those that do not go to hull go to shields.'), (shapes.NUMBER,), rule='points'
)
SAY_resupply_at_most_different = about.Message(
    ('Resupply at most ', ' different cards.'), (shapes.NUMBER,), rule='different_cards'
)
SAY_only_your_own_cards = about.Message(
    ('Only your own cards that have spent supply can be resupplied.',), (), rule='depleted_cards'
)
SAY_assigns_to_repairs = about.Message(
    ('', ' assigns ', ' to repairs.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')))
)
SAY_is_not_a_special = about.Message(
    ('', ' is not a special action.'), (shapes.Thing(FAMILY_System, 'System'),), rule='special'
)
SAY_cannot_reach = about.Message(
    ('', ' cannot reach ', '.'), (shapes.Thing(FAMILY_System, 'System'), shapes.Thing(FAMILY_Craft, 'Craft')),
    rule='seen'
)
SAY_uses_on = about.Message(
    ('', ' uses ', ' on ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'), shapes.Thing(FAMILY_Craft, 'Craft'))
)
SAY_is_not_on_the_2 = about.Message(
    ('', ' is not on the Sparrow.'), (shapes.Thing(FAMILY_System, 'Refit'),), rule='equipped'
)
SAY_has_been_used = about.Message(('', ' has been used.'), (shapes.Thing(FAMILY_System, 'Refit'),), rule='ready')
SAY_has_a_range_and = about.Message(
    ('', ' has a range, and the Sparrow is off the map.'), (shapes.Thing(FAMILY_System, 'Refit'),), rule='on_map'
)
SAY_the_squad_lacks_the = about.Message(
    ('The squad lacks the dice for ', '.'), (shapes.Thing(FAMILY_System, 'Refit'),), rule='slots_filled'
)
SAY_the_sparrow_has_no_2 = about.Message(('The Sparrow has no target in range and sight.',), (), rule='seen')
SAY_you_have_no_die = about.Message(
    ('You have no ', ' die that fits ', '.'), (shapes.Thing(FAMILY_Face, 'Face'), shapes.Thing(FAMILY_System, 'Refit')),
    rule='matching'
)
SAY_calls_on_the_sparrow = about.Message(
    ('', " calls on the Sparrow's ", '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'Refit'))
)
SAY_who_gives_the_next = about.Message(('Who gives the next die?',), ())
SAY_give_which_die_to = about.Message(('Give which die to ', '?'), (shapes.Thing(FAMILY_System, 'Refit'),))
SAY_the_sparrow_attacks_whom = about.Message(('The Sparrow attacks whom?',), ())
SAY_draw_from_whose_deck = about.Message(('Draw from whose deck?',), ())
SAY_fire_at_using = about.Message(
    ('Fire ', ' at ', ', using ', ''),
    (
        shapes.Thing(FAMILY_System, 'System'), shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Enemy')),
        shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
    )
)
SAY_it_6 = about.Message(
    ('', '', '', ''),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'),
        shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
    )
)
SAY_swivel_and_fire_at = about.Message(
    ('Swivel ', ' and fire ', ' at ', ''),
    (shapes.TEXT, shapes.Thing(FAMILY_System, 'System'), shapes.Thing(FAMILY_Craft, 'Enemy'))
)
SAY_left = about.Message(('left',), ())
SAY_right = about.Message(('right',), ())
SAY_try_with = about.Message(
    ('Try ', ' with ', ' ', ''), (shapes.Thing(FAMILY_Point, 'Point'), shapes.NUMBER, shapes.TEXT)
)
SAY_fly_using = about.Message(
    ('Fly ', ': ', '', ', using ', ''),
    (
        shapes.Thing(FAMILY_System, 'System'), shapes.ListOf(shapes.Thing(FAMILY_Step, 'Step')), shapes.TEXT,
        shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
    )
)
SAY_stopping_after_step = about.Message((', stopping after ', ' step', ''), (shapes.NUMBER, shapes.TEXT))
SAY_rotate_sixth_to_the = about.Message(
    ('Rotate ', ' sixth', ' to the ', ', using ', ''),
    (shapes.NUMBER, shapes.TEXT, shapes.TEXT, shapes.Thing(FAMILY_Face, 'Face'))
)
SAY_it_7 = about.Message(
    ('', '', '', ''),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'Basic'),
        shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
    )
)
SAY_it_8 = about.Message(('', '', ''), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER))
SAY_buy_supply = about.Message(('Buy ', ' supply'), (shapes.NUMBER,))
SAY_take_aboard_for = about.Message(
    ('Take ', ' aboard for ', ''), (shapes.Thing(FAMILY_System, 'Copilot'), shapes.Thing(FAMILY_Slot, 'Slot'))
)
SAY_repair_hull_and_shield = about.Message(
    ('Repair ', ' hull and ', ' shield', '', ', using ', ''),
    (shapes.NUMBER, shapes.NUMBER, shapes.TEXT, shapes.TEXT, shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')))
)
SAY_and_resupply = about.Message((', and resupply ', ''), (shapes.ListOf(shapes.Thing(FAMILY_System, 'System')),))
SAY_use_on_with = about.Message(
    ('Use ', ' on ', ', with ', ''),
    (
        shapes.Thing(FAMILY_System, 'System'), shapes.Thing(FAMILY_Craft, 'Craft'),
        shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
    )
)
SAY_call_on_the_sparrow = about.Message(
    ("Call on the Sparrow's ", ', using ', ''),
    (shapes.Thing(FAMILY_System, 'Refit'), shapes.Thing(FAMILY_Face, 'Face'))
)
SAY_it_9 = about.Message(('', '', ''), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Face, 'Face')))
SAY_remove_two_minus_ones = about.Message(('Remove two Minus Ones.',), ())
SAY_add_two_rolling_ones = about.Message(('Add two Rolling Ones.',), ())
SAY_add_two_plus_twos = about.Message(('Add two Plus Twos.',), ())
SAY_add_two_signatures = about.Message(('Add two Signatures.',), ())
SAY_raise_your_talent_by = about.Message(('Raise your talent by 1.',), ())
SAY_take_your_level_ii = about.Message(('Take your level II ability.',), ())
SAY_raise_your_strength_by = about.Message(('Raise your strength by 1.',), ())
SAY_improve_your_ship = about.Message(('Improve your ship.',), ())

# ---- Tables that never change

HEX_Q = (
    -5, -5, -5, -5, -5, -5, -4, -4, -4, -4, -4, -4, -4, -3, -3, -3, -3, -3, -3, -3, -3, -2, -2, -2, -2, -2, -2, -2, -2,
    -2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2,
    2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5
)
HEX_R = (
    0, 1, 2, 3, 4, 5, -1, 0, 1, 2, 3, 4, 5, -2, -1, 0, 1, 2, 3, 4, 5, -3, -2, -1, 0, 1, 2, 3, 4, 5, -4, -3, -2, -1, 0,
    1, 2, 3, 4, 5, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, -5, -4, -3, -2, -1, 0, 1, 2,
    3, -5, -4, -3, -2, -1, 0, 1, 2, -5, -4, -3, -2, -1, 0, 1, -5, -4, -3, -2, -1, 0
)
STEP_SIXTHS = (0, 1, -1)
HEX_NEXT = (
    Hex_b6, Hex_a7, None, None, None, Hex_b5, Hex_b7, Hex_a8, None, None, Hex_a6, Hex_b6, Hex_b8, Hex_a9, None, None,
    Hex_a7, Hex_b7, Hex_b9, Hex_a10, None, None, Hex_a8, Hex_b8, Hex_b10, Hex_a11, None, None, Hex_a9, Hex_b9, Hex_b11,
    None, None, None, Hex_a10, Hex_b10, Hex_c5, Hex_b6, Hex_a6, None, None, Hex_c4, Hex_c6, Hex_b7, Hex_a7, Hex_a6,
    Hex_b5, Hex_c5, Hex_c7, Hex_b8, Hex_a8, Hex_a7, Hex_b6, Hex_c6, Hex_c8, Hex_b9, Hex_a9, Hex_a8, Hex_b7, Hex_c7,
    Hex_c9, Hex_b10, Hex_a10, Hex_a9, Hex_b8, Hex_c8, Hex_c10, Hex_b11, Hex_a11, Hex_a10, Hex_b9, Hex_c9, Hex_c11, None,
    None, Hex_a11, Hex_b10, Hex_c10, Hex_d4, Hex_c5, Hex_b5, None, None, Hex_d3, Hex_d5, Hex_c6, Hex_b6, Hex_b5, Hex_c4,
    Hex_d4, Hex_d6, Hex_c7, Hex_b7, Hex_b6, Hex_c5, Hex_d5, Hex_d7, Hex_c8, Hex_b8, Hex_b7, Hex_c6, Hex_d6, Hex_d8,
    Hex_c9, Hex_b9, Hex_b8, Hex_c7, Hex_d7, Hex_d9, Hex_c10, Hex_b10, Hex_b9, Hex_c8, Hex_d8, Hex_d10, Hex_c11, Hex_b11,
    Hex_b10, Hex_c9, Hex_d9, Hex_d11, None, None, Hex_b11, Hex_c10, Hex_d10, Hex_e3, Hex_d4, Hex_c4, None, None, Hex_e2,
    Hex_e4, Hex_d5, Hex_c5, Hex_c4, Hex_d3, Hex_e3, Hex_e5, Hex_d6, Hex_c6, Hex_c5, Hex_d4, Hex_e4, Hex_e6, Hex_d7,
    Hex_c7, Hex_c6, Hex_d5, Hex_e5, Hex_e7, Hex_d8, Hex_c8, Hex_c7, Hex_d6, Hex_e6, Hex_e8, Hex_d9, Hex_c9, Hex_c8,
    Hex_d7, Hex_e7, Hex_e9, Hex_d10, Hex_c10, Hex_c9, Hex_d8, Hex_e8, Hex_e10, Hex_d11, Hex_c11, Hex_c10, Hex_d9,
    Hex_e9, Hex_e11, None, None, Hex_c11, Hex_d10, Hex_e10, Hex_f2, Hex_e3, Hex_d3, None, None, Hex_f1, Hex_f3, Hex_e4,
    Hex_d4, Hex_d3, Hex_e2, Hex_f2, Hex_f4, Hex_e5, Hex_d5, Hex_d4, Hex_e3, Hex_f3, Hex_f5, Hex_e6, Hex_d6, Hex_d5,
    Hex_e4, Hex_f4, Hex_f6, Hex_e7, Hex_d7, Hex_d6, Hex_e5, Hex_f5, Hex_f7, Hex_e8, Hex_d8, Hex_d7, Hex_e6, Hex_f6,
    Hex_f8, Hex_e9, Hex_d9, Hex_d8, Hex_e7, Hex_f7, Hex_f9, Hex_e10, Hex_d10, Hex_d9, Hex_e8, Hex_f8, Hex_f10, Hex_e11,
    Hex_d11, Hex_d10, Hex_e9, Hex_f9, Hex_f11, None, None, Hex_d11, Hex_e10, Hex_f10, Hex_g1, Hex_f2, Hex_e2, None,
    None, None, Hex_g2, Hex_f3, Hex_e3, Hex_e2, Hex_f1, Hex_g1, Hex_g3, Hex_f4, Hex_e4, Hex_e3, Hex_f2, Hex_g2, Hex_g4,
    Hex_f5, Hex_e5, Hex_e4, Hex_f3, Hex_g3, Hex_g5, Hex_f6, Hex_e6, Hex_e5, Hex_f4, Hex_g4, Hex_g6, Hex_f7, Hex_e7,
    Hex_e6, Hex_f5, Hex_g5, Hex_g7, Hex_f8, Hex_e8, Hex_e7, Hex_f6, Hex_g6, Hex_g8, Hex_f9, Hex_e9, Hex_e8, Hex_f7,
    Hex_g7, Hex_g9, Hex_f10, Hex_e10, Hex_e9, Hex_f8, Hex_g8, Hex_g10, Hex_f11, Hex_e11, Hex_e10, Hex_f9, Hex_g9, None,
    None, None, Hex_e11, Hex_f10, Hex_g10, Hex_h1, Hex_g2, Hex_f2, Hex_f1, None, None, Hex_h2, Hex_g3, Hex_f3, Hex_f2,
    Hex_g1, Hex_h1, Hex_h3, Hex_g4, Hex_f4, Hex_f3, Hex_g2, Hex_h2, Hex_h4, Hex_g5, Hex_f5, Hex_f4, Hex_g3, Hex_h3,
    Hex_h5, Hex_g6, Hex_f6, Hex_f5, Hex_g4, Hex_h4, Hex_h6, Hex_g7, Hex_f7, Hex_f6, Hex_g5, Hex_h5, Hex_h7, Hex_g8,
    Hex_f8, Hex_f7, Hex_g6, Hex_h6, Hex_h8, Hex_g9, Hex_f9, Hex_f8, Hex_g7, Hex_h7, Hex_h9, Hex_g10, Hex_f10, Hex_f9,
    Hex_g8, Hex_h8, None, None, Hex_f11, Hex_f10, Hex_g9, Hex_h9, Hex_i1, Hex_h2, Hex_g2, Hex_g1, None, None, Hex_i2,
    Hex_h3, Hex_g3, Hex_g2, Hex_h1, Hex_i1, Hex_i3, Hex_h4, Hex_g4, Hex_g3, Hex_h2, Hex_i2, Hex_i4, Hex_h5, Hex_g5,
    Hex_g4, Hex_h3, Hex_i3, Hex_i5, Hex_h6, Hex_g6, Hex_g5, Hex_h4, Hex_i4, Hex_i6, Hex_h7, Hex_g7, Hex_g6, Hex_h5,
    Hex_i5, Hex_i7, Hex_h8, Hex_g8, Hex_g7, Hex_h6, Hex_i6, Hex_i8, Hex_h9, Hex_g9, Hex_g8, Hex_h7, Hex_i7, None, None,
    Hex_g10, Hex_g9, Hex_h8, Hex_i8, Hex_j1, Hex_i2, Hex_h2, Hex_h1, None, None, Hex_j2, Hex_i3, Hex_h3, Hex_h2, Hex_i1,
    Hex_j1, Hex_j3, Hex_i4, Hex_h4, Hex_h3, Hex_i2, Hex_j2, Hex_j4, Hex_i5, Hex_h5, Hex_h4, Hex_i3, Hex_j3, Hex_j5,
    Hex_i6, Hex_h6, Hex_h5, Hex_i4, Hex_j4, Hex_j6, Hex_i7, Hex_h7, Hex_h6, Hex_i5, Hex_j5, Hex_j7, Hex_i8, Hex_h8,
    Hex_h7, Hex_i6, Hex_j6, None, None, Hex_h9, Hex_h8, Hex_i7, Hex_j7, Hex_k1, Hex_j2, Hex_i2, Hex_i1, None, None,
    Hex_k2, Hex_j3, Hex_i3, Hex_i2, Hex_j1, Hex_k1, Hex_k3, Hex_j4, Hex_i4, Hex_i3, Hex_j2, Hex_k2, Hex_k4, Hex_j5,
    Hex_i5, Hex_i4, Hex_j3, Hex_k3, Hex_k5, Hex_j6, Hex_i6, Hex_i5, Hex_j4, Hex_k4, Hex_k6, Hex_j7, Hex_i7, Hex_i6,
    Hex_j5, Hex_k5, None, None, Hex_i8, Hex_i7, Hex_j6, Hex_k6, None, Hex_k2, Hex_j2, Hex_j1, None, None, None, Hex_k3,
    Hex_j3, Hex_j2, Hex_k1, None, None, Hex_k4, Hex_j4, Hex_j3, Hex_k2, None, None, Hex_k5, Hex_j5, Hex_j4, Hex_k3,
    None, None, Hex_k6, Hex_j6, Hex_j5, Hex_k4, None, None, None, Hex_j7, Hex_j6, Hex_k5, None
)
SYSTEM_ARC = (
    Around, Around, Around, Cone, Around, Around, Around, Around, Around, Around, Around, Around, Around, Around,
    Around, Around, Around, Around, Cone, Wide, Line, Around, Line, Around, Around, Around, Around, Around, Around,
    Around, Around, Around, Around, Around, Around, Around, Around, Around, Around, Around, Around, Around, Cone, Cone,
    Cone, Line, Around, Cone, Wide, Line, Around, Around
)
SYSTEM_REACH = (
    0, 0, 0, 3, 0, 0, 0, 2, 2, 3, 3, 4, 6, 0, 0, 0, 0, 2, 3, 2, 4, 3, 5, 2, 0, 0, 0, 0, 0, 3, 2, 4, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 2, 3, 3, 5, 3, 3, 2, 4, 2, 3
)
SYSTEM_IS_UNLIMITED = (
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, True, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, True, False
)
SYSTEM_TARGETS = (
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1
)
SYSTEM_BOOSTED_DAMAGE = (
    0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
SYSTEM_DICE = (
    1, 1, 1, 1, 3, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 2, 2, 1, 1, 1, 1, 1, 1, 2, 3, 2, 2, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1
)
SYSTEM_DAMAGE = (
    0, 0, 0, 1, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 3, 2, 1, 1, 2, 3, 2, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0
)
SYSTEM_PURPOSE = (
    Manoeuvre, Manoeuvre, Other, Strike, Other, Special, Special, Strike, Strike, Special, Special, Special, Special,
    Special, Special, Special, Manoeuvre, Strike, Strike, Strike, Strike, Strike, Strike, Strike, Manoeuvre, Manoeuvre,
    Manoeuvre, Manoeuvre, Manoeuvre, Special, Special, Strike, Special, Special, Other, Other, Manoeuvre, Manoeuvre,
    Manoeuvre, Manoeuvre, Manoeuvre, Special, Strike, Strike, Strike, Strike, Strike, Strike, Strike, Strike, Strike,
    Strike
)
SYSTEM_EXTRA = (
    None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, Swivel,
    None, None, None, None, None, None, None, Vanish, None, None, None, None, None, None, None, None, None, None, None,
    None, None, None, None, None, None, None, None, None, None, None, None, None, None
)
MODIFIER_ROLLS = (
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, True, True, True, True, True, True, True, True, False, False, False, False, False,
    False, False, False
)
MODIFIER_AMOUNT = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1,
    -1, -1, -1, -1, -1, -1, -1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, -2, -2, -2, -2, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1
)
MODIFIER_DOUBLES = (
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, True, True, True, True, True, False, False, False, False, False, True, True, True, True, True, True,
    True, True, True, True, True, True, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False
)
MODIFIER_MISSES = (
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, True, True, True, True, True, False, False, False, False, False,
    False, False, False, False, False, False, False, True, True, True, True, True, True, True, True, True, True, True,
    True, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False
)
MODIFIER_SHUFFLES = (
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, True, True, True, True, True, True, True, True, True, True, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
    False, False
)
SYSTEM_EFFECTS = (
    (), (), (), (), (), (Stealth,), (Stealth,), (Radar_Jam,), (Radar_Jam,), (Cancel,), (Cancel,), (Target_Lock,),
    (Target_Lock,), (), (), (), (), (), (), (), (Stun,), (), (Pierce, Hull_Breach, Push), (), (), (), (), (), (),
    (Pull, Slow), (), (), (), (), (), (), (), (), (), (), (), (Stealth,), (), (), (), (Pierce,), (Hack, Radar_Jam),
    (Stun, Pull), (), (Hull_Breach,), (), (Target_Lock,)
)
PILOT_SIGNATURE = (Slow, Target_Lock, Stun, Hull_Breach, Pierce, None)
SYSTEM_FORCE = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0
)
EFFECT_NEEDS_HULL_DAMAGE = (False, False, False, True, False, True, False, False, False, False, False)
SYSTEM_SLOT = (
    None, None, None, None, None, Pilot_Ability, Pilot_Ability, Pilot_Ability, Pilot_Ability, Pilot_Ability,
    Pilot_Ability, Pilot_Ability, Pilot_Ability, Pilot_Ability, Pilot_Ability, Ship_Ability, Ship_Ability, Ship_Ability,
    Weapon, Weapon, Weapon, Weapon, Weapon, Weapon, Engine, Engine, Engine, Engine, Engine, Tech, Tech, Sparrow_Upgrade,
    Sparrow_Upgrade, Sparrow_Upgrade, None, None, None, None, None, None, None, None, None, None, None, None, None,
    None, None, None, None, None
)
ENEMY_TYPE = (
    None, None, None, None, None, None, None, Ronin_Scout, Ronin_Scout, Ronin_Scout, Ronin_Scout, Hollow_Lancer,
    Hollow_Lancer, Ronin_Frigate, Ronin_Frigate
)
ENEMYTYPE_IMMUNE_TO = ((), (Target_Lock,), (Push, Pull))
EFFECT_LASTS = (True, True, True, True, True, True, False, False, False, False, False)
HEX_ADJACENT = (
    (Hex_a7, Hex_b5, Hex_b6), (Hex_a6, Hex_a8, Hex_b6, Hex_b7), (Hex_a7, Hex_a9, Hex_b7, Hex_b8),
    (Hex_a8, Hex_a10, Hex_b8, Hex_b9), (Hex_a9, Hex_a11, Hex_b9, Hex_b10), (Hex_a10, Hex_b10, Hex_b11),
    (Hex_a6, Hex_b6, Hex_c4, Hex_c5), (Hex_a6, Hex_a7, Hex_b5, Hex_b7, Hex_c5, Hex_c6),
    (Hex_a7, Hex_a8, Hex_b6, Hex_b8, Hex_c6, Hex_c7), (Hex_a8, Hex_a9, Hex_b7, Hex_b9, Hex_c7, Hex_c8),
    (Hex_a9, Hex_a10, Hex_b8, Hex_b10, Hex_c8, Hex_c9), (Hex_a10, Hex_a11, Hex_b9, Hex_b11, Hex_c9, Hex_c10),
    (Hex_a11, Hex_b10, Hex_c10, Hex_c11), (Hex_b5, Hex_c5, Hex_d3, Hex_d4),
    (Hex_b5, Hex_b6, Hex_c4, Hex_c6, Hex_d4, Hex_d5), (Hex_b6, Hex_b7, Hex_c5, Hex_c7, Hex_d5, Hex_d6),
    (Hex_b7, Hex_b8, Hex_c6, Hex_c8, Hex_d6, Hex_d7), (Hex_b8, Hex_b9, Hex_c7, Hex_c9, Hex_d7, Hex_d8),
    (Hex_b9, Hex_b10, Hex_c8, Hex_c10, Hex_d8, Hex_d9), (Hex_b10, Hex_b11, Hex_c9, Hex_c11, Hex_d9, Hex_d10),
    (Hex_b11, Hex_c10, Hex_d10, Hex_d11), (Hex_c4, Hex_d4, Hex_e2, Hex_e3),
    (Hex_c4, Hex_c5, Hex_d3, Hex_d5, Hex_e3, Hex_e4), (Hex_c5, Hex_c6, Hex_d4, Hex_d6, Hex_e4, Hex_e5),
    (Hex_c6, Hex_c7, Hex_d5, Hex_d7, Hex_e5, Hex_e6), (Hex_c7, Hex_c8, Hex_d6, Hex_d8, Hex_e6, Hex_e7),
    (Hex_c8, Hex_c9, Hex_d7, Hex_d9, Hex_e7, Hex_e8), (Hex_c9, Hex_c10, Hex_d8, Hex_d10, Hex_e8, Hex_e9),
    (Hex_c10, Hex_c11, Hex_d9, Hex_d11, Hex_e9, Hex_e10), (Hex_c11, Hex_d10, Hex_e10, Hex_e11),
    (Hex_d3, Hex_e3, Hex_f1, Hex_f2), (Hex_d3, Hex_d4, Hex_e2, Hex_e4, Hex_f2, Hex_f3),
    (Hex_d4, Hex_d5, Hex_e3, Hex_e5, Hex_f3, Hex_f4), (Hex_d5, Hex_d6, Hex_e4, Hex_e6, Hex_f4, Hex_f5),
    (Hex_d6, Hex_d7, Hex_e5, Hex_e7, Hex_f5, Hex_f6), (Hex_d7, Hex_d8, Hex_e6, Hex_e8, Hex_f6, Hex_f7),
    (Hex_d8, Hex_d9, Hex_e7, Hex_e9, Hex_f7, Hex_f8), (Hex_d9, Hex_d10, Hex_e8, Hex_e10, Hex_f8, Hex_f9),
    (Hex_d10, Hex_d11, Hex_e9, Hex_e11, Hex_f9, Hex_f10), (Hex_d11, Hex_e10, Hex_f10, Hex_f11),
    (Hex_e2, Hex_f2, Hex_g1), (Hex_e2, Hex_e3, Hex_f1, Hex_f3, Hex_g1, Hex_g2),
    (Hex_e3, Hex_e4, Hex_f2, Hex_f4, Hex_g2, Hex_g3), (Hex_e4, Hex_e5, Hex_f3, Hex_f5, Hex_g3, Hex_g4),
    (Hex_e5, Hex_e6, Hex_f4, Hex_f6, Hex_g4, Hex_g5), (Hex_e6, Hex_e7, Hex_f5, Hex_f7, Hex_g5, Hex_g6),
    (Hex_e7, Hex_e8, Hex_f6, Hex_f8, Hex_g6, Hex_g7), (Hex_e8, Hex_e9, Hex_f7, Hex_f9, Hex_g7, Hex_g8),
    (Hex_e9, Hex_e10, Hex_f8, Hex_f10, Hex_g8, Hex_g9), (Hex_e10, Hex_e11, Hex_f9, Hex_f11, Hex_g9, Hex_g10),
    (Hex_e11, Hex_f10, Hex_g10), (Hex_f1, Hex_f2, Hex_g2, Hex_h1), (Hex_f2, Hex_f3, Hex_g1, Hex_g3, Hex_h1, Hex_h2),
    (Hex_f3, Hex_f4, Hex_g2, Hex_g4, Hex_h2, Hex_h3), (Hex_f4, Hex_f5, Hex_g3, Hex_g5, Hex_h3, Hex_h4),
    (Hex_f5, Hex_f6, Hex_g4, Hex_g6, Hex_h4, Hex_h5), (Hex_f6, Hex_f7, Hex_g5, Hex_g7, Hex_h5, Hex_h6),
    (Hex_f7, Hex_f8, Hex_g6, Hex_g8, Hex_h6, Hex_h7), (Hex_f8, Hex_f9, Hex_g7, Hex_g9, Hex_h7, Hex_h8),
    (Hex_f9, Hex_f10, Hex_g8, Hex_g10, Hex_h8, Hex_h9), (Hex_f10, Hex_f11, Hex_g9, Hex_h9),
    (Hex_g1, Hex_g2, Hex_h2, Hex_i1), (Hex_g2, Hex_g3, Hex_h1, Hex_h3, Hex_i1, Hex_i2),
    (Hex_g3, Hex_g4, Hex_h2, Hex_h4, Hex_i2, Hex_i3), (Hex_g4, Hex_g5, Hex_h3, Hex_h5, Hex_i3, Hex_i4),
    (Hex_g5, Hex_g6, Hex_h4, Hex_h6, Hex_i4, Hex_i5), (Hex_g6, Hex_g7, Hex_h5, Hex_h7, Hex_i5, Hex_i6),
    (Hex_g7, Hex_g8, Hex_h6, Hex_h8, Hex_i6, Hex_i7), (Hex_g8, Hex_g9, Hex_h7, Hex_h9, Hex_i7, Hex_i8),
    (Hex_g9, Hex_g10, Hex_h8, Hex_i8), (Hex_h1, Hex_h2, Hex_i2, Hex_j1),
    (Hex_h2, Hex_h3, Hex_i1, Hex_i3, Hex_j1, Hex_j2), (Hex_h3, Hex_h4, Hex_i2, Hex_i4, Hex_j2, Hex_j3),
    (Hex_h4, Hex_h5, Hex_i3, Hex_i5, Hex_j3, Hex_j4), (Hex_h5, Hex_h6, Hex_i4, Hex_i6, Hex_j4, Hex_j5),
    (Hex_h6, Hex_h7, Hex_i5, Hex_i7, Hex_j5, Hex_j6), (Hex_h7, Hex_h8, Hex_i6, Hex_i8, Hex_j6, Hex_j7),
    (Hex_h8, Hex_h9, Hex_i7, Hex_j7), (Hex_i1, Hex_i2, Hex_j2, Hex_k1),
    (Hex_i2, Hex_i3, Hex_j1, Hex_j3, Hex_k1, Hex_k2), (Hex_i3, Hex_i4, Hex_j2, Hex_j4, Hex_k2, Hex_k3),
    (Hex_i4, Hex_i5, Hex_j3, Hex_j5, Hex_k3, Hex_k4), (Hex_i5, Hex_i6, Hex_j4, Hex_j6, Hex_k4, Hex_k5),
    (Hex_i6, Hex_i7, Hex_j5, Hex_j7, Hex_k5, Hex_k6), (Hex_i7, Hex_i8, Hex_j6, Hex_k6), (Hex_j1, Hex_j2, Hex_k2),
    (Hex_j2, Hex_j3, Hex_k1, Hex_k3), (Hex_j3, Hex_j4, Hex_k2, Hex_k4), (Hex_j4, Hex_j5, Hex_k3, Hex_k5),
    (Hex_j5, Hex_j6, Hex_k4, Hex_k6), (Hex_j6, Hex_j7, Hex_k5)
)
BATTLE_SPARROW_HULL = (0, 0, 10, 0, 0, 0, 0)
BATTLE_STARTS = (
    (Hex_c6, Hex_c7, Hex_c8, Hex_d5, Hex_c9), (Hex_a7, Hex_a8, Hex_a9, Hex_b7), (Hex_b5, Hex_c5, Hex_a7, Hex_b7), (),
    (), (), ()
)
BATTLE_ASTEROIDS = ((Hex_g3, Hex_h3, Hex_h7, Hex_i7, Hex_e9, Hex_e10), (), (Hex_f8, Hex_g8), (), (), (), ())
BATTLE_NEBULA = ((), (Hex_e6, Hex_f6, Hex_g6, Hex_f7), (), (), (), (), ())
BATTLE_PLANETS = ((), (), (Hex_f3, Hex_g3, Hex_g2), (), (), (), ())
BATTLE_MOONS = ((), (Hex_h4,), (), (), (), (), ())
BATTLE_PORTALS = ((), (Hex_c5, Hex_i8), (), (), (), (), ())
BATTLE_BEACONS = ((), (Hex_k3,), (), (), (), (), ())
BATTLE_SPARROW_AT = (Hex_a8, None, Hex_b6, None, None, None, None)
BATTLE_SPARROW_FACING = (
    Direction_east, Direction_east, Direction_east, Direction_east, Direction_east, Direction_east, Direction_east
)
BATTLE_SPARROW_HULL_PER_PLAYER = (0, 0, 4, 0, 0, 0, 0)
OBJECTIVE_BATTLE = (
    None, None, None, None, None, Defend_the_Satellite, None, None, None, None, None, None, None, None, None
)
OBJECTIVE_POST = (None, None, None, None, None, Hex_f6, None, None, None, None, None, None, None, None, None)
OBJECTIVE_HULL_PER_PLAYER = (0, 0, 0, 0, 0, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0)
DEPLOYMENT_BATTLE = (
    Defend_the_Satellite, Defend_the_Satellite, Defend_the_Satellite, Defend_the_Satellite, Defend_the_Satellite,
    Defend_the_Satellite, The_Veil, The_Veil, The_Veil, The_Veil, The_Veil, Running_the_Gap, Running_the_Gap,
    Running_the_Gap, Running_the_Gap, Running_the_Gap
)
DEPLOYMENT_LEAST_PLAYERS = (1, 1, 2, 3, 3, 4, 1, 1, 2, 3, 4, 1, 1, 2, 3, 4)
DEPLOYMENT_ENEMY = (
    Scout_1, Frigate_1, Scout_2, Scout_3, Scout_4, Frigate_2, Lancer_1, Scout_1, Scout_2, Lancer_2, Frigate_1,
    Frigate_1, Scout_1, Lancer_1, Scout_2, Frigate_2
)
DEPLOYMENT_POST = (
    Hex_k3, Hex_k6, Hex_h9, Hex_i1, Hex_f11, Hex_k1, Hex_j4, Hex_h2, Hex_h8, Hex_k5, Hex_j2, Hex_k4, Hex_i8, Hex_j2,
    Hex_g10, Hex_k6
)
DEPLOYMENT_HEADING = (
    Direction_west, Direction_west, Direction_north_west, Direction_south_west, Direction_north_west,
    Direction_south_west, Direction_west, Direction_south_west, Direction_west, Direction_west, Direction_south_west,
    Direction_west, Direction_west, Direction_south_west, Direction_north_west, Direction_west
)
DEPLOYMENT_IS_ELITE = (
    False, False, False, True, False, False, False, False, False, True, False, True, False, False, True, False
)
BATTLE_SPARROW_GOAL = (None, None, Hex_j6, None, None, None, None)
BATTLE_LAST_ROUND = (None, 12, None, None, None, None, None)
BATTLE_MUST_CLEAR = (True, False, False, False, False, False, False)
BATTLE_SCANS_NEEDED = (0, 2, 0, 0, 0, 0, 0)
ROUTE_STEPS = (
    (Forward,), (Left,), (Right,), (Forward, Forward), (Forward, Left), (Forward, Right), (Left, Forward),
    (Right, Forward), (Left, Left), (Right, Right), (Forward, Forward, Forward), (Forward, Forward, Left),
    (Forward, Forward, Right), (Forward, Forward, Forward, Forward),
    (Forward, Forward, Forward, Forward, Forward, Forward)
)
SCENARIO_SKILL_POINTS = (2, 2, 2, 0, 0, 2, 0)
SCENARIO_CREDITS = (6, 8, 0, 0, 0, 0, 0)
SCENARIO_GRANTS = (None, Veil_Charted, None, None, None, None, None)
SCENARIO_IS_FINALE = (False, False, True, False, False, False, False)
SCENARIO_LEADS_TO = (The_Veil, None, None, None, None, None, None)
LOCATION_OPENS_ACT = (0, 2, 0, 0, 3, 0, 0)
LOCATION_SCOUTED_BY = (None, Defend_the_Satellite, Far_Gate, The_Veil, The_Veil, The_Veil, The_Veil)
LOCATION_SYSTEM = (Draconian, Draconian, Far_Reach, Draconian, Far_Reach, Draconian, Draconian)
JUMPPOINT_PARTNER = (None, None, None, Far_Gate, Near_Gate, None, None)
LOCATION_NEEDS = (None, None, None, Veil_Charted, None, None, None)
EVENT_SYSTEM = (Draconian, Draconian, Far_Reach)
LOCATION_NUMBER = (1, 2, 7, 5, 6, 3, 4)
RESPONSE_EVENT = (Drifting_Tanker, Drifting_Tanker, Distress_Call, Distress_Call, Toll_Buoy, Toll_Buoy)
RESPONSE_NEEDS = (None, None, None, None, Outpost_Logs, None)
RESPONSE_PRICE = (0, 0, 1, 0, 0, 0)
RESPONSE_SUPPLY = (2, 0, 0, 0, 0, 0)
RESPONSE_CREDITS = (0, 2, 0, 0, 4, -3)
RESPONSE_HEALS = (0, 0, 1, 0, 0, 0)
SYSTEM_USES = (
    2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1
)
SYSTEM_SUPPLY = (
    0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
BOX_FACE = (Move, Attack, None)
SYSTEM_BOX = (
    M, M, Any, A, Any, Any, Any, A, A, Any, Any, Any, Any, M, M, Any, M, A, A, A, A, A, A, A, M, M, M, M, M, Any, Any,
    A, Any, M, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any
)
SYSTEM_MOST_DICE = (
    0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
SYSTEM_BONUS_SHIELDS = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
ENEMYTYPE_INITIATIVE = (2, 4, 6)
ENEMY_ID = (0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 1, 2, 1, 2)
ENEMYTYPE_ELITE_HULL = (4, 5, 8)
ENEMYTYPE_HULL = (3, 4, 6)
ENEMYTYPE_ELITE_SHIELDS = (2, 2, 3)
ENEMYTYPE_SHIELDS = (1, 1, 2)
ORDER_TYPE = (
    Ronin_Scout, Ronin_Scout, Ronin_Scout, Ronin_Scout, Hollow_Lancer, Hollow_Lancer, Hollow_Lancer, Hollow_Lancer,
    Ronin_Frigate, Ronin_Frigate, Ronin_Frigate, Ronin_Frigate
)
ORDER_COMMANDS = (
    (Turn, Advance, Snapshot), (Veer, Turn, Burst), (Turn, Dash), (Turn, Strafe, Peel), (Turn, Advance, Fade),
    (Turn, Needle), (Turn, Creep, Scramble), (Turn, Harpoon), (Turn, Creep, Salvo), (Turn, Torpedo), (Creep, Flak),
    (Turn, Advance, Tracer)
)
SYSTEM_ROUTES = (
    (FL, FR), (FFF,), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (L, R), (), (), (), (), (), (), (),
    (FF, FFL, FFR), (F,), (LF, RF), (FFFF,), (LL, RR), (), (), (), (), (), (), (), (F,), (FF,), (FFF,), (FL,), (FR,),
    (), (), (), (), (), (), (), (), (), (), ()
)
ENEMYTYPE_ELITE_POWER = (2, 2, 2)
ENEMYTYPE_POWER = (1, 1, 1)
EXPEDITION_GOAL = (None, None, None, None, None, Outpost_Logs, None)
EXPEDITION_LANDING = (None, None, None, None, None, Pad, None)
PILOT_VIGOUR = (6, 5, 6, 8, 7, 0)
POINT_ROOM = (Pad, Pad, Pad, Hall, Hall, Hall, Hall, Hall, Vault, Vault, Vault, Vault)
POINT_ACTIVITY = (Passage, Dock, Check, Stop, Passage, Passage, Investigation, Check, Stop, Passage, Check, Check)
POINT_IS_PER_PLAYER = (False, False, False, False, False, False, False, False, False, False, False, True)
POINT_BOXES = ((M,), (Any,), (M, A, M), (), (Any,), (M, M, M), (A, A), (M, M, M), (), (Any,), (Any, Any, Any), (A, A))
POINT_ATTRIBUTE = (None, None, Dexterity, None, None, None, None, Intelligence, None, None, Charm, Strength)
POINT_FAILURE_WOUND = (0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1)
POINT_REPEATS = (True, True, False, False, True, True, False, False, False, True, False, False)
POINT_CREDITS = (0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0)
POINT_ENERGY = (0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0)
POINT_DRAIN = (0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0)
POINT_GRANTS = (None, None, None, None, None, None, None, Outpost_Logs, None, None, None, None)
POINT_RECRUIT = (None, None, None, None, None, None, None, None, None, None, Wren_Adair, None)
POINT_UNLOCKS = (None, None, None, None, None, None, None, None, None, None, None, Tamsin_Orr)
POINT_WOUND = (0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0)
POINT_LEADS_TO = (Hall, None, None, None, Pad, Vault, None, None, None, Hall, None, None)
SYSTEM_BOOSTED_ROUTES = (
    (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (),
    (FFFFFF,), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), ()
)
UPGRADE_PRICE = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 5, 5, 5, 9, 7, 4, 4, 4, 4, 6, 7, 6, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
REFIT_PRICE = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 12, 8, 6, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
MARKET_SUPPLY_PRICE = (0, 0, 0, 0, 0, 0, 2)
MARKET_SHIPS = ((), (), (), (), (), (), (Petrel,))
SHIP_PRICE = (0, 0, 0, 0, 15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
MARKET_TRAUMA_PRICE = (None, None, None, None, None, None, 5)
SKILL_BELOW = (
    None, Gunnery_1, Gunnery_2, Gunnery_2, None, Field_1, Field_2, None, Engineering_1, Engineering_2, Engineering_3,
    Engineering_4
)
SKILL_RIVAL = (None, None, Gunnery_3b, Gunnery_3a, None, None, None, None, None, None, None, None)
SKILL_PRIZE = (
    (SAY_remove_two_minus_ones,), (SAY_add_two_rolling_ones,), (SAY_add_two_plus_twos,), (SAY_add_two_signatures,),
    (SAY_raise_your_talent_by,), (SAY_take_your_level_ii,), (SAY_raise_your_strength_by,), (SAY_improve_your_ship,),
    (SAY_improve_your_ship,), (SAY_improve_your_ship,), (SAY_improve_your_ship,), (SAY_improve_your_ship,)
)
SKILL_ADDS = (
    (), (Rolling_One, Rolling_One), (Plus_Two, Plus_Two), (Signature, Signature), (), (), (), (), (), (), (), ()
)
SKILL_REMOVES = ((Minus_One, Minus_One), (), (), (), (), (), (), (), (), (), (), ())
SKILL_RAISES_TALENT = (False, False, False, False, True, False, False, False, False, False, False, False)
PILOT_TALENT = (Dexterity, Charm, Intelligence, Strength, Intelligence, None)
SKILL_RAISES = (None, None, None, None, None, None, Strength, None, None, None, None, None)
SKILL_IMPROVES_SHIP = (False, False, False, False, False, False, False, True, True, True, True, True)
SKILL_IMPROVES_ABILITY = (False, False, False, False, False, True, False, False, False, False, False, False)
PILOT_LEVEL_TWO = (Cloak_II, Static_II, Mend_II, Mark_II, Poise_II, None)
PILOT_LEVEL_ONE = (Cloak_I, Static_I, Mend_I, Mark_I, Poise_I, None)
SLOT_ROOM = (2, 2, 2, 1, 1, 2)
IMPROVEMENT_HULL = (0, 0, 2, 0, 0)
SHIP_HULL_VALUE = (7, 9, 6, 6, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
IMPROVEMENT_SHIELDS = (0, 1, 0, 0, 0)
SHIP_SHIELD_VALUE = (3, 2, 4, 2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
TERRAIN_IS_SOLID = (False, False, True, True, False, False, False)
TERRAIN_BLOCKS_SIGHT = (True, True, True, True, False, False, False)
PILOT_STRENGTH = (1, 0, 1, 3, 1, 0)
PILOT_DEXTERITY = (2, 1, 1, 0, 1, 0)
PILOT_INTELLIGENCE = (1, 1, 2, 1, 1, 0)
PILOT_CHARM = (1, 3, 1, 0, 2, 0)
SHIP_KIT = (
    (Pulse_Cannon, Vector_Drive), (Scatter_Gun, Crawler_Drive), (Ion_Lance, Slip_Drive), (Seeker_Rack, Afterburner), (),
    (), (), (), (), (), (), (), (), (), ()
)
SYSTEM_CLASSES = (
    (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (Heavy, Assault), (), (),
    (), (), (), (Scout, Command), (Research,), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (), (),
    (), (), (), ()
)
SHIP_CLASSES = (
    (Command,), (Heavy, Assault), (Research,), (Scout, Assault), (Scout, Research), (), (), (), (), (), (), (), (), (),
    ()
)
IMPROVEMENT_ABILITY = (Shield_Cycle, None, None, Snap_Turn, Overcharge)
TRAUMA_LASTS = (False, False, False, False, False, False, True, True)
TRAUMA_EFFECT = (None, None, None, Slow, Radar_Jam, Stun, None, None)
TRAUMA_SHIELDS = (2, 2, 0, 0, 0, 0, 0, 0)
TRAUMA_HULL = (0, 0, 1, 0, 0, 0, 0, 0)
SYSTEM_WHOM = (
    Itself, Itself, Itself, Itself, Itself, Itself, Itself, Itself, Itself, Friend, Friend, Foe, Foe, Itself, Itself,
    Itself, Itself, Itself, Itself, Itself, Itself, Itself, Itself, Itself, Itself, Itself, Itself, Itself, Itself, Foe,
    Friend, Itself, Everyone, Givers, Itself, Itself, Itself, Itself, Itself, Itself, Itself, Itself, Itself, Itself,
    Itself, Itself, Itself, Itself, Itself, Itself, Itself, Itself
)
SYSTEM_RESTORES_HULL = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
SYSTEM_RESTORES_SHIELDS = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
SYSTEM_CALMS = (
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
)
LIST_OF_DIRECTION = (
    Direction_east, Direction_south_east, Direction_south_west, Direction_west, Direction_north_west,
    Direction_north_east
)
LIST_OF_NUMBER = (1, 0, -1, -1, 0, 1)
LIST_OF_NUMBER_2 = (0, 1, 1, 0, -1, -1)
LIST_OF_LIST_OF_NUMBER = ((0, 0), (2, 2), (2, -2), (-2, 2), (-2, -2), (0, 4), (0, -4))
LIST_OF_ENEMY = (Scout_1, Scout_2, Scout_3, Scout_4, Lancer_1, Lancer_2, Frigate_1, Frigate_2)
LIST_OF_NUMBER_3 = (1, -1)
LIST_OF_NUMBER_4 = frozenset((1, -1))
LIST_OF_FACE = (Stress,)
LIST_OF_PILOT = (Starla, Violet_Ray, Enver, GAirden, Tamsin_Orr)
LIST_OF_PILOT_2 = frozenset((Starla, Violet_Ray, Enver, GAirden, Tamsin_Orr))
LIST_OF_MODIFIER = (
    Zero, Zero, Zero, Zero, Zero, Zero, Zero, Plus_One, Plus_One, Plus_One, Plus_One, Plus_One, Minus_One, Minus_One,
    Minus_One, Minus_One, Plus_Two, Minus_Two, Double, Miss
)
LIST_OF_MODIFIER_2 = (
    Signature, Signature_2, Signature_3, Signature_4, Signature_5, Signature_6, Signature_7, Signature_8
)
LIST_OF_MODIFIER_3 = frozenset(
    (Signature, Signature_2, Signature_3, Signature_4, Signature_5, Signature_6, Signature_7, Signature_8)
)
LIST_OF_MODIFIER_4 = (
    Stress_Miss, Stress_Miss_2, Stress_Miss_3, Stress_Miss_4, Stress_Miss_5, Stress_Miss_6, Stress_Miss_7,
    Stress_Miss_8, Stress_Miss_9, Stress_Miss_10, Stress_Miss_11, Stress_Miss_12
)
LIST_OF_MODIFIER_5 = frozenset(
    (
        Stress_Miss, Stress_Miss_2, Stress_Miss_3, Stress_Miss_4, Stress_Miss_5, Stress_Miss_6, Stress_Miss_7,
        Stress_Miss_8, Stress_Miss_9, Stress_Miss_10, Stress_Miss_11, Stress_Miss_12
    )
)
LIST_OF_COPILOT = (Wren_Adair,)
LIST_OF_COPILOT_2 = frozenset((Wren_Adair,))
LIST_OF_SLOT = (Ship_Ability,)
LIST_OF_SLOT_2 = (Weapon, Engine)
LIST_OF_SHIP = (Argonaut, Merkava, Knossis, Invictus, Petrel)
LIST_OF_SHIP_2 = frozenset((Argonaut, Merkava, Knossis, Invictus, Petrel))
LIST_OF_OBJECTIVE = (Satellite,)
LIST_OF_OBJECTIVE_2 = frozenset((Satellite,))
LIST_OF_ENEMY_2 = frozenset((Scout_1, Scout_2, Scout_3, Scout_4, Lancer_1, Lancer_2, Frigate_1, Frigate_2))
LIST_OF_DEPLOYMENT = (
    Satellite_A, Satellite_B, Satellite_C, Satellite_D, Satellite_E, Satellite_F, Veil_A, Veil_B, Veil_C, Veil_D,
    Veil_E, Gap_A, Gap_B, Gap_C, Gap_D, Gap_E
)
LIST_OF_SYSTEM = (
    Bank, Straight, Rotation, Basic_Attack, Basic_Repair, Cloak_I, Cloak_II, Static_I, Static_II, Mend_I, Mend_II,
    Mark_I, Mark_II, Poise_I, Poise_II, Shield_Cycle, Snap_Turn, Overcharge, Pulse_Cannon, Scatter_Gun, Ion_Lance,
    Seeker_Rack, Rail_Driver, Nova_Charge, Vector_Drive, Crawler_Drive, Slip_Drive, Afterburner, Hook_Thruster,
    Tractor_Array, Repair_Drone, Broadside, Supply_Drop, Calm_Channel, Wren_Adair, Turn, Creep, Advance, Dash, Veer,
    Peel, Fade, Snapshot, Burst, Strafe, Needle, Scramble, Harpoon, Salvo, Torpedo, Flak, Tracer
)
LIST_OF_SCENARIO = (Defend_the_Satellite, The_Veil, Running_the_Gap, Silent_Outpost)
LIST_OF_SCENARIO_2 = frozenset((Defend_the_Satellite, The_Veil, Running_the_Gap, Silent_Outpost))
LIST_OF_MARKET = (Free_Port,)
LIST_OF_MARKET_2 = frozenset((Free_Port,))
LIST_OF_BATTLE = (Defend_the_Satellite, The_Veil, Running_the_Gap)
LIST_OF_BATTLE_2 = frozenset((Defend_the_Satellite, The_Veil, Running_the_Gap))
LIST_OF_EXPEDITION = (Silent_Outpost,)
LIST_OF_EXPEDITION_2 = frozenset((Silent_Outpost,))
LIST_OF_LOCATION = (Defend_the_Satellite, The_Veil, Running_the_Gap, Near_Gate, Far_Gate, Silent_Outpost, Free_Port)
LIST_OF_JUMPPOINT = (Near_Gate, Far_Gate)
LIST_OF_JUMPPOINT_2 = frozenset((Near_Gate, Far_Gate))
LIST_OF_EVENT = (Drifting_Tanker, Distress_Call, Toll_Buoy)
LIST_OF_NUMBER_5 = (3, 4, 5)
LIST_OF_NUMBER_6 = frozenset((3, 4, 5))
LIST_OF_FACE_2 = (Move, Attack, Wild, Stress)
LIST_OF_FACE_3 = (Move, Move, Attack, Attack, Wild, Stress)
LIST_OF_REFIT = (Broadside, Supply_Drop, Calm_Channel)
LIST_OF_BASIC = (Bank, Straight, Rotation, Basic_Attack, Basic_Repair)
LIST_OF_TRUTH = (True, False)
LIST_OF_ENEMYTYPE = (Ronin_Scout, Hollow_Lancer, Ronin_Frigate)
LIST_OF_ORDER = (
    Scout_Charge, Scout_Flank, Scout_Sprint, Scout_Pass, Lancer_Prowl, Lancer_Snipe, Lancer_Disrupt, Lancer_Snare,
    Frigate_Press, Frigate_Breach, Frigate_Sweep, Frigate_Hunt
)
LIST_OF_CRAFT = (
    Argonaut, Merkava, Knossis, Invictus, Petrel, Satellite, Sparrow, Scout_1, Scout_2, Scout_3, Scout_4, Lancer_1,
    Lancer_2, Frigate_1, Frigate_2
)
LIST_OF_NUMBER_7 = (0, 1, -1, 2, -2)
LIST_OF_NUMBER_8 = (10, 8, 7, 6)
LIST_OF_POINT = (Hatch, Shuttle, Charger, Chill, Way_Out, Shaft, Lockers, Terminal, Trap, Ladder, Stowaway, Cryopod)
LIST_OF_NUMBER_9 = (0,)
LIST_OF_NUMBER_10 = (1, 2, -1, -2)
LIST_OF_NUMBER_11 = frozenset((1, 2, -1, -2))
LIST_OF_UPGRADE = (
    Pulse_Cannon, Scatter_Gun, Ion_Lance, Seeker_Rack, Rail_Driver, Nova_Charge, Vector_Drive, Crawler_Drive,
    Slip_Drive, Afterburner, Hook_Thruster, Tractor_Array, Repair_Drone
)
LIST_OF_SKILL = (
    Gunnery_1, Gunnery_2, Gunnery_3a, Gunnery_3b, Field_1, Field_2, Field_3, Engineering_1, Engineering_2,
    Engineering_3, Engineering_4, Engineering_5
)
LIST_OF_SLOT_3 = (Weapon, Engine, Tech, Pilot_Ability, Ship_Ability, Sparrow_Upgrade)
LIST_OF_IMPROVEMENT = (First, Second, Third, Fourth, Fifth)
LIST_OF_HEX = (
    Hex_a6, Hex_a7, Hex_a8, Hex_a9, Hex_a10, Hex_a11, Hex_b5, Hex_b6, Hex_b7, Hex_b8, Hex_b9, Hex_b10, Hex_b11, Hex_c4,
    Hex_c5, Hex_c6, Hex_c7, Hex_c8, Hex_c9, Hex_c10, Hex_c11, Hex_d3, Hex_d4, Hex_d5, Hex_d6, Hex_d7, Hex_d8, Hex_d9,
    Hex_d10, Hex_d11, Hex_e2, Hex_e3, Hex_e4, Hex_e5, Hex_e6, Hex_e7, Hex_e8, Hex_e9, Hex_e10, Hex_e11, Hex_f1, Hex_f2,
    Hex_f3, Hex_f4, Hex_f5, Hex_f6, Hex_f7, Hex_f8, Hex_f9, Hex_f10, Hex_f11, Hex_g1, Hex_g2, Hex_g3, Hex_g4, Hex_g5,
    Hex_g6, Hex_g7, Hex_g8, Hex_g9, Hex_g10, Hex_h1, Hex_h2, Hex_h3, Hex_h4, Hex_h5, Hex_h6, Hex_h7, Hex_h8, Hex_h9,
    Hex_i1, Hex_i2, Hex_i3, Hex_i4, Hex_i5, Hex_i6, Hex_i7, Hex_i8, Hex_j1, Hex_j2, Hex_j3, Hex_j4, Hex_j5, Hex_j6,
    Hex_j7, Hex_k1, Hex_k2, Hex_k3, Hex_k4, Hex_k5, Hex_k6
)
LIST_OF_SLOT_4 = (Tech, Ship_Ability, Pilot_Ability)
LIST_OF_SLOT_5 = frozenset((Tech, Ship_Ability, Pilot_Ability))
LIST_OF_NUMBER_12 = (3, 5)
LIST_OF_NUMBER_13 = frozenset((3, 5))
LIST_OF_NUMBER_14 = (7, 10)
LIST_OF_NUMBER_15 = frozenset((7, 10))
LIST_OF_TRAUMA = (Flinch, Flinch_2, Scrape, Freeze, Tunnel_Vision, Blank, Shakes, Doubt)
LIST_OF_NUMBER_16 = (0, 1, 2)
LIST_OF_NUMBER_17 = frozenset((0, 1, 2))


# ---- Rules


@Memo
def turned(s, facing, sixths):  # <library>/hex_facing.rules:7
    return item(LIST_OF_DIRECTION, fit((present(position(s, facing, LIST_OF_DIRECTION)) - 1 - sixths) % 6 + 1))


@Memo
def forward_q(s, facing):  # <library>/hex_facing.rules:10
    return item(LIST_OF_NUMBER, present(position(s, facing, LIST_OF_DIRECTION)))


@Memo
def forward_r(s, facing):  # <library>/hex_facing.rules:11
    return item(LIST_OF_NUMBER_2, present(position(s, facing, LIST_OF_DIRECTION)))


def hexes_between(s, start, target):  # <library>/hex_facing.rules:13
    q = fit(HEX_Q[target] - HEX_Q[start])  # <library>/hex_facing.rules:15
    r = fit(HEX_R[target] - HEX_R[start])  # <library>/hex_facing.rules:16
    return fit(  # <library>/hex_facing.rules:17
        (max(q, fit(-q)) + max(r, fit(-r)) + max(fit(q + r), fit(fit(-q) - r))) // 2
    )


@Memo
def aim(s, start, facing, target):  # <library>/hex_facing.rules:21
    q = fit(HEX_Q[target] - HEX_Q[start])  # <library>/hex_facing.rules:23
    r = fit(HEX_R[target] - HEX_R[start])  # <library>/hex_facing.rules:24
    return fit(  # <library>/hex_facing.rules:25
        fit(forward_q[facing] * (fit(2 * q) + r)) + fit(forward_r[facing] * (q + fit(2 * r)))
    )


@Memo
def drift(s, start, facing, target):  # <library>/hex_facing.rules:28
    return fit(  # <library>/hex_facing.rules:29
        fit(forward_q[facing] * (HEX_R[target] - HEX_R[start]))
        - fit(forward_r[facing] * (HEX_Q[target] - HEX_Q[start]))
    )


@Memo
def in_arc(s, start, facing, target, arc, reach):  # <library>/hex_facing.rules:36
    if target == start or hexes_between(s, start, target) > reach:  # <library>/hex_facing.rules:38
        return False
    if arc == Around:  # <library>/hex_facing.rules:39
        return True
    ahead = aim[start, facing, target]  # <library>/hex_facing.rules:40
    aside = abs(s, drift[start, facing, target])  # <library>/hex_facing.rules:41
    if arc == Line:  # <library>/hex_facing.rules:42
        return aside == 0 and ahead > 0
    return ahead >= (fit(3 * aside) if arc == Cone else aside)  # <library>/hex_facing.rules:43


def course(s, start, facing, steps):  # <library>/hex_facing.rules:54
    entered = ()  # <library>/hex_facing.rules:56
    here = start  # <library>/hex_facing.rules:57
    heading = facing  # <library>/hex_facing.rules:58
    for step in s.metered(steps):  # <library>/hex_facing.rules:59
        if step != Forward:  # <library>/hex_facing.rules:60
            heading = turned[heading, STEP_SIXTHS[step]]
        onward = HEX_NEXT[here * 6 + heading]  # <library>/hex_facing.rules:61
        if onward is None:  # <library>/hex_facing.rules:62
            break
        here = present(onward)  # <library>/hex_facing.rules:63
        entered = s.weighed(join(entered, (here,)))  # <library>/hex_facing.rules:64
    return entered  # <library>/hex_facing.rules:65


def facing_after(s, facing, steps, taken):  # <library>/hex_facing.rules:68
    total = 0  # <library>/hex_facing.rules:69
    for place in s.metered(span(1, min(fit(taken + 1), len(steps)))):
        total = total + STEP_SIXTHS[item(steps, place)]
    return turned[facing, fit(total)]


def passes_outside(s, one, other, edge):  # <library>/hex_facing.rules:77
    return (  # <library>/hex_facing.rules:78
        one >= edge and other >= edge and one + other > fit(2 * edge)
        or one <= fit(-edge) and other <= fit(-edge) and one + other < fit(-2 * edge)
    )


@Memo
def touches_hex(s, x, y, run, rise):  # <library>/hex_facing.rules:81
    gap = fit(fit(x * rise) - fit(y * run))  # <library>/hex_facing.rules:83
    if (  # <library>/hex_facing.rules:84
        max(gap, fit(-gap)) > fit(2 * max(run, fit(-run))) + fit(2 * max(max(run, fit(-run)), max(rise, fit(-rise))))
    ):
        return False
    return not (  # <library>/hex_facing.rules:85
        passes_outside(s, x, fit(x + run), 2)
        or passes_outside(s, fit(x + y), fit(x + y + run + rise), 4)
        or passes_outside(s, fit(x - y), fit(x - y + run - rise), 4)
    )


def in_sight(s, start, facing, target, blockers):  # <library>/hex_facing.rules:89
    found = []  # <library>/hex_facing.rules:92
    for hex in s.metered(blockers):
        if hex != start and hex != target:
            found.append(hex)
    between = tuple(found)
    if len(between) <= 0:  # <library>/hex_facing.rules:93
        return True
    x = fit(  # <library>/hex_facing.rules:94
        fit(4 * HEX_Q[start]) + fit(2 * HEX_R[start]) + fit(2 * forward_q[facing]) + forward_r[facing]
    )
    y = fit(fit(6 * HEX_R[start]) + fit(3 * forward_r[facing]))  # <library>/hex_facing.rules:95
    for point in s.metered(LIST_OF_LIST_OF_NUMBER):  # <library>/hex_facing.rules:96
        run = fit(fit(4 * HEX_Q[target]) + fit(2 * HEX_R[target]) + item(point, 1) - x)  # <library>/hex_facing.rules:97
        rise = fit(fit(6 * HEX_R[target]) + item(point, 2) - y)  # <library>/hex_facing.rules:98
        found_2 = False  # <library>/hex_facing.rules:99
        for hex_2 in s.metered(between):
            if touches_hex[
                fit(x - fit(4 * HEX_Q[hex_2]) - fit(2 * HEX_R[hex_2])), fit(y - fit(6 * HEX_R[hex_2])), run, rise
            ]:
                found_2 = True
                break
        if not found_2:
            return True
    return False  # <library>/hex_facing.rules:100


def last(s, items):  # <library>/standard.rules:5
    if len(items) == 0:  # <library>/standard.rules:7
        return None
    return item(items, len(items))  # <library>/standard.rules:8


def last_2(s, items):  # <library>/standard.rules:5
    if len(items) == 0:  # <library>/standard.rules:7
        return None
    return item(items, len(items))  # <library>/standard.rules:8


def last_3(s, items):  # <library>/standard.rules:5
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


def position_3(s, item_2, items):  # <library>/standard.rules:11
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


def top_2(s, items, number):  # <library>/standard.rules:17
    found = []
    for place in s.metered(span(1, min(number, len(items)))):
        found.append(item(items, place))
    return tuple(found)


def top_3(s, items, number):  # <library>/standard.rules:17
    found = []
    for place in s.metered(span(1, min(number, len(items)))):
        found.append(item(items, place))
    return tuple(found)


def top_4(s, items, number):  # <library>/standard.rules:17
    found = []
    for place in s.metered(span(1, min(number, len(items)))):
        found.append(item(items, place))
    return tuple(found)


@Memo
def repeated(s, item_2, times):  # <library>/standard.rules:20
    found = []
    for time in s.metered(span(1, times)):
        found.append(item_2)
    return tuple(found)


@Memo
def repeated_2(s, item_2, times):  # <library>/standard.rules:20
    found = []
    for time in s.metered(span(1, times)):
        found.append(item_2)
    return tuple(found)


def abs(s, number):  # <library>/standard.rules:23
    return fit(-number) if number < 0 else number


def starting_with(s, leader_2, items):  # <library>/standard.rules:55
    found = position_2(s, leader_2, items)  # <library>/standard.rules:57
    before = top_3(s, items, fit((found if found is not None else 1) - 1))
    return s.weighed(join(difference(s.weighed(items), s.weighed(before)), before))  # <library>/standard.rules:58


def roll(s, sides):  # <library>/standard.rules:66
    return s.pick(ASK_roll, s.metered(span(1, sides)))  # <library>/standard.rules:68


def covers(s, card, start, facing, hex):  # attacking.rules:9
    return (  # attacking.rules:10
        in_arc[start, facing, hex, SYSTEM_ARC[card], SYSTEM_REACH[card]]
        and in_sight(s, start, facing, hex, s.Game_obstacles)
    )


def marks_for(s, card, start, facing):  # attacking.rules:12
    found = []  # attacking.rules:13
    for enemy in s.metered(LIST_OF_ENEMY):
        if (
            s.Craft_at[enemy] is not None
            and (SYSTEM_IS_UNLIMITED[card] or Stealth not in s.weighed(s.Craft_effects[enemy]))
            and covers(s, card, start, facing, present(s.Craft_at[enemy]))
        ):
            found.append(enemy)
    return tuple(found)


def volleys(s, card, enemies):  # attacking.rules:15
    if len(enemies) <= 0:  # attacking.rules:16
        return ()
    if SYSTEM_IS_UNLIMITED[card]:  # attacking.rules:17
        return (enemies,)
    found = []  # attacking.rules:18
    for part in s.metered(subsets(distinct(s.weighed(enemies)))):
        if len(part) > 0 and len(part) <= SYSTEM_TARGETS[card]:
            found.append(part)
    return tuple(found)


def parts_of_base_damage(s, player_2, card, dice):  # attacking.rules:20
    usual = SYSTEM_BOOSTED_DAMAGE[card] if len(dice) > SYSTEM_DICE[card] else SYSTEM_DAMAGE[card]
    parts = (SAY_it, usual)
    is_changed = False
    if Doubt in s.weighed(s.Player_afflictions[player_2]):  # stress.rules:78
        before = usual
        usual = fit(usual - 1)
        gain = fit(usual - before)
        if gain != 0:
            parts = (SAY_doubt, parts, (SAY_it_2,) if gain > 0 else (SAY_it_3,), gain)
            is_changed = True
    return (SAY_it_4, usual, parts) if is_changed else (SAY_it, usual)  # attacking.rules:20


def base_damage(s, player_2, card, dice):  # attacking.rules:20
    usual = SYSTEM_BOOSTED_DAMAGE[card] if len(dice) > SYSTEM_DICE[card] else SYSTEM_DAMAGE[card]
    if Doubt in s.weighed(s.Player_afflictions[player_2]):  # stress.rules:78
        usual = fit(usual - 1)
    return usual  # attacking.rules:20


def why_not_fire(s, me, card, targets, dice):  # attacking.rules:22
    if Stun in s.weighed(s.Craft_effects[s.Player_ship[me]]):  # attacking.rules:28
        return (SAY_a_stunned_ship_cannot,)
    if card not in s.weighed(systems(s, me)):  # attacking.rules:29
        return (SAY_you_have_not_equipped, card)
    if SYSTEM_PURPOSE[card] != Strike:  # attacking.rules:30
        return (SAY_is_not_an_attack, card)
    if not is_ready(s, me, card):  # attacking.rules:31
        return (SAY_is_closed_for_this, card)
    exposed = marks_for(  # attacking.rules:22
        s, card, present(s.Craft_at[s.Player_ship[me]]), present(s.Craft_facing[s.Player_ship[me]])
    )
    if s.weighed(distinct(s.weighed(targets))) != s.weighed(targets):  # attacking.rules:34
        return (SAY_the_targets_must_be,)
    holds_2 = True  # attacking.rules:35
    for enemy in s.metered(targets):
        if not (
            s.Craft_at[enemy] is not None
            and in_arc[
                present(s.Craft_at[s.Player_ship[me]]), present(s.Craft_facing[s.Player_ship[me]]),
                present(s.Craft_at[enemy]), SYSTEM_ARC[card], SYSTEM_REACH[card]
            ]
        ):
            holds_2 = False
            break
    if not holds_2:
        return (SAY_a_target_lies_outside, card)
    holds_3 = True  # attacking.rules:37
    for enemy_2 in s.metered(targets):
        if enemy_2 not in s.weighed(exposed):
            holds_3 = False
            break
    if not holds_3:
        return (SAY_a_target_is_out,)
    if not (  # attacking.rules:38
        len(targets) > 0
        and (len(targets) == len(exposed) if SYSTEM_IS_UNLIMITED[card] else len(targets) <= SYSTEM_TARGETS[card])
    ):
        return (SAY_cannot_take_target_here, card, len(targets), (SAY_it_3,) if len(targets) == 1 else (SAY_s,))
    if not can_assign(s, me, card, dice):  # attacking.rules:41
        return why_not_assign(s, me, card, dice)
    return None  # attacking.rules:22


def do_fire(s, me, card, targets, dice):  # attacking.rules:22
    s.stack.append((do_fire__after_do_assign, (me, dice, card, targets)))  # attacking.rules:41
    return do_assign(s, me, card, dice)


def do_fire__after_do_assign(s, _, saved):  # attacking.rules:41
    (me, dice, card, targets) = saved
    s.say(  # attacking.rules:42
        (SAY_assigns_to_for_base, me, dice, card, parts_of_base_damage(s, me, card, dice)), None
    )
    if s.Craft_at[s.Player_ship[me]] is None:  # attacking.rules:43
        return
    s.stack.append((do_fire__after_attack, (me, card, dice)))  # attacking.rules:44
    return attack(
        s, present(s.Player_ship[me]), present(s.Player_pilot[me]), card, targets, base_damage(s, me, card, dice)
    )


def do_fire__after_attack(s, _, saved):  # attacking.rules:44
    (me, card, dice) = saved
    s.stack.append((do_fire__after_take_extra, (me, card)))  # attacking.rules:45
    return take_extra(s, me, card, dice)


def do_fire__after_take_extra(s, _, saved):  # attacking.rules:45
    (me, card) = saved
    return take_bonus(s, me, card)  # attacking.rules:46


def bots_on_fire(s, me, card, targets, dice):  # attacking.rules:22
    return 1


def list_fire(s, me, moves):  # attacking.rules:22
    if Stun not in s.weighed(s.Craft_effects[s.Player_ship[me]]):
        for card in s.metered(distinct(s.weighed(systems(s, me)))):
            if SYSTEM_PURPOSE[card] == Strike and is_ready(s, me, card):
                exposed = marks_for(
                    s, card, present(s.Craft_at[s.Player_ship[me]]), present(s.Craft_facing[s.Player_ship[me]])
                )
                for targets in s.metered(distinct(s.weighed_whole(volleys(s, card, exposed)))):
                    if s.weighed(distinct(s.weighed(targets))) == s.weighed(targets):
                        holds_2 = True
                        for enemy in targets:
                            if not (
                                s.Craft_at[enemy] is not None
                                and in_arc[
                                    present(s.Craft_at[s.Player_ship[me]]), present(s.Craft_facing[s.Player_ship[me]]),
                                    present(s.Craft_at[enemy]), SYSTEM_ARC[card], SYSTEM_REACH[card]
                                ]
                            ):
                                holds_2 = False
                                break
                        if holds_2:
                            holds_3 = True
                            for enemy_2 in targets:
                                if enemy_2 not in s.weighed(exposed):
                                    holds_3 = False
                                    break
                            if (
                                holds_3
                                and len(targets) > 0
                                and (
                                    len(targets) == len(exposed)
                                    if SYSTEM_IS_UNLIMITED[card]
                                    else len(targets) <= SYSTEM_TARGETS[card]
                                )
                            ):
                                for dice in s.metered(distinct(s.weighed_whole(handfuls(s, me, card)))):
                                    if can_assign(s, me, card, dice):
                                        moves.append(MOVES_fire[card, targets, dice])
                                        if len(moves) > 100000:
                                            fault(
                                                '`fire` has over 100,000 legal moves here: offer fewer with `suggest`'
                                            )


def why_not_swivel(s, me, sixths, card, target):  # attacking.rules:48
    if Stun in s.weighed(s.Craft_effects[s.Player_ship[me]]):  # attacking.rules:52
        return (SAY_a_stunned_ship_cannot,)
    if Stress not in s.weighed(s.Player_dice[me]):  # attacking.rules:53
        return (SAY_a_stress_extra_needs,)
    if sixths not in LIST_OF_NUMBER_4:  # attacking.rules:54
        return (SAY_turn_sixth_to_the,)
    if card not in s.weighed(s.Player_equipped[me]):  # attacking.rules:55
        return (SAY_you_have_not_equipped, card)
    if not (SYSTEM_EXTRA[card] == Swivel and SYSTEM_PURPOSE[card] == Strike):  # attacking.rules:56
        return (SAY_has_no_such_stress, card)
    if not is_ready(s, me, card):  # attacking.rules:57
        return (SAY_is_closed_for_this, card)
    if target not in s.weighed(  # attacking.rules:58
        marks_for(
            s, card, present(s.Craft_at[s.Player_ship[me]]), turned[present(s.Craft_facing[s.Player_ship[me]]), sixths]
        )
    ):
        return (SAY_would_be_out_of, target)
    if not can_assign(s, me, card, LIST_OF_FACE):  # attacking.rules:59
        return why_not_assign(s, me, card, LIST_OF_FACE)
    return None  # attacking.rules:48


def do_swivel(s, me, sixths, card, target):  # attacking.rules:48
    s.stack.append((do_swivel__after_do_assign, (me, card, sixths, target)))  # attacking.rules:59
    return do_assign(s, me, card, LIST_OF_FACE)


def do_swivel__after_do_assign(s, _, saved):  # attacking.rules:59
    (me, card, sixths, target) = saved
    s.say((SAY_assigns_a_stress_die, me, card), None)  # attacking.rules:60
    if s.Craft_at[s.Player_ship[me]] is None:  # attacking.rules:61
        return
    owner = present(s.Player_ship[me])  # attacking.rules:62
    s.Craft_facing[owner] = turned[present(s.Craft_facing[s.Player_ship[me]]), sixths]
    s.stack.append((do_swivel__after_attack, (me, card)))  # attacking.rules:63
    return attack(
        s, present(s.Player_ship[me]), present(s.Player_pilot[me]), card, (target,),
        base_damage(s, me, card, LIST_OF_FACE)
    )


def do_swivel__after_attack(s, _, saved):  # attacking.rules:63
    (me, card) = saved
    return take_bonus(s, me, card)  # attacking.rules:64


def list_swivel(s, me, moves):  # attacking.rules:48
    if Stun not in s.weighed(s.Craft_effects[s.Player_ship[me]]) and Stress in s.weighed(s.Player_dice[me]):
        for sixths in s.metered(LIST_OF_NUMBER_3):
            for card in s.metered(distinct(s.weighed(s.Player_equipped[me]))):
                if (
                    SYSTEM_EXTRA[card] == Swivel
                    and SYSTEM_PURPOSE[card] == Strike
                    and is_ready(s, me, card)
                    and can_assign(s, me, card, LIST_OF_FACE)
                ):
                    for target in s.metered(
                        marks_for(
                            s, card, present(s.Craft_at[s.Player_ship[me]]),
                            turned[present(s.Craft_facing[s.Player_ship[me]]), sixths]
                        )
                    ):
                        moves.append(MOVES_swivel[sixths, card, target])
                        if len(moves) > 100000:
                            fault('`swivel` has over 100,000 legal moves here: offer fewer with `suggest`')


def deck(s, crew):  # attacking.rules:94
    extras = s.weighed(  # attacking.rules:95
        join(
            repeated_2[Stress_Miss, s.Crew_stress_misses[crew]],
            repeated_2[Bolster, s.Game_bolsters if crew in LIST_OF_PILOT_2 else 0]
        )
    )
    return difference(  # attacking.rules:96
        s.weighed(
            difference(
                s.weighed(
                    difference(
                        s.weighed(join(s.weighed(join(LIST_OF_MODIFIER, s.Crew_added[crew])), extras)),
                        s.weighed(s.Crew_removed[crew])
                    )
                ),
                s.weighed(s.Crew_drawn[crew])
            )
        ),
        s.weighed(s.Crew_discards[crew])
    )


def reshuffle(s, crew):  # attacking.rules:98
    s.Crew_discards[crew] = ()  # attacking.rules:99


def draw_stack(s, crew):  # attacking.rules:101
    stack = ()  # attacking.rules:104
    return draw_stack__loop(s, crew, stack)  # attacking.rules:105


def draw_stack__loop(s, crew, stack):  # attacking.rules:105
    s.charge()
    if len(deck(s, crew)) <= 0:  # attacking.rules:106
        reshuffle(s, crew)
    s.stack.append((draw_stack__after_chance, (crew, stack)))  # attacking.rules:107
    return s.pick(ASK_draw_stack, deck(s, crew))


def draw_stack__after_chance(s, card, saved):  # attacking.rules:107
    (crew, stack) = saved
    s.Crew_drawn[crew] = s.weighed(join(s.Crew_drawn[crew], (card,)))  # attacking.rules:108
    stack = s.weighed(join(stack, (card,)))  # attacking.rules:109
    if not MODIFIER_ROLLS[card]:  # attacking.rules:110
        return stack
    return draw_stack__loop(s, crew, stack)  # attacking.rules:105


def damage_of(s, stack, base):  # attacking.rules:113
    total = 0  # attacking.rules:114
    for card in s.metered(stack):
        total = total + MODIFIER_AMOUNT[card]
    return fit(max(0, fit(base + fit(total))) * (2 if MODIFIER_DOUBLES[last_2(s, stack)] else 1))


def merit(s, stack, base):  # attacking.rules:116
    return (  # attacking.rules:117
        -1
        if MODIFIER_MISSES[last_2(s, stack)]
        else fit(fit(2 * damage_of(s, stack, base)) + (1 if last_2(s, stack) in LIST_OF_MODIFIER_3 else 0))
    )


def has_advantage(s, attacker, card, target):  # attacking.rules:125
    return (  # attacking.rules:126
        Target_Lock in s.weighed(s.Craft_effects[target])
        or Stealth in s.weighed(s.Craft_effects[attacker])
        or SYSTEM_ARC[card] != Around
        and s.Craft_facing[target] is not None
        and aim[present(s.Craft_at[target]), present(s.Craft_facing[target]), present(s.Craft_at[attacker])] < 0
    )


def attack(s, attacker, crew, card, targets, base):  # attacking.rules:129
    target_list = s.metered(targets)  # attacking.rules:133
    target_place = 0
    return attack__each_target(s, target_place, target_list, attacker, crew, card, base)


def attack__each_target(s, target_place, target_list, attacker, crew, card, base):  # attacking.rules:133
    if target_place == len(target_list):
        return attack__after_each_target(s, attacker, crew)
    target = target_list[target_place]
    target_place = target_place + 1
    if s.Craft_at[target] is not None:
        is_favoured = has_advantage(s, attacker, card, target)  # attacking.rules:134
        s.stack.append(  # attacking.rules:135
            (attack__after_draw_stack, (is_favoured, attacker, crew, base, target, card, target_place, target_list))
        )
        return draw_stack(s, crew)
    else:
        return attack__each_target_again(  # attacking.rules:133
            s, target_place, target_list, attacker, crew, card, base
        )


def attack__after_each_target(s, attacker, crew):  # attacking.rules:133
    s.Craft_effects[attacker] = without(s.weighed(s.Craft_effects[attacker]), Stealth)  # attacking.rules:147
    s.Crew_discards[crew] = s.weighed(join(s.Crew_discards[crew], s.Crew_drawn[crew]))  # attacking.rules:149
    found = False  # attacking.rules:150
    for drawn in s.metered(s.Crew_drawn[crew]):
        if MODIFIER_SHUFFLES[drawn]:
            found = True
            break
    if found:
        reshuffle(s, crew)
    s.Crew_drawn[crew] = ()  # attacking.rules:151


def attack__each_target_again(s, target_place, target_list, attacker, crew, card, base):  # attacking.rules:133
    s.stack.append((attack__each_target_resumed, (target_place, target_list, attacker, crew, card, base)))
    return None


def attack__each_target_resumed(s, _, saved):  # attacking.rules:133
    (target_place, target_list, attacker, crew, card, base) = saved
    return attack__each_target(s, target_place, target_list, attacker, crew, card, base)


def attack__after_draw_stack(s, stack, saved):  # attacking.rules:135
    (is_favoured, attacker, crew, base, target, card, target_place, target_list) = saved
    if is_favoured != (Radar_Jam in s.weighed(s.Craft_effects[attacker])):  # attacking.rules:136
        s.stack.append(  # attacking.rules:137
            (
                attack__after_draw_stack_2,
                (base, stack, is_favoured, attacker, target, card, crew, target_place, target_list)
            )
        )
        return draw_stack(s, crew)
    else:
        return attack__after_if(  # attacking.rules:136
            s, attacker, target, card, stack, crew, base, target_place, target_list
        )


def attack__after_if(s, attacker, target, card, stack, crew, base, target_place, target_list):  # attacking.rules:136
    s.say((SAY_attacks_with_and_draws, attacker, target, card, stack), None)  # attacking.rules:140
    if last_2(s, stack) in LIST_OF_MODIFIER_5:  # attacking.rules:141
        s.Crew_drawn[crew] = without(s.weighed(s.Crew_drawn[crew]), Stress_Miss)  # attacking.rules:142
        s.Crew_stress_misses[crew] = fit(s.Crew_stress_misses[crew] - 1)  # attacking.rules:143
    if not MODIFIER_MISSES[last_2(s, stack)]:  # attacking.rules:144
        effects = (  # attacking.rules:145
            s.weighed(join(SYSTEM_EFFECTS[card], (PILOT_SIGNATURE[confirm(crew, crew in LIST_OF_PILOT_2)],)))
            if last_2(s, stack) in LIST_OF_MODIFIER_3
            else SYSTEM_EFFECTS[card]
        )
        s.stack.append(  # attacking.rules:146
            (attack__after_hit, (target_place, target_list, attacker, crew, card, base))
        )
        return hit(s, attacker, target, damage_of(s, stack, base), effects, SYSTEM_FORCE[card])
    else:
        return attack__each_target_again(  # attacking.rules:133
            s, target_place, target_list, attacker, crew, card, base
        )


def attack__after_draw_stack_2(s, other, saved):  # attacking.rules:137
    (base, stack, is_favoured, attacker, target, card, crew, target_place, target_list) = saved
    gain = fit(merit(s, other, base) - merit(s, stack, base))  # attacking.rules:138
    if gain > 0 if is_favoured else gain < 0:  # attacking.rules:139
        stack = other
    return attack__after_if(  # attacking.rules:136
        s, attacker, target, card, stack, crew, base, target_place, target_list
    )


def attack__after_hit(s, _, saved):  # attacking.rules:146
    (target_place, target_list, attacker, crew, card, base) = saved
    return attack__each_target_again(s, target_place, target_list, attacker, crew, card, base)  # attacking.rules:133


def hit(s, attacker, target, damage, effects, force):  # attacking.rules:155
    dealt = damage  # attacking.rules:157
    if damage > 0:  # attacking.rules:158
        s.stack.append((hit__after_negates, (target, effects, dealt, attacker, force)))
        return negates(s, target, damage)
    else:
        return hit__after_if(s, target, effects, dealt, attacker, force)


def hit__after_negates(s, value, saved):  # attacking.rules:158
    (target, effects, dealt, attacker, force) = saved
    if value:
        dealt = 0  # attacking.rules:159
    return hit__after_if(s, target, effects, dealt, attacker, force)  # attacking.rules:158


def hit__after_if(s, target, effects, dealt, attacker, force):  # attacking.rules:158
    if s.Craft_at[target] is None:  # attacking.rules:160
        return
    absorbed = 0 if Pierce in s.weighed(effects) else min(dealt, s.Craft_shields[target])  # attacking.rules:161
    s.Craft_shields[target] = fit(s.Craft_shields[target] - absorbed)  # attacking.rules:162
    if dealt > 0:  # attacking.rules:163
        s.say(
            (
                SAY_loses_shield_and_hull, target, absorbed, (SAY_it_3,) if absorbed == 1 else (SAY_s,),
                fit(dealt - absorbed)
            ),
            None
        )
    lose_hull(s, target, fit(dealt - absorbed))  # attacking.rules:164
    effect_list = s.metered(effects)  # attacking.rules:165
    effect_place = 0
    return hit__each_effect(s, effect_place, effect_list, dealt, absorbed, attacker, target, force)


def hit__each_effect(s, effect_place, effect_list, dealt, absorbed, attacker, target, force):  # attacking.rules:165
    if effect_place == len(effect_list):
        return
    effect = effect_list[effect_place]
    effect_place = effect_place + 1
    if dealt > absorbed or not EFFECT_NEEDS_HULL_DAMAGE[effect]:
        s.stack.append(  # attacking.rules:166
            (hit__after_apply, (effect_place, effect_list, dealt, absorbed, attacker, target, force))
        )
        return apply(s, effect, attacker, target, force)
    else:
        return hit__each_effect_again(  # attacking.rules:165
            s, effect_place, effect_list, dealt, absorbed, attacker, target, force
        )


def hit__each_effect_again(  # attacking.rules:165
    s, effect_place, effect_list, dealt, absorbed, attacker, target, force
):
    s.stack.append((hit__each_effect_resumed, (effect_place, effect_list, dealt, absorbed, attacker, target, force)))
    return None


def hit__each_effect_resumed(s, _, saved):  # attacking.rules:165
    (effect_place, effect_list, dealt, absorbed, attacker, target, force) = saved
    return hit__each_effect(s, effect_place, effect_list, dealt, absorbed, attacker, target, force)


def hit__after_apply(s, _, saved):  # attacking.rules:166
    (effect_place, effect_list, dealt, absorbed, attacker, target, force) = saved
    return hit__each_effect_again(  # attacking.rules:165
        s, effect_place, effect_list, dealt, absorbed, attacker, target, force
    )


def sacrifices(s, player_2, slots):  # attacking.rules:168
    found = []  # attacking.rules:169
    for card in s.metered(s.Player_equipped[player_2]):
        if (
            SYSTEM_SLOT[card] in s.weighed(slots)
            and card not in s.weighed(s.Player_flipped[player_2])
            and card not in LIST_OF_COPILOT_2
        ):
            found.append(card)
    return tuple(found)


def negates(s, target, damage):  # attacking.rules:171
    player_list = s.metered(flying(s))  # attacking.rules:178
    player_place = 0
    return negates__each_player(s, player_place, player_list, target, damage)


def negates__each_player(s, player_place, player_list, target, damage):  # attacking.rules:178
    if player_place == len(player_list):
        return False  # attacking.rules:187
    player_2 = player_list[player_place]  # attacking.rules:178
    player_place = player_place + 1
    if s.Player_ship[player_2] == target or target == Sparrow:
        cards = sacrifices(s, player_2, LIST_OF_SLOT if target == Sparrow else LIST_OF_SLOT_2)  # attacking.rules:179
        if len(cards) > 0:  # attacking.rules:180
            s.stack.append(  # attacking.rules:181
                (negates__after_choice, (player_2, target, player_place, player_list, damage))
            )
            s.questions = ((ASK_negates, player_2, cards, (SAY_flip_a_card_to, target, damage)),)
            return WAIT
        else:
            return negates__each_player_again(s, player_place, player_list, target, damage)  # attacking.rules:178
    else:
        return negates__each_player_again(s, player_place, player_list, target, damage)


def negates__each_player_again(s, player_place, player_list, target, damage):  # attacking.rules:178
    s.stack.append((negates__each_player_resumed, (player_place, player_list, target, damage)))
    return None


def negates__each_player_resumed(s, _, saved):  # attacking.rules:178
    (player_place, player_list, target, damage) = saved
    return negates__each_player(s, player_place, player_list, target, damage)


def negates__after_choice(s, answer, saved):  # attacking.rules:181
    (player_2, target, player_place, player_list, damage) = saved
    card = answer
    if card is not None:  # attacking.rules:182
        s.Player_flipped[player_2] = s.weighed(  # attacking.rules:183
            join(s.Player_flipped[player_2], (present(card),))
        )
        s.say((SAY_flips_and_takes_no, player_2, card, target), None)  # attacking.rules:184
        if target != Sparrow:  # attacking.rules:185
            s.stack.append((negates__after_gain_stress, ()))
            return gain_stress(s, player_2, 1)
        else:
            return True  # attacking.rules:186
    else:
        return negates__each_player_again(s, player_place, player_list, target, damage)  # attacking.rules:178


def negates__after_gain_stress(s, _, saved):  # attacking.rules:185
    return True  # attacking.rules:186


def lose_hull(s, craft, amount):  # attacking.rules:189
    if amount == 0 or s.Craft_at[craft] is None:  # attacking.rules:191
        return
    s.Craft_hull[craft] = max(0, fit(s.Craft_hull[craft] - amount))  # attacking.rules:192
    if s.Craft_hull[craft] > 0:  # attacking.rules:193
        return
    s.say((SAY_is_destroyed, craft), None)  # attacking.rules:194
    lift(s, craft)  # attacking.rules:195
    if craft in LIST_OF_SHIP_2:  # attacking.rules:196
        shot_down(s, player(s, confirm(craft, craft in LIST_OF_SHIP_2)))


def shot_down(s, player_2):  # attacking.rules:198
    shot_down_itself(s, player_2)


def shot_down_itself(s, player_2):  # attacking.rules:198
    owner = present(s.Player_pilot[player_2])  # attacking.rules:199
    s.Pilot_trauma[owner] = fit(s.Pilot_trauma[owner] + 1)
    s.Player_dice[player_2] = ()  # attacking.rules:200


def ignores(s, craft, effect):  # attacking.rules:225
    return (
        craft in LIST_OF_OBJECTIVE_2
        or craft == Sparrow
        or craft in LIST_OF_ENEMY_2
        and effect in ENEMYTYPE_IMMUNE_TO[ENEMY_TYPE[confirm(craft, craft in LIST_OF_ENEMY_2)]]
    )


def afflict(s, craft, effect):  # attacking.rules:227
    if ignores(s, craft, effect):  # attacking.rules:230
        return
    if effect not in s.weighed(s.Craft_effects[craft]):  # attacking.rules:231
        s.Craft_effects[craft] = s.weighed(join(s.Craft_effects[craft], (effect,)))
    s.Craft_fading[craft] = without(s.weighed(s.Craft_fading[craft]), effect)  # attacking.rules:232
    s.say((SAY_has, craft, effect), None)  # attacking.rules:233


def open_phase(s, craft):  # attacking.rules:235
    s.Craft_fading[craft] = without(s.weighed(s.Craft_effects[craft]), Hull_Breach)  # attacking.rules:236
    if Hull_Breach in s.weighed(s.Craft_effects[craft]):  # attacking.rules:237
        lose_hull(s, craft, 1)


def close_phase(s, craft):  # attacking.rules:239
    s.Craft_effects[craft] = difference(  # attacking.rules:240
        s.weighed(s.Craft_effects[craft]), s.weighed(s.Craft_fading[craft])
    )
    s.Craft_fading[craft] = ()  # attacking.rules:241


def apply(s, effect, source, target, force):  # attacking.rules:243
    if s.Craft_at[target] is None or ignores(s, target, effect):  # attacking.rules:246
        return
    if EFFECT_LASTS[effect]:  # attacking.rules:247
        afflict(s, target, effect)
    elif effect == Hack and target in LIST_OF_SHIP_2:  # attacking.rules:248
        s.stack.append((apply__after_gain_stress, (target,)))  # attacking.rules:249
        return gain_stress(s, player(s, confirm(target, target in LIST_OF_SHIP_2)), 1)
    elif effect == Cancel and len(without(s.weighed(s.Craft_effects[target]), Hull_Breach)) > 0:  # attacking.rules:251
        s.stack.append((apply__after_choice, (target,)))  # attacking.rules:252
        s.questions = (
            (
                ASK_apply, player(s, confirm(source, source in LIST_OF_SHIP_2)),
                without(s.weighed(s.Craft_effects[target]), Hull_Breach), (SAY_cancel_which_effect_on, target)
            ),
        )
        return WAIT
    elif effect == Push or effect == Pull:  # attacking.rules:253
        time_list = s.metered(span(1, force))  # attacking.rules:254
        time_place = 0
        return apply__each_time(s, time_place, time_list, source, target, effect)


def apply__after_gain_stress(s, _, saved):  # attacking.rules:249
    (target,) = saved
    add_stress_miss(s, player(s, confirm(target, target in LIST_OF_SHIP_2)))  # attacking.rules:250


def apply__after_choice(s, answer, saved):  # attacking.rules:252
    (target,) = saved
    amount = answer
    s.Craft_effects[target] = without(s.weighed(s.Craft_effects[target]), amount)


def apply__each_time(s, time_place, time_list, source, target, effect):  # attacking.rules:254
    if time_place == len(time_list):
        return
    time = time_list[time_place]
    time_place = time_place + 1
    gap = fit(  # attacking.rules:255
        hexes_between(s, present(s.Craft_at[source]), present(s.Craft_at[target])) + (1 if effect == Push else -1)
    )
    found = []  # attacking.rules:256
    for hex in s.metered(HEX_ADJACENT[s.Craft_at[target]]):
        if (
            (s.Hex_craft[hex] is None or s.Hex_craft[hex] == target)
            and not is_blocked(s, hex)
            and hexes_between(s, present(s.Craft_at[source]), hex) == gap
        ):
            found.append(hex)
    room = tuple(found)
    if len(room) <= 0:  # attacking.rules:257
        return  # attacking.rules:254
    s.stack.append((apply__after_agree_on, (target, time_place, time_list, source, effect)))  # attacking.rules:258
    return agree_on(s, room, (SAY_to_which_hex, effect, target))


def apply__after_agree_on(s, value, saved):  # attacking.rules:258
    (target, time_place, time_list, source, effect) = saved
    s.stack.append((apply__after_displace, (target, time_place, time_list, source, effect)))
    return displace(s, target, value)


def apply__after_displace(s, _, saved):  # attacking.rules:258
    (target, time_place, time_list, source, effect) = saved
    if s.Craft_at[target] is None:  # attacking.rules:259
        return  # attacking.rules:254
    return apply__each_time(s, time_place, time_list, source, target, effect)


def flying(s):  # battle.rules:28
    found = []
    for player_2 in s.metered(s.Game_all_Player):
        if s.Craft_at[s.Player_ship[player_2]] is not None:
            found.append(player_2)
    return tuple(found)


def sparrow_fights(s):  # battle.rules:29
    return s.Game_battle is not None and BATTLE_SPARROW_HULL[s.Game_battle] > 0


def combat(s, fight):  # battle.rules:31
    s.end_causes()
    s.renew('combat')
    s.enter('combat')
    lay_out(s, fight)  # battle.rules:34
    take_stations(s)  # battle.rules:37
    player_list = s.metered(s.Game_all_Player)  # battle.rules:39
    player_place = 0
    return combat__each_player(s, player_place, player_list, fight)


def combat__each_player(s, player_place, player_list, fight):  # battle.rules:39
    if player_place == len(player_list):
        return combat__loop(s)  # battle.rules:44
    player_2 = player_list[player_place]  # battle.rules:39
    player_place = player_place + 1
    found = []  # battle.rules:40
    for hex in BATTLE_STARTS[fight]:
        if s.Hex_craft[hex] is None:
            found.append(hex)
    s.stack.append((combat__after_choice, (player_2, player_place, player_list, fight)))
    s.questions = ((ASK_combat, player_2, tuple(found), (SAY_start_on_which_hex,)),)
    return WAIT


def combat__after_choice(s, answer, saved):  # battle.rules:40
    (player_2, player_place, player_list, fight) = saved
    hex = answer
    value = present(s.Player_ship[player_2])  # battle.rules:41
    s.stack.append((combat__after_choice_2, (value, hex, player_place, player_list, fight)))
    s.questions = ((ASK_combat_2, player_2, LIST_OF_DIRECTION, (SAY_face_which_way,)),)
    return WAIT


def combat__after_choice_2(s, answer, saved):  # battle.rules:41
    (value, hex, player_place, player_list, fight) = saved
    launch(s, value, hex, answer)
    return combat__each_player(s, player_place, player_list, fight)  # battle.rules:39


def combat__loop(s):  # battle.rules:44
    s.charge()
    if s.Game_outcome is not None:
        return combat__after_loop(s)
    s.stack.append((combat__after_pilot_phase, ()))  # battle.rules:45
    return pilot_phase(s)


def combat__after_loop(s):  # battle.rules:44
    stand_down(s)  # battle.rules:49


def combat__after_pilot_phase(s, _, saved):  # battle.rules:45
    if s.Game_outcome is None:  # battle.rules:46
        s.stack.append((combat__after_enemy_phase, ()))
        return enemy_phase(s)
    else:
        return combat__after_if(s)


def combat__after_enemy_phase(s, _, saved):  # battle.rules:46
    return combat__after_if(s)


def combat__after_if(s):  # battle.rules:46
    if s.Game_outcome is None:  # battle.rules:47
        s.stack.append((combat__after_end_of_round, ()))
        return end_of_round(s)
    else:
        return combat__loop(s)  # battle.rules:44


def combat__after_end_of_round(s, _, saved):  # battle.rules:47
    return combat__loop(s)  # battle.rules:44


def lay_out(s, fight):  # battle.rules:51
    s.Game_battle = fight  # battle.rules:52
    lay(s, Start, BATTLE_STARTS[fight])  # battle.rules:53
    lay(s, Asteroids, BATTLE_ASTEROIDS[fight])  # battle.rules:54
    lay(s, Nebula, BATTLE_NEBULA[fight])  # battle.rules:55
    lay(s, Planet, BATTLE_PLANETS[fight])  # battle.rules:56
    lay(s, Moon, BATTLE_MOONS[fight])  # battle.rules:57
    lay(s, Wormhole, BATTLE_PORTALS[fight])  # battle.rules:58
    lay(s, Beacon, BATTLE_BEACONS[fight])  # battle.rules:59
    found = []  # battle.rules:60
    hex = BATTLE_SPARROW_AT[fight]
    if hex is not None:
        found.append(hex)
    for hex in s.metered(tuple(found)):
        deploy(
            s, Sparrow, hex, BATTLE_SPARROW_FACING[fight],
            fit(BATTLE_SPARROW_HULL[fight] + fit(BATTLE_SPARROW_HULL_PER_PLAYER[fight] * len(s.Game_all_Player))), 0
        )
    for objective in s.metered(LIST_OF_OBJECTIVE):  # battle.rules:61
        if OBJECTIVE_BATTLE[objective] == fight:
            deploy(  # battle.rules:62
                s, objective, OBJECTIVE_POST[objective], None,
                fit(OBJECTIVE_HULL_PER_PLAYER[objective] * len(s.Game_all_Player)), 0
            )
    for entry in s.metered(LIST_OF_DEPLOYMENT):  # battle.rules:63
        if DEPLOYMENT_BATTLE[entry] == fight and DEPLOYMENT_LEAST_PLAYERS[entry] <= len(s.Game_all_Player):
            spawn(  # battle.rules:64
                s, DEPLOYMENT_ENEMY[entry], DEPLOYMENT_POST[entry], DEPLOYMENT_HEADING[entry],
                DEPLOYMENT_IS_ELITE[entry]
            )


def take_stations(s):  # battle.rules:66
    s.Game_round = 1  # battle.rules:67
    s.Game_scans = 0  # battle.rules:68
    s.Game_outcome = None  # battle.rules:69
    s.Game_trauma_drawn = ()  # battle.rules:70
    s.Crew_discards[Enemies] = ()  # battle.rules:71
    s.Game_orders_drawn = ()  # battle.rules:72
    for card in LIST_OF_SYSTEM:  # battle.rules:73
        s.System_spent[card] = 0


def stand_down(s):  # battle.rules:75
    clear_map(s)  # battle.rules:76
    s.Game_battle = None  # battle.rules:77
    for player_2 in s.metered(s.Game_all_Player):  # battle.rules:78
        s.Player_stress[player_2] = 0  # battle.rules:79
        s.Player_dice[player_2] = ()  # battle.rules:80
        s.Player_used[player_2] = ()  # battle.rules:81
        s.Player_flipped[player_2] = ()  # battle.rules:82
        s.Player_afflictions[player_2] = ()  # battle.rules:83
        owner = present(s.Player_pilot[player_2])  # battle.rules:84
        s.Crew_stress_misses[owner] = 0
        owner_2 = present(s.Player_pilot[player_2])  # battle.rules:85
        s.Crew_discards[owner_2] = ()


def end_of_round(s):  # battle.rules:87
    found = False  # battle.rules:89
    for player_2 in s.metered(flying(s)):
        if s.Hex_terrain[s.Craft_at[s.Player_ship[player_2]]] == Beacon:
            found = True
            break
    if found:
        s.Game_scans = fit(s.Game_scans + 1)  # battle.rules:90
        s.say(  # battle.rules:91
            (SAY_the_squad_has_made, s.Game_scans, (SAY_it_3,) if s.Game_scans == 1 else (SAY_s,)), None
        )
    if BATTLE_SPARROW_GOAL[s.Game_battle] is not None:  # battle.rules:92
        s.stack.append((end_of_round__after_advance_sparrow, ()))
        return advance_sparrow(s)
    else:
        return end_of_round__after_if(s)


def end_of_round__after_advance_sparrow(s, _, saved):  # battle.rules:92
    return end_of_round__after_if(s)


def end_of_round__after_if(s):  # battle.rules:92
    judge(s)  # battle.rules:93
    if s.Game_outcome is None and s.Game_round == BATTLE_LAST_ROUND[s.Game_battle]:  # battle.rules:94
        s.Game_outcome = Failure
    s.Game_round = fit(s.Game_round + 1)  # battle.rules:95


def is_lost(s):  # battle.rules:97
    result = (  # battle.rules:98
        len(flying(s)) <= 0 or s.Game_battle is not None and sparrow_fights(s) and s.Craft_at[Sparrow] is None
    )
    if not result:
        found = False
        for objective in LIST_OF_OBJECTIVE:
            if OBJECTIVE_BATTLE[objective] == s.Game_battle and s.Craft_at[objective] is None:
                found = True
                break
        result = found
    return result


def is_won(s):  # battle.rules:102
    result = BATTLE_MUST_CLEAR[s.Game_battle]  # battle.rules:103
    if result:
        found = False
        for enemy in LIST_OF_ENEMY:
            if s.Craft_at[enemy] is not None:
                found = True
                break
        result = not found
    return (
        result
        or BATTLE_SCANS_NEEDED[s.Game_battle] > 0 and s.Game_scans >= BATTLE_SCANS_NEEDED[s.Game_battle]
        or BATTLE_SPARROW_GOAL[s.Game_battle] is not None and s.Craft_at[Sparrow] == BATTLE_SPARROW_GOAL[s.Game_battle]
    )


def judge(s):  # battle.rules:107
    if is_lost(s):  # battle.rules:110
        s.Game_outcome = Failure
    elif is_won(s):  # battle.rules:111
        s.Game_outcome = Success


def advance_sparrow(s):  # battle.rules:113
    ahead = HEX_NEXT[s.Craft_at[Sparrow] * 6 + s.Craft_facing[Sparrow]]  # battle.rules:117
    if ahead is None or is_blocked(s, present(ahead)):  # battle.rules:118
        return
    found = []  # battle.rules:119
    ship = s.Hex_craft[ahead]
    if ship is not None:
        found.append(ship)
    ship_list = s.metered(tuple(found))
    ship_place = 0
    return advance_sparrow__each_ship(s, ship_place, ship_list, ahead)


def advance_sparrow__each_ship(s, ship_place, ship_list, ahead):  # battle.rules:119
    if ship_place == len(ship_list):
        return advance_sparrow__after_each_ship(s, ahead)
    ship = ship_list[ship_place]
    ship_place = ship_place + 1
    found = []  # battle.rules:120
    for hex in s.metered(HEX_ADJACENT[ahead]):
        if (s.Hex_craft[hex] is None or s.Hex_craft[hex] == ship) and not is_blocked(s, hex):
            found.append(hex)
    room = tuple(found)
    if len(room) > 0:  # battle.rules:121
        s.stack.append((advance_sparrow__after_agree_on, (ship, ship_place, ship_list, ahead)))
        return agree_on(s, room, (SAY_the_sparrow_shoves_to, ship))
    else:
        return advance_sparrow__each_ship_again(s, ship_place, ship_list, ahead)  # battle.rules:119


def advance_sparrow__after_each_ship(s, ahead):  # battle.rules:119
    if s.Hex_craft[ahead] is None:  # battle.rules:122
        put(s, Sparrow, present(ahead))  # battle.rules:123
        s.say((SAY_the_sparrow_moves_to, ahead), None)  # battle.rules:124


def advance_sparrow__each_ship_again(s, ship_place, ship_list, ahead):  # battle.rules:119
    s.stack.append((advance_sparrow__each_ship_resumed, (ship_place, ship_list, ahead)))
    return None


def advance_sparrow__each_ship_resumed(s, _, saved):  # battle.rules:119
    (ship_place, ship_list, ahead) = saved
    return advance_sparrow__each_ship(s, ship_place, ship_list, ahead)


def advance_sparrow__after_agree_on(s, value, saved):  # battle.rules:121
    (ship, ship_place, ship_list, ahead) = saved
    s.stack.append((advance_sparrow__after_displace, (ship_place, ship_list, ahead)))
    return displace(s, ship, value)


def advance_sparrow__after_displace(s, _, saved):  # battle.rules:121
    (ship_place, ship_list, ahead) = saved
    return advance_sparrow__each_ship_again(s, ship_place, ship_list, ahead)  # battle.rules:119


def bots_stop(s):  # bots.rules:7
    return s.Game_bolsters > 8


def bots_stop_2(s):  # bots.rules:8
    return s.Game_round > 60


def count_equip(s, me):  # bots.rules:10
    s.spend(('preparation', 1, me))


def count_unequip(s, me):  # bots.rules:10
    s.spend(('preparation', 1, me))


def count_give(s, me):  # bots.rules:10
    s.spend(('preparation', 1, me))


def count_take_aboard(s, me):  # bots.rules:10
    s.spend(('preparation', 1, me))


def count_fit(s, me):  # bots.rules:10
    s.spend(('preparation', 1, me))


def count_unfit(s, me):  # bots.rules:10
    s.spend(('preparation', 1, me))


def count_switch_pilot(s, me):  # bots.rules:10
    s.spend(('preparation', 1, me))


def count_switch_ship(s, me):  # bots.rules:10
    s.spend(('preparation', 1, me))


def count_buy(s, me):  # bots.rules:11
    s.spend(('shopping', 2, me))


def count_sell(s, me):  # bots.rules:11
    s.spend(('shopping', 2, me))


def count_buy_refit(s, me):  # bots.rules:11
    s.spend(('shopping', 2, me))


def count_buy_supply(s, me):  # bots.rules:11
    s.spend(('shopping', 2, me))


def count_buy_ship(s, me):  # bots.rules:11
    s.spend(('shopping', 2, me))


def count_treat_trauma(s, me):  # bots.rules:11
    s.spend(('shopping', 2, me))


def quarry(s, ship):  # bots.rules:14
    for beacon in BATTLE_BEACONS[s.Game_battle]:  # bots.rules:15
        return beacon
    found = []  # bots.rules:16
    keys = []
    for enemy in s.metered(hostiles(s)):
        found.append(enemy)
        keys.append(hexes_between(s, present(s.Craft_at[ship]), present(s.Craft_at[enemy])))
    for enemy in s.metered(sort_by(tuple(found), tuple(keys))):
        return present(s.Craft_at[enemy])
    return present(s.Craft_at[ship])  # bots.rules:17


def closes_in(s, ship, route, steps):  # bots.rules:19
    if steps == 0 or steps < len(ROUTE_STEPS[route]) and len(BATTLE_BEACONS[s.Game_battle]) <= 0:  # bots.rules:20
        return False
    goal = quarry(s, ship)  # bots.rules:21
    path = top_2(  # bots.rules:22
        s, course(s, present(s.Craft_at[ship]), present(s.Craft_facing[ship]), ROUTE_STEPS[route]), steps
    )
    if steps < len(ROUTE_STEPS[route]):  # bots.rules:23
        return last(s, path) == goal
    result = (  # bots.rules:24
        hexes_between(s, present(last(s, path)), goal) < hexes_between(s, present(s.Craft_at[ship]), goal)
    )
    if result:
        found = False
        for hex in s.metered(path):
            if s.Hex_terrain[hex] == Asteroids:
                found = True
                break
        result = not found
    return result


def comes_to_bear(s, ship, sixths):  # bots.rules:26
    goal = quarry(s, ship)  # bots.rules:27
    return (  # bots.rules:28
        not in_arc[present(s.Craft_at[ship]), present(s.Craft_facing[ship]), goal, Cone, 10]
        and in_arc[present(s.Craft_at[ship]), turned[present(s.Craft_facing[ship]), sixths], goal, Cone, 10]
    )


def bots_score(s, player_2):  # bots.rules:36
    total = 0
    for craft in s.metered(squad_side(s)):
        total = total + s.Craft_hull[craft]
    total_2 = 0
    for enemy in s.metered(hostiles(s)):
        total_2 = total_2 + fit(s.Craft_hull[enemy] + s.Craft_shields[enemy])
    return fit(fit(100 * len(s.Game_completed)) + fit(20 * s.Game_scans) + fit(total) - fit(total_2))


def play(s):  # campaign.rules:37
    s.charge()
    s.end_causes()
    s.renew('play')
    s.enter('play')
    found = []  # campaign.rules:40
    single = None
    if single is not None:
        found.append(single)
    single_list = s.metered(tuple(found))
    single_place = 0
    return play__each_single(s, single_place, single_list)


def play__each_single(s, single_place, single_list):  # campaign.rules:40
    if single_place == len(single_list):
        return play__loop(s)  # campaign.rules:45
    single = single_list[single_place]  # campaign.rules:40
    single_place = single_place + 1
    s.Game_location = single  # campaign.rules:41
    s.stack.append((play__after_attempt, ()))  # campaign.rules:42
    return attempt(s, single)


def play__after_attempt(s, _, saved):  # campaign.rules:42
    if s.Game_outcome == Success:  # campaign.rules:43
        return s.finish(s.Game_all_Player, (SAY_scenario_won,))
    return s.finish((), (SAY_scenario_lost,))  # campaign.rules:44


def play__loop(s):  # campaign.rules:45
    s.charge()
    here = s.Game_location  # campaign.rules:46
    if here in LIST_OF_SCENARIO_2:  # campaign.rules:47
        s.stack.append((play__after_undertake, (here,)))
        return undertake(s, confirm(here, here in LIST_OF_SCENARIO_2))
    elif here in LIST_OF_MARKET_2:  # campaign.rules:48
        s.stack.append((play__after_shopping, (here,)))
        return shopping(s, confirm(here, here in LIST_OF_MARKET_2))
    else:
        open_up(s, here)  # campaign.rules:49
        return play__after_if(s, here)  # campaign.rules:47


def play__loop_again(s):  # campaign.rules:45
    s.stack.append((play__loop_resumed, ()))
    return None


def play__loop_resumed(s, _, saved):  # campaign.rules:45
    return play__loop(s)


def play__after_undertake(s, _, saved):  # campaign.rules:47
    (here,) = saved
    return play__after_if(s, here)


def play__after_if(s, here):  # campaign.rules:47
    if s.Game_location == here:  # campaign.rules:50
        s.stack.append((play__after_voyage, ()))
        return voyage(s)
    else:
        return play__loop_again(s)  # campaign.rules:45


def play__after_shopping(s, _, saved):  # campaign.rules:48
    (here,) = saved
    return play__after_if(s, here)  # campaign.rules:47


def play__after_voyage(s, _, saved):  # campaign.rules:50
    return play__loop_again(s)  # campaign.rules:45


def attempt(s, mission):  # campaign.rules:52
    s.stack.append((attempt__after_preparation, (mission,)))  # campaign.rules:53
    return preparation(s)


def attempt__after_preparation(s, _, saved):  # campaign.rules:53
    (mission,) = saved
    s.say((SAY_begins, mission), None)  # campaign.rules:54
    if mission in LIST_OF_BATTLE_2:  # campaign.rules:55
        s.stack.append((attempt__after_combat, (mission,)))
        return combat(s, confirm(mission, mission in LIST_OF_BATTLE_2))
    else:
        s.stack.append((attempt__after_expedition, (mission,)))  # campaign.rules:56
        return expedition(s, confirm(mission, mission in LIST_OF_EXPEDITION_2))


def attempt__after_combat(s, _, saved):  # campaign.rules:55
    (mission,) = saved
    return attempt__after_if(s, mission)


def attempt__after_if(s, mission):  # campaign.rules:55
    s.say((SAY_ends_in, mission, s.Game_outcome), None)  # campaign.rules:57


def attempt__after_expedition(s, _, saved):  # campaign.rules:56
    (mission,) = saved
    return attempt__after_if(s, mission)  # campaign.rules:55


def undertake(s, mission):  # campaign.rules:59
    return undertake__loop(s, mission)  # campaign.rules:62


def undertake__loop(s, mission):  # campaign.rules:62
    s.charge()
    s.stack.append((undertake__after_attempt, (mission,)))  # campaign.rules:63
    return attempt(s, mission)


def undertake__after_loop(s, mission):  # campaign.rules:62
    if s.Game_outcome == Success:  # campaign.rules:66
        return reward(s, mission)


def undertake__after_attempt(s, _, saved):  # campaign.rules:63
    (mission,) = saved
    if s.Game_outcome != Failure:  # campaign.rules:64
        return undertake__after_loop(s, mission)  # campaign.rules:62
    s.Game_bolsters = fit(s.Game_bolsters + 1)  # campaign.rules:65
    return undertake__loop(s, mission)  # campaign.rules:62


def reward(s, mission):  # campaign.rules:68
    s.Game_bolsters = 0  # campaign.rules:71
    s.Game_completed = s.weighed(join(s.Game_completed, (mission,)))  # campaign.rules:72
    s.Game_skill_points = fit(s.Game_skill_points + SCENARIO_SKILL_POINTS[mission])  # campaign.rules:73
    for player_2 in s.metered(s.Game_all_Player):  # campaign.rules:74
        s.Player_credits[player_2] = fit(s.Player_credits[player_2] + SCENARIO_CREDITS[mission])
    found = []  # campaign.rules:75
    achievement = SCENARIO_GRANTS[mission]
    if achievement is not None:
        found.append(achievement)
    for achievement in s.metered(tuple(found)):
        achieve(s, achievement)
    open_up(s, mission)  # campaign.rules:76
    if SCENARIO_IS_FINALE[mission]:  # campaign.rules:77
        return s.finish(s.Game_all_Player, (SAY_campaign_won,))
    player_list = s.metered(s.Game_all_Player)  # campaign.rules:78
    player_place = 0
    return reward__each_player(s, player_place, player_list, mission)


def reward__each_player(s, player_place, player_list, mission):  # campaign.rules:78
    if player_place == len(player_list):
        return reward__after_each_player(s, mission)
    player_2 = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((reward__after_train, (player_place, player_list, mission)))
    return train(s, player_2)


def reward__after_each_player(s, mission):  # campaign.rules:78
    found = []  # campaign.rules:79
    sequel = SCENARIO_LEADS_TO[mission]
    if sequel is not None:
        found.append(sequel)
    for sequel in tuple(found):
        s.Game_location = sequel


def reward__after_train(s, _, saved):  # campaign.rules:78
    (player_place, player_list, mission) = saved
    return reward__each_player(s, player_place, player_list, mission)


def achieve(s, achievement):  # campaign.rules:81
    if achievement not in s.weighed(s.Game_achievements):  # campaign.rules:82
        s.Game_achievements = s.weighed(join(s.Game_achievements, (achievement,)))  # campaign.rules:83
        s.say((SAY_the_squad_achieves, achievement), None)  # campaign.rules:84


def open_up(s, place):  # campaign.rules:86
    s.Game_act = max(s.Game_act, LOCATION_OPENS_ACT[place])  # campaign.rules:87
    for other in LIST_OF_LOCATION:  # campaign.rules:88
        if LOCATION_SCOUTED_BY[other] == place and other not in s.weighed(s.Game_scouted):
            s.Game_scouted = s.weighed(join(s.Game_scouted, (other,)))  # campaign.rules:89
            s.say((SAY_the_squad_scouts, other), None)  # campaign.rules:90


def is_met(s, achievement):  # campaign.rules:97
    return achievement is None or achievement in s.weighed(s.Game_achievements)


def voyage(s):  # campaign.rules:100
    s.end_causes()
    s.renew('voyage')
    s.enter('voyage')
    s.stack.append((voyage__after_action, ()))  # campaign.rules:101
    s.questions = ((ASK_voyage, present(leader(s)), None, (SAY_where_does_the_sparrow,)),)
    return WAIT


def voyage__after_action(s, outcome, saved):  # campaign.rules:101
    pass


def menu_of_voyage(s, me):  # campaign.rules:101
    moves = []
    for to in s.metered(distinct(s.weighed(s.Game_scouted))):  # campaign.rules:103
        if to != s.Game_location and to not in s.weighed(s.Game_completed):
            result = LOCATION_SYSTEM[to] == LOCATION_SYSTEM[s.Game_location]
            if not result:
                it = s.Game_location  # campaign.rules:112
                result_2 = it in LIST_OF_JUMPPOINT_2  # campaign.rules:103
                if result_2:
                    it_2 = s.Game_location  # campaign.rules:112
                    result_2 = to == JUMPPOINT_PARTNER[confirm(it_2, it_2 in LIST_OF_JUMPPOINT_2)]  # campaign.rules:103
                result = result_2
            if result and is_met(s, LOCATION_NEEDS[to]):
                moves.append(MOVES_travel[to])
    return moves  # campaign.rules:101


def why_not_travel(s, me, to):  # campaign.rules:103
    if to not in s.weighed(s.Game_scouted):  # campaign.rules:110
        return (SAY_has_not_been_scouted, to)
    if not (to != s.Game_location and to not in s.weighed(s.Game_completed)):  # campaign.rules:111
        return (SAY_is_completed_or_the, to)
    result = LOCATION_SYSTEM[to] == LOCATION_SYSTEM[s.Game_location]  # campaign.rules:112
    if not result:
        it = s.Game_location
        result_2 = it in LIST_OF_JUMPPOINT_2
        if result_2:
            it_2 = s.Game_location
            result_2 = to == JUMPPOINT_PARTNER[confirm(it_2, it_2 in LIST_OF_JUMPPOINT_2)]
        result = result_2
    if not result:
        return (SAY_lies_in_another_system, to)
    if not is_met(s, LOCATION_NEEDS[to]):  # campaign.rules:114
        return (SAY_needs_the_achievement, to, LOCATION_NEEDS[to])
    return None  # campaign.rules:103


def do_travel(s, me, to):  # campaign.rules:103
    s.say((SAY_the_sparrow_sets_out, to), None)  # campaign.rules:115
    if s.Game_supply == 0:  # campaign.rules:116
        for player_2 in s.metered(s.Game_all_Player):  # campaign.rules:117
            owner = present(s.Player_pilot[player_2])
            s.Pilot_trauma[owner] = fit(s.Pilot_trauma[owner] + 1)
    found = []  # campaign.rules:118
    for event in LIST_OF_EVENT:
        if EVENT_SYSTEM[event] == LOCATION_SYSTEM[s.Game_location] and event not in s.weighed(s.Game_past_events):
            found.append(event)
    events = tuple(found)
    s.stack.append((do_travel__after_roll, (events, to)))  # campaign.rules:119
    return roll(s, 6)


def do_travel__after_roll(s, result, saved):  # campaign.rules:119
    (events, to) = saved
    return do_travel__loop(s, result, events, to)  # campaign.rules:120


def do_travel__loop(s, result, events, to):  # campaign.rules:120
    s.charge()
    if not (result in LIST_OF_NUMBER_6 and len(events) <= 0):
        return do_travel__after_loop(s, result, events, to)
    s.stack.append((do_travel__after_roll_2, (events, to)))
    return roll(s, 6)


def do_travel__after_loop(s, result, events, to):  # campaign.rules:120
    s.Game_supply = max(0, fit(s.Game_supply - (2 if result == 6 else 1)))  # campaign.rules:121
    if result in LIST_OF_NUMBER_6:  # campaign.rules:122
        s.stack.append((do_travel__after_chance, (to,)))
        return s.pick(ASK_travel, events)
    else:
        return do_travel__after_if(s, to)


def do_travel__after_roll_2(s, result, saved):  # campaign.rules:120
    (events, to) = saved
    return do_travel__loop(s, result, events, to)


def do_travel__after_chance(s, value, saved):  # campaign.rules:122
    (to,) = saved
    s.stack.append((do_travel__after_encounter, (to,)))
    return encounter(s, value)


def do_travel__after_if(s, to):  # campaign.rules:122
    s.Game_location = to  # campaign.rules:123


def do_travel__after_encounter(s, _, saved):  # campaign.rules:122
    (to,) = saved
    return do_travel__after_if(s, to)


def bots_on_travel(s, me, to):  # campaign.rules:103
    if LOCATION_NUMBER[to] > LOCATION_NUMBER[s.Game_location]:
        return 1
    return 0


def encounter(s, drawn):  # campaign.rules:140
    s.end_causes()
    s.renew('encounter')
    s.enter('encounter')
    s.say((SAY_event, drawn), None)  # campaign.rules:143
    s.Game_event = drawn  # campaign.rules:144
    s.Game_past_events = s.weighed(join(s.Game_past_events, (drawn,)))  # campaign.rules:145
    s.Game_has_rolled_off = False  # campaign.rules:146
    s.stack.append((encounter__after_action, (drawn,)))  # campaign.rules:147
    s.questions = ((ASK_encounter, present(leader(s)), None, (SAY_how_does_the_squad, drawn)),)
    return WAIT


def encounter__after_action(s, outcome, saved):  # campaign.rules:147
    (drawn,) = saved
    if s.Game_event is not None:  # campaign.rules:148
        s.stack.append((encounter__after_roll_off, (drawn,)))  # campaign.rules:149
        return roll_off(s)


def encounter__after_roll_off(s, decider, saved):  # campaign.rules:149
    (drawn,) = saved
    s.stack.append((encounter__after_action_2, ()))  # campaign.rules:150
    s.questions = ((ASK_encounter_2, decider, None, (SAY_you_won_the_roll, drawn)),)
    return WAIT


def encounter__after_action_2(s, outcome, saved):  # campaign.rules:150
    pass


def menu_of_encounter(s, me):  # campaign.rules:147
    moves = []
    list_respond(s, me, moves)  # campaign.rules:152
    list_disagree(s, me, moves)  # campaign.rules:164
    return moves  # campaign.rules:147


def why_not_respond(s, me, response):  # campaign.rules:152
    if RESPONSE_EVENT[response] != s.Game_event:  # campaign.rules:154
        return (SAY_that_is_no_response, s.Game_event)
    if not is_met(s, RESPONSE_NEEDS[response]):  # campaign.rules:155
        return (SAY_that_needs_the_achievement, RESPONSE_NEEDS[response])
    if s.Game_supply < RESPONSE_PRICE[response]:  # campaign.rules:156
        return (SAY_that_costs_supply, RESPONSE_PRICE[response])
    return None  # campaign.rules:152


def do_respond(s, me, response):  # campaign.rules:152
    s.say((SAY_the_squad_chooses, response), None)  # campaign.rules:157
    s.Game_supply = min(  # campaign.rules:158
        8, fit(s.Game_supply - RESPONSE_PRICE[response] + RESPONSE_SUPPLY[response])
    )
    for player_2 in s.metered(s.Game_all_Player):  # campaign.rules:159
        s.Player_credits[player_2] = max(  # campaign.rules:160
            0, fit(s.Player_credits[player_2] + RESPONSE_CREDITS[response])
        )
        owner = present(s.Player_pilot[player_2])  # campaign.rules:161
        s.Pilot_trauma[owner] = max(0, fit(s.Pilot_trauma[s.Player_pilot[player_2]] - RESPONSE_HEALS[response]))
    s.Game_event = None  # campaign.rules:162


def list_respond(s, me, moves):  # campaign.rules:152
    if Drifting_Tanker == s.Game_event and s.Game_supply >= 0:
        moves.append(MOVE_respond_Siphon)
    if Drifting_Tanker == s.Game_event and s.Game_supply >= 0:
        moves.append(MOVE_respond_Salvage)
    if Distress_Call == s.Game_event and s.Game_supply >= 1:
        moves.append(MOVE_respond_Answer)
    if Distress_Call == s.Game_event and s.Game_supply >= 0:
        moves.append(MOVE_respond_Ignore)
    if Toll_Buoy == s.Game_event and Outpost_Logs in s.weighed(s.Game_achievements) and s.Game_supply >= 0:
        moves.append(MOVE_respond_Spoof)
    if Toll_Buoy == s.Game_event and s.Game_supply >= 0:
        moves.append(MOVE_respond_Submit)


def why_not_disagree(s, me):  # campaign.rules:164
    if not (len(s.Game_all_Player) > 1 and not s.Game_has_rolled_off):  # campaign.rules:166
        return (SAY_there_is_nobody_left,)
    return None  # campaign.rules:164


def do_disagree(s, me):  # campaign.rules:164
    s.say((SAY_the_squad_cannot_agree,), None)  # campaign.rules:167
    s.Game_has_rolled_off = True  # campaign.rules:168


def list_disagree(s, me, moves):  # campaign.rules:164
    if len(s.Game_all_Player) > 1 and not s.Game_has_rolled_off:
        moves.append(MOVE_disagree)


def roll_off(s):  # campaign.rules:170
    rivals = s.Game_all_Player  # campaign.rules:171
    return roll_off__loop(s, rivals)  # campaign.rules:172


def roll_off__loop(s, rivals):  # campaign.rules:172
    s.charge()
    if len(rivals) <= 1:
        return roll_off__after_loop(s, rivals)
    player_list = s.metered(rivals)  # campaign.rules:173
    player_place = 0
    return roll_off__each_player(s, player_place, player_list, rivals)


def roll_off__after_loop(s, rivals):  # campaign.rules:172
    for player_2 in s.metered(s.Game_all_Player):  # campaign.rules:175
        s.Player_dice[player_2] = ()
    return item(rivals, 1)  # campaign.rules:176


def roll_off__loop_again(s, rivals):  # campaign.rules:172
    s.stack.append((roll_off__loop_resumed, (rivals,)))
    return None


def roll_off__loop_resumed(s, _, saved):  # campaign.rules:172
    (rivals,) = saved
    return roll_off__loop(s, rivals)


def roll_off__each_player(s, player_place, player_list, rivals):  # campaign.rules:173
    if player_place == len(player_list):
        return roll_off__after_each_player(s, rivals)
    player_2 = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((roll_off__after_thrown, (player_2, player_place, player_list, rivals)))
    return thrown(s, 4)


def roll_off__after_each_player(s, rivals):  # campaign.rules:173
    best = None  # campaign.rules:174
    found = ()
    for player_2 in s.metered(rivals):
        key = stress_faces(s, s.Player_dice[player_2])
        if best is None or key > best:
            best = key
            found = ()
        if key == best:
            found = s.weighed(join(found, (player_2,)))
    rivals = found
    return roll_off__loop_again(s, rivals)  # campaign.rules:172


def roll_off__after_thrown(s, value, saved):  # campaign.rules:173
    (player_2, player_place, player_list, rivals) = saved
    s.Player_dice[player_2] = value
    return roll_off__each_player(s, player_place, player_list, rivals)


def purses_in_bounds(s):  # campaign.rules:200
    result = s.Game_supply >= 0 and s.Game_supply <= 8
    if result:
        holds_2 = True
        for player_2 in s.metered(s.Game_all_Player):
            if s.Player_credits[player_2] < 0:
                holds_2 = False
                break
        result = holds_2
    return result


def dice_rolled(s, player_2):  # dice.rules:25
    usual = 4
    if Shakes in s.weighed(s.Player_afflictions[player_2]):  # stress.rules:74
        usual = fit(usual - 1)
    return usual  # dice.rules:25


def still_acting(s):  # dice.rules:26
    found = []
    for player_2 in s.metered(s.Game_all_Player):
        if not s.Player_is_done[player_2] and s.Craft_at[s.Player_ship[player_2]] is not None:
            found.append(player_2)
    return tuple(found)


def in_order(s, dice):  # dice.rules:27
    found = []
    for face in s.metered(LIST_OF_FACE_2):
        for die in s.metered(dice):
            if die == face:
                found.append(die)
    return tuple(found)


def stress_faces(s, dice):  # dice.rules:28
    count = 0
    for die in s.metered(dice):
        if die == Stress:
            count = count + 1
    return count


def holds(s, player_2, dice):  # dice.rules:29
    left = s.Player_dice[player_2]  # dice.rules:30
    for die in s.metered(dice):  # dice.rules:31
        if die not in s.weighed(left):  # dice.rules:32
            return False
        left = without(s.weighed(left), die)  # dice.rules:33
    return True  # dice.rules:34


def parts_of(s, dice):  # dice.rules:36
    found = []
    for part in s.metered(subsets(distinct(s.weighed(dice)))):
        if len(part) > 0:
            found.append(part)
    return distinct(s.weighed_whole(tuple(found)))


def thrown(s, number):  # dice.rules:38
    dice = ()  # dice.rules:39
    time_list = s.metered(span(1, number))  # dice.rules:40
    time_place = 0
    return thrown__each_time(s, time_place, time_list, dice)


def thrown__each_time(s, time_place, time_list, dice):  # dice.rules:40
    if time_place == len(time_list):
        return in_order(s, dice)  # dice.rules:41
    time = time_list[time_place]  # dice.rules:40
    time_place = time_place + 1
    s.stack.append((thrown__after_chance, (dice, time_place, time_list)))
    return s.pick(ASK_thrown, LIST_OF_FACE_3)


def thrown__after_chance(s, amount, saved):  # dice.rules:40
    (dice, time_place, time_list) = saved
    dice = s.weighed(join(dice, (amount,)))
    return thrown__each_time(s, time_place, time_list, dice)


def pilot_phase(s):  # dice.rules:43
    s.end_causes()
    s.renew('pilot_phase')
    s.enter('pilot_phase')
    s.say((SAY_round, s.Game_round), None)  # dice.rules:46
    for player_2 in s.metered(flying(s)):  # dice.rules:47
        open_phase(s, present(s.Player_ship[player_2]))
    judge(s)  # dice.rules:48
    if s.Game_outcome is None:  # dice.rules:49
        s.stack.append((pilot_phase__after_rolling, ()))
        return rolling(s)
    else:
        return pilot_phase__after_if(s)


def pilot_phase__after_rolling(s, _, saved):  # dice.rules:49
    return pilot_phase__after_if(s)


def pilot_phase__after_if(s):  # dice.rules:49
    s.stack.append((pilot_phase__after_assigning, ()))  # dice.rules:50
    return assigning(s)


def pilot_phase__after_assigning(s, _, saved):  # dice.rules:50
    for player_2 in s.metered(flying(s)):  # dice.rules:51
        close_phase(s, present(s.Player_ship[player_2]))


def rolling(s):  # dice.rules:53
    s.end_causes()
    s.renew('rolling')
    s.enter('rolling')
    player_list = s.metered(flying(s))  # dice.rules:54
    player_place = 0
    return rolling__each_player(s, player_place, player_list)


def rolling__each_player(s, player_place, player_list):  # dice.rules:54
    if player_place == len(player_list):
        return rolling__loop(s)  # dice.rules:59
    player_2 = player_list[player_place]  # dice.rules:54
    player_place = player_place + 1
    s.stack.append((rolling__after_thrown, (player_2, player_place, player_list)))  # dice.rules:55
    return thrown(s, dice_rolled(s, player_2))


def rolling__after_thrown(s, value, saved):  # dice.rules:55
    (player_2, player_place, player_list) = saved
    s.Player_dice[player_2] = value
    s.Player_has_rerolled[player_2] = False  # dice.rules:56
    s.Player_is_done[player_2] = False  # dice.rules:57
    s.say((SAY_rolls, player_2, s.Player_dice[player_2]), None)  # dice.rules:58
    return rolling__each_player(s, player_place, player_list)  # dice.rules:54


def rolling__loop(s):  # dice.rules:59
    s.charge()
    if len(still_acting(s)) <= 0:
        return
    found = []  # dice.rules:60
    for player_2 in s.metered(still_acting(s)):
        found.append((ASK_rolling, player_2, None, (SAY_keep_your_dice_or,)))
    s.stack.append((rolling__after_answers, ()))
    return s.ask(tuple(found))


def rolling__after_answers(s, outcome, saved):  # dice.rules:60
    judge(s)  # dice.rules:61
    return rolling__loop(s)  # dice.rules:59


def menu_of_rolling(s, me):  # dice.rules:60
    moves = []
    list_keep(s, me, moves)  # dice.rules:63
    list_reroll(s, me, moves)  # dice.rules:68
    list_reroll_all(s, me, moves)  # dice.rules:81
    return moves  # dice.rules:60


def why_not_keep(s, me):  # dice.rules:63
    return None


def do_keep(s, me):  # dice.rules:63
    s.say((SAY_keeps, me, s.Player_dice[me]), None)  # dice.rules:65
    s.Player_is_done[me] = True  # dice.rules:66


def bots_on_keep(s, me):  # dice.rules:63
    return 1


def list_keep(s, me, moves):  # dice.rules:63
    moves.append(MOVE_keep)


def why_not_reroll(s, me, dice):  # dice.rules:68
    if s.Player_has_rerolled[me]:  # dice.rules:73
        return (SAY_you_have_used_this,)
    if not (len(dice) > 0 and holds(s, me, dice)):  # dice.rules:75
        return (SAY_your_dice_show, s.Player_dice[me])
    return None  # dice.rules:68


def do_reroll(s, me, dice):  # dice.rules:68
    s.say((SAY_picks_up, me, dice), None)  # dice.rules:76
    s.Player_has_rerolled[me] = True  # dice.rules:77
    s.stack.append((do_reroll__after_gain_stress, (me, dice)))  # dice.rules:78
    return gain_stress(s, me, 1)


def do_reroll__after_gain_stress(s, _, saved):  # dice.rules:78
    (me, dice) = saved
    return roll_again(s, me, dice)  # dice.rules:79


def list_reroll(s, me, moves):  # dice.rules:68
    if not s.Player_has_rerolled[me]:
        for dice in s.metered(parts_of(s, s.Player_dice[me])):
            if len(dice) > 0 and holds(s, me, dice):
                moves.append(MOVES_reroll[dice])


def why_not_reroll_all(s, me):  # dice.rules:81
    if stress_faces(s, s.Player_dice[me]) < 3:  # dice.rules:87
        return (SAY_that_needs_stress_faces, 3)
    return None  # dice.rules:81


def do_reroll_all(s, me):  # dice.rules:81
    s.say((SAY_picks_up_every_die, me), None)  # dice.rules:88
    return roll_again(s, me, s.Player_dice[me])  # dice.rules:89


def list_reroll_all(s, me, moves):  # dice.rules:81
    if stress_faces(s, s.Player_dice[me]) >= 3:
        moves.append(MOVE_reroll_all)


def roll_again(s, player_2, dice):  # dice.rules:91
    value = difference(s.weighed(s.Player_dice[player_2]), s.weighed(dice))  # dice.rules:92
    s.stack.append((roll_again__after_thrown, (player_2, value)))
    return thrown(s, len(dice))


def roll_again__after_thrown(s, value_2, saved):  # dice.rules:92
    (player_2, value) = saved
    s.Player_dice[player_2] = in_order(s, s.weighed(join(value, value_2)))
    s.Player_is_done[player_2] = (  # dice.rules:93
        s.Player_has_rerolled[player_2] and stress_faces(s, s.Player_dice[player_2]) < 3
    )
    s.say((SAY_re_rolls_and_has, player_2, s.Player_dice[player_2]), None)  # dice.rules:94


def assigning(s):  # dice.rules:96
    s.end_causes()
    s.renew('assigning')
    s.enter('assigning')
    for player_2 in s.metered(s.Game_all_Player):  # dice.rules:108
        s.Player_is_done[player_2] = False  # dice.rules:109
        s.Player_used[player_2] = ()  # dice.rules:110
    for card in LIST_OF_REFIT:  # dice.rules:111
        s.Refit_is_used[card] = False
    return assigning__loop(s)  # dice.rules:112


def assigning__loop(s):  # dice.rules:112
    s.charge()
    if not (s.Game_outcome is None and len(still_acting(s)) > 0):
        return
    found = []  # dice.rules:113
    for player_2 in s.metered(still_acting(s)):
        found.append((ASK_assigning, player_2, None, (SAY_assign_dice_or_pass,)))
    s.stack.append((assigning__after_answers, ()))
    return s.ask(tuple(found))


def assigning__after_answers(s, outcome, saved):  # dice.rules:113
    judge(s)  # dice.rules:114
    return assigning__loop(s)  # dice.rules:112


def menu_of_assigning(s, me):  # dice.rules:113
    s.charge()
    moves = []
    list_pass(s, me, moves)  # dice.rules:116
    list_fly(s, me, moves)  # flying.rules:45
    list_rotate(s, me, moves)  # flying.rules:71
    list_fire(s, me, moves)  # attacking.rules:22
    list_swivel(s, me, moves)  # attacking.rules:48
    list_repair(s, me, moves)  # support.rules:13
    list_activate(s, me, moves)  # support.rules:40
    list_call_sparrow(s, me, moves)  # support.rules:68
    return moves  # dice.rules:113


def why_not_pass(s, me):  # dice.rules:116
    return None


def do_pass(s, me):  # dice.rules:116
    s.say((SAY_passes, me), None)  # dice.rules:118
    s.Player_is_done[me] = True  # dice.rules:119
    s.Player_dice[me] = ()  # dice.rules:120


def list_pass(s, me, moves):  # dice.rules:116
    moves.append(MOVE_pass)


def systems(s, player_2):  # dice.rules:122
    basics = LIST_OF_BASIC  # dice.rules:123
    return s.weighed(join(basics, s.Player_equipped[player_2]))  # dice.rules:124


def is_ready(s, player_2, card):  # dice.rules:127
    result = card not in s.weighed(s.Player_used[player_2])  # dice.rules:128
    if not result:
        count = 0
        for use in s.metered(s.Player_used[player_2]):
            if use == card:
                count = count + 1
        result = count < SYSTEM_USES[card]
    return (
        result
        and card not in s.weighed(s.Player_flipped[player_2])
        and (SYSTEM_SUPPLY[card] == 0 or s.System_spent[card] < SYSTEM_SUPPLY[card])
    )


def fits(s, die, box):  # dice.rules:131
    return box == Any or die == BOX_FACE[box] or die == Wild or die == Stress


def handfuls(s, player_2, card):  # dice.rules:134
    found = []  # dice.rules:135
    for die in s.metered(s.Player_dice[player_2]):
        if fits(s, die, SYSTEM_BOX[card]):
            found.append(die)
    fitting = tuple(found)
    if len(fitting) < SYSTEM_DICE[card]:  # dice.rules:136
        return ()
    most = min(max(SYSTEM_DICE[card], SYSTEM_MOST_DICE[card]), len(fitting))  # dice.rules:137
    if SYSTEM_DICE[card] == len(fitting):  # dice.rules:138
        return (fitting,)
    if most == 1:  # dice.rules:139
        found_2 = []
        for die_2 in s.metered(distinct(s.weighed(fitting))):
            found_2.append((die_2,))
        return tuple(found_2)
    found_3 = []  # dice.rules:140
    for part in s.metered(subsets(distinct(s.weighed(fitting)))):
        if len(part) >= SYSTEM_DICE[card] and len(part) <= most:
            found_3.append(part)
    return distinct(s.weighed_whole(tuple(found_3)))


def can_assign(s, player_2, card, dice):  # dice.rules:142
    result = holds(s, player_2, dice)
    if result:
        result_2 = (
            len(dice) == SYSTEM_DICE[card] or len(dice) > SYSTEM_DICE[card] and len(dice) <= SYSTEM_MOST_DICE[card]
        )
        if result_2:
            holds_2 = True
            for die in s.metered(dice):
                if not fits(s, die, SYSTEM_BOX[card]):
                    holds_2 = False
                    break
            result_2 = holds_2
        result = result_2
    return result


def why_not_assign(s, player_2, card, dice):  # dice.rules:142
    if not holds(s, player_2, dice):  # dice.rules:143
        return (SAY_your_unused_dice_are, s.Player_dice[player_2])
    if not (  # dice.rules:144
        len(dice) == SYSTEM_DICE[card] or len(dice) > SYSTEM_DICE[card] and len(dice) <= SYSTEM_MOST_DICE[card]
    ):
        return (SAY_does_not_take_at, card, len(dice), (SAY_die,) if len(dice) == 1 else (SAY_dice,))
    holds_2 = True  # dice.rules:146
    for die in s.metered(dice):
        if not fits(s, die, SYSTEM_BOX[card]):
            holds_2 = False
            break
    if not holds_2:
        return (SAY_needs_dice, card, BOX_FACE[SYSTEM_BOX[card]])
    return None  # dice.rules:142


def do_assign(s, player_2, card, dice):  # dice.rules:142
    s.Player_dice[player_2] = difference(s.weighed(s.Player_dice[player_2]), s.weighed(dice))  # dice.rules:147
    s.Player_used[player_2] = s.weighed(join(s.Player_used[player_2], (card,)))  # dice.rules:148
    if SYSTEM_SUPPLY[card] > 0:  # dice.rules:149
        s.System_spent[card] = fit(s.System_spent[card] + 1)
    if card != Basic_Repair:  # dice.rules:150
        return gain_stress(s, player_2, stress_faces(s, dice))


def take_extra(s, player_2, card, dice):  # dice.rules:152
    if (  # dice.rules:153
        SYSTEM_EXTRA[card] is None or Stress not in s.weighed(dice) or s.Craft_at[s.Player_ship[player_2]] is None
    ):
        return
    if SYSTEM_EXTRA[card] == Vanish:  # dice.rules:154
        afflict(s, present(s.Player_ship[player_2]), Stealth)
    else:
        s.stack.append((take_extra__after_choice, (player_2,)))  # dice.rules:156
        s.questions = ((ASK_take_extra, player_2, LIST_OF_NUMBER_3, (SAY_rotate_a_sixth_left,)),)
        return WAIT


def take_extra__after_choice(s, answer, saved):  # dice.rules:156
    (player_2,) = saved
    sixths = answer
    if sixths is not None:  # dice.rules:157
        owner = present(s.Player_ship[player_2])  # dice.rules:158
        s.Craft_facing[owner] = turned[present(s.Craft_facing[s.Player_ship[player_2]]), present(sixths)]


def take_bonus(s, player_2, card):  # dice.rules:160
    ship = present(s.Player_ship[player_2])  # dice.rules:161
    if (  # dice.rules:162
        SYSTEM_BONUS_SHIELDS[card] > 0
        and s.Craft_at[ship] is not None
        and s.Craft_shields[ship] < greatest_shields(s, ship)
    ):
        s.stack.append((take_bonus__after_choice, (ship, card)))  # dice.rules:163
        s.questions = (
            (
                ASK_take_bonus, player_2, LIST_OF_TRUTH,
                (
                    SAY_regain_shield, SYSTEM_BONUS_SHIELDS[card],
                    (SAY_it_3,) if SYSTEM_BONUS_SHIELDS[card] == 1 else (SAY_s,)
                )
            ),
        )
        return WAIT


def take_bonus__after_choice(s, answer, saved):  # dice.rules:163
    (ship, card) = saved
    if answer:  # dice.rules:162
        restore(s, ship, 0, SYSTEM_BONUS_SHIELDS[card])  # dice.rules:163


def dice_in_bounds(s):  # dice.rules:165
    holds_2 = True
    for player_2 in s.metered(s.Game_all_Player):
        if len(s.Player_dice[player_2]) > 4:
            holds_2 = False
            break
    return holds_2


def supply_in_bounds(s):  # dice.rules:166
    holds_2 = True
    for card in LIST_OF_SYSTEM:
        if not (s.System_spent[card] >= 0 and s.System_spent[card] <= SYSTEM_SUPPLY[card]):
            holds_2 = False
            break
    return holds_2


def hostiles(s):  # enemies.rules:75
    found = []
    for enemy in LIST_OF_ENEMY:
        if s.Craft_at[enemy] is not None:
            found.append(enemy)
    return tuple(found)


def turn_order(s):  # enemies.rules:76
    found = []
    keys = []
    for enemy in s.metered(hostiles(s)):
        found.append(enemy)
        keys.append((ENEMYTYPE_INITIATIVE[ENEMY_TYPE[enemy]], 0 if s.Enemy_is_elite[enemy] else 1, ENEMY_ID[enemy]))
    return sort_by(tuple(found), tuple(keys))


def spawn(s, enemy, hex, facing, is_elite):  # enemies.rules:79
    s.Enemy_is_elite[enemy] = is_elite  # enemies.rules:80
    type = ENEMY_TYPE[enemy]  # enemies.rules:81
    hull = fit((ENEMYTYPE_ELITE_HULL[type] if is_elite else ENEMYTYPE_HULL[type]) + 0)  # enemies.rules:82
    deploy(  # enemies.rules:83
        s, enemy, hex, facing, hull, ENEMYTYPE_ELITE_SHIELDS[type] if is_elite else ENEMYTYPE_SHIELDS[type]
    )


def enemy_phase(s):  # enemies.rules:85
    s.end_causes()
    s.renew('enemy_phase')
    s.enter('enemy_phase')
    for enemy in s.metered(hostiles(s)):  # enemies.rules:90
        open_phase(s, enemy)
    judge(s)  # enemies.rules:91
    if s.Game_outcome is not None:  # enemies.rules:92
        return
    orders = ()  # enemies.rules:93
    type_list = s.metered(LIST_OF_ENEMYTYPE)  # enemies.rules:94
    type_place = 0
    return enemy_phase__each_type(s, type_place, type_list, orders)


def enemy_phase__each_type(s, type_place, type_list, orders):  # enemies.rules:94
    if type_place == len(type_list):
        return enemy_phase__after_each_type(s, orders)
    type = type_list[type_place]
    type_place = type_place + 1
    found = False
    for enemy in s.metered(hostiles(s)):
        if ENEMY_TYPE[enemy] == type:
            found = True
            break
    if found:
        found_2 = []  # enemies.rules:95
        for order in LIST_OF_ORDER:
            if ORDER_TYPE[order] == type:
                found_2.append(order)
        cards = tuple(found_2)
        if len(difference(s.weighed(cards), s.weighed(s.Game_orders_drawn))) <= 0:  # enemies.rules:96
            s.Game_orders_drawn = difference(s.weighed(s.Game_orders_drawn), s.weighed(cards))
        s.stack.append((enemy_phase__after_chance, (orders, type, type_place, type_list)))  # enemies.rules:97
        return s.pick(ASK_enemy_phase, difference(s.weighed(cards), s.weighed(s.Game_orders_drawn)))
    else:
        return enemy_phase__each_type_again(s, type_place, type_list, orders)  # enemies.rules:94


def enemy_phase__after_each_type(s, orders):  # enemies.rules:94
    enemy_list = s.metered(turn_order(s))  # enemies.rules:101
    enemy_place = 0
    return enemy_phase__each_enemy(s, enemy_place, enemy_list, orders)


def enemy_phase__each_type_again(s, type_place, type_list, orders):  # enemies.rules:94
    s.stack.append((enemy_phase__each_type_resumed, (type_place, type_list, orders)))
    return None


def enemy_phase__each_type_resumed(s, _, saved):  # enemies.rules:94
    (type_place, type_list, orders) = saved
    return enemy_phase__each_type(s, type_place, type_list, orders)


def enemy_phase__after_chance(s, order, saved):  # enemies.rules:97
    (orders, type, type_place, type_list) = saved
    s.Game_orders_drawn = s.weighed(join(s.Game_orders_drawn, (order,)))  # enemies.rules:98
    orders = s.weighed(join(orders, (order,)))  # enemies.rules:99
    s.say((SAY_the_command_is, type, order, ORDER_COMMANDS[order]), None)  # enemies.rules:100
    return enemy_phase__each_type_again(s, type_place, type_list, orders)  # enemies.rules:94


def enemy_phase__each_enemy(s, enemy_place, enemy_list, orders):  # enemies.rules:101
    if enemy_place == len(enemy_list):
        return enemy_phase__after_each_enemy(s)
    enemy = enemy_list[enemy_place]
    enemy_place = enemy_place + 1
    found = None  # enemies.rules:102
    for order in s.metered(orders):
        if ORDER_TYPE[order] == ENEMY_TYPE[enemy]:
            found = order
            break
    s.stack.append((enemy_phase__after_obey, (enemy_place, enemy_list, orders)))
    return obey(s, enemy, ORDER_COMMANDS[found])


def enemy_phase__after_each_enemy(s):  # enemies.rules:101
    for enemy in s.metered(hostiles(s)):  # enemies.rules:103
        close_phase(s, enemy)


def enemy_phase__after_obey(s, _, saved):  # enemies.rules:102
    (enemy_place, enemy_list, orders) = saved
    return enemy_phase__each_enemy(s, enemy_place, enemy_list, orders)  # enemies.rules:101


def obey(s, enemy, commands):  # enemies.rules:105
    s.charge()
    later = commands  # enemies.rules:109
    command_list = s.metered(commands)  # enemies.rules:110
    command_place = 0
    return obey__each_command(s, command_place, command_list, enemy, later)


def obey__each_command(s, command_place, command_list, enemy, later):  # enemies.rules:110
    if command_place == len(command_list):
        return
    command = command_list[command_place]
    command_place = command_place + 1
    if s.Craft_at[enemy] is not None and s.Game_outcome is None:
        later = without(s.weighed(later), command)  # enemies.rules:111
        if command == Turn:  # enemies.rules:112
            s.stack.append((obey__after_come_about, (command_place, command_list, enemy, later)))
            return come_about(s, enemy, later)
        elif SYSTEM_PURPOSE[command] == Special:  # enemies.rules:113
            s.stack.append((obey__after_benefit, (command_place, command_list, enemy, later)))
            return benefit(s, command, enemy, enemy)
        elif SYSTEM_PURPOSE[command] == Strike:  # enemies.rules:114
            if Stun not in s.weighed(s.Craft_effects[enemy]):  # enemies.rules:115
                s.stack.append((obey__after_open_fire, (command_place, command_list, enemy, later)))
                return open_fire(s, enemy, command)
            else:
                return obey__after_if(s, command_place, command_list, enemy, later)  # enemies.rules:112
        elif Slow not in s.weighed(s.Craft_effects[enemy]):  # enemies.rules:116
            route = item(SYSTEM_ROUTES[command], 1)  # enemies.rules:117
            s.stack.append((obey__after_follow, (command_place, command_list, enemy, later)))  # enemies.rules:118
            return follow(
                s, enemy, route,
                present(
                    last_3(
                        s,
                        stops(
                            s, enemy,
                            course(s, present(s.Craft_at[enemy]), present(s.Craft_facing[enemy]), ROUTE_STEPS[route])
                        )
                    )
                )
            )
        else:
            return obey__after_if(s, command_place, command_list, enemy, later)  # enemies.rules:112
    else:
        return obey__each_command_again(s, command_place, command_list, enemy, later)  # enemies.rules:110


def obey__each_command_again(s, command_place, command_list, enemy, later):  # enemies.rules:110
    s.stack.append((obey__each_command_resumed, (command_place, command_list, enemy, later)))
    return None


def obey__each_command_resumed(s, _, saved):  # enemies.rules:110
    (command_place, command_list, enemy, later) = saved
    return obey__each_command(s, command_place, command_list, enemy, later)


def obey__after_come_about(s, _, saved):  # enemies.rules:112
    (command_place, command_list, enemy, later) = saved
    return obey__after_if(s, command_place, command_list, enemy, later)


def obey__after_if(s, command_place, command_list, enemy, later):  # enemies.rules:112
    judge(s)  # enemies.rules:119
    return obey__each_command_again(s, command_place, command_list, enemy, later)  # enemies.rules:110


def obey__after_benefit(s, _, saved):  # enemies.rules:113
    (command_place, command_list, enemy, later) = saved
    return obey__after_if(s, command_place, command_list, enemy, later)  # enemies.rules:112


def obey__after_open_fire(s, _, saved):  # enemies.rules:115
    (command_place, command_list, enemy, later) = saved
    return obey__after_if(s, command_place, command_list, enemy, later)  # enemies.rules:112


def obey__after_follow(s, _, saved):  # enemies.rules:118
    (command_place, command_list, enemy, later) = saved
    return obey__after_if(s, command_place, command_list, enemy, later)  # enemies.rules:112


def squad_side(s):  # enemies.rules:121
    found = []
    for craft in s.metered(LIST_OF_CRAFT):
        if (
            s.Craft_at[craft] is not None
            and craft not in LIST_OF_ENEMY_2
            and (craft != Sparrow or s.Game_battle is not None and sparrow_fights(s))
        ):
            found.append(craft)
    return tuple(found)


def visible_prey(s):  # enemies.rules:122
    found = []
    for craft in s.metered(squad_side(s)):
        if Stealth not in s.weighed(s.Craft_effects[craft]):
            found.append(craft)
    return tuple(found)


def prey(s, enemy):  # enemies.rules:127
    best = None
    found = ()
    for craft in s.metered(visible_prey(s)):
        key = (
            hexes_between(s, present(s.Craft_at[enemy]), present(s.Craft_at[craft])), fit(-s.Craft_hull[craft]),
            fit(-s.Craft_shields[craft])
        )
        if best is None or s.weighed(key) < s.weighed_whole(best):
            best = key
            found = ()
        if s.weighed(key) == s.weighed_whole(best):
            found = s.weighed(join(found, (craft,)))
    return found


def open_fire(s, enemy, command):  # enemies.rules:129
    candidates = prey(s, enemy)  # enemies.rules:132
    if len(candidates) <= 0:  # enemies.rules:133
        return
    if SYSTEM_IS_UNLIMITED[command]:  # enemies.rules:134
        result = squad_side(s)
        return open_fire__after_if(s, result, command, enemy)
    else:
        s.stack.append((open_fire__after_agree_on, (command, enemy)))
        return agree_on_2(s, candidates, (SAY_attacks_which_target, enemy))


def open_fire__after_if(s, result, command, enemy):  # enemies.rules:134
    targets = result
    found = []  # enemies.rules:135
    for craft in s.metered(targets):
        if covers(s, command, present(s.Craft_at[enemy]), present(s.Craft_facing[enemy]), present(s.Craft_at[craft])):
            found.append(craft)
    targets = tuple(found)
    if len(targets) > 0:  # enemies.rules:136
        return attack(
            s, enemy, Enemies, command, targets,
            fit(
                fit(
                    (
                        ENEMYTYPE_ELITE_POWER[ENEMY_TYPE[enemy]]
                        if s.Enemy_is_elite[enemy]
                        else ENEMYTYPE_POWER[ENEMY_TYPE[enemy]]
                    )
                    + 0
                )
                + SYSTEM_DAMAGE[command]
            )
        )


def open_fire__after_agree_on(s, value, saved):  # enemies.rules:134
    (command, enemy) = saved
    result = (value,)
    return open_fire__after_if(s, result, command, enemy)


def foreseen(s, enemy, facing, moves):  # enemies.rules:139
    here = present(s.Craft_at[enemy])  # enemies.rules:140
    heading = facing  # enemies.rules:141
    for move in s.metered(moves):  # enemies.rules:142
        if Slow not in s.weighed(s.Craft_effects[enemy]):
            path = course(s, here, heading, ROUTE_STEPS[item(SYSTEM_ROUTES[move], 1)])  # enemies.rules:143
            taken = last_3(s, stops(s, enemy, path))  # enemies.rules:144
            heading = facing_after(  # enemies.rules:145
                s, heading, ROUTE_STEPS[item(SYSTEM_ROUTES[move], 1)], present(taken)
            )
            if present(taken) > 0:  # enemies.rules:146
                here = item(path, present(taken))
    return (here, heading)  # enemies.rules:147


def would_hit(s, command, pose, hex):  # enemies.rules:149
    return covers(s, command, pose[0], pose[1], hex)


def best_facings(s, enemy, hex, later):  # enemies.rules:151
    found = []  # enemies.rules:152
    for sixths in LIST_OF_NUMBER_7:
        found.append(turned[present(s.Craft_facing[enemy]), sixths])
    options = tuple(found)
    kept = ()  # enemies.rules:153
    found_2 = []  # enemies.rules:154
    found_3 = None
    for command in s.metered(later):
        if SYSTEM_PURPOSE[command] == Strike:
            found_3 = command
            break
    strike = found_3
    if strike is not None:
        found_2.append(strike)
    for strike in s.metered(tuple(found_2)):
        found_4 = []  # enemies.rules:155
        for command_2 in s.metered(top_4(s, later, present(position_3(s, strike, later)))):
            if SYSTEM_PURPOSE[command_2] == Manoeuvre:
                found_4.append(command_2)
        approach = tuple(found_4)
        found_5 = []  # enemies.rules:156
        for facing in s.metered(options):
            if would_hit(s, strike, foreseen(s, enemy, facing, approach), hex):
                found_5.append(facing)
        kept = tuple(found_5)
    if len(kept) <= 0:  # enemies.rules:157
        found_6 = []  # enemies.rules:158
        for command_3 in s.metered(later):
            if SYSTEM_PURPOSE[command_3] == Manoeuvre:
                found_6.append(command_3)
        next_move = top_4(s, tuple(found_6), 1)
        best = None  # enemies.rules:159
        found_7 = ()
        for facing_2 in s.metered(options):
            key = hexes_between(s, foreseen(s, enemy, facing_2, next_move)[0], hex)
            if best is None or key < best:
                best = key
                found_7 = ()
            if key == best:
                found_7 = s.weighed(join(found_7, (facing_2,)))
        kept = found_7
    best_2 = None  # enemies.rules:160
    found_8 = ()
    for facing_3 in s.metered(kept):
        key_2 = aim[present(s.Craft_at[enemy]), facing_3, hex]
        if best_2 is None or key_2 > best_2:
            best_2 = key_2
            found_8 = ()
        if key_2 == best_2:
            found_8 = s.weighed(join(found_8, (facing_3,)))
    return found_8


def come_about(s, enemy, later):  # enemies.rules:162
    candidates = prey(s, enemy)  # enemies.rules:168
    if len(candidates) <= 0:  # enemies.rules:169
        return
    s.stack.append((come_about__after_agree_on, (enemy, later)))  # enemies.rules:170
    return agree_on_2(s, candidates, (SAY_turns_towards_which_target, enemy))


def come_about__after_agree_on(s, value, saved):  # enemies.rules:170
    (enemy, later) = saved
    hex = present(s.Craft_at[value])
    if in_arc[  # enemies.rules:171
        present(s.Craft_at[enemy]), present(s.Craft_facing[enemy]), hex, Cone,
        hexes_between(s, present(s.Craft_at[enemy]), hex)
    ]:
        return
    s.stack.append((come_about__after_agree_on_2, (enemy,)))  # enemies.rules:172
    return agree_on_3(s, best_facings(s, enemy, hex, later), (SAY_turns_to_face_which, enemy))


def come_about__after_agree_on_2(s, value, saved):  # enemies.rules:172
    (enemy,) = saved
    s.Craft_facing[enemy] = value
    s.say((SAY_turns_to_face, enemy, s.Craft_facing[enemy]), None)  # enemies.rules:173


def full_energy(s):  # exploring.rules:42
    return item(LIST_OF_NUMBER_8, len(s.Game_all_Player))


def explorers(s):  # exploring.rules:43
    found = []
    for player_2 in s.metered(s.Game_all_Player):
        if s.Player_room[player_2] is not None:
            found.append(player_2)
    return tuple(found)


def still_exploring(s):  # exploring.rules:44
    found = []
    for player_2 in s.metered(explorers(s)):
        if not s.Player_is_done[player_2]:
            found.append(player_2)
    return tuple(found)


def expedition(s, site):  # exploring.rules:46
    s.end_causes()
    s.renew('expedition')
    s.enter('expedition')
    land(s, site)  # exploring.rules:57
    return expedition__loop(s, site)  # exploring.rules:59


def expedition__loop(s, site):  # exploring.rules:59
    s.charge()
    if len(explorers(s)) <= 0:
        return expedition__after_loop(s, site)
    s.Game_round = fit(s.Game_round + 1)  # exploring.rules:60
    for player_2 in s.metered(explorers(s)):  # exploring.rules:61
        tire(s, player_2)
    s.stack.append((expedition__after_exploring, (site,)))  # exploring.rules:62
    return exploring(s)


def expedition__after_loop(s, site):  # exploring.rules:59
    found = False  # exploring.rules:66
    for player_2 in s.metered(s.Game_all_Player):
        if s.Player_has_docked[player_2]:
            found = True
            break
    if not found:
        s.Game_outcome = Failure
    else:
        it = EXPEDITION_GOAL[site]  # exploring.rules:67
        s.Game_outcome = Success if it in s.weighed(s.Game_achievements) else Withdrawal
    for player_3 in s.metered(s.Game_all_Player):  # exploring.rules:68
        s.Player_stress[player_3] = 0


def expedition__after_exploring(s, _, saved):  # exploring.rules:62
    (site,) = saved
    return expedition__loop(s, site)  # exploring.rules:59


def land(s, site):  # exploring.rules:70
    s.Game_round = 0  # exploring.rules:71
    s.Game_outcome = None  # exploring.rules:72
    s.Game_closed = ()  # exploring.rules:73
    s.Game_landing = EXPEDITION_LANDING[site]  # exploring.rules:74
    for player_2 in s.metered(s.Game_all_Player):  # exploring.rules:75
        s.Player_health[player_2] = PILOT_VIGOUR[s.Player_pilot[player_2]]  # exploring.rules:76
        s.Player_energy[player_2] = full_energy(s)  # exploring.rules:77
        s.Player_has_docked[player_2] = False  # exploring.rules:78
        s.Player_room[player_2] = s.Game_landing  # exploring.rules:79
    enter(s, present(leader(s)), EXPEDITION_LANDING[site])  # exploring.rules:80


def tire(s, player_2):  # exploring.rules:82
    if s.Player_energy[player_2] > 0:  # exploring.rules:86
        s.Player_energy[player_2] = fit(s.Player_energy[player_2] - 1)
    elif s.Player_stress[player_2] < 10:  # exploring.rules:87
        s.Player_stress[player_2] = fit(s.Player_stress[player_2] + 1)
    else:
        wound(s, player_2, 1)  # exploring.rules:88


def wound(s, player_2, amount):  # exploring.rules:90
    if amount == 0:  # exploring.rules:93
        return
    s.Player_health[player_2] = max(0, fit(s.Player_health[player_2] - amount))  # exploring.rules:94
    if s.Player_health[player_2] > 0:  # exploring.rules:95
        return
    s.say((SAY_passes_out, s.Player_pilot[player_2]), None)  # exploring.rules:96
    owner = present(s.Player_pilot[player_2])  # exploring.rules:97
    s.Pilot_trauma[owner] = fit(s.Pilot_trauma[owner] + 1)
    s.Player_room[player_2] = None  # exploring.rules:98


def exploring(s):  # exploring.rules:103
    s.end_causes()
    s.renew('exploring')
    s.enter('exploring')
    for player_2 in s.metered(explorers(s)):  # exploring.rules:104
        s.Player_is_done[player_2] = False  # exploring.rules:105
        s.Player_has_rerolled[player_2] = False  # exploring.rules:106
        s.Player_dice_left[player_2] = 4  # exploring.rules:107
    return exploring__loop(s)  # exploring.rules:108


def exploring__loop(s):  # exploring.rules:108
    s.charge()
    if len(still_exploring(s)) <= 0:
        return
    found = []
    for player_2 in s.metered(still_exploring(s)):
        found.append((ASK_exploring, player_2, None, (SAY_try_a_point_of,)))
    s.stack.append((exploring__after_answers, ()))
    return s.ask(tuple(found))


def exploring__after_answers(s, outcome, saved):  # exploring.rules:108
    return exploring__loop(s)


def menu_of_exploring(s, me):  # exploring.rules:108
    moves = []
    list_pass(s, me, moves)  # dice.rules:116
    list_attempt_point(s, me, moves)  # exploring.rules:110
    return moves  # exploring.rules:108


def why_not_attempt_point(s, me, point, dice):  # exploring.rules:110
    if POINT_ROOM[point] != s.Player_room[me]:  # exploring.rules:120
        return (SAY_is_not_on_your, point)
    if POINT_ACTIVITY[point] == Stop:  # exploring.rules:121
        return (SAY_a_stop_is_read,)
    if point in s.weighed(s.Game_closed):  # exploring.rules:122
        return (SAY_is_closed, point)
    result = not POINT_IS_PER_PLAYER[point]  # exploring.rules:123
    if not result:
        holds_2 = True
        for player_2 in s.metered(explorers(s)):
            if not (
                s.Player_room[player_2] == s.Player_room[me]
                and not s.Player_is_done[player_2]
                and s.Player_dice_left[player_2] > 0
            ):
                holds_2 = False
                break
        result = holds_2
    if not result:
        return (SAY_everyone_must_be_on,)
    if not 1 <= dice <= s.Player_dice_left[me]:  # exploring.rules:126
        return (SAY_you_have_left, s.Player_dice_left[me], (SAY_die,) if s.Player_dice_left[me] == 1 else (SAY_dice,))
    return None  # exploring.rules:110


def do_attempt_point(s, me, point, dice):  # exploring.rules:110
    party = starting_with(s, me, explorers(s)) if POINT_IS_PER_PLAYER[point] else (me,)  # exploring.rules:127
    pairs = ((me, dice),)  # exploring.rules:128
    found = []
    for pair in s.metered(pairs):
        found.append(pair[0])
    if len(distinct(tuple(found))) != len(pairs):
        fault('this gives a map one key twice')
    stakes = pairs
    player_list = s.metered(without(s.weighed(party), me))  # exploring.rules:129
    player_place = 0
    return do_attempt_point__each_player(s, player_place, player_list, party, point, me, stakes)


def do_attempt_point__each_player(s, player_place, player_list, party, point, me, stakes):  # exploring.rules:129
    if player_place == len(player_list):
        return do_attempt_point__after_each_player(s, party, point, me, stakes)
    player_2 = player_list[player_place]
    player_place = player_place + 1
    s.stack.append(  # exploring.rules:130
        (do_attempt_point__after_choice, (player_2, stakes, player_place, player_list, party, point, me))
    )
    s.questions = (
        (
            ASK_attempt_point, player_2, s.metered(span(1, s.Player_dice_left[player_2])),
            (SAY_commit_how_many_dice, point)
        ),
    )
    return WAIT


def do_attempt_point__after_each_player(s, party, point, me, stakes):  # exploring.rules:129
    player_list = s.metered(party)  # exploring.rules:131
    player_place = 0
    return do_attempt_point__each_player_2(s, player_place, player_list, party, point, me, stakes)


def do_attempt_point__after_choice(s, answer, saved):  # exploring.rules:130
    (player_2, stakes, player_place, player_list, party, point, me) = saved
    new = (player_2, answer)
    found = False
    for pair in s.metered(stakes):
        if pair[0] == player_2:
            found = True
            break
    if found:
        found_2 = []
        for pair_2 in s.metered(stakes):
            found_2.append(new if pair_2[0] == player_2 else pair_2)
        result = tuple(found_2)
    else:
        result = s.weighed(join(stakes, (new,)))
    stakes = result
    return do_attempt_point__each_player(s, player_place, player_list, party, point, me, stakes)  # exploring.rules:129


def do_attempt_point__each_player_2(s, player_place, player_list, party, point, me, stakes):  # exploring.rules:131
    if player_place == len(player_list):
        return do_attempt_point__after_each_player_2(s, party, point, me)
    player_2 = player_list[player_place]
    player_place = player_place + 1
    found = None  # exploring.rules:132
    for pair in s.metered(stakes):
        if pair[0] == player_2:
            found = pair[1]
            break
    found_2 = found
    amount = found_2 if found_2 is not None else 0
    s.Player_dice_left[player_2] = fit(s.Player_dice_left[player_2] - amount)
    found_3 = None  # exploring.rules:133
    for pair_2 in s.metered(stakes):
        if pair_2[0] == player_2:
            found_3 = pair_2[1]
            break
    found_4 = found_3
    s.stack.append((do_attempt_point__after_thrown, (player_2, point, player_place, player_list, party, me, stakes)))
    return thrown(s, found_4 if found_4 is not None else 0)


def do_attempt_point__after_each_player_2(s, party, point, me):  # exploring.rules:131
    results = ()  # exploring.rules:135
    player_list = s.metered(party)  # exploring.rules:136
    player_place = 0
    return do_attempt_point__each_player_3(s, player_place, player_list, party, point, results, me)


def do_attempt_point__after_thrown(s, value, saved):  # exploring.rules:133
    (player_2, point, player_place, player_list, party, me, stakes) = saved
    s.Player_dice[player_2] = value
    s.say((SAY_rolls_for, player_2, s.Player_dice[player_2], point), None)  # exploring.rules:134
    return do_attempt_point__each_player_2(  # exploring.rules:131
        s, player_place, player_list, party, point, me, stakes
    )


def do_attempt_point__each_player_3(s, player_place, player_list, party, point, results, me):  # exploring.rules:136
    if player_place == len(player_list):
        return do_attempt_point__after_each_player_3(s, party, point, results, me)
    player_2 = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((do_attempt_point__after_settled_roll, (results, player_place, player_list, party, point, me)))
    return settled_roll(s, player_2)


def do_attempt_point__after_each_player_3(s, party, point, results, me):  # exploring.rules:136
    found = []  # exploring.rules:137
    for player_2 in s.metered(party):
        for box in POINT_BOXES[point]:
            found.append(box)
    boxes = tuple(found)
    total = 0  # exploring.rules:138
    for player_3 in s.metered(party):
        attribute = POINT_ATTRIBUTE[point]
        if attribute is not None:
            total = total + rating(s, present(s.Player_pilot[player_3]), attribute)
    if unfilled(s, boxes, results) <= fit(total):
        s.say((SAY_succeeds, point), None)  # exploring.rules:139
        resolve(s, me, point)  # exploring.rules:140
    else:
        s.say((SAY_fails, point), None)  # exploring.rules:142
        for player_4 in s.metered(party):  # exploring.rules:143
            wound(s, player_4, POINT_FAILURE_WOUND[point])


def do_attempt_point__after_settled_roll(s, amount, saved):  # exploring.rules:136
    (results, player_place, player_list, party, point, me) = saved
    results = s.weighed(join(results, amount))
    return do_attempt_point__each_player_3(s, player_place, player_list, party, point, results, me)


def list_attempt_point(s, me, moves):  # exploring.rules:110
    for point in s.metered(LIST_OF_POINT):
        if (
            POINT_ROOM[point] == s.Player_room[me]
            and POINT_ACTIVITY[point] != Stop
            and point not in s.weighed(s.Game_closed)
        ):
            result = not POINT_IS_PER_PLAYER[point]
            if not result:
                holds_2 = True
                for player_2 in s.metered(explorers(s)):
                    if not (
                        s.Player_room[player_2] == s.Player_room[me]
                        and not s.Player_is_done[player_2]
                        and s.Player_dice_left[player_2] > 0
                    ):
                        holds_2 = False
                        break
                result = holds_2
            if result:
                for dice in s.metered(span(1, s.Player_dice_left[me])):
                    moves.append(MOVES_attempt_point[point, dice])
                    if len(moves) > 100000:
                        fault('`attempt_point` has over 100,000 legal moves here: offer fewer with `suggest`')


def settled_roll(s, player_2):  # exploring.rules:145
    if not s.Player_has_rerolled[player_2] and s.Player_stress[player_2] + 1 <= 10:  # exploring.rules:146
        s.stack.append((settled_roll__after_choice, (player_2,)))  # exploring.rules:147
        s.questions = (
            (
                ASK_settled_roll, player_2, s.weighed_whole(parts_of(s, s.Player_dice[player_2])),
                (SAY_re_roll_any_of, s.Player_dice[player_2], 1)
            ),
        )
        return WAIT
    else:
        return settled_roll__after_if(s, player_2)  # exploring.rules:146


def settled_roll__after_if(s, player_2):  # exploring.rules:146
    found = []  # exploring.rules:153
    for die in s.metered(s.Player_dice[player_2]):
        if die != Stress:
            found.append(die)
    results = tuple(found)
    usable = min(stress_faces(s, s.Player_dice[player_2]), fit(10 - s.Player_stress[player_2]))  # exploring.rules:154
    if usable > 0:  # exploring.rules:155
        s.stack.append((settled_roll__after_choice_2, (player_2, results)))  # exploring.rules:156
        s.questions = ((ASK_settled_roll_2, player_2, s.metered(span(0, usable)), (SAY_use_how_many_stress,)),)
        return WAIT
    else:
        return settled_roll__after_if_2(s, player_2, results)  # exploring.rules:155


def settled_roll__after_choice(s, answer, saved):  # exploring.rules:147
    (player_2,) = saved
    dice = answer
    if dice is not None:  # exploring.rules:148
        s.Player_has_rerolled[player_2] = True  # exploring.rules:149
        amount = 1  # exploring.rules:150
        s.Player_stress[player_2] = fit(s.Player_stress[player_2] + amount)
        value = difference(s.weighed(s.Player_dice[player_2]), s.weighed(present(dice)))  # exploring.rules:151
        s.stack.append((settled_roll__after_thrown, (player_2, value)))
        return thrown(s, len(present(dice)))
    else:
        return settled_roll__after_if(s, player_2)  # exploring.rules:146


def settled_roll__after_thrown(s, value_2, saved):  # exploring.rules:151
    (player_2, value) = saved
    s.Player_dice[player_2] = in_order(s, s.weighed(join(value, value_2)))
    s.say((SAY_re_rolls_and_has, player_2, s.Player_dice[player_2]), None)  # exploring.rules:152
    return settled_roll__after_if(s, player_2)  # exploring.rules:146


def settled_roll__after_if_2(s, player_2, results):  # exploring.rules:155
    s.Player_dice[player_2] = ()  # exploring.rules:159
    return results  # exploring.rules:160


def settled_roll__after_choice_2(s, answer, saved):  # exploring.rules:156
    (player_2, results) = saved
    number = answer
    s.Player_stress[player_2] = fit(s.Player_stress[player_2] + number)  # exploring.rules:157
    amount = repeated[Stress, number]  # exploring.rules:158
    results = s.weighed(join(results, amount))
    return settled_roll__after_if_2(s, player_2, results)  # exploring.rules:155


def unfilled(s, boxes, results):  # exploring.rules:163
    found = []  # exploring.rules:164
    for box in s.metered(boxes):
        face = BOX_FACE[box]
        if face is not None:
            found.append(face)
    unmatched = difference(tuple(found), s.weighed(results))
    count = 0  # exploring.rules:165
    for die in s.metered(results):
        if die == Wild or die == Stress:
            count = count + 1
    jokers = count
    return max(max(0, fit(len(unmatched) - jokers)), fit(len(boxes) - len(results)))  # exploring.rules:166


def resolve(s, player_2, point):  # exploring.rules:168
    s.charge()
    if not POINT_REPEATS[point]:  # exploring.rules:169
        s.Game_closed = s.weighed(join(s.Game_closed, (point,)))
    s.Player_credits[player_2] = fit(s.Player_credits[player_2] + POINT_CREDITS[point])  # exploring.rules:170
    s.Player_energy[player_2] = min(  # exploring.rules:171
        full_energy(s), fit(s.Player_energy[player_2] + POINT_ENERGY[point])
    )
    for other in s.metered(explorers(s)):  # exploring.rules:172
        s.Player_energy[other] = max(0, fit(s.Player_energy[other] - POINT_DRAIN[point]))
    found = []  # exploring.rules:173
    achievement = POINT_GRANTS[point]
    if achievement is not None:
        found.append(achievement)
    for achievement in s.metered(tuple(found)):
        achieve(s, achievement)
    found_2 = []  # exploring.rules:174
    copilot = POINT_RECRUIT[point]
    if copilot is not None:
        found_2.append(copilot)
    for copilot in tuple(found_2):
        s.Copilot_is_enlisted[copilot] = True
    found_3 = []  # exploring.rules:175
    pilot = POINT_UNLOCKS[point]
    if pilot is not None:
        found_3.append(pilot)
    for pilot in tuple(found_3):
        s.Pilot_is_locked[pilot] = False
    wound(s, player_2, POINT_WOUND[point])  # exploring.rules:176
    found_4 = []  # exploring.rules:177
    room = POINT_LEADS_TO[point]
    if room is not None:
        found_4.append(room)
    for room in s.metered(tuple(found_4)):
        enter(s, player_2, room)
    if POINT_ACTIVITY[point] == Dock:  # exploring.rules:178
        s.Player_room[player_2] = None  # exploring.rules:179
        s.Player_has_docked[player_2] = True  # exploring.rules:180


def enter(s, player_2, room):  # exploring.rules:182
    s.charge()
    s.Player_room[player_2] = room  # exploring.rules:185
    s.say((SAY_enters_the, s.Player_pilot[player_2], room), None)  # exploring.rules:186
    for point in s.metered(LIST_OF_POINT):  # exploring.rules:187
        if POINT_ROOM[point] == room and POINT_ACTIVITY[point] == Stop and point not in s.weighed(s.Game_closed):
            resolve(s, player_2, point)


def exits(s, entry, mover):  # flying.rules:24
    found = ()  # flying.rules:25
    for other in s.metered(s.Game_wormholes):  # flying.rules:26
        if other != entry:
            if (  # flying.rules:27
                (s.Hex_craft[other] is None or s.Hex_craft[other] == mover) and not is_blocked(s, other)
            ):
                found = s.weighed(join(found, (other,)))
            else:
                found_2 = []  # flying.rules:28
                for hex in s.metered(HEX_ADJACENT[other]):
                    if (s.Hex_craft[hex] is None or s.Hex_craft[hex] == mover) and not is_blocked(s, hex):
                        found_2.append(hex)
                amount = tuple(found_2)
                found = s.weighed(join(found, amount))
    return distinct(s.weighed(found))  # flying.rules:29


def stops(s, mover, path):  # flying.rules:34
    found = LIST_OF_NUMBER_9  # flying.rules:35
    taken = 0  # flying.rules:36
    for hex in s.metered(path):  # flying.rules:37
        taken = fit(taken + 1)  # flying.rules:38
        if s.Hex_terrain[hex] is not None or s.Hex_craft[hex] is not None:  # flying.rules:39
            if is_blocked(s, hex):  # flying.rules:40
                break
            if s.Hex_terrain[hex] == Wormhole and len(exits(s, hex, mover)) > 0:  # flying.rules:41
                return s.weighed(join(found, (taken,)))
        if s.Hex_craft[hex] is None or s.Hex_craft[hex] == mover:  # flying.rules:42
            found = s.weighed(join(found, (taken,)))
    return found  # flying.rules:43


def why_not_fly(s, me, card, route, steps, dice):  # flying.rules:45
    if Slow in s.weighed(s.Craft_effects[s.Player_ship[me]]):  # flying.rules:52
        return (SAY_a_slowed_ship_cannot,)
    if card not in s.weighed(systems(s, me)):  # flying.rules:53
        return (SAY_you_have_not_equipped, card)
    if SYSTEM_PURPOSE[card] != Manoeuvre:  # flying.rules:54
        return (SAY_is_not_a_move, card)
    if not is_ready(s, me, card):  # flying.rules:55
        return (SAY_is_closed_for_this, card)
    choices = handfuls(s, me, card)  # flying.rules:45
    if len(choices) <= 0:  # flying.rules:57
        return (SAY_you_lack_the_dice, card)
    if route not in s.weighed(join(SYSTEM_ROUTES[card], SYSTEM_BOOSTED_ROUTES[card])):  # flying.rules:58
        return (SAY_has_no_route, card, route)
    if steps not in s.weighed(  # flying.rules:59
        stops(
            s, present(s.Player_ship[me]),
            course(
                s, present(s.Craft_at[s.Player_ship[me]]), present(s.Craft_facing[s.Player_ship[me]]),
                ROUTE_STEPS[route]
            )
        )
    ):
        return (SAY_you_cannot_stop_after, steps, (SAY_it_3,) if steps == 1 else (SAY_s,), route)
    if (len(dice) > SYSTEM_DICE[card]) != (route in SYSTEM_BOOSTED_ROUTES[card]):  # flying.rules:62
        return (SAY_takes_another_number_of, route)
    if not can_assign(s, me, card, dice):  # flying.rules:63
        return why_not_assign(s, me, card, dice)
    return None  # flying.rules:45


def do_fly(s, me, card, route, steps, dice):  # flying.rules:45
    s.stack.append((do_fly__after_do_assign, (me, dice, card, route, steps)))  # flying.rules:63
    return do_assign(s, me, card, dice)


def do_fly__after_do_assign(s, _, saved):  # flying.rules:63
    (me, dice, card, route, steps) = saved
    s.say((SAY_assigns_to, me, dice, card), None)  # flying.rules:64
    if s.Craft_at[s.Player_ship[me]] is None:  # flying.rules:65
        return
    s.stack.append((do_fly__after_follow, (me, card, dice)))  # flying.rules:66
    return follow(s, present(s.Player_ship[me]), route, steps)


def do_fly__after_follow(s, is_short, saved):  # flying.rules:66
    (me, card, dice) = saved
    if is_short:  # flying.rules:67
        s.stack.append((do_fly__after_gain_stress, (me, card, dice)))
        return gain_stress(s, me, 1)
    else:
        return do_fly__after_if(s, me, card, dice)


def do_fly__after_gain_stress(s, _, saved):  # flying.rules:67
    (me, card, dice) = saved
    return do_fly__after_if(s, me, card, dice)


def do_fly__after_if(s, me, card, dice):  # flying.rules:67
    s.stack.append((do_fly__after_take_extra, (me, card)))  # flying.rules:68
    return take_extra(s, me, card, dice)


def do_fly__after_take_extra(s, _, saved):  # flying.rules:68
    (me, card) = saved
    return take_bonus(s, me, card)  # flying.rules:69


def bots_on_fly(s, me, card, route, steps, dice):  # flying.rules:45
    if s.Hex_terrain[s.Craft_at[s.Player_ship[me]]] == Beacon:
        return -1
    if closes_in(s, present(s.Player_ship[me]), route, steps):
        return 1
    return 0


def list_fly(s, me, moves):  # flying.rules:45
    if Slow not in s.weighed(s.Craft_effects[s.Player_ship[me]]):
        for card in s.metered(distinct(s.weighed(systems(s, me)))):
            if SYSTEM_PURPOSE[card] == Manoeuvre and is_ready(s, me, card):
                choices = handfuls(s, me, card)
                if len(choices) > 0:
                    for route in s.metered(distinct(s.weighed(join(SYSTEM_ROUTES[card], SYSTEM_BOOSTED_ROUTES[card])))):
                        for steps in s.metered(
                            distinct(
                                s.weighed(
                                    stops(
                                        s, present(s.Player_ship[me]),
                                        course(
                                            s, present(s.Craft_at[s.Player_ship[me]]),
                                            present(s.Craft_facing[s.Player_ship[me]]), ROUTE_STEPS[route]
                                        )
                                    )
                                )
                            )
                        ):
                            for dice in s.metered(distinct(s.weighed_whole(choices))):
                                if (
                                    (len(dice) > SYSTEM_DICE[card]) == (route in SYSTEM_BOOSTED_ROUTES[card])
                                    and can_assign(s, me, card, dice)
                                ):
                                    moves.append(MOVES_fly[card, route, steps, dice])
                                    if len(moves) > 100000:
                                        fault('`fly` has over 100,000 legal moves here: offer fewer with `suggest`')


def why_not_rotate(s, me, sixths, die):  # flying.rules:71
    if not is_ready(s, me, Rotation):  # flying.rules:76
        return (SAY_you_have_rotated_twice,)
    if sixths not in LIST_OF_NUMBER_11:  # flying.rules:77
        return (SAY_turn_or_sixths_to,)
    if die not in s.weighed(s.Player_dice[me]):  # flying.rules:78
        return (SAY_your_unused_dice_are, s.Player_dice[me])
    if not can_assign(s, me, Rotation, (die,)):  # flying.rules:79
        return why_not_assign(s, me, Rotation, (die,))
    return None  # flying.rules:71


def do_rotate(s, me, sixths, die):  # flying.rules:71
    s.stack.append((do_rotate__after_do_assign, (me, sixths)))  # flying.rules:79
    return do_assign(s, me, Rotation, (die,))


def do_rotate__after_do_assign(s, _, saved):  # flying.rules:79
    (me, sixths) = saved
    owner = present(s.Player_ship[me])  # flying.rules:80
    s.Craft_facing[owner] = turned[present(s.Craft_facing[s.Player_ship[me]]), sixths]
    s.say((SAY_turns_to_face_2, s.Player_ship[me], s.Craft_facing[s.Player_ship[me]]), None)  # flying.rules:81


def bots_on_rotate(s, me, sixths, die):  # flying.rules:71
    if die != Stress and comes_to_bear(s, present(s.Player_ship[me]), sixths):
        return 1
    return 0


def list_rotate(s, me, moves):  # flying.rules:71
    if is_ready(s, me, Rotation):
        for sixths in s.metered(LIST_OF_NUMBER_10):
            for die in s.metered(distinct(s.weighed(s.Player_dice[me]))):
                if can_assign(s, me, Rotation, (die,)):
                    moves.append(MOVES_rotate[sixths, die])
                    if len(moves) > 100000:
                        fault('`rotate` has over 100,000 legal moves here: offer fewer with `suggest`')


def follow(s, mover, route, steps):  # flying.rules:84
    path = top_2(  # flying.rules:85
        s, course(s, present(s.Craft_at[mover]), present(s.Craft_facing[mover]), ROUTE_STEPS[route]), steps
    )
    s.Craft_facing[mover] = facing_after(  # flying.rules:86
        s, present(s.Craft_facing[mover]), ROUTE_STEPS[route], steps
    )
    for hex in s.metered(path):  # flying.rules:87
        suffer_terrain(s, mover, hex)  # flying.rules:88
        if s.Craft_at[mover] is None:  # flying.rules:89
            return False
    found = []  # flying.rules:90
    hex_2 = last(s, path)
    if hex_2 is not None:
        found.append(hex_2)
    hex_list = s.metered(tuple(found))
    hex_place = 0
    return follow__each_hex(s, hex_place, hex_list, mover, steps, route)


def follow__each_hex(s, hex_place, hex_list, mover, steps, route):  # flying.rules:90
    if hex_place == len(hex_list):
        return follow__after_each_hex(s, mover, steps, route)
    hex = hex_list[hex_place]
    hex_place = hex_place + 1
    if s.Hex_terrain[hex] == Wormhole and len(exits(s, hex, mover)) > 0:  # flying.rules:91
        s.stack.append((follow__after_warp, ()))  # flying.rules:92
        return warp(s, mover, hex)
    else:
        return follow__after_if(s, mover, hex, hex_place, hex_list, steps, route)  # flying.rules:91


def follow__after_each_hex(s, mover, steps, route):  # flying.rules:90
    s.say((SAY_flies_to_facing, mover, s.Craft_at[mover], s.Craft_facing[mover]), None)  # flying.rules:95
    return steps < len(ROUTE_STEPS[route])  # flying.rules:96


def follow__each_hex_again(s, hex_place, hex_list, mover, steps, route):  # flying.rules:90
    s.stack.append((follow__each_hex_resumed, (hex_place, hex_list, mover, steps, route)))
    return None


def follow__each_hex_resumed(s, _, saved):  # flying.rules:90
    (hex_place, hex_list, mover, steps, route) = saved
    return follow__each_hex(s, hex_place, hex_list, mover, steps, route)


def follow__after_if(s, mover, hex, hex_place, hex_list, steps, route):  # flying.rules:91
    put(s, mover, hex)  # flying.rules:94
    return follow__each_hex_again(s, hex_place, hex_list, mover, steps, route)  # flying.rules:90


def follow__after_warp(s, _, saved):  # flying.rules:92
    return False  # flying.rules:93


def suffer_terrain(s, mover, hex):  # flying.rules:98
    if s.Hex_terrain[hex] == Asteroids:  # flying.rules:102
        s.say((SAY_scrapes_the_asteroids_at, mover, hex), None)  # flying.rules:103
        lose_hull(s, mover, 1)  # flying.rules:104
    elif s.Hex_terrain[hex] == Nebula:  # flying.rules:105
        if s.Craft_shields[mover] > 0:  # flying.rules:106
            s.Craft_shields[mover] = fit(s.Craft_shields[mover] - 1)
        else:
            afflict(s, mover, Stun)  # flying.rules:107


def warp(s, mover, entry):  # flying.rules:109
    chooser = (  # flying.rules:112
        player(s, confirm(mover, mover in LIST_OF_SHIP_2)) if mover in LIST_OF_SHIP_2 else leader(s)
    )
    s.stack.append((warp__after_choice, (chooser, mover)))  # flying.rules:113
    s.questions = ((ASK_warp, present(chooser), exits(s, entry, mover), (SAY_leaves_the_wormhole_at, mover)),)
    return WAIT


def warp__after_choice(s, answer, saved):  # flying.rules:113
    (chooser, mover) = saved
    exit = answer
    s.stack.append((warp__after_choice_2, (mover, exit)))  # flying.rules:114
    s.questions = ((ASK_warp_2, present(chooser), LIST_OF_DIRECTION, (SAY_facing_which_way,)),)
    return WAIT


def warp__after_choice_2(s, answer, saved):  # flying.rules:114
    (mover, exit) = saved
    s.Craft_facing[mover] = answer
    put(s, mover, exit)  # flying.rules:115
    s.say((SAY_warps_to_facing, mover, exit, s.Craft_facing[mover]), None)  # flying.rules:116
    suffer_terrain(s, mover, exit)  # flying.rules:117


def displace(s, mover, hex):  # flying.rules:119
    s.say((SAY_is_forced_to, mover, hex), None)  # flying.rules:120
    put(s, mover, hex)  # flying.rules:121
    suffer_terrain(s, mover, hex)  # flying.rules:122
    if s.Hex_terrain[hex] == Wormhole and len(exits(s, hex, mover)) > 0:  # flying.rules:123
        return warp(s, mover, hex)


def whole_game(s):  # game.rules:1
    s.stack.append((whole_game__after_setup, ()))  # squad.rules:73
    return setup(s)


def whole_game__after_play(s, _, saved):  # campaign.rules:37
    return s.finish((), None)  # game.rules:1


def whole_game__after_setup(s, _, saved):  # squad.rules:73
    s.stack.append((whole_game__after_play, ()))  # campaign.rules:37
    return play(s)


def shopping(s, place):  # markets.rules:10
    s.end_causes()
    s.renew('shopping')
    s.enter('shopping')
    s.Game_market = place  # markets.rules:12
    for player_2 in s.metered(s.Game_all_Player):  # markets.rules:13
        s.Player_is_done[player_2] = False
    return shopping__loop(s, place)  # markets.rules:14


def shopping__loop(s, place):  # markets.rules:14
    s.charge()
    if len(undecided(s)) <= 0:
        return shopping__after_loop(s)
    found = []
    for player_2 in s.metered(undecided(s)):
        found.append((ASK_shopping, player_2, None, (SAY_trade_at_or_leave, place)))
    s.stack.append((shopping__after_answers, (place,)))
    return s.ask(tuple(found))


def shopping__after_loop(s):  # markets.rules:14
    s.Game_market = None  # markets.rules:15


def shopping__after_answers(s, outcome, saved):  # markets.rules:14
    (place,) = saved
    return shopping__loop(s, place)


def menu_of_shopping(s, me):  # markets.rules:14
    moves = []
    list_leave(s, me, moves)  # markets.rules:34
    list_buy(s, me, moves)  # markets.rules:39
    list_sell(s, me, moves)  # markets.rules:46
    list_buy_refit(s, me, moves)  # markets.rules:54
    list_buy_supply(s, me, moves)  # markets.rules:62
    list_buy_ship(s, me, moves)  # markets.rules:70
    list_treat_trauma(s, me, moves)  # markets.rules:77
    return moves  # markets.rules:14


def why_not_pay(s, player_2, price):  # markets.rules:17
    if s.Player_credits[player_2] < price:  # markets.rules:18
        return (SAY_that_costs_credit_and, price, (SAY_it_3,) if price == 1 else (SAY_s,), s.Player_credits[player_2])
    return None  # markets.rules:17


def do_pay(s, player_2, price):  # markets.rules:17
    s.Player_credits[player_2] = fit(s.Player_credits[player_2] - price)  # markets.rules:19


def can_pool(s, buyer, price):  # markets.rules:21
    total = 0
    for player_2 in s.metered(s.Game_all_Player):
        total = total + s.Player_credits[player_2]
    return fit(total) >= price


def why_not_pool(s, buyer, price):  # markets.rules:21
    total = 0  # markets.rules:23
    for player_2 in s.metered(s.Game_all_Player):
        total = total + s.Player_credits[player_2]
    if fit(total) < price:
        return (SAY_that_costs_credit_which, price, (SAY_it_3,) if price == 1 else (SAY_s,))
    return None  # markets.rules:21


def do_pool(s, buyer, price):  # markets.rules:21
    owed = price  # markets.rules:24
    total = 0  # markets.rules:25
    for player_2 in s.metered(s.Game_all_Player):
        total = total + s.Player_credits[player_2]
    others = fit(total)
    player_list = s.metered(starting_with(s, buyer, s.Game_all_Player))  # markets.rules:26
    player_place = 0
    return do_pool__each_player(s, player_place, player_list, others, owed)


def do_pool__each_player(s, player_place, player_list, others, owed):  # markets.rules:26
    if player_place == len(player_list):
        return
    player_2 = player_list[player_place]
    player_place = player_place + 1
    others = fit(others - s.Player_credits[player_2])  # markets.rules:27
    share = min(owed, s.Player_credits[player_2])  # markets.rules:28
    if max(0, fit(owed - others)) < share:  # markets.rules:29
        s.stack.append((do_pool__after_choice, (player_2, owed, player_place, player_list, others)))  # markets.rules:30
        s.questions = (
            (ASK_pool, player_2, s.metered(span(max(0, fit(owed - others)), share)), (SAY_pay_how_much_of, owed)),
        )
        return WAIT
    else:
        return do_pool__after_if(s, player_2, share, owed, player_place, player_list, others)  # markets.rules:29


def do_pool__each_player_again(s, player_place, player_list, others, owed):  # markets.rules:26
    s.stack.append((do_pool__each_player_resumed, (player_place, player_list, others, owed)))
    return None


def do_pool__each_player_resumed(s, _, saved):  # markets.rules:26
    (player_place, player_list, others, owed) = saved
    return do_pool__each_player(s, player_place, player_list, others, owed)


def do_pool__after_if(s, player_2, share, owed, player_place, player_list, others):  # markets.rules:29
    s.Player_credits[player_2] = fit(s.Player_credits[player_2] - share)  # markets.rules:31
    owed = fit(owed - share)  # markets.rules:32
    return do_pool__each_player_again(s, player_place, player_list, others, owed)  # markets.rules:26


def do_pool__after_choice(s, answer, saved):  # markets.rules:30
    (player_2, owed, player_place, player_list, others) = saved
    share = answer
    return do_pool__after_if(s, player_2, share, owed, player_place, player_list, others)  # markets.rules:29


def why_not_leave(s, me):  # markets.rules:34
    return None


def do_leave(s, me):  # markets.rules:34
    s.say((SAY_leaves_the_market, me), None)  # markets.rules:36
    s.Player_is_done[me] = True  # markets.rules:37


def list_leave(s, me, moves):  # markets.rules:34
    moves.append(MOVE_leave)


def why_not_buy(s, me, card):  # markets.rules:39
    if s.Upgrade_owner[card] is not None:  # markets.rules:41
        return (SAY_belongs_to, card, s.Upgrade_owner[card])
    if s.Player_credits[me] < UPGRADE_PRICE[card]:  # markets.rules:42
        return why_not_pay(s, me, UPGRADE_PRICE[card])
    return None  # markets.rules:39


def do_buy(s, me, card):  # markets.rules:39
    do_pay(s, me, UPGRADE_PRICE[card])  # markets.rules:42
    count_buy(s, me)  # bots.rules:11
    s.say((SAY_buys, me, card), None)  # markets.rules:43
    s.Upgrade_owner[card] = me  # markets.rules:44


def bots_on_buy(s, me, card):  # markets.rules:39
    if s.times_spent(('shopping', 2, me)) >= 3:
        return -1
    return 0


def list_buy(s, me, moves):  # markets.rules:39
    for card in LIST_OF_UPGRADE:
        if s.Upgrade_owner[card] is None and s.Player_credits[me] >= UPGRADE_PRICE[card]:
            moves.append(MOVES_buy[card])


def why_not_sell(s, me, card):  # markets.rules:46
    if s.Upgrade_owner[card] != me:  # markets.rules:48
        return (SAY_is_not_yours, card)
    return None  # markets.rules:46


def do_sell(s, me, card):  # markets.rules:46
    count_sell(s, me)  # bots.rules:11
    s.say((SAY_sells, me, card), None)  # markets.rules:49
    s.Upgrade_owner[card] = None  # markets.rules:50
    s.Player_equipped[me] = without(s.weighed(s.Player_equipped[me]), card)  # markets.rules:51
    s.Player_credits[me] = fit(s.Player_credits[me] + UPGRADE_PRICE[card] // 2)  # markets.rules:52


def bots_on_sell(s, me, card):  # markets.rules:46
    if s.times_spent(('shopping', 2, me)) >= 3:
        return -1
    if SYSTEM_SLOT[card] == Weapon:
        return -1
    return 0


def list_sell(s, me, moves):  # markets.rules:46
    for card in LIST_OF_UPGRADE:
        if s.Upgrade_owner[card] == me:
            moves.append(MOVES_sell[card])


def why_not_buy_refit(s, me, card):  # markets.rules:54
    if s.Refit_is_bought[card]:  # markets.rules:57
        return (SAY_the_squad_has_already, card)
    if not can_pool(s, me, REFIT_PRICE[card]):  # markets.rules:58
        return why_not_pool(s, me, REFIT_PRICE[card])
    return None  # markets.rules:54


def do_buy_refit(s, me, card):  # markets.rules:54
    s.stack.append((do_buy_refit__after_do_pool, (me, card)))  # markets.rules:58
    return do_pool(s, me, REFIT_PRICE[card])


def do_buy_refit__after_do_pool(s, _, saved):  # markets.rules:58
    (me, card) = saved
    count_buy_refit(s, me)  # bots.rules:11
    s.say((SAY_buys_for_the_sparrow, me, card), None)  # markets.rules:59
    s.Refit_is_bought[card] = True  # markets.rules:60


def bots_on_buy_refit(s, me, card):  # markets.rules:54
    if s.times_spent(('shopping', 2, me)) >= 3:
        return -1
    return 0


def list_buy_refit(s, me, moves):  # markets.rules:54
    if not s.Refit_is_bought[Broadside] and can_pool(s, me, 12):
        moves.append(MOVE_buy_refit_Broadside)
    if not s.Refit_is_bought[Supply_Drop] and can_pool(s, me, 8):
        moves.append(MOVE_buy_refit_Supply_Drop)
    if not s.Refit_is_bought[Calm_Channel] and can_pool(s, me, 6):
        moves.append(MOVE_buy_refit_Calm_Channel)


def why_not_buy_supply(s, me, amount):  # markets.rules:62
    if not 1 <= amount <= fit(8 - s.Game_supply):  # markets.rules:65
        return (SAY_the_sparrow_has_room, fit(8 - s.Game_supply))
    if not can_pool(s, me, fit(amount * MARKET_SUPPLY_PRICE[s.Game_market])):  # markets.rules:66
        return why_not_pool(s, me, fit(amount * MARKET_SUPPLY_PRICE[s.Game_market]))
    return None  # markets.rules:62


def do_buy_supply(s, me, amount):  # markets.rules:62
    s.stack.append((do_buy_supply__after_do_pool, (me, amount)))  # markets.rules:66
    return do_pool(s, me, fit(amount * MARKET_SUPPLY_PRICE[s.Game_market]))


def do_buy_supply__after_do_pool(s, _, saved):  # markets.rules:66
    (me, amount) = saved
    count_buy_supply(s, me)  # bots.rules:11
    s.say((SAY_buys_supply, me, amount), None)  # markets.rules:67
    s.Game_supply = fit(s.Game_supply + amount)  # markets.rules:68


def bots_on_buy_supply(s, me, amount):  # markets.rules:62
    if s.times_spent(('shopping', 2, me)) >= 3:
        return -1
    return 0


def list_buy_supply(s, me, moves):  # markets.rules:62
    for amount in s.metered(span(1, fit(8 - s.Game_supply))):
        if can_pool(s, me, fit(amount * MARKET_SUPPLY_PRICE[s.Game_market])):
            moves.append(MOVES_buy_supply[amount])


def why_not_buy_ship(s, me, ship):  # markets.rules:70
    if not (ship in MARKET_SHIPS[s.Game_market] and s.Ship_is_for_sale[ship]):  # markets.rules:72
        return (SAY_is_not_for_sale, ship)
    if not can_pool(s, me, SHIP_PRICE[ship]):  # markets.rules:73
        return why_not_pool(s, me, SHIP_PRICE[ship])
    return None  # markets.rules:70


def do_buy_ship(s, me, ship):  # markets.rules:70
    s.stack.append((do_buy_ship__after_do_pool, (me, ship)))  # markets.rules:73
    return do_pool(s, me, SHIP_PRICE[ship])


def do_buy_ship__after_do_pool(s, _, saved):  # markets.rules:73
    (me, ship) = saved
    count_buy_ship(s, me)  # bots.rules:11
    s.say((SAY_buys_for_the_squad, me, ship), None)  # markets.rules:74
    s.Ship_is_for_sale[ship] = False  # markets.rules:75


def bots_on_buy_ship(s, me, ship):  # markets.rules:70
    if s.times_spent(('shopping', 2, me)) >= 3:
        return -1
    return 0


def list_buy_ship(s, me, moves):  # markets.rules:70
    for ship in s.metered(MARKET_SHIPS[s.Game_market]):
        if s.Ship_is_for_sale[ship] and can_pool(s, me, SHIP_PRICE[ship]):
            moves.append(MOVES_buy_ship[ship])


def why_not_treat_trauma(s, me):  # markets.rules:77
    if MARKET_TRAUMA_PRICE[s.Game_market] is None:  # markets.rules:79
        return (SAY_nobody_here_treats_trauma,)
    if s.Pilot_trauma[s.Player_pilot[me]] <= 0:  # markets.rules:80
        return (SAY_has_no_trauma, s.Player_pilot[me])
    if s.Player_credits[me] < present(MARKET_TRAUMA_PRICE[s.Game_market]):  # markets.rules:81
        return why_not_pay(s, me, present(MARKET_TRAUMA_PRICE[s.Game_market]))
    return None  # markets.rules:77


def do_treat_trauma(s, me):  # markets.rules:77
    do_pay(s, me, present(MARKET_TRAUMA_PRICE[s.Game_market]))  # markets.rules:81
    count_treat_trauma(s, me)  # bots.rules:11
    s.say((SAY_has_a_trauma_treated, me), None)  # markets.rules:82
    owner = present(s.Player_pilot[me])  # markets.rules:83
    s.Pilot_trauma[owner] = fit(s.Pilot_trauma[owner] - 1)


def bots_on_treat_trauma(s, me):  # markets.rules:77
    if s.times_spent(('shopping', 2, me)) >= 3:
        return -1
    return 0


def list_treat_trauma(s, me, moves):  # markets.rules:77
    if (
        MARKET_TRAUMA_PRICE[s.Game_market] is not None
        and s.Pilot_trauma[s.Player_pilot[me]] > 0
        and s.Player_credits[me] >= present(MARKET_TRAUMA_PRICE[s.Game_market])
    ):
        moves.append(MOVE_treat_trauma)


def open_skills(s, pilot):  # skills.rules:49
    found = []  # skills.rules:50
    for skill in LIST_OF_SKILL:
        result = s.Pilot_halves[pilot * 12 + skill] < 2
        if result:
            holds_2 = True
            below = SKILL_BELOW[skill]
            if below is not None:
                if s.Pilot_halves[pilot * 12 + below] != 2:
                    holds_2 = False
            result = holds_2
        if result:
            holds_3 = True
            rival = SKILL_RIVAL[skill]
            if rival is not None:
                if s.Pilot_halves[pilot * 12 + rival] != 0:
                    holds_3 = False
            if holds_3:
                found.append(skill)
    return tuple(found)


def train(s, player_2):  # skills.rules:54
    pilot = present(s.Player_pilot[player_2])  # skills.rules:58
    return train__loop(s, pilot, player_2)  # skills.rules:59


def train__loop(s, pilot, player_2):  # skills.rules:59
    s.charge()
    if s.Pilot_points_taken[pilot] >= s.Game_skill_points:
        return
    s.Pilot_points_taken[pilot] = fit(s.Pilot_points_taken[pilot] + 1)  # skills.rules:60
    if len(open_skills(s, pilot)) > 0:  # skills.rules:61
        s.stack.append((train__after_choice, (pilot, player_2)))  # skills.rules:62
        s.questions = ((ASK_train, player_2, open_skills(s, pilot), (SAY_spend_a_skill_point, pilot)),)
        return WAIT
    else:
        return train__loop_again(s, pilot, player_2)  # skills.rules:59


def train__loop_again(s, pilot, player_2):  # skills.rules:59
    s.stack.append((train__loop_resumed, (pilot, player_2)))
    return None


def train__loop_resumed(s, _, saved):  # skills.rules:59
    (pilot, player_2) = saved
    return train__loop(s, pilot, player_2)


def train__after_choice(s, answer, saved):  # skills.rules:62
    (pilot, player_2) = saved
    skill = answer
    s.Pilot_halves[pilot * 12 + skill] = fit(s.Pilot_halves[pilot * 12 + skill] + 1)  # skills.rules:63
    if s.Pilot_halves[pilot * 12 + skill] == 2:  # skills.rules:64
        learn(s, player_2, skill)
    return train__loop_again(s, pilot, player_2)  # skills.rules:59


def learn(s, player_2, skill):  # skills.rules:66
    pilot = present(s.Player_pilot[player_2])  # skills.rules:67
    s.say((SAY_completes, pilot, skill, SKILL_PRIZE[skill]), None)  # skills.rules:68
    s.Crew_added[pilot] = s.weighed(join(s.Crew_added[pilot], SKILL_ADDS[skill]))  # skills.rules:69
    s.Crew_removed[pilot] = s.weighed(join(s.Crew_removed[pilot], SKILL_REMOVES[skill]))  # skills.rules:70
    if SKILL_RAISES_TALENT[skill]:  # skills.rules:71
        s.Pilot_raised[pilot] = s.weighed(join(s.Pilot_raised[pilot], (PILOT_TALENT[pilot],)))
    found = []  # skills.rules:72
    attribute = SKILL_RAISES[skill]
    if attribute is not None:
        found.append(attribute)
    for attribute in tuple(found):
        s.Pilot_raised[pilot] = s.weighed(join(s.Pilot_raised[pilot], (attribute,)))
    if SKILL_IMPROVES_SHIP[skill]:  # skills.rules:73
        improve(s, player_2, fit(s.Ship_improvements[s.Player_ship[player_2]] + 1))
    if SKILL_IMPROVES_ABILITY[skill]:  # skills.rules:74
        it = PILOT_LEVEL_TWO[pilot] if s.Pilot_is_veteran[pilot] else PILOT_LEVEL_ONE[pilot]  # skills.rules:75
        if it in s.weighed(s.Player_equipped[player_2]):
            s.Player_equipped[player_2] = s.weighed(
                join(
                    without(
                        s.weighed(s.Player_equipped[player_2]),
                        PILOT_LEVEL_TWO[pilot] if s.Pilot_is_veteran[pilot] else PILOT_LEVEL_ONE[pilot]
                    ),
                    (PILOT_LEVEL_TWO[pilot],)
                )
            )
        s.Pilot_is_veteran[pilot] = True  # skills.rules:76


def improve(s, player_2, to):  # skills.rules:78
    owner = present(s.Player_ship[player_2])  # skills.rules:79
    s.Ship_improvements[owner] = max(s.Ship_improvements[s.Player_ship[player_2]], min(to, 5))
    for ability_2 in s.metered(earned(s, present(s.Player_ship[player_2]))):  # skills.rules:80
        if load(s, player_2, Ship_Ability) < 1:
            s.Player_equipped[player_2] = s.weighed(join(s.Player_equipped[player_2], (ability_2,)))


def slots_hold(s):  # skills.rules:82
    holds_2 = True
    for player_2 in s.metered(s.Game_all_Player):
        for slot in s.metered(LIST_OF_SLOT_3):
            if load(s, player_2, slot) > SLOT_ROOM[slot]:
                holds_2 = False
                break
        if not holds_2:
            break
    return holds_2


def only_own_cards_equipped(s):  # skills.rules:83
    holds_2 = True
    for player_2 in s.metered(s.Game_all_Player):
        for card in s.metered(s.Player_equipped[player_2]):
            if not (card in LIST_OF_COPILOT_2 or card in s.weighed(locker(s, player_2))):
                holds_2 = False
                break
        if not holds_2:
            break
    return holds_2


def player(s, ship):  # space.rules:47
    return present(s.Ship_captain[ship])


def greatest_hull(s, ship):  # space.rules:49
    total = 0
    for mark in s.metered(top(s, LIST_OF_IMPROVEMENT, s.Ship_improvements[ship])):
        total = total + IMPROVEMENT_HULL[mark]
    return fit(SHIP_HULL_VALUE[ship] + fit(total))


def greatest_shields(s, ship):  # space.rules:50
    usual = usual_greatest_shields(s, ship)
    if Wren_Adair in s.weighed(s.Player_equipped[player(s, ship)]):  # cards.rules:113
        usual = fit(usual + 1)
    return usual  # space.rules:50


def usual_greatest_shields(s, ship):  # space.rules:50
    total = 0
    for mark in s.metered(top(s, LIST_OF_IMPROVEMENT, s.Ship_improvements[ship])):
        total = total + IMPROVEMENT_SHIELDS[mark]
    return fit(SHIP_SHIELD_VALUE[ship] + fit(total))


def is_blocked(s, hex):  # space.rules:53
    result = s.Hex_terrain[hex] is not None and TERRAIN_IS_SOLID[s.Hex_terrain[hex]]
    if not result:
        it = s.Hex_craft[hex]
        result = it in LIST_OF_OBJECTIVE_2
    return result


def lay(s, terrain, hexes):  # space.rules:56
    for hex in s.metered(hexes):  # space.rules:57
        s.Hex_terrain[hex] = terrain
    if TERRAIN_BLOCKS_SIGHT[terrain]:  # space.rules:58
        s.Game_obstacles = s.weighed(join(s.Game_obstacles, hexes))
    if terrain == Wormhole:  # space.rules:59
        s.Game_wormholes = s.weighed(join(s.Game_wormholes, hexes))


def lift(s, craft):  # space.rules:61
    found = []  # space.rules:62
    hex = s.Craft_at[craft]
    if hex is not None:
        found.append(hex)
    for hex in tuple(found):
        s.Hex_craft[hex] = None
    s.Craft_at[craft] = None  # space.rules:63


def put(s, craft, hex):  # space.rules:65
    lift(s, craft)  # space.rules:66
    s.Craft_at[craft] = hex  # space.rules:67
    s.Hex_craft[hex] = craft  # space.rules:68


def deploy(s, craft, hex, facing, hull, shields):  # space.rules:70
    put(s, craft, hex)  # space.rules:71
    s.Craft_facing[craft] = facing  # space.rules:72
    s.Craft_hull[craft] = hull  # space.rules:73
    s.Craft_shields[craft] = shields  # space.rules:74
    if craft in LIST_OF_OBJECTIVE_2:  # space.rules:75
        s.Game_obstacles = s.weighed(join(s.Game_obstacles, (hex,)))


def launch(s, ship, hex, facing):  # space.rules:77
    deploy(s, ship, hex, facing, greatest_hull(s, ship), greatest_shields(s, ship))  # space.rules:78


def clear_map(s):  # space.rules:80
    for craft in s.metered(LIST_OF_CRAFT):  # space.rules:81
        lift(s, craft)  # space.rules:82
        s.Craft_facing[craft] = None  # space.rules:83
        s.Craft_hull[craft] = 0  # space.rules:84
        s.Craft_shields[craft] = 0  # space.rules:85
        s.Craft_effects[craft] = ()  # space.rules:86
        s.Craft_fading[craft] = ()  # space.rules:87
    for hex in LIST_OF_HEX:  # space.rules:88
        s.Hex_terrain[hex] = None
    s.Game_obstacles = ()  # space.rules:89
    s.Game_wormholes = ()  # space.rules:90


def one_craft_to_a_hex(s):  # space.rules:92
    holds_2 = True
    for craft in LIST_OF_CRAFT:
        if s.Craft_at[craft] is not None:
            if s.Hex_craft[s.Craft_at[craft]] != craft:
                holds_2 = False
                break
    return holds_2


def nothing_inside_a_world(s):  # space.rules:93
    found = False
    for craft in LIST_OF_CRAFT:
        hex = s.Craft_at[craft]
        if hex is not None:
            terrain = s.Hex_terrain[hex]
            if terrain is not None:
                if TERRAIN_IS_SOLID[terrain]:
                    found = True
                    break
    return not found


def tracks_in_bounds(s):  # space.rules:94
    holds_2 = True  # space.rules:95
    for craft in s.metered(LIST_OF_CRAFT):
        if s.Craft_at[craft] is not None and (craft != Sparrow or s.Game_battle is not None and sparrow_fights(s)):
            if not (s.Craft_hull[craft] >= 1 and s.Craft_shields[craft] >= 0):
                holds_2 = False
                break
    result = holds_2
    if result:
        holds_3 = True
        for ship in s.metered(LIST_OF_SHIP):
            if s.Craft_at[ship] is not None:
                if not (
                    s.Craft_hull[ship] <= greatest_hull(s, ship) and s.Craft_shields[ship] <= greatest_shields(s, ship)
                ):
                    holds_3 = False
                    break
        result = holds_3
    return result


def ability(s, pilot):  # squad.rules:57
    return PILOT_LEVEL_TWO[pilot] if s.Pilot_is_veteran[pilot] else PILOT_LEVEL_ONE[pilot]


def rating(s, pilot, attribute):  # squad.rules:58
    printed = (  # squad.rules:59
        (Strength, PILOT_STRENGTH[pilot]), (Dexterity, PILOT_DEXTERITY[pilot]),
        (Intelligence, PILOT_INTELLIGENCE[pilot]), (Charm, PILOT_CHARM[pilot])
    )
    found = None  # squad.rules:61
    for pair in s.metered(printed):
        if pair[0] == attribute:
            found = pair[1]
            break
    found_2 = found
    count = 0
    for each in s.metered(s.Pilot_raised[pilot]):
        if each == attribute:
            count = count + 1
    return fit((found_2 if found_2 is not None else 0) + count)


def free_pilots(s):  # squad.rules:63
    found = []
    for pilot in s.metered(LIST_OF_PILOT):
        if not s.Pilot_is_locked[pilot]:
            found_2 = False
            for player_2 in s.metered(s.Game_all_Player):
                if s.Player_pilot[player_2] == pilot:
                    found_2 = True
                    break
            if not found_2:
                found.append(pilot)
    return tuple(found)


def free_ships(s):  # squad.rules:64
    found = []
    for ship in LIST_OF_SHIP:
        if not s.Ship_is_for_sale[ship] and s.Ship_captain[ship] is None:
            found.append(ship)
    return tuple(found)


def leader(s):  # squad.rules:68
    found = None
    for player_2 in s.metered(s.Game_all_Player):
        if s.Craft_at[s.Player_ship[player_2]] is not None or s.Player_room[player_2] is not None:
            found = player_2
            break
    found_2 = found
    return found_2 if found_2 is not None else head(s.Game_all_Player)


def agree_on(s, options, prompt):  # squad.rules:70
    return agree_on__loop(s, options, prompt)  # squad.rules:71


def agree_on__loop(s, options, prompt):  # squad.rules:71
    options_2 = options
    if len(distinct(s.weighed(options_2))) == 1:
        answer = item(options_2, 1)
        return answer
    s.stack.append((agree_on__after_choice, ()))
    s.questions = ((ASK_agree_on, present(leader(s)), options_2, (SAY_it_5, prompt)),)
    return WAIT


def agree_on__after_choice(s, answer, saved):  # squad.rules:71
    return answer


def agree_on_2(s, options, prompt):  # squad.rules:70
    return agree_on_2__loop(s, options, prompt)  # squad.rules:71


def agree_on_2__loop(s, options, prompt):  # squad.rules:71
    options_2 = options
    if len(distinct(s.weighed(options_2))) == 1:
        answer = item(options_2, 1)
        return answer
    s.stack.append((agree_on_2__after_choice, ()))
    s.questions = ((ASK_agree_on_2, present(leader(s)), options_2, (SAY_it_5, prompt)),)
    return WAIT


def agree_on_2__after_choice(s, answer, saved):  # squad.rules:71
    return answer


def agree_on_3(s, options, prompt):  # squad.rules:70
    return agree_on_3__loop(s, options, prompt)  # squad.rules:71


def agree_on_3__loop(s, options, prompt):  # squad.rules:71
    options_2 = options
    if len(distinct(s.weighed(options_2))) == 1:
        answer = item(options_2, 1)
        return answer
    s.stack.append((agree_on_3__after_choice, ()))
    s.questions = ((ASK_agree_on_3, present(leader(s)), options_2, (SAY_it_5, prompt)),)
    return WAIT


def agree_on_3__after_choice(s, answer, saved):  # squad.rules:71
    return answer


def setup(s):  # squad.rules:73
    s.end_causes()
    s.renew('setup')
    s.enter('setup')
    player_list = s.metered(s.Game_all_Player)  # squad.rules:83
    player_place = 0
    return setup__each_player(s, player_place, player_list)


def setup__each_player(s, player_place, player_list):  # squad.rules:83
    if player_place == len(player_list):
        return
    player_2 = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((setup__after_choice, (player_2, player_place, player_list)))  # squad.rules:84
    s.questions = ((ASK_setup, player_2, free_pilots(s), (SAY_take_a_pilot,)),)
    return WAIT


def setup__after_choice(s, answer, saved):  # squad.rules:84
    (player_2, player_place, player_list) = saved
    pilot = answer
    s.stack.append((setup__after_choice_2, (player_2, pilot, player_place, player_list)))  # squad.rules:85
    s.questions = ((ASK_setup_2, player_2, free_ships(s), (SAY_take_a_ship,)),)
    return WAIT


def setup__after_choice_2(s, answer, saved):  # squad.rules:85
    (player_2, pilot, player_place, player_list) = saved
    enlist(s, player_2, pilot, answer)
    return setup__each_player(s, player_place, player_list)  # squad.rules:83


def enlist(s, player_2, pilot, ship):  # squad.rules:87
    s.Player_pilot[player_2] = pilot  # squad.rules:88
    s.Player_ship[player_2] = ship  # squad.rules:89
    s.Ship_captain[ship] = player_2  # squad.rules:90
    s.Player_equipped[player_2] = (  # squad.rules:91
        PILOT_LEVEL_TWO[pilot] if s.Pilot_is_veteran[pilot] else PILOT_LEVEL_ONE[pilot],
    )
    for card in SHIP_KIT[ship]:  # squad.rules:92
        s.Upgrade_owner[card] = player_2  # squad.rules:93
        s.Player_equipped[player_2] = s.weighed(join(s.Player_equipped[player_2], (card,)))  # squad.rules:94


def undecided(s):  # squad.rules:111
    found = []
    for player_2 in s.metered(s.Game_all_Player):
        if not s.Player_is_done[player_2]:
            found.append(player_2)
    return tuple(found)


def load(s, player_2, slot):  # squad.rules:113
    count = 0
    for card in s.metered(s.Player_equipped[player_2]):
        if (
            (
                s.Copilot_seat[confirm(card, card in LIST_OF_COPILOT_2)]
                if card in LIST_OF_COPILOT_2
                else SYSTEM_SLOT[card]
            )
            == slot
        ):
            count = count + 1
    return count


def has_room(s, player_2, slot):  # squad.rules:114
    return load(s, player_2, slot) < SLOT_ROOM[slot]


@Memo
def suits(s, card, ship):  # squad.rules:115
    result = len(SYSTEM_CLASSES[card]) <= 0
    if not result:
        found = False
        for class_2 in SYSTEM_CLASSES[card]:
            if class_2 in SHIP_CLASSES[ship]:
                found = True
                break
        result = found
    return result


def earned(s, ship):  # squad.rules:116
    found = []
    for mark in s.metered(top(s, LIST_OF_IMPROVEMENT, s.Ship_improvements[ship])):
        ability_2 = IMPROVEMENT_ABILITY[mark]
        if ability_2 is not None:
            found.append(ability_2)
    return tuple(found)


def locker(s, player_2):  # squad.rules:117
    cards = (ability(s, present(s.Player_pilot[player_2])),)  # squad.rules:118
    found = []  # squad.rules:119
    for card in LIST_OF_UPGRADE:
        if s.Upgrade_owner[card] == player_2:
            found.append(card)
    return s.weighed(join(s.weighed(join(cards, earned(s, present(s.Player_ship[player_2])))), tuple(found)))


def preparation(s):  # squad.rules:121
    s.end_causes()
    s.renew('preparation')
    s.enter('preparation')
    for player_2 in s.metered(s.Game_all_Player):  # squad.rules:124
        s.Player_is_done[player_2] = False
    return preparation__loop(s)  # squad.rules:125


def preparation__loop(s):  # squad.rules:125
    s.charge()
    if len(undecided(s)) <= 0:
        return
    found = []
    for player_2 in s.metered(undecided(s)):
        found.append((ASK_preparation, player_2, None, (SAY_prepare_for, s.Game_location)))
    s.stack.append((preparation__after_answers, ()))
    return s.ask(tuple(found))


def preparation__after_answers(s, outcome, saved):  # squad.rules:125
    return preparation__loop(s)


def menu_of_preparation(s, me):  # squad.rules:125
    moves = []
    list_ready(s, me, moves)  # squad.rules:127
    list_equip(s, me, moves)  # squad.rules:132
    list_unequip(s, me, moves)  # squad.rules:140
    list_give(s, me, moves)  # squad.rules:146
    list_take_aboard(s, me, moves)  # squad.rules:154
    list_fit(s, me, moves)  # squad.rules:165
    list_unfit(s, me, moves)  # squad.rules:172
    list_switch_pilot(s, me, moves)  # squad.rules:178
    list_switch_ship(s, me, moves)  # squad.rules:188
    return moves  # squad.rules:125


def why_not_ready(s, me):  # squad.rules:127
    return None


def do_ready(s, me):  # squad.rules:127
    s.say((SAY_is_ready, me), None)  # squad.rules:129
    s.Player_is_done[me] = True  # squad.rules:130


def list_ready(s, me, moves):  # squad.rules:127
    moves.append(MOVE_ready)


def why_not_equip(s, me, card):  # squad.rules:132
    if card not in s.weighed(difference(s.weighed(locker(s, me)), s.weighed(s.Player_equipped[me]))):  # squad.rules:134
        return (SAY_is_not_a_spare, card)
    if not suits[card, present(s.Player_ship[me])]:  # squad.rules:135
        return (SAY_needs_a_ship_of, card, SYSTEM_CLASSES[card])
    if not has_room(s, me, present(SYSTEM_SLOT[card])):  # squad.rules:136
        return (SAY_you_have_no_empty, SYSTEM_SLOT[card])
    return None  # squad.rules:132


def do_equip(s, me, card):  # squad.rules:132
    count_equip(s, me)  # bots.rules:10
    s.say((SAY_equips, me, card), None)  # squad.rules:137
    s.Player_equipped[me] = s.weighed(join(s.Player_equipped[me], (card,)))  # squad.rules:138


def bots_on_equip(s, me, card):  # squad.rules:132
    if s.times_spent(('preparation', 1, me)) >= 2:
        return -1
    return 0


def list_equip(s, me, moves):  # squad.rules:132
    for card in s.metered(distinct(s.weighed(difference(s.weighed(locker(s, me)), s.weighed(s.Player_equipped[me]))))):
        if suits[card, present(s.Player_ship[me])] and has_room(s, me, present(SYSTEM_SLOT[card])):
            moves.append(MOVES_equip[card])


def why_not_unequip(s, me, card):  # squad.rules:140
    if card not in s.weighed(s.Player_equipped[me]):  # squad.rules:142
        return (SAY_you_have_not_equipped_2, card)
    return None  # squad.rules:140


def do_unequip(s, me, card):  # squad.rules:140
    count_unequip(s, me)  # bots.rules:10
    s.say((SAY_unequips, me, card), None)  # squad.rules:143
    s.Player_equipped[me] = without(s.weighed(s.Player_equipped[me]), card)  # squad.rules:144


def bots_on_unequip(s, me, card):  # squad.rules:140
    if s.times_spent(('preparation', 1, me)) >= 2:
        return -1
    if SYSTEM_SLOT[card] == Weapon:
        return -1
    return 0


def list_unequip(s, me, moves):  # squad.rules:140
    for card in s.metered(distinct(s.weighed(s.Player_equipped[me]))):
        moves.append(MOVES_unequip[card])


def why_not_give(s, me, card, to):  # squad.rules:146
    if s.Upgrade_owner[card] != me:  # squad.rules:148
        return (SAY_is_not_yours, card)
    if to == me:  # squad.rules:149
        return (SAY_name_another_player,)
    return None  # squad.rules:146


def do_give(s, me, card, to):  # squad.rules:146
    count_give(s, me)  # bots.rules:10
    s.say((SAY_gives_to, me, card, to), None)  # squad.rules:150
    s.Player_equipped[me] = without(s.weighed(s.Player_equipped[me]), card)  # squad.rules:151
    s.Upgrade_owner[card] = to  # squad.rules:152


def bots_on_give(s, me, card, to):  # squad.rules:146
    if s.times_spent(('preparation', 1, me)) >= 2:
        return -1
    if SYSTEM_SLOT[card] == Weapon:
        return -1
    return 0


def list_give(s, me, moves):  # squad.rules:146
    for card in s.metered(LIST_OF_UPGRADE):
        if s.Upgrade_owner[card] == me:
            for to in s.metered(s.Game_all_Player):
                if to != me:
                    moves.append(MOVES_give[card, to])


def why_not_take_aboard(s, me, copilot, slot):  # squad.rules:154
    if not s.Copilot_is_enlisted[copilot]:  # squad.rules:157
        return (SAY_has_not_joined_the, copilot)
    for player_2 in s.metered(s.Game_all_Player):  # squad.rules:158
        if copilot in s.weighed(s.Player_equipped[player_2]):
            return (SAY_is_aboard_a_ship, copilot)
    if slot not in LIST_OF_SLOT_5:  # squad.rules:159
        return (SAY_a_co_pilot_cannot,)
    if load(s, me, slot) >= SLOT_ROOM[slot]:  # squad.rules:160
        return (SAY_you_have_no_empty_2, slot)
    return None  # squad.rules:154


def do_take_aboard(s, me, copilot, slot):  # squad.rules:154
    count_take_aboard(s, me)  # bots.rules:10
    s.say((SAY_takes_aboard, me, copilot), None)  # squad.rules:161
    s.Copilot_seat[copilot] = slot  # squad.rules:162
    s.Player_equipped[me] = s.weighed(join(s.Player_equipped[me], (copilot,)))  # squad.rules:163


def bots_on_take_aboard(s, me, copilot, slot):  # squad.rules:154
    if s.times_spent(('preparation', 1, me)) >= 2:
        return -1
    return 0


def list_take_aboard(s, me, moves):  # squad.rules:154
    if s.Copilot_is_enlisted[Wren_Adair]:
        found = False
        for player_2 in s.metered(s.Game_all_Player):
            if Wren_Adair in s.weighed(s.Player_equipped[player_2]):
                found = True
                break
        if not found:
            if load(s, me, Tech) < 2:
                moves.append(MOVE_take_aboard_Wren_Adair_Tech)
            if load(s, me, Ship_Ability) < 1:
                moves.append(MOVE_take_aboard_Wren_Adair_Ship_Ability)
            if load(s, me, Pilot_Ability) < 1:
                moves.append(MOVE_take_aboard_Wren_Adair_Pilot_Ability)


def why_not_fit(s, me, card):  # squad.rules:165
    if not (s.Refit_is_bought[card] and card not in s.weighed(s.Game_fitted)):  # squad.rules:167
        return (SAY_is_not_a_spare_2, card)
    if len(s.Game_fitted) >= 2:  # squad.rules:168
        return (SAY_the_sparrow_has_no,)
    return None  # squad.rules:165


def do_fit(s, me, card):  # squad.rules:165
    count_fit(s, me)  # bots.rules:10
    s.say((SAY_fits_to_the_sparrow, me, card), None)  # squad.rules:169
    s.Game_fitted = s.weighed(join(s.Game_fitted, (card,)))  # squad.rules:170


def bots_on_fit(s, me, card):  # squad.rules:165
    if s.times_spent(('preparation', 1, me)) >= 2:
        return -1
    return 0


def list_fit(s, me, moves):  # squad.rules:165
    if len(s.Game_fitted) < 2:
        if s.Refit_is_bought[Broadside] and Broadside not in s.weighed(s.Game_fitted):
            moves.append(MOVE_fit_Broadside)
        if s.Refit_is_bought[Supply_Drop] and Supply_Drop not in s.weighed(s.Game_fitted):
            moves.append(MOVE_fit_Supply_Drop)
        if s.Refit_is_bought[Calm_Channel] and Calm_Channel not in s.weighed(s.Game_fitted):
            moves.append(MOVE_fit_Calm_Channel)


def why_not_unfit(s, me, card):  # squad.rules:172
    if card not in s.weighed(s.Game_fitted):  # squad.rules:174
        return (SAY_is_not_on_the, card)
    return None  # squad.rules:172


def do_unfit(s, me, card):  # squad.rules:172
    count_unfit(s, me)  # bots.rules:10
    s.say((SAY_takes_off_the_sparrow, me, card), None)  # squad.rules:175
    s.Game_fitted = without(s.weighed(s.Game_fitted), card)  # squad.rules:176


def bots_on_unfit(s, me, card):  # squad.rules:172
    if s.times_spent(('preparation', 1, me)) >= 2:
        return -1
    return 0


def list_unfit(s, me, moves):  # squad.rules:172
    for card in s.metered(distinct(s.weighed(s.Game_fitted))):
        moves.append(MOVES_unfit[card])


def why_not_switch_pilot(s, me, pilot):  # squad.rules:178
    if pilot not in s.weighed(free_pilots(s)):  # squad.rules:181
        return (SAY_is_locked_or_already, pilot)
    return None  # squad.rules:178


def do_switch_pilot(s, me, pilot):  # squad.rules:178
    count_switch_pilot(s, me)  # bots.rules:10
    s.say((SAY_now_plays, me, pilot), None)  # squad.rules:182
    amount = ability(s, present(s.Player_pilot[me]))  # squad.rules:183
    s.Player_equipped[me] = without(s.weighed(s.Player_equipped[me]), amount)
    s.Player_pilot[me] = pilot  # squad.rules:184
    if load(s, me, Pilot_Ability) < 1:  # squad.rules:185
        amount_2 = PILOT_LEVEL_TWO[pilot] if s.Pilot_is_veteran[pilot] else PILOT_LEVEL_ONE[pilot]
        s.Player_equipped[me] = s.weighed(join(s.Player_equipped[me], (amount_2,)))
    return train(s, me)  # squad.rules:186


def bots_on_switch_pilot(s, me, pilot):  # squad.rules:178
    if s.times_spent(('preparation', 1, me)) >= 2:
        return -1
    return 0


def list_switch_pilot(s, me, moves):  # squad.rules:178
    for pilot in s.metered(free_pilots(s)):
        moves.append(MOVES_switch_pilot[pilot])


def why_not_switch_ship(s, me, ship):  # squad.rules:188
    it = s.Game_location  # squad.rules:191
    if it not in LIST_OF_BATTLE_2:
        return (SAY_ships_are_changed_only,)
    if ship not in s.weighed(free_ships(s)):  # squad.rules:192
        return (SAY_has_not_been_bought, ship)
    return None  # squad.rules:188


def do_switch_ship(s, me, ship):  # squad.rules:188
    count_switch_ship(s, me)  # bots.rules:10
    s.say((SAY_now_flies, me, ship), None)  # squad.rules:193
    found = []  # squad.rules:194
    for card in s.metered(s.Player_equipped[me]):
        if suits[card, ship] and card not in s.weighed(earned(s, present(s.Player_ship[me]))):
            found.append(card)
    s.Player_equipped[me] = tuple(found)
    owner = present(s.Player_ship[me])  # squad.rules:195
    s.Ship_captain[owner] = None
    s.Player_ship[me] = ship  # squad.rules:196
    s.Ship_captain[ship] = me  # squad.rules:197
    improve(s, me, s.Game_act)  # squad.rules:198


def bots_on_switch_ship(s, me, ship):  # squad.rules:188
    if s.times_spent(('preparation', 1, me)) >= 2:
        return -1
    return 0


def list_switch_ship(s, me, moves):  # squad.rules:188
    it = s.Game_location  # squad.rules:191
    if it in LIST_OF_BATTLE_2:  # squad.rules:188
        for ship in s.metered(free_ships(s)):
            moves.append(MOVES_switch_ship[ship])


def gain_stress(s, player_2, amount):  # stress.rules:12
    time_list = s.metered(span(1, amount))  # stress.rules:18
    time_place = 0
    return gain_stress__each_time(s, time_place, time_list, player_2)


def gain_stress__each_time(s, time_place, time_list, player_2):  # stress.rules:18
    if time_place == len(time_list):
        return
    time = time_list[time_place]
    time_place = time_place + 1
    if s.Craft_at[s.Player_ship[player_2]] is None:  # stress.rules:19
        return
    s.Player_stress[player_2] = fit(s.Player_stress[player_2] + 1)  # stress.rules:20
    s.say((SAY_has_stress, player_2, s.Player_stress[player_2]), None)  # stress.rules:21
    it = s.Player_stress[player_2]  # stress.rules:22
    if it in LIST_OF_NUMBER_13:
        add_stress_miss(s, player_2)
    it_2 = s.Player_stress[player_2]  # stress.rules:23
    if it_2 in LIST_OF_NUMBER_15:
        time_list_2 = s.metered(span(1, fit(s.Pilot_trauma[s.Player_pilot[player_2]] + 1)))  # stress.rules:24
        time_place_2 = 0
        return gain_stress__each_time_2(s, time_place_2, time_list_2, player_2, time_place, time_list)
    else:
        return gain_stress__after_if(s, player_2, time_place, time_list)  # stress.rules:23


def gain_stress__each_time_again(s, time_place, time_list, player_2):  # stress.rules:18
    s.stack.append((gain_stress__each_time_resumed, (time_place, time_list, player_2)))
    return None


def gain_stress__each_time_resumed(s, _, saved):  # stress.rules:18
    (time_place, time_list, player_2) = saved
    return gain_stress__each_time(s, time_place, time_list, player_2)


def gain_stress__after_if(s, player_2, time_place, time_list):  # stress.rules:23
    if s.Player_stress[player_2] == 10:  # stress.rules:26
        s.Player_stress[player_2] = 0
    return gain_stress__each_time_again(s, time_place, time_list, player_2)  # stress.rules:18


def gain_stress__each_time_2(s, time_place, time_list, player_2, time_place_2, time_list_2):  # stress.rules:24
    if time_place == len(time_list):
        return gain_stress__after_if(s, player_2, time_place_2, time_list_2)  # stress.rules:23
    time = time_list[time_place]  # stress.rules:24
    time_place = time_place + 1
    if s.Craft_at[s.Player_ship[player_2]] is not None:  # stress.rules:25
        s.stack.append((gain_stress__after_draw_trauma, (time_place, time_list, player_2, time_place_2, time_list_2)))
        return draw_trauma(s, player_2)
    else:
        return gain_stress__each_time_again_2(  # stress.rules:24
            s, time_place, time_list, player_2, time_place_2, time_list_2
        )


def gain_stress__each_time_again_2(s, time_place, time_list, player_2, time_place_2, time_list_2):  # stress.rules:24
    s.stack.append((gain_stress__each_time_resumed_2, (time_place, time_list, player_2, time_place_2, time_list_2)))
    return None


def gain_stress__each_time_resumed_2(s, _, saved):  # stress.rules:24
    (time_place, time_list, player_2, time_place_2, time_list_2) = saved
    return gain_stress__each_time_2(s, time_place, time_list, player_2, time_place_2, time_list_2)


def gain_stress__after_draw_trauma(s, _, saved):  # stress.rules:25
    (time_place, time_list, player_2, time_place_2, time_list_2) = saved
    return gain_stress__each_time_again_2(  # stress.rules:24
        s, time_place, time_list, player_2, time_place_2, time_list_2
    )


def add_stress_miss(s, player_2):  # stress.rules:28
    owner = present(s.Player_pilot[player_2])  # stress.rules:29
    s.Crew_stress_misses[owner] = fit(s.Crew_stress_misses[owner] + 1)
    reshuffle(s, present(s.Player_pilot[player_2]))  # stress.rules:30


def lower_stress(s, player_2, amount):  # stress.rules:32
    for time in s.metered(span(1, min(amount, s.Player_stress[player_2]))):  # stress.rules:35
        it = s.Player_stress[player_2]  # stress.rules:36
        if it in LIST_OF_NUMBER_13 and s.Crew_stress_misses[s.Player_pilot[player_2]] > 0:
            reshuffle(s, present(s.Player_pilot[player_2]))  # stress.rules:37
            owner = present(s.Player_pilot[player_2])  # stress.rules:38
            s.Crew_stress_misses[owner] = fit(s.Crew_stress_misses[owner] - 1)
        s.Player_stress[player_2] = fit(s.Player_stress[player_2] - 1)  # stress.rules:39


def draw_trauma(s, player_2):  # stress.rules:59
    if len(difference(LIST_OF_TRAUMA, s.weighed(s.Game_trauma_drawn))) <= 0:  # stress.rules:60
        found = []
        for other in s.metered(s.Game_all_Player):
            for card in s.metered(s.Player_afflictions[other]):
                found.append(card)
        s.Game_trauma_drawn = tuple(found)
    s.stack.append((draw_trauma__after_chance, (player_2,)))  # stress.rules:61
    return s.pick(ASK_draw_trauma, difference(LIST_OF_TRAUMA, s.weighed(s.Game_trauma_drawn)))


def draw_trauma__after_chance(s, card, saved):  # stress.rules:61
    (player_2,) = saved
    s.Game_trauma_drawn = s.weighed(join(s.Game_trauma_drawn, (card,)))  # stress.rules:62
    s.say((SAY_draws_the_trauma_card, player_2, card), None)  # stress.rules:63
    suffer(s, player_2, card)  # stress.rules:64


def suffer(s, player_2, trauma):  # stress.rules:66
    if TRAUMA_LASTS[trauma]:  # stress.rules:67
        s.Player_afflictions[player_2] = s.weighed(join(s.Player_afflictions[player_2], (trauma,)))
    found = []  # stress.rules:68
    effect = TRAUMA_EFFECT[trauma]
    if effect is not None:
        found.append(effect)
    for effect in s.metered(tuple(found)):
        afflict(s, present(s.Player_ship[player_2]), effect)
    owner = present(s.Player_ship[player_2])  # stress.rules:69
    s.Craft_shields[owner] = max(0, fit(s.Craft_shields[s.Player_ship[player_2]] - TRAUMA_SHIELDS[trauma]))
    lose_hull(s, present(s.Player_ship[player_2]), TRAUMA_HULL[trauma])  # stress.rules:70


def stress_in_bounds(s):  # stress.rules:80
    holds_2 = True
    for player_2 in s.metered(s.Game_all_Player):
        if not (s.Player_stress[player_2] >= 0 and s.Player_stress[player_2] <= 10):
            holds_2 = False
            break
    return holds_2


def decks_keep_their_cards(s):  # stress.rules:81
    holds_2 = True  # stress.rules:82
    for pilot in s.metered(LIST_OF_PILOT):
        if (
            len(
                s.weighed(
                    join(
                        s.weighed(join(s.weighed(join(deck(s, pilot), s.Crew_drawn[pilot])), s.Crew_discards[pilot])),
                        s.Crew_removed[pilot]
                    )
                )
            )
            != fit(
                len(s.weighed(join(LIST_OF_MODIFIER, s.Crew_added[pilot])))
                + s.Crew_stress_misses[pilot]
                + s.Game_bolsters
            )
        ):
            holds_2 = False
            break
    return holds_2


def restore(s, ship, hull, shields):  # support.rules:7
    if hull > 0 and s.Craft_hull[ship] < greatest_hull(s, ship):  # support.rules:8
        s.Craft_hull[ship] = min(fit(s.Craft_hull[ship] + hull), greatest_hull(s, ship))  # support.rules:9
        s.Craft_effects[ship] = without(s.weighed(s.Craft_effects[ship]), Hull_Breach)  # support.rules:10
    s.Craft_shields[ship] = min(fit(s.Craft_shields[ship] + shields), greatest_shields(s, ship))  # support.rules:11


def why_not_repair(s, me, hull, cards, dice):  # support.rules:13
    if len(s.Player_dice[me]) < 3:  # support.rules:20
        return (SAY_a_repair_takes_dice, 3)
    if not is_ready(s, me, Basic_Repair):  # support.rules:21
        return (SAY_you_have_repaired_this,)
    choices = handfuls(s, me, Basic_Repair)  # support.rules:13
    found = []
    for card in s.metered(s.Player_equipped[me]):
        if s.System_spent[card] > 0:
            found.append(card)
    depleted = tuple(found)
    if hull not in LIST_OF_NUMBER_17:  # support.rules:24
        return (SAY_you_have_points_those, 2)
    if not (s.weighed(distinct(s.weighed(cards))) == s.weighed(cards) and len(cards) <= 2):  # support.rules:26
        return (SAY_resupply_at_most_different, 2)
    holds_2 = True  # support.rules:27
    for card_2 in s.metered(cards):
        if card_2 not in s.weighed(depleted):
            holds_2 = False
            break
    if not holds_2:
        return (SAY_only_your_own_cards,)
    if not can_assign(s, me, Basic_Repair, dice):  # support.rules:29
        return why_not_assign(s, me, Basic_Repair, dice)
    return None  # support.rules:13


def do_repair(s, me, hull, cards, dice):  # support.rules:13
    s.stack.append((do_repair__after_do_assign, (me, dice, hull, cards)))  # support.rules:29
    return do_assign(s, me, Basic_Repair, dice)


def do_repair__after_do_assign(s, _, saved):  # support.rules:29
    (me, dice, hull, cards) = saved
    s.say((SAY_assigns_to_repairs, me, dice), None)  # support.rules:30
    restore(s, present(s.Player_ship[me]), hull, fit(2 - hull))  # support.rules:31
    for card in s.metered(cards):  # support.rules:32
        s.System_spent[card] = fit(s.System_spent[card] - 1)
    lower_stress(s, me, 2)  # support.rules:33


def list_repair(s, me, moves):  # support.rules:13
    if len(s.Player_dice[me]) >= 3 and is_ready(s, me, Basic_Repair):
        for hull in s.metered(LIST_OF_NUMBER_16):
            found = []
            for card in s.metered(s.Player_equipped[me]):
                if s.System_spent[card] > 0:
                    found.append(card)
            depleted = tuple(found)
            for part in s.metered(subsets(distinct(s.weighed(depleted)))):
                if len(part) == min(2, len(depleted)):
                    cards = part
                    if s.weighed(distinct(s.weighed(cards))) == s.weighed(cards) and len(cards) <= 2:
                        holds_2 = True
                        for card_2 in s.metered(cards):
                            if card_2 not in s.weighed(depleted):
                                holds_2 = False
                                break
                        if holds_2:
                            choices = handfuls(s, me, Basic_Repair)
                            for dice in s.metered(distinct(s.weighed_whole(choices))):
                                if can_assign(s, me, Basic_Repair, dice):
                                    moves.append(MOVES_repair[hull, cards, dice])
                                    if len(moves) > 100000:
                                        fault('`repair` has over 100,000 legal moves here: offer fewer with `suggest`')


def subjects(s, card, ship):  # support.rules:35
    if SYSTEM_WHOM[card] == Foe:  # support.rules:36
        return marks_for(s, card, present(s.Craft_at[ship]), present(s.Craft_facing[ship]))
    if SYSTEM_WHOM[card] == Itself:  # support.rules:37
        return (ship,)
    found = []  # support.rules:38
    for other in s.metered(LIST_OF_SHIP):
        if (
            other == ship
            or s.Craft_at[other] is not None
            and covers(s, card, present(s.Craft_at[ship]), present(s.Craft_facing[ship]), present(s.Craft_at[other]))
        ):
            found.append(other)
    return tuple(found)


def why_not_activate(s, me, card, target, dice):  # support.rules:40
    if card not in s.weighed(s.Player_equipped[me]):  # support.rules:46
        return (SAY_you_have_not_equipped, card)
    if SYSTEM_PURPOSE[card] != Special:  # support.rules:47
        return (SAY_is_not_a_special, card)
    if not is_ready(s, me, card):  # support.rules:48
        return (SAY_is_closed_for_this, card)
    if target not in s.weighed(subjects(s, card, present(s.Player_ship[me]))):  # support.rules:49
        return (SAY_cannot_reach, card, target)
    if not can_assign(s, me, card, dice):  # support.rules:51
        return why_not_assign(s, me, card, dice)
    return None  # support.rules:40


def do_activate(s, me, card, target, dice):  # support.rules:40
    s.stack.append((do_activate__after_do_assign, (me, card, target, dice)))  # support.rules:51
    return do_assign(s, me, card, dice)


def do_activate__after_do_assign(s, _, saved):  # support.rules:51
    (me, card, target, dice) = saved
    if s.Craft_at[s.Player_ship[me]] is None:  # support.rules:52
        return
    s.say((SAY_uses_on, me, card, target), None)  # support.rules:53
    s.stack.append((do_activate__after_benefit, (me, card, dice)))  # support.rules:54
    return benefit(s, card, present(s.Player_ship[me]), target)


def do_activate__after_benefit(s, _, saved):  # support.rules:54
    (me, card, dice) = saved
    s.stack.append((do_activate__after_take_extra, (me, card)))  # support.rules:55
    return take_extra(s, me, card, dice)


def do_activate__after_take_extra(s, _, saved):  # support.rules:55
    (me, card) = saved
    return take_bonus(s, me, card)  # support.rules:56


def list_activate(s, me, moves):  # support.rules:40
    for card in s.metered(distinct(s.weighed(s.Player_equipped[me]))):
        if SYSTEM_PURPOSE[card] == Special and is_ready(s, me, card):
            for target in s.metered(distinct(s.weighed(subjects(s, card, present(s.Player_ship[me]))))):
                for dice in s.metered(distinct(s.weighed_whole(handfuls(s, me, card)))):
                    if can_assign(s, me, card, dice):
                        moves.append(MOVES_activate[card, target, dice])
                        if len(moves) > 100000:
                            fault('`activate` has over 100,000 legal moves here: offer fewer with `suggest`')


def benefit(s, card, source, target):  # support.rules:58
    if target in LIST_OF_SHIP_2:  # support.rules:59
        restore(  # support.rules:60
            s, confirm(target, target in LIST_OF_SHIP_2), SYSTEM_RESTORES_HULL[card], SYSTEM_RESTORES_SHIELDS[card]
        )
        lower_stress(s, player(s, confirm(target, target in LIST_OF_SHIP_2)), SYSTEM_CALMS[card])  # support.rules:61
    effect_list = s.metered(SYSTEM_EFFECTS[card])  # support.rules:62
    effect_place = 0
    return benefit__each_effect(s, effect_place, effect_list, source, target, card)


def benefit__each_effect(s, effect_place, effect_list, source, target, card):  # support.rules:62
    if effect_place == len(effect_list):
        return
    effect = effect_list[effect_place]
    effect_place = effect_place + 1
    s.stack.append((benefit__after_apply, (effect_place, effect_list, source, target, card)))
    return apply(s, effect, source, target, SYSTEM_FORCE[card])


def benefit__after_apply(s, _, saved):  # support.rules:62
    (effect_place, effect_list, source, target, card) = saved
    return benefit__each_effect(s, effect_place, effect_list, source, target, card)


def offerings(s, player_2, card):  # support.rules:64
    found = []
    for die in s.metered(s.Player_dice[player_2]):
        if fits(s, die, SYSTEM_BOX[card]):
            found.append(die)
    return tuple(found)


def do_give_die(s, player_2, die):  # support.rules:66
    give_die(s, player_2, die)


def give_die(s, player_2, die):  # support.rules:66
    s.Player_dice[player_2] = without(s.weighed(s.Player_dice[player_2]), die)


def why_not_call_sparrow(s, me, card, die):  # support.rules:68
    if card not in s.weighed(s.Game_fitted):  # support.rules:75
        return (SAY_is_not_on_the_2, card)
    if not (  # support.rules:76
        not s.Refit_is_used[card] and (SYSTEM_SUPPLY[card] == 0 or s.System_spent[card] < SYSTEM_SUPPLY[card])
    ):
        return (SAY_has_been_used, card)
    if not (SYSTEM_REACH[card] == 0 or s.Craft_at[Sparrow] is not None):  # support.rules:77
        return (SAY_has_a_range_and, card)
    total = 0  # support.rules:78
    for player_2 in s.metered(still_acting(s)):
        total = total + len(offerings(s, player_2, card))
    if fit(total) < SYSTEM_DICE[card]:
        return (SAY_the_squad_lacks_the, card)
    exposed = (  # support.rules:68
        marks_for(s, card, present(s.Craft_at[Sparrow]), present(s.Craft_facing[Sparrow]))
        if SYSTEM_PURPOSE[card] == Strike
        else ()
    )
    if not (SYSTEM_PURPOSE[card] != Strike or len(exposed) > 0):  # support.rules:81
        return (SAY_the_sparrow_has_no_2,)
    if die not in s.weighed(offerings(s, me, card)):  # support.rules:82
        return (SAY_you_have_no_die, die, card)
    return None  # support.rules:68


def do_call_sparrow(s, me, card, die):  # support.rules:68
    s.charge()
    exposed = (
        marks_for(s, card, present(s.Craft_at[Sparrow]), present(s.Craft_facing[Sparrow]))
        if SYSTEM_PURPOSE[card] == Strike
        else ()
    )
    do_give_die(s, me, die)  # support.rules:83
    s.say((SAY_calls_on_the_sparrow, me, card), None)  # support.rules:84
    givers = (me,)  # support.rules:85
    strained = (me,) if die == Stress else ()  # support.rules:86
    return do_call_sparrow__loop(s, givers, card, strained, me, exposed)  # support.rules:87


def do_call_sparrow__loop(s, givers, card, strained, me, exposed):  # support.rules:87
    s.charge()
    if len(givers) >= SYSTEM_DICE[card]:
        return do_call_sparrow__after_loop(s, card, strained, me, exposed, givers)
    found = []  # support.rules:88
    for player_2 in s.metered(still_acting(s)):
        if len(offerings(s, player_2, card)) > 0:
            found.append(player_2)
    s.stack.append((do_call_sparrow__after_choice, (card, givers, strained, me, exposed)))
    s.questions = ((ASK_call_sparrow, me, tuple(found), (SAY_who_gives_the_next,)),)
    return WAIT


def do_call_sparrow__after_loop(s, card, strained, me, exposed, givers):  # support.rules:87
    s.Refit_is_used[card] = True  # support.rules:93
    if SYSTEM_SUPPLY[card] > 0:  # support.rules:94
        s.System_spent[card] = fit(s.System_spent[card] + 1)
    player_list = s.metered(strained)  # support.rules:95
    player_place = 0
    return do_call_sparrow__each_player(s, player_place, player_list, card, me, exposed, givers)


def do_call_sparrow__after_choice(s, answer, saved):  # support.rules:88
    (card, givers, strained, me, exposed) = saved
    giver = answer
    s.stack.append((do_call_sparrow__after_choice_2, (giver, givers, strained, card, me, exposed)))  # support.rules:89
    s.questions = (
        (ASK_call_sparrow_2, giver, distinct(s.weighed(offerings(s, giver, card))), (SAY_give_which_die_to, card)),
    )
    return WAIT


def do_call_sparrow__after_choice_2(s, answer, saved):  # support.rules:89
    (giver, givers, strained, card, me, exposed) = saved
    gift = answer
    give_die(s, giver, gift)  # support.rules:90
    givers = s.weighed(join(givers, (giver,)))  # support.rules:91
    if gift == Stress:  # support.rules:92
        strained = s.weighed(join(strained, (giver,)))
    return do_call_sparrow__loop(s, givers, card, strained, me, exposed)  # support.rules:87


def do_call_sparrow__each_player(s, player_place, player_list, card, me, exposed, givers):  # support.rules:95
    if player_place == len(player_list):
        return do_call_sparrow__after_each_player(s, card, me, exposed, givers)
    player_2 = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((do_call_sparrow__after_gain_stress, (player_place, player_list, card, me, exposed, givers)))
    return gain_stress(s, player_2, 1)


def do_call_sparrow__after_each_player(s, card, me, exposed, givers):  # support.rules:95
    if SYSTEM_PURPOSE[card] == Strike:  # support.rules:96
        s.stack.append((do_call_sparrow__after_choice_3, (me, givers, card)))  # support.rules:97
        s.questions = (
            (ASK_call_sparrow_3, me, s.weighed_whole(volleys(s, card, exposed)), (SAY_the_sparrow_attacks_whom,)),
        )
        return WAIT
    else:
        player_list = s.metered(flying(s))  # support.rules:101
        player_place = 0
        return do_call_sparrow__each_player_2(s, player_place, player_list, card, givers)


def do_call_sparrow__after_gain_stress(s, _, saved):  # support.rules:95
    (player_place, player_list, card, me, exposed, givers) = saved
    return do_call_sparrow__each_player(s, player_place, player_list, card, me, exposed, givers)


def do_call_sparrow__after_choice_3(s, answer, saved):  # support.rules:97
    (me, givers, card) = saved
    targets = answer
    s.stack.append((do_call_sparrow__after_choice_4, (card, targets)))  # support.rules:98
    s.questions = ((ASK_call_sparrow_4, me, distinct(s.weighed(givers)), (SAY_draw_from_whose_deck,)),)
    return WAIT


def do_call_sparrow__after_choice_4(s, answer, saved):  # support.rules:98
    (card, targets) = saved
    gunner = answer
    return attack(s, Sparrow, present(s.Player_pilot[gunner]), card, targets, SYSTEM_DAMAGE[card])  # support.rules:99


def do_call_sparrow__each_player_2(s, player_place, player_list, card, givers):  # support.rules:101
    if player_place == len(player_list):
        return
    player_2 = player_list[player_place]
    player_place = player_place + 1
    if SYSTEM_WHOM[card] == Everyone or player_2 in s.weighed(givers):
        s.stack.append((do_call_sparrow__after_benefit, (player_place, player_list, card, givers)))
        return benefit(s, card, Sparrow, present(s.Player_ship[player_2]))
    else:
        return do_call_sparrow__each_player_again(s, player_place, player_list, card, givers)


def do_call_sparrow__after_benefit(s, _, saved):  # support.rules:101
    (player_place, player_list, card, givers) = saved
    return do_call_sparrow__each_player_again(s, player_place, player_list, card, givers)


def do_call_sparrow__each_player_again(s, player_place, player_list, card, givers):  # support.rules:101
    s.stack.append((do_call_sparrow__each_player_resumed, (player_place, player_list, card, givers)))
    return None


def do_call_sparrow__each_player_resumed(s, _, saved):  # support.rules:101
    (player_place, player_list, card, givers) = saved
    return do_call_sparrow__each_player_2(s, player_place, player_list, card, givers)


def list_call_sparrow(s, me, moves):  # support.rules:68
    for card in s.metered(distinct(s.weighed(s.Game_fitted))):
        if (
            not s.Refit_is_used[card]
            and (SYSTEM_SUPPLY[card] == 0 or s.System_spent[card] < SYSTEM_SUPPLY[card])
            and (SYSTEM_REACH[card] == 0 or s.Craft_at[Sparrow] is not None)
        ):
            total = 0
            for player_2 in s.metered(still_acting(s)):
                total = total + len(offerings(s, player_2, card))
            if fit(total) >= SYSTEM_DICE[card]:
                exposed = (
                    marks_for(s, card, present(s.Craft_at[Sparrow]), present(s.Craft_facing[Sparrow]))
                    if SYSTEM_PURPOSE[card] == Strike
                    else ()
                )
                if SYSTEM_PURPOSE[card] != Strike or len(exposed) > 0:
                    for die in s.metered(distinct(s.weighed(offerings(s, me, card)))):
                        moves.append(MOVES_call_sparrow[card, die])


def label_of_fire(s, me, card, targets, dice):  # attacking.rules:22
    return (SAY_fire_at_using, card, targets, dice)


def payment_for_fire(s, me, card, targets, dice):  # attacking.rules:22
    price = me  # attacking.rules:41
    price_2 = card
    price_3 = dice
    s.note_payment((SAY_it_6, price, price_2, price_3))
    return do_assign(s, price, price_2, price_3)


def label_of_swivel(s, me, sixths, card, target):  # attacking.rules:48
    return (SAY_swivel_and_fire_at, (SAY_left,) if sixths > 0 else (SAY_right,), card, target)


def payment_for_swivel(s, me, sixths, card, target):  # attacking.rules:48
    price = me  # attacking.rules:59
    price_2 = card
    price_3 = LIST_OF_FACE
    s.note_payment((SAY_it_6, price, price_2, price_3))
    return do_assign(s, price, price_2, price_3)


def label_of_attempt_point(s, me, point, dice):  # exploring.rules:110
    return (SAY_try_with, point, dice, (SAY_die,) if dice == 1 else (SAY_dice,))


def label_of_fly(s, me, card, route, steps, dice):  # flying.rules:45
    return (
        SAY_fly_using, card, ROUTE_STEPS[route],
        (SAY_stopping_after_step, steps, (SAY_it_3,) if steps == 1 else (SAY_s,))
        if steps < len(ROUTE_STEPS[route])
        else (SAY_it_3,),
        dice
    )


def payment_for_fly(s, me, card, route, steps, dice):  # flying.rules:45
    price = me  # flying.rules:63
    price_2 = card
    price_3 = dice
    s.note_payment((SAY_it_6, price, price_2, price_3))
    return do_assign(s, price, price_2, price_3)


def label_of_rotate(s, me, sixths, die):  # flying.rules:71
    return (
        SAY_rotate_sixth_to_the, fit(-sixths) if sixths < 0 else sixths,
        (SAY_it_3,) if (fit(-sixths) if sixths < 0 else sixths) == 1 else (SAY_s,),
        (SAY_left,) if sixths > 0 else (SAY_right,), die
    )


def payment_for_rotate(s, me, sixths, die):  # flying.rules:71
    price = me  # flying.rules:79
    price_2 = Rotation
    price_3 = (die,)
    s.note_payment((SAY_it_7, price, price_2, price_3))
    return do_assign(s, price, price_2, price_3)


def payment_for_buy(s, me, card):  # markets.rules:39
    price = me  # markets.rules:42
    price_2 = UPGRADE_PRICE[card]
    s.note_payment((SAY_it_8, price, price_2))
    do_pay(s, price, price_2)


def payment_for_buy_refit(s, me, card):  # markets.rules:54
    price = me  # markets.rules:58
    price_2 = REFIT_PRICE[card]
    s.note_payment((SAY_it_8, price, price_2))
    return do_pool(s, price, price_2)


def label_of_buy_supply(s, me, amount):  # markets.rules:62
    return (SAY_buy_supply, amount)


def payment_for_buy_supply(s, me, amount):  # markets.rules:62
    price = me  # markets.rules:66
    price_2 = fit(amount * MARKET_SUPPLY_PRICE[s.Game_market])
    s.note_payment((SAY_it_8, price, price_2))
    return do_pool(s, price, price_2)


def payment_for_buy_ship(s, me, ship):  # markets.rules:70
    price = me  # markets.rules:73
    price_2 = SHIP_PRICE[ship]
    s.note_payment((SAY_it_8, price, price_2))
    return do_pool(s, price, price_2)


def payment_for_treat_trauma(s, me):  # markets.rules:77
    price = me  # markets.rules:81
    price_2 = present(MARKET_TRAUMA_PRICE[s.Game_market])
    s.note_payment((SAY_it_8, price, price_2))
    do_pay(s, price, price_2)


def label_of_take_aboard(s, me, copilot, slot):  # squad.rules:154
    return (SAY_take_aboard_for, copilot, slot)


def label_of_repair(s, me, hull, cards, dice):  # support.rules:13
    return (
        SAY_repair_hull_and_shield, hull, fit(2 - hull), (SAY_it_3,) if fit(2 - hull) == 1 else (SAY_s,),
        (SAY_and_resupply, cards) if len(cards) > 0 else (SAY_it_3,), dice
    )


def payment_for_repair(s, me, hull, cards, dice):  # support.rules:13
    price = me  # support.rules:29
    price_2 = Basic_Repair
    price_3 = dice
    s.note_payment((SAY_it_7, price, price_2, price_3))
    return do_assign(s, price, price_2, price_3)


def label_of_activate(s, me, card, target, dice):  # support.rules:40
    return (SAY_use_on_with, card, target, dice)


def payment_for_activate(s, me, card, target, dice):  # support.rules:40
    price = me  # support.rules:51
    price_2 = card
    price_3 = dice
    s.note_payment((SAY_it_6, price, price_2, price_3))
    return do_assign(s, price, price_2, price_3)


def label_of_call_sparrow(s, me, card, die):  # support.rules:68
    return (SAY_call_on_the_sparrow, card, die)


def payment_for_call_sparrow(s, me, card, die):  # support.rules:68
    price = me  # support.rules:83
    price_2 = die
    s.note_payment((SAY_it_9, price, price_2))
    do_give_die(s, price, price_2)


# ---- State

FIELD_fitted = about.Field('fitted', 'Game_fitted', shapes.ListOf(shapes.Thing(FAMILY_System, 'Refit')), (), default=())
FIELD_obstacles = about.Field(
    'obstacles', 'Game_obstacles', shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')), (), default=()
)
FIELD_wormholes = about.Field(
    'wormholes', 'Game_wormholes', shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')), (), default=()
)
FIELD_battle = about.Field('battle', 'Game_battle', shapes.Maybe(shapes.Thing(FAMILY_Location, 'Battle')), None)
FIELD_round = about.Field('round', 'Game_round', shapes.NUMBER, 0, default=0)
FIELD_scans = about.Field('scans', 'Game_scans', shapes.NUMBER, 0, default=0)
FIELD_outcome = about.Field('outcome', 'Game_outcome', shapes.Maybe(shapes.Thing(FAMILY_Outcome, 'Outcome')), None)
FIELD_trauma_drawn = about.Field(
    'trauma_drawn', 'Game_trauma_drawn', shapes.ListOf(shapes.Thing(FAMILY_Trauma, 'Trauma')), (), default=()
)
FIELD_orders_drawn = about.Field(
    'orders_drawn', 'Game_orders_drawn', shapes.ListOf(shapes.Thing(FAMILY_Order, 'Order')), (), default=()
)
FIELD_skill_points = about.Field('skill_points', 'Game_skill_points', shapes.NUMBER, 0, default=0)
FIELD_location = about.Field(
    'location', 'Game_location', shapes.Thing(FAMILY_Location, 'Location'), Defend_the_Satellite,
    default=Defend_the_Satellite
)
FIELD_act = about.Field('act', 'Game_act', shapes.NUMBER, 1, default=1)
FIELD_supply = about.Field('supply', 'Game_supply', shapes.NUMBER, 5, default=5)
FIELD_bolsters = about.Field('bolsters', 'Game_bolsters', shapes.NUMBER, 0, default=0)
FIELD_achievements = about.Field(
    'achievements', 'Game_achievements', shapes.ListOf(shapes.Thing(FAMILY_Achievement, 'Achievement')), (), default=()
)
FIELD_scouted = about.Field(
    'scouted', 'Game_scouted', shapes.ListOf(shapes.Thing(FAMILY_Location, 'Location')), (Defend_the_Satellite,),
    default=(Defend_the_Satellite,)
)
FIELD_completed = about.Field(
    'completed', 'Game_completed', shapes.ListOf(shapes.Thing(FAMILY_Location, 'Location')), (), default=()
)
FIELD_past_events = about.Field(
    'past_events', 'Game_past_events', shapes.ListOf(shapes.Thing(FAMILY_Event, 'Event')), (), default=()
)
FIELD_event = about.Field('event', 'Game_event', shapes.Maybe(shapes.Thing(FAMILY_Event, 'Event')), None)
FIELD_has_rolled_off = about.Field('has_rolled_off', 'Game_has_rolled_off', shapes.TRUTH, False, default=False)
FIELD_landing = about.Field('landing', 'Game_landing', shapes.Maybe(shapes.Thing(FAMILY_Room, 'Room')), None)
FIELD_closed = about.Field('closed', 'Game_closed', shapes.ListOf(shapes.Thing(FAMILY_Point, 'Point')), (), default=())
FIELD_market = about.Field('market', 'Game_market', shapes.Maybe(shapes.Thing(FAMILY_Location, 'Market')), None)
FIELD_Player_pilot = about.Field(
    'pilot', 'Player_pilot', shapes.Maybe(shapes.Thing(FAMILY_Crew, 'Pilot')), (None, None, None, None),
    owner=shapes.Thing(FAMILY_Player, 'Player')
)
FIELD_Player_ship = about.Field(
    'ship', 'Player_ship', shapes.Maybe(shapes.Thing(FAMILY_Craft, 'Ship')), (None, None, None, None),
    owner=shapes.Thing(FAMILY_Player, 'Player')
)
FIELD_Player_credits = about.Field(
    'credits', 'Player_credits', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_equipped = about.Field(
    'equipped', 'Player_equipped', shapes.ListOf(shapes.Thing(FAMILY_System, 'System')), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_stress = about.Field(
    'stress', 'Player_stress', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_dice = about.Field(
    'dice', 'Player_dice', shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_is_done = about.Field(
    'is_done', 'Player_is_done', shapes.TRUTH, (False, False, False, False),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=False
)
FIELD_Player_has_rerolled = about.Field(
    'has_rerolled', 'Player_has_rerolled', shapes.TRUTH, (False, False, False, False),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=False
)
FIELD_Player_used = about.Field(
    'used', 'Player_used', shapes.ListOf(shapes.Thing(FAMILY_System, 'System')), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_flipped = about.Field(
    'flipped', 'Player_flipped', shapes.ListOf(shapes.Thing(FAMILY_System, 'System')), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_afflictions = about.Field(
    'afflictions', 'Player_afflictions', shapes.ListOf(shapes.Thing(FAMILY_Trauma, 'Trauma')), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_room = about.Field(
    'room', 'Player_room', shapes.Maybe(shapes.Thing(FAMILY_Room, 'Room')), (None, None, None, None),
    owner=shapes.Thing(FAMILY_Player, 'Player')
)
FIELD_Player_health = about.Field(
    'health', 'Player_health', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_energy = about.Field(
    'energy', 'Player_energy', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_dice_left = about.Field(
    'dice_left', 'Player_dice_left', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_has_docked = about.Field(
    'has_docked', 'Player_has_docked', shapes.TRUTH, (False, False, False, False),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=False
)
FIELD_Crew_added = about.Field(
    'added', 'Crew_added', shapes.ListOf(shapes.Thing(FAMILY_Modifier, 'Modifier')), ((), (), (), (), (), ()),
    owner=shapes.Thing(FAMILY_Crew, 'Crew'), default=()
)
FIELD_Crew_removed = about.Field(
    'removed', 'Crew_removed', shapes.ListOf(shapes.Thing(FAMILY_Modifier, 'Modifier')), ((), (), (), (), (), ()),
    owner=shapes.Thing(FAMILY_Crew, 'Crew'), default=()
)
FIELD_Crew_stress_misses = about.Field(
    'stress_misses', 'Crew_stress_misses', shapes.NUMBER, (0, 0, 0, 0, 0, 0), owner=shapes.Thing(FAMILY_Crew, 'Crew'),
    default=0
)
FIELD_Crew_drawn = about.Field(
    'drawn', 'Crew_drawn', shapes.ListOf(shapes.Thing(FAMILY_Modifier, 'Modifier')), ((), (), (), (), (), ()),
    owner=shapes.Thing(FAMILY_Crew, 'Crew'), default=()
)
FIELD_Crew_discards = about.Field(
    'discards', 'Crew_discards', shapes.ListOf(shapes.Thing(FAMILY_Modifier, 'Modifier')), ((), (), (), (), (), ()),
    owner=shapes.Thing(FAMILY_Crew, 'Crew'), default=()
)
FIELD_Pilot_raised = about.Field(
    'raised', 'Pilot_raised', shapes.ListOf(shapes.Thing(FAMILY_Attribute, 'Attribute')), ((), (), (), (), (), ()),
    owner=shapes.Thing(FAMILY_Crew, 'Pilot'), default=()
)
FIELD_Pilot_is_veteran = about.Field(
    'is_veteran', 'Pilot_is_veteran', shapes.TRUTH, (False, False, False, False, False, False),
    owner=shapes.Thing(FAMILY_Crew, 'Pilot'), default=False
)
FIELD_Pilot_is_locked = about.Field(
    'is_locked', 'Pilot_is_locked', shapes.TRUTH, (False, False, False, False, True, False),
    owner=shapes.Thing(FAMILY_Crew, 'Pilot'), default=False
)
FIELD_Pilot_trauma = about.Field(
    'trauma', 'Pilot_trauma', shapes.NUMBER, (0, 0, 0, 0, 0, 0), owner=shapes.Thing(FAMILY_Crew, 'Pilot'), default=0
)
FIELD_Pilot_halves = about.Field(
    'halves', 'Pilot_halves', shapes.NUMBER,
    (
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
    ),
    owner=shapes.Thing(FAMILY_Crew, 'Pilot'), key=shapes.Thing(FAMILY_Skill, 'Skill'), default=0
)
FIELD_Pilot_points_taken = about.Field(
    'points_taken', 'Pilot_points_taken', shapes.NUMBER, (0, 0, 0, 0, 0, 0), owner=shapes.Thing(FAMILY_Crew, 'Pilot'),
    default=0
)
FIELD_Ship_is_for_sale = about.Field(
    'is_for_sale', 'Ship_is_for_sale', shapes.TRUTH,
    (False, False, False, False, True, False, False, False, False, False, False, False, False, False, False),
    owner=shapes.Thing(FAMILY_Craft, 'Ship'), default=False
)
FIELD_Ship_captain = about.Field(
    'captain', 'Ship_captain', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
    (None, None, None, None, None, None, None, None, None, None, None, None, None, None, None),
    owner=shapes.Thing(FAMILY_Craft, 'Ship')
)
FIELD_Ship_improvements = about.Field(
    'improvements', 'Ship_improvements', shapes.NUMBER, (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    owner=shapes.Thing(FAMILY_Craft, 'Ship'), default=0
)
FIELD_System_spent = about.Field(
    'spent', 'System_spent', shapes.NUMBER,
    (
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
    ),
    owner=shapes.Thing(FAMILY_System, 'System'), default=0
)
FIELD_Upgrade_owner = about.Field(
    'owner', 'Upgrade_owner', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None
    ),
    owner=shapes.Thing(FAMILY_System, 'Upgrade')
)
FIELD_Refit_is_bought = about.Field(
    'is_bought', 'Refit_is_bought', shapes.TRUTH,
    (
        False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
        False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
        False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
        False, False, False, False
    ),
    owner=shapes.Thing(FAMILY_System, 'Refit'), default=False
)
FIELD_Refit_is_used = about.Field(
    'is_used', 'Refit_is_used', shapes.TRUTH,
    (
        False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
        False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
        False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
        False, False, False, False
    ),
    owner=shapes.Thing(FAMILY_System, 'Refit'), default=False
)
FIELD_Copilot_is_enlisted = about.Field(
    'is_enlisted', 'Copilot_is_enlisted', shapes.TRUTH,
    (
        False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
        False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
        False, False, False, False, False, False, False, False, False, False, False, False, False, False, False, False,
        False, False, False, False
    ),
    owner=shapes.Thing(FAMILY_System, 'Copilot'), default=False
)
FIELD_Copilot_seat = about.Field(
    'seat', 'Copilot_seat', shapes.Maybe(shapes.Thing(FAMILY_Slot, 'Slot')),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None
    ),
    owner=shapes.Thing(FAMILY_System, 'Copilot')
)
FIELD_Hex_terrain = about.Field(
    'terrain', 'Hex_terrain', shapes.Maybe(shapes.Thing(FAMILY_Terrain, 'Terrain')),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None
    ),
    owner=shapes.Thing(FAMILY_Hex, 'Hex')
)
FIELD_Hex_craft = about.Field(
    'craft', 'Hex_craft', shapes.Maybe(shapes.Thing(FAMILY_Craft, 'Craft')),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None
    ),
    owner=shapes.Thing(FAMILY_Hex, 'Hex')
)
FIELD_Craft_at = about.Field(
    'at', 'Craft_at', shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex')),
    (None, None, None, None, None, None, None, None, None, None, None, None, None, None, None),
    owner=shapes.Thing(FAMILY_Craft, 'Craft')
)
FIELD_Craft_facing = about.Field(
    'facing', 'Craft_facing', shapes.Maybe(shapes.Thing(FAMILY_Direction, 'Direction')),
    (None, None, None, None, None, None, None, None, None, None, None, None, None, None, None),
    owner=shapes.Thing(FAMILY_Craft, 'Craft')
)
FIELD_Craft_hull = about.Field(
    'hull', 'Craft_hull', shapes.NUMBER, (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    owner=shapes.Thing(FAMILY_Craft, 'Craft'), default=0
)
FIELD_Craft_shields = about.Field(
    'shields', 'Craft_shields', shapes.NUMBER, (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    owner=shapes.Thing(FAMILY_Craft, 'Craft'), default=0
)
FIELD_Craft_effects = about.Field(
    'effects', 'Craft_effects', shapes.ListOf(shapes.Thing(FAMILY_Effect, 'Effect')),
    ((), (), (), (), (), (), (), (), (), (), (), (), (), (), ()), owner=shapes.Thing(FAMILY_Craft, 'Craft'), default=()
)
FIELD_Craft_fading = about.Field(
    'fading', 'Craft_fading', shapes.ListOf(shapes.Thing(FAMILY_Effect, 'Effect')),
    ((), (), (), (), (), (), (), (), (), (), (), (), (), (), ()), owner=shapes.Thing(FAMILY_Craft, 'Craft'), default=()
)
FIELD_Enemy_is_elite = about.Field(
    'is_elite', 'Enemy_is_elite', shapes.TRUTH,
    (False, False, False, False, False, False, False, False, False, False, False, False, False, False, False),
    owner=shapes.Thing(FAMILY_Craft, 'Enemy'), default=False
)
FIELD_all_Player = about.Field(
    'all_Player', 'Game_all_Player', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (Red, Blue, Green, Yellow),
    default=(Red, Blue, Green, Yellow), is_internal=True
)

# ---- Actions

MOVES_ready = about.Action('ready', {}, refusal=why_not_ready, effect=do_ready)
MOVES_equip = about.Action(
    'equip', {'card': shapes.Thing(FAMILY_System, 'System')}, refusal=why_not_equip, effect=do_equip,
    leaning=bots_on_equip, requirements=('yours', 'right_class', 'empty_slot')
)
MOVES_unequip = about.Action(
    'unequip', {'card': shapes.Thing(FAMILY_System, 'System')}, refusal=why_not_unequip, effect=do_unequip,
    leaning=bots_on_unequip, requirements=('in_slot',)
)
MOVES_give = about.Action(
    'give', {'card': shapes.Thing(FAMILY_System, 'Upgrade'), 'to': shapes.Thing(FAMILY_Player, 'Player')},
    refusal=why_not_give, effect=do_give, leaning=bots_on_give, requirements=('yours', 'someone_else')
)
MOVES_take_aboard = about.Action(
    'take_aboard', {'copilot': shapes.Thing(FAMILY_System, 'Copilot'), 'slot': shapes.Thing(FAMILY_Slot, 'Slot')},
    refusal=why_not_take_aboard, effect=do_take_aboard, leaning=bots_on_take_aboard,
    requirements=('enlisted', 'unassigned', 'crew_slot', 'empty_slot'), label=label_of_take_aboard
)
MOVES_fit = about.Action(
    'fit', {'card': shapes.Thing(FAMILY_System, 'Refit')}, refusal=why_not_fit, effect=do_fit, leaning=bots_on_fit,
    requirements=('bought', 'empty_slot')
)
MOVES_unfit = about.Action(
    'unfit', {'card': shapes.Thing(FAMILY_System, 'Refit')}, refusal=why_not_unfit, effect=do_unfit,
    leaning=bots_on_unfit, requirements=('in_slot',)
)
MOVES_switch_pilot = about.Action(
    'switch_pilot', {'pilot': shapes.Thing(FAMILY_Crew, 'Pilot')}, refusal=why_not_switch_pilot, effect=do_switch_pilot,
    leaning=bots_on_switch_pilot, requirements=('available',)
)
MOVES_switch_ship = about.Action(
    'switch_ship', {'ship': shapes.Thing(FAMILY_Craft, 'Ship')}, refusal=why_not_switch_ship, effect=do_switch_ship,
    leaning=bots_on_switch_ship, requirements=('before_combat', 'available')
)
MOVES_keep = about.Action('keep', {}, refusal=why_not_keep, effect=do_keep, leaning=bots_on_keep)
MOVES_reroll = about.Action(
    'reroll', {'dice': shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))}, refusal=why_not_reroll, effect=do_reroll,
    lists_all=False, requirements=('once_a_round', 'held')
)
MOVES_reroll_all = about.Action(
    'reroll_all', {}, refusal=why_not_reroll_all, effect=do_reroll_all, requirements=('mostly_stress',)
)
MOVES_pass = about.Action('pass', {}, refusal=why_not_pass, effect=do_pass)
MOVES_fly = about.Action(
    'fly',
    {
        'card': shapes.Thing(FAMILY_System, 'System'), 'route': shapes.Thing(FAMILY_Route, 'Route'),
        'steps': shapes.NUMBER, 'dice': shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
    },
    refusal=why_not_fly, effect=do_fly, leaning=bots_on_fly, lists_all=False,
    requirements=('mobile', 'equipped', 'manoeuvre', 'ready', 'matching', 'on_card', 'clear_stop', 'enough_thrust'),
    label=label_of_fly, payment=payment_for_fly
)
MOVES_rotate = about.Action(
    'rotate', {'sixths': shapes.NUMBER, 'die': shapes.Thing(FAMILY_Face, 'Face')}, refusal=why_not_rotate,
    effect=do_rotate, leaning=bots_on_rotate, requirements=('ready', 'small_turn', 'held'), label=label_of_rotate,
    payment=payment_for_rotate
)
MOVES_fire = about.Action(
    'fire',
    {
        'card': shapes.Thing(FAMILY_System, 'System'), 'targets': shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Enemy')),
        'dice': shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
    },
    refusal=why_not_fire, effect=do_fire, leaning=bots_on_fire, lists_all=False,
    requirements=('armed', 'equipped', 'weapon', 'ready', 'different_ships', 'in_area', 'seen', 'target_count'),
    label=label_of_fire, payment=payment_for_fire
)
MOVES_swivel = about.Action(
    'swivel',
    {
        'sixths': shapes.NUMBER, 'card': shapes.Thing(FAMILY_System, 'System'),
        'target': shapes.Thing(FAMILY_Craft, 'Enemy')
    },
    refusal=why_not_swivel, effect=do_swivel,
    requirements=('armed', 'stress_die', 'small_turn', 'equipped', 'swivels', 'ready', 'seen'), label=label_of_swivel,
    payment=payment_for_swivel
)
MOVES_repair = about.Action(
    'repair',
    {
        'hull': shapes.NUMBER, 'cards': shapes.ListOf(shapes.Thing(FAMILY_System, 'System')),
        'dice': shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
    },
    refusal=why_not_repair, effect=do_repair, lists_all=False,
    requirements=('slots_filled', 'ready', 'points', 'different_cards', 'depleted_cards'), label=label_of_repair,
    payment=payment_for_repair
)
MOVES_activate = about.Action(
    'activate',
    {
        'card': shapes.Thing(FAMILY_System, 'System'), 'target': shapes.Thing(FAMILY_Craft, 'Craft'),
        'dice': shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
    },
    refusal=why_not_activate, effect=do_activate, lists_all=False,
    requirements=('equipped', 'special', 'ready', 'seen'), label=label_of_activate, payment=payment_for_activate
)
MOVES_call_sparrow = about.Action(
    'call_sparrow', {'card': shapes.Thing(FAMILY_System, 'Refit'), 'die': shapes.Thing(FAMILY_Face, 'Face')},
    refusal=why_not_call_sparrow, effect=do_call_sparrow,
    requirements=('equipped', 'ready', 'on_map', 'slots_filled', 'seen', 'matching'), label=label_of_call_sparrow,
    payment=payment_for_call_sparrow
)
MOVES_travel = about.Action(
    'travel', {'to': shapes.Thing(FAMILY_Location, 'Location')}, refusal=why_not_travel, effect=do_travel,
    leaning=bots_on_travel, requirements=('known', 'elsewhere', 'same_system', 'unlocked')
)
MOVES_respond = about.Action(
    'respond', {'response': shapes.Thing(FAMILY_Response, 'Response')}, refusal=why_not_respond, effect=do_respond,
    requirements=('offered', 'unlocked', 'affordable')
)
MOVES_disagree = about.Action('disagree', {}, refusal=why_not_disagree, effect=do_disagree, requirements=('dispute',))
MOVES_attempt_point = about.Action(
    'attempt_point', {'point': shapes.Thing(FAMILY_Point, 'Point'), 'dice': shapes.NUMBER},
    refusal=why_not_attempt_point, effect=do_attempt_point,
    requirements=('here', 'takes_dice', 'still_open', 'together', 'dice_left'), label=label_of_attempt_point
)
MOVES_leave = about.Action('leave', {}, refusal=why_not_leave, effect=do_leave)
MOVES_buy = about.Action(
    'buy', {'card': shapes.Thing(FAMILY_System, 'Upgrade')}, refusal=why_not_buy, effect=do_buy, leaning=bots_on_buy,
    requirements=('for_sale',), payment=payment_for_buy
)
MOVES_sell = about.Action(
    'sell', {'card': shapes.Thing(FAMILY_System, 'Upgrade')}, refusal=why_not_sell, effect=do_sell,
    leaning=bots_on_sell, requirements=('yours',)
)
MOVES_buy_refit = about.Action(
    'buy_refit', {'card': shapes.Thing(FAMILY_System, 'Refit')}, refusal=why_not_buy_refit, effect=do_buy_refit,
    leaning=bots_on_buy_refit, requirements=('for_sale',), payment=payment_for_buy_refit
)
MOVES_buy_supply = about.Action(
    'buy_supply', {'amount': shapes.NUMBER}, refusal=why_not_buy_supply, effect=do_buy_supply,
    leaning=bots_on_buy_supply, requirements=('hold_space',), label=label_of_buy_supply, payment=payment_for_buy_supply
)
MOVES_buy_ship = about.Action(
    'buy_ship', {'ship': shapes.Thing(FAMILY_Craft, 'Ship')}, refusal=why_not_buy_ship, effect=do_buy_ship,
    leaning=bots_on_buy_ship, requirements=('for_sale',), payment=payment_for_buy_ship
)
MOVES_treat_trauma = about.Action(
    'treat_trauma', {}, refusal=why_not_treat_trauma, effect=do_treat_trauma, leaning=bots_on_treat_trauma,
    requirements=('offered', 'traumatised'), payment=payment_for_treat_trauma
)
MOVE_respond_Siphon = MOVES_respond[Siphon]
MOVE_respond_Salvage = MOVES_respond[Salvage]
MOVE_respond_Answer = MOVES_respond[Answer]
MOVE_respond_Ignore = MOVES_respond[Ignore]
MOVE_respond_Spoof = MOVES_respond[Spoof]
MOVE_respond_Submit = MOVES_respond[Submit]
MOVE_disagree = MOVES_disagree[()]
MOVE_keep = MOVES_keep[()]
MOVE_reroll_all = MOVES_reroll_all[()]
MOVE_pass = MOVES_pass[()]
MOVE_leave = MOVES_leave[()]
MOVE_buy_refit_Broadside = MOVES_buy_refit[Broadside]
MOVE_buy_refit_Supply_Drop = MOVES_buy_refit[Supply_Drop]
MOVE_buy_refit_Calm_Channel = MOVES_buy_refit[Calm_Channel]
MOVE_treat_trauma = MOVES_treat_trauma[()]
MOVE_ready = MOVES_ready[()]
MOVE_take_aboard_Wren_Adair_Tech = MOVES_take_aboard[Wren_Adair, Tech]
MOVE_take_aboard_Wren_Adair_Ship_Ability = MOVES_take_aboard[Wren_Adair, Ship_Ability]
MOVE_take_aboard_Wren_Adair_Pilot_Ability = MOVES_take_aboard[Wren_Adair, Pilot_Ability]
MOVE_fit_Broadside = MOVES_fit[Broadside]
MOVE_fit_Supply_Drop = MOVES_fit[Supply_Drop]
MOVE_fit_Calm_Channel = MOVES_fit[Calm_Channel]

# ---- Places where the game waits

ASK_setup = about.Site('choice', 'setup', ('squad.rules', 84), answer=shapes.Thing(FAMILY_Crew, 'Pilot'))
ASK_setup_2 = about.Site('choice', 'setup', ('squad.rules', 85), answer=shapes.Thing(FAMILY_Craft, 'Ship'))
ASK_preparation = about.Site(
    'action', 'preparation', ('squad.rules', 125), menu=menu_of_preparation,
    actions=(
        MOVES_ready, MOVES_equip, MOVES_unequip, MOVES_give, MOVES_take_aboard, MOVES_fit, MOVES_unfit,
        MOVES_switch_pilot, MOVES_switch_ship
    )
)
ASK_combat = about.Site('choice', 'combat', ('battle.rules', 40), answer=shapes.Thing(FAMILY_Hex, 'Hex'))
ASK_combat_2 = about.Site('choice', 'combat', ('battle.rules', 41), answer=shapes.Thing(FAMILY_Direction, 'Direction'))
ASK_thrown = about.Site('chance', 'thrown', ('dice.rules', 40), answer=shapes.Thing(FAMILY_Face, 'Face'))
ASK_rolling = about.Site(
    'action', 'rolling', ('dice.rules', 60), menu=menu_of_rolling, actions=(MOVES_keep, MOVES_reroll, MOVES_reroll_all)
)
ASK_assigning = about.Site(
    'action', 'assigning', ('dice.rules', 113), menu=menu_of_assigning,
    actions=(
        MOVES_pass, MOVES_fly, MOVES_rotate, MOVES_fire, MOVES_swivel, MOVES_repair, MOVES_activate, MOVES_call_sparrow
    )
)
ASK_take_extra = about.Site('choice', 'take_extra', ('dice.rules', 156), answer=shapes.NUMBER, is_optional=True)
ASK_take_bonus = about.Site('choice', 'take_bonus', ('dice.rules', 163), answer=shapes.TRUTH)
ASK_warp = about.Site('choice', 'warp', ('flying.rules', 113), answer=shapes.Thing(FAMILY_Hex, 'Hex'))
ASK_warp_2 = about.Site('choice', 'warp', ('flying.rules', 114), answer=shapes.Thing(FAMILY_Direction, 'Direction'))
ASK_draw_stack = about.Site(
    'chance', 'draw_stack', ('attacking.rules', 107), answer=shapes.Thing(FAMILY_Modifier, 'Modifier')
)
ASK_negates = about.Site(
    'choice', 'negates', ('attacking.rules', 181), answer=shapes.Thing(FAMILY_System, 'System'), is_optional=True
)
ASK_apply = about.Site('choice', 'apply', ('attacking.rules', 252), answer=shapes.Thing(FAMILY_Effect, 'Effect'))
ASK_call_sparrow = about.Site(
    'choice', 'call_sparrow', ('support.rules', 88), answer=shapes.Thing(FAMILY_Player, 'Player')
)
ASK_call_sparrow_2 = about.Site(
    'choice', 'call_sparrow', ('support.rules', 89), answer=shapes.Thing(FAMILY_Face, 'Face')
)
ASK_call_sparrow_3 = about.Site(
    'choice', 'call_sparrow', ('support.rules', 97), answer=shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Enemy'))
)
ASK_call_sparrow_4 = about.Site(
    'choice', 'call_sparrow', ('support.rules', 98), answer=shapes.Thing(FAMILY_Player, 'Player')
)
ASK_draw_trauma = about.Site(
    'chance', 'draw_trauma', ('stress.rules', 61), answer=shapes.Thing(FAMILY_Trauma, 'Trauma')
)
ASK_enemy_phase = about.Site('chance', 'enemy_phase', ('enemies.rules', 97), answer=shapes.Thing(FAMILY_Order, 'Order'))
ASK_train = about.Site('choice', 'train', ('skills.rules', 62), answer=shapes.Thing(FAMILY_Skill, 'Skill'))
ASK_voyage = about.Site('action', 'voyage', ('campaign.rules', 101), menu=menu_of_voyage, actions=(MOVES_travel,))
ASK_travel = about.Site('chance', 'travel', ('campaign.rules', 122), answer=shapes.Thing(FAMILY_Event, 'Event'))
ASK_encounter = about.Site(
    'action', 'encounter', ('campaign.rules', 147), menu=menu_of_encounter, actions=(MOVES_respond, MOVES_disagree)
)
ASK_encounter_2 = about.Site(
    'action', 'encounter', ('campaign.rules', 150), menu=menu_of_encounter, actions=(MOVES_respond, MOVES_disagree)
)
ASK_exploring = about.Site(
    'action', 'exploring', ('exploring.rules', 108), menu=menu_of_exploring, actions=(MOVES_pass, MOVES_attempt_point)
)
ASK_attempt_point = about.Site('choice', 'attempt_point', ('exploring.rules', 130), answer=shapes.NUMBER)
ASK_settled_roll = about.Site(
    'choice', 'settled_roll', ('exploring.rules', 147), answer=shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')),
    is_optional=True
)
ASK_settled_roll_2 = about.Site('choice', 'settled_roll', ('exploring.rules', 156), answer=shapes.NUMBER)
ASK_shopping = about.Site(
    'action', 'shopping', ('markets.rules', 14), menu=menu_of_shopping,
    actions=(MOVES_leave, MOVES_buy, MOVES_sell, MOVES_buy_refit, MOVES_buy_supply, MOVES_buy_ship, MOVES_treat_trauma)
)
ASK_pool = about.Site('choice', 'pool', ('markets.rules', 30), answer=shapes.NUMBER)
ASK_agree_on = about.Site('choice', 'agree_on', ('squad.rules', 71), answer=shapes.Thing(FAMILY_Hex, 'Hex'))
ASK_agree_on_2 = about.Site('choice', 'agree_on', ('squad.rules', 71), answer=shapes.Thing(FAMILY_Craft, 'Craft'))
ASK_agree_on_3 = about.Site(
    'choice', 'agree_on', ('squad.rules', 71), answer=shapes.Thing(FAMILY_Direction, 'Direction')
)
ASK_roll = about.Site('chance', 'roll', ('<library>/standard.rules', 68), answer=shapes.NUMBER)

PROGRAM = about.Program(
    title='Stars of Akarios',
    fewest_players=1,
    most_players=4,
    state_class=State,
    main=whole_game,
    kinds=(
        about.Kind(shapes.Thing(FAMILY_Player, 'Player'), 'players', ('Player',), FIELD_all_Player),
        about.Kind(shapes.Thing(FAMILY_Arc, 'Arc'), 'enum', ('Arc',), (Line, Cone, Wide, Around)),
        about.Kind(shapes.Thing(FAMILY_Step, 'Step'), 'table', ('Step',), (Forward, Left, Right)),
        about.Kind(
            shapes.Thing(FAMILY_Attribute, 'Attribute'), 'enum', ('Attribute',),
            (Strength, Dexterity, Intelligence, Charm)
        ),
        about.Kind(shapes.Thing(FAMILY_Class, 'Class'), 'enum', ('Class',), (Command, Heavy, Assault, Research, Scout)),
        about.Kind(
            shapes.Thing(FAMILY_Crew, 'Crew'), 'kind', ('Crew',),
            (Starla, Violet_Ray, Enver, GAirden, Tamsin_Orr, Enemies)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Crew, 'Pilot'), 'table', ('Pilot', 'Crew'),
            (Starla, Violet_Ray, Enver, GAirden, Tamsin_Orr)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Craft, 'Ship'), 'table', ('Ship', 'Craft'),
            (Argonaut, Merkava, Knossis, Invictus, Petrel)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Slot, 'Slot'), 'table', ('Slot',),
            (Weapon, Engine, Tech, Pilot_Ability, Ship_Ability, Sparrow_Upgrade)
        ),
        about.Kind(shapes.Thing(FAMILY_Purpose, 'Purpose'), 'enum', ('Purpose',), (Manoeuvre, Strike, Special, Other)),
        about.Kind(shapes.Thing(FAMILY_Whom, 'Whom'), 'enum', ('Whom',), (Itself, Friend, Foe, Givers, Everyone)),
        about.Kind(shapes.Thing(FAMILY_Extra, 'Extra'), 'enum', ('Extra',), (Swivel, Vanish)),
        about.Kind(
            shapes.Thing(FAMILY_System, 'System'), 'kind', ('System',),
            (
                Bank, Straight, Rotation, Basic_Attack, Basic_Repair, Cloak_I, Cloak_II, Static_I, Static_II, Mend_I,
                Mend_II, Mark_I, Mark_II, Poise_I, Poise_II, Shield_Cycle, Snap_Turn, Overcharge, Pulse_Cannon,
                Scatter_Gun, Ion_Lance, Seeker_Rack, Rail_Driver, Nova_Charge, Vector_Drive, Crawler_Drive, Slip_Drive,
                Afterburner, Hook_Thruster, Tractor_Array, Repair_Drone, Broadside, Supply_Drop, Calm_Channel,
                Wren_Adair, Turn, Creep, Advance, Dash, Veer, Peel, Fade, Snapshot, Burst, Strafe, Needle, Scramble,
                Harpoon, Salvo, Torpedo, Flak, Tracer
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_System, 'Basic'), 'table', ('Basic', 'System'),
            (Bank, Straight, Rotation, Basic_Attack, Basic_Repair)
        ),
        about.Kind(
            shapes.Thing(FAMILY_System, 'Ability'), 'table', ('Ability', 'System'),
            (
                Cloak_I, Cloak_II, Static_I, Static_II, Mend_I, Mend_II, Mark_I, Mark_II, Poise_I, Poise_II,
                Shield_Cycle, Snap_Turn, Overcharge
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_System, 'Upgrade'), 'table', ('Upgrade', 'System'),
            (
                Pulse_Cannon, Scatter_Gun, Ion_Lance, Seeker_Rack, Rail_Driver, Nova_Charge, Vector_Drive,
                Crawler_Drive, Slip_Drive, Afterburner, Hook_Thruster, Tractor_Array, Repair_Drone
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_System, 'Refit'), 'table', ('Refit', 'System'), (Broadside, Supply_Drop, Calm_Channel)
        ),
        about.Kind(shapes.Thing(FAMILY_System, 'Copilot'), 'table', ('Copilot', 'System'), (Wren_Adair,)),
        about.Kind(
            shapes.Thing(FAMILY_Hex, 'Hex'), 'board', ('Hex',),
            (
                Hex_a6, Hex_a7, Hex_a8, Hex_a9, Hex_a10, Hex_a11, Hex_b5, Hex_b6, Hex_b7, Hex_b8, Hex_b9, Hex_b10,
                Hex_b11, Hex_c4, Hex_c5, Hex_c6, Hex_c7, Hex_c8, Hex_c9, Hex_c10, Hex_c11, Hex_d3, Hex_d4, Hex_d5,
                Hex_d6, Hex_d7, Hex_d8, Hex_d9, Hex_d10, Hex_d11, Hex_e2, Hex_e3, Hex_e4, Hex_e5, Hex_e6, Hex_e7,
                Hex_e8, Hex_e9, Hex_e10, Hex_e11, Hex_f1, Hex_f2, Hex_f3, Hex_f4, Hex_f5, Hex_f6, Hex_f7, Hex_f8,
                Hex_f9, Hex_f10, Hex_f11, Hex_g1, Hex_g2, Hex_g3, Hex_g4, Hex_g5, Hex_g6, Hex_g7, Hex_g8, Hex_g9,
                Hex_g10, Hex_h1, Hex_h2, Hex_h3, Hex_h4, Hex_h5, Hex_h6, Hex_h7, Hex_h8, Hex_h9, Hex_i1, Hex_i2, Hex_i3,
                Hex_i4, Hex_i5, Hex_i6, Hex_i7, Hex_i8, Hex_j1, Hex_j2, Hex_j3, Hex_j4, Hex_j5, Hex_j6, Hex_j7, Hex_k1,
                Hex_k2, Hex_k3, Hex_k4, Hex_k5, Hex_k6
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Terrain, 'Terrain'), 'table', ('Terrain',),
            (Asteroids, Nebula, Planet, Moon, Wormhole, Beacon, Start)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Craft, 'Craft'), 'kind', ('Craft',),
            (
                Argonaut, Merkava, Knossis, Invictus, Petrel, Satellite, Sparrow, Scout_1, Scout_2, Scout_3, Scout_4,
                Lancer_1, Lancer_2, Frigate_1, Frigate_2
            )
        ),
        about.Kind(shapes.Thing(FAMILY_Craft, 'Objective'), 'table', ('Objective', 'Craft'), (Satellite,)),
        about.Kind(shapes.Thing(FAMILY_Craft, 'Mothership'), 'table', ('Mothership', 'Craft'), (Sparrow,)),
        about.Kind(shapes.Thing(FAMILY_Outcome, 'Outcome'), 'enum', ('Outcome',), (Success, Failure, Withdrawal)),
        about.Kind(
            shapes.Thing(FAMILY_Location, 'Battle'), 'table', ('Battle', 'Scenario', 'Location'),
            (Defend_the_Satellite, The_Veil, Running_the_Gap)
        ),
        about.Kind(shapes.Thing(FAMILY_Face, 'Face'), 'enum', ('Face',), (Move, Attack, Wild, Stress)),
        about.Kind(shapes.Thing(FAMILY_Box, 'Box'), 'table', ('Box',), (M, A, Any)),
        about.Kind(
            shapes.Thing(FAMILY_Route, 'Route'), 'table', ('Route',),
            (F, L, R, FF, FL, FR, LF, RF, LL, RR, FFF, FFL, FFR, FFFF, FFFFFF)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Modifier, 'Modifier'), 'table', ('Modifier',),
            (
                Zero, Zero_2, Zero_3, Zero_4, Zero_5, Zero_6, Zero_7, Zero_8, Zero_9, Zero_10, Zero_11, Zero_12,
                Zero_13, Zero_14, Zero_15, Zero_16, Zero_17, Zero_18, Zero_19, Zero_20, Zero_21, Zero_22, Zero_23,
                Zero_24, Zero_25, Zero_26, Zero_27, Zero_28, Zero_29, Zero_30, Zero_31, Zero_32, Zero_33, Zero_34,
                Zero_35, Plus_One, Plus_One_2, Plus_One_3, Plus_One_4, Plus_One_5, Plus_One_6, Plus_One_7, Plus_One_8,
                Plus_One_9, Plus_One_10, Plus_One_11, Plus_One_12, Plus_One_13, Plus_One_14, Plus_One_15, Plus_One_16,
                Plus_One_17, Plus_One_18, Plus_One_19, Plus_One_20, Plus_One_21, Plus_One_22, Plus_One_23, Plus_One_24,
                Plus_One_25, Minus_One, Minus_One_2, Minus_One_3, Minus_One_4, Minus_One_5, Minus_One_6, Minus_One_7,
                Minus_One_8, Minus_One_9, Minus_One_10, Minus_One_11, Minus_One_12, Minus_One_13, Minus_One_14,
                Minus_One_15, Minus_One_16, Minus_One_17, Minus_One_18, Minus_One_19, Minus_One_20, Plus_Two,
                Plus_Two_2, Plus_Two_3, Plus_Two_4, Plus_Two_5, Plus_Two_6, Plus_Two_7, Plus_Two_8, Plus_Two_9,
                Plus_Two_10, Plus_Two_11, Plus_Two_12, Plus_Two_13, Minus_Two, Minus_Two_2, Minus_Two_3, Minus_Two_4,
                Minus_Two_5, Double, Double_2, Double_3, Double_4, Double_5, Miss, Miss_2, Miss_3, Miss_4, Miss_5,
                Bolster, Bolster_2, Bolster_3, Bolster_4, Bolster_5, Bolster_6, Bolster_7, Bolster_8, Bolster_9,
                Bolster_10, Bolster_11, Bolster_12, Stress_Miss, Stress_Miss_2, Stress_Miss_3, Stress_Miss_4,
                Stress_Miss_5, Stress_Miss_6, Stress_Miss_7, Stress_Miss_8, Stress_Miss_9, Stress_Miss_10,
                Stress_Miss_11, Stress_Miss_12, Rolling_One, Rolling_One_2, Rolling_One_3, Rolling_One_4, Rolling_One_5,
                Rolling_One_6, Rolling_One_7, Rolling_One_8, Signature, Signature_2, Signature_3, Signature_4,
                Signature_5, Signature_6, Signature_7, Signature_8
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Effect, 'Effect'), 'table', ('Effect',),
            (Target_Lock, Radar_Jam, Stealth, Stun, Slow, Hull_Breach, Hack, Pierce, Push, Pull, Cancel)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Trauma, 'Trauma'), 'table', ('Trauma',),
            (Flinch, Flinch_2, Scrape, Freeze, Tunnel_Vision, Blank, Shakes, Doubt)
        ),
        about.Kind(
            shapes.Thing(FAMILY_EnemyType, 'EnemyType'), 'table', ('EnemyType',),
            (Ronin_Scout, Hollow_Lancer, Ronin_Frigate)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Craft, 'Enemy'), 'table', ('Enemy', 'Craft'),
            (Scout_1, Scout_2, Scout_3, Scout_4, Lancer_1, Lancer_2, Frigate_1, Frigate_2)
        ),
        about.Kind(shapes.Thing(FAMILY_Crew, 'Opposition'), 'table', ('Opposition', 'Crew'), (Enemies,)),
        about.Kind(
            shapes.Thing(FAMILY_System, 'Instruction'), 'table', ('Instruction', 'System'),
            (
                Turn, Creep, Advance, Dash, Veer, Peel, Fade, Snapshot, Burst, Strafe, Needle, Scramble, Harpoon, Salvo,
                Torpedo, Flak, Tracer
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Order, 'Order'), 'table', ('Order',),
            (
                Scout_Charge, Scout_Flank, Scout_Sprint, Scout_Pass, Lancer_Prowl, Lancer_Snipe, Lancer_Disrupt,
                Lancer_Snare, Frigate_Press, Frigate_Breach, Frigate_Sweep, Frigate_Hunt
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Skill, 'Skill'), 'table', ('Skill',),
            (
                Gunnery_1, Gunnery_2, Gunnery_3a, Gunnery_3b, Field_1, Field_2, Field_3, Engineering_1, Engineering_2,
                Engineering_3, Engineering_4, Engineering_5
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Improvement, 'Improvement'), 'table', ('Improvement',),
            (First, Second, Third, Fourth, Fifth)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Location, 'Location'), 'kind', ('Location',),
            (Defend_the_Satellite, The_Veil, Running_the_Gap, Near_Gate, Far_Gate, Silent_Outpost, Free_Port)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Location, 'Scenario'), 'kind', ('Scenario', 'Location'),
            (Defend_the_Satellite, The_Veil, Running_the_Gap, Silent_Outpost)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Location, 'JumpPoint'), 'table', ('JumpPoint', 'Location'), (Near_Gate, Far_Gate)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Event, 'Event'), 'table', ('Event',), (Drifting_Tanker, Distress_Call, Toll_Buoy)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Response, 'Response'), 'table', ('Response',),
            (Siphon, Salvage, Answer, Ignore, Spoof, Submit)
        ),
        about.Kind(shapes.Thing(FAMILY_Difficulty, 'Difficulty'), 'table', ('Difficulty',), (Easy, Normal, Hard)),
        about.Kind(
            shapes.Thing(FAMILY_Location, 'Expedition'), 'table', ('Expedition', 'Scenario', 'Location'),
            (Silent_Outpost,)
        ),
        about.Kind(shapes.Thing(FAMILY_Room, 'Room'), 'table', ('Room',), (Pad, Hall, Vault)),
        about.Kind(
            shapes.Thing(FAMILY_Activity, 'Activity'), 'enum', ('Activity',),
            (Passage, Dock, Investigation, Check, Stop)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Point, 'Point'), 'table', ('Point',),
            (Hatch, Shuttle, Charger, Chill, Way_Out, Shaft, Lockers, Terminal, Trap, Ladder, Stowaway, Cryopod)
        ),
        about.Kind(shapes.Thing(FAMILY_Location, 'Market'), 'table', ('Market', 'Location'), (Free_Port,)),
        about.Kind(shapes.Thing(FAMILY_StarSystem, 'StarSystem'), 'enum', ('StarSystem',), (Draconian, Far_Reach)),
        about.Kind(
            shapes.Thing(FAMILY_Achievement, 'Achievement'), 'enum', ('Achievement',), (Veil_Charted, Outpost_Logs)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Deployment, 'Deployment'), 'table', ('Deployment',),
            (
                Satellite_A, Satellite_B, Satellite_C, Satellite_D, Satellite_E, Satellite_F, Veil_A, Veil_B, Veil_C,
                Veil_D, Veil_E, Gap_A, Gap_B, Gap_C, Gap_D, Gap_E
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
        FIELD_fitted,
        FIELD_obstacles,
        FIELD_wormholes,
        FIELD_battle,
        FIELD_round,
        FIELD_scans,
        FIELD_outcome,
        FIELD_trauma_drawn,
        FIELD_orders_drawn,
        FIELD_skill_points,
        FIELD_location,
        FIELD_act,
        FIELD_supply,
        FIELD_bolsters,
        FIELD_achievements,
        FIELD_scouted,
        FIELD_completed,
        FIELD_past_events,
        FIELD_event,
        FIELD_has_rolled_off,
        FIELD_landing,
        FIELD_closed,
        FIELD_market,
        FIELD_Player_pilot,
        FIELD_Player_ship,
        FIELD_Player_credits,
        FIELD_Player_equipped,
        FIELD_Player_stress,
        FIELD_Player_dice,
        FIELD_Player_is_done,
        FIELD_Player_has_rerolled,
        FIELD_Player_used,
        FIELD_Player_flipped,
        FIELD_Player_afflictions,
        FIELD_Player_room,
        FIELD_Player_health,
        FIELD_Player_energy,
        FIELD_Player_dice_left,
        FIELD_Player_has_docked,
        FIELD_Crew_added,
        FIELD_Crew_removed,
        FIELD_Crew_stress_misses,
        FIELD_Crew_drawn,
        FIELD_Crew_discards,
        FIELD_Pilot_raised,
        FIELD_Pilot_is_veteran,
        FIELD_Pilot_is_locked,
        FIELD_Pilot_trauma,
        FIELD_Pilot_halves,
        FIELD_Pilot_points_taken,
        FIELD_Ship_is_for_sale,
        FIELD_Ship_captain,
        FIELD_Ship_improvements,
        FIELD_System_spent,
        FIELD_Upgrade_owner,
        FIELD_Refit_is_bought,
        FIELD_Refit_is_used,
        FIELD_Copilot_is_enlisted,
        FIELD_Copilot_seat,
        FIELD_Hex_terrain,
        FIELD_Hex_craft,
        FIELD_Craft_at,
        FIELD_Craft_facing,
        FIELD_Craft_hull,
        FIELD_Craft_shields,
        FIELD_Craft_effects,
        FIELD_Craft_fading,
        FIELD_Enemy_is_elite,
        FIELD_all_Player,
    ),
    actions=(
        MOVES_ready,
        MOVES_equip,
        MOVES_unequip,
        MOVES_give,
        MOVES_take_aboard,
        MOVES_fit,
        MOVES_unfit,
        MOVES_switch_pilot,
        MOVES_switch_ship,
        MOVES_keep,
        MOVES_reroll,
        MOVES_reroll_all,
        MOVES_pass,
        MOVES_fly,
        MOVES_rotate,
        MOVES_fire,
        MOVES_swivel,
        MOVES_repair,
        MOVES_activate,
        MOVES_call_sparrow,
        MOVES_travel,
        MOVES_respond,
        MOVES_disagree,
        MOVES_attempt_point,
        MOVES_leave,
        MOVES_buy,
        MOVES_sell,
        MOVES_buy_refit,
        MOVES_buy_supply,
        MOVES_buy_ship,
        MOVES_treat_trauma,
    ),
    frames=(
        (
            do_fire__after_do_assign,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')),
                shapes.Thing(FAMILY_System, 'System'), shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Enemy'))
            )
        ),
        (
            do_fire__after_attack,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'),
                shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
            )
        ),
        (do_fire__after_take_extra, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'))),
        (
            do_swivel__after_do_assign,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'), shapes.NUMBER,
                shapes.Thing(FAMILY_Craft, 'Enemy')
            )
        ),
        (do_swivel__after_attack, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'))),
        (
            draw_stack__after_chance,
            (shapes.Thing(FAMILY_Crew, 'Crew'), shapes.ListOf(shapes.Thing(FAMILY_Modifier, 'Modifier')))
        ),
        (
            attack__each_target_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Craft')), shapes.Thing(FAMILY_Craft, 'Craft'),
                shapes.Thing(FAMILY_Crew, 'Crew'), shapes.Thing(FAMILY_System, 'System'), shapes.NUMBER
            )
        ),
        (
            attack__after_draw_stack,
            (
                shapes.TRUTH, shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_Crew, 'Crew'), shapes.NUMBER,
                shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_System, 'System'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Craft'))
            )
        ),
        (
            attack__after_draw_stack_2,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Modifier, 'Modifier')), shapes.TRUTH,
                shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_Craft, 'Craft'),
                shapes.Thing(FAMILY_System, 'System'), shapes.Thing(FAMILY_Crew, 'Crew'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Craft'))
            )
        ),
        (
            attack__after_hit,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Craft')), shapes.Thing(FAMILY_Craft, 'Craft'),
                shapes.Thing(FAMILY_Crew, 'Crew'), shapes.Thing(FAMILY_System, 'System'), shapes.NUMBER
            )
        ),
        (
            hit__after_negates,
            (
                shapes.Thing(FAMILY_Craft, 'Craft'), shapes.ListOf(shapes.Thing(FAMILY_Effect, 'Effect')),
                shapes.NUMBER, shapes.Thing(FAMILY_Craft, 'Craft'), shapes.NUMBER
            )
        ),
        (
            hit__each_effect_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Effect, 'Effect')), shapes.NUMBER, shapes.NUMBER,
                shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_Craft, 'Craft'), shapes.NUMBER
            )
        ),
        (
            hit__after_apply,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Effect, 'Effect')), shapes.NUMBER, shapes.NUMBER,
                shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_Craft, 'Craft'), shapes.NUMBER
            )
        ),
        (
            negates__each_player_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Thing(FAMILY_Craft, 'Craft'), shapes.NUMBER
            )
        ),
        (
            negates__after_choice,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Craft, 'Craft'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.NUMBER
            )
        ),
        (negates__after_gain_stress, ()),
        (apply__after_gain_stress, (shapes.Thing(FAMILY_Craft, 'Craft'),)),
        (apply__after_choice, (shapes.Thing(FAMILY_Craft, 'Craft'),)),
        (
            apply__after_agree_on,
            (
                shapes.Thing(FAMILY_Craft, 'Craft'), shapes.NUMBER, shapes.ListOf(shapes.NUMBER),
                shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_Effect, 'Effect')
            )
        ),
        (
            apply__after_displace,
            (
                shapes.Thing(FAMILY_Craft, 'Craft'), shapes.NUMBER, shapes.ListOf(shapes.NUMBER),
                shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_Effect, 'Effect')
            )
        ),
        (
            combat__after_choice,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Thing(FAMILY_Location, 'Battle')
            )
        ),
        (
            combat__after_choice_2,
            (
                shapes.Thing(FAMILY_Craft, 'Ship'), shapes.Thing(FAMILY_Hex, 'Hex'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Thing(FAMILY_Location, 'Battle')
            )
        ),
        (combat__after_pilot_phase, ()),
        (combat__after_enemy_phase, ()),
        (combat__after_end_of_round, ()),
        (end_of_round__after_advance_sparrow, ()),
        (
            advance_sparrow__each_ship_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Craft')),
                shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex'))
            )
        ),
        (
            advance_sparrow__after_agree_on,
            (
                shapes.Thing(FAMILY_Craft, 'Craft'), shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Craft')),
                shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex'))
            )
        ),
        (
            advance_sparrow__after_displace,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Craft')),
                shapes.Maybe(shapes.Thing(FAMILY_Hex, 'Hex'))
            )
        ),
        (play__after_attempt, ()),
        (play__loop_resumed, ()),
        (play__after_undertake, (shapes.Thing(FAMILY_Location, 'Location'),)),
        (play__after_shopping, (shapes.Thing(FAMILY_Location, 'Location'),)),
        (play__after_voyage, ()),
        (attempt__after_preparation, (shapes.Thing(FAMILY_Location, 'Scenario'),)),
        (attempt__after_combat, (shapes.Thing(FAMILY_Location, 'Scenario'),)),
        (attempt__after_expedition, (shapes.Thing(FAMILY_Location, 'Scenario'),)),
        (undertake__after_attempt, (shapes.Thing(FAMILY_Location, 'Scenario'),)),
        (
            reward__after_train,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Thing(FAMILY_Location, 'Scenario')
            )
        ),
        (voyage__after_action, ()),
        (
            do_travel__after_roll,
            (shapes.ListOf(shapes.Thing(FAMILY_Event, 'Event')), shapes.Thing(FAMILY_Location, 'Location'))
        ),
        (
            do_travel__after_roll_2,
            (shapes.ListOf(shapes.Thing(FAMILY_Event, 'Event')), shapes.Thing(FAMILY_Location, 'Location'))
        ),
        (do_travel__after_chance, (shapes.Thing(FAMILY_Location, 'Location'),)),
        (do_travel__after_encounter, (shapes.Thing(FAMILY_Location, 'Location'),)),
        (encounter__after_action, (shapes.Thing(FAMILY_Event, 'Event'),)),
        (encounter__after_roll_off, (shapes.Thing(FAMILY_Event, 'Event'),)),
        (encounter__after_action_2, ()),
        (roll_off__loop_resumed, (shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),)),
        (
            roll_off__after_thrown,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player'))
            )
        ),
        (
            thrown__after_chance,
            (shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')), shapes.NUMBER, shapes.ListOf(shapes.NUMBER))
        ),
        (pilot_phase__after_rolling, ()),
        (pilot_phase__after_assigning, ()),
        (
            rolling__after_thrown,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))
        ),
        (rolling__after_answers, ()),
        (
            do_reroll__after_gain_stress,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')))
        ),
        (
            roll_again__after_thrown,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')))
        ),
        (assigning__after_answers, ()),
        (take_extra__after_choice, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (take_bonus__after_choice, (shapes.Thing(FAMILY_Craft, 'Ship'), shapes.Thing(FAMILY_System, 'System'))),
        (
            enemy_phase__each_type_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_EnemyType, 'EnemyType')),
                shapes.ListOf(shapes.Thing(FAMILY_Order, 'Order'))
            )
        ),
        (
            enemy_phase__after_chance,
            (
                shapes.ListOf(shapes.Thing(FAMILY_Order, 'Order')), shapes.Thing(FAMILY_EnemyType, 'EnemyType'),
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_EnemyType, 'EnemyType'))
            )
        ),
        (
            enemy_phase__after_obey,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Enemy')),
                shapes.ListOf(shapes.Thing(FAMILY_Order, 'Order'))
            )
        ),
        (
            obey__each_command_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_System, 'Instruction')),
                shapes.Thing(FAMILY_Craft, 'Enemy'), shapes.ListOf(shapes.Thing(FAMILY_System, 'Instruction'))
            )
        ),
        (
            obey__after_come_about,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_System, 'Instruction')),
                shapes.Thing(FAMILY_Craft, 'Enemy'), shapes.ListOf(shapes.Thing(FAMILY_System, 'Instruction'))
            )
        ),
        (
            obey__after_benefit,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_System, 'Instruction')),
                shapes.Thing(FAMILY_Craft, 'Enemy'), shapes.ListOf(shapes.Thing(FAMILY_System, 'Instruction'))
            )
        ),
        (
            obey__after_open_fire,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_System, 'Instruction')),
                shapes.Thing(FAMILY_Craft, 'Enemy'), shapes.ListOf(shapes.Thing(FAMILY_System, 'Instruction'))
            )
        ),
        (
            obey__after_follow,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_System, 'Instruction')),
                shapes.Thing(FAMILY_Craft, 'Enemy'), shapes.ListOf(shapes.Thing(FAMILY_System, 'Instruction'))
            )
        ),
        (open_fire__after_agree_on, (shapes.Thing(FAMILY_System, 'Instruction'), shapes.Thing(FAMILY_Craft, 'Enemy'))),
        (
            come_about__after_agree_on,
            (shapes.Thing(FAMILY_Craft, 'Enemy'), shapes.ListOf(shapes.Thing(FAMILY_System, 'Instruction')))
        ),
        (come_about__after_agree_on_2, (shapes.Thing(FAMILY_Craft, 'Enemy'),)),
        (expedition__after_exploring, (shapes.Thing(FAMILY_Location, 'Expedition'),)),
        (exploring__after_answers, ()),
        (
            do_attempt_point__after_choice,
            (
                shapes.Thing(FAMILY_Player, 'Player'),
                shapes.ListOf(
                    shapes.Pair('pair', {'key': shapes.Thing(FAMILY_Player, 'Player'), 'value': shapes.NUMBER}, {})
                ),
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Thing(FAMILY_Point, 'Point'),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (
            do_attempt_point__after_thrown,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Point, 'Point'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.ListOf(
                    shapes.Pair('pair', {'key': shapes.Thing(FAMILY_Player, 'Player'), 'value': shapes.NUMBER}, {})
                )
            )
        ),
        (
            do_attempt_point__after_settled_roll,
            (
                shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Thing(FAMILY_Point, 'Point'),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (settled_roll__after_choice, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (
            settled_roll__after_thrown,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')))
        ),
        (
            settled_roll__after_choice_2,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')))
        ),
        (
            do_fly__after_do_assign,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')),
                shapes.Thing(FAMILY_System, 'System'), shapes.Thing(FAMILY_Route, 'Route'), shapes.NUMBER
            )
        ),
        (
            do_fly__after_follow,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'),
                shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
            )
        ),
        (
            do_fly__after_gain_stress,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'),
                shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
            )
        ),
        (do_fly__after_take_extra, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'))),
        (do_rotate__after_do_assign, (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER)),
        (
            follow__each_hex_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')), shapes.Thing(FAMILY_Craft, 'Craft'),
                shapes.NUMBER, shapes.Thing(FAMILY_Route, 'Route')
            )
        ),
        (follow__after_warp, ()),
        (
            warp__after_choice,
            (shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')), shapes.Thing(FAMILY_Craft, 'Craft'))
        ),
        (warp__after_choice_2, (shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_Hex, 'Hex'))),
        (whole_game__after_play, ()),
        (whole_game__after_setup, ()),
        (shopping__after_answers, (shapes.Thing(FAMILY_Location, 'Market'),)),
        (
            do_pool__each_player_resumed,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.NUMBER, shapes.NUMBER)
        ),
        (
            do_pool__after_choice,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.NUMBER
            )
        ),
        (do_buy_refit__after_do_pool, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'Refit'))),
        (do_buy_supply__after_do_pool, (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER)),
        (do_buy_ship__after_do_pool, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Craft, 'Ship'))),
        (train__loop_resumed, (shapes.Thing(FAMILY_Crew, 'Pilot'), shapes.Thing(FAMILY_Player, 'Player'))),
        (train__after_choice, (shapes.Thing(FAMILY_Crew, 'Pilot'), shapes.Thing(FAMILY_Player, 'Player'))),
        (agree_on__after_choice, ()),
        (agree_on_2__after_choice, ()),
        (agree_on_3__after_choice, ()),
        (
            setup__after_choice,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))
        ),
        (
            setup__after_choice_2,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Crew, 'Pilot'), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player'))
            )
        ),
        (preparation__after_answers, ()),
        (
            gain_stress__each_time_resumed,
            (shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.Thing(FAMILY_Player, 'Player'))
        ),
        (
            gain_stress__each_time_resumed_2,
            (
                shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER,
                shapes.ListOf(shapes.NUMBER)
            )
        ),
        (
            gain_stress__after_draw_trauma,
            (
                shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER,
                shapes.ListOf(shapes.NUMBER)
            )
        ),
        (draw_trauma__after_chance, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (
            do_repair__after_do_assign,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face')), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_System, 'System'))
            )
        ),
        (
            do_activate__after_do_assign,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'),
                shapes.Thing(FAMILY_Craft, 'Craft'), shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
            )
        ),
        (
            do_activate__after_benefit,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'),
                shapes.ListOf(shapes.Thing(FAMILY_Face, 'Face'))
            )
        ),
        (do_activate__after_take_extra, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_System, 'System'))),
        (
            benefit__after_apply,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Effect, 'Effect')),
                shapes.Thing(FAMILY_Craft, 'Craft'), shapes.Thing(FAMILY_Craft, 'Craft'),
                shapes.Thing(FAMILY_System, 'System')
            )
        ),
        (
            do_call_sparrow__after_choice,
            (
                shapes.Thing(FAMILY_System, 'Refit'), shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Enemy'))
            )
        ),
        (
            do_call_sparrow__after_choice_2,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Thing(FAMILY_System, 'Refit'),
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Enemy'))
            )
        ),
        (
            do_call_sparrow__after_gain_stress,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Thing(FAMILY_System, 'Refit'), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Enemy')), shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player'))
            )
        ),
        (
            do_call_sparrow__after_choice_3,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Thing(FAMILY_System, 'Refit')
            )
        ),
        (
            do_call_sparrow__after_choice_4,
            (shapes.Thing(FAMILY_System, 'Refit'), shapes.ListOf(shapes.Thing(FAMILY_Craft, 'Enemy')))
        ),
        (
            do_call_sparrow__after_benefit,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Thing(FAMILY_System, 'Refit'), shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player'))
            )
        ),
        (
            do_call_sparrow__each_player_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Thing(FAMILY_System, 'Refit'), shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player'))
            )
        ),
    ),
    sites=(
        ASK_setup, ASK_setup_2, ASK_preparation, ASK_combat, ASK_combat_2, ASK_thrown, ASK_rolling, ASK_assigning,
        ASK_take_extra, ASK_take_bonus, ASK_warp, ASK_warp_2, ASK_draw_stack, ASK_negates, ASK_apply, ASK_call_sparrow,
        ASK_call_sparrow_2, ASK_call_sparrow_3, ASK_call_sparrow_4, ASK_draw_trauma, ASK_enemy_phase, ASK_train,
        ASK_voyage, ASK_travel, ASK_encounter, ASK_encounter_2, ASK_exploring, ASK_attempt_point, ASK_settled_roll,
        ASK_settled_roll_2, ASK_shopping, ASK_pool, ASK_agree_on, ASK_agree_on_2, ASK_agree_on_3, ASK_roll
    ),
    phases=(
        'setup', 'preparation', 'combat', 'pilot_phase', 'rolling', 'assigning', 'enemy_phase', 'play', 'voyage',
        'encounter', 'expedition', 'exploring', 'shopping'
    ),
    messages=(
        SAY_it,
        SAY_doubt,
        SAY_it_4,
        SAY_you_have_not_equipped,
        SAY_is_not_an_attack,
        SAY_is_closed_for_this,
        SAY_a_target_lies_outside,
        SAY_cannot_take_target_here,
        SAY_assigns_to_for_base,
        SAY_has_no_such_stress,
        SAY_would_be_out_of,
        SAY_assigns_a_stress_die,
        SAY_attacks_with_and_draws,
        SAY_loses_shield_and_hull,
        SAY_flip_a_card_to,
        SAY_flips_and_takes_no,
        SAY_is_destroyed,
        SAY_has,
        SAY_cancel_which_effect_on,
        SAY_to_which_hex,
        SAY_the_squad_has_made,
        SAY_the_sparrow_shoves_to,
        SAY_the_sparrow_moves_to,
        SAY_begins,
        SAY_ends_in,
        SAY_the_squad_achieves,
        SAY_the_squad_scouts,
        SAY_has_not_been_scouted,
        SAY_is_completed_or_the,
        SAY_lies_in_another_system,
        SAY_needs_the_achievement,
        SAY_the_sparrow_sets_out,
        SAY_event,
        SAY_how_does_the_squad,
        SAY_you_won_the_roll,
        SAY_that_is_no_response,
        SAY_that_needs_the_achievement,
        SAY_that_costs_supply,
        SAY_the_squad_chooses,
        SAY_round,
        SAY_rolls,
        SAY_keeps,
        SAY_your_dice_show,
        SAY_picks_up,
        SAY_picks_up_every_die,
        SAY_re_rolls_and_has,
        SAY_passes,
        SAY_your_unused_dice_are,
        SAY_does_not_take_at,
        SAY_needs_dice,
        SAY_regain_shield,
        SAY_the_command_is,
        SAY_attacks_which_target,
        SAY_turns_towards_which_target,
        SAY_turns_to_face_which,
        SAY_turns_to_face,
        SAY_passes_out,
        SAY_is_not_on_your,
        SAY_is_closed,
        SAY_you_have_left,
        SAY_commit_how_many_dice,
        SAY_rolls_for,
        SAY_succeeds,
        SAY_fails,
        SAY_re_roll_any_of,
        SAY_enters_the,
        SAY_is_not_a_move,
        SAY_you_lack_the_dice,
        SAY_has_no_route,
        SAY_you_cannot_stop_after,
        SAY_takes_another_number_of,
        SAY_assigns_to,
        SAY_turns_to_face_2,
        SAY_flies_to_facing,
        SAY_scrapes_the_asteroids_at,
        SAY_leaves_the_wormhole_at,
        SAY_warps_to_facing,
        SAY_is_forced_to,
        SAY_trade_at_or_leave,
        SAY_that_costs_credit_and,
        SAY_that_costs_credit_which,
        SAY_pay_how_much_of,
        SAY_leaves_the_market,
        SAY_belongs_to,
        SAY_buys,
        SAY_is_not_yours,
        SAY_sells,
        SAY_the_squad_has_already,
        SAY_buys_for_the_sparrow,
        SAY_the_sparrow_has_room,
        SAY_buys_supply,
        SAY_is_not_for_sale,
        SAY_buys_for_the_squad,
        SAY_has_no_trauma,
        SAY_has_a_trauma_treated,
        SAY_spend_a_skill_point,
        SAY_completes,
        SAY_it_5,
        SAY_prepare_for,
        SAY_is_ready,
        SAY_is_not_a_spare,
        SAY_needs_a_ship_of,
        SAY_you_have_no_empty,
        SAY_equips,
        SAY_you_have_not_equipped_2,
        SAY_unequips,
        SAY_gives_to,
        SAY_has_not_joined_the,
        SAY_is_aboard_a_ship,
        SAY_you_have_no_empty_2,
        SAY_takes_aboard,
        SAY_is_not_a_spare_2,
        SAY_fits_to_the_sparrow,
        SAY_is_not_on_the,
        SAY_takes_off_the_sparrow,
        SAY_is_locked_or_already,
        SAY_now_plays,
        SAY_has_not_been_bought,
        SAY_now_flies,
        SAY_has_stress,
        SAY_draws_the_trauma_card,
        SAY_assigns_to_repairs,
        SAY_is_not_a_special,
        SAY_cannot_reach,
        SAY_uses_on,
        SAY_is_not_on_the_2,
        SAY_has_been_used,
        SAY_has_a_range_and,
        SAY_the_squad_lacks_the,
        SAY_you_have_no_die,
        SAY_calls_on_the_sparrow,
        SAY_give_which_die_to,
        SAY_it_2,
        SAY_it_3,
        SAY_a_stunned_ship_cannot,
        SAY_the_targets_must_be,
        SAY_a_target_is_out,
        SAY_s,
        SAY_a_stress_extra_needs,
        SAY_turn_sixth_to_the,
        SAY_start_on_which_hex,
        SAY_face_which_way,
        SAY_scenario_won,
        SAY_scenario_lost,
        SAY_campaign_won,
        SAY_where_does_the_sparrow,
        SAY_there_is_nobody_left,
        SAY_the_squad_cannot_agree,
        SAY_keep_your_dice_or,
        SAY_you_have_used_this,
        SAY_that_needs_stress_faces,
        SAY_assign_dice_or_pass,
        SAY_die,
        SAY_dice,
        SAY_rotate_a_sixth_left,
        SAY_try_a_point_of,
        SAY_a_stop_is_read,
        SAY_everyone_must_be_on,
        SAY_use_how_many_stress,
        SAY_a_slowed_ship_cannot,
        SAY_you_have_rotated_twice,
        SAY_turn_or_sixths_to,
        SAY_facing_which_way,
        SAY_nobody_here_treats_trauma,
        SAY_take_a_pilot,
        SAY_take_a_ship,
        SAY_name_another_player,
        SAY_a_co_pilot_cannot,
        SAY_the_sparrow_has_no,
        SAY_ships_are_changed_only,
        SAY_a_repair_takes_dice,
        SAY_you_have_repaired_this,
        SAY_you_have_points_those,
        SAY_resupply_at_most_different,
        SAY_only_your_own_cards,
        SAY_the_sparrow_has_no_2,
        SAY_who_gives_the_next,
        SAY_the_sparrow_attacks_whom,
        SAY_draw_from_whose_deck,
        SAY_remove_two_minus_ones,
        SAY_add_two_rolling_ones,
        SAY_add_two_plus_twos,
        SAY_add_two_signatures,
        SAY_raise_your_talent_by,
        SAY_take_your_level_ii,
        SAY_raise_your_strength_by,
        SAY_improve_your_ship,
    ),
    invariants=(
        ('one_craft_to_a_hex', one_craft_to_a_hex),
        ('nothing_inside_a_world', nothing_inside_a_world),
        ('tracks_in_bounds', tracks_in_bounds),
        ('dice_in_bounds', dice_in_bounds),
        ('supply_in_bounds', supply_in_bounds),
        ('stress_in_bounds', stress_in_bounds),
        ('decks_keep_their_cards', decks_keep_their_cards),
        ('slots_hold', slots_hold),
        ('only_own_cards_equipped', only_own_cards_equipped),
        ('purses_in_bounds', purses_in_bounds),
    ),
    verdicts=(
        about.Verdict('out of retries', True, bots_stop),
        about.Verdict('endless scenario', True, bots_stop_2),
    ),
    score=bots_score,
)
