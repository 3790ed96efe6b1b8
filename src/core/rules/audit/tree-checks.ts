// The check of each of the audit's rules.
import { mapValues, oncePer } from "../../../base/collections";
import type { Document } from "../../facts/document";
import { complexFunctionsIn } from "./complex-functions";
import { outsideCollections } from "./graph/collections";
import { findCycles } from "./graph/cycles";
import { findDeadCode } from "./graph/dead-code";
import { findFolderFaults, findMisplaced } from "./graph/folders";
import { buildGraph, type Graph } from "./graph/graph";
import { findBrokenLinks } from "./graph/links";
import { summarise, type FileSummary } from "./graph/summary";
import { candidatesIn, findNearClones } from "./near-clone/near-clones";
import type { AuditedTree, Summarise, TreeCheck, TreeReport } from "./tree-check";

const referencesIn = (document: Document): FileSummary => summarise(document);
const graphOf = oncePer((tree: AuditedTree) => buildGraph(tree.summariesOf(referencesIn), tree));

function withGraph(check: (graph: Graph, tree: AuditedTree) => TreeReport, ...needs: Summarise<unknown>[]): TreeCheck {
  return { needs: [referencesIn, ...needs], check: (tree) => check(graphOf(tree), tree) };
}

const eachFile = ({ judged }: Graph): Map<string, number> => new Map(judged.map(({ path }) => [path, 1]));

export const nearClones = withGraph(
  (graph, tree) => ({ hits: outsideCollections(findNearClones(tree, graph.packageOf), graph) }),
  candidatesIn,
);

/** The axis is the share of all complexity that lies past the limit, so a split that leaves the parts too complex gains little. */
export const complexFunctions = withGraph((graph, tree) => {
  const files = tree.summariesOf(complexFunctionsIn);
  const hits = [...files.values()].flatMap((file) => file.hits);
  return { hits: outsideCollections(hits, graph), opportunities: mapValues(files, ({ total }) => total) };
}, complexFunctionsIn);

export const deadCode = withGraph((graph) => ({ ...findDeadCode(graph), opportunities: eachFile(graph) }));
export const cycles = withGraph((graph) => ({ hits: findCycles(graph), opportunities: eachFile(graph) }));
export const crowdedFolders = withGraph((graph) => ({ hits: findFolderFaults(graph) }));
export const misplacedFiles = withGraph((graph) => ({ hits: findMisplaced(graph) }));
export const brokenLinks = withGraph(({ summaries, tree }) => ({ hits: findBrokenLinks(summaries, tree) }));
