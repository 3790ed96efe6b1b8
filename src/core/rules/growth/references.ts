// What one file says about others: its imports and links, and names that might be paths.
import type { Document } from "../../facts/document";
import type { Region } from "../../syntax/region";
import { stemOf, withoutEnding, type Reference } from "../../languages/model/modules";

const isRelative = (specifier: string): boolean => /^\.\.?(?:\/[^\s${}]{0,300})?$/.test(specifier);

/** Imports and links, each with the paths that it can mean. */
export function resolvedReferences(document: Document): Reference[] {
  return document.codeLanguage.modules?.files?.references(document) ?? [];
}

/** The words of a text that could name a file by one of these stems: `tools/run.py`, `pkg.run:main`, `@/run`. */
export function namedStems(text: string, wanted: ReadonlySet<string>, bareWordsCount: boolean): string[] {
  const tokens =
    text.match(bareWordsCount ? /[\p{L}\p{N}_@~$./\\-]+/gu : /(?<![\p{L}\p{N}_@~$-])[\p{L}\p{N}_@~$-]*(?:[./\\][\p{L}\p{N}_@~$-]+)+/gu) ??
    [];
  return tokens.flatMap((token) => {
    const last = token.slice(Math.max(token.lastIndexOf("/"), token.lastIndexOf("\\")) + 1);
    return [last, withoutEnding(last), stemOf(token), ...last.split(".")].filter((stem) => wanted.has(stem));
  });
}

/** The strings of a source file that are not plain relative imports: aliases, paths to spawn, names to load. */
export function looseStrings(document: Document): string {
  const isImport = ({ start, body }: Region): boolean =>
    isRelative(document.slice(body)) && /\b(?:from|import|require)\s*\(?\s*$/.test(document.code.slice(Math.max(0, start - 20), start));
  return document.regions
    .filter((region) => region.kind === "string" && !isImport(region))
    .map(({ body }) => document.slice(body))
    .join("\n");
}
