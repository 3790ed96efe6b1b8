// What the engine and a rule that judges a whole tree know of each other.
import type { Text } from "../../../base/text";
import type { Document } from "../../facts/document";
import type { Certainty, Lines, Option } from "../rule";

/** The tracked files, as they are on disk. Paths are from the root. */
export interface SurveyedTree {
  /** Every tracked path that is a regular file, in order, whether or not deslop reads it. */
  paths: readonly string[];
  /** Tracked paths that are no regular file here: links, submodules, deleted files and those outside a sparse checkout. */
  absent: readonly string[];
  /** Those that have no document: generated, too large, minified, built, a notebook, or in no language that deslop knows. */
  unseen: ReadonlySet<string>;
  /** The text of any tracked file that is neither binary nor too large, also of an unseen one. */
  read(path: string): string | undefined;
  /** A new document of a file. Nothing keeps it, and its tree costs another parse. */
  document(path: string): Document | undefined;
  /** Whether a path is left out: the config ignores it, or it is other people's. */
  ignores(path: string): boolean;
  /** An option's value, for one file or for all. */
  option<Value>(option: Option<Value>, path?: string): Value;
}

/** What to keep of a file, ignored or not, while its syntax tree is at hand. The summary holds on to no node. */
export type Summarise<Summary> = (document: Document, tree: AuditedTree) => Summary | undefined;

export interface AuditedTree extends SurveyedTree {
  /** In the order of their paths. */
  summariesOf<Summary>(summarise: Summarise<Summary>): ReadonlyMap<string, Summary>;
  /** Whether a marker or a waiver silences one of these rules on some lines. */
  silences(ruleNames: readonly string[], document: Document, lines: [number, number]): boolean;
}

export interface AuditHit extends Lines {
  message: Text;
  /** A few words for the headline, where the rule's own label is too general. */
  label?: Text;
  certainty: Certainty;
  /** Tells it from the rule's other hits in the file. It holds no line number and no path of its own file, so it survives moves. */
  key: string;
  /** How bad it is, where that can grow: a function's complexity, or the files of a cycle. The ratchet holds it. */
  measure?: number;
  /** What it costs, in the unit of its rule's opportunities. For dead code these are lines, from the hit's first. A copy has none. */
  faults?: number;
  /** For a copy: the lines that it repeats. */
  original?: Lines;
  /** For a family that is reported once: its further copies. */
  otherCopies?: Lines[];
  /** For a copy: it differs in more than names and literals. */
  isEdited?: boolean;
}

export interface TreeReport {
  hits: AuditHit[];
  /** How much each file has that could be at fault. */
  opportunities?: ReadonlyMap<string, number>;
  /** What the user should know that is no finding. */
  notes?: Text[];
}

export interface TreeCheck {
  /** The summaries that it will ask for. */
  needs: readonly Summarise<unknown>[];
  check(tree: AuditedTree): TreeReport;
}
