// A pattern with `match`: a regular expression.
import { t, verbatim } from "../../../base/text";
import { withinTimeLimit } from "../../../base/time-limit";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import { spanOf } from "../../syntax/region";
import type { EditOrReason, Place, Rule } from "../rule";
import { removalOfWords } from "../text-removal";
import { codeEdit } from "./code-edit";
import { unusable, type Pattern } from "./pattern";

const DEFAULT_PLACES: Place[] = ["comment", "prose", "message"];
const IS_BROKEN_UP = t("a comment marker or quoted text is part of the match", "匹配内容中含有注释标记或引用的文字");

/** A text to search. Without a passage, it is the file's code. */
interface Haystack {
  text: string;
  passage?: Passage;
}

function compile(pattern: Pattern, match: string): RegExp {
  // A plain space between words matches any white space, so that a phrase is found when it is wrapped.
  const source = match.replace(/\\.|\[(?:\\.|[^\]\\])*\]|(?<=\w) (?=\w)/g, (part) => (part === " " ? "\\s+" : part));
  let problem = t("it matches the empty text", "它能匹配空文本");
  // The Unicode flag brings \p{…}, and refuses needless escapes that people often write.
  for (const flags of ["gimu", "gim"]) {
    try {
      const compiled = new RegExp(source, flags);
      if (!compiled.test("")) return compiled;
    } catch (error) {
      problem = verbatim((error as SyntaxError).message);
      if (/\\p\{/i.test(match)) break;
    }
  }
  throw unusable(pattern, problem);
}

function haystacksOf(document: Document, places: readonly Place[]): Haystack[] {
  const passages = document.addedPassages.filter((passage) => places.includes(passage.kind));
  const hasCode = places.includes("code") && !["markdown", "text", "message"].includes(document.language.kind);
  return [
    ...passages.map((passage) => ({ text: passage.kind === "string" ? passage.raw : passage.ownWords, passage })),
    ...(hasCode ? [{ text: document.code }] : []),
  ];
}

/** Puts in the groups that `$1` and `$<name>` stand for, and the whole match for `$&`. */
function expand(replace: string, match: RegExpExecArray): string {
  return replace.replace(/\$(?:([$&])|(\d)|<(\w+)>)/g, (_, sign?: string, number?: string, name?: string) =>
    sign === "$" ? sign : ((name ? match.groups?.[name] : match[Number(number ?? 0)]) ?? ""),
  );
}

function editOf(document: Document, passage: Passage | undefined, match: RegExpExecArray, replace?: string): EditOrReason {
  const span = spanOf(match, passage?.start);
  const words = { start: span.start + match[0].search(/\S/), end: span.start + match[0].trimEnd().length };
  // The text that was searched has blanks where the file has something else.
  if (replace && replace.includes("$") && document.slice(span) !== match[0]) return { whyNoEdit: IS_BROKEN_UP };
  if (!passage) return codeEdit(document, words, replace ? { text: expand(replace, match), parts: [] } : undefined);
  if (!replace) return removalOfWords(document, passage, words);
  const isInOneRegion = span.end <= (document.regionAt(span.start)?.body.end ?? 0);
  return isInOneRegion ? { edit: { kind: "text", span, replacement: expand(replace, match) } } : { whyNoEdit: IS_BROKEN_UP };
}

export function phraseFinder(pattern: Pattern, match: string): Pick<Rule, "summary" | "reads" | "check"> {
  const compiled = compile(pattern, match);
  const { in: places = DEFAULT_PLACES, message, replace } = pattern;

  function search(document: Document): { passage?: Passage; match: RegExpExecArray }[] {
    const haystacks = haystacksOf(document, places);
    const run = (): ReturnType<typeof search> =>
      haystacks.flatMap(({ text, passage }) => [...text.matchAll(compiled)].map((found) => ({ passage, match: found })));
    const { path } = document;
    const why = t(`it takes too long on ${path}. Remove its nested repetition`, `它在 ${path} 上耗时过长。请去掉其中嵌套的重复`);
    return withinTimeLimit(run, unusable(pattern, why).text);
  }

  return {
    summary: verbatim(`/${match}/`),
    reads: places,
    check(document) {
      const isAskedFor = document.isMessage && pattern.in?.includes("message");
      if (!isAskedFor && !pattern.takes(document.path)) return [];
      return search(document)
        .filter(({ match: found, passage }) => found[0].trim() && document.touches(spanOf(found, passage?.start)))
        .map(({ match: found, passage }) => ({ ...spanOf(found, passage?.start), message, ...editOf(document, passage, found, replace) }));
    },
  };
}
