// The text being edited, and its past. Both outlast a reload, so whatever replaces a draft can be
// undone.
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
    ? { past: kept.past ?? [], now: kept.now, future: [] }
    : { past: [], now: SAMPLE, future: [] };
}

const history = signal(recalled());
let lastTyped = -Infinity;

export const draft = computed(() => history.value.now);
export const canUndo = computed(() => history.value.past.length > 0);
export const canRedo = computed(() => history.value.future.length > 0);
export const isUsersOwn = computed(() => ![SAMPLE.text, ""].includes(draft.value.text));

// Another tab has changed the draft, and this one must not later write the old one back.
addEventListener("storage", ({ key, newValue }) => {
  if (key !== keyOf("draft") || !newValue) return;
  history.value = recalled();
  if (view.value === "edit")
    tell("The draft was changed in another tab.", { label: "Undo", take: undo });
});

export function fileOf({ format, text }: Draft): TextFile {
  return { name: FILE_NAMES[format], text };
}

/** Browsers keep a few megabytes, so a large draft has a short past. */
function store(next: History): void {
  let room = 3 * MOST_BYTES;
  const oldest = next.past.findLastIndex(({ text }) => (room -= text.length) < 0) + 1;
  dismissNotice(); // the notice's Undo would undo something else
  history.value = next;
  lastTyped = -Infinity;
  keep("draft", { past: next.past.slice(oldest), now: next.now });
}

/** Typing that goes on without a pause is undone as one. */
export function change(changes: Partial<Draft>, isTyped = false): void {
  const { past, now } = history.value;
  const next = { ...now, ...changes };
  next.text = next.text.replace(/\r\n?/g, "\n");
  refuseIfLarge(new Blob([next.text]).size, "That text");
  if (next.text.split("\n").length > MOST_LINES)
    throw new Refusal(`That text has more than the ${MOST_LINES} lines that the editor takes.`);
  const goesOn = isTyped && performance.now() - lastTyped < PAUSE_IN_TYPING_MS;
  store({ past: goesOn ? past : [...past, now].slice(-MOST_UNDONE), now: next, future: [] });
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
