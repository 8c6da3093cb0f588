"""Audits and scans: many records, their formats, and the pipeline."""

import csv
import io
import shutil
import signal
import subprocess

from support import BIN, EXAMPLES, Case, answer, mansuba, on_terminal, records

MATES = EXAMPLES / "mates.epd"
GAMES = EXAMPLES / "games.pgn"
PGN_EXTRACT = shutil.which("pgn-extract") or "/usr/games/pgn-extract"
HEADER = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl\n"
ROWS = (
    "one,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h8g8 a1a8,600,80,90,10,mate mateIn1,\n"
    "fork,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h8g8 a1a7,600,80,90,10,fork,\n"
    "off,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h8g8 a1a7,600,80,90,10,mateIn1,\n"
    "long,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h8g8 a1a8,600,80,90,10,mateIn5,\n"
    "six,8/8/7N/8/8/5pp1/p7/k1K5 b - - 0 1,g3g2 h6f5,600,80,90,10,mateIn1,\n"
)


def claims(done):
    return [(record.get("id"), record.get("claim")) for record in records(done)]


class Readers(Case):
    def test_the_lichess_table_as_published_and_as_spreadsheets_save_it(self):
        expected = [
            ("one", "confirmed"),
            ("off", "wrong_key"),
            ("long", "shorter"),
            ("six", "refuted"),
        ]
        table = list(csv.reader(io.StringIO(HEADER + ROWS)))
        for text in (
            HEADER + ROWS,
            ROWS,
            HEADER + ROWS.replace("mate mateIn1", '"mate\nmateIn1"'),
            "sep=;\r\n" + (HEADER + ROWS).replace(",", ";") + ";;;;;;;;\r\n",
            "My puzzles\n\n" + "".join("\t" + "\t".join(row[::-1]) + "\n" for row in table),
            "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in table),
        ):
            done = mansuba("mate", "-", "--json", stdin=text.encode("utf-16"))
            self.assertEqual(claims(done), expected, text)
            self.assertIn("1 skipped", done.stderr)

    def test_mate_in_five_means_five_or_more(self):
        row = "x,8/8/7N/5p2/8/5p2/p7/k1K5 b - - 0 1,f5f4 {},0,0,0,0,mateIn5\n"
        key = answer("mate", "8/8/7N/8/5p2/5p2/p7/k1K5", "--max", "6")["keys"][0]
        self.assert_fields(answer("mate", "-", stdin=row.format(key)), moves=6, claim="confirmed")

    def test_a_bad_record_is_reported_in_its_place(self):
        lines = MATES.read_text().splitlines()
        path = self.file("mixed.epd", f'{lines[0]}\n\n8/8 w - - id "bad";\n{lines[1]}\n')
        done = mansuba("mate", path, "--json")
        found = [(record["line"], record["status"]) for record in records(done)]
        self.assertEqual(found, [(1, "solved"), (3, "invalid"), (4, "solved")])
        self.assert_refused(done, "mixed.epd:3: ")


class Outputs(Case):
    def test_only_filters_and_the_summary_counts_everything(self):
        done = mansuba("mate", MATES, "--json", "--only", "shorter,several-keys")
        self.assertEqual([record["line"] for record in records(done)], [3, 4])
        self.assertEqual(
            done.stderr, "4 puzzles: 4 solved, 3 confirmed, 1 shorter, 1 several keys.\n"
        )
        self.assertEqual(done.returncode, 1)

    def test_epd_and_pgn_read_back_as_confirmed(self):
        for command, path, count in ("mate", MATES, 4), ("scan", GAMES, 3):
            for flag in "--epd", "--pgn":
                done = mansuba("mate", "-", "--json", stdin=mansuba(command, path, flag).stdout)
                self.assertEqual([claim for _, claim in claims(done)], ["confirmed"] * count)

    def test_pgn_extract_accepts_our_pgn(self):
        black = '6k1/8/1q6/8/8/7n/6PP/R6K b - - id "a \\"b\\" {c} \\\\";\n7k/8/8/8/8/8/8/K7\n'
        path = self.folder / "out.pgn"
        mansuba("mate", MATES, "-", "--pgn", "--max", "3", "-o", path, stdin=black)
        done = subprocess.run([PGN_EXTRACT, "-s", path], capture_output=True, text=True)
        self.assertEqual((done.stdout.count("[FEN"), done.stderr), (6, ""))
        self.assertIn("( 1... Bc7 2. Rxa7# )", path.read_text().replace("\n", " "))

    def test_csv_has_even_rows_and_no_formulas(self):
        text = 'kbK5/pp6/1P6/8/8/8/8/R7 w - - id "=HYPERLINK(1,2)";\n8/8 w - - id "@x";\n'
        rows = list(csv.reader(io.StringIO(mansuba("mate", "-", "--csv", stdin=text).stdout)))
        self.assertEqual([row[3] for row in rows], ["id", "'=HYPERLINK(1,2)", "'@x"])
        self.assertEqual(len({len(row) for row in rows}), 1)
        scanned = mansuba("scan", GAMES, "-", "--csv", stdin="1. e5").stdout
        self.assertEqual(len({len(row) for row in csv.reader(io.StringIO(scanned))}), 1)


