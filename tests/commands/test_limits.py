"""Each stated limit, at it and just past it, with a cap on memory and processor time."""

import random
import resource
import unittest

from support import EXAMPLES, SANITIZED, Case, mansuba, peak_megabytes, records

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - -"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"


def capped(megabytes, *args, stdin=""):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))

    return mansuba(*args, stdin=stdin, preexec_fn=cap)


def corridor(columns, rows):
    return "K" + (("P" * columns + "\n") * rows)[1:-2] + "Q"


@unittest.skipIf(SANITIZED, "sanitizers need a vast address space")
class Limits(Case):
    def test_at_each_limit_and_past_it(self):
        def board(side):
            return f"{side}/" * (side - 1) + f"R{side - 1}"

        def targets(count):
            return ",".join(f"{'bcd'[index // 26]}{index % 26 + 1}" for index in range(count))

        cases = {
            "mate length": (250, lambda n: (["mate", MORPHY, "--max", n], "")),
            "line": (1 << 20, lambda n: (["mate", "-"], MORPHY.ljust(n))),
            "columns": (10_000, lambda n: (["walk", "-"], corridor(n, 2))),
            "rows": (10_000, lambda n: (["walk", "-"], corridor(2, n))),
            "toll": (10**12, lambda n: (["walk", "-", "--toll", f"P={n}"], "KPQ")),
            "board": (26, lambda n: (["tour", board(n), "--targets", "c3"], "")),
            "targets": (
                64,
                lambda n: (
                    ["tour", board(26), "--rules", "land", "--targets", targets(n)],
                    "",
                ),
            ),
            "nesting": (1000, lambda n: (["scan", "-"], "1. e4" + "(" * n + ")" * n)),
            "plies": (
                20_000,
                lambda n: (
                    ["scan", "-", "--max", 1],
                    "\n".join(("Nf3 Nf6 Ng1 Ng8 " * 5001).split()[:n]),
                ),
            ),
            "game": (4 << 20, lambda n: (["scan", "-"], "e4" + "\n" * (n - 3) + "*")),
        }
        for name, (limit, make) in cases.items():
            for size, status in (limit, 0), (limit + 1, 2):
                args, text = make(size)
                with self.subTest(f"{name} {size}"):
                    self.assertEqual(capped(400, *args, stdin=text).returncode, status)

    def test_the_largest_grid(self):
        path = self.file("grid", corridor(10_000, 10_000))
        self.assertEqual(records(capped(400, "walk", path, "--json"))[0]["moves"], 19_998)
        self.assert_fields(
            records(mansuba("walk", path, "--json", "--memory", 32))[0],
            stopped_by="memory",
        )
        done = capped(60, "walk", path)
        self.assertEqual((done.returncode, done.stderr), (3, "mansuba: out of memory\n"))

    def test_endless_input_and_huge_counts_are_refused(self):
        for command in "mate", "scan", "walk", "tour":
            self.assert_refused(capped(200, command, "/dev/zero"), "/dev/zero:1: ")
        self.assert_refused(capped(200, "tour", "-", stdin="1000001\n"), "from 0 to 1000000")
        self.assert_refused(capped(200, "tour", "-", stdin="1000000\n"), "the file ends")

    def test_a_refused_allocation_is_never_a_crash(self):
        rng = random.Random(1)
        grid = "\n".join("".join(rng.choices("ABCDEFGHIJLMNOPRSTUV", k=1500)) for _ in range(1500))
        stars = "8/8/8/8/8/8/8/1N1NK1N1 rules stars; "
        stars += "targets a8 c7 e8 h7 g5 d5 b6 f3 h1 h3 e4 f6 b4 a1 h8;"
        for args, text in (
            (["mate", START, "--max", 30], ""),
            (["mate", START, "--max", 30, "--first"], ""),
            (["mate", "-"], (EXAMPLES / "mates.epd").read_text() * 50),
            (["tour", stars], ""),
            (["walk", "-", "--toll", "A=1", "--default-toll", 1], f"K{grid[1:-1]}Q"),
        ):
            for megabytes in 20, 30, 60:
                done = capped(megabytes, *args, "--time", 0.5, "--jobs", 4, "--json", stdin=text)
                wanted = (1, 3) if args[1] == "-" and args[0] == "mate" else (3,)
                self.assertIn(done.returncode, wanted, (args, megabytes, done.stderr))

    def test_a_long_walk_is_written_within_the_memory_limit(self):
        rows = [
            ("." * 2000, "#" * 1999 + ".", "." * 2000, "." + "#" * 1999)[row % 4]
            for row in range(2001)
        ]
        path = self.file("snake", "K" + "\n".join(rows)[1:-1] + "Q")
        self.assertLess(peak_megabytes("walk", path, "--json", "--memory", "20", "--jobs", "1"), 22)
