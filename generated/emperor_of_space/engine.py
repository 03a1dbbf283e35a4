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
    '<library>/auctions.rules': 'f67c5860187377cd',
    '<library>/standard.rules': 'a3e2ac23e1211964',
    'bankruptcy.rules': '632bbbfe768e0d34',
    'bots.rules': 'e964ad9611cba3f5',
    'contracts.rules': '36556f5c7d7e8a7c',
    'forms.rules': '5a0fe45d71bf0cf0',
    'game.rules': '8563a8c0b9e8b51b',
    'goods.rules': '46de5d6d0a75f64d',
    'look.rules': '2f0a8ae42434b636',
    'market.rules': 'c1acfa8736699a98',
    'measures.rules': '8a216cb2c2598ead',
    'missions.rules': '3fff1ed5eb0814fe',
    'planets.rules': 'f1f0381af5ff6805',
    'turn.rules': 'a6b804cc2386c174',
}


class State(World):
    __slots__ = (
        'Game_turn', 'Game_leader', 'Game_emperor', 'Game_passes', 'Game_tenders', 'Game_tax', 'Game_tax_owed',
        'Player_stock', 'Player_exploring', 'Player_is_active', 'Player_is_arriving', 'Player_is_failing',
        'Player_is_banned', 'Player_starts', 'Player_tax_debt', 'Asset_owner', 'Planet_industry', 'Planet_is_fed',
        'Planet_has_worked', 'Chart_leads_to', 'Contract_parties', 'Contract_clauses', 'Contract_cancels',
        'Contract_signed', 'Contract_signed_on', 'Contract_is_binding', 'Contract_settled_on', 'Contract_executed',
        'Mission_task', 'Mission_last_turn', 'Game_all_Player', 'Game_all_Asset', 'Game_all_Planet', 'Game_all_Chart',
        'Game_all_Contract', 'Game_all_Mission'
    )


# ---- Things

[Red, Blue, Green, Gold, Yellow, Purple, Orange, Black] = range(8)
[Money, Food, Ore, Machines, Armies, Fleets, Prestige] = range(7)
[Farm, Mine, Factory, Barracks, Shipyard] = range(5)
[Health_well, Health_old, Health_ill, Health_dead] = range(4)
[Moment_now, Moment_harvest, Moment_reckoning] = range(3)
[
    Grand_Muster, Garrison, Escort, Frontier_Watch, Great_Works, Imperial_Forges, Banquet, Tribute, Relief_Convoy,
    Smelters, Spare_Parts, Rations, New_Depot, Mining_Camp, Planet_Tax, Ore_Tithe, War_Tax, Wealth_Tax
] = range(18)

FAMILY_Player = shapes.Family(
    'Player',
    (
        ('Red', 'Red', 'Player'), ('Blue', 'Blue', 'Player'), ('Green', 'Green', 'Player'), ('Gold', 'Gold', 'Player'),
        ('Yellow', 'Yellow', 'Player'), ('Purple', 'Purple', 'Player'), ('Orange', 'Orange', 'Player'),
        ('Black', 'Black', 'Player')
    ),
    (), is_enum=True
)
FAMILY_Good = shapes.Family(
    'Good',
    (
        ('Money', 'Money', 'Good'), ('Food', 'Food', 'Good'), ('Ore', 'Ore', 'Good'), ('Machines', 'Machines', 'Good'),
        ('Armies', 'Armies', 'Good'), ('Fleets', 'Fleets', 'Good'), ('Prestige', 'Prestige', 'Good')
    ),
    (), is_enum=False
)
FAMILY_Industry = shapes.Family(
    'Industry',
    (
        ('Farm', 'Farm', 'Industry'), ('Mine', 'Mine', 'Industry'), ('Factory', 'Factory', 'Industry'),
        ('Barracks', 'Barracks', 'Industry'), ('Shipyard', 'Shipyard', 'Industry')
    ),
    (), is_enum=True
)
FAMILY_Asset = shapes.Family(
    'Asset', (),
    (
        ('Farm', 'Farm', 'Planet'), ('Mine', 'Mine', 'Planet'), ('Factory', 'Factory', 'Planet'),
        ('Barracks', 'Barracks', 'Planet'), ('Shipyard', 'Shipyard', 'Planet'), ('Chart', 'Chart', 'Chart')
    ),
    is_enum=False
)
FAMILY_Health = shapes.Family(
    'Health',
    (('well', 'well', 'Health'), ('old', 'old', 'Health'), ('ill', 'ill', 'Health'), ('dead', 'dead', 'Health')), (),
    is_enum=True
)
FAMILY_Moment = shapes.Family(
    'Moment', (('now', 'now', 'Moment'), ('harvest', 'harvest', 'Moment'), ('reckoning', 'reckoning', 'Moment')), (),
    is_enum=True
)
FAMILY_Contract = shapes.Family('Contract', (), (('Contract', 'Contract', 'Contract'),), is_enum=False)
FAMILY_Task = shapes.Family(
    'Task',
    (
        ('Grand_Muster', 'Grand Muster', 'Levy'), ('Garrison', 'Garrison', 'Levy'), ('Escort', 'Escort', 'Levy'),
        ('Frontier_Watch', 'Frontier Watch', 'Levy'), ('Great_Works', 'Great Works', 'Levy'),
        ('Imperial_Forges', 'Imperial Forges', 'Levy'), ('Banquet', 'Banquet', 'Levy'), ('Tribute', 'Tribute', 'Levy'),
        ('Relief_Convoy', 'Relief Convoy', 'Request'), ('Smelters', 'Smelters', 'Request'),
        ('Spare_Parts', 'Spare Parts', 'Request'), ('Rations', 'Rations', 'Request'),
        ('New_Depot', 'New Depot', 'Request'), ('Mining_Camp', 'Mining Camp', 'Request'),
        ('Planet_Tax', 'Planet Tax', 'Tax'), ('Ore_Tithe', 'Ore Tithe', 'Tax'), ('War_Tax', 'War Tax', 'Tax'),
        ('Wealth_Tax', 'Wealth Tax', 'Tax')
    ),
    (), is_enum=False
)
FAMILY_Mission = shapes.Family(
    'Mission', (),
    (
        ('Grand_Muster', 'Grand Muster', 'Mission'), ('Garrison', 'Garrison', 'Mission'),
        ('Escort', 'Escort', 'Mission'), ('Frontier_Watch', 'Frontier Watch', 'Mission'),
        ('Great_Works', 'Great Works', 'Mission'), ('Imperial_Forges', 'Imperial Forges', 'Mission'),
        ('Banquet', 'Banquet', 'Mission'), ('Tribute', 'Tribute', 'Mission'),
        ('Relief_Convoy', 'Relief Convoy', 'Mission'), ('Smelters', 'Smelters', 'Mission'),
        ('Spare_Parts', 'Spare Parts', 'Mission'), ('Rations', 'Rations', 'Mission'),
        ('New_Depot', 'New Depot', 'Mission'), ('Mining_Camp', 'Mining Camp', 'Mission'),
        ('Planet_Tax', 'Planet Tax', 'Mission'), ('Ore_Tithe', 'Ore Tithe', 'Mission'),
        ('War_Tax', 'War Tax', 'Mission'), ('Wealth_Tax', 'Wealth Tax', 'Mission')
    ),
    is_enum=False
)

# ---- Messages

