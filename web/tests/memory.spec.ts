import config from "../playwright.config";
import { test, twoRooks } from "./user";

// As on a small phone, the browser refuses memory long before the solver's own limit.
test.use({
  launchOptions: { ...config.use.launchOptions, args: ["--js-flags=--wasm-max-mem-pages=768"] },
});

test("a search that runs out of memory is undecided, and the next one works", async ({ user }) => {
  const targets = [..."abcdefgh"].flatMap((file) => [3, 5, 7].map((rank) => file + rank));
  await user.visit("Tour");
  await user.paste(`8/8/8/8/8/8/8/RNB1KBNR w - - rules stars; targets ${targets.join(" ")};`);
  await user.solve("Undecided");
  await user.sees("summary", /memory/);
  await user.press("Mate");
  await user.paste(twoRooks);
  await user.solve("Mate in 1, 2 keys");
});
