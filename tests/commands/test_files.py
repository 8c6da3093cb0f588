"""From a file's bytes to its text and its JSON: encodings, archives and syntax."""

import bz2
import gzip
import json
import lzma
import subprocess
import unittest

from support import EXAMPLES, SANITIZED, Running, answer, mansuba, peak_megabytes, records, run

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
MATES = (EXAMPLES / "mates.epd").read_bytes()
FILLER = "# " + "x" * 1000 + "\n"
PUZZLE = json.dumps({"id": "a", "fen": MORPHY})


def named(name):
    return f'{MORPHY} id "{name}";\n'


def zstd(text, *flags):
    return subprocess.run(["zstd", *flags], input=text, capture_output=True, check=True).stdout


def read(text):
    done = mansuba("mate", "-", "--json", "--format=json", stdin=text)
    return [(record["line"], record.get("error") or record.get("id")) for record in records(done)]


class Encodings(Running):
    def test_utf8_and_marked_utf16_are_never_guessed_at(self):
        for name in "Réti", "Müller", "Muñoz", "Šahović", "Задача", "😀":
            for encoding in "utf-8", "utf-16-le", "utf-16-be":
                mark = "\ufeff" * (encoding != "utf-8")
                record = answer("mate", "-", stdin=(mark + named(name)).encode(encoding))
                self.assert_fields(record, id=name, warnings=None)

    def test_others_are_guessed_with_a_warning(self):
        for encoding, names in (
            ("cp1252", ["Réti", "Müller", "Muñoz", "Sørensen", "“Immortal”"]),
            ("cp1251", ["Задача", "Чигорин", "Фёдоров"]),
            ("koi8-r", ["Ботвинник"]),
        ):
            for name in names:
                record = answer("mate", "-", stdin=named(name).encode(encoding))
                self.assertEqual(record["id"], name)
                self.assertRegex(record["warnings"][0], "guessed to be .*; give --encoding")
        self.assert_fields(
            answer("mate", "-", stdin=MORPHY.replace(" ", "\xa0").encode("cp1252")), moves=2
        )

    def test_the_guess_waits_for_the_first_foreign_letter_and_holds_after_it(self):
        names = ["a", "Müller", "“Immortal”"]
        text = (FILLER * 300).join(map(named, names))
        found = records(mansuba("mate", "-", "--json", stdin=text.encode("cp1252"), status=0))
        self.assertEqual([record["id"] for record in found], names)
        self.assertEqual(sum("warnings" in record for record in found), 1)

    def test_a_pipe_is_answered_line_by_line_wherever_it_pauses(self):
        for encoding, name in ("utf-8", "Réti"), ("cp1251", "Ботвинник"):
            process = self.start("mate", "-", "--json", "--format=epd")
            line = named(name).encode(encoding)
            cut = line.index(b'"') + 3
            process.stdin.write(named("a").encode() + line[:cut])
            self.assertEqual(json.loads(self.line_from(process.stdout))["id"], "a")
            process.stdin.write(line[cut:])
            self.assertEqual(json.loads(self.line_from(process.stdout))["id"], name)

    def test_a_named_encoding(self):
        for name in "cp1251", "koi8-r", "utf-16be":
            record = answer("mate", "-", f"--encoding={name}", stdin=named("Задача").encode(name))
            self.assert_fields(record, id="Задача", warnings=None)
        self.assert_refused(mansuba("mate", "-", "--encoding=none"), "unknown encoding")

    def test_bytes_that_mean_nothing_are_refused_with_their_line(self):
        stray = named("Задача").encode("cp1251")
        for text, flags in (b"\n" + stray, ["--encoding=utf-8"]), (named("é").encode() + stray, []):
            done = mansuba("mate", "-", *flags, stdin=text)
            self.assert_refused(done, ":2: this line is not in the encoding")
        self.assert_refused(mansuba("mate", "-", stdin=MORPHY.encode("utf-16")[:-1]), "is cut")
        self.assert_refused(mansuba("mate", "-", stdin=b"\xff\xd8\xff\xe0\0\x10JFIF\0"), "binary")

    def test_the_judges_read_what_windows_saves(self):
        text = "\ufeff" + (EXAMPLES / "petrick.in").read_text().replace("\n", "\xa0\r\n")
        for encoding in "utf-8", "utf-16-le", "utf-16-be":
            self.assertEqual(
                run("petrick", "-", stdin=text.encode(encoding)).stdout, "Checkmate!\n"
            )
            mansuba("contest", "validate", "petrick", "-", stdin=text.encode(encoding), status=1)


