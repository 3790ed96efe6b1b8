import { oncePer } from "../../../base/collections";
import { t } from "../../../base/text";
import { FUNCTION_WORDS, stem, stemSet, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import { isConstant, meaningOf } from "../../facts/expressions";
import { routineAt } from "../../facts/functions";
import { addedHandlers, guardedBy, suppressedBy, type Guarded, type Handler } from "../../facts/handlers";
import { spanOf, type Span } from "../../syntax/region";
import type { Node } from "../../syntax/tree";
import { isDoneElsewhere, type Practice } from "../habit";
import type { Context, Hit, Rule } from "../rule";
import { isStandaloneCode } from "../standalone";
import { isBestEffort, losesWork, onlyActs } from "./lost-work";

/** The start of a handler whose body may be nothing, a jump or a constant. */
const MAY_SWALLOW =
  /^\w+[^{:]{0,200}?(?:\([^()]{0,200}\)\s*)?[{:]\s*(?:\}|pass\b|\.\.\.|continue\b|return\b(?! (?:null|undefined|None|[fF]alse)\b|;))/;
const SILENT = /\b(?:catch|except)\b[^{}:\n]{0,200}[{:]\s*(?:\}|pass\b)/g;
const SILENCING: Practice = { strings: ["catch", "except"], isIn: ({ code }) => code.search(SILENT) >= 0 };
/** A comment made of these only says that the error is ignored. */
const EMPTY_WORDS = stemSet(
  "silently silent ignore ignored ignoring error errors exception exceptions swallow swallowed do nothing noop no op pass skip fail failure failures any all just " +
    "empty todo fixme handle handling catch continue noqa pragma cover type pylint disable eslint line next",
);
const CLAIMS = /\b(?:true\b|ok\b|success|healthy)/i;
/** A figure that stands in for one from outside is taken for real. Any other is a default. */
const FETCHES = /\bawait\b|fetch|request|query|\bapi\b|client/i;
const VOUCHES = /verif|valid|auth|allow|permi|health|signature/i;

function givesReason(document: Document, span: Span): boolean {
  const [first, last] = document.linesOf(span);
  const { start, end } = document.lineSpan(first, last);
  const comments = document.regions.filter((region) => region.kind === "comment" && region.start >= start && region.start <= end);
  const words = comments.flatMap(({ body }) => wordsOf(document.slice(body).replace(/\b[A-Z]+\d+\b/g, "")));
  return words.some((word) => !FUNCTION_WORDS.has(word) && !EMPTY_WORDS.has(stem(word)));
}

/** A block in braces that holds a reason is not empty. */
const holdsReason = (document: Document, handler: Span): boolean =>
  document.text[handler.end - 1] === "}" && givesReason(document, handler);

/** An answer that looks like a real one. "No" and "nothing" are honest. */
function isMadeUp(document: Document, { body: [only] }: Handler): boolean {
  const form = only && meaningOf(document, only);
  const value = form?.is === "return" ? form.value : undefined;
  return (
    value !== undefined &&
    isConstant(document, value) &&
    /^(?:true|[1-9]|[[{][^]*(?:\btrue\b|\b[1-9]|[:[] *["'][^"']+["'] *[,\]}]))/i.test(value.text) &&
    !/error|fail|unable|false|unknown|null|none/i.test(value.text)
  );
}

/** A check that passes on an error, or a figure or a success that was never read. Any other yes, a default, or a result with nothing in it is an answer of its own. */
function misleads(document: Document, guarded: Guarded, { start, text }: Node): boolean {
  if (/^return true\b/i.test(text))
    return VOUCHES.test(`${routineAt(document, start)?.name} ${document.code.slice(guarded.start, guarded.end)}`);
  const code = document.code.slice(guarded.start, guarded.end);
  const figure = /\b[1-9][\d.]*/.exec(text)?.[0];
  const claims = CLAIMS.test(text) || (figure !== undefined && FETCHES.test(code) && !code.includes(figure));
  return claims && !/\[\]|\b0\b(?!\.)|reason/.test(text) && !isBestEffort(document, guarded);
}

const hasOneSilentHandler = oncePer(({ code }: Document) => code.match(SILENT)?.length === 1);

/** The project has no other silent handler. */
async function isFirst(document: Document, { repository }: Context): Promise<boolean> {
  return hasOneSilentHandler(document) && !(await isDoneElsewhere(SILENCING, document, repository));
}

async function hitOf(document: Document, handler: Handler, context: Context): Promise<Hit | undefined> {
  const { start, end, catches, body } = handler;
  const doesNothing = body.every((statement) => /^(?:nothing|continue)$/.test(meaningOf(document, statement)?.is ?? ""));
  if (catches === "some errors" || body.length > 1 || (!doesNothing && !isMadeUp(document, handler))) return undefined;
  if (catches === "everything" && doesNothing) {
    const message = t(
      "This hides every error, Ctrl-C included. Name the exception that you expect, or log it.",
      "这会掩盖所有错误，包括 Ctrl-C。请写明预期的异常，或记录日志。",
    );
    if (meaningOf(document, body[0]!)?.is === "nothing") return { start, end, message, grade: "forbidden" };
    return { start, end, message, grade: "likely", isExcused: !losesWork(document, guardedBy(document, handler)) };
  }
  const message = doesNothing
    ? t(
        "This hides every error. Handle it, or say in a comment why it does not matter.",
        "这会掩盖所有错误。请处理它，或用注释说明它为何无关紧要。",
      )
    : t(
        "On any error this returns a made-up answer. Let the error through, or log it.",
        "出现任何错误时它都返回编造的结果。请让错误抛出，或记录日志。",
      );
  const isNamedAway = /^(?:_+|ignored?|expected)$/.test(handler.name ?? "");
  const hasReason = givesReason(document, handler);
  if (holdsReason(document, handler)) return undefined;
  const guarded = guardedBy(document, handler);
  const matters = async (): Promise<boolean> =>
    doesNothing
      ? losesWork(document, guarded) || (onlyActs(document, guarded) && (await isFirst(document, context)))
      : misleads(document, guarded, body[0]!);
  return {
    start,
    end,
    message,
    grade: "likely",
    isExcused: hasReason || isNamedAway || isStandaloneCode(document.path) || !(await matters()),
  };
}

function* suppressions(document: Document): Generator<Hit> {
  const { idioms, structure } = document.codeLanguage;
  for (const match of idioms?.suppressors && structure ? document.code.matchAll(idioms.suppressors) : []) {
    const span = spanOf(match);
    if (!document.touches(span) || !match[1]!.split(/, */).some((type) => structure!.handlers!.broadTypes.test(type))) continue;
    const block = document.lineSpan(document.lineOf(span.start), document.lineOf(span.start) + 1);
    const message = t("This hides every error. Name the exception that you expect.", "这会掩盖所有错误。请写明预期的异常。");
    yield {
      ...span,
      message,
      grade: "likely",
      isExcused: givesReason(document, block) || !losesWork(document, suppressedBy(document, span)),
    };
  }
}

export const swallowedError: Rule = {
  name: "swallowed-error",
  phase: 1,
  mayBeBug: true,
  label: t("swallowed error", "被吞掉的错误"),
  summary: t("A handler that catches everything and does nothing.", "捕获一切却什么都不做的错误处理。"),
  grades: ["forbidden", "likely"],
  roles: { sample: "excuse" },
  reads: ["code"],
  needs: "idioms",
  waivers: [
    "no-empty",
    "noEmptyBlockStatements",
    "E722",
    "S110",
    "S112",
    "B110",
    "B112",
    "BLE001",
    "bare-except",
    "broad-except",
    "broad-exception-caught",
    "W0702",
    "W0703",
    "W0718",
    "java:S108",
    "Lint/SuppressedException",
  ],
  trigger: /except|catch|rescue|pass|suppress/,
  async check(document, context) {
    const hits: Hit[] = [];
    const mayMatter = (opening: Span): boolean => !holdsReason(document, opening);
    for (const handler of addedHandlers(document, MAY_SWALLOW, mayMatter)) {
      const hit = await hitOf(document, handler, context);
      if (hit) hits.push(hit);
    }
    return [...hits, ...suppressions(document)];
  },
};
