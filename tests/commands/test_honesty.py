"""Nothing in a record is ignored, and no verdict says more than was checked."""

import json
import signal
import subprocess

from support import BIN, EXAMPLES, Case, answer, mansuba, records

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7"
TWO_HELPMATES = "8/3P4/pn6/k7/p7/8/1p1K4/8"
FIRST, SECOND = "1.b1=R d8=S 2.Rb5 Sc6#", "1.Sc8 dxc8=Q 2.b1=B Qc5#"


def solved(text, *flags, status=None):
    return records(mansuba("solve", "-", "--json", *flags, stdin=text, status=status))


def olive(more):
    return f"algebraic:\n  white: [Kc8, Ra1, Pb6]\n  black: [Ka8, Bb8, Pa7, Pb7]\n{more}\n"


class UnknownWords(Case):
    def test_both_commands_refuse_them_by_name(self):
        for text, word in (
            (f'{MORPHY} stip "#2 Sentinelles";', "Sentinelles"),
            (f'{MORPHY} stip "#2 Zorblax";', "Zorblax"),
            (f'{MORPHY} stip "#2"; conditions "Zorblax";', "Zorblax"),
            (f'{MORPHY} stip "#2"; twins "move a1 a2 zorblax";', "zorblax"),
            (f"Mate in 2, Sentinelles\n{MORPHY}", "Sentinelles"),
            (f"{MORPHY}\n#2 Zorblax", "Zorblax"),
            (f"Black retracts one move, then h#1\n{MORPHY}", "retracts"),
            (f'[FEN "{MORPHY}"]\n[Stipulation "#2"]\n[Condition "Zorblax"]', "Zorblax"),
            (f"fen,stipulation,condition\n{MORPHY},#2,Zorblax", "Zorblax"),
            (json.dumps({"fen": MORPHY, "dm": 2, "options": ["Zorblax"]}), "Zorblax"),
            (olive('stipulation: "#2"\noptions: [Zorblax]'), "Zorblax"),
            (f"begin stip #2 condition Sentinelles forsyth {MORPHY} end", "Sentinelles"),
        ):
            for command in "mate", "solve":
                with self.subTest(command, text=text):
                    self.assert_refused(mansuba(command, "-", stdin=text), word)

    def test_a_credit_is_no_condition(self):
        for title in "Mate in 2 by Morphy", "Morphy, #2", "Mate in two for beginners":
            self.assert_fields(answer("mate", "-", stdin=f"{title}\n{MORPHY}"), claim="confirmed")


