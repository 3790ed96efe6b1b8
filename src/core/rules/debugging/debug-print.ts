import { compiled } from "../../../base/patterns";
import { t, verbatim } from "../../../base/text";
import type { Document } from "../../facts/document";
import { printSitesOf, readOpening, readPrint, type Print, type PrintSite } from "../../facts/prints";
import { commandsOf } from "../../facts/project";
import { removalOfCall } from "../../fix/call-removal";
import { isNewStyle } from "../habit";
import type { Context, Hit, Rule } from "../rule";
import { isDeliberateLogging, printFileOf, type PrintFile } from "./print-place";
import { Scene } from "./print-scene";
import { verdictOf, type Verdict } from "./print-signs";
import * as text from "./print-text";
import { probeBlocks, taggedLogs } from "./probes";

const DEBUG_PRINT = t("Debug print. Delete it.", "调试输出。请删除。");
const MAY_BE_DEBUGGING = t(
  "This print may be debugging. Delete it, or use a logger if someone needs to read it.",
  "这条输出可能是调试用的。请删除；若确实有人需要阅读，请改用日志。",
);
const OUTCOMES: Readonly<Record<Verdict, Pick<Hit, "grade" | "isExcused" | "isClutter" | "message">>> = {
  marked: { grade: "forbidden", message: DEBUG_PRINT },
  dump: { grade: "certain", message: DEBUG_PRINT },
  chatter: { grade: "likely", isClutter: true, message: MAY_BE_DEBUGGING },
  doubtful: { grade: "likely", message: MAY_BE_DEBUGGING },
  output: {
    grade: "likely",
    isExcused: true,
    message: t("This project allows no print. Use a logger.", "本项目不允许任何 print。请改用日志。"),
  },
};

/** Most output is known for that without a parse. */
function isPlainlyOutput(document: Document, file: PrintFile, opening: Print): boolean {
  if (file.isDeliberate || (file.isLesson && !text.opensWithDebugTag(opening))) return true;
  const isOutput = file.isCommand || file.isHosted;
  return isOutput && !text.isMarked(document, opening) && !text.isDebugFormat(opening) && !text.isGreeting(opening);
}

/** Whether the file, or those near it, printed sentences before the change. Then printing is how this project logs. */
async function logsByPrinting(document: Document, context: Context): Promise<boolean> {
  const { source } = document.debugging.prints;
  const printedSentence = new RegExp(String.raw`^[ \t]*(?:${source})\(\s*f?["'\x60][^"'\x60\n]*\S \S+ \S`, "m");
  return !(await isNewStyle(printedSentence, document, context));
}

async function printHits(document: Document, file: PrintFile, sites: PrintSite[], context: Context): Promise<Hit[]> {
  const { includesExcused, isCleanUp } = context;
  const hits: Hit[] = [];
  let isHabit: boolean | undefined;
  // Where printing is the only way to show a result, no preset asks for a logger.
  const reportsOutput = includesExcused && !document.codeLanguage.printsAreOutput;
  for (const site of sites) {
    const opening = readOpening(document, site);
    if (document.debugging.reports?.test(site.name) && !text.isMarked(document, opening)) continue;
    const isOutput = isPlainlyOutput(document, file, opening);
    const print = isOutput && !reportsOutput ? undefined : readPrint(document, site);
    if (!print || (!print.call && !text.isMarked(document, print))) continue;
    // With no tree, a flag or a logger around the print may be out of sight.
    const scene = !isOutput && print.call && new Scene(document, file, print);
    const seen = isOutput ? "output" : scene ? verdictOf(scene) : "doubtful";
    const verdict = seen !== "output" && isDeliberateLogging(document, print) ? "output" : seen;
    if (verdict === "output" && !reportsOutput) continue;
    // A sentence at a chosen level is meant to stay, which only a clean-up questions.
    const isLogLine =
      document.debugging.levelled?.test(site.name) && text.isSentence(print) && !text.isMarked(document, print) && verdict !== "dump";
    const mayBeRecord = !isCleanUp && scene && (verdict === "chatter" || verdict === "doubtful") && scene.tellsOfEvent;
    const isRecord = mayBeRecord && (isHabit ??= await logsByPrinting(document, context));
    hits.push({
      start: print.start,
      end: print.end,
      label: verbatim(document.code[print.end - 1] === ")" ? `${print.name}()` : print.name),
      ...OUTCOMES[verdict],
      ...((isLogLine || isRecord) && { isExcused: true }),
      ...(verdict === "dump" && text.namesItsValues(print) && OUTCOMES.marked),
      ...removalOfCall(document, print.call, { mayEmptyBlock: verdict === "marked", isCleanUp }),
    });
  }
  return hits;
}

export const debugPrint: Rule = {
  name: "debug-print",
  phase: 1,
  label: t("debug print", "调试输出"),
  summary: t("A print left over from debugging.", "调试遗留的输出语句。"),
  grades: ["certain", "forbidden", "likely", "taste"],
  edits: true,
  reads: ["code"],
  isWorkingAid: true,
  needs: "debugging",
  waivers: [
    "no-console",
    "noConsole",
    "noConsoleLog",
    "T201",
    "T203",
    "T001",
    "clippy::print_stdout",
    "clippy::print_stderr",
    "clippy::dbg_macro",
    "forbidigo",
    "java:S106",
  ],
  async check(document, context) {
    const probes = [...probeBlocks(document), ...taggedLogs(document, context)];
    const { prints } = document.debugging;
    const mayPrint = document.text.search(compiled(prints)) >= 0 && !document.matchesNearAdded(prints).next().done;
    const isInProbe = ({ start }: PrintSite): boolean => probes.some((probe) => probe.start < start && start < probe.end);
    const sites = mayPrint ? printSitesOf(document).filter((site) => document.touches(site) && !isInProbe(site)) : [];
    if (sites.length === 0) return probes;
    return [
      ...probes,
      ...(await printHits(document, printFileOf(document, await commandsOf(context.repository, document)), sites, context)),
    ];
  },
};
