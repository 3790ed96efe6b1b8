// Whether a call's arguments do anything but give values. Harmless is a list, and unknown is no.
import type { Call, Form } from "../languages/model/forms";
import type { Node } from "../syntax/tree";
import type { Document } from "./document";
import { formOf, meaningOf, unwrapped, type CallSite } from "./expressions";
import { routinesAround } from "./functions";
import { guardedBlockAround } from "./handlers";
import { isStandardName } from "./imports";
import { declaredTypeOf, onlyValueOf, scopesOf } from "./scopes";

/** `tests` says that they may fail, and that a handler is waiting for that. `moves` says that the call takes one for good. */
export type Effect = "unknown" | "tests" | "moves";

const MAX_STEPS_TO_TYPE = 8;

function isStandardFunction(document: Document, { callee }: Call, node: Node): boolean {
  return document.structure.harmless.functions.test(callee) && isStandardName(document, node.start);
}

/** Whether a value is known to be of a type that comes with the language, so that its methods are known too. */
function isBuiltIn(document: Document, value: Node, steps = 0): boolean {
  const node = unwrapped(document, value);
  const form = steps > MAX_STEPS_TO_TYPE ? undefined : formOf(document, node);
  if (form?.is === "call") return !/^vars|^locals/.test(form.callee) && isKnownCall(document, form, node, steps + 1);
  if (form?.is !== "name")
    return form?.is === "literal" || form?.is === "text" || (form?.is === "collection" && !node.text.startsWith("{"));
  const binding = scopesOf(document).bindingOf(node);
  if (!binding) return false;
  const type = declaredTypeOf(binding);
  const first = onlyValueOf(document, binding);
  return document.structure.harmless.builtInTypes.test(type ?? "") || (first !== undefined && isBuiltIn(document, first, steps + 1));
}

function isKnownCall(document: Document, call: Call, node: Node, steps = 0): boolean {
  const { conversions, methods } = document.structure.harmless;
  if (isStandardFunction(document, call, node)) return true;
  const { receiver, method = "", args } = call;
  if (conversions?.test(method) && args.length === 0) return true;
  return receiver !== undefined && methods.test(method) && isBuiltIn(document, receiver, steps);
}

/** A callback among a serialiser's later arguments would run. */
function takesCallback(document: Document, { callee, args }: Call): boolean {
  const { serialisers, functions } = document.structure.harmless;
  const isPlain = (arg: Node): boolean => {
    const form = meaningOf(document, arg);
    return form?.is === "named" ? isPlain(form.value) : form?.is === "literal" || form?.is === "text" || functions.test(arg.text);
  };
  return serialisers?.test(callee) === true && !args.slice(1).every(isPlain);
}

/** The nodes that a form evaluates. It is `undefined` if the form itself may do more than read them. */
function inputsOf(document: Document, form: Form | undefined, node: Node): readonly Node[] | undefined {
  switch (form?.is) {
    case "literal":
    case "name":
      return [];
    case "text":
      return form.pieces.flatMap((piece) => (typeof piece === "string" ? [] : [piece.value]));
    case "member":
      return [form.object];
    case "index":
      return document.structure.harmless.writingLookUps?.test(document.code) ? undefined : [form.object, ...form.keys];
    case "operation":
      return form.operands;
    case "collection":
      return form.items;
    case "named":
      return [form.value];
    case "wrapper":
      return [form.inner];
    case "call":
      if (!isKnownCall(document, form, node) || takesCallback(document, form)) return undefined;
      return form.receiver ? [form.receiver, ...form.args] : form.args;
    default:
      return undefined;
  }
}

/** All that these nodes evaluate, or `undefined` if any of it is not known to be harmless. */
function harmlessForms(document: Document, nodes: readonly Node[]): Form[] | undefined {
  const forms: Form[] = [];
  const pending = [...nodes];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const form = formOf(document, node);
    const inputs = inputsOf(document, form, node);
    if (!inputs) return undefined;
    forms.push(form!);
    for (const input of inputs) pending.push(input);
  }
  return forms;
}

export const isHarmless = (document: Document, node: Node): boolean => harmlessForms(document, [node]) !== undefined;

/** Code that uses a value again after passing it only compiles if it was copied. */
function survivesPassing(document: Document, arg: Node): boolean {
  const { copiedTypes, lends } = document.structure.harmless.moves!;
  const node = unwrapped(document, arg);
  const form = formOf(document, node);
  if (form?.is === "operation") return form.operator === lends || form.operands.every((operand) => survivesPassing(document, operand));
  if (form?.is === "collection") return form.items.every((item) => survivesPassing(document, item));
  if (form?.is === "member")
    return (
      (form.object.text === "self" && routinesAround(document, node).some(({ parameters }) => parameters.startsWith(`(${lends}`))) ||
      isLent(document, form.object)
    );
  if (form?.is !== "name") return true;
  const read = scopesOf(document).readsOf(node.text).get(node.start);
  if (!read?.binding) return false;
  const first = onlyValueOf(document, read.binding);
  const block = node.closest(document.structure.statementLists)!;
  const isReadAgain =
    !read.binding.isReassigned &&
    scopesOf(document)
      .twinsOf(read)
      .some(({ end }) => end > node.end && end <= block.end);
  return (
    isReadAgain ||
    copiedTypes.test(declaredTypeOf(read.binding) ?? "") ||
    (first !== undefined && formOf(document, first)?.is === "literal")
  );
}

function isLent(document: Document, node: Node): boolean {
  const binding = scopesOf(document).bindingOf(node);
  return binding !== undefined && declaredTypeOf(binding)?.startsWith(document.structure.harmless.moves!.lends) === true;
}

const CALLS_OF_OTHER_WORK = 3;
const MAY_FAIL: readonly Form["is"][] = ["member", "index", "call", "operation"];

/** What would be lost with a call, besides what the callee itself does. */
export function effectOfArguments(document: Document, { node, callee, args }: CallSite): Effect | undefined {
  const forms = harmlessForms(document, args);
  if (!forms) return "unknown";
  if (document.structure.harmless.moves?.callees.test(callee) && !args.every((arg) => survivesPassing(document, arg))) return "moves";
  const guarded = guardedBlockAround(document, node);
  if (!guarded) return undefined;
  const { block, isBroad } = guarded;
  const otherCalls = (document.code.slice(block.start, node.start) + document.code.slice(node.end, block.end)).match(/\w\(/g)?.length ?? 0;
  if (otherCalls === 0) return forms.some(({ is }) => is === "name") ? "tests" : undefined;
  // A catch-all around much other work is not there for a field.
  const guardsOtherWork = isBroad && otherCalls >= CALLS_OF_OTHER_WORK;
  return forms.some(({ is }) => MAY_FAIL.includes(is) && !(guardsOtherWork && is === "member")) ? "tests" : undefined;
}
