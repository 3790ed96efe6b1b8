// Named functions, found from tokens and indentation with no parse. One that is too short for a run of tokens can still be a copy.
import { oncePer } from "../../../base/collections";
import { anyOf, matchFrom } from "../../../base/patterns";
import { Role } from "./keywords";
import { hashText, lengthOf, type Stretch } from "./stream";
import { indentOf, lineAfterBrackets, spellingOf, type Tokens } from "./tokens";

export interface WholeFunction extends Stretch {
  name: string;
  body: Stretch;
  /** It is a method, or stands inside another function. */
  isNested: boolean;
}

const HEAD = anyOf(
  "y",
  String.raw`(?:[\w()]+ ){0,4}(?:def|fn|fun|func|function)\*? (?<receiver>\([^()]*\) )?(?:self\.)?([\w$]+)`,
  String.raw`(?:export )?(?:const|let) ([\w$]+)(?:: [^=\n]+)? = (?:async )?(?=function|[<(])`,
  String.raw`(?:[\w<>[\],.?:*&]+ ){0,6}[*&]?(\w+)(?=\()`,
);
const ENTRY_POINT = /^(?:main|init|Ok|Err|Some)$/;
const MAX_HEAD_LINES = 15;
const MIN_BODY_LINES = 3;
const MIN_BODY_TOKENS = 18;

/** The first line of the body of a function whose head starts on `line`. */
function bodyLineOf(tokens: Tokens, line: number): number | undefined {
  const { lines, text, starts, roles } = tokens;
  const next = lineAfterBrackets(tokens, line, "()", MAX_HEAD_LINES);
  if (text[starts[lines[next]!]!] === "{" && lines[next + 1] === lines[next]! + 1) return next + 1;
  const opens = text[starts[lines[next]! - 1]!] === "{" || roles.subarray(lines[line], lines[line]! + 2).includes(Role.Function);
  return opens && next < line + MAX_HEAD_LINES ? next : undefined;
}

export const functionsIn = oncePer((tokens: Tokens): WholeFunction[] => {
  const { lines, roles, starts, text } = tokens;
  const found: WholeFunction[] = [];
  for (let line = 0; line < lines.length - 1; line++) {
    const from = lines[line]!;
    const head = roles[from]! < Role.Action ? matchFrom(HEAD, text, starts[from]!) : null;
    const first = head ? bodyLineOf(tokens, line) : undefined;
    if (!head || first === undefined) continue;
    const indent = indentOf(tokens, line);
    let end = first;
    while (end < lines.length - 1 && indentOf(tokens, end) > indent) end++;
    const body = { from: lines[first]!, to: lines[end]! };
    const to = roles[body.to] === Role.Close ? body.to + 1 : body.to;
    const [name, isNested] = [head[2] ?? head[3] ?? head[4]!, indent > 0 || head.groups!.receiver !== undefined];
    if (!ENTRY_POINT.test(name) && end - first >= MIN_BODY_LINES && lengthOf(body) >= MIN_BODY_TOKENS)
      found.push({ from, to, name, body, isNested });
  }
  return found;
});

/** Whether the name at `at` is a member's or a key's. */
function isProperty({ text, starts }: Tokens, at: number): boolean {
  const before = text[starts[at]! - 1] === "." && text[starts[at]! - 2] !== ".";
  return before || (/[{,(]/.test(text[starts[at - 1]!]!) && /^\w+(?::|=[^=])/.test(text.substr(starts[at]!, 40)));
}

/** The names that a function's head or body declares, which a copy may change. */
function localsOf(tokens: Tokens, { from, body }: WholeFunction): Set<string> {
  const declares = (at: number): boolean =>
    /^(?::?=|=>|in|of)$/.test(spellingOf(tokens, at + 1)) || /^(?:const|let|var|for|as|mut)$/.test(spellingOf(tokens, at - 1));
  const locals = new Set<string>();
  for (let at = from; at < body.to; at++)
    if (tokens.roles[at] === Role.Name && (at < body.from || (declares(at) && !isProperty(tokens, at)))) locals.add(spellingOf(tokens, at));
  return locals;
}

/** Its body with the same layout, quotes and declared names as any copy has. */
function wordsIn(tokens: Tokens, whole: WholeFunction): string[] {
  const locals = localsOf(tokens, whole);
  const order = new Map<string, string>();
  const renamed = (word: string): string => {
    if (!locals.has(word) || /^[A-Z]/.test(word)) return word;
    if (!order.has(word)) order.set(word, `$${order.size}`);
    return order.get(word)!;
  };
  const words: string[] = [];
  for (let at = whole.body.from; at < whole.body.to; at++) {
    const word = spellingOf(tokens, at);
    if (tokens.roles[at] !== Role.Literal) words.push(isProperty(tokens, at) ? word : renamed(word));
    else words.push(word.replaceAll("'", '"').replace(/\{[^{}]*\}/g, (hole) => hole.replace(/(?<![\w.])\w+/g, renamed)));
  }
  return words;
}

/** Equal for two bodies that differ only in their layout, their literals and the names that they declare. */
export function keyOf(tokens: Tokens, whole: WholeFunction): number {
  return hashText(
    wordsIn(tokens, whole)
      .filter((_, at) => tokens.roles[whole.body.from + at] !== Role.Literal)
      .join(" "),
  );
}

/** How many values differ between two bodies with the same key. */
export function differencesOf(tokens: Tokens, whole: WholeFunction, otherTokens: Tokens, other: WholeFunction): number {
  const otherWords = wordsIn(otherTokens, other);
  return new Set(wordsIn(tokens, whole).filter((word, at) => word !== otherWords[at])).size;
}

/** What a function needs besides its arguments: its object, a variable or a constant of the code around it, or nothing. */
export function needsOf(tokens: Tokens, whole: WholeFunction): "object" | "variable" | undefined {
  const { text, starts, roles, links } = tokens;
  if (whole.isNested && /\b(?:this|self|cls|super)\b|^func \(/.test(text.slice(starts[whole.from], starts[whole.to - 1]))) return "object";
  const locals = localsOf(tokens, whole);
  for (let at = whole.body.from; at < whole.body.to; at++) {
    if (roles[at] !== Role.Name || isProperty(tokens, at) || locals.has(spellingOf(tokens, at))) continue;
    let first = at;
    while (links[first]! > 0) first -= links[first]!;
    const firstUse = first < whole.from ? text.substr(starts[first]!, 80) : "";
    if (whole.isNested && /^[a-z_]\w* ?[^\w(. }]/.test(firstUse)) return "object";
    if (/^(?!_?log)\w+(?:: [^=\n]+)? = (?!require\(|function|async|\()/i.test(firstUse)) return "variable";
  }
  return undefined;
}

/** The names of the types in its head. */
export function typesOf({ text, starts }: Tokens, { from, body }: WholeFunction): string | undefined {
  return text
    .slice(text.indexOf("(", starts[from]), starts[body.from])
    .match(/\b[A-Z]\w+/g)
    ?.join();
}
