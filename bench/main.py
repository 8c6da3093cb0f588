"""Prints each benchmark beside its baseline and its target, as Markdown tables."""

import argparse
import tempfile
from pathlib import Path

import agreement
import batches
import contest
import mate
import page
import problems
import routes
from measure import Setup

SUITES = {
    "contest": contest.run,
    "mate": mate.run,
    "problems": problems.run,
    "batches": batches.run,
    "routes": routes.run,
    "page": page.run,
    "agreement": agreement.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"of {', '.join(SUITES)}")
    parser.add_argument("--data", type=Path, help="public collections; see docs/performance.md")
    parser.add_argument("--popeye", type=Path, help="the Popeye program")
    parser.add_argument("--matefish", type=Path, help="the Matefish program")
    args = parser.parse_args()
    if unknown := set(args.suites) - set(SUITES):
        parser.error(f"unknown suite {unknown.pop()}")
    for name in args.suites or SUITES:
        print(f"\n## {name}\n\n| Work | Mansuba | Baseline | Ratio | Target |\n" + "|---" * 5 + "|")
        with tempfile.TemporaryDirectory() as scratch:
            SUITES[name](Setup(Path(scratch), args.data, args.popeye, args.matefish))


if __name__ == "__main__":
    main()
