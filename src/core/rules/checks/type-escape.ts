import { t } from "../../../base/text";
import type { Document } from "../../facts/document";
import { oldSideOf } from "../../facts/old-side";
import { typeEscapesIn, type TypeEscape } from "../../facts/type-escapes";
import { standsFirstOnLine } from "../../syntax/passages";
import { isDoneElsewhere, type Practice } from "../habit";
import type { Hit, Rule } from "../rule";
import { hasOnlyOwnTypes, readsPastOwnType, silencesOwnCode } from "./own-types";

/** A comment above a line is mostly about what the line does. With one of these words, it is about the types. */
const SPEAKS_OF_TYPES =
  /\b(?:typ(?:es?|ed|ings?|escript)|untyped|cast(?:s|ing)?|stubs?|mypy|pyright|ts|because|since|workaround|private|internal|undocumented|experimental|non-?standard)\b|https?:/i;
const LINES_ABOVE = 3;
/** A file with this many directives has given up on its types, and one more is not worth a warning. */
const HABIT = 3;

/** These waive only layout, imports, or a parameter that a signature demands. */
const OF_LAYOUT = /\b(?:E402|E501|F401|F403|ARG\d+|max-len|line-too-long|lll|order|no-control-regex)$/;

/** Whether it counts outside a clean-up. */
const isPlain = ({ is }: TypeEscape): boolean => is === "cast" || is === "directive";

const ESCAPING: Practice = { strings: ["as any", "@ts-", "type: ignore"], isIn: (document) => typeEscapesIn(document).some(isPlain) };

const MESSAGES = {
  cast: t(
    "This cast switches type checking off. Use the real type or narrow the value, or say in a comment why you cannot.",
    "这个转换关闭了类型检查。请使用真实的类型或收窄该值，或用注释说明为何做不到。",
  ),
  directive: t(
    "This silences the type checker and gives no reason. Fix the error, or add the reason to the comment.",
    "它屏蔽了类型检查器，却没有给出理由。请修复该错误，或在注释中补上理由。",
  ),
  "loose type": t(
    "Nothing checks this value's type. Give it its real one, or take it as `unknown` or `object` and narrow it.",
    "这个值的类型不再受任何检查。请给出真实的类型，或将其视为 `unknown` 或 `object` 再收窄。",
  ),
  waiver: t(
    "This silences the linter and gives no reason. Fix what it reports, or add the reason to the comment.",
    "它屏蔽了 linter，却没有给出理由。请修复它报告的问题，或在注释中补上理由。",
  ),
};

const AS_WAIVER = { isWaiver: true, label: t("unexplained waiver", "没有理由的豁免") };

function givesReason(document: Document, escape: TypeEscape): boolean {
  const line = document.lineOf(escape.start);
  const { evident, directives } = document.codeLanguage.typeEscapes ?? {};
  if (evident?.test(document.lineCode(line)) || OF_LAYOUT.test(document.slice(escape))) return true;
  return document.regionsIn(document.lineSpan(Math.max(1, line - LINES_ABOVE), line), "comment").some((comment) => {
    if (comment.end > escape.end) {
      const said = document.slice({ start: Math.max(escape.end, comment.body.start), end: comment.body.end });
      return /\p{L}{2}/u.test(said.replace(/\b(?:noqa|pylint|pragma|nosec|eslint-)\b.*/, ""));
    }
    const said = document.slice(comment.body);
    const isAboveWaiver = escape.is === "waiver" && comment.end < escape.start && document.lineOf(comment.end) === line - 1;
    return (
      !directives?.test(said) &&
      standsFirstOnLine(document.text, comment.start) &&
      comment.start !== escape.start &&
      (isAboveWaiver || SPEAKS_OF_TYPES.test(said))
    );
  });
}

/** What a cast is applied to, as far as its last name, so that the same cast is known on a line that was edited. */
function subjectOf(document: Document, { is, start, end }: TypeEscape): string {
  if (is === "waiver") return document.slice({ start, end });
  if (is === "directive") return document.lineTextAround(start) + document.lineText(document.lineOf(start) + 1);
  return /[\w$.]*\W*$/.exec(document.text.slice(Math.max(0, start - 80), start))![0] + document.slice({ start, end });
}

function canBeMended(document: Document, escape: TypeEscape, all: readonly TypeEscape[]): boolean {
  if (escape.is === "cast") return readsPastOwnType(document, escape);
  if (document.codeLanguage.typeEscapes!.wholeFile?.test(document.slice(escape))) return true;
  return all.filter(({ is }) => is === "directive").length < HABIT && silencesOwnCode(document, escape);
}

export const typeEscape: Rule = {
  name: "type-escape",
  phase: 2,
  label: t("type checker silenced", "类型检查被屏蔽"),
  summary: t(
    "`as any`, `@ts-ignore` or a bare `type: ignore`, with no reason given.",
    "没有给出理由的 `as any`、`@ts-ignore` 或不带错误码的 `type: ignore`。",
  ),
  grades: ["suspect", "taste"],
  reads: ["code", "comment"],
  roles: { example: "skip", sample: "excuse" },
  waivers: ["no-explicit-any", "ban-ts-comment", "noExplicitAny", "noTsIgnore", "PGH003"],
  trigger:
    /\bas (?:any|unknown as)\b|<any\b|[:>] [aA]ny\b|\(\s*(?:\w+\.)?Any,|@ts-|: ?ignore|@phpstan-|lint|noqa|nosec|NOSONAR|rubocop|\[allow|@Suppress|#pragma/,
  async check(document, { repository, isCleanUp }) {
    const counts = (escape: TypeEscape): boolean => isCleanUp || isPlain(escape);
    const escapes = typeEscapesIn(document).filter(counts);
    if (!escapes.some((escape) => document.touches(escape))) return [];
    const oldSide = oldSideOf(document);
    const former = oldSide ? typeEscapesIn(oldSide).filter(counts) : [];
    const [plain, formerCount] = [escapes.filter(isPlain), former.filter(isPlain).length];
    const known = new Set(former.map((escape) => subjectOf(oldSide!, escape)));
    const isFirst = async (escape: TypeEscape): Promise<boolean> =>
      formerCount === 0 &&
      plain.length <= HABIT &&
      hasOnlyOwnTypes(document, escape) &&
      !(await isDoneElsewhere(ESCAPING, document, repository));
    const hits: Hit[] = [];
    let lastLine = 0;
    for (const escape of escapes) {
      const { start, end, is } = escape;
      const [subject, line] = [subjectOf(document, escape), document.lineOf(start)];
      if (!document.touches(escape) || known.has(subject) || line === lastLine) continue;
      known.add(subject);
      lastLine = line;
      if (givesReason(document, escape)) continue;
      const hit = { start, end, message: MESSAGES[is], isClutter: true, ...(is === "waiver" && AS_WAIVER) };
      if (!isPlain(escape) || plain.length <= formerCount) hits.push({ ...hit, grade: "taste" });
      else hits.push({ ...hit, isExcused: !canBeMended(document, escape, plain) && !(await isFirst(escape)) });
    }
    return hits;
  },
};
