// Turns the edits that rules propose into line edits that are known to be safe.
import { HAS_LETTER_OR_DIGIT } from "../../base/letters";
import { groupBy, lastAtOrBefore } from "../../base/collections";
import { t, type Text } from "../../base/text";
import type { Repository } from "../change/change";
import type { LineEdit } from "../change/line-edits";
import { isSurelyText } from "./comment-safety";
import type { Cut, Proposal, Statements } from "./edit";
import type { Document } from "../facts/document";
import { deniesUnused } from "../facts/project";
import { hasRole, VERBATIM } from "../facts/roles";
import type { Span } from "../syntax/region";
import { importCuts } from "./import-cuts";
import { Removed } from "./removed";
import { emptiedAround, leftoversOf, type Leftover } from "./scaffolding";
import { applySplices, spanOfEdit, splicesOf, toLineEdits } from "./splices";
import { unsafeRemovals } from "./statement-safety";
import { isOldLessTargets } from "./verify";

export interface Plan {
  edits: LineEdit[];
  editOf: Map<Proposal, LineEdit>;
  /** The removals of the imports, locals and comments that only served these proposals' statements. */
  scaffoldEditsOf: Map<Proposal, LineEdit[]>;
  /** What only served one, and cannot go. */
  leftBehind: (Span & { served: Proposal; message: Text })[];
  refusals: Map<Proposal, Text>;
}

/** A proposal, with its edit as a cut of the text. */
interface Wish extends Proposal {
  edit: Cut;
  proposal: Proposal;
  /** The rule did not ask for this text, so a refusal only keeps the text. */
  extra?: Span;
}

interface Judgment {
  refusals: Map<Wish, Text>;
  apart: Wish[];
  /** Those that lie inside another removal, with that removal. */
  inside: Map<Wish, Wish>;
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
  return hasRole(document.path, ...VERBATIM)
    ? t("the exact bytes of such a file matter", "这类文件的每个字节都有意义")
    : syntaxErrorOf(document);
}

function refusalOf(document: Document, { edit, causedElsewhere }: Wish): Text | undefined {
  const span = spanOfEdit(edit);
  const [first, last] = document.linesOf(span);
  for (let line = first; line <= last && !causedElsewhere; line++) {
    if (!document.added.has(line) && HAS_LETTER_OR_DIGIT.test(document.lineText(line)))
      return t("part of it was already committed", "它有一部分已经提交过");
  }
  const lines = document.slice(document.lineSpan(first, last));
  const isContinued = document.language.kind !== "markdown" && (document.lineText(first - 1).endsWith("\\") || /\\$/m.test(lines));
  if (isContinued || STRAY_LINE_BREAK.test(lines)) return t("its line runs into another", "它所在的行与另一行相连");
  if (edit.kind !== "text") return undefined;
  if (!isSurelyText(document, span)) return t("deslop cannot be sure that this is a comment", "deslop 无法确定这是注释");
  const region = document.regionAt(span.end - 1) ?? span;
  const shiftsCode =
    document.language.comments?.isLayoutSensitive && document.slice({ start: region.end, end: document.lineSpan(last).end }).trim();
  return shiftsCode ? t("code after it would change column", "它后面的代码会改变列位置") : undefined;
}

