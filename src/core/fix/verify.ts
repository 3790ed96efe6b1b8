// "It still parses" is too weak: deleting the body of a braceless `if` parses. The new tree must be the old one less the targets.
import { lastAtOrBefore } from "../../base/collections";
import type { Document } from "../facts/document";
import { blankSpans, type Span } from "../syntax/region";
import type { Node } from "../syntax/tree";
import { applySplices, type Splice } from "./splices";

const STRING_TEXT = /string\w*_(?:content|fragment)$/;
/** A bullet, a heading's mark or a rule. It may go with the last of its prose. */
const MARKS_ALONE = /^(?:[-*+_# \t]|\d{1,9}[.)])+$/gm;

function overlapsAny(spans: readonly Span[], { start, end }: Span): boolean {
  return (spans[lastAtOrBefore(spans, end - 1, (span) => span.start)]?.end ?? 0) > start;
}

function isInsideAny(spans: readonly Span[], { start, end }: Span): boolean {
  return (spans[lastAtOrBefore(spans, start, (span) => span.start)]?.end ?? 0) >= end;
}

/** Whether a replacement parses as one node, in which the code that it carries over has kept its bounds. */
function isNodeOf({ replacement, parts = [] }: Splice, node: Node): boolean {
  const inside = [...node.descendants()];
  const isNode = (part: Span): boolean =>
    inside.some(({ start, end }) => start === node.start + part.start && end === node.start + part.end);
  return node.text === replacement && parts.every(isNode);
}

function sameTree(oldRoot: Node, newRoot: Node, splices: readonly Splice[]): boolean {
  const targets = splices.flatMap((splice) => splice.targets);
  const counts = (node: Node): boolean => !node.isComment && node.kind !== ";";
  const isGone = (node: Node): boolean => isInsideAny(targets, node) || (node.kind === "statement_list" && node.parts.every(isGone));

  const pending: [Node, Node][] = [[oldRoot, newRoot]];
  for (let pair = pending.pop(); pair; pair = pending.pop()) {
    const [before, after] = pair;
    const swap = splices[lastAtOrBefore(splices, before.start, ({ start }) => start)];
    if (swap?.parts && swap.start === before.start && swap.end === before.end) {
      if (isNodeOf(swap, after)) continue;
      return false;
    }
    if (before.kind !== after.kind) return false;
    // Equal text under an equal kind parses the same, so only the paths to the edits are walked.
    if (!overlapsAny(splices, before) && before.text === after.text) continue;
    if (before.children.length === 0 && before !== oldRoot && !STRING_TEXT.test(before.kind)) return false;
    const kept = before.children.filter((child) => counts(child) && !isGone(child));
    const found = after.children.filter(counts);
    if (kept.length !== found.length) return false;
    kept.forEach((child, index) => pending.push([child, found[index]!]));
  }
  return true;
}

/** What is left without comments, prose and the insides of strings, line by line. */
function skeleton({ text, regions, language }: Document): string {
  const editable = regions.filter(({ kind }) => kind !== "data").map((region) => (region.kind === "string" ? region.body : region));
  const left = blankSpans(text, editable);
  return (language.kind === "markdown" ? left.replace(MARKS_ALONE, "") : left)
    .replace(/[ \t]+/g, " ")
    .replace(/ ?\n[ \n]*/g, "\n")
    .trim();
}

function sameStrings(before: Document, after: Document, splices: readonly Splice[]): boolean {
  const [olds, news] = [before, after].map(({ regions }) => regions.filter(({ kind }) => kind === "string"));
  return (
    olds!.length === news!.length &&
    olds!.every((region, index) => overlapsAny(splices, region) || before.slice(region) === after.slice(news![index]!))
  );
}

export function isOldLessTargets(before: Document, after: Document, splices: readonly Splice[]): boolean {
  const { tree } = before;
  if (tree && (!after.tree || after.tree.errorOffset !== undefined || !sameTree(tree.root, after.tree.root, splices))) return false;
  if (before.language.grammar) return true;
  // A page's tree holds only its scripts. The markup around them is checked with the statements already cut.
  const cuts = splices.filter(({ targets, parts }) => targets.length > 0 || parts);
  const expected = cuts.length > 0 ? before.withText(applySplices(before.text, cuts)) : before;
  return skeleton(expected) === skeleton(after) && (cuts.length > 0 || sameStrings(before, after, splices));
}
