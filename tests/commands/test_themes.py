"""Themes: what is recognised, and choosing and composing by them."""

import re

from support import EXAMPLES, ROOT, SANITIZED, Case, answer, mansuba, records

SMOTHERED = "6rk/6pp/8/6N1/8/8/8/6K1"
BACK_RANK = "6k1/5ppp/8/8/8/8/8/R5K1"
BODEN = "2kr4/3n4/8/8/5B2/8/8/4KB2"
TWO_BISHOPS = "7k/7p/8/3B4/8/8/5B2/6K1"

# For each theme a problem that shows it, and one that just fails to.
CASES = {
    "back-rank-mate": (f"{BACK_RANK} #1", "6k1/8/6K1/8/8/8/8/R7 #1"),
    "smothered-mate": (f"{SMOTHERED} #1", "7k/4N1pp/8/6N1/8/8/8/6K1 #1"),
    "arabian-mate": ("7k/R7/5N2/8/8/8/8/6K1 #1", "7k/8/5NK1/8/8/8/8/R7 #1"),
    "anastasia-mate": ("8/4N1pk/8/8/8/R7/8/6K1 #1", "8/5Kpk/8/8/8/R7/8/8 #1"),
    "boden-mate": (f"{BODEN} #1", f"{TWO_BISHOPS} #1"),
    "double-bishop-mate": (f"{TWO_BISHOPS} #1", f"{BODEN} #1"),
    "hook-mate": ("R7/4kp2/5N2/4P3/8/8/8/6K1 #1", "R7/4kp2/5N2/4K3/8/8/8/8 #1"),
    "dovetail-mate": ("8/5p2/5kp1/8/3K4/8/4Q3/8 #1", "8/5p2/5k2/8/3K4/8/2B1Q3/8 #1"),
    "underpromotion": ("8/5P1k/5K2/8/8/8/8/8 #2", "k7/2P5/1K6/8/8/8/8/8 #1"),
    "excelsior": ("k7/8/1K6/8/8/8/2P5/8 ser-#5", "k7/8/1K6/8/8/2P5/8/8 ser-#5"),
    "ideal-mate": ("6k1/8/6K1/8/8/8/8/6R1 #2", "6k1/8/6K1/8/8/8/P7/6R1 #2"),
    "active-sacrifice": ("kbK5/pp6/1P6/8/8/8/8/R7 #2", "6k1/8/6K1/8/8/8/8/6R1 #2"),
    # The first of each pair is by Vukcevich, Mansfield (two), Benkő (three), Loyd (two), Baird and
    # Dawson.
    "allumwandlung": (
        "4B1N1/1p3N1p/1Rn1k1pr/2K3pr/6Pp/2Q4P/1Pp1b3/4R3 s#2",
        "4B1N1/1p3N1p/1R1nk1pr/2K3pr/6Pp/2Q4P/1Pp1b3/4R3 s#2",
    ),
    "knight-wheel": (
        "8/K1p5/2k2N1R/5N2/P2Pn3/2P5/6R1/7B #2",
        "8/K1p5/2k2N1R/1N6/P2Pn3/2P5/6R1/7B #2",
    ),
    "pickaninny": ("8/4p2K/3P4/5kP1/2R1Np2/1B3Q2/8/8 #2", "8/4p2K/8/5kP1/2R1Np2/1B3Q2/8/8 #2"),
    "albino": ("8/3N4/6p1/2N3P1/2P2k1P/3r1p1B/2QP1K2/8 #2", "k7/8/1K6/8/8/2p5/3P4/7R ser-#2"),
    "cross-check": ("8/5N2/8/2R2b2/4k3/1K6/4P3/8 h#2", "8/5N2/8/2R2b2/1K2k3/8/4P3/8 h#2"),
    "pin-mate": ("8/8/3R4/8/3nkpQ1/B7/5K2/8 #2", "8/8/3R4/3n4/4kpQ1/B7/5K2/8 #2"),
    "self-block": ("7k/7b/5Kp1/8/8/8/8/5Q2 #2", "6k1/7b/5Kp1/8/8/8/8/5Q2 #2"),
    "bristol": ("8/8/8/1p2K2B/8/3k4/1P6/1R2B3 #2", "8/8/8/1p2K2B/8/3k4/1P1P4/1R2B3 #2"),
    "zilahi": ("4q1k1/4BNP1/4B1K1/8/8/8/8/8 #2", "4q1k1/4BNP1/6K1/8/8/8/B7/8 #2"),
    "umnov": ("8/8/5Q1p/1R1r3k/5b2/4NP2/8/3B3K #2", "8/8/5Q1p/1R1r3k/5b1B/4NP2/8/7K #2"),
}


