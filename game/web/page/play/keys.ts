// The page's keys for play, which follow those of wumpus --screen.
import { steerMap } from "../map/viewport";
import { isEndingFresh } from "./ending";
import { type Game, obey, tidy, toggleMark } from "./game";
import { showHelp, showWholeCave, showWholeLog } from "./help";
import * as asking from "./intent";
import type { Mark } from "./saved_games";
import { playAnotherCave, playNextLevel, playOrComplain } from "./starting";

const { intent, numbers, spotToMark, callOff } = asking;

export const MARK_KEYS: Record<string, Mark | undefined> = {
  s: "safe",
  w: "wumpus",
  b: "bats",
  p: "pit",
  x: undefined,
};

export function resign(now: Game): void {
  callOff();
  obey(now.rules.resign);
}

export function pencil(mark: Mark | undefined): void {
  if (spotToMark.value) toggleMark(spotToMark.value.key, mark);
  callOff();
}

type Keys = Partial<Record<string, () => void>>;

function keysForNumbers(now: Game, typed: string): Keys {
  const type = (text: string) => () => (numbers.value = typed + text);
  return {
    ...Object.fromEntries("0 1 2 3 4 5 6 7 8 9".split(" ").map((digit) => [digit, type(digit)])),
    " ": type(" "),
    ",": type(" "),
    "-": type(" "),
    Backspace: () => (numbers.value = typed.slice(0, -1)),
    Enter: () => asking.submitNumbers(now),
  };
}

function keysForPassages(now: Game): Keys {
  return Object.fromEntries(
    [0, 1, 2].map((passage) => [passage + 1, () => asking.choosePassage(now, passage, true)]),
  );
}

function keysForPlaces(now: Game): Keys {
  const letters = [...asking.lettersOf(now)];
  return Object.fromEntries(
    letters.map(([place, letter]) => [letter, asking.actionOn(now, place)?.[1]]),
  );
}

function keysOfTurn(now: Game): Keys {
  const intend = (next: asking.Intent) => () => asking.intend(now, next);
  return {
    ...(now.rules.hasNumbers ? { m: intend("move") } : keysForPassages(now)),
    [now.rules.shoot.charAt(0)]: intend("shoot"),
    t: intend("shoot"),
    f: intend("shoot"),
    g: intend("walk"),
    p: intend("mark"),
    q: intend("resign"),
    r: intend("resign"),
    h: () => obey("hint"),
    n: () => obey("notes"),
    d: () => asking.toggleDangers(now),
    v: tidy,
  };
}

function keysOfEnding(now: Game): Keys {
  if (isEndingFresh.value) return {};
  return {
    s: () => playOrComplain(now.setup),
    n: () => playAnotherCave(now),
    u: () => playNextLevel(now),
    c: () => showWholeCave(now),
  };
}

/** Returns the keys that answer the question being asked, or undefined if there is none. */
function keysOfQuestion(now: Game): Keys | undefined {
  if (spotToMark.value)
    return Object.fromEntries(
      Object.entries(MARK_KEYS).map(([key, mark]) => [key, () => pencil(mark)]),
    );
  if (numbers.value !== null) return keysForNumbers(now, numbers.value);
  return {
    move: undefined,
    shoot: keysForPassages(now),
    walk: keysForPlaces(now),
    mark: { ...keysForPlaces(now), ...keysForPassages(now) },
    resign: Object.fromEntries(["y", "q", "r"].map((key) => [key, () => resign(now)])),
  }[intent.value];
}

/** False if the key is left to the browser. A key that is held down counts once, unless it steers
 * the map or erases. */
export function obeyKey(now: Game, { key: pressed, repeat }: KeyboardEvent): boolean {
  if (repeat && pressed !== "Backspace") return steerMap(pressed) || pressed.length === 1;
  const key = pressed.length === 1 ? pressed.toLowerCase() : pressed;
  if (now.rules.hasNumbers && !now.state.outcome && /^\d$/.test(key) && !keysOfQuestion(now))
    numbers.value = "";
  const keys = now.state.outcome ? undefined : keysOfQuestion(now);
  const usual: Keys = {
    ...(now.state.outcome ? keysOfEnding(now) : keysOfTurn(now)),
    "?": () => showHelp(now),
    l: () => showWholeLog(now),
  };
  const action = (keys ?? usual)[key];
  if (action) action();
  else if (steerMap(key)) return true;
  else if (keys && (key.length === 1 || key === "Escape")) callOff();
  else return false;
  return true;
}
