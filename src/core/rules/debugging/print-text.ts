// What a print's own text says about it.
import { HAS_LETTER, HAS_LETTER_OR_DIGIT, LETTERS } from "../../../base/letters";
import { anyOf } from "../../../base/patterns";
import { wordSet, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import type { Print } from "../../facts/prints";
import { HOLE } from "../../facts/wording";

const LEADING_TAG = new RegExp(String.raw`^[^${LETTERS}[]*\[([^\]]{1,80})\]`);

export const tagOf = ({ shown }: Print): string => LEADING_TAG.exec(shown)?.[1] ?? "";
const withoutTag = ({ shown }: Print): string => shown.replace(LEADING_TAG, "");
export const hasValues = ({ shown }: Print): boolean => shown.includes(HOLE);
export const showsOnlyValues = (print: Print): boolean => hasValues(print) && !HAS_LETTER.test(print.shown);

/** Its tag or its first word is a level of a log, other than debug. */
export const hasLevel = ({ shown }: Print): boolean => /^\W*(?:\[(?:info|warn|warning|error)\]|(?:INFO|WARN|WARNING)\b)/i.test(shown);

const OPENS_WITH_DEBUG = new RegExp(`^([^${LETTERS}]*)(debug)(?![a-z])(.*)`, "is");
const NEXT_WORD = new RegExp(`^([ _-]|(?!\\w))([${LETTERS}\\d]+)`);

/** "DEBUG" as the first word, or in the tag. In "debug mode is on" it is part of a sentence. */
export function opensWithDebugTag(print: Print): boolean {
  const tag = tagOf(print);
  const showsSetting = print.values.length > 0 && print.values.every((value) => wordsOf(value).includes("debug"));
  if (showsSetting || hasLevel(print)) return false;
  if (wordsOf(tag)[0] === "debug" || wordsOf(tag).at(-1) === "debug") return !/[|,]|^-/.test(tag);
  const [, lead = "", word, rest = ""] = OPENS_WITH_DEBUG.exec(withoutTag(print)) ?? [];
  const isHelpText = /(?<!-)--?$|\$$/.test(lead) || /^(?:=\S|[./-]\w| {2,}[A-Za-z]|_\w+(?:=\w|$| is\b| {2}|:? *\{\}$))/.test(rest);
  const [, joint, following] = NEXT_WORD.exec(rest) ?? [];
  if (!word || isHelpText || joint === "-") return false;
  const next = following?.toLowerCase();
  const namesValue = print.values.some((value) => wordsOf(value).includes(wordsOf(next ?? "")[0]!)) && !/^ \w+ \w/.test(rest);
  return next === undefined || namesValue || (word === "DEBUG" && !/^(?:mode|logging|level|enabled|disabled|is|on|off)$/.test(next));
}

const THROWAWAY = /^(?:(?:i |i m |im |am |got |made it |reached |in )*here|foobar|wtf|lol|blah|boop)$/;
const MASHED_KEYS = /^(?:(?=.*[sdf].*[sdf].*[sdf])[asdf]{4,}|qwer\w*|([a-z1-9])\1{3,}|xxx|aaa)$/;

export function isThrowaway({ shown, values }: Print): boolean {
  const words = wordsOf(shown).filter((word) => !/^\d+$/.test(word));
  const isOneDigitRepeated = values.length === 1 && /^(\d)\1{2,}$/.test(values[0]!) && words.length === 0;
  return isOneDigitRepeated || THROWAWAY.test(words.join(" ")) || MASHED_KEYS.test(shown.replaceAll(HOLE, "").trim().toLowerCase());
}

/** It says itself that it is debugging: by a tag, a throwaway word, or a function that has no other use. */
export const isMarked = ({ debugging }: Document, print: Print): boolean =>
  opensWithDebugTag(print) || isThrowaway(print) || debugging.dumps?.test(print.name) === true;

/** A program may say these for good, so they count only where it has no reader. */
export const isGreeting = ({ shown }: Print): boolean => /^(?:hello|hi|hey|yo|test|testing|foo|bar|baz|reached)(?: ?\d+)?$/i.test(shown);

/** Each value is shown with its own name, as `f"{x=}"` does, and nothing else is said. */
export const namesItsValues = (print: Print): boolean =>
  /[^=!<>]= *(?:![rsa])?(?::[^{}]*)?\}/.test(print.written) && showsOnlyValues(print);

