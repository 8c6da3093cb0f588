"""Problems as they are printed: every style of writing one, in every place where it can stand."""

import csv
import io
import json
import random
import re

from support import DATA, SANITIZED, Case, Running, answer, mansuba, records

HELPMATE = "8/2K3P1/4k3/8/8/8/7p/8"
MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7"
NUMBERS = {
    "en": "one two three four five six".split(),
    "de": "einem zwei drei vier fünf sechs".split(),
    "fr": "un deux trois quatre cinq six".split(),
}
# For each kind of play, its styles. N is the length, and EN, DE and FR are it in words.
STYLES = {
    "#": "#N|# N|N#|‡N|≠N|#N.0|#N*|#Nv|#N*vv|Mate in N|mate in EN moves|Checkmate in N"
    "|White to play and mate in EN|White mates in N|N-mover|EN-move mate|Matt in DE Zügen"
    "|MATT IN N ZÜGEN|Weiß zieht und setzt in N Zügen matt|Mat en FR coups"
    "|Les Blancs jouent et font mat en N coups|Мат в N хода",
    "=": "=N|= N|Stalemate in N|Patt in N Zügen|Pat en FR coups",
    "h#": "h#N|H#N|h #N|h# N|h # N|h‡N|h≠N|h#N.0|Helpmate in N|help-mate in EN|help mate in N moves"
    "|Black plays and helps White to mate in N|Hilfsmatt in DE Zügen|Mat aidé en N coups|Aidé en N"
    "|Aidé N#|N# aidé",
    "h=": "h=N|H = N|help stalemate in N|Helpstalemate in EN|Hilfspatt in N|Pat aidé en N",
    "s#": "s#N|S#N|s #N|sN#|Selfmate in EN|self-mate in N|Selbstmatt in N Zügen|Mat inverse en N",
    "r#": "r#N|Reflexmate in N|Reflexmatt in DE Zügen|Mat réflexe en FR coups",
    "ser-#": "ser-#N|ser #N|ser.#N|sd#N|Series mate in N|Serienzugmatt in N",
    "ser-h#": "ser-h#N|ser h#N|Ser.H#N|sh#N|serh#N|Series helpmate in EN|Series-helpmate in N"
    "|Serienzughilfsmatt in N|Serienzug-Hilfsmatt in DE Zügen|Mat aidé de série en N",
    "ser-s#": "ser-s#N|ss#N|Series selfmate in N|Serienselbstmatt in N Zügen",
}
HALF_MOVES = (
    "h#N.5|h#N,5|h#N½|H# N.5|Helpmate in N½|Helpmate in N 1/2|Helpmate in EN and a half moves"
    "|Hilfsmatt in N,5 Zügen|Mat aidé en FR coups et demi|h#M 0.1...|h#M 0.1.1.1"
)
COUNTS = "N solutions|(N solutions)|N sol.|EN solutions|N Lösungen|N.1.1.1|N.1;1.1|N.1...|N111"
MARKS = "C+", "(C+)", "(2+2)", "2+2", "(2 + 2)", "[2+2]", "(2+2) C+"
DUPLEX = {"duplex": [0, 1], "Duplex": [0, 1], "half-duplex": [1], "Half duplex": [1]}
# For each position that a twin gives, its styles.
TWINS = {
    "8/6P1/2K1k3/8/8/8/7p/8": "wKc7-->c6|Kc7→c6|wKc7->c6|wKc7 → c6|Kc7-c6|c7→c6|♔c7→c6|move c7 c6"
    "|wKc7 to c6|wKc7 nach c6|Крc7→c6|wKc7–>wKc6|bRc7-->c6",
    "8/2K3P1/4k3/8/8/8/8/8": "-bPh2|–bPh2|- bPh2|-Ph2|-h2|remove h2|-sBh2|-nPh2",
    "8/2K3P1/4k3/8/8/8/p6p/8": "+bPa2|+ bPa2|bPa2|add black Pa2|+sBa2",
    "8/2K3P1/4k3/8/8/8/7n/8": (
        "bPh2=bS|bPh2=S|bPh2 = bN|bPh2→bS|bPh2-->bSh2|-bPh2 +bSh2|-bPh2, +bSh2"
    ),
    "8/2K3p1/4k3/8/8/8/7P/8": "wPg7<-->bPh2|g7↔h2|exchange g7 h2",
    "8/2K1P3/4k3/8/8/8/7p/8": "g7-e7|Pg7 -> e7",
    "8/1P3K2/3k4/8/8/8/p7/8": "mirror a1<-->h1|Spiegelung a1<-->h1|miroir a1<-->h1",
    "8/p7/8/8/8/3k4/1P3K2/8": "rotate 180|Rotate 180°",
    "8/1K3P2/3k4/8/8/8/6p1/8": "shift b1 ==> a1|shift b1 a1",
}
LABELS = "L)", "U)", "(L)", "L.)"
STRANGERS = "Zorblat", "xyzzy", "Qwop"


