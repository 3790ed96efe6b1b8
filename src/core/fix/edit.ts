import type { Text } from "../../base/text";
import type { Import } from "../languages/model/modules";
import type { Span } from "../syntax/region";
import type { Node } from "../syntax/tree";

/** Removes whole statements that stand side by side. */
export interface Statements {
  kind: "statements";
  nodes: readonly Node[];
  /** A comment after them that goes too, or the whole stretch between two such comments. */
  around?: Span;
  mayEmptyBlock?: boolean;
  /** They are an agent's probe, whose imports were added for it alone. */
  isProbe?: boolean;
  /** The blank lines that it would leave spare go too. */
  takesBlankLines?: boolean;
  /** Where one statement of a block must stay, breakpoints go first. */
  isBreakpoint?: boolean;
}

export type Cut =
  | Statements
  /** Removes part of a statement. */
  | { kind: "code"; span: Span; takesBlankLines?: boolean }
  /** Puts other code in place of one node. `parts` are as in a Replacement. */
  | { kind: "replace"; span: Span; replacement: string; parts: readonly Span[] }
  /** Replaces or removes text in a comment, a string or prose. `takesBlankLines` also removes those that it would leave spare. */
  | { kind: "text"; span: Span; replacement: string; takesBlankLines?: boolean };

export interface Replacement {
  text: string;
  /** Spans of the text that were each one node of the old code, and must still be one. */
  parts: Span[];
}

/** An edit that a rule proposes. This folder decides whether it is safe, and how much white space goes with it. */
export type Edit = Cut | { kind: "import"; imported: Import };

/** As much of a rule's hit as planning its edit needs. */
export interface Proposal extends Span {
  edit?: Edit;
  /** Why there is no edit, where the rule usually has one. */
  whyNoEdit?: Text;
  /** The change caused it from another line, so it counts though its own lines are old. */
  causedElsewhere?: boolean;
}
