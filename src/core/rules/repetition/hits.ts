// One finding for each copied stretch, or in an audit for each group of copies.
import { groupBy } from "../../../base/collections";
import { joinTexts, t, type Text } from "../../../base/text";
import type { ChangeContext, Lines, PlacedHit } from "../rule";
import { isWaived } from "./jscpd";
import { findCopies, type Copy, type Excerpt } from "./search";
import { lengthOf, type Matcher } from "../../facts/fingerprints/stream";

/** Two copied stretches with no more items than this between them are one copy with an edit in it. */
const MAX_EDIT = 60;
const MAX_NAMED_PLACES = 3;
/** A change that pastes one stretch more often than this gets one finding for them all. */
const MAX_FINDINGS_IN_GROUP = 3;

const isNear = (first: Excerpt, second: Excerpt, gap: number): boolean =>
  first.file.document === second.file.document && first.from < second.to + gap && second.from < first.to + gap;
const holds = (outer: Excerpt, inner: Excerpt): boolean =>
  outer.file.document === inner.file.document && outer.from <= inner.from && inner.to <= outer.to;
const union = (first: Excerpt, second: Excerpt): Excerpt => ({
  file: first.file,
  from: Math.min(first.from, second.from),
  to: Math.max(first.to, second.to),
});

/** Joins the copies of one file that overlap, or that follow each other as their originals do. */
function joined(copies: Copy[]): Copy[] {
  const result: Copy[] = [];
  for (const copy of copies.sort((a, b) => a.from - b.from || b.to - a.to)) {
    const last = result.at(-1);
    const both = last && union(last.original, copy.original);
    const goesOn =
      last &&
      copy.original.to > last.original.to &&
      isNear(last, copy, MAX_EDIT) &&
      isNear(last.original, copy.original, MAX_EDIT) &&
      !isNear(both!, union(last, copy), 0);
    if (!last || !(goesOn || copy.from < last.to)) result.push(copy);
    else
      result[result.length - 1] = {
        ...union(last, copy),
        original: goesOn ? both! : lengthOf(copy.original) > lengthOf(last.original) ? copy.original : last.original,
      };
  }
  return result;
}

/** Groups copies that have the same original, or whose original is itself one of the copies. */
function grouped(copies: Copy[]): Copy[][] {
  const groups: Copy[][] = [];
  const known = new Map<string, { place: Excerpt; group: Copy[] }[]>();
  const placesIn = ({ file }: Excerpt): { place: Excerpt; group: Copy[] }[] =>
    known.get(file.document.path) ?? known.set(file.document.path, []).get(file.document.path)!;
  const isSame = (a: Excerpt, b: Excerpt): boolean =>
    Math.min(a.to, b.to) - Math.max(a.from, b.from) >= Math.max(lengthOf(a), lengthOf(b)) / 2;
  for (const copy of copies) {
    let group = placesIn(copy.original).find(({ place }) => isSame(place, copy.original))?.group;
    if (!group) {
      groups.push((group = []));
      placesIn(copy.original).push({ place: copy.original, group });
    }
    group.push(copy);
    placesIn(copy).push({ place: copy, group });
  }
  return groups;
}

/** A place's lines. A few items that happen to match at the end of the line before, or the start of the line after, are left out. */
function linesOf({ file: { document, stream }, from, to }: Excerpt): [first: number, last: number] {
  const lineAt = (item: number): number => (item >= 0 && item < stream.starts.length ? document.lineOf(stream.starts[item]!) : 0);
  const isStray = (edge: number, step: number): boolean => lineAt(edge - step) === lineAt(edge) && lineAt(edge + 3 * step) !== lineAt(edge);
  let [first, last] = [from, to - 1];
  while (first < last && (isStray(first, 1) || /^[)\]}][)\]};,]*(?:\n|$)/.test(document.text.substr(stream.starts[first]!, 8)))) first++;
  while (first < last && isStray(last, -1)) last--;
  return [lineAt(first), lineAt(last)];
}

function located(place: Excerpt): Lines {
  const [line, endLine] = linesOf(place);
  return { path: place.file.document.path, line, endLine };
}

export const nameOf = ({ path, line, endLine }: Lines): string => `${path}:${line}${endLine > line ? `-${endLine}` : ""}`;

export function alsoAt(others: readonly Lines[]): Text {
  const names = others.slice(0, MAX_NAMED_PLACES).map(nameOf);
  const more = others.length - names.length;
  return t(
    `Also at ${names.join(", ")}${more > 0 ? ` and ${more} more` : ""}.`,
    `另见 ${names.join("、")}${more > 0 ? ` 及其他 ${more} 处` : ""}。`,
  );
}

interface Verdicts {
  describe(original: string, copy: Copy): Text;
  /** Whether someone would act on a copy. `runs` are the matches that it was joined from, and `others` its file's other copies. */
  matters(found: { copy: Copy; runs: readonly Copy[]; others: readonly Copy[] }): boolean;
  /** Whether a clean-up would act on one that does not matter otherwise. */
  isClutter?(copy: Copy): boolean;
}

export async function copyHits(matcher: Matcher, context: ChangeContext, { describe, matters, isClutter }: Verdicts): Promise<PlacedHit[]> {
  const found = (await findCopies(matcher, context)).filter((copy) => !isWaived(copy) && !isWaived(copy.original));
  const byFile = groupBy(found, ({ file }) => file.document);
  // Two stretches that are each partly new can both be found as a copy of the other. The longer finding stands.
  const isReversed = (copy: Copy): boolean =>
    copy.original.file.document !== copy.file.document &&
    (byFile.get(copy.original.file.document) ?? []).some(
      (other) => lengthOf(other) > lengthOf(copy) && holds(other, copy.original) && holds(other.original, copy),
    );
  const copies = context.documents.flatMap((document) =>
    joined((byFile.get(document) ?? []).filter((copy) => context.scope === "tree" || !isReversed(copy))),
  );
  const joinedByFile = groupBy(copies, ({ file }) => file.document);
  const isWorthWarning = (copy: Copy): boolean =>
    matters({
      copy,
      runs: byFile.get(copy.file.document)!.filter((run) => holds(copy, run)),
      others: joinedByFile.get(copy.file.document)!.filter((other) => other !== copy),
    });
  const groups = grouped(copies).flatMap((group) =>
    context.scope === "tree" || group.length > MAX_FINDINGS_IN_GROUP ? [group] : group.map((copy) => [copy]),
  );
  return groups.map(([copy, ...others]) => {
    const { document } = copy!.file;
    const [original, otherCopies] = [located(copy!.original), others.map(located)];
    const message = describe(nameOf(original), copy!);
    const { start, end } = document.lineSpan(...linesOf(copy!));
    return {
      document,
      start: start + document.slice({ start, end }).search(/\S/),
      end,
      isExcused: ![copy!, ...others].some(isWorthWarning),
      isClutter: context.isCleanUp && isClutter?.(copy!),
      message: others.length > 0 ? joinTexts(message, alsoAt(otherCopies)) : message,
      original,
      otherCopies,
    };
  });
}
