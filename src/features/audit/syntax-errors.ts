import type { Document } from "../../core/facts/document";
import { hasErrorNode } from "./functions/skeleton";

const DEPTH_STEPS = Int8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return Number("([{".includes(character)) - Number(")]}".includes(character));
});

function hasUnpairedBracket(code: string): boolean {
  let depth = 0;
  for (let at = 0; at < code.length; at++) depth += DEPTH_STEPS[code.charCodeAt(at)] ?? 0;
  return depth !== 0;
}

/** The search for tokens that the parser had to invent is dear, and only an invented bracket can hide a function. */
export function syntaxErrorLine(document: Document): number | undefined {
  const tree = document.isTest ? undefined : document.tree;
  const isSuspect = tree && (hasUnpairedBracket(document.code) || hasErrorNode(document));
  return isSuspect && tree.errorOffset !== undefined ? document.lineOf(tree.errorOffset) : undefined;
}
