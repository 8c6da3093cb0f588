"""What the tests of the built programs share."""

import contextlib
import json
import os
import select
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("MANSUBA_BIN", ROOT / "build/bin"))
DATA = ROOT / "tests/data"
EXAMPLES = ROOT / "examples"
SANITIZED = bool(os.environ.get("MANSUBA_SANITIZE"))
PATIENCE = 30
PROBLEMS = {"petrick": "mate", "jocdesah": "walk", "traveling-queen": "tour"}


# A sanitizer's own status is 1, which would pass for a failed claim.
for sanitizer in "ASAN", "UBSAN", "LSAN":
    os.environ[f"{sanitizer}_OPTIONS"] = "exitcode=99"


# A shell's background job ignores Ctrl-C, and so would the programs that it starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


def require_status(found, wanted, context):
    """With no status `wanted`, any documented one will do. A crash never does."""
    if found not in ((0, 1, 2, 3) if wanted is None else (wanted,)):
        raise AssertionError(f"exit status {found}, not {wanted}: {context}")


def run(program, *args, stdin=b"", status=None, **options):
    data = stdin.encode() if isinstance(stdin, str) else stdin
    command = [str(word) for word in (BIN / program, *args)]
    done = subprocess.run(command, input=data, capture_output=True, timeout=300, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    require_status(done.returncode, status, f"{command}\n{done.stderr}")
    return done


def mansuba(*args, **options):
    return run("mansuba", *args, **options)


def compiled(source):
    """As a judge would."""
    program = source.with_suffix("")
    # The cache knows a source again only by a relative path, and does not link.
    cache = ["ccache"] if shutil.which("ccache") else []
    for command in (
        [*cache, "g++", "-std=c++14", "-O1", "-c", source.name],
        ["g++", "-o", program.name, f"{program.name}.o"],
    ):
        subprocess.run(command, cwd=source.parent, check=True)
    return program


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def answer(*args, **options):
    """The only record of a run, whose exit status must be the one that the record calls for."""
    done = mansuba(*args, "--json", **options)
    (record,) = records(done)
    failed = record.get("claim", "confirmed") != "confirmed"
    checked = 3 if record.get("claim") == "unchecked" else int(failed)
    wanted = {"invalid": 2, "undecided": 3}.get(record["status"], checked)
    require_status(done.returncode, wanted, record)
    return record


def on_terminal(*args, **environment):
    """All that mansuba writes when both of its outputs are a terminal."""
    ours, theirs = os.openpty()
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    env = {**inherited, "TERM": "xterm", **environment}
    command = [BIN / "mansuba", *args]
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=env) as process:
        os.close(theirs)
        shown = b""
        try:
            while chunk := os.read(ours, 65536):
                shown += chunk
        except OSError:
            pass  # Linux ends a terminal with an error.
    os.close(ours)
    require_status(process.returncode, None, shown)
    return shown.decode()


def peak_megabytes(*args, status=0):
    command = ["/usr/bin/time", "-f", "%M", BIN / "mansuba", *map(str, args)]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    require_status(done.returncode, status, done.stderr)
    return int(done.stderr.split()[-1]) / 1024


def is_busy(process):
    """Whether it has used the processor for half a second, and so is past its start."""
    ticks = int(Path(f"/proc/{process}/stat").read_text().split()[13])
    return ticks > os.sysconf("SC_CLK_TCK") / 2


def kill_group(process):
    with contextlib.suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)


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


class Running(Case):
    def start(self, *args, program="mansuba", **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [BIN / program, *map(str, args)]
        options |= {"cwd": self.folder, "bufsize": 0, "start_new_session": True}
        process = subprocess.Popen(command, **pipes, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(kill_group, process)
        return process

    def line_from(self, stream):
        self.assertTrue(select.select([stream], [], [], PATIENCE)[0], "no answer came")
        return stream.readline()

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def shell(self, command):
        script = ["bash", "-c", command, BIN / "mansuba"]
        return subprocess.run(script, cwd=self.folder, capture_output=True, text=True)
