import type { JSX } from "preact";

import { CONTENT_WORDS, HAZARDS, WARNINGS } from "../map/hazards";
import { Printout } from "../map/printout";
import { Icon } from "../ui/icons";
import { DraftMap } from "./draft_map";
import { Key } from "./reports";
import { drawn, grading, isDrawn } from "./study";

export function PrintedKey(): JSX.Element | null {
  if (!drawn.value) return null;
  const answer = isDrawn.value ? grading.value : undefined;
  const map = <DraftMap {...drawn.value} grading={answer} showsNumbers />;
  return (
    <Printout title="answer key" drawing={drawn.value.drawing} map={map}>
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
      <p>{drawn.value.report.valid?.counts ?? "This cave is not valid"}.</p>
      {answer && <Key {...answer} />}
    </Printout>
  );
}
