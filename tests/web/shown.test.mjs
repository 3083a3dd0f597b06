// What the page shows, on the screen and on paper, is true and whole.
import assert from "node:assert/strict";
import { test } from "node:test";

import * as b from "./browser.mjs";

const { button, seen, submit, turn } = b;
const inPage = b.sharedBrowser();
const TEACHING = b.shell('cat "$CAVES/teaching.dat"');
const DENDRITE = b.shell('cat "$CAVES/playable-not-valid/dendrite.dat"');

function inEditor(text, job) {
  return inPage({}, async (page) => {
    await button(page, "Edit").click();
    await page.locator(".figures").waitFor();
    await page.fill("#draft-text", text);
    await job(page);
  });
}

async function printed(page) {
  b.write("page.pdf", await page.pdf());
  return b.shell("pdftotext -raw page.pdf -").replace(/\s+/g, " ");
}

function assertInView(locator) {
  const share = (element) =>
    new Promise((resolve) =>
      new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio)).observe(element),
    );
  return locator.evaluate(share).then((ratio) => assert.ok(ratio > 0.99, `${locator}: ${ratio}`));
}

test("on a phone all of a ride or a blast is in view, and the buttons stay where they are", () =>
  inPage({ ...b.PHONE, link: "level=4&seed=5" }, async (page) => {
    const tools = await page.locator(".tools").boundingBox();
    for (const command of ["m 1", "m 1"]) await b.typeCommand(page, command);
    const last = page.locator(".entry").last();
    assert.match(await last.textContent(), /superbat carries you.*I hear bats/);
    await assertInView(last);
    await b.typeCommand(page, "t 1");
    await assertInView(last);
    assert.deepEqual(await page.locator(".tools").boundingBox(), tools);
  }));

test("on a phone an ending has the seed, the link, the record and More in view", () =>
  inPage({ ...b.PHONE, link: "level=4&seed=qa1" }, async (page) => {
    for (const name of ["Hall of Kings", "Ink Well"])
      await turn(page, () => page.locator(".exit", { hasText: name }).tap());
    await assertInView(page.locator(".seed", { hasText: "qa1" }));
    for (const name of ["Link", "Save the record", "More"]) await assertInView(button(page, name));
    await button(page, "More").tap();
    await seen(page, "dialog code", "wumpus --seed qa1 --level 4");
    assert.equal(await button(page, "Give up").count(), 0);
  }));

test("a dropped file is played by the grenade rules, which can be changed", () =>
  inPage({ link: "rules=arrow&seed=qa1" }, async (page) => {
    await b.drop(page, "teaching.dat", TEACHING);
    await seen(page, ".notice", "teaching.dat is played under the grenade rules.");
    await seen(page, ".tally", "2 grenades");
    await button(page, "Other rules").click();
    await page.getByLabel("Classic").check();
    await submit(page, "Start");
    await seen(page, ".tally", /teaching\.dat.*5 arrows/);
    await button(page, "More").click();
    await button(page, "Play it under other rules").waitFor();
  }));

for (const way of ["Open it in the editor", "Edit"])
  test(`"${way}" shows the file whose errors the editor was said to explain`, () =>
    inPage({}, async (page) => {
      await b.drop(page, "dendrite.dat", DENDRITE);
      await seen(page, ".notice", "the editor explains its 20 errors");
      await button(page, way).click();
      await seen(page, "#summary", "20 errors");
      assert.equal(await page.inputValue("#draft-text"), DENDRITE);
    }));

test("a text that has no key prints none", () =>
  inEditor("hello", async (page) => {
    await seen(page, "#summary", "error");
    assert.match(
      await printed(page),
      /^Hunt the Wumpus This text has no key · grenade rules · 1 error $/,
    );
    await page.fill("#draft-text", TEACHING.replace("wumpus", "empty"));
    await seen(page, ".caption", "Choose a chamber");
    assert.doesNotMatch(await printed(page), /Answer key|Grade/);
  }));

