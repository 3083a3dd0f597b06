// Links and files, good and bad.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import * as b from "./browser.mjs";

const { button, seen } = b;
const inPage = b.sharedBrowser();
const TEACHING = b.shell('cat "$CAVES/teaching.dat"');
const MARKUP = "<img src=x onerror=alert(1)>";

const packed = (bytes) => gzipSync(bytes).toString("base64url");

async function linkFrom(page) {
  await button(page, /^(A l|L)ink/).click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

async function assertComplains(page, action, message) {
  await action();
  assert.match(await seen(page, ".notice.problem", ""), message);
  await button(page, "Dismiss").click();
}

const follow = (page, fragment) => () => page.evaluate((hash) => (location.hash = hash), fragment);

test("a link from the editor opens straight into play, and its names are only text", () =>
  inPage({}, async (page) => {
    await button(page, "Edit").click();
    await page.fill("#draft-text", TEACHING.replace("Ice Chapel", MARKUP));
    await seen(page, ".reasoning", MARKUP);
    const link = new URL(await linkFrom(page)).hash.slice(1);
    await inPage({ link: `${link}).` }, async (student) => {
      await seen(student, ".log", `You are in ${MARKUP}.`);
      assert.equal(await student.locator("img").count(), 0);
    });
  }));

test("a link that has been handed out still opens", () =>
  inPage(
    { link: readFileSync(`${b.SOURCE}/tests/fixtures/link.txt`, "utf8").trim() },
    async (page) => {
      await page.keyboard.type("23t1");
      await seen(page, ".ending", "You win.");
    },
  ));

test("a link from cavegen plays its student's cave, which they can save at once", () => {
  b.write("class.txt", "dyew\n");
  const links = b.shell(
    "cavegen -q --roster class.txt -o class --link https://example.edu/w.html && cat class/links.csv",
  );
  return inPage({ link: /#(.*)/.exec(links)[1] }, async (page) => {
    await button(page, "More").click();
    const { text } = await b.downloaded(page, () => button(page, "Save caves.dat").click());
    assert.equal(text, b.shell("cat class/dyew/caves.dat"));
  });
});

test("a link that is cut short anywhere gets a message, and the game goes on", () =>
  inPage({ link: "seed=class+of+27&wumpi=2" }, async (page) => {
    await b.typeCommand(page, "m 1");
    const log = await page.textContent(".log");
    await button(page, "More").click();
    const bySeed = new URL(await linkFrom(page)).hash.slice(1);
    await button(page, "Edit").click();
    await page.locator(".figures").waitFor();
    const byCave = new URL(await linkFrom(page)).hash.slice(1);
    await button(page, "Play").click();
    const cuts = [...bySeed].map((_, i) => bySeed.slice(0, i)).slice(1);
    for (const cut of [
      ...cuts,
      byCave.slice(0, -1),
      byCave.slice(0, 60),
      `cave=${packed(TEACHING).slice(0, -4)}`,
    ])
      await assertComplains(page, follow(page, cut), /damaged/);
    assert.equal(await page.textContent(".log"), log);
  }));

test("what a sentence or a mail program leaves after a link is not part of it", () =>
  inPage({ link: "seed=why%3F&level=2" }, async (page) => {
    await button(page, "More").click();
    const made = new URL(await linkFrom(page)).hash.slice(1);
    const endingInSeed = made.replace(/(seed=.*)&(level=2)/, "$2&$1");
    for (const stray of [">", '"', "'", "%20", "%22%3E", "”.", "»", "%C2%A0", ")?"])
      for (const link of [made, endingInSeed, "seed=why%3F&level=2"]) {
        await b.open(page, `${b.PAGE}#${link}${stray}`);
        await page.evaluate(() => [sessionStorage, localStorage].map((area) => area.clear()));
        assert.match(await page.textContent(".tally"), /^Level 2 .*Seed why\?$/, link + stray);
      }
  }));

test("a link that was typed may end its seed in anything, and the page shows that seed", () =>
  inPage({ link: "level=3&seed=qa1." }, async (page) => {
    assert.equal(await page.textContent(".seed q"), "qa1.");
    await seen(page, ".log p", /^You are in .*/m.exec(b.shell("wumpus -s qa1. --level 3"))[0]);
  }));

test("a file that Notepad saved as UTF-16 is played and edited", () =>
  inPage({}, async (page) => {
    const text = TEACHING.replace("Ice Chapel", "Café");
    const little = () => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
    await b.drop(page, "little.dat", little());
    await seen(page, ".log", "You are in Café.");
    await button(page, "Edit").click();
    await page.setInputFiles("[type=file]", b.write("big.dat", little().swap16()));
    await seen(page, ".notice", "Opened big.dat.");
    assert.equal(await page.inputValue("#draft-text"), text);
  }));

test("a bad link says what is wrong with it", () =>
  inPage({ link: "seed=1" }, async (page) => {
    for (const [fragment, message] of [
      ["rules=chess", /takes grenade, arrow or classic, not 'chess'/],
      ["chambers=1000000", /up to 200 chambers/],
      ["level=3&pits=1", /chooses the whole cave/],
      [`${MARKUP}=1`, /no option “<img/],
      ["record=x", /no option “record”/],
      ["cave=%%%", /damaged/],
      [`cave=${packed("Dear class")}`, /cannot be played/],
      [`cave=${packed(Buffer.alloc(20_000_000))}`, /larger than the 256 KiB/],
    ])
      await assertComplains(page, follow(page, fragment), message);
  }));

test("a game that a link displaces can be had back", () =>
  inPage({ link: "seed=1" }, async (page) => {
    await b.typeCommand(page, "m 1");
    const log = await page.textContent(".log");
    await follow(page, "level=2")();
    await seen(page, ".title", "Level 2");
    await seen(page, ".notice", "You left a game unfinished.");
    await page.reload();
    await button(page, "More").click();
    await button(page, /^Go back to the game that you left/).click();
    await seen(page, ".title", "Grenade game");
    assert.equal(await page.textContent(".log"), log);
  }));

test("a file that is no cave, or too large, gets a message and loses nothing", () =>
  inPage({ link: "seed=1" }, async (page) => {
    await b.typeCommand(page, "m 1");
    for (const [view, kept] of [
      ["Play", ".log"],
      ["Edit", ".sheet > .copy"],
    ]) {
      await button(page, view).click();
      const before = await page.textContent(kept);
      for (const [name, contents, message] of [
        ["key.png", readFileSync(`${b.SOURCE}/docs/key.png`), /UTF-8/],
        ["essay.txt", "Dear class,\nhere is no cave.\n", /no line holds|other format/],
        [
          "latin1.dat",
          Buffer.from(TEACHING.replace("Tin", "Café"), "latin1"),
          /not UTF-8.*Save the file as UTF-8/,
        ],
        ["empty.dat", "", /empty/],
        ["cave.gv", "graph { a -- b }", /DOT/],
        ["wide.dat", b.shell("cavegen -s 1 -n 202"), /up to 200 chambers/],
        ["long.dat", TEACHING.padEnd(256 * 1024 + 1, "\n"), /larger than the 256 KiB/],
      ])
        await assertComplains(page, () => b.drop(page, name, contents), message);
      assert.equal(await page.textContent(kept), before);
    }
  }));

test("what a browser has stored still opens", () =>
  inPage({}, async (page) => {
    const draft = (text) => ({ text, format: "edges", rules: "arrow" });
    const stored = {
      game: {
        options: { seed: "1" },
        file: { name: "lab.dat", text: TEACHING },
        commands: ["m 2", "tidy 0.8", "m 3"],
        marks: { 5: ["wumpus"] },
      },
      left: { options: { seed: "qa1", level: "4" }, commands: ["m 1"], marks: {} },
      levels: { "grenade 1": "passed", "grenade 2": "won" },
      draft: { past: [draft("A - B\n")], now: draft("A - B - C\n") },
    };
    await page.evaluate((all) => {
      sessionStorage.clear();
      for (const [key, value] of Object.entries(all))
        localStorage.setItem(`wumpus.1.${key}`, JSON.stringify(value));
    }, stored);
    await page.reload();
    await seen(page, ".chamber.here", /^Stone Circle/);
    await seen(page, ".chamber", /Tin Mine.*you marked wumpus/);
    await button(page, "More").click();
    await button(page, "Go back to the game that you left").click();
    await seen(page, ".title", "Level 4");
    await button(page, "New game").click();
    await page.getByLabel("Level 2, won, but with a guess").press("Escape");
    await button(page, "Edit").click();
    await button(page, "Undo").click();
    assert.equal(await page.inputValue("#draft-text"), "A - B\n");
  }));

test("what is stored may be damaged, or refused, and the page still plays", () =>
  inPage({}, async (page) => {
    await page.evaluate(() => {
      for (const key of ["game", "left", "draft", "levels"])
        localStorage.setItem(`wumpus.1.${key}`, "[7]");
      sessionStorage.clear();
    });
    await page.reload();
    await seen(page, ".notice", "cannot be read");
    await seen(page, ".title", "Level 1");
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await page.reload();
    await page.locator(".log").waitFor();
    await page.keyboard.type("h");
    await seen(page, ".log", "Hint (");
    await seen(page, ".notice", "a reload will lose it");
  }));

test("from a static host it asks for nothing but itself", async () => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(new URL(b.PAGE)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const address = `http://127.0.0.1:${server.address().port}/course/wumpus.html`;
  try {
    await inPage({ address, link: "seed=3&level=5" }, async (page) => {
      await b.typeCommand(page, "m 1");
      await button(page, "More").click();
      assert.ok((await linkFrom(page)).startsWith(`${address}#`));
    });
  } finally {
    server.close();
  }
  assert.deepEqual(requests, ["/course/wumpus.html"]);
});
