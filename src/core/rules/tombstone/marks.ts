// The words that look backward, and the labels that stand in for them.
import { compiled } from "../../../base/patterns";
import { phrases } from "../phrases";

const IS = phrases`is, are, be, gets?, being`;
/** "Is used to pick" and "Used to pick" say what a thing is for. */
const NOT_OF_PURPOSE = phrases`(?<!(\b(${IS}|been|was|were|got)|'s|'re) ((\w{1,20}ly|not|also|often|then|now|still) ){0,2})(?<=[\w\uE000\)] )`;
const MOVED = phrases`split, extracted, moved, ported, migrated, renamed, merged, folded, inlined`;
const ENGLISH = phrases`
  no longer, anymore, previously, formerly, originally, historically, in the past, (?=used)${NOT_OF_PURPOSE}used to,
  (?=[rd])(?<!\b${IS} (\w+ly )?)(removed|deleted|dropped), retired, superseded, supersedes, (is|are) (now )?gone, went away,
  ${MOVED}( out| off| in| here)? (from|of|into), renamed, (was|were|been) replaced, replaced (by|with), replaces, replacement for,
  (the|our|an?) (old|former|previous), was(?= \S{1,80} (until|before)), was (called|named)`;
const CHINESE =
  "曾经|曾是|曾用|曾有|不再|已移除|已删除|已去掉|已废弃|已退役|已被(?:移除|删除|取代|替换)|已经(?:移除|删除)|移除了|删除了|去掉了|原先|原来的|以前|此前|旧的|旧版|原名|取代了?|拆分自|拆自";

const CHINESE_MARK = new RegExp(CHINESE);
/** It compares two live things as often, so it counts only before a name from the code. */
export const WEAK_MARK = phrases`instead of the`;

export const hasMark = (text: string): boolean => ENGLISH.occursIn(text) || CHINESE_MARK.test(text);

/** A label that comes after the name: "(removed)". */
export const LABEL_AFTER =
  /^[\s`*_)(]{0,6}?(?:[([（【]\s*(?:removed|deleted|dropped|retired|gone|obsolete|no longer\b[^)\]]{0,40}|已移除|已删除|已下架|已废弃)[^)\]）】\n]{0,40}[)\]）】])/i;
/** A label that holds the name: "(without legacyBanner)". */
export const LABEL_BEFORE =
  /[([（](?:\s*(?:now\s+)?(?:without|sans|minus|no|no more|w\/o|was|ex)\b[-:\s]|无|不含|不带|没有|去掉)[^()（）[\]]{0,60}$/i;
export const STRUCK_THROUGH = /~~(?=\S)[^~\n]{1,300}~~|<(del|s|strike)>[^\n]{1,300}?<\/\1>/g;

const LABEL_HINT =
  /~~|<(?:del|s|strike)>|[([（【]\s*(?:(?:now\s+)?(?:without|sans|minus|no|w\/o|was|ex|gone|obsolete)\b|无|不含|不带|没有|去掉|已)/i;
// Comment marks may stand between the words of a wrapped mark.
const GAP = String.raw`[\s/*#!-]{1,200}`;
const MARK_HINT = new RegExp(
  String.raw`\b(?:longer|anymore|previous(?:ly)?|former(?:ly)?|originally|historically|removed|deleted|dropped|retired|supersede[ds]|gone|went|renamed|replace(?:d|s|ment)|instead|used${GAP}to|the${GAP}past|(?:the|our|an?)${GAP}old|(?:split|extracted|moved|ported|migrated|merged|folded|inlined)${GAP}(?:out|off|in|here|from|of|into)|was${GAP}(?:called|named|\S{1,80}${GAP}(?:until|before)))\b|${CHINESE}`,
  "i",
);

/** A cheap first filter on raw text. */
export function mayBeTombstone(text: string): boolean {
  return compiled(MARK_HINT).test(text) || compiled(LABEL_HINT).test(text);
}
