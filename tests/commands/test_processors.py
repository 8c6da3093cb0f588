"""The same binaries on an emulated processor with nothing past the first x86-64."""

import platform
import shutil
import subprocess
import unittest

from support import BIN, DATA, SANITIZED, Case


@unittest.skipUnless(platform.machine() == "x86_64" and not SANITIZED, "needs a plain x86-64 build")
@unittest.skipUnless(shutil.which("qemu-x86_64"), "needs qemu-user")
class OldProcessor(Case):
    def emulate(self, program, *args):
        command = ["qemu-x86_64", "-cpu", "qemu64", BIN / program, *args]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def test_the_judges_run(self):
        for problem, name in ("petrick", "25"), ("jocdesah", "04"), ("traveling-queen", "mixed"):
            path = DATA / "contest" / problem / f"{name}.in"
            self.assertEqual(self.emulate(problem, path), path.with_suffix(".ans").read_text())