def solved(problem):
    (record,) = records(mansuba("solve", problem, "--themes", "--json"))
    return record


class Recognising(Case):
    def test_each_theme_is_told_from_a_near_miss(self):
        for theme, problems in CASES.items():
            with self.subTest(theme):
                shown, missed = map(solved, problems)
                self.assertIn(theme, shown["themes_found"])
                self.assertEqual(missed["status"], "solved")
                self.assertNotIn(theme, missed["themes_found"])

    def test_the_colours_do_not_matter(self):
        for theme, (problem, _) in CASES.items():
            board, stipulation = problem.split()
            exchanged = "/".join(reversed(board.swapcase().split("/")))
            found = solved(f"{exchanged} {stipulation} half-duplex")["themes_found"]
            self.assertEqual(found, solved(problem)["themes_found"], theme)

    def test_a_report_gives_the_moves(self):
        problem = CASES["pickaninny"][0]
        self.assertIn(
            "    pickaninny: 1.Nf6 exd6 2.Qd5#; 1.Nf6 e5 2.Qg4#; 1.Nf6 e6 2.Qxf4#; 1.Nf6 exf6",
            mansuba("solve", problem, "--themes", status=0).stdout,
        )
        self.assertIn(["e4f6", "e7e5", "f3g4"], solved(problem)["theme_moves"]["pickaninny"])

    def test_a_records_own_themes_stay_and_found_ones_are_not_read_back(self):
        first = mansuba("mate", f'{SMOTHERED} w - - themes "mine";', "--themes", "--json").stdout
        self.assertIn('"themes_found":["smothered-mate"]', first)
        again = answer("mate", "-", stdin=first)
        self.assertEqual([name for name in again if "theme" in name], ["themes"])
        self.assertEqual(again["themes"], ["mine"])

    def test_the_manual_defines_every_theme(self):
        done = mansuba("mate", SMOTHERED, "--theme", "fools-mate", status=2)
        known = done.stderr.split("these are: ")[1].split("\n")[0].split(", ")
        defined = re.findall(r"^\| `([a-z0-9-]+)` \|", (ROOT / "docs/themes.md").read_text(), re.M)
        self.assertEqual(sorted(defined), known)


class Choosing(Case):
    def test_every_command_chooses_by_theme(self):
        text = f"{SMOTHERED} w - - dm 1;\n{BODEN} w - - dm 1;\n{BACK_RANK} w - - dm 1;\n"
        wish = "--theme", "smothered-mate,backRankMate"
        for command in "mate", "solve":
            chosen = records(mansuba(command, "-", *wish, "--json", stdin=text, status=0))
            self.assertEqual([record["record"] for record in chosen], [1, 3])
        sheet = mansuba("lesson", "-", *wish, "--sheet", "-", stdin=text, status=0).stdout
        self.assertEqual(sheet.count("<figure>"), 2)
        games = (EXAMPLES / "games.pgn").read_text()
        games += "\n1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nd7 5. Qe2 Ngf6 6. Nd6# 1-0\n"
        (find,) = records(mansuba("scan", "-", *wish, "--json", stdin=games, status=0))
        self.assert_fields(find, ply=11, solution=["e4d6"])

    def test_composed_puzzles_show_the_theme(self):
        wishes = [("mate", 1, "smothered-mate"), ("mate", 2, "hook-mate"), ("helpmate", 2, "umnov")]
        for kind, moves, theme in wishes[:1] if SANITIZED else wishes:
            made = mansuba(
                "compose", kind, "--moves", moves, "--theme", theme, "--count", 2, status=0
            )
            found = records(mansuba("solve", "-", "--theme", theme, "--json", stdin=made.stdout))
            self.assertEqual([record["verdict"] for record in found], ["sound"] * 2)

    def test_a_tour_has_no_theme(self):
        self.assert_refused(mansuba("compose", "stars", "--theme", "umnov"), "no themes")
