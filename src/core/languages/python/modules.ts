import { posix } from "node:path";
import { wordSet } from "../../../base/words";
import { lastName, LISTED_ITEM, readImports, TOP_LEVEL_ACTION, type Modules, type Reference } from "../model/modules";
import { foldersAround } from "../model/project";
import type { Source } from "../model/source";

const IMPORT = /^[ \t]*(?:from (?!__future__)[\w.]+ +)?import +(?:\(([^()]{1,5000})\)|([^\n;(\\]+)(?=$|;))/dgm;
const ANY_IMPORT = /^[ \t]*(?:from +(\.*)([\w.]*) +)?import +(?:\(([^()]{1,5000})\)|((?:[^\n;\\]|\\\n){1,2000}))/gm;
const LOADED_FOR_EFFECT = wordSet("readline rlcompleter sitecustomize signals receivers");

const FROM_IMPORT = /\bfrom +[\w.]*?(\w+) +import +(\([^()]{1,5000}\)|[^\n]+)/g;
const MODULE_ALIAS = / as (?<=\b(\w+) as )(\w+)/g;
const ATTRIBUTE = /[.,](?<=\b(\w+).)(?:(?<=\.)(?=(\w+))| *["'](\w+)["'])/g;

function describeItem(item: string, statement: string): { name?: string; module: string } {
  const from = /^\s*from ([\w.]+)/.exec(statement)?.[1];
  const [imported = ""] = item.split(/\s/, 1);
  // `import a.b` may be there to load the submodule.
  return { name: /^[\w.]*\.\w+$/.test(item) ? undefined : lastName(item), module: from ? `${from}.${imported}` : imported };
}

function* takenBy(text: string, modules: ReadonlySet<string>): Generator<string> {
  for (const [, module, names] of text.matchAll(FROM_IMPORT)) {
    for (const name of modules.has(module!) ? (names!.match(/\w+|\*/g) ?? []) : []) yield `${module}.${name}`;
  }
  const aliases = new Map([...text.matchAll(MODULE_ALIAS)].map(([, module, alias]) => [alias!, module!]));
  for (const [, spelled, attribute, patched] of text.matchAll(ATTRIBUTE)) {
    const module = aliases.get(spelled!) ?? spelled!;
    if (modules.has(module)) yield `${module}.${attribute ?? patched}`;
  }
}

function references({ path, code }: Source): Reference[] {
  const folders = foldersAround(path);
  // An absolute import starts at a folder of sys.path: one around this file, or a `src` in one.
  const searchPath = folders.flatMap((folder) => [folder, posix.join(folder, "src")]);
  return [...code.matchAll(ANY_IMPORT)].flatMap(([, dots = "", from, grouped, listed]) => {
    const names = (grouped ?? listed)!.split(",").flatMap((item) => /[\w.]+/.exec(item) ?? []);
    const dotted = [...(from ? [from] : []), ...names.map((name) => (from ? `${from}.${name}` : name))];
    const roots = dots ? [folders[dots.length - 1] ?? ""] : searchPath;
    return dotted
      .map((name) => name.replaceAll(".", "/"))
      .map((module) => ({
        stem: posix.basename(module),
        paths: () => roots.map((root) => `${posix.join(root, module)}.py`),
        isAbsolute: !dots,
      }));
  });
}

export const modules: Modules = {
  imports: {
    find: (source) => readImports(source, [IMPORT, LISTED_ITEM], describeItem),
    statements: ["import_statement", "import_from_statement"],
    standard: /^(?:builtins|json|os|pprint|sys|time|i?pdb|pudb|pdbpp|pdbr|rpdb|web_pdb|remote_pdb|debugpy|IPython)(?:\.|$)/,
    reExporting: /(?:^|\/)(?:__init__|\w*compat\w*|conf|settings)\.py$/,
    mayBeUsedUnseen: (source, imported) =>
      source.slice(imported) === `${imported.name} as ${imported.name}` ||
      LOADED_FOR_EFFECT.has(imported.name) ||
      source.tree?.at(imported.start).closest(["try_statement"]) !== undefined,
    takenBy,
  },
  files: {
    references,
    hidesReferences: /^from \S+ import \(/m,
    isEntryPoint: ({ code }, _tree, wasImported) =>
      /^if __name__\b|\bsys\.argv\b/m.test(code) || (!wasImported && TOP_LEVEL_ACTION.test(code)),
  },
};
