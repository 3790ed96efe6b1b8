import { spanOf } from "../../syntax/region";
import { handledWhole, topStatements, type Declaration, type Linkage, type Outline, type Statement, type Use } from "../model/linkage";
import { lastName, type Item } from "../model/modules";
import type { Source } from "../model/source";
import { computedLoads, loadsOf, marginOf, type Load } from "./imports";
import { layoutOf, moduleOf, SOURCE_FILE } from "./layout";
import { RUNS_ITSELF } from "./entry-points";

const DECLARATION =
  /^(export\s+)?(default\s+)?(?:abstract\s+|async\s+)?(function\b\s*\*?|class\s|interface\s|type\s|(?:const\s+)?enum\s|const\s|let\s|var\s)\s*([A-Za-z_]\w*)(?=[\s(<:={;])/;
const ASSIGNED_EXPORT = /^(?:module\.)?exports\.(\w+)\s*=/;
const HOLDS_FUNCTION = /^[^=]*=\s*(?:async\s*)?(?:function\b|\w+\s*=>|\([^()]*\)\s*(?::[^=]+)?=>)/;
const EXPORT_LIST = /^(?:export\s*(?:type\s*)?|module\.exports\s*=\s*)\{[\w\s,]*\}(?!\s*from\b)/gm;
const ONLY_DECLARES =
  /^(?:import\b(?!\s*\()|(?:export|const|let|var|function|async function|class|abstract|interface|type|enum|declare|namespace)\b|@|(?:module\.)?exports\b|[A-Z][\w$]*\.[\w$.]+\s*=|["'])/;
const STARTS_WORK = /^(?:(?:await|void)\s|[\w$]+\(|[(!]|[\w$.]+\.(?:listen|render|mount|parse(?:Async)?|start|run)\()/;
const HAS_VALUE = /^(?:(?:export\s+)?(?:const|let|var)\s|export\s+default\s|(?:module\.)?exports\b|[A-Z])/;
const DEFERS = /=>|\b(?:function|class)\b/;
/** These only make a value. */
const PLAIN_CALL =
  /\b(?:require|async|forwardRef|memo|lazy|createContext|defineComponent|cva|freeze|Symbol|(?:Weak)?(?:Map|Set)|RegExp|Date|\w*Logger)(?:<[^()]*>)?\(/g;
/** Other files see what these declare without an import. */
const AMBIENT = /\bdeclare\s+(?:global|module)\b/;
const VALUE_USE = /(?:\b(?:new|extends|instanceof|default|return)\s+|[=([]\s*|(?<![\w$])<)([A-Z][\w$]*)|\b([A-Z][\w$]*)(?=[.(])/g;

function usesOf(source: Source): Use[] {
  const { code, path } = source;
  const loads = loadsOf(source);
  const isStatement = ({ form }: Load): boolean => form === "import" || form === "export";
  /** The name that stands for the whole module. */
  const handleOf = (load: Load): string | undefined => (isStatement(load) ? /\*\s*as\s+([\w$]+)/ : /^([\w$]+)/).exec(load.clause)?.[1];
  const whole = handledWhole(
    code,
    loads.flatMap((load) => handleOf(load) ?? []),
  );
  let values: Set<string> | undefined;
  // The compiler drops an import whose names are only used as types. A capitalised name is taken for one unless its use says otherwise.
  const isType = ({ text }: Item, name = lastName(text) ?? ""): boolean =>
    /^type\s/.test(text) ||
    (/^[A-Z].*[a-z]/.test(name) &&
      !(values ??= new Set([...code.matchAll(VALUE_USE)].map(([, after, before]) => after ?? before!))).has(name));

  return loads.map((load) => {
    const { form, clause, items, specifier, at: start } = load;
    const handle = handleOf(load);
    const isWhole = handle !== undefined && (form === "export" || whole.has(handle));
    if (!isStatement(load)) {
      const timing = form === "require" && marginOf(source, load) === "" ? "load" : "call";
      return { specifier, start, timing, takes: isWhole || /^$|\./.test(clause) ? "all" : undefined };
    }
    const hasOnlyTypes = form === "import" && /\.[cm]?tsx?$/.test(path) && items.length > 0 && items.every((item) => isType(item));
    const timing = hasOnlyTypes || /^type\b\s*[^\s,]/.test(clause) ? "never" : "load";
    return { specifier, start, timing, takes: isWhole ? "all" : form === "export" && clause.includes("*") ? "offer" : undefined };
  });
}

function declarationsOf(statements: readonly Statement[], listed: ReadonlySet<string>): Declaration[] {
  return statements.flatMap(({ start, end, head }, index): Declaration[] => {
    const assigned = ASSIGNED_EXPORT.exec(head)?.[1];
    if (assigned) return [{ name: assigned, start, end, isFunction: false, isExported: true, isRegistered: assigned === "default" }];
    const [, exported, isDefault, keyword = "", name] = DECLARATION.exec(head) ?? [];
    if (!name) return [];
    const isVariable = /^(?:const|let|var)\s$/.test(keyword);
    const isFunction = keyword.startsWith("function") || (isVariable && HOLDS_FUNCTION.test(head));
    const isExported = exported !== undefined || listed.has(name);
    // A variable that stays in its file may be there for what its value does, and linters know more of it.
    if (isVariable && !isFunction && !isExported) return [];
    // An underscore marks what is unused on purpose, such as a check that the compiler makes.
    // Each schema or store gets its type by custom, and the type costs nothing to keep up.
    const isDerived = keyword.startsWith("type") && /\btypeof\b/.test(head);
    const isRegistered =
      isDerived || isDefault !== undefined || (name.startsWith("_") && !isFunction) || statements[index - 1]?.head.startsWith("@") === true;
    return [{ name, start, end, isFunction, isExported, isRegistered }];
  });
}

/** Whether a declaration's value is worked out by a call as its file loads. */
function callsOnLoad(code: string, { start, end, head }: Statement): boolean {
  const [eager = ""] = HAS_VALUE.test(head) ? code.slice(start, end).split(DEFERS, 1) : [];
  return /\bawait\b|[\w$\]>)]\(/.test(eager.replace(PLAIN_CALL, " "));
}

function natureOf({ code, text }: Source, statements: readonly Statement[]): Outline["nature"] {
  const actions = statements.filter(({ head }) => head && !ONLY_DECLARES.test(head));
  const exportsAnything = /\bexports?\b/.test(code);
  if (!exportsAnything || text.startsWith("#!") || RUNS_ITSELF.test(code) || AMBIENT.test(code)) return "program";
  if (actions.some(({ head }) => STARTS_WORK.test(head))) return "program";
  return actions.length > 0 || statements.some((statement) => callsOnLoad(code, statement)) ? "acts" : "declares";
}

function outline(source: Source): Outline {
  const { code, path } = source;
  const loads = { uses: usesOf(source), computedLoads: computedLoads(source) };
  // A component's template uses its script's names in spellings of its own.
  if (/\.(?:vue|svelte)$/.test(path)) return { ...loads, declarations: [], nature: "acts" };
  const statements = topStatements(code);
  // `a as b` is known by its second name, so the first is in use.
  const exportLists = [...code.matchAll(EXPORT_LIST)].filter(([list]) => !/\sas\s/.test(list)).map((match) => spanOf(match));
  const listed = new Set(exportLists.flatMap(({ start, end }) => code.slice(start, end).match(/\w+/g)!));
  const declarations = declarationsOf(statements, listed);
  return {
    ...loads,
    declarations,
    exportLists,
    nature: natureOf(source, statements),
    isReflective: /\beval\(|\b(?:window|globalThis|exports)\[/.test(code),
    isGlobal: !/\b(?:import|exports?|require)\b/.test(code),
  };
}

export const linkage: Linkage = { paths: SOURCE_FILE, outline, layoutOf, moduleOf, runsOnImport: true };
