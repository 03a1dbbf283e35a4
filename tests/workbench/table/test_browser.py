"""The pages in Chromium: slips, secrets, refusals, forms, seats and the host's powers."""

import re
from difflib import unified_diff
from itertools import count

import pytest
from browsing import accessibility_faults, expect
from workbench.table.clicking import Person
from workbench.table.conftest import SEED
from workbench.table.hosting import Server

import rulewright
from rulewright.bots import advised_moves
from rulewright.project.catalogue import starters


@pytest.fixture
def sit(server, new_page):
    return lambda key, *size, **options: Person(new_page(*size, **options)).sit(server, key)


def reached(name, is_there, players=2):
    state = rulewright.load(name).start(players, SEED)
    while not is_there(state):
        state.play(advised_moves(state, state.waiting[0])[-1])
    return state


def test_a_double_click_plays_one_move(server, sit):
    table = server.open("Connect Four", "host", "host")
    page = (person := sit(table.host)).page
    x, y, *_ = page.locator(".target[data-key~='Cell:d6']").bounding_box().values()
    for clicks in (1, 2):  # The first move is made before the second half comes.
        page.mouse.move(x + 20, y + 20)
        page.mouse.down(click_count=clicks)
        page.mouse.up(click_count=clicks)
        person.see(1)
    page.locator(".target[data-key~='Cell:a6']").click()
    person.see(2)
    assert table.look()["view"]["log"] == ["Red drops a disc into column 4.", "Yellow drops a disc into column 1."]


def test_a_shared_screen_hides_secrets_without_the_server_before_it_asks_to_be_passed(new_page, tmp_path):
    state = rulewright.load("kuhn_poker").start(seed=SEED)
    cards = [state.view(seat)["things"]["Player"][name]["hand"][0] for seat, name in enumerate(state.players)]
    with Server(tmp_path / "tables.sqlite", "--seed", SEED) as own:
        page = (person := Person(new_page()).sit(own, own.open("Kuhn", "host", "host").host)).page
        person.make(state, person.take_the_screen(0), "pass")
        expect(page.locator(".hand")).to_contain_text(cards[0])
        expect(page.locator("body")).not_to_contain_text("Pass the screen")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    person.pause()
    page.get_by_role("button", name="Hide my secrets").dblclick()
    expect(page.get_by_role("button", name="I am Second")).to_be_visible()
    assert not any(card in page.content() for card in cards)
    with Server(tmp_path / "tables.sqlite", "--port", own.url.rpartition(":")[2]):
        person.press("I am Second")
        expect(page.locator(".hand")).to_contain_text(cards[1])
        expect(page.get_by_role("alert")).to_have_count(0)
        page.get_by_role("button", name="Undo").focus()
        expect(page.get_by_role("tooltip").first).to_have_text("The last move was First’s, and not yours.")


def test_looking_as_another_seat_or_giving_one_away_asks_first_and_uses_names(server, sit):
    table = server.open("Kuhn", "host", "host")
    server.ask(table.host, "rename", seat=1, name="Zoë")
    page = (person := sit(table.host)).page
    person.take_the_screen(0)
    person.press("More about Second")
    person.press("Look as Second")
    expect(page.get_by_role("heading", name="Pass the screen to Zoë (Second)")).to_be_visible()
    person.press("Show only what everyone can see")
    person.take_the_screen(0)
    person.choose_from_the_menu("Seats and links")
    page.get_by_label("Who plays First").press("ArrowDown")
    assert accessibility_faults(page) == []
    assert table.look()["seats"][0]["player"] == "host"
    person.press("Hand over First’s seat")
    expect(page.get_by_role("button", name="I am Zoë (Second)")).to_be_visible()
    assert page.locator(".hand").count() == 0


