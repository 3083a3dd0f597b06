// Each screen, in both themes and at both sizes: axe's checks, and nothing wider than the window.
import assert from "node:assert/strict";
import { test } from "node:test";

import * as b from "./browser.mjs";
import { tour } from "./tour.mjs";

const inPage = b.sharedBrowser();

async function faultsOf(page) {
  await page.evaluate(b.require("axe-core").source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run();
    const tooWide = [...document.querySelectorAll("html, header, main, dialog, button")].filter(
      (part) => part.scrollWidth > part.clientWidth + 1,
    );
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...tooWide.map((part) => `too wide: ${part.outerHTML.slice(0, 200)}`),
    ];
  });
}

for (const [name, device] of Object.entries({ phone: b.PHONE, laptop: b.LAPTOP }))
  for (const colorScheme of ["light", "dark"])
    test(`on a ${name}, ${colorScheme}`, () =>
      inPage({ ...device, colorScheme }, (page) =>
        tour(page, async (screen) => assert.deepEqual(await faultsOf(page), [], screen)),
      ));

test("Tab alone reaches a move, the editor and its map", () =>
  inPage({ link: "seed=3" }, async (page) => {
    async function tabTo(text) {
      for (let tabs = 0; tabs < 50; tabs++) {
        await page.keyboard.press("Tab");
        if (text.test(await page.evaluate(() => document.activeElement.textContent))) return;
      }
      assert.fail(`Tab never reached ${text}`);
    }
    await tabTo(/^1\D+not visited$/);
    await b.turn(page, () => page.keyboard.press("Enter"));
    await tabTo(/^Edit$/);
    await page.keyboard.press("Space");
    await b.seen(page, ".edit .chamber", "Ice Chapel");
    await tabTo(/^Ice Chapel: the hunter/);
    await page.keyboard.press("Enter");
    await b.seen(page, "dialog h2", "Ice Chapel");
  }));

test("the theme that is chosen outlasts a reload", () =>
  inPage({ colorScheme: "dark" }, async (page) => {
    const scheme = () => page.$eval("html", (root) => getComputedStyle(root).colorScheme);
    assert.equal(await scheme(), "dark");
    await b.button(page, "Light or dark").click();
    await page.reload();
    assert.equal(await scheme(), "light");
  }));
