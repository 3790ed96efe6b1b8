import { existsSync } from "node:fs";
import { compareStrings } from "../../base/collections";
import { onDisk, readRegularFile, statRegularFile } from "../../base/disk";
import type { Attributes, Change, Repository } from "../../core/change/change";
import { decodeSettings, isBinary, isUtf16 } from "../../core/change/encoding";
import { isNeverRead, readContent, type Content } from "../../core/change/readable";
import { Document } from "../../core/facts/document";
import { vendoredRootOf } from "../../core/facts/vendored";
import { escapeRegExp } from "../../core/syntax/scanner";
import { listFiles } from "../../repo/git/listing";
import type { Option } from "../../core/rules/rule";
import { buildWithAttributes } from "../../repo/source/load-files";
import { findWorkingFingerprints } from "../../repo/index/working-fingerprints";
import { isWorthReading, MAX_GREP_STRINGS, mayBeText } from "../../repo/source/trees";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import type { SurveyedTree } from "./probe";
import { BASELINE_FILE } from "./ratchet/baseline";

/** The tracked files, on disk or of a past commit. It keeps no text. */
export class TrackedTree implements SurveyedTree {
  readonly unseen: Set<string>;
  /** For each file of other people's: the folder or file that is theirs. */
  readonly vendored = new Map<string, string>();
  readonly repository = this.asRepository();
  private attributes = new Map<string, Attributes>();

  private constructor(
    private readonly workspace: RepoWorkspace,
    readonly paths: readonly string[],
    readonly absent: readonly string[],
    readonly contentOf: (path: string) => Content | undefined,
  ) {
    this.unseen = new Set(paths);
  }

  /** Those of `absent` that deslop would read, and that are not on disk at all. */
  get missing(): string[] {
    return this.absent.filter((path) => isWorthReading(path) && !existsSync(onDisk(this.workspace.root, path)));
  }

  static async open(workspace: RepoWorkspace, which: "tracked" | "all" = "tracked"): Promise<TrackedTree> {
    const { repo } = workspace;
    repo.requireWorkTree();
    const tracked = (await listFiles(repo, which)).sort(compareStrings);
    const present = new Set(tracked.filter((path) => statRegularFile(repo.root, path)));
    const absent = tracked.filter((path) => !present.has(path));
    return TrackedTree.of(workspace, [...present], absent, (path) => (present.has(path) ? readRegularFile(repo.root, path) : undefined));
  }

  static async of(workspace: RepoWorkspace, paths: string[], absent: string[], contentOf: TrackedTree["contentOf"]): Promise<TrackedTree> {
    const tree = new TrackedTree(workspace, paths, absent, contentOf);
    tree.attributes = await workspace.repo.attributes.ofEach(paths);
    for (const path of paths) {
      const root = isNeverRead(path) || tree.ignores(path) ? undefined : await vendoredRootOf(tree.repository, path);
      if (root) tree.vendored.set(path, root);
    }
    return tree;
  }

  /** The tree as rules ask about it. It has only tracked files, so whatever else lies in a checkout changes no result. */
  private asRepository(): Repository {
    return {
      list: async () => [...this.paths, ...this.absent],
      has: async (path) => this.attributes.has(path),
      attributesOf: async (path) => this.attributes.get(path),
      read: async (path) => {
        const content = this.contentOf(path);
        return content && readContent(path, content).text;
      },
      search: async (strings, kind) => {
        const readable = this.paths.filter(kind ? mayBeText : isWorthReading);
        if (strings.length > MAX_GREP_STRINGS) return readable;
        const anyString = new RegExp(strings.map(escapeRegExp).join("|"), "i");
        return readable.filter((path) => anyString.test(this.read(path) ?? ""));
      },
      // The audit has the fingerprints itself, and hands a rule the files that share any.
      findFingerprints: async (wanted, inHand, kind) =>
        kind === "references" ? findWorkingFingerprints(this.repository, wanted, inHand, kind) : { holders: new Map(), isPartial: false },
    };
  }

  /** A file as the engine takes it, or the reason why it does not. */
  load(path: string): Pick<Change, "files" | "skipped"> {
    const content = isWorthReading(path) ? this.contentOf(path) : undefined;
    return buildWithAttributes(content ? [{ path, content, parents: [] }] : [], this.attributes);
  }

  read(path: string): string | undefined {
    // It names the files that have findings, and is no use of them.
    if (path === BASELINE_FILE) return "";
    const content = this.contentOf(path);
    return Buffer.isBuffer(content) && (isUtf16(content) || !isBinary(content)) ? decodeSettings(content) : undefined;
  }

  document(path: string): Document | undefined {
    const [file] = this.load(path).files;
    return file && Document.of(file);
  }

  ignores(path: string): boolean {
    return this.vendored.has(path) || this.workspace.policy.ignores(path);
  }

  option<Value>(option: Option<Value>, path?: string): Value {
    return this.workspace.policy.option(option, path);
  }
}
