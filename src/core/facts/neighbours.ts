// The files near a file. They are indexed once, because a check of a whole tree asks this of many files.
import { posix } from "node:path";
import { indexBy, oncePer } from "../../base/collections";
import { foldersAround } from "../../base/folders";
import type { Repository } from "../change/change";

/** The lists that a path is in, nearest first: that of its own folder, and then all that is under each folder around it. */
function listNamesOf(path: string): string[] {
  const folders = foldersAround(path);
  return [`in ${folders[0]}`, ...folders.map((folder) => `under ${folder}`)];
}

const listsByEnding = oncePer<Repository, Map<string, Map<string, string[]>>>(() => new Map());

/** Up to `count` other paths that end as this one does, the nearest first. */
export async function nearestAlike(
  repository: Repository,
  path: string,
  count: number,
  isWanted: (path: string) => boolean,
): Promise<string[]> {
  const [known, ending] = [listsByEnding(repository), posix.extname(path)];
  if (!known.has(ending)) {
    const alike = (await repository.list()).filter((other) => other.endsWith(ending));
    known.set(ending, indexBy(alike, listNamesOf));
  }
  const nearest = new Set<string>();
  for (const name of listNamesOf(path))
    for (const other of known.get(ending)!.get(name) ?? [])
      if (other !== path && isWanted(other) && nearest.add(other).size === count) return [...nearest];
  return [...nearest];
}
