import { posix } from "node:path";
import { groupBy } from "../../../base/collections";
import { digest } from "../../../base/digest";
import { joinTexts, t, type Text } from "../../../base/text";
import type { Document } from "../../../core/facts/document";
import { code } from "../../../core/facts/fingerprints/code";
import type { Flow } from "../../../core/languages/model/flow";
import { isSuppressed } from "../../../core/policy/suppressions";
import { RULES } from "../../../core/rules";
import { nearClone } from "../../../core/rules/audit/near-clone";
import { clone } from "../../../core/rules/repetition/clone";
import { alsoAt, nameOf } from "../../../core/rules/repetition/hits";
import { isWaivedAt } from "../../../core/rules/repetition/jscpd";
import { hasRole, STANDALONE } from "../../../core/facts/roles";
import type { Span } from "../../../core/syntax/region";
import type { AuditHit, AuditProbe, Lines, SurveyedTree } from "../probe";
import { projectFinder } from "../projects";
import { bagOf } from "./bag";
import { exactKeyOf } from "./exact-copy";
import { findFamilies, type Comparable, type Family } from "./families";
import { haveOneShape, outlineOf, subtree, type Outline } from "./outline";
import { fullNameOf, keyOf, skeletonOf, typesOf, type Definition } from "./skeleton";
import { isSubstantial, isWorthMerging, MIN_LINES, type Mergeable } from "./worth-merging";

/** About 500 lines. The cost of a distance grows with the square of this. */
const MAX_NODES = 3000;

interface Candidate extends Comparable, Mergeable, Lines {
  key: string;
  definition: Span & { name: string };
}

interface Summary {
  /** A file that stands whole in two places, under one name, is packaged twice. */
  identity: string;
  candidates: Candidate[];
}

/** A copy that someone has chosen to keep, in the words of either rule, is neither a copy nor an original. */
function isKept(document: Document, definition: Span): boolean {
  const lines = document.linesOf(definition);
  return isWaivedAt(document, definition.start) || [clone, nearClone].some((rule) => isSuppressed(document, rule, lines, RULES));
}

function candidateOf(document: Document, flow: Flow, definition: Definition, outline: Outline): Candidate | undefined {
  const [line, endLine] = document.linesOf(definition);
  if (endLine - line + 1 < MIN_LINES || outline.labels.length > MAX_NODES || !isSubstantial(outline)) return undefined;
  if (isKept(document, definition)) return undefined;
  const { path, codeLanguage } = document;
  const { start, end, name } = definition;
  return {
    path,
    line,
    endLine,
    scope: flow.hasFolderScope ? posix.dirname(path) : path,
    name: fullNameOf(definition),
    key: keyOf(document, definition),
    definition: { start, end, name },
    language: codeLanguage.family ?? codeLanguage.name,
    types: typesOf(document, flow, definition),
    outline,
    bag: bagOf(outline),
  };
}

function summarise(document: Document): Summary | undefined {
  const { path } = document;
  const skeleton = code.reads(document) && !hasRole(path, ...STANDALONE) ? skeletonOf(document) : undefined;
  if (!skeleton || skeleton.definitions.length === 0) return undefined;
  const file = outlineOf(document, skeleton);
  const nearest = new Map<Definition | undefined, Candidate | undefined>();
  const candidates: Candidate[] = [];
  for (const definition of skeleton.definitions) {
    const outer = nearest.get(definition.bone.owner);
    const candidate = candidateOf(document, skeleton.flow, definition, subtree(file, file.rootOf(definition)));
    if (candidate) candidates.push(Object.assign(candidate, { outer }));
    nearest.set(definition, candidate ?? outer);
  }
  return candidates.length > 0 ? { identity: `${posix.basename(path)} ${digest(document.text)}`, candidates } : undefined;
}

const linesOf = ({ path, line, endLine }: Lines): Lines => ({ path, line, endLine });

function areExact(first: Candidate, second: Candidate, tree: SurveyedTree): boolean {
  const exactKey = ({ path, definition }: Candidate): string => exactKeyOf(tree.document(path)!, definition);
  return haveOneShape(first.outline, second.outline) && exactKey(first) === exactKey(second);
}

function describe(original: Candidate, copy: Candidate, similarity: number, tree: SurveyedTree): Text {
  const percent = Math.min(99, Math.floor(similarity * 100));
  const [own, other] = [copy.name && `\`${copy.name}\``, original.name && `\`${original.name}\``];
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
    rule: nearClone,
    ...linesOf(copy),
    message: others.length > 0 ? joinTexts(message, alsoAt(otherCopies)) : message,
    certainty: "medium",
    key: copy.key,
    original: linesOf(original),
    otherCopies,
    isEdited: copies.some(({ item }) => !haveOneShape(model.outline, item.outline)),
  };
}

export const nearCloneProbe: AuditProbe<Summary> = {
  rules: [nearClone],
  summarise,
  conclude(summaries, tree) {
    const candidates = [...groupBy(summaries.values(), ({ identity }) => identity).values()].flatMap(([first]) => first!.candidates);
    const order = new Map(candidates.map((candidate, index) => [candidate, index]));
    const projectOf = projectFinder(tree);
    // What is packaged apart is copied on purpose, so that neither package needs the other.
    const byProject = groupBy(candidates, ({ path }) => projectOf(path));
    const families = [...byProject.values()].flatMap((own) => findFamilies(own, isWorthMerging));
    return { hits: families.map((family) => hitOf(family, order, tree)) };
  },
};
