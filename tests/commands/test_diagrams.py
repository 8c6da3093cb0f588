"""--svg and --sheet."""

import random
from xml.etree import ElementTree

from support import EXAMPLES, PROBLEMS, Case, mansuba

SVG = "{http://www.w3.org/2000/svg}"
TITLE = "</title><script>alert(1)</script> & 'x' \uffff"


class Diagrams(Case):
    def drawn(self, *args, **options):
        path = self.folder / "out.svg"
        mansuba(*args, "--svg", path, status=0, **options)
        return ElementTree.parse(path).getroot(), path.stat().st_size

    def test_each_question_draws_a_picture_that_needs_nothing_else(self):
        # A disc for the side to move and each key; each end and toll of the walk; each move.
        for (problem, command), discs in zip(PROBLEMS.items(), (4, 3, 4)):
            root, _ = self.drawn(command, EXAMPLES / f"{problem}.in")
            self.assertEqual(len(list(root.iter(SVG + "circle"))), discs)
            defined = {"#" + path.get("id") for path in root.find(SVG + "defs")}
            self.assertEqual({use.get("href") for use in root.iter(SVG + "use")}, defined)
            self.assertFalse(
                [part for part in root.iter() if part.tag in (SVG + "text", SVG + "image")]
            )

    def test_a_title_stays_text(self):
        line = f'kbK5/pp6/1P6/8/8/8/8/R7 w - - id "{TITLE}";'
        root, _ = self.drawn("mate", line, "--sheet", self.folder / "sheet.html")
        self.assertTrue(root.find(SVG + "title").text.startswith(TITLE[:-1]))
        self.assertNotIn("<script", (self.folder / "sheet.html").read_text())

    def test_a_huge_grid_is_a_small_file(self):
        rng = random.Random(1)
        grid = "\n".join("".join(rng.choices("PCNT", k=1500)) for _ in range(1500))
        self.assertLess(self.drawn("walk", "-", stdin=f"K{grid[1:-1]}Q")[1], 400_000)

    def test_a_failed_run_leaves_no_file(self):
        self.assert_refused(
            mansuba("mate", "8/8", "--svg", self.folder / "out.svg"), "no puzzle to draw"
        )
        self.assert_refused(
            mansuba("mate", "8/8", "--svg", self.folder / "no/out.svg"), "cannot write"
        )
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_link_is_written_through_and_a_dash_is_standard_output(self):
        real, link = self.file("real.svg", ""), self.folder / "link.svg"
        link.symlink_to(real)
        mansuba("mate", EXAMPLES / "petrick.in", "--svg", link)
        self.assertTrue(link.is_symlink())
        self.assertIn(
            real.read_text()[:99], mansuba("mate", EXAMPLES / "petrick.in", "--svg", "-").stdout
        )
        self.assertIn("<svg", real.read_text())

    def test_a_sheet_has_six_a_page_and_the_answers_last(self):
        path = self.folder / "sheet.html"
        more = "".join(f"8/8/8/8/8/8/8/R7 rules land; targets {file}5;\n" for file in "bcde")
        mansuba("tour", EXAMPLES / "tours.epd", "-", "--sheet", path, stdin=more)
        exercises, answers = path.read_text().split('<section class="answers">')
        self.assertEqual(
            [page.count("<figure>") for page in exercises.split("<section")], [0, 6, 2]
        )
        self.assertEqual(answers.count("<p>Nc3 Ne4 Nf6 Nh7</p>"), 1)
        self.assertNotIn("<circle", exercises)
