import { oncePer } from "../../base/collections";
import { digest } from "../../base/digest";
import { joinTexts, t, type Text } from "../../base/text";
import type { Skipped } from "../change/change";
import type { LineEdit } from "../change/line-edits";
import type { Action } from "../policy/presets";
import type { Certainty, Hit, Lines, Phase, Rule } from "../rules/rule";
import type { Document } from "../facts/document";

export interface Finding {
  id: string;
  rule: string;
  phase: Phase;
  certainty: Certainty;
  action: Action;
  /** Set by whoever writes the fix. */
  fixed: boolean;
  path: string;
  line: number;
  endLine: number;
  column: number;
  /** The first source line. */
  text: string;
  label: Text;
  message: Text;
  /** Why the edit that its rule usually makes was not made. */
  whyNoEdit?: Text;
  /** A clean-up would remove it. */
  isTidyable?: boolean;
  /** Its first and last line, now that other findings of its file are fixed. */
  linesNow?: [first: number, last: number];
  commit?: string;
  /** For a copy: the lines that it repeats, and the further copies of a group that is reported once. */
  original?: Lines;
  otherCopies?: Lines[];
  /** It is about the file's path, so no line of the file can answer it. */
  isOnPath?: boolean;
  /** It only served something that is removed. No rule finds it in the fixed file. */
  isScaffolding?: boolean;
  /** The verified edit of a `fix`, to be shown: private details are masked. Findings on one line share it. */
  edit?: LineEdit;
  /** The removals of the imports, locals and comments that go with that edit. */
  scaffoldEdits?: LineEdit[];
  /** In a container: which of its parts the finding is in, and where. */
  inPart?: { index: number } & Pick<Finding, "line" | "endLine" | "column">;
  /** The local judge's view of a Phase 3 finding. */
  judgment?: { verdict: "likely" | "unlikely" | "unsure" | "set-aside"; reason: Text };
}

/** Verified edits to one text, and the findings that they fix. */
export interface FileFix {
  path: string;
  edits: LineEdit[];
  findings: Finding[];
  /** The number of the text's last line, if no line break follows it. */
  unbrokenLastLine?: number;
}

/** The fix that makes these edits, unless there are none. */
export function fixOf({ path, text, lineCount }: Document, edits: LineEdit[], findings: Finding[]): FileFix[] {
  const unbrokenLastLine = text.endsWith("\n") ? undefined : lineCount;
  return edits.length > 0 ? [{ path, edits, findings: findings.filter(({ edit }) => edit), unbrokenLastLine }] : [];
}

export interface Analysis {
  findings: Finding[];
  fixes: FileFix[];
  skipped: Skipped[];
  /** Things the user should know that are not findings. */
  notes: Text[];
  /** Set where there are more warnings than the team allows. It is among the notes too. */
  excessOfWarnings?: Text;
  /** The rules that read the whole change, and for which a hook had no budget left. */
  unfinished?: { rules: string[]; reason: Text };
  read: { files: number; addedLines: number };
}

const MAX_KEY_LENGTH = 2000;
const squash = (text: string): string => text.slice(0, MAX_KEY_LENGTH).replace(/\s+/g, "");

const lossless = oncePer((document: Document) => (document.losslessText ? document.withText(document.losslessText) : document));

/** For each line, how many like it come before. */
const twinsBefore = oncePer((document: Document): number[] => {
  const seen = new Map<string, number>();
  return document.text.split("\n").map((line) => {
    const count = seen.get(line.trim()) ?? 0;
    seen.set(line.trim(), count + 1);
    return count;
  });
});

/** Made of what the finding's own lines say, so it survives edits elsewhere in the file and a change of indentation. */
export function findingId(document: Document, rule: Rule, hit: Hit): string {
  const [first, last] = document.linesOf(hit);
  const lines = document.lineSpan(first, last);
  const place =
    hit.key ??
    [
      squash(lossless(document).slice(lossless(document).lineSpan(first, last))),
      squash(document.slice({ start: lines.start, end: hit.start })).length,
      twinsBefore(lossless(document))[first - 1],
    ].join("\0");
  return digest([rule.name, document.path, place].join("\0"));
}

const notEdited = (why: Text): Text => t(`Not edited: ${why.en}.`, `未修改：${why.zh}。`);

/** Its message, and why it was not edited. */
export const wholeMessage = ({ message, whyNoEdit }: Finding): Text => (whyNoEdit ? joinTexts(message, notEdited(whyNoEdit)) : message);

/** Whether a finding makes the exit code 1. */
export function standsInTheWay({ action, fixed }: Finding): boolean {
  return action === "block" || (action === "fix" && !fixed);
}
