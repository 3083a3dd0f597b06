// What the engine says of the draft. Findings are quick. The map and the grade can be slow, so each
// has an engine of its own, which is stopped when the draft changes again.
import { computed, effect, signal } from "@preact/signals";

import { rulesNamed } from "../engine/about";
import type { Drawing, Grading, Report } from "../engine/answers";
import { Engine, type Job, Refusal } from "../engine/engine";
import { encoded } from "../ui/files";
import { mapAspect } from "../map/viewport";
import { attempt } from "../ui/notice";
import { type Draft, draft, fileOf } from "./draft";

/** A pause that lets the findings reach the screen before slower work takes the processors. */
const HEAD_START_MS = 50;

/** A report, or why there can be none. */
export const checked = signal<{ of: Draft; report?: Report; refusal?: string } | null>(null);

/** The last map that could be drawn, which stays while a line is half typed. */
export const drawn = signal<{ report: Report; drawing: Drawing } | null>(null);

const graded = signal<{ plainForm: string; rules: string; grading: Grading } | null>(null);

export const report = computed(() => checked.value?.report);

export const isDrawn = computed(() => !!report.value && drawn.value?.report === report.value);

export const grading = computed(() => {
  const isCurrent =
    graded.value?.plainForm === report.value?.valid?.plainForm &&
    graded.value?.rules === checked.value?.of.rules;
  return isCurrent ? graded.value?.grading : undefined;
});

export const checker = new Engine();
const artist = new Engine();
const grader = new Engine();

export function jobOn(subject: Draft, verb: string, ...more: string[]): Job {
  const file = encoded(fileOf(subject));
  return { words: [verb, rulesNamed(subject.rules).name, file.name, ...more], file };
}

function shapeOf({ chambers }: Report): string {
  return JSON.stringify(chambers.map(({ leads, hasRow }) => hasRow && leads));
}

async function draw(subject: Draft, found: Report): Promise<void> {
  artist.interrupt();
  if (found.chambers.length === 0) return;
  const last = drawn.value;
  const drawing =
    last && shapeOf(last.report) === shapeOf(found)
      ? last.drawing
      : await artist.ask<Drawing>(jobOn(subject, "draw", mapAspect()));
  drawn.value = { report: found, drawing };
}

async function grade(subject: Draft, { valid }: Report): Promise<void> {
  grader.interrupt();
  if (valid && !grading.value)
    graded.value = {
      ...valid,
      rules: subject.rules,
      grading: await grader.ask<Grading>(jobOn(subject, "grade")),
    };
}

async function check(subject: Draft): Promise<void> {
  try {
    const found = await checker.ask<Report>(jobOn(subject, "check"));
    if (subject !== draft.value) return;
    checked.value = { of: subject, report: found };
    await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
    if (subject !== draft.value) return;
    void attempt(() => draw(subject, found));
    void attempt(() => grade(subject, found));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    checked.value = { of: subject, refusal: error.message };
  }
}

/** Checks, draws and grades the draft whenever it changes. Returns the function that stops this. */
export function studyDraft(): () => void {
  return effect(() => {
    const subject = draft.value;
    void attempt(() => check(subject));
  });
}
