import { t } from "../../../base/text";
import { afterClosingBracket } from "../../syntax/brackets";
import type { Document } from "../../facts/document";
import { hasRole } from "../../facts/roles";
import type { Passage } from "../../syntax/passages";
import type { Hit, Rule } from "../rule";
import { admissionPattern, admissionsIn } from "../admissions";
import { FOR_PRETENDING } from "./made-up";

const ADMISSION = admissionPattern(
  String.raw`\b(?:in|for) an? (?:real|full|complete|proper|production)(?:[-\s]world)? (?:implementation\b|(?:app|application|system|scenario|project|setup|environment)\b(?=[^.]{0,80}(?:\b(?:would|should|might|could|you|we|use|this)\b|['’]d\b)))`,
  String.raw`\b(?:a|the) real implementation (?:would|should|will)\b`,
  String.raw`\bin production,? (?:you|we|this)(?: would|['’]d)\b`,
  String.raw`\byour (?:\w+ ){0,2}(?:code|logic|implementation) (?:goes )?here\b`,
  String.raw`\b(?:implementation|logic|code) goes here\b`,
  String.raw`\breplace (?:this )?with (?:your |the |an? )?(?:actual|real) (?:implementation|logic|code|API|data|database)\b`,
  String.raw`\b(?:this is (?:just )?a placeholder|placeholder (?:implementation|logic|for (?:now|actual|real|future|the (?:actual|real))))\b`,
  String.raw`\b(?:mock|dummy|fake|hard-?coded|stub) (?:\w+ ){1,2}for now\b`,
  String.raw`\bfor now,? (?:we(?:['’]ll)? )?(?:just )?(?:return|use) (?:some |an? )?(?:mock|dummy|fake|hard-?coded|sample|placeholder)\b`,
  String.raw`\btemp(?:orary|orarily)?:? (?:simulat|mock|fak|hard-?cod|disabl|bypass|skip|forc)\w*[^.]{0,80}\bfor (?:testing|debugging)\b`,
);
/** With neither of these the code works, and the comment only says how it could work better. */
const PRETENDS = /mock|fake|dummy|simulat|placeholder|hard-?cod|stub|sample|temp|replace|\bjust\b/i;
const OMITS_WORK =
  /\b(?:would|should|will|['’]d|you|we)(?: \w+){0,2} (?:quer|fetch|call|send|verif|validat|stor|sav|persist|connect|load|get|read|writ|check|generat|come|make|creat|updat|delet|implement|hash|encrypt|authenticat|charg|process|upload|look|retriev)/i;
const RETURN =
  /\breturn (?:\w+[.(]){0,3}(?=[[{(])|(?<!return \w{1,20})\.(?:json|send)(?=\()|\breturn (?=(?:mock|dummy|fake)_?[A-Za-z]*(?:[dD]ata|[rR]esponse|[rR]esults?)\b)/g;
const CANNED = /\b(?:John|Jane) (?:Doe|Smith)\b|\blorem ipsum\b/i;

/** In documentation, "logic goes here" tells where things belong. */
const namesMissingWork = ({ plain, isDoc }: Passage): boolean =>
  PRETENDS.test(plain) || OMITS_WORK.test(plain.replace(/\s+/g, " ")) || (!isDoc && /\bhere\b/i.test(plain));

function* cannedReturns(document: Document): Generator<Hit> {
  for (const match of document.code.matchAll(RETURN)) {
    const open = match.index + match[0].length;
    const isNamed = /\w/.test(document.code[open]!);
    const span = { start: match.index, end: isNamed ? open + 1 : afterClosingBracket(document.code, open, 2000) };
    const canned = isNamed ? /\w+/.exec(document.code.slice(open, open + 80)) : CANNED.exec(document.slice(span));
    if (!canned || /<\/|\/>/.test(document.slice(span))) continue;
    yield {
      ...span,
      label: t("canned data", "预设的假数据"),
      message: t(
        `It returns made-up data ("${canned[0]}") in place of a real answer.`,
        `它返回的是编造的数据（"${canned[0]}"），而不是真实结果。`,
      ),
    };
  }
}

export const unfilledScaffold: Rule = {
  name: "unfilled-scaffold",
  phase: 3,
  mayBeBug: true,
  label: t("unfilled scaffold", "未填充的脚手架"),
  summary: t("Code that admits it is not the real thing.", "自认并非真实实现的代码。"),
  grades: ["suspect"],
  roles: { example: "skip", sample: "excuse" },
  reads: ["comment", "code"],
  trigger:
    /\b(?:real|production|implementation|here|actual|placeholder|now|Doe|Smith|ipsum|temp(?:orar\w+)?)\b|return (?:mock|dummy|fake)/i,
  *check(document) {
    const { path, addedText } = document;
    if (FOR_PRETENDING.test(path)) return;
    yield* admissionsIn(
      document,
      unfilledScaffold.trigger!,
      ADMISSION,
      (words) =>
        t(
          `"${words}" admits that the real work is missing. Finish it, or fail loudly.`,
          `"${words}" 表明真正的工作尚未完成。请完成它，或让它明确报错。`,
        ),
      (passage) => !namesMissingWork(passage),
    );
    if (
      document.codeLanguage.structure &&
      !hasRole(path, "config") &&
      (CANNED.test(addedText) || /return (?:mock|dummy|fake)/.test(addedText))
    )
      yield* cannedReturns(document);
  },
};
