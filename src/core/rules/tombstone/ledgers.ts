// Documents whose job is history. A tombstone belongs there.
import { lastAtOrBefore, oncePer } from "../../../base/collections";
import { anyOf, compiled } from "../../../base/patterns";
import type { Document } from "../../facts/document";
import { folders } from "../../languages/model/conventions";

const LEDGER_WORDS = [
  "change-?logs?|changes|history|news|releases?|release[-_ ]?notes?|what'?s[-_ ]?new|breaking[-_ ]changes",
  "migrations?|migrating|upgrad(?:e|es|ing)|deprecations?|adrs?|decisions?|postmortems?|retros?(?:pectives?)?",
].join("|");
const PAGE = String.raw`\.(?:md|markdown|mdx|txt)$`;
const LEDGER_PATH = anyOf(
  "i",
  `(?:^|[/._ -])(?:${LEDGER_WORDS})(?:[._ -][^/]*)?${PAGE}`,
  `${folders(String.raw`\.changesets?|changelog\.d|newsfragments|rfcs?|blog`, LEDGER_WORDS)}.*${PAGE}`,
  folders("migrations?|migrate"),
  // A page that is named by its date.
  String.raw`(?:^|/)\d{4}-\d\d-\d\d[^/]*\.md$`,
);
const LEDGER_HEADING = anyOf(
  "i",
  String.raw`^\W*(?:${LEDGER_WORDS}|unreleased|version history|change log)\W*$`,
  String.raw`^\W*(?:(?:migration|upgrade) (?:guide|notes)\W*$|(?:migrating|upgrading) (?:from|to) |adr[- ]?\d)`,
  "变更|更新日志|迁移|发布说明|历史|决策",
);
const RELEASE_HEADING = /^\W*(?:version |v)?\d+\.\d+|^\W*\d{4}-\d\d-\d\d/i;
const VERSION = /(?<![\w.])(?:v\d+\.\d+(?:\.\d+)?|\d+\.\d+\.\d+)(?!\.?\d)/g;
const VERSIONS_OF_A_LEDGER = 3;

export const isLedgerPath = (path: string): boolean => compiled(LEDGER_PATH).test(path);

const WORK_RECORD = anyOf(
  "i",
  String.raw`${folders(String.raw`\.[\w-]+|plans|planning|specs|tasks|backlog|reviews|reports|audits|notes|thoughts|archived?`)}.*\.md$`,
  String.raw`(?:^|[/_-])(?:summary|report|progress|audit|review|analysis|status|prd|notes|todo|roadmap|checklist|evolution|timeline)[^/]*\.mdx?$`,
  String.raw`(?:[_-]plan|报告|总结|计划|记录)[^/]*\.md$`,
);

/** A document about a piece of work, and not about the product. What was removed and what is left to do are its subject. */
export const isWorkRecord = (path: string): boolean => compiled(WORK_RECORD).test(path);

interface Section {
  start: number;
  isLedger: boolean;
}

const sectionsOf = oncePer((document: Document): Section[] => {
  const headings = [...document.text.matchAll(/^(#{1,6}) +(.*)/gm)].filter(
    (match) => document.regionAt(match.index + match[0].length - 1)?.kind === "prose",
  );
  const titles = headings.map(([, , title]) => title!.slice(0, 200));
  const isDecisionRecord = ["status", "context", "decision"].every((part) => titles.some((title) => title.toLowerCase().startsWith(part)));
  let ledgerLevel = Infinity;
  return [undefined, ...headings].map((heading, index) => {
    const start = heading?.index ?? 0;
    const level = heading?.[1]!.length ?? 0;
    const title = titles[index - 1] ?? "";
    if (level <= ledgerLevel)
      ledgerLevel = LEDGER_HEADING.test(title) || (RELEASE_HEADING.test(title) && !/^\d+\.\d+\.? \p{L}/u.test(title)) ? level : Infinity;
    const versions = new Set(document.text.slice(start, headings[index]?.index).match(VERSION));
    return { start, isLedger: isDecisionRecord || ledgerLevel <= level || versions.size >= VERSIONS_OF_A_LEDGER };
  });
});

/** Whether an offset of a Markdown document is in a section that has a ledger's shape. */
export function isInLedgerSection(document: Document, offset: number): boolean {
  if (!document.isMarkdown) return false;
  const sections = sectionsOf(document);
  return sections[lastAtOrBefore(sections, offset, ({ start }) => start)]!.isLedger;
}
