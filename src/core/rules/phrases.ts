// Word lists. A rule writes its phrases one after another, and asks the list where they stand in a text.
import { hasWordsFor } from "../../base/needed-words";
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

/** Past this many texts, or characters in one, compiling is the cheaper way to turn texts away. */
const MAX_SPARED = 30;
const MAX_SPARED_LENGTH = 5000;

/** Every pattern is compiled when a text may first match it, and matches in any letter case. */
export class Phrases {
  private readonly patterns = new Map<string, RegExp>();
  private hasWords?: (text: string) => boolean;
  private spared = 0;

  constructor(
    private readonly parts: readonly string[],
    private readonly inner: readonly Phrases[],
  ) {}

  /** The list as one group, before spaces and apostrophes are widened. */
  private get group(): string {
    const lists = this.parts.map((part) => part.replace(/,\s+/g, "|").replace(/\n\s*/g, ""));
    return `(${String.raw({ raw: lists }, ...this.inner.map(({ group }) => group)).replace(/\|$/, "")})`;
  }

  /** Absent while the text cannot match. */
  private patternFor(text: string, before: string, after: string, flags = "i"): RegExp | undefined {
    const key = before + after + flags;
    if (this.patterns.has(key)) return this.patterns.get(key);
    if (this.spared++ < MAX_SPARED && text.length < MAX_SPARED_LENGTH && !(this.hasWords ??= hasWordsFor(this.group))(text))
      return undefined;
    return this.patterns.set(key, compiled(new RegExp(before + sourceOf(this.group) + after, flags))).get(key);
  }

  /** The matches in a text, in order. Of two phrases that start at one place, the first in the list wins. */
  allIn(text: string): Iterable<RegExpExecArray> {
    const pattern = this.patternFor(text, START, END, "gi");
    return pattern ? allMatches(pattern, text) : [];
  }

  occursIn(text: string): boolean {
    return this.patternFor(text, START, END)?.test(text) === true;
  }

  /** The start of a text up to the end of the phrase that opens it, if one does. */
  opening(text: string): string | undefined {
    return this.patternFor(text, String.raw`^\s*`, END)?.exec(text)?.[0];
  }

  opens(text: string): boolean {
    return this.opening(text) !== undefined;
  }

  ends(text: string): boolean {
    return this.patternFor(text, START, "$")?.test(text.trimEnd()) === true;
  }

  /** Whether a text is one of the phrases, apart from the space and the punctuation at its ends. */
  isAllOf(text: string): boolean {
    return this.patternFor(text, String.raw`^[\s*_(]*`, String.raw`[\s*_).!?:,]*$`)?.test(text) === true;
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
