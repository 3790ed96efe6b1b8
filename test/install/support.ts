import assert from "node:assert/strict";
import { chmodSync, cpSync, lstatSync, mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { ENV, PROJECT, Sandbox, text } from "../support/sandbox";

// Where .ci/run puts the hook managers.
ENV.PATH += delimiter + join(PROJECT, ".ci/tools/bin");

export const SLOPPY = text("export function total(items) {", "  debugger;", "  return items.length;", "}");
export const CLEAN = SLOPPY.replace("  debugger;\n", "");
export const WATERMARK = "Generated with [Claude Code](https://claude.com/claude-code)";

let files = 0;

export function tryCommit(repo, options?) {
  const path = `cart${files++}.js`;
  repo.stage({ [path]: SLOPPY });
  return { path, ...repo.run(["git", "commit", "-m", `Add totals\n\n${WATERMARK}`], options) };
}

/** The next commit goes through both hooks, once each. */
export function assertCleans(repo, options?) {
  const { path, status, output } = tryCommit(repo, options);
  assert.equal(status, 0, output);
  assert.equal(repo.git("show", `HEAD:${path}`), CLEAN, output);
  assert.equal(repo.git("log", "-1", "--format=%B").trim(), "Add totals", output);
  return output;
}

export function assertLeavesAlone(repo, options?) {
  const { path, status, output } = tryCommit(repo, options);
  assert.equal(status, 0, output);
  assert.equal(repo.git("show", `HEAD:${path}`), SLOPPY, output);
  return output;
}

export function succeed(result) {
  assert.equal(result.status, 0, result.output);
  return result.output;
}

/** Every file, link and folder with its mode and bytes, less what commits and git's own book-keeping change. */
export function snapshot(root, folder = "") {
  const entries = {};
  for (const name of readdirSync(join(root, folder))) {
    const path = join(folder, name);
    if (/^cart\d+\.js$|^node_modules$|^\.git\/(?!hooks|config$)/.test(path)) continue;
    const stats = lstatSync(join(root, path));
    if (stats.isDirectory()) Object.assign(entries, { [path]: "folder" }, snapshot(root, path));
    else
      entries[path] = stats.isSymbolicLink()
        ? `-> ${readlinkSync(join(root, path))}`
        : `${stats.mode.toString(8)} ${readFileSync(join(root, path), "latin1")}`;
  }
  return entries;
}

/** Installs, runs `use`, uninstalls, and finds everything as it was. */
export function briefTrip(repo, use, options?) {
  const before = snapshot(repo.dir);
  use(succeed(repo.deslop(["install"], options)));
  succeed(repo.deslop(["uninstall"], options));
  assert.deepEqual(snapshot(repo.dir), before);
}

/** The same, and a second install and the doctor change nothing. */
export function roundTrip(repo, use, options?) {
  const useAfterDoctor = (output) => {
    const installed = snapshot(repo.dir);
    assert.doesNotMatch(succeed(repo.deslop(["install"], options)), /Wrote/);
    succeed(repo.deslop(["doctor"], options));
    assert.deepEqual(snapshot(repo.dir), installed);
    use(output);
  };
  briefTrip(repo, useAfterDoctor, options);
}

export function assertDryRunsChangeNothing(repo, options?) {
  for (const [command, plan] of [
    ["install", /Would write/],
    ["uninstall", /Would remove/],
  ]) {
    const before = [snapshot(repo.dir), repo.git("status", "--porcelain")];
    assert.match(succeed(repo.deslop([command, "--dry-run"], options)), plan);
    assert.deepEqual([snapshot(repo.dir), repo.git("status", "--porcelain")], before);
    succeed(repo.deslop([command], options));
  }
}

export function writeScript(repo, path, script) {
  repo.write({ [path]: script });
  chmodSync(repo.path(path), 0o755);
}

export function link(repo, target, path) {
  mkdirSync(dirname(repo.path(path)), { recursive: true });
  symlinkSync(target, repo.path(path));
}

export function cloneOf(repo) {
  const clone = new Sandbox();
  clone.git("clone", "-q", repo.dir, ".");
  return clone;
}

/** A PATH that has these programs and no others. */
export function pathWith(...programs) {
  const folder = new Sandbox();
  for (const name of programs) link(folder, folder.run(["sh", "-c", `command -v ${name}`], { env: ENV }).stdout.trim(), name);
  return folder.dir;
}

export function commitAll(repo) {
  repo.git("add", "-A");
  return repo.commit({}, "Share the hooks");
}

/** Under the pre-commit framework the first try edits only the working file, and stops. */
export function assertCleansOnRetry(repo, options?) {
  const { path, status, output } = tryCommit(repo, options);
  assert.deepEqual([status, repo.git("show", `:${path}`), repo.read(path)], [1, SLOPPY, CLEAN], output);
  repo.git("add", path);
  succeed(repo.run(["git", "commit", "-m", `Add totals\n\n${WATERMARK}`], options));
  assert.equal(repo.git("show", `HEAD:${path}`), CLEAN);
  assert.equal(repo.git("log", "-1", "--format=%B").trim(), "Add totals");
}

/** The built package, in a folder where a test may change it. */
export function copyOfPackage() {
  const copy = new Sandbox();
  const isNeeded = (path) => !/grammars\/\w+-\w+$/.test(path) || path.endsWith(`${process.platform}-${process.arch}`);
  for (const name of ["bin", "dist", "hooks"]) cpSync(join(PROJECT, name), copy.path(name), { recursive: true, filter: isNeeded });
  link(copy, join(PROJECT, "node_modules"), "node_modules");
  return copy;
}

/** The options under which `git` is one that runs the hooks named in its config. */
export function newGit() {
  const folder = new Sandbox();
  link(folder, join(pathWith("new-git"), "new-git"), "git");
  return { env: { PATH: folder.dir + delimiter + ENV.PATH } };
}
