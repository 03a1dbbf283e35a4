"""Which cards are too strong or useless, and why."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from statistics import median

from ...compiler.tables import COPIES
from ...compiler.types import NUMBER
from ...words import capitalised
from ..names import Names
from ..results import Answer, Finding, Result
from ..statistics.cards import CardFigures, Effect
from ..statistics.intervals import Estimate
from ..statistics.standing_out import standing_out
from ..statistics.starts import Start
from .words import WAYS, amount, change, counted, listed, spaced, widest_gap, with_interval

# A card is too strong if one copy adds this much to the chance of winning, and surely half as much,
_OVERWHELMING = 0.4
# or if it surely adds this much, decides this share of all the results, and is not much harder to get than the others.
_STRONG, _DECISIVE = 0.1, 0.2
_NOTICEABLE = 0.05  # A smaller effect is left to the table,
_NOTICEABLY_LONGER = 0.1  # and so is a smaller share of a game's length.
_WORTH_REFUSING = 0.5  # of the way from the usual chance of winning to a sure win
_FEWEST_PEERS = 3
_DEAR = 1.5  # times the usual price
_LARGE_ALONE = 10  # for a number that no other card of the deck has at all
_ROUGH = 0.2  # An effect whose margin is wider than this was not really measured.
_SELDOM = 0.15  # of the games in which a card is held
_MOST_CARDS = 4  # of each sort of finding

Judged = tuple[CardFigures, Effect]


def strength(result: Result, names: Names) -> Answer | None:
    cards = result.analysis.cards
    if not any(card.has_logic or card.effects for card in cards):
        return None
    words, found = _Words(result, names), _on_winning(result)
    named, too_strong = [card for card, _ in found], [own[0] for own in found if _is_too_strong(result, *own)]
    findings = [words.winning(card, effect) for card, effect in found]
    findings += [words.length(card, effect) for card, effect in _on_length(result)[:2] if card not in named]
    findings += [*_useless(cards), *_reach(result, named)]
    if too_strong:
        verdict = (
            f"Yes: {listed([card.title for card in too_strong])} {'is' if len(too_strong) == 1 else 'are'} too strong."
        )
    elif any(card.winning and card.winning.is_measured for card in cards):
        verdict = "None that was measured is too strong" + (", but some stand out." if found else ".")
        if factions := [card for card in cards if _is_faction(result, card)]:
            verdict += f" For {names.deck(factions[0].deck).lower()} cards as starts, see “Is it fair?”" * (
                not result.counts.is_cooperative
            )
    else:
        verdict = "These games could not measure any card."
    return Answer("Is any card too strong, or useless?", verdict, findings)


def _is_too_strong(result: Result, card: CardFigures, effect: Effect) -> bool:
    least = effect.change.least if effect.change.value > 0 else 0
    is_decisive = least >= _STRONG and (effect.decides or 0) >= _DECISIVE
    is_overwhelming = min(effect.change.value, 2 * least) >= _OVERWHELMING
    return is_overwhelming or (is_decisive and not _is_hard_to_get(result, card))


def _is_hard_to_get(result: Result, card: CardFigures) -> bool:
    """A card that is dear, or seldom on offer, is meant to be better than the rest."""
    if not card.offers:
        return False
    names, deck = (
        Names(result.plan.rules),
        [own for own in result.analysis.cards if own.deck == card.deck and own.offers],
    )
    row, rows = names.row(card.deck, card.name), [names.row(own.deck, own.name) for own in deck]
    prices = [column for column in row.kind.fixed_columns if column.name in result.plan.layout.prices]
    return 2 * card.offers < median(own.offers for own in deck) or any(
        column.start_value(row.index) > _DEAR * median(column.start_value(own.index) for own in rows)
        for column in prices
    )


def _starts_with(result: Result, card: CardFigures) -> list[Start]:
    return [own for own in result.analysis.starts if own.value == card.name and own.basis == "experiment"]


def _is_faction(result: Result, card: CardFigures) -> bool:
    """Whether players are dealt it to start with. How they fare is then a matter of fairness, and is told there."""
    faction = result.plan.layout.faction
    return faction is not None and any(start.field == faction.name for start in _starts_with(result, card))


def _is_told_as_start(result: Result, card: CardFigures, effect: Effect) -> bool:
    """A card that is also got later in the game may be strong then, though it makes no difference to start with it."""
    return any(
        effect.way == "dealt" or start.players == card.copies or (start.edge and start.edge.is_clear)
        for start in _starts_with(result, card)
    )


def _on_winning(result: Result) -> list[Judged]:
    """The cards that deserve a sentence, the strongest first."""
    found = _outstanding([(card, effect) for card in result.analysis.cards for effect in card.effects])
    found = [
        (card, effect)
        for card, effect in found
        if abs(effect.change.value) >= _least_worth_naming(result, card, effect)
        if not (_is_faction(result, card) and _is_told_as_start(result, card, effect))
    ]
    too_strong = [own for own in found if _is_too_strong(result, *own)]
    others = [own for own in found if not _is_told_as_start(result, *own)]
    once = {(card.deck, card.name): (card, effect) for card, effect in reversed([*too_strong, *others])}
    ranked = sorted(once.values(), key=lambda own: (own not in too_strong, -own[1].change.least))
    return [own for place, own in enumerate(ranked) if place < _MOST_CARDS or own in too_strong]


def _least_worth_naming(result: Result, card: CardFigures, effect: Effect) -> float:
    """To refuse an ordinary card costs something too. Unless picks have shown how much, the loss must be large."""
    if effect.way != "refused":
        return _NOTICEABLE
    counts, deck = result.counts, [own for own in result.analysis.cards if own.deck == card.deck and own is not card]
    peers = [own.change.value for peer in deck for own in peer.effects if own.way == "taken" and _is_sharp(own)]
    if len(peers) >= _FEWEST_PEERS:
        return max(_STRONG, median(peers) + effect.change.margin)
    return max(_STRONG, _WORTH_REFUSING * (1 - sum(counts.wins) / counts.finished / len(counts.players)))


def _is_sharp(effect: Effect) -> bool:
    return effect.is_measured and effect.change.margin <= _ROUGH


def _on_length(result: Result) -> list[Judged]:
    usual = result.analysis.mean_length
    found = _outstanding([(card, card.length) for card in result.analysis.cards if card.length])
    return [
        own
        for own in found
        if not _is_faction(result, own[0]) and usual and abs(own[1].change.value) >= _NOTICEABLY_LONGER * usual.value
    ]


def _outstanding(effects: Sequence[Judged]) -> list[Judged]:
    """A card is set beside those of its own deck that are got in the same way. Only such a one is ever refused."""
    groups = defaultdict[tuple[str, ...], list[tuple[Judged, Estimate]]](list)
    for card, effect in effects:
        if effect.is_measured:
            groups[card.deck, effect.way, card.name * (effect.way == "refused")].append(((card, effect), effect.change))
    return sorted(
        (own for group in groups.values() for own in standing_out(group)), key=lambda own: -own[1].change.least
    )


class _Words:
    def __init__(self, result: Result, names: Names) -> None:
        self._result, self._names = result, names

    def winning(self, card: CardFigures, effect: Effect) -> Finding:
        is_up, is_flaw = effect.change.value > 0, _is_too_strong(self._result, card, effect)
        least, size, most = sorted(
            abs(end or 0) * 100 for end in (effect.change.low, effect.change.value, effect.change.high)
        )
        text = f"{self._named(card)} is {'too strong' if is_flaw else 'strong' if is_up else 'weak'}. "
        text += f"{capitalised(WAYS[effect.way])} {'raises' if is_up else 'lowers'} the chance of winning "
        text += f"by {size:.0f} percentage points ({least:.0f} to {most:.0f})."
        if reasons := [*(self._figures(card) if is_up else ()), *_measures(effect)]:
            text += f" {capitalised('; '.join(reasons))}."
        if is_up and not is_flaw and _is_hard_to_get(self._result, card):
            text += " It is harder to get than most, so this may be as you meant."
        return Finding("cards", "flaw" if is_flaw else "difference", text)

    def length(self, card: CardFigures, effect: Effect) -> Finding:
        text = f"{self._named(card)} makes games {'longer' if effect.change.value > 0 else 'shorter'}: "
        return Finding("cards", "difference", f"{text}{with_interval(effect.change, change, 'decisions')}.")

    def _named(self, card: CardFigures) -> str:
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


def _measures(effect: Effect) -> Iterator[str]:
    clear = {label: own for label, own in effect.measures.items() if own.is_clear}
    clearest = sorted(clear, key=lambda label: clear[label].margin / abs(clear[label].value))[:2]
    if changes := [
        f"{amount(abs(clear[own].value))} {'more' if clear[own].value > 0 else 'less'} in “{own}”" for own in clearest
    ]:
        yield f"its player ends with {listed(changes)}"


def _is_dead(card: CardFigures) -> bool:
    return card.has_logic and card.never_usable is not None and card.never_usable.value == 1


def _useless(cards: Sequence[CardFigures]) -> Iterator[Finding]:
    if dead := [card.title for card in cards if _is_dead(card)]:
        yield Finding("idle", "remark", f"Players had these, and could never use them: {listed(dead, 6)}.")


def _reach(result: Result, named: Sequence[CardFigures]) -> Iterator[Finding]:
    """How far the measurements go. A bound is given only for what was measured, and says by which way."""
    measured, unmeasured, unused = defaultdict[str, list[Effect]](list), list[CardFigures](), list[str]()
    for card in (card for card in result.analysis.cards if card not in named):
        if (effect := card.winning) is None or _is_faction(result, card):
            continue
        if effect.way == "refused" or not _is_sharp(effect):
            unmeasured += [card] * (not (effect.is_measured and effect.change.is_clear))
        elif card.used and card.used.value < _SELDOM and not effect.change.is_clear:
            unused += [card.title] * (not _is_dead(card))
        else:
            measured[effect.way].append(effect)
    for way, effects in measured.items():
        text = f"For {counted(len(effects), 'other card' if named else 'card')}, {WAYS[way]} changes the chance of "
        most = widest_gap([effect.change for effect in effects])
        yield Finding("cards", "remark", f"{text}winning by no more than {most}.")
    if unused:
        text = f"The bots seldom used these, so they may be stronger in better hands: {listed(unused, 6)}."
        yield Finding("cards", "remark", text)
    if unmeasured:
        text = f"Not measured well enough to judge: {listed([card.title for card in unmeasured], 6)}."
        yield Finding(
            "cards", "remark", f"{text} Luck too seldom decided who got {'them' if unmeasured[1:] else 'it'}."
        )
    gaps = [
        ((card, own.change), own.change) for card in result.analysis.cards for own in card.effects if own.way == "held"
    ]
    for deck in dict.fromkeys(card.deck for card in unmeasured):
        for card, gap in islice(standing_out([own for own in gaps if own[0][0].deck == deck]), 1):
            if card in unmeasured and gap.value > 0:
                text = f"Players with {card.title} win more often, by {gap.value * 100:.0f} percentage points. "
                text += "That need not be its doing: it may go to those who are already ahead."
                yield Finding("cards", "remark", text)
