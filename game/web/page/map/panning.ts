// Panning and zooming an SVG, by the user or to follow its contents.
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomTransform, type ZoomTransform } from "d3-zoom";

import { type Box, fitting, type Focus, following, including, type Size } from "./camera";

const TOOLS_WIDTH = 40; // what the buttons cover
const STEP = 80;
const PANS: Record<string, [number, number]> = {
  ArrowLeft: [STEP, 0],
  ArrowRight: [-STEP, 0],
  ArrowUp: [0, STEP],
  ArrowDown: [0, -STEP],
};
const ZOOMS: Record<string, number> = { "+": 1.3, "=": 1.3, "-": 1 / 1.3 };

/** Nothing yet, a map to be seen whole, or one in which a hunter is followed. */
export type Boxes = [] | [Box] | Focus;

export class Panner {
  private boxes: Boxes = [];
  private hasOwnScale = false;
  private hasShown = false;
  private readonly behaviour = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.05, 4])
    .clickDistance(6);

  constructor(private readonly svg: SVGSVGElement) {
    this.behaviour.on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      svg.firstElementChild?.setAttribute("transform", transform.toString());
      this.hasOwnScale ||= sourceEvent instanceof WheelEvent || isPinch(sourceEvent);
    });
    select(svg).call(this.behaviour).on("dblclick.zoom", null);
  }

  get size(): Size {
    return { width: this.svg.clientWidth - TOOLS_WIDTH, height: this.svg.clientHeight };
  }

  show(boxes = this.boxes): void {
    const [whole] = (this.boxes = boxes);
    if (!whole || this.size.width <= 0) return;
    const fitted = fitting(whole, this.size);
    const view = this.hasShown ? zoomTransform(this.svg) : fitted;
    if (boxes.length === 3) this.move(following(view, boxes, this.size, this.hasOwnScale));
    else if (!this.hasOwnScale) this.move(fitted, false);
    this.hasShown = true;
  }

  reveal(part: Element): void {
    const view = zoomTransform(this.svg);
    const [{ x, y, width, height }, frame] = [
      part.getBoundingClientRect(),
      this.svg.getBoundingClientRect(),
    ];
    const box = {
      x: view.invertX(x - frame.x),
      y: view.invertY(y - frame.y),
      width: width / view.k,
      height: height / view.k,
    };
    this.move(including(view, box, this.size));
  }

  /** False if the key is not for the map. */
  obey(key: string): boolean {
    const [pan, factor, view] = [PANS[key], ZOOMS[key], zoomTransform(this.svg)];
    if (pan) this.behaviour.translateBy(select(this.svg), pan[0] / view.k, pan[1] / view.k);
    else if (factor) this.behaviour.scaleBy(select(this.svg), factor);
    else if (key === "Home" && this.boxes[0]) this.move(fitting(this.boxes[0], this.size));
    else return false;
    if (!pan) this.hasOwnScale = factor !== undefined;
    return true;
  }

  forgetScale(): void {
    this.hasOwnScale = false;
  }

  /** The map is drawn once, where it will end, and that picture glides from where it was. Drawing
   * it at each step would hold up the next turn on a slow machine. */
  private move(view: ZoomTransform, glides = true): void {
    const { svg } = this;
    const from = new DOMMatrix(getComputedStyle(svg).transform)
      .multiply(matrixOf(zoomTransform(svg)))
      .multiply(matrixOf(view).inverse());
    this.behaviour.transform(select(svg), view);
    for (const glide of svg.getAnimations()) glide.cancel();
    const isFar = Math.hypot(from.e, from.f, 1000 * (from.a - 1)) > 0.5;
    if (glides && isFar && this.hasShown && !matchMedia("(prefers-reduced-motion: reduce)").matches)
      svg.animate(
        { transform: [from.toString(), "none"] },
        { duration: 300, easing: "ease-in-out" },
      );
  }
}

function matrixOf({ k, x, y }: ZoomTransform): DOMMatrix {
  return new DOMMatrix([k, 0, 0, k, x, y]);
}

function isPinch(event: unknown): boolean {
  return ((event as Partial<TouchEvent> | null)?.touches?.length ?? 0) > 1;
}
