// The engine's jobs, against the programs.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { shell, SOURCE, write } from "./browser.mjs";
import { hiddenPassages, startEngine, statesByHints } from "./engine.mjs";

const TEACHING = readFileSync(`${SOURCE}/caves/teaching.dat`, "utf8");
const COMMAND = /--|cavegen|cavecheck/;
const FIXTURES = `${SOURCE}/tests/fixtures/findings`;

function onDraft(text, verb, ...more) {
  const name = text.includes(" - ") ? "cave.edges" : "caves.dat";
  return startEngine({ [name]: text }).run(verb, "grenade", name, ...more);
}

test("findings are those of cavecheck, and none sends the user to a command line", () => {
  const files = readdirSync(FIXTURES).map((name) => [name, readFileSync(`${FIXTURES}/${name}`)]);
  files.push(
    [
      "alike.dat",
      TEACHING.replace("Ice Chapel", "Caf\u00e9").replace("Tin Mine", "\u00a0Cafe\u0301\u200b"),
    ],
    ["sketch.dat", "A - B - C\n"],
    ["double.edges", "A - B, A - B, B - C\n"],
    ["numbers.edges", "1 - 2 - 3\nhunter: 1\n"],
    ["empty.edges", ""],
  );
  const gist = ({ code, line, column, message }) => ({ code, line, column, message });
  for (const [name, bytes] of files) {
    write(name, bytes);
    const { findings } = startEngine({ [name]: bytes }).ask("check", "grenade", name);
    const expected = JSON.parse(shell(`cavecheck --json ${name} || :`)).findings;
    assert.deepEqual(findings.map(gist), expected.map(gist), name);
    for (const [i, { hint }] of expected.entries())
      if (!COMMAND.test(hint)) assert.equal(findings[i].hint, hint, name);
    for (const { hint } of findings) assert.doesNotMatch(hint, COMMAND);
  }
});

test("the grade and the key are those of cavecheck", () => {
  for (const rules of ["grenade", "arrow", "classic"])
    for (const seed of [1, 2, 3, 4]) {
      const text = shell(`cavegen -r ${rules} -s ${seed} -d any | tee caves.dat`);
      const found = startEngine({ "caves.dat": text }).ask("grade", rules, "caves.dat");
      const printed = shell(`cavecheck -r ${rules} --grade --key`);
      assert.ok(
        printed.includes(`grade: ${found.grade}; odds: ${found.odds}; route: ${found.route}\n`),
      );
      assert.ok(printed.includes(`steps: ${found.steps}\n`));
      assert.ok(found.key && printed.endsWith(found.key));
    }
});

test("caves that differ only where the hunter has not been give the same answers", () => {
  const other = TEACHING.replace("4 pits", "4 empty").replace(
    "5 empty 4 10 1 Boulder Choke",
    "5 bats 1 4 10 Far Away",
  );
  const [one, two] = [TEACHING, other].map((text) => {
    const { ask } = startEngine({ "caves.dat": text });
    return [
      ask("wumpus", "-s1", "caves.dat"),
      ask("obey", "m 2", "hint", "m 3", "tidy 1", "notes"),
    ];
  });
  assert.deepEqual(one, two);
  assert.doesNotMatch(JSON.stringify(one), /Boulder|Wedding|Star Chamber/);
});

test("the cave is not revealed while the game goes on", () => {
  const { ask, run } = startEngine();
  ask("wumpus", "-s1", "--new");
  assert.equal(run("reveal", "1").output, "");
  ask("obey", "r");
  assert.equal(ask("reveal", "1").chambers.length, 20);
});

test("in play no chamber ever moves, and no passage runs under one", () => {
  for (const options of [
    "--level 10",
    "-r classic",
    "-r arrow --chalk",
    "-r arrow --lantern",
    "-d hard",
  ])
    for (const seed of [1, 2, 3]) {
      const drawings = statesByHints(`${options} -s ${seed}`).map((state) => state.drawing);
      const last = drawings.at(-1);
      for (const { centres } of drawings)
        assert.deepEqual(centres, last.centres.slice(0, centres.length));
      assert.deepEqual(hiddenPassages(last), []);
    }
});

test("repairs are made beside an error that has none, unless that would lose something", () => {
  const typo = TEACHING.replace("2 1 9", "2 1 3");
  assert.equal(onDraft(typo, "repair").output, TEACHING);
  const noWumpus = (text) => text.replace("wumpus", "empty");
  assert.equal(onDraft(noWumpus(typo), "repair").output, noWumpus(TEACHING));
  const { output, errors } = onDraft(typo.replace("Tin Mine", "Tin Mine\nx y 1 2 3"), "repair");
  assert.equal(output, "");
  assert.match(errors, /mend/);
});

test("a name that would merge two chambers, or start a comment, is refused", () => {
  for (const name of ["B", "# x", "", "x".repeat(201), "a\nb"]) {
    const { status, output } = onDraft("A - B - C\n", "edit", "0", "empty", name);
    assert.deepEqual([status, output], [1, ""], name);
  }
});

test("so is one that would turn a passage into a comment or a placing", () => {
  assert.equal(onDraft("A - B - C\nB - D - A\n", "edit", "1", "empty", "#1 Shaft").status, 1);
  const pairs = startEngine({ "cave.edges": "A B\nB C\nC A\n" });
  assert.equal(pairs.run("edit", "grenade", "cave.edges", "1", "empty", "bats:").status, 1);
});

test("a cave past the page's size is refused before it is made", () => {
  const { status, errors } = startEngine().run("wumpus", "--chambers=1000000");
  assert.equal(status, 1);
  assert.match(errors, /up to 200 chambers/);
  assert.match(onDraft(shell("cavegen -s 1 -n 202"), "check").errors, /this one has 202/);
});
