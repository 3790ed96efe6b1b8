// Whether code does anything but give values. Only what a language lists as harmless counts as that.
import { oncePer } from "../../base/collections";
import type { Call, Form } from "../languages/model/forms";
import type { Node } from "../syntax/tree";
import type { Document } from "./document";
import { formOf, meaningOf, unwrapped, type CallSite } from "./expressions";
import { routinesAround } from "./functions";
import { guardedBlockAround } from "./handlers";
import { isStandardName } from "./imports";
import { outwardSearch } from "./outward-search";
import { declaredTypeOf, onlyValueOf, scopesOf } from "./scopes";

/**
 * - `tests`: it may fail, and a handler is waiting for that.
 * - `watched`: the code around it reacts to a read.
 * - `moves`: a call takes a value for good.
 */
export type Effect = "unknown" | "tests" | "watched" | "moves";

/** For a node that may go although it does something: the parts of it that are still to be judged. */
export type Allowance = (node: Node) => readonly Node[] | undefined;

const MAX_STEPS_TO_TYPE = 8;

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

function isKnownCall(document: Document, { callee, receiver, method = "", args }: Call, node: Node, steps = 0): boolean {
  const { functions, conversions, methods } = document.structure.harmless;
  if (functions.test(callee) && isStandardName(document, node.start)) return true;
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

const gettersOf = oncePer(({ structure: { harmless }, text }: Document) => {
  return new Set([...(harmless.getters ? text.matchAll(harmless.getters) : [])].map(([, name, other]) => name ?? other));
});

/** Reading it runs a getter of this file, or makes the platform do something. */
function isActiveMember(document: Document, name: string): boolean {
  const getters = gettersOf(document);
  return getters.has(name) || getters.has(undefined) || document.structure.harmless.activeMembers?.test(name) === true;
}

/** What calling a function evaluates, if the node is one with plain parameters. */
export function bodyOfCallback({ structure }: Document, node: Node): Node | undefined {
  return structure.functions.includes(node.kind) && !node.field("parameters")?.text.includes("=") ? node.field("body") : undefined;
}

/** The inputs of a call that only runs its callback. */
function inputsOfRunner(document: Document, { callee, receiver, method = "", args: [callback, ...rest] }: Call): Node[] | undefined {
  const { methods, functions } = document.structure.harmless.runners ?? {};
  const isOnCollection = receiver !== undefined && methods?.test(method) && isBuiltIn(document, receiver);
  const body = callback && (isOnCollection || functions?.test(callee)) ? bodyOfCallback(document, callback) : undefined;
  return body && [body, ...rest, ...(isOnCollection ? [receiver] : [])];
}

/** The parts of a statement that only runs them. Whoever removes it must see that the names it declares are not read outside. */
function partsOfStatement(document: Document, node: Node): readonly Node[] | undefined {
  const { groups, loops } = document.structure.harmless;
  const collection = loops?.opening.test(node.text.slice(0, 20)) ? node.field(loops.field) : undefined;
  if (collection) return isBuiltIn(document, collection) ? node.parts.filter(({ start }) => start >= collection.start) : undefined;
  if (!groups?.includes(node.kind)) return undefined;
  const step = node.field("increment");
  const counter = step && /^(\w+)(?:\+\+|--)$/.exec(step.text)?.[1];
  const declared = counter ? scopesOf(document).declaredIn(node.parts[0]!) : [];
  return declared.some(({ name }) => name.text === counter) ? node.parts.filter((part) => part !== step) : node.parts;
}

/** The nodes that a form evaluates. It is `undefined` if the form itself may do more than read them. */
function inputsOf(document: Document, form: Form | undefined, node: Node): readonly Node[] | undefined {
  switch (form?.is) {
    case "literal":
    case "name":
    case "nothing":
      return [];
    case "assignment": {
      const { scoping, hazards, harmless } = document.structure;
      // Where a value moves into its variable, the variable decides when it is dropped.
      const declares = !harmless.moves && node.kind in scoping.binders && formOf(document, form.target)?.is === "name";
      const [routine] = declares ? routinesAround(document, node) : [];
      return routine && form.value && !hazards.hidesUses?.test(routine.code) ? [form.value] : undefined;
    }
    case "text":
      return form.pieces.flatMap((piece) => (typeof piece === "string" ? [] : [piece.value]));
    case "member":
      return isActiveMember(document, form.name) ? undefined : [form.object];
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
      if (!isKnownCall(document, form, node) || takesCallback(document, form)) return inputsOfRunner(document, form);
      return form.receiver ? [form.receiver, ...form.args] : form.args;
    default:
      return partsOfStatement(document, node);
  }
}

/** All that these nodes evaluate, or `undefined` if any of it is not known to be harmless. */
function harmlessForms(document: Document, nodes: readonly Node[], allow?: Allowance): Form[] | undefined {
  const forms: Form[] = [];
  const pending = [...nodes];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const form = formOf(document, node);
    const inputs = allow?.(node) ?? inputsOf(document, form, node);
    if (!inputs) return undefined;
    if (form) forms.push(form);
    for (const input of inputs) pending.push(input);
  }
  return forms;
}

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

