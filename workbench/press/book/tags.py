"""Finds the tags that could not do what they say, without playing or printing anything."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from ...compiler.diagnostics import Report, did_you_mean, error
from ...compiler.manual import Article, Paragraph
from ...compiler.model import Model
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import lines_of
from .forms import blank_rows

_FOR_EXAMPLES = ("shade", "arrow", "show", "under")


def check_tags(model: Model) -> None:
    """Raises CompileError. Whether a diagram's names are on the board is known only once its example is played."""
    report = Report()
    places = {name for article in model.manual for name in (article.name, article.section)}
    # A variant may remove the rule that an example of the game's own asks to follow.
    is_varied = any(article.variant for article in model.manual)
    for article in model.manual:
        with report.recovering():
            _check_blocks(article)
        for paragraph in _paragraphs(article):
            with report.recovering():
                _check(paragraph, article)
                if article.variant or not is_varied:
                    _check_place(paragraph, places)
    report.stop_on_errors()


def _paragraphs(article: Article) -> Iterator[Paragraph]:
    for part in (article, *article.parts):
        yield from part.paragraphs


def _check(paragraph: Paragraph, article: Article) -> None:
    def refuse(keys: Collection[str], complaint: str, hint: str) -> None:
        for key in filter(paragraph.given, keys):
            raise error(f"the tag `{key}` {complaint}", paragraph.span, hint)

    if article.sort in ("example", "card"):
        refuse(("figure", "form"), "cannot stand in an example or on a card", "move this paragraph among the rules")
    if article.sort != "example":
        refuse(_FOR_EXAMPLES, "works only in an example", "only an example has a position to draw")
    elif "diagram" not in paragraph.tags:
        refuse(("shade", "arrow"), "needs a diagram", "add the tag `diagram`")
        if not {"printed", "question"} & {*paragraph.tags}:
            refuse(_FOR_EXAMPLES, "needs something to print", "add the tag `diagram` or `printed`")
    if not paragraph.given("form"):
        refuse(["rows"], "works only on a form", "add a tag such as `form: Contract`")
    for key in ("form", *_FOR_EXAMPLES):
        if "" in paragraph.given(key):
            raise error(f"the tag `{key}` needs a name after its colon", paragraph.span)
    blank_rows(paragraph)


def _check_place(paragraph: Paragraph, places: Collection[str]) -> None:
    for name in paragraph.given("under"):
        if name not in places:
            hint = did_you_mean(name, places, "name an action, phase, rule or table, or the title of a section")
            raise error(f"there is no `{name}` to print this under", paragraph.span, hint)


def _check_blocks(article: Article) -> None:
    if isinstance(example := article.node, nodes.Example):
        for line in lines_of(example):
            if isinstance(line, nodes.Prose) and "diagram" in line.tags and line not in example.body:
                raise error("a diagram cannot stand inside a loop or an `if`", line.span, "put it after the block")
