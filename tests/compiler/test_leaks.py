"""`check` warns where a secret flows into the open. A line that must be warned of ends in words of the warning."""

from textwrap import dedent, indent

import pytest

from rulewright.project import Rules

GAME = """\
game "Leaks" for 2 to 3 players
enum Good = fish, salt
table Card:
    | name  | rank |
    | Moat  | 1    |
    | Friar | 2    |
    | Heir  | 5    |
players:
    hand: list of Card seen by this
    goods: list of Good seen by this
    dice: list of Number seen by this
    bid: Number seen by this
    coins: Number
state deck: list of Card = Card seen by nobody
state discard: list of Card
phase play:
    repeat:
        for player in Player: player acts
procedure lay(player: Player, card: Card):
    require held: card in player.hand
    player.hand -= card
    discard += card
"""

LEAKS = {
    "a sum in a say": 'say "{me} bids {me.bid + 1}." # tells everyone',
    "a local copy": 'let bid = me.bid\nsay "{me} bids {bid}." # tells everyone',
    "a value that was made secret": 'let bid = me chooses 1 to 3 "?"\nme.bid = bid\nsay "{bid}" # tells everyone',
    "a die that was made secret": 'let die = roll()\nme.dice += die\nsay "{die}" # tells everyone',
    "a drawn card's rank": 'let card = draw(deck)\nme.hand += card\nsay "{card.rank}" # tells everyone',
    "a card between two piles": 'let card = draw(deck)\nsay "{me} draws {card}." # tells everyone\nme.hand += card',
    "a word from a secret list": 'say "{first(me.goods)}" # tells everyone',
    "a count of some cards": 'say "{count(card in me.hand where card.rank > 1)}" # tells everyone',
    "a count, though a card is played": """
        me.coins = sum(card.rank for card in me.hand) # everyone sees `coins`
        lay(me, first(me.hand))""",
    "an open field": "me.coins = me.bid # everyone sees `coins`",
    "a test before a say": 'if Moat in other.hand: # whether this happens\n    say "Blocked."',
    "asking only who can react": """
        for player in Player where Moat in player.hand: # whether this happens
            if player chooses whether "Block?": player.coins += 1""",
    "leaving early": 'if Moat not in other.hand: return # whether this happens\nsay "Blocked."',
    "skipping an empty choice": """
        let card = other may choose card in other.hand where card == Moat "?" otherwise none # whether this happens""",
    "letting only some act": "(player in Player where player.bid > 0) act # who is asked",
    "a local set under a test": 'let n = 0\nif me.bid > 2: n = 1\nsay "{n}" # tells everyone',
    "a prompt": 'me.coins = me chooses [1, 2] "They bid {other.bid + 1}." # this prompt',
    "a prompt through the library": 'choose_some(me, Good, "The top card is a {first(deck).rank}.") # this prompt',
    "options": 'me.coins = me chooses 1 to other.bid "How much?" # these options',
    "a requirement": "require poorer: other.bid < 3 # which moves are legal",
    "a requirement on the deck": "require low: first(deck).rank < 3 # which moves are legal",
    "a cost": "cost lay(other, Moat) # which moves are legal",
    "a refusal": 'require rich: me.coins > 2 else "They bid {other.bid + 1}." # this refusal',
    "before the game ends, with a wait between": """
        say "{me.bid + 1}" # tells everyone
        if me chooses whether "Go on?": me wins
        other wins""",
}

