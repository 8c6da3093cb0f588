"""The judge programs, and the commands on the judges' formats."""

from support import DATA, EXAMPLES, PROBLEMS, Case, answer, mansuba, on_terminal, records, run

KINGS = "king white 1 1\nking black 8 8\n"
ROWS = "........\n" * 7
BAD_INPUTS = [
    ("petrick", "", "1: the file is empty"),
    ("petrick", "3\n" + KINGS, "3: the file ends before piece 3"),
    ("petrick", "3\n" + KINGS + "rook white 2", "4: the file ends before the coordinate Y"),
    ("petrick", "1\n" + KINGS, "3: the count is 1"),
    ("petrick", "3\n" + KINGS + "wizard white 2 3", "4: unknown piece 'wizard'"),
    ("petrick", "3\n" + KINGS + "rook green 2 3", "4: unknown colour 'green'"),
    ("petrick", "3\n" + KINGS + "rook white 9 3", "4: the coordinate X must be from 1 to 8"),
    ("petrick", "3\n" + KINGS + "rook white 1 1", "4: two pieces stand on square 1 1"),
    ("petrick", "3\n" + KINGS + "king white 4 4", "4: White has a second king"),
    ("petrick", "1\nking white 1 1\n", "1: Black has no king"),
    ("petrick", "3\n" + KINGS + "rook white 8 1", "3: Black is already in check"),
    ("petrick", "99999999999999999999999\n", "1: the number of pieces must be"),
    ("jocdesah", "\n\n", ": the file is empty"),
    ("jocdesah", "3\n2\nKQ\nPP\n", "1: the requirement must be from 1 to 2"),
    ("jocdesah", "1\n3\nKQP\nPPP\n", "4: the file ends before row 3"),
    ("jocdesah", "1\n2\nKQ\nPP\nPP\n", "5: the size is 2"),
    ("jocdesah", "1\n2\nKQ\nPPP\n", "4: "),
    ("jocdesah", "1\n2\nKQ\nPX\n", "4: unknown letter 'X'"),
    ("jocdesah", "1\n2\nKP\nPP\n", "4: the grid has no queen"),
    ("jocdesah", "1\n2000000000\nKQ\n", "2: the size of the grid must be"),
    ("traveling-queen", "1\nQBNN....\n", "2: the file ends before row 2"),
    ("traveling-queen", "1\nQBNN...\n" + ROWS, "2: this row has 7 squares"),
    ("traveling-queen", "1\nQBNX....\n" + ROWS, "2: unknown letter 'X'"),
    ("traveling-queen", "1\n.BNN....\n" + ROWS, "2: the board has no queen"),
    ("traveling-queen", "1\n" + ROWS + "QBNN...Q\n", "9: the board has a second queen"),
    ("traveling-queen", "1\n" + ("QBNN....\n" + ROWS) * 2, "10: the count is 1"),
    ("traveling-queen", f"2\n{ROWS}\nQBNN....\n{ROWS}", "2: the board that starts here has 7"),
]


def saved_forms(text):
    yield text.replace("\n", "\r\n").encode("utf-8-sig")
    yield text.replace("\n", "\r\n").encode("utf-16")
    yield text.replace(" ", "\t").replace("\n", " \u00a0\n").encode()
    yield ("\n" + text.replace("\n", "\n\n")).encode()
    yield text.swapcase().rstrip().encode()


class Judges(Case):
    def test_every_stored_input_gives_its_answer(self):
        for problem in PROBLEMS:
            inputs = sorted((DATA / "contest" / problem).glob("*.in"))
            self.assertTrue(inputs)
            for path in inputs:
                expected = path.with_suffix(".ans").read_text()
                done = run(problem, "-", stdin=path.read_bytes(), status=0)
                self.assertEqual(done.stdout, expected, path)

    def test_files_as_people_save_them_give_the_clean_answer(self):
        for problem, command in PROBLEMS.items():
            path = EXAMPLES / f"{problem}.in"
            expected = run(problem, path, status=0).stdout
            moves = [record.get("moves") for record in records(mansuba(command, path, "--json"))]
            self.assertTrue(expected and moves[0])
            for data in saved_forms(path.read_text()):
                self.assertEqual(mansuba("contest", "solve", problem, stdin=data).stdout, expected)
                found = records(mansuba(command, "-", "--json", stdin=data))
                self.assertEqual([record.get("moves") for record in found], moves)

    def test_bad_input_names_line_and_cause(self):
        for problem, text, message in BAD_INPUTS:
            with self.subTest(text):
                done = run(problem, "-", stdin=text)
                self.assert_refused(done, message)
                self.assertEqual(done.stdout, "")
                self.assert_refused(mansuba(PROBLEMS[problem], self.file("a.in", text)), message)

    def test_named_files_are_used_and_a_failure_leaves_no_answer(self):
        self.file("petrick.in", (EXAMPLES / "petrick.in").read_bytes())
        self.assertEqual(run("petrick", cwd=self.folder).stdout, "")
        self.assertEqual((self.folder / "petrick.out").read_text(), "Checkmate!\n")
        piped = run("petrick", "-", stdin="2\n" + KINGS, cwd=self.folder)
        self.assertEqual(piped.stdout, "Bad Luck!\n")
        self.file("petrick.in", "3\n" + KINGS)
        self.assert_refused(run("petrick", cwd=self.folder), "petrick.in:3: ")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["petrick.in"])


class Commands(Case):
    def test_json(self):
        self.assert_fields(
            answer("mate", EXAMPLES / "petrick.in"), moves=1, keys=["d5g8", "d5h1", "d5h5"]
        )
        walk = answer("walk", "-", stdin="2\n2\nKC\nTQ\n")
        self.assert_fields(walk, toll=2, lives=14, paid=["C"], path=[[1, 1], [1, 2], [2, 2]])
        tour = records(mansuba("tour", EXAMPLES / "traveling-queen.in", "--json"))
        self.assert_fields(tour[0], moves=4, solution=["h8h2", "h2e5", "e5d4", "d4b2"])
        self.assert_fields(tour[1], status="none", unreachable=["a8"])

    def test_text_names_what_cannot_be_reached(self):
        done = mansuba("tour", EXAMPLES / "traveling-queen.in")
        self.assertIn("cannot reach the bishop on a8", done.stdout)
        self.assertEqual(done.returncode, 0)

    def test_colour_only_on_a_terminal_that_allows_it(self):
        args = ("walk", EXAMPLES / "jocdesah.in")
        self.assertIn("\x1b[", on_terminal(*args))
        self.assertNotIn("\x1b[", on_terminal(*args, NO_COLOR="1") + mansuba(*args).stdout)

    def test_help_version_and_bad_usage(self):
        self.assertIn("Examples:", mansuba("tour", "--help").stdout)
        self.assertRegex(mansuba("--version").stdout, r"^mansuba \d+\.\d+\.\d+\n$")
        self.assert_refused(mansuba(), "Usage")
        self.assert_refused(mansuba("mate", "-", "--time", "soon"), "expected seconds")
        self.assert_refused(mansuba("mate", "missing.epd"), "missing.epd: cannot open")
