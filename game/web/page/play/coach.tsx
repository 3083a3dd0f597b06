// The strip under the map: a hint, or until the first win a sentence for a newcomer.
import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";

import { capitalised } from "../engine/wording";
import { keep, recall } from "../ui/storage";
import { Button } from "../ui/button";
import { Icon, type IconName } from "../ui/icons";
import { type Game, game, obeyClick } from "./game";
import { callOff, type Hint, hintOf } from "./intent";

const hasBeenCoached = signal(recall("coached") === true);

function stopCoaching(): void {
  hasBeenCoached.value = true;
  keep("coached", true);
}

effect(() => {
  if (game.value?.state.outcome === "won") stopCoaching();
});

function lessonFor({ rules, state }: Game): [IconName, string] {
  const { chamber, passage, shoot } = rules;
  const warnings = state.places[state.here ?? 0]?.warnings ?? [];
  if (state.ammunition === 0)
    return ["arrow", "With nothing to shoot, you cannot win. Try a new game."];
  if (warnings.includes("wumpus"))
    return [
      "smell",
      `A wumpus is one ${passage} away. Do not walk in on it: work out which, and then press ${capitalised(shoot)}. Hint will help.`,
    ];
  if (warnings.includes("pit"))
    return [
      "draft",
      `A deadly pit is one ${passage} away. If you cannot tell which, go back and try another way.`,
    ];
  if (warnings.includes("bats"))
    return [
      "sound",
      `Bats are one ${passage} away. Walk in on them, and they drop you somewhere else.`,
    ];
  if (state.turns > 0)
    return [
      "safe",
      `No warning, so all three ${passage}s are safe. Explore, and compare the places where you smell a wumpus.`,
    ];
  return [
    "wumpus",
    `A wumpus sleeps in one ${chamber}. Find it by its smell, and kill it from next door. You are the lantern: choose a ${passage} to walk.`,
  ];
}

function Advice({ now, hint }: { now: Game; hint: Hint }): JSX.Element {
  const follow = (): void => {
    callOff();
    obeyClick(now, hint.command);
  };
  return (
    <div class="coach hint">
      <Icon name="hint" />
      <p>{hint.text}</p>
      <Button label={`${capitalised(hint.verb)}, as hinted`} look="main" onClick={follow} />
    </div>
  );
}

export function Coach({ now }: { now: Game }): JSX.Element | null {
  const hint = hintOf(now);
  if (hint) return <Advice now={now} hint={hint} />;
  if (hasBeenCoached.value || now.state.outcome) return null;
  const [icon, lesson] = lessonFor(now);
  return (
    <div class="coach">
      <Icon name={icon} />
      <p aria-live="polite">{lesson}</p>
      <Button icon="close" label="No more tips" look="bare" onClick={stopCoaching} />
    </div>
  );
}
