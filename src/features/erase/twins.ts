// Documents with the same text as another, to which nothing links.
import { linkedPaths, linksOf, sitePagesOf } from "../../core/rules/audit/graph/links";
import type { SurveyedTree } from "../../core/rules/audit/tree-check";
import { posix } from "node:path";
import { groupBy } from "../../base/collections";
import { t, type Text } from "../../base/text";
import { hasRole, VERBATIM } from "../../core/facts/roles";
import { folderOf } from "../../core/languages/model/linkage";
import { mayBeDead } from "../../core/rules/growth/entry-points";
import { leftoverEvidence } from "./leftovers";
import { guesses, type Row } from "./row";
import type { Findings } from "./summaries";

/** One of a set, for a language or a version. It is the same as another until someone gets to it. */
const ONE_OF_A_SET = /(?:^|[/._-])(?:v?\d+(?:\.[\dx]+)+|v\d+|[a-z]{2}(?:[-_][A-Za-z]{2,4})?|i18n|locales?|translations?)(?:\/|\.\w+$)/;

export function twinDocuments({ graph, digests }: Findings, tree: SurveyedTree): Row[] {
  const pages = [...digests].filter(([path, own]) => !graph.files.has(path) && own.length > 0).map(([path]) => path);
  const ours = pages.filter((path) => !tree.ignores(path) && !hasRole(path, "test", "ci", ...VERBATIM));
  const groups = [...groupBy(ours, (path) => digests.get(path)![0]).values()].filter(({ length }) => length > 1);
  if (groups.length === 0) return [];
  const linked = linkedPaths(new Map(pages.map((path) => [path, { links: linksOf(tree.document(path)!) }])));
  const isSitePage = sitePagesOf(tree);
  const { projectOf } = graph;

  function doubtOf(path: string, original: string): Text | undefined {
    // Nobody looks for `README copy.md`, but a tool reads every page of `commands`.
    if (!mayBeDead(leftoverEvidence(posix.basename(path), posix.basename(original)) ? posix.join(path, "../page.md") : path))
      return t("people or tools look for a page with this name, or in this folder", "人或工具会按此名称或在此文件夹中查找页面");
    const isMarked = leftoverEvidence(path, original) !== undefined;
    // Each tool has its own name for a read-me or for an agent's instructions.
    if (!isMarked && (/template/i.test(path) || folderOf(path) === projectOf(path)))
      return t("a tool may read it under this name", "某个工具可能按此名称读取它");
    if (isSitePage(path) || tree.read(path)!.startsWith("---\n")) return t("a site may publish it", "文档站点可能会发布它");
    if (projectOf(path) !== projectOf(original)) return t("its twin is in another package", "与它相同的文档位于另一个包中");
    if (ONE_OF_A_SET.test(path)) return t("it seems to be there for a language or a version", "它似乎是为某种语言或某个版本而设");
    return undefined;
  }

  return groups.flatMap((twins) => {
    const rank = (path: string): number => (linked.has(path) ? 0 : mayBeDead(path) ? 2 : 1);
    const [original, ...copies] = twins.sort((a, b) => rank(a) - rank(b) || a.length - b.length) as [string, ...string[]];
    return copies
      .filter((path) => !linked.has(path) && tree.read(path) === tree.read(original))
      .map((path) => ({
        kind: "twin-document",
        path,
        line: 1,
        endLine: graph.summaries.get(path)!.lines,
        original: { path: original, line: 1 },
        reason: t(
          `It has the same text as ${original}, and no document links to it.`,
          `它与 ${original} 内容相同，且没有任何文档链接到它。`,
        ),
        evidence: leftoverEvidence(path, original),
        holds: guesses(doubtOf(path, original)),
      }));
  });
}
