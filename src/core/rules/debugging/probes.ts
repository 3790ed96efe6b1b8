// Debugging that is no print: a tag in a logger's call, and the blocks that an agent instruments code with.
import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { formOf, statementsIn } from "../../facts/expressions";
import { routinesAround } from "../../facts/functions";
import { importsOf, readsOfImport } from "../../facts/imports";
import { readOpening, siteOf } from "../../facts/prints";
import { scopesOf } from "../../facts/scopes";
import type { Edit } from "../../fix/edit";
import { spanOf, type Span } from "../../syntax/region";
import type { Node } from "../../syntax/tree";
import type { Hit } from "../rule";
import { isDeliberateLogging } from "./print-place";
import { opensWithDebugTag } from "./print-text";

const LOUD_LOG =
  /(?<![\w.])(?:(?:\w+\.){0,2}_?(?:log|logger|logging|slog)\.(?:info|warn|warning|error|print)(?:f|ln)?|(?:\w+::)?(?:info|warn|error)!)(?=\()/gi;
const PROBE_BLOCK = /#region agent log\b[^]{0,5000}?#endregion\b.*/g;

export function* taggedLogs(document: Document): Generator<Hit> {
  if (!/debug/i.test(document.addedText)) return;
  for (const match of document.code.matchAll(LOUD_LOG)) {
    const call = document.touches(spanOf(match)) ? readOpening(document, siteOf(document, match)) : undefined;
    if (!call || !opensWithDebugTag(call) || isDeliberateLogging(document, call)) continue;
    yield {
      start: call.start,
      end: call.end,
      grade: "likely",
      label: t("debug tag in a log", "日志中的调试标记"),
      message: t(
        "This is debugging, logged above debug level. Delete it, or log it at debug level.",
        "这是调试信息，却用了更高的日志级别。请删除，或改用 debug 级别。",
      ),
    };
  }
}

/** Nothing in it steers the function, or gives a value to a name that is known outside it. */
function isSelfContained(document: Document, nodes: readonly Node[], block: Span): boolean {
  const isInside = ({ end }: { end: number }): boolean => block.start < end && end <= block.end;
  const scopes = scopesOf(document);
  const leaks = (node: Node): boolean => {
    const form = formOf(document, node);
    if (form?.is === "return" || form?.is === "throw" || form?.is === "continue")
      return routinesAround(document, node).every((routine) => !isInside(routine));
    const isWrite = form?.is === "assignment" || document.structure.scoping.writes.includes(node.kind);
    return isWrite && (!/^\w+$/.test(node.parts[0]!.text) || ![...scopes.readsOf(node.parts[0]!.text).values()].every(isInside));
  };
  const imported = importsOf(document).filter(isInside);
  return (
    !nodes.some((node) => [...node.descendants()].some(leaks)) && imported.every((each) => readsOfImport(document, each).every(isInside))
  );
}

/** The block goes whole, if it is whole statements and declares nothing that the code after it uses. */
function removalOfBlock(document: Document, block: Span): Edit | undefined {
  const code = document.code.slice(block.start, block.end);
  const first = document.codeLanguage.structure && document.tree!.at(block.start + code.search(/\S|$/));
  const list = first?.closest(document.structure.statementLists);
  const nodes = statementsIn(document, list).filter(({ start, end }) => block.start < start && end <= block.end);
  const coversAll = nodes.length > 0 && document.code.slice(nodes[0]!.start, nodes.at(-1)!.end) === code.trim();
  return coversAll && isSelfContained(document, nodes, block)
    ? { kind: "statements", nodes, around: block, mayEmptyBlock: true }
    : undefined;
}

export function* probeBlocks(document: Document): Generator<Hit> {
  for (const match of document.addedText.includes("agent log") ? document.text.matchAll(PROBE_BLOCK) : []) {
    const [opening, closing] = [document.regionAt(match.index), document.regionAt(spanOf(match).end - 1)];
    if (opening?.kind !== "comment" || closing?.kind !== "comment") continue;
    const block = { start: opening.start, end: closing.end };
    yield {
      ...block,
      grade: "forbidden",
      label: t("an agent's probe", "智能体的探针"),
      message: t("An agent added this block to debug. Delete it whole.", "这是智能体为调试而添加的代码块。请整块删除。"),
      edit: removalOfBlock(document, block),
      whyNoEdit: t("the program may rely on what it does", "程序可能依赖它所做的事"),
    };
  }
}
