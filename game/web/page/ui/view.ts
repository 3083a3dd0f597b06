// Which half of the page is on show. Each tab of the browser has its own.
import { signal } from "@preact/signals";

import { keep, recall } from "./storage";

export type View = "play" | "edit";

export const view = signal<View>(recall("view", "sessionStorage") === "edit" ? "edit" : "play");

export function show(next: View): void {
  view.value = next;
  keep("view", next, "sessionStorage");
}
