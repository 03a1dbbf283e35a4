"""Carries out each line of a variant that sets, replaces, extends, rewords, removes or links."""

from __future__ import annotations

from dataclasses import replace

from ..diagnostics import Report, Source, Span, error, listing
from ..gather import Declaration
from ..syntax import nodes
from ..syntax.outline import as_typed, callee_of, lines_of, logic_of, name_of, prose_of, variant_at
from ..syntax.parser import parse_expression
from .clashes import Claim, Claims
from .draft import Draft, Holder, Named, PartChange, parts_of
from .rewording import blank_row_text, find_paragraph, joined, reword_paragraph, reword_rule

COMMAND_LINE = "--set"  # stands where a variant's name would

# Whole declarations change before their parts, so that one variant may extend what another replaces.
EDITS = (nodes.Replace, nodes.Extend, nodes.ReplaceRequirement, nodes.Set, nodes.Reword, nodes.Remove)
_Settable = nodes.Setting | nodes.State


class Editor:
    def __init__(self, written: list[Declaration], claims: Claims, report: Report) -> None:
        self.draft = Draft([d for d in written if not isinstance(d.node, EDITS)])
        self.edits: list[Declaration] = []
        self.undeclared: list[nodes.Name] = []
        self._written = written
        self._claims = claims
        self._report = report
        self._stale: dict[str, tuple[Span, Span]] = {}  # by rule: where its logic changed, and its old words
        self._reworded: set[str | None] = set()
        self._successors: dict[nodes.Prose, nodes.Prose] = {}

    def apply(self, change: Declaration) -> None:
        match node := change.node:
            case nodes.Replace():
                self._replace(change, node.declaration)
            case nodes.Extend():
                self._extend(change, node)
            case nodes.ReplaceRequirement():
                path = nodes.Path(node.span, node.routine, node.requirement.name)
                if self._claim(change, str(path)):
                    self._edit_logic(change, path, lambda old: _as_requirement(old, path) and node.requirement)
            case nodes.Set():
                table = f".{node.path.table.text}" if node.path.table else ""
                if self._claim(change, f"{node.path}{table}", outcome=logic_of(node.value)):
                    self._set(node)
            case nodes.Reword():
                self._reword(change, node)
            case nodes.Remove():
                for path in node.paths:
                    self._remove(change, path, only_card=bool(node.word))
            case nodes.Link():
                self._link(change, node)
                return
        if change.variant:
            self.edits.append(change)

    def override(self, name: str, text: str) -> None:
        """A setting or table cell given on the command line. It beats every variant."""
        source = Source(COMMAND_LINE, f"{name} = {text}", COMMAND_LINE)
        whole, _, part = name.partition(".")
        owner = nodes.Name(Span(source, width=len(whole)), whole)
        column = nodes.Name(Span(source, 1, len(whole) + 2, len(part)), part) if part else None
        value = parse_expression(text, Span(source, 1, len(name) + 4, len(text)))
        path = nodes.Path(Span(source, width=len(name)), owner, column)
        self._set(change := nodes.Set(Span(source, width=len(source.text)), path, value))
        self.edits.append(Declaration(change, COMMAND_LINE))

    def finish(self) -> None:
        draft = self.draft
        if draft.removed:
            self._note_lost_steps()
            draft.drop_mentions()
        # A paragraph goes with the last of the game's rules that it stood above.
        lost = {d.introduction for d in self._written if not d.variant and d.introduction is not d.node}
        lost -= {d.introduction for d in draft.declarations if d.introduction is not d.node}
        lost -= {d.introduction for d in self._written if isinstance(d.node, nodes.Extend)}
        draft.declarations = [d for d in draft.declarations if d.node not in lost]
        for name in sorted(self._stale.keys() - self._reworded - draft.removed.keys()):
            change, words = self._stale[name]
            hint = f"say what is new in quotation marks above this line, or `reword {name}:`"
            title = f"this changes how `{name}` works, but its words stay the same"
            self._report.warn(title, change, hint, (words, "these words are printed for it"))

    def _claim(self, change: Declaration, path: str, span: Span | None = None, outcome: object = None) -> bool:
        return self._claims.stake(Claim(tuple(path.split(".")), change.variant, span or change.node.span, outcome))

    # ---- Replace

    def _replace(self, change: Declaration, new: nodes.Node) -> None:
        name, draft = name_of(new), self.draft
        if name is None:
            raise error("this cannot be replaced", new.span, "write it without `replace`")
        is_card = isinstance(new, nodes.Card)
        self._claim(change, f"{name}.card" if is_card else name)
        if isinstance(new, nodes.Card):
            blank_row_text(draft, new)
        if is_card and not draft.named(name, nodes.Card) and draft.rows(name):
            draft.declarations.append(replace(change, node=new))  # The row had words, and no logic yet.
            return
        sort = nodes.Card if is_card else Named
        old = draft.find(nodes.Name(getattr(new, "name", new).span, name), sort, "nothing to replace called")
        if isinstance(old.node, nodes.Card) and name_of(old.node) == name:
            if not isinstance(new, nodes.Card):
                raise error(f"`{name}` is a card", new.span, f"write `replace card {name}:`")
            new = replace(new, kind=new.kind or old.node.kind)
        if name_of(old.node) != name:
            if not isinstance(new, nodes.Routine):
                raise error(f"only an action, value or procedure can take the place of `{name}`", new.span)
            draft.edit(name, old, lambda granted: self._successor(change, new, granted, None))
            return
        introduction = None if prose_of(new) and not prose_of(old.node) else old.introduction
        new = self._successor(change, new, old.node, introduction)
        added = change.introduction if change.introduction and self._below(change.introduction) == [change] else None
        if added and isinstance(new, Holder) and prose_of(new):
            draft.take_out(added)
            new = replace(new, body=_with_paragraph(new.body, added))
        elif added and introduction and not isinstance(new, _Settable | nodes.Game):
            draft.take_out(added)
            introduction = reword_paragraph(draft, introduction, [introduction, added])
            old = draft.named(name, sort)[0]
        else:
            introduction = added or introduction or change.introduction
        draft.swap(old, replace(old, node=new, unedited=None, variant=change.variant, introduction=introduction))
        if added and introduction is added:
            self._bring_introduction(added, name)

    def _successor(
        self, change: Declaration, new: nodes.Node, old: nodes.Node, introduction: nodes.Prose | None
    ) -> nodes.Node:
        """What takes the place of `old`. If it brings no words, it keeps the old ones."""
        for line in getattr(old, "body", ()):
            if isinstance(line, nodes.Require) and line.name.text not in map(name_of, getattr(new, "body", ())):
                self.draft.removed[f"{name_of(old)}.{line.name.text}"] = change.node.span
        said, says = prose_of(old), prose_of(new)
        is_silent = [prose.text.plain for prose in says] in ([], [prose.text.plain for prose in said])
        is_silent &= _words_of_parts(new) in ([], _words_of_parts(old))
        is_explained = change.introduction or isinstance(new, _Settable | nodes.Game)
        if is_silent and logic_of(new) != logic_of(old) and not is_explained:
            self._note_stale(change, str(name_of(new)), [*said, introduction])
        return replace(new, body=(*said, *new.body)) if not says and isinstance(new, Holder) else new

    def _bring_introduction(self, words: nodes.Prose, name: str) -> None:
        """Words written for a replacement alone are printed where the rule is."""
        declarations, paragraph = self.draft.declarations, self.draft.take_out(words)
        rule = next(d for d in self.draft.named(name) if d.introduction is words)
        declarations.insert(declarations.index(rule), replace(paragraph, section=rule.section))

    def _edit_logic(self, change: Declaration, path: nodes.Path, edit: PartChange) -> None:
        holder = self.draft.edit_part(path, edit)
        for rule in (holder.node, *parts_of(holder.node, nodes.Routine)):
            if isinstance(rule, nodes.Routine) and rule.name.text == path.name.text and not change.introduction:
                self._note_stale(change, rule.name.text, [*prose_of(rule), *prose_of(holder.node), holder.introduction])

    def _note_lost_steps(self) -> None:
        """A rule that is about to lose a step may still tell of it."""
        unexplained = {
            str(path): change.node.span
            for change in self.edits
            if isinstance(change.node, nodes.Remove) and not change.introduction
            for path in change.node.paths
            if str(path) in self.draft.removed
        }
        for rule in self.draft.all(nodes.Routine):
            steps = [line for line in lines_of(rule.node) if isinstance(line, nodes.Perform | nodes.Cost)]
            lost = [unexplained[name] for step in steps if (name := callee_of(step.call)) in unexplained]
            if lost and not rule.variant and (words := prose_of(rule.node) or [*filter(None, [rule.introduction])]):
                self._stale.setdefault(str(name_of(rule.node)), (lost[0], words[0].span))

    def _note_stale(self, change: Declaration, name: str, words: list[nodes.Prose | None]) -> None:
        spans = [prose.span for prose in words if prose]
        spans += [row.cells["text"].span for row in self.draft.rows(name) if "text" in row.cells]
        if spans:
            self._stale.setdefault(name, (change.node.span, spans[0]))

    # ---- Extend, set and link

    def _extend(self, change: Declaration, extension: nodes.Extend) -> None:
        draft, name = self.draft, extension.name
        if name.text == "Player" and not draft.named("Player"):
            draft.declarations.append(replace(change, node=nodes.Players(extension.span, None, ())))
        sorts = nodes.Kind | nodes.Players | nodes.Record | nodes.Enum
        old = draft.find(name, sorts, "no kind, table, board, enum or record called")
        if isinstance(old.node, nodes.Enum):
            added = [member.name for member in extension.body if isinstance(member, nodes.Entry)]
            if not added:
                raise error("an enum is extended with rows", extension.span, "write `| name |`, then a row for each")
            draft.swap(old, replace(old, node=replace(old.node, members=(*old.node.members, *added))))
        else:
            draft.edit(name.text, old, lambda node: replace(node, body=_extended(node.body, extension.body)))

    def _set(self, change: nodes.Set) -> None:
        draft, path, value = self.draft, change.path, change.value
        namesakes = [d for d in draft.named(path.name.text) if not isinstance(d.node, nodes.Card)]
        if path.table:
            draft.declarations.append(Declaration(change))
        elif path.part is None:
            if namesakes and not isinstance(other := namesakes[0].node, _Settable):
                is_value = isinstance(other, nodes.Routine) and other.role == "value"
                hint = f"in a variant, write `modify {path}: set to ...`" if is_value else "a variant may `replace` it"
                raise error(f"`{path}` is not a setting", path.span, hint, (other.span, "it is this"))
            old = draft.find(path.name, _Settable, "no setting")
            match old.node:
                case nodes.Setting():
                    draft.swap(old, replace(old, node=replace(old.node, override=value)))
                case nodes.State(field=state):
                    draft.swap(old, replace(old, node=replace(old.node, field=replace(state, default=value))))
        elif namesakes and not draft.rows(path.name.text):
            fields = [part for part in lines_of(namesakes[0].node) if isinstance(part, nodes.Field)]
            is_field = path.part.text in map(name_of, fields)
            # The cells that rows fill in still beat the field's starting value.
            draft.edit_part(path, lambda p: p if is_field and isinstance(p, nodes.Cell) else _with_default(p, change))
        elif len(draft.rows(path.name.text)) > 1 and any(path.part.text in r.cells for r in draft.rows(path.name.text)):
            draft.set_cell(
                path, nodes.Cell(value.span, value.plain if isinstance(value, nodes.Text) else as_typed(value))
            )
        else:
            # The checker knows every thing and column, whether it came from a row, a card or a board.
            draft.declarations.append(Declaration(change))
            if path.part.text == "text":
                self._reworded.add(path.name.text)

    def _link(self, change: Declaration, link: nodes.Link) -> None:
        """The checker adds every link and then takes some away, so the last word on a pair undoes earlier `unlink`s."""
        for end in link.ends if change.variant else ():
            pair = {link.origin.text, end.text}
            self._claim(change, "-".join([*sorted(pair), *filter(None, [_relation(link)])]), end.span, link.word)
            for old in self.draft.all(nodes.Link):
                other = old.node
                assert isinstance(other, nodes.Link)
                if other.span == link.span:
                    break
                if other.word == "unlink" and _relation(other) == _relation(link):
                    ends = tuple(each for each in other.ends if {other.origin.text, each.text} != pair)
                    self.draft.swap(old, replace(old, node=replace(other, ends=ends)))

    # ---- Reword and remove

    def _reword(self, change: Declaration, reword: nodes.Reword) -> None:
        draft, path = self.draft, reword.path
        paragraphs = [line for line in reword.body if isinstance(line, nodes.Prose)]
        if isinstance(path, nodes.Text):
            # It is looked for as it was written, so that a second rewording of it is a clash and not a miss.
            beneath = [d for d in self._written if self._claims.builds_on(change.variant, d.variant)]
            holder, old = find_paragraph(beneath, path)
            rule = name_of(holder.node) or name_of(next((d.node for d in self._below(old)), old))
            if self._claims.stake(Claim((rule or str(old.span), "words", str(old.span)), change.variant, reword.span)):
                self._successors[old] = reword_paragraph(draft, self._successors.get(old, old), paragraphs)
                self._reworded.add(rule)
        elif not self._claim(change, f"{path}.words"):
            return
        elif path.part:
            draft.edit_part(path, lambda old: replace(_as_requirement(old, path), refusal=joined(paragraphs).text))
        else:
            reword_rule(draft, path.name, paragraphs)
            self._reworded.add(path.name.text)

    def _below(self, paragraph: nodes.Prose) -> list[Declaration]:
        return [d for d in self._written if d.introduction is paragraph and d.node is not paragraph]

    def _remove(self, change: Declaration, path: nodes.Path, *, only_card: bool) -> None:
        draft = self.draft
        if path.part and any(name_of(d.node) == path.name.text for d in draft.holders(path.part.text)):
            # `Event.Tailwind` is `Tailwind`, unless another table has a row of that name too.
            path = path if len(draft.rows(path.part.text)) > 1 else nodes.Path(path.span, path.part, None)
        is_ours = self._claim(change, f"{path}.card" if only_card else str(path), path.span, "removed")
        if not is_ours or str(path) in draft.removed:
            return
        if only_card:
            self._remove_logic(path)
            return
        # A variant may remove a thing and declare it anew, which is how a field or a row is replaced.
        authors: set[str | None] = set()

        def spare(node: nodes.Node) -> nodes.Node | None:
            authors.add(author := variant_at(node.span))
            return node if author == change.variant else None

        if path.part:
            self._edit_logic(change, path, spare)
        else:
            self._remove_whole(path.name, spare)
        if authors == {change.variant}:
            raise error(f"`{path}` is this variant's own", path.span, "delete it, and this line too")
        if change.variant not in authors:
            draft.removed[str(path)] = path.span

    def _remove_logic(self, path: nodes.Path) -> None:
        old = self.draft.find(path.name, nodes.Card, "no card")
        card = old.node
        assert isinstance(card, nodes.Card)
        if card.kind:  # The card also declares the thing, which stays.
            kept = replace(old, node=replace(card, body=tuple(prose_of(card))))
            self.draft.declarations.insert(self.draft.declarations.index(old), kept)
        self.draft.drop(old, path.span)

    def _remove_whole(self, name: nodes.Name, spare: PartChange) -> None:
        phases = [name_of(d.node) for d in self.draft.all(nodes.Routine) if getattr(d.node, "role", "") == "phase"]
        if name.text in ("game", "Player", "play" if "play" in phases else "main"):
            raise error(f"no game can do without `{name.text}`", name.span, "a variant may `replace` it")
        tables = [name_of(d.node) for d in self.draft.holders(name.text) if isinstance(d.node, nodes.Kind)]
        if len(tables) > 1:
            hint = f"write {listing(f'{table}.{name.text}' for table in tables)}"
            raise error(f"more than one table has a row `{name.text}`", name.span, hint)
        if not self.draft.remove(name, spare):
            self.undeclared.append(name)


