// Which half of the page is on show. Each tab of the browser has its own.
import { signal } from "@preact/signals";

import type { CaveFile } from "../engine/engine";
import type { Offer } from "./notice";
import { keep, recall } from "./storage";

export type View = "play" | "edit";

export const view = signal<View>(recall("view", "sessionStorage") === "edit" ? "edit" : "play");

export function show(next: View): void {
  view.value = next;
  keep("view", next, "sessionStorage");
}

/** A file that the page has said the editor will explain. The editor opens it when next on show. */
export const fileForEditor = signal<{ file: CaveFile; rules?: string } | null>(null);

export const EDITOR_OFFER: Offer = { label: "Open it in the editor", take: () => show("edit") };
