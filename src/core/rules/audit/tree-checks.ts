// The check of each of the audit's rules.
import { oncePer } from "../../../base/collections";
import type { Document } from "../../facts/document";
import { complexFunctionsIn } from "./complex-functions";
import { filesInCollections } from "./graph/collections";
import { findCycles } from "./graph/cycles";
import { findDeadCode } from "./graph/dead-code";
import { findFolderFaults } from "./graph/folders";
import { buildGraph, judgedFiles, type Graph } from "./graph/graph";
import { findBrokenLinks } from "./graph/links";
import { findMisplaced } from "./graph/misplaced";
import { summarise, type FileSummary } from "./graph/summary";
import { candidatesIn, findNearClones } from "./near-clone/near-clones";
import type { AuditedTree, AuditHit, Summarise, TreeCheck, TreeReport } from "./tree-check";

const referencesIn = (document: Document): FileSummary => summarise(document);
const graphOf = oncePer((tree: AuditedTree) => buildGraph(tree.summariesOf(referencesIn), tree));

function withGraph(check: (graph: Graph, tree: AuditedTree) => TreeReport, ...needs: Summarise<unknown>[]): TreeCheck {
  return { needs: [referencesIn, ...needs], check: (tree) => check(graphOf(tree), tree) };
}

const eachFile = (graph: Graph, tree: AuditedTree): Map<string, number> => new Map(judgedFiles(graph, tree).map(({ path }) => [path, 1]));

function outsideCollections(hits: AuditHit[], graph: Graph, tree: AuditedTree): AuditHit[] {
  const inCollections = filesInCollections(judgedFiles(graph, tree), graph);
  return hits.filter(({ path }) => !inCollections.has(path));
}

export const nearClones = withGraph(
  (graph, tree) => ({ hits: outsideCollections(findNearClones(tree, graph.projectOf), graph, tree) }),
  candidatesIn,
);

/** The axis is the share of all complexity that lies past the limit, so a split that leaves the parts too complex gains little. */
export const complexFunctions = withGraph((graph, tree) => {
  const files = [...tree.summariesOf(complexFunctionsIn)];
  const hits = files.flatMap(([, file]) => file.hits);
  return { hits: outsideCollections(hits, graph, tree), opportunities: new Map(files.map(([path, { total }]) => [path, total])) };
}, complexFunctionsIn);

export const deadCode = withGraph((graph, tree) => ({ ...findDeadCode(graph, tree), opportunities: eachFile(graph, tree) }));
export const cycles = withGraph((graph, tree) => ({ hits: findCycles(graph, tree), opportunities: eachFile(graph, tree) }));
export const crowdedFolders = withGraph((graph, tree) => ({ hits: findFolderFaults(graph, tree) }));
export const misplacedFiles = withGraph((graph, tree) => ({ hits: findMisplaced(graph, tree) }));
export const brokenLinks = withGraph(({ summaries }, tree) => ({
  hits: findBrokenLinks(
    [...summaries].map(([path, { links = [] }]) => [path, links]),
    tree,
  ),
}));
