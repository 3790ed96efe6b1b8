import { existsSync } from "node:fs";
import { compareStrings } from "../../base/collections";
import { onDisk, readRegularFile, statRegularFile } from "../../base/disk";
import type { Change } from "../../core/change/change";
import { decodeSettings, isBinary, isUtf16 } from "../../core/change/encoding";
import type { Content } from "../../core/change/readable";
import { Document } from "../../core/facts/document";
import { attributesOf, listFiles, type Attributes } from "../../repo/git/listing";
import type { Option } from "../../core/rules/rule";
import { buildWithAttributes } from "../../repo/source/load-files";
import { isWorthReading } from "../../repo/source/trees";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import type { SurveyedTree } from "./probe";
import { BASELINE_FILE } from "./ratchet/baseline";

/** The tracked files, on disk or of a past commit. It keeps no text. */
export class TrackedTree implements SurveyedTree {
  readonly unseen: Set<string>;

  constructor(
    private readonly workspace: RepoWorkspace,
    readonly paths: readonly string[],
    readonly absent: readonly string[],
    private readonly attributes: ReadonlyMap<string, Attributes>,
    readonly contentOf: (path: string) => Content | undefined,
  ) {
    this.unseen = new Set(paths);
  }

  /** Those of `absent` that are not on disk at all. */
  get missing(): string[] {
    return this.absent.filter((path) => !existsSync(onDisk(this.workspace.root, path)));
  }

  static async open(workspace: RepoWorkspace, which: "tracked" | "all" = "tracked"): Promise<TrackedTree> {
    const { repo } = workspace;
    repo.requireWorkTree();
    const tracked = (await listFiles(repo, which)).sort(compareStrings);
    const present = new Set(tracked.filter((path) => statRegularFile(repo.root, path)));
    const absent = tracked.filter((path) => !present.has(path));
    const attributes = await attributesOf(repo, [...present].filter(isWorthReading));
    return new TrackedTree(workspace, [...present], absent, attributes, (path) =>
      present.has(path) ? readRegularFile(repo.root, path) : undefined,
    );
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
    return this.workspace.policy.ignores(path);
  }

  option<Value>(option: Option<Value>, path?: string): Value {
    return this.workspace.policy.option(option, path);
  }
}
