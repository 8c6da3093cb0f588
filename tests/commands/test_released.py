"""What release 1.0 printed and stored, recorded in tests/released/, still holds."""

import csv
import hashlib
import io
import json

from support import ROOT, Case, mansuba, records, run

RELEASED = ROOT / "tests/released"


def recorded(name):
    return [json.loads(line) for line in (RELEASED / name).read_text().splitlines()]


def kept_part(now, then):
    """`now` without what has been added since `then`: fields at any depth, and a FEN's counters."""
    if isinstance(now, str) and isinstance(then, str) and then.endswith(" 0 1"):
        return now.rsplit(" ", 2)[0] + " 0 1"
    if isinstance(now, dict) and isinstance(then, dict):
        return {name: kept_part(now.get(name), then[name]) for name in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [kept_part(*pair) for pair in zip(now, then)]
    return now


class Released(Case):
    def test_a_program_that_uses_every_public_name(self):
        expected = (RELEASED / "public_names.out").read_text()
        self.assertEqual(run("public-names", status=0).stdout, expected)

    def test_commands_keep_their_flags_fields_and_statuses(self):
        for case in recorded("commands.jsonl"):
            with self.subTest(case["args"]):
                done = mansuba(*case["args"], stdin=case["stdin"], status=case["exit"], cwd=ROOT)
                if "--json" in case["args"]:
                    self.assertEqual(kept_part(records(done), case["output"]), case["output"])
                elif "--csv" in case["args"]:
                    rows = list(csv.DictReader(io.StringIO(done.stdout)))
                    self.assertEqual(kept_part(rows, case["output"]), case["output"])
                else:
                    self.assertEqual(done.stdout, case["output"])

    def test_stored_files_open_whole(self):
        for case in recorded("stored.jsonl"):
            with self.subTest(case["file"]):
                found = records(
                    mansuba(
                        case.get("command", "mate"),
                        RELEASED / case["file"],
                        "--json",
                        status=case.get("exit", 0),
                    )
                )
                self.assertEqual(kept_part(found, case["records"]), case["records"])

    def test_generators_give_the_same_bytes(self):
        for case in recorded("generators.jsonl"):
            made = mansuba("contest", "generate", *case["args"], status=0).stdout
            self.assertEqual(hashlib.sha256(made.encode()).hexdigest(), case["sha256"], case)
