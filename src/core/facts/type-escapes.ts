import { spanOf, type Span } from "../syntax/region";
import type { Document } from "./document";

export interface TypeEscape extends Span {
  is: "cast" | "directive";
}

/** The places that switch the type checker off, in order. It needs a language with `typeEscapes`. */
export function typeEscapesIn(document: Document): TypeEscape[] {
  const { casts, directives } = document.codeLanguage.typeEscapes!;
  const inCode = (casts ? [...document.code.matchAll(casts)] : []).map((match): TypeEscape => ({ ...spanOf(match), is: "cast" }));
  const inComments = document.regions.flatMap(({ kind, start, body }): TypeEscape[] => {
    const match = kind === "comment" ? directives.exec(document.slice(body)) : null;
    return match ? [{ start, end: spanOf(match, body.start).end, is: "directive" }] : [];
  });
  return [...inCode, ...inComments].sort((first, second) => first.start - second.start);
}
