import { anyOf } from "../../../base/patterns";
import { t, type Text } from "../../../base/text";
import type { Document } from "../../facts/document";
import { meaningOf } from "../../facts/expressions";
import { routineAt, type Routine } from "../../facts/functions";
import type { Stubs } from "../../languages/model/idioms";
import { spanOf, type Region, type Span } from "../../syntax/region";
import { addedCodeComments } from "../passages";
import type { Hit, Rule } from "../rule";
import { idleRoutineAt } from "./no-work";

const NOT_IMPLEMENTED = /not[ _]?(?:yet )?implemented|unimplemented|implement me|\btodo\b/i;
const UNFINISHED = /\b(?:TODO|FIXME|yet|later|for now|stub|placeholder|(?<!(?:must|should) )implement (?:this|me))\b/i;
const PUT_OFF = /\b(?:yet|later|for now)\b/i;
const MARKER = /\b(?:TODO|FIXME)\b/i;
/** A marker that asks for the body itself, or for nothing in particular. */
const ASKS_FOR_BODY = /\b(?:TODO|FIXME)\b(?:\W*$|.{0,40}\b(?:implement|fill in|write|finish|stub|real|actual))/im;
const DELIBERATE =
  /subclass|derived|overrid|abstract|must implement|intentional|on purpose|no-?op|do(?:es)? nothing|not supported|unsupported(?!Op)|by default|\bhook\b/i;
