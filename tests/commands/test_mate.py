"""mansuba mate and mansuba perft on single positions."""

import json
import signal
import subprocess
import unittest

from support import BIN, DATA, SANITIZED, Case, answer, mansuba, on_terminal, peak_megabytes

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - -"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


class Mate(Case):
    def test_positions_that_other_programs_got_wrong(self):
        self.assert_cases(DATA / "mate-cases.jsonl")

    def test_claims_and_exit_status(self):
        for operations, flags, claim, status in (
            ("dm 2; bm Ra6;", [], "confirmed", 0),
            ("bm #2", [], "confirmed", 0),
            ("dm 3;", [], "shorter", 1),
            ("dm 1;", [], "refuted", 1),
            ("dm 1;", ["--max", "3", "--first"], "refuted", 1),
            ("dm 2; bm Ra5;", [], "wrong_key", 1),
            ("bm Ra5;", [], "wrong_key", 1),
            ("par 3;", [], "shorter", 1),
            ("dm 2;", ["--max", "1"], "unchecked", 3),
        ):
            done = mansuba("mate", f"{MORPHY} {operations}", "--json", *flags)
            self.assertEqual(
                (json.loads(done.stdout).get("claim"), done.returncode), (claim, status)
            )

    def test_tree_and_tries(self):
        text = mansuba("mate", MORPHY, "--tree").stdout
        self.assertIn("1.Ra6! zugzwang\n    1...bxa6  2.b7#\n    1...Bc7, Bd6, Be5", text)
        tree = answer("mate", MORPHY, "--tree")["tree"]
        mate = {"move": "b6b7", "defences": []}
        self.assertEqual(tree["defences"][0], {"move": "b7a6", "answer": mate})
        record = answer("mate", MORPHY, "--tries", "--max", "1")
        self.assertIn({"move": "a1a7", "refutation": "b8a7"}, record["tries"])

    def test_the_tree_has_every_dual_and_threat(self):
        fen = "8/8/8/k7/4Q3/8/1b1R2K1/8 w"
        lines = mansuba("mate", fen, "--tree", status=0).stdout
        self.assertIn("1...Ka6  2.Qa4#/Qa8# (dual)", lines)
        (defence,) = answer("mate", fen, "--tree")["tree"]["defences"]
        self.assertEqual(
            sorted([defence["answer"]["move"], *defence["answer"]["duals"]]), ["e4a4", "e4a8"]
        )
        tree = answer("mate", "k7/p7/8/2K5/8/8/6p1/1R4B1 w", "--tree")["tree"]
        self.assertEqual(tree["threats"], ["b1d1", "b1e1", "c6c7"])

    def test_an_impossible_position_is_refused(self):
        self.assert_refused(mansuba("mate", "8/8/8/8/8/8/8/K7"), "Black has no king")
        self.assert_refused(mansuba("mate", *MORPHY.split()), "quotation marks")

    def test_a_contradicted_right_is_a_warning(self):
        done = mansuba("mate", "kbK5/pp6/1P6/8/8/8/8/R7 w Q -")
        self.assertIn("castling right Q is dropped", done.stderr)
        self.assertEqual(done.returncode, 0)

    def test_time_ends_in_undecided_with_progress_on_a_terminal(self):
        args = ("mate", START, "--max", "30", "--time", "0.5")
        done = mansuba(*args)
        self.assertRegex(done.stdout, r"Proved: no mate in \d+ or fewer")
        self.assertEqual((done.returncode, done.stderr), (3, ""))
        self.assertIn("nodes", on_terminal(*args))

    def test_ctrl_c_ends_in_undecided(self):
        command = [
            BIN / "mansuba",
            "mate",
            "missing",
            START,
            "--max",
            "30",
            "--jobs",
            "1",
            "--json",
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stderr.readline()  # The run is under way.
            with self.assertRaises(subprocess.TimeoutExpired):
                process.wait(0.5)
            process.send_signal(signal.SIGINT)
            last = json.loads(process.stdout.readlines()[-1])
        self.assert_fields(last, status="undecided", stopped_by="cancelled")
        self.assertEqual(process.returncode, -signal.SIGINT)

    @unittest.skipIf(SANITIZED, "sanitizers take memory of their own")
    def test_memory_stays_within_the_limit(self):
        for flags in [], ["--first"]:
            args = ("mate", START, "--max", "30", "--time", "2", "--memory", "16", *flags)
            self.assertLess(peak_megabytes(*args, status=3), 17.6)

    def test_perft(self):
        self.assertEqual(mansuba("perft", START, "3").stdout.split()[-1], "8902")
        self.assertEqual(mansuba("perft", START, "0").stdout, "1\n")
