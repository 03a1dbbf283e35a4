"""Bold and italics in prose."""

import pytest

from rulewright.compiler.markup import stretches, unmarked


def tagged(words):
    return "".join(
        f"<{style}>{each.text}</>" if (style := "b" * each.strong + "i" * each.italic) else each.text
        for each in stretches(words)
    )


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Pay **before** you *look*.", "Pay <b>before</> you <i>look</>."),
        ("***both***", "<bi>both</>"),
        ("**a *b* c**", "<b>a </><bi>b</><b> c</>"),
        ("**a***b*", "<b>a</><i>b</>"),
        ("un**fit**ted", "un<b>fit</>ted"),
        ("**Fire:**roll", "<b>Fire:</>roll"),
        ("**攻撃**する", "<b>攻撃</>する"),
        ("*lone and *paired*", "*lone and <i>paired</>"),
        ("***half**", "<b>*half</>"),
    ],
)
def test_marks_become_styles(words, expected):
    assert tagged(words) == expected


@pytest.mark.parametrize(
    "words", ["", "*", "2 * 3 * 4", "2*3*4", "**open", "shut**", "** a **", "****", "**a*", "cost*, then gain*."]
)
def test_stars_with_no_partner_stay(words):
    assert tagged(words) == unmarked(words) == words