def tex(text):
    for sign, command in ("#", r"\#"), ("→", r"\ra{}"), ("ü", r"\"u"), ("é", r"\'e"):
        text = text.replace(sign, command)
    return text


def table(**cells):
    text = io.StringIO()
    csv.writer(text).writerows([cells.values()])
    return text.getvalue()


OLIVE_MEN = "algebraic:\n  white: [Kc7, Pg7]\n  black: [Ke6, Ph2]\n"
# For each place, its file's start and the record for a phrase.
PLACES = {
    "beside": ("", lambda text: f"{HELPMATE} {text}\n\n"),
    "before": ("", lambda text: f"{text}  {HELPMATE}\n\n"),
    "above": ("", lambda text: f"{text}\n{HELPMATE}\n\n"),
    "below": ("", lambda text: f"{HELPMATE}\n{text}\n\n"),
    "under a name": ("", lambda text: f"A. Composer\n`{HELPMATE}`\n{text}\n\n"),
    "in brackets": ("", lambda text: f"[{HELPMATE}] {text}\n\n"),
    "after men": ("", lambda text: f"White: Kc7, Pg7\nBlack: Ke6, Ph2\n{text}\n\n"),
    "after Russian men": ("", lambda text: f"Белые: Крc7, п. g7\nЧерные: Кре6, п.h2\n{text}\n\n"),
    "EPD": ("", lambda text: f'{HELPMATE} stip "{text}";\n'),
    "PGN tag": ("", lambda text: f'[FEN "{HELPMATE}"]\n[Stipulation "{text}"]\n\n*\n\n'),
    "PGN event": ("", lambda text: f'[Event "{text}"]\n[FEN "{HELPMATE}"]\n\n*\n\n'),
    "table": ("FEN,Stipulation\n", lambda text: table(fen=HELPMATE, stipulation=text)),
    "JSON": ("", lambda text: json.dumps({"fen": HELPMATE, "stipulation": text}) + "\n"),
    "JSON key": ("", lambda text: json.dumps({HELPMATE: text}) + "\n"),
    "Olive": ("", lambda text: f'---\n{OLIVE_MEN}stipulation: "{text}"\n'),
    "LaTeX": (
        "\\usepackage{diagram}\n",
        lambda text: "\\begin{diagram}\\pieces{wKc7, wBg7, sKe6, sBh2}\n"
        f"\\stip{{{tex(text)}}}\\end{{diagram}}\n",
    ),
}


def filled(style, number):
    words = {name.upper(): words[number - 1] for name, words in NUMBERS.items()}
    words |= {"N": str(number), "M": str(number + 1)}
    return re.sub(r"\b(EN|DE|FR)\b|(?<![A-Z])[NM](?![A-Za-uw-z])", lambda m: words[m[0]], style)


def random_problem(rng):
    """Its stipulation in some style, all that follows that, and what each part must be."""
    length, play = rng.randint(1, 2), rng.choice([*STYLES, "h#", "half"])
    head = filled(rng.choice((HALF_MOVES if play == "half" else STYLES[play]).split("|")), length)
    stipulation = f"h#{length}.5" if play == "half" else f"{play}{length}"
    rest, count, roles, boards = [], None, [0], [HELPMATE]
    if "0.1" in head:
        count = 1
    elif rng.random() < 0.4:
        count = rng.randint(2, 6)
        rest.append(filled(rng.choice(COUNTS.split("|")), count))
    if rng.random() < 0.3 and not re.search("White|Weiß|Blancs", head):
        rest.append(rng.choice([*DUPLEX]))
        roles = DUPLEX[rest[-1]]
    if rng.random() < 0.4:
        rest.append(rng.choice(MARKS))
    rng.shuffle(rest)
    letters = rng.choice(["", "", "b", "bc", "ab"])
    for letter in letters:
        board = HELPMATE if letter == "a" else rng.choice([*TWINS])
        change = "diagram" if letter == "a" else rng.choice(TWINS[board].split("|"))
        if re.search("(?i)aidé| en |coups", head) and re.search(r"\bb[PSN]|= ?[SN]|B\b", change):
            change, board = "wKc7-->c6", next(iter(TWINS))  # in French, b is White
        boards += [board] * (letter != "a")
        rest.append(rng.choice(LABELS).replace("L", letter).replace("U", letter.upper()))
        rest.append(change)
    parts = [(stipulation, board, bool(role), count) for board in boards for role in roles]
    return head, rest, parts


