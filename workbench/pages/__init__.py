"""The pages that are built from `web/`: where they are, and the routes that serve them."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..runtime.errors import RulesError

if TYPE_CHECKING:
    from starlette.routing import Route

# An editable install links to this file, and the pages are built beside the original.
BUILT = Path(__file__).resolve().parent / "built"
# Not `mimetypes`: on Windows it asks the registry, which may call a script plain text, and browsers then refuse it.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}


class PagesNotBuilt(RulesError):
    """Rulewright is running from a checkout in which the pages have not been built."""


def are_built(part: str = "assets") -> bool:
    """The other part is `python`, which only a published game needs."""
    return (BUILT / part / "licenses.txt").is_file()


def require(part: str = "assets") -> None:
    if not are_built(part):
        raise PagesNotBuilt(
            "error: the browser pages are not built\n"
            "  In the checkout, run `make pages`, which needs Node 20.19 or later.\n"
            "  Or install with `pip install .`, which builds them and needs no Node."
        )


def routes(pages: Mapping[str, str]) -> list[Route]:
    """Serves each page at its path, such as `{"/": "lobby"}`, and what the pages load under `/assets/`."""
    from starlette.requests import Request
    from starlette.responses import FileResponse, PlainTextResponse, Response
    from starlette.routing import Route

    async def page(name: str, _: Request) -> Response:
        try:
            require()
        except PagesNotBuilt as error:
            return PlainTextResponse(str(error), 503)
        return FileResponse(BUILT / f"{name}.html", media_type=MEDIA_TYPES[".html"])

    async def asset(request: Request) -> Response:
        # The name is only compared with those that are there, and never joined to a path.
        for path in (BUILT / "assets").glob("*"):
            if path.name == request.path_params["name"]:
                return FileResponse(path, media_type=MEDIA_TYPES[path.suffix])
        return PlainTextResponse("There is no such file.", 404)

    return [*(Route(path, partial(page, name)) for path, name in pages.items()), Route("/assets/{name}", asset)]
