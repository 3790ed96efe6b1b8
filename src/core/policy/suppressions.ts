import { didYouMean } from "../../base/nearest";
import { joinTexts, t, type Text } from "../../base/text";
import type { Rule } from "../rules/rule";
import type { Document } from "../facts/document";
import { standsFirstOnLine } from "../syntax/passages";
import { maskInlineCode } from "../syntax/quoted-data";
import type { Region } from "../syntax/region";
import { isCompound, misspeltNames } from "./misspelt-names";
import { waiversIn, type Silence } from "./waivers";

const MARKER = /\bdeslop: ?ignore(-next-line|-line)?(?![\w-])([^\n]*)/g;
const BLEED = /\bnoqa: *bleed\b|(?<![\w-])bleed: *ignore\b|\bconversational-bleed: *allow\b/g;
const CHAT_RULES = ["owner-reference", "chat-filler", "watermark"];

/** What a marker silences, and what its writer should be told of it. */
type Marker = Silence & { mistakes?: Text[] };

/** A marker with a misspelt name silences only the rules that it names rightly. */
function meaningOf(document: Document, line: number, rest: string, known: readonly Rule[]): Pick<Marker, "silences" | "mistakes"> {
  const names = known.map(({ name }) => name);
  const words: string[] = rest.split(/ -- /)[0]!.match(/\w(?:[\w-]*\w)?/g) ?? [];
  const named = known.filter(({ name }) => words.includes(name));
  const misspelt = misspeltNames(words, names);
  const place = `${document.path}:${document.fileLineOf(line)}`;
  const mistakes = misspelt.map((word) =>
    joinTexts(
      t(
        `${place}: the marker names "${word}", which is no rule and silences nothing.`,
        `${place}：标记中的 "${word}" 不是规则，不会屏蔽任何内容。`,
      ),
      didYouMean(word.toLowerCase(), names),
    ),
  );
  if (named.length > 0 || misspelt.length > 0) return { silences: (rule) => named.includes(rule), mistakes };
  const [word = ""] = words;
  if (words.length === 1 && isCompound(word) && document.added.has(line)) {
    const warning = t(
      `${place}: "${word}" is no rule, so the marker silences every rule. If it is a reason, put " -- " before it.`,
      `${place}："${word}" 不是规则，因此该标记会屏蔽所有规则。如果它是理由，请在前面加上 " -- "。`,
    );
    mistakes.push(warning);
  }
  return { silences: () => true, mistakes };
}

function* markersIn(document: Document, comment: Region, known: readonly Rule[]): Generator<Marker> {
  // A marker in backticks is being talked about.
  const body = maskInlineCode(document.slice(comment.body));
  for (const match of body.matchAll(MARKER)) {
    const [, variant, rest] = match;
    const line = document.lineOf(comment.body.start + match.index);
    const meaning = meaningOf(document, line, rest!, known);
    const lineEnd = document.lineSpan(document.lineOf(comment.end - 1)).end;
    const isAlone =
      standsFirstOnLine(document.text, comment.start) &&
      !document.slice({ start: comment.end, end: lineEnd }).trim() &&
      /(?:^|\n)[ \t*]*$/.test(body.slice(0, match.index));
    if (variant === "-next-line") {
      const next = document.lineOf(comment.end - 1) + 1;
      yield { first: Math.min(line + 1, next), last: next, ...meaning };
    } else yield !variant && isAlone ? { first: 1, last: Infinity, ...meaning } : { first: line, last: line, ...meaning };
  }
  for (const { index } of body.matchAll(BLEED)) {
    const line = document.lineOf(comment.body.start + index);
    yield { first: line, last: line, silences: ({ name }) => CHAT_RULES.includes(name) };
  }
}

interface Suppressions {
  /** Those of one line, by line: a long file may have thousands. */
  byLine: Map<number, Silence[]>;
  wide: Silence[];
}

const cache = new WeakMap<Document, Suppressions>();

function allMarkersIn(document: Document, known: readonly Rule[]): Marker[] {
  if (!/deslop:|bleed/.test(document.text)) return [];
  const comments = document.regions.filter(({ kind }) => kind === "comment" || kind === "docstring");
  return comments.flatMap((comment) => [...markersIn(document, comment, known)]);
}

/** What to say of a file's markers that name no rule. */
export function mistakenMarkersIn(document: Document, known: readonly Rule[]): Text[] {
  return document.text.includes("deslop:") ? allMarkersIn(document, known).flatMap(({ mistakes = [] }) => mistakes) : [];
}

function findSuppressions(document: Document, known: readonly Rule[]): Suppressions {
  const found: Suppressions = { byLine: new Map(), wide: [] };
  for (const each of [...allMarkersIn(document, known), ...waiversIn(document)]) {
    if (each.first === each.last) found.byLine.set(each.first, [...(found.byLine.get(each.first) ?? []), each]);
    else found.wide.push(each);
  }
  return found;
}

/** Whether a marker or another linter's waiver silences a rule on any of these lines. */
export function isSuppressed(
  document: Document,
  rule: Rule,
  [first, last]: [number, number],
  known: readonly Rule[],
  byMarkerOnly = false,
): boolean {
  const applies = (each: Silence): boolean => each.first <= last && first <= each.last && each.silences(rule);
  if (byMarkerOnly) return allMarkersIn(document, known).some(applies);
  if (!cache.has(document)) cache.set(document, findSuppressions(document, known));
  const { byLine, wide } = cache.get(document)!;
  for (let line = first; line <= last && byLine.size > 0; line++) if (byLine.get(line)?.some(applies)) return true;
  return wide.some(applies);
}