def test_reading_a_card_never_plays_it_and_a_final_move_is_confirmed(server, sit, tmp_path):
    table = server.upload(rulewright.load(starters()["deck_builder"]).start(2, SEED), tmp_path).hand_out_links()
    page = (person := sit(table.seats[0])).page
    page.locator(".hand .card.lit").first.click()
    expect(page.locator(".confirming .face")).to_be_visible()
    assert table.look()["played"] == 0
    table = server.open("Bazaar", "link", "link")
    person.sit(server, table.seats[0]).press("Gamble")
    expect(page.locator(".confirming")).to_contain_text("This cannot be undone.")
    person.press("Confirm")
    person.see(1)
    page.get_by_role("button", name="Undo").focus()
    expect(page.get_by_role("tooltip").first).to_contain_text("Chance was used")


def test_a_click_on_a_piece_lights_where_it_can_go_and_an_illegal_one_leads_to_its_rule(server, sit):
    page, state = (
        (person := sit(server.open("Breakthrough", "host", "host").host)).page,
        rulewright.load("breakthrough").start(),
    )
    first = state.moves()[0].split()[1]
    person.click(f".target[data-key~='Square:{first}']")
    ends = [move.split()[2] for move in state.moves() if move.split()[1] == first]
    expect(page.locator(".target.lit")).to_have_count(len(ends))
    assert {each.get_attribute("aria-label") for each in page.locator(".target.lit").all()} == {*ends}
    person.click(".target[data-key~='Square:e5']")
    expect(page.locator(".refusal")).to_contain_text(state.why_not(f"move {first} e5").text)
    with page.expect_popup() as popup:
        person.press("Read the rule")
    expect(popup.value.locator(":target")).to_contain_text("A piece moves one step ahead")


def test_a_game_is_played_by_keyboard_on_a_phone_with_the_decision_and_last_events_in_sight(server, sit):
    page = (person := sit(server.open("Tic-tac-toe", "host", "host").host, 360, 640)).page
    page.locator(".target[tabindex='0']").focus()
    for moves, keys in enumerate(["", "ArrowRight", "ArrowUp"], 1):
        for key in [*keys.split(), "Enter"]:
            page.keyboard.press(key)
        person.see(moves)
    marked = page.get_by_role("button", name=re.compile(r"^\w\d, "))
    assert [each.get_attribute("aria-label") for each in marked.all()] == ["a1, X", "b1, O", "b2, X"]
    for words in ("X marks b2.", "your move"):
        expect(page.get_by_text(words)).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert accessibility_faults(page) == []


def test_all_that_matters_in_a_heavy_game_is_in_sight_at_1280_by_800(server, sit, tmp_path):
    state = reached("gaia_project", lambda state: state.waiting == [3] and "turn" in state.view(None)["phases"], 4)
    page = sit(server.upload(state, tmp_path).hand_out_links().seats[3]).page
    research = page.get_by_role("region", name="Research board")
    resources = page.get_by_role("article", name="Yellow").locator(".counter")
    for part in (page.locator(".board"), research, page.locator(".status .chip").last, *resources.all()):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert research.locator(".mark").count() == 4 * 6
    expect(resources.filter(has_text="Gaia area")).to_have_text("0 Gaia area")


def test_numbers_subsets_and_splits_have_forms_and_others_moves_are_summed_up(server, sit, bazaar):
    table, state = server.open("Bazaar", "link", "link"), rulewright.load(bazaar).start(2, SEED)
    ann, _ = people = [sit(table.seats[seat]) for seat in (0, 1)]
    for seat, move in [(0, "auction"), (0, "choose 4"), (1, "choose 33"), (1, "sell"), (1, "choose [Dill, Sage]")]:
        people[seat].make(state, seat, move)
    expect(ann.page.locator(".summary")).to_contain_text("−33 Coins")
    ann.press("Share: write your own")
    ann.page.get_by_label("Item 1", exact=True).fill("3")
    expect(ann.page.locator(".refusal")).to_contain_text("10 in all")
    ann.page.get_by_label("Item 2", exact=True).fill("7")
    expect(ann.page.locator(".refusal")).to_have_count(0)
    ann.press("Share")
    ann.press("Confirm")
    ann.see(6)
    view = table.look()["view"]
    assert [player["coins"] for player in view["things"]["Player"].values()] == [50 - 4 + 3, 50 - 33 + 7]
    assert view["state"]["sold"] == ["Dill", "Sage"]


