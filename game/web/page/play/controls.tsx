// The buttons of a turn, and the questions that they lead to.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { DrawnPassage } from "../engine/answers";
import { capitalised } from "../engine/wording";
import { Button, classes } from "../ui/button";
import { Icon } from "../ui/icons";
import { type Game, hasMap, obey } from "./game";
import { showMenu } from "./help";
import * as asking from "./intent";
import { judgementOf } from "./judgement";
import { MARK_KEYS, pencil, resign } from "./keys";

const { intent, numbers, spotToMark, callOff } = asking;

function PassageButton({ now, exit }: { now: Game; exit: DrawnPassage }): JSX.Element {
  const { rules, state } = now;
  const { certain, badges, words } = judgementOf(now, exit.to, exit);
  const chips = [...certain.map((hazard) => ({ icon: hazard, look: hazard })), ...badges];
  const isHinted = asking.isHinted(now, exit.passage);
  const isWayBack = exit.passage === state.wayBack;
  const unseen = isWayBack ? "The way back" : capitalised(rules.passage);
  const isNew = exit.to !== null && !state.places[exit.to]?.visited;
  return (
    <button
      type="button"
      class={classes({
        exit: true,
        hinted: isHinted,
        new: isNew || (exit.to === null && hasMap(now)),
      })}
      onClick={() => asking.choosePassage(now, exit.passage)}
    >
      {!rules.hasNumbers && <kbd>{exit.passage + 1}</kbd>}
      <span class="far">
        {exit.to === null ? unseen : capitalised(asking.titleOf(now, exit.to))}
      </span>
      <span class="unseen">
        {[isNew && "not visited", ...words, isHinted && "hinted"].filter(Boolean).join(", ")}
      </span>
      {chips.map(({ icon, look }, i) => (
        <span key={i} class={`chip ${look}`}>
          <Icon name={icon} />
        </span>
      ))}
    </button>
  );
}

function Numbers({ now }: { now: Game }): JSX.Element {
  const verb = { shoot: now.rules.shoot, mark: "mark" }[intent.value as string] ?? "go";
  return (
    <form
      class="numbers"
      onSubmit={(event) => {
        event.preventDefault();
        asking.submitNumbers(now);
      }}
    >
      <input
        aria-labelledby="question"
        inputmode="decimal"
        autocomplete="off"
        placeholder="Type, or choose on the map"
        maxLength={40}
        value={numbers.value ?? ""}
        onInput={({ currentTarget }) => (numbers.value = currentTarget.value.replace(/\D+/g, " "))}
      />
      <Button label={capitalised(verb)} look="main" />
    </form>
  );
}

function questionOf({ rules }: Game): string {
  if (spotToMark.value) return `Mark ${spotToMark.value.name} as:`;
  return {
    move: numbers.value === null ? "Walk to:" : `Walk to which ${rules.chamber}?`,
    shoot: rules.hasNumbers
      ? `${capitalised(rules.shoot)} through 1 to ${rules.range} ${rules.chamber}s:`
      : `${capitalised(rules.shoot)} the ${rules.missile} where?`,
    walk: "Go back where, by a safe way?",
    mark: `Mark which ${rules.chamber}?`,
    resign: "Give up the hunt?",
  }[intent.value];
}

function Answers({ now }: { now: Game }): JSX.Element {
  if (spotToMark.value)
    return (
      <div class="marks">
        {Object.entries(MARK_KEYS).map(([key, mark]) => (
          <Button
            key={key}
            icon={mark ?? "close"}
            label={capitalised(mark ?? "nothing")}
            look="tool"
            shortcut={key}
            onClick={() => pencil(mark)}
          />
        ))}
      </div>
    );
  if (intent.value === "resign")
    return (
      <div class="choices">
        <Button label="Give up" look="main" shortcut="y" onClick={() => resign(now)} />
      </div>
    );
  if (numbers.value !== null && intent.value !== "walk" && intent.value !== "mark")
    return <Numbers now={now} />;
  if (intent.value === "walk" || (intent.value === "mark" && now.rules.hasNames))
    return <Places now={now} />;
  return (
    <div class="exits">
      {asking.exitsHere(now.state).map((exit) => (
        <PassageButton key={exit.passage} now={now} exit={exit} />
      ))}
    </div>
  );
}

function Places({ now }: { now: Game }): JSX.Element {
  const letters = [...asking.lettersOf(now)];
  if (numbers.value) return <Numbers now={now} />;
  return (
    <div class="choices">
      {letters.length === 0 && <p>Nowhere yet.</p>}
      {letters.map(([place, letter]) => (
        <Button
          key={place}
          label={capitalised(asking.titleOf(now, place))}
          shortcut={now.rules.hasNumbers ? undefined : letter}
          onClick={() => asking.actionOn(now, place)?.[1]()}
        />
      ))}
    </div>
  );
}

function Tools({ now }: { now: Game }): JSX.Element {
  const { shoot, missile } = now.rules;
  const intending = (
    next: asking.Intent,
  ): { look: "tool"; pressed: boolean; onClick: () => void } => ({
    look: "tool",
    pressed: intent.value === next,
    onClick: () => asking.intend(now, next),
  });
  return (
    <div class="tools">
      <Button
        icon={missile === "grenade" ? "grenade" : "arrow"}
        label={capitalised(shoot)}
        shortcut={shoot.charAt(0)}
        {...intending("shoot")}
      />
      <Button icon="hint" label="Hint" look="tool" shortcut="h" onClick={() => obey("hint")} />
      <Button icon="pencil" label="Mark" shortcut="p" {...intending("mark")} />
      <Button icon="walk" label="Go to" shortcut="g" {...intending("walk")} />
      <Button
        icon="dangers"
        label="Dangers"
        look="tool"
        shortcut="d"
        pressed={asking.showsDangers.value}
        onClick={() => asking.toggleDangers(now)}
      />
      <Button icon="more" label="More" look="tool" onClick={() => showMenu(now)} />
    </div>
  );
}

export function Controls({ now }: { now: Game }): JSX.Element {
  const question = questionOf(now);
  const isAsking = intent.value !== "move" || numbers.value !== null;
  const area = useRef<HTMLDivElement>(null);
  // A question takes the focus, so that Enter answers it and Tab leads on to the answers. So does a
  // turn whose button has gone.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || (isAsking && !(focused instanceof HTMLInputElement)))
      area.current?.focus({ preventScroll: true });
  }, [question, isAsking, numbers.value, now.state]);
  return (
    <>
      <div
        ref={area}
        class={classes({ asking: true, aiming: intent.value === "shoot" })}
        role="group"
        aria-labelledby="question"
        aria-describedby="whereabouts"
        tabindex={-1}
      >
        <div class="question">
          <p id="question" aria-live="polite">
            {question}
          </p>
          {isAsking && <Button label="Cancel" shortcut="Escape" onClick={callOff} />}
        </div>
        <Answers now={now} />
      </div>
      <Tools now={now} />
    </>
  );
}
