// The games that outlast a reload. All that is stored of one is how it began and what was typed.
import type { Hazard } from "../engine/answers";
import type { TextFile } from "../ui/files";
import type { Setup } from "../ui/link";
import { keep, recall } from "../ui/storage";

export type Mark = Hazard | "safe";

/** Pencil marks, by the index of a place, or by the key of an exit whose far end is unknown. */
export type Marks = Partial<Record<string, Mark[]>>;

export interface SavedGame {
  options: Setup["options"];
  file?: TextFile;
  link?: string;
  commands: string[];
  marks: Marks;
  /** What to call the game on the way back to it, or null if it is over or has had no turn. */
  title?: string | null;
}

const MOST_LEFT = 8;

/** Whether `later` is the same game as `earlier`, and has come at least as far in the same way. */
function continues(later: SavedGame, earlier: SavedGame): boolean {
  const gist = ({ options, file, commands }: SavedGame): string =>
    JSON.stringify([options, file, commands.slice(0, earlier.commands.length)]);
  return gist(later) === gist(earlier);
}

/** Returns the unfinished games of every tab, the latest first, but for those that `now` continues. */
export function gamesBeside(now: SavedGame): SavedGame[] {
  const stored = [recall("game"), recall("left")].flat() as (Partial<SavedGame> | null)[];
  return stored
    .filter((some): some is SavedGame => !!some?.commands?.length && some.title !== null)
    .filter((some) => !continues(now, some));
}

export function saveForThisTab(now: SavedGame): void {
  keep("game", now, "sessionStorage");
}

/** Makes `now` the game that a new tab opens on. The game that it displaces may be another tab's,
 * and is kept if it is unfinished. */
export function saveAsLatest(now: SavedGame): void {
  keep("left", gamesBeside(now).slice(0, MOST_LEFT));
  keep("game", now);
}

/** Returns this tab's saved game, or else the last that any tab played. */
export function savedGame(): SavedGame | null {
  return (recall("game", "sessionStorage") ?? recall("game")) as SavedGame | null;
}
