import { scan } from "../../syntax/scanner";
import { asName, drop, inTurn, spell } from "../respelling";
import { lexicon } from "./lexicon";

/** The grammar finds comments inside a text block. */
function withoutSlashesInTextBlocks(source: string): string {
  if (!source.includes('"""')) return source;
  let result = "";
  for (const { start, end } of scan(source, lexicon).regions) {
    if (source.startsWith('"""', start)) result += source.slice(result.length, start) + source.slice(start, end).replaceAll("/", " ");
  }
  return result + source.slice(result.length);
}

export const respell = inTurn(
  withoutSlashesInTextBlocks,
  spell(/\.\.\.(?<=@[\w.]{1,100} ?\.\.\.)/g, "[]"),
  spell(/^import module(?= \w)/gm, "package"),
  drop(/\bfinal(?<=\bcase final)/g),
  // A record pattern with a qualified name.
  spell(/\b(?:case|instanceof) \w+(?:\.\w+)+\(/g, (pattern) => pattern.replaceAll(".", "_")),
  // Statements may come before the call of another constructor.
  asName(/\b(?:super|this)(?=\()(?<=[;}]\s{1,200}\w+)/g),
);