def test_a_form_outlives_a_newcomer_who_is_told_to_keep_the_link_and_takes_no_second_seat(server, sit, tmp_path):
    state = rulewright.load("emperor_of_space").start(2, SEED)
    while state.decision()["rule"] != "market":
        state.play(state.moves()[0])
    table, seat = server.upload(state, tmp_path).hand_out_links(), state.waiting[0]
    giver, taker, page = state.players[seat], state.players[1 - seat], (proposer := sit(table.seats[seat])).page
    proposer.press("Propose…")
    proposer.press("Write your own")
    proposer.press("Remove clause 2")
    for label, choice in [("From", giver), ("To", taker), ("Good", "Money"), ("Due", "now")]:
        page.get_by_role("combobox", name=label).first.select_option(choice)
    page.get_by_label("Amount").fill("17")
    newcomer = sit(table.newcomer)
    newcomer.press("Join")
    newcomer.press("Confirm")
    expect(newcomer.page.get_by_role("dialog")).to_contain_text("Keep this link")
    newcomer.press("Close")
    newcomer.page.goto(f"{server.url}/table#{table.newcomer}")
    expect(newcomer.page.get_by_role("button", name="Go to my seat")).to_be_visible()
    proposer.see(len(state.history) + 1)
    proposer.press("Propose")
    proposer.press("Confirm")
    expect(page.get_by_role("log")).to_contain_text(f"{giver} gives {taker} 17 Money now")


def test_the_lobby_starts_what_it_shows(server, new_page):
    page = new_page()
    page.goto(server.link)
    page.locator(".games").get_by_role("button", name="Emperor").click()
    page.get_by_text("Settings").click()
    granaries = page.get_by_role("checkbox", name="Granaries Each farm lets its owner keep 2 food")
    granaries.check()
    page.get_by_label("Levy turns").fill("5")  # while the variant compiles
    page.get_by_label("Granary", exact=True).fill("4")
    granaries.uncheck()
    expect(page.get_by_label("Granary", exact=True)).to_have_count(0)
    expect(page.get_by_label("Levy turns")).to_have_value("5")
    page.get_by_role("button", name="Start the game").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Emperor of Space, with levy turns 5")


def test_a_dead_link_says_so_in_the_page_and_its_title(server, sit):
    table = server.open("Bazaar", "link", "link")
    page = sit(table.seats[0]).page
    expect(page).to_have_title(re.compile("Your move"))
    server.ask(table.host, "reseat", seat=0, player="link")
    expect(page).to_have_title("No table here")
    expect(page.get_by_role("alert")).to_contain_text("Ask the host for a new one")


def test_names_and_card_text_stay_text(server, sit):
    table, name = server.open("Bazaar", "link", "link"), "<img src=x onerror=alert(1)>"
    server.ask(table.seats[1], "rename", seat=1, name=name)
    for source in ("deck", "deck", "Bob.hand"):
        table.change(table.host, "adjust", change=f"draw {source} to Ann.hand")
    page = sit(table.seats[0]).page
    for words in (name, "Bazaar <i>&</i>", "<img src=x onerror=\"document.title='hit'\">", "</text><script>"):
        expect(page.locator("body")).to_contain_text(words)
    expect(page.locator(".hand .face > img:not(.unloaded)")).to_have_count(4)
    assert page.locator("body :is(img:not([src^='/face/']), script, i)").count() == 0


def test_the_host_makes_moves_and_removes_things(server, sit):
    table = server.open("Meridian", "host", "random")
    page = (host := sit(table.host)).page
    host.choose_from_the_menu("Adjust by hand")
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("What").select_option(label="A new ship")
    dialog.get_by_role("combobox", name="Type").select_option("Frigate")
    assert accessibility_faults(page) == []
    host.press("Make it")
    dialog.get_by_label("What").select_option(label="Frigate 1")
    dialog.get_by_label("Which part").select_option(label="At")
    dialog.get_by_role("combobox", name="Value").select_option("D5")
    host.press(re.compile("^Adjust$"))
    expect(page.locator(".piece[data-name=Frigate1]")).to_have_attribute("data-at", "Quadrant:D5")
    host.press("Remove it from the game")
    expect(page.locator(".piece[data-name=Frigate1]")).to_have_count(0)


