// Which part of a map is in view. To follow the hunter, it picks a scale at which the map can be
// read, and then shifts no more than it must to show each box of a Focus in turn.
import { zoomIdentity, type ZoomTransform } from "d3-zoom";

import type { Drawing, Point } from "../engine/answers";
import { UNIT } from "./scale";

/** A rectangle, in the units of the SVG. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Size {
  width: number;
  height: number;
}

const MARGIN = 1.4 * UNIT;
const LARGEST = 1.35;

const LEAST_FOR_ALL = 0.7;
const LEAST_FOR_NEAR = 0.5;

export function boxAround(points: Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x * UNIT), points.map(([, y]) => y * UNIT)];
  const [x, y] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return { x, y, width: Math.max(...xs) + MARGIN - x, height: Math.max(...ys) + MARGIN - y };
}

export function boxOf({ centres, passages }: Drawing): Box {
  const middles = passages.map(({ curve: [a, b, c, d] }): Point => {
    const middle = (i: 0 | 1): number => (a[i] + 3 * (b[i] + c[i]) + d[i]) / 8;
    return [middle(0), middle(1)];
  });
  return boxAround([...centres, ...middles, ...passages.map(({ curve }) => curve[3])]);
}

function scaleToFit(box: Box, size: Size): number {
  return Math.min(size.width / box.width, size.height / box.height, LARGEST);
}

export function fitting(box: Box, size: Size): ZoomTransform {
  return zoomIdentity
    .translate(size.width / 2, size.height / 2)
    .scale(scaleToFit(box, size))
    .translate(-box.x - box.width / 2, -box.y - box.height / 2);
}

/** The least shift that brings a span into a window, or fills the window with it. */
function shiftInto(start: number, length: number, room: number): number {
  const ends = [-start, room - start - length];
  return Math.min(Math.max(0, Math.min(...ends)), Math.max(...ends));
}

export function including(view: ZoomTransform, box: Box, size: Size): ZoomTransform {
  return view.translate(
    shiftInto(view.applyX(box.x), box.width * view.k, size.width) / view.k,
    shiftInto(view.applyY(box.y), box.height * view.k, size.height) / view.k,
  );
}

/** The whole map, the hunter's chamber with its neighbours, and that chamber alone. */
export type Focus = [all: Box, near: Box, here: Box];

/** Returns the scale that fits the whole map, if that can be read, or else the least legible one.
 * It zooms out further to fit the hunter's neighbours, if they can still be made out. */
function scaleFor([all, near]: Focus, size: Size): number {
  const legible = Math.max(scaleToFit(all, size), LEAST_FOR_ALL);
  const forNear = scaleToFit(near, size);
  return forNear < LEAST_FOR_NEAR ? legible : Math.min(legible, forNear);
}

/** Returns a view that shows as much of each box as it can. The later boxes matter more. */
export function following(
  view: ZoomTransform,
  boxes: Focus,
  size: Size,
  keepsScale: boolean,
): ZoomTransform {
  const [x, y] = view.invert([size.width / 2, size.height / 2]);
  const zoomed = zoomIdentity
    .translate(size.width / 2, size.height / 2)
    .scale(keepsScale ? view.k : scaleFor(boxes, size))
    .translate(-x, -y);
  return boxes.reduce((next, box) => including(next, box, size), zoomed);
}
