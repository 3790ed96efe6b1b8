// Which source files a mention may mean. Many mentions get the same list, so a walk can skip a list that it has seen.
import { posix } from "node:path";
import { groupBy } from "../../base/collections";
import { linkageOf } from "../../languages/linkages";
import { foldersAround } from "../../languages/model/project";
import { withoutEnding } from "../../languages/model/modules";
import type { Pattern } from "./mentions";

export type Group = readonly string[];

const MAX_PARTS = 3;
const NONE: Group = [];

/** `a/b/c`, `b/c` and `c`. */
const tailsOf = (parts: readonly string[]): string[] => parts.slice(-MAX_PARTS).map((_, index, last) => last.slice(index).join("/"));

function indexBy(paths: readonly string[], keysOf: (path: string) => string[]): Map<string, string[]> {
  const pairs = paths.flatMap((path) => [...new Set(keysOf(path))].map((key) => ({ key, path })));
  return new Map([...groupBy(pairs, ({ key }) => key)].map(([key, group]) => [key, group.map(({ path }) => path)]));
}

export class NameIndex {
  private readonly byTail: Map<string, string[]>;
  private readonly byFolder: Map<string, string[]>;
  private readonly matched = new Map<string, Group>();

  constructor(private readonly paths: readonly string[]) {
    this.byTail = indexBy(paths, (path) => [path, linkageOf(path)!.moduleOf(path)].flatMap((name) => tailsOf(name.split("/"))));
    this.byFolder = indexBy(paths, (path) => foldersAround(path).flatMap((folder) => [`/${folder}`, posix.basename(folder)]));
  }

  private longestMatch(parts: readonly string[]): Group | undefined {
    const tail = tailsOf(parts).find((each) => each && this.byTail.has(each));
    return tail === undefined ? undefined : this.byTail.get(tail);
  }

  byName(name: string): Group {
    return this.byTail.get(name) ?? NONE;
  }

  /** A path, perhaps to what is built from the file, or a dotted name that may go on to a member. */
  byPath(token: string): Group[] {
    const parts = token.split(/[/\\]+/).filter((part) => !/^\.*$/.test(part));
    const linkage = linkageOf(token);
    const path = parts.join("/");
    if (linkage) return [linkage.moduleOf(path), withoutEnding(path)].map((name) => this.longestMatch(name.split("/")) ?? NONE);
    if (/[/\\]/.test(token)) return [this.longestMatch(parts) ?? this.longestMatch(withoutEnding(path).split("/").slice(-2)) ?? NONE];
    const dotted = token.split(".").filter(Boolean).slice(0, 12);
    return dotted.map((_, index) => this.longestMatch(dotted.slice(0, index + 1)) ?? NONE);
  }

  byPattern({ folder, pieces }: Pattern): Group {
    const inFolder = folder ? (this.byFolder.get(folder) ?? NONE) : this.paths;
    if (pieces.length === 0 || inFolder.length === 0) return inFolder;
    const key = [folder, ...pieces].join("*");
    if (!this.matched.has(key)) {
      this.matched.set(
        key,
        inFolder.filter((path) => pieces.every((piece) => posix.basename(path).includes(piece))),
      );
    }
    return this.matched.get(key)!;
  }
}
