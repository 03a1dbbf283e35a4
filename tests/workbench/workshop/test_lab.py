"""Playtests run in the workshop tell of their progress, can be stopped, and give their reports."""

import base64
import json

import pytest
from workbench.workshop.asking import RACE, Refused

from rulewright.workshop import lab


@pytest.fixture(autouse=True)
def as_in_a_browser(monkeypatch):
    """So that no test here waits for a C compiler."""
    monkeypatch.setattr(lab, "IN_BROWSER", True)


def file_of(findings, name):
    return next(base64.b64decode(file["data"]) for file in findings["files"] if file["name"] == name)


def test_a_playtest_tells_its_progress_and_writes_nothing_in_the_folder(shop, race):
    told, before = [], shop.on_disk()
    findings = shop("job/Playtest", told.append, project=race, games=60)
    assert {"done": 60, "total": 60, "text": "Playing"} in told
    assert len(file_of(findings, "games.csv").splitlines()) == 61
    assert "Race" in findings["html"]
    assert shop.on_disk() == before


def test_a_stopped_playtest_reports_the_games_so_far(shop, race):
    findings = shop("job/Playtest", lambda told: told["done"] > 0, project=race, games=100_000)
    assert 0 < len(file_of(findings, "games.csv").splitlines()) - 1 < 100_000
    assert "stopped early" in findings["remarks"][-1]
    with pytest.raises(Refused, match="Stopped"):
        shop("job/Playtest", lambda _: True, project=race, games=100_000)


def test_a_variant_is_compared_on_a_page_that_stands_alone(shop, race):
    short = shop.put("race/variants/short.rules", 'variant "Short" of race\nset target = 1\n')
    findings = shop("job/Compare", project=short, games=40)
    assert "100.0%" in findings["html"]  # Red wins with its first move.
    assert "report.html" not in findings["html"]
    assert json.loads(file_of(findings, "variant-1/playtest.json"))["games"] == 40


def test_tuning_gives_the_best_numbers_and_they_can_be_used(shop, race):
    length = shop("rules/Survey", project=race)["measures"][0]
    findings = shop("job/Tune", project=race, games=30, vary=["target=1..3"], aims=[f"{length}=1"])
    assert findings["best"] == {"target": "1"}
    shop.write(shop("rules/UseNumbers", project=race, numbers=findings["best"]))
    assert shop.on_disk()[race].decode() == RACE.replace("target = 5", "target = 1")


def test_a_cell_can_be_tuned_too(shop):
    table = "table Course:\n    | name   | length |\n    | Sprint | 5      |\n"
    rules = RACE.replace("target = 5", "target = Sprint.length") + table
    race = shop.put("sprint/game.rules", rules)
    facts = shop("rules/Survey", project=race)
    assert facts["numbers"][-1] == {"name": "Sprint.length", "title": "Sprint: length", "value": 5}
    findings = shop("job/Tune", project=race, games=30, vary=["Sprint.length=1..3"], aims=[f"{facts['measures'][0]}=1"])
    shop.write(shop("rules/UseNumbers", project=race, numbers=findings["best"]))
    assert shop.on_disk()[race].decode() == rules.replace("| 5 ", "| 1 ")


def test_skill_is_measured_when_it_is_asked_for(shop, race):
    plain, asked = (shop("job/Playtest", project=race, games=40, tests_skill=wish)["html"] for wish in (None, True))
    assert "Not measured" in plain and "Not measured" not in asked
