import type { Ending, Hole, Lexeme } from "../syntax/lexicon";
import { endOfHole } from "../syntax/scanner";
import type { Language } from "./language";
import { javascript, tsx, typescript } from "./javascript";
import { bodyUpTo, DOUBLE_QUOTED, lineComment, SINGLE_QUOTED, STAR_COMMENT } from "./lexemes";

const URL_OR_ESCAPE: Lexeme = { kind: "data", open: /(?:url|URL)\([^)"']{0,10000}\)|\\./ };

export const css: Language = { name: "CSS", kind: "style", lexemes: [STAR_COMMENT, DOUBLE_QUOTED, SINGLE_QUOTED, URL_OR_ESCAPE] };

export const scss: Language = {
  name: "SCSS and Less",
  kind: "style",
  lexemes: [
    STAR_COMMENT,
    ...[DOUBLE_QUOTED, SINGLE_QUOTED].map((string) => ({ ...string, holes: [{ open: "#{" }] })),
    URL_OR_ESCAPE,
    lineComment(/\/\/\/?/),
  ],
};

const TAG = /<(?:[^>"']|"[^"]{0,10000}"|'[^']{0,10000}'){0,10000}>/y;

function tag(text: string, start: number): Ending {
  TAG.lastIndex = start;
  return TAG.test(text) ? { end: TAG.lastIndex } : { end: text.length, unclosed: true };
}

/** An element whose content is not markup. */
function rawElement(text: string, start: number, opener: string): Ending {
  const { end: bodyStart } = tag(text, start);
  if (text[bodyStart - 2] === "/") return { end: bodyStart, bodyStart };
  return bodyUpTo(new RegExp(`</${opener.slice(1)}\\s*>`, "gi"), text, bodyStart);
}

function attribute(openingTag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}\\s*=\\s*["']?([^\\s"'>]*)`, "i").exec(openingTag)?.[1]?.toLowerCase();
}

function scriptLanguage(openingTag: string): Language | undefined {
  const named = attribute(openingTag, "lang") ?? attribute(openingTag, "type") ?? "js";
  if (/^(?:ts|(?:text\/)?typescript)$/.test(named)) return typescript;
  if (named === "tsx") return tsx;
  return /^(?:jsx?|module|(?:text|application)\/(?:javascript|babel))$/.test(named) ? javascript : undefined;
}

function styleLanguage(openingTag: string): Language | undefined {
  const named = attribute(openingTag, "lang") ?? "css";
  return named === "css" ? css : named === "scss" || named === "less" ? scss : undefined;
}

/** The blocks of Jinja, Django, Liquid and Twig whose content is text to show or to keep, and no markup. */
function textBlock(text: string, start: number, opener: string): Ending {
  return bodyUpTo(new RegExp(String.raw`\{%[-+]?\s*end${/\w+/.exec(opener)![0]}\b`, "g"), text, start + opener.length);
}

const MARKUP: Lexeme[] = [
  { kind: "comment", open: /<!--(?!\[if |#\w|-?>)/, close: "-->", multiline: true },
  { kind: "data", open: /<!\[CDATA\[/, close: "]]>", multiline: true },
  { kind: "data", open: /<(?:script|SCRIPT)(?=[\s>])/, end: rawElement, embeds: scriptLanguage },
  { kind: "data", open: /<(?:style|STYLE)(?=[\s>])/, end: rawElement, embeds: styleLanguage },
  { kind: "data", open: /<(?:textarea|TEXTAREA|title|TITLE|xmp|pre|PRE)(?=[\s>])/, end: rawElement },
];

export const html: Language = {
  name: "HTML and Vue",
  kind: "markup",
  modules: { files: { ...javascript.modules!.files!, modulePaths: /\.(?:vue|svelte)$/, looseText: undefined } },
  lexemes: [
    ...MARKUP,
    {
      kind: "data",
      open: /\{%[-+]?\s*(?:highlight|filter|apply|capture|blocktrans(?:late)?|trans(?=\s*-?%)|set(?= \w+\s*-?%))\b/,
      end: textBlock,
    },
    { kind: "data", open: /\{\{/, close: "}}", skips: /"(?:[^"\\\n]|\\.){0,500}"|'(?:[^'\\\n]|\\.){0,500}'/, multiline: true },
    { kind: "data", open: /\{%/, close: "%}", multiline: true },
    { kind: "data", open: /<%/, close: "%>", multiline: true },
    { kind: "data", open: /<\?(?:php|=)/, close: "?>", multiline: true },
    { kind: "data", open: /<[A-Za-z]/, end: tag },
  ],
};

const EXPRESSION: Hole = { open: "{" };

/** An attribute's expression may hold `>`, and quotes of any kind. */
function svelteTag(text: string, start: number): Ending {
  let quote: string | undefined;
  for (let at = start; at < text.length;) {
    const char = text[at++];
    if (char === "{") at = endOfHole(text, javascript, EXPRESSION, at);
    else if (char === quote) quote = undefined;
    else if (!quote && (char === '"' || char === "'")) quote = char;
    else if (!quote && char === ">") return { end: at };
  }
  return { end: text.length, unclosed: true };
}

export const svelte: Language = {
  name: "Svelte",
  kind: "markup",
  modules: html.modules,
  lexemes: [
    ...MARKUP,
    { kind: "data", open: /\{(?!\/\w)/, end: (text, start) => ({ end: endOfHole(text, javascript, EXPRESSION, start + 1) }) },
    { kind: "data", open: /<[A-Za-z]/, end: svelteTag },
  ],
};
