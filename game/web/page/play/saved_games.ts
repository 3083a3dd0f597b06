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
  /** What to call the game on the way back to it, or null if it has not begun. */
  title?: string | null;
  isOver?: boolean;
}

const MOST_LEFT = 8;

/** Whether `later` is the same game as `earlier`, and has come at least as far in the same way. */
function continues(later: SavedGame, earlier: SavedGame): boolean {
  const gist = ({ options, file, commands }: SavedGame): string =>
    JSON.stringify([options, file, commands.slice(0, earlier.commands.length)]);
  return gist(later) === gist(earlier);
}

function hasMarksOf(later: SavedGame, earlier: SavedGame): boolean {
  return Object.entries(earlier.marks).every(([spot, marks]) =>
    marks?.every((mark) => later.marks[spot]?.includes(mark)),
  );
}

/** Returns the stored games, the latest first, that would be lost if only `now` were kept. This tab
 * may erase its own marks and move on from its own ending, but not another tab's. */
export function gamesBeside(now: SavedGame): SavedGame[] {
  const own = JSON.stringify(recall("game", "sessionStorage"));
  const isReplaced = (some: SavedGame): boolean =>
    JSON.stringify(some) === own
      ? some.isOver === true || continues(now, some)
      : continues(now, some) && hasMarksOf(now, some);
  const stored = [recall("game"), recall("left")].flat() as (Partial<SavedGame> | null)[];
  return stored
    .filter((some): some is SavedGame => !!some?.commands?.length && some.title !== null)
    .filter((some) => !isReplaced(some));
}

export function saveForThisTab(now: SavedGame): void {
  keep("game", now, "sessionStorage");
}

/** Also makes `now` the game that a new tab opens on. */
export function saveAsLatest(now: SavedGame): void {
  keep("left", gamesBeside(now).slice(0, MOST_LEFT));
  keep("game", now);
  saveForThisTab(now);
}

/** Returns this tab's saved game, or else the last that any tab played. */
export function savedGame(): SavedGame | null {
  return (recall("game", "sessionStorage") ?? recall("game")) as SavedGame | null;
}
