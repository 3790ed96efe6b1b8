// For the compilers that refuse an unused import or local. In doubt, a use is not a read.
import { groupBy } from "../../base/collections";
import type { Document } from "../facts/document";
import { scopesOf } from "../facts/scopes";
import type { Read } from "../languages/model/structure";
import type { Node } from "../syntax/tree";
import type { Removed } from "./removed";

export class UnusedNames {
  /** How many reads each thing has left, by its declaration or else by its name. */
  private readonly readsLeft = new Map<unknown, number>();

  /** `mayGo` are imported names that are removed along with their last read. */
  constructor(
    private readonly document: Document,
    private readonly mayGo: ReadonlySet<string>,
    private readonly removed: Removed,
  ) {}

  /** Takes the reads in these statements off the counts, unless that leaves a name unread. Then it gives that name. */
  takeAway(statements: readonly Node[]): string | undefined {
    const scopes = scopesOf(this.document);
    const reads = statements.flatMap((statement) => scopes.readsIn(statement));
    const groups = groupBy(reads, ({ binding, isMember, name }): unknown => binding ?? (isMember ? `.${name}` : name));
    for (const [key, own] of groups) {
      if (!this.readsLeft.has(key)) this.readsLeft.set(key, scopes.twinsOf(own[0]!).length);
      if (own.some((read) => this.isNeeded(read, this.readsLeft.get(key)! - own.length))) return own[0]!.name;
    }
    for (const [key, own] of groups) this.readsLeft.set(key, this.readsLeft.get(key)! - own.length);
    return undefined;
  }

  private isNeeded(read: Read, othersLeft: number): boolean {
    const { mayGoUnread, refusesUnreadWrites } = this.document.structure.hazards;
    const isImported = !read.isMember && !read.binding?.scope && this.mayGo.has(read.name);
    if (isImported || (read.binding && this.removed.holds(read.binding.name)) || mayGoUnread?.(read, this.document)) return false;
    return othersLeft === 0 || (refusesUnreadWrites === true && read.binding?.isReassigned === true);
  }
}
