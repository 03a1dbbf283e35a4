"""Maps, values that recurse and choices that skip themselves play alike on both engines."""

from native.parity import QUICKLY_BUILT, compare_in_every_way

import rulewright

RULES = """\
game "Barter" for 2 to 3 players
enum Good = wood, clay, ore
table Tool:
    price: map of Good to Number
    needs: list of Tool
    | name | price            | needs     |
    | Axe  | wood: 1          |           |
    | Pick | ore: 1, wood: 2  | Axe       |
    | Kiln | clay: 3          | Axe, Pick |
players:
    stock: map of Good to Number
    tools: list of Tool
state ledger: map of Player to map of Tool to list of Number
state round: Number

value whole_price(tool: Tool, good: Good) -> Number =
    tool.price[good] + sum(each.whole_price(good) for each in tool.needs)
value lacks(player: Player, tool: Tool) -> Number:
    return if tool in player.tools then 0 else 1 + sum(lacks(player, each) for each in tool.needs)

phase play:
    repeat 8 times:
        round += 1
        for player in Player: player acts
    highest(player in Player by count(player.tools)) win
action gather(good: Good):
    me.stock[good] += roll(3)
action dump(good: Good):
    require held: good in me.stock
    me.stock -= me chooses keys(me.stock) - good "And which other?" unless forced otherwise good
    say "{me} has {me.stock}{if me.stock == [wood: 1]}, and no more{end}."
action make(tool: Tool):
    require unmade: no(tool in player.tools for player in Player) and tool.whole_price(wood) <= sum(values(me.stock))
    let paid = choose_shares(me, lacks(me, tool), me.stock, "Pay with what?")
    for good in paid: me.stock[good] -= paid[good]
    ledger[me][tool] += round
    me.tools += tool
    say "The ledger reads {ledger}."
"""


def test_both_engines_agree(tmp_path, effort):
    (tmp_path / "game.rules").write_text(RULES, encoding="utf-8")
    compare_in_every_way(rulewright.load(tmp_path), QUICKLY_BUILT, 5 * effort)
