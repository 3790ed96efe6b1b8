import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { hasRole } from "../../facts/roles";
import type { Passage } from "../../syntax/passages";
import { codeBefore } from "../code-around";
import { addedPassages } from "../passages";
import type { Rule } from "../rule";

const DOMAIN = /(?<![\w-])example\.com(?![\w-]|\.\w)/i;
const HINT_TARGET = /(?:hint|help|description|usage)\w*["']?\s*[=:(][\s{[(]*$/i;
const MADE_UP = /placeholder|example(?!\.com)|sample|mock|fake|dummy|(?<!la)test|demo/i;
/** It stands in for a missing setting. */
const IS_FALLBACK = /(?:\benv\b[^\n]*(?:\|\||\?\?|\bor)|\b(?:getenv|environ\.get)\([^()]*,)\s*[a-z]?$/i;
/** Its name says that the program turns to it. A bare `url` key is as often one field of a sample. */
const NAMES_A_PEER =
  /(?:(?:url|uri|domain|sender|from|admin)\w*(?:: *\w+)? *(?<![=!])=|(?:api|base|endpoint|host|server|webhook)\w*["']?(?:: *\w+)? *(?::|:?=))\s*[a-z]?$/i;
const IS_REQUESTED = /(?:\breturn|(?:fetch|get|post|put|patch|delete|open|connect|request|send|axios|client|socket)\w*\()\s*[a-z]?$/i;
const MADE_UP_DATA_PATH =
  /(?:^|[/._-])(?:bench\w*|conformance|showcase|smoke|corpus|dummy|fakes?|mocks?|samples?|seeds?|stubs?|tests?|testing)(?:[/._-]|$)/i;
/** A file with more of them is a store of samples. */
const MAX_IN_A_FILE = 3;

/** Whether the string is an address and no more, and the program will turn to it. */
function isUsedAsAddress(document: Document, string: Passage): boolean {
  const before = codeBefore(document, string);
  const isUsed = [IS_FALLBACK, NAMES_A_PEER, IS_REQUESTED].some((use) => use.test(before));
  return isUsed && !/\s|["{].*"/.test(string.raw.trim()) && !HINT_TARGET.test(before) && !MADE_UP.test(before + string.raw);
}

export const exampleDomain: Rule = {
  name: "example-domain",
  phase: 1,
  label: t("example.com address", "example.com 地址"),
  summary: t("`example.com` in a string, outside config, docs and tests.", "配置、文档和测试之外的字符串中出现 `example.com`。"),
  grades: ["likely"],
  roles: { sample: "excuse" },
  reads: ["string"],
  trigger: DOMAIN,
  *check(document) {
    const { path, language } = document;
    if ((language.kind !== "code" && language.kind !== "markup") || hasRole(path, "config", "example")) return;
    const holdsSamples = MADE_UP_DATA_PATH.test(path) || document.text.split(DOMAIN).length - 1 > MAX_IN_A_FILE;
    for (const string of addedPassages(document, ["string"], DOMAIN)) {
      const match = DOMAIN.exec(string.raw);
      if (!match) continue;
      const start = string.start + match.index;
      yield {
        start,
        end: start + match[0].length,
        isExcused: holdsSamples || !isUsedAsAddress(document, string),
        message: t("Use the real address, or read it from the configuration.", "请使用真实地址，或从配置中读取。"),
      };
    }
  },
};
