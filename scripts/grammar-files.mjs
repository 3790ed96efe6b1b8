// Ships the compiled grammars in dist/grammars. Their packages are no dependencies of ours: half of their size is C source,
// and their install scripts, which do nothing where a build exists, make pnpm fail.
// To add a grammar, add its @ast-grep/lang-* package to devDependencies, and its copyright below.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const PREFIX = "@ast-grep/lang-";
const PLATFORMS = { Linux: "linux", macOS: "darwin", Windows: "win32" };

/** Those packages leave out the licence of the grammar that they compile. Each is MIT, with this line in its LICENSE. */
const COPYRIGHTS = {
  "tree-sitter-go 0.25.0": "Copyright (c) 2014 Max Brunsfeld",
  "tree-sitter-java 0.23.5": "Copyright (c) 2017 Ayman Nadeem",
  "tree-sitter-python 0.25.0": "Copyright (c) 2016 Max Brunsfeld",
  "tree-sitter-rust 0.23.2": "Copyright (c) 2017 Maxim Sokolov",
};

function noticeOf(root, grammar) {
  if (!COPYRIGHTS[grammar]) throw new Error(`Add the copyright line of ${grammar} to scripts/grammar-files.mjs, if its licence is MIT.`);
  const [terms] = /^Permission is hereby granted[^]*/m.exec(readFileSync(join(root, "LICENSE"), "utf8"));
  return `${grammar} (MIT)\n\n${COPYRIGHTS[grammar]}\n\n${terms}`;
}

/** `prebuild-macOS-ARM64` as Node names it: `darwin-arm64`. */
function systemOf(prebuild) {
  const [, os, arch] = prebuild.split("-");
  return `${PLATFORMS[os]}-${arch.toLowerCase()}`;
}

/** `files` maps a name in dist to its bytes. `sources` are the files that they came from. */
export function grammarFiles(root) {
  const require = createRequire(join(root, "package.json"));
  const index = {};
  const files = new Map();
  const sources = [];
  const notices = [];
  for (const name of Object.keys(require("./package.json").devDependencies).filter((each) => each.startsWith(PREFIX))) {
    const parser = name.slice(PREFIX.length);
    const { extensions, languageSymbol, expandoChar } = require(name);
    const prebuilds = readdirSync(join(root, "node_modules", name, "prebuilds"));
    index[parser] = { extensions, languageSymbol, expandoChar };
    // The grammar's name need not be the parser's: csharp is built from tree-sitter-c-sharp.
    const built = Object.entries(require(`${name}/package.json`).devDependencies).find(([each]) => /^tree-sitter-(?!cli$)/.test(each));
    notices.push(noticeOf(root, built.join(" ")));
    for (const prebuild of prebuilds) {
      const source = `node_modules/${name}/prebuilds/${prebuild}/parser.so`;
      files.set(`grammars/${systemOf(prebuild)}/${parser}.so`, readFileSync(join(root, source)));
      sources.push(source);
    }
  }
  files.set("grammars/index.json", JSON.stringify(index));
  return { files, sources, notices };
}
