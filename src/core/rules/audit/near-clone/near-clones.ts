import { posix } from "node:path";
import { groupBy } from "../../../../base/collections";
import { digest } from "../../../../base/digest";
import { joinTexts, t, type Text } from "../../../../base/text";
import type { Document } from "../../../facts/document";
import { code } from "../../../facts/fingerprints/code";
import { exactKeyOf } from "../../../facts/flow/exact-copy";
import { haveOneShape, outlinesOf } from "../../../facts/flow/outline";
import { skeletonOf } from "../../../facts/flow/skeleton";
import type { Routine } from "../../../facts/functions";
import { hasRole, STANDALONE } from "../../../facts/roles";
import type { Flow } from "../../../languages/model/flow";
import type { Span } from "../../../syntax/region";
import { alsoAt, nameOf } from "../../repetition/hits";
import { isWaivedAt } from "../../repetition/jscpd";
import type { Lines } from "../../rule";
import type { AuditedTree, AuditHit, SurveyedTree } from "../tree-check";
import { findFamilies, type Comparable, type Family } from "./families";
import { bagOf } from "./tree-distance";
import { isSubstantial, isWorthMerging, type Mergeable } from "./worth-merging";

const MIN_LINES = 6;
/** About 500 lines. The cost of a distance grows with the square of this. */
const MAX_NODES = 3000;
const MAX_SIGNATURE = 1000;
const LEADING_NAMES = /(?<=[(,{])\s*[.*]*(?:mut )?[\w$]+/g;

interface Candidate extends Comparable, Mergeable, Lines, Span {
  key: string;
}

/** The words of a function's signature that are neither its name nor a parameter's. */
function typesOf({ code }: Document, { parameterNames = LEADING_NAMES }: Flow, { start, block, name }: Routine): string[] {
  const signature = code.slice(start, Math.min(block!.start, start + MAX_SIGNATURE));
  const afterName = signature.slice(Math.max(0, signature.indexOf(name))).replace(name, "");
  return afterName.replace(parameterNames, "").match(/[A-Za-z_]\w*/g) ?? [];
}

/** A file that stands whole in two places, under one name, is packaged twice. Both have one `identity`. */
export function candidatesIn(document: Document, tree: AuditedTree): { identity: string; candidates: Candidate[] } | undefined {
  const { path } = document;
  const skeleton = code.reads(document) && !tree.ignores(path) && !hasRole(path, ...STANDALONE) ? skeletonOf(document) : undefined;
  if (!skeleton?.routines.size) return undefined;
  const { flow } = skeleton;
  const outlines = outlinesOf(document, skeleton);
  const nearest = new Map<Routine | undefined, Candidate | undefined>();
  const candidates: Candidate[] = [];
  for (const [routine, owner] of skeleton.routines) {
    const [outer, outline] = [nearest.get(owner), outlines.get(routine)!];
    const [line, endLine] = document.linesOf(routine);
    nearest.set(routine, outer);
    if (endLine - line + 1 < MIN_LINES || outline.labels.length > MAX_NODES || !isSubstantial(outline)) continue;
    // A copy that someone has chosen to keep is neither a copy nor an original.
    if (isWaivedAt(document, routine.start) || tree.silences(["clone", "near-clone"], document, [line, endLine])) continue;
    const { start, end, name, fullName, key } = routine;
    const scope = flow.hasFolderScope ? posix.dirname(path) : path;
    const types = typesOf(document, flow, routine);
    candidates.push({
      path,
      line,
      endLine,
      start,
      end,
      name,
      fullName,
      key,
      scope,
      types,
      language: flow,
      outline,
      bag: bagOf(outline),
      outer,
    });
    nearest.set(routine, candidates.at(-1));
  }
  return { identity: `${posix.basename(path)} ${digest(document.text)}`, candidates };
}

const linesOf = ({ path, line, endLine }: Lines): Lines => ({ path, line, endLine });

function areExact(first: Candidate, second: Candidate, tree: SurveyedTree): boolean {
  const exactKey = (each: Candidate): string => exactKeyOf(tree.document(each.path)!, each);
  return haveOneShape(first.outline, second.outline) && exactKey(first) === exactKey(second);
}

function describe(original: Candidate, copy: Candidate, similarity: number, tree: SurveyedTree): Text {
  const percent = Math.min(99, Math.floor(similarity * 100));
  const [own, other] = [copy.name && `\`${copy.fullName}\``, original.name && `\`${original.fullName}\``];
  const model = t(`${other || "the function"} at ${nameOf(original)}`, `${nameOf(original)} 处的函数${other && ` ${other} `}`);
  return areExact(original, copy, tree)
    ? t(`${own || "This function"} is an exact copy of ${model.en}.`, `${own || "此函数"} 与 ${model.zh}完全相同。`)
    : t(`${own || "This function"} is ${percent}% the same as ${model.en}.`, `${own || "此函数"} 与 ${model.zh}有 ${percent}% 相同。`);
}

function hitOf({ model, copies }: Family<Candidate>, order: ReadonlyMap<Candidate, number>, tree: SurveyedTree): AuditHit {
  const [first, ...others] = copies.toSorted((a, b) => order.get(a.item)! - order.get(b.item)!);
  // As with `clone`, the later of two is the copy.
  const [original, copy] = order.get(model)! < order.get(first!.item)! ? [model, first!.item] : [first!.item, model];
  const message = describe(original, copy, first!.similarity, tree);
  const otherCopies = others.map(({ item }) => linesOf(item));
  return {
    ...linesOf(copy),
    message: others.length > 0 ? joinTexts(message, alsoAt(otherCopies)) : message,
    certainty: "medium",
    key: copy.key,
    original: linesOf(original),
    otherCopies,
    isEdited: copies.some(({ item }) => !haveOneShape(model.outline, item.outline)),
  };
}

export function findNearClones(tree: AuditedTree, packageOf: (path: string) => string): AuditHit[] {
  const files = groupBy(tree.summariesOf(candidatesIn).values(), ({ identity }) => identity);
  const candidates = [...files.values()].flatMap(([first]) => first!.candidates);
  const order = new Map(candidates.map((candidate, index) => [candidate, index]));
  // What is packaged apart is copied on purpose, so that neither package needs the other.
  const byPackage = groupBy(candidates, ({ path }) => packageOf(path));
  return [...byPackage.values()].flatMap((own) => findFamilies(own, isWorthMerging)).map((family) => hitOf(family, order, tree));
}
