// Turns code into its removal, unless evaluating it does something.
import { t, type Text } from "../../base/text";
import type { Document } from "../facts/document";
import { effectOfArguments, type Effect } from "../facts/effects";
import { statementOf, type CallSite } from "../facts/expressions";
import type { Proposal, Statements } from "./edit";
import { noteAfter } from "./scaffolding";

const EFFECTS: Readonly<Record<Effect, Text>> = {
  unknown: t("its arguments may have effects", "它的参数可能有副作用"),
  tests: t("its arguments may raise the error that is caught here", "它的参数可能抛出此处要捕获的错误"),
  watched: t("the code around it reacts to what it reads", "周围的代码会对它读取的内容作出反应"),
  moves: t("it takes ownership of its argument", "它会取得参数的所有权"),
};

export function removalOfCall(
  document: Document,
  call: CallSite | undefined,
  { isCleanUp, ...manner }: Pick<Statements, "mayEmptyBlock" | "isBreakpoint"> & { isCleanUp?: boolean } = {},
): Pick<Proposal, "edit" | "whyNoEdit"> {
  if (!document.codeLanguage.structure) return { whyNoEdit: t("deslop edits no code in this language", "deslop 不修改这种语言的代码") };
  const statement = call && statementOf(document, call.node);
  if (!statement) return { whyNoEdit: t("it is not a statement of its own", "它不是一条独立的语句") };
  const effect = effectOfArguments(document, call, isCleanUp);
  if (effect) return { whyNoEdit: EFFECTS[effect] };
  return {
    edit: { kind: "statements", nodes: [statement], around: noteAfter(document, statement), takesBlankLines: isCleanUp, ...manner },
  };
}
