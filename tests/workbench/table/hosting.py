"""A real `rulewright serve` on loopback, and the requests that its pages make."""

import json
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
from browsing import PATIENCE
from websockets.sync.client import connect


class Refused(Exception):
    def __init__(self, response):
        super().__init__(response.text)
        self.status, self.text, self.rule = response.status_code, response.json()["text"], response.json()["rule"]


class Server:
    def __init__(self, database, *arguments, stderr=None):
        command = [sys.executable, "-m", "rulewright", "serve", "--port", "0", "--data", database, *arguments]
        self.process = subprocess.Popen([*map(str, command)], stdout=subprocess.PIPE, stderr=stderr, text=True)
        self.link = self.process.stdout.readline().strip()
        self.key = urlsplit(self.link).fragment
        self.url = self.link.partition("/#")[0]
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        self.process.terminate()
        self.process.wait(PATIENCE)
        self.process.stdout.close()

    def post(self, path, key, content=None, **fields):
        body = json.dumps(fields) if content is None else content
        response = self.http.post(path, content=body, headers={"authorization": f"Bearer {key}"})
        if response.is_error:
            raise Refused(response)
        return response

    def lobby(self, job, **fields):
        return self.post(f"/api/lobby/{job}", self.key, **fields).json()

    def ask(self, key, job, **fields):
        return self.post(f"/api/table/{job}", key, **fields).json()

    def open(self, title, *players, variants=(), settings=None):
        """A table of the first game whose title starts so."""
        game = next(number for number, game in enumerate(self.lobby("games")) if game["title"].startswith(title))
        seats = [["", player] for player in players]
        return Table(
            self, self.lobby("open", game=game, variants=variants, settings=settings or {}, seats=seats)["key"]
        )

    def upload(self, state, folder):
        state.save(folder / "upload.json")
        return Table(self, self.lobby("upload", content=(folder / "upload.json").read_bytes())["key"])

    def socket(self, **options):
        return connect(f"{self.url.replace('http', 'ws')}/api/live", proxy=None, max_size=None, **options)

    @contextmanager
    def feed(self, key, **wish):
        """Gives a function that waits for the first message that passes a test."""
        with self.socket() as socket:
            socket.send(json.dumps({"key": key, **wish}))

            def first(test=bool):
                while not test(message := json.loads(socket.recv(PATIENCE))):
                    pass
                return message

            yield first

    def look(self, key, **wish):
        with self.feed(key, **wish) as first:
            return first()["picture"]


class Table:
    def __init__(self, server, host):
        self.server, self.host = server, host
        self.read_links()

    def read_links(self):
        links = self.server.look(self.host)["links"]
        self.seats = {link["seat"]: link["key"] for link in links if link["role"] == "seat"}
        self.spectator, self.newcomer = (
            next(link["key"] for link in links if link["role"] == role) for role in ("spectator", "newcomer")
        )

    def hand_out_links(self):
        for seat in range(len(self.look()["seats"])):
            self.server.ask(self.host, "reseat", seat=seat, player="link")
        self.read_links()
        return self

    def look(self, seat=None, **wish):
        return self.server.look(self.spectator if seat is None else self.seats[seat], **wish)

    def change(self, key, job, **fields):
        return self.server.ask(key, job, **{"version": self.look()["version"], **fields})

    def play(self, seat, move):
        return self.change(self.seats.get(seat, self.host), "play", seat=seat, move=move)

    def undo(self, seat):
        return self.change(self.seats[seat], "undo")
