// Syntax trees from ast-grep. It has JavaScript's grammars built in, and the build puts the others into dist/grammars.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { SgNode } from "@ast-grep/napi";
import { DIST_FOLDER } from "./dist-folder";
import { errorMessage } from "./errors";
import { astGrep } from "./libraries";

type Registrations = Parameters<ReturnType<typeof astGrep>["registerDynamicLanguage"]>[0];

const BUILT_IN_PARSERS = ["JavaScript", "TypeScript", "Tsx"];
const FOLDER = join(DIST_FOLDER, "grammars");

/** One grammar cannot be used on this machine. The others may be fine. */
export class GrammarError extends Error {
  /** The cause, in one line. */
  readonly reason: string;

  constructor(
    readonly parser: string,
    cause: unknown,
  ) {
    const reason = errorMessage(cause).split("\n")[0]!;
    super(`the ${parser} grammar cannot be loaded: ${reason}`, { cause });
    this.reason = reason;
  }
}

/**
 * ast-grep ignores every registration after the first, so all that open are registered together, and the faults of the rest
 * are returned. The system only maps a library: its tables are not read until that language is parsed.
 */
function registerGrammars(): Map<string, unknown> {
  const grammars: Registrations = JSON.parse(readFileSync(join(FOLDER, "index.json"), "utf8"));
  const system = `${process.platform}-${process.arch}`;
  const faults = new Map<string, unknown>();
  for (const [parser, grammar] of Object.entries(grammars)) {
    grammar.libraryPath = join(FOLDER, system, `${parser}.so`);
    try {
      // ast-grep aborts the process on a library that it cannot open, so Node opens each one first.
      process.dlopen({ exports: {} }, grammar.libraryPath);
    } catch (error) {
      // A grammar is no Node addon: being told so means that the system loaded it.
      if (errorMessage(error).includes("did not self-register")) continue;
      faults.set(parser, existsSync(join(FOLDER, system)) ? error : `there is no build for ${system}`);
      delete grammars[parser];
    }
  }
  astGrep().registerDynamicLanguage(grammars);
  return faults;
}

let faults: Map<string, unknown> | undefined;

/** Makes sure of a parser, and gives the text to hand it. */
function prepared(parser: string, source: string): string {
  if (!BUILT_IN_PARSERS.includes(parser)) {
    faults ??= registerGrammars();
    if (faults.has(parser)) throw faults.get(parser);
  }
  // A byte that is not UTF-8 may be a letter of a name.
  return source.replaceAll("\ufffd", "é");
}

/** The root of the source's tree. Throws a `GrammarError` if this parser cannot run here. */
export function parse(parser: string, source: string): SgNode {
  try {
    return astGrep().parse(parser, prepared(parser, source)).root();
  } catch (error) {
    throw new GrammarError(parser, error);
  }
}

/** The same, on another thread. */
export async function parseAside(parser: string, source: string): Promise<SgNode> {
  try {
    return (await astGrep().parseAsync(parser, prepared(parser, source))).root();
  } catch (error) {
    throw new GrammarError(parser, error);
  }
}
