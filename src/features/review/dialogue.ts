// Puts each finding to the person, and acts on the key that they press.
import { join } from "node:path";
import { inert } from "../../base/terminal-text";
import { t, type Lang, type Text } from "../../base/text";
import { splitLines } from "../../core/change/encoding";
import type { Finding } from "../../core/engine/finding";
import { colours } from "../../report/colours";
import { judgmentLines, placeOf, sourceLine } from "../../report/finding-lines";
import { openEditor } from "./editor";
import type { Offer, Review } from "./review";
import type { Terminal } from "./terminal";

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

const APPLYING_KEYS = ["y", "a", "r"];

const keysOf = ({ edits }: Offer): string[] => Object.keys(KEYS).filter((key) => !APPLYING_KEYS.includes(key) || edits.length > 0);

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

function formatOffer(offer: Offer, { lang, locate }: Host): string {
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

function formatPrompt(offer: Offer, number: number, total: number, lang: Lang): string {
  const question = offer.edits.length > 0 ? t("Apply this edit", "应用此修改") : t("Keep, skip or edit", "保留、跳过或编辑");
  return colours()
    .bold()
    .blue(`(${number}/${total}) ${question[lang]} [${keysOf(offer).join(",")}]? `);
}

interface Host {
  terminal: Terminal;
  lang: Lang;
  write(text: string): void;
  say(text: Text): void;
  locate(path: string): string;
  /** Has the judge, if there is one, mark the findings that are still to come. */
  judge(): Promise<void>;
}

async function answerTo(offer: Offer, review: Review, { terminal, lang, write, say }: Host): Promise<string> {
  const total = review.tally.applied + review.work.findings.length;
  for (;;) {
    write(formatPrompt(offer, total - review.undecided.length + 1, total, lang));
    let key = await terminal.nextKey();
    // Enter is a habit from `git add -p`.
    while (key !== undefined && !/^[!-~]$/.test(key)) key = await terminal.nextKey();
    write(`${key ?? "^C"}\n`);
    if (key === undefined) return "q";
    if (APPLYING_KEYS.includes(key) && offer.edits.length === 0) say(offer.clashes ? CLASH : NO_EDIT);
    else if (key !== "?" && keysOf(offer).includes(key)) return key;
    else for (const each of keysOf(offer)) write(`${each} - ${KEYS[each]![lang]}\n`);
  }
}

async function edit({ finding }: Offer, review: Review, host: Host): Promise<void> {
  await review.write();
  const { root } = review.work;
  const failure = await host.terminal.lend(() => openEditor(root, join(root, finding.path), review.lineOf(finding)));
  if (failure) review.notes.push(failure);
  await review.refresh();
  await host.terminal.unlessInterrupted(host.judge());
}

/** The findings still to come that are in the same file, or of the same rule. */
const restLike = (finding: Finding, shared: "path" | "rule", review: Review): Finding[] =>
  review.undecided.filter((other) => other[shared] === finding[shared]);

/** Each edit is shown as it is accepted. A finding with no safe edit is still asked about. */
async function acceptRest({ finding, edits }: Offer, shared: "path" | "rule", review: Review, host: Host): Promise<void> {
  await review.accept(finding, edits);
  for (const other of restLike(finding, shared, review)) {
    const offer = await review.offerOf(other);
    if (offer?.edits.length && (await review.accept(other, offer.edits))) host.write(formatOffer(offer, host));
  }
}

/** Whatever ends it, the edits that were accepted are written. */
export async function holdDialogue(review: Review, host: Host): Promise<void> {
  try {
    await host.terminal.unlessInterrupted(host.judge());
    for (let offer = await review.next(); offer && !host.terminal.isOver; offer = await review.next()) {
      review.notes.splice(0).forEach(host.say);
      host.write(formatOffer(offer, host));
      const key = await answerTo(offer, review, host);
      if (key === "q") break;
      if (key === "y") await review.accept(offer.finding, offer.edits);
      else if (key === "a" || key === "r") await acceptRest(offer, key === "a" ? "path" : "rule", review, host);
      else if (key === "d" || key === "s")
        for (const other of restLike(offer.finding, key === "d" ? "path" : "rule", review)) review.skip(other);
      else if (key === "k") await review.keep(offer.finding);
      else if (key === "e") await edit(offer, review, host);
      else review.skip(offer.finding);
    }
  } finally {
    await review.finish();
  }
}
