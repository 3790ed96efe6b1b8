// What a document defines: its headings and list leads.
import type { Document } from "../../facts/document";
import { markdownBlocks } from "../../syntax/markdown";

export interface Title {
  text: string;
  start: number;
  /** The whole heading or item. */
  source: string;
}

export const MAX_TITLE_WORDS = 6;
const LEAD = /^(?:\[[ xX]\] )?(?:\*\*([^*\n]{1,80})\*\*|`([^`\n]{1,80})`|\[([^\]\n]{1,80})\]|([^\n:：(（]{1,80}?)(?=[:：(（]| [-–—] |$))/m;

function leadOf(item: string): string {
  const lead = LEAD.exec(item);
  return lead?.index === 0 ? lead.slice(1).find(Boolean)! : "";
}

/** A Markdown document's headings, and the words that lead its list items. */
export function titlesOf({ text }: Document): Title[] {
  return markdownBlocks(text).flatMap(({ type, leadsItem, start, end }) => {
    if (type !== "heading" && !leadsItem) return [];
    const source = text.slice(start, end);
    const line = source.split("\n")[0]!;
    const title = type === "heading" ? line.slice(0, 200).replace(/^#+ *(?:[\d.]+ )?| #+$/g, "") : leadOf(line);
    const bare = title.replace(/[*`]|\(.*\)$|[:：]$/g, "").trim();
    return bare && bare.split(/\s+/).length <= MAX_TITLE_WORDS && !/^-|[.。]$/.test(bare) ? [{ text: bare, start, source }] : [];
  });
}
