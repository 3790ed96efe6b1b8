// The names whose definitions a change takes out. Whether one lives on elsewhere is asked later, and only if it is mentioned.
import { posix } from "node:path";
import { groupBy } from "../../../base/collections";
import { CJK } from "../../../base/letters";
import type { Document } from "../../facts/document";
import type { Sides } from "../../facts/old-side";
import { isDefinedAt, knowsDefinitions } from "../../facts/definitions";
import { titlesOf } from "./titles";
import { isLedgerPath } from "./ledgers";

export interface LostName {
  name: string;
  kind: "code" | "title" | "file";
  path: string;
  line?: number;
}

export const IDENTIFIER = /[A-Za-z_$][\w$]*/g;
export const HAN = new RegExp(`[${CJK}]`);

/** The same for every spelling of a name: `fetchLegacy`, `fetch_legacy`, "Fetch legacy". */
export const keyOf = (name: string): string => name.replace(/[\s_$-]+/g, "").toLowerCase();

interface Word {
  sides: Sides;
  name: string;
}

/** Where a name stands as a word of a file's code. */
function* placesIn(document: Document | undefined, name: string): Generator<number> {
  if (!document?.text.includes(name)) return;
  const { code } = document;
  for (let at = code.indexOf(name); at >= 0; at = code.indexOf(name, at + 1))
    if (!/[\w$]/.test((code[at - 1] ?? "") + (code[at + name.length] ?? ""))) yield at;
}

function lostDefinition({ sides: { old, now }, name }: Word): LostName | undefined {
  if (!placesIn(now, name).next().done) return undefined;
  for (const offset of placesIn(old, name))
    if (isDefinedAt(old!, offset, name)) return { name, kind: "code", path: old!.path, line: old!.lineOf(offset) };
  return undefined;
}

export class LostNames {
  /** The words of lost lines. A file is looked into only when a sentence mentions one of its words. */
  private readonly words: Map<string, Word[]>;
  private readonly definitions = new Map<string, LostName | undefined>();
  private readonly files = new Map<string, LostName>();
  readonly titles = new Map<string, LostName>();

  constructor(changed: readonly Sides[]) {
    const words: Word[] = [];
    for (const sides of changed) {
      const { file, old, now } = sides;
      if (!old) continue;
      if (!now || posix.basename(file.path) !== posix.basename(old.path)) this.addFile(old.path);
      if (old.isMarkdown && !isLedgerPath(old.path)) this.addTitles(old, sides.lostText);
      else if (knowsDefinitions(old)) for (const name of new Set(sides.lostText.match(IDENTIFIER))) words.push({ sides, name });
    }
    this.words = groupBy(words, ({ name }) => keyOf(name));
  }

  private addFile(path: string): void {
    const { base, name } = posix.parse(path);
    this.files.set(keyOf(base), { name: base, kind: "file", path });
    this.files.set(keyOf(name), { name, kind: "file", path });
  }

  private addTitles(old: Document, lostText: string): void {
    for (const { text, start } of lostText.trim() ? titlesOf(old) : [])
      this.titles.set(keyOf(text), { name: text, kind: "title", path: old.path, line: old.lineOf(start) });
  }

  /** A code name comes first, because no heading keeps one alive. */
  find(key: string): LostName | undefined {
    if (this.words.has(key) && !this.definitions.has(key)) {
      let found: LostName | undefined;
      for (const word of this.words.get(key)!) found ??= lostDefinition(word);
      this.definitions.set(key, found);
    }
    return this.definitions.get(key) ?? this.files.get(key) ?? this.titles.get(key);
  }
}
