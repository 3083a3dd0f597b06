import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "../ui/button";
import type { Game } from "./game";
import { saveRecord, shareGame, showMenu } from "./help";
import { Lines } from "./log";
import { playAnotherCave, playNextLevel, playOrComplain } from "./starting";

const HEADINGS = { won: "A successful hunt", lost: "The cave wins", resigned: "The hunt is off" };
const FRESH_MS = 500;

/** A key or a tap that comes just as the game ends was meant for the game, and starts no other. */
export const isEndingFresh = signal(true);

function Choices({ now }: { now: Game }): JSX.Element {
  const goesUp = now.state.offersNextLevel;
  return (
    <footer inert={isEndingFresh.value}>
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
        <Button icon="link" label="Link" onClick={() => shareGame(now)} />
        <Button icon="more" label="More" onClick={() => showMenu(now)} />
      </div>
    </footer>
  );
}

export function Ending(props: { now: Game; outcome: keyof typeof HEADINGS }): JSX.Element {
  const { now, outcome } = props;
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    section.current?.focus({ preventScroll: true });
    const timer = setTimeout(() => (isEndingFresh.value = false), FRESH_MS);
    return () => {
      clearTimeout(timer);
      isEndingFresh.value = true;
    };
  }, []);
  return (
    <section
      ref={section}
      class={`ending ${outcome}`}
      tabindex={-1}
      aria-labelledby="outcome"
      aria-describedby="verdict"
    >
      <h2 id="outcome">{HEADINGS[outcome]}</h2>
      <div id="verdict" tabindex={0}>
        <Lines lines={now.replies.at(-1)?.lines ?? []} />
      </div>
      <Choices now={now} />
    </section>
  );
}
