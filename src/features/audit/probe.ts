// What the survey and the questions that are asked of a whole tree know of each other.
import type { Text } from "../../base/text";
import type { Document } from "../../core/facts/document";
import type { Certainty, Lines, Option, Rule } from "../../core/rules/rule";
import type { Axis } from "./score";

export type { Lines };

/** The tracked files, as they are on disk. Paths are from the root. */
export interface SurveyedTree {
  /** Every tracked path that is a regular file, in order, whether or not deslop reads it. */
  paths: readonly string[];
  /** Tracked paths that are no regular file here: links, submodules, deleted files and those outside a sparse checkout. */
  absent: readonly string[];
  /** Those that no probe saw: generated, too large, minified, vendored, a notebook, or in no language that deslop knows. */
  unseen: ReadonlySet<string>;
  /** The text of any tracked file that is neither binary nor too large, also of an unseen one. */
  read(path: string): string | undefined;
  /** A new document of a file that the probes saw. Nothing keeps it, and its tree costs another parse. */
  document(path: string): Document | undefined;
  /** Whether a path is left out: the config ignores it, or it is other people's. */
  ignores(path: string): boolean;
  /** An option's value, for one file or for all. */
  option<Value>(option: Option<Value>, path?: string): Value;
}

/** One question that is asked of a whole tree. */
export interface Probe<Summary, Result> {
  /** It also sees the files that the config ignores, as it must if it asks what refers to what. */
  readsIgnored?: boolean;
  /** What to keep of a file. It is small, plain data, and holds on to no document or node. */
  summarise(document: Document): Summary | undefined;
  /** `summaries` are in the order of their paths. */
  conclude(summaries: ReadonlyMap<string, Summary>, tree: SurveyedTree): Result | Promise<Result>;
}

/** What a probe finds. The audit filters it by the config, markers and verdicts, and makes a finding of it. */
export interface AuditHit extends Lines {
  rule: Rule;
  message: Text;
  /** A few words for the headline, where the rule's own label is too general. */
  label?: Text;
  certainty: Certainty;
  /** Tells it from the rule's other hits in the file. It holds no line number and no path of its own file, so it survives moves. */
  key: string;
  /** How bad it is, where that can grow: a function's complexity, or the files of a cycle. The ratchet holds it. */
  measure?: number;
  /**
   * What it costs on an axis, in the unit of that axis's opportunities. A copy has none: the audit charges its lines.
   * Dead code is given in lines, from the hit's first, and the audit charges their tokens.
   */
  charge?: { axis: Axis; faults: number };
  /** For a copy: the lines that it repeats. */
  original?: Lines;
  /** For a family that is reported once: its further copies. */
  otherCopies?: Lines[];
  /** For a copy: it differs in more than names and literals. */
  isEdited?: boolean;
}

export interface ProbeReport {
  hits: AuditHit[];
  /** How much there was that could have been at fault, outside ignored files. It is by path, so that a folder can be scored alone. */
  opportunities?: Partial<Record<Axis, ReadonlyMap<string, number>>>;
  /** The files of a collection, which are there to be read alone. */
  exhibits?: ReadonlySet<string>;
  /** What the user should know that is no finding. */
  notes?: Text[];
}

/** A probe of `deslop audit`. It runs unless all of its rules are off. */
export interface AuditProbe<Summary = unknown> extends Probe<Summary, ProbeReport> {
  rules: readonly Rule[];
  /** Rules of other probes that say nothing of its `exhibits`. It runs for their sake too. */
  informs?: readonly Rule[];
}
