// `clone` and `duplicate-prose` on a whole tree. Only fingerprints are kept of each file.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Repository } from "../../../core/change/change";
import type { Run } from "../../../core/engine/candidates";
import type { Document } from "../../../core/facts/document";
import { fingerprinted } from "../../../core/facts/fingerprints/fingerprints";
import type { Medium } from "../../../core/facts/fingerprints/stream";
import { sharedFingerprints } from "../../../repo/index/file-fingerprints";
import type { Rule } from "../../../core/rules/rule";
import type { AuditFinding } from "../admit-hits";
import type { TrackedTree } from "../tracked-tree";
import { kindredFiles, type KeptFingerprints } from "./kindred";
import { findAcross } from "./across-files";

/** A larger group is compared in parts, each against the files before it. Its copies may then be grouped into more findings. */
const MAX_CHARACTERS_IN_HAND = 8_000_000;

function partsOf(group: readonly KeptFingerprints[]): KeptFingerprints[][] {
  const parts: KeptFingerprints[][] = [];
  let room = 0;
  for (const file of group) {
    if (room < file.characters) {
      parts.push([]);
      room = MAX_CHARACTERS_IN_HAND;
    }
    parts.at(-1)!.push(file);
    room -= file.characters;
  }
  return parts;
}

/** A repository in which only these files can be originals. */
function withOriginals(repository: Repository, files: readonly KeptFingerprints[]): Repository {
  return {
    ...repository,
    async findFingerprints(wanted, inHand) {
      const shared = files
        .filter(({ path }) => !inHand.has(path))
        .map(({ path, hashes }) => [path, sharedFingerprints(hashes, wanted)] as const);
      return { holders: new Map(shared.filter(([, hashes]) => hashes.length > 0)), isPartial: false };
    },
  };
}

export class CopySearch {
  private readonly files = new Map<string, KeptFingerprints>();

  constructor(
    readonly rule: Rule,
    private readonly medium: Medium,
  ) {}

  add(document: Document): void {
    if (!this.medium.reads(document)) return;
    const { hashes, positions } = fingerprinted(this.medium, document);
    this.files.set(document.path, { path: document.path, characters: document.text.length, hashes, positions });
  }

  async findings(tree: TrackedTree, run: Run): Promise<AuditFinding[]> {
    const found: AuditFinding[][] = [];
    for (const group of kindredFiles([...this.files.values()])) {
      let done = 0;
      for (const part of partsOf(group)) {
        done += part.length;
        const repository = withOriginals(run.change.repository, group.slice(0, done));
        const documents = part.flatMap(({ path }) => tree.document(path) ?? []);
        found.push(await findAcross(this.rule, documents, { ...run, change: { ...run.change, repository } }));
        await nextTurn();
      }
    }
    return found.flat();
  }
}
