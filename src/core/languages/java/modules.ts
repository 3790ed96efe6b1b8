import { posix } from "node:path";
import { lastName, readImports, type Modules, type Reference } from "../model/modules";
import type { Source } from "../model/source";

const IMPORT = /^import +(?:static +)?(?!module )([\w.$*]+) *;/dgm;

/** A class is known by its simple name: through an import, or in its own package without one. */
function references({ path, code }: Source): Reference[] {
  const folder = posix.dirname(path);
  const packageFolders = /^package +([\w.]+)/m.exec(code)?.[1]!.split(".") ?? [];
  const root = posix.join(folder, ...packageFolders.map(() => ".."));
  const imported = new Map([...code.matchAll(IMPORT)].map(([, name]) => [lastName(name!), posix.join(root, name!.replaceAll(".", "/"))]));
  return [...new Set(code.match(/\b[A-Z]\w*/g))].map((stem) => ({
    stem,
    paths: () => [`${imported.get(stem) ?? posix.join(folder, stem)}.java`],
    isAbsolute: true,
  }));
}

export const modules: Modules = {
  imports: {
    keyword: /\bimport\b/,
    find: (source) => readImports(source, [IMPORT, /\S+/g], (item) => ({ name: lastName(item), module: item })),
    statements: ["import_declaration"],
    standard: /^java\.util\.(?:Arrays|Objects)$/,
  },
  files: {
    references,
    modulePaths: /(?<!-info)\.java$/,
    // A framework finds a class by its annotations, and a public one may be there for other projects.
    isEntryPoint: ({ code }, _tree, wasImported) => /\bvoid main\(|^@[A-Z]/m.test(code) || (!wasImported && /^public\b/m.test(code)),
  },
};
