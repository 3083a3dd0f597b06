// The catalogue of seeds, through the engine that is in the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { shell, SOURCE } from "./browser.mjs";

const STAND_INS = ["cavegen", "wumpus"]
  .map((name) => `${name}() { node '${SOURCE}/tests/web/program.mjs' ${name} "$@"; };`)
  .join(" ");

test("every seed gives what it always gave, but for sets, which the page does not make", () => {
  const entries = readFileSync(`${SOURCE}/tests/fixtures/seeds.txt`, "utf8")
    .trim()
    .split("\n")
    .filter((entry) => !/--count|--roster/.test(entry));
  assert.ok(entries.length > 60);
  for (const entry of entries) {
    const [, sum, command] = /^(\d+) (.*)/.exec(entry);
    assert.equal(shell(`${STAND_INS} (${command}) | cksum`).split(" ")[0], sum, command);
  }
});
