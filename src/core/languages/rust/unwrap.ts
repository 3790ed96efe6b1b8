// An `.unwrap()` is worth a warning when something outside the program can set it off. The rest rely on the code around them.
import { wordSet, wordsOf } from "../../../base/words";
import type { Node } from "../../syntax/tree";
import type { Forcing } from "../model/idioms";
import type { Source } from "../model/source";

/** Verbs of calls that a file, a peer or the system can make fail. */
const MEETS_THE_WORLD = wordSet(
  "open create read write remove rename copy var connect accept spawn output metadata canonicalize current load save fetch download query execute encrypt decrypt",
);
/** Verbs of calls that fail on text or bytes of the wrong form. */
const READS_INPUT = /^(?:parse|decode|deserialize|from_(?:str|slice|reader|value|hex)|r?split_once|strip_(?:pre|suf)fix)/;
/** These take an item out of a collection, or fill a buffer. */
const IN_MEMORY = /^(?:remove|write_(?:to|str|char|fmt))$/;
const TESTS = ["is_some", "is_ok", "is_none", "is_err", "is_empty", "len", "contains_key", "peek", "starts_with", "ends_with", "contains"];
const GUARD_REACH = 600;
const OWN_TEXT_REACH = 2000;
const MAX_HEADER = 200;
const STATEMENTS = ["expression_statement", "let_declaration"];
const MAX_RECEIVER = 2000;

/** Built only from literals and constants, as `Regex::new("…")` is. */
function isConstant(receiver: Node): boolean {
  const nodes = [...receiver.descendants()];
  const isVariable = (node: Node): boolean =>
    node.kind === "self" ||
    (node.kind === "identifier" &&
      /^[a-z_]/.test(node.text) &&
      !/^(?:scoped_identifier|macro_invocation|call_expression)$/.test(node.parent!.kind));
  return nodes.some((node) => node.kind.endsWith("_literal") || /^[A-Z_]{2,}$/.test(node.text)) && !nodes.some(isVariable);
}

/** The code above has just tested the same value. */
function isGuarded({ code }: Source, receiver: Node): boolean {
  const subject = /^[\w.]{1,80}?(?=\.\w+\(|$)/.exec(receiver.text)?.[0];
  const above = code.slice(Math.max(0, receiver.start - GUARD_REACH), receiver.start);
  return subject !== undefined && TESTS.some((test) => above.includes(`${subject}.${test}(`));
}

/** The program has just put the text together itself. */
function isOwnText({ code }: Source, call: Node): boolean {
  const subject = /^&?(\w+)\./.exec(call.text)?.[1];
  const above = code.slice(Math.max(0, call.start - OWN_TEXT_REACH), call.start);
  return /\bformat!|\.to_string\(\)/.test(call.text) || (subject !== undefined && new RegExp(`let ${subject} = (?:format!|")`).test(above));
}

function canFailOutside(source: Source, receiver: Node): boolean {
  const call = receiver.kind === "await_expression" ? receiver.parts[0]! : receiver;
  if (call.kind !== "call_expression") return false;
  const name = /(\w+)(?:::<.*>)?$/s.exec(call.parts[0]!.text)?.[1] ?? "";
  if (READS_INPUT.test(name)) return !isConstant(call) && !isGuarded(source, call) && !isOwnText(source, call);
  // With no argument, `read()` and `write()` take a lock.
  const takesLock = /\.(?:try_)?(?:read|write)\(\)$/.test(call.text);
  return !takesLock && !IN_MEMORY.test(name) && MEETS_THE_WORLD.has(wordsOf(name)[0] ?? "");
}

/** In `main` a panic only ends a program that could not have gone on. */
const isAtStart = (node: Node): boolean => node.closest(EVALUATORS)?.field("name")?.text === "main";

/** Nearly any text is a valid header. */
const makesHeader = (node: Node): boolean =>
  /HeaderValue|headers(?:_mut\(\))?\s*\.(?:insert|append)\(/.test(node.closest(STATEMENTS)?.text.slice(0, MAX_HEADER) ?? "");

/** Only the project's developers run these, and a panic tells them enough. */
const TOOL_PATH = /(?:^|\/)(?:build\.rs$|(?:bin|xtask|scripts?|codegen)\/)/;
const EVALUATORS = ["const_item", "static_item", "const_block", "closure_expression", "function_item"];

export const forcing: Forcing = {
  calls: /\.unwrap\(\)/g,
  isChecked: ({ tree }, offset) => /^(?:const|static)_/.test(tree!.at(offset).closest(EVALUATORS)?.kind ?? ""),
  isSafe(source, offset) {
    const node = source.tree!.at(offset);
    if (TOOL_PATH.test(source.path) || isAtStart(node) || makesHeader(node)) return true;
    const access = node.parent;
    const receiver = access?.kind === "field_expression" && access.end - access.start < MAX_RECEIVER ? access.parts[0] : undefined;
    return !receiver || !canFailOutside(source, receiver);
  },
};
