// Seeded random use, against a plain record of everything that each tab has shown.
import { expect, test } from "./user";

const tabs = ["Mate", "Walk", "Tour"];
/** Spelled as the page spells them, so that a reload shows the same text. */
const texts = {
  Mate: (n) => `7k/8/5K2/8/8/8/8/R7 stip "h#2"; id "${n}";`,
  Walk: (n) => `K${n.toString(2).replaceAll("0", ".").replaceAll("1", "A")}Q`,
  Tour: (n) => `8/8/8/8/8/8/8/N7 w - - rules land; targets c2; id "${n}";`,
};

function generator(seed) {
  let state = seed * 7919;
  return (count) => (state = (state * 48271) % 2147483647) % count;
}

function shown(page) {
  return page.evaluate(() =>
    JSON.stringify([
      document.querySelector("#place")?.textContent,
      // After a reload the text also has the settings that were not pasted.
      document.querySelector("#text").value.replace(/ (options|within) [^;]*;|\*/g, ""),
      ...[...document.querySelectorAll("#settings :is(input, select, textarea)")].map((control) =>
        control.type === "checkbox" ? control.checked : control.value,
      ),
    ]),
  );
}

function edits(user, below, tab, turn) {
  const pick = async (locator) => locator.nth(below(await locator.count()));
  const somewhere = async () => {
    await user.at("board").scrollIntoViewIfNeeded();
    const { x, y, width, height } = await user.at("board").boundingBox();
    return [x + (width * (10 + below(80))) / 100, y + (height * (10 + below(80))) / 100];
  };
  return [
    () => user.press("Clear"),
    () => user.press("Add"),
    () => user.paste(texts[tab](turn)),
    () => user.paste(`a slip ${turn}!`),
    () => user.field("Title").fill(`Title <${turn}>`),
    async () =>
      (await pick(user.at("settings").getByRole("checkbox", { disabled: false }))).click(),
    async () => user.dragBetween(await somewhere(), await somewhere()),
    async () => {
      await (await pick(user.at("tools").locator(".art"))).click();
      await user.page.mouse.click(...(await somewhere()));
    },
  ];
}

for (const seed of [1, 2, 3]) {
  test(`nothing is lost in random use, seed ${seed}`, async ({ page, user }) => {
    test.slow();
    const below = generator(seed);
    const records = {};
    await user.visit();
    for (const name of tabs) {
      await user.press(name);
      await user.settle();
      records[name] = { states: [await shown(page)], now: 0 };
    }
    let tab = "Tour";
    for (let turn = 1; turn <= 70; turn++) {
      const record = records[tab];
      const dice = below(20);
      if (dice < 11) {
        const choices = edits(user, below, tab, turn);
        // The record sees the board through its text, so it is blind to the board behind a slip.
        const hasSlip = record.states[record.now].includes("a slip");
        await choices[below(choices.length - (hasSlip ? 2 : 0))]();
        await user.settle();
        const state = await shown(page);
        if (state !== record.states[record.now])
          record.states.splice(++record.now, Infinity, state);
      } else if (dice < 14) {
        await page.keyboard.press("Control+z");
        record.now = Math.max(0, record.now - 1);
      } else if (dice < 16) {
        await page.keyboard.press("Control+y");
        record.now = Math.min(record.states.length - 1, record.now + 1);
      } else if (dice < 18) {
        await user.press((tab = tabs[below(3)]));
      } else {
        await user.reload();
      }
      await user.settle();
      expect(await shown(page), `turn ${turn}`).toBe(records[tab].states[records[tab].now]);
    }
    await user.reload();
    for (const name of tabs) {
      await user.press(name);
      for (const state of records[name].states.slice(0, records[name].now + 1).reverse()) {
        await expect.poll(() => shown(page)).toBe(state);
        await page.keyboard.press("Control+z");
      }
    }
  });
}
