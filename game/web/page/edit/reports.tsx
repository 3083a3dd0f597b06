// The findings, and for a valid cave its grade and key.
import type { JSX } from "preact";

import type { Grading, Report } from "../engine/answers";
import { counted, sentence } from "../engine/wording";
import { Icon } from "../ui/icons";
import { checked, grading } from "./study";
import { goToFinding } from "./text_box";

export function summaryOf({ valid, isUnfinished, errors, warnings, repairable }: Report): string {
  const parts = [
    valid
      ? `Valid: ${valid.counts}`
      : isUnfinished
        ? "Not a whole cave yet: Finish adds what it lacks"
        : counted(errors, "error"),
    repairable > 0 && `${repairable} with a certain repair`,
    warnings > 0 && counted(warnings, "warning"),
  ];
  return parts.filter(Boolean).join("; ");
}

export function Findings(): JSX.Element {
  const { report, refusal } = checked.value ?? {};
  const severity = report?.valid ? "safe" : report?.isUnfinished ? "warning" : "error";
  const leftOut = report ? report.errors + report.warnings - report.findings.length : 0;
  return (
    <section class="findings" aria-label="Findings" tabindex={0}>
      <p id="summary" class={severity} role="status">
        {checked.value && <Icon name={severity} />}
        {report ? summaryOf(report) : refusal}
      </p>
      <ul>
        {report?.findings.map((finding, i) => (
          <li key={i}>
            <button type="button" class={finding.severity} onClick={() => goToFinding(finding)}>
              <Icon name={finding.severity} />
              <span>
                <span class="unseen">{finding.severity}: </span>
                {finding.line > 0 && <b>Line {finding.line}: </b>}
                {finding.message} <code>[{finding.code}]</code>
                <small>{sentence(finding.hint)}</small>
              </span>
            </button>
          </li>
        ))}
        {leftOut > 0 && <li>And {leftOut} more.</li>}
      </ul>
    </section>
  );
}

export function Key({ grade, steps, odds, route, suggestion, key }: Grading): JSX.Element {
  const figures = {
    Grade: grade,
    Steps: steps,
    "Odds with the map": odds,
    "Shortest route": route,
  };
  return (
    <>
      <dl class="figures">
        {Object.entries(figures).map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {grade === "luck" && <p>A player who has only the warnings must guess.</p>}
      {suggestion && <p>To make it fair: {suggestion}.</p>}
      <div class="reasoning">
        {key
          .trim()
          .split("\n")
          .map((line, i) => (
            <p key={i} class={line.startsWith(" ") ? "step" : undefined}>
              {line.trim()}
            </p>
          ))}
      </div>
    </>
  );
}

export function Answer(): JSX.Element {
  return (
    <section class="answer" aria-label="Grade and key" tabindex={0}>
      {grading.value ? (
        <Key {...grading.value} />
      ) : checked.value?.report?.valid ? (
        <p class="waiting">
          <span class="spinner" /> Working out the grade…
        </p>
      ) : (
        <p class="waiting">Once the cave is valid, its grade and written key appear here.</p>
      )}
    </section>
  );
}
