// Fairy men are placed, solved, followed and kept like any others.
import { fairyManOf, symbolOf } from "../src/model/fairy";
import { expect, test } from "./user";

const circe = "5K1k/7p/7P/8/8/1p6/2(wN)5/8";

test("a man is placed, a condition typed, and the solution followed", async ({ user }) => {
  await user.visit();
  await user.paste("5K1k/7p/7P/8/8/1p6/8/8 h#1");
  await user.page.getByText("Fairy men", { exact: true }).click();
  await user.field("Man").selectOption({ label: "nightrider (N)" });
  await user.click("c2");
  await user.field("Fairy conditions").fill("Circe");
  await user.hasText(`${circe} conditions "Circe"; stip "h#1";`);
  await user.sees("message", /Circe\. White nightrider c2\./);
  await user.solve("Sound");
  await user.follow("bxc2[+wNc8]");
  await user.sees("message", /After 1\.bxc2\[\+wNc8\]/);
  await expect(user.at("board").locator("g[transform*=rotate]")).toHaveCount(1);
});

test("moves of a neutral man, and a reborn pawn's promotion, can be followed", async ({ user }) => {
  await user.visit();
  for (const [problem, move] of [
    ["white Kf8 Ph6 Be1 black Kh8 Ph7 neutral Pa2 h#1", "nPa1=nR"],
    ["white Kf8 Ph6 Bg1 black Kh8 Ph7d4 #1 PWC", "Bxd4[+bPg1=S]#"],
  ]) {
    await user.paste(problem);
    await user.solve(/Sound|Several/);
    await user.follow(move);
    await user.sees("message", `After 1.${move}`);
  }
});

test("a link, a set's file and the stored work keep it", async ({ user, stranger }) => {
  await user.visit();
  await user.paste(`${circe} h#1 Circe`);
  await user.reload();
  const link = await user.copied("Copy link");
  expect(link).toContain("#v=4&");
  const file = await user.downloaded("Save set");
  expect(JSON.parse(file).mansubaSet).toBe(2);
  await stranger.page.goto(link);
  await stranger.hasText(`${circe} conditions "Circe"; stip "h#1";`);
  await user.open("set.json", Buffer.from(file));
  await user.sees("notice", /Opened/);
  await user.solve("Sound");
});

test("a condition that we lack is named beside its field", async ({ user }) => {
  await user.visit("Problem");
  await user.field("Fairy conditions").fill("Circe Parrain");
  await user.sees("fault-conditions", /Parrain/);
});

test("the symbols that links hold stay as they are", () => {
  const man = { code: "CA", colour: "Neutral", isRoyal: true } as const;
  expect(symbolOf(man)).toBe("\ue26f");
  expect(fairyManOf("\ue26f")).toEqual(man);
});
