// Turns a call into the removal of its statement.
import { t, type Text } from "../../base/text";
import { wordSet } from "../../base/words";
import type { Document } from "../facts/document";
import { effectOfArguments, type Effect } from "../facts/effects";
import { statementOf, type CallSite } from "../facts/expressions";
import { lineEndAfter, type Span } from "../syntax/region";
import type { Proposal, Statements } from "./edit";

const NOTE_WORDS = wordSet(
  "todo fixme xxx temp temporary tmp add added for just only this me line a print log logging output statement later debug debugging remove delete",
);
const MAX_NOTE_WORDS = 5;

const EFFECTS: Readonly<Record<Effect, Text>> = {
  unknown: t("its arguments may have effects", "它的参数可能有副作用"),
  tests: t("its arguments may raise the error that is caught here", "它的参数可能抛出此处要捕获的错误"),
  moves: t("it takes ownership of its argument", "它会取得参数的所有权"),
};

/** A comment after the statement that only says it is for debugging, and would be left with nothing to describe. */
export function debuggingNoteAfter(document: Document, { end }: Span): Span | undefined {
  const rest = document.slice({ start: end, end: lineEndAfter(document.text, end) });
  const comment = rest.trim() ? document.regionAt(end + rest.search(/\S/)) : undefined;
  const words =
    comment?.kind === "comment"
      ? (document
          .slice(comment.body)
          .toLowerCase()
          .match(/[\w\x80-\uffff]+/g) ?? [])
      : [];
  return words.length > 0 && words.length <= MAX_NOTE_WORDS && words.every((word) => NOTE_WORDS.has(word)) ? comment : undefined;
}

export function removalOfCall(
  document: Document,
  call: CallSite | undefined,
  manner: Pick<Statements, "mayEmptyBlock" | "isBreakpoint"> = {},
): Pick<Proposal, "edit" | "whyNoEdit"> {
  if (!document.codeLanguage.structure) return { whyNoEdit: t("deslop edits no code in this language", "deslop 不修改这种语言的代码") };
  const statement = call && statementOf(document, call.node);
  if (!statement) return { whyNoEdit: t("it is not a statement of its own", "它不是一条独立的语句") };
  const effect = effectOfArguments(document, call);
  if (effect) return { whyNoEdit: EFFECTS[effect] };
  return { edit: { kind: "statements", nodes: [statement], around: debuggingNoteAfter(document, statement), ...manner } };
}