def _words_of_parts(bundle: nodes.Node) -> list[str]:
    """Of the actions that a card or rule grants."""
    return [prose.text.plain for part in parts_of(bundle, nodes.Routine) for prose in prose_of(part)]


def _relation(link: nodes.Link) -> str:
    return link.relation.text if link.relation and link.relation.text != "adjacent" else ""


def _extended(body: nodes.Body, more: nodes.Body) -> nodes.Body:
    """A row that repeats a name, with nothing but new columns, fills those columns in."""
    result = [*body]
    places = {row.name.text: place for place, row in enumerate(body) if isinstance(row, nodes.Entry)}
    for new in more:
        old = result[places[new.name.text]] if isinstance(new, nodes.Entry) and new.name.text in places else None
        if isinstance(old, nodes.Entry) and isinstance(new, nodes.Entry) and _adds_columns(old, new):
            result[places[new.name.text]] = replace(old, cells=old.cells | new.cells)
        else:
            result.append(new)
    return tuple(result)


def _adds_columns(old: nodes.Entry, new: nodes.Entry) -> bool:
    return bool(new.cells) and old.cells.keys().isdisjoint(new.cells)


def _with_default(part: nodes.Node, change: nodes.Set) -> nodes.Node:
    if not isinstance(part, nodes.Field):
        hint = "set a setting, a field's starting value, or a cell as `Row.column`"
        raise error(f"`{change.path}` cannot be set", change.path.span, hint)
    return replace(part, default=change.value)


def _as_requirement(part: nodes.Node, path: nodes.Path) -> nodes.Require:
    if not isinstance(part, nodes.Require):
        raise error(f"`{path}` is not a requirement", path.span, "", (part.span, "it is this"))
    return part


def _with_paragraph(body: nodes.Body, paragraph: nodes.Prose) -> nodes.Body:
    """It follows the paragraphs that open the body."""
    place = next((place for place, line in enumerate(body) if not isinstance(line, nodes.Prose)), len(body))
    return (*body[:place], paragraph, *body[place:])
