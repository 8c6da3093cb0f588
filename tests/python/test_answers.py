"""The package answers as the command does, and in Python's ways."""

import multiprocessing
import pickle

import chess
import mansuba
import pandas
from support import EXAMPLES, HELPMATE, MORPHY, Case, command, command_json

KNIGHT = "8/8/8/8/8/8/8/N7"


def dicts(answers):
    return [answer.to_dict() for answer in answers]


def one_of_each():
    return [
        mansuba.mate(MORPHY, proof=True),
        *mansuba.solve(f"{HELPMATE} h#2 b) h2-a2"),
        *mansuba.solve("white Kf8 Ph6 NNc2 black Kh8 Ph7b3 h#1 Circe"),
        mansuba.tour(KNIGHT, rules="land", targets=["c3"]),
        mansuba.walk("KAB\n#CQ", tolls={"A": 1, "B": 5, "C": 2}, diagonal=True),
        *mansuba.scan(EXAMPLES / "games.pgn"),
        *mansuba.mate_all(["no position"]),
    ]


class AsTheCommand(Case):
    def test_every_question_on_files(self):
        bad = self.file("bad.epd", f'{MORPHY} stip "#2";\n8/8 w - -\n{MORPHY} stip "#2 Zorblat";\n')
        for call, name, paths in (
            (mansuba.mate_all, "mate", ["mates.epd", "petrick.in", "lichess.csv", bad]),
            (mansuba.solve_all, "solve", ["problems.inp", "problems.olv", "fairy.inp", bad]),
            (mansuba.tour_all, "tour", ["tours.epd", "traveling-queen.in"]),
            (mansuba.walk_all, "walk", ["jocdesah.in"]),
            (mansuba.scan, "scan", ["games.pgn"]),
        ):
            for path in (EXAMPLES / one for one in paths):
                with self.subTest(path.name):
                    wanted = command_json(name, path)
                    self.assertEqual(dicts(call(path)), wanted)
                    if name != "scan":
                        self.assertEqual(dicts(call(mansuba.read(path))), wanted)

    def test_every_question_with_options(self):
        grid = self.file("grid", "KAB\n#CQ\n")
        for answers, args in (
            (
                [mansuba.mate(MORPHY, 3, tree=True, tries=True, themes=True, attempt="Ra5")],
                ["mate", MORPHY, *"--max 3 --tree --tries --themes --try Ra5".split()],
            ),
            ([mansuba.mate(MORPHY, max=1, mated=True)], ["mate", MORPHY, "--max", 1, "--mated"]),
            (
                mansuba.solve(HELPMATE, "h#2", twins=["move h2 a2"], duplex=True, set_play=True),
                [
                    "solve",
                    HELPMATE,
                    "--twin",
                    "move h2 a2",
                    *"--stipulation h#2 --duplex --set-play".split(),
                ],
            ),
            (
                [
                    mansuba.tour(
                        KNIGHT, rules="land", targets=["h8"], end="a8", count=True, routes=3
                    )
                ],
                [
                    "tour",
                    KNIGHT,
                    *"--rules land --targets h8 --end a8 --count --all --limit 3".split(),
                ],
            ),
            (
                mansuba.walk_all(grid, lives=9, tolls={"A": 1}, default_toll=3, tradeoffs=True),
                ["walk", grid, *"--lives 9 --toll A=1 --default-toll 3 --tradeoffs".split()],
            ),
            (
                mansuba.vary(f"{HELPMATE} h#2", "twins", take=4),
                ["vary", f"{HELPMATE} h#2", "--twins", "--take", 4],
            ),
        ):
            with self.subTest(args):
                self.assertEqual(dicts(answers), command_json(*args))

    def test_composing(self):
        made = mansuba.compose("mate", 1, count=3, seed=7, men=5)
        wanted = command("compose", "mate", *"--moves 1 --count 3 --seed 7 --men 5".split())
        self.assertEqual([puzzle.text for puzzle in made], wanted.splitlines())

    def test_the_writers(self):
        path = EXAMPLES / "problems.inp"
        answers = list(mansuba.solve_all(path, themes=True))
        for format in "json", "epd", "pgn", "csv", "olv", "latex", "html":
            with self.subTest(format):
                wanted = command("solve", path, "--themes", f"--{format}")
                self.assertEqual(mansuba.write(answers, format), wanted)
                self.assertEqual(mansuba.write(pickle.loads(pickle.dumps(answers)), format), wanted)
        self.assertIn(mansuba.overview(answers), command("solve", path, "--summary"))

    def test_a_worksheet(self):
        paths = [EXAMPLES / name for name in ("tours.epd", "problems.inp", "jocdesah.in")]
        sheet = mansuba.worksheet([one for path in paths for one in mansuba.read(path)], "Ours")
        self.assertEqual(sheet.html, command("lesson", *paths, "--title", "Ours", "--sheet", "-"))
        self.assertNotIn("<article>", sheet.puzzles)
        self.assertEqual(sheet.answers.count("<article>"), sheet.count)


