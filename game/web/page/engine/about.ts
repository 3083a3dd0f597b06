// What the library offers, which is asked once, before anything is shown.
import type { About, Rules } from "./answers";
import type { Engine } from "./engine";

export let about: About;

export async function askAbout(engine: Engine): Promise<void> {
  about = await engine.ask<About>({ words: ["about"] });
}

/** Returns the rules of that name, or the usual rules if there are none. */
export function rulesNamed(name: string | undefined): Rules {
  return about.rules.find((rules) => rules.name === name) ?? about.rules[0];
}

/** Long options of wumpus or cavegen, by name. A switch has the value "". */
export type Options = Record<string, string>;

export const SWITCHES = ["chalk", "lantern"];

export function optionWords(options: Options): string[] {
  return Object.entries(options).map(([name, value]) =>
    SWITCHES.includes(name) && !value ? `--${name}` : `--${name}=${value}`,
  );
}
