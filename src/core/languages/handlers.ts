import type { HandlerForm } from "./model/idioms";

/** `catch (…) {`, as the languages with braces write it. */
export const catchClause = (broad: RegExp): HandlerForm => ({
  kind: "clause",
  head: /(?<![\w$.])catch\s{0,40}(?:\(([^()]{0,200})\)\s{0,40})?\{/g,
  broad,
});
