"""Small card games made at random, and pairs of their positions that one seat must not be able to tell apart.

Each action comes with its own account, in Python, of where the cards go and who gets to see them. That account follows
*cards in the box*, numbered from 0, and knows nothing of their faces. So one script can be played twice, with other
faces on the cards that the seat never sees, and neither the compiler nor the runtime has a say in what those are.
"""

from dataclasses import dataclass
from random import Random

SEATS = ["Ann", "Bob", "Cat"]
ROWS = ["Ace", "Bell", "Crow", "Dove", "Eel", "Fox", "Gull", "Hare", "Ibis", "Jay", "Kite", "Lark", "Mole", "Newt"]
HAND = 2

OPENING = """\
game "Generated" for 3 players
players Ann, Bob, Cat:
    hand: list of Card seen by this
    vault: list of Card seen by this
    dice: list of Number seen by this
    vote: Card? seen by this
    coins: Number
table Card:
    | name | rank |
{rows}
state deck: list of Card = [{deck}] seen by nobody
state discard: list of Card
state named: Card?
phase setup:
    shuffle(deck)
    for player in Player: player.hand += draw(deck, {hand})
phase play:
    repeat 8 times:
        for player in Player: player acts "You hold {{player.hand}}."
    highest(player in Player by player.coins + sum(card.rank for card in player.hand) + sum(player.dice)) wins
action rest:
    say "{{me}} rests."
"""


@dataclass(frozen=True)
class Card:
    """In a script, it stands for whatever face this card has."""

    number: int


@dataclass(frozen=True)
class Secret:
    """In a script, a word that is different in the twin unless this seat is the one that looks."""

    seat: int
    one: str
    other: str


class Table:
    """Where each card lies, who has seen it, and the script: each line is a seat (None for chance) and its words."""

    def __init__(self, faces, random):
        self.faces, self.random = faces, random
        self.deck, self.discard = [*map(Card, range(len(faces)))], []
        self.hands = [[] for _ in SEATS]
        self.seen = [set() for _ in SEATS]
        self.script = []
        self.shuffle()
        for seat in range(len(SEATS)):
            for _ in range(HAND):
                self.take(seat, self.deck.pop(0))

    def write(self, seat, *words):
        self.script.append((seat, words))

    def shuffle(self):
        self.random.shuffle(self.deck)
        for card in self.deck[:-1]:
            self.write(None, "chance", card)

    def take(self, seat, card):
        self.hands[seat].append(card)
        self.seen[seat].add(card)

    def give_up(self, seat):
        return self.hands[seat].pop(self.random.randrange(len(self.hands[seat])))

    def show(self, card):
        for seen in self.seen:
            seen.add(card)

    def any_row(self):
        return self.random.choice(self.faces)

    def twin_faces(self, seat):
        unseen = [number for number in range(len(self.faces)) if Card(number) not in self.seen[seat]]
        faces = dict(
            zip(unseen, self.random.sample([self.faces[number] for number in unseen], len(unseen)), strict=True)
        )
        return [faces.get(number, face) for number, face in enumerate(self.faces)]


ACTIONS = {}


def action(rules, *, needs=lambda table, me: True, one_of_each=False):
    def define(account):
        ACTIONS[account.__name__] = (rules, account, needs, one_of_each)
        return account

    return define


def has_a_card(table, me):
    return table.hands[me]


def has_a_deck(table, me):
    return table.deck


def left_of(seat):
    return (seat + 1) % len(SEATS)


@action(
    """:
    require some: any(deck)
    let card = draw(deck)
    me.hand += card
    say "{me} draws {card}."
    """,
    needs=has_a_deck,
)
def take(table, me):
    table.write(me, "take")
    table.take(me, table.deck.pop(0))


@action(
    """(card: Card):
    require held: card in me.hand else "You do not hold {card}."
    me.hand -= card
    discard += card
    me.coins += card.rank
    say "{me} lays {card}."
    """,
    needs=has_a_card,
)
def lay(table, me):
    table.discard.append(card := table.give_up(me))
    table.show(card)
    table.write(me, "lay", card)


@action(
    """(card: Card):
    require held: card in me.hand
    me.hand -= card
    me.vault += card
    """,
    needs=has_a_card,
)
def stash(table, me):
    table.write(me, "stash", table.give_up(me))


@action(""":
    let guess = me chooses Card "Name a card."
    say "{me} names {guess}."
    if following(me, Player) chooses whether "Is {guess} a bluff?": named = guess
    """)
def guess(table, me):
    table.write(me, "guess")
    table.write(me, "choose", table.any_row())
    table.write(left_of(me), "choose", table.random.choice(["yes", "no"]))


@action("""(card: Card):
    named = card
    """)
def call(table, me):
    table.write(me, "call", table.any_row())


@action(""":
    let cards = choose_some(me, Card, "Wish for which?", most: 1)
    say "{me} wishes for {cards}."
    """)
