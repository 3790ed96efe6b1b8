import { posix } from "node:path";
import { groupBy } from "../../../base/collections";
import { folderOf, foldersAround, within } from "../../../base/folders";
import {
  handledWhole,
  nearestManifests,
  topStatements,
  type Audience,
  type Declaration,
  type Layout,
  type Linkage,
  type LinkedTree,
  type Outline,
  type Statement,
  type Target,
  type Use,
} from "../model/linkage";
import { lastName } from "../model/modules";
import type { Source } from "../model/source";
import { computedLoads, importStatementsOf } from "./imports";
import { LOADED, LOADED_BY_DJANGO } from "./entry-points";
import { audienceOfProject, MANIFESTS } from "./project";

const DECLARATION = /^(?:(?:async +)?(def) +(\w+)[ ([]|class +(\w+)\s*(?:\(([^)]*)|[:[])|(_?[A-Z][A-Z\d_]+) *(?::[^=\n]+)?=(?!=))/;
/** These wrap what they decorate, and tell no one of it. */
const PLAIN_DECORATOR =
  /^@(?:\w+\.)?(?:dataclass|lru_cache|cache|(?:async)?contextmanager|total_ordering|runtime_checkable|unique|final)\b/;
/** Any other base may keep a list of its subclasses. */
const PLAIN_BASES =
  /^(?:\s*(?:\w+\.)?(?:object|str|int|ABC|\w*(?:Error|Exception|Enum)|BaseModel|TypedDict|NamedTuple|Protocol|Generic|Module)(?:\[[^\]]*\])?,?)*\s*$/;
const DEFINES = /^(?:(?:async +)?def |class |import |from |@|[rRbBuUfF]*["']|pass\b)/;
const ASSIGNS = /^[\w.,[\] "']+(?::[^=\n]+)?[+|]?=(?!=)/;
const BRANCHES = /^(?:if|elif|else|try|except|finally)\b/;
const PLAIN_CALL =
  /\b(?:getLogger|get_logger|compile|TypeVar|NewType|namedtuple|frozenset|set|dict|list|tuple|Path|getenv|get|int|float)\(/g;
const REFLECTS = /\b(?:globals|locals|vars)\(\)|\bsys\.modules\b|\b(?:f_globals|__globals__)\b|\b(?:eval|exec|Fire)\(/;

function usesOf(source: Source, statements: readonly Statement[]): Use[] {
  const imports = importStatementsOf(source);
  const bound = imports.flatMap(({ items }) => items.flatMap(({ text }) => /^[a-z_]\w*$/.exec(lastName(text) ?? "") ?? []));
  const whole = handledWhole(source.code, bound);
  const looksUpNames = /\b(?:getattr|getmembers|vars|dir)\(|\.__dict__\b/.test(source.code);
  const topLevel = new Set(statements.map(({ start }) => start));
  return imports.flatMap(({ from, items, start }) => {
    // Under `try` or `if`, its author has already seen to it that it may fail or not run.
    const timing = topLevel.has(start) ? "load" : "call";
    const uses = items.map(({ text, module }): Use => {
      const isWhole = whole.has(lastName(text) ?? "") || (looksUpNames && text.includes("."));
      return { specifier: module, start, timing, takes: isWhole ? "all" : undefined };
    });
    const names = items.map(({ name }) => name);
    return from === undefined
      ? uses
      : [{ specifier: from, start, timing, names, takes: names.includes("*") ? "offer" : undefined }, ...uses];
  });
}

function declarationsOf(statements: readonly Statement[]): Declaration[] {
  let decorators: Statement[] = [];
  return statements.flatMap((statement): Declaration[] => {
    if (statement.head.startsWith("@")) {
      decorators.push(statement);
      return [];
    }
    const above = decorators;
    decorators = [];
    const [, def, routine, type, bases = "", constant] = DECLARATION.exec(statement.head) ?? [];
    const name = routine ?? type ?? constant;
    if (!name) return [];
    const isRegistered =
      /^(?:__|pytest_|test)/.test(name) || !PLAIN_BASES.test(bases) || above.some(({ head }) => !PLAIN_DECORATOR.test(head));
    return [
      {
        name,
        start: (above[0] ?? statement).start,
        end: statement.end,
        isFunction: !!def,
        isExported: !name.startsWith("_"),
        isRegistered,
      },
    ];
  });
}

function natureOf({ code, text }: Source, statements: readonly Statement[], declarations: readonly Declaration[]): Outline["nature"] {
  const running = statements.filter(({ head }) => head && !DEFINES.test(head)).map(({ start, end }) => code.slice(start, end));
  const startsWork = (statement: string): boolean =>
    BRANCHES.test(statement) ? /\b__name__\b|^\s+(?:[\w.]+\(|for |with |while )/m.test(statement) : !ASSIGNS.test(statement);
  if (text.startsWith("#!") || /\bsys\.argv\b/.test(code) || running.some(startsWork)) return "program";
  const mayAct = (statement: string): boolean => /[\w\]]\(|^\w+[.[][^\n]*=/.test(statement.replace(PLAIN_CALL, " "));
  return running.some(mayAct) || declarations.some(({ isRegistered }) => isRegistered) ? "acts" : "declares";
}

function outline(source: Source): Outline {
  const { code } = source;
  const statements = topStatements(code);
  const declarations = declarationsOf(statements);
  return {
    uses: usesOf(source, statements),
    declarations,
    nature: natureOf(source, statements, declarations),
    isReflective: REFLECTS.test(code),
    computedLoads: computedLoads(source),
  };
}

const moduleOf = (path: string): string => path.replace(/(?:(?:^|\/)__init__)?\.py$/, "");

const lastTwoOf = (module: string): string => module.split("/").slice(-2).join("/");

function layoutOf(tree: LinkedTree): Layout {
  const projects = nearestManifests(tree, MANIFESTS, (_folder, ...texts) => audienceOfProject(texts));
  const paths = [...tree.outlines.keys()];
  const byModule = groupBy(paths, moduleOf);
  const byName = groupBy(paths, (path) => posix.basename(moduleOf(path)));
  const byLastTwo = groupBy(paths, (path) => lastTwoOf(moduleOf(path)));
  const isOfDjango = (path: string): boolean =>
    /(?:^|\/)(?:manage|apps)\.py$/.test(path) || tree.outlines.get(path)!.uses.some(({ specifier }) => /^django\b/.test(specifier));
  const ofDjango = paths.filter(isOfDjango);
  const applications = new Set(ofDjango.filter((path) => /(?:^|\/)(?:apps|models|views|admin|urls)\.py$/.test(path)).map(folderOf));
  const markerOf = (folder: string): string => posix.join(folder, "__init__.py");
  const isPackage = (folder: string): boolean => tree.outlines.has(markerOf(folder));
  const filesAt = (root: string, module: string): string[] => byModule.get(module ? posix.join(root, module) : root) ?? [];

  function find(from: string, specifier: string): Target[] {
    const dots = /^\.*/.exec(specifier)![0].length;
    const module = specifier.slice(dots).replaceAll(".", "/");
    const folders = foldersAround(from);
    if (dots > 0) return filesAt(folders[dots - 1] ?? "", module).map((path) => ({ path, isExact: true }));
    if (!byName.has(posix.basename(module))) return [];
    // The search path is only known at run time. It seldom holds a folder that is itself a package.
    const roots = folders.flatMap((folder) => [folder, posix.join(folder, "src")]);
    const near = new Map(roots.flatMap((root) => filesAt(root, module).map((path) => [path, root === "" || !isPackage(root)] as const)));
    if (near.size > 0) return [...near].map(([path, isLikely]) => ({ path, isExact: isLikely && near.size === 1 }));
    const namesakes = (module.includes("/") ? byLastTwo.get(lastTwoOf(module)) : byName.get(module)) ?? [];
    const far = namesakes.filter((path) => `/${moduleOf(path)}`.endsWith(`/${module}`));
    return far.map((path) => ({ path, isExact: far.length === 1 && module.includes("/") }));
  }

  const inProject = (path: string): string => within(projects.projectOf(path), path);
  const audienceOf = (path: string): Audience => (/(?:^|\/)_[^_]/.test(inProject(path)) ? "private" : (projects.of(path) ?? "private"));

  return {
    resolve(from, { specifier, names }) {
      const prefix = specifier.endsWith(".") ? specifier : `${specifier}.`;
      // `from package import module` needs nothing that the package's own file defines.
      const takesOnlyModules = names?.every((name) => find(from, prefix + name).length > 0);
      return find(from, specifier).map(({ path, isExact }) => ({ path, isExact: isExact && !takesOnlyModules }));
    },
    companionsOf: (path) => foldersAround(path).filter(isPackage).map(markerOf),
    isEntry(path) {
      const inner = inProject(path);
      const isOutermostPackage = path.endsWith("__init__.py") && !isPackage(folderOf(folderOf(path)));
      const audience = audienceOf(path);
      return (
        audience === "public" ||
        (audience === "open" && isOutermostPackage) ||
        LOADED.test(inner) ||
        (ofDjango.length > 0 && LOADED_BY_DJANGO.test(inner))
      );
    },
    mayBeDiscovered: (path) => applications.has(folderOf(moduleOf(path))),
    audienceOf,
    projectOf: projects.projectOf,
  };
}

export const linkage: Linkage = {
  paths: /\.py$/,
  outline,
  layoutOf,
  moduleOf,
  runsOnImport: true,
  hasDottedNames: true,
  reflectsOnPrivate: true,
  plainFolders: /(?<=^|\/)(?:app|api)\//g,
};
