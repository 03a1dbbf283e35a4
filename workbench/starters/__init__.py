"""The first files of a new game or variant. Each already plays, and passes its examples."""

from __future__ import annotations

import re
import unicodedata

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..compiler.diagnostics import did_you_mean, error, listing
from ..compiler.sources import composed
from ..project import Rules
from ..project.catalogue import GAME_FILE, Where, game_file, name_at, name_from, starters
from ..reference.explain import explanations
from ..reference.literals import as_text

TEMPLATES = Environment(
    loader=PackageLoader(__name__, ""), undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
)


def new_game(name: str) -> str:
    return TEMPLATES.get_template("game.rules.jinja").render(title=title_from(name))


def copy_of_starter(name: str, starter: str) -> dict[str, bytes]:
    """Its files by their paths, under a title of the designer's own."""
    known = starters()
    if (folder := known.get(name_from(starter))) is None:
        hint = did_you_mean(starter, known, f"the starters are {listing(known, 'and')}")
        raise error(f"there is no starter `{starter}`", None, hint)
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    retitled = re.sub(rb'(?m)^game "[^"]*"', f'game "{title_from(name)}"'.encode(), files[GAME_FILE], count=1)
    return files | {GAME_FILE: retitled}


def empty_variant(name: str, game: str) -> str:
    advice = "# Say each change in quotation marks, for the printed rules, and write its logic on the next line."
    return f'variant "{title_from(name)}" of {game}\n\n{advice}\n'


def new_variant(name: str, game: Where) -> str:
    """Its sample lines name the rules of this very game."""
    model = Rules.find(game).model
    rules = explanations(model)
    actions = {rule.name for rule in rules if rule.sort == "action"}
    numbers = [rule for rule in rules if rule.sort == "setting" and rule.value.isdigit()]
    # A number that an action uses, and the rules that cards amend most, are the likeliest to matter in play.
    setting = max(numbers, key=lambda rule: not actions.isdisjoint(rule.used_by), default=None)
    by_interest = sorted(rules, key=lambda rule: -len(rule.amendments))
    samples = {rule.sort: rule.paste for rule in reversed(by_interest)}
    return TEMPLATES.get_template("variant.rules.jinja").render(
        title=title_from(name),
        name=name_from(name),
        game=name_at(game_file(game)),
        setting=setting and setting.name,
        value=setting and setting.value,
        play=model.play and model.play.name,
        has_setup=model.setup is not None,
        samples=[samples[sort] for sort in ("value", "action", "procedure", "card") if sort in samples],
    )


def title_from(name: str) -> str:
    """From a folder's name or a typed title, with nothing that has a meaning between quotation marks."""
    name = composed(name)  # macOS writes a folder's accents apart from their letters.
    vowel_signs = "".join(each for each in {*name} if unicodedata.category(each).startswith("M"))  # as in Hindi
    word = rf"[^\W_](?:[^\W_]|[\u200c{vowel_signs}])*"
    words = " ".join(re.findall(rf"{word}(?:['’]{word})?[,:!?]?|&", name)) or "Untitled"
    return words[0].upper() + words[1:]


def quoted(text: str) -> str:
    """As the language writes these very characters, on one line."""
    return as_text(" ".join(text.splitlines()))
