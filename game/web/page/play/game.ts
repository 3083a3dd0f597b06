// The game in hand. A reload plays its commands again.
import { signal } from "@preact/signals";

import { about, optionWords, rulesNamed } from "../engine/about";
import type { Obeyed, Opening, Reply, Revealed, Rules, State } from "../engine/answers";
import { Engine } from "../engine/engine";
import { capitalised, counted } from "../engine/wording";
import { decoded, encoded } from "../ui/files";
import type { Setup } from "../ui/link";
import { mapAspect } from "../map/viewport";
import { attempt, dismissNotice, showingWork } from "../ui/notice";
import { noteStanding } from "./levels";
import { type Mark, type Marks, saveAsLatest, type SavedGame, saveForThisTab } from "./saved_games";

export interface Game {
  engine: Engine;
  /** How the game began. Its options include the seed, even one that the engine drew. */
  setup: Setup;
  /** The fragment of the link that opened it. */
  link?: string;
  rules: Rules;
  opening: Opening;
  replies: Reply[];
  state: State;
  marks: Marks;
  revealed?: Revealed;
}

const TIDY = "tidy";
const WALKING_PACE_MS = 160;

export const game = signal<Game | null>(null);

/** A game starts in an engine of its own, so that the one in hand outlives a failure. */
let starter = new Engine();
let turns = Promise.resolve();

export function isUnderWay(some: Game | null): some is Game {
  return !!some && some.state.turns > 0 && !some.state.outcome;
}

export function titleOfGame({ opening, setup, rules }: Game): string {
  if (opening.level) return `Level ${opening.level} of ${about.levels}`;
  return setup.file?.name ?? `${capitalised(rules.name)} game`;
}

export function savedFormOf(now: Game): SavedGame {
  const { setup, link, replies, marks, state } = now;
  const standing = `${state.outcome ?? "unfinished"} after ${counted(state.turns, "turn")}`;
  return {
    options: setup.options,
    file: setup.file && decoded(setup.file),
    link,
    commands: replies.map((reply) => reply.command),
    marks,
    title: state.turns > 0 ? `${titleOfGame(now)}, ${standing}` : null,
    isOver: state.outcome !== null,
  };
}

async function reveal({ engine }: Game): Promise<void> {
  const revealed = await engine.ask<Revealed>({ words: ["reveal", mapAspect()], continues: true });
  if (game.value?.engine === engine) game.value = { ...game.value, revealed };
}

/** Only what the player does makes a game the latest: a tab that merely opens may be a stale one. */
function update(next: Game, isPlayersDoing = true): void {
  const { opening, state } = (game.value = next);
  const saved = savedFormOf(next);
  if (isPlayersDoing) saveAsLatest(saved);
  else saveForThisTab(saved);
  if (state.outcome === "won" && opening.level)
    noteStanding(opening.rules, opening.level, state.hasPassed ? "passed" : "won");
  if (state.outcome) void attempt(() => showingWork("Drawing the whole cave…", reveal(next)));
}

interface Prepared {
  next: Game;
  /** The engine's remarks about the cave. */
  remarks: string[];
}

async function prepare(
  engine: Engine,
  { options, file }: Setup,
  past: Partial<SavedGame>,
): Promise<Prepared> {
  const words = ["wumpus", ...optionWords(options), ...(file ? ["--", file.name] : ["--new"])];
  const { output, remarks } = await engine.run({ words, file });
  const opening = JSON.parse(output) as Opening;
  const played = past.commands?.length
    ? await engine.ask<Obeyed>({ words: ["obey", ...past.commands], continues: true })
    : { replies: [], state: opening.state };
  const setup = { options: { ...options, seed: opening.seed }, file };
  const rules = rulesNamed(opening.rules);
  return {
    next: { engine, setup, rules, opening, ...played, link: past.link, marks: past.marks ?? {} },
    remarks: remarks.filter((remark) => remark !== `Seed ${opening.seed}.`),
  };
}

/** Starts a game, and returns the engine's remarks. */
export async function start(setup: Setup, past: Partial<SavedGame> = {}): Promise<string[]> {
  starter.interrupt();
  const { next, remarks } = await prepare(starter, setup, past);
  starter = new Engine();
  game.value?.engine.stop();
  update(next);
  return remarks;
}

export function cancelStart(): void {
  starter.interrupt();
}

/** Starts a game as the page opens, unless the user has started one by the time it is ready. */
export async function startUnlessBegun(setup: Setup, past: Partial<SavedGame> = {}): Promise<void> {
  const { next } = await prepare(new Engine(), setup, past);
  if (game.value) next.engine.stop();
  else update(next, false);
}

export function setupOf({ options, file }: SavedGame): Setup {
  return { options, file: file && encoded(file) };
}

/** Plays the line that `choose` gives. False if there was none, or the record does not take it. */
async function send(
  engine: Engine,
  choose: (state: State) => string | undefined,
): Promise<boolean> {
  const before = game.value;
  const line = before?.engine === engine && !before.state.outcome && choose(before.state);
  if (!line) return false;
  dismissNotice();
  const { replies, state } = await engine.ask<Obeyed>({ words: ["obey", line], continues: true });
  if (game.value) update({ ...game.value, state, replies: [...game.value.replies, ...replies] });
  return replies.every((reply) => reply.isRecorded);
}

/** Keys can come faster than answers, so each action waits for the state that it acts on. */
function inTurn(action: (engine: Engine) => Promise<void>): void {
  const engine = game.value?.engine;
  if (engine) turns = turns.then(() => attempt(() => action(engine)));
}

/** Obeys a clicked command, unless the game has moved on from the turn that was then on show. */
export function obeyClick({ state: seen }: Game, line: string | undefined): void {
  obey((state) => (state.turns === seen.turns ? line : undefined));
}

export function obey(
  line: string | ((state: State) => string | undefined),
  ifRefused?: () => void,
): void {
  inTurn(async (engine) => {
    if (!(await send(engine, typeof line === "string" ? () => line : line))) ifRefused?.();
  });
}

export function walkTo(place: number): void {
  const step = (state: State): string | undefined => state.moves[state.places[place]?.way ?? -1];
  inTurn(async (engine) => {
    while ((await send(engine, step)) && game.value?.state.here !== place)
      await new Promise((resolve) => setTimeout(resolve, WALKING_PACE_MS));
  });
}

export function tidy(): void {
  inTurn(async (engine) => {
    await showingWork(
      "Tidying the map…",
      send(engine, () => `${TIDY} ${mapAspect()}`),
    );
  });
}

export function isTidying(reply: Reply): boolean {
  return reply.command.startsWith(TIDY);
}

/** Adds or removes a mark. Safe and a hazard replace each other. Without `mark`, all are erased. */
export function toggleMark(spot: string, mark?: Mark): void {
  if (!game.value) return;
  const old = game.value.marks[spot] ?? [];
  const kept = old.filter((other) => mark && other !== mark && other !== "safe" && mark !== "safe");
  const marks = {
    ...game.value.marks,
    [spot]: mark && !old.includes(mark) ? [...kept, mark] : kept,
  };
  update({ ...game.value, marks });
}

export function recordOf({ opening, replies }: Game): string {
  const commands = replies.filter((reply) => reply.isRecorded).map((reply) => reply.command);
  return [`# ${opening.command}`, ...commands, ""].join("\n");
}

/** The arrow game has no map without chalk or the lantern. */
export function hasMap({ state }: Game): boolean {
  return state.places[0]?.name !== "";
}
