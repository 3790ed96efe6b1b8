import { t, type Text } from "../../../base/text";
import type { Document } from "../../facts/document";
import { meaningOf } from "../../facts/expressions";
import { routineAt, type Routine } from "../../facts/functions";
import { spanOf, type Span } from "../../syntax/region";
import { addedPassages } from "../passages";
import type { Hit, Rule } from "../rule";
import { hollowRoutineAt } from "./hollow";

const NOT_IMPLEMENTED = /not[ _]?(?:yet )?implemented|unimplemented|implement me|\btodo\b/i;
const UNFINISHED = /\b(?:TODO|FIXME|yet|later|for now|stub|placeholder|(?<!(?:must|should) )implement (?:this|me))\b/i;
const PUT_OFF = /\b(?:yet|later|for now)\b/i;
const MARKER = /\b(?:TODO|FIXME)\b/i;
const COMMENT = /\s(?:#|\/[/*])/;
/** A marker that asks for the body itself, or for nothing in particular. */
const ASKS_FOR_BODY = /\b(?:TODO|FIXME)\b(?:\W*$|.{0,40}\b(?:implement|fill in|write|finish|stub|real|actual))/im;
const DELIBERATE =
  /subclass|derived|overrid|abstract|must implement|intentional|on purpose|no-?op|do(?:es)? nothing|not supported|unsupported(?!Op)|by default|\bhook\b/i;
/** An interface or an old caller demands it, and it does not throw. */
const ONLY_FILLS_A_SLOT = /(?:auto-generated|compatib)(?![^]*\b(?:throw|raise)\b)/i;
const NO_OP_NAME =
  /no_?op|^_?(?:nop|nothing|pass|ignore|empty|dummy|null|identity|close|flush|cleanup|dispose|set_?up|tear_?down|upgrade|downgrade)$|^(?:on|before|after|visit|pre|post)(?:_|[A-Z])|^__\w+__$|^[A-Z]/;
const BASE_CLASS = /\b(?:ABC|ABCMeta|Protocol|abstract|trait|interface)\b|Base|Abstract|Mixin|Interface|Null|No[Oo]p|Dummy|Fake|Stub/;
/** Any other annotation may give the function its meaning, whatever its body is. */
const PLAIN_ANNOTATION = /^@(?:staticmethod|classmethod|Override)|^#\[|\.(?:route|get|post|put|patch|delete)\(|Mapping\b/;

function isMeantForSubclasses(document: Document, routine: Routine, throws: boolean): boolean {
  const { holder } = routine;
  if (!holder) return false;
  const name = holder.name.replace(/\W/g, "\\$&");
  if (BASE_CLASS.test(holder.header) || new RegExp(String.raw`\bextends ${name}\b|\bclass \w+\([^()]*\b${name}\b`).test(document.code))
    return true;
  // A quiet body overrides a parent's behaviour, and a documented throw describes what an override must do.
  return throws ? routine.node.text.includes('"""') : holder.header.includes("(");
}

function isDeliberate(document: Document, routine: Routine, throws: boolean): boolean {
  const { text } = routine.node;
  if (DELIBERATE.test(text) || isMeantForSubclasses(document, routine, throws)) return true;
  return (
    !throws &&
    (COMMENT.test(text) || document.codeLanguage.idioms!.isOptionalBody?.(routine.node) === true || NO_OP_NAME.test(routine.name))
  );
}

const onlyThrows = (name: string): Text => t(`${name}() only throws "not implemented"`, `${name}() 只会抛出“未实现”`);

function labelOf(document: Document, routine: Routine): Text | undefined {
  const { name, body } = routine;
  const [only] = body;
  const throws = only !== undefined && routine.fails(only);
  const form = only && meaningOf(document, only);
  const isEmpty = !only || form?.is === "nothing" || (form?.is === "return" && form.value?.text === "None");
  if (body.length > 1 || !name || !(throws ? NOT_IMPLEMENTED.test(only.text) : isEmpty)) return undefined;
  if (routine.annotations.some((annotation) => !PLAIN_ANNOTATION.test(annotation))) return undefined;
  if (!UNFINISHED.test(routine.node.text) && isDeliberate(document, routine, throws)) return undefined;
  if (throws) return onlyThrows(name);
  return form?.is === "return"
    ? t(`${name}() only returns None`, `${name}() 只返回 None`)
    : t(`${name}() does nothing`, `${name}() 什么也不做`);
}

/** It has a marker, or throws that it is not implemented, or is a plain function that takes arguments and drops them with no word why. */
function looksUnwritten(document: Document, routine: Routine): boolean {
  const { node, holder, body, annotations, parameters } = routine;
  const [only] = body;
  if (MARKER.test(node.text)) return !ONLY_FILLS_A_SLOT.test(node.text);
  if (!only || !routine.fails(only)) return !holder && annotations.length === 0 && /\w/.test(parameters) && !COMMENT.test(node.text);
  const said = document.regions.find(({ kind, start }) => kind === "string" && only.start <= start && start < only.end);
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
  for (const match of document.code.matchAll(openings)) {
    const at = spanOf(match).end;
    const mayThrow = /^(?:throw|panic)/.test(document.code.slice(at, at + 5));
    if (!document.touches({ start: match.index, end: at + 1 }) || (mayThrow && !NOT_IMPLEMENTED.test(document.text.slice(at, at + 200))))
      continue;
    const routine = routineAt(document, at);
    const label = routine && (routine.body[0]?.start ?? at) === at ? labelOf(document, routine) : undefined;
    if (label) yield hitOf(routine!, label, !looksUnwritten(document, routine!));
  }
}

function* markedFunctions(document: Document): Generator<Hit> {
  for (const passage of addedPassages(document, ["comment"], /TODO|FIXME/)) {
    const routine = ASKS_FOR_BODY.test(passage.raw) ? hollowRoutineAt(document, passage) : undefined;
    const name = routine?.name;
    if (!name) continue;
    const label = t(`${name}() is marked as unfinished, and does no work`, `${name}() 被标记为未完成，且没有实际工作`);
    yield hitOf(routine, label, document.codeLanguage.idioms!.isOptionalBody?.(routine.node) || ONLY_FILLS_A_SLOT.test(routine.node.text));
  }
}

/** With no tree, only a body that says so itself is known for a stub. */
function* throwingFunctions(document: Document, functions: RegExp): Generator<Hit> {
  for (const match of document.code.matchAll(functions)) {
    const text = document.slice(spanOf(match));
    if (
      document.touches(spanOf(match)) &&
      NOT_IMPLEMENTED.test(text) &&
      (UNFINISHED.test(text) ||
        !(DELIBERATE.test(text) || /\b(?:abstract|protocol|module)\b|class \w*(?:Base|Abstract)/.test(document.code)))
    )
      yield hitOf(spanOf(match), onlyThrows(match[1]!));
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
  trigger: /pass|None|implement|todo|fixme|function/i,
  check(document) {
    const { idioms, structure, declarationPaths } = document.codeLanguage;
    if (!idioms!.stubs || declarationPaths?.test(document.path)) return [];
    if (!structure) return throwingFunctions(document, idioms!.stubs);
    return new Map([...markedFunctions(document), ...emptyFunctions(document, idioms!.stubs)].map((hit) => [hit.start, hit])).values();
  },
};
