"""Chooses the combinations of values to try. A combination is a place in each range.

If there are few, all are tried. Otherwise Optuna's Parzen estimator explores for half of the tries. The rest go where
straight lines through the nearest results say that every aim is met, which finds an exact answer far sooner.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from math import hypot, inf, log1p, prod

from ...extras import require
from .aims import Reading, loss_of

Places = tuple[int, ...]
# The readings of each combination that has been tried. None means that the game does not work with it.
Tried = Mapping[Places, Sequence[Reading] | None]

_MOST_ASKED = 20  # for each try. The estimator often suggests what it has already been told.
_FAR = 0.3  # of a whole range
_MOST_FOR_DIAGONALS = 5  # ranges


def check_installed(sizes: Sequence[int], most: int) -> None:
    if prod(sizes) > most:
        require("lab")


def candidates(sizes: Sequence[int], most: int, seed: int, tried: Tried) -> Iterator[Places]:
    """The caller adds each to `tried` before asking for the next. What is in there at first is not tried again."""
    if prod(sizes) <= most:
        yield from (places for places in product(*map(range, sizes)) if places not in tried)
        return
    for places in _explored(sizes, most, seed, tried):
        yield places
        if len(tried) >= most or (2 * len(tried) >= most and sum(map(bool, tried.values())) > len(sizes)):
            break
    ends = list[Places]()
    while len(tried) < most and (start := _fresh_start(sizes, tried, ends)):
        ends.append((yield from _closing_in(sizes, most, tried, start)))
        if _loss(tried, ends[-1]) <= 1:
            return


def _loss(tried: Tried, places: Places) -> float:
    return loss_of(readings) if (readings := tried[places]) else inf


def _apart(sizes: Sequence[int], one: Places, other: Places) -> float:
    return hypot(*((own - theirs) / size for own, theirs, size in zip(one, other, sizes, strict=True)))


def _fresh_start(sizes: Sequence[int], tried: Tried, ends: Sequence[Places]) -> Places | None:
    """The best combination that is far from where closing in has already come to nothing."""
    far = [own for own in tried if tried[own] and all(_apart(sizes, own, end) > _FAR for end in ends)]
    return min(far, key=partial(_loss, tried), default=None)


def _closing_in(sizes: Sequence[int], most: int, tried: Tried, best: Places) -> Generator[Places, None, Places]:
    """Gives the best that it reached. After each try that is no better, it trusts the lines for half as far."""
    failures = 0
    while (
        len(tried) < most
        and failures <= 2 * len(sizes) + 1
        and (places := _predicted(sizes, tried, best, 0.5**failures))
    ):
        yield places
        best, failures = (places, 0) if _loss(tried, places) < _loss(tried, best) else (best, failures + 1)
    return best


def _explored(sizes: Sequence[int], most: int, seed: int, tried: Tried) -> Iterator[Places]:
    import optuna

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    sampler = optuna.samplers.TPESampler(seed=seed % 2**32, n_startup_trials=max(most // 4, len(sizes) + 2))
    study = optuna.create_study(sampler=sampler)
    for known in tried:
        study.enqueue_trial({str(name): place for name, place in enumerate(known)})
    for _ in range(_MOST_ASKED * most):
        trial = study.ask()
        places = tuple(trial.suggest_int(str(name), 0, size - 1) for name, size in enumerate(sizes))
        if places not in tried:
            yield places
        study.tell(trial, log1p(_loss(tried, places)))


def _predicted(sizes: Sequence[int], tried: Tried, best: Places, trust: float) -> Places | None:
    """The untried combination that promises most, near the best or on the way to where the lines meet the aims."""
    import numpy as np

    sound = {places: readings for places, readings in tried.items() if readings}
    scale, nearest = np.array(sizes), sorted(sound, key=partial(_apart, sizes, best))[: 2 * len(sizes) + 2]
    misses = [{(own.aim, own.name): own.miss for own in sound[places]} for places in nearest]
    names = [name for name in misses[0] if all(name in own for own in misses)]
    offsets = (np.array(nearest) - best) / scale
    table = np.array([[own[name] for name in names] for own in misses])
    weights = 1 / np.linalg.norm(offsets[1:], axis=1, keepdims=True) ** 2  # The lines bend, so the nearest count most.
    slopes = np.linalg.lstsq(offsets[1:] * weights, (table[1:] - table[0]) * weights, rcond=None)[0]
    step = np.linalg.lstsq(slopes.T, -table[0], rcond=None)[0]
    aimed = tuple(map(int, np.clip(np.rint(best + trust * step * scale), 0, scale - 1)))

    def promise(places: Places) -> float:
        return float(np.linalg.norm(table[0] + (np.array(places) - best) / scale @ slopes))

    untried = [places for centre in (aimed, best) for places in _around(centre, sizes) if places not in tried]
    return min(untried, key=promise, default=None)


def _around(centre: Places, sizes: Sequence[int]) -> Iterator[Places]:
    count = len(sizes)
    straight = [tuple(sign * (own == axis) for own in range(count)) for axis in range(count) for sign in (0, 1, -1)]
    for steps in product((0, 1, -1), repeat=count) if count <= _MOST_FOR_DIAGONALS else straight:
        places = tuple(place + step for place, step in zip(centre, steps, strict=True))
        if all(0 <= place < size for place, size in zip(places, sizes, strict=True)):
            yield places
