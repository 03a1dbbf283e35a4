"""The workshop's handlers in this process, asked as a page asks them."""

import base64
import json

from rulewright.workshop.dispatch import Dispatcher

RACE = """\
game "Race" for 2 players
players Red, Blue:
    steps: Number

"The first to make {target} steps wins." [goal]
setting target = 5

phase play:
    repeat:
        for player in Player:
            player acts
            if player.steps >= target: player wins

action run:
    "Roll a die, and go that far."
    me.steps += roll(3)

action walk:
    "Go 1 step."
    me.steps += 1

example "Two steps do not win":
    play()
    Red: walk
    Blue: walk
    Red: walk
    expect not game_over
"""


class Refused(Exception):
    def __init__(self, error):
        super().__init__(error["text"])
        self.code = error["code"]


def reply_in(answer):
    if "error" in answer:
        raise Refused(answer["error"])
    return answer["reply"]


def upload(name, data):
    return {"name": name, "data": base64.b64encode(data).decode()}


class Workshop:
    def __init__(self, folder):
        self.folder, self._dispatcher = folder, Dispatcher(folder, cores=1)

    def __call__(self, type_, on_progress=lambda _: False, **fields):
        request = json.dumps({"type": type_, **fields})
        return reply_in(json.loads(self._dispatcher.answer(request, lambda told: on_progress(json.loads(told)))))

    def put(self, name, content):
        """As another program would."""
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def write(self, change):
        """Gives the change that undoes it."""
        return self("files/Write", change=change)["undo"]

    def edit(self, path, **content):
        return {"path": path, "was": (self("files/Read", path=path) or {}).get("digest"), **content}

    def save(self, *edits):
        return self.write({"label": "A test", "edits": edits})

    def start(self, type_, **fields):
        started = self(type_, **fields)
        self.write(started["change"])
        return started["project"]

    def on_disk(self):
        return {
            path.relative_to(self.folder).as_posix(): path.is_file() and path.read_bytes()
            for path in self.folder.rglob("*")
        }
