// Debugging that is no print: a tag in a logger's call, and the blocks that an agent instruments code with.
import { t } from "../../../base/text";
import { wordsOf, wordSet } from "../../../base/words";
import type { Document } from "../../facts/document";
import { bodyOfCallback, effectOf, type Allowance } from "../../facts/effects";
import { callAt, formOf, statementsIn } from "../../facts/expressions";
import { importsOf, isStandardImport } from "../../facts/imports";
import { printSitesOf, readOpening, readPrint, siteOf } from "../../facts/prints";
import { onlyValueOf, scopesOf } from "../../facts/scopes";
import { runsOnError } from "../../facts/handlers";
import { removalOfCall } from "../../fix/call-removal";
import type { Edit } from "../../fix/edit";
import type { Call } from "../../languages/model/forms";
import { spanOf, type Span } from "../../syntax/region";
import type { Node } from "../../syntax/tree";
import type { Context, Hit } from "../rule";
import { DIAGNOSTIC_PATH, isDeliberateLogging } from "./print-place";
import { opensWithDebugTag } from "./print-text";

const LOUD_LOG =
  /(?<![\w.])(?:(?:\w+\.){0,2}_?(?:log|logger|logging|slog)\.(?:info|warn|warning|error|print)(?:f|ln)?|(?:\w+::)?(?:info|warn|error)!)(?=\()/gi;

export function* taggedLogs(document: Document, { isCleanUp }: Context): Generator<Hit> {
  if (!/debug/i.test(document.addedText)) return;
  for (const match of document.matchesNearAdded(LOUD_LOG)) {
    if (!document.touches(spanOf(match))) continue;
    const site = readOpening(document, siteOf(document, match));
    if (!opensWithDebugTag(site)) continue;
    const call = document.codeLanguage.structure && callAt(document, site.start, site.nameEnd);
    if (DIAGNOSTIC_PATH.test(document.path) || isDeliberateLogging(document, { ...site, call })) continue;
    yield {
      start: site.start,
      end: site.end,
      grade: "likely",
      // A warning or an error may be wanted whatever its tag says.
      isClutter: !/warn|error/i.test(match[0]) && !(call && runsOnError(document, call.node)),
      ...removalOfCall(document, call, { isCleanUp }),
      label: t("debug tag in a log", "日志中的调试标记"),
      message: t(
        "This is debugging, logged above debug level. Delete it, or log it at debug level.",
        "这是调试信息，却用了更高的日志级别。请删除，或改用 debug 级别。",
      ),
    };
  }
}

const LOGGER_WORDS = wordSet(
  "agent debug dbg dlog log logger logging write append send emit ndjson trace session info warn warning error self this",
);
const PROBE_SERVER = /^["'`]http:\/\/(?:127\.0\.0\.1|localhost):\d+\/ingest\//;
const LOG_FILE = /debug[^/]*\.(?:nd)?(?:log|json|jsonl|txt)\b|\.cursor\b/i;

/** Every word of its name is a logger's, so `saveLog` and `audit.log` are other work. */
function isLoggerName(callee: string): boolean {
  const words = wordsOf(callee);
  const isDebugging =
    words.some((word) => /^(?:debug|dbg|dlog|agent)$/.test(word)) || /^(?:(?:self|this)\.)?_?log(?:ger|ging)?\.\w+$/.test(callee);
  return isDebugging && words.some((word) => /log|debug|dbg/.test(word)) && words.every((word) => LOGGER_WORDS.has(word));
}

/** A value as it is written, or as its variable was given it. */
function sourceOf(document: Document, node: Node | undefined): string {
  return node ? (onlyValueOf(document, scopesOf(document).bindingOf(node)) ?? node).text : "";
}

/** What a probe may do besides reading: print, call a debug logger, post to the agent's local server, and append to its log file. */
function loggingIn(document: Document, block: Span): Allowance {
  const { opensFile, writesFile } = document.debugging;
  const opensLog = (node: Node | undefined): boolean => {
    const call = node && formOf(document, node);
    return call?.is === "call" && opensFile?.test(call.callee) === true && LOG_FILE.test(sourceOf(document, call.args[0]));
  };
  /** The name in `with open(log) as name` stands last in a node whose first part opens the log. */
  const namesLog = (node: Node): boolean =>
    [...document.tree!.at(node.start).ancestors()].some(
      (around) =>
        block.start < around.start &&
        [...around.descendants()].some((each) => opensLog(each.parts[0]) && each.parts[1]?.text === node.text),
    );
  const logs = ({ callee, receiver, method = "", args }: Call, node: Node): boolean => {
    const site = printSitesOf(document).find(({ start, end }) => start === node.start && end === node.end);
    if (site) return readPrint(document, site) !== undefined && !document.structure.harmless.moves?.callees.test(callee);
    const writesLog = receiver !== undefined && writesFile?.test(method) && namesLog(receiver);
    if (callee === "require") return document.codeLanguage.modules!.imports!.standard.test(args[0]?.text.slice(1, -1) ?? "");
    return writesLog || isLoggerName(callee) || opensLog(node) || (callee === "fetch" && PROBE_SERVER.test(sourceOf(document, args[0])));
  };
  return (node) => {
    const form = formOf(document, node);
    if (form?.is !== "call") {
      const isImport = document.codeLanguage.modules?.imports?.statements.includes(node.kind);
      const imports = isImport ? importsOf(document).filter((imported) => node.contains(imported)) : [];
      if (imports.length > 0)
        return imports.length === imports[0]!.itemCount && imports.every((each) => isStandardImport(document, each)) ? [] : undefined;
      return !form && opensLog(node.parts[0]?.parts[0]) ? node.parts : undefined;
    }
    if (logs(form, node)) return form.args;
    if (writesFile?.test(form.method ?? "") && opensLog(form.receiver)) return [form.receiver!, ...form.args];
    const handler = form.method === "catch" && form.args.length === 1 ? bodyOfCallback(document, form.args[0]!) : undefined;
    return handler && formOf(document, form.receiver!)?.is === "call" ? [form.receiver!, handler] : undefined;
  };
}

/** Marks prove nothing about what lies between them. The block goes if it is whole statements, each of which only logs or feeds a log. */
function removalOfBlock(document: Document, block: Span): Edit | undefined {
  const code = document.codeIn(block);
  if (!code.trim()) return document.regionsIn(block).length === 2 ? { kind: "text", span: block, replacement: "" } : undefined;
  const first = document.codeLanguage.structure && document.tree!.at(block.start + code.search(/\S/));
  const list = first && [...first.ancestors()].find((node) => statementsIn(document, node).some(({ start }) => start === first.start));
  const nodes = statementsIn(document, list).filter(({ start, end }) => block.start < start && end <= block.end);
  const coversAll = nodes.length > 0 && document.code.slice(nodes[0]!.start, nodes.at(-1)!.end).trim() === code.trim();
  const allow = coversAll && loggingIn(document, block);
  const logs = allow && nodes.some((node) => effectOf(document, node, [node]));
  const onlyLogs = logs && nodes.every((node) => !effectOf(document, node, [node], allow));
  return onlyLogs ? { kind: "statements", nodes, around: block, mayEmptyBlock: true, isProbe: true } : undefined;
}

export function* probeBlocks(document: Document): Generator<Hit> {
  if (!document.addedText.includes("agent log")) return;
  const marks = document.regions.filter((region) => region.kind === "comment" && /^\W*(?:end)?region\b/.test(document.slice(region.body)));
  for (const [index, opening] of marks.entries()) {
    if (!/^\W*region agent log\b/.test(document.slice(opening.body))) continue;
    const next = marks[index + 1];
    const closing = next && /^\W*end/.test(document.slice(next.body)) ? next : undefined;
    const block = { start: opening.start, end: (closing ?? opening).end };
    yield {
      ...block,
      grade: "forbidden",
      label: t("an agent's probe", "智能体的探针"),
      message: t(
        "An agent added this block to debug. Delete its marks and its logging, and keep any other work in it.",
        "这是智能体为调试而添加的代码块。请删除其标记和日志，保留其中的其他操作。",
      ),
      edit: closing && removalOfBlock(document, block),
      whyNoEdit: closing ? t("it may do more than log", "它可能不只是记录日志") : t("nothing marks its end", "没有标记指明它在哪里结束"),
    };
  }
}
