// What the file and the code around a print say about it.
import { lastAtOrBefore, oncePer } from "../../../base/collections";
import { wordSet, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import { annotationsOf, formOf, meaningOf, runsUnder, statementOf } from "../../facts/expressions";
import { routinesAround, type Routine } from "../../facts/functions";
import { outwardSearch } from "../../facts/outward-search";
import { printSitesOf, type Print } from "../../facts/prints";
import { hasRole } from "../../facts/roles";
import { scopesOf } from "../../facts/scopes";
import { TOP_LEVEL_ACTION } from "../../languages/model/modules";
import type { Commands } from "../../languages/model/project";
import type { Binding, Read } from "../../languages/model/structure";
import { lineStartBefore } from "../../syntax/region";
import type { Node } from "../../syntax/tree";
import { headersAbove } from "../code-around";

export interface PrintFile {
  /** Whatever it prints is meant, even with a debug tag. */
  isDeliberate: boolean;
  /** It prints to teach, and even "hello" is part of that. Only a debug tag says otherwise. */
  isLesson: boolean;
  /** Finding faults is its job, so what looks like debugging may be its output. */
  isDiagnostic: boolean;
  isCommand: boolean;
  /** It does something when it is run. It may be imported too. */
  canBeRun: boolean;
  /** It runs in a browser, where only developers see the console. */
  isPage: boolean;
  /** Its top level is no script: it says what it offers to other files, or opens a package. */
  isModule: boolean;
  /** A platform or a timer calls it, and keeps what it prints as the log. */
  isHosted: boolean;
  /** It reads input, or its output is captured or tested. */
  hasReader: boolean;
  projectShipsCommand: boolean;
}

const LOGGER_PATH =
  /(?:^|[/._-])(?:log|logs|logger|loggers|logging|debug|reporters?|printers?)(?:[_-]?utils?)?[/.]|(?:[a-z]|\b)(?:Logger|Log|Reporter|Printer)\./;
const HOSTED_PATH =
  /(?:^|\/)(?:lambdas?|crons?|jobs|(?:netlify|supabase|cloud)[/_-]?functions)\/|^functions\/|(?:^|\/)(?:handler|lambda_function)\.\w+$/i;
export const DIAGNOSTIC_PATH = /(?:^|[/_-])(?:debug(?:ger|ging)?|diagnos\w+)[/._-]/i;
const LINES_OF_A_SCRIPT = 200;

export function printFileOf(document: Document, commands: Commands): PrintFile {
  const { path, text, code, language, codeLanguage } = document;
  const { signs } = document.debugging;
  const has = (sign: RegExp | undefined, where = text): boolean => sign?.test(where) === true;
  const readsArguments = document
    .matches(signs?.readsArguments)
    .some(({ index }) => document.lineCount <= LINES_OF_A_SCRIPT || /\S/.test(code[lineStartBefore(code, index)]!));
  const isModule = has(signs?.exports, code) || has(signs?.packagePaths, path);
  const isPage = has(signs?.pagePaths, path) || has(signs?.page);
  return {
    isDeliberate: hasRole(path, "ci") || LOGGER_PATH.test(path),
    isLesson:
      codeLanguage.printsAreOutput === true || hasRole(path, "example") || (hasRole(path, "template") && language.kind !== "markup"),
    isDiagnostic: DIAGNOSTIC_PATH.test(path),
    isCommand:
      commands.isThisFile || /^#!(?!\[)/.test(text) || (hasRole(path, "command") && !isPage) || has(signs?.command) || readsArguments,
    canBeRun: !isPage && (has(signs?.entry) || (!isModule && TOP_LEVEL_ACTION.test(code))),
    isPage,
    isModule,
    isHosted: !isPage && (has(signs?.hosted) || HOSTED_PATH.test(path)),
    hasReader: has(signs?.reader),
    projectShipsCommand: commands.any,
  };
}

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

const isBehindFlag = runsUnder(DEBUG_FLAG);
/** An object, or a function that a hook or a decorator wraps, has its name on the variable. */
const isInLoggerObject = outwardSearch((document, around) => {
  const form = formOf(document, around);
  const isNamedSo = form?.is === "assignment" && /^(?:debug|dump)\b|\blog(?:ger|ging)?$/.test(wordsOf(form.target.text).join(" "));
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

const printStarts = oncePer((document: Document) => new Set(printSitesOf(document).map(({ start }) => start)));

/** Each print of a long run would otherwise walk all of it. */
const workBesidePrints = oncePer<Document, Record<-1 | 1, Map<Node, Node | undefined>>>(() => ({ [-1]: new Map(), 1: new Map() }));

/** The nearest statement before or after a print that is no print. So the answer stays the same when prints are removed. */
export function workBeside(document: Document, { call }: Print, direction: -1 | 1): Node | undefined {
  const isDebugging = ({ start, kind }: Node): boolean =>
    printStarts(document).has(start) || kind === document.debugging.breakpointStatement;
  const known = workBesidePrints(document)[direction];
  const passed: Node[] = [];
  let statement = statementOf(document, call!.node)?.neighbour(direction);
  for (; statement && isDebugging(statement) && !known.has(statement); statement = statement.neighbour(direction)) passed.push(statement);
  const work = statement && known.has(statement) ? known.get(statement) : statement;
  for (const aid of passed) known.set(aid, work);
  return work;
}

/** Nothing comes of the function but what it prints: it gives no result, and this is the last thing that it or its branch does. */
export function endsItsWork(document: Document, print: Print, routine: Routine): boolean {
  const next = workBeside(document, print, 1);
  return !routine.givesResult && (!next || /^(?:return|break|continue)\b/.test(next.text) || next.text.includes(`${routine.name}(`));
}

/** It shows what a server was sent, as a log of traffic does. */
export function showsRequest(document: Document, { call }: Print): boolean {
  const reads = call!.args.flatMap((arg) => scopesOf(document).readsIn(arg));
  return reads.some(({ binding, name }) => binding?.role === "parameter" && /^(?:req|request|event|ctx)$/.test(name));
}

/** It comes after other work and before no more, so it may be the record of how that went. */
export function closesWork(document: Document, print: Print): boolean {
  const [before, next] = [workBeside(document, print, -1), workBeside(document, print, 1)];
  const hasActed = before !== undefined && (/\bawait\b/.test(before.text) || meaningOf(document, before)?.is === "call");
  return hasActed && (!next || /^return\b/.test(next.text));
}

/** It opens a loop and shows that loop's variable, as a sign of progress does. */
export function countsTurns(document: Document, print: Print): boolean {
  const loop = print.call!.node.parent?.parent?.parent;
  const head = loop && !workBeside(document, print, -1) ? /^for\b.*/.exec(loop.text.slice(0, 200))?.[0] : undefined;
  return head !== undefined && /\brange\b|\+\+|\.\./.test(head) && print.values.every((value) => head.split(/\W+/).includes(value));
}

export const passesOn = (document: Document, print: Print): boolean =>
  /^(?:return |await )*next\(/.test(workBeside(document, print, 1)?.text.slice(0, 20) ?? "");

export const isUnderTestOfFailure = runsUnder(
  /err(?:or)?s?\b|fail|(?:!|\bnot )[\w.?]*\b(?:ok|success|valid)\b|status(?:_?code)? *(?:!=|>)/i,
);

const LEAVES = /^(?:return|throw|raise|continue|break|reject|panic|unreachable|unimplemented|todo)\b|\bexit\(/i;
const CRASHES = /^(?:throw|raise|panic|unreachable|unimplemented|todo)\b|\bexit\(/i;

/** It stands directly in a branch, so it tells that a condition held. */
export function isInBranch({ structure }: Document, { call }: Print): boolean {
  for (const around of call!.node.parent!.ancestors()) {
    if (around.kind in structure.conditions) return true;
    if (structure.functions.includes(around.kind) || structure.statementLists.includes(around.parent?.kind ?? "")) break;
  }
  return false;
}

/** Its branch gives up or the program crashes right after it, so the print is all that tells why. */
export const explainsExit = (document: Document, print: Print): boolean =>
  (isInBranch(document, print) ? LEAVES : CRASHES).test(workBeside(document, print, 1)?.text.slice(0, 40) ?? "");

/** Only prints come before it in its function, so it cannot tell how anything went. */
export function opensRoutine(document: Document, print: Print, { body }: Routine): boolean {
  const before = workBeside(document, print, -1);
  return body.includes(print.call!.node.parent!) && !(before && body.includes(before));
}

const onlyShownBindings = oncePer<Document, Map<Binding, boolean>>(() => new Map());

/** The variables, parameters and imports that it shows, and that only prints read. A page's markup may read its top level. */
export function onlyShown(document: Document, { call }: Print): Binding[] {
  const [scopes, sites, known] = [scopesOf(document), printSitesOf(document), onlyShownBindings(document)];
  const isInPrint = ({ end }: Read): boolean => end <= (sites[lastAtOrBefore(sites, end, ({ start }) => start)]?.end ?? 0);
  return call!.args
    .flatMap((arg) => scopes.readsIn(arg))
    .flatMap((read) => {
      const { binding } = read;
      if (!binding || (!binding.scope && document.language.kind === "markup")) return [];
      if (!known.has(binding)) known.set(binding, scopes.twinsOf(read).every(isInPrint));
      return known.get(binding) ? [binding] : [];
    });
}

/** A print that was only reworded takes the place of an old one. */
const hasGainedPrints = oncePer((document: Document): boolean => {
  const countPrints = (text: string): number => text.match(document.debugging.prints)?.length ?? 0;
  return countPrints(document.text) > countPrints(document.oldText ?? "");
});

/** The code on both sides of it is old, so it came with no feature. */
export function isSlippedIn(document: Document, print: Print): boolean {
  const [first, last] = document.linesOf(print);
  const isOldCode = (line: number, step: number): boolean =>
    line >= 1 && line <= document.lineCount && (document.lineText(line).trim() ? !document.added.has(line) : isOldCode(line + step, step));
  return isOldCode(first - 1, -1) && isOldCode(last + 1, 1) && hasGainedPrints(document);
}

export function isCallback(document: Document, { node }: Routine): boolean {
  const call = node.parent?.parent && formOf(document, node.parent.parent);
  return call?.is === "call" && call.args.includes(node);
}
