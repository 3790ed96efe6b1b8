// The places that catch errors.
import { oncePer } from "../../base/collections";
import type { HandlerForm } from "../languages/model/idioms";
import { endOfIndented } from "../languages/model/testing";
import { afterClosingBracket } from "../syntax/brackets";
import { spanOf, type Span } from "../syntax/region";
import type { Node } from "../syntax/tree";
import type { Document } from "./document";
import { formOf, runsUnder, statementsIn } from "./expressions";
import { outwardSearch } from "./outward-search";

export interface Handler extends Span {
  kind: HandlerForm["kind"];
  /** `everything` includes the user's interrupt. */
  catches: "everything" | "any error" | "some errors";
  /** What it may call the error. */
  names: string[];
  body: Span;
  /** Its body with comments and strings blanked, and no space or semicolon around it. */
  code: string;
}

/** The code whose errors a handler answers. */
export interface Guarded extends Span {
  /** There are none where the language has no structure. */
  statements: Node[];
  /** The statement that holds both. */
  statement?: Node;
}

const MAX_STATEMENT_LINES = 30;
const MAX_GUARDED = 3000;

function bodyAfter(code: string, head: Span, kind: HandlerForm["kind"]): Span {
  const start = head.end;
  if (kind === "suppressor" || kind === "discard") return { start, end: start };
  const open = code[start - 1] === "{" ? start - 1 : kind === "callback" ? code.indexOf("(", head.start) : undefined;
  return { start, end: open === undefined ? endOfIndented(code, head) : Math.max(start, afterClosingBracket(code, open) - 1) };
}

function readHandler({ code, codeLanguage }: Document, { kind, broad, implicitName }: HandlerForm, match: RegExpExecArray): Handler {
  const caught = match[1]?.trim() ?? "";
  const body = bodyAfter(code, spanOf(match), kind);
  const inside = code.slice(body.start, body.end).trimEnd();
  // A block with no closing bracket ends with its last statement, and not with a comment after that.
  const end = /[})]/.test(code[body.end] ?? "")
    ? body.end + 1
    : body.start + (inside || (kind === "discard" ? "" : /^\s*\w*/.exec(code.slice(body.start, body.end + 200))![0])).length;
  const isBare = caught === "" && codeLanguage.structure?.handlers?.bareCatchesInterrupts;
  const catches = isBare ? "everything" : broad.test(caught) ? "any error" : "some errors";
  const names = caught.match(/(?<![\w.])[a-z_$][\w$]*/g) ?? (implicitName ? [implicitName] : []);
  return { start: match.index, end, kind, catches, names, body, code: inside.replace(/^\s+|[;,]$/g, "") };
}

/** The handlers that the change touches. They are found with no parse. */
export const addedHandlers = oncePer((document: Document): Handler[] =>
  (document.codeLanguage.idioms?.handlers ?? [])
    .flatMap((form) => [...document.matchesNearAdded(form.head)].map((match) => readHandler(document, form, match)))
    .filter((handler) => document.touches(handler)),
);

const LOGGER =
  /(?:\b|_)(?:console|s?log|logger|logging)\b|print(?:ln|f|_exc|StackTrace)?!?$|(?:error|warn)!$|debugLog|log\w*\.(?:err|warn)|\blog_?(?:err|warn|exc)/i;
