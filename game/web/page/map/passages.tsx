import type { JSX } from "preact";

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

interface Props {
  drawing: Drawing;
  /** The class of an exit, which its passage and its number both take. Any is drawn on top. */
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
      {drawn.map(({ passage, look, action }) => {
        const [start, ...rest] = passage.curve.map(scaled);
        const path = `M${start ?? ""}C${rest.join(" ")}`;
        return (
          <g key={keyOf(passage)} class={`passage ${look}`} onClick={action}>
            {action && <path class="reach" d={path} />}
            <path class="rock" d={path} />
            <path class="floor" d={path} />
            {passage.to !== null && passage.back === null && isComplete(passage.to) && (
              <Arrowhead {...passage} />
            )}
          </g>
        );
      })}
    </g>
  );
}

/** The passages' numbers, which go over the chambers. */
export function Doors({ drawing, lookOf, actionOf }: Omit<Props, "isComplete">): JSX.Element {
  return (
    <g aria-hidden="true">
      {drawing.passages.map((exit) => (
        <g
          key={keyOf(exit)}
          class={`door ${lookOf(exit)}`}
          transform={`translate(${scaled(exit.door)})`}
          onClick={actionOf?.(exit)}
        >
          <circle r={8.5} />
          <text y={4}>{exit.passage + 1}</text>
        </g>
      ))}
    </g>
  );
}
