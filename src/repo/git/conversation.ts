// One git process that answers question after question.
import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { GitError, startGit, type GitOptions } from "./run";

/** How many bytes of output one answer takes, or `undefined` while that is not known yet. */
export type Framing = (received: Buffer) => { length: number; abandon?: boolean } | undefined;

interface Question {
  line: Buffer;
  resolve(answer: Buffer): void;
  reject(error: Error): void;
}

export class Conversation {
  private child?: ChildProcessWithoutNullStreams;
  private waiting: Question[] = [];
  private answered = 0;
  private chunks: Buffer[] = [];
  private received = 0;
  private needed = 1;

  constructor(
    private readonly cwd: string,
    private readonly args: readonly string[],
    private readonly framing: Framing,
    private readonly env?: GitOptions["env"],
  ) {}

  /** Starts git ahead of the first question, so that it loads while we do. */
  start(): ChildProcessWithoutNullStreams {
    if (this.child) return this.child;
    const child = (this.child = startGit(this.cwd, this.args, this.env));
    let stderr = "";
    child.stdout.on("data", (chunk: Buffer) => this.child === child && this.receive(chunk));
    child.stderr.on("data", (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-2000)));
    child.on("error", (error) => (stderr = error.message));
    child.on("close", (code) => {
      if (this.child !== child) return;
      this.waiting[this.answered++]?.reject(new GitError(this.args, stderr || `exit code ${code}`));
      this.restart();
    });
    return child;
  }

  ask(line: Buffer): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ line, resolve, reject });
      const { stdin } = this.start();
      // Questions that are asked together go in one write.
      if (!stdin.writableCorked) {
        stdin.cork();
        process.nextTick(() => stdin.uncork());
      }
      stdin.write(line);
    });
  }

  close(): void {
    this.child?.stdin.end();
    this.child?.stdout.destroy();
    this.child = undefined;
  }

  /** Drops the process, and puts the open questions to a new one. */
  private restart(): void {
    this.child?.kill();
    this.close();
    this.waiting = this.waiting.slice(this.answered);
    [this.answered, this.chunks, this.received, this.needed] = [0, [], 0, 1];
    for (const { line } of this.waiting) this.start().stdin.write(line);
  }

  private receive(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.received += chunk.length;
    if (this.received < this.needed) return;
    let buffer = this.chunks.length === 1 ? chunk : Buffer.concat(this.chunks);
    let frame = this.framing(buffer);
    for (; frame && frame.length <= buffer.length; frame = this.framing(buffer)) {
      this.waiting[this.answered++]?.resolve(buffer.subarray(0, frame.length));
      if (frame.abandon) return this.restart();
      buffer = buffer.subarray(frame.length);
    }
    [this.chunks, this.received, this.needed] = [buffer.length > 0 ? [buffer] : [], buffer.length, frame?.length ?? 1];
    if (this.answered >= this.waiting.length) [this.waiting, this.answered] = [[], 0];
  }
}
