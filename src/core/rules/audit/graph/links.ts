// Links in documents that lead to nothing in the tree.
import { posix } from "node:path";
import { groupBy } from "../../../../base/collections";
import { folderOf, foldersAround } from "../../../../base/folders";
import { joinTexts, t } from "../../../../base/text";
import type { Document } from "../../../facts/document";
import { hasRole, VERBATIM } from "../../../facts/roles";
// eslint-disable-next-line no-restricted-imports -- no other language has such links
import { localLinks, SITE_CONFIGS } from "../../../languages/markdown";
import { maskInlineCode } from "../../../syntax/quoted-data";
import { isLedgerPath, isWorkRecord } from "../../tombstone/ledgers";
import type { AuditHit, SurveyedTree } from "../tree-check";

export interface Link {
  target: string;
  line: number;
}

type Pages = ReadonlyMap<string, { links?: Link[] }>;

/** A path to a file or a folder, and not a placeholder, an address or words in brackets. */
const NAMES_A_FILE = /^(?!\/|www\.|.*[{}$<>*@|\\"'~])(?:\.\.?\/.*|.*\/|.*\.(?!(?:com|org|net|io|dev|ai)$)[A-Za-z]\w{0,5}|[A-Z_-]{4,})$/;
/** It led somewhere on its author's machine alone. */
const IN_A_HOME = /^(?:\/home|\/Users|~)\/[^/]+\/.*\.\w+$/;
/** A build writes these. */
const BUILT = /(?:^|\/)(?:dist|build|out|target|coverage|node_modules|_site)\/|\.html?$|(?:^|\/)\.env/;
/** Its links are read from wherever it is copied or shown. */
const INCLUDED = /templates?\b[^/]*$|(?:^|\/)(?:prompts?|snippets|partials|_?includes)\//i;
const SITE_FILE = /(?:^|\/)(?:book\.toml|mint\.json|_sidebar\.md|\.vuepress\/.*|\.vitepress\/.*)$/;

const MAX_PER_PAGE = 5;

export function linksOf(document: Document): Link[] {
  const { text } = document;
  const fences = [...text.matchAll(/^ {0,3}(?:```|~~~)/gm)].map(({ index }) => index);
  function isInProse({ end }: { end: number }): boolean {
    const region = document.regionAt(end - 1);
    // The definition of a reference is in no region, and neither is code.
    const isDefinition = /^ {0,3}\[[^\]]+\]:/.test(document.lineText(document.lineOf(end - 1)));
    return region ? region.kind === "prose" : isDefinition && fences.filter((fence) => fence < end).length % 2 === 0;
  }
  const links = /\][(:]|href=|src=/.test(text) ? localLinks(maskInlineCode(text)) : [];
  // The pattern stops at a bracket or a space, and what it has by then is not the whole target.
  const isWhole = ({ end }: { end: number }): boolean => /^(?:[)#?>"'\n]| ["']|$)/.test(text.slice(end, end + 2));
  return links.filter((link) => isWhole(link) && isInProse(link)).map(({ target, end }) => ({ target, line: document.lineOf(end - 1) }));
}

/** Where the links of some pages lead. */
export function linkedPaths(pages: Pages, counts: (page: string) => boolean = () => true): Set<string> {
  const from = [...pages].filter(([path]) => counts(path));
  return new Set(from.flatMap(([path, { links = [] }]) => links.map(({ target }) => posix.join(folderOf(path), target))));
}

/** Whether a site's generator may serve a page, with addresses that are not its files' paths. */
export function sitePagesOf({ paths }: SurveyedTree): (path: string) => boolean {
  const roots = new Set(
    paths.flatMap((path) => {
      const marker = SITE_CONFIGS.find((name) => `/${path}`.endsWith(`/${name}`)) ?? SITE_FILE.exec(path)?.[0];
      return marker === undefined ? [] : path.slice(0, -marker.length).replace(/\/$/, "");
    }),
  );
  return (path) => path.endsWith(".mdx") || (path.includes("/") && foldersAround(path).some((folder) => roots.has(folder)));
}

/** A page with many was moved or copied, and that is one fault. */
function folded(hits: readonly AuditHit[]): readonly AuditHit[] {
  if (hits.length <= MAX_PER_PAGE) return hits;
  const count = t(`${hits.length} links of this page are broken, and this is the first.`, `本页有 ${hits.length} 个链接失效，这是第一个。`);
  return [{ ...hits[0]!, message: joinTexts(count, hits[0]!.message), key: "", measure: hits.length }];
}

export function findBrokenLinks(pages: Pages, tree: SurveyedTree): AuditHit[] {
  const present = new Set([...tree.paths, ...tree.absent].flatMap((path) => [path, ...foldersAround(path)]));
  const absent = new Set(tree.absent);
  const byName = groupBy(tree.paths, (path) => posix.basename(path).toLowerCase());
  const isSitePage = sitePagesOf(tree);
  const exists = (path: string): boolean => present.has(path) || foldersAround(path).some((each) => absent.has(each));

  function hitOf(path: string, { target, line }: Link): AuditHit[] {
    const file = posix.join(folderOf(path), target).replace(/^\.\/?$|\/$/, "");
    // Above the root are the forge's own pages, such as `../../issues`.
    const isFine = !NAMES_A_FILE.test(target) || BUILT.test(file) || file.startsWith("..") || exists(file) || exists(`${file}.md`);
    if (IN_A_HOME.test(target) ? exists(target.slice(1)) : isFine) return [];
    const namesakes = byName.get(posix.basename(file).toLowerCase()) ?? [];
    if (isSitePage(path) && !/\.mdx?$/.test(file)) return [];
    const hint = namesakes.length === 1 ? posix.relative(`/${folderOf(path)}`, `/${namesakes[0]}`) : undefined;
    const advice = hint ? t(`Did it mean ${hint}?`, `是否指 ${hint}？`) : t("Mend the link, or take it out.", "请修正或删除该链接。");
    const message = joinTexts(t(`No tracked file is at ${target}.`, `${target} 处没有被跟踪的文件。`), advice);
    return [{ path, line, endLine: line, message, certainty: "high", key: target }];
  }

  const isKeptUp = (path: string): boolean =>
    !(isLedgerPath(path) || isWorkRecord(path) || hasRole(path, "test", "template", ...VERBATIM) || INCLUDED.test(path));
  return [...pages]
    .filter(([path]) => isKeptUp(path))
    .flatMap(([path, { links = [] }]) =>
      folded([...groupBy(links, ({ target }) => target).values()].flatMap(([first]) => hitOf(path, first!))),
    );
}
