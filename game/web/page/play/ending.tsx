import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { decoded, download } from "../ui/files";
import { Button } from "../ui/button";
import type { Game } from "./game";
import { saveRecord, shareGame, showWholeCave, showWholeLog } from "./help";
import { Lines } from "./log";
import { playAnotherCave, playNextLevel, playOrComplain } from "./starting";

const HEADINGS = { won: "A successful hunt", lost: "The cave wins", resigned: "The hunt is off" };

export function Ending({
  now,
  outcome,
}: {
  now: Game;
  outcome: keyof typeof HEADINGS;
}): JSX.Element {
  const section = useRef<HTMLElement>(null);
  const { file } = now.setup;
  const goesUp = now.state.offersNextLevel;
  useLayoutEffect(() => section.current?.focus({ preventScroll: true }), []);
  return (
    <section
      ref={section}
      class={`ending ${outcome}`}
      tabindex={-1}
      aria-labelledby="outcome"
      aria-describedby="verdict"
    >
      <h2 id="outcome">{HEADINGS[outcome]}</h2>
      <div id="verdict">
        <Lines lines={now.replies.at(-1)?.lines ?? []} />
      </div>
      <div class="choices">
        {goesUp && (
          <Button
            label={`Level ${now.opening.level + 1}`}
            look="main"
            shortcut="u"
            onClick={() => playNextLevel(now)}
          />
        )}
        <Button
          label="New cave"
          look={goesUp ? undefined : "main"}
          shortcut="n"
          onClick={() => playAnotherCave(now)}
        />
        <Button label="Same cave" shortcut="s" onClick={() => playOrComplain(now.setup)} />
      </div>
      <div class="choices minor">
        <Button icon="download" label="Save the record" onClick={() => saveRecord(now)} />
        {file && (
          <Button icon="download" label="Save the cave" onClick={() => download(decoded(file))} />
        )}
        <Button icon="link" label="Link" onClick={() => shareGame(now)} />
        <Button icon="notes" label="Log" shortcut="l" onClick={() => showWholeLog(now)} />
        <Button
          icon="notes"
          label="Cave as a list"
          shortcut="c"
          disabled={!now.revealed}
          onClick={() => showWholeCave(now)}
        />
      </div>
    </section>
  );
}
