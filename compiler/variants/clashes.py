"""Which variants may be played together: what they say about each other, and what they both change."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

import networkx as nx

from ..diagnostics import Report, Span, error, listing
from ..gather import Declaration
from ..syntax import nodes


@dataclass(frozen=True)
class Claim:
    """A variant's hold on something. `("move",)` covers `("move", "open_path")`."""

    path: tuple[str, ...]
    variant: str | None
    span: Span
    outcome: object = None  # variants that want the same outcome do not clash


@dataclass
class Claims:
    requires: nx.DiGraph[str]  # an edge leads from a variant to one that it builds on
    _made: dict[str, list[Claim]] = field(default_factory=dict)

    @property
    def order(self) -> list[str]:
        """Each variant after those that it builds on, and otherwise by name."""
        return list(nx.lexicographical_topological_sort(self.requires.reverse()))

    def builds_on(self, upper: str | None, lower: str | None) -> bool:
        """Every variant builds on the game itself, which is None."""
        if upper is None or upper == lower:
            return False
        return lower is None or nx.has_path(self.requires, upper, lower)

    def stake(self, claim: Claim) -> bool:
        """Raises on a clash. False if a variant that builds on this one has already decided the matter."""
        earlier = self._made.setdefault(claim.path[0], [])
        rivals = [other for other in earlier if claim.path[: len(other.path)] == other.path[: len(claim.path)]]
        if any(self.builds_on(other.variant, claim.variant) for other in rivals):
            return False
        for other in rivals:
            agree = claim.outcome is not None and claim.outcome == other.outcome
            if not agree and not self.builds_on(claim.variant, other.variant):
                _reject(claim, other)
        earlier.append(claim)
        return True


def _reject(claim: Claim, other: Claim) -> None:
    match min(claim.path, other.path, key=len):
        case (_, "words", _):
            subject = "one paragraph"
        case (*whole, "words" | "card" as aspect) if whole:
            subject = f"the {aspect} of `{'.'.join(whole)}`"
        case path:
            subject = f"`{'.'.join(path)}`"
    if claim.variant != other.variant:
        names = listing(sorted([str(claim.variant), str(other.variant)]), "and")
        hint = f"leave one out, or add `requires {other.variant}` to let this one win"
        title = f"the variants {names} both change {subject}"
        raise error(title, claim.span, hint, (other.span, "it is also changed here"))
    if claim.path == other.path:
        raise error(
            f"this variant changes {subject} twice", claim.span, "keep one", (other.span, "it is also changed here")
        )


def check_relations(variants: Mapping[str, list[Declaration]], report: Report) -> Claims:
    """Checks `requires` and `excludes`."""
    requires: nx.DiGraph[str] = nx.DiGraph()
    requires.add_nodes_from(variants)
    for name, declarations in variants.items():
        for relation in (d.node for d in declarations if isinstance(d.node, nodes.VariantRelation)):
            for mention in relation.variants:
                other, span = mention.text.casefold(), mention.span
                if other == name:
                    report.add(error(f"`{name}` {relation.word} itself", span, "name another variant"))
                elif relation.word == "excludes":
                    if other in variants:
                        report.add(error(f"`{name}` cannot be played with `{other}`", span, "leave one of them out"))
                elif other not in variants:
                    report.add(error(f"`{name}` needs the variant `{other}`", span, "add it with --variant"))
                elif nx.has_path(requires, other, name):
                    report.add(error(f"`{name}` and `{other}` require each other", span, "drop one `requires`"))
                else:
                    requires.add_edge(name, other)
    return Claims(requires)
