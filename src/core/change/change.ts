import type { Text } from "../../base/text";
import type { AddedLines } from "./added-lines";

export const MESSAGE_PATH = "COMMIT_EDITMSG";

/** Texts here are decoded: no BOM, and every line ends in "\n" whatever the file uses. */
export interface ChangedFile {
  path: string;
  /** Where the file was before, if it existed. It differs from `path` after a rename. */
  oldPath?: string;
  /** Absent for a deleted file. */
  text?: string;
  /** What `text` was decoded from. */
  bytes?: Buffer;
  /** For a file that is not UTF-8: `text` in a form that tells all its lines apart. */
  losslessText?: string;
  /** The text in the first parent. Absent for a new file. */
  oldText?: string;
  added: AddedLines;
}

/** A path that the old tree lacks. */
export interface NewPath {
  path: string;
  /** Where the file was, if it was only renamed. */
  oldPath?: string;
  /** It is in neither the index nor a commit. */
  isUntracked?: boolean;
}

export interface Skipped {
  path: string;
  reason: Text;
  /** Only a hook skips it. `check` does not. */
  isOverBudget?: boolean;
}

/** Fingerprints of code or prose. `size` may count one more than once, and `forEach` does not. */
export interface FingerprintSet {
  size: number;
  has(fingerprint: number): boolean;
  forEach(visit: (fingerprint: number) => void): void;
}

/** Files of the new tree that a rule has read already, each with ways to get its fingerprints. */
export type FingerprintsInHand = ReadonlyMap<
  string,
  {
    all(): Int32Array;
    /** Those that its old text may lack, unless they are in more than `maxShare` of the file. */
    nearChange(maxShare: number): Int32Array | undefined;
  }
>;

/**
 * Each kind has an index, which is only kept up to date while it is asked. `copies` is of code and pages. `prose` is of pages
 * and comments, which only `strict` compares. `references` is of the names that a file takes from other modules.
 */
export type FingerprintKind = "copies" | "prose" | "references";

export interface FingerprintHolders {
  /** The fingerprints that each file has, of those asked for. */
  holders: Map<string, number[]>;
  /** The same for the old texts of files in hand, where they are known. Each may list a few that it did not have. */
  oldHolders?: Map<string, number[]>;
  /** A hook ran out of time, so files may be missing. */
  isPartial: boolean;
}

/** What git's attributes say of a path. */
export interface Attributes {
  isGenerated: boolean;
  /** Absent where they say neither. */
  isVendored?: boolean;
  /** The working file is not the blob: it passes through a filter, or is stored in another encoding. */
  isConverted: boolean;
}

/** The new tree, for rules that look beyond one file. Paths are from the root. */
export interface Repository {
  read(path: string): Promise<string | undefined>;
  /** Whether there is such a file, even one that deslop does not read. */
  has(path: string): Promise<boolean>;
  attributesOf(path: string): Promise<Attributes | undefined>;
  /** Every path, whether or not deslop reads such files. */
  list(): Promise<string[]>;
  /** The files that may hold one of these strings, in any letter case: those in a known language, or of any kind. It can give more, never fewer. */
  search(strings: readonly string[], kind?: "any"): Promise<string[]>;
  /** The files that have any of these fingerprints, less those in hand. */
  findFingerprints(wanted: FingerprintSet, inHand: FingerprintsInHand, kind: FingerprintKind): Promise<FingerprintHolders>;
}

/** What every command hands to the engine. */
export interface Change {
  /** `commit` is one commit, `work` a branch or uncommitted work, and `tree` whole files, in which every line counts. */
  scope: "commit" | "work" | "tree";
  files: ChangedFile[];
  /** Every file that the change adds, also those that deslop does not read. */
  newPaths?: NewPath[];
  skipped: Skipped[];
  repository: Repository;
  /** The commit message, with git's comment lines left blank. */
  message?: string;
  /** The files are only what the message is judged against. */
  messageOnly?: boolean;
  /** Files were named outside any repository, so what else surrounds them is not known. */
  lacksSurroundings?: boolean;
  /** The id of the commit, for a change from history. */
  commit?: string;
  /** Why the added lines may be someone else's. Findings then only warn. */
  uncertainAuthorship?: Text;
  /** The same change, in which lines that others wrote count too. What is found only there is reported as well. */
  withOthersLines?: Change;
}
