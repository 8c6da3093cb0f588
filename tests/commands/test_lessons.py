"""Choosing puzzles, judging a pupil's line, and worksheets with their keys."""

import html
import re

from support import EXAMPLES, Case, mansuba, records

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - -"
DUAL = "8/8/8/k7/4Q3/8/1b1R2K1/8 w - -"
ROOKS = "6k1/5ppp/8/8/8/8/8/R3R1K1 w - -"
BLACK = "r5k1/8/8/8/8/8/5PPP/6K1 b - -"
MATES = f"""{MORPHY} id "hard"; rating 1900;
{ROOKS} id "cooked"; rating 700;
8/8/8/8/8/8/8/K6k w - - id "none";
{BLACK} id "Back rank"; rating 900;
"""
MIXED = f"""4/4/4/N3 w - - rules land; targets d4; id "knight";
{MATES}8/2K3P1/4k3/8/8/8/7p/8 b - - stip "h#2"; id "help";
"""
LICHESS = (
    "PuzzleId,FEN,Moves,Rating,Themes\n"
    "abc,6k1/p4ppp/8/8/8/8/8/1R4K1 b - - 0 1,a7a6 b1b8,812,backRankMate mate mateIn1\n"
)


def text_of(markup):
    return html.unescape(re.sub(r"<style>.*?</style>|<[^>]*>", "", markup, flags=re.S))


class Choosing(Case):
    def ids(self, *flags, stdin=MATES):
        return [
            record["id"]
            for record in records(mansuba("mate", "-", "--json", *flags, stdin=stdin, status=0))
        ]

    def test_filters_and_orders(self):
        self.assertEqual(self.ids("--only", "unique"), ["hard", "Back rank"])
        self.assertEqual(self.ids("--moves", "2-3"), ["hard"])
        self.assertEqual(self.ids("--sort", "rating"), ["cooked", "Back rank", "hard"])
        self.assertEqual(self.ids("--sort", "moves", "--take", 2), ["cooked", "Back rank"])
        self.assertEqual(
            self.ids("--sort", "difficulty", "--only", "unique"), ["Back rank", "hard"]
        )
        self.assertEqual(self.ids("--only", "none,solved+several_keys"), ["cooked", "none"])
        self.assert_refused(mansuba("mate", MORPHY, "--moves", "3-2"), "range such as")
        self.assert_refused(mansuba("mate", MORPHY, "--first", "--only", "unique"), "one key")

    def test_taking_stops_at_the_same_record_on_any_threads(self):
        for jobs in 1, 4:
            done = mansuba(
                "mate",
                "-",
                "--epd",
                "--take",
                100,
                "--jobs",
                jobs,
                stdin=MATES * 900 + "junk/\n",
                status=0,
            )
            self.assertEqual(len(done.stdout.splitlines()), 100)
            self.assertTrue(done.stderr.startswith("133 puzzles: 100 solved"), done.stderr)

    def test_unique_tours_and_problems(self):
        tours = "4/4/4/N3 w - - rules land; targets d4;\n4/4/4/R3 w - - rules land; targets d1;\n"
        done = mansuba("tour", "-", "--only", "unique", "--json", stdin=tours, status=0)
        self.assertEqual([record["line"] for record in records(done)], [2])
        done = mansuba(
            "solve", "-", "--only", "unique", "--json", stdin=f"{ROOKS} dm 1;\n{MORPHY} dm 2;\n"
        )
        self.assertEqual([record["line"] for record in records(done)], [2])

    def test_one_position_for_each_combination(self):
        game = f'[FEN "{MORPHY} 0 1"]\n\n1.Ra6 Bc7 2.Ra1 Bb8 3.Ra6 bxa6 4.b7# 1-0\n'
        for flags, plies in (
            ([], [1, 3, 5, 7]),
            (["--one-per-combination"], [1]),
            (["--one-per-combination", "--only", "missed"], [3]),
        ):
            found = records(mansuba("scan", "-", "--json", *flags, stdin=game, status=0))
            self.assertEqual([record["ply"] for record in found], plies)

    def test_rating_and_themes_survive_every_format(self):
        for flag in "--json", "--epd", "--csv", "--pgn":
            written = mansuba("mate", "-", flag, stdin=LICHESS, status=0).stdout
            (record,) = records(mansuba("mate", "-", "--json", stdin=written, status=0))
            self.assert_fields(
                record,
                rating=812,
                themes=["backRankMate", "mate", "mateIn1"],
                claim="confirmed",
                warnings=None,
            )

    def test_a_tour_as_epd_and_json(self):
        args = "3/3/N2", "--rules", "land", "--targets", "c3,b1", "--ordered", "--end-beside", "b2"
        line = mansuba("tour", *args, "--epd", status=0).stdout
        self.assertEqual(
            line, "3/3/N2 w - - end_beside b2; ordered; par 5; rules land; targets c3 b1;\n"
        )
        (record,) = records(mansuba("tour", "-", "--json", stdin=line, status=0))
        self.assert_fields(
            record, board="3/3/N2", rules="land", targets=["c3", "b1"], claim="confirmed"
        )

    def test_a_maze_that_starts_in_check_gets_a_warning(self):
        self.assertIn(
            "in check already", mansuba("tour", "k3/4/4/R3", "--rules", "maze", status=0).stderr
        )
        self.assertEqual(mansuba("tour", "k3/4/4/1R2", "--rules", "maze", status=0).stderr, "")


