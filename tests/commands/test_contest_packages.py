"""Each problem's package, and that its tests and stress defeat every wrong solution in it."""

import html
import re
import subprocess
import unittest
import zipfile
from concurrent.futures import ThreadPoolExecutor

from support import ROOT, SANITIZED, Case, compiled, mansuba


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
        # As a judge's default validator compares.
        if done.stdout.split() != test.with_suffix(".ans").read_bytes().split():
            return "wrong_answer"
    return "accepted"


@unittest.skipIf(SANITIZED, "compiling the solutions once is enough")
class Packages(Case):
    def unpacked(self, problem):
        path = self.folder / f"{problem}.zip"
        mansuba("contest", "package", problem, path, status=0)
        with zipfile.ZipFile(path) as archive:
            archive.extractall(self.folder / "package")
        return self.folder / "package"

    def check_texts(self, problem, package):
        self.assertRegex((package / "problem.yaml").read_text(), r'source: ".*20\d\d')
        self.assertRegex((package / "domjudge-problem.ini").read_text(), r"timelimit='\d'")
        statement = html.unescape((package / "problem.html").read_text())
        for ending in "in", "ans":
            self.assertIn((package / f"data/sample/1.{ending}").read_text().strip(), statement)
        kinds = mansuba("contest", "generate", "--help").stdout
        editorial = (ROOT / "problems" / problem / "editorial.md").read_text()
        for cell in re.findall(r"\| (`[^|]*) \|$", editorial, re.M):
            for kind in re.findall(r"`(.*?)`", cell):
                self.assertIn(f"  {kind} ", kinds)

    def check_solution(self, problem, source, tests):
        verdict, program = source.parent.name, compiled(source)
        seconds = 2 if verdict == "time_limit_exceeded" else 60
        if verdict == "partially_accepted":
            groups = {test.parent for test in tests}
            found = [first_failure(program, sorted(group.glob("*.in")), 60) for group in groups]
            self.assertEqual(sorted(found), ["accepted", "wrong_answer"])
        else:
            # A judge takes a solution that passes any one group as partly right.
            for group in {test.parent for test in tests}:
                found = first_failure(program, sorted(group.glob("*.in")), seconds)
                self.assertEqual(found, verdict, source.name)
        if verdict not in ("wrong_answer", "partially_accepted"):
            return
        saved = source.with_suffix(".in")
        done = mansuba("contest", "stress", problem, "--save", saved, "--", program)
        self.assertIn("Wrong answer", done.stdout, source.name)
        mansuba("contest", "validate", problem, saved, status=0)

    def check_package(self, problem):
        package = self.unpacked(problem)
        self.check_texts(problem, package)
        tests = sorted(package.glob("data/secret/**/*.in"))
        validator = compiled(package / "input_validators/validate/main.cpp")
        for text, status in [(test.read_bytes(), 42) for test in tests] + [(b"1 1\n", 43)]:
            self.assertEqual(
                subprocess.run([validator], input=text, capture_output=True).returncode, status
            )
        sources = sorted(package.glob("submissions/*/*.cpp"))
        self.assertGreaterEqual(len(sources), 20)
        with ThreadPoolExecutor(2) as pool:
            checks = [
                pool.submit(self.check_solution, problem, source, tests) for source in sources
            ]
        for source, check in zip(sources, checks):
            with self.subTest(source.name):
                check.result()
        return package

    def shrunk(self, package, name):
        return next(package.glob(f"submissions/*/{name}.in")).read_text()

    def test_petrick(self):
        self.assertLessEqual(
            int(self.shrunk(self.check_package("petrick"), "no_pins").split()[0]), 8
        )

    def test_jocdesah(self):
        package = self.check_package("jocdesah")
        self.assertLessEqual(int(self.shrunk(package, "compass_order").split()[1]), 5)
        for question, points in (1, 45), (2, 55):
            group = package / f"data/secret/question{question}"
            self.assertIn(f"accept_score: {points}\n", (group / "testdata.yaml").read_text())
            self.assertEqual({path.read_text()[0] for path in group.glob("*.in")}, {str(question)})

    def test_traveling_queen(self):
        shrunk = self.shrunk(self.check_package("traveling-queen"), "start_stays_blocked")
        self.assertLessEqual(sum(map(str.isupper, shrunk)), 14)
