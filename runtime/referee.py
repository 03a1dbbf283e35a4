"""Decides whether a typed move is legal and, if not, what the player may be told."""

from __future__ import annotations

from . import limits, notation
from .blame import blamed
from .copies import by_printed_name
from .errors import Refusal
from .machine import Machine
from .program import Move
from .shapes import TEXT, Misspelt
from .sight import Sight, viewpoint_of
from .world import CHANCE, Question


def judge(machine: Machine, seat: int, text: str) -> Move | Refusal:
    world = machine.world
    if world.game_over():
        return Refusal.built_in("game_over", "The game is over.")
    question = machine.opportunity(seat)
    if question is None or (machine.question(seat) is None and not _names_an_action_of(machine, question, text)):
        names = [world.program.player.shape.spell(waiting) for waiting in world.waiting()]
        return Refusal.built_in("not_your_decision", f"The game is waiting for {' and '.join(names) or 'chance'}.")
    if len(text) > limits.MOVE_CHARACTERS:
        return Refusal.built_in("notation", f"A move has at most {limits.MOVE_CHARACTERS:,} characters.")
    verdict = _judge_in_full(machine, question, text)
    if not isinstance(verdict, Refusal):
        return verdict
    listed = machine.listed if seat == machine.seat else machine.offers(question)
    shortened = notation.abbreviated(text, listed) if verdict.code in ("notation", "not_now") else None
    return shortened or by_printed_name(world, question[0], text, listed) or verdict


def _names_an_action_of(machine: Machine, question: Question, text: str) -> bool:
    named = notation.named_actions(machine.world, text[: limits.MOVE_CHARACTERS])
    return any(action in question[0].actions for action, _ in named)


def _judge_in_full(machine: Machine, question: Question, text: str) -> Move | Refusal:
    world, site = machine.world, question[0]
    named = notation.named_actions(world, text)
    mistakes = []
    for action, words in named:
        if action in site.actions:
            try:
                return _judge_action(machine, question, notation.read_arguments(action, words))
            except Misspelt as mistake:
                mistakes.append(str(mistake))
    if site.sort != "action" and all(action.name in (site.verb, "done") for action, _ in named):
        try:
            return _judge_answer(machine, question, notation.read_answer(world, site, text))
        except Misspelt as mistake:
            mistakes.append(f"{mistake} {_options(question)}")
    if mistakes:
        return Refusal.built_in("notation", mistakes[0])
    if not named:
        return Refusal.built_in("notation", notation.unknown_action(text, site.actions))
    return Refusal.built_in("not_now", f"“{named[0][0].name}” cannot be done now. {_prompt(machine, question)}")


def _judge_action(machine: Machine, question: Question, move: Move) -> Move | Refusal:
    world, seat, action = machine.world, question[1], move.action
    assert action is not None
    parameters = zip(action.parameters.values(), move.arguments, strict=True)
    named = {piece for shape, value in parameters for piece in shape.pieces(value)}
    if all(index in world.members(family.name) for family, index in named if family in world.program.piled):
        refusal = action.refusal(world, seat, *move.arguments)
        if refusal is None:
            return move
        sight = Sight(world, seat)
        if named.isdisjoint(sight.out_of_sight):
            return blamed(Refusal(refusal[0].rule, TEXT.say(refusal, sight.viewpoint)), machine, seat, move)
    # Which requirement failed could tell where the thing lies, or whether it has been made.
    return Refusal.built_in("hidden", "That move names something that you cannot see.")


def _judge_answer(machine: Machine, question: Question, move: Move) -> Move | Refusal:
    site, _, options, _ = question
    if move.arguments[0] in options or (site.is_optional and move.arguments[0] is None):
        return move
    return Refusal(site.rule, f"{_prompt(machine, question)} {_options(question)}")


def _options(question: Question) -> str:
    site, _, options, _ = question
    spelled = [site.answer.spell(option) for option in dict.fromkeys(options)] + ["done"] * site.is_optional
    shown = spelled if len(spelled) <= 12 else [*spelled[:10], "...", spelled[-1]]
    return f"The options are: {', '.join(shown)}."


def _prompt(machine: Machine, question: Question) -> str:
    _, seat, _, prompt = question
    return "Chance decides." if seat == CHANCE else TEXT.say(prompt, viewpoint_of(machine.world, seat))
