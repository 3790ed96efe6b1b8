// What files take from other modules by name. The index keeps it by blob, as hashes, so that no file need be read to ask.
import { posix } from "node:path";
import type { Repository } from "../change/change";
import { languageOf } from "../languages";
import { hashText } from "./fingerprints/stream";

export const mayTakeNames = (path: string): boolean => languageOf(path)?.modules?.imports?.takenIn !== undefined;

export const hashesOfTakenNames = (path: string, text = ""): Int32Array =>
  Int32Array.from(new Set(languageOf(path)!.modules!.imports!.takenIn!(text)), hashText);

/** Those of a file's names that another file may take from it. While the index is being built, any may be. */
export async function takenFrom(repository: Repository, path: string, names: readonly string[]): Promise<readonly string[]> {
  if (names.length === 0 || !mayTakeNames(path)) return [];
  const hashOf = (name: string): number => hashText(`${posix.parse(path).name}.${name}`);
  const { holders, isPartial } = await repository.findFingerprints(new Set([...names, "*"].map(hashOf)), new Map(), "references");
  const taken = new Set([...holders.values()].flat());
  return isPartial || taken.has(hashOf("*")) ? names : names.filter((name) => taken.has(hashOf(name)));
}
