import { lastAtOrBefore } from "../../base/collections";
import type { Span } from "../syntax/region";
import type { Statements } from "./edit";
import { spanOfEdit } from "./splices";

/** Finds the removal that takes a piece of text. Of removals inside each other, that is the outermost. */
export class Removed {
  private readonly spans: (Span & { removal: Statements })[] = [];

  constructor(removals: readonly Statements[]) {
    const all = removals.map((removal) => ({ removal, ...spanOfEdit(removal) })).sort((a, b) => a.start - b.start || b.end - a.end);
    for (const span of all) if (span.start >= (this.spans.at(-1)?.end ?? 0)) this.spans.push(span);
  }

  /** In order of position. */
  get outermost(): Statements[] {
    return this.spans.map(({ removal }) => removal);
  }

  at(offset: number): Statements | undefined {
    const span = this.spans[lastAtOrBefore(this.spans, offset, ({ start }) => start)];
    return span && offset < span.end ? span.removal : undefined;
  }

  holds({ start, end }: Span): boolean {
    return this.at(start) !== undefined && this.at(start) === this.at(end - 1);
  }
}
