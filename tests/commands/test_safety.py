"""Nothing is lost, and budgets are kept: paths, pipes, signals and memory."""

import fcntl
import gzip
import json
import os
import resource
import signal
import sys
import unittest

from support import BIN, EXAMPLES, PATIENCE, SANITIZED, Running
from support import answer, is_busy, mansuba, peak_megabytes, records

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - -"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
MATES = (EXAMPLES / "mates.epd").read_text()
BOARD = "QBN.....\n" + "........\n" * 7 + "\n"
SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP


def snake(side):
    rows = "." * side, "#" * (side - 1) + ".", "." * side, "." + "#" * (side - 1)
    return "K" + "\n".join(rows[row % 4] for row in range(side + 1))[1:-1] + "Q"


class Files(Running):
    def test_an_input_or_another_output_is_never_overwritten(self):
        path = self.file("a.epd", MATES)
        (self.folder / "link").symlink_to(path)
        os.link(path, self.folder / "hard")
        for words, cause in (
            ("a.epd -o ./a.epd", "both an input"),
            ("a.epd --svg link", "both an input"),
            ("hard --sheet a.epd", "both an input"),
            ("- -o a.epd < a.epd", "both an input"),
            ("a.epd >> a.epd", "both an input"),
            ("a.epd -o x --svg ./x", "two outputs"),
            ("a.epd --sheet hard >> link", "two outputs"),
        ):
            self.assert_refused(self.shell(f'"$0" mate {words}'), cause)
        done = self.shell('"$0" contest stress petrick --save a.epd -- cat a.epd')
        self.assert_refused(done, "both an input")
        self.assertEqual((path.read_text(), self.names()), (MATES, ["a.epd", "hard", "link"]))

    def test_a_run_without_a_result_leaves_every_output_as_it_was(self):
        self.file("junk", "8/8 w - -\n")
        self.file("empty", "")
        outputs = "kept", "picture", "sheet", "key"
        for name in outputs:
            self.file(name, "old")
        for command in "mate", "solve", "scan", "tour", "walk", "lesson":
            for source in "absent", "junk", "empty":
                flags = "--sheet sheet --answers key" + " -o kept --svg picture" * (
                    command != "lesson"
                )
                done = self.shell(f'"$0" {command} {source} {flags}')
                self.assertIn(done.returncode, (0, 2) if source == "empty" else (2,))
                found = [(self.folder / name).read_text() for name in outputs]
                self.assertEqual(found, ["old"] * 4, (command, source))
        self.assertEqual(self.names(), sorted(["junk", "empty", *outputs]))

    def test_a_read_only_file_is_not_replaced(self):
        path = self.file("kept", "old")
        path.chmod(0o444)
        self.assert_refused(mansuba("mate", MORPHY, "-o", path), "Permission denied")
        self.assertEqual(path.read_text(), "old")

    def test_a_dangling_link_is_written_through(self):
        (self.folder / "link").symlink_to("target")
        mansuba("mate", MORPHY, "-o", self.folder / "link", status=0)
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertIn("Ra6", (self.folder / "target").read_text())

    def test_neither_a_long_name_nor_a_stale_draft_is_in_the_way(self):
        name = "x" * 255
        done = self.shell(f'touch mansuba-$$-0.part; exec "$0" mate "{MORPHY}" -o {name}')
        self.assertEqual((done.returncode, len(self.names())), (0, 2))
        self.assertIn("Ra6", (self.folder / name).read_text())

    def test_a_replaced_file_keeps_its_mode(self):
        path = self.file("private", "old")
        path.chmod(0o600)
        mansuba("mate", MORPHY, "-o", path, status=0)
        self.assertIn("Ra6", path.read_text())
        self.assertEqual(path.stat().st_mode & 0o777, 0o600)

    @unittest.skipIf(SANITIZED, "the leak checker cannot run under a tracer")
    def test_a_file_is_synced_before_it_is_renamed_and_its_folder_after(self):
        trace = self.shell(f'strace -f -e trace=fsync,/rename "$0" mate "{MORPHY}" -o x').stderr
        self.assertRegex(trace, r"(?s)fsync\(.*rename.*fsync\(")

    def test_a_closed_pipe_still_gives_the_files(self):
        self.file("many", MATES * 100)
        process = self.start("mate", "many", "--sheet", "s.html", "--svg", "s.svg")
        process.stdout.close()
        self.assertEqual(process.wait(), -signal.SIGPIPE)
        self.assertEqual((self.folder / "s.html").read_text().count("<figure>"), 4)
        self.assertIn("</svg>", (self.folder / "s.svg").read_text())

    def test_messages_do_not_land_in_the_output(self):
        self.file("in", f"8/8 w - -\n{MORPHY}\n")
        self.assertEqual(self.shell('"$0" mate in --json -o out 2>&-').returncode, 2)
        lines = (self.folder / "out").read_text().splitlines()
        self.assertEqual([json.loads(line)["status"] for line in lines], ["invalid", "solved"])


