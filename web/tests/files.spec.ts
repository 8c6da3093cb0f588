import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { endless, expect, test, twoRooks } from "./user";

const mates = readFileSync("../examples/mates.epd");
const zstd = (input) => execFileSync("zstd", ["-c", "--no-compress-literals"], { input });

/** With a name in it changed, as only the checksum can tell. */
function damaged(archive) {
  const bytes = Buffer.from(archive);
  bytes[bytes.indexOf("Smothered")] ^= 1;
  return bytes;
}

test("a file opens on the tab of its kind, as a set beside the others", async ({ user }) => {
  await user.visit();
  await user.field("Title").fill("Mine");
  for (const [file, tab, verdict] of [
    ["problems.inp", "Mate", "Sound"],
    ["jocdesah.in", "Walk", "Toll 1"],
    ["tours.epd", "Tour", "4 moves"],
    ["petrick.in", "Mate", /^Mate in/],
  ]) {
    await user.open(file);
    await expect(user.field("Name of the set")).toHaveValue(file);
    await user.sees("notice", new RegExp(`on the ${tab} tab`));
    await expect(user.button(tab)).toHaveAttribute("aria-pressed", "true");
    await user.solve(verdict);
  }
  await user.chooseSet("Mine (1)");
  await user.sees("heading", "Mine");
});

test("a dropped file in UTF-16 opens", async ({ page, user }) => {
  await user.visit();
  const text = "\ufeff" + readFileSync("../examples/traveling-queen.in");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "queen.in"));
      return transfer;
    },
    [...Buffer.from(text, "utf16le")],
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await user.press("Next puzzle");
  await user.solve("No solution");
  await user.sees("summary", /the bishop on a8/);
});

test("names in Windows-1251 and Windows-1252 are not garbled", async ({ user }) => {
  await user.visit();
  for (const [name, hex] of [
    ["Чигорин", "d7e8e3eef0e8ed"],
    ["Réti", "52e97469"],
  ]) {
    const id = Buffer.from(hex, "hex").toString("latin1");
    await user.open("a.epd", Buffer.from(`kbK5/pp6/1P6/8/8/8/8/R7 w - - id "${id}";`, "latin1"));
    await user.sees("heading", name);
  }
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("the detector of encodings is fetched only for a file that is not UTF-8", async ({
    context,
    user,
  }) => {
    const fetches = [];
    context.on("request", (request) => /jschardet/.test(request.url()) && fetches.push(request));
    await user.visit();
    await user.open("a.epd", `${twoRooks} id "Réti";`);
    await user.sees("heading", "Réti");
    expect(fetches).toHaveLength(0);
    await user.open("b.epd", Buffer.from(`${twoRooks} id "Sämisch";`, "latin1"));
    await user.sees("notice", /Opened/);
    await expect.poll(() => fetches.length).toBe(1);
  });
});

test("rows that are no puzzles are left out, and counted", async ({ user }) => {
  await user.visit();
  await user.open(
    "lichess.csv",
    `PuzzleId,FEN,Moves,Rating,Themes
     aaaaa,1k6/8/K7/8/8/8/8/6RR b - - 0 1,b8a8 g1g8,900,mate mateIn1
     bbbbb,1k6/8/K7/8/8/8/8/6RR b - - 0 1,b8c7 g1g7,900,endgame
     ccccc,nonsense,b8a8 g1g8,900,mate mateIn1`
      .replaceAll("  ", "")
      .replaceAll("\n ", "\n"),
  );
  await user.sees("heading", "aaaaa");
  await user.sees("list", /1 puzzle.*no puzzles: 1 record.*cannot be read: 1 record. Line 4/);
});

test("a PGN of games offers its mates", async ({ user }) => {
  await user.visit();
  await user.open("games.pgn");
  await user.sees("list", /The scan found \d+ mates of up to 3 moves in 2 games/);
  await user.sees("heading", /^Game 1/);
  await user.solve(/^Mate in [123]/);
});

test("a game at odds is a game, and no puzzle", async ({ user }) => {
  await user.visit();
  await user.open(
    "odds.pgn",
    '[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1"]\n\n1.e4 e5 2.Bc4 Nc6 3.Qh5 Nf6 4.Qxf7# 1-0\n',
  );
  await user.sees("list", /^1 puzzle.*The scan found 1 mate/);
  await user.solve("Mate in 1");
});

