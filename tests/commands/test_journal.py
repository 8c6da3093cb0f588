"""--resume and --split."""

import resource
import shutil
import signal
import unittest

from support import BIN, SANITIZED, Running, mansuba, records

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"
HELPMATE = "k7/pr5q/p7/8/8/8/8/K1B5 h#6"
SELFMATE = "8/5Q2/8/2R1R3/8/k7/6r1/K2B4 s#4"
ROOKS = "8/8/8/3k4/1p5p/8/R6P/R3K3 w - -"
QUESTIONS = [
    ("mate", KIWIPETE, "--max", 5),
    ("mate", "8/p7/8/8/8/2k5/P6R/1K4R1 w - -", "--max", 6, "--tries"),
    ("solve", "8/p7/8/8/8/2k5/P6R/1K4R1 #6"),
    ("solve", SELFMATE),
    ("solve", HELPMATE),
    ("solve", "8/2K3P1/4k3/8/8/8/7p/8 h=3"),
    ("solve", "8/2K3P1/4k3/8/8/8/7p/8 h#3 Circe"),
    ("solve", "8/5Q2/8/2R1R3/8/k7/6r1/K2B4 s#3 Circe", "--duplex"),
    ("solve", "rnbqkbnr/pp3ppp/2p1p3/8/4P3/8/PPPP1PPP/RNBQK1NR SPG 4.0"),
    ("solve", "r1bqk1nr/pppp1ppp/2n5/4p3/2P1P3/5N2/P2P1PPP/RNBQK2R PG 7.0", "--limit", 20),
]
# These are one search that cannot be divided.
WHOLE_QUESTIONS = [
    ("mate", KIWIPETE, "--max", 5, "--first"),
    ("mate", KIWIPETE, "--max", 4, "--mated"),
]


def answers(*args):
    done = mansuba(*args, "--json", "--jobs", 1)
    return records(done), done.returncode


