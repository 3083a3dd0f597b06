// The whole cave, once the game is over.
import type { JSX } from "preact";

import type { Revealed, RevealedChamber } from "../engine/answers";
import { capitalised } from "../engine/wording";
import type { Badge } from "../map/badges";
import { Chamber } from "../map/chamber";
import { listed } from "../map/hazards";
import { Doors, Passages } from "../map/passages";
import { classes } from "../ui/button";
import type { Game } from "./game";

function historyOf({ contents, atFirst, hadKill }: RevealedChamber): [Badge, string][] {
  const isLair = atFirst.includes("wumpus") && !contents.includes("wumpus") && !hadKill;
  const history: [boolean, Badge, string][] = [
    [atFirst.includes("hunter"), { icon: "entry", look: "plain" }, "the entry"],
    [isLair, { icon: "wumpus", look: "doubtful wumpus" }, "a wumpus began here"],
    [hadKill, { icon: "close", look: "wumpus" }, "a wumpus died here"],
  ];
  return history.filter(([holds]) => holds).map(([, badge, words]) => [badge, words]);
}

export function RevealedMap({ now, revealed }: { now: Game; revealed: Revealed }): JSX.Element {
  const { drawing, chambers } = revealed;
  const lookOf = (): string => "";
  return (
    <g class="revealed">
      <Passages drawing={drawing} lookOf={lookOf} isComplete={() => true} />
      {chambers.map((chamber, index) => {
        const { number, contents, hadKill } = chamber;
        const place = now.state.places[chamber.place ?? -1];
        const name = chamber.name ?? (now.rules.hasNumbers ? String(number) : (place?.name ?? ""));
        const history = historyOf(chamber);
        const facts = [listed(contents) || "empty", ...history.map(([, words]) => words)];
        const title = chamber.name ?? `${capitalised(now.rules.chamber)} ${name || number}`;
        return (
          <Chamber
            key={index}
            drawing={drawing}
            index={index}
            name={name}
            description={`${title}: ${facts.join("; ")}`}
            look={`${contents.join(" ")} ${classes({ slain: hadKill, unvisited: !place?.visited && contents.length === 0 && !hadKill })}`}
            signs={hadKill && !contents.includes("wumpus") ? [...contents, "wumpus"] : contents}
            badges={history.map(([badge]) => badge)}
          />
        );
      })}
      {!now.rules.hasNumbers && <Doors drawing={drawing} lookOf={lookOf} />}
    </g>
  );
}
