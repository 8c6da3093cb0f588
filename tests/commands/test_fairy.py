"""Fairy chess, from each reader to each writer."""

import json
import re
import xml.etree.ElementTree as ElementTree

from support import DATA, ROOT, SANITIZED, Case, answer, mansuba, records, run

CIRCE = "5K1k/7p/7P/8/8/1p6/2(wN)5/8"
CIRCE_LINE = "1.bxc2[+wNc8] Nd6#"
PROBLEMS = [
    f"{CIRCE} h#1 Circe",
    "white Kf8 Ph6 Be1 black Kh8 Ph7 neutral Pa2 h#1",
    "white Kf8 Ph6 Bg1 black Kh8 Ph7d4 #1 PWC",
    "white Kh1 Pc5 black Kh8 Pg7h7 Rd6 #1 Take&Make",
    "white Ke1 Sh1 black Kf8 Re8g8 Pe7g7g2 h#1 Andernach",
    "white Kf8 Pg6b7 black Kh8 Sa8 #1 Anticirce",
    "white Kg1 Re1 black Kh8 Pg7h7 Ra8 #1 Masand",
    "white Ke1 Rh1 Pc5c6 black Ka6 Pa7a5 #1 Einstein",
    "white Kf7 Lb1 Bb2 Qa3 black Kh7 Sg1 #1",
    "white rBf8 Ra2 Rb2 G2c3 15d4 black Kh1 Pa4 h#1",
    "white Kf8 Ph6 Xd4 black Kh8 Ph7 #1 X=(1,3)gNN",
    "white Kh1 Qb3 Pg2h2 black Ke1 Rd8 Pe2 hs#2",
    "white Kh1 Qc4 Pg2h2 black Ke1 Rd7 ser-hs#1",
    "white Kh1 Sf3 Pg2h2 black Ke8 Rd7 ser-r#1",
    "white Kh1 Sf3 Pg2h2 black Ke8 Rd7 semi-r#1",
]
GIST = "fen stipulation conditions solution_count keys solutions".split()


def gist(record):
    return {name: record.get(name) for name in GIST}


def solved(text, *args):
    return records(mansuba("solve", "-", "--json", *args, stdin=text))


class AsPopeye(Case):
    def assert_play(self, name, most=None):
        lines = (DATA / "fairy" / name).read_text().splitlines()[:most]
        cases = [json.loads(line) for line in lines]
        problems = [re.sub(r"^begin\w*|end\w*\s*$", "", case["input"]) for case in cases]
        text = run("mansuba-popeye", stdin=f"begin {' next '.join(problems)} end", status=0).stdout
        for case, report in zip(cases, text.split("solution finished")[:-1], strict=True):
            play = [" ".join(line.split()) for line in re.findall(r"^ +\d+\..*", report, re.M)]
            self.assertEqual(sorted(play), sorted(case["play"]), case)

    def test_each_subtle_rule(self):
        self.assert_play("corners.jsonl")

    def test_every_man_and_condition(self):
        self.assert_play("random.jsonl", 60 if SANITIZED else None)

    def test_longer_problems(self):
        self.assert_play("slow.jsonl", 2 if SANITIZED else None)

    def test_a_twin_replaces_the_conditions_and_a_continued_one_adds_to_them(self):
        problem = "begin pieces white Ke1 Ra1 black Ke8 Ra2 stip ~1 cond circe"
        parts = solved(f"{problem} twin cond andernach twin cont cond madrasi twin move e8 e7 end")
        self.assertEqual(
            [part["conditions"] for part in parts],
            [["Circe"], ["AndernachChess"], ["Madrasi", "AndernachChess"], ["Circe"]],
        )

    def test_it_answers_in_the_files_language(self):
        for text, line in {
            "anfang steine weiss Kf7 Hb1 Lb2 schwarz Kh7 Sg1 ford #1 ende": "1.Hb1*g1-h1 # !",
            "debut pieces blanc Rf8 Ph6 Nc2 noir Rh8 Ph7b3 enonce h#1 cond circe fin": "[+bNc8]",
        }.items():
            self.assertIn(line, run("mansuba-popeye", stdin=text, status=0).stdout)


