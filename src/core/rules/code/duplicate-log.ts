import { LETTERS } from "../../../base/letters";
import { t } from "../../../base/text";
import { afterClosingBracket } from "../../syntax/brackets";
import type { Span } from "../../syntax/region";
import { callAt } from "../../facts/expressions";
import { removalOfCall } from "../../fix/call-removal";
import type { Rule } from "../rule";

const LEVEL = "(?:log|trace|debug|info|warn|warning|error|exception|critical|print)(?:f|ln)?";
const LOG_CALL = new RegExp(
  String.raw`^([ \t]*)(?:(?:\w+\.){0,2}\w{0,20}(?:console|log|logger|logging|fmt|out|err)\.${LEVEL}|(?:\w+::)?e?${LEVEL}!|print)\(`,
  "gim",
);
const HAS_WORDS = new RegExp(String.raw`["\`][^"\`]{0,200}(?<!\\)[${LETTERS}]{3}`);

/** Where a call writes to: its logger, or the screen. */
const sinkOf = (callee: string): string => (/print/i.test(callee) ? "screen" : callee.replace(/[\w!]+$/, ""));

export const duplicateLog: Rule = {
  name: "duplicate-log",
  phase: 2,
  label: t("duplicate log line", "重复的日志"),
  summary: t("The same message logged twice in a row.", "连续两次记录同一条消息。"),
  grades: ["suspect"],
  edits: true,
  reads: ["code"],
  needs: "structure",
  trigger: LOG_CALL,
  *check(document) {
    let previous: (Span & { indent: string; said: string; sink: string }) | undefined;
    for (const match of document.matchesNearAdded(LOG_CALL)) {
      const open = match.index + match[0].length - 1;
      const start = match.index + match[1]!.length;
      const end = afterClosingBracket(document.code, open, 2000);
      const said = document.slice({ start: open, end }).replace(/\s+/g, " ").replaceAll("'", '"');
      const call = { start, end, indent: match[1]!, said, sink: sinkOf(document.code.slice(start, open)) };
      const twin =
        previous?.said === call.said && previous.indent === call.indent && document.lineOf(start) === document.lineOf(previous.end) + 1
          ? previous
          : undefined;
      previous = call;
      if (!twin || !HAS_WORDS.test(call.said) || !document.touches({ start: twin.start, end })) continue;
      const message = t("The line above logs the same message.", "上一行记录了同样的消息。");
      // A log and a screen have different readers.
      const isExcused = twin.sink !== call.sink;
      yield document.touches(call)
        ? { start, end, message, isExcused, ...removalOfCall(document, callAt(document, start, open)) }
        : { start: twin.start, end, message, isExcused };
    }
  },
};
