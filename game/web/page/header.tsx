import type { JSX } from "preact";

import { showEditorHelp } from "./edit/help";
import { game } from "./play/game";
import { showHelp } from "./play/help";
import { askForNewGame } from "./play/new_game";
import { keep, recall } from "./ui/storage";
import { Button } from "./ui/button";
import { Icon } from "./ui/icons";
import { show, view } from "./ui/view";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme(theme = recall("theme") ?? (systemIsDark.matches ? "dark" : "light")): void {
  document.documentElement.classList.toggle("dark", theme === "dark");
}

function switchTheme(): void {
  const theme = document.documentElement.classList.contains("dark") ? "light" : "dark";
  keep("theme", theme);
  applyTheme(theme);
}

applyTheme();
systemIsDark.onchange = () => applyTheme();

export function Header(): JSX.Element {
  const now = game.value;
  return (
    <header>
      <h1>
        <Icon name="wumpus" />
        <span>
          <small>Hunt the</small> Wumpus
        </span>
      </h1>
      <nav aria-label="Views">
        <Button label="Play" pressed={view.value === "play"} onClick={() => show("play")} />
        <Button label="Edit" pressed={view.value === "edit"} onClick={() => show("edit")} />
      </nav>
      {view.value === "play" && <Button label="New game" onClick={askForNewGame} />}
      {view.value === "play" ? (
        <Button
          icon="help"
          label="How to play"
          look="bare"
          shortcut="?"
          onClick={() => now && showHelp(now)}
        />
      ) : (
        <Button icon="help" label="How to write a cave" look="bare" onClick={showEditorHelp} />
      )}
      <Button icon="theme" label="Light or dark" look="bare" onClick={switchTheme} />
    </header>
  );
}
