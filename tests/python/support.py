"""What the tests of the Python package share."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - -"
HELPMATE = "8/2K3P1/4k3/8/8/8/7p/8"
ENDLESS = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"


def command(*args):
    """The output of the command that was installed with the package."""
    program = Path(sys.executable).with_name("mansuba")
    done = subprocess.run([program, *map(str, args)], capture_output=True, text=True)
    assert done.returncode in (0, 1, 2, 3), done
    return done.stdout


def command_json(*args):
    found = [json.loads(line) for line in command(*args, "--json").splitlines()]
    assert found, args
    return found


class Case(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def file(self, name, text):
        path = self.folder / name
        path.write_text(text)
        return path
