"""mansuba compose: its puzzles are confirmed by the naive solvers."""

import re

from support import SANITIZED, Case, mansuba, records, run

COUNT = 1 if SANITIZED else 4


def composed(*args, count=COUNT):
    text = mansuba("compose", *args, "--count", count, status=0).stdout
    assert len(text.splitlines()) == count
    return text


def men_of(line):
    return "".join(sorted(filter(str.isalpha, line.split()[0])))


def images(line):
    rows = re.sub(r"\d", lambda run: "." * int(run[0]), line.split()[0]).split("/")
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1])]
        yield from ("/".join(rows), "/".join(rows[::-1]))


class Compose(Case):
    def assert_confirmed(self, command, text):
        self.assertEqual(
            run("composed", stdin=text, status=0).stdout, f"{text.count(chr(10))} confirmed\n"
        )
        done = mansuba(command, "-", "--only", "unique", "--json", stdin=text, status=0)
        self.assertEqual(done.stderr.count("warning"), 0)
        self.assertEqual(
            [record["difficulty"] for record in records(done)],
            [int(points) for points in re.findall(r"difficulty (\d+);", text)],
        )

    def test_mates(self):
        self.assert_confirmed("mate", composed("mate", "--moves", "1-2", count=2 * COUNT))

    def test_longer_mates(self):
        self.assert_confirmed("mate", composed("mate", "--moves", 3, "--men", "KRvKP", count=1))
        (record,) = records(
            mansuba(
                "mate", "-", "--json", stdin=composed("mate", "--moves", 4, "--men", 4, count=1)
            )
        )
        self.assertEqual((record["moves"], len(record["keys"])), (4, 1))

    def test_helpmates(self):
        self.assert_confirmed("solve", composed("helpmate", "--moves", 2))

    def test_the_budgets_hold(self):
        done = mansuba("compose", "mate", "--moves=4", "--time=0", status=3)
        self.assertRegex(done.stderr, "time.* Made 0 of 12")
        usual = composed("mate", "--moves", 2)
        self.assertEqual(composed("mate", "--moves", 2, "--memory=32", "--time=600"), usual)

    def test_routes(self):
        for rules in "visit", "land", "stars", "capture", "maze":
            for flags in ("--moves", 5), ("--moves", 3, "--board", "5x6"):
                with self.subTest((rules, flags)):
                    self.assert_confirmed("tour", composed(rules, *flags))

    def test_wished_men_and_targets(self):
        self.assertEqual(
            set(map(men_of, composed("mate", "--men", "KRNvKP").splitlines())), {"KNRkp"}
        )
        self.assertEqual(
            {len(men_of(line)) for line in composed("mate", "--men", 7).splitlines()}, {7}
        )
        for line in composed("stars", "--men", "N", "--targets", 3).splitlines():
            self.assertEqual(men_of(line), "N")
            self.assertRegex(line, r"par 4; rules stars; targets \w\d \w\d \w\d;")

    def test_no_two_are_reflections(self):
        lines = composed("mate", "--moves", 1, "--men", "KQvK", count=5 * COUNT).splitlines()
        self.assertEqual(len({min(images(line)) for line in lines}), len(lines))

    def test_the_seed_alone_decides(self):
        for kind in "mate", "maze":
            first = composed(kind, "--seed", 5, "--jobs", 1, count=3)
            self.assertEqual(composed(kind, "--seed", 5, "--jobs", 4, "--portable", count=3), first)
            self.assertNotEqual(composed(kind, "--seed", 6, count=3).split()[0], first.split()[0])

    def test_a_wish_that_cannot_be_met_gets_its_reason(self):
        for args, reason in (
            ("mate --men KNvK", "king and knight cannot mate"),
            ("helpmate --men KvKQ", "bare white king"),
            ("mate --men KNNvK", "two knights"),
            ("mate --men KRK", "one king"),
            ("mate --men KQQPPPPPPPPvK", "no game"),
            ("mate --men 2", "one more man"),
            ("mate --men KXvK", "such as KRNvKP"),
            ("mate --moves 5", "1 to 4 moves"),
            ("mate --targets 2", "only a tour"),
            ("land --targets 5 --moves 3", "at least as many moves"),
            ("visit --men RN", "one white man"),
            ("maze --men RvP", "black king"),
            ("capture --men RvPP --targets 3", "must agree"),
            ("stars --board 9x9", "8 x 8"),
            ("stars --board 3x3 --moves 9 --targets 9", "do not fit"),
        ):
            self.assert_refused(mansuba("compose", *args.split()), reason)

    def test_the_usual_targets_fit_the_smallest_board(self):
        mansuba("compose", "land", "--men", "R", "--board", "3x3", "--moves", 12, status=3)

    def test_giving_up_is_undecided_and_leaves_no_file(self):
        path = self.folder / "out.epd"
        done = mansuba(
            "compose", "land", "--men", "R", "--targets", 1, "--moves", 5, "-o", path, status=3
        )
        self.assertIn("Made 0 of 12", done.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])
