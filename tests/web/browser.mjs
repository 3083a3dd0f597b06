// The page in headless Chromium, opened from its file, and the programs to compare it with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

export const SOURCE = resolve(import.meta.dirname, "../..");
export const BUILD = resolve(SOURCE, process.env.BUILD ?? "build");
export const PAGE = pathToFileURL(join(BUILD, "wumpus.html")).href;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 760 } };

/** The page's packages are beside its source. */
export const require = createRequire(join(SOURCE, "game/web/"));

export const scratch = mkdtempSync(join(tmpdir(), "wumpus-page-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** A line of shell in the scratch folder, with the programs on PATH. */
export function shell(line, input = "") {
  const env = { ...process.env, PATH: `${BUILD}:${process.env.PATH}`, CAVES: `${SOURCE}/caves` };
  return execFileSync("sh", ["-c", line], { cwd: scratch, env, input, stdio: "pipe" }).toString();
}

export function write(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

export function launch() {
  return require("playwright-core").chromium.launch({
    executablePath: process.env.CHROMIUM ?? shell("command -v chromium").trim(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  });
}

/** Runs `job` in a new profile. Any script error, or any request for more than the page, fails it. */
export async function withPage(browser, { address = PAGE, link = "", ...device }, job) {
  const context = await browser.newContext({ ...LAPTOP, reducedMotion: "reduce", ...device });
  const faults = [];
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("request", (request) => {
    const url = request.url();
    if (!url.startsWith(address) && !/^(blob|data):/.test(url)) faults.push(`a request for ${url}`);
  });
  try {
    const page = await context.newPage();
    await open(page, `${address}#${link}`);
    await job(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** withPage(), in one browser for all of a file's tests. */
export function sharedBrowser() {
  const browser = launch();
  after(async () => (await browser).close());
  return async (settings, job) => withPage(await browser, settings, job);
}

export async function open(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await page.locator("main").waitFor();
}

/** Another tab in the same profile. */
export async function newTab(page, link = "") {
  const tab = await page.context().newPage();
  await open(tab, `${PAGE}#${link}`);
  return tab;
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: typeof name === "string" });
}

export async function submit(page, verb) {
  await page.locator("dialog").getByRole("button", { name: verb }).click();
  await page.locator("dialog").waitFor({ state: "hidden" });
}

/** Does `action`, and waits until the game has answered it. */
export async function turn(page, action) {
  const commands = () => JSON.parse(sessionStorage.getItem("wumpus.1.game")).commands.length;
  const before = await page.evaluate(commands);
  await action();
  const deadline = Date.now() + 60_000;
  while ((await page.evaluate(commands)) === before) assert.ok(Date.now() < deadline, "no answer");
}

/** Gives a command of the plain game by the screen's keys. */
export function typeCommand(page, command, byNumbers = false) {
  const keys = command.replace(/^m /, "").replace(/^(\w) /, "$1");
  return turn(page, () => page.keyboard.type(byNumbers ? `${keys}\n` : keys));
}

/** What the solver would do in a game. */
export function solution(options) {
  return shell(`wumpus ${options} --auto`).match(/(?<=^> ).*/gm);
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

export async function drop(page, name, contents) {
  const files = await page.evaluateHandle(
    ([fileName, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.fromBase64(base64)], fileName));
      return transfer;
    },
    [name, Buffer.from(contents).toString("base64")],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer: files });
}

/** Waits for an element to have some text, and returns all of its text. */
export async function seen(page, selector, hasText) {
  const element = page.locator(selector, { hasText }).first();
  await element.waitFor({ state: "attached" });
  return element.textContent();
}
