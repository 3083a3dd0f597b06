// Starts the page, and passes on what happens to the window as a whole.
import { signal } from "@preact/signals";
import { type JSX, render } from "preact";

import { takeDrop } from "./dropped_file";
import { Editor, obeyEditorKey } from "./edit/editor";
import { checker } from "./edit/study";
import { askAbout } from "./engine/about";
import { Header } from "./header";
import { game } from "./play/game";
import { obeyKey } from "./play/keys";
import { Play } from "./play/play";
import { ensureGame, followLink, resumeGame } from "./play/starting";
import { closeDialog, Dialog, isDialogOpen } from "./ui/dialog";
import { attempt, Notices } from "./ui/notice";
import { view } from "./ui/view";

/** Until a link has opened, or failed, what it would replace is not shown. */
const awaitsLink = signal(location.hash !== "");

function View(): JSX.Element | null {
  if (awaitsLink.value) return null;
  return view.value === "edit" ? <Editor /> : game.value && <Play now={game.value} />;
}

function Page(): JSX.Element {
  return (
    <>
      <Header />
      <View />
      <Notices />
      <Dialog />
      <svg class="unseen" aria-hidden="true">
        <radialGradient id="glow">
          <stop offset="0.1" />
          <stop offset="1" stop-opacity="0" />
        </radialGradient>
      </svg>
    </>
  );
}

/** Whether the focused control needs this key. A field takes all but Escape, a button the keys that
 * press it, and the log those that scroll it. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  const selector = /^( |Enter)$/.test(key)
    ? "input, button"
    : /^(Arrow|Home)/.test(key)
      ? "input, .log"
      : "input";
  return key !== "Escape" && target instanceof Element && target.matches(selector);
}

function takeKey(event: KeyboardEvent): void {
  // Enter that is held down would press a button again and again, and then whatever that leads to.
  if (event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement))
    event.preventDefault();
  if (event.defaultPrevented || isDialogOpen() || awaitsLink.value) return;
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !isForControl(event);
  const isTaken =
    view.value === "edit"
      ? obeyEditorKey(event)
      : isPlain && game.value && obeyKey(game.value, event);
  if (isTaken) event.preventDefault();
}

/** The second click of a double click may land on something that the first has only just put there.
 * So it is dropped, but for buttons that are meant to be pressed again and again. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button:not(.bare), .map")) return;
  event.stopPropagation();
  event.preventDefault();
}

async function begin(): Promise<void> {
  render(<Notices />, document.body);
  await askAbout(checker);
  render(<Page />, document.body);
  addEventListener("hashchange", () => {
    closeDialog();
    void attempt(followLink);
  });
  await attempt(resumeGame);
  await attempt(followLink);
  awaitsLink.value = false;
  await attempt(ensureGame);
}

addEventListener("keydown", takeKey);
addEventListener("click", dropSecondClick, { capture: true });
addEventListener("drop", takeDrop);
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
void attempt(begin);
