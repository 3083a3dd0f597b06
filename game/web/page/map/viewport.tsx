// A window on a map, with panning and zooming.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "../ui/button";
import { type Boxes, Panner } from "./panning";

/** Only one map is on show at a time. */
let panner: Panner | undefined;

export function steerMap(key: string): boolean {
  return panner?.obey(key) ?? false;
}

/** Returns the height of the map's frame over its width, as text for the engine. */
export function mapAspect(): string {
  const { width, height } = panner?.size ?? { width: innerWidth, height: innerHeight };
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
  const own = useRef<Panner | null>(null);
  useLayoutEffect(() => {
    if (!svg.current) return undefined;
    const made = (panner = own.current = new Panner(svg.current));
    const observer = new ResizeObserver(() => {
      made.show();
    });
    observer.observe(svg.current);
    return () => {
      observer.disconnect();
      if (panner === made) panner = undefined;
    };
  }, []);
  useLayoutEffect(() => own.current?.forgetScale(), [subject]);
  useLayoutEffect(() => own.current?.show(boxes), [subject, JSON.stringify(boxes)]);
  return (
    <div
      class="viewport"
      // On a part of the SVG, this listener would make Chromium give that part the focus.
      onFocusIn={({ target }) => {
        if (target instanceof Element && target.matches(".map :focus-visible"))
          own.current?.reveal(target);
      }}
    >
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
        <g>{children}</g>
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
