import { oncePer } from "../../base/collections";
import type { Import } from "../languages/model/modules";
import type { Read } from "../languages/model/structure";
import type { Document } from "./document";
import { scopesOf } from "./scopes";

export const importsOf = oncePer((document: Document): Import[] => document.codeLanguage.modules?.imports?.find(document) ?? []);

export function isStandardImport(document: Document, { module }: Import): boolean {
  return document.codeLanguage.modules!.imports!.standard.test(module);
}

/** Whether the first name of a callee at this offset is the language's own: undeclared, or imported from a standard module. */
export function isStandardName(document: Document, offset: number): boolean {
  const [, keyword = "", name] = /^(new )?([\w$]+)/.exec(document.text.slice(offset, offset + 100)) ?? [];
  if (!name) return false;
  const read = scopesOf(document)
    .readsOf(name)
    .get(offset + keyword.length);
  if (!read?.binding) return read !== undefined;
  const declared = read.binding.name;
  return importsOf(document).some(
    (imported) => imported.start <= declared.start && declared.end <= imported.end && isStandardImport(document, imported),
  );
}

export function readsOfImport(document: Document, imported: Import): Read[] {
  const reads = [...scopesOf(document).readsOf(imported.name).values()].filter(({ isMember }) => !isMember);
  const local = reads.filter(({ binding }) => binding?.role === "import" && binding.scope?.contains(imported));
  return local.length > 0 ? local : reads.filter(({ binding }) => !binding?.scope);
}
