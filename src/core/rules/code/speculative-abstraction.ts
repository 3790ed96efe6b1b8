import { compiled } from "../../../base/patterns";
import { t, type Text } from "../../../base/text";
import { wordsOf } from "../../../base/words";
import type { ChangedFile } from "../../change/change";
import { afterClosingBracket } from "../../syntax/brackets";
import type { Passage } from "../../syntax/passages";
import type { Document } from "../../facts/document";
import type { PlacedHit, Rule } from "../rule";
import { admissionPattern, admissionsIn } from "../admissions";
import { indirectionsIn } from "./indirection";

const LOOKS_AHEAD = /later|future|some ?day|one day|down the|eventually|\bever\b/i;
const SOME_DAY = "(?:later|in the future|someday|some day|one day|down the (?:road|line)|eventually)";
const SPECULATION = admissionPattern(
  String.raw`\b(?:might|may|could) (?:need (?:this|it|these|them|that)|be (?:needed|useful|handy)|come in handy)(?: \w+){0,3} ${SOME_DAY}`,
  String.raw`\bin case (?:we|you|I) (?:ever (?:need|want)\b|(?:need|want)(?: \w+){1,5} ${SOME_DAY})`,
  String.raw`\bfor(?<!(?:reserved|\b(?:stor|sav|cach|remember|persist)\w{0,3}(?: \w{1,20}){0,5}) for) (?:potential |possible )?future (?:use|extensibility|extensions?|expansion|flexibility|features|enhancements?|needs)\b`,
  String.raw`\bfuture[-\s]proofing\b`,
);
/** What these files declare is for other projects to use. */
const PUBLIC_FILE = /(?:^|[/._-])(?:index|__init__|types?|interfaces?|protocols?|api|public|models?|schemas?|contracts?)[/.]/;
/** Past this many names, counting every word once is quicker than searching for each. */
const QUICK_SEARCHES = 1000;

const MAX_WORDS_OF_AN_ADMISSION = 16;

/** In a longer text, the phrase is as often about what the program keeps for later as about the code. */
const describesMore = ({ raw }: Passage): boolean => wordsOf(raw).length > MAX_WORDS_OF_AN_ADMISSION;

interface Declared {
  document: Document;
  name: string;
  start: number;
}

function* newAbstractions(document: Document, isTree: boolean): Generator<Declared> {
  const { abstractions, exported } = document.codeLanguage.idioms!;
  for (const match of document.matches(abstractions)) {
    const [start, end] = match.indices!.slice(1).find(Boolean)!;
    const name = document.text.slice(start, end);
    const isPrivate = exported?.test(match[0]) === false;
    if (isPrivate || !isTree) yield { document, name, start };
    if (!isPrivate || !/(?:Options|Config|Settings)$/.test(name)) continue;
    const open = document.code.indexOf("{", end);
    const body = document.code.slice(open, afterClosingBracket(document.code, open, 5000));
    for (const option of body.matchAll(/\b\w+(?=\?:)/g)) yield { document, name: option[0], start: open + option.index };
  }
}

/** A new name can only be used by a file of the same change, so the rest of the repository is not asked. */
function unusedAmong(declared: Declared[], files: readonly ChangedFile[]): Declared[] {
  const isUsedAtHome = ({ document: { text }, name, start }: Declared): boolean =>
    text.includes(name, start + 1) || text.indexOf(name) < start;
  const suspects = declared.filter((each) => declared.length > QUICK_SEARCHES || !isUsedAtHome(each));
  const mentions = new Map(suspects.map(({ name }) => [name, 0]));
  const word = mentions.size > QUICK_SEARCHES ? /\w+/g : new RegExp(`\\b(?:${[...mentions.keys()].join("|")})\\b`, "g");
  for (const { text = "", oldText = "" } of suspects.length > 0 ? files : []) {
    for (const name of `${text}\n${oldText}`.match(word) ?? []) if (mentions.has(name)) mentions.set(name, mentions.get(name)! + 1);
  }
  return suspects.filter(({ name }) => mentions.get(name) === 1);
}

export const speculativeAbstraction: Rule = {
  name: "speculative-abstraction",
  phase: 3,
  label: t("speculative code", "为假想需求写的代码"),
  summary: t("Code for a need that may never come.", "为可能永远不会出现的需求而写的代码。"),
  grades: ["suspect", "taste"],
  roles: { example: "skip", sample: "excuse" },
  reads: ["comment", "code"],
  *check(document, context) {
    const messageOf = (words: string): Text =>
      t(
        `"${words}" says that nothing needs it today. Add it when something does.`,
        `"${words}" 说明目前没有任何地方需要它。请等到需要时再添加。`,
      );
    if (compiled(LOOKS_AHEAD).test(document.addedText)) yield* admissionsIn(document, LOOKS_AHEAD, SPECULATION, messageOf, describesMore);
    if (context.isCleanUp) yield* indirectionsIn(document, context);
  },
  checkChange({ documents, change, scope }) {
    const mayDeclare = (document: Document): boolean =>
      /interface|abstract|[fF]actory|ABC|Protocol|trait|\?:/.test(document.addedText) &&
      document.codeLanguage.idioms?.abstractions !== undefined &&
      !compiled(PUBLIC_FILE).test(document.path) &&
      !document.language.declarationPaths?.test(document.path);
    const declared = documents
      .filter(mayDeclare)
      .flatMap((document) => [...newAbstractions(document, scope === "tree")])
      .filter(({ document, start }) => document.touches({ start, end: start }));
    return unusedAmong(declared, change.files).map(({ document, name, start }): PlacedHit => {
      const message = t(
        `\`${name}\` is new, and nothing uses it. Add it with its first user.`,
        `\`${name}\` 是新增的，却无人使用。请与它的第一个使用者一同添加。`,
      );
      return { document, start, end: start + name.length, message };
    });
  },
};
