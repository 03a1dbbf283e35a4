"""Whether the lab finds a card that was made far too strong, and clears the same game without it."""

from argparse import ArgumentParser
from pathlib import Path
from typing import NamedTuple

from measure import report

from rulewright.playtest.jobs import Options, Playtest
from rulewright.playtest.results import Finding
from rulewright.project import Rules
from rulewright.project.catalogue import starters

VARIANTS = Path(__file__).parents[1] / "tests" / "workbench" / "playtest" / "planted"


class Plant(NamedTuple):
    card: str  # as a finding names it
    players: int
    games: int
    settings: tuple[tuple[str, str], ...] = ()


PLANTS = {
    "deck_builder": Plant("Juggler", 2, 1_000),
    "routes": Plant("Brill–Goathill", 2, 4_000),
    "tiles": Plant("Fork", 2, 1_000),
    "hidden_roles": Plant("Flare", 3, 1_000),
    "meridian": Plant("Hadron", 4, 2_000),
    "gaia_project": Plant("`income_credits`", 4, 1_000),
    "galactic_empires": Plant("Fleet Tug", 2, 1_000),
    "emperor_of_space": Plant("Banquet", 2, 2_000),
    # The ability comes with its pilot, who is the card that a player takes.
    "stars_of_akarios": Plant("Violet Ray", 2, 1_000, (("scenario", "Defend_the_Satellite"), ("difficulty", "Hard"))),
}


def claims(name: str, variants: list[Path], seed: int, bot: str, jobs: int | None) -> list[Finding]:
    plant = PLANTS[name]
    rules = Rules.find(starters().get(name, name), variants, dict(plant.settings))
    job = Playtest(rules, Options(plant.games, [bot], plant.players, seed, tests_skill=False, jobs=jobs))
    for _ in job.steps():
        pass
    return [own for own in job.found.findings if own.topic == "cards" and own.weight != "remark"]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PLANTS, default=PLANTS)
    parser.add_argument("--bot", default="random")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    found = cleared = 0
    for name in given.only:
        card = PLANTS[name].card
        planted, plain = (
            claims(name, own, given.seed, given.bot, given.jobs) for own in ([VARIANTS / f"{name}.rules"], [])
        )
        blamed = [own.text for own in planted if card in own.text and " strong." in own.text]
        alarms = [own.text for own in plain if own.weight == "flaw" or card in own.text]
        found, cleared = found + bool(blamed), cleared + (not alarms)
        print(
            f"{name}\n  planted:   {blamed[0] if blamed else 'NOT FOUND'}\n  unchanged: {' '.join(alarms) or 'cleared'}"
        )
    report("Planted cards that were found", found, at_least=len(given.only), unit="")
    report("Unchanged games that were cleared", cleared, at_least=len(given.only), unit="")


if __name__ == "__main__":
    main()
