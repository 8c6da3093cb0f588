"""Every Python example of the manual is run, and the stubs are held to the module."""

import ast
import doctest
import os
import re
from pathlib import Path

import mansuba
from support import EXAMPLES, ROOT, Case


class Manual(Case):
    def test_the_examples_print_what_they_show(self):
        (self.folder / "examples").symlink_to(EXAMPLES)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        runner = doctest.DocTestRunner()
        texts = {"the docstring": mansuba.__doc__}
        for page in ROOT / "README.md", *ROOT.glob("docs/*.md"):
            texts[page.name] = "\n".join(re.findall(r"```pycon\n(.*?)```", page.read_text(), re.S))
        for name, text in texts.items():
            runner.run(doctest.DocTestParser().get_doctest(text, {}, name, name, 0))
        self.assertEqual(runner.failures, 0)
        self.assertGreater(runner.tries, 25)
        self.assertEqual((self.folder / "sheet.html").read_text().count("<figure>"), 2)

    def test_all_that_the_stubs_declare_exists(self):
        stubs = ast.parse(Path(mansuba.__file__).with_name("_core.pyi").read_text())
        for node in stubs.body[1:]:
            declared = getattr(mansuba._core, node.name)
            for member in node.body if isinstance(node, ast.ClassDef) else ():
                self.assertTrue(hasattr(declared, getattr(member, "name", "__doc__")), member)
