"""The contest kit's commands: their verbs, judge and stress."""

import os
import sys
from pathlib import Path

from support import BIN, EXAMPLES, PROBLEMS, Case, compiled, mansuba, records


class Kit(Case):
    def stress(self, problem, *args):
        return mansuba("contest", "stress", problem, *args, cwd=self.folder)


class Packages(Kit):
    def test_plain_pairs_and_no_overwriting(self):
        self.assertEqual(
            mansuba("contest", "package", "petrick", self.folder, "--format", "plain").returncode, 0
        )
        self.assertEqual((self.folder / "1.ok").read_text(), "Checkmate!\n")
        self.assert_refused(mansuba("contest", "package", "jocdesah", self.folder), "already holds")
        self.assertEqual({path.suffix for path in self.folder.iterdir()}, {".in", ".ok"})

    def test_a_scoring_problem_gives_partial_scores_or_is_pass_or_fail(self):
        done = mansuba("contest", "package", "jocdesah", self.folder / "scored", status=0)
        self.assertIn("--format pass-fail", done.stderr)
        group = self.folder / "scored/data/secret/testdata.yaml"
        self.assertIn("accept_if_any_accepted", group.read_text())
        plain = self.folder / "plain"
        mansuba("contest", "package", "jocdesah", plain, "--format=pass-fail", status=0)
        self.assertNotIn("scoring", (plain / "problem.yaml").read_text())
        self.assertEqual([*plain.glob("**/testdata.yaml"), *plain.glob("**/partially*")], [])

    def test_the_source_passes_through_files_and_streams(self):
        program = compiled(
            self.file("solution.cpp", mansuba("contest", "source", "jocdesah").stdout)
        )
        for flags in [], ["--files"]:
            done = self.stress("jocdesah", "--runs", "30", *flags, "--", f"./{program.name}")
            self.assertEqual((done.stdout, done.returncode), ("No failure in 30 runs.\n", 0))


class Verbs(Case):
    def test_exit_statuses(self):
        for problem in PROBLEMS:
            sample = EXAMPLES / f"{problem}.in"
            right = mansuba("contest", "solve", problem, sample).stdout
            made = mansuba("contest", "generate", problem, "--seed", "7").stdout
            for args, text, status in (
                (("validate", problem), made, 0),
                (("validate", problem), made + " ", 1),
                (("check", problem, sample, "-"), right, 0),
                (("check", problem, sample, "-"), right + "x", 1),
                (("check", problem, "missing", "-"), right, 2),
                (("generate", problem, "--seed", "1", "--kind", "odd"), "", 2),
            ):
                self.assertEqual(mansuba("contest", *args, stdin=text).returncode, status, args)
        self.assertIn("pinned-defender", mansuba("contest", "generate", "--help").stdout)


class Judge(Case):
    def test_each_question_has_its_points(self):
        only_first = 'read -r a; if [ "$a" = 1 ]; then (echo 1; cat) | "$0" -; else echo 0; fi'
        flags = "--memory", 2000, "--time", 20
        done = mansuba(
            "contest",
            "judge",
            "jocdesah",
            *flags,
            "--",
            "sh",
            "-c",
            only_first,
            BIN / "jocdesah",
            status=1,
        )
        self.assertRegex(done.stdout, r"question1/001-random +Accepted")
        self.assertRegex(done.stdout, r"question2/001-random +Wrong answer: ")
        self.assertIn("Score: 45 of 100.", done.stdout)
        done = mansuba(
            "contest", "judge", "jocdesah", *flags, "--files", "--", BIN / "jocdesah", status=0
        )
        self.assertIn("Score: 100 of 100.", done.stdout)

    def test_the_limit_is_on_processor_time(self):
        for script, status, words in (
            ('sleep 0.6; exec "$0" -', 0, "No failure"),
            ("while :; do :; done", 1, "used the processor for more than 0.5 s"),
            ("(while :; do :; done) & wait", 1, "used the processor for more than 0.5 s"),
            ("sleep 60", 1, "had not ended after 2.5 s"),
        ):
            args = "--runs=1", "--time=0.5", "--memory=2000", "--", "sh", "-c", script
            done = mansuba("contest", "stress", "petrick", *args, BIN / "petrick", cwd=self.folder)
            self.assertIn(words, done.stdout)
            self.assertEqual(done.returncode, status)

    def test_json_has_each_test(self):
        done = mansuba(
            "contest", "judge", "petrick", "--json", "--", "echo", "Checkmate!", status=1
        )
        (card,) = records(done)
        self.assert_fields(card, score=0, run=len(card["tests"]))
        verdicts = [test["verdict"] for test in card["tests"]]
        self.assertEqual(set(verdicts), {"accepted", "wrong_answer"})
        self.assertEqual(verdicts.count("accepted"), card["passed"])

    def test_a_class_gets_a_scoreboard(self):
        source = mansuba("contest", "source", "petrick", "--stdio").stdout
        (self.folder / "bo").mkdir()
        self.file("bo/main.cpp", source)
        self.file("al.py", "print('Checkmate!')")
        self.file("cy.c", "int main( {")
        self.file("notes.txt", "")
        self.file(".hidden", "")
        args = "contest", "judge", "petrick", self.folder, "--time=20"
        rows = mansuba(*args, status=1).stdout.splitlines()
        for row, wanted in zip(
            rows,
            (
                "Rank +Solution +Score",
                "1 +bo/main.cpp +100 ",
                "2 +al.py +0 .*Wrong answer on ",
                "2 +cy.c +0 .*Compile error: ",
                "2 +notes.txt +0 .*Not run: ",
            ),
            strict=True,
        ):
            self.assertRegex(row, wanted)
        (self.folder / "bo/main.cpp").unlink()
        cards = records(mansuba(*args, "--json", status=1))
        self.assertEqual([card["solution"] for card in cards], ["al.py", "cy.c", "notes.txt"])


class Stress(Kit):
    def test_tells_failures_apart(self):
        for code, flags, words in (
            ("print('Checkmate')", [], "Wrong answer"),
            ("import time; time.sleep(60)", ["--time", "0.3"], "Time-out"),
            ("import os; os.abort()", [], "Crash: it was ended by signal 6"),
            ("exit(4)", [], "Crash: it exited with status 4"),
            ("x = b'x' * (400 << 20)", ["--time", "20"], "Memory limit"),
            ("print('x' * (3 << 20))", ["--output-limit", "1"], "Output limit"),
            ("pass", ["--files"], "did not write petrick.out"),
        ):
            done = self.stress("petrick", *flags, "--", sys.executable, "-c", code)
            self.assertIn(words, done.stdout)
            self.assertEqual(done.returncode, 1)

    def test_there_is_no_shell(self):
        self.assert_refused(self.stress("petrick", "--", "touch made; true"), "cannot run")
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_kills_what_the_command_left_running(self):
        script = 'setsid sleep 300 & echo $! > left; exec "$0" -'
        done = self.stress(
            "petrick", "--runs", "1", "--memory", "2000", "--", "sh", "-c", script, BIN / "petrick"
        )
        self.assertEqual(done.returncode, 0)
        with self.assertRaises(ProcessLookupError):
            os.kill(int(Path(self.folder / "left").read_text()), 0)
