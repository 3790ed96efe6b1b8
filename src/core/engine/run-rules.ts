import { compiled } from "../../base/patterns";
import type { Policy } from "../policy/policy";
import { addsHumanText } from "../rules/passages";
import type { Context, Place, Rule } from "../rules/rule";
import type { Document } from "../facts/document";
import { hasRole } from "../facts/roles";
import type { Language } from "../languages/language";
import type { Run } from "./candidates";

const SOURCE: readonly Place[] = ["code", "comment", "string"];
const PLACES_IN: Readonly<Record<Language["kind"], readonly Place[]>> = {
  code: SOURCE,
  style: SOURCE,
  markup: SOURCE,
  config: SOURCE,
  markdown: ["prose", "comment"],
  text: ["string"],
  message: ["message"],
};

/** `judged` are the files that the rule is about to judge. */
export function contextOf({ change, policy }: Omit<Run, "analysis">, judged: readonly { path: string }[]): Context {
  const { repository, scope, files, lacksSurroundings } = change;
  return {
    repository,
    scope,
    files,
    lacksSurroundings,
    includesExcused: judged.some(({ path }) => policy.includesExcused(path)),
    isCleanUp: judged.some(({ path }) => policy.isCleanUp(path)),
    option: (option, path) => policy.option(option, path),
    ignores: (path) => policy.ignores(path),
  };
}

/** Whether a document has any of the places that a rule reads. */
export function reads(rule: Rule, document: Document, isCleanUp: boolean): boolean {
  const inTests = rule.roles?.test ?? "skip";
  if ((inTests === "skip" || (inTests === "clean-up" && !isCleanUp)) && document.isTest) return false;
  return rule.reads.some((place) => PLACES_IN[document.language.kind].includes(place));
}

const readsOnlyWords = (rule: Rule): boolean => rule.reads.every((place) => place !== "code" && place !== "string");

/** Compiles the patterns that nearly every change meets, for a caller that is waiting for git anyway. */
export function prepareRules({ rules }: Policy): void {
  hasRole("", "test", "example", "generated", "vendored");
  for (const rule of rules) if (rule.trigger && !readsOnlyWords(rule)) compiled(rule.trigger);
}

/** Whether a rule's `check` is worth running on a document. */
export function mayHit(rule: Rule, document: Document, { isCleanUp }: Context): boolean {
  const { check, needs, trigger } = rule;
  if (!check || !reads(rule, document, isCleanUp) || (needs && document.codeLanguage[needs] === undefined)) return false;
  // A trigger costs more to compile than to run, so it waits for a file that gives it something to read.
  if (trigger && readsOnlyWords(rule) && !addsHumanText(document)) return false;
  return !trigger || document.addedText.search(compiled(trigger)) >= 0;
}
