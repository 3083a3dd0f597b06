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
  drawing: Drawing;
  map: JSX.Element;
  /** What goes below the map. */
  children: ComponentChildren;
}

export function Printout({ title, drawing, map, children }: Props): JSX.Element | null {
  if (!isPrinting.value) return null;
  const { x, y, width, height } = boxOf(drawing);
  return (
    <article class="printout">
      <h2>Hunt the Wumpus: {title}</h2>
      <svg class="map" viewBox={`${x} ${y} ${width} ${height}`}>
        {map}
      </svg>
      {children}
    </article>
  );
}
