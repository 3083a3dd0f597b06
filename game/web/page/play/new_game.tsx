import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { about, type Options, rulesNamed } from "../engine/about";
import type { Rules } from "../engine/answers";
import type { CaveFile } from "../engine/engine";
import { capitalised } from "../engine/wording";
import { readFile } from "../ui/files";
import { Form, openDialog } from "../ui/dialog";
import { Choice, RecipeFields, SeedField } from "../ui/fields";
import { Icon } from "../ui/icons";
import { cancelStart, game } from "./game";
import { firstUnpassed, standingIn } from "./levels";
import { play } from "./starting";

const BLURBS: Partial<Record<string, string>> = {
  grenade: "Named chambers, and two grenades for each wumpus. Start here.",
  arrow: "Dark caves that all look alike, and one magic arrow.",
  classic: "The game of 1973: numbered rooms and crooked arrows.",
};

const MAPS: [string, string][] = [
  ["lantern", "A lantern, to see ahead"],
  ["chalk", "Chalk, to know a cave again"],
  ["", "Nothing, so there is no map"],
];

function Levels({ rules }: { rules: string }): JSX.Element {
  const words = { passed: "passed", won: "won, but with a guess" };
  return (
    <fieldset class="levels">
      <legend>Every level can be won by reasoning. Win without guessing to earn its tick.</legend>
      {Array.from({ length: about.levels }, (_, i) => {
        const standing = standingIn(rules, i + 1);
        const label = `Level ${i + 1}${standing ? `, ${words[standing]}` : ""}`;
        return (
          <label key={`${rules}${i}`} title={label}>
            <input
              type="radio"
              name="level"
              value={i + 1}
              aria-label={label}
              defaultChecked={i + 1 === firstUnpassed(rules)}
            />
            {i + 1}
            {standing && <Icon name={standing === "passed" ? "safe" : "dice"} />}
          </label>
        );
      })}
    </fieldset>
  );
}

function RulesFields({ rules, last }: { rules: Signal<Rules>; last: Options }): JSX.Element {
  const { name, hasNames } = rules.value;
  return (
    <>
      <fieldset class="cards">
        <legend>Rules</legend>
        {about.rules.map((each) => (
          <label key={each.name}>
            <input
              type="radio"
              name="rules"
              value={each.name}
              checked={each.name === name}
              onChange={() => (rules.value = each)}
            />
            <b>{capitalised(each.name)}</b>
            <span>{BLURBS[each.name]}</span>
          </label>
        ))}
      </fieldset>
      {!hasNames && (
        <Choice
          label="You carry"
          name="light"
          choices={MAPS}
          value={"chalk" in last ? "chalk" : "lantern"}
        />
      )}
    </>
  );
}

/** Turns a form's fields into the options of wumpus. */
function optionsOf({ light, ...options }: Options): Options {
  delete options.source;
  return light ? { ...options, [light]: "" } : options;
}

function NewGame({ last }: { last: Options }): JSX.Element {
  const rules = useSignal(rulesNamed(last.rules));
  const wanted = useSignal("level");
  const { name, hasNames } = rules.value;
  const sources = [
    ...(hasNames ? [["level", "A level"] as const] : []),
    ["recipe", "Any cave"],
    ["file", "A file"],
  ] as const;
  const source = wanted.value === "level" && !hasNames ? "recipe" : wanted.value;
  async function submit(fields: Options, file?: File): Promise<void> {
    await play({ options: optionsOf(fields), file: file && (await readFile(file)) });
  }
  return (
    <Form verb="Start" submit={submit} cancel={cancelStart}>
      <RulesFields rules={rules} last={last} />
      <fieldset class="segments">
        <legend>Cave</legend>
        {sources.map(([value, words]) => (
          <label key={value}>
            <input
              type="radio"
              name="source"
              value={value}
              checked={value === source}
              onChange={() => (wanted.value = value)}
            />
            {words}
          </label>
        ))}
      </fieldset>
      {source === "level" && <Levels rules={name} />}
      {source === "file" && (
        <label class="field">
          <span>
            A caves.dat, or a sketch that ends in .edges. You can also drop it on the page.
          </span>
          <input type="file" name="file" required />
        </label>
      )}
      {source === "recipe" ? <RecipeFields rules={rules.value} last={last} /> : <SeedField />}
    </Form>
  );
}

export function askForNewGame(): void {
  openDialog("New game", <NewGame last={game.value?.setup.options ?? {}} />);
}

function OtherRules({ file, last }: { file: CaveFile; last: Options }): JSX.Element {
  const rules = useSignal(rulesNamed(last.rules));
  const submit = (fields: Options): Promise<void> => play({ options: optionsOf(fields), file });
  return (
    <Form verb="Start" submit={submit} cancel={cancelStart}>
      <RulesFields rules={rules} last={last} />
    </Form>
  );
}

export function askForRules(file: CaveFile): void {
  openDialog(
    `Play ${file.name}`,
    <OtherRules file={file} last={game.value?.setup.options ?? {}} />,
  );
}