/** Of edits that overlap, the first stays. One inside a removal is done by that removal. */
function dropOverlaps(hits: Wish[], refusals: Map<Wish, Text>): Omit<Judgment, "refusals"> {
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

function verify(document: Document, hits: Wish[], refusals: Map<Wish, Text>): void {
  if (hits.length === 0 || verifies(document, hits)) return;
  const kept: Wish[] = [];
  for (const hit of hits) {
    if (hits.length <= MAX_SINGLE_TRIES && verifies(document, [...kept, hit])) kept.push(hit);
    else refusals.set(hit, t("the code around it would change", "它周围的代码会被改变"));
  }
}

/** The first of the tests that refuses anything gives the refusals. With none, `apart` are the edits to make. */
function judge(document: Document, wishes: Wish[], importsThatGo: ReadonlySet<string> | undefined): Judgment {
  const refusals = new Map<Wish, Text>();
  const refuse = (why: (wish: Wish) => Text | undefined): void => {
    for (const wish of refusals.size === 0 ? wishes : []) {
      const refusal = why(wish);
      if (refusal) refusals.set(wish, refusal);
    }
  };
  refuse((wish) => refusalOf(document, wish));
  const unsafe = refusals.size === 0 ? unsafeRemovals(document, removalsAmong(wishes), importsThatGo) : undefined;
  refuse(({ edit }) => (edit.kind === "statements" ? unsafe!.get(edit) : undefined));
  const { apart, inside } = dropOverlaps(refusals.size === 0 ? wishes : [], refusals);
  if (refusals.size === 0) verify(document, apart, refusals);
  return { refusals, apart, inside };
}

const removalsAmong = (proposals: readonly Proposal[]): Statements[] => [
  ...new Set(proposals.flatMap(({ edit }) => (edit?.kind === "statements" ? [edit] : []))),
];

/** The proposals as cuts. One whose loop or test would be left with nothing to do takes that too. */
function wishesOf(document: Document, proposals: readonly Proposal[], mayGo: (span: Span) => boolean): Wish[] {
  const imports = proposals.flatMap(({ edit }) => (edit?.kind === "import" ? [edit.imported] : []));
  const cuts = importCuts(document, imports);
  const removed = new Removed(removalsAmong(proposals));
  const wider = new Map<Span, Statements>();
  return proposals.flatMap((proposal): Wish[] => {
    const edit = proposal.edit?.kind === "import" ? cuts.get(proposal.edit.imported) : proposal.edit;
    const around = edit?.kind === "statements" ? emptiedAround(document, edit, removed, mayGo) : undefined;
    if (!around) return edit ? [{ ...proposal, edit, proposal }] : [];
    if (!wider.has(around)) wider.set(around, { ...(edit as Statements), nodes: [around], around: undefined });
    return [{ ...proposal, edit: wider.get(around)!, proposal, extra: around }];
  });
}

function planOf(document: Document, { apart, inside }: Judgment, leftovers: Leftover[], refusals: Plan["refusals"]): Plan {
  const cuts = apart.map(({ edit }) => edit);
  const edits = toLineEdits(document, splicesOf(document, cuts));
  const wishes = [...apart, ...inside.keys()];
  const lastLineOf = (wish: Wish): number => document.lineOf(spanOfEdit((inside.get(wish) ?? wish).edit).end - 1);
  const editOf = new Map(wishes.map((wish) => [wish.proposal, edits[lastAtOrBefore(edits, lastLineOf(wish), ({ line }) => line)]!]));
  const plan: Plan = { edits, editOf, scaffoldEditsOf: new Map(), leftBehind: [], refusals };
  const wishesFor = groupBy(wishes, ({ edit }) => edit);
  for (const leftover of leftovers) {
    const { start, end, message } = leftover;
    const served = new Set(leftover.served.flatMap((removal) => wishesFor.get(removal)!.map(({ proposal }) => proposal)));
    const edit = editOf.get(leftover);
    editOf.delete(leftover);
    if (!edit && message) plan.leftBehind.push({ start, end, message, served: [...served][0]! });
    for (const proposal of edit ? served : [])
      if (editOf.get(proposal) !== edit)
        plan.scaffoldEditsOf.set(proposal, [...new Set([...(plan.scaffoldEditsOf.get(proposal) ?? []), edit!])]);
  }
  return plan;
}

/** Whether the change added all of a span. In another version of the file every line counts, so the old text is asked too. */
function isAdded(document: Document, span: Span, isStaged: (line: number) => boolean): boolean {
  const [first, last] = document.linesOf(span);
  for (let line = first; line <= last; line++)
    if (!(document.added.has(line) && isStaged(line)) && document.lineText(line).trim()) return false;
  const count = (text = ""): number => text.split(document.lineText(first).trim()).length;
  return count(document.text) > count(document.oldText);
}

/** `isStaged` is false for the lines of a working file that are not part of the change. */
export async function planEdits(
  document: Document,
  wanted: readonly Proposal[],
  repository: Repository,
  isStaged: (line: number) => boolean = () => true,
): Promise<Plan> {
  const proposed = wanted.filter(({ edit }) => edit);
  const obstacle = proposed.length > 0 ? obstacleIn(document) : undefined;
  const refusals = new Map(obstacle && proposed.map((proposal) => [proposal, obstacle]));
  const isUnusedDenied =
    !obstacle && proposed.some(({ edit }) => edit!.kind === "statements") && (await deniesUnused(repository, document));
  const kept = new Set<number>();
  const mayGo = (span: Span): boolean => !kept.has(span.start) && isAdded(document, span, isStaged);

  // One refusal can make another edit unsafe, so the rest are judged again until none is refused.
  for (;;) {
    const asked = proposed.filter((proposal) => !refusals.has(proposal));
    const own = wishesOf(
      document,
      asked.filter(({ edit }) => edit!.kind !== "import"),
      mayGo,
    );
    const leftovers = leftoversOf(document, new Removed(removalsAmong(own)).outermost, mayGo);
    const going = leftovers.filter(({ edit }) => edit);
    // The names of one import are cut together, whoever asks.
    const others = wishesOf(document, [...asked.filter(({ edit }) => edit!.kind === "import"), ...going], mayGo);
    for (const wish of others) if ("served" in wish.proposal) wish.extra = wish.proposal;
    const importsThatGo = new Set(going.flatMap(({ edit }) => (edit!.kind === "import" ? [edit!.imported.name] : [])));
    const judgment = judge(document, [...own, ...others], isUnusedDenied ? importsThatGo : undefined);
    if (judgment.refusals.size === 0) return planOf(document, judgment, leftovers, refusals);
    const extras = [...judgment.refusals.keys()].flatMap(({ extra }) => extra ?? []);
    for (const { start } of extras) kept.add(start);
    for (const [{ proposal }, why] of extras.length === 0 ? judgment.refusals : []) refusals.set(proposal, why);
  }
}