ORDINARY = {
    "a masked secret": 'say "{me} bids {me.bid} and holds {me.hand}."',
    "a masked card": 'let card = draw(deck)\nme.hand += card\nsay "{me} draws {card}."',
    "a say to some": 'say "They bid {other.bid + 1}." to me',
    "a meant leak": 'say "{openly(me.bid) + 1}"\nif openly(Moat in other.hand): me.coins += 1',
    "the size of a pile": 'require some: any(deck) and count(other.hand) > 0\nsay "{count(other.hand)}"',
    "drawing if there is a card": 'let card = draw(deck)\nif card exists:\n    me.hand += card\n    say "{me} draws."',
    "a card that is played": """
        let card = me chooses me.hand "?"
        me.coins += card.rank
        lay(me, card)
        say "{card.rank}" """,
    "playing every card of a sort": """
        for card in me.hand where card.rank > 1:
            me.coins += card.rank
            lay(me, card)""",
    "a card that is turned up": """
        let card = draw(deck)
        say "{card}: {card.rank}"
        if card.rank > 1: me.coins += 1
        discard += card""",
    "a card that is kept or shown": 'let card = draw(deck)\nif me.coins > 1: me.hand += card\nelse: say "{card}"',
    "a revealed hand": 'for card in other.hand: reveal(card)\nsay "{sum(card.rank for card in other.hand)}"',
    "a revealed player": 'reveal(other)\nif other.bid > 2: say "{other.bid + 1}"',
    "a card shown to the chooser": 'reveal(first(deck), to: me)\nif me chooses whether "{first(deck).rank}?": return',
    "a bid that is opened": "me.coins -= me.bid\nme.bid = 0",
    "one's own secrets": """
        require able: me.bid > 0 and Moat in me.hand else "You bid {me.bid + 1}."
        me.bid = me chooses 1 to me.bid "You hold {sum(card.rank for card in me.hand)}." """,
    "another player's own secrets": 'other.bid = other chooses 1 to other.bid "You bid {other.bid + 1}."',
    "searching a pile": 'let card = me chooses deck "?"\ndeck -= card\nme.hand += card',
    "everyone is asked": """
        let card = other may choose card in other.hand where card == Moat "Block?"
        if card exists: lay(other, card)""",
    "the end of the game": """
        for player in Player:
            player.coins = sum(card.rank for card in player.hand)
            say "{player} bid {player.bid + 0}."
        highest(player in Player by player.coins) wins""",
    "a guess that ends the game": 'if Moat in other.hand:\n    say "Right!"\n    me wins',
    "a word taken in the open": 'let good = me chooses Good "?"\nme.goods += good\nsay "{me} takes {good}."',
}


def found(tmp_path, text):
    (path := tmp_path / "game.rules").write_text(text, encoding="utf-8")
    return {warning.span.line: warning.title for warning in Rules.find(path).model.warnings}


def in_an_action(steps):
    return f"{GAME}action try(other: Player):\n{indent(dedent(steps).strip(), '    ')}\n"


def check(tmp_path, text):
    wanted = {number: line.partition("# ")[2] for number, line in enumerate(text.split("\n"), 1) if "# " in line}
    warnings = found(tmp_path, text)
    assert warnings.keys() == wanted.keys(), warnings
    assert all(words in warnings[number] for number, words in wanted.items()), warnings


@pytest.mark.parametrize("name", LEAKS)
def test_a_leak_is_warned_of_at_its_line(name, tmp_path):
    check(tmp_path, in_an_action(LEAKS[name]))


@pytest.mark.parametrize("name", ORDINARY)
def test_ordinary_rules_get_no_warning(name, tmp_path):
    assert found(tmp_path, in_an_action(ORDINARY[name])) == {}


def test_a_secret_is_followed_through_values_procedures_and_cards(tmp_path):
    rules = """
        value strength(player: Player) = player.bid + player.coins
        value price = 2
        procedure announce(number: Number):
            say "It is {number}." # tells everyone
        action boast:
            announce(me.strength)
        action buy:
            me.coins -= price # everyone sees `coins`
        card Friar for you in Player while this in you.hand:
            "Pay 1 less."
            modify price: subtract 1
            after boast: you.coins += 1 # whether this happens
            action pray:
                say "{me} prays."
    """
    check(tmp_path, GAME + dedent(rules))


def test_the_warning_shows_where_the_secret_comes_from(tmp_path):
    (path := tmp_path / "game.rules").write_text(in_an_action(LEAKS["a local copy"]), encoding="utf-8")
    (warning,) = Rules.find(path).model.warnings
    assert [(span.whole_line.strip(), words) for span, words in warning.related] == [
        ("let bid = me.bid", "the secret comes from here")
    ]


def test_revealing_one_of_several_identical_copies_is_warned_of(tmp_path):
    text = in_an_action("reveal(first(deck)) # which copy").replace("= Card seen", "= [Moat, Moat, Heir] seen")
    check(tmp_path, text)


def test_a_game_may_have_its_own_openly(tmp_path):
    assert found(tmp_path, in_an_action("me.coins = openly") + "value openly = 3\n") == {}
