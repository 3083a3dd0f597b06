// The map of what the hunter knows.
import type { JSX } from "preact";

import type { DrawnPassage, Exit, Place } from "../engine/answers";
import { capitalised } from "../engine/wording";
import { warningBadges } from "../map/badges";
import { Chamber, LooseEnd } from "../map/chamber";
import { WARNINGS } from "../map/hazards";
import { Doors, keyOf, Passages } from "../map/passages";
import { UNIT } from "../map/scale";
import { classes } from "../ui/button";
import { type Game, hasMap } from "./game";
import * as asking from "./intent";
import { judgementOf } from "./judgement";

const { intent, numbers, spotToMark, titleOf } = asking;

function factsOf(now: Game, place: Place, index: number): string[] {
  const exits = now.state.drawing.passages.filter((exit) => exit.from === index);
  const ends = exits.map(({ to }) => (to === null ? "somewhere unknown" : titleOf(now, to)));
  return [
    index === now.state.here ? "you are here" : place.visited ? "visited" : "not visited",
    ...place.warnings.map(
      (hazard) =>
        (hazard === "wumpus" && place.isStale ? "old " : "") + WARNINGS[hazard].word.toLowerCase(),
    ),
    ...(exits.length > 0 ? [`leads to ${ends.join(", ")}`] : []),
  ];
}

function KnownPlace(props: {
  now: Game;
  index: number;
  place: Place;
  letter?: string;
}): JSX.Element {
  const { now, index, place, letter } = props;
  const { drawing, here } = now.state;
  const { certain, badges, words } = judgementOf(
    now,
    index,
    drawing.passages.find(({ to }) => to === index),
  );
  const [verb, act] = asking.actionOn(now, index) ?? [];
  const title = verb ? `${verb} ${titleOf(now, index)}` : capitalised(titleOf(now, index));
  const isAiming = intent.value === "shoot";
  const step = 1 + (isAiming ? (numbers.value?.split(" ").indexOf(place.name) ?? -1) : -1);
  const tag = now.rules.hasNumbers ? step > 0 && String(step) : letter;
  return (
    <Chamber
      drawing={drawing}
      index={index}
      name={place.name}
      description={`${title}: ${[...factsOf(now, place, index), ...words].join("; ")}`}
      look={classes({
        here: index === here,
        unvisited: !place.visited,
        target: isAiming && (now.rules.hasNumbers ? step : act),
        chosen: spotToMark.value?.key === String(index),
      })}
      signs={index === here ? ["hunter"] : certain}
      badges={[
        ...warningBadges(place.warnings, place.isStale),
        ...(tag ? [{ text: tag, look: isAiming ? "letter" : "letter key" }] : []),
        ...(index === here ? [] : badges),
      ]}
      onChoose={act}
      onMark={index === here ? undefined : () => asking.markPlace(now, index)}
    />
  );
}

/** With chalk, or in the dark, nothing can be seen of where a tunnel leads. */
function Unexplored({ now, exit }: { now: Game; exit: DrawnPassage }): JSX.Element {
  const { certain, badges, words } = judgementOf(now, null, exit);
  const isWayBack = !hasMap(now) && exit.passage === now.state.wayBack;
  const title = `${capitalised(now.rules.passage)} ${exit.passage + 1} of ${titleOf(now, exit.from)}`;
  return (
    <LooseEnd
      exit={exit}
      description={`${title}: ${[isWayBack ? "the way back" : "unknown", ...words].join("; ")}`}
      look={classes({ chosen: spotToMark.value?.key === keyOf(exit) })}
      signs={isWayBack ? ["undo"] : certain}
      badges={badges}
      onChoose={asking.actionVia(now, exit)}
    />
  );
}

export function KnownMap({ now }: { now: Game }): JSX.Element {
  const { drawing, places, here } = now.state;
  const letters = asking.lettersOf(now);
  const isAiming = intent.value === "shoot" && !now.rules.hasNumbers;
  const lookOf = ({ from, passage }: Exit): string =>
    from !== here
      ? ""
      : classes({
          open: true,
          aimed: isAiming,
          hinted: asking.isHinted(now, passage),
        });
  const actionOf = ({ from, passage }: Exit): (() => void) | undefined => {
    const exit = from === here ? asking.exitsHere(now.state)[passage] : undefined;
    return exit && asking.actionVia(now, exit);
  };
  const [x, y] = drawing.centres[here ?? 0] ?? [0, 0];
  return (
    <>
      <circle class="glow" r={5 * UNIT} cx={x * UNIT} cy={y * UNIT} />
      <Passages
        drawing={drawing}
        lookOf={lookOf}
        actionOf={actionOf}
        isComplete={(place) => !!places[place]?.visited}
      />
      {drawing.passages.map(
        (exit) => exit.to === null && <Unexplored key={keyOf(exit)} now={now} exit={exit} />,
      )}
      {places.map((place, index) => (
        <KnownPlace key={index} now={now} index={index} place={place} letter={letters.get(index)} />
      ))}
      {!now.rules.hasNumbers && <Doors drawing={drawing} lookOf={lookOf} actionOf={actionOf} />}
    </>
  );
}
