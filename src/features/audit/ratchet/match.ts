// Which of the baseline's debts stands for each of today's.
import { groupBy, sumBy } from "../../../base/collections";
import { digest } from "../../../base/digest";
import { allowedGrowth } from "../../../core/rules/growth/file-budget";
import type { Debt } from "./baseline";
import { WHOLE_FILE, type FoundDebt } from "./debts";

/** Only a count of lines may grow a little. */
function ceilingOf({ rule, measure = Infinity, origin }: Debt): number {
  return rule === "file-budget" || origin !== undefined ? measure + allowedGrowth(measure) : measure;
}

export const hasGrown = (now: Debt, saved: Debt): boolean => (now.measure ?? 0) > ceilingOf(saved);

const largestFirst = <Each extends Debt>(debts: Iterable<Each>): Each[] => [...debts].sort((a, b) => (b.measure ?? 0) - (a.measure ?? 0));

/** What a saved debt and one of today must have in common. A debt that gives nothing takes no part. */
type Trait<Each> = (debt: Each) => string | false | undefined;

class Matching {
  readonly savedOf = new Map<FoundDebt, Debt>();
  readonly unclaimed: Set<Debt>;

  constructor(
    saved: readonly Debt[],
    private readonly found: readonly FoundDebt[],
  ) {
    this.unclaimed = new Set(saved);
  }

  private get open(): FoundDebt[] {
    return largestFirst(this.found.filter((debt) => !this.savedOf.has(debt)));
  }

  /** Pairs the largest with the largest. A pair that is only a guess must not have grown. */
  pair(savedTrait: Trait<Debt>, foundTrait: Trait<FoundDebt>, certainty: "sure" | "guess"): void {
    const offers = groupBy(largestFirst(this.unclaimed).reverse(), savedTrait);
    for (const debt of this.open) {
      const trait = foundTrait(debt);
      const saved = trait ? offers.get(trait)?.at(-1) : undefined;
      if (!saved || (certainty === "guess" && hasGrown(debt, saved))) continue;
      offers.get(trait)!.pop();
      this.unclaimed.delete(saved);
      this.savedOf.set(debt, saved);
    }
  }

  /** An edit splits a copy, joins two, or turns a clone into a near one. So the lines that a file's copies lost pay for those that they gained. */
  poolCopies(): void {
    const offers = [...this.unclaimed].filter(({ origin }) => origin).map((saved) => ({ saved, left: saved.measure! }));
    const [byPath, byOrigin] = [groupBy(offers, ({ saved }) => digest(saved.path)), groupBy(offers, ({ saved }) => saved.origin)];
    for (const debt of this.open.filter(({ origin }) => origin)) {
      const near = [digest(debt.path), debt.origin!].flatMap((file) => [...(byPath.get(file) ?? []), ...(byOrigin.get(file) ?? [])]);
      const usable = [...new Set(near)].filter(({ left }) => left > 0);
      const measure = Math.min(
        debt.measure!,
        sumBy(usable, ({ left }) => left),
      );
      if (measure < debt.measure! / 2) continue;
      this.savedOf.set(debt, { ...usable[0]!.saved, measure });
      let owed = measure;
      for (const offer of usable) {
        const paid = Math.min(owed, offer.left);
        offer.left -= paid;
        owed -= paid;
        if (paid > 0) this.unclaimed.delete(offer.saved);
      }
    }
  }
}

/** `isGone` says that a path is no longer in the tree, and so may have been renamed. */
export function matchDebts(
  saved: readonly Debt[],
  found: readonly FoundDebt[],
  isGone: (path: string) => boolean,
): Pick<Matching, "savedOf" | "unclaimed"> {
  const matching = new Matching(saved, found);
  const inPlace: Trait<Debt> = ({ rule, key, path }) => `${rule} ${key} ${path}`;
  const moved: Trait<Debt> = ({ rule, key }) => key !== WHOLE_FILE && `${rule} ${key}`;
  const isMeasured = ({ measure, origin }: Debt): boolean => measure !== undefined && origin === undefined;
  const renamedInFile: Trait<Debt> = (debt) => isMeasured(debt) && `${debt.rule} ${debt.path}`;
  const inRenamedFile: Trait<Debt> = (debt) => (isMeasured(debt) || debt.key === WHOLE_FILE) && debt.rule;
  const savedPaths = new Set(saved.map(({ path }) => path));

  matching.pair(inPlace, inPlace, "sure");
  matching.pair(moved, moved, "sure");
  // The later of two is the copy, so a rename can turn them round.
  matching.pair(moved, ({ rule, originalKey }) => originalKey && `${rule} ${originalKey}`, "guess");
  matching.pair(renamedInFile, renamedInFile, "guess");
  matching.pair(
    (debt) => isGone(debt.path) && inRenamedFile(debt),
    (debt) => !savedPaths.has(debt.path) && inRenamedFile(debt),
    "guess",
  );
  matching.poolCopies();
  return matching;
}
