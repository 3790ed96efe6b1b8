import { t } from "../../../base/text";
import { wordSet, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import { formOf, wrapping } from "../../facts/expressions";
import { routinesAround } from "../../facts/functions";
import { hasRole } from "../../facts/roles";
import type { Region } from "../../syntax/region";
import type { Node } from "../../syntax/tree";
import { codeAfter, codeBefore } from "../code-around";
import type { Rule } from "../rule";

const SECRET_KEY = /token|secret|password|api_?key/i;
/** A value that names a kind of thing, as an enum's member does. */
const TAG_NAME = /placeholder|(?:type|kind|mode|state|status|role|variant|class(?:name)?|attr\w*|prop\w*|source|reason)\W*$/i;
const CONVERSION = /^(?:\w+::from|.*\.(?:to_string|to_owned|into))$/;

/** A string that is only these words asks its reader for a value: "your-api-key-here", "REPLACE_WITH_YOUR_TOKEN". */
const ASKING_WORDS = wordSet("your replace insert put paste enter changeme");
const SECRET_WORDS = wordSet("key token secret password id url");
const MAX_ASKING_WORDS = 7;
const MIN_WORDS_OF_A_REASON = 8;
/** There it is shown as a hint, or looked for so as to refuse it. */
const SHOWN_OR_COMPARED =
  /(?:placeholder|example|sample|hint|help|label)\w*["']?\s*[=:(][\s{[(]*$|[=!]=$|\b(?:in|case)$|\.(?:includes|contains|equals|starts_?with|replace\w*)\($/i;

/** It is given to a name, or stands in for a setting that is missing. */
const TAKEN_AS_VALUE =
  /(?:[=:]|\breturn|env[^\n]*(?:\|\||\?\?|\bor)|\b(?:getenv|get|getProperty|getOrDefault)\([^()]*,|\bunwrap_or\w*\((?:\|\w*\|)?|\w\()\s*$/i;
/** Whoever opens one of these is meant to put their own value in. */
const FILLED_IN_BY_READER = /\.ipynb$/;

function valueAround(document: Document, { start }: Region): Node {
  let literal = document.tree!.at(start);
  while (literal.parent && formOf(document, literal)?.is !== "text") literal = literal.parent;
  const value = wrapping(document, literal);
  const call = value.parent?.parent;
  const form = call && formOf(document, call);
  return form?.is === "call" && CONVERSION.test(form.callee) ? wrapping(document, call!) : value;
}

function isAssignedOrReturned(document: Document, value: Node): boolean {
  const holder = value.parent && formOf(document, value.parent);
  if (holder?.is === "assignment") return holder.value === value && !TAG_NAME.test(holder.target.text);
  const [key, entry] = holder?.is === "named" ? [holder.name, holder.value] : holder?.is === "collection" ? holder.items : [];
  if (entry === value && /^\s*:/.test(codeAfter(document, key!))) return SECRET_KEY.test(key!.text);
  return holder?.is === "return" || routinesAround(document, value)[0]?.implicitResult === value;
}

function asksForValue(document: Document, string: Region): boolean {
  const body = document.slice(string.body);
  const words = /^[<[]?[A-Za-z]+(?:[-_][A-Za-z]+)+[>\]]?$/.test(body) ? wordsOf(body) : [];
  const asks =
    (ASKING_WORDS.has(words[0]!) && (words.includes("your") || words.includes("here"))) || (words[1] === "your" && words.at(-1) === "here");
  if (!asks || words.length > MAX_ASKING_WORDS || !words.some((word) => SECRET_WORDS.has(word))) return false;
  if (/sample|template|i18n|locales?\//i.test(document.path)) return false;
  const before = codeBefore(document, string);
  return !SHOWN_OR_COMPARED.test(before) && !/\b(?:t|_|gettext)\($/.test(before) && !/^(?:[=!]=|in\b)/.test(codeAfter(document, string));
}

/** A comment tells of the stand-in, and not as something to replace. */
function isExplained(document: Document): boolean {
  const comments = document.passages.filter(({ kind, raw }) => kind === "comment" && /placeholder/i.test(raw));
  return comments.some(({ raw }) => wordsOf(raw).length >= MIN_WORDS_OF_A_REASON && !/todo|fixme|replace|for now|later|temp/i.test(raw));
}

export const placeholderString: Rule = {
  name: "placeholder-string",
  phase: 1,
  mayBeBug: true,
  label: t("placeholder value", "占位值"),
  summary: t(
    '"placeholder" or "your-api-key-here" where a value should be.',
    '本应是真实值的位置上写着 "placeholder" 或 "your-api-key-here"。',
  ),
  grades: ["forbidden", "likely"],
  roles: { sample: "excuse" },
  reads: ["code"],
  needs: "debugging",
  trigger: /["'`]placeholder["'`]|your[-_]|[-_]here\b/i,
  *check(document) {
    const message = t("Put the real value here, or read it from the configuration.", "请填入真实的值，或从配置中读取。");
    for (const string of document.regions) {
      if (string.kind !== "string" || string.end - string.start > 100 || !document.touches(string)) continue;
      const { start, end } = string;
      if (asksForValue(document, string)) {
        const isForReader = hasRole(document.path, "config") || FILLED_IN_BY_READER.test(document.path);
        yield { start, end, message, grade: "likely", isExcused: isForReader || !TAKEN_AS_VALUE.test(codeBefore(document, string)) };
      } else if (
        /^placeholder$/i.test(document.slice(string.body)) &&
        document.codeLanguage.structure &&
        isAssignedOrReturned(document, valueAround(document, string))
      )
        yield { start, end, message, isExcused: isExplained(document) };
    }
  },
};
