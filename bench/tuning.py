"""Fits the searches' weights on the training half, and writes them into the source."""

import math
import random
import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from halves import composed_problems, mates_in
from measure import BIN, ROOT, Setup, row

DEFENCES = ROOT / "src/mate/defence_weights.hpp"
ATTACKS = ROOT / "src/mate/attack_weights.hpp"
SELECTIVE = ROOT / "src/mate/selective_weights.hpp"
SELF = ROOT / "src/self/defence_order.hpp"

Weights = dict[tuple[str, int], float]


def weights_in(header: Path) -> Weights:
    return {
        (name, column): int(value)
        for name, values in re.findall(r'"(\w+)",\s+\{([^}]*)', header.read_text())
        for column, value in enumerate(values.split(","))
    }


def write_weights(header: Path, new: Weights) -> None:
    def rewritten(match: re.Match[str]) -> str:
        old = match[3].split(",")
        values = (new.get((match[2], column), int(value)) for column, value in enumerate(old))
        return match[1] + ", ".join(str(round(value)) for value in values)

    header.write_text(re.sub(r'("(\w+)",\s+\{)([^}]*)', rewritten, header.read_text()))


def build(target: str) -> Path:
    command = ["cmake", "--build", str(ROOT / "build"), "--target", target]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return BIN / target


def long_mates(setup: Setup, test: bool) -> list[str]:
    assert setup.matetrack
    mates = [mate for mate in mates_in(setup.matetrack, test) if mate.moves >= 6]
    return [f"{mate.fen} {mate.moves} {' '.join(mate.line)}" for mate in mates]


def selfmates(setup: Setup, test: bool) -> list[str]:
    return [f"{text.split()[0]} w - - 5" for text in composed_problems(setup, "s#", 4, test)]


def regress(setup: Setup, model: str, header: Path, training: list[str], test: list[str]) -> None:
    """A trait whose weights all come out as 0 has not earned its place, and should be deleted."""
    files = setup.file("training", "\n".join(training)), setup.file("test", "\n".join(test))
    done = subprocess.run(
        [build("tune"), model, *files], check=True, capture_output=True, text=True
    )
    rows = [line.split() for line in done.stdout.splitlines()]
    write_weights(
        header,
        {
            (name, int(first) + index): int(value)
            for name, first, *values in rows
            for index, value in enumerate(values)
        },
    )
    dropped = [name for name, _, *values in rows if not any(map(int, values))]
    row(model, done.stderr.strip(), f"dropped: {', '.join(dropped) or 'none'}")


class Trials:
    """Times searches under changed weights, in a process of its own."""

    MOST_NODES = 1_500_000

    def __init__(self, kind: str) -> None:
        self.kind = kind
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([BIN / "tune-trial"], stdin=pipe, stdout=pipe, text=True)

    def cost(self, puzzle: str, changes: Weights) -> float:
        """The logarithm of the time. A failure counts double, and all under 10 ms are alike."""
        assert self.process.stdin and self.process.stdout
        words = [f"{name} {column} {round(change)}" for (name, column), change in changes.items()]
        print(
            self.kind,
            self.MOST_NODES,
            *puzzle.split()[:5],
            *words,
            file=self.process.stdin,
            flush=True,
        )
        microseconds, is_done = map(int, self.process.stdout.readline().split())
        return math.log(microseconds * (2 - is_done) + 10_000)


def perturb(kind: str, header: Path, weights: Weights, puzzles: list[str], seconds: float) -> None:
    """SPSA: all weights are nudged at random, and move towards the quicker of two tries."""
    build("tune-trial")
    steps = {key: max(abs(value) / 4, 3) for key, value in weights.items()}
    changes = dict.fromkeys(weights, 0.0)
    start = time.monotonic()

    def work(seed: int) -> None:
        rng, trials = random.Random(seed), Trials(kind)
        while (done := (time.monotonic() - start) / seconds) < 1:
            puzzle = rng.choice(puzzles)
            nudges = {key: rng.choice((-step, step)) for key, step in steps.items()}
            up, down = (
                trials.cost(puzzle, {key: changes[key] + sign * nudges[key] for key in changes})
                for sign in (1, -1)
            )
            for key, nudge in nudges.items():
                changes[key] -= 0.03 * (1 - 0.7 * done) * max(-1.5, min(up - down, 1.5)) * nudge
        trials.process.communicate()

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(work, (0, 1)))
    write_weights(header, {key: weights[key] + changes[key] for key in weights})
    row(f"{kind}, by SPSA", f"{len(weights)} weights")


def run(setup: Setup) -> None:
    if not setup.matetrack or not setup.data:
        row("Needs `--matetrack` and `--data`", "")
        return
    training, test = long_mates(setup, False), long_mates(setup, True)
    regress(setup, "mate-glance", DEFENCES, training[:500], test[:500])
    regress(setup, "mate-check", DEFENCES, training[:500], test[:500])
    regress(setup, "mate-defence", DEFENCES, training, test[:800])
    regress(setup, "attack", ATTACKS, training, test[:400])
    perturb("first", SELECTIVE, weights_in(SELECTIVE), training, 300)
    training, test = selfmates(setup, False), selfmates(setup, True)
    for model in "self-near", "self-far":
        regress(setup, model, SELF, training, test)
    forced = {key: value for key, value in weights_in(SELF).items() if "forced" in key[0]}
    perturb("self", SELF, forced, training, 60)
