"""One version of a game's rules, with all that is needed to play it and to draw it."""

from __future__ import annotations

import json
from functools import cached_property, lru_cache
from hashlib import sha256

from ...compiler.model import Model
from ...compiler.pipeline import analyse
from ...compiler.sources import Request, SourceFiles
from ...engines import edition_of
from ...game import Game
from ...presentation.drawing import Artist
from ...presentation.looks import Look, read_look
from ...runtime.edition import Origin
from ...runtime.records import Setup
from ...runtime.state import State
from ..source import Source
from ..store import Bundle, Store

_MOST_KEPT = 12


class Rules:
    """Made from a bundle alone, so the files on disk may change or go."""

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.request = Request(**json.loads(bundle.request))

    @cached_property
    def digest(self) -> str:
        return digest_of(self.bundle)

    @cached_property
    def game(self) -> Game:
        return Game(edition_of(self.request, SourceFiles({}, self.bundle.files)))

    @cached_property
    def model(self) -> Model:
        return analyse(self.request, self.sources())

    @cached_property
    def look(self) -> Look:
        return read_look(self.model, self.sources())

    @cached_property
    def artists(self) -> dict[str, Artist]:
        """Edges and corners are drawn with their board. A picture goes by name: the page has it from the legend."""
        boards = [name for name, graph in self.model.boards.items() if "of" not in graph.graph]
        return {name: Artist(self.model, self.look, name, uri="#{}".format) for name in boards}

    @property
    def title(self) -> str:
        variants = " and ".join(name.replace("_", " ") for name in self.request.variants)
        return f"{self.game.title}, with {variants}" if variants else self.game.title

    def sources(self) -> SourceFiles:
        return SourceFiles({}, {**self.bundle.files, **self.bundle.pictures})

    def start(self, setup: Setup) -> State:
        return self.game.start(setup.players, setup.seed, "manual" if setup.seed is None else "auto")


def digest_of(bundle: Bundle) -> str:
    files = SourceFiles({}, {**bundle.files, **bundle.pictures}).digests()
    return sha256(json.dumps([bundle.request, files], sort_keys=True).encode()).hexdigest()[:24]


@lru_cache(maxsize=_MOST_KEPT)
def stored_rules(store: Store, digest: str) -> Rules:
    return Rules(store.bundle(digest))


def rules_of_save(origin: Origin) -> Rules:
    return _uploaded(_encoded(origin), tuple(origin.files.items()))


@lru_cache(maxsize=_MOST_KEPT)
def _uploaded(request: str, files: tuple[tuple[str, bytes], ...]) -> Rules:
    return Rules(Bundle(request, dict(files), {}))


_read_earlier: dict[str, Rules] = {}


def rules_on_disk(source: Source) -> Rules:
    """As the files are now. Raises if they do not compile."""
    request, sources = source.locate()
    rules = _read_earlier.pop(source.encode(), None)
    if rules is None or rules.request != request or not _is_unchanged(rules, sources):
        model = analyse(request, sources)
        look = read_look(model, sources)
        rules = Rules(Bundle(_encoded(request), dict(sources.files), look.picture_sources))
        rules.model, rules.look = model, look
        _ = rules.game  # Some mistakes show only when the engine is written.
    _read_earlier[source.encode()] = rules
    if len(_read_earlier) > _MOST_KEPT:
        del _read_earlier[next(iter(_read_earlier))]
    return rules


def _is_unchanged(rules: Rules, sources: SourceFiles) -> bool:
    try:
        return all(
            (path := sources.path(name)) and path.read_bytes() == was for name, was in rules.sources().files.items()
        )
    except OSError:
        return False


def _encoded(asked: Request | Origin) -> str:
    return json.dumps({"game": asked.game, "variants": dict(asked.variants), "settings": dict(asked.settings)})
