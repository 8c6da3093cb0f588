"""Not speed: whether mansuba-popeye prints Popeye's lines for random fairy problems."""

import re
from collections import Counter
from random import Random

from fairy_positions import CONDITIONS, FAIRY_MEN, FAMILIES, pieces, problem
from measure import BIN, ROOT, Setup, output, row

POSITIONS = 2000
STIPULATIONS = (
    "~1 #1 #2 #2 =1 =2 h#1 h#1.5 h#1.5 h#2 h=1.5 s#1 s#2 r#1 r#2 semi-r#2 hs#1.5 hs#2 "
    "ser-#2 ser-#3 ser-=2 ser-h#2 ser-h#3 ser-h=2 ser-s#2 ser-r#2 ser-hs#2"
).split()
PAIRS = re.findall(r'\{"(.+)", "(.+)"\}', (ROOT / "src/fairy/conditions/all.hpp").read_text())
GROUPS = [
    *FAMILIES,
    "neutral",
    "royal",
    *CONDITIONS,
    *map(" ".join, PAIRS),
    "Maximummers and another",
]


def random_problem(random: Random, group: str) -> str:
    """Popeye takes no fairy men in Einstein chess, no royal men that transmute, and no neutrals in
    Masand or in Circe with KoeKo."""
    condition, neutral, royal = "", 0.3 * (group == "neutral"), 0.6 * (group == "royal")
    codes = random.choices(FAMILIES.get(group, FAIRY_MEN), k=2)
    if group not in (*FAMILIES, "neutral", "royal"):
        other = random.choice([name for name in CONDITIONS if "Maximummer" not in name])
        bound = random.choice(["Maximummer", "BlackMaximummer", "WhiteMaximummer"])
        condition = f"{other} {bound}" if group == GROUPS[-1] else group
        has_fairy_men = random.random() < 0.4 and "Einstein" not in condition
        codes = [code for code in codes if has_fairy_men and code != "DU"]
        neutral = 0.25 * (random.random() < 0.2 and not re.search("Masand|Circe KoeKo", condition))
        royal = 0.5 * (random.random() < 0.1 and "Transmuted" not in condition)
    stipulation = random.choice(STIPULATIONS)
    men = pieces(random, random.randint(4, 10), codes, neutral, royal)
    options = "" if re.search("h|ser|~", stipulation) else "Variation"
    return problem(men, stipulation, condition, options)


def play_of(program: object, memory: str, problems: list[str]) -> list[Counter[str]]:
    script = "BeginProblem\n" + "NextProblem\n".join(problems) + "EndProblem\n"
    text = output([program, "-maxmem", memory], script)
    reports = re.split("solution finished|solving interrupted", text)[:-1]
    assert len(reports) == len(problems)
    lines = (re.findall(r"^ +(?:\d+\.|but).*", report, re.M) for report in reports)
    return [Counter(" ".join(line.split()) for line in report) for report in lines]


def compare(setup: Setup, group: str) -> None:
    """Some positions in which Mansuba finds nothing go to Popeye too."""
    random = Random(group)
    ours: dict[str, Counter[str]] = {}
    while (solved := sum(map(bool, ours.values()))) < POSITIONS:
        batch = [random_problem(random, group) for _ in range(500)]
        for text, play in zip(batch, play_of(BIN / "mansuba-popeye", "512M", batch)):
            if 0 < play.total() < 300 or (not play and random.random() < 0.05):
                ours[text] = play
    theirs = play_of(setup.popeye, "2M", list(ours))
    differing = [text for text, play in zip(ours, theirs) if play != ours[text]]
    row(f"{group}: {len(ours)}, {solved} with play", f"{len(differing)} differences", "Popeye")
    for text in sorted(differing, key=len):
        print("   ", " ".join(text.split()), flush=True)


def run(setup: Setup) -> None:
    if not setup.popeye:
        row("Needs `--popeye`", "")
        return
    for group in GROUPS:
        compare(setup, group)