def solved(place, phrases):
    """The answers to a file of these phrases, record by record."""
    start, record = PLACES[place]
    text = start + "".join(map(record, phrases))
    found = [[] for _ in phrases]
    for part in records(mansuba("solve", "-", "--json", "--time=0", "--limit=0", stdin=text)):
        found[part["record"] - 1].append(part)
    return found


def described(part):
    board = part.get("fen", part.get("error")).split()[0]
    return part.get("stipulation"), board, part.get("duplex"), part.get("intended_solutions")


class Grammar(Case):
    runs = 25 if SANITIZED else 400

    def test_a_random_problem_reads_back_in_every_style_and_place(self):
        for seed, place in enumerate(PLACES):
            rng = random.Random(seed)
            problems = [random_problem(rng) for _ in range(self.runs)]
            phrases = [" ".join([head, *rest]) for head, rest, _ in problems]
            if place == "before":  # "# " starts a comment on a position's line
                phrases = [re.sub("^# ", "#", phrase) for phrase in phrases]
            for phrase, problem, parts in zip(phrases, problems, solved(place, phrases)):
                with self.subTest(place=place, phrase=phrase):
                    self.assertEqual([*map(described, parts)], problem[2], parts[:1])

    def test_an_unknown_word_anywhere_in_a_stipulation_is_named(self):
        for seed, place in enumerate(PLACES):
            rng, phrases = random.Random(seed), []
            for index in range(self.runs):
                head, rest, _ = random_problem(rng)
                words = " ".join([head, *rest]).split()
                words.insert(rng.randint(0, len(words)), STRANGERS[index % 3])
                if words[0] == "#":
                    words[:2] = ["".join(words[:2])] if words[1].isdigit() else [words[1], "#"]
                phrases.append(" ".join(words))
            for index, (phrase, parts) in enumerate(zip(phrases, solved(place, phrases))):
                with self.subTest(place=place, phrase=phrase):
                    self.assertEqual([part["status"] for part in parts], ["invalid"])
                    self.assertIn(STRANGERS[index % 3], parts[0]["error"])

    def test_what_does_not_agree_with_the_board_is_refused(self):
        for phrase, message in {
            "h#2 (3+4)": "counts 3+4 men, but the board has 2+2",
            "h#2 2 solutions 3.1.1.1": "counts both 2 and 3",
            "h#2 b) Qc7→c6": "needs a queen on c7",
            "h#2 b) bKc7→c6": "needs a black king on c7",
            "h#2 b) wPg7<-->bSh2": "needs a knight on h2",
            "h#2 b) -bPh2 d) +bPa2": "d) stands where c) is due",
            "h#2 b) -bPh2 b) +bPa2": "b) stands where c) is due",
            "h#2 half": "'half'",
            "Mate Black in 2": "'Black'",
        }.items():
            done = mansuba("solve", f"{HELPMATE} {phrase}")
            self.assert_refused(done, message)

    def test_a_twin_may_change_the_stipulation_or_go_on_from_the_last(self):
        phrase = "h#2 b) h=2 c) Helpmate in 1 +d) -bPh2 e) and then wKc7-->c6 (2 solutions) C+"
        (parts,) = solved("beside", [phrase])
        self.assertEqual([part["stipulation"] for part in parts], "h#2 h=2 h#1 h#1 h#1".split())
        self.assertEqual(described(parts[-1])[1:], ("8/6P1/2K1k3/8/8/8/8/8", False, 2))

    def test_the_language_of_the_words_decides_a_twins_letters(self):
        found = solved("below", ["Hilfsmatt in 2 b) +wBa2", "Helpmate in 2 b) +wBa2"])
        self.assertEqual([parts[1]["fen"].split("/")[6] for parts in found], ["P6p", "B6p"])

    def test_twins_are_read_as_we_print_them(self):
        twins = (
            "move c7 c6|exchange g7 h2|add black Sa2|add white Bh2|remove h2|substitute P R"
            "|shift b1 a1|rotate 90|mirror a1<-->h8|polishtype|stipulation h=2"
            "|continued move c7 c6 add black Ba3"
        ).split("|")
        args = [f"{HELPMATE} h#1", *(f"--twin={twin}" for twin in twins)]
        wanted = [described(part) for part in records(mansuba("solve", *args, "--json"))]
        report = mansuba("solve", *args, "--popeye").stdout
        printed = [(re.findall(r"^\+?[a-z]\) .*", report, re.M), [])]
        for flags in [], ["--language=de"], ["--language=fr"]:
            report = mansuba("solve", *args[:8], *flags).stdout
            printed.append((re.findall(r"\)  ([a-z]\) .*)", report), flags))
        for lines, flags in printed:
            text = "\n".join([HELPMATE, "h#1", *lines])
            done = mansuba("solve", "-", "--json", *flags, stdin=text)
            self.assertEqual([*map(described, records(done))], wanted[: len(lines)], text)
            self.assertGreater(len(lines), 5)

    def test_a_twin_on_its_own_line_is_never_the_next_title(self):
        text = f"{HELPMATE}\nh#2\n(b) -bPh2\nC) Kc7→c6\n{MORPHY}\n#2\n"
        parts = records(mansuba("solve", "-", "--json", stdin=text))
        self.assertEqual([(p["part"], p.get("id")) for p in parts], [(x, None) for x in "abca"])


