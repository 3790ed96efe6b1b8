import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { generatedFiles } from "../../scripts/generated-files";
import { parseLooseJson } from "../../src/base/json";
import { checkConfig } from "../../src/core/policy/config";
import { PROJECT } from "../support/sandbox";

const read = (path) => readFileSync(join(PROJECT, path), "utf8");

test("the generated files are fresh: run `npm run docs`", () => {
  for (const [path, text] of Object.entries(generatedFiles())) assert.equal(read(path), text, path);
});

test("the published schema and deslop agree on configs", () => {
  const fits = new Ajv().compile(JSON.parse(read("schema.json")));
  const documented = parseLooseJson(/```jsonc\n([^]*?)```/.exec(read("docs/config.md"))[1]);
  assert.ok(fits(documented));
  checkConfig(documented, "docs");
  for (const bad of [
    { preset: "loose" },
    { maxLines: 0 },
    { ignore: "a" },
    { overrides: [{}] },
    { rules: { unwrap: true } },
    { extra: 1 },
  ]) {
    assert.ok(!fits(bad), JSON.stringify(bad));
    assert.throws(() => checkConfig(bad, "test"));
  }
});

test("every link between the pages leads to a file", () => {
  for (const page of ["README.md", "CONTRIBUTING.md", ...readdirSync(join(PROJECT, "docs")).map((name) => `docs/${name}`)]) {
    const prose = read(page).replace(/^(`{3,})[^]*?^\1$|`[^`\n]*`/gm, "");
    for (const [, target] of prose.matchAll(/\]\((?!\w+:|#)([^)#]+)/g))
      assert.ok(existsSync(join(PROJECT, dirname(page), target)), `${page} links to ${target}`);
  }
});
