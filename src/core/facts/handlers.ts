// The places that catch errors.
import { spanOf, type Span } from "../syntax/region";
import type { Node } from "../syntax/tree";
import type { Document } from "./document";
import { formOf, runsUnder, statementsIn } from "./expressions";
import { outwardSearch } from "./outward-search";

export interface Handler extends Span {
  /** `everything` includes the user's interrupt. */
  catches: "everything" | "any error" | "some errors";
  /** What it calls the error. */
  name?: string;
  body: Node[];
  /** The statements that it guards. Absent where the language has no structure. */
  guarded?: Node[];
  /** The whole statement, with its other clauses. */
  statement?: Node;
}

/** The code whose errors are silenced. */
export interface Guarded extends Span {
  /** There are none where the language has no structure. */
  statements: Node[];
  /** The statement that silences them. */
  statement?: Node;
}

function readClause(document: Document, clause: Node): Handler {
  const { read, broadTypes, bareCatchesInterrupts } = document.structure.handlers!;
  const { types, name } = read(clause);
  const isBroad = types.length === 0 || types.some((type) => broadTypes.test(type));
  const body = statementsIn(document, clause.parts.at(-1));
  return {
    start: clause.start,
    // A block with no closing bracket ends with its last statement, and not with a comment after that.
    end: clause.text.endsWith("}") ? clause.end : (body.at(-1) ?? clause).end,
    catches: types.length === 0 && bareCatchesInterrupts ? "everything" : isBroad ? "any error" : "some errors",
    name,
    body,
    guarded: statementsIn(document, clause.parent!.field("body")),
    statement: clause.parent,
  };
}

/**
 * The handlers that the change touches. `opens` sees the code from each one's start and `mayMatter` what that matched, which spares most files a parse.
 * Where the language has no structure, only those that are broad and empty are known.
 */
export function* addedHandlers(document: Document, opens: RegExp, mayMatter: (opening: Span) => boolean): Generator<Handler> {
  const { idioms, structure } = document.codeLanguage;
  for (const match of idioms?.handlers ? document.code.matchAll(idioms.handlers) : []) {
    if (!structure) {
      if (document.touches(spanOf(match))) yield { ...spanOf(match), catches: "any error", body: [] };
      continue;
    }
    const opening = opens.exec(document.code.slice(match.index, match.index + 1000));
    if (!opening || !document.touches(spanOf(opening, match.index)) || !mayMatter(spanOf(opening, match.index))) continue;
    const clause = document.tree!.at(match.index).parent;
    if (clause && structure.handlers!.clauses.includes(clause.kind)) yield readClause(document, clause);
  }
}

export function guardedBy({ code }: Document, { guarded = [], statement, start }: Handler): Guarded {
  return { start: statement?.start ?? Math.max(0, code.lastIndexOf("try", start)), end: start, statements: guarded, statement };
}

/** `call` is the one that opens a block whose errors it silences. */
export function suppressedBy(document: Document, call: Span): Guarded {
  const statement = [...document.tree!.at(call.start).ancestors()].find((node) => node.field("body"));
  const statements = statementsIn(document, statement?.field("body"));
  return { start: call.end, end: statement?.end ?? call.end, statements, statement };
}

const guardAround = outwardSearch((document, around, inner) => {
  const { functions, handlers: { guards = [], clauses = [] } = {} } = document.structure;
  if (functions.includes(around.kind)) return false;
  const isGuarded = guards.includes(around.kind) && around.field("body") === inner;
  const handlers = isGuarded ? around.parts.filter(({ kind }) => clauses.includes(kind)) : [];
  if (handlers.length === 0) return undefined;
  return { block: inner, isBroad: handlers.every((clause) => readClause(document, clause).catches !== "some errors") };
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

/** The handlers that do nothing but pass on what they caught. */
export function rethrowsIn({ code, codeLanguage }: Document): Span[] {
  const rethrows = codeLanguage.idioms?.rethrows;
  return rethrows ? [...code.matchAll(rethrows)].map((match) => spanOf(match)) : [];
}
