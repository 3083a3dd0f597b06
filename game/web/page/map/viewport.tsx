// A window on a map, with panning and zooming.
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomTransform, type ZoomTransform } from "d3-zoom";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "../ui/button";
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

class Lens {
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

  /** The map is drawn once, where it will end, and that picture glides from where it was. Drawing it
   * at each step would hold up the next turn on a slow machine. */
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

/** Only one map is on show at a time. */
let lens: Lens | undefined;

export function steerMap(key: string): boolean {
  return lens?.obey(key) ?? false;
}

/** Of the map's frame, as the engine takes it. */
export function mapAspect(): string {
  const { width, height } = lens?.size ?? { width: innerWidth, height: innerHeight };
  return (height / Math.max(width, 1)).toFixed(1);
}

interface Props {
  label: string;
  boxes: Boxes;
  /** When this changes it is another map, and the user's zoom is forgotten. */
  subject: unknown;
  /** Buttons, beside those for zooming. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Viewport({ label, boxes, subject, tools, children }: Props): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const own = useRef<Lens | null>(null);
  useLayoutEffect(() => {
    if (!svg.current) return undefined;
    const made = (lens = own.current = new Lens(svg.current));
    const observer = new ResizeObserver(() => {
      made.show();
    });
    observer.observe(svg.current);
    return () => {
      observer.disconnect();
      if (lens === made) lens = undefined;
    };
  }, []);
  useLayoutEffect(() => own.current?.forgetScale(), [subject]);
  useLayoutEffect(() => own.current?.show(boxes), [subject, JSON.stringify(boxes)]);
  return (
    <div class="viewport">
      <svg
        ref={svg}
        class="map"
        role="group"
        aria-label={label}
        tabindex={0}
        onKeyDown={(event) => {
          if (!event.ctrlKey && !event.metaKey && !event.altKey && steerMap(event.key))
            event.preventDefault();
        }}
      >
        <g
          onFocusIn={({ target }) => {
            if (target instanceof Element && target.matches(":focus-visible"))
              own.current?.reveal(target);
          }}
        >
          {children}
        </g>
      </svg>
      <div class="map-tools">
        {tools}
        <Button icon="plus" label="Zoom in" look="bare" onClick={() => steerMap("+")} />
        <Button icon="minus" label="Zoom out" look="bare" onClick={() => steerMap("-")} />
        <Button
          icon="fit"
          label="Show the whole map"
          look="bare"
          onClick={() => steerMap("Home")}
        />
      </div>
    </div>
  );
}
