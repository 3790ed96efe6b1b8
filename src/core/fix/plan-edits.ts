// Turns the edits that rules propose into line edits that are known to be safe.
import { HAS_LETTER_OR_DIGIT } from "../../base/letters";
import { lastAtOrBefore } from "../../base/collections";
import { t, type Text } from "../../base/text";
import type { Repository } from "../change/change";
import type { LineEdit } from "../change/line-edits";
import { isSurelyText } from "./comment-safety";
import type { Cut, Proposal } from "./edit";
import type { Document } from "../facts/document";
import { readsOfImport } from "../facts/imports";
import { deniesUnused } from "../facts/project";
import { isVerbatimPath } from "../facts/roles";
import type { Import } from "../languages/model/modules";
import { disposableImports, importCuts } from "./import-cuts";
import { applySplices, spanOfEdit, splicesOf, toLineEdits } from "./splices";
import { unsafeRemovals } from "./statement-safety";
import { UnusedNames } from "./unused-names";
import { isOldLessTargets } from "./verify";

export interface Plan {
  edits: LineEdit[];
  editOf: Map<Proposal, LineEdit>;
  /** The removals of imports that only these proposals' statements needed. */
  importEditsOf: Map<Proposal, LineEdit[]>;
  refusals: Map<Proposal, Text>;
}

/** A proposal, with its edit as a cut of the text. */
interface Wish extends Proposal {
  edit: Cut;
  proposal: Proposal;
}

/** After the edits fail verification together, this many are tried one by one. Each try is a parse. */
const MAX_SINGLE_TRIES = 20;
const STRAY_LINE_BREAK = /[\r\f\v\u0085\u2028\u2029]/;

/** The code may be wrong, or newer than its grammar, and nothing here can tell which. */
export function syntaxErrorOf(document: Document): Text | undefined {
  const offset = document.tree?.errorOffset;
  if (offset === undefined) return undefined;
  const line = document.fileLineOf(Math.min(document.lineOf(offset), document.lineCount));
  return t(`deslop cannot parse this file at line ${line}`, `deslop 无法解析此文件的第 ${line} 行`);
}

/** Why nothing in a file may be edited. */
function obstacleIn(document: Document): Text | undefined {
  return isVerbatimPath(document.path) ? t("the exact bytes of such a file matter", "这类文件的每个字节都有意义") : syntaxErrorOf(document);
}

function refusalOf(document: Document, hit: Wish, edit: Cut): Text | undefined {
  const span = spanOfEdit(edit);
  const [first, last] = document.linesOf(span);
  for (let line = first; line <= last && !hit.causedElsewhere; line++) {
    if (!document.added.has(line) && HAS_LETTER_OR_DIGIT.test(document.lineText(line)))
      return t("part of it was already committed", "它有一部分已经提交过");
  }
  const lines = document.slice(document.lineSpan(first, last));
  const isContinued = document.language.kind !== "markdown" && (document.lineText(first - 1).endsWith("\\") || /\\$/m.test(lines));
  if (isContinued || STRAY_LINE_BREAK.test(lines)) return t("its line runs into another", "它所在的行与另一行相连");
  if (edit.kind !== "text") return undefined;
  if (!isSurelyText(document, span)) return t("deslop cannot be sure that this is a comment", "deslop 无法确定这是注释");
  const region = document.regionAt(span.start) ?? span;
  const shiftsCode =
    document.language.comments?.isLayoutSensitive && document.slice({ start: region.end, end: document.lineSpan(last).end }).trim();
  return shiftsCode ? t("code after it would change column", "它后面的代码会改变列位置") : undefined;
}

/** Of edits that overlap, the first stays. One inside a removal is done by that removal. */
function dropOverlaps(hits: Wish[], refusals: Map<Wish, Text>): { apart: Wish[]; inside: Map<Wish, Wish> } {
  const spans = hits.map((hit) => ({ hit, ...spanOfEdit(hit.edit) })).sort((a, b) => a.start - b.start || b.end - a.end);
  const apart: Wish[] = [];
  const inside = new Map<Wish, Wish>();
  let last: (typeof spans)[number] | undefined;
  for (const span of spans) {
    const outer = last?.hit.edit;
    if (!last || span.start >= last.end) apart.push((last = span).hit);
    else if (span.end <= last.end && !(outer && "replacement" in outer && outer.replacement)) inside.set(span.hit, last.hit);
    else refusals.set(span.hit, t("another fix changes the same text", "另一处修复改动了同一段文本"));
  }
  return { apart, inside };
}

function verifies(document: Document, hits: Wish[]): boolean {
  const splices = splicesOf(
    document,
    hits.map(({ edit }) => edit),
  );
  return isOldLessTargets(document, document.withText(applySplices(document.text, splices)), splices);
}

function verified(document: Document, hits: Wish[], refusals: Map<Wish, Text>): Wish[] {
  if (hits.length === 0 || verifies(document, hits)) return hits;
  const kept: Wish[] = [];
  for (const hit of hits) {
    if (hits.length <= MAX_SINGLE_TRIES && verifies(document, [...kept, hit])) kept.push(hit);
    else refusals.set(hit, t("the code around it would change", "它周围的代码会被改变"));
  }
  return kept;
}

