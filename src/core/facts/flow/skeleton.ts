// The functions of a file and the nodes that steer their flow, from one search of its tree.
import { flowOf } from "../../languages/flows";
import type { Flow } from "../../languages/model/flow";
import type { Node, Tree } from "../../syntax/tree";
import type { Document } from "../document";
import { Routine } from "../functions";
import { hasReleaseBanner } from "../vendored";

const MAX_FUNCTIONS_ON_LINE = 8;

export interface FlowNode {
  node: Node;
  role: "function" | "structure" | "jump" | "logic";
  /** The nearest such node around it. */
  parent?: FlowNode;
  /** The nearest function around it. */
  owner?: Routine;
  /** Set for a function that has a body. */
  routine?: Routine;
}

export interface Skeleton {
  flow: Flow;
  /** In order of position, outermost first. */
  nodes: FlowNode[];
  /** Each function that has a body, with the nearest one around it. */
  routines: Map<Routine, Routine | undefined>;
  /** The parser skipped some text that it could not read. */
  hasError: boolean;
}

/** A bundle whose strings hold line breaks has no line long enough to be skipped for it. */
function isMinified(document: Document, { routines }: Skeleton): boolean {
  const lines = [...routines.keys()].map(({ start }) => document.lineOf(start));
  return lines.some((line, index) => lines[index + MAX_FUNCTIONS_ON_LINE] === line);
}

function findSkeleton(document: Document, tree: Tree, flow: Flow): Skeleton | undefined {
  const { functions } = document.structure;
  const structures = [...flow.loops, ...flow.branches, ...(flow.choice ? [flow.choice] : [])];
  const logic = { kind: flow.logic.kind, has: { field: "operator", regex: `^(?:${flow.logic.operators})$` } };
  const found = tree.search(["ERROR", ...functions, ...structures, logic, ...flow.jumps]);
  const skeleton: Skeleton = { flow, nodes: [], routines: new Map(), hasError: found.some(({ kind }) => kind === "ERROR") };
  for (const node of found.filter(({ kind }) => kind !== "ERROR")) {
    const { kind } = node;
    let parent = skeleton.nodes.at(-1);
    while (parent && parent.node.end < node.end) parent = parent.parent;
    const role = functions.includes(kind) ? "function" : structures.includes(kind) ? "structure" : kind === logic.kind ? "logic" : "jump";
    const owner = parent?.routine ?? parent?.owner;
    const routine = role === "function" && node.field("body") ? new Routine(document, node) : undefined;
    if (routine) skeleton.routines.set(routine, owner);
    skeleton.nodes.push({ node, role, parent, owner, routine });
  }
  return isMinified(document, skeleton) ? undefined : skeleton;
}

/** Kept by the tree and not by the document, so that it is freed with the tree. */
const skeletons = new WeakMap<Tree, Skeleton | undefined>();

/** There is none for a minified file, for a library's build, or for one whose language has no grammar. */
export function skeletonOf(document: Document): Skeleton | undefined {
  const flow = flowOf(document.codeLanguage);
  if (!flow || hasReleaseBanner(document.text)) return undefined;
  const tree = document.tree!;
  if (!skeletons.has(tree)) skeletons.set(tree, findSkeleton(document, tree, flow));
  return skeletons.get(tree);
}