class Reading(Case):
    def test_one_problem_in_every_format(self):
        for text in (
            f"{CIRCE} h#1 Circe",
            f"{CIRCE.replace('wN', 'N')} h#1 circe",
            f"Helpmate in 1, Circe\n{CIRCE}",
            f"{CIRCE}\nh#1\nCirce\n",
            "wKf8 wPh6 wNNc2 bKh8 bPh7 bPb3 h#1 Circe",
            f'{CIRCE} b - - stip "h#1"; conditions "Circe";',
            f'[FEN "{CIRCE}"]\n[Stipulation "h#1"]\n[Variant "Circe"]\n\n*',
            f"FEN,Stip,Conditions\n{CIRCE},h#1,Circe",
            json.dumps({"fen": CIRCE, "stip": "h#1", "conditions": ["Circe"]}),
            "begin forsyth 5K1k/7p/7P/8/8/1p6/2N5/8 stip h#1 cond circ end",
            "algebraic: {white: [Kf8, Ph6, Nc2], black: [Kh8, Ph7, Pb3]}\nstipulation: h#1\n"
            "options: [Circe]\nkeywords: [Fairy, Circe]",
            r"\begin{diagram}\pieces{wKf8,wBh6,wSUc2,sKh8,sBh7b3}\stip{h\#1}\cond{Circe}"
            r"\piecedefs{{w}{SU}{Nightrider}}\end{diagram}",
        ):
            with self.subTest(text):
                (part,) = solved(text)
                self.assert_fields(
                    part, conditions=["Circe"], verdict="sound", written_solutions=[CIRCE_LINE]
                )

    def test_a_royal_man_may_start_the_list(self):
        for men in "white royal Bf8 Ra1", "white rBf8 Ra1", "white Ra1 royal Bf8":
            self.assertIn("5(wrB)1k/", solved(f"{men} black Kh8 #1")[0]["fen"])

    def test_n_is_still_the_knight_and_l_a_german_bishop(self):
        for text in "white Kc8 Nb5 black Ka8 #1", "Kc8 Lb5 Sa1 - Ka8 #1":
            self.assertNotIn("conditions", solved(text)[0])

    def test_what_we_lack_is_refused_by_name(self):
        for text, name in {
            f"{CIRCE} h#1 Circe Parrain": "'Parrain'",
            "begin forsyth 5K1k stip #1 cond circe parrain end": "'parrain'",
            f"{CIRCE} h#1 Circe Isardam": "Circe and Isardam",
            f"{CIRCE} h#1 Maximummer BlackMaximummer": "not supported together",
            f"{CIRCE} h#1 b) Circe Isardam": "Circe and Isardam",
            f"{CIRCE.replace('wN', 'wO')} h#1": "'(wO)'",
            f"{CIRCE.replace('wN', 'wX')} h#1": "'X' is not defined",
            f"{CIRCE} h#1 X=gJ": "at 'J'",
            f"{CIRCE} h#1 X=N X=C": "two definitions",
            f"Circe Parrain\n{CIRCE} h#1": "'Circe' may be a condition",
            f'{CIRCE} b - - stip "h#1"; conditions "Circe"; id "Madrasi";': "'Madrasi' may be",
            f"{CIRCE.replace('wN', 'wrG')} h#1": "two royal men",
        }.items():
            with self.subTest(text):
                self.assertIn(name, solved(text)[-1].get("error", ""))

    def test_a_stated_solution_is_checked_with_its_effects(self):
        for line, claim in {
            CIRCE_LINE: "confirmed",
            "1.b3*c2[+wNc8] Nc8-d6 #": "confirmed",
            "1.bxc2(Nc8) Nd6#": "confirmed",
            "1.b:c2 [+wNc8] Nd6#": "confirmed",
            "1.bxc2 Nd6#": "confirmed",
            "1.bxc2[+wNb1] Nd6#": "wrong_key",
            "1.bxc2[+wNc8] Ne7#": "wrong_line",
        }.items():
            with self.subTest(line):
                self.assertEqual(solved(f"{CIRCE} h#1 Circe\n{line}\n")[0]["claim"], claim)


