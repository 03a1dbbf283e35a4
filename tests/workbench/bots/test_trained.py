"""Features, samples, the shipped models and the model file. All of it runs without a C compiler."""

import json
import pickle
import zlib
from collections import Counter
from random import Random

import msgspec
import pytest
from games.random_models import random_model
from games.twins import twin_of

import rulewright
from rulewright.bots import (
    Lineup,
    RandomBot,
    UnusableModel,
    bot_named,
    default_opponent,
    lineup,
    model_for,
    shipped_path,
)
from rulewright.bots.trained import model as model_file
from rulewright.bots.trained.fitting import layout_for
from rulewright.bots.trained.reading import counts_in
from rulewright.project import Address, Rules
from rulewright.project.catalogue import bundled_games, starters
from rulewright.runtime import internals
from rulewright.starters import copy_of_starter
from rulewright.table.direct import DirectHost
from rulewright.table.messages import ListOptions, Open
from rulewright.table.offer import Offer

DECK_BUILDER = starters()["deck_builder"]
LARGE_WITH_SECRETS = ["meridian", "galactic_empires", "emperor_of_space"]


def features(state, seat):
    layout = layout_for(internals.edition(state))
    return {layout.names[place]: count for place, count in counts_in(layout, internals.world(state), seat).items()}


def positions(game, players, moves, every):
    state, random = game.start(players, seed=2), RandomBot(2)
    while not state.is_over and len(state.history) < moves:
        if len(state.history) % every == 0:
            yield state
        state.play(random.choose(state, state.waiting[0]), state.waiting[0])


def copy_of_deck_builder(folder, old="", new=""):
    for name, data in copy_of_starter("my own", "deck_builder").items():
        (folder / name).write_bytes(data.replace(old.encode(), new.encode()))
    assert not old or new.encode() in b"".join(path.read_bytes() for path in folder.iterdir())
    return folder


@pytest.mark.parametrize(
    ("text", "name"), [("Trained", "trained"), ("trained: 0", "trained:0"), ("trained:08", "trained:8")]
)
def test_its_names(text, name):
    assert bot_named(text) == name


# ---- Features


def test_features_are_named_and_count_what_the_seat_sees():
    state = rulewright.load(DECK_BUILDER).start(2, seed=1)
    state.adjust("Red.purse = 4")
    state.adjust("Blue.discards = [Big_Top, Acrobat]")
    red, blue = features(state, 0), features(state, 1)
    assert red["my purse sum"] == blue["rivals' purse most"] == 4
    assert red["my hand is Ticket"] == state.view(0)["things"]["Player"]["Red"]["hand"].count("Ticket")
    assert red["my Card all is Ticket"] == red["rivals' Card all is Ticket"] == 7
    assert red["rivals' Card all fame"] == 3 * 1 + 5 + 1
    assert red["asked in turn for action me count"] == blue["asked in turn for action a rival count"] == 1
    assert not any(name.startswith(("rivals' hand is", "my deck is", "market_deck is")) for name in red)


@pytest.mark.parametrize(
    "name",
    [
        *map(str, starters().values()),
        *(pytest.param(each, marks=pytest.mark.slow) for each in LARGE_WITH_SECRETS),
    ],
)
def test_a_twin_has_the_same_features_and_gets_the_same_move(name, effort):
    game, random, differed = rulewright.load(name), Random(1), False
    for number, state in enumerate(positions(game, min(3, game.players[1]), 90 * effort, 15)):
        seat = state.waiting[0]
        twin = twin_of(state, seat, random)
        assert features(state, seat) == features(twin, seat)
        differed |= any(state.view(other) != twin.view(other) for other in range(len(state.players)))
        if number % 3 == 0 and len(state.moves(seat)) < 40:
            bots = [Lineup({seat: "trained:0"}, 1, "python", random_model(game)) for _ in range(2)]
            assert bots[0].choose(state, seat) == bots[1].choose(twin, seat)
    assert differed or name not in (str(DECK_BUILDER), "galactic_empires")


def test_a_new_card_leaves_the_other_features_their_names(tmp_path):
    folder = copy_of_deck_builder(tmp_path, "Matinee,12", "Clown,4,3,2,,1,,Gain coins.\nMatinee,12")
    before, after = ({*layout_for(Rules.find(each).edition).names} for each in (DECK_BUILDER, folder))
    assert before < after and all(name.endswith("is Clown") for name in after - before)


# ---- Samples


def cards_of(state, seat):
    world = internals.world(state)
    return Counter(
        card
        for field in world.program.fields
        if field.owner and field.holds
        for card in getattr(world, field.slot)[seat]
    )


def test_a_deck_builders_cards_stay_with_their_owners():
    *_, state = positions(rulewright.load(DECK_BUILDER), 3, 150, 1)
    samples = [state.sample(0, seed) for seed in range(8)]
    assert cards_of(state, 1) != cards_of(state, 2)
    assert all(cards_of(sample, seat) == cards_of(state, seat) for sample in samples for seat in range(3))
    assert len({str(sample.view(1)["things"]["Player"]["Blue"]["hand"]) for sample in samples}) > 1


@pytest.mark.parametrize(
    "step",
    [
        "deal(market_deck, me.hand)",
        "deal(me.hand, market_deck)",
        "deal(following(me, Player).deck, me.hand)",
        "me.deck += pick(Card)",
        "shuffle(market)\n    deal(market, me.hand)",
    ],
)
def test_but_not_if_a_card_can_come_or_go_unseen(tmp_path, step):
    model = Rules.find(copy_of_deck_builder(tmp_path, "    me.purse = 0\n", f"    {step}\n")).model
    assert not any(field.is_personal for field in model.fields)


