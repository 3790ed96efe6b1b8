// The one reader of Go's imports.
import { spanOf, type Span } from "../../syntax/region";
import { importsIn, itemsIn, type Imports, type Item } from "../model/modules";
import type { Source } from "../model/source";

type Package = Item & { alias?: string; path: string; at: number };

const IMPORT = /^import *(?:\(([^()]{1,20000})\)|(?<= )([^\n(]+))/dgm;
const STANDARD = /^(?:fmt|os|reflect|runtime|time|github\.com\/davecgh\/go-spew\/spew)$/;

/** Each statement with its packages. `at` is the offset of a path, inside its quotes. */
export function importStatementsOf(source: Source): [Span, Package[]][] {
  return [...source.code.matchAll(IMPORT)].map((match) => [
    spanOf(match),
    itemsIn(source, ...(match.indices![1] ?? match.indices![2]!), /[^\s;][^\n;]*/g).map((item) => {
      const [, alias, path = ""] = /^([^\s"`]+)?\s*["`](.*)["`]/.exec(item.text) ?? [];
      return { ...item, alias, path, at: item.end - path.length - 1 };
    }),
  ]);
}

function describe({ alias, path }: Package): { name?: string; module: string } {
  // Only the standard library promises that a package is named after its folder.
  const isNamedByPath = STANDARD.test(path) || !/\.|\/v\d+$|^C$/.test(path);
  return { name: alias === "." ? undefined : (alias ?? (isNamedByPath ? path.split("/").at(-1) : undefined)), module: path };
}

export const imports: Imports = {
  keyword: /\bimport\b/,
  find: (source) => importStatementsOf(source).flatMap(([statement, packages]) => importsIn(statement, packages, describe)),
  statements: ["import_declaration"],
  standard: STANDARD,
};
