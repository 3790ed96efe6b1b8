import assert from "node:assert/strict";
import { test } from "node:test";
import { stringify } from "yaml";
import {
  addEntry,
  addHookName,
  addSetting,
  entry,
  holder,
  LayoutError,
  readYaml,
  removeAdditions,
} from "../../src/integrations/install/yaml-edits";
import { text } from "../support/sandbox";

const REPO = holder("- repo: local", holder("hooks:", entry("- id: deslop", "verbose: true")));
const JOB = entry("deslop:", "run: deslop pre-commit");
const addJob = (bytes) => addEntry(bytes, ["pre-commit", "commands"], JOB);

const ENCODINGS = [
  (bytes) => bytes,
  (bytes) => bytes.replaceAll("\n", "\r\n"),
  (bytes) => bytes.trimEnd(),
  (bytes) => `\xef\xbb\xbf${bytes}`,
  (bytes) => `# caf\xe9 \xe6\xa0\x85\n---\n${bytes}\n# The end\n`,
];

test("every layout of a config takes the lines, and gives its bytes back", () => {
  const values = [undefined, null, [], [{ repo: "meta", hooks: [{ id: "a" }] }]];
  const hooks = [undefined, null, {}, { parallel: true }, { commands: null }, { commands: {} }, { commands: { lint: { run: "a\nb\n" } } }];
  for (const style of [{}, { indent: 4 }, { indentSeq: false }]) {
    for (const encode of ENCODINGS) {
      const file = (data) => encode(stringify({ first: 1, ...data }, { nullStr: "", ...style }));
      for (const original of values.map((repos) => file({ repos }))) {
        const edited = addSetting(addEntry(original, ["repos"], REPO), "repos", "default_stages: [manual]");
        assert.equal(readYaml(edited, "").repos[0].hooks[0].id, "deslop");
        assert.equal(removeAdditions(edited), original);
      }
      for (const original of hooks.map((hook) => file({ "pre-commit": hook }))) {
        assert.equal(readYaml(addJob(original), "")["pre-commit"].commands.deslop.run, "deslop pre-commit");
        assert.equal(removeAdditions(addJob(original)), original);
      }
    }
  }
});

test("hook names join a list in any style, and leave it again", () => {
  for (const original of ["types: [pre-push] # ours\n", "types: []\n", "types:\n- pre-push\n", "types: [\n  'pre-push',\n]\n"]) {
    const edited = addHookName(addHookName(original, "types", "pre-commit"), "types", "commit-msg");
    assert.deepEqual(readYaml(edited, "").types, ["commit-msg", "pre-commit", ...readYaml(original, "").types]);
    assert.equal(removeAdditions(edited), original);
  }
});

test("what the user adds later stays", () => {
  const later = text("  - repo: meta");
  assert.equal(removeAdditions(addEntry("repos: []\n", ["repos"], REPO) + later), `repos:\n${later}`);
  assert.equal(removeAdditions(addHookName("types: [a]\n", "types", "commit-msg").replace("a]", "a, c]")), "types: [commit-msg, a, c]\n");
  assert.equal(removeAdditions(`${addJob("")}  parallel: true\n`), "pre-commit:\n  parallel: true\n");
  const hook = text("      - id: theirs", "        entry: make");
  assert.deepEqual(readYaml(removeAdditions(addEntry("repos:\n", ["repos"], REPO) + hook), "").repos, [
    { repo: "local", hooks: [{ id: "theirs", entry: "make" }] },
  ]);
});

test("an edit that would change anything else is refused", () => {
  for (const config of [
    "pre-commit: { commands: { a: { run: b } } }\n",
    "pre-commit: &both\n  commands:\n    a: b\npre-push: *both\n",
    '{ "colors": false }\n',
  ]) {
    assert.throws(() => addJob(config), LayoutError);
  }
});
