import type { ParseError } from "jsonc-parser";
import { jsonc } from "./libraries";

export class JsonSyntaxError extends Error {
  constructor(
    problem: string,
    readonly line: number,
  ) {
    super(problem);
  }
}

/** Parses JSON as people save it: with a BOM, comments or trailing commas. An empty text is `undefined`. */
export function parseLooseJson(saved: string): unknown {
  const text = saved.replace(/^\uFEFF/, "");
  try {
    return JSON.parse(text);
  } catch {
    const errors: ParseError[] = [];
    const value: unknown = jsonc().parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [first] = errors;
    if (!first) return value;
    const problem = jsonc()
      .printParseErrorCode(first.error)
      .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
      .toLowerCase();
    throw new JsonSyntaxError(problem, text.slice(0, first.offset).split("\n").length);
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function objectIn(text: string, parse: (text: string) => unknown): Record<string, unknown> | undefined {
  try {
    const value = parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Strict JSON. It is `undefined` for any text that is not an object. */
export const parseObject = (text: string): Record<string, unknown> | undefined => objectIn(text, JSON.parse);

/** A manifest of the user's project. One that is missing or broken says nothing. */
export const parseManifest = (text = "{}"): Record<string, unknown> => objectIn(text, parseLooseJson) ?? {};
