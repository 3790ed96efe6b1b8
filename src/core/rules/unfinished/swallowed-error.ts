import { oncePer } from "../../../base/collections";
import { t } from "../../../base/text";
import { FUNCTION_WORDS, stem, stemSet, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import { addedHandlers, guardedBy, type Handler } from "../../facts/handlers";
import { codeBefore } from "../code-around";
import { isDoneElsewhere, type Practice } from "../habit";
import type { Context, Hit, Rule } from "../rule";
import { hasRole, STANDALONE } from "../../facts/roles";
import { withoutLogs } from "./hollow";
import { canFailBadly, losesWork, onlyActs } from "./lost-work";
import { madeUpDataIn, misleads, returnsMadeUpAnswer } from "./made-up";

const DOES_NOTHING = /^(?:pass|\.\.\.|continue|)$/;
const EMPTY = String.raw`(?:null|nil|None|undefined|0|0\.0|["'\x60]{2}|\(?(?:\[\]|\{\})\)?|[\w.:<> ]{0,40}(?:new|of|[eE]mpty\w*|[lL]ist|dict|[sS]et|Map|DataFrame)(?:<\w*>)?\(\)|vec!\[\]|\[\][\w.*]+\{\})`;
const ONLY_EMPTY = new RegExp(`^(?:return|(?:return |set\\w+\\()?${EMPTY}\\)?)$`);
/** Where errors are values, it turns one into a success. */
const RETURNS_SUCCESS = new RegExp(String.raw`^(?:return )?(?:${EMPTY}, nil|Ok\(${EMPTY}\))$`);
/** With a log, only an answer misleads, and a fallback that the log names does not. */
const ANSWERS = /^(?:return [^"'\x60]|set[A-Z]\w*\((?!null)|[\w.]+ = (?!null|None))/;
/** A log that only a developer sees tells nobody. */
const WHILE_DEVELOPING = /^if \([^()]*\bDEV\b[^()]*\)\s*/;
/** It passes the failure on, tells someone, answers "no", or tries another way. */
const OWNS_UP =
  /throw|raise|reject|err|fail|false|invalid|unknown|unavailable|not |warn|log|print|toast|alert|exit|await|try|\b[45]\d\d\b|失败|错误/i;
/** A literal, and not what another call or the input gives. */
const GIVES_RESULT =
  /^(?:return ["']|(?:return|.* =) (?:[[{]|[A-Z_]{4,}\b|[\w.]*(?:[fF]allback|[dD]efault)_?[a-zA-Z])|set(?!Timeout|Interval)[A-Z]\w*\((?:[[{]|[A-Z_]{4,}\b|fallback|default))/m;
const SILENT = /\b(?:catch|except)\b[^{}:\n]{0,200}[{:]\s*(?:\}|pass\b)|\bsuppress\(/g;
const SILENCING: Practice = { strings: ["catch", "except"], isIn: ({ code }) => code.search(SILENT) >= 0 };
/** A comment made of these only says that the error is ignored. */
const EMPTY_WORDS = stemSet(
  "silently silent ignore error exception swallow do nothing noop no op pass skip fail failure any all just empty todo fixme handle " +
    "catch continue noqa pragma cover type pylint disable eslint line next fall back fallback default return use gracefully graceful if",
);

const MESSAGES = {
  bare: t(
    "This hides every error, Ctrl-C included. Name the exception that you expect, or log it.",
    "这会掩盖所有错误，包括 Ctrl-C。请写明预期的异常，或记录日志。",
  ),
  empty: t(
    "This hides every error. Catch only the one that you expect, or report it. If none can matter, say why in a comment.",
    "这会掩盖所有错误。请只捕获预期的那一种，或把它报告出来。如果任何错误都无关紧要，请用注释说明原因。",
  ),
  fallback: t(
    "Any error here passes for a result, and the caller is not told. Catch only the one that you expect, and let the rest through.",
    "这里的任何错误都会被当成正常结果，而且调用方无从得知。请只捕获预期的那一种，其余的让它抛出。",
  ),
  madeUp: t(
    "A failure here is answered with made-up data. Let the error reach the caller, or show that the real data is missing.",
    "这里用编造的数据来应对失败。请让错误传给调用方，或明确显示真实数据缺失。",
  ),
};

function givesReason(document: Document, handler: Handler): boolean {
  const [first, last] = document.linesOf(handler);
  const lines = document.lineSpan(first, handler.kind === "suppressor" ? last + 1 : last);
  const comments = document.regionsIn(lines).filter(({ kind }) => kind === "comment");
  const words = comments.flatMap(({ body }) => wordsOf(document.slice(body).replace(/\b[A-Z]+\d+\b/g, "")));
  return words.some((word) => !FUNCTION_WORDS.has(word) && !EMPTY_WORDS.has(stem(word)));
}

/** It goes on as if nothing had failed, and does not tell its caller. */
function hides(document: Document, handler: Handler): boolean {
  const { kind, code, body, names } = handler;
  // A promise that is kept in a variable has another reader, and `null` asks the code after it to check.
  if (kind === "callback" && (/(?:^|return )(?:null|undefined|["']{2})$/.test(code) || !codeBefore(document, handler).endsWith(")")))
    return false;
  // What fails while another failure is handled is its clean-up.
  if (kind === "callback" && addedHandlers(document).some((other) => other.start < handler.start && handler.end < other.end)) return false;
  const rest = withoutLogs(code.replace(WHILE_DEVELOPING, ""));
  const isLogged = rest !== code && !WHILE_DEVELOPING.test(code);
  if (kind === "branch") return RETURNS_SUCCESS.test(rest);
  if (isLogged && (!ANSWERS.test(rest) || /default|fall(?:ing)?[ _]?back/i.test(document.slice(body)))) return false;
  if (DOES_NOTHING.test(rest) || ONLY_EMPTY.test(rest)) return true;
  const start = document.code.lastIndexOf(rest, body.end - rest.length);
  const strings = document.regionsIn({ start, end: body.end }).filter((region) => region.kind === "string");
  const said = rest + strings.map((region) => document.slice(region)).join();
  return (
    GIVES_RESULT.test(rest.replace(/^\s+/gm, "")) && !OWNS_UP.test(said) && !said.split(/[^\w$]+/).some((word) => names.includes(word))
  );
}

const hasOneSilentHandler = oncePer(({ code }: Document) => code.match(SILENT)?.length === 1);

/** It loses work, or guards calls made for their effect in a project that has no other silent handler. */
async function silencesWork(document: Document, handler: Handler, { repository }: Context): Promise<boolean> {
  const guarded = guardedBy(document, handler);
  if (losesWork(document, guarded)) return true;
  return onlyActs(document, guarded) && hasOneSilentHandler(document) && !(await isDoneElsewhere(SILENCING, document, repository));
}

async function hitOf(document: Document, handler: Handler, context: Context): Promise<Hit | undefined> {
  const { start, end, kind, catches, code, names } = handler;
  const madeUp = madeUpDataIn(document, handler);
  if (madeUp && document.touches(madeUp) && !ONLY_EMPTY.test(withoutLogs(code)))
    return { start, end, message: MESSAGES.madeUp, grade: "suspect" };
  const opening = { start, end: document.code.indexOf(code, handler.body.start) + 1 };
  if (catches === "some errors" || !document.touches(opening)) return undefined;

  const doesNothing = DOES_NOTHING.test(code);
  if (catches === "everything" && doesNothing) {
    const guarded = guardedBy(document, handler);
    if (code !== "continue" && !givesReason(document, handler) && (losesWork(document, guarded) || canFailBadly(document, guarded, "")))
      return { start, end, message: MESSAGES.bare, grade: "forbidden" };
    const isExcused = code === "continue" && !losesWork(document, guarded);
    return { start, end, message: MESSAGES.bare, grade: "likely", isExcused, isClutter: true };
  }
  const isClause = kind === "clause" || kind === "suppressor";
  const isCounted = isClause && (doesNothing || returnsMadeUpAnswer(document, handler));
  if (!isCounted && !(context.isCleanUp && hides(document, handler))) return undefined;
  const hasReason = givesReason(document, handler);
  if (hasReason && document.text[end - 1] === "}") return undefined;

  const isMeant =
    hasReason || (isClause && names.some((name) => /^(?:_+|ignored?|expected)$/.test(name))) || hasRole(document.path, ...STANDALONE);
  const isClutter =
    context.isCleanUp &&
    !isMeant &&
    canFailBadly(document, guardedBy(document, handler), isClause && (!doesNothing || code === "continue") ? code : "");
  const message = doesNothing ? MESSAGES.empty : isCounted ? MESSAGES.madeUp : MESSAGES.fallback;
  if (!isCounted) return isClutter ? { start, end, message, grade: "taste" } : undefined;
  const matters = !isMeant && (doesNothing ? await silencesWork(document, handler, context) : misleads(document, handler));
  return { start, end, message, grade: "likely", isExcused: !matters, isClutter: isClutter && doesNothing };
}

export const swallowedError: Rule = {
  name: "swallowed-error",
  phase: 1,
  mayBeBug: true,
  label: t("swallowed error", "被吞掉的错误"),
  summary: t("A handler that hides a failure, or answers it with made-up data.", "掩盖失败，或用编造的数据应对失败的错误处理。"),
  grades: ["forbidden", "likely", "suspect", "taste"],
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
  trigger: /except|catch|rescue|pass|suppress|err != nil|Err\(|or_else|mock|fake|dummy|sample|demo|simulat|stub|placeholder|random|OrElse/i,
  async check(document, context) {
    const hits: Hit[] = [];
    for (const handler of addedHandlers(document)) {
      const hit = await hitOf(document, handler, context);
      if (hit) hits.push(hit);
    }
    return hits;
  },
};
