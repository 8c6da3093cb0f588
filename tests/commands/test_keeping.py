"""Keeping a collection: duplicates, writing it back, its summary, and a column for print."""

import csv
import html
import io
import shutil
import subprocess
import unittest

from support import SANITIZED, Case, answer, mansuba, records

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7"
HELPMATE = "8/2K3P1/4k3/8/8/8/7p/8"
TWO_ROOKS = "k7/8/1K6/8/8/8/8/6RR"
OLIVE_MEN = "algebraic:\n  white: [Kc8, Ra1, Pb6]\n  black: [Ka8, Bb8, Pa7, Pb7]\n"
OLIVE = f"""\
authors:
- Morphy, Paul
source:
  date: {{day: 28, month: 6, year: 1856}}
  issue: 01-02
  name: The Clipper
  problemid: 7
award: {{distinction: 1st Prize, tourney: ditto}}
{OLIVE_MEN}stipulation: "#2"
# the shelf is on the left
shelf: [007, 'no', {{deep: ~}}]
"""

# Every way in which a record can differ from a plain problem.
VARIED = f"""\
{MORPHY} stip "#2"; bm Ra6; id "A & B: 'no'"; author "Ann, Bee"; source "1925"; c0 "x: y"; Shelf 4;
{HELPMATE} stip "h#2"; duplex; twins "move c7 c6" "continued remove h2";
{HELPMATE} stip "h#2"; halfduplex;
{HELPMATE} stip "h#2"; twins "zeroposition" "move h2 a2" "exchange c7 e6 stipulation h#1";
{TWO_ROOKS} stip "#1"; twins "add white Rf1"; solutions a) 2 b) 3;
r7/8/8/8/8/1p6/PP6/KBk5 b - - stip "#2";
8/Q7/8/8/8/8/8/2k1K2R w - - stip "#2";
8/Q7/8/8/8/8/8/2k1K2R w K - stip "#2";
kbN5/n1p5/B1N5/PpK5/8/8/8/8 w - b6 stip "#2";
kbN5/n1p5/B1N5/PpK5/8/8/8/8 w - - stip "#2";
kbN5/n1p5/B1N5/PpK5/8/8/8/8 stip "#2"; twins "add white Ph2";
7k/8/5K2/8/8/8/8/R7 stip "h#2";
8/8/8/8/8/k7/7P/7K b - - stip "+";
rnbqkbnr/pp3ppp/2p1p3/8/4P3/8/PPPP1PPP/RNBQK1NR stip "PG 4.0";
"""
FAIRY = "white Kf8 Ph6 NNc2 black Kh8 Ph7b3 h#1 Circe\n"


def firsts(text, *flags):
    found = records(mansuba("solve", "-", "--duplicates", "--json", *flags, stdin=text))
    return [record.get("duplicate_of") for record in found]


class Duplicates(Case):
    def test_mirrored_and_exchanged_problems_are_the_same(self):
        lines = [
            f'{MORPHY} stip "#2";',
            '5Kbk/6pp/6P1/8/8/8/8/7R stip "#2";',
            'r7/8/8/8/8/1p6/PP6/KBk5 b - - stip "#2";',
            f'{MORPHY} w - - dm 2; id "again";',
            f'{MORPHY} stip "#3";',
            f'{MORPHY} b - - stip "#2";',
            f'{MORPHY} stip "#2"; conditions "Circe";',
            '5Kbk/6pp/6P1/8/8/8/8/7R stip "#2"; conditions "Circe";',
            'R7/8/8/8/8/1P6/pp6/kbK5 stip "#2";',
        ]
        self.assertEqual(firsts("\n".join(lines)), [None, 1, 1, 1] + [None] * 5)

    def test_without_pawns_any_turn_of_the_board_is_the_same(self):
        self.assertEqual(firsts(f"{TWO_ROOKS} #1\nR7/R7/8/8/8/8/5K2/7k #1\n"), [None, 1])

    def test_a_condition_on_one_colour_changes_sides_too(self):
        line = '8/7r/8/8/8/1k6/8/K7 b - - stip "#1"; cond "%sMaximummer";\n'
        text = 'k7/8/1K6/8/8/8/7R/8 stip "#1"; cond "WhiteMaximummer";\n'
        self.assertEqual(firsts(text + line % "White" + line % "Black"), [None, None, 1])

    def test_castling_tells_left_from_right(self):
        text = (
            "8/Q7/8/8/8/8/8/2k1K2R #2\n8/7Q/8/8/8/8/8/R2K1k2 #2\n8/Q7/8/8/8/8/8/2k1K2R w - - #2\n"
        )
        self.assertEqual(firsts(text), [None, None, 2])

    def test_they_can_be_chosen_and_are_found_across_shards(self):
        text = f"{MORPHY} #2\n{MORPHY} #2\n{HELPMATE} h#2\n"
        chosen = records(mansuba("mate", "-", "--only", "duplicate", "--json", stdin=text))
        self.assertEqual([(one["record"], one["duplicate_of"]) for one in chosen], [(2, 1)])
        self.assertEqual(firsts(text, "--shard", "2/2"), [1])

    def test_a_worksheet_has_each_puzzle_once(self):
        text = f'{MORPHY} w - -\n5Kbk/6pp/6P1/8/8/8/8/7R stip "#2";\n{TWO_ROOKS} w - -\n' * 2
        for flags in (), ("--take", 2), ("--sort", "moves"):
            sheet = mansuba("lesson", "-", "--sheet", "-", *flags, stdin=text).stdout
            self.assertEqual((sheet.count("<figure>"), sheet.count("<article>")), (2, 2))


