import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { routineAt, type Routine } from "../../facts/functions";
import { declaredTypeOf, scopesOf } from "../../facts/scopes";
import { spanOf } from "../../syntax/region";
import type { Rule } from "../rule";

/** A parameter that may be left out, or whose default is nothing. */
const OPTIONAL = /^\w+\?|= ?(?:None|null|undefined)\b|^(?:\*|\.\.\.)/;
/** Checking is what such a function is for. */
const VALIDATES = /valid|check|assert|ensure|sanitiz|^_?is/i;

/** It is private, and its file only calls it, so the type checker sees every argument. */
function hasOnlyCheckedCallers(document: Document, { name, isPrivate, annotations }: Routine): boolean {
  const isHandedOn = new RegExp(String.raw`\b${name.replaceAll("$", "\\$")}\b(?![(<]| = )`).test(document.code);
  return (
    isPrivate &&
    !isHandedOn &&
    annotations.every((each) => document.codeLanguage.idioms!.stubs?.plainAnnotations?.test(each)) &&
    !VALIDATES.test(name)
  );
}

export const needlessGuard: Rule = {
  name: "needless-guard",
  phase: 3,
  label: t("needless check", "多余的检查"),
  summary: t("A check that a parameter's declared type rules out.", "参数声明的类型已经排除了的检查。"),
  grades: ["taste"],
  roles: { sample: "skip" },
  reads: ["code"],
  needs: "structure",
  *check(document) {
    const typeTests = document.codeLanguage.idioms?.typeTests;
    if (!typeTests) return;
    for (const match of document.text.matchAll(typeTests.pattern)) {
      const [name, tested] = match.slice(1).filter(Boolean) as [string, string?];
      if (!document.touches(spanOf(match)) || document.regionAt(match.index)) continue;
      const offset = match.index + match[0].search(new RegExp(String.raw`\b${name}\b`));
      const binding = scopesOf(document).bindingOf(document.tree!.at(offset));
      if (binding?.role !== "parameter" || binding.isReassigned || OPTIONAL.test(binding.name.parent!.text)) continue;
      const declared = declaredTypeOf(binding)?.replace(/^:\s*/, "") ?? "";
      const definite = typeTests.definite.exec(declared);
      if (!definite || (tested && tested.toLowerCase() !== definite[1]?.toLowerCase())) continue;
      // An empty string is false too, and a name that is no class or interface may stand for a union.
      const { named } = definite.groups ?? {};
      if (
        (match[0].startsWith("!") && definite[1]) ||
        (named && !new RegExp(String.raw`\b(?:interface|class) ${named}\b`).test(document.code))
      )
        continue;
      const routine = routineAt(document, binding.name.start);
      if (!routine || !hasOnlyCheckedCallers(document, routine)) continue;
      const message = t(
        `\`${name}\` is declared as \`${declared}\`, and ${routine.name}() is private. Drop this check, or correct the type if a caller can pass something else.`,
        `\`${name}\` 声明为 \`${declared}\`，且 ${routine.name}() 是私有的。请去掉这个检查；如果调用方确实可能传入别的值，请修正类型。`,
      );
      yield { ...spanOf(match), message };
    }
  },
};
