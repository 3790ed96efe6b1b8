// Cognitive complexity, as G. Ann Campbell's paper for SonarSource defines it.
import { groupBy } from "../../../base/collections";
import type { Document } from "../document";
import type { Span } from "../../syntax/region";
import type { Node } from "../../syntax/tree";
import type { Routine } from "../functions";
import type { FlowNode, Skeleton } from "./skeleton";

export interface Measured {
  /** A function that counts by itself. Those inside it count towards it, unless it only wraps them. */
  routine: Routine;
  complexity: number;
  /** How many structures stand around its deepest one, that one included. Inner functions are not counted. */
  depth: number;
  /** What each of its guards adds to the complexity. */
  guards: number[];
}

interface Level {
  measured: Measured;
  /** The nesting of the node itself, and of its body. */
  nesting: number;
  inner: number;
  /** How many of those levels are inner functions. */
  closures: number;
  /** What stands before this offset, such as a condition, is not in the body. */
  bodyStart?: number;
}

const spanKey = ({ start, end }: Span): string => `${start}-${end}`;

function followsElse({ code }: Document, { start }: Span): boolean {
  let end = start;
  while (code[end - 1]! <= " ") end--;
  return /\belse$/.test(code.slice(Math.max(0, end - 5), end));
}

const LEAVES = /\b(?:return|continue|break|throw|raise)\b[^\n;]*[\s;}]*$/;
const MAX_LAST_STATEMENT = 200;

/** An `if` that ends by leaving. */
function isGuard({ code }: Document, { start, end }: Span): boolean {
  return code.startsWith("if", start) && LEAVES.test(code.slice(Math.max(start, end - MAX_LAST_STATEMENT), end));
}

function withoutBrackets(operand: Node | undefined): Node | undefined {
  let inner = operand;
  while (inner?.kind === "parenthesized_expression") inner = inner.parts[0];
  return inner;
}

/** The runs of like operators in a condition. `counted` gets the operations that are part of it. */
function runsOfOperators(root: Node, logical: ReadonlySet<string>, counted: Set<string>): number {
  const operators: Node[] = [];
  const pending = [root];
  for (let operation = pending.pop(); operation; operation = pending.pop()) {
    counted.add(spanKey(operation));
    operators.push(operation.field("operator")!);
    for (const operand of [operation.field("left"), operation.field("right")].map(withoutBrackets)) {
      if (operand?.kind === root.kind && logical.has(spanKey(operand))) pending.push(operand);
    }
  }
  const spellings = operators.sort((first, second) => first.start - second.start).map(({ text }) => text);
  return spellings.filter((spelling, index) => spelling !== spellings[index - 1]).length;
}

function callsItself(routine: Routine, { flow }: Skeleton, { structure }: Document): boolean {
  const { name, code: inside } = routine;
  if (!inside.includes(`${name}(`)) return false;
  const isMember = routine.typeName !== undefined || flow.members?.includes(routine.namer.kind);
  const selves = isMember ? (flow.selves ?? [`${structure.receiverOf?.(routine.node)?.self}.`]) : [""];
  return selves.some((self) => {
    const call = `${self}${name}(`;
    for (let at = inside.indexOf(call); at >= 0; at = inside.indexOf(call, at + 1)) {
      if (!/(?:[\w$.]|::|\bnew )$/.test(inside.slice(Math.max(0, at - 5), at))) return true;
    }
    return false;
  });
}

function nestingAt({ start }: Span, parent: FlowNode, level: Level): number {
  if (level.inner === level.nesting) return level.inner;
  level.bodyStart ??= (parent.node.field("consequence") ?? parent.node.field("body"))?.start ?? 0;
  return start < level.bodyStart ? level.nesting : level.inner;
}

/** The functions whose inner functions count by themselves. */
function wrappersIn({ flow, nodes, routines }: Skeleton): Set<Routine | undefined> {
  const branching = new Set(nodes.filter(({ role }) => role === "structure").map(({ owner }) => owner));
  const wraps = (outer?: Routine): boolean | undefined =>
    outer && (flow.classLikeNames?.test(outer.name) || (!branching.has(outer) && flow.isWrapper?.(outer.node)));
  return new Set([...new Set(routines.values())].filter(wraps));
}

export function measure(document: Document, skeleton: Skeleton): Measured[] {
  const { flow, nodes, routines } = skeleton;
  const wrappers = wrappersIn(skeleton);
  const namesakes = groupBy(routines.keys(), ({ fullName }) => fullName);
  const logical = new Set(nodes.filter(({ role }) => role === "logic").map(({ node }) => spanKey(node)));
  const holders = new Set(nodes.filter(({ role }) => role !== "logic").map(({ parent }) => parent));
  const counted = new Set<string>();
  const levels = new Map<FlowNode, Level>();
  const all: Measured[] = [];

  function enter(routine: Routine, around: Level | undefined): Level {
    const owner = routines.get(routine);
    const standsAlone = !around || (wrappers.has(owner) && around.measured.routine === owner);
    if (standsAlone) all.push({ routine, complexity: 0, depth: 0, guards: [] });
    const level = standsAlone
      ? { measured: all.at(-1)!, nesting: 0, inner: 0, closures: 0 }
      : { ...around, inner: around.nesting + 1, closures: around.closures + 1 };
    // A call of an overload looks the same as a call of itself.
    const isOnlyOne = routine.name !== "" && namesakes.get(routine.fullName)!.length === 1;
    if (isOnlyOne && callsItself(routine, skeleton, document)) level.measured.complexity++;
    return level;
  }

  function charge(each: FlowNode, level: Level): Level {
    const { node, role, parent } = each;
    const { measured, nesting, closures } = level;
    if (role === "jump") measured.complexity++;
    if (role === "logic" && !counted.has(spanKey(node))) measured.complexity += runsOfOperators(node, logical, counted);
    if (role !== "structure") return level;
    const isChoice = node.kind === flow.choice;
    const hasElse = isChoice && node.field("alternative") !== undefined;
    if (hasElse) measured.complexity++;
    // Its `else` has paid for an `else if`, which stands as deep as the first `if`.
    if (isChoice && parent?.node.kind === flow.choice && followsElse(document, node))
      return { ...level, nesting: nesting - 1, inner: nesting };
    measured.complexity += 1 + nesting;
    if (!hasElse && !holders.has(each) && isGuard(document, node)) measured.guards.push(1 + nesting);
    measured.depth = Math.max(measured.depth, nesting + 1 - closures);
    return { ...level, inner: nesting + 1 };
  }

  for (const each of nodes) {
    const outer = each.parent && levels.get(each.parent);
    const nesting = outer ? nestingAt(each.node, each.parent!, outer) : 0;
    const around = outer && { measured: outer.measured, nesting, inner: nesting, closures: outer.closures };
    const level = each.routine ? enter(each.routine, around) : around && charge(each, around);
    if (level) levels.set(each, level);
  }
  return all;
}
