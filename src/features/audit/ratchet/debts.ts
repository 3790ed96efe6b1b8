// What the ratchet holds: each finding, known by what it says and not by where it stands, and matched with the baseline's.
import { groupBy, sumBy } from "../../../base/collections";
import { digest } from "../../../base/digest";
import type { AuditFinding } from "../../../core/engine/analyse-tree";
import type { Policy } from "../../../core/policy/policy";
import type { SurveyedTree } from "../../../core/rules/audit/tree-check";
import { allowedGrowth } from "../../../core/rules/growth/file-budget";
import type { Lines } from "../../../core/rules/rule";
import type { Audit } from "../audit";
import { copiesIn } from "../file-health";
import type { Debt } from "./baseline";

/** The key of a finding that is about its file as a whole. */
const WHOLE_FILE = "file";

/** A debt of today's tree. Each copy of a group is one. */
export interface FoundDebt extends Debt {
  finding: AuditFinding;
  place: Lines;
  /** For a copy: the key that its original would have, were that the copy. */
  originalKey?: string;
}

/** Only words count, so a formatter changes no key. */
const keyOfText = (text: string): string => digest((text.match(/[\p{L}\p{N}_]+/gu) ?? []).join(" "));

function keysOfPlaces(places: readonly Lines[], tree: SurveyedTree): Map<Lines, string> {
  const keys = new Map<Lines, string>();
  for (const [path, inFile] of groupBy(places, (place) => place.path)) {
    const lines = (tree.read(path) ?? "").split("\n");
    for (const place of inFile) keys.set(place, keyOfText(lines.slice(place.line - 1, place.endLine).join("\n")));
  }
  return keys;
}

export function debtsOf({ findings, tree, extents }: Audit, policy: Policy): FoundDebt[] {
  const rules = new Map(policy.rules.map((rule) => [rule.name, rule]));
  // That nothing uses a name or a file is only ever advice.
  const held = findings.filter(({ rule }) => rules.get(rule)!.grades[0] !== "advice" && rule !== "dead-file");
  const places = held.flatMap((finding) => (finding.original ? [finding.original, ...copiesIn(finding)] : [finding]));
  const keys = keysOfPlaces(places, tree);

  return held.flatMap((finding): FoundDebt[] => {
    const { path, rule, key, measure, original } = finding;
    if (original) {
      const source = { origin: digest(original.path), originalKey: keys.get(original) };
      return copiesIn(finding).map((place) => {
        return { finding, place, path: place.path, rule, key: keys.get(place)!, measure: place.endLine - place.line + 1, ...source };
      });
    }
    const debt = { finding, place: finding, path, rule };
    if (rule === "file-budget") return [{ ...debt, key: WHOLE_FILE, measure: extents.get(path)!.lines }];
    if (finding.isOnPath) return [{ ...debt, key: WHOLE_FILE }];
    return [{ ...debt, key: key === undefined ? keys.get(finding)! : digest(key), measure }];
  });
}

/** Only a count of lines may grow a little. */
function ceilingOf({ rule, measure = Infinity, origin }: Debt): number {
  return rule === "file-budget" || origin !== undefined ? measure + allowedGrowth(measure) : measure;
}

export const hasGrown = (now: Debt, saved: Debt): boolean => (now.measure ?? 0) > ceilingOf(saved);

const largestFirst = <Each extends Debt>(debts: Iterable<Each>): Each[] => [...debts].sort((a, b) => (b.measure ?? 0) - (a.measure ?? 0));

/** What a saved debt and one of today must have in common. A debt that gives nothing takes no part. */
type Trait<Each> = (debt: Each) => string | false | undefined;

/** Which saved debt stands for each of today's. `isGone` says that a path is no longer in the tree, and so may have been renamed. */
export function matchDebts(
  saved: readonly Debt[],
  found: readonly FoundDebt[],
  isGone: (path: string) => boolean,
): { savedOf: Map<FoundDebt, Debt>; unclaimed: Set<Debt> } {
  const savedOf = new Map<FoundDebt, Debt>();
  const unclaimed = new Set(saved);
  const unmatched = (): FoundDebt[] => largestFirst(found.filter((debt) => !savedOf.has(debt)));

  /** Pairs the largest with the largest. A pair that is only a guess must not have grown. */
  function pair(certainty: "sure" | "guess", savedTrait: Trait<Debt>, foundTrait: Trait<FoundDebt> = savedTrait): void {
    const offers = groupBy(largestFirst(unclaimed).reverse(), savedTrait);
    for (const debt of unmatched()) {
      const trait = foundTrait(debt);
      const offer = trait ? offers.get(trait)?.at(-1) : undefined;
      if (!offer || (certainty === "guess" && hasGrown(debt, offer))) continue;
      offers.get(trait)!.pop();
      unclaimed.delete(offer);
      savedOf.set(debt, offer);
    }
  }

  const moved: Trait<Debt> = ({ rule, key }) => key !== WHOLE_FILE && `${rule} ${key}`;
  const isMeasured = ({ measure, origin }: Debt): boolean => measure !== undefined && origin === undefined;
  const renamedInFile: Trait<Debt> = (debt) => isMeasured(debt) && `${debt.rule} ${debt.path}`;
  const inRenamedFile: Trait<Debt> = (debt) => (isMeasured(debt) || debt.key === WHOLE_FILE) && debt.rule;
  const savedPaths = new Set(saved.map(({ path }) => path));
  pair("sure", ({ rule, key, path }) => `${rule} ${key} ${path}`);
  pair("sure", moved);
  // The later of two is the copy, so a rename can turn them round.
  pair("guess", moved, ({ rule, originalKey }) => originalKey && `${rule} ${originalKey}`);
  pair("guess", renamedInFile);
  pair(
    "guess",
    (debt) => isGone(debt.path) && inRenamedFile(debt),
    (debt) => !savedPaths.has(debt.path) && inRenamedFile(debt),
  );

  // An edit splits a copy, joins two, or turns a clone into a near one. So the lines that a file's copies lost pay for those that they gained.
  const offers = [...unclaimed].filter(({ origin }) => origin).map((copy) => ({ copy, left: copy.measure! }));
  const [byPath, byOrigin] = [groupBy(offers, ({ copy }) => digest(copy.path)), groupBy(offers, ({ copy }) => copy.origin)];
  for (const debt of unmatched().filter(({ origin }) => origin)) {
    const near = [digest(debt.path), debt.origin!].flatMap((file) => [...(byPath.get(file) ?? []), ...(byOrigin.get(file) ?? [])]);
    const usable = [...new Set(near)].filter(({ left }) => left > 0);
    let owed = Math.min(
      debt.measure!,
      sumBy(usable, ({ left }) => left),
    );
    if (owed < debt.measure! / 2) continue;
    savedOf.set(debt, { ...usable[0]!.copy, measure: owed });
    for (const offer of usable) {
      const paid = Math.min(owed, offer.left);
      offer.left -= paid;
      owed -= paid;
      if (paid > 0) unclaimed.delete(offer.copy);
    }
  }
  return { savedOf, unclaimed };
}
