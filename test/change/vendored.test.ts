import assert from "node:assert/strict";
import { test } from "node:test";
import { analyseTexts } from "../support/engine";
import { Sandbox, text } from "../support/sandbox";

const CODE = text("function run() {", "  debugger;", "  work();", "}");
const PYTHON = text("def run():", "    breakpoint()");
const mit = (holder) => text("MIT License", "", `Copyright (c) 2020 ${holder}`);
const APACHE = text("Apache License", "Version 2.0, January 2004", "(c) You must retain, in the Source form");
const RELEASED = `/*! Carousel v2.3.1 | (c) 2019 Jo Bloggs | MIT */\n${CODE}`;
const header = (holder, licence) => `// Copyright (c) 2024 ${holder}\n// Licensed under the ${licence}.\n${CODE}`;
const upstream = text('__version__ = "0.4.2"', '__url__ = "https://github.com/bloggs/recall"');
const manifest = (fields) => JSON.stringify(fields, null, 2);
const published = { version: "2.1.0", repository: "https://github.com/bloggs/starter" };

// The path, its text, and the rest of the tree.
const THEIRS = {
  "a release's banner": ["js/carousel.js", RELEASED, { LICENSE: mit("Acme") }],
  "another's licence among served files": ["static/js/slider.js", header("Jo Bloggs", "MIT license"), { LICENSE: mit("Acme") }],
  "another's licence among libraries": ["libs/bottle.py", `# Copyright (c) 2016 Jo Bloggs\n# License: MIT\n${PYTHON}`, {}],
  "a version in a folder's name": ["static/grid-5.3.0/grid.js", CODE, {}],
  "a version in a file's name": ["public/js/slider-1.8.js", CODE, {}],
  "a minified twin": ["assets/js/slider.js", CODE, { "assets/js/slider.min.js": "" }],
  "a plugin's folder with a minified file": ["static/plugins/pick/i18n/de.js", CODE, { "static/plugins/pick/pick.min.css": "" }],
  "a folder with another's licence": ["static/editor/lib/mode.js", CODE, { LICENSE: APACHE, "static/editor/LICENSE": mit("Jo Bloggs") }],
  "a package whose home is elsewhere": ["memory/recall/store.py", PYTHON, { "README.md": "# Shop", "memory/recall/__init__.py": upstream }],
  "a folder that says so": ["third_party/pad/pad.js", CODE, {}],
};
const OURS = {
  "its own licence header": ["static/js/slider.js", header("Acme Inc", "MIT license"), { LICENSE: mit("Acme") }],
  "the header of a licence that names nobody": ["static/cart.js", header("Jo", "Apache License, Version 2.0"), { LICENSE: APACHE }],
  "a header with no licence": ["static/js/slider.js", `// Copyright 2024 Acme. All rights reserved.\n${CODE}`, {}],
  "a contributor's header": ["lib/slider.js", header("Jo Bloggs", "MIT license"), { LICENSE: mit("Acme") }],
  "the library that the project is": ["js/carousel.js", RELEASED, { "package.json": manifest({ name: "carousel" }) }],
  "a library of the monorepo": ["packages/c/lib/c.js", RELEASED, { "packages/c/package.json": manifest({ name: "@acme/carousel" }) }],
  "a package with the monorepo's licence": ["libs/core/run.js", CODE, { LICENSE: mit("Acme"), "libs/core/LICENSE": mit("Acme Inc") }],
  "a package with a licence of its own": ["packages/sdk/run.js", CODE, { LICENSE: APACHE, "packages/sdk/LICENSE": mit("Jo Bloggs") }],
  "a package whose home is here": ["src/recall/store.py", PYTHON, { "README.md": "# Recall", "src/recall/__init__.py": upstream }],
  "a starter that grew": ["web/run.js", CODE, { "README.md": "# Shop", "web/package.json": manifest({ ...published, private: true }) }],
  "a script that the project minifies": [
    "assets/js/slider.js",
    CODE,
    { "assets/js/slider.min.js": "", "package.json": manifest({ scripts: { build: "terser" } }) },
  ],
  "a site's main script": ["static/js/main.js", CODE, { "static/js/main.min.js": "" }],
  "a plugin of its own": ["static/plugins/search/search.js", CODE, { "static/plugins/pick/pick.min.js": "" }],
  "a model's version": ["src/providers/llama-3.1/run.js", CODE, {}],
};

for (const [name, [path, code, others]] of Object.entries({ ...THEIRS, ...OURS })) {
  const isTheirs = name in THEIRS;
  test(`${isTheirs ? "other people's code" : "the project's code"}: ${name}`, async () => {
    const { findings, notes } = await analyseTexts({ [path]: code }, { others });
    assert.equal(
      findings.some(({ rule }) => rule === "debugger"),
      !isTheirs,
    );
    assert.equal(notes.length, isTheirs ? 1 : 0);
  });
}

test("a generated file and other people's are no originals of a copy", () => {
  const steps = Array.from(
    { length: 12 },
    (_, index) => `  if (order.lines[${index}]) total = add${index}(total, order.rate * order.tax${index});`,
  );
  const body = text("export function price(order) {", "  let total = 0;", ...steps, "  return total;", "}");
  const repo = Sandbox.repo({ "made/a.js": body, "third_party/a.js": body }).stage({ "b.js": body });
  const copies = () => repo.json(["check", "--staged", "--rule", "clone"]).findings.filter(({ message }) => message.includes("a.js"));
  assert.match(copies()[0].message, /made\/a\.js/);
  repo.write({ ".gitattributes": "made/** linguist-generated\n" });
  assert.deepEqual(copies(), []);
});

test("the hook, a branch, a bare clone and the audit ask git alike what is generated or vendored", () => {
  const attributes = text(
    "[attr]gen linguist-generated",
    "macro.js gen",
    '"sp ace.js" linguist-generated',
    "  indented.js linguist-generated",
    "folder/ linguist-generated",
    "*.{a,b}.js linguist-generated",
    "copied/** linguist-vendored",
    "third_party/ours.js -linguist-vendored",
    "*.mjs linguist-vendored",
  );
  const read = ["folder/x.js", "k.a.js", "plain.js", "plain.mjs", "third_party/ours.js"];
  const unread = ["macro.js", "sp ace.js", "indented.js", "copied/x.js", "third_party/pad.js"];
  const repo = Sandbox.repo({ ".gitattributes": attributes }).stage(Object.fromEntries([...read, ...unread].map((path) => [path, CODE])));
  const check = (args, options = {}) => {
    const { findings, notes } = repo.json([...args, "--rule", "debugger"], options);
    assert.deepEqual(
      findings.map(({ path }) => path),
      read,
      args.join(" "),
    );
    assert.match(notes.join("\n"), /^Left out 2 files of other people's code: copied\/x\.js, third_party\/ /m);
  };
  check(["check", "--staged"]);
  repo.commit({});
  check(["check", "--base", "HEAD~1"]);
  check(["audit"]);
  repo.git("clone", "-q", "--bare", ".", "bare.git");
  check(["check", "--range", "HEAD^!"], { cwd: "bare.git" });
});
