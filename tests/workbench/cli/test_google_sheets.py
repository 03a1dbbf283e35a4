"""`print` takes the address of a Google Sheet. A server on loopback stands in for Google."""

from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from rulewright.compiler.diagnostics import CompileError
from rulewright.project.published import download

WORKBOOK = (Path(__file__).parents[2] / "compiler/sheets/libreoffice/harbour.xlsx").read_bytes()
NAMED = {"Content-Disposition": 'attachment; filename="../Port.xlsx"'}
ANSWERS = {
    "/spreadsheets/d/e/2PACX-1/pub?output=xlsx": (307, {"Location": "/file"}, b""),
    "/spreadsheets/d/e/2PACX-1/pub?gid=7&single=true&output=csv": (200, {}, b"name\nImp\n"),
    "/spreadsheets/d/1Ab_c/export?gid=7&format=xlsx": (307, {"Location": "/file"}, b""),
    "/file": (200, NAMED, WORKBOOK),
    "/spreadsheets/d/private/export?format=xlsx": (200, {"Content-Type": "text/html"}, b"<html>Sign in"),
    "/spreadsheets/d/short/export?format=xlsx": (200, {"Content-Length": "99"}, b"PK"),
    "/spreadsheets/d/huge/export?format=xlsx": (200, {}, b"x" * 10_000_001),
}


class Google(BaseHTTPRequestHandler):
    def do_GET(self):
        status, headers, body = ANSWERS.get(self.path, (404, {}, b""))
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def google(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), Google) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}/spreadsheets/d"
        server.shutdown()


@pytest.mark.parametrize(
    ("address", "name", "data"),
    [
        ("e/2PACX-1/pubhtml", "Port.xlsx", WORKBOOK),
        ("e/2PACX-1/pub?gid=7&single=true&output=csv", "cards.csv", b"name\nImp\n"),
        ("1Ab_c/edit?usp=sharing#gid=7", "Port.xlsx", WORKBOOK),
    ],
    ids=["published", "published as CSV", "shared by link"],
)
def test_each_form_of_address(google, tmp_path, address, name, data):
    assert download(f"{google}/{address}", tmp_path) == tmp_path / name
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {name: data}


@pytest.mark.parametrize(
    ("sheet", "message"),
    [("private", "sign in"), ("gone", "404"), ("short", "cut short"), ("huge", "10,000,000"), ("", "not the address")],
)
def test_a_failure_keeps_the_earlier_copy(google, tmp_path, sheet, message):
    (copy := tmp_path / "cards.xlsx").write_bytes(WORKBOOK)
    with pytest.raises(CompileError, match=message):
        download(f"{google}/{sheet}", tmp_path, copy)
    assert copy.read_bytes() == WORKBOOK


def test_print_saves_a_copy_and_prints_its_cards(google, tmp_path, run):
    options = ["-o", tmp_path, "--tab", "Heroes", "--with", "hidden rows", "--no-backs"]
    run("print", f"{google}/e/2PACX-1/pubhtml", *options)
    assert (tmp_path / "downloaded/Port.xlsx").read_bytes() == WORKBOOK
    record = (tmp_path / "cards.json").read_text(encoding="utf-8")
    assert "Stowaway" in record and "Captain" not in record
