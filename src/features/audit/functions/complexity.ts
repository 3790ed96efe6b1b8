// Cognitive complexity, as G. Ann Campbell's paper for SonarSource defines it.
import { groupBy } from "../../../base/collections";
import type { Document } from "../../../core/facts/document";
import type { Mark } from "../../../core/syntax/marks";
import type { Span } from "../../../core/syntax/region";
import { fullNameOf, type Bone, type Definition, type Skeleton } from "./skeleton";

export interface Measured {
  /** A function that counts by itself. Those inside it count towards it, unless it only wraps them. */
  definition: Definition;
  complexity: number;
  /** How many structures stand around its deepest one, that one included. Inner functions are not counted. */
  depth: number;
  /** What each of its guards adds to the complexity. */
  guards: number[];
}

interface Level {
  measured: Measured;
  /** The nesting of the bone itself, and of its body. */
  nesting: number;
  inner: number;
  /** How many of those levels are inner functions. */
  closures: number;
  /** What stands before this offset, such as a condition, is not in the body. */
  bodyStart?: number;
}

const placeOf = ({ start, end }: Span): string => `${start}-${end}`;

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

function withoutBrackets(operand: Mark | undefined): Mark | undefined {
  let inner = operand;
  while (inner?.kind === "parenthesized_expression") inner = inner.parts()[0];
  return inner;
}

/** The runs of like operators in a condition. `counted` gets the operations that are part of it. */
function runsOfOperators(document: Document, root: Mark, logical: ReadonlySet<string>, counted: Set<string>): number {
  const operators: Mark[] = [];
  const pending = [root];
  for (let operation = pending.pop(); operation; operation = pending.pop()) {
    counted.add(placeOf(operation));
    operators.push(operation.field("operator")!);
    for (const operand of [operation.field("left"), operation.field("right")].map(withoutBrackets)) {
      if (operand?.kind === root.kind && logical.has(placeOf(operand))) pending.push(operand);
    }
  }
  const spellings = operators.sort((first, second) => first.start - second.start).map((operator) => document.slice(operator));
  return spellings.filter((spelling, index) => spelling !== spellings[index - 1]).length;
}

function callsItself({ code }: Document, { name, body, selves }: Definition): boolean {
  const inside = code.slice(body.start, body.end);
  return selves.some((self) => {
    const call = `${self}${name}(`;
    for (let at = inside.indexOf(call); at >= 0; at = inside.indexOf(call, at + 1)) {
      if (!/(?:[\w$.]|::|\bnew )$/.test(inside.slice(Math.max(0, at - 5), at))) return true;
    }
    return false;
  });
}

function nestingAt({ start }: Span, parent: Bone, level: Level): number {
  if (level.inner === level.nesting) return level.inner;
  level.bodyStart ??= (parent.mark.field("consequence") ?? parent.mark.field("body"))?.start ?? 0;
  return start < level.bodyStart ? level.nesting : level.inner;
}

/** The functions whose inner functions count by themselves. */
function wrappersIn(document: Document, { flow, bones, definitions }: Skeleton): Set<Definition> {
  const branching = new Set(bones.filter(({ role }) => role === "structure").map(({ owner }) => owner));
  const outers = new Set(definitions.flatMap(({ bone }) => bone.owner ?? []));
  const wraps = (outer: Definition): boolean | undefined =>
    flow.classLikeNames?.test(outer.name) || (!branching.has(outer) && flow.isWrapper?.(outer.bone.mark, document));
  return new Set([...outers].filter(wraps));
}

export function measure(document: Document, skeleton: Skeleton): Measured[] {
  const { flow, bones, definitions } = skeleton;
  const definitionAt = new Map(definitions.map((definition) => [definition.bone, definition]));
  const wrappers = wrappersIn(document, skeleton);
  const namesakes = groupBy(definitions, fullNameOf);
  const logical = new Set(bones.filter(({ role }) => role === "logic").map(({ mark }) => placeOf(mark)));
  const holders = new Set(bones.filter(({ role }) => role !== "logic").map(({ parent }) => parent));
  const counted = new Set<string>();
  const levels = new Map<Bone, Level>();
  const all: Measured[] = [];

  function enter(bone: Bone, definition: Definition, around: Level | undefined): Level {
    const standsAlone = !around || (wrappers.has(bone.owner!) && around.measured.definition === bone.owner);
    if (standsAlone) all.push({ definition, complexity: 0, depth: 0, guards: [] });
    const level = standsAlone
      ? { measured: all.at(-1)!, nesting: 0, inner: 0, closures: 0 }
      : { ...around, inner: around.nesting + 1, closures: around.closures + 1 };
    // A call of an overload looks the same as a call of itself.
    const isOnlyOne = definition.name !== "" && namesakes.get(fullNameOf(definition))!.length === 1;
    if (isOnlyOne && callsItself(document, definition)) level.measured.complexity++;
    return level;
  }

  function charge(bone: Bone, level: Level): Level {
    const { mark, role, parent } = bone;
    const { measured, nesting, closures } = level;
    if (role === "jump") measured.complexity++;
    if (role === "logic" && !counted.has(placeOf(mark))) measured.complexity += runsOfOperators(document, mark, logical, counted);
    if (role !== "structure") return level;
    const isChoice = mark.kind === flow.choice;
    const hasElse = isChoice && mark.field("alternative") !== undefined;
    if (hasElse) measured.complexity++;
    // Its `else` has paid for an `else if`, which stands as deep as the first `if`.
    if (isChoice && parent?.mark.kind === flow.choice && followsElse(document, mark))
      return { ...level, nesting: nesting - 1, inner: nesting };
    measured.complexity += 1 + nesting;
    if (!hasElse && !holders.has(bone) && isGuard(document, mark)) measured.guards.push(1 + nesting);
    measured.depth = Math.max(measured.depth, nesting + 1 - closures);
    return { ...level, inner: nesting + 1 };
  }

  for (const bone of bones) {
    const outer = bone.parent && levels.get(bone.parent);
    const nesting = outer ? nestingAt(bone.mark, bone.parent!, outer) : 0;
    const around = outer && { measured: outer.measured, nesting, inner: nesting, closures: outer.closures };
    const definition = definitionAt.get(bone);
    const level = definition ? enter(bone, definition, around) : around && charge(bone, around);
    if (level) levels.set(bone, level);
  }
  return all;
}
