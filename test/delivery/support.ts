// For the tests of deslop outside its checkout, by each documented route. They download from the npm registry.
import assert from "node:assert/strict";
import { cpSync, existsSync, lstatSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { ENV, PROJECT, Sandbox, text } from "../support/sandbox";
import { assertCleans, cloneOf, commitAll, link, pathWith, succeed } from "../install/support";

export const MAX_INSTALLED_BYTES = 50_000_000;

// The checkout's `deslop` leaves the PATH, and so do the settings of the npm that runs the tests.
ENV.PATH = ENV.PATH.split(delimiter)
  .filter((folder) => !existsSync(join(folder, "deslop")) || folder === dirname(process.execPath))
  .join(delimiter);
for (const name of Object.keys(ENV).filter((each) => /^npm_(?:config_(?:local_|global_)?prefix|package|lifecycle)/.test(each)))
  delete ENV[name];
Object.assign(ENV, {
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
});
export const online = { env: { NODE_EXTRA_CA_CERTS: process.env.NODE_EXTRA_CA_CERTS } };

export const NPMS = ["npm-11", "npm-12"];

/** The options under which `npm` is that one. */
export function withNpm(name) {
  const folder = new Sandbox();
  link(folder, join(pathWith(name), name), "npm");
  return { env: { ...online.env, PATH: folder.dir + delimiter + ENV.PATH } };
}

export const npm = (name, place, ...args) => succeed(place.run(["npm", ...args], withNpm(name)));

function repoOf(isWanted) {
  const repo = Sandbox.repo();
  const files = new Sandbox(PROJECT).git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((each) => each && isWanted(each) && existsSync(join(PROJECT, each))))
    cpSync(join(PROJECT, file), repo.path(file));
  return repo;
}

/** A repository with the checkout's files as they are now, committed or not, less the tests. */
export const realSource = () => commitAll(repoOf((file) => !/^(?:test|bench)\//.test(file)));

/**
 * The same to npm, for a fraction of the time: its build needs one small dev dependency, and then copies the checkout's.
 * The fresh clone, the action and the newest framework build from the real source.
 */
export function lightSource() {
  const repo = repoOf((file) => /^(?:bin\/|hooks\/|scripts\/prepare|package|schema|\.npmrc|\.gitignore|\.pre-commit-hooks)/.test(file));
  const manifest = JSON.parse(repo.read("package.json"));
  const build = text(
    'import "yaml";',
    'import { cpSync } from "node:fs";',
    `cpSync(${JSON.stringify(join(PROJECT, "dist"))}, "dist", { recursive: true, filter: (path) => !/darwin-|win32-/.test(path) });`,
  );
  const devDependencies = { yaml: manifest.devDependencies.yaml };
  return commitAll(repo.write({ "package.json": JSON.stringify({ ...manifest, devDependencies }), "scripts/build.mjs": build }));
}

export const sizeOf = (folder) =>
  readdirSync(folder, { recursive: true }).reduce((sum, name) => sum + lstatSync(join(folder, name)).size, 0);

function assertWorks(repo, bin, packageFolder) {
  const diagnosis = succeed(repo.run([bin, "doctor"]));
  assert.match(diagnosis, /✓ grammars: .*python/);
  assert.ok(diagnosis.includes(`runs ${packageFolder} `), diagnosis);
  assertCleans(repo, { env: { PATH: pathWith("git") } });
}

export function installGlobally(name, ...args) {
  const [prefix, repo] = [new Sandbox(), Sandbox.repo()];
  npm(name, prefix, "install", "--global", "--prefix", prefix.dir, ...args);
  const folder = prefix.path("lib/node_modules/git-deslop");
  succeed(repo.run([prefix.path("bin/deslop"), "install"]));
  assertWorks(repo, prefix.path("bin/deslop"), folder);
  assert.ok(sizeOf(folder) < MAX_INSTALLED_BYTES, `${sizeOf(folder)} bytes`);
  return folder;
}

/** A project as docs/teams.md sets it up, with deslop from `source`. A teammate clones it and runs only `npm install`. */
export function assertProtectsTeammate(name, source, files) {
  const manifest = { private: true, scripts: { prepare: "deslop install || exit 0" } };
  const repo = Sandbox.repo({ "package.json": JSON.stringify(manifest), ".gitignore": "node_modules\n", ...files });
  npm(name, repo, "install", "--save-dev", source);
  const clone = cloneOf(commitAll(repo));
  assert.doesNotMatch(npm(name, clone, "install"), /teammate/);
  assertWorks(clone, clone.path("node_modules/.bin/deslop"), clone.path("node_modules/git-deslop"));
}
