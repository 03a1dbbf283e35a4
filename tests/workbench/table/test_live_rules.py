"""Saving a rules file while a game is being played."""

import pytest


@pytest.fixture
def table(server):
    table = server.open("Bazaar", "link", "link")
    for seat, move in enumerate(["take 1", "take 3"]):
        table.play(seat, move)
    return table


def reviewed(test):
    return lambda message: message["news"]["review"] and test(message["news"]["review"], message["picture"])


def test_a_mistake_shows_on_the_page_and_the_game_goes_on(server, table, rewrite):
    with server.feed(table.host) as page:
        rewrite("me.coins += amount", "me.coims += amount")
        errors = page(reviewed(lambda review, _: review["errors"]))["news"]["review"]["errors"]
    assert "coims" in errors
    table.play(0, "take 2")


def test_the_game_is_replayed_under_new_rules(server, table, rewrite):
    with server.feed(table.host) as page:
        rewrite("me.coins += amount", "me.coins += 10 * amount")
        page(reviewed(lambda review, picture: review["rules"] not in (None, picture["rules"])))
        assert table.change(table.host, "carry_on") == {"obstacle": None}
        players = page(reviewed(lambda review, picture: review["rules"] == picture["rules"]))["picture"]["view"][
            "things"
        ]["Player"]
    assert [player["coins"] for player in players.values()] == [60, 80]


def test_the_first_move_that_is_no_longer_legal_is_named(server, table, rewrite):
    table.play(0, "take 3")
    rewrite("most = 3", "most = 2")
    server.ask(table.host, "reseat", seat=1, player="host")
    obstacle = table.change(table.host, "carry_on")["obstacle"]
    assert (obstacle["number"], obstacle["move"], obstacle["rule"], obstacle["lost"]) == (2, "take 3", "modest", 2)
    assert table.look()["played"] == 3
    table.change(table.host, "carry_on", keep=1)
    assert (table.look()["played"], table.look()["view"]["waiting"]) == (1, [1])


def test_naming_that_move_gives_no_sealed_bid_away(table, rewrite):
    table.play(0, "auction")
    table.play(1, "choose 37")
    rewrite("0 to 40", "0 to 30")
    answer = table.change(table.host, "carry_on")
    assert (answer["obstacle"]["number"], answer["obstacle"]["player"]) == (4, "Bob")
    assert "37" not in str(answer)


def test_the_players_are_told_if_new_rules_change_their_luck(table, rewrite):
    rewrite("    shuffle(deck)", "    code = roll(2)\n    shuffle(deck)")
    table.change(table.host, "carry_on")
    assert "Chance has fallen differently" in table.look()["notice"]


def test_a_table_keeps_its_own_rulebook(server, table, rewrite):
    rewrite("Draw a card.", "Draw one card.")
    assert "Draw a card." in server.http.get(f"/rulebook/{table.spectator}").text


def test_a_table_serves_its_reference_and_leads_to_a_paragraph_of_it(server, table):
    address = f"/reference/{table.spectator}"
    assert server.http.get(address, params={"about": "Coral"}).headers["location"] == f"{address}#card-Coral"
    assert 'id="card-Coral"' in server.http.get(address).text
    assert server.http.get("/reference/nobody").status_code == 401


def test_a_table_serves_the_printed_faces_of_its_cards(server, table):
    face = server.http.get(f"/face/{table.spectator}/Card/Beryl")
    assert (face.headers["content-type"], face.text[:4]) == ("image/svg+xml", "<svg")
    assert "<script" not in face.text
    assert server.http.get(f"/face/{table.spectator}/Card/Ruby").status_code == 404


def test_only_the_host_is_shown_what_is_wrong_with_the_files(server, table, rewrite):
    with server.feed(table.seats[0]) as page:
        rewrite("me.coins += amount", "me.coims += amount")
        errors = page(reviewed(lambda review, _: review["errors"]))["news"]["review"]["errors"]
    assert errors == "The host has been shown what is wrong."