class StatedSolutions(Case):
    def test_each_way_of_stating_one_is_checked(self):
        for form in (
            MORPHY + ' stip "#2"; pv {};',
            MORPHY + "\n#2\n{}",
            f'[FEN "{MORPHY}"]\n[Stipulation "#2"]\n\n{{}} *',
            olive('stipulation: "#2"\nsolution: "{}"'),
            f"fen,stipulation,solution\n{MORPHY},#2,{{}}",
        ):
            for moves, claim in (
                ("1.Ra6 bxa6 2.b7#", "confirmed"),
                ("1.Ra5 a6", "wrong_key"),
                ("1.Ra6 Bc7 2.bxc7", "wrong_line"),
            ):
                with self.subTest(form=form, moves=moves):
                    text = form.format(moves)
                    self.assert_fields(answer("solve", "-", stdin=text), claim=claim)
                    shown = mansuba("solve", "-", stdin=text).stdout
                    self.assertEqual(shown.startswith("Sound"), claim == "confirmed")
                    sheet = mansuba("solve", "-", "--latex", stdin=text).stdout
                    self.assertEqual("Co+" in sheet, claim == "confirmed")

    def test_variations_as_magazines_print_them(self):
        for moves, claim in (
            ("1.Ra1-a6 ! zugzwang.\n 1...b7*a6\n  2.b6-b7 #", "confirmed"),
            ("1.Ra6! 1...Bc7/d6/Be5 2.R(x)a7# 1...B~ 2.R:a7#", "confirmed"),
            ("1.Rxa7+? but 1...Bxa7!\n1.Ra6!", "confirmed"),
            ("1.Ta6! bxa6 2.b7#", "confirmed"),
            ("1.Ra6! bxa6 2.b7# 1...Bc7 2.Kxc7#", "wrong_line"),
            ("1.Ra6? but 1...Bc7!", "wrong_key"),
            ("1.Ra6! bxa6 2.P-N7#", "unchecked"),
        ):
            with self.subTest(moves):
                self.assert_fields(
                    answer("solve", "-", stdin=f"{MORPHY}\n#2\n{moves}"), claim=claim
                )

    def test_the_lines_say_how_many_solutions_are_meant(self):
        start = f"{TWO_HELPMATES}\nh#2\n"
        self.assert_fields(solved(start, status=0)[0], verdict="several_solutions", claim=None)
        self.assertNotIn("Co+", mansuba("solve", "-", "--latex", stdin=start).stdout)
        self.assert_fields(solved(f"{start}{FIRST}\n{SECOND}", status=0)[0], verdict="sound")
        cooks = [["b6c8", "d7c8q", "b2b1b", "c8c5"]]
        self.assert_fields(solved(start + FIRST, status=1)[0], verdict="cooked", cooks=cooks)
        rooks = '6k1/5ppp/8/8/8/8/8/R3R1K1 stip "#1"; bm Ra8;'
        self.assert_fields(solved(rooks, status=1)[0], claim="confirmed", cooks=["e1e8"])

    def test_each_twin_has_its_own_count_and_lines(self):
        twins = f'{TWO_HELPMATES} stip "h#2"; twins "remove b6";'
        counts = [part["solution_count"] for part in solved(twins)]
        self.assertNotEqual(*counts)
        right = solved(f"{twins} solutions a) {counts[0]} b) {counts[1]};")
        self.assertEqual(right[0]["verdict"], "sound")
        self.assertEqual([part["intended_solutions"] for part in right], counts)
        text = f"{MORPHY}\n#2\nb) move a1 a2\na) 1.Ra6!\nb) 1.Ra5!"
        self.assertEqual([part["claim"] for part in solved(text)], ["confirmed", "wrong_key"])


class Answers(Case):
    def test_the_two_questions_agree(self):
        ending = "8/8/8/4k3/8/8/8/KR6 w"
        for fen, moves in (MORPHY, 2), (ending, answer("mate", ending)["longer_mate"]):
            mate = answer("mate", fen, "--max", moves)
            (problem,) = solved(f"{fen} #{moves}", "--time", 60)
            self.assert_fields(problem, **{name: mate[name] for name in ("keys", "difficulty")})

    def test_mated_is_not_stalemated(self):
        self.assert_fields(
            answer("mate", "k6R/8/1K6/8/8/8/8/8 b"), checkmated=True, stalemated=None
        )
        self.assert_fields(
            answer("mate", "k7/2Q5/1K6/8/8/8/8/8 b"), checkmated=None, stalemated=True
        )

    def test_within_limits_the_search_and_claims_nothing(self):
        self.assert_fields(answer("mate", f"{MORPHY} within 1;"), no_mate_within=1, claim=None)

    def test_sorting_by_a_rating_that_no_record_has(self):
        self.assertIn("no record has a rating", mansuba("mate", MORPHY, "--sort", "rating").stderr)
        self.assertEqual(mansuba("mate", f"{MORPHY} rating 9;", "--sort", "rating").stderr, "")

    def test_a_closed_pipe_ends_every_program_by_its_signal(self):
        for command in (
            ["mansuba", "solve", f"{MORPHY} #2"],
            ["mansuba", "verify", EXAMPLES / "morphy.proof"],
            ["mansuba", "compose", "mate", "--count", "1", "--moves", "1"],
            ["mansuba", "perft", MORPHY, "1"],
            ["mansuba", "--help"],
            ["mansuba-popeye", EXAMPLES / "problems.inp"],
            ["petrick", EXAMPLES / "petrick.in"],
        ):
            with subprocess.Popen(["true"], stdin=subprocess.PIPE) as gone:
                gone.wait()
                done = subprocess.run([BIN / command[0], *command[1:]], stdout=gone.stdin)
            self.assertEqual(done.returncode, -signal.SIGPIPE, command)
