// A teacher's jobs in the editor.
import assert from "node:assert/strict";
import { test } from "node:test";

import * as b from "./browser.mjs";

const { button, seen, submit } = b;
const inPage = b.sharedBrowser();
const TEACHING = b.shell('cat "$CAVES/teaching.dat"');

const textIn = (page) => page.inputValue("#draft-text");

function inEditor(job) {
  return inPage({}, async (page) => {
    await button(page, "Edit").click();
    await page.locator(".figures").waitFor();
    await job(page);
  });
}

test("a typo shows at its line and on the map, is repaired, and is undone", () =>
  inEditor(async (page) => {
    const typo = TEACHING.replace("2 1 9", "2 1 3");
    await page.fill("#draft-text", typo);
    await seen(page, '.faulty-line[data-line="4"]', "leads back to itself");
    await seen(page, ".chamber.faulty", "Ivory Tower");
    await page.locator(".passage.faulty").waitFor();
    await button(page, /Line 4/).click();
    assert.equal(
      await page.$eval("#draft-text", (box) => box.selectionStart),
      typo.indexOf("3 Ivory"),
    );
    await button(page, "Repair").click();
    await seen(page, ".figures", /easy.*3.*100%.*m 2, m 3, t 1/);
    await seen(page, ".reasoning", "The smell in Stone Circle must come from Tin Mine");
    assert.equal(await textIn(page), TEACHING);
    await page.keyboard.press("Control+z");
    await seen(page, "#summary", "1 error");
    assert.equal(await textIn(page), typo);
  }));

test("a chamber is changed from the map by the keyboard, and the grade follows", () =>
  inEditor(async (page) => {
    await button(page, /^Pillar Hall/).press("Enter");
    await page.getByLabel("A pit", { exact: true }).check();
    await page.getByLabel("Name", { exact: true }).fill("Deep End");
    await page.keyboard.press("Enter");
    await seen(page, ".figures", "luck");
    await seen(page, ".answer", "To make it fair: move");
    assert.equal(
      await textIn(page),
      TEACHING.replace("empty 2 8 6 Pillar Hall", "pits 2 8 6 Deep End"),
    );
    assert.match(await page.evaluate(() => document.activeElement.textContent), /^Deep End/);
  }));

test("a sketch is typed, finished, downloaded, printed and played", () =>
  inEditor(async (page) => {
    await page.fill("#draft-text", "");
    await page.keyboard.type("Gate - Quad - Library - Gate\nhunter: Gate\n");
    await seen(page, ".findings", "choose “sketch”");
    await page.getByLabel("Read as").selectOption("sketch");
    await seen(page, ".findings", "Quad has 2 passages");
    await seen(page, "#summary", "Finish adds what it lacks");
    b.write("own.edges", (await b.downloaded(page, () => button(page, /as typed/).click())).text);
    await button(page, "Finish").click();
    await page.getByLabel("Chambers", { exact: true }).fill("12");
    await page.getByLabel("Seed").fill("s");
    await submit(page, "Finish");
    await seen(page, ".figures", /easy|medium/);
    assert.deepEqual(await b.downloaded(page, () => button(page, /caves\.dat/).click()), {
      name: "caves.dat",
      text: b.shell("cavegen --from own.edges -n 12 -p 0 -b 0 -s s"),
    });
    await button(page, "Print").click({ trial: true });
    await page.emulateMedia({ reducedMotion: "no-preference" });
    b.write("key.pdf", await page.pdf());
    assert.match(
      b.shell("pdftotext key.pdf -"),
      /^Hunt the Wumpus\nAnswer key.*Library.*That wins\.\s*$/s,
    );
    for (const word of (await textIn(page)).match(/[A-Z][a-z]+$/gm))
      assert.match(b.shell("pdftotext -raw key.pdf - | sed '/the entry/q'"), new RegExp(word));
    await button(page, "Play it").click();
    await seen(page, ".chamber.here", /^Gate/);
  }));

test("what is generated is what cavegen writes, and the old draft outlasts a reload", () =>
  inEditor(async (page) => {
    await page.fill("#draft-text", `# mine\n${TEACHING}`);
    await page.getByLabel("Rules").selectOption("classic");
    await button(page, "Generate").click();
    await page.getByLabel("Steps to win").fill("8-10");
    await page.getByLabel("Seed").fill("demo");
    await submit(page, "Generate");
    await page.reload();
    await seen(page, "#summary", "20 chambers");
    assert.equal(await textIn(page), b.shell("cavegen -r classic -s demo --steps 8-10"));
    await button(page, "Undo").click();
    await seen(page, "#summary", "10 chambers");
    assert.equal(await textIn(page), `# mine\n${TEACHING}`);
  }));

test("a file replaces a draft only when that is agreed, and a link never does", () =>
  inEditor(async (page) => {
    const [mine, theirs] = [`# mine\n${TEACHING}`, b.shell("cavegen -s 1")];
    await page.fill("#draft-text", mine);
    await b.drop(page, "theirs.dat", theirs);
    await button(page, "Cancel").click();
    await b.open(page, `${b.PAGE}#seed=1`);
    await button(page, "Edit").click();
    assert.equal(await textIn(page), mine);
    await page.setInputFiles(
      "[type=file]",
      b.write("saved.csv", `\ufeff${theirs.replaceAll("\n", "\r\n")}`),
    );
    await submit(page, "Replace");
    await seen(page, "#summary", "20 chambers");
    assert.equal(await textIn(page), theirs);
  }));

test("a second tab follows the draft, and so cannot write an old one back", () =>
  inEditor(async (page) => {
    const other = await b.newTab(page);
    await button(other, "Edit").click();
    await button(other, /^Tin Mine/).click();
    await page.fill("#draft-text", b.shell("cavegen -s 1"));
    await seen(other, "#summary", "20 chambers");
    await button(other, "Change").click();
    await seen(other, "dialog .problem", "changed meanwhile");
  }));

test("typing goes on while a large cave is drawn, and a long search can be cancelled", () =>
  inEditor(async (page) => {
    await page.fill("#draft-text", b.shell("cavegen -s 1 -n 200"));
    await seen(page, ".caption", "Drawing");
    await page.fill("#draft-text", TEACHING.replace("Tin Mine", "Lead Mine"));
    await seen(page, ".chamber", "Lead Mine");
    await button(page, "Generate").click();
    for (const [label, value] of Object.entries({
      Chambers: "200",
      Wumpi: "20",
      "Steps to win": "9000",
    }))
      await page.getByLabel(label, { exact: true }).fill(value);
    await page.locator("dialog .main").click();
    await page.getByRole("progressbar").waitFor();
    await button(page, "Cancel").click();
    await button(page, "Generate").click();
    await page.getByLabel("Steps to win").fill("");
    await page.getByLabel("Wumpi").fill("");
    await page.getByLabel("Chambers", { exact: true }).fill("8");
    await submit(page, "Generate");
    await seen(page, "#summary", "8 chambers");
  }));
