import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import { neighboursOf } from "../habit";
import { addedPassages, addedPhrasesIn } from "../passages";
import { phrases } from "../phrases";
import type { Context, Hit, Rule } from "../rule";

/** Each of these is enough. */
const STOCK = phrases`
  seamless(ly)?, effortless(ly)?, cutting-edge, game-chang(er|ing), blazing(ly)?[-\s]fast, lightning-fast, world-class, best-in-class,
  enterprise-grade, next-level, supercharg\w+, revolutioni[sz]\w+, unparalleled, delve[sd]?, a testament to, ever-evolving, a plethora of,
  (unlock|harness|unleash)(es|s|ing)? the (full )?(power|potential), in today's \w+(-\w+)? (world|landscape), look no further, let's dive in,
  plays? an? (crucial|vital|pivotal|key) role, it('s| is) (worth noting|important to (note|understand|remember)), to the next level,
  (it's|is|isn't) (not )?(?<=(not|n't)\s)just [^.;]{1,60}[,;—]\s?it's, whether you're an? [^.]{1,60} or`;
/** These have honest uses, so it takes two. */
const PUFFERY = phrases`
  powerful, comprehensive, robust, leverag(e|es|ing), streamlin(e|es|ed|ing), empower(s|ing)?, elegant(ly)?, intuitive, sophisticated, innovative,
  production-ready, state-of-the-art, battle-tested, feature-rich, beautiful(ly)?, stunning, delightful, holistic, crucial, utiliz(e|es|ing), enhanced`;
/** A dash between words of an English sentence. */
const DASH = /(?<=[a-z\uE000)*] ?)—(?= ?[A-Za-z\uE000])/g;

function inflationIn(document: Document, passage: Passage): Hit | undefined {
  const stock = addedPhrasesIn(document, passage, STOCK);
  const found = [...stock, ...addedPhrasesIn(document, passage, PUFFERY)].sort((a, b) => a.start - b.start);
  const words = [...new Set(found.map(({ match }) => `"${match[0].toLowerCase().replace(/\s+/g, " ")}"`))];
  if (stock.length === 0 && words.length < 2) return undefined;
  const shown = words.slice(0, 3).join(", ");
  const message = t(`It says ${shown}. State the fact or the figure in plain words.`, `它用了 ${shown}。请用平实的话写出事实或数据。`);
  return { start: found[0]!.start, end: found[0]!.end, message };
}

/** Whether dashes are rare in the file's old text or, for a new file, in its neighbours. */
async function standsOut(document: Document, context: Context): Promise<boolean> {
  const texts = document.oldText === undefined ? await neighboursOf(document, context) : [document.oldText];
  return texts.filter((text) => text.includes("—")).length < texts.length / 4;
}

async function dashesIn(document: Document, passages: Passage[], context: Context): Promise<Hit[]> {
  const dashes = passages.flatMap((passage) => addedPhrasesIn(document, passage, DASH).slice(0, 1));
  if (dashes.length === 0 || document.isMessage || !(await standsOut(document, context))) return [];
  const message = t(
    "The project's older text here has no dashes. Use a comma, a colon or a full stop.",
    "项目在此处原有的文字不用破折号。请改用逗号、冒号或句号。",
  );
  return dashes.map(({ start, end }) => ({ start, end, message, label: t("dash", "破折号") }));
}

export const inflatedProse: Rule = {
  name: "inflated-prose",
  phase: 2,
  label: t("inflated phrase", "浮夸的措辞"),
  summary: t("Puffery, a stock phrase, or a dash where the text around has none.", "吹嘘之词、套话，或周围文字都不用的破折号。"),
  grades: ["taste"],
  reads: ["comment", "prose", "message"],
  roles: { test: "read" },
  async check(document, context) {
    const hits: Hit[] = [];
    const others: Passage[] = [];
    for (const passage of addedPassages(document, ["comment", "prose", "message"])) {
      const hit = inflationIn(document, passage);
      if (hit) hits.push(hit);
      else others.push(passage);
    }
    return [...hits, ...(await dashesIn(document, others, context))];
  },
};
