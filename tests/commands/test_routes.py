"""mansuba walk and mansuba tour with their flags."""

import random

from support import DATA, EXAMPLES, Case, answer, mansuba, records

ROOK = "8/8/8/8/8/8/8/R7"
STARS = (ROOK, "--rules", "stars", "--targets", "a5,e5")


class Routes(Case):
    def test_stored_cases(self):
        self.assert_cases(DATA / "route-cases.jsonl")


class Tour(Case):
    def test_opcodes_mirror_the_flags(self):
        board = "8/8/8/3q4/8/8/8/N7"
        flags = ("--rules", "land", "--targets", "h8,C2", "--ordered", "--avoid-attacked")
        line = f"{board} w - - rules land; targets h8 c2; ordered; avoid-attacked; end-beside a2;"
        self.assertEqual(answer("tour", line), answer("tour", board, *flags, "--end-beside", "a2"))

    def test_a_count_is_exact_however_large(self):
        ways = [0, 0, 0, 1, 0, 0, 0]
        for _ in range(25):
            ways = [sum(ways[max(rank - 1, 0) : rank + 2]) for rank in range(7)]
        king = ("tour", "26/26/26/K25/26/26/26", "--rules", "land", "--ordered", "--count")
        large = answer(*king, "--targets", "z4,a4,z4")
        self.assertEqual(large["exact_count"], str(ways[3] ** 3))
        self.assertEqual((large["count"], large["count_overflow"]), (2**64 - 1, True))
        text = mansuba(*king, "--targets", "z4,a4,z4").stdout
        self.assertIn(f"there are {ways[3] ** 3} such routes", text)
        bishop = ("tour", "8/8/8/8/8/8/8/B7", "--rules", "land", "--targets", "a2", "--count")
        self.assertEqual(answer(*bishop)["exact_count"], "0")

    def test_par(self):
        lines = "".join(f"{ROOK} w - - rules stars; targets e5; par {par};\n" for par in (1, 2, 3))
        done = mansuba("tour", "-", "--json", stdin=lines)
        self.assertEqual(
            [record["claim"] for record in records(done)], ["refuted", "confirmed", "shorter"]
        )
        self.assertEqual(done.returncode, 1)

    def test_all_lists_routes_up_to_a_limit(self):
        args = ("tour", ROOK, "--rules", "land", "--targets", "b2", "--all")
        self.assertEqual(answer(*args)["routes"], [["a1a2", "a2b2"], ["a1b1", "b1b2"]])
        self.assertIn("Ra2 Rb2\nThe list stops", mansuba(*args, "--limit", "1").stdout)

    def test_try(self):
        for moves, words, status in (
            ("Rxa5 Rxe5", "none is shorter", 0),
            ("a1e1 e1e5 e5a5", "1 too many", 1),
            ("Ra8", "crosses the star on a5", 1),
        ):
            done = mansuba("tour", *STARS, "--try", moves)
            self.assertIn(words, done.stdout)
            self.assertEqual(done.returncode, status)
        self.assert_refused(mansuba("tour", *STARS, "--try", "hello"), "'hello' is not a move")

    def test_what_means_nothing_is_refused(self):
        for args, message in (
            ((*STARS, "--ordered"), "do not go with"),
            ((ROOK, "--rules", "capture", "--targets", "a2"), "take no targets"),
            ((ROOK, "--rules", "maze"), "one black king"),
            ((ROOK, "--rules", "chess"), "unknown rules"),
            ((ROOK,), "need targets"),
            ((ROOK, "--targets", "i9"), "off the 8 x 8 board"),
            ((ROOK, "--targets", "a2", "--end", "a1", "--end-beside", "a2"), "excludes"),
            (("RR/2", "--targets", "a1"), "one white man"),
            (("R26/27", "--targets", "a1"), "limit of 26"),
            ((ROOK, "--targets", "a2," * 65), "limit is 64"),
        ):
            self.assert_refused(mansuba("tour", *args), message)


class Walk(Case):
    def test_tolls_lives_and_tradeoffs(self):
        args = ("walk", EXAMPLES / "tolls.txt", "--toll", "a=1, B=2", "--default-toll", "4")
        self.assert_fields(
            answer(*args, "--tradeoffs"), toll=1, lives=None, tradeoffs=[[1, 16], [4, 10]]
        )
        self.assert_fields(answer(*args, "--lives", "2"), lives=1)
        self.assert_fields(answer(*args, "--lives", "1"), status="none")
        self.assert_fields(answer("walk", "-", "--diagonal", stdin="K#\n#Q"), moves=1)

    def test_no_walk_is_blamed_on_the_walls_or_on_the_lives(self):
        self.assert_fields(answer("walk", "-", stdin="KP#Q"), reason="walls", lives_needed=None)
        self.assertIn("walls shut", mansuba("walk", "-", stdin="KP#Q", status=0).stdout)
        args, grid = ("walk", "-", "--lives"), "KTQ\nPNP"
        self.assert_fields(answer(*args, 3, stdin=grid), reason="lives", lives_needed=6)
        self.assertIn("6 lives would do, and no fewer", mansuba(*args, 5, stdin=grid).stdout)
        self.assert_fields(answer(*args, 6, stdin=grid), status="solved", lives=1)

    def test_digits_are_kinds_unless_they_are_a_header(self):
        for text, toll in (
            ("12\n34\nKQ", 0),
            ("K\n1\n2\nQ", 2),
            ("1\n2\nK\nQ", 0),
            ("2\n2\nK1\n1Q", 1),
        ):
            self.assert_fields(answer("walk", "-", "--default-toll", "1", stdin=text), toll=toll)

    def test_bad_tolls(self):
        for toll, message in (
            ("K=1", "not a kind"),
            ("A=-1", "from 0"),
            ("A=1,a=2", "twice"),
            ("A=1", ":2: "),
        ):
            self.assert_refused(mansuba("walk", "-", "--toll", toll, stdin="KA\nBQ"), message)

    def test_running_out_gives_a_walk_and_a_bound(self):
        rng = random.Random(1)
        rows = [
            "".join(rng.choices("ABCDEFGHIJLMNOPRSTUVWXYZ0123456789", k=150)) for _ in range(150)
        ]
        grid = "K" + "\n".join(rows)[1:-1] + "Q"
        record = answer(
            "walk", "-", "--toll", "A=1", "--default-toll", "1", "--time", "0.3", stdin=grid
        )
        self.assertEqual(record["status"], "undecided")
        self.assertLess(record["lower_bound"], record["toll"])


class Reasons(Case):
    def test_a_changing_board_without_a_route_says_why(self):
        for puzzle, reason in {
            "8/8/8/8/p7/P7/8/8 rules stars; targets a5;": "no white man can move",
            "8/8/8/8/p7/8/P7/8 rules stars; targets a5;": "no white man can reach a5",
            "8/8/8/8/p1p5/1p6/1P6/8 rules stars; targets a3 c3;": "no route takes more than 1",
            "8/8/8/8/8/8/1r6/N1k5 rules maze;": "every first move allows a capture",
            "k7/8/8/8/8/8/8/K7 rules maze;": "every last move allows a capture, as",
            "k7/8/8/8/8/8/8/B7 rules maze;": "no square that White can safely get to",
        }.items():
            self.assertIn(reason, answer("tour", puzzle)["reason"])
