import { compiled } from "../../../base/patterns";
import { groupBy } from "../../../base/collections";
import { text } from "../../../base/schema";
import { counted, joinTexts, t, type Text } from "../../../base/text";
import { denylistGuard, loadDenylist } from "../../facts/denylist";
import type { Document } from "../../facts/document";
import { GUARD_HINT, HOME_PATH, SECRET, type FindingGuard } from "../../facts/guards";
import type { Span } from "../../syntax/region";
import { addedPassages } from "../passages";
import type { Context, Option, Rule } from "../rule";

export const DENYLIST: Option<readonly RegExp[]> = {
  key: "denylist",
  schema: text("A file of regular expressions, one on each line. `private-detail` reports what matches one."),
  fallback: [],
  load: loadDenylist,
};

/** No detail reaches further from an added line. */
const LINES_OF_A_KEY = 100;

function guardsFor(text: string, option: Context["option"]): FindingGuard[] {
  const denylist = option(DENYLIST);
  return [...(compiled(GUARD_HINT).test(text) ? [SECRET, HOME_PATH] : []), ...(denylist.length > 0 ? [denylistGuard(denylist)] : [])];
}

/** A pasted command or log gives away as much as a sentence, so a document's code blocks count too. */
function humanTextOf(document: Document): Span[] {
  if (document.isMarkdown) return [{ start: 0, end: document.text.length }];
  return addedPassages(document, ["comment", "message"]);
}

function messageOf(guard: FindingGuard, repeats: number): Text {
  const { en, zh } = guard.name;
  const revoke = guard === SECRET ? t(", and revoke a secret that was real", "；如果是真实的密钥，请将其吊销") : t("", "");
  const advice = t(`It holds ${en}. Put a stand-in in its place${revoke.en}.`, `其中含有${zh}。请换成替代写法${revoke.zh}。`);
  return repeats === 0 ? advice : joinTexts(advice, t(`It comes ${counted(repeats, "more time")} below.`, `下文还出现了 ${repeats} 次。`));
}

export const privateDetail: Rule = {
  name: "private-detail",
  phase: 1,
  label: t("private detail", "私密信息"),
  summary: t(
    "A home path, a secret or a word of the denylist, in text for people.",
    "写给人看的文字中出现主目录路径、密钥或拒绝列表中的词。",
  ),
  grades: ["likely"],
  reads: ["comment", "prose", "message"],
  options: [DENYLIST],
  conceals: (text, option) => guardsFor(text, option).flatMap((guard) => guard.find(text)),
  *check(document, { option }) {
    const reported = new Set<number>();
    const places = humanTextOf(document);
    if (places.length === 0) return;
    const { runs } = document.added;
    const near = document.lineSpan(Math.max(1, (runs[0]?.first ?? 1) - LINES_OF_A_KEY), (runs.at(-1)?.last ?? 0) + LINES_OF_A_KEY);
    const counts = (span: Span): boolean =>
      document.touches(span) && places.some(({ start, end }) => start <= span.start && span.start < end);
    for (const guard of guardsFor(
      document.isMarkdown ? document.addedText : places.map((span) => document.slice(span)).join("\n"),
      option,
    )) {
      const found = guard
        .find(document.slice(near))
        .map((span) => ({ ...span, start: near.start + span.start, end: near.start + span.end }));

      for (const alike of groupBy(found.filter(counts), (span) => document.slice(span)).values()) {
        const { start, end } = alike[0]!;
        const line = document.lineOf(start);
        if (reported.has(line)) continue;
        const isExcused = document.isMarkdown && alike.every(({ isByNameAlone }) => isByNameAlone);
        if (!isExcused) reported.add(line);
        yield { start, end, isExcused, message: messageOf(guard, new Set(alike.map((each) => each.start)).size - 1) };
      }
    }
  },
};