class InPythonsWays(Case):
    def test_a_board_goes_in_and_its_moves_come_out(self):
        for fen in "8/k1P5/2K5/8/8/8/8/8 w - - 0 1", "8/8/8/8/8/8/R7/2k1K2R w K - 0 1":
            board = chess.Board(fen)
            for move in mansuba.mate(board).solution:
                board.push_uci(move)
            self.assertTrue(board.is_checkmate())
        self.assertEqual(mansuba.solve(chess.Board(MORPHY), "#2")[0].keys, ["a1a6"])

    def test_attributes_are_the_fields(self):
        answer = mansuba.mate(MORPHY, max=1)
        self.assertEqual((answer.status, answer.no_mate_within, answer.keys), ("none", 1, None))
        self.assertRaises(AttributeError, getattr, answer, "kyes")
        self.assertEqual(repr(answer), "Answer(status='none')")
        self.assertEqual(
            mansuba.mate(f"{MORPHY} dm 2;").verdicts, ["solved", "confirmed", "unique"]
        )

    def test_a_record_tells_what_its_file_says_and_takes_another_stipulation(self):
        text = f'{MORPHY} stip "#2"; id "one"; author "Ann"; rating 9; shelf "4";\n' * 2
        first, second = mansuba.read(self.file("a.epd", text), duplicates=True)
        self.assertEqual(
            (first.id, first.stipulation, first.authors, first.rating, first.notes, first.line),
            ("one", "#2", ["Ann"], 9, {"shelf": "4"}, 1),
        )
        self.assertEqual((first.duplicate_of, second.duplicate_of), (None, 1))
        (part,) = mansuba.solve(second, "#1")
        self.assertEqual((part.verdict, part.id, part.line), ("unsolvable", "one", 2))

    def test_a_record_keeps_its_open_rights_for_a_new_twin(self):
        text = "8/8/8/8/8/8/R7/2k1K3 #1"
        record = pickle.loads(pickle.dumps(next(mansuba.read(self.file("a", text)))))
        parts = [mansuba.solve(one, twins=["add white Rh1"])[1] for one in (record, text)]
        self.assertEqual([part.fen.split()[2] for part in parts], ["K", "K"])

    def test_a_pickled_problem_is_still_a_problem(self):
        record = next(mansuba.read(self.file("a", "white Kb6 Rg1h1 black Ka8 #1")))
        self.assertIn("cooked", mansuba.write([pickle.loads(pickle.dumps(record))], "epd"))

    def test_answers_draw_themselves_and_make_a_table(self):
        answers = one_of_each()
        for answer in answers[:-1]:
            self.assertIn("<svg", answer._repr_svg_())
        self.assertIsNone(answers[-1]._repr_svg_())
        table = pandas.DataFrame(dicts(answers))
        self.assertEqual(list(table.status), ["solved"] * (len(answers) - 1) + ["invalid"])

    def test_a_pickle_keeps_the_answer_and_its_puzzle(self):
        for answer in one_of_each():
            copy = pickle.loads(pickle.dumps(answer))
            self.assertEqual(copy, answer)
            self.assertEqual(
                (copy.svg, str(copy), copy.certificate),
                (answer.svg, str(answer), answer.certificate),
            )
            self.assertEqual(mansuba.write([copy], "json"), mansuba.write([answer], "json"))

    def test_other_processes_take_records_and_give_answers_and_errors(self):
        records = list(mansuba.read(EXAMPLES / "mates.epd"))
        for method in "fork", "spawn":
            with multiprocessing.get_context(method).Pool(2) as pool:
                self.assertEqual(pool.map(mansuba.mate, records), list(mansuba.mate_all(records)))
                self.assertRaisesRegex(
                    mansuba.InputError, "1: .*FEN", pool.apply, mansuba.mate, ["8/8/8/8/8/8/8 w"]
                )

    def test_a_certificate_holds_until_it_is_changed(self):
        certificate = mansuba.mate(MORPHY, proof=True).certificate
        (proof,) = mansuba.verify(certificate)
        self.assertEqual((proof.holds, proof.claim), (True, "White mates within 2 by Ra6"))
        self.assertIn("holds", command("verify", self.file("a.proof", certificate)))
        self.assertFalse(mansuba.verify(certificate.replace("a1a6", "a1a5"))[0].holds)
