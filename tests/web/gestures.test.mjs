// No key or tap does what was not meant.
import assert from "node:assert/strict";
import { test } from "node:test";

import * as b from "./browser.mjs";

const { button, seen, turn } = b;
const inPage = b.sharedBrowser();
const LINK = "level=4&seed=qa1"; // Ink Well, beyond Hall of Kings, has a pit
const CLASSIC = "rules=classic&seed=qa1";

const exit = (page, name) => page.locator(".exit", { hasText: name });
const focused = (page) => page.evaluate(() => document.activeElement.textContent);

/** Returns every command so far. The notes come after any move that is still on its way. */
async function commandsOf(page) {
  await page.keyboard.press("Escape");
  await page.keyboard.type("n");
  await seen(page, ".log", "Your notes");
  return (await page.locator(".command").allTextContents()).slice(0, -1);
}

async function hold(page, key) {
  for (let i = 0; i < 16; i++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

for (const [question, ask] of Object.entries({
  "which chamber to mark": "p",
  "which mark": "p1",
  "where to go back to": "g",
  "whether to give up": "q",
}))
  test(`the map makes no risky move while it asks ${question}`, () =>
    inPage({ ...b.PHONE, link: LINK }, async (page) => {
      await turn(page, () => exit(page, "Hall of Kings").tap());
      const number = await exit(page, "Ink Well").locator("kbd").textContent();
      await page.keyboard.type(ask);
      const inkWell = page.locator(".chamber", { hasText: /^[^:]*Ink Well:/ });
      for (const part of [inkWell, inkWell, page.locator(".door.open", { hasText: number })])
        await part.dispatchEvent("click");
      assert.equal((await commandsOf(page)).length, 1);
    }));

test("while it asks where to go back to, a passage to a safe place leads there", () =>
  inPage({ link: "seed=3&pits=0&bats=0" }, async (page) => {
    const start = await page.textContent(".whereabouts h2");
    await b.typeCommand(page, "m 1");
    const number = await exit(page, start).locator("kbd").textContent();
    await page.keyboard.type("g");
    await page.locator(".door.open", { hasText: number }).click();
    await seen(page, ".whereabouts h2", start);
    assert.equal(await page.locator(".map > g:focus").count(), 0);
  }));

test("a room's number and Enter walk there, whichever button had the focus", () =>
  inPage({ link: CLASSIC }, async (page) => {
    await button(page, "New game").click();
    await page.getByLabel("Seed").fill("other");
    await button(page, "Start").click();
    await page.locator("dialog").waitFor({ state: "hidden" });
    assert.equal(await focused(page), "New game");
    const [room] = (await seen(page, ".log p", "Tunnels lead")).match(/\d+/);
    await turn(page, () => page.keyboard.type(`${room}\n`));
    assert.deepEqual(await commandsOf(page), [`> m ${room}`]);
  }));

for (const [link, options] of [
  [CLASSIC, "-r classic -s qa1"],
  ["seed=qa1&level=1", "-s qa1 --level 1"],
  ["seed=2&rules=arrow&lantern", "-s 2 -r arrow --lantern"],
])
  test(`a shot that is chosen by Tab and Enter is aimed by the keys: ${options}`, () =>
    inPage({ link }, async (page) => {
      for (const command of b.solution(options)) {
        if (!command.startsWith("m")) {
          while (!/^(Shoot|Throw|Fire)\w$/.test(await focused(page)))
            await page.keyboard.press("Tab");
          await page.keyboard.press("Enter");
        }
        await turn(page, () =>
          page.keyboard.type(command.slice(2) + (link === CLASSIC ? "\n" : "")),
        );
      }
      await seen(page, ".ending", "A successful hunt");
    }));

test("a key that is held down is one move, but goes on panning", () =>
  inPage({ link: "seed=3&pits=0&bats=0" }, async (page) => {
    const left = () => page.$eval(".map > g", (map) => map.transform.baseVal[0].matrix.e);
    const before = await left();
    await hold(page, "ArrowLeft");
    assert.ok((await left()) > before + 1000);
    await turn(page, () => hold(page, "1"));
    await page.locator(".exit").first().focus();
    await page.keyboard.down("Enter");
    await page.locator(".command").nth(1).waitFor();
    await hold(page, "Enter");
    assert.deepEqual(await commandsOf(page), ["> m 1", "> m 1"]);
  }));

test("a second click, tap or key that comes as the game ends does not hide the ending", () =>
  inPage({ link: LINK }, async (page) => {
    await page.clock.install();
    await turn(page, () => exit(page, "Hall of Kings").click());
    await page.clock.pauseAt(Date.now() + 60_000);
    await turn(page, () => exit(page, "Ink Well").click());
    const { x, y } = await page.locator(".ending .main").boundingBox();
    const clickThere = async (clickCount) => {
      await page.mouse.move(x + 9, y + 9);
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    };
    await clickThere(1);
    await page.keyboard.type("ns");
    await page.clock.resume();
    await page.locator(".ending footer:not([inert])").waitFor();
    await clickThere(2);
    await page.locator(".revealed").waitFor();
    await button(page, "More").click();
    await button(page, "The whole log").click();
    await seen(page, ".ending", "You fall into a pit.");
    await page.keyboard.press("Escape");
    await page.keyboard.type("s");
    await page.locator(".exit").first().waitFor();
  }));

test("a file that is dropped on the editor gives nothing away until that is chosen", () =>
  inPage({}, async (page) => {
    const cave = b.shell("cavegen -s 1");
    await button(page, "Edit").click();
    await b.drop(page, "mine.dat", cave);
    await seen(page, "dialog h2", "Play or edit mine.dat?");
    assert.notEqual(await page.inputValue("#draft-text"), cave);
    await button(page.locator("dialog"), "Play it").click();
    await seen(page, ".title", "mine.dat");
    await button(page, "Edit").click();
    await seen(page, "#summary", "10 chambers");
    await b.drop(page, "mine.dat", cave);
    await button(page, "Edit it").click();
    await seen(page, "#summary", "20 chambers");
  }));
