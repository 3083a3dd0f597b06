// What the editor's buttons do.
import sketch from "../../../../caves/house.edges";
import { type Options, optionWords, rulesNamed } from "../engine/about";
import type { Hazard, Report } from "../engine/answers";
import { type CaveFile, Engine, Refusal, type Result } from "../engine/engine";
import { sentence } from "../engine/wording";
import { decoded, encoded } from "../ui/files";
import type { Setup } from "../ui/link";
import { Form, openDialog } from "../ui/dialog";
import { RecipeFields } from "../ui/fields";
import { attempt, tell } from "../ui/notice";
import { fileForEditor, show } from "../ui/view";
import { change, type Draft, draft, FILE_NAMES, fileOf, isUsersOwn, undo } from "./draft";
import { checker, jobOn } from "./study";

/** The findings that mean, in a file with no chambers, that it is no cave at all. */
const NO_CAVE = ["encoding", "too-large", "no-count", "syntax"];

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

/** Returns the totals of pits and bats that add none to a draft. A hard cave does need bats. */
async function hazardsAsTheyAre(subject: Draft, { difficulty }: Options): Promise<Options> {
  const { chambers } = await checker.ask<Report>(jobOn(subject, "check"));
  const count = (hazard: Hazard): number =>
    chambers.filter(({ contents }) => contents.includes(hazard)).length;
  const needsBats = difficulty === "hard" && count("bats") === 0;
  return { pits: String(count("pit")), ...(!needsBats && { bats: String(count("bats")) }) };
}

/** Returns the seed and the options that made a cave. The engine remarks on a seed that it drew. */
function recipeOf({ seed, ...options }: Options, remarks: string[]): string {
  const drawn = /^Seed (.*)\.$/.exec(remarks.at(-1) ?? "")?.[1];
  return Object.entries({ seed: seed ?? drawn ?? "", ...options })
    .map((option) => option.join(" "))
    .join(", ");
}

async function makeCave(options: Options, finishes: boolean): Promise<void> {
  const subject = draft.value;
  const file = finishes ? encoded(fileOf(subject)) : undefined;
  const all = {
    ...(file && { from: file.name, ...(await hazardsAsTheyAre(subject, options)) }),
    ...options,
    rules: rulesNamed(subject.rules).name,
  };
  const { output, remarks } = await maker.run({ words: ["cavegen", ...optionWords(all)], file });
  refuseUnlessDraft(subject);
  const origin = `${finishes ? "finished with" : "made with"} ${recipeOf(options, remarks)}`;
  replaceDraft({ text: output, format: "dat", origin }, [
    finishes ? "It is finished." : "This is a new cave.",
    ...remarks.map((remark) => remark.replace(/^((?:Added|Named) \d+ \w+):.*/, "$1.")),
  ]);
}

function askForRecipe(title: string, explanation: string, finishes: boolean): void {
  const submit = (options: Options): Promise<void> =>
    makeCave((lastRecipes[title] = options), finishes);
  openDialog(
    title,
    <Form verb={finishes ? "Finish" : "Generate"} submit={submit} cancel={() => maker.interrupt()}>
      <p>{explanation}</p>
      <RecipeFields
        rules={rulesNamed(draft.value.rules)}
        last={lastRecipes[title] ?? {}}
        finishes={finishes}
      />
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
    "All that you wrote is kept, and only what a valid cave lacks is added. To get more, give totals.",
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

export function isEditable(format: string): format is Draft["format"] {
  return format in FILE_NAMES;
}

/** Checks a file. A faulty cave is what the editor is for, but one with no cave in it is refused. */
export async function inspect(file: CaveFile, rules = draft.value.rules): Promise<Report> {
  const words = ["open", rulesNamed(rules).name, file.name];
  const found = await checker.ask<Report>({ words, file });
  const [first] = found.findings;
  if (found.chambers.length === 0 && first && NO_CAVE.includes(first.code))
    throw new Refusal(`${file.name} was not opened: ${first.message}. ${sentence(first.hint)}`);
  return found;
}

export function putInEditor(
  file: CaveFile,
  format: Draft["format"],
  rules = draft.value.rules,
): void {
  const { name, text } = decoded(file);
  replaceDraft({ text, format, rules, origin: `from ${name}` }, [`Opened ${name}.`]);
}

export async function openInEditor(file: CaveFile, rules?: string): Promise<void> {
  const { format } = await inspect(file, rules);
  if (!isEditable(format))
    throw new Refusal(
      `${file.name} can be played, but only a caves.dat or a sketch can be edited.`,
    );
  const open = (): void => putInEditor(file, format, rules);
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

/** Opens the file that the editor was to explain, unless it is the draft already. */
export function openAwaitedFile(): void {
  const awaited = fileForEditor.value;
  fileForEditor.value = null;
  if (awaited && decoded(awaited.file).text !== draft.value.text)
    void attempt(() => openInEditor(awaited.file, awaited.rules));
}

/** Without the lantern, the arrow game would have no map. */
export function setupOfDraft(): Setup {
  const { name, hasNames } = rulesNamed(draft.value.rules);
  return {
    options: { rules: name, ...(!hasNames && { lantern: "" }) },
    file: encoded(fileOf(draft.value)),
  };
}
