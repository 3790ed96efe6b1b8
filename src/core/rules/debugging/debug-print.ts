import { t, verbatim, type Text } from "../../../base/text";
import type { Document } from "../../facts/document";
import { printSitesOf, readOpening, type Print, type PrintSite } from "../../facts/prints";
import { commandsOf } from "../../facts/project";
import { removalOfCall } from "../../fix/call-removal";
import type { Hit, Rule } from "../rule";
import { printFileOf, type PrintFile } from "./print-file";
import { isDeliberateLogging } from "./print-place";
import { printReader } from "./print-scenes";
import { isServersNews, isUnmistakable, isWorthALook, mayBeOutput, saysDebugging, saysOutput, type Scene } from "./print-signs";
import * as text from "./print-text";
import { probeBlocks, taggedLogs } from "./probes";

type Verdict = "unmistakable" | "debugging" | "doubtful" | "output";

const DEBUG_PRINT = t("Debug print. Delete it.", "调试输出。请删除。");
const OUTCOMES: Readonly<Record<Verdict, Pick<Hit, "grade" | "isExcused"> & { message: Text }>> = {
  unmistakable: { grade: "forbidden", message: DEBUG_PRINT },
  debugging: { grade: "certain", message: DEBUG_PRINT },
  doubtful: {
    grade: "likely",
    message: t(
      'This print may be debugging. Delete it, or use a logger. To have all such prints removed, set "debug-print": "fix" under "rules" in .deslop.json.',
      '这条输出可能是调试用的。请删除，或改用日志。若要自动删除所有此类输出，请在 .deslop.json 的 "rules" 中设置 "debug-print": "fix"。',
    ),
  },
  output: {
    grade: "likely",
    isExcused: true,
    message: t("This project allows no print. Use a logger.", "本项目不允许任何 print。请改用日志。"),
  },
};

/** A print is removed only on a sign of debugging, with no sign of output. */
function verdictOf(scene: Scene): Verdict {
  if (isUnmistakable(scene)) return "unmistakable";
  if (saysOutput(scene) || !saysDebugging(scene)) return isWorthALook(scene) ? "doubtful" : "output";
  if (mayBeOutput(scene)) return isServersNews(scene) && !isWorthALook(scene) ? "output" : "doubtful";
  return text.namesItsValues(scene.print) ? "unmistakable" : "debugging";
}

const isPlainlyTagged = ({ codeLanguage }: Document, print: Print): boolean =>
  text.opensWithDebugTag(print) || text.isThrowaway(print) || codeLanguage.debugging!.dumps?.test(print.name) === true;

/** Most prints of a command are known for output without a parse. */
function needsNoLook(document: Document, file: PrintFile, site: PrintSite): boolean {
  const isOutput = file.isCommand || document.codeLanguage.debugging!.reports?.test(site.name) === true;
  if (!isOutput) return false;
  const opening = readOpening(document, site);
  return !isPlainlyTagged(document, opening) && !text.looksLikeTracing(opening) && !text.isWeakThrowaway(opening);
}

function* printHits(document: Document, file: PrintFile, sites: PrintSite[], includesExcused: boolean): Generator<Hit> {
  // Where printing is the only way to show a result, no preset asks for a logger.
  const reportsOutput = includesExcused && !document.codeLanguage.printsAreOutput;
  const read = printReader(document, file);
  for (const site of sites) {
    const isMeant = file.isDeliberate || (file.isLesson && !text.opensWithDebugTag(readOpening(document, site)));
    if (!reportsOutput && (isMeant || needsNoLook(document, file, site))) continue;
    const { print, scene } = read(site);
    const isOrdinaryReport = print && document.codeLanguage.debugging!.reports?.test(print.name) && !text.opensWithDebugTag(print);
    if (!print || isOrdinaryReport || (!scene && !isPlainlyTagged(document, print))) continue;
    // With no tree, a flag or a logger around the print may be out of sight.
    const seen = scene ? verdictOf(scene) : "doubtful";
    const verdict = seen === "output" || isMeant || isDeliberateLogging(document, print) ? "output" : seen;
    if (verdict === "output" && !reportsOutput) continue;
    yield {
      start: print.start,
      end: print.end,
      label: verbatim(document.code[print.end - 1] === ")" ? `${print.name}()` : print.name),
      ...OUTCOMES[verdict],
      ...(!scene && verdict === "doubtful" && { message: DEBUG_PRINT }),
      ...removalOfCall(document, print.call, { mayEmptyBlock: verdict === "unmistakable" }),
    };
  }
}

export const debugPrint: Rule = {
  name: "debug-print",
  phase: 1,
  label: t("debug print", "调试输出"),
  summary: t("A print left over from debugging.", "调试遗留的输出语句。"),
  grades: ["certain", "forbidden", "likely"],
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
  async check(document, { includesExcused, repository }) {
    const probes = [...probeBlocks(document), ...taggedLogs(document)];
    const mayPrint = document.text.search(document.codeLanguage.debugging!.prints) >= 0;
    const sites = mayPrint ? printSitesOf(document).filter((site) => document.touches(site)) : [];
    if (sites.length === 0) return probes;
    return [...probes, ...printHits(document, printFileOf(document, await commandsOf(repository, document)), sites, includesExcused)];
  },
};
