// What the three chat rules share: where they read, and how a hit in a string is softened.
import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import { codeAfter, codeBefore } from "../code-around";
import type { Hit, Place } from "../rule";

export const CHAT_PLACES: readonly Place[] = ["comment", "prose", "message", "string"];

const COMPARES =
  /(?:[=!]=|\b(?:case|in|is)|[\w)\]]\[|\.(?:includes|contains|(?:starts|ends)_?with|has(?:Prefix|Suffix)?|get|index(?:Of)?|find|match|equals|replace(?:All)?|split)\((?:\w+,)?)$/i;

function isKeyOrCompared(document: Document, string: Passage): boolean {
  const [before, after] = [codeBefore(document, string), codeAfter(document, string)];
  return (after.startsWith(":") ? !before.endsWith("?") : /^(?:!?=|(?:not )?in\b)/.test(after)) || COMPARES.test(before);
}

/** A string may be a prompt or a key, so there a finding only warns, and a key is never reworded. */
export function softenedInString(document: Document, passage: Passage, hit: Hit): Hit {
  if (passage.kind !== "string") return hit;
  if (!isKeyOrCompared(document, passage)) return { ...hit, grade: "likely" };
  return { ...hit, grade: "likely", edit: undefined, whyNoEdit: t("the string is a key, or is compared", "该字符串是键，或被用于比较") };
}
