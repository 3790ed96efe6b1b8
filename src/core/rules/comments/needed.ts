// Comments that a clean-up leaves alone, whatever they say. Whether one informs is for `narration.ts` to judge.
import { groupBy, oncePer } from "../../../base/collections";
import { codeOfLine, placeOf, type CommentPlace } from "../../facts/comment-place";
import type { Document } from "../../facts/document";
import { oldSideOf } from "../../facts/old-side";
import { isSampleOrCopyPath } from "../../facts/roles";
import type { Passage } from "../../syntax/passages";

const FOR_TOOLS = new RegExp(
  [
    // Linters, formatters and coverage, by name
    String.raw`\b(?:[ejt]slint|jshint|stylelint|oxlint|prettier|biome|istanbul|pylint|mypy|pyright|ruff|isort|flake8|rubocop|shellcheck|deslop)\b`,
    String.raw`\b(?:hadolint|yamllint|swiftlint|swiftformat|ktlint|clang-format|cspell|resharper|checkstyle|cso(?:n|ff)|phpcs|phpstan|psalm|keep-sorted)\b`,
    // Waivers of any tool, as in `c8 ignore`, `svelte-ignore` and `fmt: off`
    String.raw`\bno(?:qa|lint\w*|sec|sonar|pmd|inspection|semgrep|cov)\b|\w[-:] ?(?:ignore|disable|enable|skip|off|on|expect-error)\b|^\W*\w\d ignore`,
    // Directives and annotations
    String.raw`^\s*(?:[@!$%+<]\S|#__|[a-z][\w-]*:\S|(?:type|pragma|name|syntax|coding|language|vim|renovate) ?[:=])|-\*- *\w`,
    // Anchors, regions and cells
    String.raw`\b(?:ANCHOR|MARK\b|snippet|COMMAND -|MAGIC|In ?\[)|^\W*(?:end ?)?region\b|%%|8<|>8|\{\{\{|\}\}\}|^\W*(?:begin|end|start of|ko)\b|^\s*\/`,
    // Notices, and notes for other readers
    String.raw`\b(?:copyright|licen[sc]e[ds]?|SPDX|generated (?:by|code)|auto-?generated|do not|translators?|i18n|SAFETY|output:|no default)`,
  ].join("|"),
  "im",
);
/** Directives that read like words, and so count only in their own letter case. */
const WORDLIKE_DIRECTIVE = /^(?:export|extern|line|sys) |^ ?(?:globals?|exported|namespace) |\b(?:BEGIN|END|START)\b/;
const HOLDS_PLACE = /^(?:pass|\.\.\.|:|continue;?|break;?)$/;
const IMPORT = /^(?:import|from|(?:pub )?(?:use|mod)|using|#include)\b/;
const CONTINUES_ABOVE = /(?:[=?+|&]|=>|\b(?:and|or))$/;
const CONTINUES_BELOW = /^(?:[?:|&+]|\.(?!\.\.)|else\b|catch\b)/;
/** No formatter allows a longer line. */
const LINE_WIDTH = 140;

const commentsByText = oncePer((document: Document) => groupBy(document.passages, (passage) => passage.raw.trim()));

/** A comment on an edited line, or one that moved, is no new one. */
function wasThereBefore(document: Document, passage: Passage): boolean {
  const [first, last] = document.linesOf(passage);
  for (let line = first; line <= last; line++) if (!document.added.has(line)) return true;
  const said = passage.raw.trim();
  if (!document.oldText?.includes(said)) return false;
  return (commentsByText(oldSideOf(document)!).get(said)?.length ?? 0) >= commentsByText(document).get(said)!.length;
}

const readsItself = oncePer(({ language, text }: Document) => language.comments?.readAtRunTime?.test(text) === true);

/** Whether a clean-up may change any comment of a file. */
export const mayTidy = (document: Document): boolean => document.language.kind !== "markdown" && !isSampleOrCopyPath(document.path);

/** Whether no word of a comment may change. Documentation has more to pass, in `echoed-docs.ts`. */
export function mustStay(document: Document, passage: Passage): boolean {
  if (wasThereBefore(document, passage)) return true;
  if (readsItself(document) && (passage.isDoc || !document.language.comments?.hasDocstrings)) return true;
  if (passage.isDoc) return false;
  const place = placeOf(document, passage);
  const documented = place.isTrailing ? place.described[0]!.trim() : place.lineBelow === place.last + 1 ? place.codeBelow : "";
  if (documented && document.language.comments?.isPublic?.(documented, document.path)) return true;
  return place.isInline || FOR_TOOLS.test(passage.raw) || WORDLIKE_DIRECTIVE.test(document.slice(passage.regions[0]!.body));
}

/** Linters want a comment in an empty block, and it is all that explains a `pass`. */
function isAllOfBlock(document: Document, place: CommentPlace): boolean {
  if (place.isTrailing)
    return (
      HOLDS_PLACE.test(place.described[0]!.trim()) ||
      (/[{:]$/.test(place.described[0]!) && HOLDS_PLACE.test(place.codeBelow)) ||
      (/\{$/.test(place.described[0]!) && place.codeBelow.startsWith("}"))
    );
  if (place.lineAbove === 0 && place.lineBelow > document.lineCount) return true;
  const opensBlock = /[{([:]$|^(?:rescue|else|def|when)\b|\bdo$|^<[^/]*>$/.test(place.codeAbove);
  return opensBlock && (place.endsBlock || (HOLDS_PLACE.test(place.codeBelow) && !/^if\b/.test(place.codeAbove)));
}

function trailingCommentColumn(document: Document, line: number): number | undefined {
  const length = codeOfLine(document, line).length;
  const gap = length > 0 ? document.lineText(line).slice(length).search(/\S/) : -1;
  return gap < 0 ? undefined : length + gap;
}

/** Whether a formatter would join, sort or align the lines around a comment once it is gone. */
function holdsLayout(document: Document, place: CommentPlace): boolean {
  const { codeAbove, codeBelow, brackets, first, last } = place;
  const { code, language } = document;
  if (language.kind === "config" || language.kind === "style") return place.isTrailing;
  if (place.isInJsx)
    return (
      !/[>}]$/.test(codeAbove) ||
      (!/^(?:<|\{.*[^}]$)/.test(codeBelow) && codeAbove.endsWith(">") && !/\/.*>$/.test(codeAbove)) ||
      !/^[<{]/.test(codeBelow)
    );
  if (brackets) {
    const inside = code.slice(brackets.start, Math.min(brackets.end, brackets.start + 20 * LINE_WIDTH));
    const fitsOneLine = inside.replace(/\s+/g, " ").length < LINE_WIDTH;
    const isList = inside[0] !== "{" || (language.comments?.joinsBraces && /,\s*\}$/.test(inside) && !inside.includes("=>"));
    if (isList && (fitsOneLine || (inside[0] === "(" && !/,\s*\)$/.test(inside)))) return true;
  }
  const [columnAbove, columnBelow] = [trailingCommentColumn(document, first - 1), trailingCommentColumn(document, last + 1)];
  if (place.isTrailing) {
    const [own = ""] = place.described;
    const column = document.columnOf(place.span.start);
    const isAligned = columnAbove === column || columnBelow === column || column > own.length + 2;
    return (
      isAligned ||
      /^\s*[)\]]|[([]$/.test(own) ||
      [own, codeAbove].some((line) => CONTINUES_ABOVE.test(line)) ||
      [own.trim(), codeBelow].some((line) => CONTINUES_BELOW.test(line))
    );
  }
  if (CONTINUES_ABOVE.test(codeAbove) || CONTINUES_BELOW.test(codeBelow) || (columnAbove !== undefined && columnBelow !== undefined))
    return true;
  if (IMPORT.test(codeBelow) && (IMPORT.test(codeAbove) || /^(?:\)$|\} from |\};$)/.test(codeAbove))) return true;
  const touchesAbove = document.lineText(first - 1).trim() !== "";
  return touchesAbove && language.comments?.holdsLayout?.(codeAbove, codeBelow, place.blockHeader) === true;
}

/** Whether some comment must stand at this one's place, although its words may change. */
export function holdsItsPlace(document: Document, passage: Passage): boolean {
  const place = placeOf(document, passage);
  return isAllOfBlock(document, place) || holdsLayout(document, place);
}