class Pages(Case):
    def test_a_duplex_field_says_yes_or_no(self):
        for value, roles in {"no": [0], "False": [0], "0": [0], "yes": [0, 1], "half": [1]}.items():
            for text in (
                f'[FEN "{HELPMATE}"]\n[Stipulation "h#2"]\n[Duplex "{value}"]\n\n*\n',
                f"FEN,Stipulation,Duplex\n{HELPMATE},h#2,{value}\n",
                json.dumps({"fen": HELPMATE, "stipulation": "h#2", "duplex": value}),
            ):
                parts = records(mansuba("solve", "-", "--json", stdin=text))
                self.assertEqual([part["duplex"] for part in parts], roles, text)

    def test_dots_in_an_olive_solution_do_not_end_the_record(self):
        text = f"{OLIVE_MEN}solution: |\n  1.Kf7 Kd6\n  ...\nstipulation: h#2\n...\n"
        (part,) = records(mansuba("solve", "-", "--json", stdin=text))
        self.assert_fields(part, stipulation="h#2", status="solved")

    def test_a_fen_in_any_kind_of_brackets(self):
        for form in "[@] (@) `@` ``@`` **@** <@> {@} «@» “@” [fen]@[/fen] <code>@</code>".split():
            for fen in MORPHY, f"{MORPHY} w - - 0 1":
                for gap in " \n":
                    text = f"{form.replace('@', fen)}{gap}#2\n"
                    with self.subTest(text):
                        self.assert_fields(answer("solve", "-", stdin=text), keys=["a1a6"])

    def test_russian_men_and_moves(self):
        for white in "Крc8, Лa1, п.b6", "Kpc8, Ла1, п. b6 (3)", "Кр с8, Л а1, пп. b6":
            text = f"Белые: {white}\nЧёрные: Крa8, Cb8, пп.a7, b7\nМат в 2 хода\n1.Ла6! b:a6 2.b7x"
            record = answer("solve", "-", stdin=text)
            self.assert_fields(record, fen=f"{MORPHY} w - - 0 1", claim="confirmed")

    def test_the_fields_of_a_latex_diagram(self):
        text = r"""\documentclass{article}\usepackage{diagram}
            % \begin{diagram}\end{diagram}
            \begin{diagram} \author{M\"uller, J\'an; Other, A.}\source{Mag \& Co}\year{1992}
              \pieces[2+2]{wKc7, wBg7, sKe6, sBh2} % the men
              \stip{h\#2}\twins{b) wBg7\ra f7; c) +sLa2}\Co+
              \sol{a) 1.Kf7 Kd6 2.Ke8 g8D\#}
            \end{diagram}\hfill\DefinePieces{wbn}{KQRBNP}{LRU}\begin{diagram}
              \pieces{wKc8, wRa1, wPb6, bKa8, bBb8, bPa7b7}\stipulation{\#2}\end{diagram}
            \begin{diagram}\fen[3+4]{kbK5/pp6/1P6/8/8/8/8/R7}\stip{\#2}\sol{1.Ta5}\end{diagram}"""
        first, second, third, morphy, wrong = records(mansuba("solve", "-", "--json", stdin=text))
        authors = ["Müller, Ján", "Other, A."]
        self.assert_fields(first, authors=authors, source="Mag & Co, 1992", claim="confirmed")
        self.assertEqual(described(second)[1], "8/2K2P2/4k3/8/8/8/7p/8")
        self.assertEqual(described(third)[1], "8/2K3P1/4k3/8/8/8/b6p/8")
        self.assert_fields(morphy, keys=["a1a6"], line=7)
        self.assert_fields(wrong, claim="wrong_key")

    def test_a_latex_diagram_that_is_not_orthodox_is_refused_by_name(self):
        for field, name in {
            r"\cond{Sentinelles}": "Sentinelles",
            r"\rem{Zorblat}": "Zorblat",
            r"\gridchess": "gridchess",
            r"\pieces{wDUa1}": "wDUa1",
            r"\pieces[3+2]{}": "counts 3+2",
        }.items():
            text = rf"\begin{{diagram}}\pieces{{wKc7, wBg7, sKe6, sBh2}}\stip{{h\#2}}{field}"
            self.assert_refused(mansuba("solve", "-", stdin=text + r"\end{diagram}"), name)

    def test_our_own_latex_reads_back_part_by_part(self):
        text = (
            f'{HELPMATE} stip "h#2"; duplex; twins "move c7 c6"; solutions 2; id "A & B_{{1}}";\n'
            f'{HELPMATE} stip "h#2"; halfduplex;\n'
            'r7/8/8/8/8/1p6/PP6/KBk5 b - - stip "#2"; author "Ann, Bee";\n'
            '8/Q7/8/8/8/8/8/2k1K2R w - - stip "#2";\n8/Q7/8/8/8/8/8/2k1K2R w K - stip "#2";\n'
        )
        names = "fen stipulation solution_count intended_solutions id authors".split()
        again = mansuba("solve", "-", "--latex", stdin=text).stdout
        wanted, found = (records(mansuba("solve", "-", "--json", stdin=t)) for t in (text, again))
        self.assertEqual(len(found), 8)
        for part, expected in zip(found, wanted):
            self.assert_fields(part, **{name: expected.get(name) for name in names})


