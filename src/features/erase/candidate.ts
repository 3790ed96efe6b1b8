import type { Text } from "../../base/text";
import type { LineEdit } from "../../core/change/line-edits";

/** Something that looks as if it could go. */
export interface Candidate {
  kind: "unreached-file" | "dead-copy" | "twin-document";
  path: string;
  line: number;
  endLine: number;
  /** For a function. */
  name?: string;
  /** For a file: other names by which code may know it. */
  aliases?: string[];
  /** For a copy: what it repeats, which stays. */
  original?: { path: string; line: number };
  /** Why it could go. */
  reason: Text;
  /** Why it stays all the same. */
  heldBy?: Text;
  /** For a function: the lines that go. */
  edit?: LineEdit;
}
