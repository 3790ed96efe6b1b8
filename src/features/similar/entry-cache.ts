// Each file's entries, kept between runs, so that a search parses only the files that have changed.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "../../../package.json";
import { oncePer } from "../../base/collections";
import { unlessRefused } from "../../base/disk";
import { survey, type OnProgress } from "../../core/engine/survey";
import type { Document } from "../../core/facts/document";
import { FINGERPRINT_VERSION } from "../../core/facts/fingerprints/fingerprints";
import type { Lines } from "../../core/rules/rule";
import { writeAtomically } from "../../repo/apply/atomic-file";
import { stateFolder } from "../../repo/apply/state-folder";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import { openTree } from "../audit/tracked-tree";
import { entriesOf, type Entry } from "./entries";

/** Raise it with any change to what `entriesOf` gives. */
const FORMAT = 6;

const hashOf = (label: string, content: string | Buffer): string =>
  createHash("sha1").update(`${label}\0`).update(content).digest("base64");

const keyOf = oncePer(({ path, text }: Document): string => hashOf(path, text));

/** The file's first line. It fits only if the rest is whole, and was written by this version. */
const sealOf = (content: string | Buffer): string => hashOf(`${FORMAT} ${FINGERPRINT_VERSION} ${version}`, content);

function readStored(file: string): Map<string, Entry[]> {
  const bytes = unlessRefused(() => readFileSync(file)) ?? Buffer.alloc(0);
  const content = bytes.subarray(bytes.indexOf("\n") + 1);
  const isSealed = bytes.toString("latin1", 0, bytes.indexOf("\n")) === sealOf(content);
  return new Map(isSealed ? (JSON.parse(content.toString()) as [string, Entry[]][]) : []);
}

export type Listed = Entry & Lines;

export async function listFunctions(workspace: RepoWorkspace, onProgress?: OnProgress): Promise<Listed[]> {
  const file = join(stateFolder(workspace.repo), "functions");
  const stored = readStored(file);
  // Only what this run used is kept, so the cache does not grow with history.
  const used = new Map<string, Entry[]>();
  function read(document: Document): Listed[] {
    if (!document.codeLanguage.structure) return [];
    const entries = stored.get(keyOf(document)) ?? entriesOf(document);
    used.set(keyOf(document), entries);
    return entries.map((entry) => ({ ...entry, path: document.path }));
  }
  const tree = await openTree(workspace, "all");
  const own = tree.files.filter(({ path }) => !tree.ignores(path));
  const listed = await survey(own, read, { needsTree: (document) => !stored.has(keyOf(document)), onProgress });
  if ([...used.keys()].some((key) => !stored.has(key))) {
    const content = JSON.stringify([...used]);
    unlessRefused(() => writeAtomically(file, `${sealOf(content)}\n${content}`));
  }
  return [...listed.values()].flat();
}
