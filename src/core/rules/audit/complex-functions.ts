import { sumBy } from "../../../base/collections";
import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { measure, type Measured } from "../../facts/flow/complexity";
import { skeletonOf } from "../../facts/flow/skeleton";
import { hasRole, STANDALONE } from "../../facts/roles";
import { MAX_COMPLEXITY } from "./options";
import type { AuditHit, SurveyedTree } from "./tree-check";

const FLAT_LIMIT = 75;
const LIMIT_PER_LEVEL = 10;
const LEAST_LIMIT = 15;

/**
 * A row of cases scores as much as a deep nest, and nobody would take it apart. So the limit falls with depth.
 * A reader can forget a guard once past it, so a function pays only for the one that costs most.
 */
function usualLimitOf({ depth, guards }: Measured): number {
  const [, ...free] = guards.toSorted((a, b) => b - a);
  return Math.max(LEAST_LIMIT, FLAT_LIMIT - depth * LIMIT_PER_LEVEL) + sumBy(free, Number);
}

/** A file's functions that are past their limit, and the complexity of all its functions. */
export function complexFunctionsIn(document: Document, tree: SurveyedTree): { hits: AuditHit[]; total: number } | undefined {
  const { path } = document;
  const skeleton = tree.ignores(path) || hasRole(path, "test", ...STANDALONE) ? undefined : skeletonOf(document);
  if (!skeleton) return undefined;
  const all = measure(document, skeleton).filter(({ routine }) => !document.isTestAt(routine.start));
  const hits = all.flatMap((measured): AuditHit[] => {
    const { routine, complexity, depth } = measured;
    const limit = tree.option(MAX_COMPLEXITY, path) ?? usualLimitOf(measured);
    if (complexity <= limit) return [];
    const [line, endLine] = document.linesOf(routine);
    const subject = routine.name && `\`${routine.fullName}\``;
    const message = t(
      `${subject || "This function"} nests ${depth} deep and has a cognitive complexity of ${complexity}, past its limit of ${limit}.`,
      `${subject || "此函数"} 嵌套 ${depth} 层，认知复杂度为 ${complexity}，超过了 ${limit} 的上限。`,
    );
    return [{ path, line, endLine, message, certainty: "medium", key: routine.key, measure: complexity, faults: complexity - limit }];
  });
  return { hits, total: sumBy(all, ({ complexity }) => complexity) };
}
