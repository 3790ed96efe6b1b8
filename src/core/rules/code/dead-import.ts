import { LETTERS } from "../../../base/letters";
import { oncePer } from "../../../base/collections";
import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { importsOf } from "../../facts/imports";
import { lostText } from "../../facts/old-side";
import { surroundingsOf } from "../../facts/project";
import { takenFrom } from "../../facts/references";
import type { Import } from "../../languages/model/modules";
import type { Span } from "../../syntax/region";
import type { Rule } from "../rule";

const MAX_STATEMENT = 8000;
const TAG_OR_HYPHENATED = /(?<![\w-])\w+(?:-\w+)+|(?<=<)\w+/g;
const WORD_CHARACTER = new RegExp(`[${LETTERS}0-9_]`);

/** How often a name stands in a text as a word, counted up to `limit`. */
function countOf(name: string, text: string, limit = Infinity): number {
  let count = 0;
  for (let at = text.indexOf(name); at >= 0 && count < limit; at = text.indexOf(name, at + 1))
    if (!WORD_CHARACTER.test((text[at - 1] ?? "") + (text[at + name.length] ?? ""))) count++;
  return count;
}

/** A template may spell `NIcon` as `nIcon` or `n-icon`, and `HTMLView` as `html-view` or `h-t-m-l-view`. */
const namesInTemplate = oncePer(
  ({ text }: Document) => new Set((text.match(TAG_OR_HYPHENATED) ?? []).map((spelling) => spelling.replaceAll("-", "").toLowerCase())),
);

/** A mention in a comment or a string counts as a use: it may be a type in JSDoc, or an entry of `__all__`. */
function isLeftUnused(document: Document, imported: Import): boolean {
  const { name, statement } = imported;
  if (name.includes("$") || (!document.touches(imported) && !lostText(document).includes(name))) return false;
  const count = countOf(name, document.slice(statement));
  if (countOf(name, document.text, count + 1) > count) return false;
  if (document.language.kind === "markup" && namesInTemplate(document).has(name.toLowerCase())) return false;
  const oldCount = document.isWhole ? 0 : countOf(name, document.oldText ?? "");
  return oldCount === 0 ? document.touches(imported) : oldCount > count;
}

export const deadImport: Rule = {
  name: "dead-import",
  phase: 2,
  label: t("unused import", "未使用的导入"),
  summary: t("An import that nothing in the file uses.", "文件中无人使用的导入。"),
  grades: ["suspect"],
  edits: true,
  reads: ["code"],
  needs: "modules",
  waivers: [
    "no-unused-vars",
    "no-unused-imports",
    "noUnusedImports",
    "F401",
    "unused-import",
    "W0611",
    "unused_imports",
    "unused",
    "java:S1128",
  ],
  async check(document, { repository }) {
    const { path, codeLanguage } = document;
    const { imports } = codeLanguage.modules!;
    if (!imports || imports.reExporting?.test(path) || codeLanguage.declarationPaths?.test(path)) return [];
    const mayHoldImport = (span: Span): boolean => imports.keyword.test(document.slice(span));
    if (!lostText(document) && !document.spansNearAdded(MAX_STATEMENT).some(mayHoldImport)) return [];
    const unused: Import[] = [];
    for (const imported of importsOf(document).filter((each) => isLeftUnused(document, each)))
      if (!(await imports.mayBeUsedUnseen?.(document, imported, surroundingsOf(repository, document)))) unused.push(imported);
    const taken = await takenFrom(
      repository,
      path,
      unused.map(({ name }) => name),
    );
    return unused.flatMap((imported) => {
      const { name, start, end } = imported;
      const message = t(`Nothing in this file uses \`${name}\`.`, `本文件中没有任何地方使用 \`${name}\`。`);
      return taken.includes(name)
        ? []
        : { start, end, message, causedElsewhere: true, key: name, edit: codeLanguage.structure && { kind: "import", imported } };
    });
  },
};
