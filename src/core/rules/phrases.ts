// Word lists. A rule writes its phrases one after another, and asks the list where they stand in a text.
import { allMatches, compiled } from "../../base/patterns";

/** No phrase starts or ends inside a word, and a hyphen joins words. */
const START = String.raw`(?:(?<![\w-])|(?!\w))`;
const END = String.raw`(?:(?![\w-])|(?<!\w))`;
const SPACE = String.raw`\s{1,200}`;

function sourceOf(phrase: string): string {
  return phrase
    .replace(/(?<!\\)\((?!\?)/g, "(?:")
    .replaceAll("'", "['’]")
    .replaceAll(" ", `(?:${SPACE})`);
}

/** Every pattern is compiled on first use, and matches in any letter case. */
export class Phrases {
  private readonly patterns = new Map<string, RegExp>();

  constructor(
    private readonly parts: readonly string[],
    private readonly inner: readonly Phrases[],
  ) {}

  /** The list as one group, before spaces and apostrophes are widened. */
  private get group(): string {
    const lists = this.parts.map((part) => part.replace(/,\s+/g, "|").replace(/\n\s*/g, ""));
    return `(${String.raw({ raw: lists }, ...this.inner.map(({ group }) => group)).replace(/\|$/, "")})`;
  }

  private compiled(before: string, after: string, flags = "i"): RegExp {
    const key = before + after + flags;
    if (!this.patterns.has(key)) this.patterns.set(key, compiled(new RegExp(before + sourceOf(this.group) + after, flags)));
    return this.patterns.get(key)!;
  }

  /** The matches in a text, in order. Of two phrases that start at one place, the first in the list wins. */
  allIn(text: string): Iterable<RegExpExecArray> {
    return allMatches(this.compiled(START, END, "gi"), text);
  }

  occursIn(text: string): boolean {
    return this.compiled(START, END).test(text);
  }

  /** The start of a text up to the end of the phrase that opens it, if one does. */
  opening(text: string): string | undefined {
    return this.compiled(String.raw`^\s*`, END).exec(text)?.[0];
  }

  opens(text: string): boolean {
    return this.opening(text) !== undefined;
  }

  ends(text: string): boolean {
    return this.compiled(START, "$").test(text.trimEnd());
  }

  /** Whether a text is one of the phrases, apart from the space and the punctuation at its ends. */
  isAllOf(text: string): boolean {
    return this.compiled(String.raw`^[\s*_(]*`, String.raw`[\s*_).!?:,]*$`).test(text);
  }
}

/**
 * Phrases with a comma and a space, or a comma and a line break, between them. A space in a phrase stands for any white space,
 * so that it matches across wrapped lines, and an apostrophe for either kind. A phrase may use the syntax of a regular
 * expression, as in `as (you )?asked`, and may hold another list. Its own comma is written `[,]`.
 */
export function phrases({ raw }: TemplateStringsArray, ...inner: Phrases[]): Phrases {
  return new Phrases(raw, inner);
}
