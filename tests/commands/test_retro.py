"""Proof games, illegal positions, the conventions and studies, as the command gives them."""

import json
import re

from support import DATA, Case, mansuba, records, run

# 1.e4 e6 2.Bb5 Ke7 3.Bxd7 c6 4.Be8 Kxe8, by Tibor Orbán. Other games are shorter.
ORBAN = "rnbqkbnr/pp3ppp/2p1p3/8/4P3/8/PPPP1PPP/RNBQK1NR"
ORBAN_GAME = "e2e4 e7e6 f1b5 e8e7 b5d7 c7c6 d7e8 e7e8".split()
OPENING = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
THREE_PAWNS = "6k1/R7/6K1/8/8/7P/6PP/8 w - -"
# Black's king or rook has just moved.
NO_CASTLING = "r3k3/p1p5/Q3K3/8/8/8/8/8"
PAWN_STUDY = "8/8/8/8/3k4/8/1P6/1K6 w - -"
RETI = "7K/8/k1P5/7p/8/8/8/8"


def solve(text, *flags, status=None):
    (record,) = records(mansuba("solve", "-", "--json", *flags, stdin=text, status=status))
    return record


class ProofGames(Case):
    def test_the_corners_give_popeyes_play(self):
        for line in (DATA / "retro/corners.jsonl").read_text().splitlines():
            case = json.loads(line)
            with self.subTest(case["name"]):
                text = run("mansuba-popeye", stdin=case["input"], status=0).stdout
                play = [" ".join(one.split()) for one in re.findall(r"^ *\d+\..*", text, re.M)]
                self.assertEqual(sorted(play), case["play"])

    def test_each_spelling_is_read(self):
        for words, stipulation in {
            "PG 4.0": "PG 4.0",
            "PG4": "PG 4.0",
            "pg in 3,5 moves": "PG 3.5",
            "SPG in 3,5": "SPG 3.5",
            "SPG 3½": "SPG 3.5",
            "Shortest proof game in 3.5": "SPG 3.5",
            "Proof game in 7 half-moves": "PG 3.5",
            "Proof game in exactly 4.0 moves": "PG 4.0",
            "Beweispartie in 8 Halbzügen": "PG 4.0",
            "dia3.5": "dia3.5",
        }.items():
            for text in f"{ORBAN} {words}", f"{ORBAN}\n{words}\n", f'{ORBAN} w stip "{words}";':
                with self.subTest(text):
                    self.assertEqual(solve(text)["stipulation"], stipulation)

    def test_only_a_shortest_proof_game_can_be_short(self):
        self.assert_fields(
            solve(f"{ORBAN} PG 4", status=0), verdict="sound", solutions=[ORBAN_GAME]
        )
        record = solve(f"{ORBAN} SPG 4", status=1)
        self.assert_fields(record, verdict="short", moves=3, solutions=[ORBAN_GAME])
        self.assertEqual(len(record["quicker_game"]), 6)

    def test_one_game_is_intended_unless_stated(self):
        self.assert_fields(solve(f"{OPENING} PG 2", status=1), verdict="cooked", solution_count=16)
        self.assert_fields(solve(f"{OPENING} PG 2, 16 solutions", status=0), verdict="sound")
        self.assert_fields(solve(f"{OPENING} PG 1.5", status=1), verdict="unsolvable")

    def test_a_stated_game_is_judged(self):
        right = "1.e4 e6 2.Bb5 Ke7 3.Bxd7 c6 4.Be8 Kxe8"
        self.assert_fields(solve(f"{ORBAN} PG 4\n{right}\n", status=0), claim="confirmed")
        record = solve(f"{ORBAN} PG 4\n1.e4 e6 2.Bc4 c6\n", status=1)
        self.assertIn("2.Bc4 leaves no way to the diagram", record["objection"])

    def test_a_stated_game_is_confirmed_without_a_finished_search(self):
        game = " ".join(["Nf3 Nf6 Ng1 Ng8"] * 10)
        record = solve(f'{OPENING} w stip "PG 20"; pv {game};', "--memory", 32)
        self.assert_fields(record, status="undecided", claim="confirmed", verdict="cooked")

    def test_every_output_is_read_again(self):
        draw = "8/8/8/4p3/4k3/8/8/3K4 w - - ="
        for problem in f"{ORBAN} PG 4", f"{ORBAN} SPG 3.5", draw, f"{PAWN_STUDY} +":
            first = solve(problem)
            for output in "--epd", "--json", "--csv", "--pgn", "--latex":
                with self.subTest(problem=problem, output=output):
                    again = solve(mansuba("solve", problem, output).stdout)
                    names = "fen", "stipulation", "verdict", "solutions", "keys"
                    self.assert_fields(again, **{name: first.get(name) for name in names})

    def test_a_whole_game_is_its_own_diagram(self):
        game = '[Event "?"]\n\n1. e4 e6 2. Bb5 Ke7 3. Bxd7 c6 4. Be8 Kxe8 *\n'
        record = solve(game, "--stipulation", "PG 4", status=0)
        self.assert_fields(record, solutions=[ORBAN_GAME], claim="confirmed")

    def test_euclides_lists_are_read(self):
        french = ORBAN.translate(str.maketrans("rnbqkRNBQK", "tcfdrTCFDR"))
        rule = "-" * 40
        text = f"{rule}\n\nT. Orbán\n1976\n\n{french}\n8\n\n{rule}\n\n{ORBAN}\n7 - Cooked\n"
        text += f"\n{ORBAN}\n8 - Cylinder\n\n{ORBAN}\n"
        one, two, three, four = records(mansuba("solve", "-", "--json", stdin=text, status=2))
        self.assert_fields(one, id="T. Orbán, 1976", solutions=[ORBAN_GAME], line=6)
        self.assert_fields(two, stipulation="PG 3.5", verdict="cooked", remark="Cooked")
        self.assertIn("Cylinder", three["error"])
        self.assertIn("half-moves is missing", four["error"])

    def test_there_is_no_duplex(self):
        self.assert_refused(mansuba("solve", f"{ORBAN} PG 4", "--duplex"), "no duplex")


