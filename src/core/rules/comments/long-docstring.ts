import { t } from "../../../base/text";
import { stem, stemsSaidBy, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import { routineAt, routineBelow, type Routine } from "../../facts/functions";
import { addedCodeComments } from "../passages";
import type { Context, Hit, Rule } from "../rule";
import { echoIn, isBoilerplate, type Echo } from "./echoed-docs";
import { mayTidy } from "./needed";
import { manifestsAround } from "../../facts/project";

const MIN_LINES = 4;
const MAX_NEW_WORDS = 2;
const NEARBY = 600;
const TEACHES =
  /```|>>>|@(?:example|deprecated|see|throws|template|typedef)|\b(?:Examples?|Raises|Panics|Safety|Errors)\b|https?:|\.\. \w+::/;

const LISTS_PARTS = /^\W*(?:Arg(?:ument)?s|Parameters|Returns)\b|[@:](?:param|returns?)\b/im;

/** Other documentation in the file lists parameters or a result too, so that is how the project writes it. */
const followsHouseStyle = ({ passages }: Document, own: Passage): boolean =>
  passages.some(({ kind, start, raw }) => kind === "comment" && start !== own.start && LISTS_PARTS.test(raw));

function saysMoreThan(doc: string, code: string): boolean {
  const known = stemsSaidBy(code);
  const newWords = wordsOf(doc).filter((word) => !isBoilerplate(word) && !known.has(stem(word)));
  return new Set(newWords.map(stem)).size > MAX_NEW_WORDS;
}

function documentedFunction(document: Document, passage: Passage): Routine | undefined {
  if (passage.regions[0]!.kind !== "docstring") return routineBelow(document, passage);
  const around = routineAt(document, passage.start);
  return around?.block?.start === passage.start ? around : undefined;
}

function isLongerThanItsFunction(document: Document, passage: Passage): boolean {
  if (!document.codeLanguage.structure || passage.end - passage.start > NEARBY) return false;
  if (!passage.isDoc && !document.language.comments?.documents) return false;
  const [first, last] = document.linesOf(passage);
  const lines = last - first < MIN_LINES - 1 ? 0 : passage.raw.split("\n").filter((line) => line.trim()).length;
  if (lines < MIN_LINES || TEACHES.test(passage.raw) || (!document.codeLanguage.isTyped && /@(?:param|returns?) \{/.test(passage.raw)))
    return false;
  // Most docstrings have new words even against all the code nearby, and that needs no parse.
  if (saysMoreThan(passage.raw, document.code.slice(Math.max(0, passage.start - NEARBY), passage.end + NEARBY))) return false;
  const definition = documentedFunction(document, passage);
  const body = definition?.body ?? [];
  if (body.length === 0 || document.lineOf(body.at(-1)!.end - 1) - document.lineOf(body[0]!.start) + 1 >= lines) return false;
  return !saysMoreThan(passage.raw, document.codeIn(definition!));
}

async function linterDemandsDocs({ path, codeLanguage }: Document, { repository }: Context): Promise<boolean> {
  const linters = codeLanguage.comments?.linters;
  return linters !== undefined && (await manifestsAround(repository, path, ...linters.files)).some(({ text }) => linters.demand.test(text));
}

async function removableEcho(document: Document, passage: Passage, context: Context): Promise<Echo | undefined> {
  const echo = mayTidy(document) ? echoIn(document, passage) : undefined;
  return echo && !(await linterDemandsDocs(document, context)) ? echo : undefined;
}

const LONG = t(
  "It repeats the signature at length. Keep one line, or say what a caller could not guess.",
  "它只是冗长地重复了签名。请只留一行，或写明调用者猜不到的内容。",
);
const ECHO = {
  label: t("echoed signature", "复述签名的文档"),
  message: t(
    "It only repeats the signature. Say what a caller could not guess, or delete it.",
    "它只是重复了签名。请写明调用者猜不到的内容，或删除它。",
  ),
};

export const longDocstring: Rule = {
  name: "long-docstring",
  phase: 2,
  label: t("long docstring", "冗长的文档字符串"),
  summary: t("A docstring that is longer than its function and adds nothing.", "比函数体还长却没有新信息的文档字符串。"),
  grades: ["suspect", "taste"],
  edits: true,
  roles: { test: "clean-up", sample: "excuse" },
  reads: ["comment"],
  async check(document, context) {
    const hits: Hit[] = [];
    for (const passage of addedCodeComments(document)) {
      const echo = context.isCleanUp && (await removableEcho(document, passage, context));
      if (echo) hits.push({ ...echo, ...ECHO, grade: "taste" });
      else if (isLongerThanItsFunction(document, passage)) {
        const edit = (await removableEcho(document, passage, context))?.edit;
        hits.push({
          start: passage.start,
          end: passage.end,
          message: LONG,
          isExcused: followsHouseStyle(document, passage),
          edit,
          isClutter: edit !== undefined,
        });
      }
    }
    return hits;
  },
};
