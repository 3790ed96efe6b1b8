/** How a language's type checkers are told to look away. */
export interface TypeEscapes {
  /** Matches, in blanked code, a cast to the type that allows everything. */
  casts?: RegExp;
  /** The same for a declaration with that type, and for a cast by way of it. */
  looseTypes?: RegExp;
  /** Matches the start of a comment that silences every error, up to where a reason would stand. */
  directives: RegExp;
  /** Matches a line of blanked code on which every reader knows the reason. */
  evident?: RegExp;
  /** Matches a directive that holds for its whole file. */
  wholeFile?: RegExp;
  /** Matches the name of a module that is the project's own. */
  ownModules?: RegExp;
  /** Matches a value or a type that the platform declares. */
  platformNames?: RegExp;
}
