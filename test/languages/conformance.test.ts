// One suite for every language. What it asks of each follows from that language's capabilities.
import assert from "node:assert/strict";
import { test } from "node:test";
import { everyLanguage, languageOf } from "../../src/core/languages";
import { ruleTable } from "../support/rule-table";
import { SAMPLES } from "./samples";

for (const language of everyLanguage().filter(({ lexemes }) => lexemes.length > 0)) {
  const { name, debugging, structure, idioms, waivers } = language;
  const sample = SAMPLES[name];
  const needed = ["path", ...(structure ? ["effect", "braceless"] : []), ...(structure && waivers ? ["waiver"] : [])];
  const lacking = needed.filter((part) => !sample?.[part]);
  test(`${name} has a sample`, () => {
    assert.deepEqual(lacking, [], `Its row in samples.ts lacks ${lacking.join(" and ")}.`);
    assert.equal(languageOf(sample.path), language);
  });
  if (lacking.length > 0) continue;

  const { path, testPath, hardString, comment, inFunction, print } = sample;
  const rows = { "only the comment goes": [path, `${hardString}\n${comment("TODO")}`, "fix", { fixed: hardString }] };
  const unedited = (body, actions) => [path, inFunction(body), actions, { fixed: inFunction(body) }];
  if (debugging) {
    const debugPrint = print("user");
    const without = inFunction("").replace(/^[ \t]+\n/m, "");
    Object.assign(rows, {
      "a debug print": structure ? [path, inFunction(debugPrint), "fix", { fixed: without }] : unedited(debugPrint, "warn"),
      "a print in a comment": [path, inFunction(comment(debugPrint)), ""],
      "a print in a test file": [testPath, inFunction(debugPrint), ""],
      "a print with our marker": unedited(`${debugPrint} ${comment("deslop:ignore")}`, ""),
      // Nobody but a developer reads a browser's console.
      "a sentence for the user": unedited(debugPrint.replace(/DEBUG:?/, "Listening on port"), ""),
    });
  }
  if (structure) {
    Object.assign(rows, {
      "a print with an effect": unedited(print(sample.effect), "block"),
      "a print that is a whole body": unedited(sample.braceless(print("user")), "block"),
    });
    if (sample.waiver) rows["a print with another linter's waiver"] = unedited(sample.waiver(print("user")), "");
  }
  if (debugging?.breakpoints)
    rows["a breakpoint"] = structure ? [path, inFunction(sample.breakpoint), "fix"] : unedited(sample.breakpoint, "block");
  if (idioms?.handlers?.[0].kind === "clause") rows["an empty handler"] = unedited(sample.emptyHandler, "warn");
  if (idioms?.stubs) rows["a stub"] = [path, sample.stub, "warn"];
  const named = Object.entries(rows).map(([title, row]) => [`${name}: ${title}`, row]);
  ruleTable("untracked-todo debug-print debugger swallowed-error stub-function", Object.fromEntries(named));
}
