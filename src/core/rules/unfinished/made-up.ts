// Handlers that answer a failure with something that passes for a real result.
import { wordSet, wordsOf } from "../../../base/words";
import type { Document } from "../../facts/document";
import { routineAt } from "../../facts/functions";
import { guardedBy, withoutLogs, type Handler } from "../../facts/handlers";
import { spanOf, type Span } from "../../syntax/region";
import { phrases } from "../phrases";
import { isBestEffort } from "./lost-work";

/** A file with such a path is there to pretend. */
export const FOR_PRETENDING = /mock|fake|stub|dummy|sample|template|factor(?:y|ies)/i;
const MADE_UP_NAME = /\b[\w$]*?(mock|fake|dummy|sample|demo|simulated|stub|(?:placeholder|synthetic)(?=_?(?:data|[a-z]+s\b)))\w*/gi;
/** A name with such a word is about samples or mocks, and holds none. */
const ABOUT_THEM = wordSet("rate size count mode set is use id write config");
const ADMISSION = phrases`
  mock(ed)?, fake, dummy, (sample|demo|simulated|hard-?coded|placeholder)( \w+)? (data|values|results?|response),
  for demo(nstration)?, simulat(e|ing) (a )?success\w*, (使用|返回|生成|降级到)\S{0,4}(模拟|示例|演示|假)\S{0,4}数据`;
/** It denies that, or names the thing that failed. */
const DENIES = /(?:\b(?:no|not|never|don't|instead of|rather than|without|failed to|error) (?:\w+ ){0,3}|不\S{0,2})$/i;
/** It was asked for, or stands in for a package that is not installed. */
const ON_REQUEST = /(?<!^)\bif\b.*(?:\bdev\b|development|is_?dev|debug|mock|demo)|Import|ModuleNotFound/i;
const CLAIMS = /\b(?:true\b|ok\b|success|healthy)/i;
/** A figure that stands in for one from outside is taken for real. Any other is a default. */
const FETCHES = /\bawait\b|fetch|request|query|\bapi\b|client/i;
const VOUCHES = /verif|valid|auth|allow|permi|health|signature/i;
const RANDOM_ANSWER = /^(?:return|set[A-Z]\w*\()[^;]*\b(?:Math\.random|random\.(?:uniform|rand\w*))\(/;
/** An id or a delay is meant to be random. */
const USES_CHANCE = /toString\(|(?:\b|_|uu)id\b|[a-z]Id\b|delay|jitter|sleep|retry|timeout|length|port\b/;
const MIN_INVENTED_FIGURES = 4;

/** A name or a comment says that the answer is made up. Where the guarded code has the same word, that is only its subject. */
function admissionIn(document: Document, handler: Handler): Span | undefined {
  const { body } = handler;
  for (const match of document.codeIn(body).matchAll(MADE_UP_NAME)) {
    const word = match[1]!.toLowerCase();
    const words = wordsOf(match[0]);
    // "Sample" must qualify another word, as in `getSampleRows`.
    const isOwnWord = words
      .slice(0, word === "mock" ? undefined : -1)
      .some((each) => each.replace(/(?:ed|s)$/, "") === word.replace(/ed$/, ""));
    const qualifies = isOwnWord && !words.some((each) => ABOUT_THEM.has(each));
    const isSubject = (): boolean => !/mock|demo/.test(word) && document.codeIn(guardedBy(document, handler)).toLowerCase().includes(word);
    if (qualifies && !isSubject()) return spanOf(match, body.start);
  }
  return document.regionsIn(body).find((region) => {
    const said = document.slice(region);
    const [match] = ADMISSION.allIn(said);
    return match && !DENIES.test(said.slice(0, match.index).replace(/not (?:available|found|configured)/i, ""));
  });
}

/** The place at which a handler brings in mock or sample data, or a table of figures that it failed to fetch. */
export function madeUpDataIn(document: Document, handler: Handler): Span | undefined {
  if (FOR_PRETENDING.test(document.path)) return undefined;
  const [text, rest] = [document.slice(handler), withoutLogs(handler.code)];
  if (/^(?:throw|raise)\b/.test(rest) || ON_REQUEST.test(document.codeIn(handler))) return undefined;
  if (RANDOM_ANSWER.test(rest) && !USES_CHANCE.test(text)) return handler.body;
  const figures = new Set(handler.code.match(/(?<=["'\w]: )[\d.]*[1-9][\d.]*/g));
  const isTable = figures.size >= MIN_INVENTED_FIGURES && !/default|config|setting|status/i.test(text);
  return isTable && FETCHES.test(document.codeIn(guardedBy(document, handler))) ? handler.body : admissionIn(document, handler);
}

/** It only returns a constant that looks like a real answer. "No" and "nothing" are honest. */
export function returnsMadeUpAnswer(document: Document, { code, body }: Handler): boolean {
  const text = document.slice(body);
  const isConstant = /^return\b[^A-Za-z_$(]*$/.test(code.replace(/\w+:|\b(?:true|True)\b/g, ""));
  const looksReal = /\breturn (?:true|[1-9]|[[{][^]*(?:\btrue\b|\b[1-9]|[:[] *["'][^"']+["'] *[,\]}]))/i.test(text);
  return (
    isConstant && looksReal && !/error|fail|warn|unable|false|unknown|null|none|\$\{|\bf["']/i.test(text.slice(text.lastIndexOf("return ")))
  );
}

/** A check that passes on an error, or a figure or a success that was never read. Any other constant is a default. */
export function misleads(document: Document, handler: Handler): boolean {
  const guarded = guardedBy(document, handler);
  const code = document.codeIn(guarded);
  const text = document.text.substr(document.code.indexOf("return", handler.body.start), handler.code.length);
  if (/^return true\b/i.test(text)) return VOUCHES.test(`${guarded.statement && routineAt(document, handler.start)?.name} ${code}`);
  const figure = /\b[1-9][\d.]*/.exec(text)?.[0];
  const claims = CLAIMS.test(text) || (figure !== undefined && FETCHES.test(code) && !code.includes(figure));
  return claims && !/\[\]|\b0\b(?!\.)|reason/.test(text) && !isBestEffort(document, guarded);
}
