// What becomes of a file that is dropped on the page.
import { inspect, isEditable, putInEditor } from "./edit/actions";
import { isUsersOwn } from "./edit/draft";
import { rulesNamed } from "./engine/about";
import type { CaveFile } from "./engine/engine";
import { game } from "./play/game";
import { askForRules } from "./play/new_game";
import { play, working } from "./play/starting";
import { Button } from "./ui/button";
import { closeDialog, openDialog } from "./ui/dialog";
import { readFile } from "./ui/files";
import { attempt } from "./ui/notice";
import { fileForEditor, show, view } from "./ui/view";

/** Only the usual rules' assignment has a file, so a file is played by them, whatever came before. */
function playFile(file: CaveFile): Promise<void> {
  const usual = rulesNamed("");
  const rulesChange = game.value?.rules !== usual;
  const other = { label: "Other rules", take: () => askForRules(file) };
  const edit = (): void => {
    fileForEditor.value = { file };
    show("edit");
  };
  const remark = `${file.name} is played under the ${usual.name} rules.`;
  return attempt(
    () => working(play({ options: {}, file }, {}, rulesChange ? [[remark, other]] : [])),
    { label: "Try the editor", take: edit },
  );
}

/** The editor gives a cave away, and the file may be the one that a student has to play. */
async function askWhatFor(file: CaveFile): Promise<void> {
  const { format, isPlayable } = await inspect(file);
  if (!isEditable(format)) return playFile(file);
  const choose = (action: () => Promise<void> | void) => () => {
    closeDialog();
    void attempt(action);
  };
  openDialog(
    `Play or edit ${file.name}?`,
    <>
      <p>
        {!isPlayable && "It cannot be played as it is. "}
        The editor shows where its hazards are, and how to win.
        {isUsersOwn.value && " It would take the place of your draft, which Undo brings back."}
      </p>
      <footer>
        <Button label="Cancel" onClick={closeDialog} />
        <Button label="Edit it" onClick={choose(() => putInEditor(file, format))} />
        {isPlayable && (
          <Button label="Play it" look="main" onClick={choose(() => playFile(file))} />
        )}
      </footer>
    </>,
  );
}

export function takeDrop(event: DragEvent): void {
  const dropped = event.dataTransfer?.files[0];
  if (!dropped) return;
  event.preventDefault();
  closeDialog();
  const take = view.value === "edit" ? askWhatFor : playFile;
  void attempt(async () => take(await readFile(dropped)));
}
