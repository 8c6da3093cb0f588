"""Runs programs and measures them."""

import os
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BIN = ROOT / "build/bin"
MANSUBA = BIN / "mansuba"

Command = Sequence[object]


@dataclass
class Setup:
    scratch: Path
    data: Path | None
    popeye: Path | None
    matefish: Path | None
    huntsman: Path | None
    baseline: Path | None
    matetrack: Path | None
    yacpdb: Path | None

    def file(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.write_text(text)
        return path


@dataclass
class Times:
    processor: float
    wall: float
    status: int


def require_answer(program: str, status: int) -> None:
    """A crash or a refusal is quick and small, and must not pass for a figure."""
    if status not in (0, 1, 3):
        raise RuntimeError(f"{program} ended with status {status}")


def timed(command: Command, stdin: Path | None = None, stdout: Path | None = None) -> Times:
    words = [str(word) for word in command]
    with open(stdin or os.devnull, "rb") as source, open(stdout or os.devnull, "wb") as sink:
        streams = [
            (os.POSIX_SPAWN_DUP2, source.fileno(), 0),
            (os.POSIX_SPAWN_DUP2, sink.fileno(), 1),
        ]
        quiet = (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)
        start = time.perf_counter()
        child = os.posix_spawnp(words[0], words, os.environ, file_actions=[*streams, quiet])
        _, status, usage = os.wait4(child, 0)
    if os.WIFSIGNALED(status) or Path(words[0]).parent == BIN:
        require_answer(words[0], os.waitstatus_to_exitcode(status))
    return Times(usage.ru_utime + usage.ru_stime, time.perf_counter() - start, status)


def side_by_side(commands: Sequence[Command], stdin: Path | None, runs: int) -> list[float]:
    """Median processor times. The commands take turns, so noise falls on all alike."""
    rounds = [[timed(command, stdin).processor for command in commands] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds)]


def wall_times(commands: Sequence[Command], runs: int) -> list[float]:
    """The same for wall time, which is what more threads save."""
    rounds = [[timed(command).wall for command in commands] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds)]


def output(command: Command, stdin: str = "") -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, input=stdin, capture_output=True, text=True).stdout


def peak_megabytes(command: Command) -> float:
    words = ["/usr/bin/time", "-f", "%M", *map(str, command)]
    done = subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    require_answer(words[3], done.returncode)
    return int(done.stderr.split()[-1]) / 1024


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def row(work: str, ours: str, baseline: str = "", ratio: str = "") -> None:
    print(f"| {work} | {ours} | {baseline} | {ratio} |", flush=True)


def speed_row(work: str, ours: float, baseline: str, theirs: float) -> None:
    row(work, duration(ours), f"{baseline} {duration(theirs)}", f"{theirs / ours:.1f}x")
