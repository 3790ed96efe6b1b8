// Puts each finding to the person, and acts on the key that they press.
import { join } from "node:path";
import type { Lang, Text } from "../../base/text";
import type { Finding } from "../../core/engine/finding";
import { openEditor } from "./editor";
import type { Offer, Review } from "./review";
import { APPLYING_KEYS, formatKeys, formatOffer, formatPrompt, keysOf, whyNoEdit } from "./screen";
import type { Terminal } from "./terminal";

export interface Host {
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
    if (APPLYING_KEYS.includes(key) && offer.edits.length === 0) say(whyNoEdit(offer));
    else if (key !== "?" && keysOf(offer).includes(key)) return key;
    else write(formatKeys(offer, lang));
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
    if (offer?.edits.length && (await review.accept(other, offer.edits))) host.write(formatOffer(offer, host.lang, host.locate));
  }
}

/** Whatever ends it, the edits that were accepted are written. */
export async function holdDialogue(review: Review, host: Host): Promise<void> {
  try {
    await host.terminal.unlessInterrupted(host.judge());
    for (let offer = await review.next(); offer && !host.terminal.isOver; offer = await review.next()) {
      review.notes.splice(0).forEach(host.say);
      host.write(formatOffer(offer, host.lang, host.locate));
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
