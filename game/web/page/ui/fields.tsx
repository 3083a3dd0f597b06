// The fields of forms. Each is named for the option that it gives.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";

import { about, type Options } from "../engine/about";
import type { Rules } from "../engine/answers";

interface ChoiceProps {
  label: string;
  name: string;
  /** Each is a value and its words. */
  choices: [string, string][];
  value?: string;
  onChange?: (value: string) => void;
}

export function Choice({ label, name, choices, value, onChange }: ChoiceProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select name={name} onChange={(event) => onChange?.(event.currentTarget.value)}>
        {choices.map(([choice, words]) => (
          <option key={choice} value={choice} selected={choice === value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

function usualOr(usual: string, names: string[]): [string, string][] {
  return [["", usual], ...names.map((name): [string, string] => [name, name])];
}

export function SeedField(): JSX.Element {
  return (
    <label class="field">
      <span>Seed</span>
      <input name="seed" placeholder="random" autocomplete="off" autocapitalize="off" />
    </label>
  );
}

interface RecipeProps {
  rules: Rules;
  last: Options;
  finishes?: boolean;
}

/** It offers only the difficulties that the rules have, and steps only where a cave has them. */
export function RecipeFields({ rules, last, finishes }: RecipeProps): JSX.Element {
  const chosen = useSignal(last.difficulty);
  const difficulty = rules.difficulties.find(({ name }) => name === chosen.value);
  const usual = rules.hasNames ? "try for fair" : "try for winnable";
  const field = (
    label: string,
    name: string,
    more: JSX.IntrinsicElements["input"],
  ): JSX.Element => (
    <label class="field">
      <span>{label}</span>
      <input name={name} defaultValue={last[name]} autocomplete="off" {...more} />
    </label>
  );
  const count = { type: "number", min: 0, max: about.mostChambers } as const;
  return (
    <div class="fields">
      {field("Chambers", "chambers", { ...count, placeholder: finishes ? "the fewest" : "20" })}
      {field("Wumpi", "wumpi", { ...count, placeholder: finishes ? "those it has, or 1" : "1" })}
      {field("Pits", "pits", { ...count, placeholder: finishes ? "those it has" : "a tenth" })}
      {field("Bats", "bats", { ...count, placeholder: finishes ? "those it has" : "a tenth" })}
      <Choice
        label="Difficulty"
        name="difficulty"
        choices={usualOr(
          usual,
          rules.difficulties.map(({ name }) => name),
        )}
        value={difficulty?.name ?? ""}
        onChange={(name) => (chosen.value = name)}
      />
      {rules.hasNames &&
        field(
          "Steps to win",
          "steps",
          difficulty?.hasSteps === false
            ? { placeholder: "none", disabled: true }
            : { placeholder: "any, or 8-10" },
        )}
      {!finishes && (
        <Choice
          label="Shape"
          name="shape"
          choices={usualOr("usual", about.shapes)}
          value={last.shape}
        />
      )}
      <SeedField />
    </div>
  );
}
