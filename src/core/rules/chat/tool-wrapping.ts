// What a model or its tool put around a file or a message, and was saved with it.
import { t } from "../../../base/text";
import { isEmptyMessage } from "../../change/message";
import type { Document } from "../../facts/document";
import { spanOf, type Span } from "../../syntax/region";
import type { Hit } from "../rule";

const CALL_TAGS = "content|parameter|invoke|function_calls?|tool_call|write_to_file|final_file_content|file_text|file";
const CLOSING_TAG = String.raw`</((?:\w+:)?(?:${CALL_TAGS}))(?: name="\w+")?>`;
/** After the file's text, the call may go on with its other arguments. */
const TAIL = new RegExp(
  String.raw`${CLOSING_TAG}(?:\s*(?:${CLOSING_TAG}|<parameter name="\w+">[^\n<]*|<line_count>\d+</line_count>))*(?=\s*$)`,
);
const MAX_TAIL = 1000;
const REASONING = /^\s*(?:<(think|thinking|reasoning|thought)>[^]*?<\/\1>|(?:(?!<think>)[^])*?\n<\/think>(?=\n))/;
/** It stands where the subject belongs. With a sentence before it, the line may be a subject that goes on to quote a message. */
const LEAD_IN =
  /^\s*(?:(?:based on [\w ]+|\w+)[,!] )?here(?:['’]s| is) (?:the|an?|your) [\w ,-]{0,30}commit message[\w ,'-]{0,80}:(?=\n|$)/i;
const FENCED_MESSAGE = /^\s*(`{3,}\w*)\n(?:(?!```)[^])+\n(`{3,})(?=\n|$)(?![^]*```)/d;
/** Joined to a word, where a paragraph or an item of a list would start. */
const WRITTEN_BREAK = /(?<=[^\s\\])(?:\\n\\n(?=[^\s\\])|\\n[-*] )/;

const removal = (span: Span): Pick<Hit, "start" | "end" | "edit"> => ({
  ...span,
  edit: { kind: "text", span, replacement: "", takesBlankLines: true },
});

/** A closing tag at the very end of a file, which closes nothing in it. */
export function tailHit(document: Document): Hit | undefined {
  const { text, language } = document;
  const match = TAIL.exec(text.slice(-MAX_TAIL));
  if (!match || text.split(new RegExp(`<${match[1]}[\\s>]`)).length >= text.split(`</${match[1]}>`).length) return undefined;
  const span = spanOf(match, Math.max(0, text.length - MAX_TAIL));
  const message = t(
    "The end of a tool call was saved with the file. Delete these tags, and check that the file is whole.",
    "工具调用的结尾随文件一起被保存了。请删除这些标签，并检查文件是否完整。",
  );
  if (language.kind === "markdown") return { ...removal(span), message };
  if (language.kind === "text") return { ...span, message, grade: "likely" };
  return document.regionAt(span.end - 1) ? undefined : { ...span, message, grade: "forbidden" };
}

export function* messageHits({ text, passages }: Document): Generator<Hit> {
  const preamble = (REASONING.exec(text) ?? LEAD_IN.exec(text))?.[0] ?? "";
  const rest = text.slice(preamble.length);
  if (preamble) {
    const span = { start: preamble.search(/\S/), end: preamble.length };
    const message = t(
      "A model said this before its answer. Keep only the message itself.",
      "这是模型在给出答案之前说的话。请只保留提交信息本身。",
    );
    yield { ...(isEmptyMessage(rest) ? span : removal(span)), message };
  }
  for (const [start, end] of (FENCED_MESSAGE.exec(rest)?.indices!.slice(1) ?? []) as [number, number][]) {
    const message = t("The chat's code fence is around the whole message. Delete it.", "整条提交信息都包在聊天的代码围栏里。请删除围栏。");
    yield { ...removal({ start: preamble.length + start, end: preamble.length + end }), message };
  }
  const [passage] = passages;
  const written = passage && WRITTEN_BREAK.exec(passage.ownWords);
  if (!written) return;
  const message = t(
    "The line breaks are written as \\n. Give git real ones, with one -m for each paragraph or with -F.",
    "换行被写成了 \\n。请使用真正的换行：每段一个 -m，或使用 -F。",
  );
  yield { ...spanOf(written, passage.start), message, grade: "likely" };
}
