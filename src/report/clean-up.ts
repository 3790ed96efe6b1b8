// A clean-up in a few lines, however much it removed.
import { compact, groupBy, sumBy } from "../base/collections";
import { inert } from "../base/terminal-text";
import { counted, t, type Lang, type Text } from "../base/text";
import type { CleanUp } from "../core/engine/clean-up";
import type { Finding } from "../core/engine/finding";

const MAX_KINDS = 6;

/** How many there are of each kind, the commonest first. */
export function countsByKind(findings: readonly Finding[], lang: Lang): [count: number, kind: string][] {
  const counts = [...groupBy(findings, ({ label }) => inert(label[lang]))].map(([kind, { length }]): [number, string] => [length, kind]);
  counts.sort(([a], [b]) => b - a);
  if (counts.length <= MAX_KINDS) return counts;
  const rest = counts.splice(MAX_KINDS - 1);
  return [...counts, [sumBy(rest, ([count]) => count), t(`of ${rest.length} other kinds`, `其他 ${rest.length} 类`)[lang]]];
}

export function totalsByKind(findings: readonly Finding[], lang: Lang): string[] {
  const width = String(findings.length).length + 2;
  return countsByKind(findings, lang).map(([count, kind]) => `${String(count).padStart(width)}  ${kind}`);
}

export function cleanUpLines({ linesSaved, sameCode, changedCode }: CleanUp): Text[] {
  const files = sameCode + changedCode;
  return compact([
    t(`${counted(linesSaved, "line")} saved in ${counted(files, "file")}.`, `在 ${files} 个文件中节省了 ${linesSaved} 行。`),
    sameCode > 0 &&
      t(
        `In ${counted(sameCode, "file")} only comments or prose changed: the code's tokens are the same before and after.`,
        `${sameCode} 个文件只改动了注释或文字：代码的词法单元前后完全相同。`,
      ),
    changedCode > 0 &&
      t(
        `In ${counted(changedCode, "file")} code changed too: all tokens but those that were removed are the same before and after.`,
        `${changedCode} 个文件还改动了代码：除被清除的部分外，词法单元前后完全相同。`,
      ),
  ]);
}
