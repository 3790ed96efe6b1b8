// What the person sees of one finding.
import { inert } from "../../base/terminal-text";
import { t, type Lang, type Text } from "../../base/text";
import { splitLines } from "../../core/change/encoding";
import { colours } from "../../report/colours";
import { judgmentLines, placeOf, sourceLine } from "../../report/finding-lines";
import type { Offer } from "./review";

const CONTEXT = 3;
/** Of a finding with no edit. An edit is always shown whole. */
const MAX_MARKED_LINES = 20;

const KEYS: Readonly<Record<string, Text>> = {
  y: t("apply the edit", "应用此修改"),
  k: t("keep the code, and never ask again", "保留代码，不再询问"),
  n: t("skip it for now", "暂时跳过"),
  a: t("apply this edit and the rest in this file", "应用此修改及本文件中其余的修改"),
  d: t("skip this finding and the rest in this file", "跳过此项及本文件中其余的发现"),
  r: t("apply this edit and the rest of this rule", "应用此修改及本规则其余的修改"),
  s: t("skip this finding and the rest of this rule", "跳过此项及本规则其余的发现"),
  e: t("open the editor at this line", "在编辑器中打开此行"),
  q: t("quit; the edits that you accepted are made", "退出；已接受的修改会被写入"),
  "?": t("show this help", "显示本帮助"),
};
const CLASH = t("Its edit is not safe together with one that you accepted.", "它的修改与你已接受的另一处修改放在一起并不安全。");
const NO_EDIT = t("There is no safe edit to offer.", "没有可提供的安全修改。");

export const APPLYING_KEYS = ["y", "a", "r"];

export const keysOf = ({ edits }: Offer): string[] => Object.keys(KEYS).filter((key) => !APPLYING_KEYS.includes(key) || edits.length > 0);

export const whyNoEdit = ({ clashes }: Offer): Text => (clashes ? CLASH : NO_EDIT);

function codeLines({ finding, text, mask, edits }: Offer): string[] {
  const { red, green, yellow, dim } = colours();
  const lines = splitLines(mask(text));
  const lastMarked = Math.min(finding.endLine, finding.line + MAX_MARKED_LINES - 1);
  const first = Math.max(1, Math.min(finding.line, edits[0]?.line ?? Infinity) - CONTEXT);
  const last = Math.min(lines.length, Math.max(lastMarked, ...edits.map(({ line, removed }) => line + removed.length - 1)) + CONTEXT);
  const gutter = (number: number | ""): string => dim(`  ${String(number).padStart(String(last).length)} `);
  const output: string[] = [];
  for (let line = first; line <= last;) {
    const edit = edits.find((each) => each.line === line);
    if (edit) {
      for (const removed of edit.removed) output.push(gutter(line++) + red(`- ${inert(mask(removed))}`));
      for (const inserted of edit.inserted) output.push(gutter("") + green(`+ ${inert(mask(inserted))}`));
    } else {
      const isMarked = edits.length === 0 && finding.line <= line && line <= finding.endLine;
      output.push(`${gutter(line)}${isMarked ? yellow(">") : " "} ${sourceLine(lines[line++ - 1]!)}`.trimEnd());
    }
  }
  return output;
}

export function formatOffer(offer: Offer, lang: Lang, locate: (path: string) => string): string {
  const { bold, dim } = colours();
  const { label, rule, message } = offer.finding;
  const lines = [
    "",
    `${bold(`${placeOf(offer.finding, locate)}  ${inert(label[lang])}`)} ${dim(`[${rule}]`)}`,
    ...codeLines(offer),
    inert(message[lang]),
    ...judgmentLines(offer.finding, lang),
    ...(offer.clashes ? [CLASH[lang]] : []),
  ];
  return `${lines.join("\n")}\n`;
}

export function formatPrompt(offer: Offer, number: number, total: number, lang: Lang): string {
  const question = offer.edits.length > 0 ? t("Apply this edit", "应用此修改") : t("Keep, skip or edit", "保留、跳过或编辑");
  return colours()
    .bold()
    .blue(`(${number}/${total}) ${question[lang]} [${keysOf(offer).join(",")}]? `);
}

export function formatKeys(offer: Offer, lang: Lang): string {
  return keysOf(offer)
    .map((key) => `${key} - ${KEYS[key]![lang]}\n`)
    .join("");
}
