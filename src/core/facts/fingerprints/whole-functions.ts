// Named functions, found from tokens and indentation with no parse. One that is too short for a run of tokens can still be a copy.
import { oncePer } from "../../../base/collections";
import { allMatches, anyOf, compiled, matchFrom } from "../../../base/patterns";
import { Role } from "./keywords";
import { HASH_PRIME, HASH_SEED, hashText, lengthOf, type Stretch } from "./stream";
import { lineAfterBrackets, spellingOf, type Tokens } from "./tokens";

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
const BRACE = hashText("{");
/** Each name in a match is declared there. Those of an object's pattern are its members, so no match passes a brace. */
const DECLARATION = anyOf(
  "gm",
  // `for (String part :`, `const [key, value] =`, `lambda a, b:`
  /\b(?:for|foreach|const|let|lambda) [\w$ ,()[\]<>]{1,80}?(?= in | of |:| =)/,
  /\b(?:const|let|var|for|as|mut) [\w$]+/,
  // `value, err :=`, `low, high =`
  /(?:^\s|\bif)[ \t]*\w+(?:, \w+){1,9} :?=/,
  /(?<![\w$])[\w$]+(?: ?(?::?=(?!=)|=>)| (?:->|in|of) )/,
  // The parameters of a callback, a closure or a handler
  /\([\w$, ]{1,80}\) [=-]>|\|[\w&, ]{1,80}\| |\bcatch \([\w ]+\)/,
);
const BEFORE_KEY = new Set(["{", ",", "("].map(hashText));
const KEY = /\w+(?::|=[^=])/y;
const ANNOTATION_TOKENS = 2;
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
  const { lines, indents, roles, starts, text } = tokens;
  const found: WholeFunction[] = [];
  for (let line = 0; line < lines.length - 1; line++) {
    const from = lines[line]!;
    const indent = indents[line]!;
    const opensBlock = indents[line + 1]! > indent || tokens.values[lines[line + 1]!] === BRACE;
    const head = opensBlock && roles[from]! < Role.Action ? matchFrom(HEAD, text, starts[from]!) : null;
    const first = head ? bodyLineOf(tokens, line) : undefined;
    if (!head || first === undefined) continue;
    let end = first;
    while (end < lines.length - 1 && indents[end]! > indent) end++;
    const body = { from: lines[first]!, to: lines[end]! };
    const to = roles[body.to] === Role.Close ? body.to + 1 : body.to;
    const [name, isNested] = [head[2] ?? head[3] ?? head[4]!, indent > 0 || head.groups!.receiver !== undefined];
    if (!ENTRY_POINT.test(name) && end - first >= MIN_BODY_LINES && lengthOf(body) >= MIN_BODY_TOKENS)
      found.push({ from, to, name, body, isNested });
  }
  return found;
});

/** Whether the name at `at` is a member's or a key's. */
function isProperty({ text, starts, spellings }: Tokens, at: number): boolean {
  const start = starts[at]!;
  return (
    (text[start - 1] === "." && text[start - 2] !== ".") || (BEFORE_KEY.has(spellings[at - 1]!) && matchFrom(KEY, text, start) !== null)
  );
}

/** The names that a function's head or body declares, which a copy may change. */
function localsOf(tokens: Tokens, { from, body }: WholeFunction): Set<number> {
  const { roles, spellings, starts, text } = tokens;
  const locals = new Set<number>();
  const offset = starts[from]!;
  let at = from;
  for (; at < body.from; at++) if (roles[at] === Role.Name) locals.add(spellings[at]!);
  for (const { index, 0: match } of allMatches(compiled(DECLARATION), text.slice(offset, starts[body.to])))
    for (; starts[at]! < offset + index + match.length; at++)
      if (starts[at]! >= offset + index && roles[at] === Role.Name && !isProperty(tokens, at)) locals.add(spellings[at]!);
  return locals;
}

const isCapital = (character: string): boolean => character >= "A" && character <= "Z";

/** A hash of a body in which each declared name is the number of its first use, with those names and numbers. */
function renamed(tokens: Tokens, whole: WholeFunction): { key: number; locals: Set<number>; numbers: Map<number, number> } {
  const { text, starts, spellings } = tokens;
  const [locals, numbers] = [localsOf(tokens, whole), new Map<number, number>()];
  let key = HASH_SEED;
  for (let at = whole.body.from; at < whole.body.to; at++) {
    let word = spellings[at]!;
    if (locals.has(word) && !isCapital(text[starts[at]!]!) && !isProperty(tokens, at))
      word = numbers.get(word) ?? numbers.set(word, numbers.size).size - 1;
    key = Math.imul(key ^ (key >>> 15) ^ word, HASH_PRIME);
  }
  return { key, locals, numbers };
}

/** Equal for two bodies that differ only in their layout, their literals and the names that they declare. */
export const keyOf = (tokens: Tokens, whole: WholeFunction): number => renamed(tokens, whole).key;

/** A body's literals, with the same quotes and declared names as any copy has. */
function literalsIn(tokens: Tokens, whole: WholeFunction): string[] {
  const { locals, numbers } = renamed(tokens, whole);
  const numbered = (word: string): string => {
    const hash = hashText(word);
    return locals.has(hash) && !isCapital(word[0]!) ? `$${numbers.get(hash) ?? numbers.set(hash, numbers.size).size - 1}` : word;
  };
  const literals: string[] = [];
  for (let at = whole.body.from; at < whole.body.to; at++) if (tokens.roles[at] === Role.Literal) literals.push(spellingOf(tokens, at));
  return literals.map((word) => word.replaceAll("'", '"').replace(/\{[^{}]*\}/g, (hole) => hole.replace(/(?<![\w.])\w+/g, numbered)));
}

/** How many values differ between two bodies with the same key. */
export function differencesOf(tokens: Tokens, whole: WholeFunction, otherTokens: Tokens, other: WholeFunction): number {
  const others = literalsIn(otherTokens, other);
  return new Set(literalsIn(tokens, whole).filter((word, at) => word !== others[at])).size;
}

/** What a function needs besides its arguments: its object, a variable or a constant of the code around it, or nothing. */
export function needsOf(tokens: Tokens, whole: WholeFunction): "object" | "variable" | undefined {
  const { text, starts, roles, links } = tokens;
  // A method that reaches its object only to call itself needs none.
  const body = text.slice(starts[whole.body.from], starts[whole.to]).replaceAll(`.${whole.name}(`, "_(");
  if (whole.isNested && (/\b(?:this|self|cls|super)\b/.test(body) || text.startsWith("func (", starts[whole.from]))) return "object";
  // An override is called through its object, though its body need not name it.
  const head = text.slice(starts[Math.max(0, whole.from - ANNOTATION_TOKENS)], starts[whole.body.from]);
  if (whole.isNested && /@Override\b|\boverride\b/.test(head)) return "object";
  const locals = localsOf(tokens, whole);
  for (let at = whole.body.from; at < whole.body.to; at++) {
    if (roles[at] !== Role.Name || isProperty(tokens, at) || locals.has(tokens.spellings[at]!)) continue;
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
    .slice(text.indexOf("(", starts[from]), starts[body.from - 1])
    .match(/\b[A-Z]\w+/g)
    ?.join();
}
