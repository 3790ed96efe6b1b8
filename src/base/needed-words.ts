// Compiling a long list of phrases takes a millisecond, and most texts lack the words that it needs. Those are read off its pattern.
import { anyOf } from "./patterns";

const PART = anyOf(
  "gi",
  /\\(?:u\w{4}|x\w\w|k<\w+>|p\{[^}]*\}|.)|\[(?:\\.|[^\]])*\]|\{[\d,]+\}/, // an escape, a class or a count, which hold no word
  /(\((?:\?(?:<?[=!]|:|<\w+>))?|\||\)(?:[?*]|\{0[\d,]*\})?)/, // what opens, divides or closes a group
  /([a-z\d \u3400-\u9fff]+)(?![?*{])/, // words that must all be there
);
const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, " ");
const LOOKS_AROUND = /^\(\?<?[=!]/;

/** A test that every text passes in which a pattern matches, in any letter case and with any white space. Others may pass too. */
export function hasWordsFor(source: string): (text: string) => boolean {
  const parts = [...source.matchAll(PART)].flatMap(([, mark, word]) => mark ?? (word && plain(word)) ?? []);
  return (written) => {
    const text = plain(written);
    // For each open group: whether an earlier alternative can match, and whether this one still can.
    const open: { opener: string; earlier: boolean; current: boolean }[] = [];
    let group = { opener: "", earlier: false, current: true };
    for (const part of parts) {
      if (part === "|") {
        group.earlier ||= group.current;
        group.current = true;
      } else if (part[0] === "(") {
        open.push(group);
        group = { opener: part, earlier: false, current: true };
      } else if (part[0] === ")") {
        const passes = group.earlier || group.current || part !== ")" || LOOKS_AROUND.test(group.opener);
        group = open.pop()!;
        group.current &&= passes;
      } else group.current &&= text.includes(part);
    }
    return group.earlier || group.current;
  };
}
