// What the languages with braces write alike.
import type { HandlerForm } from "./model/idioms";

export const catchClause = (broad: RegExp): HandlerForm => ({
  kind: "clause",
  head: /(?<![\w$.])catch\s{0,40}(?:\(([^()]{0,200})\)\s{0,40})?\{/g,
  broad,
});

export const ABSTRACT_CLASS = /\babstract\b|class \w*(?:Base|Abstract)/;

export const isPrivate = (line: string): boolean => /^(?:\w+ )*private /.test(line);
