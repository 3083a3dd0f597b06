import type { Point } from "../engine/answers";

/** A chamber's radius, in the units of the SVG. */
export const UNIT = 40;

export function scaled([x, y]: Point): string {
  return `${(x * UNIT).toFixed(1)} ${(y * UNIT).toFixed(1)}`;
}
