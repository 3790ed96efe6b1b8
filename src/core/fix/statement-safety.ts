// When removing a statement is safe. Every rule's removals pass through here, and a block's are judged together.
import { groupBy } from "../../base/collections";
import { t, type Text } from "../../base/text";
import type { Document } from "../facts/document";
import { formOf, meaningOf, statementsIn } from "../facts/expressions";
import { routinesAround } from "../facts/functions";
import { scopesOf } from "../facts/scopes";
import { wordingOf, HOLE } from "../facts/wording";
import type { Node } from "../syntax/tree";
import type { Statements } from "./edit";
import { Removed } from "./removed";
import { UnusedNames } from "./unused-names";

type Refuse = (removal: Statements, why: Text) => void;

const NEXT_LINE_DIRECTIVE =
  /@ts-(?:expect-error|ignore)|(?:disable|ignore)[- ]next|prettier-ignore|(?:biome|deno-lint)-ignore |\bistanbul ignore/;
const MAX_GAP = 2000;

function placementFault(document: Document, { nodes }: Statements): Text | undefined {
  const first = nodes[0]!;
  const { statementLists, annotationsOf, hazards } = document.structure;
  if (!statementLists.includes(first.parent?.kind ?? "") && first.parent !== document.tree!.root)
    return t("it is the whole body of another statement", "它是另一条语句的全部主体");
  // A directive reaches past any comments and blank lines between it and its statement.
  const lineStart = document.lineSpan(document.lineOf(first.start)).start;
  const codeAbove = document.code.slice(Math.max(0, lineStart - MAX_GAP), lineStart);
  const gap = document.text.slice(lineStart - (codeAbove.length - codeAbove.trimEnd().length), first.start);
  const isAnnotated = (annotationsOf?.(first).length ?? 0) > 0 || NEXT_LINE_DIRECTIVE.test(gap) || hazards.attachedComment?.test(gap);
  return isAnnotated ? t("the line above it would apply to the next statement", "它上一行的标注会转而作用于下一条语句") : undefined;
}

/** Whether a doctest shows what these statements print: their words, or with none, the function that they stand in. */
function isCompared(document: Document, { nodes }: Statements): boolean {
  const { doctests, prints } = document.codeLanguage.debugging ?? {};
  if (!doctests?.test(document.text)) return false;
  const tests = document.regions.flatMap((region) => (doctests.test(document.slice(region)) ? [document.slice(region)] : []));
  return nodes
    .flatMap((statement) => [...statement.descendants()])
    .some((node) => {
      const call = formOf(document, node);
      if (call?.is !== "call" || node.text.search(prints!) !== 0) return false;
      const words = wordingOf(document, call.args).shown.split(HOLE)[0]!.trim();
      return tests.some((test) => test.includes(words || (routinesAround(document, node)[0]?.name ?? "")));
    });
}

/** A name that these statements declare, and that other code may read. Other files may read one of the top level. */
function neededName(document: Document, { nodes, isProbe }: Statements, removed: Removed): string | undefined {
  const scopes = scopesOf(document);
  const declared = nodes.flatMap((node) => scopes.declaredIn(node)).filter(({ role }) => role !== "import" || isProbe);
  return declared.find(({ name, role, scope }) => {
    const reads = [...scopes.readsOf(name.text).values()].filter(({ isMember, binding }) => !isMember && binding?.scope === scope);
    return (!scope && role !== "import") || reads.some(({ end }) => !removed.at(end - 1));
  })?.name.text;
}

function faultOf(document: Document, removal: Statements, removed: Removed, unused: UnusedNames | undefined): Text | undefined {
  const placement = placementFault(document, removal);
  if (placement) return placement;
  if (isCompared(document, removal)) return t("a doctest expects its output", "有 doctest 依赖它的输出");
  const needed = neededName(document, removal, removed);
  if (needed) return t(`other code may use \`${needed}\``, `其他代码可能会用到 \`${needed}\``);
  const name = unused?.takeAway(removal.nodes);
  return name ? t(`\`${name}\` would be left unused, which fails the build`, `\`${name}\` 会变成未使用，导致构建失败`) : undefined;
}

/** In one statement list: something must remain, neighbours must not join, and no string may become a docstring. */
function refuseInList(document: Document, list: Node, removals: Statements[], refuseRemoval: Refuse): void {
  const { neverEmpty, joins, leadingStrings = 0, changesAsLast } = document.structure.hazards;
  const statements = statementsIn(document, list);
  const removalOf = new Map(removals.flatMap((removal) => removal.nodes.map((node) => [node, removal] as const)));
  const refuse: Refuse = (removal, why) => {
    refuseRemoval(removal, why);
    for (const node of removal.nodes) removalOf.delete(node);
  };

  if (statements.every((node) => removalOf.has(node))) {
    const lastOrdinary = removals.findLast(({ mayEmptyBlock }) => !mayEmptyBlock);
    // An empty handler would hide its error.
    const mustStay = neverEmpty?.includes(list.kind) || document.structure.handlers?.clauses.includes(list.parent?.kind ?? "");
    const lastResort = mustStay ? (removals.findLast(({ isBreakpoint }) => !isBreakpoint) ?? removals.at(-1)) : undefined;
    const stays = lastOrdinary ?? lastResort;
    if (stays) refuse(stays, t("its block would be left empty, and may have to go with it", "它所在的代码块会变空，可能需要一并删除"));
  }

  const isBareString = (node: Node): boolean =>
    formOf(document, node)?.is === "wrapper" && document.regionAt(node.start) !== undefined && meaningOf(document, node)?.is !== "call";
  let survivor: Node | undefined;
  let stringsWithMeaning = leadingStrings;
  statements.forEach((node, index) => {
    if (removalOf.has(node)) return;
    const removedBefore = index > 0 ? removalOf.get(statements[index - 1]!) : undefined;
    const isLeadingString = stringsWithMeaning > 0 && isBareString(node);
    if (removedBefore && survivor && joins?.(survivor, node))
      refuse(removedBefore, t("the statements around it would join", "它前后的语句会连在一起"));
    else if (removedBefore && isLeadingString)
      refuse(removedBefore, t("the string after it would become a docstring or a directive", "它后面的字符串会变成文档字符串或指令"));
    stringsWithMeaning = isLeadingString && !removedBefore ? stringsWithMeaning - 1 : 0;
    survivor = node;
  });
  const last = removalOf.get(statements.at(-1)!);
  if (last && survivor && changesAsLast?.(survivor))
    refuse(last, t("the expression before it would become the block's value", "它前面的表达式会变成代码块的值"));
}

/**
 * Why each removal that is not safe is refused. The others are safe only together, so they must be judged again without those.
 * `importsThatGo` is given where an unused name fails the build.
 */
export function unsafeRemovals(document: Document, all: readonly Statements[], importsThatGo?: ReadonlySet<string>): Map<Statements, Text> {
  const removed = new Removed(all);
  const removals = removed.outermost;
  const unused = importsThatGo && new UnusedNames(document, importsThatGo, removed);
  const refusals = new Map<Statements, Text>();
  for (const removal of removals) {
    const fault = faultOf(document, removal, removed, unused);
    if (fault) refusals.set(removal, fault);
  }
  const remaining = removals.filter((removal) => !refusals.has(removal));
  for (const [list, own] of groupBy(remaining, ({ nodes }) => nodes[0]!.parent!))
    refuseInList(document, list, own, (removal, why) => refusals.set(removal, why));
  return refusals;
}
