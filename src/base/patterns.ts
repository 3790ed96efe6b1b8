/** V8 compiles straight to machine code for a text of 1,000 characters or more. No class of characters runs far in this one. */
const LONG_TEXT = '\n/\0"'.repeat(250);
const seen = new WeakSet<RegExp>();

/**
 * The same pattern, compiled once. Given a short text, V8 first compiles a pattern to bytecode, which for a list of words
 * takes three times as long as machine code, and then compiles it again on its second use. Use this on the path of a
 * clean commit.
 */
export function compiled(pattern: RegExp): RegExp {
  if (!seen.has(pattern)) {
    seen.add(pattern);
    LONG_TEXT.search(pattern);
  }
  return pattern;
}

/** A part of a text that has wide characters is stored as wide too, and V8 compiles each pattern again for such a text. */
export const narrowed = (text: string): string => (/[^\0-\xff]/.test(text) ? text : Buffer.from(text, "latin1").toString("latin1"));

/** Matches what any of the patterns does, so that a long one can be written as a commented list. Their own flags are dropped. */
export const anyOf = (flags: string, ...patterns: (string | RegExp)[]): RegExp =>
  new RegExp(patterns.map((pattern) => (typeof pattern === "string" ? pattern : pattern.source)).join("|"), flags);

/** The first match from an offset on, or with a sticky pattern the match at that offset. */
export function matchFrom(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** As `matchAll`, which copies its pattern at each call. For a long pattern and a short text, that is most of the cost. */
export function allMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = matchFrom(pattern, text, 0); match; match = matchFrom(pattern, text, match.index + (match[0].length || 1)))
    matches.push(match);
  return matches;
}
