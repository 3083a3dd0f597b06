// How each thing in a cave is shown and spoken of.
import type { Content, Hazard } from "../engine/answers";
import type { IconName } from "../ui/icons";

export const HAZARDS: Hazard[] = ["wumpus", "bats", "pit"];

export const CONTENT_WORDS: Record<Content, string> = {
  hunter: "the hunter",
  wumpus: "a wumpus",
  bats: "bats",
  pit: "a pit",
};

export const WARNINGS: Record<Hazard, { icon: IconName; word: string; meaning: string }> = {
  wumpus: { icon: "smell", word: "Smell", meaning: "a wumpus is next door" },
  bats: { icon: "sound", word: "Rustle", meaning: "bats are next door" },
  pit: { icon: "draft", word: "Draft", meaning: "a pit is next door" },
};

const LISTS = {
  and: new Intl.ListFormat("en-GB"),
  or: new Intl.ListFormat("en-GB", { type: "disjunction" }),
};

export function listed(contents: Content[], joint: keyof typeof LISTS = "and"): string {
  return LISTS[joint].format(contents.map((one) => CONTENT_WORDS[one]));
}
