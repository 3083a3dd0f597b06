// What goes on paper. It is made only while printing, so that no map is otherwise drawn twice.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

import type { Drawing } from "../engine/answers";
import { boxOf } from "./camera";

const isPrinting = signal(false);

addEventListener("beforeprint", () => (isPrinting.value = true));
addEventListener("afterprint", () => (isPrinting.value = false));

interface Props {
  title: string;
  /** The line under the title. Empty parts are left out. */
  details: string[];
  drawing?: Drawing;
  map: JSX.Element | null;
  /** What goes below the map. */
  children: ComponentChildren;
}

export function Printout({ title, details, drawing, map, children }: Props): JSX.Element | null {
  if (!isPrinting.value) return null;
  const box = drawing && boxOf(drawing);
  return (
    <article class="printout">
      <h2>{title}</h2>
      <p>{details.filter(Boolean).join(" · ")}</p>
      {box && (
        <svg class="map" viewBox={`${box.x} ${box.y} ${box.width} ${box.height}`}>
          {map}
        </svg>
      )}
      {children}
    </article>
  );
}
