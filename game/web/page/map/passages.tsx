import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { Drawing, DrawnPassage, Exit } from "../engine/answers";
import { scaled } from "./scale";

export function keyOf({ from, passage }: Exit): string {
  return `${from}.${passage}`;
}

/** A two-way passage is drawn from only one of its ends. */
function isDrawn({ from, to, back }: DrawnPassage): boolean {
  return back === null || to === null || from <= to;
}

function farEnd({ to, back }: DrawnPassage): Exit | undefined {
  return to === null || back === null ? undefined : { from: to, passage: back };
}

function Arrowhead({ farDoor, curve }: DrawnPassage): JSX.Element {
  const degrees = (Math.atan2(curve[3][1] - farDoor[1], curve[3][0] - farDoor[0]) * 180) / Math.PI;
  return (
    <path
      class="arrowhead"
      d="M8 0-10 10V-10Z"
      transform={`translate(${scaled(farDoor)}) rotate(${degrees})`}
    />
  );
}

interface PartProps {
  passage: DrawnPassage;
  look: string;
  action?: () => void;
}

// Passage and Door are drawn again only when they change, as chambers are.
function Passage({
  passage,
  look,
  action,
  isOneWay,
}: PartProps & { isOneWay: boolean }): JSX.Element {
  return useMemo(() => {
    const [start, ...rest] = passage.curve.map(scaled);
    const path = `M${start ?? ""}C${rest.join(" ")}`;
    return (
      <g class={`passage ${look}`} onClick={action}>
        {action && <path class="reach" d={path} />}
        <path class="rock" d={path} />
        <path class="floor" d={path} />
        {isOneWay && <Arrowhead {...passage} />}
      </g>
    );
  }, [...passage.curve.flat(), look, action, isOneWay]);
}

function Door({ passage, look, action }: PartProps): JSX.Element {
  return useMemo(
    () => (
      <g class={`door ${look}`} transform={`translate(${scaled(passage.door)})`} onClick={action}>
        <circle r={8.5} />
        <text y={4}>{passage.passage + 1}</text>
      </g>
    ),
    [...passage.door, look, action],
  );
}

interface Props {
  drawing: Drawing;
  /** An exit's class, for both its passage and its number. A passage with one is drawn on top. */
  lookOf: (exit: Exit) => string;
  /** Whether a chamber's own passages are known, so that the lack of a way back means something. */
  isComplete: (chamber: number) => boolean;
  /** What a click on the passage from this exit does, if anything. */
  actionOf?: (exit: Exit) => (() => void) | undefined;
}

export function Passages({ drawing, lookOf, isComplete, actionOf }: Props): JSX.Element {
  const drawn = drawing.passages.filter(isDrawn).map((passage) => {
    const far = farEnd(passage);
    const look = `${lookOf(passage)} ${far ? lookOf(far) : ""}`.trim();
    return { passage, look, action: actionOf?.(passage) ?? (far && actionOf?.(far)) };
  });
  drawn.sort((a, b) => Number(a.look !== "") - Number(b.look !== ""));
  return (
    <g aria-hidden="true">
      {drawn.map(({ passage, look, action }) => (
        <Passage
          key={keyOf(passage)}
          passage={passage}
          look={look}
          action={action}
          isOneWay={passage.to !== null && passage.back === null && isComplete(passage.to)}
        />
      ))}
    </g>
  );
}

/** The passages' numbers, which go over the chambers. */
export function Doors({ drawing, lookOf, actionOf }: Omit<Props, "isComplete">): JSX.Element {
  return (
    <g aria-hidden="true">
      {drawing.passages.map((exit) => (
        <Door key={keyOf(exit)} passage={exit} look={lookOf(exit)} action={actionOf?.(exit)} />
      ))}
    </g>
  );
}
