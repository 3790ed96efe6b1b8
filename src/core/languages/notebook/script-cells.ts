// A notebook that is saved as a source file. Databricks and jupytext keep whatever is not its code in comments.
import { oncePer } from "../../../base/collections";
import { standsFirstOnLine } from "../../syntax/passages";
import type { Region } from "../../syntax/region";
import type { Language } from "../language";

const CELL_MARK = /^(?:#|\/\/|--) ?(?:%%(?: |$)|COMMAND -+$)/m;
/** In jupytext's light format these enclose a cell, and a paragraph of comments is Markdown. */
const LIGHT_CELL_MARK = /^# [+-](?: \S*[=[{].*)?$/;
const PARAGRAPH = /(?<=\n\n)(?:(?:#|\/\/|--).*\n)+(?:\n|$)/y;
const OPENS_PROSE = /\[(?:markdown|md)\]|^# MAGIC %md/;
const OPENS_OTHER_LANGUAGE = /\[raw\]|\b(?:language|active|cell_type)=|^# %%(?!time|capture|prun)[a-zA-Z]/;
const FOR_THE_NOTEBOOK = /^#(?: MAGIC\b| DBTITLE | Databricks notebook source| ?(?:\w+ = )?(?:%+[a-zA-Z]|![\w./]))/;

/** Markdown cells become prose, and marks, headers, magics and cells in other languages become data. */
function markCells(text: string, regions: Region[]): void {
  const headerEnd = /^(?:#.*\n){0,2}(#|\/\/|--) ---\n(?:\1.*\n)*?\1 ---\n/.exec(text)?.[0].length ?? 0;
  const isLight = headerEnd > 0 && !CELL_MARK.test(text);
  let cell: Region["kind"] = "comment";
  let [isFenced, paragraphEnd] = [false, 0];
  for (const region of regions.filter(({ kind, start }) => kind === "comment" && standsFirstOnLine(text, start))) {
    // The patterns know one comment mark.
    const line = text.slice(region.start, region.end).replace(/^(?:\/\/|--)/, "#");
    const isMark = (isLight ? LIGHT_CELL_MARK : CELL_MARK).test(line);
    const isForNotebook = FOR_THE_NOTEBOOK.test(line);
    if (isMark) [cell, isFenced] = ["comment", false];
    if (isMark || isForNotebook) cell = OPENS_PROSE.test(line) ? "prose" : OPENS_OTHER_LANGUAGE.test(line) ? "data" : cell;
    PARAGRAPH.lastIndex = region.start;
    if (isLight && !isMark && PARAGRAPH.test(text)) paragraphEnd = PARAGRAPH.lastIndex;
    const kind = region.start < paragraphEnd && cell === "comment" ? "prose" : cell;
    if (kind === "prose" && line.includes("```")) isFenced = !isFenced;
    region.kind = isMark || isFenced || region.start < headerEnd || (isForNotebook && cell !== "prose") ? "data" : kind;
    if (line.startsWith("# MAGIC ")) region.body.start += " MAGIC".length;
  }
}

export const asNotebook = oncePer(({ modules, refine, ...language }: Language): Language => ({
  ...language,
  printsAreOutput: true,
  modules: modules?.files ? { ...modules, files: { ...modules.files, isEntryPoint: () => true } } : modules,
  refine(text, regions) {
    refine?.(text, regions);
    markCells(text, regions);
  },
}));
