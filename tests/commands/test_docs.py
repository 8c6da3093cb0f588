"""Every example in the manual and in --help is run."""

import os
import re
import shlex
import subprocess

from support import BIN, EXAMPLES, ROOT, Case, mansuba

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("problems/*/*.md")]

# The examples that show a failed check. All others must exit 0.
FAILING = ("examples/mates.epd", "--try 'Ra8'", "--try 'Rxa7+'", "-- echo")


def status_of(example):
    return int(any(part in example for part in FAILING))


class Manual(Case):
    def shell(self, command):
        if not (self.folder / "examples").exists():
            (self.folder / "examples").symlink_to(EXAMPLES)
        environment = {
            **os.environ,
            "PATH": f"{BIN}:/usr/bin:/bin",
            "HOME": str(self.folder),
        }
        return subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=self.folder,
            env=environment,
            capture_output=True,
            text=True,
        )

    def test_console_examples_print_what_they_show(self):
        blocks = [
            block
            for page in PAGES
            for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.S)
        ]
        examples = [
            example for block in blocks for example in re.split(r"^\$ ", block, flags=re.M)[1:]
        ]
        self.assertGreater(len(examples), 8)
        for example in examples:
            command, shown = example.split("\n", 1)
            with self.subTest(command):
                done = self.shell(command)
                # Three dots at the end of a line stand for any text.
                pattern = ".*".join(
                    map(re.escape, re.split(r"\.\.\.$\n?", shown.strip(), flags=re.M))
                )
                self.assertRegex(done.stdout.strip(), re.compile(f"^{pattern}$", re.S))
                self.assertEqual(done.returncode, status_of(command))

    def test_help_examples_run(self):
        for command in (
            "mate",
            "verify",
            "solve",
            "vary",
            "scan",
            "walk",
            "tour",
            "compose",
            "lesson",
            "perft",
            "contest",
        ):
            examples = re.findall(r"^  (mansuba .*)", mansuba(command, "--help").stdout, re.M)
            self.assertTrue(examples)
            for example in examples:
                self.assertEqual(self.shell(example).returncode, status_of(example), example)

    def test_the_library_example_is_the_one_that_is_built(self):
        for example in (EXAMPLES / "consumer").glob("*.cpp"):
            self.assertIn(example.read_text(), (ROOT / "docs/library.md").read_text())

    def test_the_readmes_picture_is_the_programs(self):
        self.shell("mansuba tour examples/traveling-queen.in --svg tour.svg")
        self.assertEqual(
            (self.folder / "tour.svg").read_text(), (ROOT / "docs/tour.svg").read_text()
        )

    def test_the_page_uses_only_what_the_core_is_told_to_export(self):
        used = set(
            re.findall(
                r"\bcore\.(?!js|wasm|HEAP)(\w+)", (ROOT / "web/src/core/serve.ts").read_text()
            )
        )
        flags = re.findall(
            r"EXPORTED_\w+=([\w,]+)", (ROOT / "apps/wasm/CMakeLists.txt").read_text()
        )
        self.assertEqual(used, set(",".join(flags).split(",")))

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for link in re.findall(r"\]\(([^)#]+)", re.sub(r"(?s)```.*?```", "", page.read_text())):
                self.assertTrue((page.parent / link).exists(), f"{page.name}: {link}")

    def test_each_shell_completes_commands_flags_and_their_values(self):
        # Each prints what it would offer for the last word of $line.
        scripts = {
            "bash": "source <(mansuba describe bash); COMP_WORDS=($line); "
            'COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _mansuba; echo "${COMPREPLY[@]}"',
            "zsh": "words=(${=line}); CURRENT=$#words; _files() {}; compset() { false }; "
            "compadd() { print -- ${(M)@:#$words[-1]*} };"
            ' f() { eval "$(mansuba describe zsh)" }; f',
            "fish": "mansuba describe fish | source; complete -C $line",
        }
        for line, offered in (
            ("to", ["tour"]),
            ("contest stress --ru", ["--runs"]),
            ("mate a.epd --format js", ["json"]),
            ("walk --format gr", ["grid"]),
            ("tour --rules sta", ["stars"]),
            ("contest generate jocdesah --kind sna", ["snake"]),
            ("contest stress petrick --kind snak", []),
        ):
            for shell, script in scripts.items():
                done = self.shell(f"line='mansuba {line}' {shell} -c {shlex.quote(script)}")
                self.assertEqual((done.stdout.split(), done.stderr), (offered, ""), (shell, line))
