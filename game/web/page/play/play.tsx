import type { JSX } from "preact";

import type { Point } from "../engine/answers";
import { capitalised, counted } from "../engine/wording";
import { boxAround, boxOf } from "../map/camera";
import { HAZARDS, WARNINGS } from "../map/hazards";
import type { Boxes } from "../map/panning";
import { Printout } from "../map/printout";
import { Viewport } from "../map/viewport";
import { Button, classes } from "../ui/button";
import { Icon } from "../ui/icons";
import { Coach } from "./coach";
import { Controls } from "./controls";
import { Ending } from "./ending";
import { type Game, hasMap, isTidying, tidy, titleOfGame } from "./game";
import { exitsHere, titleOf } from "./intent";
import { KnownMap } from "./known_map";
import { Entries, Log } from "./log";
import { RevealedMap } from "./revealed_map";

function boxesOf({ state, revealed }: Game): Boxes {
  if (revealed) return [boxOf(revealed.drawing)];
  const here: Point = state.drawing.centres[state.here ?? 0] ?? [0, 0];
  const ends = exitsHere(state).map(({ curve }) => curve[3]);
  return [boxOf(state.drawing), boxAround([here, ...ends]), boxAround([here])];
}

function Tally({ now }: { now: Game }): JSX.Element {
  const { opening, rules, state } = now;
  return (
    <ul class="tally">
      <li class="title">{titleOfGame(now)}</li>
      <li>
        <Icon name="wumpus" />
        {counted(state.wumpi, "wumpus", "wumpi")}
      </li>
      <li>
        <Icon name={rules.missile === "grenade" ? "grenade" : "arrow"} />
        {counted(state.ammunition, rules.missile)}
      </li>
      <li class="seed">
        Seed <q>{opening.seed}</q>
      </li>
    </ul>
  );
}

function Whereabouts({ now }: { now: Game }): JSX.Element {
  const here = now.state.here ?? 0;
  const warnings = now.state.places[here]?.warnings ?? [];
  return (
    <div class="whereabouts" id="whereabouts">
      <h2>{capitalised(titleOf(now, here))}</h2>
      <ul class="senses">
        {HAZARDS.map((hazard) => {
          const [{ icon, word, meaning }, isSensed] = [WARNINGS[hazard], warnings.includes(hazard)];
          return (
            <li
              key={hazard}
              class={classes({ [hazard]: isSensed, absent: !isSensed })}
              title={`${word}: ${meaning}`}
            >
              <Icon name={icon} />
              {isSensed ? word : `No ${word.toLowerCase()}`}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function Play({ now }: { now: Game }): JSX.Element {
  const { state, revealed, opening, replies } = now;
  const map = revealed ? (
    <RevealedMap now={now} revealed={revealed} />
  ) : (
    <KnownMap key={opening.command} now={now} />
  );
  const subject = `${opening.command} ${replies.filter(isTidying).length} ${String(!!revealed)}`;
  return (
    <main class={classes({ play: true, over: state.outcome })}>
      <Tally now={now} />
      <div class="scene">
        <Viewport
          label={revealed ? "Map of the whole cave" : "Map of what you know"}
          boxes={boxesOf(now)}
          subject={subject}
          tools={
            !state.outcome &&
            hasMap(now) && (
              <Button icon="tidy" label="Tidy the map" look="bare" shortcut="v" onClick={tidy} />
            )
          }
        >
          {map}
        </Viewport>
        <Coach now={now} />
      </div>
      <div class="panel">
        {state.outcome ? (
          <Ending now={now} outcome={state.outcome} />
        ) : (
          <>
            <Whereabouts now={now} />
            <Controls now={now} />
            <Log now={now} />
          </>
        )}
      </div>
      <Printout
        title={titleOfGame(now)}
        details={[
          `${capitalised(now.rules.name)} rules`,
          `seed ${opening.seed}`,
          counted(state.turns, "turn"),
        ]}
        drawing={revealed?.drawing ?? state.drawing}
        map={map}
      >
        <div class="log">
          <Entries now={now} />
        </div>
      </Printout>
    </main>
  );
}
