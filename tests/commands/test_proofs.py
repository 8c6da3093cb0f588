"""Certificates: what mate --proof writes holds, and every forgery is rejected with its place."""

import gzip
import re

from support import EXAMPLES, ROOT, Case, mansuba, records

MORPHY = (EXAMPLES / "morphy.proof").read_text()
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
# Every defence is answered, but the play never ends.
CYCLE = """mansuba proof 1
mate 2 k7/3K4/PP6/8/8/8/8/7N w - -
1 h1g3 a8b8:2
2 g3h1 b8a8:1
end 1
"""


class Proofs(Case):
    def assert_rejected(self, text, line, cause):
        done = mansuba("verify", self.file("forged", text), status=1)
        self.assertRegex(done.stderr, f"forged:{line}: .*{cause}")

    def test_every_mate_of_a_batch_is_certified(self):
        puzzles = (EXAMPLES / "mates.epd").read_text() + (
            "8/8/8/4k3/8/8/8/KBN5 w - - dm 30;\n"
            "8/8/8/4k3/8/8/8/KR6 b - - dm -16;\n"
            "r3k3/8/8/8/8/8/8/1Q2K2R w Kq - dm 1;\n"
        )
        path = self.folder / "all.proof"
        for flags in [], ["--first"]:
            answers = records(
                mansuba("mate", "-", "--json", "--proof", path, *flags, stdin=puzzles)
            )
            mates = [record for record in answers if "moves" in record or "mated_in" in record]
            checked = records(mansuba("verify", path, "--json", status=0))
            self.assertEqual(
                [record["fen"] for record in checked],
                [record["fen"] for record in mates],
            )
            for proof, mate in zip(checked, mates):
                self.assert_fields(
                    proof,
                    holds=True,
                    moves=mate.get("moves"),
                    mated_in=mate.get("mated_in"),
                )

    def test_the_example_is_what_the_program_writes(self):
        path = self.folder / "morphy.proof"
        mansuba("mate", "kbK5/pp6/1P6/8/8/8/8/R7 w", "--proof", path, status=0)
        # The order of the defences, and so the steps' numbers, is free.
        written, example = (re.split(r"[\s:]", text) for text in (path.read_text(), MORPHY))
        self.assertEqual(sorted(written), sorted(example))

    def test_version_1_still_opens(self):
        done = mansuba("verify", ROOT / "tests/released/version-1.proof", status=0)
        self.assertIn("4 proofs hold.", done.stdout)

    def test_a_missing_defence(self):
        self.assert_rejected(
            MORPHY.replace(" b8h2:8", "").replace("8 a6a7\n", ""),
            3,
            "b8h2 has no answer",
        )
        self.assert_rejected(MORPHY.replace("b8h2:8", "b8g3:7"), 3, "given twice")

    def test_a_false_mate(self):
        self.assert_rejected(MORPHY.replace("3 a6a7", "3 b6a7"), 5, "not mate")
        self.assert_rejected(MORPHY.replace("3 a6a7", "3 a6a8"), 5, "illegal")
        stalemate = "mansuba proof 1\nmate 1 k7/8/8/1Q6/8/8/8/K7 w - -\n1 b5b6\nend 1\n"
        self.assert_rejected(stalemate, 3, "stalemate")

    def test_a_step_used_for_another_position(self):
        self.assert_rejected(MORPHY.replace("b8h2:8", "b8h2:7"), 3, "position of step 7")
        self.assert_rejected(MORPHY.replace("b8h2:8", "b8h2:9"), 3, "missing")
        self.assert_rejected(MORPHY.replace("4 a6a7", "4 a6a5 =3"), 6, "same position")
        self.assert_rejected(MORPHY.replace("end", "9 a6a7\nend"), 11, "no earlier step")

    def test_a_cycle(self):
        self.assert_rejected(CYCLE, 4, "cycle")

    def test_a_wrong_length_or_side(self):
        for stated in 0, 1, 3:
            self.assert_rejected(
                MORPHY.replace("mate 2", f"mate {stated}"), 2, "longest line has 2"
            )
        self.assert_rejected(MORPHY.replace("mate 2", "mated 2"), 3, "defender moves first")
        self.assert_rejected(MORPHY.replace("w - -", "w Q -"), 2, "not as stated")
        self.assert_rejected(MORPHY.replace("proof 1", "proof 2"), 1, "version '2'")

    def test_a_cut_file_and_a_lost_line(self):
        for size in range(len(MORPHY) - 1):
            self.assertRegex(
                mansuba("verify", "-", stdin=MORPHY[:size], status=1).stderr, r":\d+: "
            )
        lines = MORPHY.splitlines(keepends=True)
        for lost in range(len(lines)):
            mansuba("verify", "-", stdin="".join(lines[:lost] + lines[lost + 1 :]), status=1)
        self.assert_rejected(MORPHY.replace("end 1", "end 2"), 11, "the file has 1 proof")

    def test_files_as_people_keep_them(self):
        for content in (
            MORPHY.replace("\n", "\r\n\r\n").encode("utf-16"),
            gzip.compress(MORPHY.encode()),
            MORPHY + MORPHY,
        ):
            mansuba("verify", self.file("kept", content), status=0)
        self.assert_refused(mansuba("verify", self.folder / "absent"), "absent")

    def test_one_fault_does_not_hide_the_other_proofs(self):
        done = mansuba("verify", "-", "--json", stdin=CYCLE + MORPHY, status=1)
        self.assertEqual([record["holds"] for record in records(done)], [False, True])

    def test_a_file_without_a_proof_proves_nothing(self):
        for text in "", "\n", "mansuba proof 1\nend 0\n":
            self.assertRegex(mansuba("verify", "-", stdin=text, status=1).stderr, "empty|no proof")

    def test_a_check_that_runs_out_of_budget_is_undecided(self):
        path = self.folder / "long.proof"
        mansuba("mate", "8/8/8/4k3/8/8/8/KBN5 w - - dm 30;", "--proof", path, status=0)
        (record,) = records(mansuba("verify", path, "--time=0", "--json", status=3))
        self.assert_fields(record, holds=False, status="undecided", stopped_by="time")

    def test_no_mate_leaves_no_certificate_but_a_warning(self):
        path = self.file("kept.proof", MORPHY)
        done = mansuba("mate", START, "--max", 1, "--proof", path)
        self.assertIn("no mate to certify", done.stderr)
        self.assertEqual(path.read_text(), MORPHY)
        self.assert_refused(mansuba("mate", path, "--proof", path), "both an input and an output")
