// `npm run bench`. Markdown goes to standard output.
import { existsSync } from "node:fs";
import { arch, availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { Deslop } from "./deslop.mjs";
import { audit } from "./parts/audit.mjs";
import { size, spawns } from "./parts/footprint.mjs";
import { hooks, peers } from "./parts/hooks.mjs";
import { ratios } from "./parts/ratios.mjs";
import { real } from "./parts/real-commits.mjs";
import { files, lines, replay, tombstones, tree } from "./parts/scale.mjs";
import { shapes } from "./parts/shapes.mjs";
import { tidy } from "./parts/tidy.mjs";
import { run, SCRATCH } from "./timing.mjs";

const PARTS = { real, ratios, hooks, peers, tidy, files, lines, shapes, tree, tombstones, replay, audit, spawns, size };

const USAGE = `Usage: npm run bench -- [flags] [PART...]

Parts: ${Object.keys(PARTS).join(", ")}. The default is all of them.

  --against DIR another built checkout of deslop, which "tree" times in the same run
  --checkout    time this checkout's build as it is, without packing and installing it
  --clone PATH  a git repository, which may be bare and is not touched. "real" takes several, and other parts the first
  --no-peers    leave the other tools out of "real"
  --rounds N    timed runs of each command, in place of each part's own number

A missed target is marked in its table. The exit code is 1 if a part could not be measured.`;

function readArguments() {
  const options = {
    against: { type: "string" },
    checkout: { type: "boolean" },
    clone: { type: "string", multiple: true, default: [] },
    "no-peers": { type: "boolean" },
    rounds: { type: "string" },
    help: { type: "boolean", short: "h" },
  };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
  if (unknown !== undefined) throw new Error(`There is no part called "${unknown}".`);
  if (values.rounds !== undefined && !/^[1-9]\d*$/.test(values.rounds)) throw new Error("--rounds takes a whole number from 1 up.");
  // npm runs a script in the package's folder, and names the user's in INIT_CWD.
  const absolute = (path) => resolve(process.env.INIT_CWD ?? ".", path);
  const clones = values.clone.map(absolute);
  const against = values.against && new Deslop(absolute(values.against));
  if (against && !existsSync(against.program)) throw new Error(`${values.against} is not a checkout of deslop.`);
  const absent = clones.find((path) => !existsSync(path));
  if (absent) throw new Error(`There is no clone at ${absent}.`);
  return {
    ...values,
    against,
    clone: clones[0],
    clones,
    skipsPeers: values["no-peers"],
    rounds: values.rounds && Number(values.rounds),
    names: positionals.length > 0 ? positionals : Object.keys(PARTS),
  };
}

function hardware() {
  const git = run({ argv: ["git", "--version"], cwd: SCRATCH })
    .stdout.trim()
    .replace("version ", "");
  const machine = `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()} ${arch()}`;
  return `${machine}; Node ${process.versions.node}, ${git}. The load average was ${loadavg()[0].toFixed(1)} at the start.`;
}

const print = (...blocks) => process.stdout.write(blocks.map((block) => `${block}\n\n`).join(""));

function measure({ checkout, names, ...settings }) {
  print(
    "# Benchmark",
    hardware(),
    `Times are medians of whole processes that take turns. deslop is ${checkout ? "the checkout's build" : "packed and installed"}, with no config.`,
  );
  const deslop = checkout ? Deslop.checkout() : Deslop.install();
  for (const name of names) {
    print(`## ${name}`);
    try {
      print(...PARTS[name]({ deslop, ...settings }));
    } catch (error) {
      print(`**Failed.** ${error.message}`);
      process.exitCode = 1;
    }
  }
}

try {
  const settings = readArguments();
  if (settings.help) print(USAGE);
  else measure(settings);
} catch (error) {
  process.stderr.write(`${error.message}\n"npm run bench -- --help" lists the parts and flags.\n`);
  process.exitCode = 2;
}
