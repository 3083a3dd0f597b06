// A whole name, in the largest type that fits a chamber. Lines end only between words.
import type { JSX } from "preact";

const SIZE = 14;
const LEADING = 1.08;
const WIDTH = 70;

/** The height that a name has, alone in its chamber and below the signs of what that holds. */
const HEIGHTS = { alone: 40, belowSigns: 33 };

/** A line may end after a space or a hyphen, and anywhere in a script that has no spaces. */
const BREAKS = /(?<=[ \-/\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])(?![ \p{M}\p{P}])/u;

const ruler = document.createElement("canvas").getContext("2d");
if (ruler) ruler.font = `600 ${SIZE}px system-ui, sans-serif`;

function widthOf(text: string): number {
  return ruler?.measureText(text.trimEnd()).width ?? 0;
}

function wrapped(name: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of name.split(BREAKS)) {
    const last = lines.at(-1);
    if (last && widthOf(last + word) <= width) lines[lines.length - 1] = last + word;
    else lines.push(word);
  }
  return lines;
}

/** Tries ever smaller type, until the lines that it makes are few enough. */
function fitted(name: string, height: number): { lines: string[]; size: number } {
  for (let size = SIZE; ; size *= 0.94) {
    const lines = wrapped(name, (WIDTH * SIZE) / size);
    if (lines.length * size * LEADING <= height)
      return { lines, size: Math.min(size, (WIDTH * SIZE) / Math.max(...lines.map(widthOf))) };
  }
}

export function isHardToRead(name: string): boolean {
  return fitted(name, HEIGHTS.belowSigns).size < 0.6 * SIZE;
}

export function Name({ text, isBelowSigns }: { text: string; isBelowSigns: boolean }): JSX.Element {
  const isMark = /^[A-Z\d]{1,3}$/.test(text);
  const { lines, size } = isMark
    ? { lines: [text], size: 1.7 * SIZE }
    : fitted(text, isBelowSigns ? HEIGHTS.belowSigns : HEIGHTS.alone);
  const y = isBelowSigns ? 9 : -1;
  return (
    <text class="name" font-size={size}>
      {lines.map((line, i) => (
        <tspan key={i} x={0} y={y + size * (0.35 + LEADING * (i - (lines.length - 1) / 2))}>
          {line.trimEnd()}
        </tspan>
      ))}
    </text>
  );
}
