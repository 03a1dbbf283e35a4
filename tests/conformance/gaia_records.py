"""Replays recorded games of Gaia Project through the public API: `python gaia_records.py DIR`.

This file only translates between the records' spelling and the game's. It holds no rule.
"""

from __future__ import annotations

import json
import sys
from collections import defaultdict
from functools import cache
from itertools import groupby
from pathlib import Path

import rulewright

GAME = "gaia_project"
# The customs of the engine that made the records. The map is entered by hand, and the
# game pauses between automatic steps so that each of them can be compared.
SETTINGS = {
    "map": "by_hand",
    "step_by_step": True,
    "lowest_tokens_first": True,
    "leech_after_turn": True,
    "late_gaia_offers": True,
    "range_must_be_used": True,
    "exchange_all_returning": True,
    "simple_brainstone": True,
    "may_decline_advance": True,
}
TRACKS = ["terraforming", "navigation", "ai", "gaia", "economy", "science"]
SPECIALS = {
    "step": "booster_step",
    "range": "booster_range",
    "academy": "academy",
    "charge_4": "tech_charge",
    "adv_qic_credits": "tech_qic_credits",
    "adv_ore_3": "tech_ore",
    "adv_knowledge_3": "tech_knowledge",
    "ambas_swap": "swap_institute",
    "ivits_station": "place_station",
    "firaks_downgrade": "downgrade",
    "bescods_research": "catch_up",
}
GROUPS = {"build": "mine", "gaiaform": "gaia_project", "research": "research", "use": "board_action"}
# Exchanges that are actions of their own.
LONE_EXCHANGES = {"token_knowledge", "gaiaformer_qic"}
# For each kind of follow-up, the rule that asks for it.
ASKED_BY = {
    "tech": "take_tech",
    "cover": "cover_tile",
    "research": "advance_freely",
    "lost_planet": "place_lost_planet",
    "mine": "build_with_steps",
    "rescore": "qic_rescore",
}
AREAS = {"gaia": "gaia_area"}


class Mismatch(Exception):
    """The game and the record disagree."""


def expect(what, found, recorded):
    if found != recorded:
        raise Mismatch(f"{what}: the game has {found}, the record {recorded}")


def coordinates(hex_):
    q, r = hex_.split(",")
    return int(q), int(r)


