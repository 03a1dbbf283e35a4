"""A plain web host for a static site: it serves one folder under a long path, with no special headers."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

PATH = "/someone/my%20game/v2/"


class Host(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Files, directory=str(folder)))
        self.address = f"http://127.0.0.1:{self.server_port}{PATH}"
        self.sent = []  # the path and size of each file
        self.missing = []
        self.withheld = ()  # It has no file whose path holds one of these.

    def has_sent(self, word):
        return any(word in path for path, _ in self.sent)


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.startswith(PATH) and not any(word in self.path for word in self.server.withheld):
            self.path = self.path.removeprefix(PATH[:-1])
            super().do_GET()
        else:
            self.send_error(404)

    def send_error(self, *details):
        self.server.missing.append(self.path)
        super().send_error(*details)

    def send_header(self, name, value):
        if name == "Content-Length":
            self.server.sent.append((self.path, int(value)))
        super().send_header(name, value)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    with Host(folder) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
