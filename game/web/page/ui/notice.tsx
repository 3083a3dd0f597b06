// The page's one message, and the sign that long work is going on.
import { signal } from "@preact/signals";
import type { JSX } from "preact";

import { Refusal, Stopped } from "../engine/engine";
import { Button } from "./button";
import { Icon } from "./icons";

export interface Offer {
  label: string;
  take: () => void;
}

const notice = signal<{ text: string; offers: Offer[]; isProblem: boolean } | null>(null);
const work = signal<{ text: string; cancel?: () => void } | null>(null);

export function tell(text: string, ...offers: Offer[]): void {
  notice.value = text ? { text, offers, isProblem: false } : null;
}

function complain(text: string, ...offers: Offer[]): void {
  notice.value = { text, offers, isProblem: true };
}

/** A warning that stays, whatever else is said, until it is dismissed. */
export const lastingWarning = signal("");

export function dismissNotice(): void {
  notice.value = null;
}

/** Runs an action and shows any failure. Every action that a user starts goes through here, so that
 * none fails in silence. */
export async function attempt(
  action: () => Promise<void> | void,
  ...ifRefused: Offer[]
): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (error instanceof Refusal) complain(error.message, ...ifRefused);
    else if (!(error instanceof Stopped)) complain(`The page failed: ${String(error)}`);
  }
}

/** Shows `text` while waiting for `job`, unless that is over in a moment. Returns its result. */
export async function showingWork<T>(
  text: string,
  job: Promise<T>,
  cancel?: () => void,
): Promise<T> {
  const shown = { text, cancel };
  const timer = setTimeout(() => (work.value = shown), 300);
  try {
    return await job;
  } finally {
    clearTimeout(timer);
    if (work.value === shown) work.value = null;
  }
}

/** When a button goes with its notice, the focus goes back to where it came from. */
let cameFrom: EventTarget | null = null;

function Notice(props: {
  text: string;
  offers?: Offer[];
  isProblem: boolean;
  dismiss: () => void;
}): JSX.Element {
  const { text, offers, isProblem, dismiss } = props;
  const leave = (then?: () => void) => () => {
    if (cameFrom instanceof HTMLButtonElement) cameFrom.focus({ preventScroll: true });
    dismiss();
    then?.();
  };
  return (
    <div
      class={isProblem ? "notice problem" : "notice"}
      onFocusIn={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget as Node | null)) cameFrom = relatedTarget;
      }}
    >
      {isProblem && <Icon name="error" />}
      <div class="words">
        <p>{text}</p>
        {offers?.map(({ label, take }) => (
          <Button key={label} label={label} onClick={leave(take)} />
        ))}
      </div>
      <Button icon="close" label="Dismiss" look="bare" onClick={leave()} />
    </div>
  );
}

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="status">
      {lastingWarning.value && (
        <Notice text={lastingWarning.value} isProblem dismiss={() => (lastingWarning.value = "")} />
      )}
      {work.value && (
        <div class="notice">
          <span class="spinner" />
          <p>{work.value.text}</p>
          {work.value.cancel && <Button label="Cancel" onClick={work.value.cancel} />}
        </div>
      )}
      {notice.value && <Notice {...notice.value} dismiss={dismissNotice} />}
    </div>
  );
}
