import { t, type Text } from "../../../base/text";
import { afterClosingBracket } from "../../syntax/brackets";
import type { Document } from "../../facts/document";
import { spanOf } from "../../syntax/region";
import { routineAt } from "../../facts/functions";
import type { Conversions } from "../../languages/model/idioms";
import { typeOfVariableBefore } from "../code-around";
import type { Hit, Rule } from "../rule";

const STRING_LITERAL = /^f?(["'`])\s*\1$/;
const PLAIN_TYPE = /^(?:number|string|boolean)$/;
const SIGNATURE_REACH = 1500;

const already = (what: string): Text =>
  t(`${what} already has that type, so the conversion does nothing.`, `${what} 已经是该类型，这次转换没有任何作用。`);

/** Whether a name is a parameter declared with this type, and is never bound again. */
function isParameterOfType(document: Document, name: string, type: string, offset: number): boolean {
  const above = document.code.slice(Math.max(0, offset - SIGNATURE_REACH), offset);
  if (!above.includes(`${name}: ${type}`) && !above.includes(`${name} ${type}`)) return false;
  const routine = routineAt(document, offset);
  const declaration = new RegExp(String.raw`[(,]\s*${name}:? ${type}\s*(?:[,)]|= *(?!None|\s))`);
  const rebinding = new RegExp(String.raw`\b${name}\b[\w, ]{0,60}(?::?=(?!=)|\b(?:in|of)\b)|\b(?:as|isinstance\(|typeof) ?${name}\b`);
  return routine !== undefined && declaration.test(routine.parameters) && !rebinding.test(routine.code);
}

function reasonOf(
  document: Document,
  { gives, toText, stillConvert }: Conversions,
  type: string,
  argument: string,
  offset: number,
): Text | undefined {
  const callee = /^[\w.:!]+(?=\()/.exec(argument)?.[0];
  if (callee)
    return (callee === type || gives?.[type]?.test(callee)) && afterClosingBracket(argument, callee.length) === argument.length
      ? already(`${callee}(…)`)
      : undefined;
  if (type === toText && STRING_LITERAL.test(argument))
    return t("The literal is already a string, so the conversion does nothing.", "该字面量已经是字符串，这次转换没有任何作用。");
  return /^\w+$/.test(argument) && !stillConvert?.test(type) && isParameterOfType(document, argument, type.toLowerCase(), offset)
    ? already(`\`${argument}\``)
    : undefined;
}

function* needlessCalls(document: Document, conversions: Conversions): Generator<Hit> {
  for (const match of document.matchesNearAdded(conversions.calls)) {
    if (!document.touches(spanOf(match))) continue;
    const open = spanOf(match).end - 1;
    const end = afterClosingBracket(document.code, open, 1000);
    const argument = document.code.slice(open + 1, end - 1).trim();
    const message = reasonOf(document, conversions, match[1]!, argument, match.index);
    // Where nothing holds a caller to a parameter's type, the conversion guards against one who passes another.
    const mayGuard = /^\w+$/.test(argument) && !conversions.enforcesTypes;
    if (message) yield { start: match.index, end, message, isExcused: mayGuard };
  }
}

export const excessCast: Rule = {
  name: "excess-cast",
  phase: 3,
  label: t("needless cast", "多余的类型转换"),
  summary: t("A cast that does nothing, or that silences the type checker.", "没有作用或只为绕过类型检查的类型转换。"),
  grades: ["suspect"],
  roles: { sample: "excuse" },
  reads: ["code"],
  needs: "structure",
  waivers: ["unconvert", "clippy::useless_conversion"],
  *check(document) {
    const conversions = document.codeLanguage.idioms?.conversions;
    if (!conversions) return;
    for (const match of document.matchesNearAdded(conversions.doubleCasts)) {
      yield {
        ...spanOf(match),
        // Unless both types are plain, it is nearly always a bridge between two libraries' views of one value.
        isExcused: match.groups?.plain === undefined || !PLAIN_TYPE.test(typeOfVariableBefore(document, spanOf(match))),
        message: t(
          "A double cast turns the type checker off. Fix the type, or check the value.",
          "双重断言会让类型检查失效。请修正类型，或检查该值。",
        ),
      };
    }
    for (const match of document.matchesNearAdded(conversions.doubleCopies)) {
      yield {
        ...spanOf(match),
        message: t("The value is already owned, so the second conversion only copies it.", "该值已被拥有，第二次转换只是多复制了一次。"),
      };
    }
    yield* needlessCalls(document, conversions);
  },
};
