"""`rulewright compare`"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Annotated

import typer

from ...bots import MOST_DECISIONS
from ...extras import require
from ...project import Rules
from ..lab import Bot, EngineName, Folder, Games, Lab, MostDecisions, RandomPicks, show_flaws, write_result
from ..options import AsJson, GameArgument, Players, Seed, Settings, Variants, parse_settings
from ..output import remark, show, show_json, write_files
from ..seats import Cluster, Jobs

Sides = dict[str, Rules]

NAME = "compare"
_BASE = "the base"
_MOST_VALUES = 25


def command(
    game: GameArgument,
    variants: Variants = None,
    settings: Settings = None,
    sweep: Annotated[
        str | None,
        typer.Option("--sweep", metavar="NAME=VALUES", help="Try each value of a setting: steps=1,2,4 or steps=1..4."),
    ] = None,
    games: Games = None,
    bot: Bot = "random",
    folder: Folder = None,
    players: Players = None,
    seed: Seed = None,
    is_unpaired: Annotated[
        bool, typer.Option("--unpaired", help="Play the base on other seeds than the rest.")
    ] = False,
    engine: EngineName = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    most_decisions: MostDecisions = MOST_DECISIONS,
    has_random_picks: RandomPicks = True,
    as_json: AsJson = False,
) -> None:
    """Playtest a game with and without a change, on the same seeds, and report what differs."""
    lab = Lab(games, bot, players, seed, engine, most_decisions, has_random_picks, jobs, cluster)
    variants, changes = variants or [], parse_settings(settings)
    if not (variants or changes or sweep or is_unpaired):
        raise typer.BadParameter("say what to compare the game with: --variant, --set or --sweep")
    setting, values = _read_sweep(sweep, changes) if sweep is not None else (None, [])
    require("lab")
    from ...playtest.comparison import Comparison
    from ...playtest.report.summary import summary_of_comparison

    sides, base = _swept(game, variants, changes, setting, values) if setting else _changed(game, variants, changes)
    lab.seat([*sides.values()])
    folders = {
        name: "base" if name == base else f"variant-{place}"
        for place, name in enumerate(sorted(sides, key=base.__ne__))
    }
    trials = {
        name: lab.trial(side, folder and folder / folders[name], other_seeds=is_unpaired and name != base)
        for name, side in sides.items()
    }
    comparison = Comparison(trials, base, setting)
    lab.play(comparison.work, comparison.absorb)

    compared = comparison.result()
    if folder:
        from ...playtest.report.page import page_of_comparison

        for name, result in compared.results.items():
            write_result(result, folder / folders[name])
        page = page_of_comparison(compared, {name: folders[name] for name in sides})
        write_files(folder, {"report.html": page, "compare.json": json.dumps(compared.as_json(), indent=2) + "\n"})
    if as_json:
        show_json(compared.as_json())
    else:
        show(summary_of_comparison(compared))
    for name, result in compared.results.items():
        show_flaws(result, game, variants if result.counts.variants else (), folder and folder / folders[name])
    if folder:
        remark(f"Wrote {folder / 'report.html'}")
    raise typer.Exit(1 if any(result.has_faults for result in compared.results.values()) else lab.status)


def _changed(game: str, variants: Sequence[str], settings: Mapping[str, str]) -> tuple[Sides, str]:
    from ...playtest.plan import probed

    base, changed = probed(game), probed(game, variants, settings)
    name = " + ".join([*changed.request.variants, *(f"{name} = {value}" for name, value in settings.items())])
    return {_BASE: base, name if name not in ("", _BASE) else "the other side": changed}, _BASE


def _swept(
    game: str, variants: Sequence[str], settings: Mapping[str, str], name: str, values: list[str]
) -> tuple[Sides, str]:
    """The base has the variants and the other settings too. If its own value is among these, it is played only once."""
    from ...playtest.plan import probed

    base = probed(game, variants, settings)
    sides = {f"{name} = {value}": probed(game, variants, {**settings, name: value}) for value in values}
    same = [side for side, rules in sides.items() if rules.model.settings == base.model.settings]
    return (sides, same[0]) if same else ({_BASE: base, **sides}, _BASE)


def _read_sweep(text: str, settings: Mapping[str, str]) -> tuple[str, list[str]]:
    name, _, written = (part.strip() for part in text.partition("="))
    if span := re.fullmatch(r"(-?[0-9]{1,18}) *\.\. *(-?[0-9]{1,18})", written):
        values = [*map(str, range(int(span[1]), int(span[2]) + 1)[: _MOST_VALUES + 1])]
    else:
        # A comma inside brackets is part of a value.
        depths = accumulate((letter in "([") - (letter in ")]") for letter in written)
        cut = "".join(
            "\0" if letter == "," and not depth else letter for letter, depth in zip(written, depths, strict=True)
        )
        values = [*dict.fromkeys(filter(None, map(str.strip, cut.split("\0"))))]
    if not name or not 2 <= len(values) <= _MOST_VALUES:
        raise typer.BadParameter(
            f"name a setting and 2 to {_MOST_VALUES} values, as in steps=1,2,4 or steps=1..4", param_hint="--sweep"
        )
    if name in settings:
        raise typer.BadParameter(f"`{name}` is also given with --set", param_hint="--sweep")
    return name, values
