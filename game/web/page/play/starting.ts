// The ways in which a game comes to start.
import { type Options, rulesNamed } from "../engine/about";
import { Refusal } from "../engine/engine";
import { type Setup, setupIn } from "../ui/link";
import { attempt, type Offer, showingWork, tell } from "../ui/notice";
import { EDITOR_OFFER, fileForEditor, show } from "../ui/view";
import {
  cancelStart,
  type Game,
  game,
  isUnderWay,
  savedFormOf,
  setupOf,
  start,
  startUnlessBegun,
} from "./game";
import { firstUnpassed } from "./levels";
import { gamesBeside, type SavedGame, savedGame } from "./saved_games";

export function working<T>(job: Promise<T>): Promise<T> {
  return showingWork("Digging the cave…", job, cancelStart);
}

/** Returns the stored games other than the one in hand. */
export function leftGames(): SavedGame[] {
  return game.value ? gamesBeside(savedFormOf(game.value)) : [];
}

export function goBackTo(left: SavedGame): void {
  void attempt(() => working(play(setupOf(left), left)));
}

/** Something to tell the player as a game starts, and what they can do about it. */
type Remark = [text: string, offer: Offer];

function remarkOnLeaving(left: Game): Remark {
  const take = (): void => goBackTo(savedFormOf(left));
  return ["You left a game unfinished.", { label: "Go back to it", take }];
}

export async function play(
  setup: Setup,
  past: Partial<SavedGame> = {},
  own: Remark[] = [],
): Promise<void> {
  const left = game.value;
  const remarks = await start(setup, past);
  const faulty = game.value?.opening.isFaulty && setup.file;
  const more = isUnderWay(left) ? [...own, remarkOnLeaving(left)] : own;
  show("play");
  fileForEditor.value = faulty ? { file: faulty, rules: setup.options.rules ?? "" } : null;
  tell(
    [...remarks, ...more.map(([text]) => text)].join(" "),
    ...(faulty ? [EDITOR_OFFER] : []),
    ...more.map(([, offer]) => offer),
  );
}

export function playOrComplain(setup: Setup): void {
  void attempt(() => working(play(setup)));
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

/** Plays any link in the address, or resumes its furthest game. The fragment is taken off, or a
 * reload would follow it again. */
export async function followLink(): Promise<void> {
  const link = location.hash.slice(1);
  if (!link) return;
  history.replaceState(null, "", location.href.replace(/#.*/s, ""));
  const inHand = game.value && savedFormOf(game.value);
  const [furthest] = [inHand, ...leftGames()]
    .filter((some): some is SavedGame => some?.link === link && !some.isOver)
    .sort((a, b) => b.commands.length - a.commands.length);
  if (furthest === inHand) show("play");
  else
    await working(play(furthest ? setupOf(furthest) : await setupIn(link), furthest ?? { link }));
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
