// Single keys from a terminal, which is put back as it was however the review ends, and the editor that may borrow it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { emitKeypressEvents } from "node:readline";
import { errorMessage } from "../../base/errors";
import { executable } from "../../base/paths";
import { t, type Text } from "../../base/text";
import { configuredEditor } from "../../repo/git/hook-settings";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
type Signal = (typeof SIGNALS)[number];
const [CTRL_C, CTRL_D] = ["\x03", "\x04"];

export class Terminal {
  /** Set once the review is interrupted: what a shell would report for that signal. */
  exitCode?: number;
  private readonly keys: string[] = [];
  private wake?: () => void;
  private isLent = false;

  constructor(private readonly input: NodeJS.ReadStream) {
    // Node's decoder keeps an arrow or an Alt key in one piece, so that its letters are not taken for answers.
    emitKeypressEvents(input);
    input.on("keypress", (_text, { sequence }: { sequence: string }) => this.press(sequence));
    for (const event of ["end", "error"]) input.on(event, () => this.interrupt("SIGHUP"));
    for (const signal of SIGNALS) process.on(signal, () => this.interrupt(signal));
    this.take();
  }

  private press(key: string): void {
    if (key === CTRL_C) this.interrupt("SIGINT");
    if (this.exitCode === undefined) this.keys.push(key === CTRL_D ? "q" : key.toLowerCase());
    this.wake?.();
  }

  private interrupt(signal: Signal): void {
    // As with git, Ctrl-C in the editor is the editor's.
    if (this.isLent && signal === "SIGINT") return;
    this.exitCode ??= 128 + constants.signals[signal];
    this.wake?.();
  }

  private async until(isDone: () => boolean): Promise<void> {
    while (!isDone() && this.exitCode === undefined) await new Promise<void>((resolve) => (this.wake = resolve));
  }

  /** Whether it is interrupted, and no earlier key is still to be read. */
  get isOver(): boolean {
    return this.exitCode !== undefined && this.keys.length === 0;
  }

  /** Gives nothing after an interruption. Keys that came before it still count. */
  async nextKey(): Promise<string | undefined> {
    await this.until(() => this.keys.length > 0);
    return this.keys.shift();
  }

  /** Waits for slow work that may be dropped, but no longer than until an interruption. */
  async unlessInterrupted(work: Promise<void>): Promise<void> {
    await Promise.race([work, this.until(() => false)]);
  }

  /** Lets another program have the terminal. */
  async lend<Result>(work: () => Promise<Result>): Promise<Result> {
    this.release();
    this.isLent = true;
    try {
      return await work();
    } finally {
      this.isLent = false;
      this.take();
    }
  }

  private take(): void {
    this.input.setRawMode(true).resume();
  }

  release(): void {
    this.input.setRawMode(false).pause();
  }
}

type ArgumentsFor = (file: string, line: number) => string[];

/** The editors that do not take `+LINE FILE`. */
const PLACES: readonly [program: RegExp, place: ArgumentsFor][] = [
  [/^(?:code|code-insiders|code-oss|codium|cursor|windsurf)$/, (file, line) => ["--goto", `${file}:${line}`]],
  [/^(?:subl|sublime_text|zed|zeditor|hx|helix|atom|pulsar)$/, (file, line) => [`${file}:${line}`]],
  [
    /^(?:idea|pycharm|webstorm|goland|rustrover|clion|phpstorm|rubymine|rider|kate|mate|xed)(?:64)?$/,
    (file, line) => ["--line", String(line), file],
  ],
  [/^notepad\+\+$/, (file, line) => [`-n${line}`, file]],
  [/^(?:notepad|open|ed)$/, (file) => [file]],
];

/** `editor` is a shell command, such as `"/opt/VS Code/code" --wait`. */
export function editorArguments(editor: string, file: string, line: number): string[] {
  const [firstWord = ""] = /(?:"[^"]*"|'[^']*'|\\.|\S)+/.exec(editor) ?? [];
  const program = firstWord
    .replace(/["']/g, "")
    .split(/[\\/]/)
    .at(-1)!
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat|sh)$/, "");
  return PLACES.find(([names]) => names.test(program))?.[1](file, line) ?? [`+${line}`, file];
}

/** Opens the editor that git would use. Gives what went wrong, if anything did. `file` is absolute, so no editor takes it for an option. */
export async function openEditor(root: string, file: string, line: number): Promise<Text | undefined> {
  const editor = await configuredEditor(root);
  if (!editor)
    return t(
      'git knows of no editor. Set one with "git config --global core.editor NAME".',
      'git 没有可用的编辑器。请用 "git config --global core.editor 名称" 设置。',
    );
  try {
    // This is how git runs it. The file is an argument, never a part of the script.
    const args = ["-c", `${editor} "$@"`, "sh", ...editorArguments(editor, file, line)];
    const [code, signal] = await once(spawn(executable("sh"), args, { cwd: root, stdio: "inherit" }), "exit");
    if (code === 0) return undefined;
    throw new Error(signal ?? `exit ${code}`);
  } catch (error) {
    return t(`The editor "${editor}" failed (${errorMessage(error)}).`, `编辑器 "${editor}" 运行失败（${errorMessage(error)}）。`);
  }
}
