import { posix } from "node:path";
import { wordSet } from "../../../base/words";
import { foldersAround } from "../../../base/folders";
import { standsFirstOnLine } from "../../syntax/passages";
import { importsIn, lastName, type Import, type Modules, type Reference } from "../model/modules";
import type { Source } from "../model/source";
import { MAY_BE_LOADED } from "../model/conventions";
import { isEntryPoint } from "./entry-points";
import { computedLoads, importStatementsOf } from "./imports";

const LOADED_FOR_EFFECT = wordSet("readline rlcompleter sitecustomize signals receivers");
/** `module.name`, or `patch.object(module, "name")`. */
const ATTRIBUTE = /[.,](?<=\b(\w+).)(?:(?<=\.)(?=(\w+))| *["'](\w+)["'])/g;

function find(source: Source): Import[] {
  return importStatementsOf(source).flatMap(({ from, items, ...statement }) => {
    if (from === "__future__" || !standsFirstOnLine(source.code, statement.start) || source.slice(statement).includes("\\\n")) return [];
    // `import a.b` may be there to load the submodule.
    return importsIn(statement, items, ({ text, module }) => ({ name: /^\S+\.\S+$/.test(text) ? undefined : lastName(text), module }));
  });
}

/** Every file of a repository is asked, so its text is not scanned. A name in a string counts, as a test may patch it. */
function* takenIn(text: string): Generator<string> {
  const code = text.replace(/#.*/g, "");
  const aliases = new Map<string | undefined, string | undefined>();
  for (const { text: item, name, module } of importStatementsOf({ code, text: code }).flatMap(({ items }) => items)) {
    yield module.split(".").slice(-2).join(".");
    aliases.set(lastName(item), lastName(name));
  }
  for (const [, owner, attribute, patched] of text.matchAll(ATTRIBUTE)) yield `${aliases.get(owner) ?? owner}.${attribute ?? patched}`;
}

function references(source: Source): Reference[] {
  const folders = foldersAround(source.path);
  // An absolute import starts at a folder of sys.path: one around this file, or a `src` in one.
  const searchPath = folders.flatMap((folder) => [folder, posix.join(folder, "src")]);
  const modules = importStatementsOf(source).flatMap(({ from = "", items }) => [from, ...items.map(({ module }) => module)]);
  return modules.flatMap((dotted) => {
    const dots = dotted.search(/[^.]/);
    const module = dotted.slice(dots).replaceAll(".", "/");
    const roots = dots > 0 ? [folders[dots - 1] ?? ""] : searchPath;
    const paths = (): string[] => roots.map((root) => `${posix.join(root, module)}.py`);
    return dots < 0 || dotted.endsWith("*") ? [] : { stem: posix.basename(module), paths, isAbsolute: dots === 0 };
  });
}

export const modules: Modules = {
  imports: {
    keyword: /\bimport\b/,
    find,
    statements: ["import_statement", "import_from_statement"],
    standard: /^(?:builtins|json|os|pprint|sys|time|i?pdb|pudb|pdbpp|pdbr|rpdb|web_pdb|remote_pdb|debugpy|IPython)(?:\.|$)/,
    reExporting: /(?:^|\/)(?:__init__|\w*compat\w*|conf|settings)\.py$/,
    mayBeUsedUnseen: (source, imported) =>
      source.slice(imported) === `${imported.name} as ${imported.name}` ||
      LOADED_FOR_EFFECT.has(imported.name) ||
      (/[ \t]/.test(source.text[imported.statement.start - 1] ?? "") &&
        source.tree?.at(imported.start).closest(["try_statement"]) !== undefined),
    takenIn,
  },
  files: {
    references,
    hidesReferences: /^from \S+ import \(/m,
    conventions: [MAY_BE_LOADED],
    folderFiles: ["__init__.py"],
    computedLoads,
    isEntryPoint,
  },
};
