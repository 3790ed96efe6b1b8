// Who a text is for. A letter to a customer and a prompt for a model both say "as you requested" on purpose.
import { oncePer } from "../../../base/collections";
import type { Document } from "../../facts/document";
import type { Passage } from "../../syntax/passages";
import { phrases } from "../phrases";

/** `unknown` is a document that shows neither whom it is for nor that it is the project's own. */
export type Reader = "developer" | "customer" | "model" | "unknown";

const PROMPT_PATH =
  /(?:^|\/)(?:CLAUDE|AGENTS?|GEMINI|SKILL|copilot-instructions)\.md$|\.mdc$|(?:^|\/)(?:\.claude|\.cursor|prompts?|skills|agents)\/.*\.md$|prompt[^/]*\.md$|(?:^|\/)prompts\/.*\.txt$/;
const TRANSCRIPT_PATH = /(?:^|[/._-])(?:chats?|conversations?|transcripts?|specstory)[/._-]/i;
const LETTER_PATH = /(?:^|[/._-])(?:e?mails?|mailers?|(?:news)?letters?|notifications?|replies|templates?|locales?|i18n)[/._-]/i;
const MANUAL_PATH = /^[^/]+$|(?:^|\/)(?:docs?|documentation|notes|design|specs?)\/|(?:^|\/)(?:README|NOTES|DESIGN|ARCHITECTURE)[^/]*$/i;
const GREETINGS = phrases`dear \S+, (hi|hello) \S+( \S+)?[,], subject:, sincerely, (best|kind|warm) regards, regards[,], yours (truly|faithfully)`;
const TO_A_CUSTOMER = phrases`you, your, we have, we've, we will, we'll, please, attached, enclosed, \{\{`;

const isLetter = oncePer(({ path, text }: Document) => LETTER_PATH.test(path) || text.split("\n").some((line) => GREETINGS.opens(line)));

/** Whether a file holds words for a model, or a record of a chat with one. */
export const isForModels = ({ path, isMarkdown }: Document): boolean =>
  PROMPT_PATH.test(path) || (isMarkdown && TRANSCRIPT_PATH.test(path));

/** `rest` is what the sentence says besides the phrase in question. */
export function readerOf(document: Document, passage: Passage, rest: string): Reader {
  if (passage.kind === "comment" || passage.kind === "message") return "developer";
  if (isForModels(document)) return "model";
  if (passage.kind === "string") return TO_A_CUSTOMER.occursIn(rest) || LETTER_PATH.test(document.path) ? "customer" : "model";
  if (isLetter(document)) return "customer";
  return MANUAL_PATH.test(document.path) && !TO_A_CUSTOMER.occursIn(rest) ? "developer" : "unknown";
}
