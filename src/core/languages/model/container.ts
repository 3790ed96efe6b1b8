// A container is a file that stores texts in a form of its own. Rules read the texts, and never the file.
import type { Text } from "../../../base/text";
import type { LineEdit } from "../../change/line-edits";
import type { Span } from "../../syntax/region";
import type { Language } from "../language";

export interface Cut extends Span {
  replacement: string;
}

/** One text of a container, with its map into the file. Lines count from 1, and columns from 0. */
export interface Part {
  language: Language;
  text: string;
  /** False for a line that the container made up, to part two texts or to stand for what the language cannot read. */
  isOwn(line: number): boolean;
  /** The offset in the file of a place in `text`. */
  offsetOf(line: number, column: number): number;
  /** The cuts in the file, in order and apart, that make these edits to `text`. */
  cutsFor(edits: readonly LineEdit[]): Cut[];
}

export interface Container {
  /** Why a file that does not open is skipped. */
  malformed: Text;
  /** Every version of a file has the same parts in the same order, though some may be empty. A malformed file has none. */
  open(text: string): Part[] | undefined;
}
