// A plain text area, over a copy of its lines that carries their numbers and findings.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Finding } from "../engine/answers";
import { Icon } from "../ui/icons";
import { attempt } from "../ui/notice";
import { change, draft } from "./draft";
import { checked } from "./study";

const ID = "draft-text";

/** Returns a column's index in `line`. Columns count characters, and strings UTF-16 units. */
function offsetOf(line: string, column: number): number {
  return Array.from(line)
    .slice(0, Math.max(column - 1, 0))
    .join("").length;
}

export function goToFinding({ line, column }: Finding): void {
  const box = document.getElementById(ID) as HTMLTextAreaElement;
  const lines = box.value.split("\n").slice(0, Math.max(line, 1));
  const last = lines.pop() ?? "";
  const offset = lines.reduce((sum, text) => sum + text.length + 1, offsetOf(last, column));
  box.focus({ preventScroll: true });
  box.setSelectionRange(offset, offset);
  document
    .querySelector(`.faulty-line[data-line="${line}"]`)
    ?.scrollIntoView({ block: "center", inline: "start" });
}

function FaultyLine({ finding, text }: { finding: Finding; text: string }): JSX.Element {
  const offset = offsetOf(text, finding.column);
  const word = /^[^\s,;]*/.exec(text.slice(offset))?.[0] ?? "";
  return (
    <div
      class={`faulty-line ${finding.severity}`}
      data-line={finding.line}
      style={{ "--number": finding.line }}
    >
      <Icon name={finding.severity} />
      <span class="copy">
        {text.slice(0, offset)}
        <u>{word || " "}</u>
        {text.slice(offset + word.length)}
      </span>
      <span class="message">{finding.message}</span>
    </div>
  );
}

/** Where the change from `old` ends in `text`, which is where an undo leaves the caret. */
function endOfChange(old: string, text: string): number {
  let same = 0;
  while (same < Math.min(old.length, text.length) && old.at(-1 - same) === text.at(-1 - same))
    same++;
  return text.length - same;
}

export function TextBox(): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const { text } = draft.value;
  const lines = text.split("\n");
  const gravestLast = (checked.value?.report?.findings ?? [])
    .toReversed()
    .sort((a, b) => b.severity.localeCompare(a.severity));
  const byLine = new Map(gravestLast.map((finding) => [finding.line, finding]));
  const showDraft = (): void => {
    const now = draft.value.text;
    if (!box.current || box.current.value === now) return;
    const caret = endOfChange(box.current.value, now);
    box.current.value = now;
    if (document.activeElement === box.current) box.current.setSelectionRange(caret, caret);
  };
  useLayoutEffect(showDraft, [text]);
  return (
    <div class="text-box">
      <div class="sheet">
        <pre class="gutter" aria-hidden="true">
          {lines.map((_, i) => i + 1).join("\n")}
        </pre>
        <pre class="copy" aria-hidden="true">
          {text}{" "}
        </pre>
        <div aria-hidden="true">
          {[...byLine].map(
            ([line, finding]) =>
              line > 0 &&
              line <= lines.length && (
                <FaultyLine key={line} finding={finding} text={lines[line - 1] ?? ""} />
              ),
          )}
        </div>
        <textarea
          ref={box}
          id={ID}
          aria-label="The cave's text"
          aria-describedby="summary"
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          onInput={({ currentTarget }) =>
            void attempt(() => change({ text: currentTarget.value }, true)).then(showDraft)
          }
        />
      </div>
    </div>
  );
}
