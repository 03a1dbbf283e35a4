"""A hypothesis strategy for whole games, in which every expression is of the right type but may well fault."""

import re

from hypothesis import strategies as st

FIXED = """\
game "Random" for 2 to 3 players
enum Good = fish, salt, tar
record Cargo:
    good: Good?
    amounts: list of Number
table Card:
    | name | worth | copies |
    | Ace  | 1     | 3      |
    | King | 4     | 2      |
    | Fool | -2    | 2      |
board Cell = grid(columns: 4, rows: 3):
    owner: Player?
    is_open: Truth = yes
kind Token:
    at: Cell
    weight: Number
players:
    stock[Good]: Number
    hand: list of Card seen by this
    bid: Number seen by this
state deck: list of Card = Card seen by nobody
state total: Number
state pile: list of Number = [2, 0, 5]
state cargoes: list of Cargo
value held(player: Player) = count(cell in Cell where cell.owner == player)
value burden(cell: Cell) = sum(token.weight for token in Token where token.at == cell)
value near(cell: Cell, steps: Number) = within(cell, steps mod 4)
value price(player: Player) = 2
rule discount for player in Player:
    "The first each round is cheaper."
    modify price(buyer) when buyer == player once per round: subtract 1
procedure bump(number: Number) -> Number:
    total = (total + number) mod 7
    pile = top([total] + pile, 4)
    return total
phase play:
    shuffle(deck)
    for player in Player:
        repeat 2 times: player.hand += draw(deck)
    repeat 3 times: round()
    highest(player in Player by player.held + player.bid) win
phase round:
    for player in Player: player acts
    Player act
    for player in Player at once:
        player.bid = player chooses 0 to 2 "Bid."
    for player in Player at once:
        player acts
action rest:
    me.stock[fish] += price(me)
bots limit rest to 1 per round
bots score player = total + player.held + sum(card.worth for card in player.hand) + player.bid + count(Token)
"""

# N is a number, T a test, L a list of numbers, C a cell, S a list of cells, P a player, R a record; X is a new name.
LEAVES = {
    "N": ["total", "0", "1", "3", "-2", "me.bid", "me.held", "me.stock[fish]", "count(Token)"],
    "T": ["yes", "(total > 2)", "(me == Red)"],
    "L": ["pile", "[1, 1, 2]", "[card.worth for card in me.hand]"],
    "C": ["a1", "c2", "d3"],
    "S": ["Cell", "[b2, a1]", "[token.at for token in Token]"],
    "P": ["me", "Red", "following(me, Player)"],
    "R": ["Cargo()", "Cargo(good: tar, amounts: pile)"],
}
FORMS = {
    "N": [
        *("(N + N)", "(N - N + N)", "(N * N)", "(N / (1 + abs(N)))", "(N mod -3)", "(-N)", "min(N, N)", "max(N, N)"),
        *("(if T then N else N)", "count(L + [])", "sum(N for X in L where T)", "(first(L + []) otherwise N)"),
        *("(max(N for X in L) otherwise 0)", "held(P)", "burden(C)", "distance(C, C)", "count(S + [])", "price(P)"),
        *("count(groups(S))", "count(subsets(top(L, 4)))", "count(distinct(cargoes + R))", "P.stock[salt]"),
    ],
    "T": [
        *("(N < N)", "(N + N >= N - N)", "(N in L)", "(L == L)", "(R == R)", "(R in cargoes)", "(C in S)", "(not T)"),
        *("(T and T)", "(T or T)", "any(T for X in L)", "all(X > N for X in L)", "(C.owner == P)", "C.is_open"),
        *("(C.owner exists)", "(L in subsets(top(L, 4)))", "all(X.owner != me for X in S)", "during(round)"),
    ],
    "L": [
        *("[N, N]", "(L + N)", "(L + L)", "(L - N)", "(L - L)", "(N to 4)", "[N for X in L where T]", "distinct(L)"),
        *("(X in L by N)", "(X in L by [X mod 2, N])", "highest(X in L by X mod 3)", "reversed(L)", "R.amounts"),
    ],
    "C": ["(first(S + []) otherwise b2)", "(C.next[north] otherwise C)"],
    "S": [
        *("near(C, N)", "reachable(C, through: S)", "reachable(S, N mod 3, through: S)", "(S - C)", "(S + S)"),
        *("(X in Cell where X.owner == me)", "(X in Cell where X.is_open and T)", "(X in Cell where X.owner exists)"),
        "(cheapest_network([a1, d3, a3], [1, 2, 1], N mod 5, through: S) otherwise [])",
    ],
    "P": ["(C.owner otherwise P)"],
    "R": ["Cargo(good: fish, amounts: L)", "(last(cargoes) otherwise R)"],
}
RISKY = {
    "N": [
        "(N / (N + total))",
        "pile[N + total]",
        "(N * 4611686018427387904)",
        "(9223372036854775807 + N - N)",
        "C.owner.bid",
    ]
}
EFFECTS = {
    "N": ["bump(N)", "pick(L + 1)", '(p chooses l + 0 "?")', '((me may choose l "Or {total}?") otherwise 0)'],
    "T": ["chance(1 in 3)"],
    "R": ['(me chooses [r, r] "?")'],
}
STEPS = [
    *("total = N", "a = N", "a += N", "pile = top(L, 6)", "C.owner = P", "C.owner = none", "C.is_open = T"),
    *("P.stock[salt] += N", "cargoes = top([R] + cargoes, 3)", "new Token(at: C, weight: N)", "if T: end round"),
    *("for X in top(Token, 1): remove(X)", 'say "{n} {l} {r} {me.bid} {me.hand}"', 'say "{c}" to p', "if T: return"),
    *("for X in top(deck, 1): reveal(X, to: P)", "for X in top(me.hand, 1): me.hand -= X", "shuffle(deck)"),
]
BLOCKS = ["if T:", "for Y in top(L, 3):", "repeat 2 times:"]


