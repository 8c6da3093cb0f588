import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { endless, expect, test, twoRooks } from "./user";

const mates = readFileSync("../examples/mates.epd");

test("a file opens on the tab of its kind, and Undo brings back the list before", async ({
  user,
}) => {
  await user.visit();
  for (const [file, tab, verdict] of [
    ["problems.inp", "Problem", "Sound"],
    ["jocdesah.in", "Walk", "Toll 1"],
    ["tours.epd", "Tour", "4 moves"],
    ["petrick.in", "Mate", /^Mate in/],
  ]) {
    await user.open(file);
    await user.sees("notice", new RegExp(`on the ${tab} tab`));
    await expect(user.button(tab)).toHaveAttribute("aria-pressed", "true");
    await user.solve(verdict);
  }
  await user.press("Undo");
  await user.sees("heading", "Attributed to Paul Morphy");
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
    "b.zst": execFileSync("zstd", ["-c"], { input: mates }),
    "c.zip": zipSync({ "mates.epd": mates }),
  })) {
    await user.open(name, bytes);
    await user.sees("list", new RegExp(`4 puzzles ${name}`));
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
    ["cut.zst", execFileSync("zstd", ["-c"], { input: mates }).subarray(0, 90), /damaged/],
    ["huge.gz", gzipSync(Buffer.alloc(30 << 20, " ")), /more than 20 MB/],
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
  await user.sees("tally", "4 of 4: 2 sound, 1 cooked, 1 faulty.");
  await user.press("Next flaw");
  await user.sees("verdict", "Mate in 1, cooked: 2 keys");
  await user.press("Next flaw");
  await user.sees("verdict", "Mate in 2, not as stated");
});

test("Solve all shows its progress, and stops", async ({ user }) => {
  await user.visit();
  await user.open("slow.epd", `${twoRooks}\n${endless}\n${mates}`);
  await user.press("Solve all");
  await user.sees("tally", "1 of 6: 1 cooked.");
  await expect(user.field("Puzzles solved")).toHaveAttribute("value", "1");
  await user.press("Stop");
  await user.sees("tally", "2 of 6: 1 undecided, 1 cooked.");
});
