"""How a game goes, what its winners do, what skill is worth, and which parts the bots never reached."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...words import spoken
from ..names import Names
from ..results import Answer, Finding, Result
from ..statistics.analysis import Lead
from ..statistics.cards import CardFigures
from ..statistics.figures import UNFINISHED
from ..statistics.starts import Habit
from .words import amount, counted, listed, percent, spaced, with_interval

_NOTABLE_SHARE = 0.1  # of draws, or of shared wins
_RUNAWAY = 0.9  # of games won by whoever led halfway
_NOTABLE_GAP = 0.1  # between winners and the others, as a share of the larger
_MOST_FACTIONS = 4  # in the summary; the table has them all


def course(result: Result, names: Names) -> Answer | None:
    counts, analysis = result.counts, result.analysis
    if not counts.finished:
        return None
    unit, spread = ("round", counts.rounds) if counts.rounds else ("decision", counts.length)
    least, usual, most = (spread[key] or 0 for key in ("least", "median", "most"))
    verdict = f"It always lasts {counted(most, unit)}."
    if least < most:
        verdict = f"It usually lasts about {counted(usual, unit)}, and took from {least:,} to {most:,}."
    findings = [*_lead(analysis.lead, names, len(counts.players))] if analysis.lead else []
    for outcome, share in analysis.shares["results"].items():
        if outcome != UNFINISHED and share.value >= _NOTABLE_SHARE and not (counts.is_cooperative or share.too_few):
            text = f"{outcome.capitalize()} in {with_interval(share, percent, 'of finished games')}."
            findings.append(Finding("results", "remark", text))
    return Answer("How does a game go?", verdict, findings)


def standing_named(lead: Lead, names: Names) -> str:
    return names.field(lead.by).lower() if lead.by else "the `bots score`"


def _lead(lead: Lead, names: Names, players: int) -> Iterator[Finding]:
    if lead.leader_wins and lead.comebacks and lead.from_last and not lead.leader_wins.too_few:
        text = (
            f"Whoever leads halfway, by {standing_named(lead, names)}, wins {lead.leader_wins.value:.0%} of the time. "
        )
        text += f"{lead.comebacks.value:.0%} of games are won from behind"
        text += f", and {lead.from_last.value:.0%} from last place." if players > 2 else "."
        is_runaway = (lead.leader_wins.low or 0) >= _RUNAWAY
        yield Finding("lead", "remark", text + " The second half seldom changes the result." * is_runaway)


def winners(result: Result) -> Answer | None:
    analysis = result.analysis
    if result.counts.is_cooperative and len(result.counts.players) > 1 and not habits_in_words(analysis.habits):
        return None
    everyone = habits_in_words(analysis.habits)
    findings = [Finding("winners", "remark", f"Winners {everyone}.")] if everyone else []
    usual = {(own.name, own.gap.value > 0) for own in telling_habits(analysis.habits) if own.gap}
    for start in analysis.starts:
        own_way = [own for own in start.habits if own.gap and (own.name, own.gap.value > 0) not in usual]
        if len(findings) <= _MOST_FACTIONS and (words := habits_in_words(own_way, 2)):
            findings.append(
                Finding("winners", "remark", f"With {start.title}, winners {'also ' * bool(everyone)}{words}.")
            )
    verdict = "These things go with winning. They need not be its cause."
    return Answer("What do winners do differently?", verdict, findings) if findings else None


def telling_habits(habits: Sequence[Habit]) -> list[Habit]:
    """Those in which winners clearly and noticeably differ, the clearest first."""
    ranked = [
        (own.gap.margin / abs(own.gap.value), place)
        for place, own in enumerate(habits)
        if own.gap and own.winners and own.losers and own.gap.is_clear
        if abs(own.gap.value) >= _NOTABLE_GAP * max(abs(own.winners.value), abs(own.losers.value))
    ]
    return [habits[place] for _, place in sorted(ranked)]


def habits_in_words(habits: Sequence[Habit], most: int = 3) -> str:
    """What follows "Winners". It takes the clearest few measures, and as many actions."""
    telling, clauses = telling_habits(habits), []
    for sort, opening, noun in (("action", "choose", " times"), ("measure", "end with", "")):
        parts = []
        for own in [own for own in telling if own.sort == sort][:most]:
            assert own.winners and own.losers and own.gap
            more, figures = (
                "more" if own.gap.value > 0 else "less",
                f"{amount(own.winners.value)}{noun} against {amount(own.losers.value)}",
            )
            parts.append(
                f"“{spoken(own.name)}” {more} ({figures})"
                if sort == "action"
                else f"{more} in “{own.name}” ({figures})"
            )
        clauses += [f"{opening} {listed(parts)}"] if parts else []
    return "; they ".join(clauses)


def skill(result: Result) -> Answer:
    question, counts, found = "How much does skill matter?", result.counts, result.skill
    if found is None:
        if "random" in counts.bots and len(set(counts.bots)) > 1:
            return Answer(question, "See the wins of each seat, whose bots differ.", [])
        return Answer(question, "Not measured. Tick its box in the workshop, or add `--skill` to the command.", [])
    text = f"The bot `{found.bot}` wins {with_interval(found.wins, percent, 'of the time')}"
    if counts.is_cooperative:
        text += f". Players who move at random win {percent(found.by_luck.value)}."
    else:
        text += f" against players who move at random. Each of those wins {percent(found.by_luck.value)}."
    gain = found.edge.value / max(1 - found.by_luck.value, 0.01)  # the share of all that skill could add
    verdict = "A great deal." if gain >= 0.7 else "A fair amount." if gain >= 0.3 else "A little."
    if found.edge.too_few or not (found.edge.is_clear and gain > 0):
        verdict = "Too few games to say." if found.edge.too_few else "This bot does not clearly beat luck."
    return Answer(question, verdict, [Finding("skill", "remark", text)])


def unreached(result: Result, names: Names) -> Answer | None:
    analysis = result.analysis
    unseen = [card for card in analysis.cards if card.has_logic and card.drawn and not card.drawn.value]
    # The rules of a card that nobody had could not have fired.
    explained = tuple(f"card {names.row(card.deck, card.name).name}:" for card in unseen)
    idle = [own.rule for own in analysis.never_fired if not own.rule.startswith(explained)]
    lists = {
        "No game ended by": [f"“{words}”" for words in analysis.never_ended if result.counts.finished],
        "These phases were never played": [
            f"`{rule.removeprefix('phase ')}`" for rule in idle if rule.startswith("phase ")
        ],
        "These actions were never possible": [*map(spoken, analysis.never_legal)],
        **{
            f"The {bot} bot could have done these, but never did": [*map(spoken, own)]
            for bot, own in analysis.never_tried.items()
        },
        "These rules never applied": [f"`{rule}`" for rule in idle if not rule.startswith("phase ")],
    }
    findings = [*_unseen(unseen, analysis.cards, names)]
    findings += [Finding("idle", "remark", f"{heading}: {listed(own, 5)}.") for heading, own in lists.items() if own]
    if titles := [*map(spaced, result.without_logic)]:
        text = f"No logic carries out the words of {listed(titles)}, so the bots ignored those words."
        findings.append(Finding("without logic", "remark", text))
    verdict = "The report says nothing about these parts. They may need better bots, or other settings."
    return Answer("What did the bots never reach?", verdict, findings) if findings else None


def _unseen(unseen: Sequence[CardFigures], cards: Sequence[CardFigures], names: Names) -> Iterator[Finding]:
    for deck in dict.fromkeys(card.deck for card in unseen):
        own, size = [card for card in unseen if card.deck == deck], sum(card.deck == deck for card in cards)
        titles = listed([card.title for card in own], 4)
        text = f"{names.deck(deck)}: {len(own)} of {size} never came into play ({titles})."
        if offered := [card.title for card in own if card.offers]:
            text += f" The bots could have taken {listed(offered, 3)}."
        yield Finding("idle", "remark", text)
