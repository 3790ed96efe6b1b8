// The library's whole surface. The build publishes this file as it is, so it imports nothing.

export interface Options {
  /** A folder of the project, whose config and verdicts apply. The default is the current one. */
  cwd?: string;
  /** Takes the place of the config's preset. */
  preset?: "recommended" | "tidy" | "strict" | "gentle";
  /** A config file, from `cwd`, to use in place of the project's. */
  configFile?: string;
}

export interface TextOptions extends Options {
  /** The file that the text stands for: from the project's root, or absolute. It need not exist. */
  path: string;
  /** The file's text before. With it, only what the text adds counts. */
  oldText?: string;
}

/** Give at most one of `staged`, `base` and `range`. With none, the change is all uncommitted work. */
export interface ChangeOptions extends Options {
  /** The index. */
  staged?: boolean;
  /** The commits since the merge base with this ref, as one change. */
  base?: string;
  /** Each commit of this range, and its message. */
  range?: string;
}

export interface Finding {
  /** It survives edits elsewhere in the file. */
  id: string;
  rule: string;
  phase: 1 | 2 | 3;
  certainty: "high" | "medium" | "low";
  /** `fix` and `block` stand in a commit's way. `warn` does not. */
  action: "fix" | "block" | "warn";
  /** Always false here: the library edits nothing. */
  fixed: boolean;
  /** From the project's root, with forward slashes. `COMMIT_EDITMSG` for a message. */
  path: string;
  /** Lines and columns count from 1. */
  line: number;
  endLine: number;
  column: number;
  /** The first source line. */
  text: string;
  message: string;
  /** Set for a finding in a `range`. */
  commit?: string;
}

/** The object that `--format json` prints. */
export interface Report {
  version: 1;
  findings: Finding[];
  skipped: { path: string; reason: string }[];
  notes?: string[];
}

/** Checks a text as if it were the file `options.path`. It needs no repository. */
export function checkText(text: string, options: TextOptions): Promise<Report>;

/** Checks the lines that a change in a git repository adds. */
export function checkChange(options?: ChangeOptions): Promise<Report>;

/** Checks a commit message, against what is staged if there is a repository. */
export function checkMessage(message: string, options?: Options): Promise<Report>;
