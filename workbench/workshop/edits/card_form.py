"""Builds a card, or a rule that is always in force, from choices among the game's own rules."""

from __future__ import annotations

from functools import cached_property
from textwrap import indent

from ...compiler.diagnostics import CompileError
from ...compiler.syntax import nodes
from ...compiler.tables import COPIES
from ...compiler.types import NUMBER, Kind, ListOf, bare, kind_in
from ...words import title_of
from ..values import Declined
from .assignments import OUT_OF_DATE, Assignables
from .prices import charges_of
from .rewriting import Rewriter, tidied
from .rows import columns_of, filled_fields, names_in_use, new_name
from .spelling import INDENT, as_expression, literal, quoted
from .triggers import Effect, effects_of, events_of, leads_to, rules_of
from .values import CardDraft, CardForm, Choice, Column, Costs, FormDeck, NewCard, Price, Trigger, When

_HOLDS_ALWAYS = ""  # in place of a deck


class CardBuilder:
    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter, self._model, self._look = rewriter, rewriter.model, rewriter.rules.look
        model, self._rules = rewriter.model, rules_of(rewriter.model)
        bundles = {article.name for article in model.manual if article.sort == "card"}
        kinds = (row.kind for kind in model.kinds for row in kind.rows if row.name in bundles or row in self._cards)
        piled = {model.components.usage.lists[pile] for pile in model.components.piles}
        self._decks = {
            kind.name: kind
            for kind in sorted(kinds, key=lambda it: (not self._forces(it), piled.isdisjoint(it.lineage)))
            if kind.sort == "table"
        }
        self._events = {each.id: each for each in events_of(self._rules, model, [*self._decks.values()])}
        by_title: dict[str, Effect] = {}
        for effect in effects_of(self._rules, model, self._look):
            by_title.setdefault(effect.title, effect)
        self._effects = {each.id: each for each in by_title.values()}
        self._charges = {each.id: each for each in charges_of(self._rules, model)}

    def form(self) -> CardForm:
        assignables, events, charges = Assignables(self._model), self._events.values(), self._charges.values()
        decks = []
        for name, kind in self._decks.items():
            columns = [Column(COPIES, "Copies", True, usual="1"), *columns_of(kind, assignables, self._look)]
            if self._forces(kind) or any(each.is_about_card and each.rule.parameter(kind) for each in events):
                decks.append(
                    FormDeck(
                        name, self._look.title_of(kind), bool(self._holder(kind)), bool(self._forces(kind)), columns
                    )
                )
        triggers = [
            Trigger(
                *(each.id, each.title, each.rule.words, bool(each.player)),
                [name for name, kind in self._decks.items() if each.is_about_card and each.rule.parameter(kind)],
            )
            for each in events
        ]
        return CardForm(
            decks,
            triggers,
            [Choice(each.id, each.title, each.rule.words if each.rule else "") for each in self._effects.values()],
            [Choice(name, f"Once per {title_of(name).lower()}") for name in self._periods],
            [
                Choice(action.name, action.title, action.words)
                for action in {it.action.name: it.action for it in charges}.values()
            ],
            [Price(it.id, it.title, "", it.action.name, bool(it.number), bool(it.player)) for it in charges],
        )

    def draft(self, card: NewCard, name: str = "New_card") -> CardDraft:
        if card.deck != _HOLDS_ALWAYS and card.deck not in self._decks:
            raise Declined(OUT_OF_DATE)
        deck, power = self._decks.get(card.deck), card.power
        if power.amount == 0 or (isinstance(power, When) and power.amount < 0):
            raise Declined("Choose a number above 0.")
        words, lines = self._when(power, card, deck) if isinstance(power, When) else self._costs(power, card, deck)
        head = f"card {name} is {deck.name}{self._cells(card, deck)}" if deck else f"rule {name}"
        body = "\n".join([quoted(card.words.strip() or literal(words)), *lines])
        return CardDraft(words, tidied(f"{head}:\n{indent(body, INDENT)}"))

    def add(self, card: NewCard) -> None:
        self._rewriter.add(self.draft(card, new_name(card.title, names_in_use(self._model))).text)

    def _when(self, power: When, card: NewCard, deck: Kind | None) -> tuple[str, list[str]]:
        event, effect = self._events.get(power.trigger), self._effects.get(power.effect)
        subject = event.rule.parameter(deck) if event and deck and event.is_about_card else None
        if not (event and effect) or event.is_about_card != bool(subject) or power.period not in ("", *self._periods):
            raise Declined(OUT_OF_DATE)
        if deck and not (subject or self._forces(deck)):
            raise Declined("A card of this deck acts only when something is done with it. Choose such a moment.")
        if effect.rule and leads_to(effect.rule.routine, event.rule.routine, self._model):
            raise Declined("That effect can make the same thing happen again, and so might never end. Choose another.")
        holder = self._holder(deck) if card.is_for_holder else None
        tests = [f"{subject} == this"] * bool(subject) + [f"{event.player} == {holder}"] * bool(holder and event.player)
        scope = f"{event.rule.name}{' when ' * bool(tests)}{' and '.join(tests)}"
        scope += f" once per {power.period}" * bool(power.period)
        who, does = holder or event.player, effect.said(power.amount)
        step = effect.step.format(who=who or "each", n=power.amount)
        if not who:
            step, does = f"for each in Player:\n{INDENT}{step}", f"all players {does}"
        elif not (holder or subject):
            does = f"they {does}"
        words = f"{event.words('you' if holder else 'a player')}, {does}."
        if power.period:
            words = f"Once per {title_of(power.period).lower()}, {words[0].lower()}{words[1:]}"
        is_simple = not step.startswith(("if ", "for "))
        return words, [f"{event.moment} {scope}:" + (f" {step}" if is_simple else f"\n{indent(step, INDENT)}")]

    def _costs(self, power: Costs, card: NewCard, deck: Kind | None) -> tuple[str, list[str]]:
        holder = self._holder(deck) if card.is_for_holder else None
        charge, amount = self._charges.get(power.price), abs(power.amount)
        if not charge or (holder and not charge.player) or (power.amount < 0 and not charge.number):
            raise Declined(OUT_OF_DATE)
        if deck and not self._forces(deck):
            raise Declined("A card of this deck acts only when something is done with it, so it cannot change a price.")
        when = f" when {charge.player} == {holder}" * bool(holder)
        words = (
            f"“{charge.action.title}” costs {'you ' * bool(holder)}{amount} {'more' if power.amount > 0 else 'less'}"
        )
        if charge.payment:
            line = f"add to {charge.action.name}{when} cost {charge.payment.format(who='me', n=amount)}"
            return f"{words}{charge.unit}.", [line]
        if others := [
            it.action.title for it in self._charges.values() if it.number == charge.number and it is not charge
        ]:
            words += f", and so {'do' if len(others) > 1 else 'does'} {', '.join(f'“{each}”' for each in others)}"
        if power.amount > 0:
            return f"{words}.", [f"modify {charge.number}{when}: add {amount}"]
        return f"{words}.", [f"modify {charge.number}{when}: {how}" for how in (f"subtract {amount}", "at least 0")]

    def _cells(self, card: NewCard, deck: Kind) -> str:
        types = {each.name: ListOf(each.type) if each.key else each.type for each in filled_fields(deck)}
        given = {
            name: text.strip() for name, text in card.cells.items() if text.strip() and (name, text) != (COPIES, "1")
        }
        if not given.keys() <= {COPIES, *types}:
            raise Declined(OUT_OF_DATE)
        cells = [f"{name}: {as_expression(text, types.get(name, NUMBER))}" for name, text in given.items()]
        return f"({', '.join(cells)})" if cells else ""

    def _forces(self, deck: Kind) -> list[nodes.Force]:
        names = [kind.name for kind in deck.lineage]
        tables = (each.node for each in self._model.manual if isinstance(each.node, nodes.Kind) and each.name in names)
        return [member.force for table in tables for member in table.body if isinstance(member, nodes.InForce)]

    def _holder(self, deck: Kind | None) -> str | None:
        """What the deck's `in force` line calls the player that a card works for."""
        for force in self._forces(deck) if deck else ():
            match force.binder.binder if isinstance(force.binder, nodes.Selection) else force.binder:
                case nodes.Binary(left=nodes.Name() as name, operator="in", right=among) if deck:
                    try:
                        if (
                            kind_in(bare(self._model.components.figures.type_of(among, deck.rows[0])))
                            is self._model.player
                        ):
                            return name.text
                    except CompileError:  # It uses a name from an earlier `in force` line.
                        continue
        return None

    @cached_property
    def _cards(self) -> set[object]:
        return {*self._model.components.cards}

    @cached_property
    def _periods(self) -> list[str]:
        outermost = (self._model.setup, self._model.play)
        phases = [
            rule.name for rule in self._rules.values() if rule.routine.role == "phase" and rule.routine not in outermost
        ]
        return [*phases, "game"]
