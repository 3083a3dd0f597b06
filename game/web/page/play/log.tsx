// The game's own lines.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

import type { Line, Reply } from "../engine/answers";
import { WARNINGS } from "../map/hazards";
import { classes } from "../ui/button";
import { Icon } from "../ui/icons";
import { type Game, isTidying } from "./game";

/** The log shows only this many entries, or a long game would make each turn slower. The whole log
 * is a key away. */
const MOST_SHOWN = 20;

function LineOfLog({ kind, text }: Line): JSX.Element {
  const isWarning = kind === "wumpus" || kind === "bats" || kind === "pit";
  return (
    <p class={classes({ [kind]: true, listed: /^ +\d: /.test(text) })}>
      {isWarning && <Icon name={WARNINGS[kind].icon} />}
      {text}
    </p>
  );
}

export function Lines({ lines }: { lines: Line[] }): JSX.Element {
  return (
    <>
      {lines.map((line, i) => (
        <LineOfLog key={i} {...line} />
      ))}
    </>
  );
}

function Entry({ command, lines }: Pick<Reply, "command" | "lines">): JSX.Element {
  return useMemo(
    () => (
      <div class="entry">
        {command && <p class="command">&gt; {command}</p>}
        <Lines lines={lines} />
      </div>
    ),
    [command, lines],
  );
}

export function Entries({ now, most = Infinity }: { now: Game; most?: number }): JSX.Element {
  const opening: Reply = { command: "", isRecorded: false, lines: now.opening.lines };
  const entries = [...[opening, ...now.replies].entries()].filter(([, reply]) => !isTidying(reply));
  return (
    <>
      {entries.slice(-most).map(([index, { command, lines }]) => (
        <Entry key={index} command={command} lines={lines} />
      ))}
    </>
  );
}

export function Log({ now }: { now: Game }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  // The log grows to hold the last entry, as far as its style lets it, and shows that from its start.
  useLayoutEffect(() => {
    const last = log.current?.lastElementChild;
    if (!(last instanceof HTMLElement)) return;
    const isTurn = now.replies.length > 0;
    log.current?.style.setProperty("--last-entry", `${isTurn ? last.offsetHeight + 1 : 0}px`);
    log.current?.scrollTo(0, last.offsetTop);
  }, [now.replies, now.engine]);
  return (
    <div ref={log} class="log" role="log" aria-label="Log" tabindex={0}>
      <Entries now={now} most={MOST_SHOWN} />
    </div>
  );
}
