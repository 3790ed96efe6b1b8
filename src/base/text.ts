export const LANGS = ["en", "zh"] as const;
export type Lang = (typeof LANGS)[number];

/** Something said to a person, in every language that deslop speaks. */
export type Text = Readonly<Record<Lang, string>>;

export function t(en: string, zh: string): Text {
  return { en, zh };
}

/** Words that are not ours to translate: git's, or the user's own. */
export function verbatim(words: string): Text {
  return { en: words, zh: words };
}

export function joinTexts(first: Text, second: Text): Text {
  return { en: `${first.en} ${second.en}`, zh: first.zh + second.zh };
}

/** "1 file", "2 files". Chinese needs no plural. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** One line of at most `width` characters, for quoting inside a message. */
export function excerpt(text: string, width = 80): string {
  const characters = [
    ...text
      .slice(0, width * 8)
      .replace(/\s+/g, " ")
      .trim(),
  ];
  return characters.length > width ? `${characters.slice(0, width - 1).join("")}…` : characters.join("");
}

/** The lines without their common indentation. */
export function withoutMargin(lines: readonly string[]): string[] {
  const margin = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines.map((line) => line.slice(margin));
}
