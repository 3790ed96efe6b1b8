// Which files can hold copies of each other. Only those are read again, a group at a time.
import { groupBy } from "../../../base/collections";
import type { Fingerprints } from "../../../core/facts/fingerprints/stream";
import { Sites } from "../../../core/rules/repetition/sites";

export interface KeptFingerprints extends Fingerprints {
  path: string;
  characters: number;
}

/** The groups of files that shared fingerprints link, each in the order of `files`. A file that repeats only itself is a group of one. */
export function kindredFiles(files: readonly KeptFingerprints[]): KeptFingerprints[][] {
  const sites = new Sites(files);
  const leaders = new Map<KeptFingerprints, KeptFingerprints>();
  const leaderOf = (file: KeptFingerprints): KeptFingerprints => {
    let leader = file;
    while ((leaders.get(leader) ?? leader) !== leader) leader = leaders.get(leader)!;
    leaders.set(file, leader);
    return leader;
  };
  for (const file of files) {
    file.hashes.forEach((hash, index) => {
      const first = sites.next(hash);
      const holder = sites.fileAt(first);
      if (holder !== file || sites.positionAt(first) !== file.positions[index]) leaders.set(leaderOf(file), leaderOf(holder));
    });
  }
  const linked = files.filter((file) => leaders.has(file));
  return [...groupBy(linked, leaderOf).values()];
}
