"""What a record states is checked in full, or a warning says that it is not."""

from support import Case, answer, mansuba

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - -"
SMOTHERED = "r6k/6pp/7N/8/8/1Q6/8/6K1 w - -"
ROOKS = "6k1/5ppp/8/8/8/8/8/R3R1K1 w - -"
LONG = "8/2k5/8/3K4/5p2/5P2/8/7R w - -"


class Claims(Case):
    def assert_claim(self, line, claim, words=""):
        for flags in [], ["--first"]:
            with self.subTest(line=line, flags=flags):
                self.assertEqual(answer("mate", line, *flags).get("claim"), claim)
                done = mansuba("mate", line, *flags)
                self.assertIn(words, done.stdout + done.stderr)

    def test_lengths(self):
        self.assert_claim(f"{MORPHY} dm 5;", "shorter")
        self.assert_claim(f"{MORPHY} dm 5; bm Ra6;", "shorter")
        self.assert_claim(f"{MORPHY} bm #121;", "shorter")
        self.assert_claim(f"{MORPHY} dm 0;", "refuted")
        for stated in "#2", 'stip "#2";', "mate in two", 'id "White mates in 2";', "dm #2":
            self.assert_claim(f"{MORPHY} {stated}", "confirmed")
        for stated in 'id "#3";', 'id "No mate in 1";', 'c0 "mate in 3";', 'id "Mate in 3 or 4";':
            self.assert_claim(f"{MORPHY} {stated}", None)

    def test_keys_and_moves_to_avoid(self):
        self.assert_claim(f"{ROOKS} dm 1; bm Re8 Ra8; am Ra7;", "confirmed")
        self.assert_claim(f"{ROOKS} dm 1; bm Re8 Ra7;", "wrong_key", "it gives Ra7")
        self.assert_claim(f"{ROOKS} dm 1; bm Ra8; am Re8;", "wrong_key", "avoid Re8#")
        self.assert_claim(f"{MORPHY} dm 2; bm Ra5;", "wrong_key")
        self.assert_claim(f"{MORPHY} dm 2; bm Qa6;", "wrong_key", "illegal")
        self.assert_claim(f"{MORPHY} dm 2; bm Ra9;", "unchecked", "'Ra9' is not a move")

    def test_first_proves_the_stated_key_and_does_not_say_shortest(self):
        for key in "h1b1", "h1h6":
            record = answer("mate", f"{LONG} dm 9; bm {key};", "--first")
            self.assertEqual(record["keys"], [key])
        text = mansuba("mate", f"{LONG} dm 8;", "--first", "--jobs", 1, status=0).stdout
        self.assertIn("confirmed, though a quicker mate is not ruled out", text)

    def test_lines(self):
        for line in "Ra6", "Ra6 bxa6", "1.Ra6 Bc7 2.Rxa7#", "1.Ra6 ~ 2.b7#":
            self.assert_claim(f"{MORPHY} dm 2; pv {line};", "confirmed")
        self.assert_claim(f"{MORPHY} dm 2; pv Ra6 Bc7 bxc7;", "wrong_line", "2.bxc7 gives up")
        self.assert_claim(f"{MORPHY} dm 2; pv Ra6 Bc7 Rh8;", "wrong_line", "illegal")
        self.assert_claim(f"{SMOTHERED} bm #2; PV: b3g8 a8g8 h6g8;", "wrong_line")

    def test_a_weak_defence_may_be_met_slowly_within_the_stated_length(self):
        start = "8/k7/8/2K5/8/8/8/7R w - - dm 3; pv Kc6 Ka6"
        self.assert_claim(start + " Ra1;", "confirmed")
        self.assert_claim(start + " Rh2;", "wrong_line")

    def test_other_play_is_never_answered_as_a_direct_mate(self):
        for stated in "s#2;", 'stip "h#2";', "hm 4;", "- ser-h=3", 'id "Helpmate in two";':
            self.assert_refused(mansuba("mate", f"{MORPHY} {stated}"), "mansuba solve")
        done = mansuba("mate", "-", stdin=f'[Event "Selfmate in 2"]\n[FEN "{MORPHY}"]')
        self.assertIn("mansuba solve", done.stderr)
        self.assertIn("1 skipped", done.stdout)

    def test_typing_errors_in_opcodes(self):
        for typed, meant in ("dn 1", "dm"), ("md 1", "dm"), ("dm1", "dm"), ("stp #1", "stip"):
            done = mansuba("mate", f"{MORPHY} {typed};")
            self.assertTrue(f"is {meant} meant?" in done.stderr or "refuted" in done.stdout, typed)
        quiet = f'{MORPHY} sm Ra5; pm Ra6; ce 99; c5 "x"; Duals(2); 00:01 @ C0/R1;'
        self.assertEqual(mansuba("mate", quiet, status=0).stderr, "")

    def test_without_a_castling_field_every_command_allows_castling(self):
        board = "8/Q7/8/8/8/8/8/2k1K2R"
        keys = answer("mate", f"{board} w K", "--max", 2)["keys"]
        self.assertEqual(answer("mate", board, "--max", 2)["keys"], keys)
        self.assertEqual(answer("solve", f"{board} #2")["keys"], keys)
        self.assertIn("e1g1: 1", mansuba("perft", board, 1, status=0).stdout)
        self.assertEqual(answer("mate", f"{board} w -", "--max", 2)["status"], "none")
