// A walk through every screen of the page.
import * as b from "./browser.mjs";

/** Calls `look` with the name of each screen, once it is on show. */
export async function tour(page, look) {
  async function lookAtDialog(name, opener) {
    await b.button(page, opener).click();
    await look(name);
    await page.keyboard.press("Escape");
  }
  await look("start");
  await lookAtDialog("new-game", "New game");
  await lookAtDialog("help", "How to play");
  await lookAtDialog("more", "More");
  await b.open(page, `${b.PAGE}#seed=11&level=4`);
  const commands = b.solution("-s 11 --level 4");
  for (const command of commands.slice(0, -1)) await b.typeCommand(page, command);
  await page.keyboard.type("g");
  await look("going-back");
  await page.keyboard.press("Escape");
  await page.keyboard.type("dp1");
  await look("marking");
  await page.keyboard.press("Escape");
  await b.turn(page, () => page.keyboard.type("h"));
  await look("hint");
  await b.typeCommand(page, commands.at(-1));
  await page.locator(".revealed").waitFor();
  await page.locator(".ending footer:not([inert])").waitFor();
  await look("ending");
  await lookAtDialog("more-at-the-end", "More");
  await b.open(page, `${b.PAGE}#seed=3&rules=classic`);
  await page.keyboard.type("s1 2");
  await look("shooting");
  await b.button(page, "Edit").click();
  await page.locator(".figures").waitFor();
  await look("editor");
  await lookAtDialog("editor-help", "How to write a cave");
  await lookAtDialog("generate", "Generate");
  await lookAtDialog("chamber", /^Tin Mine/);
  await b.drop(page, "caves.dat", b.shell("cavegen -s 1"));
  await b.button(page, "Edit it").waitFor();
  await look("dropped");
  await page.keyboard.press("Escape");
  await b.button(page, "Sketch").click();
  await b.seen(page, ".chamber.faulty", "Roof");
  await look("sketch");
}
