"""What a page is told: panels, tracks, prices, refusals and the log. These use the host that has no server."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from workbench.table.directly import Direct, figures, words

from rulewright.bots import shipped_path
from rulewright.compiler.diagnostics import CompileError
from rulewright.project import Address, Rules
from rulewright.project.catalogue import bundled_games
from rulewright.table.direct import DirectHost
from rulewright.table.errors import Declined
from rulewright.table.messages import Open
from rulewright.table.offer import Offer
from rulewright.table.referee import lobby

GARDEN = Path(__file__).with_name("garden.rules")


@pytest.fixture
def garden():
    return Direct(GARDEN)


def panel(table, seat, viewer=None):
    return figures(table.screen(viewer)["display"]["players"][seat]["entries"])


def in_turn(state):
    return state.decision()["rule"] == "turn"


def first_but_no_event(moves):
    return "carry_on" if "carry_on" in moves else moves[0]


def test_players_are_not_told_where_the_hosts_model_was(tmp_path):
    model = shutil.copy(shipped_path(Rules.find("pig").game), tmp_path / "private.model")
    address = Address("pig", model=str(model))
    host = DirectHost(Offer([address]))
    key = json.loads(host.ask(Open(address.encode(), [("", "trained:0"), ("", "host")], 1)))["key"]
    model.unlink()
    host.call("bot", key, b"{}")
    reply = host.call("look", key, b"{}")
    assert b"cannot be used" in reply.body and b"private" not in reply.body


# ---- The position


def test_a_status_is_worked_out_in_play_with_the_cards_in_force_and_without_secrets(garden):
    garden.adjust("Compost.holder = Ada")
    assert [panel(garden, seat, viewer=0)["Price of roses"] for seat in (0, 1)] == ["2", "3"]
    assert [panel(garden, seat, viewer=0)["Wealth"] for seat in (0, 1)] == ["10", "?"]
    assert figures(garden.screen()["display"]["shared"])["Season"] == "1 of 3"


def test_counters_stay_at_0_and_tracks_and_mats_have_markers(garden):
    garden.play("study digging", "sow beans a1")
    mat, tracks = garden.screen()["display"]["mats"]
    assert [space.get("markers") for space in mat["tracks"][0]["spaces"]] == [[1], [0], None]
    assert [space.get("markers") for space in tracks["tracks"][0]["spaces"]] == [[0], [1], None, None]
    assert panel(garden, 0)["Esteem"] == "0"


def test_each_players_own_board_is_drawn_with_what_is_on_it(garden):
    boards = garden.play("sow roses b2").screen()["boards"]
    assert [(board["owner"], 'data-at="Plot:b2"' in "".join(board["figures"])) for board in boards] == [
        (0, True),
        (1, False),
    ]


@pytest.mark.parametrize(
    ("hint", "complaint"),
    [
        ("look:\n    confirm = [give_op]", "there is no action `give_op`"),
        ('look:\n    asks = (sow: (plod: "Where?"))', "`sow` has no parameter `plod`"),
        ("look:\n    highlight = season", "expected spaces of a board"),
        ("look Craft:\n    markers = coins", "the players have no number `coins` for each Craft"),
        ("look Player:\n    status = [coims]", "coims"),
        ("look season:\n    screen = middle", "there is no place on the screen `middle`"),
    ],
)
def test_a_mistake_in_a_hint_for_the_table_is_named(tmp_path, hint, complaint):
    (file := tmp_path / "game.rules").write_text(f"{GARDEN.read_text()}\n{hint}\n")
    with pytest.raises(CompileError, match=complaint):
        _ = Rules.find(file).look


def test_a_variant_may_remove_what_its_games_look_speaks_of(tmp_path):
    (game := tmp_path / "garden").mkdir()
    shutil.copy(GARDEN, game / "game.rules")
    (variant := tmp_path / "grit.rules").write_text('variant "Grit" of garden\n\nremove give_up\n')
    assert Rules.find(game, [variant]).look.game.confirm == ()


def test_a_winning_line_is_picked_out_and_the_log_ends_in_the_result():
    table = Direct("tic_tac_toe").play("mark a1", "mark b1", "mark a2", "mark b2")
    assert table.screen()["display"]["highlight"] == []
    assert sorted(table.play("mark a3").screen()["display"]["highlight"]) == ["Cell:a1", "Cell:a2", "Cell:a3"]
    assert (table.log()[-1], table.state.view(None)["log"][-1]) == ("X wins.", "X marks a3.")


def test_the_classics_have_coloured_sides_a_count_and_numbered_columns():
    backdrop = Direct("hex", settings={"size": "3"}).screen()["boards"][0]["backdrop"]
    colours = re.findall(r'class="side" d="[^"]*" stroke="([^"]*)"', backdrop)
    assert len({*colours}) == 2 and len(colours) >= 4 * 5
    assert [panel(Direct("othello").play("place f5"), seat)["On the board"] for seat in (0, 1)] == ["4", "1"]
    backdrop = Direct("connect_four").screen()["boards"][0]["backdrop"]
    assert re.findall(r">([^<\s]+)</text>", backdrop) == [*"1234567"]


def test_a_ship_has_its_number_and_a_panel_has_the_energy_that_prices_are_in():
    table = Direct("meridian").play_until(in_turn, first_but_no_event)
    screen = table.screen(0)
    assert ">R 1</text>" in "".join(screen["boards"][0]["figures"])
    own = figures(screen["display"]["players"][0]["entries"])
    assert (own["Energy"], own["Home"]) == ("5", [table.state.view(0)["things"]["Player"]["Red"]["home"]])
    home = own["Home"][0]
    assert panel(table.adjust(f"{home}.owner = Blue", f"{home}.colonies = 1"), 1)["World"] == [f"Holder:{home}"]
    assert [badge["label"] for badge in screen["boards"][0]["badges"]] == ["Colonies"]


# ---- Choosing a move


def test_a_quotation_and_the_log_give_the_price_and_the_card_that_changed_it(garden):
    garden.adjust("Compost.holder = Ada")
    [quote] = garden.ask("quote", seat=0, moves=["sow beans a1", "no such move"]).values()
    assert (quote["label"], quote["because"]) == ("Sow beans (plot: a1)", ["Compost"])
    assert [(each["words"], each["label"]) for each in quote["price"]] == [("1", "coin")]
    assert garden.play("sow beans a1").log(0)[-2:] == ["Ada: Sow beans (plot: a1).", "Ada pays 1 coin (Compost)."]
    assert garden.log(key=garden.link("spectator"))[-1] == "Ada: sow"  # She has a secret, which either could tell.


def test_a_rehearsal_shows_what_would_change_and_changes_nothing(garden):
    rehearsal = garden.ask("rehearse", seat=0, move="sow roses c1")
    assert {each["label"]: each["words"] for each in rehearsal["changes"]} == {"Coins": "6 → 3", "Esteem": "0 → 1"}
    assert ['data-at="Plot:c1"' in each for each in rehearsal["figures"]["Plot"]] == [True]
    assert (rehearsal["warning"], garden.screen()["played"]) == (None, 0)
    assert garden.ask("rehearse", seat=0, move="give_up")["warning"] == "Are you sure?"
    assert garden.screen(0)["decision"]["actions"][0]["questions"][1]["label"] == "In which bed, Ada?"


def test_a_rehearsal_tells_nothing_of_chance():
    rehearsal = Direct("pig").ask("rehearse", seat=0, move="roll")
    assert (rehearsal["warning"], rehearsal["told"], rehearsal["changes"]) == ("This cannot be undone.", [], [])


def test_a_refusal_is_about_what_was_clicked_and_leads_to_the_card_to_blame(garden):
    garden.adjust("Frost.holder = Ada")
    [objection] = garden.ask("objections", seat=0, clicks=[["Crop:roses"]])
    assert (objection["text"], objection["because"]) == ("It is too cold for roses. (Frost)", ["Frost"])
    assert f'id="{garden.call("paragraph", about="Frost")}"' in garden.call("reference")
    assert garden.ask("objections", seat=0, clicks=[["Crop:beans"]]) == []


def test_a_hidden_card_cannot_be_inspected_for_where_it_lies():
    tables = [Direct("meridian", "host", "link", seed=seed) for seed in (1, 2)]
    [one, other] = [
        [table.ask("inspect", subject=f"Event:{card}") for card in ("Brownout", "Armistice")] for table in tables
    ]
    assert one == other
    with pytest.raises(Declined, match="not in sight"):
        tables[0].ask("inspect", subject="Holder:Frigate9")


def test_the_likeliest_reason_comes_first_and_a_fight_names_its_cards():
    table = Direct("meridian", "host", "host", "host").play_until(in_turn, first_but_no_event)
    seat, ships = table.state.waiting[0], table.state.view(None)["things"]["Ship"]
    me, other = (table.state.players[(seat + step) % 3] for step in (0, 1))
    first, *_ = table.ask("objections", seat=seat, clicks=[["Holder:Kiln"]])
    assert first["action"] in ("colonize", "attack") and first["rule"] != "in_force"
    ship = next(name for name, fields in ships.items() if fields["owner"] == me)
    table.adjust(f"Hadron.owner = {me}", f"Kiln.owner = {other}", "Kiln.colonies = 3", f"{ship}.at = B1")
    assert "Attack 2 (1, +1 Hadron), defence 3 (0, +3 Kiln)." in table.play("attack Kiln 1").log()


def test_the_boxes_of_a_bid_name_each_request_and_its_ceiling():
    table = Direct("emperor_of_space").play_until(
        lambda state: state.decision()["rule"] == "award_requests",
        lambda moves: "pass" if "pass" in moves else moves[0],
    )
    [amounts] = table.ask("form", seat=table.state.waiting[0], action="bid")
    assert [bool(re.fullmatch(r"[\w ]+ \d, up to \d+", each)) for each in amounts["captions"]] == [True]


# ---- Undoing, seats and rules


def test_an_undo_says_what_went_and_takes_its_price_out_of_the_log():
    table = Direct(GARDEN, "host", "link").play("sow beans a1")
    table.change("undo")
    assert table.log() == ["Ada took back a move. It was: Ada: sow"]
    assert table.screen()["undo"]["why_not"] == "There is no move to take back."


def test_on_a_shared_screen_with_secrets_only_the_mover_can_undo(garden):
    garden.play("study digging")
    with pytest.raises(Declined, match="The last move was Ada’s, and not yours"):
        garden.change("undo", seat=1)
    garden.change("undo", seat=0)
    assert garden.log()[0].startswith("Ada’s move was taken back, on the host’s screen.")


GRAVES = """
game "Graves" for 2 players
language 1
table Card:
    | name  | worth |
    | Amber | 1     |
    | Beryl | 2     |
