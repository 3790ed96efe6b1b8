// Code that was commented out, as against prose and examples.
import { LETTERS } from "../../../base/letters";
import { anyOf } from "../../../base/patterns";
import { placeOf } from "../../facts/comment-place";
import type { Document } from "../../facts/document";
import { hasRole } from "../../facts/roles";
import type { Passage } from "../../syntax/passages";
import { filledLinesOf, linesOf, type Line } from "../passages";

const MIN_LINES = 3;
const FOR_TOOLS =
  /^(?:eslint|prettier|@ts-|biome-|istanbul|c8 |pylint|noqa|type: ignore|mypy|pyright|ruff|fmt:|isort|flake8|go:|nolint|\+build|#?(?:end)?region|deslop:|<reference|\/\/\/|-\*-|TODO|FIXME|>>>|\$ |SPDX|Output:)/;
const SENTENCE = new RegExp(String.raw`^(?:[${LETTERS}',]+ ){3}[${LETTERS}',]+|^[A-Z][a-z]+ [a-z]+(?: |$)|^[-*•] |^\d+[.)] `);
const KEYWORD_LINE = /^(?:for|if|elif|while|with|export|pub|async)\b.*[;{:(]$|^from \S+ import |^import \S+ (?:from|as) /;
const CODE_SHAPE = anyOf(
  "",
  String.raw`[;{}]$|\w\(.*\)|^[\w.[\]"']+ ?[-+*/:|]?= ?\S`, // a closing mark, a call, an assignment
  String.raw`^(?:return|import|raise|break|continue|pass|else|try|except|finally|const|let|var)\b`, // a keyword
  String.raw`^(?:if|elif|for|while|def|class|with)\b.*:$|^from \S+ import`, // a block's head, an import
  String.raw`[([]$|^[\w"'-]+: .*,$`, // an open bracket, an entry of a mapping
);
const INTRODUCES_EXAMPLE = /(?::|\b(?:examples?|usage|e\.g\.|like|such as|equivalent to|instead of|as follows|uncomment\b.*))[.,]?$/i;
const SWITCHED_OFF = /\b(?:old|original|previous|removed?|disabled?|commented|unused|temporar|todo|fixme)/i;
/** A fence, or the `/// script` block from which Python tools read a script's dependencies. */
const EMBEDS_BLOCK = /```|^[ \t]*\/\/\/ \w+$/m;
const MAX_CODE_LINE = 300;

const isProse = ({ text }: Line): boolean =>
  text.length > MAX_CODE_LINE || FOR_TOOLS.test(text) || (SENTENCE.test(text) && !KEYWORD_LINE.test(text));
const hasCodeShape = ({ text }: Line): boolean => CODE_SHAPE.test(text.replace(/ (?:\/\/|#) .*/, "").trimEnd());

export const isBlock = (run: readonly Line[]): boolean => run.length >= MIN_LINES && run.filter(hasCodeShape).length * 3 >= run.length;

export function parses(document: Document, lines: Line[]): boolean {
  const columns = lines.map(({ start }) => document.columnOf(start));
  const margin = columns.reduce((least, column) => Math.min(least, column));
  const source = lines.map(({ text }, index) => " ".repeat(columns[index]! - margin) + text).join("\n");
  return document.codeLanguage.comments!.fragments!.some(
    ([open, close]) => document.asCode(`${open}\n${source}\n${close}\n`).tree!.errorOffset === undefined,
  );
}

/** The stretches between a passage's sentences, without the blank or plain lines at their ends. */
function* codeRuns(lines: Line[]): Generator<{ run: Line[]; lead?: Line }> {
  let from = 0;
  for (let index = 0; index <= lines.length; index++) {
    if (index < lines.length && !isProse(lines[index]!)) continue;
    const stretch = lines.slice(from, index);
    const first = stretch.findIndex(hasCodeShape);
    const last = stretch.findLastIndex((line) => hasCodeShape(line) || /^[)\]]/.test(line.text));
    const lead = lines.slice(Math.max(0, from + first - 2), from + first).findLast(({ text }) => text);
    if (first >= 0) yield { run: stretch.slice(first, last + 1).filter(({ text }) => text), lead };
    from = index + 1;
  }
}

/** Where documentation has no mark, a package's is known by its place. */
const isDocumentation = (document: Document, passage: Passage): boolean =>
  passage.isDoc || (document.language.comments?.documents !== undefined && document.text.startsWith("\npackage ", passage.end));

/** The runs of a comment's lines that look like code, less examples and the options that a config shows. */
export function possibleCodeIn(document: Document, passage: Passage): Line[][] {
  if (isDocumentation(document, passage) || EMBEDS_BLOCK.test(passage.raw) || hasRole(document.path, "config")) return [];
  const isExample = (lead?: Line): boolean =>
    lead !== undefined && INTRODUCES_EXAMPLE.test(lead.text.slice(-100)) && !SWITCHED_OFF.test(lead.text);
  return [...codeRuns(linesOf(passage, "raw"))].flatMap(({ run, lead }) => (isExample(lead) ? [] : [run]));
}

/** No formula or shorthand is written so, as one may be with `x = a + b` or `f(x)`. */
const STATEMENT = anyOf(
  "",
  String.raw`^(?:const|let|var|val) [\w{[].*= ?\S|^import .*["';]$|^from [\w.]+ import \w|^use \w+::.*;$`,
  String.raw`^(?:await |return )?(?:\$?\w+(?:\.|::|->))+\w+!?\(.*\);?$|^print(?:ln!?|f)?\(.*\);?$`,
  String.raw`^(?:self|this)\.\w+ = \S|^[\w, ]+ := \S`,
  String.raw`^(?:[\w$.<>[\]]+ ){1,3}[-+]?= \S.*;$|^(?:await |return )?\w+\(.*\);$`,
);

/** Whether a comment is code from its first line to its last. With a sentence beside it, someone keeps it for a reason. */
export function isDisabledCode(document: Document, passage: Passage): boolean {
  if (!/[(;=]|import/.test(passage.raw) || document.codeLanguage.kind !== "code" || placeOf(document, passage).isTrailing) return false;
  const lines = filledLinesOf(passage, "raw");
  const [run] = possibleCodeIn(document, passage);
  if (run?.length !== lines.length || run.some(({ text }) => /\S (?:\/\/|#) |\.\.\.[,)]?(?:\s|$)/.test(text))) return false;
  const hasStatement = run.some(({ text }) => STATEMENT.test(text));
  if (!document.codeLanguage.structure) return hasStatement && run.every((line) => STATEMENT.test(line.text) || /[;{}]$/.test(line.text));
  return (hasStatement || isBlock(run)) && parses(document, run);
}
