import type { Region, Span } from "../../syntax/region";
import type { Tree } from "../../syntax/tree";

/** One file, as its language is asked about it. */
export interface Source {
  readonly path: string;
  readonly text: string;
  /** The text with comments and the insides of strings blanked. */
  readonly code: string;
  readonly regions: readonly Region[];
  readonly tree: Tree | undefined;
  slice(span: Span): string;
}
