import { t } from "../../../base/text";
import type { Document } from "../../../core/facts/document";
import { complexFunction, MAX_COMPLEXITY } from "../../../core/rules/audit/complex-function";
import { hasRole, STANDALONE } from "../../../core/facts/roles";
import type { AuditHit, AuditProbe } from "../probe";
import { measure, type Measured } from "./complexity";
import { fullNameOf, keyOf, skeletonOf } from "./skeleton";

const FLAT_LIMIT = 75;
const LIMIT_PER_LEVEL = 10;
const LEAST_LIMIT = 15;

/**
 * A row of cases scores as much as a deep nest, and nobody would take it apart. So the limit falls with depth.
 * A reader can forget a guard once past it, so a function pays only for its dearest.
 */
function usualLimitOf({ depth, guards }: Measured): number {
  const [, ...free] = guards.toSorted((a, b) => b - a);
  return free.reduce((limit, cost) => limit + cost, Math.max(LEAST_LIMIT, FLAT_LIMIT - depth * LIMIT_PER_LEVEL));
}

interface Rated {
  name: string;
  key: string;
  line: number;
  endLine: number;
  complexity: number;
  depth: number;
  usualLimit: number;
}

function summarise(document: Document): Rated[] | undefined {
  const { isTest, path } = document;
  const skeleton = isTest || hasRole(path, ...STANDALONE) ? undefined : skeletonOf(document);
  if (!skeleton) return undefined;
  return measure(document, skeleton)
    .filter(({ definition, complexity }) => complexity > 0 && !document.isTestAt(definition.start))
    .map((measured) => {
      const { definition, complexity, depth } = measured;
      const [line, endLine] = document.linesOf(definition);
      return {
        name: fullNameOf(definition),
        key: keyOf(document, definition),
        line,
        endLine,
        complexity,
        depth,
        usualLimit: usualLimitOf(measured),
      };
    });
}

function hitOf(path: string, { name, key, line, endLine, complexity, depth }: Rated, limit: number): AuditHit {
  const subject = name && `\`${name}\``;
  const message = t(
    `${subject || "This function"} nests ${depth} deep and has a cognitive complexity of ${complexity}, past its limit of ${limit}.`,
    `${subject || "此函数"} 嵌套 ${depth} 层，认知复杂度为 ${complexity}，超过了 ${limit} 的上限。`,
  );
  const charge = { axis: "complexity", faults: complexity - limit } as const;
  return { rule: complexFunction, path, line, endLine, message, certainty: "medium", key, measure: complexity, charge };
}

/** The axis is the share of all complexity that lies past the limit, so a split that leaves the parts too complex gains little. */
export const complexityProbe: AuditProbe<Rated[]> = {
  rules: [complexFunction],
  summarise,
  conclude(summaries, tree) {
    const hits: AuditHit[] = [];
    const totals = new Map<string, number>();
    for (const [path, functions] of summaries) {
      const ownLimit = tree.option(MAX_COMPLEXITY, path);
      for (const rated of functions) {
        const limit = ownLimit ?? rated.usualLimit;
        totals.set(path, (totals.get(path) ?? 0) + rated.complexity);
        if (rated.complexity > limit) hits.push(hitOf(path, rated, limit));
      }
    }
    return { hits, opportunities: { complexity: totals } };
  },
};
