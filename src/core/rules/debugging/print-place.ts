// What the code around a print says about it.
import { oncePer } from "../../../base/collections";
import { stem, stemSet, wordSet, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import { annotationsOf, formOf, runsUnder, statementOf, statementsIn } from "../../facts/expressions";
import { routinesAround, type Routine } from "../../facts/functions";
import { outwardSearch } from "../../facts/outward-search";
import type { Print } from "../../facts/prints";
import { scopesOf } from "../../facts/scopes";
import { standsFirstOnLine } from "../../syntax/passages";
import { headersAbove } from "../code-around";

const DEBUG_FLAG =
  /debug|verbos|\btrac(?:e|ing)\b|log_?level|quiet|silent|sup+ress|__DEV__|\bDEV\b|NODE_ENV|\bis_?dev|dry_?run|logging|\b(?:should|enable|show|do)_?(?:log|print)/i;
const LOGGING_VERBS = wordSet("log logger logging debug dbg trace warn warning info verbose");
const PRINTING_WORDS = wordSet(
  "print println printf pprint show display report usage help dump echo banner say speak greet announce notify describe summary draw demo example benchmark traverse",
);
const ACCESSORS = wordSet("get set is has should can make new init parse format");
const EARLY_RETURN_REACH = 500;

function isLogger(routine: Routine): boolean {
  const words = wordsOf(routine.name);
  const isNamedSo =
    (LOGGING_VERBS.has(words[0]!) && !/^(?:in|out)$/.test(words[1] ?? "")) ||
    (/^(?:log|logger)$/.test(words.at(-1)!) && !ACCESSORS.has(words[0]!));
  const guard = /^\W*if\b([^\n]*\s*)return\b/.exec(routine.code.slice(0, EARLY_RETURN_REACH))?.[1];
  return isNamedSo || DEBUG_FLAG.test(guard ?? "") || /Log(?:ger)?$|^Debug/.test(routine.holder?.name ?? "");
}

const isLoggerObject = (name: string): boolean => /^(?:log|logger|logging)$/.test(wordsOf(name).at(-1) ?? "");
/** A function that is wrapped, as by a hook or a decorator, has its name on the variable. */
const isDebuggingTool = (name: string): boolean => /^(?:debug|dump)$/.test(wordsOf(name)[0] ?? "");

const isBehindFlag = runsUnder(DEBUG_FLAG);
const isInLoggerObject = outwardSearch((document, around) => {
  const form = formOf(document, around);
  const isNamedSo = form?.is === "assignment" && (isLoggerObject(form.target.text) || isDebuggingTool(form.target.text));
  return isNamedSo || annotationsOf(document, around).some((each) => /cfg\(.*debug/.test(each)) || undefined;
});

/** Under a debug or verbose flag, or in a logger's own function, object or class. */
export function isDeliberateLogging(document: Document, print: Print): boolean {
  const node = print.call?.node;
  if (!node)
    return headersAbove(document, print).some(
      (header) => DEBUG_FLAG.test(header) || wordsOf(header.split("(")[0]!).some((word) => LOGGING_VERBS.has(word)),
    );
  return isBehindFlag(document, node) || isInLoggerObject(document, node) === true || routinesAround(document, node).some(isLogger);
}

export function isNamedForPrinting({ name, holder }: Routine): boolean {
  const words = wordsOf(name);
  return (
    (!ACCESSORS.has(words[0]!) && words.some((word) => PRINTING_WORDS.has(word))) ||
    /^Console|(?:Printer|Reporter)$/.test(holder?.name ?? "")
  );
}

/** Nothing comes of the function but what it prints: it gives no result, and this is the last thing that it does or that its branch does. */
export function endsItsWork(document: Document, { call }: Print, routine: Routine): boolean {
  const statement = statementOf(document, call!.node);
  if (!statement || routine.givesResult) return false;
  const after = statementsIn(document, statement.parent).filter(({ start }) => start > statement.start);
  const opensWithPrint = (start: number): boolean =>
    document.code.slice(start, start + 40).search(document.codeLanguage.debugging!.prints) === 0;
  return after.every(
    (next) => opensWithPrint(next.start) || /^(?:return|break|continue)\b/.test(next.text) || next.text.includes(`${routine.name}(`),
  );
}

/** It shows a local that nothing else reads, so that was worked out to be shown. */
export function isOnlyReader(document: Document, { call }: Print): boolean {
  const scopes = scopesOf(document);
  const { node } = call!;
  return scopes
    .readsIn(node)
    .some((read) => read.binding?.role === "variable" && scopes.twinsOf(read).every(({ end }) => node.start < end && end <= node.end));
}

/** A print that was only reworded takes the place of an old one. */
const hasGainedPrints = oncePer((document: Document): boolean => {
  const countPrints = (text: string): number => text.match(document.codeLanguage.debugging!.prints)?.length ?? 0;
  return countPrints(document.text) > countPrints(document.oldText ?? "");
});

/** The code on both sides of it is old, so it came with no feature. */
export function isSlippedIn(document: Document, print: Print): boolean {
  const [first, last] = document.linesOf(print);
  const isOldCode = (line: number, step: number): boolean =>
    line >= 1 && line <= document.lineCount && (document.lineText(line).trim() ? !document.added.has(line) : isOldCode(line + step, step));
  return isOldCode(first - 1, -1) && isOldCode(last + 1, 1) && hasGainedPrints(document);
}

const SHOWING_WORDS = stemSet("print show display output log report tell inform");

/** A comment on its line or above it says that this is shown, and not that it is for debugging. */
export function isAnnounced(document: Document, print: Print): boolean {
  const [first, last] = document.linesOf(print);
  const comments = [first - 1, last].flatMap((line) => {
    const region = document.regionAt(document.lineSpan(line).end - 1);
    return region?.kind === "comment" && (line === last || standsFirstOnLine(document.text, region.start))
      ? [document.slice(region.body)]
      : [];
  });
  return comments.some(
    (comment) => !/debug|temp|test|check|\w\(/i.test(comment) && wordsOf(comment).some((word) => SHOWING_WORDS.has(stem(word))),
  );
}
