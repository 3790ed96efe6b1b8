// Comments that a clean-up leaves alone, whatever they say. Whether one informs is for `narration.ts` to judge.
import { groupBy, oncePer } from "../../../base/collections";
import { anyOf } from "../../../base/patterns";
import { placeOf, type CommentPlace } from "../../facts/comment-place";
import type { Document } from "../../facts/document";
import { oldSideOf } from "../../facts/old-side";
import { hasRole, SAMPLES } from "../../facts/roles";
import type { Passage } from "../../syntax/passages";
import type { Span } from "../../syntax/region";

const FOR_TOOLS = anyOf(
  "im",
  // Linters, formatters and coverage, by name
  String.raw`\b(?:[ejt]slint|jshint|stylelint|oxlint|prettier|biome|istanbul|pylint|mypy|pyright|ruff|isort|flake8|rubocop|shellcheck|deslop)\b`,
  String.raw`\b(?:hadolint|yamllint|swiftlint|swiftformat|ktlint|clang-format|cspell|resharper|checkstyle|cso(?:n|ff)|phpcs|phpstan|psalm|keep-sorted)\b`,
  // Waivers of any tool, as in `c8 ignore`, `svelte-ignore` and `fmt: off`
  String.raw`\bno(?:qa|lint\w*|sec|sonar|pmd|inspection|semgrep|cov)\b|\w[-:] ?(?:ignore|disable|enable|skip|off|on|expect-error)\b|^\W*\w\d ignore`,
  // Directives and annotations
  String.raw`^\s*(?:[@!$%+<]\S|#__|[a-z][\w-]*:\S|(?:type|pragma|name|syntax|coding|language|vim|renovate) ?[:=])|-\*- *\w`,
  // Anchors, regions and cells
  String.raw`\bsnippet|^\W*(?:end ?)?region\b|%%|\bIn ?\[|8<|>8|\{\{\{|\}\}\}|^\W*(?:begin|end|start of|ko)\b|^\s*\/`,
  // Notices, and notes for other readers
  String.raw`\b(?:copyright|licen[sc]e[ds]?|SPDX|generated (?:by|code)|auto-?generated|do not (?:edit|remove|modify|delete|change)|translators?|i18n|SAFETY|output:|no default)`,
);
/** Directives that read like words, and so count only in their own letter case. */
const WORDLIKE_DIRECTIVE = anyOf(
  "",
  String.raw`^(?:export|extern|line|sys) |^ ?(?:globals?|exported|namespace) `,
  String.raw`\b(?:BEGIN|END|START|MARK)\b|\bANCHOR`,
  // A placeholder that a build fills in, as in `app-html` or `INSERT_ROUTES`
  String.raw`^ *(?:[a-z]+(?:-[a-z]+)+|[A-Z]+(?:_[A-Z]+)+) *$`,
);
/** A comment on a waiver is its reason. */
const WAIVER = /^(?:@Suppress|#\[(?:allow|expect)|\[SuppressMessage|#pragma|unsafe\b)/;
const HOLDS_PLACE = /^(?:pass|\.\.\.|:|continue;?|break;?)$/;
const IMPORT = /^(?:import|from|(?:pub )?(?:use|mod))\b/;
const CONTINUES_ABOVE = /(?:[=?+|&]|=>|\b(?:and|or))$/;
/** A dot may also open a spread, or a selector in a page's styles. */
const CONTINUES_BELOW = /^(?:[?:|&+]|\.(?!\.\.|[^(]*\{)|else\b|catch\b)/;
/** No formatter allows a longer line. */
const LINE_WIDTH = 140;
const MAX_LIST = 3000;

const commentsByText = oncePer((document: Document) => groupBy(document.passages, (passage) => passage.raw.trim()));

/** A comment on an edited line, or one that moved, is no new one. */
function wasThereBefore(document: Document, passage: Passage): boolean {
  const [first, last] = document.linesOf(passage);
  for (let line = first; line <= last; line++) if (!document.added.has(line)) return true;
  const [old, said] = [oldSideOf(document), passage.raw.trim()];
  return old !== undefined && (commentsByText(old).get(said)?.length ?? 0) >= commentsByText(document).get(said)!.length;
}

const readsItself = oncePer(({ language, text }: Document) => language.comments?.readAtRunTime?.test(text) === true);

const hasStartMarker = oncePer(({ text }: Document) => /(?:---|===) *(?:begin|start)/i.test(text));

/** With no start to match, "--- End of setup ---" is only a divider. */
const withoutLoneEnd = (document: Document, said: string): string =>
  /^\s*(?:---|===)\S* End /.test(said) && !hasStartMarker(document) ? said.replace("End", "") : said;

/** Whether a clean-up may change any comment of a file. */
export const mayTidy = (document: Document): boolean => !document.isMarkdown && !hasRole(document.path, ...SAMPLES);

const lineDocumented = (place: CommentPlace): string =>
  place.isTrailing || place.lineBelow === place.last + 1 ? (place.described[0] ?? "").trim() : "";

export function documentsPublicCode({ language, path }: Document, place: CommentPlace): boolean {
  const line = lineDocumented(place);
  return line !== "" && language.comments?.isPublic?.(line, path) === true;
}

/** Whether no word of a comment may change. Documentation has more to pass, in `echoed-docs.ts`. */
export function mustStay(document: Document, passage: Passage): boolean {
  if (wasThereBefore(document, passage)) return true;
  if (readsItself(document) && (passage.isDoc || !document.language.comments?.hasDocstrings)) return true;
  if (passage.isDoc) return false;
  const place = placeOf(document, passage);
  if (documentsPublicCode(document, place)) return true;
  return (
    place.isInline ||
    WAIVER.test(lineDocumented(place)) ||
    FOR_TOOLS.test(withoutLoneEnd(document, passage.raw)) ||
    passage.regions.some(({ body }) => WORDLIKE_DIRECTIVE.test(document.slice(body)))
  );
}

/** Linters want a comment in an empty block, and it is all that explains a `pass`. */
export function isAllOfBlock(document: Document, place: CommentPlace): boolean {
  const { codeAbove, codeBelow } = place;
  if (place.isTrailing) {
    const own = place.described[0]!;
    return (
      HOLDS_PLACE.test(own.trim()) || (/[{:]$/.test(own) && HOLDS_PLACE.test(codeBelow)) || (own.endsWith("{") && codeBelow.startsWith("}"))
    );
  }
  if (place.lineAbove === 0 && place.lineBelow > document.lineCount) return true;
  const opensBlock = /[{([:]$|^(?:rescue|else|def|when)\b|\bdo$|^<[^/]*>$/.test(codeAbove);
  return opensBlock && (place.endsBlock || (HOLDS_PLACE.test(codeBelow) && !/^if\b/.test(codeAbove)));
}

/** Removing it must not join two runs of text, or leave an element one short child. */
function partsJsx({ codeAbove, codeBelow }: CommentPlace): boolean {
  if (!/[>}]$/.test(codeAbove) || !/^[<{]/.test(codeBelow)) return true;
  const isFirstChild = codeAbove.endsWith(">") && !/\/[\w.]*>$/.test(codeAbove);
  return isFirstChild ? /^(?:\{.*\}$|<\/)/.test(codeBelow) : /^\{.*\}$/.test(codeAbove) && codeBelow.startsWith("</");
}

/** A comment keeps a short list from going on one line, one of names from being filled, and a block from hugging its call. */
function keepsListOpen({ code, language }: Document, { start, end }: Span): boolean {
  const list = code.slice(start, Math.min(end, start + MAX_LIST));
  const joinsBraces = language.comments?.joinsBraces === true;
  if (list[0] === "{" && !(joinsBraces && /,\s*\}$/.test(list) && !list.includes("=>"))) return false;
  const mayBeFilled = (joinsBraces ? /^.[\w\s,.-]*.$/ : /^.[\d\s,.-]*.$/).test(list);
  return mayBeFilled || list.replace(/\s+/g, " ").length < LINE_WIDTH || (list[0] === "(" && /[{[]\s*\n/.test(list));
}

/** Whether a formatter would join, sort or align the lines around a comment once it is gone. */
export function holdsLayout(document: Document, place: CommentPlace): boolean {
  const { codeAbove, codeBelow, brackets, first } = place;
  const { kind, comments } = document.language;
  if (kind === "config" || kind === "style") return place.isTrailing;
  if (place.isInJsx) return partsJsx(place);
  if ((brackets && keepsListOpen(document, brackets)) || CONTINUES_ABOVE.test(codeAbove) || CONTINUES_BELOW.test(codeBelow)) return true;
  const columns = place.neighbouringColumns;
  if (place.isTrailing) {
    const [own = ""] = place.described;
    const column = document.columnOf(place.span.start);
    const isAligned = columns.includes(column) || column > own.length + 2;
    return isAligned || /^\s*[)\]]|[([]$/.test(own) || CONTINUES_ABOVE.test(own) || CONTINUES_BELOW.test(own.trim());
  }
  const partsImports = comments?.sortsImports && IMPORT.test(codeBelow) && (IMPORT.test(codeAbove) || /^(?:\)|\};)$/.test(codeAbove));
  if (partsImports || !columns.includes(undefined)) return true;
  return comments?.holdsLayout?.(codeAbove, codeBelow, !document.lineText(first - 1).trim()) === true;
}
