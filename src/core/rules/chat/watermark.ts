import { HAS_LETTER_OR_DIGIT } from "../../../base/letters";
import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import type { Span } from "../../syntax/region";
import { addedPassages, linesOf, viewOf, wordsSpanOf, type Line } from "../passages";
import { phrases } from "../phrases";
import type { EditOrReason, Hit, Rule } from "../rule";
import { removalOfWords } from "../text-removal";
import { ASSISTANTS } from "./assistants";
import { neighbourOf, withEmptiedFrame } from "./footer-frame";
import { isForModels } from "./readers";
import { CHAT_PLACES, softenedInString } from "./residue";

const MARK = /(?:[\ud83c-\ud83e].\uFE0F? ?)?(?<![a-z])(?:(generated|made) (with|by)|robot[ -]generated)(?![a-z])/i;
const ROBOT = "🤖";
const MODEL_VERSION = phrases`( (\d[\w.]*|Opus|Sonnet|Haiku|Pro|Flash|AI)){1,3}`;
const ROBOT_SIGNATURE = phrases`robot[-\s]generated( (code|file|content))?`;
const ARTICLES = phrases`the, a, an, says?, with`;
const DECORATION = /^[\s*_(#/\uE000-]*$/;
const CREDITS = /credits|acknowledg|attribution|authors|thanks/i;
const PICTURE = /!\[|<(?:img|video|audio|fig)|^\W*(?:figure|fig\.|image|table|photo) \d/i;
const MAX_FOOTER = 300;

/** `own` is a form that only an assistant writes. A person may write the two after it as a credit. */
type Form = "own" | "names an assistant" | "names a model" | "unknown";

/** The words of a footer, without its links and emphasis. */
const bareWords = (text: string): string => text.replace(/\(?\uE000+\)?|[[\]*_]/g, "").replace(/[\s.!)-]+$/, "");

function namesModel(name: string): boolean {
  return ASSISTANTS.some(({ models }) => {
    const model = models?.opening(name);
    return model !== undefined && (model === name || MODEL_VERSION.isAllOf(name.slice(model.length)));
  });
}

function formOf(mark: RegExpExecArray, rest: string, isMessage: boolean): Form | undefined {
  const [words, verb, preposition] = mark;
  const name = bareWords(rest).trim();
  const said = `${words.replace(/^\W+/, "")} ${name}`;
  if (!verb) return ROBOT_SIGNATURE.isAllOf(said) ? "own" : undefined;
  if (ASSISTANTS.some(({ footers }) => footers?.isAllOf(said))) return isMessage ? "own" : undefined;
  if (verb.toLowerCase() !== "generated") return undefined;
  const hasEmoji = /^\W/.test(words);
  const product = name.replace(/ via .*/, "");
  if (ASSISTANTS.some(({ names }) => names?.isAllOf(product))) return hasEmoji ? "own" : "names an assistant";
  if (namesModel(product)) return words.startsWith(ROBOT) ? "own" : "names a model";
  if (!words.startsWith(ROBOT) || !/^(?:[\w.-]+(?: |$)){0,4}$/.test(name)) return undefined;
  return isMessage || preposition!.toLowerCase() === "with" ? "own" : "unknown";
}

/** Whether a line of a document stands by a picture, or among credits. */
function isCaptionOrCredit(document: Document, line: number): boolean {
  const heading = document.text.slice(0, document.lineSpan(line).start).match(/^#.*/gm)?.at(-1) ?? "";
  const around = [neighbourOf(document, line, -1).text, document.lineText(line), neighbourOf(document, line, 1).text];
  return CREDITS.test(document.path + heading) || around.some((text) => PICTURE.test(text));
}

function isSignature(form: Form, document: Document, passage: Passage, mark: RegExpExecArray, line: Line): boolean {
  if (form === "own" || form === "unknown") return form === "own";
  const hasLineAlone = DECORATION.test(line.text.slice(0, mark.index));
  if (passage.kind !== "prose") return hasLineAlone || form === "names an assistant";
  const isItsWording = form === "names an assistant" && mark[2]!.toLowerCase() === "with";
  return isItsWording && hasLineAlone && !isCaptionOrCredit(document, document.lineOf(line.start));
}

function removalOf(document: Document, passage: Passage, footer: Span): EditOrReason {
  const hasWords = (view: "raw" | "ownWords", start: number, end: number): boolean =>
    HAS_LETTER_OR_DIGIT.test(viewOf(passage, view, { start, end }));
  if (passage.kind === "comment" || passage.kind === "string") {
    const isAll = !hasWords("raw", passage.start, footer.start) && !hasWords("raw", footer.end, passage.end);
    return removalOfWords(document, passage, isAll ? wordsSpanOf(passage) : footer);
  }
  const [first, last] = document.linesOf(footer);
  const lines = document.lineSpan(first, last);
  const sharesLine = document.slice({ start: lines.start, end: footer.start }).replace(/^\s*(?:[-*+#]+|\d+[.)])\s/, "");
  if (sharesLine.trim()) return removalOfWords(document, passage, footer);
  const holdsItems = neighbourOf(document, last, 1).text.search(/\S/) > document.lineText(first).search(/\S/);
  if (holdsItems) return { whyNoEdit: t("other lines are nested under it", "其他行嵌套在它之下") };
  return { edit: { kind: "text", span: withEmptiedFrame(document, lines), replacement: "" } };
}

/** A footer with the tags on both sides of it, and never with one of a pair. */
function spanOfFooter(passage: Passage, line: Line, markStart: number, end: number): Span | undefined {
  const start = DECORATION.test(line.text.slice(0, markStart - line.start)) ? line.start : markStart;
  const source = viewOf(passage, "raw", { start, end });
  const opened = source.match(/<(?!\/|br|hr)[a-z]\w*[ >]/g) ?? [];
  const isWhole = opened.length === (source.match(/<\/\w+>/g) ?? []).length && !/["`“]/.test(source.replace(/<[^>]*>/g, ""));
  return isWhole ? { start, end } : undefined;
}

function hitOf(document: Document, passage: Passage, lines: readonly Line[], index: number): Hit | undefined {
  const line = lines[index]!;
  const mark = MARK.exec(line.text);
  if (!mark) return undefined;
  const before = line.text.slice(0, mark.index);
  const rest = line.text.slice(mark.index + mark[0].length);
  const start = line.start + mark.index;
  const hasRobot = mark[0].startsWith(ROBOT);
  const message = t("A tool's signature tells the reader nothing. Delete it.", "工具的署名对读者没有任何帮助。请删除它。");
  // A lower-case line under an unfinished one is the end of a wrapped sentence.
  const isWrapped = /^[a-z]/.test(mark[0]) && /[\w,]$/.test(lines[index - 1]?.text ?? "");
  const standsApart = (DECORATION.test(before) ? !isWrapped : /[.!;] +$/.test(before)) || (hasRobot && !ARTICLES.ends(before));
  const form = rest.length < MAX_FOOTER ? formOf(mark, rest, passage.kind === "message") : undefined;

  if (form && standsApart) {
    const next = lines[index + 1];
    const { end } = next && ASSISTANTS.some(({ footers }) => footers?.isAllOf(bareWords(next.text))) && !MARK.test(next.text) ? next : line;
    const footer = isSignature(form, document, passage, mark, line) ? spanOfFooter(passage, line, start, end) : undefined;
    // A program or a prompt that puts a footer under a text of its own means to.
    const isOutput =
      isForModels(document) || (passage.kind === "string" && document.language.kind === "code" && passage.raw.trim().includes("\n"));
    if (footer)
      return { start, end, message, isExcused: isOutput, grade: isOutput ? "likely" : "certain", ...removalOf(document, passage, footer) };
    const whyNoEdit = t("it may be a credit or a caption", "它可能是致谢或图注");
    return { start, end, message, grade: "likely", isExcused: !hasRobot || isOutput, whyNoEdit };
  }
  if (mark[1] && !(hasRobot && /generated/i.test(mark[1]))) return undefined;
  const whyNoEdit = t("it is part of a sentence", "它是句子的一部分");
  return {
    start,
    end: start + mark[0].length,
    message,
    grade: "likely",
    isExcused: isForModels(document) || (!form && (!hasRobot || passage.kind === "string")),
    whyNoEdit,
  };
}

export const watermark: Rule = {
  name: "watermark",
  phase: 1,
  label: t("watermark", "水印"),
  summary: t("An assistant's signature.", "助手留下的署名。"),
  grades: ["certain", "likely"],
  edits: true,
  reads: CHAT_PLACES,
  roles: { test: "read" },
  trigger: MARK,
  *check(document) {
    for (const passage of addedPassages(document, CHAT_PLACES, MARK)) {
      const lines = linesOf(passage, "ownWords");
      for (const index of lines.keys()) {
        const hit = hitOf(document, passage, lines, index);
        if (hit) yield softenedInString(document, passage, hit);
      }
    }
  },
};
