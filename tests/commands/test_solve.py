"""mansuba solve: its inputs, verdicts and outputs."""

import json
import re
import subprocess
import shutil
import unittest
from xml.etree import ElementTree

from support import DATA, SANITIZED, Case, Running, mansuba, peak_megabytes, records

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7"
MEN = "white Kc8 Ra1 Pb6 black Ka8 Bb8 Pa7b7"
DUPLEX = "8/2K3P1/4k3/8/8/8/7p/8"
HELP = "7k/8/5K2/8/8/8/8/R7"
DUALS = "8/8/8/k7/4Q3/8/1b1R2K1/8 #2"


def parts(*args, status=None, **options):
    return records(mansuba("solve", *args, "--json", status=status, **options))


def part(*args, **options):
    (record,) = parts(*args, **options)
    return record


class Input(Case):
    def test_every_way_of_writing_one_problem(self):
        for text in (
            f"{MORPHY} #2",
            f"{MORPHY} w - - 0 1 mate in two",
            f'{MORPHY} stip "#2"; bm Ra6;',
            f"{MORPHY} w - - dm 2;",
            f"{MEN} #2",
            "Morphy\n\nWhite: Kc8, Ra1, b6 (3)\nBlack: Ka8, Bb8, a7, b7 (4)\n#2 (3+4)\n",
            "wKc8 wRa1 wPb6 bKa8 bBb8 bPa7,b7 ‡2",
            "Kc8 Ra1 b6 - Ka8 Bb8 a7 b7 #2",
            "♔c8 ♖a1 ♙b6 / ♚a8 ♝b8 ♟a7b7 #2",
            "weiß Kc8 Ta1 Bb6 schwarz Ka8 Lb8 Ba7b7 #2",
            "B: Rc8 Ta1 Pb6 N: Ra8 Fb8 Pa7b7 #2",
            f'[Stipulation "#2"]\n[FEN "{MORPHY} w - - 0 1"]\n\n*',
            f"BeginProblem\nRemark next, the end\nStipulation #2\nPieces {MEN}\nEndProblem",
            "beg sti #2 for kbK5pp6/1P38R end",
            "Anfang Ford #2 Steine weiss Kc8 Ta1 Bb6 schwarz Ka8 Lb8 Ba7b7 Opt Intel 3 Ende",
            "DebutProbleme enonce #2 forsyth rfR5/pp6/1P6/8/8/8/8/T7 finprob",
            "---\nalgebraic:\n  white: [Kc8, Ra1, Pb6]\n  black: [Ka8, Bb8, Pa7, Pb7]\n"
            "stipulation: '#2'",
        ):
            with self.subTest(text):
                record = part("-", stdin=text, status=0)
                self.assert_fields(
                    record, fen=MORPHY + " w - - 0 1", keys=["a1a6"], verdict="sound"
                )
        self.assert_fields(part(MEN, "--stipulation=#2"), moves=2, solution_count=1, part="a")

    def test_letters_with_two_readings_are_never_guessed(self):
        men = "Kb6 Bc7 - Ka8 #1"
        self.assert_refused(mansuba("solve", men), "give --language")
        self.assertEqual(part(men, "--language=de")["keys"], ["c7c8q", "c7c8r"])
        self.assertEqual(part(men, "--language=en")["keys"], [])
        self.assertIn("read as English", part("white Kb6 Bc7 black Ka8 #1")["warnings"][0])

    def test_what_is_not_supported_is_refused_by_name_and_the_next_is_solved(self):
        good = f"stip #2 pieces {MEN}"
        for extra, name in (
            ("condition Sentinelles", "Sentinelles"),
            ("pieces white Oa2", "'O'"),
            ("pieces white Ph2 Kamikaze Qh1", "Kamikaze"),
            ("option MaxFlight 2", "MaxFlightsquares"),
            ("stip h==3", "h==3"),
            ("twin cond Eiffel", "Eiffel"),
        ):
            done = mansuba("solve", "-", "--json", stdin=f"begin {good}\n{extra}\nnext {good} end")
            self.assert_refused(done, name)
            self.assertEqual([(each["status"]) for each in records(done)], ["invalid", "solved"])
            self.assertEqual(records(done)[0]["line"], 2)
        for text, name in (
            (f"{MEN} #2 Sentinelles", "Sentinelles"),
            (f"{MEN}\n#2\nSentinelles", "Sentinelles"),
            (f"{MEN} Oh1 #2", "'O'"),
            ("kbK5/pp6/1P6/8/8/8/8/R6O #2", "'O'"),
            ("algebraic: {white: [Ka1], black: [Ka8]}\noptions: [Sentinelles]", "Sentinelles"),
            ("algebraic: [", "YAML"),
            (MORPHY, "no stipulation"),
        ):
            self.assert_refused(mansuba("solve", "-", stdin=text), name)

    def test_castling_by_the_codex_and_en_passant_only_when_given(self):
        board = "8/8/8/8/8/8/R7/R3K2k"
        self.assertEqual(part(f"{board} #1")["keys"], ["e1c1"])
        self.assertEqual(part(f"{board} w - - #1")["keys"], [])
        self.assertEqual(part("-", stdin=f"beg sti #1 for {board} opt nocas a1 end")["keys"], [])
        board = "8/8/1R6/k1pP3R/8/1K6/8/6B1"
        self.assertEqual(part(f"{board} #1")["keys"], [])
        self.assertEqual(part(f"{board} w - c6 #1")["keys"], ["d5c6"])
        self.assertEqual(
            part("-", stdin=f"beg sti #1 for {board} opt enp c7c6c5 end")["keys"], ["d5c6"]
        )

    def test_who_starts(self):
        for text, turn in (
            ("w - - h#2", "b"),
            ("b - - h#1.5", "w"),
            ("w - - hm 2;", "w"),
            ("b - - dm 1;", "b"),
        ):
            self.assertEqual(part(f"{HELP} {text}")["fen"].split()[1], turn)


