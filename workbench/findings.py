"""All that can be found wrong with a game without playing it: in its rules, its look and its examples."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from .compiler.diagnostics import Diagnostic
from .compiler.manual import Article
from .press.proof import check_look
from .project import Rules
from .project.engines import InvalidRules, compiling
from .reference.unenforced import unenforced
from .runtime.errors import RulesError


@dataclass
class Findings:
    title: str | None = None  # None if the rules do not compile
    errors: Sequence[Diagnostic] = ()
    warnings: Sequence[Diagnostic] = ()
    unenforced: list[Article] = field(default_factory=list)
    sheets: Sequence[str] = ()  # which heading of each spreadsheet was taken for which column


def examine(rules: Rules) -> Findings:
    """`rules` must have been loaded with their examples."""
    try:
        with compiling():
            model = rules.compile().model
            check_look(model, rules.sources)
    except RulesError as failure:
        located = failure.diagnostics if isinstance(failure, InvalidRules) else ()
        return Findings(errors=located or [Diagnostic(failure.text)])
    errors, outdated = _problems_of_examples(rules)
    warnings = [*dict.fromkeys([*model.warnings, *outdated])]
    return Findings(model.title, errors, warnings, unenforced(model.manual), [*dict.fromkeys(rules.sources.mappings)])


def _problems_of_examples(rules: Rules) -> tuple[list[Diagnostic], list[Diagnostic]]:
    """Errors and warnings. A base example that compiles only without the variants is no error of theirs."""
    broken = [example for example in rules.model.examples if example.problems and not example.superseded_by]
    sound_in_base: set[str] = set()
    if broken and rules.request.variants:
        sound_in_base = {example.title for example in rules.base.model.examples if not example.problems}
    errors: list[Diagnostic] = []
    warnings: list[Diagnostic] = []
    for example in broken:
        if example.variant is None and example.title in sound_in_base:
            title = f"the example “{example.title}” no longer fits: {example.problems[0].title}"
            hint = f'if that is meant, write `supersedes "{example.title}"` in the variant'
            warnings.append(Diagnostic(title, example.problems[0].span, hint, severity="warning"))
        else:
            errors += example.problems
    return errors, warnings
