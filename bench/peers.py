"""Drives other chess programs. None is part of this project; their paths are given to bench/run."""

import contextlib
import re
import subprocess
import threading
import time
from pathlib import Path
from typing import Any

MATEFISH_OPTIONS = {"ProofNumberSearch": "true"}


def popeye_commands(fen: str, stipulation: str, options: str = "") -> str:
    """Popeye's commands for a position in which the side to move starts."""
    placement, turn, rights, passed = fen.split()[:4]
    barred = [rook for right, rook in zip("KQkq", ("h1", "a1", "h8", "a8")) if right not in rights]
    if barred:
        options += " NoCastling " + "".join(barred)
    if passed != "-":
        ranks = "765" if passed[1] == "6" else "234"
        options += " EnPassant " + "".join(passed[0] + rank for rank in ranks)
    if (turn == "b") != ("h" in stipulation and not stipulation.endswith(".5")):
        options += " HalfDuplex"
    return (
        f"Option NoBoard {options}\nStipulation {stipulation}\n"
        f"Forsyth {placement.replace('N', 'S').replace('n', 's')}\n"
    )


def popeye_listed_problem(case: dict[str, Any], options: str) -> str:
    """The same for a line of problems.jsonl."""
    return (
        f"Option NoBoard {options} {'Duplex' * case['duplex']}\nStipulation {case['stip']}\n"
        f"Forsyth {case['board'].replace('N', 'S').replace('n', 's')}\n"
        + "".join(f"Twin {twin}\n" for twin in case["twins"])
    )


def popeye_problem(fen: str, moves: int) -> str:
    return f"BeginProblem\n{popeye_commands(fen, f'#{moves}')}EndProblem\n"


class UciEngine:
    """Asked for one mate after another. Starting it and clearing its tables are not timed."""

    def __init__(self, program: Path, options: dict[str, str]) -> None:
        self.program, self.options = program, options
        self.start()

    def start(self) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [self.program], stdin=pipe, stdout=pipe, text=True, bufsize=1
        )
        for name, value in self.options.items():
            self.send(f"setoption name {name} value {value}")

    def close(self) -> None:
        self.process.kill()
        with contextlib.suppress(BrokenPipeError):
            self.process.communicate()

    def send(self, command: str) -> None:
        assert self.process.stdin
        with contextlib.suppress(BrokenPipeError):
            self.process.stdin.write(command + "\n")

    def seconds_to_mate(self, fen: str, moves: int, limit: float) -> float | None:
        """Until it reports a mate within `moves`, which is negative for a side that is mated."""
        assert self.process.stdout
        self.send(f"ucinewgame\nposition fen {fen} 0 1\nisready")
        while self.process.stdout.readline().strip() not in ("readyok", ""):
            pass
        timers = threading.Timer(limit, self.send, ["stop"]), threading.Timer(
            limit + 5, self.process.kill
        )
        for timer in timers:
            timer.start()
        start = time.perf_counter()
        self.send(f"go mate {abs(moves)}")
        seconds, line = None, ""
        for line in self.process.stdout:
            score = re.search(r"score mate (-?\d+)", line)
            if score and 0 < int(score[1]) / moves <= 1 and "bound" not in line and seconds is None:
                seconds = time.perf_counter() - start
                self.send("stop")
            if line.startswith("bestmove"):
                break
        for timer in timers:
            timer.cancel()
        if not line.startswith("bestmove"):
            self.close()
            self.start()
        return seconds if seconds is not None and seconds <= limit else None
