"""mansuba-popeye, as Olive and other front ends start it."""

import re
import signal

from support import PATIENCE, Case, Running, is_busy, run

MORPHY = "Stipulation #2 Forsyth kbK5/pp6/1P6/8/8/8/8/R7"


def popeye(text, *args, status=0):
    return run("mansuba-popeye", *args, stdin=text, status=status).stdout


def solution(commands):
    """The lines of play, which were checked against Popeye 4.104."""
    text = popeye(f"BeginProblem Option NoBoard {commands}\nEndProblem\n")
    return re.findall(r"^ +(?:\d+\.|but).*", text, re.M)


class Play(Case):
    def test_keys_alone_unless_variations_are_asked_for(self):
        self.assertEqual(solution(MORPHY), ["   1.Ra1-a6 !"])
        lines = solution("Variation " + MORPHY)
        self.assertEqual(lines[0], "   1.Ra1-a6 ! zugzwang.")
        answer = lines[lines.index("      1...b7*a6") + 1]
        self.assertEqual(answer, "          2.b6-b7 #")

    def test_a_defence_that_loses_sooner_than_the_threat_is_left_out(self):
        lines = solution("Vari Try HalfDuplex Stipulation #3 Forsyth 8/6q1/7s/7K/7p/8/6R1/1s2k2b")
        self.assertEqual(
            "|".join(map(str.strip, lines[:6])),
            "1.Qg7*g2 ? threat:|2.Qg2-g7 zugzwang.|2...Kh5*h4|3.Qg7-g4 #|but|1...Kh5*h6 !",
        )

    def test_after_the_key_a_defence_that_holds_refutes(self):
        text = popeye("Begin Option PostKeyPlay Stipulation #2 Forsyth 6K1/8/8/8/8/8/8/4R1sk End")
        self.assertIn("      1...Kh1-h2\n        refutes.\n", text)

    def test_a_refutation_shows_the_mate_that_it_forces(self):
        lines = solution("Try Stipulation r#2 Forsyth r1k5/P7/2S5/K1R5/1Pp5/8/6R1/4rRq1")
        forced = lines[lines.index("      1...Kc8-b7 !") + 1]
        self.assertEqual(forced, "          2.Rf1-f7 # ?!?")

    def test_a_helpmate_with_a_twin(self):
        problem = "Stipulation h#1 Pieces White Kg6 Ra1 Black Kg8 Twin Move a1 b1"
        self.assertEqual(solution(problem), ["  1.Kg8-h8 Ra1-a8 #", "  1.Kg8-h8 Rb1-b8 #"])

    def test_commas_and_semicolons_part_words(self):
        text = "Stipulation;h# 1;Pieces White,Kg6,Ra1;Black Kg8; Remark a, Next; b\nOption Try,Vari"
        self.assertEqual(solution(text), ["  1.Kg8-h8 Ra1-a8 #"])

    def test_no_defence_means_no_try(self):
        self.assertEqual(solution("Try Defence 0 " + MORPHY), ["   1.Ra1-a6 !"])

    def test_white_to_play_takes_off_half_a_move_only_from_whole_ones(self):
        for length in "2", "1.5":
            lines = solution(f"WhiteToPlay Stipulation h#{length} Pieces White Kf6 Ra1 Black Kg8")
            self.assertIn("  1...Kf6-g6   2.Kg8-h8 Ra1-a8 #", lines)

    def test_white_to_play_shortens_a_series(self):
        problem = "Stipulation ser-h#3 Pieces White Kg6 Ra1 Black Kf8"
        self.assertIn("  1.Kf8-g8   2.Kg8-h8 Ra1-a8 #", solution(problem.replace("3", "2")))
        self.assertEqual(solution("WhiteToPlay " + problem), solution(problem.replace("3", "2")))

    def test_short_solutions_come_first(self):
        lines = solution("MaxSolutions 1 Stipulation h#3 Pieces White Kg6 Ra1 Black Kg8")
        self.assertEqual(lines, ["  1.Kg8-h8 Ra1-a8 #"])

    def test_an_invalid_twin_does_not_look_unsolvable(self):
        text = popeye(f"Begin {MORPHY} Twin Move h1 h2 Twin Move a1 b1 End", status=2)
        self.assertRegex(text, r"(?s)b\) .*h1.*problem ignored.*c\) ")


