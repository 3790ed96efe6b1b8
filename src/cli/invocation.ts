import { writeSync } from "node:fs";
import { errorCode, UserError } from "../base/errors";
import { inert } from "../base/terminal-text";
import { LANGS, t, type Lang, type Text } from "../base/text";
import type { Formatters } from "../report/formatter";
import { AUDIT_RULES } from "../core/rules/audit";
import type { Phase } from "../core/rules/rule";
import type { NamedPath } from "../repo/source/whole-files";
import { openRepoWorkspace, openWorkspace, type RepoWorkspace, type Workspace, type WorkspaceOptions } from "../repo/workspace/workspace";
import type { Flags } from "./flags";

function asLang(name: string | undefined): Lang | undefined {
  return LANGS.find((lang) => name?.toLowerCase().split(/[-_.]/)[0] === lang);
}

function warningLimit(given: string): number {
  if (/^\d+$/.test(given)) return Number(given);
  throw new UserError(
    t(`--max-warnings must be a whole number from 0 up, not "${given}".`, `--max-warnings 必须是不小于 0 的整数，而不是 "${given}"。`),
  );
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
  takesAuditRules = false;
  private workspace?: Workspace;

  constructor(
    private readonly args: readonly string[],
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
    const { config: configFile, preset, phase, rule: only, "skip-low": skipLow, "max-warnings": limit } = this.flags;
    return {
      cwd: this.cwd,
      configFile,
      preset,
      phase: phase && (Number(phase) as Phase),
      only,
      skipLow,
      maxWarnings: limit ? warningLimit(limit) : undefined,
    };
  }

  private adopt<Opened extends Workspace>(workspace: Opened): Opened {
    this.workspace = workspace;
    const idle = this.flags.rule?.find(
      (name) => !this.takesAuditRules && AUDIT_RULES.some((rule) => rule === workspace.policy.ruleNamed(name)),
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

  /** Loads the config for its `lang` alone, if it can be loaded. */
  async learnLang(): Promise<void> {
    if (!this.workspace) await this.open().catch(() => undefined);
  }

  /** Writes text that is already safe for a terminal. */
  write(written: string | Buffer): void {
    // A line that opens with "::" is a command in a GitHub Actions log, and a file's name may open a line.
    const text = typeof written === "string" && this.flags.format !== "github" ? written.replace(/^([ \t]*)(?=::)/gm, "$1./") : written;
    if (process.platform === "win32" && process.stdout.isTTY) process.stdout.write(text);
    else writeFully(1, text);
  }

  /** Writes one line, which may hold users' text. */
  say(text: Text): void {
    this.write(`${inert(text[this.lang])}\n`);
  }

  /** Writes one line to standard error. */
  complain(text: Text): void {
    writeFully(2, `deslop: ${inert(text[this.lang])}\n`);
  }

  close(): void {
    this.workspace?.repo?.close();
  }
}
