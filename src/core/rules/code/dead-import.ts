import { LETTERS } from "../../../base/letters";
import { oncePer } from "../../../base/collections";
import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { importsOf } from "../../facts/imports";
import { lostText } from "../../facts/old-side";
import { surroundingsOf } from "../../facts/project";
import { takenFrom } from "../../facts/references";
import type { Import } from "../../languages/model/modules";
import type { Rule } from "../rule";

const WORD = new RegExp(`[${LETTERS}0-9_]+`, "g");
const TAG_OR_HYPHENATED = /(?<![\w-])\w+(?:-\w+)+|(?<=<)\w+/g;
const QUICK_TRIES = 8;

function countWords(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of text.match(WORD) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

const wordCounts = oncePer((document: Document) => countWords(document.text));
const oldWordCounts = oncePer((document: Document) => countWords(document.oldText ?? ""));

/** A template may spell `NIcon` as `nIcon` or `n-icon`, and `HTMLView` as `html-view` or `h-t-m-l-view`. */
const namesInTemplate = oncePer(
  ({ text }: Document) => new Set((text.match(TAG_OR_HYPHENATED) ?? []).map((spelling) => spelling.replaceAll("-", "").toLowerCase())),
);

/** Most names are found within a few tries, which spares counting every word of the file. */
function isSoonMentioned({ text }: Document, { name, statement }: Import): boolean {
  let at = statement.end;
  for (let tries = 0; tries < QUICK_TRIES && (at = text.indexOf(name, at + 1)) >= 0; tries++) {
    if (!/\w/.test(text[at - 1]! + (text[at + name.length] ?? ""))) return true;
  }
  return false;
}

/** A mention in a comment or a string counts: it may be a type in JSDoc, or an entry of `__all__`. */
function isMentionedElsewhere(document: Document, { name, statement }: Import): boolean {
  if (name.includes("$") || wordCounts(document).get(name)! > countWords(document.slice(statement)).get(name)!) return true;
  return document.language.kind === "markup" && namesInTemplate(document).has(name.toLowerCase());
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
    const {
      path,
      codeLanguage: { modules, declarationPaths, structure },
    } = document;
    if (modules!.imports?.reExporting?.test(path) || declarationPaths?.test(path)) return [];
    const unused: Import[] = [];
    let hasCounted = false;
    for (const imported of importsOf(document)) {
      const { name } = imported;
      if (!document.touches(imported) && !lostText(document).includes(name)) continue;
      if (!hasCounted && isSoonMentioned(document, imported)) continue;
      hasCounted = true;
      if (isMentionedElsewhere(document, imported)) continue;
      const oldMentions = document.isWhole ? 0 : (oldWordCounts(document).get(name) ?? 0);
      const isCaused = oldMentions === 0 ? document.touches(imported) : oldMentions > wordCounts(document).get(name)!;
      if (isCaused && !(await modules!.imports!.mayBeUsedUnseen?.(document, imported, surroundingsOf(repository, document))))
        unused.push(imported);
    }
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
        : { start, end, message, causedElsewhere: true, key: name, edit: structure && { kind: "import", imported } };
    });
  },
};
