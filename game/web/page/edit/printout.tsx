// What goes on paper. It is made only while printing, so that typing does not draw every map twice.
import { signal } from "@preact/signals";
import type { JSX } from "preact";

import { boxOf } from "../map/camera";
import { CONTENT_WORDS, HAZARDS, WARNINGS } from "../map/hazards";
import { Icon } from "../ui/icons";
import { DraftMap } from "./draft_map";
import { Key } from "./reports";
import { drawn, grading } from "./study";

const isPrinting = signal(false);

addEventListener("beforeprint", () => (isPrinting.value = true));
addEventListener("afterprint", () => (isPrinting.value = false));

export function Printout(): JSX.Element | null {
  if (!isPrinting.value || !drawn.value) return null;
  const { x, y, width, height } = boxOf(drawn.value.drawing);
  return (
    <article class="printout">
      <h2>Hunt the Wumpus: answer key</h2>
      <p>{drawn.value.report.valid?.counts ?? "This cave is not valid."}</p>
      <svg class="map" viewBox={`${x} ${y} ${width} ${height}`}>
        <DraftMap {...drawn.value} grading={grading.value} showsNumbers />
      </svg>
      <ul class="legend">
        <li>
          <Icon name="hunter" /> the entry
        </li>
        {HAZARDS.map((hazard) => (
          <li key={hazard}>
            <Icon name={hazard} /> {CONTENT_WORDS[hazard]}, <Icon name={WARNINGS[hazard].icon} />{" "}
            next door
          </li>
        ))}
        <li>Wide passages: the route. Dashed: its shots.</li>
      </ul>
      {grading.value && <Key {...grading.value} />}
    </article>
  );
}
