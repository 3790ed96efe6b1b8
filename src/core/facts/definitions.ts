import type { Node } from "../syntax/tree";
import type { Document } from "./document";
import { formOf } from "./expressions";
import { routinesAround } from "./functions";

const CONSTANT_NAME = /^[A-Z][A-Z\d]*_[A-Z\d_]+$/;

function defines(document: Document, name: Node): boolean {
  const { definitions, variables, ownFields, functions } = document.structure;
  const { parent } = name;
  const isField = parent !== undefined && formOf(document, parent)?.is === "member" && ownFields?.test(parent.text.slice(0, 200)) === true;
  const target = isField || parent?.kind === "pattern_list" ? parent! : name;
  const holder = target.parent;
  const field = definitions[holder?.kind ?? ""];
  if (!field || !holder!.fields(field).includes(target)) return false;
  if (isField || !variables.includes(holder!.kind)) return true;
  const value = holder!.parts.at(-1)!;
  if (/^(?:await )?(?:require|import)\(/.test(value.text.slice(0, 20))) return false;
  const holdsCode = functions.includes(value.kind) || value.kind === "class";
  return holdsCode || CONSTANT_NAME.test(name.text) || routinesAround(document, holder!).length === 0;
}

export function knowsDefinitions({ codeLanguage }: Document): boolean {
  return (codeLanguage.structure ?? codeLanguage.idioms?.definesAt) !== undefined;
}

/** Whether the name at this offset is being defined, as anything but a local variable. */
export function isDefinedAt(document: Document, offset: number, name: string): boolean {
  const { structure, idioms } = document.codeLanguage;
  if (structure) {
    const node = document.tree!.at(offset);
    return node.text === name && defines(document, node);
  }
  const { start, end } = document.lineAround(offset);
  return idioms?.definesAt?.(document.code.slice(start, offset), name, document.code.slice(offset + name.length, end)) === true;
}
