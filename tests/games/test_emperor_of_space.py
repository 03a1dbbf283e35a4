"""The cases of Emperor of Space that an example cannot state: odds, and what each seat sees."""

import json
from statistics import fmean

import rulewright

ONLY_THE_REIGN = """
variant "Only the reign" of emperor_of_space
replace phase whole_turn:
    "Nothing happens but the Emperor's decline."
    turn += 1
    age_emperor()
"""
AN_EXPLORER = """
variant "An explorer" of emperor_of_space
"Red starts with a chart."
after arrive(Red): new Chart(owner: Red, leads_to: Shipyard)
"""


def variant(folder, text):
    (folder / "trial.rules").write_text(text)
    return rulewright.load("emperor_of_space", [folder / "trial.rules"])


def in_the_market(game):
    state = game.start(players=3, seed=1)
    for _ in range(6):
        state.play("choose Farm")
    return state


def test_the_emperor_reigns_24_turns_on_average_and_skips_no_stage(tmp_path):
    game = variant(tmp_path, ONLY_THE_REIGN)
    reigns = [game.start(seed=seed).view(0) for seed in range(10_000)]
    assert abs(fmean(view["state"]["turn"] for view in reigns) - 24) < 0.4
    assert min(view["state"]["turn"] for view in reigns) == 12
    stages = {tuple(line for line in view["log"] if "Emperor is" in line) for view in reigns}
    assert stages == {("The Emperor is old.", "The Emperor is ill.", "The Emperor is dead.")}


def test_a_chart_is_read_by_its_holder_and_by_whoever_is_offered_it(tmp_path):
    state = in_the_market(variant(tmp_path, AN_EXPLORER))

    def readers():
        return [seat for seat in range(3) if "Shipyard" in json.dumps(state.view(seat))]

    assert readers() == [0]
    assert state.view(1)["things"]["Chart"]["Chart1"]["owner"] == "Red"
    state.play("propose [(Red, Green, asset: Chart1)]")
    assert readers() == [0, 2]


def test_a_newcomer_joins_out_of_turn_and_the_game_still_saves(tmp_path):
    state = in_the_market(rulewright.load("emperor_of_space"))
    assert (state.waiting, state.may_act) == ([0], [3])
    state.play("join", seat=3)
    assert (state.players[3], state.waiting, state.may_act) == ("Gold", [0], [4])
    state.save(tmp_path / "game.json")
    assert rulewright.resume(tmp_path / "game.json").view(3) == state.view(3)
    state.undo()
    assert len(state.players) == 3
