"""A playtest's counts, for the terminal and as a web page."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from importlib.resources import files
from math import sqrt

from ..runtime.shapes import Json

Result = Mapping[str, Json]  # from `Tally.as_json`
_Z = 1.96  # standard deviations that hold 95%


@dataclass(frozen=True)
class Share:
    label: str
    count: int
    total: int

    @property
    def fraction(self) -> float:
        return self.count / self.total

    @property
    def likely_range(self) -> str:
        """Wilson's interval, which stays honest for few games and for shares near 0 or 1."""
        centre = (self.count + _Z**2 / 2) / (self.total + _Z**2)
        spread = _Z * sqrt(self.count * (1 - self.fraction) + _Z**2 / 4) / (self.total + _Z**2)
        return f"{max(0, centre - spread):.1%} to {min(1, centre + spread):.1%}"


def as_text(result: Result) -> str:
    sections = [*_sections(result)]
    width = max((len(share.label) for _, shares in sections for share in shares), default=0)
    digits = len(f"{result['games']:,}")
    lines = [_title(result), _conditions(result)]
    for heading, shares in sections:
        lines += ["", heading]
        lines += [
            f"  {share.label:{width}}  {share.count:{digits},}  {share.fraction:6.1%}  ({share.likely_range})"
            for share in shares
        ]
    return "\n".join([*lines, "", *_measures(result)])


def as_html(result: Result) -> str:
    from jinja2 import Environment, StrictUndefined

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    return environment.from_string((files(__package__) / "report.html.jinja").read_text(encoding="utf-8")).render(
        title=_title(result),
        conditions=_conditions(result),
        sections=_sections(result),
        measures=_measures(result),
        faults=result["faults"],
    )


def _title(result: Result) -> str:
    changes = [*result["variants"], *(f"{name} = {value}" for name, value in result["settings"].items())]
    return f"{result['game']}, with {', '.join(changes)}" if changes else str(result["game"])


def _conditions(result: Result) -> str:
    bots = ", ".join(dict.fromkeys(result["bots"]))
    return f"Games: {result['games']:,}. Players: {len(result['players'])}. Bots: {bots}. Seed: {result['seed']}."


def _sections(result: Result) -> Iterator[tuple[str, list[Share]]]:
    outcomes = {f"{name} wins": wins for name, wins in zip(result["players"], result["wins"], strict=True)}
    outcomes |= {"nobody wins": result["draws"], "unfinished": result["unfinished"]}
    if result["shared_wins"]:
        outcomes["the win is shared"] = result["shared_wins"]
    for heading, counts in [
        ("Results", outcomes),
        ("Endings", result["endings"]),
        ("Unfinished", result["stopped"]),
        ("Noted along the way", result["notes"]),
    ]:
        if counts and result["games"]:
            yield heading, [Share(label, count, result["games"]) for label, count in counts.items()]


def _measures(result: Result) -> list[str]:
    length, seconds = result["length"], result["seconds"]
    if not seconds:
        return []
    speed = f": {result['games'] / seconds:,.1f} games and {result['decisions'] / seconds:,.0f} decisions a second"
    return [
        "Each range holds the true share with 95% confidence.",
        f"A game takes {length['least']:,} to {length['most']:,} decisions; the median is {length['median']:,}.",
        f"Playing took {seconds:.2f} s{speed}.",
    ]
