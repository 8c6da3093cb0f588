"""Long mates, the side that gets mated, and positions with no mate at all."""

import csv
import io
import unittest

from support import SANITIZED, Case, answer, mansuba, peak_megabytes

BISHOP_AND_KNIGHT = "8/8/8/4k3/8/8/8/KBN5"
KNIGHTS = "8/8/8/4k3/8/8/8/KNN5 w - -"
MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - -"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
LOST = "r5rk/5p1p/R7/4B3/8/8/7P/7K b - -"


class LongMates(Case):
    def test_a_plain_question_looks_past_five_moves(self):
        fen = f"{BISHOP_AND_KNIGHT} w"
        self.assert_fields(
            answer("mate", fen),
            status="none",
            no_mate_within=5,
            longer_mate=30,
            never=None,
        )
        self.assertIn("The shortest takes 30 moves.", mansuba("mate", fen).stdout)
        self.assert_fields(answer("mate", fen, "--max", 5), status="none", longer_mate=None)
        self.assert_fields(answer("mate", fen, "--max", 29), status="none", never=None)
        for flags in [], ["--first"]:
            self.assert_fields(answer("mate", fen, "--max", 250, *flags), moves=30, shortest=True)

    def test_never(self):
        for fen in KNIGHTS, "8/8/8/4k3/8/8/8/KB6 w", "k7/8/1Q6/8/8/7p/7P/5K1R b":
            self.assert_fields(answer("mate", fen, "--max", 250), status="none", never=True)
        self.assert_fields(answer("mate", KNIGHTS), status="none", never=True)
        self.assertIn("White has no mate of any length.", mansuba("mate", KNIGHTS).stdout)
        self.assert_fields(answer("mate", START, "--max", 2), never=None)

    def test_the_answer_stands_when_the_tables_do_not_fit(self):
        self.assert_fields(answer("mate", KNIGHTS, "--memory", 1), status="none", never=None)
        self.assert_fields(answer("mate", f"{KNIGHTS} dm 0;", "--memory", 1), stopped_by="memory")

    def test_a_length_past_the_limit_is_a_claim_that_stays_unsettled(self):
        for stated in "dm 251;", "dm -251;", "bm #549;":
            record = answer("mate", f"{START} {stated}", "--max", 2)
            self.assert_fields(record, status="none", claim="unchecked")
        blocked = "7k/8/8/p1p1p1p1/P1P1P1P1/8/8/K7 w - - dm 300;"
        self.assert_fields(answer("mate", blocked), no_mate_within=250, claim="unchecked")

    def test_a_huge_tree_gives_each_position_once(self):
        args = "mate", f"{BISHOP_AND_KNIGHT} w", "--max", 30, "--memory", 64
        pgn = mansuba(*args, "--pgn", status=0).stdout
        self.assertIn("{ as above }", " ".join(pgn.split()))
        self.assert_fields(answer("mate", "-", stdin=pgn), claim="confirmed", moves=30)
        self.assertIn('"same_as":', mansuba(*args, "--tree", "--json", status=0).stdout)

    @unittest.skipIf(SANITIZED, "sanitizers take memory of their own")
    def test_the_tables_of_a_batch_stay_within_the_memory_limit(self):
        lines = [
            f"5{black}2/8/4k3/8/8/8/8/K{white}6 w - -\n" for white in "QRBN" for black in "qrbn"
        ]
        path = self.file("endings.epd", "".join(lines))
        self.assertLess(peak_megabytes("mate", path, "--max", 99, "--memory", 40, "--jobs", 2), 44)


