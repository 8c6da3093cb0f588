"""Has CMake build the extension module and the command, for setuptools to pack."""

import os
import re
import shlex
import sys
from pathlib import Path

import pybind11
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


class BuildWithCMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        options = [
            "-DMANSUBA_PYTHON=ON",
            f"-DPython3_EXECUTABLE={sys.executable}",
            f"-DMANSUBA_PYBIND11={pybind11.get_include()}",
            *shlex.split(os.environ.get("CMAKE_ARGS", "")),
        ]
        targets = "--target", "mansuba_python", "mansuba_cli"
        self.spawn(["cmake", "--preset", "release", *options])
        self.spawn(["cmake", "--build", "build", *targets, "--parallel", str(os.cpu_count() or 1)])
        module = Path(self.get_ext_fullpath(extension.name))
        module.parent.mkdir(parents=True, exist_ok=True)
        module.write_bytes((ROOT / "build/apps/python/_core.so").read_bytes())


setup(
    version=re.findall(r"mansuba VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
    ext_modules=[Extension("mansuba._core", [])],
    cmdclass={"build_ext": BuildWithCMake},
    data_files=[("bin", ["build/bin/mansuba"])],
)
