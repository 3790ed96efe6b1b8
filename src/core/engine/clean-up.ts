// What a clean-up did. This compares whole texts, apart from the checks that each edit passed as it was planned.
import { sumBy } from "../../base/collections";
import type { Change } from "../change/change";
import { editedText } from "../change/edited-file";
import { Document } from "../facts/document";
import { blankSpans } from "../syntax/region";
import type { FileFix } from "./finding";

export interface CleanUp {
  linesSaved: number;
  /** How many files have the same tokens as before. */
  sameCode: number;
  /** How many lost code or had a string edited. */
  changedCode: number;
}

/** The text without its comments and prose, line by line. Strings stay as they are. */
function tokensOf(document: Document): string {
  if (document.isMarkdown) return "";
  const comments = document.regions.filter(({ kind }) => kind === "comment" || kind === "docstring");
  return blankSpans(document.text, comments)
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    .trim();
}

export function cleanUpOf({ files }: Change, fixes: readonly FileFix[]): CleanUp {
  const fileAt = new Map(files.map((file) => [file.path, file]));
  const sameCode = fixes.filter(({ path, edits }) => {
    const file = fileAt.get(path)!;
    const before = Document.of(file);
    return before && tokensOf(before) === tokensOf(before.withText(editedText(file.text!, edits)));
  }).length;
  const linesSaved = sumBy(fixes, ({ edits }) => sumBy(edits, ({ removed, inserted }) => removed.length - inserted.length));
  return { linesSaved, sameCode, changedCode: fixes.length - sameCode };
}
