// Files that are meant to be read or run alone, and so may repeat others and need no upkeep.
import { isSampleOrCopyPath } from "../facts/roles";

const FORM_OR_RECORD = /(?:^|\/)_?(?:templates?|archived?)\//i;
/** A tool runs each script of its hidden folder alone, and a kit's generator writes `components/ui`. */
const FROM_A_TOOL = /(?:^|\/)(?:\.[^/]+|components\/ui)\//;
/** A front page, a plan, or what an agent is given whole. */
const SELF_CONTAINED =
  /(?:^|\/)(?:readme|index|agents|claude|gemini|skill)\b[^/]*$|(?:^|\/)(?:\.[^/]+|prompts?|skills|agents|commands|plans|specs)\//i;

export const isFromTool = (path: string): boolean => FROM_A_TOOL.test(path);
export const isStandaloneCode = (path: string): boolean => isSampleOrCopyPath(path) || FORM_OR_RECORD.test(path) || isFromTool(path);

/** Code under `docs` is an example, and a page there is not. */
export const isStandaloneDocument = (path: string): boolean =>
  SELF_CONTAINED.test(path) || isStandaloneCode(path.replace(/(?:^|\/)docs?\//, "/"));
