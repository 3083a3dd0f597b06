// Small signs on a chamber's wall, set where they hide no passage's number. Each badge in turn
// takes the cheapest of SLOTS angles round the wall. An angle costs more the further it is from the
// top, or for a warning the bottom, and the more it crowds a door or an earlier badge.
import type { JSX } from "preact";

import type { Drawing, Hazard, Point } from "../engine/answers";
import { type IconName, Sign } from "../ui/icons";
import { WARNINGS } from "./hazards";

/** A badge shows a picture or a short text. A warning goes low on the wall, and all else high. */
export type Badge = { look: string; isLow?: boolean } & ({ icon: IconName } | { text: string });

const SLOTS = 24;
const ROOM = 23; // from a badge's centre to the next, or to a passage's number

export function warningBadges(warnings: Hazard[], isStale = false): Badge[] {
  return warnings.map((hazard) => ({
    icon: WARNINGS[hazard].icon,
    look: hazard === "wumpus" && isStale ? "stale" : hazard,
    isLow: true,
  }));
}

/** The directions in which passages leave a chamber, clockwise from the right. */
export function doorsOf({ centres, passages }: Drawing, chamber: number): number[] {
  const [x, y] = centres[chamber] ?? [0, 0];
  return [
    ...passages.filter(({ from }) => from === chamber).map(({ door }) => door),
    ...passages.filter(({ to }) => to === chamber).map(({ farDoor }) => farDoor),
  ].map((door) => Math.atan2(door[1] - y, door[0] - x));
}

function apart(a: number, b: number): number {
  return Math.acos(Math.cos(a - b));
}

function placesFor(badges: Badge[], doors: number[], radius: number): Point[] {
  const taken = [...doors];
  return badges.map(({ isLow }) => {
    const cost = (angle: number): number =>
      apart(angle, ((isLow ? 1 : -1) * Math.PI) / 2) +
      taken.reduce((sum, other) => sum + Math.max(ROOM - radius * apart(angle, other), 0), 0);
    const angles = Array.from({ length: SLOTS }, (_, i) => (2 * Math.PI * i) / SLOTS);
    const angle = angles.reduce((best, next) => (cost(next) < cost(best) ? next : best));
    taken.push(angle);
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

function Face(badge: Badge): JSX.Element {
  const width = "text" in badge ? 11 + 7.5 * badge.text.length : 20;
  const isRound = "icon" in badge && badge.look !== "pencil";
  return (
    <>
      {isRound ? (
        <circle r={11} />
      ) : (
        <rect x={-width / 2} y={-10} width={width} height={20} rx={2} />
      )}
      {"icon" in badge ? <Sign name={badge.icon} size={15} /> : <text y={4.5}>{badge.text}</text>}
    </>
  );
}

export function Badges(props: { badges: Badge[]; doors: number[]; radius: number }): JSX.Element {
  const places = placesFor(props.badges, props.doors, props.radius);
  return (
    <>
      {props.badges.map((badge, i) => (
        <g
          key={i}
          class={`badge ${badge.look}`}
          transform={`translate(${places[i]?.join(" ") ?? ""})`}
        >
          <Face {...badge} />
        </g>
      ))}
    </>
  );
}
