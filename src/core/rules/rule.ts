import type { Schema } from "../../base/schema";
import type { Text } from "../../base/text";
import type { Change, NewPath, Repository } from "../change/change";
import type { Document } from "../facts/document";
import type { Sides } from "../facts/old-side";
import type { Role } from "../facts/roles";
import type { Capabilities } from "../languages/language";
import type { Proposal } from "../fix/edit";
import type { Span } from "../syntax/region";

export type Phase = 1 | 2 | 3;
export type Certainty = "high" | "medium" | "low";

/** How strong the evidence for a hit is. A preset gives each grade its action, and no two grades are treated alike everywhere. */
export type Grade =
  /** It must not be committed: it is removed, or stops the commit. */
  | "forbidden"
  /** The same, but it is not edited unless the config asks, as for a team's pattern with the action `block`. */
  | "barred"
  /** It is a leftover, but harmless: it is removed, or is a warning. */
  | "certain"
  /** A pattern matches or a limit is passed, and the context leaves a doubt: a warning, which `strict` enforces. */
  | "likely"
  /** A heuristic speaks against it: a warning, even under `strict`. */
  | "suspect"
  /** Whether it goes is a person's choice, so it counts only in a clean-up. A rule with no other grade runs only there, or by name. */
  | "taste"
  /** It is only ever a warning, whatever the config says. */
  | "advice";

/** Where a rule's hits in a file with some role count: everywhere, only in a clean-up, only under `strict`, or nowhere. */
export type Reach = "read" | "clean-up" | "excuse" | "skip";

export const PLACES = ["code", "comment", "string", "prose", "message"] as const;
export type Place = (typeof PLACES)[number];

/** A match, graded. The policy turns it into an action. */
export interface Hit extends Proposal {
  message: Text;
  /** A few words for the report's headline, where the rule's own label is too general. */
  label?: Text;
  /** Left out, it is the first of the rule's grades. */
  grade?: Grade;
  /** Its context speaks for it, so only `strict` counts it. This is no grade, because there it acts by the grade that it has. */
  isExcused?: boolean;
  /** A clean-up takes this `likely` or `suspect` hit as `taste`: it counts even if excused, and its edit is made. Other presets use its grade. */
  isClutter?: boolean;
  /** It is about another linter's waiver, which cannot excuse itself. */
  isWaiver?: boolean;
  /** What identifies the finding across runs, where the text of its lines does not. */
  key?: string;
}

export type EditOrReason = Pick<Hit, "edit" | "whyNoEdit">;

/** A key of the config that belongs to one rule. */
export interface Option<Value = unknown> {
  key: string;
  schema: Schema;
  fallback: Value;
  /** An entry of `overrides` may set it for some files. */
  isPerFile?: boolean;
  /** The config names a file, and this makes the value of it. */
  load?(path: string, read: (path: string) => Buffer): Value;
}

export interface Context {
  repository: Repository;
  scope: Change["scope"];
  files: Change["files"];
  lacksSurroundings?: Change["lacksSurroundings"];
  /** Whether excused hits count in any file at hand. Where they don't, a rule may spare itself the work of finding them. */
  includesExcused: boolean;
  /** The same for clutter and `taste`: whether any file at hand is being cleaned up. */
  isCleanUp: boolean;
  /** An option's value, for one file or for all. */
  option<Value>(option: Option<Value>, path?: string): Value;
  /** Whether the config's `ignore` takes a path. */
  ignores(path: string): boolean;
}

export interface ChangeContext extends Context {
  change: Change;
  /** The changed files that this rule is on for, and the message. */
  documents: readonly Document[];
  /** Every changed file, before and after. */
  sides: readonly Sides[];
  /** Tells the user that the check was not whole. */
  note(text: Text): void;
}

/** Some lines of a file, counted from 1. */
export interface Lines {
  path: string;
  line: number;
  endLine: number;
}

/** A hit of a rule that looks at the whole change. Its document need not be a changed one. */
export interface PlacedHit extends Hit {
  document: Document;
  /** For a copy: the lines that it repeats. */
  original?: Lines;
  /** For a group of copies that is reported once: the further ones. */
  otherCopies?: Lines[];
}

/** A hit on a file as a whole. It is reported on line 1. */
export interface PathHit extends Pick<Hit, "message" | "label" | "grade" | "isExcused" | "isClutter"> {
  path: string;
}

export interface Rule {
  name: string;
  phase: Phase;
  /** What the report calls a finding. */
  label: Text;
  /** One line: what it finds. */
  summary: Text;
  /** Stands in for NAME.md beside the rule's source, for a rule that comes from the config. */
  manual?: Text;
  /** The grades that its hits can have, the usual one first. Clutter counts as `taste`. */
  grades: readonly [Grade, ...Grade[]];
  /** The JSON's certainty follows from grade and phase, but for `suspect` hits that are there for sure, and only their harm is in doubt. */
  certainty?: "high";
  /** Its hits can carry an edit. */
  edits?: boolean;
  /** It is off in every preset, until the config names it. `taste` would turn it on in a clean-up. */
  isOptIn?: boolean;
  options?: readonly Option[];
  /** What it finds may be a bug and not only clutter, so the report shows its warnings first. */
  mayBeBug?: boolean;
  reads: readonly Place[];
  /** It runs only on the languages that have this. */
  needs?: keyof Capabilities;
  /** Unless it says otherwise, a rule skips tests and reads all else. `sample` stands for the roles in `SAMPLES`. */
  roles?: Partial<Record<Role | "sample", Reach>>;
  /** What it finds has a use while the work goes on, so an agent may write it, and is asked to remove it at the end. */
  isWorkingAid?: boolean;
  /** Other linters' names for the same thing. Their waivers silence this rule too. */
  waivers?: readonly string[];
  /** Whether a pattern of the config is meant for a file. */
  takes?(path: string): boolean;
  /**
   * `check` runs only where this matches in or next to the added lines. Give the rule's own pattern if it has one.
   * A shorter one, written by hand, is only worth its upkeep where it saves compiling long lists or reading the whole file.
   */
  trigger?: RegExp;
  /** How many of its hits a change may have that are only advice. */
  allowance?(context: Context): number;
  /** Whether judging a commit message needs the files of its change. */
  needsFilesFor?(message: string): boolean;
  /** The parts of a text that no report may show, whichever rule quotes it. */
  conceals?(text: string, option: Context["option"]): Span[];
  check?(document: Document, context: Context): Iterable<Hit> | Promise<Iterable<Hit>>;
  /** Judges the files that a change adds by their paths, whether or not deslop reads them. */
  checkNewPaths?(paths: readonly NewPath[], context: Context): PathHit[] | Promise<PathHit[]>;
  checkChange?(context: ChangeContext): PlacedHit[] | Promise<PlacedHit[]>;
}
