"""A real `rulewright open` on loopback."""

import json
import subprocess
import sys
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect
from workbench.workshop.asking import reply_in

PATIENCE = 90  # seconds; it only keeps a broken test from hanging


class Server:
    def __init__(self, folder, port=0):
        command = [sys.executable, "-m", "rulewright", "open", str(folder), "--port", str(port), "--no-browser"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.link = self.process.stdout.readline().strip()
        self.url, _, self.key = self.link.partition("/#")
        self.port = int(self.url.rpartition(":")[2])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(PATIENCE)
        self.process.stdout.close()

    def socket(self, **options):
        return connect(f"ws://127.0.0.1:{self.port}/socket", proxy=None, max_size=None, **options)

    @contextmanager
    def page(self):
        with self.socket() as socket:
            socket.send(self.key)
            assert json.loads(socket.recv(PATIENCE)) == {"event": "ready"}
            yield Page(socket)


class Page:
    def __init__(self, socket):
        self._socket, self._ids, self._heard = socket, count(), []

    def send(self, type_, **fields):
        self._socket.send(json.dumps({"id": (number := next(self._ids)), "request": {"type": type_, **fields}}))
        return number

    def stop(self, number):
        self._socket.send(json.dumps({"id": number, "stop": True}))

    def first(self, test):
        while not any(map(test, self._heard)):
            self._heard.append(json.loads(self._socket.recv(PATIENCE)))
        return next(filter(test, self._heard))

    def reply(self, number):
        return reply_in(self.first(lambda message: message.get("id") == number and "answer" in message)["answer"])

    def __call__(self, type_, **fields):
        return self.reply(self.send(type_, **fields))
