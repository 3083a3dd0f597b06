import type { JSX } from "preact";

import { rulesNamed } from "../engine/about";
import { CONTENT_WORDS, HAZARDS, WARNINGS } from "../map/hazards";
import { isHardToRead } from "../map/name";
import { Printout } from "../map/printout";
import { Icon } from "../ui/icons";
import { draft } from "./draft";
import { DraftMap } from "./draft_map";
import { Key, summaryOf } from "./reports";
import { checked, drawn, grading, isDrawn } from "./study";

function Legend(): JSX.Element {
  return (
    <ul class="legend">
      <li>
        <Icon name="hunter" /> the entry
      </li>
      {HAZARDS.map((hazard) => (
        <li key={hazard}>
          <Icon name={hazard} /> {CONTENT_WORDS[hazard]}, <Icon name={WARNINGS[hazard].icon} /> next
          door
        </li>
      ))}
      <li>Wide passages: the route. Dashed: its shots.</li>
    </ul>
  );
}

/** Whatever is printed is of the text as it stands, and never a map that has stayed on the screen. */
export function PrintedKey(): JSX.Element {
  const { rules, title = "", origin = "" } = draft.value;
  const { report, refusal } = checked.value?.of === draft.value ? checked.value : {};
  const shown = report && isDrawn.value ? drawn.value : null;
  const answer = shown ? grading.value : undefined;
  const longNames = shown?.report.chambers.filter(({ name }) => name && isHardToRead(name)) ?? [];
  return (
    <Printout
      title={title.trim() || "Hunt the Wumpus"}
      details={[
        answer ? "Answer key" : report?.valid ? "The key is not ready yet" : "This text has no key",
        `${rulesNamed(rules).name} rules`,
        report ? (report.valid?.counts ?? summaryOf(report)) : (refusal ?? ""),
        origin,
      ]}
      drawing={shown?.drawing}
      map={shown && <DraftMap {...shown} grading={answer} showsNumbers />}
    >
      {shown && <Legend />}
      {longNames.map(({ number, name }) => (
        <p key={number}>
          {number} is {name}.
        </p>
      ))}
      {answer && <Key {...answer} />}
    </Printout>
  );
}