class Mated(Case):
    def test_the_fields(self):
        self.assert_fields(
            answer("mate", LOST, "--mated"),
            status="none",
            never=True,
            moves=None,
            mated_in=2,
            defences=["f7f6"],
            solution=["f7f6", "e5f6", "g8g7", "a6a8"],
        )
        text = mansuba("mate", LOST, "--mated", "--tree").stdout
        self.assertIn("Black is mated in 2. Longest defence: f6", text)
        self.assertIn("After Rg7:\n1.Rxa8#", text)
        variations = answer("mate", LOST, "--mated", "--tree")["variations"]
        self.assertEqual([entry["move"] for entry in variations], ["f7f6", "g8g7"])
        self.assert_fields(
            answer("mate", f"{BISHOP_AND_KNIGHT} b", "--mated", "--max", 40),
            mated_in=30,
        )

    def test_a_side_that_is_not_mated_gets_its_own_answer(self):
        self.assert_fields(
            answer("mate", MORPHY, "--mated"),
            moves=2,
            mated_in=None,
            not_mated_within=5,
        )
        self.assert_fields(
            answer("mate", LOST, "--mated", "--max", 1),
            mated_in=None,
            not_mated_within=1,
        )
        record = answer("mate", START, "--mated", "--max", 30, "--time", 0.05)
        self.assert_fields(record, status="undecided", mated_in=None)

    def test_no_moves(self):
        self.assert_fields(
            answer("mate", "k6R/8/1K6/8/8/8/8/8 b", "--mated"), mated_in=0, defences=[]
        )
        self.assert_fields(
            answer("mate", "k7/8/1Q6/8/8/8/8/K7 b", "--mated"),
            mated_in=None,
            never_mated=True,
        )

    def test_claims(self):
        for stated, claim in (
            ("dm -2;", "confirmed"),
            ("bm #-2;", "confirmed"),
            ("dm -2; bm f6; am Rg7;", "confirmed"),
            ("bm #-2; PV: f7f6 e5f6 g8g7 a6a8;", "confirmed"),
            ("dm -2; pv Rg7 Rxa8#;", "confirmed"),
            ("dm -3;", "shorter"),
            ("dm -1;", "refuted"),
            ("dm 0;", "refuted"),
            ("dm -2; bm Rg7;", "wrong_key"),
            ("dm -2; am f6;", "wrong_key"),
            ("dm -2; pv f6 Rxf6;", "wrong_line"),
            ("dm -2; pv f6 Rh6;", "wrong_line"),
        ):
            for flags in [], ["--first"]:
                self.assertEqual(
                    answer("mate", f"{LOST} {stated}", *flags).get("claim"),
                    claim,
                    stated,
                )
        self.assert_fields(answer("mate", f"{MORPHY} dm -4;"), claim="refuted", moves=2)
        self.assert_fields(answer("mate", f"{LOST} dm 2;", "--mated"), claim="refuted")
        self.assert_refused(mansuba("mate", f"{LOST} dm -2; bm #2;"), "two different lengths")

    def test_a_draw_is_checked_where_the_tables_reach(self):
        self.assert_fields(
            answer("mate", f"{KNIGHTS} dm 0;"),
            claim="confirmed",
            never=True,
            never_mated=True,
        )
        self.assert_fields(
            answer("mate", f"{BISHOP_AND_KNIGHT} w - - dm 0;"),
            claim="refuted",
            longer_mate=30,
        )
        self.assert_fields(
            answer("mate", f"{BISHOP_AND_KNIGHT} b - - dm 0;"),
            claim="refuted",
            mated_in=30,
        )
        done = mansuba("mate", f"{START} dm 0;", "--max", 2, status=3)
        self.assertIn("no endgame table", done.stdout)
        self.assertIn("not settled", done.stdout)

    def test_every_output_reads_back_as_a_true_claim(self):
        for output in "--epd", "--pgn", "--csv", "--json":
            written = mansuba("mate", LOST, "--mated", output, status=0).stdout
            self.assert_fields(answer("mate", "-", stdin=written), claim="confirmed", mated_in=2)
        for output in "--epd", "--csv":
            written = mansuba("mate", f"{KNIGHTS} dm 0;", output, status=0).stdout
            self.assert_fields(answer("mate", "-", stdin=written), claim="confirmed")
        self.assertIn('[Result "1-0"]', mansuba("mate", LOST, "--mated", "--pgn").stdout)
        (row,) = csv.DictReader(io.StringIO(mansuba("mate", LOST, "--mated", "--csv").stdout))
        self.assert_fields(row, mated_in="2", defences="f6", never="true", moves="")
