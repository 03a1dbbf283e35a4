"""Typed model to lowered form: first-order functions over whole numbers, lists and records.

weave      amendments become straight-line code
modifiers  ... and so do those of a value, which can also be put into words
inquiries  prices, labels and blame get code of their own, so that play pays nothing for them
listing    requirements become the loops that list moves
things     kinds become index arithmetic
simplify   constants fold, tiny values inline
tabulate   moves that follow a table come from a table
flatten    queries become loops
remember   values that read no state are marked, to be kept in tables
budget     loops, calls and long lists are charged for
frames     routines that wait are cut at each wait
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

import networkx as nx

from ..diagnostics import Report, error
from ..model import Model, Routine, Trigger, every_step
from ..primitives import Effect
from ..tree import Call, Const, Do, Function, Jump, Message, Read, Ref, Return, Site, Store, Suspend, call, op, walk
from ..types import NONE, NOTHING, Field, Kind, ListOf
from . import budget, frames, listing
from .cycles import reject_cycles
from .effects import Effects, callees, in_circles
from .flatten import Flattener
from .inquiries import Inquiries, trace_amendments
from .remember import is_worth_remembering
from .simplify import Simplifier
from .tabulate import tabulate_moves
from .things import Things
from .weave import weave


@dataclass
class Action:
    routine: Routine
    effect: Function
    leaning: Function | None
    inquiries: Inquiries | None = None


@dataclass
class Lowered:
    model: Model
    main: Function
    functions: list[Function]
    actions: list[Action]
    sites: dict[Site, list[Routine]]  # with the actions that each offers
    unasked: Site | None
    rosters: dict[Kind, Field]
    effects: Effects
    for_inquiries: list[Function]  # what only they run

    @cached_property
    def changed_by(self) -> dict[Trigger, list[Field]]:
        """For each trigger that the log names, the fields that it may change."""
        calls: nx.DiGraph[Function] = nx.DiGraph()
        stored: dict[Function, set[Field]] = {}
        triggers = []
        for function in (*self.functions, *self.for_inquiries):
            calls.add_node(function)
            stored[function] = set()
            for node in walk(*function.body):
                match node:
                    case Store():
                        stored[function].add(node.field)
                    case Call(function=next_) | Jump(target=next_) | Suspend(resume=next_):
                        calls.add_edge(function, next_)
                    case Ref(target=Trigger() as trigger):
                        triggers.append(trigger)

        def changed(start: Function) -> list[Field]:
            reached = {start, *nx.descendants(calls, start)} if start in calls else ()
            fields = {field for function in reached for field in stored[function]}
            return [field for field in self.state if field in fields]

        return {trigger: changed(trigger.function) for trigger in triggers}

    # Both back ends number these in the same order, so a position can pass from one engine to the other.

    @cached_property
    def state(self) -> list[Field]:
        return [field for field in (*self.model.fields, *self.rosters.values()) if field.is_state]

    @cached_property
    def frames(self) -> list[Function]:
        return [function for function in self.functions if function.is_resumed]

    @cached_property
    def phases(self) -> list[str]:
        return [*dict.fromkeys(routine.name for routine in self.model.routines if routine.role == "phase")]

    @cached_property
    def messages(self) -> list[Message]:
        nodes = [node for function in self.functions for node in walk(*function.body)]
        tables = dict.fromkeys(node.field for node in nodes if isinstance(node, Read) and not node.field.is_state)
        values = [node.value for node in nodes if isinstance(node, Const)]
        values += [value for field in (*self.state, *tables) for value in (field.default, *field.initial.values())]
        for value in values:
            values += value if isinstance(value, tuple) else ()
        return [*dict.fromkeys(value for value in values if isinstance(value, Message))]


def lower(model: Model, report: Report, *, for_python: bool = True) -> Lowered:
    """Only Python answers players' inquiries, and only there does making a move cost more than looking it up."""
    woven, things = weave(model), Things(model)
    reject_cycles(model)
    listers = {}
    for action in model.actions:
        with report.recovering():
            listers[action] = listing.lister(action, woven.headers[action])
    report.stop_on_errors()

    sites = {site: listing.offered(model, site) for site in model.sites} | (unasked := listing.open_site(model))
    menus: dict[tuple[Routine, ...], Function] = {}
    for site, offered in sites.items():
        if offered or site.sort == "action":
            site.menu = menus.setdefault(tuple(offered), listing.menu(model, site, [listers[a] for a in offered]))
    _warn_of_unoffered(model, sites, report)

    actions = [Action(action, woven.effects[action], listing.leaning(action)) for action in model.actions]
    main = _main(model)
    roots = [main, *menus.values(), *_entry_points(model, actions)]
    optional = [action.effect for action in actions if action.routine.timing == "optional"]
    for each in actions if for_python else ():
        each.inquiries = Inquiries.about(each.routine, woven)
    inquiries = [action.inquiries for action in actions if action.inquiries]
    functions, for_inquiries, effects = _lower_functions(roots, inquiries, things, optional, tabulating=for_python)
    named = {node.target for function in functions for node in walk(*function.body) if isinstance(node, Ref)}
    sites = {site: offered for site, offered in sites.items() if site in named} | unasked
    return Lowered(
        model, main, functions, actions, sites, next(iter(unasked), None), things.rosters, effects, for_inquiries
    )