class Resuming(Running):
    def setUp(self):
        super().setUp()
        self.journal = self.folder / "journal"

    def test_a_journal_changes_no_answer(self):
        for question in QUESTIONS + WHOLE_QUESTIONS:
            with self.subTest(question):
                self.journal.unlink(missing_ok=True)
                plain = answers(*question)
                self.assertEqual(answers(*question, "--resume", self.journal), plain)
                again = answers(*question, "--resume", self.journal)
                self.assertEqual(again, plain)

    def test_a_journal_cut_at_any_byte_gives_the_same_answer(self):
        question = "solve", "8/2K3P1/4k3/8/8/8/7p/8 h#4"
        plain = answers(*question, "--resume", self.journal)
        whole = self.journal.read_bytes()
        self.assertIn(b" tasks ", whole)
        ends = [index for index, byte in enumerate(whole) if byte == ord("\n")]
        cuts = {*range(40), *range(0, len(whole), len(whole) // 20)}
        cuts |= {end + offset for end in ends[:6] for offset in (-1, 0, 1)}
        for cut in sorted(cuts)[:: 8 if SANITIZED else 1]:
            with self.subTest(cut=cut):
                self.journal.write_bytes(whole[:cut])
                # The second run reads what the first has added after the cut.
                for _ in range(2):
                    self.assertEqual(answers(*question, "--resume", self.journal), plain)

    def test_a_killed_search_carries_on(self):
        question = "mate", KIWIPETE, "--max", 6
        plain = answers(*question)
        process = self.start(*question, "--resume", self.journal, "--jobs", 1)
        last_length = f":{question[-1] - 1}:255".encode()
        self.wait_until(
            lambda: self.journal.exists() and self.journal.read_bytes().count(last_length) > 3
        )
        process.send_signal(signal.SIGKILL)
        process.wait()
        resumed = answers(*question, "--resume", self.journal)
        self.assertEqual(resumed, plain)

    def test_runs_that_each_have_too_little_time_finish_together(self):
        question = "solve", HELPMATE, "--resume", self.journal
        for _ in range(500):
            found, status = answers(*question, "--time", 0.3 if SANITIZED else 0.02)
            if status != 3:
                break
        self.assert_fields(found[0], status="solved", solution_count=184)

    def test_a_batch_goes_on_and_may_grow(self):
        lines = [f"{SELFMATE}\n", "8/8/8/8/8/8/8/8 h#2\n", f"{HELPMATE}\n"]
        mansuba("solve", self.file("batch", "".join(lines[:1])), "--resume", self.journal)
        batch = self.file("batch", "".join(lines))
        self.assertEqual(answers("solve", batch, "--resume", self.journal), answers("solve", batch))


class Refusals(Running):
    def setUp(self):
        super().setUp()
        self.journal = self.folder / "journal"
        mansuba("solve", SELFMATE, "--resume", self.journal)

    def assert_untouched(self, message, *question):
        before = self.journal.read_bytes()
        done = mansuba(*question, "--resume", self.journal)
        self.assert_refused(done, message)
        self.assertEqual((done.stdout, self.journal.read_bytes()), ("", before))

    def test_another_problem(self):
        others = HELPMATE, SELFMATE.replace("s#4", "s#3"), f"{SELFMATE} Circe"
        for other in (*others, self.file("batch", f"{HELPMATE}\n{SELFMATE}\n")):
            self.assert_untouched("journal:3: this journal is for another problem", "solve", other)
        self.assert_untouched("another problem", "solve", SELFMATE, "--duplex")

    def test_other_options(self):
        self.assert_untouched(
            "journal:2: this journal is for 'solve', not 'solve --first'",
            "solve",
            SELFMATE,
            "--first",
        )
        self.assert_untouched("not 'mate --max 3'", "mate", ROOKS, "--max", 3)
        mansuba(
            "solve",
            SELFMATE,
            "--resume",
            self.journal,
            "--time",
            99,
            "--memory",
            99,
            "--pgn",
            status=1,
        )

    def test_journals_of_two_problems_do_not_join(self):
        other = self.folder / "other"
        mansuba("solve", HELPMATE, "--resume", other)
        self.journal.write_text(self.journal.read_text() + other.read_text())
        self.assert_untouched("are for different problems; see line 3", "solve", SELFMATE)

    def test_damage_and_other_files(self):
        whole = self.journal.read_text()
        for text, message in (
            (
                whole.replace("record 1", "record 2"),
                "journal:3: this line of the journal is damaged",
            ),
            (
                whole.replace("journal 1", "journal 2"),
                "journal:1: this journal is from a later version",
            ),
            ("my only copy of a letter\n", "journal:1: this is not a journal"),
        ):
            self.journal.write_text(text)
            self.assert_untouched(message, "solve", SELFMATE)

    def test_usage(self):
        problems = self.file("problems", SELFMATE)
        for flags, message in (
            (["--split", "1/2"], "--resume"),
            (["--resume", self.journal, "--split", "3/2"], "K from 1 to N"),
            (["--resume", self.folder], "plain file"),
            (["--resume", problems], "both an input and an output"),
            (["--resume", self.folder / "no/journal"], "cannot write"),
        ):
            self.assert_refused(mansuba("solve", problems, *flags), message)

    def test_a_full_disk_stops_the_run(self):
        self.journal.unlink()

        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

        done = mansuba("mate", KIWIPETE, "--max", 30, "--resume", self.journal, preexec_fn=limit)
        self.assert_refused(done, "cannot write")
        self.assertIn(
            "Undecided",
            mansuba(
                "mate", KIWIPETE, "--max", 30, "--resume", self.journal, "--time", 0.05, status=3
            ).stdout,
        )


class Splitting(Running):
    def test_joined_parts_give_the_whole_answer(self):
        for number, question in enumerate(QUESTIONS + WHOLE_QUESTIONS):
            with self.subTest(question):
                plain = answers(*question)
                count = 2 + number % 3
                parts = [self.folder / f"{number}.{part}" for part in range(1, count + 1)]
                for part in parts:
                    found, status = answers(
                        *question, "--resume", part, "--split", f"{part.suffix[1:]}/{count}"
                    )
                    self.assertEqual(status, 0)
                    for record in found:
                        self.assert_fields(
                            record, status="undecided", stopped_by="split", verdict=None
                        )
                joined = self.file("joined", "".join(part.read_text() for part in reversed(parts)))
                whole = answers(*question, "--resume", joined)
                self.assertEqual(whole, plain)

    def test_a_missing_part_is_searched(self):
        for question in QUESTIONS[2:5]:
            part = self.file("part", "")
            mansuba(*question, "--resume", part, "--split", "2/3", status=0)
            self.assertEqual(answers(*question, "--resume", part), answers(*question))

    def test_a_part_that_runs_out_of_time_says_so(self):
        flags = "--resume", self.folder / "part", "--split", "1/2", "--time", 0.05
        found, status = answers("mate", KIWIPETE, "--max", 30, *flags)
        self.assertEqual((found[0]["stopped_by"], status), ("time", 3))

    @unittest.skipUnless(shutil.which("parallel"), "needs GNU parallel")
    def test_the_recipe_for_gnu_parallel(self):
        self.file("problem.txt", HELPMATE)
        solve = f"{BIN / 'mansuba'} solve problem.txt"
        done = self.shell(
            f"parallel --halt now,fail=1 {solve} --split {{}}/3 --resume part{{}}.journal ::: 1 2 3"
            f" && cat part*.journal > all.journal && {solve} --resume all.journal --json"
        )
        self.assertIn('"solution_count":184', done.stdout)
