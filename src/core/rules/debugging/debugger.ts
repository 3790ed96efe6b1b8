import { t, verbatim } from "../../../base/text";
import { addedBreakpoints, type Breakpoint } from "../../facts/breakpoints";
import type { Document } from "../../facts/document";
import { runsUnder, statementOf } from "../../facts/expressions";
import { printSitesOf } from "../../facts/prints";
import { routinesAround } from "../../facts/functions";
import { removalOfCall } from "../../fix/call-removal";
import { noteAfter } from "../../fix/scaffolding";
import { headersAbove } from "../code-around";
import type { EditOrReason, Rule } from "../rule";
import { DIAGNOSTIC_PATH } from "./print-place";

const DEBUGGING_FEATURE = /debug|pdb|break_?point|set_trace|post_?mortem/i;
const isBehindFlag = runsUnder(DEBUGGING_FEATURE);

/** A debugger that the program offers: behind a flag, or in a function or a file named for it. A keyword does nothing unless one is attached. */
function isOffered(document: Document, breakpoint: Breakpoint): boolean {
  const { call, statement } = breakpoint;
  if (statement) return false;
  if (DIAGNOSTIC_PATH.test(document.path) || document.debugging.listeners?.test(breakpoint.name)) return true;
  if (!call) return headersAbove(document, breakpoint).some((header) => DEBUGGING_FEATURE.test(header));
  const routines = routinesAround(document, call.node);
  // A function that does nothing else is there to be called, as a signal's handler is.
  const rest = routines[0]?.code.replace(document.codeIn(call.node), "") ?? "";
  if (/\bimport\b/.test(rest) && !/\(|[^=!<>]=[^=]|\b(?:return|yield)\b/.test(rest)) return true;
  return routines.some(({ name }) => DEBUGGING_FEATURE.test(name)) || isBehindFlag(document, call.node);
}

/** A shell that a script ends with, or the only stop after a branch has printed what is wrong. Without it the program does something else. */
function isLastStep(document: Document, { call, name }: Breakpoint): boolean {
  const statement = call && statementOf(document, call.node);
  if (!statement || statement.neighbour(1)) return false;
  if (document.debugging.shells?.test(name) && routinesAround(document, statement).length === 0) return true;
  const before = statement.neighbour(-1);
  const isInBranch = /^(?:if|elif|else|except)\b/.test(statement.parent?.parent?.text.slice(0, 10) ?? "");
  return isInBranch && !before?.neighbour(-1) && printSitesOf(document).some(({ start }) => start === before?.start);
}

function removalOf(document: Document, { call, statement }: Breakpoint): EditOrReason {
  if (statement) return { edit: { kind: "statements", nodes: [statement], around: noteAfter(document, statement), mayEmptyBlock: true } };
  return removalOfCall(document, call, { mayEmptyBlock: true, isBreakpoint: true });
}

export const debuggerRule: Rule = {
  name: "debugger",
  phase: 1,
  mayBeBug: true,
  label: t("breakpoint", "断点"),
  summary: t("A breakpoint left in the code.", "遗留在代码中的断点。"),
  grades: ["forbidden", "likely"],
  edits: true,
  reads: ["code"],
  isWorkingAid: true,
  needs: "debugging",
  roles: { test: "read" },
  waivers: ["no-debugger", "noDebugger", "T100", "forgotten-debug-statement", "Lint/Debugger"],
  *check(document) {
    for (const breakpoint of addedBreakpoints(document)) {
      const { start, end, name, call } = breakpoint;
      yield {
        start,
        end,
        label: /^[\w.:]+$/.test(name) ? verbatim(call ? `${name}()` : name) : undefined,
        message: t("Breakpoint. Delete it.", "断点。请删除。"),
        grade: document.isTestAt(start)
          ? "advice"
          : isOffered(document, breakpoint) || isLastStep(document, breakpoint)
            ? "likely"
            : "forbidden",
        ...removalOf(document, breakpoint),
      };
    }
  },
};
