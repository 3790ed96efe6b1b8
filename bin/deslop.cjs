#!/usr/bin/env node
// Start-up is most of a hook's cost, so the bundles run from a V8 code cache. Node 20 has no built-in one.
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");
const zlib = require("node:zlib");

const DIST = path.join(__dirname, "..", "dist");
const BUNDLES = new Map([
  ["pre-commit", "hooks"],
  ["commit-msg", "hooks"],
  ["hook", "agent"],
]);
const CACHES_KEPT = 8;
const LEARNING_RUNS = 8;

/** Checking a message runs much less code, so it has caches of its own. */
const use = process.argv[2] === "commit-msg" ? ".message" : "";

const parts = new Map();
const atExit = [];

function cacheFolder() {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const base = XDG_CACHE_HOME || LOCALAPPDATA || (HOME && path.join(HOME, ".cache"));
  return base && path.isAbsolute(base) ? path.join(base, "deslop") : undefined;
}

// A cache is V8's data, then the number of runs that went into it and the most libraries that one of them loaded.
// V8 crashes on damaged data, so it is wrapped in gzip for the checksum, and not compressed.
function readCache(file) {
  try {
    const stored = fs.readFileSync(file);
    const bytes = zlib.gunzipSync(stored, { chunkSize: stored.length });
    return { data: bytes.subarray(0, -2), runs: bytes.at(-2), libraries: bytes.at(-1) };
  } catch {
    // A cache that cannot be read is made again, because it only saves time.
    return { runs: 0, libraries: 0 };
  }
}

/** Several builds or versions of Node may be in use, so the newest few caches of a bundle stay. */
function pruneCaches(folder, bundle) {
  const files = fs
    .readdirSync(folder)
    .filter((name) => name.startsWith(`${bundle}-`))
    .map((name) => path.join(folder, name));
  const byAge = files.map((file) => [fs.statSync(file).mtimeMs, file]).sort(([a], [b]) => b - a);
  for (const [, file] of byAge.slice(CACHES_KEPT)) fs.rmSync(file);
}

function writeCache(file, bundle, script, counts) {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    const bytes = Buffer.concat([script.createCachedData(), Buffer.from(counts)]);
    fs.writeFileSync(`${file}.${process.pid}`, zlib.gzipSync(bytes, { level: 0 }));
    fs.renameSync(`${file}.${process.pid}`, file);
    pruneCaches(path.dirname(file), bundle);
  } catch {
    // Without a cache the next run is slower, and no different.
  }
}

/**
 * A bundle is ASCII: a comment with its hash, then one function. Its cache holds only the functions that have run,
 * because loading the rest would cost more than compiling on demand. The first runs add theirs.
 * So does a run that loads more libraries than any before it, such as the first that fixes something.
 */
function load(name) {
  const filename = path.join(DIST, `${name}.js`);
  const source = fs.readFileSync(filename, "latin1");
  const folder = cacheFolder();
  const cacheFile = folder && path.join(folder, `${name}${use}-${source.slice(2, 18)}-${process.version}-${process.arch}.gz`);
  const { runs, libraries, data } = readCache(cacheFile);
  const script = new vm.Script(source, { filename, cachedData: data });
  const isLearning = runs < LEARNING_RUNS || script.cachedDataRejected;
  atExit.push(() => {
    if (cacheFile && (isLearning || parts.size > libraries))
      writeCache(cacheFile, name + use, script, [Math.min(runs + 1, LEARNING_RUNS), Math.max(libraries, parts.size)]);
  });
  const loaded = {};
  script.runInThisContext()(requirePart, DIST, loaded);
  return loaded.exports;
}

/** Under Yarn's Plug'n'Play there is no node_modules, and a hook starts plain Node, which cannot find our dependencies alone. */
function joinYarnProject() {
  const project = /^(.*)[\\/]\.yarn[\\/]unplugged[\\/]/.exec(__dirname)?.[1];
  if (project && !process.versions.pnp) require(path.join(project, ".pnp.cjs")).setup();
}

function loadPart(name) {
  const part = `part-${name.replace(/\W/g, "-")}`;
  if (!name.startsWith("node:") && fs.existsSync(path.join(DIST, `${part}.js`))) return load(part);
  if (name.startsWith("@ast-grep/")) joinYarnProject();
  return require(name);
}

function requirePart(name) {
  if (!parts.has(name)) parts.set(name, loadPart(name));
  return parts.get(name);
}

const usual = BUNDLES.get(process.argv[2]) ?? "cli";
// The hooks' bundle leaves out the formats for CI.
const bundle = usual === "hooks" && process.argv.some((arg) => /^(?:--format=)?(?:sarif|github)$/.test(arg)) ? "cli" : usual;
if (!fs.existsSync(path.join(DIST, `${bundle}.js`))) {
  process.stderr.write(`deslop: this copy is not built. Run "npm install" in ${path.dirname(DIST)}\n`);
  process.exit(usual === "hooks" || process.argv[2] === "hook" ? 0 : 2);
}
process.once("exit", () => atExit.forEach((save) => save()));
load(bundle);
