"""What the tests of the built programs share."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("MANSUBA_BIN", ROOT / "build/bin"))
DATA = ROOT / "tests/data"
EXAMPLES = ROOT / "examples"
SANITIZED = bool(os.environ.get("MANSUBA_SANITIZE"))
PROBLEMS = {"petrick": "mate", "jocdesah": "walk", "traveling-queen": "tour"}


def run(program, *args, stdin=b"", **options):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    command = [str(word) for word in (BIN / program, *args)]
    done = subprocess.run(command, input=data, capture_output=True, timeout=300, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def mansuba(*args, **options):
    return run("mansuba", *args, **options)


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def answer(*args, **options):
    (record,) = records(mansuba(*args, "--json", **options))
    return record


def on_terminal(*args, **environment):
    """All that mansuba writes when both of its outputs are a terminal."""
    ours, theirs = os.openpty()
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    env = {**inherited, "TERM": "xterm", **environment}
    with subprocess.Popen([BIN / "mansuba", *args], stdout=theirs, stderr=theirs, env=env):
        os.close(theirs)
        shown = b""
        try:
            while chunk := os.read(ours, 65536):
                shown += chunk
        except OSError:
            pass  # Linux ends a terminal with an error.
    os.close(ours)
    return shown.decode()


def peak_megabytes(*args):
    command = ["/usr/bin/time", "-f", "%M", BIN / "mansuba", *args]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    return int(done.stderr.split()[-1]) / 1024


class Case(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def file(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def assert_fields(self, record, **expected):
        self.assertEqual({name: record.get(name) for name in expected}, expected)

    def assert_cases(self, path):
        cases = [json.loads(line) for line in path.read_text().splitlines()]
        self.assertTrue(cases)
        for case in cases:
            with self.subTest(case["args"]):
                record = answer(*case["args"], stdin=case.get("stdin", ""))
                self.assert_fields(record, **case["expect"])

    def assert_refused(self, done, message):
        self.assertIn(message, done.stderr)
        self.assertEqual(done.returncode, 2)
