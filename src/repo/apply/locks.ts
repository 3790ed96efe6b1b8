import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { errorCode, UserError } from "../../base/errors";
import { timers } from "../../base/libraries";
import { t } from "../../base/text";
import type { Repo } from "../git/repo";
import { stateFolder } from "./state-folder";

const POLL_MS = 25;
const INDEX_WAIT_MS = 2000;
const OWN_WAIT_MS = 15_000;
/** A lock this old is a dead run's, even if another process has taken its number since. */
const STALE_MS = 120_000;
/** A run that is killed between creating the lock and writing its number leaves it empty. */
const UNSIGNED_MS = 1000;

async function waitUntil(isFree: () => boolean, limit: number): Promise<boolean> {
  for (const deadline = Date.now() + limit; !isFree(); await timers().setTimeout(POLL_MS)) if (Date.now() > deadline) return false;
  return true;
}

export function indexLockError(indexFile: string): UserError {
  return new UserError(
    t(
      `Another program holds ${indexFile}.lock, so nothing was edited. Try again when it is done; if no git is running, delete that file.`,
      `另一个程序持有 ${indexFile}.lock，因此未做任何修改。请等它结束后重试；若没有 git 在运行，请删除该文件。`,
    ),
  );
}

export async function waitForIndex(indexFile: string): Promise<void> {
  if (!(await waitUntil(() => !existsSync(`${indexFile}.lock`), INDEX_WAIT_MS))) throw indexLockError(indexFile);
}

function isAbandoned(lock: string): boolean {
  try {
    const age = Date.now() - statSync(lock).mtimeMs;
    const holder = Number(readFileSync(lock, "latin1"));
    if (!holder || age > STALE_MS) return age > UNSIGNED_MS;
    process.kill(holder, 0);
    return false;
  } catch (error) {
    return errorCode(error) === "ESRCH";
  }
}

function tryToLock(lock: string): boolean {
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (errorCode(error) !== "EEXIST" || isAbandoned(lock)) rmSync(lock, { force: true });
    if (errorCode(error) !== "EEXIST") throw error;
    return false;
  }
}

/** Lets one run at a time write. `work` gets an empty folder for its drafts. */
export async function withWriteLock<Result>(repo: Repo | undefined, work: (scratch: string) => Promise<Result>): Promise<Result> {
  const folder = stateFolder(repo);
  const lock = join(folder, "lock");
  const scratch = join(folder, "scratch", String(process.pid));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!(await waitUntil(() => tryToLock(lock), OWN_WAIT_MS))) {
    throw new UserError(t(`Another deslop holds ${lock}, so nothing was edited.`, `另一个 deslop 持有 ${lock}，因此未做任何修改。`));
  }
  try {
    mkdirSync(scratch, { recursive: true });
    return await work(scratch);
  } finally {
    rmSync(join(folder, "scratch"), { recursive: true, force: true });
    rmSync(lock, { force: true });
  }
}
