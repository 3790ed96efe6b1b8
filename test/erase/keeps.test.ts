// Each project has one file that can go. Each trap gives that file a use which no import shows, and must save it.
import assert from "node:assert/strict";
import { chmodSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { text } from "../support/sandbox";
import { planOf, PROJECTS, repoOf } from "./support";

const js = (...lines) => ({ "src/index.js": PROJECTS.javascript.files["src/index.js"] + text(...lines) });
const py = (...lines) => ({ "main.py": PROJECTS.python.files["main.py"] + text(...lines) });
const manifest = (fields) => ({ "package.json": JSON.stringify({ name: "shop", ...fields }) });
const own = (language, ...lines) => ({ [PROJECTS[language].dead]: text(...lines) });

const TRAPS = {
  javascript: {
    "a computed import": js("await import(`./jobs/${process.env.JOB}.js`);"),
    "an import of anything": js("await import(process.env.JOB);"),
    "a bundler's glob": js('import.meta.glob("./**/*.js");'),
    "a listing of the folder": js('for (const name of readdirSync("src/jobs")) spawn("node", [join("src/jobs", name)]);'),
    "a folder that a library is given": js('schedule({ root: join(here, "jobs") });'),
    "a listing from inside": { "src/jobs/bill.js": text("export const bill = () => readdirSync(import.meta.dirname);") },
    "a glob in a script": manifest({ private: true, scripts: { build: "esbuild src/jobs/*.js" } }),
    "a loop in a shell": { "run.sh": text('for job in src/jobs/*; do node "$job"; done') },
    "a listing in a shell": { "run.sh": text('for job in $(ls src/jobs); do node "src/jobs/$job"; done') },
    "a path with no ending": { Procfile: "worker: node src/jobs/stale-job" },
    "another spelling in a config": { "jobs.yaml": "nightly: StaleJob" },
    "an import that a bundler adds": js("sweepCarts();"),
    "a package that outsiders can import from": manifest({ main: "src/index.js" }),
    "a package that lists the files it publishes": manifest({ files: ["src"] }),
    "a package whose main file is the default one": { ...manifest({}), "index.js": text('export * from "./src/index.js";') },
    "a script that keeps the result of its work": own("javascript", "export const swept = await sweep();"),
    "a server that exports itself": own("javascript", "const server = app.listen(80);", "export default server;"),
    "a job that schedules itself": own("javascript", 'export default cron.schedule("0 3 * * *", sweep);'),
    "a worker whose name is worked out": { "src/jobs/bill.js": text("export const bill = (job) => new Worker(`./${job}.js`);") },
    "a pattern of exports": manifest({ exports: { "./*": "./dist/*.js" } }),
    "a framework that loads everything": manifest({ private: true, dependencies: { nuxt: "4" } }),
    "a script to run by hand": own("javascript", "export function sweepCarts() {}", "sweepCarts();"),
    "a marker": own("javascript", "// deslop:ignore", "export function sweepCarts() {}"),
    "a config that ignores it": { ".deslop.json": '{ "ignore": ["src/jobs/**"] }' },
    "a config that turns the rule off": { ".deslop.json": '{ "rules": { "unused-export": "off" } }' },
    "an importer that the config ignores": {
      ".deslop.json": '{ "ignore": ["old/**"] }',
      "old/a.js": 'export * from "../src/jobs/stale-job.js";',
    },
    "a generated importer": { "src/all.js": text("// @generated", 'import "./jobs/stale-job.js";') },
    "an importer in a folder that is never read": { "dist/run.js": 'import "../src/jobs/stale-job.js";' },
    "an importer in UTF-16": { "run.ps1": Buffer.from("\ufeffnode src\\jobs\\stale-job.js", "utf16le") },
    "a handler in a string": js('deploy({ handler: "stale-job.sweepCarts" });'),
    "a name that is joined to its folder": { "src/jobs/bill.js": 'export const bill = () => fork(join(__dirname, "stale-job"));' },
    "a folder that is loaded by its name": js('loadAllFrom("jobs", app);'),
    "a page that runs it": { "docs/a.md": text("<script setup>", 'import { sweepCarts } from "../src/jobs/stale-job.js";', "</script>") },
    "a page that takes it in": { "docs/a.md": "<<< @/../src/jobs/stale-job.js" },
    "a command in the read-me": {
      ...own("javascript", "export function sweepCarts() {}", "console.log(sweepCarts());"),
      "README.md": "Run `node src/jobs/stale-job.js` at night.",
    },
    "another package that lists its folder": { "tools/package.json": "{}", "tools/run.js": 'readdirSync("../src/jobs");' },
    "a binary file": { "jobs.db": Buffer.from("\0\0\x01stale-job\0") },
  },
  python: {
    import_module: py('importlib.import_module(f"app.jobs.{name}")'),
    "a package that loads its modules": { "app/jobs/__init__.py": text("for found in pkgutil.iter_modules(__path__):", "    load(found)") },
    "a dotted name": { "logging.ini": "class = app.jobs.stale_job.Handler" },
    "a notebook": { "a.ipynb": JSON.stringify({ cells: [{ cell_type: "code", source: ["from app.jobs import stale_job"] }] }) },
    "a module in a string": py('bot.load_extension("stale_job")'),
    "a module in a list": py("PLUGINS = [", '    "bill",', '    "stale_job",', "]"),
    "a package's list of its modules": { "app/jobs/__init__.py": '__all__ = ["bill", "stale_job"]' },
    "a manual that is built from it": { "docs/a.rst": ".. automodule:: app.jobs.stale_job" },
    "a library": { "pyproject.toml": text("[build-system]", 'requires = ["flit"]') },
    "a decorator that registers": own("python", "@queue.task", "def sweep_carts():", "    return 1"),
    "a script of assignments": own("python", "def sweep_carts():", "    return 1", "count = sweep_carts()"),
    "a main guard": own("python", "def sweep_carts():", "    return 1", 'if __name__ == "__main__":', "    count = 1"),
  },
  rust: {
    "a path attribute": { "src/jobs/mod.rs": text('#[path = "stale_job.rs"]', "mod other;", "pub fn bill() -> u8 { 42 }") },
    "a macro that declares modules": { "src/jobs/mod.rs": text('automod::dir!("src/jobs");', "pub fn bill() -> u8 { 42 }") },
    "a macro that is given its name": { "src/jobs/mod.rs": text("modules!(stale_job);", "pub fn bill() -> u8 { 42 }") },
    "a build script that lists the folder": { "build.rs": text('fn main() { std::fs::read_dir("src/jobs"); }') },
    "a target in the manifest": { "Cargo.toml": text("[package]", "[lib]", 'path = "src/jobs/stale_job.rs"') },
  },
  go: {
    "an import for its init": { "drivers.go": text("package main", 'import _ "example.com/shop/internal/stale"') },
    "a test of the package": { "internal/stale/job_test.go": text("package stale") },
    "a generated file of the package": { "internal/stale/zz.go": text("// Code generated. DO NOT EDIT.", "package other") },
    "a generator": own("go", "package stale", "//go:generate stringer", "func SweepCarts() {}"),
    "embedded sources": { "embed.go": text("package main", "//go:embed internal/stale", "var sources embed.FS") },
  },
  java: {
    "an annotation": own("java", "package shop;", "@Component", "class StaleJob {}"),
    "a scan by interface": own("java", "package shop;", "class StaleJob implements Job {}"),
    "a public class": own("java", "package shop;", "public class StaleJob {}"),
    "a public class with a helper": own("java", "package shop;", "@Deprecated public class StaleJob {}", "class Part {}"),
    "a modifier on a line of its own": own("java", "package shop;", "public", "class StaleJob {}"),
    "a service file": { "res/META-INF/services/shop.Job": "shop.StaleJob" },
    reflection: { "src/shop/Bill.java": text("class Bill {", '  static Object total() { return Class.forName(name + "Job"); }', "}") },
    "another language of the JVM": { "src/shop/Run.kt": "val job = StaleJob()" },
  },
  markdown: {
    "a link": { "docs/index.md": "[old](old/setup.md)" },
    "a link to its folder": { "docs/index.md": "[old](old/)" },
    "a wiki link": { "docs/index.md": "[[setup]]" },
    "a site": { "mkdocs.yml": "site_name: Shop" },
    "a program that reads it": { "help.py": 'print(open("docs/old/setup.md").read())' },
    "a neighbour that works out its name": { "docs/old/read.py": 'print((Path(__file__).parent / f"{topic}.md").read_text())' },
    "another package": { "docs/old/package.json": "{}" },
    "one changed word": own("markdown", "# Setup", "", "Run the old installer."),
  },
};

for (const [language, project] of Object.entries(PROJECTS)) {
  test(`${language}: the dead file goes, unless something may use it`, async () => {
    const repo = repoOf(project);
    const base = repo.git("rev-parse", "HEAD").trim();
    assert.deepEqual(await planOf(repo), { erased: [project.dead], held: {} });
    const failed = [];
    for (const [trap, added] of Object.entries(TRAPS[language])) {
      if ((await planOf(repo.commit(added))).erased.length > 0) failed.push(trap);
      repo.git("reset", "-q", "--hard", base);
    }
    assert.deepEqual(failed, []);
  });
}

test("what git does not hold as it is on disk also saves a file, and the plan says why", async () => {
  const { dead, files } = PROJECTS.javascript;
  const importer = { "src/index.js": `${files["src/index.js"]}import "./jobs/stale-job.js";\n` };
  const scenes = [
    [/^run\.sh:2 mentions "jobs\/stale-job.js"/, (repo) => repo.write({ "run.sh": "cd src\nnode jobs/stale-job.js" })],
    [/^\.env:1 mentions/, (repo) => repo.commit({ ".gitignore": ".env" }).write({ ".env": "JOB=stale-job" })],
    [/^big\.dat:8388605 mentions/, (repo) => repo.write({ "big.dat": `${"\n".repeat(8 * 1024 * 1024 - 4)}stale-job` })],
    [/^src\/index\.js:3 .* as committed/, (repo) => repo.commit(importer).write(files)],
    [/^all:1 may take in/, (repo) => (symlinkSync("src/jobs", repo.path("all")), repo.git("add", "all"), repo.commit({}))],
    [/not committed/, (repo) => (repo.git("update-index", "--assume-unchanged", dead), repo.write({ [dead]: "export const draft = 1;" }))],
    [/not committed/, (repo) => repo.stage({ [dead]: "export const draft = 1;" }).write(files)],
    [/read-only/, (repo) => chmodSync(repo.path(dead), 0o444)],
  ];
  for (const [reason, arrange] of scenes) {
    const repo = repoOf(PROJECTS.javascript);
    arrange(repo);
    assert.match((await planOf(repo)).held[dead] ?? "erased", reason);
  }
});

test("a note, a comment and a like word in a string hold nothing back", async () => {
  const repo = repoOf(PROJECTS.javascript).commit({
    "src/jobs/bill.js": 'export const bill = () => readdirSync(join(root, "jobs", "logs"));',
    "README.md": "Run `src/jobs/stale-job.js` at night, for `sweepCarts`.",
    CHANGELOG: "Added src/jobs/stale-job.js",
    ...js(
      '// import { sweepCarts } from "./jobs/stale-job.js";',
      'show({ role: "stale-job", href: "/stale-job", tab: "jobs" }, "sweepCarts");',
      'show("Could not find any jobs", dirs.includes("jobs"), form.getAll("stale-job"));',
    ),
  });
  assert.deepEqual(await planOf(repo), { erased: [PROJECTS.javascript.dead], held: {} });
});

test("dead files that need each other go together, or stay together", async () => {
  const { dead, files, used } = PROJECTS.javascript;
  const pair = {
    [dead]: text('import { pong } from "./echo.js";', "export const ping = () => pong();"),
    "src/jobs/echo.js": text('import { ping } from "./stale-job.js";', "export const pong = () => ping();"),
  };
  const repo = repoOf({ files: { ...files, ...pair }, used });
  assert.deepEqual((await planOf(repo)).erased, ["src/jobs/echo.js", dead]);
  assert.deepEqual(await planOf(repo.commit({ "jobs.yaml": "nightly: StaleJob" })), {
    erased: [],
    held: { [dead]: "src/jobs/echo.js:1 imports it", "src/jobs/echo.js": `${dead}:1 imports it` },
  });
});
