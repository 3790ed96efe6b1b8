// Shows each tracked file to every probe and lets it go, so a file is parsed once and memory never holds them all.
import type { ChangedFile, Skipped } from "../../core/change/change";
import { doneWith } from "../../core/engine/turns";
import { Document } from "../../core/facts/document";
import { withUsableGrammars } from "../../core/facts/usable-grammars";
import { isWorthReading } from "../../repo/source/trees";
import type { RepoWorkspace } from "../../repo/workspace/workspace";
import type { Probe } from "./probe";
import { TrackedTree } from "./tracked-tree";

/** So many files are parsed on other threads while the probes are at work on one. */
const FILES_AHEAD = 4;

type AnyProbe = Probe<unknown, unknown>;

export interface SurveyOptions {
  /** It also reads the files that git neither tracks nor ignores. */
  includesUntracked?: boolean;
  /** The default is the tracked files on disk. */
  tree?: TrackedTree;
  /** Whether the probes or `visit` will ask for a source file's tree, which is then parsed ahead on another thread. */
  needsTree?(document: Document): boolean;
  onProgress?(done: number, total: number): void;
  /** Sees each file that is not ignored, after the probes. A container has no document. */
  visit?(file: ChangedFile, document: Document | undefined): Promise<void>;
}

export interface Survey {
  tree: TrackedTree;
  /** The files that could not be read, less the ignored ones. */
  skipped: Skipped[];
  /** The result of one of the probes that took part. Its summaries are let go, so ask once. */
  conclude<Summary, Result>(probe: Probe<Summary, Result>): Promise<Result>;
}

/** A summary often holds slices of its file's text, and each slice would keep the whole text alive. */
const detached = <Summary>(summary: Summary): Summary => structuredClone(summary);

interface Opened {
  file?: ChangedFile;
  document?: Document;
  skipped: Skipped[];
  /** Whether `document` has its tree. If its grammar failed, that is met again where the tree is asked for. */
  parsing?: Promise<boolean>;
}

function open(tree: TrackedTree, path: string, { needsTree }: SurveyOptions): Opened {
  const {
    files: [file],
    skipped,
  } = tree.load(path);
  const document = file && Document.of(file);
  const parsing =
    document?.language.grammar && needsTree?.(document)
      ? document.parseAhead().then(
          () => true,
          () => false,
        )
      : undefined;
  return { file, document, skipped, parsing };
}

export async function survey(workspace: RepoWorkspace, probes: readonly AnyProbe[], options: SurveyOptions = {}): Promise<Survey> {
  const tree = options.tree ?? (await TrackedTree.open(workspace, options.includesUntracked ? "all" : "tracked"));
  const summaries = new Map(probes.map((probe) => [probe, new Map<string, unknown>()]));
  const skipped: Skipped[] = [];

  async function show(file: ChangedFile, document: Document | undefined, isIgnored: boolean): Promise<void> {
    if (document) tree.unseen.delete(file.path);
    for (const [probe, byPath] of summaries) {
      const summary = document && (!isIgnored || probe.readsIgnored) ? probe.summarise(document) : undefined;
      if (summary !== undefined) byPath.set(file.path, detached(summary));
    }
    if (!isIgnored) await options.visit?.(file, document);
  }

  const readsIgnored = probes.some((probe) => probe.readsIgnored);
  const paths = tree.paths.filter((path) => isWorthReading(path) && (readsIgnored || !tree.ignores(path)));
  const ahead = paths.slice(0, FILES_AHEAD).map((path) => open(tree, path, options));
  for (const [index, path] of paths.entries()) {
    if (index + FILES_AHEAD < paths.length) ahead.push(open(tree, paths[index + FILES_AHEAD]!, options));
    const { file, document, parsing, ...loaded } = ahead.shift()!;
    const isIgnored = tree.ignores(path);
    if (!isIgnored) skipped.push(...loaded.skipped);
    if (file) {
      const parsed = (await parsing) ? document : undefined;
      await withUsableGrammars(() => show(file, parsed ?? Document.of(file), isIgnored));
      await doneWith(file.text!);
    }
    options.onProgress?.(index + 1, paths.length);
  }

  return {
    tree,
    skipped,
    async conclude<Summary, Result>(probe: Probe<Summary, Result>): Promise<Result> {
      const own = summaries.get(probe) as Map<string, Summary>;
      summaries.delete(probe);
      return probe.conclude(own, tree);
    },
  };
}