def sector_centres(setup):
    hexes = defaultdict(list)
    for hex_, _, sector in setup["hexes"]:
        hexes[sector].append(coordinates(hex_))
    return {sector: tuple(sum(axis) // len(own) for axis in zip(*own, strict=True)) for sector, own in hexes.items()}


@cache
def load(settings):
    return rulewright.load(GAME, settings=json.loads(settings))


def game_for(record):
    """Each distinct set of settings is compiled afresh, so only those that a record needs are given."""
    setup = record["setup"]
    options, bids = setup["options"], [player["bid"] for player in setup["players"]]
    settings = SETTINGS | {
        "variable_turn_order": options["turn_order"] == "variable",
        "automatic_conversion": options["final_conversion"] == "automatic",
    }
    centres = sorted(sector_centres(setup).values())
    if not set(centres) <= places_of(load(json.dumps(settings))).keys():
        settings["centres"] = centres
    if any(bids) and record["complete"]:
        settings["bids"] = bids
    return load(json.dumps(settings))


def places_of(game):
    """The number of each place for a sector, by its centre."""
    hexes = [(f"{at['q']},{at['r']}", None, at["tile"]) for _, at in game.board.nodes(data=True)]
    return {centre: place for place, centre in sector_centres({"hexes": hexes}).items()}


class Replay:
    def __init__(self, record, stride=1):
        """The players' states are compared after one move in `stride`. Reading them takes most of the time."""
        self.record, self.setup, self.stride = record, record["setup"], stride
        self.game = game_for(record)
        self.state = self.game.start(players=len(self.setup["players"]), chance="manual")
        self.hexes = {f"{at['q']},{at['r']}": name for name, at in self.game.board.nodes(data=True)}
        self.expected = [player["start"] for player in self.setup["players"]]
        self.place = "set-up"
        self.unlisted_federations = []  # where the game offers one and the record does not say so

    def run(self):
        self.lay_map()
        self.deal()
        self.compare_states()
        for number, move in enumerate(self.record["moves"]):
            self.place = f"moves[{number}], {move['kind']}"
            if move["kind"] == "checkpoint":
                expect("turn order", self.seats(self.view()["state"]["turn_order"]), move["order"])
                self.compare_position(move)
                continue
            expect("waiting", self.state.waiting, [move["player"]])
            if "legal" in move:
                self.compare_legal(move["legal"])
            getattr(self, f"play_{move['kind']}")(move)
            self.follow_up(move)
            self.expected[move["player"]] = move["after"]
            if number % self.stride == 0:
                self.compare_states()
        self.place = "the end"
        self.compare_position(self.record["end"])
        if self.record["complete"]:
            self.answer("pause", "go_on")
            self.compare_scores(self.record["final"])

    # ---- Talking to the game

    def view(self):
        return self.state.view(None)

    def players(self, view):
        return [view["things"]["Player"][name] for name in self.state.players]

    def seats(self, names):
        return [self.state.players.index(name) for name in names]

    def named(self, hexes):
        return sorted(self.hexes[hex_] for hex_ in hexes)

    def asking(self):
        return self.state.decision()["rule"]

    def answer(self, rule, answer):
        expect("the next question", self.asking(), rule)
        self.state.play("done" if answer is None else f"choose {answer}")

    def agree(self, rule, accepts):
        self.answer(rule, "yes" if accepts else "no")

    # ---- Set-up

    def lay_map(self):
        places = places_of(self.game)
        for sector, centre in sector_centres(self.setup).items():
            self.state.play(f"lay S{sector} {places[centre]} 0")
        upright = self.view()["things"]["Hex"]
        for hex_, planet, _ in self.setup["hexes"]:
            if (upright[self.hexes[hex_]]["planet"] or "space") != planet:
                self.state.play(f"redraw {self.hexes[hex_]} {'none' if planet == 'space' else planet}")
        self.state.play("finish_map")

    def deal(self):
        setup = self.setup
        rounds = setup["round_tiles"]
        for outcome in [
            *(setup["tech_under_track"][track] for track in TRACKS),
            *(setup["tech_advanced"][track] for track in TRACKS),
            setup["terraforming_token"],
            *(f"{tile}_2" if tile in rounds[:place] else tile for place, tile in enumerate(rounds)),
            *(f"most_{tile}" for tile in setup["final_tiles"]),
            *setup["boosters"],
        ]:
            self.state.play(outcome)
        for player in setup["players"]:
            self.answer("setup", player["faction"])

    # ---- Moves

    def play_place(self, move):
        self.answer("place_at_start", self.hexes[move["hex"]])

    def play_booster(self, move):
        self.answer("take_booster", move["booster"])

    def play_income(self, move):
        self.answer("pause", "go_on")
        for taken, source in enumerate(move["order"], 1):
            if self.asking() != "take_income":
                break
            kind = "tokens" if "tokens" in source else "charge"
            self.answer("take_income", f"({kind}: {source[kind]})")
            # Once only charges are left the game takes them together, and `after` tells where the stone ends.
            later = move["order"][taken:]
            if kind == "charge" and self.asking() == "move_brainstone" and any("tokens" in each for each in later):
                self.answer("move_brainstone", source["brainstone"])

    def play_itars_tech(self, move):
        self.agree("trade_tokens_for_tiles", move["accept"])

    def play_gaia_return(self, _):
        self.answer("pause", "go_on")

    def play_burn(self, move):
        for _ in range(move["count"]):
            self.state.play("burn")

    def play_convert(self, move):
        for currency, steps in groupby(move["steps"], key=lambda step: step.split("_")[0]):
            bundle = list(steps)
            if currency != "gaia" and bundle[0] not in LONE_EXCHANGES:
                self.state.play(f"convert [{', '.join(bundle)}]")
                self.place_brainstone(move)
                continue
            for step in bundle:
                self.state.play(f"choose {step}" if currency == "gaia" else step)

    def play_mine(self, move):
        self.state.play(f"build {self.hexes[move['hex']]}")

    def play_gaia_project(self, move):
        self.state.play(f"gaiaform {self.hexes[move['hex']]}")

    def play_upgrade(self, move):
        self.state.play(f"upgrade {self.hexes[move['hex']]} {move['to']}")

    def play_research(self, move):
        self.state.play(f"research {move['track']}")

    def play_federation(self, move):
        self.state.play(f"federate [{', '.join(self.named(move['buildings'] + move['satellites']))}]")
        self.place_brainstone(move)
        self.answer("take_federation_token", move["token"])

    def play_board_action(self, move):
        self.state.play(f"use {move['action']}")

    def play_special(self, move):
        action = SPECIALS[move["action"]]
        target = next(iter(move.get("then", [])), {})
        if "hex" not in target:
            self.state.play(action)
            return
        listed = sorted(words[1] for words in self.listed() if words[0] == action)
        expect(f"hexes for {action}", listed, self.named(target["options"]))
        self.state.play(f"{action} {self.hexes[target['hex']]}")

    def play_pass(self, move):
        self.state.play("pass")
        if move["booster"]:
            self.answer("take_booster", move["booster"])

    def play_end_turn(self, _):
        self.state.play("end_turn")

    def play_leech(self, move):
        if self.asking() == "offer_power_and_token":
            self.answer("offer_power_and_token", f"token_{move['token']}" if move["accept"] else None)
            return
        expect("the offer", self.state.decision()["prompt"], f"Charge {move['charge']} power for {move['vp']} VP?")
        self.agree("offer_power", move["accept"])

    def follow_up(self, move):
        steps = [step for step in move.get("then", []) if step["kind"] != "brainstone"]
        if move["kind"] == "special" and steps and "hex" in steps[0]:
            del steps[0]  # It was part of the move itself.
        for step in steps:
            self.place_brainstone(move)
            if not step["options"]:
                continue
            on_map, rule = "hex" in step, ASKED_BY[step["kind"]]
            expect("the next question", self.asking(), rule)
            options = self.named(step["options"]) if on_map else sorted(set(step["options"]))
            expect(f"options for {step['kind']}", sorted(self.state.decision()["options"]), options)
            chosen = self.hexes[step["hex"]] if on_map else step.get("tile") or step.get("token") or step["track"]
            self.answer(rule, chosen)
        self.place_brainstone(move)

    def place_brainstone(self, move):
        """Where the game asks about the brainstone, it goes where the record has it after the move."""
        area = move["after"][9]
        if self.asking() == "move_brainstone":
            self.answer("move_brainstone", area)
        elif self.asking() == "give_up_with_brainstone":
            self.agree("give_up_with_brainstone", area in (None, "gaia"))

    # ---- Comparing

    def listed(self):
        return [str(move).split() for move in self.state.moves()]

    def compare_legal(self, legal):
        found = defaultdict(set)
        specials = {action: name for name, action in SPECIALS.items()}
        for action, *details in self.listed():
            if action in GROUPS:
                found[GROUPS[action]].add(details[0])
            elif action == "upgrade":
                found[details[1]].add(details[0])
            elif action in specials:
                found["special"].add(specials[action])
            elif action == "federate" and legal.get("federation"):
                found["federation"].add(True)
            elif action == "federate" and self.place not in self.unlisted_federations:
                self.unlisted_federations.append(self.place)
        passing = self.state.copy()
        passing.play("pass")
        if passing.decision()["rule"] == "take_booster":
            found["pass"] = set(passing.decision()["options"])
        recorded = {
            group: {True} if listed is True else {self.hexes.get(item, item) for item in listed}
            for group, listed in legal.items()
            if listed
        }
        for group in sorted({*found, *recorded}):
            expect(f"legal {group}", sorted(found[group]), sorted(recorded.get(group, ())))

    def compare_states(self):
        for seat, (player, recorded) in enumerate(zip(self.players(self.view()), self.expected, strict=True)):
            found = [
                *(player[stock] for stock in ("vp", "credits", "ore", "knowledge", "qic")),
                *(player["tokens"][area] for area in ("I", "II", "III", "gaia_area")),
                player["brainstone"],
                "".join(str(player["level"][track]) for track in TRACKS),
            ]
            expect(f"seat {seat}", found, [AREAS.get(part, part) for part in recorded])

    def compare_position(self, checkpoint):
        self.expected = [player["state"] for player in checkpoint["players"]]
        self.compare_states()
        view = self.view()
        things = view["things"]
        for name, player, recorded in zip(self.state.players, self.players(view), checkpoint["players"], strict=True):
            pieces = defaultdict(list, satellite=player["satellites"], space_station=player["space_stations"])
            pieces["gaiaformer"] = [hex_ for hex_, at in things["Hex"].items() if at["gaiaformer"] == name]
            for structure in (things["Structure"][each] for each in player["structures"]):
                pieces[structure["type"]].append(structure["at"])
            for piece in sorted({*pieces, *recorded["pieces"]}):
                expect(f"{name}'s {piece}", sorted(pieces[piece]), self.named(recorded["pieces"].get(piece, ())))
            federated = sorted(set(player["federated"]) - set(player["satellites"]))
            expect(f"{name}'s federated hexes", federated, self.named(recorded["federated"]))
            expect(f"{name}'s tech", sorted(player["tiles"]), sorted(recorded["tech"]))
            expect(f"{name}'s covered tech", sorted(player["covered"]), sorted(recorded["covered"]))
            expect(f"{name}'s free gaiaformers", player["gaiaformers"], recorded["free_gaiaformers"])
            expect(f"{name}'s booster", player["booster"], recorded["booster"])
            expect(f"{name}'s federation tokens", player["federation_tokens"], recorded["tokens"])
            expect(f"{name}'s green tokens", player["green_tokens"], recorded["green"])

    def compare_scores(self, final):
        expect("game over", self.state.is_over, True)
        for seat, (player, recorded) in enumerate(zip(self.players(self.view()), final, strict=True)):
            expect(f"seat {seat}'s counts", player["final_counts"], recorded["counts"])
            parts = [*recorded["tiles"], recorded["research"], recorded["resources"]]
            expect(f"seat {seat}'s final VP", player["final_vp"], parts)
            expect(f"seat {seat}'s total", player["vp"], recorded["total"])


def disagreement(path, stride=1):
    """None if the game does all that the record says."""
    replay = None
    try:
        replay = Replay(json.loads(path.read_text(encoding="utf-8-sig")), stride)
        replay.run()
    except (Mismatch, rulewright.IllegalMove, rulewright.RulesError) as failure:
        return f"{replay.place if replay else 'set-up'}: {failure}"
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as failure:
        return f"{replay.place if replay else 'the file'}: cannot be read as a record ({failure!r})"
    return None


def main(arguments):
    paths = sorted(Path(arguments[0]).glob("*.json")) if len(arguments) == 1 else []
    if not paths:
        print("usage: gaia_records.py DIR, where DIR holds .json records", file=sys.stderr)
        return 2
    matching = 0
    for path in paths:
        problem = disagreement(path)
        matching += problem is None
        print(f"{path.name}: {problem or 'matches'}", flush=True)
    print(f"{matching} of {len(paths)} records match")
    return int(matching < len(paths))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