# ---- The shipped models


@pytest.mark.parametrize("name", [*bundled_games(), *starters()])
def test_each_bundled_game_and_starter_has_its_own(name):
    path = shipped_path(rulewright.load(starters().get(name, name)))
    assert path.name == f"{name}.model" and path.stat().st_size < 1_000_000


@pytest.mark.slow
@pytest.mark.parametrize("name", [*bundled_games(), *starters()])
def test_a_shipped_model_still_finds_its_features(name):
    """If this fails after a change to the rules or to the features, `make bots` trains the models again."""
    game = rulewright.load(starters().get(name, name))
    learnt = {*model_for(game).network.features}
    assert len(learnt & {*layout_for(game._edition).names}) > 0.9 * len(learnt)


def test_it_takes_a_win_whatever_its_network_says():
    game = rulewright.load("connect_four")
    state = game.start()
    for column in "121213":
        state.play(f"drop {column}")
    assert Lineup({0: "trained:0"}, 1, "python", random_model(game)).choose(state, 0) == "drop 1"


def test_the_table_keeps_to_search_in_a_game_with_no_luck():
    assert default_opponent(rulewright.load("connect_four")) == "search"


def test_a_renamed_and_changed_starter_keeps_its_model(tmp_path, monkeypatch):
    game = rulewright.load(copy_of_deck_builder(tmp_path, "    purse: Number", "    purse: Number\n    debts: Number"))
    assert game.title == "My own" and model_for(game).title == "Travelling Circus"
    for has_compiler, opponent in ((True, "trained"), (False, "trained:0")):
        monkeypatch.setattr(lineup, "has_compiler", lambda answer=has_compiler: answer)
        assert default_opponent(game) == opponent


def test_another_game_has_none(tmp_path):
    (tmp_path / "game.rules").write_text('game "Wait" for 2 players\nphase play: Red acts\naction wait: return\n')
    game = rulewright.load(tmp_path)
    assert default_opponent(game) == "search"
    with pytest.raises(UnusableModel, match="no trained model for Wait"):
        model_for(game)
    with pytest.raises(UnusableModel, match="trained on Pig, whose rules have too little in common with Wait"):
        model_for(game, shipped_path(rulewright.load("pig")))


# ---- The file


@pytest.fixture(scope="module")
def model():
    return random_model(rulewright.load("pig"))


def test_a_file_keeps_every_weight(model):
    rows = Random(1).randbytes(len(model.network.rows))  # even those that wrap round
    network = model_file.Network(model.network.features, rows, model.network.layers)
    read = model_file.decode(model_file.encode(model.heading, network))

    def by_name(own):
        return {name: own.rows[256 * first : 256 * (first + height)] for name, (first, height) in own.features.items()}

    assert by_name(read.network) == by_name(network)
    assert (read.heading, read.network.layers) == (model.heading, network.layers)
    assert pickle.loads(pickle.dumps(read)) == read != model


def with_weights(data, **changes):
    """A file whose checksum is right."""
    first, heading, body = data[:-4].split(b"\n", 2)
    weights = msgspec.msgpack.decode(zlib.decompress(body)) | changes
    data = b"\n".join([first, heading, zlib.compress(msgspec.msgpack.encode(weights))])
    return data + zlib.crc32(data).to_bytes(4, "little")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: b"", "is not a model"),
        (lambda data: pickle.dumps(data), "is not a model"),
        (lambda data: data[:-100], "cut short or changed"),
        (lambda data: data.replace(b"\n", b"\r\n"), "cut short or changed"),
        (lambda data: data.replace(b"Pig", b"Pug"), "cut short or changed"),
        (lambda data: data.replace(b"model 1", b"model 2"), "made by a later Rulewright"),
        (lambda data: data + bytes(model_file.MOST_BYTES), "over 16 MB"),
        (lambda data: with_weights(data, layers=bytes(model_file.MOST_BYTES)), "too large"),
        (lambda data: with_weights(data, heights=b"\x01"), "do not fit"),
        (lambda data: with_weights(data, layers=b"\x7f" * model_file.LAYERS_BYTES), "out of range"),
        (lambda data: with_weights(data, features=7), "is damaged"),
    ],
)
def test_a_bad_file_gets_a_message_that_names_it(model, tmp_path, change, message):
    (path := tmp_path / "bot.model").write_bytes(change(model.data))
    with pytest.raises(UnusableModel, match=message) as raised:
        model_file.read_model(path)
    assert str(path) in str(raised.value)


# ---- The table


@pytest.mark.slow
def test_a_table_offers_and_uses_the_model_that_it_was_given(tmp_path):
    (rules := tmp_path / "game.rules").write_text(
        'game "Wait" for 2 players\nstate total: Number\nphase play:\n'
        "    repeat:\n        for player in Player: player acts\n"
        "action add(number: Number):\n    require few: number in 1 to 3\n    total += number\n"
    )
    (path := tmp_path / "bot.model").write_bytes(random_model(rulewright.load(rules)).data)
    address = Address(str(rules), model=str(path))
    host = DirectHost(Offer([address]))
    options = json.loads(host.ask(ListOptions(address.encode())))
    assert next(iter(options["bots"])).startswith("trained")
    key = json.loads(host.ask(Open(address.encode(), [("", "trained:0"), ("", "host")], seed=1)))["key"]
    host.call("bot", key, b"{}")
    assert len(host.state(key).history) == 1