class WritingBack(Case):
    def test_a_structured_source_is_cited(self):
        source = answer("solve", "-", stdin=OLIVE)["source"]
        self.assertEqual(source, "The Clipper, issue 01-02, no. 7, 1856-06-28, 1st Prize")

    def test_olives_fields_stay_as_they_were_written(self):
        stated = f"---\n{OLIVE}solution: 1.Ra5\n"
        text = f"---\n{OLIVE}{stated}---\n{OLIVE}options: [Zorblat]\n"
        flags = "--olv", "--themes", "--duplicates"
        written = mansuba("solve", "-", *flags, stdin=text, status=2).stdout
        first, second, third = written.split("---\n")[1:]
        self.assertTrue(first.startswith(f"{OLIVE}solution: |\n  {{computed by Mansuba}}\n"))
        self.assertRegex(first, r'(?s)1\.Ra1-a6 !.*verdict: "sound".*themes: \["active-sacrifice"')
        self.assertTrue(second.startswith(stated[4:] + "mansuba:\n"))
        self.assertRegex(second, r'(?s)claim: "wrong_key"\n  duplicate-of: 1\n.*1\.Ra1-a6 !')
        self.assertRegex(third, r'(?s)options: \[Zorblat\]\nmansuba:.*verdict: "invalid"')
        self.assertEqual(mansuba("solve", "-", *flags, stdin=written, status=2).stdout, written)

    def test_a_broken_field_is_put_in_quotation_marks(self):
        text = f'---\n{OLIVE}comments:\n  - "a" and "b"\n'
        written = mansuba("solve", "-", "--olv", stdin=text, status=2).stdout
        again = records(mansuba("solve", "-", "--json", stdin=written, status=0))
        self.assert_fields(again[0], comments='"a" and "b"', verdict="sound")

    def test_another_problem_keeps_the_other_fields(self):
        text = f"{OLIVE}solution: 1.Ra6\nmansuba: mine\n"
        for args in ("solve", "--stipulation", "#3"), ("vary", "--twins", "--take", 1):
            written = mansuba(*args, "-", "--olv", stdin=text).stdout
            for field in OLIVE.split("algebraic")[0], "\nshelf: [007", "\nformer-solution: 1.Ra6":
                self.assertIn(field, written)
            (again,) = records(mansuba("solve", "-", "--json", stdin=written))
            (first,) = records(mansuba(*args, "-", "--json", stdin=text))
            self.assert_fields(again, fen=first["fen"], keys=first["keys"], own_mansuba="mine")

    def test_a_problem_that_cannot_be_solved_is_not_lost(self):
        text = f'{MORPHY} w - - stip "#2"; cond "Sentinelles"; bm Ra6;'
        for flag, words in ("--olv", ["Kc8", '"Sentinelles"]', "Ra6"]), ("--csv", [MORPHY, "Ra6"]):
            written = mansuba("solve", "-", flag, stdin=text, status=2).stdout
            self.assertEqual([word for word in words if word not in written], [])

    def test_a_record_is_chosen_by_the_verdicts_of_all_its_twins(self):
        text = f"{TWO_ROOKS} #1 b) remove g1\n{TWO_ROOKS} #1\n"
        chosen = mansuba("solve", "-", "--only", "sound+cooked", "--epd", stdin=text, status=1)
        self.assertRegex(chosen.stdout, r'^.*twins "remove g1";.*\n$')
        self.assertEqual(
            records(mansuba("solve", "-", "--only", "sound+cooked", "--json", stdin=text)), []
        )

    def test_results_of_a_later_format_are_refused(self):
        self.assert_refused(mansuba("solve", "-", stdin=OLIVE + "mansuba: {format: 2}\n"), "newer")

    def test_any_problem_reads_back_from_olive_and_latex(self):
        names = "part fen stipulation conditions verdict solution_count id authors source"
        for text in VARIED, FAIRY:
            wanted = records(mansuba("solve", "-", "--json", stdin=text))
            for flag, more in ("--olv", " claim Shelf"), ("--latex", ""):
                written = mansuba("solve", "-", flag, stdin=text).stdout
                found = records(mansuba("solve", "-", "--json", stdin=written))
                self.assertEqual(len(found), len(wanted))
                for one, other in zip(found, wanted):
                    with self.subTest(flag, record=other["record"]):
                        fields = {name: other.get(name) for name in (names + more).split()}
                        self.assert_fields(one, **fields)

    def test_a_column_of_format_1_is_still_read(self):
        diagram = "\\begin{diagram}\n\\pieces{wKc7, wBg7, sKe6, sBh2}\n%% rights: %s - -\n"
        text = (
            diagram % "b"
            + "\\stipulation{h\\#2}\\remark{b) wKc6{-}{-}\\symbol{62}c7}\\end{diagram}\n"
        )
        text += diagram % "w" + "\\stipulation{h\\#2}\\remark{duplex}\\end{diagram}\n"
        found = records(mansuba("solve", "-", "--json", stdin=text))
        self.assertEqual([one["fen"] for one in found], [f"{HELPMATE} {c} - - 0 1" for c in "bw"])

    def test_a_table_has_the_solution_the_themes_and_the_twins(self):
        text = f"{MORPHY} #2\n{MORPHY} #2 b) Ra1-a2\n"
        table = mansuba("solve", "-", "--csv", "--themes", "--duplicates", stdin=text).stdout
        first, second, twin = csv.DictReader(io.StringIO(table))
        self.assert_fields(
            first,
            computed_solution="1.Ra6! (zugzwang) 1...bxa6 2.b7#; "
            "1...Bc7/Bd6/Be5/Bf4/Bg3/Bh2 2.Rxa7#.",
            themes_found="active-sacrifice umnov",
            duplicate_of="",
        )
        self.assertEqual((second["duplicate_of"], twin["twin_changes"]), ("1", "wRa1-->a2"))

    def test_the_summary(self):
        text = f'{MORPHY} stip "#2";\n{TWO_ROOKS} stip "#1"; id "rooks";\n{MORPHY} stip "#2";\n'
        done = mansuba("solve", "-", "--summary", "--duplicates", stdin=text, status=1)
        table = [line.split() for line in done.stdout.splitlines()[:4]]
        self.assertEqual(
            table,
            [
                ["Stipulation", "parts", "sound", "cooked", "duplicate"],
                ["#1", "1", ".", "1", "."],
                ["#2", "2", "2", ".", "1"],
                ["All", "3", "2", "1", "1"],
            ],
        )
        self.assertRegex(
            done.stdout, r":2: record 2 \(rooks\): Cooked.*\n.*duplicate of record 1\."
        )
        beside = mansuba("solve", "-", "--summary", "--epd", stdin=text, status=1)
        self.assertEqual(len(beside.stdout.splitlines()), 3)
        self.assertIn("Needs a look", beside.stderr)


