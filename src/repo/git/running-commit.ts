// No variable tells a hook how the commit is being made. The command line of the git that runs it does.
import { existsSync, readFileSync } from "node:fs";
import { childProcess } from "../../base/libraries";
import { executable } from "../../base/paths";
import { wordSet } from "../../base/words";
import { readCommit } from "./history";
import type { Repo } from "./repo";

const MAX_ANCESTORS = 10;
const WITH_VALUE = wordSet(
  "message file reuse-message reedit-message template fixup squash author date trailer cleanup pathspec-from-file",
);
/** The options that decide what is committed and by whom, and not what the message says. */
const SHAPING = wordSet(
  "all include only patch interactive amend allow-empty reset-author author date gpg-sign no-gpg-sign pathspec-from-file pathspec-file-nul",
);
const LONG_NAMES: Record<string, string> = {
  a: "all",
  i: "include",
  o: "only",
  p: "patch",
  S: "gpg-sign",
  m: "message",
  F: "file",
  C: "reuse-message",
  c: "reedit-message",
  t: "template",
};

interface RunningCommit {
  /** By their long names. */
  options: Map<string, string | undefined>;
  paths: string[];
}

const hasProc = (): boolean => existsSync("/proc/self/stat");

function describeProcess(pid: number): { parent: number; args: string[] } {
  if (hasProc()) {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    return {
      parent: Number(stat.slice(stat.lastIndexOf(")")).split(" ")[2]),
      args: readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0").slice(0, -1),
    };
  }
  const [parent, ...args] = childProcess()
    .execFileSync(executable("ps"), ["-o", "ppid=,args=", "-p", String(pid)], { encoding: "utf8", stdio: "pipe" })
    .trim()
    .split(/\s+/);
  return { parent: Number(parent), args };
}

function argumentsOfRunningGit(): string[] | undefined {
  try {
    for (let pid = process.ppid, step = 0; pid > 1 && step < MAX_ANCESTORS; step++) {
      const { parent, args } = describeProcess(pid);
      if (/(?:^|\/)git(?:-commit)?$/.test(args[0] ?? "")) return args;
      pid = parent;
    }
  } catch {
    // Windows has neither /proc nor this ps.
  }
  return undefined;
}

// Node's parseArgs knows neither abbreviated names nor the optional values of -S and -u.
function parseCommitArguments(args: string[]): RunningCommit {
  const commit: RunningCommit = { options: new Map(), paths: [] };
  const take = (name: string, attached?: string): unknown =>
    commit.options.set(name, attached ?? (WITH_VALUE.has(name) ? args.shift() : undefined));
  for (let arg = args.shift(); arg !== undefined; arg = args.shift()) {
    const [, long, value] = /^--([^=]+)(?:=([^]*))?$/.exec(arg) ?? [];
    const [, switches, valued, attached] = /^-(?=[^-])([^mFCctSu]*)(?:(.)([^]+)?)?$/.exec(arg) ?? [];
    if (arg === "--") commit.paths.push(...args.splice(0));
    else if (long) take([...SHAPING, ...WITH_VALUE].find((name) => name.startsWith(long)) ?? long, value);
    else if (switches === undefined) commit.paths.push(arg);
    else for (const letter of switches + (valued ?? "")) take(LONG_NAMES[letter] ?? letter, letter === valued ? attached : undefined);
  }
  return commit;
}

/** ps loses the quoting, so from the first option with a value on, a word may be an option or a part of that value. */
function mayQuoteAmend(words: readonly string[]): boolean {
  const names = words.flatMap((word) => [...parseCommitArguments([word]).options.keys()]);
  const first = names.findIndex((name) => WITH_VALUE.has(name));
  return first >= 0 && names.includes("amend", first);
}

/** Absent where the system does not say, or not clearly. Under another command, such as `git merge`, it has no options. */
export function runningCommit(): RunningCommit | undefined {
  const args = argumentsOfRunningGit();
  if (!args) return undefined;
  const at = args.findIndex((arg, index) =>
    index === 0 ? arg.endsWith("git-commit") : arg === "commit" && !/^-[CcmF]$/.test(args[index - 1]!),
  );
  const words = at < 0 ? [] : args.slice(at + 1);
  return !hasProc() && mayQuoteAmend(words) ? undefined : parseCommitArguments(words);
}

/** The arguments that make the same commit again with another message. Absent where they cannot be known: ps loses their quoting. */
export function shapingArguments(): string[] | undefined {
  const commit = hasProc() ? runningCommit() : undefined;
  if (!commit) return undefined;
  const options = [...commit.options]
    .filter(([name]) => SHAPING.has(name))
    .map(([name, value]) => (value === undefined ? `--${name}` : `--${name}=${value}`));
  return commit.paths.length > 0 ? [...options, "--", ...commit.paths] : options;
}

export async function isAmend(repo: Repo): Promise<boolean> {
  const authorDate = /^@?(\d+) /.exec(process.env.GIT_AUTHOR_DATE ?? "")?.[1];
  if (!authorDate || !repo.head) return false;
  // Failing the command line, an amend keeps the author date. `--reset-author`, `--date` and two commits in one second defeat that.
  return runningCommit()?.options.has("amend") ?? (await readCommit(repo, repo.head))?.authorTime === Number(authorDate);
}