const FIRST_CALL = /^([\w$.:!>-]+)\(/;
const LOG_WITHOUT_BRACKETS = /^(?:[\w.@]*logger\.\w+ .*\s*)+|^console\.\w+$/;

/** Blanked code, less the statements at its start that only log. */
export function withoutLogs(code: string): string {
  let rest = code.replace(LOG_WITHOUT_BRACKETS, "");
  for (let call = FIRST_CALL.exec(rest); call && LOGGER.test(call[1]!); call = FIRST_CALL.exec(rest))
    rest = rest.slice(afterClosingBracket(rest, call[1]!.length)).replace(/^[;\s]+/, "");
  return rest;
}

/** The nearest statement with a call that starts before `end`, and is indented no further than its line. */
function statementUpTo(document: Document, end: number): Guarded {
  const last = document.lineOf(end);
  const lineAt = (line: number): string => document.code.slice(document.lineSpan(line).start, Math.min(end, document.lineSpan(line).end));
  const opening = new RegExp(String.raw`^\s{0,${lineAt(last).search(/\S|$/)}}[a-z_].*(?:\(|\w$)`);
  let first = last;
  while (first > Math.max(1, last - MAX_STATEMENT_LINES) && !opening.test(lineAt(first))) first--;
  return { start: document.lineSpan(first).start, end, statements: [] };
}

/** Finding it walks every clause of the statement. */
const bodyOf = oncePer((statement: Node) => statement.field("body"));

export function guardedBy(document: Document, { kind, start, end }: Handler): Guarded {
  if (kind === "callback" || kind === "branch") return statementUpTo(document, start);
  if (kind === "discard") return statementUpTo(document, end);
  const { guards } = document.codeLanguage.structure?.handlers ?? {};
  const holds = (node: Node): boolean => (kind === "clause" ? guards!.includes(node.kind) : node.field("body") !== undefined);
  const statement = guards && [...document.tree!.at(start).ancestors()].find(holds);
  const block = statement && bodyOf(statement);
  const statements = block ? statementsIn(document, block) : [];
  if (kind === "suppressor") return { start: end, end: statement?.end ?? end, statements, statement };
  if (block) return { start: statement.start, end: block.end, statements, statement };
  const from = Math.max(0, start - MAX_GUARDED);
  const before = document.code.slice(from, start);
  return { start: from + Math.max(0, ...["try", "begin", "def "].map((word) => before.lastIndexOf(word))), end: start, statements };
}

function isBroad({ structure }: Document, clause: Node): boolean {
  const { read, broadTypes } = structure.handlers!;
  const { types } = read(clause);
  return types.length === 0 || types.some((type) => broadTypes.test(type));
}

const guardAround = outwardSearch((document, around, inner) => {
  const { functions, handlers: { guards = [], clauses = [] } = {} } = document.structure;
  if (functions.includes(around.kind)) return false;
  const isGuarded = guards.includes(around.kind) && around.field("body") === inner;
  const handlers = isGuarded ? around.parts.filter(({ kind }) => clauses.includes(kind)) : [];
  if (handlers.length === 0) return undefined;
  return { block: inner, isBroad: handlers.every((clause) => isBroad(document, clause)) };
});

/** The block that holds a node, and whose errors a handler in the same function catches. */
export function guardedBlockAround(document: Document, node: Node): { block: Node; isBroad: boolean } | undefined {
  return guardAround(document, node) || undefined;
}

const ERROR_TEST = /^\(?\s*(?:err|error|e)\b(?:\s*!==? *(?:nil|null|None))?\s*\)?$|\bErr\(/;
const TAKES_ONLY_ERROR = /^(?:async )?(?:function ?\w*)?\(?err(?:or)?(?:: *\w+)?(?:\)| *=>)/;
const ON_FAILURE = /^(?:catch|unwrap_or_else|map_err|exceptionally)$/;

function isErrorCallback(document: Document, around: Node, inner: Node): boolean {
  if (document.structure.functions.includes(around.kind)) return TAKES_ONLY_ERROR.test(around.text.slice(0, 60));
  const form = formOf(document, around);
  if (form?.is !== "call" || !form.args.some((arg) => inner.contains(arg))) return false;
  return ON_FAILURE.test(form.method ?? "") || (form.args.length === 2 && /^.error.$/.test(form.args[0]!.text.slice(0, 8)));
}

const isInHandler = outwardSearch(
  (document, around, inner) =>
    document.structure.handlers?.clauses.includes(around.kind) || isErrorCallback(document, around, inner) || undefined,
);
const isUnderErrorTest = runsUnder(ERROR_TEST);

/** In a handler, in a callback for errors, or under a test of an error. */
export const runsOnError = (document: Document, node: Node): boolean => isInHandler(document, node) ?? isUnderErrorTest(document, node);
