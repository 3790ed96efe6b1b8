import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import { maskInlineCode } from "../../syntax/quoted-data";
import { spanOf, type Span } from "../../syntax/region";
import { addedPassages, viewOf } from "../passages";
import type { EditOrReason, Hit, Rule } from "../rule";
import { removalOfWords } from "../text-removal";
import { messageHits, tailHit } from "./tool-wrapping";

/** What a chat shows as a footnote, and the clipboard gets as text. */
const CITATION_TOKENS = [
  /(?:&#8203;|\u200b)?:contentReference\[oaicite:\d+\]\{index=\d+\}/,
  /\uE200(?:file)?cite\uE202[\w\uE202-]{1,300}\uE201/,
  /(?:file)?cite(?:turn\d+[a-z]+\d+)+/,
  /【[^【】†\n]{1,200}†[^【】\n]{1,200}】/,
  /\[cite_start\]/,
  /\[cite: \d+(?:[,-] ?\d+)*\]/,
];
const CHAT_SOURCES = ["chatgpt.com", "openai", "perplexity", "copilot.com", "claude.ai", "gemini"];
const TRACKED_LINK = /(https?:\/\/[^\s<>()"']{1,2000}?)([?&])utm_source=([a-z]+(?:\.[a-z]+)?)(?![\w%-]|\.\w)(&(?!amp;))?/g;
const CONFLICT_MARKER = /^(?:<{7}|>{7})(?: (.*))?$/gm;
const FENCE = /^(?:`{3,}|~{3,})[\w+#-]*[ \t]*$/;

const CITATION = t(
  "A chat's citation token points at nothing here. Delete it, or link the source.",
  "聊天中的引用标记在这里不指向任何内容。请删除它，或链接到出处。",
);
const TRACKING = t(
  "The chat added this tracking parameter. Take it out of the link.",
  "这个跟踪参数是聊天工具加上的。请把它从链接中去掉。",
);
const CONFLICT = t(
  "An edit or a merge was left half done. Keep the right side of it, and delete the markers.",
  "一次编辑或合并只完成了一半。请保留正确的一侧，并删除这些标记。",
);
const FENCED = t(
  "The chat's code fence was saved with the code. Delete its opening and closing lines.",
  "聊天中的代码围栏随代码一起被保存了。请删除它的首尾两行。",
);

let citations: RegExp | undefined;

/** The character before a token stands in for it, so that the words on its two sides keep one space between them. */
function removalOfToken(document: Document, passage: Passage, { start, end }: Span): EditOrReason {
  const before = viewOf(passage, "raw", { start: document.lineAround(start).start, end: start });
  if (!before.trim()) return removalOfWords(document, passage, { start, end });
  const kept = /^[\s.,;:!?)]?$/.test(document.text[end] ?? "") ? before.trimEnd() : before;
  return { edit: { kind: "text", span: { start: start - (before.length - kept.length) - 1, end }, replacement: kept.at(-1)! } };
}

function* tokenHits(document: Document, passage: Passage): Generator<Hit> {
  const token = `(?:${CITATION_TOKENS.map(({ source }) => source).join("|")})`;
  for (const match of passage.ownWords.matchAll((citations ??= new RegExp(`${token}(?: ?${token})*`, "g")))) {
    const span = spanOf(match, passage.start);
    yield { ...span, message: CITATION, ...removalOfToken(document, passage, span) };
  }
  for (const match of maskInlineCode(passage.plain).matchAll(TRACKED_LINK)) {
    const [, address = "", separator, source = "", next] = match;
    if (!CHAT_SOURCES.includes(source)) continue;
    const { start, end } = spanOf(match, passage.start);
    const span = { start: start + address.length - 1, end };
    const edit = { kind: "text", span, replacement: address.at(-1)! + (next ? separator : "") } as const;
    // With more of its kind, the parameter is part of a campaign that someone set up.
    const isCampaign = /utm_(?!source)/.test(address + /^\S*/.exec(document.text.slice(end, end + 500))![0]);
    if (!isCampaign) yield { start: span.start + 1, end, message: TRACKING, edit };
  }
}

/** Whether a line's first character is outside every comment, string and block of code that opened above it. */
function standsInTheOpen(document: Document, offset: number): boolean {
  const region = document.regionAt(offset);
  if (document.isMarkdown) return region?.kind === "prose";
  return !region || region.start === offset;
}

/** One hit for a conflict, at its first marker. Markdown has no prose on its closing line, which reads as a quote. */
function* conflictHits(document: Document): Generator<Hit> {
  let isOpen = false;
  for (const match of document.text.matchAll(CONFLICT_MARKER)) {
    const opens = match[0].startsWith("<");
    const isFirst = opens || !isOpen;
    isOpen = opens;
    if (!isFirst || !match[1] || !standsInTheOpen(document, match.index)) continue;
    // A prompt shows an assistant the form of an edit, and a page may show a conflict.
    const isShown = document.isMarkdown && match[1] === "SEARCH";
    yield {
      ...spanOf(match),
      message: CONFLICT,
      grade: isShown || document.language.kind === "markup" ? "likely" : "forbidden",
      isExcused: isShown,
    };
  }
}

function fenceHit(document: Document): Hit | undefined {
  const { text } = document;
  const ends = [text.search(/\S/), text.trimEnd().length - 1].map((offset) => document.lineAround(offset));
  const fence = ends.find((line) => FENCE.test(document.slice(line)) && standsInTheOpen(document, line.start));
  return fence && { ...fence, message: FENCED, grade: "forbidden" };
}

export const pasteArtifact: Rule = {
  name: "paste-artifact",
  phase: 1,
  label: t("paste artifact", "粘贴残留"),
  summary: t(
    "What a paste or a tool brings along: a citation token, a conflict marker, a code fence or a tool call's tag.",
    "粘贴或工具带入的内容：引用标记、冲突标记、代码围栏或工具调用的标签。",
  ),
  grades: ["certain", "forbidden", "likely"],
  edits: true,
  reads: ["code", "comment", "prose", "message", "string"],
  roles: { test: "read" },
  trigger:
    /oaicite|\uE200|citeturn|†|\[cite[_:]|utm_source|<\/[\w:]+>\s*(?![^])|<\/th|<\/reasoning|<parameter |commit message|\\n(?:\\n|[-*] )|^(?:<{7}|>{7}|```|~~~)/m,
  *check(document) {
    const { kind } = document.language;
    const tail = kind === "message" ? undefined : tailHit(document);
    if (tail) yield tail;
    if (document.isTest || kind === "text") return;
    for (const passage of addedPassages(document, ["comment", "prose", "message"], pasteArtifact.trigger))
      yield* tokenHits(document, passage);
    if (kind === "message") return yield* messageHits(document);
    yield* conflictHits(document);
    const fence = kind === "markdown" ? undefined : fenceHit(document);
    if (fence) yield fence;
  },
};