class Shell(Running):
    def test_the_answer_is_in_the_language_of_the_input(self):
        german = "Anfang Ford #2 Opt Vari Steine weiss Kc8 Ta1 Bb6 schwarz Ka8 Lb8 Ba7b7 Ende"
        self.assertRegex(popeye(german), r"(?s)1\.Ta1-a6 ! Zugzwang\..*Loesung beendet\.")
        french = "Debut enonce #2 opt vari forsyth rfR5/pp6/1P6/8/8/8/8/T7 finprob"
        self.assertRegex(popeye(french), r"(?s)1\.Ta1-a6 ! blocus\..*solution terminee\.")

    def test_olives_arguments_and_a_file(self):
        path = self.file("in put.inp", f"BeginProblem {MORPHY} EndProblem")
        text = popeye("", "-maxmem", "1G", "-maxtime", "60", path)
        self.assertIn("(1024 MB)", text.splitlines()[0])
        self.assertIn("1.Ra1-a6 !", text)

    def test_running_out_of_time_is_not_a_finished_solution(self):
        endless = "BeginProblem Stipulation s#20 InitialGameArray EndProblem"
        text = popeye(endless, "-maxtime", "1", status=3)
        self.assertIn("solving interrupted.", text)
        self.assertNotIn("solution finished", text)

    def test_a_refused_problem_spoils_no_other(self):
        text = popeye(f"Begin {MORPHY} Condition Sentinelles\nNext {MORPHY} End", status=2)
        self.assertRegex(text, r"(?s)Sentinelles.*problem ignored.*1\.Ra1-a6 !")

    def test_how_latex_draws_fairy_men_does_not_refuse_an_orthodox_problem(self):
        drawing = "LaTeX a.tex\n n SU Nightrider\nLaTeXPieces\nk K king\nle DR leo\n"
        self.assertEqual(solution(drawing + MORPHY), ["   1.Ra1-a6 !"])

    def test_bad_arguments(self):
        self.assert_refused(run("mansuba-popeye", "-maxmem", "much"), "such as 1024M")
        self.assert_refused(run("mansuba-popeye", "-odd"), "unknown argument")

    def test_popeyes_other_arguments(self):
        text = popeye(f"Begin {MORPHY} End", "-heartbeat", "-maxtime", "0", "-regression")
        self.assertIn("1.Ra1-a6 !", text)

    def test_it_ends_at_end_problem_while_its_input_is_open(self):
        process = self.start(program="mansuba-popeye")
        process.stdin.write(f"BeginProblem {MORPHY} EndProblem\n".encode())
        self.assertEqual(process.wait(PATIENCE), 0)
        self.assertIn(b"1.Ra1-a6 !", process.stdout.readall())

    def test_ctrl_c_prints_the_solutions_found_so_far(self):
        men = "Forsyth rsbqkbsr/ppppp2p/5p2/6p1/4P3/8/PPPP1PPP/RSBQKBSR"
        for stipulation in "#12", "h#9.5":
            path = self.file("long.inp", f"Begin Stipulation {stipulation} {men} End")
            for program, *args in ["mansuba-popeye", path], ["mansuba", "solve", path, "--popeye"]:
                process = self.start(*args, program=program)
                self.wait_until(lambda: is_busy(process.pid))
                process.send_signal(signal.SIGINT)
                self.assertRegex(process.stdout.readall(), b"(?s)Qd1-h5.*solving interrupted")
                self.assertEqual(process.wait(PATIENCE), -signal.SIGINT)