class Legality(Case):
    def test_an_illegal_problem_is_solved_but_fails(self):
        record = solve(f"{THREE_PAWNS} #1", status=1)
        self.assert_fields(record, verdict="sound", keys=["a7a8"])
        self.assertIn("h3", record["illegal"])
        self.assertNotIn("Co+", mansuba("solve", f"{THREE_PAWNS} #1", "--latex", status=1).stdout)

    def test_it_can_be_chosen(self):
        text = f'{THREE_PAWNS} stip "#1";\n6k1/R7/6K1/8/8/8/6PP/8 w - - stip "#1";\n'
        done = mansuba("solve", "-", "--only", "illegal", "--epd", stdin=text, status=1)
        self.assertRegex(done.stdout, r'^\S+7P\S+ .*verdict "illegal";\n$')
        self.assertEqual(
            mansuba("solve", "-", "--epd", stdin=done.stdout).stdout.count("verdict"), 1
        )

    def test_fairy_chess_and_shortest_mates_are_not_judged(self):
        self.assertNotIn("illegal", solve(f"{THREE_PAWNS} #1 Circe", status=0))
        mansuba("mate", THREE_PAWNS, status=0)


class Conventions(Case):
    def test_no_castling_after_a_move_of_king_or_rook(self):
        record = solve(f"{NO_CASTLING} #2", status=0)
        self.assert_fields(record, keys=["a6a1"], fen=f"{NO_CASTLING} w - - 0 1")
        self.assertIn("Black may not castle queenside", record["conventions"][0])
        self.assertIn("may not castle", mansuba("solve", f"{NO_CASTLING} #2").stdout)

    def test_an_en_passant_key(self):
        record = solve("kbN5/n1p5/B1N5/PpK5/8/8/8/8 #2", status=0)
        self.assertIn("b7-b5", record["conventions"][0])
        self.assertEqual(record["keys"], ["a5b6"])

    def test_a_field_wins(self):
        self.assert_fields(
            solve(f"{NO_CASTLING} w q - #2"), keys=[], conventions=None, illegal=None
        )
        self.assert_fields(solve("kbN5/n1p5/B1N5/PpK5/8/8/8/8 w - - #2"), keys=[])

    def test_an_impossible_stated_double_step_takes_no_castling_away(self):
        men = "white Ke1 Rh1 Pe5 Pa2 black Kh8 Bg4 Pa7b7c7d5e7f7g7h7"
        text = f"begin stipulation ~1 option EnPassant d7d6d5 pieces {men} end"
        (record,) = records(mansuba("solve", "-", "--json", stdin=text))
        self.assertLessEqual({"e1g1", "e5d6"}, set(record["keys"]))

    def test_a_double_step_that_is_not_proved_is_not_assumed(self):
        self.assertNotIn("conventions", solve("7k/5K2/8/5PpP/8/8/8/8 #2"))

    def test_epd_keeps_the_rights_open_where_twins_differ(self):
        problem = f"{NO_CASTLING} #2 b) move c7 c6"
        first = records(mansuba("solve", problem, "--json"))
        self.assertEqual([part["fen"].split()[2] for part in first], ["-", "q"])
        for command in "solve", "mate":
            written = mansuba(command, problem, "--epd").stdout
            again = records(mansuba("solve", "-", "--json", stdin=written))
            self.assertEqual([part["fen"] for part in again], [part["fen"] for part in first])


