"""The processor that a native engine is built for."""

from __future__ import annotations

import platform
from functools import cache
from pathlib import Path

# Linux's name for each set of x86 instructions that the engine gains from, and the flag that allows it.
_EXTENSIONS = {"avx2": "-mavx2", "bmi1": "-mbmi", "bmi2": "-mbmi2", "popcnt": "-mpopcnt"}
# Only arithmetic on long rows of numbers gains from these.
_WIDEST = {"avx512bw": "-mavx512bw", "avx512vl": "-mavx512vl", "avx512f": "-mprefer-vector-width=512"}
_CPUINFO = Path("/proc/cpuinfo")
_FEATURE_LINES = ("flags", "Features", "isa")  # on x86, ARM and RISC-V


def flags() -> list[str]:
    """For the C compiler. Without them it uses what every processor of the architecture has, such as SSE2 or NEON."""
    return [flag for feature, flag in _EXTENSIONS.items() if feature in _features()]


def widest_flags() -> list[str]:
    return [*flags(), *(flag for feature, flag in _WIDEST.items() if feature in _features())]


def identity() -> str:
    """The same only where the same code runs, since a cache may be shared and a compiler may tune to its machine.

    Where the system does not list the processor's features, a build is for this machine alone.
    """
    return " ".join(sorted(_features())) or f"{platform.node()} {platform.processor()}"


@cache
def _features() -> frozenset[str]:
    try:
        with _CPUINFO.open(encoding="ascii", errors="replace") as lines:
            for line in lines:
                name, _, features = line.partition(":")
                if name.strip() in _FEATURE_LINES:
                    return frozenset(features.split())
    except OSError:
        pass
    return frozenset()