const CALLS_OF_OTHER_WORK = 2;
const MAY_FAIL: readonly Form["is"][] = ["member", "index", "call", "operation"];

const isWatched = outwardSearch(
  (document, around) => document.structure.harmless.watchers?.test(document.code.slice(around.start, around.start + 200)) || undefined,
);

/** What would be lost if `node` no longer evaluated `inputs`. */
export function effectOf(document: Document, node: Node, inputs: readonly Node[], allow?: Allowance): Effect | undefined {
  const forms = harmlessForms(document, inputs, allow);
  if (!forms) return "unknown";
  if (isWatched(document, node) && forms.some(({ is }) => is === "name")) return "watched";
  const guarded = guardedBlockAround(document, node);
  if (!guarded) return undefined;
  const { block, isBroad } = guarded;
  const otherCalls = (document.code.slice(block.start, node.start) + document.code.slice(node.end, block.end)).match(/\w\(/g)?.length ?? 0;
  if (otherCalls === 0) return forms.some(({ is }) => is === "name") ? "tests" : undefined;
  // A catch-all around much other work is not there for this, and one around any is not there for an agent's probe.
  if (isBroad && (allow || otherCalls >= CALLS_OF_OTHER_WORK)) return undefined;
  return forms.some(({ is }) => MAY_FAIL.includes(is)) ? "tests" : undefined;
}

/** Takes a call for a read by its method's name, where the receiver's type is unknown and the file defines no such method. */
function readsByName(document: Document, node: Node): readonly Node[] | undefined {
  const { methods, listers } = document.structure.harmless.readers ?? {};
  const call = formOf(document, node);
  if (call?.is !== "call") return undefined;
  if (listers?.test(call.callee) && call.args.length === 1 && isStandardName(document, node.start))
    return readsByName(document, call.args[0]!);
  const isReader =
    call.receiver && methods?.test(call.method!) && !new RegExp(String.raw`(?<!\.)\b${call.method} ?[(:=]`).test(document.code);
  return isReader ? [call.receiver!, ...call.args] : undefined;
}

/** What would be lost with a call, besides what the callee itself does. A person who asks for a clean-up reads its diff, so that trusts names. */
export function effectOfArguments(document: Document, { node, callee, args }: CallSite, isCleanUp = false): Effect | undefined {
  const takesValue = document.structure.harmless.moves?.callees.test(callee) && !args.every((arg) => survivesPassing(document, arg));
  return (
    effectOf(document, node, args, isCleanUp ? (part) => readsByName(document, part) : undefined) ?? (takesValue ? "moves" : undefined)
  );
}
