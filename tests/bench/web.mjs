// The page's speed in headless Chromium, from an event to the first frame that shows its result.
import * as b from "../web/browser.mjs";
import { hiddenPassages, statesByHints } from "../web/engine.mjs";

const browser = await b.launch();

/** The target is for 19 times in 20, since the very worst depends on the machine's other work. */
function report(what, times, target = Infinity) {
  const sorted = times.map(Math.round).sort((one, other) => one - other);
  const [median, high, worst] = [0.5, 0.95, 1].map(
    (share) => sorted[Math.ceil(share * sorted.length) - 1],
  );
  const verdict =
    target < Infinity ? `; target ${target} ms${high > target ? ": MISSED" : ""}` : "";
  console.log(
    `${what}, ${times.length} times: median ${median} ms, 95% ${high} ms, worst ${worst} ms${verdict}`,
  );
  if (high > target) process.exitCode = 1;
}

/** In the page: resolves with the time at which a frame has been drawn after `selector` changed. */
function watch() {
  const textOf = (selector) => document.querySelector(selector)?.textContent;
  window.whenChanged = (selector, before = textOf(selector)) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if ([before, undefined].includes(textOf(selector))) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      });
      observer.observe(document, { subtree: true, childList: true, characterData: true });
    });
  window.playable = window.whenChanged(".exits");
  addEventListener("keydown", (event) => (window.pressed = event.timeStamp), true);
}

async function timeKey(page, key, ...selectors) {
  await page.evaluate(
    (all) => void (window.waits = all.map((one) => window.whenChanged(one))),
    selectors,
  );
  await page.keyboard.press(key);
  return page.evaluate(async () =>
    (await Promise.all(window.waits)).map((time) => time - window.pressed),
  );
}

/** As a user has it, with animation, and in a profile that has cached nothing. */
async function inNewProfile(link, job) {
  const context = await browser.newContext(b.LAPTOP);
  await context.addInitScript(watch);
  const page = await context.newPage();
  await page.goto(`${b.PAGE}#${link}`);
  await job(page, await page.evaluate(() => window.playable));
  await context.close();
}

async function timeOpening(what, link) {
  const times = [];
  for (let i = 0; i < 20; i++) await inNewProfile(link, (page, time) => times.push(time));
  report(`Playable after opening ${what}`, times, 1000);
}

async function timeTurns(level, seeds) {
  const times = [];
  for (const seed of seeds)
    await inNewProfile(`level=${level}&seed=${seed}`, async (page) => {
      for (const [verb, , passage] of b.solution(`--level ${level} -s ${seed}`)) {
        if (verb === "t") await page.keyboard.press("t");
        await page.waitForTimeout(150);
        times.push(...(await timeKey(page, passage, ".panel")));
      }
    });
  report(`A turn at level ${level}`, times, 50);
}

/** Each key spoils a passage's number or restores it, so that every map must be drawn anew. */
async function timeTyping(chambers, seeds, target) {
  const [findings, maps] = [[], []];
  for (const seed of seeds)
    await inNewProfile("", async (page) => {
      const text = b.shell(`cavegen -s ${seed} -n ${chambers}`);
      await b.button(page, "Edit").click();
      await page.fill("#draft-text", text);
      await page
        .locator(".chamber")
        .nth(chambers - 1)
        .waitFor();
      await page.$eval(
        "#draft-text",
        (box, at) => box.setSelectionRange(at, at),
        text.search(/(?<=\n1 \S+ \d+) /),
      );
      for (const key of ["9", "Backspace", "9", "Backspace"]) {
        await page.waitForTimeout(150);
        const [finding, map] = await timeKey(page, key, ".findings", ".map");
        findings.push(finding);
        maps.push(map);
      }
    });
  report(`Findings after a keystroke at ${chambers} chambers`, findings, target);
  report("The map after it", maps);
}

function countHiddenPassages(level, games) {
  const lastOf = (seed) => statesByHints(`--level ${level} -s ${seed}`).at(-1).drawing;
  const maps = Array.from({ length: games }, (_, seed) => lastOf(seed));
  const marred = maps.filter((map) => hiddenPassages(map).length > 0).length;
  console.log(`Grown maps with a passage under a chamber at level ${level}: ${marred} of ${games}`);
}

await timeOpening("the page", "");
await timeOpening("a link to level 10", "level=10");
await timeTurns(3, [1, 2, 3, 4, 5]);
await timeTurns(10, [1, 2]);
await timeTyping(20, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 100);
await timeTyping(200, [1]);
await browser.close();
countHiddenPassages(5, 100);
countHiddenPassages(10, 100);
