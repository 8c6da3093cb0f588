"""The folders of src/ include one way only, as their targets in src/CMakeLists.txt declare."""

import re
import unittest

from support import ROOT

SOURCE = ROOT / "src"


def allowed_folders():
    """For each folder, those that it may include from. A target can name only earlier ones."""
    allowed = {}
    text = (SOURCE / "CMakeLists.txt").read_text()
    for name, links in re.findall(r"^ *mansuba_module\((\w+)([^)]*)\)", text, re.M):
        used = re.findall(r"mansuba_(\w+)", links)
        allowed[name] = {name}.union(*(allowed[folder] for folder in used))
    return allowed


def forbidden_includes(text, allowed):
    inner = {path.name for top in ("src", "apps") for path in (ROOT / top).iterdir()} | {"..", "."}
    included = re.findall(r'^\s*#\s*include\s*["<]([^/">]+)/', text, re.M)
    return sorted(set(included) & inner - allowed)


def reached_from(path, seen):
    """Adds the project's headers that `path` includes, however indirectly."""
    for name in re.findall(r'^#include "([^"]+)"', path.read_text(), re.M):
        found = [top / name for top in (SOURCE, ROOT / "include") if (top / name).exists()]
        if found and name not in seen:
            seen.add(name)
            reached_from(found[0], seen)
    return seen


class Layers(unittest.TestCase):
    def test_no_folder_includes_from_above_itself(self):
        allowed = allowed_folders()
        self.assertEqual(set(allowed), {path.name for path in SOURCE.iterdir() if path.is_dir()})
        for path in SOURCE.glob("*/**/*.?pp"):
            folder = path.relative_to(SOURCE).parts[0]
            self.assertEqual(forbidden_includes(path.read_text(), allowed[folder]), [], path)

    def test_public_headers_include_only_each_other(self):
        for path in ROOT.glob("include/**/*.hpp"):
            self.assertEqual(forbidden_includes(path.read_text(), set()), [], path)

    def test_the_programs_and_the_page_use_only_public_headers(self):
        own = {path.name for path in (ROOT / "apps").iterdir()}
        paths = [path for path in ROOT.glob("apps/*/**/*.?pp") if path.parent.name != "judge"]
        self.assertLessEqual({"cli", "uci", "popeye", "wasm"}, {path.parent.name for path in paths})
        for path in paths:
            self.assertEqual(forbidden_includes(path.read_text(), own), [], path)

    def test_no_writer_includes_the_chess_core(self):
        self.assertIn("chess/board.hpp", reached_from(SOURCE / "audit/game.cpp", set()))
        for path in [*SOURCE.glob("write/*.cpp"), *SOURCE.glob("diagram/*.cpp")]:
            core = [name for name in reached_from(path, set()) if name.startswith("chess/")]
            self.assertEqual(core, [], path)

    def test_an_include_the_wrong_way_is_noticed(self):
        text = '#include "base/bits.hpp"\n#include "mate/key.hpp"\n#include <cli/job.hpp>\n'
        self.assertEqual(forbidden_includes(text, allowed_folders()["chess"]), ["cli", "mate"])
