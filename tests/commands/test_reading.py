"""Files as people hold them, and what is written back."""

import json

from support import DATA, EXAMPLES, ROOT, Case, answer, mansuba, records

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
ROOK = "7k/5K2/4R3/8/8/8/8/8 w - - 0 1"


def read(text, *flags, status=None):
    done = mansuba("mate", "-", "--json", *flags, stdin=text, status=status)
    return [(each.get("id"), each.get("claim") or each["status"]) for each in records(done)]


class Formats(Case):
    def test_typed_and_printed_files(self):
        folders = DATA / "typed", DATA / "printed"
        lines = [
            (at, line) for at in folders for line in (at / "cases.jsonl").read_text().splitlines()
        ]
        for folder, line in lines:
            case = json.loads(line)
            with self.subTest(case["args"]):
                done = mansuba(*case["args"], "--json", cwd=folder, status=case.get("exit"))
                self.assertEqual(len(records(done)), len(case["expect"]))
                for record, expected in zip(records(done), case["expect"]):
                    self.assert_fields(record, **expected)

    def test_input_in_which_nothing_is_understood(self):
        for text, look in (
            ("Shopping\n1. Eggs\n2. Milk\n", "plain text"),
            ("1. Ra6 bxa6 2. b7#\n", "plain text"),
            ("{ a remark } and more\n", "JSON"),
            ('{"puzzles": [{"name": "a"}]}', "JSON"),
            ('[{"name": "a"}]', "JSON"),
            ("<html>\n<p>1. e4</p>\n", "HTML"),
            ("name,rating\nAnn,1200\n", "without a FEN column"),
        ):
            self.assert_refused(mansuba("mate", "-", stdin=text), look)
        self.assert_refused(mansuba("mate", "-", "--format=pgn", stdin="Dear all"), "plain text")
        self.assert_refused(mansuba("scan", EXAMPLES / "mates.epd"), "positions")
        self.assert_refused(mansuba("tour", EXAMPLES / "games.pgn"), "PGN")

    def test_an_empty_collection_is_a_note_and_an_empty_contest_file_an_error(self):
        for command, text in ("mate", ""), ("scan", "\n"), ("tour", "# none\n"), ("mate", "[]"):
            done = mansuba(command, "-", "--json", stdin=text, status=0)
            self.assertEqual(done.stdout, "")
            self.assertIn("note: there is no", done.stderr)
        for args in (
            ["walk", "-"],
            ["mate", "-", "--format=petrick"],
            ["tour", self.file("a.in", "")],
        ):
            self.assert_refused(mansuba(*args), "empty")

    def test_captions_and_solutions(self):
        both = [("Mate in 2", "confirmed"), ("Mate in 2", "shorter")]
        for text in (
            f"Mate in 2\n{MORPHY}\n1. Ra6 bxa6\n2. b7#\nMate in 2\n{ROOK}\n",
            f"My sheet\n\nMate in 2\n\nFEN: {MORPHY}\n\nSolution: Ra6\n\nMate in 2\n\n{ROOK}",
            f"{MORPHY}\nMate in 2\n{ROOK}\nMate in 2\n",
            f"{MORPHY}\nMate in 2\n1.Ra6\n\n{ROOK}\nMate in 2\n\n",
            f'Mate in 2: {MORPHY}\nMate in 2 "{ROOK}"\n',
        ):
            self.assertEqual(read(text), both, text)
        self.assertEqual(read(f"a\n{MORPHY}\n1.Ra6 Bc7 2.bxc7"), [("a", "wrong_line")])
        self.assertEqual(read(f"a\n{MORPHY}\nb\nkbX5/pp6/1P6/8/8/8/R7\n")[1], ("b", "invalid"))
        self.assertEqual(read(f"{MORPHY}\nnonsense\n")[1], (None, "invalid"))
        black = answer("mate", "-", stdin="Black to move\n6k1/8/1q6/8/8/7n/6PP/R6K")
        self.assertEqual(black["keys"], ["b6g1"])

    def test_tables(self):
        both = [("a", "confirmed"), ("b", "shorter")]
        for text in (
            f'id,note,FEN,Mate in\na,"two\n\n{ROOK}\n""lines""",{MORPHY},2\nb,5" tall,{ROOK},2\n',
            f"Sheet 1\n\nFEN;Name;Task\r\n{MORPHY};a;#2\r\n;;\r\n{ROOK};b;mate in two\r\n",
            f"Nr\tPosition\tDM\na\t{MORPHY}\t2.0\nb\t{ROOK}\t2\n",
            f"a,{MORPHY},Mate in 2,1.Ra6 bxa6\nb,{ROOK},Mate in 2,\n",
        ):
            self.assertEqual(read(text), both, text)
        stray = f'id,fen\n"a,{MORPHY}\nb,{ROOK}\n"c",{ROOK}\n'
        self.assertEqual(read(stray), [(None, "invalid"), ("b", "solved"), ("c", "solved")])

    def test_json(self):
        one = {"id": "a \U0001f600", "fen": MORPHY, "type": "Mate in Two", "moves": "a1-a6;b7-a6"}
        two = {"tags": ["x"], "FEN": ROOK, "id": 2, "solution": ["Re7"], "more": {"a": None}}
        both = [("a \U0001f600", "confirmed"), ("2", "wrong_key")]
        for text in (
            json.dumps([one, two], indent=1),
            json.dumps({"name": "set", "puzzles": [one, two]}),
            json.dumps(one) + "\n" + json.dumps(two),
            f"```json\n// two puzzles\n{json.dumps([one, two], indent=1)}\n```",
            json.dumps([one, two]).replace("}, {", "}," + " " * (3 << 20) + "{"),
        ):
            self.assertEqual(read(text), both)
        self.assertEqual(read(json.dumps([MORPHY, ROOK])), [(None, "solved")] * 2)
        broken = json.dumps(one) + '\n{"fen": "x\n{"name": 1}\n' + json.dumps(two)
        self.assertEqual(read(broken), [both[0], (None, "invalid"), (None, "invalid"), both[1]])
        self.assertEqual(read(json.dumps([{"id": 1}, one])), [(None, "invalid"), both[0]])
        self.assertEqual(read(json.dumps([one, two])[:-9]), [both[0], (None, "invalid")])

    def test_our_own_tables_and_json_read_back(self):
        for name, count in ("mate.csv", 5), ("scan.csv", 3):
            found = read((ROOT / "tests/released" / name).read_text(), status=0)
            self.assertEqual([verdict for _, verdict in found[:count]], ["confirmed"] * count)
        written = mansuba("mate", EXAMPLES / "mates.epd", "--json", "--tree").stdout
        self.assertEqual([verdict for _, verdict in read(written)], ["confirmed"] * 4)

    def test_lengths_in_tags(self):
        for tag, moves, claim in (
            ('Annotator "Morphy, #3"', "", "shorter"),
            ('Black "Matt in zwei Zügen"', "", "confirmed"),
            ('Event "Problem #3"', "", "solved"),
            ('Event "Tactics #3"', "1. Ra6 bxa6 2. b7#", "solved"),
            ('Event "Morphy #2"', "1. Ra6 bxa6 2. b7#", "confirmed"),
            ('Site "https://example.org/a #3"', "", "solved"),
        ):
            self.assertEqual(read(f'[{tag}]\n[FEN "{MORPHY}"]\n\n{moves} *')[0][1], claim, tag)


