// The one reader of JavaScript's imports. It reads scanned code, so that a clean commit needs no parse.
import { oncePer } from "../../../base/collections";
import { anyOf } from "../../../base/patterns";
import { spanOf, type Span } from "../../syntax/region";
import { itemsIn, type Item } from "../model/modules";
import type { Source } from "../model/source";

/** A statement or a call that loads a module by its name. */
export interface Load extends Span {
  /** `call` is a call of `import`. */
  form: "import" | "export" | "require" | "call";
  specifier: string;
  /** The offset of the specifier, inside its quotes. */
  at: number;
  /** What stands before `from` or `=`, if anything does. */
  clause: string;
  items: Item[];
}

const NAMES = String.raw`(?:(?!\b(?:im|ex)port\b)[^"'\x60;(){}=.]){0,500}?`;
const LIST = String.raw`\{[^{}]{0,20000}\}`;
const LOAD = anyOf(
  "dg",
  // import a, { b } from "m"; export * from "m"; import "m"
  String.raw`(?<![\w$.])(import|export)\b\s*(?!\s)(?:(${NAMES}(?:${LIST})?)\s*\bfrom\s*)?["']( +)["']`,
  // const { a } = await import("m"); require("m")
  String.raw`(?:\b(?:const|let|var)\s+([\w$]+|${LIST})\s*=\s*(?:await\s+)?)?(?<![\w$.])(import|require)\(\s*["'\x60]( +)["'\x60]\s*[,)]`,
);

export const loadsOf = oncePer((source: Source): Load[] =>
  [...source.code.matchAll(LOAD)].flatMap((match) => {
    const [, keyword, imported, , bound, called] = match;
    const [at, end] = match.indices![3] ?? match.indices![6]!;
    const [from, to] = match.indices![2] ?? match.indices![4] ?? [0, 0];
    const specifier = source.slice({ start: at, end });
    const form = (keyword ?? (called === "import" ? "call" : called)) as Load["form"];
    const items = itemsIn(source, from, to).filter(({ text }) => text !== "type");
    return specifier.includes("${") ? [] : { ...spanOf(match), form, specifier, at, clause: imported ?? bound ?? "", items };
  }),
);

/** The indentation before a load, unless other code stands there. */
export const marginOf = ({ code }: Source, { start }: Load): string | undefined =>
  /(?:^|\n)([ \t]*)$/.exec(code.slice(Math.max(0, start - 200), start))?.[1];

const COMPUTED_LOAD = anyOf(
  "g",
  String.raw`(?<![\w$.]|async |function )(?:import|require)\(\s*(?![\s)])`,
  String.raw`\b(?:import\.meta\.glob\w*(?:<[^()]{1,200}>)?|require\.context|require(?:All|Dir\w*)|[aA]uto[lL]oad)\s*[(,]\s*`,
);

export function computedLoads(source: Source): number[] {
  const named = new Set(loadsOf(source).map(({ at }) => at - 1));
  return [...source.code.matchAll(COMPUTED_LOAD)].map((match) => spanOf(match).end).filter((offset) => !named.has(offset));
}
