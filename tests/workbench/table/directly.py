"""A table with no server, asked as its pages would ask it."""

import json

from rulewright.project import Address, Rules
from rulewright.table.direct import DirectHost
from rulewright.table.errors import Declined
from rulewright.table.messages import Open
from rulewright.table.offer import Offer


class Direct:
    """By default, two seats on the host's screen."""

    def __init__(self, game, *players, seed=7, variants=(), settings=None):
        address = Address.of(Rules.find(game, variants, settings))
        self.host = DirectHost(Offer([address]))
        seats = [("", player) for player in players or ("host", "host")]
        self.key = json.loads(self.host.ask(Open(address.encode(), seats, seed)))["key"]

    def call(self, route, key=None, **fields):
        reply = self.host.call(route, key or self.key, json.dumps(fields).encode())
        if reply.status >= 400:
            raise Declined(json.loads(reply.body), reply.status)
        return json.loads(reply.body) if reply.type == "application/json" else reply.body.decode()

    def ask(self, job, **fields):
        return self.call(f"table/{job}", **fields)

    def change(self, job, **fields):
        return self.ask(job, version=self.screen()["version"], **fields)

    @property
    def state(self):
        return self.host.state(self.key)

    def link(self, role, seat=None):
        return next(link["key"] for link in self.screen()["links"] if (link["role"], link["seat"]) == (role, seat))

    def screen(self, seat=None, **wish):
        return self.call("look", seat=seat, in_words=True, **wish)["picture"]

    def play(self, *moves):
        for move in moves:
            self.change("play", seat=self.state.waiting[0], move=move)
        return self

    def play_until(self, is_there, choose=lambda moves: moves[-1]):
        while not is_there(state := self.state):
            self.play(choose(state.moves()))
        return self

    def adjust(self, *changes):
        for change in changes:
            self.change("adjust", change=change)
        return self

    def log(self, seat=None, **wish):
        return [words(line["words"]) for line in self.screen(seat, **wish)["log"]]


def words(runs):
    return "".join(run.get("text", "") for run in runs)


def figures(entries):
    """What a panel says, by label."""
    found = {}
    for entry in entries:
        found |= {counter["label"]: counter["words"] for counter in entry.get("counters", ())}
        if entry["type"] != "Counters":
            found[entry["label"]] = entry["lines"] if "lines" in entry else [key for key, _ in entry["things"]]
    return found
