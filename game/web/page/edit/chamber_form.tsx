import type { JSX } from "preact";

import type { Content, DraftChamber } from "../engine/answers";
import { capitalised } from "../engine/wording";
import { CONTENT_WORDS, HAZARDS } from "../map/hazards";
import { Form, openDialog } from "../ui/dialog";
import { Icon } from "../ui/icons";
import { rewrite } from "./actions";
import { change, type Draft } from "./draft";

const CONTENTS: Content[] = ["hunter", ...HAZARDS];

/** A file has no status for the hunter together with a hazard. */
function keepApart({ currentTarget: clicked }: { currentTarget: HTMLInputElement }): void {
  for (const box of clicked.form?.querySelectorAll<HTMLInputElement>("[type=checkbox]") ?? [])
    if ((box.name === "hunter") !== (clicked.name === "hunter")) box.checked = false;
}

function ChamberForm(props: { subject: Draft; index: number; chamber: DraftChamber }): JSX.Element {
  const { subject, index, chamber } = props;
  async function submit(fields: Record<string, string>): Promise<void> {
    const status = CONTENTS.filter((content) => fields[content]).join("+") || "empty";
    const name = fields.name?.trim() ?? "";
    const { output } = await rewrite(
      subject,
      "edit",
      String(index),
      status,
      ...(name === (chamber.name ?? "") ? [] : [name]),
    );
    change({ text: output });
  }
  return (
    <Form verb="Change" submit={submit}>
      <fieldset class="cards contents">
        <legend>It holds</legend>
        {CONTENTS.map((content) => (
          <label key={content}>
            <input
              type="checkbox"
              name={content}
              defaultChecked={chamber.contents.includes(content)}
              onChange={keepApart}
            />
            <Icon name={content} />
            {capitalised(CONTENT_WORDS[content])}
          </label>
        ))}
      </fieldset>
      <label class="field">
        <span>Name</span>
        <input name="name" defaultValue={chamber.name ?? ""} autocomplete="off" />
      </label>
    </Form>
  );
}

export function askAboutChamber(subject: Draft, index: number, chamber: DraftChamber): void {
  openDialog(
    chamber.name ?? `Chamber ${chamber.number}`,
    <ChamberForm subject={subject} index={index} chamber={chamber} />,
  );
}
