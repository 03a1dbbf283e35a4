"""Which cards are too strong or useless, and why, in sentences."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...compiler.tables import COPIES
from ...compiler.types import NUMBER
from ...words import capitalised
from ..names import Names
from ..results import Answer, Finding, Result
from ..statistics.cards import CardFigures, Effect
from ..statistics.standing_out import standing_out
from .fairness import FAIR
from .judging import Judge, is_sharp
from .words import WAYS, amount, change, counted, listed, spaced, widest_gap, with_interval

_LARGE_ALONE = 10  # for a number that no other card of the deck has at all
_SELDOM = 0.15  # of the games in which a card is held


def strength(result: Result, names: Names) -> Answer | None:
    if not any(card.has_logic or card.effects for card in result.analysis.cards):
        return None
    sentences = _Sentences(result, names)
    return Answer("Is any card too strong, or useless?", sentences.verdict(), [*sentences.findings()])


class _Sentences:
    def __init__(self, result: Result, names: Names) -> None:
        self._result, self._names, self._judge, self._cards = result, names, Judge(result, names), result.analysis.cards
        self._named = [own.card for own in self._judge.on_winning]

    def verdict(self) -> str:
        judge = self._judge
        if too_strong := [own.card.title for own in judge.on_winning if judge.is_too_strong(*own)]:
            return f"Yes: {listed(too_strong)} {'are' if too_strong[1:] else 'is'} too strong."
        if not any(card.winning and card.winning.is_measured for card in self._cards):
            return "These games could not measure any card."
        verdict = "None that was measured is clearly too strong"
        if titles := [card.title for card in self._named]:
            verdict += f", but {listed(titles)} stand{'s' * (len(titles) == 1)} out"
        if any(map(judge.is_faction, self._cards)) and not self._result.counts.is_cooperative:
            return f"{verdict}. For those that players start with, see “{FAIR}”"
        return f"{verdict}."

    def findings(self) -> Iterator[Finding]:
        yield from (self._on_winning(*own) for own in self._judge.on_winning)
        yield from (self._on_length(*own) for own in self._judge.on_length[:2] if own.card not in self._named)
        if dead := [card.title for card in self._cards if _is_dead(card)]:
            yield Finding("idle", "remark", f"Players had these, and could never use them: {listed(dead, 6)}.")
        yield from (Finding("cards", "remark", text) for text in self._reach())

    def _on_winning(self, card: CardFigures, effect: Effect) -> Finding:
        is_up, is_flaw, figure = effect.change.value > 0, self._judge.is_too_strong(card, effect), effect.change
        least, size, most = sorted(abs(end or 0) * 100 for end in (figure.low, figure.value, figure.high))
        text = f"{self._title(card)} is {'too strong' if is_flaw else 'strong' if is_up else 'weak'}. "
        text += f"{capitalised(WAYS[effect.way])} {'raises' if is_up else 'lowers'} the chance of winning "
        text += f"by {size:.0f} percentage points ({least:.0f} to {most:.0f})."
        if reasons := [*(self._figures(card) if is_up else ()), *_measures(effect)]:
            text += f" {capitalised('; '.join(reasons))}."
        if is_up and not is_flaw and self._judge.is_hard_to_get(card):
            text += " It is harder to get than most, so this may be as you meant."
        return Finding("cards", "flaw" if is_flaw else "difference", text)

    def _on_length(self, card: CardFigures, effect: Effect) -> Finding:
        text = f"{self._title(card)} makes games {'longer' if effect.change.value > 0 else 'shorter'}: "
        return Finding("cards", "difference", f"{text}{with_interval(effect.change, change, 'decisions')}.")

    def _title(self, card: CardFigures) -> str:
        """With what it takes to find it: its deck, and its name in the rules if that is not the printed one."""
        deck, name = self._names.deck(card.deck), self._names.row(card.deck, card.name).name
        is_renamed = card.title.casefold() not in (spaced(name).casefold(), card.name.casefold())
        where = [*[deck] * (deck != "Card"), *[f"`{name}`"] * is_renamed]
        return f"{card.title} ({', '.join(where)})" if where else card.title

    def _figures(self, card: CardFigures) -> Iterator[str]:
        """Its numbers that are far above those of the rest of its deck."""
        row = self._names.row(card.deck, card.name)
        others = [own for own in row.kind.rows if own is not row]
        for column in row.kind.fixed_columns if others else ():
            if column.type == NUMBER and column.name not in (COPIES, *self._result.plan.layout.prices):
                own, next_best = column.start_value(row.index), max(column.start_value(other.index) for other in others)
                if own >= (2 * next_best if next_best > 0 else _LARGE_ALONE):
                    what = self._names.field(column.name, card.deck).lower()
                    yield f"it has {what} {own:,}, where no other card of its deck has more than {next_best:,}"

    def _reach(self) -> Iterator[str]:
        """How far the measurements go. A bound is given only for what was measured, and says by which way."""
        measured, unmeasured, unused = defaultdict[str, list[Effect]](list), list[CardFigures](), list[str]()
        for card in self._cards:
            if (effect := card.winning) is None or card in self._named or self._judge.is_faction(card):
                continue
            if effect.way == "refused" or not is_sharp(effect):
                unmeasured += [card] * (not (effect.is_measured and effect.change.is_clear))
            elif card.used and card.used.value < _SELDOM and not effect.change.is_clear:
                unused += [card.title] * (not _is_dead(card))
            else:
                measured[effect.way].append(effect)
        for way, effects in measured.items():
            cards, most = (
                counted(len(effects), "other card" if self._named else "card"),
                widest_gap([own.change for own in effects]),
            )
            yield f"For {cards}, {WAYS[way]} changes the chance of winning by no more than {most}."
        if unused:
            yield f"The bots seldom used these, so they may be stronger in better hands: {listed(unused, 6)}."
        if unmeasured:
            titles, them = listed([card.title for card in unmeasured], 6), "them" if unmeasured[1:] else "it"
            yield f"Not measured well enough to judge: {titles}. Luck too seldom decided who got {them}."
        yield from self._correlations(unmeasured)

    def _correlations(self, unmeasured: Sequence[CardFigures]) -> Iterator[str]:
        """Of the card of each deck whose holders win most, if nothing better is known of it."""
        for deck in dict.fromkeys(card.deck for card in unmeasured):
            held = [
                (card, own.change)
                for card in self._cards
                if card.deck == deck
                for own in card.effects
                if own.way == "held"
            ]
            card, gap = next(standing_out([(own, own[1]) for own in held]), (None, None))
            if card and gap and card in unmeasured and gap.value > 0:
                text = f"Players with {card.title} win more often, by {gap.value * 100:.0f} percentage points."
                yield f"{text} That need not be its doing: it may go to those who are already ahead."


def _measures(effect: Effect) -> Iterator[str]:
    clear = [(label, own) for label, own in effect.measures.items() if own.is_clear]
    clear.sort(key=lambda measure: measure[1].margin / abs(measure[1].value))
    if gains := [
        f"{amount(abs(own.value))} {'more' if own.value > 0 else 'less'} in “{label}”" for label, own in clear
    ]:
        yield f"its player ends with {listed(gains[:2])}"


def _is_dead(card: CardFigures) -> bool:
    return card.has_logic and card.never_usable is not None and card.never_usable.value == 1
