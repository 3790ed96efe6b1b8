const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

/** One line of standard error that is redrawn in place. It is silent unless that is a terminal. */
export class Progress {
  private readonly isShown = process.stderr.isTTY === true && process.env.TERM !== "dumb";
  private drawnAt = -Infinity;

  /** A line that `lasts` is drawn however recent the one before it is. */
  show(line: string, lasts = false): void {
    if (!this.isShown || (!lasts && performance.now() - this.drawnAt < REDRAW_MS)) return;
    this.drawnAt = performance.now();
    process.stderr.write(CLEAR_LINE + line);
  }

  clear(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE);
  }
}
