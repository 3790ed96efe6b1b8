import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { addedHandlers, withoutLogs, type Handler } from "../../facts/handlers";
import { spanOf, type Span } from "../../syntax/region";
import type { Rule } from "../rule";

/** Passing on the order to stop is spelled out so that a later, broader handler does not catch it. */
const SIGNAL = /Cancel|Interrupt|Exit/;
/** A comment with such a word only says what the handler does. */
const RESTATES = /throw|raise|propagat|bubble|\bpass\b|抛出/i;

function isMeant(document: Document, handler: Span): boolean {
  const { end } = document.lineAround(handler.end);
  const comments = document.regionsIn({ start: handler.start, end }, "comment");
  return comments.some((comment) => !RESTATES.test(document.slice(comment))) || SIGNAL.test(document.slice(handler));
}

const PASSES_ON = /^(?:throw|raise)(?: ([\w$]+))?$|^(?:return )?(?:Promise\.reject|Err)\((\w+)\)$|^return (?:[\w"{}]+, )*(\w+)$/;

function passesOn({ kind, names }: Handler, code: string): boolean {
  const [all, thrown, rejected, returned] = PASSES_ON.exec(code) ?? [];
  const name = thrown ?? rejected ?? returned;
  return all !== undefined && (!name || names.includes(name)) && (!returned || kind === "branch");
}

/** A clause that another follows keeps its errors from that one. */
function shieldsNext(document: Document, { start, end }: Handler): boolean {
  const next = /^\s*(?=(?:catch|except|rescue|else)\b)/.exec(document.code.slice(end, end + 1000));
  return next !== null && (document.code[end - 1] === "}" || document.columnOf(end + next[0].length) === document.columnOf(start));
}

const ONLY_PASSES_ON = t(
  "This only throws again what it caught. Remove the handler, and the error goes to the caller all the same.",
  "它只是把捕获的错误再次抛出。请删除这段处理，错误同样会传给调用方。",
);
const LOGS_AND_PASSES_ON = t(
  "This only logs the error and passes it on. Log it once, where it is handled, and wrap it here if it needs context.",
  "它只是记录错误后再传出去。请只在处理它的地方记录一次；如需上下文，请在这里包装该错误。",
);

export const needlessHandler: Rule = {
  name: "needless-handler",
  phase: 2,
  label: t("needless handler", "多余的错误处理"),
  summary: t("A handler that only throws again what it caught.", "只是把捕获的错误再次抛出的错误处理。"),
  grades: ["suspect", "taste"],
  reads: ["code"],
  needs: "idioms",
  roles: { example: "skip" },
  waivers: [
    "no-useless-catch",
    "noUselessCatch",
    "TRY203",
    "TRY302",
    "W0706",
    "try-except-raise",
    "java:S2737",
    "Lint/UselessRescue",
    "map_identity",
  ],
  trigger: /\b(?:throw|raise|reject|map_err|return .*\b[eE]rr)\b/,
  *check(document, { isCleanUp }) {
    for (const match of document.matchesNearAdded(document.codeLanguage.idioms!.rethrows))
      yield { ...spanOf(match), message: ONLY_PASSES_ON };
    for (const handler of addedHandlers(document)) {
      const { start, end, kind, code } = handler;
      const rest = isCleanUp ? withoutLogs(code) : code;
      if (!passesOn(handler, rest) || shieldsNext(document, handler)) continue;
      const isExcused = isMeant(document, handler);
      if (rest !== code) yield { start, end, isExcused, message: LOGS_AND_PASSES_ON, grade: "taste" };
      else if (kind !== "branch") yield { start, end, isExcused, message: ONLY_PASSES_ON };
    }
  },
};
