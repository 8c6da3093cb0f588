"""mansuba-uci, driven as a GUI drives it."""

import re

from support import Running, answer, is_busy, run

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
ROOK = "8/8/8/4k3/8/8/8/KR6"


def session(*commands):
    return run("mansuba-uci", stdin="".join(f"{line}\n" for line in commands), status=0).stdout


def scores(text):
    return [(int(n), pv.split()) for n, pv in re.findall(r"score mate (-?\d+) .* pv (.*)", text)]


class Uci(Running):
    def test_the_introduction(self):
        text = session("uci", "isready", "quit")
        for wanted in (
            "id name Mansuba",
            "name Hash type spin",
            "name Threads type spin",
            "uciok\nreadyok",
        ):
            self.assertIn(wanted, text)

    def test_a_mate_comes_with_its_whole_line(self):
        for limit in (
            "mate 2",
            "mate 9",
            "depth 3",
            "nodes 100000",
            "movetime 20000",
            "wtime 600000 btime 1",
        ):
            text = session(f"position fen {MORPHY}", f"go {limit}")
            self.assertEqual(scores(text), [(2, ["a1a6", "b7a6", "b6b7"])], limit)
            self.assertTrue(text.endswith("bestmove a1a6\n"))
        text = session(f"position fen {MORPHY} moves a1a6", "go mate 3")
        self.assertEqual(scores(text), [(-1, ["b7a6", "b6b7"])])

    def test_it_shortens_the_mate(self):
        fen = "8/8/8/4k3/8/8/R7/R3K2R w - -"
        found = scores(
            session(
                "setoption name Threads value 2",
                f"position fen {fen}",
                "go movetime 200000",
            )
        )
        lengths = [moves for moves, _ in found]
        self.assertEqual(lengths, sorted(set(lengths), reverse=True))
        self.assertEqual(lengths[-1], answer("mate", fen, "--max", 9)["moves"])
        for moves, line in found:
            self.assertEqual(len(line), 2 * moves - 1)
            ending = session(f"position fen {fen} moves {' '.join(line)}", "go mate 1")
            self.assertRegex(ending, "(?s)score mate 0 .*bestmove 0000")

    def test_with_nothing_proved_there_is_a_legal_move_and_no_score(self):
        for limit in "mate 2", "nodes 1", "movetime 0", "movetime 30":
            text = session("position startpos moves e2e4 f7f6 d1h5", f"go {limit}")
            self.assertNotIn("score", text)
            self.assertTrue(text.endswith("bestmove g7g6\n"))
        text = session(f"position fen {MORPHY}", "go mate 2 searchmoves a1a5 a1a4")
        self.assertRegex(text, "^info nodes.*\nbestmove a1a[45]\n$")

    def test_a_line_that_the_fifty_move_rule_cuts_gets_no_score(self):
        self.assertTrue(scores(session(f"position fen {ROOK} w - - 0 1", "go mate 20")))
        text = session(f"position fen {ROOK} w - - 90 1", "go mate 20")
        self.assertNotIn("score", text)
        self.assertIn("fifty-move rule", text)

    def dialogue(self):
        """An engine, and a function that sends it a command and reads up to a word."""
        engine = self.start(program="mansuba-uci")

        def until(command, word):
            engine.stdin.write(f"{command}\n".encode())
            text = ""
            while word not in text:
                line = self.line_from(engine.stdout)
                self.assertTrue(line, text)
                text += line.decode()
            return text

        return engine, until

    def test_searchmoves_restricts_the_search(self):
        start = "position fen k7/8/2K5/8/8/8/8/1Q6 w - - 0 1"
        self.assertEqual(scores(session(start, "go mate 3"))[-1], (1, ["b1b7"]))
        for go in "mate 3 searchmoves b1b6 c6c7", "searchmoves c6c7 b1b6 movetime 20000":
            text = session(start, f"go {go}")
            self.assertEqual(scores(text)[-1][0], 2)
            self.assertTrue(text.endswith("bestmove c6c7\n"))
        # White is mated only after the listed move.
        text = session("position fen 8/8/8/8/8/1k6/7r/1K6 w", "go mate 1 searchmoves b1a1")
        self.assertEqual(scores(text), [(-1, ["b1a1", "h2h1"])])

    def test_multipv_lists_the_keys(self):
        fen = "k7/8/1K6/8/8/8/8/6QR w - - 0 1"
        text = session("setoption name MultiPV value 3", f"position fen {fen}", "go mate 2")
        last = {
            rank: rest for rank, *rest in re.findall(r"multipv (.) score mate (.) .*pv (\w+)", text)
        }
        self.assertEqual([last[rank][0] for rank in "123"], ["1", "1", "2"])
        self.assertEqual(sorted(last[rank][1] for rank in "12"), answer("mate", fen)["keys"])

    def test_unknown_words_are_skipped(self):
        text = session("joho isready", f"position fen {MORPHY} x", "x go fast mate 2 please")
        self.assertRegex(text, "(?s)^readyok\ninfo depth 3 score mate 2 .*bestmove a1a6\n$")

    def test_ponderhit_starts_the_clock(self):
        engine, until = self.dialogue()
        until("position startpos\ngo ponder movetime 1\nisready", "readyok")
        self.wait_until(lambda: is_busy(engine.pid))
        self.assertEqual(until("isready", "readyok"), "readyok\n")
        until("ponderhit", "bestmove")
        until("go ponder movetime 600000\nponderhit\nisready", "readyok")
        self.assertEqual(until("isready", "readyok"), "readyok\n")
        until("stop", "bestmove")
        until(f"setoption name Ponder value true\nposition fen {MORPHY}\ngo ponder", "info nodes")
        self.assertEqual(until("ponderhit", "bestmove"), "bestmove a1a6 ponder b7a6\n")

    def test_it_answers_while_it_searches_and_waits_for_stop(self):
        engine, until = self.dialogue()
        self.assertNotIn("bestmove", until("position startpos\ngo infinite\nisready", "readyok"))
        self.assertNotIn("score", until("stop", "bestmove"))
        until(f"position fen {MORPHY}\ngo infinite", "info nodes")
        self.assertEqual(until("isready", "readyok"), "readyok\n")
        self.assertEqual(until("stop", "bestmove"), "bestmove a1a6\n")
        engine.stdin.write(b"position startpos\ngo mate 50\nquit\n")
        self.assertEqual(engine.wait(30), 0)

    def test_bad_input_is_named_and_no_other_position_is_searched(self):
        for bad in "position fen 8/8 w", "position startpos moves e2e5", "position":
            text = session(f"position fen {MORPHY}", bad, "go mate 2", "isready")
            self.assertRegex(text, "(?s)^info string error: line 2: .*bestmove 0000\nreadyok")
        for bad in (
            "setoption name Hash value 0",
            "setoption name Colour value red",
            "go mate x",
            "xyzzy",
        ):
            self.assertIn("info string error: line 1", session(bad))

    def test_a_small_hash_and_windows_line_ends(self):
        text = session(
            "\ufeffsetoption name hash value 1\r",
            f"position\tfen {ROOK} b\r",
            "go mate 16\r",
        )
        self.assertLess(scores(text)[-1][0], -10)
