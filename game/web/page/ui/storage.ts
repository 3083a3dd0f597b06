// What outlasts a reload. Pages on file:// may share their storage, so each key has a prefix.
import { lastingWarning } from "./notice";

type Key = "game" | "left" | "levels" | "draft" | "view" | "theme" | "coached";
type Area = "localStorage" | "sessionStorage";

let hasComplained = false;

export function keyOf(key: Key): string {
  return `wumpus.1.${key}`;
}

export function recall(key: Key, area: Area = "localStorage"): unknown {
  try {
    return JSON.parse(window[area].getItem(keyOf(key)) ?? "null");
  } catch {
    return null;
  }
}

export function keep(key: Key, value: unknown, area: Area = "localStorage"): void {
  try {
    window[area].setItem(keyOf(key), JSON.stringify(value));
  } catch {
    if (!hasComplained)
      lastingWarning.value = "This browser is not keeping your work, so a reload will lose it.";
    hasComplained = true;
  }
}
