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
    'actions.rules': '30e38132e256471a',
    'bots.rules': '98e8d4c39449e01c',
    'building.rules': '007b1ea9f07f1fb9',
    'factions.rules': '51c3e88cf5844352',
    'federations.rules': 'c3df7398dedfef39',
    'game.rules': '80ad0ea9955297e5',
    'look.rules': '3f442b57698c9824',
    'map.rules': '2d4be68e577c2e1c',
    'measures.rules': '9628341ae42cd312',
    'options.rules': '9cb02fe9839892f4',
    'research.rules': 'b8a98c0ca14cd245',
    'resources.rules': '0144453c8f3dfe4f',
    'rounds.rules': '2bd0ec4133165c0b',
    'scoring.rules': 'fe787af242068700',
    'setup.rules': '631aa10b1afddd4e',
    'tiles.rules': '04bd1b5042657449',
}


class State(World):
    __slots__ = (
        'Game_round_number', 'Game_turn_order', 'Game_passed', 'Game_boosters', 'Game_offers',
        'Game_terraforming_token', 'Game_used_actions', 'Game_final_tiles', 'Game_round_tiles', 'Game_round_tile',
        'Game_late_offers', 'Player_faction', 'Player_vp', 'Player_credits', 'Player_ore', 'Player_knowledge',
        'Player_qic', 'Player_tokens', 'Player_level', 'Player_structures', 'Player_built', 'Player_gaiaformers',
        'Player_booster', 'Player_tiles', 'Player_covered', 'Player_satellites', 'Player_federated',
        'Player_federations', 'Player_federation_tokens', 'Player_green_tokens', 'Player_final_counts',
        'Player_final_vp', 'Player_brainstone', 'Player_space_stations', 'Player_resting_gaiaformers', 'Hex_sector',
        'Hex_planet', 'Hex_host', 'Hex_gaiaformer', 'Structure_type', 'Structure_owner', 'Structure_at',
        'Track_standard_tile', 'Track_advanced_tile', 'FederationToken_supply', 'Game_all_Player', 'Game_all_Structure'
    )


# ---- Things

[Red, Blue, Green, Yellow] = range(4)
[I, II, III, Area_gaia_area] = range(4)
[
    Exchange_power_qic, Exchange_power_knowledge, Exchange_power_ore, Exchange_power_credit, Exchange_qic_ore,
    Exchange_knowledge_credit, Exchange_ore_credit, Exchange_ore_token, Exchange_credits_qic,
    Exchange_credits_knowledge, Exchange_credits_ore, Exchange_gaia_qic, Exchange_gaia_knowledge, Exchange_gaia_ore,
    Exchange_gaia_credit
] = range(15)
[
    Planet_terra, Planet_oxide, Planet_volcanic, Planet_desert, Planet_swamp, Planet_titanium, Planet_ice, Planet_gaia,
    Planet_transdim, Planet_lost
] = range(10)
[
    Hex_a12, Hex_a13, Hex_a14, Hex_b11, Hex_b12, Hex_b13, Hex_b14, Hex_c10, Hex_c11, Hex_c12, Hex_c13, Hex_c14, Hex_c15,
    Hex_c16, Hex_c17, Hex_d7, Hex_d8, Hex_d9, Hex_d10, Hex_d11, Hex_d12, Hex_d13, Hex_d14, Hex_d15, Hex_d16, Hex_d17,
    Hex_e6, Hex_e7, Hex_e8, Hex_e9, Hex_e10, Hex_e11, Hex_e12, Hex_e13, Hex_e14, Hex_e15, Hex_e16, Hex_e17, Hex_f5,
    Hex_f6, Hex_f7, Hex_f8, Hex_f9, Hex_f10, Hex_f11, Hex_f12, Hex_f13, Hex_f14, Hex_f15, Hex_f16, Hex_g5, Hex_g6,
    Hex_g7, Hex_g8, Hex_g9, Hex_g10, Hex_g11, Hex_g12, Hex_g13, Hex_g14, Hex_g15, Hex_h5, Hex_h6, Hex_h7, Hex_h8,
    Hex_h9, Hex_h10, Hex_h11, Hex_h12, Hex_h13, Hex_h14, Hex_h15, Hex_i5, Hex_i6, Hex_i7, Hex_i8, Hex_i9, Hex_i10,
    Hex_i11, Hex_i12, Hex_i13, Hex_i14, Hex_i15, Hex_j4, Hex_j5, Hex_j6, Hex_j7, Hex_j8, Hex_j9, Hex_j10, Hex_j11,
    Hex_j12, Hex_j13, Hex_j14, Hex_j15, Hex_k3, Hex_k4, Hex_k5, Hex_k6, Hex_k7, Hex_k8, Hex_k9, Hex_k10, Hex_k11,
    Hex_k12, Hex_k13, Hex_k14, Hex_l3, Hex_l4, Hex_l5, Hex_l6, Hex_l7, Hex_l8, Hex_l9, Hex_l10, Hex_l11, Hex_l12,
    Hex_l13, Hex_m3, Hex_m4, Hex_m5, Hex_m6, Hex_m7, Hex_m8, Hex_m9, Hex_m10, Hex_m11, Hex_m12, Hex_m13, Hex_n3, Hex_n4,
    Hex_n5, Hex_n6, Hex_n7, Hex_n8, Hex_n9, Hex_n10, Hex_n11, Hex_n12, Hex_n13, Hex_o2, Hex_o3, Hex_o4, Hex_o5, Hex_o6,
    Hex_o7, Hex_o8, Hex_o9, Hex_o10, Hex_o11, Hex_o12, Hex_o13, Hex_p1, Hex_p2, Hex_p3, Hex_p4, Hex_p5, Hex_p6, Hex_p7,
    Hex_p8, Hex_p9, Hex_p10, Hex_p11, Hex_p12, Hex_q1, Hex_q2, Hex_q3, Hex_q4, Hex_q5, Hex_q6, Hex_q7, Hex_q8, Hex_q9,
    Hex_q10, Hex_q11, Hex_r1, Hex_r2, Hex_r3, Hex_r4, Hex_r5, Hex_r6, Hex_r7, Hex_r8, Hex_s4, Hex_s5, Hex_s6, Hex_s7,
    Hex_t4, Hex_t5, Hex_t6
] = range(190)
[S1, S2, S3, S4, S5A, S5B, S6A, S6B, S7A, S7B, S8, S9, S10] = range(13)
[MapStyle_first_game, MapStyle_random, MapStyle_by_hand] = range(3)
[
    Piece_mine, Piece_trading_station, Piece_lab, Piece_institute, Piece_academy_knowledge, Piece_academy_action,
    Piece_lost_planet
] = range(7)
[Track_terraforming, Track_navigation, Track_ai, Track_gaia, Track_economy, Track_science] = range(6)
[
    Terraforming_1, Terraforming_4, Navigation_1, Navigation_3, AI_1, AI_2, AI_3, AI_4, AI_5, Gaia_1, Gaia_2, Gaia_3,
    Gaia_4, Gaia_5, Economy_1, Economy_2, Economy_3, Economy_4, Economy_5, Science_1, Science_2, Science_3, Science_4,
    Science_5
] = range(24)
[
    FederationToken_vp12, FederationToken_vp8_qic, FederationToken_vp8_tokens, FederationToken_vp7_ore,
    FederationToken_vp7_credits, FederationToken_vp6_knowledge, FederationToken_gleens
] = range(7)
[
    BoardAction_knowledge_3, BoardAction_steps_2, BoardAction_ore_2, BoardAction_credits_7, BoardAction_knowledge_2,
    BoardAction_steps_1, BoardAction_tokens_2, BoardAction_qic_tech, BoardAction_qic_rescore, BoardAction_qic_types
] = range(10)
[
    FinalTile_most_structures, FinalTile_most_federated_structures, FinalTile_most_planet_types,
    FinalTile_most_gaia_planets, FinalTile_most_sectors, FinalTile_most_satellites
] = range(6)
[
    RoundTile_mine_2, RoundTile_gaia_mine_3, RoundTile_gaia_mine_4, RoundTile_station_3, RoundTile_station_4,
    RoundTile_big_5, RoundTile_big_5_2, RoundTile_step_2, RoundTile_research_2, RoundTile_federation_5
] = range(10)
[
    Booster_ore_knowledge, Booster_ore_tokens, Booster_credits_qic, Booster_step, Booster_range, Booster_pass_mines,
    Booster_pass_stations, Booster_pass_labs, Booster_pass_big, Booster_pass_gaia
] = range(10)
[
    Tech_ore_qic, Tech_vp_7, Tech_income_ore_power, Tech_income_knowledge_credit, Tech_income_credits,
    Tech_knowledge_per_type, Tech_big_value_4, Tech_gaia_mine_vp, Tech_charge_4, Tech_adv_now_mines,
    Tech_adv_now_stations, Tech_adv_now_gaia, Tech_adv_now_sector_vp, Tech_adv_now_sector_ore, Tech_adv_now_federations,
    Tech_adv_pass_federations, Tech_adv_pass_labs, Tech_adv_pass_types, Tech_adv_mine_vp, Tech_adv_station_vp,
    Tech_adv_research_vp, Tech_adv_qic_credits, Tech_adv_ore_3, Tech_adv_knowledge_3
] = range(24)
[
    Terrans, Lantids, Xenos, Gleens, Taklons, Ambas, Hadsch_Hallas, Ivits, Geodens, Bal_Taks, Firaks, Bescods, Nevlas,
    Itars
] = range(14)
[BrainstoneBurn_move_it, BrainstoneBurn_keep_it, BrainstoneBurn_discard_it] = range(3)
[TokenTiming_token_before, TokenTiming_token_after] = range(2)
[Signal_go_on] = range(1)
[
    Direction_south_east, Direction_south, Direction_south_west, Direction_north_west, Direction_north,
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
FAMILY_Area = shapes.Family(
    'Area', (('I', 'I', 'Area'), ('II', 'II', 'Area'), ('III', 'III', 'Area'), ('gaia_area', 'gaia area', 'Area')), (),
    is_enum=True
)
FAMILY_Exchange = shapes.Family(
    'Exchange',
    (
        ('power_qic', 'power qic', 'CommonExchange'), ('power_knowledge', 'power knowledge', 'CommonExchange'),
        ('power_ore', 'power ore', 'CommonExchange'), ('power_credit', 'power credit', 'CommonExchange'),
        ('qic_ore', 'qic ore', 'CommonExchange'), ('knowledge_credit', 'knowledge credit', 'CommonExchange'),
        ('ore_credit', 'ore credit', 'CommonExchange'), ('ore_token', 'ore token', 'CommonExchange'),
        ('credits_qic', 'credits qic', 'FactionExchange'),
        ('credits_knowledge', 'credits knowledge', 'FactionExchange'),
        ('credits_ore', 'credits ore', 'FactionExchange'), ('gaia_qic', 'gaia qic', 'FactionExchange'),
        ('gaia_knowledge', 'gaia knowledge', 'FactionExchange'), ('gaia_ore', 'gaia ore', 'FactionExchange'),
        ('gaia_credit', 'gaia credit', 'FactionExchange')
    ),
    (), is_enum=False
)
FAMILY_Planet = shapes.Family(
    'Planet',
    (
        ('terra', 'terra', 'Planet'), ('oxide', 'oxide', 'Planet'), ('volcanic', 'volcanic', 'Planet'),
        ('desert', 'desert', 'Planet'), ('swamp', 'swamp', 'Planet'), ('titanium', 'titanium', 'Planet'),
        ('ice', 'ice', 'Planet'), ('gaia', 'gaia', 'Planet'), ('transdim', 'transdim', 'Planet'),
        ('lost', 'lost', 'Planet')
    ),
    (), is_enum=False
)
FAMILY_Hex = shapes.Family(
    'Hex',
    (
        ('a12', 'a12', 'Hex'), ('a13', 'a13', 'Hex'), ('a14', 'a14', 'Hex'), ('b11', 'b11', 'Hex'),
        ('b12', 'b12', 'Hex'), ('b13', 'b13', 'Hex'), ('b14', 'b14', 'Hex'), ('c10', 'c10', 'Hex'),
        ('c11', 'c11', 'Hex'), ('c12', 'c12', 'Hex'), ('c13', 'c13', 'Hex'), ('c14', 'c14', 'Hex'),
        ('c15', 'c15', 'Hex'), ('c16', 'c16', 'Hex'), ('c17', 'c17', 'Hex'), ('d7', 'd7', 'Hex'), ('d8', 'd8', 'Hex'),
        ('d9', 'd9', 'Hex'), ('d10', 'd10', 'Hex'), ('d11', 'd11', 'Hex'), ('d12', 'd12', 'Hex'), ('d13', 'd13', 'Hex'),
        ('d14', 'd14', 'Hex'), ('d15', 'd15', 'Hex'), ('d16', 'd16', 'Hex'), ('d17', 'd17', 'Hex'), ('e6', 'e6', 'Hex'),
        ('e7', 'e7', 'Hex'), ('e8', 'e8', 'Hex'), ('e9', 'e9', 'Hex'), ('e10', 'e10', 'Hex'), ('e11', 'e11', 'Hex'),
        ('e12', 'e12', 'Hex'), ('e13', 'e13', 'Hex'), ('e14', 'e14', 'Hex'), ('e15', 'e15', 'Hex'),
        ('e16', 'e16', 'Hex'), ('e17', 'e17', 'Hex'), ('f5', 'f5', 'Hex'), ('f6', 'f6', 'Hex'), ('f7', 'f7', 'Hex'),
        ('f8', 'f8', 'Hex'), ('f9', 'f9', 'Hex'), ('f10', 'f10', 'Hex'), ('f11', 'f11', 'Hex'), ('f12', 'f12', 'Hex'),
        ('f13', 'f13', 'Hex'), ('f14', 'f14', 'Hex'), ('f15', 'f15', 'Hex'), ('f16', 'f16', 'Hex'), ('g5', 'g5', 'Hex'),
        ('g6', 'g6', 'Hex'), ('g7', 'g7', 'Hex'), ('g8', 'g8', 'Hex'), ('g9', 'g9', 'Hex'), ('g10', 'g10', 'Hex'),
        ('g11', 'g11', 'Hex'), ('g12', 'g12', 'Hex'), ('g13', 'g13', 'Hex'), ('g14', 'g14', 'Hex'),
        ('g15', 'g15', 'Hex'), ('h5', 'h5', 'Hex'), ('h6', 'h6', 'Hex'), ('h7', 'h7', 'Hex'), ('h8', 'h8', 'Hex'),
        ('h9', 'h9', 'Hex'), ('h10', 'h10', 'Hex'), ('h11', 'h11', 'Hex'), ('h12', 'h12', 'Hex'), ('h13', 'h13', 'Hex'),
        ('h14', 'h14', 'Hex'), ('h15', 'h15', 'Hex'), ('i5', 'i5', 'Hex'), ('i6', 'i6', 'Hex'), ('i7', 'i7', 'Hex'),
        ('i8', 'i8', 'Hex'), ('i9', 'i9', 'Hex'), ('i10', 'i10', 'Hex'), ('i11', 'i11', 'Hex'), ('i12', 'i12', 'Hex'),
        ('i13', 'i13', 'Hex'), ('i14', 'i14', 'Hex'), ('i15', 'i15', 'Hex'), ('j4', 'j4', 'Hex'), ('j5', 'j5', 'Hex'),
        ('j6', 'j6', 'Hex'), ('j7', 'j7', 'Hex'), ('j8', 'j8', 'Hex'), ('j9', 'j9', 'Hex'), ('j10', 'j10', 'Hex'),
        ('j11', 'j11', 'Hex'), ('j12', 'j12', 'Hex'), ('j13', 'j13', 'Hex'), ('j14', 'j14', 'Hex'),
        ('j15', 'j15', 'Hex'), ('k3', 'k3', 'Hex'), ('k4', 'k4', 'Hex'), ('k5', 'k5', 'Hex'), ('k6', 'k6', 'Hex'),
        ('k7', 'k7', 'Hex'), ('k8', 'k8', 'Hex'), ('k9', 'k9', 'Hex'), ('k10', 'k10', 'Hex'), ('k11', 'k11', 'Hex'),
        ('k12', 'k12', 'Hex'), ('k13', 'k13', 'Hex'), ('k14', 'k14', 'Hex'), ('l3', 'l3', 'Hex'), ('l4', 'l4', 'Hex'),
        ('l5', 'l5', 'Hex'), ('l6', 'l6', 'Hex'), ('l7', 'l7', 'Hex'), ('l8', 'l8', 'Hex'), ('l9', 'l9', 'Hex'),
        ('l10', 'l10', 'Hex'), ('l11', 'l11', 'Hex'), ('l12', 'l12', 'Hex'), ('l13', 'l13', 'Hex'), ('m3', 'm3', 'Hex'),
        ('m4', 'm4', 'Hex'), ('m5', 'm5', 'Hex'), ('m6', 'm6', 'Hex'), ('m7', 'm7', 'Hex'), ('m8', 'm8', 'Hex'),
        ('m9', 'm9', 'Hex'), ('m10', 'm10', 'Hex'), ('m11', 'm11', 'Hex'), ('m12', 'm12', 'Hex'), ('m13', 'm13', 'Hex'),
        ('n3', 'n3', 'Hex'), ('n4', 'n4', 'Hex'), ('n5', 'n5', 'Hex'), ('n6', 'n6', 'Hex'), ('n7', 'n7', 'Hex'),
        ('n8', 'n8', 'Hex'), ('n9', 'n9', 'Hex'), ('n10', 'n10', 'Hex'), ('n11', 'n11', 'Hex'), ('n12', 'n12', 'Hex'),
        ('n13', 'n13', 'Hex'), ('o2', 'o2', 'Hex'), ('o3', 'o3', 'Hex'), ('o4', 'o4', 'Hex'), ('o5', 'o5', 'Hex'),
        ('o6', 'o6', 'Hex'), ('o7', 'o7', 'Hex'), ('o8', 'o8', 'Hex'), ('o9', 'o9', 'Hex'), ('o10', 'o10', 'Hex'),
        ('o11', 'o11', 'Hex'), ('o12', 'o12', 'Hex'), ('o13', 'o13', 'Hex'), ('p1', 'p1', 'Hex'), ('p2', 'p2', 'Hex'),
        ('p3', 'p3', 'Hex'), ('p4', 'p4', 'Hex'), ('p5', 'p5', 'Hex'), ('p6', 'p6', 'Hex'), ('p7', 'p7', 'Hex'),
        ('p8', 'p8', 'Hex'), ('p9', 'p9', 'Hex'), ('p10', 'p10', 'Hex'), ('p11', 'p11', 'Hex'), ('p12', 'p12', 'Hex'),
        ('q1', 'q1', 'Hex'), ('q2', 'q2', 'Hex'), ('q3', 'q3', 'Hex'), ('q4', 'q4', 'Hex'), ('q5', 'q5', 'Hex'),
        ('q6', 'q6', 'Hex'), ('q7', 'q7', 'Hex'), ('q8', 'q8', 'Hex'), ('q9', 'q9', 'Hex'), ('q10', 'q10', 'Hex'),
        ('q11', 'q11', 'Hex'), ('r1', 'r1', 'Hex'), ('r2', 'r2', 'Hex'), ('r3', 'r3', 'Hex'), ('r4', 'r4', 'Hex'),
        ('r5', 'r5', 'Hex'), ('r6', 'r6', 'Hex'), ('r7', 'r7', 'Hex'), ('r8', 'r8', 'Hex'), ('s4', 's4', 'Hex'),
        ('s5', 's5', 'Hex'), ('s6', 's6', 'Hex'), ('s7', 's7', 'Hex'), ('t4', 't4', 'Hex'), ('t5', 't5', 'Hex'),
        ('t6', 't6', 'Hex')
    ),
    (), is_enum=False
)
FAMILY_Sector = shapes.Family(
    'Sector',
    (
        ('S1', 'S1', 'Sector'), ('S2', 'S2', 'Sector'), ('S3', 'S3', 'Sector'), ('S4', 'S4', 'Sector'),
        ('S5A', 'S5A', 'Sector'), ('S5B', 'S5B', 'Sector'), ('S6A', 'S6A', 'Sector'), ('S6B', 'S6B', 'Sector'),
        ('S7A', 'S7A', 'Sector'), ('S7B', 'S7B', 'Sector'), ('S8', 'S8', 'Sector'), ('S9', 'S9', 'Sector'),
        ('S10', 'S10', 'Sector')
    ),
    (), is_enum=False
)
FAMILY_MapStyle = shapes.Family(
    'MapStyle',
    (('first_game', 'first game', 'MapStyle'), ('random', 'random', 'MapStyle'), ('by_hand', 'by hand', 'MapStyle')),
    (), is_enum=True
)
FAMILY_Piece = shapes.Family(
    'Piece',
    (
        ('mine', 'mine', 'Piece'), ('trading_station', 'trading station', 'Piece'), ('lab', 'lab', 'Piece'),
        ('institute', 'institute', 'Piece'), ('academy_knowledge', 'academy knowledge', 'Piece'),
        ('academy_action', 'academy action', 'Piece'), ('lost_planet', 'lost planet', 'Piece')
    ),
    (), is_enum=False
)
FAMILY_Structure = shapes.Family('Structure', (), (('Structure', 'Structure', 'Structure'),), is_enum=False)
FAMILY_Track = shapes.Family(
    'Track',
    (
        ('terraforming', 'terraforming', 'Track'), ('navigation', 'navigation', 'Track'), ('ai', 'ai', 'Track'),
        ('gaia', 'gaia', 'Track'), ('economy', 'economy', 'Track'), ('science', 'science', 'Track')
    ),
    (), is_enum=False
)
FAMILY_Level = shapes.Family(
    'Level',
    (
        ('Terraforming_1', 'Terraforming 1', 'Level'), ('Terraforming_4', 'Terraforming 4', 'Level'),
        ('Navigation_1', 'Navigation 1', 'Level'), ('Navigation_3', 'Navigation 3', 'Level'), ('AI_1', 'AI 1', 'Level'),
        ('AI_2', 'AI 2', 'Level'), ('AI_3', 'AI 3', 'Level'), ('AI_4', 'AI 4', 'Level'), ('AI_5', 'AI 5', 'Level'),
        ('Gaia_1', 'Gaia 1', 'Level'), ('Gaia_2', 'Gaia 2', 'Level'), ('Gaia_3', 'Gaia 3', 'Level'),
        ('Gaia_4', 'Gaia 4', 'Level'), ('Gaia_5', 'Gaia 5', 'Level'), ('Economy_1', 'Economy 1', 'Level'),
        ('Economy_2', 'Economy 2', 'Level'), ('Economy_3', 'Economy 3', 'Level'), ('Economy_4', 'Economy 4', 'Level'),
        ('Economy_5', 'Economy 5', 'Level'), ('Science_1', 'Science 1', 'Level'), ('Science_2', 'Science 2', 'Level'),
        ('Science_3', 'Science 3', 'Level'), ('Science_4', 'Science 4', 'Level'), ('Science_5', 'Science 5', 'Level')
    ),
    (), is_enum=False
)
FAMILY_FederationToken = shapes.Family(
    'FederationToken',
    (
        ('vp12', 'vp12', 'FederationToken'), ('vp8_qic', 'vp8 qic', 'FederationToken'),
        ('vp8_tokens', 'vp8 tokens', 'FederationToken'), ('vp7_ore', 'vp7 ore', 'FederationToken'),
        ('vp7_credits', 'vp7 credits', 'FederationToken'), ('vp6_knowledge', 'vp6 knowledge', 'FederationToken'),
        ('gleens', 'gleens', 'FederationToken')
    ),
    (), is_enum=False
)
FAMILY_BoardAction = shapes.Family(
    'BoardAction',
    (
        ('knowledge_3', 'knowledge 3', 'BoardAction'), ('steps_2', 'steps 2', 'BoardAction'),
        ('ore_2', 'ore 2', 'BoardAction'), ('credits_7', 'credits 7', 'BoardAction'),
        ('knowledge_2', 'knowledge 2', 'BoardAction'), ('steps_1', 'steps 1', 'BoardAction'),
        ('tokens_2', 'tokens 2', 'BoardAction'), ('qic_tech', 'qic tech', 'BoardAction'),
        ('qic_rescore', 'qic rescore', 'BoardAction'), ('qic_types', 'qic types', 'BoardAction')
    ),
    (), is_enum=False
)
FAMILY_FinalTile = shapes.Family(
    'FinalTile',
    (
        ('most_structures', 'most structures', 'FinalTile'),
        ('most_federated_structures', 'most federated structures', 'FinalTile'),
        ('most_planet_types', 'most planet types', 'FinalTile'),
        ('most_gaia_planets', 'most gaia planets', 'FinalTile'), ('most_sectors', 'most sectors', 'FinalTile'),
        ('most_satellites', 'most satellites', 'FinalTile')
    ),
    (), is_enum=False
)
FAMILY_RoundTile = shapes.Family(
    'RoundTile',
    (
        ('mine_2', 'mine 2', 'RoundTile'), ('gaia_mine_3', 'gaia mine 3', 'RoundTile'),
        ('gaia_mine_4', 'gaia mine 4', 'RoundTile'), ('station_3', 'station 3', 'RoundTile'),
        ('station_4', 'station 4', 'RoundTile'), ('big_5', 'big 5', 'RoundTile'), ('big_5_2', 'big 5', 'RoundTile'),
        ('step_2', 'step 2', 'RoundTile'), ('research_2', 'research 2', 'RoundTile'),
        ('federation_5', 'federation 5', 'RoundTile')
    ),
    (), is_enum=False
)
FAMILY_Booster = shapes.Family(
    'Booster',
    (
        ('ore_knowledge', 'ore knowledge', 'Booster'), ('ore_tokens', 'ore tokens', 'Booster'),
        ('credits_qic', 'credits qic', 'Booster'), ('step', 'step', 'Booster'), ('range', 'range', 'Booster'),
        ('pass_mines', 'pass mines', 'Booster'), ('pass_stations', 'pass stations', 'Booster'),
        ('pass_labs', 'pass labs', 'Booster'), ('pass_big', 'pass big', 'Booster'),
        ('pass_gaia', 'pass gaia', 'Booster')
    ),
    (), is_enum=False
)
FAMILY_Tech = shapes.Family(
    'Tech',
    (
        ('ore_qic', 'ore qic', 'StandardTech'), ('vp_7', 'vp 7', 'StandardTech'),
        ('income_ore_power', 'income ore power', 'StandardTech'),
        ('income_knowledge_credit', 'income knowledge credit', 'StandardTech'),
        ('income_credits', 'income credits', 'StandardTech'),
        ('knowledge_per_type', 'knowledge per type', 'StandardTech'), ('big_value_4', 'big value 4', 'StandardTech'),
        ('gaia_mine_vp', 'gaia mine vp', 'StandardTech'), ('charge_4', 'charge 4', 'StandardTech'),
        ('adv_now_mines', 'adv now mines', 'AdvancedTech'), ('adv_now_stations', 'adv now stations', 'AdvancedTech'),
        ('adv_now_gaia', 'adv now gaia', 'AdvancedTech'), ('adv_now_sector_vp', 'adv now sector vp', 'AdvancedTech'),
        ('adv_now_sector_ore', 'adv now sector ore', 'AdvancedTech'),
        ('adv_now_federations', 'adv now federations', 'AdvancedTech'),
        ('adv_pass_federations', 'adv pass federations', 'AdvancedTech'),
        ('adv_pass_labs', 'adv pass labs', 'AdvancedTech'), ('adv_pass_types', 'adv pass types', 'AdvancedTech'),
        ('adv_mine_vp', 'adv mine vp', 'AdvancedTech'), ('adv_station_vp', 'adv station vp', 'AdvancedTech'),
        ('adv_research_vp', 'adv research vp', 'AdvancedTech'), ('adv_qic_credits', 'adv qic credits', 'AdvancedTech'),
        ('adv_ore_3', 'adv ore 3', 'AdvancedTech'), ('adv_knowledge_3', 'adv knowledge 3', 'AdvancedTech')
    ),
    (), is_enum=False
)
FAMILY_Faction = shapes.Family(
    'Faction',
    (
        ('Terrans', 'Terrans', 'Faction'), ('Lantids', 'Lantids', 'Faction'), ('Xenos', 'Xenos', 'Faction'),
        ('Gleens', 'Gleens', 'Faction'), ('Taklons', 'Taklons', 'Faction'), ('Ambas', 'Ambas', 'Faction'),
        ('Hadsch_Hallas', 'Hadsch Hallas', 'Faction'), ('Ivits', 'Ivits', 'Faction'), ('Geodens', 'Geodens', 'Faction'),
        ('Bal_Taks', 'Bal Taks', 'Faction'), ('Firaks', 'Firaks', 'Faction'), ('Bescods', 'Bescods', 'Faction'),
        ('Nevlas', 'Nevlas', 'Faction'), ('Itars', 'Itars', 'Faction')
    ),
    (), is_enum=False
)
FAMILY_BrainstoneBurn = shapes.Family(
    'BrainstoneBurn',
    (
        ('move_it', 'move it', 'BrainstoneBurn'), ('keep_it', 'keep it', 'BrainstoneBurn'),
        ('discard_it', 'discard it', 'BrainstoneBurn')
    ),
    (), is_enum=True
)
FAMILY_TokenTiming = shapes.Family(
    'TokenTiming', (('token_before', 'token before', 'TokenTiming'), ('token_after', 'token after', 'TokenTiming')), (),
    is_enum=True
)
FAMILY_Signal = shapes.Family('Signal', (('go_on', 'go on', 'Signal'),), (), is_enum=True)
FAMILY_Direction = shapes.Family(
    'Direction',
    (
        ('south_east', 'south east', 'Direction'), ('south', 'south', 'Direction'),
        ('south_west', 'south west', 'Direction'), ('north_west', 'north west', 'Direction'),
        ('north', 'north', 'Direction'), ('north_east', 'north east', 'Direction')
    ),
    (), is_enum=True
)

# ---- Messages

SAY_has_been_taken_this = about.Message(
    ('', ' has been taken this round.'), (shapes.Thing(FAMILY_BoardAction, 'BoardAction'),), rule='unused'
)
SAY_you_cannot_build_a = about.Message(('You cannot build a mine with those steps.',), (), rule='ends_in_a_mine')
SAY_there_is_no_tech = about.Message(('There is no tech tile that you can take.',), (), rule='tile_to_take')
SAY_you_have_no_federation = about.Message(('You have no federation token.',), (), rule='own_token')
SAY_you_have_no_room = about.Message(
    ('You have no room for ', '.'),
    (
        shapes.Record(
            'Goods',
            {
                'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER, 'knowledge': shapes.NUMBER,
                'qic': shapes.NUMBER, 'tokens': shapes.NUMBER, 'charge': shapes.NUMBER, 'power': shapes.NUMBER,
                'gaiaformers': shapes.NUMBER
            },
            {
                'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0, 'power': 0,
                'gaiaformers': 0
            }
        ),
    ),
    rule='not_wasted'
)
SAY_takes_the_board_action = about.Message(
    ('', ' takes the board action ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_BoardAction, 'BoardAction'))
)
SAY_build_a_mine_with = about.Message(('Build a mine with ', ' free step', '.'), (shapes.NUMBER, shapes.TEXT))
SAY_it = about.Message(('',), ())
SAY_s = about.Message(('s',), ())
SAY_builds_a_mine_on = about.Message(
    ('', ' builds a mine on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_score_which_token_again = about.Message(('Score which token again?',), ())
SAY_action_academy_is_not = about.Message(('action academy is not in force for you.',), (), rule='in_force')
SAY_you_can_do_that = about.Message(('You can do that only once per round.',), (), rule='once_per_round')
SAY_uses_the_academy_s = about.Message(('', " uses the academy's action."), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_has_no_planet_that = about.Message(
    ('', ' has no planet that can take a mine.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='habitable'
)
SAY_is_colonised_already = about.Message(
    ('', ' is colonised already.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='uncolonised'
)
SAY_has_a_gaiaformer_on = about.Message(
    ('', ' has a gaiaformer on ', '.'),
    (shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')), shapes.Thing(FAMILY_Hex, 'Hex')), rule='unclaimed'
)
SAY_reaching_takes_q_i = about.Message(
    ('Reaching ', ' takes ', ' Q.I.C., and you have ', '.'),
    (shapes.Thing(FAMILY_Hex, 'Hex'), shapes.NUMBER, shapes.NUMBER), rule='in_range'
)
SAY_all_your_mines_are = about.Message(('All your mines are on the map.',), (), rule='mine_left')
SAY_needs_no_terraforming = about.Message(
    ('', ' needs no terraforming.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='steps_used'
)
SAY_you_have_no_gaiaformer = about.Message(('You have no gaiaformer available.',), (), rule='gaiaformer_ready')
SAY_has_no_planet = about.Message(('', ' has no planet.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='a_planet')
SAY_starts_a_gaia_project = about.Message(
    ('', ' starts a Gaia project on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_is_not_a_free = about.Message(
    ('', ' is not a free transdim planet.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='transdim_planet'
)
SAY_is_not_one_of = about.Message(
    ('', ' is not one of your colonies.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='own_colony'
)
SAY_your_cannot_become_that = about.Message(
    ('Your ', ' cannot become that.'), (shapes.Thing(FAMILY_Piece, 'Piece'),), rule='upgrade_path'
)
SAY_you_have_no_left = about.Message(
    ('You have no ', ' left.'), (shapes.Thing(FAMILY_Piece, 'Piece'),), rule='piece_left'
)
SAY_upgrades_the_on_to = about.Message(
    ('', ' upgrades the ', ' on ', ' to the ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Piece, 'Piece'), shapes.Thing(FAMILY_Hex, 'Hex'),
        shapes.Thing(FAMILY_Piece, 'Piece')
    )
)
SAY_exchange_any_of_returning = about.Message(('Exchange any of ', ' returning power?'), (shapes.NUMBER,))
SAY_where_does_the_brainstone = about.Message(('Where does the brainstone end up?',), ())
SAY_what_does_burning_do = about.Message(('What does burning do to the brainstone?',), ())
SAY_is_the_brainstone_one = about.Message(
    ('Is the brainstone one of the ', ' token', '?'), (shapes.NUMBER, shapes.TEXT)
)
SAY_gain_a_token_and = about.Message(('Gain a token, and charge up to ', ' power for 1 VP less?'), (shapes.NUMBER,))
SAY_is_not_in_force = about.Message(
    ('', ' is not in force for you.'), (shapes.Thing(FAMILY_Faction, 'Faction'),), rule='in_force'
)
SAY_you_need_your_institute = about.Message(('You need your institute.',), (), rule='institute_built')
SAY_you_have_no_mine = about.Message(('You have no mine on ', '.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='own_mine')
SAY_swaps_the_institute_with = about.Message(
    ('', ' swaps the institute with the mine on ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_you_have_no_space = about.Message(('You have no space station left.',), (), rule='station_left')
SAY_is_not_empty_space = about.Message(
    ('', ' is not empty space.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='empty_hex'
)
SAY_places_a_space_station = about.Message(
    ('', ' places a space station on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_rests_a_gaiaformer_to = about.Message(
    ('', ' rests a gaiaformer to gain Q.I.C.'), (shapes.Thing(FAMILY_Player, 'Player'),)
)
SAY_you_have_no_trading = about.Message(('You have no trading station left.',), (), rule='piece_left')
SAY_you_cannot_advance_on = about.Message(('You cannot advance on any track.',), (), rule='track_open')
SAY_you_have_no_lab = about.Message(('You have no lab on ', '.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='own_lab')
SAY_downgrades_the_lab_on = about.Message(
    ('', ' downgrades the lab on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_you_cannot_advance_on_2 = about.Message(('You cannot advance on your lowest tracks.',), (), rule='track_open')
SAY_catches_up_on_a = about.Message(('', ' catches up on a lowest track.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_you_have_no_token = about.Message(('You have no token in area III.',), (), rule='charged_token')
SAY_moves_a_token_to = about.Message(
    ('', ' moves a token to the Gaia area to gain knowledge.'), (shapes.Thing(FAMILY_Player, 'Player'),)
)
SAY_discard_tokens_from_your = about.Message(
    ('Discard ', ' tokens from your Gaia area for a tech tile?'), (shapes.NUMBER,)
)
SAY_no_federation_token_is = about.Message(('No federation token is left.',), (), rule='token_left')
SAY_a_new_federation_cannot = about.Message(
    ('A new federation cannot lie on or next to one of your earlier ones.',), (), rule='apart_from_others'
)
SAY_a_satellite_cannot_stand = about.Message(
    ('A satellite cannot stand on ', '.'), (shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')),), rule='in_empty_space'
)
SAY_a_federation_is_one = about.Message(('A federation is one connected group.',), (), rule='connected')
SAY_the_federation_touches_which = about.Message(
    ('The federation touches ', ', which must be part of it.'), (shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')),),
    rule='whole_clusters'
)
SAY_this_is_worth_and = about.Message(
    ('This is worth ', ', and you need ', '.'), (shapes.NUMBER, shapes.NUMBER), rule='enough_value'
)
SAY_you_have_only_satellite = about.Message(
    ('You have only ', ' satellite', ' left.'), (shapes.NUMBER, shapes.TEXT), rule='satellites_left'
)
SAY_you_can_pay_for = about.Message(
    ('You can pay for only ', ' satellite', '.'), (shapes.NUMBER, shapes.TEXT), rule='satellites_paid'
)
SAY_leaving_out_would_save = about.Message(
    ('Leaving out ', ' would save a satellite.'), (shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')),), rule='no_padding'
)
SAY_fewer_satellites_would_do = about.Message(
    ('Fewer satellites would do, on ', '.'), (shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')),), rule='fewest_satellites'
)
SAY_federates_with_satellite = about.Message(
    ('', ' federates ', ', with ', ' satellite', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')), shapes.NUMBER, shapes.TEXT)
)
SAY_take_a_federation_token = about.Message(('Take a federation token.',), ())
SAY_gains_the_federation_token = about.Message(
    ('', ' gains the federation token ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_FederationToken, 'FederationToken'))
)
SAY_is_on_the_map = about.Message(
    ('', ' is on the map already.'), (shapes.Thing(FAMILY_Sector, 'Sector'),), rule='unused'
)
SAY_there_is_no_free = about.Message(('There is no free place ', '.'), (shapes.NUMBER,), rule='free_place')
SAY_turn_it_by_to = about.Message(('Turn it by 0 to 5 sixths.',), (), rule='sixths')
SAY_lays_in_place = about.Message(
    ('', ' lays ', ' in place ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Sector, 'Sector'), shapes.NUMBER)
)
SAY_no_sector_covers = about.Message(('No sector covers ', '.'), (shapes.Thing(FAMILY_Hex, 'Hex'),), rule='on_the_map')
SAY_the_lost_planet_comes = about.Message(('The Lost Planet comes in during play.',), (), rule='not_lost')
SAY_redraws = about.Message(
    ('', ' redraws ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_the_map_needs_three = about.Message(('The map needs three planets of each wheel type.',), (), rule='homes')
SAY_finishes_the_map = about.Message(('', ' finishes the map.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_research_costs_knowledge_and = about.Message(
    ('Research costs ', ' knowledge, and you have ', '.'), (shapes.NUMBER, shapes.NUMBER), rule='enough_knowledge'
)
SAY_advances_in = about.Message(
    ('', ' advances in ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Track, 'Track'))
)
SAY_level_of_is_taken = about.Message(
    ('Level 5 of ', ' is taken.'), (shapes.Thing(FAMILY_Track, 'Track'),), rule='room_at_the_top'
)
SAY_level_takes_a_green = about.Message(('Level 5 takes a green federation token.',), (), rule='green_token')
SAY_you_need_your_institute_2 = about.Message(
    ('You need your institute to advance in Navigation.',), (), rule='institute_first'
)
SAY_advance_on_a_track = about.Message(('Advance on a track?',), ())
SAY_advance_on_a_track_2 = about.Message(('Advance on a track.',), ())
SAY_place_the_lost_planet = about.Message(('Place the Lost Planet.',), ())
SAY_finds_the_lost_planet = about.Message(
    ('', ' finds the Lost Planet on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_take_a_tech_tile = about.Message(('Take a tech tile.',), ())
SAY_takes_the_tech_tile = about.Message(
    ('', ' takes the tech tile ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Tech, 'Tech'))
)
SAY_cover_a_standard_tile = about.Message(('Cover a standard tile.',), ())
SAY_that_costs_credit_and = about.Message(
    ('That costs ', ' credit', ', and you have ', '.'), (shapes.NUMBER, shapes.TEXT, shapes.NUMBER),
    rule='enough_credits'
)
SAY_that_costs_ore_and = about.Message(
    ('That costs ', ' ore, and you have ', '.'), (shapes.NUMBER, shapes.NUMBER), rule='enough_ore'
)
SAY_that_costs_knowledge_and = about.Message(
    ('That costs ', ' knowledge, and you have ', '.'), (shapes.NUMBER, shapes.NUMBER), rule='enough_knowledge'
)
SAY_that_costs_q_i = about.Message(
    ('That costs ', ' Q.I.C., and you have ', '.'), (shapes.NUMBER, shapes.NUMBER), rule='enough_qic'
)
SAY_that_costs_power_and = about.Message(
    ('That costs ', ' power, and you can spend ', '.'), (shapes.NUMBER, shapes.NUMBER), rule='enough_power'
)
SAY_that_takes_power_token = about.Message(
    ('That takes ', ' power token', ', and you have ', '.'), (shapes.NUMBER, shapes.TEXT, shapes.NUMBER),
    rule='enough_tokens'
)
SAY_how_many_of_the = about.Message(
    ('How many of the ', ' token', ' come from area ', '?'),
    (shapes.NUMBER, shapes.TEXT, shapes.Thing(FAMILY_Area, 'Area'))
)
SAY_name_an_exchange = about.Message(('Name an exchange.',), (), rule='some_exchange')
SAY_your_exchanges_are = about.Message(
    ('Your exchanges are ', '.'), (shapes.ListOf(shapes.Thing(FAMILY_Exchange, 'Exchange')),), rule='known_exchanges'
)
SAY_exchanges_for = about.Message(
    ('', ' exchanges ', ' for ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'),
        shapes.Record(
            'Goods',
            {
                'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER, 'knowledge': shapes.NUMBER,
                'qic': shapes.NUMBER, 'tokens': shapes.NUMBER, 'charge': shapes.NUMBER, 'power': shapes.NUMBER,
                'gaiaformers': shapes.NUMBER
            },
            {
                'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0, 'power': 0,
                'gaiaformers': 0
            }
        ),
        shapes.Record(
            'Goods',
            {
                'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER, 'knowledge': shapes.NUMBER,
                'qic': shapes.NUMBER, 'tokens': shapes.NUMBER, 'charge': shapes.NUMBER, 'power': shapes.NUMBER,
                'gaiaformers': shapes.NUMBER
            },
            {
                'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0, 'power': 0,
                'gaiaformers': 0
            }
        )
    )
)
SAY_burns_a_power_token = about.Message(('', ' burns a power token.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_burning_takes_two_tokens = about.Message(('Burning takes two tokens in area II.',), (), rule='two_tokens')
SAY_charge_power_for_vp = about.Message(('Charge ', ' power for ', ' VP?'), (shapes.NUMBER, shapes.NUMBER))
SAY_charges_power = about.Message(('', ' charges ', ' power.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER))
SAY_round_begins = about.Message(('Round ', ' begins.'), (shapes.NUMBER,))
SAY_has_an_income_of = about.Message(
    ('', ' has an income of ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'),
        shapes.Record(
            'Goods',
            {
                'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER, 'knowledge': shapes.NUMBER,
                'qic': shapes.NUMBER, 'tokens': shapes.NUMBER, 'charge': shapes.NUMBER, 'power': shapes.NUMBER,
                'gaiaformers': shapes.NUMBER
            },
            {
                'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0, 'power': 0,
                'gaiaformers': 0
            }
        )
    )
)
SAY_which_income_do_you = about.Message(('Which income do you take next?',), ())
SAY_take_a_main_action = about.Message(('Take a main action.',), ())
SAY_take_free_actions_or = about.Message(('Take free actions, or end your turn.',), ())
SAY_ends_the_turn = about.Message(('', ' ends the turn.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_passes = about.Message(('', ' passes', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT))
SAY_and_scores = about.Message((', and scores ', ''), (shapes.TEXT,))
SAY_it_2 = about.Message(('', ''), (shapes.NUMBER,))
SAY_pass_mines = about.Message(('', ', ', '', ' pass mines'), (shapes.TEXT, shapes.TEXT, shapes.NUMBER))
SAY_it_3 = about.Message(('+',), ())
SAY_pass_stations = about.Message(('', ', ', '', ' pass stations'), (shapes.TEXT, shapes.TEXT, shapes.NUMBER))
SAY_pass_labs = about.Message(('', ', ', '', ' pass labs'), (shapes.TEXT, shapes.TEXT, shapes.NUMBER))
SAY_pass_big = about.Message(('', ', ', '', ' pass big'), (shapes.TEXT, shapes.TEXT, shapes.NUMBER))
SAY_pass_gaia = about.Message(('', ', ', '', ' pass gaia'), (shapes.TEXT, shapes.TEXT, shapes.NUMBER))
SAY_adv_pass_federations = about.Message(
    ('', ', ', '', ' adv pass federations'), (shapes.TEXT, shapes.TEXT, shapes.NUMBER)
)
SAY_adv_pass_labs = about.Message(('', ', ', '', ' adv pass labs'), (shapes.TEXT, shapes.TEXT, shapes.NUMBER))
SAY_adv_pass_types = about.Message(('', ', ', '', ' adv pass types'), (shapes.TEXT, shapes.TEXT, shapes.NUMBER))
SAY_it_4 = about.Message(('', ' (', ')'), (shapes.NUMBER, shapes.TEXT))
SAY_take_a_booster = about.Message(('Take a booster.',), ())
SAY_takes_the_booster = about.Message(
    ('', ' takes the booster ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Booster, 'Booster'))
)
SAY_ends_with_vp = about.Message(('', ' ends with ', ' VP.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER))
SAY_choose_your_faction = about.Message(('Choose your faction.',), ())
SAY_plays_the = about.Message(
    ('', ' plays the ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Faction, 'Faction'))
)
SAY_place_your_starting = about.Message(('Place your starting ', '.'), (shapes.Thing(FAMILY_Piece, 'Piece'),))
SAY_places_a_on = about.Message(
    ('', ' places a ', ' on ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Piece, 'Piece'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_is_not_in_force_2 = about.Message(
    ('', ' is not in force for you.'), (shapes.Thing(FAMILY_Booster, 'Booster'),), rule='in_force'
)
SAY_uses_a_booster_s = about.Message(
    ('', " uses a booster's step to build a mine on ", '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_you_can_neither_build = about.Message(
    ('You can neither build a mine nor start a Gaia project on ', '.'), (shapes.Thing(FAMILY_Hex, 'Hex'),),
    rule='can_be_used'
)
SAY_uses_a_booster_s_2 = about.Message(
    ('', " uses a booster's range to reach ", '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))
)
SAY_is_not_in_force_3 = about.Message(
    ('', ' is not in force for you.'), (shapes.Thing(FAMILY_Tech, 'StandardTech'),), rule='in_force'
)
SAY_uses_a_tech_tile = about.Message(
    ('', ' uses a tech tile to charge power.'), (shapes.Thing(FAMILY_Player, 'Player'),)
)
SAY_is_not_in_force_4 = about.Message(
    ('', ' is not in force for you.'), (shapes.Thing(FAMILY_Tech, 'AdvancedTech'),), rule='in_force'
)
SAY_uses_a_tech_tile_2 = about.Message(
    ('', ' uses a tech tile to gain Q.I.C. and credits.'), (shapes.Thing(FAMILY_Player, 'Player'),)
)
SAY_uses_a_tech_tile_3 = about.Message(('', ' uses a tech tile to gain ore.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_uses_a_tech_tile_4 = about.Message(
    ('', ' uses a tech tile to gain knowledge.'), (shapes.Thing(FAMILY_Player, 'Player'),)
)
SAY_board_action = about.Message(('Board action: ', ''), (shapes.TEXT,))
SAY_a_mine_with_free = about.Message(('a mine with ', ' free step', ''), (shapes.NUMBER, shapes.TEXT))
SAY_it_5 = about.Message(('', ''), (shapes.TEXT,))
SAY_take_a_tech_tile_2 = about.Message(('take a tech tile',), ())
SAY_score_a_federation_token = about.Message(('score a federation token again',), ())
SAY_score_your_planet_types = about.Message(('score your planet types',), ())
SAY_gain = about.Message(
    ('gain ', ''),
    (
        shapes.Record(
            'Goods',
            {
                'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER, 'knowledge': shapes.NUMBER,
                'qic': shapes.NUMBER, 'tokens': shapes.NUMBER, 'charge': shapes.NUMBER, 'power': shapes.NUMBER,
                'gaiaformers': shapes.NUMBER
            },
            {
                'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0, 'power': 0,
                'gaiaformers': 0
            }
        ),
    )
)
SAY_it_6 = about.Message(
    ('', '', ''),
    (
        shapes.Thing(FAMILY_Player, 'Player'),
        shapes.Record(
            'Goods',
            {
                'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER, 'knowledge': shapes.NUMBER,
                'qic': shapes.NUMBER, 'tokens': shapes.NUMBER, 'charge': shapes.NUMBER, 'power': shapes.NUMBER,
                'gaiaformers': shapes.NUMBER
            },
            {
                'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0, 'power': 0,
                'gaiaformers': 0
            }
        )
    )
)
SAY_build_a_mine_on = about.Message(('Build a mine on ', ''), (shapes.Thing(FAMILY_Hex, 'Hex'),))
SAY_start_a_gaia_project = about.Message(('Start a Gaia project on ', ''), (shapes.Thing(FAMILY_Hex, 'Hex'),))
SAY_it_7 = about.Message(
    ('', '', '', ''), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.Thing(FAMILY_Area, 'Area'))
)
SAY_upgrade_to = about.Message(
    ('Upgrade ', ' to ', ''), (shapes.Thing(FAMILY_Hex, 'Hex'), shapes.Thing(FAMILY_Piece, 'Piece'))
)
SAY_it_8 = about.Message(('', '', ''), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER))
SAY_exchange_for = about.Message(
    ('Exchange ', ' for ', ''),
    (
        shapes.Record(
            'Goods',
            {
                'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER, 'knowledge': shapes.NUMBER,
                'qic': shapes.NUMBER, 'tokens': shapes.NUMBER, 'charge': shapes.NUMBER, 'power': shapes.NUMBER,
                'gaiaformers': shapes.NUMBER
            },
            {
                'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0, 'power': 0,
                'gaiaformers': 0
            }
        ),
        shapes.Record(
            'Goods',
            {
                'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER, 'knowledge': shapes.NUMBER,
                'qic': shapes.NUMBER, 'tokens': shapes.NUMBER, 'charge': shapes.NUMBER, 'power': shapes.NUMBER,
                'gaiaformers': shapes.NUMBER
            },
            {
                'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0, 'power': 0,
                'gaiaformers': 0
            }
        )
    )
)
SAY_it_9 = about.Message(('', ''), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_build_a_mine_on_2 = about.Message(
    ('Build a mine on ', ", with the booster's step"), (shapes.Thing(FAMILY_Hex, 'Hex'),)
)
SAY_reach_with_the_booster = about.Message(('Reach ', " with the booster's range"), (shapes.Thing(FAMILY_Hex, 'Hex'),))

# ---- Tables that never change

BOARDACTION_PRICE = (
    (0, 0, 0, 0, 0, 0, 0, 7, 0), (0, 0, 0, 0, 0, 0, 0, 5, 0), (0, 0, 0, 0, 0, 0, 0, 4, 0), (0, 0, 0, 0, 0, 0, 0, 4, 0),
    (0, 0, 0, 0, 0, 0, 0, 4, 0), (0, 0, 0, 0, 0, 0, 0, 3, 0), (0, 0, 0, 0, 0, 0, 0, 3, 0), (0, 0, 0, 0, 4, 0, 0, 0, 0),
    (0, 0, 0, 0, 3, 0, 0, 0, 0), (0, 0, 0, 0, 2, 0, 0, 0, 0)
)
BOARDACTION_FREE_STEPS = (0, 2, 0, 0, 0, 1, 0, 0, 0, 0)
BOARDACTION_REWARD = (
    (0, 0, 0, 3, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 2, 0, 0, 0, 0, 0, 0), (0, 7, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 2, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 2, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (3, 0, 0, 0, 0, 0, 0, 0, 0)
)
FEDERATIONTOKEN_REWARD = (
    (12, 0, 0, 0, 0, 0, 0, 0, 0), (8, 0, 0, 0, 1, 0, 0, 0, 0), (8, 0, 0, 0, 0, 2, 0, 0, 0), (7, 0, 2, 0, 0, 0, 0, 0, 0),
    (7, 6, 0, 0, 0, 0, 0, 0, 0), (6, 0, 0, 2, 0, 0, 0, 0, 0), (0, 2, 1, 1, 0, 0, 0, 0, 0)
)
PIECE_WORTH = (1, 2, 2, 3, 3, 3, 1)
PIECE_SLOTS = ((1, 1, 0, 1, 1, 1, 1, 1), (3, 4, 4, 5), (1, 1, 1), (1,), (1,), (1,), (1,))
PLANET_WHEEL = (1, 2, 3, 4, 5, 6, 7, None, None, None)
FACTION_HOME = (
    Planet_terra, Planet_terra, Planet_desert, Planet_desert, Planet_swamp, Planet_swamp, Planet_oxide, Planet_oxide,
    Planet_volcanic, Planet_volcanic, Planet_titanium, Planet_titanium, Planet_ice, Planet_ice
)
PIECE_BECOMES = (
    (Piece_trading_station,), (Piece_lab, Piece_institute), (Piece_academy_knowledge, Piece_academy_action), (), (), (),
    ()
)
PIECE_PRICE = (
    (0, 2, 1, 0, 0, 0, 0, 0, 0), (0, 6, 2, 0, 0, 0, 0, 0, 0), (0, 5, 3, 0, 0, 0, 0, 0, 0), (0, 6, 4, 0, 0, 0, 0, 0, 0),
    (0, 6, 6, 0, 0, 0, 0, 0, 0), (0, 6, 6, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0)
)
PIECE_BRINGS_TECH = (False, False, True, False, True, True, False)
EXCHANGE_PRICE = (
    (0, 0, 0, 0, 0, 0, 0, 4, 0), (0, 0, 0, 0, 0, 0, 0, 4, 0), (0, 0, 0, 0, 0, 0, 0, 3, 0), (0, 0, 0, 0, 0, 0, 0, 1, 0),
    (0, 0, 0, 0, 1, 0, 0, 0, 0), (0, 0, 0, 1, 0, 0, 0, 0, 0), (0, 0, 1, 0, 0, 0, 0, 0, 0), (0, 0, 1, 0, 0, 0, 0, 0, 0),
    (0, 4, 0, 0, 0, 0, 0, 0, 0), (0, 4, 0, 0, 0, 0, 0, 0, 0), (0, 3, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 4, 0),
    (0, 0, 0, 0, 0, 0, 0, 4, 0), (0, 0, 0, 0, 0, 0, 0, 3, 0), (0, 0, 0, 0, 0, 0, 0, 1, 0)
)
EXCHANGE_REWARD = (
    (0, 0, 0, 0, 1, 0, 0, 0, 0), (0, 0, 0, 1, 0, 0, 0, 0, 0), (0, 0, 1, 0, 0, 0, 0, 0, 0), (0, 1, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 1, 0, 0, 0, 0, 0, 0), (0, 1, 0, 0, 0, 0, 0, 0, 0), (0, 1, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 1, 0, 0, 0),
    (0, 0, 0, 0, 1, 0, 0, 0, 0), (0, 0, 0, 1, 0, 0, 0, 0, 0), (0, 0, 1, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 1, 0, 0, 0, 0),
    (0, 0, 0, 1, 0, 0, 0, 0, 0), (0, 0, 1, 0, 0, 0, 0, 0, 0), (0, 1, 0, 0, 0, 0, 0, 0, 0)
)
HEX_ADJACENT = (
    (Hex_a13, Hex_b11, Hex_b12), (Hex_a12, Hex_a14, Hex_b12, Hex_b13), (Hex_a13, Hex_b13, Hex_b14),
    (Hex_a12, Hex_b12, Hex_c10, Hex_c11), (Hex_a12, Hex_a13, Hex_b11, Hex_b13, Hex_c11, Hex_c12),
    (Hex_a13, Hex_a14, Hex_b12, Hex_b14, Hex_c12, Hex_c13), (Hex_a14, Hex_b13, Hex_c13, Hex_c14),
    (Hex_b11, Hex_c11, Hex_d9, Hex_d10), (Hex_b11, Hex_b12, Hex_c10, Hex_c12, Hex_d10, Hex_d11),
    (Hex_b12, Hex_b13, Hex_c11, Hex_c13, Hex_d11, Hex_d12), (Hex_b13, Hex_b14, Hex_c12, Hex_c14, Hex_d12, Hex_d13),
    (Hex_b14, Hex_c13, Hex_c15, Hex_d13, Hex_d14), (Hex_c14, Hex_c16, Hex_d14, Hex_d15),
    (Hex_c15, Hex_c17, Hex_d15, Hex_d16), (Hex_c16, Hex_d16, Hex_d17), (Hex_d8, Hex_e6, Hex_e7),
    (Hex_d7, Hex_d9, Hex_e7, Hex_e8), (Hex_c10, Hex_d8, Hex_d10, Hex_e8, Hex_e9),
    (Hex_c10, Hex_c11, Hex_d9, Hex_d11, Hex_e9, Hex_e10), (Hex_c11, Hex_c12, Hex_d10, Hex_d12, Hex_e10, Hex_e11),
    (Hex_c12, Hex_c13, Hex_d11, Hex_d13, Hex_e11, Hex_e12), (Hex_c13, Hex_c14, Hex_d12, Hex_d14, Hex_e12, Hex_e13),
    (Hex_c14, Hex_c15, Hex_d13, Hex_d15, Hex_e13, Hex_e14), (Hex_c15, Hex_c16, Hex_d14, Hex_d16, Hex_e14, Hex_e15),
    (Hex_c16, Hex_c17, Hex_d15, Hex_d17, Hex_e15, Hex_e16), (Hex_c17, Hex_d16, Hex_e16, Hex_e17),
    (Hex_d7, Hex_e7, Hex_f5, Hex_f6), (Hex_d7, Hex_d8, Hex_e6, Hex_e8, Hex_f6, Hex_f7),
    (Hex_d8, Hex_d9, Hex_e7, Hex_e9, Hex_f7, Hex_f8), (Hex_d9, Hex_d10, Hex_e8, Hex_e10, Hex_f8, Hex_f9),
    (Hex_d10, Hex_d11, Hex_e9, Hex_e11, Hex_f9, Hex_f10), (Hex_d11, Hex_d12, Hex_e10, Hex_e12, Hex_f10, Hex_f11),
    (Hex_d12, Hex_d13, Hex_e11, Hex_e13, Hex_f11, Hex_f12), (Hex_d13, Hex_d14, Hex_e12, Hex_e14, Hex_f12, Hex_f13),
    (Hex_d14, Hex_d15, Hex_e13, Hex_e15, Hex_f13, Hex_f14), (Hex_d15, Hex_d16, Hex_e14, Hex_e16, Hex_f14, Hex_f15),
    (Hex_d16, Hex_d17, Hex_e15, Hex_e17, Hex_f15, Hex_f16), (Hex_d17, Hex_e16, Hex_f16), (Hex_e6, Hex_f6, Hex_g5),
    (Hex_e6, Hex_e7, Hex_f5, Hex_f7, Hex_g5, Hex_g6), (Hex_e7, Hex_e8, Hex_f6, Hex_f8, Hex_g6, Hex_g7),
    (Hex_e8, Hex_e9, Hex_f7, Hex_f9, Hex_g7, Hex_g8), (Hex_e9, Hex_e10, Hex_f8, Hex_f10, Hex_g8, Hex_g9),
    (Hex_e10, Hex_e11, Hex_f9, Hex_f11, Hex_g9, Hex_g10), (Hex_e11, Hex_e12, Hex_f10, Hex_f12, Hex_g10, Hex_g11),
    (Hex_e12, Hex_e13, Hex_f11, Hex_f13, Hex_g11, Hex_g12), (Hex_e13, Hex_e14, Hex_f12, Hex_f14, Hex_g12, Hex_g13),
    (Hex_e14, Hex_e15, Hex_f13, Hex_f15, Hex_g13, Hex_g14), (Hex_e15, Hex_e16, Hex_f14, Hex_f16, Hex_g14, Hex_g15),
    (Hex_e16, Hex_e17, Hex_f15, Hex_g15), (Hex_f5, Hex_f6, Hex_g6, Hex_h5),
    (Hex_f6, Hex_f7, Hex_g5, Hex_g7, Hex_h5, Hex_h6), (Hex_f7, Hex_f8, Hex_g6, Hex_g8, Hex_h6, Hex_h7),
    (Hex_f8, Hex_f9, Hex_g7, Hex_g9, Hex_h7, Hex_h8), (Hex_f9, Hex_f10, Hex_g8, Hex_g10, Hex_h8, Hex_h9),
    (Hex_f10, Hex_f11, Hex_g9, Hex_g11, Hex_h9, Hex_h10), (Hex_f11, Hex_f12, Hex_g10, Hex_g12, Hex_h10, Hex_h11),
    (Hex_f12, Hex_f13, Hex_g11, Hex_g13, Hex_h11, Hex_h12), (Hex_f13, Hex_f14, Hex_g12, Hex_g14, Hex_h12, Hex_h13),
    (Hex_f14, Hex_f15, Hex_g13, Hex_g15, Hex_h13, Hex_h14), (Hex_f15, Hex_f16, Hex_g14, Hex_h14, Hex_h15),
    (Hex_g5, Hex_g6, Hex_h6, Hex_i5), (Hex_g6, Hex_g7, Hex_h5, Hex_h7, Hex_i5, Hex_i6),
    (Hex_g7, Hex_g8, Hex_h6, Hex_h8, Hex_i6, Hex_i7), (Hex_g8, Hex_g9, Hex_h7, Hex_h9, Hex_i7, Hex_i8),
    (Hex_g9, Hex_g10, Hex_h8, Hex_h10, Hex_i8, Hex_i9), (Hex_g10, Hex_g11, Hex_h9, Hex_h11, Hex_i9, Hex_i10),
    (Hex_g11, Hex_g12, Hex_h10, Hex_h12, Hex_i10, Hex_i11), (Hex_g12, Hex_g13, Hex_h11, Hex_h13, Hex_i11, Hex_i12),
    (Hex_g13, Hex_g14, Hex_h12, Hex_h14, Hex_i12, Hex_i13), (Hex_g14, Hex_g15, Hex_h13, Hex_h15, Hex_i13, Hex_i14),
    (Hex_g15, Hex_h14, Hex_i14, Hex_i15), (Hex_h5, Hex_h6, Hex_i6, Hex_j4, Hex_j5),
    (Hex_h6, Hex_h7, Hex_i5, Hex_i7, Hex_j5, Hex_j6), (Hex_h7, Hex_h8, Hex_i6, Hex_i8, Hex_j6, Hex_j7),
    (Hex_h8, Hex_h9, Hex_i7, Hex_i9, Hex_j7, Hex_j8), (Hex_h9, Hex_h10, Hex_i8, Hex_i10, Hex_j8, Hex_j9),
    (Hex_h10, Hex_h11, Hex_i9, Hex_i11, Hex_j9, Hex_j10), (Hex_h11, Hex_h12, Hex_i10, Hex_i12, Hex_j10, Hex_j11),
    (Hex_h12, Hex_h13, Hex_i11, Hex_i13, Hex_j11, Hex_j12), (Hex_h13, Hex_h14, Hex_i12, Hex_i14, Hex_j12, Hex_j13),
    (Hex_h14, Hex_h15, Hex_i13, Hex_i15, Hex_j13, Hex_j14), (Hex_h15, Hex_i14, Hex_j14, Hex_j15),
    (Hex_i5, Hex_j5, Hex_k3, Hex_k4), (Hex_i5, Hex_i6, Hex_j4, Hex_j6, Hex_k4, Hex_k5),
    (Hex_i6, Hex_i7, Hex_j5, Hex_j7, Hex_k5, Hex_k6), (Hex_i7, Hex_i8, Hex_j6, Hex_j8, Hex_k6, Hex_k7),
    (Hex_i8, Hex_i9, Hex_j7, Hex_j9, Hex_k7, Hex_k8), (Hex_i9, Hex_i10, Hex_j8, Hex_j10, Hex_k8, Hex_k9),
    (Hex_i10, Hex_i11, Hex_j9, Hex_j11, Hex_k9, Hex_k10), (Hex_i11, Hex_i12, Hex_j10, Hex_j12, Hex_k10, Hex_k11),
    (Hex_i12, Hex_i13, Hex_j11, Hex_j13, Hex_k11, Hex_k12), (Hex_i13, Hex_i14, Hex_j12, Hex_j14, Hex_k12, Hex_k13),
    (Hex_i14, Hex_i15, Hex_j13, Hex_j15, Hex_k13, Hex_k14), (Hex_i15, Hex_j14, Hex_k14), (Hex_j4, Hex_k4, Hex_l3),
    (Hex_j4, Hex_j5, Hex_k3, Hex_k5, Hex_l3, Hex_l4), (Hex_j5, Hex_j6, Hex_k4, Hex_k6, Hex_l4, Hex_l5),
    (Hex_j6, Hex_j7, Hex_k5, Hex_k7, Hex_l5, Hex_l6), (Hex_j7, Hex_j8, Hex_k6, Hex_k8, Hex_l6, Hex_l7),
    (Hex_j8, Hex_j9, Hex_k7, Hex_k9, Hex_l7, Hex_l8), (Hex_j9, Hex_j10, Hex_k8, Hex_k10, Hex_l8, Hex_l9),
    (Hex_j10, Hex_j11, Hex_k9, Hex_k11, Hex_l9, Hex_l10), (Hex_j11, Hex_j12, Hex_k10, Hex_k12, Hex_l10, Hex_l11),
    (Hex_j12, Hex_j13, Hex_k11, Hex_k13, Hex_l11, Hex_l12), (Hex_j13, Hex_j14, Hex_k12, Hex_k14, Hex_l12, Hex_l13),
    (Hex_j14, Hex_j15, Hex_k13, Hex_l13), (Hex_k3, Hex_k4, Hex_l4, Hex_m3),
    (Hex_k4, Hex_k5, Hex_l3, Hex_l5, Hex_m3, Hex_m4), (Hex_k5, Hex_k6, Hex_l4, Hex_l6, Hex_m4, Hex_m5),
    (Hex_k6, Hex_k7, Hex_l5, Hex_l7, Hex_m5, Hex_m6), (Hex_k7, Hex_k8, Hex_l6, Hex_l8, Hex_m6, Hex_m7),
    (Hex_k8, Hex_k9, Hex_l7, Hex_l9, Hex_m7, Hex_m8), (Hex_k9, Hex_k10, Hex_l8, Hex_l10, Hex_m8, Hex_m9),
    (Hex_k10, Hex_k11, Hex_l9, Hex_l11, Hex_m9, Hex_m10), (Hex_k11, Hex_k12, Hex_l10, Hex_l12, Hex_m10, Hex_m11),
    (Hex_k12, Hex_k13, Hex_l11, Hex_l13, Hex_m11, Hex_m12), (Hex_k13, Hex_k14, Hex_l12, Hex_m12, Hex_m13),
    (Hex_l3, Hex_l4, Hex_m4, Hex_n3), (Hex_l4, Hex_l5, Hex_m3, Hex_m5, Hex_n3, Hex_n4),
    (Hex_l5, Hex_l6, Hex_m4, Hex_m6, Hex_n4, Hex_n5), (Hex_l6, Hex_l7, Hex_m5, Hex_m7, Hex_n5, Hex_n6),
    (Hex_l7, Hex_l8, Hex_m6, Hex_m8, Hex_n6, Hex_n7), (Hex_l8, Hex_l9, Hex_m7, Hex_m9, Hex_n7, Hex_n8),
    (Hex_l9, Hex_l10, Hex_m8, Hex_m10, Hex_n8, Hex_n9), (Hex_l10, Hex_l11, Hex_m9, Hex_m11, Hex_n9, Hex_n10),
    (Hex_l11, Hex_l12, Hex_m10, Hex_m12, Hex_n10, Hex_n11), (Hex_l12, Hex_l13, Hex_m11, Hex_m13, Hex_n11, Hex_n12),
    (Hex_l13, Hex_m12, Hex_n12, Hex_n13), (Hex_m3, Hex_m4, Hex_n4, Hex_o2, Hex_o3),
    (Hex_m4, Hex_m5, Hex_n3, Hex_n5, Hex_o3, Hex_o4), (Hex_m5, Hex_m6, Hex_n4, Hex_n6, Hex_o4, Hex_o5),
    (Hex_m6, Hex_m7, Hex_n5, Hex_n7, Hex_o5, Hex_o6), (Hex_m7, Hex_m8, Hex_n6, Hex_n8, Hex_o6, Hex_o7),
    (Hex_m8, Hex_m9, Hex_n7, Hex_n9, Hex_o7, Hex_o8), (Hex_m9, Hex_m10, Hex_n8, Hex_n10, Hex_o8, Hex_o9),
    (Hex_m10, Hex_m11, Hex_n9, Hex_n11, Hex_o9, Hex_o10), (Hex_m11, Hex_m12, Hex_n10, Hex_n12, Hex_o10, Hex_o11),
    (Hex_m12, Hex_m13, Hex_n11, Hex_n13, Hex_o11, Hex_o12), (Hex_m13, Hex_n12, Hex_o12, Hex_o13),
    (Hex_n3, Hex_o3, Hex_p1, Hex_p2), (Hex_n3, Hex_n4, Hex_o2, Hex_o4, Hex_p2, Hex_p3),
    (Hex_n4, Hex_n5, Hex_o3, Hex_o5, Hex_p3, Hex_p4), (Hex_n5, Hex_n6, Hex_o4, Hex_o6, Hex_p4, Hex_p5),
    (Hex_n6, Hex_n7, Hex_o5, Hex_o7, Hex_p5, Hex_p6), (Hex_n7, Hex_n8, Hex_o6, Hex_o8, Hex_p6, Hex_p7),
    (Hex_n8, Hex_n9, Hex_o7, Hex_o9, Hex_p7, Hex_p8), (Hex_n9, Hex_n10, Hex_o8, Hex_o10, Hex_p8, Hex_p9),
    (Hex_n10, Hex_n11, Hex_o9, Hex_o11, Hex_p9, Hex_p10), (Hex_n11, Hex_n12, Hex_o10, Hex_o12, Hex_p10, Hex_p11),
    (Hex_n12, Hex_n13, Hex_o11, Hex_o13, Hex_p11, Hex_p12), (Hex_n13, Hex_o12, Hex_p12), (Hex_o2, Hex_p2, Hex_q1),
    (Hex_o2, Hex_o3, Hex_p1, Hex_p3, Hex_q1, Hex_q2), (Hex_o3, Hex_o4, Hex_p2, Hex_p4, Hex_q2, Hex_q3),
    (Hex_o4, Hex_o5, Hex_p3, Hex_p5, Hex_q3, Hex_q4), (Hex_o5, Hex_o6, Hex_p4, Hex_p6, Hex_q4, Hex_q5),
    (Hex_o6, Hex_o7, Hex_p5, Hex_p7, Hex_q5, Hex_q6), (Hex_o7, Hex_o8, Hex_p6, Hex_p8, Hex_q6, Hex_q7),
    (Hex_o8, Hex_o9, Hex_p7, Hex_p9, Hex_q7, Hex_q8), (Hex_o9, Hex_o10, Hex_p8, Hex_p10, Hex_q8, Hex_q9),
    (Hex_o10, Hex_o11, Hex_p9, Hex_p11, Hex_q9, Hex_q10), (Hex_o11, Hex_o12, Hex_p10, Hex_p12, Hex_q10, Hex_q11),
    (Hex_o12, Hex_o13, Hex_p11, Hex_q11), (Hex_p1, Hex_p2, Hex_q2, Hex_r1),
    (Hex_p2, Hex_p3, Hex_q1, Hex_q3, Hex_r1, Hex_r2), (Hex_p3, Hex_p4, Hex_q2, Hex_q4, Hex_r2, Hex_r3),
    (Hex_p4, Hex_p5, Hex_q3, Hex_q5, Hex_r3, Hex_r4), (Hex_p5, Hex_p6, Hex_q4, Hex_q6, Hex_r4, Hex_r5),
    (Hex_p6, Hex_p7, Hex_q5, Hex_q7, Hex_r5, Hex_r6), (Hex_p7, Hex_p8, Hex_q6, Hex_q8, Hex_r6, Hex_r7),
    (Hex_p8, Hex_p9, Hex_q7, Hex_q9, Hex_r7, Hex_r8), (Hex_p9, Hex_p10, Hex_q8, Hex_q10, Hex_r8),
    (Hex_p10, Hex_p11, Hex_q9, Hex_q11), (Hex_p11, Hex_p12, Hex_q10), (Hex_q1, Hex_q2, Hex_r2),
    (Hex_q2, Hex_q3, Hex_r1, Hex_r3), (Hex_q3, Hex_q4, Hex_r2, Hex_r4), (Hex_q4, Hex_q5, Hex_r3, Hex_r5, Hex_s4),
    (Hex_q5, Hex_q6, Hex_r4, Hex_r6, Hex_s4, Hex_s5), (Hex_q6, Hex_q7, Hex_r5, Hex_r7, Hex_s5, Hex_s6),
    (Hex_q7, Hex_q8, Hex_r6, Hex_r8, Hex_s6, Hex_s7), (Hex_q8, Hex_q9, Hex_r7, Hex_s7),
    (Hex_r4, Hex_r5, Hex_s5, Hex_t4), (Hex_r5, Hex_r6, Hex_s4, Hex_s6, Hex_t4, Hex_t5),
    (Hex_r6, Hex_r7, Hex_s5, Hex_s7, Hex_t5, Hex_t6), (Hex_r7, Hex_r8, Hex_s6, Hex_t6), (Hex_s4, Hex_s5, Hex_t5),
    (Hex_s5, Hex_s6, Hex_t4, Hex_t6), (Hex_s6, Hex_s7, Hex_t5)
)
FEDERATIONTOKEN_GREEN = (False, True, True, True, True, True, True)
HEX_Q = (
    -7, -7, -7, -6, -6, -6, -6, -5, -5, -5, -5, -5, -5, -5, -5, -4, -4, -4, -4, -4, -4, -4, -4, -4, -4, -4, -3, -3, -3,
    -3, -3, -3, -3, -3, -3, -3, -3, -3, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -1, -1, -1, -1, -1, -1, -1, -1,
    -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3,
    3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6,
    6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9,
    9, 10, 10, 10, 10, 10, 10, 10, 10, 11, 11, 11, 11, 12, 12, 12
)
HEX_R = (
    2, 3, 4, 1, 2, 3, 4, 0, 1, 2, 3, 4, 5, 6, 7, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5,
    6, 7, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, -5, -4, -3, -2, -1, 0, 1, 2, 3,
    4, 5, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, -7, -6, -5, -4, -3, -2, -1, 0,
    1, 2, 3, 4, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, -7, -6, -5, -4, -3, -2,
    -1, 0, 1, 2, 3, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, -9, -8, -7,
    -6, -5, -4, -3, -2, -1, 0, 1, -9, -8, -7, -6, -5, -4, -3, -2, -6, -5, -4, -3, -6, -5, -4
)
HEX_TILE = (
    4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 8, 8, 8, 1, 1, 1, 4, 4, 4, 4, 8, 8, 8, 8, 1, 1, 1, 1, 4, 4, 4, 8, 8, 8, 8, 8, 1,
    1, 1, 1, 1, 5, 5, 5, 8, 8, 8, 8, 1, 1, 1, 1, 5, 5, 5, 5, 8, 8, 8, 1, 1, 1, 5, 5, 5, 5, 5, 9, 9, 9, 2, 2, 2, 5, 5, 5,
    5, 9, 9, 9, 9, 2, 2, 2, 2, 5, 5, 5, 9, 9, 9, 9, 9, 2, 2, 2, 2, 2, 6, 6, 6, 9, 9, 9, 9, 2, 2, 2, 2, 6, 6, 6, 6, 9, 9,
    9, 2, 2, 2, 6, 6, 6, 6, 6, 10, 10, 10, 3, 3, 3, 6, 6, 6, 6, 10, 10, 10, 10, 3, 3, 3, 3, 6, 6, 6, 10, 10, 10, 10, 10,
    3, 3, 3, 3, 3, 7, 7, 7, 10, 10, 10, 10, 3, 3, 3, 3, 7, 7, 7, 7, 10, 10, 10, 3, 3, 3, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7,
    7, 7
)
SECTOR_SPOTS = (
    (
        (Planet_transdim, 2, -1), (Planet_volcanic, 1, 1), (Planet_oxide, 0, 2), (Planet_desert, -2, 1),
        (Planet_terra, 1, -1), (Planet_swamp, -1, 0)
    ),
    (
        (Planet_titanium, 0, -2), (Planet_desert, 2, -1), (Planet_transdim, 1, 1), (Planet_oxide, -1, 2),
        (Planet_volcanic, -1, -1), (Planet_ice, 1, -1), (Planet_swamp, -1, 1)
    ),
    (
        (Planet_transdim, 0, -2), (Planet_titanium, 2, -1), (Planet_desert, 0, 2), (Planet_terra, -1, 2),
        (Planet_ice, 1, 0), (Planet_gaia, -1, 0)
    ),
    (
        (Planet_titanium, 0, -2), (Planet_terra, 2, 0), (Planet_ice, -2, 1), (Planet_oxide, 0, -1),
        (Planet_swamp, 1, 0), (Planet_volcanic, -1, 1)
    ),
    (
        (Planet_ice, 0, -2), (Planet_transdim, 2, -2), (Planet_oxide, 2, -1), (Planet_desert, 0, 2),
        (Planet_volcanic, -1, 2), (Planet_gaia, -1, 0)
    ),
    (
        (Planet_ice, 0, -2), (Planet_transdim, 2, -2), (Planet_oxide, 2, -1), (Planet_volcanic, -1, 2),
        (Planet_gaia, -1, 0)
    ),
    (
        (Planet_transdim, 1, -2), (Planet_desert, 2, 0), (Planet_transdim, 1, 1), (Planet_terra, 1, -1),
        (Planet_gaia, 0, 1), (Planet_swamp, -1, 0)
    ),
    (
        (Planet_transdim, 1, -2), (Planet_desert, 2, 0), (Planet_transdim, 1, 1), (Planet_terra, 1, -1),
        (Planet_gaia, 0, 1)
    ),
    (
        (Planet_swamp, 1, -2), (Planet_titanium, 0, 2), (Planet_transdim, -2, 0), (Planet_oxide, 0, -1),
        (Planet_gaia, 1, 0), (Planet_gaia, -1, 1)
    ),
    (
        (Planet_titanium, 0, 2), (Planet_transdim, -2, 0), (Planet_gaia, 0, -1), (Planet_swamp, 1, 0),
        (Planet_gaia, -1, 1)
    ),
    (
        (Planet_terra, 0, -2), (Planet_transdim, 2, -2), (Planet_transdim, -1, 2), (Planet_ice, 0, -1),
        (Planet_titanium, 1, 0), (Planet_volcanic, -1, 1)
    ),
    (
        (Planet_transdim, 1, -2), (Planet_ice, 2, -2), (Planet_swamp, -2, 2), (Planet_volcanic, -1, -1),
        (Planet_gaia, 1, 0), (Planet_titanium, -1, 1)
    ),
    (
        (Planet_transdim, 1, -2), (Planet_transdim, 2, -2), (Planet_oxide, -1, 2), (Planet_terra, -2, 2),
        (Planet_gaia, 1, 0), (Planet_desert, -1, 0)
    )
)
LEVEL_TRACK = (
    Track_terraforming, Track_terraforming, Track_navigation, Track_navigation, Track_ai, Track_ai, Track_ai, Track_ai,
    Track_ai, Track_gaia, Track_gaia, Track_gaia, Track_gaia, Track_gaia, Track_economy, Track_economy, Track_economy,
    Track_economy, Track_economy, Track_science, Track_science, Track_science, Track_science, Track_science
)
LEVEL_HEIGHT = (1, 4, 1, 3, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5, 1, 2, 3, 4, 5)
LEVEL_BONUS = (
    (0, 0, 2, 0, 0, 0, 0, 0, 0), (0, 0, 2, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 1, 0, 0, 0, 0), (0, 0, 0, 0, 1, 0, 0, 0, 0),
    (0, 0, 0, 0, 1, 0, 0, 0, 0), (0, 0, 0, 0, 1, 0, 0, 0, 0), (0, 0, 0, 0, 2, 0, 0, 0, 0), (0, 0, 0, 0, 2, 0, 0, 0, 0),
    (0, 0, 0, 0, 4, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 1), (0, 0, 0, 0, 0, 3, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 1),
    (0, 0, 0, 0, 0, 0, 0, 0, 1), (4, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 6, 3, 0, 0, 0, 6, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 9, 0, 0, 0, 0, 0)
)
TECH_REWARD = (
    (0, 0, 1, 0, 1, 0, 0, 0, 0), (7, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0)
)
FACTION_BASE_INCOME = (
    (0, 0, 1, 1, 0, 0, 0, 0, 0), (0, 0, 1, 1, 0, 0, 0, 0, 0), (0, 0, 1, 1, 0, 0, 0, 0, 0), (0, 0, 1, 1, 0, 0, 0, 0, 0),
    (0, 0, 1, 1, 0, 0, 0, 0, 0), (0, 0, 2, 1, 0, 0, 0, 0, 0), (0, 3, 1, 1, 0, 0, 0, 0, 0), (0, 0, 1, 1, 1, 0, 0, 0, 0),
    (0, 0, 1, 1, 0, 0, 0, 0, 0), (0, 0, 1, 1, 0, 0, 0, 0, 0), (0, 0, 1, 2, 0, 0, 0, 0, 0), (0, 0, 1, 0, 0, 0, 0, 0, 0),
    (0, 0, 1, 1, 0, 0, 0, 0, 0), (0, 0, 1, 1, 0, 1, 0, 0, 0)
)
FACTION_INSTITUTE_INCOME = (
    (0, 0, 0, 0, 0, 1, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 1, 0, 0, 0, 0), (0, 0, 1, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 1, 0, 0, 0), (0, 0, 0, 0, 0, 2, 0, 0, 0), (0, 0, 0, 0, 0, 1, 0, 0, 0), (0, 0, 0, 0, 0, 1, 0, 0, 0),
    (0, 0, 0, 0, 0, 1, 0, 0, 0), (0, 0, 0, 0, 0, 1, 0, 0, 0), (0, 0, 0, 0, 0, 1, 0, 0, 0), (0, 0, 0, 0, 0, 2, 0, 0, 0),
    (0, 0, 0, 0, 0, 1, 0, 0, 0), (0, 0, 0, 0, 0, 1, 0, 0, 0)
)
BOOSTER_PAYS = (
    (0, 0, 1, 1, 0, 0, 0, 0, 0), (0, 0, 1, 0, 0, 2, 0, 0, 0), (0, 2, 0, 0, 1, 0, 0, 0, 0), (0, 2, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 2, 0, 0), (0, 0, 1, 0, 0, 0, 0, 0, 0), (0, 0, 1, 0, 0, 0, 0, 0, 0), (0, 0, 0, 1, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 4, 0, 0), (0, 4, 0, 0, 0, 0, 0, 0, 0)
)
TECH_PAYS = (
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 1, 0, 0, 0, 1, 0, 0), (0, 1, 0, 1, 0, 0, 0, 0, 0),
    (0, 4, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0)
)
LEVEL_PAYS = (
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 2, 0, 0, 0, 0, 1, 0, 0), (0, 2, 1, 0, 0, 0, 2, 0, 0),
    (0, 3, 1, 0, 0, 0, 3, 0, 0), (0, 4, 2, 0, 0, 0, 4, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 1, 0, 0, 0, 0, 0),
    (0, 0, 0, 2, 0, 0, 0, 0, 0), (0, 0, 0, 3, 0, 0, 0, 0, 0), (0, 0, 0, 4, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0)
)
PIECE_PAYS = (
    (0, 0, 1, 0, 0, 0, 0, 0, 0), (0, 1, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 1, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 4, 0, 0),
    (0, 0, 0, 2, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0), (0, 0, 0, 0, 0, 0, 0, 0, 0)
)
FINALTILE_NEUTRAL = (11, 10, 5, 4, 6, 8)
ROUNDTILE_VP = (2, 3, 4, 3, 4, 5, 5, 2, 2, 5)
FACTION_START = (
    (0, 15, 4, 3, 1, 0, 0, 0, 0), (0, 13, 4, 3, 1, 0, 0, 0, 0), (0, 15, 4, 3, 1, 0, 0, 0, 0),
    (0, 15, 4, 3, 0, 0, 0, 0, 0), (0, 15, 4, 3, 1, 0, 0, 0, 0), (0, 15, 4, 3, 1, 0, 0, 0, 0),
    (0, 15, 4, 3, 1, 0, 0, 0, 0), (0, 15, 4, 3, 1, 0, 0, 0, 0), (0, 15, 4, 3, 1, 0, 0, 0, 0),
    (0, 15, 4, 3, 0, 0, 0, 0, 0), (0, 15, 3, 2, 1, 0, 0, 0, 0), (0, 15, 4, 1, 1, 0, 0, 0, 0),
    (0, 15, 4, 2, 1, 0, 0, 0, 0), (0, 15, 5, 3, 1, 0, 0, 0, 0)
)
FACTION_AREA_I = (4, 4, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 4)
FACTION_AREA_II = (4, 0, 4, 4, 4, 4, 4, 4, 4, 2, 4, 4, 4, 4)
FACTION_HEAD_START = (
    Track_gaia, None, Track_ai, Track_navigation, None, Track_navigation, Track_economy, None, Track_terraforming,
    Track_gaia, None, None, Track_science, None
)
LIST_OF_BOARDACTION = (
    BoardAction_knowledge_3, BoardAction_steps_2, BoardAction_ore_2, BoardAction_credits_7, BoardAction_knowledge_2,
    BoardAction_steps_1, BoardAction_tokens_2, BoardAction_qic_tech, BoardAction_qic_rescore, BoardAction_qic_types
)
LIST_OF_PIECE = (Piece_institute, Piece_academy_knowledge, Piece_academy_action)
LIST_OF_PIECE_2 = frozenset((Piece_institute, Piece_academy_knowledge, Piece_academy_action))
LIST_OF_PIECE_3 = (
    Piece_mine, Piece_trading_station, Piece_lab, Piece_institute, Piece_academy_knowledge, Piece_academy_action,
    Piece_lost_planet
)
LIST_OF_NUMBER = (1, 1, 2, 2, 3, 4)
LIST_OF_NUMBER_2 = (3, 3, 2, 1, 1, 1)
LIST_OF_NUMBER_3 = (6, 6, 4, 3, 3)
LIST_OF_PIECE_4 = (Piece_lab, Piece_academy_knowledge, Piece_academy_action)
LIST_OF_PIECE_5 = (Piece_institute,)
LIST_OF_ROUNDTILE = (RoundTile_big_5, RoundTile_big_5_2)
LIST_OF_FACTIONEXCHANGE = (Exchange_gaia_qic, Exchange_gaia_knowledge, Exchange_gaia_ore, Exchange_gaia_credit)
LIST_OF_AREA = (I, III)
LIST_OF_BRAINSTONEBURN = (BrainstoneBurn_move_it, BrainstoneBurn_keep_it, BrainstoneBurn_discard_it)
LIST_OF_BRAINSTONEBURN_2 = (BrainstoneBurn_keep_it,)
LIST_OF_AREA_2 = (I, II, III, Area_gaia_area)
LIST_OF_TRUTH = (True, False)
LIST_OF_TOKENTIMING = (TokenTiming_token_before, TokenTiming_token_after)
LIST_OF_TRACK = (Track_terraforming, Track_navigation, Track_ai, Track_gaia, Track_economy, Track_science)
LIST_OF_FEDERATIONTOKEN = (
    FederationToken_vp12, FederationToken_vp8_qic, FederationToken_vp8_tokens, FederationToken_vp7_ore,
    FederationToken_vp7_credits, FederationToken_vp6_knowledge, FederationToken_gleens
)
LIST_OF_HEX = (
    Hex_a12, Hex_a13, Hex_a14, Hex_b11, Hex_b12, Hex_b13, Hex_b14, Hex_c10, Hex_c11, Hex_c12, Hex_c13, Hex_c14, Hex_c15,
    Hex_c16, Hex_c17, Hex_d7, Hex_d8, Hex_d9, Hex_d10, Hex_d11, Hex_d12, Hex_d13, Hex_d14, Hex_d15, Hex_d16, Hex_d17,
    Hex_e6, Hex_e7, Hex_e8, Hex_e9, Hex_e10, Hex_e11, Hex_e12, Hex_e13, Hex_e14, Hex_e15, Hex_e16, Hex_e17, Hex_f5,
    Hex_f6, Hex_f7, Hex_f8, Hex_f9, Hex_f10, Hex_f11, Hex_f12, Hex_f13, Hex_f14, Hex_f15, Hex_f16, Hex_g5, Hex_g6,
    Hex_g7, Hex_g8, Hex_g9, Hex_g10, Hex_g11, Hex_g12, Hex_g13, Hex_g14, Hex_g15, Hex_h5, Hex_h6, Hex_h7, Hex_h8,
    Hex_h9, Hex_h10, Hex_h11, Hex_h12, Hex_h13, Hex_h14, Hex_h15, Hex_i5, Hex_i6, Hex_i7, Hex_i8, Hex_i9, Hex_i10,
    Hex_i11, Hex_i12, Hex_i13, Hex_i14, Hex_i15, Hex_j4, Hex_j5, Hex_j6, Hex_j7, Hex_j8, Hex_j9, Hex_j10, Hex_j11,
    Hex_j12, Hex_j13, Hex_j14, Hex_j15, Hex_k3, Hex_k4, Hex_k5, Hex_k6, Hex_k7, Hex_k8, Hex_k9, Hex_k10, Hex_k11,
    Hex_k12, Hex_k13, Hex_k14, Hex_l3, Hex_l4, Hex_l5, Hex_l6, Hex_l7, Hex_l8, Hex_l9, Hex_l10, Hex_l11, Hex_l12,
    Hex_l13, Hex_m3, Hex_m4, Hex_m5, Hex_m6, Hex_m7, Hex_m8, Hex_m9, Hex_m10, Hex_m11, Hex_m12, Hex_m13, Hex_n3, Hex_n4,
    Hex_n5, Hex_n6, Hex_n7, Hex_n8, Hex_n9, Hex_n10, Hex_n11, Hex_n12, Hex_n13, Hex_o2, Hex_o3, Hex_o4, Hex_o5, Hex_o6,
    Hex_o7, Hex_o8, Hex_o9, Hex_o10, Hex_o11, Hex_o12, Hex_o13, Hex_p1, Hex_p2, Hex_p3, Hex_p4, Hex_p5, Hex_p6, Hex_p7,
    Hex_p8, Hex_p9, Hex_p10, Hex_p11, Hex_p12, Hex_q1, Hex_q2, Hex_q3, Hex_q4, Hex_q5, Hex_q6, Hex_q7, Hex_q8, Hex_q9,
    Hex_q10, Hex_q11, Hex_r1, Hex_r2, Hex_r3, Hex_r4, Hex_r5, Hex_r6, Hex_r7, Hex_r8, Hex_s4, Hex_s5, Hex_s6, Hex_s7,
    Hex_t4, Hex_t5, Hex_t6
)
LIST_OF_LIST_OF_NUMBER = ((-2, -3), (3, -5), (8, -7), (-5, 2), (0, 0), (5, -2), (10, -4), (-3, 5), (2, 3), (7, 1))
LIST_OF_NUMBER_4 = (1, 2, 4, 5, 6, 8, 9)
LIST_OF_NUMBER_5 = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
LIST_OF_SECTOR = (S1, S5B, S2, S3, S6B, S4, S7B)
LIST_OF_SECTOR_2 = (S10, S1, S5A, S9, S2, S3, S6A, S8, S4, S7A)
LIST_OF_NUMBER_6 = frozenset((1, 2, 3, 4, 5, 6, 7, 8, 9, 10))
LIST_OF_NUMBER_7 = (0, 1, 2, 3, 4, 5)
LIST_OF_NUMBER_8 = frozenset((0, 1, 2, 3, 4, 5))
LIST_OF_SECTOR_3 = (S1, S2, S3, S4, S5A, S5B, S6A, S6B, S7A, S7B, S8, S9, S10)
LIST_OF_PLANET_ = (
    Planet_terra, Planet_oxide, Planet_volcanic, Planet_desert, Planet_swamp, Planet_titanium, Planet_ice, Planet_gaia,
    Planet_transdim, Planet_lost, None
)
LIST_OF_PLANET = (
    Planet_terra, Planet_oxide, Planet_volcanic, Planet_desert, Planet_swamp, Planet_titanium, Planet_ice, Planet_gaia,
    Planet_transdim, Planet_lost
)
LIST_OF_LEVEL = (
    Terraforming_1, Terraforming_4, Navigation_1, Navigation_3, AI_1, AI_2, AI_3, AI_4, AI_5, Gaia_1, Gaia_2, Gaia_3,
    Gaia_4, Gaia_5, Economy_1, Economy_2, Economy_3, Economy_4, Economy_5, Science_1, Science_2, Science_3, Science_4,
    Science_5
)
LIST_OF_STANDARDTECH = (
    Tech_ore_qic, Tech_vp_7, Tech_income_ore_power, Tech_income_knowledge_credit, Tech_income_credits,
    Tech_knowledge_per_type, Tech_big_value_4, Tech_gaia_mine_vp, Tech_charge_4
)
LIST_OF_STANDARDTECH_2 = frozenset(
    (
        Tech_ore_qic, Tech_vp_7, Tech_income_ore_power, Tech_income_knowledge_credit, Tech_income_credits,
        Tech_knowledge_per_type, Tech_big_value_4, Tech_gaia_mine_vp, Tech_charge_4
    )
)
LIST_OF_ADVANCEDTECH = (
    Tech_adv_now_mines, Tech_adv_now_stations, Tech_adv_now_gaia, Tech_adv_now_sector_vp, Tech_adv_now_sector_ore,
    Tech_adv_now_federations, Tech_adv_pass_federations, Tech_adv_pass_labs, Tech_adv_pass_types, Tech_adv_mine_vp,
    Tech_adv_station_vp, Tech_adv_research_vp, Tech_adv_qic_credits, Tech_adv_ore_3, Tech_adv_knowledge_3
)
LIST_OF_ADVANCEDTECH_2 = frozenset(
    (
        Tech_adv_now_mines, Tech_adv_now_stations, Tech_adv_now_gaia, Tech_adv_now_sector_vp, Tech_adv_now_sector_ore,
        Tech_adv_now_federations, Tech_adv_pass_federations, Tech_adv_pass_labs, Tech_adv_pass_types, Tech_adv_mine_vp,
        Tech_adv_station_vp, Tech_adv_research_vp, Tech_adv_qic_credits, Tech_adv_ore_3, Tech_adv_knowledge_3
    )
)
LIST_OF_NUMBER_9 = (
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30
)
LIST_OF_NUMBER_10 = frozenset(
    (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30)
)
LIST_OF_NUMBER_11 = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
LIST_OF_NUMBER_12 = frozenset((0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15))
LIST_OF_AREA_3 = (I, II)
LIST_OF_AREA_4 = frozenset((I, II))
LIST_OF_AREA_5 = (I, II, III)
LIST_OF_AREA_6 = frozenset((I, II, III))
LIST_OF_COMMONEXCHANGE = (
    Exchange_power_qic, Exchange_power_knowledge, Exchange_power_ore, Exchange_power_credit, Exchange_qic_ore,
    Exchange_knowledge_credit, Exchange_ore_credit, Exchange_ore_token
)
LIST_OF_FACTIONEXCHANGE_2 = (Exchange_credits_qic, Exchange_credits_knowledge, Exchange_credits_ore)
LIST_OF_LIST_OF_COMMONEXCHANGE = (
    (Exchange_power_credit, Exchange_power_credit), (Exchange_power_ore, Exchange_power_credit),
    (Exchange_power_ore, Exchange_power_ore)
)
LIST_OF_NUMBER_13 = (18, 12, 6)
LIST_OF_ROUNDTILE_2 = (
    RoundTile_mine_2, RoundTile_gaia_mine_3, RoundTile_gaia_mine_4, RoundTile_station_3, RoundTile_station_4,
    RoundTile_big_5, RoundTile_big_5_2, RoundTile_step_2, RoundTile_research_2, RoundTile_federation_5
)
LIST_OF_FINALTILE = (
    FinalTile_most_structures, FinalTile_most_federated_structures, FinalTile_most_planet_types,
    FinalTile_most_gaia_planets, FinalTile_most_sectors, FinalTile_most_satellites
)
LIST_OF_BOOSTER = (
    Booster_ore_knowledge, Booster_ore_tokens, Booster_credits_qic, Booster_step, Booster_range, Booster_pass_mines,
    Booster_pass_stations, Booster_pass_labs, Booster_pass_big, Booster_pass_gaia
)
LIST_OF_FACTION = (
    Terrans, Lantids, Xenos, Gleens, Taklons, Ambas, Hadsch_Hallas, Ivits, Geodens, Bal_Taks, Firaks, Bescods, Nevlas,
    Itars
)


# ---- Rules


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


def repeated_2(s, item_2, times):  # <library>/standard.rules:20
    found = []
    for time in s.metered(span(1, times)):
        found.append(item_2)
    return tuple(found)


def abs(s, number):  # <library>/standard.rules:23
    return fit(-number) if number < 0 else number


def starting_with(s, leader, items):  # <library>/standard.rules:55
    found = position_2(s, leader, items)  # <library>/standard.rules:57
    before = top_4(s, items, fit((found if found is not None else 1) - 1))
    return s.weighed(join(difference(s.weighed(items), s.weighed(before)), before))  # <library>/standard.rules:58


def why_not_use(s, me, space):  # actions.rules:20
    if space in s.weighed(s.Game_used_actions):  # actions.rules:28
        return (SAY_has_been_taken_this, space)
    if not can_pay(s, me, BOARDACTION_PRICE[space]):  # actions.rules:30
        return present(why_not_pay(s, me, BOARDACTION_PRICE[space]))
    result = BOARDACTION_FREE_STEPS[space] == 0  # actions.rules:31
    if not result:
        found = False
        for hex in s.metered(
            planets(s)
            if s.Player_built[me * 7 + Piece_mine] < 8 and can_pay(s, me, (0, 2, 1, 0, 0, 0, 0, 0, 0))
            else ()
        ):
            if can_build_mine(s, me, hex, BOARDACTION_FREE_STEPS[space], 0):
                found = True
                break
        result = found
    if not result:
        return (SAY_you_cannot_build_a,)
    if space == BoardAction_qic_tech and len(tiles_on_offer(s, me)) <= 0:  # actions.rules:46
        found_2 = None
        if space == BoardAction_qic_tech:
            if len(tiles_on_offer(s, me)) <= 0:
                found_2 = (SAY_there_is_no_tech,)
        return present(found_2)
    if space == BoardAction_qic_rescore and len(s.Player_federation_tokens[me]) <= 0:  # actions.rules:51
        found_3 = None
        if space == BoardAction_qic_rescore:
            if len(s.Player_federation_tokens[me]) <= 0:
                found_3 = (SAY_you_have_no_federation,)
        return present(found_3)
    if is_wasted(s, me, BOARDACTION_REWARD[space]):  # options.rules:13
        found_4 = None
        if is_wasted(s, me, BOARDACTION_REWARD[space]):
            found_4 = (SAY_you_have_no_room, BOARDACTION_REWARD[space])
        return present(found_4)
    if not can_pay(s, me, BOARDACTION_PRICE[space]):  # actions.rules:33
        return why_not_pay(s, me, BOARDACTION_PRICE[space])
    return None  # actions.rules:20


def do_use(s, me, space):  # actions.rules:20
    s.charge()
    s.stack.append((do_use__after_use_itself, (space, me)))
    return use_itself(s, me, space)


def do_use__after_use_itself(s, leaving, saved):  # actions.rules:20
    (space, me) = saved
    if space == BoardAction_qic_tech:  # actions.rules:47
        s.begin_cause(TRIGGER_qic_tech_after_use, None)
        s.stack.append((do_use__after_qic_tech_after_use, (space, me, leaving)))
        return qic_tech_after_use(s, me)
    else:
        return do_use__after_if(s, space, me, leaving)


def do_use__after_qic_tech_after_use(s, _, saved):  # actions.rules:47
    (space, me, leaving) = saved
    s.end_cause()
    return do_use__after_if(s, space, me, leaving)


def do_use__after_if(s, space, me, leaving):  # actions.rules:47
    if space == BoardAction_qic_rescore:  # actions.rules:52
        s.begin_cause(TRIGGER_qic_rescore_after_use, None)
        s.stack.append((do_use__after_qic_rescore_after_use, (space, me, leaving)))
        return qic_rescore_after_use(s, me)
    else:
        return do_use__after_if_2(s, space, me, leaving)


def do_use__after_qic_rescore_after_use(s, _, saved):  # actions.rules:52
    (space, me, leaving) = saved
    s.end_cause()
    return do_use__after_if_2(s, space, me, leaving)


def do_use__after_if_2(s, space, me, leaving):  # actions.rules:52
    if space == BoardAction_qic_types:  # actions.rules:56
        s.begin_cause(TRIGGER_qic_types_after_use, None)
        qic_types_after_use(s, me)
        s.end_cause()
    if leaving is not None:  # actions.rules:20
        return s.leave(leaving)


def list_use(s, me, moves):  # actions.rules:20
    for space in s.metered(LIST_OF_BOARDACTION):
        if space not in s.weighed(s.Game_used_actions) and can_pay(s, me, BOARDACTION_PRICE[space]):
            result = BOARDACTION_FREE_STEPS[space] == 0
            if not result:
                found = False
                for hex in s.metered(
                    planets(s)
                    if s.Player_built[me * 7 + Piece_mine] < 8 and can_pay(s, me, (0, 2, 1, 0, 0, 0, 0, 0, 0))
                    else ()
                ):
                    if can_build_mine(s, me, hex, BOARDACTION_FREE_STEPS[space], 0):
                        found = True
                        break
                result = found
            if (
                result
                and not (space == BoardAction_qic_tech and len(tiles_on_offer(s, me)) <= 0)
                and not (space == BoardAction_qic_rescore and len(s.Player_federation_tokens[me]) <= 0)
                and not is_wasted(s, me, BOARDACTION_REWARD[space])
                and can_pay(s, me, BOARDACTION_PRICE[space])
            ):
                moves.append(MOVES_use[space])


def use_itself(s, me, space):  # actions.rules:20
    s.enter(None)
    s.stack.append((use_itself__after_do_pay, (me, space)))  # actions.rules:33
    return do_pay(s, me, BOARDACTION_PRICE[space])


def use_itself__after_do_pay(s, _, saved):  # actions.rules:33
    (me, space) = saved
    s.say((SAY_takes_the_board_action, me, space), None)  # actions.rules:34
    s.Game_used_actions = s.weighed(join(s.Game_used_actions, (space,)))  # actions.rules:35
    s.stack.append((use_itself__after_gain, (space, me)))  # actions.rules:36
    return gain(s, me, BOARDACTION_REWARD[space])


def use_itself__after_gain(s, _, saved):  # actions.rules:36
    (space, me) = saved
    if BOARDACTION_FREE_STEPS[space] > 0:  # actions.rules:37
        return build_with_steps(s, me, BOARDACTION_FREE_STEPS[space])


def build_with_steps(s, player, steps):  # actions.rules:39
    return build_with_steps__loop(s, player, steps)  # actions.rules:40


def build_with_steps__loop(s, player, steps):  # actions.rules:40
    found = []
    for site in s.metered(planets(s)):
        if can_build_mine(s, player, site, steps, 0):
            found.append(site)
    s.stack.append((build_with_steps__after_choice, (player, steps)))
    s.questions = (
        (
            ASK_build_with_steps, player, tuple(found),
            (SAY_build_a_mine_with, steps, (SAY_it,) if steps == 1 else (SAY_s,))
        ),
    )
    return WAIT


def build_with_steps__after_choice(s, answer, saved):  # actions.rules:40
    (player, steps) = saved
    if answer is not AGAIN:
        return build_with_steps__after_loop(s, answer, player, steps)
    return build_with_steps__loop(s, player, steps)


def build_with_steps__after_loop(s, answer, player, steps):  # actions.rules:40
    hex = answer
    s.say((SAY_builds_a_mine_on, player, hex), None)  # actions.rules:41
    return build_mine(s, player, hex, steps, 0)  # actions.rules:42


def qic_tech_after_use(s, me):  # actions.rules:47
    return take_tech(s, me)


def qic_rescore_after_use(s, me):  # actions.rules:52
    return qic_rescore_after_use__ask_choice(s, me)


def qic_rescore_after_use__ask_choice(s, me):  # actions.rules:52
    s.stack.append((qic_rescore_after_use__after_choice, (me,)))
    s.questions = ((ASK_qic_rescore, me, s.Player_federation_tokens[me], (SAY_score_which_token_again,)),)
    return WAIT


def qic_rescore_after_use__after_choice(s, answer, saved):  # actions.rules:52
    (me,) = saved
    if answer is not AGAIN:
        return gain(s, me, FEDERATIONTOKEN_REWARD[answer])
    return qic_rescore_after_use__ask_choice(s, me)


def qic_types_after_use(s, me):  # actions.rules:56
    amount = len(types_colonised(s, me))
    s.Player_vp[me] = fit(s.Player_vp[me] + amount)


def academy_reward(s, player):  # actions.rules:64
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # factions.rules:219
        you = player
        if s.Player_faction[you] == Bal_Taks:
            usual = (0, 4, 0, 0, 0, 0, 0, 0, 0)
            is_set = True  # actions.rules:64
    if not is_set:
        usual = (0, 0, 0, 0, 1, 0, 0, 0, 0)
    return usual


def why_not_academy(s, you):  # actions.rules:67
    if not (  # actions.rules:66
        you in s.weighed(s.Game_all_Player) and s.Player_built[you * 7 + Piece_academy_action] > 0
    ):
        return (SAY_action_academy_is_not,)
    if s.times_spent(('round', 1, you)) >= 1:  # actions.rules:67
        return (SAY_you_can_do_that,)
    return None


def do_academy(s, you):  # actions.rules:67
    s.spend(('round', 1, you))
    s.say((SAY_uses_the_academy_s, you), None)  # actions.rules:69
    return gain(s, you, academy_reward(s, you))  # actions.rules:70


def list_academy(s, you, moves):  # actions.rules:67
    if (
        you in s.weighed(s.Game_all_Player)
        and s.Player_built[you * 7 + Piece_academy_action] > 0
        and s.times_spent(('round', 1, you)) < 1
    ):
        moves.append(MOVE_academy)


def count_convert(s, me):  # bots.rules:3
    s.spend(('round', 12, me))


def count_burn(s, me):  # bots.rules:3
    s.spend(('round', 12, me))


def bots_score(s, player):  # bots.rules:7
    total_2 = 0
    for hex in s.metered(sites(s, player)):
        total_2 = total_2 + site_value(s, player, hex)
    return fit(s.Player_vp[player] + research_vp(s, player) + resource_vp(s, player) + fit(2 * fit(total_2)))


def structure_on(s, player, hex):  # building.rules:28
    found = None
    for structure in s.metered(s.Player_structures[player]):
        if s.Structure_at[structure] == hex:
            found = structure
            break
    return found


def power_value(s, player, structure):  # building.rules:29
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:82
        you = player
        if Tech_big_value_4 in s.weighed(s.Player_tiles[you]) and s.Structure_type[structure] in LIST_OF_PIECE_2:
            usual = 4
            is_set = True  # building.rules:29
    if not is_set:
        usual = PIECE_WORTH[s.Structure_type[structure]]
    if player in s.weighed(s.Game_all_Player):  # factions.rules:258
        you_2 = player
        if (
            s.Player_faction[you_2] == Bescods
            and s.Player_built[you_2 * 7 + Piece_institute] > 0
            and s.Hex_planet[s.Structure_at[structure]] == Planet_titanium
        ):
            usual = fit(usual + 1)
    return usual  # building.rules:29


def colonies(s, player):  # building.rules:32
    found = []
    for structure in s.metered(s.Player_structures[player]):
        if s.Hex_host[s.Structure_at[structure]] == player:
            found.append(s.Structure_at[structure])
    return tuple(found)


def types_colonised(s, player):  # building.rules:34
    found = []
    for hex in s.metered(colonies(s, player)):
        found.append(s.Hex_planet[hex])
    return distinct(tuple(found))


def gaia_colonies(s, player):  # building.rules:35
    count = 0
    for hex in s.metered(colonies(s, player)):
        if s.Hex_planet[hex] == Planet_gaia:
            count = count + 1
    return count


def sectors_settled(s, player):  # building.rules:36
    found = []
    for structure in s.metered(s.Player_structures[player]):
        found.append(s.Hex_sector[s.Structure_at[structure]])
    return len(distinct(tuple(found)))


def place_structure(s, player, hex, piece):  # building.rules:41
    value = s.Player_structures[player]  # building.rules:42
    type = piece
    owner = player
    at = hex
    structure = s.create(FAMILY_Structure, 0)
    s.Structure_type[structure] = type
    s.Structure_owner[structure] = owner
    s.Structure_at[structure] = at
    s.Game_all_Structure = s.weighed(join(s.Game_all_Structure, (structure,)))
    s.Player_structures[player] = s.weighed(join(value, (structure,)))
    s.Player_built[player * 7 + piece] = fit(s.Player_built[player * 7 + piece] + 1)  # building.rules:43
    found = s.Hex_host[hex]  # building.rules:44
    s.Hex_host[hex] = found if found is not None else player
    join_federation(s, player, hex)  # building.rules:45


def pieces_are_counted(s):  # building.rules:47
    holds = True
    for player in s.metered(s.Game_all_Player):
        for piece in s.metered(LIST_OF_PIECE_3):
            count = 0
            for structure in s.metered(s.Player_structures[player]):
                if s.Structure_type[structure] == piece:
                    count = count + 1
            if not (
                s.Player_built[player * 7 + piece] == count
                and s.Player_built[player * 7 + piece] <= len(PIECE_SLOTS[piece])
            ):
                holds = False
                break
        if not holds:
            break
    return holds


def basic_range(s, player):  # building.rules:61
    return item(LIST_OF_NUMBER, fit(s.Player_level[player * 6 + Track_navigation] + 1))


def remoteness(s, player, hex):  # building.rules:64
    usual = usual_remoteness(s, player, hex)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:196
        you = player
        if s.Player_faction[you] == Ivits:
            least = None
            for station in s.metered(s.Player_space_stations[you]):
                number = apart[station, hex]
                if least is None or number < least:
                    least = number
            found = least
            usual = min(usual, found if found is not None else 99)
    return usual  # building.rules:64


def usual_remoteness(s, player, hex):  # building.rules:64
    least = None
    for structure in s.metered(s.Player_structures[player]):
        number = apart[s.Structure_at[structure], hex]
        if least is None or number < least:
            least = number
    found = least
    return found if found is not None else 99


def qic_to_reach(s, player, hex, extra_range):  # building.rules:66
    return fit(  # building.rules:67
        max(0, fit(remoteness(s, player, hex) - basic_range(s, player) - extra_range + 2 - 1)) // 2
    )


@Memo
def wheel_steps(s, home, planet):  # building.rules:76
    if PLANET_WHEEL[planet] is None:  # building.rules:79
        return 0
    one_way = abs(s, fit(present(PLANET_WHEEL[home]) - present(PLANET_WHEEL[planet])))  # building.rules:80
    return min(one_way, fit(7 - one_way))  # building.rules:81


def steps_needed(s, player, hex):  # building.rules:83
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # factions.rules:79
        you = player
        if s.Player_faction[you] == Lantids and s.Hex_host[hex] is not None:
            usual = 0
            is_set = True  # building.rules:83
    if not is_set:
        usual = usual_steps_needed(s, player, hex)
    return usual


def usual_steps_needed(s, player, hex):  # building.rules:83
    return wheel_steps[FACTION_HOME[s.Player_faction[player]], present(s.Hex_planet[hex])]


def gaia_fee(s, player, hex):  # building.rules:86
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # factions.rules:80
        you = player
        if s.Player_faction[you] == Lantids and s.Hex_host[hex] is not None:
            usual = (0, 0, 0, 0, 0, 0, 0, 0, 0)
            is_set = True  # building.rules:86
    if player in s.weighed(s.Game_all_Player):  # factions.rules:94
        you_2 = player
        if s.Player_faction[you_2] == Gleens:
            usual = (0, 0, 1, 0, 0, 0, 0, 0, 0)
            is_set = True  # building.rules:86
    if not is_set:
        usual = (0, 0, 0, 0, 1, 0, 0, 0, 0)
    return usual


def mine_price(s, player, hex, free_steps, range_qic):  # building.rules:88
    if s.Hex_gaiaformer[hex] == player:  # building.rules:91
        return (0, 2, 1, 0, 0, 0, 0, 0, 0)
    fee = (  # building.rules:92
        gaia_fee(s, player, hex) if s.Hex_planet[hex] == Planet_gaia else (0, 0, 0, 0, 0, 0, 0, 0, 0)
    )
    step_ore = fit(  # building.rules:93
        max(0, fit(steps_needed(s, player, hex) - free_steps)) * item(
            LIST_OF_NUMBER_2, fit(s.Player_level[player * 6 + Track_terraforming] + 1)
        )
    )
    return (0, fit(2 + fee[1]), fit(1 + fee[2] + step_ore), 0, fit(range_qic + fee[4]), 0, 0, 0, 0)  # building.rules:94


def why_not_build(s, me, hex):  # building.rules:100
    if not can_build_mine(s, me, hex, 0, 0):  # building.rules:107
        return why_not_build_mine(s, me, hex, 0, 0)
    return None  # building.rules:100


def do_build(s, me, hex):  # building.rules:100
    s.stack.append((do_build__after_do_build_mine, (me, hex)))  # building.rules:107
    return do_build_mine(s, me, hex, 0, 0)


def do_build__after_do_build_mine(s, _, saved):  # building.rules:107
    (me, hex) = saved
    s.say((SAY_builds_a_mine_on, me, hex), None)  # building.rules:108


def list_build(s, me, moves):  # building.rules:100
    for hex in s.metered(
        distinct(
            s.weighed(
                planets(s)
                if s.Player_built[me * 7 + Piece_mine] < 8 and can_pay(s, me, (0, 2, 1, 0, 0, 0, 0, 0, 0))
                else ()
            )
        )
    ):
        if can_build_mine(s, me, hex, 0, 0):
            moves.append(MOVES_build[hex])


def can_build_mine(s, player, hex, free_steps, extra_range):  # building.rules:110
    found = False
    if s.Hex_planet[hex] is not None and s.Hex_planet[hex] != Planet_transdim:
        found_2 = False
        if player in s.weighed(s.Game_all_Player):
            you = player
            if s.Player_faction[you] == Lantids:
                if structure_on(s, you, hex) is None:
                    found_2 = True
        if found_2 or s.Hex_host[hex] is None:
            if s.Hex_gaiaformer[hex] is None or s.Hex_gaiaformer[hex] == player:
                range_qic = 0 if s.Hex_gaiaformer[hex] == player else qic_to_reach(s, player, hex, extra_range)
                if range_qic <= s.Player_qic[player]:
                    if s.Player_built[player * 7 + Piece_mine] < 8:
                        if free_steps == 0 or steps_needed(s, player, hex) > 0:
                            if can_pay(s, player, mine_price(s, player, hex, free_steps, range_qic)):
                                found = True
    return found


def why_not_build_mine(s, player, hex, free_steps, extra_range):  # building.rules:110
    if not (s.Hex_planet[hex] is not None and s.Hex_planet[hex] != Planet_transdim):  # building.rules:112
        return (SAY_has_no_planet_that, hex)
    found = False  # building.rules:114
    if player in s.weighed(s.Game_all_Player):
        you = player
        if s.Player_faction[you] == Lantids:
            if structure_on(s, you, hex) is None:
                found = True
    if not (found or s.Hex_host[hex] is None):
        return (SAY_is_colonised_already, hex)
    if not (s.Hex_gaiaformer[hex] is None or s.Hex_gaiaformer[hex] == player):  # building.rules:116
        return (SAY_has_a_gaiaformer_on, s.Hex_gaiaformer[hex], hex)
    range_qic = (  # building.rules:110
        0 if s.Hex_gaiaformer[hex] == player else qic_to_reach(s, player, hex, extra_range)
    )
    if range_qic > s.Player_qic[player]:  # building.rules:119
        return (SAY_reaching_takes_q_i, hex, range_qic, s.Player_qic[player])
    if s.Player_built[player * 7 + Piece_mine] >= 8:  # building.rules:121
        return (SAY_all_your_mines_are,)
    if not (free_steps == 0 or steps_needed(s, player, hex) > 0):  # options.rules:8
        found_2 = None
        if not (free_steps == 0 or steps_needed(s, player, hex) > 0):
            found_2 = (SAY_needs_no_terraforming, hex)
        return present(found_2)
    if not can_pay(s, player, mine_price(s, player, hex, free_steps, range_qic)):  # building.rules:123
        return why_not_pay(s, player, mine_price(s, player, hex, free_steps, range_qic))
    return None  # building.rules:110


def do_build_mine(s, player, hex, free_steps, extra_range):  # building.rules:110
    range_qic = 0 if s.Hex_gaiaformer[hex] == player else qic_to_reach(s, player, hex, extra_range)
    s.stack.append((do_build_mine__after_do_pay, (hex, player)))  # building.rules:123
    return do_pay(s, player, mine_price(s, player, hex, free_steps, range_qic))


def do_build_mine__after_do_pay(s, _, saved):  # building.rules:123
    (hex, player) = saved
    if s.Hex_gaiaformer[hex] == player:  # building.rules:124
        s.Hex_gaiaformer[hex] = None  # building.rules:125
        s.Player_gaiaformers[player] = fit(s.Player_gaiaformers[player] + 1)  # building.rules:126
    return found_mine(s, player, hex, Piece_mine, steps_needed(s, player, hex))  # building.rules:127


def build_mine(s, player, hex, free_steps, extra_range):  # building.rules:110
    insist(why_not_build_mine(s, player, hex, free_steps, extra_range))  # <library>/requirements:1
    return do_build_mine(s, player, hex, free_steps, extra_range)  # building.rules:110


def found_mine(s, player, hex, piece, steps):  # building.rules:129
    s.stack.append((found_mine__after_found_mine_itself, (player, hex, steps)))
    return found_mine_itself(s, player, hex, piece, steps)


def found_mine__after_Lantids_after_found_mine(s, _, saved):  # factions.rules:82
    (player, hex, leaving) = saved
    s.end_cause()
    return found_mine__after_if(s, player, hex, leaving)


def found_mine__after_if(s, player, hex, leaving):  # factions.rules:82
    if player in s.weighed(s.Game_all_Player):  # factions.rules:95
        you = player
        if s.Player_faction[you] == Gleens and s.Hex_planet[hex] == Planet_gaia and s.Hex_host[hex] == you:
            s.begin_cause(TRIGGER_Gleens_after_found_mine, None)
            Gleens_after_found_mine(s, you)
            s.end_cause()
    if leaving is not None:  # building.rules:129
        return s.leave(leaving)


def found_mine__after_found_mine_itself(s, leaving, saved):  # building.rules:129
    (player, hex, steps) = saved
    if RoundTile_mine_2 == s.Game_round_tile:  # scoring.rules:99
        s.begin_cause(TRIGGER_mine_2_after_found_mine, None)
        mine_2_after_found_mine(s, player)
        s.end_cause()
    if (  # scoring.rules:103
        RoundTile_gaia_mine_3 == s.Game_round_tile and s.Hex_planet[hex] == Planet_gaia and s.Hex_host[hex] == player
    ):
        s.begin_cause(TRIGGER_gaia_mine_3_after_found_mine, None)
        gaia_mine_3_after_found_mine(s, player)
        s.end_cause()
    if (  # scoring.rules:107
        RoundTile_gaia_mine_4 == s.Game_round_tile and s.Hex_planet[hex] == Planet_gaia and s.Hex_host[hex] == player
    ):
        s.begin_cause(TRIGGER_gaia_mine_4_after_found_mine, None)
        gaia_mine_4_after_found_mine(s, player)
        s.end_cause()
    if RoundTile_step_2 == s.Game_round_tile:  # scoring.rules:123
        s.begin_cause(TRIGGER_step_2_after_found_mine, None)
        step_2_after_found_mine(s, player, steps)
        s.end_cause()
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:86
        you = player
        if (
            Tech_gaia_mine_vp in s.weighed(s.Player_tiles[you])
            and s.Hex_planet[hex] == Planet_gaia
            and s.Hex_host[hex] == you
        ):
            s.begin_cause(TRIGGER_gaia_mine_vp_after_found_mine, None)
            gaia_mine_vp_after_found_mine(s, you)
            s.end_cause()
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:134
        you_2 = player
        if Tech_adv_mine_vp in s.weighed(s.Player_tiles[you_2]):
            s.begin_cause(TRIGGER_adv_mine_vp_after_found_mine, None)
            adv_mine_vp_after_found_mine(s, you_2)
            s.end_cause()
    if player in s.weighed(s.Game_all_Player):  # factions.rules:82
        you_3 = player
        if (
            s.Player_faction[you_3] == Lantids
            and s.Player_built[you_3 * 7 + Piece_institute] > 0
            and s.Hex_host[hex] != you_3
        ):
            s.begin_cause(TRIGGER_Lantids_after_found_mine, None)
            s.stack.append((found_mine__after_Lantids_after_found_mine, (player, hex, leaving)))
            return Lantids_after_found_mine(s, you_3)
        else:
            return found_mine__after_if(s, player, hex, leaving)
    else:
        return found_mine__after_if(s, player, hex, leaving)


def found_mine_itself(s, player, hex, piece, steps):  # building.rules:129
    s.enter(None)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:213
        you = player
        if (
            s.Player_faction[you] == Geodens
            and s.Player_built[you * 7 + Piece_institute] > 0
            and s.Hex_planet[hex] not in s.weighed(types_colonised(s, you))
        ):
            s.begin_cause(TRIGGER_Geodens_before_found_mine, None)
            s.stack.append((found_mine_itself__after_Geodens_before_found_mine, (player, hex, piece)))
            return Geodens_before_found_mine(s, you)
        else:
            return found_mine_itself__after_if(s, player, hex, piece)
    else:
        return found_mine_itself__after_if(s, player, hex, piece)


def found_mine_itself__after_Geodens_before_found_mine(s, _, saved):  # factions.rules:213
    (player, hex, piece) = saved
    s.end_cause()
    return found_mine_itself__after_if(s, player, hex, piece)


def found_mine_itself__after_if(s, player, hex, piece):  # factions.rules:213
    place_structure(s, player, hex, piece)  # building.rules:130
    s.Game_offers = s.weighed(join(s.Game_offers, ((player, hex),)))  # building.rules:131


def why_not_gaiaform(s, me, hex):  # building.rules:142
    if s.Player_gaiaformers[me] <= 0:  # building.rules:148
        return (SAY_you_have_no_gaiaformer,)
    if hex not in s.weighed(planets(s)):  # building.rules:150
        return (SAY_has_no_planet, hex)
    if not (s.Hex_planet[hex] == Planet_transdim and can_start_project(s, me, hex, 0)):  # building.rules:152
        return why_not_start_project(s, me, hex, 0)
    return None  # building.rules:142


def do_gaiaform(s, me, hex):  # building.rules:142
    s.stack.append((do_gaiaform__after_do_start_project, (me, hex)))  # building.rules:152
    return do_start_project(s, me, hex, 0)


def do_gaiaform__after_do_start_project(s, _, saved):  # building.rules:152
    (me, hex) = saved
    s.say((SAY_starts_a_gaia_project, me, hex), None)  # building.rules:153


def list_gaiaform(s, me, moves):  # building.rules:142
    if s.Player_gaiaformers[me] > 0:
        for hex in s.metered(planets(s)):
            if s.Hex_planet[hex] == Planet_transdim and can_start_project(s, me, hex, 0):
                moves.append(MOVES_gaiaform[hex])


def can_start_project(s, player, hex, extra_range):  # building.rules:155
    return (
        s.Hex_planet[hex] == Planet_transdim
        and s.Hex_gaiaformer[hex] is None
        and s.Player_gaiaformers[player] > 0
        and active_tokens(s, player) >= item(LIST_OF_NUMBER_3, max(1, s.Player_level[player * 6 + Track_gaia]))
        and can_pay(s, player, (0, 0, 0, 0, qic_to_reach(s, player, hex, extra_range), 0, 0, 0, 0))
    )


def why_not_start_project(s, player, hex, extra_range):  # building.rules:155
    if not (s.Hex_planet[hex] == Planet_transdim and s.Hex_gaiaformer[hex] is None):  # building.rules:156
        return (SAY_is_not_a_free, hex)
    if s.Player_gaiaformers[player] <= 0:  # building.rules:158
        return (SAY_you_have_no_gaiaformer,)
    if (  # building.rules:160
        active_tokens(s, player) < item(LIST_OF_NUMBER_3, max(1, s.Player_level[player * 6 + Track_gaia]))
    ):
        return why_not_give_up_tokens(
            s, player, item(LIST_OF_NUMBER_3, max(1, s.Player_level[player * 6 + Track_gaia])), Area_gaia_area
        )
    if not can_pay(  # building.rules:161
        s, player, (0, 0, 0, 0, qic_to_reach(s, player, hex, extra_range), 0, 0, 0, 0)
    ):
        return why_not_pay(s, player, (0, 0, 0, 0, qic_to_reach(s, player, hex, extra_range), 0, 0, 0, 0))
    return None  # building.rules:155


def do_start_project(s, player, hex, extra_range):  # building.rules:155
    price = player  # building.rules:160
    price_2 = item(LIST_OF_NUMBER_3, max(1, s.Player_level[player * 6 + Track_gaia]))
    price_3 = Area_gaia_area
    price_4 = player  # building.rules:161
    price_5 = (0, 0, 0, 0, qic_to_reach(s, player, hex, extra_range), 0, 0, 0, 0)
    s.stack.append((do_start_project__after_do_give_up_tokens, (price_4, price_5, player, hex)))  # building.rules:160
    return do_give_up_tokens(s, price, price_2, price_3)


def do_start_project__after_do_give_up_tokens(s, _, saved):  # building.rules:160
    (price, price_2, player, hex) = saved
    s.stack.append((do_start_project__after_pay, (player, hex)))  # building.rules:161
    return pay(s, price, price_2)


def do_start_project__after_pay(s, _, saved):  # building.rules:161
    (player, hex) = saved
    s.Player_gaiaformers[player] = fit(s.Player_gaiaformers[player] - 1)  # building.rules:162
    s.Hex_gaiaformer[hex] = player  # building.rules:163


def start_project(s, player, hex, extra_range):  # building.rules:155
    insist(why_not_start_project(s, player, hex, extra_range))  # <library>/requirements:1
    return do_start_project(s, player, hex, extra_range)  # building.rules:155


def upgrades(s, player, old):  # building.rules:170
    is_set = False
    if old == Piece_trading_station and player in s.weighed(s.Game_all_Player):  # factions.rules:247
        you = player
        if s.Player_faction[you] == Bescods:
            usual = LIST_OF_PIECE_4
            is_set = True  # building.rules:170
    if old == Piece_lab and player in s.weighed(s.Game_all_Player):  # factions.rules:248
        you = player
        if s.Player_faction[you] == Bescods:
            usual = LIST_OF_PIECE_5
            is_set = True  # building.rules:170
    if not is_set:
        usual = PIECE_BECOMES[old]
    return usual


def upgrade_price(s, player, hex, piece):  # building.rules:172
    if piece == Piece_trading_station:  # building.rules:173
        for other in s.metered(s.Game_all_Player):
            if other != player:
                if len(neighbours_2(s, other, hex)) > 0:
                    return (  # building.rules:174
                        0, fit(PIECE_PRICE[piece][1] - 3), PIECE_PRICE[piece][2], 0, 0, 0, 0, 0, 0
                    )
    return PIECE_PRICE[piece]  # building.rules:175


def why_not_upgrade(s, me, hex, piece):  # building.rules:177
    if hex not in s.weighed(colonies(s, me)):  # building.rules:185
        return (SAY_is_not_one_of, hex)
    old = s.Structure_type[structure_on(s, me, hex)]  # building.rules:177
    if piece not in s.weighed(upgrades(s, me, old)):  # building.rules:188
        return (SAY_your_cannot_become_that, old)
    if s.Player_built[me * 7 + piece] >= len(PIECE_SLOTS[piece]):  # building.rules:190
        return (SAY_you_have_no_left, piece)
    if not can_pay(s, me, upgrade_price(s, me, hex, piece)):  # building.rules:192
        return why_not_pay(s, me, upgrade_price(s, me, hex, piece))
    return None  # building.rules:177


def do_upgrade(s, me, hex, piece):  # building.rules:177
    old = s.Structure_type[structure_on(s, me, hex)]
    s.stack.append((do_upgrade__after_do_pay, (me, old, hex, piece)))  # building.rules:192
    return do_pay(s, me, upgrade_price(s, me, hex, piece))


def do_upgrade__after_do_pay(s, _, saved):  # building.rules:192
    (me, old, hex, piece) = saved
    s.say((SAY_upgrades_the_on_to, me, old, hex, piece), None)  # building.rules:193
    s.stack.append((do_upgrade__after_rebuild, (piece, me)))  # building.rules:194
    return rebuild(s, me, hex, piece)


def do_upgrade__after_rebuild(s, _, saved):  # building.rules:194
    (piece, me) = saved
    if PIECE_BRINGS_TECH[piece] and len(tiles_on_offer(s, me)) > 0:  # building.rules:195
        return take_tech(s, me)


def list_upgrade(s, me, moves):  # building.rules:177
    for hex in s.metered(distinct(s.weighed(colonies(s, me)))):
        old = s.Structure_type[structure_on(s, me, hex)]
        for piece in s.metered(distinct(s.weighed(upgrades(s, me, old)))):
            if (
                s.Player_built[me * 7 + piece] < len(PIECE_SLOTS[piece])
                and can_pay(s, me, upgrade_price(s, me, hex, piece))
            ):
                moves.append(MOVES_upgrade[hex, piece])


def rebuild(s, player, hex, piece):  # building.rules:197
    s.stack.append((rebuild__after_rebuild_itself, (piece, player)))
    return rebuild_itself(s, player, hex, piece)


def rebuild__after_Gleens_after_rebuild(s, _, saved):  # factions.rules:97
    (leaving,) = saved
    s.end_cause()
    return rebuild__after_if(s, leaving)


def rebuild__after_if(s, leaving):  # factions.rules:97
    if leaving is not None:  # building.rules:197
        return s.leave(leaving)


def rebuild__after_rebuild_itself(s, leaving, saved):  # building.rules:197
    (piece, player) = saved
    if RoundTile_station_3 == s.Game_round_tile and piece == Piece_trading_station:  # scoring.rules:111
        s.begin_cause(TRIGGER_station_3_after_rebuild, None)
        station_3_after_rebuild(s, player)
        s.end_cause()
    if RoundTile_station_4 == s.Game_round_tile and piece == Piece_trading_station:  # scoring.rules:115
        s.begin_cause(TRIGGER_station_4_after_rebuild, None)
        station_4_after_rebuild(s, player)
        s.end_cause()
    for this in s.metered(LIST_OF_ROUNDTILE):  # scoring.rules:119
        if this == s.Game_round_tile and piece in LIST_OF_PIECE_2:
            s.begin_cause(TRIGGER_big_5_after_rebuild, None)
            big_5_after_rebuild(s, player, this)
            s.end_cause()
    if piece == Piece_trading_station and player in s.weighed(s.Game_all_Player):  # tiles.rules:138
        you = player
        if Tech_adv_station_vp in s.weighed(s.Player_tiles[you]):
            s.begin_cause(TRIGGER_adv_station_vp_after_rebuild, None)
            adv_station_vp_after_rebuild(s, you)
            s.end_cause()
    if piece == Piece_institute and player in s.weighed(s.Game_all_Player):  # factions.rules:97
        you_2 = player
        if s.Player_faction[you_2] == Gleens:
            s.begin_cause(TRIGGER_Gleens_after_rebuild, None)
            s.stack.append((rebuild__after_Gleens_after_rebuild, (leaving,)))
            return Gleens_after_rebuild(s, you_2)
        else:
            return rebuild__after_if(s, leaving)
    else:
        return rebuild__after_if(s, leaving)


def rebuild_itself(s, player, hex, piece):  # building.rules:197
    s.enter(None)
    structure = structure_on(s, player, hex)  # building.rules:198
    owner = s.Structure_type[structure]  # building.rules:199
    s.Player_built[player * 7 + owner] = fit(s.Player_built[player * 7 + owner] - 1)
    s.Player_built[player * 7 + piece] = fit(s.Player_built[player * 7 + piece] + 1)  # building.rules:200
    owner_2 = present(structure)  # building.rules:201
    s.Structure_type[owner_2] = piece
    s.Game_offers = s.weighed(join(s.Game_offers, ((player, hex),)))  # building.rules:202


def Terrans_before_return_tokens(s, you):  # factions.rules:63
    return exchange_returning_tokens(s, you)


def exchange_returning_tokens(s, player):  # factions.rules:65
    return exchange_returning_tokens__loop(s, player)  # factions.rules:66


def exchange_returning_tokens__loop(s, player):  # factions.rules:66
    s.charge()
    if s.Player_tokens[player * 4 + Area_gaia_area] <= 0:
        return
    left = s.Player_tokens[player * 4 + Area_gaia_area]  # factions.rules:67
    found = []  # factions.rules:68
    for each in LIST_OF_FACTIONEXCHANGE:
        if EXCHANGE_PRICE[each][7] <= left:
            found.append(each)
    options = tuple(found)
    return exchange_returning_tokens__ask_choice(s, player, options, left)  # factions.rules:70


def exchange_returning_tokens__ask_choice(s, player, options, left):  # factions.rules:70
    s.stack.append((exchange_returning_tokens__after_choice, (player, options, left)))
    s.questions = ((ASK_exchange_returning_tokens, player, options, (SAY_exchange_any_of_returning, left)),)
    return WAIT


def exchange_returning_tokens__after_choice(s, answer, saved):  # factions.rules:70
    (player, options, left) = saved
    if answer is not AGAIN:
        return exchange_returning_tokens__with_choice(s, answer, player)
    return exchange_returning_tokens__ask_choice(s, player, options, left)


def exchange_returning_tokens__with_choice(s, answer, player):  # factions.rules:70
    exchange = answer  # factions.rules:69
    if exchange is None:  # factions.rules:71
        return  # factions.rules:66
    move_tokens(s, player, EXCHANGE_PRICE[exchange][7], Area_gaia_area, II)  # factions.rules:72
    s.stack.append((exchange_returning_tokens__after_gain, (player,)))  # factions.rules:73
    return gain(s, player, EXCHANGE_REWARD[exchange])


def exchange_returning_tokens__after_gain(s, _, saved):  # factions.rules:73
    (player,) = saved
    return exchange_returning_tokens__loop(s, player)  # factions.rules:66


def Lantids_after_found_mine(s, you):  # factions.rules:82
    return gain(s, you, (0, 0, 0, 2, 0, 0, 0, 0, 0))


def Xenos_after_place_starting_structures(s, you):  # factions.rules:86
    return place_at_start(s, you, Piece_mine)


def Gleens_instead_of_gain_qic(s, amount, you):  # factions.rules:92
    s.charge()
    return gain(s, you, (0, 0, amount, 0, 0, 0, 0, 0, 0))


def Gleens_after_found_mine(s, you):  # factions.rules:95
    s.Player_vp[you] = fit(s.Player_vp[you] + 2)


def Gleens_after_rebuild(s, you):  # factions.rules:97
    return gain_federation_token(s, you, FederationToken_gleens)


def Taklons_after_take_faction(s, you):  # factions.rules:104
    s.Player_brainstone[you] = I


def Taklons_instead_of_charge(s, amount, you):  # factions.rules:110
    return charge_with_brainstone(s, you, amount)


def Taklons_instead_of_spend_power(s, amount, you):  # factions.rules:111
    return spend_with_brainstone(s, you, amount)


def Taklons_instead_of_burn_token(s, you):  # factions.rules:112
    return burn_with_brainstone(s, you)


def Taklons_instead_of_give_up_tokens(s, amount, destination, you):  # factions.rules:113
    return give_up_with_brainstone(s, you, amount, destination)  # factions.rules:114


def Taklons_after_return_tokens(s, you):  # factions.rules:115
    s.Player_brainstone[you] = I


def Taklons_instead_of_offer_power(s, offered, you):  # factions.rules:118
    return offer_power_and_token(s, you, offered)


def charges_to_full(s, area):  # factions.rules:120
    return 2 if area == I else 1 if area == II else 0


def move_brainstone(s, player, areas):  # factions.rules:122
    return move_brainstone__loop(s, areas, player)  # factions.rules:123


def move_brainstone__loop(s, areas, player):  # factions.rules:123
    options = areas
    if len(distinct(s.weighed(options))) == 1:
        answer = item(options, 1)
        return move_brainstone__after_loop(s, player, answer)
    s.stack.append((move_brainstone__after_choice, (player, areas)))
    s.questions = ((ASK_move_brainstone, player, options, (SAY_where_does_the_brainstone,)),)
    return WAIT


def move_brainstone__after_loop(s, player, answer):  # factions.rules:123
    s.Player_brainstone[player] = answer


def move_brainstone__after_choice(s, answer, saved):  # factions.rules:123
    (player, areas) = saved
    if answer is not AGAIN:
        return move_brainstone__after_loop(s, player, answer)
    return move_brainstone__loop(s, areas, player)


def charge_with_brainstone(s, player, amount):  # factions.rules:125
    steps = charges_to_full(s, s.Player_brainstone[player])  # factions.rules:126
    first_area = s.Player_tokens[player * 4 + I]  # factions.rules:127
    early = (  # factions.rules:129
        III if amount >= first_area + steps else II if amount > 0 else s.Player_brainstone[player]
    )
    late = (  # factions.rules:130
        III if amount >= chargeable_power(s, player) else II if amount > first_area else s.Player_brainstone[player]
    )
    s.stack.append((charge_with_brainstone__after_move_brainstone, (player, amount, steps)))  # factions.rules:131
    return move_brainstone(s, player, (present(early), present(late)))


def charge_with_brainstone__after_move_brainstone(s, _, saved):  # factions.rules:131
    (player, amount, steps) = saved
    charge_tokens(  # factions.rules:132
        s, player, fit(amount - steps + charges_to_full(s, s.Player_brainstone[player]))
    )


def spend_with_brainstone(s, player, amount):  # factions.rules:134
    if s.Player_tokens[player * 4 + III] < amount:  # factions.rules:135
        s.Player_brainstone[player] = I
        return spend_with_brainstone__after_if(s, player, amount)
    elif amount >= 3 or True:  # factions.rules:136
        s.stack.append((spend_with_brainstone__after_move_brainstone, (player, amount)))
        return move_brainstone(s, player, LIST_OF_AREA)
    else:
        return spend_with_brainstone__after_if(s, player, amount)  # factions.rules:135


def spend_with_brainstone__after_if(s, player, amount):  # factions.rules:135
    move_tokens(  # factions.rules:137
        s, player, max(0, fit(amount - 3)) if s.Player_brainstone[player] == I else amount, III, I
    )


def spend_with_brainstone__after_move_brainstone(s, _, saved):  # factions.rules:136
    (player, amount) = saved
    return spend_with_brainstone__after_if(s, player, amount)  # factions.rules:135


def burn_with_brainstone(s, player):  # factions.rules:141
    options = difference(  # factions.rules:142
        LIST_OF_BRAINSTONEBURN, s.weighed(LIST_OF_BRAINSTONEBURN_2 if s.Player_tokens[player * 4 + II] < 2 else ())
    )
    return burn_with_brainstone__ask_choice(s, player, options)  # factions.rules:143


def burn_with_brainstone__ask_choice(s, player, options):  # factions.rules:143
    s.stack.append((burn_with_brainstone__after_choice, (player, options)))
    s.questions = ((ASK_burn_with_brainstone, player, options, (SAY_what_does_burning_do,)),)
    return WAIT


def burn_with_brainstone__after_choice(s, answer, saved):  # factions.rules:143
    (player, options) = saved
    if answer is not AGAIN:
        return burn_with_brainstone__with_choice(s, answer, player)
    return burn_with_brainstone__ask_choice(s, player, options)


def burn_with_brainstone__with_choice(s, answer, player):  # factions.rules:143
    choice = answer
    if choice == BrainstoneBurn_move_it:  # factions.rules:144
        s.Player_brainstone[player] = III
    else:
        move_tokens(s, player, 1, II, III)  # factions.rules:145
    if choice == BrainstoneBurn_discard_it:  # factions.rules:146
        s.Player_brainstone[player] = None
    else:
        s.Player_tokens[player * 4 + II] = fit(s.Player_tokens[player * 4 + II] - 1)  # factions.rules:147


def give_up_with_brainstone(s, player, amount, destination):  # factions.rules:149
    total_2 = 0  # factions.rules:150
    for area in s.metered(
        top_3(s, LIST_OF_AREA_2, present(position(s, present(s.Player_brainstone[player]), LIST_OF_AREA_2)))
    ):
        total_2 = total_2 + s.Player_tokens[player * 4 + area]
    at_or_below = fit(total_2)
    goes = amount == active_tokens(s, player)  # factions.rules:151
    if not goes and (destination is not None or amount > at_or_below or True):  # factions.rules:152
        return give_up_with_brainstone__ask_choice(s, player, amount, destination)  # factions.rules:153
    else:
        return give_up_with_brainstone__after_if(s, goes, player, destination, amount)  # factions.rules:152


def give_up_with_brainstone__after_if(s, goes, player, destination, amount):  # factions.rules:152
    if goes:  # factions.rules:154
        s.Player_brainstone[player] = destination
    return take_tokens(s, player, fit(amount - 1) if goes else amount, destination)  # factions.rules:155


def give_up_with_brainstone__ask_choice(s, player, amount, destination):  # factions.rules:153
    s.stack.append((give_up_with_brainstone__after_choice, (player, destination, amount)))
    s.questions = (
        (
            ASK_give_up_with_brainstone, player, LIST_OF_TRUTH,
            (SAY_is_the_brainstone_one, amount, (SAY_it,) if amount == 1 else (SAY_s,))
        ),
    )
    return WAIT


def give_up_with_brainstone__after_choice(s, answer, saved):  # factions.rules:153
    (player, destination, amount) = saved
    if answer is not AGAIN:
        return give_up_with_brainstone__with_choice(s, answer, player, destination, amount)
    return give_up_with_brainstone__ask_choice(s, player, amount, destination)


def give_up_with_brainstone__with_choice(s, answer, player, destination, amount):  # factions.rules:153
    goes = answer
    return give_up_with_brainstone__after_if(s, goes, player, destination, amount)  # factions.rules:152


def offer_power_and_token(s, player, offered):  # factions.rules:159
    return offer_power_and_token__ask_choice(s, player, offered)  # factions.rules:160


def offer_power_and_token__ask_choice(s, player, offered):  # factions.rules:160
    s.stack.append((offer_power_and_token__after_choice, (player, offered)))
    s.questions = ((ASK_offer_power_and_token, player, LIST_OF_TOKENTIMING, (SAY_gain_a_token_and, offered)),)
    return WAIT


def offer_power_and_token__after_choice(s, answer, saved):  # factions.rules:160
    (player, offered) = saved
    if answer is not AGAIN:
        return offer_power_and_token__with_choice(s, answer, player, offered)
    return offer_power_and_token__ask_choice(s, player, offered)


def offer_power_and_token__with_choice(s, answer, player, offered):  # factions.rules:160
    timing = answer
    if timing == TokenTiming_token_before:  # factions.rules:161
        s.Player_tokens[player * 4 + I] = fit(s.Player_tokens[player * 4 + I] + 1)
    if timing is not None:  # factions.rules:162
        s.stack.append((offer_power_and_token__after_leech, (timing, player)))
        return leech(s, player, min(min(offered, chargeable_power(s, player)), fit(s.Player_vp[player] + 1)))
    else:
        return offer_power_and_token__after_if(s, timing, player)


def offer_power_and_token__after_leech(s, _, saved):  # factions.rules:162
    (timing, player) = saved
    return offer_power_and_token__after_if(s, timing, player)


def offer_power_and_token__after_if(s, timing, player):  # factions.rules:162
    if timing == TokenTiming_token_after:  # factions.rules:163
        s.Player_tokens[player * 4 + I] = fit(s.Player_tokens[player * 4 + I] + 1)


def why_not_swap_institute(s, you, hex):  # factions.rules:166
    if not (you in s.weighed(s.Game_all_Player) and s.Player_faction[you] == Ambas):  # factions.rules:165
        return (SAY_is_not_in_force, Ambas)
    if s.times_spent(('round', 8, you)) >= 1:  # factions.rules:166
        return (SAY_you_can_do_that,)
    if s.Player_built[you * 7 + Piece_institute] <= 0:  # factions.rules:169
        return (SAY_you_need_your_institute,)
    found = []  # factions.rules:170
    for structure in s.metered(s.Player_structures[you]):
        if s.Structure_type[structure] == Piece_mine:
            found.append(s.Structure_at[structure])
    if hex not in tuple(found):
        return (SAY_you_have_no_mine, hex)
    return None  # factions.rules:166


def do_swap_institute(s, you, hex):  # factions.rules:166
    s.spend(('round', 8, you))
    s.say((SAY_swaps_the_institute_with, you, hex), None)  # factions.rules:172
    found = None  # factions.rules:173
    for structure in s.metered(s.Player_structures[you]):
        if s.Structure_type[structure] == Piece_institute:
            found = structure
            break
    owner = present(found)
    s.Structure_type[owner] = Piece_mine
    owner_2 = present(structure_on(s, you, hex))  # factions.rules:174
    s.Structure_type[owner_2] = Piece_institute


def list_swap_institute(s, you, moves):  # factions.rules:166
    if (
        you in s.weighed(s.Game_all_Player)
        and s.Player_faction[you] == Ambas
        and s.times_spent(('round', 8, you)) < 1
        and s.Player_built[you * 7 + Piece_institute] > 0
    ):
        found = []
        for structure in s.metered(s.Player_structures[you]):
            if s.Structure_type[structure] == Piece_mine:
                found.append(s.Structure_at[structure])
        for hex in s.metered(distinct(tuple(found))):
            moves.append(MOVES_swap_institute[hex])


def Ivits_instead_of_place_at_start(s):  # factions.rules:185
    return


def Ivits_after_place_starting_structures(s, you):  # factions.rules:186
    return place_at_start(s, you, Piece_institute)


def Ivits_instead_of_pay_for_satellites(s, amount, you):  # factions.rules:193
    s.Player_qic[you] = fit(s.Player_qic[you] - amount)


def why_not_place_station(s, you, hex):  # factions.rules:201
    if not (you in s.weighed(s.Game_all_Player) and s.Player_faction[you] == Ivits):  # factions.rules:183
        return (SAY_is_not_in_force, Ivits)
    if s.times_spent(('round', 9, you)) >= 1:  # factions.rules:201
        return (SAY_you_can_do_that,)
    if len(s.Player_space_stations[you]) >= 6:  # factions.rules:203
        return (SAY_you_have_no_space,)
    if hex not in s.weighed(  # factions.rules:204
        difference(
            s.weighed(difference(s.weighed(empty_space(s)), s.weighed(s.Player_space_stations[you]))),
            s.weighed(s.Player_satellites[you])
        )
    ):
        return (SAY_is_not_empty_space, hex)
    if not can_pay(s, you, (0, 0, 0, 0, qic_to_reach(s, you, hex, 0), 0, 0, 0, 0)):  # factions.rules:206
        return why_not_pay(s, you, (0, 0, 0, 0, qic_to_reach(s, you, hex, 0), 0, 0, 0, 0))
    return None  # factions.rules:201


def do_place_station(s, you, hex):  # factions.rules:201
    s.stack.append((do_place_station__after_do_pay, (you, hex)))  # factions.rules:206
    return do_pay(s, you, (0, 0, 0, 0, qic_to_reach(s, you, hex, 0), 0, 0, 0, 0))


def do_place_station__after_do_pay(s, _, saved):  # factions.rules:206
    (you, hex) = saved
    s.spend(('round', 9, you))  # factions.rules:201
    s.say((SAY_places_a_space_station, you, hex), None)  # factions.rules:207
    s.Player_space_stations[you] = s.weighed(join(s.Player_space_stations[you], (hex,)))  # factions.rules:208
    join_federation(s, you, hex)  # factions.rules:209


def list_place_station(s, you, moves):  # factions.rules:201
    if (
        you in s.weighed(s.Game_all_Player)
        and s.Player_faction[you] == Ivits
        and s.times_spent(('round', 9, you)) < 1
        and len(s.Player_space_stations[you]) < 6
    ):
        for hex in s.metered(
            difference(
                s.weighed(difference(s.weighed(empty_space(s)), s.weighed(s.Player_space_stations[you]))),
                s.weighed(s.Player_satellites[you])
            )
        ):
            if can_pay(s, you, (0, 0, 0, 0, qic_to_reach(s, you, hex, 0), 0, 0, 0, 0)):
                moves.append(MOVES_place_station[hex])


def Geodens_before_found_mine(s, you):  # factions.rules:213
    return gain(s, you, (0, 0, 0, 3, 0, 0, 0, 0, 0))  # factions.rules:214


def why_not_gaiaformer_qic(s, you):  # factions.rules:220
    if not (you in s.weighed(s.Game_all_Player) and s.Player_faction[you] == Bal_Taks):  # factions.rules:216
        return (SAY_is_not_in_force, Bal_Taks)
    if s.Player_gaiaformers[you] <= 0:  # factions.rules:222
        return (SAY_you_have_no_gaiaformer,)
    return None  # factions.rules:220


def do_gaiaformer_qic(s, you):  # factions.rules:220
    s.say((SAY_rests_a_gaiaformer_to, you), None)  # factions.rules:223
    s.Player_gaiaformers[you] = fit(s.Player_gaiaformers[you] - 1)  # factions.rules:224
    s.Player_resting_gaiaformers[you] = fit(s.Player_resting_gaiaformers[you] + 1)  # factions.rules:225
    return gain_qic(s, you, 1)  # factions.rules:226


def list_gaiaformer_qic(s, you, moves):  # factions.rules:220
    if you in s.weighed(s.Game_all_Player) and s.Player_faction[you] == Bal_Taks and s.Player_gaiaformers[you] > 0:
        moves.append(MOVE_gaiaformer_qic)


def Bal_Taks_after_return_tokens(s, you):  # factions.rules:227
    s.Player_gaiaformers[you] = fit(s.Player_gaiaformers[you] + s.Player_resting_gaiaformers[you])  # factions.rules:228
    s.Player_resting_gaiaformers[you] = 0  # factions.rules:229


def why_not_downgrade(s, you, hex):  # factions.rules:232
    if not (you in s.weighed(s.Game_all_Player) and s.Player_faction[you] == Firaks):  # factions.rules:231
        return (SAY_is_not_in_force, Firaks)
    if s.times_spent(('round', 10, you)) >= 1:  # factions.rules:232
        return (SAY_you_can_do_that,)
    if s.Player_built[you * 7 + Piece_institute] <= 0:  # factions.rules:235
        return (SAY_you_need_your_institute,)
    if s.Player_built[you * 7 + Piece_trading_station] >= 4:  # factions.rules:236
        return (SAY_you_have_no_trading,)
    if len(open_tracks(s, you, LIST_OF_TRACK)) <= 0:  # factions.rules:237
        return (SAY_you_cannot_advance_on,)
    found = []  # factions.rules:238
    for structure in s.metered(s.Player_structures[you]):
        if s.Structure_type[structure] == Piece_lab:
            found.append(s.Structure_at[structure])
    if hex not in tuple(found):
        return (SAY_you_have_no_lab, hex)
    return None  # factions.rules:232


def do_downgrade(s, you, hex):  # factions.rules:232
    s.spend(('round', 10, you))
    s.say((SAY_downgrades_the_lab_on, you, hex), None)  # factions.rules:240
    s.stack.append((do_downgrade__after_rebuild, (you,)))  # factions.rules:241
    return rebuild(s, you, hex, Piece_trading_station)


def do_downgrade__after_rebuild(s, _, saved):  # factions.rules:241
    (you,) = saved
    return advance_freely(s, you, LIST_OF_TRACK, False)  # factions.rules:242


def list_downgrade(s, you, moves):  # factions.rules:232
    if (
        you in s.weighed(s.Game_all_Player)
        and s.Player_faction[you] == Firaks
        and s.times_spent(('round', 10, you)) < 1
        and s.Player_built[you * 7 + Piece_institute] > 0
        and s.Player_built[you * 7 + Piece_trading_station] < 4
        and len(open_tracks(s, you, LIST_OF_TRACK)) > 0
    ):
        found = []
        for structure in s.metered(s.Player_structures[you]):
            if s.Structure_type[structure] == Piece_lab:
                found.append(s.Structure_at[structure])
        for hex in s.metered(distinct(tuple(found))):
            moves.append(MOVES_downgrade[hex])


def why_not_catch_up(s, you):  # factions.rules:251
    if not (you in s.weighed(s.Game_all_Player) and s.Player_faction[you] == Bescods):  # factions.rules:244
        return (SAY_is_not_in_force, Bescods)
    if s.times_spent(('round', 11, you)) >= 1:  # factions.rules:251
        return (SAY_you_can_do_that,)
    best = None
    found = ()
    for track in LIST_OF_TRACK:
        key = s.Player_level[you * 6 + track]
        if best is None or key < best:
            best = key
            found = ()
        if key == best:
            found = s.weighed(join(found, (track,)))
    lagging = found
    if len(open_tracks(s, you, lagging)) <= 0:  # factions.rules:254
        return (SAY_you_cannot_advance_on_2,)
    return None  # factions.rules:251


def do_catch_up(s, you):  # factions.rules:251
    best = None
    found = ()
    for track in LIST_OF_TRACK:
        key = s.Player_level[you * 6 + track]
        if best is None or key < best:
            best = key
            found = ()
        if key == best:
            found = s.weighed(join(found, (track,)))
    lagging = found
    s.spend(('round', 11, you))
    s.say((SAY_catches_up_on_a, you), None)  # factions.rules:255
    return advance_freely(s, you, lagging, False)  # factions.rules:256


def list_catch_up(s, you, moves):  # factions.rules:251
    if (
        you in s.weighed(s.Game_all_Player)
        and s.Player_faction[you] == Bescods
        and s.times_spent(('round', 11, you)) < 1
    ):
        best = None
        found = ()
        for track in LIST_OF_TRACK:
            key = s.Player_level[you * 6 + track]
            if best is None or key < best:
                best = key
                found = ()
            if key == best:
                found = s.weighed(join(found, (track,)))
        lagging = found
        if len(open_tracks(s, you, lagging)) > 0:
            moves.append(MOVE_catch_up)


def why_not_token_knowledge(s, you):  # factions.rules:263
    if not (you in s.weighed(s.Game_all_Player) and s.Player_faction[you] == Nevlas):  # factions.rules:260
        return (SAY_is_not_in_force, Nevlas)
    if s.Player_tokens[you * 4 + III] <= 0:  # factions.rules:265
        return (SAY_you_have_no_token,)
    return None  # factions.rules:263


def do_token_knowledge(s, you):  # factions.rules:263
    s.say((SAY_moves_a_token_to, you), None)  # factions.rules:266
    move_tokens(s, you, 1, III, Area_gaia_area)  # factions.rules:267
    return gain(s, you, (0, 0, 0, 1, 0, 0, 0, 0, 0))  # factions.rules:268


def list_token_knowledge(s, you, moves):  # factions.rules:263
    if you in s.weighed(s.Game_all_Player) and s.Player_faction[you] == Nevlas and s.Player_tokens[you * 4 + III] > 0:
        moves.append(MOVE_token_knowledge)


def Nevlas_instead_of_spend_power(s, amount, you):  # factions.rules:271
    move_tokens(s, you, fit((amount + 1) // 2), III, I)


def Itars_after_burn_token(s, you):  # factions.rules:279
    s.Player_tokens[you * 4 + Area_gaia_area] = fit(s.Player_tokens[you * 4 + Area_gaia_area] + 1)


def Itars_before_return_tokens(s, you):  # factions.rules:282
    return trade_tokens_for_tiles(s, you)


def trade_tokens_for_tiles(s, player):  # factions.rules:284
    return trade_tokens_for_tiles__loop(s, player)  # factions.rules:285


def trade_tokens_for_tiles__loop(s, player):  # factions.rules:285
    s.charge()
    if not (s.Player_tokens[player * 4 + Area_gaia_area] >= 4 and len(tiles_on_offer(s, player)) > 0):
        return
    return trade_tokens_for_tiles__ask_choice(s, player)  # factions.rules:286


def trade_tokens_for_tiles__ask_choice(s, player):  # factions.rules:286
    s.stack.append((trade_tokens_for_tiles__after_choice, (player,)))
    s.questions = ((ASK_trade_tokens_for_tiles, player, LIST_OF_TRUTH, (SAY_discard_tokens_from_your, 4)),)
    return WAIT


def trade_tokens_for_tiles__after_choice(s, answer, saved):  # factions.rules:286
    (player,) = saved
    if answer is not AGAIN:
        return trade_tokens_for_tiles__with_choice(s, answer, player)
    return trade_tokens_for_tiles__ask_choice(s, player)


def trade_tokens_for_tiles__with_choice(s, answer, player):  # factions.rules:286
    if not answer:
        return  # factions.rules:285
    amount = 4  # factions.rules:287
    s.Player_tokens[player * 4 + Area_gaia_area] = fit(s.Player_tokens[player * 4 + Area_gaia_area] - amount)
    s.stack.append((trade_tokens_for_tiles__after_take_tech, (player,)))  # factions.rules:288
    return take_tech(s, player)


def trade_tokens_for_tiles__after_take_tech(s, _, saved):  # factions.rules:288
    (player,) = saved
    s.stack.append((trade_tokens_for_tiles__after_settle_offers, (player,)))  # factions.rules:289
    return settle_offers(s)


def trade_tokens_for_tiles__after_settle_offers(s, _, saved):  # factions.rules:289
    (player,) = saved
    return trade_tokens_for_tiles__loop(s, player)  # factions.rules:285


def value_needed(s, player):  # federations.rules:9
    usual = 7
    if player in s.weighed(s.Game_all_Player):  # factions.rules:88
        you = player
        if s.Player_faction[you] == Xenos and s.Player_built[you * 7 + Piece_institute] > 0:
            usual = fit(usual - 1)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:191
        you_2 = player
        if s.Player_faction[you_2] == Ivits:
            usual = fit(usual * fit(s.Player_federations[you_2] + 1))
    return usual  # federations.rules:9


def sites(s, player):  # federations.rules:12
    usual = usual_sites(s, player)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:197
        you = player
        if s.Player_faction[you] == Ivits:
            usual = s.weighed(join(usual, s.Player_space_stations[you]))
    return usual  # federations.rules:12


def usual_sites(s, player):  # federations.rules:12
    found = []
    for structure in s.metered(s.Player_structures[player]):
        found.append(s.Structure_at[structure])
    return tuple(found)


def site_value(s, player, hex):  # federations.rules:14
    usual = usual_site_value(s, player, hex)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:198
        you = player
        if s.Player_faction[you] == Ivits and hex in s.weighed(s.Player_space_stations[you]):
            usual = fit(usual + 1)
    return usual  # federations.rules:14


def usual_site_value(s, player, hex):  # federations.rules:14
    total_2 = 0  # federations.rules:15
    for structure in s.metered(s.Player_structures[player]):
        if s.Structure_at[structure] == hex:
            total_2 = total_2 + power_value(s, player, structure)
    return fit(total_2)


def nucleus(s, player):  # federations.rules:18
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # factions.rules:189
        you = player
        if s.Player_faction[you] == Ivits:
            usual = s.Player_federated[you]
            is_set = True  # federations.rules:18
    if not is_set:
        usual = ()
    return usual


def off_limits(s, player):  # federations.rules:21
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # factions.rules:190
        you = player
        if s.Player_faction[you] == Ivits:
            usual = ()
            is_set = True  # federations.rules:21
    if not is_set:
        usual = usual_off_limits(s, player)
    return usual


def usual_off_limits(s, player):  # federations.rules:21
    start = s.Player_federated[player]
    return s.metered(reachable(HEX_ADJACENT, s.weighed(start), 1, None))


def satellites_affordable(s, player):  # federations.rules:27
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # factions.rules:192
        you = player
        if s.Player_faction[you] == Ivits:
            usual = s.Player_qic[you]
            is_set = True  # federations.rules:27
    if not is_set:
        usual = active_tokens(s, player)
    return usual


def do_pay_for_satellites(s, player, amount):  # federations.rules:29
    return pay_for_satellites(s, player, amount)


def pay_for_satellites(s, player, amount):  # federations.rules:29
    if player in s.weighed(s.Game_all_Player):  # factions.rules:193
        you = player
        if s.Player_faction[you] == Ivits:
            s.begin_cause(TRIGGER_Ivits_instead_of_pay_for_satellites, None)
            Ivits_instead_of_pay_for_satellites(s, amount, you)
            s.end_cause()
            return
    return give_up_tokens(s, player, amount, None)  # federations.rules:31


def shortest_federation(s, player, among, most):  # federations.rules:33
    anchor = head(nucleus(s, player))  # federations.rules:36
    weight = 1000 if anchor is not None else 0  # federations.rules:37
    found = []  # federations.rules:38
    for hex in s.metered(among):
        found.append(fit(site_value(s, player, hex) + (weight if hex == anchor else 0)))
    worth = tuple(found)
    start = difference(  # federations.rules:39
        s.weighed(
            difference(
                s.weighed(distinct(s.weighed(join(sites(s, player), nucleus(s, player))))),
                s.weighed(off_limits(s, player))
            )
        ),
        s.weighed(among)
    )
    room = difference(
        s.weighed(
            difference(
                s.weighed(difference(s.weighed(empty_space(s)), s.weighed(off_limits(s, player)))),
                s.weighed(
                    difference(
                        s.weighed(distinct(s.weighed(join(sites(s, player), nucleus(s, player))))),
                        s.weighed(off_limits(s, player))
                    )
                )
            )
        ),
        s.metered(reachable(HEX_ADJACENT, s.weighed(start), 1, None))
    )
    return cheapest_network(  # federations.rules:40
        HEX_ADJACENT, s.weighed(among), s.weighed(worth), fit(value_needed(s, player) + weight), s.weighed(room), most
    )


def shortcut(s, player, members, most):  # federations.rules:42
    usable = difference(  # federations.rules:44
        s.weighed(distinct(s.weighed(join(sites(s, player), nucleus(s, player))))), s.weighed(off_limits(s, player))
    )
    found = []  # federations.rules:45
    for hex in s.metered(usable):
        found.append(1 if hex in s.weighed(members) else 0)
    worth = tuple(found)
    return cheapest_network(  # federations.rules:46
        HEX_ADJACENT, s.weighed(usable), s.weighed(worth), len(members),
        s.weighed(
            difference(
                s.weighed(difference(s.weighed(empty_space(s)), s.weighed(off_limits(s, player)))),
                s.weighed(
                    difference(
                        s.weighed(distinct(s.weighed(join(sites(s, player), nucleus(s, player))))),
                        s.weighed(off_limits(s, player))
                    )
                )
            )
        ),
        most
    )


def good_federations(s, player):  # federations.rules:48
    usable = difference(  # federations.rules:50
        s.weighed(distinct(s.weighed(join(sites(s, player), nucleus(s, player))))), s.weighed(off_limits(s, player))
    )
    total_2 = 0  # federations.rules:51
    for hex in s.metered(usable):
        total_2 = total_2 + site_value(s, player, hex)
    if fit(total_2) < value_needed(s, player):
        return ()
    most = min(satellites_affordable(s, player), fit(25 - len(s.Player_satellites[player])))  # federations.rules:52
    best = shortest_federation(s, player, usable, most)  # federations.rules:53
    if best is None:  # federations.rules:54
        return ()
    found = (present(best),)  # federations.rules:55
    found_2 = []  # federations.rules:56
    for hex_2 in s.metered(present(best)):
        if hex_2 in s.weighed(usable):
            found_2.append(hex_2)
    for cluster in s.metered(
        top(s, groups(HEX_ADJACENT, s.weighed(difference(tuple(found_2), s.weighed(nucleus(s, player))))), 3)
    ):
        for other in (  # federations.rules:57
            shortest_federation(
                s, player, difference(s.weighed(usable), s.weighed(cluster)),
                min(most, fit(len(difference(s.weighed(present(best)), s.weighed(usable))) + 2))
            ),
        ):
            if other is not None:  # federations.rules:58
                found = s.weighed(join(found, (present(other),)))
    return found  # federations.rules:59


def why_not_federate(s, me, hexes):  # federations.rules:64
    whole = distinct(s.weighed(join(hexes, nucleus(s, me))))
    found = []
    for hex in s.metered(whole):
        if hex in s.weighed(
            difference(s.weighed(distinct(s.weighed(join(sites(s, me), nucleus(s, me))))), s.weighed(off_limits(s, me)))
        ):
            found.append(hex)
    members = tuple(found)
    new_satellites = difference(s.weighed(whole), s.weighed(members))
    found_2 = False  # federations.rules:76
    for token in LIST_OF_FEDERATIONTOKEN:
        if s.FederationToken_supply[token] > 0:
            found_2 = True
            break
    if not found_2:
        return (SAY_no_federation_token_is,)
    if (  # federations.rules:78
        s.weighed(difference(s.weighed(whole), s.weighed(off_limits(s, me)))) != s.weighed(whole)
    ):
        return (SAY_a_new_federation_cannot,)
    if len(difference(s.weighed(new_satellites), s.weighed(empty_space(s)))) > 0:  # federations.rules:80
        return (SAY_a_satellite_cannot_stand, difference(s.weighed(new_satellites), s.weighed(empty_space(s))))
    if len(groups(HEX_ADJACENT, s.weighed(whole))) != 1:  # federations.rules:82
        return (SAY_a_federation_is_one,)
    found_3 = []  # federations.rules:64
    for hex_2 in s.metered(reachable(HEX_ADJACENT, s.weighed(whole), 1, None)):
        if hex_2 in s.weighed(
            difference(s.weighed(distinct(s.weighed(join(sites(s, me), nucleus(s, me))))), s.weighed(off_limits(s, me)))
        ):
            found_3.append(hex_2)
    touching = difference(tuple(found_3), s.weighed(whole))
    if len(touching) > 0:  # federations.rules:85
        return (SAY_the_federation_touches_which, touching)
    total_2 = 0  # federations.rules:64
    for hex_3 in s.metered(members):
        total_2 = total_2 + site_value(s, me, hex_3)
    worth = fit(total_2)
    if worth < value_needed(s, me):  # federations.rules:88
        return (SAY_this_is_worth_and, worth, value_needed(s, me))
    if len(s.Player_satellites[me]) + len(new_satellites) > 25:  # federations.rules:90
        return (
            SAY_you_have_only_satellite, fit(25 - len(s.Player_satellites[me])),
            (SAY_it,) if fit(25 - len(s.Player_satellites[me])) == 1 else (SAY_s,)
        )
    if len(new_satellites) > satellites_affordable(s, me):  # federations.rules:92
        return (
            SAY_you_can_pay_for, satellites_affordable(s, me),
            (SAY_it,) if satellites_affordable(s, me) == 1 else (SAY_s,)
        )
    smaller = shortest_federation(s, me, members, fit(len(new_satellites) - 1))  # federations.rules:64
    if not (  # federations.rules:95
        smaller is None or len(difference(s.weighed(members), s.weighed(present(smaller)))) <= 0
    ):
        return (SAY_leaving_out_would_save, difference(s.weighed(members), s.weighed(present(smaller))))
    shorter = (  # federations.rules:64
        smaller if smaller is not None else shortcut(s, me, members, fit(len(new_satellites) - 1))
    )
    if shorter is not None:  # federations.rules:98
        return (
            SAY_fewer_satellites_would_do,
            difference(
                s.weighed(present(shorter)),
                s.weighed(
                    difference(
                        s.weighed(distinct(s.weighed(join(sites(s, me), nucleus(s, me))))), s.weighed(off_limits(s, me))
                    )
                )
            )
        )
    return None  # federations.rules:64


def do_federate(s, me, hexes):  # federations.rules:64
    whole = distinct(s.weighed(join(hexes, nucleus(s, me))))
    found = []
    for hex in s.metered(whole):
        if hex in s.weighed(
            difference(s.weighed(distinct(s.weighed(join(sites(s, me), nucleus(s, me))))), s.weighed(off_limits(s, me)))
        ):
            found.append(hex)
    members = tuple(found)
    new_satellites = difference(s.weighed(whole), s.weighed(members))
    s.stack.append(  # federations.rules:100
        (do_federate__after_do_pay_for_satellites, (me, members, new_satellites, whole))
    )
    return do_pay_for_satellites(s, me, len(new_satellites))


def do_federate__after_do_pay_for_satellites(s, _, saved):  # federations.rules:100
    (me, members, new_satellites, whole) = saved
    s.say(  # federations.rules:101
        (
            SAY_federates_with_satellite, me, members, len(new_satellites),
            (SAY_it,) if len(new_satellites) == 1 else (SAY_s,)
        ),
        None
    )
    s.Player_satellites[me] = s.weighed(join(s.Player_satellites[me], new_satellites))  # federations.rules:102
    s.Player_federated[me] = distinct(s.weighed(join(s.Player_federated[me], whole)))  # federations.rules:103
    s.Player_federations[me] = fit(s.Player_federations[me] + 1)  # federations.rules:104
    return take_federation_token(s, me)  # federations.rules:105


def bots_on_federate(s, me, hexes):  # federations.rules:64
    return 1


def list_federate(s, me, moves):  # federations.rules:64
    found = False
    for token in LIST_OF_FEDERATIONTOKEN:
        if s.FederationToken_supply[token] > 0:
            found = True
            break
    if found:
        for hexes in s.metered(distinct(s.weighed_whole(good_federations(s, me)))):
            whole = distinct(s.weighed(join(hexes, nucleus(s, me))))
            if s.weighed(difference(s.weighed(whole), s.weighed(off_limits(s, me)))) == s.weighed(whole):
                found_2 = []
                for hex in s.metered(whole):
                    if hex in s.weighed(
                        difference(
                            s.weighed(distinct(s.weighed(join(sites(s, me), nucleus(s, me))))),
                            s.weighed(off_limits(s, me))
                        )
                    ):
                        found_2.append(hex)
                members = tuple(found_2)
                new_satellites = difference(s.weighed(whole), s.weighed(members))
                if (
                    len(difference(s.weighed(new_satellites), s.weighed(empty_space(s)))) <= 0
                    and len(groups(HEX_ADJACENT, s.weighed(whole))) == 1
                ):
                    found_3 = []
                    for hex_2 in s.metered(reachable(HEX_ADJACENT, s.weighed(whole), 1, None)):
                        if hex_2 in s.weighed(
                            difference(
                                s.weighed(distinct(s.weighed(join(sites(s, me), nucleus(s, me))))),
                                s.weighed(off_limits(s, me))
                            )
                        ):
                            found_3.append(hex_2)
                    touching = difference(tuple(found_3), s.weighed(whole))
                    if len(touching) <= 0:
                        total_2 = 0
                        for hex_3 in s.metered(members):
                            total_2 = total_2 + site_value(s, me, hex_3)
                        worth = fit(total_2)
                        if (
                            worth >= value_needed(s, me)
                            and len(s.Player_satellites[me]) + len(new_satellites) <= 25
                            and len(new_satellites) <= satellites_affordable(s, me)
                        ):
                            smaller = shortest_federation(s, me, members, fit(len(new_satellites) - 1))
                            if smaller is None or len(difference(s.weighed(members), s.weighed(present(smaller)))) <= 0:
                                shorter = (
                                    smaller
                                    if smaller is not None
                                    else shortcut(s, me, members, fit(len(new_satellites) - 1))
                                )
                                if shorter is None:
                                    moves.append(MOVES_federate[hexes])


def join_federation(s, player, hex):  # federations.rules:107
    found = False  # federations.rules:109
    for other in HEX_ADJACENT[hex]:
        if other in s.weighed(s.Player_federated[player]):
            found = True
            break
    if found:
        s.Player_federated[player] = distinct(  # federations.rules:110
            s.weighed(
                join(
                    s.Player_federated[player],
                    s.metered(reachable(HEX_ADJACENT, (hex,), None, s.weighed(sites(s, player))))
                )
            )
        )


def take_federation_token(s, player):  # federations.rules:123
    return take_federation_token__loop(s, player)  # federations.rules:124


def take_federation_token__loop(s, player):  # federations.rules:124
    found = []
    for each in LIST_OF_FEDERATIONTOKEN:
        if s.FederationToken_supply[each] > 0:
            found.append(each)
    s.stack.append((take_federation_token__after_choice, (player,)))
    s.questions = ((ASK_take_federation_token, player, tuple(found), (SAY_take_a_federation_token,)),)
    return WAIT


def take_federation_token__after_choice(s, answer, saved):  # federations.rules:124
    (player,) = saved
    if answer is not AGAIN:
        return take_federation_token__after_loop(s, answer, player)
    return take_federation_token__loop(s, player)


def take_federation_token__after_loop(s, answer, player):  # federations.rules:124
    token = answer
    s.FederationToken_supply[token] = fit(s.FederationToken_supply[token] - 1)  # federations.rules:125
    return gain_federation_token(s, player, token)  # federations.rules:126


def gain_federation_token(s, player, token):  # federations.rules:128
    s.stack.append((gain_federation_token__after_gain_federation_token_itself, (player,)))
    return gain_federation_token_itself(s, player, token)


def gain_federation_token__after_gain_federation_token_itself(s, leaving, saved):  # federations.rules:128
    (player,) = saved
    if RoundTile_federation_5 == s.Game_round_tile:  # scoring.rules:131
        s.begin_cause(TRIGGER_federation_5_after_gain_federation_token, None)
        federation_5_after_gain_federation_token(s, player)
        s.end_cause()
    if leaving is not None:  # federations.rules:128
        return s.leave(leaving)


def gain_federation_token_itself(s, player, token):  # federations.rules:128
    s.enter(None)
    s.say((SAY_gains_the_federation_token, player, token), None)  # federations.rules:130
    s.Player_federation_tokens[player] = s.weighed(  # federations.rules:131
        join(s.Player_federation_tokens[player], (token,))
    )
    if FEDERATIONTOKEN_GREEN[token]:  # federations.rules:132
        s.Player_green_tokens[player] = fit(s.Player_green_tokens[player] + 1)
    return gain(s, player, FEDERATIONTOKEN_REWARD[token])  # federations.rules:133


def whole_game(s):  # game.rules:1
    s.stack.append((whole_game__after_setup, ()))  # setup.rules:9
    return setup(s)


def whole_game__after_setup(s, _, saved):  # setup.rules:9
    s.stack.append((whole_game__after_play, ()))  # rounds.rules:10
    return play(s)


def whole_game__after_play(s, _, saved):  # rounds.rules:10
    return s.finish((), None)  # game.rules:1


def planets(s):  # map.rules:32
    found = []
    for hex in LIST_OF_HEX:
        if s.Hex_planet[hex] is not None:
            found.append(hex)
    return tuple(found)


def empty_space(s):  # map.rules:33
    found = []
    for hex in LIST_OF_HEX:
        if s.Hex_sector[hex] is not None and s.Hex_planet[hex] is None:
            found.append(hex)
    return tuple(found)


@Memo
def apart(s, one, other):  # map.rules:36
    return max(  # map.rules:37
        max(abs(s, fit(HEX_Q[one] - HEX_Q[other])), abs(s, fit(HEX_R[one] - HEX_R[other]))),
        abs(s, fit(HEX_Q[one] + HEX_R[one] - HEX_Q[other] - HEX_R[other]))
    )


@Memo
def hexes_of(s, place):  # map.rules:73
    found = []
    for hex in LIST_OF_HEX:
        if HEX_TILE[hex] == place:
            found.append(hex)
    return tuple(found)


def hex_under(s, spot, place, turns):  # map.rules:75
    offset = (spot[1], spot[2])  # map.rules:76
    for time in s.metered(span(1, turns)):  # map.rules:77
        offset = (fit(-item(offset, 2)), fit(item(offset, 1) + item(offset, 2)))
    found = None  # map.rules:78
    for hex in hexes_of[place]:
        if (
            (
                fit(HEX_Q[hex] - item(item(LIST_OF_LIST_OF_NUMBER, place), 1)),
                fit(HEX_R[hex] - item(item(LIST_OF_LIST_OF_NUMBER, place), 2))
            )
            == s.weighed(offset)
        ):
            found = hex
            break
    return present(found)


def lay_map(s):  # map.rules:80
    for number in s.metered(  # map.rules:84
        span(1, len(LIST_OF_NUMBER_4 if len(s.Game_all_Player) == 2 else LIST_OF_NUMBER_5))
    ):
        lay_sector(
            s, item(LIST_OF_SECTOR if len(s.Game_all_Player) == 2 else LIST_OF_SECTOR_2, number),
            item(LIST_OF_NUMBER_4 if len(s.Game_all_Player) == 2 else LIST_OF_NUMBER_5, number), 0
        )


def lay_sector(s, sector, place, turns):  # map.rules:91
    for hex in hexes_of[place]:  # map.rules:92
        s.Hex_sector[hex] = sector  # map.rules:93
        s.Hex_planet[hex] = None  # map.rules:94
    for spot in s.metered(SECTOR_SPOTS[sector]):  # map.rules:95
        owner = hex_under(s, spot, place, turns)
        s.Hex_planet[owner] = spot[0]


def menu_of_map_making(s, me):  # map.rules:114
    moves = []
    list_finish_map(s, me, moves)  # map.rules:136
    list_lay(s, me, moves)  # map.rules:116
    list_redraw(s, me, moves)  # map.rules:127
    return moves  # map.rules:114


def why_not_lay(s, me, sector, place, turns):  # map.rules:116
    for hex in LIST_OF_HEX:  # map.rules:118
        if s.Hex_sector[hex] == sector:
            return (SAY_is_on_the_map, sector)
    if not (place in LIST_OF_NUMBER_6 and s.Hex_sector[item(hexes_of[place], 1)] is None):  # map.rules:120
        return (SAY_there_is_no_free, place)
    if turns not in LIST_OF_NUMBER_8:  # map.rules:122
        return (SAY_turn_it_by_to,)
    return None  # map.rules:116


def do_lay(s, me, sector, place, turns):  # map.rules:116
    s.say((SAY_lays_in_place, me, sector, place), None)  # map.rules:124
    lay_sector(s, sector, place, turns)  # map.rules:125


def list_lay(s, me, moves):  # map.rules:116
    for sector in s.metered(LIST_OF_SECTOR_3):
        found = False
        for hex in LIST_OF_HEX:
            if s.Hex_sector[hex] == sector:
                found = True
                break
        if not found:
            for free in LIST_OF_NUMBER_5:
                if s.Hex_sector[item(hexes_of[free], 1)] is None:
                    place = free
                    moves.append(MOVES_lay[sector, place, 0])
                    if len(moves) > 100000:
                        fault('`lay` has over 100,000 legal moves here: offer fewer with `suggest`')
                    moves.append(MOVES_lay[sector, place, 1])
                    if len(moves) > 100000:
                        fault('`lay` has over 100,000 legal moves here: offer fewer with `suggest`')
                    moves.append(MOVES_lay[sector, place, 2])
                    if len(moves) > 100000:
                        fault('`lay` has over 100,000 legal moves here: offer fewer with `suggest`')
                    moves.append(MOVES_lay[sector, place, 3])
                    if len(moves) > 100000:
                        fault('`lay` has over 100,000 legal moves here: offer fewer with `suggest`')
                    moves.append(MOVES_lay[sector, place, 4])
                    if len(moves) > 100000:
                        fault('`lay` has over 100,000 legal moves here: offer fewer with `suggest`')
                    moves.append(MOVES_lay[sector, place, 5])
                    if len(moves) > 100000:
                        fault('`lay` has over 100,000 legal moves here: offer fewer with `suggest`')


def why_not_redraw(s, me, hex, planet):  # map.rules:127
    if s.Hex_sector[hex] is None:  # map.rules:129
        return (SAY_no_sector_covers, hex)
    if planet == Planet_lost:  # map.rules:131
        return (SAY_the_lost_planet_comes,)
    return None  # map.rules:127


def do_redraw(s, me, hex, planet):  # map.rules:127
    s.say((SAY_redraws, me, hex), None)  # map.rules:133
    s.Hex_planet[hex] = planet  # map.rules:134


def bots_on_redraw(s, me, hex, planet):  # map.rules:127
    return -1


def list_redraw(s, me, moves):  # map.rules:127
    for hex in s.metered(LIST_OF_HEX):
        if s.Hex_sector[hex] is not None:
            for planet in LIST_OF_PLANET_:
                if planet != Planet_lost:
                    moves.append(MOVES_redraw[hex, planet])
                    if len(moves) > 100000:
                        fault('`redraw` has over 100,000 legal moves here: offer fewer with `suggest`')


def why_not_finish_map(s, me):  # map.rules:136
    holds = True  # map.rules:138
    for type in s.metered(LIST_OF_PLANET):
        if PLANET_WHEEL[type] is not None:
            count = 0
            for hex in LIST_OF_HEX:
                if s.Hex_planet[hex] == type:
                    count = count + 1
            if count < 3:
                holds = False
                break
    if not holds:
        return (SAY_the_map_needs_three,)
    return None  # map.rules:136


def do_finish_map(s, me):  # map.rules:136
    s.say((SAY_finishes_the_map, me), None)  # map.rules:140


def bots_on_finish_map(s, me):  # map.rules:136
    return 1


def list_finish_map(s, me, moves):  # map.rules:136
    holds = True
    for type in s.metered(LIST_OF_PLANET):
        if PLANET_WHEEL[type] is not None:
            count = 0
            for hex in LIST_OF_HEX:
                if s.Hex_planet[hex] == type:
                    count = count + 1
            if count < 3:
                holds = False
                break
    if holds:
        moves.append(MOVE_finish_map)


def is_wasted(s, player, reward):  # options.rules:15
    return (
        reward != (0, 0, 0, 0, 0, 0, 0, 0, 0)
        and reward
        == (
            0, reward[1] if s.Player_credits[player] == 30 else 0, reward[2] if s.Player_ore[player] == 15 else 0,
            reward[3] if s.Player_knowledge[player] == 15 else 0, 0, 0, 0, 0, 0
        )
    )


@Memo
def level_row(s, track, height):  # research.rules:46
    found = None
    for row in LIST_OF_LEVEL:
        if LEVEL_TRACK[row] == track and LEVEL_HEIGHT[row] == height:
            found = row
            break
    return found


def why_not_research(s, me, track):  # research.rules:51
    if s.Player_knowledge[me] < 4:  # research.rules:55
        return (SAY_research_costs_knowledge_and, 4, s.Player_knowledge[me])
    if not can_advance(s, me, track):  # research.rules:57
        return present(why_not_advance(s, me, track))
    if not can_pay(s, me, (0, 0, 0, 4, 0, 0, 0, 0, 0)):  # research.rules:58
        return why_not_pay(s, me, (0, 0, 0, 4, 0, 0, 0, 0, 0))
    return None  # research.rules:51


def do_research(s, me, track):  # research.rules:51
    s.stack.append((do_research__after_do_pay, (me, track)))  # research.rules:58
    return do_pay(s, me, (0, 0, 0, 4, 0, 0, 0, 0, 0))


def do_research__after_do_pay(s, _, saved):  # research.rules:58
    (me, track) = saved
    s.say((SAY_advances_in, me, track), None)  # research.rules:59
    return advance(s, me, track)  # research.rules:60


def list_research(s, me, moves):  # research.rules:51
    if s.Player_knowledge[me] >= 4 and can_pay(s, me, (0, 0, 0, 4, 0, 0, 0, 0, 0)):
        if can_advance(s, me, Track_terraforming):
            moves.append(MOVE_research_Track_terraforming)
        if can_advance(s, me, Track_navigation):
            moves.append(MOVE_research_Track_navigation)
        if can_advance(s, me, Track_ai):
            moves.append(MOVE_research_Track_ai)
        if can_advance(s, me, Track_gaia):
            moves.append(MOVE_research_Track_gaia)
        if can_advance(s, me, Track_economy):
            moves.append(MOVE_research_Track_economy)
        if can_advance(s, me, Track_science):
            moves.append(MOVE_research_Track_science)


def can_advance(s, player, track):  # research.rules:62
    found = False
    height = fit(s.Player_level[player * 6 + track] + 1)
    result = height < 5
    if not result:
        found_2 = False
        for other in s.metered(s.Game_all_Player):
            if s.Player_level[other * 6 + track] == 5:
                found_2 = True
                break
        result = not found_2
    if result:
        if height < 5 or s.Player_green_tokens[player] > 0:
            found_3 = False
            if track == Track_navigation:
                if player in s.weighed(s.Game_all_Player):
                    you = player
                    if s.Player_faction[you] == Bal_Taks:
                        if s.Player_built[you * 7 + Piece_institute] <= 0:
                            found_3 = True
            if not found_3:
                found = True
    return found


def why_not_advance(s, player, track):  # research.rules:62
    height = fit(s.Player_level[player * 6 + track] + 1)
    result = height < 5  # research.rules:66
    if not result:
        found = False
        for other in s.metered(s.Game_all_Player):
            if s.Player_level[other * 6 + track] == 5:
                found = True
                break
        result = not found
    if not result:
        return (SAY_level_of_is_taken, track)
    if not (height < 5 or s.Player_green_tokens[player] > 0):  # research.rules:68
        return (SAY_level_takes_a_green,)
    if track == Track_navigation:  # factions.rules:218
        if player in s.weighed(s.Game_all_Player):
            you = player
            if s.Player_faction[you] == Bal_Taks:
                if s.Player_built[you * 7 + Piece_institute] <= 0:
                    found_2 = None
                    if track == Track_navigation:
                        if player in s.weighed(s.Game_all_Player):
                            you = player
                            if s.Player_faction[you] == Bal_Taks:
                                if s.Player_built[you * 7 + Piece_institute] <= 0:
                                    found_2 = (SAY_you_need_your_institute_2,)
                    return present(found_2)
    return None  # research.rules:62


def advance(s, player, track):  # research.rules:62
    insist(why_not_advance(s, player, track))  # <library>/requirements:1
    return do_advance(s, player, track)  # research.rules:62


def do_advance(s, player, track):  # research.rules:62
    s.stack.append((do_advance__after_advance_itself, (track, player)))
    return advance_itself(s, player, track)


def do_advance__after_advance_itself(s, leaving, saved):  # research.rules:62
    (track, player) = saved
    if track == Track_terraforming and s.Player_level[player * 6 + track] == 5:  # research.rules:90
        s.begin_cause(TRIGGER_top_levels_after_advance, None)
        s.stack.append((do_advance__after_top_levels_after_advance, (track, player, leaving)))
        return top_levels_after_advance(s, player)
    else:
        return do_advance__after_if(s, track, player, leaving)


def do_advance__after_top_levels_after_advance(s, _, saved):  # research.rules:90
    (track, player, leaving) = saved
    s.end_cause()
    return do_advance__after_if(s, track, player, leaving)


def do_advance__after_if(s, track, player, leaving):  # research.rules:90
    if track == Track_navigation and s.Player_level[player * 6 + track] == 5:  # research.rules:93
        s.begin_cause(TRIGGER_top_levels_after_advance_2, None)
        s.stack.append((do_advance__after_top_levels_after_advance_2, (track, player, leaving)))
        return top_levels_after_advance_2(s, player)
    else:
        return do_advance__after_if_2(s, track, player, leaving)


def do_advance__after_top_levels_after_advance_2(s, _, saved):  # research.rules:93
    (track, player, leaving) = saved
    s.end_cause()
    return do_advance__after_if_2(s, track, player, leaving)


def do_advance__after_if_2(s, track, player, leaving):  # research.rules:93
    if track == Track_gaia and s.Player_level[player * 6 + track] == 5:  # research.rules:94
        s.begin_cause(TRIGGER_top_levels_after_advance_3, None)
        top_levels_after_advance_3(s, player)
        s.end_cause()
    if RoundTile_research_2 == s.Game_round_tile:  # scoring.rules:127
        s.begin_cause(TRIGGER_research_2_after_advance, None)
        research_2_after_advance(s, player)
        s.end_cause()
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:142
        you = player
        if Tech_adv_research_vp in s.weighed(s.Player_tiles[you]):
            s.begin_cause(TRIGGER_adv_research_vp_after_advance, None)
            adv_research_vp_after_advance(s, you)
            s.end_cause()
    if leaving is not None:  # research.rules:62
        return s.leave(leaving)


def advance_itself(s, player, track):  # research.rules:62
    s.enter(None)
    height = fit(s.Player_level[player * 6 + track] + 1)
    if height == 5:  # research.rules:70
        s.Player_green_tokens[player] = fit(s.Player_green_tokens[player] - 1)
    s.Player_level[player * 6 + track] = height  # research.rules:71
    found = []  # research.rules:72
    row = level_row[track, height]
    if row is not None:
        found.append(row)
    row_list = s.metered(tuple(found))
    row_place = 0
    return advance_itself__each_row(s, row_place, row_list, height, player)


def advance_itself__each_row(s, row_place, row_list, height, player):  # research.rules:72
    if row_place == len(row_list):
        return advance_itself__after_each_row(s, height, player)
    row = row_list[row_place]
    row_place = row_place + 1
    s.stack.append((advance_itself__after_gain, (row_place, row_list, height, player)))
    return gain(s, player, LEVEL_BONUS[row])


def advance_itself__after_each_row(s, height, player):  # research.rules:72
    if height == 3:  # research.rules:73
        return charge(s, player, 3)


def advance_itself__after_gain(s, _, saved):  # research.rules:72
    (row_place, row_list, height, player) = saved
    return advance_itself__each_row(s, row_place, row_list, height, player)


def open_tracks(s, player, tracks):  # research.rules:75
    found = []
    for track in s.metered(tracks):
        if can_advance(s, player, track):
            found.append(track)
    return tuple(found)


def advance_freely(s, player, tracks, optional):  # research.rules:77
    options = open_tracks(s, player, tracks)  # research.rules:78
    if len(options) <= 0:  # research.rules:79
        return
    if optional:  # research.rules:80
        return advance_freely__ask_choice(s, player, options)
    else:
        return advance_freely__ask_choice_2(s, player, options)


def advance_freely__ask_choice(s, player, options):  # research.rules:80
    s.stack.append((advance_freely__after_choice, (player, options)))
    s.questions = ((ASK_advance_freely, player, options, (SAY_advance_on_a_track,)),)
    return WAIT


def advance_freely__ask_choice_2(s, player, options):  # research.rules:80
    s.stack.append((advance_freely__after_choice_2, (player, options)))
    s.questions = ((ASK_advance_freely_2, player, options, (SAY_advance_on_a_track_2,)),)
    return WAIT


def advance_freely__after_choice(s, answer, saved):  # research.rules:80
    (player, options) = saved
    if answer is not AGAIN:
        return advance_freely__with_choice(s, answer, player)
    return advance_freely__ask_choice(s, player, options)


def advance_freely__with_choice(s, answer, player):  # research.rules:80
    result = answer
    return advance_freely__after_if(s, result, player)


def advance_freely__after_if(s, result, player):  # research.rules:80
    chosen = result
    found = []  # research.rules:81
    track = chosen
    if track is not None:
        found.append(track)
    track_list = s.metered(tuple(found))
    track_place = 0
    return advance_freely__each_track(s, track_place, track_list, player)


def advance_freely__after_choice_2(s, answer, saved):  # research.rules:80
    (player, options) = saved
    if answer is not AGAIN:
        return advance_freely__with_choice_2(s, answer, player)
    return advance_freely__ask_choice_2(s, player, options)


def advance_freely__with_choice_2(s, answer, player):  # research.rules:80
    result = answer
    return advance_freely__after_if(s, result, player)


def advance_freely__each_track(s, track_place, track_list, player):  # research.rules:81
    if track_place == len(track_list):
        return
    track = track_list[track_place]
    track_place = track_place + 1
    s.say((SAY_advances_in, player, track), None)  # research.rules:82
    s.stack.append((advance_freely__after_advance, (track_place, track_list, player)))  # research.rules:83
    return advance(s, player, track)


def advance_freely__after_advance(s, _, saved):  # research.rules:83
    (track_place, track_list, player) = saved
    return advance_freely__each_track(s, track_place, track_list, player)  # research.rules:81


def top_levels_after_advance(s, player):  # research.rules:90
    found = []  # research.rules:91
    token = s.Game_terraforming_token
    if token is not None:
        found.append(token)
    token_list = s.metered(tuple(found))
    token_place = 0
    return top_levels_after_advance__each_token(s, token_place, token_list, player)


def top_levels_after_advance__each_token(s, token_place, token_list, player):  # research.rules:91
    if token_place == len(token_list):
        return top_levels_after_advance__after_each_token(s)
    token = token_list[token_place]
    token_place = token_place + 1
    s.stack.append((top_levels_after_advance__after_gain_federation_token, (token_place, token_list, player)))
    return gain_federation_token(s, player, token)


def top_levels_after_advance__after_each_token(s):  # research.rules:91
    s.Game_terraforming_token = None  # research.rules:92


def top_levels_after_advance__after_gain_federation_token(s, _, saved):  # research.rules:91
    (token_place, token_list, player) = saved
    return top_levels_after_advance__each_token(s, token_place, token_list, player)


def top_levels_after_advance_2(s, player):  # research.rules:93
    return place_lost_planet(s, player)


def top_levels_after_advance_3(s, player):  # research.rules:94
    amount = gaia_colonies(s, player)
    s.Player_vp[player] = fit(s.Player_vp[player] + amount)


def lost_planet_sites(s, player):  # research.rules:96
    usual = usual_lost_planet_sites(s, player)
    for you in s.metered(s.Game_all_Player):  # factions.rules:200
        if s.Player_faction[you] == Ivits:
            usual = difference(s.weighed(usual), s.weighed(s.Player_space_stations[you]))
    return usual  # research.rules:96


def usual_lost_planet_sites(s, player):  # research.rules:96
    found = []
    for hex in s.metered(empty_space(s)):
        found_2 = False
        for other in s.metered(s.Game_all_Player):
            if hex in s.weighed(s.Player_satellites[other]):
                found_2 = True
                break
        if not found_2 and qic_to_reach(s, player, hex, 0) <= s.Player_qic[player]:
            found.append(hex)
    return tuple(found)


def place_lost_planet(s, player):  # research.rules:99
    if len(lost_planet_sites(s, player)) <= 0:  # research.rules:102
        return
    return place_lost_planet__ask_choice(s, player)  # research.rules:103


def place_lost_planet__ask_choice(s, player):  # research.rules:103
    s.stack.append((place_lost_planet__after_choice, (player,)))
    s.questions = ((ASK_place_lost_planet, player, lost_planet_sites(s, player), (SAY_place_the_lost_planet,)),)
    return WAIT


def place_lost_planet__after_choice(s, answer, saved):  # research.rules:103
    (player,) = saved
    if answer is not AGAIN:
        return place_lost_planet__with_choice(s, answer, player)
    return place_lost_planet__ask_choice(s, player)


def place_lost_planet__with_choice(s, answer, player):  # research.rules:103
    hex = answer
    s.say((SAY_finds_the_lost_planet, player, hex), None)  # research.rules:104
    amount = qic_to_reach(s, player, hex, 0)  # research.rules:105
    s.Player_qic[player] = fit(s.Player_qic[player] - amount)
    s.Hex_planet[hex] = Planet_lost  # research.rules:106
    return found_mine(s, player, hex, Piece_lost_planet, 0)  # research.rules:107


def track_above(s, tile):  # research.rules:111
    found = None
    for track in LIST_OF_TRACK:
        if s.Track_standard_tile[track] == tile:
            found = track
            break
    return found


def uncovered_standard(s, player):  # research.rules:112
    found = []
    for tile in s.metered(s.Player_tiles[player]):
        if tile in LIST_OF_STANDARDTECH_2:
            found.append(tile)
    return tuple(found)


def tiles_on_offer(s, player):  # research.rules:114
    found = []  # research.rules:118
    for tile in LIST_OF_STANDARDTECH:
        if tile not in s.weighed(s.Player_tiles[player]) and tile not in s.weighed(s.Player_covered[player]):
            found.append(tile)
    tiles = tuple(found)
    if s.Player_green_tokens[player] > 0 and len(uncovered_standard(s, player)) > 0:  # research.rules:119
        found_2 = []  # research.rules:120
        for track in LIST_OF_TRACK:
            if s.Player_level[player * 6 + track] >= 4:
                tile_2 = s.Track_advanced_tile[track]
                if tile_2 is not None:
                    found_2.append(tile_2)
        tiles = s.weighed(join(tiles, tuple(found_2)))
    return tiles  # research.rules:121


def take_tech(s, player):  # research.rules:123
    return take_tech__ask_choice(s, player)  # research.rules:126


def take_tech__ask_choice(s, player):  # research.rules:126
    s.stack.append((take_tech__after_choice, (player,)))
    s.questions = ((ASK_take_tech, player, tiles_on_offer(s, player), (SAY_take_a_tech_tile,)),)
    return WAIT


def take_tech__after_choice(s, answer, saved):  # research.rules:126
    (player,) = saved
    if answer is not AGAIN:
        return take_tech__with_choice(s, answer, player)
    return take_tech__ask_choice(s, player)


def take_tech__with_choice(s, answer, player):  # research.rules:126
    tile = answer
    s.say((SAY_takes_the_tech_tile, player, tile), None)  # research.rules:127
    if tile in LIST_OF_ADVANCEDTECH_2:  # research.rules:128
        s.stack.append((take_tech__after_cover_tile, (player, tile)))  # research.rules:129
        return cover_tile(s, player)
    else:
        return take_tech__after_if(s, player, tile)  # research.rules:128


def take_tech__after_if(s, player, tile):  # research.rules:128
    s.stack.append((take_tech__after_apply_tile, (player, tile)))  # research.rules:132
    return apply_tile(s, player, tile)


def take_tech__after_cover_tile(s, _, saved):  # research.rules:129
    (player, tile) = saved
    s.Player_green_tokens[player] = fit(s.Player_green_tokens[player] - 1)  # research.rules:130
    for track in LIST_OF_TRACK:  # research.rules:131
        if s.Track_advanced_tile[track] == tile:
            s.Track_advanced_tile[track] = None
    return take_tech__after_if(s, player, tile)  # research.rules:128


def take_tech__after_apply_tile(s, _, saved):  # research.rules:132
    (player, tile) = saved
    return advance_freely(  # research.rules:133
        s, player, (present(track_above(s, tile)),) if track_above(s, tile) is not None else LIST_OF_TRACK, True
    )


def cover_tile(s, player):  # research.rules:135
    return cover_tile__ask_choice(s, player)  # research.rules:136


def cover_tile__ask_choice(s, player):  # research.rules:136
    s.stack.append((cover_tile__after_choice, (player,)))
    s.questions = ((ASK_cover_tile, player, uncovered_standard(s, player), (SAY_cover_a_standard_tile,)),)
    return WAIT


def cover_tile__after_choice(s, answer, saved):  # research.rules:136
    (player,) = saved
    if answer is not AGAIN:
        return cover_tile__with_choice(s, answer, player)
    return cover_tile__ask_choice(s, player)


def cover_tile__with_choice(s, answer, player):  # research.rules:136
    tile = answer
    s.Player_tiles[player] = without(s.weighed(s.Player_tiles[player]), tile)  # research.rules:137
    s.Player_covered[player] = s.weighed(join(s.Player_covered[player], (tile,)))  # research.rules:138


def apply_tile(s, player, tile):  # research.rules:140
    s.stack.append((apply_tile__after_apply_tile_itself, (tile, player)))
    return apply_tile_itself(s, player, tile)


def apply_tile__after_knowledge_per_type_after_apply_tile(s, _, saved):  # tiles.rules:78
    (tile, player, leaving) = saved
    s.end_cause()
    return apply_tile__after_if(s, tile, player, leaving)


def apply_tile__after_if(s, tile, player, leaving):  # tiles.rules:78
    if tile == Tech_adv_now_mines and player in s.weighed(s.Game_all_Player):  # tiles.rules:98
        you = player
        if Tech_adv_now_mines in s.weighed(s.Player_tiles[you]):
            s.begin_cause(TRIGGER_adv_now_mines_after_apply_tile, None)
            adv_now_mines_after_apply_tile(s, you)
            s.end_cause()
    if tile == Tech_adv_now_stations and player in s.weighed(s.Game_all_Player):  # tiles.rules:102
        you_2 = player
        if Tech_adv_now_stations in s.weighed(s.Player_tiles[you_2]):
            s.begin_cause(TRIGGER_adv_now_stations_after_apply_tile, None)
            adv_now_stations_after_apply_tile(s, you_2)
            s.end_cause()
    if tile == Tech_adv_now_gaia and player in s.weighed(s.Game_all_Player):  # tiles.rules:106
        you_3 = player
        if Tech_adv_now_gaia in s.weighed(s.Player_tiles[you_3]):
            s.begin_cause(TRIGGER_adv_now_gaia_after_apply_tile, None)
            adv_now_gaia_after_apply_tile(s, you_3)
            s.end_cause()
    if tile == Tech_adv_now_sector_vp and player in s.weighed(s.Game_all_Player):  # tiles.rules:110
        you_4 = player
        if Tech_adv_now_sector_vp in s.weighed(s.Player_tiles[you_4]):
            s.begin_cause(TRIGGER_adv_now_sector_vp_after_apply_tile, None)
            adv_now_sector_vp_after_apply_tile(s, you_4)
            s.end_cause()
    if tile == Tech_adv_now_sector_ore and player in s.weighed(s.Game_all_Player):  # tiles.rules:114
        you_5 = player
        if Tech_adv_now_sector_ore in s.weighed(s.Player_tiles[you_5]):
            s.begin_cause(TRIGGER_adv_now_sector_ore_after_apply_tile, None)
            s.stack.append((apply_tile__after_adv_now_sector_ore_after_apply_tile, (tile, player, leaving)))
            return adv_now_sector_ore_after_apply_tile(s, you_5)
        else:
            return apply_tile__after_if_2(s, tile, player, leaving)
    else:
        return apply_tile__after_if_2(s, tile, player, leaving)


def apply_tile__after_adv_now_sector_ore_after_apply_tile(s, _, saved):  # tiles.rules:114
    (tile, player, leaving) = saved
    s.end_cause()
    return apply_tile__after_if_2(s, tile, player, leaving)


def apply_tile__after_if_2(s, tile, player, leaving):  # tiles.rules:114
    if tile == Tech_adv_now_federations and player in s.weighed(s.Game_all_Player):  # tiles.rules:118
        you = player
        if Tech_adv_now_federations in s.weighed(s.Player_tiles[you]):
            s.begin_cause(TRIGGER_adv_now_federations_after_apply_tile, None)
            adv_now_federations_after_apply_tile(s, you)
            s.end_cause()
    if leaving is not None:  # research.rules:140
        return s.leave(leaving)


def apply_tile__after_apply_tile_itself(s, leaving, saved):  # research.rules:140
    (tile, player) = saved
    if tile == Tech_knowledge_per_type and player in s.weighed(s.Game_all_Player):  # tiles.rules:78
        you = player
        if Tech_knowledge_per_type in s.weighed(s.Player_tiles[you]):
            s.begin_cause(TRIGGER_knowledge_per_type_after_apply_tile, None)
            s.stack.append((apply_tile__after_knowledge_per_type_after_apply_tile, (tile, player, leaving)))
            return knowledge_per_type_after_apply_tile(s, you)
        else:
            return apply_tile__after_if(s, tile, player, leaving)
    else:
        return apply_tile__after_if(s, tile, player, leaving)


def apply_tile_itself(s, player, tile):  # research.rules:140
    s.enter(None)
    s.Player_tiles[player] = s.weighed(join(s.Player_tiles[player], (tile,)))  # research.rules:141
    return gain(s, player, TECH_REWARD[tile])  # research.rules:142


def total(s, parts):  # resources.rules:16
    if len(parts) == 1:  # resources.rules:17
        return item(parts, 1)
    total_2 = 0  # resources.rules:18
    for part in s.metered(parts):
        total_2 = total_2 + part[0]
    total_3 = 0
    for part_2 in s.metered(parts):
        total_3 = total_3 + part_2[1]
    total_4 = 0
    for part_3 in s.metered(parts):
        total_4 = total_4 + part_3[2]
    total_5 = 0
    for part_4 in s.metered(parts):
        total_5 = total_5 + part_4[3]
    total_6 = 0
    for part_5 in s.metered(parts):
        total_6 = total_6 + part_5[4]
    total_7 = 0
    for part_6 in s.metered(parts):
        total_7 = total_7 + part_6[5]
    total_8 = 0
    for part_7 in s.metered(parts):
        total_8 = total_8 + part_7[6]
    total_9 = 0
    for part_8 in s.metered(parts):
        total_9 = total_9 + part_8[7]
    total_10 = 0
    for part_9 in s.metered(parts):
        total_10 = total_10 + part_9[8]
    return (
        fit(total_2), fit(total_3), fit(total_4), fit(total_5), fit(total_6), fit(total_7), fit(total_8), fit(total_9),
        fit(total_10)
    )


def scaled(s, goods, factor):  # resources.rules:23
    return total(s, repeated_2(s, goods, factor))


def gain(s, player, goods):  # resources.rules:34
    s.charge()
    s.Player_vp[player] = fit(s.Player_vp[player] + goods[0])  # resources.rules:37
    s.Player_credits[player] = min(30, fit(s.Player_credits[player] + goods[1]))  # resources.rules:38
    s.Player_ore[player] = min(15, fit(s.Player_ore[player] + goods[2]))  # resources.rules:39
    s.Player_knowledge[player] = min(15, fit(s.Player_knowledge[player] + goods[3]))  # resources.rules:40
    s.Player_gaiaformers[player] = fit(s.Player_gaiaformers[player] + goods[8])  # resources.rules:41
    s.Player_tokens[player * 4 + I] = fit(s.Player_tokens[player * 4 + I] + goods[5])  # resources.rules:42
    if goods[4] > 0:  # resources.rules:43
        s.stack.append((gain__after_gain_qic, (goods, player)))
        return gain_qic(s, player, goods[4])
    else:
        return gain__after_if(s, goods, player)


def gain__after_gain_qic(s, _, saved):  # resources.rules:43
    (goods, player) = saved
    return gain__after_if(s, goods, player)


def gain__after_if(s, goods, player):  # resources.rules:43
    if goods[6] > 0:  # resources.rules:44
        return charge(s, player, goods[6])


def gain_qic(s, player, amount):  # resources.rules:46
    s.charge()
    if player in s.weighed(s.Game_all_Player):  # factions.rules:92
        you = player
        if s.Player_faction[you] == Gleens and s.Player_built[you * 7 + Piece_academy_action] <= 0:
            s.begin_cause(TRIGGER_Gleens_instead_of_gain_qic, None)
            s.stack.append((gain_qic__after_Gleens_instead_of_gain_qic, ()))
            return Gleens_instead_of_gain_qic(s, amount, you)
        else:
            return gain_qic__after_if(s, player, amount)
    else:
        return gain_qic__after_if(s, player, amount)


def gain_qic__after_Gleens_instead_of_gain_qic(s, _, saved):  # factions.rules:92
    s.end_cause()
    return


def gain_qic__after_if(s, player, amount):  # factions.rules:92
    s.Player_qic[player] = fit(s.Player_qic[player] + amount)  # resources.rules:47


def can_pay(s, player, price):  # resources.rules:49
    return (
        s.Player_credits[player] >= price[1]
        and s.Player_ore[player] >= price[2]
        and s.Player_knowledge[player] >= price[3]
        and s.Player_qic[player] >= price[4]
        and (price[7] == 0 or spendable_power(s, player) >= price[7])
    )


def why_not_pay(s, player, price):  # resources.rules:49
    if s.Player_credits[player] < price[1]:  # resources.rules:50
        return (SAY_that_costs_credit_and, price[1], (SAY_it,) if price[1] == 1 else (SAY_s,), s.Player_credits[player])
    if s.Player_ore[player] < price[2]:  # resources.rules:52
        return (SAY_that_costs_ore_and, price[2], s.Player_ore[player])
    if s.Player_knowledge[player] < price[3]:  # resources.rules:54
        return (SAY_that_costs_knowledge_and, price[3], s.Player_knowledge[player])
    if s.Player_qic[player] < price[4]:  # resources.rules:56
        return (SAY_that_costs_q_i, price[4], s.Player_qic[player])
    if not (price[7] == 0 or spendable_power(s, player) >= price[7]):  # resources.rules:58
        return (SAY_that_costs_power_and, price[7], spendable_power(s, player))
    return None  # resources.rules:49


def do_pay(s, player, price):  # resources.rules:49
    s.Player_credits[player] = fit(s.Player_credits[player] - price[1])  # resources.rules:60
    s.Player_ore[player] = fit(s.Player_ore[player] - price[2])  # resources.rules:61
    s.Player_knowledge[player] = fit(s.Player_knowledge[player] - price[3])  # resources.rules:62
    s.Player_qic[player] = fit(s.Player_qic[player] - price[4])  # resources.rules:63
    if price[7] > 0:  # resources.rules:64
        return spend_power(s, player, price[7])


def pay(s, player, price):  # resources.rules:49
    insist(why_not_pay(s, player, price))  # <library>/requirements:1
    return do_pay(s, player, price)  # resources.rules:49


def stocks_are_within_limits(s):  # resources.rules:66
    holds = True
    for player in s.metered(s.Game_all_Player):
        result = (
            s.Player_credits[player] in LIST_OF_NUMBER_10
            and s.Player_ore[player] in LIST_OF_NUMBER_12
            and s.Player_knowledge[player] in LIST_OF_NUMBER_12
            and s.Player_qic[player] >= 0
            and s.Player_gaiaformers[player] >= 0
            and (s.Player_vp[player] >= 0 or s.game_over())
        )
        if result:
            holds_2 = True
            for area in LIST_OF_AREA_2:
                if s.Player_tokens[player * 4 + area] < 0:
                    holds_2 = False
                    break
            result = holds_2
        if not result:
            holds = False
            break
    return holds


def charge(s, player, amount):  # resources.rules:76
    if player in s.weighed(s.Game_all_Player):  # factions.rules:110
        you = player
        if s.Player_faction[you] == Taklons and s.Player_brainstone[you] in LIST_OF_AREA_4:
            s.begin_cause(TRIGGER_Taklons_instead_of_charge, None)
            s.stack.append((charge__after_Taklons_instead_of_charge, ()))
            return Taklons_instead_of_charge(s, amount, you)
        else:
            return charge__after_if(s, player, amount)
    else:
        return charge__after_if(s, player, amount)


def charge__after_Taklons_instead_of_charge(s, _, saved):  # factions.rules:110
    s.end_cause()
    return


def charge__after_if(s, player, amount):  # factions.rules:110
    charge_tokens(s, player, amount)  # resources.rules:80


def charge_tokens(s, player, amount):  # resources.rules:82
    from_first = min(amount, s.Player_tokens[player * 4 + I])  # resources.rules:83
    move_tokens(s, player, from_first, I, II)  # resources.rules:84
    move_tokens(  # resources.rules:85
        s, player, min(fit(amount - from_first), s.Player_tokens[player * 4 + II]), II, III
    )


def move_tokens(s, player, amount, source, target):  # resources.rules:87
    s.Player_tokens[player * 4 + source] = fit(s.Player_tokens[player * 4 + source] - amount)  # resources.rules:88
    s.Player_tokens[player * 4 + target] = fit(s.Player_tokens[player * 4 + target] + amount)  # resources.rules:89


def chargeable_power(s, player):  # resources.rules:91
    usual = fit(fit(2 * s.Player_tokens[player * 4 + I]) + s.Player_tokens[player * 4 + II])
    if player in s.weighed(s.Game_all_Player):  # factions.rules:106
        you = player
        if s.Player_faction[you] == Taklons:
            usual = fit(usual + charges_to_full(s, s.Player_brainstone[you]))
    return usual  # resources.rules:91


def spendable_power(s, player):  # resources.rules:92
    usual = s.Player_tokens[player * 4 + III]
    if player in s.weighed(s.Game_all_Player):  # factions.rules:108
        you = player
        if s.Player_faction[you] == Taklons and s.Player_brainstone[you] == III:
            usual = fit(usual + 3)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:270
        you_2 = player
        if s.Player_faction[you_2] == Nevlas and s.Player_built[you_2 * 7 + Piece_institute] > 0:
            usual = fit(usual * 2)
    return usual  # resources.rules:92


def burnable_tokens(s, player):  # resources.rules:93
    usual = s.Player_tokens[player * 4 + II]
    if player in s.weighed(s.Game_all_Player):  # factions.rules:107
        you = player
        if s.Player_faction[you] == Taklons and s.Player_brainstone[you] == II:
            usual = fit(usual + 1)
    return usual  # resources.rules:93


def active_tokens(s, player):  # resources.rules:94
    usual = fit(s.Player_tokens[player * 4 + I] + s.Player_tokens[player * 4 + II] + s.Player_tokens[player * 4 + III])
    if player in s.weighed(s.Game_all_Player):  # factions.rules:105
        you = player
        if s.Player_faction[you] == Taklons and s.Player_brainstone[you] in LIST_OF_AREA_6:
            usual = fit(usual + 1)
    return usual  # resources.rules:94


def spend_power(s, player, amount):  # resources.rules:96
    if player in s.weighed(s.Game_all_Player):  # factions.rules:111
        you = player
        if s.Player_faction[you] == Taklons and s.Player_brainstone[you] == III:
            s.begin_cause(TRIGGER_Taklons_instead_of_spend_power, None)
            s.stack.append((spend_power__after_Taklons_instead_of_spend_power, ()))
            return Taklons_instead_of_spend_power(s, amount, you)
        else:
            return spend_power__after_if(s, player, amount)
    else:
        return spend_power__after_if(s, player, amount)


def spend_power__after_Taklons_instead_of_spend_power(s, _, saved):  # factions.rules:111
    s.end_cause()
    return


def spend_power__after_if(s, player, amount):  # factions.rules:111
    if player in s.weighed(s.Game_all_Player):  # factions.rules:271
        you = player
        if s.Player_faction[you] == Nevlas and s.Player_built[you * 7 + Piece_institute] > 0:
            s.begin_cause(TRIGGER_Nevlas_instead_of_spend_power, None)
            Nevlas_instead_of_spend_power(s, amount, you)
            s.end_cause()
            return
    move_tokens(s, player, amount, III, I)  # resources.rules:98


def why_not_give_up_tokens(s, player, amount, destination):  # resources.rules:100
    if active_tokens(s, player) < amount:  # resources.rules:102
        return (SAY_that_takes_power_token, amount, (SAY_it,) if amount == 1 else (SAY_s,), active_tokens(s, player))
    return None  # resources.rules:100


def do_give_up_tokens(s, player, amount, destination):  # resources.rules:100
    if player in s.weighed(s.Game_all_Player):  # factions.rules:113
        you = player
        if s.Player_faction[you] == Taklons and s.Player_brainstone[you] in LIST_OF_AREA_6 and amount > 0:
            s.begin_cause(TRIGGER_Taklons_instead_of_give_up_tokens, None)
            s.stack.append((do_give_up_tokens__after_Taklons_instead_of_give_up_tokens, ()))
            return Taklons_instead_of_give_up_tokens(s, amount, destination, you)
        else:
            return take_tokens(s, player, amount, destination)  # resources.rules:104
    else:
        return take_tokens(s, player, amount, destination)


def do_give_up_tokens__after_Taklons_instead_of_give_up_tokens(s, _, saved):  # factions.rules:113
    s.end_cause()
    return


def give_up_tokens(s, player, amount, destination):  # resources.rules:100
    insist(why_not_give_up_tokens(s, player, amount, destination))  # <library>/requirements:1
    return do_give_up_tokens(s, player, amount, destination)  # resources.rules:100


def take_tokens(s, player, amount, destination):  # resources.rules:106
    left = amount  # resources.rules:107
    higher = fit(  # resources.rules:108
        s.Player_tokens[player * 4 + I] + s.Player_tokens[player * 4 + II] + s.Player_tokens[player * 4 + III]
    )
    area_list = s.metered(LIST_OF_AREA_5)  # resources.rules:109
    area_place = 0
    return take_tokens__each_area(s, area_place, area_list, destination, player, amount, higher, left)


def take_tokens__each_area(s, area_place, area_list, destination, player, amount, higher, left):  # resources.rules:109
    if area_place == len(area_list):
        return take_tokens__after_each_area(s, destination, player, amount)
    area = area_list[area_place]
    area_place = area_place + 1
    higher = fit(higher - s.Player_tokens[player * 4 + area])  # resources.rules:110
    share = min(left, s.Player_tokens[player * 4 + area])  # resources.rules:111
    least = max(0, fit(left - higher))  # resources.rules:112
    if least < share:  # resources.rules:113
        return take_tokens__ask_choice(  # resources.rules:114
            s, player, least, share, left, area, area_place, area_list, destination, amount, higher
        )
    else:
        return take_tokens__after_if(  # resources.rules:113
            s, player, area, share, left, area_place, area_list, destination, amount, higher
        )


def take_tokens__after_each_area(s, destination, player, amount):  # resources.rules:109
    found = []  # resources.rules:117
    area = destination
    if area is not None:
        found.append(area)
    for area in tuple(found):
        s.Player_tokens[player * 4 + area] = fit(s.Player_tokens[player * 4 + area] + amount)


def take_tokens__each_area_again(  # resources.rules:109
    s, area_place, area_list, destination, player, amount, higher, left
):
    s.stack.append((take_tokens__each_area_resumed, (area_place, area_list, destination, player, amount, higher, left)))
    return None


def take_tokens__each_area_resumed(s, _, saved):  # resources.rules:109
    (area_place, area_list, destination, player, amount, higher, left) = saved
    return take_tokens__each_area(s, area_place, area_list, destination, player, amount, higher, left)


def take_tokens__after_if(  # resources.rules:113
    s, player, area, share, left, area_place, area_list, destination, amount, higher
):
    s.Player_tokens[player * 4 + area] = fit(s.Player_tokens[player * 4 + area] - share)  # resources.rules:115
    left = fit(left - share)  # resources.rules:116
    return take_tokens__each_area_again(  # resources.rules:109
        s, area_place, area_list, destination, player, amount, higher, left
    )


def take_tokens__ask_choice(  # resources.rules:114
    s, player, least, share, left, area, area_place, area_list, destination, amount, higher
):
    s.stack.append(
        (
            take_tokens__after_choice,
            (player, area, left, area_place, area_list, destination, amount, higher, least, share)
        )
    )
    s.questions = (
        (
            ASK_take_tokens, player, s.metered(span(least, share)),
            (SAY_how_many_of_the, left, (SAY_it,) if left == 1 else (SAY_s,), area)
        ),
    )
    return WAIT


def take_tokens__after_choice(s, answer, saved):  # resources.rules:114
    (player, area, left, area_place, area_list, destination, amount, higher, least, share) = saved
    if answer is not AGAIN:
        return take_tokens__with_choice(
            s, answer, player, area, left, area_place, area_list, destination, amount, higher
        )
    return take_tokens__ask_choice(
        s, player, least, share, left, area, area_place, area_list, destination, amount, higher
    )


def take_tokens__with_choice(  # resources.rules:114
    s, answer, player, area, left, area_place, area_list, destination, amount, higher
):
    share = answer
    return take_tokens__after_if(  # resources.rules:113
        s, player, area, share, left, area_place, area_list, destination, amount, higher
    )


def exchanges(s, player):  # resources.rules:137
    usual = LIST_OF_COMMONEXCHANGE
    if player in s.weighed(s.Game_all_Player):  # factions.rules:179
        you = player
        if s.Player_faction[you] == Hadsch_Hallas and s.Player_built[you * 7 + Piece_institute] > 0:
            usual = s.weighed(join(usual, LIST_OF_FACTIONEXCHANGE_2))
    return usual  # resources.rules:137


def handy_bundles(s, player):  # resources.rules:140
    usual = usual_handy_bundles(s, player)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:109
        you = player
        if s.Player_faction[you] == Taklons and s.Player_brainstone[you] == III:
            usual = s.weighed(join(usual, (repeated[Exchange_power_credit, 3],)))
    if player in s.weighed(s.Game_all_Player):  # factions.rules:272
        you_2 = player
        if s.Player_faction[you_2] == Nevlas and s.Player_built[you_2 * 7 + Piece_institute] > 0:
            usual = s.weighed(join(usual, LIST_OF_LIST_OF_COMMONEXCHANGE))
    return usual  # resources.rules:140


def usual_handy_bundles(s, player):  # resources.rules:140
    found = []
    for exchange in s.metered(exchanges(s, player)):
        found.append((exchange,))
    return tuple(found)


def why_not_convert(s, me, bundle):  # resources.rules:142
    if len(bundle) <= 0:  # resources.rules:149
        return (SAY_name_an_exchange,)
    holds = True  # resources.rules:152
    for exchange in s.metered(bundle):
        if exchange not in s.weighed(exchanges(s, me)):
            holds = False
            break
    if not holds:
        return (SAY_your_exchanges_are, exchanges(s, me))
    found = []  # resources.rules:151
    for exchange_2 in s.metered(bundle):
        found.append(EXCHANGE_PRICE[exchange_2])
    if not can_pay(s, me, total(s, tuple(found))):
        found_2 = []
        for exchange_2 in s.metered(bundle):
            found_2.append(EXCHANGE_PRICE[exchange_2])
        return why_not_pay(s, me, total(s, tuple(found_2)))
    return None  # resources.rules:142


def do_convert(s, me, bundle):  # resources.rules:142
    found = []  # resources.rules:151
    for exchange in s.metered(bundle):
        found.append(EXCHANGE_PRICE[exchange])
    s.stack.append((do_convert__after_do_pay, (me, bundle)))
    return do_pay(s, me, total(s, tuple(found)))


def do_convert__after_do_pay(s, _, saved):  # resources.rules:151
    (me, bundle) = saved
    count_convert(s, me)  # bots.rules:3
    found = []  # resources.rules:154
    for exchange in s.metered(bundle):
        found.append(EXCHANGE_REWARD[exchange])
    reward = total(s, tuple(found))
    found_2 = []  # resources.rules:155
    for exchange_2 in s.metered(bundle):
        found_2.append(EXCHANGE_PRICE[exchange_2])
    s.say((SAY_exchanges_for, me, total(s, tuple(found_2)), reward), None)
    return gain(s, me, reward)  # resources.rules:156


def bots_on_convert(s, me, bundle):  # resources.rules:142
    if s.times_spent(('round', 12, me)) >= 1:
        return -1
    return 0


def list_convert(s, me, moves):  # resources.rules:142
    for bundle in s.metered(distinct(s.weighed_whole(handy_bundles(s, me)))):
        if len(bundle) > 0:
            holds = True
            for exchange in s.metered(bundle):
                if exchange not in s.weighed(exchanges(s, me)):
                    holds = False
                    break
            if holds:
                found = []
                for exchange_2 in bundle:
                    found.append(EXCHANGE_PRICE[exchange_2])
                if can_pay(s, me, total(s, tuple(found))):
                    moves.append(MOVES_convert[bundle])


def why_not_burn(s, me):  # resources.rules:158
    if burnable_tokens(s, me) < 2:  # resources.rules:162
        return why_not_burn_token(s, me)
    return None  # resources.rules:158


def do_burn(s, me):  # resources.rules:158
    s.stack.append((do_burn__after_do_burn_token, (me,)))  # resources.rules:162
    return do_burn_token(s, me)


def do_burn__after_do_burn_token(s, _, saved):  # resources.rules:162
    (me,) = saved
    count_burn(s, me)  # bots.rules:3
    s.say((SAY_burns_a_power_token, me), None)  # resources.rules:163


def bots_on_burn(s, me):  # resources.rules:158
    if s.times_spent(('round', 12, me)) >= 1:
        return -1
    return 0


def list_burn(s, me, moves):  # resources.rules:158
    if burnable_tokens(s, me) >= 2:
        moves.append(MOVE_burn)


def why_not_burn_token(s, player):  # resources.rules:165
    if burnable_tokens(s, player) < 2:  # resources.rules:166
        return (SAY_burning_takes_two_tokens,)
    return None  # resources.rules:165


def do_burn_token(s, player):  # resources.rules:165
    s.stack.append((do_burn_token__after_burn_token_itself, (player,)))
    return burn_token_itself(s, player)


def do_burn_token__after_burn_token_itself(s, leaving, saved):  # resources.rules:165
    (player,) = saved
    if player in s.weighed(s.Game_all_Player):  # factions.rules:279
        you = player
        if s.Player_faction[you] == Itars:
            s.begin_cause(TRIGGER_Itars_after_burn_token, None)
            Itars_after_burn_token(s, you)
            s.end_cause()
    if leaving is not None:  # resources.rules:165
        return s.leave(leaving)


def burn_token_itself(s, player):  # resources.rules:165
    s.enter(None)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:112
        you = player
        if s.Player_faction[you] == Taklons and s.Player_brainstone[you] == II:
            s.begin_cause(TRIGGER_Taklons_instead_of_burn_token, None)
            s.stack.append((burn_token_itself__after_Taklons_instead_of_burn_token, ()))
            return Taklons_instead_of_burn_token(s, you)
        else:
            return burn_token_itself__after_if(s, player)
    else:
        return burn_token_itself__after_if(s, player)


def burn_token_itself__after_Taklons_instead_of_burn_token(s, _, saved):  # factions.rules:112
    s.end_cause()
    return


def burn_token_itself__after_if(s, player):  # factions.rules:112
    s.Player_tokens[player * 4 + II] = fit(s.Player_tokens[player * 4 + II] - 1)  # resources.rules:168
    move_tokens(s, player, 1, II, III)  # resources.rules:169


def neighbours_2(s, player, hex):  # resources.rules:176
    found = []  # resources.rules:177
    for structure in s.metered(s.Player_structures[player]):
        if apart[s.Structure_at[structure], hex] <= 2:
            found.append(structure)
    return tuple(found)


def settle_offers(s):  # resources.rules:185
    offer_list = s.metered(s.Game_offers)  # resources.rules:188
    offer_place = 0
    return settle_offers__each_offer(s, offer_place, offer_list)


def settle_offers__each_offer(s, offer_place, offer_list):  # resources.rules:188
    if offer_place == len(offer_list):
        return settle_offers__after_each_offer(s)
    offer = offer_list[offer_place]
    offer_place = offer_place + 1
    opponent_list = s.metered(  # resources.rules:189
        without(s.weighed(starting_with(s, offer[0], s.Game_all_Player)), offer[0])
    )
    opponent_place = 0
    return settle_offers__each_opponent(s, opponent_place, opponent_list, offer_place, offer_list, offer)


def settle_offers__after_each_offer(s):  # resources.rules:188
    s.Game_offers = ()  # resources.rules:192


def settle_offers__each_offer_again(s, offer_place, offer_list):  # resources.rules:188
    s.stack.append((settle_offers__each_offer_resumed, (offer_place, offer_list)))
    return None


def settle_offers__each_offer_resumed(s, _, saved):  # resources.rules:188
    (offer_place, offer_list) = saved
    return settle_offers__each_offer(s, offer_place, offer_list)


def settle_offers__each_opponent(  # resources.rules:189
    s, opponent_place, opponent_list, offer_place, offer_list, offer
):
    if opponent_place == len(opponent_list):
        return settle_offers__each_offer_again(s, offer_place, offer_list)  # resources.rules:188
    opponent = opponent_list[opponent_place]  # resources.rules:189
    opponent_place = opponent_place + 1
    found = []  # resources.rules:190
    most = None
    for structure in s.metered(neighbours_2(s, opponent, offer[1])):
        number = power_value(s, opponent, structure)
        if most is None or number > most:
            most = number
    best = most
    if best is not None:
        found.append(best)
    best_list = s.metered(tuple(found))
    best_place = 0
    return settle_offers__each_best(
        s, best_place, best_list, opponent_place, opponent_list, offer_place, offer_list, offer, opponent
    )


def settle_offers__each_opponent_again(  # resources.rules:189
    s, opponent_place, opponent_list, offer_place, offer_list, offer
):
    s.stack.append(
        (settle_offers__each_opponent_resumed, (opponent_place, opponent_list, offer_place, offer_list, offer))
    )
    return None


def settle_offers__each_opponent_resumed(s, _, saved):  # resources.rules:189
    (opponent_place, opponent_list, offer_place, offer_list, offer) = saved
    return settle_offers__each_opponent(s, opponent_place, opponent_list, offer_place, offer_list, offer)


def settle_offers__each_best(  # resources.rules:190
    s, best_place, best_list, opponent_place, opponent_list, offer_place, offer_list, offer, opponent
):
    if best_place == len(best_list):
        return settle_offers__each_opponent_again(  # resources.rules:189
            s, opponent_place, opponent_list, offer_place, offer_list, offer
        )
    best = best_list[best_place]  # resources.rules:190
    best_place = best_place + 1
    s.stack.append(  # resources.rules:191
        (
            settle_offers__after_offer_power,
            (best_place, best_list, opponent_place, opponent_list, offer_place, offer_list, offer, opponent)
        )
    )
    return offer_power(s, opponent, best)


def settle_offers__after_offer_power(s, _, saved):  # resources.rules:191
    (best_place, best_list, opponent_place, opponent_list, offer_place, offer_list, offer, opponent) = saved
    return settle_offers__each_best(  # resources.rules:190
        s, best_place, best_list, opponent_place, opponent_list, offer_place, offer_list, offer, opponent
    )


def offer_power(s, player, offered):  # resources.rules:197
    if player in s.weighed(s.Game_all_Player):  # factions.rules:118
        you = player
        if s.Player_faction[you] == Taklons and s.Player_built[you * 7 + Piece_institute] > 0:
            s.begin_cause(TRIGGER_Taklons_instead_of_offer_power, None)
            s.stack.append((offer_power__after_Taklons_instead_of_offer_power, ()))
            return Taklons_instead_of_offer_power(s, offered, you)
        else:
            return offer_power__after_if(s, offered, player)
    else:
        return offer_power__after_if(s, offered, player)


def offer_power__after_Taklons_instead_of_offer_power(s, _, saved):  # factions.rules:118
    s.end_cause()
    return


def offer_power__after_if(s, offered, player):  # factions.rules:118
    amount = min(min(offered, chargeable_power(s, player)), fit(s.Player_vp[player] + 1))  # resources.rules:200
    if amount == 0:  # resources.rules:201
        return
    return offer_power__ask_choice(s, player, amount)  # resources.rules:202


def offer_power__ask_choice(s, player, amount):  # resources.rules:202
    s.stack.append((offer_power__after_choice, (player, amount)))
    s.questions = ((ASK_offer_power, player, LIST_OF_TRUTH, (SAY_charge_power_for_vp, amount, fit(amount - 1))),)
    return WAIT


def offer_power__after_choice(s, answer, saved):  # resources.rules:202
    (player, amount) = saved
    if answer is not AGAIN:
        return offer_power__with_choice(s, answer, player, amount)
    return offer_power__ask_choice(s, player, amount)


def offer_power__with_choice(s, answer, player, amount):  # resources.rules:202
    if answer:
        return leech(s, player, amount)


def leech(s, player, amount):  # resources.rules:204
    s.say((SAY_charges_power, player, amount), None)  # resources.rules:205
    s.Player_vp[player] = fit(s.Player_vp[player] - max(0, fit(amount - 1)))  # resources.rules:206
    return charge(s, player, amount)  # resources.rules:207


def play(s):  # rounds.rules:10
    s.end_causes()
    s.renew('play')
    s.enter('play')
    s.stack.append((play__after_round, ()))  # rounds.rules:11
    return round(s)


def play__after_round(s, _, saved):  # rounds.rules:11
    s.stack.append((play__after_round_2, ()))
    return round(s)


def play__after_round_2(s, _, saved):  # rounds.rules:11
    s.stack.append((play__after_round_3, ()))
    return round(s)


def play__after_round_3(s, _, saved):  # rounds.rules:11
    s.stack.append((play__after_round_4, ()))
    return round(s)


def play__after_round_4(s, _, saved):  # rounds.rules:11
    s.stack.append((play__after_round_5, ()))
    return round(s)


def play__after_round_5(s, _, saved):  # rounds.rules:11
    s.stack.append((play__after_round_6, ()))
    return round(s)


def play__after_round_6(s, _, saved):  # rounds.rules:11
    return final_scoring(s)  # rounds.rules:12


def round(s):  # rounds.rules:14
    s.charge()
    s.end_causes()
    s.renew('round')
    s.enter('round')
    s.Game_round_number = fit(s.Game_round_number + 1)  # rounds.rules:17
    s.Game_round_tile = item(s.Game_round_tiles, s.Game_round_number)  # rounds.rules:18
    s.say((SAY_round_begins, s.Game_round_number), None)  # rounds.rules:19
    player_list = s.metered(s.Game_turn_order)  # rounds.rules:20
    player_place = 0
    return round__each_player(s, player_place, player_list)


def round__each_player(s, player_place, player_list):  # rounds.rules:20
    if player_place == len(player_list):
        return round__after_each_player(s)
    player = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((round__after_take_income, (player_place, player_list)))
    return take_income(s, player)


def round__after_each_player(s):  # rounds.rules:20
    s.stack.append((round__after_gaia_phase, ()))  # rounds.rules:21
    return gaia_phase(s)


def round__after_take_income(s, _, saved):  # rounds.rules:20
    (player_place, player_list) = saved
    return round__each_player(s, player_place, player_list)


def round__after_gaia_phase(s, _, saved):  # rounds.rules:21
    s.stack.append((round__after_action_phase, ()))  # rounds.rules:22
    return action_phase(s)


def round__after_action_phase(s, _, saved):  # rounds.rules:22
    clean_up(s)  # rounds.rules:23


def clean_up(s):  # rounds.rules:25
    s.Game_turn_order = next_turn_order(s)  # rounds.rules:27
    s.Game_passed = ()  # rounds.rules:28
    s.Game_used_actions = ()  # rounds.rules:29
    s.Game_round_tile = None  # rounds.rules:30


def next_turn_order(s):  # rounds.rules:33
    is_set = False
    if not is_set:
        usual = usual_next_turn_order(s)
    return usual


def usual_next_turn_order(s):  # rounds.rules:33
    return starting_with(s, item(s.Game_passed, 1), s.Game_all_Player)


def income(s, player):  # rounds.rules:37
    sources = (FACTION_BASE_INCOME[s.Player_faction[player]],)  # rounds.rules:40
    found = []  # rounds.rules:41
    for piece in s.metered(LIST_OF_PIECE_3):
        for slot in s.metered(span(1, s.Player_built[player * 7 + piece])):
            found.append(slot_income(s, player, piece, slot))
    amount = tuple(found)
    sources = s.weighed(join(sources, amount))
    if s.Player_built[player * 7 + Piece_institute] > 0:  # rounds.rules:42
        sources = s.weighed(join(sources, (FACTION_INSTITUTE_INCOME[s.Player_faction[player]],)))
    found_2 = []  # rounds.rules:43
    booster = s.Player_booster[player]
    if booster is not None:
        found_2.append(BOOSTER_PAYS[booster])
    sources = s.weighed(join(sources, tuple(found_2)))
    found_3 = []  # rounds.rules:44
    for tile in s.metered(s.Player_tiles[player]):
        found_3.append(TECH_PAYS[tile])
    sources = s.weighed(join(sources, tuple(found_3)))
    found_4 = []  # rounds.rules:45
    for track in LIST_OF_TRACK:
        row = level_row[track, s.Player_level[player * 6 + track]]
        if row is not None:
            found_4.append(LEVEL_PAYS[row])
    return s.weighed(join(sources, tuple(found_4)))


def slot_income(s, player, piece, slot):  # rounds.rules:47
    is_set = False
    if piece == Piece_trading_station and player in s.weighed(s.Game_all_Player):  # factions.rules:249
        you = player
        if s.Player_faction[you] == Bescods:
            usual = (0, 0, 0, 1, 0, 0, 0, 0, 0)
            is_set = True  # rounds.rules:47
    if piece == Piece_lab and player in s.weighed(s.Game_all_Player):  # factions.rules:250
        you = player
        if s.Player_faction[you] == Bescods:
            usual = (0, fit(2 + slot), 0, 0, 0, 0, 0, 0, 0)
            is_set = True  # rounds.rules:47
    if piece == Piece_lab and player in s.weighed(s.Game_all_Player):  # factions.rules:262
        you_2 = player
        if s.Player_faction[you_2] == Nevlas:
            usual = (0, 0, 0, 0, 0, 0, 2, 0, 0)
            is_set = True  # rounds.rules:47
    if piece == Piece_academy_knowledge and player in s.weighed(s.Game_all_Player):  # factions.rules:280
        you_3 = player
        if s.Player_faction[you_3] == Itars:
            usual = (0, 0, 0, 3, 0, 0, 0, 0, 0)
            is_set = True  # rounds.rules:47
    if not is_set:
        usual = usual_slot_income[player, piece, slot]
    return usual


@Memo
def usual_slot_income(s, player, piece, slot):  # rounds.rules:47
    return scaled(s, PIECE_PAYS[piece], item(PIECE_SLOTS[piece], slot))


def take_income(s, player):  # rounds.rules:49
    sources = income(s, player)  # rounds.rules:51
    all_told = total(s, sources)  # rounds.rules:52
    s.say((SAY_has_an_income_of, player, all_told), None)  # rounds.rules:53
    s.stack.append((take_income__after_gain, (sources, player)))  # rounds.rules:54
    return gain(s, player, total(s, (all_told, (0, 0, 0, 0, 0, fit(-all_told[5]), fit(-all_told[6]), 0, 0))))


def take_income__after_gain(s, _, saved):  # rounds.rules:54
    (sources, player) = saved
    found = []  # rounds.rules:55
    for source in s.metered(sources):
        if source[5] > 0:
            found.append((0, 0, 0, 0, 0, source[5], 0, 0, 0))
    waiting_power = tuple(found)
    found_2 = []  # rounds.rules:56
    for source_2 in s.metered(sources):
        if source_2[6] > 0:
            found_2.append((0, 0, 0, 0, 0, 0, source_2[6], 0, 0))
    waiting_power = s.weighed(join(waiting_power, tuple(found_2)))
    return take_income__loop(s, waiting_power, player)  # rounds.rules:57


def take_income__loop(s, waiting_power, player):  # rounds.rules:57
    s.charge()
    if not (total(s, waiting_power)[5] > 0 and total(s, waiting_power)[6] > 0):
        return gain(s, player, total(s, waiting_power))  # rounds.rules:61
    return take_income__ask_choice(s, player, waiting_power)  # rounds.rules:58


def take_income__ask_choice(s, player, waiting_power):  # rounds.rules:58
    s.stack.append((take_income__after_choice, (waiting_power, player)))
    s.questions = ((ASK_take_income, player, waiting_power, (SAY_which_income_do_you,)),)
    return WAIT


def take_income__after_choice(s, answer, saved):  # rounds.rules:58
    (waiting_power, player) = saved
    if answer is not AGAIN:
        return take_income__with_choice(s, answer, waiting_power, player)
    return take_income__ask_choice(s, player, waiting_power)


def take_income__with_choice(s, answer, waiting_power, player):  # rounds.rules:58
    source = answer
    waiting_power = without(s.weighed(waiting_power), source)  # rounds.rules:59
    s.stack.append((take_income__after_gain_2, (waiting_power, player)))  # rounds.rules:60
    return gain(s, player, source)


def take_income__after_gain_2(s, _, saved):  # rounds.rules:60
    (waiting_power, player) = saved
    return take_income__loop(s, waiting_power, player)  # rounds.rules:57


def gaia_phase(s):  # rounds.rules:65
    s.end_causes()
    s.renew('gaia_phase')
    s.enter('gaia_phase')
    for hex in s.metered(planets(s)):  # rounds.rules:68
        if s.Hex_gaiaformer[hex] is not None:
            s.Hex_planet[hex] = Planet_gaia
    player_list = s.metered(s.Game_turn_order)  # rounds.rules:69
    player_place = 0
    return gaia_phase__each_player(s, player_place, player_list)


def gaia_phase__each_player(s, player_place, player_list):  # rounds.rules:69
    if player_place == len(player_list):
        return
    player = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((gaia_phase__after_return_tokens, (player_place, player_list)))
    return return_tokens(s, player)


def gaia_phase__after_return_tokens(s, _, saved):  # rounds.rules:69
    (player_place, player_list) = saved
    return gaia_phase__each_player(s, player_place, player_list)


def return_tokens(s, player):  # rounds.rules:71
    s.stack.append((return_tokens__after_return_tokens_itself, (player,)))
    return return_tokens_itself(s, player)


def return_tokens__after_return_tokens_itself(s, leaving, saved):  # rounds.rules:71
    (player,) = saved
    if player in s.weighed(s.Game_all_Player):  # factions.rules:115
        you = player
        if s.Player_faction[you] == Taklons and s.Player_brainstone[you] == Area_gaia_area:
            s.begin_cause(TRIGGER_Taklons_after_return_tokens, None)
            Taklons_after_return_tokens(s, you)
            s.end_cause()
    if player in s.weighed(s.Game_all_Player):  # factions.rules:227
        you_2 = player
        if s.Player_faction[you_2] == Bal_Taks:
            s.begin_cause(TRIGGER_Bal_Taks_after_return_tokens, None)
            Bal_Taks_after_return_tokens(s, you_2)
            s.end_cause()
    if leaving is not None:  # rounds.rules:71
        return s.leave(leaving)


def return_tokens_itself(s, player):  # rounds.rules:71
    s.enter(None)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:63
        you = player
        if s.Player_faction[you] == Terrans and s.Player_built[you * 7 + Piece_institute] > 0:
            s.begin_cause(TRIGGER_Terrans_before_return_tokens, None)
            s.stack.append((return_tokens_itself__after_Terrans_before_return_tokens, (player,)))
            return Terrans_before_return_tokens(s, you)
        else:
            return return_tokens_itself__after_if(s, player)
    else:
        return return_tokens_itself__after_if(s, player)


def return_tokens_itself__after_Terrans_before_return_tokens(s, _, saved):  # factions.rules:63
    (player,) = saved
    s.end_cause()
    return return_tokens_itself__after_if(s, player)


def return_tokens_itself__after_if(s, player):  # factions.rules:63
    if player in s.weighed(s.Game_all_Player):  # factions.rules:282
        you = player
        if s.Player_faction[you] == Itars and s.Player_built[you * 7 + Piece_institute] > 0:
            s.begin_cause(TRIGGER_Itars_before_return_tokens, None)
            s.stack.append((return_tokens_itself__after_Itars_before_return_tokens, (player,)))
            return Itars_before_return_tokens(s, you)
        else:
            return return_tokens_itself__after_if_2(s, player)
    else:
        return return_tokens_itself__after_if_2(s, player)


def return_tokens_itself__after_Itars_before_return_tokens(s, _, saved):  # factions.rules:282
    (player,) = saved
    s.end_cause()
    return return_tokens_itself__after_if_2(s, player)


def return_tokens_itself__after_if_2(s, player):  # factions.rules:282
    owner = return_area(s, player)  # rounds.rules:73
    s.Player_tokens[player * 4 + owner] = fit(
        s.Player_tokens[player * 4 + owner] + s.Player_tokens[player * 4 + Area_gaia_area]
    )
    s.Player_tokens[player * 4 + Area_gaia_area] = 0  # rounds.rules:74


def return_area(s, player):  # rounds.rules:76
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # factions.rules:61
        you = player
        if s.Player_faction[you] == Terrans:
            usual = II
            is_set = True  # rounds.rules:76
    if not is_set:
        usual = I
    return usual


def action_phase(s):  # rounds.rules:80
    s.end_causes()
    s.renew('action_phase')
    s.enter('action_phase')
    return action_phase__loop(s)  # rounds.rules:82


def action_phase__loop(s):  # rounds.rules:82
    s.charge()
    if len(s.Game_passed) >= len(s.Game_all_Player):
        return
    player_list = s.metered(s.Game_turn_order)  # rounds.rules:83
    player_place = 0
    return action_phase__each_player(s, player_place, player_list)


def action_phase__loop_again(s):  # rounds.rules:82
    s.stack.append((action_phase__loop_resumed, ()))
    return None


def action_phase__loop_resumed(s, _, saved):  # rounds.rules:82
    return action_phase__loop(s)


def action_phase__each_player(s, player_place, player_list):  # rounds.rules:83
    if player_place == len(player_list):
        return action_phase__loop_again(s)  # rounds.rules:82
    player = player_list[player_place]  # rounds.rules:83
    player_place = player_place + 1
    if player not in s.weighed(s.Game_passed):
        s.stack.append((action_phase__after_turn, (player_place, player_list)))
        return turn(s, player)
    else:
        return action_phase__each_player_again(s, player_place, player_list)


def action_phase__after_turn(s, _, saved):  # rounds.rules:83
    (player_place, player_list) = saved
    return action_phase__each_player_again(s, player_place, player_list)


def action_phase__each_player_again(s, player_place, player_list):  # rounds.rules:83
    s.stack.append((action_phase__each_player_resumed, (player_place, player_list)))
    return None


def action_phase__each_player_resumed(s, _, saved):  # rounds.rules:83
    (player_place, player_list) = saved
    return action_phase__each_player(s, player_place, player_list)


def turn(s, player):  # rounds.rules:85
    s.stack.append((turn__after_turn_itself, ()))
    return turn_itself(s, player)


def turn__after_turn_itself(s, leaving, saved):  # rounds.rules:85
    if leaving is not None:
        return s.leave(leaving)


def turn_itself(s, player):  # rounds.rules:85
    s.enter(None)
    s.end_causes()
    s.renew('turn')
    s.enter('turn')
    return turn_itself__ask_action(s, player)  # rounds.rules:91


def turn_itself__ask_action(s, player):  # rounds.rules:91
    s.stack.append((turn_itself__after_action, (player,)))
    s.questions = ((ASK_turn, player, None, (SAY_take_a_main_action,)),)
    return WAIT


def turn_itself__after_action(s, outcome, saved):  # rounds.rules:91
    (player,) = saved
    if outcome is not AGAIN:
        return turn_itself__with_action(s, player)
    return turn_itself__ask_action(s, player)


def turn_itself__with_action(s, player):  # rounds.rules:91
    s.stack.append((turn_itself__after_settle_offers, (player,)))  # rounds.rules:92
    return settle_offers(s)


def turn_itself__after_settle_offers(s, _, saved):  # rounds.rules:92
    (player,) = saved
    if player not in s.weighed(s.Game_passed):  # rounds.rules:93
        s.stack.append((turn_itself__after_turn_end, ()))
        return turn_end(s, player)
    else:
        return settle_offers(s)  # rounds.rules:94


def turn_itself__after_turn_end(s, _, saved):  # rounds.rules:93
    return settle_offers(s)  # rounds.rules:94


def menu_of_turn(s, me):  # rounds.rules:91
    s.charge()
    moves = []
    list_pass(s, me, moves)  # rounds.rules:105
    list_build(s, me, moves)  # building.rules:100
    list_gaiaform(s, me, moves)  # building.rules:142
    list_upgrade(s, me, moves)  # building.rules:177
    list_research(s, me, moves)  # research.rules:51
    list_federate(s, me, moves)  # federations.rules:64
    list_use(s, me, moves)  # actions.rules:20
    list_academy(s, me, moves)  # actions.rules:67
    list_booster_step(s, me, moves)  # tiles.rules:20
    list_booster_range(s, me, moves)  # tiles.rules:28
    list_tech_charge(s, me, moves)  # tiles.rules:89
    list_tech_qic_credits(s, me, moves)  # tiles.rules:145
    list_tech_ore(s, me, moves)  # tiles.rules:151
    list_tech_knowledge(s, me, moves)  # tiles.rules:157
    list_swap_institute(s, me, moves)  # factions.rules:166
    list_place_station(s, me, moves)  # factions.rules:201
    list_downgrade(s, me, moves)  # factions.rules:232
    list_catch_up(s, me, moves)  # factions.rules:251
    list_convert(s, me, moves)  # resources.rules:142
    list_burn(s, me, moves)  # resources.rules:158
    list_gaiaformer_qic(s, me, moves)  # factions.rules:220
    list_token_knowledge(s, me, moves)  # factions.rules:263
    return moves  # rounds.rules:91


def turn_end(s, player):  # rounds.rules:96
    s.end_causes()
    s.renew('turn_end')
    s.enter('turn_end')
    return turn_end__ask_action(s, player)  # rounds.rules:97


def turn_end__ask_action(s, player):  # rounds.rules:97
    s.stack.append((turn_end__after_action, (player,)))
    s.questions = ((ASK_turn_end, player, None, (SAY_take_free_actions_or,)),)
    return WAIT


def turn_end__after_action(s, outcome, saved):  # rounds.rules:97
    (player,) = saved
    if outcome is not AGAIN:
        return
    return turn_end__ask_action(s, player)


def menu_of_turn_end(s, me):  # rounds.rules:97
    moves = []
    list_end_turn(s, me, moves)  # rounds.rules:99
    list_convert(s, me, moves)  # resources.rules:142
    list_burn(s, me, moves)  # resources.rules:158
    list_gaiaformer_qic(s, me, moves)  # factions.rules:220
    list_token_knowledge(s, me, moves)  # factions.rules:263
    return moves  # rounds.rules:97


def why_not_end_turn(s, me):  # rounds.rules:99
    return None


def do_end_turn(s, me):  # rounds.rules:99
    s.say((SAY_ends_the_turn, me), None)  # rounds.rules:101


def list_end_turn(s, me, moves):  # rounds.rules:99
    moves.append(MOVE_end_turn)


def why_not_pass(s, me):  # rounds.rules:105
    return None


def do_pass(s, me):  # rounds.rules:105
    s.say(  # rounds.rules:109
        (SAY_passes, me, (SAY_and_scores, parts_of_passing_vp(s, me)) if passing_vp(s, me) > 0 else (SAY_it,)), None
    )
    amount = passing_vp(s, me)  # rounds.rules:110
    s.Player_vp[me] = fit(s.Player_vp[me] + amount)
    s.Game_passed = s.weighed(join(s.Game_passed, (me,)))  # rounds.rules:111
    returned = s.Player_booster[me]  # rounds.rules:112
    s.Player_booster[me] = None  # rounds.rules:113
    if s.Game_round_number < 6:  # rounds.rules:114
        s.stack.append((do_pass__after_take_booster, (returned,)))
        return take_booster(s, me)
    else:
        return do_pass__after_if(s, returned)


def do_pass__after_take_booster(s, _, saved):  # rounds.rules:114
    (returned,) = saved
    return do_pass__after_if(s, returned)


def do_pass__after_if(s, returned):  # rounds.rules:114
    found = []  # rounds.rules:115
    booster = returned
    if booster is not None:
        found.append(booster)
    for booster in tuple(found):
        s.Game_boosters = s.weighed(join(s.Game_boosters, (booster,)))


def bots_on_pass(s, me):  # rounds.rules:105
    return -1


def list_pass(s, me, moves):  # rounds.rules:105
    moves.append(MOVE_pass)


def passing_vp(s, player):  # rounds.rules:117
    usual = 0
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:41
        you = player
        if s.Player_booster[you] == Booster_pass_mines:
            usual = fit(usual + fit(s.Player_built[you * 7 + Piece_mine] + s.Player_built[you * 7 + Piece_lost_planet]))
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:45
        you_2 = player
        if s.Player_booster[you_2] == Booster_pass_stations:
            usual = fit(usual + fit(2 * s.Player_built[you_2 * 7 + Piece_trading_station]))
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:49
        you_3 = player
        if s.Player_booster[you_3] == Booster_pass_labs:
            usual = fit(usual + fit(3 * s.Player_built[you_3 * 7 + Piece_lab]))
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:53
        you_4 = player
        if s.Player_booster[you_4] == Booster_pass_big:
            total_2 = 0
            for piece in LIST_OF_PIECE:
                total_2 = total_2 + s.Player_built[you_4 * 7 + piece]
            usual = fit(usual + fit(4 * fit(total_2)))
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:57
        you_5 = player
        if s.Player_booster[you_5] == Booster_pass_gaia:
            usual = fit(usual + gaia_colonies(s, you_5))
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:122
        you_6 = player
        if Tech_adv_pass_federations in s.weighed(s.Player_tiles[you_6]):
            usual = fit(usual + fit(3 * len(s.Player_federation_tokens[you_6])))
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:126
        you_7 = player
        if Tech_adv_pass_labs in s.weighed(s.Player_tiles[you_7]):
            usual = fit(usual + fit(3 * s.Player_built[you_7 * 7 + Piece_lab]))
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:130
        you_8 = player
        if Tech_adv_pass_types in s.weighed(s.Player_tiles[you_8]):
            usual = fit(usual + len(types_colonised(s, you_8)))
    return usual  # rounds.rules:117


def parts_of_passing_vp(s, player):  # rounds.rules:117
    usual = 0
    parts = (SAY_it_2, usual)
    is_changed = False
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:41
        you = player
        if s.Player_booster[you] == Booster_pass_mines:
            before = usual
            usual = fit(usual + fit(s.Player_built[you * 7 + Piece_mine] + s.Player_built[you * 7 + Piece_lost_planet]))
            gain_2 = fit(usual - before)
            if gain_2 != 0:
                parts = (SAY_pass_mines, parts, (SAY_it_3,) if gain_2 > 0 else (SAY_it,), gain_2)
                is_changed = True
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:45
        you_2 = player
        if s.Player_booster[you_2] == Booster_pass_stations:
            before_2 = usual
            usual = fit(usual + fit(2 * s.Player_built[you_2 * 7 + Piece_trading_station]))
            gain_3 = fit(usual - before_2)
            if gain_3 != 0:
                parts = (SAY_pass_stations, parts, (SAY_it_3,) if gain_3 > 0 else (SAY_it,), gain_3)
                is_changed = True
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:49
        you_3 = player
        if s.Player_booster[you_3] == Booster_pass_labs:
            before_3 = usual
            usual = fit(usual + fit(3 * s.Player_built[you_3 * 7 + Piece_lab]))
            gain_4 = fit(usual - before_3)
            if gain_4 != 0:
                parts = (SAY_pass_labs, parts, (SAY_it_3,) if gain_4 > 0 else (SAY_it,), gain_4)
                is_changed = True
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:53
        you_4 = player
        if s.Player_booster[you_4] == Booster_pass_big:
            before_4 = usual
            total_2 = 0
            for piece in LIST_OF_PIECE:
                total_2 = total_2 + s.Player_built[you_4 * 7 + piece]
            usual = fit(usual + fit(4 * fit(total_2)))
            gain_5 = fit(usual - before_4)
            if gain_5 != 0:
                parts = (SAY_pass_big, parts, (SAY_it_3,) if gain_5 > 0 else (SAY_it,), gain_5)
                is_changed = True
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:57
        you_5 = player
        if s.Player_booster[you_5] == Booster_pass_gaia:
            before_5 = usual
            usual = fit(usual + gaia_colonies(s, you_5))
            gain_6 = fit(usual - before_5)
            if gain_6 != 0:
                parts = (SAY_pass_gaia, parts, (SAY_it_3,) if gain_6 > 0 else (SAY_it,), gain_6)
                is_changed = True
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:122
        you_6 = player
        if Tech_adv_pass_federations in s.weighed(s.Player_tiles[you_6]):
            before_6 = usual
            usual = fit(usual + fit(3 * len(s.Player_federation_tokens[you_6])))
            gain_7 = fit(usual - before_6)
            if gain_7 != 0:
                parts = (SAY_adv_pass_federations, parts, (SAY_it_3,) if gain_7 > 0 else (SAY_it,), gain_7)
                is_changed = True
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:126
        you_7 = player
        if Tech_adv_pass_labs in s.weighed(s.Player_tiles[you_7]):
            before_7 = usual
            usual = fit(usual + fit(3 * s.Player_built[you_7 * 7 + Piece_lab]))
            gain_8 = fit(usual - before_7)
            if gain_8 != 0:
                parts = (SAY_adv_pass_labs, parts, (SAY_it_3,) if gain_8 > 0 else (SAY_it,), gain_8)
                is_changed = True
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:130
        you_8 = player
        if Tech_adv_pass_types in s.weighed(s.Player_tiles[you_8]):
            before_8 = usual
            usual = fit(usual + len(types_colonised(s, you_8)))
            gain_9 = fit(usual - before_8)
            if gain_9 != 0:
                parts = (SAY_adv_pass_types, parts, (SAY_it_3,) if gain_9 > 0 else (SAY_it,), gain_9)
                is_changed = True
    return (SAY_it_4, usual, parts) if is_changed else (SAY_it_2, usual)  # rounds.rules:117


def take_booster(s, player):  # rounds.rules:119
    return take_booster__ask_choice(s, player)  # rounds.rules:120


def take_booster__ask_choice(s, player):  # rounds.rules:120
    s.stack.append((take_booster__after_choice, (player,)))
    s.questions = ((ASK_take_booster, player, s.Game_boosters, (SAY_take_a_booster,)),)
    return WAIT


def take_booster__after_choice(s, answer, saved):  # rounds.rules:120
    (player,) = saved
    if answer is not AGAIN:
        return take_booster__with_choice(s, answer, player)
    return take_booster__ask_choice(s, player)


def take_booster__with_choice(s, answer, player):  # rounds.rules:120
    taken = answer
    s.say((SAY_takes_the_booster, player, taken), None)  # rounds.rules:121
    s.Game_boosters = without(s.weighed(s.Game_boosters), taken)  # rounds.rules:122
    s.Player_booster[player] = taken  # rounds.rules:123


def final_scoring(s):  # scoring.rules:20
    s.end_causes()
    s.renew('final_scoring')
    s.enter('final_scoring')
    for player in s.metered(s.Game_all_Player):  # scoring.rules:24
        found = []  # scoring.rules:25
        for tile in s.metered(s.Game_final_tiles):
            found.append(tally(s, player, tile))
        s.Player_final_counts[player] = tuple(found)
        found_2 = []  # scoring.rules:26
        for tile_2 in s.metered(s.Game_final_tiles):
            found_2.append(tile_vp(s, player, tile_2))
        s.Player_final_vp[player] = s.weighed(
            join(s.weighed(join(tuple(found_2), (research_vp(s, player),))), (resource_vp(s, player),))
        )
        total_2 = 0  # scoring.rules:27
        for item_2 in s.metered(s.Player_final_vp[player]):
            total_2 = total_2 + item_2
        s.Player_vp[player] = fit(s.Player_vp[player] + fit(total_2))
    return declare_winners(s)  # scoring.rules:28


def declare_winners(s):  # scoring.rules:30
    for player in s.metered(s.Game_all_Player):  # scoring.rules:31
        s.say((SAY_ends_with_vp, player, s.Player_vp[player]), None)
    best = None  # scoring.rules:32
    found = ()
    for player_2 in s.metered(s.Game_all_Player):
        key = s.Player_vp[player_2]
        if best is None or key > best:
            best = key
            found = ()
        if key == best:
            found = s.weighed(join(found, (player_2,)))
    return s.finish(found, None)


def tally(s, player, tile):  # scoring.rules:34
    usual = 0
    if tile == FinalTile_most_structures:  # scoring.rules:56
        usual = fit(usual + len(s.Player_structures[player]))
    if tile == FinalTile_most_federated_structures:  # scoring.rules:60
        count = 0
        for structure in s.metered(s.Player_structures[player]):
            if s.Structure_at[structure] in s.weighed(s.Player_federated[player]):
                count = count + 1
        usual = fit(usual + count)
    if tile == FinalTile_most_planet_types:  # scoring.rules:64
        usual = fit(usual + len(types_colonised(s, player)))
    if tile == FinalTile_most_gaia_planets:  # scoring.rules:68
        usual = fit(usual + gaia_colonies(s, player))
    if tile == FinalTile_most_sectors:  # scoring.rules:72
        usual = fit(usual + sectors_settled(s, player))
    if tile == FinalTile_most_satellites:  # scoring.rules:76
        usual = fit(usual + len(s.Player_satellites[player]))
    if tile == FinalTile_most_satellites and player in s.weighed(s.Game_all_Player):  # factions.rules:199
        you = player
        if s.Player_faction[you] == Ivits:
            usual = fit(usual + len(s.Player_space_stations[you]))
    return usual  # scoring.rules:34


def tile_vp(s, player, tile):  # scoring.rules:36
    is_set = False
    if tally(s, player, tile) == 0:  # options.rules:23
        usual = 0
        is_set = True  # scoring.rules:36
    if not is_set:
        usual = usual_tile_vp(s, player, tile)
    return usual


def usual_tile_vp(s, player, tile):  # scoring.rules:36
    own = tally(s, player, tile)  # scoring.rules:39
    found = []  # scoring.rules:40
    for other in s.metered(s.Game_all_Player):
        found.append(tally(s, other, tile))
    counts = tuple(found)
    if len(s.Game_all_Player) == 2:  # scoring.rules:41
        counts = s.weighed(join(counts, (FINALTILE_NEUTRAL[tile],)))
    count = 0  # scoring.rules:42
    for other_2 in s.metered(counts):
        if other_2 > own:
            count = count + 1
    ahead = count
    count_2 = 0  # scoring.rules:43
    for other_3 in s.metered(counts):
        if other_3 == own:
            count_2 = count_2 + 1
    tied = count_2
    total_2 = 0  # scoring.rules:44
    for item_2 in s.metered(top_2(s, LIST_OF_NUMBER_13, fit(ahead + tied))):
        total_2 = total_2 + item_2
    total_3 = 0
    for item_3 in s.metered(top_2(s, LIST_OF_NUMBER_13, ahead)):
        total_3 = total_3 + item_3
    return fit((fit(total_2) - fit(total_3)) // tied)


def research_vp(s, player):  # scoring.rules:46
    total_2 = 0
    for track in LIST_OF_TRACK:
        total_2 = total_2 + max(0, fit(s.Player_level[player * 6 + track] - 2))
    return fit(4 * fit(total_2))


def resource_vp(s, player):  # scoring.rules:47
    return fit((s.Player_credits[player] + s.Player_ore[player] + s.Player_knowledge[player]) // 3)


def mine_2_after_found_mine(s, player):  # scoring.rules:99
    s.Player_vp[player] = fit(s.Player_vp[player] + 2)


def gaia_mine_3_after_found_mine(s, player):  # scoring.rules:103
    s.Player_vp[player] = fit(s.Player_vp[player] + 3)


def gaia_mine_4_after_found_mine(s, player):  # scoring.rules:107
    s.Player_vp[player] = fit(s.Player_vp[player] + 4)


def station_3_after_rebuild(s, player):  # scoring.rules:111
    s.Player_vp[player] = fit(s.Player_vp[player] + 3)


def station_4_after_rebuild(s, player):  # scoring.rules:115
    s.Player_vp[player] = fit(s.Player_vp[player] + 4)


def big_5_after_rebuild(s, player, this):  # scoring.rules:119
    s.Player_vp[player] = fit(s.Player_vp[player] + ROUNDTILE_VP[this])


def step_2_after_found_mine(s, player, steps):  # scoring.rules:123
    s.Player_vp[player] = fit(s.Player_vp[player] + fit(2 * steps))


def research_2_after_advance(s, player):  # scoring.rules:127
    s.Player_vp[player] = fit(s.Player_vp[player] + 2)


def federation_5_after_gain_federation_token(s, player):  # scoring.rules:131
    s.Player_vp[player] = fit(s.Player_vp[player] + 5)


def setup(s):  # setup.rules:9
    s.end_causes()
    s.renew('setup')
    s.enter('setup')
    lay_map(s)  # setup.rules:17
    s.stack.append((setup__after_deal_tech_tiles, ()))  # setup.rules:18
    return deal_tech_tiles(s)


def setup__after_deal_tech_tiles(s, _, saved):  # setup.rules:18
    s.stack.append((setup__after_deal_scoring_tiles, ()))  # setup.rules:19
    return deal_scoring_tiles(s)


def setup__after_deal_scoring_tiles(s, _, saved):  # setup.rules:19
    player_list = s.metered(s.Game_all_Player)  # setup.rules:20
    player_place = 0
    return setup__each_player(s, player_place, player_list)


def setup__each_player(s, player_place, player_list):  # setup.rules:20
    if player_place == len(player_list):
        return setup__after_each_player(s)
    player = player_list[player_place]
    player_place = player_place + 1
    return setup__ask_choice(s, player, player_place, player_list)  # setup.rules:21


def setup__after_each_player(s):  # setup.rules:20
    s.stack.append((setup__after_place_starting_structures, ()))  # setup.rules:22
    return place_starting_structures(s)


def setup__ask_choice(s, player, player_place, player_list):  # setup.rules:21
    s.stack.append((setup__after_choice, (player, player_place, player_list)))
    s.questions = ((ASK_setup, player, open_factions(s), (SAY_choose_your_faction,)),)
    return WAIT


def setup__after_choice(s, answer, saved):  # setup.rules:21
    (player, player_place, player_list) = saved
    if answer is not AGAIN:
        return setup__with_choice(s, player, answer, player_place, player_list)
    return setup__ask_choice(s, player, player_place, player_list)


def setup__with_choice(s, player, answer, player_place, player_list):  # setup.rules:21
    s.stack.append((setup__after_take_faction, (player_place, player_list)))
    return take_faction(s, player, answer)


def setup__after_take_faction(s, _, saved):  # setup.rules:21
    (player_place, player_list) = saved
    return setup__each_player(s, player_place, player_list)  # setup.rules:20


def setup__after_place_starting_structures(s, _, saved):  # setup.rules:22
    player_list = s.metered(reversed(s, s.Game_all_Player))  # setup.rules:23
    player_place = 0
    return setup__each_player_2(s, player_place, player_list)


def setup__each_player_2(s, player_place, player_list):  # setup.rules:23
    if player_place == len(player_list):
        return setup__after_each_player_2(s)
    player = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((setup__after_take_booster, (player_place, player_list)))  # setup.rules:24
    return take_booster(s, player)


def setup__after_each_player_2(s):  # setup.rules:23
    s.Game_turn_order = s.Game_all_Player  # setup.rules:25


def setup__after_take_booster(s, _, saved):  # setup.rules:24
    (player_place, player_list) = saved
    return setup__each_player_2(s, player_place, player_list)  # setup.rules:23


def deal_tech_tiles(s):  # setup.rules:27
    found = []  # setup.rules:31
    for tile in s.metered(LIST_OF_STANDARDTECH):
        if track_above(s, tile) is None:
            found.append(tile)
    s.stack.append((deal_tech_tiles__after_chance, ()))
    return s.pick(ASK_deal_tech_tiles, tuple(found))


def deal_tech_tiles__after_chance(s, value, saved):  # setup.rules:31
    s.Track_standard_tile[Track_terraforming] = value
    found = []
    for tile in s.metered(LIST_OF_STANDARDTECH):
        if track_above(s, tile) is None:
            found.append(tile)
    s.stack.append((deal_tech_tiles__after_chance_2, ()))
    return s.pick(ASK_deal_tech_tiles, tuple(found))


def deal_tech_tiles__after_chance_2(s, value, saved):  # setup.rules:31
    s.Track_standard_tile[Track_navigation] = value
    found = []
    for tile in s.metered(LIST_OF_STANDARDTECH):
        if track_above(s, tile) is None:
            found.append(tile)
    s.stack.append((deal_tech_tiles__after_chance_3, ()))
    return s.pick(ASK_deal_tech_tiles, tuple(found))


def deal_tech_tiles__after_chance_3(s, value, saved):  # setup.rules:31
    s.Track_standard_tile[Track_ai] = value
    found = []
    for tile in s.metered(LIST_OF_STANDARDTECH):
        if track_above(s, tile) is None:
            found.append(tile)
    s.stack.append((deal_tech_tiles__after_chance_4, ()))
    return s.pick(ASK_deal_tech_tiles, tuple(found))


def deal_tech_tiles__after_chance_4(s, value, saved):  # setup.rules:31
    s.Track_standard_tile[Track_gaia] = value
    found = []
    for tile in s.metered(LIST_OF_STANDARDTECH):
        if track_above(s, tile) is None:
            found.append(tile)
    s.stack.append((deal_tech_tiles__after_chance_5, ()))
    return s.pick(ASK_deal_tech_tiles, tuple(found))


def deal_tech_tiles__after_chance_5(s, value, saved):  # setup.rules:31
    s.Track_standard_tile[Track_economy] = value
    found = []
    for tile in s.metered(LIST_OF_STANDARDTECH):
        if track_above(s, tile) is None:
            found.append(tile)
    s.stack.append((deal_tech_tiles__after_chance_6, ()))
    return s.pick(ASK_deal_tech_tiles, tuple(found))


def deal_tech_tiles__after_chance_6(s, value, saved):  # setup.rules:31
    s.Track_standard_tile[Track_science] = value
    found = []  # setup.rules:33
    for tile in s.metered(LIST_OF_ADVANCEDTECH):
        found_2 = False
        for other in LIST_OF_TRACK:
            if s.Track_advanced_tile[other] == tile:
                found_2 = True
                break
        if not found_2:
            found.append(tile)
    s.stack.append((deal_tech_tiles__after_chance_7, ()))
    return s.pick(ASK_deal_tech_tiles_2, tuple(found))


def deal_tech_tiles__after_chance_7(s, value, saved):  # setup.rules:33
    s.Track_advanced_tile[Track_terraforming] = value
    found = []
    for tile in s.metered(LIST_OF_ADVANCEDTECH):
        found_2 = False
        for other in LIST_OF_TRACK:
            if s.Track_advanced_tile[other] == tile:
                found_2 = True
                break
        if not found_2:
            found.append(tile)
    s.stack.append((deal_tech_tiles__after_chance_8, ()))
    return s.pick(ASK_deal_tech_tiles_2, tuple(found))


def deal_tech_tiles__after_chance_8(s, value, saved):  # setup.rules:33
    s.Track_advanced_tile[Track_navigation] = value
    found = []
    for tile in s.metered(LIST_OF_ADVANCEDTECH):
        found_2 = False
        for other in LIST_OF_TRACK:
            if s.Track_advanced_tile[other] == tile:
                found_2 = True
                break
        if not found_2:
            found.append(tile)
    s.stack.append((deal_tech_tiles__after_chance_9, ()))
    return s.pick(ASK_deal_tech_tiles_2, tuple(found))


def deal_tech_tiles__after_chance_9(s, value, saved):  # setup.rules:33
    s.Track_advanced_tile[Track_ai] = value
    found = []
    for tile in s.metered(LIST_OF_ADVANCEDTECH):
        found_2 = False
        for other in LIST_OF_TRACK:
            if s.Track_advanced_tile[other] == tile:
                found_2 = True
                break
        if not found_2:
            found.append(tile)
    s.stack.append((deal_tech_tiles__after_chance_10, ()))
    return s.pick(ASK_deal_tech_tiles_2, tuple(found))


def deal_tech_tiles__after_chance_10(s, value, saved):  # setup.rules:33
    s.Track_advanced_tile[Track_gaia] = value
    found = []
    for tile in s.metered(LIST_OF_ADVANCEDTECH):
        found_2 = False
        for other in LIST_OF_TRACK:
            if s.Track_advanced_tile[other] == tile:
                found_2 = True
                break
        if not found_2:
            found.append(tile)
    s.stack.append((deal_tech_tiles__after_chance_11, ()))
    return s.pick(ASK_deal_tech_tiles_2, tuple(found))


def deal_tech_tiles__after_chance_11(s, value, saved):  # setup.rules:33
    s.Track_advanced_tile[Track_economy] = value
    found = []
    for tile in s.metered(LIST_OF_ADVANCEDTECH):
        found_2 = False
        for other in LIST_OF_TRACK:
            if s.Track_advanced_tile[other] == tile:
                found_2 = True
                break
        if not found_2:
            found.append(tile)
    s.stack.append((deal_tech_tiles__after_chance_12, ()))
    return s.pick(ASK_deal_tech_tiles_2, tuple(found))


def deal_tech_tiles__after_chance_12(s, value, saved):  # setup.rules:33
    s.Track_advanced_tile[Track_science] = value
    found = []  # setup.rules:34
    for token in LIST_OF_FEDERATIONTOKEN:
        if s.FederationToken_supply[token] > 0:
            found.append(token)
    s.stack.append((deal_tech_tiles__after_chance_13, ()))
    return s.pick(ASK_deal_tech_tiles_3, tuple(found))


def deal_tech_tiles__after_chance_13(s, value, saved):  # setup.rules:34
    s.Game_terraforming_token = value
    owner = present(s.Game_terraforming_token)  # setup.rules:35
    s.FederationToken_supply[owner] = fit(s.FederationToken_supply[owner] - 1)


def deal_scoring_tiles(s):  # setup.rules:37
    value = s.Game_round_tiles  # setup.rules:39
    s.stack.append((deal_scoring_tiles__after_chance, (value,)))
    return s.pick(ASK_deal_scoring_tiles, difference(LIST_OF_ROUNDTILE_2, s.weighed(s.Game_round_tiles)))


def deal_scoring_tiles__after_chance(s, value_2, saved):  # setup.rules:39
    (value,) = saved
    s.Game_round_tiles = s.weighed(join(value, (value_2,)))
    value_3 = s.Game_round_tiles
    s.stack.append((deal_scoring_tiles__after_chance_2, (value_3,)))
    return s.pick(ASK_deal_scoring_tiles, difference(LIST_OF_ROUNDTILE_2, s.weighed(s.Game_round_tiles)))


def deal_scoring_tiles__after_chance_2(s, value_2, saved):  # setup.rules:39
    (value,) = saved
    s.Game_round_tiles = s.weighed(join(value, (value_2,)))
    value_3 = s.Game_round_tiles
    s.stack.append((deal_scoring_tiles__after_chance_3, (value_3,)))
    return s.pick(ASK_deal_scoring_tiles, difference(LIST_OF_ROUNDTILE_2, s.weighed(s.Game_round_tiles)))


def deal_scoring_tiles__after_chance_3(s, value_2, saved):  # setup.rules:39
    (value,) = saved
    s.Game_round_tiles = s.weighed(join(value, (value_2,)))
    value_3 = s.Game_round_tiles
    s.stack.append((deal_scoring_tiles__after_chance_4, (value_3,)))
    return s.pick(ASK_deal_scoring_tiles, difference(LIST_OF_ROUNDTILE_2, s.weighed(s.Game_round_tiles)))


def deal_scoring_tiles__after_chance_4(s, value_2, saved):  # setup.rules:39
    (value,) = saved
    s.Game_round_tiles = s.weighed(join(value, (value_2,)))
    value_3 = s.Game_round_tiles
    s.stack.append((deal_scoring_tiles__after_chance_5, (value_3,)))
    return s.pick(ASK_deal_scoring_tiles, difference(LIST_OF_ROUNDTILE_2, s.weighed(s.Game_round_tiles)))


def deal_scoring_tiles__after_chance_5(s, value_2, saved):  # setup.rules:39
    (value,) = saved
    s.Game_round_tiles = s.weighed(join(value, (value_2,)))
    value_3 = s.Game_round_tiles
    s.stack.append((deal_scoring_tiles__after_chance_6, (value_3,)))
    return s.pick(ASK_deal_scoring_tiles, difference(LIST_OF_ROUNDTILE_2, s.weighed(s.Game_round_tiles)))


def deal_scoring_tiles__after_chance_6(s, value_2, saved):  # setup.rules:39
    (value,) = saved
    s.Game_round_tiles = s.weighed(join(value, (value_2,)))
    value_3 = s.Game_final_tiles  # setup.rules:40
    s.stack.append((deal_scoring_tiles__after_chance_7, (value_3,)))
    return s.pick(ASK_deal_scoring_tiles_2, difference(LIST_OF_FINALTILE, s.weighed(s.Game_final_tiles)))


def deal_scoring_tiles__after_chance_7(s, value_2, saved):  # setup.rules:40
    (value,) = saved
    s.Game_final_tiles = s.weighed(join(value, (value_2,)))
    value_3 = s.Game_final_tiles
    s.stack.append((deal_scoring_tiles__after_chance_8, (value_3,)))
    return s.pick(ASK_deal_scoring_tiles_2, difference(LIST_OF_FINALTILE, s.weighed(s.Game_final_tiles)))


def deal_scoring_tiles__after_chance_8(s, value_2, saved):  # setup.rules:40
    (value,) = saved
    s.Game_final_tiles = s.weighed(join(value, (value_2,)))
    time_list = s.metered(span(1, fit(len(s.Game_all_Player) + 3)))  # setup.rules:41
    time_place = 0
    return deal_scoring_tiles__each_time(s, time_place, time_list)


def deal_scoring_tiles__each_time(s, time_place, time_list):  # setup.rules:41
    if time_place == len(time_list):
        return
    time = time_list[time_place]
    time_place = time_place + 1
    value = s.Game_boosters
    s.stack.append((deal_scoring_tiles__after_chance_9, (value, time_place, time_list)))
    return s.pick(ASK_deal_scoring_tiles_3, difference(LIST_OF_BOOSTER, s.weighed(s.Game_boosters)))


def deal_scoring_tiles__after_chance_9(s, value_2, saved):  # setup.rules:41
    (value, time_place, time_list) = saved
    s.Game_boosters = s.weighed(join(value, (value_2,)))
    return deal_scoring_tiles__each_time(s, time_place, time_list)


def open_factions(s):  # setup.rules:44
    usual = usual_open_factions(s)
    return usual


def usual_open_factions(s):  # setup.rules:44
    found = []  # setup.rules:45
    for faction in s.metered(LIST_OF_FACTION):
        found_2 = False
        for player in s.metered(s.Game_all_Player):
            if s.Player_faction[player] is not None and FACTION_HOME[s.Player_faction[player]] == FACTION_HOME[faction]:
                found_2 = True
                break
        if not found_2:
            found.append(faction)
    return tuple(found)


def take_faction(s, player, faction):  # setup.rules:47
    s.stack.append((take_faction__after_take_faction_itself, (player,)))
    return take_faction_itself(s, player, faction)


def take_faction__after_take_faction_itself(s, leaving, saved):  # setup.rules:47
    (player,) = saved
    if player in s.weighed(s.Game_all_Player):  # factions.rules:104
        you = player
        if s.Player_faction[you] == Taklons:
            s.begin_cause(TRIGGER_Taklons_after_take_faction, None)
            Taklons_after_take_faction(s, you)
            s.end_cause()
    if leaving is not None:  # setup.rules:47
        return s.leave(leaving)


def take_faction_itself(s, player, faction):  # setup.rules:47
    s.enter(None)
    s.say((SAY_plays_the, player, faction), None)  # setup.rules:50
    s.Player_faction[player] = faction  # setup.rules:51
    s.stack.append((take_faction_itself__after_gain, (player, faction)))  # setup.rules:52
    return gain(s, player, FACTION_START[faction])


def take_faction_itself__after_gain(s, _, saved):  # setup.rules:52
    (player, faction) = saved
    s.Player_tokens[player * 4 + I] = FACTION_AREA_I[faction]  # setup.rules:53
    s.Player_tokens[player * 4 + II] = FACTION_AREA_II[faction]  # setup.rules:54
    found = []  # setup.rules:55
    track = FACTION_HEAD_START[faction]
    if track is not None:
        found.append(track)
    track_list = s.metered(tuple(found))
    track_place = 0
    return take_faction_itself__each_track(s, track_place, track_list, player)


def take_faction_itself__each_track(s, track_place, track_list, player):  # setup.rules:55
    if track_place == len(track_list):
        return
    track = track_list[track_place]
    track_place = track_place + 1
    s.stack.append((take_faction_itself__after_advance, (track_place, track_list, player)))
    return advance(s, player, track)


def take_faction_itself__after_advance(s, _, saved):  # setup.rules:55
    (track_place, track_list, player) = saved
    return take_faction_itself__each_track(s, track_place, track_list, player)


def place_starting_structures(s):  # setup.rules:57
    s.stack.append((place_starting_structures__after_place_starting_structures_itself, ()))
    return place_starting_structures_itself(s)


def place_starting_structures__after_place_starting_structures_itself(s, leaving, saved):  # setup.rules:57
    you_list = s.metered(s.Game_all_Player)  # factions.rules:86
    you_place = 0
    return place_starting_structures__each_you(s, you_place, you_list, leaving)


def place_starting_structures__each_you(s, you_place, you_list, leaving):  # factions.rules:86
    if you_place == len(you_list):
        return place_starting_structures__after_each_you(s, leaving)
    you = you_list[you_place]
    you_place = you_place + 1
    if s.Player_faction[you] == Xenos:
        s.begin_cause(TRIGGER_Xenos_after_place_starting_structures, None)
        s.stack.append(
            (place_starting_structures__after_Xenos_after_place_starting_structures, (you_place, you_list, leaving))
        )
        return Xenos_after_place_starting_structures(s, you)
    else:
        return place_starting_structures__each_you_again(s, you_place, you_list, leaving)


def place_starting_structures__after_each_you(s, leaving):  # factions.rules:86
    you_list = s.metered(s.Game_all_Player)  # factions.rules:186
    you_place = 0
    return place_starting_structures__each_you_2(s, you_place, you_list, leaving)


def place_starting_structures__after_Xenos_after_place_starting_structures(s, _, saved):  # factions.rules:86
    (you_place, you_list, leaving) = saved
    s.end_cause()
    return place_starting_structures__each_you_again(s, you_place, you_list, leaving)


def place_starting_structures__each_you_again(s, you_place, you_list, leaving):  # factions.rules:86
    s.stack.append((place_starting_structures__each_you_resumed, (you_place, you_list, leaving)))
    return None


def place_starting_structures__each_you_resumed(s, _, saved):  # factions.rules:86
    (you_place, you_list, leaving) = saved
    return place_starting_structures__each_you(s, you_place, you_list, leaving)


def place_starting_structures__each_you_2(s, you_place, you_list, leaving):  # factions.rules:186
    if you_place == len(you_list):
        return place_starting_structures__after_each_you_2(s, leaving)
    you = you_list[you_place]
    you_place = you_place + 1
    if s.Player_faction[you] == Ivits:
        s.begin_cause(TRIGGER_Ivits_after_place_starting_structures, None)
        s.stack.append(
            (place_starting_structures__after_Ivits_after_place_starting_structures, (you_place, you_list, leaving))
        )
        return Ivits_after_place_starting_structures(s, you)
    else:
        return place_starting_structures__each_you_again_2(s, you_place, you_list, leaving)


def place_starting_structures__after_each_you_2(s, leaving):  # factions.rules:186
    if leaving is not None:  # setup.rules:57
        return s.leave(leaving)


def place_starting_structures__after_Ivits_after_place_starting_structures(s, _, saved):  # factions.rules:186
    (you_place, you_list, leaving) = saved
    s.end_cause()
    return place_starting_structures__each_you_again_2(s, you_place, you_list, leaving)


def place_starting_structures__each_you_again_2(s, you_place, you_list, leaving):  # factions.rules:186
    s.stack.append((place_starting_structures__each_you_resumed_2, (you_place, you_list, leaving)))
    return None


def place_starting_structures__each_you_resumed_2(s, _, saved):  # factions.rules:186
    (you_place, you_list, leaving) = saved
    return place_starting_structures__each_you_2(s, you_place, you_list, leaving)


def place_starting_structures_itself(s):  # setup.rules:57
    s.enter(None)
    player_list = s.metered(s.weighed(join(s.Game_all_Player, reversed(s, s.Game_all_Player))))  # setup.rules:59
    player_place = 0
    return place_starting_structures_itself__each_player(s, player_place, player_list)


def place_starting_structures_itself__each_player(s, player_place, player_list):  # setup.rules:59
    if player_place == len(player_list):
        return
    player = player_list[player_place]
    player_place = player_place + 1
    s.stack.append(  # setup.rules:60
        (place_starting_structures_itself__after_place_at_start, (player_place, player_list))
    )
    return place_at_start(s, player, Piece_mine)


def place_starting_structures_itself__after_place_at_start(s, _, saved):  # setup.rules:60
    (player_place, player_list) = saved
    return place_starting_structures_itself__each_player(s, player_place, player_list)  # setup.rules:59


def place_at_start(s, player, piece):  # setup.rules:62
    if piece == Piece_mine and player in s.weighed(s.Game_all_Player):  # factions.rules:185
        you = player
        if s.Player_faction[you] == Ivits:
            s.begin_cause(TRIGGER_Ivits_instead_of_place_at_start, None)
            Ivits_instead_of_place_at_start(s)
            s.end_cause()
            return
    found = []  # setup.rules:64
    for hex in s.metered(planets(s)):
        if s.Hex_planet[hex] == FACTION_HOME[s.Player_faction[player]] and s.Hex_host[hex] is None:
            found.append(hex)
    homes = tuple(found)
    return place_at_start__ask_choice(s, player, homes, piece)  # setup.rules:65


def place_at_start__ask_choice(s, player, homes, piece):  # setup.rules:65
    s.stack.append((place_at_start__after_choice, (player, piece, homes)))
    s.questions = ((ASK_place_at_start, player, homes, (SAY_place_your_starting, piece)),)
    return WAIT


def place_at_start__after_choice(s, answer, saved):  # setup.rules:65
    (player, piece, homes) = saved
    if answer is not AGAIN:
        return place_at_start__with_choice(s, answer, player, piece)
    return place_at_start__ask_choice(s, player, homes, piece)


def place_at_start__with_choice(s, answer, player, piece):  # setup.rules:65
    home = answer
    s.say((SAY_places_a_on, player, piece, home), None)  # setup.rules:66
    place_structure(s, player, home, piece)  # setup.rules:67


def why_not_booster_step(s, you, hex):  # tiles.rules:20
    if not (you in s.weighed(s.Game_all_Player) and s.Player_booster[you] == Booster_step):  # tiles.rules:19
        return (SAY_is_not_in_force_2, Booster_step)
    if s.times_spent(('round', 2, you)) >= 1:  # tiles.rules:20
        return (SAY_you_can_do_that,)
    if not can_build_mine(s, you, hex, 1, 0):  # tiles.rules:24
        return why_not_build_mine(s, you, hex, 1, 0)
    return None  # tiles.rules:20


def do_booster_step(s, you, hex):  # tiles.rules:20
    s.stack.append((do_booster_step__after_do_build_mine, (you, hex)))  # tiles.rules:24
    return do_build_mine(s, you, hex, 1, 0)


def do_booster_step__after_do_build_mine(s, _, saved):  # tiles.rules:24
    (you, hex) = saved
    s.spend(('round', 2, you))  # tiles.rules:20
    s.say((SAY_uses_a_booster_s, you, hex), None)  # tiles.rules:25


def list_booster_step(s, you, moves):  # tiles.rules:20
    if (
        you in s.weighed(s.Game_all_Player)
        and s.Player_booster[you] == Booster_step
        and s.times_spent(('round', 2, you)) < 1
    ):
        for hex in s.metered(
            distinct(
                s.weighed(
                    planets(s)
                    if s.Player_built[you * 7 + Piece_mine] < 8 and can_pay(s, you, (0, 2, 1, 0, 0, 0, 0, 0, 0))
                    else ()
                )
            )
        ):
            if can_build_mine(s, you, hex, 1, 0):
                moves.append(MOVES_booster_step[hex])


def why_not_booster_range(s, you, hex):  # tiles.rules:28
    s.charge()
    if not (you in s.weighed(s.Game_all_Player) and s.Player_booster[you] == Booster_range):  # tiles.rules:27
        return (SAY_is_not_in_force_2, Booster_range)
    if s.times_spent(('round', 3, you)) >= 1:  # tiles.rules:28
        return (SAY_you_can_do_that,)
    if hex not in s.weighed(planets(s)):  # tiles.rules:31
        return (SAY_has_no_planet, hex)
    if not (  # tiles.rules:33
        can_build_mine(s, you, hex, 0, 3) or s.Hex_planet[hex] == Planet_transdim and can_start_project(s, you, hex, 3)
    ):
        return (SAY_you_can_neither_build, hex)
    if (  # tiles.rules:36
        you in s.weighed(s.Game_all_Player)
        and s.Player_booster[you] == Booster_range
        and s.Hex_planet[hex] == Planet_transdim
        and not (s.Hex_planet[hex] == Planet_transdim and can_start_project(s, you, hex, 3))
    ):
        found = None
        if you in s.weighed(s.Game_all_Player):
            if s.Player_booster[you] == Booster_range:
                if s.Hex_planet[hex] == Planet_transdim:
                    if not (s.Hex_planet[hex] == Planet_transdim and can_start_project(s, you, hex, 3)):
                        found = why_not_start_project(s, you, hex, 3)
        return found
    if (  # tiles.rules:37
        you in s.weighed(s.Game_all_Player)
        and s.Player_booster[you] == Booster_range
        and s.Hex_planet[hex] != Planet_transdim
        and not can_build_mine(s, you, hex, 0, 3)
    ):
        found_2 = None
        if you in s.weighed(s.Game_all_Player):
            if s.Player_booster[you] == Booster_range:
                if s.Hex_planet[hex] != Planet_transdim:
                    if not can_build_mine(s, you, hex, 0, 3):
                        found_2 = why_not_build_mine(s, you, hex, 0, 3)
        return found_2
    return None  # tiles.rules:28


def do_booster_range(s, you, hex):  # tiles.rules:28
    if (  # tiles.rules:36
        you in s.weighed(s.Game_all_Player)
        and s.Player_booster[you] == Booster_range
        and s.Hex_planet[hex] == Planet_transdim
    ):
        s.stack.append((do_booster_range__after_start_project, (you, hex)))
        return start_project(s, you, hex, 3)
    else:
        return do_booster_range__after_if(s, you, hex)


def do_booster_range__after_start_project(s, _, saved):  # tiles.rules:36
    (you, hex) = saved
    return do_booster_range__after_if(s, you, hex)


def do_booster_range__after_if(s, you, hex):  # tiles.rules:36
    if (  # tiles.rules:37
        you in s.weighed(s.Game_all_Player)
        and s.Player_booster[you] == Booster_range
        and s.Hex_planet[hex] != Planet_transdim
    ):
        s.stack.append((do_booster_range__after_build_mine, (you, hex)))
        return build_mine(s, you, hex, 0, 3)
    else:
        return do_booster_range__after_if_2(s, you, hex)


def do_booster_range__after_build_mine(s, _, saved):  # tiles.rules:37
    (you, hex) = saved
    return do_booster_range__after_if_2(s, you, hex)


def do_booster_range__after_if_2(s, you, hex):  # tiles.rules:37
    s.spend(('round', 3, you))  # tiles.rules:28
    s.say((SAY_uses_a_booster_s_2, you, hex), None)  # tiles.rules:35


def list_booster_range(s, you, moves):  # tiles.rules:28
    if (
        you in s.weighed(s.Game_all_Player)
        and s.Player_booster[you] == Booster_range
        and s.times_spent(('round', 3, you)) < 1
    ):
        for hex in s.metered(planets(s)):
            if (
                (
                    can_build_mine(s, you, hex, 0, 3)
                    or s.Hex_planet[hex] == Planet_transdim and can_start_project(s, you, hex, 3)
                )
                and not (
                    you in s.weighed(s.Game_all_Player)
                    and s.Player_booster[you] == Booster_range
                    and s.Hex_planet[hex] == Planet_transdim
                    and not (s.Hex_planet[hex] == Planet_transdim and can_start_project(s, you, hex, 3))
                )
                and not (
                    you in s.weighed(s.Game_all_Player)
                    and s.Player_booster[you] == Booster_range
                    and s.Hex_planet[hex] != Planet_transdim
                    and not can_build_mine(s, you, hex, 0, 3)
                )
            ):
                moves.append(MOVES_booster_range[hex])


def knowledge_per_type_after_apply_tile(s, you):  # tiles.rules:78
    return gain(s, you, (0, 0, 0, len(types_colonised(s, you)), 0, 0, 0, 0, 0))


def gaia_mine_vp_after_found_mine(s, you):  # tiles.rules:86
    s.Player_vp[you] = fit(s.Player_vp[you] + 3)


def why_not_tech_charge(s, you):  # tiles.rules:89
    if not (you in s.weighed(s.Game_all_Player) and Tech_charge_4 in s.weighed(s.Player_tiles[you])):  # tiles.rules:88
        return (SAY_is_not_in_force_3, Tech_charge_4)
    if s.times_spent(('round', 4, you)) >= 1:  # tiles.rules:89
        return (SAY_you_can_do_that,)
    return None


def do_tech_charge(s, you):  # tiles.rules:89
    s.spend(('round', 4, you))
    s.say((SAY_uses_a_tech_tile, you), None)  # tiles.rules:91
    return charge(s, you, 4)  # tiles.rules:92


def list_tech_charge(s, you, moves):  # tiles.rules:89
    if (
        you in s.weighed(s.Game_all_Player)
        and Tech_charge_4 in s.weighed(s.Player_tiles[you])
        and s.times_spent(('round', 4, you)) < 1
    ):
        moves.append(MOVE_tech_charge)


def adv_now_mines_after_apply_tile(s, you):  # tiles.rules:98
    amount = fit(2 * fit(s.Player_built[you * 7 + Piece_mine] + s.Player_built[you * 7 + Piece_lost_planet]))
    s.Player_vp[you] = fit(s.Player_vp[you] + amount)


def adv_now_stations_after_apply_tile(s, you):  # tiles.rules:102
    s.Player_vp[you] = fit(s.Player_vp[you] + fit(4 * s.Player_built[you * 7 + Piece_trading_station]))


def adv_now_gaia_after_apply_tile(s, you):  # tiles.rules:106
    amount = fit(2 * gaia_colonies(s, you))
    s.Player_vp[you] = fit(s.Player_vp[you] + amount)


def adv_now_sector_vp_after_apply_tile(s, you):  # tiles.rules:110
    amount = fit(2 * sectors_settled(s, you))
    s.Player_vp[you] = fit(s.Player_vp[you] + amount)


def adv_now_sector_ore_after_apply_tile(s, you):  # tiles.rules:114
    return gain(s, you, (0, 0, sectors_settled(s, you), 0, 0, 0, 0, 0, 0))


def adv_now_federations_after_apply_tile(s, you):  # tiles.rules:118
    s.Player_vp[you] = fit(s.Player_vp[you] + fit(5 * len(s.Player_federation_tokens[you])))


def adv_mine_vp_after_found_mine(s, you):  # tiles.rules:134
    s.Player_vp[you] = fit(s.Player_vp[you] + 3)


def adv_station_vp_after_rebuild(s, you):  # tiles.rules:138
    s.Player_vp[you] = fit(s.Player_vp[you] + 3)


def adv_research_vp_after_advance(s, you):  # tiles.rules:142
    s.Player_vp[you] = fit(s.Player_vp[you] + 2)


def why_not_tech_qic_credits(s, you):  # tiles.rules:145
    if not (  # tiles.rules:144
        you in s.weighed(s.Game_all_Player) and Tech_adv_qic_credits in s.weighed(s.Player_tiles[you])
    ):
        return (SAY_is_not_in_force_4, Tech_adv_qic_credits)
    if s.times_spent(('round', 5, you)) >= 1:  # tiles.rules:145
        return (SAY_you_can_do_that,)
    return None


def do_tech_qic_credits(s, you):  # tiles.rules:145
    s.spend(('round', 5, you))
    s.say((SAY_uses_a_tech_tile_2, you), None)  # tiles.rules:147
    return gain(s, you, (0, 5, 0, 0, 1, 0, 0, 0, 0))  # tiles.rules:148


def list_tech_qic_credits(s, you, moves):  # tiles.rules:145
    if (
        you in s.weighed(s.Game_all_Player)
        and Tech_adv_qic_credits in s.weighed(s.Player_tiles[you])
        and s.times_spent(('round', 5, you)) < 1
    ):
        moves.append(MOVE_tech_qic_credits)


def why_not_tech_ore(s, you):  # tiles.rules:151
    if not (  # tiles.rules:150
        you in s.weighed(s.Game_all_Player) and Tech_adv_ore_3 in s.weighed(s.Player_tiles[you])
    ):
        return (SAY_is_not_in_force_4, Tech_adv_ore_3)
    if s.times_spent(('round', 6, you)) >= 1:  # tiles.rules:151
        return (SAY_you_can_do_that,)
    return None


def do_tech_ore(s, you):  # tiles.rules:151
    s.spend(('round', 6, you))
    s.say((SAY_uses_a_tech_tile_3, you), None)  # tiles.rules:153
    return gain(s, you, (0, 0, 3, 0, 0, 0, 0, 0, 0))  # tiles.rules:154


def list_tech_ore(s, you, moves):  # tiles.rules:151
    if (
        you in s.weighed(s.Game_all_Player)
        and Tech_adv_ore_3 in s.weighed(s.Player_tiles[you])
        and s.times_spent(('round', 6, you)) < 1
    ):
        moves.append(MOVE_tech_ore)


def why_not_tech_knowledge(s, you):  # tiles.rules:157
    if not (  # tiles.rules:156
        you in s.weighed(s.Game_all_Player) and Tech_adv_knowledge_3 in s.weighed(s.Player_tiles[you])
    ):
        return (SAY_is_not_in_force_4, Tech_adv_knowledge_3)
    if s.times_spent(('round', 7, you)) >= 1:  # tiles.rules:157
        return (SAY_you_can_do_that,)
    return None


def do_tech_knowledge(s, you):  # tiles.rules:157
    s.spend(('round', 7, you))
    s.say((SAY_uses_a_tech_tile_4, you), None)  # tiles.rules:159
    return gain(s, you, (0, 0, 0, 3, 0, 0, 0, 0, 0))  # tiles.rules:160


def list_tech_knowledge(s, you, moves):  # tiles.rules:157
    if (
        you in s.weighed(s.Game_all_Player)
        and Tech_adv_knowledge_3 in s.weighed(s.Player_tiles[you])
        and s.times_spent(('round', 7, you)) < 1
    ):
        moves.append(MOVE_tech_knowledge)


def label_of_use(s, me, space):  # actions.rules:20
    return (
        SAY_board_action,
        (
            SAY_a_mine_with_free, BOARDACTION_FREE_STEPS[space],
            (SAY_it,) if BOARDACTION_FREE_STEPS[space] == 1 else (SAY_s,)
        )
        if BOARDACTION_FREE_STEPS[space] > 0
        else (
            SAY_it_5,
            (SAY_take_a_tech_tile_2,)
            if space == BoardAction_qic_tech
            else (
                SAY_it_5,
                (SAY_score_a_federation_token,)
                if space == BoardAction_qic_rescore
                else (
                    SAY_it_5,
                    (SAY_score_your_planet_types,)
                    if space == BoardAction_qic_types
                    else (SAY_gain, BOARDACTION_REWARD[space])
                )
            )
        )
    )


def payment_for_use(s, me, space):  # actions.rules:20
    price = me  # actions.rules:33
    price_2 = BOARDACTION_PRICE[space]
    s.note_payment((SAY_it_6, price, price_2))
    return do_pay(s, price, price_2)


def traced_why_not_use(s, me, space):  # actions.rules:20
    if space in s.weighed(s.Game_used_actions):  # actions.rules:28
        return (SAY_has_been_taken_this, space)
    if not traced_can_pay(s, me, BOARDACTION_PRICE[space]):  # actions.rules:30
        return present(traced_why_not_pay(s, me, BOARDACTION_PRICE[space]))
    result = BOARDACTION_FREE_STEPS[space] == 0  # actions.rules:31
    if not result:
        found = False
        for hex in s.metered(
            planets(s)
            if s.Player_built[me * 7 + Piece_mine] < 8 and traced_can_pay(s, me, (0, 2, 1, 0, 0, 0, 0, 0, 0))
            else ()
        ):
            if traced_can_build_mine(s, me, hex, BOARDACTION_FREE_STEPS[space], 0):
                found = True
                break
        result = found
    if not result:
        return (SAY_you_cannot_build_a,)
    if not (  # actions.rules:46
        not (space == BoardAction_qic_tech and len(tiles_on_offer(s, me)) <= 0) or not s.consult(CAUSE_qic_tech)
    ):
        found_2 = None
        if space == BoardAction_qic_tech:
            if len(tiles_on_offer(s, me)) <= 0:
                found_2 = (SAY_there_is_no_tech,)
        return present(found_2)
    if not (  # actions.rules:51
        not (space == BoardAction_qic_rescore and len(s.Player_federation_tokens[me]) <= 0)
        or not s.consult(CAUSE_qic_rescore)
    ):
        found_3 = None
        if space == BoardAction_qic_rescore:
            if len(s.Player_federation_tokens[me]) <= 0:
                found_3 = (SAY_you_have_no_federation,)
        return present(found_3)
    if not (not is_wasted(s, me, BOARDACTION_REWARD[space]) or not s.consult(CAUSE_no_waste)):  # options.rules:13
        found_4 = None
        if is_wasted(s, me, BOARDACTION_REWARD[space]):
            found_4 = (SAY_you_have_no_room, BOARDACTION_REWARD[space])
        return present(found_4)
    if not traced_can_pay(s, me, BOARDACTION_PRICE[space]):  # actions.rules:33
        return traced_why_not_pay(s, me, BOARDACTION_PRICE[space])
    return None  # actions.rules:20


def traced_power_value(s, player, structure):  # building.rules:29
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # tiles.rules:82
        you = player
        if (
            Tech_big_value_4 in s.weighed(s.Player_tiles[you])
            and s.Structure_type[structure] in LIST_OF_PIECE_2
            and s.consult(CAUSE_big_value_4)
        ):
            usual = 4
            is_set = True  # building.rules:29
    if not is_set:
        usual = PIECE_WORTH[s.Structure_type[structure]]
    if player in s.weighed(s.Game_all_Player):  # factions.rules:258
        you_2 = player
        if (
            s.Player_faction[you_2] == Bescods
            and s.Player_built[you_2 * 7 + Piece_institute] > 0
            and s.Hex_planet[s.Structure_at[structure]] == Planet_titanium
            and s.consult(CAUSE_Bescods)
        ):
            usual = fit(usual + 1)
    return usual  # building.rules:29


def traced_remoteness(s, player, hex):  # building.rules:64
    usual = usual_remoteness(s, player, hex)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:196
        you = player
        if s.Player_faction[you] == Ivits and s.consult(CAUSE_Ivits):
            least = None
            for station in s.metered(s.Player_space_stations[you]):
                number = apart[station, hex]
                if least is None or number < least:
                    least = number
            found = least
            usual = min(usual, found if found is not None else 99)
    return usual  # building.rules:64


def traced_qic_to_reach(s, player, hex, extra_range):  # building.rules:66
    return fit(  # building.rules:67
        max(0, fit(traced_remoteness(s, player, hex) - basic_range(s, player) - extra_range + 2 - 1)) // 2
    )


def traced_steps_needed(s, player, hex):  # building.rules:83
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # factions.rules:79
        you = player
        if s.Player_faction[you] == Lantids and s.Hex_host[hex] is not None and s.consult(CAUSE_Lantids):
            usual = 0
            is_set = True  # building.rules:83
    if not is_set:
        usual = usual_steps_needed(s, player, hex)
    return usual


def traced_gaia_fee(s, player, hex):  # building.rules:86
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # factions.rules:80
        you = player
        if s.Player_faction[you] == Lantids and s.Hex_host[hex] is not None and s.consult(CAUSE_Lantids):
            usual = (0, 0, 0, 0, 0, 0, 0, 0, 0)
            is_set = True  # building.rules:86
    if player in s.weighed(s.Game_all_Player):  # factions.rules:94
        you_2 = player
        if s.Player_faction[you_2] == Gleens and s.consult(CAUSE_Gleens):
            usual = (0, 0, 1, 0, 0, 0, 0, 0, 0)
            is_set = True  # building.rules:86
    if not is_set:
        usual = (0, 0, 0, 0, 1, 0, 0, 0, 0)
    return usual


def traced_mine_price(s, player, hex, free_steps, range_qic):  # building.rules:88
    if s.Hex_gaiaformer[hex] == player:  # building.rules:91
        return (0, 2, 1, 0, 0, 0, 0, 0, 0)
    fee = (  # building.rules:92
        traced_gaia_fee(s, player, hex) if s.Hex_planet[hex] == Planet_gaia else (0, 0, 0, 0, 0, 0, 0, 0, 0)
    )
    step_ore = fit(  # building.rules:93
        max(0, fit(traced_steps_needed(s, player, hex) - free_steps)) * item(
            LIST_OF_NUMBER_2, fit(s.Player_level[player * 6 + Track_terraforming] + 1)
        )
    )
    return (0, fit(2 + fee[1]), fit(1 + fee[2] + step_ore), 0, fit(range_qic + fee[4]), 0, 0, 0, 0)  # building.rules:94


def label_of_build(s, me, hex):  # building.rules:100
    return (SAY_build_a_mine_on, hex)


def payment_for_build(s, me, hex):  # building.rules:100
    price = me  # building.rules:107
    price_2 = hex
    price_3 = 0
    price_4 = 0
    player = price
    hex_2 = price_2
    free_steps = price_3
    extra_range = price_4
    range_qic = (  # building.rules:110
        0 if s.Hex_gaiaformer[hex_2] == player else traced_qic_to_reach(s, player, hex_2, extra_range)
    )
    price_5 = player  # building.rules:123
    price_6 = traced_mine_price(s, player, hex_2, free_steps, range_qic)
    s.note_payment((SAY_it_6, price_5, price_6))
    return do_pay(s, price_5, price_6)


def traced_why_not_build(s, me, hex):  # building.rules:100
    if not traced_can_build_mine(s, me, hex, 0, 0):  # building.rules:107
        return traced_why_not_build_mine(s, me, hex, 0, 0)
    return None  # building.rules:100


def traced_can_build_mine(s, player, hex, free_steps, extra_range):  # building.rules:110
    found = False
    if s.Hex_planet[hex] is not None and s.Hex_planet[hex] != Planet_transdim:
        found_2 = False
        if player in s.weighed(s.Game_all_Player):
            you = player
            if s.Player_faction[you] == Lantids:
                if structure_on(s, you, hex) is None:
                    found_2 = True
        if found_2 or s.Hex_host[hex] is None:
            if s.Hex_gaiaformer[hex] is None or s.Hex_gaiaformer[hex] == player:
                range_qic = 0 if s.Hex_gaiaformer[hex] == player else traced_qic_to_reach(s, player, hex, extra_range)
                if range_qic <= s.Player_qic[player]:
                    if s.Player_built[player * 7 + Piece_mine] < 8:
                        if (
                            free_steps == 0
                            or traced_steps_needed(s, player, hex) > 0
                            or not s.consult(CAUSE_no_idle_steps)
                        ):
                            if traced_can_pay(s, player, traced_mine_price(s, player, hex, free_steps, range_qic)):
                                found = True
    return found


def traced_why_not_build_mine(s, player, hex, free_steps, extra_range):  # building.rules:110
    if not (s.Hex_planet[hex] is not None and s.Hex_planet[hex] != Planet_transdim):  # building.rules:112
        return (SAY_has_no_planet_that, hex)
    found = False  # building.rules:114
    if player in s.weighed(s.Game_all_Player):
        you = player
        if s.Player_faction[you] == Lantids:
            if structure_on(s, you, hex) is None:
                found = True
    if not (found or s.Hex_host[hex] is None):
        return (SAY_is_colonised_already, hex)
    if not (s.Hex_gaiaformer[hex] is None or s.Hex_gaiaformer[hex] == player):  # building.rules:116
        return (SAY_has_a_gaiaformer_on, s.Hex_gaiaformer[hex], hex)
    range_qic = (  # building.rules:110
        0 if s.Hex_gaiaformer[hex] == player else traced_qic_to_reach(s, player, hex, extra_range)
    )
    if range_qic > s.Player_qic[player]:  # building.rules:119
        return (SAY_reaching_takes_q_i, hex, range_qic, s.Player_qic[player])
    if s.Player_built[player * 7 + Piece_mine] >= 8:  # building.rules:121
        return (SAY_all_your_mines_are,)
    if not (  # options.rules:8
        free_steps == 0 or traced_steps_needed(s, player, hex) > 0 or not s.consult(CAUSE_no_idle_steps)
    ):
        found_2 = None
        if not (free_steps == 0 or traced_steps_needed(s, player, hex) > 0):
            found_2 = (SAY_needs_no_terraforming, hex)
        return present(found_2)
    if not traced_can_pay(s, player, traced_mine_price(s, player, hex, free_steps, range_qic)):  # building.rules:123
        return traced_why_not_pay(s, player, traced_mine_price(s, player, hex, free_steps, range_qic))
    return None  # building.rules:110


def label_of_gaiaform(s, me, hex):  # building.rules:142
    return (SAY_start_a_gaia_project, hex)


def payment_for_gaiaform(s, me, hex):  # building.rules:142
    price = me  # building.rules:152
    price_2 = hex
    price_3 = 0
    player = price
    hex_2 = price_2
    extra_range = price_3
    price_4 = player  # building.rules:160
    price_5 = item(LIST_OF_NUMBER_3, max(1, s.Player_level[player * 6 + Track_gaia]))
    price_6 = Area_gaia_area
    price_7 = player  # building.rules:161
    price_8 = (0, 0, 0, 0, traced_qic_to_reach(s, player, hex_2, extra_range), 0, 0, 0, 0)
    s.note_payment((SAY_it_7, price_4, price_5, price_6))  # building.rules:160
    s.stack.append((payment_for_gaiaform__after_do_give_up_tokens, (price_7, price_8)))
    return do_give_up_tokens(s, price_4, price_5, price_6)


def payment_for_gaiaform__after_do_give_up_tokens(s, _, saved):  # building.rules:160
    (price, price_2) = saved
    s.note_payment((SAY_it_6, price, price_2))  # building.rules:161
    return do_pay(s, price, price_2)


def traced_why_not_gaiaform(s, me, hex):  # building.rules:142
    if s.Player_gaiaformers[me] <= 0:  # building.rules:148
        return (SAY_you_have_no_gaiaformer,)
    if hex not in s.weighed(planets(s)):  # building.rules:150
        return (SAY_has_no_planet, hex)
    if not (s.Hex_planet[hex] == Planet_transdim and traced_can_start_project(s, me, hex, 0)):  # building.rules:152
        return traced_why_not_start_project(s, me, hex, 0)
    return None  # building.rules:142


def traced_can_start_project(s, player, hex, extra_range):  # building.rules:155
    return (
        s.Hex_planet[hex] == Planet_transdim
        and s.Hex_gaiaformer[hex] is None
        and s.Player_gaiaformers[player] > 0
        and traced_active_tokens(s, player) >= item(LIST_OF_NUMBER_3, max(1, s.Player_level[player * 6 + Track_gaia]))
        and traced_can_pay(s, player, (0, 0, 0, 0, traced_qic_to_reach(s, player, hex, extra_range), 0, 0, 0, 0))
    )


def traced_why_not_start_project(s, player, hex, extra_range):  # building.rules:155
    if not (s.Hex_planet[hex] == Planet_transdim and s.Hex_gaiaformer[hex] is None):  # building.rules:156
        return (SAY_is_not_a_free, hex)
    if s.Player_gaiaformers[player] <= 0:  # building.rules:158
        return (SAY_you_have_no_gaiaformer,)
    if (  # building.rules:160
        traced_active_tokens(s, player) < item(LIST_OF_NUMBER_3, max(1, s.Player_level[player * 6 + Track_gaia]))
    ):
        return traced_why_not_give_up_tokens(
            s, player, item(LIST_OF_NUMBER_3, max(1, s.Player_level[player * 6 + Track_gaia])), Area_gaia_area
        )
    if not traced_can_pay(  # building.rules:161
        s, player, (0, 0, 0, 0, traced_qic_to_reach(s, player, hex, extra_range), 0, 0, 0, 0)
    ):
        return traced_why_not_pay(s, player, (0, 0, 0, 0, traced_qic_to_reach(s, player, hex, extra_range), 0, 0, 0, 0))
    return None  # building.rules:155


def traced_upgrades(s, player, old):  # building.rules:170
    is_set = False
    if old == Piece_trading_station and player in s.weighed(s.Game_all_Player):  # factions.rules:247
        you = player
        if s.Player_faction[you] == Bescods and s.consult(CAUSE_Bescods):
            usual = LIST_OF_PIECE_4
            is_set = True  # building.rules:170
    if old == Piece_lab and player in s.weighed(s.Game_all_Player):  # factions.rules:248
        you = player
        if s.Player_faction[you] == Bescods and s.consult(CAUSE_Bescods):
            usual = LIST_OF_PIECE_5
            is_set = True  # building.rules:170
    if not is_set:
        usual = PIECE_BECOMES[old]
    return usual


def label_of_upgrade(s, me, hex, piece):  # building.rules:177
    return (SAY_upgrade_to, hex, piece)


def payment_for_upgrade(s, me, hex, piece):  # building.rules:177
    price = me  # building.rules:192
    price_2 = upgrade_price(s, me, hex, piece)
    s.note_payment((SAY_it_6, price, price_2))
    return do_pay(s, price, price_2)


def traced_why_not_upgrade(s, me, hex, piece):  # building.rules:177
    if hex not in s.weighed(colonies(s, me)):  # building.rules:185
        return (SAY_is_not_one_of, hex)
    old = s.Structure_type[structure_on(s, me, hex)]  # building.rules:177
    if piece not in s.weighed(traced_upgrades(s, me, old)):  # building.rules:188
        return (SAY_your_cannot_become_that, old)
    if s.Player_built[me * 7 + piece] >= len(PIECE_SLOTS[piece]):  # building.rules:190
        return (SAY_you_have_no_left, piece)
    if not traced_can_pay(s, me, upgrade_price(s, me, hex, piece)):  # building.rules:192
        return traced_why_not_pay(s, me, upgrade_price(s, me, hex, piece))
    return None  # building.rules:177


def payment_for_place_station(s, you, hex):  # factions.rules:201
    price = you  # factions.rules:206
    price_2 = (0, 0, 0, 0, traced_qic_to_reach(s, you, hex, 0), 0, 0, 0, 0)
    s.note_payment((SAY_it_6, price, price_2))
    return do_pay(s, price, price_2)


def traced_why_not_place_station(s, you, hex):  # factions.rules:201
    if not (you in s.weighed(s.Game_all_Player) and s.Player_faction[you] == Ivits):  # factions.rules:183
        return (SAY_is_not_in_force, Ivits)
    if s.times_spent(('round', 9, you)) >= 1:  # factions.rules:201
        return (SAY_you_can_do_that,)
    if len(s.Player_space_stations[you]) >= 6:  # factions.rules:203
        return (SAY_you_have_no_space,)
    if hex not in s.weighed(  # factions.rules:204
        difference(
            s.weighed(difference(s.weighed(empty_space(s)), s.weighed(s.Player_space_stations[you]))),
            s.weighed(s.Player_satellites[you])
        )
    ):
        return (SAY_is_not_empty_space, hex)
    if not traced_can_pay(s, you, (0, 0, 0, 0, traced_qic_to_reach(s, you, hex, 0), 0, 0, 0, 0)):  # factions.rules:206
        return traced_why_not_pay(s, you, (0, 0, 0, 0, traced_qic_to_reach(s, you, hex, 0), 0, 0, 0, 0))
    return None  # factions.rules:201


def traced_why_not_downgrade(s, you, hex):  # factions.rules:232
    if not (you in s.weighed(s.Game_all_Player) and s.Player_faction[you] == Firaks):  # factions.rules:231
        return (SAY_is_not_in_force, Firaks)
    if s.times_spent(('round', 10, you)) >= 1:  # factions.rules:232
        return (SAY_you_can_do_that,)
    if s.Player_built[you * 7 + Piece_institute] <= 0:  # factions.rules:235
        return (SAY_you_need_your_institute,)
    if s.Player_built[you * 7 + Piece_trading_station] >= 4:  # factions.rules:236
        return (SAY_you_have_no_trading,)
    if len(traced_open_tracks(s, you, LIST_OF_TRACK)) <= 0:  # factions.rules:237
        return (SAY_you_cannot_advance_on,)
    found = []  # factions.rules:238
    for structure in s.metered(s.Player_structures[you]):
        if s.Structure_type[structure] == Piece_lab:
            found.append(s.Structure_at[structure])
    if hex not in tuple(found):
        return (SAY_you_have_no_lab, hex)
    return None  # factions.rules:232


def traced_why_not_catch_up(s, you):  # factions.rules:251
    if not (you in s.weighed(s.Game_all_Player) and s.Player_faction[you] == Bescods):  # factions.rules:244
        return (SAY_is_not_in_force, Bescods)
    if s.times_spent(('round', 11, you)) >= 1:  # factions.rules:251
        return (SAY_you_can_do_that,)
    best = None
    found = ()
    for track in LIST_OF_TRACK:
        key = s.Player_level[you * 6 + track]
        if best is None or key < best:
            best = key
            found = ()
        if key == best:
            found = s.weighed(join(found, (track,)))
    lagging = found
    if len(traced_open_tracks(s, you, lagging)) <= 0:  # factions.rules:254
        return (SAY_you_cannot_advance_on_2,)
    return None  # factions.rules:251


def traced_value_needed(s, player):  # federations.rules:9
    usual = 7
    if player in s.weighed(s.Game_all_Player):  # factions.rules:88
        you = player
        if s.Player_faction[you] == Xenos and s.Player_built[you * 7 + Piece_institute] > 0 and s.consult(CAUSE_Xenos):
            usual = fit(usual - 1)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:191
        you_2 = player
        if s.Player_faction[you_2] == Ivits and s.consult(CAUSE_Ivits):
            usual = fit(usual * fit(s.Player_federations[you_2] + 1))
    return usual  # federations.rules:9


def traced_sites(s, player):  # federations.rules:12
    usual = usual_sites(s, player)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:197
        you = player
        if s.Player_faction[you] == Ivits and s.consult(CAUSE_Ivits):
            usual = s.weighed(join(usual, s.Player_space_stations[you]))
    return usual  # federations.rules:12


def traced_site_value(s, player, hex):  # federations.rules:14
    usual = traced_usual_site_value(s, player, hex)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:198
        you = player
        if s.Player_faction[you] == Ivits and hex in s.weighed(s.Player_space_stations[you]) and s.consult(CAUSE_Ivits):
            usual = fit(usual + 1)
    return usual  # federations.rules:14


def traced_usual_site_value(s, player, hex):  # federations.rules:14
    total_2 = 0  # federations.rules:15
    for structure in s.metered(s.Player_structures[player]):
        if s.Structure_at[structure] == hex:
            total_2 = total_2 + traced_power_value(s, player, structure)
    return fit(total_2)


def traced_nucleus(s, player):  # federations.rules:18
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # factions.rules:189
        you = player
        if s.Player_faction[you] == Ivits and s.consult(CAUSE_Ivits):
            usual = s.Player_federated[you]
            is_set = True  # federations.rules:18
    if not is_set:
        usual = ()
    return usual


def traced_off_limits(s, player):  # federations.rules:21
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # factions.rules:190
        you = player
        if s.Player_faction[you] == Ivits and s.consult(CAUSE_Ivits):
            usual = ()
            is_set = True  # federations.rules:21
    if not is_set:
        usual = usual_off_limits(s, player)
    return usual


def traced_satellites_affordable(s, player):  # federations.rules:27
    is_set = False
    if player in s.weighed(s.Game_all_Player):  # factions.rules:192
        you = player
        if s.Player_faction[you] == Ivits and s.consult(CAUSE_Ivits):
            usual = s.Player_qic[you]
            is_set = True  # federations.rules:27
    if not is_set:
        usual = traced_active_tokens(s, player)
    return usual


def traced_shortest_federation(s, player, among, most):  # federations.rules:33
    anchor = head(traced_nucleus(s, player))  # federations.rules:36
    weight = 1000 if anchor is not None else 0  # federations.rules:37
    found = []  # federations.rules:38
    for hex in s.metered(among):
        found.append(fit(traced_site_value(s, player, hex) + (weight if hex == anchor else 0)))
    worth = tuple(found)
    start = difference(  # federations.rules:39
        s.weighed(
            difference(
                s.weighed(distinct(s.weighed(join(traced_sites(s, player), traced_nucleus(s, player))))),
                s.weighed(traced_off_limits(s, player))
            )
        ),
        s.weighed(among)
    )
    room = difference(
        s.weighed(
            difference(
                s.weighed(difference(s.weighed(empty_space(s)), s.weighed(traced_off_limits(s, player)))),
                s.weighed(
                    difference(
                        s.weighed(distinct(s.weighed(join(traced_sites(s, player), traced_nucleus(s, player))))),
                        s.weighed(traced_off_limits(s, player))
                    )
                )
            )
        ),
        s.metered(reachable(HEX_ADJACENT, s.weighed(start), 1, None))
    )
    return cheapest_network(  # federations.rules:40
        HEX_ADJACENT, s.weighed(among), s.weighed(worth), fit(traced_value_needed(s, player) + weight), s.weighed(room),
        most
    )


def traced_shortcut(s, player, members, most):  # federations.rules:42
    usable = difference(  # federations.rules:44
        s.weighed(distinct(s.weighed(join(traced_sites(s, player), traced_nucleus(s, player))))),
        s.weighed(traced_off_limits(s, player))
    )
    found = []  # federations.rules:45
    for hex in s.metered(usable):
        found.append(1 if hex in s.weighed(members) else 0)
    worth = tuple(found)
    return cheapest_network(  # federations.rules:46
        HEX_ADJACENT, s.weighed(usable), s.weighed(worth), len(members),
        s.weighed(
            difference(
                s.weighed(difference(s.weighed(empty_space(s)), s.weighed(traced_off_limits(s, player)))),
                s.weighed(
                    difference(
                        s.weighed(distinct(s.weighed(join(traced_sites(s, player), traced_nucleus(s, player))))),
                        s.weighed(traced_off_limits(s, player))
                    )
                )
            )
        ),
        most
    )


def payment_for_federate(s, me, hexes):  # federations.rules:64
    whole = distinct(s.weighed(join(hexes, traced_nucleus(s, me))))
    found = []
    for hex in s.metered(whole):
        if hex in s.weighed(
            difference(
                s.weighed(distinct(s.weighed(join(traced_sites(s, me), traced_nucleus(s, me))))),
                s.weighed(traced_off_limits(s, me))
            )
        ):
            found.append(hex)
    members = tuple(found)
    new_satellites = difference(s.weighed(whole), s.weighed(members))
    price = me  # federations.rules:100
    price_2 = len(new_satellites)
    s.note_payment((SAY_it_8, price, price_2))
    return do_pay_for_satellites(s, price, price_2)


def traced_why_not_federate(s, me, hexes):  # federations.rules:64
    whole = distinct(s.weighed(join(hexes, traced_nucleus(s, me))))
    found = []
    for hex in s.metered(whole):
        if hex in s.weighed(
            difference(
                s.weighed(distinct(s.weighed(join(traced_sites(s, me), traced_nucleus(s, me))))),
                s.weighed(traced_off_limits(s, me))
            )
        ):
            found.append(hex)
    members = tuple(found)
    new_satellites = difference(s.weighed(whole), s.weighed(members))
    found_2 = False  # federations.rules:76
    for token in LIST_OF_FEDERATIONTOKEN:
        if s.FederationToken_supply[token] > 0:
            found_2 = True
            break
    if not found_2:
        return (SAY_no_federation_token_is,)
    if (  # federations.rules:78
        s.weighed(difference(s.weighed(whole), s.weighed(traced_off_limits(s, me)))) != s.weighed(whole)
    ):
        return (SAY_a_new_federation_cannot,)
    if len(difference(s.weighed(new_satellites), s.weighed(empty_space(s)))) > 0:  # federations.rules:80
        return (SAY_a_satellite_cannot_stand, difference(s.weighed(new_satellites), s.weighed(empty_space(s))))
    if len(groups(HEX_ADJACENT, s.weighed(whole))) != 1:  # federations.rules:82
        return (SAY_a_federation_is_one,)
    found_3 = []  # federations.rules:64
    for hex_2 in s.metered(reachable(HEX_ADJACENT, s.weighed(whole), 1, None)):
        if hex_2 in s.weighed(
            difference(
                s.weighed(distinct(s.weighed(join(traced_sites(s, me), traced_nucleus(s, me))))),
                s.weighed(traced_off_limits(s, me))
            )
        ):
            found_3.append(hex_2)
    touching = difference(tuple(found_3), s.weighed(whole))
    if len(touching) > 0:  # federations.rules:85
        return (SAY_the_federation_touches_which, touching)
    total_2 = 0  # federations.rules:64
    for hex_3 in s.metered(members):
        total_2 = total_2 + traced_site_value(s, me, hex_3)
    worth = fit(total_2)
    if worth < traced_value_needed(s, me):  # federations.rules:88
        return (SAY_this_is_worth_and, worth, traced_value_needed(s, me))
    if len(s.Player_satellites[me]) + len(new_satellites) > 25:  # federations.rules:90
        return (
            SAY_you_have_only_satellite, fit(25 - len(s.Player_satellites[me])),
            (SAY_it,) if fit(25 - len(s.Player_satellites[me])) == 1 else (SAY_s,)
        )
    if len(new_satellites) > traced_satellites_affordable(s, me):  # federations.rules:92
        return (
            SAY_you_can_pay_for, traced_satellites_affordable(s, me),
            (SAY_it,) if traced_satellites_affordable(s, me) == 1 else (SAY_s,)
        )
    smaller = traced_shortest_federation(s, me, members, fit(len(new_satellites) - 1))  # federations.rules:64
    if not (  # federations.rules:95
        smaller is None or len(difference(s.weighed(members), s.weighed(present(smaller)))) <= 0
    ):
        return (SAY_leaving_out_would_save, difference(s.weighed(members), s.weighed(present(smaller))))
    shorter = (  # federations.rules:64
        smaller if smaller is not None else traced_shortcut(s, me, members, fit(len(new_satellites) - 1))
    )
    if shorter is not None:  # federations.rules:98
        return (
            SAY_fewer_satellites_would_do,
            difference(
                s.weighed(present(shorter)),
                s.weighed(
                    difference(
                        s.weighed(distinct(s.weighed(join(traced_sites(s, me), traced_nucleus(s, me))))),
                        s.weighed(traced_off_limits(s, me))
                    )
                )
            )
        )
    return None  # federations.rules:64


def payment_for_research(s, me, track):  # research.rules:51
    price = me  # research.rules:58
    price_2 = (0, 0, 0, 4, 0, 0, 0, 0, 0)
    s.note_payment((SAY_it_6, price, price_2))
    return do_pay(s, price, price_2)


def traced_why_not_research(s, me, track):  # research.rules:51
    if s.Player_knowledge[me] < 4:  # research.rules:55
        return (SAY_research_costs_knowledge_and, 4, s.Player_knowledge[me])
    if not traced_can_advance(s, me, track):  # research.rules:57
        return present(traced_why_not_advance(s, me, track))
    if not traced_can_pay(s, me, (0, 0, 0, 4, 0, 0, 0, 0, 0)):  # research.rules:58
        return traced_why_not_pay(s, me, (0, 0, 0, 4, 0, 0, 0, 0, 0))
    return None  # research.rules:51


def traced_can_advance(s, player, track):  # research.rules:62
    found = False
    height = fit(s.Player_level[player * 6 + track] + 1)
    result = height < 5
    if not result:
        found_2 = False
        for other in s.metered(s.Game_all_Player):
            if s.Player_level[other * 6 + track] == 5:
                found_2 = True
                break
        result = not found_2
    if result:
        if height < 5 or s.Player_green_tokens[player] > 0:
            found_3 = False
            if track == Track_navigation:
                if player in s.weighed(s.Game_all_Player):
                    you = player
                    if s.Player_faction[you] == Bal_Taks:
                        if s.Player_built[you * 7 + Piece_institute] <= 0:
                            found_3 = True
            if not found_3 or not s.consult(CAUSE_Bal_Taks):
                found = True
    return found


def traced_why_not_advance(s, player, track):  # research.rules:62
    height = fit(s.Player_level[player * 6 + track] + 1)
    result = height < 5  # research.rules:66
    if not result:
        found = False
        for other in s.metered(s.Game_all_Player):
            if s.Player_level[other * 6 + track] == 5:
                found = True
                break
        result = not found
    if not result:
        return (SAY_level_of_is_taken, track)
    if not (height < 5 or s.Player_green_tokens[player] > 0):  # research.rules:68
        return (SAY_level_takes_a_green,)
    found_2 = False  # factions.rules:218
    if track == Track_navigation:
        if player in s.weighed(s.Game_all_Player):
            you = player
            if s.Player_faction[you] == Bal_Taks:
                if s.Player_built[you * 7 + Piece_institute] <= 0:
                    found_2 = True
    if not (not found_2 or not s.consult(CAUSE_Bal_Taks)):
        found_3 = None
        if track == Track_navigation:
            if player in s.weighed(s.Game_all_Player):
                you = player
                if s.Player_faction[you] == Bal_Taks:
                    if s.Player_built[you * 7 + Piece_institute] <= 0:
                        found_3 = (SAY_you_need_your_institute_2,)
        return present(found_3)
    return None  # research.rules:62


def traced_open_tracks(s, player, tracks):  # research.rules:75
    found = []
    for track in s.metered(tracks):
        if traced_can_advance(s, player, track):
            found.append(track)
    return tuple(found)


def traced_can_pay(s, player, price):  # resources.rules:49
    return (
        s.Player_credits[player] >= price[1]
        and s.Player_ore[player] >= price[2]
        and s.Player_knowledge[player] >= price[3]
        and s.Player_qic[player] >= price[4]
        and (price[7] == 0 or traced_spendable_power(s, player) >= price[7])
    )


def traced_why_not_pay(s, player, price):  # resources.rules:49
    if s.Player_credits[player] < price[1]:  # resources.rules:50
        return (SAY_that_costs_credit_and, price[1], (SAY_it,) if price[1] == 1 else (SAY_s,), s.Player_credits[player])
    if s.Player_ore[player] < price[2]:  # resources.rules:52
        return (SAY_that_costs_ore_and, price[2], s.Player_ore[player])
    if s.Player_knowledge[player] < price[3]:  # resources.rules:54
        return (SAY_that_costs_knowledge_and, price[3], s.Player_knowledge[player])
    if s.Player_qic[player] < price[4]:  # resources.rules:56
        return (SAY_that_costs_q_i, price[4], s.Player_qic[player])
    if not (price[7] == 0 or traced_spendable_power(s, player) >= price[7]):  # resources.rules:58
        return (SAY_that_costs_power_and, price[7], traced_spendable_power(s, player))
    return None  # resources.rules:49


def traced_spendable_power(s, player):  # resources.rules:92
    usual = s.Player_tokens[player * 4 + III]
    if player in s.weighed(s.Game_all_Player):  # factions.rules:108
        you = player
        if s.Player_faction[you] == Taklons and s.Player_brainstone[you] == III and s.consult(CAUSE_Taklons):
            usual = fit(usual + 3)
    if player in s.weighed(s.Game_all_Player):  # factions.rules:270
        you_2 = player
        if (
            s.Player_faction[you_2] == Nevlas
            and s.Player_built[you_2 * 7 + Piece_institute] > 0
            and s.consult(CAUSE_Nevlas)
        ):
            usual = fit(usual * 2)
    return usual  # resources.rules:92


def traced_burnable_tokens(s, player):  # resources.rules:93
    usual = s.Player_tokens[player * 4 + II]
    if player in s.weighed(s.Game_all_Player):  # factions.rules:107
        you = player
        if s.Player_faction[you] == Taklons and s.Player_brainstone[you] == II and s.consult(CAUSE_Taklons):
            usual = fit(usual + 1)
    return usual  # resources.rules:93


def traced_active_tokens(s, player):  # resources.rules:94
    usual = fit(s.Player_tokens[player * 4 + I] + s.Player_tokens[player * 4 + II] + s.Player_tokens[player * 4 + III])
    if player in s.weighed(s.Game_all_Player):  # factions.rules:105
        you = player
        if s.Player_faction[you] == Taklons and s.Player_brainstone[you] in LIST_OF_AREA_6 and s.consult(CAUSE_Taklons):
            usual = fit(usual + 1)
    return usual  # resources.rules:94


def traced_why_not_give_up_tokens(s, player, amount, destination):  # resources.rules:100
    if traced_active_tokens(s, player) < amount:  # resources.rules:102
        return (
            SAY_that_takes_power_token, amount, (SAY_it,) if amount == 1 else (SAY_s,), traced_active_tokens(s, player)
        )
    return None  # resources.rules:100


def traced_exchanges(s, player):  # resources.rules:137
    usual = LIST_OF_COMMONEXCHANGE
    if player in s.weighed(s.Game_all_Player):  # factions.rules:179
        you = player
        if (
            s.Player_faction[you] == Hadsch_Hallas
            and s.Player_built[you * 7 + Piece_institute] > 0
            and s.consult(CAUSE_Hadsch_Hallas)
        ):
            usual = s.weighed(join(usual, LIST_OF_FACTIONEXCHANGE_2))
    return usual  # resources.rules:137


def label_of_convert(s, me, bundle):  # resources.rules:142
    found = []
    for exchange in s.metered(bundle):
        found.append(EXCHANGE_PRICE[exchange])
    found_2 = []
    for exchange_2 in s.metered(bundle):
        found_2.append(EXCHANGE_REWARD[exchange_2])
    return (SAY_exchange_for, total(s, tuple(found)), total(s, tuple(found_2)))


def payment_for_convert(s, me, bundle):  # resources.rules:142
    price = me  # resources.rules:151
    found = []
    for exchange in s.metered(bundle):
        found.append(EXCHANGE_PRICE[exchange])
    price_2 = total(s, tuple(found))
    s.note_payment((SAY_it_6, price, price_2))
    return do_pay(s, price, price_2)


def traced_why_not_convert(s, me, bundle):  # resources.rules:142
    if len(bundle) <= 0:  # resources.rules:149
        return (SAY_name_an_exchange,)
    holds = True  # resources.rules:152
    for exchange in s.metered(bundle):
        if exchange not in s.weighed(traced_exchanges(s, me)):
            holds = False
            break
    if not holds:
        return (SAY_your_exchanges_are, traced_exchanges(s, me))
    found = []  # resources.rules:151
    for exchange_2 in s.metered(bundle):
        found.append(EXCHANGE_PRICE[exchange_2])
    if not traced_can_pay(s, me, total(s, tuple(found))):
        found_2 = []
        for exchange_2 in s.metered(bundle):
            found_2.append(EXCHANGE_PRICE[exchange_2])
        return traced_why_not_pay(s, me, total(s, tuple(found_2)))
    return None  # resources.rules:142


def payment_for_burn(s, me):  # resources.rules:158
    price = me  # resources.rules:162
    s.note_payment((SAY_it_9, price))
    return do_burn_token(s, price)


def traced_why_not_burn(s, me):  # resources.rules:158
    if traced_burnable_tokens(s, me) < 2:  # resources.rules:162
        return traced_why_not_burn_token(s, me)
    return None  # resources.rules:158


def traced_why_not_burn_token(s, player):  # resources.rules:165
    if traced_burnable_tokens(s, player) < 2:  # resources.rules:166
        return (SAY_burning_takes_two_tokens,)
    return None  # resources.rules:165


def label_of_booster_step(s, you, hex):  # tiles.rules:20
    return (SAY_build_a_mine_on_2, hex)


def payment_for_booster_step(s, you, hex):  # tiles.rules:20
    price = you  # tiles.rules:24
    price_2 = hex
    price_3 = 1
    price_4 = 0
    player = price
    hex_2 = price_2
    free_steps = price_3
    extra_range = price_4
    range_qic = (  # building.rules:110
        0 if s.Hex_gaiaformer[hex_2] == player else traced_qic_to_reach(s, player, hex_2, extra_range)
    )
    price_5 = player  # building.rules:123
    price_6 = traced_mine_price(s, player, hex_2, free_steps, range_qic)
    s.note_payment((SAY_it_6, price_5, price_6))
    return do_pay(s, price_5, price_6)


def traced_why_not_booster_step(s, you, hex):  # tiles.rules:20
    if not (you in s.weighed(s.Game_all_Player) and s.Player_booster[you] == Booster_step):  # tiles.rules:19
        return (SAY_is_not_in_force_2, Booster_step)
    if s.times_spent(('round', 2, you)) >= 1:  # tiles.rules:20
        return (SAY_you_can_do_that,)
    if not traced_can_build_mine(s, you, hex, 1, 0):  # tiles.rules:24
        return traced_why_not_build_mine(s, you, hex, 1, 0)
    return None  # tiles.rules:20


def label_of_booster_range(s, you, hex):  # tiles.rules:28
    return (SAY_reach_with_the_booster, hex)


def payment_for_booster_range(s, you, hex):  # tiles.rules:28
    if (  # tiles.rules:36
        you in s.weighed(s.Game_all_Player)
        and s.Player_booster[you] == Booster_range
        and s.Hex_planet[hex] == Planet_transdim
        and s.consult(CAUSE_range)
    ):
        price = you
        price_2 = hex
        price_3 = 3
        player = price
        hex_2 = price_2
        extra_range = price_3
        price_4 = player  # building.rules:160
        price_5 = item(LIST_OF_NUMBER_3, max(1, s.Player_level[player * 6 + Track_gaia]))
        price_6 = Area_gaia_area
        price_7 = player  # building.rules:161
        price_8 = (0, 0, 0, 0, traced_qic_to_reach(s, player, hex_2, extra_range), 0, 0, 0, 0)
        s.note_payment((SAY_it_7, price_4, price_5, price_6))  # building.rules:160
        s.stack.append((payment_for_booster_range__after_do_give_up_tokens, (price_7, price_8, you, hex)))
        return do_give_up_tokens(s, price_4, price_5, price_6)
    else:
        return payment_for_booster_range__after_if(s, you, hex)  # tiles.rules:36


def payment_for_booster_range__after_if(s, you, hex):  # tiles.rules:36
    if (  # tiles.rules:37
        you in s.weighed(s.Game_all_Player)
        and s.Player_booster[you] == Booster_range
        and s.Hex_planet[hex] != Planet_transdim
        and s.consult(CAUSE_range)
    ):
        price = you
        price_2 = hex
        price_3 = 0
        price_4 = 3
        player = price
        hex_2 = price_2
        free_steps = price_3
        extra_range = price_4
        range_qic = (  # building.rules:110
            0 if s.Hex_gaiaformer[hex_2] == player else traced_qic_to_reach(s, player, hex_2, extra_range)
        )
        price_5 = player  # building.rules:123
        price_6 = traced_mine_price(s, player, hex_2, free_steps, range_qic)
        s.note_payment((SAY_it_6, price_5, price_6))
        return do_pay(s, price_5, price_6)


def payment_for_booster_range__after_do_give_up_tokens(s, _, saved):  # building.rules:160
    (price, price_2, you, hex) = saved
    s.note_payment((SAY_it_6, price, price_2))  # building.rules:161
    s.stack.append((payment_for_booster_range__after_do_pay, (you, hex)))
    return do_pay(s, price, price_2)


def payment_for_booster_range__after_do_pay(s, _, saved):  # building.rules:161
    (you, hex) = saved
    return payment_for_booster_range__after_if(s, you, hex)  # tiles.rules:36


def traced_why_not_booster_range(s, you, hex):  # tiles.rules:28
    s.charge()
    if not (you in s.weighed(s.Game_all_Player) and s.Player_booster[you] == Booster_range):  # tiles.rules:27
        return (SAY_is_not_in_force_2, Booster_range)
    if s.times_spent(('round', 3, you)) >= 1:  # tiles.rules:28
        return (SAY_you_can_do_that,)
    if hex not in s.weighed(planets(s)):  # tiles.rules:31
        return (SAY_has_no_planet, hex)
    if not (  # tiles.rules:33
        traced_can_build_mine(s, you, hex, 0, 3)
        or s.Hex_planet[hex] == Planet_transdim and traced_can_start_project(s, you, hex, 3)
    ):
        return (SAY_you_can_neither_build, hex)
    if not (  # tiles.rules:36
        not (
            you in s.weighed(s.Game_all_Player)
            and s.Player_booster[you] == Booster_range
            and s.Hex_planet[hex] == Planet_transdim
            and not (s.Hex_planet[hex] == Planet_transdim and traced_can_start_project(s, you, hex, 3))
        )
        or not s.consult(CAUSE_range)
    ):
        found = None
        if you in s.weighed(s.Game_all_Player):
            if s.Player_booster[you] == Booster_range:
                if s.Hex_planet[hex] == Planet_transdim:
                    if not (s.Hex_planet[hex] == Planet_transdim and traced_can_start_project(s, you, hex, 3)):
                        found = traced_why_not_start_project(s, you, hex, 3)
        return found
    if not (  # tiles.rules:37
        not (
            you in s.weighed(s.Game_all_Player)
            and s.Player_booster[you] == Booster_range
            and s.Hex_planet[hex] != Planet_transdim
            and not traced_can_build_mine(s, you, hex, 0, 3)
        )
        or not s.consult(CAUSE_range)
    ):
        found_2 = None
        if you in s.weighed(s.Game_all_Player):
            if s.Player_booster[you] == Booster_range:
                if s.Hex_planet[hex] != Planet_transdim:
                    if not traced_can_build_mine(s, you, hex, 0, 3):
                        found_2 = traced_why_not_build_mine(s, you, hex, 0, 3)
        return found_2
    return None  # tiles.rules:28


# ---- State

FIELD_round_number = about.Field('round_number', 'Game_round_number', shapes.NUMBER, 0, default=0)
FIELD_turn_order = about.Field(
    'turn_order', 'Game_turn_order', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (), default=()
)
FIELD_passed = about.Field(
    'passed', 'Game_passed', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (), default=()
)
FIELD_boosters = about.Field(
    'boosters', 'Game_boosters', shapes.ListOf(shapes.Thing(FAMILY_Booster, 'Booster')), (), default=()
)
FIELD_offers = about.Field(
    'offers', 'Game_offers',
    shapes.ListOf(
        shapes.Record(
            'Offer', {'builder': shapes.Thing(FAMILY_Player, 'Player'), 'hex': shapes.Thing(FAMILY_Hex, 'Hex')}, {}
        )
    ),
    (), default=()
)
FIELD_terraforming_token = about.Field(
    'terraforming_token', 'Game_terraforming_token',
    shapes.Maybe(shapes.Thing(FAMILY_FederationToken, 'FederationToken')), None
)
FIELD_used_actions = about.Field(
    'used_actions', 'Game_used_actions', shapes.ListOf(shapes.Thing(FAMILY_BoardAction, 'BoardAction')), (), default=()
)
FIELD_final_tiles = about.Field(
    'final_tiles', 'Game_final_tiles', shapes.ListOf(shapes.Thing(FAMILY_FinalTile, 'FinalTile')), (), default=()
)
FIELD_round_tiles = about.Field(
    'round_tiles', 'Game_round_tiles', shapes.ListOf(shapes.Thing(FAMILY_RoundTile, 'RoundTile')), (), default=()
)
FIELD_round_tile = about.Field(
    'round_tile', 'Game_round_tile', shapes.Maybe(shapes.Thing(FAMILY_RoundTile, 'RoundTile')), None
)
FIELD_late_offers = about.Field(
    'late_offers', 'Game_late_offers',
    shapes.ListOf(
        shapes.Record(
            'Offer', {'builder': shapes.Thing(FAMILY_Player, 'Player'), 'hex': shapes.Thing(FAMILY_Hex, 'Hex')}, {}
        )
    ),
    (), default=()
)
FIELD_Player_faction = about.Field(
    'faction', 'Player_faction', shapes.Maybe(shapes.Thing(FAMILY_Faction, 'Faction')), (None, None, None, None),
    owner=shapes.Thing(FAMILY_Player, 'Player')
)
FIELD_Player_vp = about.Field(
    'vp', 'Player_vp', shapes.NUMBER, (10, 10, 10, 10), owner=shapes.Thing(FAMILY_Player, 'Player'), default=10
)
FIELD_Player_credits = about.Field(
    'credits', 'Player_credits', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_ore = about.Field(
    'ore', 'Player_ore', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_knowledge = about.Field(
    'knowledge', 'Player_knowledge', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_qic = about.Field(
    'qic', 'Player_qic', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_tokens = about.Field(
    'tokens', 'Player_tokens', shapes.NUMBER, (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    owner=shapes.Thing(FAMILY_Player, 'Player'), key=shapes.Thing(FAMILY_Area, 'Area'), default=0
)
FIELD_Player_level = about.Field(
    'level', 'Player_level', shapes.NUMBER, (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    owner=shapes.Thing(FAMILY_Player, 'Player'), key=shapes.Thing(FAMILY_Track, 'Track'), default=0
)
FIELD_Player_structures = about.Field(
    'structures', 'Player_structures', shapes.ListOf(shapes.Thing(FAMILY_Structure, 'Structure')), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_built = about.Field(
    'built', 'Player_built', shapes.NUMBER,
    (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
    owner=shapes.Thing(FAMILY_Player, 'Player'), key=shapes.Thing(FAMILY_Piece, 'Piece'), default=0
)
FIELD_Player_gaiaformers = about.Field(
    'gaiaformers', 'Player_gaiaformers', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'),
    default=0
)
FIELD_Player_booster = about.Field(
    'booster', 'Player_booster', shapes.Maybe(shapes.Thing(FAMILY_Booster, 'Booster')), (None, None, None, None),
    owner=shapes.Thing(FAMILY_Player, 'Player')
)
FIELD_Player_tiles = about.Field(
    'tiles', 'Player_tiles', shapes.ListOf(shapes.Thing(FAMILY_Tech, 'Tech')), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_covered = about.Field(
    'covered', 'Player_covered', shapes.ListOf(shapes.Thing(FAMILY_Tech, 'Tech')), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_satellites = about.Field(
    'satellites', 'Player_satellites', shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_federated = about.Field(
    'federated', 'Player_federated', shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_federations = about.Field(
    'federations', 'Player_federations', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'),
    default=0
)
FIELD_Player_federation_tokens = about.Field(
    'federation_tokens', 'Player_federation_tokens',
    shapes.ListOf(shapes.Thing(FAMILY_FederationToken, 'FederationToken')), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_green_tokens = about.Field(
    'green_tokens', 'Player_green_tokens', shapes.NUMBER, (0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'),
    default=0
)
FIELD_Player_final_counts = about.Field(
    'final_counts', 'Player_final_counts', shapes.ListOf(shapes.NUMBER), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_final_vp = about.Field(
    'final_vp', 'Player_final_vp', shapes.ListOf(shapes.NUMBER), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_brainstone = about.Field(
    'brainstone', 'Player_brainstone', shapes.Maybe(shapes.Thing(FAMILY_Area, 'Area')), (None, None, None, None),
    owner=shapes.Thing(FAMILY_Player, 'Player')
)
FIELD_Player_space_stations = about.Field(
    'space_stations', 'Player_space_stations', shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')), ((), (), (), ()),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=()
)
FIELD_Player_resting_gaiaformers = about.Field(
    'resting_gaiaformers', 'Player_resting_gaiaformers', shapes.NUMBER, (0, 0, 0, 0),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Hex_sector = about.Field(
    'sector', 'Hex_sector', shapes.Maybe(shapes.Thing(FAMILY_Sector, 'Sector')),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None
    ),
    owner=shapes.Thing(FAMILY_Hex, 'Hex')
)
FIELD_Hex_planet = about.Field(
    'planet', 'Hex_planet', shapes.Maybe(shapes.Thing(FAMILY_Planet, 'Planet')),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None
    ),
    owner=shapes.Thing(FAMILY_Hex, 'Hex')
)
FIELD_Hex_host = about.Field(
    'host', 'Hex_host', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None
    ),
    owner=shapes.Thing(FAMILY_Hex, 'Hex')
)
FIELD_Hex_gaiaformer = about.Field(
    'gaiaformer', 'Hex_gaiaformer', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')),
    (
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None, None,
        None, None, None, None, None, None, None, None, None, None
    ),
    owner=shapes.Thing(FAMILY_Hex, 'Hex')
)
FIELD_Structure_type = about.Field(
    'type', 'Structure_type', shapes.Thing(FAMILY_Piece, 'Piece'), (), owner=shapes.Thing(FAMILY_Structure, 'Structure')
)
FIELD_Structure_owner = about.Field(
    'owner', 'Structure_owner', shapes.Thing(FAMILY_Player, 'Player'), (),
    owner=shapes.Thing(FAMILY_Structure, 'Structure')
)
FIELD_Structure_at = about.Field(
    'at', 'Structure_at', shapes.Thing(FAMILY_Hex, 'Hex'), (), owner=shapes.Thing(FAMILY_Structure, 'Structure')
)
FIELD_Track_standard_tile = about.Field(
    'standard_tile', 'Track_standard_tile', shapes.Maybe(shapes.Thing(FAMILY_Tech, 'StandardTech')),
    (None, None, None, None, None, None), owner=shapes.Thing(FAMILY_Track, 'Track')
)
FIELD_Track_advanced_tile = about.Field(
    'advanced_tile', 'Track_advanced_tile', shapes.Maybe(shapes.Thing(FAMILY_Tech, 'AdvancedTech')),
    (None, None, None, None, None, None), owner=shapes.Thing(FAMILY_Track, 'Track')
)
FIELD_FederationToken_supply = about.Field(
    'supply', 'FederationToken_supply', shapes.NUMBER, (3, 3, 3, 3, 3, 3, 0),
    owner=shapes.Thing(FAMILY_FederationToken, 'FederationToken'), default=0
)
FIELD_all_Player = about.Field(
    'all_Player', 'Game_all_Player', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (Red, Blue, Green, Yellow),
    default=(Red, Blue, Green, Yellow), is_internal=True
)
FIELD_all_Structure = about.Field(
    'all_Structure', 'Game_all_Structure', shapes.ListOf(shapes.Thing(FAMILY_Structure, 'Structure')), (), default=(),
    is_internal=True
)

# ---- Cards and rules, as players are told of them

CAUSE_qic_tech = about.Cause('qic_tech', 'qic tech', is_card=True)
CAUSE_qic_rescore = about.Cause('qic_rescore', 'qic rescore', is_card=True)
CAUSE_no_waste = about.Cause('no_waste', 'no waste')
CAUSE_big_value_4 = about.Cause('big_value_4', 'big value 4', is_card=True)
CAUSE_Bescods = about.Cause('Bescods', 'Bescods', is_card=True)
CAUSE_Ivits = about.Cause('Ivits', 'Ivits', is_card=True)
CAUSE_Lantids = about.Cause('Lantids', 'Lantids', is_card=True)
CAUSE_Gleens = about.Cause('Gleens', 'Gleens', is_card=True)
CAUSE_no_idle_steps = about.Cause('no_idle_steps', 'no idle steps')
CAUSE_Xenos = about.Cause('Xenos', 'Xenos', is_card=True)
CAUSE_Bal_Taks = about.Cause('Bal_Taks', 'Bal Taks', is_card=True)
CAUSE_Taklons = about.Cause('Taklons', 'Taklons', is_card=True)
CAUSE_Nevlas = about.Cause('Nevlas', 'Nevlas', is_card=True)
CAUSE_Hadsch_Hallas = about.Cause('Hadsch_Hallas', 'Hadsch Hallas', is_card=True)
CAUSE_range = about.Cause('range', 'range', is_card=True)
TRIGGER_qic_tech_after_use = about.Trigger(
    about.Cause('qic_tech', 'qic tech', is_card=True),
    watched=(
        FIELD_offers, FIELD_terraforming_token, FIELD_Player_vp, FIELD_Player_credits, FIELD_Player_ore,
        FIELD_Player_knowledge, FIELD_Player_qic, FIELD_Player_tokens, FIELD_Player_level, FIELD_Player_structures,
        FIELD_Player_built, FIELD_Player_gaiaformers, FIELD_Player_tiles, FIELD_Player_covered, FIELD_Player_federated,
        FIELD_Player_federation_tokens, FIELD_Player_green_tokens, FIELD_Player_brainstone, FIELD_Hex_planet,
        FIELD_Hex_host, FIELD_Structure_type, FIELD_Structure_owner, FIELD_Structure_at, FIELD_Track_advanced_tile,
        FIELD_all_Structure
    )
)
TRIGGER_qic_rescore_after_use = about.Trigger(
    about.Cause('qic_rescore', 'qic rescore', is_card=True),
    watched=(
        FIELD_Player_vp, FIELD_Player_credits, FIELD_Player_ore, FIELD_Player_knowledge, FIELD_Player_qic,
        FIELD_Player_tokens, FIELD_Player_gaiaformers, FIELD_Player_brainstone
    )
)
TRIGGER_qic_types_after_use = about.Trigger(
    about.Cause('qic_types', 'qic types', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_Gleens_after_found_mine = about.Trigger(
    about.Cause('Gleens', 'Gleens', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_mine_2_after_found_mine = about.Trigger(
    about.Cause('mine_2', 'mine 2', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_gaia_mine_3_after_found_mine = about.Trigger(
    about.Cause('gaia_mine_3', 'gaia mine 3', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_gaia_mine_4_after_found_mine = about.Trigger(
    about.Cause('gaia_mine_4', 'gaia mine 4', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_step_2_after_found_mine = about.Trigger(
    about.Cause('step_2', 'step 2', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_gaia_mine_vp_after_found_mine = about.Trigger(
    about.Cause('gaia_mine_vp', 'gaia mine vp', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_adv_mine_vp_after_found_mine = about.Trigger(
    about.Cause('adv_mine_vp', 'adv mine vp', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_Lantids_after_found_mine = about.Trigger(
    about.Cause('Lantids', 'Lantids', is_card=True),
    watched=(
        FIELD_Player_vp, FIELD_Player_credits, FIELD_Player_ore, FIELD_Player_knowledge, FIELD_Player_qic,
        FIELD_Player_tokens, FIELD_Player_gaiaformers, FIELD_Player_brainstone
    )
)
TRIGGER_Geodens_before_found_mine = about.Trigger(
    about.Cause('Geodens', 'Geodens', is_card=True),
    watched=(
        FIELD_Player_vp, FIELD_Player_credits, FIELD_Player_ore, FIELD_Player_knowledge, FIELD_Player_qic,
        FIELD_Player_tokens, FIELD_Player_gaiaformers, FIELD_Player_brainstone
    )
)
TRIGGER_station_3_after_rebuild = about.Trigger(
    about.Cause('station_3', 'station 3', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_station_4_after_rebuild = about.Trigger(
    about.Cause('station_4', 'station 4', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_big_5_after_rebuild = about.Trigger(about.Cause('big_5', 'big 5', is_card=True), watched=(FIELD_Player_vp,))
TRIGGER_adv_station_vp_after_rebuild = about.Trigger(
    about.Cause('adv_station_vp', 'adv station vp', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_Gleens_after_rebuild = about.Trigger(
    about.Cause('Gleens', 'Gleens', is_card=True),
    watched=(
        FIELD_Player_vp, FIELD_Player_credits, FIELD_Player_ore, FIELD_Player_knowledge, FIELD_Player_qic,
        FIELD_Player_tokens, FIELD_Player_gaiaformers, FIELD_Player_federation_tokens, FIELD_Player_green_tokens,
        FIELD_Player_brainstone
    )
)
TRIGGER_Ivits_instead_of_pay_for_satellites = about.Trigger(
    about.Cause('Ivits', 'Ivits', is_card=True), watched=(FIELD_Player_qic,)
)
TRIGGER_federation_5_after_gain_federation_token = about.Trigger(
    about.Cause('federation_5', 'federation 5', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_top_levels_after_advance = about.Trigger(about.Cause('top_levels', 'top levels'))
TRIGGER_top_levels_after_advance_2 = about.Trigger(about.Cause('top_levels', 'top levels'))
TRIGGER_top_levels_after_advance_3 = about.Trigger(about.Cause('top_levels', 'top levels'))
TRIGGER_research_2_after_advance = about.Trigger(
    about.Cause('research_2', 'research 2', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_adv_research_vp_after_advance = about.Trigger(
    about.Cause('adv_research_vp', 'adv research vp', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_adv_now_mines_after_apply_tile = about.Trigger(
    about.Cause('adv_now_mines', 'adv now mines', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_adv_now_stations_after_apply_tile = about.Trigger(
    about.Cause('adv_now_stations', 'adv now stations', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_adv_now_gaia_after_apply_tile = about.Trigger(
    about.Cause('adv_now_gaia', 'adv now gaia', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_adv_now_sector_vp_after_apply_tile = about.Trigger(
    about.Cause('adv_now_sector_vp', 'adv now sector vp', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_adv_now_sector_ore_after_apply_tile = about.Trigger(
    about.Cause('adv_now_sector_ore', 'adv now sector ore', is_card=True),
    watched=(
        FIELD_Player_vp, FIELD_Player_credits, FIELD_Player_ore, FIELD_Player_knowledge, FIELD_Player_qic,
        FIELD_Player_tokens, FIELD_Player_gaiaformers, FIELD_Player_brainstone
    )
)
TRIGGER_adv_now_federations_after_apply_tile = about.Trigger(
    about.Cause('adv_now_federations', 'adv now federations', is_card=True), watched=(FIELD_Player_vp,)
)
TRIGGER_knowledge_per_type_after_apply_tile = about.Trigger(
    about.Cause('knowledge_per_type', 'knowledge per type', is_card=True),
    watched=(
        FIELD_Player_vp, FIELD_Player_credits, FIELD_Player_ore, FIELD_Player_knowledge, FIELD_Player_qic,
        FIELD_Player_tokens, FIELD_Player_gaiaformers, FIELD_Player_brainstone
    )
)
TRIGGER_Gleens_instead_of_gain_qic = about.Trigger(
    about.Cause('Gleens', 'Gleens', is_card=True),
    watched=(
        FIELD_Player_vp, FIELD_Player_credits, FIELD_Player_ore, FIELD_Player_knowledge, FIELD_Player_qic,
        FIELD_Player_tokens, FIELD_Player_gaiaformers, FIELD_Player_brainstone
    )
)
TRIGGER_Taklons_instead_of_charge = about.Trigger(
    about.Cause('Taklons', 'Taklons', is_card=True), watched=(FIELD_Player_tokens, FIELD_Player_brainstone)
)
TRIGGER_Taklons_instead_of_spend_power = about.Trigger(
    about.Cause('Taklons', 'Taklons', is_card=True), watched=(FIELD_Player_tokens, FIELD_Player_brainstone)
)
TRIGGER_Nevlas_instead_of_spend_power = about.Trigger(
    about.Cause('Nevlas', 'Nevlas', is_card=True), watched=(FIELD_Player_tokens,)
)
TRIGGER_Taklons_instead_of_give_up_tokens = about.Trigger(
    about.Cause('Taklons', 'Taklons', is_card=True), watched=(FIELD_Player_tokens, FIELD_Player_brainstone)
)
TRIGGER_Itars_after_burn_token = about.Trigger(
    about.Cause('Itars', 'Itars', is_card=True), watched=(FIELD_Player_tokens,)
)
TRIGGER_Taklons_instead_of_burn_token = about.Trigger(
    about.Cause('Taklons', 'Taklons', is_card=True), watched=(FIELD_Player_tokens, FIELD_Player_brainstone)
)
TRIGGER_Taklons_instead_of_offer_power = about.Trigger(
    about.Cause('Taklons', 'Taklons', is_card=True),
    watched=(FIELD_Player_vp, FIELD_Player_tokens, FIELD_Player_brainstone)
)
TRIGGER_Taklons_after_return_tokens = about.Trigger(
    about.Cause('Taklons', 'Taklons', is_card=True), watched=(FIELD_Player_brainstone,)
)
TRIGGER_Bal_Taks_after_return_tokens = about.Trigger(
    about.Cause('Bal_Taks', 'Bal Taks', is_card=True),
    watched=(FIELD_Player_gaiaformers, FIELD_Player_resting_gaiaformers)
)
TRIGGER_Terrans_before_return_tokens = about.Trigger(
    about.Cause('Terrans', 'Terrans', is_card=True),
    watched=(
        FIELD_Player_vp, FIELD_Player_credits, FIELD_Player_ore, FIELD_Player_knowledge, FIELD_Player_qic,
        FIELD_Player_tokens, FIELD_Player_gaiaformers, FIELD_Player_brainstone
    )
)
TRIGGER_Itars_before_return_tokens = about.Trigger(
    about.Cause('Itars', 'Itars', is_card=True),
    watched=(
        FIELD_offers, FIELD_terraforming_token, FIELD_Player_vp, FIELD_Player_credits, FIELD_Player_ore,
        FIELD_Player_knowledge, FIELD_Player_qic, FIELD_Player_tokens, FIELD_Player_level, FIELD_Player_structures,
        FIELD_Player_built, FIELD_Player_gaiaformers, FIELD_Player_tiles, FIELD_Player_covered, FIELD_Player_federated,
        FIELD_Player_federation_tokens, FIELD_Player_green_tokens, FIELD_Player_brainstone, FIELD_Hex_planet,
        FIELD_Hex_host, FIELD_Structure_type, FIELD_Structure_owner, FIELD_Structure_at, FIELD_Track_advanced_tile,
        FIELD_all_Structure
    )
)
TRIGGER_Taklons_after_take_faction = about.Trigger(
    about.Cause('Taklons', 'Taklons', is_card=True), watched=(FIELD_Player_brainstone,)
)
TRIGGER_Xenos_after_place_starting_structures = about.Trigger(
    about.Cause('Xenos', 'Xenos', is_card=True),
    watched=(
        FIELD_Player_structures, FIELD_Player_built, FIELD_Player_federated, FIELD_Hex_host, FIELD_Structure_type,
        FIELD_Structure_owner, FIELD_Structure_at, FIELD_all_Structure
    )
)
TRIGGER_Ivits_after_place_starting_structures = about.Trigger(
    about.Cause('Ivits', 'Ivits', is_card=True),
    watched=(
        FIELD_Player_structures, FIELD_Player_built, FIELD_Player_federated, FIELD_Hex_host, FIELD_Structure_type,
        FIELD_Structure_owner, FIELD_Structure_at, FIELD_all_Structure
    )
)
TRIGGER_Ivits_instead_of_place_at_start = about.Trigger(about.Cause('Ivits', 'Ivits', is_card=True))

# ---- Actions

MOVES_end_turn = about.Action('end_turn', {}, refusal=why_not_end_turn, effect=do_end_turn)
MOVES_pass = about.Action('pass', {}, refusal=why_not_pass, effect=do_pass, leaning=bots_on_pass)
MOVES_convert = about.Action(
    'convert', {'bundle': shapes.ListOf(shapes.Thing(FAMILY_Exchange, 'Exchange'))}, refusal=why_not_convert,
    effect=do_convert, leaning=bots_on_convert, interrupts=True, lists_all=False,
    requirements=('some_exchange', 'known_exchanges'), label=label_of_convert, payment=payment_for_convert,
    traced_refusal=traced_why_not_convert
)
MOVES_burn = about.Action(
    'burn', {}, refusal=why_not_burn, effect=do_burn, leaning=bots_on_burn, interrupts=True, payment=payment_for_burn,
    traced_refusal=traced_why_not_burn
)
MOVES_lay = about.Action(
    'lay', {'sector': shapes.Thing(FAMILY_Sector, 'Sector'), 'place': shapes.NUMBER, 'turns': shapes.NUMBER},
    refusal=why_not_lay, effect=do_lay, interrupts=True, requirements=('unused', 'free_place', 'sixths')
)
MOVES_redraw = about.Action(
    'redraw', {'hex': shapes.Thing(FAMILY_Hex, 'Hex'), 'planet': shapes.Maybe(shapes.Thing(FAMILY_Planet, 'Planet'))},
    refusal=why_not_redraw, effect=do_redraw, leaning=bots_on_redraw, interrupts=True,
    requirements=('on_the_map', 'not_lost')
)
MOVES_finish_map = about.Action(
    'finish_map', {}, refusal=why_not_finish_map, effect=do_finish_map, leaning=bots_on_finish_map,
    requirements=('homes',)
)
MOVES_build = about.Action(
    'build', {'hex': shapes.Thing(FAMILY_Hex, 'Hex')}, refusal=why_not_build, effect=do_build, lists_all=False,
    label=label_of_build, payment=payment_for_build, traced_refusal=traced_why_not_build
)
MOVES_gaiaform = about.Action(
    'gaiaform', {'hex': shapes.Thing(FAMILY_Hex, 'Hex')}, refusal=why_not_gaiaform, effect=do_gaiaform,
    requirements=('gaiaformer_ready', 'a_planet'), label=label_of_gaiaform, payment=payment_for_gaiaform,
    traced_refusal=traced_why_not_gaiaform
)
MOVES_upgrade = about.Action(
    'upgrade', {'hex': shapes.Thing(FAMILY_Hex, 'Hex'), 'piece': shapes.Thing(FAMILY_Piece, 'Piece')},
    refusal=why_not_upgrade, effect=do_upgrade, requirements=('own_colony', 'upgrade_path', 'piece_left'),
    label=label_of_upgrade, payment=payment_for_upgrade, traced_refusal=traced_why_not_upgrade
)
MOVES_research = about.Action(
    'research', {'track': shapes.Thing(FAMILY_Track, 'Track')}, refusal=why_not_research, effect=do_research,
    requirements=('enough_knowledge', 'may_advance'), payment=payment_for_research,
    traced_refusal=traced_why_not_research
)
MOVES_federate = about.Action(
    'federate', {'hexes': shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex'))}, refusal=why_not_federate, effect=do_federate,
    leaning=bots_on_federate, lists_all=False,
    requirements=(
        'token_left', 'apart_from_others', 'in_empty_space', 'connected', 'whole_clusters', 'enough_value',
        'satellites_left', 'satellites_paid', 'no_padding', 'fewest_satellites'
    ),
    payment=payment_for_federate, traced_refusal=traced_why_not_federate
)
MOVES_use = about.Action(
    'use', {'space': shapes.Thing(FAMILY_BoardAction, 'BoardAction')}, refusal=why_not_use, effect=do_use,
    requirements=('unused', 'affordable', 'ends_in_a_mine', 'tile_to_take', 'own_token', 'not_wasted'),
    label=label_of_use, payment=payment_for_use, traced_refusal=traced_why_not_use
)
MOVES_academy = about.Action(
    'academy', {}, refusal=why_not_academy, effect=do_academy, requirements=('in_force', 'once_per_round')
)
MOVES_booster_step = about.Action(
    'booster_step', {'hex': shapes.Thing(FAMILY_Hex, 'Hex')}, refusal=why_not_booster_step, effect=do_booster_step,
    lists_all=False, requirements=('in_force', 'once_per_round'), label=label_of_booster_step,
    payment=payment_for_booster_step, traced_refusal=traced_why_not_booster_step
)
MOVES_booster_range = about.Action(
    'booster_range', {'hex': shapes.Thing(FAMILY_Hex, 'Hex')}, refusal=why_not_booster_range, effect=do_booster_range,
    requirements=('in_force', 'once_per_round', 'a_planet', 'can_be_used', 'range_used'), label=label_of_booster_range,
    payment=payment_for_booster_range, traced_refusal=traced_why_not_booster_range
)
MOVES_tech_charge = about.Action(
    'tech_charge', {}, refusal=why_not_tech_charge, effect=do_tech_charge, requirements=('in_force', 'once_per_round')
)
MOVES_tech_qic_credits = about.Action(
    'tech_qic_credits', {}, refusal=why_not_tech_qic_credits, effect=do_tech_qic_credits,
    requirements=('in_force', 'once_per_round')
)
MOVES_tech_ore = about.Action(
    'tech_ore', {}, refusal=why_not_tech_ore, effect=do_tech_ore, requirements=('in_force', 'once_per_round')
)
MOVES_tech_knowledge = about.Action(
    'tech_knowledge', {}, refusal=why_not_tech_knowledge, effect=do_tech_knowledge,
    requirements=('in_force', 'once_per_round')
)
MOVES_swap_institute = about.Action(
    'swap_institute', {'hex': shapes.Thing(FAMILY_Hex, 'Hex')}, refusal=why_not_swap_institute,
    effect=do_swap_institute, requirements=('in_force', 'once_per_round', 'institute_built', 'own_mine')
)
MOVES_place_station = about.Action(
    'place_station', {'hex': shapes.Thing(FAMILY_Hex, 'Hex')}, refusal=why_not_place_station, effect=do_place_station,
    requirements=('in_force', 'once_per_round', 'station_left', 'empty_hex'), payment=payment_for_place_station,
    traced_refusal=traced_why_not_place_station
)
MOVES_gaiaformer_qic = about.Action(
    'gaiaformer_qic', {}, refusal=why_not_gaiaformer_qic, effect=do_gaiaformer_qic, interrupts=True,
    requirements=('in_force', 'gaiaformer_ready')
)
MOVES_downgrade = about.Action(
    'downgrade', {'hex': shapes.Thing(FAMILY_Hex, 'Hex')}, refusal=why_not_downgrade, effect=do_downgrade,
    requirements=('in_force', 'once_per_round', 'institute_built', 'piece_left', 'track_open', 'own_lab'),
    traced_refusal=traced_why_not_downgrade
)
MOVES_catch_up = about.Action(
    'catch_up', {}, refusal=why_not_catch_up, effect=do_catch_up,
    requirements=('in_force', 'once_per_round', 'track_open'), traced_refusal=traced_why_not_catch_up
)
MOVES_token_knowledge = about.Action(
    'token_knowledge', {}, refusal=why_not_token_knowledge, effect=do_token_knowledge, interrupts=True,
    requirements=('in_force', 'charged_token')
)
MOVE_academy = MOVES_academy[()]
MOVE_gaiaformer_qic = MOVES_gaiaformer_qic[()]
MOVE_catch_up = MOVES_catch_up[()]
MOVE_token_knowledge = MOVES_token_knowledge[()]
MOVE_finish_map = MOVES_finish_map[()]
MOVE_research_Track_terraforming = MOVES_research[Track_terraforming]
MOVE_research_Track_navigation = MOVES_research[Track_navigation]
MOVE_research_Track_ai = MOVES_research[Track_ai]
MOVE_research_Track_gaia = MOVES_research[Track_gaia]
MOVE_research_Track_economy = MOVES_research[Track_economy]
MOVE_research_Track_science = MOVES_research[Track_science]
MOVE_burn = MOVES_burn[()]
MOVE_end_turn = MOVES_end_turn[()]
MOVE_pass = MOVES_pass[()]
MOVE_tech_charge = MOVES_tech_charge[()]
MOVE_tech_qic_credits = MOVES_tech_qic_credits[()]
MOVE_tech_ore = MOVES_tech_ore[()]
MOVE_tech_knowledge = MOVES_tech_knowledge[()]

# ---- Places where the game waits

ASK_setup = about.Site('choice', 'setup', ('setup.rules', 21), answer=shapes.Thing(FAMILY_Faction, 'Faction'))
ASK_deal_tech_tiles = about.Site(
    'chance', 'deal_tech_tiles', ('setup.rules', 31), answer=shapes.Thing(FAMILY_Tech, 'StandardTech')
)
ASK_deal_tech_tiles_2 = about.Site(
    'chance', 'deal_tech_tiles', ('setup.rules', 33), answer=shapes.Thing(FAMILY_Tech, 'AdvancedTech')
)
ASK_deal_tech_tiles_3 = about.Site(
    'chance', 'deal_tech_tiles', ('setup.rules', 34), answer=shapes.Thing(FAMILY_FederationToken, 'FederationToken')
)
ASK_deal_scoring_tiles = about.Site(
    'chance', 'deal_scoring_tiles', ('setup.rules', 39), answer=shapes.Thing(FAMILY_RoundTile, 'RoundTile')
)
ASK_deal_scoring_tiles_2 = about.Site(
    'chance', 'deal_scoring_tiles', ('setup.rules', 40), answer=shapes.Thing(FAMILY_FinalTile, 'FinalTile')
)
ASK_deal_scoring_tiles_3 = about.Site(
    'chance', 'deal_scoring_tiles', ('setup.rules', 41), answer=shapes.Thing(FAMILY_Booster, 'Booster')
)
ASK_place_at_start = about.Site('choice', 'place_at_start', ('setup.rules', 65), answer=shapes.Thing(FAMILY_Hex, 'Hex'))
ASK_take_income = about.Site(
    'choice', 'take_income', ('rounds.rules', 58),
    answer=shapes.Record(
        'Goods',
        {
            'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER, 'knowledge': shapes.NUMBER,
            'qic': shapes.NUMBER, 'tokens': shapes.NUMBER, 'charge': shapes.NUMBER, 'power': shapes.NUMBER,
            'gaiaformers': shapes.NUMBER
        },
        {
            'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0, 'power': 0,
            'gaiaformers': 0
        }
    )
)
ASK_turn = about.Site(
    'action', 'turn', ('rounds.rules', 91), menu=menu_of_turn,
    actions=(
        MOVES_pass, MOVES_build, MOVES_gaiaform, MOVES_upgrade, MOVES_research, MOVES_federate, MOVES_use,
        MOVES_academy, MOVES_booster_step, MOVES_booster_range, MOVES_tech_charge, MOVES_tech_qic_credits,
        MOVES_tech_ore, MOVES_tech_knowledge, MOVES_swap_institute, MOVES_place_station, MOVES_downgrade,
        MOVES_catch_up, MOVES_convert, MOVES_burn, MOVES_gaiaformer_qic, MOVES_token_knowledge
    )
)
ASK_turn_end = about.Site(
    'action', 'turn_end', ('rounds.rules', 97), menu=menu_of_turn_end,
    actions=(MOVES_end_turn, MOVES_convert, MOVES_burn, MOVES_gaiaformer_qic, MOVES_token_knowledge)
)
ASK_take_booster = about.Site(
    'choice', 'take_booster', ('rounds.rules', 120), answer=shapes.Thing(FAMILY_Booster, 'Booster')
)
ASK_take_tokens = about.Site('choice', 'take_tokens', ('resources.rules', 114), answer=shapes.NUMBER)
ASK_offer_power = about.Site('choice', 'offer_power', ('resources.rules', 202), answer=shapes.TRUTH)
ASK_advance_freely = about.Site(
    'choice', 'advance_freely', ('research.rules', 80), answer=shapes.Thing(FAMILY_Track, 'Track'), is_optional=True
)
ASK_advance_freely_2 = about.Site(
    'choice', 'advance_freely', ('research.rules', 80), answer=shapes.Thing(FAMILY_Track, 'Track')
)
ASK_place_lost_planet = about.Site(
    'choice', 'place_lost_planet', ('research.rules', 103), answer=shapes.Thing(FAMILY_Hex, 'Hex')
)
ASK_take_tech = about.Site('choice', 'take_tech', ('research.rules', 126), answer=shapes.Thing(FAMILY_Tech, 'Tech'))
ASK_cover_tile = about.Site('choice', 'cover_tile', ('research.rules', 136), answer=shapes.Thing(FAMILY_Tech, 'Tech'))
ASK_take_federation_token = about.Site(
    'choice', 'take_federation_token', ('federations.rules', 124),
    answer=shapes.Thing(FAMILY_FederationToken, 'FederationToken')
)
ASK_build_with_steps = about.Site(
    'choice', 'build_with_steps', ('actions.rules', 40), answer=shapes.Thing(FAMILY_Hex, 'Hex')
)
ASK_exchange_returning_tokens = about.Site(
    'choice', 'exchange_returning_tokens', ('factions.rules', 70),
    answer=shapes.Thing(FAMILY_Exchange, 'FactionExchange'), is_optional=True
)
ASK_move_brainstone = about.Site(
    'choice', 'move_brainstone', ('factions.rules', 123), answer=shapes.Thing(FAMILY_Area, 'Area')
)
ASK_burn_with_brainstone = about.Site(
    'choice', 'burn_with_brainstone', ('factions.rules', 143),
    answer=shapes.Thing(FAMILY_BrainstoneBurn, 'BrainstoneBurn')
)
ASK_give_up_with_brainstone = about.Site(
    'choice', 'give_up_with_brainstone', ('factions.rules', 153), answer=shapes.TRUTH
)
ASK_offer_power_and_token = about.Site(
    'choice', 'offer_power_and_token', ('factions.rules', 160), answer=shapes.Thing(FAMILY_TokenTiming, 'TokenTiming'),
    is_optional=True
)
ASK_trade_tokens_for_tiles = about.Site(
    'choice', 'trade_tokens_for_tiles', ('factions.rules', 286), answer=shapes.TRUTH
)
ASK_qic_rescore = about.Site(
    'choice', 'qic_rescore', ('actions.rules', 52), answer=shapes.Thing(FAMILY_FederationToken, 'FederationToken')
)

PROGRAM = about.Program(
    title='Gaia Project',
    fewest_players=2,
    most_players=4,
    state_class=State,
    main=whole_game,
    kinds=(
        about.Kind(shapes.Thing(FAMILY_Player, 'Player'), 'players', ('Player',), FIELD_all_Player),
        about.Kind(shapes.Thing(FAMILY_Area, 'Area'), 'enum', ('Area',), (I, II, III, Area_gaia_area)),
        about.Kind(
            shapes.Thing(FAMILY_Exchange, 'Exchange'), 'table', ('Exchange',),
            (
                Exchange_power_qic, Exchange_power_knowledge, Exchange_power_ore, Exchange_power_credit,
                Exchange_qic_ore, Exchange_knowledge_credit, Exchange_ore_credit, Exchange_ore_token,
                Exchange_credits_qic, Exchange_credits_knowledge, Exchange_credits_ore, Exchange_gaia_qic,
                Exchange_gaia_knowledge, Exchange_gaia_ore, Exchange_gaia_credit
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Exchange, 'CommonExchange'), 'table', ('CommonExchange', 'Exchange'),
            (
                Exchange_power_qic, Exchange_power_knowledge, Exchange_power_ore, Exchange_power_credit,
                Exchange_qic_ore, Exchange_knowledge_credit, Exchange_ore_credit, Exchange_ore_token
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Planet, 'Planet'), 'table', ('Planet',),
            (
                Planet_terra, Planet_oxide, Planet_volcanic, Planet_desert, Planet_swamp, Planet_titanium, Planet_ice,
                Planet_gaia, Planet_transdim, Planet_lost
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Hex, 'Hex'), 'board', ('Hex',),
            (
                Hex_a12, Hex_a13, Hex_a14, Hex_b11, Hex_b12, Hex_b13, Hex_b14, Hex_c10, Hex_c11, Hex_c12, Hex_c13,
                Hex_c14, Hex_c15, Hex_c16, Hex_c17, Hex_d7, Hex_d8, Hex_d9, Hex_d10, Hex_d11, Hex_d12, Hex_d13, Hex_d14,
                Hex_d15, Hex_d16, Hex_d17, Hex_e6, Hex_e7, Hex_e8, Hex_e9, Hex_e10, Hex_e11, Hex_e12, Hex_e13, Hex_e14,
                Hex_e15, Hex_e16, Hex_e17, Hex_f5, Hex_f6, Hex_f7, Hex_f8, Hex_f9, Hex_f10, Hex_f11, Hex_f12, Hex_f13,
                Hex_f14, Hex_f15, Hex_f16, Hex_g5, Hex_g6, Hex_g7, Hex_g8, Hex_g9, Hex_g10, Hex_g11, Hex_g12, Hex_g13,
                Hex_g14, Hex_g15, Hex_h5, Hex_h6, Hex_h7, Hex_h8, Hex_h9, Hex_h10, Hex_h11, Hex_h12, Hex_h13, Hex_h14,
                Hex_h15, Hex_i5, Hex_i6, Hex_i7, Hex_i8, Hex_i9, Hex_i10, Hex_i11, Hex_i12, Hex_i13, Hex_i14, Hex_i15,
                Hex_j4, Hex_j5, Hex_j6, Hex_j7, Hex_j8, Hex_j9, Hex_j10, Hex_j11, Hex_j12, Hex_j13, Hex_j14, Hex_j15,
                Hex_k3, Hex_k4, Hex_k5, Hex_k6, Hex_k7, Hex_k8, Hex_k9, Hex_k10, Hex_k11, Hex_k12, Hex_k13, Hex_k14,
                Hex_l3, Hex_l4, Hex_l5, Hex_l6, Hex_l7, Hex_l8, Hex_l9, Hex_l10, Hex_l11, Hex_l12, Hex_l13, Hex_m3,
                Hex_m4, Hex_m5, Hex_m6, Hex_m7, Hex_m8, Hex_m9, Hex_m10, Hex_m11, Hex_m12, Hex_m13, Hex_n3, Hex_n4,
                Hex_n5, Hex_n6, Hex_n7, Hex_n8, Hex_n9, Hex_n10, Hex_n11, Hex_n12, Hex_n13, Hex_o2, Hex_o3, Hex_o4,
                Hex_o5, Hex_o6, Hex_o7, Hex_o8, Hex_o9, Hex_o10, Hex_o11, Hex_o12, Hex_o13, Hex_p1, Hex_p2, Hex_p3,
                Hex_p4, Hex_p5, Hex_p6, Hex_p7, Hex_p8, Hex_p9, Hex_p10, Hex_p11, Hex_p12, Hex_q1, Hex_q2, Hex_q3,
                Hex_q4, Hex_q5, Hex_q6, Hex_q7, Hex_q8, Hex_q9, Hex_q10, Hex_q11, Hex_r1, Hex_r2, Hex_r3, Hex_r4,
                Hex_r5, Hex_r6, Hex_r7, Hex_r8, Hex_s4, Hex_s5, Hex_s6, Hex_s7, Hex_t4, Hex_t5, Hex_t6
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Sector, 'Sector'), 'table', ('Sector',),
            (S1, S2, S3, S4, S5A, S5B, S6A, S6B, S7A, S7B, S8, S9, S10)
        ),
        about.Kind(
            shapes.Thing(FAMILY_MapStyle, 'MapStyle'), 'enum', ('MapStyle',),
            (MapStyle_first_game, MapStyle_random, MapStyle_by_hand)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Piece, 'Piece'), 'table', ('Piece',),
            (
                Piece_mine, Piece_trading_station, Piece_lab, Piece_institute, Piece_academy_knowledge,
                Piece_academy_action, Piece_lost_planet
            )
        ),
        about.Kind(shapes.Thing(FAMILY_Structure, 'Structure'), 'kind', ('Structure',), FIELD_all_Structure),
        about.Kind(
            shapes.Thing(FAMILY_Track, 'Track'), 'table', ('Track',),
            (Track_terraforming, Track_navigation, Track_ai, Track_gaia, Track_economy, Track_science)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Level, 'Level'), 'table', ('Level',),
            (
                Terraforming_1, Terraforming_4, Navigation_1, Navigation_3, AI_1, AI_2, AI_3, AI_4, AI_5, Gaia_1,
                Gaia_2, Gaia_3, Gaia_4, Gaia_5, Economy_1, Economy_2, Economy_3, Economy_4, Economy_5, Science_1,
                Science_2, Science_3, Science_4, Science_5
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_FederationToken, 'FederationToken'), 'table', ('FederationToken',),
            (
                FederationToken_vp12, FederationToken_vp8_qic, FederationToken_vp8_tokens, FederationToken_vp7_ore,
                FederationToken_vp7_credits, FederationToken_vp6_knowledge, FederationToken_gleens
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_BoardAction, 'BoardAction'), 'table', ('BoardAction',),
            (
                BoardAction_knowledge_3, BoardAction_steps_2, BoardAction_ore_2, BoardAction_credits_7,
                BoardAction_knowledge_2, BoardAction_steps_1, BoardAction_tokens_2, BoardAction_qic_tech,
                BoardAction_qic_rescore, BoardAction_qic_types
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_FinalTile, 'FinalTile'), 'table', ('FinalTile',),
            (
                FinalTile_most_structures, FinalTile_most_federated_structures, FinalTile_most_planet_types,
                FinalTile_most_gaia_planets, FinalTile_most_sectors, FinalTile_most_satellites
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_RoundTile, 'RoundTile'), 'table', ('RoundTile',),
            (
                RoundTile_mine_2, RoundTile_gaia_mine_3, RoundTile_gaia_mine_4, RoundTile_station_3,
                RoundTile_station_4, RoundTile_big_5, RoundTile_big_5_2, RoundTile_step_2, RoundTile_research_2,
                RoundTile_federation_5
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Booster, 'Booster'), 'table', ('Booster',),
            (
                Booster_ore_knowledge, Booster_ore_tokens, Booster_credits_qic, Booster_step, Booster_range,
                Booster_pass_mines, Booster_pass_stations, Booster_pass_labs, Booster_pass_big, Booster_pass_gaia
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Tech, 'Tech'), 'table', ('Tech',),
            (
                Tech_ore_qic, Tech_vp_7, Tech_income_ore_power, Tech_income_knowledge_credit, Tech_income_credits,
                Tech_knowledge_per_type, Tech_big_value_4, Tech_gaia_mine_vp, Tech_charge_4, Tech_adv_now_mines,
                Tech_adv_now_stations, Tech_adv_now_gaia, Tech_adv_now_sector_vp, Tech_adv_now_sector_ore,
                Tech_adv_now_federations, Tech_adv_pass_federations, Tech_adv_pass_labs, Tech_adv_pass_types,
                Tech_adv_mine_vp, Tech_adv_station_vp, Tech_adv_research_vp, Tech_adv_qic_credits, Tech_adv_ore_3,
                Tech_adv_knowledge_3
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Tech, 'StandardTech'), 'table', ('StandardTech', 'Tech'),
            (
                Tech_ore_qic, Tech_vp_7, Tech_income_ore_power, Tech_income_knowledge_credit, Tech_income_credits,
                Tech_knowledge_per_type, Tech_big_value_4, Tech_gaia_mine_vp, Tech_charge_4
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Tech, 'AdvancedTech'), 'table', ('AdvancedTech', 'Tech'),
            (
                Tech_adv_now_mines, Tech_adv_now_stations, Tech_adv_now_gaia, Tech_adv_now_sector_vp,
                Tech_adv_now_sector_ore, Tech_adv_now_federations, Tech_adv_pass_federations, Tech_adv_pass_labs,
                Tech_adv_pass_types, Tech_adv_mine_vp, Tech_adv_station_vp, Tech_adv_research_vp, Tech_adv_qic_credits,
                Tech_adv_ore_3, Tech_adv_knowledge_3
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Faction, 'Faction'), 'table', ('Faction',),
            (
                Terrans, Lantids, Xenos, Gleens, Taklons, Ambas, Hadsch_Hallas, Ivits, Geodens, Bal_Taks, Firaks,
                Bescods, Nevlas, Itars
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_Exchange, 'FactionExchange'), 'table', ('FactionExchange', 'Exchange'),
            (
                Exchange_credits_qic, Exchange_credits_knowledge, Exchange_credits_ore, Exchange_gaia_qic,
                Exchange_gaia_knowledge, Exchange_gaia_ore, Exchange_gaia_credit
            )
        ),
        about.Kind(
            shapes.Thing(FAMILY_BrainstoneBurn, 'BrainstoneBurn'), 'enum', ('BrainstoneBurn',),
            (BrainstoneBurn_move_it, BrainstoneBurn_keep_it, BrainstoneBurn_discard_it)
        ),
        about.Kind(
            shapes.Thing(FAMILY_TokenTiming, 'TokenTiming'), 'enum', ('TokenTiming',),
            (TokenTiming_token_before, TokenTiming_token_after)
        ),
        about.Kind(shapes.Thing(FAMILY_Signal, 'Signal'), 'enum', ('Signal',), (Signal_go_on,)),
        about.Kind(
            shapes.Thing(FAMILY_Direction, 'Direction'), 'enum', ('Direction',),
            (
                Direction_south_east, Direction_south, Direction_south_west, Direction_north_west, Direction_north,
                Direction_north_east
            )
        ),
    ),
    fields=(
        FIELD_round_number,
        FIELD_turn_order,
        FIELD_passed,
        FIELD_boosters,
        FIELD_offers,
        FIELD_terraforming_token,
        FIELD_used_actions,
        FIELD_final_tiles,
        FIELD_round_tiles,
        FIELD_round_tile,
        FIELD_late_offers,
        FIELD_Player_faction,
        FIELD_Player_vp,
        FIELD_Player_credits,
        FIELD_Player_ore,
        FIELD_Player_knowledge,
        FIELD_Player_qic,
        FIELD_Player_tokens,
        FIELD_Player_level,
        FIELD_Player_structures,
        FIELD_Player_built,
        FIELD_Player_gaiaformers,
        FIELD_Player_booster,
        FIELD_Player_tiles,
        FIELD_Player_covered,
        FIELD_Player_satellites,
        FIELD_Player_federated,
        FIELD_Player_federations,
        FIELD_Player_federation_tokens,
        FIELD_Player_green_tokens,
        FIELD_Player_final_counts,
        FIELD_Player_final_vp,
        FIELD_Player_brainstone,
        FIELD_Player_space_stations,
        FIELD_Player_resting_gaiaformers,
        FIELD_Hex_sector,
        FIELD_Hex_planet,
        FIELD_Hex_host,
        FIELD_Hex_gaiaformer,
        FIELD_Structure_type,
        FIELD_Structure_owner,
        FIELD_Structure_at,
        FIELD_Track_standard_tile,
        FIELD_Track_advanced_tile,
        FIELD_FederationToken_supply,
        FIELD_all_Player,
        FIELD_all_Structure,
    ),
    actions=(
        MOVES_end_turn,
        MOVES_pass,
        MOVES_convert,
        MOVES_burn,
        MOVES_lay,
        MOVES_redraw,
        MOVES_finish_map,
        MOVES_build,
        MOVES_gaiaform,
        MOVES_upgrade,
        MOVES_research,
        MOVES_federate,
        MOVES_use,
        MOVES_academy,
        MOVES_booster_step,
        MOVES_booster_range,
        MOVES_tech_charge,
        MOVES_tech_qic_credits,
        MOVES_tech_ore,
        MOVES_tech_knowledge,
        MOVES_swap_institute,
        MOVES_place_station,
        MOVES_gaiaformer_qic,
        MOVES_downgrade,
        MOVES_catch_up,
        MOVES_token_knowledge,
    ),
    frames=(
        (
            do_use__after_use_itself,
            (shapes.Thing(FAMILY_BoardAction, 'BoardAction'), shapes.Thing(FAMILY_Player, 'Player'))
        ),
        (
            do_use__after_qic_tech_after_use,
            (
                shapes.Thing(FAMILY_BoardAction, 'BoardAction'), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.Maybe(shapes.OPAQUE)
            )
        ),
        (
            do_use__after_qic_rescore_after_use,
            (
                shapes.Thing(FAMILY_BoardAction, 'BoardAction'), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.Maybe(shapes.OPAQUE)
            )
        ),
        (
            use_itself__after_do_pay,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_BoardAction, 'BoardAction'))
        ),
        (
            use_itself__after_gain,
            (shapes.Thing(FAMILY_BoardAction, 'BoardAction'), shapes.Thing(FAMILY_Player, 'Player'))
        ),
        (build_with_steps__after_choice, (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER)),
        (qic_rescore_after_use__after_choice, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (do_build__after_do_build_mine, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))),
        (do_build_mine__after_do_pay, (shapes.Thing(FAMILY_Hex, 'Hex'), shapes.Thing(FAMILY_Player, 'Player'))),
        (
            found_mine__after_Lantids_after_found_mine,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'), shapes.Maybe(shapes.OPAQUE))
        ),
        (
            found_mine__after_found_mine_itself,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'), shapes.NUMBER)
        ),
        (
            found_mine_itself__after_Geodens_before_found_mine,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'),
                shapes.Thing(FAMILY_Piece, 'Piece')
            )
        ),
        (do_gaiaform__after_do_start_project, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))),
        (
            do_start_project__after_do_give_up_tokens,
            (
                shapes.Thing(FAMILY_Player, 'Player'),
                shapes.Record(
                    'Goods',
                    {
                        'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER, 'knowledge': shapes.NUMBER,
                        'qic': shapes.NUMBER, 'tokens': shapes.NUMBER, 'charge': shapes.NUMBER, 'power': shapes.NUMBER,
                        'gaiaformers': shapes.NUMBER
                    },
                    {
                        'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0, 'power': 0,
                        'gaiaformers': 0
                    }
                ),
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex')
            )
        ),
        (do_start_project__after_pay, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))),
        (
            do_upgrade__after_do_pay,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Piece, 'Piece'),
                shapes.Thing(FAMILY_Hex, 'Hex'), shapes.Thing(FAMILY_Piece, 'Piece')
            )
        ),
        (do_upgrade__after_rebuild, (shapes.Thing(FAMILY_Piece, 'Piece'), shapes.Thing(FAMILY_Player, 'Player'))),
        (rebuild__after_Gleens_after_rebuild, (shapes.Maybe(shapes.OPAQUE),)),
        (rebuild__after_rebuild_itself, (shapes.Thing(FAMILY_Piece, 'Piece'), shapes.Thing(FAMILY_Player, 'Player'))),
        (
            exchange_returning_tokens__after_choice,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Exchange, 'FactionExchange')),
                shapes.NUMBER
            )
        ),
        (exchange_returning_tokens__after_gain, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (
            move_brainstone__after_choice,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Area, 'Area')))
        ),
        (
            charge_with_brainstone__after_move_brainstone,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.NUMBER)
        ),
        (spend_with_brainstone__after_move_brainstone, (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER)),
        (
            burn_with_brainstone__after_choice,
            (
                shapes.Thing(FAMILY_Player, 'Player'),
                shapes.ListOf(shapes.Thing(FAMILY_BrainstoneBurn, 'BrainstoneBurn'))
            )
        ),
        (
            give_up_with_brainstone__after_choice,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.Maybe(shapes.Thing(FAMILY_Area, 'Area')), shapes.NUMBER)
        ),
        (offer_power_and_token__after_choice, (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER)),
        (
            offer_power_and_token__after_leech,
            (shapes.Maybe(shapes.Thing(FAMILY_TokenTiming, 'TokenTiming')), shapes.Thing(FAMILY_Player, 'Player'))
        ),
        (do_place_station__after_do_pay, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))),
        (do_downgrade__after_rebuild, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (trade_tokens_for_tiles__after_choice, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (trade_tokens_for_tiles__after_take_tech, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (trade_tokens_for_tiles__after_settle_offers, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (
            do_federate__after_do_pay_for_satellites,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')),
                shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex')), shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex'))
            )
        ),
        (take_federation_token__after_choice, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (gain_federation_token__after_gain_federation_token_itself, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (whole_game__after_setup, ()),
        (whole_game__after_play, ()),
        (do_research__after_do_pay, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Track, 'Track'))),
        (
            do_advance__after_advance_itself,
            (shapes.Thing(FAMILY_Track, 'Track'), shapes.Thing(FAMILY_Player, 'Player'))
        ),
        (
            do_advance__after_top_levels_after_advance,
            (shapes.Thing(FAMILY_Track, 'Track'), shapes.Thing(FAMILY_Player, 'Player'), shapes.Maybe(shapes.OPAQUE))
        ),
        (
            do_advance__after_top_levels_after_advance_2,
            (shapes.Thing(FAMILY_Track, 'Track'), shapes.Thing(FAMILY_Player, 'Player'), shapes.Maybe(shapes.OPAQUE))
        ),
        (
            advance_itself__after_gain,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Level, 'Level')), shapes.NUMBER,
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (
            advance_freely__after_choice,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Track, 'Track')))
        ),
        (
            advance_freely__after_choice_2,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Track, 'Track')))
        ),
        (
            advance_freely__after_advance,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Track, 'Track')), shapes.Thing(FAMILY_Player, 'Player'))
        ),
        (
            top_levels_after_advance__after_gain_federation_token,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_FederationToken, 'FederationToken')),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (place_lost_planet__after_choice, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (take_tech__after_choice, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (take_tech__after_cover_tile, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Tech, 'Tech'))),
        (take_tech__after_apply_tile, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Tech, 'Tech'))),
        (cover_tile__after_choice, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (
            apply_tile__after_knowledge_per_type_after_apply_tile,
            (shapes.Thing(FAMILY_Tech, 'Tech'), shapes.Thing(FAMILY_Player, 'Player'), shapes.Maybe(shapes.OPAQUE))
        ),
        (
            apply_tile__after_adv_now_sector_ore_after_apply_tile,
            (shapes.Thing(FAMILY_Tech, 'Tech'), shapes.Thing(FAMILY_Player, 'Player'), shapes.Maybe(shapes.OPAQUE))
        ),
        (
            apply_tile__after_apply_tile_itself,
            (shapes.Thing(FAMILY_Tech, 'Tech'), shapes.Thing(FAMILY_Player, 'Player'))
        ),
        (
            gain__after_gain_qic,
            (
                shapes.Record(
                    'Goods',
                    {
                        'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER, 'knowledge': shapes.NUMBER,
                        'qic': shapes.NUMBER, 'tokens': shapes.NUMBER, 'charge': shapes.NUMBER, 'power': shapes.NUMBER,
                        'gaiaformers': shapes.NUMBER
                    },
                    {
                        'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0, 'power': 0,
                        'gaiaformers': 0
                    }
                ),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (gain_qic__after_Gleens_instead_of_gain_qic, ()),
        (charge__after_Taklons_instead_of_charge, ()),
        (spend_power__after_Taklons_instead_of_spend_power, ()),
        (do_give_up_tokens__after_Taklons_instead_of_give_up_tokens, ()),
        (
            take_tokens__each_area_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Area, 'Area')),
                shapes.Maybe(shapes.Thing(FAMILY_Area, 'Area')), shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER,
                shapes.NUMBER, shapes.NUMBER
            )
        ),
        (
            take_tokens__after_choice,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Area, 'Area'), shapes.NUMBER, shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Area, 'Area')), shapes.Maybe(shapes.Thing(FAMILY_Area, 'Area')),
                shapes.NUMBER, shapes.NUMBER, shapes.NUMBER, shapes.NUMBER
            )
        ),
        (
            do_convert__after_do_pay,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Exchange, 'Exchange')))
        ),
        (do_burn__after_do_burn_token, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (do_burn_token__after_burn_token_itself, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (burn_token_itself__after_Taklons_instead_of_burn_token, ()),
        (
            settle_offers__each_offer_resumed,
            (
                shapes.NUMBER,
                shapes.ListOf(
                    shapes.Record(
                        'Offer',
                        {'builder': shapes.Thing(FAMILY_Player, 'Player'), 'hex': shapes.Thing(FAMILY_Hex, 'Hex')}, {}
                    )
                )
            )
        ),
        (
            settle_offers__each_opponent_resumed,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.NUMBER,
                shapes.ListOf(
                    shapes.Record(
                        'Offer',
                        {'builder': shapes.Thing(FAMILY_Player, 'Player'), 'hex': shapes.Thing(FAMILY_Hex, 'Hex')}, {}
                    )
                ),
                shapes.Record(
                    'Offer', {'builder': shapes.Thing(FAMILY_Player, 'Player'), 'hex': shapes.Thing(FAMILY_Hex, 'Hex')},
                    {}
                )
            )
        ),
        (
            settle_offers__after_offer_power,
            (
                shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.NUMBER,
                shapes.ListOf(
                    shapes.Record(
                        'Offer',
                        {'builder': shapes.Thing(FAMILY_Player, 'Player'), 'hex': shapes.Thing(FAMILY_Hex, 'Hex')}, {}
                    )
                ),
                shapes.Record(
                    'Offer', {'builder': shapes.Thing(FAMILY_Player, 'Player'), 'hex': shapes.Thing(FAMILY_Hex, 'Hex')},
                    {}
                ),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (offer_power__after_Taklons_instead_of_offer_power, ()),
        (offer_power__after_choice, (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER)),
        (play__after_round, ()),
        (play__after_round_2, ()),
        (play__after_round_3, ()),
        (play__after_round_4, ()),
        (play__after_round_5, ()),
        (play__after_round_6, ()),
        (round__after_take_income, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (round__after_gaia_phase, ()),
        (round__after_action_phase, ()),
        (
            take_income__after_gain,
            (
                shapes.ListOf(
                    shapes.Record(
                        'Goods',
                        {
                            'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER,
                            'knowledge': shapes.NUMBER, 'qic': shapes.NUMBER, 'tokens': shapes.NUMBER,
                            'charge': shapes.NUMBER, 'power': shapes.NUMBER, 'gaiaformers': shapes.NUMBER
                        },
                        {
                            'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0,
                            'power': 0, 'gaiaformers': 0
                        }
                    )
                ),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (
            take_income__after_choice,
            (
                shapes.ListOf(
                    shapes.Record(
                        'Goods',
                        {
                            'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER,
                            'knowledge': shapes.NUMBER, 'qic': shapes.NUMBER, 'tokens': shapes.NUMBER,
                            'charge': shapes.NUMBER, 'power': shapes.NUMBER, 'gaiaformers': shapes.NUMBER
                        },
                        {
                            'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0,
                            'power': 0, 'gaiaformers': 0
                        }
                    )
                ),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (
            take_income__after_gain_2,
            (
                shapes.ListOf(
                    shapes.Record(
                        'Goods',
                        {
                            'vp': shapes.NUMBER, 'credits': shapes.NUMBER, 'ore': shapes.NUMBER,
                            'knowledge': shapes.NUMBER, 'qic': shapes.NUMBER, 'tokens': shapes.NUMBER,
                            'charge': shapes.NUMBER, 'power': shapes.NUMBER, 'gaiaformers': shapes.NUMBER
                        },
                        {
                            'vp': 0, 'credits': 0, 'ore': 0, 'knowledge': 0, 'qic': 0, 'tokens': 0, 'charge': 0,
                            'power': 0, 'gaiaformers': 0
                        }
                    )
                ),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (gaia_phase__after_return_tokens, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (return_tokens__after_return_tokens_itself, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (return_tokens_itself__after_Terrans_before_return_tokens, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (return_tokens_itself__after_Itars_before_return_tokens, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (action_phase__loop_resumed, ()),
        (action_phase__after_turn, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (action_phase__each_player_resumed, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (turn__after_turn_itself, ()),
        (turn_itself__after_action, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (turn_itself__after_settle_offers, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (turn_itself__after_turn_end, ()),
        (turn_end__after_action, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (do_pass__after_take_booster, (shapes.Maybe(shapes.Thing(FAMILY_Booster, 'Booster')),)),
        (take_booster__after_choice, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (setup__after_deal_tech_tiles, ()),
        (setup__after_deal_scoring_tiles, ()),
        (
            setup__after_choice,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))
        ),
        (setup__after_take_faction, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (setup__after_place_starting_structures, ()),
        (setup__after_take_booster, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (deal_tech_tiles__after_chance, ()),
        (deal_tech_tiles__after_chance_2, ()),
        (deal_tech_tiles__after_chance_3, ()),
        (deal_tech_tiles__after_chance_4, ()),
        (deal_tech_tiles__after_chance_5, ()),
        (deal_tech_tiles__after_chance_6, ()),
        (deal_tech_tiles__after_chance_7, ()),
        (deal_tech_tiles__after_chance_8, ()),
        (deal_tech_tiles__after_chance_9, ()),
        (deal_tech_tiles__after_chance_10, ()),
        (deal_tech_tiles__after_chance_11, ()),
        (deal_tech_tiles__after_chance_12, ()),
        (deal_tech_tiles__after_chance_13, ()),
        (deal_scoring_tiles__after_chance, (shapes.ListOf(shapes.Thing(FAMILY_RoundTile, 'RoundTile')),)),
        (deal_scoring_tiles__after_chance_2, (shapes.ListOf(shapes.Thing(FAMILY_RoundTile, 'RoundTile')),)),
        (deal_scoring_tiles__after_chance_3, (shapes.ListOf(shapes.Thing(FAMILY_RoundTile, 'RoundTile')),)),
        (deal_scoring_tiles__after_chance_4, (shapes.ListOf(shapes.Thing(FAMILY_RoundTile, 'RoundTile')),)),
        (deal_scoring_tiles__after_chance_5, (shapes.ListOf(shapes.Thing(FAMILY_RoundTile, 'RoundTile')),)),
        (deal_scoring_tiles__after_chance_6, (shapes.ListOf(shapes.Thing(FAMILY_RoundTile, 'RoundTile')),)),
        (deal_scoring_tiles__after_chance_7, (shapes.ListOf(shapes.Thing(FAMILY_FinalTile, 'FinalTile')),)),
        (deal_scoring_tiles__after_chance_8, (shapes.ListOf(shapes.Thing(FAMILY_FinalTile, 'FinalTile')),)),
        (
            deal_scoring_tiles__after_chance_9,
            (shapes.ListOf(shapes.Thing(FAMILY_Booster, 'Booster')), shapes.NUMBER, shapes.ListOf(shapes.NUMBER))
        ),
        (take_faction__after_take_faction_itself, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (
            take_faction_itself__after_gain,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Faction, 'Faction'))
        ),
        (
            take_faction_itself__after_advance,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Track, 'Track')), shapes.Thing(FAMILY_Player, 'Player'))
        ),
        (place_starting_structures__after_place_starting_structures_itself, ()),
        (
            place_starting_structures__after_Xenos_after_place_starting_structures,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Maybe(shapes.OPAQUE))
        ),
        (
            place_starting_structures__each_you_resumed,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Maybe(shapes.OPAQUE))
        ),
        (
            place_starting_structures__after_Ivits_after_place_starting_structures,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Maybe(shapes.OPAQUE))
        ),
        (
            place_starting_structures__each_you_resumed_2,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Maybe(shapes.OPAQUE))
        ),
        (
            place_starting_structures_itself__after_place_at_start,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))
        ),
        (
            place_at_start__after_choice,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Piece, 'Piece'),
                shapes.ListOf(shapes.Thing(FAMILY_Hex, 'Hex'))
            )
        ),
        (
            do_booster_step__after_do_build_mine,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))
        ),
        (
            do_booster_range__after_start_project,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))
        ),
        (do_booster_range__after_build_mine, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Hex, 'Hex'))),
    ),
    sites=(
        ASK_setup, ASK_deal_tech_tiles, ASK_deal_tech_tiles_2, ASK_deal_tech_tiles_3, ASK_deal_scoring_tiles,
        ASK_deal_scoring_tiles_2, ASK_deal_scoring_tiles_3, ASK_place_at_start, ASK_take_income, ASK_turn, ASK_turn_end,
        ASK_take_booster, ASK_take_tokens, ASK_offer_power, ASK_advance_freely, ASK_advance_freely_2,
        ASK_place_lost_planet, ASK_take_tech, ASK_cover_tile, ASK_take_federation_token, ASK_build_with_steps,
        ASK_exchange_returning_tokens, ASK_move_brainstone, ASK_burn_with_brainstone, ASK_give_up_with_brainstone,
        ASK_offer_power_and_token, ASK_trade_tokens_for_tiles, ASK_qic_rescore
    ),
    phases=('setup', 'play', 'round', 'gaia_phase', 'action_phase', 'turn', 'turn_end', 'map_making', 'final_scoring'),
    messages=(
        SAY_has_been_taken_this,
        SAY_you_have_no_room,
        SAY_takes_the_board_action,
        SAY_build_a_mine_with,
        SAY_builds_a_mine_on,
        SAY_uses_the_academy_s,
        SAY_has_no_planet_that,
        SAY_is_colonised_already,
        SAY_has_a_gaiaformer_on,
        SAY_reaching_takes_q_i,
        SAY_needs_no_terraforming,
        SAY_has_no_planet,
        SAY_starts_a_gaia_project,
        SAY_is_not_a_free,
        SAY_is_not_one_of,
        SAY_your_cannot_become_that,
        SAY_you_have_no_left,
        SAY_upgrades_the_on_to,
        SAY_exchange_any_of_returning,
        SAY_is_the_brainstone_one,
        SAY_gain_a_token_and,
        SAY_you_have_no_mine,
        SAY_swaps_the_institute_with,
        SAY_is_not_empty_space,
        SAY_places_a_space_station,
        SAY_rests_a_gaiaformer_to,
        SAY_you_have_no_lab,
        SAY_downgrades_the_lab_on,
        SAY_catches_up_on_a,
        SAY_moves_a_token_to,
        SAY_a_satellite_cannot_stand,
        SAY_the_federation_touches_which,
        SAY_this_is_worth_and,
        SAY_you_have_only_satellite,
        SAY_you_can_pay_for,
        SAY_leaving_out_would_save,
        SAY_fewer_satellites_would_do,
        SAY_federates_with_satellite,
        SAY_gains_the_federation_token,
        SAY_is_on_the_map,
        SAY_there_is_no_free,
        SAY_lays_in_place,
        SAY_no_sector_covers,
        SAY_redraws,
        SAY_finishes_the_map,
        SAY_research_costs_knowledge_and,
        SAY_advances_in,
        SAY_level_of_is_taken,
        SAY_finds_the_lost_planet,
        SAY_takes_the_tech_tile,
        SAY_that_costs_credit_and,
        SAY_that_costs_ore_and,
        SAY_that_costs_knowledge_and,
        SAY_that_costs_q_i,
        SAY_that_costs_power_and,
        SAY_that_takes_power_token,
        SAY_how_many_of_the,
        SAY_your_exchanges_are,
        SAY_exchanges_for,
        SAY_burns_a_power_token,
        SAY_charge_power_for_vp,
        SAY_charges_power,
        SAY_round_begins,
        SAY_has_an_income_of,
        SAY_ends_the_turn,
        SAY_passes,
        SAY_and_scores,
        SAY_it_2,
        SAY_pass_mines,
        SAY_pass_stations,
        SAY_pass_labs,
        SAY_pass_big,
        SAY_pass_gaia,
        SAY_adv_pass_federations,
        SAY_adv_pass_labs,
        SAY_adv_pass_types,
        SAY_it_4,
        SAY_takes_the_booster,
        SAY_ends_with_vp,
        SAY_plays_the,
        SAY_place_your_starting,
        SAY_places_a_on,
        SAY_uses_a_booster_s,
        SAY_you_can_neither_build,
        SAY_uses_a_booster_s_2,
        SAY_uses_a_tech_tile,
        SAY_uses_a_tech_tile_2,
        SAY_uses_a_tech_tile_3,
        SAY_uses_a_tech_tile_4,
        SAY_you_cannot_build_a,
        SAY_there_is_no_tech,
        SAY_you_have_no_federation,
        SAY_it,
        SAY_s,
        SAY_score_which_token_again,
        SAY_action_academy_is_not,
        SAY_you_can_do_that,
        SAY_all_your_mines_are,
        SAY_you_have_no_gaiaformer,
        SAY_where_does_the_brainstone,
        SAY_what_does_burning_do,
        SAY_is_not_in_force,
        SAY_you_need_your_institute,
        SAY_you_have_no_space,
        SAY_you_have_no_trading,
        SAY_you_cannot_advance_on,
        SAY_you_cannot_advance_on_2,
        SAY_you_have_no_token,
        SAY_discard_tokens_from_your,
        SAY_no_federation_token_is,
        SAY_a_new_federation_cannot,
        SAY_a_federation_is_one,
        SAY_take_a_federation_token,
        SAY_turn_it_by_to,
        SAY_the_lost_planet_comes,
        SAY_the_map_needs_three,
        SAY_level_takes_a_green,
        SAY_you_need_your_institute_2,
        SAY_advance_on_a_track,
        SAY_advance_on_a_track_2,
        SAY_place_the_lost_planet,
        SAY_take_a_tech_tile,
        SAY_cover_a_standard_tile,
        SAY_name_an_exchange,
        SAY_burning_takes_two_tokens,
        SAY_which_income_do_you,
        SAY_take_a_main_action,
        SAY_take_free_actions_or,
        SAY_it_3,
        SAY_take_a_booster,
        SAY_choose_your_faction,
        SAY_is_not_in_force_2,
        SAY_is_not_in_force_3,
        SAY_is_not_in_force_4,
    ),
    invariants=(
        ('stocks_are_within_limits', stocks_are_within_limits),
        ('pieces_are_counted', pieces_are_counted),
    ),
    score=bots_score,
)
