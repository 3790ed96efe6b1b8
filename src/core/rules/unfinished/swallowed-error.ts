import { oncePer } from "../../../base/collections";
import { t } from "../../../base/text";
import { FUNCTION_WORDS, stem, stemSet, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import { addedHandlers, guardedBy, withoutLogs, type Handler } from "../../facts/handlers";
import { codeBefore } from "../code-around";
import { isDoneElsewhere, type Practice } from "../habit";
import type { Context, Hit, Rule } from "../rule";
import { hasRole, STANDALONE } from "../../facts/roles";
import { canFailBadly, isThereToWrite, losesWork, onlyActs, taskOf } from "./lost-work";
import { madeUpDataIn, misleads, returnsMadeUpAnswer } from "./made-up";

const DOES_NOTHING = /^(?:pass|\.\.\.|continue|)$/;
const EMPTY = String.raw`(?:null|nil|None|undefined|0|0\.0|["'\x60]{2}|\(?(?:\[\]|\{\})\)?|[\w.:<> ]{0,40}(?:new|of|[eE]mpty\w*|[lL]ist|dict|[sS]et|Map|DataFrame)(?:<\w*>)?\(\)|vec!\[\]|\[\][\w.*]+\{\})`;
/** Where errors are values, `nil` and `Ok` turn one into a success. */
const ONLY_EMPTY = new RegExp(String.raw`^(?:return|(?:return |set\w+\(|[\w.]+ = )?(?:Ok\()?${EMPTY}(?:, nil)?\)*)$`);
/** It leaves its caller to check, which is honest once the error is logged. */
const NO_ANSWER = /(?:^|[ (])(?:null|nil|None|undefined|["'`]{2})\)?$/;
/** A condition around all of it, such as "while developing", changes nothing. */
const CONDITION = /^if \([^()]*\)\s*(?:\{\s*([^]*?)\s*\}$|(?=console|log))/;
/** It passes the failure on, tells someone, answers "no", or tries again. */
const OWNS_UP =
  /throw|raise|reject|err|fail|(?:^|return|success|ok|valid|[,=])\W*false|= true|[=(] ?(?:["'] |null)|return -?1$|invalid|unknown|unavailable|not |warn|toast|alert|exit|await|\btry|retry|break|\b[45]\d\d\b|失败|错误/i;
/** Anything but building or showing a value may be another way to the result, or to the user. */
const DOES_MORE =
  /(?<![\w$])(?!if\b|return\b|set[A-Z](?!imeout)|[A-Z]|new\b|now\b|fill\b|(?<=[^;\s] )\w*(?:[dD]efault|[eE]mpty|[fF]allback))[\w$]+!?\(|(?:^|return |= )(?!true|empty|default|fallback|zero)[a-z]\w*(?:,.{0,40})?$|<[\w>-]|\+[+=]/;
/** A log below the error level says that the failure is bearable, and a print may be for the user. */
const LETS_PASS = /^[\w.:]*(?:[wW]arn|[dD]ebug|[iI]nfo|print(?!Stack))/;
/** The log says that it goes on by design or ends the program, or the next line fails. */
const OWNS_LOG = /default|fall(?:ing)?[ _]?back|skip|non-|continu|retry|\.Fatal|\n\s*(?:[\w.]*raise|throw|return (?:false|.*\berr\b)).*$/i;
/** The next round tries again, a cache does without, or the log is what the user sees. */
const RECOVERS = /\b(?:while|loop|for \{|setInterval|listener\()|poll|tick\b|schedul|cron|cache|\bmain\(/i;
const FILLS_SCREEN = /(?<![\w.]|(?:void|function|async) )set(?!Timeout|Interval|Immediate)[A-Z]\w*[()]/;
const RETURNS_SO_FAR = /^return (?!true|false|null|none)(?:\w+|\[\]|\{\});?$/i;
/** It says what the handler does, and not why. */
const NARRATES =
  /^\W*(?:return|keep|continue|skip|use|fall ?back|log|if)\b(?![^]*(?:because|\b(?:so|may|will|is|not)\b|optional|non-|[;(—]))/i;
/** What could not be read stays zero, and no test of that follows. */
const READS_VALUE = /^.*\.(?:Atoi|Parse[A-Z]\w*|Unmarshal|Decode|Scan)\((?!\w+\[\d|.*\s+if )/;
const EXPECTED = /NotFound|Exist|Empty|Cancel|Timeout/;
const MAX_LINES_OF_A_TRY = 12;
const SILENT = /\b(?:catch|except)\b[^{}:\n]{0,200}[{:]\s*(?:\}|pass\b)|\bsuppress\(/g;
const SILENCING: Practice = { strings: ["catch", "except"], isIn: ({ code }) => code.search(SILENT) >= 0 };
/** A comment made of these only says that the error is ignored. */
const EMPTY_WORDS = stemSet(
  "silently silent ignore error exception swallow do nothing noop no op pass skip fail failure any all just empty todo fixme handle " +
    "catch continue noqa pragma cover type pylint disable eslint line next fall back fallback default return use gracefully graceful if array list result log",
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
    'A failure here passes for a result, and the caller is not told. Answer only the error that means "nothing there", and let the rest through.',
    "这里的失败会被当成正常结果，而且调用方无从得知。请只处理表示“不存在”的那种错误，其余的让它抛出。",
  ),
  dropped: t(
    "The caller or the user never learns of this failure. Pass the error on or show it, or say in a comment why it cannot matter.",
    "调用方或用户无从得知这个失败。请把错误传出去或显示出来，或用注释说明它为何无关紧要。",
  ),
  madeUp: t(
    "A failure here is answered with made-up data. Let the error reach the caller, or show that the real data is missing.",
    "这里用编造的数据来应对失败。请让错误传给调用方，或明确显示真实数据缺失。",
  ),
};

function givesReason(document: Document, handler: Handler, isCleanUp = false): boolean {
  const [first, last] = document.linesOf(handler);
  const lines = document.lineSpan(
    handler.kind === "discard" ? Math.max(1, first - 1) : first,
    handler.kind === "suppressor" ? last + 1 : last,
  );
  const said = document
    .regionsIn(lines, "comment")
    .map(({ body }) => document.slice(body))
    .join("\n");
  if (isCleanUp && NARRATES.test(said)) return false;
  const words = wordsOf(said.replace(/\b[A-Z]+\d+\b|\bTODO\b.*/g, ""));
  return words.some((word) => !FUNCTION_WORDS.has(word) && !EMPTY_WORDS.has(stem(word)));
}

/** How it hides a failure, unless something shows that the failure reaches someone, or that the work is optional. */
function hidingBy(document: Document, handler: Handler): "fallback" | "dropped" | undefined {
  const { kind, catches, code, body, names } = handler;
  const unconditional = code.replace(CONDITION, "$1");
  const rest = withoutLogs(unconditional);
  const isLogged = rest !== unconditional;
  const isIdle = DOES_NOTHING.test(rest) || /^(?:return|undefined|set\w+\(false\))$/.test(rest);
  const isEmpty = !isIdle && ONLY_EMPTY.test(rest);
  const strings = document.regionsIn({ start: body.start + document.codeIn(body).lastIndexOf(rest), end: body.end }, "string");
  const said = rest + strings.map((region) => document.slice(region)).join();
  const tells = OWNS_UP.test(said) || DOES_MORE.test(rest) || said.split(/[^\w$]+/).some((word) => names.includes(word));
  if (!isIdle && !isEmpty && tells) return undefined;
  if (isLogged && isIdle && OWNS_LOG.test(document.slice(body) + /\s*.*/.exec(document.code.substr(handler.end, 200))![0]))
    return undefined;
  const isNothing = isEmpty && NO_ANSWER.test(rest);
  if (isNothing && (isLogged || kind !== "clause") && !rest.endsWith("nil")) return undefined;
  // A promise that is kept in a variable has another reader.
  if (kind === "callback" && !codeBefore(document, handler).endsWith(")")) return undefined;
  // What fails while another failure is handled is its clean-up.
  if (addedHandlers(document).some((other) => other.start < handler.start && handler.end < other.end)) return undefined;

  const guarded = guardedBy(document, handler);
  if (kind === "discard" && READS_VALUE.test(document.code.substr(handler.start, 200))) return "dropped";
  const isError = isLogged && !LETS_PASS.test(unconditional);
  const task = taskOf(document, guarded, document.code.startsWith(".catch", handler.start) || rest.endsWith(", nil"), isError);
  // It goes on to return what it has so far.
  const answers = isIdle ? task !== "write" && RETURNS_SO_FAR.test(guarded.statement?.neighbour(1)?.text ?? "") : !isNothing;
  // A few lines of local work mostly try something that need not be there, and then only a result misleads.
  const isTry = task === "local work" && (isLogged ? !isError : document.slice(guarded).split("\n").length < MAX_LINES_OF_A_TRY);
  if (!task || (isTry && (isIdle || !answers || kind !== "clause"))) return undefined;
  if (catches === "some errors" && (task === "local work" || isIdle || !answers || EXPECTED.test(document.slice(handler))))
    return undefined;
  if (!isIdle || answers) return "fallback";
  if (kind === "callback" && task !== "write" && !FILLS_SCREEN.test(document.slice(guarded))) return undefined;
  // A log reaches neither the caller nor the user.
  const line = document.lineOf(guarded.start);
  const around = document.path + document.slice(body) + document.codeIn(document.lineSpan(Math.max(1, line - 2), line + 1));
  const recovers = task === "local work" || RECOVERS.test(around);
  return !isLogged || (!recovers && (isError || (task === "write" && isThereToWrite(document, guarded)))) ? "dropped" : undefined;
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
  if (!document.touches(opening)) return undefined;

  const doesNothing = DOES_NOTHING.test(code);
  if (catches === "everything" && doesNothing) {
    const guarded = guardedBy(document, handler);
    if (code !== "continue" && !givesReason(document, handler) && (losesWork(document, guarded) || canFailBadly(document, guarded)))
      return { start, end, message: MESSAGES.bare, grade: "forbidden" };
    const isExcused = code === "continue" && !losesWork(document, guarded);
    return { start, end, message: MESSAGES.bare, grade: "likely", isExcused, isClutter: true };
  }
  const isClause = kind === "clause" || kind === "suppressor";
  const isCounted = isClause && catches !== "some errors" && (doesNothing || returnsMadeUpAnswer(document, handler));
  const hiding = context.isCleanUp ? hidingBy(document, handler) : undefined;
  if (!isCounted && !hiding) return undefined;
  const hasReason = givesReason(document, handler, hiding !== undefined);
  if (hasReason && document.text[end - 1] === "}") return undefined;

  const isMeant =
    hasReason || (isClause && names.some((name) => /^(?:_+|ignored?|expected)$/.test(name))) || hasRole(document.path, ...STANDALONE);
  if (!isCounted) return isMeant ? undefined : { start, end, message: MESSAGES[hiding!], grade: "taste" };
  const message = doesNothing ? MESSAGES.empty : MESSAGES.madeUp;
  const matters = !isMeant && (doesNothing ? await silencesWork(document, handler, context) : misleads(document, handler));
  return { start, end, message, grade: "likely", isExcused: !matters, isClutter: hiding && !isMeant };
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
  trigger:
    /except|catch|rescue|pass|suppress|err != nil|Err\(|unwrap_or|\.ok\b|\b_ :?=|\(err|status|mock|fake|dummy|sample|demo|simulat|stub|placeholder|random|OrElse/i,
  async check(document, context) {
    const hits: Hit[] = [];
    for (const handler of addedHandlers(document)) {
      const hit = await hitOf(document, handler, context);
      if (hit) hits.push(hit);
    }
    return hits;
  },
};
