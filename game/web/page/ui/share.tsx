import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { linkTo, type Setup } from "./link";
import { Button } from "./button";
import { openDialog } from "./dialog";

function Share({ link }: { link: string }): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const status = useSignal("");
  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      status.value = "Copied.";
    } catch {
      status.value = "It is selected, ready for you to copy.";
    }
  }
  return (
    <>
      <p>
        It opens straight into play.
        {location.protocol === "file:" &&
          " It names this file, so it works only on this computer. For a class, put the page on" +
            " the course's site, and make the link there."}
      </p>
      <textarea ref={field} class="link" aria-label="Link" readOnly rows={4} value={link} />
      <footer>
        <span role="status">{status}</span>
        <Button icon="link" label="Copy" look="main" onClick={copy} />
      </footer>
    </>
  );
}

export async function share(setup: Setup): Promise<void> {
  openDialog("A link to this cave", <Share link={await linkTo(setup)} />);
}
