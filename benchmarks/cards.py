"""`rulewright print` on a spreadsheet of 2,000 different cards, against one of 200."""

import csv
import resource
import sys
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from measure import command_seconds, report, side_by_side

RULEWRIGHT = Path(sys.executable).with_name("rulewright")
WORDS = ["draw", "discard", "a", "card", "gain", "two", "[coin]", "each", "opponent", "ship", "of", "your", "choice"]


def write_sheet(path: Path, cards: int) -> Path:
    """No two cards are alike, and the longer texts have to shrink."""
    random = Random(cards)
    with path.open("w", newline="", encoding="utf-8") as file:
        sheet = csv.writer(file)
        sheet.writerow(["name", "cost", "type", "text"])
        for number in range(cards):
            text = " ".join(random.choices(WORDS, k=random.randint(5, 90)))
            sheet.writerow([f"Card {number}", random.randint(0, 9), random.choice(["Ship", "Crew", "Event"]), text])
    return path


def main() -> None:
    with TemporaryDirectory() as scratch:
        sheets = [write_sheet(Path(scratch, f"{cards}.csv"), cards) for cards in (2000, 200)]
        prints = [partial(command_seconds, RULEWRIGHT, "print", sheet, "-o", sheet.with_suffix("")) for sheet in sheets]
        many, few = side_by_side(*prints, rounds=3)
    report("2,000 cards, against 200", many / few, at_most=12, detail=f"{many:.1f} s and {few:.1f} s")
    # Linux counts kilobytes, and macOS bytes.
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    report("Most memory for 2,000 cards", peak / 1e9, at_most=1, unit=" GB")


if __name__ == "__main__":
    main()
