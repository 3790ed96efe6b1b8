// What the search keeps of each function.
import { posix } from "node:path";
import { excerpt } from "../../base/text";
import type { Document } from "../../core/facts/document";
import { lastAtOrBefore } from "../../base/collections";
import { standsFirstOnLine, type Passage } from "../../core/syntax/passages";
import { minHashes } from "../../core/rules/audit/near-clone/min-hash";
import { outlinesOf, type Outline } from "../../core/facts/flow/outline";
import { skeletonOf } from "../../core/facts/flow/skeleton";
import type { Routine } from "../../core/facts/functions";
import { termsOf } from "./terms";

const MIN_LINES_OF_CALLBACK = 8;
const SHAPE_TERMS = 16;
const MAX_SHOWN = 160;
/** The start of a long function says what it is for, and reading it all for each one around it would be quadratic. */
const MAX_READ = 6000;
const CALLEE = /(?<![\w$])[\w$]+(?=!?\()/g;

export type Field = "name" | "place" | "doc" | "signature" | "callees" | "body" | "shape";

export interface Entry {
  /** It is empty for a callback. */
  name: string;
  line: number;
  endLine: number;
  signature: string;
  /** The start of its documentation. */
  doc: string;
  isTest: boolean;
  /** Each field's terms, with spaces between them. */
  terms: Record<Field, string>;
}

/** Its docstring, or the comment above it and its annotations. */
function documentationOf(document: Document, { start, block }: Routine): Passage | undefined {
  const passageAt = (offset: number): Passage | undefined =>
    document.passages[lastAtOrBefore(document.passages, offset, (passage) => passage.start)];
  if (document.regionAt(block!.start)?.kind === "docstring") return passageAt(block!.start);
  let line = document.lineOf(start);
  while (/^\s*(?:@|#\[)/.test(document.lineText(line - 1))) line--;
  const above = passageAt(document.lineSpan(line).start - 1);
  const touches = above?.kind === "comment" && document.linesOf(above)[1] === line - 1;
  return touches && standsFirstOnLine(document.text, above.start) ? above : undefined;
}

const shapeTermsOf = (outline: Outline): string[] => [...minHashes(outline, SHAPE_TERMS)].map((hash) => `#${(hash >>> 0).toString(36)}`);

function entryOf(document: Document, routine: Routine, outline: Outline): Entry {
  const { start, name, typeName = "" } = routine;
  const body = routine.block!;
  const [line, endLine] = document.linesOf(routine);
  const headStart = Math.max(document.lineSpan(line).start, start - MAX_SHOWN);
  const signature = document.slice({ start: headStart, end: Math.min(body.start, start + MAX_READ) });
  const doc = documentationOf(document, routine)?.raw.trim().slice(0, MAX_READ) ?? "";
  const read = { start: body.start, end: Math.min(body.end, body.start + MAX_READ) };
  const { dir, name: fileName } = posix.parse(document.path);
  const terms = (text: string): string => termsOf(text).join(" ");
  return {
    name: routine.fullName,
    line,
    endLine,
    signature: excerpt(signature, MAX_SHOWN),
    doc: excerpt(doc.split(/\n\s*(?:\n|@)/)[0]!, MAX_SHOWN),
    isTest: document.isTest,
    terms: {
      name: terms(name || routine.key),
      place: terms(`${typeName} ${fileName} ${posix.basename(dir)}`),
      doc: terms(doc),
      signature: terms(signature),
      callees: terms(document.code.slice(read.start, read.end).match(CALLEE)?.join(" ") ?? ""),
      body: terms(document.slice(read)),
      shape: shapeTermsOf(outline).join(" "),
    },
  };
}

/** A callback counts where it is a handler in its own right: long, and in no function that has a name. */
function isListed(document: Document, routine: Routine, owner?: Routine): boolean {
  if (!document.isTest && document.isTestAt(routine.start)) return false;
  const [line, endLine] = document.linesOf(routine);
  return routine.name !== "" || (!document.isTest && !owner?.name && endLine - line + 1 >= MIN_LINES_OF_CALLBACK);
}

export function entriesOf(document: Document): Entry[] {
  const skeleton = skeletonOf(document);
  const listed = [...(skeleton?.routines ?? [])].filter(([routine, owner]) => isListed(document, routine, owner));
  if (listed.length === 0) return [];
  const outlines = outlinesOf(document, skeleton!);
  return listed.map(([routine]) => entryOf(document, routine, outlines.get(routine)!));
}
