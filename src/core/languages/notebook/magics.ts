// IPython's own syntax, which is no Python.
import type { Lexicon } from "../../syntax/lexicon";
import { scan } from "../../syntax/scanner";
import { lexicon } from "../python/lexicon";

const ESCAPED = String.raw`(?:[\w., ]{1,200}= *)?(?:%{1,2}[A-Za-z]|!(?!=))`;
const WITHOUT_ESCAPE = String.raw`(?:pip3?|conda) +[a-z]|(?:cd|ls|cat|mkdir) +[\w~/.]`;
const HELP = String.raw`\?{1,2}[\w.%]|[\w.*%]{1,200}\?{1,2} *$`;
const WITH_MAGICS: Lexicon = {
  lexemes: [{ kind: "data", open: new RegExp(String.raw`^[ \t]*(?:${ESCAPED}|${HELP})(?:.*\\\n)*.*`) }, ...lexicon.lexemes],
};
const BARE_COMMAND = new RegExp(String.raw`^\s*(?:${WITHOUT_ESCAPE}).*\s*$`);
const CELL_MAGIC = /^(?:[ \t]*(?:#.*)?\n)*[ \t]*%(?:%|(?:sql|sh|md|scala|r|fs|skip)\b)/;
/** Any other cell magic makes its cell another language. So do those of Databricks, which have one percent sign. */
const RUNS_PYTHON = /^[ \t]*%%(?:time|timeit|capture|prun)\b/m;
const KEYWORD =
  /^(?:and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield)$/;

/** A statement that reads each name in the text, since `%time f()` or `!ls {path}` may be an import's only use. */
function standInFor(text: string): string {
  const names = (text.match(/\b[A-Za-z_]\w*/g) ?? []).filter((name) => !KEYWORD.test(name));
  return `[${[...new Set(names)].join(", ")}]`;
}

/** Python to read in place of each line of a cell that is none, by the line's index. */
export function standInsForMagics(text: string): Map<number, string> {
  const lines = text.split("\n");
  if ((CELL_MAGIC.test(text) && !RUNS_PYTHON.test(text)) || BARE_COMMAND.test(text))
    return new Map(lines.map((line, index) => [index, standInFor(line)]));
  const standIns = new Map<number, string>();
  let line = 0;
  let counted = 0;
  for (const { kind, start, end } of /[%!?]/.test(text) ? scan(text, WITH_MAGICS).regions : []) {
    if (kind !== "data") continue;
    for (; counted < start; counted++) if (text[counted] === "\n") line++;
    const magic = text.slice(start, end);
    // IPython refuses a cell magic with no body, as Python does a block.
    const hasBody = RUNS_PYTHON.test(magic) && /^[ \t]*[^#\s]/m.test(text.slice(end));
    const standIn = hasBody ? `with ${standInFor(magic)}:` : /^[ \t]*/.exec(magic)![0] + standInFor(magic);
    magic.split("\n").forEach((_, step) => standIns.set(line + step, step === 0 ? standIn : ""));
  }
  return standIns;
}
