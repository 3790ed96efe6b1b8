import { posix } from "node:path";
import { oncePer } from "../../../base/collections";
import { joinTexts, t, type Text } from "../../../base/text";
import type { Rule } from "../rule";
import { code } from "../../facts/fingerprints/code";
import type { Tokens } from "../../facts/fingerprints/tokens";
import { differencesOf, functionsIn, keyOf, needsOf, typesOf, type WholeFunction } from "../../facts/fingerprints/whole-functions";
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

function functionsOf({ file, from, to }: Excerpt): WholeFunction[] {
  const tokens = file.stream as Tokens;
  return functionsIn(tokens).filter((each) => from <= each.body.from && each.body.to <= to && needsOf(tokens, each) !== "object");
}

/** The folder of a project's part that is built alone, such as `server` or `packages/ui`. */
const partOf = (path: string): string =>
  /^(?:.*\b(?:apps|packages|libs|crates|services)\/[^/]+(?=\/src\/)|.*(?=\/src\/)|(?:front|back)[^/]*|client|server)/.exec(path)?.[0] ?? "";

/** One file can import the other. A script is run alone. */
function isWithinReach({ file, original }: Copy): boolean {
  const paths = [file.document.path, original.file.document.path] as const;
  return (
    paths[0] === paths[1] ||
    (partOf(paths[0]) === partOf(paths[1]) && !paths.some((path) => /(?:^|\/)(?:scripts?|legacy|scratch)\//.test(path)))
  );
}

/** A whole function of a copy that the original has too. */
const twinsIn = oncePer((copy: Copy): Twins | undefined => {
  const [tokens, otherTokens] = [copy.file.stream as Tokens, copy.original.file.stream as Tokens];
  const originals = functionsOf(copy.original).map((each) => ({
    ...each,
    key: keyOf(otherTokens, each),
    types: typesOf(otherTokens, each),
  }));
  const all = functionsOf(copy).flatMap((own) => {
    const [key, types] = [keyOf(tokens, own), typesOf(tokens, own)];
    const other = originals.find(
      (each) => (tokens !== otherTokens || each.from !== own.from) && each.key === key && (each.types ?? types) === (types ?? each.types),
    );
    const differences = other ? differencesOf(tokens, own, otherTokens, other) : Infinity;
    if (!other || differences > 1) return [];
    return { own: own.name, other: other.name, isReplaceable: differences === 0 && !needsOf(tokens, own) && !needsOf(otherTokens, other) };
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
    : other
      ? t(
          `Give \`${other}\` a parameter for what differs, and call it in place of this \`${own}\`.`,
          `请为 \`${other}\` 的不同之处加一个参数，并用它代替这里的 \`${own}\`。`,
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
      matters: ({ copy, runs }) =>
        !isDeliberate(copy) &&
        (runs.some((run) => isExtractable(run, context.isCleanUp || context.scope === "tree")) ||
          (twinsIn(copy)?.isReplaceable === true && isWithinReach(copy))),
      isClutter: (copy) => !isDeliberate(copy) && twinsIn(copy) !== undefined,
    }),
};
