// A name that the new tree still defines or uses as code, in any file, is not erased.
import { posix } from "node:path";
import type { Document } from "../../facts/document";
import { filesMentioning } from "../../facts/mentions";
import type { ChangeContext } from "../rule";
import { titlesOf } from "./titles";
import { isInLedgerSection } from "./ledgers";
import { IDENTIFIER, keyOf, type LostName } from "./lost-names";
import { LABEL_AFTER, STRUCK_THROUGH } from "./marks";
import type { Mention } from "./mentions";

/** The words of a file's code, with those in the holes of its strings. */
function codeWords(document: Document): Set<string> {
  const holes = document.regions.flatMap((region) =>
    region.kind === "string" ? (document.slice(region.body).match(/\{[^{}\n]{1,200}\}/g) ?? []) : [],
  );
  return new Set([document.code, ...(document.language.kind === "config" ? [] : holes)].join(" ").match(IDENTIFIER));
}

function standingTitles(document: Document): string[] {
  const isLabel = (source: string): boolean =>
    source.search(STRUCK_THROUGH) >= 0 || [...source.matchAll(/[([（【]/g)].some(({ index }) => LABEL_AFTER.test(source.slice(index)));
  return titlesOf(document)
    .filter(({ source, start }) => !isLabel(source) && !isInLedgerSection(document, start))
    .map(({ text }) => keyOf(text));
}

/** Which of the mentioned names live on. It asks the repository once, however many there are. */
export async function livingNames(
  mentions: readonly Mention[],
  { repository }: ChangeContext,
  isLedger: (path: string) => boolean,
): Promise<Set<LostName>> {
  const alive = new Set<LostName>();
  const files = mentions.filter(({ lost }) => lost.kind === "file");
  if (files.length > 0) {
    const present = new Set(
      (await repository.list()).flatMap((path) => [posix.basename(path), posix.parse(path).name, posix.basename(posix.dirname(path))]),
    );
    for (const { lost } of files) if (present.has(lost.name)) alive.add(lost);
  }
  const bySpelling = new Map(
    mentions
      .filter(({ lost }) => !alive.has(lost))
      .flatMap(({ lost, spelling }) => [[lost.name, lost] as const, [spelling.replace(/\s+/g, " "), lost] as const]),
  );
  const titles = new Map(mentions.filter(({ lost }) => lost.kind === "title").map(({ lost }) => [keyOf(lost.name), lost]));
  for await (const { path, document } of filesMentioning(repository, [...bySpelling.keys()])) {
    if (!document) continue;
    const found = document.isMarkdown
      ? (titles.size > 0 && !isLedger(path) ? standingTitles(document) : []).map((key) => titles.get(key))
      : [...codeWords(document)].map((word) => bySpelling.get(word));
    for (const lost of found) if (lost) alive.add(lost);
  }
  return alive;
}
