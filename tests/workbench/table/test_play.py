"""Playing through the server's requests, as the pages do."""

import json

import pytest
from workbench.table.conftest import SEED
from workbench.table.hosting import Refused

import rulewright


def coins(picture):
    return [fields["coins"] for fields in picture["view"]["things"]["Player"].values()]


def refusal(work, *arguments, **fields):
    with pytest.raises(Refused) as caught:
        work(*arguments, **fields)
    return caught.value


@pytest.fixture
def table(server):
    return server.open("Bazaar", "link", "link")


def test_a_move_reaches_every_open_page(server, table):
    with server.feed(table.seats[1]) as bob, server.feed(table.spectator) as spectator:
        assert bob()["picture"]["turn"] is None
        table.play(0, "take 2")
        pictures = [page(lambda message: message["picture"]["played"])["picture"] for page in (bob, spectator)]
    assert (pictures[0]["turn"]["seat"], coins(pictures[1])) == (1, [52, 50])


def test_the_lobby_passes_on_settings_variants_and_seats(server):
    table = server.open("Bazaar", "link", "link", "host", settings={"most": "9"})
    table.play(0, "take 9")
    assert coins(table.look()) == [59, 50, 50]
    assert "for 2 to 3 players, not 1" in refusal(server.open, "Bazaar", "host").text
    assert "nonsense" in refusal(server.open, "Bazaar", "host", "host", settings={"nonsense": "1"}).text
    assert "oracle" in refusal(server.open, "Bazaar", "host", "oracle").text


def test_an_illegal_move_names_its_rule(table):
    refused = refusal(table.play, 0, "take 4")
    assert (refused.rule, refused.text) == ("modest", "You may take from 1 to 3 coins.")
    assert refusal(table.play, 1, "take 1").rule == "not_your_decision"


def test_a_fault_in_a_game_with_secrets_tells_the_players_nothing_more(server, rewrite):
    rewrite(
        "action retire:",
        'procedure fine:\n    require able: no else "It is {code}."\naction tax:\n    fine()\naction retire:',
    )
    text = refusal(server.open("Bazaar", "link", "link").play, 0, "tax").text
    assert text.startswith("The rules went wrong")
    assert "It is" not in text and "game.rules" not in text


def test_a_doubled_or_stale_move_is_refused(server, table):
    version = table.look()["version"]
    server.ask(table.seats[0], "play", version=version, seat=0, move="take 1")
    table.play(1, "take 1")  # It is Ann's turn again, so only the version tells her old click from a new one.
    refused = refusal(server.ask, table.seats[0], "play", version=version, seat=0, move="take 1")
    assert (refused.status, refused.rule, coins(table.look())) == (409, "stale", [51, 51])


def test_sealed_answers_do_not_make_each_other_stale(server, table):
    table.play(0, "auction")
    version = table.look()["version"]
    server.ask(table.seats[1], "play", version=version, seat=1, move="choose 7")
    assert refusal(server.ask, table.seats[1], "play", version=version, seat=1, move="choose 8").status == 422
    server.ask(table.seats[0], "play", version=version, seat=0, move="choose 3")
    assert coins(table.look()) == [47, 43]


def test_only_the_seat_that_decided_can_undo(table):
    table.play(0, "take 3")
    assert [table.look(seat)["may_undo"] for seat in (0, 1, None)] == [True, False, False]
    assert [refusal(table.change, key, "undo").status for key in (table.seats[1], table.spectator, table.host)] == [
        403
    ] * 3
    table.undo(0)
    picture = table.look()
    assert (coins(picture), picture["played"], picture["notice"]) == ([50, 50], 0, "Ann took back a move.")


@pytest.mark.parametrize("move", ["gamble", "draw_card", "guess 1", "guess 2"])
def test_a_move_that_revealed_something_stands(table, move):
    table.play(0, move)
    assert "cannot be taken back" in refusal(table.undo, 0).text


def test_a_sealed_answer_can_be_changed_until_all_are_opened(table):
    table.play(0, "auction")
    table.play(1, "choose 5")
    table.undo(1)
    table.play(1, "choose 6")
    table.play(0, "choose 1")
    assert "cannot be taken back" in refusal(table.undo, 0).text
    assert coins(table.look()) == [49, 44]


def test_a_bot_answers_and_undo_passes_over_it_where_nothing_is_secret(server):
    table = server.open("Tic-tac-toe", "link", "random")
    with server.feed(table.seats[0]) as page:
        table.play(0, "mark b2")
        assert page(lambda message: message["picture"]["played"] == 2)["picture"]["may_undo"]
    table.undo(0)
    assert table.look()["played"] == 0


def test_a_shared_screen_shows_a_secret_only_when_asked(server):
    table = server.open("Bazaar", "host", "host")
    covered, shown = server.look(table.host), server.look(table.host, seat=0)
    assert (covered["view"]["seat"], covered["next_up"], covered["turn"]) == (None, 0, None)
    assert (shown["view"]["seat"], shown["turn"]["seat"]) == (0, 0)


def test_a_finished_game_can_be_stepped_through_downloaded_and_uploaded(server, table, bazaar, tmp_path):
    table.play(0, "take 3")
    table.change(table.host, "adjust", change="Bob.coins += 10")
    table.play(1, "retire")
    assert [coins(table.look(at=moves)) for moves in range(4)] == [[50, 50], [53, 50], [53, 60], [53, 60]]
    assert refusal(table.play, 0, "take 1").rule == "game_over"
    (tmp_path / "save.json").write_bytes(server.post("/api/table/download", table.spectator).content)
    resumed = rulewright.resume(tmp_path / "save.json")
    assert (resumed.seed, resumed.winners) == (SEED, [1])
    assert "Adjusted by hand: Bob’s coins gains 10." in resumed.view(None)["log"]
    again = server.upload(resumed, tmp_path).look()
    assert (again["is_finished"], again["view"]) == (True, table.look()["view"])


def test_the_host_enters_the_chance_of_a_save_that_has_none(server, tmp_path):
    state = rulewright.load("pig").start(chance="manual")
    state.play("roll")
    table = server.upload(state, tmp_path).hand_out_links()
    assert refusal(table.change, table.seats[0], "play", seat=None, move="chance 6").status == 403
    table.play(None, "chance 5")
    assert table.look()["view"]["log"] == ["Red rolls 5."]


@pytest.mark.parametrize("content", [b"", b"\xff\xfe", b"{}", json.dumps({"format": "rulewright-save", "version": 1})])
def test_an_upload_that_is_no_save_is_refused_in_words(server, content):
    assert refusal(server.lobby, "upload", content=content).text.startswith("error: this file is")


def test_a_latecomer_earns_a_seat_and_a_link_of_its_own(server):
    table = server.open("Emperor of Space", "link", "link")
    assert refusal(table.change, table.spectator, "play", seat=2, move="join").status == 403
    assert refusal(table.change, table.newcomer, "play", seat=0, move="choose Farm").status == 403
    key = table.change(table.newcomer, "play", seat=2, move="join")["key"]
    picture = server.look(key)
    assert (picture["own"], picture["view"]["seat"], len(picture["seats"])) == ([2], 2, 3)
    assert server.look(table.newcomer)["turn"]["seat"] == 3


def test_a_newcomer_cannot_join_a_game_that_takes_none(table):
    assert "no room" in refusal(table.change, table.newcomer, "play", seat=2, move="take 1").text
