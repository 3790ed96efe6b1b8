// A grammar that cannot be loaded costs only its own language the tree.
import { oncePer } from "../../base/collections";
import { GrammarError } from "../../base/grammars";
import type { Language } from "../languages/language";

const faults = new Map<string, GrammarError>();

/** If the work meets such a grammar, it starts again, and from then on that language is read without it. */
export async function withUsableGrammars<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof GrammarError) || faults.has(error.parser)) throw error;
    faults.set(error.parser, error);
    return withUsableGrammars(work);
  }
}

export const grammarFaults = (): GrammarError[] => [...faults.values()];

const withoutTree = oncePer((language: Language): Language => ({ ...language, grammar: undefined, structure: undefined }));

export const asUsable = (language: Language): Language => (faults.has(language.grammar?.parser ?? "") ? withoutTree(language) : language);