class Studies(Case):
    def test_a_draw_and_its_solution(self):
        record = solve(f"{RETI} =\n1.Kg7 h4 2.Kf6 Kb6 3.Ke5\n", status=0)
        self.assert_fields(record, keys=["h8g7"], verdict="sound", claim="confirmed")
        record = solve(f"{RETI} =\n1.Kg7 h4 2.Kg6\n", status=1)
        self.assertRegex(record["objection"], "^2.Kg6 loses, because of ")

    def test_a_second_key_is_a_cook(self):
        record = solve("8/8/8/8/8/k7/7P/7K +\n1.h4\n", status=1)
        self.assertEqual(record["verdict"], "cooked")
        self.assertIn("h2h3", record["cooks"])

    def test_a_loss_of_time_is_no_cook(self):
        # 1.Kc6 Ka7 2.Kc7 Ka8 3.Kb6 Kb8 comes back to the diagram.
        self.assert_fields(
            solve("1k6/8/1K6/1P6/8/8/8/8 +\n1.Ka6\n", status=0),
            verdict="sound",
            keys=["b6a6", "b6c6"],
            duals=[{"line": ["b6a6"], "others": [], "time_wasters": ["b6c6"]}],
        )

    def test_black_may_start(self):
        for text in "8/8/8/8/8/4k3/7P/7K b +", "8/8/8/8/8/4k3/7P/7K + Black to move":
            self.assert_fields(solve(text, status=1), verdict="unsolvable", keys=None)
        record = solve("8/8/8/8/8/k7/7P/7K +\n1...Kb4 2.h4\n", status=0)
        self.assert_fields(record, verdict="sound", claim="confirmed")

    def test_beyond_the_tables_it_says_so(self):
        record = solve("8/8/8/pp6/8/7k/PP6/7K +\n1.Kg1\n", status=3)
        self.assert_fields(record, status="undecided", stopped_by="men", claim="unchecked")

    def test_a_caption_does_not_make_a_study_of_a_mate(self):
        text = "White to play and win\n6k1/5ppp/8/8/8/8/8/R5K1 w\n"
        self.assertIn("White mates in 1", mansuba("mate", "-", stdin=text, status=0).stdout)