/** An interface or an old caller demands it. */
const FILLS_A_SLOT = /(?:auto-generated|compatib)/i;
const NO_OP_NAME = anyOf(
  "",
  "no_?op",
  "^_?(?:nop|nothing|pass|ignore|empty|dummy|null|identity|close|flush|cleanup|dispose|set_?up|tear_?down|upgrade|downgrade)$",
  "^(?:on|before|after|visit|pre|post)(?:_|[A-Z])", // a hook
);
const BASE_NAME = /Base|Abstract|Mixin|Interface|Null|No[Oo]p|Dummy|Fake|Stub/;
/** A route's annotation says when it is called, and nothing of what it does. */
const ROUTE = /\.(?:route|get|post|put|patch|delete)\(|Mapping\b/;

const onlyFillsSlot = (routine: Routine): boolean =>
  FILLS_A_SLOT.test(routine.node.text) && !routine.body.some((each) => routine.fails(each));
const stubsOf = ({ codeLanguage }: Document): Stubs => codeLanguage.idioms!.stubs!;
const holds = (document: Document, { node }: Routine, kind: Region["kind"]): boolean => document.regionsIn(node, kind).length > 0;

function isMeantForSubclasses(document: Document, routine: Routine, throws: boolean): boolean {
  const { holder } = routine;
  if (!holder) return false;
  const { abstractTypes, parents, overrides } = stubsOf(document);
  const isParent = parents && document.code.match(parents)?.some((list) => list.split(/[^\w$]+/).includes(holder.name));
  if (BASE_NAME.test(holder.header) || abstractTypes?.test(holder.header) || isParent) return true;
  // A quiet body overrides a parent's behaviour, and a documented throw describes what an override must do.
  return throws ? holds(document, routine, "docstring") : overrides?.test(holder.header) === true;
}

function isDeliberate(document: Document, routine: Routine, throws: boolean): boolean {
  const { text } = routine.node;
  if (DELIBERATE.test(text) || isMeantForSubclasses(document, routine, throws)) return true;
  return !throws && (holds(document, routine, "comment") || stubsOf(document).isOptional?.(routine.node) || NO_OP_NAME.test(routine.name));
}

const onlyThrows = (name: string): Text => t(`${name}() only throws "not implemented"`, `${name}() 只会抛出“未实现”`);

function labelOf(document: Document, routine: Routine): Text | undefined {
  const { name, body } = routine;
  const [only] = body;
  const { nothing = "", plainAnnotations } = stubsOf(document);
  const throws = only !== undefined && routine.fails(only);
  const form = only && meaningOf(document, only);
  const isEmpty = !only || form?.is === "nothing" || (form?.is === "return" && form.value?.text === nothing);
  if (body.length > 1 || !name || !(throws ? NOT_IMPLEMENTED.test(only.text) : isEmpty)) return undefined;
  if (routine.annotations.some((annotation) => !ROUTE.test(annotation) && !plainAnnotations?.test(annotation))) return undefined;
  if (!UNFINISHED.test(routine.node.text) && isDeliberate(document, routine, throws)) return undefined;
  if (throws) return onlyThrows(name);
  return form?.is === "return"
    ? t(`${name}() only returns ${nothing}`, `${name}() 只返回 ${nothing}`)
    : t(`${name}() does nothing`, `${name}() 什么也不做`);
}

/** It has a marker, or throws that it is not implemented, or is a plain function that takes arguments and drops them with no word why. */
function looksUnwritten(document: Document, routine: Routine): boolean {
  const { node, holder, body, annotations, parameters } = routine;
  const [only] = body;
  if (MARKER.test(node.text)) return !onlyFillsSlot(routine);
  if (!only || !routine.fails(only))
    return !holder && annotations.length === 0 && /\w/.test(parameters) && !holds(document, routine, "comment");
  const [said] = document.regionsIn(only, "string");
  const admitsIt = said ? [NOT_IMPLEMENTED, PUT_OFF].some((words) => words.test(document.slice(said))) : !holder;
  return admitsIt && !DELIBERATE.test(node.text);
}

function hitOf({ start, end }: Span, label: Text, isExcused = false): Hit {
  return {
    start,
    end,
    label,
    isExcused,
    message: t(`${label.en}. Write the body, or delete the function.`, `${label.zh}。请写出函数体，或删除该函数。`),
  };
}

function* emptyFunctions(document: Document, openings: RegExp): Generator<Hit> {
  for (const match of document.matchesNearAdded(openings)) {
    const at = spanOf(match).end;
    const mayThrow = /^[\w !]+\(/.test(document.code.slice(at, at + 100));
    if (!document.touches({ start: match.index, end: at + 1 }) || (mayThrow && !NOT_IMPLEMENTED.test(document.text.slice(at, at + 200))))
      continue;
    const routine = routineAt(document, at);
    const label = routine && (routine.body[0]?.start ?? at) === at ? labelOf(document, routine) : undefined;
    if (label) yield hitOf(routine!, label, !looksUnwritten(document, routine!));
  }
}

function* markedFunctions(document: Document): Generator<Hit> {
  for (const passage of addedCodeComments(document, /TODO|FIXME/)) {
    const routine = ASKS_FOR_BODY.test(passage.raw) ? idleRoutineAt(document, passage) : undefined;
    const name = routine?.name;
    if (!name) continue;
    const label = t(`${name}() is marked as unfinished, and does no work`, `${name}() 被标记为未完成，且没有实际工作`);
    yield hitOf(routine, label, stubsOf(document).isOptional?.(routine.node) || onlyFillsSlot(routine));
  }
}

/** With no tree, only a body that says so itself is known for a stub. */
function* throwingFunctions(document: Document, functions: RegExp | undefined): Generator<Hit> {
  for (const match of document.matches(functions)) {
    const span = spanOf(match);
    const text = document.slice(span);
    if (!document.touches(span) || !NOT_IMPLEMENTED.test(text)) continue;
    if (UNFINISHED.test(text) || !(DELIBERATE.test(text) || stubsOf(document).abstractTypes?.test(document.code)))
      yield hitOf(span, onlyThrows(match[1]!));
  }
}

export const stubFunction: Rule = {
  name: "stub-function",
  phase: 3,
  mayBeBug: true,
  label: t("stub", "桩函数"),
  summary: t("A function whose body was never written.", "从未写出函数体的函数。"),
  grades: ["suspect"],
  roles: { example: "skip", sample: "excuse" },
  reads: ["code"],
  needs: "idioms",
  waivers: ["no-empty-function", "clippy::todo", "clippy::unimplemented"],
  check(document) {
    const { idioms, structure, declarationPaths } = document.codeLanguage;
    if (declarationPaths?.test(document.path)) return [];
    if (!structure) return throwingFunctions(document, idioms!.stubs?.functions);
    const hits = [...markedFunctions(document), ...emptyFunctions(document, idioms.stubs.openings)];
    return new Map(hits.map((hit) => [hit.start, hit])).values();
  },
};
