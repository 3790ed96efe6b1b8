// The tracked files, on disk or of a past commit.
import { existsSync } from "node:fs";
import { compareStrings } from "../../base/collections";
import { onDisk, readRegularFile, statRegularFile } from "../../base/disk";
import type { Repository } from "../../core/change/change";
import { decodeSettings, isBinary, isUtf16 } from "../../core/change/encoding";
import { isNeverRead, readContent, type Content } from "../../core/change/readable";
import type { LoadedTree } from "../../core/engine/survey";
import { Document } from "../../core/facts/document";
import { vendoredRootOf } from "../../core/facts/vendored";
import { escapeRegExp } from "../../core/syntax/scanner";
import { isRegularFile } from "../../repo/git/diffs";
import { listFiles, listTree } from "../../repo/git/listing";
import { findWorkingFingerprints } from "../../repo/index/working-fingerprints";
import { buildWithAttributes } from "../../repo/source/load-files";
import { isWorthReading, MAX_GREP_STRINGS, mayBeText } from "../../repo/source/trees";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import { BASELINE_FILE } from "./ratchet/baseline";

export interface TrackedTree extends LoadedTree {
  /** For each file of other people's: the folder or file that is theirs. */
  vendored: ReadonlyMap<string, string>;
  /** Those of `absent` that deslop would read, and that are not on disk at all. */
  missing: string[];
}

async function loadTree(
  { repo, policy }: RepoWorkspace,
  paths: string[],
  absent: string[],
  contentOf: (path: string) => Content | undefined,
): Promise<TrackedTree> {
  const attributes = await repo.attributes.ofEach(paths.sort(compareStrings));
  const inputs = paths.filter(isWorthReading).map((path) => ({ path, content: contentOf(path), parents: [] }));
  const { files, skipped } = buildWithAttributes(
    inputs.filter(({ content }) => content),
    attributes,
  );
  const fileAt = new Map(files.map((file) => [file.path, file]));
  const documentOf = (path: string): Document | undefined => fileAt.get(path) && Document.of(fileAt.get(path)!);

  function read(path: string): string | undefined {
    // It names the files that have findings, and is no use of them.
    if (path === BASELINE_FILE) return "";
    if (fileAt.has(path)) return fileAt.get(path)!.text;
    const content = contentOf(path);
    return Buffer.isBuffer(content) && (isUtf16(content) || !isBinary(content)) ? decodeSettings(content) : undefined;
  }

  // It has only tracked files, so whatever else lies in a checkout changes no result.
  const repository: Repository = {
    list: async () => [...paths, ...absent],
    has: async (path) => attributes.has(path),
    attributesOf: async (path) => attributes.get(path),
    read: async (path) => fileAt.get(path)?.text ?? readContent(path, contentOf(path) ?? "too-large").text,
    async search(strings, kind) {
      const readable = paths.filter(kind ? mayBeText : isWorthReading);
      if (strings.length > MAX_GREP_STRINGS) return readable;
      const anyString = new RegExp(strings.map(escapeRegExp).join("|"), "i");
      return readable.filter((path) => anyString.test(read(path) ?? ""));
    },
    // Every file that can be the original of a copy is in hand.
    findFingerprints: async (wanted, inHand, kind) =>
      kind === "references" ? findWorkingFingerprints(repository, wanted, inHand, kind) : { holders: new Map(), isPartial: false },
  };
  const vendored = new Map<string, string>();
  for (const path of paths) {
    const root = isNeverRead(path) || policy.ignores(path) ? undefined : await vendoredRootOf(repository, path);
    if (root) vendored.set(path, root);
  }
  return {
    paths,
    absent,
    files,
    skipped,
    repository,
    vendored,
    read,
    document: documentOf,
    unseen: new Set(paths.filter((path) => !documentOf(path))),
    missing: absent.filter((path) => isWorthReading(path) && !existsSync(onDisk(repo.root, path))),
    ignores: (path) => vendored.has(path) || policy.ignores(path),
    option: (option, path) => policy.option(option, path),
  };
}

/** `all` takes in the files that git neither tracks nor ignores. */
export async function openTree(workspace: RepoWorkspace, which: "tracked" | "all" = "tracked"): Promise<TrackedTree> {
  const { repo } = workspace;
  repo.requireWorkTree();
  const listed = await listFiles(repo, which);
  const present = new Set(listed.filter((path) => statRegularFile(repo.root, path)));
  const absent = listed.filter((path) => !present.has(path));
  return loadTree(workspace, [...present], absent, (path) => (present.has(path) ? readRegularFile(repo.root, path) : undefined));
}

/** The tree of a commit, with today's attributes. */
export async function openPastTree(workspace: RepoWorkspace, commit: string): Promise<TrackedTree> {
  const { repo } = workspace;
  const contents = new Map<string, Content | undefined>();
  for (const entry of await listTree(repo, commit))
    if (isRegularFile(entry)) contents.set(entry.path, mayBeText(entry.path) ? await repo.objects.read(entry.oid) : undefined);
  return loadTree(workspace, [...contents.keys()], [], (path) => contents.get(path));
}
