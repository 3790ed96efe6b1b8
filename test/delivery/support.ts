// For the tests of deslop outside its checkout, by each documented route. They download from the npm registry.
import assert from "node:assert/strict";
import { cpSync, existsSync, lstatSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { before } from "node:test";
import { ENV, PROJECT, Sandbox } from "../support/sandbox";
import { assertCleans, commitAll, pathWith, succeed } from "../install/support";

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
export const npm = (place, ...args) => succeed(place.run(["npm", ...args], online));

/** A repository with the checkout's files as they are now, committed or not. */
export const source = Sandbox.repo();
before(() => {
  const files = new Sandbox(PROJECT).git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((each) => each && existsSync(join(PROJECT, each)))) cpSync(join(PROJECT, file), source.path(file));
  commitAll(source);
});

export const sizeOf = (folder) =>
  readdirSync(folder, { recursive: true }).reduce((sum, name) => sum + lstatSync(join(folder, name)).size, 0);

function assertWorks(repo, bin, packageFolder) {
  succeed(repo.run([bin, "install"]));
  const diagnosis = succeed(repo.run([bin, "doctor"]));
  assert.match(diagnosis, /✓ grammars: .*python/);
  assert.ok(diagnosis.includes(`runs ${packageFolder} `), diagnosis);
  assertCleans(repo, { env: { PATH: pathWith("git") } });
}

export function installGlobally(...args) {
  const prefix = new Sandbox();
  npm(prefix, "install", "--global", "--prefix", prefix.dir, ...args);
  const folder = prefix.path("lib/node_modules/git-deslop");
  assertWorks(Sandbox.repo(), prefix.path("bin/deslop"), folder);
  assert.ok(sizeOf(folder) < MAX_INSTALLED_BYTES, `${sizeOf(folder)} bytes`);
  return folder;
}

export function installAsDevDependency(...args) {
  const repo = Sandbox.repo({ "package.json": '{ "private": true }\n' });
  npm(repo, "install", "--save-dev", ...args);
  assertWorks(repo, repo.path("node_modules/.bin/deslop"), repo.path("node_modules/git-deslop"));
  const bytes = sizeOf(repo.path("node_modules"));
  assert.ok(bytes < MAX_INSTALLED_BYTES, `${bytes} bytes`);
}
