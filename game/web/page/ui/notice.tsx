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

const notice = signal<{ text: string; offer?: Offer; isProblem: boolean } | null>(null);
const work = signal<{ text: string; cancel: () => void } | null>(null);

export function tell(text: string, offer?: Offer): void {
  notice.value = text ? { text, offer, isProblem: false } : null;
}

export function complain(text: string, offer?: Offer): void {
  notice.value = { text, offer, isProblem: true };
}

export function dismissNotice(): void {
  notice.value = null;
}

/** Every action that a user starts ends here, so that none fails in silence. */
export async function attempt(action: () => Promise<void> | void): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (error instanceof Refusal) complain(error.message);
    else if (!(error instanceof Stopped)) complain(`The page failed: ${String(error)}`);
  }
}

/** Work that is over in a moment shows nothing. */
export async function showingWork<T>(
  text: string,
  cancel: () => void,
  job: Promise<T>,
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

export function Notices(): JSX.Element {
  const { text, offer, isProblem } = notice.value ?? {};
  const takeOffer = (): void => {
    dismissNotice();
    offer?.take();
  };
  return (
    <div class="notices" role="status">
      {work.value && (
        <div class="notice">
          <span class="spinner" />
          <p>{work.value.text}</p>
          <Button label="Cancel" onClick={work.value.cancel} />
        </div>
      )}
      {text && (
        <div class={isProblem ? "notice problem" : "notice"}>
          {isProblem && <Icon name="error" />}
          <p>{text}</p>
          {offer && <Button label={offer.label} onClick={takeOffer} />}
          <Button icon="close" label="Dismiss" look="bare" onClick={dismissNotice} />
        </div>
      )}
    </div>
  );
}
