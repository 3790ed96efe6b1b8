// Each file's entries, kept between runs, so that a search parses only the files that have changed.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../../package.json";
import { writeAtomically } from "../../repo/apply/atomic-file";
import { stateFolder } from "../../repo/apply/state-folder";
import { oncePer } from "../../base/collections";
import { errorCode } from "../../base/errors";
import type { Document } from "../../core/facts/document";
import { FINGERPRINT_VERSION } from "../../core/facts/fingerprints/fingerprints";
import type { Repo } from "../../repo/git/repo";
import { entriesOf, type Entry } from "./entries";

/** Raise it with any change to what `entriesOf` gives. */
const FORMAT = 6;

const hashOf = (label: string, content: string | Buffer): string =>
  createHash("sha1").update(`${label}\0`).update(content).digest("base64");

const keyOf = oncePer(({ path, text }: Document): string => hashOf(path, text));

/** The file's first line. It fits only if the rest is whole, and was written by this version. */
const sealOf = (content: string | Buffer): string => hashOf(`${FORMAT} ${FINGERPRINT_VERSION} ${version}`, content);

/** A cache that the disk refuses costs time, and changes no result. */
function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    return undefined;
  }
}

function readStored(file: string): Map<string, Entry[]> {
  const bytes = unlessRefused(() => readFileSync(file)) ?? Buffer.alloc(0);
  const content = bytes.subarray(bytes.indexOf("\n") + 1);
  const isSealed = bytes.toString("latin1", 0, bytes.indexOf("\n")) === sealOf(content);
  return new Map(isSealed ? (JSON.parse(content.toString()) as [string, Entry[]][]) : []);
}

export class EntryCache {
  private readonly file: string;
  private readonly stored: Map<string, Entry[]>;
  private readonly used = new Map<string, Entry[]>();

  constructor(repo: Repo) {
    this.file = join(stateFolder(repo), "functions");
    this.stored = readStored(this.file);
  }

  has(document: Document): boolean {
    return this.stored.has(keyOf(document));
  }

  entriesOf(document: Document): Entry[] {
    const key = keyOf(document);
    const entries = this.stored.get(key) ?? entriesOf(document);
    this.used.set(key, entries);
    return entries;
  }

  /** Keeps what this run used and no more, so the cache does not grow with history. */
  save(): void {
    if ([...this.used.keys()].every((key) => this.stored.has(key))) return;
    const content = JSON.stringify([...this.used]);
    unlessRefused(() => writeAtomically(this.file, `${sealOf(content)}\n${content}`));
  }
}
