import { LETTERS } from "../../../base/letters";
import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import { isConfigPath } from "../../facts/roles";
import { addedPassages, linesOf, type Line } from "../passages";
import type { Hit, Rule } from "../rule";
import { removalOfWords } from "../text-removal";

const MIN_LINES = 3;
const FOR_TOOLS =
  /^(?:eslint|prettier|@ts-|biome-|istanbul|c8 |pylint|noqa|type: ignore|mypy|pyright|ruff|fmt:|isort|flake8|go:|nolint|\+build|#?(?:end)?region|deslop:|<reference|\/\/\/|-\*-|TODO|FIXME|>>>|\$ |SPDX|Output:)/;
const SENTENCE = new RegExp(String.raw`^(?:[${LETTERS}',]+ ){3}[${LETTERS}',]+|^[A-Z][a-z]+ [a-z]+(?: |$)|^[-*•] |^\d+[.)] `);
const KEYWORD_LINE = /^(?:for|if|elif|while|with|export|pub|async)\b.*[;{:(]$|^from \S+ import |^import \S+ (?:from|as) /;
const CODE_SHAPE =
  /[;{}]$|\w\(.*\)|^[\w.[\]"']+ ?[-+*/:|]?= ?\S|^(?:return|import|raise|break|continue|pass|else|try|except|finally|const|let|var)\b|^(?:if|elif|for|while|def|class|with)\b.*:$|^from \S+ import|[([]$|^[\w"'-]+: .*,$/;
const INTRODUCES_EXAMPLE = /(?::|\b(?:examples?|usage|e\.g\.|like|such as|equivalent to|instead of|as follows|uncomment\b.*))[.,]?$/i;
const SWITCHED_OFF = /\b(?:old|original|previous|removed?|disabled?|commented|unused|temporar|todo|fixme)/i;
/** A fence, or the `/// script` block from which Python tools read a script's dependencies. */
const EMBEDS_BLOCK = /```|^[ \t]*\/\/\/ \w+$/m;
const MAX_CODE_LINE = 300;

const isProse = ({ text }: Line): boolean =>
  text.length > MAX_CODE_LINE || FOR_TOOLS.test(text) || (SENTENCE.test(text) && !KEYWORD_LINE.test(text));
const hasCodeShape = ({ text }: Line): boolean => CODE_SHAPE.test(text.replace(/ (?:\/\/|#) .*/, "").trimEnd());

function parses(document: Document, lines: Line[]): boolean {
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

function opensWithPrint({ codeLanguage: { debugging } }: Document, text: string): boolean {
  const name = debugging && text.search(debugging.prints) === 0 ? text.match(debugging.prints)![0] : undefined;
  return name !== undefined && (/debug/i.test(text) || !debugging!.reports?.test(name));
}

function hitOf(document: Document, passage: Passage, run: Line[], lead: Line | undefined): Hit | undefined {
  const span = { start: run[0]!.start, end: run.at(-1)!.end };
  const isPrint = run.some(({ text }) => opensWithPrint(document, text));
  const isBlock = run.length >= MIN_LINES && run.filter(hasCodeShape).length * 3 >= run.length;
  const isExample = lead && INTRODUCES_EXAMPLE.test(lead.text.slice(-100)) && !SWITCHED_OFF.test(lead.text);
  if ((!isBlock && !isPrint) || isExample || !document.touches(span) || isConfigPath(document.path) || !parses(document, run))
    return undefined;
  const label = isBlock ? undefined : t("commented-out print", "被注释掉的输出语句");
  return {
    ...span,
    label,
    message: t("Delete it. Git keeps the old code.", "请删除。旧代码由 git 保存。"),
    ...removalOfWords(document, passage, span),
  };
}

export const commentedCode: Rule = {
  name: "commented-code",
  phase: 2,
  label: t("commented-out block", "被注释掉的代码块"),
  summary: t("Code that was commented out.", "被注释掉的代码。"),
  grades: ["suspect"],
  edits: true,
  reads: ["comment"],
  needs: "structure",
  waivers: ["ERA001", "E800"],
  roles: { example: "skip" },
  *check(document) {
    for (const passage of addedPassages(document, ["comment"], /[(;={]|import/)) {
      if (
        isDocumentation(document, passage) ||
        EMBEDS_BLOCK.test(passage.raw) ||
        (!passage.raw.includes("\n") && !opensWithPrint(document, passage.raw.trim()))
      )
        continue;
      for (const { run, lead } of codeRuns(linesOf(passage, "raw"))) {
        const hit = hitOf(document, passage, run, lead);
        if (hit) yield hit;
      }
    }
  },
};
