"""The pages, in Chromium."""

import json
import re
from difflib import unified_diff
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright
from workbench.table.clicking import CHROMIUM, Person, needs_a_browser
from workbench.table.conftest import SEED
from workbench.table.hosting import PATIENCE, Server

import rulewright
from rulewright.bots import advised_moves
from rulewright.project.catalogue import BUNDLED, bundled_games

# As one group they share a browser and start early, so that they do not hold up the end of a parallel run.
pytestmark = [pytest.mark.slow, needs_a_browser, pytest.mark.xdist_group("browser")]
expect.set_options(timeout=1000 * PATIENCE)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--no-proxy-server"])


@pytest.fixture(scope="module")
def two_people(browser):
    return [Person(browser), Person(browser)]


@pytest.fixture
def people(two_people):
    yield two_people
    assert [person.errors.pop() for person in two_people if person.errors] == []


def shortest(game, is_done, fewest, tries):
    """Every click is costly, so this takes the shortest of some random games that get far enough."""
    scripts = []
    for luck in map(Random, range(tries)):
        state = game.start(2, SEED)
        while not (state.is_over or is_done(state)) and len(state.history) < 100:
            state.play(luck.choice(advised_moves(state, state.waiting[0])))
        if is_done(state) and len(state.history) >= fewest:
            scripts.append(state.history)
    return min(scripts, key=len)


def has_played_a_round(state):
    counters = [value for field, value in state.view(None)["state"].items() if re.fullmatch("round.*|turn", field)]
    return counters[0] > 1 if counters else len({seat for seat, _ in state.history}) == 2


def seated(server, people, title):
    table = server.open(title, "link", "link")
    for seat, person in enumerate(people):
        person.sit(server, table.seats[seat])
    return table


def last_picture(person):
    return json.loads(person.frames[-1])["picture"]


def test_a_whole_game_of_meridian_by_clicks_from_two_browsers(server, people, tmp_path):
    game = rulewright.load("meridian")
    host, guest = people
    host.page.goto(server.link)
    host.press("Meridian")
    host.page.get_by_label("Who plays Blue").select_option("link")
    host.press("Start the game")
    guest.sit(server, host.page.get_by_role("textbox", name="Blue’s link").input_value().partition("#")[2])
    host.press("Close")
    state = game.start(2, SEED)
    for seat, move in shortest(game, lambda state: state.is_over and state.winners, fewest=30, tries=200):
        people[seat].make(state, seat, move)
    guest.see(len(state.history))
    assert min(host.board_clicks, guest.board_clicks) > 0
    for person in people:
        expect(person.page.locator("#status")).to_contain_text(f"{state.players[state.winners[0]]} wins")
    guest.press("One move earlier")
    expect(guest.page.locator("#status")).to_contain_text(f"After move {len(state.history) - 1} of")
    with host.page.expect_download() as download:
        host.press("Download the game")
    download.value.save_as(tmp_path / "game.json")
    assert rulewright.resume(tmp_path / "game.json").history == state.history


@pytest.mark.parametrize("name", [name for name in bundled_games() if name != "meridian"])
def test_a_round_of_every_other_game_by_clicks_on_one_screen(server, people, name):
    game = rulewright.load(name)
    person = people[0].sit(server, server.open(game.title, "host", "host").host)
    state, script = game.start(2, SEED), shortest(game, has_played_a_round, fewest=2, tries=8)
    for seat, move in script:
        person.take_the_screen(seat, len(state.history))
        assert last_picture(person)["view"] == state.view(seat)
        person.make(state, seat, move)
    clicks_a_move = {
        "tic_tac_toe": 1,
        "connect_four": 1,
        "hex": 1,
        "othello": 1,
        "kuhn_poker": 1,
        "pig": 1,
        "breakthrough": 2,
    }
    if name in clicks_a_move:
        assert person.clicks <= clicks_a_move[name] * len(script)


