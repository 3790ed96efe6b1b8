// Comments that tell of the edit, and not of the code.
import { placeOf } from "../../facts/comment-place";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import { phrases } from "../phrases";
import { isPlainPhrase } from "./narration";

const EDITS = phrases`added, changed, updated, removed, refactored, renamed, replaced, moved, switched, reverted, corrected`;
/** These are adjectives more often than not: "Fixed header", "Deleted files". */
const MAYBE_EDITS = phrases`fixed, simplified, modified, deleted`;
const VERBS = phrases`${EDITS}, ${MAYBE_EDITS}`;
const OPENING = phrases`(<-+\s*)?(I('ve| have)? )?${VERBS}(?!\()`;
const PARTS_OF_CODE = phrases`
  arg(ument)?s?, param(eter)?s?, imports?, checks?, logic, support, handling, handlers?, validation, dependenc(y|ies), props?,
  options?, flags?, function, method, calls?, fallback, guard, log(s|ging)?, wrapper, prompt, signature`;
const REASONS = phrases`to (use|avoid|allow|match|reflect|support|prevent|include|handle|fix|make), since, because, instead, in favou?r of, no longer, now`;

/** Each shows that its verb tells of an edit, and not of the data. */
const NARRATES = phrases`
  (<-+\s*)(${VERBS}|new|add this), I('ve| have)? ${VERBS}, \[?(${VERBS}|new)(\]|:), ${VERBS} (the|an?|this|these|unused|unnecessary|redundant),
  ${EDITS} (for|${REASONS}), (changed|renamed|switched|reverted|updated)( \S+){0,3} from( \S+){1,4} to, (changed|renamed|switched|reverted) (from|to),
  ${MAYBE_EDITS} (to (use|avoid|match|handle|include|support)|bug|issue|typo), ${EDITS}( \S+){0,3} ${PARTS_OF_CODE}, ${EDITS}( \S+){1,5} ${REASONS},
  (this (\w+ )?)?now (uses|using|supports|returns|takes|accepts|handles|includes)`;
const SHOUTED_TAG = /^\[?([A-Z]+)(?:\]|:| -|$)/;
/** "Updated by the scheduler" and "Removed rows stay for 30 days" describe the program. */
const CIRCUMSTANCES = phrases`by, when, whenever, on, in, at, once, after, before, if, during, each, every, only, as, with, via, since, or, and, \w+ly`;
const PREDICATES = phrases`
  is, are, was, were, will, must, may, can, cannot, should, has, have, do, does, gets?, stays?, remains?, needs?, keeps?, go, goes,
  comes?, counts?, takes?, wins?`;
const DESCRIBES = phrases`${CIRCUMSTANCES}, ((?!(to|for|the|an?|this|that|because|since|as|so)\b)[\w'’-]+ ){1,3}${PREDICATES}`;

/** `may narrate` opens with such a verb, and has no more to show for it. */
export function readingOf(document: Document, passage: Passage): "narrates" | "may narrate" | undefined {
  const said = passage.ownWords.trim().slice(0, 300);
  const tag = SHOUTED_TAG.exec(said)?.[1] ?? "";
  if (tag === "NEW" || VERBS.isAllOf(tag)) return "narrates";
  const opening = OPENING.opening(said);
  const [first, last] = document.linesOf(passage);
  const lines = document.lineSpan(first, last + 1);
  const code = document.codeIn(lines);
  // Above a function called `Now`, "Now returns" opens with its name.
  if (!opening) return /^[A-Z<[]/.test(said) && NARRATES.opens(said) && !/\bNow\(/.test(code) ? "narrates" : undefined;
  const rest = said.slice(opening.length);
  if (DESCRIBES.opens(rest) || (passage.isDoc && !rest.startsWith(":"))) return undefined;
  if (passage.isDoc) return "may narrate";
  // Beside `removedRows`, "Removed rows" is a label for that data.
  const verb = /\w+$/.exec(opening)![0].toLowerCase();
  if (code.toLowerCase().includes(verb)) return undefined;
  if (NARRATES.opens(said)) return "narrates";
  if (MAYBE_EDITS.isAllOf(verb) || said.startsWith(verb)) return undefined;
  // A label stands above what it names. After code, a few words point at the line that was edited.
  const followsCode = /\w/.test(document.slice({ start: lines.start, end: passage.start }));
  return followsCode && /\S\s+\S/.test(rest) ? "narrates" : "may narrate";
}

const MARK = phrases`(<-+\s*)?(\[(${VERBS}|new)\]|(${VERBS}|new|change|add this|new code)(:| -))`;
const GIVES_REASON = phrases`to (?!use|the|an?\b)\w+, for, when, if, not, no, only, before, after, by`;
const BARE_NOTE = phrases`(<-+\s*)?(${EDITS}|fixed|modified|new|unchanged|add this( line)?|(new|updated|changed) (line|import|field|prop|param(eter)?|code))`;

/** Whether a comment of one sentence tells of the edit and gives no reason for it. */
export function isOnlyEditNote(document: Document, passage: Passage, said: string): boolean {
  if (BARE_NOTE.isAllOf(said)) return !new RegExp(/\w+/.exec(said)![0], "i").test(placeOf(document, passage).described.join("\n"));
  const reading = readingOf(document, passage);
  if (reading !== "narrates" && !(reading && placeOf(document, passage).isTrailing && /^(?:Added|Updated) /.test(said))) return false;
  const rest = said.slice(MARK.opening(said)?.length ?? 0).replace(/^[<\s-]+/, "");
  return isPlainPhrase(rest) && !GIVES_REASON.occursIn(rest) && !/\b(?:is|are)\b|,/.test(rest);
}
