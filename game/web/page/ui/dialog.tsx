// The page's one dialog.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Refusal, Stopped } from "../engine/engine";
import { Button } from "./button";
import { Icon } from "./icons";

const dialog = signal<{ title: string; body: JSX.Element } | null>(null);
const problem = signal("");
const work = signal<{ cancel?: () => void } | null>(null);

export function openDialog(title: string, body: JSX.Element): void {
  problem.value = "";
  dialog.value = { title, body };
}

export function closeDialog(): void {
  work.value?.cancel?.();
  dialog.value = null;
}

export function isDialogOpen(): boolean {
  return dialog.value !== null;
}

interface FormProps {
  verb: string;
  /** Is given the fields that are filled in. If it refuses, the form stays, and says why. */
  submit: (fields: Record<string, string>, file?: File) => Promise<void> | void;
  /** Stops what `submit` began. */
  cancel?: () => void;
  children: ComponentChildren;
}

export function Form({ verb, submit, cancel, children }: FormProps): JSX.Element {
  async function send(form: HTMLFormElement): Promise<void> {
    const fields = [...new FormData(form)];
    const filled = fields.filter(
      (field): field is [string, string] => typeof field[1] === "string" && field[1] !== "",
    );
    const file = fields.map(([, value]) => value).find((value) => value instanceof File);
    [problem.value, work.value] = ["", { cancel }];
    try {
      await submit(Object.fromEntries(filled), file);
      dialog.value = null;
    } catch (error) {
      if (!(error instanceof Stopped))
        problem.value = error instanceof Refusal ? error.message : String(error);
    }
    work.value = null;
  }
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!work.value) void send(event.currentTarget);
      }}
    >
      {children}
      <p class="problem" role="alert">
        {problem.value && <Icon name="error" />}
        {problem.value}
      </p>
      <footer>
        {work.value && <span class="spinner" role="progressbar" aria-label="Working" />}
        <Button label="Cancel" onClick={closeDialog} />
        <Button label={verb} look="main" />
      </footer>
    </form>
  );
}

export function Dialog(): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const shown = dialog.value;
  useLayoutEffect(() => {
    element.current?.close();
    if (shown) element.current?.showModal();
  }, [shown]);
  return (
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      onCancel={({ target }) => {
        if (target === element.current) closeDialog(); // and not a file chooser that is cancelled
      }}
    >
      {shown && (
        <div key={shown.title}>
          <h2 id="dialog-title">{shown.title}</h2>
          {shown.body}
          <Button icon="close" label="Close" look="bare" onClick={closeDialog} />
        </div>
      )}
    </dialog>
  );
}
