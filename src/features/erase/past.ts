// Which commits took away lines that hold a word. Reading every version of every file would take too long, so it reads a sample.
import { groupBy, sumBy } from "../../base/collections";
import { decodeSettings } from "../../core/change/encoding";
import { Document } from "../../core/facts/document";
import { escapeRegExp } from "../../core/syntax/scanner";
import type { FileChange, PastCommit, PastFile } from "../../repo/git/past-files";
import type { Repo } from "../../repo/git/repo";

export interface Removal {
  file: PastFile;
  change: FileChange;
}

interface WordSearch {
  words: readonly string[];
  /** The files to read. */
  files: readonly PastFile[];
  /** Whether a line that holds a word may be a use. */
  counts(word: string, line: string): boolean;
  /** Commits whose versions are read in any case. */
  likely: ReadonlySet<PastCommit>;
}

/** About so many versions are read, besides each file's first and last. A use that came and went between two of them is missed. */
const SAMPLES = 1000;
const COMMENT = /^\s*(?:\/[/*]|\*|#(?!\[))/;

/** By word, the lines that hold it. */
type Lines = ReadonlyMap<string, string>;

const isSame = (a: Lines, b: Lines): boolean => a.size === b.size && [...a].every(([word, lines]) => b.get(word) === lines);

export class Past {
  private readonly present: Map<string, PastFile>;
  private readonly documents = new Map<string, Promise<Document | undefined>>();

  constructor(
    private readonly repo: Repo,
    readonly files: readonly PastFile[],
    private readonly onProgress?: (done: number, total: number) => void,
  ) {
    this.present = new Map(files.filter(({ isDeleted }) => !isDeleted).map((file) => [file.path, file]));
  }

  fileAt(path: string): PastFile | undefined {
    return this.present.get(path);
  }

  /** It is `undefined` where the clone lacks the text, or it is too large. */
  document(path: string, blob: string): Promise<Document | undefined> {
    const key = blob + path;
    if (!this.documents.has(key)) {
      const content = this.repo.objects.read(blob);
      this.documents.set(
        key,
        content.then((bytes) => (Buffer.isBuffer(bytes) ? Document.of({ path, text: decodeSettings(bytes) }) : undefined)),
      );
    }
    return this.documents.get(key)!;
  }

  /** A file as a commit found it, unless it did not exist yet. */
  async documentBefore({ changes }: PastFile, { age }: PastCommit): Promise<Document | undefined> {
    const { path, blob } = changes.find(({ commit }) => commit.age > age) ?? {};
    return path && blob ? this.document(path, blob) : undefined;
  }

  /** By word, newest first. */
  async removals({ words, files, counts, likely }: WordSearch): Promise<Map<string, Removal[]>> {
    const anyWord = new RegExp(String.raw`(?<![\w-])(?:${words.map(escapeRegExp).join("|")})(?![\w-])`, "g");
    const stride = sumBy(files, ({ changes }) => changes.length) / SAMPLES;
    const found: (Removal & { word: string })[] = [];
    const known = new Map<string | undefined, Promise<Lines>>();

    const read = async (blob: string | undefined): Promise<Lines> => {
      const content = blob && (await this.repo.objects.read(blob));
      const text = Buffer.isBuffer(content) ? content.toString() : "";
      const lines = new Map<string, string>();
      for (const { 0: word, index } of text.matchAll(anyWord)) {
        const line = /.*$/.exec(text.slice(Math.max(0, index - 200), index))![0] + /.*/.exec(text.slice(index, index + 200))![0];
        if (!COMMENT.test(line) && counts(word, line)) lines.set(word, (lines.get(word) ?? "") + line);
      }
      return lines;
    };
    const linesOf = (blob: string | undefined): Promise<Lines> => known.get(blob) ?? known.set(blob, read(blob)).get(blob)!;

    /** Halves a run of changes until it is short and its ends are alike, or one change is left. */
    async function bisect(file: PastFile, changes: readonly FileChange[]): Promise<void> {
      const [after, before] = await Promise.all([linesOf(changes[0]!.blob), linesOf(changes.at(-1)!.oldBlobs[0])]);
      if (changes.length === 1) {
        for (const [word, lines] of before) if (after.get(word) !== lines) found.push({ word, file, change: changes[0]! });
        return;
      }
      const likelyAt = changes.findIndex(({ commit }, index) => index > 0 && likely.has(commit));
      if (likelyAt < 0 && changes.length <= stride && isSame(after, before)) return;
      const middle = likelyAt < 0 ? changes.length >> 1 : likelyAt;
      await Promise.all([bisect(file, changes.slice(0, middle)), bisect(file, changes.slice(middle))]);
    }

    let done = 0;
    const searchFile = async (file: PastFile): Promise<void> => {
      // The change that adds a file takes nothing away.
      const changes = file.changes.filter(({ oldBlobs }) => oldBlobs.length > 0);
      if (changes.length > 0) await bisect(file, changes);
      this.onProgress?.(++done, files.length);
    };
    if (words.length > 0) await Promise.all(files.map(searchFile));
    found.sort((a, b) => a.change.commit.age - b.change.commit.age || (a.file.path < b.file.path ? -1 : 1));
    return groupBy(found, ({ word }) => word);
  }
}
