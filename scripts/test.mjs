// Runs the test files whose path holds one of the arguments. With none, it runs all but those of how deslop meets other programs,
// and `--all` adds those. Node 20's runner takes no globs.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const DOWNLOADING = join("test", "delivery");
/** Package and hook managers, agents, CI, a model's server, a terminal, compilers and a browser. */
const WITH_OTHER_PROGRAMS = [
  "delivery",
  "install",
  "agents",
  "integrations",
  "judge",
  "review",
  "properties/compilers",
  "properties/running",
  "audit/page",
];
const CACHE = join("node_modules", ".cache");

/** In a bundle, each file still finds what lies beside its source, and the package by its own name. */
const ownPlaces = {
  name: "own-places",
  setup(bundler) {
    bundler.onResolve({ filter: /^git-deslop$/ }, ({ path }) => ({ path: fileURLToPath(import.meta.resolve(path)), external: true }));
    bundler.onLoad({ filter: /\.(?:ts|mjs)$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8").replace(/(?<=, )import\.meta\.url(?=\))/g, JSON.stringify(pathToFileURL(path)));
      return { contents: `const __dirname = ${JSON.stringify(dirname(path))};${source}`, loader: "ts" };
    });
  },
};

const { values, positionals: filters } = parseArgs({ allowPositionals: true, options: { all: { type: "boolean" } } });
const isEveryday = (file) => !WITH_OTHER_PROGRAMS.some((part) => file.startsWith(join("test", part)));
const isWanted = (file) => (filters.length > 0 ? filters.some((part) => file.includes(part)) : values.all || isEveryday(file));
const files = readdirSync("test", { recursive: true })
  .map((name) => join("test", name))
  .filter((file) => file.endsWith(".test.ts") && isWanted(file));
if (files.length === 0) throw new Error(`No test file matches ${filters.join(" ")}`);

// A test file that loads the source through a TypeScript loader takes two seconds to start. A bundle takes a tenth of that.
mkdirSync(CACHE, { recursive: true });
const outdir = mkdtempSync(join(CACHE, "tests-"));
try {
  const { metafile } = await build({
    entryPoints: files,
    outbase: "test",
    outdir,
    outExtension: { ".js": ".cjs" },
    bundle: true,
    platform: "node",
    packages: "external",
    sourcemap: true,
    sourcesContent: false,
    plugins: [ownPlaces],
    metafile: true,
  });
  const bundles = Object.keys(metafile.outputs).filter((file) => file.endsWith(".cjs"));
  // Tests also wait, for locks and for git, so one more runs than there are cores.
  const flags = ["--enable-source-maps", "--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism() + 1}`];
  // Extra certificates triple Node's start-up, and only downloads need them.
  const env = files.some((file) => file.startsWith(DOWNLOADING)) ? process.env : { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  process.exitCode = spawnSync(process.execPath, [...flags, ...bundles], { stdio: "inherit", env }).status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
