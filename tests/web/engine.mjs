// The engine that is in the page, through the page's own host, without a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { BUILD, require, SOURCE } from "./browser.mjs";

/** One of the page's modules. */
export function load(name) {
  const entryPoints = [`${SOURCE}/game/web/page/${name}`];
  const options = { entryPoints, bundle: true, format: "esm", write: false };
  const [{ text }] = require("esbuild").buildSync(options).outputFiles;
  return import(`data:text/javascript,${encodeURIComponent(text)}`);
}

const { Process } = await load("engine/process.ts");
const module = new WebAssembly.Module(readFileSync(`${BUILD}/web/engine.wasm`));

/** `files` has the contents of each by its name. */
export function startEngine(files = {}, input = undefined) {
  const folder = new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
  const process = new Process(module, folder, input);
  const run = (...words) => process.run(words);
  const ask = (...words) => {
    const { status, output, errors } = run(...words);
    assert.equal(status, 0, errors);
    return JSON.parse(output);
  };
  return { run, ask };
}

/** Each state of a game that follows the hints, up to the last before its end. */
export function statesByHints(options) {
  const { ask } = startEngine();
  const states = [ask("wumpus", ...options.split(" ")).state];
  while (!states.at(-1).outcome) {
    const [hint] = ask("obey", "hint").replies[0].lines;
    states.push(ask("obey", /\((.+?)\)/.exec(hint.text)[1]).state);
  }
  return states.slice(0, -1);
}

export function pointsAlong({ curve: [a, b, c, d] }, pieces = 40) {
  return Array.from({ length: pieces + 1 }, (_, i) => {
    const [t, u] = [i / pieces, 1 - i / pieces];
    return [0, 1].map((k) => u ** 3 * a[k] + 3 * u * t * (u * b[k] + t * c[k]) + t ** 3 * d[k]);
  });
}

export function gap([x, y], [otherX, otherY]) {
  return Math.hypot(x - otherX, y - otherY);
}

/** The passages that run under a chamber which is not their own. */
export function hiddenPassages({ centres, passages }) {
  return passages.filter((passage) =>
    pointsAlong(passage).some((point) =>
      centres.some((centre, i) => i !== passage.from && i !== passage.to && gap(point, centre) < 1),
    ),
  );
}
