// Whether an escape overrules a type that the project can mend. Most escapes get round a library's types, and nobody can do better there.
import type { Document } from "../../facts/document";
import { importsOf, isStandardImport } from "../../facts/imports";
import type { TypeEscape } from "../../facts/type-escapes";
import { codeAfter, codeBefore, typeOfVariableBefore } from "../code-around";

const NAMED_TYPE = /^([A-Z]\w+)(?: \| (?:null|undefined))*$/;
const TAKES_MEMBER = /(?:=|\breturn\b).*\w\.[a-z]/;

function isForeign(document: Document, name: string): boolean {
  const { ownModules, platformNames } = document.codeLanguage.typeEscapes!;
  const imported = importsOf(document).find((each) => each.name === name);
  return imported ? ownModules?.test(imported.module) !== true : platformNames?.test(name) === true;
}

const namesIn = (code: string): string[] => code.match(/(?<![\w$.])[A-Za-z_$][\w$]*/g) ?? [];

/** The file imports no library, and the escape's line names nothing of the platform's. */
export function hasOnlyOwnTypes(document: Document, escape: TypeEscape): boolean {
  const line = document.lineAround(escape.start);
  const declared = escape.is === "cast" && document.tree ? typeOfVariableBefore(document, escape) : "";
  const fromOutside = importsOf(document).filter((imported) => !isStandardImport(document, imported));
  const names = [...fromOutside.map(({ name }) => name), ...namesIn(`${declared} ${document.codeIn(line)}`)];
  return !names.some((name) => isForeign(document, name));
}

/** `(user as any).nickname`, where `user` is declared as the project's own `User`: that type lacks a member. */
export function readsPastOwnType(document: Document, cast: TypeEscape): boolean {
  const standsAlone = /(?<![\w$])\([\w$]+$/.test(codeBefore(document, cast));
  if (!standsAlone || !/^\)\??\.\w/.test(codeAfter(document, cast))) return false;
  const type = NAMED_TYPE.exec(typeOfVariableBefore(document, cast))?.[1];
  return type !== undefined && !isForeign(document, type);
}

/** The line that a directive silences takes a member of a value. It names nothing from a library, and calls no method, which may be a library's. */
export function silencesOwnCode(document: Document, directive: TypeEscape): boolean {
  const before = document.code.slice(document.lineAround(directive.start).start, directive.start);
  const code = /\w/.test(before) ? before : document.lineCode(document.lineOf(directive.start) + 1);
  return TAKES_MEMBER.test(code) && !/\.\w+\(/.test(code) && !namesIn(code).some((name) => isForeign(document, name));
}