test("no word of a name is broken, and paper has every name whole", () => {
  const long = "The Very Reverend Professor Featherstonehaugh's Memorial Reading Room";
  const text = TEACHING.replace("Ice Chapel", "Computer Science Building")
    .replace("Tin Mine", "Auditorium")
    .replace("Pillar Hall", long);
  return inEditor(text, async (page) => {
    await seen(page, ".chamber", "Auditorium");
    const names = await page.$$eval(".name", (all) =>
      all.map((name) => [...name.children].map((line) => line.textContent).join(" ")),
    );
    assert.deepEqual(names, text.match(/(?<=\d )[A-Z].*/g));
    const boxes = await page.$$eval(".name", (all) => all.map((name) => name.getBBox().width));
    assert.ok(Math.max(...boxes) < 74);
    const [map, below] = (await printed(page)).split("the entry");
    for (const name of ["Auditorium", "Computer Science Building"]) assert.ok(map.includes(name));
    assert.ok(below.includes(` is ${long}.`));
  });
});

test("a printed key has its title, rules and seed, but no seed once the cave is changed", () =>
  inEditor(TEACHING, async (page) => {
    await page.getByLabel("Title").fill("Lab 3");
    await page.getByLabel("Rules").selectOption("classic");
    await button(page, "Generate").click();
    await page.getByLabel("Steps to win").fill("8 – 10");
    await submit(page, "Generate");
    await seen(page, "#summary", "20 chambers");
    await seen(page, ".caption", "Choose a chamber");
    await page.locator(".figures").waitFor();
    const [, seed] =
      /^Lab 3 Answer key · classic rules · 20 chambers.* made with seed (\w+), steps 8 – 10 /.exec(
        await printed(page),
      );
    const text = b.shell(`cavegen -r classic -s ${seed} --steps 8-10`);
    assert.equal(await page.inputValue("#draft-text"), text);
    await page.fill("#draft-text", text.replace("pits", "empty"));
    assert.doesNotMatch(await printed(page), /seed/);
  }));

test("Finish adds only what a valid cave lacks, unless more is asked for", () =>
  inEditor(TEACHING.replace(/hunter|pits|bats/g, "empty"), async (page) => {
    await button(page, "Finish").click();
    await submit(page, "Finish");
    assert.deepEqual((await page.inputValue("#draft-text")).match(/hunter|pits|bats/g), ["hunter"]);
    await button(page, "Finish").click();
    await page.getByLabel("Pits").fill("1");
    await submit(page, "Finish");
    await seen(page, "#summary", /1 pit, 0 bats/);
  }));

test("Repair says which repairs it made", () =>
  inEditor(TEACHING.replace("2 1 9", "2 1 3").replace(/^10\n/, ""), async (page) => {
    await button(page, "Repair").click();
    await seen(page, ".notice", "Added the count, 10.");
    await seen(page, ".notice", "Line 3: changed passage 3 of chamber 3 from 3 to 9.");
  }));

test("the forms offer only the difficulties and steps that the rules can give", () =>
  inPage({}, async (page) => {
    const offered = async () => [
      (await page.locator("[name=difficulty] option").allTextContents()).slice(1).join(" "),
      await page.locator("[name=steps]:enabled").count(),
    ];
    await button(page, "New game").click();
    await page.getByLabel("Any cave").check();
    await page.getByLabel("Difficulty").selectOption("hard");
    assert.deepEqual(await offered(), ["any winnable fair easy medium hard", 0]);
    await page.getByLabel("Classic").check();
    assert.deepEqual(await offered(), ["any winnable fair easy medium", 1]);
    await page.getByRole("radio", { name: /^Arrow/ }).check();
    assert.deepEqual(await offered(), ["any winnable", 0]);
    await submit(page, "Start");
    await button(page, "Edit").click();
    await page.getByLabel("Rules").selectOption("arrow");
    await button(page, "Generate").click();
    assert.deepEqual(await offered(), ["any winnable", 0]);
  }));
