"""Projects go out and come in as a ZIP or a link, whole, and what comes in stays in a folder of its own."""

import base64
import json
import random
import stat
import struct
import zipfile
from io import BytesIO

import pytest

from rulewright.workshop import limits
from rulewright.workshop.dispatch import Dispatcher

GAME = b'game "Race" for 2 players\nsetting target = 5\nphase play: nobody wins\n'
VARIANT = b'variant "Short" of pig\nset target = 20\n'


class Workshop:
    def __init__(self, folder, files=None):
        self.folder = folder
        folder.mkdir()
        for name, content in (files or {}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        self.dispatcher = Dispatcher(folder)

    def answer(self, kind, **fields):
        return json.loads(self.dispatcher.answer(json.dumps({"type": f"files/{kind}", **fields})))

    def take(self, data, name="sent.zip"):
        started = self.answer("UnpackZip", name=name, data=base64.b64encode(data).decode())["reply"]
        assert "reply" in self.answer("Write", change=started["change"])
        return started

    def refusal(self, data):
        error = self.answer("UnpackZip", name="sent.zip", data=base64.b64encode(data).decode())["error"]
        assert error["code"] == "declined"
        return error["text"]

    def packed(self, project=None):
        return base64.b64decode(self.answer("PackZip", project=project)["reply"]["data"])

    @property
    def files(self):
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def empty(tmp_path):
    return Workshop(tmp_path / "empty")


def zipped(*entries, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := BytesIO(), "w", method) as archive:
        for name, content in entries:
            archive.writestr(name, content)
    return buffer.getvalue()


def test_a_variant_takes_its_game_along_and_nothing_else(tmp_path, empty):
    own = {
        "race/game.rules": GAME,
        "race/art/étoile.png": bytes(range(256)),
        "race/variants/long/variant.rules": b'variant "Long" of race\r\nset target = 9\r\n',
    }
    sender = Workshop(tmp_path / "sender", own | {"race_two/game.rules": GAME})
    started = empty.take(sender.packed("race/variants/long/variant.rules"))
    assert (started["project"], empty.files) == ("race/variants/long/variant.rules", own)


def test_a_variant_takes_along_those_that_it_requires(tmp_path):
    own = {"short/variant.rules": VARIANT, "extra/variant.rules": b'variant "Extra" of pig\nrequires short\n'}
    sender = Workshop(tmp_path / "sender", own | {"other/game.rules": GAME})
    assert {*zipfile.ZipFile(BytesIO(sender.packed("extra/variant.rules"))).namelist()} == own.keys()


def test_rules_with_a_mistake_can_still_be_taken_out(tmp_path, empty):
    own = {"lost/variant.rules": b'variant "Lost" of no_such_game\n'}
    empty.take(Workshop(tmp_path / "sender", own).packed("lost/variant.rules"))
    assert empty.files == own


def test_all_projects_come_back_side_by_side_and_replace_nothing(tmp_path):
    own = {"race/game.rules": GAME, "short/variant.rules": VARIANT}
    workshop = Workshop(tmp_path / "workshop", own)
    workshop.take(workshop.packed(), "backup.zip")
    workshop.take(workshop.packed("race/game.rules"))
    assert workshop.files == own | {f"backup/{name}": own[name] for name in own} | {"race_2/game.rules": GAME}


@pytest.mark.parametrize(
    "names",
    [
        ["My Race/game.rules", "My Race/art/é.png", "__MACOSX/My Race/._game.rules", "My Race/.DS_Store", "My Race/"],
        ["My Race\\game.rules", "My Race\\art\\é.png"],
        ["Downloads/My Race/game.rules", "Downloads/My Race/art/e\u0301.png"],
        ["./game.rules", "./art/é.png", "./.git/hooks/a.rules"],
    ],
)
def test_a_zip_opens_whichever_program_made_it(empty, names):
    started = empty.take(zipped(*((name, b"" if name.endswith("/") else GAME) for name in names)), "My Race.zip")
    assert empty.files.keys() == {"my_race/game.rules", "my_race/art/é.png"}
    assert (started["project"], started["change"]["label"]) == ("my_race/game.rules", "Add my_race")


def test_a_name_in_utf_8_needs_no_flag(empty):
    empty.take(zipped(("game.rules", GAME), ("XX.png", b"")).replace(b"XX.png", "é.png".encode()))
    assert "sent/é.png" in empty.files


def test_code_is_left_out_and_named(empty):
    started = empty.take(zipped(("game.rules", GAME), ("typst.py", b"1/0"), ("index.html", b"<script>")))
    assert empty.files == {"sent/game.rules": GAME}
    assert started["change"]["label"].endswith("typst.py, index.html")


def link_to(target):
    (entry := zipfile.ZipInfo(target)).external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    "name", ["../a.rules", "a/../../b.rules", "/a.rules", "..\\a.rules", "C:/a.rules", link_to("a.rules")]
)
def test_a_path_that_leads_out_refuses_the_whole_zip(empty, name):
    assert "leads out" in empty.refusal(zipped(("game.rules", GAME), (name, b"")))


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_each_fault_of_a_zip_is_named(empty, monkeypatch):
    good = zipped(("game.rules", GAME))
    flags = good.index(b"PK\x01\x02") + 8
    assert "not a ZIP" in empty.refusal(b"Rar!")
    assert "damaged" in empty.refusal(good[:-30])
    assert "password" in empty.refusal(good[:flags] + b"\x01" + good[flags + 1 :])
    assert "no .rules file" in empty.refusal(zipped(("cards.csv", b"name")))
    assert "two files" in empty.refusal(zipped(("game.rules", GAME), ("game.rules", b"")))
    assert "Deflate" in empty.refusal(zipped(("game.rules", GAME), method=zipfile.ZIP_BZIP2))
    assert "game.rules is over the limit of 2 MB" in empty.refusal(zipped(("game.rules", bytes(2_000_001))))
    monkeypatch.setattr(limits, "ZIP_BYTES", 1_000_000)
    assert "1 MB in all" in empty.refusal(zipped(("game.rules", bytes(600_000)), ("a.png", bytes(600_000))))
    assert "1 MB for a ZIP" in empty.refusal(bytes(1_000_001))
    monkeypatch.setattr(limits, "FILES", 2)
    assert "at most 2 files" in empty.refusal(zipped(*((f"{number}.rules", b"") for number in range(3))))


