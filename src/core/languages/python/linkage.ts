import { lastAtOrBefore } from "../../../base/collections";
import { spanOf } from "../../syntax/region";
import { handledWhole, topStatements, type Declaration, type Linkage, type Outline, type Statement, type Use } from "../model/linkage";
import { lastName } from "../model/modules";
import type { Source } from "../model/source";
import { layoutOf, moduleOf } from "./layout";

const IMPORT =
  /(?:^|[;:])[ \t]*(?:from +([\w.]+) +)?import[ (]\s*(?:(?<=\(\s*)([^()]{1,20000})|\(([^()]{1,20000})|((?:\\\n|[^\n;]){1,5000}))/gm;
const COMPUTED_LOAD =
  /\b(?:import_module|__import__|iter_modules|walk_packages|spec_from_file_location|SourceFileLoader|run_module|run_path|load_extension|import_string|autodiscover\w*)\(\s*/g;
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

function usesOf({ code }: Source, statements: readonly Statement[]): Use[] {
  const imports = [...code.matchAll(IMPORT)].map((match) => {
    const items = (match[2] ?? match[3] ?? match[4]!).split(",").map((item) => item.replace("\\\n", "").trim());
    const start = match.index + match[0].search(/\w/);
    const around = statements[lastAtOrBefore(statements, start, (statement) => statement.start)];
    // Under `try` or `if`, its author has already seen to it that it may fail or not run.
    const timing: Use["timing"] = around?.start === start ? "load" : "call";
    return { from: match[1], items: items.filter(Boolean), start, timing };
  });
  const whole = handledWhole(
    code,
    imports.flatMap(({ items }) => items.flatMap((item) => /^[a-z_]\w*$/.exec(lastName(item) ?? "") ?? [])),
  );
  const looksUpNames = /\b(?:getattr|getmembers|vars|dir)\(|\.__dict__\b/.test(code);
  return imports.flatMap(({ from, items, start, timing }) => {
    const nameIn = (item: string): string => item.split(/\s/, 1)[0]!;
    const prefix = from === undefined ? "" : from.endsWith(".") ? from : `${from}.`;
    const uses = items.map((item): Use => ({
      specifier: prefix + nameIn(item),
      start,
      timing,
      takes: whole.has(lastName(item) ?? "") || (looksUpNames && item.includes(".")) ? "all" : undefined,
    }));
    if (from === undefined) return uses;
    return [{ specifier: from, start, timing, names: items.map(nameIn), takes: items.includes("*") ? "offer" : undefined }, ...uses];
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
    computedLoads: [...code.matchAll(COMPUTED_LOAD)].map((match) => spanOf(match).end),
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
