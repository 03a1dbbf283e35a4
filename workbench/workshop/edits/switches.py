"""Switches a condition, a card, its ability, a rule or an option off, and on again."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from ...compiler import tree
from ...compiler.manual import Article
from ...compiler.marked import Slot
from ...compiler.model import Requirement, Routine
from ...compiler.sources import is_library
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import name_of, names_in
from ...compiler.types import TRUTH, Kind, Thing, bare
from ...reference.refusals import in_general
from ...words import title_of
from ..values import Declined
from . import rows
from .assignments import OUT_OF_DATE, Assigner
from .rewriting import Rewriter
from .spelling import INDENT, literal, quoted
from .triggers import is_generic
from .values import Switch

NO_ABILITY = "No ability."


class Switches:
    def __init__(self, rewriter: Rewriter, assigner: Assigner) -> None:
        self._rewriter, self._assigner, self._model = rewriter, assigner, rewriter.model

    # ---- What there is to switch

    def of_row(self, row: Thing) -> Iterator[Switch]:
        if not rows.has_rows(row.kind) or self._rewriter.why_fixed(row.span):
            return
        shapes = [each.node.generator for each in self._model.manual if isinstance(each.node, nodes.Kind)]
        # A board that is built from a table would lose the spaces that other rules name.
        if row.copies and len(row.kind.rows) > 1 and row.kind.name not in names_in(shapes):
            yield Switch("row", row.kind.name, row.name, "Leave it out of the game")
        card = self._bundle("card", row.name)
        if self._own_replacement(row.name) and card and not card.parts:
            yield Switch("ability", row.kind.name, row.name, "Give it back its ability", is_on=False)
        elif card and card.parts and self._may_go(card):
            warning = ", and drop your changes to that" * bool(self._own_replacement(row.name))
            yield Switch("ability", row.kind.name, row.name, f"Keep it, but switch off its ability{warning}")

    def of_rule(self, rule: Article) -> Iterator[Switch]:
        if rule.sort == "rule" and rule.parts and self._may_go(rule):
            yield Switch("rule", "", rule.name, "Switch off this rule")

    def of_option(self, name: str) -> Switch:
        return Switch("option", "", name, title_of(name), bool(self._model.settings[name]))

    def of_condition(self, rule: str, name: str) -> tuple[Switch | None, str]:
        """Or else why there is no switch."""
        routine, requirement = self.condition(rule, name)
        if self._own_waiver(rule, name):
            return Switch("condition", rule, name, "Switch this condition back on", is_on=False), ""
        written = next(
            (each.node for each in self._parts if each.name == rule and isinstance(each.node, nodes.Routine)), None
        )
        if not isinstance(written, nodes.Routine) or is_library(routine.span) or is_generic(written):
            return None, "It belongs to a step that many different rules share, so it cannot be switched off alone."
        if not any(isinstance(line, nodes.Require) and line.name.text == name for line in written.body):
            return None, "It comes from the first line of the action, and not from a condition of its own."
        if _lists_a_parameter(routine, requirement):
            return None, "This condition also says what a player can choose from, so the game cannot do without it."
        return Switch("condition", rule, name, "Switch off this condition"), ""

    def condition(self, rule: str, name: str) -> tuple[Routine, Requirement]:
        for routine in (each for each in self._model.routines if each.name == rule):
            for requirement in (each for each in routine.requirements if each.name == name):
                return routine, requirement
        raise Declined(OUT_OF_DATE)

    def refusal(self, rule: str, name: str) -> str:
        return in_general(self.condition(rule, name)[1].refusal, self._model, self._rewriter.rules.look)

    # ---- Switching

    def flip(self, switch: Switch, copies_left_out: dict[tuple[str, str], str]) -> str:
        """Gives what was done, in a few words. `copies_left_out` keeps what a 0 has taken the place of."""
        rewriter, name = self._rewriter, switch.name
        if switch.sort == "option":
            self._assigner.set_text(Slot(name), "no" if switch.is_on else "yes")
            return f"Switch {'off' if switch.is_on else 'on'} “{title_of(name)}”"
        if switch.sort == "condition":
            return self._flip_condition(switch)
        if switch.sort == "rule":
            rewriter.add(f"remove {name}")
            return f"Switch off “{title_of(name)}”"
        if not (row := self._assigner.now.row(switch.owner, name)):
            raise Declined(OUT_OF_DATE)
        title = rewriter.rules.look.title_of(row)
        if switch.sort == "row":
            if switch.is_on != bool(row.copies):
                raise Declined(OUT_OF_DATE)
            if switch.is_on:
                copies_left_out[switch.owner, name] = rows.leave_out(self._assigner, row)
                return f"Leave out {title}"
            return f"Put back {title}" + rows.put_back(
                self._assigner, row, copies_left_out.get((switch.owner, name), "")
            )
        if earlier := self._own_replacement(name):
            rewriter.remove(earlier)
        if switch.is_on:
            rewriter.add(f"replace card {name}:\n{INDENT}{quoted(NO_ABILITY)}")
        return f"Switch {'off' if switch.is_on else 'on'} the ability of {title}"

    def _flip_condition(self, switch: Switch) -> str:
        rewriter, rule, name = self._rewriter, switch.owner, switch.name
        refusal = self.refusal(rule, name)
        earlier = self._own_waiver(rule, name)
        if switch.is_on == bool(earlier):
            raise Declined(OUT_OF_DATE)
        if earlier:
            for node in filter(None, [rewriter.words_above(earlier), earlier]):
                rewriter.remove(node)
            return f"Switch on “{refusal}”"
        words = quoted(literal(f"{title_of(rule)} is no longer refused for this reason: “{refusal}”"))
        lines = [words, f"waive {name} in {rule}"]
        bundle = [f"rule {rule}_without_{name}:", *(INDENT + line for line in lines)]
        rewriter.add("\n".join(lines if rewriter.variant else bundle))
        return f"Switch off “{refusal}”"

    # ---- Looking things up

    @cached_property
    def _parts(self) -> list[Article]:
        return [part for article in self._model.manual for part in (article, *article.parts)]

    def _bundle(self, sort: str, name: str) -> Article | None:
        return next((each for each in self._model.manual if each.sort == sort and each.name == name), None)

    def _may_go(self, bundle: Article) -> bool:
        """Only a variant can switch a bundle off, and only if nothing else needs what it declares or adds."""
        rewriter = self._rewriter
        if not rewriter.variant or (rewriter.owns(bundle.node.span) and not self._own_replacement(bundle.name)):
            return False
        declared = {part.name for part in bundle.parts if isinstance(part.node, nodes.Routine)}
        declared |= {
            name_of(part.node.clause) or ""
            for part in bundle.parts
            if isinstance(part.node, nodes.Addition) and isinstance(part.node.clause, nodes.Require)
        }
        others = (each.node for each in self._model.manual if each is not bundle and each.sort != "example")
        return not declared or declared.isdisjoint(names_in([*others]))

    def _own_replacement(self, card: str) -> nodes.Replace | None:
        replacements = (node for node in self._rewriter.own if isinstance(node, nodes.Replace))
        return next(
            (it for it in replacements if isinstance(it.declaration, nodes.Card) and name_of(it.declaration) == card),
            None,
        )

    def _own_waiver(self, rule: str, name: str) -> nodes.Node | None:
        """The declaration that does nothing but waive this condition, at all times."""
        for node in self._rewriter.own:
            is_always = isinstance(node, nodes.Rule) and not (node.force.binder or node.force.condition)
            lines = node.body if isinstance(node, nodes.Rule) and is_always else [node]
            match [line for line in lines if not isinstance(line, nodes.Prose)]:
                case [nodes.Waiver(requirement=waived, scope=nodes.Scope(targets=(target,), when=None))]:
                    if (target.name.text, waived.text, target.patterns) == (rule, name, None):
                        return node
        return None


def _lists_a_parameter(routine: Routine, requirement: Requirement) -> bool:
    """Things and truth values can all be tried. Numbers, lists and records are offered only by such a condition."""
    endless = {
        var for var in routine.function.params if not (isinstance(bare(var.type), Kind) or bare(var.type) == TRUTH)
    }
    endless -= routine.suggestions.keys()
    for test in tree.conjuncts(requirement.condition):
        match test:
            case tree.Op(name="contains", operands=(_, item)) | tree.Op(name="eq", operands=(item, _)):
                if item in endless and routine.role == "action":
                    return True
    return False
