const MAX_SPAN = 200_000;
const BRACKET = /[([{)\]}]/g;

/**
 * The offset after the bracket that closes the one at `open`, in text whose comments and strings are blanked.
 * Without one nearby, it is the offset after `open`.
 */
export function afterClosingBracket(code: string, open: number, reach = MAX_SPAN): number {
  let depth = 0;
  const end = Math.min(code.length, open + reach);
  for (BRACKET.lastIndex = open; BRACKET.test(code) && BRACKET.lastIndex <= end;) {
    const char = code[BRACKET.lastIndex - 1];
    if (char === "(" || char === "[" || char === "{") depth++;
    else if (--depth === 0) return BRACKET.lastIndex;
  }
  return open + 1;
}

/** The offset after the declaration that starts at `from`: after its body in braces, or its semicolon. With `isBlock`, after the block around it. */
export function endOfDeclaration(code: string, from: number, isBlock = false): number {
  let at = from;
  while (at < code.length) {
    const char = code[at]!;
    if (char === "}" || (!isBlock && char === ";")) return at + 1;
    at = "([{".includes(char) ? afterClosingBracket(code, at, Infinity) : at + 1;
    if (!isBlock && char === "{") break;
  }
  return at;
}
