"""Bad input, budgets, threads and Ctrl-C."""

import itertools
import pickle
import random
import signal
import subprocess
import sys
import threading

import chess.variant
import mansuba
from mansuba import _options
from support import ENDLESS, EXAMPLES, HELPMATE, MORPHY, Case


class BadInput(Case):
    def test_an_error_has_file_line_and_cause_and_reading_goes_on(self):
        path = self.file("a.epd", f"{MORPHY}\n{MORPHY} dm x;\n{MORPHY}\n")
        records = mansuba.read(path)
        self.assertEqual(next(records).line, 1)
        with self.assertRaises(ValueError) as caught:
            next(records)
        error = caught.exception
        self.assertEqual((error.file, error.line), (str(path), 2))
        self.assertEqual(str(error), f"{path}:2: {error.cause}")
        self.assertEqual([record.line for record in records], [3])

    def test_in_a_batch_it_is_the_records_answer(self):
        answers = list(mansuba.mate_all([MORPHY, "", "8/8/8/8/8/8/8/K7 w", MORPHY]))
        self.assertEqual([a.status for a in answers], ["solved", "invalid", "invalid", "solved"])
        self.assertEqual([a.record for a in answers], [1, 2, 3, 4])

    def test_an_unknown_man_is_named_wherever_the_record_goes(self):
        olive = "algebraic:\n  white: [Kb6, ZZh1]\n  black: [Ka8]\nstipulation: '#1'\n"
        twin = "begin pieces white Kb6 Rh1 black Ka8 stipulation #1 twin add white ZZc3 end\n"
        for name, text in ("a.olv", olive), ("a.inp", twin):
            path = self.file(name, text)
            self.assertRaisesRegex(mansuba.InputError, "'ZZ'", list, mansuba.read(path))
            for source in path, [text]:
                (answer,) = mansuba.solve_all(source, "#2")
                again = pickle.loads(pickle.dumps(answer)).puzzle
                self.assertRaisesRegex(mansuba.InputError, "'ZZ'", mansuba.solve, again)

    def test_what_is_refused(self):
        tour = next(mansuba.read(EXAMPLES / "tours.epd"))
        for call, words in (
            (lambda: list(mansuba.read(self.folder / "none.epd")), "none.epd"),
            (lambda: mansuba.read("a\0b"), "NUL"),
            (lambda: mansuba.solve(MORPHY), "no stipulation"),
            (lambda: mansuba.solve(MORPHY, "#2 Sentinelles"), "Sentinelles"),
            (lambda: mansuba.mate(MORPHY, max=0), "max must be"),
            (lambda: mansuba.mate(MORPHY, time=float("nan")), "time must be"),
            (lambda: mansuba.mate(f"{MORPHY}\n{MORPHY}"), "mate_all"),
            (lambda: mansuba.mate(tour), "another question"),
            (lambda: mansuba.mate(chess.variant.AtomicBoard()), "atomic"),
            (lambda: mansuba.compose("mate", men="KNvK"), "cannot mate"),
            (lambda: mansuba.vary(HELPMATE), "no stipulation"),
            (lambda: mansuba.write([tour], "pgn"), "unknown format"),
            (lambda: mansuba.write([MORPHY, tour], "epd"), "mixture"),
            (lambda: mansuba.worksheet([f"{HELPMATE} h#1"]), "Unsolvable"),
            (lambda: mansuba.verify("nothing"), "proof"),
        ):
            self.assertRaisesRegex(mansuba.InputError, words, call)
        self.assertRaisesRegex(TypeError, "NoneType", mansuba.mate, None)
        self.assertRaisesRegex(TypeError, "'trees'", mansuba.mate, MORPHY, trees=True)
        self.assertRaisesRegex(TypeError, "max cannot be '2'", mansuba.mate, MORPHY, "2")

    def test_absurd_arguments_give_an_answer_or_an_exception(self):
        rng = random.Random(1)
        values = [
            None,
            True,
            0,
            -1,
            1,
            3,
            2**31,
            2**70,
            0.5,
            "",
            "a1",
            "Ra6",
            "\ud800\0",
            "de",
            "h#1",
        ]
        values += [
            "land",
            "epd",
            "grid",
            b"\xff",
            ["a1", "z99"],
            ["move a1 a2"],
            {"A": -1},
            {"AB": 1},
        ]
        puzzles = [
            MORPHY,
            f"{MORPHY} dm -1;",
            f"{HELPMATE} h#2",
            f"{HELPMATE} +",
            "KAQ",
            "8/8/8/8/8/8/8/N7",
        ]
        puzzles += [*mansuba.read(EXAMPLES / "tours.epd"), *mansuba.read(EXAMPLES / "jocdesah.in")]
        puzzles += [
            "white Kf8 Ph6 NNc2 black Kh8 Ph7b3 #1 Circe",
            f"{MORPHY[:-6]} #2",
            "k7/1Q6/1K6/8/8/8/8/8 b",
        ]
        calls = [
            (mansuba.solve, [*_options.SolveOptions.__annotations__, "stipulation"]),
            (mansuba.mate, [*_options.MateOptions.__annotations__, "max"]),
            (mansuba.tour, [*_options.TourOptions.__annotations__]),
            (mansuba.walk, [*_options.WalkOptions.__annotations__]),
        ]
        answered = 0
        for _ in range(6000):
            call, names = rng.choice(calls)
            options = {
                name: rng.choice([True, rng.choice(values)])
                for name in rng.sample(names, rng.randint(0, 3))
            }
            try:
                found = call(rng.choice(puzzles), time=0.02, **options)
                answers = found if isinstance(found, list) else [found]
                answered += all(answer.svg and str(answer) for answer in answers)
                mansuba.write(
                    answers, rng.choice("text json epd pgn csv olv latex html popeye".split())
                )
                mansuba.worksheet(answers)
            except (mansuba.InputError, TypeError):
                pass
        self.assertGreater(answered, 300)


