// Files that import each other while they load, so that one of them runs before what it needs is there.
import { compareStrings } from "../../../../base/collections";
import { t } from "../../../../base/text";
import type { AuditHit } from "../tree-check";
import type { Edge, Graph } from "./graph";

type Edges = ReadonlyMap<string, readonly string[]>;

const MAX_SHOWN = 6;

/** The strongly connected parts with more than one node, by Tarjan's method. It does not recurse, because chains can be long. */
export function stronglyConnected(edges: Edges): string[][] {
  const order = new Map<string, number>();
  const open: string[] = [];
  const parts: string[][] = [];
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
          const part = open.splice(step.low);
          for (const node of part) order.set(node, Infinity);
          if (part.length > 1) parts.push(part);
        }
      } else if (order.has(target)) step.low = Math.min(step.low, order.get(target)!);
      else trail.push(enter(target));
    }
  }
  return parts;
}

/** The shortest way from a node back to it, starting with that node. */
function shortestCycle(start: string, part: ReadonlySet<string>, edges: Edges): string[] {
  const cameFrom = new Map<string, string | undefined>([[start, undefined]]);
  let last = start;
  for (last of cameFrom.keys()) {
    const targets = edges.get(last)!;
    if (targets.includes(start)) break;
    for (const target of targets) if (part.has(target) && !cameFrom.has(target)) cameFrom.set(target, last);
  }
  const cycle: string[] = [];
  for (let node: string | undefined = last; node !== undefined; node = cameFrom.get(node)) cycle.push(node);
  return cycle.reverse();
}

const runsOnLoad = ({ isExact, timing }: Edge): boolean => isExact && timing === "load";

export function findCycles(graph: Graph): AuditHit[] {
  const files = graph.judged.filter(({ linkage, isReached }) => linkage.runsOnImport && isReached);
  const edges = new Map(files.map(({ path, imports }) => [path, imports.filter(runsOnLoad).map((edge) => edge.path)]));
  return stronglyConnected(edges).map((part) => {
    const path = part.sort(compareStrings)[0]!;
    const cycle = shortestCycle(path, new Set(part), edges);
    const { line } = graph.files.get(path)!.imports.find((edge) => runsOnLoad(edge) && edge.path === cycle[1])!;
    const way = [...cycle.slice(0, MAX_SHOWN), ...(cycle.length > MAX_SHOWN ? ["…"] : []), path].join(" → ");
    return {
      path,
      line,
      endLine: line,
      message: t(
        `${part.length} files import each other as they load: ${way}. Move what they share into a file of its own.`,
        `${part.length} 个文件在加载时相互导入：${way}。请把它们共用的部分移到单独的文件中。`,
      ),
      certainty: "high",
      key: "",
      measure: part.length,
      faults: part.length,
    };
  });
}
