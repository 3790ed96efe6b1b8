// Files that import each other while they load, so that one of them runs before what it needs is there.
import { compareStrings } from "../../../../base/collections";
import { t } from "../../../../base/text";
import type { AuditHit, SurveyedTree } from "../tree-check";
import { judgedFiles, type Graph } from "./graph";
import type { Edge } from "./source-files";

type Edges = ReadonlyMap<string, readonly string[]>;

const MAX_SHOWN = 6;

/** The strongly connected parts with more than one node, by Tarjan's method. It does not recurse, because chains can be long. */
export function knotsOf(edges: Edges): string[][] {
  const order = new Map<string, number>();
  const open: string[] = [];
  const knots: string[][] = [];
  const enter = (node: string): { node: string; low: number; next: number } => {
    order.set(node, open.push(node) - 1);
    return { node, low: open.length - 1, next: 0 };
  };
  for (const root of edges.keys()) {
    const trail = order.has(root) ? [] : [enter(root)];
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const target = edges.get(step.node)?.[step.next++];
      if (target === undefined) {
        trail.pop();
        if (step.low < order.get(step.node)!) trail.at(-1)!.low = Math.min(trail.at(-1)!.low, step.low);
        else {
          const knot = open.splice(step.low);
          for (const node of knot) order.set(node, Infinity);
          if (knot.length > 1) knots.push(knot);
        }
      } else if (order.has(target)) step.low = Math.min(step.low, order.get(target)!);
      else trail.push(enter(target));
    }
  }
  return knots;
}

/** The shortest way from a node back to it, starting with that node. */
function shortestRound(start: string, knot: ReadonlySet<string>, edges: Edges): string[] {
  const cameFrom = new Map<string, string | undefined>([[start, undefined]]);
  let last = start;
  for (last of cameFrom.keys()) {
    const targets = edges.get(last)!;
    if (targets.includes(start)) break;
    for (const target of targets) if (knot.has(target) && !cameFrom.has(target)) cameFrom.set(target, last);
  }
  const round: string[] = [];
  for (let node: string | undefined = last; node !== undefined; node = cameFrom.get(node)) round.push(node);
  return round.reverse();
}

const runsOnLoad = ({ isExact, timing }: Edge): boolean => isExact && timing === "load";

export function findCycles(graph: Graph, tree: SurveyedTree): AuditHit[] {
  const files = judgedFiles(graph, tree).filter(({ path, linkage }) => linkage.runsOnImport && graph.reached.has(path));
  const edges = new Map(files.map(({ path, imports }) => [path, imports.filter(runsOnLoad).map((edge) => edge.path)]));
  return knotsOf(edges).map((knot) => {
    const path = knot.sort(compareStrings)[0]!;
    const round = shortestRound(path, new Set(knot), edges);
    const { line } = graph.files.get(path)!.imports.find((edge) => runsOnLoad(edge) && edge.path === round[1])!;
    const way = [...round.slice(0, MAX_SHOWN), ...(round.length > MAX_SHOWN ? ["…"] : []), path].join(" → ");
    return {
      path,
      line,
      endLine: line,
      message: t(
        `${knot.length} files import each other as they load: ${way}. Move what they share into a file of its own.`,
        `${knot.length} 个文件在加载时相互导入：${way}。请把它们共用的部分移到单独的文件中。`,
      ),
      certainty: "high",
      key: "",
      measure: knot.length,
      faults: knot.length,
    };
  });
}
