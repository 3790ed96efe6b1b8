import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { rethrowsIn } from "../../facts/handlers";
import type { Span } from "../../syntax/region";
import type { Rule } from "../rule";

/** Passing on the order to stop is spelled out so that a later, broader handler does not catch it. */
const SIGNAL = /Cancel|Interrupt|Exit/;
/** A comment with such a word only says what the handler does. */
const RESTATES = /throw|raise|propagat|bubble|\bpass\b|抛出/i;

function isMeant(document: Document, handler: Span): boolean {
  const { end } = document.lineSpan(document.lineOf(handler.end));
  const comments = document.regionsIn({ start: handler.start, end }).filter(({ kind }) => kind === "comment");
  return comments.some((comment) => !RESTATES.test(document.slice(comment))) || SIGNAL.test(document.slice(handler));
}

export const needlessHandler: Rule = {
  name: "needless-handler",
  phase: 2,
  label: t("needless handler", "多余的错误处理"),
  summary: t("A handler that only throws again what it caught.", "只是把捕获的错误再次抛出的错误处理。"),
  grades: ["suspect"],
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
  trigger: /\b(?:throw|raise)(?: [\w$]+)?[; \t]*(?:$|[}#/])|\breject\(\w+\)|map_err\(\|\w+\| \w+\)/m,
  *check(document) {
    const message = t(
      "This only throws again what it caught. Remove the handler, and the error goes to the caller all the same.",
      "它只是把捕获的错误再次抛出。请删除这段处理，错误同样会传给调用方。",
    );
    for (const span of rethrowsIn(document)) yield { ...span, message, isExcused: isMeant(document, span) };
  },
};