def test_a_click_on_a_piece_lights_where_it_can_go_and_an_illegal_one_cites_its_rule(server, people):
    person = people[0].sit(server, server.open("Breakthrough", "host", "host").host)
    page = person.page
    first = rulewright.load("breakthrough").start().moves()[0].split()[1]
    ends = [move.split()[2] for move in rulewright.load("breakthrough").start().moves() if move.split()[1] == first]
    person.click(f".board .piece[data-at$=':{first}']")
    assert sorted(page.locator(".space.lit").evaluate_all("all => all.map(each => each.dataset.name)")) == sorted(ends)
    person.click(".board .space[data-name='e5']")
    refusal = rulewright.load("breakthrough").start().why_not(f"move {first} e5")
    expect(page.locator("#objections")).to_contain_text(refusal.text)
    with page.expect_popup() as popup:
        page.get_by_role("link", name=f"Rule: {refusal.rule.replace('_', ' ')}").click()
    expect(popup.value.locator(":target")).to_contain_text("A piece moves one step ahead")
    popup.value.close()


def test_a_game_can_be_played_by_keyboard_at_phone_width(server, browser):
    person = Person(browser, width=360)
    page = person.sit(server, server.open("Tic-tac-toe", "host", "host").host).page
    for _ in range(30):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.dataset.name") == "a1":
            break
    for moves, keys in enumerate(["", "ArrowRight", "ArrowUp"], 1):
        for key in [*keys.split(), "Enter"]:
            page.keyboard.press(key)
        person.see(moves)
    assert page.get_by_role("button", name=re.compile(r"^\w\d, ")).evaluate_all(
        "all => all.map(each => each.ariaLabel)"
    ) == [
        "a1, Mark X",
        "b1, Mark O",
        "b2, Mark X",
    ]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    person.context.close()


def test_numbers_subsets_and_splits_have_forms(server, people, bazaar):
    seated(server, people, "Bazaar")
    state = rulewright.load(bazaar).start(2, SEED)
    for seat, text in [(0, "auction"), (1, "choose 33"), (0, "choose 4"), (1, "sell"), (1, "choose [Dill, Sage]")]:
        people[seat].make(state, seat, next(move for move in state.moves(seat) if move == text))
    ann = people[0]
    ann.press("Share")
    ann.press("Write your own")
    ann.page.get_by_label("Item 1", exact=True).fill("3")
    expect(ann.page.locator("#objections")).to_contain_text("10 in all")
    ann.page.get_by_label("Item 2", exact=True).fill("7")
    ann.press("Share")
    ann.see(6)
    view = last_picture(ann)["view"]
    assert [player["coins"] for player in view["things"]["Player"].values()] == [50 - 4 + 3, 50 - 33 + 7]
    assert view["state"]["sold"] == ["Dill", "Sage"]


def test_a_contract_is_written_in_a_form_and_a_latecomer_takes_a_seat(server, people, tmp_path):
    state = rulewright.load("emperor_of_space").start(2, SEED)
    while state.decision()["rule"] != "market":
        state.play(state.moves()[0])
    table, seat = server.upload(state, tmp_path), state.waiting[0]
    giver, taker = state.players[seat], state.players[1 - seat]
    page = people[0].sit(server, table.hand_out_links().seats[seat]).page
    people[0].press("Propose…")
    people[0].press("Write your own")
    people[0].press("Remove clause 2")
    for label, choice in [("From", giver), ("To", taker), ("Good", "Money"), ("Due", "now")]:
        page.get_by_role("combobox", name=label, exact=True).select_option(choice)
    page.get_by_label("Amount").fill("17")
    latecomer = people[1].sit(server, table.newcomer)
    latecomer.press("Join")
    expect(latecomer.page.get_by_role("button", name="Add your name")).to_be_visible()
    people[0].see(len(state.history) + 1)
    people[0].press("Propose")  # The form has outlived the other's move.
    expect(page.locator("#log")).to_contain_text(f"{giver} gives {taker} 17 Money now")


def test_names_and_card_text_stay_text(server, people):
    table = server.open("Bazaar", "host", "link")
    name = "<img src=x onerror=alert(1)>"
    server.ask(table.seats[1], "rename", seat=1, name=name)
    for _ in range(2):
        table.change(table.host, "adjust", change="draw deck to Ann.hand")
    table.change(table.host, "adjust", change="draw Bob.hand to Ann.hand")
    page = people[0].sit(server, table.host).page
    for words in (name, "Bazaar <i>&</i>"):
        expect(page.locator("body")).to_contain_text(words)
    for words in ("<img src=x onerror=\"document.title='hit'\">", "</text><script>"):
        expect(page.get_by_alt_text(words)).to_have_js_property("naturalWidth", round(63 / 25.4 * 96))
    assert page.locator("body :is(img:not([src^='/face/']), script, i)").count() == 0


