"""`mansuba vary`. The unit tests hold it against brute force."""

import unittest

from support import SANITIZED, Case, answer, mansuba, records

COOKED = 'k7/8/1K6/8/8/8/8/6RR w - - stip "#1"; bm Rh8;'
HELPMATE = "8/2K3P1/4k3/8/8/8/7p/8"


def versions(problem, *flags):
    return records(mansuba("vary", "-", "--json", *flags, stdin=problem, status=0))


def men_in(version):
    return sum(letter.isalpha() for letter in version["fen"].split()[0])


class Versions(Case):
    def test_repairs_keep_the_key_and_the_smallest_come_first(self):
        found = versions(COOKED, "--repair")
        self.assert_fields(found[0], edits=["remove g1"], fen="k7/8/1K6/8/8/8/8/7R w - - 0 1")
        self.assertEqual({tuple(version["keys"]) for version in found}, {("h1h8",)})
        self.assertEqual(list(map(men_in, found)), sorted(map(men_in, found)))
        self.assertIn(["add black Pg5"], [version["edits"] for version in found])

    def test_edits_are_twins_that_solve_takes(self):
        for version in versions(COOKED, "--twins", "--take", 5):
            twin = " ".join(version["edits"])
            parts = records(mansuba("solve", COOKED.split(" bm")[0], "--twin", twin, "--json"))
            self.assert_fields(parts[1], fen=version["fen"], keys=version["keys"], verdict="sound")
            self.assertNotEqual(version["keys"], ["h1h8"])

    @unittest.skipIf(SANITIZED, "the unit tests make two edits on a smaller scale")
    def test_two_edits_mend_what_one_cannot(self):
        problem = 'k7/8/1K6/8/8/8/8/5RRR w - - stip "#1"; bm Rh8;'
        (best,) = versions(problem, "--edits", 2, "--take", 1)
        self.assertEqual(best["edits"], ["remove f1", "remove g1"])
        self.assertNotIn(3, map(men_in, versions(problem)))

    def test_idle_men(self):
        found = versions("white Kc8 Ra1 Pb6h2 black Ka8 Bb8 Pa7b7 #2", "--idle")
        self.assertEqual([version["edits"] for version in found], [["remove h2"]])

    def test_a_refuted_key_is_made_to_work_from_its_own_square(self):
        found = versions('k7/8/2K5/8/8/8/8/7R w - - stip "#1"; bm Rh8;')
        self.assertIn(["move c6 b6"], [version["edits"] for version in found])
        self.assertEqual({tuple(version["keys"]) for version in found}, {("h1h8",)})

    def test_a_man_who_was_left_out_in_print_is_put_back(self):
        found = versions("8/2K5/4k3/8/8/8/7p/8 h#2\n1.Kf7 Kd6 2.Ke8 g8=Q#\n")
        self.assertEqual([version["edits"] for version in found], [["add white Pg7"]])

    def test_a_repair_keeps_every_twin_sound(self):
        found = versions(f"{HELPMATE} h#2 b) mirror a1<-->h1", "--take", 3)
        self.assertEqual(
            [(v["part"], v["verdict"]) for v in found], [("a", "sound"), ("b", "sound")] * 3
        )

    def test_the_stated_number_of_solutions_is_kept(self):
        found = versions('k7/8/1K6/8/8/8/8/5RRR w - - stip "#1"; solutions 2; bm Rg8 Rh8;')
        self.assertEqual({tuple(version["keys"]) for version in found}, {("g1g8", "h1h8")})

    def test_a_problem_with_too_few_solutions_keeps_those(self):
        problem, line = f'{HELPMATE} stip "h#2"; solutions 2;', "e6f7 c7d6 f7e8 g7g8q".split()
        for aim, keeps in ("--repair", True), ("--twins", False):
            self.assertEqual({line in one["solutions"] for one in versions(problem, aim)}, {keeps})

    def test_fairy_problems_have_versions(self):
        problem = "white Kf8 Ph6a2 NNc2 black Kh8 Ph7b3 h#1 Circe"
        self.assertIn(["remove a2"], [version["edits"] for version in versions(problem, "--idle")])

    def test_no_version_is_illegal(self):
        edits = [v["edits"][0] for v in versions('k7/8/1K6/8/8/8/6PP/5R2 w - - stip "#1";')]
        self.assertIn("add white Ph4", edits)
        self.assertNotIn("add white Ph3", edits)

    def test_its_output_is_input(self):
        for flag in "--json", "--epd", "--pgn", "--csv", "--olv", "--latex":
            written = mansuba("vary", COOKED, "--take", 1, flag, status=0).stdout
            self.assert_fields(answer("solve", "-", stdin=written), verdict="sound", keys=["h1h8"])

    def test_the_text_and_the_threads(self):
        one, two = (mansuba("vary", COOKED, "--jobs", jobs, status=0).stdout for jobs in (1, 3))
        self.assertEqual(one, two)
        self.assertRegex(one, r"(?s)^  remove g1: 1\.Rh8#\n.*\n\d+ repairs among \d+ versions\.\n$")

    def test_what_is_not_settled_is_said(self):
        done = mansuba("vary", "k7/1r5q/p7/8/8/8/8/K1B5 h#12", "--time", 0.01, status=3)
        self.assertEqual(done.stdout, "Undecided: the time ran out.\n")

    def test_bad_input(self):
        self.assert_refused(mansuba("vary", HELPMATE), "no stipulation")
        self.assert_refused(mansuba("vary", COOKED.replace("Rh8", "Zork")), "cannot be read")
        self.assert_refused(mansuba("vary", COOKED, "--edits", 3), "from 1 to 2")
        self.assert_refused(mansuba("vary", COOKED, "--idle", "--twins"), "excludes")
