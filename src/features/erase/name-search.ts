// Finds names in a text however they are spelt: `user-card`, `UserCard` and `user_card` are one name.
import { groupBy } from "../../base/collections";
import type { Span } from "../../core/syntax/region";
import { escapeRegExp } from "../../core/syntax/scanner";

const SEPARATORS = /[-_. ]|%20/g;
const plain = (name: string): string => name.replace(SEPARATORS, "").normalize().toLowerCase();

function spellingsOf(name: string): string {
  const words = name.split(/[-_. ]+|(?<=[a-z\d])(?=[A-Z])/).filter(Boolean);
  // Only a name that has a space or a dot is looked for with one: "user card" is prose.
  const gap = /[ .]/.test(name) ? "(?:[-_. ]|%20)*" : "[-_]*";
  return words.map((word) => escapeRegExp(word.normalize())).join(gap) || escapeRegExp(name);
}

/** A name in a text, as it is spelt there. */
export interface Mention extends Span {
  name: string;
  /** The rest of the path or dotted name in which it stands. */
  before: string;
  after: string;
  /** The rest of its line. */
  left: string;
  right: string;
}

function mentionAt(text: string, name: string, start: number): Mention {
  const end = start + name.length;
  const left = text
    .slice(Math.max(0, start - 200), start)
    .split("\n")
    .at(-1)!;
  const right = text.slice(end, end + 200).split("\n", 1)[0]!;
  const before = left.slice(left.search(/(?<![\w./\\@~%-])[\w./\\@~%-]*$/)).replaceAll("\\", "/");
  return { name, start, end, before, after: /^[\w./\\@~%-]*/.exec(right)![0].replace(/\.+$/, ""), left, right };
}

export class NameSearch<Owner> {
  private readonly owners: Map<string, (readonly [name: string, owner: Owner])[]>;
  private readonly pattern: RegExp;

  constructor(names: readonly (readonly [name: string, owner: Owner])[]) {
    this.owners = groupBy(names, ([name]) => plain(name));
    // The longest comes first, so that `card.old` is not taken for `card`. What it hides is found from the match.
    const spellings = [...new Set(names.map(([name]) => name))].sort((a, b) => b.length - a.length).map(spellingsOf);
    this.pattern = new RegExp(`(?<![a-z\\d]|[a-z\\d][-_])(?:${spellings.join("|")})(?![a-z\\d]|[-_][a-z\\d])`, "gi");
  }

  *find(text: string): Generator<[Owner, Mention]> {
    for (const { 0: found, index } of this.owners.size > 0 ? text.matchAll(this.pattern) : []) {
      const mention = mentionAt(text, found, index);
      for (const key of new Set([found, ...found.split(/[. ]/)].map(plain))) {
        for (const [, owner] of this.owners.get(key) ?? []) yield [owner, mention];
      }
    }
  }
}
