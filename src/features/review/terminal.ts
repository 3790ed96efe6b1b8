// Single keys from a terminal, which is put back as it was however the review ends.
import { constants } from "node:os";
import { emitKeypressEvents } from "node:readline";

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
