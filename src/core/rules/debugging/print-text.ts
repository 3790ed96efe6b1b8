// What a print's own words say about it.
import { CJK, HAS_LETTER, HAS_LETTER_OR_DIGIT, LETTERS } from "../../../base/letters";
import { wordSet, wordsOf } from "../../../base/words";
import type { Print } from "../../facts/prints";
import { HOLE } from "../../facts/wording";

/** After "debug", these make it the subject of a sentence and no tag. */
const DEBUG_NOUNS = wordSet(
  "mode logging log logs output build builds server level flag flags port symbols session file files report reports tool tools option options command commands information env variable enabled disabled is on off",
);
const THROWAWAYS = wordSet("here foobar wtf lol blah boop");
/** A program may say these for good, so they only count alone and in lower case. */
const WEAK_THROWAWAYS = wordSet("hello hi hey test testing foo bar baz reached hit yo");
const BEFORE_HERE = wordSet("i im m am got get made it reached in we are");
const MASHED_KEYS = /^(?:(?=.*[sdf].*[sdf].*[sdf])[asdf]{4,}|qwer\w*|x{3,}|a{3,})$/;

/** Words that tell someone how things stand, or what to do. */
const STATUS_WORDS = wordSet(
  "error errors warning warn failed failure fail cannot unable invalid unknown missing found wrote sent done ready success successful successfully " +
    "welcome usage please press enter run use visit open try no not listening running started starting stopped shutting connected disconnected " +
    "complete completed deprecated skip skipping using info notice audit requires required needs must should",
);
const CHINESE_STATUS = /错误|失败|异常|警告|无法|成功|完成/;
/** The news of a process itself, which its operator waits for. */
const LIFECYCLE_WORDS = wordSet("listening running shutting shutdown port usage please info warn warning error audit");
const NOT_VERBS = wordSet(
  "called nothing something anything everything during string thing setting padding heading rating encoding embedding mapping pending seed speed feed embed red",
);
/** A value with such a name is already words for a reader. */
const TEXT_NAMES = wordSet(
  "message msg text line output out report summary banner usage help table warning notice prompt header footer box formatted rendered markdown html json csv yaml stdout stderr",
);
const COLOURS = "bold|dim|red|green|yellow|blue|cyan|magenta|gr[ae]y|white";
const STYLE = new RegExp(
  String.raw`\b(?:chalk|kleur|colou?rs?|pc|picocolors|ansi\w*|gradient|figlet|style[sd]?|Fore|Style|Colou?rs?|theme)(?:\.|::)\w|(?:\b|_)(?:colou?ri[sz]e|colou?red|boxen|style\w*|paint|tabulate|[lr]just|center|pad(?:End|Start)|toFixed|toLocale\w*String|repeat|${COLOURS})\(|\b(?:BOLD|RESET|RED|GREEN|YELLOW|CYAN)\b|, *["'](?:${COLOURS})["']`,
);
const STYLED_TEXT = /\\(?:x1b|033|u001b|u\{1b\}|e)\[|^%c|[\u2500-\u259f]|\\t|\\r/i;
const NUMBER_FORMAT = /:[^{}:"'\s?]{0,8}(?:[<>^]\d|\.\d|,|\d[df])[^{}\s]{0,4}\}|%[-+0]?\d*\.\d+[feg]|%[-0]?\d+[sdv]/;
/** Emoji and dingbats. */
const SYMBOL = /[\u2139\u23e9-\u23fa\u2600-\u27bf\u2b50\ud83c-\ud83e]/;
const LEADING_TAG = new RegExp(String.raw`^[^${LETTERS}[]*\[([^\]]{1,60})\]`);
const CJK_CHARACTER = new RegExp(`[${CJK}]`, "g");

const textOf = ({ shown }: Print): string => shown.replaceAll(HOLE, " ").trim();
export const tagOf = ({ shown }: Print): string => LEADING_TAG.exec(shown)?.[1] ?? "";
const withoutTag = ({ shown }: Print): string => shown.replace(LEADING_TAG, "");
const lastWordOf = (value: string): string => wordsOf(value).at(-1) ?? "";

const countWords = (text: string): number =>
  text.split(/\s+/).filter((word) => HAS_LETTER.test(word)).length + Math.floor((text.match(CJK_CHARACTER)?.length ?? 0) / 2);

export const hasValues = ({ shown }: Print): boolean => shown.includes(HOLE);

export function opensWithDebugTag(print: Print): boolean {
  // "Debug: true" shows a setting.
  if (print.values.length > 0 && print.values.every((value) => wordsOf(value).includes("debug"))) return false;
  if (wordsOf(tagOf(print)).at(-1) === "debug" || wordsOf(tagOf(print))[0] === "debug") return !/[|,]|^-/.test(tagOf(print));
  // After "[ERROR]", the line has its level already.
  if (LIFECYCLE_WORDS.has(tagOf(print).toLowerCase())) return false;
  const [, lead, word, rest] = /^([^A-Za-z\u3040-\ud7ff]*)(debug)(?![a-z])(.*)/is.exec(withoutTag(print)) ?? [];
  const isHelpText = /(?<!-)--?$|\$$/.test(lead ?? "") || /^(?:=\S|[_./-]\w| {2,}[A-Za-z])/.test(rest ?? "");
  if (!word || isHelpText) return false;
  // "Debug audio saved:" tells of a thing that is kept for debugging.
  const isNews = /^ +[a-z]+ +[a-z]+(?:ed|en)\b/.test(rest!);
  const next = /^ +([A-Za-z]+)/.exec(rest!)?.[1];
  return next === undefined || (!DEBUG_NOUNS.has(next.toLowerCase()) && (word !== "Debug" || (hasValues(print) && !isNews)));
}

export function isThrowaway(print: Print): boolean {
  const words = wordsOf(textOf(print)).filter((word) => !/^\d+$/.test(word));
  const last = words.at(-1) ?? "";
  if (last === "here") return words.slice(0, -1).every((word) => BEFORE_HERE.has(word));
  return words.length === 1
    ? THROWAWAYS.has(last) || MASHED_KEYS.test(last)
    : MASHED_KEYS.test(words.join("")) && !/\s/.test(textOf(print));
}

export const isWeakThrowaway = ({ shown }: Print): boolean => WEAK_THROWAWAYS.has(shown.replace(/ ?\d+$/, ""));

/** Each value is shown with its own name, as `f"{x=}"` does, and nothing else is said. */
export const namesItsValues = (print: Print): boolean =>
  /[^=!<>]= *(?:![rsa])?(?::[^{}]*)?\}/.test(print.written) && !HAS_LETTER.test(textOf(print));

export const showsOnlyValues = (print: Print): boolean => hasValues(print) && /^[\s,]*$/.test(textOf(print));

/** A value in the form that is meant for developers, with nothing else. */
export const looksLikeTracing = ({ written }: Print): boolean => /^\{\w*:#?\?\}$/.test(written);

export const opensWithMark = ({ shown }: Print): boolean => /^(?:>>>|--+>|🔍)/.test(shown);

/** Each label is the name of the value after it, spelled as code spells it or in lower case. */
export function echoesItsValues(print: Print): boolean {
  const labels = withoutTag(print).split(HOLE);
  const values = print.values.slice(print.values.length - (labels.length - 1));
  const echoes = (label: string, index: number): boolean => {
    const said = wordsOf(label).filter((word) => word !== "is");
    const named = wordsOf(values[index] ?? "");
    const isAsCode = !/^[^A-Za-z]*[A-Z]/.test(label) || values[index]?.includes(label.replace(/[\s:=]+$/, "").trim());
    return (
      said.length === 0 || (isAsCode === true && named.join(" ").includes(said.join(" ")) && said.every((word) => named.includes(word)))
    );
  };
  return labels.length > 1 && HAS_LETTER.test(labels[0]!) && !HAS_LETTER.test(labels.at(-1)!) && labels.slice(0, -1).every(echoes);
}

/** Its label ends with the name of the value after it, as in "Parsed response:". */
export function endsWithItsValue(print: Print): boolean {
  const label = withoutTag(print).split(HOLE)[0]!;
  return isLabelForArguments(print) && lastWordOf(label) === lastWordOf(print.values[0]!);
}

export const isListItem = (print: Print): boolean => /^ *[-*•] /.test(withoutTag(print));

/** It spells out a function's name, which only a developer knows. */
export function namesFunction({ shown }: Print, name: string, flags = ""): boolean {
  const isCodeName = wordsOf(name).length > 1;
  return isCodeName && new RegExp(String.raw`(?<![\w$-])${name.replaceAll("$", "\\$")}(?![\w-])`, flags).test(shown);
}

export const hasTag = (print: Print): boolean => tagOf(print) !== "" || hasCodeTag(print);

/** That tag is a name from the code, as in "[CartStore]" or "Task#ask:". */
export const hasCodeTag = (print: Print): boolean =>
  /[a-z][A-Z#]|[A-Z]{2}[a-z]{2}/.test(tagOf(print) || /^\S+(?=:)/.exec(print.shown)?.[0] || "");

/** That tag names a method, as in "[Task#ask]" or "Cart.total:". */
export const hasMethodTag = ({ shown }: Print): boolean => /^\[?[A-Z]\w+(?:#|::|\.(?=\w+[\]:(])(?![a-z]{1,4}\b))/.test(shown);

/** A label is a name as only code spells it, or the print says that a function was called. */
export function speaksInCode(print: Print): boolean {
  const text = withoutTag(print);
  return /(?<![\w/.-])[a-z]+[A-Z]\w*\s*[:=]?\s*\{\}/.test(text) || /(?:[\w)] |^ *)called(?: with\b.*)?$|\w\(\)$/.test(text);
}

const MAX_LABEL_WORDS = 3;

function opensWithLabel(print: Print): boolean {
  const [first] = print.call?.args ?? [];
  return (
    first !== undefined && print.nodes.length > 0 && print.nodes.every((node) => !first.contains(node)) && HAS_LETTER.test(print.shown)
  );
}

/** A short label comes first, and then the values as arguments of their own. */
export function labelsItsArguments(print: Print): boolean {
  return opensWithLabel(print) && countWords(withoutTag(print).split(HOLE)[0]!) <= MAX_LABEL_WORDS + Number(isLabelForArguments(print));
}

/** It opens as a sentence for a reader does. */
export const opensWithCapital = (print: Print): boolean => !hasTag(print) && /^[^A-Za-z]*[A-Z][a-z]+\b/.test(print.shown);

/** A sentence, and then whom it is about: after "for", or by an id that the sentence does not name. */
export function identifiesItsSubject(print: Print): boolean {
  const words = wordsOf(print.shown);
  const isId = lastWordOf(print.values.at(-1) ?? "") === "id" && !words.includes("id");
  return opensWithCapital(print) && (isId || words.includes("for"));
}

/** A label for a reader, which names neither code nor the value after it, as in "Login attempt:". */
export function namesAnEvent(print: Print): boolean {
  const label = withoutTag(print).split(HOLE)[0]!;
  const named = new Set(print.values.flatMap(wordsOf));
  return (
    isLabelForArguments(print) && !/^ *[a-z>=*-]/.test(label) && !speaksInCode(print) && !wordsOf(label).some((word) => named.has(word))
  );
}

/** Apart from its tag, it is a sentence with no value and no word of code. */
export const isTaggedSentence = (print: Print): boolean =>
  tagOf(print) !== "" && !hasValues(print) && !speaksInCode(print) && countWords(withoutTag(print)) > 1;

export const tellsOfConnection = ({ shown }: Print): boolean => /\b(?:(?:dis|re)?connected|connection \w+ed)\W*$/i.test(shown);
export const tellsOfDryRun = ({ shown }: Print): boolean => /\bdry[- _]?run\b/i.test(shown);

/** A few words as they are typed in haste: in lower case, or before a value. */
export function isTerse(print: Print): boolean {
  const opening = hasValues(print) ? /^[ -@]*[A-Za-z]/ : /^[ -@]*[a-z]/;
  return opening.test(print.shown) && countWords(textOf(print)) <= MAX_LABEL_WORDS;
}

export const isStyled = ({ written, values }: Print): boolean => STYLED_TEXT.test(written) || values.some((value) => STYLE.test(value));
export const formatsNumbers = ({ written }: Print): boolean => NUMBER_FORMAT.test(written);

/** A blank line, a rule of dashes, an indented line or an item of a list. */
export function isLayout(print: Print): boolean {
  const isRule = !hasValues(print)
    ? !HAS_LETTER_OR_DIGIT.test(print.shown)
    : print.values.some((value) => /^["'][^\w]+["'] *\*/.test(value));
  return isRule || /^(?:\\n| {2}|[-*•] |\d+\. )/.test(print.written);
}

/** JSON, an order to a CI runner, a header of a protocol, or a word that another program waits for. */
export const isForPrograms = ({ shown, written }: Print): boolean =>
  /^\[?\{+ *\\?"/.test(written) ||
  /^(?:::[\w-]+(?: .*)?::|##\w*\[|[A-Z]\w+(?:-[A-Z]\w+)+: |[A-Z][A-Z_]+(?:$|=)|data: ?\{\}\s\s|<\/?\w)/.test(shown);

const MAX_WORDS_OF_NO_SENTENCE = 5;

/** Its words of plain language, in lower case. A name from the code is none. */
function plainWordsOf(print: Print): string[] {
  const words = withoutTag(print).match(/(?<![\w.])[A-Za-z][\w']*(?!\.?\w|\()/g) ?? [];
  return words.filter((word) => !/[a-z][A-Z]|_/.test(word)).map((word) => word.toLowerCase());
}

/** It is a label that ends in a colon, with values after it as arguments of their own. */
export const isLabelForArguments = (print: Print): boolean => opensWithLabel(print) && /: *$/.test(withoutTag(print).split(HOLE)[0]!);

/** It has a word of trouble, of advice, or of how the program stands. The name of a value is no news, whatever word it is. */
export function hasStatusWord(print: Print): boolean {
  const words = [...plainWordsOf(print), tagOf(print).toLowerCase()];
  return !echoesItsValues(print) && (words.some((word) => STATUS_WORDS.has(word)) || CHINESE_STATUS.test(print.shown));
}

export const hasTroubleWord = ({ shown }: Print): boolean => /\b(?:err|fail|warn|exception|deprecat)/i.test(shown);

/** It tells of progress, a result or trouble. */
export function readsAsStatus(print: Print): boolean {
  if (echoesItsValues(print)) return false;
  const text = withoutTag(print).replaceAll(HOLE, " ").trim();
  const words = plainWordsOf(print);
  // In "Parsed response:" the participle only describes the value that is named.
  const describesValue =
    isLabelForArguments(print) &&
    (/^[a-z]+:$/.test(text) || wordsOf(print.values[0]!).join(" ").endsWith(wordsOf(text).slice(-2).join(" ")));
  const tellsOfAction = (word: string): boolean => /^\w{3,}(?:ing|ed)$/.test(word) && !NOT_VERBS.has(word);
  return (
    hasStatusWord(print) ||
    hasSymbol(print) ||
    /[a-z][.!…?]$|\.\.\.$|[。！]/.test(text) ||
    countWords(text) > MAX_WORDS_OF_NO_SENTENCE ||
    (!describesValue && words.some(tellsOfAction))
  );
}

export const hasSymbol = ({ shown }: Print): boolean => SYMBOL.test(shown);

export const isLifecycleNews = (print: Print): boolean =>
  print.shown.includes("://") || [...plainWordsOf(print), tagOf(print).toLowerCase()].some((word) => LIFECYCLE_WORDS.has(word));

export const showsReadyText = (print: Print): boolean =>
  showsOnlyValues(print) && print.values.some((value) => TEXT_NAMES.has(lastWordOf(value)) || /^[A-Z][A-Z_]+$/.test(value));
