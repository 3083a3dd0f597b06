import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { Drawing, DrawnPassage } from "../engine/answers";
import { type IconName, Sign } from "../ui/icons";
import { type Badge, Badges, doorsOf } from "./badges";
import { Name } from "./name";
import { scaled, UNIT } from "./scale";

const CORNERS = 11;

/** Rough walls, which depend on nothing but `variant`. */
function wallsOf(variant: number): string {
  const corners = Array.from({ length: CORNERS }, (_, i) => {
    const angle = (2 * Math.PI * i) / CORNERS + variant;
    const radius = 1.01 + 0.06 * Math.sin(i * i * 2.4 + variant * 5.1);
    return scaled([radius * Math.cos(angle), radius * Math.sin(angle)]);
  });
  return `M${corners.join("L")}Z`;
}

interface SpotProps {
  /** All that the picture says, for a screen reader and as a tooltip. */
  description: string;
  look?: string;
  /** Pictures of what the spot holds. */
  signs?: IconName[];
  badges?: Badge[];
  onChoose?: () => void;
}

interface ChamberProps extends SpotProps {
  drawing: Drawing;
  index: number;
  name: string;
  isInTabOrder?: boolean;
  onMark?: () => void;
}

function Signs({ signs, y, size }: { signs: IconName[]; y: number; size: number }): JSX.Element {
  return (
    <>
      {signs.map((sign, i) => (
        <Sign key={sign} name={sign} x={(i - (signs.length - 1) / 2) * size} y={y} size={size} />
      ))}
    </>
  );
}

export function Chamber(props: ChamberProps): JSX.Element {
  const { drawing, index, name, look = "", signs = [], badges = [], onChoose, onMark } = props;
  const doors = doorsOf(drawing, index);
  // A turn changes few chambers, and drawing them all again would take most of its time.
  const picture = useMemo(
    () => (
      <>
        <path class="walls" d={wallsOf(index)} />
        <Signs
          signs={signs}
          y={name ? -20 : 0}
          size={(name ? 28 : 48) - (name ? 3 : 8) * signs.length}
        />
        {name && <Name text={name} isBelowSigns={signs.length > 0} />}
        <Badges badges={badges} doors={doors} radius={1.08 * UNIT} />
      </>
    ),
    [JSON.stringify([index, name, signs, badges, doors])],
  );
  return (
    <g
      class={`chamber ${look}`}
      transform={`translate(${scaled(drawing.centres[index] ?? [0, 0])})`}
      role={onChoose ? "button" : "img"}
      tabindex={onChoose && (props.isInTabOrder ? 0 : -1)}
      onClick={onChoose}
      onKeyDown={(event) => {
        if (!props.isInTabOrder || (event.key !== "Enter" && event.key !== " ")) return;
        event.preventDefault();
        onChoose?.();
      }}
      onContextMenu={(event) => {
        if (onMark) event.preventDefault();
        onMark?.();
      }}
    >
      <title>{props.description}</title>
      {picture}
    </g>
  );
}

/** The far end of a passage that leads to no chamber on the map. */
export function LooseEnd(props: SpotProps & { exit: DrawnPassage }): JSX.Element {
  const { exit, look = "", signs = [], badges = [], onChoose } = props;
  const [[x, y], [doorX, doorY]] = [exit.curve[3], exit.farDoor];
  return (
    <g
      class={`loose-end ${look}`}
      transform={`translate(${scaled([x, y])})`}
      role={onChoose ? "button" : "img"}
      tabindex={onChoose && -1}
      onClick={onChoose}
    >
      <title>{props.description}</title>
      <circle r={24} />
      {signs.length > 0 ? (
        <Signs signs={signs} y={0} size={36 - 8 * signs.length} />
      ) : (
        <text y={8}>?</text>
      )}
      <Badges badges={badges} doors={[Math.atan2(doorY - y, doorX - x)]} radius={30} />
    </g>
  );
}
