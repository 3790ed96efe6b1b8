// The files near a file. They are indexed once, because a check of a whole tree asks this of many files.
import { posix } from "node:path";
import { oncePer } from "../../base/collections";
import type { Repository } from "../change/change";
import { foldersAround } from "../../base/folders";

/** The lists that a path is in, nearest first: that of its own folder, and then all that is under each folder around it. */
function listNamesOf(path: string): string[] {
  const folders = foldersAround(path);
  return [`in ${folders[0]}`, ...folders.map((folder) => `under ${folder}`)];
}

const listsByEnding = oncePer<Repository, Map<string, Map<string, string[]>>>(() => new Map());

function listsOf(paths: readonly string[]): Map<string, string[]> {
  const lists = new Map<string, string[]>();
  for (const path of paths) for (const name of listNamesOf(path)) if (!lists.get(name)?.push(path)) lists.set(name, [path]);
  return lists;
}

function* chained(lists: readonly (readonly string[])[]): Generator<string> {
  for (const list of lists) yield* list;
}

/** The paths that end as this one does, the nearest first. A path may come more than once. */
export async function alikeByNearness(repository: Repository, path: string): Promise<Iterable<string>> {
  const [known, ending] = [listsByEnding(repository), posix.extname(path)];
  if (!known.has(ending)) known.set(ending, listsOf((await repository.list()).filter((other) => other.endsWith(ending))));
  return chained(listNamesOf(path).map((name) => known.get(ending)!.get(name) ?? []));
}
