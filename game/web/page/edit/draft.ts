// The text being edited, with all that Undo and Redo can bring back. Every tab shares them, and they
// outlast a reload.
import { computed, signal } from "@preact/signals";

import sample from "../../../../caves/teaching.dat";
import { Refusal } from "../engine/engine";
import { MOST_BYTES, refuseIfLarge, type TextFile } from "../ui/files";
import { keep, keyOf, recall } from "../ui/storage";
import { dismissNotice, tell } from "../ui/notice";
import { view } from "../ui/view";

export const FILE_NAMES = { dat: "caves.dat", edges: "cave.edges" };

export interface Draft {
  text: string;
  format: keyof typeof FILE_NAMES;
  rules: string;
  /** The heading of the printed key. */
  title?: string;
  /** The file, or the seed and options, that gave just this text under these rules. */
  origin?: string;
}

interface History {
  past: Draft[];
  now: Draft;
  future: Draft[];
}

const SAMPLE: Draft = { text: sample, format: "dat", rules: "" };
const MOST_LINES = 5000;
const MOST_UNDONE = 100;
const PAUSE_IN_TYPING_MS = 800;

function recalled(): History {
  const kept = recall("draft") as Partial<History> | null;
  return typeof kept?.now?.text === "string"
    ? { past: kept.past ?? [], now: kept.now, future: kept.future ?? [] }
    : { past: [], now: SAMPLE, future: [] };
}

const history = signal(recalled());
let lastTyped = -Infinity;

export const draft = computed(() => history.value.now);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);
export const isUsersOwn = computed(() => ![SAMPLE.text, ""].includes(draft.value.text));

/** Takes up what another tab has done to the draft, so that this one never writes an old one back. */
function followOtherTabs(): void {
  const [old, next] = [history.value, recalled()];
  if (JSON.stringify(old.now) === JSON.stringify(next.now)) return;
  [history.value, lastTyped] = [next, -Infinity];
  if (view.value !== "edit") return;
  if (next.future.length > old.future.length)
    tell("A change to the draft was undone in another tab.", { label: "Redo", take: redo });
  else tell("The draft was changed in another tab.", { label: "Undo", take: undo });
}

addEventListener("storage", ({ key, newValue }) => {
  if (key === keyOf("draft") && newValue) followOtherTabs();
});
// A page that the Back button revives has missed those events.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && recall("draft")) followOtherTabs();
});

export function fileOf({ format, text }: Draft): TextFile {
  return { name: FILE_NAMES[format], text };
}

/** Browsers keep a few megabytes, so a large draft has a short history. The oldest steps go first. */
function store(next: History): void {
  const { past, now, future } = next;
  let room = 3 * MOST_BYTES;
  const dropped = [...past, ...future].findLastIndex(({ text }) => (room -= text.length) < 0) + 1;
  dismissNotice(); // the notice's Undo would undo something else
  history.value = next;
  lastTyped = -Infinity;
  keep("draft", {
    past: past.slice(dropped),
    now,
    future: future.slice(Math.max(dropped - past.length, 0)),
  });
}

/** Returns the past of a change that is made now. What was undone joins it, so that it is not lost. */
function pastOfChange({ past, now, future }: History): Draft[] {
  return [...past, now, ...(future.length > 0 ? [...future, now] : [])].slice(-MOST_UNDONE);
}

/** Single keys that are typed without a pause are undone as one. */
export function change(changes: Partial<Draft>, isTyped = false): void {
  const { past, now } = history.value;
  const next = { ...now, ...changes };
  next.text = next.text.replace(/\r\n?/g, "\n");
  refuseIfLarge(new Blob([next.text]).size, "That text");
  if (next.text.split("\n").length > MOST_LINES)
    throw new Refusal(`That text has more than the ${MOST_LINES} lines that the editor takes.`);
  if (next.text !== now.text || next.rules !== now.rules) next.origin = changes.origin;
  const isOneKey = isTyped && Math.abs(next.text.length - now.text.length) <= 1;
  const goesOn = isOneKey && performance.now() - lastTyped < PAUSE_IN_TYPING_MS;
  store({ past: goesOn ? past : pastOfChange(history.value), now: next, future: [] });
  if (isTyped) lastTyped = performance.now();
}

export function undo(): void {
  const { past, now, future } = history.value;
  const last = past.at(-1);
  if (last) store({ past: past.slice(0, -1), now: last, future: [now, ...future] });
}

export function redo(): void {
  const {
    past,
    now,
    future: [next, ...future],
  } = history.value;
  if (next) store({ past: [...past, now], now: next, future });
}
