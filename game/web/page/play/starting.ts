// The ways in which a game comes to start.
import { type Options, rulesNamed, SWITCHES } from "../engine/about";
import { Refusal } from "../engine/engine";
import { readFile } from "../ui/files";
import { type Setup, setupIn } from "../ui/link";
import { keep, recall } from "../ui/storage";
import { attempt, showingWork, tell } from "../ui/notice";
import { show } from "../ui/view";
import {
  cancelStart,
  type Game,
  game,
  isUnderWay,
  type SavedGame,
  savedGame,
  setupOf,
  start,
  startUnlessBegun,
} from "./game";
import { firstUnpassed } from "./levels";

function working<T>(job: Promise<T>): Promise<T> {
  return showingWork("Digging the cave…", job, cancelStart);
}

export function hasLeftGame(): boolean {
  return recall("left") !== null;
}

export function goBackToLeftGame(): void {
  const left = recall("left") as SavedGame;
  void attempt(async () => {
    const isSwap = isUnderWay(game.value);
    await working(start(setupOf(left), left));
    if (!isSwap) keep("left", null);
    show("play");
  });
}

export async function play(setup: Setup, link?: string): Promise<void> {
  const leaves = isUnderWay(game.value);
  const remarks = await start(setup, { link });
  show("play");
  if (leaves)
    tell([...remarks, "You left a game unfinished."].join(" "), {
      label: "Go back to it",
      take: goBackToLeftGame,
    });
  else tell(remarks.join(" "));
}

export function playOrComplain(setup: Setup): void {
  void attempt(() => working(play(setup)));
}

function rulesInHand(): Options {
  const options = Object.entries(game.value?.setup.options ?? {});
  return Object.fromEntries(
    options.filter(([name]) => name === "rules" || SWITCHES.includes(name)),
  );
}

export async function playFile(file: File): Promise<void> {
  await working(play({ options: rulesInHand(), file: await readFile(file) }));
}

/** Plays a new seed with the same options, and with the same map if that is a bare one. */
export function playAnotherCave({ setup, opening }: Game, more: Options = {}): void {
  const options = { ...setup.options, ...more };
  delete options.seed;
  playOrComplain({ options, file: opening.isBareMap ? setup.file : undefined });
}

export function playNextLevel(last: Game): void {
  if (last.state.offersNextLevel) playAnotherCave(last, { level: String(last.opening.level + 1) });
}

/** Plays any link in the address. Its fragment is taken off, or a reload would restart the game. */
export async function followLink(): Promise<void> {
  const link = location.hash.slice(1);
  if (!link) return;
  history.replaceState(null, "", location.href.replace(/#.*/s, ""));
  if (link === game.value?.link && !game.value.state.outcome) show("play");
  else await working(play(await setupIn(link), link));
}

export async function resumeGame(): Promise<void> {
  const saved = savedGame();
  if (saved)
    await showingWork("Finding your place…", startUnlessBegun(setupOf(saved), saved)).catch(() => {
      throw new Refusal("The game that was saved here cannot be read, so this is a new one.");
    });
}

export async function ensureGame(): Promise<void> {
  if (!game.value)
    await startUnlessBegun({ options: { level: String(firstUnpassed(rulesNamed("").name)) } });
}
