"""A record that is read and written back keeps every field that was not proved wrong."""

import csv
import io
import json
import random

from support import EXAMPLES, Case, mansuba, records

# The position, the stipulation, and a right line.
PUZZLES = [
    ("kbK5/pp6/1P6/8/8/8/8/R7 w - -", "#2", "Ra6 bxa6 b7#"),
    ("6k1/5ppp/8/8/8/8/8/R3R1K1 w - -", "#1", "Ra8#"),
    ("r5k1/8/8/8/8/8/5PPP/6K1 b - -", "#1", "Ra1#"),
    ("8/2k5/8/3K4/5p2/5P2/8/7R w - -", "#4", ""),
    ("8/2K3P1/4k3/8/8/8/7p/8 b - -", "h#2", "Kf7 Kd6 Ke8 g8=Q#"),
    ("8/3P4/pn6/k7/p7/8/1p1K4/8 b - -", "h#2", "b1=R d8=N Rb5 Nc6#"),
]
WORDS = ["Müller", "Юра", 'a "b"', "x;y", "p, q", "50%", "back\\slash", "=SUM(A1)", "cooked", "{z}"]
OUTPUTS = "epd", "json", "csv", "pgn"


def random_record(draw, command):
    mates = [puzzle for puzzle in PUZZLES if command == "solve" or puzzle[1][0] == "#"]
    fen, stipulation, line = draw.choice(mates)

    def text():
        return f"{draw.choice(WORDS)} w{draw.randrange(10**6)}"

    optional = {
        "id": text(),
        "author": text(),
        "source": text(),
        "rating": draw.randrange(3000),
        "themes": "short pin",
        "pv": line,
        "Shelf": text(),
        "myNote": text(),
    }
    kept = {name: value for name, value in optional.items() if value and draw.random() < 0.6}
    return {"fen": f"{fen} {draw.randrange(40)} {draw.randint(1, 90)}", "stip": stipulation, **kept}


def quoted(value):
    return '"' + str(value).replace("\\", "\\\\").replace('"', '\\"') + '"'


def as_epd(record):
    fields = (f"{name} {quoted(value)};" for name, value in record.items() if name != "fen")
    return " ".join([record["fen"], *fields]) + "\n"


def as_pgn(record):
    names = {"id": "Event", "stip": "Stipulation"}
    tags = (f"[{names.get(n, n)} {quoted(value)}]\n" for n, value in record.items() if n != "pv")
    return f"{''.join(tags)}\n{record.get('pv', '')} *\n\n"


def as_csv(all_records):
    table = io.StringIO()
    writer = csv.DictWriter(table, list(dict.fromkeys(n for each in all_records for n in each)))
    writer.writeheader()
    writer.writerows(all_records)
    return table.getvalue()


INPUTS = {
    "epd": lambda all_records: "".join(map(as_epd, all_records)),
    "pgn": lambda all_records: "".join(map(as_pgn, all_records)),
    "json": json.dumps,
    "csv": as_csv,
}


def written(command, text, output, *flags):
    done = mansuba(command, "-", f"--{output}", *flags, stdin=text)
    assert done.returncode != 2, done.stderr
    return done.stdout


def read(command, text, *flags):
    return [json.loads(line) for line in written(command, text, "json", *flags).splitlines()]