def wish(table, me):
    table.write(me, "wish")
    table.write(me, "choose", table.any_row())


@action(
    """:
    for card in choose_some(me, me.hand, "Bury which?", most: 1):
        me.hand -= card
        deck += card
        say "{me} buries {card}."
    """,
    needs=has_a_card,
)
def bury(table, me):
    table.deck.append(card := table.give_up(me))
    table.write(me, "bury")
    table.write(me, "choose", card)


@action(""":
    me.vote = me chooses Card "Vote for which?"
    say "{me} votes for {me.vote}."
    """)
def elect(table, me):
    table.write(me, "elect")
    table.write(me, "choose", Secret(me, table.any_row(), table.any_row()))


@action(""":
    me.dice += roll()
    say "{me} throws {me.dice}."
    """)
def throw(table, me):
    table.write(me, "throw")
    table.write(None, "chance", Secret(me, *map(str, table.random.sample(range(1, 7), 2))))


@action(""":
    deck += discard
    discard = []
    shuffle(deck)
    """)
def mix(table, me):
    table.deck, table.discard = table.deck + table.discard, []
    table.write(me, "mix")
    table.shuffle()


@action(
    """:
    require some: any(deck)
    let card = first(deck)
    if me chooses whether "Turn up {card}?":
        deck -= card
        discard += card
        say "{me} turns up {card}."
    """,
    needs=has_a_deck,
)
def gamble(table, me):
    table.write(me, "gamble")
    table.write(me, "choose", answer := table.random.choice(["yes", "no"]))
    if answer == "yes":
        table.discard.append(card := table.deck.pop(0))
        table.show(card)


@action(
    """:
    require all_can: all(any(player.hand) for player in Player)
    for player in Player at once:
        let card = player chooses player.hand "Pass which?"
        player.hand -= card
        following(player, Player).vault += card
    """,
    needs=lambda table, me: all(table.hands),
)
def draft(table, me):
    table.write(me, "draft")
    for seat in table.random.sample(range(len(SEATS)), len(SEATS)):
        table.write(seat, "choose", card := table.give_up(seat))
        table.seen[left_of(seat)].add(card)


@action(
    """:
    require some: any(deck)
    reveal(first(deck), to: me)
    say "{me} peeks at {first(deck)}."
    """,
    needs=has_a_deck,
    one_of_each=True,
)
def peek(table, me):
    table.write(me, "peek")
    table.seen[me].add(table.deck[0])


@action(
    """:
    let victim = following(me, Player)
    require some: any(victim.hand)
    let card = me chooses victim.hand "Steal which?"
    victim.hand -= card
    me.hand += card
    say "{me} steals {card}."
    """,
    needs=lambda table, me: table.hands[left_of(me)],
    one_of_each=True,  # Among copies, `-=` takes the first, and the order that is left would differ.
)
def steal(table, me):
    table.seen[me].update(table.hands[left_of(me)])
    table.take(me, card := table.give_up(left_of(me)))
    table.write(me, "steal")
    table.write(me, "choose", card)


class CardGame:
    """An even seed gives one card of each row, and an odd seed several."""

    def __init__(self, seed):
        random = Random(seed)
        self.faces = [*ROWS] if seed % 2 == 0 else [*ROWS[:5], *random.choices(ROWS[:5], k=len(ROWS) - 5)]
        usable = [name for name, (*_, one_of_each) in ACTIONS.items() if seed % 2 == 0 or not one_of_each]
        self.actions = random.sample(usable, 7)
        rows = "\n".join(f"    | {row} | {rank} |" for rank, row in enumerate(dict.fromkeys(self.faces), 1))
        self.rules = OPENING.format(rows=rows, deck=", ".join(self.faces), hand=HAND)
        if "elect" not in self.actions:  # A game with such a secret logs no arguments, and so has less to leak.
            self.rules = self.rules.replace("    vote: Card? seen by this\n", "")
        self.rules += "".join(f"action {name}{ACTIONS[name][0].rstrip()}\n" for name in self.actions)

    def twin_scripts(self, seed, seat, turns):
        """Two lists of a seat and its move, which differ only in what `seat` does not see."""
        table = Table(self.faces, Random(seed))
        for turn in range(turns):
            me = turn % len(SEATS)
            possible = [ACTIONS[name][1] for name in self.actions if ACTIONS[name][2](table, me)]
            table.random.choice(possible)(table, me) if possible else table.write(me, "rest")

        def spelled(word, faces, is_twin):
            if isinstance(word, Secret):
                return word.other if is_twin and word.seat != seat else word.one
            return faces[word.number] if isinstance(word, Card) else word

        return [
            [(mover, " ".join(spelled(word, faces, is_twin) for word in words)) for mover, words in table.script]
            for is_twin, faces in enumerate([self.faces, table.twin_faces(seat)])
        ]
