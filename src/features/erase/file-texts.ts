// Every text that could name something, whether or not deslop reads it. This search shares nothing with the graph's.
import { createReadStream } from "node:fs";
import { onDisk, readRegularFile } from "../../base/disk";
import { decodeSettings } from "../../core/change/encoding";
import type { Graph } from "../../core/rules/audit/graph/graph";
import { diffWorkTree } from "../../repo/git/diffs";
import { listIgnoredFiles } from "../../repo/git/ignored";
import { listFiles, listTree } from "../../repo/git/listing";
import type { Repo } from "../../repo/git/repo";
import { BASELINE_FILE } from "../audit/ratchet/baseline";

export interface FileText {
  path: string;
  /** A large file comes in pieces. A link's text is its target. */
  text: string;
  /** The line on which the piece starts. */
  line: number;
  /** It is git's version of a file that is different on disk, or is no regular file there. */
  isFromGit?: boolean;
  isLink?: boolean;
}

export const breaksIn = (text: string): number => text.split("\n").length - 1;

const MEDIA = /\.(?:png|jpe?g|gif|webp|avif|ic(?:o|ns)|bmp|woff2?|[ot]tf|eot|mp[34]|mov|webm|wav|ogg|pdf|zip|gz|tgz)$/i;
/** The audit's baseline names each file that has a finding, and uses none. */
const mayUseFiles = (path: string): boolean => !MEDIA.test(path) && path !== BASELINE_FILE;
/** Tools write these, and list in them every file that they saw. */
const BY_PRODUCT = /cache|coverage|\.(?:tsbuildinfo|log|pyc|class|o|sw[a-p])$|\.DS_Store$/;
const LINK_MODE = "120000";
const PIECE_BYTES = 4 * 1024 * 1024;
/** More than any name, so that none is cut in two. */
const OVERLAP = 1000;

async function* piecesOf(root: string, path: string): AsyncGenerator<FileText> {
  const content = readRegularFile(root, path);
  if (Buffer.isBuffer(content)) yield { path, text: decodeSettings(content), line: 1 };
  if (content !== "too-large") return;
  let [tail, line] = ["", 1];
  for await (const piece of createReadStream(onDisk(root, path), { encoding: "utf8", highWaterMark: PIECE_BYTES })) {
    const text = tail + (piece as string);
    yield { path, text, line };
    tail = text.slice(-OVERLAP);
    line += breaksIn(text) - breaksIn(tail);
  }
}

export async function* fileTexts(repo: Repo, { tree }: Graph): AsyncGenerator<FileText> {
  const [untracked, ignored, changed, committed] = await Promise.all([
    listFiles(repo, "untracked"),
    listIgnoredFiles(repo),
    repo.head ? diffWorkTree(repo, repo.head) : [],
    repo.head ? listTree(repo, repo.head) : [],
  ]);
  const onDiskPaths = [...tree.paths, ...untracked, ...ignored.filter((path) => !BY_PRODUCT.test(path))];
  for (const path of onDiskPaths.filter(mayUseFiles)) yield* piecesOf(repo.root, path);
  const links = new Set(committed.filter(({ mode }) => mode === LINK_MODE).map(({ path }) => path));
  // An edit that is not committed may yet be dropped, and a sparse checkout hides files that still need others.
  for (const path of new Set([...changed.map(({ path, oldPath }) => oldPath ?? path), ...tree.absent])) {
    const content = mayUseFiles(path) ? await repo.objects.read(`HEAD:${path}`) : undefined;
    const text = Buffer.isBuffer(content) ? decodeSettings(content) : undefined;
    // Git also lists a file whose time alone has changed.
    if (text !== undefined && text !== tree.read(path)) yield { path, text, line: 1, isFromGit: true, isLink: links.has(path) };
  }
}
