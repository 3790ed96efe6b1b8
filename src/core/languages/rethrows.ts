// Handlers that only pass on what they caught. One that another clause follows keeps its errors from that clause, so it has a use.

const IS_LAST = String.raw`(?!\s*catch\b)`;

/** `catch (Type name) { throw name; }`, and `throw;` where that is allowed. */
export const BRACED_RETHROW = String.raw`(?<![\w$.])catch\s*(?:\((?:[^(){}:]|::){0,200}?(?:(?<![\w$])(?<name>[\w$]+)(?: ?: ?[\w.]+)?\s*)?\)\s*)?\{\s*throw(?: \k<name>|(?=;));?\s*\}${IS_LAST}`;

export const bracedRethrows = new RegExp(BRACED_RETHROW, "g");
