import { posix } from "node:path";
import { t } from "../../../base/text";
import { wordsOf } from "../../../base/words";
import { pages, prose } from "../../facts/fingerprints/prose";
import type { Rule } from "../rule";
import { copyHits } from "./hits";
import type { Copy, Excerpt } from "./search";
import { hasRole, outsideDocs, STANDALONE } from "../../facts/roles";

const MAX_LINES_APART = 60;
const MAX_OTHER_REPEATS = 2;

const startOf = ({ file, from }: Excerpt): number => file.stream.starts[from]!;

/** Like sections of a reference say like things. Twice under one heading, or under one heading twice, is a slip. */
function isInOneSection(copy: Copy): boolean {
  const { text } = copy.file.document;
  const headingOver = (place: Excerpt): string | undefined => {
    const start = text.lastIndexOf("\n#", startOf(place)) + 1;
    return /^#.*/.exec(text.slice(start, start + 200))?.[0];
  };
  return headingOver(copy) === headingOver(copy.original);
}

/** Pages that are named alike, such as `login-plan` and `search-plan`, are of one series and share its frame. */
function areNamedAlike(paths: readonly string[]): boolean {
  const [own, other] = paths.map((path) => wordsOf(posix.parse(path).name.toLowerCase()));
  return own!.some((word) => other!.includes(word));
}

/** A front page, a plan, or what an agent is given whole. */
const SELF_CONTAINED =
  /(?:^|\/)(?:readme|index|agents|claude|gemini|skill)\b[^/]*$|(?:^|\/)(?:prompts?|skills|agents|commands|plans|specs)\//i;
const standsAlone = (path: string): boolean => SELF_CONTAINED.test(path) || hasRole(outsideDocs(path), ...STANDALONE);

/** Two pages that share more than one passage are editions of each other. A page that is all a copy was saved twice. */
function isStrayParagraph(copy: Copy, others: readonly Copy[]): boolean {
  const paths = [copy, copy.original].map(({ file }) => file.document.path);
  if (others.length > 0 || posix.dirname(paths[0]!) !== posix.dirname(paths[1]!) || paths.some(standsAlone)) return false;
  return !areNamedAlike(paths) || copy.file.document.text === copy.original.file.document.text;
}

/** A commit is told only of a plain slip. An audit also measures what two pages, or distant parts of one, have in common. */
function isPlain(copy: Copy, others: readonly Copy[]): boolean {
  const [own, other] = [copy.file.document, copy.original.file.document];
  if (own !== other) return own.text === other.text;
  const linesApart = Math.abs(own.lineOf(startOf(copy)) - own.lineOf(startOf(copy.original)));
  // A page that repeats itself again and again is a log or a transcript.
  return linesApart <= MAX_LINES_APART && others.length <= MAX_OTHER_REPEATS && !hasRole(own.path, "tool");
}

/** A comment that parallel code repeats is needed in both places, so only documents count. */
function isSlip(copy: Copy, others: readonly Copy[]): boolean {
  const [own, other] = [copy.file.document, copy.original.file.document];
  if (!own.isMarkdown || !other.isMarkdown) return false;
  return own === other ? isInOneSection(copy) : isStrayParagraph(copy, others);
}

export const duplicateProse: Rule = {
  name: "duplicate-prose",
  phase: 2,
  label: t("repeated paragraph", "重复的段落"),
  summary: t("An added paragraph, in a document or a comment, that repeats another.", "文档或注释中新增的段落与另一段重复。"),
  grades: ["likely"],
  reads: ["prose", "comment"],
  checkChange: (context) =>
    copyHits(context.includesExcused ? prose : pages, context, {
      describe: (original) => t(`Repeats the text at ${original}.`, `与 ${original} 的文字重复。`),
      matters: ({ copy, others }) => isSlip(copy, others) && (context.scope === "tree" || isPlain(copy, others)),
    }),
};
