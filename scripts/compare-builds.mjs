// Lists the findings that one build of deslop has and another lacks or has otherwise, on the same history.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

const USAGE = `Usage: node scripts/compare-builds.mjs [flags] OLD NEW CLONE...

OLD and NEW are built checkouts of deslop, or their bin/deslop.cjs. A CLONE may be bare.

  -n, --max-count N  commits to replay in each clone (default: 300)
  --show N           differences to list for each rule (default: all)
  --preset NAME      passed to both builds
  --config FILE      passed to both builds`;

function programOf(build) {
  const program = resolve(statSync(build, { throwIfNoEntry: false })?.isDirectory() ? join(build, "bin/deslop.cjs") : build);
  if (!existsSync(program)) throw new Error(`${build} is not a build of deslop.`);
  return program;
}

function replayAs(format, program, clone, flags) {
  const args = [program, "replay", "--format", format, "--samples", "all", "--lang", "en", ...flags];
  const { status, stdout, error } = spawnSync(process.execPath, args, {
    cwd: clone,
    env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined },
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status !== 0) throw new Error(`${program} could not replay ${clone}${error ? `: ${error.message}` : "."}`);
  return stdout;
}

/** A sample in the text report: its heading, then its edit or its first line, and last its message. */
const SAMPLE = /^ {2}(?:fix|block|warn) .* \([\da-f]{9}\)\n((?: {6}.*\n)*) {6}.*$/gm;

/** The JSON has no edits. The text lists the same findings in the same order, with a long edit cut short. */
function replay(program, clone, flags) {
  const { commits, rules } = JSON.parse(replayAs("json", program, clone, flags));
  const findings = rules.flatMap(({ samples }) => samples);
  const excerpts = [...replayAs("text", program, clone, flags).matchAll(SAMPLE)].map(([, lines]) => lines.replace(/^ {6}/gm, "").trimEnd());
  if (excerpts.length !== findings.length) throw new Error(`The text and the JSON of ${program} list different findings in ${clone}.`);
  return {
    commits,
    findings: findings.map((finding, at) => ({ ...finding, clone, edit: excerpts[at].startsWith("-") ? excerpts[at] : "none" })),
  };
}

/** Pairs findings by `keyOf`, each at most once. */
function pair(olds, news, keyOf) {
  const waiting = new Map(olds.map((finding) => [keyOf(finding), []]));
  for (const finding of olds) waiting.get(keyOf(finding)).push(finding);
  const matches = news.map((finding) => [waiting.get(keyOf(finding))?.shift(), finding]);
  return {
    pairs: matches.filter(([old]) => old),
    onlyOld: [...waiting.values()].flat(),
    onlyNew: matches.flatMap(([old, finding]) => (old ? [] : [finding])),
  };
}

const DETAILS = ["id", "message", "edit"];

function changeOf([old, finding]) {
  const linesOf = (side, key, value) => value.split("\n").map((line) => `    ${side} ${key}: ${line}`);
  const changed = DETAILS.filter((key) => old[key] !== finding[key]);
  return {
    ...finding,
    sign: "~",
    action: [...new Set([old.action, finding.action])].join(" -> "),
    details: changed.flatMap((key) => [...linesOf("old", key, old[key]), ...linesOf("new", key, finding[key])]),
  };
}

// Columns are left out, because a build may change how it makes them and still find the same thing.
function differences(olds, news) {
  const place = ({ clone, commit, rule, path, line }) => [clone, commit, rule, path, line].join("\0");
  const unequal = pair(olds, news, (finding) => [place(finding), finding.action, ...DETAILS.map((key) => finding[key])].join("\0"));
  const { pairs, onlyOld, onlyNew } = pair(unequal.onlyOld, unequal.onlyNew, place);
  return [
    ...onlyOld.map((finding) => ({ ...finding, sign: "-" })),
    ...onlyNew.map((finding) => ({ ...finding, sign: "+" })),
    ...pairs.map(changeOf),
  ];
}

const printable = (text) => text.replace(/[\p{Cc}\p{Cf}]/gu, " ");
const row = (...cells) => `| ${cells.join(" | ")} |`;
const head = (...cells) => `${row(...cells)}\n${row(...cells.map(() => "---"))}`;

function report(runs, show) {
  const [olds, news] = ["before", "after"].map((side) => runs.flatMap((run) => run[side].findings));
  const changes = differences(olds, news);
  const rules = [...new Set(changes.map(({ rule }) => rule))].sort();
  const ofRule = (findings, name) => findings.filter(({ rule }) => rule === name);
  const counts = ["read", "unreadable", "edited", "blocked", "warned"];
  const commitRows = runs.map(({ clone, before, after }) => {
    return row(clone, ...counts.map((key) => [...new Set([before.commits[key], after.commits[key]])].join(" -> ")));
  });
  const ruleRows = rules.map((rule) => {
    const signs = ["-", "+", "~"].map((wanted) => ofRule(changes, rule).filter(({ sign }) => sign === wanted).length);
    return row(rule, ofRule(olds, rule).length, ofRule(news, rule).length, ...signs);
  });
  const listings = rules.map((rule) => {
    const own = ofRule(changes, rule);
    const lines = own.slice(0, show).flatMap(({ sign, action, clone, commit, path, line, text, details = [] }) => {
      return [`${sign} ${action}  ${clone}  ${commit.slice(0, 9)}:${path}:${line}`, `    ${text.trim().slice(0, 160)}`, ...details];
    });
    return [`## ${rule}`, "", ...lines.map(printable), ...(own.length > show ? [`and ${own.length - show} more`] : [])].join("\n");
  });
  const summary =
    rules.length === 0
      ? `Both builds have the same ${olds.length} findings.`
      : [head("Rule", "Old", "New", "Only old (-)", "Only new (+)", "Changed (~)"), ...ruleRows].join("\n");
  return `${[[head("Commits of", ...counts), ...commitRows].join("\n"), summary, ...(show > 0 ? listings : [])].join("\n\n")}\n`;
}

function main() {
  const options = {
    "max-count": { type: "string", short: "n" },
    show: { type: "string" },
    preset: { type: "string" },
    config: { type: "string" },
  };
  const {
    values: { show = Infinity, ...passed },
    positionals: [oldBuild, newBuild, ...clones],
  } = parseArgs({ options, allowPositionals: true });
  if (clones.length === 0 || !(Number(show) >= 0)) throw new Error(USAGE);
  const absent = clones.find((clone) => !existsSync(clone));
  if (absent) throw new Error(`There is no clone at ${absent}.`);
  const flags = Object.entries(passed).map(([name, value]) => `--${name}=${name === "config" ? resolve(value) : value}`);
  const [oldProgram, newProgram] = [oldBuild, newBuild].map(programOf);
  const runs = clones.map((clone) => ({ clone, before: replay(oldProgram, clone, flags), after: replay(newProgram, clone, flags) }));
  process.stdout.write(report(runs, Number(show)));
}

try {
  main();
} catch (error) {
  process.stderr.write(`${error.message}\n`);
  process.exitCode = 2;
}
