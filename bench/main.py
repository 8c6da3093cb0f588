"""Prints each benchmark beside its baseline and its target, as Markdown tables."""

import argparse
import tempfile
from pathlib import Path

import contest
from measure import Setup

SUITES = {"contest": contest.run}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("suites", nargs="*", metavar="SUITE", help=f"of {', '.join(SUITES)}")
    args = parser.parse_args()
    if unknown := set(args.suites) - set(SUITES):
        parser.error(f"unknown suite {unknown.pop()}")
    for name in args.suites or SUITES:
        print(f"\n## {name}\n\n| Work | Mansuba | Baseline | Ratio | Target |\n" + "|---" * 5 + "|")
        with tempfile.TemporaryDirectory() as scratch:
            SUITES[name](Setup(Path(scratch)))


if __name__ == "__main__":
    main()
