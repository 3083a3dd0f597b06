// What the player is in the middle of asking for, and so what a click or a key means.
import { computed, effect, signal } from "@preact/signals";

import type { DrawnPassage, State } from "../engine/answers";
import { keyOf } from "../map/passages";
import { tell } from "../ui/notice";
import { type Game, game, hasMap, obey, obeyClick, walkTo } from "./game";

export type Intent = "move" | "shoot" | "walk" | "mark" | "resign";

export const intent = signal<Intent>("move");

/** In a game that goes by numbers, those typed or clicked so far; null if none is asked for. */
export const numbers = signal<string | null>(null);

/** The spot that waits for a pencil mark. */
export const spotToMark = signal<{ key: string; name: string } | null>(null);

export const showsDangers = signal(false);

export function callOff(): void {
  [intent.value, numbers.value, spotToMark.value] = ["move", null, null];
}

const engine = computed(() => game.value?.engine);
effect(() => {
  if (engine.value) callOff();
});

function canDeduce({ state }: Game, wanted: string): boolean {
  if (state.noDeduction) tell(`No ${wanted}: ${state.noDeduction}.`);
  return !state.noDeduction;
}

export function toggleDangers(now: Game): void {
  showsDangers.value = !showsDangers.value && canDeduce(now, "dangers to show");
}

/** Sets the player's intent. Asking for the same one again calls it off. */
export function intend(now: Game, next: Intent): void {
  const isRepeat = intent.value === next && next !== "move";
  callOff();
  if (isRepeat || (next === "walk" && !canDeduce(now, "safe way"))) return;
  if (next === "mark" && !hasMap(now)) {
    tell("There is no map to mark. Start a new game with chalk or the lantern.");
    return;
  }
  intent.value = next;
  if (now.rules.hasNumbers && next !== "resign") numbers.value = "";
}

export function exitsHere({ drawing, here }: State): DrawnPassage[] {
  return drawing.passages.filter((exit) => exit.from === here);
}

/** What the player calls a place. */
export function titleOf({ rules, state }: Game, place: number): string {
  const name = state.places[place]?.name ?? "";
  if (!name) return `a dark ${rules.chamber}`;
  return rules.hasNames && !rules.hasNumbers ? name : `${rules.chamber} ${name}`;
}

function askForMark(key: string, name: string): void {
  [intent.value, numbers.value, spotToMark.value] = ["mark", null, { key, name }];
}

export function markPlace(now: Game, place: number): void {
  askForMark(String(place), titleOf(now, place));
}

function markBeyond(now: Game, exit: DrawnPassage): void {
  if (exit.to !== null) markPlace(now, exit.to);
  else if (hasMap(now))
    askForMark(keyOf(exit), `the end of ${now.rules.passage} ${exit.passage + 1}`);
}

function addToFlight({ rules, state }: Game, place: number): void {
  const rooms = numbers.value?.match(/\d+/g) ?? [];
  numbers.value = [...rooms, state.places[place]?.name].slice(0, rules.range).join(" ");
}

/** A key may be typed ahead, and then means that passage of wherever the hunter has come to. */
export function choosePassage(now: Game, passage: number, isKey = false): void {
  const exit = exitsHere(now.state)[passage];
  const shoots = intent.value === "shoot";
  if (!exit) return;
  if (intent.value === "mark") {
    markBeyond(now, exit);
  } else if (shoots && now.rules.hasNumbers && exit.to !== null) {
    addToFlight(now, exit.to);
  } else {
    callOff();
    const lineIn = (state: State): string | undefined =>
      (shoots ? state.shots : state.moves)[passage];
    if (isKey) obey(lineIn);
    else obeyClick(now, lineIn(now.state));
  }
}

