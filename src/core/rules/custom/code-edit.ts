import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import type { Replacement } from "../../fix/edit";
import type { Span } from "../../syntax/region";
import type { EditOrReason } from "../rule";

/** The edit that puts other code in place of a span, or else removes the statement that the span is. */
export function codeEdit(document: Document, span: Span, replacement?: Replacement): EditOrReason {
  const { tree } = document;
  if (!tree) return { whyNoEdit: t("deslop has no grammar for this language", "deslop 没有这种语言的语法") };
  if (replacement) return { edit: { kind: "replace", span, replacement: replacement.text, parts: replacement.parts } };
  const first = tree.at(span.start);
  const statement = [first, ...first.ancestors()].find(
    ({ parent }) => parent === tree.root || document.structure.statementLists.includes(parent?.kind ?? ""),
  );
  const isWhole =
    statement?.start === span.start && statement.end >= span.end && /^\s*;?$/.test(document.text.slice(span.end, statement.end));
  return isWhole
    ? { edit: { kind: "statements", nodes: [statement] } }
    : { whyNoEdit: t("it is not one whole statement", "它不是一条完整的语句") };
}