/** A value in the form that is meant for developers, with nothing else. */
export const isDebugFormat = ({ written }: Print): boolean => /^\{\w*:#?\?\}$/.test(written);

const isCodeName = (name: string): boolean => /[a-z][A-Z]|[^\W_]_[^\W_]/.test(name);

const NAME = new RegExp(`[${LETTERS}\\d_]*[${LETTERS}][${LETTERS}\\d_]*`, "g");

/** The words and names of a text. In "total is", the verb stands for an equals sign. */
const namesIn = (shown: string): string[] => shown.replace(/ is(?=:? *\{\})/g, "").match(NAME) ?? [];

/** A class or an acronym, as in "[CartStore]" or "[IPC]". */
export const hasCodeTag = (print: Print): boolean => /^\w*[a-z][A-Z]|^[A-Z]{2,3}$/.test(tagOf(print));
export const isSentence = ({ shown }: Print): boolean => namesIn(shown).length >= 3;

/** It opens with a name as only code spells it. With a colon after it, the name would be the source of a message. */
export const opensWithName = (print: Print, name: string): boolean =>
  isCodeName(name) && /^\W*([\w$]+)(?:\(\))?(?: |$)/.exec(withoutTag(print))?.[1] === name;

/** It spells out one of these names, as only a developer would. */
export const spellsOut = ({ shown }: Print, names: readonly string[]): boolean =>
  namesIn(shown).some((name) => isCodeName(name) && names.includes(name));

/** The words of its label that name neither its values nor anything from the code. A tag counts apart. */
export function ownWordsOf(print: Print, isFromCode: (name: string) => boolean): { tag: string[]; label: string[] } {
  const valueWords = new Set(print.values.flatMap((value) => wordsOf(value.replace(/(?<!\[)(["'`]).*?\1/g, ""))));
  const isOwn = (name: string): boolean => {
    const isShared = wordsOf(name).map((word) => valueWords.has(word));
    if (isShared.every(Boolean) || print.shown.includes(`${name}()`)) return false;
    return !isCodeName(name) || !(isShared.at(-1) || isFromCode(name));
  };
  // A value in the tag says whose line of a log this is.
  return {
    tag: tagOf(print).includes(HOLE) && !/^\w+#/.test(tagOf(print)) ? [HOLE] : namesIn(tagOf(print)).filter(isOwn),
    label: namesIn(withoutTag(print)).filter(isOwn),
  };
}

/** "Title: " + title, where the label is not spelled as the code spells it. */
export function respellsItsValue({ shown, values }: Print): boolean {
  const label = /^([^{}]+): *\{\}$/.exec(shown)?.[1];
  return label !== undefined && !values[0]!.includes(label);
}

/** Its label has a word that its values do not have as a whole name, as "Training summary" for `trainingSummary`. */
export function wordsItsLabel(print: Print): boolean {
  const spelled = new Set(namesIn(print.values.join().toLowerCase()));
  return hasValues(print) && namesIn(withoutTag(print)).some((name) => !spelled.has(name.toLowerCase()) && !isCodeName(name));
}

/** A word after its last value is a unit, or ends a sentence. */
export const endsWithWords = ({ shown }: Print): boolean => shown.includes(HOLE) && HAS_LETTER.test(shown.slice(shown.lastIndexOf(HOLE)));

const COLOURS = "bold|dim|red|green|yellow|blue|cyan|magenta|gr[ae]y|white";
const STYLED_VALUE = anyOf(
  "",
  // A library of colours, a function that styles or aligns, and a colour as a constant, a property or an argument.
  String.raw`\b(?:chalk|kleur|colou?rs?|pc|picocolors|ansi\w*|gradient|figlet|style[sd]?|Fore|Style|Colou?rs?|theme)(?:\.|::)\w`,
  String.raw`(?:\b|_)(?:colou?ri[sz]e|colou?red|boxen|style\w*|paint|tabulate|[lr]just|center|pad(?:End|Start)|repeat|${COLOURS})\(`,
  String.raw`\b(?:BOLD|RESET|RED|GREEN|YELLOW|CYAN)\b|["'\`]\.(?:${COLOURS})\b|, *["'](?:${COLOURS})["']`,
);
const STYLED_TEXT = /\\(?:x1b|033|u001b|u\{1b\}|e)\[|^%c|[\u2500-\u259f]|\\t|\\r/i;
const NUMBER_FORMAT = /:[^{}:"'\s?]{0,8}(?:[<>^]\d|\.\d|,|\d[df])[^{}\s]{0,4}\}|%[-+0]?\d*\.\d+[feg]|%[-0]?\d+[sdv]/;

export const isStyled = ({ written, values }: Print): boolean =>
  STYLED_TEXT.test(written) || values.some((value) => STYLED_VALUE.test(value));
export const formatsNumbers = ({ written }: Print): boolean => NUMBER_FORMAT.test(written);

/** A blank line, a rule of dashes, an indented line or an item of a list. */
export function isLayout(print: Print): boolean {
  const isRule = hasValues(print) ? print.values.some((value) => /^["']\W+["'] *\*/.test(value)) : !HAS_LETTER_OR_DIGIT.test(print.shown);
  return isRule || /^(?:\\n| {2}|[-*•] |\d+\. )/.test(print.written);
}

/** Words between two rules of signs. */
export const isHeading = ({ shown }: Print): boolean => /([=*-])\1\1 [^{}]+ \1{3}/.test(shown);

const FOR_PROGRAMS = [
  // An order to a CI runner, a header, a word that a program waits for, an event of a stream, and markup.
  /^::[\w-]+(?: .*)?::|^##\w*\[/,
  /^[A-Z]\w+(?:-[A-Z]\w+)+: /,
  /^[A-Z][A-Z_]+(?:$|=|:\{\})/,
  /^data: ?\{\}\s\s/,
  /^<\/?\w/,
];

export const isForPrograms = ({ shown, written }: Print): boolean =>
  /^\[?\{+ *\\?"/.test(written) || FOR_PROGRAMS.some((pattern) => pattern.test(shown));

/** It opens with the time, as a line of a log does. */
export const isStamped = ({ values }: Print): boolean => values.length > 1 && /\b(?:Date|now|moment|dayjs|strftime)\(/.test(values[0]!);

/** The code names a value as words for a reader. */
export const showsMessage = ({ values }: Print): boolean =>
  values.some((value) => MESSAGE_NAMES.has(wordsOf(value).at(-1) ?? "") || /^[A-Z][A-Z_]+$/.test(value));
export const showsError = ({ values }: Print): boolean => values.flatMap(wordsOf).some((word) => ERROR_NAMES.has(word));

const ERROR_NAMES = wordSet("err errs error errors ex exc exception failure failures failed warning warnings reason stack stderr");
const MESSAGE_NAMES = wordSet(
  "message msg text line output out report summary banner usage help table notice prompt header footer box formatted rendered " +
    "markdown html json csv yaml stdout log",
);

// The lists below choose between a warning and silence, and guide a clean-up. No default edit hangs on them.

const FAILURE = anyOf(
  "i",
  String.raw`\b(?:err|fail|bad\b|crash|incorrect|fatal|warn|exception|deprecat|invalid|unknown|unable|unauthori|unsupported|unexpected)`,
  String.raw`\b(?:unhandled|missing|cannot|could ?n.?t|can't|denied|timed? ?out|expired|out of\b|refus|reject|exceed|abort)`,
  String.raw`\b(?:fehl|erreur|impossible|fall[oóa]|falh|gagal|hata)|échec|lỗi|błąd|ошибк|не удал`,
  "错|錯|失[败敗效]|异常|警告|无法|超时|中断|エラー|오류|에러|실패|⚠|❌|🚨|⛔|🚫",
);
const DENIAL =
  /\b(?:(?:not|no|nicht|kein|não|tidak)\b|không|retry|fall(?:ing )?back|skip|ignor|cancel|block|lost|limit|stopp)|[不未]|停止/i;
const OPERATORS_NEWS = anyOf(
  "i",
  // The life of a process or a connection, advice to its user, and what a server must be able to account for.
  String.raw`://|\b(?:listening|running (?:on|at)|shut(?:ting)? ?down|port|(?:dis|re)?connect(?:ed|ion|ing)?|ready|online|server (?:is )?start)`,
  String.raw`\bnpm \w|\b(?:usage|please|press|enter|visit|welcome|dry[- _]?run)\b`,
  String.raw`\b(?:audit|deleted|cleaned up|log(?:ged|s)? ?(?:in|out)|sign(?:ed)? ?(?:in|up|out)|banned|kicked|joined|left|admin|webhook|payment|subscription)`,
  String.raw`\b(?:conectad|connecté|verbunden)|启动|连接|登[录陆出]|监听|请`,
);

const plainWordsOf = (shown: string): string => shown.replace(/\b\w*[a-z][A-Z]\w*(?<!Error|Exception)\b/g, " ");

export const tellsOfFailure = ({ shown }: Print): boolean => FAILURE.test(plainWordsOf(shown));
export const tellsOfTrouble = (print: Print): boolean => tellsOfFailure(print) || DENIAL.test(plainWordsOf(print.shown));
export const isOperatorsNews = ({ shown }: Print): boolean => OPERATORS_NEWS.test(plainWordsOf(shown));

/** It names code, says that some was called, or ends its label with the name of its value. So it is written for a developer. */
export function speaksOfCode(print: Print): boolean {
  const lastWord = /(\w+): *\{\}$/.exec(print.shown)?.[1];
  if (print.call?.args.length === 2 && lastWord !== undefined && lastWord === print.values[0] && lastWord !== "id") return true;
  return /\b[a-z]+[A-Z]\w*|[a-z]\(\)|\bcalled\b|->|^>>>|🔍/.test(withoutTag(print)) || /^\[?[A-Z]\w+(?:#|::)/.test(print.shown);
}

/** What the lines of one log have in common: their tag, or with none, how they open and end. */
export const mannerOf = (print: Print): string =>
  tagOf(print) || [/^\s*[\u2100-\u2bff\ud83c-\ud83e]/, /(?:\.\.\.|…)$/].map((pattern) => pattern.test(print.shown)).join();

const UNDER_WAY = /(?:\.\.\.|…)\s*$|^\W*(?:\[.*?\] *)?[A-Za-z]{3,}ing\b/;
export const isUnderWay = ({ shown }: Print): boolean => UNDER_WAY.test(shown);

/** A step in progress, a cheer, a rule of signs, and a tagged label. */
const NARRATION = anyOf("", UNDER_WAY, /\b[Ss]uccess|成功|\b[Ii]nitiali[sz]ed/, /===|---|\*\*\*/, /^\[.*: *\{\}$/);
const EMOJI_FIRST = /^\s*[\u2139\u23e9-\u23fa\u2600-\u27bf\u2b50\ud83c-\ud83e]/;
/** An emoji first, or a class as the tag. */
const DECORATION = anyOf("", EMOJI_FIRST, /^\[?\w*[a-z][A-Z]\w*[\]:]/);

export const opensWithEmoji = ({ shown }: Print): boolean => EMOJI_FIRST.test(shown);

/** It has a form in which a program tells of its own steps. With values inside its sentence, a decorated line may record an event. */
export function narrates(print: Print): boolean {
  const mayRecord = hasValues(print) && (print.call?.args.length ?? 1) === 1 && isSentence(print);
  return NARRATION.test(print.shown) || speaksOfCode(print) || (DECORATION.test(print.shown) && !mayRecord);
}

/** One word in lower case, or a few words before a value, as they are typed in haste. */
export const isTerse = (print: Print): boolean =>
  !DECORATION.test(print.shown) && /^[a-z]+$|^ *(?:[^\s{]+ +){0,2}[^\s{]* *\{\}/.test(withoutTag(print));
