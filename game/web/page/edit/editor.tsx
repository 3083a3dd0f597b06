import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { about, rulesNamed } from "../engine/about";
import { download, readFile } from "../ui/files";
import { boxOf } from "../map/camera";
import { Viewport } from "../map/viewport";
import { playOrComplain } from "../play/starting";
import { Button, classes } from "../ui/button";
import { Choice } from "../ui/fields";
import { attempt } from "../ui/notice";
import { share } from "../ui/share";
import { fileForEditor } from "../ui/view";
import {
  askToFinish,
  askToGenerate,
  openAwaitedFile,
  openInEditor,
  repair,
  setupOfDraft,
  startSketch,
} from "./actions";
import { askAboutChamber } from "./chamber_form";
import { canRedo, canUndo, change, type Draft, draft, FILE_NAMES, redo, undo } from "./draft";
import { DraftMap } from "./draft_map";
import { PrintedKey } from "./printed_key";
import { Answer, Findings } from "./reports";
import { checked, drawn, grading, isDrawn, report, studyDraft } from "./study";
import { TextBox } from "./text_box";

const FORMATS: [Draft["format"], string][] = [
  ["dat", "caves.dat"],
  ["edges", "sketch"],
];

function OpenButton(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function open({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    currentTarget.value = ""; // or the same file could not be chosen again
    if (file) void attempt(async () => openInEditor(await readFile(file)));
  }
  return (
    <>
      <Button icon="open" label="Open" onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={open} />
    </>
  );
}

function Toolbar(): JSX.Element {
  const { valid, isPlayable, isUnfinished, repairable } = report.value ?? {};
  const savePlainForm = (): void =>
    download({ name: FILE_NAMES.dat, text: valid?.plainForm ?? "" });
  return (
    <div class="toolbar">
      <div role="group" aria-label="Make a cave">
        <Button icon="dice" label="Generate" onClick={askToGenerate} />
        <Button icon="pencil" label="Sketch" onClick={startSketch} />
        <OpenButton />
        <Button
          icon="tidy"
          label="Finish"
          look={isUnfinished ? "main" : undefined}
          onClick={askToFinish}
        />
        <Button
          icon="repair"
          label="Repair"
          disabled={!repairable}
          onClick={() => attempt(repair)}
        />
      </div>
      <div role="group" aria-label="Use this cave">
        <Button
          icon="download"
          label="caves.dat"
          title="Download caves.dat, in the plain form"
          disabled={!valid}
          onClick={savePlainForm}
        />
        <Button
          icon="download"
          label="Draft"
          title="Download the draft, as typed"
          onClick={() => download({ name: `draft.${draft.value.format}`, text: draft.value.text })}
        />
        <Button icon="print" label="Print" disabled={!isDrawn.value} onClick={() => print()} />
        <Button
          icon="link"
          label="Link"
          disabled={!isPlayable}
          onClick={() => attempt(() => share(setupOfDraft()))}
        />
        <Button
          icon="play"
          label="Play it"
          look="main"
          disabled={!isPlayable}
          onClick={() => playOrComplain(setupOfDraft())}
        />
      </div>
    </div>
  );
}

function Settings(): JSX.Element {
  return (
    <div class="settings">
      <label class="field heading">
        <span>Title</span>
        <input
          placeholder="for the printed key"
          autocomplete="off"
          maxLength={200}
          value={draft.value.title ?? ""}
          onInput={({ currentTarget }) => change({ title: currentTarget.value }, true)}
        />
      </label>
      <Choice
        label="Read as"
        name="format"
        choices={FORMATS}
        value={draft.value.format}
        onChange={(format) => change({ format: format as Draft["format"] })}
      />
      <Choice
        label="Rules"
        name="rules"
        choices={about.rules.map(({ name }) => [name, name])}
        value={rulesNamed(draft.value.rules).name}
        onChange={(rules) => change({ rules })}
      />
      <Button
        icon="undo"
        label="Undo"
        look="bare"
        shortcut="Control+Z"
        disabled={!canUndo.value}
        onClick={undo}
      />
      <Button
        icon="redo"
        label="Redo"
        look="bare"
        shortcut="Control+Shift+Z"
        disabled={!canRedo.value}
        onClick={redo}
      />
    </div>
  );
}

function LiveMap(): JSX.Element {
  const map = drawn.value;
  const isCurrent = isDrawn.value;
  const excuse = report.value?.chambers.length
    ? "Drawing…"
    : "The map follows once every line is understood.";
  return (
    <div class={classes({ scene: true, outdated: !isCurrent })}>
      <Viewport
        label="Map of the cave. Choose a chamber to change it."
        boxes={map ? [boxOf(map.drawing)] : []}
        subject={map?.drawing.centres.length}
      >
        {map && (
          <DraftMap
            {...map}
            grading={isCurrent ? grading.value : undefined}
            showsNumbers={map.report.format === "dat"}
            onChoose={(index, chamber) => {
              if (isCurrent && checked.value) askAboutChamber(checked.value.of, index, chamber);
            }}
          />
        )}
      </Viewport>
      <p class="caption">
        {isCurrent ? "Choose a chamber to change its name or contents." : excuse}
      </p>
    </div>
  );
}

/** False if the key is left to the browser. */
export function obeyEditorKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
  const action = (ctrlKey || metaKey) && { z: shiftKey ? redo : undo, y: redo }[key.toLowerCase()];
  if (action) action();
  return !!action;
}

export function Editor(): JSX.Element {
  useEffect(studyDraft, []);
  useEffect(openAwaitedFile, [fileForEditor.value]);
  return (
    <main class="edit">
      <Toolbar />
      <div class="source">
        <Settings />
        <TextBox />
        <Findings />
      </div>
      <LiveMap />
      <Answer />
      <PrintedKey />
    </main>
  );
}
