// What the player has pencilled on a spot, and with Dangers on what deduction says of it.
import type { Exit, Hazard } from "../engine/answers";
import { listed } from "../map/hazards";
import { keyOf } from "../map/passages";
import type { IconName } from "../ui/icons";
import type { Game } from "./game";
import { showsDangers } from "./intent";

export interface Judgement {
  /** The hazards that are known to be there. */
  certain: Hazard[];
  badges: { icon: IconName; look: string }[];
  words: string[];
}

/** `place` is null for the unknown end of `wayIn`. Every way into a place tells the same of it. */
export function judgementOf({ state, marks }: Game, place: number | null, wayIn?: Exit): Judgement {
  const beyond = wayIn && state.places[wayIn.from]?.beyond[wayIn.passage];
  const dangers = showsDangers.value && !state.noDeduction ? beyond : undefined;
  const hasBats = beyond?.hasBats === true || state.places[place ?? -1]?.hasBats;
  const certain = [
    ...new Set<Hazard>([...(hasBats ? ["bats" as const] : []), ...(dangers?.certain ?? [])]),
  ];
  const doubtful = dangers?.doubtful ?? [];
  const pencilled = marks[place === null && wayIn ? keyOf(wayIn) : String(place)] ?? [];
  const isSafe =
    dangers && certain.length + doubtful.length === 0 && !state.places[place ?? -1]?.visited;
  return {
    certain,
    badges: [
      ...pencilled.map((mark) => ({ icon: mark, look: "pencil" })),
      ...doubtful.map((hazard) => ({ icon: hazard, look: `doubtful ${hazard}` })),
      ...(isSafe ? [{ icon: "safe" as const, look: "safe" }] : []),
    ],
    words: [
      certain.length > 0 && `has ${listed(certain)}`,
      doubtful.length > 0 && `may have ${listed(doubtful, "or")}`,
      isSafe && "safe",
      pencilled.length > 0 && `you marked ${pencilled.join(", ")}`,
    ].filter((words) => typeof words === "string"),
  };
}