function planCuts(document: Document, wishes: readonly Wish[], unused: UnusedNames | undefined): Plan {
  const refusals = new Map<Wish, Text>();
  const stillWanted = (): Wish[] => wishes.filter((wish) => !refusals.has(wish));
  for (const wish of wishes) {
    const refusal = refusalOf(document, wish, wish.edit);
    if (refusal) refusals.set(wish, refusal);
  }
  const removals = [...new Set(stillWanted().flatMap(({ edit }) => (edit.kind === "statements" ? [edit] : [])))];
  const unsafe = unsafeRemovals(
    document,
    removals.sort((a, b) => a.nodes[0]!.start - b.nodes[0]!.start),
    unused,
  );
  for (const wish of wishes) if (wish.edit.kind === "statements" && unsafe.has(wish.edit)) refusals.set(wish, unsafe.get(wish.edit)!);
  const { apart, inside } = dropOverlaps(stillWanted(), refusals);
  const safe = verified(document, apart, refusals);

  const edits = toLineEdits(
    document,
    splicesOf(
      document,
      safe.map(({ edit }) => edit),
    ),
  );
  const editOf = new Map(
    safe.map((wish) => [wish, edits[lastAtOrBefore(edits, document.lineOf(spanOfEdit(wish.edit).end - 1), ({ line }) => line)]!]),
  );
  for (const [wish, outer] of inside) {
    if (editOf.has(outer)) editOf.set(wish, editOf.get(outer)!);
    else refusals.set(wish, refusals.get(outer)!);
  }
  const byProposal = <Value>(map: Map<Wish, Value>): Map<Proposal, Value> =>
    new Map([...map].map(([{ proposal }, value]) => [proposal, value]));
  return { edits, editOf: byProposal(editOf), importEditsOf: new Map(), refusals: byProposal(refusals) };
}

function wishesOf(document: Document, proposals: readonly Proposal[]): Wish[] {
  const cuts = importCuts(
    document,
    proposals.flatMap(({ edit }) => (edit?.kind === "import" ? [edit.imported] : [])),
  );
  return proposals.flatMap((proposal) => {
    const edit = proposal.edit?.kind === "import" ? cuts.get(proposal.edit.imported) : proposal.edit;
    return edit ? [{ ...proposal, edit, proposal }] : [];
  });
}

/** The imports whose every read these proposals remove, each as a proposal of its own, with those that it served. */
function orphanedImports(document: Document, imports: readonly Import[], accepted: readonly Proposal[]): Map<Proposal, Proposal[]> {
  const removals = accepted
    .flatMap((proposal) => (proposal.edit?.kind === "statements" ? [{ proposal, ...spanOfEdit(proposal.edit) }] : []))
    .sort((a, b) => a.start - b.start);
  const removerAt = (offset: number): Proposal | undefined => {
    const removal = removals[lastAtOrBefore(removals, offset, ({ start }) => start)];
    return removal && offset < removal.end ? removal.proposal : undefined;
  };
  const orphans = new Map<Proposal, Proposal[]>();
  for (const imported of imports.filter(({ start }) => !removerAt(start))) {
    const served = readsOfImport(document, imported).map(({ end }) => removerAt(end - 1));
    if (served.length > 0 && served.every((each) => each !== undefined))
      orphans.set({ ...imported, edit: { kind: "import", imported } }, served);
  }
  return orphans;
}

export async function planEdits(document: Document, wanted: readonly Proposal[], repository: Repository): Promise<Plan> {
  const proposed = wanted.filter(({ edit }) => edit);
  const obstacle = proposed.length > 0 ? obstacleIn(document) : undefined;
  if (proposed.length === 0 || obstacle)
    return { edits: [], editOf: new Map(), importEditsOf: new Map(), refusals: new Map(proposed.map((proposal) => [proposal, obstacle!])) };

  const removesStatements = proposed.some(({ edit }) => edit!.kind === "statements");
  const isUnusedDenied = removesStatements && (await deniesUnused(repository, document));
  const plan = (proposals: readonly Proposal[], mayGo: readonly Import[]): Plan =>
    planCuts(
      document,
      wishesOf(document, proposals),
      isUnusedDenied ? new UnusedNames(document, new Set(mayGo.map(({ name }) => name))) : undefined,
    );

  const disposable = removesStatements ? disposableImports(document) : [];
  const first = plan(proposed, disposable);
  const accepted = [...first.editOf.keys()];
  const orphans = orphanedImports(document, disposable, accepted);
  if (orphans.size === 0) return first;
  const joint = plan([...accepted, ...orphans.keys()], disposable);
  if (joint.editOf.size < accepted.length + orphans.size) return plan(proposed, []);
  for (const [orphan, served] of orphans) {
    const edit = joint.editOf.get(orphan)!;
    for (const proposal of new Set(served))
      if (joint.editOf.get(proposal) !== edit)
        joint.importEditsOf.set(proposal, [...new Set([...(joint.importEditsOf.get(proposal) ?? []), edit])]);
  }
  return { ...joint, refusals: first.refusals };
}