def page(text):
    """The answers to a text in which | ends a line, @H is a helpmate and @M is Morphy's."""
    text = text.replace("|", "\n").replace("@H", HELPMATE).replace("@M", MORPHY)
    return records(mansuba("solve", "-", "--json", stdin=text + "\n"))


PGN = '[FEN "@H"]|[Stipulation "h#2"]|'
DIAGRAM = r"\begin{diagram}\pieces{wKc7, wBg7, sKe6, sBh2}%s\end{diagram}"


class Columns(Case):
    def test_a_genre_or_a_condition_is_never_passed_over(self):
        for text, word in {
            "Selfmate|@M|#2": "Selfmate",
            "@M|Selfmate|#2": "Selfmate",
            "Selfmates||@M|#2": "Selfmates",
            "Selbstmatt, Matt in 2 Zügen|@M": "Selbstmatt",
            "Обратный мат|@M|#2": "Обратный",
            "ser|h#2|@H": "ser",
            "FEN,Genre,Stip|@H,Helpmate,#2": "Helpmate",
            "Längstzüger|@H|h#2": "Längstzüger",
            "Echecs marseillais|@H|h#2": "marseillais",
            "@H|h#2||Einstein chess": "einstein chess",
            "@H|h#2||Madrasi||@M|#2": "Madrasi",
            "FEN,Stip,Fairy conditions|@H,h#2,Sentinelles": "Sentinelles",
            "FEN,Stip,Remarks|@H,h#2,Sentinelles": "Sentinelles",
            '@H stip "h#2"; c0 "Sentinelles";': "Sentinelles",
            PGN + '[Bedingung "Sentinelles"]||*': "Sentinelles",
            '{"conditions": ["Eiffel"], "position": {"fen": "@H", "stip": "h#2"}}': "Eiffel",
            OLIVE_MEN + "stipulation: h#2|legend:|  Grasshopper: [h2]": "Grasshopper",
        }.items():
            with self.subTest(text):
                for part in page(text):
                    self.assertIn(word, part.get("error", ""))
        late = page('{"position": {"fen": "@H", "stip": "h#2"}, "conditions": ["Sentinelles"]}')
        self.assertIn("comes after", late[-1]["error"])
        for text in "Helpmates||@H|h#2", "Albert Einstein|@M|#2", '@M dm 2; id "Reflex";':
            self.assertEqual(page(text)[0].get("verdict"), "sound", text)

    def test_a_twin_is_found_wherever_it_stands(self):
        for text in (
            "@H,h#2,b) -bPh2",
            "FEN,Stip,Twin b,Twin c|@H,h#2,-bPh2,-",
            "FEN;Forderung;Zwilling|@H;h#2;b) -bPh2",
            '@H stip "h#2"; c0 "b) -bPh2";',
            '@H b - - c0 "h#2 b) -bPh2";',
            PGN + '[Black "b) -bPh2"]||*',
            PGN + "|{b) -bPh2} *",
            '{"fen": "@H", "stip": "h#2", "fairy": false, "twins": {"b": "-bPh2"}}',
            *(f"@H|h#2|{twin}" for twin in ("b: -bPh2", "B. -h2", "б) -h2", "b) ohne h2")),
            *(f"@H|h#2|b) {twin}" for twin in ("without Ph2", "remove bPh2")),
            DIAGRAM % r"\stip{h\#2}\twins{b) --sBh2}\rem{1.1;1.1}",
        ):
            boards = [described(part)[:2] for part in page(text)]
            self.assertEqual(boards, [("h#2", HELPMATE), ("h#2", "8/2K3P1/4k3/8/8/8/8/8")], text)
        self.assertEqual(
            described(page("@H|h#2|b) Kc7-c6|c) & -Ph2")[2])[1], "8/6P1/2K1k3/8/8/8/8/8"
        )

    def test_more_ways_to_write_a_phrase(self):
        for text, stipulation, count in (
            ("FEN,Stip|@H,h#2,5", "h#2.5", None),
            ("FEN,Énoncé|@M,Matt in 2 Zu\u0308gen", "#2", None),
            ("@H|h#2|Two ways|C+ Popeye", "h#2", 2),
            ("@H|h#2|2 solutions each|Set play|S. Loyd|1st Prize", "h#2", 2),
            (DIAGRAM % r"\stip{h\#2$\frac{1}{2}$}", "h#2.5", None),
        ):
            (part,) = page(text)
            self.assert_fields(part, stipulation=stipulation, intended_solutions=count)

    def test_lines_without_gaps_go_to_their_own_problems(self):
        for text, wanted in {
            "h#2|@H|h#2|b) Kc7-c6|@H": "1a 2a 2b",
            "#2|@M|h#2|duplex|(2+2)|@H": "1a 2a 2a",
            "Morphy|#2|@M|Other|h#2|2 solutions|@H|Third|#3|@M": "1a 2a 3a",
            "@H|h#2|Duplex|2. Morphy|@M|#2": "1a 1a 2a",
            "A) Morphy|@M|#2||B) Other|@H|h#2": "1a 2a",
            "A) @M #2|B) @H h#2": "1a 2a",
        }.items():
            parts = page(text)
            self.assertEqual(
                " ".join(f"{p['record']}{p.get('part')}" for p in parts), wanted, parts
            )

    def test_solutions_as_magazines_print_them(self):
        for solution in (
            "1.Ra6! bxa6 2.b7#, Bc7 2.Rxa7#",
            "1.Ra6! bxa6 2.b7; Bc7, Bd6 2.Rxa7",
            "1.Ra6!|bxa6 2.b7#|Bc7 2.Rxa7#",
            "1.Ra6! bxa6, Bc7 2.b7, Rxa7#",
            "1.Ta6! Zugzwang. 1.- bxa6 2.b7#|1.- Lc7 2.Txa7#",
            "Set: 1...B~ 2.Rxa7#|1.Ra6!|1…bxa6 2.b7#|1...Bc7/Bd6 2.Rxa7#",
            "1 Ra6 bxa6 2 b7",
            "|Solution||1.Ra6!",
            "|Lösungen|1.Ta6!",
        ):
            self.assert_fields(page(f"@M|#2|{solution}")[0], claim="confirmed", objection=None)
            if "Bc7" in solution:
                wrong = solution.replace("2.Rxa7", "2.Kxc7").replace(", Rxa7", ", Kxc7")
                self.assertEqual(page(f"@M|#2|{wrong}")[0]["claim"], "wrong_line", wrong)
        for text in (
            "@H|h#2|I) 1.Kf7 Kd6 2.Ke8 g8=Q#",
            DIAGRAM % r"\stip{h\#2}\sol{1.\sK f7 \wK d6 2.\sK e8 g8\wD\#}",
        ):
            self.assert_fields(page(text)[0], claim="confirmed", objection=None)

    def test_a_columns_solutions_are_not_taken_for_its_last_problems(self):
        first, last = page("@M|#2||@H|h#2||Solutions||1.Ra6!|1.Kf7 Kd6 2.Ke8 g8=Q#")
        self.assertEqual(
            (first["verdict"], last["verdict"], last.get("claim")), ("sound", "sound", None)
        )
        self.assertIn("are not checked", last["warnings"][0])


