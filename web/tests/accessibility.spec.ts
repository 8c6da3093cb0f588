import AxeBuilder from "@axe-core/playwright";
import { states } from "./states";
import { expect, test } from "./user";

// With SCREENSHOTS=folder, every state is also saved there as pictures.
const folder = process.env.SCREENSHOTS;

function cutLabels() {
  const controls = [...document.querySelectorAll("button, button span, label, h1, legend")];
  const isCut = (one) => one.clientWidth > 0 && one.scrollWidth > one.clientWidth + 1;
  return controls.filter(isCut).map((one) => one.textContent);
}

for (const [name, reach] of Object.entries(states)) {
  test(`${name}: axe finds nothing, and nothing sticks out or is cut`, async ({ page, user }) => {
    await reach(user);
    if (await user.at("stage").count()) await user.settle();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      for (const width of [360, 900, 1280]) {
        await page.setViewportSize({ width, height: 800 });
        const spare = await page.evaluate(() => innerWidth - document.documentElement.scrollWidth);
        expect(spare).toBeGreaterThanOrEqual(0);
        expect(await page.evaluate(cutLabels)).toEqual([]);
        if (folder) {
          await page.evaluate(() => scrollTo(0, 0));
          const path = `${folder}/${name}-${width}-${colorScheme}.png`;
          await page.screenshot({ path, fullPage: true });
        }
      }
      await page.setViewportSize({ width: colorScheme === "light" ? 1280 : 360, height: 800 });
      // The preview runs no script, so axe cannot enter it.
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ iframes: false });
      const { violations } = await axe.analyze();
      expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
    }
  });
}
