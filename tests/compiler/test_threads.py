"""A print parses its layouts in one thread while it compiles examples in another."""

import sys
from concurrent.futures import ThreadPoolExecutor

from rulewright.compiler.diagnostics import Source, Span
from rulewright.compiler.syntax.parser import parse_declarations

TEXT = "procedure walk:\n    if yes:\n        let way = [(1 + 2),\n            (3 * (4 + 5))]\n" * 50


def test_threads_can_parse_at_the_same_time():
    origin, usual = Span(Source("a.rules", TEXT, "a.rules")), sys.getswitchinterval()
    sys.setswitchinterval(0.00001)
    try:
        with ThreadPoolExecutor(4) as pool:
            assert [*map(len, pool.map(parse_declarations, [TEXT] * 8, [origin] * 8))] == [50] * 8
    finally:
        sys.setswitchinterval(usual)