class Scan(Case):
    def test_finds_played_and_missed_mates(self):
        first, second, missed = records(mansuba("scan", GAMES, "--json"))
        fen = "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 16"
        self.assert_fields(first, game=1, ply=31, fen=fen, moves=2, keys=["b3b8"], missed=False)
        self.assert_fields(second, game=1, ply=33, moves=1, played="d1d8")
        self.assert_fields(missed, game=2, ply=7, keys=["h5f7"], played="h5f3", missed=True)
        self.assertEqual(len(records(mansuba("scan", GAMES, "--json", "--max", "1"))), 2)

    def test_positions_before_an_illegal_move_count(self):
        done = mansuba("scan", "-", "--json", stdin="1. f3 e5 2. g4 d6\n3. Ke3 *")
        self.assertEqual([record["status"] for record in records(done)], ["solved", "invalid"])
        self.assert_refused(done, "<stdin>:2: game 1, ply 5: illegal move 'Ke3'")


class Pipeline(Case):
    def setUp(self):
        super().setUp()
        self.many = self.file("many.epd", (MATES.read_text() + "8/8\n") * 400)

    def test_order_does_not_depend_on_jobs(self):
        outputs = {
            mansuba("mate", self.many, "--json", "--jobs", jobs).stdout for jobs in (1, 2, 5)
        }
        self.assertEqual([len(output.splitlines()) for output in outputs], [2000])

    def prepare_recipe(self, index):
        shutil.copy(self.many, self.folder / "puzzles.epd")
        blocks = (EXAMPLES.parent / "docs/collections.md").read_text()
        blocks = blocks.split("## More than one machine")[1].split("```sh\n")
        environment = {"PATH": f"{self.folder}:{BIN}:/usr/bin:/bin", "HOME": str(self.folder)}
        whole = mansuba("mate", "puzzles.epd", "--json", cwd=self.folder).stdout
        self.assertEqual(len(whole.splitlines()), 2000)
        return blocks[index + 1].split("```")[0], environment, whole

    def test_the_ssh_recipe_carries_input_and_results(self):
        recipe, environment, whole = self.prepare_recipe(1)
        # This ssh runs each host's commands in a home folder of that name.
        stand_in = """#!/bin/sh
            while [ "${1#-}" != "$1" ]; do shift; done
            export HOME="$HOME/$1" SHELL=/bin/sh; shift; [ "$1" = -- ] && shift
            mkdir -p "$HOME" && cd "$HOME" && exec sh -c "$*"
        """
        self.file("ssh", stand_in).chmod(0o755)
        subprocess.run(
            ["bash", "-c", recipe], cwd=self.folder, env=environment, capture_output=True
        )
        self.assertEqual((self.folder / "audit.jsonl").read_text(), whole)
        self.assertTrue((self.folder / "second").is_dir())
        self.assertEqual(list(self.folder.glob("[fs]*/**/*.[ej]*")), [])

    def test_the_slurm_recipe_uses_the_cores_that_it_asks_for(self):
        recipe, environment, whole = self.prepare_recipe(2)
        stand_in = '#!/bin/sh\nSLURM_CPUS_PER_TASK=4 SLURM_ARRAY_TASK_ID=7 exec sh -xc "$5"\n'
        self.file("sbatch", stand_in).chmod(0o755)
        done = subprocess.run(
            ["bash", "-c", recipe], cwd=self.folder, env=environment, capture_output=True
        )
        self.assertIn(b"--jobs 4", done.stderr)
        self.assertEqual(
            (self.folder / "shard-7.jsonl").read_text().splitlines(), whole.splitlines()[6::100]
        )

    def test_the_gnu_parallel_recipe_gives_the_unsharded_result(self):
        recipe, environment, whole = self.prepare_recipe(0)
        log = self.folder / "audit.log"
        for _ in range(2):
            subprocess.run(
                ["bash", "-c", recipe], cwd=self.folder, env=environment, capture_output=True
            )
            self.assertEqual((self.folder / "audit.jsonl").read_text(), whole)
            entries = log.read_text().splitlines(keepends=True)
            self.assertEqual(len(entries), 9)
            # As if the last shard had been interrupted: the second round must do it again.
            log.write_text("".join(entries[:-1]))
            (self.folder / f"shard-{entries[-1].split()[0]}.jsonl").unlink()

    def test_a_closed_pipe_is_quiet_and_a_full_disk_is_not(self):
        good = self.file("good.epd", MATES.read_text() * 2000)
        command = [BIN / "mansuba", "mate", good]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            process.stdout.readline()
            process.stdout.close()
            self.assertEqual((process.stderr.read(), process.wait()), (b"", -signal.SIGPIPE))
        self.assert_refused(mansuba("mate", good, "-o", "/dev/full"), "No space left")

    def test_a_terminal_shows_rate_and_time_left(self):
        slow = self.file(
            "slow.epd", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - dm 20\n" * 6
        )
        shown = on_terminal("mate", slow, "--time", "0.2", "--jobs", "2", "--json")
        self.assertRegex(shown, r"\[#+ *\] \d+%, 0:00:\d\d left, \d puzzles, \d+/s")