def test_a_file_that_is_larger_than_it_claims_is_refused(empty):
    data = zipped(("game.rules", bytes(3_000_000))).replace(struct.pack("<I", 3_000_000), struct.pack("<I", 10))
    assert "damaged" in empty.refusal(data)


def test_no_damage_to_a_zip_gets_a_traceback(empty):
    luck, good = random.Random(1), zipped(("race/game.rules", GAME), ("race/a.csv", b"name\nA\n"))
    for _ in range(500):
        data = bytearray(good)
        data[luck.randrange(len(data))] = luck.randrange(256)
        answer = empty.answer("UnpackZip", name="a.zip", data=base64.b64encode(data).decode())
        assert answer.get("error", {"code": "declined"})["code"] == "declined", answer


def test_a_link_holds_a_small_variant_and_opening_it_writes_nothing(tmp_path, empty):
    sender = Workshop(tmp_path / "sender", {"short/variant.rules": VARIANT})
    packed = sender.answer("PackLink", project="short/variant.rules")["reply"]
    assert len(packed) < 300
    started = empty.answer("UnpackLink", packed=packed)["reply"]
    assert empty.files == {}
    empty.answer("Write", change=started["change"])
    assert empty.files == sender.files
    for spoilt in (packed[:-40], packed[:101], "", "é"):
        assert "cut a long link short" in empty.answer("UnpackLink", packed=spoilt)["error"]["text"]


def test_a_link_has_limits(tmp_path, empty):
    sender = Workshop(tmp_path / "sender", {"a/variant.rules": VARIANT, "a/a.png": random.Random(1).randbytes(6_000)})
    assert "Send it as a ZIP" in sender.answer("PackLink", project="a/variant.rules")["error"]["text"]
    assert "8,000 characters" in empty.answer("UnpackLink", packed="A" * 8_001)["error"]["text"]
    swelling = base64.urlsafe_b64encode(zipped(("game.rules", bytes(1_500_000)))).decode()
    assert "1 MB in all" in empty.answer("UnpackLink", packed=swelling)["error"]["text"]