class Archives(Running):
    def test_whole_joined_padded_and_cut(self):
        for archive in gzip.compress(MATES * 50), zstd(MATES * 50):
            done = mansuba("mate", "-", "--json", stdin=(archive + bytes(99)) * 2, status=1)
            self.assertEqual(len(records(done)), 400)
            self.assert_refused(mansuba("mate", "-", stdin=archive[:-3]), "truncated")
            self.assert_refused(mansuba("mate", "-", stdin=archive + archive[:1]), "truncated")
            self.assert_refused(mansuba("mate", "-", stdin=archive + b"junk after it"), "archive")

    def test_a_changed_letter_is_noticed(self):
        text = named("Morphy").encode()
        for archive in gzip.compress(text, 0), zstd(text, "--no-compress-literals"):
            damaged = archive.replace(b"Morphy", b"Murphy")
            self.assert_refused(mansuba("mate", "-", stdin=damaged), "archive")

    def test_other_kinds_are_named(self):
        for archive in lzma.compress(MATES), bz2.compress(MATES), b"PK\x03\x04":
            self.assert_refused(mansuba("mate", "-", stdin=archive), "unpack it")

    def test_every_contest_verb_reads_them(self):
        text = self.file("in.gz", gzip.compress((EXAMPLES / "petrick.in").read_bytes()))
        output = self.file("out.gz", gzip.compress(b"Checkmate!\n"))
        self.assertEqual(mansuba("contest", "solve", "petrick", text).stdout, "Checkmate!\n")
        mansuba("contest", "validate", "petrick", text, status=0)
        mansuba("contest", "check", "petrick", text, output, status=0)

    @unittest.skipIf(SANITIZED, "40 MB of text take a minute there")
    def test_a_zstd_window_counts_against_the_memory_as_it_fills(self):
        text = (FILLER * 40_000 + MORPHY).encode()
        packed = zstd(text, "--long=31")
        self.assert_fields(answer("mate", "-", "--jobs", 1, stdin=packed), moves=2)
        self.assert_refused(mansuba("mate", "-", "--memory", 32, stdin=packed), "window of 2048 MB")


class Json(Running):
    def test_invalid_json_is_refused_with_its_line_and_cause(self):
        for members, cause in (
            ('"a": 1 "b": 2', "unexpected string literal; expected '}'"),
            ('"a": 1,', "unexpected '}'; expected string literal"),
            ('"a": [1,]', "unexpected ']'"),
            ('"a": NaN', "invalid literal"),
            ('"a": 1e999', "number overflow"),
            ('"a": "\\x"', "forbidden character after backslash"),
            ('"a": "b', "control character"),
            ('"a": ' + "[" * 1000, "nested past the limit of 1000"),
        ):
            bad = f'{{"fen": "{MORPHY}", {members}}}'
            first, (line, error), last = read(f"{PUZZLE}\n{bad}\n{PUZZLE}")
            self.assertEqual((first, line, last), ((1, "a"), 2, (3, "a")))
            self.assertIn(cause, error)
            first, (line, error) = read(f"[\n{PUZZLE},\n{bad}\n]")
            self.assertEqual((first, line), ((2, "a"), 3))
            self.assertIn(cause, error)
        self.assertIn("unexpected '{'", read(f"[\n{PUZZLE}\n{PUZZLE}\n]")[1][1])

    def test_the_line_after_a_cut_one_is_read(self):
        for length in range(1, len(PUZZLE)):
            found = read(f"{PUZZLE[:length]}\n{PUZZLE}\n{PUZZLE}")
            self.assertEqual(sorted(line for line, _ in found), [1, 2, 3], length)
            self.assertEqual([line for line, name in found if name == "a"], [2, 3], length)

    def test_a_pipe_is_answered_puzzle_by_puzzle(self):
        for start, end in ("", "\n"), ('{"puzzles": [\n', ",\n"):
            process = self.start("mate", "-", "--json", "--format=json")
            for text in start + PUZZLE + end, PUZZLE + end:
                process.stdin.write(text.encode())
                self.assertEqual(json.loads(self.line_from(process.stdout))["id"], "a")

    @unittest.skipIf(SANITIZED, "sanitizers take memory of their own")
    def test_a_huge_list_takes_no_memory(self):
        padded = json.dumps({"fen": MORPHY, "note": "x" * 1000})
        path = self.file("a.json", '{"set": {"puzzles": [' + ",".join([padded] * 80_000) + "]}}")
        self.assertLess(peak_megabytes("mate", path, "--jobs", 1), 40)