class Text(Running):
    def test_brackets_do_not_split_an_argument(self):
        self.file("[a,b]", MORPHY)
        self.assert_fields(answer("mate", "[a,b]", cwd=self.folder), file="[a,b]", moves=2)
        done = mansuba("contest", "stress", "petrick", "--", "echo", "[1,2]", cwd=self.folder)
        self.assertIn("    [1,2]\n", done.stdout)

    def test_control_and_direction_characters_never_come_out_raw(self):
        name = "a\x1b[2J\x7f\u009b\u202eb\u2066\u2028"
        line = f'{MORPHY} id "{name}";'
        self.assertEqual(answer("mate", line)["id"], name)
        for flags in [], ["--json"], ["--epd"], ["--pgn"], ["--csv"], ["--svg", "-"], ["--" + name]:
            done = mansuba("mate", line, name, *flags)
            self.assertFalse(set(done.stdout + done.stderr) & set(name) - set("ab[2J"), flags)


class Pipes(Running):
    def test_each_position_is_answered_before_the_next_is_written(self):
        petrick = (EXAMPLES / "petrick.in").read_text()
        for command, texts in (
            ("mate", [MORPHY + "\n"] * 3),
            ("mate", [f"# a comment\n{MORPHY}\n\n"] * 2),
            ("mate", [json.dumps({"fen": MORPHY}) + "\n"] * 2),
            ("mate", [petrick]),
            ("tour", ["8/8/8/8/8/8/8/R7 w - - targets c3;\n"] * 2),
            ("tour", ["1\n" + BOARD]),
        ):
            for jobs in 1, 4:
                process = self.start(command, "-", "--json", "--jobs", jobs)
                for text in texts:
                    process.stdin.write(text.encode())
                    self.assert_fields(json.loads(self.line_from(process.stdout)), status="solved")
                process.stdin.close()
                self.assertEqual(process.wait(), 0)

    def test_streams_that_do_not_block_lose_no_text(self):
        def unblock():
            for stream in 0, 1:
                fcntl.fcntl(stream, fcntl.F_SETFL, os.O_NONBLOCK)

        process = self.start("mate", "-", "--epd", preexec_fn=unblock)
        fcntl.fcntl(process.stdout, fcntl.F_SETPIPE_SZ, 4096)
        process.stdin.write(f"{MORPHY}\n".encode())
        first = self.line_from(process.stdout)
        rest, errors = process.communicate(f"{MORPHY}\n".encode() * 999)
        self.assertEqual(((first + rest).count(b"kbK5"), process.returncode), (1000, 0), errors)

    def test_ctrl_c_stops_a_shell_loop(self):
        self.file("in", f"{START}\n")
        for words in (
            "mate in --max 30",
            "compose mate --moves 4 --count 999",
            f"perft '{START}' 12",
        ):
            loop = f"""for n in 1 2; do (echo $BASHPID; exec "$0" {words} >/dev/null); done"""
            process = self.start("-c", loop, BIN / "mansuba", program="/bin/bash")
            child = int(self.line_from(process.stdout))
            self.wait_until(lambda: is_busy(child))
            os.killpg(process.pid, signal.SIGINT)
            self.assertEqual((process.wait(PATIENCE), process.stdout.read()), (-signal.SIGINT, b""))

    def test_a_signal_ends_the_wait_for_input_and_leaves_no_draft(self):
        for number in SIGNALS:
            process = self.start("mate", "-", "--jobs", 4, "-o", "out", "--sheet", "sheet")
            process.stdin.write(("8/8 w - -\n" + MATES * 5).encode())
            self.line_from(process.stderr)
            process.send_signal(number)
            self.assertEqual(process.wait(PATIENCE), -number)
            self.assertIn(b"Interrupted: no file is written", process.stderr.read())
            self.assertEqual(self.names(), [])

    def test_a_signal_ends_a_huge_walk_whether_or_not_it_is_read(self):
        self.file("snake", snake(1000))
        for is_read in True, False:
            process = self.start("walk", "snake", "--json", "--svg", "picture")
            process.stdout.read(1)
            process.send_signal(signal.SIGINT)
            self.assertLess(len(process.stdout.readall()) if is_read else 0, 1 << 20)
            self.assertEqual((process.wait(PATIENCE), self.names()), (-signal.SIGINT, ["snake"]))

    def test_a_signal_leaves_no_child_and_no_scratch_folder(self):
        code = "import os, time; open('p', 'w').write(str(os.getpid())); os.rename('p', 'pid');"
        solution = sys.executable, "-c", code + "time.sleep(99)"
        for number in SIGNALS:
            env = {**os.environ, "TMPDIR": str(self.folder)}
            process = self.start(
                "contest", "stress", "petrick", "--time=99", "--", *solution, env=env
            )
            self.wait_until((self.folder / "pid").exists)
            process.send_signal(number)
            self.assertEqual((process.wait(PATIENCE), self.names()), (-number, ["pid"]))
            self.assertRaises(
                ProcessLookupError, os.kill, int((self.folder / "pid").read_text()), 0
            )
            (self.folder / "pid").unlink()