def test_the_kit_follows_the_files_and_the_game_is_carried_on_under_them(server, sit, new_page, rewrite):
    table, kit = server.open("Bazaar", "host", "random"), new_page()
    page = (host := sit(table.host)).page
    table.play(0, "take 3")
    kit.goto(f"{server.url}/kit#{table.host}")
    preview = kit.frame_locator("iframe").locator("body")
    expect(preview).to_contain_text("Take up to 3 coins.")
    rewrite("most = 3", "most = ")
    expect(page.locator(".notices")).to_contain_text("setting most =")
    page.get_by_role("button", name="Undo").click(trial=True, force=True)
    assert page.locator(".notices").bounding_box()["y"] >= sum(
        page.locator(".bar").bounding_box()[each] for each in ("y", "height")
    )
    rewrite("most = 3", "most = 2")
    expect(preview).to_contain_text("Take up to 2 coins.")
    with kit.expect_response(re.compile("rulebook.pdf")) as response:
        kit.get_by_role("tab", name="rulebook.pdf").click()
    assert response.value.headers["content-type"] == "application/pdf"
    while not any(frame.url.startswith("chrome-extension:") for frame in kit.frames):  # Chromium's viewer
        kit.wait_for_event("framenavigated")
    host.press("Carry on under the new rules")
    expect(page.get_by_role("dialog")).to_contain_text("take 3")
    host.press("Go on from move 1")
    expect(page.get_by_role("log")).to_contain_text("Most was “3”, and is now “2”.")


def test_every_byte_that_a_seat_or_a_spectator_receives_is_the_same_whatever_the_secrets(
    server, new_page, bazaar, tmp_path
):
    """Two games differ in the seed, the deck, the code, Bob's cards and Bob's bid, and in nothing that Ann knows."""
    game = rulewright.load(bazaar)

    def secrets(seed):
        world = game.start(2, 10**18 + seed)._machine.world
        return [getattr(world, field.slot) for field in world.program.secrets]

    def hand(seed, seat):
        return game.start(2, 10**18 + seed).view(seat)["things"]["Player"][["Ann", "Bob"][seat]]["hand"]

    def is_a_twin(seed):
        return hand(seed, 0) == hand(0, 0) and all(map(lambda a, b: a != b, secrets(seed), secrets(0)))

    def received(seed, bid):
        table, heard = server.upload(game.start(2, 10**18 + seed), tmp_path).hand_out_links(), []
        people = [Person(new_page()), Person(new_page())]
        responses = [[], []]
        for person, key, own in zip(people, (table.seats[0], table.spectator), responses, strict=True):
            person.page.on("response", lambda response, own=own: own.append(response))
            person.sit(server, key)
        for moves, (seat, move) in enumerate(
            [(0, "take 1"), (1, "draw_card"), (0, "auction"), (1, f"choose {bid}")], 1
        ):
            if seat == 0:  # Ann's page asks for the prices of her moves, and must have them before she makes one.
                expect(people[0].page.locator("[data-action=share]")).to_contain_text("10")
            table.play(seat, move)
            for person in people:
                person.see(moves)
        people[0].page.locator(".hand .card").click()
        expect(people[0].page.locator(".inspector .face > img:not(.unloaded)")).to_be_visible()
        expect(people[0].page.locator(".refusal, .inspector").first).to_be_visible()
        for person, own in zip(people, responses, strict=True):
            bodies = {
                f"{each.url} {each.text()}"
                for each in own
                if "/assets/" not in each.url and "objections" not in each.url
            }
            heard.append("\n".join([*person.frames, *sorted(bodies)]).replace(table.spectator, "(the spectators' key)"))
        return heard

    one, other = received(0, 11), received(next(filter(is_a_twin, count(1))), 22)
    assert [*unified_diff(*("".join(each).split(",") for each in (one, other)), n=1)] == []
    assert [f'"Card:{hand(0, 0)[0]}"' in each for each in one] == [True, False]