def test_the_host_adjusts_by_hand_and_carries_on_under_saved_rules(server, people, rewrite):
    table = server.open("Bazaar", "host", "link")
    host, guest = people[0].sit(server, table.host), people[1].sit(server, table.seats[1])
    host.press("Close")  # A new table opens on its links.
    host.press("Adjust")
    host.page.get_by_label("Value").fill("5")
    host.page.get_by_role("dialog").get_by_role("button", name="Adjust").click()
    expect(guest.page.locator("#log")).to_contain_text("Adjusted by hand: Ann’s coins gains 5.")
    table.play(0, "take 3")
    guest.page.goto(f"{server.url}/kit#{table.host}")
    preview = guest.page.frame_locator("#preview").locator("body")
    expect(preview).to_contain_text("Take up to 3 coins.")
    rewrite("most = 3", "most = ")
    expect(host.page.locator("#banners")).to_contain_text("setting most =")
    rewrite("most = 3", "most = 2")
    expect(preview).to_contain_text("Take up to 2 coins.")
    host.press("Carry on under the new rules")
    expect(host.page.get_by_role("dialog")).to_contain_text("take 3")
    host.press("Go on from move 2")
    host.see(1)


def test_every_byte_that_a_seat_or_a_spectator_receives_is_the_same_whatever_the_secrets(
    server, people, bazaar, tmp_path
):
    """Two games differ in the seed, the deck, the code, Bob's cards and Bob's bid, and in nothing that Ann knows."""
    game = rulewright.load(bazaar)

    def secrets(seed):
        world = game.start(2, 10**18 + seed)._machine.world
        return [getattr(world, field.slot) for field in world.program.secrets]

    def hand(seed, seat):
        return game.start(2, 10**18 + seed).view(seat)["things"]["Player"][["Ann", "Bob"][seat]]["hand"]

    twin = next(
        seed
        for seed in count(1)
        if hand(seed, 0) == hand(0, 0) and all(map(lambda a, b: a != b, secrets(seed), secrets(0)))
    )

    def received(seed, bid):
        table = server.upload(game.start(2, 10**18 + seed), tmp_path).hand_out_links()
        for person in people:
            person.page.goto("about:blank")
        ann, spectator = people[0].sit(server, table.seats[0]), people[1].sit(server, table.spectator)
        for moves, (seat, move) in enumerate(
            [(0, "take 1"), (1, "draw_card"), (0, "auction"), (1, f"choose {bid}")], 1
        ):
            table.play(seat, move)
            for person in people:
                person.see(moves)
        ann.page.locator(".card").click()
        expect(ann.page.locator("#objections")).not_to_be_empty()
        heard = []
        for person in (ann, spectator):
            bodies = sorted(
                f"{response.url} { {**response.all_headers(), 'date': ''} } {response.text()}"
                for response in person.responses
            )
            heard.append("\n".join([*person.frames, *bodies]).replace(table.spectator, "(the spectators' key)"))
        return heard

    one, other = received(0, 11), received(twin, 22)
    assert [*unified_diff(*("".join(each).split(",") for each in (one, other)), n=1)] == []
    assert [f'"hand":["{hand(0, 0)[0]}"]' in each for each in one] == [True, False]


@pytest.mark.parametrize(("starter", "title"), [("routes", "Mail Coach"), ("tiles", "Heron Marsh")])
def test_routes_and_tiles_are_played_by_clicks_on_the_board(people, tmp_path, starter, title):
    game = BUNDLED / "starters" / starter
    with Server(tmp_path / "tables.sqlite", game, "--seed", SEED) as own:
        table, state = seated(own, people, title), rulewright.load(game).start(2, SEED)
        while len(state.history) < 5:
            seat = state.waiting[0]
            people[seat].make(state, seat, max(state.moves(seat), key=len))
        assert people[0].board_clicks > 0 and table.look()["view"] == state.view(None)
        assert people[0].page.locator(".board .claim, .board .band").count() > 0
        for person in people:
            person.page.goto("about:blank")