def _main(model: Model) -> Function:
    """When `play` runs out with no winner, the game is drawn."""
    phases = [Do(phase.span, call(phase.function)) for phase in (model.setup, model.play) if phase]
    drawn = op("finish", NOTHING, Const((), ListOf(model.player)), Const(None, NONE))
    return Function("whole_game", [], NOTHING, model.span, (*phases, Return(model.span, drawn)))


def _entry_points(model: Model, actions: list[Action]) -> list[Function]:
    """The functions that the runtime calls by itself."""
    functions = [
        *(function for action in actions for function in (action.routine.refusal, action.effect, action.leaning)),
        *(action.pick for action in model.actions),
        *(site.pick for site in model.sites),
        *(field.viewers for field in model.fields),
        *model.invariants,
        *(verdict.test for verdict in model.verdicts),
        model.score,
        model.closing,
        *(step.function for example in model.examples if not example.problems for step in every_step(example.steps)),
    ]
    return [function for function in functions if function]


def _lower_functions(
    roots: list[Function],
    inquiries: list[Inquiries],
    things: Things,
    never_waiting: list[Function],
    *,
    tabulating: bool,
) -> tuple[list[Function], list[Function], Effects]:
    """Gives the functions that play needs, and then those that only inquiries do."""

    def with_inquiries() -> list[Function]:
        return [*roots, *(function for each in inquiries for function in each.functions)]

    calls = _call_graph(with_inquiries(), things.expand)
    trace_amendments(inquiries, calls)
    in_play, calls = _call_graph(roots), _call_graph(with_inquiries())
    effects = Effects(calls)
    simplifier = Simplifier(effects)
    # Play comes first, so that it is lowered alike with inquiries and without.
    for function in dict.fromkeys([*nx.dfs_postorder_nodes(in_play), *nx.dfs_postorder_nodes(calls)]):
        simplifier.function(function)
    for function in calls if tabulating else ():
        tabulate_moves(function, effects)

    in_play, calls, entries = _call_graph(roots), _call_graph(with_inquiries()), {*with_inquiries()}
    effects = Effects(calls)
    for function in never_waiting:
        if effects.of_function(function) == Effect.WAITS:
            hint = "let it note the wish in a field, and act on that when the time comes"
            raise error("an optional action cannot ask, use chance, or start or end a phase", function.span, hint)
    flattener = Flattener(effects)
    recursive = in_circles(calls)
    for function in calls:
        flattener.function(function)
        function.is_recursive = function in recursive
        function.is_static = function not in entries and is_worth_remembering(function, effects)
    for function in calls:
        budget.charge_lists(function)
    budget.charge_calls([*dict.fromkeys([*nx.dfs_postorder_nodes(in_play), *nx.dfs_postorder_nodes(calls)])])

    def split(functions: Iterable[Function]) -> list[Function]:
        in_source_order = sorted(functions, key=lambda function: (function.span.source.name, function.span.line))
        return [*frames.split(in_source_order, effects)]

    return split(in_play), split(function for function in calls if function not in in_play), effects


def _call_graph(roots: list[Function], prepare: Callable[[Function], None] = lambda _: None) -> nx.DiGraph[Function]:
    calls: nx.DiGraph[Function] = nx.DiGraph()
    calls.add_nodes_from(roots)
    pending = [*calls]
    for function in pending:
        prepare(function)
        for callee in callees(function):
            if callee not in calls:
                pending.append(callee)
            calls.add_edge(function, callee)
    return calls


def _warn_of_unoffered(model: Model, sites: dict[Site, list[Routine]], report: Report) -> None:
    offered = {action for actions in sites.values() for action in actions}
    for action in model.actions:
        if action not in offered:
            phases = " or ".join(f"`{phase.name}`" for phase in action.phases) or "a phase"
            report.warn(f"`{action.name}` is never offered", action.span, f"no player `acts` in {phases}")
