// A throwaway git repository, cut off from the user's own settings, in which the built deslop runs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";

export const PROJECT = resolve(__dirname, "../..");
export const BIN = join(PROJECT, "bin/deslop.cjs");

const HOME = realpathSync(mkdtempSync(join(tmpdir(), "deslop-test-")));
process.on("exit", () => rmSync(HOME, { recursive: true, force: true }));
mkdirSync(join(HOME, "bin"));
symlinkSync(BIN, join(HOME, "bin/deslop"));

for (const name of Object.keys(process.env)) {
  if (/^(?:GIT_|DESLOP(?!_TEST)|PRE_COMMIT|FORCE_COLOR)/.test(name)) delete process.env[name];
}
Object.assign(process.env, { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1", GIT_CEILING_DIRECTORIES: HOME });

/** `deslop` is on its PATH. Extra certificates triple Node's start-up, so only tests that download get them back. */
export const ENV = {
  ...process.env,
  PATH: [join(HOME, "bin"), dirname(process.execPath), process.env.PATH].join(delimiter),
  XDG_STATE_HOME: join(HOME, "state"),
  NODE_EXTRA_CA_CERTS: undefined,
  NODE_TEST_CONTEXT: undefined,
  NO_COLOR: "1",
  // A busy machine must not change what a hook finds.
  DESLOP_TIME_LIMIT: "600",
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@test.invalid",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@test.invalid",
};

/** For a test's `skip` option: false, or the reason. */
export function missing(program, ...args) {
  return spawnSync(program, args.length > 0 ? args : ["--version"], { env: ENV }).status === 0 ? false : `${program} is not installed`;
}

/** Lines as a file's text. */
export const text = (...lines) => lines.map((line) => `${line}\n`).join("");

export class Sandbox {
  constructor(public dir = mkdtempSync(join(HOME, "sandbox-"))) {}

  /** A repository. With `files`, they are its first commit. */
  static repo(files?) {
    const sandbox = new Sandbox();
    sandbox.git("init", "-q", "-b", "main");
    if (files) sandbox.commit(files, "Base");
    return sandbox;
  }

  path(...parts) {
    return join(this.dir, ...parts);
  }

  /** Runs a program. `options` may have `cwd` (relative), `env` and `input`. `output` is both streams. */
  run([program, ...args], { cwd = ".", env = {}, ...options } = {}) {
    const result = spawnSync(program, args, {
      cwd: resolve(this.dir, cwd),
      env: { ...ENV, ...env },
      encoding: "utf8",
      timeout: 240_000,
      maxBuffer: 2 ** 28,
      ...options,
    });
    return { ...result, output: `${result.stdout}${result.stderr}` };
  }

  /** Runs git, which must succeed, and gives what it prints. */
  git(...args) {
    const result = this.run(["git", ...args]);
    assert.equal(result.status, 0, `git ${args.join(" ")}: ${result.output}`);
    return result.stdout;
  }

  deslop(args = [], options?) {
    return this.run([process.execPath, BIN, ...args], options);
  }

  /** Runs deslop with `--format json`, and gives the report with the exit code as `status`. */
  json(args = [], options?) {
    const result = this.deslop([...args, "--format", "json"], options);
    assert.match(result.stdout, /^\{/, result.output);
    return { ...JSON.parse(result.stdout), status: result.status };
  }

  /** Writes files. `null` deletes one. */
  write(files) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(path)), { recursive: true });
      if (content === null) rmSync(this.path(path));
      else writeFileSync(this.path(path), content);
    }
    return this;
  }

  stage(files) {
    this.write(files).git("--literal-pathspecs", "add", "-f", "--", ...Object.keys(files));
    return this;
  }

  /** Commits files without running any hook. */
  commit(files, message = "Change") {
    if (Object.keys(files).length > 0) this.stage(files);
    this.git("-c", "maintenance.auto=false", "commit", "-q", "--no-verify", "--allow-empty", "-m", message);
    return this;
  }

  read(path, encoding = "utf8") {
    return readFileSync(this.path(path), encoding);
  }
}
