// Code that does no work, so that a marker in it is the only sign of what is missing.
import type { Document } from "../../facts/document";
import { runsUnder, isConstant, meaningOf, unwrapped } from "../../facts/expressions";
import { routineAt, routineBelow, type Routine } from "../../facts/functions";
import type { Span } from "../../syntax/region";
import type { Node } from "../../syntax/tree";
import { codeAfter, codeBefore } from "../code-around";

const ONLY_LOGS = /print|\blog|console|warn|debug|info|alert/i;
const CONSTANT = String.raw`(?:true|false|null|nil|none|undefined|-?[\d.]+|\[\s*\]|\{\s*\}|\(\)|["'\x60]\s*["'\x60]|Ok\(\(\)\))`;
const GIVES_UP = new RegExp(
  String.raw`^(?:return\b[ \t]*${CONSTANT}?(?:, *${CONSTANT})*[ \t]*(?:;|$|\})|${CONSTANT}\s*(?:\}|end\b)|pass\b|\.\.\.|(?:raise|throw)\b|todo!|unimplemented!)`,
  "im",
);

/** A constant, a name handed straight back, or either of those in `Ok(…)` or the like. */
function isTrivial(document: Document, value: Node): boolean {
  const form = meaningOf(document, value);
  if (form?.is === "collection") return form.items.every((item) => isTrivial(document, item));
  if (form?.is === "call")
    return (
      /^(?:Ok|Some|Promise\.resolve|\w+::(?:new|default)|new \w+(?:<>)?)$/.test(form.callee) &&
      form.args.every((arg) => isTrivial(document, arg))
    );
  return form?.is === "name" || isConstant(document, value);
}

function doesNoWork(document: Document, routine: Routine, statement: Node): boolean {
  const form = meaningOf(document, statement);
  if (form?.is === "return") return !form.value || isTrivial(document, form.value);
  const isResult = routine.implicitResult === statement && isTrivial(document, unwrapped(document, statement));
  return isResult || form?.is === "nothing" || routine.fails(statement) || (form?.is === "call" && ONLY_LOGS.test(form.callee));
}

/** The function that a comment is in or above, if it does no work. */
export function idleRoutineAt(document: Document, comment: Span): Routine | undefined {
  if (!document.codeLanguage.structure) return undefined;
  const isIdle = (routine: Routine | undefined): routine is Routine =>
    routine?.block !== undefined &&
    routine.implicitResult !== routine.block &&
    routine.body.every((statement) => doesNoWork(document, routine, statement));
  return [routineBelow(document, comment), routineAt(document, comment.start)].find(isIdle);
}

/** Whether a comment stands where work is missing: in an empty block, at a made-up result, or at a function that has no more than that. */
export function standsInForWork(document: Document, comment: Span): boolean {
  const [before, after] = [codeBefore(document, comment), codeAfter(document, comment)];
  const ownLine = document.code.slice(document.lineAround(comment.start).start, comment.start).trim();
  const isEmptyBlock = /[{]$|\bdef .*$|\b(?:do|then|else)$/.test(before) && /^(?:\}|end\b|fi\b|done\b)/.test(after);
  const opensOnResult = /^[^\n{]*\)[^\n{]*\{\s*/.exec(after)?.[0].length;
  const candidates = [ownLine ? ownLine.replace(/^.*[:{] /, "") : after, ...(opensOnResult ? [after.slice(opensOnResult)] : [])];
  // In the middle of a line it marks the word before it, such as a type that is still to be written.
  const marksWord = /\w$/.test(ownLine) && /\S/.test(document.code.slice(comment.end, document.lineAround(comment.end).end));
  // After a text, it says that the text is a stand-in.
  const marksText = /[=:] *["'`][^\n]*["'`][,;]?$/.test(ownLine);
  return (
    marksWord ||
    marksText ||
    isEmptyBlock ||
    candidates.some((code) => GIVES_UP.exec(code)?.index === 0) ||
    idleRoutineAt(document, comment) !== undefined
  );
}

const isConditional = runsUnder(/./);

/** Whether a marker that says `said` stands at a stopgap: a branch that only returns, or a function that ignores its input. */
export function marksStopgap(document: Document, comment: Span, said: string): boolean {
  if (!document.codeLanguage.structure || !/implement|handle|error/i.test(said)) return false;
  const isInBranch = isConditional(document, document.tree!.at(comment.start)) || codeBefore(document, comment).endsWith("}");
  if (isInBranch && /^return\b/.test(codeAfter(document, comment))) return true;
  const routine = /implement/i.test(said) ? routineAt(document, comment.start) : undefined;
  const parameters = new Set(routine?.parameters.match(/\w+/g));
  return routine?.body.length === 1 && !routine.code.match(/\w+/g)?.some((word) => parameters.has(word));
}
