// The one reader of Python's imports. It reads scanned code, so that a clean commit needs no parse.
import { oncePer } from "../../../base/collections";
import { spanOf, type Span } from "../../syntax/region";
import { itemsIn, type Item } from "../model/modules";
import type { Source } from "../model/source";

export interface ImportStatement extends Span {
  from?: string;
  /** `name` is what an item is called in its module, and `module` that with the module before it. */
  items: (Item & { name: string; module: string })[];
}

const IMPORT = /\b(?:from +([\w.]+) +)?(?<![\w.])import\b *(?:\(([^()]{1,20000})\)|((?:\\\n|[^\n;]){1,5000}))/dg;

export const importStatementsOf = oncePer((source: Pick<Source, "code" | "text">): ImportStatement[] =>
  [...source.code.matchAll(IMPORT)].map((match) => {
    const from = match[1];
    const items = itemsIn(source, ...(match.indices![2] ?? match.indices![3]!)).map((item) => {
      const name = item.text.split(/\s/, 1)[0]!;
      return { ...item, name, module: from === undefined ? name : `${from.replace(/[^.]$/, "$&.")}${name}` };
    });
    return { ...spanOf(match), from, items };
  }),
);

const COMPUTED_LOAD = new RegExp(
  String.raw`\b(?:import_module|__import__|iter_modules|walk_packages|spec_from_file_location|SourceFileLoader` +
    String.raw`|run_module|run_path|load_extension|import_string|autodiscover\w*)\(\s*`,
  "g",
);

export const computedLoads = ({ code }: Source): number[] => [...code.matchAll(COMPUTED_LOAD)].map((match) => spanOf(match).end);
