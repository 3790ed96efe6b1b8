// How a file switches a project's tests, linters and type checkers on, and how strict it makes them. The patterns run on its text.

export interface Setting {
  /** The files in which it has this meaning. */
  paths: RegExp;
  /** Matches one, with the groups `key` and `value`. */
  pattern: RegExp;
  /** The values that let more through, or the way in which a number does. */
  weak: RegExp | "lower" | "higher";
  /** Only a value that takes the place of a stricter one says anything. */
  needsFormerValue?: boolean;
  /** Leaving it out is as weak, unless the text matches this and so may get it from elsewhere. */
  isRequiredUnless?: RegExp;
}

export interface Commands {
  /** The files whose lines are commands that decide whether work passes. */
  paths: RegExp;
  /** Matches a command that tests, lints or checks types, as far as its name goes. */
  checks: RegExp;
  /** Matches a line whose command succeeds whatever happens. */
  masks: RegExp;
  /** Matches a line that lets the whole step or job around it fail, or keeps it from running. */
  tolerances?: RegExp;
  /** Whether something later in the text looks at how that step ended. */
  isFollowedUp?(step: string, text: string): boolean;
}

export interface Gates {
  /** A cheap first filter, for a language in which few files are settings. */
  paths?: RegExp;
  /** These are many patterns, and few commits need them, so they are made on demand. */
  settings(): readonly Setting[];
  commands?(): Commands;
}
