// What the ratchet holds: each finding, known by what it says and not by where it stands.
import { groupBy } from "../../../base/collections";
import { digest } from "../../../base/digest";
import type { Policy } from "../../../core/policy/policy";
import type { AuditFinding } from "../../../core/engine/analyse-tree";
import type { Audit } from "../audit";
import { copiesIn } from "../file-health";
import type { SurveyedTree } from "../../../core/rules/audit/tree-check";
import type { Lines } from "../../../core/rules/rule";
import type { Debt } from "./baseline";

/** The key of a finding that is about its file as a whole. */
export const WHOLE_FILE = "file";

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