/** What choosing a place would do now, and a word for it. */
export function actionOn(now: Game, place: number): [verb: string, act: () => void] | undefined {
  const { rules, state } = now;
  const passage = exitsHere(state).findIndex((exit) => exit.to === place);
  const hasWay = typeof state.places[place]?.way === "number";
  const viaPassage = (): void => choosePassage(now, passage);
  if (state.outcome || intent.value === "resign") return undefined;
  if (intent.value === "shoot" && rules.hasNumbers)
    return ["Shoot through", () => addToFlight(now, place)];
  if (intent.value === "shoot") return passage < 0 ? undefined : ["Aim at", viaPassage];
  if (intent.value === "move" && passage >= 0) return ["Walk to", viaPassage];
  if (intent.value !== "mark" && hasWay)
    return [
      "Walk to",
      () => {
        callOff();
        walkTo(place);
      },
    ];
  if (intent.value === "walk" || place === state.here) return undefined;
  return ["Mark", () => markPlace(now, place)];
}

/** What choosing a passage on the map would do now. It answers the question being asked, or does
 * nothing. */
export function actionVia(now: Game, exit: DrawnPassage): (() => void) | undefined {
  if (intent.value === "resign") return undefined;
  if (intent.value === "walk") return exit.to === null ? undefined : actionOn(now, exit.to)?.[1];
  if (exit.from === now.state.here) return () => choosePassage(now, exit.passage);
  return intent.value === "shoot" ? undefined : () => markBeyond(now, exit);
}

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** Returns a letter for each place that can be walked to or marked, nearest first. While there are
 * enough letters, each place keeps its own, which is its chalk mark too. After that the letters go
 * to the nearest. */
export function lettersOf(now: Game): Map<number, string> {
  const { places, drawing, here } = now.state;
  if (spotToMark.value || (intent.value !== "walk" && intent.value !== "mark")) return new Map();
  const gap = (place: number): number => {
    const [[x, y], [hereX, hereY]] = [
      drawing.centres[place] ?? [0, 0],
      drawing.centres[here ?? 0] ?? [0, 0],
    ];
    return Math.hypot(x - hereX, y - hereY);
  };
  const offered = [...places.keys()]
    .filter((place) => actionOn(now, place))
    .sort((a, b) => gap(a) - gap(b));
  return new Map(
    offered.map((place, i) => [place, LETTERS.charAt(places.length > LETTERS.length ? i : place)]),
  );
}

export function submitNumbers(now: Game): void {
  const [asked, typed] = [intent.value, numbers.value?.trim() ?? ""];
  if (asked === "walk" || asked === "mark") {
    const place = now.state.places.findIndex(({ name }) => name === typed);
    const action = place < 0 ? undefined : actionOn(now, place);
    if (action) action[1]();
    else tell(`“${typed}” is not one of the ${now.rules.chamber}s on offer.`);
    return;
  }
  callOff();
  const verb = asked === "shoot" ? now.rules.shoot : now.rules.move;
  obey(`${verb.charAt(0)} ${typed}`, () => {
    if (asked === "shoot" && !game.value?.state.outcome)
      [intent.value, numbers.value] = [asked, typed];
  });
}

export interface Hint {
  text: string;
  command: string;
  /** The rules' word for what the command does. */
  verb: string;
}

/** Returns the hint, if one is still the last thing said. */
export function hintOf({ replies, rules }: Game): Hint | undefined {
  const [, command, text] =
    /^Hint \((.+?)\): (.*)/.exec(replies.at(-1)?.lines[0]?.text ?? "") ?? [];
  if (!command || !text) return undefined;
  const verb = [rules.move, rules.shoot].find((word) => word.startsWith(command.charAt(0)));
  return { text, command, verb: verb ?? rules.resign };
}

/** A passage is pointed out only while choosing it would do what the hint says. */
export function isHinted(now: Game, passage: number): boolean {
  const commands = intent.value === "shoot" ? now.state.shots : now.state.moves;
  return !now.state.outcome && hintOf(now)?.command === commands[passage];
}