test("gzip, zstd and zip open", async ({ user }) => {
  await user.visit();
  for (const [name, bytes] of Object.entries({
    "a.gz": gzipSync(mates),
    "b.zst": zstd(mates),
    "c.zip": zipSync({ "mates.epd": mates }),
    "members.gz": Buffer.concat([
      gzipSync(mates.subarray(0, 70)),
      gzipSync(mates.subarray(70, 99)),
      Buffer.alloc(9),
      gzipSync(mates.subarray(99)),
    ]),
    "frames.zst": Buffer.concat([zstd(mates.subarray(0, 70)), zstd(mates.subarray(70))]),
  })) {
    await user.open(name, bytes);
    await user.sets().toContainText([`${name} (4)`]);
  }
});

test("a file that cannot be opened says why, and the puzzle stays", async ({ user }) => {
  await user.visit();
  await user.paste(twoRooks);
  for (const [name, bytes, cause] of [
    ["photo.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), /pictures/],
    ["photo.jpg", Buffer.from("ffd8ffe000104a4649460001", "hex"), /pictures/],
    ["board.svg", "<svg></svg>", /./],
    ["empty.epd", "", /no puzzle|empty/],
    ["cut.gz", gzipSync(mates).subarray(0, 90), /damaged or cut short/],
    ["cut.zst", zstd(mates).subarray(0, 90), /damaged/],
    ["huge.gz", gzipSync(Buffer.alloc(30 << 20, " ")), /more than 20 MB/],
    ["huge.zst", zstd(Buffer.alloc(30 << 20, " ")), /more than 20 MB/],
    ["changed.zst", damaged(zstd(mates)), /damaged/],
    ["changed.zip", damaged(zipSync({ a: mates }, { level: 0 })), /damaged/],
    ["changed.gz", damaged(gzipSync(mates, { level: 0 })), /damaged/],
    ["book.xlsx", zipSync({ "[Content_Types].xml": mates, b: mates }), /workbook/],
    ["empty.zip", zipSync({}), /no file/],
    ["twice.gz", gzipSync(gzipSync(mates)), /another archive/],
    ["column.pdf", "%PDF-1.4\n\0\xff", /PDF/],
    ["unmarked.txt", Buffer.from(twoRooks, "utf16le"), /UTF-16/],
    ["later.json", '{"mansubaSet": 3}', /later release/],
    ["two.zip", zipSync({ a: mates, b: mates }), /several files/],
  ]) {
    await user.open(name, bytes);
    await user.sees("notice", new RegExp(`${name} was not opened`));
    await user.sees("notice", cause);
    await user.hasText(twoRooks);
  }
});

test("Solve all audits the list, and leads to each flaw", async ({ user }) => {
  await user.visit();
  await user.open("mates.epd");
  await user.press("1 of 4");
  await user.press("Solve all");
  await user.sees("tally", "4 of 4: 2 sound, 1 with several solutions, 1 faulty.");
  await user.press("Next flaw");
  await user.sees("verdict", "Mate in 1, 2 keys");
  await user.press("Next flaw");
  await user.sees("verdict", "Mate in 2, not as stated");
});

test("Solve all shows its progress, and stops", async ({ user }) => {
  await user.visit();
  await user.open("slow.epd", `${twoRooks}\n${endless}\n${mates}`);
  await user.sees("notice", /Opened/);
  await user.press("Solve all");
  await user.sees("tally", "1 of 6: 1 with several solutions.");
  await expect(user.field("Puzzles solved")).toHaveAttribute("value", "1");
  await user.press("Stop");
  await user.sees("tally", "2 of 6: 1 with several solutions, 1 undecided.");
});

test("Solve all ends when another list is opened", async ({ user }) => {
  await user.visit();
  await user.open("slow.epd", `${endless}\n${twoRooks}`);
  await user.sees("notice", /Opened/);
  await user.press("Solve all");
  await user.sees("verdict", "Searching…");
  await user.open("mates.epd");
  await user.sees("notice", /Opened/);
  await expect(user.button("Stop")).toBeDisabled();
  await user.chooseSet("slow.epd (2)");
  await user.sees("verdict", "Cancelled: undecided");
  await expect(user.button("Solve all")).toBeEnabled();
});

test("Olive's files may have Python's tags", async ({ user }) => {
  await user.visit();
  await user.open(
    "old.olv",
    "---\nauthors: !!python/tuple\n  - !!python/unicode 'A. Composer'\nalgebraic:\n  white: [!!python/str Kc7, Pg7]\n  black: [Ke6, Ph2]\nstipulation: !!python/unicode 'h#2'\n",
  );
  await user.sees("heading", "A. Composer");
  await user.solve("Sound");
});

const legalsMate = "1.e4 e5 2.Nf3 d6 3.Bc4 Bg4 4.Nc3 g6 5.Nxe5 Bxd1 6.Bxf7+ Ke7 7.Nd5# 1-0\n\n";

test("games give the mates that the command finds, and no flaw", async ({ user }) => {
  const games = `1.e4 f6 2.Bd3 h5 3.e5 a6 4.Qf3 a5 5.Qg3 a4 6.Bg6# 1-0\n\n[FEN "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1"]\n\n1.Kd2 Kg8 2.Kd3 1-0\n\n[Event "?"]\n\n${legalsMate}`;
  const flags = ["scan", "-", "--max=3", "--json"];
  const finds = execFileSync("../build/bin/mansuba", flags, { input: games, stdio: "pipe" })
    .toString()
    .trim()
    .split("\n");
  expect(finds.some((find) => JSON.parse(find).keys.length > 1)).toBe(true);
  await user.visit();
  await user.open("games.pgn", games);
  await user.sees("notice", /Opened/);
  await user.press("Solve all");
  await user.sees("tally", `${finds.length} of ${finds.length}: ${finds.length} sound.`);
});

test("Stop during a scan keeps the mates found so far", async ({ user }) => {
  const long = "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 " + "Qe2 Qe7 Qd1 Qd8 ".repeat(100) + "*\n\n";
  await user.visit();
  await user.open("many.pgn", legalsMate + long.repeat(5000));
  await user.sees("notice", /Scanning many.pgn: [1-9]\d* mates/);
  await user.at("notice").getByRole("button").dblclick();
  await user.sees("list", /^\d+ puzzles.*The scan was stopped/);
  await user.solve("Mate in 2");
});

test("a set is named, and saved as EPD, as PGN and whole", async ({ user }) => {
  await user.visit();
  await user.open(
    "mixed.epd",
    `${mates}8/2K3P1/4k3/8/8/8/7p/8 stip "h#2"; twins "mirror a1<-->h1"; id "Help";\n`,
  );
  await user.sees("notice", /Opened/);
  await user.press("Add");
  await user.field("Name of the set").fill("Week 3: Réti");
  const epd = await user.download("Save EPD");
  expect(epd.name).toBe("Week-3-Réti.epd");
  const pgn = await user.downloaded("Save PGN");
  await user.sees("notice", /lacks what is illegal or unfinished.*number 2\./);
  expect(pgn).toMatch(/1\. Ra6 bxa6 2\. b7#[^]*g8=Q#[^]*b8=Q#/);
  const whole = await user.downloaded("Save set");
  for (const [name, text] of [
    ["again.epd", epd.text],
    ["again.json", whole],
  ]) {
    await user.open(name, text);
    await user.sees("notice", /Opened 6 puzzles/);
    expect(await user.downloaded("Save EPD")).toBe(epd.text);
    await user.press("Dismiss");
  }
  await user.open("again.pgn", pgn);
  await user.sees("notice", /Opened/);
  await user.press("Solve all");
  await user.sees("tally", /^6 of 6: 6 sound|^6 of 6: 5 sound, 1 with several/);
  await user.press("Walk");
  await user.open("walk.json", await user.downloaded("Save set"));
  await user.sees("notice", /Opened/);
  await user.solve("Toll 3");
});

test("Save EPD names a problem that would not open again", async ({ user }) => {
  await user.visit();
  await user.field("Stipulation").fill("h#");
  await user.downloaded("Save EPD");
  await user.sees("notice", /Only Save set keeps.*number 1\./);
});
