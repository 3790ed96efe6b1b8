// How a language prints and pauses. The patterns run on blanked code, so they need no tree.

export interface Debugging {
  /** Matches the callee of each print. */
  prints: RegExp;
  /** Those callees that serve nothing but debugging. */
  dumps?: RegExp;
  /** Those that show the call stack. */
  traces?: RegExp;
  /** Those that name a log level, which is a choice to keep the line. */
  levelled?: RegExp;
  /** Those that are meant for users, and are debugging only if their text says so. */
  reports?: RegExp;
  /** Those that write to standard error, or end no line, as a prompt or a progress bar does. */
  chosen?: RegExp;
  /** Named arguments that choose another stream. */
  streamOptions?: readonly string[];
  /** Text that is an order to a build tool. */
  directives?: RegExp;
  /** Its prints go to a developer's console as often as to a user. */
  hasConsole?: boolean;
  breakpoints?: RegExp;
  /** Those that only open a port for a debugger, which a project may do on purpose. */
  listeners?: RegExp;
  /** Those that open a shell, which may be what a script is for. */
  shells?: RegExp;
  /** A breakpoint that is a keyword and no call. */
  breakpointStatement?: string;
  /** A plain format can name a variable, with no argument for it. */
  formatsReadNames?: boolean;
  /** Imported under any name, these are breakpoints. It matches `module.name`. */
  importedBreakpoints?: RegExp;
  /** Callees whose first argument is a file that they open or append to, and the methods that write to an open one. */
  opensFile?: RegExp;
  writesFile?: RegExp;
  /** A line of documentation that a test runs, and whose output it compares. */
  doctests?: RegExp;
  /** What the code of a file says about who reads its prints. These run on its text. */
  signs?: {
    /** It parses a command line. */
    command?: RegExp;
    /** It has a main function, or a test of whether it is being run. */
    entry: RegExp;
    /** A library may look at the arguments too, so this only marks a short file, or one that does it at its top level. */
    readsArguments?: RegExp;
    exports?: RegExp;
    /** Someone reads its output: it asks for input, its prints are captured or tested, or it shows the results of a computation. */
    reader?: RegExp;
    /** A platform calls it, and keeps what it prints as the log. */
    hosted?: RegExp;
    /** It runs in a browser. */
    page?: RegExp;
    pagePaths?: RegExp;
    /** It runs whenever its package is imported. */
    packagePaths?: RegExp;
  };
}
