// Whole games in the browser.
import assert from "node:assert/strict";
import { test } from "node:test";

import * as b from "./browser.mjs";

const { button, seen, turn, typeCommand } = b;
const inPage = b.sharedBrowser();

const centres = (page) =>
  page.$$eval(".chamber", (all) => all.map((one) => one.getAttribute("transform")));
const camera = (page) => page.getAttribute(".map > g", "transform");

/** The lines of the page's log that the plain game prints too. */
async function assertLogIsIn(page, printed) {
  await page.keyboard.press("l");
  const lines = await page
    .locator("dialog .log p:not(.command, .advice, .prose)")
    .allTextContents();
  assert.ok(lines.length > 5);
  assert.deepEqual(
    printed.split("\n").filter((line) => lines.includes(line)),
    lines.filter((line) => !line.includes("passed level")),
  );
  await page.keyboard.press("Escape");
}

async function replay(page) {
  const { text } = await b.downloaded(page, () => button(page, "Save the record").click());
  return b.shell(/^# (.*)/.exec(text)[1], text);
}

test("a newcomer on a phone wins level 1 by hints, and it stays won", () =>
  inPage(b.PHONE, async (page) => {
    await seen(page, ".coach", /wumpus|pit|Bats/);
    while (!(await page.locator(".ending").count())) {
      await turn(page, () => button(page, "Hint").tap());
      await turn(page, () => button(page, /, as hinted$/).tap());
    }
    await seen(page, ".ending", "You have passed level 1.");
    await page.reload();
    await button(page, "Level 2").tap();
    await seen(page, ".title", "Level 2");
    await button(page, "New game").tap();
    await page.getByLabel("Level 1, passed").waitFor();
    assert.ok(await page.getByRole("radio", { name: "Level 2" }).isChecked());
  }));

for (const [link, options] of [
  ["seed=O'Neil+%E6%B4%9E&wumpi=2&difficulty=any", `-s "O'Neil 洞" -w 2 -d any`],
  ["seed=5&rules=arrow&chalk", "-s 5 -r arrow --chalk"],
  ["seed=2&rules=arrow&lantern", "-s 2 -r arrow --lantern"],
  ["seed=3&rules=classic&level=4", "-s 3 -r classic --level 4"],
])
  test(`by the terminal's keys, and replayed by wumpus: ${options}`, () =>
    inPage({ link }, async (page) => {
      for (const command of b.solution(options)) {
        if (/^[rq]/.test(command)) await turn(page, () => page.keyboard.type("qy"));
        else await typeCommand(page, command, link.includes("classic"));
      }
      await page.locator(".revealed .chamber").nth(19).waitFor();
      await assertLogIsIn(page, await replay(page));
    }));

test("by the mouse: walking, going back, marking, throwing, and the verdict", () =>
  inPage({}, async (page) => {
    await b.drop(page, "my cave.dat", b.shell('tee "my cave.dat" <"$CAVES/teaching.dat"'));
    await seen(page, ".title", "my cave.dat");
    await turn(page, () => page.locator(".door.open", { hasText: "2" }).click());
    await turn(page, () => button(page, /^Walk to Stone Circle/).click());
    await seen(page, ".chamber.here", "smell");
    await button(page, /^Walk to Tin Mine/).click({ button: "right" });
    await button(page, "Wumpus").click();
    await seen(page, ".chamber", "you marked wumpus");
    await button(page, "Dangers").click();
    await seen(page, ".chamber", /Tin Mine.*has a wumpus/);
    await button(page, /^Walk to Ice Chapel/).click();
    await seen(page, ".chamber.here", /^Ice Chapel/);
    await page.keyboard.type("g");
    await page.locator(".choices").getByRole("button", { name: "Stone Circle" }).click();
    await seen(page, ".chamber.here", /^Stone Circle/);
    await button(page, "Throw").click();
    await button(page, /^Aim at Tin Mine/).click();
    await seen(page, ".ending", /You win\.Verdict: Proved.*7 turns/);
    await seen(page, ".revealed .chamber", "Fool's Gold: a pit");
    assert.match(await replay(page), /after 7 turns\.\nYou win\.\n$/);
  }));

test("a hint to throw points out no passage to walk", () =>
  inPage({}, async (page) => {
    await b.drop(page, "caves.dat", b.shell('cat "$CAVES/teaching.dat"'));
    await seen(page, ".title", "caves.dat");
    await page.keyboard.type("23h");
    await button(page, "Throw, as hinted").waitFor();
    assert.equal(await page.locator(".hinted").count(), 0);
    await page.keyboard.type("t");
    await seen(page, ".exit.hinted", "Tin Mine");
  }));

test("a classic shot is picked on the map, and a refused one can be put right", () =>
  inPage({ link: "seed=3&rules=classic" }, async (page) => {
    const [near] = (await seen(page, ".log p", "Tunnels lead")).match(/\d+/);
    await button(page, "Shoot").click();
    await button(page, new RegExp(`^Shoot through room ${near}:`)).click();
    await turn(page, () => page.keyboard.type(" 99\n"));
    await seen(page, ".log", "numbered from 1 to 20");
    assert.equal(await page.inputValue(".numbers input"), `${near} 99`);
    for (let i = 0; i < 3; i++) await page.keyboard.press("Backspace");
    await turn(page, () => page.keyboard.press("Enter"));
    await seen(page, ".tally", "4 arrows");
  }));

test("without chalk the arrow game shows one cave, and says why there is no hint", () =>
  inPage({ link: "seed=1&rules=arrow&pits=0&bats=0" }, async (page) => {
    await typeCommand(page, "m 1");
    await turn(page, () => page.keyboard.type("h"));
    await seen(page, ".log", "No hint: deduction needs chalk");
    await seen(page, ".exit", "The way back");
    assert.equal(await page.locator(".chamber").count(), 1);
  }));

test("a reload keeps the game, its marks and its tidied map, and so does the same link", () =>
  inPage({ link: "seed=3&level=5" }, async (page) => {
    for (const command of b.solution("-s 3 --level 5").slice(0, 9))
      await typeCommand(page, command);
    const grown = await centres(page);
    await turn(page, () => page.keyboard.type("v"));
    await page.keyboard.type("p1b");
    await seen(page, ".chamber", "you marked bats");
    const all = async () => [
      await centres(page),
      await page.locator(".chamber, .log").allTextContents(),
    ];
    const before = await all();
    assert.notDeepEqual(before[0], grown);
    for (const url of [b.PAGE, `${b.PAGE}#seed=3&level=5`]) {
      await b.open(page, url);
      assert.deepEqual(await all(), before);
    }
  }));

test("keys that come faster than the answers are all obeyed in order", () =>
  inPage({ link: "seed=3&level=5" }, async (page) => {
    await page.keyboard.type(b.solution("-s 3 --level 5").join("").replace(/[m ]/g, ""));
    await seen(page, ".ending", "You have passed level 5.");
  }));

test("a double click is one step, and so are two clicks before an answer", () =>
  inPage({ link: "seed=3&pits=0&bats=0" }, async (page) => {
    await page.locator(".exit").first().dblclick({ delay: 100 });
    await turn(page, () => page.$eval(".exit", (exit) => [exit.click(), exit.click()]));
    await page.keyboard.type("n");
    await seen(page, ".log", "Your notes");
    assert.deepEqual(await page.locator(".command").allTextContents(), [
      "> m 1",
      "> m 1",
      "> notes",
    ]);
  }));

test("the map pans and zooms, and a drag is no move", () =>
  inPage({ link: "seed=3" }, async (page) => {
    const views = [await camera(page)];
    await page.keyboard.press("ArrowLeft");
    views.push(await camera(page));
    await button(page, "Zoom in").click();
    views.push(await camera(page));
    await button(page, /^Walk to/)
      .first()
      .hover();
    await page.mouse.down();
    await page.mouse.move(100, 100);
    await page.mouse.up();
    assert.equal(new Set([...views, await camera(page)]).size, 4);
    await page.keyboard.press("Home");
    assert.equal(await camera(page), views[0]);
    assert.equal(await page.locator(".entry").count(), 1);
  }));

test("a new game is set up in its form, which says what cannot be had", () =>
  inPage({}, async (page) => {
    await button(page, "New game").click();
    await page.getByLabel("Any cave").check();
    await page.getByLabel("Chambers", { exact: true }).fill("7");
    await button(page, "Start").click();
    await seen(page, "dialog .problem", "even");
    await page.getByLabel("Chambers", { exact: true }).fill("8");
    await page.getByLabel("Seed").fill("x");
    await button(page, "Start").click();
    await seen(page, ".chamber.here", /^You are in (.*)\.$/m.exec(b.shell("wumpus -s x -n 8"))[1]);
    await button(page, "New game").click();
    await page.getByLabel("A file").check();
    await page.locator("[type=file]").setInputFiles(`${b.SOURCE}/caves/bare-map.txt`);
    await button(page, "Start").click();
    await seen(page, ".notice", "bare map");
  }));