class Parts(Case):
    def test_twins_and_duplex_in_order(self):
        line = f'{DUPLEX} stip "h#2"; twins "mirror a1<-->h1"; duplex; solutions 1;'
        found = [
            (each["part"], each["duplex"], each["solutions"]) for each in parts(line, status=0)
        ]
        self.assertEqual(
            found,
            [
                ("a", False, [["e6f7", "c7d6", "f7e8", "g7g8q"]]),
                ("a", True, [["c7d8", "h2h1q", "d8e8", "h1a8"]]),
                ("b", False, [["d6c7", "f7e6", "c7d8", "b7b8q"]]),
                ("b", True, [["f7e8", "a2a1q", "e8d8", "a1h8"]]),
            ],
        )
        bare = line.replace(" solutions 1;", "")
        self.assertEqual(parts(f"{DUPLEX} h#2", "--twin=mirr a1<-->h1", "--duplex"), parts(bare))
        self.assertEqual(parts(f"{DUPLEX} h#2 duplex b) mirror a1<-->h1"), parts(bare))
        twins = parts(f"{DUPLEX} h#2 b) stip h=2")
        self.assertEqual([each["stipulation"] for each in twins], ["h#2", "h=2"])

    def test_a_zero_position_and_a_part_that_is_invalid_alone(self):
        twins = "zeroposition move a1 a2", "remove c8", "move a1 a3", "continued move a3 a4"
        done = mansuba("solve", f"{MORPHY} #2", "--json", *(f"--twin={twin}" for twin in twins))
        self.assert_refused(done, "b) White has no king")
        found = [(each["part"], each["status"]) for each in records(done)]
        self.assertEqual(
            found, [("a", "solved"), ("b", "invalid"), ("c", "solved"), ("d", "solved")]
        )

    def test_verdicts(self):
        for text, verdict, moves in (
            ("6k1/5ppp/8/8/8/8/8/R3R1K1 #1", "cooked", 1),
            ("6k1/5ppp/8/8/8/8/8/R3R1K1 #1 2 solutions", "sound", 1),
            (f"{MORPHY} #3", "short", 2),
            (f"{MORPHY} #1", "unsolvable", None),
            (f"{MORPHY} #3 99 solutions", "unsolvable", 2),
            (f"{HELP} h#1.5", "several_solutions", 1.5),
            (f"{HELP} h#1.5 1.1.1", "cooked", 1.5),
            (f"{HELP} h#2.5", "short", 1.5),
        ):
            self.assert_fields(
                part(text, status=int(verdict not in ("sound", "several_solutions"))),
                verdict=verdict,
                moves=moves,
            )
            self.assertTrue(mansuba("solve", text).stdout.startswith(verdict.split("_")[0].title()))

    def test_a_mate_that_white_is_obliged_to_give_is_no_key(self):
        record = part("7k/5P2/6K1/7p/8/8/8/8 r#2", status=1)
        self.assert_fields(record, keys=[], obligations=["f7f8q", "f7f8r"], verdict="unsolvable")

    def test_first_gives_one_key_and_claims_no_more(self):
        board = "8/5Q2/8/2R1R3/8/k7/6r1/K2B4"
        record = part(f"{board} s#7", "--first", "--jobs=1", status=0)
        self.assert_fields(record, status="solved", moves=7, verdict=None, solution_count=None)
        self.assertEqual(record["keys"], record["solution"][:1])
        self.assertEqual(len(record["solution"]), 14)
        text = mansuba("solve", f"{board} s#8", "--first", "--jobs=1", status=1).stdout
        self.assertRegex(text, r"^Short: 1\.\S+ works within \d+\. Other keys were not sought")
        self.assertRegex(text, r"One line:\n    1\.\S+ \S+ 2\..*#\n")
        self.assertRegex(
            mansuba("solve", f"{MORPHY} #2", "--first", "--pgn").stdout, r"1\. Ra6\s\S+\s2\.\s\S+#"
        )
        self.assertIn("1.Ra1-a6 !", mansuba("solve", f"{MORPHY} #2", "--first", "--popeye").stdout)
        self.assert_fields(part(f"{board} s#2", "--first", status=1), verdict="unsolvable", keys=[])
        self.assertEqual(part(f"{HELP} h#2", "--first"), part(f"{HELP} h#2"))
        self.assert_refused(mansuba("solve", f"{board} s#7", "--first", "--tries"), "excludes")

    def test_limit_only_and_shards(self):
        all_lines, two = part(f"{HELP} h#2"), part(f"{HELP} h#2", "--limit=2")
        self.assert_fields(
            two, solutions=all_lines["solutions"][:2], solution_count=len(all_lines["solutions"])
        )
        text = f"{MORPHY} #2\n{MORPHY} #1\n" * 3
        self.assertEqual(
            [each["line"] for each in parts("-", "--only=unsolvable", stdin=text)], [2, 4, 6]
        )
        self.assertEqual([each["record"] for each in parts("-", "--shard=2/3", stdin=text)], [2, 5])

    def test_running_out_gives_the_solutions_so_far(self):
        record = part("7k/8/5K2/8/8/8/pppp2p1/6R1 h#9", "--time=0.3", status=3)
        self.assert_fields(record, stopped_by="time", solutions=None, verdict="short")
        self.assertTrue(record["solutions_so_far"])

    @unittest.skipIf(SANITIZED, "sanitizers take memory of their own")
    def test_memory_stays_within_the_limit(self):
        start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
        for text in (
            f"{start} s#9",
            f"{start} h=9",
            "k7/pr5q/p7/8/8/8/8/K1B5 h#9",
            "7k/8/5K2/8/8/8/pppp2p1/6R1 h#7",
        ):
            self.assertLess(
                peak_megabytes("solve", text, "--time=1", "--memory=24", status=3), 26.4
            )


