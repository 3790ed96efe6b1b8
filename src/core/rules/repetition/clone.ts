import { posix } from "node:path";
import { oncePer } from "../../../base/collections";
import { joinTexts, t, type Text } from "../../../base/text";
import type { Rule } from "../rule";
import { code } from "../../facts/fingerprints/code";
import type { Tokens } from "../../facts/fingerprints/tokens";
import { functionsIn, keyOf, needsOf, typesOf } from "../../facts/fingerprints/whole-functions";
import { isExtractable } from "./extractable";
import { copyHits } from "./hits";
import type { Copy, Excerpt } from "./search";
import { hasRole, STANDALONE } from "../../facts/roles";

/** A file that stands whole in two places, under one name, is packaged twice. */
function isDeliberate({ file, original }: Copy): boolean {
  const [own, other] = [file.document, original.file.document];
  const isPackaged = own !== other && own.text === other.text && posix.basename(own.path) === posix.basename(other.path);
  return isPackaged || hasRole(own.path, ...STANDALONE) || hasRole(other.path, ...STANDALONE);
}

interface Twins {
  own: string;
  other: string;
  /** It needs nothing of its own file, so the other can be called in its place. */
  isReplaceable: boolean;
}

function functionsOf({ file, from, to }: Excerpt): { name: string; key: number; types?: string; needs?: string }[] {
  const tokens = file.stream as Tokens;
  return functionsIn(tokens)
    .filter(({ body }) => from <= body.from && body.to <= to)
    .map((each) => ({ name: each.name, key: keyOf(tokens, each), types: typesOf(tokens, each), needs: needsOf(tokens, each) }))
    .filter(({ needs }) => needs !== "object");
}

/** A whole function of a copy that the original has too. */
const twinsIn = oncePer((copy: Copy): Twins | undefined => {
  const originals = functionsOf(copy.original);
  const all = functionsOf(copy).flatMap(({ name, key, types, needs }) => {
    const other = originals.find((each) => each.key === key && (each.types ?? types) === (types ?? each.types));
    return other ? { own: name, other: other.name, isReplaceable: !needs && !other.needs } : [];
  });
  return all.find(({ isReplaceable }) => isReplaceable) ?? all[0];
});

function describe(original: string, copy: Copy): Text {
  const { own, other, isReplaceable } = twinsIn(copy) ?? {};
  const advice = isReplaceable
    ? t(
        `Call \`${other}\` from there in place of this \`${own}\`, and move it to a shared module if it is out of reach.`,
        `请调用那里的 \`${other}\` 来代替这里的 \`${own}\`；如果无法访问，请把它移到共用的模块中。`,
      )
    : t("Move what they share into one function.", "请把共同的部分提取为一个函数。");
  return joinTexts(t(`Repeats the code at ${original}.`, `与 ${original} 的代码重复。`), advice);
}

export const clone: Rule = {
  name: "clone",
  phase: 2,
  label: t("repeated code", "重复的代码"),
  summary: t(
    "Added code that repeats other code, exactly or with other names and literals.",
    "新增代码与其他代码重复：完全相同，或只换了名称和字面量。",
  ),
  grades: ["likely", "taste"],
  reads: ["code"],
  checkChange: (context) =>
    copyHits(code, context, {
      describe,
      matters: ({ copy, runs }) => !isDeliberate(copy) && (runs.some(isExtractable) || twinsIn(copy)?.isReplaceable === true),
      isClutter: (copy) => !isDeliberate(copy) && twinsIn(copy) !== undefined,
    }),
};
