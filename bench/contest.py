"""The judge programs against the reference solutions."""

import random
from pathlib import Path

from measure import BIN, ROOT, Setup, duration, output, peak_megabytes, row, side_by_side, speed_row

DATA = ROOT / "tests/data/contest"


def random_grid(size: int, royals: int = 0) -> str:
    """Uniform letters, with a king and a queen in opposite corners or `royals` of each anywhere."""
    rng = random.Random(size)
    cells = bytearray(rng.randbytes(size * size).translate(b"PCNT" * 64))
    places = rng.sample(range(len(cells)), 2 * royals) or [0, -1]
    for index, place in enumerate(places):
        cells[place] = b"KQ"[index % 2]
    rows = (cells[start : start + size].decode() for start in range(0, len(cells), size))
    return f"2\n{size}\n" + "\n".join(rows) + "\n"


def snake_grid(size: int) -> str:
    wall = "T" * (size - 1)
    rows = [("P" * size, wall + "P", "P" * size, "P" + wall)[index % 4] for index in range(size)]
    return f"2\n{size}\nK" + "\n".join(rows)[1:-size] + "Q" + wall + "\n"


def against_reference(work: str, problem: str, path: Path, runs: int) -> None:
    commands: list[list[object]] = [[BIN / problem, "-"], [BIN / f"{problem}-reference"]]
    if len({output(command, path.read_text()) for command in commands}) != 1:
        raise RuntimeError(f"{work}: the answers differ")
    ours, theirs = side_by_side(commands, path, runs)
    speed_row(f"`{problem}`, {work}", ours, "reference", theirs)


def run(setup: Setup) -> None:
    programs: list[list[object]] = [[BIN / "petrick", "-"], [BIN / "empty-program"]]
    ours, empty = side_by_side(programs, DATA / "petrick/25.in", 1000)
    baseline = f"empty static program {duration(empty)}"
    row("`petrick`, 16 men", duration(ours), baseline, f"{ours / empty:.2f}x as long")

    for name, text in ("random", random_grid(100)), ("snake", snake_grid(100)):
        against_reference(f"100 x 100, {name}", "jocdesah", setup.file(name, text), 300)
    for name, text in (
        ("random, corner to corner", random_grid(3000)),
        ("random, 3 kings and 3 queens", random_grid(3000, 3)),
        ("snake", snake_grid(3000)),
    ):
        path = setup.file("grid", text)
        against_reference(f"3,000 x 3,000, {name}", "jocdesah", path, 7)
        per_cell = peak_megabytes([BIN / "jocdesah", path]) * 2**20 / 3000**2
        row(f"`jocdesah`, 3,000 x 3,000, {name}: peak memory", f"{per_cell:.2f} bytes a cell")

    for name in "open.in", "cluttered.in":
        against_reference(name, "traveling-queen", DATA / "traveling-queen" / name, 21)
    command = [BIN / "mansuba", "tour", DATA / "traveling-queen/open.in", "--json", "--jobs", 1]
    ours, portable = side_by_side([command, [*command, "--portable"]], None, 15)
    speed_row("`mansuba tour`, open.in", ours, "without AVX2", portable)
    slowest = setup.file("slowest", output([BIN / "slowest-board"]))
    against_reference("slowest board found", "traveling-queen", slowest, 50)
    row(
        "`traveling-queen`, slowest board found: peak memory",
        f"{peak_megabytes([BIN / 'traveling-queen', slowest]):.1f} MB",
    )
