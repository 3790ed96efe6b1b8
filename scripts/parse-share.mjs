// Measures the share of real files that parse, by language, in the newest commit of each clone.
// Usage: node --import tsx scripts/parse-share.mjs [-v] [--language NAME]... CLONE...   With -v it lists each file that fails.
import { execFileSync } from "node:child_process";
import { setImmediate as nextTurn } from "node:timers/promises";
import { parseArgs } from "node:util";
import { isNeverRead, readContent } from "../src/core/change/readable.ts";
import { Document } from "../src/core/facts/document.ts";
import { languageOf } from "../src/core/languages/index.ts";

const {
  values: { verbose, language: wanted },
  positionals: clones,
} = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: "boolean", short: "v" }, language: { type: "string", multiple: true } },
});

function isMeasured(path) {
  const language = languageOf(path);
  return language?.grammar && !isNeverRead(path) && (wanted?.includes(language.name) ?? true);
}

/** The files of a clone that deslop would read, and has a grammar for. */
function* documentsIn(clone) {
  const git = (args, input) => execFileSync("git", ["-C", clone, ...args], { input, maxBuffer: Infinity });
  const entries = [...String(git(["ls-tree", "-rz", "HEAD"])).matchAll(/100\d+ blob (\w+)\t([^\0]+)/g)].filter(([, , path]) =>
    isMeasured(path),
  );
  const blobs = git(["cat-file", "--batch"], entries.map(([, oid]) => `${oid}\n`).join(""));
  let at = 0;
  for (const [, , path] of entries) {
    const start = blobs.indexOf("\n", at) + 1;
    const size = Number(blobs.toString("utf8", at, start).split(" ")[2]);
    const isMissing = Number.isNaN(size);
    at = isMissing ? start : start + size + 1;
    const document = !isMissing && Document.of({ path, text: readContent(path, blobs.subarray(start, start + size)).text });
    if (document) yield document;
  }
}

const tally = {};
for (const clone of clones) {
  for (const document of documentsIn(clone)) {
    const counts = (tally[document.language.name] ??= { files: 0, failed: 0 });
    const offset = document.tree.errorOffset;
    counts.files++;
    if (offset !== undefined) counts.failed++;
    if (offset !== undefined && verbose) {
      const line = document.lineOf(offset);
      console.log(`${clone} ${document.path}:${line}:${document.columnOf(offset) + 1}: ${document.lineText(line).trim().slice(0, 120)}`);
    }
    // The parser's memory is only freed between turns of the event loop.
    await nextTurn();
  }
}
for (const [name, { files, failed }] of Object.entries(tally)) {
  console.log(`${name}: ${files - failed} of ${files} files parse, ${((100 * (files - failed)) / files).toFixed(2)}%`);
}
