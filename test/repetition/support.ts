import { RULES } from "../../src/core/rules";
import { analyseTexts } from "../support/engine";

const OURS = ["clone", "duplicate-prose"];
export const ONLY_OURS = Object.fromEntries(RULES.filter(({ name }) => !OURS.includes(name)).map(({ name }) => [name, "off"]));

/** Each finding as `PATH:FIRST-LAST <- ORIGINAL…`. */
export const summarise = (findings) =>
  findings
    .filter(({ rule }) => OURS.includes(rule))
    .map(
      ({ path, line, endLine, message }) => `${path}:${line}-${endLine} <- ${(message.en ?? message).match(/\S+:\d+(?:-\d+)?/g).join(" ")}`,
    );

/** Under `strict`, which reports every copy, unless `config` says otherwise. */
export async function copiesIn(files, others = {}, { config = {}, ...options } = {}) {
  return summarise((await analyseTexts(files, { others, config: { preset: "strict", rules: ONLY_OURS, ...config }, ...options })).findings);
}

export const linesIn = (text) => text.split("\n").length - 1;