players Ann, Bob:
    coins: Number = 9
    hand: list of Card seen by this
state deck: list of Card = Card seen by nobody
phase play:
    repeat:
        for player in Player: player acts
procedure pay(player: Player, amount: Number):
    player.coins -= amount
action take:
    me.hand += draw(deck)
action bury:
    deck += draw(me.hand)
action sell:
    cost pay(me, count(me.hand))
    deck += draw(me.hand)
action wait:
    say "{me} waits."
"""


def test_a_shared_screen_is_covered_for_secrets_that_a_seat_no_longer_has(tmp_path):
    (file := tmp_path / "game.rules").write_text(GRAVES)
    table = Direct(file).play("take", "wait", "bury", "wait")
    assert [table.screen(0, at=at)["shows_secrets"] for at in (0, 1, None)] == [False, True, False]
    table.play("take", "wait", "sell", "wait")
    assert "Ann pays 1 coin." in table.log(0) and "Ann pays 1 coin." not in table.log(key=table.link("spectator"))
    assert table.screen(0)["shows_secrets"]
    # "Show only what everyone can see" asks for no seat.
    assert [table.screen()[key] for key in ("seat", "next_up", "shows_secrets")] == [None, 0, False]


def test_a_shared_screen_is_covered_for_a_choice_among_secret_words(tmp_path):
    (file := tmp_path / "game.rules").write_text(
        'game "Omens" for 2 players\nenum Omen = Crow, Comet, Flood\n'
        "state omens: list of Omen = [Crow, Flood] seen by nobody\nstate fate: Omen? seen by nobody\n"
        'phase play:\n    if Red chooses whether "Look?": fate = Red chooses omens "Which?"\n    nobody wins\n'
    )
    table = Direct(file)
    assert table.screen()["seat"] == 0
    table.play("choose yes")
    assert table.screen()["seat"] is None and table.screen(0)["shows_secrets"]


def test_seat_changes_stay_in_the_log_and_a_bot_takes_no_name(garden):
    garden.ask("rename", seat=1, name="Zoë")
    garden.ask("reseat", seat=1, player="random")
    garden.play("study digging").call("bot")
    assert garden.log()[:2] == ["Zoë plays Bo.", "The host gave Bo’s seat to a bot."]
    assert (garden.screen()["seats"][1], garden.screen()["played"]) == ({"name": "", "player": "random"}, 2)


def test_a_fault_that_a_friend_meets_is_told_to_the_host_alone():
    table = Direct(GARDEN, "link", "link")
    ada = table.link("seat", 0)
    with pytest.raises(Declined, match="The rules went wrong"):
        table.change("play", key=ada, seat=0, move="miscount")
    [line] = table.screen()["log"]
    assert line["sort"] == "fault" and "me.coins / me.esteem" in words(line["words"])
    assert table.log(key=ada) == []


def test_carrying_on_names_the_rule_that_changed_and_gives_the_new_prices(tmp_path):
    table = Direct(file := Path(shutil.copy(GARDEN, tmp_path))).play("sow roses a1")
    file.write_text(GARDEN.read_text().replace("then 3 else", "then 5 else"))
    table.host.files_changed()
    assert table.call("look")["news"]["review"]["rules"] != table.screen()["rules"]
    table.change("carry_on")
    assert table.log(0)[1:] == ["Ada pays 5 coins.", "The game goes on under new rules. Seed price works differently."]


def test_the_reference_has_the_questions_in_the_examples_folder(tmp_path):
    shutil.copy(GARDEN, tmp_path / "game.rules")
    (tmp_path / "examples").mkdir()
    (tmp_path / "examples" / "beds.rules").write_text(
        'example "Can a bed be sown twice?":\n    "No."\n    play()\n    Ada: sow beans a1\n'
        "    Bo: study digging\n    refuse Ada: sow roses a1 by bare\n"
    )
    assert "Can a bed be sown twice?" in Direct(tmp_path).call("reference")


def test_a_variant_that_supersedes_one_of_those_has_a_rulebook_and_a_reference_when_the_files_have_gone(tmp_path):
    (game := tmp_path / "garden").mkdir()
    shutil.copy(GARDEN, game / "game.rules")
    (game / "examples").mkdir()
    (game / "examples" / "start.rules").write_text('example "Six coins":\n    expect Ada.coins == 6\n')
    (variant := tmp_path / "rich.rules").write_text('variant "Rich" of garden\n\nsupersedes "Six coins"\n')
    table = Direct(game, variants=[variant])
    shutil.rmtree(game)
    assert all("Allotments" in table.call(paper) for paper in ("rulebook", "reference"))


# ---- Adjusting


def test_a_deleted_thing_leaves_its_lists_and_the_rules_own_counts_follow():
    table = Direct("gaia_project").play_until(
        lambda state: state.view(None)["things"].get("Structure"), lambda moves: moves[0]
    )
    [(name, mine)] = table.state.view(None)["things"]["Structure"].items()
    owner = table.adjust(f"delete {name}").state.view(None)["things"]["Player"][mine["owner"]]
    assert (owner["structures"], owner["built"]["mine"]) == ([], 0)
    told = f"The host of {mine['at']} is still {mine['owner']}. Adjust that too, if it should change."
    assert table.log()[-1] == told
    table.adjust(f"make Structure (type: lab, owner: Red, at: {mine['at']}) in Red.structures")
    red = table.state.view(None)["things"]["Player"]["Red"]
    assert (len(red["structures"]), red["built"]["lab"]) == (1, 1)


def test_a_card_in_the_hosts_hand_is_moved_by_its_place_and_never_offered_by_name():
    table = Direct("kuhn_poker", "host", "link")
    [card] = table.state.view(0)["things"]["Player"]["First"]["hand"]
    hand = next(cell for cell in table.ask("adjustable", subject="Player:First")["cells"] if cell["label"] == "Hand")
    assert (hand["items"], hand["control"]["parts"][0].get("options", [])) == ([card], [])
    table.adjust("move item 1 of First.hand to Second.hand")
    assert table.state.view(1)["things"]["Player"]["Second"]["hand"][1] == card
    assert card not in " ".join(table.log(key=table.link("spectator")))


# ---- The lobby, and the host itself


def test_variants_and_settings_have_help():
    games = lobby.games_on_offer([*map(Address, bundled_games())])
    about = {name: text for game in games for name, text in game["about_variants"].items()}
    assert about["granaries"].startswith("Each farm lets its owner keep 2 food")
    assert [name for name, text in about.items() if len(text) < 20 or "{" in text] == []
    settings = {each["name"]: each["words"] for each in lobby.options_of(Address("meridian"))["settings"]}
    assert settings["steps"] == "How many quadrants a ship goes in one move."
    assert len({*settings.values()} - {""}) == len(settings)


def test_a_lobby_that_is_out_of_date_starts_no_other_game():
    before, after = (DirectHost(Offer([*map(Address, names)])) for names in (["pig", "hex"], ["hex"]))
    pig, hex_ = json.loads(before.call("lobby/games", "", b"").body)
    choices = ({"game": 0, "id": game["id"], "variants": [], "settings": {}} for game in (pig, hex_))
    assert [after.call("lobby/options", "", json.dumps(choice).encode()).status for choice in choices] == [409, 200]


def test_tables_outlive_their_host_in_a_dump(garden):
    garden.adjust("Ada.coins += 1").play("sow beans a1")
    before, data = garden.screen(0), garden.host.dump()
    garden.host = DirectHost(Offer([]))
    garden.host.restore(data)
    assert garden.screen(0) == before


def test_the_direct_host_imports_nothing_that_a_browser_lacks():
    script = (
        "import sys, rulewright.table.direct; print(*{'sqlite3', 'starlette', 'typst', 'PIL'} & sys.modules.keys())"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.split() == []
