import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { errorMessage, UserError } from "../../base/errors";
import { splitNames } from "../../base/file-names";
import { t } from "../../base/text";
import { AttributeReader } from "./attributes";
import { ObjectReader } from "./objects";
import { plainLayout } from "./plain-layout";
import { git, gitText, type GitOptions } from "./run";

export class NoRepositoryError extends UserError {}

/** One repository, as seen from the folder where deslop runs. */
export class Repo {
  readonly attributes: AttributeReader;

  private constructor(
    /** The top of the working tree, or the git folder if there is none. */
    readonly root: string,
    readonly hasWorkTree: boolean,
    /** This worktree's git folder. */
    readonly gitDir: string,
    /** Absent before the first commit. */
    readonly head: string | undefined,
    readonly objects: ObjectReader,
  ) {
    this.attributes = new AttributeReader(root);
  }

  static async open(cwd: string): Promise<Repo> {
    const plain = plainLayout(cwd);
    if (plain) return new Repo(resolve(cwd), true, plain.gitDir, plain.head, new ObjectReader(cwd));
    const ask = (...flags: string[]): Promise<string> =>
      gitText(cwd, ["rev-parse", "--is-inside-work-tree", ...flags, "--absolute-git-dir", "-q", "--verify", "HEAD"], { accept: [1] });
    try {
      const answer = await ask("--show-cdup");
      const hasWorkTree = answer.startsWith("true");
      // The git folder's name may hold a line break, so it is whatever the other lines leave.
      const [, up = "", gitDir, head] = /^(?:true\n(.*)|false)\n([^]*?)(?:\n([0-9a-f]{40,64}))?$/.exec(hasWorkTree ? answer : await ask())!;
      const root = hasWorkTree ? resolve(cwd, up) : gitDir!;
      return new Repo(root, hasWorkTree, gitDir!, head, new ObjectReader(root));
    } catch (error) {
      const cause = errorMessage(error).replace(/^git rev-parse: (?:fatal: )?/, "");
      if (cause.includes("ENOENT"))
        throw new NoRepositoryError(t("git is not installed, or is not on the PATH.", "未安装 git，或它不在 PATH 中。"));
      throw new NoRepositoryError(t(`No git repository at ${cwd} (${cause}).`, `${cwd} 处没有 git 仓库（${cause}）。`));
    }
  }

  /** The git folder that all worktrees share. */
  get commonDir(): string {
    const pointer = join(this.gitDir, "commondir");
    return existsSync(pointer) ? resolve(this.gitDir, readFileSync(pointer, "utf8").trim()) : this.gitDir;
  }

  /** The index that the running commit will use. */
  get indexFile(): string {
    return resolve(this.root, process.env.GIT_INDEX_FILE || join(this.gitDir, "index"));
  }

  git(args: readonly string[], options?: GitOptions): Promise<Buffer> {
    return git(this.root, args, options);
  }

  text(args: readonly string[], options?: GitOptions): Promise<string> {
    return gitText(this.root, args, options);
  }

  /** The fields of a command's `-z` output. */
  async fields(args: readonly string[], options?: GitOptions): Promise<string[]> {
    return splitNames(await this.git(args, options));
  }

  /** HEAD, or the empty tree before the first commit. */
  async headOrEmptyTree(): Promise<string> {
    return this.head ?? this.emptyTree();
  }

  emptyTree(): Promise<string> {
    return this.text(["hash-object", "-t", "tree", "--stdin"], { input: Buffer.alloc(0) });
  }

  requireWorkTree(): void {
    if (!this.hasWorkTree)
      throw new UserError(
        t(
          `${this.root} has no working tree. Use "deslop check --range" here.`,
          `${this.root} 没有工作区。请在此使用 "deslop check --range"。`,
        ),
      );
  }

  close(): void {
    this.objects.close();
    this.attributes.close();
  }
}
