"""A small game with one of each thing that a click can change."""

FAIR = """game "Fair" for 2 players
language 1

"The first to hold {target} coins wins. Half of that is {target / 2}, and there are {count(Stall)} stalls." [goal]
setting target = 12  # tuned in May

"Prizes by place: {prizes}. It rains {rain} days."
setting prizes = [5, 3, 1]
setting rain = 1 in 6
setting awning = 2

"{if haggling}You may haggle.{else}Prices are fixed.{end}"
setting haggling = no

record Goods:
    wool: Number
    salt: Number

players:
    "Each player starts with {Red.coins} coins."
    coins: Number = 4
    fame: Number

table Stall:
    "Stalls pay rent."
    stock: Goods
    | name   | rent   | stock            |
    | Baker  | 3      | salt: 1, wool: 2 |
    | Draper | awning |                  |

table Charm:
    owner: Player?
    in force for you in this.owner
    | name      | price | text                      |
    | Horseshoe | 2     | Earning gives you 2 more. |
    | Clover    | 1     | Worth {price} at the end. |

table Omen:
    | name   | price |
    | Clover | 7     |

card Horseshoe:
    modify wage(you): add 2

card Ribbon is Charm(price: 3):
    "After you rest, gain 1 fame."  # the cheap one
    after rest when me == you: you.fame += 1

look Charm:
    role = card

"A wage is 3 coins."
value wage(player: Player) = 3

value fare = 1

phase play:
    repeat 20 times:
        for player in Player:
            turn(player)
            if player.coins >= target: player wins

phase turn(player: Player):
    "Take one action, of which there are 4."
    player acts

procedure pay(player: Player, amount: Number):
    require enough: player.coins >= amount else "You are short of coins."
    player.coins -= amount

action earn in turn:
    "Take your wage."
    me.coins += wage(me)
    Horseshoe.owner = me

action rest in turn:
    "Do nothing."
    require tired: me.fame > 0 else "You are not tired."

action travel in turn:
    "Pay the fare."
    cost pay(me, fare)

action bet(amount: Number) in turn:
    "Bet some coins."
    label "Bet {amount} coin[|s]"
    require stake: amount in 1 to 3 else "That is no stake."

rule market_day:
    "After you travel, gain 5 fame."
    after travel: me.fame += 5
"""
