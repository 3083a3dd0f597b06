// The draft's map, with its hazards, its faults and its route.
import type { JSX } from "preact";

import type { DraftChamber, Drawing, Exit, Finding, Grading, Report } from "../engine/answers";
import { warningBadges } from "../map/badges";
import { Chamber, LooseEnd } from "../map/chamber";
import { listed } from "../map/hazards";
import { Doors, keyOf, Passages } from "../map/passages";
import { classes } from "../ui/button";

interface Props {
  report: Report;
  drawing: Drawing;
  grading?: Grading;
  showsNumbers: boolean;
  onChoose?: (index: number, chamber: DraftChamber) => void;
}

function descriptionOf(chamber: DraftChamber, report: Report, findings: Finding[]): string {
  const titleOf = (one: DraftChamber | undefined): string =>
    one ? (one.name ?? `chamber ${one.number}`) : "nowhere";
  const ends = chamber.leads.map((far) => titleOf(report.chambers[far ?? -1]));
  return [
    `${titleOf(chamber)}: ${chamber.hasRow ? listed(chamber.contents) || "empty" : "it has no row"}`,
    `leads to ${ends.join(", ")}`,
    ...findings.map(({ severity, message }) => `${severity}: ${message}`),
  ].join("; ");
}

export function DraftMap({ report, drawing, grading, showsNumbers, onChoose }: Props): JSX.Element {
  const looks = new Map(grading?.legs.map((leg) => [keyOf(leg), leg.isShot ? "aimed" : "open"]));
  for (const { chamber, passage } of report.findings)
    if (chamber !== null && passage !== null)
      looks.set(keyOf({ from: chamber, passage }), "faulty");
  const lookOf = (exit: Exit): string => looks.get(keyOf(exit)) ?? "";
  return (
    <>
      <Passages
        drawing={drawing}
        lookOf={lookOf}
        isComplete={(index) => !!report.chambers[index]?.hasRow}
      />
      {drawing.passages.map(
        (exit) =>
          exit.to === null && (
            <LooseEnd key={keyOf(exit)} exit={exit} description="A passage that leads nowhere" />
          ),
      )}
      {report.chambers.map((chamber, index) => {
        const { number, name, contents, hasRow } = chamber;
        const findings = report.findings.filter((finding) => finding.chamber === index);
        const severity =
          findings.map((finding) => finding.severity).sort()[0] ?? (hasRow ? undefined : "error");
        return (
          <Chamber
            key={index}
            drawing={drawing}
            index={index}
            name={name ?? String(number)}
            description={descriptionOf(chamber, report, findings)}
            look={`${contents.join(" ")} ${classes({ unvisited: !hasRow, faulty: severity })}`}
            signs={contents}
            badges={[
              ...(name && showsNumbers ? [{ text: String(number), look: "number" }] : []),
              ...(severity ? [{ icon: severity, look: severity }] : []),
              ...warningBadges(contents.some((one) => one !== "hunter") ? [] : chamber.warnings),
            ]}
            isInTabOrder
            onChoose={hasRow && onChoose ? () => onChoose(index, chamber) : undefined}
          />
        );
      })}
      <Doors drawing={drawing} lookOf={lookOf} />
    </>
  );
}