class Column(Case):
    def test_html_has_a_diagram_for_each_record_and_the_solutions_apart(self):
        text = (
            f'{MORPHY} stip "#2"; author "<b>, Paul";\n{HELPMATE} stip "h#2"; twins "move h2 a2";\n'
        )
        for flags in (), ("--sort", "moves"):
            page = mansuba("solve", "-", "--html", *flags, stdin=text).stdout
            diagrams, solutions = page.split("<h2>Solutions</h2>")
            self.assertEqual((diagrams.count("<svg"), solutions.count("<li>")), (2, 2))
            self.assertNotIn("Paul <b>", page)
            for words in "Paul <b>", "C+ (3+4)", "b) bPh2-->a2":
                self.assertIn(words, html.unescape(diagrams))
            self.assertNotIn("Ra6", diagrams)
            self.assertRegex(solutions, r"(?s)1\.Ra6! .*<p>a\) 1\.Kf7 Kd6 2\.Ke8 g8=Q#\.</p>")

    @unittest.skipIf(SANITIZED, "typesetting it once is enough")
    @unittest.skipUnless(shutil.which("pdflatex") and shutil.which("pdftotext"), "needs TeX")
    def test_latex_compiles_with_any_number_of_solutions(self):
        text = VARIED + '6k1/8/5K2/8/8/8/8/R6Q stip "h#4";\nk7/8/8/2K5/8/8/8/5QRR stip "#5";\n'
        mansuba("solve", "-", "--latex", "-o", self.folder / "a.tex", stdin=text, status=1)
        for command in ["pdflatex", "-halt-on-error", "a.tex"], ["pdftotext", "-layout", "a.pdf"]:
            subprocess.run(command, cwd=self.folder, check=True, capture_output=True, input=b"")
        shown = (self.folder / "a.txt").read_text(errors="replace")
        self.assertRegex(shown, r"#2 .*\(3\+4\) +h#2 .*\(2\+2\) +h#2 .*\(2\+2\)\n")
        self.assertIn("in all 204624 solutions", shown)
