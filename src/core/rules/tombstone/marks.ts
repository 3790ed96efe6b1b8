// The words that look backward, and the labels that stand in for them.
import { compiled } from "../../../base/patterns";
import { phrases } from "../phrases";

const IS = phrases`is, are, be, gets?, being`;
/** "Is used to pick" and "Used to pick" say what a thing is for. */
const NOT_OF_PURPOSE = phrases`(?<!(\b(${IS}|been|was|were|got)|'s|'re) ((\w{1,20}ly|not|also|often|then|now|still) ){0,2})(?<=[\w\uE000\)] )`;
/** "Are removed nightly" tells of the program. */
const NOT_PRESENT = phrases`(?<!\b${IS} (\w+ly )?)`;
const MOVED = phrases`split, extracted, moved, ported, migrated, renamed, merged, folded, inlined`;
/** The look-ahead before a long look-behind spares most words that search. */
export const MARKS = phrases`
  no longer, anymore, previously, formerly, originally, historically, in the past, (?=used)${NOT_OF_PURPOSE}used to,
  (?=[rd])${NOT_PRESENT}(removed|deleted|dropped), retired, superseded, supersedes, (is|are) (now )?gone, went away,
  ${MOVED}( out| off| in| here)? (from|of|into), renamed, (was|were|been) replaced, replaced (by|with), replaces, replacement for,
  (the|our|an?) (old|former|previous), was(?= \S{1,80} (until|before)), was (called|named),
  曾(经|是|用|有), 不再, 原先, 原来的, 以前, 此前, 旧的, 旧版, 原名, 取代, 拆分?自,
  已(移除|删除|去掉|废弃|退役), 已被(移除|删除|取代|替换), 已经(移除|删除), (移除|删除|去掉)了`;

/** It compares two live things as often, so it counts only before a name from the code. */
export const WEAK_MARK = phrases`instead of the`;

const OPENING = "[([（【]";
const GONE = String.raw`\s*(?:removed|deleted|dropped|retired|gone|obsolete|no longer\b[^)\]]{0,40}|已移除|已删除|已下架|已废弃)`;
const WITHOUT = String.raw`(?:\s*(?:now\s+)?(?:without|sans|minus|no|w/o|was|ex)\b[-:\s]|无|不含|不带|没有|去掉)`;

/** A label that comes after the name: "(removed)". */
export const LABEL_AFTER = new RegExp(String.raw`^[\s\x60*_)(]{0,6}?${OPENING}${GONE}[^)\]）】\n]{0,40}[)\]）】]`, "i");
/** A label that holds the name: "(without legacyBanner)". */
export const LABEL_BEFORE = new RegExp(String.raw`[([（]${WITHOUT}[^()（）[\]]{0,60}$`, "i");
export const STRUCK_THROUGH = /~~(?=\S)[^~\n]{1,300}~~|<(del|s|strike)>[^\n]{1,300}?<\/\1>/g;

const ANY_LABEL = new RegExp(`~~|<(?:del|s|strike)>|${OPENING}(?:${GONE}|${WITHOUT})`, "i");

/** A first filter on raw text, in which comment marks may stand between the words of a mark, and quotes before it. */
export function mayBeTombstone(raw: string): boolean {
  const text = raw.replace(/\n[\s/*#!-]*/g, " ").replace(/[`"”]/g, "\uE000");
  return MARKS.occursIn(text) || WEAK_MARK.occursIn(text) || compiled(ANY_LABEL).test(text);
}
