// A pattern with `code`: an ast-grep pattern.
import { GrammarError } from "../../../base/grammars";
import { t, verbatim } from "../../../base/text";
import type { Replacement } from "../../fix/edit";
import { everyLanguage } from "../../languages";
import type { Span } from "../../syntax/region";
import { HOLE, holesOf } from "../../syntax/shapes";
import type { Grammar } from "../../syntax/grammar";
import { Tree } from "../../syntax/tree";
import type { Rule } from "../rule";
import { codeEdit } from "./code-edit";
import { unusable, type Pattern } from "./pattern";

/** Whether a pattern is one piece of valid code. ast-grep itself takes a broken one, and then matches nothing. */
function isPatternIn(grammar: Grammar, code: string): boolean {
  // Some lists cannot hold a bare name, and some cannot be empty.
  const samples = ["x", ""].map((list) => code.replace(HOLE, (hole) => (hole.startsWith("$$$") ? list : "x")));
  const isValid = (tree: Tree): boolean => tree.errorOffset === undefined && tree.find(code) !== undefined;
  try {
    return samples.some((sample) => ["\n", ";\n"].some((end) => isValid(new Tree(sample + end, grammar))));
  } catch (error) {
    if (error instanceof GrammarError) return false;
    throw error;
  }
}

function filledIn(template: string, holes: ReadonlyMap<string, Span | undefined>, source: string): Replacement {
  const filled: Replacement = { text: "", parts: [] };
  template.split(new RegExp(`(${HOLE.source})`)).forEach((piece, index) => {
    const hole = index % 2 === 1 ? holes.get(piece) : undefined;
    const start = filled.text.length;
    filled.text += index % 2 === 0 ? piece : source.slice(hole?.start ?? 0, hole?.end ?? 0);
    if (hole && !piece.startsWith("$$$")) filled.parts.push({ start, end: filled.text.length });
  });
  return filled;
}

export function shapeFinder(pattern: Pattern, code: string): Pick<Rule, "summary" | "reads" | "check"> {
  const { message, replace = "" } = pattern;
  if (!everyLanguage().some(({ grammar }) => grammar && isPatternIn(grammar, code)))
    throw unusable(
      pattern,
      t(
        '"code" is not one statement or expression in any language that deslop parses',
        '"code" 在 deslop 能解析的任何语言中都不是一条语句或一个表达式',
      ),
    );
  const unknown = replace.match(HOLE)?.find((hole) => !holesOf(code).includes(hole));
  if (unknown)
    throw unusable(pattern, t(`"replace" has ${unknown}, which "code" does not capture`, `"replace" 中的 ${unknown} 没有被 "code" 捕获`));
  const words = code.replace(HOLE, " ").match(/\w+/g) ?? [];

  return {
    summary: verbatim(code),
    reads: ["code"],
    check(document) {
      if (!pattern.takes(document.path) || !words.every((word) => document.text.includes(word))) return [];
      return (document.tree?.find(code) ?? [])
        .filter(({ span }) => document.touches(span))
        .map(({ span, holes }) => ({
          ...span,
          message,
          ...codeEdit(document, span, replace ? filledIn(replace, holes, document.text) : undefined),
        }));
    },
  };
}
