// Looks for inputs below the limits whose cost grows faster than their size, as a pattern's does when it backtracks.
// Usage: node --import tsx scripts/worst-case.mjs [-v] [--preset NAME] [FILTER...]   A filter is a rule's or a language's name.
import { setImmediate as nextTurn } from "node:timers/promises";
import { parseArgs } from "node:util";
import { MAX_LINE_LENGTH } from "../src/base/limits.ts";
import { MESSAGE_PATH } from "../src/core/change/change.ts";
import { RULES } from "../src/core/rules/index.ts";
import { FILE_TYPES } from "../src/core/languages/file-types.ts";
import { analyseTexts } from "../test/support/engine.ts";
import { examplesIn, readManuals } from "./support/manuals.mjs";

const {
  values: { verbose, preset },
  positionals: filters,
} = parseArgs({
  allowPositionals: true,
  options: { verbose: { type: "boolean", short: "v" }, preset: { type: "string", default: "strict" } },
});

/** An input that costs more than this is measured again at a quarter of its size. Linear is then 4 times cheaper, quadratic 16. */
const SUSPECT_MS = 60;
const MAX_RATIO = 9;
const LINE = MAX_LINE_LENGTH - 500;
const LINES = 2000;
const MANUALS = readManuals();
const FRAGMENTS = [
  " ",
  "\t",
  "a",
  "a ",
  "a.",
  "A",
  "1",
  "中",
  "\\",
  '"',
  "'",
  "`",
  '"""',
  "/",
  "/*",
  "*/",
  "//",
  "#",
  "--",
  "<",
  "<a ",
  "<!--",
  "<<A ",
  ">",
  "${",
  "$(",
  "()",
  "[]",
  "[a](",
  "{}",
  "*",
  "*a ",
  "_",
  "~~",
  "-",
  "- ",
  "+ a",
  "|",
  ":",
  "a: ",
  "=",
  ",",
  ".",
  "!",
  "@",
  "%",
  "&",
  "r#",
];
/** Wakes the rules that wait for a keyword. */
const KEYWORDS = RULES.flatMap(({ name }) =>
  examplesIn(MANUALS.get(`${name}.md`))
    .reported.slice(0, 1)
    .map(({ text }) =>
      text
        .match(/[\p{L}']+/gu)
        .slice(0, 30)
        .join(" "),
    ),
).join("\n");

const along = (fragment, share) => fragment.repeat((LINE * share) / fragment.length);
const down = (line, share) => `${line}\n`.repeat(LINES * share);
// Short lines keep a script with one long line from counting as minified.
const PADDING = "\n".repeat(12);

/** Each of a rule's examples, with one token, one line or two repeated. */
function* shapesOfRule({ name }) {
  const examples = examplesIn(MANUALS.get(`${name}.md`));
  const seen = new Set();
  const rules = Object.fromEntries(RULES.map((rule) => [rule.name, rule.name === name ? "fix" : "off"]));
  for (const { text, ...example } of [...examples.reported, ...examples.silent]) {
    const shape = (label, make) =>
      seen.has(example.path + label)
        ? []
        : (seen.add(example.path + label), [{ ...example, rules, label: `${name}: ${example.path}: ${label}`, make }]);
    yield* shape(`all of ${JSON.stringify(text.slice(0, 30))}`, (share) => text.repeat((LINES * share) / text.split("\n").length));
    for (const { 1: line, index } of [...text.matchAll(/^(.+)/gm), ...text.matchAll(/^(?=(.+\n.+))/gm)])
      yield* shape(`the lines ${JSON.stringify(line)}`, (share) => text.slice(0, index) + down(line, share) + text.slice(index));
    for (const { 0: token, index } of text.matchAll(/\w+ ?|\S/gu)) {
      const [before, after] = [text.slice(0, index), text.slice(index) + PADDING];
      for (const fragment of [token, " "])
        yield* shape(
          `${JSON.stringify(fragment)} after ${JSON.stringify(before.slice(-12))}`,
          (share) => before + along(fragment, share) + after,
        );
    }
  }
}

function* shapesOfLanguage(name, path) {
  for (const fragment of FRAGMENTS) {
    const label = `${name}: ${JSON.stringify(fragment)}`;
    yield { path, label: `${label} along a line`, make: (share) => `x ${along(fragment, share)}x\n${KEYWORDS}` };
    yield { path, label: `${label} on each line`, make: (share) => down(fragment, share) + KEYWORDS };
  }
}

async function costOf({ path, make, oldText, others, rules = {} }, share) {
  // The parser's memory is only freed between turns of the event loop.
  await nextTurn();
  const started = process.cpuUsage();
  const [files, message] = path === MESSAGE_PATH ? [{}, make(share)] : [{ [path]: { text: make(share), oldText } }, undefined];
  await analyseTexts(files, { others, message, config: { preset, rules } });
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

async function faultOf(shape) {
  const first = await costOf(shape, 1);
  const small = first > SUSPECT_MS ? await costOf(shape, 0.25) : Infinity;
  // The collector and the compiler add to a run now and then, so a fault must show twice.
  const large = first > small * MAX_RATIO ? Math.min(first, await costOf(shape, 1)) : 0;
  return large > SUSPECT_MS && large > small * MAX_RATIO
    ? `${small.toFixed(0)} ms, and ${large.toFixed(0)} ms at four times the size`
    : undefined;
}

const isWanted = (name) => filters.length === 0 || filters.includes(name);
const texts = [
  ...FILE_TYPES.filter(({ extensions }) => extensions.length > 0).map(({ load, extensions }) => [
    load().name,
    `src/sample.${extensions[0]}`,
  ]),
  ["message", MESSAGE_PATH],
];
const shapes = [
  ...RULES.filter(({ name }) => isWanted(name)).flatMap((rule) => [...shapesOfRule(rule)]),
  ...texts.filter(([name]) => isWanted(name)).flatMap((each) => [...shapesOfLanguage(...each)]),
];
let faults = 0;
for (const shape of shapes) {
  if (verbose) console.error(shape.label);
  const fault = await faultOf(shape).catch((error) => `throws ${error.message}`);
  if (fault) console.log(`${++faults}. ${shape.label}: ${fault}`);
}
console.log(`${shapes.length} inputs, ${faults} faults`);
process.exitCode = faults > 0 || shapes.length === 0 ? 1 : 0;
