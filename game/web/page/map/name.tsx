// A name, broken and shrunk to fit a chamber. Lines are filled greedily with words, and a word that
// is too wide is broken between letters. If that takes over two lines, wider ones are used. Lines
// past the limit become an ellipsis, and the type shrinks until the widest line fits.
import type { JSX } from "preact";

const SIZE = 14;
const WIDTH = 70;
const WIDEST = 88; // the widest line, at the usual size, that can still be shrunk to fit

const ruler = document.createElement("canvas").getContext("2d");
if (ruler) ruler.font = `600 ${SIZE}px system-ui, sans-serif`;

function widthOf(text: string): number {
  return ruler?.measureText(text).width ?? 0;
}

function joined(pieces: string[], joint: string, width: number): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const longer = lines.length > 0 ? lines.slice(-1).concat(piece).join(joint) : "";
    if (longer && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

function linesOf(name: string): string[] {
  const words = name
    .split(" ")
    .flatMap((word) =>
      widthOf(word) > WIDEST ? joined(word.match(/\P{M}\p{M}*/gu) ?? [], "", WIDEST) : word,
    );
  const lines = joined(words, " ", WIDTH);
  return lines.length > 2 ? joined(words, " ", WIDEST) : lines;
}

export function Name(props: { text: string; y: number; mostLines: number }): JSX.Element {
  const { text, y, mostLines } = props;
  const all = linesOf(text);
  const lines = all
    .slice(0, mostLines)
    .map((line, i) => (i === mostLines - 1 && all.length > mostLines ? `${line}…` : line));
  const isMark = /^[A-Z\d]{1,3}$/.test(text);
  const size = isMark ? 1.7 * SIZE : SIZE * Math.min(1, WIDTH / Math.max(...lines.map(widthOf)));
  return (
    <text class="name" font-size={size}>
      {lines.map((line, i) => (
        <tspan key={i} x={0} y={y + size * (0.35 + 1.08 * (i - (lines.length - 1) / 2))}>
          {line}
        </tspan>
      ))}
    </text>
  );
}
