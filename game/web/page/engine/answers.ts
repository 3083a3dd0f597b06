// The JSON that the engine's jobs answer with. game/web/engine/jobs.h lists them.

export type Hazard = "wumpus" | "bats" | "pit";
export type Content = Hazard | "hunter";

export interface Rules {
  name: string;
  chamber: string;
  passage: string;
  missile: string;
  move: string;
  shoot: string;
  resign: string;
  hasNames: boolean;
  hasNumbers: boolean;
  range: number;
  difficulties: { name: string; hasSteps: boolean }[];
}

export interface About {
  rules: [Rules, ...Rules[]];
  shapes: string[];
  levels: number;
  mostChambers: number;
}

/** A position on the map, measured in chamber radii. */
export type Point = [x: number, y: number];

/** One passage of one chamber. */
export interface Exit {
  from: number;
  passage: number;
}

/** A two-way passage is listed once from each end. `back` is its number at the far end. */
export interface DrawnPassage extends Exit {
  to: number | null;
  back: number | null;
  curve: [Point, Point, Point, Point];
  door: Point;
  farDoor: Point;
}

export interface Drawing {
  centres: Point[];
  passages: DrawnPassage[];
}

export interface Line {
  kind: "plain" | "prose" | "place" | "advice" | "victory" | "defeat" | Hazard;
  text: string;
}

export interface Beyond {
  certain: Hazard[];
  doubtful: Hazard[];
  hasBats: boolean;
}

export interface Place {
  name: string;
  visited: boolean;
  warnings: Hazard[];
  isStale: boolean;
  hasBats: boolean;
  /** The hunter's first passage on a safe way here. */
  way: number | null;
  beyond: Beyond[];
}

export interface State {
  outcome: "won" | "lost" | "resigned" | null;
  hasPassed: boolean;
  offersNextLevel: boolean;
  turns: number;
  wumpi: number;
  ammunition: number;
  wayBack: number | null;
  /** The command for each of the hunter's passages. */
  moves: string[];
  shots: string[];
  noDeduction: string | null;
  places: Place[];
  here: number | null;
  drawing: Drawing;
}

export interface Opening {
  rules: string;
  seed: string;
  level: number;
  isBareMap: boolean;
  /** The file can be played, but has errors. */
  isFaulty: boolean;
  command: string;
  help: Line[];
  lines: Line[];
  state: State;
}

export interface Reply {
  command: string;
  isRecorded: boolean;
  lines: Line[];
}

export interface Obeyed {
  replies: Reply[];
  state: State;
}

export interface RevealedChamber {
  number: number;
  name: string | null;
  place: number | null;
  contents: Content[];
  atFirst: Content[];
  hadKill: boolean;
}

export interface Revealed {
  chambers: RevealedChamber[];
  drawing: Drawing;
  lines: Line[];
}

export interface Finding {
  code: string;
  severity: "error" | "warning";
  /** From 1, or 0 for the whole file. */
  line: number;
  column: number;
  chamber: number | null;
  passage: number | null;
  message: string;
  hint: string;
}

export interface DraftChamber {
  number: number;
  name: string | null;
  hasRow: boolean;
  contents: Content[];
  warnings: Hazard[];
  leads: (number | null)[];
}

export interface Report {
  format: string;
  errors: number;
  warnings: number;
  repairable: number;
  isPlayable: boolean;
  /** The draft's only errors are of what it lacks. */
  isUnfinished: boolean;
  findings: Finding[];
  /** Empty unless every line is understood. */
  chambers: DraftChamber[];
  valid?: { counts: string; plainForm: string };
}

export interface Grading {
  grade: string;
  steps: string;
  odds: string;
  route: string;
  suggestion?: string;
  key: string;
  legs: (Exit & { isShot: boolean })[];
}
