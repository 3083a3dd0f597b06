// The dialogs of a game.

import { decoded, download } from "../ui/files";
import { HAZARDS, WARNINGS } from "../map/hazards";
import { Button } from "../ui/button";
import { closeDialog, openDialog } from "../ui/dialog";
import { Icon, type IconName } from "../ui/icons";
import { attempt } from "../ui/notice";
import { share } from "../ui/share";
import { type Game, game, obey, recordOf } from "./game";
import { intend } from "./intent";
import { Entries, Lines } from "./log";
import { askForRules } from "./new_game";
import { goBackTo, leftGames } from "./starting";

const SIGNS: [IconName, look: string, meaning: string][] = [
  ["hunter", "hunter", "You. Solid walls: you have been there. Dashed: you have not."],
  ...HAZARDS.map((hazard): [IconName, string, string] => {
    const { icon, word, meaning } = WARNINGS[hazard];
    return [icon, hazard, `${word}: ${meaning}.`];
  }),
  ["smell", "stale", "An old smell, from before a wumpus last moved or died."],
  ["pit", "pencil", "Square: a mark of your own."],
  ["pit", "doubtful pit", "Dashed, with Dangers on: it may be there."],
  ["safe", "safe", "With Dangers on: proved safe."],
  ["pit", "certain pit", "Inside a chamber: it is there."],
];

function keysOf({ rules }: Game): [keys: string, action: string][] {
  const shoot = rules.shoot.charAt(0);
  return [
    rules.hasNumbers
      ? ["13 Enter", "walk to that room"]
      : ["1 2 3", `walk through that ${rules.passage}`],
    rules.hasNumbers
      ? [`${shoot} 11 10 Enter`, "shoot through those rooms"]
      : [shoot, `${rules.shoot}, and then 1, 2 or 3`],
    ["h", "a hint: the next safe step, or the best guess"],
    ["p", "pencil a mark of your own; so does a right click"],
    ["g", "go back somewhere; so does a click there"],
    ["d", "show the dangers that are not ruled out"],
    ["v", "tidy the map; nothing else moves it"],
    ["n l", "your notes; the whole log"],
    ["← ↑ + - Home", "pan, zoom, and see the whole map"],
    ["q", "give up"],
  ];
}

export function showHelp(now: Game): void {
  openDialog(
    "How to play",
    <div class="help">
      <Lines lines={now.opening.help} />
      <h3>On the map</h3>
      <ul class="legend">
        {SIGNS.map(([icon, look, meaning]) => (
          <li key={meaning}>
            <span class={`chip ${look}`}>
              <Icon name={icon} />
            </span>
            {meaning}
          </li>
        ))}
      </ul>
      <h3>Commands</h3>
      <p>
        The log and the hints write them short: <code>{now.rules.move.charAt(0)} 2</code> is “
        {now.rules.move}”, and <code>{now.rules.shoot.charAt(0)} 2</code> is “{now.rules.shoot}”,
        with the number of a {now.rules.hasNumbers ? now.rules.chamber : now.rules.passage}.
      </p>
      <h3>Keys</h3>
      <dl class="keys">
        {keysOf(now).map(([keys, action]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </div>,
  );
}

export function showWholeLog(now: Game): void {
  openDialog(
    "The whole log",
    <div class="log">
      <Entries now={now} />
    </div>,
  );
}

export function showWholeCave({ revealed }: Game): void {
  if (revealed)
    openDialog("The whole cave", <pre>{revealed.lines.map((line) => line.text).join("\n")}</pre>);
}

export function saveRecord(now: Game): void {
  download({ name: "game.txt", text: recordOf(now) });
}

export function shareGame(now: Game): Promise<void> {
  return attempt(() => share(now.setup));
}

function closing(action: () => void): () => void {
  return () => {
    closeDialog();
    action();
  };
}

export function showMenu(now: Game): void {
  const { file } = now.setup;
  const isOver = now.state.outcome !== null;
  openDialog(
    "This game",
    <div class="menu">
      {isOver ? (
        <Button
          icon="notes"
          label="The cave as a list"
          shortcut="c"
          onClick={() => showWholeCave(game.value ?? now)}
        />
      ) : (
        <Button
          icon="notes"
          label="Your notes"
          shortcut="n"
          onClick={closing(() => obey("notes"))}
        />
      )}
      <Button icon="notes" label="The whole log" shortcut="l" onClick={() => showWholeLog(now)} />
      <Button
        icon="download"
        label={isOver ? "Save the record" : "Save the record so far"}
        onClick={closing(() => saveRecord(now))}
      />
      {file && (
        <>
          <Button
            icon="download"
            label={`Save ${file.name}`}
            onClick={closing(() => download(decoded(file)))}
          />
          <Button icon="play" label="Play it under other rules" onClick={() => askForRules(file)} />
        </>
      )}
      <Button icon="link" label="A link to this cave" onClick={() => shareGame(now)} />
      {!isOver && (
        <Button
          icon="entry"
          label="Give up"
          shortcut="q"
          onClick={closing(() => intend(now, "resign"))}
        />
      )}
      {leftGames().map((left, i) => (
        <Button
          key={i}
          icon="undo"
          label={`Go back to the game that you left${left.title ? `: ${left.title}` : ""}`}
          onClick={closing(() => goBackTo(left))}
        />
      ))}
      <p>
        In a terminal, this game is <code>{now.opening.command}</code>
      </p>
    </div>,
  );
}