class Trying(Case):
    def judged(self, fen, line, status):
        return records(mansuba("mate", fen, "--try", line, "--json", status=status))[0]["try"]

    def test_right_lines(self):
        self.assert_fields(self.judged(MORPHY, "Ra6", 0), valid=True, complete=False, moves=1)
        for line in "1.Ra6! bxa6 2.b7#", "a1a6 b8c7 a6a7":
            self.assert_fields(self.judged(MORPHY, line, 0), valid=True, complete=True, excess=0)

    def test_the_language_is_never_guessed(self):
        fen = "8/k7/1RK5/8/8/8/8/8 w"
        self.assertIn("(Rc7) is illegal", self.judged(fen, "Rc7", 1)["message"])
        mansuba("mate", fen, "--try", "Rc7", "--language", "fr", status=0)

    def test_wrong_lines(self):
        self.assert_fields(self.judged(MORPHY, "Rxa7+", 1), valid=False, refutation="b8a7")
        self.assert_fields(
            self.judged(MORPHY, "Ra6 Bc7 bxc7", 1), valid=False, moves=1, refutation="b7a6"
        )
        self.assertIn("move 1 (Rb8) is illegal", self.judged(MORPHY, "Rb8", 1)["message"])
        stalemate = self.judged("k7/8/1K6/8/8/8/8/2Q5 w", "Qc7", 1)
        self.assertEqual(stalemate["message"], "Your try fails: move 1 (Qc7) is stalemate.")
        self.assert_refused(mansuba("mate", MORPHY, "--try", "hello"), "in the try")

    def test_a_slower_mate_counts_only_if_it_is_forced(self):
        self.assert_fields(
            self.judged("k7/8/1K6/8/8/8/8/7R w", "Rh7 Kb8 Rh8", 1), valid=True, excess=1
        )
        self.assert_fields(self.judged(ROOKS, "Kh1 Kh8 Re8", 1), valid=False)


class Sheets(Case):
    def lesson(self, text, *flags, command="lesson"):
        sheet, key = self.folder / "sheet.html", self.folder / "key.html"
        mansuba(command, "-", "--sheet", sheet, "--answers", key, *flags, stdin=text, status=0)
        return sheet.read_text(), key.read_text()

    def test_kinds_mix_and_the_key_is_apart(self):
        sheet, key = self.lesson(
            MIXED, "--title", "Week <3>", "--answer-lines", 2, "--sort", "difficulty"
        )
        self.assertEqual(
            re.findall(r"<span>(.*?)</span>", key),
            ["knight", "Back rank", "cooked", "hard", "help"],
        )
        self.assertEqual((sheet.count("<figure>"), sheet.count('class="line"')), (5, 10))
        for shown in (
            "Week <3>",
            "Name:",
            "Black to move. Checkmate in 1 move.",
            "Land on every star in 2 moves.",
        ):
            self.assertIn(shown, text_of(sheet))
        for hidden in "Back rank", "Ra6", "Answers":
            self.assertNotIn(hidden, sheet)
        ids = re.findall(r' id="([^"]*)"', sheet)
        self.assertEqual(len(ids), len(set(ids)))
        self.assertEqual(set(re.findall(r'href="#([^"]*)"', sheet)), set(ids))

    def test_the_key_accepts_every_right_answer(self):
        key = text_of(self.lesson(f"{DUAL}\n{MIXED}")[1])
        for answer in (
            "2.Qa4# or 2.Qa8#",
            "1.Ra8# or 1.Re8#",
            "1...Ra1#",
            "1 other route is just as short",
        ):
            self.assertIn(answer, key)
        problem_key = text_of(self.lesson(f"{DUAL} dm 2;", command="solve")[1])
        self.assertIn("2.Qa4# or 2.Qa8#", problem_key)

    def test_the_board_is_turned_for_black(self):
        def files(fen):
            sheet = self.lesson(fen)[0]
            placed = re.findall(r'translate\(([\d.]+) [^\n]*href="#d1-g([a-z])"', sheet)
            return "".join(letter for _, letter in sorted(placed, key=lambda at: float(at[0])))

        self.assertEqual((files(MORPHY), files(BLACK)), ("abcdefgh", "hgfedcba"))

    def test_every_questions_own_files(self):
        path = self.folder / "sheet.html"
        names = "petrick.in", "jocdesah.in", "traveling-queen.in", "problems.inp", "tours.epd"
        for name in names:
            mansuba("lesson", EXAMPLES / name, "--sheet", path, status=0)
            self.assertIn("<figure>", path.read_text(), name)

    def test_what_is_left_out_is_told(self):
        def told(*flags):
            return mansuba(
                "lesson", "-", "--sheet", self.folder / "a.html", *flags, stdin=MIXED, status=0
            ).stderr

        self.assertIn(":4: warning: its verdict is none, so it is left out", told())
        self.assertIn("The sheet has 3 puzzles.", told("--moves", 2))
        self.assertIn("the sheet has no puzzle", told("--moves", 7))

    def test_a_bad_line_is_named(self):
        done = mansuba(
            "lesson",
            "-",
            "--sheet",
            self.folder / "a.html",
            stdin=MIXED + "4/4/4/N3 w - - rules odd;\n",
        )
        self.assert_refused(done, ":7: unknown rules")


class Rights(Case):
    def test_a_sheet_states_what_the_diagram_does_not_show(self):
        for puzzle, task in {
            "8/8/1R6/k1pP3R/8/1K6/8/6B1 w - c6": "move. White may take en passant on c6.<",
            "8/Q7/8/8/8/8/8/2k1K2R w K -": "White may castle.<",
            "1k6/8/8/8/8/8/2Q5/R3K2R w K -": "White may castle kingside only.<",
            'r3k3/8/4K3/8/8/8/8/7R w - - stip "#1"; duplex;': "Black may not castle. (#1)",
        }.items():
            self.assertIn(task, mansuba("lesson", "-", "--sheet", "-", stdin=puzzle).stdout)
