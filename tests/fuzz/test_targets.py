"""Any input gives a result or a message. `--effort` lengthens the search."""

import re

import pytest
from fuzz.printing import LAYOUT, PRINTING, layout
from fuzz.targets import TARGETS
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

AWKWARD = [*'\0\t\r\n"\\{}[]()|,;:#<>&-“\ufeff\u0301²٣', "\\ud800", "9" * 25, "-1", "none", "null", "1e999"]


@st.composite
def damaged(draw: st.DrawFn, samples: list[bytes]) -> bytes:
    data = draw(st.sampled_from(samples))
    random = draw(st.randoms(use_true_random=True))  # Hypothesis's own numbers crowd at the start of a file.
    for _ in range(draw(st.integers(1, 3))):
        start, other = random.randrange(len(data) + 1), random.randrange(len(data) + 1)
        awkward = st.sampled_from(AWKWARD).map(str.encode)
        patch = draw(awkward | st.binary(max_size=2) | st.just(data[other : other + random.randrange(12)]))
        data = data[:start] + patch + data[start + random.choice([0, 0, 1, 8]) :]
    return data


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.slow] * (name in PRINTING)) for name in TARGETS]
)
def test_damaged_input_gives_a_result_or_a_message(name: str, effort: int) -> None:
    target, samples = TARGETS[name]
    assert all(map(target, samples()))
    accepted = []

    @settings(
        max_examples=40 * effort, derandomize=True, database=None, deadline=None, suppress_health_check=[*HealthCheck]
    )
    @given(damaged(samples()))
    def check(data: bytes) -> None:
        accepted.append(target(data))

    check()
    assert not all(accepted)


@pytest.mark.slow
@pytest.mark.parametrize("extreme", [b"0", b"190"])
def test_each_number_of_a_layout_may_be_extreme(extreme: bytes) -> None:
    numbers = re.finditer(rb"(?<=: )[\d.]+", LAYOUT)
    accepted = [layout(LAYOUT[: number.start()] + extreme + LAYOUT[number.end() :]) for number in numbers]
    assert any(accepted) and not all(accepted)