class RoundTrip(Case):
    def assert_kept(self, given, found, first):
        for name in "fen", "id", "source", "rating", "Shelf", "myNote":
            if name in given:
                self.assertEqual(found.get(name), given[name], name)
        self.assertEqual(found.get("authors", [None]), [given.get("author")])
        self.assertEqual(" ".join(found.get("themes", [])), given.get("themes", ""))
        for name in "stipulation", "status", "keys", "solutions":
            self.assertEqual(found.get(name), first.get(name), name)
        if "intended_solutions" in first:
            self.assertEqual(found.get("intended_solutions"), first["intended_solutions"])
        if first.get("claim") in ("confirmed", "unchecked"):
            self.assertEqual(found.get("claim"), first["claim"])
        self.assertEqual(found.get("verdict"), first.get("verdict"))

    def test_every_format_to_every_format(self):
        for seed, (command, *flags) in enumerate([["mate"], ["mate", "--max", 1], ["solve"]]):
            draw = random.Random(seed)
            for source, spell in INPUTS.items():
                given = [random_record(draw, command) for _ in range(25)]
                first = read(command, spell(given), *flags)
                for output in OUTPUTS:
                    once = written(command, spell(given), output, *flags)
                    twice = written(command, once, output, *flags)
                    for text in once, twice:
                        found = read(command, text, *flags)
                        for each in zip(given, found, first, strict=True):
                            with self.subTest(source=source, output=output, record=each[0]):
                                self.assert_kept(*each)

    def test_a_claim_that_is_not_settled_is_checked_by_a_later_run(self):
        line = f"{PUZZLES[0][0]} dm 2; bm Ra6; pv Ra6 Bc7 bxc7;"
        for output in OUTPUTS:
            (found,) = read("mate", written("mate", line, output, "--max", 1))
            self.assert_fields(found, stated=2, stated_keys=["Ra6"], claim="wrong_line")

    def test_our_table_is_read_whatever_the_case_of_its_header(self):
        header, rows = mansuba("mate", EXAMPLES / "mates.epd", "--csv").stdout.split("\n", 1)
        for changed in header.upper(), header.title():
            found = records(mansuba("mate", "-", "--json", stdin=f"{changed}\n{rows}"))
            self.assertEqual([record["claim"] for record in found], ["confirmed"] * 4)

    def test_a_length_beside_themes_is_no_row_of_lichess(self):
        table = f"fen,moves,keys,themes\n{PUZZLES[0][0]},2,Ra6,sacrifice\n"
        (record,) = records(mansuba("mate", "-", "--json", stdin=table))
        self.assert_fields(record, stated=2, claim="confirmed")

    def test_epd_keeps_comments_and_the_case_of_opcodes(self):
        line = f'{PUZZLES[0][0]} dm 2; c0 "mine"; c1 "cooked"; MyOp 3 x; within 4;'
        once = written("mate", line, "epd")
        for kept in 'c0 "mine";', '"cooked";', "MyOp 3 x;", "within 4;", 'c1 "confirmed";':
            self.assertIn(kept, once)
        self.assertEqual(written("mate", once, "epd"), once)

    def test_epd_keeps_twins_and_their_solutions(self):
        text = "8/2K3P1/4k3/8/8/8/7p/8\nh#2 duplex\nb) mirror a1<-->h1\nb) 1.Kc7 Ke6 2.Kd8 b8=Q#"
        names = "part", "duplex", "fen", "verdict", "claim"
        views = [
            [[part.get(name) for name in names] for part in read("solve", each)]
            for each in (text, written("solve", text, "epd"))
        ]
        self.assertEqual(*views)
        self.assertEqual(views[0][2][-1], "confirmed")

    def test_pgn_keeps_comments_glyphs_and_side_lines(self):
        moves = "{ first } 1. Ra6 $1 { the key } ( 1. Ra5 $2 a6 { too slow } )"
        moves += " 1... Bc7 2. Rxa7# { end }"
        game = f'[FEN "{PUZZLES[0][0]} 0 1"]\n[Stipulation "#2"]\n\n{moves} *'
        for command, *flags in ["mate"], ["mate", "--max", 1], ["solve"]:
            once = written(command, game, "pgn", *flags)
            for kept in (
                "{ first }",
                "Ra6 $1 { the key }",
                "Ra5 $2",
                "a6 { too slow }",
                "Rxa7# { end }",
            ):
                self.assertIn(kept, " ".join(once.split()))
            self.assertEqual(written(command, once, "pgn", *flags), once)
            for output in "epd", "json", "csv":
                self.assertIn("too slow", written(command, game, output, *flags))

    def test_olive_and_popeye_to_every_format(self):
        for name in "problems.olv", "problems.inp":
            text = (EXAMPLES / name).read_text()
            names = "authors", "source", "id", "stipulation", "fen", "verdict", "options"
            first = [[part.get(name) for name in names] for part in read("solve", text)]
            for output in OUTPUTS:
                again = read("solve", written("solve", text, output))
                self.assertEqual([[part.get(name) for name in names] for part in again], first)

    def test_tours(self):
        text = (EXAMPLES / "tours.epd").read_text().replace(" id ", ' c3 "mine"; id ')
        first = records(mansuba("tour", "-", "--json", stdin=text))
        self.assertEqual({each["c3"] for each in first}, {"mine"})
        for output in "epd", "json":
            for found, was in zip(read("tour", written("tour", text, output)), first, strict=True):
                for name in "id", "board", "rules", "targets", "end", "end_beside", "moves", "c3":
                    self.assertEqual(found.get(name), was.get(name))
