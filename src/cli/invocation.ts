import { writeSync } from "node:fs";
import { join, relative } from "node:path";
import { errorCode, errorMessage, UserError } from "../base/errors";
import { inert } from "../base/terminal-text";
import { LANGS, t, type Lang, type Text } from "../base/text";
import { AUDIT_RULES } from "../core/rules/audit";
import type { Phase } from "../core/rules/rule";
import type { NamedPath } from "../repo/source/whole-files";
import { openRepoWorkspace, openWorkspace, type RepoWorkspace, type Workspace, type WorkspaceOptions } from "../repo/workspace/workspace";
import type { Formatters } from "../report/formatter";
import type { Syntax } from "./arguments";
import type { Flags } from "./flags";

export interface Command extends Syntax {
  /** Git runs it. `DESLOP=0` skips it, and a fault of deslop's own lets the commit through. */
  isHook?: boolean;
  /** Its --rule may name a rule that only an audit runs. */
  takesAuditRules?: boolean;
  /** The exit code of every error, where a protocol gives 2 another meaning. */
  errorCode?: number;
  /** Gives the exit code, or nothing for 0. */
  run(invocation: Invocation): Promise<number | void>;
}

/** Lines for a person, of which those that do not apply are left out. */
export type Lines = (Text | false | undefined)[];

const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

function asLang(name: string | undefined): Lang | undefined {
  return LANGS.find((lang) => name?.toLowerCase().split(/[-_.]/)[0] === lang);
}

/** Writes all of a text before it returns, so that the process can exit at once afterwards. */
function writeFully(descriptor: 1 | 2, text: string | Buffer): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      // The reader has gone, as `head` does.
      if (errorCode(error) === "EPIPE") return;
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** One run of the program: its arguments, its language and its output. */
export class Invocation {
  readonly cwd = process.cwd();
  flags: Flags = {};
  operands: string[] = [];
  private workspace?: Workspace;
  /** When the line of progress was drawn, while it is on the screen. */
  private drawnAt?: number;

  constructor(
    readonly command: Command,
    readonly args: string[],
    readonly formatters?: Formatters,
  ) {}

  get lang(): Lang {
    return this.langIn(this.workspace);
  }

  langIn(workspace: Workspace | undefined): Lang {
    // Read from the raw arguments, so that an error in another flag is translated too.
    const asked = /(?:^|\0)--lang[=\0]([^\0]*)/.exec(this.args.join("\0"))?.[1];
    return asLang(asked) ?? asLang(process.env.DESLOP_LANG) ?? workspace?.policy.config.lang ?? "en";
  }

  get workspaceOptions(): WorkspaceOptions {
    const { config: configFile, preset, phase, rule: only, "skip-low": skipLow, "max-warnings": maxWarnings } = this.flags;
    return { cwd: this.cwd, configFile, preset, phase: phase && (Number(phase) as Phase), only, skipLow, maxWarnings };
  }

  private adopt<Opened extends Workspace>(workspace: Opened): Opened {
    this.workspace = workspace;
    const idle = this.flags.rule?.find(
      (name) => !this.command.takesAuditRules && AUDIT_RULES.some((rule) => rule === workspace.policy.ruleNamed(name)),
    );
    if (idle) throw new UserError(t(`${idle} runs only in "deslop audit".`, `${idle} 只在 "deslop audit" 中运行。`));
    return workspace;
  }

  async openRepo(): Promise<RepoWorkspace> {
    return this.adopt(await openRepoWorkspace(this.workspaceOptions));
  }

  /** Opens a workspace in or outside a repository. */
  async open(paths?: readonly NamedPath[]): Promise<Workspace> {
    return this.adopt(await openWorkspace(this.workspaceOptions, paths));
  }

  /** A path from the workspace's root, as the user would spell it. */
  readonly locate = (path: string): string =>
    this.workspace!.repo?.hasWorkTree === false ? path : relative(this.cwd, join(this.workspace!.root, path));

  /** Loads the config for its `lang` alone, if it can be loaded. */
  async learnLang(): Promise<void> {
    if (!this.workspace) await this.open().catch(() => undefined);
  }

  /** Writes text that is already safe for a terminal. */
  write(written: string | Buffer): void {
    this.clearProgress();
    // A line that opens with "::" is a command in a GitHub Actions log, and a file's name may open a line.
    const text = typeof written === "string" && this.flags.format !== "github" ? written.replace(/^([ \t]*)(?=::)/gm, "$1./") : written;
    if (process.platform === "win32" && process.stdout.isTTY) process.stdout.write(text);
    else writeFully(1, text);
  }

  /** Writes lines that may hold users' text. */
  say(...lines: Lines): void {
    for (const line of lines) if (line) this.write(`${inert(line[this.lang])}\n`);
  }

  /** Writes one line to standard error. */
  complain(text: Text): void {
    this.clearProgress();
    writeFully(2, `deslop: ${inert(text[this.lang])}\n`);
  }

  /** Says what went wrong, and gives those words. `ownFault` words an error that is not the user's. */
  async complainOf(error: unknown, ownFault: (cause: string) => Text): Promise<Text> {
    await this.learnLang();
    if (process.env.DESLOP_DEBUG) process.stderr.write(`${(error as Error).stack}\n`);
    const text = error instanceof UserError ? error.text : ownFault(errorMessage(error).split("\n")[0]!);
    this.complain(text);
    return text;
  }

  /** Redraws one line of a terminal, which the next output clears. A line that `lasts` is drawn however recent the one before it is. */
  showProgress(line: Text, lasts = false): void {
    if (!process.stderr.isTTY || process.env.TERM === "dumb" || (!lasts && Date.now() - (this.drawnAt ?? 0) < REDRAW_MS)) return;
    this.drawnAt = Date.now();
    process.stderr.write(CLEAR_LINE + line[this.lang]);
  }

  private clearProgress(): void {
    if (this.drawnAt) process.stderr.write(CLEAR_LINE);
    this.drawnAt = undefined;
  }

  close(): void {
    this.clearProgress();
    this.workspace?.repo?.close();
  }
}
