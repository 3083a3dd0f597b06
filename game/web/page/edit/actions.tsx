// What the editor's buttons do.
import sketch from "../../../../caves/house.edges";
import { type Options, optionWords, rulesNamed } from "../engine/about";
import type { Report } from "../engine/answers";
import { Engine, Refusal, type Result } from "../engine/engine";
import { sentence } from "../engine/wording";
import { decoded, encoded, readFile } from "../ui/files";
import type { Setup } from "../ui/link";
import { Form, openDialog } from "../ui/dialog";
import { RecipeFields } from "../ui/fields";
import { tell } from "../ui/notice";
import { show } from "../ui/view";
import { change, type Draft, draft, fileOf, isUsersOwn, undo } from "./draft";
import { checker, jobOn } from "./study";

const maker = new Engine();
const lastRecipes: Record<string, Options> = {};

function replaceDraft(changes: Partial<Draft>, remarks: string[]): void {
  change(changes);
  show("edit");
  tell(remarks.join(" "), { label: "Undo", take: undo });
}

/** Refuses if the draft is no longer `subject`: a change made meanwhile, even in another tab, must
 * not be lost. */
function refuseUnlessDraft(subject: Draft): void {
  if (JSON.stringify(subject) !== JSON.stringify(draft.value))
    throw new Refusal("The text has changed meanwhile. Look at it, and then try again.");
}

export async function rewrite(subject: Draft, verb: string, ...more: string[]): Promise<Result> {
  const result = await checker.run(jobOn(subject, verb, ...more));
  refuseUnlessDraft(subject);
  return result;
}

export async function repair(): Promise<void> {
  const { output, remarks } = await rewrite(draft.value, "repair");
  replaceDraft({ text: output }, remarks);
}

function askForRecipe(title: string, explanation: string, finishes: boolean): void {
  async function submit(options: Options): Promise<void> {
    const subject = draft.value;
    const file = finishes ? encoded(fileOf(subject)) : undefined;
    const all = {
      ...options,
      rules: rulesNamed(subject.rules).name,
      ...(file && { from: file.name }),
    };
    lastRecipes[title] = options;
    const { output, remarks } = await maker.run({ words: ["cavegen", ...optionWords(all)], file });
    refuseUnlessDraft(subject);
    const counts = remarks.map((remark) => remark.replace(/^((?:Added|Named) \d+ \w+):.*/, "$1."));
    replaceDraft({ text: output, format: "dat" }, [
      finishes ? "It is finished." : "This is a new cave.",
      ...counts,
    ]);
  }
  openDialog(
    title,
    <Form verb={finishes ? "Finish" : "Generate"} submit={submit} cancel={() => maker.interrupt()}>
      <p>{explanation}</p>
      <RecipeFields last={lastRecipes[title] ?? {}} finishes={finishes} />
    </Form>,
  );
}

export function askToGenerate(): void {
  askForRecipe(
    "Generate a cave",
    "It takes the place of the draft, which Undo brings back.",
    false,
  );
}

export function askToFinish(): void {
  askForRecipe(
    "Finish this cave",
    "All that you wrote is kept, and what it lacks is added. The numbers are totals.",
    true,
  );
}

export function startSketch(): void {
  replaceDraft(
    {
      text: sketch.replace(/^#.*/, "# A dash is a passage."),
      format: "edges",
    },
    ["Here is a sketch to change. Finish makes it a whole cave."],
  );
}

/** Returns the file's format, or refuses one that cannot be edited. A faulty cave is what the
 * editor is for, but not a file with no cave in it at all. */
function refuseUnlessCave(
  name: string,
  { format, findings: [first], chambers }: Report,
): Draft["format"] {
  if (format !== "dat" && format !== "edges")
    throw new Refusal(`${name} can be played, but only a caves.dat or a sketch can be edited.`);
  if (
    chambers.length === 0 &&
    first &&
    ["encoding", "too-large", "no-count", "syntax"].includes(first.code)
  )
    throw new Refusal(`${name} was not opened: ${first.message}. ${sentence(first.hint)}`);
  return format;
}

export async function openInEditor(picked: File): Promise<void> {
  const file = await readFile(picked);
  const found = await checker.ask<Report>({
    words: ["open", rulesNamed(draft.value.rules).name, file.name],
    file,
  });
  const format = refuseUnlessCave(file.name, found);
  const open = (): void =>
    replaceDraft({ text: decoded(file).text, format }, [`Opened ${file.name}.`]);
  if (isUsersOwn.value)
    openDialog(
      "Replace your draft?",
      <Form verb="Replace" submit={open}>
        <p>
          {file.name} would take the place of the text that you have here. Undo brings that back.
        </p>
      </Form>,
    );
  else open();
}

/** Without the lantern, the arrow game would have no map. */
export function setupOfDraft(): Setup {
  const { name, hasNames } = rulesNamed(draft.value.rules);
  return {
    options: { rules: name, ...(!hasNames && { lantern: "" }) },
    file: encoded(fileOf(draft.value)),
  };
}
