// Pictures on a grid of 24, each as what is outlined and what is filled.
import type { JSX } from "preact";

const ring = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const ICONS = {
  hunter: [
    "M9 5.5a3 3.5 0 0 1 6 0M8.5 8 7 14l1.5 5h7l1.5-5-1.5-6",
    "M8.5 5.5h7l1.5 3H7zM6.5 19h11v3h-11zM12 10c3.5 4 2.5 7 0 7s-3.5-3 0-7",
  ],
  wumpus: [
    "",
    "M6 6.5C3 6 2 3.5 2.5 1 4 3 6 3.5 8.5 4.5Q12 3 15.5 4.5C18 3.5 20 3 21.5 1c.5 2.5-.5 5-3.5 5.5L21 9l-1 .5 2.5 3.5-1.5.3 1.5 3.7-2-.3-1.5 3 1.5 3.3h-6l.5-2H9l.5 2h-6L5 19.7l-1.5-3-2 .3L3 13.3 1.5 13 4 9.5 3 9z" +
      "M6 8.5c0 4 4 4 5 2.3zM18 8.5c0 4-4 4-5 2.3zM6.5 14c1 6 10 6 11 0h-1.7l-1 2.5-1-2.5h-3.6l-1 2.5-1-2.5z",
  ],
  bats: [
    "",
    "M10 5.5 11.3 8h1.4L14 5.5l.5 4.5Q17 9 18 5q5 2.5 6 10-2.5-2.5-4.5 1-3-2.5-4.5 1.5-2-.5-3 3-1-3.5-3-3Q7.5 13.5 4.5 16 2.5 12.5 0 15 1 7.5 6 5q1 4 3.5 5z",
  ],
  pit: [
    "M12 2v8M9 7.5l3 3 3-3",
    "M1 16a11 5.5 0 1 0 22 0 11 5.5 0 0 0-7-5l-4 3.5L8 11a11 5.5 0 0 0-7 5",
  ],
  smell: ["M6 20c-4-6 4-9 0-15M12 21c-4-7 4-11 0-18M18 20c-4-6 4-9 0-15", ""],
  sound: ["M10 8a6 6 0 0 1 0 8M14 5.5a10 10 0 0 1 0 13M18 3a14 14 0 0 1 0 18", ring(5, 12, 2.2)],
  draft: ["M3 9h10a3 3 0 1 0-3-3M2 13h17a3 3 0 1 0-3-3M5 17h8a2.5 2.5 0 1 1-2.5 2.5", ""],
  entry: ["M6 22V3", "M6 3h14l-4 4.5 4 4.5H6z"],
  grenade: ["M14.5 9 17 6.5q2-3.5 4.5-1", ring(10, 14.5, 7.5)],
  arrow: ["M4 20 18 6M3 17h4v4M6 14h4v4", "M22 2l-2.5 9L13 4.5z"],
  safe: ["M4 13l5 5L20 6", ""],
  close: ["M6 6l12 12M18 6 6 18", ""],
  hint: ["M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4", ""],
  pencil: ["M4 20l1-5L16 4l4 4L9 19zM14 6l4 4", ""],
  dangers: ["M2 12q10-14 20 0-10 14-20 0", ring(12, 12, 3.2)],
  walk: ["M6 19h9a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h11M17 2l3 3-3 3", ring(4.5, 19, 2.5)],
  tidy: ["M12 5 5 18h14z", ring(12, 5, 3) + ring(5, 18, 3) + ring(19, 18, 3)],
  more: ["", ring(5, 12, 2) + ring(12, 12, 2) + ring(19, 12, 2)],
  plus: ["M12 5v14M5 12h14", ""],
  minus: ["M5 12h14", ""],
  fit: ["M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", ""],
  theme: [ring(12, 12, 8.5), "M12 3.5a8.5 8.5 0 0 1 0 17z"],
  help: [ring(12, 12, 9.5) + "M9 9.5a3 3 0 1 1 4.5 2.6Q12 13 12 14", ring(12, 17.3, 1.3)],
  error: ["", "M8 2h8l6 6v8l-6 6H8l-6-6V8zM10.7 6v8h2.6V6zM10.7 15.7v2.6h2.6v-2.6z"],
  warning: ["M12 3 2 20.5h20zM12 10v4.5", ring(12, 17.5, 1.2)],
  link: ["M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2", ""],
  undo: ["M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4", ""],
  redo: ["M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4", ""],
  open: ["M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z", ""],
  download: ["M12 3v12M7 10l5 5 5-5M4 20h16", ""],
  print: ["M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z", ""],
  play: ["", "M7 4l13 8-13 8z"],
  dice: ["M4 4h16v16H4z", ring(8.5, 8.5, 1.5) + ring(12, 12, 1.5) + ring(15.5, 15.5, 1.5)],
  repair: ["M3 18l8-8a5.5 5.5 0 0 1 7-7l-3 3 3 3 3-3a5.5 5.5 0 0 1-7 7l-8 8z", ""],
  notes: ["M5 3h14v18H5zM9 8h6M9 12h6M9 16h3", ""],
} satisfies Record<string, [outlined: string, filled: string]>;

export type IconName = keyof typeof ICONS;

/** An icon for use inside another SVG, centred on (x, y) and `size` wide. */
export function Sign(props: { name: IconName; x?: number; y?: number; size: number }): JSX.Element {
  const { name, x = 0, y = 0, size } = props;
  const [outlined, filled] = ICONS[name];
  return (
    <g
      class={`sign ${name}`}
      transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`}
    >
      {outlined && <path class="outlined" d={outlined} />}
      {filled && <path class="filled" d={filled} />}
    </g>
  );
}

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="-12 -12 24 24" aria-hidden="true">
      <Sign name={name} size={24} />
    </svg>
  );
}
