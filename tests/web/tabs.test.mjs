// Several tabs share one storage, and none may lose what another has done.
import assert from "node:assert/strict";
import { test } from "node:test";

import * as b from "./browser.mjs";

const { button, seen, typeCommand } = b;
const inPage = b.sharedBrowser();
const LINK = "level=4&seed=qa1";
const MOVES = b.solution("-s qa1 --level 4").slice(0, 3);

const commandsIn = (page) => page.locator(".command").allTextContents();
const textIn = (page) => page.inputValue("#draft-text");

async function playMoves(page) {
  for (const move of MOVES) await typeCommand(page, move);
  return commandsIn(page);
}

async function closeAllAndOpen(page, link) {
  for (const tab of page.context().pages()) await tab.close();
  return b.newTab(page, link);
}

async function editorIn(page) {
  await button(page, "Edit").click();
  await page.locator("#summary svg").waitFor();
  return page;
}

test("a stale tab that is reloaded does not replace a newer game", () =>
  inPage({ link: LINK }, async (page) => {
    const stale = await b.newTab(page);
    const played = await playMoves(page);
    await stale.reload();
    await stale.locator(".log").waitFor();
    assert.deepEqual(await commandsIn(await closeAllAndOpen(page)), played);
  }));

test("a stale tab that is played in leaves a way back to the newer game", () =>
  inPage({ link: LINK }, async (page) => {
    const stale = await b.newTab(page);
    const played = await playMoves(page);
    await b.turn(stale, () => stale.keyboard.type("n"));
    const fresh = await closeAllAndOpen(page);
    await button(fresh, "More").click();
    await button(fresh, /left: Level 4 of 10, unfinished after 3 turns$/).click();
    await seen(fresh, ".command", MOVES[2]);
    assert.deepEqual(await commandsIn(fresh), played);
  }));

test("the link of a game that two tabs have played resumes the furthest", () =>
  inPage({ link: LINK }, async (page) => {
    await typeCommand(page, MOVES[0]);
    const stale = await b.newTab(page);
    for (const move of MOVES.slice(1)) await typeCommand(page, move);
    const played = await commandsIn(page);
    await b.turn(stale, () => stale.keyboard.type("h"));
    assert.deepEqual(await commandsIn(await closeAllAndOpen(page, LINK)), played);
  }));

for (const [what, keys, selector, text] of [
  ["ending", "2", ".ending", "You fall into a pit."],
  ["marks", "p2p", ".chamber", "you marked pit"],
])
  test(`a stale tab leaves a way back to another's ${what}`, () =>
    inPage({ link: LINK }, async (page) => {
      await typeCommand(page, "m 3");
      const stale = await b.newTab(page);
      await page.keyboard.type(keys);
      await seen(page, selector, text);
      await page.close();
      await b.turn(stale, () => stale.keyboard.type("h"));
      await button(stale, "More").click();
      await button(stale, /that you left/).click();
      await seen(stale, selector, text);
    }));

test("each tab's unfinished game is kept, its link resumes it, and a finished one is forgotten", () =>
  inPage({ link: LINK }, async (page) => {
    const played = await playMoves(page);
    for (const seed of [1, 2, 3]) {
      const tab = await b.newTab(page, `seed=${seed}&pits=0&bats=0`);
      await typeCommand(tab, "m 1");
      if (seed === 2) await b.turn(tab, () => tab.keyboard.type("qy"));
    }
    const fresh = await closeAllAndOpen(page, LINK);
    assert.deepEqual(await commandsIn(fresh), played);
    await button(fresh, "More").click();
    assert.equal(
      await button(fresh, /that you left: Grenade game, unfinished after 1 turn$/).count(),
      2,
    );
    assert.equal(await button(fresh, /that you left/).count(), 2);
  }));

test("what another tab undoes can be redone, even after both are closed", () =>
  inPage({}, async (page) => {
    const other = await editorIn(await b.newTab(page));
    await (await editorIn(page)).fill("#draft-text", "A - B\n");
    await other.locator(".notice").getByRole("button", { name: "Undo" }).click();
    await seen(page, ".notice", /undone in another tab\.Redo/);
    const fresh = await editorIn(await closeAllAndOpen(page));
    await button(fresh, "Redo").click();
    assert.equal(await textIn(fresh), "A - B\n");
  }));

test("text that was undone or typed over is still there to be undone to", () =>
  inPage({}, async (page) => {
    await (await editorIn(page)).fill("#draft-text", "");
    for (const keys of ["first", "Control+a", "second", "Control+z", "Control+a", "third"])
      await page.keyboard[keys.includes("+") ? "press" : "type"](keys);
    await page.reload();
    const texts = [];
    while (await button(page, "Undo").isEnabled()) {
      texts.push(await textIn(page));
      await button(page, "Undo").click();
    }
    assert.deepEqual(texts.slice(0, 4), ["third", "first", "second", "first"]);
  }));