class Writing(Case):
    def test_every_output_is_input_again(self):
        source = self.file("all.txt", "\n\n".join(PROBLEMS))
        first = records(mansuba("solve", source, "--json"))
        self.assertEqual([part["status"] for part in first], ["solved"] * len(PROBLEMS))
        for flag in "--json", "--epd", "--pgn", "--csv", "--latex":
            again = solved(mansuba("solve", source, flag).stdout)
            self.assertEqual(list(map(gist, again)), list(map(gist, first)), flag)
            self.assertLessEqual({part.get("claim") for part in again}, {None, "confirmed"}, flag)

    def test_our_table_may_have_its_columns_in_any_order(self):
        rows = mansuba("solve", PROBLEMS[0], "--csv").stdout.splitlines()
        table = "\n".join(",".join(reversed(row.split(","))) for row in rows)
        self.assertEqual(gist(solved(table)[0]), gist(solved(PROBLEMS[0])[0]))

    def test_its_own_text_and_popeyes_are_solutions_that_it_confirms(self):
        for problem in PROBLEMS:
            text = mansuba("solve", problem).stdout
            popeye = mansuba("solve", problem, "--popeye").stdout
            for report in text, popeye:
                play = "\n".join(re.findall(r"^ *\d+\..*", report, re.M))
                self.assertEqual(solved(f"{problem}\n{play}\n")[0].get("claim"), "confirmed", play)

    def test_moves_with_the_same_squares_are_told_apart(self):
        takes = answer("solve", "white Ka1 Qd1 black Kh8 Rd4 Rg4 ~1 Take&Make")["keys"]
        self.assertLessEqual({"d1d4e4", "d1g4e4"}, set(takes))
        self.assertIn("g1d4=n", answer("solve", PROBLEMS[2])["keys"])
        self.assertIn("b7b8nn", answer("solve", "white Ka1 Pb7 NNa2 black Kh6 ~1")["keys"])

    def test_a_king_that_has_moved_stays_so(self):
        men = "pieces white Ke1 Ra2 Pb2 black Kf8 Re8g8 Pe7g7b3"
        text = f"begin {men} stip h#1 cond circe option nocastling e1 end"
        for flag in "--epd", "--pgn":
            written = mansuba("solve", "-", flag, stdin=text).stdout
            self.assertEqual(solved(written)[0]["solution_count"], 1)

    def test_a_diagram_turns_its_fairy_men_and_halves_the_neutrals(self):
        picture = self.folder / "a.svg"
        report = mansuba("solve", "white Kf8 Ga1 LIb1 black Kh8 neutral Pa2 ~1", "--svg", picture)
        self.assertIn("white grasshopper a1\nwhite lion b1\nneutral pawn a2\n", report.stdout)
        svg = picture.read_text()
        self.assertEqual(re.findall(r"rotate\((\d+)", svg), ["180", "270"])
        self.assertEqual(len(ElementTree.fromstring(svg).findall(".//{*}svg")), 1)
        mansuba("solve", "white Kf8 CAa1 NNb1 black Kh8 ~1", "--svg", picture)
        self.assertEqual(re.findall(r"rotate\((\d+)", picture.read_text()), ["270", "180"])

    def test_the_manual_has_the_programs_tables(self):
        self.assertIn(mansuba("describe", "fairy").stdout, (ROOT / "docs/fairy.md").read_text())


class OtherQuestions(Case):
    def test_tries_set_play_and_duplex(self):
        problem = "white Kf7 Ga3 Pa2g6 black Kh8 Pg7b4 #2"
        one, two = (
            solved(problem, "--tries", "--set-play", "--duplex", "--jobs", jobs) for jobs in "12"
        )
        self.assertEqual(one, two)
        self.assertEqual([part["duplex"] for part in one], [False, True])
        self.assertTrue(one[0]["tries"] and one[0]["keys"])

    def test_the_shortest_mate(self):
        board = "6rk/6pp/8/8/8/8/8/K2(wN)4"
        self.assert_fields(answer("mate", board), moves=1, keys=["d1b5"])
        self.assert_refused(mansuba("mate", board, "--proof", self.folder / "p"), "orthodox")

    def test_a_tour_by_a_camel_and_by_a_nightrider(self):
        flags = "--rules", "land", "--targets"
        camel = answer("tour", "8/8/8/8/8/8/8/(wCA)7", *flags, "c7", "--try", "CAb4 CAc7")
        self.assert_fields(camel, moves=2, solution=["a1b4", "b4c7"])
        self.assertTrue(camel["try"]["valid"])
        self.assertEqual(answer("tour", "8/8/8/8/8/8/8/(wN)7", *flags, "d7")["moves"], 1)
        self.assertEqual(answer("tour", "8/8/8/8/8/1p6/8/(wN)7", *flags, "d7")["moves"], 3)
        self.assertIn("grasshopper", answer("tour", "8/8/8/8/8/8/8/(wG)7", *flags, "d7")["error"])