SAY_it = about.Message(('', ''), (shapes.TEXT,))
SAY_declares_bankruptcy = about.Message(('', ' declares bankruptcy.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_is_bankrupt = about.Message(('', ' is bankrupt.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_was_a_give_away = about.Message(
    ('', ' was a give-away. It is reversed, and ', ' is banned.'),
    (shapes.Thing(FAMILY_Contract, 'Contract'), shapes.Thing(FAMILY_Player, 'Player'))
)
SAY_to_a = about.Message(
    ('', ', to a ', ''), (shapes.Thing(FAMILY_Asset, 'Asset'), shapes.Veiled(shapes.Thing(FAMILY_Industry, 'Industry')))
)
SAY_it_2 = about.Message(('', ''), (shapes.Thing(FAMILY_Asset, 'Asset'),))
SAY_it_3 = about.Message(('', ' ', ''), (shapes.NUMBER, shapes.Thing(FAMILY_Good, 'Good')))
SAY_the_league_takes_s = about.Message(
    ('The League takes ', "'s ", ' ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.Thing(FAMILY_Good, 'Good'))
)
SAY_bid_for = about.Message(('Bid for ', '?'), (shapes.TEXT,))
SAY_buys_for = about.Message(
    ('', ' buys ', ' for ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT, shapes.NUMBER)
)
SAY_is_paid = about.Message(('', ' is paid ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER))
SAY_each_clause_goes_from = about.Message(
    ('Each clause goes from one party to another, and names one planet or chart, or 1 or more of one good.',), (),
    rule='well_formed'
)
SAY_a_clause_that_is = about.Message(
    ('A clause that is due now, or that names a planet or chart, cannot repeat.',), (), rule='once_only'
)
SAY_a_later_clause_needs = about.Message(
    ('A later clause needs a turn: ', ' or later for a harvest, ', ' or later for a reckoning.'),
    (shapes.NUMBER, shapes.NUMBER), rule='still_to_come'
)
SAY_only_a_contract_that = about.Message(('Only a contract that binds can be cancelled.',), (), rule='cancels_binding')
SAY_you_can_propose_only = about.Message(
    ('You can propose only a contract that you are a party to.',), (), rule='a_party'
)
SAY_every_party_must_be = about.Message(('Every party must be in the game.',), (), rule='all_active')
SAY_proposes = about.Message(
    ('', ' proposes ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Contract, 'Contract'))
)
SAY_it_4 = about.Message(('  ', '.'), (shapes.TEXT,))
SAY_it_cancels = about.Message(('  It cancels ', '.'), (shapes.Thing(FAMILY_Contract, 'Contract'),))
SAY_it_5 = about.Message(('', ' ', ''), (shapes.NUMBER, shapes.Maybe(shapes.Thing(FAMILY_Good, 'Good'))))
SAY_it_6 = about.Message(('', ''), (shapes.Maybe(shapes.Thing(FAMILY_Asset, 'Asset')),))
SAY_gives_now = about.Message(
    ('', ' gives ', ' ', ' now'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT)
)
SAY_gives_at_the_of = about.Message(
    ('', ' gives ', ' ', ' at the ', ' of turn ', ''),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT,
        shapes.Thing(FAMILY_Moment, 'Moment'), shapes.NUMBER
    )
)
SAY_for_ever = about.Message(('for ever',), ())
SAY_times_in_all = about.Message(('', ' times in all'), (shapes.NUMBER,))
SAY_and_every_turn = about.Message(
    ('', ' and every ', ' turn', ', ', ''), (shapes.TEXT, shapes.NUMBER, shapes.TEXT, shapes.TEXT)
)
SAY_it_7 = about.Message(('',), ())
SAY_s = about.Message(('s',), ())
SAY_draws_up_a_contract = about.Message(('', ' draws up a contract.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_draws_up_a_contract_2 = about.Message(
    ('', ' draws up a contract to replace ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.ListOf(shapes.Thing(FAMILY_Contract, 'Contract')))
)
SAY_there_is_nobody_to = about.Message(('There is nobody to deal with.',), (), rule='company')
SAY_who_gives_in_the = about.Message(('Who gives, in the first clause?',), ())
SAY_you_can_propose_only_2 = about.Message(
    ('You can propose only a contract that you are a party to, so your draft is dropped.',), ()
)
SAY_who_gives_in_the_2 = about.Message(('Who gives, in the next clause?',), ())
SAY_who_receives = about.Message(('Who receives?',), ())
SAY_which_planet_or_chart = about.Message(('Which planet or chart? Say `done` for goods.',), ())
SAY_which_good = about.Message(('Which good?',), ())
SAY_how_much = about.Message(('How much?',), ())
SAY_when_is_it_due = about.Message(('When is it due?',), ())
SAY_in_which_turn = about.Message(('In which turn?',), ())
SAY_how_many_times_say = about.Message(('How many times? Say `done` for ever.',), ())
SAY_every_how_many_turns = about.Message(('Every how many turns?',), ())
SAY_is_not_waiting_for = about.Message(
    ('', ' is not waiting for your signature.'), (shapes.Thing(FAMILY_Contract, 'Contract'),), rule='party'
)
SAY_not_every_party_can = about.Message(
    ('Not every party can cover what ', ' asks of them now.'), (shapes.Thing(FAMILY_Contract, 'Contract'),),
    rule='covered'
)
SAY_signs = about.Message(
    ('', ' signs ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Contract, 'Contract'))
)
SAY_binds = about.Message(('', ' binds.'), (shapes.Thing(FAMILY_Contract, 'Contract'),))
SAY_is_not_a_proposal = about.Message(
    ('', ' is not a proposal to you. A signed contract binds.'), (shapes.Thing(FAMILY_Contract, 'Contract'),),
    rule='proposal'
)
SAY_ends_the_proposal_of = about.Message(
    ('', ' ends the proposal of ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Contract, 'Contract'))
)
SAY_hands = about.Message(
    ('', ' hands ', ' ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player'), shapes.TEXT)
)
SAY_what_is_due_at = about.Message(
    ('', ' what is due at this ', '.'), (shapes.TEXT, shapes.Thing(FAMILY_Moment, 'Moment'))
)
SAY_you_cannot_cover = about.Message(('You cannot cover',), ())
SAY_you_now_cover = about.Message(('You now cover',), ())
SAY_has_finished_trading = about.Message(('', ' has finished trading.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_that_takes_and_you = about.Message(
    ('That takes ', ' ', ', and you have ', '.'), (shapes.NUMBER, shapes.Thing(FAMILY_Good, 'Good'), shapes.NUMBER),
    rule='enough'
)
SAY_gains_the_planet = about.Message(
    ('', ' gains the planet ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Asset, 'Planet'))
)
SAY_the_market_is_open = about.Message(('The market is open. You have ', ' money.'), (shapes.NUMBER,))
SAY_passes = about.Message(('', ' passes.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_the_league_does_not = about.Message(
    ('The League does not deal in ', '.'), (shapes.Thing(FAMILY_Good, 'Good'),), rule='on_sale'
)
SAY_costs_each_and_you = about.Message(
    ('', ' costs ', ' each, and you have ', ' money.'),
    (shapes.Thing(FAMILY_Good, 'Good'), shapes.Maybe(shapes.NUMBER), shapes.NUMBER), rule='affordable'
)
SAY_buys_from_the_league = about.Message(
    ('', ' buys ', ' ', ' from the League, for ', ' money.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.Thing(FAMILY_Good, 'Good'), shapes.NUMBER)
)
SAY_the_league_does_not_2 = about.Message(
    ('The League does not deal in ', '.'), (shapes.Thing(FAMILY_Good, 'Good'),), rule='wanted'
)
SAY_you_have = about.Message(('You have ', ' ', '.'), (shapes.NUMBER, shapes.Thing(FAMILY_Good, 'Good')), rule='held')
SAY_sells_to_the_league = about.Message(
    ('', ' sells ', ' ', ' to the League, for ', ' money.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.Thing(FAMILY_Good, 'Good'), shapes.NUMBER)
)
SAY_sends_a_fleet_exploring = about.Message(('', ' sends a fleet exploring.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_one_of_s_fleets = about.Message(('One of ', "'s fleets is lost."), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_s_fleet_returns_with = about.Message(
    ('', "'s fleet returns with ", ': ', '.'),
    (
        shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Asset, 'Chart'),
        shapes.Veiled(shapes.Thing(FAMILY_Industry, 'Industry'))
    )
)
SAY_you_do_not_hold = about.Message(('You do not hold ', '.'), (shapes.Thing(FAMILY_Asset, 'Chart'),), rule='own')
SAY_settles_the_world_on = about.Message(
    ('', ' settles the world on ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Asset, 'Chart'))
)
SAY_is_announced = about.Message(('', ' is announced.'), (shapes.Thing(FAMILY_Mission, 'Mission'),))
SAY_is_not_a_levy = about.Message(('', ' is not a levy.'), (shapes.Thing(FAMILY_Mission, 'Mission'),), rule='levy')
SAY_you_do_not_hold_2 = about.Message(
    ('You do not hold all that ', ' asks for.'), (shapes.Thing(FAMILY_Mission, 'Mission'),), rule='in_full'
)
SAY_meets_and_gains_prestige = about.Message(
    ('', ' meets ', ', and gains ', ' prestige.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Mission, 'Mission'), shapes.NUMBER)
)
SAY_bid_for_in_that = about.Message(
    ('Bid for ', ', in that order.'), (shapes.ListOf(shapes.Thing(FAMILY_Mission, 'Mission')),)
)
SAY_wins_and_is_paid = about.Message(
    ('', ' wins ', ', and is paid ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Mission, 'Mission'), shapes.TEXT)
)
SAY_it_8 = about.Message(('', ''), (shapes.NUMBER,))
SAY_give_one_amount_or = about.Message(
    ('Give one amount, or none, for each of ', '.'), (shapes.ListOf(shapes.Thing(FAMILY_Mission, 'Mission')),),
    rule='one_each'
)
SAY_a_bid_is_from = about.Message(("A bid is from 0 to the request's ceiling.",), (), rule='under_ceiling')
SAY_you_must_hold_the = about.Message(
    ('You must hold the goods for all your bids together.',), (), rule='goods_in_hand'
)
SAY_bids_for = about.Message(
    ('', ' bids ', ' for ', '.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.Maybe(shapes.NUMBER), shapes.Thing(FAMILY_Mission, 'Mission'))
)
SAY_pay_or_lose_prestige = about.Message(
    ('', ': pay ', ' ', ', or lose ', ' prestige.'),
    (shapes.Maybe(shapes.Thing(FAMILY_Task, 'Tax')), shapes.NUMBER, shapes.Thing(FAMILY_Good, 'Good'), shapes.NUMBER)
)
SAY_pays_in_tax = about.Message(
    ('', ' pays ', ' ', ' in tax.'),
    (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.Thing(FAMILY_Good, 'Good'))
)
SAY_the_penalty_is_prestige = about.Message(
    ('The penalty is ', ' prestige, and you have ', '.'), (shapes.NUMBER, shapes.NUMBER), rule='has_prestige'
)
SAY_loses_prestige_instead_of = about.Message(
    ('', ' loses ', ' prestige instead of paying.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER)
)
SAY_you_can_pay_the = about.Message(
    ('You can pay the tax or take its penalty, so you must.',), (), rule='no_way_to_pay'
)
SAY_fails_to_pay_the = about.Message(('', ' fails to pay the tax.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_feed_and_work_your = about.Message(
    ('Feed and work your planets. You have ', ' food and ', ' ore.'), (shapes.NUMBER, shapes.NUMBER)
)
SAY_is_not_a_hungry = about.Message(
    ('', ' is not a hungry planet of yours.'), (shapes.Thing(FAMILY_Asset, 'Planet'),), rule='hungry'
)
SAY_feeds = about.Message(
    ('', ' feeds ', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Asset, 'Planet'))
)
SAY_is_not_a_fed = about.Message(
    ('', ' is not a fed factory of yours that has yet to work.'), (shapes.Thing(FAMILY_Asset, 'Planet'),), rule='ready'
)
SAY_a_factory_makes_from = about.Message(
    ('A factory makes from 1 to ', ' machines.'), (shapes.NUMBER,), rule='capacity'
)
SAY_makes_machine = about.Message(
    ('', ' makes ', ' machine', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.TEXT)
)
SAY_is_not_a_fed_2 = about.Message(
    ('', ' is not a fed shipyard of yours that has yet to work.'), (shapes.Thing(FAMILY_Asset, 'Planet'),), rule='ready'
)
SAY_builds_a_fleet = about.Message(('', ' builds a fleet.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_has_finished_producing = about.Message(('', ' has finished producing.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_loses_unsupported_arm = about.Message(
    ('', ' loses ', ' unsupported arm', '.'), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.TEXT)
)
SAY_y = about.Message(('y',), ())
SAY_ies = about.Message(('ies',), ())
SAY_choose_a_starting_planet = about.Message(('Choose a starting planet.',), ())
SAY_you_are_in_the = about.Message(('You are in the game already.',), (), rule='outside')
SAY_you_are_banned_from = about.Message(('You are banned from rejoining.',), (), rule='not_banned')
SAY_all_seats_are_taken = about.Message(('All ', ' seats are taken.'), (shapes.NUMBER,), rule='free_seat')
SAY_you_have_rejoined_as = about.Message(('You have rejoined as often as you may.',), (), rule='rejoins_left')
SAY_will_arrive_next_turn = about.Message(('', ' will arrive next turn.'), (shapes.Thing(FAMILY_Player, 'Player'),))
SAY_turn = about.Message(('Turn ', '.'), (shapes.NUMBER,))
SAY_the_emperor_is = about.Message(('The Emperor is ', '.'), (shapes.Thing(FAMILY_Health, 'Health'),))
SAY_the_emperor_s_death = about.Message(("the Emperor's death",), ())
SAY_propose_that = about.Message(('Propose that ', ''), (shapes.ListOf(shapes.TEXT),))
SAY_and_that = about.Message((', and that ', ''), (shapes.ListOf(shapes.TEXT),))
SAY_propose_to_cancel = about.Message(
    ('Propose to cancel ', '', ''), (shapes.ListOf(shapes.Thing(FAMILY_Contract, 'Contract')), shapes.TEXT)
)
SAY_buy = about.Message(('Buy ', ' ', ''), (shapes.NUMBER, shapes.Thing(FAMILY_Good, 'Good')))
SAY_it_9 = about.Message(
    ('', '', '', ''), (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.Thing(FAMILY_Good, 'Good'))
)
SAY_sell_for_money = about.Message(
    ('Sell ', ' ', ' for ', ' money'), (shapes.NUMBER, shapes.Thing(FAMILY_Good, 'Good'), shapes.NUMBER)
)
SAY_it_10 = about.Message(
    ('', '', ''), (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Mission, 'Mission'))
)
SAY_bid_for_2 = about.Message(
    ('Bid ', ' for ', ''),
    (shapes.ListOf(shapes.Maybe(shapes.NUMBER)), shapes.ListOf(shapes.Thing(FAMILY_Mission, 'Mission')))
)
SAY_make_machine_on = about.Message(
    ('Make ', ' machine', ' on ', ''), (shapes.NUMBER, shapes.TEXT, shapes.Thing(FAMILY_Asset, 'Planet'))
)

# ---- Tables that never change

GOOD_LOW = (1, 5, 10, 15, 10, 30, 0)
GOOD_HIGH = (1, 50, 100, 150, 100, 300, 100)
GOOD_PRICE = (None, 50, 100, 150, None, None, None)
REQUEST_CEILING = (0, 0, 0, 0, 0, 0, 0, 0, 250, 180, 200, 60, 270, 150, 0, 0, 0, 0)
TAX_GOOD = (
    None, None, None, None, None, None, None, None, None, None, None, None, None, None, Money, Ore, Money, Money
)
TAX_PENALTY = (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 1, 1)
TASK_MONEY = (0, 0, 0, 0, 0, 0, 0, 200, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
TASK_FOOD = (0, 0, 0, 0, 0, 0, 4, 0, 4, 0, 0, 2, 0, 2, 0, 0, 0, 0)
TASK_ORE = (0, 0, 0, 0, 0, 12, 0, 0, 0, 6, 0, 0, 3, 3, 0, 0, 0, 0)
TASK_MACHINES = (0, 0, 0, 0, 12, 0, 0, 0, 2, 0, 3, 0, 3, 0, 0, 0, 0, 0)
TASK_ARMIES = (4, 3, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
TASK_FLEETS = (2, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
LEVY_PRESTIGE = (5, 2, 1, 2, 3, 1, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
LEVY_PLANET = (
    None, None, None, Farm, None, Factory, None, None, None, None, None, None, None, None, None, None, None, None
)
LEVY_RANDOM_PLANET = (
    True, False, False, False, True, False, False, False, False, False, False, False, False, False, False, False, False,
    False
)
LIST_OF_NUMBER = (0, 1, 2, 3, 4)
LIST_OF_NUMBER_2 = frozenset((0, 1, 2, 3, 4))
LIST_OF_NUMBER_3 = (5,)
LIST_OF_NUMBER_4 = frozenset((5,))
LIST_OF_GOOD = (Food, Ore, Machines, Armies, Fleets)
LIST_OF_NUMBER_5 = (2, 3, 4)
LIST_OF_REQUEST = (Relief_Convoy, Smelters, Spare_Parts, Rations, New_Depot, Mining_Camp)
LIST_OF_REQUEST_2 = frozenset((Relief_Convoy, Smelters, Spare_Parts, Rations, New_Depot, Mining_Camp))
LIST_OF_TAX = (Planet_Tax, Ore_Tithe, War_Tax, Wealth_Tax)
LIST_OF_GOOD_2 = (Money, Ore, Machines, Armies, Fleets, Prestige)
LIST_OF_GOOD_3 = (Money, Food, Ore, Machines, Armies, Fleets, Prestige)
LIST_OF_MOMENT = (Moment_now, Moment_harvest, Moment_reckoning)
LIST_OF_NUMBER_6 = (
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30
)
LIST_OF_NUMBER_7 = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
LIST_OF_GOOD_4 = (Money, Food, Ore, Machines, Armies, Fleets)
LIST_OF_INDUSTRY = (Farm, Mine, Factory, Barracks, Shipyard)
LIST_OF_LEVY = (Grand_Muster, Garrison, Escort, Frontier_Watch, Great_Works, Imperial_Forges, Banquet, Tribute)
LIST_OF_LEVY_2 = frozenset(
    (Grand_Muster, Garrison, Escort, Frontier_Watch, Great_Works, Imperial_Forges, Banquet, Tribute)
)
LIST_OF_TAX_2 = frozenset((Planet_Tax, Ore_Tithe, War_Tax, Wealth_Tax))
LIST_OF_INDUSTRY_2 = (Mine, Barracks)
LIST_OF_INDUSTRY_3 = frozenset((Mine, Barracks))
LIST_OF_NUMBER_8 = (1, 2, 3)
LIST_OF_NUMBER_9 = frozenset((1, 2, 3))
LIST_OF_NUMBER_10 = (1, 2)
LIST_OF_HEALTH = (Health_well, Health_old, Health_ill, Health_dead)


# ---- Rules


def collect_bids(s, bidders, limits, prompt):  # <library>/auctions.rules:8
    bids = ()  # <library>/auctions.rules:10
    found_2 = []  # <library>/auctions.rules:11
    for bidder in s.metered(bidders):
        found_2.append(bidder)
    players = distinct(tuple(found_2))
    found_3 = []
    for bidder in s.metered(players):
        found_3.append(
            (
                ASK_collect_bids, bidder, s.metered(span(1, item(limits, present(position(s, bidder, bidders))))),
                (SAY_it, prompt)
            )
        )
    s.stack.append((collect_bids__after_answers, (players, bids)))
    return s.ask_all(tuple(found_3))


def collect_bids__after_answers(s, answers, saved):  # <library>/auctions.rules:11
    (players, bids) = saved
    for place in s.metered(span(1, len(players))):
        bidder = item(players, place)
        amount = item(answers, place)  # <library>/auctions.rules:12
        if amount is not None:  # <library>/auctions.rules:13
            bids = s.weighed(join(bids, ((bidder, present(amount)),)))
    return bids  # <library>/auctions.rules:14


def highest_first(s, bids):  # <library>/auctions.rules:17
    found_2 = []
    keys = []
    for bid in s.metered(bids):
        found_2.append(bid)
        keys.append(fit(-bid[1]))
    return sort_by(tuple(found_2), tuple(keys))


def lowest_first(s, bids):  # <library>/auctions.rules:20
    found_2 = []
    keys = []
    for bid in s.metered(bids):
        found_2.append(bid)
        keys.append(bid[1])
    return sort_by(tuple(found_2), tuple(keys))


def position(s, item_2, items):  # <library>/standard.rules:11
    found_2 = None
    for place in s.metered(span(1, len(items))):
        if item(items, place) == item_2:
            found_2 = place
            break
    return found_2


def position_2(s, item_2, items):  # <library>/standard.rules:11
    found_2 = None
    for place in s.metered(span(1, len(items))):
        if item(items, place) == item_2:
            found_2 = place
            break
    return found_2


def reversed(s, items):  # <library>/standard.rules:14
    found_2 = []
    for place in s.metered(span(1, len(items))):
        found_2.append(item(items, fit(len(items) + 1 - place)))
    return tuple(found_2)


def top(s, items, number):  # <library>/standard.rules:17
    found_2 = []
    for place in s.metered(span(1, min(number, len(items)))):
        found_2.append(item(items, place))
    return tuple(found_2)


def paired(s, keys, values):  # <library>/standard.rules:49
    found_2 = []  # <library>/standard.rules:51
    for place in s.metered(span(1, max(len(keys), len(values)))):
        found_2.append((item(keys, place), item(values, place)))
    pairs = tuple(found_2)
    found_3 = []
    for pair in s.metered(pairs):
        found_3.append(pair[0])
    if len(distinct(tuple(found_3))) != len(pairs):
        fault('this gives a map one key twice')
    return pairs


def starting_with(s, leader, items):  # <library>/standard.rules:55
    found_2 = position(s, leader, items)  # <library>/standard.rules:57
    before = top(s, items, fit((found_2 if found_2 is not None else 1) - 1))
    return s.weighed(join(difference(s.weighed(items), s.weighed(before)), before))  # <library>/standard.rules:58


def following(s, item_2, items, steps):  # <library>/standard.rules:60
    return item(  # <library>/standard.rules:62
        items, fit((present(position(s, item_2, items)) + steps - 1) % len(items) + 1)
    )


def following_2(s, item_2, items, steps):  # <library>/standard.rules:60
    return item(  # <library>/standard.rules:62
        items, fit((present(position_2(s, item_2, items)) + steps - 1) % len(items) + 1)
    )


def low_value(s, clause):  # bankruptcy.rules:16
    if clause[3] is not None:
        result = fit(clause[2] * GOOD_LOW[clause[3]])
    else:
        it = clause[4]  # bankruptcy.rules:17
        result = 150 if it is not None and it >= 0 and (it - 0) % 6 in LIST_OF_NUMBER_2 else 10  # bankruptcy.rules:16
    return result


def high_value(s, clause):  # bankruptcy.rules:18
    if clause[3] is not None:
        result = fit(clause[2] * GOOD_HIGH[clause[3]])
    else:
        it = clause[4]  # bankruptcy.rules:19
        result = 1500 if it is not None and it >= 0 and (it - 0) % 6 in LIST_OF_NUMBER_2 else 100  # bankruptcy.rules:18
    return result


def why_not_declare_bankruptcy(s, me):  # bankruptcy.rules:21
    return None


def do_declare_bankruptcy(s, me):  # bankruptcy.rules:21
    s.say((SAY_declares_bankruptcy, me), None)  # bankruptcy.rules:24
    s.Player_is_failing[me] = True  # bankruptcy.rules:25
    return wind_up_failures(s)  # bankruptcy.rules:26


def bots_on_declare_bankruptcy(s, me):  # bankruptcy.rules:21
    return -1


def list_declare_bankruptcy(s, me, moves):  # bankruptcy.rules:21
    moves.append(MOVE_declare_bankruptcy)


def wind_up_failures(s):  # bankruptcy.rules:28
    player_list = s.metered(priority(s))  # bankruptcy.rules:29
    player_place = 0
    return wind_up_failures__each_player(s, player_place, player_list)


def wind_up_failures__each_player(s, player_place, player_list):  # bankruptcy.rules:29
    if player_place == len(player_list):
        return
    player = player_list[player_place]
    player_place = player_place + 1
    if s.Player_is_failing[player]:
        s.stack.append((wind_up_failures__after_wind_up, (player_place, player_list)))
        return wind_up(s, player)
    else:
        return wind_up_failures__each_player_again(s, player_place, player_list)


def wind_up_failures__after_wind_up(s, _, saved):  # bankruptcy.rules:29
    (player_place, player_list) = saved
    return wind_up_failures__each_player_again(s, player_place, player_list)


def wind_up_failures__each_player_again(s, player_place, player_list):  # bankruptcy.rules:29
    s.stack.append((wind_up_failures__each_player_resumed, (player_place, player_list)))
    return None


def wind_up_failures__each_player_resumed(s, _, saved):  # bankruptcy.rules:29
    (player_place, player_list) = saved
    return wind_up_failures__each_player(s, player_place, player_list)


def wind_up(s, player):  # bankruptcy.rules:31
    s.renew('wind_up')
    s.enter('wind_up')
    s.say((SAY_is_bankrupt, player), None)  # bankruptcy.rules:35
    for contract in s.metered(proposals(s)):  # bankruptcy.rules:36
        if player in s.weighed(s.Contract_parties[contract]):
            removed = contract
            s.Game_all_Contract = without(s.weighed(s.Game_all_Contract), removed)
    found_2 = []  # bankruptcy.rules:41
    for contract_2 in s.metered(s.Game_all_Contract):
        if (
            player in s.weighed(s.Contract_parties[contract_2])
            and present(s.Contract_signed_on[contract_2]) > s.Game_turn - 2
        ):
            found_2.append(contract_2)
    recent = tuple(found_2)
    found_3 = []  # bankruptcy.rules:42
    keys = []
    for contract_3 in s.metered(recent):
        found_3.append(contract_3)
        keys.append(present(s.Contract_signed_on[contract_3]))
    for contract_4 in s.metered(reversed(s, sort_by(tuple(found_3), tuple(keys)))):
        if gave_away(s, player, contract_4):  # bankruptcy.rules:43
            claw_back(s, player, contract_4)
    found_4 = []  # bankruptcy.rules:47
    for contract_5 in s.metered(binding(s)):
        if player in s.weighed(s.Contract_parties[contract_5]):
            found_4.append(contract_5)
    ending = tuple(found_4)
    found_5 = []  # bankruptcy.rules:48
    for contract_6 in s.metered(ending):
        for clause in s.metered(s.Contract_clauses[contract_6]):
            if clause[0] == player:
                found_5.append((clause[1], fit(high_value(s, clause) * min(4, unpaid(s, contract_6, clause)))))
    claims = tuple(found_5)
    for contract_7 in s.metered(ending):  # bankruptcy.rules:50
        s.Contract_is_binding[contract_7] = False
    s.stack.append((wind_up__after_auction_off, (player, claims)))  # bankruptcy.rules:55
    return auction_off(s, player)


def wind_up__after_auction_off(s, _, saved):  # bankruptcy.rules:55
    (player, claims) = saved
    pay_out(s, player, claims)  # bankruptcy.rules:59
    s.Player_is_active[player] = False  # bankruptcy.rules:60
    s.Player_is_failing[player] = False  # bankruptcy.rules:61


def gave_away(s, player, contract):  # bankruptcy.rules:63
    total = 0  # bankruptcy.rules:64
    for clause in s.metered(s.Contract_executed[contract]):
        if clause[1] == player:
            total = total + high_value(s, clause)
    total_2 = 0
    for clause_2 in s.metered(s.Contract_executed[contract]):
        if clause_2[0] == player:
            total_2 = total_2 + low_value(s, clause_2)
    return fit(total) < fit(total_2)


def claw_back(s, player, contract):  # bankruptcy.rules:67
    s.say((SAY_was_a_give_away, contract, player), None)  # bankruptcy.rules:70
    for clause in s.metered(s.Contract_executed[contract]):  # bankruptcy.rules:71
        if clause[0] == player:
            value = clause[2]  # bankruptcy.rules:72
            value_2 = give_back(s, clause, True)
            missing = fit(value - value_2)
            hand_over(  # bankruptcy.rules:73
                s, clause[1], player,
                min(s.Player_stock[clause[1] * 7 + Money], fit(low_value(s, clause) // clause[2] * missing)), Money
            )
    for clause_2 in s.metered(s.Contract_executed[contract]):  # bankruptcy.rules:74
        if clause_2[1] == player and s.Player_is_active[clause_2[0]]:
            give_back(s, clause_2, False)
    s.Contract_executed[contract] = ()  # bankruptcy.rules:75
    s.Contract_is_binding[contract] = False  # bankruptcy.rules:76
    s.Player_is_banned[player] = True  # bankruptcy.rules:77


def give_back(s, clause, from_anyone):  # bankruptcy.rules:79
    if clause[3] is not None:  # bankruptcy.rules:80
        returned = max(0, min(clause[2], s.Player_stock[clause[1] * 7 + clause[3]]))  # bankruptcy.rules:81
        hand_over(s, clause[1], clause[0], returned, present(clause[3]))  # bankruptcy.rules:82
        return returned  # bankruptcy.rules:83
    if (  # bankruptcy.rules:84
        s.Asset_owner[clause[4]] is None or s.Asset_owner[clause[4]] != clause[1] and not from_anyone
    ):
        return 0
    owner = present(clause[4])  # bankruptcy.rules:85
    s.Asset_owner[owner] = clause[0]
    return 1  # bankruptcy.rules:86


def auction_off(s, player):  # bankruptcy.rules:88
    asset_list = s.metered(s.weighed(join(planets(s, player), charts(s, player))))  # bankruptcy.rules:89
    asset_place = 0
    return auction_off__each_asset(s, asset_place, asset_list, player)


def auction_off__each_asset(s, asset_place, asset_list, player):  # bankruptcy.rules:89
    if asset_place == len(asset_list):
        return auction_off__after_each_asset(s, player)
    asset = asset_list[asset_place]
    asset_place = asset_place + 1
    s.reveal(FAMILY_Asset, asset, 65535)  # bankruptcy.rules:90
    s.stack.append((auction_off__after_auction, (asset, asset_place, asset_list, player)))  # bankruptcy.rules:91
    return auction(
        s, player,
        (
            SAY_to_a, asset,
            s.veil(
                s.Chart_leads_to[confirm(asset, asset >= 0 and (asset - 0) % 6 in LIST_OF_NUMBER_4)],
                FIELD_Chart_leads_to, confirm(asset, asset >= 0 and (asset - 0) % 6 in LIST_OF_NUMBER_4)
            )
        )
        if asset >= 0 and (asset - 0) % 6 in LIST_OF_NUMBER_4
        else (SAY_it_2, asset)
    )


def auction_off__after_each_asset(s, player):  # bankruptcy.rules:89
    s.Player_stock[player * 7 + Fleets] = fit(  # bankruptcy.rules:93
        s.Player_stock[player * 7 + Fleets] + s.Player_exploring[player]
    )
    s.Player_exploring[player] = 0  # bankruptcy.rules:94
    time_list = s.metered(span(1, s.Player_stock[player * 7 + Fleets]))  # bankruptcy.rules:95
    time_place = 0
    return auction_off__each_time(s, time_place, time_list, player)


def auction_off__after_auction(s, value, saved):  # bankruptcy.rules:91
    (asset, asset_place, asset_list, player) = saved
    s.Asset_owner[asset] = value
    if s.Asset_owner[asset] is None:  # bankruptcy.rules:92
        destroy(s, asset)
    return auction_off__each_asset(s, asset_place, asset_list, player)  # bankruptcy.rules:89


def auction_off__each_time(s, time_place, time_list, player):  # bankruptcy.rules:95
    if time_place == len(time_list):
        return auction_off__after_each_time(s, player)
    time = time_list[time_place]
    time_place = time_place + 1
    s.stack.append((auction_off__after_auction_goods, (time_place, time_list, player)))
    return auction_goods(s, player, 1, Fleets)


def auction_off__after_each_time(s, player):  # bankruptcy.rules:95
    if s.Player_stock[player * 7 + Armies] > 0:  # bankruptcy.rules:96
        s.stack.append((auction_off__after_auction_goods_2, (player,)))
        return auction_goods(s, player, s.Player_stock[player * 7 + Armies], Armies)
    else:
        return auction_off__after_if(s, player)


def auction_off__after_auction_goods(s, _, saved):  # bankruptcy.rules:95
    (time_place, time_list, player) = saved
    return auction_off__each_time(s, time_place, time_list, player)


def auction_off__after_auction_goods_2(s, _, saved):  # bankruptcy.rules:96
    (player,) = saved
    return auction_off__after_if(s, player)


def auction_off__after_if(s, player):  # bankruptcy.rules:96
    if s.Player_stock[player * 7 + Machines] > 0:
        s.stack.append((auction_off__after_auction_goods_3, (player,)))
        return auction_goods(s, player, s.Player_stock[player * 7 + Machines], Machines)
    else:
        return auction_off__after_if_2(s, player)


def auction_off__after_auction_goods_3(s, _, saved):  # bankruptcy.rules:96
    (player,) = saved
    return auction_off__after_if_2(s, player)


def auction_off__after_if_2(s, player):  # bankruptcy.rules:96
    if s.Player_stock[player * 7 + Ore] > 0:
        s.stack.append((auction_off__after_auction_goods_4, (player,)))
        return auction_goods(s, player, s.Player_stock[player * 7 + Ore], Ore)
    else:
        return auction_off__after_if_3(s, player)


def auction_off__after_auction_goods_4(s, _, saved):  # bankruptcy.rules:96
    (player,) = saved
    return auction_off__after_if_3(s, player)


def auction_off__after_if_3(s, player):  # bankruptcy.rules:96
    if s.Player_stock[player * 7 + Food] > 0:
        return auction_goods(s, player, s.Player_stock[player * 7 + Food], Food)


def auction_goods(s, player, amount, good):  # bankruptcy.rules:98
    s.stack.append((auction_goods__after_auction, (player, amount, good)))  # bankruptcy.rules:99
    return auction(s, player, (SAY_it_3, amount, good))


def auction_goods__after_auction(s, buyer, saved):  # bankruptcy.rules:99
    (player, amount, good) = saved
    if buyer is not None:  # bankruptcy.rules:100
        hand_over(s, player, present(buyer), amount, good)  # bankruptcy.rules:101
    elif GOOD_PRICE[good] is not None:  # bankruptcy.rules:102
        s.say((SAY_the_league_takes_s, player, amount, good), None)  # bankruptcy.rules:103
        sell_to_league(s, player, amount, good)  # bankruptcy.rules:104
    else:
        pay(s, player, amount, good)  # bankruptcy.rules:106


def auction(s, seller, lot):  # bankruptcy.rules:108
    found_2 = []  # bankruptcy.rules:109
    for player in s.metered(priority(s)):
        if not s.Player_is_failing[player]:
            found_2.append(player)
    bidders = tuple(found_2)
    found_3 = []  # bankruptcy.rules:110
    for player_2 in s.metered(bidders):
        found_3.append(s.Player_stock[player_2 * 7 + Money])
    s.stack.append((auction__after_collect_bids, (lot, seller)))
    return collect_bids(s, bidders, tuple(found_3), (SAY_bid_for, lot))


def auction__after_collect_bids(s, value, saved):  # bankruptcy.rules:110
    (lot, seller) = saved
    best = head(highest_first(s, value))
    if best is None:  # bankruptcy.rules:111
        return None
    s.say((SAY_buys_for, present(best)[0], lot, present(best)[1]), None)  # bankruptcy.rules:112
    hand_over(s, present(best)[0], seller, present(best)[1], Money)  # bankruptcy.rules:113
    return present(best)[0]  # bankruptcy.rules:114


def pay_out(s, player, claims):  # bankruptcy.rules:116
    total = 0  # bankruptcy.rules:117
    for claim in s.metered(claims):
        total = total + claim[1]
    total_2 = fit(s.Player_tax_debt[player] + fit(total))
    pool = min(total_2, s.Player_stock[player * 7 + Money])  # bankruptcy.rules:118
    for creditor in s.metered(priority(s)):  # bankruptcy.rules:119
        if total_2 > 0:
            total_3 = 0  # bankruptcy.rules:120
            for claim_2 in s.metered(claims):
                if claim_2[0] == creditor:
                    total_3 = total_3 + claim_2[1]
            share = fit(fit(pool * fit(total_3)) // total_2)
            if share > 0:  # bankruptcy.rules:121
                s.say((SAY_is_paid, creditor, share), None)
            hand_over(s, player, creditor, share, Money)  # bankruptcy.rules:122
    s.Player_stock[player * 7 + Money] = 0  # bankruptcy.rules:123
    s.Player_tax_debt[player] = 0  # bankruptcy.rules:124


def usual_deals(s, player):  # bots.rules:5
    other = following(s, player, priority(s), 1)  # bots.rules:7
    if other == player:  # bots.rules:8
        return ()
    found_2 = []  # bots.rules:9
    for good in LIST_OF_GOOD:
        if s.Player_stock[player * 7 + good] > 0:
            found_2.append(
                (
                    (player, other, 1, good, None, Moment_now, 0, 1, 1, False),
                    (other, player, fit(3 * GOOD_LOW[good]), Money, None, Moment_now, 0, 1, 1, False)
                )
            )
    sales = tuple(found_2)
    delivery = (  # bots.rules:11
        (player, other, 1, Food, None, Moment_harvest, fit(s.Game_turn + 1), 1, 3, False),
        (other, player, 15, Money, None, Moment_harvest, fit(s.Game_turn + 1), 1, 3, False)
    )
    loan = (  # bots.rules:13
        (other, player, 50, Money, None, Moment_now, 0, 1, 1, False),
        (player, other, 60, Money, None, Moment_reckoning, fit(s.Game_turn + 1), 1, 1, False)
    )
    return s.weighed(  # bots.rules:14
        join(sales, (delivery, loan) if len(planets_of(s, player, Farm)) > 0 else (loan,))
    )


def usual_bids(s, player):  # bots.rules:16
    found_2 = []  # bots.rules:18
    for mission in s.metered(requests(s)):
        found_2.append(None)
    bids = (tuple(found_2),)
    found_3 = []  # bots.rules:19
    for chosen in s.metered(requests(s)):
        if holds_goods(s, player, (s.Mission_task[chosen],)):
            for quarters in s.metered(LIST_OF_NUMBER_5):
                found_4 = []
                for mission_2 in s.metered(requests(s)):
                    if mission_2 == chosen:
                        it = s.Mission_task[mission_2]
                        result = fit(fit(REQUEST_CEILING[confirm(it, it in LIST_OF_REQUEST_2)] * quarters) // 4)
                    else:
                        result = None
                    found_4.append(result)
                found_3.append(tuple(found_4))
    return s.weighed(join(bids, tuple(found_3)))


def count_buy(s, me):  # bots.rules:22
    s.spend(('market', 1, me))


def count_sell(s, me):  # bots.rules:22
    s.spend(('market', 1, me))


def count_explore(s, me):  # bots.rules:22
    s.spend(('market', 1, me))


def count_colonize(s, me):  # bots.rules:22
    s.spend(('market', 1, me))


def count_propose(s, me):  # bots.rules:22
    s.spend(('market', 1, me))


def count_propose_cancelling(s, me):  # bots.rules:22
    s.spend(('market', 1, me))


def count_sign(s, me):  # bots.rules:22
    s.spend(('market', 1, me))


def count_decline(s, me):  # bots.rules:22
    s.spend(('market', 1, me))


def count_meet(s, me):  # bots.rules:22
    s.spend(('market', 1, me))


def count_propose_2(s, me):  # bots.rules:23
    s.spend(('market', 2, me))


def count_propose_cancelling_2(s, me):  # bots.rules:23
    s.spend(('market', 2, me))


def count_buy_2(s, me):  # bots.rules:24
    s.spend(('shortfall', 3, me))


def count_sell_2(s, me):  # bots.rules:24
    s.spend(('shortfall', 3, me))


def count_buy_3(s, me):  # bots.rules:25
    s.spend(('taxation', 4, me))


def count_sell_3(s, me):  # bots.rules:25
    s.spend(('taxation', 4, me))


def reserve(s, player, good):  # bots.rules:31
    most = None
    for due in s.metered(LIST_OF_TAX):
        if TAX_GOOD[due] == good:
            number = assessment(s, due, player)
            if most is None or number > most:
                most = number
    found_2 = most
    return found_2 if found_2 is not None else 0


def bots_stop(s):  # bots.rules:38
    return s.Game_turn > 100


def could_pay_twice(s, player, due):  # bots.rules:41
    result = s.Player_stock[player * 7 + Prestige] >= fit(2 * TAX_PENALTY[due])
    if not result:
        found_2 = GOOD_PRICE[TAX_GOOD[due]]  # bots.rules:42
        result = (  # bots.rules:41
            s.Player_stock[player * 7 + TAX_GOOD[due]]
            + s.Player_stock[player * 7 + Money] // (found_2 if found_2 is not None else 1000000)
            >= fit(2 * assessment(s, due, player))
        )
    return result


def safety(s, player):  # bots.rules:43
    if len(planets(s, player)) <= 0:
        result = 0
    else:
        count = 0
        for due in s.metered(LIST_OF_TAX):
            if could_pay_twice(s, player, due):
                count = count + 1
        result = fit(fit(500 * count) + fit(3 * min(s.Player_stock[player * 7 + Money], 150)))
    return result


def means(s, player):  # bots.rules:45
    total = 0
    for good in LIST_OF_GOOD_2:
        total = total + fit(s.Player_stock[player * 7 + good] * GOOD_LOW[good])
    return fit(total)


def income(s, player):  # bots.rules:47
    return 0 if len(planets_of(s, player, Farm)) <= 0 else 300 if len(planets_of(s, player, Mine)) <= 0 else 500


def bots_score(s, player):  # bots.rules:49
    return fit(
        fit(300 * s.Player_stock[player * 7 + Prestige])
        + fit(30 * len(planets(s, player)))
        + safety(s, player)
        + income(s, player)
        + means(s, player)
    )


def proposals(s):  # contracts.rules:38
    found_2 = []
    for contract in s.metered(s.Game_all_Contract):
        if s.Contract_signed_on[contract] is None:
            found_2.append(contract)
    return tuple(found_2)


def binding(s):  # contracts.rules:39
    found_2 = []
    for contract in s.metered(s.Game_all_Contract):
        if s.Contract_is_binding[contract]:
            found_2.append(contract)
    return tuple(found_2)


def parties_to(s, clauses, cancels):  # contracts.rules:40
    found_2 = []  # contracts.rules:41
    for clause in s.metered(clauses):
        for party in (clause[0], clause[1]):
            found_2.append(party)
    found_3 = []
    for old in s.metered(cancels):
        for party_2 in s.metered(s.Contract_parties[old]):
            found_3.append(party_2)
    return distinct(s.weighed(join(tuple(found_2), tuple(found_3))))


def is_well_formed(s, clause):  # contracts.rules:43
    return (
        clause[0] != clause[1]
        and (clause[3] is not None) != (clause[4] is not None)
        and min(min(clause[2], clause[7]), clause[8]) >= 1
        and max(max(clause[2], clause[7]), max(clause[8], clause[6])) <= 1000000
        and (clause[4] is None or clause[2] == 1)
    )


def can_offer(s, player, clauses, cancels):  # contracts.rules:50
    found_2 = False
    holds = True
    for clause in s.metered(clauses):
        if not is_well_formed(s, clause):
            holds = False
            break
    if holds:
        found_3 = False
        for clause_2 in s.metered(clauses):
            if (clause_2[9] or clause_2[8] > 1) and (clause_2[5] == Moment_now or clause_2[4] is not None):
                found_3 = True
                break
        if not found_3:
            holds_2 = True
            for clause_3 in s.metered(clauses):
                if clause_3[5] != Moment_now:
                    if clause_3[6] < (fit(s.Game_turn + 1) if clause_3[5] == Moment_harvest else s.Game_turn):
                        holds_2 = False
                        break
            if holds_2:
                holds_3 = True
                for old in s.metered(cancels):
                    if not s.Contract_is_binding[old]:
                        holds_3 = False
                        break
                if holds_3:
                    parties = parties_to(s, clauses, cancels)
                    if player in s.weighed(parties):
                        holds_4 = True
                        for party in s.metered(parties):
                            if not s.Player_is_active[party]:
                                holds_4 = False
                                break
                        if holds_4:
                            found_2 = True
    return found_2


def why_not_offer(s, player, clauses, cancels):  # contracts.rules:50
    holds = True  # contracts.rules:51
    for clause in s.metered(clauses):
        if not is_well_formed(s, clause):
            holds = False
            break
    if not holds:
        return (SAY_each_clause_goes_from,)
    for clause_2 in s.metered(clauses):  # contracts.rules:53
        if (clause_2[9] or clause_2[8] > 1) and (clause_2[5] == Moment_now or clause_2[4] is not None):
            return (SAY_a_clause_that_is,)
    holds_2 = True  # contracts.rules:55
    for clause_3 in s.metered(clauses):
        if clause_3[5] != Moment_now:
            if clause_3[6] < (fit(s.Game_turn + 1) if clause_3[5] == Moment_harvest else s.Game_turn):
                holds_2 = False
                break
    if not holds_2:
        return (SAY_a_later_clause_needs, fit(s.Game_turn + 1), s.Game_turn)
    holds_3 = True  # contracts.rules:57
    for old in s.metered(cancels):
        if not s.Contract_is_binding[old]:
            holds_3 = False
            break
    if not holds_3:
        return (SAY_only_a_contract_that,)
    parties = parties_to(s, clauses, cancels)  # contracts.rules:50
    if player not in s.weighed(parties):  # contracts.rules:60
        return (SAY_you_can_propose_only,)
    holds_4 = True  # contracts.rules:62
    for party in s.metered(parties):
        if not s.Player_is_active[party]:
            holds_4 = False
            break
    if not holds_4:
        return (SAY_every_party_must_be,)
    return None  # contracts.rules:50


def offer(s, player, clauses, cancels):  # contracts.rules:50
    insist(why_not_offer(s, player, clauses, cancels))  # <library>/requirements:1
    do_offer(s, player, clauses, cancels)  # contracts.rules:50


def do_offer(s, player, clauses, cancels):  # contracts.rules:50
    parties = parties_to(s, clauses, cancels)
    parties_2 = parties  # contracts.rules:64
    clauses_2 = clauses
    cancels_2 = cancels
    contract = s.create(FAMILY_Contract, 0)
    s.Contract_parties[contract] = parties_2
    s.Contract_clauses[contract] = clauses_2
    s.Contract_cancels[contract] = cancels_2
    s.Game_all_Contract = s.weighed(join(s.Game_all_Contract, (contract,)))
    contract_2 = contract
    s.say((SAY_proposes, player, contract_2), None)  # contracts.rules:65
    for clause in s.metered(clauses):  # contracts.rules:66
        s.say((SAY_it_4, in_words(s, clause)), None)
    for old in s.metered(cancels):  # contracts.rules:67
        s.say((SAY_it_cancels, old), None)
    add_signature(s, player, contract_2)  # contracts.rules:68


def subject(s, clause):  # contracts.rules:70
    return (SAY_it_5, clause[2], clause[3]) if clause[3] is not None else (SAY_it_6, clause[4])


def in_words(s, clause):  # contracts.rules:71
    what = subject(s, clause)  # contracts.rules:72
    if clause[5] == Moment_now:  # contracts.rules:73
        return (SAY_gives_now, clause[0], clause[1], what)
    once = (SAY_gives_at_the_of, clause[0], clause[1], what, clause[5], clause[6])  # contracts.rules:74
    if not (clause[9] or clause[8] > 1):  # contracts.rules:75
        return once
    how_long = (SAY_for_ever,) if clause[9] else (SAY_times_in_all, clause[8])  # contracts.rules:76
    return (  # contracts.rules:77
        SAY_and_every_turn, once, clause[7], (SAY_it_7,) if clause[7] == 1 else (SAY_s,), how_long
    )


def why_not_propose(s, me, clauses):  # contracts.rules:79
    if not can_offer(s, me, clauses, ()):  # contracts.rules:85
        return present(why_not_offer(s, me, clauses, ()))
    return None  # contracts.rules:79


def do_propose(s, me, clauses):  # contracts.rules:79
    count_propose(s, me)  # bots.rules:22
    count_propose_2(s, me)  # bots.rules:23
    s.say((SAY_draws_up_a_contract, me), None)  # contracts.rules:86
    offer(s, me, clauses, ())  # contracts.rules:87


def bots_on_propose(s, me, clauses):  # contracts.rules:79
    if s.times_spent(('market', 1, me)) >= 12:
        return -1
    if s.times_spent(('market', 2, me)) >= 2:
        return -1
    if s.during('market'):
        for contract in s.metered(binding(s)):
            if me in s.weighed(s.Contract_parties[contract]):
                return -1
    return 0


def list_propose(s, me, moves):  # contracts.rules:79
    for clauses in s.metered(distinct(s.weighed_whole(usual_deals(s, me)))):
        if can_offer(s, me, clauses, ()):
            moves.append(MOVES_propose[clauses])


def why_not_propose_cancelling(s, me, cancels, clauses):  # contracts.rules:89
    if not can_offer(s, me, clauses, cancels):  # contracts.rules:94
        return present(why_not_offer(s, me, clauses, cancels))
    return None  # contracts.rules:89


def do_propose_cancelling(s, me, cancels, clauses):  # contracts.rules:89
    count_propose_cancelling(s, me)  # bots.rules:22
    count_propose_cancelling_2(s, me)  # bots.rules:23
    s.say((SAY_draws_up_a_contract_2, me, cancels), None)  # contracts.rules:95
    offer(s, me, clauses, cancels)  # contracts.rules:96


def bots_on_propose_cancelling(s, me, cancels, clauses):  # contracts.rules:89
    if s.times_spent(('market', 1, me)) >= 12:
        return -1
    if s.times_spent(('market', 2, me)) >= 2:
        return -1
    return 0


def list_propose_cancelling(s, me, moves):  # contracts.rules:89
    found_2 = []
    for old in s.metered(binding(s)):
        if me in s.weighed(s.Contract_parties[old]):
            found_2.append((old,))
    for cancels in s.metered(distinct(s.weighed_whole(tuple(found_2)))):
        if can_offer(s, me, (), cancels):
            moves.append(MOVES_propose_cancelling[cancels, ()])
            if len(moves) > 100000:
                fault('`propose_cancelling` has over 100,000 legal moves here: offer fewer with `suggest`')


def why_not_draft(s, me):  # contracts.rules:98
    if len(priority(s)) <= 1:  # contracts.rules:100
        return (SAY_there_is_nobody_to,)
    return None  # contracts.rules:98


def do_draft(s, me):  # contracts.rules:98
    return do_draft__ask_choice(s, me)  # contracts.rules:102


def do_draft__ask_choice(s, me):  # contracts.rules:102
    s.stack.append((do_draft__after_choice, (me,)))
    s.questions = ((ASK_draft, me, priority(s), (SAY_who_gives_in_the,)),)
    return WAIT


def do_draft__after_choice(s, answer, saved):  # contracts.rules:102
    (me,) = saved
    if answer is not AGAIN:
        return do_draft__with_choice(s, me, answer)
    return do_draft__ask_choice(s, me)


def do_draft__with_choice(s, me, answer):  # contracts.rules:102
    s.stack.append((do_draft__after_draft_clause, (me,)))
    return draft_clause(s, me, answer)


def do_draft__after_draft_clause(s, value, saved):  # contracts.rules:102
    (me,) = saved
    clauses = (value,)
    return do_draft__loop(s, me, clauses)  # contracts.rules:103


def do_draft__loop(s, me, clauses):  # contracts.rules:103
    s.charge()
    return do_draft__ask_choice_2(s, me, clauses)  # contracts.rules:104


def do_draft__after_loop(s, me, clauses):  # contracts.rules:103
    if can_offer(s, me, clauses, ()):  # contracts.rules:107
        offer(s, me, clauses, ())
    else:
        s.say((SAY_you_can_propose_only_2,), seat_mask((me,)))  # contracts.rules:108


def do_draft__ask_choice_2(s, me, clauses):  # contracts.rules:104
    s.stack.append((do_draft__after_choice_2, (me, clauses)))
    s.questions = ((ASK_draft_2, me, priority(s), (SAY_who_gives_in_the_2,)),)
    return WAIT


def do_draft__after_choice_2(s, answer, saved):  # contracts.rules:104
    (me, clauses) = saved
    if answer is not AGAIN:
        return do_draft__with_choice_2(s, answer, me, clauses)
    return do_draft__ask_choice_2(s, me, clauses)


def do_draft__with_choice_2(s, answer, me, clauses):  # contracts.rules:104
    giver = answer
    if giver is None:  # contracts.rules:105
        return do_draft__after_loop(s, me, clauses)  # contracts.rules:103
    s.stack.append((do_draft__after_draft_clause_2, (clauses, me)))  # contracts.rules:106
    return draft_clause(s, me, present(giver))


def do_draft__after_draft_clause_2(s, amount, saved):  # contracts.rules:106
    (clauses, me) = saved
    clauses = s.weighed(join(clauses, (amount,)))
    return do_draft__loop(s, me, clauses)  # contracts.rules:103


def bots_on_draft(s, me):  # contracts.rules:98
    return -1


def list_draft(s, me, moves):  # contracts.rules:98
    if len(priority(s)) > 1:
        moves.append(MOVE_draft)


def draft_clause(s, author, from_2):  # contracts.rules:110
    return draft_clause__ask_choice(s, author, from_2)  # contracts.rules:111


def draft_clause__ask_choice(s, author, from_2):  # contracts.rules:111
    s.stack.append((draft_clause__after_choice, (author, from_2)))
    s.questions = ((ASK_draft_clause, author, without(s.weighed(priority(s)), from_2), (SAY_who_receives,)),)
    return WAIT


def draft_clause__after_choice(s, answer, saved):  # contracts.rules:111
    (author, from_2) = saved
    if answer is not AGAIN:
        return draft_clause__with_choice(s, answer, author, from_2)
    return draft_clause__ask_choice(s, author, from_2)


def draft_clause__with_choice(s, answer, author, from_2):  # contracts.rules:111
    to = answer
    if len(s.Game_all_Asset) > 0:  # contracts.rules:112
        return draft_clause__ask_choice_2(s, author, from_2, to)
    else:
        result = None
        return draft_clause__after_if(s, result, author, from_2, to)


def draft_clause__ask_choice_2(s, author, from_2, to):  # contracts.rules:112
    s.stack.append((draft_clause__after_choice_2, (author, from_2, to)))
    s.questions = ((ASK_draft_clause_2, author, s.Game_all_Asset, (SAY_which_planet_or_chart,)),)
    return WAIT


def draft_clause__after_if(s, result, author, from_2, to):  # contracts.rules:112
    asset = result
    if asset is not None:  # contracts.rules:113
        result_2 = None
        return draft_clause__after_if_2(s, result_2, asset, author, from_2, to)
    else:
        return draft_clause__ask_choice_3(s, author, asset, from_2, to)


def draft_clause__after_choice_2(s, answer, saved):  # contracts.rules:112
    (author, from_2, to) = saved
    if answer is not AGAIN:
        return draft_clause__with_choice_2(s, answer, author, from_2, to)
    return draft_clause__ask_choice_2(s, author, from_2, to)


def draft_clause__with_choice_2(s, answer, author, from_2, to):  # contracts.rules:112
    result = answer
    return draft_clause__after_if(s, result, author, from_2, to)


def draft_clause__after_if_2(s, result, asset, author, from_2, to):  # contracts.rules:113
    good = result
    if asset is not None:  # contracts.rules:114
        result_2 = 1
        return draft_clause__after_if_3(s, result_2, author, from_2, to, good, asset)
    else:
        return draft_clause__ask_choice_4(s, author, from_2, to, good, asset)


def draft_clause__ask_choice_3(s, author, asset, from_2, to):  # contracts.rules:113
    s.stack.append((draft_clause__after_choice_3, (asset, author, from_2, to)))
    s.questions = ((ASK_draft_clause_3, author, LIST_OF_GOOD_3, (SAY_which_good,)),)
    return WAIT


def draft_clause__after_choice_3(s, answer, saved):  # contracts.rules:113
    (asset, author, from_2, to) = saved
    if answer is not AGAIN:
        return draft_clause__with_choice_3(s, answer, asset, author, from_2, to)
    return draft_clause__ask_choice_3(s, author, asset, from_2, to)


def draft_clause__with_choice_3(s, answer, asset, author, from_2, to):  # contracts.rules:113
    result = answer
    return draft_clause__after_if_2(s, result, asset, author, from_2, to)


def draft_clause__after_if_3(s, result, author, from_2, to, good, asset):  # contracts.rules:114
    amount = result
    return draft_clause__ask_choice_5(s, author, from_2, to, amount, good, asset)  # contracts.rules:115


def draft_clause__ask_choice_4(s, author, from_2, to, good, asset):  # contracts.rules:114
    s.stack.append((draft_clause__after_choice_4, (author, from_2, to, good, asset)))
    s.questions = ((ASK_draft_clause_4, author, s.metered(span(1, 2000)), (SAY_how_much,)),)
    return WAIT


def draft_clause__after_choice_4(s, answer, saved):  # contracts.rules:114
    (author, from_2, to, good, asset) = saved
    if answer is not AGAIN:
        return draft_clause__with_choice_4(s, answer, author, from_2, to, good, asset)
    return draft_clause__ask_choice_4(s, author, from_2, to, good, asset)


def draft_clause__with_choice_4(s, answer, author, from_2, to, good, asset):  # contracts.rules:114
    result = answer
    return draft_clause__after_if_3(s, result, author, from_2, to, good, asset)


def draft_clause__ask_choice_5(s, author, from_2, to, amount, good, asset):  # contracts.rules:115
    s.stack.append((draft_clause__after_choice_5, (from_2, to, amount, good, asset, author)))
    s.questions = ((ASK_draft_clause_5, author, LIST_OF_MOMENT, (SAY_when_is_it_due,)),)
    return WAIT


def draft_clause__after_choice_5(s, answer, saved):  # contracts.rules:115
    (from_2, to, amount, good, asset, author) = saved
    if answer is not AGAIN:
        return draft_clause__with_choice_5(s, answer, from_2, to, amount, good, asset, author)
    return draft_clause__ask_choice_5(s, author, from_2, to, amount, good, asset)


def draft_clause__with_choice_5(s, answer, from_2, to, amount, good, asset, author):  # contracts.rules:115
    due = answer
    if due == Moment_now:  # contracts.rules:116
        return (from_2, to, amount, good, asset, Moment_now, 0, 1, 1, False)
    return draft_clause__ask_choice_6(s, author, due, asset, from_2, to, amount, good)  # contracts.rules:117


def draft_clause__ask_choice_6(s, author, due, asset, from_2, to, amount, good):  # contracts.rules:117
    s.stack.append((draft_clause__after_choice_6, (asset, from_2, to, amount, good, due, author)))
    s.questions = (
        (
            ASK_draft_clause_6, author,
            s.metered(span(fit(s.Game_turn + 1) if due == Moment_harvest else s.Game_turn, fit(s.Game_turn + 30))),
            (SAY_in_which_turn,)
        ),
    )
    return WAIT


def draft_clause__after_choice_6(s, answer, saved):  # contracts.rules:117
    (asset, from_2, to, amount, good, due, author) = saved
    if answer is not AGAIN:
        return draft_clause__with_choice_6(s, answer, asset, from_2, to, amount, good, due, author)
    return draft_clause__ask_choice_6(s, author, due, asset, from_2, to, amount, good)


def draft_clause__with_choice_6(s, answer, asset, from_2, to, amount, good, due, author):  # contracts.rules:117
    first_turn = answer
    if asset is not None:  # contracts.rules:118
        result = 1
        return draft_clause__after_if_4(s, result, from_2, to, amount, good, asset, due, first_turn, author)
    else:
        return draft_clause__ask_choice_7(s, author, from_2, to, amount, good, asset, due, first_turn)


def draft_clause__after_if_4(  # contracts.rules:118
    s, result, from_2, to, amount, good, asset, due, first_turn, author
):
    times = result
    if times == 1:  # contracts.rules:119
        result_2 = 1
        return draft_clause__after_if_5(s, result_2, from_2, to, amount, good, asset, due, first_turn, times)
    else:
        return draft_clause__ask_choice_8(s, author, from_2, to, amount, good, asset, due, first_turn, times)


def draft_clause__ask_choice_7(s, author, from_2, to, amount, good, asset, due, first_turn):  # contracts.rules:118
    s.stack.append((draft_clause__after_choice_7, (from_2, to, amount, good, asset, due, first_turn, author)))
    s.questions = ((ASK_draft_clause_7, author, LIST_OF_NUMBER_6, (SAY_how_many_times_say,)),)
    return WAIT


def draft_clause__after_choice_7(s, answer, saved):  # contracts.rules:118
    (from_2, to, amount, good, asset, due, first_turn, author) = saved
    if answer is not AGAIN:
        return draft_clause__with_choice_7(s, answer, from_2, to, amount, good, asset, due, first_turn, author)
    return draft_clause__ask_choice_7(s, author, from_2, to, amount, good, asset, due, first_turn)


def draft_clause__with_choice_7(  # contracts.rules:118
    s, answer, from_2, to, amount, good, asset, due, first_turn, author
):
    result = answer
    return draft_clause__after_if_4(s, result, from_2, to, amount, good, asset, due, first_turn, author)


def draft_clause__after_if_5(s, result, from_2, to, amount, good, asset, due, first_turn, times):  # contracts.rules:119
    every = result
    return (  # contracts.rules:120
        from_2, to, amount, good, asset, due, first_turn, every, times if times is not None else 1, times is None
    )


def draft_clause__ask_choice_8(  # contracts.rules:119
    s, author, from_2, to, amount, good, asset, due, first_turn, times
):
    s.stack.append((draft_clause__after_choice_8, (from_2, to, amount, good, asset, due, first_turn, times, author)))
    s.questions = ((ASK_draft_clause_8, author, LIST_OF_NUMBER_7, (SAY_every_how_many_turns,)),)
    return WAIT


def draft_clause__after_choice_8(s, answer, saved):  # contracts.rules:119
    (from_2, to, amount, good, asset, due, first_turn, times, author) = saved
    if answer is not AGAIN:
        return draft_clause__with_choice_8(s, answer, from_2, to, amount, good, asset, due, first_turn, times)
    return draft_clause__ask_choice_8(s, author, from_2, to, amount, good, asset, due, first_turn, times)


def draft_clause__with_choice_8(  # contracts.rules:119
    s, answer, from_2, to, amount, good, asset, due, first_turn, times
):
    result = answer
    return draft_clause__after_if_5(s, result, from_2, to, amount, good, asset, due, first_turn, times)


def due_now(s, contract):  # contracts.rules:122
    found_2 = []
    for clause in s.metered(s.Contract_clauses[contract]):
        if clause[5] == Moment_now:
            found_2.append(clause)
    return tuple(found_2)


def why_not_sign(s, me, contract):  # contracts.rules:124
    if not (  # contracts.rules:129
        contract in s.weighed(proposals(s))
        and me in s.weighed(difference(s.weighed(s.Contract_parties[contract]), s.weighed(s.Contract_signed[contract])))
    ):
        return (SAY_is_not_waiting_for, contract)
    result = (  # contracts.rules:131
        len(
            without(
                s.weighed(difference(s.weighed(s.Contract_parties[contract]), s.weighed(s.Contract_signed[contract]))),
                me
            )
        )
        > 0
    )
    if not result:
        found_2 = False
        for party in s.metered(s.Contract_parties[contract]):
            if is_short(s, party, due_now(s, contract)):
                found_2 = True
                break
        result = not found_2
    if not result:
        return (SAY_not_every_party_can, contract)
    return None  # contracts.rules:124


def do_sign(s, me, contract):  # contracts.rules:124
    count_sign(s, me)  # bots.rules:22
    s.say((SAY_signs, me, contract), None)  # contracts.rules:133
    add_signature(s, me, contract)  # contracts.rules:134


def bots_on_sign(s, me, contract):  # contracts.rules:124
    if s.times_spent(('market', 1, me)) >= 12:
        return -1
    return 0


def list_sign(s, me, moves):  # contracts.rules:124
    for contract in s.metered(proposals(s)):
        if me in s.weighed(difference(s.weighed(s.Contract_parties[contract]), s.weighed(s.Contract_signed[contract]))):
            result = (
                len(
                    without(
                        s.weighed(
                            difference(s.weighed(s.Contract_parties[contract]), s.weighed(s.Contract_signed[contract]))
                        ),
                        me
                    )
                )
                > 0
            )
            if not result:
                found_2 = False
                for party in s.metered(s.Contract_parties[contract]):
                    if is_short(s, party, due_now(s, contract)):
                        found_2 = True
                        break
                result = not found_2
            if result:
                moves.append(MOVES_sign[contract])


def add_signature(s, player, contract):  # contracts.rules:136
    s.Contract_signed[contract] = s.weighed(join(s.Contract_signed[contract], (player,)))  # contracts.rules:137
    for clause in s.metered(s.Contract_clauses[contract]):  # contracts.rules:138
        it = clause[4]
        if (
            it is not None
            and it >= 0
            and (it - 0) % 6 in LIST_OF_NUMBER_4
            and s.Asset_owner[clause[4]] in s.weighed(s.Contract_signed[contract])
        ):
            s.reveal(FAMILY_Asset, present(clause[4]), seat_mask((clause[1],)))  # contracts.rules:139
    if len(s.Contract_signed[contract]) < len(s.Contract_parties[contract]):  # contracts.rules:140
        return
    s.say((SAY_binds, contract), None)  # contracts.rules:141
    s.Contract_signed_on[contract] = s.Game_turn  # contracts.rules:142
    s.Contract_is_binding[contract] = True  # contracts.rules:143
    s.Contract_executed[contract] = due_now(s, contract)  # contracts.rules:144
    for old in s.metered(s.Contract_cancels[contract]):  # contracts.rules:145
        s.Contract_is_binding[old] = False
    execute(s, due_now(s, contract))  # contracts.rules:146


def why_not_decline(s, me, contract):  # contracts.rules:148
    if not (  # contracts.rules:151
        contract in s.weighed(proposals(s)) and me in s.weighed(s.Contract_parties[contract])
    ):
        return (SAY_is_not_a_proposal, contract)
    return None  # contracts.rules:148


def do_decline(s, me, contract):  # contracts.rules:148
    count_decline(s, me)  # bots.rules:22
    s.say((SAY_ends_the_proposal_of, me, contract), None)  # contracts.rules:153
    removed = contract  # contracts.rules:154
    s.Game_all_Contract = without(s.weighed(s.Game_all_Contract), removed)


def bots_on_decline(s, me, contract):  # contracts.rules:148
    if s.times_spent(('market', 1, me)) >= 12:
        return -1
    return 0


def list_decline(s, me, moves):  # contracts.rules:148
    for contract in s.metered(proposals(s)):
        if me in s.weighed(s.Contract_parties[contract]):
            moves.append(MOVES_decline[contract])


def net(s, player, good, clauses):  # contracts.rules:158
    total = 0
    for clause in s.metered(clauses):
        if clause[3] == good:
            total = total + fit(clause[2] * (1 if clause[1] == player else -1 if clause[0] == player else 0))
    return fit(total)


def would_hold(s, player, asset, clauses):  # contracts.rules:161
    total = 0  # contracts.rules:162
    for clause in s.metered(clauses):
        if clause[4] == asset:
            total = total + (1 if clause[1] == player else -1 if clause[0] == player else 0)
    return fit((1 if s.Asset_owner[asset] == player else 0) + fit(total))


def is_short(s, player, clauses):  # contracts.rules:164
    for clause in s.metered(clauses):  # contracts.rules:167
        if clause[0] == player:
            if clause[3] is not None:  # contracts.rules:168
                if (  # contracts.rules:169
                    net(s, player, present(clause[3]), clauses) < min(0, fit(-s.Player_stock[player * 7 + clause[3]]))
                ):
                    return True
            else:
                found_2 = []  # contracts.rules:171
                for other in s.metered(clauses):
                    if other[4] == clause[4]:
                        found_2.append(other[0])
                givers = tuple(found_2)
                if (  # contracts.rules:172
                    would_hold(s, player, present(clause[4]), clauses) < 0
                    or s.Asset_owner[clause[4]] not in s.weighed(givers)
                    or player in s.weighed(without(s.weighed(givers), player))
                ):
                    return True
    return False  # contracts.rules:173


def execute(s, clauses):  # contracts.rules:175
    found_2 = []  # contracts.rules:176
    for clause in s.metered(clauses):
        if clause[4] is not None and would_hold(s, clause[1], present(clause[4]), clauses) > 0:
            found_2.append(clause)
    moved = tuple(found_2)
    for clause_2 in s.metered(moved):  # contracts.rules:177
        owner = present(clause_2[4])
        s.Asset_owner[owner] = clause_2[1]
    for clause_3 in s.metered(clauses):  # contracts.rules:178
        if clause_3[3] is not None:  # contracts.rules:179
            hand_over(s, clause_3[0], clause_3[1], clause_3[2], present(clause_3[3]))
        s.say((SAY_hands, clause_3[0], clause_3[1], subject(s, clause_3)), None)  # contracts.rules:180


def instalments_by(s, clause, last):  # contracts.rules:182
    if last < clause[6]:  # contracts.rules:183
        return 0
    so_far = fit((last - clause[6]) // clause[7] + 1)  # contracts.rules:184
    return so_far if clause[9] else min(so_far, clause[8])  # contracts.rules:185


def falling_due(s, contract, moment):  # contracts.rules:187
    found_2 = []
    for clause in s.metered(s.Contract_clauses[contract]):
        if (
            clause[5] == moment
            and instalments_by(s, clause, s.Game_turn) > instalments_by(s, clause, fit(s.Game_turn - 1))
        ):
            found_2.append(clause)
    return tuple(found_2)


def sound_contracts(s):  # contracts.rules:189
    found_2 = []
    for contract in s.metered(binding(s)):
        found_3 = False
        for party in s.metered(s.Contract_parties[contract]):
            if s.Player_is_failing[party]:
                found_3 = True
                break
        if not found_3:
            found_2.append(contract)
    return tuple(found_2)


def batch(s, moment):  # contracts.rules:190
    found_2 = []
    for contract in s.metered(sound_contracts(s)):
        for clause in s.metered(falling_due(s, contract, moment)):
            found_2.append(clause)
    return tuple(found_2)


def settle(s, moment):  # contracts.rules:192
    return settle__loop(s, moment)  # contracts.rules:196


def settle__loop(s, moment):  # contracts.rules:196
    s.charge()
    player_list = s.metered(priority(s))  # contracts.rules:197
    player_place = 0
    return settle__each_player(s, player_place, player_list, moment)


def settle__after_loop(s, moment):  # contracts.rules:196
    execute(s, batch(s, moment))  # contracts.rules:202
    for contract in s.metered(sound_contracts(s)):  # contracts.rules:203
        amount = falling_due(s, contract, moment)  # contracts.rules:204
        s.Contract_executed[contract] = s.weighed(join(s.Contract_executed[contract], amount))
        s.Contract_settled_on[contract * 3 + moment] = s.Game_turn  # contracts.rules:205
    return wind_up_failures(s)  # contracts.rules:206


def settle__loop_again(s, moment):  # contracts.rules:196
    s.stack.append((settle__loop_resumed, (moment,)))
    return None


def settle__loop_resumed(s, _, saved):  # contracts.rules:196
    (moment,) = saved
    return settle__loop(s, moment)


def settle__each_player(s, player_place, player_list, moment):  # contracts.rules:197
    if player_place == len(player_list):
        return settle__after_each_player(s, moment)
    player = player_list[player_place]
    player_place = player_place + 1
    if is_short(s, player, batch(s, moment)):
        s.stack.append((settle__after_shortfall, (player_place, player_list, moment)))
        return shortfall(s, player, moment)
    else:
        return settle__each_player_again(s, player_place, player_list, moment)


def settle__after_each_player(s, moment):  # contracts.rules:197
    found_2 = []  # contracts.rules:198
    for player in s.metered(priority(s)):
        if is_short(s, player, batch(s, moment)):
            found_2.append(player)
    failing = tuple(found_2)
    if len(failing) <= 0:  # contracts.rules:199
        return settle__after_loop(s, moment)  # contracts.rules:196
    for player_2 in s.metered(failing):  # contracts.rules:200
        s.Player_is_failing[player_2] = True
    return settle__loop_again(s, moment)  # contracts.rules:196


def settle__after_shortfall(s, _, saved):  # contracts.rules:197
    (player_place, player_list, moment) = saved
    return settle__each_player_again(s, player_place, player_list, moment)


def settle__each_player_again(s, player_place, player_list, moment):  # contracts.rules:197
    s.stack.append((settle__each_player_resumed, (player_place, player_list, moment)))
    return None


def settle__each_player_resumed(s, _, saved):  # contracts.rules:197
    (player_place, player_list, moment) = saved
    return settle__each_player(s, player_place, player_list, moment)


def shortfall(s, player, moment):  # contracts.rules:208
    s.renew('shortfall')
    s.enter('shortfall')
    return shortfall__loop(s, player, moment)  # contracts.rules:209


def shortfall__loop(s, player, moment):  # contracts.rules:209
    s.charge()
    return shortfall__ask_action(s, player, moment)  # contracts.rules:210


def shortfall__ask_action(s, player, moment):  # contracts.rules:210
    s.stack.append((shortfall__after_action, (player, moment)))
    s.questions = (
        (
            ASK_shortfall, player, None,
            (
                SAY_what_is_due_at,
                (SAY_you_cannot_cover,) if is_short(s, player, batch(s, moment)) else (SAY_you_now_cover,), moment
            )
        ),
    )
    return WAIT


def shortfall__after_action(s, outcome, saved):  # contracts.rules:210
    (player, moment) = saved
    if outcome is not AGAIN:
        return shortfall__loop(s, player, moment)  # contracts.rules:209
    return shortfall__ask_action(s, player, moment)  # contracts.rules:210


def menu_of_shortfall(s, me):  # contracts.rules:210
    moves = []
    list_buy(s, me, moves)  # market.rules:23
    list_sell(s, me, moves)  # market.rules:36
    list_face_creditors(s, me, moves)  # contracts.rules:212
    list_join(s, me, moves)  # turn.rules:25
    return moves  # contracts.rules:210


def why_not_face_creditors(s, me):  # contracts.rules:212
    return None


def do_face_creditors(s, me):  # contracts.rules:212
    s.say((SAY_has_finished_trading, me), None)  # contracts.rules:213
    return s.leave('shortfall')  # contracts.rules:214


def list_face_creditors(s, me, moves):  # contracts.rules:212
    moves.append(MOVE_face_creditors)


def unpaid(s, contract, clause):  # contracts.rules:216
    if clause[5] == Moment_now:  # contracts.rules:217
        return 0
    return (  # contracts.rules:218
        1000000
        if clause[9]
        else fit(clause[8] - instalments_by(s, clause, s.Contract_settled_on[contract * 3 + clause[5]]))
    )


def tidy_contracts(s):  # contracts.rules:220
    for contract in s.metered(binding(s)):  # contracts.rules:221
        holds = True
        for clause in s.metered(s.Contract_clauses[contract]):
            if unpaid(s, contract, clause) != 0:
                holds = False
                break
        if holds:
            s.Contract_is_binding[contract] = False
    for contract_2 in s.metered(s.Game_all_Contract):  # contracts.rules:222
        if not s.Contract_is_binding[contract_2]:
            found_2 = s.Contract_signed_on[contract_2]
            if (found_2 if found_2 is not None else -2) <= s.Game_turn - 2:
                removed = contract_2  # contracts.rules:223
                s.Game_all_Contract = without(s.weighed(s.Game_all_Contract), removed)


def contracts_bind_active_lords(s):  # contracts.rules:225
    holds = True
    for contract in s.metered(binding(s)):
        for party in s.metered(s.Contract_parties[contract]):
            if not s.Player_is_active[party]:
                holds = False
                break
        if not holds:
            break
    return holds


def whole_game(s):  # game.rules:1
    s.stack.append((whole_game__after_setup, ()))  # turn.rules:8
    return setup(s)


def whole_game__after_setup(s, _, saved):  # turn.rules:8
    s.stack.append((whole_game__after_play, ()))  # turn.rules:49
    return play(s)


def whole_game__after_play(s, _, saved):  # turn.rules:49
    return s.finish((), None)  # game.rules:1


def viewers_of_Chart_leads_to(s, this):  # goods.rules:51
    found_2 = []
    item_2 = s.Asset_owner[this]
    if item_2 is not None:
        found_2.append(item_2)
    return tuple(found_2)


def planets(s, player):  # goods.rules:63
    found_2 = []
    for planet in s.metered(s.Game_all_Planet):
        if s.Asset_owner[planet] == player:
            found_2.append(planet)
    return tuple(found_2)


def charts(s, player):  # goods.rules:64
    found_2 = []
    for chart in s.metered(s.Game_all_Chart):
        if s.Asset_owner[chart] == player:
            found_2.append(chart)
    return tuple(found_2)


def planets_of(s, player, industry):  # goods.rules:65
    found_2 = []
    for planet in s.metered(planets(s, player)):
        if s.Planet_industry[planet] == industry:
            found_2.append(planet)
    return tuple(found_2)


def why_not_pay(s, player, amount, good):  # goods.rules:67
    if amount > s.Player_stock[player * 7 + good]:  # goods.rules:68
        return (SAY_that_takes_and_you, amount, good, s.Player_stock[player * 7 + good])
    return None  # goods.rules:67


def do_pay(s, player, amount, good):  # goods.rules:67
    s.Player_stock[player * 7 + good] = fit(s.Player_stock[player * 7 + good] - amount)  # goods.rules:70


def pay(s, player, amount, good):  # goods.rules:67
    insist(why_not_pay(s, player, amount, good))  # <library>/requirements:1
    do_pay(s, player, amount, good)  # goods.rules:67


def hand_over(s, from_2, to, amount, good):  # goods.rules:72
    s.Player_stock[from_2 * 7 + good] = fit(s.Player_stock[from_2 * 7 + good] - amount)  # goods.rules:73
    s.Player_stock[to * 7 + good] = fit(s.Player_stock[to * 7 + good] + amount)  # goods.rules:74


def found(s, player, industry):  # goods.rules:76
    industry_2 = industry  # goods.rules:77
    owner = player
    planet = s.create(FAMILY_Asset, industry_2)
    s.Planet_industry[planet] = industry_2
    s.Asset_owner[planet] = owner
    s.Game_all_Planet = s.weighed(join(s.Game_all_Planet, (planet,)))
    s.Game_all_Asset = s.weighed(join(s.Game_all_Asset, (planet,)))
    planet_2 = planet
    s.say((SAY_gains_the_planet, player, planet_2), None)  # goods.rules:78


def destroy(s, asset):  # goods.rules:80
    s.Asset_owner[asset] = None  # goods.rules:81
    removed = asset  # goods.rules:82
    s.Game_all_Asset = without(s.weighed(s.Game_all_Asset), removed)
    s.Game_all_Planet = without(s.weighed(s.Game_all_Planet), removed)
    s.Game_all_Chart = without(s.weighed(s.Game_all_Chart), removed)


def nothing_is_overdrawn(s):  # goods.rules:84
    holds = True  # goods.rules:85
    for player in s.metered(s.Game_all_Player):
        for good in LIST_OF_GOOD_3:
            if good != Prestige or True:
                if s.Player_stock[player * 7 + good] < 0:
                    holds = False
                    break
        if not holds:
            break
    return holds


def only_active_lords_hold_property(s):  # goods.rules:86
    holds = True
    for asset in s.metered(s.Game_all_Asset):
        if not (s.Asset_owner[asset] is not None and s.Player_is_active[s.Asset_owner[asset]]):
            holds = False
            break
    result = holds
    if result:
        holds_2 = True
        for player in s.metered(s.Game_all_Player):
            if not s.Player_is_active[player]:
                for good in LIST_OF_GOOD_4:
                    if s.Player_stock[player * 7 + good] != 0:
                        holds_2 = False
                        break
                if not holds_2:
                    break
        result = holds_2
    return result


def market(s):  # market.rules:8
    s.renew('market')
    s.enter('market')
    s.Game_passes = 0  # market.rules:12
    return market__loop(s)  # market.rules:13


def market__loop(s):  # market.rules:13
    s.charge()
    if s.Game_passes >= len(priority(s)):
        return
    player_list = s.metered(priority(s))  # market.rules:14
    player_place = 0
    return market__each_player(s, player_place, player_list)


def market__loop_again(s):  # market.rules:13
    s.stack.append((market__loop_resumed, ()))
    return None


def market__loop_resumed(s, _, saved):  # market.rules:13
    return market__loop(s)


def market__each_player(s, player_place, player_list):  # market.rules:14
    if player_place == len(player_list):
        return market__loop_again(s)  # market.rules:13
    player = player_list[player_place]  # market.rules:14
    player_place = player_place + 1
    if s.Player_is_active[player] and s.Game_passes < len(priority(s)):
        before = s.Game_passes  # market.rules:15
        return market__ask_action(s, player, before, player_place, player_list)  # market.rules:16
    else:
        return market__each_player_again(s, player_place, player_list)  # market.rules:14


def market__each_player_again(s, player_place, player_list):  # market.rules:14
    s.stack.append((market__each_player_resumed, (player_place, player_list)))
    return None


def market__each_player_resumed(s, _, saved):  # market.rules:14
    (player_place, player_list) = saved
    return market__each_player(s, player_place, player_list)


def market__ask_action(s, player, before, player_place, player_list):  # market.rules:16
    s.stack.append((market__after_action, (before, player_place, player_list, player)))
    s.questions = ((ASK_market, player, None, (SAY_the_market_is_open, s.Player_stock[player * 7 + Money])),)
    return WAIT


def market__after_action(s, outcome, saved):  # market.rules:16
    (before, player_place, player_list, player) = saved
    if outcome is not AGAIN:
        return market__with_action(s, before, player_place, player_list)
    return market__ask_action(s, player, before, player_place, player_list)


def market__with_action(s, before, player_place, player_list):  # market.rules:16
    if s.Game_passes == before:  # market.rules:17
        s.Game_passes = 0
    return market__each_player_again(s, player_place, player_list)  # market.rules:14


def menu_of_market(s, me):  # market.rules:16
    moves = []
    list_pass(s, me, moves)  # market.rules:19
    list_buy(s, me, moves)  # market.rules:23
    list_sell(s, me, moves)  # market.rules:36
    list_explore(s, me, moves)  # market.rules:51
    list_colonize(s, me, moves)  # market.rules:73
    list_propose(s, me, moves)  # contracts.rules:79
    list_propose_cancelling(s, me, moves)  # contracts.rules:89
    list_draft(s, me, moves)  # contracts.rules:98
    list_sign(s, me, moves)  # contracts.rules:124
    list_decline(s, me, moves)  # contracts.rules:148
    list_meet(s, me, moves)  # missions.rules:69
    list_declare_bankruptcy(s, me, moves)  # bankruptcy.rules:21
    list_join(s, me, moves)  # turn.rules:25
    return moves  # market.rules:16


def why_not_pass(s, me):  # market.rules:19
    return None


def do_pass(s, me):  # market.rules:19
    s.say((SAY_passes, me), None)  # market.rules:20
    s.Game_passes = fit(s.Game_passes + 1)  # market.rules:21


def list_pass(s, me, moves):  # market.rules:19
    moves.append(MOVE_pass)


def why_not_buy(s, me, good, amount):  # market.rules:23
    if GOOD_PRICE[good] is None:  # market.rules:28
        return (SAY_the_league_does_not, good)
    if not 1 <= amount <= fit(s.Player_stock[me * 7 + Money] // max(1, present(GOOD_PRICE[good]))):  # market.rules:30
        return (SAY_costs_each_and_you, good, GOOD_PRICE[good], s.Player_stock[me * 7 + Money])
    if fit(amount * present(GOOD_PRICE[good])) > s.Player_stock[me * 7 + Money]:  # market.rules:32
        return why_not_pay(s, me, fit(amount * present(GOOD_PRICE[good])), Money)
    return None  # market.rules:23


def do_buy(s, me, good, amount):  # market.rules:23
    do_pay(s, me, fit(amount * present(GOOD_PRICE[good])), Money)  # market.rules:32
    count_buy(s, me)  # bots.rules:22
    count_buy_2(s, me)  # bots.rules:24
    count_buy_3(s, me)  # bots.rules:25
    s.Player_stock[me * 7 + good] = fit(s.Player_stock[me * 7 + good] + amount)  # market.rules:33
    s.say(  # market.rules:34
        (SAY_buys_from_the_league, me, amount, good, fit(amount * present(GOOD_PRICE[good]))), None
    )


def bots_on_buy(s, me, good, amount):  # market.rules:23
    if s.times_spent(('market', 1, me)) >= 12:
        return -1
    if s.times_spent(('shortfall', 3, me)) >= 3:
        return -1
    if s.times_spent(('taxation', 4, me)) >= 3:
        return -1
    if s.during('market'):
        for contract in s.metered(binding(s)):
            if me in s.weighed(s.Contract_parties[contract]):
                return -1
    if (
        s.during('market')
        and s.Player_stock[me * 7 + Money] - fit(amount * present(GOOD_PRICE[good])) < fit(2 * reserve(s, me, Money))
    ):
        return -1
    if (
        s.during('taxation')
        and (good != TAX_GOOD[s.Game_tax] or fit(s.Player_stock[me * 7 + good] + amount) != s.Game_tax_owed)
    ):
        return -1
    return 0


def list_buy(s, me, moves):  # market.rules:23
    for good in s.metered(LIST_OF_GOOD_3):
        if GOOD_PRICE[good] is not None:
            for amount in s.metered(span(1, fit(s.Player_stock[me * 7 + Money] // max(1, present(GOOD_PRICE[good]))))):
                if fit(amount * present(GOOD_PRICE[good])) <= s.Player_stock[me * 7 + Money]:
                    moves.append(MOVES_buy[good, amount])
                    if len(moves) > 100000:
                        fault('`buy` has over 100,000 legal moves here: offer fewer with `suggest`')


def why_not_sell(s, me, good, amount):  # market.rules:36
    if GOOD_PRICE[good] is None:  # market.rules:40
        return (SAY_the_league_does_not_2, good)
    if not 1 <= amount <= s.Player_stock[me * 7 + good]:  # market.rules:42
        return (SAY_you_have, s.Player_stock[me * 7 + good], good)
    return None  # market.rules:36


def do_sell(s, me, good, amount):  # market.rules:36
    do_sell_to_league(s, me, amount, good)  # market.rules:44
    count_sell(s, me)  # bots.rules:22
    count_sell_2(s, me)  # bots.rules:24
    count_sell_3(s, me)  # bots.rules:25
    s.say((SAY_sells_to_the_league, me, amount, good, fit(amount * GOOD_LOW[good])), None)  # market.rules:45


def bots_on_sell(s, me, good, amount):  # market.rules:36
    if s.times_spent(('market', 1, me)) >= 12:
        return -1
    if s.times_spent(('shortfall', 3, me)) >= 3:
        return -1
    if s.times_spent(('taxation', 4, me)) >= 3:
        return -1
    if s.during('market') and s.Player_stock[me * 7 + good] - amount < reserve(s, me, good):
        return -1
    if s.during('taxation') and (good == TAX_GOOD[s.Game_tax] or can_pay_tax(s, me)):
        return -1
    return 0


def list_sell(s, me, moves):  # market.rules:36
    for good in s.metered(LIST_OF_GOOD_3):
        if GOOD_PRICE[good] is not None:
            for amount in s.metered(span(1, s.Player_stock[me * 7 + good])):
                moves.append(MOVES_sell[good, amount])
                if len(moves) > 100000:
                    fault('`sell` has over 100,000 legal moves here: offer fewer with `suggest`')


def do_sell_to_league(s, player, amount, good):  # market.rules:47
    sell_to_league(s, player, amount, good)


def sell_to_league(s, player, amount, good):  # market.rules:47
    pay(s, player, amount, good)  # market.rules:48
    s.Player_stock[player * 7 + Money] = fit(  # market.rules:49
        s.Player_stock[player * 7 + Money] + fit(amount * GOOD_LOW[good])
    )


def why_not_explore(s, me):  # market.rules:51
    if 1 > s.Player_stock[me * 7 + Fleets]:  # market.rules:59
        return why_not_pay(s, me, 1, Fleets)
    return None  # market.rules:51


def do_explore(s, me):  # market.rules:51
    do_pay(s, me, 1, Fleets)  # market.rules:59
    count_explore(s, me)  # bots.rules:22
    s.Player_exploring[me] = fit(s.Player_exploring[me] + 1)  # market.rules:60
    s.say((SAY_sends_a_fleet_exploring, me), None)  # market.rules:61


def bots_on_explore(s, me):  # market.rules:51
    if s.times_spent(('market', 1, me)) >= 12:
        return -1
    return 0


def list_explore(s, me, moves):  # market.rules:51
    if 1 <= s.Player_stock[me * 7 + Fleets]:
        moves.append(MOVE_explore)


def return_fleets(s, player):  # market.rules:63
    return return_fleets__loop(s, player)  # market.rules:64


def return_fleets__loop(s, player):  # market.rules:64
    s.charge()
    if s.Player_exploring[player] <= 0:
        return
    s.stack.append((return_fleets__after_chance, (player,)))  # market.rules:65
    return s.chance(ASK_return_fleets, (1, 20))


def return_fleets__after_chance(s, value, saved):  # market.rules:65
    (player,) = saved
    if value:
        s.say((SAY_one_of_s_fleets, player), None)  # market.rules:66
        return return_fleets__after_if(s, player)  # market.rules:65
    else:
        s.stack.append((return_fleets__after_chance_2, (player,)))  # market.rules:68
        return s.pick(ASK_return_fleets_2, LIST_OF_INDUSTRY)


def return_fleets__after_if(s, player):  # market.rules:65
    s.Player_exploring[player] = fit(s.Player_exploring[player] - 1)  # market.rules:71
    return return_fleets__loop(s, player)  # market.rules:64


def return_fleets__after_chance_2(s, leads_to, saved):  # market.rules:68
    (player,) = saved
    owner = player
    chart = s.create(FAMILY_Asset, 5)
    s.Chart_leads_to[chart] = leads_to
    s.Asset_owner[chart] = owner
    s.Game_all_Chart = s.weighed(join(s.Game_all_Chart, (chart,)))
    s.Game_all_Asset = s.weighed(join(s.Game_all_Asset, (chart,)))
    chart_2 = chart
    s.Player_stock[player * 7 + Fleets] = fit(s.Player_stock[player * 7 + Fleets] + 1)  # market.rules:69
    s.say(  # market.rules:70
        (SAY_s_fleet_returns_with, player, chart_2, s.veil(s.Chart_leads_to[chart_2], FIELD_Chart_leads_to, chart_2)),
        None
    )
    return return_fleets__after_if(s, player)  # market.rules:65


def why_not_colonize(s, me, chart):  # market.rules:73
    if chart not in s.weighed(charts(s, me)):  # market.rules:78
        return (SAY_you_do_not_hold, chart)
    if 10 > s.Player_stock[me * 7 + Machines]:  # market.rules:80
        return why_not_pay(s, me, 10, Machines)
    return None  # market.rules:73


def do_colonize(s, me, chart):  # market.rules:73
    do_pay(s, me, 10, Machines)  # market.rules:80
    count_colonize(s, me)  # bots.rules:22
    s.say((SAY_settles_the_world_on, me, chart), None)  # market.rules:81
    found(s, me, s.Chart_leads_to[chart])  # market.rules:82
    destroy(s, chart)  # market.rules:83


def bots_on_colonize(s, me, chart):  # market.rules:73
    if s.times_spent(('market', 1, me)) >= 12:
        return -1
    return 1


def list_colonize(s, me, moves):  # market.rules:73
    if 10 <= s.Player_stock[me * 7 + Machines]:
        for chart in s.metered(charts(s, me)):
            moves.append(MOVES_colonize[chart])


@Memo
def asks(s, task, good):  # missions.rules:24
    amounts = (  # missions.rules:25
        (Money, TASK_MONEY[task]), (Food, TASK_FOOD[task]), (Ore, TASK_ORE[task]), (Machines, TASK_MACHINES[task]),
        (Armies, TASK_ARMIES[task]), (Fleets, TASK_FLEETS[task])
    )
    found_2 = None  # missions.rules:27
    for pair in s.metered(amounts):
        if pair[0] == good:
            found_2 = pair[1]
            break
    found_3 = found_2
    return found_3 if found_3 is not None else 0


def holds_goods(s, player, tasks):  # missions.rules:29
    holds = True  # missions.rules:30
    for good in s.metered(LIST_OF_GOOD_3):
        total = 0
        for task in s.metered(tasks):
            total = total + asks[task, good]
        if fit(total) > max(0, s.Player_stock[player * 7 + good]):
            holds = False
            break
    return holds


def do_hand_in(s, player, mission):  # missions.rules:32
    hand_in(s, player, mission)


def hand_in(s, player, mission):  # missions.rules:32
    for good in LIST_OF_GOOD_3:  # missions.rules:33
        amount = asks[s.Mission_task[mission], good]
        s.Player_stock[player * 7 + good] = fit(s.Player_stock[player * 7 + good] - amount)
    removed = mission  # missions.rules:34
    s.Game_all_Mission = without(s.weighed(s.Game_all_Mission), removed)


def announce_missions(s):  # missions.rules:36
    number = fit((len(priority(s)) + 2 - 1) // 2)  # missions.rules:43
    time_list = s.metered(span(1, number))  # missions.rules:44
    time_place = 0
    return announce_missions__each_time(s, time_place, time_list, number)


def announce_missions__each_time(s, time_place, time_list, number):  # missions.rules:44
    if time_place == len(time_list):
        return announce_missions__after_each_time(s, number)
    time = time_list[time_place]
    time_place = time_place + 1
    s.stack.append((announce_missions__after_chance, (time_place, time_list, number)))
    return s.pick(ASK_announce_missions, LIST_OF_LEVY)


def announce_missions__after_each_time(s, number):  # missions.rules:44
    time_list = s.metered(span(1, number))  # missions.rules:45
    time_place = 0
    return announce_missions__each_time_2(s, time_place, time_list)


def announce_missions__after_chance(s, value, saved):  # missions.rules:44
    (time_place, time_list, number) = saved
    announce(s, value, 3)
    return announce_missions__each_time(s, time_place, time_list, number)


def announce_missions__each_time_2(s, time_place, time_list):  # missions.rules:45
    if time_place == len(time_list):
        return announce_missions__after_each_time_2(s)
    time = time_list[time_place]
    time_place = time_place + 1
    s.stack.append((announce_missions__after_chance_2, (time_place, time_list)))
    return s.pick(ASK_announce_missions_2, LIST_OF_REQUEST)


def announce_missions__after_each_time_2(s):  # missions.rules:45
    if fit(s.Game_turn % 4) == 0:  # missions.rules:46
        s.stack.append((announce_missions__after_chance_3, ()))
        return s.pick(ASK_announce_missions_3, LIST_OF_TAX)


def announce_missions__after_chance_2(s, value, saved):  # missions.rules:45
    (time_place, time_list) = saved
    announce(s, value, 2)
    return announce_missions__each_time_2(s, time_place, time_list)


def announce_missions__after_chance_3(s, value, saved):  # missions.rules:46
    announce(s, value, 1)


def announce(s, task, turns):  # missions.rules:48
    task_2 = task  # missions.rules:49
    last_turn = fit(s.Game_turn + turns - 1)
    mission = s.create(FAMILY_Mission, task_2)
    s.Mission_task[mission] = task_2
    s.Mission_last_turn[mission] = last_turn
    s.Game_all_Mission = s.weighed(join(s.Game_all_Mission, (mission,)))
    mission_2 = mission
    s.say((SAY_is_announced, mission_2), None)  # missions.rules:50


def why_not_meet(s, me, mission):  # missions.rules:69
    it = s.Mission_task[mission]  # missions.rules:74
    if it not in LIST_OF_LEVY_2:
        return (SAY_is_not_a_levy, mission)
    if not holds_goods(s, me, (s.Mission_task[mission],)):  # missions.rules:76
        return (SAY_you_do_not_hold_2, mission)
    it_2 = s.Mission_task[mission]  # missions.rules:78
    levy = confirm(it_2, it_2 in LIST_OF_LEVY_2)  # missions.rules:69
    return None


def do_meet(s, me, mission):  # missions.rules:69
    it = s.Mission_task[mission]  # missions.rules:78
    levy = confirm(it, it in LIST_OF_LEVY_2)  # missions.rules:69
    do_hand_in(s, me, mission)  # missions.rules:79
    count_meet(s, me)  # bots.rules:22
    s.say((SAY_meets_and_gains_prestige, me, mission, LEVY_PRESTIGE[levy]), None)  # missions.rules:80
    amount = LEVY_PRESTIGE[levy]  # missions.rules:81
    s.Player_stock[me * 7 + Prestige] = fit(s.Player_stock[me * 7 + Prestige] + amount)
    if LEVY_PLANET[levy] is not None:  # missions.rules:82
        found(s, me, present(LEVY_PLANET[levy]))
    if LEVY_RANDOM_PLANET[levy]:  # missions.rules:83
        s.stack.append((do_meet__after_chance, (me,)))
        return s.pick(ASK_meet, LIST_OF_INDUSTRY)


def do_meet__after_chance(s, value, saved):  # missions.rules:83
    (me,) = saved
    found(s, me, value)


def bots_on_meet(s, me, mission):  # missions.rules:69
    if s.times_spent(('market', 1, me)) >= 12:
        return -1
    return 1


def list_meet(s, me, moves):  # missions.rules:69
    for mission in s.metered(s.Game_all_Mission):
        it = s.Mission_task[mission]  # missions.rules:74
        if it in LIST_OF_LEVY_2 and holds_goods(s, me, (s.Mission_task[mission],)):  # missions.rules:69
            moves.append(MOVES_meet[mission])


def requests(s):  # missions.rules:103
    found_2 = []
    for mission in s.metered(s.Game_all_Mission):
        it = s.Mission_task[mission]
        if it in LIST_OF_REQUEST_2:
            found_2.append(mission)
    return tuple(found_2)


def fee(s, request, ranked):  # missions.rules:104
    return present(head(ranked))[1]


def award_requests(s):  # missions.rules:106
    s.renew('award_requests')
    s.enter('award_requests')
    if len(requests(s)) <= 0:  # missions.rules:109
        return
    found_2 = []  # missions.rules:111
    for player in s.metered(priority(s)):
        found_2.append(player)
    players = distinct(tuple(found_2))
    found_3 = []
    for player in s.metered(players):
        found_3.append((ASK_award_requests, player, None, (SAY_bid_for_in_that, requests(s))))
    s.stack.append((award_requests__after_answers, ()))
    return s.ask_all(tuple(found_3))


def award_requests__after_answers(s, _, saved):  # missions.rules:111
    for mission in s.metered(requests(s)):  # missions.rules:114
        found_2 = []  # missions.rules:115
        for tender in s.metered(s.Game_tenders):
            if tender[0] == mission:
                found_2.append(tender[1])
        ranked = lowest_first(s, tuple(found_2))
        if len(ranked) > 0:  # missions.rules:116
            winner = present(head(ranked))[0]  # missions.rules:117
            it = s.Mission_task[mission]  # missions.rules:118
            paid = fee(s, confirm(it, it in LIST_OF_REQUEST_2), ranked)
            it_2 = s.Mission_task[mission]  # missions.rules:119
            s.say(
                (
                    SAY_wins_and_is_paid, winner, mission,
                    (SAY_it_8, fee(s, confirm(it_2, it_2 in LIST_OF_REQUEST_2), ranked))
                ),
                None
            )
            hand_in(s, winner, mission)  # missions.rules:120
            s.Player_stock[winner * 7 + Money] = fit(s.Player_stock[winner * 7 + Money] + paid)  # missions.rules:121
    s.Game_tenders = ()  # missions.rules:122


def menu_of_award_requests(s, me):  # missions.rules:111
    moves = []
    for amounts in s.metered(distinct(s.weighed_whole(usual_bids(s, me)))):  # missions.rules:124
        open = requests(s)
        if len(amounts) == len(open):
            bids = paired(s, open, amounts)
            found_2 = []
            for mission in s.metered(open):
                found_3 = None
                for pair in s.metered(bids):
                    if pair[0] == mission:
                        found_3 = pair[1]
                        break
                if found_3 is not None:
                    found_2.append(mission)
            wanted = tuple(found_2)
            holds = True
            for mission_2 in s.metered(wanted):
                it = s.Mission_task[mission_2]  # missions.rules:134
                found_4 = None  # missions.rules:124
                for pair_2 in s.metered(bids):
                    if pair_2[0] == mission_2:
                        found_4 = pair_2[1]
                        break
                if found_4 not in s.metered(span(0, REQUEST_CEILING[confirm(it, it in LIST_OF_REQUEST_2)])):
                    holds = False
                    break
            if holds:
                found_5 = []
                for mission_3 in s.metered(wanted):
                    found_5.append(s.Mission_task[mission_3])
                if holds_goods(s, me, tuple(found_5)):
                    moves.append(MOVES_bid[amounts])
    return moves  # missions.rules:111


def menu_of_award_requests_2(s, me):  # missions.rules:113
    moves = []
    list_bid(s, me, moves)  # missions.rules:124
    list_join(s, me, moves)  # turn.rules:25
    return moves  # missions.rules:113


def why_not_bid(s, me, amounts):  # missions.rules:124
    open = requests(s)
    if len(amounts) != len(open):  # missions.rules:130
        return (SAY_give_one_amount_or, open)
    bids = paired(s, open, amounts)  # missions.rules:124
    found_2 = []
    for mission in s.metered(open):
        found_3 = None
        for pair in s.metered(bids):
            if pair[0] == mission:
                found_3 = pair[1]
                break
        if found_3 is not None:
            found_2.append(mission)
    wanted = tuple(found_2)
    holds = True  # missions.rules:134
    for mission_2 in s.metered(wanted):
        it = s.Mission_task[mission_2]
        found_4 = None
        for pair_2 in s.metered(bids):
            if pair_2[0] == mission_2:
                found_4 = pair_2[1]
                break
        if found_4 not in s.metered(span(0, REQUEST_CEILING[confirm(it, it in LIST_OF_REQUEST_2)])):
            holds = False
            break
    if not holds:
        return (SAY_a_bid_is_from,)
    found_5 = []  # missions.rules:136
    for mission_3 in s.metered(wanted):
        found_5.append(s.Mission_task[mission_3])
    if not holds_goods(s, me, tuple(found_5)):
        return (SAY_you_must_hold_the,)
    return None  # missions.rules:124


def do_bid(s, me, amounts):  # missions.rules:124
    open = requests(s)
    bids = paired(s, open, amounts)
    found_2 = []
    for mission in s.metered(open):
        found_3 = None
        for pair in s.metered(bids):
            if pair[0] == mission:
                found_3 = pair[1]
                break
        if found_3 is not None:
            found_2.append(mission)
    wanted = tuple(found_2)
    for mission_2 in s.metered(wanted):  # missions.rules:138
        found_4 = None  # missions.rules:139
        for pair_2 in s.metered(bids):
            if pair_2[0] == mission_2:
                found_4 = pair_2[1]
                break
        amount = (mission_2, (me, present(found_4)))
        s.Game_tenders = s.weighed(join(s.Game_tenders, (amount,)))
        found_5 = None  # missions.rules:140
        for pair_3 in s.metered(bids):
            if pair_3[0] == mission_2:
                found_5 = pair_3[1]
                break
        s.say((SAY_bids_for, me, found_5, mission_2), None)


def list_bid(s, me, moves):  # missions.rules:124
    for amounts in s.metered(distinct(s.weighed_whole(usual_bids(s, me)))):
        open = requests(s)
        if len(amounts) == len(open):
            bids = paired(s, open, amounts)
            found_2 = []
            for mission in s.metered(open):
                found_3 = None
                for pair in s.metered(bids):
                    if pair[0] == mission:
                        found_3 = pair[1]
                        break
                if found_3 is not None:
                    found_2.append(mission)
            wanted = tuple(found_2)
            holds = True
            for mission_2 in s.metered(wanted):
                it = s.Mission_task[mission_2]  # missions.rules:134
                found_4 = None  # missions.rules:124
                for pair_2 in s.metered(bids):
                    if pair_2[0] == mission_2:
                        found_4 = pair_2[1]
                        break
                if found_4 not in s.metered(span(0, REQUEST_CEILING[confirm(it, it in LIST_OF_REQUEST_2)])):
                    holds = False
                    break
            if holds:
                found_5 = []
                for mission_3 in s.metered(wanted):
                    found_5.append(s.Mission_task[mission_3])
                if holds_goods(s, me, tuple(found_5)):
                    moves.append(MOVES_bid[amounts])


def assessment(s, tax, player):  # missions.rules:151
    usual = 0
    if tax == Planet_Tax:  # missions.rules:155
        usual = fit(usual + fit(10 * len(planets(s, player))))
    if tax == Ore_Tithe:  # missions.rules:159
        usual = fit(usual + fit(len(planets(s, player)) // 3))
    if tax == War_Tax:  # missions.rules:163
        usual = fit(
            usual
            + fit(
                5 * (
                    s.Player_stock[player * 7 + Armies]
                    + s.Player_stock[player * 7 + Fleets]
                    + s.Player_exploring[player]
                )
            )
        )
    if tax == Wealth_Tax:  # missions.rules:167
        usual = fit(usual + fit(s.Player_stock[player * 7 + Money] // 10))
    return usual  # missions.rules:151


def collect_taxes(s):  # missions.rules:172
    mission_list = s.metered(s.Game_all_Mission)  # missions.rules:173
    mission_place = 0
    return collect_taxes__each_mission(s, mission_place, mission_list)


def collect_taxes__each_mission(s, mission_place, mission_list):  # missions.rules:173
    if mission_place == len(mission_list):
        return
    mission = mission_list[mission_place]
    mission_place = mission_place + 1
    it = s.Mission_task[mission]
    if it in LIST_OF_TAX_2:
        it_2 = s.Mission_task[mission]  # missions.rules:174
        s.Game_tax = confirm(it_2, it_2 in LIST_OF_TAX_2)
        player_list = s.metered(priority(s))  # missions.rules:175
        player_place = 0
        return collect_taxes__each_player(s, player_place, player_list, mission_place, mission_list)
    else:
        return collect_taxes__each_mission_again(s, mission_place, mission_list)  # missions.rules:173


def collect_taxes__each_mission_again(s, mission_place, mission_list):  # missions.rules:173
    s.stack.append((collect_taxes__each_mission_resumed, (mission_place, mission_list)))
    return None


def collect_taxes__each_mission_resumed(s, _, saved):  # missions.rules:173
    (mission_place, mission_list) = saved
    return collect_taxes__each_mission(s, mission_place, mission_list)


def collect_taxes__each_player(s, player_place, player_list, mission_place, mission_list):  # missions.rules:175
    if player_place == len(player_list):
        return collect_taxes__after_each_player(s, mission_place, mission_list)
    player = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((collect_taxes__after_taxation, (player_place, player_list, mission_place, mission_list)))
    return taxation(s, player)


def collect_taxes__after_each_player(s, mission_place, mission_list):  # missions.rules:175
    s.Game_tax = None  # missions.rules:176
    s.stack.append((collect_taxes__after_wind_up_failures, (mission_place, mission_list)))  # missions.rules:177
    return wind_up_failures(s)


def collect_taxes__after_taxation(s, _, saved):  # missions.rules:175
    (player_place, player_list, mission_place, mission_list) = saved
    return collect_taxes__each_player(s, player_place, player_list, mission_place, mission_list)


def collect_taxes__after_wind_up_failures(s, _, saved):  # missions.rules:177
    (mission_place, mission_list) = saved
    return collect_taxes__each_mission_again(s, mission_place, mission_list)  # missions.rules:173


def taxation(s, player):  # missions.rules:179
    s.renew('taxation')
    s.enter('taxation')
    s.Game_tax_owed = assessment(s, present(s.Game_tax), player)  # missions.rules:180
    return taxation__loop(s, player)  # missions.rules:181


def taxation__loop(s, player):  # missions.rules:181
    s.charge()
    return taxation__ask_action(s, player)  # missions.rules:182


def taxation__ask_action(s, player):  # missions.rules:182
    s.stack.append((taxation__after_action, (player,)))
    s.questions = (
        (
            ASK_taxation, player, None,
            (SAY_pay_or_lose_prestige, s.Game_tax, s.Game_tax_owed, TAX_GOOD[s.Game_tax], TAX_PENALTY[s.Game_tax])
        ),
    )
    return WAIT


def taxation__after_action(s, outcome, saved):  # missions.rules:182
    (player,) = saved
    if outcome is not AGAIN:
        return taxation__loop(s, player)  # missions.rules:181
    return taxation__ask_action(s, player)  # missions.rules:182


def menu_of_taxation(s, me):  # missions.rules:182
    moves = []
    list_buy(s, me, moves)  # market.rules:23
    list_sell(s, me, moves)  # market.rules:36
    list_pay_tax(s, me, moves)  # missions.rules:184
    list_take_penalty(s, me, moves)  # missions.rules:189
    list_default(s, me, moves)  # missions.rules:196
    list_join(s, me, moves)  # turn.rules:25
    return moves  # missions.rules:182


def why_not_pay_tax(s, me):  # missions.rules:184
    if s.Game_tax_owed > s.Player_stock[me * 7 + TAX_GOOD[s.Game_tax]]:  # missions.rules:185
        return why_not_pay(s, me, s.Game_tax_owed, TAX_GOOD[s.Game_tax])
    return None  # missions.rules:184


def do_pay_tax(s, me):  # missions.rules:184
    do_pay(s, me, s.Game_tax_owed, TAX_GOOD[s.Game_tax])  # missions.rules:185
    s.say((SAY_pays_in_tax, me, s.Game_tax_owed, TAX_GOOD[s.Game_tax]), None)  # missions.rules:186
    return s.leave('taxation')  # missions.rules:187


def list_pay_tax(s, me, moves):  # missions.rules:184
    if s.Game_tax_owed <= s.Player_stock[me * 7 + TAX_GOOD[s.Game_tax]]:
        moves.append(MOVE_pay_tax)


def can_pay_tax(s, me):  # missions.rules:184
    return s.Game_tax_owed <= s.Player_stock[me * 7 + TAX_GOOD[s.Game_tax]]


def why_not_take_penalty(s, me):  # missions.rules:189
    if s.Player_stock[me * 7 + Prestige] < TAX_PENALTY[s.Game_tax]:  # missions.rules:190
        return (SAY_the_penalty_is_prestige, TAX_PENALTY[s.Game_tax], s.Player_stock[me * 7 + Prestige])
    return None  # missions.rules:189


def do_take_penalty(s, me):  # missions.rules:189
    s.Player_stock[me * 7 + Prestige] = fit(  # missions.rules:192
        s.Player_stock[me * 7 + Prestige] - TAX_PENALTY[s.Game_tax]
    )
    s.say((SAY_loses_prestige_instead_of, me, TAX_PENALTY[s.Game_tax]), None)  # missions.rules:193
    return s.leave('taxation')  # missions.rules:194


def list_take_penalty(s, me, moves):  # missions.rules:189
    if s.Player_stock[me * 7 + Prestige] >= TAX_PENALTY[s.Game_tax]:
        moves.append(MOVE_take_penalty)


def can_take_penalty(s, me):  # missions.rules:189
    return s.Player_stock[me * 7 + Prestige] >= TAX_PENALTY[s.Game_tax]


def why_not_default(s, me):  # missions.rules:196
    if not (not can_pay_tax(s, me) and not can_take_penalty(s, me)):  # missions.rules:198
        return (SAY_you_can_pay_the,)
    return None  # missions.rules:196


def do_default(s, me):  # missions.rules:196
    s.Player_is_failing[me] = True  # missions.rules:200
    s.Player_tax_debt[me] = fit(s.Game_tax_owed * GOOD_HIGH[TAX_GOOD[s.Game_tax]])  # missions.rules:201
    s.say((SAY_fails_to_pay_the, me), None)  # missions.rules:202
    return s.leave('taxation')  # missions.rules:203


def bots_on_default(s, me):  # missions.rules:196
    return -1


def list_default(s, me, moves):  # missions.rules:196
    if not can_pay_tax(s, me) and not can_take_penalty(s, me):
        moves.append(MOVE_default)


def harvest(s):  # planets.rules:10
    for planet in s.metered(s.Game_all_Planet):  # planets.rules:12
        if s.Planet_industry[planet] == Farm:
            owner = present(s.Asset_owner[planet])
            amount = 2
            s.Player_stock[owner * 7 + Food] = fit(s.Player_stock[owner * 7 + Food] + amount)
    return settle(s, Moment_harvest)  # planets.rules:13


def production(s, player):  # planets.rules:15
    s.renew('production')
    s.enter('production')
    return production__loop(s, player)  # planets.rules:21


def production__loop(s, player):  # planets.rules:21
    s.charge()
    found_2 = False
    for planet in s.metered(planets(s, player)):
        if can_feed(s, player, planet) or s.Planet_is_fed[planet] and not s.Planet_has_worked[planet]:
            found_2 = True
            break
    if not found_2:
        return
    return production__ask_action(s, player)  # planets.rules:22


def production__ask_action(s, player):  # planets.rules:22
    s.stack.append((production__after_action, (player,)))
    s.questions = (
        (
            ASK_production, player, None,
            (SAY_feed_and_work_your, s.Player_stock[player * 7 + Food], s.Player_stock[player * 7 + Ore])
        ),
    )
    return WAIT


def production__after_action(s, outcome, saved):  # planets.rules:22
    (player,) = saved
    if outcome is not AGAIN:
        return production__loop(s, player)  # planets.rules:21
    return production__ask_action(s, player)  # planets.rules:22


def menu_of_production(s, me):  # planets.rules:22
    moves = []
    list_feed(s, me, moves)  # planets.rules:24
    list_manufacture(s, me, moves)  # planets.rules:39
    list_build_fleet(s, me, moves)  # planets.rules:53
    list_rest(s, me, moves)  # planets.rules:64
    list_join(s, me, moves)  # turn.rules:25
    return moves  # planets.rules:22


def why_not_feed(s, me, planet):  # planets.rules:24
    if not (  # planets.rules:28
        planet in s.weighed(planets(s, me)) and s.Planet_industry[planet] != Farm and not s.Planet_is_fed[planet]
    ):
        return (SAY_is_not_a_hungry, planet)
    if 1 > s.Player_stock[me * 7 + Food]:  # planets.rules:30
        return why_not_pay(s, me, 1, Food)
    return None  # planets.rules:24


def do_feed(s, me, planet):  # planets.rules:24
    do_pay(s, me, 1, Food)  # planets.rules:30
    s.say((SAY_feeds, me, planet), None)  # planets.rules:31
    s.Planet_is_fed[planet] = True  # planets.rules:32
    it = s.Planet_industry[planet]  # planets.rules:33
    s.Planet_has_worked[planet] = it in LIST_OF_INDUSTRY_3
    if s.Planet_industry[planet] == Mine:  # planets.rules:34
        amount = 3
        s.Player_stock[me * 7 + Ore] = fit(s.Player_stock[me * 7 + Ore] + amount)
    if s.Planet_industry[planet] == Barracks:  # planets.rules:35
        s.Player_stock[me * 7 + Armies] = fit(s.Player_stock[me * 7 + Armies] + 1)


def list_feed(s, me, moves):  # planets.rules:24
    if 1 <= s.Player_stock[me * 7 + Food]:
        for planet in s.metered(planets(s, me)):
            if s.Planet_industry[planet] != Farm and not s.Planet_is_fed[planet]:
                moves.append(MOVES_feed[planet])


def can_feed(s, me, planet):  # planets.rules:24
    return (
        planet in s.weighed(planets(s, me))
        and s.Planet_industry[planet] != Farm
        and not s.Planet_is_fed[planet]
        and 1 <= s.Player_stock[me * 7 + Food]
    )


def idle(s, player, industry):  # planets.rules:37
    found_2 = []
    for planet in s.metered(planets_of(s, player, industry)):
        if s.Planet_is_fed[planet] and not s.Planet_has_worked[planet]:
            found_2.append(planet)
    return tuple(found_2)


def why_not_manufacture(s, me, planet, amount):  # planets.rules:39
    if planet not in s.weighed(idle(s, me, Factory)):  # planets.rules:44
        return (SAY_is_not_a_fed, planet)
    if amount not in LIST_OF_NUMBER_9:  # planets.rules:46
        return (SAY_a_factory_makes_from, 3)
    if amount > s.Player_stock[me * 7 + Ore]:  # planets.rules:48
        return why_not_pay(s, me, amount, Ore)
    return None  # planets.rules:39


def do_manufacture(s, me, planet, amount):  # planets.rules:39
    do_pay(s, me, amount, Ore)  # planets.rules:48
    s.Planet_has_worked[planet] = True  # planets.rules:49
    s.Player_stock[me * 7 + Machines] = fit(s.Player_stock[me * 7 + Machines] + amount)  # planets.rules:50
    s.say((SAY_makes_machine, me, amount, (SAY_it_7,) if amount == 1 else (SAY_s,)), None)  # planets.rules:51


def list_manufacture(s, me, moves):  # planets.rules:39
    for planet in s.metered(idle(s, me, Factory)):
        if 1 <= s.Player_stock[me * 7 + Ore]:
            moves.append(MOVES_manufacture[planet, 1])
            if len(moves) > 100000:
                fault('`manufacture` has over 100,000 legal moves here: offer fewer with `suggest`')
        if 2 <= s.Player_stock[me * 7 + Ore]:
            moves.append(MOVES_manufacture[planet, 2])
            if len(moves) > 100000:
                fault('`manufacture` has over 100,000 legal moves here: offer fewer with `suggest`')
        if 3 <= s.Player_stock[me * 7 + Ore]:
            moves.append(MOVES_manufacture[planet, 3])
            if len(moves) > 100000:
                fault('`manufacture` has over 100,000 legal moves here: offer fewer with `suggest`')


def why_not_build_fleet(s, me, planet):  # planets.rules:53
    if planet not in s.weighed(idle(s, me, Shipyard)):  # planets.rules:57
        return (SAY_is_not_a_fed_2, planet)
    if 3 > s.Player_stock[me * 7 + Ore]:  # planets.rules:59
        return why_not_pay(s, me, 3, Ore)
    return None  # planets.rules:53


def do_build_fleet(s, me, planet):  # planets.rules:53
    do_pay(s, me, 3, Ore)  # planets.rules:59
    s.Planet_has_worked[planet] = True  # planets.rules:60
    s.Player_stock[me * 7 + Fleets] = fit(s.Player_stock[me * 7 + Fleets] + 1)  # planets.rules:61
    s.say((SAY_builds_a_fleet, me), None)  # planets.rules:62


def list_build_fleet(s, me, moves):  # planets.rules:53
    if 3 <= s.Player_stock[me * 7 + Ore]:
        for planet in s.metered(idle(s, me, Shipyard)):
            moves.append(MOVES_build_fleet[planet])


def why_not_rest(s, me):  # planets.rules:64
    return None


def do_rest(s, me):  # planets.rules:64
    s.say((SAY_has_finished_producing, me), None)  # planets.rules:65
    return s.leave('production')  # planets.rules:66


def list_rest(s, me, moves):  # planets.rules:64
    moves.append(MOVE_rest)


def support(s, player):  # planets.rules:69
    count = 0  # planets.rules:70
    for planet in s.metered(planets_of(s, player, Barracks)):
        if s.Planet_is_fed[planet]:
            count = count + 1
    return fit(3 * count)


def waste(s, player):  # planets.rules:72
    s.Player_stock[player * 7 + Food] = min(s.Player_stock[player * 7 + Food], 0)  # planets.rules:78
    lost = fit(s.Player_stock[player * 7 + Armies] - support(s, player))  # planets.rules:79
    if lost > 0:  # planets.rules:80
        s.Player_stock[player * 7 + Armies] = fit(s.Player_stock[player * 7 + Armies] - lost)  # planets.rules:81
        s.say(  # planets.rules:82
            (SAY_loses_unsupported_arm, player, lost, (SAY_y,) if lost == 1 else (SAY_ies,)), None
        )


def setup(s):  # turn.rules:8
    s.renew('setup')
    s.enter('setup')
    for player in s.metered(s.Game_all_Player):  # turn.rules:14
        s.Player_is_arriving[player] = True


def arrive(s, player):  # turn.rules:16
    s.Player_is_arriving[player] = False  # turn.rules:19
    s.Player_is_active[player] = True  # turn.rules:20
    s.Player_starts[player] = fit(s.Player_starts[player] + 1)  # turn.rules:21
    s.Player_stock[player * 7 + Money] = 100  # turn.rules:22
    time_list = s.metered(LIST_OF_NUMBER_10)  # turn.rules:23
    time_place = 0
    return arrive__each_time(s, time_place, time_list, player)


def arrive__each_time(s, time_place, time_list, player):  # turn.rules:23
    if time_place == len(time_list):
        return
    time = time_list[time_place]
    time_place = time_place + 1
    return arrive__ask_choice(s, player, time_place, time_list)


def arrive__ask_choice(s, player, time_place, time_list):  # turn.rules:23
    s.stack.append((arrive__after_choice, (player, time_place, time_list)))
    s.questions = ((ASK_arrive, player, LIST_OF_INDUSTRY, (SAY_choose_a_starting_planet,)),)
    return WAIT


def arrive__after_choice(s, answer, saved):  # turn.rules:23
    (player, time_place, time_list) = saved
    if answer is not AGAIN:
        return arrive__with_choice(s, player, answer, time_place, time_list)
    return arrive__ask_choice(s, player, time_place, time_list)


def arrive__with_choice(s, player, answer, time_place, time_list):  # turn.rules:23
    found(s, player, answer)
    return arrive__each_time(s, time_place, time_list, player)


def menu_of_choices(s, me):  # turn.rules:23
    moves = []
    if (  # turn.rules:25
        not s.Player_is_active[me]
        and not s.Player_is_arriving[me]
        and not s.Player_is_banned[me]
        and (me in s.weighed(s.Game_all_Player) or len(s.Game_all_Player) < 8)
    ):
        found_2 = None  # turn.rules:35
        if s.Player_starts[me] <= (found_2 if found_2 is not None else s.Player_starts[me]):  # turn.rules:25
            moves.append(MOVE_join)
    return moves  # turn.rules:23


def why_not_join(s, me):  # turn.rules:25
    if not (not s.Player_is_active[me] and not s.Player_is_arriving[me]):  # turn.rules:29
        return (SAY_you_are_in_the,)
    if s.Player_is_banned[me]:  # turn.rules:31
        return (SAY_you_are_banned_from,)
    if not (me in s.weighed(s.Game_all_Player) or len(s.Game_all_Player) < 8):  # turn.rules:33
        return (SAY_all_seats_are_taken, 8)
    found_2 = None  # turn.rules:35
    if s.Player_starts[me] > (found_2 if found_2 is not None else s.Player_starts[me]):
        return (SAY_you_have_rejoined_as,)
    return None  # turn.rules:25


def do_join(s, me):  # turn.rules:25
    s.Player_is_arriving[me] = True  # turn.rules:37
    s.say((SAY_will_arrive_next_turn, me), None)  # turn.rules:38


def list_join(s, me, moves):  # turn.rules:25
    if (
        not s.Player_is_active[me]
        and not s.Player_is_arriving[me]
        and not s.Player_is_banned[me]
        and (me in s.weighed(s.Game_all_Player) or len(s.Game_all_Player) < 8)
    ):
        found_2 = None  # turn.rules:35
        if s.Player_starts[me] <= (found_2 if found_2 is not None else s.Player_starts[me]):  # turn.rules:25
            moves.append(MOVE_join)


def priority(s):  # turn.rules:47
    found_2 = []
    for player in s.metered(starting_with(s, s.Game_leader, s.Game_all_Player)):
        if s.Player_is_active[player]:
            found_2.append(player)
    return tuple(found_2)


def play(s):  # turn.rules:49
    s.renew('play')
    s.enter('play')
    return play__loop(s)  # turn.rules:52


def play__loop(s):  # turn.rules:52
    s.charge()
    s.stack.append((play__after_whole_turn, ()))
    return whole_turn(s)


def play__after_whole_turn(s, _, saved):  # turn.rules:52
    return play__loop(s)


def whole_turn(s):  # turn.rules:54
    s.charge()
    s.renew('whole_turn')
    s.enter('whole_turn')
    s.Game_turn = fit(s.Game_turn + 1)  # turn.rules:61
    s.say((SAY_turn, s.Game_turn), None)  # turn.rules:62
    player_list = s.metered(s.Game_all_Player)  # turn.rules:64
    player_place = 0
    return whole_turn__each_player(s, player_place, player_list)


def whole_turn__each_player(s, player_place, player_list):  # turn.rules:64
    if player_place == len(player_list):
        return whole_turn__after_each_player(s)
    player = player_list[player_place]
    player_place = player_place + 1
    if s.Player_is_arriving[player]:
        s.stack.append((whole_turn__after_arrive, (player_place, player_list)))
        return arrive(s, player)
    else:
        return whole_turn__each_player_again(s, player_place, player_list)


def whole_turn__after_each_player(s):  # turn.rules:64
    if s.Game_turn > 1:  # turn.rules:65
        found_2 = None
        for player in s.metered(starting_with(s, following(s, s.Game_leader, s.Game_all_Player, 1), s.Game_all_Player)):
            if s.Player_is_active[player]:
                found_2 = player
                break
        found_3 = found_2
        s.Game_leader = found_3 if found_3 is not None else s.Game_leader
    s.stack.append((whole_turn__after_announce_missions, ()))  # turn.rules:66
    return announce_missions(s)


def whole_turn__after_arrive(s, _, saved):  # turn.rules:64
    (player_place, player_list) = saved
    return whole_turn__each_player_again(s, player_place, player_list)


def whole_turn__each_player_again(s, player_place, player_list):  # turn.rules:64
    s.stack.append((whole_turn__each_player_resumed, (player_place, player_list)))
    return None


def whole_turn__each_player_resumed(s, _, saved):  # turn.rules:64
    (player_place, player_list) = saved
    return whole_turn__each_player(s, player_place, player_list)


def whole_turn__after_announce_missions(s, _, saved):  # turn.rules:66
    s.stack.append((whole_turn__after_harvest, ()))  # turn.rules:68
    return harvest(s)


def whole_turn__after_harvest(s, _, saved):  # turn.rules:68
    s.stack.append((whole_turn__after_market, ()))  # turn.rules:70
    return market(s)


def whole_turn__after_market(s, _, saved):  # turn.rules:70
    player_list = s.metered(priority(s))  # turn.rules:71
    player_place = 0
    return whole_turn__each_player_2(s, player_place, player_list)


def whole_turn__each_player_2(s, player_place, player_list):  # turn.rules:71
    if player_place == len(player_list):
        return whole_turn__after_each_player_2(s)
    player = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((whole_turn__after_production, (player_place, player_list)))
    return production(s, player)


def whole_turn__after_each_player_2(s):  # turn.rules:71
    s.stack.append((whole_turn__after_market_2, ()))  # turn.rules:72
    return market(s)


def whole_turn__after_production(s, _, saved):  # turn.rules:71
    (player_place, player_list) = saved
    return whole_turn__each_player_2(s, player_place, player_list)


def whole_turn__after_market_2(s, _, saved):  # turn.rules:72
    s.stack.append((whole_turn__after_award_requests, ()))  # turn.rules:74
    return award_requests(s)


def whole_turn__after_award_requests(s, _, saved):  # turn.rules:74
    s.stack.append((whole_turn__after_settle, ()))  # turn.rules:76
    return settle(s, Moment_reckoning)


def whole_turn__after_settle(s, _, saved):  # turn.rules:76
    s.stack.append((whole_turn__after_collect_taxes, ()))  # turn.rules:77
    return collect_taxes(s)


def whole_turn__after_collect_taxes(s, _, saved):  # turn.rules:77
    return end_of_turn(s)  # turn.rules:80


def end_of_turn(s):  # turn.rules:82
    player_list = s.metered(priority(s))  # turn.rules:83
    player_place = 0
    return end_of_turn__each_player(s, player_place, player_list)


def end_of_turn__each_player(s, player_place, player_list):  # turn.rules:83
    if player_place == len(player_list):
        return end_of_turn__after_each_player(s)
    player = player_list[player_place]
    player_place = player_place + 1
    s.stack.append((end_of_turn__after_return_fleets, (player_place, player_list)))
    return return_fleets(s, player)


def end_of_turn__after_each_player(s):  # turn.rules:83
    for player in s.metered(priority(s)):  # turn.rules:84
        waste(s, player)
    for planet in s.metered(s.Game_all_Planet):  # turn.rules:85
        s.Planet_is_fed[planet] = False  # turn.rules:86
        s.Planet_has_worked[planet] = False  # turn.rules:87
    for mission in s.metered(s.Game_all_Mission):  # turn.rules:88
        if s.Mission_last_turn[mission] <= s.Game_turn:
            removed = mission
            s.Game_all_Mission = without(s.weighed(s.Game_all_Mission), removed)
    tidy_contracts(s)  # turn.rules:89
    return age_emperor(s)  # turn.rules:90


def end_of_turn__after_return_fleets(s, _, saved):  # turn.rules:83
    (player_place, player_list) = saved
    return end_of_turn__each_player(s, player_place, player_list)


def age_emperor(s):  # turn.rules:101
    if s.Game_turn > 9:  # turn.rules:105
        s.stack.append((age_emperor__after_chance, ()))
        return s.chance(ASK_age_emperor, (1, 5))
    else:
        return age_emperor__after_if(s)


def age_emperor__after_chance(s, value, saved):  # turn.rules:105
    if value:
        s.Game_emperor = following_2(s, s.Game_emperor, LIST_OF_HEALTH, 1)  # turn.rules:106
        s.say((SAY_the_emperor_is, s.Game_emperor), None)  # turn.rules:107
    return age_emperor__after_if(s)  # turn.rules:105


def age_emperor__after_if(s):  # turn.rules:105
    if s.Game_emperor == Health_dead:  # turn.rules:108
        return crown(s)


def crown(s):  # turn.rules:110
    found_2 = []  # turn.rules:115
    for player in s.metered(s.Game_all_Player):
        if not s.Player_is_banned[player]:
            found_2.append(player)
    heirs = tuple(found_2)
    best = None  # turn.rules:116
    found_3 = ()
    for player_2 in s.metered(heirs):
        key = (s.Player_stock[player_2 * 7 + Prestige], len(planets(s, player_2)), s.Player_stock[player_2 * 7 + Money])
        if best is None or s.weighed(key) > s.weighed_whole(best):
            best = key
            found_3 = ()
        if s.weighed(key) == s.weighed_whole(best):
            found_3 = s.weighed(join(found_3, (player_2,)))
    return s.finish(found_3, (SAY_the_emperor_s_death,))


def label_of_propose(s, me, clauses):  # contracts.rules:79
    found_2 = []
    for clause in s.metered(clauses):
        found_2.append(in_words(s, clause))
    return (SAY_propose_that, tuple(found_2))


def label_of_propose_cancelling(s, me, cancels, clauses):  # contracts.rules:89
    if len(clauses) > 0:
        found_2 = []
        for clause in s.metered(clauses):
            found_2.append(in_words(s, clause))
        result = (SAY_and_that, tuple(found_2))
    else:
        result = (SAY_it_7,)
    return (SAY_propose_to_cancel, cancels, result)


def label_of_buy(s, me, good, amount):  # market.rules:23
    return (SAY_buy, amount, good)


def payment_for_buy(s, me, good, amount):  # market.rules:23
    price = me  # market.rules:32
    price_2 = fit(amount * present(GOOD_PRICE[good]))
    price_3 = Money
    s.note_payment((SAY_it_9, price, price_2, price_3))
    do_pay(s, price, price_2, price_3)


def label_of_sell(s, me, good, amount):  # market.rules:36
    return (SAY_sell_for_money, amount, good, fit(amount * GOOD_LOW[good]))


def payment_for_sell(s, me, good, amount):  # market.rules:36
    price = me  # market.rules:44
    price_2 = amount
    price_3 = good
    s.note_payment((SAY_it_9, price, price_2, price_3))
    do_sell_to_league(s, price, price_2, price_3)


def payment_for_explore(s, me):  # market.rules:51
    price = me  # market.rules:59
    price_2 = 1
    price_3 = Fleets
    s.note_payment((SAY_it_9, price, price_2, price_3))
    do_pay(s, price, price_2, price_3)


def payment_for_colonize(s, me, chart):  # market.rules:73
    price = me  # market.rules:80
    price_2 = 10
    price_3 = Machines
    s.note_payment((SAY_it_9, price, price_2, price_3))
    do_pay(s, price, price_2, price_3)


def payment_for_meet(s, me, mission):  # missions.rules:69
    price = me  # missions.rules:79
    price_2 = mission
    s.note_payment((SAY_it_10, price, price_2))
    do_hand_in(s, price, price_2)


def label_of_bid(s, me, amounts):  # missions.rules:124
    return (SAY_bid_for_2, amounts, requests(s))


def payment_for_pay_tax(s, me):  # missions.rules:184
    price = me  # missions.rules:185
    price_2 = s.Game_tax_owed
    price_3 = TAX_GOOD[s.Game_tax]
    s.note_payment((SAY_it_9, price, price_2, price_3))
    do_pay(s, price, price_2, price_3)


def payment_for_feed(s, me, planet):  # planets.rules:24
    price = me  # planets.rules:30
    price_2 = 1
    price_3 = Food
    s.note_payment((SAY_it_9, price, price_2, price_3))
    do_pay(s, price, price_2, price_3)


def label_of_manufacture(s, me, planet, amount):  # planets.rules:39
    return (SAY_make_machine_on, amount, (SAY_it_7,) if amount == 1 else (SAY_s,), planet)


def payment_for_manufacture(s, me, planet, amount):  # planets.rules:39
    price = me  # planets.rules:48
    price_2 = amount
    price_3 = Ore
    s.note_payment((SAY_it_9, price, price_2, price_3))
    do_pay(s, price, price_2, price_3)


def payment_for_build_fleet(s, me, planet):  # planets.rules:53
    price = me  # planets.rules:59
    price_2 = 3
    price_3 = Ore
    s.note_payment((SAY_it_9, price, price_2, price_3))
    do_pay(s, price, price_2, price_3)


# ---- State

FIELD_turn = about.Field('turn', 'Game_turn', shapes.NUMBER, 0, default=0)
FIELD_leader = about.Field('leader', 'Game_leader', shapes.Thing(FAMILY_Player, 'Player'), Red, default=Red)
FIELD_emperor = about.Field(
    'emperor', 'Game_emperor', shapes.Thing(FAMILY_Health, 'Health'), Health_well, default=Health_well
)
FIELD_passes = about.Field('passes', 'Game_passes', shapes.NUMBER, 0, default=0)
FIELD_tenders = about.Field(
    'tenders', 'Game_tenders',
    shapes.ListOf(
        shapes.Record(
            'Tender',
            {
                'mission': shapes.Thing(FAMILY_Mission, 'Mission'),
                'bid': shapes.Record(
                    'Bid', {'bidder': shapes.Thing(FAMILY_Player, 'Player'), 'amount': shapes.NUMBER}, {'amount': 0}
                )
            },
            {}
        )
    ),
    (), default=()
)
FIELD_tax = about.Field('tax', 'Game_tax', shapes.Maybe(shapes.Thing(FAMILY_Task, 'Tax')), None)
FIELD_tax_owed = about.Field('tax_owed', 'Game_tax_owed', shapes.NUMBER, 0, default=0)
FIELD_Player_stock = about.Field(
    'stock', 'Player_stock', shapes.NUMBER,
    (
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0
    ),
    owner=shapes.Thing(FAMILY_Player, 'Player'), key=shapes.Thing(FAMILY_Good, 'Good'), default=0
)
FIELD_Player_exploring = about.Field(
    'exploring', 'Player_exploring', shapes.NUMBER, (0, 0, 0, 0, 0, 0, 0, 0),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=0
)
FIELD_Player_is_active = about.Field(
    'is_active', 'Player_is_active', shapes.TRUTH, (False, False, False, False, False, False, False, False),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=False
)
FIELD_Player_is_arriving = about.Field(
    'is_arriving', 'Player_is_arriving', shapes.TRUTH, (False, False, False, False, False, False, False, False),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=False
)
FIELD_Player_is_failing = about.Field(
    'is_failing', 'Player_is_failing', shapes.TRUTH, (False, False, False, False, False, False, False, False),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=False
)
FIELD_Player_is_banned = about.Field(
    'is_banned', 'Player_is_banned', shapes.TRUTH, (False, False, False, False, False, False, False, False),
    owner=shapes.Thing(FAMILY_Player, 'Player'), default=False
)
FIELD_Player_starts = about.Field(
    'starts', 'Player_starts', shapes.NUMBER, (0, 0, 0, 0, 0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'),
    default=0
)
FIELD_Player_tax_debt = about.Field(
    'tax_debt', 'Player_tax_debt', shapes.NUMBER, (0, 0, 0, 0, 0, 0, 0, 0), owner=shapes.Thing(FAMILY_Player, 'Player'),
    default=0
)
FIELD_Asset_owner = about.Field(
    'owner', 'Asset_owner', shapes.Maybe(shapes.Thing(FAMILY_Player, 'Player')), (),
    owner=shapes.Thing(FAMILY_Asset, 'Asset')
)
FIELD_Planet_industry = about.Field(
    'industry', 'Planet_industry', shapes.Thing(FAMILY_Industry, 'Industry'), (),
    owner=shapes.Thing(FAMILY_Asset, 'Planet'), gives_name=True
)
FIELD_Planet_is_fed = about.Field(
    'is_fed', 'Planet_is_fed', shapes.TRUTH, (), owner=shapes.Thing(FAMILY_Asset, 'Planet'), default=False
)
FIELD_Planet_has_worked = about.Field(
    'has_worked', 'Planet_has_worked', shapes.TRUTH, (), owner=shapes.Thing(FAMILY_Asset, 'Planet'), default=False
)
FIELD_Chart_leads_to = about.Field(
    'leads_to', 'Chart_leads_to', shapes.Thing(FAMILY_Industry, 'Industry'), (),
    owner=shapes.Thing(FAMILY_Asset, 'Chart'), viewers=viewers_of_Chart_leads_to
)
FIELD_Contract_parties = about.Field(
    'parties', 'Contract_parties', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (),
    owner=shapes.Thing(FAMILY_Contract, 'Contract'), default=()
)
FIELD_Contract_clauses = about.Field(
    'clauses', 'Contract_clauses',
    shapes.ListOf(
        shapes.Record(
            'Clause',
            {
                'from': shapes.Thing(FAMILY_Player, 'Player'), 'to': shapes.Thing(FAMILY_Player, 'Player'),
                'amount': shapes.NUMBER, 'good': shapes.Maybe(shapes.Thing(FAMILY_Good, 'Good')),
                'asset': shapes.Maybe(shapes.Thing(FAMILY_Asset, 'Asset')),
                'due': shapes.Thing(FAMILY_Moment, 'Moment'), 'turn': shapes.NUMBER, 'every': shapes.NUMBER,
                'times': shapes.NUMBER, 'forever': shapes.TRUTH
            },
            {
                'amount': 1, 'good': None, 'asset': None, 'due': Moment_now, 'turn': 0, 'every': 1, 'times': 1,
                'forever': False
            }
        )
    ),
    (), owner=shapes.Thing(FAMILY_Contract, 'Contract'), default=()
)
FIELD_Contract_cancels = about.Field(
    'cancels', 'Contract_cancels', shapes.ListOf(shapes.Thing(FAMILY_Contract, 'Contract')), (),
    owner=shapes.Thing(FAMILY_Contract, 'Contract'), default=()
)
FIELD_Contract_signed = about.Field(
    'signed', 'Contract_signed', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), (),
    owner=shapes.Thing(FAMILY_Contract, 'Contract'), default=()
)
FIELD_Contract_signed_on = about.Field(
    'signed_on', 'Contract_signed_on', shapes.Maybe(shapes.NUMBER), (), owner=shapes.Thing(FAMILY_Contract, 'Contract')
)
FIELD_Contract_is_binding = about.Field(
    'is_binding', 'Contract_is_binding', shapes.TRUTH, (), owner=shapes.Thing(FAMILY_Contract, 'Contract'),
    default=False
)
FIELD_Contract_settled_on = about.Field(
    'settled_on', 'Contract_settled_on', shapes.NUMBER, (), owner=shapes.Thing(FAMILY_Contract, 'Contract'),
    key=shapes.Thing(FAMILY_Moment, 'Moment'), default=0
)
FIELD_Contract_executed = about.Field(
    'executed', 'Contract_executed',
    shapes.ListOf(
        shapes.Record(
            'Clause',
            {
                'from': shapes.Thing(FAMILY_Player, 'Player'), 'to': shapes.Thing(FAMILY_Player, 'Player'),
                'amount': shapes.NUMBER, 'good': shapes.Maybe(shapes.Thing(FAMILY_Good, 'Good')),
                'asset': shapes.Maybe(shapes.Thing(FAMILY_Asset, 'Asset')),
                'due': shapes.Thing(FAMILY_Moment, 'Moment'), 'turn': shapes.NUMBER, 'every': shapes.NUMBER,
                'times': shapes.NUMBER, 'forever': shapes.TRUTH
            },
            {
                'amount': 1, 'good': None, 'asset': None, 'due': Moment_now, 'turn': 0, 'every': 1, 'times': 1,
                'forever': False
            }
        )
    ),
    (), owner=shapes.Thing(FAMILY_Contract, 'Contract'), default=()
)
FIELD_Mission_task = about.Field(
    'task', 'Mission_task', shapes.Thing(FAMILY_Task, 'Task'), (), owner=shapes.Thing(FAMILY_Mission, 'Mission'),
    gives_name=True
)
FIELD_Mission_last_turn = about.Field(
    'last_turn', 'Mission_last_turn', shapes.NUMBER, (), owner=shapes.Thing(FAMILY_Mission, 'Mission'), default=0
)
FIELD_all_Player = about.Field(
    'all_Player', 'Game_all_Player', shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
    (Red, Blue, Green, Gold, Yellow, Purple, Orange, Black),
    default=(Red, Blue, Green, Gold, Yellow, Purple, Orange, Black), is_internal=True
)
FIELD_all_Asset = about.Field(
    'all_Asset', 'Game_all_Asset', shapes.ListOf(shapes.Thing(FAMILY_Asset, 'Asset')), (), default=(), is_internal=True
)
FIELD_all_Planet = about.Field(
    'all_Planet', 'Game_all_Planet', shapes.ListOf(shapes.Thing(FAMILY_Asset, 'Planet')), (), default=(),
    is_internal=True
)
FIELD_all_Chart = about.Field(
    'all_Chart', 'Game_all_Chart', shapes.ListOf(shapes.Thing(FAMILY_Asset, 'Chart')), (), default=(), is_internal=True
)
FIELD_all_Contract = about.Field(
    'all_Contract', 'Game_all_Contract', shapes.ListOf(shapes.Thing(FAMILY_Contract, 'Contract')), (), default=(),
    is_internal=True
)
FIELD_all_Mission = about.Field(
    'all_Mission', 'Game_all_Mission', shapes.ListOf(shapes.Thing(FAMILY_Mission, 'Mission')), (), default=(),
    is_internal=True
)

# ---- Actions

MOVES_join = about.Action(
    'join', {}, refusal=why_not_join, effect=do_join, interrupts=True,
    requirements=('outside', 'not_banned', 'free_seat', 'rejoins_left')
)
MOVES_feed = about.Action(
    'feed', {'planet': shapes.Thing(FAMILY_Asset, 'Planet')}, refusal=why_not_feed, effect=do_feed,
    requirements=('hungry',), payment=payment_for_feed
)
MOVES_manufacture = about.Action(
    'manufacture', {'planet': shapes.Thing(FAMILY_Asset, 'Planet'), 'amount': shapes.NUMBER},
    refusal=why_not_manufacture, effect=do_manufacture, requirements=('ready', 'capacity'), label=label_of_manufacture,
    payment=payment_for_manufacture
)
MOVES_build_fleet = about.Action(
    'build_fleet', {'planet': shapes.Thing(FAMILY_Asset, 'Planet')}, refusal=why_not_build_fleet, effect=do_build_fleet,
    requirements=('ready',), payment=payment_for_build_fleet
)
MOVES_rest = about.Action('rest', {}, refusal=why_not_rest, effect=do_rest)
MOVES_pass = about.Action('pass', {}, refusal=why_not_pass, effect=do_pass)
MOVES_buy = about.Action(
    'buy', {'good': shapes.Thing(FAMILY_Good, 'Good'), 'amount': shapes.NUMBER}, refusal=why_not_buy, effect=do_buy,
    leaning=bots_on_buy, requirements=('on_sale', 'affordable'), label=label_of_buy, payment=payment_for_buy
)
MOVES_sell = about.Action(
    'sell', {'good': shapes.Thing(FAMILY_Good, 'Good'), 'amount': shapes.NUMBER}, refusal=why_not_sell, effect=do_sell,
    leaning=bots_on_sell, requirements=('wanted', 'held'), label=label_of_sell, payment=payment_for_sell
)
MOVES_explore = about.Action(
    'explore', {}, refusal=why_not_explore, effect=do_explore, leaning=bots_on_explore, payment=payment_for_explore
)
MOVES_colonize = about.Action(
    'colonize', {'chart': shapes.Thing(FAMILY_Asset, 'Chart')}, refusal=why_not_colonize, effect=do_colonize,
    leaning=bots_on_colonize, requirements=('own',), payment=payment_for_colonize
)
MOVES_propose = about.Action(
    'propose',
    {
        'clauses': shapes.ListOf(
            shapes.Record(
                'Clause',
                {
                    'from': shapes.Thing(FAMILY_Player, 'Player'), 'to': shapes.Thing(FAMILY_Player, 'Player'),
                    'amount': shapes.NUMBER, 'good': shapes.Maybe(shapes.Thing(FAMILY_Good, 'Good')),
                    'asset': shapes.Maybe(shapes.Thing(FAMILY_Asset, 'Asset')),
                    'due': shapes.Thing(FAMILY_Moment, 'Moment'), 'turn': shapes.NUMBER, 'every': shapes.NUMBER,
                    'times': shapes.NUMBER, 'forever': shapes.TRUTH
                },
                {
                    'amount': 1, 'good': None, 'asset': None, 'due': Moment_now, 'turn': 0, 'every': 1, 'times': 1,
                    'forever': False
                }
            )
        )
    },
    refusal=why_not_propose, effect=do_propose, leaning=bots_on_propose, lists_all=False, requirements=('sound',),
    label=label_of_propose
)
MOVES_propose_cancelling = about.Action(
    'propose_cancelling',
    {
        'cancels': shapes.ListOf(shapes.Thing(FAMILY_Contract, 'Contract')),
        'clauses': shapes.ListOf(
            shapes.Record(
                'Clause',
                {
                    'from': shapes.Thing(FAMILY_Player, 'Player'), 'to': shapes.Thing(FAMILY_Player, 'Player'),
                    'amount': shapes.NUMBER, 'good': shapes.Maybe(shapes.Thing(FAMILY_Good, 'Good')),
                    'asset': shapes.Maybe(shapes.Thing(FAMILY_Asset, 'Asset')),
                    'due': shapes.Thing(FAMILY_Moment, 'Moment'), 'turn': shapes.NUMBER, 'every': shapes.NUMBER,
                    'times': shapes.NUMBER, 'forever': shapes.TRUTH
                },
                {
                    'amount': 1, 'good': None, 'asset': None, 'due': Moment_now, 'turn': 0, 'every': 1, 'times': 1,
                    'forever': False
                }
            )
        )
    },
    refusal=why_not_propose_cancelling, effect=do_propose_cancelling, leaning=bots_on_propose_cancelling,
    lists_all=False, requirements=('sound',), label=label_of_propose_cancelling
)
MOVES_draft = about.Action(
    'draft', {}, refusal=why_not_draft, effect=do_draft, leaning=bots_on_draft, requirements=('company',)
)
MOVES_sign = about.Action(
    'sign', {'contract': shapes.Thing(FAMILY_Contract, 'Contract')}, refusal=why_not_sign, effect=do_sign,
    leaning=bots_on_sign, requirements=('party', 'covered')
)
MOVES_decline = about.Action(
    'decline', {'contract': shapes.Thing(FAMILY_Contract, 'Contract')}, refusal=why_not_decline, effect=do_decline,
    leaning=bots_on_decline, requirements=('proposal',)
)
MOVES_face_creditors = about.Action('face_creditors', {}, refusal=why_not_face_creditors, effect=do_face_creditors)
MOVES_meet = about.Action(
    'meet', {'mission': shapes.Thing(FAMILY_Mission, 'Mission')}, refusal=why_not_meet, effect=do_meet,
    leaning=bots_on_meet, requirements=('levy', 'in_full'), payment=payment_for_meet
)
MOVES_bid = about.Action(
    'bid', {'amounts': shapes.ListOf(shapes.Maybe(shapes.NUMBER))}, refusal=why_not_bid, effect=do_bid, lists_all=False,
    requirements=('one_each', 'under_ceiling', 'goods_in_hand'), label=label_of_bid
)
MOVES_pay_tax = about.Action('pay_tax', {}, refusal=why_not_pay_tax, effect=do_pay_tax, payment=payment_for_pay_tax)
MOVES_take_penalty = about.Action(
    'take_penalty', {}, refusal=why_not_take_penalty, effect=do_take_penalty, requirements=('has_prestige',)
)
MOVES_default = about.Action(
    'default', {}, refusal=why_not_default, effect=do_default, leaning=bots_on_default, requirements=('no_way_to_pay',)
)
MOVES_declare_bankruptcy = about.Action(
    'declare_bankruptcy', {}, refusal=why_not_declare_bankruptcy, effect=do_declare_bankruptcy,
    leaning=bots_on_declare_bankruptcy
)
MOVE_declare_bankruptcy = MOVES_declare_bankruptcy[()]
MOVE_draft = MOVES_draft[()]
MOVE_face_creditors = MOVES_face_creditors[()]
MOVE_pass = MOVES_pass[()]
MOVE_explore = MOVES_explore[()]
MOVE_pay_tax = MOVES_pay_tax[()]
MOVE_take_penalty = MOVES_take_penalty[()]
MOVE_default = MOVES_default[()]
MOVE_rest = MOVES_rest[()]
MOVE_join = MOVES_join[()]

# ---- Places where the game waits

ASK_collect_bids = about.Site(
    'choice', 'collect_bids', ('<library>/auctions.rules', 12), answer=shapes.NUMBER, is_optional=True
)
ASK_arrive = about.Site(
    'choice', 'arrive', ('turn.rules', 23), answer=shapes.Thing(FAMILY_Industry, 'Industry'), menu=menu_of_choices,
    actions=(MOVES_join,)
)
ASK_age_emperor = about.Site('chance', 'age_emperor', ('turn.rules', 105), answer=shapes.TRUTH)
ASK_production = about.Site(
    'action', 'production', ('planets.rules', 22), menu=menu_of_production,
    actions=(MOVES_feed, MOVES_manufacture, MOVES_build_fleet, MOVES_rest, MOVES_join)
)
ASK_market = about.Site(
    'action', 'market', ('market.rules', 16), menu=menu_of_market,
    actions=(
        MOVES_pass, MOVES_buy, MOVES_sell, MOVES_explore, MOVES_colonize, MOVES_propose, MOVES_propose_cancelling,
        MOVES_draft, MOVES_sign, MOVES_decline, MOVES_meet, MOVES_declare_bankruptcy, MOVES_join
    )
)
ASK_return_fleets_2 = about.Site(
    'chance', 'return_fleets', ('market.rules', 68), answer=shapes.Thing(FAMILY_Industry, 'Industry')
)
ASK_return_fleets = about.Site('chance', 'return_fleets', ('market.rules', 65), answer=shapes.TRUTH)
ASK_draft = about.Site(
    'choice', 'draft', ('contracts.rules', 102), answer=shapes.Thing(FAMILY_Player, 'Player'), menu=menu_of_choices,
    actions=(MOVES_join,)
)
ASK_draft_2 = about.Site(
    'choice', 'draft', ('contracts.rules', 104), answer=shapes.Thing(FAMILY_Player, 'Player'), menu=menu_of_choices,
    actions=(MOVES_join,), is_optional=True
)
ASK_draft_clause = about.Site(
    'choice', 'draft_clause', ('contracts.rules', 111), answer=shapes.Thing(FAMILY_Player, 'Player'),
    menu=menu_of_choices, actions=(MOVES_join,)
)
ASK_draft_clause_2 = about.Site(
    'choice', 'draft_clause', ('contracts.rules', 112), answer=shapes.Thing(FAMILY_Asset, 'Asset'),
    menu=menu_of_choices, actions=(MOVES_join,), is_optional=True
)
ASK_draft_clause_3 = about.Site(
    'choice', 'draft_clause', ('contracts.rules', 113), answer=shapes.Thing(FAMILY_Good, 'Good'), menu=menu_of_choices,
    actions=(MOVES_join,)
)
ASK_draft_clause_4 = about.Site(
    'choice', 'draft_clause', ('contracts.rules', 114), answer=shapes.NUMBER, menu=menu_of_choices,
    actions=(MOVES_join,)
)
ASK_draft_clause_5 = about.Site(
    'choice', 'draft_clause', ('contracts.rules', 115), answer=shapes.Thing(FAMILY_Moment, 'Moment'),
    menu=menu_of_choices, actions=(MOVES_join,)
)
ASK_draft_clause_6 = about.Site(
    'choice', 'draft_clause', ('contracts.rules', 117), answer=shapes.NUMBER, menu=menu_of_choices,
    actions=(MOVES_join,)
)
ASK_draft_clause_7 = about.Site(
    'choice', 'draft_clause', ('contracts.rules', 118), answer=shapes.NUMBER, menu=menu_of_choices,
    actions=(MOVES_join,), is_optional=True
)
ASK_draft_clause_8 = about.Site(
    'choice', 'draft_clause', ('contracts.rules', 119), answer=shapes.NUMBER, menu=menu_of_choices,
    actions=(MOVES_join,)
)
ASK_shortfall = about.Site(
    'action', 'shortfall', ('contracts.rules', 210), menu=menu_of_shortfall,
    actions=(MOVES_buy, MOVES_sell, MOVES_face_creditors, MOVES_join)
)
ASK_announce_missions = about.Site(
    'chance', 'announce_missions', ('missions.rules', 44), answer=shapes.Thing(FAMILY_Task, 'Levy')
)
ASK_announce_missions_2 = about.Site(
    'chance', 'announce_missions', ('missions.rules', 45), answer=shapes.Thing(FAMILY_Task, 'Request')
)
ASK_announce_missions_3 = about.Site(
    'chance', 'announce_missions', ('missions.rules', 46), answer=shapes.Thing(FAMILY_Task, 'Tax')
)
ASK_meet = about.Site('chance', 'meet', ('missions.rules', 83), answer=shapes.Thing(FAMILY_Industry, 'Industry'))
ASK_award_requests = about.Site(
    'action', 'award_requests', ('missions.rules', 111), menu=menu_of_award_requests, actions=(MOVES_bid,)
)
ASK_taxation = about.Site(
    'action', 'taxation', ('missions.rules', 182), menu=menu_of_taxation,
    actions=(MOVES_buy, MOVES_sell, MOVES_pay_tax, MOVES_take_penalty, MOVES_default, MOVES_join)
)
ASK_out_of_turn = about.Site('action', 'out_of_turn', ('turn.rules', 25), menu=menu_of_choices, actions=(MOVES_join,))

PROGRAM = about.Program(
    title='Emperor of Space',
    fewest_players=2,
    most_players=8,
    state_class=State,
    main=whole_game,
    kinds=(
        about.Kind(shapes.Thing(FAMILY_Player, 'Player'), 'players', ('Player',), FIELD_all_Player),
        about.Kind(
            shapes.Thing(FAMILY_Good, 'Good'), 'table', ('Good',),
            (Money, Food, Ore, Machines, Armies, Fleets, Prestige)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Industry, 'Industry'), 'enum', ('Industry',), (Farm, Mine, Factory, Barracks, Shipyard)
        ),
        about.Kind(shapes.Thing(FAMILY_Asset, 'Asset'), 'kind', ('Asset',), FIELD_all_Asset),
        about.Kind(shapes.Thing(FAMILY_Asset, 'Planet'), 'kind', ('Planet', 'Asset'), FIELD_all_Planet),
        about.Kind(shapes.Thing(FAMILY_Asset, 'Chart'), 'kind', ('Chart', 'Asset'), FIELD_all_Chart),
        about.Kind(
            shapes.Thing(FAMILY_Health, 'Health'), 'enum', ('Health',),
            (Health_well, Health_old, Health_ill, Health_dead)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Moment, 'Moment'), 'enum', ('Moment',), (Moment_now, Moment_harvest, Moment_reckoning)
        ),
        about.Kind(shapes.Thing(FAMILY_Contract, 'Contract'), 'kind', ('Contract',), FIELD_all_Contract),
        about.Kind(
            shapes.Thing(FAMILY_Task, 'Task'), 'table', ('Task',),
            (
                Grand_Muster, Garrison, Escort, Frontier_Watch, Great_Works, Imperial_Forges, Banquet, Tribute,
                Relief_Convoy, Smelters, Spare_Parts, Rations, New_Depot, Mining_Camp, Planet_Tax, Ore_Tithe, War_Tax,
                Wealth_Tax
            )
        ),
        about.Kind(shapes.Thing(FAMILY_Mission, 'Mission'), 'kind', ('Mission',), FIELD_all_Mission),
        about.Kind(
            shapes.Thing(FAMILY_Task, 'Levy'), 'table', ('Levy', 'Task'),
            (Grand_Muster, Garrison, Escort, Frontier_Watch, Great_Works, Imperial_Forges, Banquet, Tribute)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Task, 'Request'), 'table', ('Request', 'Task'),
            (Relief_Convoy, Smelters, Spare_Parts, Rations, New_Depot, Mining_Camp)
        ),
        about.Kind(
            shapes.Thing(FAMILY_Task, 'Tax'), 'table', ('Tax', 'Task'), (Planet_Tax, Ore_Tithe, War_Tax, Wealth_Tax)
        ),
    ),
    fields=(
        FIELD_turn,
        FIELD_leader,
        FIELD_emperor,
        FIELD_passes,
        FIELD_tenders,
        FIELD_tax,
        FIELD_tax_owed,
        FIELD_Player_stock,
        FIELD_Player_exploring,
        FIELD_Player_is_active,
        FIELD_Player_is_arriving,
        FIELD_Player_is_failing,
        FIELD_Player_is_banned,
        FIELD_Player_starts,
        FIELD_Player_tax_debt,
        FIELD_Asset_owner,
        FIELD_Planet_industry,
        FIELD_Planet_is_fed,
        FIELD_Planet_has_worked,
        FIELD_Chart_leads_to,
        FIELD_Contract_parties,
        FIELD_Contract_clauses,
        FIELD_Contract_cancels,
        FIELD_Contract_signed,
        FIELD_Contract_signed_on,
        FIELD_Contract_is_binding,
        FIELD_Contract_settled_on,
        FIELD_Contract_executed,
        FIELD_Mission_task,
        FIELD_Mission_last_turn,
        FIELD_all_Player,
        FIELD_all_Asset,
        FIELD_all_Planet,
        FIELD_all_Chart,
        FIELD_all_Contract,
        FIELD_all_Mission,
    ),
    actions=(
        MOVES_join,
        MOVES_feed,
        MOVES_manufacture,
        MOVES_build_fleet,
        MOVES_rest,
        MOVES_pass,
        MOVES_buy,
        MOVES_sell,
        MOVES_explore,
        MOVES_colonize,
        MOVES_propose,
        MOVES_propose_cancelling,
        MOVES_draft,
        MOVES_sign,
        MOVES_decline,
        MOVES_face_creditors,
        MOVES_meet,
        MOVES_bid,
        MOVES_pay_tax,
        MOVES_take_penalty,
        MOVES_default,
        MOVES_declare_bankruptcy,
    ),
    frames=(
        (
            collect_bids__after_answers,
            (
                shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.ListOf(
                    shapes.Record(
                        'Bid', {'bidder': shapes.Thing(FAMILY_Player, 'Player'), 'amount': shapes.NUMBER}, {'amount': 0}
                    )
                )
            )
        ),
        (wind_up_failures__after_wind_up, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (wind_up_failures__each_player_resumed, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (
            wind_up__after_auction_off,
            (
                shapes.Thing(FAMILY_Player, 'Player'),
                shapes.ListOf(
                    shapes.Record(
                        'Claim', {'creditor': shapes.Thing(FAMILY_Player, 'Player'), 'amount': shapes.NUMBER},
                        {'amount': 0}
                    )
                )
            )
        ),
        (
            auction_off__after_auction,
            (
                shapes.Thing(FAMILY_Asset, 'Asset'), shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Asset, 'Asset')),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (
            auction_off__after_auction_goods,
            (shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.Thing(FAMILY_Player, 'Player'))
        ),
        (auction_off__after_auction_goods_2, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (auction_off__after_auction_goods_3, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (auction_off__after_auction_goods_4, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (
            auction_goods__after_auction,
            (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.Thing(FAMILY_Good, 'Good'))
        ),
        (auction__after_collect_bids, (shapes.TEXT, shapes.Thing(FAMILY_Player, 'Player'))),
        (do_draft__after_choice, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (do_draft__after_draft_clause, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (
            do_draft__after_choice_2,
            (
                shapes.Thing(FAMILY_Player, 'Player'),
                shapes.ListOf(
                    shapes.Record(
                        'Clause',
                        {
                            'from': shapes.Thing(FAMILY_Player, 'Player'), 'to': shapes.Thing(FAMILY_Player, 'Player'),
                            'amount': shapes.NUMBER, 'good': shapes.Maybe(shapes.Thing(FAMILY_Good, 'Good')),
                            'asset': shapes.Maybe(shapes.Thing(FAMILY_Asset, 'Asset')),
                            'due': shapes.Thing(FAMILY_Moment, 'Moment'), 'turn': shapes.NUMBER, 'every': shapes.NUMBER,
                            'times': shapes.NUMBER, 'forever': shapes.TRUTH
                        },
                        {
                            'amount': 1, 'good': None, 'asset': None, 'due': Moment_now, 'turn': 0, 'every': 1,
                            'times': 1, 'forever': False
                        }
                    )
                )
            )
        ),
        (
            do_draft__after_draft_clause_2,
            (
                shapes.ListOf(
                    shapes.Record(
                        'Clause',
                        {
                            'from': shapes.Thing(FAMILY_Player, 'Player'), 'to': shapes.Thing(FAMILY_Player, 'Player'),
                            'amount': shapes.NUMBER, 'good': shapes.Maybe(shapes.Thing(FAMILY_Good, 'Good')),
                            'asset': shapes.Maybe(shapes.Thing(FAMILY_Asset, 'Asset')),
                            'due': shapes.Thing(FAMILY_Moment, 'Moment'), 'turn': shapes.NUMBER, 'every': shapes.NUMBER,
                            'times': shapes.NUMBER, 'forever': shapes.TRUTH
                        },
                        {
                            'amount': 1, 'good': None, 'asset': None, 'due': Moment_now, 'turn': 0, 'every': 1,
                            'times': 1, 'forever': False
                        }
                    )
                ),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (draft_clause__after_choice, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player'))),
        (
            draft_clause__after_choice_2,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (
            draft_clause__after_choice_3,
            (
                shapes.Maybe(shapes.Thing(FAMILY_Asset, 'Asset')), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (
            draft_clause__after_choice_4,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Maybe(shapes.Thing(FAMILY_Good, 'Good')),
                shapes.Maybe(shapes.Thing(FAMILY_Asset, 'Asset'))
            )
        ),
        (
            draft_clause__after_choice_5,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER,
                shapes.Maybe(shapes.Thing(FAMILY_Good, 'Good')), shapes.Maybe(shapes.Thing(FAMILY_Asset, 'Asset')),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (
            draft_clause__after_choice_6,
            (
                shapes.Maybe(shapes.Thing(FAMILY_Asset, 'Asset')), shapes.Thing(FAMILY_Player, 'Player'),
                shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.Maybe(shapes.Thing(FAMILY_Good, 'Good')),
                shapes.Thing(FAMILY_Moment, 'Moment'), shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (
            draft_clause__after_choice_7,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER,
                shapes.Maybe(shapes.Thing(FAMILY_Good, 'Good')), shapes.Maybe(shapes.Thing(FAMILY_Asset, 'Asset')),
                shapes.Thing(FAMILY_Moment, 'Moment'), shapes.NUMBER, shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (
            draft_clause__after_choice_8,
            (
                shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER,
                shapes.Maybe(shapes.Thing(FAMILY_Good, 'Good')), shapes.Maybe(shapes.Thing(FAMILY_Asset, 'Asset')),
                shapes.Thing(FAMILY_Moment, 'Moment'), shapes.NUMBER, shapes.Maybe(shapes.NUMBER),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (settle__loop_resumed, (shapes.Thing(FAMILY_Moment, 'Moment'),)),
        (
            settle__after_shortfall,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Thing(FAMILY_Moment, 'Moment'))
        ),
        (
            settle__each_player_resumed,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.Thing(FAMILY_Moment, 'Moment'))
        ),
        (shortfall__after_action, (shapes.Thing(FAMILY_Player, 'Player'), shapes.Thing(FAMILY_Moment, 'Moment'))),
        (whole_game__after_setup, ()),
        (whole_game__after_play, ()),
        (market__loop_resumed, ()),
        (market__each_player_resumed, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (
            market__after_action,
            (
                shapes.NUMBER, shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')),
                shapes.Thing(FAMILY_Player, 'Player')
            )
        ),
        (return_fleets__after_chance, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (return_fleets__after_chance_2, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (announce_missions__after_chance, (shapes.NUMBER, shapes.ListOf(shapes.NUMBER), shapes.NUMBER)),
        (announce_missions__after_chance_2, (shapes.NUMBER, shapes.ListOf(shapes.NUMBER))),
        (announce_missions__after_chance_3, ()),
        (do_meet__after_chance, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (award_requests__after_answers, ()),
        (collect_taxes__each_mission_resumed, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Mission, 'Mission')))),
        (
            collect_taxes__after_taxation,
            (
                shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')), shapes.NUMBER,
                shapes.ListOf(shapes.Thing(FAMILY_Mission, 'Mission'))
            )
        ),
        (
            collect_taxes__after_wind_up_failures,
            (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Mission, 'Mission')))
        ),
        (taxation__after_action, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (production__after_action, (shapes.Thing(FAMILY_Player, 'Player'),)),
        (arrive__after_choice, (shapes.Thing(FAMILY_Player, 'Player'), shapes.NUMBER, shapes.ListOf(shapes.NUMBER))),
        (play__after_whole_turn, ()),
        (whole_turn__after_arrive, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (whole_turn__each_player_resumed, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (whole_turn__after_announce_missions, ()),
        (whole_turn__after_harvest, ()),
        (whole_turn__after_market, ()),
        (whole_turn__after_production, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (whole_turn__after_market_2, ()),
        (whole_turn__after_award_requests, ()),
        (whole_turn__after_settle, ()),
        (whole_turn__after_collect_taxes, ()),
        (end_of_turn__after_return_fleets, (shapes.NUMBER, shapes.ListOf(shapes.Thing(FAMILY_Player, 'Player')))),
        (age_emperor__after_chance, ()),
    ),
    sites=(
        ASK_collect_bids, ASK_arrive, ASK_age_emperor, ASK_production, ASK_market, ASK_return_fleets_2,
        ASK_return_fleets, ASK_draft, ASK_draft_2, ASK_draft_clause, ASK_draft_clause_2, ASK_draft_clause_3,
        ASK_draft_clause_4, ASK_draft_clause_5, ASK_draft_clause_6, ASK_draft_clause_7, ASK_draft_clause_8,
        ASK_shortfall, ASK_announce_missions, ASK_announce_missions_2, ASK_announce_missions_3, ASK_meet,
        ASK_award_requests, ASK_taxation, ASK_out_of_turn
    ),
    phases=(
        'setup', 'play', 'whole_turn', 'production', 'market', 'shortfall', 'award_requests', 'taxation', 'wind_up'
    ),
    messages=(
        SAY_it,
        SAY_declares_bankruptcy,
        SAY_is_bankrupt,
        SAY_was_a_give_away,
        SAY_to_a,
        SAY_it_2,
        SAY_it_3,
        SAY_the_league_takes_s,
        SAY_bid_for,
        SAY_buys_for,
        SAY_is_paid,
        SAY_a_later_clause_needs,
        SAY_proposes,
        SAY_it_4,
        SAY_it_cancels,
        SAY_it_5,
        SAY_it_6,
        SAY_gives_now,
        SAY_gives_at_the_of,
        SAY_times_in_all,
        SAY_and_every_turn,
        SAY_draws_up_a_contract,
        SAY_draws_up_a_contract_2,
        SAY_is_not_waiting_for,
        SAY_not_every_party_can,
        SAY_signs,
        SAY_binds,
        SAY_is_not_a_proposal,
        SAY_ends_the_proposal_of,
        SAY_hands,
        SAY_what_is_due_at,
        SAY_has_finished_trading,
        SAY_that_takes_and_you,
        SAY_gains_the_planet,
        SAY_the_market_is_open,
        SAY_passes,
        SAY_the_league_does_not,
        SAY_costs_each_and_you,
        SAY_buys_from_the_league,
        SAY_the_league_does_not_2,
        SAY_you_have,
        SAY_sells_to_the_league,
        SAY_sends_a_fleet_exploring,
        SAY_one_of_s_fleets,
        SAY_s_fleet_returns_with,
        SAY_you_do_not_hold,
        SAY_settles_the_world_on,
        SAY_is_announced,
        SAY_is_not_a_levy,
        SAY_you_do_not_hold_2,
        SAY_meets_and_gains_prestige,
        SAY_bid_for_in_that,
        SAY_wins_and_is_paid,
        SAY_it_8,
        SAY_give_one_amount_or,
        SAY_bids_for,
        SAY_pay_or_lose_prestige,
        SAY_pays_in_tax,
        SAY_the_penalty_is_prestige,
        SAY_loses_prestige_instead_of,
        SAY_fails_to_pay_the,
        SAY_feed_and_work_your,
        SAY_is_not_a_hungry,
        SAY_feeds,
        SAY_is_not_a_fed,
        SAY_makes_machine,
        SAY_is_not_a_fed_2,
        SAY_builds_a_fleet,
        SAY_has_finished_producing,
        SAY_loses_unsupported_arm,
        SAY_will_arrive_next_turn,
        SAY_turn,
        SAY_the_emperor_is,
        SAY_each_clause_goes_from,
        SAY_a_clause_that_is,
        SAY_only_a_contract_that,
        SAY_you_can_propose_only,
        SAY_every_party_must_be,
        SAY_for_ever,
        SAY_it_7,
        SAY_s,
        SAY_there_is_nobody_to,
        SAY_who_gives_in_the,
        SAY_you_can_propose_only_2,
        SAY_who_gives_in_the_2,
        SAY_who_receives,
        SAY_which_planet_or_chart,
        SAY_which_good,
        SAY_how_much,
        SAY_when_is_it_due,
        SAY_in_which_turn,
        SAY_how_many_times_say,
        SAY_every_how_many_turns,
        SAY_you_cannot_cover,
        SAY_you_now_cover,
        SAY_a_bid_is_from,
        SAY_you_must_hold_the,
        SAY_you_can_pay_the,
        SAY_a_factory_makes_from,
        SAY_y,
        SAY_ies,
        SAY_choose_a_starting_planet,
        SAY_you_are_in_the,
        SAY_you_are_banned_from,
        SAY_all_seats_are_taken,
        SAY_you_have_rejoined_as,
        SAY_the_emperor_s_death,
    ),
    invariants=(
        ('nothing_is_overdrawn', nothing_is_overdrawn),
        ('only_active_lords_hold_property', only_active_lords_hold_property),
        ('contracts_bind_active_lords', contracts_bind_active_lords),
    ),
    verdicts=(
        about.Verdict('unfinished after turn 100', True, bots_stop),
    ),
    score=bots_score,
    unasked=ASK_out_of_turn,
)