class Moves(Case):
    def test_piece_letters_of_six_languages(self):
        for code, letters in (
            ("en", "BNQ"),
            ("de", "LSD"),
            ("fr", "FCD"),
            ("es", "ACD"),
            ("it", "ACD"),
            ("nl", "LPD"),
        ):
            game = "1. e4 e5 2. {0}c4 {1}c6 3. {2}h5 {1}f6 4. {2}xf7#".format(*letters)
            for flags in [], ["--language", code]:
                self.assert_fields(answer("scan", "-", "--max=1", *flags, stdin=game), ply=7)

    def test_a_letter_with_two_meanings(self):
        line = "k7/8/8/1K6/8/8/8/7R w - - dm 2; bm Rb6;"
        record = answer("mate", line)
        self.assertEqual(record["claim"], "confirmed")
        self.assertIn("read as French", record["warnings"][0])
        self.assertEqual(answer("mate", line, "--language=en")["claim"], "wrong_key")
        both = "k7/8/8/1K6/8/8/8/1R6 w - - bm Rb4;"
        self.assertIn("gives Kb4", mansuba("mate", both, "--language=fr").stdout)
        self.assertIn("gives Rb4", mansuba("mate", both).stdout)


class Writing(Case):
    def test_epd_is_in_the_standards_order_and_keeps_the_source(self):
        board = "6k1/5ppp/8/8/8/8/8/R1R3K1 w - -"
        line = f'{board} 7 31 id "a"; eco B01; c1 "mine"; dm 1; c0 two words;'
        written = mansuba("mate", line, "--epd", status=0).stdout
        operations = 'bm Ra8# Rc8#; c0 "two words"; c1 "confirmed"; c2 "mine"; dm 1; eco B01;'
        self.assertEqual(written, f'{board} {operations} fmvn 31; hmvc 7; id "a";\n')
        self.assertEqual(mansuba("mate", written, "--epd", status=0).stdout, written)
        keys = mansuba("mate", "6k1/1P3ppp/8/8/8/8/8/4R1K1 w", "--epd").stdout
        self.assertIn("bm Re8# b8=Q# b8=R#;", keys)

    def test_pgn_is_in_the_standards_order_and_keeps_the_source(self):
        fen = MORPHY.replace("0 1", "3 40")
        source = f'[Zed "z"]\n[White "Ann"]\n[FEN "{fen}"]\n[Annotator "B"]\n[Date "1850.??.??"]\n*'
        tags, moves = mansuba("mate", "-", "--pgn", stdin=source).stdout.split("\n\n")[:2]
        self.assertEqual(
            tags.replace("\n", ""),
            '[Event "?"][Site "?"][Date "1850.??.??"][Round "?"][White "Ann"][Black "?"]'
            f'[Result "1-0"][Annotator "B"][FEN "{fen}"][SetUp "1"][Stipulation "#2"][Zed "z"]',
        )
        self.assertIn("40. Ra6 bxa6", moves)

    def test_a_scan_keeps_the_games_tags_and_counters(self):
        self.assertIn("fmvn 16;", mansuba("scan", EXAMPLES / "games.pgn", "--epd").stdout)
        written = mansuba("scan", EXAMPLES / "games.pgn", "--pgn").stdout
        self.assertRegex(written, r'(?s)\[White "[^?].* w k - 0 16"\].*16\. Qb8\+')
