"""Checks examples: their titles, players and settings. `scripts` checks their lines."""

from __future__ import annotations

from ..diagnostics import did_you_mean, error
from ..gather import Declaration
from ..model import Example, every_step
from ..syntax import nodes
from .context import Context, Scope, twice
from .scripts import script


def check_examples(scope: Scope, declarations: list[Declaration]) -> None:
    model = scope.context.model
    defaults: nodes.Staging | None = None
    for declaration in declarations:
        match node := declaration.node:
            case nodes.ExampleDefaults():
                defaults = node.staging
            case nodes.Example():
                inherited = [defaults] if defaults and defaults.span.source is node.span.source else []
                model.examples.append(_example(scope, node, [*inherited, node.staging], declaration.variant))
    _supersede(scope.context, declarations)


def _supersede(context: Context, declarations: list[Declaration]) -> None:
    examples = context.model.examples
    by_title: dict[str, Example] = {}
    for example in examples:
        if (other := by_title.setdefault(example.title, example)) is not example:
            context.report.add(twice("two examples have this title", example.span, other.span))
    for declaration in declarations:
        for title in declaration.node.titles if isinstance(declaration.node, nodes.Supersedes) else ():
            if title.plain in by_title:
                by_title[title.plain].superseded_by = declaration.variant
            elif any(example.variant is None for example in examples):  # or the game's were left out
                context.report.add(error("there is no such example", title.span, did_you_mean(title.plain, by_title)))


def _example(scope: Scope, node: nodes.Example, stagings: list[nodes.Staging], variant: str | None) -> Example:
    context, model = scope.context, scope.context.model
    counts = [staging.players for staging in stagings if staging.players]
    changes = [change for staging in stagings for change in staging.settings or ()]
    settings = {change.name.text: change.value.span.text for change in changes}
    example = Example(
        node.title.plain, node.span, variant, counts[-1].value if counts else model.fewest_players, settings
    )
    scope = scope.but(rule=f"example_{len(model.examples) + 1}")
    with context.isolated() as report:
        if not model.fewest_players <= example.players <= model.most_players:
            report.add(error(f"this game is not for {example.players} players", counts[-1].span))
        for change in changes:
            scope.index.visit(change, scope)
            with report.recovering():
                context.routine(change.name, "setting")
        earlier = len(report.errors)
        example.steps = script(scope, node.body)
        is_idle = not any(step.sort in ("expect", "refuse", "play") for step in every_step(example.steps))
        if is_idle and len(report.errors) == earlier:
            report.add(error("this example checks nothing", node.title.span, "add a move, `refuse` or `expect`"))
    example.problems += report.errors
    return example
