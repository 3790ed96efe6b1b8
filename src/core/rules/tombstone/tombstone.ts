import { groupBy } from "../../../base/collections";
import { matchesGlobs } from "../../../base/globs";
import { anyOf } from "../../../base/patterns";
import { excerpt, t } from "../../../base/text";
import { wordsOf } from "../../../base/words";
import { isRevert } from "../../change/message";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import type { Span } from "../../syntax/region";
import { addedPassages, addsHumanText, sentencesOf, viewOf, wordsSpanOf } from "../passages";
import type { ChangeContext, Context, PlacedHit, Rule } from "../rule";
import { removalOfWords } from "../text-removal";
import { livingNames } from "./alive";
import { isInLedgerSection, isLedgerPath, isWorkRecord } from "./ledgers";
import { keyOf, LostNames } from "./lost-names";
import { mayBeTombstone } from "./marks";
import { backwardMentions, OPTIONS, type Mention } from "./mentions";
import { isDeletionNote } from "./notes";

const DEPRECATION = /deprecat|\.\. version(?:changed|removed)|弃用/i;
const STATES_REMOVAL = anyOf(
  "i",
  String.raw`\b(?:remov|delet|renam|replac|retir|prun|purg|eliminat|deprecat|consolidat|mov|inlin|merg)(?:e|es|ed|ing|al)\b`,
  String.raw`\b(?:drop|strip|split|fold|extract|revert)(?:s|p?ed|p?ing)?\b|\brid of\b|->|→`,
  "移除|删|去掉|重命名|改名|替换|取代|退役|合并|拆",
);
const BREAKING_FOOTER = /^BREAKING[ -]CHANGES?:.*(?:\n(?![\w-]+-by: ).*)*/m;
const CHANGE_NOTE = /^\W*(?:Removed|Deleted|Dropped|Renamed|Replaced)\b/;
/** A task that is ticked off, or one of some numbered steps. */
const ITEM_OF_WORK = /^\s*(?:[-*+] \[[xX]\]|\d+\.) /;
const MAX_WORDS_OF_A_NAME = 3;

interface Suspect {
  document: Document;
  passage: Passage;
  sentence: Span;
  mention: Mention;
}

const isLedger = (path: string, { option }: Context): boolean => isLedgerPath(path) || matchesGlobs(path, option(OPTIONS).ledgers);

const statesRemoval = (words: string): boolean => STATES_REMOVAL.test(words.replace(/\((?:removed|deleted|dropped|retired)\)/gi, ""));

/** A message may state a removal, and may then explain it. */
function messageExemptions(passage: Passage): (sentence: Span, mention: Mention) => boolean {
  const footer = BREAKING_FOOTER.exec(passage.plain);
  const stating = sentencesOf(passage).filter((sentence) => statesRemoval(viewOf(passage, "ownWords", sentence)));
  const starts = new Set(stating.map(({ start }) => start));
  const named = new Set(stating.flatMap((sentence) => viewOf(passage, "plain", sentence).match(/[\w$-]+/g) ?? []).map(keyOf));
  return (sentence, { start, spelling }) =>
    starts.has(sentence.start) ||
    named.has(keyOf(spelling)) ||
    (footer !== null && start >= footer.index && start < footer.index + footer[0].length);
}

function* suspectsIn(document: Document, names: () => LostNames, context: ChangeContext): Generator<Suspect> {
  const { isMessage } = document;
  if (isMessage && isRevert(document.text)) return;
  for (const passage of addedPassages(document, ["comment", "prose", "message"])) {
    if (!mayBeTombstone(document.slice(passage)) || (!isMessage && passage.end - passage.start < 2000 && DEPRECATION.test(passage.raw)))
      continue;
    if (passage.kind === "comment" && isDeletionNote(document, passage)) continue;
    const isExempt = isMessage ? messageExemptions(passage) : undefined;
    for (const sentence of sentencesOf(passage)) {
      if (!document.touches(sentence) || DEPRECATION.test(viewOf(passage, "raw", sentence))) continue;
      for (const mention of backwardMentions(passage, sentence, names, context)) {
        if (!isExempt?.(sentence, mention) && !isInLedgerSection(document, sentence.start)) yield { document, passage, sentence, mention };
      }
    }
  }
}

