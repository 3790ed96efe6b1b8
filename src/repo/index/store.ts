// The cache's files: a table that is seldom rewritten, and `recent`, which names it and holds what has changed since.
// Each is put in place by rename and is checked as it is read, so runs need no lock and writes need no fsync.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../../package.json";
import { errorCode } from "../../base/errors";
import type { Repo } from "../git/repo";
import { FINGERPRINT_VERSION } from "../../core/facts/fingerprints/fingerprints";
import { bytesOf, checksum, FingerprintTable, wordsOfBytes, type Entry, type TableShape } from "./table";

/** The fingerprints of `commit` are `table`, overridden by `recent`, except at the paths in `pending`. */
export interface FingerprintState {
  commit?: string;
  table: FingerprintTable;
  recent: Map<string, Entry>;
  /** The blob that `commit` has at each of these paths, or "" for none. */
  pending: Map<string, string>;
  /** What each staged blob adds to the one in `commit`. It is put into `recent` once that blob is committed. */
  staged: Map<string, Entry & { before: string }>;
}

interface Header {
  version: string;
  commit?: string;
  table: TableShape;
  recent: [path: string, oid: string, count: number, isAddition?: boolean][];
  staged: [path: string, oid: string, count: number, before: string][];
  pending: [path: string, oid: string][];
}

const FORMAT = 2;
const VERSION = `${FORMAT} ${FINGERPRINT_VERSION} ${version}`;
/** A younger file may belong to a run that is still writing. */
const ORPHAN_AFTER_MS = 60_000;

const tableName = ({ id }: TableShape): string => `table-${id}`;

export const emptyState = (): FingerprintState => ({
  table: FingerprintTable.empty(),
  recent: new Map(),
  pending: new Map(),
  staged: new Map(),
});

/** `recent` is a checksum, the length of a JSON header, that header, and each recent and staged file's fingerprints. */
function readState(folder: string): FingerprintState | undefined {
  try {
    const words = wordsOfBytes(readFileSync(join(folder, "recent")));
    if (words[0] !== checksum(words.subarray(1), 0)) return undefined;
    const header = JSON.parse(bytesOf(words).toString("utf8", 8, 8 + words[1]!)) as Header;
    if (header.version !== VERSION) return undefined;
    let at = 2 + Math.ceil(words[1]! / 4);
    const take = (count: number): Int32Array => words.subarray(at, (at += count));
    return {
      commit: header.commit,
      table: new FingerprintTable(header.table, join(folder, tableName(header.table))),
      recent: new Map(header.recent.map(([path, oid, count, isAddition]) => [path, { oid, fingerprints: take(count), isAddition }])),
      staged: new Map(header.staged.map(([path, oid, count, before]) => [path, { oid, fingerprints: take(count), before }])),
      pending: new Map(header.pending),
    };
  } catch {
    return undefined;
  }
}

/** A new worktree starts from the main one's cache. */
export function loadState(repo: Repo, name: string): FingerprintState {
  return readState(join(repo.gitDir, "deslop", name)) ?? readState(join(repo.commonDir, "deslop", name)) ?? emptyState();
}

function encode({ commit, table, recent, staged, pending }: FingerprintState): Int32Array {
  const header: Header = {
    version: VERSION,
    commit,
    table: table.shape,
    recent: [...recent].map(([path, { oid, fingerprints, isAddition }]) => [path, oid, fingerprints.length, isAddition]),
    staged: [...staged].map(([path, { oid, fingerprints, before }]) => [path, oid, fingerprints.length, before]),
    pending: [...pending],
  };
  const json = Buffer.from(JSON.stringify(header));
  const parts = [
    Int32Array.of(0, json.length),
    wordsOfBytes(json),
    ...[...recent.values(), ...staged.values()].map(({ fingerprints }) => fingerprints),
  ];
  const words = wordsOfBytes(Buffer.concat(parts.map(bytesOf)));
  words[0] = checksum(words.subarray(1), 0);
  return words;
}

function replace(file: string, words: Int32Array): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, bytesOf(words));
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

function removeOthers(folder: string, kept: string, replaced: string): void {
  for (const name of readdirSync(folder).filter((each) => each !== "recent" && each !== kept)) {
    if (name === replaced || Date.now() - statSync(join(folder, name)).mtimeMs > ORPHAN_AFTER_MS)
      rmSync(join(folder, name), { force: true });
  }
}

/** `replaced` is the table that this run started from. */
export function saveState(folder: string, state: FingerprintState, replaced: TableShape): void {
  const name = tableName(state.table.shape);
  try {
    const isNew = !existsSync(join(folder, name));
    if (isNew) {
      mkdirSync(folder, { recursive: true });
      replace(join(folder, name), state.table.load());
    }
    replace(join(folder, "recent"), encode(state));
    if (isNew) removeOthers(folder, name, tableName(replaced));
  } catch (error) {
    // Without a cache the next run is slower, and no different.
    if (errorCode(error) === undefined) throw error;
  }
}