class Pipes(Running):
    def test_a_pause_does_not_part_a_problem_from_its_twin(self):
        process = self.start("solve", "-", "--json")
        process.stdin.write(f"A name\n{MORPHY}\n#2\n\n{HELPMATE}\nh#2\n".encode())
        self.assert_fields(json.loads(self.line_from(process.stdout)), keys=["a1a6"])
        rest, _ = process.communicate(b"b) -bPh2\n")
        self.assertEqual([json.loads(line)["part"] for line in rest.splitlines()], ["a", "b"])

    def test_a_twin_that_comes_too_late_is_refused(self):
        process = self.start("solve", "-", "--json")
        process.stdin.write(f"{HELPMATE} h#2\n".encode())
        self.line_from(process.stdout)
        self.assertIn(b":2: this twin came after a pause", process.communicate(b"b) -bPh2\n")[1])


class Slips(Case):
    def test_a_position_without_a_command(self):
        for argument in f"{MORPHY} w - -", "white Kc8 black Ka8 #2", DATA / "printed/dagger.txt":
            self.assert_refused(mansuba(argument), "mansuba mate 'FEN'")
        self.assert_refused(mansuba("mat"), "'mat' is no command")
        self.assert_refused(mansuba("solve", HELPMATE, "h#2"), "in quotation marks")

    def test_a_file_for_another_command(self):
        files = {"mate": "petrick.in", "walk": "jocdesah.in", "tour": "traveling-queen.in"}
        for right, name in {**files, "verify": "morphy.proof"}.items():
            for command in set(files) - {right}:
                done = mansuba(command, DATA.parents[1] / "examples" / name)
                self.assert_refused(done, f"give it to mansuba {right}")

    def test_a_stipulation_that_we_lack_is_named(self):
        for stipulation in "h==2", "ser-z5", "exact-h#2", "a=>b4":
            done = mansuba("solve", f"{MORPHY} {stipulation}")
            self.assert_refused(done, f"the stipulation '{stipulation}' is not supported")
        done = mansuba("solve", "-", stdin=f"{MORPHY}\nWhite to play and win\n")
        self.assert_refused(done, "'White to play and win' is not read as one")

    def test_a_long_way_to_one_man_is_composed_or_explained(self):
        done = mansuba("compose", "capture", "--moves=6", "--targets=1", "--count=3", status=0)
        tours = records(mansuba("tour", "-", "--count", "--json", stdin=done.stdout, status=0))
        self.assertEqual([(tour["moves"], tour["count"]) for tour in tours], [(6, 1)] * 3)
        done = mansuba("compose", "capture", "--moves=6", "--men=RvP", status=3)
        self.assertIn("had another length, or was not the only one", done.stderr)