class LongSearches(Case):
    def test_out_of_budget_is_its_own_answer(self):
        answer = mansuba.mate(ENDLESS, max=30, time=0.05)
        self.assertEqual((answer.status, answer.stopped_by), ("undecided", "time"))
        with self.assertRaises(mansuba.Undecided) as caught:
            mansuba.compose("mate", 4, time=0)
        self.assertEqual(caught.exception.found, [])

    def test_other_threads_run_meanwhile(self):
        search = threading.Thread(target=mansuba.mate, args=(ENDLESS, 30, 1))
        search.start()
        answers = 0
        while search.is_alive():
            answers += mansuba.mate(MORPHY).moves == 2
        self.assertGreater(answers, 5)

    def test_a_batch_streams(self):
        answers = mansuba.mate_all(itertools.repeat(MORPHY))
        self.assertEqual([answer.record for answer in itertools.islice(answers, 3)], [1, 2, 3])

    def python(self, script):
        command = [sys.executable, "-c", f"import mansuba, signal, threading\n{script}"]
        return subprocess.run(command, capture_output=True, text=True, timeout=60, cwd=self.folder)

    def test_ctrl_c_stops_every_call(self):
        for call in (
            f"mansuba.mate({ENDLESS!r}, max=30)",
            f"list(mansuba.solve_all([{ENDLESS!r}] * 50, '#20'))",
            "mansuba.vary('k7/1r5q/p7/8/8/8/8/K1B5 h#12')",
            "mansuba.compose('mate', 4, count=1000)",
        ):
            done = self.python(
                "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
                "threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()\n" + call
            )
            self.assertEqual(done.returncode, -signal.SIGINT, done.stderr)
            self.assertIn("KeyboardInterrupt", done.stderr)

    def test_python_ends_quietly_while_work_is_left(self):
        many = self.file("many.epd", f"{MORPHY}\n" * 20000)
        done = self.python(
            f"answers = mansuba.mate_all([{MORPHY!r}] + [{ENDLESS!r}] * 50, 30); next(answers)\n"
            f"records = mansuba.read({str(many)!r}); next(records)\n"
            f"threading.Thread(target=mansuba.mate, args=({ENDLESS!r}, 30), daemon=True).start()"
        )
        self.assertEqual((done.returncode, done.stderr), (0, ""))