class Pipes(Running):
    def test_each_problem_is_answered_before_the_next_is_written(self):
        for text in (
            f"{MORPHY} #2\n",
            f"{MEN} #2\n",
            f"BeginProblem stip #2 pieces {MEN} EndProblem\n",
        ):
            process = self.start("solve", "-", "--json")
            for _ in range(2):
                process.stdin.write(text.encode())
                self.assert_fields(json.loads(self.line_from(process.stdout)), verdict="sound")


class Reports(Case):
    def test_the_judges_report(self):
        text = mansuba("solve", DATA / "fuzz/problem.olv", status=0).stdout
        order = (
            "Sound: ",
            "Morphy, Paul\nA paper, 1856\n#2  (3+4)  a) diagram",
            "Set play:",
            "Tries:",
        )
        order += "but 1...", "Key:\n1.Ra6! zugzwang\n    1...bxa6  2.b7#", "b) wRa1-->a2"
        self.assertRegex(text, "(?s)^" + ".*".join(map(re.escape, order)))
        self.assertIn("1...Ka6  does not parry", mansuba("solve", DUALS).stdout)
        text = mansuba("solve", "8/8/8/8/8/K3Q3/B1k5/8 #2").stdout
        self.assertIn("1...Kb1  2.Qe1#/Qg1# (dual)", text)

    def test_json_has_set_play_tries_threats_and_duals(self):
        record = part(f"{MORPHY} #2*", "--tries")
        self.assertIn(
            ("b8c7", "a1a7"),
            [(each["move"], each["answers"][0]["move"]) for each in record["set_play"]],
        )
        self.assertIn(
            ("a1a5", "a7a6"), [(each["move"], each["refutation"]) for each in record["tries"]]
        )
        (key,) = part(DUALS, "--tree")["tree"]
        self.assertEqual([each["move"] for each in key["defences"][0]["answers"]], ["e4a4", "e4a8"])
        key = part("k7/p7/8/2K5/8/8/6p1/1R4B1 #3", "--tree")["tree"][0]
        self.assertEqual([each["move"] for each in key["threats"]], ["b1d1", "b1e1", "c6c7"])
        self.assertEqual(part(f"{HELP} h#2*")["set_play"], part(f"{HELP} h#1.5")["solutions"])

    def test_a_huge_tree_refers_back_to_positions_that_it_has_given(self):
        for flags, mark in ([], "as above"), (["--json"], "same_as"), (["--pgn"], "as above"):
            text = mansuba("solve", "8/8/8/8/4k3/8/8/1K4Q1 #9", "--tree", *flags).stdout
            self.assertTrue(mark in text and len(text) < 30_000_000, flags)

    def test_letters(self):
        text = "8/2P5/8/8/8/5N2/7p/R3K2k ser-#2"
        for flags, words in (
            ([], ["1.Nh4 2.O-O-O#", "c8=B"]),
            (["--problemist"], ["1.Sh4 2.0-0-0#", " S "]),
            (["--language=de"], ["c8=L", "c8=T"]),
            (["--language=fr"], ["c8=F", " C "]),
        ):
            for word in words:
                self.assertIn(word, mansuba("solve", text, *flags, status=1).stdout)

    def test_pgn_reads_back_as_the_same_parts(self):
        text = f"{DUPLEX} h#2 duplex\n{MORPHY} #2 duplex\n7k/8/8/5K2/8/8/8/6R1 ser-h=3\n"
        written = mansuba("solve", "-", "--pgn", stdin=text).stdout
        for before, after in zip(parts("-", stdin=text), parts("-", stdin=written), strict=True):
            self.assert_fields(
                after, **{name: before.get(name) for name in ("fen", "keys", "solutions")}
            )
        self.assertNotIn("invalid", mansuba("scan", "-", stdin=written, status=0).stdout)

    def test_picture_and_worksheet(self):
        svg, sheet = self.folder / "a.svg", self.folder / "a.html"
        mansuba(
            "solve",
            "-",
            "--svg",
            svg,
            "--sheet",
            sheet,
            stdin=f"<b>\n{DUPLEX} h#2 duplex",
            status=0,
        )
        self.assertIn("<b>", ElementTree.parse(svg).find("{*}title").text)
        exercises, answers = sheet.read_text().split("<h2>")
        self.assertIn("so that Black gives checkmate", exercises)
        self.assertIn("1.Kf7 Kd6 2.Ke8 g8=Q#", answers)

    @unittest.skipIf(SANITIZED, "typesetting it once is enough")
    @unittest.skipUnless(shutil.which("pdflatex") and shutil.which("pdftotext"), "needs TeX")
    def test_a_latex_sheet_compiles_and_users_text_stays_text(self):
        name = r"\input{x} $a_b^c & 50% ~#1 {; } <é> Юра"
        text = f"begin\nauthor {name}\nauthor Morphy, Paul\norigin {name}\n"
        text += f"title {name}\nstip #2 opt try\n"
        text += f"pieces {MEN} twin move a1 a2 next stip h#2 for {DUPLEX} end"
        mansuba("solve", "-", "--latex", "-o", self.folder / "a.tex", stdin=text, status=0)
        for command in ["pdflatex", "-halt-on-error", "a.tex"], ["pdftotext", "a.pdf"]:
            subprocess.run(
                command,
                cwd=self.folder,
                check=True,
                stdout=subprocess.DEVNULL,
                stdin=subprocess.DEVNULL,
            )
        shown = (self.folder / "a.txt").read_text(errors="replace")
        for words in r"\input{x} $a_b^c & 50%", "Paul Morphy", "1.Ra6!", "1.Kf7 Kd6":
            self.assertIn(words, shown)


class Order(Case):
    def test_what_makes_a_problem_unsound_comes_first(self):
        for problem, start in {
            "k7/8/K7/8/8/8/8/7R #2*": "Keys:\n1.Rh8#!\n",
            "8/2K3P1/4k3/8/8/8/7p/8 h#3": "Solutions:\n    1.Kf7 Kd6 2.Ke8 g8=Q# (short)\n",
            "k7/8/K7/8/8/8/8/6RR #1\n1.Rg8#": "Not in the stated solution:\n    1.Rh8#\nKeys:",
        }.items():
            report = mansuba("solve", "-", "--tries", stdin=problem, status=1).stdout
            self.assertIn(f")\n{start}", report)