/** Outside its own page, a title that the change erased may be only ordinary words. In a list of work, it was only reworded or struck off. */
function mayBeCoincidence({ document, passage, mention: { lost, start } }: Suspect): boolean {
  if (lost.kind !== "title") return false;
  if (lost.path === document.path) return ITEM_OF_WORK.test(document.lineTextAround(start));
  return passage.kind !== "message" || wordsOf(lost.name).length > MAX_WORDS_OF_A_NAME;
}

/** The text is there to tell what changed. */
function recordsHistory({ document, passage, sentence }: Suspect): boolean {
  if (passage.kind === "message") return statesRemoval(passage.ownWords);
  if (passage.kind !== "prose") return false;
  return isWorkRecord(document.path) || CHANGE_NOTE.test(viewOf(passage, "plain", sentence));
}

function toHit(suspect: Suspect): PlacedHit {
  const { document, passage, sentence, mention } = suspect;
  const { lost } = mention;
  const said = excerpt(viewOf(passage, "raw", sentence), 160);
  const place = lost.line === undefined ? lost.path : `${lost.path}:${lost.line}`;
  return {
    ...sentence,
    document,
    isExcused: mention.isExcused || mayBeCoincidence(suspect) || recordsHistory(suspect),
    label: t(`tombstone of ${lost.name}`, `${lost.name} 的墓碑`),
    message: t(
      `"${said}" names \`${lost.name}\`, which this change erased from ${place}. Describe what is there now.`,
      `“${said}”提到了 \`${lost.name}\`，而本次改动已将它从 ${place} 删除。请描述现在的样子。`,
    ),
  };
}

export const tombstone: Rule = {
  name: "tombstone",
  phase: 2,
  label: t("tombstone", "墓碑"),
  summary: t("New text that tells of a name which this change erased.", "新增文字提到了本次改动已删除的名称。"),
  grades: ["likely", "advice"],
  edits: true,
  reads: ["comment", "prose", "message"],
  roles: { test: "read" },
  options: [OPTIONS],
  allowance: ({ option }) => option(OPTIONS).budget ?? 0,
  needsFilesFor: mayBeTombstone,
  trigger: /removed|deleted|dropped|longer|used to/i,
  *check(document, context) {
    if (isLedger(document.path, context)) return;
    for (const passage of addedPassages(document, ["comment"], tombstone.trigger)) {
      if (DEPRECATION.test(passage.raw) || !isDeletionNote(document, passage)) continue;
      const span = wordsSpanOf(passage);
      yield {
        ...span,
        grade: context.option(OPTIONS).budget ? "advice" : "likely",
        message: t(
          "This note stands where code was deleted. Delete it too, and give the reason in the commit message.",
          "这条注释留在了被删除代码的位置。请一并删除，并把原因写进提交信息。",
        ),
        ...(!document.isTestAt(span.start) && removalOfWords(document, passage, span)),
      };
    }
  },
  async checkChange(context) {
    const { documents, sides } = context;
    if (!sides.some((each) => (each.file.oldPath ?? each.file.path) !== each.file.path || each.lostText)) return [];
    let names: LostNames | undefined;
    const namesOnce = (): LostNames => (names ??= new LostNames(sides));
    const suspects = documents
      .filter((document) => addsHumanText(document) && mayBeTombstone(document.addedText) && !isLedger(document.path, context))
      .flatMap((document) => [...suspectsIn(document, namesOnce, context)]);
    if (suspects.length === 0) return [];
    const alive = await livingNames(
      suspects.map(({ mention }) => mention),
      context,
      (path) => isLedger(path, context),
    );
    const erased = suspects.filter(({ mention }) => !alive.has(mention.lost));
    return [...groupBy(erased, ({ sentence }) => sentence).values()].map((alike) =>
      toHit(alike.find(({ mention }) => !mention.isExcused) ?? alike[0]!),
    );
  },
};
