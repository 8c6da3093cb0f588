"""The contest kit's commands: packages, their solutions, and stress."""

import os
import subprocess
import sys
import unittest
from pathlib import Path

from support import BIN, EXAMPLES, PROBLEMS, SANITIZED, Case, mansuba


def compiled(source):
    program = source.with_suffix("")
    subprocess.run(["g++", "-std=c++14", "-O1", "-o", program, source], check=True)
    return program


def first_failure(program, tests, seconds):
    for test in tests:
        try:
            done = subprocess.run(
                [program], input=test.read_bytes(), capture_output=True, timeout=seconds
            )
        except subprocess.TimeoutExpired:
            return "time_limit_exceeded"
        if done.returncode != 0:
            return "run_time_error"
        if done.stdout != test.with_suffix(".ans").read_bytes():
            return "wrong_answer"
    return "accepted"


class Kit(Case):
    def stress(self, problem, *args):
        return mansuba("contest", "stress", problem, *args, cwd=self.folder)


class Packages(Kit):
    def check_package(self, problem, most_men):
        package = self.folder / "package"
        self.assertEqual(mansuba("contest", "package", problem, package).returncode, 0)
        self.assertRegex((package / "problem.yaml").read_text(), r'source: ".*20\d\d')
        tests = sorted(package.glob("data/secret/*.in"))
        self.assertGreaterEqual(len(tests), 20)
        validator = compiled(package / "input_validators/validate/main.cpp")
        for text, status in [(test.read_bytes(), 42) for test in tests] + [(b"1 1\n", 43)]:
            self.assertEqual(
                subprocess.run([validator], input=text, capture_output=True).returncode, status
            )

        self.assertGreaterEqual(len(list(package.glob("submissions/wrong_answer/*"))), 4)
        for source in sorted(package.glob("submissions/*/*.cpp")):
            with self.subTest(source.name):
                verdict, program = source.parent.name, compiled(source)
                seconds = 2 if verdict == "time_limit_exceeded" else 60
                self.assertEqual(first_failure(program, tests, seconds), verdict)
                if verdict != "wrong_answer":
                    continue
                self.assertIn("Wrong answer", self.stress(problem, "--", program).stdout)
                saved = self.folder / f"{problem}-failure.in"
                self.assertEqual(mansuba("contest", "validate", problem, saved).returncode, 0)
                text = saved.read_text()
                self.assertLessEqual(
                    text.count("\n") - 1 if problem == "petrick" else sum(map(str.isupper, text)),
                    most_men,
                )

    @unittest.skipIf(SANITIZED, "compiling the solutions once is enough")
    def test_the_data_and_stress_defeat_every_wrong_solution(self):
        for problem, most_men in ("petrick", 8), ("jocdesah", 25), ("traveling-queen", 14):
            self.setUp()
            self.check_package(problem, most_men)

    def test_plain_pairs_and_no_overwriting(self):
        self.assertEqual(
            mansuba("contest", "package", "petrick", self.folder, "--format", "plain").returncode, 0
        )
        self.assertEqual((self.folder / "1.ok").read_text(), "Checkmate!\n")
        self.assert_refused(mansuba("contest", "package", "jocdesah", self.folder), "already holds")
        self.assertEqual({path.suffix for path in self.folder.iterdir()}, {".in", ".ok"})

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
