"""Where a game's rules are on disk."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from .catalogue import BUNDLED, GAME_FILE, name_at, variants_in
from .rules import Rules


@dataclass(frozen=True)
class Address:
    """Names rules without loading them, so that they can be read again after each edit."""

    game: str  # a bundled name, or the whole path of the first file
    variants: Sequence[str] = ()  # names of the game's own, or whole paths
    settings: Mapping[str, str] = field(default_factory=dict)
    model: str | None = None  # the whole path of a file for trained bots to use

    @staticmethod
    def of(rules: Rules) -> Address:
        """Bundled files go by name, so that a table still finds them when Rulewright is installed somewhere else."""
        request, sources = rules.request, rules.sources
        folder = sources.folders[""]
        own = variants_in(folder)
        paths = {name: sources.path(file) for name, file in request.variants.items()}
        variants = [name if own.get(name) == path else str(path) for name, path in paths.items()]
        is_bundled = folder.parent == BUNDLED and request.game == GAME_FILE
        return Address(folder.name if is_bundled else str(folder / request.game), variants, request.settings)

    @staticmethod
    def decode(text: str) -> Address:
        return Address(**json.loads(text))

    def encode(self) -> str:
        return json.dumps({key: value for key, value in asdict(self).items() if value is not None}, sort_keys=True)

    def load(self, *, examples: bool = False) -> Rules:
        return Rules.find(self.game, self.variants, self.settings, examples=examples)

    @property
    def file(self) -> Path:
        return Path(self.game) if Path(self.game).is_absolute() else BUNDLED / self.game / GAME_FILE

    @property
    def folders(self) -> set[Path]:
        return {self.file.parent, *(Path(variant).parent for variant in self.variants if Path(variant).is_absolute())}

    def variants_on_offer(self) -> dict[str, str]:
        """The game's own and those of this address: each one's name, and what `variants` would hold for it."""
        given = {name_at(path): str(path) for path in map(Path, self.variants) if path.is_absolute()}
        return {name: name for name in variants_in(self.file.parent)} | given
