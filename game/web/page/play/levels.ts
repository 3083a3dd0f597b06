// The levels won, under each rule set.
import { about } from "../engine/about";
import { keep, recall } from "../ui/storage";

/** To pass a level is to win it without a guess. */
export type Standing = "won" | "passed";

function standings(): Partial<Record<string, Standing>> {
  return { ...(recall("levels") as object | null) };
}

export function standingIn(rules: string, level: number): Standing | undefined {
  return standings()[`${rules} ${level}`];
}

export function noteStanding(rules: string, level: number, standing: Standing): void {
  if (standingIn(rules, level) !== "passed")
    keep("levels", { ...standings(), [`${rules} ${level}`]: standing });
}

export function firstUnpassed(rules: string): number {
  let level = 1;
  while (level < about.levels && standingIn(rules, level) === "passed") level++;
  return level;
}
