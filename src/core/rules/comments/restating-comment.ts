import { t } from "../../../base/text";
import { FUNCTION_WORDS, stem, stemSet, stemsSaidBy, wordSet, wordsOf } from "../../../base/words";
import { indentOf, placeOf } from "../../facts/comment-place";
import type { Document } from "../../facts/document";
import { standsFirstOnLine } from "../../syntax/passages";
import type { Span } from "../../syntax/region";
import { addedCodeComments } from "../passages";
import type { Context, Hit, Rule } from "../rule";
import { clutterAt, withClutter } from "./clutter";
import { PLAIN_VERBS } from "./narration";

const PLAIN_SENTENCE = /^[A-Za-z][\w ',-]{4,70}\.?$/;
/** These tell no more than that a value is made, or a function called. */
const EMPTY_VERBS = stemSet(
  "build calculate call collect compute create determine execute extract generate get initialize initialise make prepare retrieve run set setup",
);
const PADDING = wordSet("if whether any all each new current up out exists there has have");
const MAX_STATEMENT_LINES = 6;

/** The statement that starts on a line, if it is short and no other follows right after it. Above several, a comment is a heading. */
function soleStatement(document: Document, first: number): Span | undefined {
  const indent = document.lineText(first).search(/\S/);
  for (let line = first + 1; line <= first + MAX_STATEMENT_LINES; line++) {
    const text = document.lineText(line);
    const depth = text.search(/\S/);
    if (depth > indent || (depth === indent && /^[)\]}]/.test(text.trimStart()))) continue;
    const isComment = document.regionAt(document.lineSpan(line).start + depth)?.kind === "comment";
    return depth < indent || isComment ? document.lineSpan(first, line - 1) : undefined;
  }
  return undefined;
}

function restates(words: string[], document: Document, line: number, code: string): boolean {
  const isSaidBy = (said: Set<string>) => (word: string) => said.has(stem(word));
  if (words.length >= 2 && words.every(isSaidBy(stemsSaidBy(code)))) return true;
  const statement = soleStatement(document, line);
  if (!statement) return false;
  const strings = document.regionsIn(statement, "string").filter(({ start }) => statement.start <= start);
  const written = [document.codeIn(statement), ...strings.map((string) => document.slice(string))].join(" ");
  const [verb, ...rest] = words.filter((word) => !PADDING.has(word));
  const isSaid = isSaidBy(stemsSaidBy(written));
  return rest.length > 0 && rest.every(isSaid) && (isSaid(verb!) || EMPTY_VERBS.has(stem(verb!)));
}

function* restatementsIn(document: Document, { isCleanUp }: Context): Generator<Hit> {
  if (!document.codeLanguage.structure) return;
  for (const passage of addedCodeComments(document)) {
    if (passage.regions.length > 1 || passage.isDoc || !standsFirstOnLine(document.text, passage.start)) continue;
    if (isCleanUp && clutterAt(document, passage.start)?.kind === "narration") continue;
    const said = document.slice(passage.regions[0]!.body).trim();
    // With no verb first, a few words above a line are more likely a heading for what follows.
    if (!PLAIN_SENTENCE.test(said) || !PLAIN_VERBS.has(stem(said.split(" ", 1)[0]!.toLowerCase()))) continue;
    const line = document.lineOf(passage.end) + 1;
    const code = document.lineCode(line).trim();
    if (!code || code.endsWith(",") || document.language.comments?.documents?.test(code)) continue;
    const words = wordsOf(said).filter((word) => !FUNCTION_WORDS.has(word));
    if (!restates(words, document, line, code)) continue;
    const span = { start: passage.start, end: passage.end };
    yield {
      ...span,
      // Above a block or a statement of several lines it is also a heading.
      isExcused: !isCleanUp && indentOf(placeOf(document, passage).described[1] ?? "") > indentOf(document.lineText(line)),
      message: t("The next line already says this. Say why, or delete it.", "下一行已经表达了这一点。请说明原因，或删除它。"),
      edit: { kind: "text", span, replacement: "" },
    };
  }
}

const NARRATION = {
  label: t("narrating comment", "叙述代码的注释"),
  message: t("It says only what the code does. Say why, or delete it.", "它只说了代码在做什么。请说明原因，或删除它。"),
};

export const restatingComment: Rule = {
  name: "restating-comment",
  phase: 2,
  label: t("restating comment", "复述代码的注释"),
  summary: t("A comment that only says what the next line does.", "只是复述下一行代码的注释。"),
  grades: ["suspect", "taste"],
  edits: true,
  reads: ["comment"],
  roles: { test: "clean-up", example: "skip" },
  check: (document, context) => withClutter(document, context, restatementsIn(document, context), { narration: NARRATION }),
};
