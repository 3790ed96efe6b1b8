import { spanOf, type Span } from "../syntax/region";
import type { Document } from "./document";

export interface TypeEscape extends Span {
  is: "cast" | "directive" | "loose type" | "waiver";
}

/** A linter's waiver in a comment, with the names of its rules, up to where a reason would stand. */
const WAIVER =
  /^[\s*]*(?:(?:es|ox)lint-disable(?:-next)?(?:-line)?|noqa|nolint|nosec|NOSONAR|(?:pylint|rubocop|swiftlint): ?disable(?:[-:]next)?)\b(?:[:= ] *[\w@][\w@/-]*(?:, *[\w@/-]+)*)?/;

const WAIVER_IN_CODE = /#!?\[allow\([\w:, ]+\)\]|@Suppress(?:Warnings)?\([^()]*\)|#pragma warning disable[\w, ]*\w/g;

/** The places that switch the type checker or a linter off, in order. */
export function typeEscapesIn(document: Document): TypeEscape[] {
  const { casts, looseTypes, directives } = document.codeLanguage.typeEscapes ?? {};
  const inCode = (is: TypeEscape["is"], pattern?: RegExp): TypeEscape[] =>
    document.matches(pattern).map((match) => ({ ...spanOf(match), is }));
  const inComments = document.regions.flatMap(({ kind, start, body }): TypeEscape[] => {
    const said = kind === "comment" ? document.slice(body) : "";
    const directive = directives?.exec(said);
    const match = directive ?? WAIVER.exec(said);
    return match ? [{ start, end: spanOf(match, body.start).end, is: directive ? "directive" : "waiver" }] : [];
  });
  return [...inCode("cast", casts), ...inCode("loose type", looseTypes), ...inCode("waiver", WAIVER_IN_CODE), ...inComments].sort(
    (first, second) => first.start - second.start,
  );
}
