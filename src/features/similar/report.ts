// What `similar` found, as JSON and for a terminal.
import { inert } from "../../base/terminal-text";
import { counted, t, type Lang, type Text } from "../../base/text";
import { colours } from "../../report/colours";
import { inertLines, joinSections } from "../../report/layout";
import type { Similar } from "./search";

export const toSimilarJson = (similar: Similar): object => ({ version: 1, ...similar, notes: similar.notes.map(({ en }) => en) });

function headlineOf({ query, example, searched, matches }: Similar): Text {
  const subject = example?.name ? `${example.name} (${query})` : `"${query}"`;
  return matches.length === 0
    ? t(`Nothing like ${subject} among ${counted(searched, "function")}.`, `在 ${searched} 个函数中没有与 ${subject} 相似的。`)
    : t(`Most like ${subject}, of ${counted(searched, "function")}:`, `在 ${searched} 个函数中，与 ${subject} 最相似的是：`);
}

export function formatSimilar(similar: Similar, lang: Lang): string {
  const { bold, cyan, dim } = colours();
  const matches = similar.matches.map(({ path, line, endLine, name, signature, doc, score }) => [
    [cyan(inert(`${path}:${line}-${endLine}`)), name && bold(inert(name)), dim(score.toFixed(1))].filter(Boolean).join("  "),
    `  ${inert(signature)}`,
    ...(doc ? [`  ${dim(inert(doc))}`] : []),
  ]);
  return joinSections([inertLines([...similar.notes, headlineOf(similar)], lang), ...matches]);
}
