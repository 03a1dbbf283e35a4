"""Every bundled game and starter, played in Chromium with the mouse alone."""

import re
from random import Random

import pytest
from browsing import accessibility_faults, expect
from workbench.table.clicking import Person
from workbench.table.conftest import SEED

import rulewright
from rulewright.bots import advised_moves
from rulewright.project.catalogue import BUNDLED, bundled_games, starters, variants_in

# How many moves take each game past its set-up, and into those that have prices.
MOVES = {"gaia_project": 26, "galactic_empires": 22, "stars_of_akarios": 14, "emperor_of_space": 16, "meridian": 8}
MOVES |= dict.fromkeys(starters(), 10)
PRICED = MOVES.keys() - {"galactic_empires", "hidden_roles", "tiles"}  # In these, some payment must be checked.
CLICKS_A_MOVE = {"breakthrough": 2, "connect_four": 1, "hex": 1, "othello": 1, "tic_tac_toe": 1}
# These give back some of what they take, so the position cannot tell what was paid.
GIVE_BACK = {"colonize", "convert", "use", "trade", "play"}


def holding(state, seat, what):
    """How much of something the seat has, read from its view alone. None if that is not plain."""
    view = state.view(seat)
    own = view["things"]["Player"][state.players[seat]]
    places = (own, view["state"], own.get("stock", {}))
    numbers = [place[what] for place in places if isinstance(place.get(what), int)]
    held = [each for name in ("hand", "dice") for each in own.get(name, ())]
    piles = [sum(re.sub(r"_\d+$", "", each) == what.replace(" ", "_") for each in held)]
    return next(iter([*numbers, *filter(None, piles)]), None)


def next_move(state, seat, luck):
    """A move with a price if there is one, and of a random action."""
    moves = advised_moves(state, seat)
    priced = [
        move for move in luck.sample(moves, min(len(moves), 30)) if move.action is not None and move.action.payment
    ]
    return luck.choice(priced if priced and luck.random() < 0.8 else moves)


@pytest.mark.parametrize("name", [*bundled_games(), *starters()])
def test_a_game_is_played_by_clicks_and_the_price_shown_is_the_price_paid(server, new_page, tmp_path, name, effort):
    game, luck, payments = rulewright.load(starters().get(name, name)), Random(1), 0
    state = game.start(seed=SEED)
    person = Person(new_page()).sit(server, server.upload(state, tmp_path).host)
    while not state.is_over and len(state.history) < MOVES.get(name, 4) * (10 if effort > 2 else 1):
        seat = person.take_the_screen(len(state.history))
        move, before = next_move(state, seat, luck), state.copy()
        price = state.preview(move, seat)["price"]
        assert person.make(state, seat, move) == [item["amount"] for item in price], move
        for item in price if move.split()[0] not in GIVE_BACK else ():
            if (had := holding(before, seat, item["what"])) is not None:
                assert had - (holding(state, seat, item["what"]) or 0) == item["amount"], move
                payments += 1
    assert payments or name not in PRICED
    assert person.clicks <= CLICKS_A_MOVE.get(name, 12) * len(state.history)
    assert person.board_clicks or name not in CLICKS_A_MOVE.keys() - {"connect_four"}
    if name in MOVES:
        person.page.mouse.move(0, 0)
        person.page.emulate_media(color_scheme=luck.choice(["light", "dark"]))
        assert accessibility_faults(person.page) == []


def test_a_whole_game_of_meridian_from_the_lobby_to_the_download_on_two_browsers(server, new_page, tmp_path):
    game, (host, guest) = rulewright.load("meridian"), (Person(new_page()), Person(new_page(380, 760)))
    host.page.goto(server.link)
    host.page.locator(".games").get_by_role("button", name="Meridian").click()
    host.page.get_by_label("Who plays Blue").select_option("link")
    assert accessibility_faults(host.page) == []
    host.press("Start the game")
    guest.sit(server, host.page.get_by_role("textbox", name="Blue’s link").input_value().partition("#")[2])
    host.press("Close")
    state = game.start(2, SEED)
    for seat, move in shortest_win(game):
        (host, guest)[seat].make(state, seat, move)
    for person in (host, guest):
        expect(person.page.locator(".log .result-line")).to_contain_text(f"{state.players[state.winners[0]]} wins")
    host.press("One move earlier")
    expect(host.page.locator(".standing")).to_contain_text(f"After move {len(state.history) - 1} of")
    with guest.page.expect_download() as download:
        guest.press("Download the game")
    download.value.save_as(tmp_path / "game.json")
    assert rulewright.resume(tmp_path / "game.json").history == state.history


def shortest_win(game):
    """Every click is costly, so this takes the shortest of some random games that are not over at once."""
    scripts = []
    for luck in map(Random, range(200)):
        state = game.start(2, SEED)
        while not state.is_over and len(state.history) < 80:
            state.play(luck.choice(advised_moves(state, state.waiting[0])))
        scripts += [state.history] * (len(state.winners) == 1 and len(state.history) >= 25)
    return min(scripts, key=len)


@pytest.mark.parametrize(("name", "variant"), [(n, v) for n in bundled_games() for v in variants_in(BUNDLED / n)])
def test_the_rulebook_of_every_variant_opens(server, new_page, name, variant):
    game = next(each for each in server.lobby("games") if variant in each["variants"])
    table = server.open(game["title"], "link", "link", variants=[variant])
    page = new_page()
    assert page.goto(f"{server.url}/rulebook/{table.spectator}").status == 200
    expect(page.get_by_role("heading").first).to_contain_text(game["title"].partition(":")[0])
