"""The built pages are served with the types that browsers insist on, and their absence is explained."""

import mimetypes

import pytest
from starlette.applications import Starlette
from starlette.testclient import TestClient

from rulewright import pages


@pytest.fixture
def client(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "BUILT", tmp_path)
    return TestClient(Starlette(routes=pages.routes({"/": "lobby"})))


@pytest.fixture
def built(tmp_path):
    (tmp_path / "assets").mkdir()
    for name in ("lobby.html", "assets/lobby.js", "assets/lobby.css", "assets/licenses.txt"):
        (tmp_path / name).write_text(name, encoding="utf-8")


@pytest.mark.parametrize(
    ("path", "file", "kind"),
    [
        ("/", "lobby.html", "text/html"),
        ("/assets/lobby.js", "assets/lobby.js", "text/javascript"),
        ("/assets/lobby.css", "assets/lobby.css", "text/css"),
    ],
)
def test_a_file_has_its_type_whatever_the_system_says(client, built, monkeypatch, path, file, kind):
    mimetypes.init()
    for suffix in (".html", ".js", ".css"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    response = client.get(path)
    assert (response.text, response.headers["content-type"]) == (file, f"{kind}; charset=utf-8")


@pytest.mark.parametrize("name", ["missing.js", "..%2Flobby.html", "..%5Clobby.html", "*"])
def test_nothing_else_is_served(client, built, name):
    assert client.get(f"/assets/{name}").status_code == 404


def test_pages_that_are_not_built_say_how_to_build_them(client):
    with pytest.raises(pages.PagesNotBuilt, match="make pages"):
        pages.require()
    response = client.get("/")
    assert response.status_code == 503
    assert "make pages" in response.text
