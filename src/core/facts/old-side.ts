// What a file was before the change.
import { oncePer } from "../../base/collections";
import type { ChangedFile } from "../change/change";
import { splitLines } from "../change/encoding";
import { hunksOf, matchLines, type Hunk } from "../change/match-lines";
import { Document } from "./document";

/** Absent for a new file. */
export const oldSideOf = oncePer((document: Document): Document | undefined =>
  document.oldText === undefined ? undefined : document.withText(document.oldText),
);

/** Where the text differs from the old one, also in lines that only moved or were wrapped again. */
export const hunksIn = oncePer(({ added, text, oldText = "" }: Document): readonly Hunk[] => {
  if (added.hunks) return added.hunks;
  const oldLines = splitLines(oldText);
  return hunksOf(oldLines, matchLines(oldLines, splitLines(text)));
});

/** The lines that the old text has more often than the new, for a first cheap search. */
export const lostText = oncePer((document: Document): string => {
  const hunks = document.oldText === undefined ? [] : hunksIn(document);
  const lost = hunks.flatMap((hunk) => hunk.lost);
  const kept = new Map<string, number>();
  for (const { first, last } of lost.length > 0 ? hunks : [])
    for (let line = first; line <= last; line++) kept.set(document.lineText(line), (kept.get(document.lineText(line)) ?? 0) + 1);
  const isLost = (line: string): boolean => {
    const count = kept.get(line) ?? 0;
    kept.set(line, count - 1);
    return count <= 0;
  };
  return lost.filter(isLost).join("\n");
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
