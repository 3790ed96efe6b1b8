// The two kinds of new tree that rules can ask about: one held by git, and one on disk.
import { readRegularFile, statRegularFile } from "../../base/disk";
import type { Attributes, Repository } from "../../core/change/change";
import { isNeverRead, readContent, type Content } from "../../core/change/readable";
import { committedAttributes } from "../git/attributes";
import { isRegularFile, type DiffEntry, type Version } from "../git/diffs";
import { grepFiles, listFiles, listTree } from "../git/listing";
import type { Repo } from "../git/repo";
import { containerOf, mayHaveLanguage } from "../../core/languages";
import { INDEXERS } from "../index/file-fingerprints";
import { fingerprintIndexOf } from "../index/fingerprint-index";
import { findWorkingFingerprints } from "../index/working-fingerprints";
import { walkFolder } from "./walk";

/** `git grep` tries each string in turn. Past this many, reading every file once is quicker. */
export const MAX_GREP_STRINGS = 32;

export const isWorthReading = (path: string): boolean => !isNeverRead(path) && (mayHaveLanguage(path) || containerOf(path) !== undefined);

const MEDIA = /\.(?:png|jpe?g|gif|webp|ico|svg|pdf|zip|gz|woff2?|ttf|mp[34]|wasm|bin|so|csv|jsonl|map|snap)$/i;
export const mayBeText = (path: string): boolean => !isNeverRead(path) && !MEDIA.test(path);

const textOf = (path: string, content: Content | undefined): string | undefined => content && readContent(path, content).text;

/** A commit, with the entries of a diff laid over it. */
export class GitTree implements Repository {
  /** The blob of each changed path; `undefined` where the path is gone. */
  readonly overlay = new Map<string, DiffEntry["version"]>();
  private listing?: Promise<string[]>;

  constructor(
    readonly repo: Repo,
    readonly base: string | undefined,
    private readonly entries: readonly DiffEntry[] = [],
  ) {
    for (const { oldPath } of entries) if (oldPath) this.overlay.set(oldPath, undefined);
    for (const { path, version } of entries) this.overlay.set(path, version);
  }

  private async contentOf(path: string): Promise<Content | undefined> {
    if (path.startsWith("../")) return undefined;
    const name = this.overlay.has(path) ? this.overlay.get(path)?.oid : this.base && `${this.base}:${path}`;
    return name ? this.repo.objects.read(name) : undefined;
  }

  async read(path: string): Promise<string | undefined> {
    return textOf(path, await this.contentOf(path));
  }

  async has(path: string): Promise<boolean> {
    return (await this.contentOf(path)) !== undefined;
  }

  attributesOf(path: string): Promise<Attributes | undefined> {
    return this.repo.attributes.of(path);
  }

  list(): Promise<string[]> {
    return (this.listing ??= (this.base ? listTree(this.repo, this.base) : Promise.resolve([])).then((entries) =>
      this.laidOver(entries.map(({ path }) => path)),
    ));
  }

  async search(strings: readonly string[], kind?: "any"): Promise<string[]> {
    const paths =
      strings.length > MAX_GREP_STRINGS || !this.base ? await this.list() : this.laidOver(await grepFiles(this.repo, strings, this.base));
    return paths.filter(kind ? mayBeText : isWorthReading);
  }

  findFingerprints: Repository["findFingerprints"] = (wanted, inHand, kind) => {
    const blobOf = (version: Version | undefined): string => (isRegularFile(version) && version.oid) || "";
    const inBase = new Map(this.entries.map(({ path, oldPath = path, parents }) => [oldPath, parents[0]]));
    const changes = new Map(
      [...this.overlay].map(([path, version]) => [path, { before: blobOf(inBase.get(path)), after: blobOf(version) }]),
    );
    return fingerprintIndexOf(this.repo)(INDEXERS[kind]).find({ base: this.base, changes }, wanted, inHand);
  };

  private laidOver(paths: string[]): string[] {
    return [...paths.filter((path) => !this.overlay.has(path)), ...[...this.overlay].flatMap(([path, version]) => (version ? [path] : []))];
  }
}

type CommittedAttributes = ReturnType<typeof committedAttributes>;

/** A commit from history, which has attributes of its own. */
export class CommitTree extends GitTree {
  private ofChanged?: CommittedAttributes;
  private ofAll?: CommittedAttributes;

  constructor(
    repo: Repo,
    private readonly commit: string,
    private readonly changed: ReadonlySet<string>,
  ) {
    super(repo, commit);
  }

  override async attributesOf(path: string): Promise<Attributes | undefined> {
    const ask = (paths: string[]): CommittedAttributes => committedAttributes(this.repo, this.commit, paths);
    const asked = this.changed.has(path) ? (this.ofChanged ??= ask([...this.changed])) : (this.ofAll ??= this.list().then(ask));
    return (await asked)?.get(path);
  }
}

/** The working files under a folder, in or outside a repository. `overlay` holds texts that are not on disk. */
export class DiskTree implements Repository {
  private listing?: Promise<string[]>;

  constructor(
    readonly root: string,
    readonly repo?: Repo,
    readonly overlay: ReadonlyMap<string, Content> = new Map(),
    /** Outside a repository, the paths that count as the tree. The default is everything under `root`. */
    private readonly known?: readonly string[],
  ) {}

  async read(path: string): Promise<string | undefined> {
    return path.startsWith("../") ? undefined : textOf(path, this.overlay.get(path) ?? readRegularFile(this.root, path));
  }

  async has(path: string): Promise<boolean> {
    return this.overlay.has(path) || statRegularFile(this.root, path) !== undefined;
  }

  async attributesOf(path: string): Promise<Attributes | undefined> {
    return this.repo?.attributes.of(path);
  }

  list(): Promise<string[]> {
    const onDisk = async (): Promise<readonly string[]> =>
      this.repo ? listFiles(this.repo, "all") : (this.known ?? walkFolder(this.root, ""));
    return (this.listing ??= onDisk().then((paths) => [...new Set([...paths, ...this.overlay.keys()])]));
  }

  async search(strings: readonly string[], kind?: "any"): Promise<string[]> {
    const paths =
      strings.length > MAX_GREP_STRINGS || !this.repo
        ? await this.list()
        : [...(await grepFiles(this.repo, strings)), ...this.overlay.keys()];
    return [...new Set(paths)].filter(kind ? mayBeText : isWorthReading);
  }

  findFingerprints: Repository["findFingerprints"] = (...question) => findWorkingFingerprints(this, ...question);
}