class Author:
    def __init__(self, draw):
        self._draw, self._names = draw, 0
        self._is_reckless = draw(st.booleans())

    def _choose(self, options):
        return self._draw(st.sampled_from(options))

    def fill(self, form, numbers, depth, *, is_pure=False):
        """A lower-case letter asks for an expression without effects."""
        self._names += 1
        name = f"x{self._names}"
        # Only a list's own items may have effects; its tests and keys may not.
        is_pure = is_pure or bool(re.search("X in .* (where|by) ", form))

        def part(slot):
            if slot[0] in "XY":
                return name
            inside = [*numbers, name] if re.search(r"for X in L|X in L by", form) and slot[0] != "L" else numbers
            return self._expression(slot[0].upper(), inside, depth, is_pure or slot[0].islower())

        return re.sub(r"\b[NTLCSPRXYnlrcp]\b", part, form)

    def _expression(self, sort, numbers, depth, is_pure):
        if depth == 0 or self._choose(range(4)) == 0:
            return self._choose(LEAVES[sort] + numbers * 2 * (sort == "N"))
        forms = FORMS[sort] + RISKY.get(sort, []) * self._is_reckless
        return self.fill(
            self._choose(forms + EFFECTS.get(sort, []) * (not is_pure)), numbers, depth - 1, is_pure=is_pure
        )

    def block(self, numbers, depth):
        lines = []
        for _ in range(self._choose([2, 3, 4])):
            if depth and self._choose(range(4)) == 3:
                heading = self.fill(self._choose(BLOCKS), numbers, 2)
                lines += [heading, *self.block(numbers + re.findall(r"^for (\w+)", heading), depth - 1)]
            else:
                lines.append(self.fill(self._choose(STEPS), numbers, 3))
        return [f"    {line}" for line in lines]

    def action(self, number):
        timing = self._choose(["", "", "", "anytime "])
        return [
            f"{timing}action act{number}(amount: Number) in round once per round:",
            self.fill("    require listed: amount in top(l, 2)", [], 2),
            self.fill("    require allowed: amount > n or yes", ["amount"], 2),
            "    let a = amount",
            *self.block(["a", "amount"], 2),
            '    say "{a} {total} {pile}"',
        ]


@st.composite
def games(draw):
    author = Author(draw)
    return FIXED + "".join(f"{line}\n" for number in range(6) for line in author.action(number))
