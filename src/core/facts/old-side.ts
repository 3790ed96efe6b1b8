// What a file was before the change.
import { oncePer } from "../../base/collections";
import type { ChangedFile } from "../change/change";
import { commonEnds } from "../change/match-lines";
import { Document } from "./document";

/** Absent for a new file. */
export const oldSideOf = oncePer((document: Document): Document | undefined =>
  document.oldText === undefined ? undefined : document.withText(document.oldText),
);

/** The lines that the old text has more often than the new, for a first cheap search. */
export const lostText = oncePer(({ text, oldText }: Document): string => {
  if (oldText === undefined) return "";
  const oldLines = oldText.split("\n");
  const lines = text.split("\n");
  const { head, tail } = commonEnds(oldLines, lines);
  const kept = new Map<string, number>();
  for (let at = head; at < lines.length - tail; at++) kept.set(lines[at]!, (kept.get(lines[at]!) ?? 0) + 1);
  const isLost = (line: string): boolean => {
    const count = kept.get(line) ?? 0;
    kept.set(line, count - 1);
    return count <= 0;
  };
  return oldLines
    .slice(head, oldLines.length - tail)
    .filter(isLost)
    .join("\n");
});

/** Both versions of a changed file. Rules share them, so that each text is scanned once. */
export class Sides {
  private knownOld?: Document;

  /** `now` is absent for a deleted file. */
  constructor(
    readonly file: ChangedFile,
    readonly now = Document.of(file),
  ) {}

  /** The file under its old path, unless it is new. */
  get old(): Document | undefined {
    const { oldPath, oldText } = this.file;
    if (oldPath === undefined) return undefined;
    return (this.knownOld ??= oldPath === this.now?.path ? oldSideOf(this.now) : Document.of({ path: oldPath, text: oldText }));
  }

  get lostText(): string {
    return this.now ? lostText(this.now) : (this.file.oldText ?? "");
  }
}
