// program.mjs cavegen|wumpus ARGUMENT...: the page's engine, standing in for one of the programs.
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";

import { startEngine } from "./engine.mjs";

const [program, ...given] = process.argv.slice(2);
const paths = given.filter((word) => word.startsWith("/") && existsSync(word));
const words = given.map((word) => (paths.includes(word) ? basename(word) : word));
const input = readFileSync(0);
const engine = startEngine(
  Object.fromEntries(paths.map((path) => [basename(path), readFileSync(path)])),
  input,
);

if (program === "cavegen") {
  const { status, output } = engine.run(program, ...words);
  process.stdout.write(output);
  process.exitCode = status;
} else {
  const { lines, rules } = engine.ask(program, ...words);
  const { resign } = engine.ask("about").rules.find(({ name }) => name === rules);
  const { replies } = engine.ask("obey", ...input.toString().split("\n").filter(Boolean), resign);
  for (const { text } of [...lines, ...replies.flatMap((reply) => reply.lines)]) console.log(text);
}