@unittest.skipIf(SANITIZED, "sanitizers take memory of their own")
class Memory(Running):
    def test_fewer_threads_do_when_address_space_is_short(self):
        for megabytes in 40, 195:
            limit = (megabytes << 20,) * 2
            done = mansuba(
                *("mate", "-", "--jobs", 32, "--json"),
                stdin=MATES * 500,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, limit),
                status=1,
            )
            self.assertEqual([record["status"] for record in records(done)], ["solved"] * 2000)

    def test_check_streams_its_files(self):
        output = self.file("out", "Checkmate!" + "\n" * 30_000_000)
        args = "contest", "check", "petrick", EXAMPLES / "petrick.in", output, "--memory", "16"
        self.assertLess(peak_megabytes(*args), 16)

    def test_queen_scenarios_are_streamed(self):
        path, out = self.file("in", "200000\n" + BOARD * 200_000), self.folder / "out"
        out.write_text(mansuba("contest", "solve", "traveling-queen", path, status=0).stdout)
        for args in (
            ("tour", path, "--json"),
            ("contest", "solve", "traveling-queen", path),
            ("contest", "check", "traveling-queen", path, out),
        ):
            self.assertLess(peak_megabytes(*args, "--memory", "16"), 17.6, args)

    def test_a_shifted_board_far_into_a_file_is_not_answered(self):
        text = "3000\n" + BOARD * 1500 + BOARD[9:] + BOARD * 1499
        done = mansuba("tour", "-", "--json", stdin=text)
        self.assert_refused(done, ":13502: the board that starts here has 7 rows")
        self.assertEqual(done.stdout.count('"solved"'), 1024)

    def test_one_game_with_a_huge_tag_and_many_mates(self):
        tags = f'[White "{"x" * 30_000}"]\n[FEN "7k/5K2/8/8/8/8/1R6/n7 w - -"]\n'
        path = self.file("game", tags + "Rc2 Nb3 Rb2 Na1\n" * 5000)
        for flags in ["--json"], ["--sheet", "/dev/null"]:
            self.assertLess(peak_megabytes("scan", path, "--max=1", "--memory=24", *flags), 26.4)

    def test_a_list_of_routes_may_use_all_of_the_memory_and_no_more(self):
        args = "tour", "26/" * 25 + "K25", "--targets=z1", "--rules=land", "--all"
        peak = peak_megabytes(*args, "--limit=1000000", "--memory=40", "--jobs=1", status=3)
        self.assertTrue(28 < peak < 44, peak)

    def test_a_huge_false_certificate_is_rejected_at_its_first_step(self):
        steps = "".join(f"{step} a1a2 a8b8:{step + 1}\n" for step in range(1, 2_000_000))
        text = f"mansuba proof 1\nmate 2 {MORPHY}\n{steps}end 1\n"
        path = self.file("false.gz", gzip.compress(text.encode(), 1))
        self.assertIn("false.gz:3: ", mansuba("verify", path, status=1).stderr)
        self.assertLess(peak_megabytes("verify", path, "--memory=32", status=1), 35)

    def test_a_record_of_very_many_words_is_refused_within_the_limit(self):
        olive = "algebraic:\n  white: [Kc8]\n  black: [Ka8]\nstipulation: '#2'\n"
        for start, word, end in (
            (olive + "keywords: [", "a,", "]"),
            (olive + "keywords:", "\n- a", ""),
            (olive + "solution: ", "a ", ""),
            (f"FEN,a\n{MORPHY}", ",a", ""),
            (MORPHY, "|a", ""),
            (f"{MORPHY} dm 2;", " a;", ""),
            (f"{MORPHY} dm 2; bm", " a1", ";"),
            (f"{MORPHY} #2\n", "1.Ra6 ", ""),
            (f'{{"fen": "{MORPHY}", "dm": 2, "keys": [', "1,", "1]}"),
            (f'[FEN "{MORPHY}"]\n[Stipulation "#2"]\n\n1.Ra6 ', "(Ra5)", " *"),
        ):
            path = self.file("huge", start + word * (960_000 // len(word)) + end)
            self.assertLess(peak_megabytes("solve", path, "--memory=32", status=2), 35, start)

    def test_a_huge_sheet_is_written_within_the_limit(self):
        path = self.file("many", f"{MORPHY}\n" * 60_000)
        for flags in [], ["--sort", "difficulty"]:
            peak = peak_megabytes("mate", path, "--sheet=/dev/null", "--memory=32", *flags)
            self.assertLess(peak, 35, flags)
